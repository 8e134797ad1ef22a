// Uses both types in each address space. Compiling this as C++ for OpenCL is the test.
#include <metal_stdlib>
using namespace metal;

#include "softfloat64_math.metal"

#include "generic_math.h"

constant sf64 half_turn = -3.141592653589793_sf64;
constant sf64 coefficients[] = {1_sf64, 0.5_sf64, SF64_CONSTANT(0x3FC55555u, 0x55555555u)};

#define USE(x)                                                                                               \
    x = 0;                                                                                                   \
    x += 1;                                                                                                  \
    x -= x;                                                                                                  \
    (x *= 0.1_sf64) /= 3;                                                                                    \
    x = sqrt(x++) + --x * min(++x, x--);                                                                     \
    *narrow = x ? float(x) : float(int(x))

struct Ignore {
    template <class Value> void note(int, Value) {}
};

template <class T>
void use_spaces(device T *buffer, threadgroup T *tile, device float *narrow, device int *exponent) {
    T own;
    USE(own);
    USE(buffer[0]);
    USE(tile[0]);
    own = frexp(T(*narrow), *exponent) + frexp(tile[0], exponent);
    own = sincos(own, buffer[0]) + modf(own, tile[0]) + remquo(own, own, exponent);
    use_everything<T>(own, buffer[0], tile[0], 1, Ignore());
    use_math<T>(own, buffer[0], 1, Ignore());
    tile[0] = pow(buffer[0], exp(tile[0])) + atan2(0.5_sf64, own);
}

struct Particle {
    sf64 position;
    sf64_unp energy;
};

// OpenCL, unlike Metal, cannot copy any struct out of constant memory, so only words are read there.
kernel void use_both_types(device sf64 *packed, device sf64_unp *unpacked, device float *narrow,
                           device int *exponent) {
    threadgroup sf64 packed_tile[4];
    threadgroup sf64_unp unpacked_tile[4];
    threadgroup Particle particles[4];
    use_spaces<sf64>(packed, packed_tile, narrow, exponent);
    use_spaces<sf64_unp>(unpacked, unpacked_tile, narrow, exponent);
    particles[0].energy += packed[0];
    particles[0].position = sf64(unpacked[0]);
    packed[0].lo = half_turn.lo + coefficients[2].lo;
}

#if __METAL_VERSION__ >= 410
// Here `this` is in the generic address space, which no reference can name.
struct Total {
    sf64 sum;
    float add(int n) {
        sum = sum + n;
        return float(sum);
    }
};
#endif
