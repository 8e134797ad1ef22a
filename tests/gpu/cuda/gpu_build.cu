#include "gpu_build.h"

#define CALL_QUALIFIER static __device__
#include "../../common/calls.h"

#define ROW(result, name, arguments, range)                                                                  \
    static __global__ void kernel_##name(batch work, uint64_t *results) {                                    \
        const uint32_t i = blockIdx.x * THREADS + threadIdx.x;                                               \
        const uint64_t *words = work.calls + i * work.stride;                                                \
        if (i < work.count) {                                                                                \
            call_##name(words, static_cast<uint32_t>(words[work.stride - 1]), results + i * work.width);     \
        }                                                                                                    \
    }
#include "../../common/table.inc"

__attribute__((constructor)) static void enrol() {
#define ROW(result, name, arguments, range) add_gpu_build(BUILD_NAME, ROW_##name, kernel_##name);
#include "../../common/table.inc"
}
