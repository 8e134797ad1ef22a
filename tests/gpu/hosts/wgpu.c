// The host for WGSL and SPIR-V through wgpu, whose compiler is naga, as in Firefox.
#include "host.h"

#include <err.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <wgpu.h>

enum { SPIRV_MAGIC = 0x07230203 };

static WGPUAdapter adapter;
static WGPUDevice device;
static WGPUBuffer output;
static WGPUComputePipeline pipeline;
static WGPUBindGroup buffers;

static void require_success(bool success, WGPUStringView message) {
    if (!success)
        errx(EXIT_FAILURE, "%.*s", (int)message.length, message.data);
}

// wgpu calls this and on_device before the request returns.
static void on_adapter(WGPURequestAdapterStatus status, WGPUAdapter found, WGPUStringView message,
                       void *unused, void *unused_too) {
    require_success(status == WGPURequestAdapterStatus_Success, message);
    adapter = found;
}

static void on_device(WGPURequestDeviceStatus status, WGPUDevice opened, WGPUStringView message, void *unused,
                      void *unused_too) {
    require_success(status == WGPURequestDeviceStatus_Success, message);
    device = opened;
}

static void on_mapped(WGPUMapAsyncStatus status, WGPUStringView message, void *unused, void *unused_too) {
    require_success(status == WGPUMapAsyncStatus_Success, message);
}

static void on_error(const WGPUDevice *source, WGPUErrorType type, WGPUStringView message, void *unused,
                     void *unused_too) {
    require_success(false, message);
}

static WGPUBuffer new_buffer(WGPUBufferUsage usage, size_t size) {
    return wgpuDeviceCreateBuffer(device, &(WGPUBufferDescriptor){.usage = usage, .size = size});
}

static WGPUShaderModule new_module(bytes shader) {
    const uint32_t *const words = (const void *)shader.data;
    const WGPUShaderSourceSPIRV binary = {.chain.sType = WGPUSType_ShaderSourceSPIRV,
                                          .codeSize = (uint32_t)(shader.size / sizeof *words),
                                          .code = words};
    const WGPUShaderSourceWGSL text = {.chain.sType = WGPUSType_ShaderSourceWGSL,
                                       .code = {shader.data, shader.size}};
    const bool is_binary = binary.codeSize > 0 && words[0] == SPIRV_MAGIC;
    return wgpuDeviceCreateShaderModule(
        device, &(WGPUShaderModuleDescriptor){.nextInChain = is_binary ? &binary.chain : &text.chain});
}

static void submit_and_wait(WGPUCommandEncoder encoder) {
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, NULL);
    wgpuQueueSubmit(wgpuDeviceGetQueue(device), 1, &commands);
    wgpuDevicePoll(device, true, NULL);
}

void open_device(char *name, size_t name_size) {
    const WGPUInstanceExtras vulkan_only = {.chain.sType = (WGPUSType)WGPUSType_InstanceExtras,
                                            .backends = WGPUInstanceBackend_Vulkan};
    wgpuInstanceRequestAdapter(
        wgpuCreateInstance(&(WGPUInstanceDescriptor){.nextInChain = &vulkan_only.chain}),
        &(WGPURequestAdapterOptions){.powerPreference = WGPUPowerPreference_HighPerformance},
        (WGPURequestAdapterCallbackInfo){.callback = on_adapter});
    WGPUAdapterInfo info = {0};
    wgpuAdapterGetInfo(adapter, &info);
    snprintf(name, name_size, "%.*s", (int)info.device.length, info.device.data);

    WGPULimits limits = {0};
    wgpuAdapterGetLimits(adapter, &limits);
    const WGPUFeatureName subgroups = (WGPUFeatureName)WGPUNativeFeature_Subgroup;
    wgpuAdapterRequestDevice(
        adapter,
        &(WGPUDeviceDescriptor){.requiredFeatureCount = wgpuAdapterHasFeature(adapter, subgroups) ? 1 : 0,
                                .requiredFeatures = &subgroups,
                                .requiredLimits = &limits,
                                .uncapturedErrorCallbackInfo.callback = on_error},
        (WGPURequestDeviceCallbackInfo){.callback = on_device});
}

void load_kernel(bytes shader, bytes operands, size_t result_size) {
    WGPUBuffer input = new_buffer(WGPUBufferUsage_Storage | WGPUBufferUsage_CopyDst, operands.size);
    wgpuQueueWriteBuffer(wgpuDeviceGetQueue(device), input, 0, operands.data, operands.size);
    output = new_buffer(WGPUBufferUsage_Storage | WGPUBufferUsage_CopySrc, result_size);

    const WGPUConstantEntry option = {.key = {getenv("WGSL_OPTION"), WGPU_STRLEN}, .value = 1};
    const WGPUProgrammableStageDescriptor stage = {.module = new_module(shader),
                                                   .entryPoint = {"main", WGPU_STRLEN},
                                                   .constantCount = option.key.data ? 1 : 0,
                                                   .constants = &option};
    pipeline = wgpuDeviceCreateComputePipeline(device, &(WGPUComputePipelineDescriptor){.compute = stage});

    const WGPUBindGroupEntry entries[] = {{.binding = 0, .buffer = input, .size = operands.size},
                                          {.binding = 1, .buffer = output, .size = result_size}};
    WGPUBindGroupLayout layout = wgpuComputePipelineGetBindGroupLayout(pipeline, 0);
    buffers = wgpuDeviceCreateBindGroup(
        device, &(WGPUBindGroupDescriptor){.layout = layout, .entryCount = 2, .entries = entries});
}

void dispatch_and_wait(uint32_t groups) {
    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(device, NULL);
    WGPUComputePassEncoder pass = wgpuCommandEncoderBeginComputePass(encoder, NULL);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, buffers, 0, NULL);
    wgpuComputePassEncoderDispatchWorkgroups(pass, groups, 1, 1);
    wgpuComputePassEncoderEnd(pass);
    submit_and_wait(encoder);
}

const void *read_results(size_t size) {
    WGPUBuffer copy = new_buffer(WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst, size);
    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(device, NULL);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, output, 0, copy, 0, size);
    submit_and_wait(encoder);
    wgpuBufferMapAsync(copy, WGPUMapMode_Read, 0, size, (WGPUBufferMapCallbackInfo){.callback = on_mapped});
    wgpuDevicePoll(device, true, NULL);
    return wgpuBufferGetConstMappedRange(copy, 0, size);
}
