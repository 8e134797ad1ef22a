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

__global__ void run(const sf64 *factors, sf64_cell *cells) {
    const uint32_t id = blockIdx.x * SUMS_GROUP + threadIdx.x;
    __shared__ sf64_cell scratch;
    sf64_cell_clear(&scratch, threadIdx.x, SUMS_GROUP);
    __syncthreads();
    sf64_acc s;
    sf64_acc_clear(&s);
    for (uint32_t i = SUMS_TERMS * id; i < SUMS_TERMS * (id + 1); i++) {
        sums_add_term(&s, factors[2 * i], factors[2 * i + 1]);
        sf64_cell_add_product(&scratch, factors[2 * i], factors[2 * i + 1]);
        sf64_cell_add(&cells[sums_shared_cell(blockIdx.x, SUMS_OF_FACTORS)], factors[2 * i]);
    }
    sf64_cell_add_acc(&cells[sums_shared_cell(blockIdx.x, SUMS_OF_THREADS)], &s);
    __syncthreads();
    sf64_cell_merge(&cells[sums_shared_cell(blockIdx.x, SUMS_OF_GROUPS)], &scratch, threadIdx.x, SUMS_GROUP);
    __syncthreads();
    sf64_cell_merge(&scratch, &scratch, threadIdx.x, SUMS_GROUP);
    __syncthreads();
    const uint32_t active = __ballot_sync(UINT32_MAX, sums_is_active(id));
    if (sums_is_active(id)) {
        sf64_acc lanes = s;
        sf64_acc_simd_sum(&lanes, active);
        sf64_cell_add(&cells[sums_own_cell(id, SUMS_LEADER)],
                      sf64_from_u32(__shfl_sync(active, id, __ffs(int(active)) - 1)));
        sf64_cell_add_acc(&cells[sums_own_cell(id, SUMS_SIMD)], &lanes);
    }
    sf64_acc fourfold;
    sf64_acc_clear(&fourfold);
    sf64_acc_add_cell(&fourfold, &scratch);
    sf64_acc_group_sum(&s);
    sf64_acc_merge(&fourfold, &fourfold);
    sf64_cell_add_acc(&cells[sums_own_cell(id, SUMS_FOURFOLD)], &fourfold);
    sf64_cell_add_acc(&cells[sums_own_cell(id, SUMS_THREADGROUP)], &s);
    sf64_cell_add(&cells[sums_own_cell(id, SUMS_ROUNDED)], sf64_acc_round_r(&s, id & 7));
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
