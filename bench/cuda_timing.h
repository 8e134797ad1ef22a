// What the CUDA runners share.
#ifndef BENCH_CUDA_TIMING_H
#define BENCH_CUDA_TIMING_H

#include <err.h>
#include <stdlib.h>

static void check(cudaError_t status) {
    if (status != cudaSuccess)
        errx(EXIT_FAILURE, "CUDA: %s", cudaGetErrorString(status));
}

// The seconds that the kernel takes, in groups of BENCH_GROUP lanes.
template <class... Parameters, class... Arguments>
static double time_launch(void (*kernel)(Parameters...), uint32_t groups, Arguments... arguments) {
    cudaEvent_t start = nullptr;
    cudaEvent_t stop = nullptr;
    check(cudaEventCreate(&start));
    check(cudaEventCreate(&stop));
    check(cudaEventRecord(start));
    kernel<<<groups, BENCH_GROUP>>>(arguments...);
    check(cudaGetLastError());
    check(cudaEventRecord(stop));
    check(cudaEventSynchronize(stop));

    float milliseconds = 0;
    check(cudaEventElapsedTime(&milliseconds, start, stop));
    check(cudaEventDestroy(start));
    check(cudaEventDestroy(stop));
    return 1e-3 * milliseconds;
}

#endif
