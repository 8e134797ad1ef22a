// The host for SPIR-V, compiled from GLSL or HLSL, through plain Vulkan.
#include "host.h"

#include <err.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan.h>

#define TRY(call) require((call) >= VK_SUCCESS, "failed: " #call)
#define INFO(type, TYPE, ...) (&(const type){.sType = VK_STRUCTURE_TYPE_##TYPE, __VA_ARGS__})

enum { MOST_DEVICES = 16, BINDINGS = 2, QUEUE_FAMILY = 0 }; // drivers list the general queues first

static const VkDescriptorType storage = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;

static VkPhysicalDevice hardware;
static VkDevice device;
static VkCommandBuffer commands;
static VkBuffer output, staging;
static void *staged; // the bytes of `staging`
static VkDescriptorSetLayout layout;
static VkPipelineLayout pipeline_layout;
static VkPipeline pipeline;
static VkDescriptorSet buffers;

static void require(bool condition, const char *complaint) {
    if (!condition)
        errx(EXIT_FAILURE, "%s", complaint);
}

// Maps the buffer's memory to *mapping, or with NULL keeps it on the device.
static VkBuffer new_buffer(size_t size, void **mapping) {
    const VkBufferUsageFlags usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                                     VK_BUFFER_USAGE_TRANSFER_DST_BIT;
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
    const VkPhysicalDeviceFeatures features = {.shaderInt64 = offered.shaderInt64}; // for shaders that use it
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

static void bind_buffers(const VkBuffer bound[BINDINGS]) {
    const VkDescriptorPoolSize room = {storage, BINDINGS};
    VkDescriptorPool pool;
    TRY(vkCreateDescriptorPool(device,
                               INFO(VkDescriptorPoolCreateInfo, DESCRIPTOR_POOL_CREATE_INFO, .maxSets = 1,
                                    .poolSizeCount = 1, .pPoolSizes = &room),
                               NULL, &pool));
    TRY(vkAllocateDescriptorSets(device,
                                 INFO(VkDescriptorSetAllocateInfo, DESCRIPTOR_SET_ALLOCATE_INFO,
                                      .descriptorPool = pool, .descriptorSetCount = 1,
                                      .pSetLayouts = &layout),
                                 &buffers));
    for (uint32_t i = 0; i < BINDINGS; i++) {
        const VkDescriptorBufferInfo whole = {bound[i], 0, VK_WHOLE_SIZE};
        vkUpdateDescriptorSets(device, 1,
                               INFO(VkWriteDescriptorSet, WRITE_DESCRIPTOR_SET, .dstSet = buffers,
                                    .dstBinding = i, .descriptorCount = 1, .descriptorType = storage,
                                    .pBufferInfo = &whole),
                               0, NULL);
    }
}

void create_pipeline(bytes shader) {
    const VkDescriptorSetLayoutBinding bindings[BINDINGS] = {
        {0, storage, 1, VK_SHADER_STAGE_COMPUTE_BIT, NULL},
        {1, storage, 1, VK_SHADER_STAGE_COMPUTE_BIT, NULL}};
    TRY(vkCreateDescriptorSetLayout(device,
                                    INFO(VkDescriptorSetLayoutCreateInfo, DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                         .bindingCount = BINDINGS, .pBindings = bindings),
                                    NULL, &layout));
    VkPipelineShaderStageCreateInfo stage =
        *INFO(VkPipelineShaderStageCreateInfo, PIPELINE_SHADER_STAGE_CREATE_INFO,
              .stage = VK_SHADER_STAGE_COMPUTE_BIT, .pName = "main");
    TRY(vkCreateShaderModule(device,
                             INFO(VkShaderModuleCreateInfo, SHADER_MODULE_CREATE_INFO,
                                  .codeSize = shader.size, .pCode = (const void *)shader.data),
                             NULL, &stage.module));
    TRY(vkCreatePipelineLayout(device,
                               INFO(VkPipelineLayoutCreateInfo, PIPELINE_LAYOUT_CREATE_INFO,
                                    .setLayoutCount = 1, .pSetLayouts = &layout),
                               NULL, &pipeline_layout));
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
    bind_buffers((VkBuffer[]){input, output});
}

void dispatch_and_wait(uint32_t groups) {
    begin();
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline_layout, 0, 1, &buffers, 0,
                            NULL);
    vkCmdDispatch(commands, groups, 1, 1);
    submit_and_wait();
}

const void *read_results(size_t size) {
    copy(output, staging, size);
    return staged;
}
