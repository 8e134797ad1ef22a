// The host for SPIR-V, compiled from GLSL or HLSL, through plain Vulkan. A shader may also read the first
// operands as a uniform buffer at binding 2, or as push constants. A file that holds a vertex module and then
// a fragment module draws a row of points instead, 64 for each group.
#include "host.h"

#include <err.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan.h>

#define TRY(call) require((call) >= VK_SUCCESS, "failed: " #call)
#define INFO(type, TYPE, ...) (&(const type){.sType = VK_STRUCTURE_TYPE_##TYPE, __VA_ARGS__})
#define STATE(Name, NAME, ...)                                                                               \
    INFO(VkPipeline##Name##StateCreateInfo, PIPELINE_##NAME##_STATE_CREATE_INFO, __VA_ARGS__)

enum { MOST_DEVICES = 16, BINDINGS = 3, QUEUE_FAMILY = 0 }; // drivers list the general queues first
enum { UNIFORM_BYTES = 16384, PUSHED_BYTES = 128, POINTS_IN_GROUP = 64, MOST_POINTS = 1024 };

static const VkDescriptorType kinds[BINDINGS] = {
    VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER};
static const VkRect2D row = {{0, 0}, {MOST_POINTS, 1}};

static VkPhysicalDevice hardware;
static VkDevice device;
static VkCommandBuffer commands;
static VkBuffer output, staging;
static void *staged; // the bytes of `staging`
static VkDescriptorSetLayout layout;
static VkPipelineLayout pipeline_layout;
static VkPipeline pipeline;
static VkDescriptorSet buffers;
static VkRenderPass pass; // only for drawing
static VkFramebuffer frame;
static char pushed[PUSHED_BYTES];

static void require(bool condition, const char *complaint) {
    if (!condition)
        errx(EXIT_FAILURE, "%s", complaint);
}

// Maps the buffer's memory to *mapping, or with NULL keeps it on the device.
static VkBuffer new_buffer(size_t size, void **mapping) {
    const VkBufferUsageFlags usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                                     VK_BUFFER_USAGE_TRANSFER_DST_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
    VkBuffer buffer;
    TRY(vkCreateBuffer(device, INFO(VkBufferCreateInfo, BUFFER_CREATE_INFO, .size = size, .usage = usage),
                       NULL, &buffer));

    VkMemoryRequirements needs;
    VkPhysicalDeviceMemoryProperties offered;
    vkGetBufferMemoryRequirements(device, buffer, &needs);
    vkGetPhysicalDeviceMemoryProperties(hardware, &offered);
    const VkMemoryPropertyFlags wanted =
        mapping ? VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT
                : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
    uint32_t type = 0; // Vulkan promises a type of each kind
    while (!(needs.memoryTypeBits >> type & 1) ||
           (offered.memoryTypes[type].propertyFlags & wanted) != wanted)
        type++;
    VkDeviceMemory memory;
    TRY(vkAllocateMemory(device,
                         INFO(VkMemoryAllocateInfo, MEMORY_ALLOCATE_INFO, .allocationSize = needs.size,
                              .memoryTypeIndex = type),
                         NULL, &memory));
    TRY(vkBindBufferMemory(device, buffer, memory, 0));
    if (mapping)
        TRY(vkMapMemory(device, memory, 0, size, 0, mapping));
    return buffer;
}

static void begin(void) {
    TRY(vkBeginCommandBuffer(commands,
                             INFO(VkCommandBufferBeginInfo, COMMAND_BUFFER_BEGIN_INFO, .flags = 0)));
}

// Whatever comes next, on the device or the host, sees what these commands wrote.
static void submit_and_wait(void) {
    const VkMemoryBarrier *const barrier =
        INFO(VkMemoryBarrier, MEMORY_BARRIER, .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
             .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT);
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, barrier, 0,
                         NULL, 0, NULL);
    VkQueue queue;
    vkGetDeviceQueue(device, QUEUE_FAMILY, 0, &queue);
    TRY(vkEndCommandBuffer(commands));
    TRY(vkQueueSubmit(queue, 1,
                      INFO(VkSubmitInfo, SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands),
                      VK_NULL_HANDLE));
    TRY(vkQueueWaitIdle(queue));
}

static void copy(VkBuffer from, VkBuffer to, size_t size) {
    begin();
    vkCmdCopyBuffer(commands, from, to, 1, &(VkBufferCopy){.size = size});
    submit_and_wait();
}

// Takes a discrete GPU if there is one, or else the first device.
static void choose_hardware(char *name, size_t name_size) {
    const VkApplicationInfo *const application =
        INFO(VkApplicationInfo, APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_1);
    VkInstance instance;
    require(
        vkCreateInstance(INFO(VkInstanceCreateInfo, INSTANCE_CREATE_INFO, .pApplicationInfo = application),
                         NULL, &instance) == VK_SUCCESS,
        "no Vulkan driver is installed");
    VkPhysicalDevice found[MOST_DEVICES];
    uint32_t count = MOST_DEVICES;
    TRY(vkEnumeratePhysicalDevices(instance, &count, found));
    require(count > 0, "no Vulkan device was found");
    for (uint32_t i = 0; i < count; i++) {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(found[i], &properties);
        if (i == 0 || properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU) {
            hardware = found[i];
            snprintf(name, name_size, "%s", properties.deviceName);
        }
    }
}

void open_device(char *name, size_t name_size) {
    choose_hardware(name, name_size);
    const VkDeviceQueueCreateInfo *const queue =
        INFO(VkDeviceQueueCreateInfo, DEVICE_QUEUE_CREATE_INFO, .queueFamilyIndex = QUEUE_FAMILY,
             .queueCount = 1, .pQueuePriorities = &(float){1});
    VkPhysicalDeviceFeatures offered;
    vkGetPhysicalDeviceFeatures(hardware, &offered);
    const VkPhysicalDeviceFeatures features = {.shaderInt64 = offered.shaderInt64,
                                               .shaderFloat64 = offered.shaderFloat64,
                                               .fragmentStoresAndAtomics = offered.fragmentStoresAndAtomics};
    TRY(vkCreateDevice(hardware,
                       INFO(VkDeviceCreateInfo, DEVICE_CREATE_INFO, .queueCreateInfoCount = 1,
                            .pQueueCreateInfos = queue, .pEnabledFeatures = &features),
                       NULL, &device));
    VkCommandPool pool;
    TRY(vkCreateCommandPool(device,
                            INFO(VkCommandPoolCreateInfo, COMMAND_POOL_CREATE_INFO,
                                 .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT,
                                 .queueFamilyIndex = QUEUE_FAMILY),
                            NULL, &pool));
    TRY(vkAllocateCommandBuffers(device,
                                 INFO(VkCommandBufferAllocateInfo, COMMAND_BUFFER_ALLOCATE_INFO,
                                      .commandPool = pool, .commandBufferCount = 1),
                                 &commands));
}

static void bind_buffers(const VkBuffer bound[BINDINGS], size_t uniform_size) {
    const VkDescriptorPoolSize room[] = {{kinds[0], 2}, {kinds[2], 1}};
    VkDescriptorPool pool;
    TRY(vkCreateDescriptorPool(device,
                               INFO(VkDescriptorPoolCreateInfo, DESCRIPTOR_POOL_CREATE_INFO, .maxSets = 1,
                                    .poolSizeCount = 2, .pPoolSizes = room),
                               NULL, &pool));
    TRY(vkAllocateDescriptorSets(device,
                                 INFO(VkDescriptorSetAllocateInfo, DESCRIPTOR_SET_ALLOCATE_INFO,
                                      .descriptorPool = pool, .descriptorSetCount = 1,
                                      .pSetLayouts = &layout),
                                 &buffers));
    for (uint32_t i = 0; i < BINDINGS; i++) {
        const VkDescriptorBufferInfo whole = {bound[i], 0, i == 2 ? uniform_size : VK_WHOLE_SIZE};
        vkUpdateDescriptorSets(device, 1,
                               INFO(VkWriteDescriptorSet, WRITE_DESCRIPTOR_SET, .dstSet = buffers,
                                    .dstBinding = i, .descriptorCount = 1, .descriptorType = kinds[i],
                                    .pBufferInfo = &whole),
                               0, NULL);
    }
}

// Steps past the module. The next begins with the same magic number, where an instruction would.
static VkPipelineShaderStageCreateInfo next_stage(bytes *shader) {
    const uint32_t *const code = (const void *)shader->data;
    size_t size = 5 * sizeof *code;
    while (size < shader->size && code[size / sizeof *code] != code[0] &&
           code[size / sizeof *code] >> 16 != 0)
        size += (code[size / sizeof *code] >> 16) * sizeof *code;
    require(size <= shader->size, "the shader is not SPIR-V");
    VkPipelineShaderStageCreateInfo stage =
        *INFO(VkPipelineShaderStageCreateInfo, PIPELINE_SHADER_STAGE_CREATE_INFO,
              .stage = VK_SHADER_STAGE_COMPUTE_BIT, .pName = "main");
    TRY(vkCreateShaderModule(
        device, INFO(VkShaderModuleCreateInfo, SHADER_MODULE_CREATE_INFO, .codeSize = size, .pCode = code),
        NULL, &stage.module));
    *shader = (bytes){shader->data + size, shader->size - size};
    return stage;
}

static void create_drawing_pipeline(VkPipelineShaderStageCreateInfo stages[2]) {
    stages[0].stage = VK_SHADER_STAGE_VERTEX_BIT;
    stages[1].stage = VK_SHADER_STAGE_FRAGMENT_BIT;
    TRY(vkCreateRenderPass(device,
                           INFO(VkRenderPassCreateInfo, RENDER_PASS_CREATE_INFO, .subpassCount = 1,
                                .pSubpasses = &(VkSubpassDescription){0}),
                           NULL, &pass));
    TRY(vkCreateFramebuffer(device,
                            INFO(VkFramebufferCreateInfo, FRAMEBUFFER_CREATE_INFO, .renderPass = pass,
                                 .width = MOST_POINTS, .height = 1, .layers = 1),
                            NULL, &frame));
    const VkViewport view = {0, 0, MOST_POINTS, 1, 0, 1};
    const VkGraphicsPipelineCreateInfo *const drawing = INFO(
        VkGraphicsPipelineCreateInfo, GRAPHICS_PIPELINE_CREATE_INFO, .stageCount = 2, .pStages = stages,
        .layout = pipeline_layout, .renderPass = pass,
        .pVertexInputState = STATE(VertexInput, VERTEX_INPUT, .flags = 0),
        .pInputAssemblyState =
            STATE(InputAssembly, INPUT_ASSEMBLY, .topology = VK_PRIMITIVE_TOPOLOGY_POINT_LIST),
        .pViewportState = STATE(Viewport, VIEWPORT, .viewportCount = 1, .pViewports = &view,
                                .scissorCount = 1, .pScissors = &row),
        .pRasterizationState = STATE(Rasterization, RASTERIZATION, .lineWidth = 1),
        .pMultisampleState = STATE(Multisample, MULTISAMPLE, .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT));
    TRY(vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, drawing, NULL, &pipeline));
}

void create_pipeline(bytes shader) {
    VkDescriptorSetLayoutBinding bindings[BINDINGS];
    for (uint32_t i = 0; i < BINDINGS; i++)
        bindings[i] = (VkDescriptorSetLayoutBinding){i, kinds[i], 1, VK_SHADER_STAGE_ALL, NULL};
    TRY(vkCreateDescriptorSetLayout(device,
                                    INFO(VkDescriptorSetLayoutCreateInfo, DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                         .bindingCount = BINDINGS, .pBindings = bindings),
                                    NULL, &layout));
    const VkPushConstantRange range = {VK_SHADER_STAGE_ALL, 0, PUSHED_BYTES};
    TRY(vkCreatePipelineLayout(device,
                               INFO(VkPipelineLayoutCreateInfo, PIPELINE_LAYOUT_CREATE_INFO,
                                    .setLayoutCount = 1, .pSetLayouts = &layout, .pushConstantRangeCount = 1,
                                    .pPushConstantRanges = &range),
                               NULL, &pipeline_layout));
    const VkPipelineShaderStageCreateInfo stage = next_stage(&shader);
    if (shader.size > 0) {
        create_drawing_pipeline((VkPipelineShaderStageCreateInfo[]){stage, next_stage(&shader)});
        return;
    }
    TRY(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1,
                                 INFO(VkComputePipelineCreateInfo, COMPUTE_PIPELINE_CREATE_INFO,
                                      .stage = stage, .layout = pipeline_layout),
                                 NULL, &pipeline));
}

void load_kernel(bytes shader, bytes operands, size_t result_size) {
    VkBuffer input = new_buffer(operands.size, NULL);
    output = new_buffer(result_size, NULL);
    staging = new_buffer(operands.size + result_size, &staged);
    memset(staged, 0, result_size);
    copy(staging, output, result_size);
    memcpy(staged, operands.data, operands.size);
    copy(staging, input, operands.size);
    create_pipeline(shader);
    bind_buffers((VkBuffer[]){input, output, input},
                 operands.size < UNIFORM_BYTES ? operands.size : UNIFORM_BYTES);
    memcpy(pushed, operands.data, operands.size < PUSHED_BYTES ? operands.size : PUSHED_BYTES);
}

void dispatch_and_wait(uint32_t groups) {
    const VkPipelineBindPoint point = pass ? VK_PIPELINE_BIND_POINT_GRAPHICS : VK_PIPELINE_BIND_POINT_COMPUTE;
    begin();
    vkCmdBindPipeline(commands, point, pipeline);
    vkCmdBindDescriptorSets(commands, point, pipeline_layout, 0, 1, &buffers, 0, NULL);
    vkCmdPushConstants(commands, pipeline_layout, VK_SHADER_STAGE_ALL, 0, PUSHED_BYTES, pushed);
    if (pass) {
        vkCmdBeginRenderPass(commands,
                             INFO(VkRenderPassBeginInfo, RENDER_PASS_BEGIN_INFO, .renderPass = pass,
                                  .framebuffer = frame, .renderArea = row),
                             VK_SUBPASS_CONTENTS_INLINE);
        vkCmdDraw(commands, groups * POINTS_IN_GROUP, 1, 0, 0);
        vkCmdEndRenderPass(commands);
    } else {
        vkCmdDispatch(commands, groups, 1, 1);
    }
    submit_and_wait();
}

const void *read_results(size_t size) {
    copy(output, staging, size);
    return staged;
}
