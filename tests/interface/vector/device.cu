// The vector types' C++ in CUDA device code. Compiling this file is the test.
#include "sf64_vector.h"

__constant__ sf64x3 up = {0, 0, 1};

__global__ void use_vectors(sf64x3 *points, float3 *narrow, sf64_complex *waves) {
    __shared__ sf64x3x3 frame;
    frame = inverse(sf64x3x3(points[0], points[1], up));
    points[0] += frame * normalize(cross(up, sf64x3(narrow[0]))) * 2;
    points[1][threadIdx.x] = any(points[0] < 0) ? length(min(points[0], points[1])) : abs(waves[0]);
    narrow[1] = float3(points[0]);
    waves[0] /= sqrt(waves[1]) + polar(1, points[0].x);
}

sf64 on_the_host(std::complex<sf64> z) { return std::abs(z / z); }
