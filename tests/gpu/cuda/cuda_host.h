// The parts of hosts/host.h that every CUDA host has. Each supplies load_kernel and dispatch_and_wait.
#ifndef CUDA_HOST_H
#define CUDA_HOST_H

#include "cuda_error.h"

#include <cstdio>
#include <vector>

extern "C" {
#include "../hosts/host.h"
}

static void *device_input, *device_output;

// Copies the operands to the device, and makes room there for results that start as zeros.
static void load_buffers(bytes operands, size_t result_size) {
    require(cudaMalloc(&device_input, operands.size));
    require(cudaMemcpy(device_input, operands.data, operands.size, cudaMemcpyHostToDevice));
    require(cudaMalloc(&device_output, result_size));
    require(cudaMemset(device_output, 0, result_size));
}

void open_device(char *name, size_t name_size) {
    cudaDeviceProp properties;
    require(cudaGetDeviceProperties(&properties, 0));
    snprintf(name, name_size, "%.50s", properties.name);
}

const void *read_results(size_t size) {
    static std::vector<char> copy(size);
    require(cudaMemcpy(copy.data(), device_output, size, cudaMemcpyDeviceToHost));
    return copy.data();
}

#endif
