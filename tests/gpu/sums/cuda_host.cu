// The kernel for CUDA, as a host that ignores its shader.
#include "sf64_sum.h"

#include "../cuda/cuda_error.h"
#include "layout.h"

#include <cstdio>
#include <vector>

extern "C" {
#include "../hosts/host.h"
}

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

sf64 *input;
sf64_cell *output;

} // namespace

void open_device(char *name, size_t name_size) {
    cudaDeviceProp properties;
    require(cudaGetDeviceProperties(&properties, 0));
    snprintf(name, name_size, "%.50s", properties.name);
}

void load_kernel(bytes /*shader*/, bytes operands, size_t result_size) {
    require(cudaMalloc(&input, operands.size));
    require(cudaMemcpy(input, operands.data, operands.size, cudaMemcpyHostToDevice));
    require(cudaMalloc(&output, result_size));
    require(cudaMemset(output, 0, result_size));
}

void dispatch_and_wait(uint32_t groups) {
    run<<<groups, SUMS_GROUP>>>(input, output);
    require(cudaGetLastError());
    require(cudaDeviceSynchronize());
}

const void *read_results(size_t size) {
    static std::vector<char> copy(size);
    require(cudaMemcpy(copy.data(), output, size, cudaMemcpyDeviceToHost));
    return copy.data();
}
