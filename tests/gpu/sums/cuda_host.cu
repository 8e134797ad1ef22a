// The kernel for CUDA, as a host that ignores its shader.
#include "sf64_sum.h"

#include "../cuda/cuda_host.h"
#include "layout.h"

namespace {

#define AT(x) &x
#define SIMD_SUM(s) sf64_acc_simd_sum(&s, active)
#define GROUP_SUM(s) sf64_acc_group_sum(&s)
#define LEAST_ACTIVE_ID __shfl_sync(active, id, __ffs(int(active)) - 1)

__global__ void run(const sf64 *factors, sf64_cell *cells) {
    __shared__ sf64_cell scratch;
    const uint group = blockIdx.x, index = threadIdx.x, id = group * SUMS_GROUP + index;
    const uint active = __ballot_sync(UINT32_MAX, sums_is_active(id));
#include "steps.inc"
}

} // namespace

void load_kernel(bytes /*shader*/, bytes operands, size_t result_size) {
    load_buffers(operands, result_size);
}

void dispatch_and_wait(uint32_t groups) {
    run<<<groups, SUMS_GROUP>>>(static_cast<sf64 *>(device_input), static_cast<sf64_cell *>(device_output));
    require(cudaGetLastError());
    require(cudaDeviceSynchronize());
}
