// gpu_build.cu is compiled once for each build of each library that runs on a GPU.
#ifndef GPU_BUILD_H
#define GPU_BUILD_H

#include <stdint.h>

constexpr uint32_t THREADS = 128;

// Calls of one row, in the GPU's memory. Each takes `stride` words, its operands and then its mode, and gives
// `width` words.
struct batch {
    uint64_t *calls;
    uint32_t count, stride, width;
};

using row_kernel = void(batch work, uint64_t *results);

void add_gpu_build(const char *name, uint32_t operation, row_kernel *kernel);

#endif
