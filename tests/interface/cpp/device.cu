// The operators, functions and literals in CUDA device code. Compiling this file is the test.
#include <algorithm>

#include "library.h"

#include "generic_math.h"

__constant__ sf64 tenth = -0.1_sf64;

#ifndef METAL_TEXT
__constant__ sf64 two = 2;

// As with double, these are CUDA's min and max, and not the host's templates.
namespace beside_std {
using namespace std;
__global__ void limit(sf64 *x) { x[0] = min(max(x[0], x[1]), x[2]); }
} // namespace beside_std
#endif

// Keeps every value alive.
struct Store {
    sf64 *out;
    template <class Value> __host__ __device__ void note(int line, Value value) { out[line] = sf64(value); }
};

template <class T> __global__ void use_type(sf64 *values) {
    __shared__ T tile[2];
    tile[0] = values[0];
    tile[0] += tenth * 1e-300_sf64;
    use_everything<T>(tile[0], values[1], values[2], values[3].lo, Store{values});
    use_math<T>(tile[0], values[1], int(values[3].lo), Store{values});
#ifndef METAL_TEXT
    use_mixed_math(tile[0], 0.5, Store{values});
    values[1] = exp(double(tile[0])) + pow(float(tile[0]), 2); // CUDA's own
    values[0] = double(0.5 * tile[0] + std::numeric_limits<T>::epsilon());
#endif
}

template __global__ void use_type<sf64>(sf64 *);
template __global__ void use_type<sf64_unp>(sf64 *);
