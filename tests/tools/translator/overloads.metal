// Under `using namespace metal`, a float still gets Metal's function, and an sf64 the library's.
#include <metal_stdlib>
using namespace metal;

#include "softfloat64_math.metal"

template <class T> T call_each(T x) {
    return exp(x) + exp2(x) + log(x) + log2(x) + log10(x) + sin(x) + cos(x) + tan(x) + asin(x) + acos(x) +
           atan(x) + pow(x, x) + pow(x, 2) + atan2(x, x) + atan2(1, x) + fmod(x, x);
}

// Neither type converts to the other, so the wrong function would not compile.
template float call_each(float x);
template sf64 call_each(sf64 x);
template sf64_unp call_each(sf64_unp x);
