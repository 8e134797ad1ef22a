// sf64_math: correctly rounded elementary functions on top of sf64.h, for C99, C++11 and CUDA.
// SPDX-License-Identifier: MIT
//
// Each function estimates its result on 96 bits, with a bound on the error. That settles the rounding unless
// the midpoint of two doubles lies within the bound. Then an accurate phase, on 256 bits, asks one question:
// on which side of that midpoint is the true value? docs/math.md has the method and its limits.
//
// sf64.h's options apply, but this header branches and reads tables in every build. For tests, defining
// SF64_DOUBT_EVERY_ESTIMATE as 1 sends every estimate to the accurate phase; it changes no result.
//
// Start at "Reference". Below it come the parts in the folder sf64_math/, and then C++.
// `make metal` prints the marked regions in the shading languages, as it does for sf64.h.

#ifndef SF64_MATH_H
#define SF64_MATH_H

// ==== Configuration ========================================================================================

#include "sf64.h"

#ifndef SF64_DOUBT_EVERY_ESTIMATE
#define SF64_DOUBT_EVERY_ESTIMATE 0
#endif

// Defines `sf64_quad name(uint32_t row)`. Inside a function, a table reaches both host and device in CUDA,
// and only those programs that read it. OpenCL C allows one only outside, in its constant address space.
#ifdef __OPENCL_C_VERSION__
#define SF64_TABLE(name, count, ...)                                                                         \
    static __constant uint32_t name##_rows[count][4] = {__VA_ARGS__};                                        \
    SF64_PUBLIC sf64_quad name(uint32_t row) { return SF64_ROW_OF(name##_rows[row]); }
#else
#define SF64_TABLE(name, count, ...)                                                                         \
    SF64_PUBLIC sf64_quad name(uint32_t row) {                                                               \
        SF64_ROW_ALIGNED static const uint32_t rows[count][4] = {__VA_ARGS__};                               \
        const uint32_t *const words = rows[row];                                                             \
        return SF64_ROW_OF(words);                                                                           \
    }
#endif
#define SF64_ROW_OF(words)                                                                                   \
    sf64_quad_of(sf64_pair_of((words)[0], (words)[1]), sf64_pair_of((words)[2], (words)[3]))

#ifdef __cplusplus
#define SF64_ROW_ALIGNED alignas(16) // so that a GPU reads a row in one load
extern "C++" {
#else
#define SF64_ROW_ALIGNED
#endif

// [translate]
// ==== Types ================================================================================================

typedef struct sf64_sincos_result {
    sf64 sine, cosine;
} sf64_sincos_result;

typedef struct sf64_modf_result {
    sf64 fraction, integral; // each with the argument's sign
} sf64_modf_result;

typedef struct sf64_remquo_result {
    sf64 remainder;
    int32_t quotient; // its sign, and the low 31 bits of its size
} sf64_remquo_result;

// What sf64_fpclassify gives, on every target.
#define SF64_FP_NAN 0
#define SF64_FP_INFINITE 1
#define SF64_FP_ZERO 2
#define SF64_FP_SUBNORMAL 3
#define SF64_FP_NORMAL 4

// ==== Reference ============================================================================================
//
// Every function is total, and rounds to nearest-even. Special cases are those of C's Annex F, and every NaN
// result is 7FF8000000000000. Angles are in radians.

SF64_PUBLIC sf64 sf64_exp(sf64 x);
SF64_PUBLIC sf64 sf64_exp2(sf64 x);
SF64_PUBLIC sf64 sf64_exp10(sf64 x);
SF64_PUBLIC sf64 sf64_expm1(sf64 x); // e^x - 1
SF64_PUBLIC sf64 sf64_log(sf64 x);
SF64_PUBLIC sf64 sf64_log2(sf64 x);
SF64_PUBLIC sf64 sf64_log10(sf64 x);
SF64_PUBLIC sf64 sf64_log1p(sf64 x); // ln(1 + x)
SF64_PUBLIC sf64 sf64_pow(sf64 x, sf64 y);

SF64_PUBLIC sf64 sf64_rsqrt(sf64 x); // 1 / sqrt(x)
SF64_PUBLIC sf64 sf64_cbrt(sf64 x);
SF64_PUBLIC sf64 sf64_hypot(sf64 x, sf64 y); // sqrt(x^2 + y^2)

SF64_PUBLIC sf64 sf64_sin(sf64 x);
SF64_PUBLIC sf64 sf64_cos(sf64 x);
SF64_PUBLIC sf64_sincos_result sf64_sincos(sf64 x);
SF64_PUBLIC sf64 sf64_tan(sf64 x);
SF64_PUBLIC sf64 sf64_sinpi(sf64 x); // sin(pi * x)
SF64_PUBLIC sf64 sf64_cospi(sf64 x); // cos(pi * x)
SF64_PUBLIC sf64 sf64_asin(sf64 x);
SF64_PUBLIC sf64 sf64_acos(sf64 x);
SF64_PUBLIC sf64 sf64_atan(sf64 x);
SF64_PUBLIC sf64 sf64_atan2(sf64 y, sf64 x);

SF64_PUBLIC sf64 sf64_sinh(sf64 x);
SF64_PUBLIC sf64 sf64_cosh(sf64 x);
SF64_PUBLIC sf64 sf64_tanh(sf64 x);
SF64_PUBLIC sf64 sf64_asinh(sf64 x);
SF64_PUBLIC sf64 sf64_acosh(sf64 x);
SF64_PUBLIC sf64 sf64_atanh(sf64 x);

SF64_PUBLIC sf64 sf64_erf(sf64 x);
SF64_PUBLIC sf64 sf64_erfc(sf64 x); // 1 - erf x

// Exactly x - n * y. For fmod the integer n is x / y truncated, and for remainder rounded to nearest-even.
SF64_PUBLIC sf64 sf64_fmod(sf64 x, sf64 y);
SF64_PUBLIC sf64 sf64_remainder(sf64 x, sf64 y);
SF64_PUBLIC sf64_remquo_result sf64_remquo(sf64 x, sf64 y); // remainder, and its n

SF64_COMPOUND sf64_modf_result sf64_modf(sf64 x);
SF64_COMPOUND int32_t sf64_ilogb(sf64 x); // floor(log2 |x|); INT32_MAX for infinity, INT32_MIN for 0 and NaN
SF64_COMPOUND sf64 sf64_logb(sf64 x);
SF64_COMPOUND int32_t sf64_fpclassify(sf64 x);
SF64_COMPOUND sf64 sf64_fdim(sf64 x, sf64 y); // x - y, or 0 if x <= y
SF64_COMPOUND int64_t sf64_lround(sf64 x);    // ties away from zero. It saturates, and NaN gives 0

// These take complex numbers, whose arithmetic is in sf64_vector.h. arg is atan2(im, re). The parts of polar
// are radius * cos(angle) and radius * sin(angle). Each part of exp is within 5 ulp, and each part of log
// within 4. Neither overflows unless its result does.
SF64_COMPOUND sf64 sf64_complex_arg(sf64_complex z);
SF64_COMPOUND sf64_complex sf64_complex_polar(sf64 radius, sf64 angle);
SF64_COMPOUND sf64_complex sf64_complex_exp(sf64_complex z);
SF64_COMPOUND sf64_complex sf64_complex_log(sf64_complex z);

// The reference ends here. What follows is private, and may change.

// ==== Parts ================================================================================================
//
// Each part may use those above it, and a family's generated tables come just before it. The parts use the
// words of sf64.h's "Packed numbers", the "times 2^n" and "flip" of primitives.h, and these:
//   within    "Within 3" bounds an error in last places of the integer at hand. "Within 2^-70 of itself" is
//             a relative bound.
//   estimate  An estimate is a number of 96 bits with a bound on its error. The fast phase computes one.
//   normal    An estimate is normal if its significand's top bit is set.
//   aligned   An estimate is aligned if that leading bit is at 84, ready for rounding.
//   guess     A guess is a rounded estimate. It is doubtful if the next double away from zero may be right.
//   midpoint  The midpoint lies halfway from a guess to that next double. "Beyond" it is further from zero.
//   settle    To settle a doubtful guess is to find whether the true value is beyond the midpoint.
//   zoom      A zoom is a count of places by which a small value is shifted left, to keep its precision.

// clang-format off
#include "sf64_math/primitives.h"

#include "sf64_math/estimates.h"

#include "sf64_math/tables/accurate.h"
#include "sf64_math/accurate.h"

#include "sf64_math/tables/exp.h"
#include "sf64_math/exp.h"

#include "sf64_math/tables/log.h"
#include "sf64_math/log.h"

#include "sf64_math/tables/pow.h"
#include "sf64_math/pow.h"

#include "sf64_math/tables/sin.h"
#include "sf64_math/sin.h"

#include "sf64_math/tables/atan.h"
#include "sf64_math/atan.h"

#include "sf64_math/tables/asin.h"
#include "sf64_math/asin.h"

#include "sf64_math/tables/formulas.h"
#include "sf64_math/formulas.h"

#include "sf64_math/tables/roots.h"
#include "sf64_math/roots.h"

#include "sf64_math/tables/expm1.h"
#include "sf64_math/expm1.h"

#include "sf64_math/log1p.h"

#include "sf64_math/tables/erf.h"
#include "sf64_math/erf.h"

#include "sf64_math/exact.h"

#include "sf64_math/complex.h"
// clang-format on
// [/translate]

#ifdef __cplusplus
// [metal]
#ifndef SF64_PLAIN
// ---- C++: <cmath>'s names ---------------------------------------------------------------------------------

SF64_OVERLOAD_1(exp, sf64_exp)
SF64_OVERLOAD_1(exp2, sf64_exp2)
SF64_OVERLOAD_1(log, sf64_log)
SF64_OVERLOAD_1(log2, sf64_log2)
SF64_OVERLOAD_1(log10, sf64_log10)
SF64_OVERLOAD_1(sin, sf64_sin)
SF64_OVERLOAD_1(cos, sf64_cos)
SF64_OVERLOAD_1(tan, sf64_tan)
SF64_OVERLOAD_1(sinpi, sf64_sinpi)
SF64_OVERLOAD_1(cospi, sf64_cospi)
SF64_OVERLOAD_1(asin, sf64_asin)
SF64_OVERLOAD_1(acos, sf64_acos)
SF64_OVERLOAD_1(atan, sf64_atan)
SF64_OVERLOAD_1(exp10, sf64_exp10)
SF64_OVERLOAD_1(expm1, sf64_expm1)
SF64_OVERLOAD_1(log1p, sf64_log1p)
SF64_OVERLOAD_1(rsqrt, sf64_rsqrt)
SF64_OVERLOAD_1(cbrt, sf64_cbrt)
SF64_OVERLOAD_1(sinh, sf64_sinh)
SF64_OVERLOAD_1(cosh, sf64_cosh)
SF64_OVERLOAD_1(tanh, sf64_tanh)
SF64_OVERLOAD_1(asinh, sf64_asinh)
SF64_OVERLOAD_1(acosh, sf64_acosh)
SF64_OVERLOAD_1(atanh, sf64_atanh)
SF64_OVERLOAD_1(erf, sf64_erf)
SF64_OVERLOAD_1(erfc, sf64_erfc)
SF64_OVERLOAD_1(logb, sf64_logb)
SF64_OVERLOAD_2(fdim, sf64_fdim)
SF64_OVERLOAD_2(hypot, sf64_hypot)
SF64_OVERLOAD_2(pow, sf64_pow)
SF64_OVERLOAD_2(atan2, sf64_atan2)
SF64_OVERLOAD_2(fmod, sf64_fmod)
SF64_OVERLOAD_2(remainder, sf64_remainder)

// Where int or long is narrower than the function's own result, these two saturate.
SF64_WRAPPER int sf64_ilogb_to_int(sf64 x) {
    const int32_t most = int32_t(~0u >> 1u);
    return int(sf64_int_max(sf64_int_min(sf64_ilogb(x), most), -most - 1));
}
SF64_MATH_CALL(int, ilogb, (sf64 x), sf64_ilogb_to_int(x))
SF64_MATH_CALL(int, ilogb, (sf64_unp x), sf64_ilogb_to_int(sf64(x)))
SF64_OVERLOAD(ilogb)

SF64_WRAPPER long sf64_round_to_long(sf64 x) {
    return sizeof(long) == 8 ? long(sf64_lround(x)) : long(sf64_to_i32_r(x, SF64_ROUND_NEAREST_AWAY));
}
SF64_OVERLOAD_QUERY(long, lround, sf64_round_to_long)

// A second result goes to a pointer, as in <cmath> and CUDA, or to a reference, as in Metal. Where int has 16
// bits, remquo's quotient keeps its sign and its low bits.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and address spaces
#define SF64_OUTPUTS_IN(T, SPACE)                                                                            \
    SF64_WRAPPER T sf64_sincos_into(T x, SPACE T *cosine) {                                                  \
        const sf64_sincos_result both = sf64_sincos(sf64(x));                                                \
        *cosine = both.cosine;                                                                               \
        return both.sine;                                                                                    \
    }                                                                                                        \
    SF64_WRAPPER void sf64_sincos_into(T x, SPACE T *sine, SPACE T *cosine) {                                \
        *sine = sf64_sincos_into(x, cosine);                                                                 \
    }                                                                                                        \
    SF64_WRAPPER T sf64_modf_into(T x, SPACE T *whole) {                                                     \
        const sf64_modf_result parts = sf64_modf(sf64(x));                                                   \
        *whole = parts.integral;                                                                             \
        return parts.fraction;                                                                               \
    }                                                                                                        \
    SF64_WRAPPER T sf64_remquo_into(T x, T y, SPACE int *quotient) {                                         \
        const sf64_remquo_result parts = sf64_remquo(sf64(x), sf64(y));                                      \
        *quotient = int(sizeof(int) < 4 ? parts.quotient % 0x4000 : parts.quotient);                         \
        return parts.remainder;                                                                              \
    }                                                                                                        \
    SF64_CALL_WITH_OUTPUT(T, sincos, (T x, SPACE T & cosine), sf64_sincos_into(x, &cosine))                  \
    SF64_CALL_WITH_OUTPUT(void, sincos, (T x, SPACE T * sine, SPACE T * cosine),                             \
                          sf64_sincos_into(x, sine, cosine))                                                 \
    SF64_CALL_WITH_OUTPUT(T, modf, (T x, SPACE T & whole), sf64_modf_into(x, &whole))                        \
    SF64_CALL_WITH_OUTPUT(T, modf, (T x, SPACE T * whole), sf64_modf_into(x, whole))                         \
    SF64_CALL_WITH_OUTPUT(T, remquo, (T x, T y, SPACE int *quotient), sf64_remquo_into(x, y, quotient))
// NOLINTEND(bugprone-macro-parentheses)

SF64_WRITABLE_SPACES(SF64_OUTPUTS_IN, sf64)
SF64_WRITABLE_SPACES(SF64_OUTPUTS_IN, sf64_unp)

// In C++, sf64_vector.h declares the names arg and polar.
SF64_MATH_CALL(sf64_complex, exp, (sf64_complex z), sf64_complex_exp(z))
SF64_MATH_CALL(sf64_complex, log, (sf64_complex z), sf64_complex_log(z))
SF64_OWN_CALL(sf64, arg, (sf64_complex z), sf64_complex_arg(z))
SF64_OWN_CALL(sf64_complex, polar, (sf64 radius, sf64 angle), sf64_complex_polar(radius, angle))
#endif
// [/metal]

// Each C library has its own FP_ numbers, so this one needs <cmath> first.
#if defined(FP_NAN) && !defined(SF64_PLAIN)
SF64_WRAPPER int sf64_library_class(sf64 x) {
    const int classes[] = {FP_NAN, FP_INFINITE, FP_ZERO, FP_SUBNORMAL, FP_NORMAL};
    return classes[sf64_fpclassify(x)];
}
SF64_OVERLOAD_QUERY(int, fpclassify, sf64_library_class)
#endif
} // extern "C++"
#endif

#endif // SF64_MATH_H
