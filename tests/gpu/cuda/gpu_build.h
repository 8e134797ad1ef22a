// gpu_build.cu is compiled once for each build of sf64_math.h that runs on a GPU.
#ifndef GPU_BUILD_H
#define GPU_BUILD_H

#include <stdint.h>

constexpr uint32_t THREADS = 128;

constexpr uint32_t blocks_for(uint32_t count) { return (count + THREADS - 1) / THREADS; }

struct operand_bits {
    uint64_t a, b;
};

// Launches a kernel on arrays in the GPU's memory.
using launcher = void(uint32_t operation, const operand_bits *operands, uint64_t *results, uint32_t count);

void add_gpu_build(const char *name, launcher *launch);

#endif
