// sf64: correctly rounded elementary functions for HLSL, Shader Model 5.0 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_math.h and metal/preludes/prelude_math.hlsl.
// Do not edit it.
//
// Include it, or put its text between that of softfloat64.hlsl and yours. That file's options apply, and:
//   SF64_DOUBT_EVERY_ESTIMATE  1 always takes the slow, accurate phase, to test it; the results are the same
#ifndef SF64_MATH_HLSL
#define SF64_MATH_HLSL

#ifndef SF64_HLSL
#include "softfloat64.hlsl"
#endif

#ifndef SF64_DOUBT_EVERY_ESTIMATE
#define SF64_DOUBT_EVERY_ESTIMATE 0
#endif

// FXC warns about two loops whose counters share a name, a loop that a constant argument empties, and an
// early return. It does so after reading your code, so these stay off there too.
#pragma warning(disable : 3078 3551 3557 4000)

// ==== Types ================================================================================================

struct sf64_sincos_result {
    sf64 sine;
    sf64 cosine;
};
sf64_sincos_result sf64_sincos_result_make(sf64 sine, sf64 cosine) {
    const sf64_sincos_result whole = {sine, cosine};
    return whole;
}

struct sf64_modf_result {
    sf64 fraction; // each with the argument's sign
    sf64 integral;
};
sf64_modf_result sf64_modf_result_make(sf64 fraction, sf64 integral) {
    const sf64_modf_result whole = {fraction, integral};
    return whole;
}

struct sf64_remquo_result {
    sf64 remainder;
    int quotient; // its sign, and the low 31 bits of its size
};
sf64_remquo_result sf64_remquo_result_make(sf64 remainder, int quotient) {
    const sf64_remquo_result whole = {remainder, quotient};
    return whole;
}

// What sf64_fpclassify gives, on every target.
static const int SF64_FP_NAN = 0;
static const int SF64_FP_INFINITE = 1;
static const int SF64_FP_ZERO = 2;
static const int SF64_FP_SUBNORMAL = 3;
static const int SF64_FP_NORMAL = 4;

// ==== Reference ============================================================================================
//
// Every function is total, and rounds to nearest-even. Special cases are those of C's Annex F, and every NaN
// result is 7FF8000000000000. Angles are in radians.

sf64 sf64_exp(sf64 x);
sf64 sf64_exp2(sf64 x);
sf64 sf64_exp10(sf64 x);
sf64 sf64_expm1(sf64 x); // e^x - 1
sf64 sf64_log(sf64 x);
sf64 sf64_log2(sf64 x);
sf64 sf64_log10(sf64 x);
sf64 sf64_log1p(sf64 x); // ln(1 + x)
sf64 sf64_pow(sf64 x, sf64 y);

sf64 sf64_rsqrt(sf64 x); // 1 / sqrt(x)
sf64 sf64_cbrt(sf64 x);
sf64 sf64_hypot(sf64 x, sf64 y); // sqrt(x^2 + y^2)

sf64 sf64_sin(sf64 x);
sf64 sf64_cos(sf64 x);
sf64_sincos_result sf64_sincos(sf64 x);
sf64 sf64_tan(sf64 x);
sf64 sf64_sinpi(sf64 x);             // sin(pi * x)
sf64 sf64_cospi(sf64 x);             // cos(pi * x)
sf64 sf64_asin(sf64 x);
sf64 sf64_acos(sf64 x);
sf64 sf64_atan(sf64 x);
sf64 sf64_atan2(sf64 y, sf64 x);

sf64 sf64_sinh(sf64 x);
sf64 sf64_cosh(sf64 x);
sf64 sf64_tanh(sf64 x);
sf64 sf64_asinh(sf64 x);
sf64 sf64_acosh(sf64 x);
sf64 sf64_atanh(sf64 x);

sf64 sf64_erf(sf64 x);
sf64 sf64_erfc(sf64 x); // 1 - erf x

// Exactly x - n * y. For fmod the integer n is x / y truncated, and for remainder rounded to nearest-even.
sf64 sf64_fmod(sf64 x, sf64 y);
sf64 sf64_remainder(sf64 x, sf64 y);
sf64_remquo_result sf64_remquo(sf64 x, sf64 y); // remainder, and its n

sf64_modf_result sf64_modf(sf64 x);
int sf64_ilogb(sf64 x); // floor(log2 |x|); INT32_MAX for infinity, INT32_MIN for 0 and NaN
sf64 sf64_logb(sf64 x);
int sf64_fpclassify(sf64 x);
sf64 sf64_fdim(sf64 x, sf64 y);               // x - y, or 0 if x <= y
sf64_pair sf64_lround(sf64 x);                // ties away from zero. It saturates, and NaN gives 0

// These take complex numbers, whose arithmetic is in sf64_vector.h. arg is atan2(im, re). The parts of polar
// are radius * cos(angle) and radius * sin(angle). Each part of exp is within 5 ulp, and each part of log
// within 4. Neither overflows unless its result does.
sf64 sf64_complex_arg(sf64_complex z);
sf64_complex sf64_complex_polar(sf64 radius, sf64 angle);
sf64_complex sf64_complex_exp(sf64_complex z);
sf64_complex sf64_complex_log(sf64_complex z);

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

// ==== Primitives ===========================================================================================
//
// As in sf64.h, each primitive chooses a body by what the target can do, and its last body is portable. No
// loop over the elementary functions vectorises, so a 64-bit CPU uses its wide registers even with AVX2.
//
// Where a comment says that a number is "times 2^n", the integer at hand is that number multiplied by 2^n. So
// 3/4 times 2^32 is 0xC0000000. An error is counted in last places of the integer.

// A triple is an integer of 96 bits. The fast phase works on these.
struct sf64_triple {
    uint lo;
    uint mid;
    uint hi;
};
sf64_triple sf64_triple_make(uint lo, uint mid, uint hi) {
    const sf64_triple whole = {lo, mid, hi};
    return whole;
}

// ---- Counting, choosing and adding

// ---- Shifting

// This takes any count.
sf64_triple sf64_triple_shift_right(uint x_lo, uint x_mid, uint x_hi, uint count) {
    const uint t1 = ~count & 31u;
    const uint t2 = count & 31u;
    const uint hi = x_hi >> t2;
    const uint mid = ((x_hi * 2u) << t1) + (x_mid >> t2);
    const bool condition = count < 64u;
    const bool condition_2 = count < 32u;
    return sf64_triple_make(sf64_word_select(condition_2, ((x_mid * 2u) << t1) + (x_lo >> t2),
            sf64_word_select(condition, mid, sf64_word_select(count < 96u, hi, 0u))),
            sf64_word_select(condition_2, mid, sf64_word_select(condition, hi, 0u)),
            sf64_word_select(condition_2, hi, 0u));
}

// ---- Multiplying

// This gives x * y / 2^96 from the three greatest products of words. The caller supplies a, b and c, the high
// words of the next three products, which are added at the last place.
sf64_triple sf64_upper_products(uint x_lo, uint x_mid, uint x_hi, uint y_lo, uint y_mid, uint y_hi, uint a,
        uint b, uint c) {
    const uint t1 = x_hi >> 16u;
    const uint t2 = y_mid & 0xFFFFu;
    const uint t3 = x_hi & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = y_mid >> 16u;
    const uint x_lo_2 = x_hi * y_mid;
    const uint lo = x_lo_2 + a;
    const uint x_hi_2 = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u) + uint(lo < x_lo_2);
    const uint first_lo = lo + b;
    const uint t5 = x_mid >> 16u;
    const uint t6 = y_hi & 0xFFFFu;
    const uint t7 = x_mid & 0xFFFFu;
    const uint first_2 = t5 * t6 + ((t7 * t6) >> 16u);
    const uint t8 = y_hi >> 16u;
    const uint x_lo_3 = x_mid * y_hi;
    const uint lo_2 = x_lo_3 + c;
    const uint x_hi_3 = t5 * t8 + (first_2 >> 16u) + ((t7 * t8 + (first_2 & 0xFFFFu)) >> 16u) +
            uint(lo_2 < x_lo_3);
    const uint second_lo = lo_2 + first_lo;
    const uint first_3 = t1 * t6 + ((t3 * t6) >> 16u);
    const uint x_lo_4 = x_hi * y_hi;
    const uint lo_3 = x_lo_4 + (x_hi_2 + uint(first_lo < lo));
    const uint x_hi_4 = t1 * t8 + (first_3 >> 16u) + ((t3 * t8 + (first_3 & 0xFFFFu)) >> 16u) +
            uint(lo_3 < x_lo_4);
    const uint upper_lo = lo_3 + (x_hi_3 + uint(second_lo < lo_2));
    return sf64_triple_make(second_lo, upper_lo, x_hi_4 + uint(upper_lo < lo_3));
}

// This gives x * y / 2^64 without the product of the low words, so it is low by less than 2.
sf64_pair sf64_pair_mul_high(uint x_lo, uint x_hi, uint y_lo, uint y_hi) {
    const uint t1 = x_lo >> 16u;
    const uint t2 = y_hi & 0xFFFFu;
    const uint t3 = x_lo & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = y_hi >> 16u;
    const uint t5 = x_hi >> 16u;
    const uint t6 = y_lo & 0xFFFFu;
    const uint t7 = x_hi & 0xFFFFu;
    const uint first_2 = t5 * t6 + ((t7 * t6) >> 16u);
    const uint t8 = y_lo >> 16u;
    const uint x_lo_2 = x_hi * y_lo;
    const uint x_lo_3 = t5 * t8 + (first_2 >> 16u) + ((t7 * t8 + (first_2 & 0xFFFFu)) >> 16u) +
            uint(x_lo_2 + x_lo * y_hi < x_lo_2);
    const uint first_3 = t5 * t2 + ((t7 * t2) >> 16u);
    const uint x_lo_4 = x_hi * y_hi;
    const uint lo = x_lo_4 + (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
    const uint x_hi_2 = t5 * t4 + (first_3 >> 16u) + ((t7 * t4 + (first_3 & 0xFFFFu)) >> 16u) +
            uint(lo < x_lo_4);
    const uint lo_2 = lo + x_lo_3;
    return sf64_pair_make(lo_2, x_hi_2 + uint(lo_2 < lo));
}

// This gives x * y / 2^96 without the three least products of words, so it is low by less than 3.
sf64_triple sf64_triple_mul(uint x_lo, uint x_mid, uint x_hi, uint y_lo, uint y_mid, uint y_hi) {
    const uint t1 = x_hi >> 16u;
    const uint t2 = y_lo & 0xFFFFu;
    const uint t3 = x_hi & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = y_lo >> 16u;
    const uint t5 = x_mid >> 16u;
    const uint t6 = y_mid & 0xFFFFu;
    const uint t7 = x_mid & 0xFFFFu;
    const uint first_2 = t5 * t6 + ((t7 * t6) >> 16u);
    const uint t8 = y_mid >> 16u;
    const uint x_lo_2 = x_mid * y_mid;
    const uint lesser_lo = x_lo_2 + x_hi * y_lo;
    const uint lesser_hi = t5 * t8 + (first_2 >> 16u) + ((t7 * t8 + (first_2 & 0xFFFFu)) >> 16u) +
            uint(lesser_lo < x_lo_2);
    const uint t9 = x_lo >> 16u;
    const uint t10 = y_hi & 0xFFFFu;
    const uint t11 = x_lo & 0xFFFFu;
    const uint first_3 = t9 * t10 + ((t11 * t10) >> 16u);
    const uint t12 = y_hi >> 16u;
    const uint x_lo_3 = x_lo * y_hi;
    const uint x_hi_2 = t9 * t12 + (first_3 >> 16u) + ((t11 * t12 + (first_3 & 0xFFFFu)) >> 16u) +
            uint(x_lo_3 + lesser_lo < x_lo_3);
    return sf64_upper_products(x_lo, x_mid, x_hi, y_lo, y_mid, y_hi,
            t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u), lesser_hi, x_hi_2);
}

// This gives x * y / 2^32, rounded down.
sf64_triple sf64_triple_mul_word(uint x_lo, uint x_mid, uint x_hi, uint y) {
    const uint t1 = x_hi >> 16u;
    const uint t2 = y & 0xFFFFu;
    const uint t3 = x_hi & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = y >> 16u;
    const uint upper_lo = x_hi * y;
    const uint t5 = x_lo >> 16u;
    const uint t6 = x_lo & 0xFFFFu;
    const uint first_2 = t5 * t2 + ((t6 * t2) >> 16u);
    const uint x_lo_2 = t5 * t4 + (first_2 >> 16u) + ((t6 * t4 + (first_2 & 0xFFFFu)) >> 16u);
    const uint t7 = x_mid >> 16u;
    const uint t8 = x_mid & 0xFFFFu;
    const uint first_3 = t7 * t2 + ((t8 * t2) >> 16u);
    const uint lo_lo = x_lo_2 + x_mid * y;
    const uint lo = upper_lo + (t7 * t4 + (first_3 >> 16u) + ((t8 * t4 + (first_3 & 0xFFFFu)) >> 16u));
    const uint x_hi_2 = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u) +
            uint(lo < upper_lo);
    const uint upper_lo_2 = lo + uint(lo_lo < x_lo_2);
    return sf64_triple_make(lo_lo, upper_lo_2, x_hi_2 + uint(upper_lo_2 < lo));
}

// This gives x * y + addend, modulo 2^96.
sf64_triple sf64_triple_mul_add(uint x_lo, uint x_mid, uint x_hi, uint y, uint addend_lo, uint addend_mid,
        uint addend_hi) {
    const uint t1 = x_lo >> 16u;
    const uint t2 = y & 0xFFFFu;
    const uint t3 = x_lo & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = y >> 16u;
    const uint x_lo_2 = x_lo * y;
    const uint lo_lo = x_lo_2 + addend_lo;
    const uint lo_hi = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u) +
            uint(lo_lo < x_lo_2);
    const uint carried_lo = addend_mid + lo_hi;
    const uint t5 = x_mid >> 16u;
    const uint t6 = x_mid & 0xFFFFu;
    const uint first_2 = t5 * t2 + ((t6 * t2) >> 16u);
    const uint x_lo_3 = x_mid * y;
    const uint upper_lo = x_lo_3 + carried_lo;
    const uint t7 = t5 * t4 + (first_2 >> 16u) + ((t6 * t4 + (first_2 & 0xFFFFu)) >> 16u) +
            (addend_hi + uint(carried_lo < addend_mid));
    return sf64_triple_make(lo_lo, upper_lo, t7 + uint(upper_lo < x_lo_3) + x_hi * y);
}

// This gives the whole of x * y + addend + carry, which is one row of a long multiplication.
sf64_quad sf64_triple_row(uint x_lo, uint x_mid, uint x_hi, uint y, uint addend_lo, uint addend_mid,
        uint addend_hi, uint carry) {
    const uint t1 = x_lo >> 16u;
    const uint t2 = y & 0xFFFFu;
    const uint t3 = x_lo & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = y >> 16u;
    const uint x_lo_2 = x_lo * y;
    const uint lo = x_lo_2 + addend_lo;
    const uint x_hi_2 = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u) + uint(lo < x_lo_2);
    const uint lo_lo = lo + carry;
    const uint t5 = x_mid >> 16u;
    const uint t6 = x_mid & 0xFFFFu;
    const uint first_2 = t5 * t2 + ((t6 * t2) >> 16u);
    const uint x_lo_3 = x_mid * y;
    const uint lo_2 = x_lo_3 + addend_mid;
    const uint x_hi_3 = t5 * t4 + (first_2 >> 16u) + ((t6 * t4 + (first_2 & 0xFFFFu)) >> 16u) +
            uint(lo_2 < x_lo_3);
    const uint mid_lo = lo_2 + (x_hi_2 + uint(lo_lo < lo));
    const uint t7 = x_hi >> 16u;
    const uint t8 = x_hi & 0xFFFFu;
    const uint first_3 = t7 * t2 + ((t8 * t2) >> 16u);
    const uint x_lo_4 = x_hi * y;
    const uint lo_3 = x_lo_4 + addend_hi;
    const uint x_hi_4 = t7 * t4 + (first_3 >> 16u) + ((t8 * t4 + (first_3 & 0xFFFFu)) >> 16u) +
            uint(lo_3 < x_lo_4);
    const uint x_hi_lo = lo_3 + (x_hi_3 + uint(mid_lo < lo_2));
    return sf64_quad_make(sf64_pair_make(lo_lo, mid_lo),
            sf64_pair_make(x_hi_lo, x_hi_4 + uint(x_hi_lo < lo_3)));
}

// ---- Estimates. Like sf64.h's seeds, these may differ between targets.
//
// A rough product leaves out some products of halves, which saves work only where there is no wide multiply.

// This is sf64_pair_mul_high, but low by less than 7.
sf64_pair sf64_pair_mul_rough(uint x_lo, uint x_hi, uint y_lo, uint y_hi) {
    const uint t1 = x_lo >> 16u;
    const uint t2 = y_hi >> 16u;
    const uint t3 = y_hi & 0xFFFFu;
    const uint t4 = x_hi >> 16u;
    const uint t5 = y_lo >> 16u;
    const uint t6 = x_hi & 0xFFFFu;
    const uint first = t4 * t3 + ((t6 * t3) >> 16u);
    const uint x_lo_2 = x_hi * y_hi;
    const uint lo = x_lo_2 + (t1 * t2 + ((t1 * t3) >> 16u) + (((x_lo & 0xFFFFu) * t2) >> 16u));
    const uint x_hi_2 = t4 * t2 + (first >> 16u) + ((t6 * t2 + (first & 0xFFFFu)) >> 16u) + uint(lo < x_lo_2);
    const uint lo_2 = lo + (t4 * t5 + ((t4 * (y_lo & 0xFFFFu)) >> 16u) + ((t6 * t5) >> 16u));
    return sf64_pair_make(lo_2, x_hi_2 + uint(lo_2 < lo));
}

// This is sf64_triple_mul, but low by less than 12.
sf64_triple sf64_triple_mul_rough(uint x_lo, uint x_mid, uint x_hi, uint y_lo, uint y_mid, uint y_hi) {
    const uint t1 = x_hi >> 16u;
    const uint t2 = y_lo >> 16u;
    const uint t3 = x_mid >> 16u;
    const uint t4 = y_mid >> 16u;
    const uint t5 = x_lo >> 16u;
    const uint t6 = y_hi >> 16u;
    const sf64_triple t7 = sf64_upper_products(x_lo, x_mid, x_hi, y_lo, y_mid, y_hi,
            t1 * t2 + ((t1 * (y_lo & 0xFFFFu)) >> 16u) + (((x_hi & 0xFFFFu) * t2) >> 16u),
            t3 * t4 + ((t3 * (y_mid & 0xFFFFu)) >> 16u) + (((x_mid & 0xFFFFu) * t4) >> 16u),
            t5 * t6 + ((t5 * (y_hi & 0xFFFFu)) >> 16u) + (((x_lo & 0xFFFFu) * t6) >> 16u));
    return t7;
}

// This gives 2^63 / x, for a divisor whose top word is x >= 2^31. It is never high, and is low by less than
// 12 / 2^32 of itself.
uint sf64_top_reciprocal(uint x) {
    const uint seed = sf64_reciprocal_seed(x >> 11u);
    const uint t1 = x >> 16u;
    const uint t2 = seed & 0xFFFFu;
    const uint t3 = x & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = seed >> 16u;
    const uint y = 0xFFFFFFFCu - (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u)) * 2u;
    return seed + ((t4 * y + ((t2 * y) >> 16u)) >> 16u);
}

// ==== Estimates ============================================================================================

// The number significand / 2^96 * 2^exponent, with a sign. The exponent has no bias. Some functions update
// `error` at every step. Others leave it at 0, and at the end give sf64_normalize_within one bound for their
// whole calculation.
struct sf64_estimate {
    sf64_triple significand;
    int exponent;
    uint sign;      // bit 31 alone
    uint error;     // the significand is at most this far from the truth
};
sf64_estimate sf64_estimate_make(sf64_triple significand, int exponent, uint sign, uint error) {
    const sf64_estimate whole = {significand, exponent, sign, error};
    return whole;
}

// ---- Polynomials. Each step of Horner's rule adds an error of 2.5 at most, counting its term's rounding.

sf64_pair sf64_alternate_word(uint term_lo_lo, uint term_lo_hi, uint term_hi_lo, uint term_hi_hi, uint u_lo,
        uint u_hi, uint sum) {
    const uint t1 = u_hi >> 16u;
    const uint t2 = sum & 0xFFFFu;
    const uint t3 = u_hi & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = sum >> 16u;
    const uint x_lo = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u);
    return sf64_pair_make(term_lo_lo - x_lo, term_lo_hi - uint(term_lo_lo < x_lo));
}

// c0 - u (c1 - u c2), within 2.5 * 2^cut. c1 and c2 must each fit in a word without their lowest `cut` bits.
sf64_pair sf64_alternate_words(uint c0_lo_lo, uint c0_lo_hi, uint c0_hi_lo, uint c0_hi_hi, uint c1_lo_lo,
        uint c1_lo_hi, uint c1_hi_lo, uint c1_hi_hi, uint c2_lo_lo, uint c2_lo_hi, uint c2_hi_lo,
        uint c2_hi_hi, uint u_lo, uint u_hi, uint cut) {
    const uint count = 32u - cut;
    const uint y = c2_lo_lo >> cut;
    const uint t1 = u_hi >> 16u;
    const uint t2 = y & 0xFFFFu;
    const uint t3 = u_hi & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = y >> 16u;
    const uint inner = ((c1_lo_hi << count) | (c1_lo_lo >> cut)) -
            (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
    const uint t5 = inner & 0xFFFFu;
    const uint first_2 = t1 * t5 + ((t3 * t5) >> 16u);
    const uint t6 = inner >> 16u;
    const uint x_hi = t1 * t6 + (first_2 >> 16u) + ((t3 * t6 + (first_2 & 0xFFFFu)) >> 16u);
    const uint right = count & 31u;
    const uint x_lo = (x_hi << ((0u - count) & 31u)) | ((u_hi * inner) >> right);
    return sf64_pair_make(c0_lo_lo - x_lo, c0_lo_hi - (x_hi >> right) - uint(c0_lo_lo < x_lo));
}

// ---- Quotients and roots. Each finds three overlapping digits, as sf64.h finds two.

// 2^96 * x / y within 2^14, for x < 2^95 <= y.
sf64_triple sf64_triple_divide(uint x_lo, uint x_mid, uint x_hi, uint y_lo, uint y_mid, uint y_hi) {
    const uint reciprocal = sf64_top_reciprocal(y_hi);
    const uint t1 = x_hi >> 16u;
    const uint t2 = reciprocal & 0xFFFFu;
    const uint t3 = x_hi & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = reciprocal >> 16u;
    const uint first_2 = (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u)) * 2u;
    const sf64_triple y = sf64_triple_mul_word(y_lo, y_mid, y_hi, first_2);
    const uint borrow_lo = uint(x_lo < y.lo);
    const uint x_lo_2 = x_mid - y.mid;
    const uint difference_mid = x_lo_2 - borrow_lo;
    const uint rest_hi = (((x_hi - y.hi - uint(x_mid < y.mid) - uint(x_lo_2 < borrow_lo)) * 2u) << 27u) +
            (difference_mid >> 4u);
    const uint rest_lo = ((difference_mid * 2u) << 27u) + ((x_lo - y.lo) >> 4u);
    const uint t5 = rest_hi >> 16u;
    const uint t6 = rest_hi & 0xFFFFu;
    const uint first_3 = t5 * t2 + ((t6 * t2) >> 16u);
    const uint second = t5 * t4 + (first_3 >> 16u) + ((t6 * t4 + (first_3 & 0xFFFFu)) >> 16u);
    const uint y_2 = second * 2u;
    const uint t7 = y_mid >> 16u;
    const uint t8 = y_2 & 0xFFFFu;
    const uint t9 = y_mid & 0xFFFFu;
    const uint first_4 = t7 * t8 + ((t9 * t8) >> 16u);
    const uint t10 = y_2 >> 16u;
    const uint t11 = y_hi >> 16u;
    const uint t12 = y_hi & 0xFFFFu;
    const uint first_5 = t11 * t8 + ((t12 * t8) >> 16u);
    const uint x_lo_3 = y_hi * y_2;
    const uint taken_lo = x_lo_3 + (t7 * t10 + (first_4 >> 16u) + ((t9 * t10 + (first_4 & 0xFFFFu)) >> 16u));
    const uint taken_hi = t11 * t10 + (first_5 >> 16u) + ((t12 * t10 + (first_5 & 0xFFFFu)) >> 16u) +
            uint(taken_lo < x_lo_3);
    const uint x = ((rest_hi - taken_hi - uint(rest_lo < taken_lo)) << 26u) | ((rest_lo - taken_lo) >> 6u);
    const uint t13 = x >> 16u;
    const uint t14 = x & 0xFFFFu;
    const uint first_6 = t13 * t2 + ((t14 * t2) >> 16u);
    const uint x_lo_4 = t13 * t4 + (first_6 >> 16u) + ((t14 * t4 + (first_6 & 0xFFFFu)) >> 16u);
    const uint upper_lo = second << 5u;
    const uint upper_lo_2 = upper_lo + (x_lo_4 >> 21u);
    return sf64_triple_make(x_lo_4 << 11u, upper_lo_2,
            (second >> 27u) + first_2 + uint(upper_lo_2 < upper_lo));
}

// 2^48 * sqrt(x) within 2^16, for x >= 2^94.
sf64_triple sf64_triple_root(uint x_lo, uint x_mid, uint x_hi) {
    const uint doubled = x_hi >> 31u;
    const uint seed = sf64_reciprocal_root_seed(x_hi >> (doubled + 10u), doubled);
    const uint t1 = x_hi >> 16u;
    const uint t2 = seed & 0xFFFFu;
    const uint t3 = x_hi & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = seed >> 16u;
    const uint rough = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u);
    const uint t5 = rough >> 16u;
    const uint t6 = rough & 0xFFFFu;
    const uint first_2 = t5 * t2 + ((t6 * t2) >> 16u);
    const uint shortfall =
            (0x3FFFFFFFu - (t5 * t4 + (first_2 >> 16u) + ((t6 * t4 + (first_2 & 0xFFFFu)) >> 16u))) * 2u;
    const uint first_3 = (rough + ((t5 * shortfall + ((t6 * shortfall) >> 16u)) >> 16u) - 1u) * 2u;
    const uint reciprocal = seed + ((t4 * shortfall + ((t2 * shortfall) >> 16u)) >> 16u) - 18u;
    const uint t7 = first_3 >> 16u;
    const uint t8 = first_3 & 0xFFFFu;
    const uint first_4 = t7 * t8 + ((t8 * t8) >> 16u);
    const uint x_lo_2 = first_3 * first_3;
    const uint rest_hi = x_hi - (t7 * t7 + (first_4 >> 16u) + ((t8 * t7 + (first_4 & 0xFFFFu)) >> 16u)) -
            uint(x_mid < x_lo_2);
    const uint rest_lo = x_mid - x_lo_2;
    const uint x = (rest_hi << 27u) | (rest_lo >> 5u);
    const uint t9 = x >> 16u;
    const uint t10 = reciprocal & 0xFFFFu;
    const uint t11 = x & 0xFFFFu;
    const uint first_5 = t9 * t10 + ((t11 * t10) >> 16u);
    const uint t12 = reciprocal >> 16u;
    const uint second = t9 * t12 + (first_5 >> 16u) + ((t11 * t12 + (first_5 & 0xFFFFu)) >> 16u);
    const uint t13 = second & 0xFFFFu;
    const uint first_6 = t7 * t13 + ((t8 * t13) >> 16u);
    const uint t14 = second >> 16u;
    const uint x_lo_3 = first_3 * second;
    const uint first_order_hi = ((t7 * t14 + (first_6 >> 16u) + ((t8 * t14 + (first_6 & 0xFFFFu)) >> 16u)) <<
            6u) | (x_lo_3 >> 26u);
    const uint first_order_lo = x_lo_3 << 6u;
    const uint first_7 = t14 * t13 + ((t13 * t13) >> 16u);
    const uint x_hi_2 = t14 * t14 + (first_7 >> 16u) + ((t13 * t14 + (first_7 & 0xFFFFu)) >> 16u);
    const uint lo = first_order_lo + ((x_hi_2 << 10u) | ((second * second) >> 22u));
    const uint x_2 = ((rest_lo - (first_order_hi + (x_hi_2 >> 22u) + uint(lo < first_order_lo)) -
            uint(x_lo < lo)) << 21u) | ((x_lo - lo) >> 11u);
    const uint t15 = x_2 >> 16u;
    const uint t16 = x_2 & 0xFFFFu;
    const uint first_8 = t15 * t10 + ((t16 * t10) >> 16u);
    const uint x_lo_4 = t15 * t12 + (first_8 >> 16u) + ((t16 * t12 + (first_8 & 0xFFFFu)) >> 16u);
    const uint upper_lo = second << 5u;
    const uint upper_lo_2 = upper_lo + (x_lo_4 >> 21u);
    return sf64_triple_make(x_lo_4 << 11u, upper_lo_2,
            (second >> 27u) + first_3 + uint(upper_lo_2 < upper_lo));
}

struct sf64_integer_part {
    uint low_word;
    bool exact; // whether the number is an integer
};
sf64_integer_part sf64_integer_part_make(uint low_word, bool exact) {
    const sf64_integer_part whole = {low_word, exact};
    return whole;
}

// The integer part of |y|. From 2^53 up, infinity included, the word is given as 0, since callers then need
// to know only that it is even. For a zero y, `exact` means nothing.
sf64_integer_part sf64_integer_part_of(sf64 y) {
    const uint fraction_bits = (0x867FFFFFu - y.hi * 2u) >> 21u;
    const bool huge = fraction_bits > SF64_UNIT_EXPONENT;
    const uint x_hi = (y.hi & SF64_FRACTION) | SF64_HIDDEN;
    const int count = sf64_int_max(sf64_int_min(int(fraction_bits), 63), 0);
    const uint right = uint(count) & 31u;
    const uint t1 = right ^ 31u;
    const uint middle = ((x_hi * 2u) << t1) | (y.lo >> right);
    const uint bottom = (y.lo * 2u) << t1;
    const bool condition = uint(count) < 32u;
    return sf64_integer_part_make(sf64_word_select(huge, 0u,
            sf64_word_select(condition, middle, uint(int(x_hi) >> right))),
            huge || (sf64_word_select(condition, bottom, middle) | sf64_word_select(condition, 0u, bottom)) ==
            0u);
}

// ==== Rounding =============================================================================================

// A rounded result. If it is doubtful, the right one may be the next double away from zero.
struct sf64_guess {
    sf64 value;
    bool doubtful;
};
sf64_guess sf64_guess_make(sf64 value, bool doubtful) {
    const sf64_guess whole = {value, doubtful};
    return whole;
}

// turns an aligned estimate's exponent into a double's exponent field
static const int SF64_ALIGNED_BIAS = 1011;

// Rounds the least magnitude that an aligned estimate allows. The guess is doubtful if the greatest would
// round to the next double. The error must be below 2^30, a quarter of the last place.
sf64_guess sf64_guess_aligned(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error) {
    const bool forced = SF64_DOUBT_EVERY_ESTIMATE != 0 && x_error != 0u;
    const uint least_lo = x_significand_lo + sf64_word_select(forced, 0u, 0x80000000u - x_error);
    const uint least_mid = x_significand_mid + uint(least_lo < x_significand_lo);
    return sf64_guess_make(sf64_make(least_mid,
            x_significand_hi + uint(least_mid < x_significand_mid) +
            (x_sign + (uint(x_exponent + 1010) << 20u))), forced || least_lo > ~(x_error * 2u));
}

sf64_guess sf64_guess_normal(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error) {
    const sf64_guess t1 = sf64_guess_aligned(((x_significand_mid * 2u) << 20u) + (x_significand_lo >> 11u),
            ((x_significand_hi * 2u) << 20u) + (x_significand_mid >> 11u), x_significand_hi >> 11u,
            x_exponent + 11, x_sign, (x_error >> 11u) + 2u);
    return t1;
}

// Rounds an aligned estimate that may overflow or underflow.
sf64_guess sf64_guess_anywhere(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error) {
    const int field = x_exponent + SF64_ALIGNED_BIAS;
    uint fitted_significand_lo = x_significand_lo;
    uint fitted_significand_mid = x_significand_mid;
    uint fitted_significand_hi = x_significand_hi;
    int fitted_exponent = x_exponent;
    uint fitted_error = x_error;
    if (uint(x_exponent + 1010) >= 0x7FEu) {
        const int count = 1 - field;
        const sf64_triple fitted_significand =
                sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi, uint(count));
        fitted_significand_lo = fitted_significand.lo;
        fitted_significand_mid = fitted_significand.mid;
        fitted_significand_hi = fitted_significand.hi;
        fitted_exponent = int(sf64_word_select(field > 0, 0x800u, 1u)) - SF64_ALIGNED_BIAS;
        fitted_error = sf64_word_select(uint(count) <= 55u, x_error, 0u);
    }
    return sf64_guess_aligned(fitted_significand_lo, fitted_significand_mid, fitted_significand_hi,
            fitted_exponent, x_sign, fitted_error);
}

// Halfway from a to the next double away from zero.
sf64_estimate sf64_midpoint(sf64 a) {
    const uint a_hi = a.hi & SF64_MAGNITUDE;
    const int steps = sf64_int_max(int((a_hi * 2u) >> 21u) - 1, 0);
    const uint moved_lo = a.lo << 1u;
    const uint odd_lo = moved_lo + 1u;
    const uint odd_hi = (((a_hi + uint(steps) * 0xFFF00000u) << 1u) | (a.lo >> 31u)) +
            uint(odd_lo < moved_lo);
    const bool condition = odd_hi == 0u;
    const int count = sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
            sf64_top_bit(sf64_word_select(condition, odd_lo, odd_hi)), 63);
    const uint left = uint(count) & 31u;
    const uint moved_lo_2 = odd_lo << left;
    const bool condition_2 = uint(count) < 32u;
    return sf64_estimate_make(sf64_triple_make(0u, sf64_word_select(condition_2, moved_lo_2, 0u),
            sf64_word_select(condition_2, (odd_hi << left) | ((odd_lo >> 1u) >> (left ^ 31u)), moved_lo_2)),
            steps - 1011 - count, a.hi & SF64_SIGN, 0u);
}

// Each table is one long list of words, which starts at the lowest word of row 0. A constant is times
// 2^256 and takes nine words, lowest first. Its place is the index of that lowest word. Both tables start
// with the constant 1.
static const int SF64_WIDE_ONE = 0;

// 2^(-z / 32) = c0 - c1 z + c2 z^2 - ..., for |z| <= 0.51.
static const int SF64_WIDE_EXP_TERMS = 0;
// log2 e is followed by its half and its third, which makes a series for pow.
static const int SF64_WIDE_LOG2_E = 234;
static const int SF64_WIDE_LOG2_10 = 261;
static const uint4 sf64_exponential_constants[68] = {
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x3394C5B1u, 0x6C5068BAu, 0xDC5D57D1u, 0x00000001u),
    uint4(0xBE8E7BCDu, 0x5E4F1D9Cu, 0xC01F97B5u, 0x7A079A19u),
    uint4(0xEA615F49u, 0xDDD89CB7u, 0x00000000u, 0x058B90BFu),
    uint4(0x54378B58u, 0x3764B9AFu, 0xE551D13Au, 0x8E186734u),
    uint4(0x662B788Eu, 0x00000000u, 0x000F5FDEu, 0xFFC162C7u),
    uint4(0x62BB32BDu, 0x2DEE9EB8u, 0x8E889B40u, 0x221D1D4Cu),
    uint4(0x00000000u, 0x00001C6Bu, 0x08D704A0u, 0xBF8B33A7u),
    uint4(0xD58A0E48u, 0xF1D4A7CCu, 0x7223AD33u, 0x6E12D33Cu),
    uint4(0x00000027u, 0x6556DF74u, 0x9CEE5399u, 0x77C16A7Du),
    uint4(0xAED94D2Du, 0xCE32E1C8u, 0xCDC36AA4u, 0x00000000u),
    uint4(0x2BB0FFCFu, 0x14CE6220u, 0xE2FED34Au, 0x297D8660u),
    uint4(0x6623DD82u, 0xA4AC97FBu, 0x00000000u, 0x00000000u),
    uint4(0x5F0D8F0Eu, 0xDE961513u, 0x0D64683Eu, 0x7D98A7FEu),
    uint4(0x974C464Du, 0x00000000u, 0x00000000u, 0x00286122u),
    uint4(0xC686B151u, 0xCC87D8E6u, 0x92B38454u, 0xBA2043FBu),
    uint4(0x00000000u, 0x00000000u, 0x00001FFCu, 0xBFC588B0u),
    uint4(0xFE606DA7u, 0x7C4B0DC3u, 0x41EE20F5u, 0x72FAB644u),
    uint4(0x00000000u, 0x00000016u, 0x2C0223A5u, 0xC823FD8Fu),
    uint4(0x7FC84518u, 0xCB8CAA9Bu, 0xA26738B0u, 0x00000000u),
    uint4(0x00000000u, 0x0DA929E9u, 0xCAF3E1EDu, 0x253872D2u),
    uint4(0x15030450u, 0xB2B84C23u, 0x00000000u, 0x00000000u),
    uint4(0x0007933Du, 0x4562E3B2u, 0x7DBF6876u, 0x54B9DA67u),
    uint4(0xCA70710Fu, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x958E6A37u, 0x64981EAFu, 0x32BC8E42u, 0x93B71ECFu),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x000003D1u),
    uint4(0xC2985E2Bu, 0x5687E17Au, 0x2EE61CEDu, 0x55DBE2CAu),
    uint4(0x00000000u, 0x00000000u, 0x00000001u, 0xC3BD650Fu),
    uint4(0x140D6180u, 0x7B8D8CE6u, 0xFE81F087u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00C0B0C9u, 0x8B3687CBu),
    uint4(0x89572BB0u, 0x92148994u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00004C52u, 0x593561E2u, 0xA5CFC50Du),
    uint4(0xA4A0351Fu, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x0000001Cu, 0x36E843B0u, 0x4021E67Bu, 0x157F1A9Cu),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x09C744D7u, 0x3CFC59C9u, 0x1C7F2764u, 0xC6EFC76Bu),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x968384B4u, 0xFAAC3B10u, 0x01EFF03Fu, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00033088u),
    uint4(0xB4AEB997u, 0x69C4BA1Eu, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x000000FBu, 0x8BB5EDA1u),
    uint4(0x815AAC96u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x4969FB2Eu, 0x0D71936Bu),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00145ACCu, 0x4B505135u, 0x84E24DF0u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x0000055Fu, 0xF15E0F82u, 0x71E0AADFu, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x5ACFAD37u, 0x01DC0EC8u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000001u),
    uint4(0x77263ED7u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00539D45u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00001351u, 0xAAF6CBACu),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000004u, 0x48FBF657u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x164A2CD9u, 0xA3426490u, 0x00000000u, 0x00000000u),
    uint4(0x7D0FFDA0u, 0xD23A7D11u, 0xD6AEF551u, 0xBAD2B4B1u),
    uint4(0xD1A13248u, 0x00000001u, 0x71547652u, 0xB82FE177u),
    uint4(0x691D3E88u, 0xEB577AA8u, 0xDD695A58u, 0x8B25166Cu),
    uint4(0x00000000u, 0xB8AA3B29u, 0x5C17F0BBu, 0xBE87FED0u),
    uint4(0x9CE4FC70u, 0x939B9190u, 0x5CC36448u, 0x8BC0CC30u),
    uint4(0x7B1C2770u, 0xE80FF5D2u, 0x7F05548Au, 0xF0BE29B0u),
    uint4(0xDECEB53Au, 0x46DAB202u, 0x0B9E1674u, 0x00000000u),
    uint4(0x346E2BF9u, 0x24AFDBFDu, 0x36BF6D33u, 0x65B157F8u),
    uint4(0x00000000u, 0x00000000u, 0x00000003u, 0x5269E12Fu)
};

// 2 cos(pi u / 16) = c0 - c1 z + c2 z^2 - ..., for z = u^2 <= 1.
static const int SF64_WIDE_COSINE_TERMS = 9;
// The nine words at this place are 1 / (2 pi), rounded down. Those at k places higher are that divided by
// 2^(32 k), modulo 2^32, for k from -32 to 3.
static const int SF64_WIDE_INVERSE_TURN = 221;
static const uint4 sf64_circular_constants[59] = {
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000001u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x86682210u, 0x253C7369u, 0x00000002u, 0x00000000u),
    uint4(0x256E26CDu, 0x9808C1ACu, 0x708566A3u, 0xFE0D0A22u),
    uint4(0xC2DB0CA8u, 0x00000000u, 0x09DE9E64u, 0xDF22EF2Du),
    uint4(0x007D76D1u, 0x29C092E4u, 0x61DAC825u, 0xD39B0A6Eu),
    uint4(0x00000000u, 0x00081E0Fu, 0x840DAD61u, 0xD9A9980Fu),
    uint4(0x6B62FD56u, 0x90C97AE5u, 0xD922DC8Bu, 0x4FBC78EAu),
    uint4(0x000002ABu, 0xA78FC797u, 0xFF3F8A9Fu, 0x5B7DB227u),
    uint4(0xE7422ECCu, 0x9BA8A6D5u, 0x17A071F5u, 0x00000000u),
    uint4(0x787D41A2u, 0x46EAEBD1u, 0x93A16D47u, 0xED25F406u),
    uint4(0x65C969A5u, 0xB29DFA0Du, 0x00000000u, 0x00000000u),
    uint4(0x95102545u, 0xD4D3DB9Bu, 0xB12413D1u, 0xE675AFD2u),
    uint4(0x90B4C0D3u, 0x00000000u, 0x00000000u, 0x000D368Fu),
    uint4(0xE6146EBDu, 0x66E85287u, 0x648B8C77u, 0xD738BCFEu),
    uint4(0x00000000u, 0x00000000u, 0x000000FCu, 0xE9C51BB1u),
    uint4(0xDE1E0A0Cu, 0x23B8F966u, 0x219358A2u, 0xE45D64DFu),
    uint4(0x00000000u, 0x00000000u, 0x0DB7127Au, 0x25894796u),
    uint4(0xBDC70BCDu, 0x34A1FE90u, 0xDD3A84A6u, 0x00000000u),
    uint4(0x00000000u, 0x00009063u, 0x161796BFu, 0xA54B865Cu),
    uint4(0xF7AFCD18u, 0x5319536Fu, 0x00000000u, 0x00000000u),
    uint4(0x00000004u, 0xA831646Bu, 0xE0C51215u, 0x803AFBD5u),
    uint4(0xE1B074A3u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x001EF6E3u, 0x08D6D1C3u, 0x8E822218u, 0x108ADE16u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x5720907Eu, 0xF1351245u, 0xB7064DFFu, 0xCBDC453Bu),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x000000A9u),
    uint4(0x8642FFFDu, 0x7592FE30u, 0x1534EDEAu, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x03071B1Eu),
    uint4(0x410203AEu, 0x15C33361u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000BC4u, 0xEB315DAAu),
    uint4(0x79C95367u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x275570B7u, 0x5846C992u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x0000723Bu, 0x42A02B43u, 0x0C369DDCu),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000001u, 0x22F26DACu, 0xF7FD8A7Cu, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00028F2Eu, 0x1CDA48E3u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x21CD4899u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000005u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x000938F0u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0xBF1EDAEAu, 0xFC33EF08u, 0x26BD0D87u, 0x00000000u),
    uint4(0xE294A4BAu, 0x9AFED7ECu, 0x47E35742u, 0x1580CC11u),
    uint4(0xA797FA8Bu, 0x5D49EEB1u, 0xFAF97C5Eu, 0xCF41CE7Du),
    uint4(0xD6829B47u, 0xDB4D9FB3u, 0xC9F2C26Du, 0xD3D18FD9u),
    uint4(0xEF7E4A0Eu, 0xC7FE25FFu, 0xF7816603u, 0xFBCBC462u),
    uint4(0xAD17DF90u, 0x4E64758Eu, 0x60D4CE7Du, 0x272117E2u),
    uint4(0x2C4A69CFu, 0xBA208D7Du, 0x4BAED121u, 0x3A671C09u),
    uint4(0x909374B8u, 0x01924BBAu, 0x82746487u, 0x3F877AC7u),
    uint4(0x4F10E410u, 0x7F9458EAu, 0xF7AEF158u, 0x6DC91B8Eu),
    uint4(0x9391054Au, 0x7F09D5F4u, 0x7D4D3770u, 0x36D8A566u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x28BE60DBu),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u)
};

// ==== The accurate phase ===================================================================================
//
// A doubtful guess is settled by the sign of a formula, such as e^x - midpoint. Shader compilers copy this
// phase into every call, so it must have only one place that multiplies. It is therefore a small machine, and
// each family of functions gives it a formula to run.
//
// The machine has three registers: x, kept and saved. Each holds a fixed-point number with a sign, a whole
// word and eight words of fraction. Every step of a formula is
//
//     x = addend + x * factor
//
// modulo 2^32, so that |x| is at most 2^31. The step's flags choose the factor and the addend, and may copy
// the result to another register. For example, hypot(a, b) is beyond the midpoint m if a^2 + b^2 - m^2 is
// positive. sf64_hypot_formula takes six steps, shown here for a = 3/8, b = 1/2 and m = 3/4:
//
//     Step  Flags                              Operand  Does               x       kept
//     0     PLUS_OPERAND                       a        x = a + x * 0      3/8
//     1     TIMES_OPERAND, KEEP                a        x = 0 + x * a      9/64    9/64
//     2     PLUS_OPERAND                       b        x = b + x * 0      1/2     9/64
//     3     TIMES_OPERAND, PLUS_KEPT, KEEP     b        x = kept + x * b   25/64   25/64
//     4     PLUS_OPERAND                       m        x = m + x * 0      3/4     25/64
//     5     TIMES_OPERAND, NEGATED, PLUS_KEPT  m        x = kept - x * m   -11/64  25/64
//
// The verdict is the last x's sign, here -1. A real midpoint is much nearer, so the formula may have to run
// in up to three passes of rising precision. They read the top 4, 6 and 9 words of each factor and addend,
// and a "unit" is the last place that a pass reads: 2^-96, 2^-160 or 2^-256. A step adds 2 + |x| units of
// error, or 2 if its factor has no bits to lose, and a formula's total error must stay below 2^16 units. If
// the last x is smaller than that, its sign is not to be trusted, and the next pass runs. After the third
// pass, such a result counts as a tie, whose verdict is 0. The example would give that for m = 5/8. So a
// formula whose true value is above 2^-239 in size always gets the right sign.

// ---- Nine words

struct sf64_wide {
    sf64_triple lo;          // hi.hi is the whole part
    sf64_triple mid;
    sf64_triple hi;
    uint sign;               // bit 31 alone
};
sf64_wide sf64_wide_make(sf64_triple lo, sf64_triple mid, sf64_triple hi, uint sign) {
    const sf64_wide whole = {lo, mid, hi, sign};
    return whole;
}

// ---- Formulas

// A step has at most one TIMES flag and one PLUS flag. Without one, its factor or addend is zero. A constant
// comes from a table, and its place is the index of its lowest word there. An operand is an estimate that the
// formula supplies, and its error is ignored.
static const uint SF64_TIMES_KEPT = 0x1u;
static const uint SF64_TIMES_SAVED = 0x2u;
static const uint SF64_TIMES_CONSTANT = 0x4u;
static const uint SF64_TIMES_OPERAND = 0x8u;
static const uint SF64_PLUS_KEPT = 0x10u;
static const uint SF64_PLUS_SAVED = 0x20u;
static const uint SF64_PLUS_CONSTANT = 0x40u;
static const uint SF64_PLUS_OPERAND = 0x80u;

static const uint SF64_ABSOLUTE = 0x100u; // The product uses |x|.
static const uint SF64_NEGATED = 0x200u; // The product is subtracted.
static const uint SF64_KEEP = 0x400u; // The result is copied to `kept`.
static const uint SF64_SAVE = 0x800u; // The result is copied to `saved`.

// If any step has this flag, the whole formula reads the sines' constants in place of the exponentials'.
static const uint SF64_CIRCULAR = 0x1000u;

// A formula is not stored. It is a function that lists its steps in order, by calling the sf64_then
// functions, and it is called anew for each step that the machine takes. This struct goes through those calls
// and picks out the wanted step. To pick step 3, `ahead` starts at 3. Each listed step overwrites `flags` and
// `operand` unless `ahead` is negative, and then lowers `ahead` by 1. So step 3 is the last to write them.
struct sf64_formula {
    int step;            // the wanted step, and how many steps are still to be listed before it
    int ahead;
    int words;           // how many words this pass reads
    int lap;             // see sf64_repeat
    uint all_flags;      // every step's flags: a constant, so what a formula never uses is compiled away
    uint flags;          // the wanted step's flags, with its constant's place in the upper half
    sf64_estimate operand;
};
sf64_formula sf64_formula_make(int step, int ahead, int words, int lap, uint all_flags, uint flags,
        sf64_estimate operand) {
    const sf64_formula whole = {step, ahead, words, lap, all_flags, flags, operand};
    return whole;
}

// This lists the steps of x = c0 - c1 z + c2 z^2 - ..., where z is in `kept`. There are two or more
// constants, of nine words each, in a row from the place `first`.
sf64_formula sf64_then_series(int before_step, int before_ahead, int before_words, int before_lap,
        uint before_all_flags, uint before_flags, uint before_operand_significand_lo,
        uint before_operand_significand_mid, uint before_operand_significand_hi, int before_operand_exponent,
        uint before_operand_sign, uint before_operand_error, int first, int terms) {
    const int last = first + (terms - 1) * 9;
    const int f_ahead = before_ahead - 1;
    const int f_lap = sf64_int_min(sf64_int_max(f_ahead, 0), terms - 2);
    const int f_ahead_2 = f_ahead - f_lap;
    const uint f_flags = sf64_word_select(f_ahead_2 >= 0, (uint(last - 9 - f_lap * 9) << 16u) + 0x241u,
            sf64_word_select(before_ahead >= 0, (uint(last) << 16u) + SF64_PLUS_CONSTANT, before_flags));
    return sf64_formula_make(before_step, f_ahead_2 - 1, before_words, f_lap, before_all_flags | 0x241u,
            f_flags, sf64_estimate_make(sf64_triple_make(before_operand_significand_lo,
            before_operand_significand_mid, before_operand_significand_hi), before_operand_exponent,
            before_operand_sign, before_operand_error));
}

// ---- The machine. A family runs it so:
//
//     sf64_machine m = sf64_start(false);
//     for (int32_t step = 0; step >= 0; step = m.next_step) {
//         m = sf64_perform(m, its_formula(sf64_formula_at(m, step), ...));
//     }
//     return sf64_verdict(m);

// In Metal this takes 128 bytes. It must not grow: Apple GPUs are reported to corrupt larger arguments.
struct sf64_machine {
    sf64_wide x;
    sf64_wide kept;
    sf64_wide saved;
    int words;         // how many words this pass reads
    int next_step;     // at the end it is negative: the verdict minus 2
};
sf64_machine sf64_machine_make(sf64_wide x, sf64_wide kept, sf64_wide saved, int words, int next_step) {
    const sf64_machine whole = {x, kept, saved, words, next_step};
    return whole;
}

sf64_machine sf64_perform(uint before_x_lo_lo, uint before_x_lo_mid, uint before_x_lo_hi,
        uint before_x_mid_lo, uint before_x_mid_mid, uint before_x_mid_hi, uint before_x_hi_lo,
        uint before_x_hi_mid, uint before_x_hi_hi, uint before_x_sign, uint before_kept_lo_lo,
        uint before_kept_lo_mid, uint before_kept_lo_hi, uint before_kept_mid_lo, uint before_kept_mid_mid,
        uint before_kept_mid_hi, uint before_kept_hi_lo, uint before_kept_hi_mid, uint before_kept_hi_hi,
        uint before_kept_sign, uint before_saved_lo_lo, uint before_saved_lo_mid, uint before_saved_lo_hi,
        uint before_saved_mid_lo, uint before_saved_mid_mid, uint before_saved_mid_hi,
        uint before_saved_hi_lo, uint before_saved_hi_mid, uint before_saved_hi_hi, uint before_saved_sign,
        int before_words, int before_next_step, int f_step, int f_ahead, int f_words, int f_lap,
        uint f_all_flags, uint f_flags, uint f_operand_significand_lo, uint f_operand_significand_mid,
        uint f_operand_significand_hi, int f_operand_exponent, uint f_operand_sign, uint f_operand_error) {
    const bool t1 = (f_flags & (f_all_flags & 1u)) != 0u;
    const bool t2 = (f_flags & (f_all_flags & 2u)) != 0u;
    const bool t3 = (f_flags & (f_all_flags & 4u)) != 0u;
    const bool t4 = (f_flags & (f_all_flags & 8u)) != 0u;
    const uint product_sign = sf64_word_select((f_flags & (f_all_flags & SF64_ABSOLUTE)) != 0u, 0u,
            before_x_sign) ^ sf64_word_select((f_flags & (f_all_flags & SF64_NEGATED)) != 0u, SF64_SIGN, 0u) ^
            sf64_word_select(t4, f_operand_sign,
            sf64_word_select(t3, 0u,
            sf64_word_select(t2, before_saved_sign, sf64_word_select(t1, before_kept_sign, 0u))));
    const bool t5 = (f_flags & (f_all_flags & 16u)) != 0u;
    const bool t6 = (f_flags & (f_all_flags & 32u)) != 0u;
    const bool t7 = (f_flags & (f_all_flags & 64u)) != 0u;
    const bool t8 = (f_flags & (f_all_flags & 0x80u)) != 0u;
    const int opposed = int(product_sign ^
            sf64_word_select(t8, f_operand_sign,
            sf64_word_select(t7, 0u,
            sf64_word_select(t6, before_saved_sign, sf64_word_select(t5, before_kept_sign, 0u))))) >> 31u;
    const int place = f_operand_exponent + 160;
    const uint count = uint(place) & 31u;
    const uint t9 = count ^ 31u;
    const uint low_mid = (f_operand_significand_mid << count) | ((f_operand_significand_lo >> 1u) >> t9);
    const uint low_lo = f_operand_significand_lo << count;
    const uint low_hi = (f_operand_significand_hi << count) | ((f_operand_significand_mid >> 1u) >> t9);
    const uint operand_words_hi_hi = (f_operand_significand_hi >> 1u) >> t9;
    uint sum_lo_lo = 0u;
    uint sum_lo_mid = 0u;
    uint sum_lo_hi = 0u;
    uint sum_mid_lo = 0u;
    uint sum_mid_mid = 0u;
    uint sum_mid_hi = 0u;
    uint sum_hi_lo = 0u;
    uint sum_hi_mid = 0u;
    uint sum_hi_hi = 0u;
    uint carry = 0u;
    for (uint i = uint(9 - before_words); i < 9u; i = i + 1u) {
        const bool t10 = i == 8u;
        const bool condition = i < 4u;
        const bool condition_2 = (i & 2u) != 0u;
        const bool t11 = (i & 1u) != 0u;
        const uint kept = sf64_word_select(t10, before_kept_hi_hi,
                sf64_word_select(t11,
                sf64_word_select(condition_2,
                sf64_word_select(condition, before_kept_mid_lo, before_kept_hi_mid),
                sf64_word_select(condition, before_kept_lo_mid, before_kept_mid_hi)),
                sf64_word_select(condition_2,
                sf64_word_select(condition, before_kept_lo_hi, before_kept_hi_lo),
                sf64_word_select(condition, before_kept_lo_lo, before_kept_mid_mid))));
        const uint saved = sf64_word_select(t10, before_saved_hi_hi,
                sf64_word_select(t11,
                sf64_word_select(condition_2,
                sf64_word_select(condition, before_saved_mid_lo, before_saved_hi_mid),
                sf64_word_select(condition, before_saved_lo_mid, before_saved_mid_hi)),
                sf64_word_select(condition_2,
                sf64_word_select(condition, before_saved_lo_hi, before_saved_hi_lo),
                sf64_word_select(condition, before_saved_lo_lo, before_saved_mid_mid))));
        const uint index = (f_flags >> 16u) + i;
        uint tabled;
        if ((f_all_flags & SF64_CIRCULAR) != 0u) {
            const uint4 row = sf64_circular_constants[index >> 2u];
            const bool condition_3 = (index & 2u) != 0u;
            tabled = sf64_word_select((index & 1u) != 0u, sf64_word_select(condition_3, row.x, row.z),
                    sf64_word_select(condition_3, row.y, row.w));
        } else {
            const uint4 row_2 = sf64_exponential_constants[index >> 2u];
            const bool condition_4 = (index & 2u) != 0u;
            tabled = sf64_word_select((index & 1u) != 0u, sf64_word_select(condition_4, row_2.x, row_2.z),
                    sf64_word_select(condition_4, row_2.y, row_2.w));
        }
        const uint own = i - uint(place >> 5u);
        const bool condition_5 = (own & 2u) != 0u;
        const uint operand = sf64_word_select(own < 4u,
                sf64_word_select((own & 1u) != 0u,
                sf64_word_select(condition_5, operand_words_hi_hi, low_mid),
                sf64_word_select(condition_5, low_hi, low_lo)), 0u);
        const uint factor = sf64_word_select(t4, operand,
                sf64_word_select(t3, tabled, sf64_word_select(t2, saved, sf64_word_select(t1, kept, 0u))));
        const sf64_quad lo = sf64_triple_row(before_x_lo_lo, before_x_lo_mid, before_x_lo_hi, factor,
                sum_lo_mid, sum_lo_hi, sum_mid_lo, 0u);
        const sf64_quad mid = sf64_triple_row(before_x_mid_lo, before_x_mid_mid, before_x_mid_hi, factor,
                sum_mid_mid, sum_mid_hi, sum_hi_lo, lo.hi.hi);
        const sf64_quad hi = sf64_triple_row(before_x_hi_lo, before_x_hi_mid, before_x_hi_hi, factor,
                sum_hi_mid, sum_hi_hi, carry, mid.hi.hi);
        const uint top_lo = hi.hi.lo +
                (sf64_word_select(t8, operand,
                sf64_word_select(t7, tabled, sf64_word_select(t6, saved, sf64_word_select(t5, kept, 0u)))) ^
                uint(opposed));
        sum_lo_lo = lo.lo.lo;
        sum_lo_mid = lo.lo.hi;
        sum_lo_hi = lo.hi.lo;
        sum_mid_lo = mid.lo.lo;
        sum_mid_mid = mid.lo.hi;
        sum_mid_hi = mid.hi.lo;
        sum_hi_lo = hi.lo.lo;
        sum_hi_mid = hi.lo.hi;
        sum_hi_hi = top_lo;
        carry = hi.hi.hi + uint(top_lo < hi.hi.lo);
    }
    const uint reversed = sum_hi_hi & SF64_SIGN;
    const uint m_x_sign = product_sign ^ reversed;
    const int fill = int(reversed) >> 31u;
    const uint m_x_hi_hi = sum_hi_hi ^ uint(fill);
    const uint m_x_hi_mid = sum_hi_mid ^ uint(fill);
    const uint m_x_hi_lo = sum_hi_lo ^ uint(fill);
    const uint m_x_mid_hi = sum_mid_hi ^ uint(fill);
    const uint m_x_mid_mid = sum_mid_mid ^ uint(fill);
    const uint m_x_mid_lo = sum_mid_lo ^ uint(fill);
    const uint m_x_lo_hi = sum_lo_hi ^ uint(fill);
    const uint m_x_lo_mid = sum_lo_mid ^ uint(fill);
    const uint m_x_lo_lo = sum_lo_lo ^ uint(fill);
    const bool condition_6 = (f_flags & (f_all_flags & SF64_KEEP)) != 0u;
    const bool condition_7 = (f_flags & (f_all_flags & SF64_SAVE)) != 0u;
    const uint t12 = sf64_word_select(before_words == 4, m_x_mid_hi >> 16u,
            m_x_mid_hi | m_x_mid_mid |
            sf64_word_select(before_words == 6, m_x_mid_lo >> 16u,
            m_x_mid_lo | m_x_lo_hi | m_x_lo_mid | (m_x_lo_lo >> 16u)));
    const bool decisive = (m_x_hi_hi | m_x_hi_mid | m_x_hi_lo | t12) != 0u;
    const bool last = f_ahead == -1;
    return sf64_machine_make(sf64_wide_make(sf64_triple_make(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi),
            sf64_triple_make(m_x_mid_lo, m_x_mid_mid, m_x_mid_hi),
            sf64_triple_make(m_x_hi_lo, m_x_hi_mid, m_x_hi_hi), m_x_sign),
            sf64_wide_make(sf64_triple_make(sf64_word_select(condition_6, m_x_lo_lo, before_kept_lo_lo),
            sf64_word_select(condition_6, m_x_lo_mid, before_kept_lo_mid),
            sf64_word_select(condition_6, m_x_lo_hi, before_kept_lo_hi)),
            sf64_triple_make(sf64_word_select(condition_6, m_x_mid_lo, before_kept_mid_lo),
            sf64_word_select(condition_6, m_x_mid_mid, before_kept_mid_mid),
            sf64_word_select(condition_6, m_x_mid_hi, before_kept_mid_hi)),
            sf64_triple_make(sf64_word_select(condition_6, m_x_hi_lo, before_kept_hi_lo),
            sf64_word_select(condition_6, m_x_hi_mid, before_kept_hi_mid),
            sf64_word_select(condition_6, m_x_hi_hi, before_kept_hi_hi)),
            sf64_word_select(condition_6, m_x_sign, before_kept_sign)),
            sf64_wide_make(sf64_triple_make(sf64_word_select(condition_7, m_x_lo_lo, before_saved_lo_lo),
            sf64_word_select(condition_7, m_x_lo_mid, before_saved_lo_mid),
            sf64_word_select(condition_7, m_x_lo_hi, before_saved_lo_hi)),
            sf64_triple_make(sf64_word_select(condition_7, m_x_mid_lo, before_saved_mid_lo),
            sf64_word_select(condition_7, m_x_mid_mid, before_saved_mid_mid),
            sf64_word_select(condition_7, m_x_mid_hi, before_saved_mid_hi)),
            sf64_triple_make(sf64_word_select(condition_7, m_x_hi_lo, before_saved_hi_lo),
            sf64_word_select(condition_7, m_x_hi_mid, before_saved_hi_mid),
            sf64_word_select(condition_7, m_x_hi_hi, before_saved_hi_hi)),
            sf64_word_select(condition_7, m_x_sign, before_saved_sign)),
            before_words + int(sf64_word_select(last, uint(before_words >> 1u), 0u)),
            int(sf64_word_select(last,
            sf64_word_select(decisive || before_words == 9,
            uint(int(sf64_word_select(decisive, uint(int(m_x_sign) >> 31u) | 1u, 0u)) - 2), 0u),
            uint(f_step + 1))));
}

// ---- Exponentials

// x = 2^(x * c - n), for the constant at place c. The power x * c - n must be within 0.51 of 0. The result is
// also kept. Its relative error is at most 400 units, plus the error of the power.
sf64_formula sf64_then_exp2(int before_step, int before_ahead, int before_words, int before_lap,
        uint before_all_flags, uint before_flags, uint before_operand_significand_lo,
        uint before_operand_significand_mid, uint before_operand_significand_hi, int before_operand_exponent,
        uint before_operand_sign, uint before_operand_error, int c, int n) {
    const bool reached = before_ahead >= 0;
    const sf64_formula f = sf64_then_series(before_step, before_ahead - 1, before_words, before_lap,
            before_all_flags | 0x684u, sf64_word_select(reached, (uint(c) << 16u) + 0x684u, before_flags),
            sf64_word_select(reached, 0u, before_operand_significand_lo),
            sf64_word_select(reached, 0u, before_operand_significand_mid),
            sf64_word_select(reached, uint(sf64_int_max(n, -n)), before_operand_significand_hi),
            int(sf64_word_select(reached, 32u, uint(before_operand_exponent))),
            sf64_word_select(reached, uint(n) & SF64_SIGN, before_operand_sign), 0u, 9, before_words * 3 - 2);
    const int f_ahead = f.ahead - 1;
    const int f_lap = sf64_int_min(sf64_int_max(f_ahead, 0), 4);
    const int f_ahead_2 = f_ahead - f_lap;
    return sf64_formula_make(f.step, f_ahead_2 - 1, f.words, f_lap, f.all_flags | 0x641u,
            sf64_word_select(f_ahead_2 >= 0, 0x401u, sf64_word_select(f.ahead >= 0, 0x641u, f.flags)),
            f.operand);
}

// ---- Sines

// x = -2 cos(2 pi x / 2^32), within 2^13 units.
sf64_formula sf64_then_cosine(int before_step, int before_ahead, int before_words, int before_lap,
        uint before_all_flags, uint before_flags, uint before_operand_significand_lo,
        uint before_operand_significand_mid, uint before_operand_significand_hi, int before_operand_exponent,
        uint before_operand_sign, uint before_operand_error) {
    const bool reached = before_ahead >= 0;
    const sf64_formula f = sf64_then_series(before_step, before_ahead - 2, before_words, before_lap,
            before_all_flags | 0x1409u,
            sf64_word_select(before_ahead - 1 >= 0, 0x1401u, sf64_word_select(reached, 0x408u, before_flags)),
            sf64_word_select(reached, 0u, before_operand_significand_lo),
            sf64_word_select(reached, 0u, before_operand_significand_mid),
            sf64_word_select(reached, 1u, before_operand_significand_hi),
            int(sf64_word_select(reached, 1u, uint(before_operand_exponent))),
            sf64_word_select(reached, 0u, before_operand_sign), 0u, 18, before_words * 2 + 1);
    const int f_lap = sf64_int_min(sf64_int_max(f.ahead, 0), 4);
    const int f_ahead = f.ahead - f_lap;
    return sf64_formula_make(f.step, f_ahead - 1, f.words, f_lap, f.all_flags | 0x641u,
            sf64_word_select(f_ahead >= 0, 0x90641u, f.flags), f.operand);
}

// x = 2 sin(angle + quarter_turns * pi / 2), which is -2 times the cosine a quarter turn further on.
sf64_formula sf64_then_sine(int f_step, int f_ahead, int f_words, int f_lap, uint f_all_flags, uint f_flags,
        uint f_operand_significand_lo, uint f_operand_significand_mid, uint f_operand_significand_hi,
        int f_operand_exponent, uint f_operand_sign, uint f_operand_error, uint angle_significand_lo,
        uint angle_significand_mid, uint angle_significand_hi, int angle_exponent, uint angle_sign,
        uint angle_error, uint quarter_turns) {
    const sf64_triple words = sf64_triple_shift_right(angle_significand_lo, angle_significand_mid,
            angle_significand_hi, uint(-angle_exponent) & 31u);
    const bool reached = f_ahead >= 0;
    const int f_ahead_2 = f_ahead - 1;
    const int f_lap_2 = sf64_int_min(sf64_int_max(f_ahead_2, 0) >> 1u, 2);
    const int f_ahead_3 = f_ahead_2 - int(uint(f_lap_2) << 1u);
    const bool reached_2 = f_ahead_3 - 1 >= 0;
    const sf64_formula t1 = sf64_then_cosine(f_step, f_ahead_3 - 2, f_words, f_lap_2, f_all_flags | 0x4D8u,
            sf64_word_select(reached_2, 0x418u,
            sf64_word_select(f_ahead_3 >= 0,
            (uint(223 - ((angle_exponent + 31) >> 5u) - f_lap_2) << 16u) + SF64_PLUS_CONSTANT,
            sf64_word_select(reached, 0x480u, f_flags))),
            sf64_word_select(reached_2, 0u, sf64_word_select(reached, 0u, f_operand_significand_lo)),
            sf64_word_select(reached_2, 0u, sf64_word_select(reached, 0u, f_operand_significand_mid)),
            sf64_word_select(reached_2,
            sf64_word_select(f_lap_2 == 0, words.lo, sf64_word_select(f_lap_2 == 1, words.mid, words.hi)),
            sf64_word_select(reached, quarter_turns + 1u, f_operand_significand_hi)),
            int(sf64_word_select(reached_2, 32u, sf64_word_select(reached, 62u, uint(f_operand_exponent)))),
            sf64_word_select(reached_2, angle_sign, sf64_word_select(reached, 0u, f_operand_sign)), 0u);
    return t1;
}

// 2^(row / 64) times 2^84, raised by 2^-69 of itself to centre the error of sf64_power_of_two.
static const uint4 sf64_power_steps[64] = {
    uint4(0x00000000u, 0x00100000u, 0x00000000u, 0x00008000u),
    uint4(0x00000000u, 0x00102C9Au, 0x3E778060u, 0xEE6FFE11u),
    uint4(0x00000000u, 0x001059B0u, 0xD3158574u, 0x3AE84816u),
    uint4(0x00000000u, 0x00108745u, 0x18759BC8u, 0x08C3E360u),
    uint4(0x00000000u, 0x0010B558u, 0x6CF9890Fu, 0x62993ED6u),
    uint4(0x00000000u, 0x0010E3ECu, 0x32D3D1A2u, 0x0207CA04u),
    uint4(0x00000000u, 0x00111301u, 0xD0125B50u, 0xA4EC47B3u),
    uint4(0x00000000u, 0x0011429Au, 0xAEA92DDFu, 0xB3418BA9u),
    uint4(0x00000000u, 0x001172B8u, 0x3C7D517Au, 0xDCE00822u),
    uint4(0x00000000u, 0x0011A35Bu, 0xEB6FCB75u, 0x3CB72611u),
    uint4(0x00000000u, 0x0011D487u, 0x3168B9AAu, 0x780646A7u),
    uint4(0x00000000u, 0x0012063Bu, 0x88628CD6u, 0x3B8F7B34u),
    uint4(0x00000000u, 0x0012387Au, 0x6E756238u, 0x66C28C9Fu),
    uint4(0x00000000u, 0x00126B45u, 0x65E27CDDu, 0x257AFA8Du),
    uint4(0x00000000u, 0x00129E9Du, 0xF51FDEE1u, 0x2C266654u),
    uint4(0x00000000u, 0x0012D285u, 0xA6E4030Bu, 0x4009B3E8u),
    uint4(0x00000000u, 0x001306FEu, 0x0A31B715u, 0x2DE96DDCu),
    uint4(0x00000000u, 0x00133C08u, 0xB26416FFu, 0x4C9D1FF1u),
    uint4(0x00000000u, 0x001371A7u, 0x373AA9CAu, 0xA714F090u),
    uint4(0x00000000u, 0x0013A7DBu, 0x34E59FF6u, 0xEA1C6668u),
    uint4(0x00000000u, 0x0013DEA6u, 0x4C123422u, 0x35B4B119u),
    uint4(0x00000000u, 0x0014160Au, 0x21F72E29u, 0xF843C669u),
    uint4(0x00000000u, 0x00144E08u, 0x6061892Du, 0x031411B1u),
    uint4(0x00000000u, 0x001486A2u, 0xB5C13CD0u, 0x13C247ECu),
    uint4(0x00000000u, 0x0014BFDAu, 0xD5362A27u, 0x1D443DAFu),
    uint4(0x00000000u, 0x0014F9B2u, 0x769D2CA6u, 0xAD348084u),
    uint4(0x00000000u, 0x0015342Bu, 0x569D4F81u, 0xDF0B2D66u),
    uint4(0x00000000u, 0x00156F47u, 0x36B527DAu, 0x66ED5B7Fu),
    uint4(0x00000000u, 0x0015AB07u, 0xDD485429u, 0x58C9DD6Du),
    uint4(0x00000000u, 0x0015E76Fu, 0x15AD2148u, 0x6E9C93FDu),
    uint4(0x00000000u, 0x0016247Eu, 0xB03A5584u, 0xB1F1AB2Bu),
    uint4(0x00000000u, 0x00166238u, 0x82552224u, 0x91288CF4u),
    uint4(0x00000000u, 0x0016A09Eu, 0x667F3BCCu, 0x908BE4B6u),
    uint4(0x00000000u, 0x0016DFB2u, 0x3C651A2Eu, 0xF22199C9u),
    uint4(0x00000000u, 0x00171F75u, 0xE8EC5F73u, 0xDD2429EFu),
    uint4(0x00000000u, 0x00175FEBu, 0x564267C8u, 0xBF6F55A3u),
    uint4(0x00000000u, 0x0017A114u, 0x73EB0186u, 0xD7D5CD2Du),
    uint4(0x00000000u, 0x0017E2F3u, 0x36CF4E62u, 0x105DC1D2u),
    uint4(0x00000000u, 0x00182589u, 0x994CCE12u, 0x8AD049DCu),
    uint4(0x00000000u, 0x001868D9u, 0x9B4492ECu, 0x80E4E0D7u),
    uint4(0x00000000u, 0x0018ACE5u, 0x422AA0DBu, 0x5BA88AC1u),
    uint4(0x00000000u, 0x0018F1AEu, 0x99157736u, 0x2B98EED3u),
    uint4(0x00000000u, 0x00193737u, 0xB0CDC5E4u, 0xF450E5F9u),
    uint4(0x00000000u, 0x00197D82u, 0x9FDE4E4Fu, 0x8B9F5DFCu),
    uint4(0x00000000u, 0x0019C491u, 0x82A3F090u, 0x1C7D14D5u),
    uint4(0x00000000u, 0x001A0C66u, 0x7B5DE564u, 0xB29BAAEFu),
    uint4(0x00000000u, 0x001A5503u, 0xB23E255Cu, 0x8B43173Au),
    uint4(0x00000000u, 0x001A9E6Bu, 0x5579FDBFu, 0x43EBF92Fu),
    uint4(0x00000000u, 0x001AE89Fu, 0x995AD3ADu, 0x5E880C16u),
    uint4(0x00000000u, 0x001B33A2u, 0xB84F15FAu, 0xF6C0AA85u),
    uint4(0x00000000u, 0x001B7F76u, 0xF2FB5E46u, 0xEAA88C7Du),
    uint4(0x00000000u, 0x001BCC1Eu, 0x904BC1D2u, 0x247C7F55u),
    uint4(0x00000000u, 0x001C199Bu, 0xDD85529Cu, 0x2221ABDFu),
    uint4(0x00000000u, 0x001C67F1u, 0x2E57D14Bu, 0x4A221B3Du),
    uint4(0x00000000u, 0x001CB720u, 0xDCEF9069u, 0x1504B18Bu),
    uint4(0x00000000u, 0x001D072Du, 0x4A07897Bu, 0x8D100B2Cu),
    uint4(0x00000000u, 0x001D5818u, 0xDCFBA487u, 0x25DAF06Fu),
    uint4(0x00000000u, 0x001DA9E6u, 0x03DB3285u, 0x708CEEF5u),
    uint4(0x00000000u, 0x001DFC97u, 0x337B9B5Eu, 0xB969BAA8u),
    uint4(0x00000000u, 0x001E502Eu, 0xE78B3FF6u, 0x273E0583u),
    uint4(0x00000000u, 0x001EA4AFu, 0xA2A490D9u, 0x859068C7u),
    uint4(0x00000000u, 0x001EFA1Bu, 0xEE615A27u, 0x7720C9EBu),
    uint4(0x00000000u, 0x001F5076u, 0x5B6E4540u, 0x67507F3Bu),
    uint4(0x00000000u, 0x001FA7C1u, 0x819E90D8u, 0x2E91A525u)
};

// ==== Exponentials =========================================================================================
//
// base^x is 2^t, for t = x * log2(base). Split t as n + (row + u) / 64, with whole n and row, and u in [0,
// 1). Then n goes to the exponent, a table gives 2^(row / 64), and a polynomial gives 2^(u / 64).

// The base of an exponential or a logarithm is 2u, 10u or this.
static const uint SF64_BASE_E = 0u;

// 2^t, aligned. t's exponent must be at most 25. The result's bound allows for an error of 2^-80 in t.
sf64_estimate sf64_power_of_two(uint t_significand_lo, uint t_significand_mid, uint t_significand_hi,
        int t_exponent, uint t_sign, uint t_error) {
    const sf64_triple x = sf64_triple_shift_right(t_significand_lo, t_significand_mid, t_significand_hi,
            uint(26 - t_exponent));
    const int fill = int(t_sign) >> 31u;
    const uint fixed_t_hi = x.hi ^ uint(fill);
    const uint fixed_t_mid = x.mid ^ uint(fill);
    const uint fixed_t_lo = x.lo ^ uint(fill);
    const uint4 row = sf64_power_steps[fixed_t_hi & 63u];
    const uint t1 = fixed_t_mid >> 16u;
    const uint t2 = fixed_t_mid & 0xFFFFu;
    const uint first = t1 * 0x47EAu + ((t2 * 0x47EAu) >> 16u);
    const uint lo = t1 * 0x144Cu + (first >> 16u) + ((t2 * 0x144Cu + (first & 0xFFFFu)) >> 16u) + 0xB0DA53D7u;
    const sf64_pair sum = sf64_pair_mul_rough(fixed_t_lo, fixed_t_mid, lo, uint(lo < 0xB0DA53D7u) + 43u);
    const uint lo_2 = sum.lo + 0xADD7D5B0u;
    const sf64_pair sum_2 =
            sf64_pair_mul_rough(fixed_t_lo, fixed_t_mid, lo_2, sum.hi + 0x4ECAu + uint(lo_2 < 0xADD7D5B0u));
    const uint lo_3 = sum_2.lo + 0x5C0A226Au;
    const sf64_pair sum_3 = sf64_pair_mul_rough(fixed_t_lo, fixed_t_mid, lo_3,
            sum_2.hi + 0x71AC23u + uint(lo_3 < 0x5C0A226Au));
    const uint lo_4 = sum_3.lo + 0xB1785FFu;
    const sf64_pair sum_4 = sf64_pair_mul_rough(fixed_t_lo, fixed_t_mid, lo_4,
            sum_3.hi + 0x7AFEF7FEu + uint(lo_4 < 0xB1785FFu));
    const uint lo_5 = ((sum_4.hi << 25u) | (sum_4.lo >> 7u)) + 0xD1CF798Au;
    const sf64_pair growth = sf64_pair_mul_high(fixed_t_lo, fixed_t_mid, lo_5,
            (sum_4.hi >> 7u) + 0xB17217F7u + uint(lo_5 < 0xD1CF798Au));
    const sf64_triple x_2 = sf64_upper_products(row.w, row.z, row.y, 0u, growth.lo, growth.hi, 0u,
            (row.z >> 16u) * (growth.lo >> 16u), (row.w >> 16u) * (growth.hi >> 16u));
    const uint lo_lo = row.w + (((x_2.mid * 2u) << 25u) + (x_2.lo >> 6u));
    const uint lo_6 = row.z + (((x_2.hi * 2u) << 25u) + (x_2.mid >> 6u));
    const uint upper_lo = lo_6 + uint(lo_lo < row.w);
    return sf64_estimate_make(sf64_triple_make(lo_lo, upper_lo,
            row.y + (x_2.hi >> 6u) + uint(lo_6 < row.z) + uint(upper_lo < lo_6)),
            (int(fixed_t_hi) >> 6u) + 12, 0u, (row.y * 15u) >> 8u);
}

// The sign of base^t - |value|.
int sf64_compare_power(uint base, uint t_significand_lo, uint t_significand_mid, uint t_significand_hi,
        int t_exponent, uint t_sign, uint t_error, uint value_significand_lo, uint value_significand_mid,
        uint value_significand_hi, int value_exponent, uint value_sign, uint value_error, bool tiny) {
    uint m_x_lo_lo = 0u;
    uint m_x_lo_mid = 0u;
    uint m_x_lo_hi = 0u;
    uint m_x_mid_lo = 0u;
    uint m_x_mid_mid = 0u;
    uint m_x_mid_hi = 0u;
    uint m_x_hi_lo = 0u;
    uint m_x_hi_mid = 0u;
    uint m_x_hi_hi = 0u;
    uint m_x_sign = 0u;
    uint m_kept_lo_lo = 0u;
    uint m_kept_lo_mid = 0u;
    uint m_kept_lo_hi = 0u;
    uint m_kept_mid_lo = 0u;
    uint m_kept_mid_mid = 0u;
    uint m_kept_mid_hi = 0u;
    uint m_kept_hi_lo = 0u;
    uint m_kept_hi_mid = 0u;
    uint m_kept_hi_hi = 0u;
    uint m_kept_sign = 0u;
    uint m_saved_lo_lo = 0u;
    uint m_saved_lo_mid = 0u;
    uint m_saved_lo_hi = 0u;
    uint m_saved_mid_lo = 0u;
    uint m_saved_mid_mid = 0u;
    uint m_saved_mid_hi = 0u;
    uint m_saved_hi_lo = 0u;
    uint m_saved_hi_mid = 0u;
    uint m_saved_hi_hi = 0u;
    uint m_saved_sign = 0u;
    int m_words = int(sf64_word_select(tiny, 6u, 4u));
    int m_next_step = 0;
    int step = 0;
    [loop] for (; step >= 0; ) {
        const bool reached = step >= 0;
        const int power = -(value_exponent - int(value_significand_hi < 0xB504F333u));
        const sf64_formula f = sf64_then_exp2(step, step - 1, m_words, 0, 0x80u,
                sf64_word_select(reached, 0x80u, 0u), sf64_word_select(reached, t_significand_lo, 0u),
                sf64_word_select(reached, t_significand_mid, 0u),
                sf64_word_select(reached, t_significand_hi, 0u),
                int(sf64_word_select(reached, uint(t_exponent), 32u)),
                sf64_word_select(reached, t_sign ^ SF64_SIGN, 0u), 0u,
                int(sf64_word_select(base == SF64_BASE_E, 0xEAu, sf64_word_select(base == 10u, 0x105u, 0u))),
                power);
        const bool reached_2 = f.ahead >= 0;
        const sf64_machine m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign,
                m_words, m_next_step, f.step, f.ahead - 1, f.words, f.lap, f.all_flags | 72u,
                sf64_word_select(reached_2, 72u, f.flags),
                sf64_word_select(reached_2, value_significand_lo, f.operand.significand.lo),
                sf64_word_select(reached_2, value_significand_mid, f.operand.significand.mid),
                sf64_word_select(reached_2, value_significand_hi, f.operand.significand.hi),
                int(sf64_word_select(reached_2, uint(value_exponent + power), uint(f.operand.exponent))),
                sf64_word_select(reached_2, value_sign ^ (value_sign ^ SF64_SIGN), f.operand.sign), 0u);
        m_x_lo_lo = m.x.lo.lo;
        m_x_lo_mid = m.x.lo.mid;
        m_x_lo_hi = m.x.lo.hi;
        m_x_mid_lo = m.x.mid.lo;
        m_x_mid_mid = m.x.mid.mid;
        m_x_mid_hi = m.x.mid.hi;
        m_x_hi_lo = m.x.hi.lo;
        m_x_hi_mid = m.x.hi.mid;
        m_x_hi_hi = m.x.hi.hi;
        m_x_sign = m.x.sign;
        m_kept_lo_lo = m.kept.lo.lo;
        m_kept_lo_mid = m.kept.lo.mid;
        m_kept_lo_hi = m.kept.lo.hi;
        m_kept_mid_lo = m.kept.mid.lo;
        m_kept_mid_mid = m.kept.mid.mid;
        m_kept_mid_hi = m.kept.mid.hi;
        m_kept_hi_lo = m.kept.hi.lo;
        m_kept_hi_mid = m.kept.hi.mid;
        m_kept_hi_hi = m.kept.hi.hi;
        m_kept_sign = m.kept.sign;
        m_saved_lo_lo = m.saved.lo.lo;
        m_saved_lo_mid = m.saved.lo.mid;
        m_saved_lo_hi = m.saved.lo.hi;
        m_saved_mid_lo = m.saved.mid.lo;
        m_saved_mid_mid = m.saved.mid.mid;
        m_saved_mid_hi = m.saved.mid.hi;
        m_saved_hi_lo = m.saved.hi.lo;
        m_saved_hi_mid = m.saved.hi.mid;
        m_saved_hi_hi = m.saved.hi.hi;
        m_saved_sign = m.saved.sign;
        m_words = m.words;
        m_next_step = m.next_step;
        step = m.next_step;
    }
    return m_next_step + 2;
}

sf64 sf64_settle_exponential(sf64 guess, sf64 x, uint base) {
    const uint x_exponent = (x.hi * 2u) >> 21u;
    const uint x_significand_hi = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    const uint lowest_hi = x_significand_hi & (0u - x_significand_hi - uint(0u < x.lo));
    const bool condition = lowest_hi == 0u;
    const bool tie = int(x_exponent) - 1012 -
            sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
            sf64_top_bit(sf64_word_select(condition, x.lo & (0u - x.lo), lowest_hi)), 63) ==
            sf64_int_max(int((guess.hi * 2u) >> 21u) - 1, 0) - 1075;
    uint result_lo;
    uint result_hi;
    if (base == SF64_BASE_E && int(x_exponent) < 995 && tie) {
        const uint lo = guess.lo + 1u;
        result_lo = lo;
        result_hi = guess.hi + uint(lo < guess.lo);
    } else {
        const sf64_estimate t1 = sf64_midpoint(guess);
        const int verdict = sf64_compare_power(base, 0u, x.lo << 11u,
                (x_significand_hi << 11u) | (x.lo >> 21u), int(x_exponent) - 1022, x.hi & SF64_SIGN, 0u,
                t1.significand.lo, t1.significand.mid, t1.significand.hi, t1.exponent, t1.sign, t1.error,
                false);
        const uint lo_2 = guess.lo +
                uint(sf64_word_select(verdict == 0, guess.lo & 1u, uint(!(verdict < 0))) != 0u);
        result_lo = lo_2;
        result_hi = guess.hi + uint(lo_2 < guess.lo);
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_exponential(sf64 x, uint base) {
    const uint x_exponent = (x.hi * 2u) >> 21u;
    uint result_lo = 0u;
    uint result_hi;
    if (int(x_exponent) >= 1034) {
        const uint x_hi = x.hi & SF64_MAGNITUDE;
        result_hi = sf64_word_select(SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < x.lo), SF64_NAN,
                sf64_word_select(x.hi >= 0x80000000u, 0u, SF64_EXPONENT));
    } else {
        const uint t_significand_hi = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        const uint t_significand_mid = x.lo << 11u;
        uint t_significand_lo;
        uint t_significand_mid_2;
        uint t_significand_hi_2;
        int t_exponent;
        uint t_error = 14u;
        if (base == SF64_BASE_E) {
            const sf64_triple t_significand = sf64_triple_mul_rough(0u, t_significand_mid, t_significand_hi,
                    0xBE87FED0u, 0x5C17F0BBu, 0xB8AA3B29u);
            t_significand_lo = t_significand.lo;
            t_significand_mid_2 = t_significand.mid;
            t_significand_hi_2 = t_significand.hi;
            t_exponent = int(x_exponent) - 1021;
        } else {
            t_significand_lo = 0u;
            t_significand_mid_2 = t_significand_mid;
            t_significand_hi_2 = t_significand_hi;
            t_exponent = int(x_exponent) - 1022;
            t_error = 0u;
            if (base == 10u) {
                const sf64_triple t_significand_2 = sf64_triple_mul_rough(0u, t_significand_mid,
                        t_significand_hi, 0x492BF6FFu, 0xCD1B8AFEu, 0xD49A784Bu);
                t_significand_lo = t_significand_2.lo;
                t_significand_mid_2 = t_significand_2.mid;
                t_significand_hi_2 = t_significand_2.hi;
                t_exponent = int(x_exponent) - 1020;
                t_error = 14u;
            }
        }
        const sf64_estimate t1 = sf64_power_of_two(t_significand_lo, t_significand_mid_2, t_significand_hi_2,
                t_exponent, x.hi & SF64_SIGN, t_error);
        const sf64_guess guess = sf64_guess_anywhere(t1.significand.lo, t1.significand.mid, t1.significand.hi,
                t1.exponent, t1.sign, t1.error);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t2 = sf64_settle_exponential(guess.value, x, base);
            result_lo = t2.lo;
            result_hi = t2.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_exp(sf64 x) { return sf64_exponential(x, SF64_BASE_E); }
sf64 sf64_exp2(sf64 x) { return sf64_exponential(x, 2u); }
sf64 sf64_exp10(sf64 x) { return sf64_exponential(x, 10u); }

// Each row is for a factor r, which brings every m in [1, 2) that is nearest to 1 + row / 32 within
// 16.5 / 1024 of 1. The top 16 bits are r times 2^9. The low three words are -ln r times 2^82, minus
// 1087 * sf64_scaled_ln2. The 16 bits between are what rounding took from -ln r, times 2^92, plus 512.
static const uint4 sf64_coarse_log_steps[33] = {
    uint4(0x02000200u, 0xF43A3230u, 0xEAF08029u, 0x7E4707CFu),
    uint4(0x01F001AFu, 0xF43A52B3u, 0xA6044EB2u, 0x07273648u),
    uint4(0x01E20389u, 0xF43A7005u, 0x4E708D9Au, 0x75A7DFEAu),
    uint4(0x01D400F7u, 0xF43A8E34u, 0x371C2B2Du, 0x0218BD03u),
    uint4(0x01C70156u, 0xF43AAB0Du, 0x0AA9414Bu, 0x6B50D4BCu),
    uint4(0x01BB022Eu, 0xF43AC66Bu, 0x88D10D86u, 0xA37FDE1Bu),
    uint4(0x01AF027Fu, 0xF43AE28Au, 0x72F604CDu, 0x2CEBE1ABu),
    uint4(0x01A403FFu, 0xF43AFD03u, 0xC1D83835u, 0x775B341Fu),
    uint4(0x019A03D4u, 0xF43B15B0u, 0xC92800A5u, 0x032A5669u),
    uint4(0x0190017Du, 0xF43B2EF9u, 0xCE561DC5u, 0x4A33D1DCu),
    uint4(0x018602B4u, 0xF43B48E6u, 0xB7AB4FE0u, 0xB3E2F719u),
    uint4(0x017D02EEu, 0xF43B60CFu, 0x16BE9251u, 0xDE5F2CE9u),
    uint4(0x0174034Cu, 0xF43B7949u, 0xC7179C6Bu, 0x2EAAF4FFu),
    uint4(0x016C0134u, 0xF43B8F8Cu, 0xC8E6161Cu, 0x78B2037Du),
    uint4(0x01640106u, 0xF43BA64Eu, 0x725CE7E4u, 0x94599B88u),
    uint4(0x015D03DBu, 0xF43BBAA4u, 0x5073A7F6u, 0x6C82C8CFu),
    uint4(0x015502FBu, 0xF43BD263u, 0x49C1D003u, 0xC605A623u),
    uint4(0x014E0266u, 0xF43BE7A0u, 0x8B34E2BAu, 0x136C3553u),
    uint4(0x014803B3u, 0xF43BFA30u, 0x8764D576u, 0x108B852Au),
    uint4(0x0141028Fu, 0xF43C1047u, 0xA05F7938u, 0x82AEFB4Eu),
    uint4(0x013B019Du, 0xF43C2399u, 0xE2EB85EEu, 0x9EDEF2D7u),
    uint4(0x01350308u, 0xF43C374Bu, 0x45C5ACA8u, 0x0E4213DEu),
    uint4(0x012F03DCu, 0xF43C4B5Fu, 0x84030663u, 0x365C0188u),
    uint4(0x012A008Eu, 0xF43C5C69u, 0x69CED2EBu, 0xC317C2A8u),
    uint4(0x0125021Cu, 0xF43C6DBDu, 0x1EAC8D52u, 0x01B11F36u),
    uint4(0x011F03F2u, 0xF43C82ECu, 0xFB761499u, 0xEF7D2184u),
    uint4(0x011A0293u, 0xF43C94ECu, 0x337700FAu, 0xE11F7C8Du),
    uint4(0x011602B3u, 0xF43CA38Du, 0x2DD3AF06u, 0x67519124u),
    uint4(0x011102D2u, 0xF43CB622u, 0xE9F963D5u, 0xA035C234u),
    uint4(0x010D012Fu, 0xF43CC540u, 0x44B2359Fu, 0x8DFB5EEAu),
    uint4(0x010800EAu, 0xF43CD876u, 0xAFC14F34u, 0x64A93662u),
    uint4(0x01040050u, 0xF43CE818u, 0xF6774965u, 0x730E5FF1u),
    uint4(0x0100013Au, 0xF43CF7F9u, 0x4ACFC767u, 0x64F62F5Eu)
};

// Each row is for the factor r = 1 - (row - 16) / 1024. The low two words are those of -ln r times 2^82.
// The word above them is what rounding took from -ln r, times 2^92, minus 512.
static const uint4 sf64_fine_log_steps[33] = {
    uint4(0x00000000u, 0xFFFFFD16u, 0xABA781FEu, 0x0E183093u),
    uint4(0x00000000u, 0xFFFFFC93u, 0xDA7376E3u, 0xF5ABE1C6u),
    uint4(0x00000000u, 0xFFFFFFA2u, 0x4769C5E3u, 0xDA1F6842u),
    uint4(0x00000000u, 0xFFFFFDDBu, 0xF2A91CA1u, 0x39A73613u),
    uint4(0x00000000u, 0xFFFFFC1Fu, 0xDC503F7Au, 0xC4916D77u),
    uint4(0x00000000u, 0xFFFFFC5Eu, 0x047E09A0u, 0xD7D829E9u),
    uint4(0x00000000u, 0xFFFFFF09u, 0x6B516D2Cu, 0x1383FE53u),
    uint4(0x00000000u, 0xFFFFFCE2u, 0x10E97334u, 0x0D07FE92u),
    uint4(0x00000000u, 0xFFFFFCFCu, 0xF5653BE6u, 0x1DC0F226u),
    uint4(0x00000000u, 0xFFFFFDC0u, 0x18E3FE9Cu, 0x4DC19650u),
    uint4(0x00000000u, 0xFFFFFD8Cu, 0x7B8509F4u, 0x5B161E97u),
    uint4(0x00000000u, 0xFFFFFD23u, 0x1D67C3E6u, 0xDDA96C37u),
    uint4(0x00000000u, 0xFFFFFC55u, 0xFEABA9DEu, 0x87F6BEF3u),
    uint4(0x00000000u, 0xFFFFFDCEu, 0x1F7050CFu, 0x84B2EC53u),
    uint4(0x00000000u, 0xFFFFFE5Fu, 0x7FD5654Eu, 0xF1987587u),
    uint4(0x00000000u, 0xFFFFFFF6u, 0x1FFAABAAu, 0x77821FD9u),
    uint4(0x00000000u, 0xFFFFFE00u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0xFFFFFD60u, 0x20055655u, 0x8893357Du),
    uint4(0x00000000u, 0xFFFFFEF7u, 0x802ABAB1u, 0x13BCE0CEu),
    uint4(0x00000000u, 0xFFFFFE60u, 0x20905130u, 0xB80D2D4Eu),
    uint4(0x00000000u, 0xFFFFFC34u, 0x01565622u, 0xCD5F9664u),
    uint4(0x00000000u, 0xFFFFFE00u, 0x229D1E1Eu, 0x3871DF07u),
    uint4(0x00000000u, 0xFFFFFEFDu, 0x8485161Au, 0xD5038297u),
    uint4(0x00000000u, 0xFFFFFDAAu, 0x272EC389u, 0xFEABB69Eu),
    uint4(0x00000000u, 0xFFFFFD50u, 0x0ABAC46Fu, 0x38946663u),
    uint4(0x00000000u, 0xFFFFFCA0u, 0x2F49CF78u, 0xF448E314u),
    uint4(0x00000000u, 0xFFFFFE4Eu, 0x94FCB419u, 0x77C755D0u),
    uint4(0x00000000u, 0xFFFFFF51u, 0x3BF45A9Fu, 0xE304541Cu),
    uint4(0x00000000u, 0xFFFFFE4Eu, 0x2451C451u, 0x55104B16u),
    uint4(0x00000000u, 0xFFFFFEB9u, 0x4E360B82u, 0x310ECA4Bu),
    uint4(0x00000000u, 0xFFFFFE60u, 0xB9C263AFu, 0x83300C41u),
    uint4(0x00000000u, 0xFFFFFF7Eu, 0x67181998u, 0x85DD7097u),
    uint4(0x00000000u, 0xFFFFFE41u, 0x56589358u, 0x4749F23Au)
};

// sf64_scaled_ln2 is ln 2 times 2^82. SF64_LN2_REST is what rounding took from it, times 2^92.
static const int SF64_LN2_REST = (-198);

// ==== Logarithms ===========================================================================================
//
// Write x as 2^e * m, with m in [1, 2). Two tables each give a short factor, and their product r brings m
// near 1, so that m * r = 1 + z exactly. Then
//
//     ln x = (e * ln 2 - ln r + z) - (z - ln(1 + z))
//
// The first bracket is called the straight part. The second is the curve, which is about z^2 / 2 and comes
// from a polynomial. For x near 1, e * ln 2 and ln r cancel exactly, and z and the curve are zoomed.

struct sf64_log_parts {
    sf64_triple straight;          // times 2^(82 + zoom)
    uint coarse_top;               // for pow, which reads more bits of ln r
    uint fine_row;
    sf64_pair u;                   // 512 z + 1/2, times 2^64
    sf64_pair size;                // |z| times 2^73, which is below 0.38 * 2^64
    sf64_pair zoomed_size;         // `size` times 2^zoom
    uint zoom;
    uint error; // the logarithm's, apart from the error of e * ln 2
};
sf64_log_parts sf64_log_parts_make(sf64_triple straight, uint coarse_top, uint fine_row, sf64_pair u,
        sf64_pair size, sf64_pair zoomed_size, uint zoom, uint error) {
    const sf64_log_parts whole = {straight, coarse_top, fine_row, u, size, zoomed_size, zoom, error};
    return whole;
}

// x must not be 1. `tail` holds 32 more bits of x's significand; near 1, only its top 21 may be set.
sf64_log_parts sf64_split_log(uint x_significand_lo, uint x_significand_hi, int x_exponent, uint tail) {
    const uint4 row = sf64_coarse_log_steps[(x_significand_hi - 0xFC000u) >> 15u];
    const uint first_factor = row.x >> 16u;
    const int j = int(x_significand_hi * first_factor - 0x1FFC0000u) >> 19u;
    const uint r = first_factor * uint(4096 - j * 4);
    const uint t1 = tail >> 16u;
    const uint t2 = r & 0xFFFFu;
    const uint t3 = tail & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = r >> 16u;
    const uint t5 = x_significand_lo >> 16u;
    const uint t6 = x_significand_lo & 0xFFFFu;
    const uint first_2 = t5 * t2 + ((t6 * t2) >> 16u);
    const uint x_lo = x_significand_lo * r;
    const uint z_lo = x_lo + (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
    const uint x_hi = t5 * t4 + (first_2 >> 16u) + ((t6 * t4 + (first_2 & 0xFFFFu)) >> 16u) +
            uint(z_lo < x_lo);
    const uint z_hi = x_hi + x_significand_hi * r;
    const int parts_fine_row = j + 16;
    const uint4 row_2 = sf64_fine_log_steps[uint(parts_fine_row)];
    const uint lo_lo = row.w + row_2.w;
    const uint lo = row.z + row_2.z;
    const uint upper_lo = lo + uint(lo_lo < row.w);
    const uint upper_hi = row.y + uint((j * (j * 64 + 131077)) >> 9u) + uint(lo < row.z) +
            uint(upper_lo < lo);
    const sf64_triple steps = sf64_triple_mul_add(0xE6AF278Fu, 0x5FDF473Du, 0x2C5C8u, uint(x_exponent + 64),
            lo_lo, upper_lo, upper_hi);
    const bool condition = z_hi >= 0x80000000u;
    const uint parts_size_hi = sf64_word_select(condition, 0u - z_hi - uint(0u < z_lo), z_hi);
    const uint parts_size_lo = sf64_word_select(condition, 0u - z_lo, z_lo);
    uint z_lo_2 = z_lo;
    uint z_hi_2 = z_hi;
    uint parts_zoomed_size_lo = parts_size_lo;
    uint parts_zoomed_size_hi = parts_size_hi;
    uint parts_zoom = 0u;
    uint parts_error = 10u;
    if (steps.hi == 0u) {
        const bool condition_2 = parts_size_hi == 0u;
        const uint parts_zoom_2 = uint(sf64_int_min(int(sf64_word_select(condition_2, 63u, 31u)) -
                sf64_top_bit(sf64_word_select(condition_2, parts_size_lo, parts_size_hi)), 63)) - 1u;
        const uint left = parts_zoom_2 & 31u;
        const uint t7 = left ^ 31u;
        const uint moved_lo = parts_size_lo << left;
        const bool condition_3 = parts_zoom_2 < 32u;
        const uint moved_lo_2 = z_lo << left;
        z_lo_2 = sf64_word_select(condition_3, moved_lo_2, 0u);
        z_hi_2 = sf64_word_select(condition_3, (z_hi << left) | ((z_lo >> 1u) >> t7), moved_lo_2);
        parts_zoomed_size_lo = sf64_word_select(condition_3, moved_lo, 0u);
        parts_zoomed_size_hi = sf64_word_select(condition_3,
                (parts_size_hi << left) | ((parts_size_lo >> 1u) >> t7), moved_lo);
        parts_zoom = parts_zoom_2;
        parts_error = 8u;
    }
    const uint parts_straight_lo = steps.lo + ((z_lo_2 << 9u) | ((tail * r) >> 23u));
    const uint lo_2 = steps.mid + ((z_hi_2 << 9u) | (z_lo_2 >> 23u));
    const uint parts_straight_mid = lo_2 + uint(parts_straight_lo < steps.lo);
    const uint parts_straight_hi = steps.hi + ((uint(int(z_hi_2) >> 31u) << 9u) | (z_hi_2 >> 23u)) +
            uint(lo_2 < steps.mid) + uint(parts_straight_mid < lo_2);
    return sf64_log_parts_make(sf64_triple_make(parts_straight_lo, parts_straight_mid, parts_straight_hi),
            row.x, uint(parts_fine_row), sf64_pair_make(z_lo, z_hi + 0x80000000u),
            sf64_pair_make(parts_size_lo, parts_size_hi),
            sf64_pair_make(parts_zoomed_size_lo, parts_zoomed_size_hi), parts_zoom, parts_error);
}

// ln x. It is not normal, but its significand is at least 2^70.
sf64_estimate sf64_join_log(uint parts_straight_lo, uint parts_straight_mid, uint parts_straight_hi,
        uint parts_coarse_top, uint parts_fine_row, uint parts_u_lo, uint parts_u_hi, uint parts_size_lo,
        uint parts_size_hi, uint parts_zoomed_size_lo, uint parts_zoomed_size_hi, uint parts_zoom,
        uint parts_error) {
    const sf64_pair q = sf64_alternate_words(0x9D9A3FB0u, 0x1009u, 0u, 0u, 0x6BBC866Cu, 6u, 0u, 0u,
            0x2AB028Eu, 0u, 0u, 0u, parts_u_lo, parts_u_hi, 3u);
    const sf64_pair y = sf64_pair_mul_high(parts_u_lo, parts_u_hi, q.lo, q.hi);
    const sf64_pair y_2 = sf64_pair_mul_high(parts_u_lo, parts_u_hi, 0x78CD063Eu - y.lo,
            0x2ABAAFu - y.hi - uint(0x78CD063Eu < y.lo));
    const sf64_pair t1 = sf64_pair_mul_high(parts_zoomed_size_lo, parts_zoomed_size_hi, parts_size_lo,
            parts_size_hi);
    const sf64_pair curve = sf64_pair_mul_high(t1.lo, t1.hi, 0x224CD3E4u - y_2.lo,
            0x80155956u - y_2.hi - uint(0x224CD3E4u < y_2.lo));
    const uint borrow_lo = uint(parts_straight_lo < curve.lo);
    const uint x_lo = parts_straight_mid - curve.hi;
    const uint sum_hi = parts_straight_hi - uint(parts_straight_mid < curve.hi) - uint(x_lo < borrow_lo);
    const int fill = int(sum_hi) >> 31u;
    const uint magnitude_hi = sum_hi ^ uint(fill);
    return sf64_estimate_make(sf64_triple_make((parts_straight_lo - curve.lo) ^ uint(fill),
            (x_lo - borrow_lo) ^ uint(fill), magnitude_hi), 14 - int(parts_zoom), sum_hi & SF64_SIGN,
            parts_error + (magnitude_hi >> 18u));
}

// The logarithm is above the midpoint m if x > base^m.
sf64 sf64_settle_log(sf64 guess, uint x_significand_lo, uint x_significand_hi, int x_exponent, uint base) {
    const uint lowest_hi = x_significand_hi & (0u - x_significand_hi - uint(0u < x_significand_lo));
    const bool condition = lowest_hi == 0u;
    const int t1 = (x_exponent - 1012 -
            sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
            sf64_top_bit(sf64_word_select(condition, x_significand_lo & (0u - x_significand_lo), lowest_hi)),
            63)) * 2 - 1;
    const uint t2 = (guess.hi * 2u) >> 21u;
    uint result_lo;
    uint result_hi;
    if (base == SF64_BASE_E && int(t2) < 995 && t1 == sf64_int_max(int(t2) - 1, 0) - 1075) {
        const uint lo = guess.lo + 1u;
        result_lo = lo;
        result_hi = guess.hi + uint(lo < guess.lo);
    } else {
        const sf64_estimate t3 = sf64_midpoint(guess);
        const int verdict = sf64_compare_power(base, t3.significand.lo, t3.significand.mid, t3.significand.hi,
                t3.exponent, t3.sign, t3.error, 0u, x_significand_lo << 11u,
                (x_significand_hi << 11u) | (x_significand_lo >> 21u), x_exponent - 1022, 0u, 0u,
                int(t2) < 1011);
        const uint lo_2 = guess.lo +
                uint(sf64_word_select(verdict == 0, guess.lo & 1u,
                uint(!((uint(verdict) ^ ~guess.hi) >= 0x80000000u))) != 0u);
        result_lo = lo_2;
        result_hi = guess.hi + uint(lo_2 < guess.lo);
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_logarithm(sf64 x, uint base) {
    const uint fields_exponent = (x.hi * 2u) >> 21u;
    const uint fields_significand_hi = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    const bool condition = x.hi == SF64_ONE;
    bool returned = false;
    uint result_lo = 0u;
    uint result_hi = 0u;
    uint fields_significand_lo = x.lo;
    uint fields_significand_hi_2 = fields_significand_hi;
    int fields_exponent_2 = int(fields_exponent);
    if (x.hi - SF64_HIDDEN >= 0x7FE00000u || (condition && x.lo == 0u)) {
        const uint x_hi = x.hi & SF64_MAGNITUDE;
        returned = true;
        result_hi = 0xFFF00000u;
        if (!((x_hi | x.lo) == 0u)) {
            const bool returned_2 = x.hi >= SF64_HIDDEN;
            result_hi = 0u;
            if (returned_2) {
                const bool condition_2 = x.hi >= 0x80000000u;
                const bool condition_3 = SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < x.lo);
                result_lo = sf64_word_select(condition, 0u,
                        sf64_word_select(condition_2, 0u, sf64_word_select(condition_3, 0u, x.lo)));
                result_hi = sf64_word_select(condition, 0u,
                        sf64_word_select(condition_2, SF64_NAN,
                        sf64_word_select(condition_3, SF64_NAN, x.hi)));
            } else {
                const sf64_fields fields = sf64_split_normalized(x, 0u);
                fields_significand_lo = fields.significand.lo;
                fields_significand_hi_2 = fields.significand.hi;
                fields_exponent_2 = fields.exponent;
            }
            returned = returned_2;
        }
    }
    if (!returned) {
        const sf64_log_parts t1 =
                sf64_split_log(fields_significand_lo, fields_significand_hi_2, fields_exponent_2, 0u);
        const sf64_estimate logarithm = sf64_join_log(t1.straight.lo, t1.straight.mid, t1.straight.hi,
                t1.coarse_top, t1.fine_row, t1.u.lo, t1.u.hi, t1.size.lo, t1.size.hi, t1.zoomed_size.lo,
                t1.zoomed_size.hi, t1.zoom, t1.error);
        uint logarithm_significand_lo;
        uint logarithm_significand_mid;
        uint logarithm_significand_hi;
        int logarithm_exponent;
        uint logarithm_error;
        if (base == 2u) {
            const sf64_triple logarithm_significand = sf64_triple_mul(logarithm.significand.lo,
                    logarithm.significand.mid, logarithm.significand.hi, 0xBE87FED0u, 0x5C17F0BBu,
                    0xB8AA3B29u);
            logarithm_significand_lo = logarithm_significand.lo;
            logarithm_significand_mid = logarithm_significand.mid;
            logarithm_significand_hi = logarithm_significand.hi;
            logarithm_exponent = logarithm.exponent + 1;
            logarithm_error = logarithm.error + 5u;
        } else {
            logarithm_significand_lo = logarithm.significand.lo;
            logarithm_significand_mid = logarithm.significand.mid;
            logarithm_significand_hi = logarithm.significand.hi;
            logarithm_exponent = logarithm.exponent;
            logarithm_error = logarithm.error;
            if (base == 10u) {
                const sf64_triple logarithm_significand_2 = sf64_triple_mul(logarithm.significand.lo,
                        logarithm.significand.mid, logarithm.significand.hi, 0x355BAAB0u, 0x37287195u,
                        0xDE5BD8A9u);
                logarithm_significand_lo = logarithm_significand_2.lo;
                logarithm_significand_mid = logarithm_significand_2.mid;
                logarithm_significand_hi = logarithm_significand_2.hi;
                logarithm_exponent = logarithm.exponent - 1;
                logarithm_error = logarithm.error + 5u;
            }
        }
        const int count = 31 - sf64_top_bit(logarithm_significand_hi);
        const uint left = uint(count) & 31u;
        const uint t2 = left ^ 31u;
        const uint x_significand_mid = (logarithm_significand_mid << left) |
                ((logarithm_significand_lo >> 1u) >> t2);
        const uint x_significand_hi = (logarithm_significand_hi << left) |
                ((logarithm_significand_mid >> 1u) >> t2);
        const sf64_guess guess = sf64_guess_aligned(((x_significand_mid * 2u) << 20u) +
                ((logarithm_significand_lo << left) >> 11u),
                ((x_significand_hi * 2u) << 20u) + (x_significand_mid >> 11u), x_significand_hi >> 11u,
                logarithm_exponent - count + 11, logarithm.sign,
                ((logarithm_error << uint(count)) >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t3 = sf64_settle_log(guess.value, fields_significand_lo, fields_significand_hi_2,
                    fields_exponent_2, base);
            result_lo = t3.lo;
            result_hi = t3.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_log(sf64 x) { return sf64_logarithm(x, SF64_BASE_E); }
sf64 sf64_log2(sf64 x) { return sf64_logarithm(x, 2u); }
sf64 sf64_log10(sf64 x) { return sf64_logarithm(x, 10u); }

// ==== Powers ===============================================================================================
//
// x^y is 2^t, for t = y * log2 x, so this joins log.h to exp.h. The error of the logarithm is multiplied by
// y, so from |y| = 1024 up the logarithm is worked out more precisely.

sf64 sf64_settle_pow(sf64 guess, uint x_significand_lo, uint x_significand_hi, int x_exponent,
        uint log2_x_significand_lo, uint log2_x_significand_mid, uint log2_x_significand_hi,
        int log2_x_exponent, uint log2_x_sign, uint log2_x_error, sf64 y) {
    const sf64_integer_part n = sf64_integer_part_of(y);
    const uint lowest_hi = x_significand_hi & (0u - x_significand_hi - uint(0u < x_significand_lo));
    const bool condition = lowest_hi == 0u;
    const bool tie = uint(x_exponent - 1012 -
            sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
            sf64_top_bit(sf64_word_select(condition, x_significand_lo & (0u - x_significand_lo), lowest_hi)),
            63)) * n.low_word == uint(sf64_int_max(int((guess.hi * 2u) >> 21u) - 1, 0) - 1075);
    uint result_lo;
    uint result_hi;
    if (y.hi - SF64_ONE < 0xB00000u && n.exact && tie) {
        const uint lo = guess.lo + uint((guess.lo & 1u) != 0u);
        result_lo = lo;
        result_hi = guess.hi + uint(lo < guess.lo);
    } else {
        const sf64_estimate midpoint = sf64_midpoint(guess);
        const uint x_exponent_2 = (y.hi * 2u) >> 21u;
        uint m_x_lo_lo = 0u;
        uint m_x_lo_mid = 0u;
        uint m_x_lo_hi = 0u;
        uint m_x_mid_lo = 0u;
        uint m_x_mid_mid = 0u;
        uint m_x_mid_hi = 0u;
        uint m_x_hi_lo = 0u;
        uint m_x_hi_mid = 0u;
        uint m_x_hi_hi = 0u;
        uint m_x_sign = 0u;
        uint m_kept_lo_lo = 0u;
        uint m_kept_lo_mid = 0u;
        uint m_kept_lo_hi = 0u;
        uint m_kept_mid_lo = 0u;
        uint m_kept_mid_mid = 0u;
        uint m_kept_mid_hi = 0u;
        uint m_kept_hi_lo = 0u;
        uint m_kept_hi_mid = 0u;
        uint m_kept_hi_hi = 0u;
        uint m_kept_sign = 0u;
        uint m_saved_lo_lo = 0u;
        uint m_saved_lo_mid = 0u;
        uint m_saved_lo_hi = 0u;
        uint m_saved_mid_lo = 0u;
        uint m_saved_mid_mid = 0u;
        uint m_saved_mid_hi = 0u;
        uint m_saved_hi_lo = 0u;
        uint m_saved_hi_mid = 0u;
        uint m_saved_hi_hi = 0u;
        uint m_saved_sign = 0u;
        int m_words = int(sf64_word_select(int(x_exponent_2) > 1039, 6u, 4u));
        int m_next_step = 0;
        int step = 0;
        [loop] for (; step >= 0; ) {
            const uint significand_hi = (x_significand_hi << 11u) | (x_significand_lo >> 21u);
            const int x_exponent_3 = x_exponent - 1022;
            const int x_exponent_4 = int(x_exponent_2) - 1022;
            const uint minus_log_sign = log2_x_sign ^ SF64_SIGN;
            const bool reached = step >= 0;
            const int power = -(x_exponent_3 - int(significand_hi < 0xB504F333u));
            const sf64_formula f = sf64_then_exp2(step, step - 1, m_words, 0, 0x80u,
                    sf64_word_select(reached, 0x80u, 0u),
                    sf64_word_select(reached, log2_x_significand_lo, 0u),
                    sf64_word_select(reached, log2_x_significand_mid, 0u),
                    sf64_word_select(reached, log2_x_significand_hi, 0u),
                    int(sf64_word_select(reached, uint(log2_x_exponent), 32u)),
                    sf64_word_select(reached, minus_log_sign, 0u), 0u, SF64_WIDE_ONE, power);
            const bool reached_2 = f.ahead >= 0;
            const int f_ahead = f.ahead - 3;
            const int f_lap = sf64_int_min(sf64_int_max(f_ahead, 0), 1);
            const int f_ahead_2 = f_ahead - f_lap;
            const uint f_flags = sf64_word_select(f_ahead_2 >= 0, (uint(243 - f_lap * 9) << 16u) + 0x241u,
                    sf64_word_select(f.ahead - 2 >= 0, 0xFC0040u,
                    sf64_word_select(f.ahead - 1 >= 0, 0x604u, sf64_word_select(reached_2, 72u, f.flags))));
            const bool reached_3 = f_ahead_2 - 1 >= 0;
            const int surplus = sf64_int_max(int(x_exponent_2) - 1054, 0);
            const bool reached_4 = f_ahead_2 - 2 >= 0;
            const bool reached_5 = f_ahead_2 - 3 >= 0;
            const int power_2 = -(midpoint.exponent - int(midpoint.significand.hi < 0xB504F333u));
            const sf64_formula f_2 = sf64_then_exp2(f.step, f_ahead_2 - 4, f.words, f_lap,
                    f.all_flags | 0x6CDu,
                    sf64_word_select(reached_5, 8u,
                    sf64_word_select(reached_4, 8u, sf64_word_select(reached_3, 0x281u, f_flags))),
                    sf64_word_select(reached_5, 0u,
                    sf64_word_select(reached_4, 0u,
                    sf64_word_select(reached_3, log2_x_significand_lo,
                    sf64_word_select(reached_2, 0u, f.operand.significand.lo)))),
                    sf64_word_select(reached_5, y.lo << 11u,
                    sf64_word_select(reached_4, 0u,
                    sf64_word_select(reached_3, log2_x_significand_mid,
                    sf64_word_select(reached_2, x_significand_lo << 11u, f.operand.significand.mid)))),
                    sf64_word_select(reached_5,
                    (((y.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (y.lo >> 21u),
                    sf64_word_select(reached_4, 1u,
                    sf64_word_select(reached_3, log2_x_significand_hi,
                    sf64_word_select(reached_2, significand_hi, f.operand.significand.hi)))),
                    int(sf64_word_select(reached_5, uint(x_exponent_4 + -surplus),
                    sf64_word_select(reached_4, uint(surplus + 32),
                    sf64_word_select(reached_3, uint(log2_x_exponent),
                    sf64_word_select(reached_2, uint(x_exponent_3 + power), uint(f.operand.exponent)))))),
                    sf64_word_select(reached_5, y.hi & SF64_SIGN,
                    sf64_word_select(reached_4, 0u,
                    sf64_word_select(reached_3, minus_log_sign,
                    sf64_word_select(reached_2, 0x80000000u, f.operand.sign)))), 0u, SF64_WIDE_ONE, power_2);
            const bool reached_6 = f_2.ahead >= 0;
            const bool reached_7 = f_2.ahead - 1 >= 0;
            const sf64_machine m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                    m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                    m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                    m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                    m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi,
                    m_saved_sign, m_words, m_next_step, f_2.step, f_2.ahead - 2, f_2.words, f_2.lap,
                    f_2.all_flags | 72u,
                    sf64_word_select(reached_7, 8u, sf64_word_select(reached_6, 72u, f_2.flags)),
                    sf64_word_select(reached_7, 0u,
                    sf64_word_select(reached_6, midpoint.significand.lo, f_2.operand.significand.lo)),
                    sf64_word_select(reached_7, 0u,
                    sf64_word_select(reached_6, midpoint.significand.mid, f_2.operand.significand.mid)),
                    sf64_word_select(reached_7, 1u,
                    sf64_word_select(reached_6, midpoint.significand.hi, f_2.operand.significand.hi)),
                    int(sf64_word_select(reached_7, uint(sf64_int_min(6 - x_exponent_4, 0) + 32),
                    sf64_word_select(reached_6, uint(midpoint.exponent + power_2),
                    uint(f_2.operand.exponent)))),
                    sf64_word_select(reached_7, 0u,
                    sf64_word_select(reached_6, midpoint.sign ^ (midpoint.sign ^ SF64_SIGN),
                    f_2.operand.sign)), 0u);
            m_x_lo_lo = m.x.lo.lo;
            m_x_lo_mid = m.x.lo.mid;
            m_x_lo_hi = m.x.lo.hi;
            m_x_mid_lo = m.x.mid.lo;
            m_x_mid_mid = m.x.mid.mid;
            m_x_mid_hi = m.x.mid.hi;
            m_x_hi_lo = m.x.hi.lo;
            m_x_hi_mid = m.x.hi.mid;
            m_x_hi_hi = m.x.hi.hi;
            m_x_sign = m.x.sign;
            m_kept_lo_lo = m.kept.lo.lo;
            m_kept_lo_mid = m.kept.lo.mid;
            m_kept_lo_hi = m.kept.lo.hi;
            m_kept_mid_lo = m.kept.mid.lo;
            m_kept_mid_mid = m.kept.mid.mid;
            m_kept_mid_hi = m.kept.mid.hi;
            m_kept_hi_lo = m.kept.hi.lo;
            m_kept_hi_mid = m.kept.hi.mid;
            m_kept_hi_hi = m.kept.hi.hi;
            m_kept_sign = m.kept.sign;
            m_saved_lo_lo = m.saved.lo.lo;
            m_saved_lo_mid = m.saved.lo.mid;
            m_saved_lo_hi = m.saved.lo.hi;
            m_saved_mid_lo = m.saved.mid.lo;
            m_saved_mid_mid = m.saved.mid.mid;
            m_saved_mid_hi = m.saved.mid.hi;
            m_saved_hi_lo = m.saved.hi.lo;
            m_saved_hi_mid = m.saved.hi.mid;
            m_saved_hi_hi = m.saved.hi.hi;
            m_saved_sign = m.saved.sign;
            m_words = m.words;
            m_next_step = m.next_step;
            step = m.next_step;
        }
        const int verdict = m_next_step + 2;
        const uint lo_2 = guess.lo +
                uint(sf64_word_select(verdict == 0, guess.lo & 1u, uint(!(verdict < 0))) != 0u);
        result_lo = lo_2;
        result_hi = guess.hi + uint(lo_2 < guess.lo);
    }
    return sf64_make(result_lo, result_hi);
}

// A y that is zero, subnormal or infinite needs no special care while x is an ordinary positive number.
sf64 sf64_pow(sf64 x, sf64 y) {
    const uint fields_exponent = (x.hi * 2u) >> 21u;
    const uint fields_significand_hi = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    const uint x_hi = y.hi & SF64_MAGNITUDE;
    const bool t1 = x.hi - SF64_HIDDEN >= 0x7FE00000u || (x.hi == SF64_ONE && x.lo == 0u) ||
            (SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < y.lo));
    bool returned = false;
    uint result_hi = 0u;
    uint fields_significand_lo = x.lo;
    uint fields_significand_hi_2 = fields_significand_hi;
    int fields_exponent_2 = int(fields_exponent);
    uint sign = 0u;
    if (t1) {
        const sf64_integer_part n = sf64_integer_part_of(y);
        const uint magnitude_hi = x.hi & SF64_MAGNITUDE;
        const bool kind_zero = magnitude_hi - uint(x.lo < 1u) >= SF64_EXPONENT;
        const uint sign_2 = sf64_word_select(n.exact, x.hi & (n.low_word << 31u), 0u);
        returned = true;
        result_hi = SF64_ONE;
        if (!((x_hi | y.lo) == 0u || sf64_eq(x, sf64_make(0u, SF64_ONE)))) {
            const bool t2 = kind_zero || magnitude_hi >= SF64_EXPONENT;
            result_hi = SF64_NAN;
            if (!(sf64_unordered(x, y) || (x.hi >= 0x80000000u && !t2 && !n.exact))) {
                if (t2) {
                    result_hi = sign_2 |
                            sf64_word_select(kind_zero == (y.hi >= 0x80000000u), SF64_EXPONENT, 0u);
                } else {
                    const bool returned_2 = sf64_eq(sf64_make(x.lo, magnitude_hi), sf64_make(0u, SF64_ONE));
                    result_hi = 0u;
                    if (returned_2) {
                        result_hi = sign_2 | SF64_ONE;
                    } else {
                        const sf64_fields fields = sf64_split_normalized(x, 0u);
                        fields_significand_lo = fields.significand.lo;
                        fields_significand_hi_2 = fields.significand.hi;
                        fields_exponent_2 = fields.exponent;
                    }
                    returned = returned_2;
                }
            }
        }
        sign = sign_2;
    }
    uint result_lo = 0u;
    if (!returned) {
        const sf64_log_parts parts =
                sf64_split_log(fields_significand_lo, fields_significand_hi_2, fields_exponent_2, 0u);
        const uint x_exponent = (y.hi * 2u) >> 21u;
        uint logarithm_significand_lo;
        uint logarithm_significand_mid;
        uint logarithm_significand_hi;
        int logarithm_exponent;
        uint log2_x_sign;
        uint logarithm_error;
        if (int(x_exponent) >= 1033) {
            const sf64_pair p = sf64_alternate_words(0xA07629F9u, 0x19A9u, 0u, 0u, 0xB3D09FABu, 10u, 0u, 0u,
                    0x492E2F3u, 0u, 0u, 0u, parts.u.lo, parts.u.hi, 4u);
            const sf64_pair y_2 = sf64_pair_mul_rough(parts.u.lo, parts.u.hi, p.lo, p.hi);
            const sf64_pair y_3 = sf64_pair_mul_rough(parts.u.lo, parts.u.hi, 0x9BE322B2u - y_2.lo,
                    0x4019A1u - y_2.hi - uint(0x9BE322B2u < y_2.lo));
            const sf64_triple square = sf64_upper_products(0u, parts.zoomed_size.lo, parts.zoomed_size.hi, 0u,
                    parts.size.lo, parts.size.hi, 0u, (parts.zoomed_size.lo >> 16u) * (parts.size.lo >> 16u),
                    0u);
            const sf64_pair t3 = sf64_pair_mul_rough(parts.size.lo, parts.size.hi, 0x66AF9762u - y_3.lo,
                    0xAACAB112u - y_3.hi - uint(0x66AF9762u < y_3.lo));
            const sf64_pair cubic = sf64_pair_mul_rough(square.mid, square.hi, t3.lo, t3.hi);
            const uint unrounded = (parts.coarse_top & 0xFFFFu) + sf64_fine_log_steps[parts.fine_row].y +
                    uint((fields_exponent_2 - SF64_BIAS) * SF64_LN2_REST);
            const bool condition = !(parts.u.hi >= 0x80000000u);
            const uint x_lo = sf64_word_select(condition, 0u - cubic.lo, cubic.lo);
            const uint lesser_lo = x_lo + unrounded;
            const uint lesser_hi = sf64_word_select(condition, 0u - cubic.hi - uint(0u < cubic.lo),
                    cubic.hi) + uint(int(unrounded) >> 31u) + uint(lesser_lo < x_lo);
            const uint middle_hi = (lesser_hi << 22u) | (lesser_lo >> 10u);
            const uint middle_lo = lesser_lo << 22u;
            const uint mid = ((square.hi * 2u) << 30u) + (square.mid >> 1u);
            const uint x_lo_2 = ((square.mid * 2u) << 30u) + (square.lo >> 1u);
            const uint borrow_lo = uint(middle_lo < x_lo_2);
            const uint x_lo_3 = middle_hi - mid;
            const uint bend_hi = ((uint(int(lesser_hi) >> 31u) << 22u) | (lesser_hi >> 10u)) -
                    (square.hi >> 1u) - uint(middle_hi < mid) - uint(x_lo_3 < borrow_lo);
            const uint sum_lo = parts.straight.lo + (x_lo_3 - borrow_lo);
            const uint lo = parts.straight.mid + bend_hi;
            const uint sum_mid = lo + uint(sum_lo < parts.straight.lo);
            const uint sum_hi = parts.straight.hi + uint(int(bend_hi) >> 31u) +
                    uint(lo < parts.straight.mid) + uint(sum_mid < lo);
            const int fill = int(sum_hi) >> 31u;
            const uint magnitude_hi_2 = sum_hi ^ uint(fill);
            const uint magnitude_mid = sum_mid ^ uint(fill);
            const uint magnitude_lo = sum_lo ^ uint(fill);
            const int count = 31 - sf64_top_bit(magnitude_hi_2);
            const uint left = uint(count) & 31u;
            const uint t4 = left ^ 31u;
            logarithm_significand_lo = (magnitude_lo << left) |
                    ((((middle_lo - x_lo_2) ^ uint(fill)) >> 1u) >> t4);
            logarithm_significand_mid = (magnitude_mid << left) | ((magnitude_lo >> 1u) >> t4);
            logarithm_significand_hi = (magnitude_hi_2 << left) | ((magnitude_mid >> 1u) >> t4);
            logarithm_exponent = 14 - int(parts.zoom + uint(count));
            log2_x_sign = sum_hi & SF64_SIGN;
            logarithm_error = ((14u << uint(count)) >> 10u) + 14u;
        } else {
            const sf64_estimate logarithm_sign = sf64_join_log(parts.straight.lo, parts.straight.mid,
                    parts.straight.hi, parts.coarse_top, parts.fine_row, parts.u.lo, parts.u.hi,
                    parts.size.lo, parts.size.hi, parts.zoomed_size.lo, parts.zoomed_size.hi, parts.zoom,
                    parts.error);
            const int count_2 = 31 - sf64_top_bit(logarithm_sign.significand.hi);
            const uint left_2 = uint(count_2) & 31u;
            const uint t5 = left_2 ^ 31u;
            logarithm_significand_lo = logarithm_sign.significand.lo << left_2;
            logarithm_significand_mid = (logarithm_sign.significand.mid << left_2) |
                    ((logarithm_sign.significand.lo >> 1u) >> t5);
            logarithm_significand_hi = (logarithm_sign.significand.hi << left_2) |
                    ((logarithm_sign.significand.mid >> 1u) >> t5);
            logarithm_exponent = logarithm_sign.exponent - count_2;
            log2_x_sign = logarithm_sign.sign;
            logarithm_error = logarithm_sign.error << uint(count_2);
        }
        const int log2_x_exponent = logarithm_exponent + 1;
        const sf64_triple log2_x_significand = sf64_triple_mul_rough(logarithm_significand_lo,
                logarithm_significand_mid, logarithm_significand_hi, 0xBE87FED0u, 0x5C17F0BBu, 0xB8AA3B29u);
        const sf64_triple t_significand = sf64_triple_mul_rough(log2_x_significand.lo, log2_x_significand.mid,
                log2_x_significand.hi, 0u, y.lo << 11u,
                (((y.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (y.lo >> 21u));
        const uint t_error = logarithm_error + 28u;
        const int t_exponent = sf64_int_min(log2_x_exponent + (int(x_exponent) - 1022), 14);
        const sf64_estimate power = sf64_power_of_two(t_significand.lo, t_significand.mid, t_significand.hi,
                t_exponent, log2_x_sign ^ (y.hi & SF64_SIGN), t_error);
        const sf64_guess guess = sf64_guess_anywhere(power.significand.lo, power.significand.mid,
                power.significand.hi, power.exponent, sign,
                power.error + ((t_error << 2u) >> uint(sf64_int_min(14 - t_exponent, 31))));
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t6 = sf64_settle_pow(guess.value, fields_significand_lo, fields_significand_hi_2,
                    fields_exponent_2, log2_x_significand.lo, log2_x_significand.mid, log2_x_significand.hi,
                    log2_x_exponent, log2_x_sign, logarithm_error + 14u, y);
            result_lo = t6.lo;
            result_hi = t6.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

// These are the bits of 1 / (2 pi), not rounded, with 96 zeros before them. The rows overlap: each starts
// 32 bits after the one before.
static const uint4 sf64_turns_per_radian[38] = {
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x28BE60DBu),
    uint4(0x00000000u, 0x00000000u, 0x28BE60DBu, 0x9391054Au),
    uint4(0x00000000u, 0x28BE60DBu, 0x9391054Au, 0x7F09D5F4u),
    uint4(0x28BE60DBu, 0x9391054Au, 0x7F09D5F4u, 0x7D4D3770u),
    uint4(0x9391054Au, 0x7F09D5F4u, 0x7D4D3770u, 0x36D8A566u),
    uint4(0x7F09D5F4u, 0x7D4D3770u, 0x36D8A566u, 0x4F10E410u),
    uint4(0x7D4D3770u, 0x36D8A566u, 0x4F10E410u, 0x7F9458EAu),
    uint4(0x36D8A566u, 0x4F10E410u, 0x7F9458EAu, 0xF7AEF158u),
    uint4(0x4F10E410u, 0x7F9458EAu, 0xF7AEF158u, 0x6DC91B8Eu),
    uint4(0x7F9458EAu, 0xF7AEF158u, 0x6DC91B8Eu, 0x909374B8u),
    uint4(0xF7AEF158u, 0x6DC91B8Eu, 0x909374B8u, 0x01924BBAu),
    uint4(0x6DC91B8Eu, 0x909374B8u, 0x01924BBAu, 0x82746487u),
    uint4(0x909374B8u, 0x01924BBAu, 0x82746487u, 0x3F877AC7u),
    uint4(0x01924BBAu, 0x82746487u, 0x3F877AC7u, 0x2C4A69CFu),
    uint4(0x82746487u, 0x3F877AC7u, 0x2C4A69CFu, 0xBA208D7Du),
    uint4(0x3F877AC7u, 0x2C4A69CFu, 0xBA208D7Du, 0x4BAED121u),
    uint4(0x2C4A69CFu, 0xBA208D7Du, 0x4BAED121u, 0x3A671C09u),
    uint4(0xBA208D7Du, 0x4BAED121u, 0x3A671C09u, 0xAD17DF90u),
    uint4(0x4BAED121u, 0x3A671C09u, 0xAD17DF90u, 0x4E64758Eu),
    uint4(0x3A671C09u, 0xAD17DF90u, 0x4E64758Eu, 0x60D4CE7Du),
    uint4(0xAD17DF90u, 0x4E64758Eu, 0x60D4CE7Du, 0x272117E2u),
    uint4(0x4E64758Eu, 0x60D4CE7Du, 0x272117E2u, 0xEF7E4A0Eu),
    uint4(0x60D4CE7Du, 0x272117E2u, 0xEF7E4A0Eu, 0xC7FE25FFu),
    uint4(0x272117E2u, 0xEF7E4A0Eu, 0xC7FE25FFu, 0xF7816603u),
    uint4(0xEF7E4A0Eu, 0xC7FE25FFu, 0xF7816603u, 0xFBCBC462u),
    uint4(0xC7FE25FFu, 0xF7816603u, 0xFBCBC462u, 0xD6829B47u),
    uint4(0xF7816603u, 0xFBCBC462u, 0xD6829B47u, 0xDB4D9FB3u),
    uint4(0xFBCBC462u, 0xD6829B47u, 0xDB4D9FB3u, 0xC9F2C26Du),
    uint4(0xD6829B47u, 0xDB4D9FB3u, 0xC9F2C26Du, 0xD3D18FD9u),
    uint4(0xDB4D9FB3u, 0xC9F2C26Du, 0xD3D18FD9u, 0xA797FA8Bu),
    uint4(0xC9F2C26Du, 0xD3D18FD9u, 0xA797FA8Bu, 0x5D49EEB1u),
    uint4(0xD3D18FD9u, 0xA797FA8Bu, 0x5D49EEB1u, 0xFAF97C5Eu),
    uint4(0xA797FA8Bu, 0x5D49EEB1u, 0xFAF97C5Eu, 0xCF41CE7Du),
    uint4(0x5D49EEB1u, 0xFAF97C5Eu, 0xCF41CE7Du, 0xE294A4BAu),
    uint4(0xFAF97C5Eu, 0xCF41CE7Du, 0xE294A4BAu, 0x9AFED7ECu),
    uint4(0xCF41CE7Du, 0xE294A4BAu, 0x9AFED7ECu, 0x47E35742u),
    uint4(0xE294A4BAu, 0x9AFED7ECu, 0x47E35742u, 0x1580CC11u),
    uint4(0x9AFED7ECu, 0x47E35742u, 0x1580CC11u, 0xBF1EDAEAu)
};

// ==== Sine, cosine and tangent =============================================================================
//
// The angle is first turned into a fraction of a whole turn. That fraction's top three bits are the octant,
// which is the eighth of the circle that the angle is in. The rest give its distance u * pi / 4 from the
// nearest axis, with u in [0, 1]. Polynomials in u^2 give the sine, cosine or tangent of that distance, and
// the octant says which of them is wanted, and with what sign.

// Below this high word, a cosine rounds to 1. A sine, a tangent and their inverses round to the argument.
static const uint SF64_LEAST_CURVED = 0x3E400000u; // 2^-27

// This bounds a sine's relative error, in units of 2^-96. The polynomial is at least 0.707 and within
// 30 * 2^21. The error of u and of the product with u add 1.6 * 2^21.
static const uint SF64_SINE_ERROR = 0x5A00000u;

// This bounds a tangent's. Its two polynomials are each at least 0.71 and within 9 * 2^21. Then u adds
// 1.6 * 2^21 as above, and their quotient differs from the true function by 2^21 at most.
static const uint SF64_TANGENT_ERROR = 0x3800000u;

// ---- Reducing the angle

// The fractional part of 2^count * digits * bits / 2^192, where `bits` is the six words of `high` and `low`.
// It is times 2^96, and low by less than 4. The top `count` < 32 bits would give only whole turns.
sf64_triple sf64_turns(uint digits_lo, uint digits_hi, uint high_lo_lo, uint high_lo_hi, uint high_hi_lo,
        uint high_hi_hi, uint low_lo, uint low_hi, uint count) {
    const uint left = count & 31u;
    const uint t1 = left ^ 31u;
    const uint high_bits_mid = (high_hi_lo << left) | ((high_lo_hi >> 1u) >> t1);
    const uint high_bits_lo = (high_lo_hi << left) | ((high_lo_lo >> 1u) >> t1);
    const uint low_bits_mid = (low_hi << left) | ((low_lo >> 1u) >> t1);
    const uint low_bits_hi = (high_lo_lo << left) | ((low_hi >> 1u) >> t1);
    const uint t2 = low_bits_hi >> 16u;
    const uint t3 = digits_lo & 0xFFFFu;
    const uint t4 = low_bits_hi & 0xFFFFu;
    const uint first = t2 * t3 + ((t4 * t3) >> 16u);
    const uint t5 = digits_lo >> 16u;
    const uint x_lo = t2 * t5 + (first >> 16u) + ((t4 * t5 + (first & 0xFFFFu)) >> 16u);
    const uint t6 = low_bits_mid >> 16u;
    const uint t7 = digits_hi & 0xFFFFu;
    const uint t8 = low_bits_mid & 0xFFFFu;
    const uint first_2 = t6 * t7 + ((t8 * t7) >> 16u);
    const uint t9 = digits_hi >> 16u;
    const uint guard_lo = x_lo + (t6 * t9 + (first_2 >> 16u) + ((t8 * t9 + (first_2 & 0xFFFFu)) >> 16u));
    const sf64_triple part = sf64_triple_mul_add(high_bits_lo, high_bits_mid,
            (high_hi_hi << left) | ((high_hi_lo >> 1u) >> t1), digits_lo, guard_lo, uint(guard_lo < x_lo),
            0u);
    return sf64_triple_mul_add(low_bits_hi, high_bits_lo, high_bits_mid, digits_hi, part.lo, part.mid,
            part.hi);
}

// An angle in the given eighth of a turn, u * pi / 4 from the nearest axis.
struct sf64_angle {
    uint octant;
    sf64_estimate u;    // within 2^-75 of itself
    sf64_triple square; // u^2 times 2^96
};
sf64_angle sf64_angle_make(uint octant, sf64_estimate u, sf64_triple square) {
    const sf64_angle whole = {octant, u, square};
    return whole;
}

// Makes an angle from a fraction of a turn. An odd octant ends at its axis, so there u is measured backward.
// If u is below 2^-16, too few of its bits are right, and the caller must replace it.
sf64_angle sf64_angle_of(uint turns_lo, uint turns_mid, uint turns_hi) {
    const int fill = int(turns_hi << 2u) >> 31u;
    const uint u_hi = ((turns_hi << 3u) | (turns_mid >> 29u)) ^ uint(fill);
    const uint u_mid = ((turns_mid << 3u) | (turns_lo >> 29u)) ^ uint(fill);
    const uint u_lo = (turns_lo << 3u) ^ uint(fill);
    const uint t1 = u_hi >> 16u;
    const uint t2 = u_lo >> 16u;
    const uint t3 = u_mid >> 16u;
    return sf64_angle_make(turns_hi >> 29u,
            sf64_estimate_make(sf64_triple_make(u_lo, u_mid, u_hi), 0, 0u, 0u),
            sf64_upper_products(u_lo, u_mid, u_hi, u_lo, u_mid, u_hi, t1 * t2, t3 * t3, t2 * t1));
}

// The angle of |x| radians. It skips the bits of 1 / (2 pi) that would give only whole turns, so every x from
// 2^-27 up costs the same.
sf64_angle sf64_reduce_angle(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error) {
    const int skipped = x_exponent + 32;
    const uint t1 = uint(skipped) >> 5u;
    const uint4 row = sf64_turns_per_radian[t1];
    const uint4 row_2 = sf64_turns_per_radian[t1 + 4u];
    const uint t2 = uint(skipped) & 31u;
    const sf64_triple t3 = sf64_turns(x_significand_mid, x_significand_hi, row.w, row.z, row.y, row.x,
            row_2.y, row_2.x, t2);
    const sf64_angle angle = sf64_angle_of(t3.lo, t3.mid, t3.hi);
    uint angle_u_significand_lo = angle.u.significand.lo;
    uint angle_u_significand_mid = angle.u.significand.mid;
    uint angle_u_significand_hi = angle.u.significand.hi;
    int angle_u_exponent = angle.u.exponent;
    uint angle_u_sign = angle.u.sign;
    uint angle_u_error = angle.u.error;
    if (angle.u.significand.hi < 0x10000u) {
        const bool condition = angle.u.significand.hi == 0u;
        const uint zoom = uint(sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
                sf64_top_bit(sf64_word_select(condition, angle.u.significand.mid, angle.u.significand.hi)),
                63)) - 1u;
        const uint count = t2 + zoom + 3u;
        const bool two_words = count >= 64u;
        const bool one_word = (count & 32u) != 0u;
        const sf64_triple turns = sf64_turns(x_significand_mid, x_significand_hi,
                sf64_word_select(one_word, row_2.x, sf64_word_select(two_words, row_2.y, row.w)),
                sf64_word_select(one_word, row.w, sf64_word_select(two_words, row_2.x, row.z)),
                sf64_word_select(one_word, row.z, sf64_word_select(two_words, row.w, row.y)),
                sf64_word_select(one_word, row.y, sf64_word_select(two_words, row.z, row.x)),
                sf64_word_select(one_word, row_2.z, sf64_word_select(two_words, row_2.w, row_2.y)),
                sf64_word_select(one_word, row_2.y, sf64_word_select(two_words, row_2.z, row_2.x)),
                count & 31u);
        const int fill = int(angle.octant << 31u) >> 31u;
        angle_u_significand_lo = turns.lo ^ uint(fill);
        angle_u_significand_mid = turns.mid ^ uint(fill);
        angle_u_significand_hi = turns.hi ^ uint(fill);
        angle_u_exponent = -int(zoom);
        angle_u_sign = 0u;
        angle_u_error = 0u;
    }
    return sf64_angle_make(angle.octant,
            sf64_estimate_make(sf64_triple_make(angle_u_significand_lo, angle_u_significand_mid,
            angle_u_significand_hi), angle_u_exponent, angle_u_sign, angle_u_error), angle.square);
}

// ---- Estimates

// c0 - z (c1 - z (c2 - z tail)), within 8 * 2^21. The tail is times 2^75, and all else is times 2^96.
sf64_triple sf64_leading_terms(uint z_lo, uint z_mid, uint z_hi, uint c0_lo_lo, uint c0_lo_hi, uint c0_hi_lo,
        uint c0_hi_hi, uint c1_lo_lo, uint c1_lo_hi, uint c1_hi_lo, uint c1_hi_hi, uint c2_lo_lo,
        uint c2_lo_hi, uint c2_hi_lo, uint c2_hi_hi, uint tail_lo, uint tail_hi) {
    const sf64_pair x = sf64_pair_mul_rough(z_mid, z_hi, tail_lo, tail_hi);
    const uint sum_mid = (x.hi << 21u) | (x.lo >> 11u);
    const uint sum_lo = x.lo << 21u;
    const uint borrow_lo = uint(c2_lo_lo < sum_lo);
    const uint x_lo = c2_lo_hi - sum_mid;
    const uint sum_hi = c2_hi_lo - (x.hi >> 11u) - uint(c2_lo_hi < sum_mid) - uint(x_lo < borrow_lo);
    const uint sum_mid_2 = x_lo - borrow_lo;
    const uint sum_lo_2 = c2_lo_lo - sum_lo;
    const uint t1 = z_hi >> 16u;
    const uint t2 = z_mid >> 16u;
    const uint t3 = z_lo >> 16u;
    const sf64_triple y = sf64_upper_products(z_lo, z_mid, z_hi, sum_lo_2, sum_mid_2, sum_hi,
            t1 * (sum_lo_2 >> 16u), t2 * (sum_mid_2 >> 16u), t3 * (sum_hi >> 16u));
    const uint borrow_lo_2 = uint(c1_lo_lo < y.lo);
    const uint x_lo_2 = c1_lo_hi - y.mid;
    const uint sum_hi_2 = c1_hi_lo - y.hi - uint(c1_lo_hi < y.mid) - uint(x_lo_2 < borrow_lo_2);
    const uint sum_mid_3 = x_lo_2 - borrow_lo_2;
    const uint sum_lo_3 = c1_lo_lo - y.lo;
    const sf64_triple y_2 = sf64_upper_products(z_lo, z_mid, z_hi, sum_lo_3, sum_mid_3, sum_hi_2,
            t1 * (sum_lo_3 >> 16u), t2 * (sum_mid_3 >> 16u), t3 * (sum_hi_2 >> 16u));
    const uint borrow_lo_3 = uint(c0_lo_lo < y_2.lo);
    const uint x_lo_3 = c0_lo_hi - y_2.mid;
    return sf64_triple_make(c0_lo_lo - y_2.lo, x_lo_3 - borrow_lo_3,
            c0_hi_lo - y_2.hi - uint(c0_lo_hi < y_2.mid) - uint(x_lo_3 < borrow_lo_3));
}

// cos(u * pi / 4), or sin(u * pi / 4) / u, within 30 * 2^21. The result and z = u^2 are times 2^96.
sf64_triple sf64_circular_series(uint z_lo, uint z_mid, uint z_hi, bool cosine) {
    const sf64_pair tail = sf64_alternate_words(sf64_word_select(cosine, 0xA70A9089u, 0x1E863185u),
            sf64_word_select(cosine, 0x3F3u, 61u), 0u, 0u, sf64_word_select(cosine, 0x6DBADA32u, 0x2DF54FD5u),
            sf64_word_select(cosine, 3u, 0u), 0u, 0u, sf64_word_select(cosine, 0x23C54E3u, 0x1A7789u), 0u, 0u,
            0u, z_mid, z_hi, 2u);
    const uint term_lo_lo = sf64_word_select(cosine, 0xE53E3954u, 0xE9FB9382u);
    const sf64_pair y = sf64_pair_mul_rough(z_mid, z_hi, tail.lo, tail.hi);
    const uint term_lo_lo_2 = sf64_word_select(cosine, 0x8919A8C7u, 0x90FDB9B7u);
    const sf64_pair y_2 = sf64_pair_mul_rough(z_mid, z_hi, term_lo_lo - y.lo,
            sf64_word_select(cosine, 0x34DA3u, 0x3C60u) - y.hi - uint(term_lo_lo < y.lo));
    const uint term_lo_lo_3 = sf64_word_select(cosine, 0xE5FF6BCAu, 0x62BD819Au);
    const sf64_pair y_3 = sf64_pair_mul_rough(z_mid, z_hi, term_lo_lo_2 - y_2.lo,
            sf64_word_select(cosine, 0x1E1F506u, 0x2A0F06u) - y_2.hi - uint(term_lo_lo_2 < y_2.lo));
    const sf64_triple t1 = sf64_leading_terms(z_lo, z_mid, z_hi,
            sf64_word_select(cosine, 0xFFED85C9u, 0xC4C59EDDu),
            sf64_word_select(cosine, 0xFFFFFFFFu, 0x2168C234u),
            sf64_word_select(cosine, 0xFFFFFFFFu, 0xC90FDAA2u), 0u,
            sf64_word_select(cosine, 0x1FBF5517u, 0xAB3D0C1Au),
            sf64_word_select(cosine, 0xF9177969u, 0x25BE52BEu),
            sf64_word_select(cosine, 0x4EF4F326u, 0x14ABBCE6u), 0u,
            sf64_word_select(cosine, 0x9CE04467u, 0x8557F413u),
            sf64_word_select(cosine, 0x6D6B0EBu, 0x3BAD570Eu),
            sf64_word_select(cosine, 0x40F07C2u, 0xA335E3u), 0u, term_lo_lo_3 - y_3.lo,
            sf64_word_select(cosine, 0xAAE9E3F1u, 0x132D2CCEu) - y_3.hi - uint(term_lo_lo_3 < y_3.lo));
    return t1;
}

// The cosine or the sine of u * pi / 4, normal.
sf64_estimate sf64_circular(uint angle_octant, uint angle_u_significand_lo, uint angle_u_significand_mid,
        uint angle_u_significand_hi, int angle_u_exponent, uint angle_u_sign, uint angle_u_error,
        uint angle_square_lo, uint angle_square_mid, uint angle_square_hi, bool cosine) {
    const sf64_triple series =
            sf64_circular_series(angle_square_lo, angle_square_mid, angle_square_hi, cosine);
    const sf64_triple if_false = sf64_triple_mul_rough(series.lo, series.mid, series.hi,
            angle_u_significand_lo, angle_u_significand_mid, angle_u_significand_hi);
    const uint size_hi = sf64_word_select(cosine, series.hi, if_false.hi);
    const uint size_mid = sf64_word_select(cosine, series.mid, if_false.mid);
    const uint size_lo = sf64_word_select(cosine, series.lo, if_false.lo);
    const int count = 31 - sf64_top_bit(size_hi);
    const uint left = uint(count) & 31u;
    const uint t1 = left ^ 31u;
    return sf64_estimate_make(sf64_triple_make(size_lo << left, (size_mid << left) | ((size_lo >> 1u) >> t1),
            (size_hi << left) | ((size_mid >> 1u) >> t1)),
            int(sf64_word_select(cosine, 0u, uint(angle_u_exponent))) - count, 0u, SF64_SINE_ERROR);
}

// ---- Settling

// The sign of sf64_sine_formula.
int sf64_compare_sine(uint angle_significand_lo, uint angle_significand_mid, uint angle_significand_hi,
        int angle_exponent, uint angle_sign, uint angle_error, uint quarter_turns, uint value_significand_lo,
        uint value_significand_mid, uint value_significand_hi, int value_exponent, uint value_sign,
        uint value_error) {
    uint m_x_lo_lo = 0u;
    uint m_x_lo_mid = 0u;
    uint m_x_lo_hi = 0u;
    uint m_x_mid_lo = 0u;
    uint m_x_mid_mid = 0u;
    uint m_x_mid_hi = 0u;
    uint m_x_hi_lo = 0u;
    uint m_x_hi_mid = 0u;
    uint m_x_hi_hi = 0u;
    uint m_x_sign = 0u;
    uint m_kept_lo_lo = 0u;
    uint m_kept_lo_mid = 0u;
    uint m_kept_lo_hi = 0u;
    uint m_kept_mid_lo = 0u;
    uint m_kept_mid_mid = 0u;
    uint m_kept_mid_hi = 0u;
    uint m_kept_hi_lo = 0u;
    uint m_kept_hi_mid = 0u;
    uint m_kept_hi_hi = 0u;
    uint m_kept_sign = 0u;
    uint m_saved_lo_lo = 0u;
    uint m_saved_lo_mid = 0u;
    uint m_saved_lo_hi = 0u;
    uint m_saved_mid_lo = 0u;
    uint m_saved_mid_mid = 0u;
    uint m_saved_mid_hi = 0u;
    uint m_saved_hi_lo = 0u;
    uint m_saved_hi_mid = 0u;
    uint m_saved_hi_hi = 0u;
    uint m_saved_sign = 0u;
    int m_words = int(sf64_word_select(value_exponent < -12, 6u, 4u));
    int m_next_step = 0;
    int step = 0;
    [loop] for (; step >= 0; ) {
        const sf64_formula f = sf64_then_sine(step, step, m_words, 0, 0u, 0u, 0u, 0u, 0u, 32, 0u, 0u,
                angle_significand_lo, angle_significand_mid, angle_significand_hi, angle_exponent, angle_sign,
                angle_error, quarter_turns);
        const bool reached = f.ahead >= 0;
        const sf64_machine m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign,
                m_words, m_next_step, f.step, f.ahead - 1, f.words, f.lap, f.all_flags | 0x84u,
                sf64_word_select(reached, 0x84u, f.flags),
                sf64_word_select(reached, value_significand_lo, f.operand.significand.lo),
                sf64_word_select(reached, value_significand_mid, f.operand.significand.mid),
                sf64_word_select(reached, value_significand_hi, f.operand.significand.hi),
                int(sf64_word_select(reached, uint(value_exponent + 1), uint(f.operand.exponent))),
                sf64_word_select(reached, value_sign ^ SF64_SIGN, f.operand.sign), 0u);
        m_x_lo_lo = m.x.lo.lo;
        m_x_lo_mid = m.x.lo.mid;
        m_x_lo_hi = m.x.lo.hi;
        m_x_mid_lo = m.x.mid.lo;
        m_x_mid_mid = m.x.mid.mid;
        m_x_mid_hi = m.x.mid.hi;
        m_x_hi_lo = m.x.hi.lo;
        m_x_hi_mid = m.x.hi.mid;
        m_x_hi_hi = m.x.hi.hi;
        m_x_sign = m.x.sign;
        m_kept_lo_lo = m.kept.lo.lo;
        m_kept_lo_mid = m.kept.lo.mid;
        m_kept_lo_hi = m.kept.lo.hi;
        m_kept_mid_lo = m.kept.mid.lo;
        m_kept_mid_mid = m.kept.mid.mid;
        m_kept_mid_hi = m.kept.mid.hi;
        m_kept_hi_lo = m.kept.hi.lo;
        m_kept_hi_mid = m.kept.hi.mid;
        m_kept_hi_hi = m.kept.hi.hi;
        m_kept_sign = m.kept.sign;
        m_saved_lo_lo = m.saved.lo.lo;
        m_saved_lo_mid = m.saved.lo.mid;
        m_saved_lo_hi = m.saved.lo.hi;
        m_saved_mid_lo = m.saved.mid.lo;
        m_saved_mid_mid = m.saved.mid.mid;
        m_saved_mid_hi = m.saved.mid.hi;
        m_saved_hi_lo = m.saved.hi.lo;
        m_saved_hi_mid = m.saved.hi.mid;
        m_saved_hi_hi = m.saved.hi.hi;
        m_saved_sign = m.saved.sign;
        m_words = m.words;
        m_next_step = m.next_step;
        step = m.next_step;
    }
    return m_next_step + 2;
}

sf64 sf64_settle_sine(sf64 guess, sf64 x, uint quarter_turns) {
    const sf64_estimate t1 = sf64_midpoint(guess);
    const int verdict = sf64_compare_sine(0u, x.lo << 11u,
            (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u), int((x.hi * 2u) >> 21u) - 1022,
            x.hi & SF64_SIGN, 0u, quarter_turns, t1.significand.lo, t1.significand.mid, t1.significand.hi,
            t1.exponent, t1.sign, t1.error);
    const uint lo = guess.lo +
            uint(sf64_word_select(verdict == 0, guess.lo & 1u,
            uint(!((uint(verdict) ^ guess.hi) >= 0x80000000u))) != 0u);
    return sf64_make(lo, guess.hi + uint(lo < guess.lo));
}

// Settles the sine, the cosine or both. It is a loop, so that a shader holds only one copy of the machine.
sf64_sincos_result sf64_settle_both(sf64_sincos_result guess, sf64 x, bool sine, bool cosine) {
    uint result_sine_lo = guess.sine.lo;
    uint result_sine_hi = guess.sine.hi;
    uint result_cosine_lo = guess.cosine.lo;
    uint result_cosine_hi = guess.cosine.hi;
    [loop] for (uint i = uint(!sine); i <= uint(cosine); i = i + 1u) {
        const bool condition = i == 0u;
        const sf64 settled = sf64_settle_sine(sf64_make(sf64_word_select(condition, guess.sine.lo,
                guess.cosine.lo), sf64_word_select(condition, guess.sine.hi, guess.cosine.hi)), x, i);
        result_sine_lo = sf64_word_select(condition, settled.lo, result_sine_lo);
        result_sine_hi = sf64_word_select(condition, settled.hi, result_sine_hi);
        result_cosine_lo = sf64_word_select(condition, result_cosine_lo, settled.lo);
        result_cosine_hi = sf64_word_select(condition, result_cosine_hi, settled.hi);
    }
    return sf64_sincos_result_make(sf64_make(result_sine_lo, result_sine_hi),
            sf64_make(result_cosine_lo, result_cosine_hi));
}

sf64 sf64_settle_half_turns(sf64 guess, uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error, uint quarter_turns) {
    const uint lift = sf64_word_select(quarter_turns == 0u, uint(sf64_int_max(-63 - x_exponent, 0)), 0u);
    const sf64_estimate midpoint_significand = sf64_midpoint(guess);
    const int midpoint_exponent = midpoint_significand.exponent + int(lift);
    uint m_x_lo_lo = 0u;
    uint m_x_lo_mid = 0u;
    uint m_x_lo_hi = 0u;
    uint m_x_mid_lo = 0u;
    uint m_x_mid_mid = 0u;
    uint m_x_mid_hi = 0u;
    uint m_x_hi_lo = 0u;
    uint m_x_hi_mid = 0u;
    uint m_x_hi_hi = 0u;
    uint m_x_sign = 0u;
    uint m_kept_lo_lo = 0u;
    uint m_kept_lo_mid = 0u;
    uint m_kept_lo_hi = 0u;
    uint m_kept_mid_lo = 0u;
    uint m_kept_mid_mid = 0u;
    uint m_kept_mid_hi = 0u;
    uint m_kept_hi_lo = 0u;
    uint m_kept_hi_mid = 0u;
    uint m_kept_hi_hi = 0u;
    uint m_kept_sign = 0u;
    uint m_saved_lo_lo = 0u;
    uint m_saved_lo_mid = 0u;
    uint m_saved_lo_hi = 0u;
    uint m_saved_mid_lo = 0u;
    uint m_saved_mid_mid = 0u;
    uint m_saved_mid_hi = 0u;
    uint m_saved_hi_lo = 0u;
    uint m_saved_hi_mid = 0u;
    uint m_saved_hi_hi = 0u;
    uint m_saved_sign = 0u;
    int m_words = int(sf64_word_select(midpoint_exponent < -12, 6u, 4u));
    int m_next_step = 0;
    int step = 0;
    [loop] for (; step >= 0; ) {
        const bool reached = step >= 0;
        const bool reached_2 = step - 1 >= 0;
        const sf64_formula f = sf64_then_cosine(step, step - 2, m_words, 0, 0x84u,
                sf64_word_select(reached_2, 0x84u, sf64_word_select(reached, 0x80u, 0u)),
                sf64_word_select(reached_2, 0u, sf64_word_select(reached, x_significand_lo, 0u)),
                sf64_word_select(reached_2, 0u, sf64_word_select(reached, x_significand_mid, 0u)),
                sf64_word_select(reached_2, quarter_turns + 1u,
                sf64_word_select(reached, x_significand_hi, 0u)),
                int(sf64_word_select(reached_2, 62u,
                sf64_word_select(reached, uint(x_exponent + int(lift) + 31), 32u))),
                sf64_word_select(reached_2, 0u, sf64_word_select(reached, x_sign, 0u)), 0u);
        const bool reached_3 = f.ahead >= 0;
        const sf64_machine m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign,
                m_words, m_next_step, f.step, f.ahead - 1, f.words, f.lap, f.all_flags | 0x84u,
                sf64_word_select(reached_3, 0x84u, f.flags),
                sf64_word_select(reached_3, midpoint_significand.significand.lo, f.operand.significand.lo),
                sf64_word_select(reached_3, midpoint_significand.significand.mid, f.operand.significand.mid),
                sf64_word_select(reached_3, midpoint_significand.significand.hi, f.operand.significand.hi),
                int(sf64_word_select(reached_3, uint(midpoint_exponent + 1), uint(f.operand.exponent))),
                sf64_word_select(reached_3, midpoint_significand.sign ^ SF64_SIGN, f.operand.sign), 0u);
        m_x_lo_lo = m.x.lo.lo;
        m_x_lo_mid = m.x.lo.mid;
        m_x_lo_hi = m.x.lo.hi;
        m_x_mid_lo = m.x.mid.lo;
        m_x_mid_mid = m.x.mid.mid;
        m_x_mid_hi = m.x.mid.hi;
        m_x_hi_lo = m.x.hi.lo;
        m_x_hi_mid = m.x.hi.mid;
        m_x_hi_hi = m.x.hi.hi;
        m_x_sign = m.x.sign;
        m_kept_lo_lo = m.kept.lo.lo;
        m_kept_lo_mid = m.kept.lo.mid;
        m_kept_lo_hi = m.kept.lo.hi;
        m_kept_mid_lo = m.kept.mid.lo;
        m_kept_mid_mid = m.kept.mid.mid;
        m_kept_mid_hi = m.kept.mid.hi;
        m_kept_hi_lo = m.kept.hi.lo;
        m_kept_hi_mid = m.kept.hi.mid;
        m_kept_hi_hi = m.kept.hi.hi;
        m_kept_sign = m.kept.sign;
        m_saved_lo_lo = m.saved.lo.lo;
        m_saved_lo_mid = m.saved.lo.mid;
        m_saved_lo_hi = m.saved.lo.hi;
        m_saved_mid_lo = m.saved.mid.lo;
        m_saved_mid_mid = m.saved.mid.mid;
        m_saved_mid_hi = m.saved.mid.hi;
        m_saved_hi_lo = m.saved.hi.lo;
        m_saved_hi_mid = m.saved.hi.mid;
        m_saved_hi_hi = m.saved.hi.hi;
        m_saved_sign = m.saved.sign;
        m_words = m.words;
        m_next_step = m.next_step;
        step = m.next_step;
    }
    const int verdict = m_next_step + 2;
    const uint lo = guess.lo +
            uint(sf64_word_select(verdict == 0, guess.lo & 1u,
            uint(!((uint(verdict) ^ guess.hi) >= 0x80000000u))) != 0u);
    return sf64_make(lo, guess.hi + uint(lo < guess.lo));
}

// The sign of sf64_slope_formula.
int sf64_compare_slope(uint angle_significand_lo, uint angle_significand_mid, uint angle_significand_hi,
        int angle_exponent, uint angle_sign, uint angle_error, uint y_significand_lo, uint y_significand_mid,
        uint y_significand_hi, int y_exponent, uint y_sign, uint y_error, uint x_significand_lo,
        uint x_significand_mid, uint x_significand_hi, int x_exponent, uint x_sign, uint x_error,
        uint flags) {
    uint m_x_lo_lo = 0u;
    uint m_x_lo_mid = 0u;
    uint m_x_lo_hi = 0u;
    uint m_x_mid_lo = 0u;
    uint m_x_mid_mid = 0u;
    uint m_x_mid_hi = 0u;
    uint m_x_hi_lo = 0u;
    uint m_x_hi_mid = 0u;
    uint m_x_hi_hi = 0u;
    uint m_x_sign = 0u;
    uint m_kept_lo_lo = 0u;
    uint m_kept_lo_mid = 0u;
    uint m_kept_lo_hi = 0u;
    uint m_kept_mid_lo = 0u;
    uint m_kept_mid_mid = 0u;
    uint m_kept_mid_hi = 0u;
    uint m_kept_hi_lo = 0u;
    uint m_kept_hi_mid = 0u;
    uint m_kept_hi_hi = 0u;
    uint m_kept_sign = 0u;
    uint m_saved_lo_lo = 0u;
    uint m_saved_lo_mid = 0u;
    uint m_saved_lo_hi = 0u;
    uint m_saved_mid_lo = 0u;
    uint m_saved_mid_mid = 0u;
    uint m_saved_mid_hi = 0u;
    uint m_saved_hi_lo = 0u;
    uint m_saved_hi_mid = 0u;
    uint m_saved_hi_hi = 0u;
    uint m_saved_sign = 0u;
    int m_words = int(sf64_word_select(sf64_int_min(x_exponent, y_exponent) < -12, 6u, 4u));
    int m_next_step = 0;
    int step = 0;
    [loop] for (; step >= 0; ) {
        const sf64_formula f = sf64_then_sine(step, step, m_words, 0, 0u, 0u, 0u, 0u, 0u, 32, 0u, 0u,
                angle_significand_lo, angle_significand_mid, angle_significand_hi, angle_exponent, angle_sign,
                angle_error, 1u);
        const uint flags_2 = flags | 0xA08u;
        const bool reached = f.ahead >= 0;
        const sf64_formula f_2 = sf64_then_sine(f.step, f.ahead - 1, f.words, f.lap, f.all_flags | flags_2,
                sf64_word_select(reached, flags_2, f.flags),
                sf64_word_select(reached, y_significand_lo, f.operand.significand.lo),
                sf64_word_select(reached, y_significand_mid, f.operand.significand.mid),
                sf64_word_select(reached, y_significand_hi, f.operand.significand.hi),
                int(sf64_word_select(reached, uint(y_exponent), uint(f.operand.exponent))),
                sf64_word_select(reached, y_sign, f.operand.sign), 0u, angle_significand_lo,
                angle_significand_mid, angle_significand_hi, angle_exponent, angle_sign, angle_error, 0u);
        const uint flags_3 = flags | 40u;
        const bool reached_2 = f_2.ahead >= 0;
        const sf64_machine m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign,
                m_words, m_next_step, f_2.step, f_2.ahead - 1, f_2.words, f_2.lap, f_2.all_flags | flags_3,
                sf64_word_select(reached_2, flags_3, f_2.flags),
                sf64_word_select(reached_2, x_significand_lo, f_2.operand.significand.lo),
                sf64_word_select(reached_2, x_significand_mid, f_2.operand.significand.mid),
                sf64_word_select(reached_2, x_significand_hi, f_2.operand.significand.hi),
                int(sf64_word_select(reached_2, uint(x_exponent), uint(f_2.operand.exponent))),
                sf64_word_select(reached_2, x_sign, f_2.operand.sign), 0u);
        m_x_lo_lo = m.x.lo.lo;
        m_x_lo_mid = m.x.lo.mid;
        m_x_lo_hi = m.x.lo.hi;
        m_x_mid_lo = m.x.mid.lo;
        m_x_mid_mid = m.x.mid.mid;
        m_x_mid_hi = m.x.mid.hi;
        m_x_hi_lo = m.x.hi.lo;
        m_x_hi_mid = m.x.hi.mid;
        m_x_hi_hi = m.x.hi.hi;
        m_x_sign = m.x.sign;
        m_kept_lo_lo = m.kept.lo.lo;
        m_kept_lo_mid = m.kept.lo.mid;
        m_kept_lo_hi = m.kept.lo.hi;
        m_kept_mid_lo = m.kept.mid.lo;
        m_kept_mid_mid = m.kept.mid.mid;
        m_kept_mid_hi = m.kept.mid.hi;
        m_kept_hi_lo = m.kept.hi.lo;
        m_kept_hi_mid = m.kept.hi.mid;
        m_kept_hi_hi = m.kept.hi.hi;
        m_kept_sign = m.kept.sign;
        m_saved_lo_lo = m.saved.lo.lo;
        m_saved_lo_mid = m.saved.lo.mid;
        m_saved_lo_hi = m.saved.lo.hi;
        m_saved_mid_lo = m.saved.mid.lo;
        m_saved_mid_mid = m.saved.mid.mid;
        m_saved_mid_hi = m.saved.mid.hi;
        m_saved_hi_lo = m.saved.hi.lo;
        m_saved_hi_mid = m.saved.hi.mid;
        m_saved_hi_hi = m.saved.hi.hi;
        m_saved_sign = m.saved.sign;
        m_words = m.words;
        m_next_step = m.next_step;
        step = m.next_step;
    }
    return m_next_step + 2;
}

// The tangent is beyond the midpoint m if |sin x| > |m cos x|.
sf64 sf64_settle_tangent(sf64 guess, sf64 x) {
    const sf64_estimate midpoint = sf64_midpoint(sf64_make(guess.lo, guess.hi & SF64_MAGNITUDE));
    const int scale = -sf64_int_max(midpoint.exponent, 0);
    const int verdict = sf64_compare_slope(0u, x.lo << 11u,
            (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u), int((x.hi * 2u) >> 21u) - 1022,
            x.hi & SF64_SIGN, 0u, midpoint.significand.lo, midpoint.significand.mid, midpoint.significand.hi,
            midpoint.exponent + scale, midpoint.sign, midpoint.error, 0u, 0u, 1u, scale + 32, 0u, 0u,
            SF64_ABSOLUTE);
    const uint lo = guess.lo +
            uint(sf64_word_select(verdict == 0, guess.lo & 1u, uint(!(verdict < 0))) != 0u);
    return sf64_make(lo, guess.hi + uint(lo < guess.lo));
}

// ---- The functions

// sin(|x| + quarter_turns * pi / 2), times a sign. `near_zero` is the result for a tiny x.
sf64 sf64_sine(sf64 x, uint quarter_turns, uint sign, sf64 near_zero) {
    uint result_lo;
    uint result_hi;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x83600000u) {
        const bool condition = x.hi * 2u < 0xFFE00000u;
        result_lo = sf64_word_select(condition, near_zero.lo, 0u);
        result_hi = sf64_word_select(condition, near_zero.hi, SF64_NAN);
    } else {
        const sf64_angle angle = sf64_reduce_angle(0u, x.lo << 11u,
                (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u),
                int((x.hi * 2u) >> 21u) - 1022, x.hi & SF64_SIGN, 0u);
        const uint octant = angle.octant + quarter_turns * 2u;
        const sf64_estimate sine = sf64_circular(angle.octant, angle.u.significand.lo,
                angle.u.significand.mid, angle.u.significand.hi, angle.u.exponent, angle.u.sign,
                angle.u.error, angle.square.lo, angle.square.mid, angle.square.hi,
                ((octant + 1u) & 2u) != 0u);
        const sf64_guess guess = sf64_guess_aligned(((sine.significand.mid * 2u) << 20u) +
                (sine.significand.lo >> 11u),
                ((sine.significand.hi * 2u) << 20u) + (sine.significand.mid >> 11u),
                sine.significand.hi >> 11u, sine.exponent + 11, sign ^ ((octant >> 2u) << 31u),
                (sine.error >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t1 = sf64_settle_sine(guess.value, x, quarter_turns);
            result_lo = t1.lo;
            result_hi = t1.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_sin(sf64 x) { return sf64_sine(x, 0u, x.hi & SF64_SIGN, x); }
sf64 sf64_cos(sf64 x) { return sf64_sine(x, 1u, 0u, sf64_make(0u, SF64_ONE)); }

sf64_sincos_result sf64_sincos(sf64 x) {
    uint result_sine_lo;
    uint result_sine_hi;
    uint result_cosine_lo = 0u;
    uint result_cosine_hi;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x83600000u) {
        const bool condition = x.hi * 2u < 0xFFE00000u;
        result_sine_lo = sf64_word_select(condition, x.lo, 0u);
        result_sine_hi = sf64_word_select(condition, x.hi, SF64_NAN);
        result_cosine_hi = sf64_word_select(condition, SF64_ONE, SF64_NAN);
    } else {
        const uint x_sign = x.hi & SF64_SIGN;
        const sf64_angle angle = sf64_reduce_angle(0u, x.lo << 11u,
                (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u),
                int((x.hi * 2u) >> 21u) - 1022, x_sign, 0u);
        const sf64_triple series =
                sf64_circular_series(angle.square.lo, angle.square.mid, angle.square.hi, false);
        const sf64_triple size = sf64_triple_mul_rough(series.lo, series.mid, series.hi,
                angle.u.significand.lo, angle.u.significand.mid, angle.u.significand.hi);
        const int count = 31 - sf64_top_bit(size.hi);
        const uint left = uint(count) & 31u;
        const uint t1 = left ^ 31u;
        const sf64_guess lesser = sf64_guess_normal(size.lo << left,
                (size.mid << left) | ((size.lo >> 1u) >> t1), (size.hi << left) | ((size.mid >> 1u) >> t1),
                angle.u.exponent - count, 0u, SF64_SINE_ERROR);
        const sf64_triple series_2 =
                sf64_circular_series(angle.square.lo, angle.square.mid, angle.square.hi, true);
        const sf64_guess greater =
                sf64_guess_normal(series_2.lo, series_2.mid, series_2.hi, 0, 0u, SF64_SINE_ERROR);
        const bool swapped = ((angle.octant + 1u) & 2u) != 0u;
        const uint sine_lo = sf64_word_select(swapped, greater.value.lo, lesser.value.lo);
        const uint cosine_lo = sf64_word_select(swapped, lesser.value.lo, greater.value.lo);
        const uint result_sine_hi_2 = sf64_word_select(swapped, greater.value.hi, lesser.value.hi) |
                (x_sign ^ ((angle.octant >> 2u) << 31u));
        const uint result_cosine_hi_2 = sf64_word_select(swapped, lesser.value.hi, greater.value.hi) |
                (((angle.octant + 2u) >> 2u) << 31u);
        result_sine_lo = sine_lo;
        result_sine_hi = result_sine_hi_2;
        result_cosine_lo = cosine_lo;
        result_cosine_hi = result_cosine_hi_2;
        if (lesser.doubtful || greater.doubtful) {
            const bool both = lesser.doubtful && greater.doubtful;
            const sf64_sincos_result t2 = sf64_settle_both(sf64_sincos_result_make(sf64_make(sine_lo,
                    result_sine_hi_2), sf64_make(cosine_lo, result_cosine_hi_2)), x,
                    both || greater.doubtful == swapped, both || lesser.doubtful == swapped);
            result_sine_lo = t2.sine.lo;
            result_sine_hi = t2.sine.hi;
            result_cosine_lo = t2.cosine.lo;
            result_cosine_hi = t2.cosine.hi;
        }
    }
    return sf64_sincos_result_make(sf64_make(result_sine_lo, result_sine_hi),
            sf64_make(result_cosine_lo, result_cosine_hi));
}

sf64 sf64_tan(sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x83600000u) {
        const bool condition = x.hi * 2u < 0xFFE00000u;
        result_lo = sf64_word_select(condition, x.lo, 0u);
        result_hi = sf64_word_select(condition, x.hi, SF64_NAN);
    } else {
        const uint x_sign = x.hi & SF64_SIGN;
        const sf64_angle angle = sf64_reduce_angle(0u, x.lo << 11u,
                (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u),
                int((x.hi * 2u) >> 21u) - 1022, x_sign, 0u);
        const sf64_pair y = sf64_pair_mul_rough(angle.square.mid, angle.square.hi, 0xD1AAB5E2u, 0x725Cu);
        const sf64_triple t1 = sf64_leading_terms(angle.square.lo, angle.square.mid, angle.square.hi,
                0xC4CA9A0Bu, 0x2168C234u, 0xC90FDAA2u, 0u, 0xDB0D3FD1u, 0xEAE1D86Du, 0x1106F867u, 0u,
                0x43B4792Au, 0x70284A03u, 0x4CE3B4u, 0u, 0x30C4A6Bu - y.lo,
                0x2C929EFu - y.hi - uint(0x30C4A6Bu < y.lo));
        const sf64_triple product = sf64_triple_mul_rough(t1.lo, t1.mid, t1.hi, angle.u.significand.lo,
                angle.u.significand.mid, angle.u.significand.hi);
        const int count = 31 - sf64_top_bit(product.hi);
        const int sine_exponent = angle.u.exponent - count;
        const uint left = uint(count) & 31u;
        const uint t2 = left ^ 31u;
        const uint sine_significand_mid = (product.mid << left) | ((product.lo >> 1u) >> t2);
        const uint sine_significand_lo = product.lo << left;
        const uint sine_significand_hi = (product.hi << left) | ((product.mid >> 1u) >> t2);
        const sf64_pair y_2 = sf64_pair_mul_rough(angle.square.mid, angle.square.hi, 0xA0F09ACCu, 0x198335u);
        const sf64_triple cosine = sf64_leading_terms(angle.square.lo, angle.square.mid, angle.square.hi,
                0xFFFFFFFFu, 0xFFFFFFFFu, 0xFFFFFFFFu, 0u, 0x2AF73C78u, 0x341D891Du, 0x4A515033u, 0u,
                0xD54B6BBFu, 0xE1D661C2u, 0x2ACECCBu, 0u, 0x1F790B3Cu - y_2.lo,
                0x31978B00u - y_2.hi - uint(0x1F790B3Cu < y_2.lo));
        const bool inverted = ((angle.octant + 1u) & 2u) != 0u;
        const uint rise_hi = sf64_word_select(inverted, cosine.hi, sine_significand_hi);
        const uint rise_mid = sf64_word_select(inverted, cosine.mid, sine_significand_mid);
        const sf64_triple quotient_significand = sf64_triple_divide(((rise_mid * 2u) << 30u) +
                (sf64_word_select(inverted, cosine.lo, sine_significand_lo) >> 1u),
                ((rise_hi * 2u) << 30u) + (rise_mid >> 1u), rise_hi >> 1u,
                sf64_word_select(inverted, sine_significand_lo, cosine.lo),
                sf64_word_select(inverted, sine_significand_mid, cosine.mid),
                sf64_word_select(inverted, sine_significand_hi, cosine.hi));
        const int count_2 = 31 - sf64_top_bit(quotient_significand.hi);
        const uint left_2 = uint(count_2) & 31u;
        const uint t3 = left_2 ^ 31u;
        const sf64_guess guess = sf64_guess_normal(quotient_significand.lo << left_2,
                (quotient_significand.mid << left_2) | ((quotient_significand.lo >> 1u) >> t3),
                (quotient_significand.hi << left_2) | ((quotient_significand.mid >> 1u) >> t3),
                int(sf64_word_select(inverted, uint(-sine_exponent), uint(sine_exponent))) + 1 - count_2,
                x_sign ^ ((angle.octant >> 1u) << 31u), SF64_TANGENT_ERROR);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t4 = sf64_settle_tangent(guess.value, x);
            result_lo = t4.lo;
            result_hi = t4.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

// sin(pi * |x| + quarter_turns * pi / 2), times a sign.
sf64 sf64_half_turn_sine(sf64 x, uint quarter_turns, uint sign) {
    const uint t1 = x.hi * 2u;
    const uint x_exponent = t1 >> 21u;
    const uint size_significand_hi = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
    const uint size_significand_mid = x.lo << 11u;
    const int size_exponent = int(x_exponent) - 1022;
    const int count = sf64_int_max(sf64_int_min(int(x_exponent) - 1021, 63), 0);
    const bool t2 = (x.hi - SF64_HIDDEN) * 2u < 0xFFC00000u;
    const uint left = uint(count) & 31u;
    const uint moved_lo = size_significand_mid << left;
    const bool condition = uint(count) < 32u;
    const bool t3 = !t2 ||
            (sf64_word_select(condition,
            (size_significand_hi << left) | ((size_significand_mid >> 1u) >> (left ^ 31u)), moved_lo) |
            sf64_word_select(condition, moved_lo, 0u)) == 0u;
    bool returned = false;
    uint result_hi = 0u;
    uint size_significand_mid_2 = size_significand_mid;
    uint size_significand_hi_2 = size_significand_hi;
    int size_exponent_2 = size_exponent;
    if (t3) {
        returned = true;
        result_hi = SF64_NAN;
        if (!(!(t1 < 0xFFE00000u))) {
            const bool t4 = ((x.hi & SF64_MAGNITUDE) | x.lo) == 0u;
            const bool returned_2 = t2 || t4;
            result_hi = 0u;
            if (returned_2) {
                const sf64_integer_part n = sf64_integer_part_of(x);
                const uint quadrant = n.low_word * 2u + uint(!(n.exact || t4)) + quarter_turns;
                result_hi = sign ^
                        sf64_word_select((quadrant & 1u) != 0u, ((quadrant >> 1u) << 31u) | SF64_ONE, 0u);
            } else {
                const sf64_fields x_2 = sf64_split_normalized(x, 0u);
                size_significand_mid_2 = x_2.significand.lo << 11u;
                size_significand_hi_2 = (x_2.significand.hi << 11u) | (x_2.significand.lo >> 21u);
                size_exponent_2 = x_2.exponent - 1022;
            }
            returned = returned_2;
        }
    }
    uint result_lo = 0u;
    if (!returned) {
        const bool tiny = size_exponent_2 < -10;
        const uint whole_lo = (size_significand_hi_2 << 21u) | (size_significand_mid_2 >> 11u);
        const int t5 = size_exponent_2 + 10;
        const uint left_2 = uint(t5) & 31u;
        const uint moved_lo_2 = whole_lo << left_2;
        const bool condition_2 = (uint(t5) & 63u) < 32u;
        uint turns_lo = 0u;
        uint turns_mid = sf64_word_select(condition_2, moved_lo_2, 0u);
        uint turns_hi = sf64_word_select(condition_2,
                ((size_significand_hi_2 >> 11u) << left_2) | ((whole_lo >> 1u) >> (left_2 ^ 31u)),
                moved_lo_2);
        if (tiny) {
            const sf64_triple turns = sf64_triple_shift_right(0u, size_significand_mid_2,
                    size_significand_hi_2, uint(1 - size_exponent_2));
            turns_lo = turns.lo;
            turns_mid = turns.mid;
            turns_hi = turns.hi;
        }
        const sf64_angle angle = sf64_angle_of(turns_lo, turns_mid, turns_hi);
        uint angle_u_significand_lo = angle.u.significand.lo;
        uint angle_u_significand_mid = angle.u.significand.mid;
        uint angle_u_significand_hi = angle.u.significand.hi;
        int angle_u_exponent = angle.u.exponent;
        uint angle_u_sign = angle.u.sign;
        uint angle_u_error = angle.u.error;
        if (angle.u.significand.hi < 0x10000u) {
            const uint u_lo = angle.u.significand.mid + (angle.octant & 1u);
            const uint u_hi = angle.u.significand.hi + uint(u_lo < angle.u.significand.mid);
            const bool condition_3 = u_hi == 0u;
            const int zoom = sf64_int_min(int(sf64_word_select(condition_3, 63u, 31u)) -
                    sf64_top_bit(sf64_word_select(condition_3, u_lo | 1u, u_hi)), 63);
            const uint left_3 = uint(zoom) & 31u;
            const uint moved_lo_3 = u_lo << left_3;
            const bool condition_4 = uint(zoom) < 32u;
            angle_u_significand_lo = 0u;
            angle_u_significand_mid = sf64_word_select(tiny, size_significand_mid_2,
                    sf64_word_select(condition_4, moved_lo_3, 0u));
            angle_u_significand_hi = sf64_word_select(tiny, size_significand_hi_2,
                    sf64_word_select(condition_4, (u_hi << left_3) | ((u_lo >> 1u) >> (left_3 ^ 31u)),
                    moved_lo_3));
            angle_u_exponent = int(sf64_word_select(tiny, uint(size_exponent_2 + 2), uint(-zoom)));
            angle_u_sign = 0u;
            angle_u_error = 0u;
        }
        const uint octant = angle.octant + quarter_turns * 2u;
        const sf64_estimate sine = sf64_circular(angle.octant, angle_u_significand_lo,
                angle_u_significand_mid, angle_u_significand_hi, angle_u_exponent, angle_u_sign,
                angle_u_error, angle.square.lo, angle.square.mid, angle.square.hi,
                ((octant + 1u) & 2u) != 0u);
        const sf64_guess guess = sf64_guess_anywhere(((sine.significand.mid * 2u) << 20u) +
                (sine.significand.lo >> 11u),
                ((sine.significand.hi * 2u) << 20u) + (sine.significand.mid >> 11u),
                sine.significand.hi >> 11u, sine.exponent + 11, sign ^ ((octant >> 2u) << 31u),
                (sine.error >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t6 = sf64_settle_half_turns(guess.value, 0u, size_significand_mid_2,
                    size_significand_hi_2, size_exponent_2, x.hi & SF64_SIGN, 0u, quarter_turns);
            result_lo = t6.lo;
            result_hi = t6.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_sinpi(sf64 x) { return sf64_half_turn_sine(x, 0u, x.hi & SF64_SIGN); }
sf64 sf64_cospi(sf64 x) { return sf64_half_turn_sine(x, 1u, 0u); }

// atan(row / 64) times 2^94.
static const uint4 sf64_atan_steps[64] = {
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00FFFAAAu, 0xDDDB94D5u, 0xBBE78C56u),
    uint4(0x00000000u, 0x01FFD55Bu, 0xBA97624Au, 0x84EF3AEFu),
    uint4(0x00000000u, 0x02FF7030u, 0x861B453Fu, 0x3C883843u),
    uint4(0x00000000u, 0x03FEAB76u, 0xE59FBD38u, 0xDB2C9E4Bu),
    uint4(0x00000000u, 0x04FD67C3u, 0x9F15675Au, 0xC4CE285Eu),
    uint4(0x00000000u, 0x05FB8609u, 0x80BC43A3u, 0x049AB3F4u),
    uint4(0x00000000u, 0x06F8E7AFu, 0x9BC1F0DFu, 0x7B8F29A0u),
    uint4(0x00000000u, 0x07F56EA6u, 0xAB0BDB71u, 0x9644BCC5u),
    uint4(0x00000000u, 0x08F0FD7Du, 0x821B9372u, 0x5BD37593u),
    uint4(0x00000000u, 0x09EB7774u, 0x6331362Cu, 0x347619D2u),
    uint4(0x00000000u, 0x0AE4C08Fu, 0x1F6134EFu, 0xAB54D3FFu),
    uint4(0x00000000u, 0x0BDCBDA5u, 0xE72D8113u, 0x47B0B4F9u),
    uint4(0x00000000u, 0x0CD35474u, 0xB643130Eu, 0x7B00F3DAu),
    uint4(0x00000000u, 0x0DC86BA9u, 0x49305102u, 0x2F621A5Cu),
    uint4(0x00000000u, 0x0EBBEAEFu, 0x902B9B38u, 0xC91A2A69u),
    uint4(0x00000000u, 0x0FADBAFCu, 0x96406EB1u, 0x56DC79EFu),
    uint4(0x00000000u, 0x109DC597u, 0xD8636258u, 0xB91CE433u),
    uint4(0x00000000u, 0x118BF5A3u, 0x0BF17826u, 0x1948E916u),
    uint4(0x00000000u, 0x12783720u, 0x57EF45BEu, 0x20C8B248u),
    uint4(0x00000000u, 0x13627737u, 0x07EBCBCDu, 0x38B57693u),
    uint4(0x00000000u, 0x144AA436u, 0xC2AF09A8u, 0xA86F0EA9u),
    uint4(0x00000000u, 0x1530AD99u, 0x51CD49DBu, 0x5336FEEFu),
    uint4(0x00000000u, 0x16148403u, 0x09CFE196u, 0x36A3AA3Cu),
    uint4(0x00000000u, 0x16F61941u, 0xE4DEF08Eu, 0x71546424u),
    uint4(0x00000000u, 0x17D5604Bu, 0x63B3F75Au, 0x722170ADu),
    uint4(0x00000000u, 0x18B24D39u, 0x4A1B256Du, 0xB42E8DD2u),
    uint4(0x00000000u, 0x198CD545u, 0x4D6B1867u, 0x9B2623F4u),
    uint4(0x00000000u, 0x1A64EEC3u, 0xCC23FCB6u, 0xC84F92BDu),
    uint4(0x00000000u, 0x1B3A911Du, 0xA65C6C6Bu, 0x861EC729u),
    uint4(0x00000000u, 0x1C0DB4C9u, 0x4EC9EF8Cu, 0xF8C63DB3u),
    uint4(0x00000000u, 0x1CDE5343u, 0x2C135097u, 0x4C16EF9Cu),
    uint4(0x00000000u, 0x1DAC6705u, 0x61BB4F68u, 0xADFC88BEu),
    uint4(0x00000000u, 0x1E77EB7Fu, 0x175A3443u, 0x94F706FDu),
    uint4(0x00000000u, 0x1F40DD0Bu, 0x541417CBu, 0x8CDA4790u),
    uint4(0x00000000u, 0x200738E7u, 0x83481726u, 0x69B5B1B1u),
    uint4(0x00000000u, 0x20CAFD29u, 0xB6619F8Au, 0x92DA8273u),
    uint4(0x00000000u, 0x218C28B6u, 0xB687B419u, 0x74FA13B5u),
    uint4(0x00000000u, 0x224ABB37u, 0xF7A551EDu, 0x42511E3Fu),
    uint4(0x00000000u, 0x2306B511u, 0x7CF826E3u, 0x10E76006u),
    uint4(0x00000000u, 0x23C01757u, 0xBDFD67E6u, 0xD720D786u),
    uint4(0x00000000u, 0x2476E3C5u, 0x993CD438u, 0x84393E70u),
    uint4(0x00000000u, 0x252B1CB2u, 0x611C61BDu, 0x86313CE5u),
    uint4(0x00000000u, 0x25DCC508u, 0x0D9794E2u, 0xEAF4FF86u),
    uint4(0x00000000u, 0x268BE039u, 0x9C6F7688u, 0x1089BE39u),
    uint4(0x00000000u, 0x27387239u, 0xA82E336Eu, 0x7DE6713Au),
    uint4(0x00000000u, 0x27E27F71u, 0x3D2DE87Bu, 0x3E2D2499u),
    uint4(0x00000000u, 0x288A0CB6u, 0xF2B6AB82u, 0x24BFA702u),
    uint4(0x00000000u, 0x292F1F46u, 0x4D3DC249u, 0x066A1FCBu),
    uint4(0x00000000u, 0x29D1BCB7u, 0x6DD808A5u, 0x19EDF59Cu),
    uint4(0x00000000u, 0x2A71EAF7u, 0x120C3D72u, 0x245AA12Du),
    uint4(0x00000000u, 0x2B0FB03Eu, 0xE65F75A8u, 0x68D89CE9u),
    uint4(0x00000000u, 0x2BAB130Eu, 0x2D363020u, 0x051C978Cu),
    uint4(0x00000000u, 0x2C441A22u, 0xBAF71BDAu, 0x90F595E2u),
    uint4(0x00000000u, 0x2CDACC72u, 0x47C10DA4u, 0x5640505Du),
    uint4(0x00000000u, 0x2D6F3124u, 0x167B312Bu, 0xFE3CF3BAu),
    uint4(0x00000000u, 0x2E014F8Au, 0xF08C679Cu, 0xF2CB6955u),
    uint4(0x00000000u, 0x2E912F1Fu, 0x751C1E0Bu, 0xD9530B2Cu),
    uint4(0x00000000u, 0x2F1ED77Au, 0xBA62BCA0u, 0x35044C02u),
    uint4(0x00000000u, 0x2FAA5051u, 0x3F4126ABu, 0x0410F17Au),
    uint4(0x00000000u, 0x3033A16Eu, 0x2B149990u, 0x227758B1u),
    uint4(0x00000000u, 0x30BAD2AEu, 0xD9858A2Du, 0x6CDCFF91u),
    uint4(0x00000000u, 0x313FEBFEu, 0xAFE3EF55u, 0x232D0F44u),
    uint4(0x00000000u, 0x31C2F553u, 0x3980BB84u, 0xF9F553EFu)
};

// ==== Arctangents ==========================================================================================
//
// atan x is the angle of the point (1, x). A point's angle is measured from the nearest axis, so that its
// slope s is at most about 1. For a multiple k of 1/64 just below s,
//
//     atan s = atan k + atan h, where h = (s - k) / (1 + s * k)
//
// A table gives atan k, and h is small enough for a short polynomial.

// This bounds the relative error, in units of 2^-96: 4.2 * 2^22 from the polynomial, and 2^17 from the
// quotient.
static const uint SF64_ANGLE_ERROR = 0x1100000u;

// The angle of (x, y), from two normal estimates.
sf64_estimate sf64_estimate_angle(uint y_significand_lo, uint y_significand_mid, uint y_significand_hi,
        int y_exponent, uint y_sign, uint y_error, uint x_significand_lo, uint x_significand_mid,
        uint x_significand_hi, int x_exponent, uint x_sign, uint x_error) {
    const uint x_hi = uint(x_exponent) ^ 0x80000000u;
    const uint x_hi_2 = uint(y_exponent) ^ 0x80000000u;
    const bool steep = x_hi < x_hi_2 || (x_hi == x_hi_2 && x_significand_hi < y_significand_hi);
    const uint lesser_hi = sf64_word_select(steep, x_significand_hi, y_significand_hi);
    const uint lesser_mid = sf64_word_select(steep, x_significand_mid, y_significand_mid);
    const uint lesser_lo = sf64_word_select(steep, x_significand_lo, y_significand_lo);
    const uint greater_hi = sf64_word_select(steep, y_significand_hi, x_significand_hi);
    const uint greater_mid = sf64_word_select(steep, y_significand_mid, x_significand_mid);
    const uint greater_lo = sf64_word_select(steep, y_significand_lo, x_significand_lo);
    const int gap = sf64_int_max(x_exponent - y_exponent, y_exponent - x_exponent);
    const int near_gap = sf64_int_min(gap, 7);
    const uint y = sf64_reciprocal_seed(greater_hi >> 11u);
    const uint t1 = lesser_hi >> 16u;
    const uint t2 = y & 0xFFFFu;
    const uint t3 = lesser_hi & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = y >> 16u;
    const uint row = ((t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u)) >> 25u) >>
            uint(near_gap);
    const uint mid = ((lesser_hi * 2u) << 30u) + (lesser_mid >> 1u);
    const uint x_lo = ((lesser_mid * 2u) << 30u) + (lesser_lo >> 1u);
    const uint t5 = row << 25u;
    const sf64_triple y_2 = sf64_triple_mul_word(greater_lo, greater_mid, greater_hi, t5 << uint(near_gap));
    const uint borrow_lo = uint(x_lo < y_2.lo);
    const uint x_lo_2 = mid - y_2.mid;
    const uint mid_2 = ((greater_hi * 2u) << 30u) + (greater_mid >> 1u);
    const uint x_lo_3 = ((greater_mid * 2u) << 30u) + (greater_lo >> 1u);
    const sf64_triple y_3 = sf64_triple_mul_word(lesser_lo, lesser_mid, lesser_hi, t5 >> uint(near_gap));
    const uint sum_lo = x_lo_3 + y_3.lo;
    const uint lo = mid_2 + y_3.mid;
    const uint sum_mid = lo + uint(sum_lo < x_lo_3);
    const uint sum_hi = (greater_hi >> 1u) + y_3.hi + uint(lo < mid_2) + uint(sum_mid < lo);
    const int count = 31 - sf64_top_bit(sum_hi);
    const int run_exponent = gap - count;
    const uint left = uint(count) & 31u;
    const uint t6 = left ^ 31u;
    const sf64_triple quotient = sf64_triple_divide(x_lo - y_2.lo, x_lo_2 - borrow_lo,
            (lesser_hi >> 1u) - y_2.hi - uint(mid < y_2.mid) - uint(x_lo_2 < borrow_lo), sum_lo << left,
            (sum_mid << left) | ((sum_lo >> 1u) >> t6), (sum_hi << left) | ((sum_mid >> 1u) >> t6));
    const sf64_triple h =
            sf64_triple_shift_right(quotient.lo, quotient.mid, quotient.hi, uint(run_exponent + 2));
    const uint quarter_turns = sf64_word_select(steep, 1u, x_sign >> 30u);
    const bool alone = (row | quarter_turns) == 0u;
    const uint slope_hi = sf64_word_select(alone, quotient.hi, h.hi);
    const uint slope_mid = sf64_word_select(alone, quotient.mid, h.mid);
    const uint slope_lo = sf64_word_select(alone, quotient.lo, h.lo);
    const uint rough_h_lo = (h.mid << 7u) | (h.lo >> 25u);
    const uint rough_h_hi = (h.hi << 7u) | (h.mid >> 25u);
    const sf64_pair v = sf64_pair_mul_high(rough_h_lo, rough_h_hi, rough_h_lo, rough_h_hi);
    const uint t7 = v.hi >> 16u;
    const uint t8 = v.hi & 0xFFFFu;
    const uint first_2 = t7 * 0x429Fu + ((t8 * 0x429Fu) >> 16u);
    const sf64_pair series = sf64_alternate_word(0x24924913u, 0x249u, 0u, 0u, v.lo, v.hi,
            0x71C71BB8u - (t7 * 23u + (first_2 >> 16u) + ((t8 * 23u + (first_2 & 0xFFFFu)) >> 16u)));
    const sf64_pair y_4 = sf64_pair_mul_high(v.lo, v.hi, series.lo, series.hi);
    const sf64_pair y_5 = sf64_pair_mul_high(v.lo, v.hi, 0xCCCCCCCCu - y_4.lo,
            0xCCCCCu - y_4.hi - uint(0xCCCCCCCCu < y_4.lo));
    const sf64_pair x = sf64_pair_mul_high(v.lo, v.hi, 0x55555555u - y_5.lo,
            0x55555555u - y_5.hi - uint(0x55555555u < y_5.lo));
    const sf64_triple x_2 = sf64_triple_mul(slope_lo, slope_mid, slope_hi, 0u, x.lo, x.hi);
    const uint loss_mid = ((x_2.hi * 2u) << 21u) + (x_2.mid >> 10u);
    const uint loss_lo = ((x_2.mid * 2u) << 21u) + (x_2.lo >> 10u);
    const uint4 row_2 = sf64_atan_steps[row];
    const uint borrow_lo_2 = uint(slope_lo < loss_lo);
    const uint x_lo_4 = slope_mid - loss_mid;
    const uint acute_lo = row_2.w + (slope_lo - loss_lo);
    const uint lo_2 = row_2.z + (x_lo_4 - borrow_lo_2);
    const uint x_hi_3 = row_2.y +
            (slope_hi - (x_2.hi >> 10u) - uint(slope_mid < loss_mid) - uint(x_lo_4 < borrow_lo_2)) +
            uint(lo_2 < row_2.z);
    const uint acute_mid = lo_2 + uint(acute_lo < row_2.w);
    const int fill = int(x_sign ^ (quarter_turns << 31u)) >> 31u;
    const sf64_triple angle = sf64_triple_mul_add(0x62633146u, 0x10B4611Au, 0x6487ED51u, quarter_turns,
            acute_lo ^ uint(fill), acute_mid ^ uint(fill), (x_hi_3 + uint(acute_mid < lo_2)) ^ uint(fill));
    const int count_2 = 31 - sf64_top_bit(angle.hi);
    const uint left_2 = uint(count_2) & 31u;
    const uint t9 = left_2 ^ 31u;
    return sf64_estimate_make(sf64_triple_make(angle.lo << left_2,
            (angle.mid << left_2) | ((angle.lo >> 1u) >> t9),
            (angle.hi << left_2) | ((angle.mid >> 1u) >> t9)),
            int(sf64_word_select(alone, uint(-run_exponent), 2u)) - count_2, y_sign, SF64_ANGLE_ERROR);
}

// The angle is beyond the midpoint m if |y| * cos m > x * sin m.
sf64 sf64_settle_angle(sf64 guess, uint y_significand_lo, uint y_significand_mid, uint y_significand_hi,
        int y_exponent, uint y_sign, uint y_error, uint x_significand_lo, uint x_significand_mid,
        uint x_significand_hi, int x_exponent, uint x_sign, uint x_error) {
    const sf64_estimate midpoint = sf64_midpoint(guess);
    const int lift = sf64_int_max(-60 - midpoint.exponent, 0);
    const int scale = -sf64_int_max(x_exponent, y_exponent);
    const int verdict = sf64_compare_slope(midpoint.significand.lo, midpoint.significand.mid,
            midpoint.significand.hi, midpoint.exponent + lift, midpoint.sign, midpoint.error,
            y_significand_lo, y_significand_mid, y_significand_hi, y_exponent + (scale + lift), y_sign,
            y_error, x_significand_lo, x_significand_mid, x_significand_hi, x_exponent + scale, x_sign,
            x_error, 0u);
    const uint lo = guess.lo +
            uint(sf64_word_select(verdict == 0, guess.lo & 1u,
            uint(!((uint(verdict) ^ ~guess.hi) >= 0x80000000u))) != 0u);
    return sf64_make(lo, guess.hi + uint(lo < guess.lo));
}

sf64 sf64_atan(sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x83600000u) {
        const uint x_hi = x.hi & SF64_MAGNITUDE;
        const bool condition = x_hi == SF64_EXPONENT && x.lo == 0u;
        const bool condition_2 = SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < x.lo);
        result_lo = sf64_word_select(condition, 0x54442D18u, sf64_word_select(condition_2, 0u, x.lo));
        result_hi = sf64_word_select(condition, (x.hi & SF64_SIGN) + 0x3FF921FBu,
                sf64_word_select(condition_2, SF64_NAN, x.hi));
    } else {
        const uint rise_sign = x.hi & SF64_SIGN;
        const uint rise_significand_hi = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        const uint rise_significand_mid = x.lo << 11u;
        const int rise_exponent = int((x.hi * 2u) >> 21u) - 1022;
        const sf64_estimate x_2 = sf64_estimate_angle(0u, rise_significand_mid, rise_significand_hi,
                rise_exponent, rise_sign, 0u, 0u, 0u, 0x80000000u, 1, 0u, 0u);
        const sf64_guess guess = sf64_guess_aligned(((x_2.significand.mid * 2u) << 20u) +
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) + (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
                x_2.exponent + 11, x_2.sign, (x_2.error >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t1 = sf64_settle_angle(guess.value, 0u, rise_significand_mid, rise_significand_hi,
                    rise_exponent, rise_sign, 0u, 0u, 0u, 0x80000000u, 1, 0u, 0u);
            result_lo = t1.lo;
            result_hi = t1.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_atan2(sf64 y, sf64 x) {
    const uint rise_sign = y.hi & SF64_SIGN;
    const uint t1 = y.hi * 2u;
    const uint rise_significand_hi = (((y.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (y.lo >> 21u);
    const uint rise_significand_mid = y.lo << 11u;
    const int rise_exponent = int(t1 >> 21u) - 1022;
    const uint run_sign = x.hi & SF64_SIGN;
    const uint t2 = x.hi * 2u;
    const uint run_significand_hi = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
    const uint run_significand_mid = x.lo << 11u;
    const int run_exponent = int(t2 >> 21u) - 1022;
    bool returned = false;
    uint result_hi = 0u;
    uint rise_significand_mid_2 = rise_significand_mid;
    uint rise_significand_hi_2 = rise_significand_hi;
    int rise_exponent_2 = rise_exponent;
    uint run_significand_mid_2 = run_significand_mid;
    uint run_significand_hi_2 = run_significand_hi;
    int run_exponent_2 = run_exponent;
    if (!((y.hi - SF64_HIDDEN) * 2u < 0xFFC00000u) || !((x.hi - SF64_HIDDEN) * 2u < 0xFFC00000u)) {
        const bool returned_2 = sf64_unordered(y, x);
        if (returned_2) {
            result_hi = SF64_NAN;
        } else {
            const sf64_fields fields = sf64_split_normalized(y, 0u);
            const sf64_fields fields_2 = sf64_split_normalized(x, 0u);
            rise_significand_mid_2 = fields.significand.lo << 11u;
            rise_significand_hi_2 = ((fields.significand.hi | SF64_HIDDEN) << 11u) |
                    (fields.significand.lo >> 21u);
            rise_exponent_2 = int(sf64_word_select(t1 < 0xFFE00000u,
                    sf64_word_select(((y.hi & SF64_MAGNITUDE) | y.lo) == 0u, 0xFFFFE000u,
                    uint(fields.exponent)), 0x1000u)) - 1022;
            run_significand_mid_2 = fields_2.significand.lo << 11u;
            run_significand_hi_2 = ((fields_2.significand.hi | SF64_HIDDEN) << 11u) |
                    (fields_2.significand.lo >> 21u);
            run_exponent_2 = int(sf64_word_select(t2 < 0xFFE00000u,
                    sf64_word_select(((x.hi & SF64_MAGNITUDE) | x.lo) == 0u, 0xFFFFF000u,
                    uint(fields_2.exponent)), 0x1000u)) - 1022;
        }
        returned = returned_2;
    }
    uint result_lo = 0u;
    if (!returned) {
        const sf64_estimate x_2 = sf64_estimate_angle(0u, rise_significand_mid_2, rise_significand_hi_2,
                rise_exponent_2, rise_sign, 0u, 0u, run_significand_mid_2, run_significand_hi_2,
                run_exponent_2, run_sign, 0u);
        const sf64_guess guess = sf64_guess_anywhere(((x_2.significand.mid * 2u) << 20u) +
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) + (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
                x_2.exponent + 11, x_2.sign, (x_2.error >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t3 = sf64_settle_angle(guess.value, 0u, rise_significand_mid_2, rise_significand_hi_2,
                    rise_exponent_2, rise_sign, 0u, 0u, run_significand_mid_2, run_significand_hi_2,
                    run_exponent_2, run_sign, 0u);
            result_lo = t3.lo;
            result_hi = t3.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

// asin(s) / s - 1 = c0 + c1 t + ... + c10 t^10, within 2^-73, where 32 s^2 = segment + t and t is in
// [0, 1]. c0 and c1 are times 2^96, and the rest are times 2^76. Each of the eight segments has six rows.
// The first is c0. The second has c10 in its top word and c1 below it. The other four hold c2 to c9, two
// to a row.
static const uint4 sf64_arcsine_terms[48] = {
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00002368u),
    uint4(0x0009FF85u, 0x01555555u, 0x55555555u, 0x5533F28Bu),
    uint4(0x4CCCCCCCu, 0xCCCCCD20u, 0x016DB6DBu, 0x6DB6D65Fu),
    uint4(0x0007C71Cu, 0x71C744CAu, 0x00002DD1u, 0x745C5BB4u),
    uint4(0x0000011Cu, 0x4EC70B6Bu, 0x00000007u, 0x2662761Eu),
    uint4(0x00000000u, 0x2F559FFAu, 0x00000000u, 0x013C6DFBu),
    uint4(0x00000000u, 0x015A397Cu, 0xF0F1BC22u, 0x85269207u),
    uint4(0x000D9F1Fu, 0x015F3581u, 0xBE7B08AAu, 0x87F0D553u),
    uint4(0x5146777Cu, 0x6B94BF78u, 0x018EB4B6u, 0xEEB16245u),
    uint4(0x0008BDE4u, 0x2A10BD62u, 0x0000351Cu, 0x736AB0FFu),
    uint4(0x00000153u, 0xF8E2A733u, 0x00000008u, 0xD23D503Au),
    uint4(0x00000000u, 0x3C430381u, 0x00000000u, 0x019F620Eu),
    uint4(0x00000000u, 0x02BE9CE0u, 0xB87CD1E5u, 0xD09DE9BFu),
    uint4(0x0012BFCFu, 0x0169AB53u, 0x25BC3589u, 0xB3EB2CDDu),
    uint4(0x562930C2u, 0x5EAAC6D9u, 0x01B3DB36u, 0x068DCDF9u),
    uint4(0x0009DCA4u, 0x10C2405Fu, 0x00003DDBu, 0x9045733Bu),
    uint4(0x00000198u, 0xE3644784u, 0x0000000Au, 0xF51FC55Bu),
    uint4(0x00000000u, 0x4D52DCBAu, 0x00000000u, 0x0226189Fu),
    uint4(0x00000000u, 0x042DC6A6u, 0x5FFBEC70u, 0x2BAEAC3Cu),
    uint4(0x001A175Fu, 0x0174C4BDu, 0x7412F9D2u, 0x8880147Du),
    uint4(0x5B8271B4u, 0xADCAE812u, 0x01DDD9DCu, 0xDAE522DFu),
    uint4(0x000B2B78u, 0xFB204404u, 0x00004869u, 0x0B8EEE74u),
    uint4(0x000001EEu, 0xD03EC383u, 0x0000000Du, 0xB5D9096Eu),
    uint4(0x00000000u, 0x640CFAACu, 0x00000000u, 0x02DF5D23u),
    uint4(0x00000000u, 0x05A8621Fu, 0xEB16AE1Au, 0x4CC580DCu),
    uint4(0x0024BCA1u, 0x01809186u, 0xC2E57DCFu, 0x608E0204u),
    uint4(0x6161F665u, 0x10B715E5u, 0x020D847Au, 0x3CEB6749u),
    uint4(0x000CB481u, 0x20295A1Du, 0x00005539u, 0x3E4A133Fu),
    uint4(0x0000025Au, 0xC15A7140u, 0x00000011u, 0x49E069E7u),
    uint4(0x00000000u, 0x829F8020u, 0x00000000u, 0x03E0EFCCu),
    uint4(0x00000000u, 0x072F2B6Fu, 0x1E600B48u, 0xD13F8BDCu),
    uint4(0x003461B4u, 0x018D2397u, 0x127AEBA7u, 0xAA737BA9u),
    uint4(0x67DA37E2u, 0x3694639Cu, 0x0243DC4Du, 0x4B1FFBB4u),
    uint4(0x000E8473u, 0x840E4B92u, 0x000064E3u, 0x7593C9D7u),
    uint4(0x000002E3u, 0x73F73A16u, 0x00000015u, 0xFBAFB011u),
    uint4(0x00000000u, 0xAC2F4814u, 0x00000000u, 0x054B375Du),
    uint4(0x00000000u, 0x08C2F1D6u, 0x38E4C1B4u, 0x7C16DFF6u),
    uint4(0x004BB591u, 0x019A8F59u, 0x20786238u, 0x55FA091Du),
    uint4(0x6F010596u, 0xD5EAB44Fu, 0x02821BEBu, 0xEB0854C2u),
    uint4(0x0010AB6Bu, 0xDF604AB1u, 0x0000782Eu, 0x4BB3ACD0u),
    uint4(0x00000392u, 0x12B8BF27u, 0x0000001Cu, 0x3440E309u),
    uint4(0x00000000u, 0xE5544825u, 0x00000000u, 0x074F27E9u),
    uint4(0x00000000u, 0x0A649A73u, 0xE61F22E9u, 0x581CFBC8u),
    uint4(0x006F0A69u, 0x01A8EC30u, 0xDC9388FEu, 0x73729A6Bu),
    uint4(0x76F047AAu, 0x541878DFu, 0x02C9C6E3u, 0xACC21D99u),
    uint4(0x00133E00u, 0x23B4F7DAu, 0x00009021u, 0x13439B9Cu),
    uint4(0x00000473u, 0x39FDAC80u, 0x00000024u, 0x89711C72u),
    uint4(0x00000001u, 0x34DD134Fu, 0x00000000u, 0x0A37D86Au)
};

// ==== Arcsine and arccosine ================================================================================
//
// Polynomials give asin s for s up to 1/2. An |x| below 1/2 is its own s. A larger one is called outer, and
// uses acos |x| = 2 * asin s, for s = sqrt((1 - |x|) / 2). Either way this gives an arc, which is asin |x| or
// acos |x|. The result is that arc, added to or taken from a multiple of pi / 2.

// This bounds the relative error, in units of 2^-96. The series adds 2^25 to the arc's relative error and the
// root adds 2^17, and the arc is at most twice the result.
static const uint SF64_ARC_ERROR = 0x4100000u;

// asin x or acos x, for |x| < 1.
sf64_estimate sf64_estimate_arc(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error, bool cosine) {
    const bool outer = x_exponent == 0;
    const uint minus_x_hi = 0u - x_significand_hi - uint(0u < x_significand_mid);
    const uint square_hi = minus_x_hi >> 1u;
    const uint square_lo = (minus_x_hi << 31u) | ((0u - x_significand_mid) >> 1u);
    const bool condition = square_hi == 0u;
    const uint zoom = uint(sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
            sf64_top_bit(sf64_word_select(condition, square_lo, square_hi)), 63)) >> 1u;
    const uint count = zoom * 2u;
    const uint left = count & 31u;
    const uint moved_lo = square_lo << left;
    const bool condition_2 = count < 32u;
    const sf64_triple root = sf64_triple_root(0u, sf64_word_select(condition_2, moved_lo, 0u),
            sf64_word_select(condition_2, (square_hi << left) | ((square_lo >> 1u) >> (left ^ 31u)),
            moved_lo));
    const sf64_triple twice_x = sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi,
            uint(-1 - x_exponent));
    const sf64_triple if_false =
            sf64_triple_mul(twice_x.lo, twice_x.mid, twice_x.hi, twice_x.lo, twice_x.mid, twice_x.hi);
    const uint w_hi = sf64_word_select(outer,
            ((x_significand_hi << 1u) | (x_significand_mid >> 31u)) ^ 0xFFFFFFFFu, if_false.hi);
    const uint w_mid = sf64_word_select(outer,
            ((x_significand_mid << 1u) | (x_significand_lo >> 31u)) ^ 0xFFFFFFFFu, if_false.mid);
    const uint w_lo = sf64_word_select(outer, (x_significand_lo << 1u) ^ 0xFFFFFFFFu, if_false.lo);
    const uint exponent = sf64_word_select(outer, uint(2 - int(zoom)), uint(x_exponent + 1));
    const uint upper_hi = sf64_word_select(outer, root.hi, x_significand_hi);
    const uint upper_lo = sf64_word_select(outer, root.mid, x_significand_mid);
    const uint s_hi = upper_hi >> 1u;
    const uint s_mid = ((upper_hi * 2u) << 30u) + (upper_lo >> 1u);
    const uint s_lo = ((upper_lo * 2u) << 30u) + (sf64_word_select(outer, root.lo, x_significand_lo) >> 1u);
    const uint row = (w_hi >> 29u) * 6u;
    const uint t_mid = (w_mid << 3u) | (w_lo >> 29u);
    const uint t_hi = (w_hi << 3u) | (w_mid >> 29u);
    const uint4 row_2 = sf64_arcsine_terms[row + 1u];
    const uint t1 = t_hi >> 16u;
    const uint t2 = row_2.x & 0xFFFFu;
    const uint t3 = t_hi & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = row_2.x >> 16u;
    const uint4 row_3 = sf64_arcsine_terms[row + 5u];
    const uint lo = row_3.w + (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
    const sf64_pair sum = sf64_pair_mul_high(t_mid, t_hi, lo, row_3.z + uint(lo < row_3.w));
    const uint lo_2 = row_3.y + sum.lo;
    const sf64_pair tail = sf64_pair_mul_high(t_mid, t_hi, lo_2, row_3.x + sum.hi + uint(lo_2 < row_3.y));
    const uint4 row_4 = sf64_arcsine_terms[row + 4u];
    const uint lo_3 = row_4.w + tail.lo;
    const sf64_pair sum_2 = sf64_pair_mul_high(t_mid, t_hi, lo_3, row_4.z + tail.hi + uint(lo_3 < row_4.w));
    const uint lo_4 = row_4.y + sum_2.lo;
    const sf64_pair tail_2 = sf64_pair_mul_high(t_mid, t_hi, lo_4, row_4.x + sum_2.hi + uint(lo_4 < row_4.y));
    const uint4 row_5 = sf64_arcsine_terms[row + 3u];
    const uint lo_5 = row_5.w + tail_2.lo;
    const sf64_pair sum_3 = sf64_pair_mul_high(t_mid, t_hi, lo_5, row_5.z + tail_2.hi + uint(lo_5 < row_5.w));
    const uint lo_6 = row_5.y + sum_3.lo;
    const sf64_pair tail_3 = sf64_pair_mul_high(t_mid, t_hi, lo_6, row_5.x + sum_3.hi + uint(lo_6 < row_5.y));
    const uint4 row_6 = sf64_arcsine_terms[row + 2u];
    const uint lo_7 = row_6.w + tail_3.lo;
    const sf64_pair sum_4 = sf64_pair_mul_high(t_mid, t_hi, lo_7, row_6.z + tail_3.hi + uint(lo_7 < row_6.w));
    const uint lo_8 = row_6.y + sum_4.lo;
    const sf64_pair tail_4 = sf64_pair_mul_high(t_mid, t_hi, lo_8, row_6.x + sum_4.hi + uint(lo_8 < row_6.y));
    const uint sum_lo = row_2.w + (tail_4.lo << 20u);
    const uint lo_9 = row_2.z + ((tail_4.hi << 20u) | (tail_4.lo >> 12u));
    const uint sum_mid = lo_9 + uint(sum_lo < row_2.w);
    const uint4 row_7 = sf64_arcsine_terms[row];
    const sf64_triple y = sf64_triple_mul(w_lo << 3u, t_mid, t_hi, sum_lo, sum_mid,
            row_2.y + (tail_4.hi >> 12u) + uint(lo_9 < row_2.z) + uint(sum_mid < lo_9));
    const uint lo_lo = row_7.w + y.lo;
    const uint lo_10 = row_7.z + y.mid;
    const uint upper_lo_2 = lo_10 + uint(lo_lo < row_7.w);
    const sf64_triple y_2 = sf64_triple_mul(s_lo, s_mid, s_hi, lo_lo, upper_lo_2,
            row_7.y + y.hi + uint(lo_10 < row_7.z) + uint(upper_lo_2 < lo_10));
    const uint arc_lo = s_lo + y_2.lo;
    const uint lo_11 = s_mid + y_2.mid;
    const uint arc_mid = lo_11 + uint(arc_lo < s_lo);
    const uint quarter_turns =
            sf64_word_select(outer != cosine, 1u, sf64_word_select(cosine, x_sign >> 30u, 0u));
    const uint scale = sf64_word_select(quarter_turns == 0u, exponent, 2u);
    const sf64_triple angle = sf64_triple_shift_right(arc_lo, arc_mid,
            s_hi + y_2.hi + uint(lo_11 < s_mid) + uint(arc_mid < lo_11), uint(int(scale) - int(exponent)));
    const int fill = int(sf64_word_select(cosine, x_sign, 0u) ^ (quarter_turns << 31u)) >> 31u;
    const sf64_triple angle_2 = sf64_triple_mul_add(0x62633146u, 0x10B4611Au, 0x6487ED51u, quarter_turns,
            angle.lo ^ uint(fill), angle.mid ^ uint(fill), angle.hi ^ uint(fill));
    const int count_2 = 31 - sf64_top_bit(angle_2.hi);
    const uint left_2 = uint(count_2) & 31u;
    const uint t5 = left_2 ^ 31u;
    return sf64_estimate_make(sf64_triple_make(angle_2.lo << left_2,
            (angle_2.mid << left_2) | ((angle_2.lo >> 1u) >> t5),
            (angle_2.hi << left_2) | ((angle_2.mid >> 1u) >> t5)), int(scale) - count_2,
            sf64_word_select(cosine, 0u, x_sign), SF64_ARC_ERROR);
}

// asin |x| is beyond the midpoint m if |x| > sin m, and acos x if x < cos m.
sf64 sf64_settle_arc(sf64 guess, sf64 x, uint quarter_turns) {
    const sf64_estimate t1 = sf64_midpoint(guess);
    const int verdict = sf64_compare_sine(t1.significand.lo, t1.significand.mid, t1.significand.hi,
            t1.exponent, t1.sign, t1.error, quarter_turns, 0u, x.lo << 11u,
            (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u), int((x.hi * 2u) >> 21u) - 1022,
            x.hi & SF64_SIGN, 0u);
    const bool condition = sf64_word_select(verdict == 0, guess.lo & 1u,
            uint(!((uint(verdict) ^ (guess.hi ^ (~quarter_turns << 31u))) >= 0x80000000u))) != 0u;
    const uint lo = guess.lo + uint(condition);
    return sf64_make(lo, guess.hi + uint(lo < guess.lo));
}

sf64 sf64_asin(sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x3600000u) {
        const uint x_hi = x.hi & SF64_MAGNITUDE;
        const bool inside = x_hi < SF64_ONE;
        const bool condition = SF64_ONE < x_hi || (SF64_ONE == x_hi && 0u < x.lo);
        result_lo = sf64_word_select(condition, 0u, sf64_word_select(inside, x.lo, 0x54442D18u));
        result_hi = sf64_word_select(condition, SF64_NAN,
                sf64_word_select(inside, x.hi, (x.hi & SF64_SIGN) + 0x3FF921FBu));
    } else {
        const sf64_estimate x_2 = sf64_estimate_arc(0u, x.lo << 11u,
                (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u),
                int((x.hi * 2u) >> 21u) - 1022, x.hi & SF64_SIGN, 0u, false);
        const sf64_guess guess = sf64_guess_aligned(((x_2.significand.mid * 2u) << 20u) +
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) + (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
                x_2.exponent + 11, x_2.sign, (x_2.error >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t1 = sf64_settle_arc(guess.value, x, 0u);
            result_lo = t1.lo;
            result_hi = t1.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_acos(sf64 x) {
    const uint x_exponent = (x.hi * 2u) >> 21u;
    uint result_lo;
    uint result_hi;
    if (int(x_exponent) >= SF64_BIAS) {
        const bool condition = x.hi >= 0x80000000u;
        const uint x_hi = x.hi & SF64_MAGNITUDE;
        const bool condition_2 = SF64_ONE < x_hi || (SF64_ONE == x_hi && 0u < x.lo);
        result_lo = sf64_word_select(condition_2, 0u, sf64_word_select(condition, 0x54442D18u, 0u));
        result_hi = sf64_word_select(condition_2, SF64_NAN, sf64_word_select(condition, 0x400921FBu, 0u));
    } else {
        const sf64_estimate x_2 = sf64_estimate_arc(0u, x.lo << 11u,
                (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u), int(x_exponent) - 1022,
                x.hi & SF64_SIGN, 0u, true);
        const sf64_guess guess = sf64_guess_aligned(((x_2.significand.mid * 2u) << 20u) +
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) + (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
                x_2.exponent + 11, x_2.sign, (x_2.error >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t1 = sf64_settle_arc(guess.value, x, 1u);
            result_lo = t1.lo;
            result_hi = t1.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

// The sizes of c1 to c4 in the Taylor series of expm1, log1p, sinh, asinh, tanh, atanh and cosh. They are
// times 2^64, and each function has two rows of two.
static const uint4 sf64_near_zero_terms[14] = {
    uint4(0x80000000u, 0x00000000u, 0x2AAAAAAAu, 0xAAAAAAABu),
    uint4(0x0AAAAAAAu, 0xAAAAAAABu, 0x02222222u, 0x22222222u),
    uint4(0x80000000u, 0x00000000u, 0x55555555u, 0x55555555u),
    uint4(0x40000000u, 0x00000000u, 0x33333333u, 0x33333333u),
    uint4(0x2AAAAAAAu, 0xAAAAAAABu, 0x02222222u, 0x22222222u),
    uint4(0x000D00D0u, 0x0D00D00Du, 0x00002E3Bu, 0xC74AAD8Eu),
    uint4(0x2AAAAAAAu, 0xAAAAAAABu, 0x13333333u, 0x33333333u),
    uint4(0x0B6DB6DBu, 0x6DB6DB6Eu, 0x07C71C71u, 0xC71C71C7u),
    uint4(0x55555555u, 0x55555555u, 0x22222222u, 0x22222222u),
    uint4(0x0DD0DD0Du, 0xD0DD0DD1u, 0x05993D22u, 0x0B043E7Du),
    uint4(0x55555555u, 0x55555555u, 0x33333333u, 0x33333333u),
    uint4(0x24924924u, 0x92492492u, 0x1C71C71Cu, 0x71C71C72u),
    uint4(0x80000000u, 0x00000000u, 0x0AAAAAAAu, 0xAAAAAAABu),
    uint4(0x005B05B0u, 0x5B05B05Bu, 0x0001A01Au, 0x01A01A02u)
};

// ==== Formulas =============================================================================================
//
// The fast phase builds functions such as asinh from others, with this arithmetic. Each operation works out
// its result's error from those of its operands, so such a function needs no bound of its own.

// These give |x| + |y| and |x| - |y|, for x.exponent >= y.exponent. They lose only the bits shifted out.
sf64_estimate sf64_plus(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi, int x_exponent,
        uint x_sign, uint x_error, uint y_significand_lo, uint y_significand_mid, uint y_significand_hi,
        int y_exponent, uint y_sign, uint y_error) {
    const uint mid = ((x_significand_hi * 2u) << 30u) + (x_significand_mid >> 1u);
    const uint x_lo = ((x_significand_mid * 2u) << 30u) + (x_significand_lo >> 1u);
    const sf64_triple y = sf64_triple_shift_right(y_significand_lo, y_significand_mid, y_significand_hi,
            uint(96 - (95 - x_exponent) - y_exponent));
    const uint sum_lo = x_lo + y.lo;
    const uint lo = mid + y.mid;
    const uint sum_mid = lo + uint(sum_lo < x_lo);
    return sf64_estimate_make(sf64_triple_make(sum_lo, sum_mid,
            (x_significand_hi >> 1u) + y.hi + uint(lo < mid) + uint(sum_mid < lo)), x_exponent + 1, 0u,
            ((x_error + y_error) >> 1u) + 3u);
}

sf64_estimate sf64_minus(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi, int x_exponent,
        uint x_sign, uint x_error, uint y_significand_lo, uint y_significand_mid, uint y_significand_hi,
        int y_exponent, uint y_sign, uint y_error) {
    const sf64_triple y = sf64_triple_shift_right(y_significand_lo, y_significand_mid, y_significand_hi,
            uint(96 - (96 - x_exponent) - y_exponent));
    const uint borrow_lo = uint(x_significand_lo < y.lo);
    const uint x_lo = x_significand_mid - y.mid;
    return sf64_estimate_make(sf64_triple_make(x_significand_lo - y.lo, x_lo - borrow_lo,
            x_significand_hi - y.hi - uint(x_significand_mid < y.mid) - uint(x_lo < borrow_lo)), x_exponent,
            0u, x_error + (y_error >> uint(sf64_int_min(x_exponent - y_exponent, 31))) + 2u);
}

// Normalizes a sum or difference of exact operands. At most 60 bits may have cancelled. The error stays
// small, since a difference in which more than one bit cancels is exact.
sf64_estimate sf64_normalize_exact(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error) {
    uint raised_significand_lo = x_significand_lo;
    uint raised_significand_mid = x_significand_mid;
    uint raised_significand_hi = x_significand_hi;
    int raised_exponent = x_exponent;
    uint raised_sign = x_sign;
    if (x_significand_hi == 0u) {
        raised_significand_lo = 0u;
        raised_significand_mid = x_significand_lo;
        raised_significand_hi = x_significand_mid;
        raised_exponent = x_exponent - 32;
        raised_sign = 0u;
    }
    const int count = 31 - sf64_top_bit(raised_significand_hi);
    const uint left = uint(count) & 31u;
    const uint t1 = left ^ 31u;
    return sf64_estimate_make(sf64_triple_make(raised_significand_lo << left,
            (raised_significand_mid << left) | ((raised_significand_lo >> 1u) >> t1),
            (raised_significand_hi << left) | ((raised_significand_mid >> 1u) >> t1)),
            raised_exponent - count, raised_sign, 4u);
}

// x^2 for an exact x of at most 63 bits. The significand is below 2^94, and is low by less than 1.
sf64_estimate sf64_square(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error) {
    const uint half_x_hi = x_significand_hi >> 1u;
    const uint half_x_lo = (x_significand_hi << 31u) | (x_significand_mid >> 1u);
    const uint x = half_x_hi * 2u;
    const uint t1 = half_x_lo >> 16u;
    const uint t2 = half_x_lo & 0xFFFFu;
    const uint first = t1 * t2 + ((t2 * t2) >> 16u);
    const uint t3 = x >> 16u;
    const uint t4 = x & 0xFFFFu;
    const uint first_2 = t3 * t2 + ((t4 * t2) >> 16u);
    const uint x_lo = x * half_x_lo;
    const uint cross_lo = x_lo + (t1 * t1 + (first >> 16u) + ((t2 * t1 + (first & 0xFFFFu)) >> 16u));
    const uint cross_hi = t3 * t1 + (first_2 >> 16u) + ((t4 * t1 + (first_2 & 0xFFFFu)) >> 16u) +
            uint(cross_lo < x_lo);
    const uint t5 = x_significand_hi >> 17u;
    const uint t6 = half_x_hi & 0xFFFFu;
    const uint first_3 = t5 * t6 + ((t6 * t6) >> 16u);
    const uint x_lo_2 = half_x_hi * half_x_hi;
    const uint upper_lo = x_lo_2 + cross_hi;
    const uint upper_hi = t5 * t5 + (first_3 >> 16u) + ((t6 * t5 + (first_3 & 0xFFFFu)) >> 16u) +
            uint(upper_lo < x_lo_2);
    return sf64_estimate_make(sf64_triple_make(cross_lo, upper_lo, upper_hi), (x_exponent + 1) * 2, 0u, 1u);
}

// sqrt |x|, where x's top word is at least 2. The root is normal, or within its error of that.
sf64_estimate sf64_root_of(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error) {
    const uint odd = uint(x_exponent) & 1u;
    const sf64_triple even =
            sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi, odd);
    const uint zoom = uint(31 - sf64_top_bit(even.hi)) & 30u;
    const uint t1 = zoom ^ 31u;
    return sf64_estimate_make(sf64_triple_root(even.lo << zoom, (even.mid << zoom) | ((even.lo >> 1u) >> t1),
            (even.hi << zoom) | ((even.mid >> 1u) >> t1)), (x_exponent + 1 - int(zoom)) >> 1u, 0u,
            ((x_error + odd) << zoom) + 0x10000u);
}

// ---- Near zero, where a series takes the place of these functions' formulas

// These name the functions. Each number is also the function's first row in sf64_near_zero_terms.
static const uint SF64_EXPM1 = 0u;
static const uint SF64_LOG1P = 2u;
static const uint SF64_SINH = 4u;
static const uint SF64_ASINH = 6u;
static const uint SF64_TANH = 8u;
static const uint SF64_ATANH = 10u;
static const uint SF64_COSH = 12u;

// |x| * (1 + c1 w + ... + c4 w^4), for a normal x and |w| < 2^-16. The result is normal. In units of 2^-80 of
// x, the steps on words lose 3.3, the steps on pairs 8, the last product 3, and the terms left out 0.2.
sf64_estimate sf64_near_zero(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error, uint w_significand_lo, uint w_significand_mid,
        uint w_significand_hi, int w_exponent, uint w_sign, uint w_error, uint function) {
    const sf64_triple size_lo = sf64_triple_shift_right(w_significand_lo, w_significand_mid, w_significand_hi,
            uint(-16 - w_exponent));
    const uint4 row = sf64_near_zero_terms[function];
    const uint4 row_2 = sf64_near_zero_terms[function + 1u];
    const uint t1 = size_lo.hi >> 16u;
    const uint t2 = row_2.z & 0xFFFFu;
    const uint t3 = size_lo.hi & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = row_2.z >> 16u;
    const int fill = int(w_sign) >> 31u;
    const uint inner = row_2.x +
            (((t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u)) >> 16u) ^ uint(fill));
    const uint t5 = inner & 0xFFFFu;
    const uint first_2 = t1 * t5 + ((t3 * t5) >> 16u);
    const uint t6 = inner >> 16u;
    const uint x_hi = t1 * t6 + (first_2 >> 16u) + ((t3 * t6 + (first_2 & 0xFFFFu)) >> 16u);
    const uint sum_lo = row.w + (((x_hi << 16u) | ((size_lo.hi * inner) >> 16u)) ^ uint(fill));
    const sf64_pair x = sf64_pair_mul_high(size_lo.mid, size_lo.hi, sum_lo,
            row.z + ((x_hi >> 16u) ^ uint(fill)) + uint(sum_lo < row.w));
    const uint sum_lo_2 = row.y + (((x.hi << 16u) | (x.lo >> 16u)) ^ uint(fill));
    const sf64_pair t7 = sf64_pair_mul_high(size_lo.mid, size_lo.hi, sum_lo_2,
            row.x + ((x.hi >> 16u) ^ uint(fill)) + uint(sum_lo_2 < row.y));
    const sf64_pair change = sf64_pair_mul_high(x_significand_mid, x_significand_hi, t7.lo, t7.hi);
    const uint mid = ((x_significand_hi * 2u) << 30u) + (x_significand_mid >> 1u);
    const uint x_lo = ((x_significand_mid * 2u) << 30u) + (x_significand_lo >> 1u);
    const uint total_lo = x_lo + ((change.lo << 15u) ^ uint(fill));
    const uint lo = mid + (((change.hi << 15u) | (change.lo >> 17u)) ^ uint(fill));
    const uint total_mid = lo + uint(total_lo < x_lo);
    const uint total_hi = (x_significand_hi >> 1u) + ((change.hi >> 17u) ^ uint(fill)) + uint(lo < mid) +
            uint(total_mid < lo);
    const int count = 31 - sf64_top_bit(total_hi);
    const uint left = uint(count) & 31u;
    const uint t8 = left ^ 31u;
    return sf64_estimate_make(sf64_triple_make(total_lo << left,
            (total_mid << left) | ((total_lo >> 1u) >> t8), (total_hi << left) | ((total_mid >> 1u) >> t8)),
            x_exponent + 1 - count, 0u, (x_error + 0x78000u) << uint(count));
}

// ==== Roots ================================================================================================
//
// A midpoint's square or cube has at most 162 bits, so an exact test settles each doubtful result.

// ---- rsqrt and cbrt. Each corrects a 32-bit reciprocal root by two terms of a series in its error e.

// This bounds an aligned estimate's error. The series' third term, which is left out, is below 700, and its
// second term is within 200.
static const uint SF64_ROOT_ERROR = 0x400u;

// e^2 times 2^80, within 3.
uint sf64_error_squared(uint e_lo, uint e_hi) {
    const uint x = (e_hi << 4u) | (e_lo >> 28u);
    const uint t1 = x >> 16u;
    const uint t2 = x & 0xFFFFu;
    const uint first = t1 * t2 + ((t2 * t2) >> 16u);
    return t1 * t1 + (first >> 16u) + ((t2 * t1 + (first & 0xFFFFu)) >> 16u);
}

// The root is beyond that midpoint m if factor * m^2 < limit * 2^64. The two sides are never equal, and
// differ by less than 2^112, so their low 128 bits are enough to compare them.
sf64 sf64_settle_root(sf64 guess, uint factor_lo, uint factor_hi, uint limit_lo, uint limit_hi) {
    const uint moved_lo = guess.lo << 1u;
    const uint lo = moved_lo + 1u;
    const uint x_hi = ((((guess.hi & SF64_FRACTION) | SF64_HIDDEN) << 1u) | (guess.lo >> 31u)) +
            uint(lo < moved_lo);
    const uint t1 = lo >> 16u;
    const uint t2 = lo & 0xFFFFu;
    const uint first = t1 * t2 + ((t2 * t2) >> 16u);
    const uint square_lo_lo = lo * lo;
    const uint t3 = x_hi & 0xFFFFu;
    const uint first_2 = t1 * t3 + ((t2 * t3) >> 16u);
    const uint t4 = x_hi >> 16u;
    const uint x_lo = lo * x_hi;
    const uint first_lo = x_lo + (t1 * t1 + (first >> 16u) + ((t2 * t1 + (first & 0xFFFFu)) >> 16u));
    const uint first_hi = t1 * t4 + (first_2 >> 16u) + ((t2 * t4 + (first_2 & 0xFFFFu)) >> 16u) +
            uint(first_lo < x_lo);
    const uint first_3 = t4 * t2 + ((t3 * t2) >> 16u);
    const uint x_lo_2 = x_hi * lo;
    const uint square_lo_hi = x_lo_2 + first_lo;
    const uint second_hi = t4 * t1 + (first_3 >> 16u) + ((t3 * t1 + (first_3 & 0xFFFFu)) >> 16u) +
            uint(square_lo_hi < x_lo_2);
    const uint first_4 = t4 * t3 + ((t3 * t3) >> 16u);
    const uint x_lo_3 = x_hi * x_hi;
    const uint lo_2 = x_lo_3 + first_hi;
    const uint x_hi_2 = t4 * t4 + (first_4 >> 16u) + ((t3 * t4 + (first_4 & 0xFFFFu)) >> 16u) +
            uint(lo_2 < x_lo_3);
    const uint square_hi_lo = lo_2 + second_hi;
    const uint t5 = square_lo_lo >> 16u;
    const uint t6 = factor_lo & 0xFFFFu;
    const uint t7 = square_lo_lo & 0xFFFFu;
    const uint first_5 = t5 * t6 + ((t7 * t6) >> 16u);
    const uint t8 = factor_lo >> 16u;
    const uint t9 = factor_hi & 0xFFFFu;
    const uint first_6 = t5 * t9 + ((t7 * t9) >> 16u);
    const uint t10 = factor_hi >> 16u;
    const uint x_lo_4 = square_lo_lo * factor_hi;
    const uint first_lo_2 = x_lo_4 + (t5 * t8 + (first_5 >> 16u) + ((t7 * t8 + (first_5 & 0xFFFFu)) >> 16u));
    const uint first_hi_2 = t5 * t10 + (first_6 >> 16u) + ((t7 * t10 + (first_6 & 0xFFFFu)) >> 16u) +
            uint(first_lo_2 < x_lo_4);
    const uint t11 = square_lo_hi >> 16u;
    const uint t12 = square_lo_hi & 0xFFFFu;
    const uint first_7 = t11 * t6 + ((t12 * t6) >> 16u);
    const uint x_lo_5 = square_lo_hi * factor_lo;
    const uint second_hi_2 = t11 * t8 + (first_7 >> 16u) + ((t12 * t8 + (first_7 & 0xFFFFu)) >> 16u) +
            uint(x_lo_5 + first_lo_2 < x_lo_5);
    const uint first_8 = t11 * t9 + ((t12 * t9) >> 16u);
    const uint x_lo_6 = square_lo_hi * factor_hi;
    const uint lo_3 = x_lo_6 + first_hi_2;
    const uint x_hi_3 = t11 * t10 + (first_8 >> 16u) + ((t12 * t10 + (first_8 & 0xFFFFu)) >> 16u) +
            uint(lo_3 < x_lo_6);
    const uint x_hi_lo = lo_3 + second_hi_2;
    const uint t13 = square_hi_lo >> 16u;
    const uint t14 = square_hi_lo & 0xFFFFu;
    const uint first_9 = t13 * t6 + ((t14 * t6) >> 16u);
    const uint second_lo = (x_hi_2 + uint(square_hi_lo < lo_2)) * factor_lo +
            (square_hi_lo * factor_hi +
            (t13 * t8 + (first_9 >> 16u) + ((t14 * t8 + (first_9 & 0xFFFFu)) >> 16u)));
    const uint product_lo = x_hi_lo + square_hi_lo * factor_lo;
    const uint x_hi_4 = x_hi_3 + uint(x_hi_lo < lo_3) + second_lo + uint(product_lo < x_hi_lo) - limit_hi -
            uint(product_lo < limit_lo);
    const uint lo_4 = guess.lo + uint(x_hi_4 >= 0x80000000u);
    return sf64_make(lo_4, guess.hi + uint(lo_4 < guess.lo));
}

sf64 sf64_rsqrt(sf64 x) {
    const uint fields_exponent = (x.hi * 2u) >> 21u;
    const uint fields_significand_hi = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    bool returned = false;
    uint result_hi = 0u;
    uint fields_significand_lo = x.lo;
    uint fields_significand_hi_2 = fields_significand_hi;
    int fields_exponent_2 = int(fields_exponent);
    if (x.hi - SF64_HIDDEN >= 0x7FE00000u) {
        returned = true;
        if (((x.hi & SF64_MAGNITUDE) | x.lo) == 0u) {
            result_hi = (x.hi & SF64_SIGN) + SF64_EXPONENT;
        } else {
            const bool returned_2 = x.hi >= SF64_HIDDEN;
            result_hi = 0u;
            if (returned_2) {
                result_hi = sf64_word_select(sf64_eq(x, sf64_make(0u, SF64_EXPONENT)), 0u, SF64_NAN);
            } else {
                const sf64_fields fields = sf64_split_normalized(x, 0u);
                fields_significand_lo = fields.significand.lo;
                fields_significand_hi_2 = fields.significand.hi;
                fields_exponent_2 = fields.exponent;
            }
            returned = returned_2;
        }
    }
    uint result_lo = 0u;
    if (!returned) {
        const uint doubled = ~uint(fields_exponent_2) & 1u;
        const uint m_hi = (fields_significand_hi_2 << doubled) |
                ((fields_significand_lo >> 1u) >> (doubled ^ 31u));
        const uint m_lo = fields_significand_lo << doubled;
        const uint seed = sf64_reciprocal_root_seed(fields_significand_hi_2, doubled);
        const uint x_2 = (m_hi << 10u) | (m_lo >> 22u);
        const uint t1 = x_2 >> 16u;
        const uint t2 = seed & 0xFFFFu;
        const uint t3 = x_2 & 0xFFFFu;
        const uint first = t1 * t2 + ((t3 * t2) >> 16u);
        const uint t4 = seed >> 16u;
        const uint rough = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u);
        const uint t5 = rough >> 16u;
        const uint t6 = rough & 0xFFFFu;
        const uint first_2 = t5 * t2 + ((t6 * t2) >> 16u);
        const uint shortfall =
                (0x3FFFFFFFu - (t5 * t4 + (first_2 >> 16u) + ((t6 * t4 + (first_2 & 0xFFFFu)) >> 16u))) * 2u;
        const uint r = seed + ((t4 * shortfall + ((t2 * shortfall) >> 16u)) >> 16u) - 26u;
        const uint t7 = r >> 16u;
        const uint t8 = r & 0xFFFFu;
        const uint first_3 = t7 * t8 + ((t8 * t8) >> 16u);
        const sf64_triple x_3 = sf64_triple_mul(0u, m_lo, m_hi, 0u, r * r,
                t7 * t7 + (first_3 >> 16u) + ((t8 * t7 + (first_3 & 0xFFFFu)) >> 16u));
        const uint e_hi = 0u - x_3.mid - uint(0u < x_3.lo);
        const uint e_lo = 0u - x_3.lo;
        const uint x_4 = sf64_error_squared(e_lo, e_hi);
        const uint growth_lo = e_lo + x_4 * 12u;
        const uint growth_hi = e_hi + (((x_4 >> 16u) * 12u + (((x_4 & 0xFFFFu) * 12u) >> 16u)) >> 16u) +
                uint(growth_lo < e_lo);
        const sf64_triple x_significand = sf64_triple_mul_word(growth_lo, growth_hi, 0x200000u, r);
        const bool forced = SF64_DOUBT_EVERY_ESTIMATE != 0;
        const uint least_lo = x_significand.lo + sf64_word_select(forced, 0u, 0x7FFFFC00u);
        const uint guess_value_lo = x_significand.mid + uint(least_lo < x_significand.lo);
        const uint guess_value_hi = x_significand.hi + uint(guess_value_lo < x_significand.mid) +
                (uint(11 - ((fields_exponent_2 - SF64_BIAS) >> 1u) + 1010) << 20u);
        result_lo = guess_value_lo;
        result_hi = guess_value_hi;
        if (forced || least_lo > 0xFFFFF7FFu) {
            const sf64 t9 = sf64_settle_root(sf64_make(guess_value_lo, guess_value_hi), fields_significand_lo,
                    fields_significand_hi_2, 0u, 0u);
            result_lo = t9.lo;
            result_hi = t9.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_cbrt(sf64 x) {
    const uint fields_exponent = (x.hi * 2u) >> 21u;
    const uint fields_significand_hi = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    bool returned = false;
    uint result_lo = 0u;
    uint result_hi = 0u;
    uint fields_significand_lo = x.lo;
    uint fields_significand_hi_2 = fields_significand_hi;
    int fields_exponent_2 = int(fields_exponent);
    if (!((x.hi - SF64_HIDDEN) * 2u < 0xFFC00000u)) {
        const uint magnitude_hi = x.hi & SF64_MAGNITUDE;
        const bool returned_2 = magnitude_hi - uint(x.lo < 1u) >= SF64_EXPONENT || magnitude_hi >=
                SF64_EXPONENT;
        if (returned_2) {
            const bool condition = SF64_EXPONENT < magnitude_hi ||
                    (SF64_EXPONENT == magnitude_hi && 0u < x.lo);
            result_lo = sf64_word_select(condition, 0u, x.lo);
            result_hi = sf64_word_select(condition, SF64_NAN, x.hi);
        } else {
            const sf64_fields fields = sf64_split_normalized(x, 0u);
            fields_significand_lo = fields.significand.lo;
            fields_significand_hi_2 = fields.significand.hi;
            fields_exponent_2 = fields.exponent;
        }
        returned = returned_2;
    }
    if (!returned) {
        const int raised = fields_exponent_2 + 54;
        const uint n = (uint(raised) * 0x5556u) >> 16u;
        const uint doublings = uint(raised) - n * 3u;
        const uint left = doublings & 3u;
        const uint t1 = fields_significand_lo >> 1u;
        const uint m_hi = (fields_significand_hi_2 << left) | (t1 >> (left ^ 31u));
        const uint m_lo = fields_significand_lo << left;
        const uint t = (fields_significand_hi_2 >> 4u) & 0xFFFFu;
        const uint rough = ((0xFFCF0000u - t *
                (0x52F8u - ((t * (0x2AF9u - ((t * 0xCC7u) >> 16u))) >> 16u))) >> 16u) *
                sf64_word_select(doublings == 0u, 0x10000u,
                sf64_word_select(doublings == 1u, 0xCB2Fu, 0xA145u));
        const uint t2 = rough >> 16u;
        const uint t3 = rough & 0xFFFFu;
        const uint first = t2 * t3 + ((t3 * t3) >> 16u);
        const uint x_hi = t2 * t2 + (first >> 16u) + ((t3 * t2 + (first & 0xFFFFu)) >> 16u);
        const uint t4 = x_hi >> 16u;
        const uint t5 = x_hi & 0xFFFFu;
        const uint first_2 = t4 * t3 + ((t5 * t3) >> 16u);
        const uint cube = t4 * t2 + (first_2 >> 16u) + ((t5 * t2 + (first_2 & 0xFFFFu)) >> 16u);
        const uint x_2 = (m_hi << 9u) | (m_lo >> 23u);
        const uint t6 = x_2 >> 16u;
        const uint t7 = cube & 0xFFFFu;
        const uint t8 = x_2 & 0xFFFFu;
        const uint first_3 = t6 * t7 + ((t8 * t7) >> 16u);
        const uint t9 = cube >> 16u;
        const uint e = (0x1FFFFFFCu -
                (t6 * t9 + (first_3 >> 16u) + ((t8 * t9 + (first_3 & 0xFFFFu)) >> 16u))) * 8u;
        const uint t10 = e >> 16u;
        const uint t11 = e & 0xFFFFu;
        const uint first_4 = t10 * 0x8E38u + ((t11 * 0x8E38u) >> 16u);
        const uint y = t10 * 0x38E3u + (first_4 >> 16u) + ((t11 * 0x38E3u + (first_4 & 0xFFFFu)) >> 16u) +
                0x55555555u;
        const uint t12 = y & 0xFFFFu;
        const uint first_5 = t10 * t12 + ((t11 * t12) >> 16u);
        const uint t13 = y >> 16u;
        const uint x_hi_2 = t10 * t13 + (first_5 >> 16u) + ((t11 * t13 + (first_5 & 0xFFFFu)) >> 16u);
        const uint t14 = x_hi_2 & 0xFFFFu;
        const uint first_6 = t2 * t14 + ((t3 * t14) >> 16u);
        const uint t15 = x_hi_2 >> 16u;
        const uint r = rough + (t2 * t15 + (first_6 >> 16u) + ((t3 * t15 + (first_6 & 0xFFFFu)) >> 16u));
        const uint t16 = r >> 16u;
        const uint t17 = r & 0xFFFFu;
        const uint first_7 = t16 * t17 + ((t17 * t17) >> 16u);
        const sf64_triple s = sf64_triple_mul(0u, m_lo, m_hi, 0u, r * r,
                t16 * t16 + (first_7 >> 16u) + ((t17 * t16 + (first_7 & 0xFFFFu)) >> 16u));
        const sf64_triple x_3 = sf64_triple_mul_word(s.lo, s.mid, s.hi, r);
        const uint e_hi = 0u - x_3.mid - uint(0u < x_3.lo);
        const uint e_lo = 0u - x_3.lo;
        const uint x_4 = sf64_error_squared(e_lo, e_hi);
        const uint t18 = x_4 >> 16u;
        const uint t19 = x_4 & 0xFFFFu;
        const uint first_8 = t18 * 0xE38Eu + ((t19 * 0xE38Eu) >> 16u);
        const uint x_lo = t18 * 0x8E38u + (first_8 >> 16u) + ((t19 * 0x8E38u + (first_8 & 0xFFFFu)) >> 16u);
        const sf64_pair third_of_e = sf64_pair_mul_high(e_lo, e_hi, 0x55555555u, 0x55555555u);
        const uint moved_lo = third_of_e.lo << 2u;
        const uint growth_lo = moved_lo + (x_lo << 5u);
        const sf64_pair gain = sf64_pair_mul_high((s.mid << 11u) | (s.lo >> 21u),
                (s.hi << 11u) | (s.mid >> 21u), growth_lo,
                ((third_of_e.hi << 2u) | (third_of_e.lo >> 30u)) + (x_lo >> 27u) +
                uint(growth_lo < moved_lo));
        const uint lo_lo = s.lo + gain.lo;
        const uint lo = s.mid + gain.hi;
        const uint upper_lo = lo + uint(lo_lo < s.lo);
        const bool forced = SF64_DOUBT_EVERY_ESTIMATE != 0;
        const uint least_lo = lo_lo + sf64_word_select(forced, 0u, 0x7FFFFC00u);
        const uint guess_value_lo = upper_lo + uint(least_lo < lo_lo);
        const uint guess_value_hi = s.hi + uint(lo < s.mid) + uint(upper_lo < lo) +
                uint(guess_value_lo < upper_lo) + ((x.hi & SF64_SIGN) + (uint(int(n) + 663) << 20u));
        result_lo = guess_value_lo;
        result_hi = guess_value_hi;
        if (forced || least_lo > 0xFFFFF7FFu) {
            const uint moved_lo_2 = guess_value_lo << 1u;
            const uint lo_2 = moved_lo_2 + 1u;
            const int count = fields_exponent_2 - SF64_BIAS -
                    (int((guess_value_hi * 2u) >> 21u) - SF64_BIAS) * 3 + 43;
            const uint left_2 = uint(count) & 31u;
            const uint moved_lo_3 = fields_significand_lo << left_2;
            const bool condition_2 = uint(count) < 32u;
            const sf64 t20 = sf64_settle_root(sf64_make(guess_value_lo, guess_value_hi), lo_2,
                    ((((guess_value_hi & SF64_FRACTION) | SF64_HIDDEN) << 1u) | (guess_value_lo >> 31u)) +
                    uint(lo_2 < moved_lo_2), sf64_word_select(condition_2, moved_lo_3, 0u),
                    sf64_word_select(condition_2,
                    (fields_significand_hi_2 << left_2) | (t1 >> (left_2 ^ 31u)), moved_lo_3));
            result_lo = t20.lo;
            result_hi = t20.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

// ---- hypot

// The result can be near a midpoint only if y is above 2^-28 of x. The machine's last pass is then exact.
sf64 sf64_settle_hypot(sf64 guess, uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error, uint y_significand_lo, uint y_significand_mid,
        uint y_significand_hi, int y_exponent, uint y_sign, uint y_error) {
    const sf64_estimate midpoint = sf64_midpoint(guess);
    uint m_x_lo_lo = 0u;
    uint m_x_lo_mid = 0u;
    uint m_x_lo_hi = 0u;
    uint m_x_mid_lo = 0u;
    uint m_x_mid_mid = 0u;
    uint m_x_mid_hi = 0u;
    uint m_x_hi_lo = 0u;
    uint m_x_hi_mid = 0u;
    uint m_x_hi_hi = 0u;
    uint m_x_sign = 0u;
    uint m_kept_lo_lo = 0u;
    uint m_kept_lo_mid = 0u;
    uint m_kept_lo_hi = 0u;
    uint m_kept_mid_lo = 0u;
    uint m_kept_mid_mid = 0u;
    uint m_kept_mid_hi = 0u;
    uint m_kept_hi_lo = 0u;
    uint m_kept_hi_mid = 0u;
    uint m_kept_hi_hi = 0u;
    uint m_kept_sign = 0u;
    uint m_saved_lo_lo = 0u;
    uint m_saved_lo_mid = 0u;
    uint m_saved_lo_hi = 0u;
    uint m_saved_mid_lo = 0u;
    uint m_saved_mid_mid = 0u;
    uint m_saved_mid_hi = 0u;
    uint m_saved_hi_lo = 0u;
    uint m_saved_hi_mid = 0u;
    uint m_saved_hi_hi = 0u;
    uint m_saved_sign = 0u;
    int m_words = 4;
    int m_next_step = 0;
    int step = 0;
    [loop] for (; step >= 0; ) {
        const int power = -midpoint.exponent;
        const int first_exponent = x_exponent + power;
        const int second_exponent = y_exponent + power;
        const int third_exponent = midpoint.exponent + power;
        const bool reached = step >= 0;
        const bool reached_2 = step - 1 >= 0;
        const bool reached_3 = step - 2 >= 0;
        const bool reached_4 = step - 3 >= 0;
        const bool reached_5 = step - 4 >= 0;
        const bool reached_6 = step - 5 >= 0;
        const sf64_machine m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign,
                m_words, m_next_step, step, step - 6, m_words, 0, 0x698u,
                sf64_word_select(reached_6, 0x218u,
                sf64_word_select(reached_5, 0x80u,
                sf64_word_select(reached_4, 0x418u,
                sf64_word_select(reached_3, 0x80u,
                sf64_word_select(reached_2, 0x408u, sf64_word_select(reached, 0x80u, 0u)))))),
                sf64_word_select(reached_6, midpoint.significand.lo,
                sf64_word_select(reached_5, midpoint.significand.lo,
                sf64_word_select(reached_4, y_significand_lo,
                sf64_word_select(reached_3, y_significand_lo,
                sf64_word_select(reached_2, x_significand_lo,
                sf64_word_select(reached, x_significand_lo, 0u)))))),
                sf64_word_select(reached_6, midpoint.significand.mid,
                sf64_word_select(reached_5, midpoint.significand.mid,
                sf64_word_select(reached_4, y_significand_mid,
                sf64_word_select(reached_3, y_significand_mid,
                sf64_word_select(reached_2, x_significand_mid,
                sf64_word_select(reached, x_significand_mid, 0u)))))),
                sf64_word_select(reached_6, midpoint.significand.hi,
                sf64_word_select(reached_5, midpoint.significand.hi,
                sf64_word_select(reached_4, y_significand_hi,
                sf64_word_select(reached_3, y_significand_hi,
                sf64_word_select(reached_2, x_significand_hi,
                sf64_word_select(reached, x_significand_hi, 0u)))))),
                int(sf64_word_select(reached_6, uint(third_exponent),
                sf64_word_select(reached_5, uint(third_exponent),
                sf64_word_select(reached_4, uint(second_exponent),
                sf64_word_select(reached_3, uint(second_exponent),
                sf64_word_select(reached_2, uint(first_exponent),
                sf64_word_select(reached, uint(first_exponent), 32u))))))),
                sf64_word_select(reached_6, midpoint.sign,
                sf64_word_select(reached_5, midpoint.sign,
                sf64_word_select(reached_4, y_sign,
                sf64_word_select(reached_3, y_sign,
                sf64_word_select(reached_2, x_sign, sf64_word_select(reached, x_sign, 0u)))))), 0u);
        m_x_lo_lo = m.x.lo.lo;
        m_x_lo_mid = m.x.lo.mid;
        m_x_lo_hi = m.x.lo.hi;
        m_x_mid_lo = m.x.mid.lo;
        m_x_mid_mid = m.x.mid.mid;
        m_x_mid_hi = m.x.mid.hi;
        m_x_hi_lo = m.x.hi.lo;
        m_x_hi_mid = m.x.hi.mid;
        m_x_hi_hi = m.x.hi.hi;
        m_x_sign = m.x.sign;
        m_kept_lo_lo = m.kept.lo.lo;
        m_kept_lo_mid = m.kept.lo.mid;
        m_kept_lo_hi = m.kept.lo.hi;
        m_kept_mid_lo = m.kept.mid.lo;
        m_kept_mid_mid = m.kept.mid.mid;
        m_kept_mid_hi = m.kept.mid.hi;
        m_kept_hi_lo = m.kept.hi.lo;
        m_kept_hi_mid = m.kept.hi.mid;
        m_kept_hi_hi = m.kept.hi.hi;
        m_kept_sign = m.kept.sign;
        m_saved_lo_lo = m.saved.lo.lo;
        m_saved_lo_mid = m.saved.lo.mid;
        m_saved_lo_hi = m.saved.lo.hi;
        m_saved_mid_lo = m.saved.mid.lo;
        m_saved_mid_mid = m.saved.mid.mid;
        m_saved_mid_hi = m.saved.mid.hi;
        m_saved_hi_lo = m.saved.hi.lo;
        m_saved_hi_mid = m.saved.hi.mid;
        m_saved_hi_hi = m.saved.hi.hi;
        m_saved_sign = m.saved.sign;
        m_words = m.words;
        m_next_step = m.next_step;
        step = m.next_step;
    }
    const int verdict = m_next_step + 2;
    const uint lo = guess.lo +
            uint(sf64_word_select(verdict == 0, guess.lo & 1u, uint(!(verdict < 0))) != 0u);
    return sf64_make(lo, guess.hi + uint(lo < guess.lo));
}

// If the greater operand's high word is at least this, a zero or subnormal lesser one is too small to matter.
static const uint SF64_LEAST_DOMINANT = 0x04000000u; // 2^-959

sf64 sf64_hypot(sf64 x, sf64 y) {
    const uint x_hi = x.hi & SF64_MAGNITUDE;
    const uint x_hi_2 = y.hi & SF64_MAGNITUDE;
    const bool swapped = x_hi < x_hi_2 || (x_hi == x_hi_2 && x.lo < y.lo);
    const uint greater_hi = sf64_word_select(swapped, y.hi, x.hi);
    const uint greater_lo = sf64_word_select(swapped, y.lo, x.lo);
    const uint lesser_hi = sf64_word_select(swapped, x.hi, y.hi);
    const uint lesser_lo = sf64_word_select(swapped, x.lo, y.lo);
    const uint long_side_exponent = (greater_hi * 2u) >> 21u;
    const uint long_side_significand_hi = (greater_hi & SF64_FRACTION) | SF64_HIDDEN;
    const uint short_side_exponent = (lesser_hi * 2u) >> 21u;
    const uint short_side_significand_hi = (lesser_hi & SF64_FRACTION) | SF64_HIDDEN;
    bool returned = false;
    uint result_lo = 0u;
    uint result_hi = 0u;
    uint long_side_significand_lo = greater_lo;
    uint long_side_significand_hi_2 = long_side_significand_hi;
    int long_side_exponent_2 = int(long_side_exponent);
    uint short_side_significand_lo = lesser_lo;
    uint short_side_significand_hi_2 = short_side_significand_hi;
    int short_side_exponent_2 = int(short_side_exponent);
    if ((greater_hi - SF64_LEAST_DOMINANT) * 2u >= 0xF7E00000u) {
        const uint magnitude_hi = greater_hi & SF64_MAGNITUDE;
        const bool returned_2 = magnitude_hi - uint(greater_lo < 1u) >= SF64_EXPONENT || magnitude_hi >=
                SF64_EXPONENT;
        if (returned_2) {
            const bool condition = (lesser_hi & SF64_MAGNITUDE) == SF64_EXPONENT && lesser_lo == 0u;
            const bool condition_2 = SF64_EXPONENT < magnitude_hi ||
                    (SF64_EXPONENT == magnitude_hi && 0u < greater_lo);
            result_lo = sf64_word_select(condition, 0u, sf64_word_select(condition_2, 0u, greater_lo));
            result_hi = sf64_word_select(condition, SF64_EXPONENT,
                    sf64_word_select(condition_2, SF64_NAN, magnitude_hi));
        } else {
            const sf64_fields long_side = sf64_split_normalized(sf64_make(greater_lo, greater_hi), 0u);
            const sf64_fields short_side = sf64_split_normalized(sf64_make(lesser_lo, lesser_hi), 0u);
            long_side_significand_lo = long_side.significand.lo;
            long_side_significand_hi_2 = long_side.significand.hi;
            long_side_exponent_2 = long_side.exponent;
            short_side_significand_lo = short_side.significand.lo;
            short_side_significand_hi_2 = short_side.significand.hi;
            short_side_exponent_2 = short_side.exponent;
        }
        returned = returned_2;
    }
    if (!returned) {
        const uint a_significand_hi = (long_side_significand_hi_2 << 11u) | (long_side_significand_lo >> 21u);
        const uint a_significand_mid = long_side_significand_lo << 11u;
        const int a_exponent = long_side_exponent_2 - 1022;
        const uint b_significand_hi = (short_side_significand_hi_2 << 11u) |
                (short_side_significand_lo >> 21u);
        const uint b_significand_mid = short_side_significand_lo << 11u;
        const int b_exponent = short_side_exponent_2 - 1022;
        const sf64_estimate greater =
                sf64_square(0u, a_significand_mid, a_significand_hi, a_exponent, 0u, 0u);
        const sf64_estimate x_2 = sf64_square(0u, b_significand_mid, b_significand_hi, b_exponent, 0u, 0u);
        const sf64_triple y_2 = sf64_triple_shift_right(x_2.significand.lo, x_2.significand.mid,
                x_2.significand.hi, uint(96 - (96 - greater.exponent) - x_2.exponent));
        const uint sum_lo = greater.significand.lo + y_2.lo;
        const uint lo = greater.significand.mid + y_2.mid;
        const uint sum_mid = lo + uint(sum_lo < greater.significand.lo);
        const sf64_estimate x_3 = sf64_root_of(sum_lo, sum_mid,
                greater.significand.hi + y_2.hi + uint(lo < greater.significand.mid) + uint(sum_mid < lo),
                greater.exponent, 0u, 3u);
        const sf64_guess guess = sf64_guess_anywhere(((x_3.significand.mid * 2u) << 20u) +
                (x_3.significand.lo >> 11u),
                ((x_3.significand.hi * 2u) << 20u) + (x_3.significand.mid >> 11u), x_3.significand.hi >> 11u,
                x_3.exponent + 11, x_3.sign, (x_3.error >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t1 = sf64_settle_hypot(guess.value, 0u, a_significand_mid, a_significand_hi,
                    a_exponent, 0u, 0u, 0u, b_significand_mid, b_significand_hi, b_exponent, 0u, 0u);
            result_lo = t1.lo;
            result_hi = t1.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

// 2^(row / 64) times 2^95.
static const uint4 sf64_growth_steps[64] = {
    uint4(0x00000000u, 0x80000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x8164D1F3u, 0xBC030773u, 0x7BE56528u),
    uint4(0x00000000u, 0x82CD8698u, 0xAC2BA1D7u, 0x3E2A475Bu),
    uint4(0x00000000u, 0x843A28C3u, 0xACDE4046u, 0x1AF92ECAu),
    uint4(0x00000000u, 0x85AAC367u, 0xCC487B14u, 0xC5C95B8Cu),
    uint4(0x00000000u, 0x871F6196u, 0x9E8D1010u, 0x3A1727C5u),
    uint4(0x00000000u, 0x88980E80u, 0x92DA8527u, 0x5DF8D76Du),
    uint4(0x00000000u, 0x8A14D575u, 0x496EFD9Au, 0x080CA1D9u),
    uint4(0x00000000u, 0x8B95C1E3u, 0xEA8BD6E6u, 0xFBE46287u),
    uint4(0x00000000u, 0x8D1ADF5Bu, 0x7E5BA9E5u, 0xB4C7B497u),
    uint4(0x00000000u, 0x8EA4398Bu, 0x45CD53C0u, 0x2DC0144Du),
    uint4(0x00000000u, 0x9031DC43u, 0x1466B1DCu, 0x775814A8u),
    uint4(0x00000000u, 0x91C3D373u, 0xAB11C336u, 0x0FD6D8E1u),
    uint4(0x00000000u, 0x935A2B2Fu, 0x13E6E92Bu, 0xD339940Fu),
    uint4(0x00000000u, 0x94F4EFA8u, 0xFEF70961u, 0x2E8AFAD1u),
    uint4(0x00000000u, 0x96942D37u, 0x20185A00u, 0x48EA9B68u),
    uint4(0x00000000u, 0x9837F051u, 0x8DB8A96Fu, 0x46AD2318u),
    uint4(0x00000000u, 0x99E04593u, 0x20B7FA64u, 0xE43086CBu),
    uint4(0x00000000u, 0x9B8D39B9u, 0xD54E5538u, 0xA2A817A3u),
    uint4(0x00000000u, 0x9D3ED9A7u, 0x2CFFB750u, 0xDE494CF0u),
    uint4(0x00000000u, 0x9EF53260u, 0x91A111ADu, 0xA0911F0Au),
    uint4(0x00000000u, 0xA0B0510Fu, 0xB9714FC2u, 0x192DC79Fu),
    uint4(0x00000000u, 0xA2704303u, 0x0C496818u, 0x9B7A04F0u),
    uint4(0x00000000u, 0xA43515AEu, 0x09E6809Eu, 0x0D1DB483u),
    uint4(0x00000000u, 0xA5FED6A9u, 0xB15138EAu, 0x1CBD7F62u),
    uint4(0x00000000u, 0xA7CD93B4u, 0xE9653569u, 0x9EC5B4D5u),
    uint4(0x00000000u, 0xA9A15AB4u, 0xEA7C0EF8u, 0x541E24ECu),
    uint4(0x00000000u, 0xAB7A39B5u, 0xA93ED337u, 0x658023B2u),
    uint4(0x00000000u, 0xAD583EEAu, 0x42A14AC6u, 0x4980A8C9u),
    uint4(0x00000000u, 0xAF3B78ADu, 0x690A4374u, 0xDF26101Du),
    uint4(0x00000000u, 0xB123F581u, 0xD2AC258Fu, 0x87D037E9u),
    uint4(0x00000000u, 0xB311C412u, 0xA9112489u, 0x3ECF14DCu),
    uint4(0x00000000u, 0xB504F333u, 0xF9DE6484u, 0x597D89B3u),
    uint4(0x00000000u, 0xB6FD91E3u, 0x28D17791u, 0x07165F0Eu),
    uint4(0x00000000u, 0xB8FBAF47u, 0x62FB9EE9u, 0x1B879778u),
    uint4(0x00000000u, 0xBAFF5AB2u, 0x133E45FBu, 0x74D519D2u),
    uint4(0x00000000u, 0xBD08A39Fu, 0x580C36BEu, 0xA8811FB6u),
    uint4(0x00000000u, 0xBF1799B6u, 0x7A731082u, 0xE815D0ACu),
    uint4(0x00000000u, 0xC12C4CCAu, 0x66709456u, 0x7C457D5Au),
    uint4(0x00000000u, 0xC346CCDAu, 0x24976407u, 0x20EC8561u),
    uint4(0x00000000u, 0xC5672A11u, 0x5506DADDu, 0x3E2AD0C9u),
    uint4(0x00000000u, 0xC78D74C8u, 0xABB9B15Cu, 0xC13A2E39u),
    uint4(0x00000000u, 0xC9B9BD86u, 0x6E2F27A2u, 0x80E1F92Au),
    uint4(0x00000000u, 0xCBEC14FEu, 0xF2727C5Cu, 0xF4907C8Fu),
    uint4(0x00000000u, 0xCE248C15u, 0x1F8480E3u, 0xE2358390u),
    uint4(0x00000000u, 0xD06333DAu, 0xEF2B2594u, 0xD6D45C65u),
    uint4(0x00000000u, 0xD2A81D91u, 0xF12AE45Au, 0x12248E58u),
    uint4(0x00000000u, 0xD4F35AABu, 0xCFEDFA1Fu, 0x5921DF00u),
    uint4(0x00000000u, 0xD744FCCAu, 0xD69D6AF4u, 0x39A68BBAu),
    uint4(0x00000000u, 0xD99D15C2u, 0x78AFD7B5u, 0xFE873DEDu),
    uint4(0x00000000u, 0xDBFBB797u, 0xDAF23755u, 0x3D840D5Bu),
    uint4(0x00000000u, 0xDE60F482u, 0x5E0E9123u, 0xDD07A2DAu),
    uint4(0x00000000u, 0xE0CCDEECu, 0x2A94E111u, 0x06589505u),
    uint4(0x00000000u, 0xE33F8972u, 0xBE8A5A51u, 0x09BFE908u),
    uint4(0x00000000u, 0xE5B906E7u, 0x7C8348A8u, 0x1E5E8F4Au),
    uint4(0x00000000u, 0xE8396A50u, 0x3C4BDC68u, 0x791790D1u),
    uint4(0x00000000u, 0xEAC0C6E7u, 0xDD24392Eu, 0xD02D75B3u),
    uint4(0x00000000u, 0xED4F301Eu, 0xD9942B84u, 0x600D2DB7u),
    uint4(0x00000000u, 0xEFE4B99Bu, 0xDCDAF5CBu, 0x46561CF7u),
    uint4(0x00000000u, 0xF281773Cu, 0x59FFB139u, 0xE8980A9Du),
    uint4(0x00000000u, 0xF5257D15u, 0x2486CC2Cu, 0x7B9D0C7Bu),
    uint4(0x00000000u, 0xF7D0DF73u, 0x0AD13BB8u, 0xFE90D497u),
    uint4(0x00000000u, 0xFA83B2DBu, 0x722A033Au, 0x7C25BB14u),
    uint4(0x00000000u, 0xFD3E0C0Cu, 0xF486C174u, 0x853F3A59u)
};

// 64 / ln 2 times 2^25.
static const uint SF64_STEPS_PER_UNIT = 0xB8AA3B29u;

// ==== expm1 and the hyperbolic functions ===================================================================
//
// Each is built from e^x with the arithmetic of formulas.h. Near 0 too many bits would cancel, so a series
// takes over there.

// The whole number nearest to x / (2^log2_step * ln 2 / 64), give or take 2^-12, from x times 2^84.
uint sf64_nearest_steps(uint x_lo, uint x_mid, uint x_hi, uint log2_step) {
    const uint t1 = x_hi >> 16u;
    const uint t2 = x_hi & 0xFFFFu;
    const uint first = t1 * 0x3B29u + ((t2 * 0x3B29u) >> 16u);
    const uint t3 = (((t1 * 0xB8AAu + (first >> 16u) + ((t2 * 0xB8AAu + (first & 0xFFFFu)) >> 16u)) >>
            log2_step) + 0x1000u) >> 13u;
    return t3;
}

// e^x, from x's sign and its size times 2^84. The significand is at least 0.99 * 2^95. This costs more than
// sf64_power_of_two, but its error is only 2^-69 of the result's distance from the table's nearest entry. One
// of those entries is 1, so the result is still precise after 1 is subtracted.
sf64_estimate sf64_fine_exponential(uint sign, uint size_lo, uint size_mid, uint size_hi) {
    const uint t1 = size_hi >> 16u;
    const uint t2 = size_hi & 0xFFFFu;
    const uint first = t1 * 0x3B29u + ((t2 * 0x3B29u) >> 16u);
    const uint t3 = t1 * 0xB8AAu + (first >> 16u) + ((t2 * 0xB8AAu + (first & 0xFFFFu)) >> 16u) + 0x1000u;
    const uint count = t3 >> 13u;
    const int fill = int(sign) >> 31u;
    const uint steps = (count ^ uint(fill)) - uint(fill);
    const sf64_triple rest = sf64_triple_mul_add(0x361C4C68u, 0x2E308654u, 0x4E8DE808u, count, size_lo << 18u,
            (size_mid << 18u) | (size_lo >> 14u), (size_hi << 18u) | (size_mid >> 14u));
    const uint v_lo = rest.mid ^ uint(fill);
    const uint v_hi = (rest.hi ^ uint(fill)) + 0x80000000u;
    const uint t4 = v_hi >> 16u;
    const uint t5 = v_hi & 0xFFFFu;
    const uint first_2 = t4 * 0x687u + ((t5 * 0x687u) >> 16u);
    const uint last = t4 * 0x68u + (first_2 >> 16u) + ((t5 * 0x68u + (first_2 & 0xFFFFu)) >> 16u) +
            0xB4D35848u;
    const uint t6 = last & 0xFFFFu;
    const uint first_3 = t4 * t6 + ((t5 * t6) >> 16u);
    const uint t7 = last >> 16u;
    const uint x_hi = t4 * t7 + (first_3 >> 16u) + ((t5 * t7 + (first_3 & 0xFFFFu)) >> 16u);
    const uint lo = ((x_hi << 7u) | ((v_hi * last) >> 25u)) + 0xBD4DF155u;
    const sf64_pair sum =
            sf64_pair_mul_rough(v_lo, v_hi, lo, (x_hi >> 25u) + 0x87A5u + uint(lo < 0xBD4DF155u));
    const uint lo_2 = sum.lo + 0xA5D7EDE7u;
    const sf64_pair sum_2 =
            sf64_pair_mul_rough(v_lo, v_hi, lo_2, sum.hi + 0xA99A7Cu + uint(lo_2 < 0xA5D7EDE7u));
    const uint lo_3 = sum_2.lo + 0xE1179F8Bu;
    const sf64_pair sum_3 =
            sf64_pair_mul_rough(v_lo, v_hi, lo_3, sum_2.hi + 0xA9AB7705u + uint(lo_3 < 0xE1179F8Bu));
    const uint lo_4 = ((sum_3.hi << 25u) | (sum_3.lo >> 7u)) + 0x5AF2321Eu;
    const sf64_pair sum_4 =
            sf64_pair_mul_high(v_lo, v_hi, lo_4, (sum_3.hi >> 7u) + 0xFEABAA22u + uint(lo_4 < 0x5AF2321Eu));
    const uint slope_lo = (sum_4.lo << 19u) + 0x46F7743u;
    const uint lo_5 = ((sum_4.hi << 19u) | (sum_4.lo >> 13u)) + 0x55DDB068u;
    const uint slope_mid = lo_5 + uint(slope_lo < 0x46F7743u);
    const uint4 row = sf64_growth_steps[steps & 63u];
    const int fill_2 = int(rest.hi) >> 31u;
    const sf64_triple growth = sf64_triple_mul(rest.lo ^ uint(fill_2), rest.mid ^ uint(fill_2),
            rest.hi ^ uint(fill_2), slope_lo, slope_mid,
            (sum_4.hi >> 13u) + 0x3FC02A9u + uint(lo_5 < 0x55DDB068u) + uint(slope_mid < lo_5));
    const sf64_triple gain = sf64_triple_mul(row.w, row.z, row.y, growth.lo, growth.mid, growth.hi);
    const int fill_3 = int(sign ^ rest.hi) >> 31u;
    const uint lo_lo = row.w + (gain.lo ^ uint(fill_3));
    const uint lo_6 = row.z + (gain.mid ^ uint(fill_3));
    const uint upper_lo = lo_6 + uint(lo_lo < row.w);
    return sf64_estimate_make(sf64_triple_make(lo_lo, upper_lo,
            row.y + (gain.hi ^ uint(fill_3)) + uint(lo_6 < row.z) + uint(upper_lo < lo_6)),
            (int(steps) >> 6u) + 1, 0u,
            (gain.hi >> 16u) * 0x748u + (((gain.hi & 0xFFFFu) * 0x748u) >> 16u) + (t3 >> 19u) + 9u);
}

// ---- Estimates. All are normal.

// (e^|x| + e^-|x|) / 2, or (e^|x| - e^-|x|) / 2 if `subtract`.
sf64_estimate sf64_mean_exponential(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error, bool subtract) {
    const sf64_triple t1 = sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi,
            uint(12 - x_exponent) & 31u);
    const sf64_estimate rising_sign = sf64_fine_exponential(0u, t1.lo, t1.mid, t1.hi);
    const int count = 31 - sf64_top_bit(rising_sign.significand.hi);
    const int rising_exponent = rising_sign.exponent - count;
    const uint left = uint(count) & 31u;
    const uint t2 = left ^ 31u;
    const uint rising_significand_mid = (rising_sign.significand.mid << left) |
            ((rising_sign.significand.lo >> 1u) >> t2);
    const uint rising_significand_lo = rising_sign.significand.lo << left;
    const uint rising_significand_hi = (rising_sign.significand.hi << left) |
            ((rising_sign.significand.mid >> 1u) >> t2);
    const uint rising_error = rising_sign.error << uint(count);
    const int falling_exponent = 2 - rising_exponent;
    const sf64_triple falling_significand = sf64_triple_divide(0u, 0u, 0x40000000u, rising_significand_lo,
            rising_significand_mid, rising_significand_hi);
    const uint falling_error = rising_error * 2u + 0x4000u;
    const sf64_estimate if_true = sf64_minus(rising_significand_lo, rising_significand_mid,
            rising_significand_hi, rising_exponent, rising_sign.sign, rising_error, falling_significand.lo,
            falling_significand.mid, falling_significand.hi, falling_exponent, 0u, falling_error);
    const sf64_estimate if_false = sf64_plus(rising_significand_lo, rising_significand_mid,
            rising_significand_hi, rising_exponent, rising_sign.sign, rising_error, falling_significand.lo,
            falling_significand.mid, falling_significand.hi, falling_exponent, 0u, falling_error);
    const uint twice_significand_hi =
            sf64_word_select(subtract, if_true.significand.hi, if_false.significand.hi);
    const uint twice_significand_mid =
            sf64_word_select(subtract, if_true.significand.mid, if_false.significand.mid);
    const uint twice_significand_lo =
            sf64_word_select(subtract, if_true.significand.lo, if_false.significand.lo);
    const int count_2 = 31 - sf64_top_bit(twice_significand_hi);
    const uint left_2 = uint(count_2) & 31u;
    const uint t3 = left_2 ^ 31u;
    return sf64_estimate_make(sf64_triple_make(twice_significand_lo << left_2,
            (twice_significand_mid << left_2) | ((twice_significand_lo >> 1u) >> t3),
            (twice_significand_hi << left_2) | ((twice_significand_mid >> 1u) >> t3)),
            int(sf64_word_select(subtract, uint(if_true.exponent), uint(if_false.exponent))) - 1 - count_2,
            sf64_word_select(subtract, if_true.sign, if_false.sign),
            sf64_word_select(subtract, if_true.error, if_false.error) << uint(count_2));
}

// ---- The accurate phase

// The sign of function(x) - y.
int sf64_compare_hyperbolic(uint function, uint x_significand_lo, uint x_significand_mid,
        uint x_significand_hi, int x_exponent, uint x_sign, uint x_error, uint y_significand_lo,
        uint y_significand_mid, uint y_significand_hi, int y_exponent, uint y_sign, uint y_error) {
    uint m_x_lo_lo = 0u;
    uint m_x_lo_mid = 0u;
    uint m_x_lo_hi = 0u;
    uint m_x_mid_lo = 0u;
    uint m_x_mid_mid = 0u;
    uint m_x_mid_hi = 0u;
    uint m_x_hi_lo = 0u;
    uint m_x_hi_mid = 0u;
    uint m_x_hi_hi = 0u;
    uint m_x_sign = 0u;
    uint m_kept_lo_lo = 0u;
    uint m_kept_lo_mid = 0u;
    uint m_kept_lo_hi = 0u;
    uint m_kept_mid_lo = 0u;
    uint m_kept_mid_mid = 0u;
    uint m_kept_mid_hi = 0u;
    uint m_kept_hi_lo = 0u;
    uint m_kept_hi_mid = 0u;
    uint m_kept_hi_hi = 0u;
    uint m_kept_sign = 0u;
    uint m_saved_lo_lo = 0u;
    uint m_saved_lo_mid = 0u;
    uint m_saved_lo_hi = 0u;
    uint m_saved_mid_lo = 0u;
    uint m_saved_mid_mid = 0u;
    uint m_saved_mid_hi = 0u;
    uint m_saved_hi_lo = 0u;
    uint m_saved_hi_mid = 0u;
    uint m_saved_hi_hi = 0u;
    uint m_saved_sign = 0u;
    int m_words = int(sf64_word_select(x_exponent < -12, 6u, 4u));
    int m_next_step = 0;
    int step = 0;
    [loop] for (; step >= 0; ) {
        const bool t1 = function == SF64_COSH;
        const bool is_mean = function == SF64_SINH || t1;
        const bool t2 = function == SF64_TANH;
        const int t_exponent = x_exponent + int(t2);
        const sf64_triple t3 = sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi,
                uint(12 - t_exponent));
        const int t4 = int(x_sign) >> 31u;
        const uint n = (sf64_nearest_steps(t3.lo, t3.mid, t3.hi, 6u) ^ uint(t4)) - uint(t4);
        const bool reached = step >= 0;
        const int power = -int(n);
        const sf64_formula f = sf64_then_exp2(step, step - 1, m_words, 0, 0x80u,
                sf64_word_select(reached, 0x80u, 0u), sf64_word_select(reached, x_significand_lo, 0u),
                sf64_word_select(reached, x_significand_mid, 0u),
                sf64_word_select(reached, x_significand_hi, 0u),
                int(sf64_word_select(reached, uint(t_exponent), 32u)),
                sf64_word_select(reached, x_sign ^ SF64_SIGN, 0u), 0u, SF64_WIDE_LOG2_E, power);
        int f_ahead;
        uint f_all_flags;
        uint f_flags;
        uint f_operand_significand_lo;
        uint f_operand_significand_mid;
        uint f_operand_significand_hi;
        int f_operand_exponent;
        uint f_operand_sign;
        if (is_mean) {
            const bool reached_2 = f.ahead >= 0;
            f_ahead = f.ahead - 1;
            f_all_flags = f.all_flags | SF64_TIMES_OPERAND;
            f_flags = sf64_word_select(reached_2, 8u, f.flags);
            f_operand_significand_lo = sf64_word_select(reached_2, 0u, f.operand.significand.lo);
            f_operand_significand_mid = sf64_word_select(reached_2, 0u, f.operand.significand.mid);
            f_operand_significand_hi = sf64_word_select(reached_2, 1u, f.operand.significand.hi);
            f_operand_exponent =
                    int(sf64_word_select(reached_2, uint(int(n) * -2 + 32), uint(f.operand.exponent)));
            f_operand_sign = sf64_word_select(reached_2, uint(t1) << 31u, f.operand.sign);
        } else {
            const bool reached_3 = f.ahead >= 0;
            f_ahead = f.ahead - 1;
            f_all_flags = f.all_flags | SF64_PLUS_OPERAND;
            f_flags = sf64_word_select(reached_3, 0x80u, f.flags);
            f_operand_significand_lo = sf64_word_select(reached_3, 0u, f.operand.significand.lo);
            f_operand_significand_mid = sf64_word_select(reached_3, 0u, f.operand.significand.mid);
            f_operand_significand_hi = sf64_word_select(reached_3, 1u, f.operand.significand.hi);
            f_operand_exponent = int(sf64_word_select(reached_3, uint(power + 32), uint(f.operand.exponent)));
            f_operand_sign = sf64_word_select(reached_3, 0u, f.operand.sign);
        }
        const bool reached_4 = f_ahead >= 0;
        const uint f_operand_sign_2 = sf64_word_select(reached_4, y_sign, f_operand_sign);
        const uint f_operand_exponent_2 = sf64_word_select(reached_4,
                uint(y_exponent + (int(is_mean) - int(n))), uint(f_operand_exponent));
        const uint f_operand_significand_hi_2 =
                sf64_word_select(reached_4, y_significand_hi, f_operand_significand_hi);
        const uint f_operand_significand_mid_2 =
                sf64_word_select(reached_4, y_significand_mid, f_operand_significand_mid);
        const uint f_operand_significand_lo_2 =
                sf64_word_select(reached_4, y_significand_lo, f_operand_significand_lo);
        const uint f_flags_2 =
                sf64_word_select(f_ahead - 1 >= 0, 0x241u, sf64_word_select(reached_4, 0x84u, f_flags));
        const int f_ahead_2 = f_ahead - 2;
        int f_ahead_3 = f_ahead_2;
        uint f_flags_3 = f_flags_2;
        uint f_operand_significand_lo_3 = f_operand_significand_lo_2;
        uint f_operand_significand_mid_3 = f_operand_significand_mid_2;
        uint f_operand_significand_hi_3 = f_operand_significand_hi_2;
        int f_operand_exponent_3 = int(f_operand_exponent_2);
        uint f_operand_sign_3 = f_operand_sign_2;
        if (t2) {
            const bool reached_5 = f_ahead_2 >= 0;
            f_ahead_3 = f_ahead - 3;
            f_flags_3 = sf64_word_select(reached_5, 0x84u, f_flags_2);
            f_operand_significand_lo_3 =
                    sf64_word_select(reached_5, y_significand_lo, f_operand_significand_lo_2);
            f_operand_significand_mid_3 =
                    sf64_word_select(reached_5, y_significand_mid, f_operand_significand_mid_2);
            f_operand_significand_hi_3 =
                    sf64_word_select(reached_5, y_significand_hi, f_operand_significand_hi_2);
            f_operand_exponent_3 = int(sf64_word_select(reached_5, uint(y_exponent), f_operand_exponent_2));
            f_operand_sign_3 = sf64_word_select(reached_5, y_sign ^ SF64_SIGN, f_operand_sign_2);
        }
        const sf64_machine m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign,
                m_words, m_next_step, f.step, f_ahead_3, f.words, f.lap, f_all_flags | 0x2C5u, f_flags_3,
                f_operand_significand_lo_3, f_operand_significand_mid_3, f_operand_significand_hi_3,
                f_operand_exponent_3, f_operand_sign_3, 0u);
        m_x_lo_lo = m.x.lo.lo;
        m_x_lo_mid = m.x.lo.mid;
        m_x_lo_hi = m.x.lo.hi;
        m_x_mid_lo = m.x.mid.lo;
        m_x_mid_mid = m.x.mid.mid;
        m_x_mid_hi = m.x.mid.hi;
        m_x_hi_lo = m.x.hi.lo;
        m_x_hi_mid = m.x.hi.mid;
        m_x_hi_hi = m.x.hi.hi;
        m_x_sign = m.x.sign;
        m_kept_lo_lo = m.kept.lo.lo;
        m_kept_lo_mid = m.kept.lo.mid;
        m_kept_lo_hi = m.kept.lo.hi;
        m_kept_mid_lo = m.kept.mid.lo;
        m_kept_mid_mid = m.kept.mid.mid;
        m_kept_mid_hi = m.kept.mid.hi;
        m_kept_hi_lo = m.kept.hi.lo;
        m_kept_hi_mid = m.kept.hi.mid;
        m_kept_hi_hi = m.kept.hi.hi;
        m_kept_sign = m.kept.sign;
        m_saved_lo_lo = m.saved.lo.lo;
        m_saved_lo_mid = m.saved.lo.mid;
        m_saved_lo_hi = m.saved.lo.hi;
        m_saved_mid_lo = m.saved.mid.lo;
        m_saved_mid_mid = m.saved.mid.mid;
        m_saved_mid_hi = m.saved.mid.hi;
        m_saved_hi_lo = m.saved.hi.lo;
        m_saved_hi_mid = m.saved.hi.mid;
        m_saved_hi_hi = m.saved.hi.hi;
        m_saved_sign = m.saved.sign;
        m_words = m.words;
        m_next_step = m.next_step;
        step = m.next_step;
    }
    return m_next_step + 2;
}

// Gives function(x) from its guess, which it settles if need be. With `inverse` it gives the inverse
// function, which is beyond the midpoint m if x is beyond function(m).
sf64 sf64_round_hyperbolic(uint guess_value_lo, uint guess_value_hi, bool guess_doubtful, uint function,
        sf64 x, bool inverse) {
    uint result_lo = guess_value_lo;
    uint result_hi = guess_value_hi;
    if (guess_doubtful) {
        const uint sign = sf64_word_select(function == SF64_EXPM1, x.hi & SF64_SIGN, 0u);
        const uint given_significand_hi = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        const uint given_significand_mid = x.lo << 11u;
        const int given_exponent = int((x.hi * 2u) >> 21u) - 1022;
        const sf64_estimate m_significand = sf64_midpoint(sf64_make(guess_value_lo, guess_value_hi));
        if (inverse) {
            const int verdict = sf64_compare_hyperbolic(function, m_significand.significand.lo,
                    m_significand.significand.mid, m_significand.significand.hi, m_significand.exponent, sign,
                    m_significand.error, 0u, given_significand_mid, given_significand_hi, given_exponent,
                    sign, 0u);
            const uint lo = guess_value_lo +
                    uint(sf64_word_select(verdict == 0, guess_value_lo & 1u,
                    uint(!((uint(verdict) ^ ~sign) >= 0x80000000u))) != 0u);
            result_lo = lo;
            result_hi = guess_value_hi + uint(lo < guess_value_lo);
        } else {
            const int verdict_2 = sf64_compare_hyperbolic(function, 0u, given_significand_mid,
                    given_significand_hi, given_exponent, sign, 0u, m_significand.significand.lo,
                    m_significand.significand.mid, m_significand.significand.hi, m_significand.exponent, sign,
                    m_significand.error);
            const uint lo_2 = guess_value_lo +
                    uint(sf64_word_select(verdict_2 == 0, guess_value_lo & 1u,
                    uint(!((uint(verdict_2) ^ sign) >= 0x80000000u))) != 0u);
            result_lo = lo_2;
            result_hi = guess_value_hi + uint(lo_2 < guess_value_lo);
        }
    }
    return sf64_make(result_lo, result_hi);
}

// ---- The functions

static const uint SF64_LEAST_BENT = 0x3CA00000u; // 2^-53: below this, expm1 and log1p round to the argument
static const uint SF64_LEAST_VAST = 0x40900000u; // 1024: from here up, e^x / 2 overflows
static const uint SF64_LEAST_FLAT = 0x40340000u; // 20: from here up, tanh x rounds to 1 and expm1(-2x) to -1

sf64 sf64_expm1(sf64 x) {
    const bool condition = x.hi >= 0x80000000u;
    uint result_lo;
    uint result_hi;
    if ((x.hi - SF64_LEAST_BENT) * 2u >=
            (sf64_word_select(condition, 0x40440000u, SF64_LEAST_VAST) - SF64_LEAST_BENT) * 2u) {
        const uint x_hi = x.hi & SF64_MAGNITUDE;
        const bool condition_2 = SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < x.lo);
        const bool condition_3 = x_hi < SF64_ONE || condition_2;
        result_lo = sf64_word_select(condition_3, sf64_word_select(condition_2, 0u, x.lo), 0u);
        result_hi = sf64_word_select(condition_3, sf64_word_select(condition_2, SF64_NAN, x.hi),
                sf64_word_select(condition, 0xBFF00000u, SF64_EXPONENT));
    } else {
        const uint x_sign = x.hi & SF64_SIGN;
        const uint x_significand_hi = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        const uint x_significand_mid = x.lo << 11u;
        const int x_exponent = int((x.hi * 2u) >> 21u) - 1022;
        uint result_significand_lo;
        uint result_significand_mid;
        uint result_significand_hi;
        int result_exponent;
        uint result_error;
        if (x_exponent <= -16) {
            const sf64_estimate x_2 = sf64_near_zero(0u, x_significand_mid, x_significand_hi, x_exponent,
                    x_sign, 0u, 0u, x_significand_mid, x_significand_hi, x_exponent, x_sign, 0u, SF64_EXPM1);
            result_significand_lo = x_2.significand.lo;
            result_significand_mid = x_2.significand.mid;
            result_significand_hi = x_2.significand.hi;
            result_exponent = x_2.exponent;
            result_error = x_2.error;
        } else {
            const bool negative = x_sign != 0u;
            const sf64_triple t1 = sf64_triple_shift_right(0u, x_significand_mid, x_significand_hi,
                    uint(12 - x_exponent) & 31u);
            const sf64_estimate power = sf64_fine_exponential(x_sign, t1.lo, t1.mid, t1.hi);
            const sf64_estimate difference = sf64_minus(sf64_word_select(negative, 0u, power.significand.lo),
                    sf64_word_select(negative, 0u, power.significand.mid),
                    sf64_word_select(negative, 0x80000000u, power.significand.hi),
                    int(sf64_word_select(negative, 1u, uint(power.exponent))),
                    sf64_word_select(negative, 0u, power.sign), sf64_word_select(negative, 0u, power.error),
                    sf64_word_select(negative, power.significand.lo, 0u),
                    sf64_word_select(negative, power.significand.mid, 0u),
                    sf64_word_select(negative, power.significand.hi, 0x80000000u),
                    int(sf64_word_select(negative, uint(power.exponent), 1u)),
                    sf64_word_select(negative, power.sign, 0u), sf64_word_select(negative, power.error, 0u));
            const int count = 31 - sf64_top_bit(difference.significand.hi);
            const uint left = uint(count) & 31u;
            const uint t2 = left ^ 31u;
            result_significand_lo = difference.significand.lo << left;
            result_significand_mid = (difference.significand.mid << left) |
                    ((difference.significand.lo >> 1u) >> t2);
            result_significand_hi = (difference.significand.hi << left) |
                    ((difference.significand.mid >> 1u) >> t2);
            result_exponent = difference.exponent - count;
            result_error = (power.error + 1u) << uint(count);
        }
        const sf64_guess guess = sf64_guess_anywhere(((result_significand_mid * 2u) << 20u) +
                (result_significand_lo >> 11u),
                ((result_significand_hi * 2u) << 20u) + (result_significand_mid >> 11u),
                result_significand_hi >> 11u, result_exponent + 11, x_sign, (result_error >> 11u) + 2u);
        const sf64 t3 = sf64_round_hyperbolic(guess.value.lo, guess.value.hi, guess.doubtful, SF64_EXPM1, x,
                false);
        result_lo = t3.lo;
        result_hi = t3.hi;
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_sinh(sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x4A00000u) {
        const uint x_hi = x.hi & SF64_MAGNITUDE;
        const bool condition = SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < x.lo);
        const bool condition_2 = x_hi < SF64_ONE || condition;
        result_lo = sf64_word_select(condition_2, sf64_word_select(condition, 0u, x.lo), 0u);
        result_hi = sf64_word_select(condition_2, sf64_word_select(condition, SF64_NAN, x.hi),
                (x.hi & SF64_SIGN) + SF64_EXPONENT);
    } else {
        const uint x_sign = x.hi & SF64_SIGN;
        const uint x_significand_hi = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        const uint x_significand_mid = x.lo << 11u;
        const int x_exponent = int((x.hi * 2u) >> 21u) - 1022;
        uint result_significand_lo;
        uint result_significand_mid;
        uint result_significand_hi;
        int result_exponent;
        uint result_error;
        if (x_exponent <= -8) {
            const sf64_pair x_2 = sf64_pair_mul_high(x_significand_mid, x_significand_hi, x_significand_mid,
                    x_significand_hi);
            const sf64_estimate x_3 = sf64_near_zero(0u, x_significand_mid, x_significand_hi, x_exponent,
                    x_sign, 0u, 0u, x_2.lo, x_2.hi, x_exponent * 2, 0u, 0u, SF64_SINH);
            result_significand_lo = x_3.significand.lo;
            result_significand_mid = x_3.significand.mid;
            result_significand_hi = x_3.significand.hi;
            result_exponent = x_3.exponent;
            result_error = x_3.error;
        } else {
            const sf64_estimate x_4 = sf64_mean_exponential(0u, x_significand_mid, x_significand_hi,
                    x_exponent, x_sign, 0u, true);
            result_significand_lo = x_4.significand.lo;
            result_significand_mid = x_4.significand.mid;
            result_significand_hi = x_4.significand.hi;
            result_exponent = x_4.exponent;
            result_error = x_4.error;
        }
        const sf64_guess guess = sf64_guess_anywhere(((result_significand_mid * 2u) << 20u) +
                (result_significand_lo >> 11u),
                ((result_significand_hi * 2u) << 20u) + (result_significand_mid >> 11u),
                result_significand_hi >> 11u, result_exponent + 11, x_sign, (result_error >> 11u) + 2u);
        const sf64 t1 = sf64_round_hyperbolic(guess.value.lo, guess.value.hi, guess.doubtful, SF64_SINH, x,
                false);
        result_lo = t1.lo;
        result_hi = t1.hi;
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_cosh(sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x4A00000u) {
        const uint x_hi = x.hi & SF64_MAGNITUDE;
        const bool condition = x_hi < SF64_ONE;
        const bool condition_2 = SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < x.lo);
        const bool condition_3 = condition || condition_2;
        result_lo = sf64_word_select(condition, 0u,
                sf64_word_select(condition_3, sf64_word_select(condition_2, 0u, x.lo), 0u));
        result_hi = sf64_word_select(condition, SF64_ONE,
                sf64_word_select(condition_3, sf64_word_select(condition_2, SF64_NAN, x.hi), SF64_EXPONENT));
    } else {
        const uint x_significand_hi = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        const uint x_significand_mid = x.lo << 11u;
        const int x_exponent = int((x.hi * 2u) >> 21u) - 1022;
        uint result_significand_lo;
        uint result_significand_mid;
        uint result_significand_hi;
        int result_exponent;
        uint result_sign;
        uint result_error;
        if (x_exponent <= -8) {
            const sf64_pair x_2 = sf64_pair_mul_high(x_significand_mid, x_significand_hi, x_significand_mid,
                    x_significand_hi);
            const sf64_estimate t1 = sf64_near_zero(0u, 0u, 0x80000000u, 1, 0u, 0u, 0u, x_2.lo, x_2.hi,
                    x_exponent * 2, 0u, 0u, SF64_COSH);
            result_significand_lo = t1.significand.lo;
            result_significand_mid = t1.significand.mid;
            result_significand_hi = t1.significand.hi;
            result_exponent = t1.exponent;
            result_sign = t1.sign;
            result_error = t1.error;
        } else {
            const sf64_estimate t2 = sf64_mean_exponential(0u, x_significand_mid, x_significand_hi,
                    x_exponent, x.hi & SF64_SIGN, 0u, false);
            result_significand_lo = t2.significand.lo;
            result_significand_mid = t2.significand.mid;
            result_significand_hi = t2.significand.hi;
            result_exponent = t2.exponent;
            result_sign = t2.sign;
            result_error = t2.error;
        }
        const sf64_guess guess = sf64_guess_anywhere(((result_significand_mid * 2u) << 20u) +
                (result_significand_lo >> 11u),
                ((result_significand_hi * 2u) << 20u) + (result_significand_mid >> 11u),
                result_significand_hi >> 11u, result_exponent + 11, result_sign, (result_error >> 11u) + 2u);
        const sf64 t3 = sf64_round_hyperbolic(guess.value.lo, guess.value.hi, guess.doubtful, SF64_COSH, x,
                false);
        result_lo = t3.lo;
        result_hi = t3.hi;
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_tanh(sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x3E80000u) {
        const uint x_hi = x.hi & SF64_MAGNITUDE;
        const bool condition = SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < x.lo);
        const bool condition_2 = x_hi < SF64_ONE || condition;
        result_lo = sf64_word_select(condition_2, sf64_word_select(condition, 0u, x.lo), 0u);
        result_hi = sf64_word_select(condition_2, sf64_word_select(condition, SF64_NAN, x.hi),
                (x.hi & SF64_SIGN) + SF64_ONE);
    } else {
        const uint x_sign = x.hi & SF64_SIGN;
        const uint x_significand_hi = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        const uint x_significand_mid = x.lo << 11u;
        const int x_exponent = int((x.hi * 2u) >> 21u) - 1022;
        uint result_significand_lo;
        uint result_significand_mid;
        uint result_significand_hi;
        int result_exponent;
        uint result_error;
        if (x_exponent <= -8) {
            const sf64_pair x_2 = sf64_pair_mul_high(x_significand_mid, x_significand_hi, x_significand_mid,
                    x_significand_hi);
            const sf64_estimate x_3 = sf64_near_zero(0u, x_significand_mid, x_significand_hi, x_exponent,
                    x_sign, 0u, 0u, x_2.lo, x_2.hi, x_exponent * 2, SF64_SIGN, 0u, SF64_TANH);
            result_significand_lo = x_3.significand.lo;
            result_significand_mid = x_3.significand.mid;
            result_significand_hi = x_3.significand.hi;
            result_exponent = x_3.exponent;
            result_error = x_3.error;
        } else {
            const sf64_triple t1 = sf64_triple_shift_right(0u, x_significand_mid, x_significand_hi,
                    uint(11 - x_exponent) & 31u);
            const sf64_estimate w = sf64_fine_exponential(SF64_SIGN, t1.lo, t1.mid, t1.hi);
            const int t2 = 1 - w.exponent;
            const uint y_error = w.error >> uint(sf64_int_min(t2, 31));
            const sf64_triple y =
                    sf64_triple_shift_right(w.significand.lo, w.significand.mid, w.significand.hi, uint(t2));
            const uint borrow_lo = uint(0u < y.lo);
            const uint x_lo = 0u - y.mid;
            const uint below_significand_hi = 0x80000000u - y.hi - uint(0u < y.mid) - uint(x_lo < borrow_lo);
            const uint below_significand_mid = x_lo - borrow_lo;
            const uint below_significand_lo = 0u - y.lo;
            const sf64_triple x_significand = sf64_triple_divide(below_significand_lo, below_significand_mid,
                    below_significand_hi, below_significand_lo ^ 0xFFFFFFFFu,
                    below_significand_mid ^ 0xFFFFFFFFu, below_significand_hi ^ 0xFFFFFFFFu);
            const int count = 31 - sf64_top_bit(x_significand.hi);
            const uint left = uint(count) & 31u;
            const uint t3 = left ^ 31u;
            result_significand_lo = x_significand.lo << left;
            result_significand_mid = (x_significand.mid << left) | ((x_significand.lo >> 1u) >> t3);
            result_significand_hi = (x_significand.hi << left) | ((x_significand.mid >> 1u) >> t3);
            result_exponent = 0 - count;
            result_error = ((y_error + 2u + (y_error + 3u)) * 2u + 0x4000u) << uint(count);
        }
        const sf64_guess t4 = sf64_guess_aligned(((result_significand_mid * 2u) << 20u) +
                (result_significand_lo >> 11u),
                ((result_significand_hi * 2u) << 20u) + (result_significand_mid >> 11u),
                result_significand_hi >> 11u, result_exponent + 11, x_sign, (result_error >> 11u) + 2u);
        const sf64 t5 = sf64_round_hyperbolic(t4.value.lo, t4.value.hi, t4.doubtful, SF64_TANH, x, false);
        result_lo = t5.lo;
        result_hi = t5.hi;
    }
    return sf64_make(result_lo, result_hi);
}

// ==== log1p and the inverse hyperbolic functions ===========================================================
//
// Each is the logarithm of an expression, built with the arithmetic of formulas.h. Near 0 a series takes
// over. A doubtful guess is settled by the forward function's formula, in expm1.h.

// 1 + x, for x > -1. A negative x is subtracted by way of a - b = flip(flip(a) + b), which is exact.
sf64_estimate sf64_one_plus(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error) {
    const bool large = x_exponent > 1;
    const uint greater_exponent = sf64_word_select(large, uint(x_exponent), 1u);
    const uint greater_significand_hi = sf64_word_select(large, x_significand_hi, 0x80000000u);
    const uint greater_significand_mid = sf64_word_select(large, x_significand_mid, 0u);
    const int fill = int(x_sign) >> 31u;
    const uint flipped_mid = (((greater_significand_hi * 2u) << 30u) + (greater_significand_mid >> 1u)) ^
            uint(fill);
    const uint flipped_lo = (((greater_significand_mid * 2u) << 30u) +
            (sf64_word_select(large, x_significand_lo, 0u) >> 1u)) ^ uint(fill);
    const sf64_triple y = sf64_triple_shift_right(sf64_word_select(large, 0u, x_significand_lo),
            sf64_word_select(large, 0u, x_significand_mid),
            sf64_word_select(large, 0x80000000u, x_significand_hi),
            uint(96 - (95 - int(greater_exponent)) - int(sf64_word_select(large, 1u, uint(x_exponent)))));
    const uint sum_lo = flipped_lo + y.lo;
    const uint lo = flipped_mid + y.mid;
    const uint sum_mid = lo + uint(sum_lo < flipped_lo);
    return sf64_estimate_make(sf64_triple_make(sum_lo ^ uint(fill), sum_mid ^ uint(fill),
            (((greater_significand_hi >> 1u) ^ uint(fill)) + y.hi + uint(lo < flipped_mid) +
            uint(sum_mid < lo)) ^ uint(fill)), int(greater_exponent) + 1, 0u, x_error + 2u);
}

// ---- Estimates. All are normal.

// ln x for a normal x. Within 2^-9 of 1 the logarithm is zoomed, so there x must be exact in 85 bits.
sf64_estimate sf64_log_of(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error) {
    const sf64_log_parts t1 = sf64_split_log(((x_significand_hi * 2u) << 20u) + (x_significand_mid >> 11u),
            x_significand_hi >> 11u, x_exponent + 1022,
            ((x_significand_mid * 2u) << 20u) + (x_significand_lo >> 11u));
    const sf64_estimate logarithm = sf64_join_log(t1.straight.lo, t1.straight.mid, t1.straight.hi,
            t1.coarse_top, t1.fine_row, t1.u.lo, t1.u.hi, t1.size.lo, t1.size.hi, t1.zoomed_size.lo,
            t1.zoomed_size.hi, t1.zoom, t1.error);
    const int count = 31 - sf64_top_bit(logarithm.significand.hi);
    const uint left = uint(count) & 31u;
    const uint t2 = left ^ 31u;
    return sf64_estimate_make(sf64_triple_make(logarithm.significand.lo << left,
            (logarithm.significand.mid << left) | ((logarithm.significand.lo >> 1u) >> t2),
            (logarithm.significand.hi << left) | ((logarithm.significand.mid >> 1u) >> t2)),
            logarithm.exponent - count, logarithm.sign,
            (logarithm.error + ((x_error >> 13u) + 4u)) << uint(count));
}

// The t >= 0 that has this hyperbolic sine and cosine.
sf64_estimate sf64_hyperbolic_angle(uint sine_significand_lo, uint sine_significand_mid,
        uint sine_significand_hi, int sine_exponent, uint sine_sign, uint sine_error,
        uint cosine_significand_lo, uint cosine_significand_mid, uint cosine_significand_hi,
        int cosine_exponent, uint cosine_sign, uint cosine_error) {
    uint result_significand_lo;
    uint result_significand_mid;
    uint result_significand_hi;
    int result_exponent;
    uint result_sign;
    uint result_error;
    if (sine_exponent <= -8) {
        const sf64_pair x = sf64_pair_mul_high(sine_significand_mid, sine_significand_hi,
                sine_significand_mid, sine_significand_hi);
        const sf64_estimate t1 = sf64_near_zero(sine_significand_lo, sine_significand_mid,
                sine_significand_hi, sine_exponent, sine_sign, sine_error, 0u, x.lo, x.hi, sine_exponent * 2,
                SF64_SIGN, 0u, SF64_ASINH);
        result_significand_lo = t1.significand.lo;
        result_significand_mid = t1.significand.mid;
        result_significand_hi = t1.significand.hi;
        result_exponent = t1.exponent;
        result_sign = t1.sign;
        result_error = t1.error;
    } else {
        const sf64_estimate x_2 = sf64_plus(cosine_significand_lo, cosine_significand_mid,
                cosine_significand_hi, cosine_exponent, cosine_sign, cosine_error, sine_significand_lo,
                sine_significand_mid, sine_significand_hi, sine_exponent, sine_sign, sine_error);
        const int count = 31 - sf64_top_bit(x_2.significand.hi);
        const uint left = uint(count) & 31u;
        const uint t2 = left ^ 31u;
        const sf64_estimate t3 = sf64_log_of(x_2.significand.lo << left,
                (x_2.significand.mid << left) | ((x_2.significand.lo >> 1u) >> t2),
                (x_2.significand.hi << left) | ((x_2.significand.mid >> 1u) >> t2), x_2.exponent - count,
                x_2.sign, x_2.error << uint(count));
        result_significand_lo = t3.significand.lo;
        result_significand_mid = t3.significand.mid;
        result_significand_hi = t3.significand.hi;
        result_exponent = t3.exponent;
        result_sign = t3.sign;
        result_error = t3.error;
    }
    return sf64_estimate_make(sf64_triple_make(result_significand_lo, result_significand_mid,
            result_significand_hi), result_exponent, result_sign, result_error);
}

// ---- The functions

sf64 sf64_log1p(sf64 x) {
    const bool condition = x.hi >= 0x80000000u;
    uint result_lo;
    uint result_hi;
    if ((x.hi - SF64_LEAST_BENT) * 2u >=
            (sf64_word_select(condition, SF64_ONE, SF64_EXPONENT) - SF64_LEAST_BENT) * 2u) {
        const uint x_hi = x.hi & SF64_MAGNITUDE;
        const bool t1 = 0u < x.lo;
        const bool condition_2 = SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && t1);
        const bool condition_3 = x_hi < SF64_ONE || condition_2;
        result_lo = sf64_word_select(condition_3, sf64_word_select(condition_2, 0u, x.lo),
                sf64_word_select(condition, 0u, x.lo));
        result_hi = sf64_word_select(condition_3, sf64_word_select(condition_2, SF64_NAN, x.hi),
                sf64_word_select(condition,
                sf64_word_select(SF64_ONE < x_hi || (SF64_ONE == x_hi && t1), SF64_NAN, 0xFFF00000u), x.hi));
    } else {
        const uint x_sign = x.hi & SF64_SIGN;
        const uint x_significand_hi = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        const uint x_significand_mid = x.lo << 11u;
        const int x_exponent = int((x.hi * 2u) >> 21u) - 1022;
        uint result_significand_lo;
        uint result_significand_mid;
        uint result_significand_hi;
        int result_exponent;
        uint result_sign = x_sign;
        uint result_error;
        if (x_exponent <= -16) {
            const sf64_estimate x_2 = sf64_near_zero(0u, x_significand_mid, x_significand_hi, x_exponent,
                    x_sign, 0u, 0u, x_significand_mid, x_significand_hi, x_exponent, x_sign ^ SF64_SIGN, 0u,
                    SF64_LOG1P);
            result_significand_lo = x_2.significand.lo;
            result_significand_mid = x_2.significand.mid;
            result_significand_hi = x_2.significand.hi;
            result_exponent = x_2.exponent;
            result_error = x_2.error;
        } else {
            const sf64_estimate t2 =
                    sf64_one_plus(0u, x_significand_mid, x_significand_hi, x_exponent, x_sign, 0u);
            const sf64_estimate t3 = sf64_normalize_exact(t2.significand.lo, t2.significand.mid,
                    t2.significand.hi, t2.exponent, t2.sign, t2.error);
            const sf64_estimate t4 = sf64_log_of(t3.significand.lo, t3.significand.mid, t3.significand.hi,
                    t3.exponent, t3.sign, t3.error);
            result_significand_lo = t4.significand.lo;
            result_significand_mid = t4.significand.mid;
            result_significand_hi = t4.significand.hi;
            result_exponent = t4.exponent;
            result_sign = t4.sign;
            result_error = t4.error;
        }
        const sf64_guess t5 = sf64_guess_aligned(((result_significand_mid * 2u) << 20u) +
                (result_significand_lo >> 11u),
                ((result_significand_hi * 2u) << 20u) + (result_significand_mid >> 11u),
                result_significand_hi >> 11u, result_exponent + 11, result_sign, (result_error >> 11u) + 2u);
        const sf64 t6 = sf64_round_hyperbolic(t5.value.lo, t5.value.hi, t5.doubtful, SF64_EXPM1, x, true);
        result_lo = t6.lo;
        result_hi = t6.hi;
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_asinh(sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x83600000u) {
        const uint x_hi = x.hi & SF64_MAGNITUDE;
        const bool condition = SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < x.lo);
        result_lo = sf64_word_select(condition, 0u, x.lo);
        result_hi = sf64_word_select(condition, SF64_NAN, x.hi);
    } else {
        const uint x_sign = x.hi & SF64_SIGN;
        const uint significand_hi = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        const uint significand_lo = x.lo << 11u;
        const int x_exponent = int((x.hi * 2u) >> 21u) - 1022;
        const sf64_estimate t1 = sf64_square(0u, significand_lo, significand_hi, x_exponent, x_sign, 0u);
        const sf64_estimate t2 = sf64_one_plus(t1.significand.lo, t1.significand.mid, t1.significand.hi,
                t1.exponent, t1.sign, t1.error);
        const sf64_estimate cosine = sf64_root_of(t2.significand.lo, t2.significand.mid, t2.significand.hi,
                t2.exponent, t2.sign, t2.error);
        const sf64_estimate x_2 = sf64_hyperbolic_angle(0u, significand_lo, significand_hi, x_exponent,
                x_sign, 0u, cosine.significand.lo, cosine.significand.mid, cosine.significand.hi,
                cosine.exponent, cosine.sign, cosine.error);
        const sf64_guess t3 = sf64_guess_aligned(((x_2.significand.mid * 2u) << 20u) +
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) + (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
                x_2.exponent + 11, x_sign, (x_2.error >> 11u) + 2u);
        const sf64 t4 = sf64_round_hyperbolic(t3.value.lo, t3.value.hi, t3.doubtful, SF64_SINH, x, true);
        result_lo = t4.lo;
        result_hi = t4.hi;
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_acosh(sf64 x) {
    const uint t1 = x.hi * 2u;
    uint result_lo;
    uint result_hi;
    if (x.hi - SF64_ONE - uint(x.lo < 1u) >= 0x40000000u || !(t1 < 0xFFE00000u)) {
        const bool condition = sf64_le(sf64_make(0u, SF64_ONE), x);
        const bool condition_2 = (x.hi & SF64_MAGNITUDE) == SF64_EXPONENT && x.lo == 0u;
        result_lo = sf64_word_select(condition, sf64_word_select(condition_2, x.lo, 0u), 0u);
        result_hi = sf64_word_select(condition, sf64_word_select(condition_2, x.hi, 0u), SF64_NAN);
    } else {
        const uint x_sign = x.hi & SF64_SIGN;
        const uint significand_hi = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        const uint significand_lo = x.lo << 11u;
        const int x_exponent = int(t1 >> 21u) - 1022;
        const sf64_estimate t2 = sf64_minus(0u, significand_lo, significand_hi, x_exponent, x_sign, 0u, 0u,
                0u, 0x80000000u, 1, 0u, 0u);
        const sf64_estimate below = sf64_normalize_exact(t2.significand.lo, t2.significand.mid,
                t2.significand.hi, t2.exponent, t2.sign, t2.error);
        const sf64_estimate y = sf64_plus(0u, significand_lo, significand_hi, x_exponent, x_sign, 0u, 0u, 0u,
                0x80000000u, 1, 0u, 0u);
        const sf64_triple x_significand = sf64_triple_mul(below.significand.lo, below.significand.mid,
                below.significand.hi, y.significand.lo, y.significand.mid, y.significand.hi);
        const sf64_estimate t3 = sf64_root_of(x_significand.lo, x_significand.mid, x_significand.hi,
                below.exponent + y.exponent, below.sign ^ y.sign, below.error + 5u);
        const sf64_estimate x_2 = sf64_hyperbolic_angle(t3.significand.lo, t3.significand.mid,
                t3.significand.hi, t3.exponent, t3.sign, t3.error, 0u, significand_lo, significand_hi,
                x_exponent, x_sign, 0u);
        const sf64_guess t4 = sf64_guess_aligned(((x_2.significand.mid * 2u) << 20u) +
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) + (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
                x_2.exponent + 11, x_2.sign, (x_2.error >> 11u) + 2u);
        const sf64 t5 = sf64_round_hyperbolic(t4.value.lo, t4.value.hi, t4.doubtful, SF64_COSH, x, true);
        result_lo = t5.lo;
        result_hi = t5.hi;
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_atanh(sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x3600000u) {
        const uint x_hi = x.hi & SF64_MAGNITUDE;
        const bool t1 = 0u < x.lo;
        const bool condition = SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && t1);
        const bool condition_2 = x_hi < SF64_ONE || condition;
        result_lo = sf64_word_select(condition_2, sf64_word_select(condition, 0u, x.lo), 0u);
        result_hi = sf64_word_select(condition_2, sf64_word_select(condition, SF64_NAN, x.hi),
                sf64_word_select(SF64_ONE < x_hi || (SF64_ONE == x_hi && t1), SF64_NAN,
                (x.hi & SF64_SIGN) + SF64_EXPONENT));
    } else {
        const uint x_sign = x.hi & SF64_SIGN;
        const uint x_significand_hi = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        const uint x_significand_mid = x.lo << 11u;
        const int x_exponent = int((x.hi * 2u) >> 21u) - 1022;
        uint result_significand_lo;
        uint result_significand_mid;
        uint result_significand_hi;
        int result_exponent;
        uint result_error;
        if (x_exponent <= -8) {
            const sf64_pair x_2 = sf64_pair_mul_high(x_significand_mid, x_significand_hi, x_significand_mid,
                    x_significand_hi);
            const sf64_estimate x_3 = sf64_near_zero(0u, x_significand_mid, x_significand_hi, x_exponent,
                    x_sign, 0u, 0u, x_2.lo, x_2.hi, x_exponent * 2, 0u, 0u, SF64_ATANH);
            result_significand_lo = x_3.significand.lo;
            result_significand_mid = x_3.significand.mid;
            result_significand_hi = x_3.significand.hi;
            result_exponent = x_3.exponent;
            result_error = x_3.error;
        } else {
            const sf64_triple sum_lo =
                    sf64_triple_shift_right(0u, x_significand_mid, x_significand_hi, uint(2 - x_exponent));
            const sf64_triple y =
                    sf64_triple_shift_right(0u, x_significand_mid, x_significand_hi, uint(1 - x_exponent));
            const uint borrow_lo = uint(0u < y.lo);
            const uint x_lo = 0u - y.mid;
            const sf64_estimate y_2 = sf64_normalize_exact(0u - y.lo, x_lo - borrow_lo,
                    0x80000000u - y.hi - uint(0u < y.mid) - uint(x_lo < borrow_lo), 1, 0u, 2u);
            const sf64_triple ratio_significand = sf64_triple_divide(sum_lo.lo, sum_lo.mid,
                    sum_lo.hi + 0x40000000u, y_2.significand.lo, y_2.significand.mid, y_2.significand.hi);
            const int count = 31 - sf64_top_bit(ratio_significand.hi);
            const uint left = uint(count) & 31u;
            const uint t2 = left ^ 31u;
            const sf64_estimate x_4 = sf64_log_of(ratio_significand.lo << left,
                    (ratio_significand.mid << left) | ((ratio_significand.lo >> 1u) >> t2),
                    (ratio_significand.hi << left) | ((ratio_significand.mid >> 1u) >> t2),
                    2 - y_2.exponent - count, 0u, ((y_2.error + 3u) * 2u + 0x4000u) << uint(count));
            result_significand_lo = x_4.significand.lo;
            result_significand_mid = x_4.significand.mid;
            result_significand_hi = x_4.significand.hi;
            result_exponent = x_4.exponent - 1;
            result_error = x_4.error;
        }
        const sf64_guess t3 = sf64_guess_aligned(((result_significand_mid * 2u) << 20u) +
                (result_significand_lo >> 11u),
                ((result_significand_hi * 2u) << 20u) + (result_significand_mid >> 11u),
                result_significand_hi >> 11u, result_exponent + 11, x_sign, (result_error >> 11u) + 2u);
        const sf64 t4 = sf64_round_hyperbolic(t3.value.lo, t3.value.hi, t3.doubtful, SF64_TANH, x, true);
        result_lo = t4.lo;
        result_hi = t4.hi;
    }
    return sf64_make(result_lo, result_hi);
}

// The start of sf64_math/erf.h states the format of the next two tables.

// erf(sqrt z) / sqrt z, for z = x^2. The segments are 1 wide up to z = 4, then 2 wide up to 20, and 4 wide
// up to 36. Within each, t falls from 1 to -1 as z rises.
static const uint4 sf64_erf_terms[128] = {
    uint4(0x209FE0D5u, 0x7B947AC8u, 0xF2DFA988u, 0x9C025000u),
    uint4(0x19FAC9CDu, 0xBF9E713Bu, 0x1C24505Bu, 0x947F2000u),
    uint4(0x0A66F892u, 0x9DCDFEA6u, 0x8AFF92F8u, 0x2C89B400u),
    uint4(0x0430FC0Fu, 0x87B8EEE4u, 0x47347EC8u, 0x34392600u),
    uint4(0x6275853Au, 0xE49D6BC1u, 0x99423ED5u, 0x8F5C1111u),
    uint4(0xECEE3912u, 0xC17B80BBu, 0xC6C91AA3u, 0x9B24F105u),
    uint4(0x0E080F4Fu, 0xAAA9B396u, 0xB11FDD3Eu, 0x3F64FC01u),
    uint4(0x32CCDFB8u, 0x9A5F9653u, 0x1F9F4B63u, 0xCEA18200u),
    uint4(0x0A3CD135u, 0x8E00D1D4u, 0x790E3176u, 0xEB4EA800u),
    uint4(0x023DB075u, 0x8432A4B6u, 0xD4C1DF2Eu, 0xBF848300u),
    uint4(0x011406C0u, 0xF85B422Fu, 0x9EC2E638u, 0xAF3E2100u),
    uint4(0x00497AC0u, 0xEAEBF545u, 0xDBFCEDC7u, 0x405CCC00u),
    uint4(0xC3095447u, 0xDA5149E0u, 0xCDE011B2u, 0xF6E79000u),
    uint4(0x18683E70u, 0xC8D2AB0Au, 0x8B364FBAu, 0xE1A34500u),
    uint4(0x0415BC12u, 0xBAF4BA35u, 0x0582D094u, 0x15D9CE00u),
    uint4(0x00DAC844u, 0xAF9D5339u, 0xFD487D25u, 0x0BB3CA00u),
    uint4(0x0009E0A3u, 0x028A86D0u, 0x02F6083Eu, 0x607B3BF4u),
    uint4(0x0007C815u, 0x029CE7D4u, 0x08CC46B3u, 0xBFE366D4u),
    uint4(0x0003140Au, 0x016B2A0Eu, 0x18633C8Eu, 0xBA91C8D4u),
    uint4(0x00013938u, 0x00D0F053u, 0x53A83E24u, 0xF6761CD4u),
    uint4(0x140765ACu, 0x032D1B45u, 0xF01099F8u, 0xC677A0B5u),
    uint4(0x068E7BFDu, 0x01753805u, 0x1DBBDF1Cu, 0xD88BB0B4u),
    uint4(0x011B7E23u, 0x00C9ACF6u, 0x26716092u, 0xC2D564B4u),
    uint4(0x0031D04Du, 0x007A6A0Du, 0x344478B4u, 0xEE8AEBB4u),
    uint4(0x000932B2u, 0x0050A849u, 0x6672CC46u, 0x65E3F6B4u),
    uint4(0x0001CE38u, 0x00386750u, 0xC5CE3265u, 0x0F23FAB4u),
    uint4(0x0000C342u, 0x00527FB4u, 0x1AA810ACu, 0x5A77FE94u),
    uint4(0x00002CDBu, 0x003E78E4u, 0x3429C725u, 0x3E226194u),
    uint4(0x017FBF19u, 0x00AD35E9u, 0xF46EB582u, 0x87632F94u),
    uint4(0x0022E5B2u, 0x007213B1u, 0x70821B6Eu, 0x0F500694u),
    uint4(0x00046141u, 0x004FC493u, 0xB7086E31u, 0xC4FFCC94u),
    uint4(0x0000B60Bu, 0x003A55EBu, 0xCFF0DB8Eu, 0x76CF6494u),
    uint4(0x720AA892u, 0x77D09EF8u, 0x00A4331Cu, 0x5E54FDB6u),
    uint4(0x6731CD36u, 0xC08F4A9Bu, 0x008C19F2u, 0x87B4CE50u),
    uint4(0x3012E741u, 0xA0252B78u, 0x003CCDE1u, 0xEF1A17D3u),
    uint4(0x1729BCF5u, 0x37E84BE8u, 0x001AEBA7u, 0x9666A250u),
    uint4(0x8541297Au, 0x7F8E005Fu, 0x02127882u, 0xD98D2E03u),
    uint4(0x4F3A72D7u, 0x401405A0u, 0x00F3A0C4u, 0x9BFD1086u),
    uint4(0x1C1BE98Cu, 0xCE84EA5Cu, 0x003FFF73u, 0xDBFA6A68u),
    uint4(0x0BB450CAu, 0x6A97BC81u, 0x001378A7u, 0x25EAE956u),
    uint4(0x058EA392u, 0xA479FB73u, 0x0006D73Au, 0xE9DCE6A6u),
    uint4(0x02EC6347u, 0xBE34353Du, 0x0002BB7Cu, 0x2D7537A3u),
    uint4(0x03548251u, 0xEFDD3694u, 0x00026E50u, 0xDAF89172u),
    uint4(0x0204D7F8u, 0x484868C5u, 0x00012E4Bu, 0x08794E1Au),
    uint4(0x10B3629Du, 0x2A01FA33u, 0x001D2645u, 0xA60A9650u),
    uint4(0x07E008B1u, 0x13A8BB61u, 0x0009D771u, 0x54AE390Au),
    uint4(0x0422D840u, 0x64188B5Du, 0x0003E1E6u, 0xF6E37277u),
    uint4(0x025ADE68u, 0xF250BA6Bu, 0x0001B892u, 0xF21C8AD2u),
    uint4(0x00008D6Au, 0xF6E47348u, 0x00000050u, 0xA3CD0462u),
    uint4(0x000074B9u, 0x39F2B729u, 0x00000041u, 0x29C618FAu),
    uint4(0x000030B4u, 0xF51D6AD7u, 0x0000001Au, 0x87F8C6C2u),
    uint4(0x00001495u, 0xCF809A7Cu, 0x0000000Au, 0xE58EFFC1u),
    uint4(0x0005D13Cu, 0xED76A224u, 0x00000BB1u, 0x7327CE44u),
    uint4(0x00024D18u, 0xAEB2750Fu, 0x00000439u, 0xAE5B6C1Eu),
    uint4(0x00007FBBu, 0x855386CBu, 0x000000D0u, 0x0500DD8Cu),
    uint4(0x00001EF3u, 0x83E8EA96u, 0x0000002Bu, 0x46404B11u),
    uint4(0x0000087Eu, 0x53B9F13Cu, 0x00000009u, 0xE5B79550u),
    uint4(0x000002A5u, 0xC34C69FBu, 0x00000002u, 0x853DA740u),
    uint4(0x000001DCu, 0x6E8EC079u, 0x00000001u, 0x7005AD31u),
    uint4(0x000000BAu, 0x35E178DCu, 0x00000000u, 0x753D299Eu),
    uint4(0x000035ABu, 0xAFB4672Au, 0x00000065u, 0xAD6CA03Du),
    uint4(0x00000CFAu, 0x4737865Du, 0x00000011u, 0xA28FF4E8u),
    uint4(0x000003D8u, 0x6F7C00D7u, 0x00000003u, 0xECF07284u),
    uint4(0x00000153u, 0xBD9DF6D9u, 0x00000001u, 0x0E04184Fu),
    uint4(0x0128A685u, 0x11FD1629u, 0x2151FD6Fu, 0x73C68E00u),
    uint4(0x00EAE038u, 0x1531AE6Cu, 0xFE9B9419u, 0xCBCD0400u),
    uint4(0x005D6FB6u, 0x0D68C90Du, 0xA5A81094u, 0x54F0CA00u),
    uint4(0x00255F6Cu, 0x09124674u, 0xBA99B457u, 0xE7ADE800u),
    uint4(0x320A4487u, 0x1678E37Au, 0x7D1EA2EEu, 0x2CBA6201u),
    uint4(0x6611B286u, 0x0DC854C8u, 0x2D9B9E38u, 0x8C3F1A00u),
    uint4(0x11A8FDC1u, 0x097A310Eu, 0xABDC425Fu, 0xFA83EB00u),
    uint4(0x03339A76u, 0x07043B8Bu, 0x344BAE7Fu, 0xDACF8F00u),
    uint4(0x009D862Fu, 0x05762C29u, 0xD65B934Du, 0x5CD2A800u),
    uint4(0x002083B2u, 0x0468162Bu, 0xCB2F33D8u, 0x30971900u),
    uint4(0x000E9843u, 0x074DFA53u, 0x3547FB59u, 0xF6F0D600u),
    uint4(0x0003986Bu, 0x062EA164u, 0x086657BAu, 0x48E93100u),
    uint4(0x10E0ADFAu, 0x09EC6C15u, 0x9BE38F71u, 0x4EA3C100u),
    uint4(0x01CD7318u, 0x07B95559u, 0x04610EDEu, 0x8CB9FA00u),
    uint4(0x00430577u, 0x063B5B8Au, 0x4CF7DD48u, 0x6AB3F200u),
    uint4(0x000C5FC8u, 0x052A4636u, 0x6954E43Au, 0x29E95800u),
    uint4(0x00004EB1u, 0x004AE40Au, 0xDECBC890u, 0x71E30314u),
    uint4(0x00003DBAu, 0x004738A7u, 0xEB144E95u, 0xECCB1914u),
    uint4(0x0000184Du, 0x00233C31u, 0x284124D6u, 0x88E65814u),
    uint4(0x0000099Bu, 0x00123A43u, 0x6FFF9C3Fu, 0xD92E0614u),
    uint4(0x01379715u, 0x0076E8A9u, 0xA4F9F809u, 0x9D71F7D5u),
    uint4(0x00647085u, 0x002AD344u, 0x4EDEAB78u, 0xAFA48394u),
    uint4(0x0010A1BDu, 0x00128131u, 0xEA6A2C07u, 0xAFE5C854u),
    uint4(0x0002D954u, 0x0009414Du, 0xDFD4790Cu, 0xEDC86214u),
    uint4(0x00008257u, 0x00052B0Fu, 0x3D35B5BCu, 0xF3D27714u),
    uint4(0x0000188Du, 0x0003221Eu, 0xAE8405EFu, 0x13543014u),
    uint4(0x000009DBu, 0x00040B43u, 0xA3C2F762u, 0x75952014u),
    uint4(0x00000222u, 0x0002BD70u, 0xD4B0188Eu, 0xF713A714u),
    uint4(0x0020F7B1u, 0x000D1F3Cu, 0x3A05E8F6u, 0xDBB29674u),
    uint4(0x000296B0u, 0x00075008u, 0x16F8E23Eu, 0x04C5DF14u),
    uint4(0x0000485Cu, 0x00046E79u, 0xFBEF9AB2u, 0x98D9CF14u),
    uint4(0x00000A5Eu, 0x0002DC0Eu, 0x11B8F0C6u, 0x219ACE14u),
    uint4(0x0931CC8Du, 0xC0EB081Eu, 0x000A14F4u, 0x9C5DFA3Du),
    uint4(0x080A8C41u, 0xCC14A4BAu, 0x0008717Du, 0x7EFD50B9u),
    uint4(0x03984777u, 0xBE70BBA3u, 0x00039587u, 0x766B0605u),
    uint4(0x01A61DB3u, 0xEF9980EEu, 0x00018BADu, 0xCC205A74u),
    uint4(0x11579DB3u, 0x8E521697u, 0x003A0599u, 0x7DA63793u),
    uint4(0x08E6ED27u, 0x2D5BA971u, 0x00187D30u, 0xA5562B49u),
    uint4(0x02ACFACDu, 0x66E14C18u, 0x0005C764u, 0x03861C16u),
    uint4(0x00F15212u, 0xB019EA0Fu, 0x00018D6Cu, 0x2355C32Au),
    uint4(0x00620D2Fu, 0xF5640957u, 0x00007A69u, 0xAE0024B6u),
    uint4(0x002CDA0Fu, 0x171A1EABu, 0x00002AFCu, 0xD9C444C1u),
    uint4(0x002D1EDBu, 0xA2953B56u, 0x000021EAu, 0xC791D1D8u),
    uint4(0x00187B07u, 0x2B2127E2u, 0x00000EC3u, 0xC00B51E8u),
    uint4(0x015DCD5Cu, 0xBB1F589Cu, 0x000275E1u, 0xD27D4FE5u),
    uint4(0x008B9251u, 0x1232A488u, 0x0000B3F5u, 0x9C784185u),
    uint4(0x003F87DAu, 0xDED4F34Au, 0x00003D86u, 0xFAF9430Bu),
    uint4(0x001FEAA5u, 0x2DD23D5Au, 0x00001810u, 0xA1A606C9u),
    uint4(0x000006FEu, 0x396A3E8Fu, 0x00000003u, 0x55AF5D17u),
    uint4(0x000005B4u, 0x7F67DF7Bu, 0x00000002u, 0xAC630977u),
    uint4(0x00000259u, 0x39155DCAu, 0x00000001u, 0x1420331Eu),
    uint4(0x000000FAu, 0x196F1CDBu, 0x00000000u, 0x703AF9D5u),
    uint4(0x00008952u, 0x47DB7F41u, 0x000000ECu, 0x65E25573u),
    uint4(0x000033A5u, 0x18467018u, 0x00000052u, 0xB8195039u),
    uint4(0x00000A79u, 0x54DD38DBu, 0x0000000Fu, 0x3E5BD5FFu),
    uint4(0x00000255u, 0x3E7F0B9Fu, 0x00000003u, 0x0009B50Du),
    uint4(0x00000094u, 0x73DF2A5Fu, 0x00000000u, 0xA3E8218Eu),
    uint4(0x00000029u, 0x8EF1829Au, 0x00000000u, 0x2676E9ECu),
    uint4(0x0000001Au, 0x33B695CCu, 0x00000000u, 0x140B5664u),
    uint4(0x00000009u, 0x394BDEE5u, 0x00000000u, 0x05D09DFFu),
    uint4(0x0000049Au, 0xF5B460F6u, 0x00000008u, 0xCC246EB2u),
    uint4(0x000000F1u, 0x59E09358u, 0x00000001u, 0x4B62F3A2u),
    uint4(0x0000003Du, 0xFB98CC75u, 0x00000000u, 0x3FF2F600u),
    uint4(0x00000012u, 0xDFDDEC7Eu, 0x00000000u, 0x0F294B0Au)
};

// e^(x^2) erfc x, for 56 / (x + 6.5) - 1.625 = segment + (t + 1) / 2.
static const uint4 sf64_erfc_terms[56] = {
    uint4(0x51ABF8B8u, 0x74413B99u, 0x9A83D207u, 0x97599400u),
    uint4(0xB98AA767u, 0x64CB8D9Au, 0x07405907u, 0xDCF40400u),
    uint4(0x7E681F88u, 0xA1B6D66Cu, 0x417806B1u, 0xCC8F4F03u),
    uint4(0x957040D1u, 0x7F676334u, 0xABDC15C2u, 0xA25E0508u),
    uint4(0x3099C75Du, 0x66BE77FAu, 0xBA80DEB8u, 0x5D129C0Au),
    uint4(0x0BE22576u, 0xB13A2123u, 0x04924206u, 0x5022730Bu),
    uint4(0x6B6C5359u, 0xACE4C118u, 0xA7ACD90Fu, 0x4947F90Au),
    uint4(0x004195A1u, 0x02BF5B6Bu, 0x56DEE58Cu, 0xD79E5754u),
    uint4(0x00A22E43u, 0x023774A3u, 0x3F70BB6Eu, 0x155B3674u),
    uint4(0x032A75C8u, 0x03DE047Bu, 0xA19BF5EEu, 0x36C52774u),
    uint4(0x078B66C1u, 0x03BBA02Fu, 0xD9D76B3Cu, 0x09361894u),
    uint4(0x080606A6u, 0x041A7DACu, 0x0F1E0A05u, 0x632B3EB5u),
    uint4(0x07262C96u, 0x0A9544C4u, 0x03F6E44Cu, 0x5BE8E8B7u),
    uint4(0x050F6776u, 0x104A8DEBu, 0xC3DBDC5Cu, 0xC4F3ABD8u),
    uint4(0x3CB7990Bu, 0x69A6CB58u, 0x004C8F2Eu, 0xD9F680EAu),
    uint4(0x40B00432u, 0x3FB9B8E7u, 0x00682615u, 0x7B2E2BDEu),
    uint4(0x99261CE3u, 0xA251B753u, 0x013E197Du, 0x18CFA410u),
    uint4(0xCD68B1ADu, 0x1D1EF1A3u, 0x0225EA7Bu, 0xB0AAC734u),
    uint4(0x9E89E15Cu, 0x2D9CA162u, 0x02182C67u, 0x8C552E4Cu),
    uint4(0x8D33E568u, 0x23EA8CA1u, 0x0240F6D1u, 0xDA2B6054u),
    uint4(0x8E588870u, 0x274E44DBu, 0x02925DCDu, 0x9D057EA4u),
    uint4(0x0000577Au, 0x7D41AFD2u, 0x00000059u, 0xBE17DA7Fu),
    uint4(0x000092B8u, 0xB68F6788u, 0x000000B2u, 0xCABA4210u),
    uint4(0x000225D4u, 0x6779F215u, 0x0000030Cu, 0xF7E8304Eu),
    uint4(0x0004774Au, 0x875382EDu, 0x00000722u, 0xFE6BEEBBu),
    uint4(0x00050967u, 0x704D133Du, 0x00000898u, 0x63EAEC86u),
    uint4(0x0005EC7Du, 0xB04EEEAEu, 0x00000A22u, 0xABE10B20u),
    uint4(0x0006EB5Eu, 0x4D107ED4u, 0x00000B20u, 0xEB207C77u),
    uint4(0x04A22DBFu, 0x2437ECA9u, 0xBAF13CE7u, 0xFF4B9E00u),
    uint4(0x0B0D040Eu, 0x191DB48Cu, 0xB87C47D0u, 0xCDA82A00u),
    uint4(0x36B68EAFu, 0x24E46A35u, 0xD1C84ECCu, 0x7B254600u),
    uint4(0x85EADD0Eu, 0x1D48AEFBu, 0x265A2F3Du, 0x0B521D00u),
    uint4(0x98A6E560u, 0x19DD5AA0u, 0xB6E59577u, 0x3010C900u),
    uint4(0x98BEF680u, 0x34D65195u, 0xCF90C4BBu, 0x1231C000u),
    uint4(0x7FCEF99Cu, 0x40FB9BB4u, 0x35D6C1ECu, 0x01204600u),
    uint4(0x00037323u, 0x00343BEBu, 0xD21A2726u, 0x6A60F314u),
    uint4(0x0008B6D7u, 0x0030A0BBu, 0x152EB005u, 0xCCBAC834u),
    uint4(0x002B1C9Eu, 0x006376BBu, 0x1E6D531Bu, 0x3761C774u),
    uint4(0x00619613u, 0x00724CCAu, 0xC7409A11u, 0x94E10794u),
    uint4(0x005DBD2Au, 0x00971D15u, 0xBC875FDBu, 0xAAB3E175u),
    uint4(0x00470011u, 0x01D356F2u, 0xFBC4D70Cu, 0xD53F6F77u),
    uint4(0x002749E1u, 0x034AA0B1u, 0x24CE8EEBu, 0x43197B38u),
    uint4(0x044FD6F0u, 0x135B0810u, 0x00052E50u, 0x902154A5u),
    uint4(0x0536950Au, 0xBDD8E915u, 0x0007DC70u, 0x027D12EFu),
    uint4(0x0E1B55FFu, 0x07DB83CDu, 0x001AC369u, 0x7B573342u),
    uint4(0x15AC6257u, 0xB8C83A8Bu, 0x00332BC6u, 0x77768308u),
    uint4(0x13069151u, 0x11428246u, 0x0036371Du, 0x5346963Eu),
    uint4(0x12E38C28u, 0xA74E7825u, 0x003DAF73u, 0xD91AF78Eu),
    uint4(0x148D8580u, 0x36451625u, 0x00480369u, 0x5C21AD7Au),
    uint4(0x0000059Du, 0xD8574E9Bu, 0x00000005u, 0x6FB82C87u),
    uint4(0x00000A51u, 0x1A779A03u, 0x0000000Bu, 0xA0DD0308u),
    uint4(0x00002A03u, 0xCB8E9252u, 0x00000035u, 0xBE3B22BFu),
    uint4(0x00005D71u, 0x87C74739u, 0x00000082u, 0x00BF07F7u),
    uint4(0x00006DF9u, 0xC0948690u, 0x0000009Du, 0x1333E95Eu),
    uint4(0x000082E0u, 0x175865B7u, 0x000000B3u, 0xA5D76F12u),
    uint4(0x000095C5u, 0x9D25C89Du, 0x000000B9u, 0x2085D46Du)
};

// The accurate phase has two polynomials, each within 2^-150 and listed from its highest term. The first
// is erf(x) / x in t = 1 - x^2 / 2, for x below 2. The second is e^(x^2) erfc x in
// t = 16 / (x + 6.5) - 1.1875, for larger x. A coefficient is the sum of one or two rows, and each row is
// worth its low three words / 2^96 * 2^(1 - b). The top word has b in its low byte and the sign in bit 31.
// Its bit 30 is set if the row starts a coefficient.
static const uint4 sf64_precise_erf_terms[141] = {
    uint4(0x40000074u, 0xE9A341BEu, 0x9999D86Fu, 0xFD87A30Bu),
    uint4(0x4000006Fu, 0x8B26C3F4u, 0x1ACCF71Au, 0x19CA768Cu),
    uint4(0x4000006Bu, 0x9D16DE7Bu, 0x72498EC2u, 0x67D44CD9u),
    uint4(0x40000067u, 0xB114102Cu, 0xAEB06513u, 0xD7FE63C6u),
    uint4(0x40000063u, 0xC229A831u, 0x5639A935u, 0x017AAE60u),
    uint4(0x4000005Fu, 0xCEC4E2FBu, 0x6A1E959Cu, 0x912BEBD6u),
    uint4(0x4000005Bu, 0xD5BF6867u, 0x74D3C6EAu, 0x47ECE2D0u),
    uint4(0x40000057u, 0xD64CF03Bu, 0x4E63E626u, 0x0213CEA9u),
    uint4(0x40000053u, 0xD02D4615u, 0xA6F7D5CFu, 0x4EC06EB8u),
    uint4(0x4000004Fu, 0xC3BE062Cu, 0xE53984A2u, 0x67B80E50u),
    uint4(0x4000004Bu, 0xB1F40DA8u, 0xA6A9C842u, 0xC709EDF2u),
    uint4(0x40000047u, 0x9C3D4903u, 0x79BD8B11u, 0x65FCF118u),
    uint4(0x40000043u, 0x844F96BEu, 0xAD7374F9u, 0xED8E6966u),
    uint4(0x40000040u, 0xD7DBC3ABu, 0xB00986E1u, 0x94ED61E6u),
    uint4(0x4000003Cu, 0xA95D8053u, 0x4B123506u, 0x01368D06u),
    uint4(0x40000039u, 0xFF3CDE4Fu, 0xC74CCDAFu, 0x6DE5F1ECu),
    uint4(0x8000009Au, 0x9AAB07D1u, 0x443BF70Au, 0xA8BB57CAu),
    uint4(0x40000035u, 0xB8640540u, 0x8495C109u, 0xA5216F73u),
    uint4(0x0000009Cu, 0x82959471u, 0x7C8E655Eu, 0x9E17D75Bu),
    uint4(0x40000032u, 0xFEF5B710u, 0x18F68DEEu, 0xFB6BAEADu),
    uint4(0x00000093u, 0xBE560988u, 0x37C322FEu, 0x4021D81Cu),
    uint4(0x4000002Eu, 0xA85A0393u, 0x1A8A2093u, 0x2128138Du),
    uint4(0x0000008Fu, 0xDE69CCA0u, 0xB764673Bu, 0xDF6B235Au),
    uint4(0x4000002Bu, 0xD3E1289Fu, 0x8F29FA37u, 0x4564D354u),
    uint4(0x8000008Du, 0xD3F0DCB0u, 0xF5DA3A54u, 0x9465B4E4u),
    uint4(0x40000028u, 0xFD85F488u, 0x635C49CDu, 0xCE6E22AAu),
    uint4(0x0000008Au, 0xA85D0537u, 0x30006197u, 0x3C6D278Du),
    uint4(0x40000024u, 0x8FD2B34Fu, 0xE3A5CF7Bu, 0xC146F6B0u),
    uint4(0x00000087u, 0xE63F7468u, 0xEDEDB78Bu, 0xD26DC6A4u),
    uint4(0x40000021u, 0x9A47F9E6u, 0x84C4BCE7u, 0xAA152CA1u),
    uint4(0x80000088u, 0x8201FF63u, 0x68DB5666u, 0xC985CBC9u),
    uint4(0x4000001Eu, 0x9BF74BD7u, 0xBC189C03u, 0x5BDD270Fu),
    uint4(0x00000081u, 0xEC3891A3u, 0x5C7DDF65u, 0xD4F1B917u),
    uint4(0x4000001Bu, 0x940C2ABDu, 0x5E5B4C55u, 0xA9210C82u),
    uint4(0x0000007Eu, 0xE5F214AAu, 0x6359F5EAu, 0x498C5FD6u),
    uint4(0x40000018u, 0x836AB031u, 0x72F2C899u, 0xC2D3FB05u),
    uint4(0x00000079u, 0xFAB3EF68u, 0x9241EB7Bu, 0x3F5C6750u),
    uint4(0x40000016u, 0xD92B6000u, 0x8402F4F4u, 0xD3966FC2u),
    uint4(0x00000079u, 0xFD728011u, 0xB04E151Bu, 0x8AF299A4u),
    uint4(0x40000013u, 0xA625F489u, 0x0740A367u, 0xEB9D9F31u),
    uint4(0x00000074u, 0xC65F64F0u, 0xFEB94999u, 0x6A17C4F7u),
    uint4(0x40000011u, 0xE9FACA17u, 0x2D4ED4A7u, 0x0C672FEDu),
    uint4(0x00000072u, 0x887F964Du, 0xBB6C5835u, 0xDB5B5188u),
    uint4(0x4000000Eu, 0x9693DF75u, 0x5238D3FAu, 0x2BDECDE7u),
    uint4(0x8000006Fu, 0x807DE603u, 0x7675D22Fu, 0x9237ED83u),
    uint4(0x4000000Cu, 0xAFB63420u, 0xC5EA2278u, 0x61F53F79u),
    uint4(0x00000070u, 0xF04A7586u, 0x7B39CAF8u, 0x910DC588u),
    uint4(0x4000000Au, 0xB82B0B6Cu, 0xC96D5A65u, 0x5DC50882u),
    uint4(0x8000006Bu, 0xC5C369BCu, 0x584F04DAu, 0xEEF7862Du),
    uint4(0x40000008u, 0xAB895241u, 0xE8C9C947u, 0x4F7E37CEu),
    uint4(0x80000069u, 0x951EE777u, 0x718B55F9u, 0x9E315E0Bu),
    uint4(0x40000006u, 0x8C50BDF8u, 0xA886142Au, 0x7F45185Bu),
    uint4(0x00000067u, 0x8DDDDA3Du, 0xB7761E2Bu, 0x37D08BAFu),
    uint4(0x40000005u, 0xC7529EDAu, 0xD38C5D90u, 0xE240F4BBu),
    uint4(0x00000066u, 0xF394C366u, 0x63ED7653u, 0xC331B5CEu),
    uint4(0x40000004u, 0xF4B17A87u, 0x118A5B15u, 0x8F5B51FFu),
    uint4(0x80000065u, 0xDCCFA6EFu, 0x46D58C2Bu, 0x492D36CCu),
    uint4(0x40000002u, 0x85B0742Eu, 0x9844ACEBu, 0xF2F44050u),
    uint4(0x00000066u, 0xEBF88F97u, 0x8F300170u, 0xF38CABC2u),
    uint4(0x40000001u, 0xACC86CAFu, 0xC61597D7u, 0x85549C0Cu),
    uint4(0x00000062u, 0xEAD24924u, 0xF9075CA9u, 0x46BEB6EAu),
    uint4(0xC0000051u, 0xC000F623u, 0x6EC6859Cu, 0xE2918A1Eu),
    uint4(0x40000050u, 0xF398D897u, 0x321DC018u, 0x68D63384u),
    uint4(0x4000004Du, 0xEB342EF7u, 0x0BA125FAu, 0xEF0DF982u),
    uint4(0xC000004Cu, 0xA9152B91u, 0x30E9A844u, 0x9E90445Au),
    uint4(0xC0000049u, 0xC39E2663u, 0xE1ABFE30u, 0xC28281BEu),
    uint4(0x4000004Bu, 0x825B9B85u, 0xFBFD5B67u, 0x2BE5955Au),
    uint4(0x40000045u, 0x8901189Au, 0x97342E53u, 0x5E406D38u),
    uint4(0x40000045u, 0xACBD8C14u, 0xB2502644u, 0x99C28151u),
    uint4(0xC0000042u, 0x9CE8F880u, 0x1B5A3E4Du, 0x3F4A3941u),
    uint4(0xC0000041u, 0xFFDB0F97u, 0x62D371A5u, 0x5B008E95u),
    uint4(0x40000040u, 0xD8914290u, 0x98D6D763u, 0x57F8D607u),
    uint4(0x4000003Du, 0xF0C05E59u, 0x6C2B1F49u, 0x9062C9F2u),
    uint4(0x4000003Du, 0xBAE3A9DEu, 0x0B6C8538u, 0x7C25628Cu),
    uint4(0xC0000039u, 0x9C4D689Au, 0x15C8E747u, 0x2D88A687u),
    uint4(0xC0000037u, 0x830B73A4u, 0xDDF2BA61u, 0x14C9B256u),
    uint4(0x40000037u, 0x99299345u, 0xE4CF0DE2u, 0xEC0DF542u),
    uint4(0x40000033u, 0x842E7289u, 0x2EAC6048u, 0xA0B69841u),
    uint4(0x40000032u, 0x85222E97u, 0x6A12227Fu, 0x8BB60900u),
    uint4(0xC0000031u, 0xE9D94980u, 0xFA6D2F7Au, 0x117AD021u),
    uint4(0xC000002Eu, 0xD5B826ABu, 0xDED2FD89u, 0x57F49F86u),
    uint4(0xC000002Du, 0xB4A9F8CBu, 0x7B7D12B0u, 0xC2ED394Bu),
    uint4(0x0000008Eu, 0xFAD25334u, 0x52836881u, 0xB70CCDACu),
    uint4(0x4000002Bu, 0xD3D52C40u, 0x10E786D5u, 0x0F45DB0Bu),
    uint4(0x0000008Du, 0x834A01DEu, 0x9E382777u, 0x2E1CABD2u),
    uint4(0x40000028u, 0xC170AE9Au, 0xA4510020u, 0xFBB9A3BFu),
    uint4(0x8000008Bu, 0xC473822Eu, 0x5439040Du, 0x42524236u),
    uint4(0x40000027u, 0xE1F4B940u, 0xCE09286Bu, 0x30362702u),
    uint4(0x00000089u, 0xE735E79Bu, 0x139E1E4Bu, 0xF04D2B8Du),
    uint4(0xC0000026u, 0xE0974C15u, 0xDA877C70u, 0xA47B1A35u),
    uint4(0x80000088u, 0x96388E39u, 0xD4C74325u, 0xDC2DB7F3u),
    uint4(0xC0000022u, 0xB995C5F8u, 0xA987891Bu, 0x4FE76CC8u),
    uint4(0x00000083u, 0xF624A9FDu, 0x895E8227u, 0x7D6C5BFDu),
    uint4(0xC0000020u, 0xC1E20FCFu, 0x1B1257EBu, 0x288B524Bu),
    uint4(0x80000081u, 0xE5B56F0Fu, 0x6DCA9062u, 0x8E57A3CAu),
    uint4(0xC000001Fu, 0xA5A783B2u, 0x257E7E6Bu, 0x1CEAB89Fu),
    uint4(0x00000081u, 0xA5B49E93u, 0x77F03861u, 0xE9B34278u),
    uint4(0x4000001Du, 0xAD967291u, 0x064AC025u, 0xFB877B0Au),
    uint4(0x8000007Fu, 0xF14A2D44u, 0xBFB110F1u, 0x96C4A9C4u),
    uint4(0x4000001Au, 0xF303600Eu, 0xC7170186u, 0x5EF0DB1Cu),
    uint4(0x80000080u, 0xFE5C43AEu, 0x7994E5A1u, 0xB1190026u),
    uint4(0x40000017u, 0xA95FF93Du, 0xC26704FDu, 0xD577B0F4u),
    uint4(0x00000078u, 0xE7A4372Bu, 0x70E749D9u, 0x2C9AE200u),
    uint4(0x40000015u, 0xB5404340u, 0x9573A463u, 0xDAB8C23Au),
    uint4(0x00000078u, 0x8047F4C0u, 0xEFF55A91u, 0x8EBCE405u),
    uint4(0x40000013u, 0xA4AF26B9u, 0x27442E12u, 0x6FE801B5u),
    uint4(0x00000074u, 0xEF28E0ACu, 0x3FE406A8u, 0x145133A1u),
    uint4(0x40000011u, 0x8495C20Eu, 0x4A299508u, 0x800FC656u),
    uint4(0x00000072u, 0xE2F07C84u, 0x841B7FD2u, 0xE6DCD400u),
    uint4(0x40000010u, 0xC1964CD8u, 0x433EAD2Cu, 0xD66E67BDu),
    uint4(0x80000071u, 0xD4A06EFFu, 0xFFD66FA0u, 0x90246120u),
    uint4(0x4000000Eu, 0x8202C2BDu, 0x359978B8u, 0x78E12FFCu),
    uint4(0x00000070u, 0xE0CC08EAu, 0x7B303A0Bu, 0xCDFEEBCFu),
    uint4(0x4000000Du, 0xA237A1E0u, 0x43B18CC2u, 0xDB3484B5u),
    uint4(0x0000006Eu, 0xE9949686u, 0xF8616C34u, 0x5C783AEEu),
    uint4(0x4000000Cu, 0xBD579894u, 0x4464AC4Du, 0x56DB2CE1u),
    uint4(0x8000006Eu, 0xA8C49BC5u, 0x3D0D3C3Fu, 0x9D76BE3Eu),
    uint4(0x4000000Bu, 0xCFD58DC8u, 0x003123BCu, 0xB7614F4Du),
    uint4(0x0000006Cu, 0xF5A51B62u, 0xAD8ABAD2u, 0x2D8A106Eu),
    uint4(0x4000000Au, 0xD76A3218u, 0xED44CAD6u, 0xE47725AAu),
    uint4(0x80000070u, 0x90DCE583u, 0xF4946C0Au, 0xC58E12CDu),
    uint4(0x40000009u, 0xD3818502u, 0x595BDFA2u, 0x4D1B04C6u),
    uint4(0x8000006Bu, 0xACBFFD76u, 0xA2DB2351u, 0x7EFDED1Bu),
    uint4(0x40000008u, 0xC53BF591u, 0xCA1AC9CAu, 0x3EB9941Fu),
    uint4(0x00000069u, 0xCB615FD9u, 0xB5543DF7u, 0x63C52EEBu),
    uint4(0x40000007u, 0xAF0D5C76u, 0x8837ABD9u, 0xEDF70FB8u),
    uint4(0x80000069u, 0xA2867D3Au, 0x5DAF9A87u, 0x6C430754u),
    uint4(0x40000006u, 0x941F9C1Du, 0x16A3CFF1u, 0x73E885A8u),
    uint4(0x00000067u, 0x92EA9255u, 0x44C8944Bu, 0x8227E1D5u),
    uint4(0x40000006u, 0xEF538FA4u, 0xFC097319u, 0x163EACE5u),
    uint4(0x80000067u, 0xA852D008u, 0xB4786ECAu, 0x64D01559u),
    uint4(0x40000005u, 0xB8CCFDAEu, 0xE3F76C70u, 0x9781AB3Cu),
    uint4(0x80000066u, 0xB386C2E7u, 0xEDC0B50Fu, 0x4D55E9A6u),
    uint4(0x40000004u, 0x8884CEB7u, 0xE214AA59u, 0xD178F2C2u),
    uint4(0x80000065u, 0xB1098130u, 0x22D91ABFu, 0x0C4962F4u),
    uint4(0x40000004u, 0xC11BC7D7u, 0x3CD71275u, 0x6FFE2145u),
    uint4(0x80000066u, 0x98AF9481u, 0x8BC3E79Fu, 0x820E467Au),
    uint4(0x40000003u, 0x82D4B280u, 0xBF6C9C10u, 0x74B59455u),
    uint4(0x80000064u, 0x96B88194u, 0x61449A83u, 0x554541D7u),
    uint4(0x40000004u, 0xA4090155u, 0x26792F20u, 0xA3CD4D20u),
    uint4(0x80000065u, 0xE5CF9B97u, 0x06DA3531u, 0x4F9A108Au)
};

static const int SF64_INNER_ERF_ROWS = 61;
static const int SF64_OUTER_ERF_ROWS = 80;

// ==== The error function and its complement ================================================================
//
// erf x is x times a function of x^2, and erfc x is e^(-x^2) times a function of 1 / (x + 6.5). The range of
// each such function is cut into segments: 16 for erf, and 7 for erfc. On a segment the function is
//
//     2^n (c0 + c1 t + ... + c15 t^15), for t in [-1, 1]
//
// and every coefficient is positive. The even and the odd terms are summed apart, as polynomials in t^2.
//
// In sf64_erf_terms and sf64_erfc_terms, a segment has eight rows of four words, highest first:
//
//     Row  hi.hi   hi.lo   lo.hi   lo.lo     The low byte of lo.lo holds
//     0    [ c12 ] [          c0         ]   bits 32 to 39 of c12
//     1    [ c14 ] [          c2         ]   32 * (n + 6) + s
//     2    [      c4     ] [      c6     ]
//     3    [      c8     ] [      c10    ]
//     4    [ c13 ] [          c1         ]   bits 32 to 39 of c13
//     5    [ c15 ] [          c3         ]   32 * e + s
//     6    [      c5     ] [      c7     ]
//     7    [      c9     ] [      c11    ]
//
// c0 to c3 are times 2^96. Their low bytes are worth too little to matter, so they hold other data. c4 to c15
// are times 2^(96 - s), and their last place is called the segment's unit. The polynomial is within 2^e - 1/2
// units of the function. c2 to c13 are each raised by one unit, to centre the error of truncation.
//
// Row i of a segment is at i * segments + segment, so that a GPU's lanes read from few cache lines.

// ---- Estimates

// Rows 0 to 3 of a segment, or rows 4 to 7.
struct sf64_half_segment {
    sf64_quad first;
    sf64_quad second;
    sf64_quad third;
    sf64_quad fourth;
};
sf64_half_segment sf64_half_segment_make(sf64_quad first, sf64_quad second, sf64_quad third,
        sf64_quad fourth) {
    const sf64_half_segment whole = {first, second, third, fourth};
    return whole;
}

// The tabled function, at the point `fraction` = (t + 1) / 2 of a segment. The significand is at least 2^94.
// The result's bound leaves 2^19 to spare, for the caller's own errors.
sf64_estimate sf64_segment(bool complement, uint segment, uint fraction_lo, uint fraction_mid,
        uint fraction_hi) {
    const int fill = int(~fraction_hi) >> 31u;
    const uint t_hi = ((fraction_hi << 1u) | (fraction_mid >> 31u)) ^ uint(fill);
    const uint t_mid = ((fraction_mid << 1u) | (fraction_lo >> 31u)) ^ uint(fill);
    const uint t_lo = (fraction_lo << 1u) ^ uint(fill);
    const sf64_triple w = sf64_triple_mul(t_lo, t_mid, t_hi, t_lo, t_mid, t_hi);
    uint sum_significand_lo = w.lo;
    uint sum_significand_mid = w.mid;
    uint sum_significand_hi = w.hi;
    int sum_exponent = 0;
    uint sum_sign = 0u;
    uint sum_error = 0u;
    for (uint odd = 0u; odd < 2u; odd = odd + 1u) {
        uint rows_first_lo_lo = 0u;
        uint rows_first_lo_hi = 0u;
        uint rows_first_hi_lo = 0u;
        uint rows_first_hi_hi = 0u;
        uint rows_second_lo_lo = 0u;
        uint rows_second_lo_hi = 0u;
        uint rows_second_hi_lo = 0u;
        uint rows_second_hi_hi = 0u;
        uint rows_third_lo_lo = 0u;
        uint rows_third_lo_hi = 0u;
        uint rows_third_hi_lo = 0u;
        uint rows_third_hi_hi = 0u;
        uint rows_fourth_lo_lo = 0u;
        uint rows_fourth_lo_hi = 0u;
        uint rows_fourth_hi_lo = 0u;
        uint rows_fourth_hi_hi = 0u;
        for (uint i = 0u; i < 4u; i = i + 1u) {
            uint row_lo_lo;
            uint row_lo_hi;
            uint row_hi_lo;
            uint row_hi_hi;
            if (complement) {
                const uint4 row = sf64_erfc_terms[(odd * 4u + i) * 7u + segment];
                row_lo_lo = row.w;
                row_lo_hi = row.z;
                row_hi_lo = row.y;
                row_hi_hi = row.x;
            } else {
                const uint4 row_2 = sf64_erf_terms[(odd * 4u + i) * 16u + (segment & 15u)];
                row_lo_lo = row_2.w;
                row_lo_hi = row_2.z;
                row_hi_lo = row_2.y;
                row_hi_hi = row_2.x;
            }
            rows_first_lo_lo = rows_second_lo_lo;
            rows_first_lo_hi = rows_second_lo_hi;
            rows_first_hi_lo = rows_second_hi_lo;
            rows_first_hi_hi = rows_second_hi_hi;
            rows_second_lo_lo = rows_third_lo_lo;
            rows_second_lo_hi = rows_third_lo_hi;
            rows_second_hi_lo = rows_third_hi_lo;
            rows_second_hi_hi = rows_third_hi_hi;
            rows_third_lo_lo = rows_fourth_lo_lo;
            rows_third_lo_hi = rows_fourth_lo_hi;
            rows_third_hi_lo = rows_fourth_hi_lo;
            rows_third_hi_hi = rows_fourth_hi_hi;
            rows_fourth_lo_lo = row_lo_lo;
            rows_fourth_lo_hi = row_lo_hi;
            rows_fourth_hi_lo = row_hi_lo;
            rows_fourth_hi_hi = row_hi_hi;
        }
        const uint t1 = w.hi >> 16u;
        const uint t2 = rows_second_hi_hi & 0xFFFFu;
        const uint t3 = w.hi & 0xFFFFu;
        const uint first = t1 * t2 + ((t3 * t2) >> 16u);
        const uint t4 = rows_second_hi_hi >> 16u;
        const uint lo = rows_first_hi_hi +
                (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
        const sf64_pair tail = sf64_pair_mul_high(w.mid, w.hi, lo,
                (rows_first_lo_lo & 0xFFu) + uint(lo < rows_first_hi_hi));
        const uint lo_2 = rows_fourth_lo_lo + tail.lo;
        const sf64_pair sum = sf64_pair_mul_high(w.mid, w.hi, lo_2,
                rows_fourth_lo_hi + tail.hi + uint(lo_2 < rows_fourth_lo_lo));
        const uint lo_3 = rows_fourth_hi_lo + sum.lo;
        const sf64_pair sum_2 = sf64_pair_mul_high(w.mid, w.hi, lo_3,
                rows_fourth_hi_hi + sum.hi + uint(lo_3 < rows_fourth_hi_lo));
        const uint lo_4 = rows_third_lo_lo + sum_2.lo;
        const sf64_pair sum_3 = sf64_pair_mul_high(w.mid, w.hi, lo_4,
                rows_third_lo_hi + sum_2.hi + uint(lo_4 < rows_third_lo_lo));
        const uint lo_5 = rows_third_hi_lo + sum_3.lo;
        const sf64_pair tail_2 = sf64_pair_mul_high(w.mid, w.hi, lo_5,
                rows_third_hi_hi + sum_3.hi + uint(lo_5 < rows_third_hi_lo));
        const uint left = rows_second_lo_lo & 31u;
        const uint t5 = left ^ 31u;
        const uint sum_lo = rows_second_lo_lo + (tail_2.lo << left);
        const uint lo_6 = rows_second_lo_hi + ((tail_2.hi << left) | ((tail_2.lo >> 1u) >> t5));
        const uint sum_mid = lo_6 + uint(sum_lo < rows_second_lo_lo);
        const sf64_triple y = sf64_triple_mul(w.lo, w.mid, w.hi, sum_lo, sum_mid,
                rows_second_hi_lo + ((tail_2.hi >> 1u) >> t5) + uint(lo_6 < rows_second_lo_hi) +
                uint(sum_mid < lo_6));
        const uint terms_lo = rows_first_lo_lo + y.lo;
        const uint lo_7 = rows_first_lo_hi + y.mid;
        const uint terms_mid = lo_7 + uint(terms_lo < rows_first_lo_lo);
        const uint terms_hi = rows_first_hi_lo + y.hi + uint(lo_7 < rows_first_lo_hi) +
                uint(terms_mid < lo_7);
        const uint note = (rows_second_lo_lo >> 5u) & 7u;
        uint sum_significand_lo_2 = terms_lo;
        uint sum_significand_mid_2 = terms_mid;
        uint sum_significand_hi_2 = terms_hi;
        int sum_exponent_2 = sum_exponent;
        uint sum_sign_2 = sum_sign;
        uint sum_error_2 = 0u;
        if (odd == 0u) {
            sum_exponent_2 = int(note) - 6;
            sum_sign_2 = 0u;
        } else {
            const uint y_2 = (w.hi >> 8u) + 0x500000u;
            const uint t6 = y_2 & 0xFFFFu;
            const uint first_2 = t1 * t6 + ((t3 * t6) >> 16u);
            const uint t7 = y_2 >> 16u;
            const sf64_triple x = sf64_triple_mul(t_lo, t_mid, t_hi, terms_lo, terms_mid, terms_hi);
            const uint sum_significand_lo_3 = sum_significand_lo + (x.lo ^ uint(fill));
            const uint lo_8 = sum_significand_mid + (x.mid ^ uint(fill));
            const uint sum_significand_mid_3 = lo_8 + uint(sum_significand_lo_3 < sum_significand_lo);
            const uint sum_error_3 = ((0x100000u << note) +
                    (t1 * t7 + (first_2 >> 16u) + ((t3 * t7 + (first_2 & 0xFFFFu)) >> 16u))) <<
                    ((rows_second_lo_lo - 20u) & 31u);
            sum_significand_lo_2 = sum_significand_lo_3;
            sum_significand_mid_2 = sum_significand_mid_3;
            sum_significand_hi_2 = sum_significand_hi + (x.hi ^ uint(fill)) +
                    uint(lo_8 < sum_significand_mid) + uint(sum_significand_mid_3 < lo_8);
            sum_error_2 = sum_error_3;
        }
        sum_significand_lo = sum_significand_lo_2;
        sum_significand_mid = sum_significand_mid_2;
        sum_significand_hi = sum_significand_hi_2;
        sum_exponent = sum_exponent_2;
        sum_sign = sum_sign_2;
        sum_error = sum_error_2;
    }
    return sf64_estimate_make(sf64_triple_make(sum_significand_lo, sum_significand_mid, sum_significand_hi),
            sum_exponent, sum_sign, sum_error);
}

// ---- The accurate phase

sf64 sf64_settle_erf(sf64 guess, uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error, bool complement) {
    const sf64_estimate midpoint = sf64_midpoint(guess);
    uint m_x_lo_lo = 0u;
    uint m_x_lo_mid = 0u;
    uint m_x_lo_hi = 0u;
    uint m_x_mid_lo = 0u;
    uint m_x_mid_mid = 0u;
    uint m_x_mid_hi = 0u;
    uint m_x_hi_lo = 0u;
    uint m_x_hi_mid = 0u;
    uint m_x_hi_hi = 0u;
    uint m_x_sign = 0u;
    uint m_kept_lo_lo = 0u;
    uint m_kept_lo_mid = 0u;
    uint m_kept_lo_hi = 0u;
    uint m_kept_mid_lo = 0u;
    uint m_kept_mid_mid = 0u;
    uint m_kept_mid_hi = 0u;
    uint m_kept_hi_lo = 0u;
    uint m_kept_hi_mid = 0u;
    uint m_kept_hi_hi = 0u;
    uint m_kept_sign = 0u;
    uint m_saved_lo_lo = 0u;
    uint m_saved_lo_mid = 0u;
    uint m_saved_lo_hi = 0u;
    uint m_saved_mid_lo = 0u;
    uint m_saved_mid_mid = 0u;
    uint m_saved_mid_hi = 0u;
    uint m_saved_hi_lo = 0u;
    uint m_saved_hi_mid = 0u;
    uint m_saved_hi_hi = 0u;
    uint m_saved_sign = 0u;
    int m_words = 4;
    int m_next_step = 0;
    int step = 0;
    [loop] for (; step >= 0; ) {
        const bool inner = x_exponent < 2;
        const bool reflected = complement && x_sign != 0u;
        const bool t1 = inner == complement;
        int f_ahead;
        uint f_all_flags = 0xEEEu;
        uint f_flags;
        uint f_operand_significand_lo;
        uint f_operand_significand_mid;
        uint f_operand_significand_hi;
        int f_operand_exponent;
        uint f_operand_sign = 0u;
        if (inner) {
            const bool reached = step >= 0;
            const bool reached_2 = step - 1 >= 0;
            f_ahead = step - 2;
            f_all_flags = 0x6C8u;
            f_flags = sf64_word_select(reached_2, 0x648u, sf64_word_select(reached, 0x80u, 0u));
            f_operand_significand_lo = sf64_word_select(reached_2, x_significand_lo,
                    sf64_word_select(reached, x_significand_lo, 0u));
            f_operand_significand_mid = sf64_word_select(reached_2, x_significand_mid,
                    sf64_word_select(reached, x_significand_mid, 0u));
            f_operand_significand_hi = sf64_word_select(reached_2, x_significand_hi,
                    sf64_word_select(reached, x_significand_hi, 0u));
            f_operand_exponent = int(sf64_word_select(reached_2, uint(x_exponent),
                    sf64_word_select(reached, uint(x_exponent - 1), 32u)));
        } else {
            const bool reached_3 = step >= 0;
            const int f_ahead_2 = step - 1;
            const int f_ahead_3 = f_ahead_2 -
                    int(uint(sf64_int_min(sf64_int_max(f_ahead_2, 0) >> 1u, 7)) << 1u);
            const sf64_triple size = sf64_triple_shift_right(x_significand_lo, x_significand_mid,
                    x_significand_hi, uint(6 - x_exponent) & 31u);
            const bool reached_4 = f_ahead_3 >= 0;
            const bool reached_5 = f_ahead_3 - 2 >= 0;
            f_ahead = f_ahead_3 - 3;
            f_flags = sf64_word_select(reached_5, 0x484u,
                    sf64_word_select(f_ahead_3 - 1 >= 0, 0x822u,
                    sf64_word_select(reached_4, 0x248u, sf64_word_select(reached_3, 0x880u, 0u))));
            f_operand_significand_lo =
                    sf64_word_select(reached_5, 0u, sf64_word_select(reached_4, size.lo, 0u));
            f_operand_significand_mid =
                    sf64_word_select(reached_5, 0u, sf64_word_select(reached_4, size.mid, 0u));
            f_operand_significand_hi = sf64_word_select(reached_5, 19u,
                    sf64_word_select(reached_4, size.hi + 0x1A000000u, sf64_word_select(reached_3, 3u, 0u)));
            f_operand_exponent = int(sf64_word_select(reached_5, 28u,
                    sf64_word_select(reached_4, 2u, sf64_word_select(reached_3, 30u, 32u))));
            f_operand_sign = sf64_word_select(reached_5, SF64_SIGN, 0u);
        }
        const int f_ahead_4 = f_ahead - 1;
        const int f_lap = sf64_int_min(sf64_int_max(f_ahead_4, 0),
                int(sf64_word_select(inner, 61u, 80u)) - 1);
        const int f_ahead_5 = f_ahead_4 - f_lap;
        const uint4 row = sf64_precise_erf_terms[uint(f_lap + int(sf64_word_select(inner, 0u, 61u)))];
        const uint flags = sf64_word_select((row.x & 0x40000000u) != 0u, SF64_TIMES_KEPT,
                SF64_TIMES_CONSTANT) | 0x880u;
        const bool reached_6 = f_ahead_5 >= 0;
        const uint f_flags_2 =
                sf64_word_select(reached_6, flags, sf64_word_select(f_ahead >= 0, 0u, f_flags));
        const uint f_all_flags_2 = f_all_flags | flags;
        const int f_ahead_6 = f_ahead_5 - 1;
        const uint f_operand_sign_2 = sf64_word_select(reached_6, row.x & SF64_SIGN, f_operand_sign);
        const uint f_operand_exponent_2 =
                sf64_word_select(reached_6, uint(1 - int(row.x & 0xFFu)), uint(f_operand_exponent));
        const uint f_operand_significand_hi_2 = sf64_word_select(reached_6, row.y, f_operand_significand_hi);
        const uint f_operand_significand_mid_2 =
                sf64_word_select(reached_6, row.z, f_operand_significand_mid);
        const uint f_operand_significand_lo_2 = sf64_word_select(reached_6, row.w, f_operand_significand_lo);
        const sf64_estimate x = sf64_square(x_significand_lo, x_significand_mid, x_significand_hi, x_exponent,
                x_sign, x_error);
        const sf64_triple t2 = sf64_triple_shift_right(x.significand.lo, x.significand.mid, x.significand.hi,
                uint(12 - x.exponent) & 31u);
        const uint n = sf64_word_select(inner, uint(-x_exponent),
                sf64_nearest_steps(t2.lo, t2.mid, t2.hi, 6u));
        int f_step = step;
        int f_ahead_7;
        int f_words = m_words;
        int f_lap_2 = f_lap;
        uint f_all_flags_3;
        uint f_flags_3;
        uint f_operand_significand_lo_3;
        uint f_operand_significand_mid_3;
        uint f_operand_significand_hi_3;
        int f_operand_exponent_3;
        uint f_operand_sign_3;
        if (inner) {
            const bool reached_7 = f_ahead_6 >= 0;
            f_ahead_7 = f_ahead_5 - 2;
            f_all_flags_3 = f_all_flags_2 | SF64_PLUS_OPERAND;
            f_flags_3 = sf64_word_select(reached_7, 0x80u, f_flags_2);
            f_operand_significand_lo_3 =
                    sf64_word_select(reached_7, x_significand_lo, f_operand_significand_lo_2);
            f_operand_significand_mid_3 =
                    sf64_word_select(reached_7, x_significand_mid, f_operand_significand_mid_2);
            f_operand_significand_hi_3 =
                    sf64_word_select(reached_7, x_significand_hi, f_operand_significand_hi_2);
            f_operand_exponent_3 =
                    int(sf64_word_select(reached_7, uint(x_exponent + int(n)), f_operand_exponent_2));
            f_operand_sign_3 = sf64_word_select(reached_7, 0u, f_operand_sign_2);
        } else {
            const bool reached_8 = f_ahead_6 >= 0;
            const bool reached_9 = f_ahead_5 - 2 >= 0;
            const sf64_formula f = sf64_then_exp2(step, f_ahead_5 - 3, m_words, f_lap, f_all_flags_2 | 0x88u,
                    sf64_word_select(reached_9, 8u, sf64_word_select(reached_8, 0x80u, f_flags_2)),
                    sf64_word_select(reached_9, x_significand_lo,
                    sf64_word_select(reached_8, x_significand_lo, f_operand_significand_lo_2)),
                    sf64_word_select(reached_9, x_significand_mid,
                    sf64_word_select(reached_8, x_significand_mid, f_operand_significand_mid_2)),
                    sf64_word_select(reached_9, x_significand_hi,
                    sf64_word_select(reached_8, x_significand_hi, f_operand_significand_hi_2)),
                    int(sf64_word_select(reached_9, uint(x_exponent),
                    sf64_word_select(reached_8, uint(x_exponent), f_operand_exponent_2))),
                    sf64_word_select(reached_9, 0x80000000u,
                    sf64_word_select(reached_8, 0u, f_operand_sign_2)), 0u, SF64_WIDE_LOG2_E, -int(n));
            f_step = f.step;
            f_ahead_7 = f.ahead;
            f_words = f.words;
            f_lap_2 = f.lap;
            f_all_flags_3 = f.all_flags;
            f_flags_3 = f.flags;
            f_operand_significand_lo_3 = f.operand.significand.lo;
            f_operand_significand_mid_3 = f.operand.significand.mid;
            f_operand_significand_hi_3 = f.operand.significand.hi;
            f_operand_exponent_3 = f.operand.exponent;
            f_operand_sign_3 = f.operand.sign;
        }
        const uint flags_2 = sf64_word_select((uint(t1 != reflected) << 31u) != 0u, SF64_NEGATED, 0u) | 0x82u;
        const bool reached_10 = f_ahead_7 >= 0;
        const bool reached_11 = f_ahead_7 - 1 >= 0;
        const sf64_machine m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign,
                m_words, m_next_step, f_step, f_ahead_7 - 2, f_words, f_lap_2,
                f_all_flags_3 | flags_2 | 0x84u,
                sf64_word_select(reached_11, 0x84u, sf64_word_select(reached_10, flags_2, f_flags_3)),
                sf64_word_select(reached_11, midpoint.significand.lo,
                sf64_word_select(reached_10, 0u, f_operand_significand_lo_3)),
                sf64_word_select(reached_11, midpoint.significand.mid,
                sf64_word_select(reached_10, 0u, f_operand_significand_mid_3)),
                sf64_word_select(reached_11, midpoint.significand.hi,
                sf64_word_select(reached_10, uint(t1) + uint(reflected && !inner) * 2u,
                f_operand_significand_hi_3)),
                int(sf64_word_select(reached_11, uint(midpoint.exponent + int(n)),
                sf64_word_select(reached_10, uint(int(n) + 32), uint(f_operand_exponent_3)))),
                sf64_word_select(reached_11, midpoint.sign ^ (midpoint.sign ^ SF64_SIGN),
                sf64_word_select(reached_10, 0u, f_operand_sign_3)), 0u);
        m_x_lo_lo = m.x.lo.lo;
        m_x_lo_mid = m.x.lo.mid;
        m_x_lo_hi = m.x.lo.hi;
        m_x_mid_lo = m.x.mid.lo;
        m_x_mid_mid = m.x.mid.mid;
        m_x_mid_hi = m.x.mid.hi;
        m_x_hi_lo = m.x.hi.lo;
        m_x_hi_mid = m.x.hi.mid;
        m_x_hi_hi = m.x.hi.hi;
        m_x_sign = m.x.sign;
        m_kept_lo_lo = m.kept.lo.lo;
        m_kept_lo_mid = m.kept.lo.mid;
        m_kept_lo_hi = m.kept.lo.hi;
        m_kept_mid_lo = m.kept.mid.lo;
        m_kept_mid_mid = m.kept.mid.mid;
        m_kept_mid_hi = m.kept.mid.hi;
        m_kept_hi_lo = m.kept.hi.lo;
        m_kept_hi_mid = m.kept.hi.mid;
        m_kept_hi_hi = m.kept.hi.hi;
        m_kept_sign = m.kept.sign;
        m_saved_lo_lo = m.saved.lo.lo;
        m_saved_lo_mid = m.saved.lo.mid;
        m_saved_lo_hi = m.saved.lo.hi;
        m_saved_mid_lo = m.saved.mid.lo;
        m_saved_mid_mid = m.saved.mid.mid;
        m_saved_mid_hi = m.saved.mid.hi;
        m_saved_hi_lo = m.saved.hi.lo;
        m_saved_hi_mid = m.saved.hi.mid;
        m_saved_hi_hi = m.saved.hi.hi;
        m_saved_sign = m.saved.sign;
        m_words = m.words;
        m_next_step = m.next_step;
        step = m.next_step;
    }
    const int verdict = m_next_step + 2;
    const uint lo = guess.lo +
            uint(sf64_word_select(verdict == 0, guess.lo & 1u, uint(!(verdict < 0))) != 0u);
    return sf64_make(lo, guess.hi + uint(lo < guess.lo));
}

// ---- The functions

static const uint SF64_LEAST_CERTAIN = 0x40180000u; // 6: from here up, erf x rounds to 1 and erfc(-x) to 2

sf64 sf64_erf(sf64 x) {
    const uint fields_exponent = (x.hi * 2u) >> 21u;
    const uint fields_significand_hi = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    bool returned = false;
    uint result_lo = 0u;
    uint result_hi = 0u;
    uint fields_significand_lo = x.lo;
    uint fields_significand_hi_2 = fields_significand_hi;
    int fields_exponent_2 = int(fields_exponent);
    if ((x.hi - SF64_HIDDEN) * 2u >= 0x80100000u) {
        const uint x_hi = x.hi & SF64_MAGNITUDE;
        const bool t1 = 0u < x.lo;
        const bool returned_2 = (x_hi | x.lo) == 0u || (SF64_ONE < x_hi || (SF64_ONE == x_hi && t1));
        if (returned_2) {
            const bool condition = SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && t1);
            const bool condition_2 = x_hi < SF64_ONE || condition;
            result_lo = sf64_word_select(condition_2, sf64_word_select(condition, 0u, x.lo), 0u);
            result_hi = sf64_word_select(condition_2, sf64_word_select(condition, SF64_NAN, x.hi),
                    (x.hi & SF64_SIGN) + SF64_ONE);
        } else {
            const sf64_fields fields = sf64_split_normalized(x, 0u);
            fields_significand_lo = fields.significand.lo;
            fields_significand_hi_2 = fields.significand.hi;
            fields_exponent_2 = fields.exponent;
        }
        returned = returned_2;
    }
    if (!returned) {
        const uint exact_x_sign = x.hi & SF64_SIGN;
        const uint exact_x_significand_hi = (fields_significand_hi_2 << 11u) | (fields_significand_lo >> 21u);
        const uint exact_x_significand_mid = fields_significand_lo << 11u;
        const int exact_x_exponent = fields_exponent_2 - 1022;
        const sf64_estimate x_2 = sf64_square(0u, exact_x_significand_mid, exact_x_significand_hi,
                exact_x_exponent, exact_x_sign, 0u);
        const sf64_triple z = sf64_triple_shift_right(x_2.significand.lo, x_2.significand.mid,
                x_2.significand.hi, uint(8 - x_2.exponent));
        const uint whole = z.hi >> 24u;
        const uint doublings = (whole + 12u) >> 4u;
        const uint left = (8u - doublings) & 31u;
        const uint t2 = left ^ 31u;
        const sf64_estimate x_3 = sf64_segment(false,
                (whole + sf64_word_select(doublings == 2u, 28u, doublings * 4u)) >> doublings,
                (z.lo << left) ^ 0xFFFFFFFFu, ((z.mid << left) | ((z.lo >> 1u) >> t2)) ^ 0xFFFFFFFFu,
                ((z.hi << left) | ((z.mid >> 1u) >> t2)) ^ 0xFFFFFFFFu);
        const sf64_triple x_significand = sf64_triple_mul(x_3.significand.lo, x_3.significand.mid,
                x_3.significand.hi, 0u, exact_x_significand_mid, exact_x_significand_hi);
        const int count = 31 - sf64_top_bit(x_significand.hi);
        const uint left_2 = uint(count) & 31u;
        const uint t3 = left_2 ^ 31u;
        const uint x_significand_mid = (x_significand.mid << left_2) | ((x_significand.lo >> 1u) >> t3);
        const uint x_significand_hi = (x_significand.hi << left_2) | ((x_significand.mid >> 1u) >> t3);
        const sf64_guess guess = sf64_guess_anywhere(((x_significand_mid * 2u) << 20u) +
                ((x_significand.lo << left_2) >> 11u),
                ((x_significand_hi * 2u) << 20u) + (x_significand_mid >> 11u), x_significand_hi >> 11u,
                x_3.exponent + exact_x_exponent - count + 11, x_3.sign ^ exact_x_sign,
                (((x_3.error + 5u) << uint(count)) >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t4 = sf64_settle_erf(guess.value, 0u, exact_x_significand_mid, exact_x_significand_hi,
                    exact_x_exponent, exact_x_sign, 0u, false);
            result_lo = t4.lo;
            result_hi = t4.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

// Below 2^-55 in size the result rounds to 1, and from 27.25 up to 0.
sf64 sf64_erfc(sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((x.hi - 0x3C800000u) * 2u >=
            (sf64_word_select(x.hi >= 0x80000000u, SF64_LEAST_CERTAIN, 0x403B4000u) - 0x3C800000u) * 2u) {
        const uint x_hi = x.hi & SF64_MAGNITUDE;
        const bool condition = x_hi < SF64_ONE;
        const bool condition_2 = SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < x.lo);
        const bool condition_3 = condition || condition_2;
        result_lo = sf64_word_select(condition, 0u,
                sf64_word_select(condition_3, sf64_word_select(condition_2, 0u, x.lo), 0u));
        result_hi = sf64_word_select(condition, SF64_ONE,
                sf64_word_select(condition_3, sf64_word_select(condition_2, SF64_NAN, x.hi),
                (x.hi & SF64_SIGN) >> 1u));
    } else {
        const uint size_sign = x.hi & SF64_SIGN;
        const uint size_significand_hi = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        const uint size_significand_mid = x.lo << 11u;
        const int size_exponent = int((x.hi * 2u) >> 21u) - 1022;
        uint size_significand_lo = 0u;
        uint size_significand_mid_2 = size_significand_mid;
        uint size_significand_hi_2 = size_significand_hi;
        int size_exponent_2 = size_exponent;
        uint size_sign_2 = size_sign;
        if (size_exponent < -10) {
            const sf64_triple size_significand = sf64_triple_shift_right(0u, size_significand_mid,
                    size_significand_hi, uint(-10 - size_exponent));
            size_significand_lo = size_significand.lo;
            size_significand_mid_2 = size_significand.mid;
            size_significand_hi_2 = size_significand.hi;
            size_exponent_2 = -10;
            size_sign_2 = 0u;
        }
        const sf64_triple size = sf64_triple_shift_right(size_significand_lo, size_significand_mid_2,
                size_significand_hi_2, uint(6 - size_exponent_2) & 31u);
        const uint x_hi_2 = size.hi + 0x1A000000u;
        const int count = 31 - sf64_top_bit(x_hi_2);
        const uint left = uint(count) & 31u;
        const uint t1 = left ^ 31u;
        const sf64_triple x_significand = sf64_triple_divide(0u, 0u, 0x70000000u, size.lo << left,
                (size.mid << left) | ((size.lo >> 1u) >> t1), (x_hi_2 << left) | ((size.mid >> 1u) >> t1));
        const sf64_triple place = sf64_triple_shift_right(x_significand.lo, x_significand.mid,
                x_significand.hi, uint(4 - (7 - (6 - count))) & 31u);
        const uint from_start_hi = place.hi - 0x1A000000u;
        const sf64_estimate scaled = sf64_segment(true, from_start_hi >> 28u, place.lo << 4u,
                (place.mid << 4u) | (place.lo >> 28u), (from_start_hi << 4u) | (place.mid >> 28u));
        const sf64_estimate x_2 = sf64_square(size_significand_lo, size_significand_mid_2,
                size_significand_hi_2, size_exponent_2, size_sign_2, 0u);
        const sf64_triple t2 = sf64_triple_shift_right(x_2.significand.lo, x_2.significand.mid,
                x_2.significand.hi, uint(12 - x_2.exponent) & 31u);
        const sf64_estimate decay = sf64_fine_exponential(SF64_SIGN, t2.lo, t2.mid, t2.hi);
        const int product_exponent = scaled.exponent + decay.exponent;
        const sf64_triple product_significand = sf64_triple_mul(scaled.significand.lo, scaled.significand.mid,
                scaled.significand.hi, decay.significand.lo, decay.significand.mid, decay.significand.hi);
        const uint t3 = scaled.error >> 16u;
        const uint t4 = decay.significand.hi & 0xFFFFu;
        const uint t5 = scaled.error & 0xFFFFu;
        const uint first = t3 * t4 + ((t5 * t4) >> 16u);
        const uint t6 = decay.significand.hi >> 16u;
        const uint product_error = t3 * t6 + (first >> 16u) + ((t5 * t6 + (first & 0xFFFFu)) >> 16u) +
                decay.error + 6u;
        uint product_significand_lo = product_significand.lo;
        uint product_significand_mid = product_significand.mid;
        uint product_significand_hi = product_significand.hi;
        int product_exponent_2 = product_exponent;
        uint product_sign = scaled.sign ^ decay.sign;
        uint product_error_2 = product_error;
        if (size_sign != 0u) {
            const int t7 = 2 - product_exponent;
            const sf64_triple y = sf64_triple_shift_right(product_significand.lo, product_significand.mid,
                    product_significand.hi, uint(t7));
            const uint borrow_lo = uint(0u < y.lo);
            const uint x_lo = 0u - y.mid;
            product_significand_lo = 0u - y.lo;
            product_significand_mid = x_lo - borrow_lo;
            product_significand_hi = 0x80000000u - y.hi - uint(0u < y.mid) - uint(x_lo < borrow_lo);
            product_exponent_2 = 2;
            product_sign = 0u;
            product_error_2 = (product_error >> uint(sf64_int_min(t7, 31))) + 2u;
        }
        const int count_2 = 31 - sf64_top_bit(product_significand_hi);
        const uint left_2 = uint(count_2) & 31u;
        const uint t8 = left_2 ^ 31u;
        const uint x_significand_mid = (product_significand_mid << left_2) |
                ((product_significand_lo >> 1u) >> t8);
        const uint x_significand_hi = (product_significand_hi << left_2) |
                ((product_significand_mid >> 1u) >> t8);
        const sf64_guess guess = sf64_guess_anywhere(((x_significand_mid * 2u) << 20u) +
                ((product_significand_lo << left_2) >> 11u),
                ((x_significand_hi * 2u) << 20u) + (x_significand_mid >> 11u), x_significand_hi >> 11u,
                product_exponent_2 - count_2 + 11, product_sign,
                ((product_error_2 << uint(count_2)) >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t9 = sf64_settle_erf(guess.value, 0u, size_significand_mid, size_significand_hi,
                    size_exponent, size_sign, 0u, true);
            result_lo = t9.lo;
            result_hi = t9.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

// ==== Remainders ===========================================================================================

// x - n * y and n, where n is x / y rounded to nearest-even if `nearest`, and otherwise truncated.
sf64_remquo_result sf64_residue(sf64 x, sf64 y, bool nearest) {
    const uint t1 = x.hi * 2u;
    const uint dividend_exponent = t1 >> 21u;
    const uint dividend_significand_hi = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    const uint divisor_exponent = (y.hi * 2u) >> 21u;
    const uint divisor_significand_hi = (y.hi & SF64_FRACTION) | SF64_HIDDEN;
    bool returned = false;
    uint result_remainder_lo = 0u;
    uint result_remainder_hi = 0u;
    uint dividend_significand_lo = x.lo;
    uint dividend_significand_hi_2 = dividend_significand_hi;
    int dividend_exponent_2 = int(dividend_exponent);
    uint divisor_significand_lo = y.lo;
    uint divisor_significand_hi_2 = divisor_significand_hi;
    int divisor_exponent_2 = int(divisor_exponent);
    if (!((x.hi - SF64_HIDDEN) * 2u < 0xFFC00000u) || !((y.hi - SF64_HIDDEN) * 2u < 0xFFC00000u)) {
        const uint x_hi = y.hi & SF64_MAGNITUDE;
        const bool t2 = !(t1 < 0xFFE00000u) ||
                (SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < y.lo)) || (x_hi | y.lo) == 0u;
        returned = true;
        result_remainder_hi = SF64_NAN;
        if (!t2) {
            const bool returned_2 = x_hi == SF64_EXPONENT && y.lo == 0u;
            result_remainder_hi = 0u;
            if (returned_2) {
                result_remainder_lo = x.lo;
                result_remainder_hi = x.hi;
            } else {
                const sf64_fields dividend = sf64_split_normalized(x, 0u);
                const sf64_fields divisor = sf64_split_normalized(y, 0u);
                dividend_significand_lo = dividend.significand.lo;
                dividend_significand_hi_2 = dividend.significand.hi;
                dividend_exponent_2 = dividend.exponent;
                divisor_significand_lo = divisor.significand.lo;
                divisor_significand_hi_2 = divisor.significand.hi;
                divisor_exponent_2 = divisor.exponent;
            }
            returned = returned_2;
        }
    }
    int result_quotient = 0;
    if (!returned) {
        const int places = dividend_exponent_2 - divisor_exponent_2 + 1;
        result_remainder_lo = x.lo;
        result_remainder_hi = x.hi;
        if (!(places < 0)) {
            const uint modulus_hi = (divisor_significand_hi_2 << 1u) | (divisor_significand_lo >> 31u);
            const uint modulus_lo = divisor_significand_lo << 1u;
            const uint minus_modulus_hi = 0u - modulus_hi - uint(0u < modulus_lo);
            const uint minus_modulus_lo = 0u - modulus_lo;
            const uint reciprocal = sf64_top_reciprocal((modulus_hi << 10u) | (modulus_lo >> 22u));
            uint digits = 0u;
            for (int left = places; left > 0; left = left - 27) {
                const int count = sf64_int_min(left, 27);
                const uint x_2 = (dividend_significand_hi_2 << 9u) | (dividend_significand_lo >> 23u);
                const uint t3 = x_2 >> 16u;
                const uint t4 = reciprocal & 0xFFFFu;
                const uint t5 = x_2 & 0xFFFFu;
                const uint first = t3 * t4 + ((t5 * t4) >> 16u);
                const uint t6 = reciprocal >> 16u;
                const uint digit = (t3 * t6 + (first >> 16u) + ((t5 * t6 + (first & 0xFFFFu)) >> 16u)) >>
                        (30u - uint(count));
                const uint left_2 = uint(count) & 31u;
                const uint t7 = minus_modulus_lo >> 16u;
                const uint t8 = digit & 0xFFFFu;
                const uint t9 = minus_modulus_lo & 0xFFFFu;
                const uint first_2 = t7 * t8 + ((t9 * t8) >> 16u);
                const uint t10 = digit >> 16u;
                const uint x_lo = minus_modulus_lo * digit;
                const uint rest_lo = x_lo + (dividend_significand_lo << left_2);
                const uint t11 = t7 * t10 + (first_2 >> 16u) + ((t9 * t10 + (first_2 & 0xFFFFu)) >> 16u) +
                        ((dividend_significand_hi_2 << left_2) |
                        ((dividend_significand_lo >> 1u) >> (left_2 ^ 31u)));
                dividend_significand_lo = rest_lo;
                dividend_significand_hi_2 = t11 + uint(rest_lo < x_lo) + minus_modulus_hi * digit;
                digits = (digits << uint(count)) + digit;
            }
            const bool t12 = dividend_significand_lo < modulus_lo;
            const bool exact_digit = dividend_significand_hi_2 < modulus_hi ||
                    (dividend_significand_hi_2 == modulus_hi && t12);
            const uint rest_hi = sf64_word_select(exact_digit, dividend_significand_hi_2,
                    dividend_significand_hi_2 - modulus_hi - uint(t12));
            const uint rest_lo_2 = sf64_word_select(exact_digit, dividend_significand_lo,
                    dividend_significand_lo - modulus_lo);
            const uint digits_2 = digits + uint(!exact_digit);
            const uint moved_lo = rest_lo_2 << 1u;
            const uint lo = moved_lo + (digits_2 & 1u);
            const uint x_hi_2 = ((rest_hi << 1u) | (rest_lo_2 >> 31u)) + uint(lo < moved_lo);
            const bool overshoot = nearest &&
                    (modulus_hi < x_hi_2 || (modulus_hi == x_hi_2 && modulus_lo < lo));
            const uint rest_hi_2 = sf64_word_select(overshoot,
                    modulus_hi - rest_hi - uint(modulus_lo < rest_lo_2), rest_hi);
            const uint rest_lo_3 = sf64_word_select(overshoot, modulus_lo - rest_lo_2, rest_lo_2);
            const uint sign = (x.hi & SF64_SIGN) ^ sf64_word_select(overshoot, SF64_SIGN, 0u);
            const bool condition = rest_hi_2 == 0u;
            const int shift = sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
                    sf64_top_bit(sf64_word_select(condition, rest_lo_3 | 1u, rest_hi_2)), 63);
            const uint left_3 = uint(shift) & 31u;
            const uint moved_lo_2 = rest_lo_3 << left_3;
            const bool condition_2 = uint(shift) < 32u;
            const uint x_hi_3 = sf64_word_select(condition_2,
                    (rest_hi_2 << left_3) | ((rest_lo_3 >> 1u) >> (left_3 ^ 31u)), moved_lo_2);
            const uint significand_hi = x_hi_3 >> 11u;
            const uint significand_lo = (x_hi_3 << 21u) |
                    (sf64_word_select(condition_2, moved_lo_2, 0u) >> 11u);
            const uint exponent = sf64_word_select((rest_hi_2 | rest_lo_3) == 0u, 1u,
                    uint(divisor_exponent_2 + 10 - shift));
            const uint size = (digits_2 + uint(overshoot)) & 0x7FFFFFFFu;
            result_remainder_lo = significand_lo;
            if (int(exponent) < 1) {
                const sf64 result_remainder = sf64_pack(sf64_unp_make(sf64_pair_make(significand_lo,
                        significand_hi), int(exponent) + SF64_UNP_OFFSET, sign));
                result_remainder_lo = result_remainder.lo;
                result_remainder_hi = result_remainder.hi;
            } else {
                result_remainder_hi = significand_hi + (sign + (uint(int(exponent) - 1) << 20u));
            }
            result_quotient = int(sf64_word_select(((x.hi ^ y.hi) & SF64_SIGN) != 0u, uint(-int(size)),
                    size));
        }
    }
    return sf64_remquo_result_make(sf64_make(result_remainder_lo, result_remainder_hi), result_quotient);
}

sf64 sf64_fmod(sf64 x, sf64 y) { return sf64_residue(x, y, false).remainder; }
sf64 sf64_remainder(sf64 x, sf64 y) { return sf64_residue(x, y, true).remainder; }
sf64_remquo_result sf64_remquo(sf64 x, sf64 y) { return sf64_residue(x, y, true); }

// ==== Parts of a number ====================================================================================

sf64_modf_result sf64_modf(sf64 x) {
    const sf64 result_integral = sf64_rint_r(x, SF64_ROUND_ZERO);
    const bool condition = (x.hi & SF64_MAGNITUDE) == SF64_EXPONENT && x.lo == 0u;
    const sf64 x_2 = sf64_add(x, sf64_make(result_integral.lo, result_integral.hi + SF64_SIGN));
    const uint fraction_lo = sf64_word_select(condition, 0u, x_2.lo);
    const uint x_hi = (sf64_word_select(condition, 0u, x_2.hi) & SF64_MAGNITUDE) + (x.hi & SF64_SIGN);
    const uint x_hi_2 = x_hi & SF64_MAGNITUDE;
    const bool condition_2 = SF64_EXPONENT < x_hi_2 || (SF64_EXPONENT == x_hi_2 && 0u < fraction_lo);
    return sf64_modf_result_make(sf64_make(sf64_word_select(condition_2, 0u, fraction_lo),
            sf64_word_select(condition_2, SF64_NAN, x_hi)), result_integral);
}

int sf64_ilogb(sf64 x) {
    const uint magnitude_hi = x.hi & SF64_MAGNITUDE;
    const uint t1 = sf64_word_select(magnitude_hi - uint(x.lo < 1u) >= SF64_EXPONENT ||
            magnitude_hi >= SF64_EXPONENT,
            sf64_word_select(magnitude_hi == SF64_EXPONENT && x.lo == 0u, 0x7FFFFFFFu, 0x80000000u),
            uint(sf64_split_normalized(x, 0u).exponent - SF64_BIAS));
    return int(t1);
}

sf64 sf64_logb(sf64 x) {
    const uint magnitude_hi = x.hi & SF64_MAGNITUDE;
    const bool condition = (magnitude_hi | x.lo) == 0u;
    const bool condition_2 = SF64_EXPONENT < magnitude_hi || (SF64_EXPONENT == magnitude_hi && 0u < x.lo);
    const bool condition_3 = magnitude_hi - uint(x.lo < 1u) >= SF64_EXPONENT || magnitude_hi >= SF64_EXPONENT;
    const sf64 x_2 = sf64_from_i32(sf64_ilogb(x));
    return sf64_make(sf64_word_select(condition_3,
            sf64_word_select(condition, 0u, sf64_word_select(condition_2, 0u, x.lo)), x_2.lo),
            sf64_word_select(condition_3,
            sf64_word_select(condition, 0xFFF00000u, sf64_word_select(condition_2, SF64_NAN, magnitude_hi)),
            x_2.hi));
}

int sf64_fpclassify(sf64 x) {
    const uint x_hi = x.hi & SF64_MAGNITUDE;
    const uint if_false = sf64_word_select(x.hi * 2u < 0xFFE00000u,
            sf64_word_select((x_hi | x.lo) == 0u, 2u, 3u),
            sf64_word_select(SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < x.lo), 0u, 1u));
    return int(sf64_word_select((x.hi - SF64_HIDDEN) * 2u < 0xFFC00000u, 4u, if_false));
}

sf64 sf64_fdim(sf64 x, sf64 y) {
    const bool condition = sf64_le(x, y);
    const sf64 x_2 = sf64_add(x, sf64_make(y.lo, y.hi + SF64_SIGN));
    return sf64_make(sf64_word_select(condition, 0u, x_2.lo), sf64_word_select(condition, 0u, x_2.hi));
}

sf64_pair sf64_lround(sf64 x) { return sf64_to_i64_r(x, SF64_ROUND_NEAREST_AWAY); }

// ==== Complex numbers ======================================================================================

sf64 sf64_complex_arg(sf64_complex z) { return sf64_atan2(z.im, z.re); }

sf64_complex sf64_complex_polar(sf64 radius, sf64 angle) {
    const sf64_sincos_result unit = sf64_sincos(angle);
    return sf64_complex_make(sf64_mul(radius, unit.cosine), sf64_mul(radius, unit.sine));
}

sf64_complex sf64_complex_exp(sf64_complex z) {
    const sf64_sincos_result unit = sf64_sincos(z.im);
    uint w_re_lo = unit.cosine.lo;
    uint w_re_hi = unit.cosine.hi;
    uint w_im_lo = unit.sine.lo;
    uint w_im_hi = unit.sine.hi;
    uint power_lo = z.re.lo;
    uint power_hi = z.re.hi;
    for (int i = 0; i < 2 && sf64_lt(sf64_make(0u, 0x4085E000u), sf64_make(power_lo, power_hi)); i = i + 1) {
        const sf64 power = sf64_add(sf64_make(power_lo, power_hi), sf64_make(0u, 0xC085E000u));
        const sf64 w_re = sf64_mul(sf64_make(w_re_lo, w_re_hi), sf64_make(0xF4F8EC8Eu, 0x7F0D945Du));
        const sf64 w_im = sf64_mul(sf64_make(w_im_lo, w_im_hi), sf64_make(0xF4F8EC8Eu, 0x7F0D945Du));
        w_re_lo = w_re.lo;
        w_re_hi = w_re.hi;
        w_im_lo = w_im.lo;
        w_im_hi = w_im.hi;
        power_lo = power.lo;
        power_hi = power.hi;
    }
    const sf64 radius = sf64_exponential(sf64_make(power_lo, power_hi), SF64_BASE_E);
    uint result_re_lo = radius.lo;
    uint result_re_hi = radius.hi;
    uint result_im_lo;
    uint result_im_hi;
    if ((z.re.hi & SF64_MAGNITUDE) == SF64_EXPONENT && z.re.lo == 0u && !(z.im.hi * 2u < 0xFFE00000u)) {
        const bool condition = ((radius.hi & SF64_MAGNITUDE) | radius.lo) == 0u;
        result_im_lo = sf64_word_select(condition, radius.lo, 0u);
        result_im_hi = sf64_word_select(condition, radius.hi, SF64_NAN);
    } else {
        const sf64 z_re = sf64_mul(radius, sf64_make(w_re_lo, w_re_hi));
        const bool condition_2 = ((z.im.hi & SF64_MAGNITUDE) | z.im.lo) == 0u;
        const sf64 x = sf64_mul(radius, sf64_make(w_im_lo, w_im_hi));
        result_re_lo = z_re.lo;
        result_re_hi = z_re.hi;
        result_im_lo = sf64_word_select(condition_2, z.im.lo, x.lo);
        result_im_hi = sf64_word_select(condition_2, z.im.hi, x.hi);
    }
    return sf64_complex_make(sf64_make(result_re_lo, result_re_hi), sf64_make(result_im_lo, result_im_hi));
}

// A sum or a square, exactly: the rounded result and what it lacks.
struct sf64_exact {
    sf64 rounded;
    sf64 rest;
};
sf64_exact sf64_exact_make(sf64 rounded, sf64 rest) {
    const sf64_exact whole = {rounded, rest};
    return whole;
}

// The real part is half the logarithm of re^2 + im^2. Near the unit circle it needs every bit of that sum.
sf64_complex sf64_complex_log(sf64_complex z) {
    const int t1 = sf64_int_max(int((z.re.hi * 2u) >> 21u), int((z.im.hi * 2u) >> 21u));
    const uint power = sf64_word_select(uint(t1 - 623) > 0x320u, uint(t1 - SF64_BIAS), 0u);
    const int power_2 = -int(power);
    const sf64 a = sf64_ldexp_r(z.re, power_2, SF64_ROUND_NEAREST);
    const sf64 x_rounded = sf64_mul(a, a);
    const sf64 x_rest = sf64_fma_r(a, a, sf64_make(x_rounded.lo, x_rounded.hi + SF64_SIGN),
            SF64_ROUND_NEAREST);
    const sf64 a_2 = sf64_ldexp_r(z.im, power_2, SF64_ROUND_NEAREST);
    const sf64 y_rounded = sf64_mul(a_2, a_2);
    const sf64 y_rest = sf64_fma_r(a_2, a_2, sf64_make(y_rounded.lo, y_rounded.hi + SF64_SIGN),
            SF64_ROUND_NEAREST);
    const uint x_hi = x_rounded.hi & SF64_MAGNITUDE;
    const uint x_hi_2 = y_rounded.hi & SF64_MAGNITUDE;
    const bool b_leads = x_hi < x_hi_2 || (x_hi == x_hi_2 && x_rounded.lo < y_rounded.lo);
    const sf64 high_rounded = sf64_add(x_rounded, y_rounded);
    const sf64 x = sf64_add(high_rounded,
            sf64_make(sf64_word_select(b_leads, y_rounded.lo, x_rounded.lo),
            sf64_word_select(b_leads, y_rounded.hi, x_rounded.hi) + SF64_SIGN));
    const uint x_hi_3 = x_rest.hi & SF64_MAGNITUDE;
    const uint x_hi_4 = y_rest.hi & SF64_MAGNITUDE;
    const bool b_leads_2 = x_hi_3 < x_hi_4 || (x_hi_3 == x_hi_4 && x_rest.lo < y_rest.lo);
    const sf64 low_rounded = sf64_add(x_rest, y_rest);
    const sf64 x_2 = sf64_add(low_rounded,
            sf64_make(sf64_word_select(b_leads_2, y_rest.lo, x_rest.lo),
            sf64_word_select(b_leads_2, y_rest.hi, x_rest.hi) + SF64_SIGN));
    uint square_lo = high_rounded.lo;
    uint square_hi = high_rounded.hi;
    uint correction_lo = 0u;
    uint correction_hi = 0u;
    if (uint(SF64_BIAS - int((high_rounded.hi * 2u) >> 21u)) <= 1u) {
        const sf64 excess = sf64_add(sf64_add(sf64_add(sf64_add(high_rounded, sf64_make(0u, 0xBFF00000u)),
                sf64_add(sf64_make(sf64_word_select(b_leads, x_rounded.lo, y_rounded.lo),
                sf64_word_select(b_leads, x_rounded.hi, y_rounded.hi)), sf64_make(x.lo, x.hi + SF64_SIGN))),
                low_rounded), sf64_add(sf64_make(sf64_word_select(b_leads_2, x_rest.lo, y_rest.lo),
                sf64_word_select(b_leads_2, x_rest.hi, y_rest.hi)), sf64_make(x_2.lo, x_2.hi + SF64_SIGN)));
        const sf64 square = sf64_add(sf64_make(0u, SF64_ONE), excess);
        const sf64 x_3 = sf64_add(square, sf64_make(0u, 0xBFF00000u));
        const sf64 correction = sf64_div_r(sf64_add(excess, sf64_make(x_3.lo, x_3.hi + SF64_SIGN)), square,
                SF64_ROUND_NEAREST);
        square_lo = square.lo;
        square_hi = square.hi;
        correction_lo = correction.lo;
        correction_hi = correction.hi;
    }
    const sf64 re = sf64_fma_r(sf64_from_i32(int(power)), sf64_make(0xFEFA39EFu, 0x3FE62E42u),
            sf64_ldexp_r(sf64_add(sf64_logarithm(sf64_make(square_lo, square_hi), SF64_BASE_E),
            sf64_make(correction_lo, correction_hi)), -1, SF64_ROUND_NEAREST), SF64_ROUND_NEAREST);
    const bool is_infinite = ((z.re.hi & SF64_MAGNITUDE) == SF64_EXPONENT && z.re.lo == 0u) ||
            ((z.im.hi & SF64_MAGNITUDE) == SF64_EXPONENT && z.im.lo == 0u);
    return sf64_complex_make(sf64_make(sf64_word_select(is_infinite, 0u, re.lo),
            sf64_word_select(is_infinite, SF64_EXPONENT, re.hi)), sf64_atan2(z.im, z.re));
}

#endif // SF64_MATH_HLSL
