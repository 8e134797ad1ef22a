// The kernel for CUDA, as a host that ignores its shader. With BENCHMARK it launches the ready kernel, or
// with FMA_LOOP too, the loop that the product replaces.
#include "sf64_matmul.h"

#include "../cuda/cuda_host.h"
#include "layout.h"

#include <cstring>

#ifndef THREADS
#define THREADS SF64_MATMUL_THREADS
#endif

namespace {

matmul_task first_task;
matmul_task *tasks;
sf64 *elements, *entries;

#if defined(FMA_LOOP)
// Each thread has one entry.
__global__ void fma_loop(sf64 *c, const sf64 *__restrict__ factors, sf64_matmul_job job) {
    const uint32_t number = blockIdx.x * blockDim.x + threadIdx.x;
    if (number < sf64_job_entries(job)) {
        const sf64_spot spot = sf64_spot_in_grids(number, job.m, job.n);
        const sf64_line row = sf64_line_for(job, spot, false), column = sf64_line_for(job, spot, true);
        sf64 sum = job.update == SF64_MATMUL_ADD ? c[sf64_index_in(job.c, spot)] : sf64_zero();
#pragma unroll 4
        for (uint32_t i = 0; i < job.k; i++) {
            sum =
                sf64_fma(factors[row.start + i * row.stride], factors[column.start + i * column.stride], sum);
        }
        c[sf64_index_in(job.c, spot)] = sum;
    }
}

void launch(uint32_t /*groups*/) {
    fma_loop<<<(sf64_job_entries(first_task.job) + 127) / 128, 128>>>(entries, elements, first_task.job);
}
#elif defined(BENCHMARK)
void launch(uint32_t groups) {
    sf64_matmul_kernel<<<groups, SF64_MATMUL_THREADS>>>(entries, elements, elements, first_task.job);
}
#else
__global__ void __launch_bounds__(SF64_MATMUL_THREADS)
    run(sf64 *c, const sf64 *factors, const matmul_task *all) {
    const matmul_task task = all[blockIdx.x];
    for (uint32_t i = threadIdx.x; i < task.old_count; i += blockDim.x) {
        c[task.old_start + i] = factors[task.old_start + i];
    }
    __syncthreads();
    for (uint32_t share = 0; share < task.shares; share++) {
        sf64_matmul_group(c, factors, factors, task.job, share, task.shares);
    }
}

void launch(uint32_t groups) { run<<<groups, THREADS>>>(entries, elements, tasks); }
#endif

} // namespace

void load_kernel(bytes /*shader*/, bytes operands, size_t result_size) {
    memcpy(&first_task, operands.data, sizeof first_task);
    load_buffers(operands, result_size);
    tasks = static_cast<matmul_task *>(device_input);
    elements = reinterpret_cast<sf64 *>(tasks + MATMUL_MOST_TASKS);
    entries = static_cast<sf64 *>(device_output);
}

void dispatch_and_wait(uint32_t groups) {
    launch(groups);
    require(cudaGetLastError());
    require(cudaDeviceSynchronize());
}
