// Connects the hardware's own doubles to the workloads. Compile with contraction off.
#include <math.h>
#include <string.h>

#ifndef NATIVE_RESULT
#define NATIVE_RESULT(value) (value)
#define bench_math(name, ...) name(__VA_ARGS__)
#define BENCH_KEEPS_PAYLOADS
#define BENCH_MATH_ULPS 5
#ifdef __CUDACC__
#define bench_sine_and_cosine(a, s, c) sincos(a, &s, &c)
#else // these are not in C11
#define BENCH_WITHOUT_exp10
#define BENCH_WITHOUT_rsqrt
#define BENCH_WITHOUT_sinpi
#define BENCH_WITHOUT_cospi
#endif
#endif

#define NATIVE_BIT_CAST(name, To, From)                                                                      \
    BENCH_INLINE To name(From from) {                                                                        \
        To to;                                                                                               \
        memcpy(&to, &from, sizeof to);                                                                       \
        return to;                                                                                           \
    }
NATIVE_BIT_CAST(double_from_bits, double, uint64_t)
NATIVE_BIT_CAST(double_to_bits, uint64_t, double)
NATIVE_BIT_CAST(float_from_bits, float, uint32_t)
NATIVE_BIT_CAST(float_to_bits, uint32_t, float)

typedef double bench_real;
#define bench_load double_from_bits
#define bench_store double_to_bits

#define bench_add(a, b) NATIVE_RESULT((a) + (b))
#define bench_sub(a, b) NATIVE_RESULT((a) - (b))
#define bench_mul(a, b) NATIVE_RESULT((a) * (b))
#define bench_div(a, b) NATIVE_RESULT((a) / (b))
#define bench_sqrt(a) NATIVE_RESULT(sqrt(a))
#define bench_fma(a, b, c) NATIVE_RESULT(fma(a, b, c))

#define bench_eq(a, b) ((a) == (b))
#define bench_lt(a, b) ((a) < (b))
#define bench_le(a, b) ((a) <= (b))

#define bench_from_i64(a) ((double)(a))
#define bench_to_i64(a) ((int64_t)(a))
#define bench_from_f32_bits(a) ((double)float_from_bits(a))
#define bench_to_f32_bits(a) float_to_bits((float)(a))
