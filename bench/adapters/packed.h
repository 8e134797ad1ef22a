// Connects sf64 to the workloads. To measure another library, copy this file and change the right-hand sides.
//
// An adapter is C that also compiles as CUDA, if it is to run there. The bench_ names must be macros; mark
// any function behind them BENCH_INLINE. Rows that need an optional macro are left out without it.
// Define BENCH_KEEPS_PAYLOADS if a NaN result can be other than 7FF8000000000000.
#ifndef SF64_VERSION_MAJOR
#include "sf64_math.h"
#endif

typedef sf64 bench_real;          // the same 8 bytes as a double
#define bench_load sf64_from_bits // from a uint64_t
#define bench_store sf64_to_bits

// These round to nearest-even.
#define bench_add sf64_add
#define bench_sub sf64_sub
#define bench_mul sf64_mul
#define bench_div sf64_div
#define bench_sqrt sf64_sqrt // optional
#define bench_fma sf64_fma   // optional

// Optional, as a pair. The last argument is 0 for nearest, 1 for down, 2 for up or 3 for toward zero.
#define bench_add_r sf64_add_r
#define bench_mul_r sf64_mul_r

#define bench_eq sf64_eq
#define bench_lt sf64_lt
#define bench_le sf64_le

#define bench_from_i64 sf64_from_i64
#define bench_to_i64 sf64_to_i64 // truncates
#define bench_from_f32_bits sf64_from_f32_bits
#define bench_to_f32_bits sf64_to_f32_bits

// Optional: the elementary functions. Define BENCH_WITHOUT_NAME for any that is missing, or leave this out
// and define bench_exp(a), bench_pow(a, b) and so on. If they are not correctly rounded, define
// BENCH_MATH_ULPS as the most that they are off.
#define bench_math(name, ...) sf64_##name(__VA_ARGS__)

// Optional: statements that set two variables.
#define bench_sine_and_cosine(a, s, c)                                                                       \
    const sf64_sincos_result both = sf64_sincos(a);                                                          \
    s = both.sine, c = both.cosine
