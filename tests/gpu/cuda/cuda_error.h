#ifndef CUDA_ERROR_H
#define CUDA_ERROR_H

#include <err.h>

inline void require(cudaError_t error) {
    if (error != cudaSuccess) {
        errx(2, "this needs a working NVIDIA GPU: %s", cudaGetErrorString(error));
    }
}

#endif
