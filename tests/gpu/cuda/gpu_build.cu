#include "gpu_build.h"

#include "../../results/math/library.h"

namespace {

__global__ void apply(uint32_t operation, const operand_bits *operands, uint64_t *results, uint32_t count) {
    const uint32_t i = blockIdx.x * THREADS + threadIdx.x;
    if (i < count) {
        results[i] = sf64_pair_to_u64(cases_math_apply(operation, sf64_pair_from_u64(operands[i].a),
                                                       sf64_pair_from_u64(operands[i].b)));
    }
}

void launch(uint32_t operation, const operand_bits *operands, uint64_t *results, uint32_t count) {
    apply<<<blocks_for(count), THREADS>>>(operation, operands, results, count);
}

const bool is_added = (add_gpu_build(BUILD_NAME, launch), true);

} // namespace
