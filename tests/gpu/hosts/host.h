// What main.c needs from the graphics API that it is linked with: vulkan.c, wgpu.c or gles.c.
#ifndef HOST_H
#define HOST_H

#include <stddef.h>
#include <stdint.h>

typedef struct bytes {
    char *data;
    size_t size;
} bytes;

// These are called in this order. A failure ends the program with a message, and only that frees the device.
void open_device(char *name, size_t name_size);
void load_kernel(bytes shader, bytes operands, size_t result_size);
void dispatch_and_wait(uint32_t groups);
const void *read_results(size_t size);

// Vulkan alone: the part of load_kernel that compiles, which needs no real device.
void create_pipeline(bytes shader);

#endif
