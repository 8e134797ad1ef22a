// What the CUDA runners share.
#ifndef BENCH_CUDA_TIMING_H
#define BENCH_CUDA_TIMING_H

#include "../tests/gpu/cuda/cuda_error.h"

// The seconds that the kernel takes, in groups of BENCH_GROUP lanes.
template <class... Parameters, class... Arguments>
static double time_launch(void (*kernel)(Parameters...), uint32_t groups, Arguments... arguments) {
    cudaEvent_t start = nullptr;
    cudaEvent_t stop = nullptr;
    require(cudaEventCreate(&start));
    require(cudaEventCreate(&stop));
    require(cudaEventRecord(start));
    kernel<<<groups, BENCH_GROUP>>>(arguments...);
    require(cudaGetLastError());
    require(cudaEventRecord(stop));
    require(cudaEventSynchronize(stop));

    float milliseconds = 0;
    require(cudaEventElapsedTime(&milliseconds, start, stop));
    require(cudaEventDestroy(start));
    require(cudaEventDestroy(stop));
    return 1e-3 * milliseconds;
}

#endif
