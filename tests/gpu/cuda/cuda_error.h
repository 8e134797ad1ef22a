#ifndef CUDA_ERROR_H
#define CUDA_ERROR_H

#include <stdio.h>
#include <stdlib.h>

// A failed call, or a missing GPU, ends the program.
inline void require(cudaError_t error) {
    if (error != cudaSuccess) {
        fprintf(stderr, "this test needs a working NVIDIA GPU: %s\n", cudaGetErrorString(error));
        exit(2);
    }
}

#endif
