// The runner for whole kernels in CUDA.
#include "kernels/kernels.h"
#include "runner.h"

#include "cuda_timing.h"

namespace {

template <void whole(bench_arrays, uint32_t)>
__global__ void __launch_bounds__(BENCH_GROUP) run_group(bench_arrays arrays) {
    whole(arrays, blockIdx.x);
}

__global__ void repeat_columns(const uint64_t *columns, uint64_t *arrays) {
    const uint32_t i = blockIdx.x * BENCH_GROUP + threadIdx.x;
    arrays[i] = columns[i / BENCH_ARRAY * BENCH_COLUMN + i % BENCH_ARRAY % BENCH_COLUMN];
}

bench_timing time_kernel(void (*kernel)(bench_arrays), const bench_job *job) {
    static uint64_t *memory = nullptr; // three arrays of operands, and one of results
    static const char *last_row = nullptr;
    const size_t word = sizeof(uint64_t);
    if (!memory)
        require(cudaMalloc(&memory, 4 * word * BENCH_ARRAY));
    const bench_arrays arrays = {memory, memory + BENCH_ARRAY, memory + 2 * BENCH_ARRAY,
                                 memory + 3 * BENCH_ARRAY};
    if (job->row != last_row) {
        require(cudaMemcpy(arrays.results, job->a, 3 * word * BENCH_COLUMN, cudaMemcpyHostToDevice));
        time_launch(repeat_columns, 3 * BENCH_ARRAY / BENCH_GROUP, arrays.results, memory);
        last_row = job->row;
    }
    const double seconds = time_launch(kernel, job->groups, arrays);
    require(cudaMemcpy(job->results, arrays.results, word * BENCH_CHECKED, cudaMemcpyDeviceToHost));
    return bench_report(seconds, double(job->groups) * BENCH_GROUP, BENCH_TABLES, BENCH_GROUP);
}

} // namespace

#define RUN_IF_WANTED(name, ...)                                                                             \
    if (bench_wants_lanes(job, "whole_" #name))                                                              \
        return time_kernel(run_group<bench_whole_##name>, job);

bench_timing bench_run(const bench_job *job) {
    BENCH_WHOLE_KERNELS(RUN_IF_WANTED)
    return {};
}
