// The runner for CUDA. A block is a group of lanes, with its table in shared memory.
#include "runner.h"

#include "cuda_timing.h"

namespace {

using lane_function = uint64_t(bench_window, bench_window, bench_window);

// Blocks beyond the first BENCH_TABLES repeat their work, and write the same results again.
template <lane_function lane>
__global__ void __launch_bounds__(BENCH_GROUP) run_group(const uint64_t *columns, uint64_t *results) {
    __shared__ uint64_t shared[3][BENCH_TABLE];
    const uint32_t table = blockIdx.x % BENCH_TABLES;
    const uint64_t *own = columns + (table * BENCH_TABLE + threadIdx.x);
    for (uint32_t column = 0; column < 3; column++)
        for (uint32_t i = 0; i < BENCH_TABLE; i += BENCH_GROUP)
            shared[column][i + threadIdx.x] = own[column * BENCH_COLUMN + i];
    __syncthreads();
    results[table * BENCH_GROUP + threadIdx.x] =
        lane(shared[0] + threadIdx.x, shared[1] + threadIdx.x, shared[2] + threadIdx.x);
}

__device__ uint64_t device_columns[3 * BENCH_COLUMN];
__device__ uint64_t device_results[BENCH_TABLES * BENCH_GROUP];

uint32_t count_blocks(const bench_job *job) {
    int multiprocessors = 0;
    require(cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, 0));
    const int blocks = multiprocessors * (job->operations > 20 ? 4 : 32);
    return uint32_t(blocks > BENCH_TABLES ? blocks : BENCH_TABLES);
}

bench_timing time_kernel(void (*kernel)(const uint64_t *, uint64_t *), const bench_job *job) {
    const uint32_t blocks = count_blocks(job);
    void *columns = nullptr;
    void *results = nullptr;
    require(cudaGetSymbolAddress(&columns, device_columns));
    require(cudaGetSymbolAddress(&results, device_results));
    require(cudaMemcpy(columns, job->a, sizeof device_columns, cudaMemcpyHostToDevice));
    require(cudaMemcpy(results, job->results, sizeof device_results, cudaMemcpyHostToDevice));

    const double seconds =
        time_launch(kernel, blocks, static_cast<uint64_t *>(columns), static_cast<uint64_t *>(results));
    require(cudaMemcpy(job->results, results, sizeof device_results, cudaMemcpyDeviceToHost));
    const double steps = double(blocks) * BENCH_GROUP * BENCH_STEPS;
    return bench_report(seconds, steps, BENCH_TABLES, BENCH_GROUP);
}

} // namespace

#define RUN_IF_WANTED(name, operations)                                                                      \
    if (bench_wants_lanes(job, #name))                                                                       \
        return time_kernel(run_group<bench_lane_##name>, job);

bench_timing bench_run(const bench_job *job) {
    BENCH_KERNELS(RUN_IF_WANTED)
    return {};
}
