// sf64: correctly rounded elementary functions for GLSL 3.30 to 4.60, and ES 3.00 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_math.h and metal/preludes/prelude_math.glsl.
// Do not edit it.
//
// Put this text between that of softfloat64.glsl and your code. That file's options apply, and:
//   SF64_DOUBT_EVERY_ESTIMATE  1 always takes the slow, accurate phase, to test it; the results are the same
#ifndef SF64_MATH_GLSL
#define SF64_MATH_GLSL

#ifndef SF64_GLSL
#error Put the text of softfloat64.glsl before that of softfloat64_math.glsl.
#endif

#ifndef SF64_DOUBT_EVERY_ESTIMATE
#define SF64_DOUBT_EVERY_ESTIMATE 0
#endif

// ES, and some OpenGL drivers, refuse an #extension that follows code.
#if defined(VULKAN) && defined(GL_EXT_control_flow_attributes) && !defined(GL_ES)
#extension GL_EXT_control_flow_attributes : enable
#define SF64_ROLLED [[dont_unroll]]
#else
#define SF64_ROLLED
#endif

// ==== Types ================================================================================================

#ifdef GL_ES
#define sf64_sincos_result highp uvec4
#define sf64_sincos_result_sine(v) (v).xy
#define sf64_sincos_result_cosine(v) (v).zw
#define sf64_sincos_result_make uvec4
#else
struct sf64_sincos_result {
    sf64 sine;
    sf64 cosine;
};
#define sf64_sincos_result_sine(v_) (v_).sine
#define sf64_sincos_result_cosine(v_) (v_).cosine
#define sf64_sincos_result_make sf64_sincos_result
#endif

#ifdef GL_ES
#define sf64_modf_result highp uvec4
#define sf64_modf_result_fraction(v) (v).xy
#define sf64_modf_result_integral(v) (v).zw
#define sf64_modf_result_make uvec4
#else
struct sf64_modf_result {
    sf64 fraction; // each with the argument's sign
    sf64 integral;
};
#define sf64_modf_result_fraction(v_) (v_).fraction
#define sf64_modf_result_integral(v_) (v_).integral
#define sf64_modf_result_make sf64_modf_result
#endif

#ifdef GL_ES
#define sf64_remquo_result highp uvec3
#define sf64_remquo_result_remainder(v) (v).xy
#define sf64_remquo_result_quotient(v) int((v).z)
#define sf64_remquo_result_make uvec3
#else
struct sf64_remquo_result {
    sf64 remainder;
    int quotient; // its sign, and the low 31 bits of its size
};
#define sf64_remquo_result_remainder(v_) (v_).remainder
#define sf64_remquo_result_quotient(v_) (v_).quotient
#define sf64_remquo_result_make sf64_remquo_result
#endif

// What sf64_fpclassify gives, on every target.
const int SF64_FP_NAN = 0;
const int SF64_FP_INFINITE = 1;
const int SF64_FP_ZERO = 2;
const int SF64_FP_SUBNORMAL = 3;
const int SF64_FP_NORMAL = 4;

// ==== Reference ============================================================================================
//
// Every function is total, and rounds to nearest-even. Special cases are those of C's Annex F, and every NaN
// result is 7FF8000000000000. Angles are in radians.

sf64 sf64_exp(const sf64 x);
sf64 sf64_exp2(const sf64 x);
sf64 sf64_exp10(const sf64 x);
sf64 sf64_expm1(const sf64 x); // e^x - 1
sf64 sf64_log(const sf64 x);
sf64 sf64_log2(const sf64 x);
sf64 sf64_log10(const sf64 x);
sf64 sf64_log1p(const sf64 x); // ln(1 + x)
sf64 sf64_pow(const sf64 x, const sf64 y);

sf64 sf64_rsqrt(const sf64 x); // 1 / sqrt(x)
sf64 sf64_cbrt(const sf64 x);
sf64 sf64_hypot(const sf64 x, const sf64 y); // sqrt(x^2 + y^2)

sf64 sf64_sin(const sf64 x);
sf64 sf64_cos(const sf64 x);
sf64_sincos_result sf64_sincos(const sf64 x);
sf64 sf64_tan(const sf64 x);
sf64 sf64_sinpi(const sf64 x);       // sin(pi * x)
sf64 sf64_cospi(const sf64 x);       // cos(pi * x)
sf64 sf64_asin(const sf64 x);
sf64 sf64_acos(const sf64 x);
sf64 sf64_atan(const sf64 x);
sf64 sf64_atan2(const sf64 y, const sf64 x);

sf64 sf64_sinh(const sf64 x);
sf64 sf64_cosh(const sf64 x);
sf64 sf64_tanh(const sf64 x);
sf64 sf64_asinh(const sf64 x);
sf64 sf64_acosh(const sf64 x);
sf64 sf64_atanh(const sf64 x);

sf64 sf64_erf(const sf64 x);
sf64 sf64_erfc(const sf64 x); // 1 - erf x

// Exactly x - n * y. For fmod the integer n is x / y truncated, and for remainder rounded to nearest-even.
sf64 sf64_fmod(const sf64 x, const sf64 y);
sf64 sf64_remainder(const sf64 x, const sf64 y);
sf64_remquo_result sf64_remquo(const sf64 x, const sf64 y); // remainder, and its n

sf64_modf_result sf64_modf(const sf64 x);
int sf64_ilogb(const sf64 x); // floor(log2 |x|); INT32_MAX for infinity, INT32_MIN for 0 and NaN
sf64 sf64_logb(const sf64 x);
int sf64_fpclassify(const sf64 x);
sf64 sf64_fdim(const sf64 x, const sf64 y);   // x - y, or 0 if x <= y
sf64_pair sf64_lround(const sf64 x);          // ties away from zero. It saturates, and NaN gives 0

// These take complex numbers, whose arithmetic is in sf64_vector.h. arg is atan2(im, re). The parts of polar
// are radius * cos(angle) and radius * sin(angle). Each part of exp is within 5 ulp, and each part of log
// within 4. Neither overflows unless its result does.
sf64 sf64_complex_arg(const sf64_complex z);
sf64_complex sf64_complex_polar(const sf64 radius, const sf64 angle);
sf64_complex sf64_complex_exp(const sf64_complex z);
sf64_complex sf64_complex_log(const sf64_complex z);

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

// ---- Counting, choosing and adding

// ---- Shifting

// This takes any count.
uvec3 sf64_triple_shift_right(const uint x_lo, const uint x_mid, const uint x_hi, const uint count) {
    uint t1 = ~count & 31u;
    uint t2 = count & 31u;
    uint hi = x_hi >> t2;
    uint mid = ((x_hi * 2u) << t1) + (x_mid >> t2);
    bool condition = count < 64u;
    bool condition_2 = count < 32u;
    return uvec3(sf64_word_select(condition_2, ((x_mid * 2u) << t1) + (x_lo >> t2),
            sf64_word_select(condition, mid, sf64_word_select(count < 96u, hi, 0u))),
            sf64_word_select(condition_2, mid, sf64_word_select(condition, hi, 0u)),
            sf64_word_select(condition_2, hi, 0u));
}

// ---- Multiplying

// ---- Estimates. Like sf64.h's seeds, these may differ between targets.
//
// A rough product leaves out some products of halves, which saves work only where there is no wide multiply.

// This is low by less than 3.
#if !defined(SF64_PORTABLE) && (SF64_GLSL_EXTENDED)
uint sf64_mul_high_rough(const uint x, const uint y) { return sf64_mul_wide(x, y).y; }
#else
uint sf64_mul_high_rough(const uint x, const uint y) {
    uint t1 = x >> 16u;
    uint t2 = y >> 16u;
    return t1 * t2 + ((t1 * (y & 0xFFFFu)) >> 16u) + (((x & 0xFFFFu) * t2) >> 16u);
}
#endif

// This is low by less than 2^17.
#if !defined(SF64_PORTABLE) && (SF64_GLSL_EXTENDED)
uint sf64_mul_high_rougher(const uint x, const uint y) { return sf64_mul_wide(x, y).y; }
#else
uint sf64_mul_high_rougher(const uint x, const uint y) { return (x >> 16u) * (y >> 16u); }
#endif

// ==== Estimates ============================================================================================

// x * y, where y is exact or a rounded constant. y's significand stands for less than 1, so it can only
// shrink x's error. The amount added covers the product's truncation and the constant's rounding.
uint[6] sf64_times(const uint x_significand_lo, const uint x_significand_mid, const uint x_significand_hi,
        const int x_exponent, const uint x_sign, const uint x_error, const uint y_significand_lo,
        const uint y_significand_mid, const uint y_significand_hi, const int y_exponent, const uint y_sign,
        const uint y_error) {
    uvec2 least = sf64_mul_wide(x_significand_hi, y_significand_lo);
    uvec2 t1 = sf64_mul_wide(x_significand_mid, y_significand_mid);
    uvec2 lesser = sf64_pair_add(t1.x, t1.y, least.x, 0u);
    uvec2 t2 = sf64_mul_wide(x_significand_lo, y_significand_hi);
    uvec2 t3 = sf64_mul_wide(x_significand_hi, y_significand_mid);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, least.y, 0u);
    uvec2 first = sf64_pair_add(t4.x, t4.y, lesser.y, 0u);
    uvec2 t5 = sf64_mul_wide(x_significand_mid, y_significand_hi);
    uvec2 t6 = sf64_pair_add(t5.x, t5.y, sf64_pair_add(t2.x, t2.y, lesser.x, 0u).y, 0u);
    uvec2 second = sf64_pair_add(t6.x, t6.y, first.x, 0u);
    uvec2 t7 = sf64_mul_wide(x_significand_hi, y_significand_hi);
    uvec2 t8 = sf64_pair_add(t7.x, t7.y, first.y, 0u);
    uvec2 upper = sf64_pair_add(t8.x, t8.y, second.y, 0u);
    return uint[6](second.x, upper.x, upper.y, uint(x_exponent + y_exponent), x_sign ^ y_sign, x_error + 5u);
}

// ---- Polynomials. Each step of Horner's rule adds an error of 2.5 at most, counting its term's rounding.

// ---- Quotients and roots. Each finds three overlapping digits, as sf64.h finds two.

// 2^96 * x / y within 2^14, for x < 2^95 <= y.
uvec3 sf64_triple_divide(const uint x_lo, const uint x_mid, const uint x_hi, const uint y_lo,
        const uint y_mid, const uint y_hi) {
    uint seed = sf64_reciprocal_seed(y_hi >> 11u);
    uint reciprocal = seed + sf64_mul_high_short(seed, 0xFFFFFFFCu - sf64_mul_wide(y_hi, seed).y * 2u);
    uint first = sf64_mul_wide(x_hi, reciprocal).y * 2u;
    uvec2 upper = sf64_mul_wide(y_hi, first);
    uvec2 x = sf64_mul_wide(y_mid, first);
    uvec2 lo = sf64_pair_add(sf64_mul_wide(y_lo, first).y, 0u, x.x, 0u);
    uvec2 t1 = sf64_pair_add(upper.x, upper.y, x.y, 0u);
    uvec2 upper_2 = sf64_pair_add(t1.x, t1.y, lo.y, 0u);
    uvec2 t2 = sf64_pair_sub(x_mid, x_hi, upper_2.x, upper_2.y);
    uvec2 upper_3 = sf64_pair_sub(t2.x, t2.y, (x_lo < lo.x ? 1u : 0u), 0u);
    uint rest_hi = ((upper_3.y * 2u) << 27u) + (upper_3.x >> 4u);
    uvec2 second = sf64_mul_wide(rest_hi, reciprocal);
    uint y = second.y * 2u;
    uvec2 t3 = sf64_mul_wide(y_hi, y);
    uvec2 taken = sf64_pair_add(t3.x, t3.y, sf64_mul_wide(y_mid, y).y, 0u);
    uvec2 last_rest = sf64_pair_sub(((upper_3.x * 2u) << 27u) + ((x_lo - lo.x) >> 4u), rest_hi, taken.x,
            taken.y);
    uvec2 upper_lo = sf64_pair_shift_left(second.y, 0u, 5u);
    uvec2 x_2 = sf64_pair_shift_left(sf64_mul_wide((last_rest.y << 26u) | (last_rest.x >> 6u), reciprocal).y,
            0u, 11u);
    uvec2 upper_4 = sf64_pair_add(upper_lo.x, upper_lo.y + first, x_2.y, 0u);
    return uvec3(x_2.x, upper_4.x, upper_4.y);
}

// 2^48 * sqrt(x) within 2^16, for x >= 2^94.
uvec3 sf64_triple_root(const uint x_lo, const uint x_mid, const uint x_hi) {
    uint doubled = x_hi >> 31u;
    uint seed = sf64_reciprocal_root_seed(x_hi >> (doubled + 10u), doubled);
    uvec2 rough = sf64_mul_wide(x_hi, seed);
    uint shortfall = (0x3FFFFFFFu - sf64_mul_wide(rough.y, seed).y) * 2u;
    uint first = (rough.y + sf64_mul_high_short(rough.y, shortfall) - 1u) * 2u;
    uint reciprocal = seed + sf64_mul_high_short(seed, shortfall) - 18u;
    uvec2 t1 = sf64_mul_wide(first, first);
    uvec2 rest = sf64_pair_sub(x_mid, x_hi, t1.x, t1.y);
    uvec2 second = sf64_mul_wide((rest.y << 27u) | (rest.x >> 5u), reciprocal);
    uvec2 t2 = sf64_mul_wide(first, second.y);
    uvec2 first_order = sf64_pair_shift_left(t2.x, t2.y, 6u);
    uvec2 t3 = sf64_mul_wide(second.y, second.y);
    uvec4 square_lo = sf64_pair_shift_right_short(t3.x, t3.y, 22u);
    uvec2 t4 = sf64_pair_add(first_order.x, first_order.y, square_lo.z, square_lo.w);
    uvec2 last_rest = sf64_pair_sub(x_lo, rest.x, t4.x, t4.y);
    uvec2 upper_lo = sf64_pair_shift_left(second.y, 0u, 5u);
    uvec2 x = sf64_pair_shift_left(sf64_mul_wide((last_rest.y << 21u) | (last_rest.x >> 11u), reciprocal).y,
            0u, 11u);
    uvec2 upper = sf64_pair_add(upper_lo.x, upper_lo.y + first, x.y, 0u);
    return uvec3(x.x, upper.x, upper.y);
}

// ==== Rounding =============================================================================================

const int SF64_ALIGNED_BIAS = 1011; // turns an aligned estimate's exponent into a double's exponent field

uvec3 sf64_guess_normal(const uint x_significand_lo, const uint x_significand_mid,
        const uint x_significand_hi, const int x_exponent, const uint x_sign, const uint x_error) {
    uint x_error_2 = (x_error >> 11u) + 2u;
    bool forced = SF64_DOUBT_EVERY_ESTIMATE != 0 && x_error_2 != 0u;
    uvec2 lo = sf64_pair_add(((x_significand_mid * 2u) << 20u) + (x_significand_lo >> 11u), 0u,
            sf64_word_select(forced, 0u, 0x80000000u - x_error_2), 0u);
    uvec2 upper = sf64_pair_add(((x_significand_hi * 2u) << 20u) + (x_significand_mid >> 11u),
            x_significand_hi >> 11u, lo.y, 0u);
    uint t1 = uint(x_exponent + 1021);
    return uvec3(upper.x, upper.y + (x_sign + (t1 << 20u)), (lo.x > ~(x_error_2 * 2u) || forced ? 1u : 0u));
}

// Rounds an aligned estimate that may overflow or underflow.
uvec3 sf64_guess_anywhere(const uint x_significand_lo, const uint x_significand_mid,
        const uint x_significand_hi, const int x_exponent, const uint x_sign, const uint x_error) {
    int field = x_exponent + SF64_ALIGNED_BIAS;
    uint fitted_significand_lo = x_significand_lo;
    uint fitted_significand_mid = x_significand_mid;
    uint fitted_significand_hi = x_significand_hi;
    int fitted_exponent = x_exponent;
    uint fitted_error = x_error;
    if (uint(x_exponent + 1010) >= 0x7FEu) {
        int count = 1 - field;
        uint fitted_field = sf64_word_select(field > 0, 0x800u, 1u);
        uvec3 fitted_significand =
                sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi, uint(count));
        fitted_significand_lo = fitted_significand.x;
        fitted_significand_mid = fitted_significand.y;
        fitted_significand_hi = fitted_significand.z;
        fitted_exponent = int(fitted_field) - SF64_ALIGNED_BIAS;
        fitted_error = sf64_word_select(uint(count) <= 55u, x_error, 0u);
    }
    bool forced = SF64_DOUBT_EVERY_ESTIMATE != 0 && fitted_error != 0u;
    uvec2 lo = sf64_pair_add(fitted_significand_lo, 0u,
            sf64_word_select(forced, 0u, 0x80000000u - fitted_error), 0u);
    uvec2 upper = sf64_pair_add(fitted_significand_mid, fitted_significand_hi, lo.y, 0u);
    uint t1 = uint(fitted_exponent + 1010);
    return uvec3(upper.x, upper.y + (x_sign + (t1 << 20u)),
            (lo.x > ~(fitted_error * 2u) || forced ? 1u : 0u));
}

// Halfway from a to the next double away from zero.
uint[6] sf64_midpoint(const sf64 a) {
    uint a_hi = sf64_hi(a) & SF64_MAGNITUDE;
    int steps = sf64_int_max(int((a_hi * 2u) >> 21u) - 1, 0);
    uvec2 t1 = sf64_pair_shift_left(sf64_lo(a), a_hi + uint(steps) * 0xFFF00000u, 1u);
    uvec2 odd = sf64_pair_add(t1.x, t1.y, 1u, 0u);
    bool condition = odd.y == 0u;
    uint t2 = sf64_word_select(condition, 63u, 31u);
    int count = sf64_int_min(int(t2) - sf64_top_bit(sf64_word_select(condition, odd.x, odd.y)), 63);
    uvec2 x = sf64_pair_shift_left(odd.x, odd.y, uint(count));
    return uint[6](0u, x.x, x.y, uint(steps - 1011 - count), sf64_hi(a) & SF64_SIGN, 0u);
}

// Each table is one long list of words, which starts at the lowest word of row 0. A constant is times
// 2^256 and takes nine words, lowest first. Its place is the index of that lowest word. Both tables start
// with the constant 1.
const int SF64_WIDE_ONE = 0;

// 2^(-z / 32) = c0 - c1 z + c2 z^2 - ..., for |z| <= 0.51.
const int SF64_WIDE_EXP_TERMS = 0;
// log2 e is followed by its half and its third, which makes a series for pow.
const int SF64_WIDE_LOG2_E = 234;
const int SF64_WIDE_LOG2_10 = 261;
SF64_TABLE_STORAGE uvec4 sf64_exponential_constants[68] = uvec4[68](
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x3394C5B1u, 0x6C5068BAu, 0xDC5D57D1u, 0x00000001u),
    uvec4(0xBE8E7BCDu, 0x5E4F1D9Cu, 0xC01F97B5u, 0x7A079A19u),
    uvec4(0xEA615F49u, 0xDDD89CB7u, 0x00000000u, 0x058B90BFu),
    uvec4(0x54378B58u, 0x3764B9AFu, 0xE551D13Au, 0x8E186734u),
    uvec4(0x662B788Eu, 0x00000000u, 0x000F5FDEu, 0xFFC162C7u),
    uvec4(0x62BB32BDu, 0x2DEE9EB8u, 0x8E889B40u, 0x221D1D4Cu),
    uvec4(0x00000000u, 0x00001C6Bu, 0x08D704A0u, 0xBF8B33A7u),
    uvec4(0xD58A0E48u, 0xF1D4A7CCu, 0x7223AD33u, 0x6E12D33Cu),
    uvec4(0x00000027u, 0x6556DF74u, 0x9CEE5399u, 0x77C16A7Du),
    uvec4(0xAED94D2Du, 0xCE32E1C8u, 0xCDC36AA4u, 0x00000000u),
    uvec4(0x2BB0FFCFu, 0x14CE6220u, 0xE2FED34Au, 0x297D8660u),
    uvec4(0x6623DD82u, 0xA4AC97FBu, 0x00000000u, 0x00000000u),
    uvec4(0x5F0D8F0Eu, 0xDE961513u, 0x0D64683Eu, 0x7D98A7FEu),
    uvec4(0x974C464Du, 0x00000000u, 0x00000000u, 0x00286122u),
    uvec4(0xC686B151u, 0xCC87D8E6u, 0x92B38454u, 0xBA2043FBu),
    uvec4(0x00000000u, 0x00000000u, 0x00001FFCu, 0xBFC588B0u),
    uvec4(0xFE606DA7u, 0x7C4B0DC3u, 0x41EE20F5u, 0x72FAB644u),
    uvec4(0x00000000u, 0x00000016u, 0x2C0223A5u, 0xC823FD8Fu),
    uvec4(0x7FC84518u, 0xCB8CAA9Bu, 0xA26738B0u, 0x00000000u),
    uvec4(0x00000000u, 0x0DA929E9u, 0xCAF3E1EDu, 0x253872D2u),
    uvec4(0x15030450u, 0xB2B84C23u, 0x00000000u, 0x00000000u),
    uvec4(0x0007933Du, 0x4562E3B2u, 0x7DBF6876u, 0x54B9DA67u),
    uvec4(0xCA70710Fu, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x958E6A37u, 0x64981EAFu, 0x32BC8E42u, 0x93B71ECFu),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x000003D1u),
    uvec4(0xC2985E2Bu, 0x5687E17Au, 0x2EE61CEDu, 0x55DBE2CAu),
    uvec4(0x00000000u, 0x00000000u, 0x00000001u, 0xC3BD650Fu),
    uvec4(0x140D6180u, 0x7B8D8CE6u, 0xFE81F087u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00C0B0C9u, 0x8B3687CBu),
    uvec4(0x89572BB0u, 0x92148994u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00004C52u, 0x593561E2u, 0xA5CFC50Du),
    uvec4(0xA4A0351Fu, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x0000001Cu, 0x36E843B0u, 0x4021E67Bu, 0x157F1A9Cu),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x09C744D7u, 0x3CFC59C9u, 0x1C7F2764u, 0xC6EFC76Bu),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x968384B4u, 0xFAAC3B10u, 0x01EFF03Fu, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00033088u),
    uvec4(0xB4AEB997u, 0x69C4BA1Eu, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x000000FBu, 0x8BB5EDA1u),
    uvec4(0x815AAC96u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x4969FB2Eu, 0x0D71936Bu),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00145ACCu, 0x4B505135u, 0x84E24DF0u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x0000055Fu, 0xF15E0F82u, 0x71E0AADFu, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x5ACFAD37u, 0x01DC0EC8u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000001u),
    uvec4(0x77263ED7u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00539D45u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00001351u, 0xAAF6CBACu),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000004u, 0x48FBF657u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x164A2CD9u, 0xA3426490u, 0x00000000u, 0x00000000u),
    uvec4(0x7D0FFDA0u, 0xD23A7D11u, 0xD6AEF551u, 0xBAD2B4B1u),
    uvec4(0xD1A13248u, 0x00000001u, 0x71547652u, 0xB82FE177u),
    uvec4(0x691D3E88u, 0xEB577AA8u, 0xDD695A58u, 0x8B25166Cu),
    uvec4(0x00000000u, 0xB8AA3B29u, 0x5C17F0BBu, 0xBE87FED0u),
    uvec4(0x9CE4FC70u, 0x939B9190u, 0x5CC36448u, 0x8BC0CC30u),
    uvec4(0x7B1C2770u, 0xE80FF5D2u, 0x7F05548Au, 0xF0BE29B0u),
    uvec4(0xDECEB53Au, 0x46DAB202u, 0x0B9E1674u, 0x00000000u),
    uvec4(0x346E2BF9u, 0x24AFDBFDu, 0x36BF6D33u, 0x65B157F8u),
    uvec4(0x00000000u, 0x00000000u, 0x00000003u, 0x5269E12Fu)
);

// 2 cos(pi u / 16) = c0 - c1 z + c2 z^2 - ..., for z = u^2 <= 1.
const int SF64_WIDE_COSINE_TERMS = 9;
// The nine words at this place are 1 / (2 pi), rounded down. Those at k places higher are that divided by
// 2^(32 k), modulo 2^32, for k from -32 to 3.
const int SF64_WIDE_INVERSE_TURN = 221;
SF64_TABLE_STORAGE uvec4 sf64_circular_constants[59] = uvec4[59](
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000001u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x86682210u, 0x253C7369u, 0x00000002u, 0x00000000u),
    uvec4(0x256E26CDu, 0x9808C1ACu, 0x708566A3u, 0xFE0D0A22u),
    uvec4(0xC2DB0CA8u, 0x00000000u, 0x09DE9E64u, 0xDF22EF2Du),
    uvec4(0x007D76D1u, 0x29C092E4u, 0x61DAC825u, 0xD39B0A6Eu),
    uvec4(0x00000000u, 0x00081E0Fu, 0x840DAD61u, 0xD9A9980Fu),
    uvec4(0x6B62FD56u, 0x90C97AE5u, 0xD922DC8Bu, 0x4FBC78EAu),
    uvec4(0x000002ABu, 0xA78FC797u, 0xFF3F8A9Fu, 0x5B7DB227u),
    uvec4(0xE7422ECCu, 0x9BA8A6D5u, 0x17A071F5u, 0x00000000u),
    uvec4(0x787D41A2u, 0x46EAEBD1u, 0x93A16D47u, 0xED25F406u),
    uvec4(0x65C969A5u, 0xB29DFA0Du, 0x00000000u, 0x00000000u),
    uvec4(0x95102545u, 0xD4D3DB9Bu, 0xB12413D1u, 0xE675AFD2u),
    uvec4(0x90B4C0D3u, 0x00000000u, 0x00000000u, 0x000D368Fu),
    uvec4(0xE6146EBDu, 0x66E85287u, 0x648B8C77u, 0xD738BCFEu),
    uvec4(0x00000000u, 0x00000000u, 0x000000FCu, 0xE9C51BB1u),
    uvec4(0xDE1E0A0Cu, 0x23B8F966u, 0x219358A2u, 0xE45D64DFu),
    uvec4(0x00000000u, 0x00000000u, 0x0DB7127Au, 0x25894796u),
    uvec4(0xBDC70BCDu, 0x34A1FE90u, 0xDD3A84A6u, 0x00000000u),
    uvec4(0x00000000u, 0x00009063u, 0x161796BFu, 0xA54B865Cu),
    uvec4(0xF7AFCD18u, 0x5319536Fu, 0x00000000u, 0x00000000u),
    uvec4(0x00000004u, 0xA831646Bu, 0xE0C51215u, 0x803AFBD5u),
    uvec4(0xE1B074A3u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x001EF6E3u, 0x08D6D1C3u, 0x8E822218u, 0x108ADE16u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x5720907Eu, 0xF1351245u, 0xB7064DFFu, 0xCBDC453Bu),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x000000A9u),
    uvec4(0x8642FFFDu, 0x7592FE30u, 0x1534EDEAu, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x03071B1Eu),
    uvec4(0x410203AEu, 0x15C33361u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000BC4u, 0xEB315DAAu),
    uvec4(0x79C95367u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x275570B7u, 0x5846C992u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x0000723Bu, 0x42A02B43u, 0x0C369DDCu),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000001u, 0x22F26DACu, 0xF7FD8A7Cu, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00028F2Eu, 0x1CDA48E3u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x21CD4899u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000005u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x000938F0u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0xBF1EDAEAu, 0xFC33EF08u, 0x26BD0D87u, 0x00000000u),
    uvec4(0xE294A4BAu, 0x9AFED7ECu, 0x47E35742u, 0x1580CC11u),
    uvec4(0xA797FA8Bu, 0x5D49EEB1u, 0xFAF97C5Eu, 0xCF41CE7Du),
    uvec4(0xD6829B47u, 0xDB4D9FB3u, 0xC9F2C26Du, 0xD3D18FD9u),
    uvec4(0xEF7E4A0Eu, 0xC7FE25FFu, 0xF7816603u, 0xFBCBC462u),
    uvec4(0xAD17DF90u, 0x4E64758Eu, 0x60D4CE7Du, 0x272117E2u),
    uvec4(0x2C4A69CFu, 0xBA208D7Du, 0x4BAED121u, 0x3A671C09u),
    uvec4(0x909374B8u, 0x01924BBAu, 0x82746487u, 0x3F877AC7u),
    uvec4(0x4F10E410u, 0x7F9458EAu, 0xF7AEF158u, 0x6DC91B8Eu),
    uvec4(0x9391054Au, 0x7F09D5F4u, 0x7D4D3770u, 0x36D8A566u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x28BE60DBu),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u)
);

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

// ---- Formulas

// A step has at most one TIMES flag and one PLUS flag. Without one, its factor or addend is zero. A constant
// comes from a table, and its place is the index of its lowest word there. An operand is an estimate that the
// formula supplies, and its error is ignored.
const uint SF64_TIMES_KEPT = 0x1u;
const uint SF64_TIMES_SAVED = 0x2u;
const uint SF64_TIMES_CONSTANT = 0x4u;
const uint SF64_TIMES_OPERAND = 0x8u;
const uint SF64_PLUS_KEPT = 0x10u;
const uint SF64_PLUS_SAVED = 0x20u;
const uint SF64_PLUS_CONSTANT = 0x40u;
const uint SF64_PLUS_OPERAND = 0x80u;

const uint SF64_ABSOLUTE = 0x100u; // The product uses |x|.
const uint SF64_NEGATED = 0x200u; // The product is subtracted.
const uint SF64_KEEP = 0x400u; // The result is copied to `kept`.
const uint SF64_SAVE = 0x800u; // The result is copied to `saved`.

// If any step has this flag, the whole formula reads the sines' constants in place of the exponentials'.
const uint SF64_CIRCULAR = 0x1000u;

// This lists the steps of x = c0 - c1 z + c2 z^2 - ..., where z is in `kept`. There are two or more
// constants, of nine words each, in a row from the place `first`.
uint[12] sf64_then_series(const int before_step, const int before_ahead, const int before_words,
        const int before_lap, const uint before_all_flags, const uint before_flags,
        const uint before_operand_significand_lo, const uint before_operand_significand_mid,
        const uint before_operand_significand_hi, const int before_operand_exponent,
        const uint before_operand_sign, const uint before_operand_error, const int first, const int terms) {
    int last = first + (terms - 1) * 9;
    uint t1 = uint(last);
    int f_ahead = before_ahead - 1;
    int f_lap = sf64_int_min(sf64_int_max(f_ahead, 0), terms - 2);
    int f_ahead_2 = f_ahead - f_lap;
    uint t2 = uint(last - 9 - f_lap * 9);
    return uint[12](uint(before_step), uint(f_ahead_2 - 1), uint(before_words), uint(f_lap),
            before_all_flags | 0x241u,
            sf64_word_select(f_ahead_2 >= 0, (t2 << 16u) + 0x241u,
            sf64_word_select(before_ahead >= 0, (t1 << 16u) + SF64_PLUS_CONSTANT, before_flags)),
            before_operand_significand_lo, before_operand_significand_mid, before_operand_significand_hi,
            uint(before_operand_exponent), before_operand_sign, before_operand_error);
}

// ---- The machine. A family runs it so:
//
//     sf64_machine m = sf64_start(false);
//     for (int32_t step = 0; step >= 0; step = m.next_step) {
//         m = sf64_perform(m, its_formula(sf64_formula_at(m, step), ...));
//     }
//     return sf64_verdict(m);

uint[32] sf64_perform(const uint before_x_lo_lo, const uint before_x_lo_mid, const uint before_x_lo_hi,
        const uint before_x_mid_lo, const uint before_x_mid_mid, const uint before_x_mid_hi,
        const uint before_x_hi_lo, const uint before_x_hi_mid, const uint before_x_hi_hi,
        const uint before_x_sign, const uint before_kept_lo_lo, const uint before_kept_lo_mid,
        const uint before_kept_lo_hi, const uint before_kept_mid_lo, const uint before_kept_mid_mid,
        const uint before_kept_mid_hi, const uint before_kept_hi_lo, const uint before_kept_hi_mid,
        const uint before_kept_hi_hi, const uint before_kept_sign, const uint before_saved_lo_lo,
        const uint before_saved_lo_mid, const uint before_saved_lo_hi, const uint before_saved_mid_lo,
        const uint before_saved_mid_mid, const uint before_saved_mid_hi, const uint before_saved_hi_lo,
        const uint before_saved_hi_mid, const uint before_saved_hi_hi, const uint before_saved_sign,
        const int before_words, const int before_next_step, const int f_step, const int f_ahead,
        const int f_words, const int f_lap, const uint f_all_flags, const uint f_flags,
        const uint f_operand_significand_lo, const uint f_operand_significand_mid,
        const uint f_operand_significand_hi, const int f_operand_exponent, const uint f_operand_sign,
        const uint f_operand_error) {
    uint t1 = sf64_word_select((f_flags & (f_all_flags & SF64_NEGATED)) != 0u, SF64_SIGN, 0u);
    bool t2 = (f_flags & (f_all_flags & 1u)) != 0u;
    bool t3 = (f_flags & (f_all_flags & 2u)) != 0u;
    bool t4 = (f_flags & (f_all_flags & 4u)) != 0u;
    bool t5 = (f_flags & (f_all_flags & 8u)) != 0u;
    uint product_sign = sf64_word_select((f_flags & (f_all_flags & SF64_ABSOLUTE)) != 0u, 0u, before_x_sign) ^
            t1 ^ sf64_word_select(t5, f_operand_sign,
            sf64_word_select(t4, 0u,
            sf64_word_select(t3, before_saved_sign, sf64_word_select(t2, before_kept_sign, 0u))));
    bool t6 = (f_flags & (f_all_flags & 16u)) != 0u;
    bool t7 = (f_flags & (f_all_flags & 32u)) != 0u;
    bool t8 = (f_flags & (f_all_flags & 64u)) != 0u;
    bool t9 = (f_flags & (f_all_flags & 0x80u)) != 0u;
    int opposed = int(product_sign ^
            sf64_word_select(t9, f_operand_sign,
            sf64_word_select(t8, 0u,
            sf64_word_select(t7, before_saved_sign, sf64_word_select(t6, before_kept_sign, 0u))))) >> 31u;
    int place = f_operand_exponent + 160;
    uint count = uint(place) & 31u;
    uvec2 middle = sf64_pair_shift_left(f_operand_significand_lo, f_operand_significand_mid, count);
    uvec2 low_hi = sf64_pair_shift_left(f_operand_significand_mid, f_operand_significand_hi, count);
    uvec2 low_lo = sf64_pair_shift_left(0u, f_operand_significand_lo, count);
    uint operand_words_hi_hi = (f_operand_significand_hi >> 1u) >> (count ^ 31u);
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
        bool t10 = i == 8u;
        bool condition = i < 4u;
        bool condition_2 = (i & 2u) != 0u;
        bool t11 = (i & 1u) != 0u;
        uint kept = sf64_word_select(t10, before_kept_hi_hi,
                sf64_word_select(t11,
                sf64_word_select(condition_2,
                sf64_word_select(condition, before_kept_mid_lo, before_kept_hi_mid),
                sf64_word_select(condition, before_kept_lo_mid, before_kept_mid_hi)),
                sf64_word_select(condition_2,
                sf64_word_select(condition, before_kept_lo_hi, before_kept_hi_lo),
                sf64_word_select(condition, before_kept_lo_lo, before_kept_mid_mid))));
        uint saved = sf64_word_select(t10, before_saved_hi_hi,
                sf64_word_select(t11,
                sf64_word_select(condition_2,
                sf64_word_select(condition, before_saved_mid_lo, before_saved_hi_mid),
                sf64_word_select(condition, before_saved_lo_mid, before_saved_mid_hi)),
                sf64_word_select(condition_2,
                sf64_word_select(condition, before_saved_lo_hi, before_saved_hi_lo),
                sf64_word_select(condition, before_saved_lo_lo, before_saved_mid_mid))));
        uint index = (f_flags >> 16u) + i;
        uint tabled;
        if ((f_all_flags & SF64_CIRCULAR) != 0u) {
            uvec4 row = sf64_circular_constants[index >> 2u];
            bool condition_3 = (index & 2u) != 0u;
            tabled = sf64_word_select((index & 1u) != 0u, sf64_word_select(condition_3, row.x, row.z),
                    sf64_word_select(condition_3, row.y, row.w));
        } else {
            uvec4 row_2 = sf64_exponential_constants[index >> 2u];
            bool condition_4 = (index & 2u) != 0u;
            tabled = sf64_word_select((index & 1u) != 0u, sf64_word_select(condition_4, row_2.x, row_2.z),
                    sf64_word_select(condition_4, row_2.y, row_2.w));
        }
        uint own = i - uint(place >> 5u);
        bool condition_5 = (own & 2u) != 0u;
        uint operand = sf64_word_select(own < 4u,
                sf64_word_select((own & 1u) != 0u,
                sf64_word_select(condition_5, operand_words_hi_hi, middle.y),
                sf64_word_select(condition_5, low_hi.y, low_lo.y)), 0u);
        uint factor = sf64_word_select(t5, operand,
                sf64_word_select(t4, tabled, sf64_word_select(t3, saved, sf64_word_select(t2, kept, 0u))));
        uvec2 t12 = sf64_mul_wide(before_x_lo_lo, factor);
        uvec2 lo = sf64_pair_add(t12.x, t12.y, sum_lo_mid, 0u);
        uvec2 t13 = sf64_mul_wide(before_x_lo_mid, factor);
        uvec2 t14 = sf64_pair_add(t13.x, t13.y, sum_lo_hi, 0u);
        uvec2 mid = sf64_pair_add(t14.x, t14.y, lo.y, 0u);
        uvec2 t15 = sf64_mul_wide(before_x_lo_hi, factor);
        uvec2 t16 = sf64_pair_add(t15.x, t15.y, sum_mid_lo, 0u);
        uvec2 lo_hi = sf64_pair_add(t16.x, t16.y, mid.y, 0u);
        uvec2 t17 = sf64_mul_wide(before_x_mid_lo, factor);
        uvec2 t18 = sf64_pair_add(t17.x, t17.y, sum_mid_mid, 0u);
        uvec2 lo_2 = sf64_pair_add(t18.x, t18.y, lo_hi.y, 0u);
        uvec2 t19 = sf64_mul_wide(before_x_mid_mid, factor);
        uvec2 t20 = sf64_pair_add(t19.x, t19.y, sum_mid_hi, 0u);
        uvec2 mid_2 = sf64_pair_add(t20.x, t20.y, lo_2.y, 0u);
        uvec2 t21 = sf64_mul_wide(before_x_mid_hi, factor);
        uvec2 t22 = sf64_pair_add(t21.x, t21.y, sum_hi_lo, 0u);
        uvec2 mid_hi = sf64_pair_add(t22.x, t22.y, mid_2.y, 0u);
        uvec2 t23 = sf64_mul_wide(before_x_hi_lo, factor);
        uvec2 t24 = sf64_pair_add(t23.x, t23.y, sum_hi_mid, 0u);
        uvec2 lo_3 = sf64_pair_add(t24.x, t24.y, mid_hi.y, 0u);
        uvec2 t25 = sf64_mul_wide(before_x_hi_mid, factor);
        uvec2 t26 = sf64_pair_add(t25.x, t25.y, sum_hi_hi, 0u);
        uvec2 mid_3 = sf64_pair_add(t26.x, t26.y, lo_3.y, 0u);
        uvec2 t27 = sf64_mul_wide(before_x_hi_hi, factor);
        uvec2 t28 = sf64_pair_add(t27.x, t27.y, carry, 0u);
        uvec2 hi_hi = sf64_pair_add(t28.x, t28.y, mid_3.y, 0u);
        uvec2 top = sf64_pair_add(hi_hi.x, hi_hi.y,
                sf64_word_select(t9, operand,
                sf64_word_select(t8, tabled, sf64_word_select(t7, saved, sf64_word_select(t6, kept, 0u)))) ^
                uint(opposed), 0u);
        sum_lo_lo = lo.x;
        sum_lo_mid = mid.x;
        sum_lo_hi = lo_hi.x;
        sum_mid_lo = lo_2.x;
        sum_mid_mid = mid_2.x;
        sum_mid_hi = mid_hi.x;
        sum_hi_lo = lo_3.x;
        sum_hi_mid = mid_3.x;
        sum_hi_hi = top.x;
        carry = top.y;
    }
    uint reversed = sum_hi_hi & SF64_SIGN;
    uint m_x_sign = product_sign ^ reversed;
    int fill = int(reversed) >> 31u;
    uint m_x_hi_hi = sum_hi_hi ^ uint(fill);
    uint m_x_hi_mid = sum_hi_mid ^ uint(fill);
    uint m_x_hi_lo = sum_hi_lo ^ uint(fill);
    uint m_x_mid_hi = sum_mid_hi ^ uint(fill);
    uint m_x_mid_mid = sum_mid_mid ^ uint(fill);
    uint m_x_mid_lo = sum_mid_lo ^ uint(fill);
    uint m_x_lo_hi = sum_lo_hi ^ uint(fill);
    uint m_x_lo_mid = sum_lo_mid ^ uint(fill);
    uint m_x_lo_lo = sum_lo_lo ^ uint(fill);
    bool condition_6 = (f_flags & (f_all_flags & SF64_KEEP)) != 0u;
    bool condition_7 = (f_flags & (f_all_flags & SF64_SAVE)) != 0u;
    uint t29 = sf64_word_select(before_words == 4, m_x_mid_hi >> 16u,
            m_x_mid_hi | m_x_mid_mid |
            sf64_word_select(before_words == 6, m_x_mid_lo >> 16u,
            m_x_mid_lo | m_x_lo_hi | m_x_lo_mid | (m_x_lo_lo >> 16u)));
    bool decisive = (m_x_hi_hi | m_x_hi_mid | m_x_hi_lo | t29) != 0u;
    bool last = f_ahead == -1;
    return uint[32](m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid, m_x_mid_hi, m_x_hi_lo,
            m_x_hi_mid, m_x_hi_hi, m_x_sign, sf64_word_select(condition_6, m_x_lo_lo, before_kept_lo_lo),
            sf64_word_select(condition_6, m_x_lo_mid, before_kept_lo_mid),
            sf64_word_select(condition_6, m_x_lo_hi, before_kept_lo_hi),
            sf64_word_select(condition_6, m_x_mid_lo, before_kept_mid_lo),
            sf64_word_select(condition_6, m_x_mid_mid, before_kept_mid_mid),
            sf64_word_select(condition_6, m_x_mid_hi, before_kept_mid_hi),
            sf64_word_select(condition_6, m_x_hi_lo, before_kept_hi_lo),
            sf64_word_select(condition_6, m_x_hi_mid, before_kept_hi_mid),
            sf64_word_select(condition_6, m_x_hi_hi, before_kept_hi_hi),
            sf64_word_select(condition_6, m_x_sign, before_kept_sign),
            sf64_word_select(condition_7, m_x_lo_lo, before_saved_lo_lo),
            sf64_word_select(condition_7, m_x_lo_mid, before_saved_lo_mid),
            sf64_word_select(condition_7, m_x_lo_hi, before_saved_lo_hi),
            sf64_word_select(condition_7, m_x_mid_lo, before_saved_mid_lo),
            sf64_word_select(condition_7, m_x_mid_mid, before_saved_mid_mid),
            sf64_word_select(condition_7, m_x_mid_hi, before_saved_mid_hi),
            sf64_word_select(condition_7, m_x_hi_lo, before_saved_hi_lo),
            sf64_word_select(condition_7, m_x_hi_mid, before_saved_hi_mid),
            sf64_word_select(condition_7, m_x_hi_hi, before_saved_hi_hi),
            sf64_word_select(condition_7, m_x_sign, before_saved_sign),
            uint(before_words + int(sf64_word_select(last, uint(before_words >> 1u), 0u))),
            sf64_word_select(last,
            sf64_word_select(decisive || before_words == 9,
            uint(int(sf64_word_select(decisive, uint(int(m_x_sign) >> 31u) | 1u, 0u)) - 2), 0u),
            uint(f_step + 1)));
}

// ---- Exponentials

// x = 2^(x * c - n), for the constant at place c. The power x * c - n must be within 0.51 of 0. The result is
// also kept. Its relative error is at most 400 units, plus the error of the power.
uint[12] sf64_then_exp2(const int before_step, const int before_ahead, const int before_words,
        const int before_lap, const uint before_all_flags, const uint before_flags,
        const uint before_operand_significand_lo, const uint before_operand_significand_mid,
        const uint before_operand_significand_hi, const int before_operand_exponent,
        const uint before_operand_sign, const uint before_operand_error, const int c, const int n) {
    bool reached = before_ahead >= 0;
    uint t1 = uint(c);
    uint[12] f = sf64_then_series(before_step, before_ahead - 1, before_words, before_lap,
            before_all_flags | 0x684u, sf64_word_select(reached, (t1 << 16u) + 0x684u, before_flags),
            sf64_word_select(reached, 0u, before_operand_significand_lo),
            sf64_word_select(reached, 0u, before_operand_significand_mid),
            sf64_word_select(reached, uint(sf64_int_max(n, -n)), before_operand_significand_hi),
            int(sf64_word_select(reached, 32u, uint(before_operand_exponent))),
            sf64_word_select(reached, uint(n) & SF64_SIGN, before_operand_sign), 0u, 9, before_words * 3 - 2);
    int f_ahead = int(f[1]) - 1;
    int f_lap = sf64_int_min(sf64_int_max(f_ahead, 0), 4);
    int f_ahead_2 = f_ahead - f_lap;
    return uint[12](f[0], uint(f_ahead_2 - 1), f[2], uint(f_lap), f[4] | 0x641u,
            sf64_word_select(f_ahead_2 >= 0, 0x401u, sf64_word_select(int(f[1]) >= 0, 0x641u, f[5])), f[6],
            f[7], f[8], f[9], f[10], f[11]);
}

// ---- Sines

// x = -2 cos(2 pi x / 2^32), within 2^13 units.
uint[12] sf64_then_cosine(const int before_step, const int before_ahead, const int before_words,
        const int before_lap, const uint before_all_flags, const uint before_flags,
        const uint before_operand_significand_lo, const uint before_operand_significand_mid,
        const uint before_operand_significand_hi, const int before_operand_exponent,
        const uint before_operand_sign, const uint before_operand_error) {
    bool reached = before_ahead >= 0;
    uint[12] f = sf64_then_series(before_step, before_ahead - 2, before_words, before_lap,
            before_all_flags | 0x1409u,
            sf64_word_select(before_ahead - 1 >= 0, 0x1401u, sf64_word_select(reached, 0x408u, before_flags)),
            sf64_word_select(reached, 0u, before_operand_significand_lo),
            sf64_word_select(reached, 0u, before_operand_significand_mid),
            sf64_word_select(reached, 1u, before_operand_significand_hi),
            int(sf64_word_select(reached, 1u, uint(before_operand_exponent))),
            sf64_word_select(reached, 0u, before_operand_sign), 0u, 18, before_words * 2 + 1);
    int f_lap = sf64_int_min(sf64_int_max(int(f[1]), 0), 4);
    int f_ahead = int(f[1]) - f_lap;
    return uint[12](f[0], uint(f_ahead - 1), f[2], uint(f_lap), f[4] | 0x641u,
            sf64_word_select(f_ahead >= 0, 0x90641u, f[5]), f[6], f[7], f[8], f[9], f[10], f[11]);
}

// x = 2 sin(angle + quarter_turns * pi / 2), which is -2 times the cosine a quarter turn further on.
uint[12] sf64_then_sine(const int f_step, const int f_ahead, const int f_words, const int f_lap,
        const uint f_all_flags, const uint f_flags, const uint f_operand_significand_lo,
        const uint f_operand_significand_mid, const uint f_operand_significand_hi,
        const int f_operand_exponent, const uint f_operand_sign, const uint f_operand_error,
        const uint angle_significand_lo, const uint angle_significand_mid, const uint angle_significand_hi,
        const int angle_exponent, const uint angle_sign, const uint angle_error, const uint quarter_turns) {
    uvec3 words = sf64_triple_shift_right(angle_significand_lo, angle_significand_mid, angle_significand_hi,
            uint(-angle_exponent) & 31u);
    bool reached = f_ahead >= 0;
    int f_ahead_2 = f_ahead - 1;
    int f_lap_2 = sf64_int_min(sf64_int_max(f_ahead_2, 0) >> 1u, 2);
    uint t1 = uint(f_lap_2);
    int f_ahead_3 = f_ahead_2 - int(t1 << 1u);
    uint t2 = uint(223 - ((angle_exponent + 31) >> 5u) - f_lap_2);
    bool reached_2 = f_ahead_3 - 1 >= 0;
    uint[12] t3 = sf64_then_cosine(f_step, f_ahead_3 - 2, f_words, f_lap_2, f_all_flags | 0x4D8u,
            sf64_word_select(reached_2, 0x418u,
            sf64_word_select(f_ahead_3 >= 0, (t2 << 16u) + SF64_PLUS_CONSTANT,
            sf64_word_select(reached, 0x480u, f_flags))),
            sf64_word_select(reached_2, 0u, sf64_word_select(reached, 0u, f_operand_significand_lo)),
            sf64_word_select(reached_2, 0u, sf64_word_select(reached, 0u, f_operand_significand_mid)),
            sf64_word_select(reached_2,
            sf64_word_select(f_lap_2 == 0, words.x, sf64_word_select(f_lap_2 == 1, words.y, words.z)),
            sf64_word_select(reached, quarter_turns + 1u, f_operand_significand_hi)),
            int(sf64_word_select(reached_2, 32u, sf64_word_select(reached, 62u, uint(f_operand_exponent)))),
            sf64_word_select(reached_2, angle_sign, sf64_word_select(reached, 0u, f_operand_sign)), 0u);
    return uint[12](t3[0], t3[1], t3[2], t3[3], t3[4], t3[5], t3[6], t3[7], t3[8], t3[9], t3[10], t3[11]);
}

// 2^(row / 64) times 2^84, raised by 2^-69 of itself to centre the error of sf64_power_of_two.
SF64_TABLE_STORAGE uvec4 sf64_power_steps[64] = uvec4[64](
    uvec4(0x00000000u, 0x00100000u, 0x00000000u, 0x00008000u),
    uvec4(0x00000000u, 0x00102C9Au, 0x3E778060u, 0xEE6FFE11u),
    uvec4(0x00000000u, 0x001059B0u, 0xD3158574u, 0x3AE84816u),
    uvec4(0x00000000u, 0x00108745u, 0x18759BC8u, 0x08C3E360u),
    uvec4(0x00000000u, 0x0010B558u, 0x6CF9890Fu, 0x62993ED6u),
    uvec4(0x00000000u, 0x0010E3ECu, 0x32D3D1A2u, 0x0207CA04u),
    uvec4(0x00000000u, 0x00111301u, 0xD0125B50u, 0xA4EC47B3u),
    uvec4(0x00000000u, 0x0011429Au, 0xAEA92DDFu, 0xB3418BA9u),
    uvec4(0x00000000u, 0x001172B8u, 0x3C7D517Au, 0xDCE00822u),
    uvec4(0x00000000u, 0x0011A35Bu, 0xEB6FCB75u, 0x3CB72611u),
    uvec4(0x00000000u, 0x0011D487u, 0x3168B9AAu, 0x780646A7u),
    uvec4(0x00000000u, 0x0012063Bu, 0x88628CD6u, 0x3B8F7B34u),
    uvec4(0x00000000u, 0x0012387Au, 0x6E756238u, 0x66C28C9Fu),
    uvec4(0x00000000u, 0x00126B45u, 0x65E27CDDu, 0x257AFA8Du),
    uvec4(0x00000000u, 0x00129E9Du, 0xF51FDEE1u, 0x2C266654u),
    uvec4(0x00000000u, 0x0012D285u, 0xA6E4030Bu, 0x4009B3E8u),
    uvec4(0x00000000u, 0x001306FEu, 0x0A31B715u, 0x2DE96DDCu),
    uvec4(0x00000000u, 0x00133C08u, 0xB26416FFu, 0x4C9D1FF1u),
    uvec4(0x00000000u, 0x001371A7u, 0x373AA9CAu, 0xA714F090u),
    uvec4(0x00000000u, 0x0013A7DBu, 0x34E59FF6u, 0xEA1C6668u),
    uvec4(0x00000000u, 0x0013DEA6u, 0x4C123422u, 0x35B4B119u),
    uvec4(0x00000000u, 0x0014160Au, 0x21F72E29u, 0xF843C669u),
    uvec4(0x00000000u, 0x00144E08u, 0x6061892Du, 0x031411B1u),
    uvec4(0x00000000u, 0x001486A2u, 0xB5C13CD0u, 0x13C247ECu),
    uvec4(0x00000000u, 0x0014BFDAu, 0xD5362A27u, 0x1D443DAFu),
    uvec4(0x00000000u, 0x0014F9B2u, 0x769D2CA6u, 0xAD348084u),
    uvec4(0x00000000u, 0x0015342Bu, 0x569D4F81u, 0xDF0B2D66u),
    uvec4(0x00000000u, 0x00156F47u, 0x36B527DAu, 0x66ED5B7Fu),
    uvec4(0x00000000u, 0x0015AB07u, 0xDD485429u, 0x58C9DD6Du),
    uvec4(0x00000000u, 0x0015E76Fu, 0x15AD2148u, 0x6E9C93FDu),
    uvec4(0x00000000u, 0x0016247Eu, 0xB03A5584u, 0xB1F1AB2Bu),
    uvec4(0x00000000u, 0x00166238u, 0x82552224u, 0x91288CF4u),
    uvec4(0x00000000u, 0x0016A09Eu, 0x667F3BCCu, 0x908BE4B6u),
    uvec4(0x00000000u, 0x0016DFB2u, 0x3C651A2Eu, 0xF22199C9u),
    uvec4(0x00000000u, 0x00171F75u, 0xE8EC5F73u, 0xDD2429EFu),
    uvec4(0x00000000u, 0x00175FEBu, 0x564267C8u, 0xBF6F55A3u),
    uvec4(0x00000000u, 0x0017A114u, 0x73EB0186u, 0xD7D5CD2Du),
    uvec4(0x00000000u, 0x0017E2F3u, 0x36CF4E62u, 0x105DC1D2u),
    uvec4(0x00000000u, 0x00182589u, 0x994CCE12u, 0x8AD049DCu),
    uvec4(0x00000000u, 0x001868D9u, 0x9B4492ECu, 0x80E4E0D7u),
    uvec4(0x00000000u, 0x0018ACE5u, 0x422AA0DBu, 0x5BA88AC1u),
    uvec4(0x00000000u, 0x0018F1AEu, 0x99157736u, 0x2B98EED3u),
    uvec4(0x00000000u, 0x00193737u, 0xB0CDC5E4u, 0xF450E5F9u),
    uvec4(0x00000000u, 0x00197D82u, 0x9FDE4E4Fu, 0x8B9F5DFCu),
    uvec4(0x00000000u, 0x0019C491u, 0x82A3F090u, 0x1C7D14D5u),
    uvec4(0x00000000u, 0x001A0C66u, 0x7B5DE564u, 0xB29BAAEFu),
    uvec4(0x00000000u, 0x001A5503u, 0xB23E255Cu, 0x8B43173Au),
    uvec4(0x00000000u, 0x001A9E6Bu, 0x5579FDBFu, 0x43EBF92Fu),
    uvec4(0x00000000u, 0x001AE89Fu, 0x995AD3ADu, 0x5E880C16u),
    uvec4(0x00000000u, 0x001B33A2u, 0xB84F15FAu, 0xF6C0AA85u),
    uvec4(0x00000000u, 0x001B7F76u, 0xF2FB5E46u, 0xEAA88C7Du),
    uvec4(0x00000000u, 0x001BCC1Eu, 0x904BC1D2u, 0x247C7F55u),
    uvec4(0x00000000u, 0x001C199Bu, 0xDD85529Cu, 0x2221ABDFu),
    uvec4(0x00000000u, 0x001C67F1u, 0x2E57D14Bu, 0x4A221B3Du),
    uvec4(0x00000000u, 0x001CB720u, 0xDCEF9069u, 0x1504B18Bu),
    uvec4(0x00000000u, 0x001D072Du, 0x4A07897Bu, 0x8D100B2Cu),
    uvec4(0x00000000u, 0x001D5818u, 0xDCFBA487u, 0x25DAF06Fu),
    uvec4(0x00000000u, 0x001DA9E6u, 0x03DB3285u, 0x708CEEF5u),
    uvec4(0x00000000u, 0x001DFC97u, 0x337B9B5Eu, 0xB969BAA8u),
    uvec4(0x00000000u, 0x001E502Eu, 0xE78B3FF6u, 0x273E0583u),
    uvec4(0x00000000u, 0x001EA4AFu, 0xA2A490D9u, 0x859068C7u),
    uvec4(0x00000000u, 0x001EFA1Bu, 0xEE615A27u, 0x7720C9EBu),
    uvec4(0x00000000u, 0x001F5076u, 0x5B6E4540u, 0x67507F3Bu),
    uvec4(0x00000000u, 0x001FA7C1u, 0x819E90D8u, 0x2E91A525u)
);

// ==== Exponentials =========================================================================================
//
// base^x is 2^t, for t = x * log2(base). Split t as n + (row + u) / 64, with whole n and row, and u in [0,
// 1). Then n goes to the exponent, a table gives 2^(row / 64), and a polynomial gives 2^(u / 64).

// The base of an exponential or a logarithm is 2u, 10u or this.
const uint SF64_BASE_E = 0u;

// 2^t, aligned. t's exponent must be at most 25. The result's bound allows for an error of 2^-80 in t.
uint[6] sf64_power_of_two(const uint t_significand_lo, const uint t_significand_mid,
        const uint t_significand_hi, const int t_exponent, const uint t_sign, const uint t_error) {
    uvec3 x = sf64_triple_shift_right(t_significand_lo, t_significand_mid, t_significand_hi,
            uint(26 - t_exponent));
    int fill = int(t_sign) >> 31u;
    uint fixed_t_hi = x.z ^ uint(fill);
    uint fixed_t_mid = x.y ^ uint(fill);
    uint fixed_t_lo = x.x ^ uint(fill);
    uvec4 row = sf64_power_steps[fixed_t_hi & 63u];
    uvec2 y = sf64_pair_add(0xB0DA53D7u, 43u, sf64_mul_wide(fixed_t_mid, 0x144C47EAu).y, 0u);
    uvec2 t1 = sf64_mul_wide(fixed_t_mid, y.y);
    uvec2 t2 = sf64_pair_add(t1.x, t1.y, sf64_mul_high_rough(fixed_t_lo, y.y), 0u);
    uvec2 sum = sf64_pair_add(t2.x, t2.y, sf64_mul_high_rough(fixed_t_mid, y.x), 0u);
    uvec2 y_2 = sf64_pair_add(0xADD7D5B0u, 0x4ECAu, sum.x, sum.y);
    uvec2 t3 = sf64_mul_wide(fixed_t_mid, y_2.y);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, sf64_mul_high_rough(fixed_t_lo, y_2.y), 0u);
    uvec2 sum_2 = sf64_pair_add(t4.x, t4.y, sf64_mul_high_rough(fixed_t_mid, y_2.x), 0u);
    uvec2 y_3 = sf64_pair_add(0x5C0A226Au, 0x71AC23u, sum_2.x, sum_2.y);
    uvec2 t5 = sf64_mul_wide(fixed_t_mid, y_3.y);
    uvec2 t6 = sf64_pair_add(t5.x, t5.y, sf64_mul_high_rough(fixed_t_lo, y_3.y), 0u);
    uvec2 sum_3 = sf64_pair_add(t6.x, t6.y, sf64_mul_high_rough(fixed_t_mid, y_3.x), 0u);
    uvec2 y_4 = sf64_pair_add(0xB1785FFu, 0x7AFEF7FEu, sum_3.x, sum_3.y);
    uvec2 t7 = sf64_mul_wide(fixed_t_mid, y_4.y);
    uvec2 t8 = sf64_pair_add(t7.x, t7.y, sf64_mul_high_rough(fixed_t_lo, y_4.y), 0u);
    uvec2 sum_4 = sf64_pair_add(t8.x, t8.y, sf64_mul_high_rough(fixed_t_mid, y_4.x), 0u);
    uvec4 sum_lo = sf64_pair_shift_right_short(sum_4.x, sum_4.y, 7u);
    uvec2 y_5 = sf64_pair_add(0xD1CF798Au, 0xB17217F7u, sum_lo.z, sum_lo.w);
    uvec2 first = sf64_mul_wide(fixed_t_lo, y_5.y);
    uvec2 t9 = sf64_mul_wide(fixed_t_mid, y_5.x);
    uvec2 t10 = sf64_mul_wide(fixed_t_mid, y_5.y);
    uvec2 t11 = sf64_pair_add(t10.x, t10.y, first.y, 0u);
    uvec2 growth = sf64_pair_add(t11.x, t11.y, sf64_pair_add(t9.x, t9.y, first.x, 0u).y, 0u);
    uvec2 x_2 = sf64_mul_wide(row.y, growth.x);
    uvec2 first_2 = sf64_pair_add(x_2.x, x_2.y, sf64_mul_high_rougher(row.z, growth.x), 0u);
    uvec2 t12 = sf64_mul_wide(row.z, growth.y);
    uvec2 t13 = sf64_pair_add(t12.x, t12.y, sf64_mul_high_rougher(row.w, growth.y), 0u);
    uvec2 second = sf64_pair_add(t13.x, t13.y, first_2.x, 0u);
    uvec2 t14 = sf64_mul_wide(row.y, growth.y);
    uvec2 t15 = sf64_pair_add(t14.x, t14.y, first_2.y, 0u);
    uvec2 upper = sf64_pair_add(t15.x, t15.y, second.y, 0u);
    uvec2 lo = sf64_pair_add(row.w, 0u, ((upper.x * 2u) << 25u) + (second.x >> 6u), 0u);
    uvec2 t16 = sf64_pair_add(row.z, row.y, ((upper.y * 2u) << 25u) + (upper.x >> 6u), upper.y >> 6u);
    uvec2 upper_2 = sf64_pair_add(t16.x, t16.y, lo.y, 0u);
    return uint[6](lo.x, upper_2.x, upper_2.y, uint((int(fixed_t_hi) >> 6u) + 12), 0u, (row.y * 15u) >> 8u);
}

// The sign of base^t - |value|.
int sf64_compare_power(const uint base, const uint t_significand_lo, const uint t_significand_mid,
        const uint t_significand_hi, const int t_exponent, const uint t_sign, const uint t_error,
        const uint value_significand_lo, const uint value_significand_mid, const uint value_significand_hi,
        const int value_exponent, const uint value_sign, const uint value_error, const bool tiny) {
    uint m_words = sf64_word_select(tiny, 6u, 4u);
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
    int m_words_2 = int(m_words);
    int m_next_step = 0;
    int step = 0;
    SF64_ROLLED for (; step >= 0; ) {
        bool reached = step >= 0;
        uint f_flags = sf64_word_select(reached, 0x80u, 0u);
        uint if_false = sf64_word_select(base == 10u, 0x105u, 0u);
        int power = -(value_exponent - (value_significand_hi < 0xB504F333u ? 1 : 0));
        uint[12] f = sf64_then_exp2(step, step - 1, m_words_2, 0, 0x80u, f_flags,
                sf64_word_select(reached, t_significand_lo, 0u),
                sf64_word_select(reached, t_significand_mid, 0u),
                sf64_word_select(reached, t_significand_hi, 0u),
                int(sf64_word_select(reached, uint(t_exponent), 32u)),
                sf64_word_select(reached, t_sign ^ SF64_SIGN, 0u), 0u,
                int(sf64_word_select(base == SF64_BASE_E, 0xEAu, if_false)), power);
        bool reached_2 = int(f[1]) >= 0;
        uint[32] m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid, m_x_mid_hi,
                m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid, m_kept_lo_hi,
                m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid, m_kept_hi_hi,
                m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo, m_saved_mid_mid,
                m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign, m_words_2,
                m_next_step, int(f[0]), int(f[1]) - 1, int(f[2]), int(f[3]), f[4] | 72u,
                sf64_word_select(reached_2, 72u, f[5]),
                sf64_word_select(reached_2, value_significand_lo, f[6]),
                sf64_word_select(reached_2, value_significand_mid, f[7]),
                sf64_word_select(reached_2, value_significand_hi, f[8]),
                int(sf64_word_select(reached_2, uint(value_exponent + power), f[9])),
                sf64_word_select(reached_2, value_sign ^ (value_sign ^ SF64_SIGN), f[10]), 0u);
        m_x_lo_lo = m[0];
        m_x_lo_mid = m[1];
        m_x_lo_hi = m[2];
        m_x_mid_lo = m[3];
        m_x_mid_mid = m[4];
        m_x_mid_hi = m[5];
        m_x_hi_lo = m[6];
        m_x_hi_mid = m[7];
        m_x_hi_hi = m[8];
        m_x_sign = m[9];
        m_kept_lo_lo = m[10];
        m_kept_lo_mid = m[11];
        m_kept_lo_hi = m[12];
        m_kept_mid_lo = m[13];
        m_kept_mid_mid = m[14];
        m_kept_mid_hi = m[15];
        m_kept_hi_lo = m[16];
        m_kept_hi_mid = m[17];
        m_kept_hi_hi = m[18];
        m_kept_sign = m[19];
        m_saved_lo_lo = m[20];
        m_saved_lo_mid = m[21];
        m_saved_lo_hi = m[22];
        m_saved_mid_lo = m[23];
        m_saved_mid_mid = m[24];
        m_saved_mid_hi = m[25];
        m_saved_hi_lo = m[26];
        m_saved_hi_mid = m[27];
        m_saved_hi_hi = m[28];
        m_saved_sign = m[29];
        m_words_2 = int(m[30]);
        m_next_step = int(m[31]);
        step = int(m[31]);
    }
    return m_next_step + 2;
}

sf64 sf64_settle_exponential(const sf64 guess, const sf64 x, const uint base) {
    uint x_exponent = (sf64_hi(x) * 2u) >> 21u;
    uint x_significand_hi = (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN;
    uvec2 y = sf64_pair_sub(0u, 0u, sf64_lo(x), x_significand_hi);
    uint lowest_hi = x_significand_hi & y.y;
    bool condition = lowest_hi == 0u;
    uint t1 = sf64_word_select(condition, 63u, 31u);
    bool tie = int(x_exponent) - 1012 -
            sf64_int_min(int(t1) - sf64_top_bit(sf64_word_select(condition, sf64_lo(x) & y.x, lowest_hi)),
            63) == sf64_int_max(int((sf64_hi(guess) * 2u) >> 21u) - 1, 0) - 1075;
    uint result_lo;
    uint result_hi;
    if (int(x_exponent) < 995 && base == SF64_BASE_E && tie) {
        uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess), 1u, 0u);
        result_lo = a.x;
        result_hi = a.y;
    } else {
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), x_significand_hi, 11u);
        uint[6] t2 = sf64_midpoint(guess);
        int verdict = sf64_compare_power(base, 0u, significand.x, significand.y, int(x_exponent) - 1022,
                sf64_hi(x) & SF64_SIGN, 0u, t2[0], t2[1], t2[2], int(t2[3]), t2[4], t2[5], false);
        uvec2 a_2 = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
                (sf64_word_select(verdict == 0, sf64_lo(guess) & 1u, (!(verdict < 0) ? 1u : 0u)) !=
                0u ? 1u : 0u), 0u);
        result_lo = a_2.x;
        result_hi = a_2.y;
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

sf64 sf64_exponential(const sf64 x, const uint base) {
    uint x_exponent = (sf64_hi(x) * 2u) >> 21u;
    uint result_lo = 0u;
    uint result_hi;
    if (int(x_exponent) >= 1034) {
        uint x_hi = sf64_word_select(int(sf64_hi(x)) < 0, 0u, SF64_EXPONENT);
        result_hi = sf64_word_select(sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x),
                sf64_hi(x) & SF64_MAGNITUDE), SF64_NAN, x_hi);
    } else {
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        uint t_significand_lo;
        uint t_significand_mid;
        uint t_significand_hi;
        int t_exponent;
        uint t_error = 14u;
        if (base == SF64_BASE_E) {
            uvec2 t1 = sf64_mul_wide(significand.y, 0x5C17F0BBu);
            uvec2 t2 = sf64_pair_add(t1.x, t1.y, sf64_mul_high_rough(significand.y, 0xBE87FED0u), 0u);
            uvec2 first = sf64_pair_add(t2.x, t2.y, sf64_mul_high_rough(significand.x, 0x5C17F0BBu), 0u);
            uvec2 x_2 = sf64_mul_wide(significand.x, 0xB8AA3B29u);
            uvec2 second = sf64_pair_add(x_2.x, x_2.y, first.x, 0u);
            uvec2 t3 = sf64_mul_wide(significand.y, 0xB8AA3B29u);
            uvec2 t4 = sf64_pair_add(t3.x, t3.y, first.y, 0u);
            uvec2 upper = sf64_pair_add(t4.x, t4.y, second.y, 0u);
            t_significand_lo = second.x;
            t_significand_mid = upper.x;
            t_significand_hi = upper.y;
            t_exponent = int(x_exponent) - 1021;
        } else {
            t_significand_lo = 0u;
            t_significand_mid = significand.x;
            t_significand_hi = significand.y;
            t_exponent = int(x_exponent) - 1022;
            t_error = 0u;
            if (base == 10u) {
                uvec2 t5 = sf64_mul_wide(significand.y, 0xCD1B8AFEu);
                uvec2 t6 = sf64_pair_add(t5.x, t5.y, sf64_mul_high_rough(significand.y, 0x492BF6FFu), 0u);
                uvec2 first_2 = sf64_pair_add(t6.x, t6.y, sf64_mul_high_rough(significand.x, 0xCD1B8AFEu),
                        0u);
                uvec2 x_3 = sf64_mul_wide(significand.x, 0xD49A784Bu);
                uvec2 second_2 = sf64_pair_add(x_3.x, x_3.y, first_2.x, 0u);
                uvec2 t7 = sf64_mul_wide(significand.y, 0xD49A784Bu);
                uvec2 t8 = sf64_pair_add(t7.x, t7.y, first_2.y, 0u);
                uvec2 upper_2 = sf64_pair_add(t8.x, t8.y, second_2.y, 0u);
                t_significand_lo = second_2.x;
                t_significand_mid = upper_2.x;
                t_significand_hi = upper_2.y;
                t_exponent = int(x_exponent) - 1020;
                t_error = 14u;
            }
        }
        uint[6] t9 = sf64_power_of_two(t_significand_lo, t_significand_mid, t_significand_hi, t_exponent,
                sf64_hi(x) & SF64_SIGN, t_error);
        uvec3 guess_value_lo = sf64_guess_anywhere(t9[0], t9[1], t9[2], int(t9[3]), t9[4], t9[5]);
        result_lo = guess_value_lo.x;
        result_hi = guess_value_lo.y;
        if (guess_value_lo.z != 0u) {
            sf64 t10 = sf64_settle_exponential(sf64_make(uvec2(guess_value_lo.x, guess_value_lo.y)), x, base);
            result_lo = sf64_lo(t10);
            result_hi = sf64_hi(t10);
        }
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

sf64 sf64_exp(const sf64 x) { return sf64_exponential(x, SF64_BASE_E); }
sf64 sf64_exp2(const sf64 x) { return sf64_exponential(x, 2u); }
sf64 sf64_exp10(const sf64 x) { return sf64_exponential(x, 10u); }

// Each row is for a factor r, which brings every m in [1, 2) that is nearest to 1 + row / 32 within
// 16.5 / 1024 of 1. The top 16 bits are r times 2^9. The low three words are -ln r times 2^82, minus
// 1087 * sf64_scaled_ln2. The 16 bits between are what rounding took from -ln r, times 2^92, plus 512.
SF64_TABLE_STORAGE uvec4 sf64_coarse_log_steps[33] = uvec4[33](
    uvec4(0x02000200u, 0xF43A3230u, 0xEAF08029u, 0x7E4707CFu),
    uvec4(0x01F001AFu, 0xF43A52B3u, 0xA6044EB2u, 0x07273648u),
    uvec4(0x01E20389u, 0xF43A7005u, 0x4E708D9Au, 0x75A7DFEAu),
    uvec4(0x01D400F7u, 0xF43A8E34u, 0x371C2B2Du, 0x0218BD03u),
    uvec4(0x01C70156u, 0xF43AAB0Du, 0x0AA9414Bu, 0x6B50D4BCu),
    uvec4(0x01BB022Eu, 0xF43AC66Bu, 0x88D10D86u, 0xA37FDE1Bu),
    uvec4(0x01AF027Fu, 0xF43AE28Au, 0x72F604CDu, 0x2CEBE1ABu),
    uvec4(0x01A403FFu, 0xF43AFD03u, 0xC1D83835u, 0x775B341Fu),
    uvec4(0x019A03D4u, 0xF43B15B0u, 0xC92800A5u, 0x032A5669u),
    uvec4(0x0190017Du, 0xF43B2EF9u, 0xCE561DC5u, 0x4A33D1DCu),
    uvec4(0x018602B4u, 0xF43B48E6u, 0xB7AB4FE0u, 0xB3E2F719u),
    uvec4(0x017D02EEu, 0xF43B60CFu, 0x16BE9251u, 0xDE5F2CE9u),
    uvec4(0x0174034Cu, 0xF43B7949u, 0xC7179C6Bu, 0x2EAAF4FFu),
    uvec4(0x016C0134u, 0xF43B8F8Cu, 0xC8E6161Cu, 0x78B2037Du),
    uvec4(0x01640106u, 0xF43BA64Eu, 0x725CE7E4u, 0x94599B88u),
    uvec4(0x015D03DBu, 0xF43BBAA4u, 0x5073A7F6u, 0x6C82C8CFu),
    uvec4(0x015502FBu, 0xF43BD263u, 0x49C1D003u, 0xC605A623u),
    uvec4(0x014E0266u, 0xF43BE7A0u, 0x8B34E2BAu, 0x136C3553u),
    uvec4(0x014803B3u, 0xF43BFA30u, 0x8764D576u, 0x108B852Au),
    uvec4(0x0141028Fu, 0xF43C1047u, 0xA05F7938u, 0x82AEFB4Eu),
    uvec4(0x013B019Du, 0xF43C2399u, 0xE2EB85EEu, 0x9EDEF2D7u),
    uvec4(0x01350308u, 0xF43C374Bu, 0x45C5ACA8u, 0x0E4213DEu),
    uvec4(0x012F03DCu, 0xF43C4B5Fu, 0x84030663u, 0x365C0188u),
    uvec4(0x012A008Eu, 0xF43C5C69u, 0x69CED2EBu, 0xC317C2A8u),
    uvec4(0x0125021Cu, 0xF43C6DBDu, 0x1EAC8D52u, 0x01B11F36u),
    uvec4(0x011F03F2u, 0xF43C82ECu, 0xFB761499u, 0xEF7D2184u),
    uvec4(0x011A0293u, 0xF43C94ECu, 0x337700FAu, 0xE11F7C8Du),
    uvec4(0x011602B3u, 0xF43CA38Du, 0x2DD3AF06u, 0x67519124u),
    uvec4(0x011102D2u, 0xF43CB622u, 0xE9F963D5u, 0xA035C234u),
    uvec4(0x010D012Fu, 0xF43CC540u, 0x44B2359Fu, 0x8DFB5EEAu),
    uvec4(0x010800EAu, 0xF43CD876u, 0xAFC14F34u, 0x64A93662u),
    uvec4(0x01040050u, 0xF43CE818u, 0xF6774965u, 0x730E5FF1u),
    uvec4(0x0100013Au, 0xF43CF7F9u, 0x4ACFC767u, 0x64F62F5Eu)
);

// Each row is for the factor r = 1 - (row - 16) / 1024. The low two words are those of -ln r times 2^82.
// The word above them is what rounding took from -ln r, times 2^92, minus 512.
SF64_TABLE_STORAGE uvec4 sf64_fine_log_steps[33] = uvec4[33](
    uvec4(0x00000000u, 0xFFFFFD16u, 0xABA781FEu, 0x0E183093u),
    uvec4(0x00000000u, 0xFFFFFC93u, 0xDA7376E3u, 0xF5ABE1C6u),
    uvec4(0x00000000u, 0xFFFFFFA2u, 0x4769C5E3u, 0xDA1F6842u),
    uvec4(0x00000000u, 0xFFFFFDDBu, 0xF2A91CA1u, 0x39A73613u),
    uvec4(0x00000000u, 0xFFFFFC1Fu, 0xDC503F7Au, 0xC4916D77u),
    uvec4(0x00000000u, 0xFFFFFC5Eu, 0x047E09A0u, 0xD7D829E9u),
    uvec4(0x00000000u, 0xFFFFFF09u, 0x6B516D2Cu, 0x1383FE53u),
    uvec4(0x00000000u, 0xFFFFFCE2u, 0x10E97334u, 0x0D07FE92u),
    uvec4(0x00000000u, 0xFFFFFCFCu, 0xF5653BE6u, 0x1DC0F226u),
    uvec4(0x00000000u, 0xFFFFFDC0u, 0x18E3FE9Cu, 0x4DC19650u),
    uvec4(0x00000000u, 0xFFFFFD8Cu, 0x7B8509F4u, 0x5B161E97u),
    uvec4(0x00000000u, 0xFFFFFD23u, 0x1D67C3E6u, 0xDDA96C37u),
    uvec4(0x00000000u, 0xFFFFFC55u, 0xFEABA9DEu, 0x87F6BEF3u),
    uvec4(0x00000000u, 0xFFFFFDCEu, 0x1F7050CFu, 0x84B2EC53u),
    uvec4(0x00000000u, 0xFFFFFE5Fu, 0x7FD5654Eu, 0xF1987587u),
    uvec4(0x00000000u, 0xFFFFFFF6u, 0x1FFAABAAu, 0x77821FD9u),
    uvec4(0x00000000u, 0xFFFFFE00u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0xFFFFFD60u, 0x20055655u, 0x8893357Du),
    uvec4(0x00000000u, 0xFFFFFEF7u, 0x802ABAB1u, 0x13BCE0CEu),
    uvec4(0x00000000u, 0xFFFFFE60u, 0x20905130u, 0xB80D2D4Eu),
    uvec4(0x00000000u, 0xFFFFFC34u, 0x01565622u, 0xCD5F9664u),
    uvec4(0x00000000u, 0xFFFFFE00u, 0x229D1E1Eu, 0x3871DF07u),
    uvec4(0x00000000u, 0xFFFFFEFDu, 0x8485161Au, 0xD5038297u),
    uvec4(0x00000000u, 0xFFFFFDAAu, 0x272EC389u, 0xFEABB69Eu),
    uvec4(0x00000000u, 0xFFFFFD50u, 0x0ABAC46Fu, 0x38946663u),
    uvec4(0x00000000u, 0xFFFFFCA0u, 0x2F49CF78u, 0xF448E314u),
    uvec4(0x00000000u, 0xFFFFFE4Eu, 0x94FCB419u, 0x77C755D0u),
    uvec4(0x00000000u, 0xFFFFFF51u, 0x3BF45A9Fu, 0xE304541Cu),
    uvec4(0x00000000u, 0xFFFFFE4Eu, 0x2451C451u, 0x55104B16u),
    uvec4(0x00000000u, 0xFFFFFEB9u, 0x4E360B82u, 0x310ECA4Bu),
    uvec4(0x00000000u, 0xFFFFFE60u, 0xB9C263AFu, 0x83300C41u),
    uvec4(0x00000000u, 0xFFFFFF7Eu, 0x67181998u, 0x85DD7097u),
    uvec4(0x00000000u, 0xFFFFFE41u, 0x56589358u, 0x4749F23Au)
);

// sf64_scaled_ln2 is ln 2 times 2^82. SF64_LN2_REST is what rounding took from it, times 2^92.
const int SF64_LN2_REST = (-198);

// ==== Logarithms ===========================================================================================
//
// Write x as 2^e * m, with m in [1, 2). Two tables each give a short factor, and their product r brings m
// near 1, so that m * r = 1 + z exactly. Then
//
//     ln x = (e * ln 2 - ln r + z) - (z - ln(1 + z))
//
// The first bracket is called the straight part. The second is the curve, which is about z^2 / 2 and comes
// from a polynomial. For x near 1, e * ln 2 and ln r cancel exactly, and z and the curve are zoomed.

// x must not be 1. `tail` holds 32 more bits of x's significand; near 1, only its top 21 may be set.
uint[13] sf64_split_log(const uint x_significand_lo, const uint x_significand_hi, const int x_exponent,
        const uint tail) {
    uvec4 row = sf64_coarse_log_steps[(x_significand_hi - 0xFC000u) >> 15u];
    uint first_factor = row.x >> 16u;
    int j = int(x_significand_hi * first_factor - 0x1FFC0000u) >> 19u;
    uint r = first_factor * uint(4096 - j * 4);
    uvec2 below_z = sf64_mul_wide(tail, r);
    uvec2 t1 = sf64_mul_wide(x_significand_lo, r);
    uvec2 z_lo = sf64_pair_add(t1.x, t1.y, below_z.y, 0u);
    uint z_hi = z_lo.y + x_significand_hi * r;
    int parts_fine_row = j + 16;
    uvec4 row_2 = sf64_fine_log_steps[uint(parts_fine_row)];
    int raised_e = x_exponent + 64;
    uvec2 lo = sf64_pair_add(row.w, 0u, row_2.w, 0u);
    uvec2 t2 = sf64_pair_add(row.z, row.y, row_2.z, uint((j * (j * 64 + 131077)) >> 9u));
    uvec2 upper = sf64_pair_add(t2.x, t2.y, lo.y, 0u);
    uvec2 t3 = sf64_mul_wide(0xE6AF278Fu, uint(raised_e));
    uvec2 lo_2 = sf64_pair_add(t3.x, t3.y, lo.x, 0u);
    uvec2 carried = sf64_pair_add(upper.x, upper.y, lo_2.y, 0u);
    uvec2 t4 = sf64_mul_wide(0x5FDF473Du, uint(raised_e));
    uvec2 steps_mid = sf64_pair_add(t4.x, t4.y, carried.x, carried.y);
    uint steps_hi = steps_mid.y + uint(raised_e) * 0x2C5C8u;
    bool condition = int(z_hi) < 0;
    uvec2 if_true = sf64_pair_sub(0u, 0u, z_lo.x, z_hi);
    uint parts_size_hi = sf64_word_select(condition, if_true.y, z_hi);
    uint parts_size_lo = sf64_word_select(condition, if_true.x, z_lo.x);
    uint z_lo_2 = z_lo.x;
    uint z_hi_2 = z_hi;
    uint parts_zoomed_size_lo = parts_size_lo;
    uint parts_zoomed_size_hi = parts_size_hi;
    uint parts_zoom = 0u;
    uint parts_error = 10u;
    if (steps_hi == 0u) {
        bool condition_2 = parts_size_hi == 0u;
        uint t5 = sf64_word_select(condition_2, 63u, 31u);
        uint parts_zoom_2 = uint(sf64_int_min(int(t5) -
                sf64_top_bit(sf64_word_select(condition_2, parts_size_lo, parts_size_hi)), 63)) - 1u;
        uvec2 parts_zoomed_size = sf64_pair_shift_left(parts_size_lo, parts_size_hi, parts_zoom_2);
        uvec2 z = sf64_pair_shift_left(z_lo.x, z_hi, parts_zoom_2);
        z_lo_2 = z.x;
        z_hi_2 = z.y;
        parts_zoomed_size_lo = parts_zoomed_size.x;
        parts_zoomed_size_hi = parts_zoomed_size.y;
        parts_zoom = parts_zoom_2;
        parts_error = 8u;
    }
    uvec2 lo_3 = sf64_pair_add(lo_2.x, 0u, sf64_pair_shift_left(below_z.x, z_lo_2, 9u).y, 0u);
    uvec2 t6 = sf64_pair_add(steps_mid.x, steps_hi, sf64_pair_shift_left(z_lo_2, z_hi_2, 9u).y,
            sf64_pair_shift_left(z_hi_2, uint(int(z_hi_2) >> 31u), 9u).y);
    uvec2 upper_2 = sf64_pair_add(t6.x, t6.y, lo_3.y, 0u);
    return uint[13](lo_3.x, upper_2.x, upper_2.y, row.x, uint(parts_fine_row), z_lo.x, z_hi + 0x80000000u,
            parts_size_lo, parts_size_hi, parts_zoomed_size_lo, parts_zoomed_size_hi, parts_zoom,
            parts_error);
}

// ln x. It is not normal, but its significand is at least 2^70.
uint[6] sf64_join_log(const uint parts_straight_lo, const uint parts_straight_mid,
        const uint parts_straight_hi, const uint parts_coarse_top, const uint parts_fine_row,
        const uint parts_u_lo, const uint parts_u_hi, const uint parts_size_lo, const uint parts_size_hi,
        const uint parts_zoomed_size_lo, const uint parts_zoomed_size_hi, const uint parts_zoom,
        const uint parts_error) {
    uvec2 t1 = sf64_mul_wide(parts_u_hi, 0xCD7790CDu - sf64_mul_wide(parts_u_hi, 0x556051u).y);
    uvec4 t2 = sf64_pair_shift_right_short(t1.x, t1.y, 29u);
    uvec2 q = sf64_pair_sub(0x9D9A3FB0u, 0x1009u, t2.z, t2.w);
    uvec2 first = sf64_mul_wide(parts_u_lo, q.y);
    uvec2 t3 = sf64_mul_wide(parts_u_hi, q.x);
    uvec2 t4 = sf64_mul_wide(parts_u_hi, q.y);
    uvec2 t5 = sf64_pair_add(t4.x, t4.y, first.y, 0u);
    uvec2 t6 = sf64_pair_add(t5.x, t5.y, sf64_pair_add(t3.x, t3.y, first.x, 0u).y, 0u);
    uvec2 q_2 = sf64_pair_sub(0x78CD063Eu, 0x2ABAAFu, t6.x, t6.y);
    uvec2 first_2 = sf64_mul_wide(parts_u_lo, q_2.y);
    uvec2 t7 = sf64_mul_wide(parts_u_hi, q_2.x);
    uvec2 t8 = sf64_mul_wide(parts_u_hi, q_2.y);
    uvec2 t9 = sf64_pair_add(t8.x, t8.y, first_2.y, 0u);
    uvec2 t10 = sf64_pair_add(t9.x, t9.y, sf64_pair_add(t7.x, t7.y, first_2.x, 0u).y, 0u);
    uvec2 q_3 = sf64_pair_sub(0x224CD3E4u, 0x80155956u, t10.x, t10.y);
    uvec2 first_3 = sf64_mul_wide(parts_zoomed_size_lo, parts_size_hi);
    uvec2 t11 = sf64_mul_wide(parts_zoomed_size_hi, parts_size_lo);
    uvec2 t12 = sf64_mul_wide(parts_zoomed_size_hi, parts_size_hi);
    uvec2 t13 = sf64_pair_add(t12.x, t12.y, first_3.y, 0u);
    uvec2 x = sf64_pair_add(t13.x, t13.y, sf64_pair_add(t11.x, t11.y, first_3.x, 0u).y, 0u);
    uvec2 first_4 = sf64_mul_wide(x.x, q_3.y);
    uvec2 t14 = sf64_mul_wide(x.y, q_3.x);
    uvec2 t15 = sf64_mul_wide(x.y, q_3.y);
    uvec2 t16 = sf64_pair_add(t15.x, t15.y, first_4.y, 0u);
    uvec2 curve = sf64_pair_add(t16.x, t16.y, sf64_pair_add(t14.x, t14.y, first_4.x, 0u).y, 0u);
    uvec2 t17 = sf64_pair_sub(parts_straight_mid, parts_straight_hi, curve.y, 0u);
    uvec2 upper = sf64_pair_sub(t17.x, t17.y, (parts_straight_lo < curve.x ? 1u : 0u), 0u);
    int fill = int(upper.y) >> 31u;
    uint magnitude_hi = upper.y ^ uint(fill);
    return uint[6]((parts_straight_lo - curve.x) ^ uint(fill), upper.x ^ uint(fill), magnitude_hi,
            uint(14 - int(parts_zoom)), upper.y & SF64_SIGN, parts_error + (magnitude_hi >> 18u));
}

// The logarithm is above the midpoint m if x > base^m.
sf64 sf64_settle_log(const sf64 guess, const uint x_significand_lo, const uint x_significand_hi,
        const int x_exponent, const uint base) {
    uvec2 y = sf64_pair_sub(0u, 0u, x_significand_lo, x_significand_hi);
    uint lowest_hi = x_significand_hi & y.y;
    bool condition = lowest_hi == 0u;
    uint t1 = sf64_word_select(condition, 63u, 31u);
    uint t2 = (sf64_hi(guess) * 2u) >> 21u;
    bool tie = (x_exponent - 1012 -
            sf64_int_min(int(t1) -
            sf64_top_bit(sf64_word_select(condition, x_significand_lo & y.x, lowest_hi)), 63)) * 2 - 1 ==
            sf64_int_max(int(t2) - 1, 0) - 1075;
    uint result_lo;
    uint result_hi;
    if (int(t2) < 995 && base == SF64_BASE_E && tie) {
        uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess), 1u, 0u);
        result_lo = a.x;
        result_hi = a.y;
    } else {
        uint[6] t3 = sf64_midpoint(guess);
        uvec2 significand = sf64_pair_shift_left(x_significand_lo, x_significand_hi, 11u);
        int verdict = sf64_compare_power(base, t3[0], t3[1], t3[2], int(t3[3]), t3[4], t3[5], 0u,
                significand.x, significand.y, x_exponent - 1022, 0u, 0u, int(t2) < 1011);
        uvec2 a_2 = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
                (sf64_word_select(verdict == 0, sf64_lo(guess) & 1u,
                (!(int(uint(verdict) ^ ~sf64_hi(guess)) < 0) ? 1u : 0u)) != 0u ? 1u : 0u), 0u);
        result_lo = a_2.x;
        result_hi = a_2.y;
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

sf64 sf64_logarithm(const sf64 x, const uint base) {
    uint fields_exponent = (sf64_hi(x) * 2u) >> 21u;
    uint fields_significand_hi = (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN;
    bool returned = false;
    uint result_lo = 0u;
    uint result_hi = 0u;
    uint fields_significand_lo = sf64_lo(x);
    uint fields_significand_hi_2 = fields_significand_hi;
    int fields_exponent_2 = int(fields_exponent);
    if (any(bvec2(sf64_hi(x) - SF64_HIDDEN >= 0x7FE00000u,
            sf64_pair_equal(sf64_lo(x), sf64_hi(x), 0u, SF64_ONE)))) {
        uint x_hi = sf64_hi(x) & SF64_MAGNITUDE;
        returned = true;
        result_hi = 0xFFF00000u;
        if (!((x_hi | sf64_lo(x)) == 0u)) {
            bool returned_2 = sf64_hi(x) >= SF64_HIDDEN;
            result_hi = 0u;
            if (returned_2) {
                bool condition = int(sf64_hi(x)) < 0;
                bool condition_2 = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), x_hi);
                bool condition_3 = sf64_hi(x) == SF64_ONE;
                result_lo = sf64_word_select(condition_3, 0u,
                        sf64_word_select(condition, 0u, sf64_word_select(condition_2, 0u, sf64_lo(x))));
                result_hi = sf64_word_select(condition_3, 0u,
                        sf64_word_select(condition, SF64_NAN,
                        sf64_word_select(condition_2, SF64_NAN, sf64_hi(x))));
            } else {
                uvec3 fields = sf64_split_normalized(x, 0u);
                fields_significand_lo = fields.x;
                fields_significand_hi_2 = fields.y;
                fields_exponent_2 = int(fields.z);
            }
            returned = returned_2;
        }
    }
    if (!returned) {
        uint[13] t1 = sf64_split_log(fields_significand_lo, fields_significand_hi_2, fields_exponent_2, 0u);
        uint[6] logarithm = sf64_join_log(t1[0], t1[1], t1[2], t1[3], t1[4], t1[5], t1[6], t1[7], t1[8],
                t1[9], t1[10], t1[11], t1[12]);
        uint logarithm_significand_lo;
        uint logarithm_significand_mid;
        uint logarithm_significand_hi;
        int logarithm_exponent;
        uint logarithm_error;
        if (base == 2u) {
            uvec2 least = sf64_mul_wide(logarithm[2], 0xBE87FED0u);
            uvec2 t2 = sf64_mul_wide(logarithm[1], 0x5C17F0BBu);
            uvec2 lesser = sf64_pair_add(t2.x, t2.y, least.x, 0u);
            uvec2 t3 = sf64_mul_wide(logarithm[0], 0xB8AA3B29u);
            uvec2 t4 = sf64_mul_wide(logarithm[2], 0x5C17F0BBu);
            uvec2 t5 = sf64_pair_add(t4.x, t4.y, least.y, 0u);
            uvec2 first = sf64_pair_add(t5.x, t5.y, lesser.y, 0u);
            uvec2 t6 = sf64_mul_wide(logarithm[1], 0xB8AA3B29u);
            uvec2 t7 = sf64_pair_add(t6.x, t6.y, sf64_pair_add(t3.x, t3.y, lesser.x, 0u).y, 0u);
            uvec2 second = sf64_pair_add(t7.x, t7.y, first.x, 0u);
            uvec2 t8 = sf64_mul_wide(logarithm[2], 0xB8AA3B29u);
            uvec2 t9 = sf64_pair_add(t8.x, t8.y, first.y, 0u);
            uvec2 upper = sf64_pair_add(t9.x, t9.y, second.y, 0u);
            logarithm_significand_lo = second.x;
            logarithm_significand_mid = upper.x;
            logarithm_significand_hi = upper.y;
            logarithm_exponent = int(logarithm[3]) + 1;
            logarithm_error = logarithm[5] + 5u;
        } else {
            logarithm_significand_lo = logarithm[0];
            logarithm_significand_mid = logarithm[1];
            logarithm_significand_hi = logarithm[2];
            logarithm_exponent = int(logarithm[3]);
            logarithm_error = logarithm[5];
            if (base == 10u) {
                uvec2 least_2 = sf64_mul_wide(logarithm[2], 0x355BAAB0u);
                uvec2 t10 = sf64_mul_wide(logarithm[1], 0x37287195u);
                uvec2 lesser_2 = sf64_pair_add(t10.x, t10.y, least_2.x, 0u);
                uvec2 t11 = sf64_mul_wide(logarithm[0], 0xDE5BD8A9u);
                uvec2 t12 = sf64_mul_wide(logarithm[2], 0x37287195u);
                uvec2 t13 = sf64_pair_add(t12.x, t12.y, least_2.y, 0u);
                uvec2 first_2 = sf64_pair_add(t13.x, t13.y, lesser_2.y, 0u);
                uvec2 t14 = sf64_mul_wide(logarithm[1], 0xDE5BD8A9u);
                uvec2 t15 = sf64_pair_add(t14.x, t14.y, sf64_pair_add(t11.x, t11.y, lesser_2.x, 0u).y, 0u);
                uvec2 second_2 = sf64_pair_add(t15.x, t15.y, first_2.x, 0u);
                uvec2 t16 = sf64_mul_wide(logarithm[2], 0xDE5BD8A9u);
                uvec2 t17 = sf64_pair_add(t16.x, t16.y, first_2.y, 0u);
                uvec2 upper_2 = sf64_pair_add(t17.x, t17.y, second_2.y, 0u);
                logarithm_significand_lo = second_2.x;
                logarithm_significand_mid = upper_2.x;
                logarithm_significand_hi = upper_2.y;
                logarithm_exponent = int(logarithm[3]) - 1;
                logarithm_error = logarithm[5] + 5u;
            }
        }
        int count = 31 - sf64_top_bit(logarithm_significand_hi);
        uint count_2 = uint(count);
        uint t18 = count_2 & 31u;
        uvec3 guess_value_lo = sf64_guess_normal(sf64_pair_shift_left(0u, logarithm_significand_lo, t18).y,
                sf64_pair_shift_left(logarithm_significand_lo, logarithm_significand_mid, t18).y,
                sf64_pair_shift_left(logarithm_significand_mid, logarithm_significand_hi, t18).y,
                logarithm_exponent - count, logarithm[4], logarithm_error << count_2);
        result_lo = guess_value_lo.x;
        result_hi = guess_value_lo.y;
        if (guess_value_lo.z != 0u) {
            sf64 t19 = sf64_settle_log(sf64_make(uvec2(guess_value_lo.x, guess_value_lo.y)),
                    fields_significand_lo, fields_significand_hi_2, fields_exponent_2, base);
            result_lo = sf64_lo(t19);
            result_hi = sf64_hi(t19);
        }
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

sf64 sf64_log(const sf64 x) { return sf64_logarithm(x, SF64_BASE_E); }
sf64 sf64_log2(const sf64 x) { return sf64_logarithm(x, 2u); }
sf64 sf64_log10(const sf64 x) { return sf64_logarithm(x, 10u); }

// ==== Powers ===============================================================================================
//
// x^y is 2^t, for t = y * log2 x, so this joins log.h to exp.h. The error of the logarithm is multiplied by
// y, so from |y| = 1024 up the logarithm is worked out more precisely.

sf64 sf64_settle_pow(const sf64 guess, const uint x_significand_lo, const uint x_significand_hi,
        const int x_exponent, const uint log2_x_significand_lo, const uint log2_x_significand_mid,
        const uint log2_x_significand_hi, const int log2_x_exponent, const uint log2_x_sign,
        const uint log2_x_error, const sf64 y) {
    uint t1 = sf64_hi(y) * 2u;
    uint fraction_bits = (0x867FFFFFu - t1) >> 21u;
    bool huge = fraction_bits > SF64_UNIT_EXPONENT;
    uint x_significand_hi_2 = (sf64_hi(y) & SF64_FRACTION) | SF64_HIDDEN;
    uvec4 parts = sf64_pair_shift_right(sf64_lo(y), x_significand_hi_2,
            uint(sf64_int_max(sf64_int_min(int(fraction_bits), 63), 0)));
    uvec2 y_2 = sf64_pair_sub(0u, 0u, x_significand_lo, x_significand_hi);
    uint lowest_hi = x_significand_hi & y_2.y;
    bool condition = lowest_hi == 0u;
    uint t2 = sf64_word_select(condition, 63u, 31u);
    bool tie = uint(x_exponent - 1012 -
            sf64_int_min(int(t2) -
            sf64_top_bit(sf64_word_select(condition, x_significand_lo & y_2.x, lowest_hi)), 63)) *
            sf64_word_select(huge, 0u, parts.z) ==
            uint(sf64_int_max(int((sf64_hi(guess) * 2u) >> 21u) - 1, 0) - 1075);
    uint result_lo;
    uint result_hi;
    if (all(bvec2(sf64_hi(y) - SF64_ONE < 0xB00000u, (parts.y | parts.x) == 0u || huge)) && tie) {
        uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess), ((sf64_lo(guess) & 1u) != 0u ? 1u : 0u), 0u);
        result_lo = a.x;
        result_hi = a.y;
    } else {
        uint[6] midpoint = sf64_midpoint(guess);
        uint x_exponent_2 = t1 >> 21u;
        uint m_words = sf64_word_select(int(x_exponent_2) > 1039, 6u, 4u);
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
        int m_words_2 = int(m_words);
        int m_next_step = 0;
        int step = 0;
        SF64_ROLLED for (; step >= 0; ) {
            uvec2 significand = sf64_pair_shift_left(x_significand_lo, x_significand_hi, 11u);
            int x_exponent_3 = x_exponent - 1022;
            uvec2 significand_2 = sf64_pair_shift_left(sf64_lo(y), x_significand_hi_2, 11u);
            int x_exponent_4 = int(x_exponent_2) - 1022;
            uint minus_log_sign = log2_x_sign ^ SF64_SIGN;
            bool reached = step >= 0;
            uint f_flags = sf64_word_select(reached, 0x80u, 0u);
            int power = -(x_exponent_3 - (significand.y < 0xB504F333u ? 1 : 0));
            uint[12] f = sf64_then_exp2(step, step - 1, m_words_2, 0, 0x80u, f_flags,
                    sf64_word_select(reached, log2_x_significand_lo, 0u),
                    sf64_word_select(reached, log2_x_significand_mid, 0u),
                    sf64_word_select(reached, log2_x_significand_hi, 0u),
                    int(sf64_word_select(reached, uint(log2_x_exponent), 32u)),
                    sf64_word_select(reached, minus_log_sign, 0u), 0u, SF64_WIDE_ONE, power);
            bool reached_2 = int(f[1]) >= 0;
            int f_ahead = int(f[1]) - 3;
            int f_lap = sf64_int_min(sf64_int_max(f_ahead, 0), 1);
            int f_ahead_2 = f_ahead - f_lap;
            uint t3 = uint(243 - f_lap * 9);
            uint f_flags_2 = sf64_word_select(f_ahead_2 >= 0, (t3 << 16u) + 0x241u,
                    sf64_word_select(int(f[1]) - 2 >= 0, 0xFC0040u,
                    sf64_word_select(int(f[1]) - 1 >= 0, 0x604u, sf64_word_select(reached_2, 72u, f[5]))));
            bool reached_3 = f_ahead_2 - 1 >= 0;
            int surplus = sf64_int_max(int(x_exponent_2) - 1054, 0);
            bool reached_4 = f_ahead_2 - 2 >= 0;
            bool reached_5 = f_ahead_2 - 3 >= 0;
            int power_2 = -(int(midpoint[3]) - (midpoint[2] < 0xB504F333u ? 1 : 0));
            uint[12] f_2 = sf64_then_exp2(int(f[0]), f_ahead_2 - 4, int(f[2]), f_lap, f[4] | 0x6CDu,
                    sf64_word_select(reached_5, 8u,
                    sf64_word_select(reached_4, 8u, sf64_word_select(reached_3, 0x281u, f_flags_2))),
                    sf64_word_select(reached_5, 0u,
                    sf64_word_select(reached_4, 0u,
                    sf64_word_select(reached_3, log2_x_significand_lo,
                    sf64_word_select(reached_2, 0u, f[6])))),
                    sf64_word_select(reached_5, significand_2.x,
                    sf64_word_select(reached_4, 0u,
                    sf64_word_select(reached_3, log2_x_significand_mid,
                    sf64_word_select(reached_2, significand.x, f[7])))),
                    sf64_word_select(reached_5, significand_2.y,
                    sf64_word_select(reached_4, 1u,
                    sf64_word_select(reached_3, log2_x_significand_hi,
                    sf64_word_select(reached_2, significand.y, f[8])))),
                    int(sf64_word_select(reached_5, uint(x_exponent_4 + -surplus),
                    sf64_word_select(reached_4, uint(surplus + 32),
                    sf64_word_select(reached_3, uint(log2_x_exponent),
                    sf64_word_select(reached_2, uint(x_exponent_3 + power), f[9]))))),
                    sf64_word_select(reached_5, sf64_hi(y) & SF64_SIGN,
                    sf64_word_select(reached_4, 0u,
                    sf64_word_select(reached_3, minus_log_sign,
                    sf64_word_select(reached_2, 0x80000000u, f[10])))), 0u, SF64_WIDE_ONE, power_2);
            bool reached_6 = int(f_2[1]) >= 0;
            bool reached_7 = int(f_2[1]) - 1 >= 0;
            uint[32] m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid, m_x_mid_hi,
                    m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid, m_kept_lo_hi,
                    m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid, m_kept_hi_hi,
                    m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                    m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi,
                    m_saved_sign, m_words_2, m_next_step, int(f_2[0]), int(f_2[1]) - 2, int(f_2[2]),
                    int(f_2[3]), f_2[4] | 72u,
                    sf64_word_select(reached_7, 8u, sf64_word_select(reached_6, 72u, f_2[5])),
                    sf64_word_select(reached_7, 0u, sf64_word_select(reached_6, midpoint[0], f_2[6])),
                    sf64_word_select(reached_7, 0u, sf64_word_select(reached_6, midpoint[1], f_2[7])),
                    sf64_word_select(reached_7, 1u, sf64_word_select(reached_6, midpoint[2], f_2[8])),
                    int(sf64_word_select(reached_7, uint(sf64_int_min(6 - x_exponent_4, 0) + 32),
                    sf64_word_select(reached_6, uint(int(midpoint[3]) + power_2), f_2[9]))),
                    sf64_word_select(reached_7, 0u,
                    sf64_word_select(reached_6, midpoint[4] ^ (midpoint[4] ^ SF64_SIGN), f_2[10])), 0u);
            m_x_lo_lo = m[0];
            m_x_lo_mid = m[1];
            m_x_lo_hi = m[2];
            m_x_mid_lo = m[3];
            m_x_mid_mid = m[4];
            m_x_mid_hi = m[5];
            m_x_hi_lo = m[6];
            m_x_hi_mid = m[7];
            m_x_hi_hi = m[8];
            m_x_sign = m[9];
            m_kept_lo_lo = m[10];
            m_kept_lo_mid = m[11];
            m_kept_lo_hi = m[12];
            m_kept_mid_lo = m[13];
            m_kept_mid_mid = m[14];
            m_kept_mid_hi = m[15];
            m_kept_hi_lo = m[16];
            m_kept_hi_mid = m[17];
            m_kept_hi_hi = m[18];
            m_kept_sign = m[19];
            m_saved_lo_lo = m[20];
            m_saved_lo_mid = m[21];
            m_saved_lo_hi = m[22];
            m_saved_mid_lo = m[23];
            m_saved_mid_mid = m[24];
            m_saved_mid_hi = m[25];
            m_saved_hi_lo = m[26];
            m_saved_hi_mid = m[27];
            m_saved_hi_hi = m[28];
            m_saved_sign = m[29];
            m_words_2 = int(m[30]);
            m_next_step = int(m[31]);
            step = int(m[31]);
        }
        int verdict = m_next_step + 2;
        uvec2 a_2 = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
                (sf64_word_select(verdict == 0, sf64_lo(guess) & 1u, (!(verdict < 0) ? 1u : 0u)) !=
                0u ? 1u : 0u), 0u);
        result_lo = a_2.x;
        result_hi = a_2.y;
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

// A y that is zero, subnormal or infinite needs no special care while x is an ordinary positive number.
sf64 sf64_pow(const sf64 x, const sf64 y) {
    sf64 outcome;
    if (true) {
        uint fields_exponent = (sf64_hi(x) * 2u) >> 21u;
        uint fields_significand_hi = (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN;
        uint x_hi = sf64_hi(y) & SF64_MAGNITUDE;
        bool invalid_y = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(y), x_hi);
        bool returned = false;
        uint result_hi = 0u;
        uint fields_significand_lo = sf64_lo(x);
        uint fields_significand_hi_2 = fields_significand_hi;
        int fields_exponent_2 = int(fields_exponent);
        uint sign = 0u;
        if (any(bvec2(sf64_hi(x) - SF64_HIDDEN >= 0x7FE00000u,
                sf64_pair_equal(sf64_lo(x), sf64_hi(x), 0u, SF64_ONE))) || invalid_y) {
            uint fraction_bits = (0x867FFFFFu - sf64_hi(y) * 2u) >> 21u;
            bool huge = fraction_bits > SF64_UNIT_EXPONENT;
            uvec4 parts = sf64_pair_shift_right(sf64_lo(y), (sf64_hi(y) & SF64_FRACTION) | SF64_HIDDEN,
                    uint(sf64_int_max(sf64_int_min(int(fraction_bits), 63), 0)));
            bool n_exact = (parts.y | parts.x) == 0u || huge;
            uint magnitude_hi = sf64_hi(x) & SF64_MAGNITUDE;
            bool kind_zero = sf64_pair_sub(sf64_lo(x), magnitude_hi, 1u, 0u).y >= SF64_EXPONENT;
            uint sign_2 = sf64_word_select(n_exact, sf64_hi(x) & (sf64_word_select(huge, 0u, parts.z) << 31u),
                    0u);
            returned = true;
            result_hi = SF64_ONE;
            if (!any(bvec2((x_hi | sf64_lo(y)) == 0u, sf64_eq(x, sf64_make(uvec2(0u, SF64_ONE)))))) {
                bool t1 = kind_zero || magnitude_hi >= SF64_EXPONENT;
                result_hi = SF64_NAN;
                if (!any(bvec2(sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), magnitude_hi) || invalid_y,
                        int(sf64_hi(x)) < 0 && !t1 && !n_exact))) {
                    if (t1) {
                        uint t2 = sf64_word_select(kind_zero == (int(sf64_hi(y)) < 0), SF64_EXPONENT, 0u);
                        result_hi = sign_2 | t2;
                    } else {
                        bool returned_2 = sf64_eq(sf64_make(uvec2(sf64_lo(x), magnitude_hi)),
                                sf64_make(uvec2(0u, SF64_ONE)));
                        result_hi = 0u;
                        if (returned_2) {
                            result_hi = sign_2 | SF64_ONE;
                        } else {
                            uvec3 fields = sf64_split_normalized(x, 0u);
                            fields_significand_lo = fields.x;
                            fields_significand_hi_2 = fields.y;
                            fields_exponent_2 = int(fields.z);
                        }
                        returned = returned_2;
                    }
                }
            }
            sign = sign_2;
        }
        uint result_lo = 0u;
        if (!returned) {
            uint[13] parts_2 = sf64_split_log(fields_significand_lo, fields_significand_hi_2,
                    fields_exponent_2, 0u);
            uint x_exponent = (sf64_hi(y) * 2u) >> 21u;
            uint logarithm_significand_lo;
            uint logarithm_significand_mid;
            uint logarithm_significand_hi;
            int logarithm_exponent;
            uint log2_x_sign;
            uint logarithm_error;
            if (int(x_exponent) >= 1033) {
                uvec2 t3 = sf64_mul_wide(parts_2[6], 0xAB3D09FAu - sf64_mul_wide(parts_2[6], 0x492E2Fu).y);
                uvec4 t4 = sf64_pair_shift_right_short(t3.x, t3.y, 28u);
                uvec2 p = sf64_pair_sub(0xA07629F9u, 0x19A9u, t4.z, t4.w);
                uvec2 t5 = sf64_mul_wide(parts_2[6], p.y);
                uvec2 t6 = sf64_pair_add(t5.x, t5.y, sf64_mul_high_rough(parts_2[5], p.y), 0u);
                uvec2 t7 = sf64_pair_add(t6.x, t6.y, sf64_mul_high_rough(parts_2[6], p.x), 0u);
                uvec2 p_2 = sf64_pair_sub(0x9BE322B2u, 0x4019A1u, t7.x, t7.y);
                uvec2 t8 = sf64_mul_wide(parts_2[6], p_2.y);
                uvec2 t9 = sf64_pair_add(t8.x, t8.y, sf64_mul_high_rough(parts_2[5], p_2.y), 0u);
                uvec2 t10 = sf64_pair_add(t9.x, t9.y, sf64_mul_high_rough(parts_2[6], p_2.x), 0u);
                uvec2 p_3 = sf64_pair_sub(0x66AF9762u, 0xAACAB112u, t10.x, t10.y);
                uvec2 x_2 = sf64_mul_wide(parts_2[10], parts_2[7]);
                uvec2 first = sf64_pair_add(x_2.x, x_2.y, sf64_mul_high_rougher(parts_2[9], parts_2[7]), 0u);
                uvec2 x_3 = sf64_mul_wide(parts_2[9], parts_2[8]);
                uvec2 second = sf64_pair_add(x_3.x, x_3.y, first.x, 0u);
                uvec2 t11 = sf64_mul_wide(parts_2[10], parts_2[8]);
                uvec2 t12 = sf64_pair_add(t11.x, t11.y, first.y, 0u);
                uvec2 upper = sf64_pair_add(t12.x, t12.y, second.y, 0u);
                uvec2 t13 = sf64_mul_wide(parts_2[8], p_3.y);
                uvec2 t14 = sf64_pair_add(t13.x, t13.y, sf64_mul_high_rough(parts_2[7], p_3.y), 0u);
                uvec2 y_2 = sf64_pair_add(t14.x, t14.y, sf64_mul_high_rough(parts_2[8], p_3.x), 0u);
                uvec2 t15 = sf64_mul_wide(upper.y, y_2.y);
                uvec2 t16 = sf64_pair_add(t15.x, t15.y, sf64_mul_high_rough(upper.x, y_2.y), 0u);
                uvec2 cubic = sf64_pair_add(t16.x, t16.y, sf64_mul_high_rough(upper.y, y_2.x), 0u);
                uint unrounded = (parts_2[3] & 0xFFFFu) + sf64_fine_log_steps[parts_2[4]].y +
                        uint((fields_exponent_2 - SF64_BIAS) * SF64_LN2_REST);
                bool condition = !(int(parts_2[6]) < 0);
                uvec2 if_true = sf64_pair_sub(0u, 0u, cubic.x, cubic.y);
                uvec2 lesser = sf64_pair_add(sf64_word_select(condition, if_true.x, cubic.x),
                        sf64_word_select(condition, if_true.y, cubic.y), unrounded,
                        uint(int(unrounded) >> 31u));
                uint moved_hi = lesser.x << 22u;
                uint x_lo = ((upper.x * 2u) << 30u) + (second.x >> 1u);
                uvec2 t17 = sf64_pair_sub(sf64_pair_shift_left(lesser.x, lesser.y, 22u).y,
                        sf64_pair_shift_left(lesser.y, uint(int(lesser.y) >> 31u), 22u).y,
                        ((upper.y * 2u) << 30u) + (upper.x >> 1u), upper.y >> 1u);
                uvec2 upper_2 = sf64_pair_sub(t17.x, t17.y, (moved_hi < x_lo ? 1u : 0u), 0u);
                uvec2 lo = sf64_pair_add(parts_2[0], 0u, upper_2.x, 0u);
                uvec2 t18 = sf64_pair_add(parts_2[1], parts_2[2], upper_2.y, uint(int(upper_2.y) >> 31u));
                uvec2 upper_3 = sf64_pair_add(t18.x, t18.y, lo.y, 0u);
                int fill = int(upper_3.y) >> 31u;
                uint magnitude_hi_2 = upper_3.y ^ uint(fill);
                uint magnitude_mid = upper_3.x ^ uint(fill);
                uint magnitude_lo = lo.x ^ uint(fill);
                uint count = uint(31 - sf64_top_bit(magnitude_hi_2));
                uint t19 = count & 31u;
                uint t20 = 14u << count;
                logarithm_significand_lo =
                        sf64_pair_shift_left((moved_hi - x_lo) ^ uint(fill), magnitude_lo, t19).y;
                logarithm_significand_mid = sf64_pair_shift_left(magnitude_lo, magnitude_mid, t19).y;
                logarithm_significand_hi = sf64_pair_shift_left(magnitude_mid, magnitude_hi_2, t19).y;
                logarithm_exponent = 14 - int(parts_2[11] + count);
                log2_x_sign = upper_3.y & SF64_SIGN;
                logarithm_error = (t20 >> 10u) + 14u;
            } else {
                uint[6] logarithm_sign = sf64_join_log(parts_2[0], parts_2[1], parts_2[2], parts_2[3],
                        parts_2[4], parts_2[5], parts_2[6], parts_2[7], parts_2[8], parts_2[9], parts_2[10],
                        parts_2[11], parts_2[12]);
                int count_2 = 31 - sf64_top_bit(logarithm_sign[2]);
                uint count_3 = uint(count_2);
                uint t21 = count_3 & 31u;
                logarithm_significand_lo = sf64_pair_shift_left(0u, logarithm_sign[0], t21).y;
                logarithm_significand_mid = sf64_pair_shift_left(logarithm_sign[0], logarithm_sign[1], t21).y;
                logarithm_significand_hi = sf64_pair_shift_left(logarithm_sign[1], logarithm_sign[2], t21).y;
                logarithm_exponent = int(logarithm_sign[3]) - count_2;
                log2_x_sign = logarithm_sign[4];
                logarithm_error = logarithm_sign[5] << count_3;
            }
            int log2_x_exponent = logarithm_exponent + 1;
            uvec2 t22 = sf64_mul_wide(logarithm_significand_hi, 0x5C17F0BBu);
            uvec2 t23 = sf64_pair_add(t22.x, t22.y,
                    sf64_mul_high_rough(logarithm_significand_hi, 0xBE87FED0u), 0u);
            uvec2 first_2 = sf64_pair_add(t23.x, t23.y,
                    sf64_mul_high_rough(logarithm_significand_mid, 0x5C17F0BBu), 0u);
            uvec2 t24 = sf64_mul_wide(logarithm_significand_mid, 0xB8AA3B29u);
            uvec2 t25 = sf64_pair_add(t24.x, t24.y,
                    sf64_mul_high_rough(logarithm_significand_lo, 0xB8AA3B29u), 0u);
            uvec2 second_2 = sf64_pair_add(t25.x, t25.y, first_2.x, 0u);
            uvec2 t26 = sf64_mul_wide(logarithm_significand_hi, 0xB8AA3B29u);
            uvec2 t27 = sf64_pair_add(t26.x, t26.y, first_2.y, 0u);
            uvec2 upper_4 = sf64_pair_add(t27.x, t27.y, second_2.y, 0u);
            uvec2 significand =
                    sf64_pair_shift_left(sf64_lo(y), (sf64_hi(y) & SF64_FRACTION) | SF64_HIDDEN, 11u);
            uvec2 x_4 = sf64_mul_wide(upper_4.y, significand.x);
            uvec2 first_3 = sf64_pair_add(x_4.x, x_4.y, sf64_mul_high_rough(upper_4.x, significand.x), 0u);
            uvec2 t28 = sf64_mul_wide(upper_4.x, significand.y);
            uvec2 t29 = sf64_pair_add(t28.x, t28.y, sf64_mul_high_rough(second_2.x, significand.y), 0u);
            uvec2 second_3 = sf64_pair_add(t29.x, t29.y, first_3.x, 0u);
            uvec2 t30 = sf64_mul_wide(upper_4.y, significand.y);
            uvec2 t31 = sf64_pair_add(t30.x, t30.y, first_3.y, 0u);
            uvec2 upper_5 = sf64_pair_add(t31.x, t31.y, second_3.y, 0u);
            uint t_error = logarithm_error + 28u;
            int t_exponent = sf64_int_min(log2_x_exponent + (int(x_exponent) - 1022), 14);
            uint[6] power = sf64_power_of_two(second_3.x, upper_5.x, upper_5.y, t_exponent,
                    log2_x_sign ^ (sf64_hi(y) & SF64_SIGN), t_error);
            uint t32 = uint(sf64_int_min(14 - t_exponent, 31));
            uvec3 guess_value_lo = sf64_guess_anywhere(power[0], power[1], power[2], int(power[3]), sign,
                    power[5] + ((t_error << 2u) >> t32));
            result_lo = guess_value_lo.x;
            result_hi = guess_value_lo.y;
            if (guess_value_lo.z != 0u) {
                sf64 t33 = sf64_settle_pow(sf64_make(uvec2(guess_value_lo.x, guess_value_lo.y)),
                        fields_significand_lo, fields_significand_hi_2, fields_exponent_2, second_2.x,
                        upper_4.x, upper_4.y, log2_x_exponent, log2_x_sign, logarithm_error + 14u, y);
                result_lo = sf64_lo(t33);
                result_hi = sf64_hi(t33);
            }
        }
        outcome = sf64_make(uvec2(result_lo, result_hi));
    }
    return outcome;
}

// These are the bits of 1 / (2 pi), not rounded, with 96 zeros before them. The rows overlap: each starts
// 32 bits after the one before.
SF64_TABLE_STORAGE uvec4 sf64_turns_per_radian[38] = uvec4[38](
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x28BE60DBu),
    uvec4(0x00000000u, 0x00000000u, 0x28BE60DBu, 0x9391054Au),
    uvec4(0x00000000u, 0x28BE60DBu, 0x9391054Au, 0x7F09D5F4u),
    uvec4(0x28BE60DBu, 0x9391054Au, 0x7F09D5F4u, 0x7D4D3770u),
    uvec4(0x9391054Au, 0x7F09D5F4u, 0x7D4D3770u, 0x36D8A566u),
    uvec4(0x7F09D5F4u, 0x7D4D3770u, 0x36D8A566u, 0x4F10E410u),
    uvec4(0x7D4D3770u, 0x36D8A566u, 0x4F10E410u, 0x7F9458EAu),
    uvec4(0x36D8A566u, 0x4F10E410u, 0x7F9458EAu, 0xF7AEF158u),
    uvec4(0x4F10E410u, 0x7F9458EAu, 0xF7AEF158u, 0x6DC91B8Eu),
    uvec4(0x7F9458EAu, 0xF7AEF158u, 0x6DC91B8Eu, 0x909374B8u),
    uvec4(0xF7AEF158u, 0x6DC91B8Eu, 0x909374B8u, 0x01924BBAu),
    uvec4(0x6DC91B8Eu, 0x909374B8u, 0x01924BBAu, 0x82746487u),
    uvec4(0x909374B8u, 0x01924BBAu, 0x82746487u, 0x3F877AC7u),
    uvec4(0x01924BBAu, 0x82746487u, 0x3F877AC7u, 0x2C4A69CFu),
    uvec4(0x82746487u, 0x3F877AC7u, 0x2C4A69CFu, 0xBA208D7Du),
    uvec4(0x3F877AC7u, 0x2C4A69CFu, 0xBA208D7Du, 0x4BAED121u),
    uvec4(0x2C4A69CFu, 0xBA208D7Du, 0x4BAED121u, 0x3A671C09u),
    uvec4(0xBA208D7Du, 0x4BAED121u, 0x3A671C09u, 0xAD17DF90u),
    uvec4(0x4BAED121u, 0x3A671C09u, 0xAD17DF90u, 0x4E64758Eu),
    uvec4(0x3A671C09u, 0xAD17DF90u, 0x4E64758Eu, 0x60D4CE7Du),
    uvec4(0xAD17DF90u, 0x4E64758Eu, 0x60D4CE7Du, 0x272117E2u),
    uvec4(0x4E64758Eu, 0x60D4CE7Du, 0x272117E2u, 0xEF7E4A0Eu),
    uvec4(0x60D4CE7Du, 0x272117E2u, 0xEF7E4A0Eu, 0xC7FE25FFu),
    uvec4(0x272117E2u, 0xEF7E4A0Eu, 0xC7FE25FFu, 0xF7816603u),
    uvec4(0xEF7E4A0Eu, 0xC7FE25FFu, 0xF7816603u, 0xFBCBC462u),
    uvec4(0xC7FE25FFu, 0xF7816603u, 0xFBCBC462u, 0xD6829B47u),
    uvec4(0xF7816603u, 0xFBCBC462u, 0xD6829B47u, 0xDB4D9FB3u),
    uvec4(0xFBCBC462u, 0xD6829B47u, 0xDB4D9FB3u, 0xC9F2C26Du),
    uvec4(0xD6829B47u, 0xDB4D9FB3u, 0xC9F2C26Du, 0xD3D18FD9u),
    uvec4(0xDB4D9FB3u, 0xC9F2C26Du, 0xD3D18FD9u, 0xA797FA8Bu),
    uvec4(0xC9F2C26Du, 0xD3D18FD9u, 0xA797FA8Bu, 0x5D49EEB1u),
    uvec4(0xD3D18FD9u, 0xA797FA8Bu, 0x5D49EEB1u, 0xFAF97C5Eu),
    uvec4(0xA797FA8Bu, 0x5D49EEB1u, 0xFAF97C5Eu, 0xCF41CE7Du),
    uvec4(0x5D49EEB1u, 0xFAF97C5Eu, 0xCF41CE7Du, 0xE294A4BAu),
    uvec4(0xFAF97C5Eu, 0xCF41CE7Du, 0xE294A4BAu, 0x9AFED7ECu),
    uvec4(0xCF41CE7Du, 0xE294A4BAu, 0x9AFED7ECu, 0x47E35742u),
    uvec4(0xE294A4BAu, 0x9AFED7ECu, 0x47E35742u, 0x1580CC11u),
    uvec4(0x9AFED7ECu, 0x47E35742u, 0x1580CC11u, 0xBF1EDAEAu)
);

// ==== Sine, cosine and tangent =============================================================================
//
// The angle is first turned into a fraction of a whole turn. That fraction's top three bits are the octant,
// which is the eighth of the circle that the angle is in. The rest give its distance u * pi / 4 from the
// nearest axis, with u in [0, 1]. Polynomials in u^2 give the sine, cosine or tangent of that distance, and
// the octant says which of them is wanted, and with what sign.

// Below this high word, a cosine rounds to 1. A sine, a tangent and their inverses round to the argument.
const uint SF64_LEAST_CURVED = 0x3E400000u; // 2^-27

// This bounds a sine's relative error, in units of 2^-96. The polynomial is at least 0.707 and within
// 30 * 2^21. The error of u and of the product with u add 1.6 * 2^21.
const uint SF64_SINE_ERROR = 0x5A00000u;

// This bounds a tangent's. Its two polynomials are each at least 0.71 and within 9 * 2^21. Then u adds
// 1.6 * 2^21 as above, and their quotient differs from the true function by 2^21 at most.
const uint SF64_TANGENT_ERROR = 0x3800000u;

// ---- Reducing the angle

// The fractional part of 2^count * digits * bits / 2^192, where `bits` is the six words of `high` and `low`.
// It is times 2^96, and low by less than 4. The top `count` < 32 bits would give only whole turns.
uvec3 sf64_turns(const uint digits_lo, const uint digits_hi, const uint high_lo_lo, const uint high_lo_hi,
        const uint high_hi_lo, const uint high_hi_hi, const uint low_lo, const uint low_hi,
        const uint count) {
    uint t1 = count & 31u;
    uvec2 middle = sf64_pair_shift_left(high_lo_hi, high_hi_lo, t1);
    uvec2 high_bits_lo = sf64_pair_shift_left(high_lo_lo, high_lo_hi, t1);
    uvec2 low_bits_hi = sf64_pair_shift_left(low_hi, high_lo_lo, t1);
    uvec2 guard = sf64_pair_add(sf64_mul_wide(low_bits_hi.y, digits_lo).y, 0u,
            sf64_mul_wide(sf64_pair_shift_left(low_lo, low_hi, t1).y, digits_hi).y, 0u);
    uvec2 t2 = sf64_mul_wide(high_bits_lo.y, digits_lo);
    uvec2 lo = sf64_pair_add(t2.x, t2.y, guard.x, 0u);
    uvec2 carried = sf64_pair_add(guard.y, 0u, lo.y, 0u);
    uvec2 t3 = sf64_mul_wide(middle.y, digits_lo);
    uvec2 part_mid = sf64_pair_add(t3.x, t3.y, carried.x, carried.y);
    uvec2 t4 = sf64_mul_wide(low_bits_hi.y, digits_hi);
    uvec2 lo_2 = sf64_pair_add(t4.x, t4.y, lo.x, 0u);
    uvec2 carried_2 = sf64_pair_add(part_mid.x,
            part_mid.y + sf64_pair_shift_left(high_hi_lo, high_hi_hi, t1).y * digits_lo, lo_2.y, 0u);
    uvec2 t5 = sf64_mul_wide(high_bits_lo.y, digits_hi);
    uvec2 upper_lo = sf64_pair_add(t5.x, t5.y, carried_2.x, carried_2.y);
    return uvec3(lo_2.x, upper_lo.x, upper_lo.y + middle.y * digits_hi);
}

// Makes an angle from a fraction of a turn. An odd octant ends at its axis, so there u is measured backward.
// If u is below 2^-16, too few of its bits are right, and the caller must replace it.
uint[10] sf64_angle_of(const uint turns_lo, const uint turns_mid, const uint turns_hi) {
    int fill = int(turns_hi << 2u) >> 31u;
    uint u_hi = sf64_pair_shift_left(turns_mid, turns_hi, 3u).y ^ uint(fill);
    uint u_mid = sf64_pair_shift_left(turns_lo, turns_mid, 3u).y ^ uint(fill);
    uint u_lo = (turns_lo << 3u) ^ uint(fill);
    uvec2 t1 = sf64_mul_wide(u_hi, u_mid);
    uvec2 t2 = sf64_pair_add(t1.x, t1.y, sf64_mul_high_rougher(u_hi, u_lo), 0u);
    uvec2 first = sf64_pair_add(t2.x, t2.y, sf64_mul_high_rougher(u_mid, u_mid), 0u);
    uvec2 t3 = sf64_mul_wide(u_mid, u_hi);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, sf64_mul_high_rougher(u_lo, u_hi), 0u);
    uvec2 second = sf64_pair_add(t4.x, t4.y, first.x, 0u);
    uvec2 t5 = sf64_mul_wide(u_hi, u_hi);
    uvec2 t6 = sf64_pair_add(t5.x, t5.y, first.y, 0u);
    uvec2 upper = sf64_pair_add(t6.x, t6.y, second.y, 0u);
    return uint[10](turns_hi >> 29u, u_lo, u_mid, u_hi, 0u, 0u, 0u, second.x, upper.x, upper.y);
}

// The angle of |x| radians. It skips the bits of 1 / (2 pi) that would give only whole turns, so every x from
// 2^-27 up costs the same.
uint[10] sf64_reduce_angle(const uint x_significand_lo, const uint x_significand_mid,
        const uint x_significand_hi, const int x_exponent, const uint x_sign, const uint x_error) {
    uint skipped = uint(x_exponent + 32);
    uint t1 = skipped >> 5u;
    uvec4 row = sf64_turns_per_radian[t1];
    uvec4 row_2 = sf64_turns_per_radian[t1 + 4u];
    uint t2 = skipped & 31u;
    uvec3 t3 = sf64_turns(x_significand_mid, x_significand_hi, row.w, row.z, row.y, row.x, row_2.y, row_2.x,
            t2);
    uint[10] angle = sf64_angle_of(t3.x, t3.y, t3.z);
    uint angle_u_significand_lo = angle[1];
    uint angle_u_significand_mid = angle[2];
    uint angle_u_significand_hi = angle[3];
    int angle_u_exponent = int(angle[4]);
    uint angle_u_sign = angle[5];
    uint angle_u_error = angle[6];
    if (angle[3] < 0x10000u) {
        bool condition = angle[3] == 0u;
        uint t4 = sf64_word_select(condition, 63u, 31u);
        uint zoom = uint(sf64_int_min(int(t4) - sf64_top_bit(sf64_word_select(condition, angle[2], angle[3])),
                63)) - 1u;
        uint count = t2 + zoom + 3u;
        bool two_words = count >= 64u;
        bool one_word = (count & 32u) != 0u;
        uvec3 turns = sf64_turns(x_significand_mid, x_significand_hi,
                sf64_word_select(one_word, row_2.x, sf64_word_select(two_words, row_2.y, row.w)),
                sf64_word_select(one_word, row.w, sf64_word_select(two_words, row_2.x, row.z)),
                sf64_word_select(one_word, row.z, sf64_word_select(two_words, row.w, row.y)),
                sf64_word_select(one_word, row.y, sf64_word_select(two_words, row.z, row.x)),
                sf64_word_select(one_word, row_2.z, sf64_word_select(two_words, row_2.w, row_2.y)),
                sf64_word_select(one_word, row_2.y, sf64_word_select(two_words, row_2.z, row_2.x)),
                count & 31u);
        int fill = int(angle[0] << 31u) >> 31u;
        angle_u_significand_lo = turns.x ^ uint(fill);
        angle_u_significand_mid = turns.y ^ uint(fill);
        angle_u_significand_hi = turns.z ^ uint(fill);
        angle_u_exponent = -int(zoom);
        angle_u_sign = 0u;
        angle_u_error = 0u;
    }
    return uint[10](angle[0], angle_u_significand_lo, angle_u_significand_mid, angle_u_significand_hi,
            uint(angle_u_exponent), angle_u_sign, angle_u_error, angle[7], angle[8], angle[9]);
}

// ---- Estimates

// c0 - z (c1 - z (c2 - z tail)), within 8 * 2^21. The tail is times 2^75, and all else is times 2^96.
uvec3 sf64_leading_terms(const uint z_lo, const uint z_mid, const uint z_hi, const uint c0_lo_lo,
        const uint c0_lo_hi, const uint c0_hi_lo, const uint c0_hi_hi, const uint c1_lo_lo,
        const uint c1_lo_hi, const uint c1_hi_lo, const uint c1_hi_hi, const uint c2_lo_lo,
        const uint c2_lo_hi, const uint c2_hi_lo, const uint c2_hi_hi, const uint tail_lo,
        const uint tail_hi) {
    uvec2 t1 = sf64_mul_wide(z_hi, tail_hi);
    uvec2 t2 = sf64_pair_add(t1.x, t1.y, sf64_mul_high_rough(z_mid, tail_hi), 0u);
    uvec2 x = sf64_pair_add(t2.x, t2.y, sf64_mul_high_rough(z_hi, tail_lo), 0u);
    uint sum_lo = x.x << 21u;
    uvec2 t3 = sf64_pair_sub(c2_lo_hi, c2_hi_lo, sf64_pair_shift_left(x.x, x.y, 21u).y,
            sf64_pair_shift_left(x.y, 0u, 21u).y);
    uvec2 upper = sf64_pair_sub(t3.x, t3.y, (c2_lo_lo < sum_lo ? 1u : 0u), 0u);
    uvec2 t4 = sf64_mul_wide(z_hi, upper.x);
    uvec2 t5 = sf64_pair_add(t4.x, t4.y, sf64_mul_high_rougher(z_hi, c2_lo_lo - sum_lo), 0u);
    uvec2 first = sf64_pair_add(t5.x, t5.y, sf64_mul_high_rougher(z_mid, upper.x), 0u);
    uvec2 t6 = sf64_mul_wide(z_mid, upper.y);
    uvec2 t7 = sf64_pair_add(t6.x, t6.y, sf64_mul_high_rougher(z_lo, upper.y), 0u);
    uvec2 second = sf64_pair_add(t7.x, t7.y, first.x, 0u);
    uvec2 t8 = sf64_mul_wide(z_hi, upper.y);
    uvec2 t9 = sf64_pair_add(t8.x, t8.y, first.y, 0u);
    uvec2 upper_2 = sf64_pair_add(t9.x, t9.y, second.y, 0u);
    uvec2 t10 = sf64_pair_sub(c1_lo_hi, c1_hi_lo, upper_2.x, upper_2.y);
    uvec2 upper_3 = sf64_pair_sub(t10.x, t10.y, (c1_lo_lo < second.x ? 1u : 0u), 0u);
    uvec2 t11 = sf64_mul_wide(z_hi, upper_3.x);
    uvec2 t12 = sf64_pair_add(t11.x, t11.y, sf64_mul_high_rougher(z_hi, c1_lo_lo - second.x), 0u);
    uvec2 first_2 = sf64_pair_add(t12.x, t12.y, sf64_mul_high_rougher(z_mid, upper_3.x), 0u);
    uvec2 t13 = sf64_mul_wide(z_mid, upper_3.y);
    uvec2 t14 = sf64_pair_add(t13.x, t13.y, sf64_mul_high_rougher(z_lo, upper_3.y), 0u);
    uvec2 second_2 = sf64_pair_add(t14.x, t14.y, first_2.x, 0u);
    uvec2 t15 = sf64_mul_wide(z_hi, upper_3.y);
    uvec2 t16 = sf64_pair_add(t15.x, t15.y, first_2.y, 0u);
    uvec2 upper_4 = sf64_pair_add(t16.x, t16.y, second_2.y, 0u);
    uvec2 t17 = sf64_pair_sub(c0_lo_hi, c0_hi_lo, upper_4.x, upper_4.y);
    uvec2 upper_5 = sf64_pair_sub(t17.x, t17.y, (c0_lo_lo < second_2.x ? 1u : 0u), 0u);
    return uvec3(c0_lo_lo - second_2.x, upper_5.x, upper_5.y);
}

// cos(u * pi / 4), or sin(u * pi / 4) / u, within 30 * 2^21. The result and z = u^2 are times 2^96.
uvec3 sf64_circular_series(const uint z_lo, const uint z_mid, const uint z_hi, const bool cosine) {
    uint c0_lo_hi = sf64_word_select(cosine, 0x3F3u, 61u);
    uint c0_lo_lo = sf64_word_select(cosine, 0xA70A9089u, 0x1E863185u);
    uint c1_lo_hi = sf64_word_select(cosine, 3u, 0u);
    uint c1_lo_lo = sf64_word_select(cosine, 0x6DBADA32u, 0x2DF54FD5u);
    uint c2_lo_lo = sf64_word_select(cosine, 0x23C54E3u, 0x1A7789u);
    uvec2 t1 = sf64_mul_wide(z_hi,
            ((c1_lo_hi << 30u) | (c1_lo_lo >> 2u)) - sf64_mul_wide(z_hi, c2_lo_lo >> 2u).y);
    uvec4 t2 = sf64_pair_shift_right_short(t1.x, t1.y, 30u);
    uvec2 tail = sf64_pair_sub(c0_lo_lo, c0_lo_hi, t2.z, t2.w);
    uint term_lo_hi = sf64_word_select(cosine, 0x34DA3u, 0x3C60u);
    uint term_lo_lo = sf64_word_select(cosine, 0xE53E3954u, 0xE9FB9382u);
    uvec2 t3 = sf64_mul_wide(z_hi, tail.y);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, sf64_mul_high_rough(z_mid, tail.y), 0u);
    uvec2 t5 = sf64_pair_add(t4.x, t4.y, sf64_mul_high_rough(z_hi, tail.x), 0u);
    uvec2 tail_2 = sf64_pair_sub(term_lo_lo, term_lo_hi, t5.x, t5.y);
    uint term_lo_hi_2 = sf64_word_select(cosine, 0x1E1F506u, 0x2A0F06u);
    uint term_lo_lo_2 = sf64_word_select(cosine, 0x8919A8C7u, 0x90FDB9B7u);
    uvec2 t6 = sf64_mul_wide(z_hi, tail_2.y);
    uvec2 t7 = sf64_pair_add(t6.x, t6.y, sf64_mul_high_rough(z_mid, tail_2.y), 0u);
    uvec2 t8 = sf64_pair_add(t7.x, t7.y, sf64_mul_high_rough(z_hi, tail_2.x), 0u);
    uvec2 tail_3 = sf64_pair_sub(term_lo_lo_2, term_lo_hi_2, t8.x, t8.y);
    uint term_lo_hi_3 = sf64_word_select(cosine, 0xAAE9E3F1u, 0x132D2CCEu);
    uint term_lo_lo_3 = sf64_word_select(cosine, 0xE5FF6BCAu, 0x62BD819Au);
    uvec2 t9 = sf64_mul_wide(z_hi, tail_3.y);
    uvec2 t10 = sf64_pair_add(t9.x, t9.y, sf64_mul_high_rough(z_mid, tail_3.y), 0u);
    uvec2 t11 = sf64_pair_add(t10.x, t10.y, sf64_mul_high_rough(z_hi, tail_3.x), 0u);
    uvec2 tail_4 = sf64_pair_sub(term_lo_lo_3, term_lo_hi_3, t11.x, t11.y);
    uint t12 = sf64_word_select(cosine, 0xFFFFFFFFu, 0xC90FDAA2u);
    uint t13 = sf64_word_select(cosine, 0xFFFFFFFFu, 0x2168C234u);
    uint t14 = sf64_word_select(cosine, 0xFFED85C9u, 0xC4C59EDDu);
    uint t15 = sf64_word_select(cosine, 0x4EF4F326u, 0x14ABBCE6u);
    uint t16 = sf64_word_select(cosine, 0xF9177969u, 0x25BE52BEu);
    uint t17 = sf64_word_select(cosine, 0x1FBF5517u, 0xAB3D0C1Au);
    uint t18 = sf64_word_select(cosine, 0x40F07C2u, 0xA335E3u);
    uint t19 = sf64_word_select(cosine, 0x6D6B0EBu, 0x3BAD570Eu);
    uint t20 = sf64_word_select(cosine, 0x9CE04467u, 0x8557F413u);
    uvec3 t21 = sf64_leading_terms(z_lo, z_mid, z_hi, t14, t13, t12, 0u, t17, t16, t15, 0u, t20, t19, t18, 0u,
            tail_4.x, tail_4.y);
    return uvec3(t21.x, t21.y, t21.z);
}

// The cosine or the sine of u * pi / 4, normal.
uint[6] sf64_circular(const uint angle_octant, const uint angle_u_significand_lo,
        const uint angle_u_significand_mid, const uint angle_u_significand_hi, const int angle_u_exponent,
        const uint angle_u_sign, const uint angle_u_error, const uint angle_square_lo,
        const uint angle_square_mid, const uint angle_square_hi, const bool cosine) {
    uvec3 series = sf64_circular_series(angle_square_lo, angle_square_mid, angle_square_hi, cosine);
    uvec2 t1 = sf64_mul_wide(series.z, angle_u_significand_mid);
    uvec2 t2 = sf64_pair_add(t1.x, t1.y, sf64_mul_high_rough(series.z, angle_u_significand_lo), 0u);
    uvec2 first = sf64_pair_add(t2.x, t2.y, sf64_mul_high_rough(series.y, angle_u_significand_mid), 0u);
    uvec2 t3 = sf64_mul_wide(series.y, angle_u_significand_hi);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, sf64_mul_high_rough(series.x, angle_u_significand_hi), 0u);
    uvec2 second = sf64_pair_add(t4.x, t4.y, first.x, 0u);
    uvec2 t5 = sf64_mul_wide(series.z, angle_u_significand_hi);
    uvec2 t6 = sf64_pair_add(t5.x, t5.y, first.y, 0u);
    uvec2 upper = sf64_pair_add(t6.x, t6.y, second.y, 0u);
    uint size_hi = sf64_word_select(cosine, series.z, upper.y);
    uint size_mid = sf64_word_select(cosine, series.y, upper.x);
    uint size_lo = sf64_word_select(cosine, series.x, second.x);
    int count = 31 - sf64_top_bit(size_hi);
    uint t7 = uint(count) & 31u;
    return uint[6](sf64_pair_shift_left(0u, size_lo, t7).y, sf64_pair_shift_left(size_lo, size_mid, t7).y,
            sf64_pair_shift_left(size_mid, size_hi, t7).y,
            uint(int(sf64_word_select(cosine, 0u, uint(angle_u_exponent))) - count), 0u, SF64_SINE_ERROR);
}

// ---- Settling

// The sign of sf64_sine_formula.
int sf64_compare_sine(const uint angle_significand_lo, const uint angle_significand_mid,
        const uint angle_significand_hi, const int angle_exponent, const uint angle_sign,
        const uint angle_error, const uint quarter_turns, const uint value_significand_lo,
        const uint value_significand_mid, const uint value_significand_hi, const int value_exponent,
        const uint value_sign, const uint value_error) {
    uint m_words = sf64_word_select(value_exponent < -12, 6u, 4u);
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
    int m_words_2 = int(m_words);
    int m_next_step = 0;
    int step = 0;
    SF64_ROLLED for (; step >= 0; ) {
        uint[12] f = sf64_then_sine(step, step, m_words_2, 0, 0u, 0u, 0u, 0u, 0u, 32, 0u, 0u,
                angle_significand_lo, angle_significand_mid, angle_significand_hi, angle_exponent, angle_sign,
                angle_error, quarter_turns);
        bool reached = int(f[1]) >= 0;
        uint[32] m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid, m_x_mid_hi,
                m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid, m_kept_lo_hi,
                m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid, m_kept_hi_hi,
                m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo, m_saved_mid_mid,
                m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign, m_words_2,
                m_next_step, int(f[0]), int(f[1]) - 1, int(f[2]), int(f[3]), f[4] | 0x84u,
                sf64_word_select(reached, 0x84u, f[5]), sf64_word_select(reached, value_significand_lo, f[6]),
                sf64_word_select(reached, value_significand_mid, f[7]),
                sf64_word_select(reached, value_significand_hi, f[8]),
                int(sf64_word_select(reached, uint(value_exponent + 1), f[9])),
                sf64_word_select(reached, value_sign ^ SF64_SIGN, f[10]), 0u);
        m_x_lo_lo = m[0];
        m_x_lo_mid = m[1];
        m_x_lo_hi = m[2];
        m_x_mid_lo = m[3];
        m_x_mid_mid = m[4];
        m_x_mid_hi = m[5];
        m_x_hi_lo = m[6];
        m_x_hi_mid = m[7];
        m_x_hi_hi = m[8];
        m_x_sign = m[9];
        m_kept_lo_lo = m[10];
        m_kept_lo_mid = m[11];
        m_kept_lo_hi = m[12];
        m_kept_mid_lo = m[13];
        m_kept_mid_mid = m[14];
        m_kept_mid_hi = m[15];
        m_kept_hi_lo = m[16];
        m_kept_hi_mid = m[17];
        m_kept_hi_hi = m[18];
        m_kept_sign = m[19];
        m_saved_lo_lo = m[20];
        m_saved_lo_mid = m[21];
        m_saved_lo_hi = m[22];
        m_saved_mid_lo = m[23];
        m_saved_mid_mid = m[24];
        m_saved_mid_hi = m[25];
        m_saved_hi_lo = m[26];
        m_saved_hi_mid = m[27];
        m_saved_hi_hi = m[28];
        m_saved_sign = m[29];
        m_words_2 = int(m[30]);
        m_next_step = int(m[31]);
        step = int(m[31]);
    }
    return m_next_step + 2;
}

sf64 sf64_settle_sine(const sf64 guess, const sf64 x, const uint quarter_turns) {
    uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
    uint[6] t1 = sf64_midpoint(guess);
    int verdict = sf64_compare_sine(0u, significand.x, significand.y, int((sf64_hi(x) * 2u) >> 21u) - 1022,
            sf64_hi(x) & SF64_SIGN, 0u, quarter_turns, t1[0], t1[1], t1[2], int(t1[3]), t1[4], t1[5]);
    uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
            (sf64_word_select(verdict == 0, sf64_lo(guess) & 1u,
            (!(int(uint(verdict) ^ sf64_hi(guess)) < 0) ? 1u : 0u)) != 0u ? 1u : 0u), 0u);
    return sf64_make(uvec2(a.x, a.y));
}

// Settles the sine, the cosine or both. It is a loop, so that a shader holds only one copy of the machine.
sf64_sincos_result sf64_settle_both(const sf64_sincos_result guess, const sf64 x, const bool sine,
        const bool cosine) {
    uint result_sine_lo = sf64_lo(sf64_sincos_result_sine(guess));
    uint result_sine_hi = sf64_hi(sf64_sincos_result_sine(guess));
    uint result_cosine_lo = sf64_lo(sf64_sincos_result_cosine(guess));
    uint result_cosine_hi = sf64_hi(sf64_sincos_result_cosine(guess));
    SF64_ROLLED for (uint i = (!sine ? 1u : 0u); i <= (cosine ? 1u : 0u); i = i + 1u) {
        bool condition = i == 0u;
        sf64 settled = sf64_settle_sine(sf64_make(uvec2(sf64_word_select(condition,
                sf64_lo(sf64_sincos_result_sine(guess)), sf64_lo(sf64_sincos_result_cosine(guess))),
                sf64_word_select(condition, sf64_hi(sf64_sincos_result_sine(guess)),
                sf64_hi(sf64_sincos_result_cosine(guess))))), x, i);
        result_sine_lo = sf64_word_select(condition, sf64_lo(settled), result_sine_lo);
        result_sine_hi = sf64_word_select(condition, sf64_hi(settled), result_sine_hi);
        result_cosine_lo = sf64_word_select(condition, result_cosine_lo, sf64_lo(settled));
        result_cosine_hi = sf64_word_select(condition, result_cosine_hi, sf64_hi(settled));
    }
    return sf64_sincos_result_make(sf64_make(uvec2(result_sine_lo, result_sine_hi)),
            sf64_make(uvec2(result_cosine_lo, result_cosine_hi)));
}

sf64 sf64_settle_half_turns(const sf64 guess, const uint x_significand_lo, const uint x_significand_mid,
        const uint x_significand_hi, const int x_exponent, const uint x_sign, const uint x_error,
        const uint quarter_turns) {
    uint lift = sf64_word_select(quarter_turns == 0u, uint(sf64_int_max(-63 - x_exponent, 0)), 0u);
    uint[6] midpoint_significand_lo = sf64_midpoint(guess);
    int midpoint_exponent = int(midpoint_significand_lo[3]) + int(lift);
    uint m_words = sf64_word_select(midpoint_exponent < -12, 6u, 4u);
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
    int m_words_2 = int(m_words);
    int m_next_step = 0;
    int step = 0;
    SF64_ROLLED for (; step >= 0; ) {
        bool reached = step >= 0;
        uint f_flags = sf64_word_select(reached, 0x80u, 0u);
        bool reached_2 = step - 1 >= 0;
        uint[12] f = sf64_then_cosine(step, step - 2, m_words_2, 0, 0x84u,
                sf64_word_select(reached_2, 0x84u, f_flags),
                sf64_word_select(reached_2, 0u, sf64_word_select(reached, x_significand_lo, 0u)),
                sf64_word_select(reached_2, 0u, sf64_word_select(reached, x_significand_mid, 0u)),
                sf64_word_select(reached_2, quarter_turns + 1u,
                sf64_word_select(reached, x_significand_hi, 0u)),
                int(sf64_word_select(reached_2, 62u,
                sf64_word_select(reached, uint(x_exponent + int(lift) + 31), 32u))),
                sf64_word_select(reached_2, 0u, sf64_word_select(reached, x_sign, 0u)), 0u);
        bool reached_3 = int(f[1]) >= 0;
        uint[32] m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid, m_x_mid_hi,
                m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid, m_kept_lo_hi,
                m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid, m_kept_hi_hi,
                m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo, m_saved_mid_mid,
                m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign, m_words_2,
                m_next_step, int(f[0]), int(f[1]) - 1, int(f[2]), int(f[3]), f[4] | 0x84u,
                sf64_word_select(reached_3, 0x84u, f[5]),
                sf64_word_select(reached_3, midpoint_significand_lo[0], f[6]),
                sf64_word_select(reached_3, midpoint_significand_lo[1], f[7]),
                sf64_word_select(reached_3, midpoint_significand_lo[2], f[8]),
                int(sf64_word_select(reached_3, uint(midpoint_exponent + 1), f[9])),
                sf64_word_select(reached_3, midpoint_significand_lo[4] ^ SF64_SIGN, f[10]), 0u);
        m_x_lo_lo = m[0];
        m_x_lo_mid = m[1];
        m_x_lo_hi = m[2];
        m_x_mid_lo = m[3];
        m_x_mid_mid = m[4];
        m_x_mid_hi = m[5];
        m_x_hi_lo = m[6];
        m_x_hi_mid = m[7];
        m_x_hi_hi = m[8];
        m_x_sign = m[9];
        m_kept_lo_lo = m[10];
        m_kept_lo_mid = m[11];
        m_kept_lo_hi = m[12];
        m_kept_mid_lo = m[13];
        m_kept_mid_mid = m[14];
        m_kept_mid_hi = m[15];
        m_kept_hi_lo = m[16];
        m_kept_hi_mid = m[17];
        m_kept_hi_hi = m[18];
        m_kept_sign = m[19];
        m_saved_lo_lo = m[20];
        m_saved_lo_mid = m[21];
        m_saved_lo_hi = m[22];
        m_saved_mid_lo = m[23];
        m_saved_mid_mid = m[24];
        m_saved_mid_hi = m[25];
        m_saved_hi_lo = m[26];
        m_saved_hi_mid = m[27];
        m_saved_hi_hi = m[28];
        m_saved_sign = m[29];
        m_words_2 = int(m[30]);
        m_next_step = int(m[31]);
        step = int(m[31]);
    }
    int verdict = m_next_step + 2;
    uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
            (sf64_word_select(verdict == 0, sf64_lo(guess) & 1u,
            (!(int(uint(verdict) ^ sf64_hi(guess)) < 0) ? 1u : 0u)) != 0u ? 1u : 0u), 0u);
    return sf64_make(uvec2(a.x, a.y));
}

// The sign of sf64_slope_formula.
int sf64_compare_slope(const uint angle_significand_lo, const uint angle_significand_mid,
        const uint angle_significand_hi, const int angle_exponent, const uint angle_sign,
        const uint angle_error, const uint y_significand_lo, const uint y_significand_mid,
        const uint y_significand_hi, const int y_exponent, const uint y_sign, const uint y_error,
        const uint x_significand_lo, const uint x_significand_mid, const uint x_significand_hi,
        const int x_exponent, const uint x_sign, const uint x_error, const uint flags) {
    uint m_words = sf64_word_select(sf64_int_min(x_exponent, y_exponent) < -12, 6u, 4u);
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
    int m_words_2 = int(m_words);
    int m_next_step = 0;
    int step = 0;
    SF64_ROLLED for (; step >= 0; ) {
        uint[12] f = sf64_then_sine(step, step, m_words_2, 0, 0u, 0u, 0u, 0u, 0u, 32, 0u, 0u,
                angle_significand_lo, angle_significand_mid, angle_significand_hi, angle_exponent, angle_sign,
                angle_error, 1u);
        uint flags_2 = flags | 0xA08u;
        bool reached = int(f[1]) >= 0;
        uint[12] f_2 = sf64_then_sine(int(f[0]), int(f[1]) - 1, int(f[2]), int(f[3]), f[4] | flags_2,
                sf64_word_select(reached, flags_2, f[5]), sf64_word_select(reached, y_significand_lo, f[6]),
                sf64_word_select(reached, y_significand_mid, f[7]),
                sf64_word_select(reached, y_significand_hi, f[8]),
                int(sf64_word_select(reached, uint(y_exponent), f[9])),
                sf64_word_select(reached, y_sign, f[10]), 0u, angle_significand_lo, angle_significand_mid,
                angle_significand_hi, angle_exponent, angle_sign, angle_error, 0u);
        uint flags_3 = flags | 40u;
        bool reached_2 = int(f_2[1]) >= 0;
        uint[32] m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid, m_x_mid_hi,
                m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid, m_kept_lo_hi,
                m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid, m_kept_hi_hi,
                m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo, m_saved_mid_mid,
                m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign, m_words_2,
                m_next_step, int(f_2[0]), int(f_2[1]) - 1, int(f_2[2]), int(f_2[3]), f_2[4] | flags_3,
                sf64_word_select(reached_2, flags_3, f_2[5]),
                sf64_word_select(reached_2, x_significand_lo, f_2[6]),
                sf64_word_select(reached_2, x_significand_mid, f_2[7]),
                sf64_word_select(reached_2, x_significand_hi, f_2[8]),
                int(sf64_word_select(reached_2, uint(x_exponent), f_2[9])),
                sf64_word_select(reached_2, x_sign, f_2[10]), 0u);
        m_x_lo_lo = m[0];
        m_x_lo_mid = m[1];
        m_x_lo_hi = m[2];
        m_x_mid_lo = m[3];
        m_x_mid_mid = m[4];
        m_x_mid_hi = m[5];
        m_x_hi_lo = m[6];
        m_x_hi_mid = m[7];
        m_x_hi_hi = m[8];
        m_x_sign = m[9];
        m_kept_lo_lo = m[10];
        m_kept_lo_mid = m[11];
        m_kept_lo_hi = m[12];
        m_kept_mid_lo = m[13];
        m_kept_mid_mid = m[14];
        m_kept_mid_hi = m[15];
        m_kept_hi_lo = m[16];
        m_kept_hi_mid = m[17];
        m_kept_hi_hi = m[18];
        m_kept_sign = m[19];
        m_saved_lo_lo = m[20];
        m_saved_lo_mid = m[21];
        m_saved_lo_hi = m[22];
        m_saved_mid_lo = m[23];
        m_saved_mid_mid = m[24];
        m_saved_mid_hi = m[25];
        m_saved_hi_lo = m[26];
        m_saved_hi_mid = m[27];
        m_saved_hi_hi = m[28];
        m_saved_sign = m[29];
        m_words_2 = int(m[30]);
        m_next_step = int(m[31]);
        step = int(m[31]);
    }
    return m_next_step + 2;
}

// The tangent is beyond the midpoint m if |sin x| > |m cos x|.
sf64 sf64_settle_tangent(const sf64 guess, const sf64 x) {
    uint[6] midpoint = sf64_midpoint(sf64_make(uvec2(sf64_lo(guess), sf64_hi(guess) & SF64_MAGNITUDE)));
    int scale = -sf64_int_max(int(midpoint[3]), 0);
    uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
    int verdict = sf64_compare_slope(0u, significand.x, significand.y, int((sf64_hi(x) * 2u) >> 21u) - 1022,
            sf64_hi(x) & SF64_SIGN, 0u, midpoint[0], midpoint[1], midpoint[2], int(midpoint[3]) + scale,
            midpoint[4], midpoint[5], 0u, 0u, 1u, scale + 32, 0u, 0u, SF64_ABSOLUTE);
    uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
            (sf64_word_select(verdict == 0, sf64_lo(guess) & 1u, (!(verdict < 0) ? 1u : 0u)) != 0u ? 1u : 0u),
            0u);
    return sf64_make(uvec2(a.x, a.y));
}

// ---- The functions

// sin(|x| + quarter_turns * pi / 2), times a sign. `near_zero` is the result for a tiny x.
sf64 sf64_sine(const sf64 x, const uint quarter_turns, const uint sign, const sf64 near_zero) {
    uint result_lo;
    uint result_hi;
    if ((sf64_hi(x) - SF64_LEAST_CURVED) * 2u >= 0x83600000u) {
        bool condition = sf64_hi(x) * 2u < 0xFFE00000u;
        result_lo = sf64_word_select(condition, sf64_lo(near_zero), 0u);
        result_hi = sf64_word_select(condition, sf64_hi(near_zero), SF64_NAN);
    } else {
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        uint[10] angle = sf64_reduce_angle(0u, significand.x, significand.y,
                int((sf64_hi(x) * 2u) >> 21u) - 1022, sf64_hi(x) & SF64_SIGN, 0u);
        uint octant = angle[0] + quarter_turns * 2u;
        uint[6] sine = sf64_circular(angle[0], angle[1], angle[2], angle[3], int(angle[4]), angle[5],
                angle[6], angle[7], angle[8], angle[9], ((octant + 1u) & 2u) != 0u);
        uvec3 guess_value_lo = sf64_guess_normal(sine[0], sine[1], sine[2], int(sine[3]),
                sign ^ ((octant >> 2u) << 31u), sine[5]);
        result_lo = guess_value_lo.x;
        result_hi = guess_value_lo.y;
        if (guess_value_lo.z != 0u) {
            sf64 t1 = sf64_settle_sine(sf64_make(uvec2(guess_value_lo.x, guess_value_lo.y)), x,
                    quarter_turns);
            result_lo = sf64_lo(t1);
            result_hi = sf64_hi(t1);
        }
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

sf64 sf64_sin(const sf64 x) { return sf64_sine(x, 0u, sf64_hi(x) & SF64_SIGN, x); }
sf64 sf64_cos(const sf64 x) { return sf64_sine(x, 1u, 0u, sf64_make(uvec2(0u, SF64_ONE))); }

sf64_sincos_result sf64_sincos(const sf64 x) {
    uint result_sine_lo;
    uint result_sine_hi;
    uint result_cosine_lo = 0u;
    uint result_cosine_hi;
    if ((sf64_hi(x) - SF64_LEAST_CURVED) * 2u >= 0x83600000u) {
        bool condition = sf64_hi(x) * 2u < 0xFFE00000u;
        uint result_cosine_hi_2 = sf64_word_select(condition, SF64_ONE, SF64_NAN);
        result_sine_lo = sf64_word_select(condition, sf64_lo(x), 0u);
        result_sine_hi = sf64_word_select(condition, sf64_hi(x), SF64_NAN);
        result_cosine_hi = result_cosine_hi_2;
    } else {
        uint x_sign = sf64_hi(x) & SF64_SIGN;
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        uint[10] angle = sf64_reduce_angle(0u, significand.x, significand.y,
                int((sf64_hi(x) * 2u) >> 21u) - 1022, x_sign, 0u);
        uint[6] t1 = sf64_circular(angle[0], angle[1], angle[2], angle[3], int(angle[4]), angle[5], angle[6],
                angle[7], angle[8], angle[9], false);
        uvec3 lesser_value_lo = sf64_guess_normal(t1[0], t1[1], t1[2], int(t1[3]), t1[4], t1[5]);
        bool lesser_doubtful = lesser_value_lo.z != 0u;
        uvec3 series = sf64_circular_series(angle[7], angle[8], angle[9], true);
        bool forced = SF64_DOUBT_EVERY_ESTIMATE != 0;
        uint offset = sf64_word_select(forced, 0u, 0x7FFF4BFEu);
        uvec2 lo = sf64_pair_add(((series.y * 2u) << 20u) + (series.x >> 11u), 0u, offset, 0u);
        uvec2 upper = sf64_pair_add(((series.z * 2u) << 20u) + (series.y >> 11u), series.z >> 11u, lo.y, 0u);
        uint greater_value_hi = upper.y + 0x3FD00000u;
        bool greater_doubtful = lo.x > 0xFFFE97FBu || forced;
        bool swapped = ((angle[0] + 1u) & 2u) != 0u;
        uint sine_lo = sf64_word_select(swapped, upper.x, lesser_value_lo.x);
        uint cosine_lo = sf64_word_select(swapped, lesser_value_lo.x, upper.x);
        uint result_sine_hi_2 = sf64_word_select(swapped, greater_value_hi, lesser_value_lo.y) |
                (x_sign ^ ((angle[0] >> 2u) << 31u));
        uint result_cosine_hi_3 = sf64_word_select(swapped, lesser_value_lo.y, greater_value_hi) |
                (((angle[0] + 2u) >> 2u) << 31u);
        result_sine_lo = sine_lo;
        result_sine_hi = result_sine_hi_2;
        result_cosine_lo = cosine_lo;
        result_cosine_hi = result_cosine_hi_3;
        if (lesser_doubtful || greater_doubtful) {
            bool both = lesser_doubtful && greater_doubtful;
            sf64_sincos_result t2 = sf64_settle_both(sf64_sincos_result_make(sf64_make(uvec2(sine_lo,
                    result_sine_hi_2)), sf64_make(uvec2(cosine_lo, result_cosine_hi_3))), x,
                    both || greater_doubtful == swapped, both || lesser_doubtful == swapped);
            result_sine_lo = sf64_lo(sf64_sincos_result_sine(t2));
            result_sine_hi = sf64_hi(sf64_sincos_result_sine(t2));
            result_cosine_lo = sf64_lo(sf64_sincos_result_cosine(t2));
            result_cosine_hi = sf64_hi(sf64_sincos_result_cosine(t2));
        }
    }
    return sf64_sincos_result_make(sf64_make(uvec2(result_sine_lo, result_sine_hi)),
            sf64_make(uvec2(result_cosine_lo, result_cosine_hi)));
}

sf64 sf64_tan(const sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((sf64_hi(x) - SF64_LEAST_CURVED) * 2u >= 0x83600000u) {
        bool condition = sf64_hi(x) * 2u < 0xFFE00000u;
        result_lo = sf64_word_select(condition, sf64_lo(x), 0u);
        result_hi = sf64_word_select(condition, sf64_hi(x), SF64_NAN);
    } else {
        uint x_sign = sf64_hi(x) & SF64_SIGN;
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        uint[10] angle = sf64_reduce_angle(0u, significand.x, significand.y,
                int((sf64_hi(x) * 2u) >> 21u) - 1022, x_sign, 0u);
        uvec2 t1 = sf64_mul_wide(angle[9], 0x725Cu);
        uvec2 t2 = sf64_pair_add(t1.x, t1.y, sf64_mul_high_rough(angle[8], 0x725Cu), 0u);
        uvec2 t3 = sf64_pair_add(t2.x, t2.y, sf64_mul_high_rough(angle[9], 0xD1AAB5E2u), 0u);
        uvec2 tail = sf64_pair_sub(0x30C4A6Bu, 0x2C929EFu, t3.x, t3.y);
        uvec3 x_2 = sf64_leading_terms(angle[7], angle[8], angle[9], 0xC4CA9A0Bu, 0x2168C234u, 0xC90FDAA2u,
                0u, 0xDB0D3FD1u, 0xEAE1D86Du, 0x1106F867u, 0u, 0x43B4792Au, 0x70284A03u, 0x4CE3B4u, 0u,
                tail.x, tail.y);
        uvec2 t4 = sf64_mul_wide(x_2.z, angle[2]);
        uvec2 t5 = sf64_pair_add(t4.x, t4.y, sf64_mul_high_rough(x_2.z, angle[1]), 0u);
        uvec2 first = sf64_pair_add(t5.x, t5.y, sf64_mul_high_rough(x_2.y, angle[2]), 0u);
        uvec2 t6 = sf64_mul_wide(x_2.y, angle[3]);
        uvec2 t7 = sf64_pair_add(t6.x, t6.y, sf64_mul_high_rough(x_2.x, angle[3]), 0u);
        uvec2 second = sf64_pair_add(t7.x, t7.y, first.x, 0u);
        uvec2 t8 = sf64_mul_wide(x_2.z, angle[3]);
        uvec2 t9 = sf64_pair_add(t8.x, t8.y, first.y, 0u);
        uvec2 upper = sf64_pair_add(t9.x, t9.y, second.y, 0u);
        int count = 31 - sf64_top_bit(upper.y);
        int sine_exponent = int(angle[4]) - count;
        uint t10 = uint(count) & 31u;
        uvec2 middle = sf64_pair_shift_left(second.x, upper.x, t10);
        uvec2 sine_significand_hi = sf64_pair_shift_left(upper.x, upper.y, t10);
        uvec2 sine_significand_lo = sf64_pair_shift_left(0u, second.x, t10);
        uvec2 t11 = sf64_mul_wide(angle[9], 0x198335u);
        uvec2 t12 = sf64_pair_add(t11.x, t11.y, sf64_mul_high_rough(angle[8], 0x198335u), 0u);
        uvec2 t13 = sf64_pair_add(t12.x, t12.y, sf64_mul_high_rough(angle[9], 0xA0F09ACCu), 0u);
        uvec2 tail_2 = sf64_pair_sub(0x1F790B3Cu, 0x31978B00u, t13.x, t13.y);
        uvec3 cosine = sf64_leading_terms(angle[7], angle[8], angle[9], 0xFFFFFFFFu, 0xFFFFFFFFu, 0xFFFFFFFFu,
                0u, 0x2AF73C78u, 0x341D891Du, 0x4A515033u, 0u, 0xD54B6BBFu, 0xE1D661C2u, 0x2ACECCBu, 0u,
                tail_2.x, tail_2.y);
        bool inverted = ((angle[0] + 1u) & 2u) != 0u;
        uint rise_hi = sf64_word_select(inverted, cosine.z, sine_significand_hi.y);
        uint rise_mid = sf64_word_select(inverted, cosine.y, middle.y);
        uvec3 quotient_significand = sf64_triple_divide(((rise_mid * 2u) << 30u) +
                (sf64_word_select(inverted, cosine.x, sine_significand_lo.y) >> 1u),
                ((rise_hi * 2u) << 30u) + (rise_mid >> 1u), rise_hi >> 1u,
                sf64_word_select(inverted, sine_significand_lo.y, cosine.x),
                sf64_word_select(inverted, middle.y, cosine.y),
                sf64_word_select(inverted, sine_significand_hi.y, cosine.z));
        int count_2 = 31 - sf64_top_bit(quotient_significand.z);
        uint t14 = uint(count_2) & 31u;
        uvec3 guess_value_lo = sf64_guess_normal(sf64_pair_shift_left(0u, quotient_significand.x, t14).y,
                sf64_pair_shift_left(quotient_significand.x, quotient_significand.y, t14).y,
                sf64_pair_shift_left(quotient_significand.y, quotient_significand.z, t14).y,
                int(sf64_word_select(inverted, uint(-sine_exponent), uint(sine_exponent))) + 1 - count_2,
                x_sign ^ ((angle[0] >> 1u) << 31u), SF64_TANGENT_ERROR);
        result_lo = guess_value_lo.x;
        result_hi = guess_value_lo.y;
        if (guess_value_lo.z != 0u) {
            sf64 t15 = sf64_settle_tangent(sf64_make(uvec2(guess_value_lo.x, guess_value_lo.y)), x);
            result_lo = sf64_lo(t15);
            result_hi = sf64_hi(t15);
        }
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

// sin(pi * |x| + quarter_turns * pi / 2), times a sign.
sf64 sf64_half_turn_sine(const sf64 x, const uint quarter_turns, const uint sign) {
    uint t1 = sf64_hi(x) * 2u;
    uint x_exponent = t1 >> 21u;
    uint x_significand_hi = (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN;
    uvec2 significand = sf64_pair_shift_left(sf64_lo(x), x_significand_hi, 11u);
    int size_exponent = int(x_exponent) - 1022;
    bool t2 = (sf64_hi(x) - SF64_HIDDEN) * 2u < 0xFFC00000u;
    uvec2 x_2 = sf64_pair_shift_left(significand.x, significand.y,
            uint(sf64_int_max(sf64_int_min(int(x_exponent) - 1021, 63), 0)));
    bool returned = false;
    uint result_hi = 0u;
    uint size_significand_mid = significand.x;
    uint size_significand_hi = significand.y;
    int size_exponent_2 = size_exponent;
    if ((x_2.y | x_2.x) == 0u || !t2) {
        returned = true;
        result_hi = SF64_NAN;
        if (!(!(t1 < 0xFFE00000u))) {
            bool t3 = ((sf64_hi(x) & SF64_MAGNITUDE) | sf64_lo(x)) == 0u;
            bool returned_2 = t2 || t3;
            result_hi = 0u;
            if (returned_2) {
                uint fraction_bits = (0x867FFFFFu - t1) >> 21u;
                bool huge = fraction_bits > SF64_UNIT_EXPONENT;
                uvec4 parts = sf64_pair_shift_right(sf64_lo(x), x_significand_hi,
                        uint(sf64_int_max(sf64_int_min(int(fraction_bits), 63), 0)));
                uint quadrant = sf64_word_select(huge, 0u, parts.z) * 2u +
                        (!((parts.y | parts.x) == 0u || huge || t3) ? 1u : 0u) + quarter_turns;
                result_hi = sign ^
                        sf64_word_select((quadrant & 1u) != 0u, ((quadrant >> 1u) << 31u) | SF64_ONE, 0u);
            } else {
                uvec3 x_3 = sf64_split_normalized(x, 0u);
                uvec2 significand_2 = sf64_pair_shift_left(x_3.x, x_3.y, 11u);
                size_significand_mid = significand_2.x;
                size_significand_hi = significand_2.y;
                size_exponent_2 = int(x_3.z) - 1022;
            }
            returned = returned_2;
        }
    }
    uint result_lo = 0u;
    if (!returned) {
        bool tiny = size_exponent_2 < -10;
        uvec4 whole_lo = sf64_pair_shift_right_short(size_significand_mid, size_significand_hi, 11u);
        uvec2 turns_mid = sf64_pair_shift_left(whole_lo.z, whole_lo.w, uint(size_exponent_2 + 10) & 63u);
        uint turns_lo = 0u;
        uint turns_mid_2 = turns_mid.x;
        uint turns_hi = turns_mid.y;
        if (tiny) {
            uvec3 turns = sf64_triple_shift_right(0u, size_significand_mid, size_significand_hi,
                    uint(1 - size_exponent_2));
            turns_lo = turns.x;
            turns_mid_2 = turns.y;
            turns_hi = turns.z;
        }
        uint[10] angle = sf64_angle_of(turns_lo, turns_mid_2, turns_hi);
        uint angle_u_significand_lo = angle[1];
        uint angle_u_significand_mid = angle[2];
        uint angle_u_significand_hi = angle[3];
        int angle_u_exponent = int(angle[4]);
        uint angle_u_sign = angle[5];
        uint angle_u_error = angle[6];
        if (angle[3] < 0x10000u) {
            uvec2 u = sf64_pair_add(angle[2], angle[3], angle[0] & 1u, 0u);
            bool condition = u.y == 0u;
            uint t4 = sf64_word_select(condition, 63u, 31u);
            int zoom = sf64_int_min(int(t4) - sf64_top_bit(sf64_word_select(condition, u.x | 1u, u.y)), 63);
            uvec2 x_4 = sf64_pair_shift_left(u.x, u.y, uint(zoom));
            angle_u_significand_lo = 0u;
            angle_u_significand_mid = sf64_word_select(tiny, size_significand_mid, x_4.x);
            angle_u_significand_hi = sf64_word_select(tiny, size_significand_hi, x_4.y);
            angle_u_exponent = int(sf64_word_select(tiny, uint(size_exponent_2 + 2), uint(-zoom)));
            angle_u_sign = 0u;
            angle_u_error = 0u;
        }
        uint octant = angle[0] + quarter_turns * 2u;
        uint[6] sine = sf64_circular(angle[0], angle_u_significand_lo, angle_u_significand_mid,
                angle_u_significand_hi, angle_u_exponent, angle_u_sign, angle_u_error, angle[7], angle[8],
                angle[9], ((octant + 1u) & 2u) != 0u);
        uvec3 guess_value_lo = sf64_guess_anywhere(((sine[1] * 2u) << 20u) + (sine[0] >> 11u),
                ((sine[2] * 2u) << 20u) + (sine[1] >> 11u), sine[2] >> 11u, int(sine[3]) + 11,
                sign ^ ((octant >> 2u) << 31u), (sine[5] >> 11u) + 2u);
        result_lo = guess_value_lo.x;
        result_hi = guess_value_lo.y;
        if (guess_value_lo.z != 0u) {
            sf64 t5 = sf64_settle_half_turns(sf64_make(uvec2(guess_value_lo.x, guess_value_lo.y)), 0u,
                    size_significand_mid, size_significand_hi, size_exponent_2, sf64_hi(x) & SF64_SIGN, 0u,
                    quarter_turns);
            result_lo = sf64_lo(t5);
            result_hi = sf64_hi(t5);
        }
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

sf64 sf64_sinpi(const sf64 x) { return sf64_half_turn_sine(x, 0u, sf64_hi(x) & SF64_SIGN); }
sf64 sf64_cospi(const sf64 x) { return sf64_half_turn_sine(x, 1u, 0u); }

// atan(row / 64) times 2^94.
SF64_TABLE_STORAGE uvec4 sf64_atan_steps[64] = uvec4[64](
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00FFFAAAu, 0xDDDB94D5u, 0xBBE78C56u),
    uvec4(0x00000000u, 0x01FFD55Bu, 0xBA97624Au, 0x84EF3AEFu),
    uvec4(0x00000000u, 0x02FF7030u, 0x861B453Fu, 0x3C883843u),
    uvec4(0x00000000u, 0x03FEAB76u, 0xE59FBD38u, 0xDB2C9E4Bu),
    uvec4(0x00000000u, 0x04FD67C3u, 0x9F15675Au, 0xC4CE285Eu),
    uvec4(0x00000000u, 0x05FB8609u, 0x80BC43A3u, 0x049AB3F4u),
    uvec4(0x00000000u, 0x06F8E7AFu, 0x9BC1F0DFu, 0x7B8F29A0u),
    uvec4(0x00000000u, 0x07F56EA6u, 0xAB0BDB71u, 0x9644BCC5u),
    uvec4(0x00000000u, 0x08F0FD7Du, 0x821B9372u, 0x5BD37593u),
    uvec4(0x00000000u, 0x09EB7774u, 0x6331362Cu, 0x347619D2u),
    uvec4(0x00000000u, 0x0AE4C08Fu, 0x1F6134EFu, 0xAB54D3FFu),
    uvec4(0x00000000u, 0x0BDCBDA5u, 0xE72D8113u, 0x47B0B4F9u),
    uvec4(0x00000000u, 0x0CD35474u, 0xB643130Eu, 0x7B00F3DAu),
    uvec4(0x00000000u, 0x0DC86BA9u, 0x49305102u, 0x2F621A5Cu),
    uvec4(0x00000000u, 0x0EBBEAEFu, 0x902B9B38u, 0xC91A2A69u),
    uvec4(0x00000000u, 0x0FADBAFCu, 0x96406EB1u, 0x56DC79EFu),
    uvec4(0x00000000u, 0x109DC597u, 0xD8636258u, 0xB91CE433u),
    uvec4(0x00000000u, 0x118BF5A3u, 0x0BF17826u, 0x1948E916u),
    uvec4(0x00000000u, 0x12783720u, 0x57EF45BEu, 0x20C8B248u),
    uvec4(0x00000000u, 0x13627737u, 0x07EBCBCDu, 0x38B57693u),
    uvec4(0x00000000u, 0x144AA436u, 0xC2AF09A8u, 0xA86F0EA9u),
    uvec4(0x00000000u, 0x1530AD99u, 0x51CD49DBu, 0x5336FEEFu),
    uvec4(0x00000000u, 0x16148403u, 0x09CFE196u, 0x36A3AA3Cu),
    uvec4(0x00000000u, 0x16F61941u, 0xE4DEF08Eu, 0x71546424u),
    uvec4(0x00000000u, 0x17D5604Bu, 0x63B3F75Au, 0x722170ADu),
    uvec4(0x00000000u, 0x18B24D39u, 0x4A1B256Du, 0xB42E8DD2u),
    uvec4(0x00000000u, 0x198CD545u, 0x4D6B1867u, 0x9B2623F4u),
    uvec4(0x00000000u, 0x1A64EEC3u, 0xCC23FCB6u, 0xC84F92BDu),
    uvec4(0x00000000u, 0x1B3A911Du, 0xA65C6C6Bu, 0x861EC729u),
    uvec4(0x00000000u, 0x1C0DB4C9u, 0x4EC9EF8Cu, 0xF8C63DB3u),
    uvec4(0x00000000u, 0x1CDE5343u, 0x2C135097u, 0x4C16EF9Cu),
    uvec4(0x00000000u, 0x1DAC6705u, 0x61BB4F68u, 0xADFC88BEu),
    uvec4(0x00000000u, 0x1E77EB7Fu, 0x175A3443u, 0x94F706FDu),
    uvec4(0x00000000u, 0x1F40DD0Bu, 0x541417CBu, 0x8CDA4790u),
    uvec4(0x00000000u, 0x200738E7u, 0x83481726u, 0x69B5B1B1u),
    uvec4(0x00000000u, 0x20CAFD29u, 0xB6619F8Au, 0x92DA8273u),
    uvec4(0x00000000u, 0x218C28B6u, 0xB687B419u, 0x74FA13B5u),
    uvec4(0x00000000u, 0x224ABB37u, 0xF7A551EDu, 0x42511E3Fu),
    uvec4(0x00000000u, 0x2306B511u, 0x7CF826E3u, 0x10E76006u),
    uvec4(0x00000000u, 0x23C01757u, 0xBDFD67E6u, 0xD720D786u),
    uvec4(0x00000000u, 0x2476E3C5u, 0x993CD438u, 0x84393E70u),
    uvec4(0x00000000u, 0x252B1CB2u, 0x611C61BDu, 0x86313CE5u),
    uvec4(0x00000000u, 0x25DCC508u, 0x0D9794E2u, 0xEAF4FF86u),
    uvec4(0x00000000u, 0x268BE039u, 0x9C6F7688u, 0x1089BE39u),
    uvec4(0x00000000u, 0x27387239u, 0xA82E336Eu, 0x7DE6713Au),
    uvec4(0x00000000u, 0x27E27F71u, 0x3D2DE87Bu, 0x3E2D2499u),
    uvec4(0x00000000u, 0x288A0CB6u, 0xF2B6AB82u, 0x24BFA702u),
    uvec4(0x00000000u, 0x292F1F46u, 0x4D3DC249u, 0x066A1FCBu),
    uvec4(0x00000000u, 0x29D1BCB7u, 0x6DD808A5u, 0x19EDF59Cu),
    uvec4(0x00000000u, 0x2A71EAF7u, 0x120C3D72u, 0x245AA12Du),
    uvec4(0x00000000u, 0x2B0FB03Eu, 0xE65F75A8u, 0x68D89CE9u),
    uvec4(0x00000000u, 0x2BAB130Eu, 0x2D363020u, 0x051C978Cu),
    uvec4(0x00000000u, 0x2C441A22u, 0xBAF71BDAu, 0x90F595E2u),
    uvec4(0x00000000u, 0x2CDACC72u, 0x47C10DA4u, 0x5640505Du),
    uvec4(0x00000000u, 0x2D6F3124u, 0x167B312Bu, 0xFE3CF3BAu),
    uvec4(0x00000000u, 0x2E014F8Au, 0xF08C679Cu, 0xF2CB6955u),
    uvec4(0x00000000u, 0x2E912F1Fu, 0x751C1E0Bu, 0xD9530B2Cu),
    uvec4(0x00000000u, 0x2F1ED77Au, 0xBA62BCA0u, 0x35044C02u),
    uvec4(0x00000000u, 0x2FAA5051u, 0x3F4126ABu, 0x0410F17Au),
    uvec4(0x00000000u, 0x3033A16Eu, 0x2B149990u, 0x227758B1u),
    uvec4(0x00000000u, 0x30BAD2AEu, 0xD9858A2Du, 0x6CDCFF91u),
    uvec4(0x00000000u, 0x313FEBFEu, 0xAFE3EF55u, 0x232D0F44u),
    uvec4(0x00000000u, 0x31C2F553u, 0x3980BB84u, 0xF9F553EFu)
);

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
const uint SF64_ANGLE_ERROR = 0x1100000u;

// The angle of (x, y), from two normal estimates.
uint[6] sf64_estimate_angle(const uint y_significand_lo, const uint y_significand_mid,
        const uint y_significand_hi, const int y_exponent, const uint y_sign, const uint y_error,
        const uint x_significand_lo, const uint x_significand_mid, const uint x_significand_hi,
        const int x_exponent, const uint x_sign, const uint x_error) {
    bool steep = sf64_pair_less(x_significand_hi, uint(x_exponent) ^ 0x80000000u, y_significand_hi,
            uint(y_exponent) ^ 0x80000000u);
    uint lesser_hi = sf64_word_select(steep, x_significand_hi, y_significand_hi);
    uint lesser_mid = sf64_word_select(steep, x_significand_mid, y_significand_mid);
    uint lesser_lo = sf64_word_select(steep, x_significand_lo, y_significand_lo);
    uint greater_hi = sf64_word_select(steep, y_significand_hi, x_significand_hi);
    uint greater_mid = sf64_word_select(steep, y_significand_mid, x_significand_mid);
    uint greater_lo = sf64_word_select(steep, y_significand_lo, x_significand_lo);
    int gap = sf64_int_max(x_exponent - y_exponent, y_exponent - x_exponent);
    uint near_gap = uint(sf64_int_min(gap, 7));
    uint row = (sf64_mul_wide(lesser_hi, sf64_reciprocal_seed(greater_hi >> 11u)).y >> 25u) >> near_gap;
    uint x_lo = ((lesser_mid * 2u) << 30u) + (lesser_lo >> 1u);
    uint t1 = row << 25u;
    uint y = t1 << near_gap;
    uvec2 upper = sf64_mul_wide(greater_hi, y);
    uvec2 x = sf64_mul_wide(greater_mid, y);
    uvec2 lo = sf64_pair_add(sf64_mul_wide(greater_lo, y).y, 0u, x.x, 0u);
    uvec2 t2 = sf64_pair_add(upper.x, upper.y, x.y, 0u);
    uvec2 upper_2 = sf64_pair_add(t2.x, t2.y, lo.y, 0u);
    uvec2 t3 = sf64_pair_sub(((lesser_hi * 2u) << 30u) + (lesser_mid >> 1u), lesser_hi >> 1u, upper_2.x,
            upper_2.y);
    uvec2 upper_3 = sf64_pair_sub(t3.x, t3.y, (x_lo < lo.x ? 1u : 0u), 0u);
    uint y_2 = t1 >> near_gap;
    uvec2 upper_4 = sf64_mul_wide(lesser_hi, y_2);
    uvec2 x_2 = sf64_mul_wide(lesser_mid, y_2);
    uvec2 lo_2 = sf64_pair_add(sf64_mul_wide(lesser_lo, y_2).y, 0u, x_2.x, 0u);
    uvec2 t4 = sf64_pair_add(upper_4.x, upper_4.y, x_2.y, 0u);
    uvec2 upper_5 = sf64_pair_add(t4.x, t4.y, lo_2.y, 0u);
    uvec2 lo_3 = sf64_pair_add(((greater_mid * 2u) << 30u) + (greater_lo >> 1u), 0u, lo_2.x, 0u);
    uvec2 t5 = sf64_pair_add(((greater_hi * 2u) << 30u) + (greater_mid >> 1u), greater_hi >> 1u, upper_5.x,
            upper_5.y);
    uvec2 upper_6 = sf64_pair_add(t5.x, t5.y, lo_3.y, 0u);
    int count = 31 - sf64_top_bit(upper_6.y);
    int run_exponent = gap - count;
    uint t6 = uint(count) & 31u;
    uvec3 quotient = sf64_triple_divide(x_lo - lo.x, upper_3.x, upper_3.y,
            sf64_pair_shift_left(0u, lo_3.x, t6).y, sf64_pair_shift_left(lo_3.x, upper_6.x, t6).y,
            sf64_pair_shift_left(upper_6.x, upper_6.y, t6).y);
    uvec3 h = sf64_triple_shift_right(quotient.x, quotient.y, quotient.z, uint(run_exponent + 2));
    uint quarter_turns = sf64_word_select(steep, 1u, x_sign >> 30u);
    bool alone = (row | quarter_turns) == 0u;
    uint slope_hi = sf64_word_select(alone, quotient.z, h.z);
    uint slope_mid = sf64_word_select(alone, quotient.y, h.y);
    uint slope_lo = sf64_word_select(alone, quotient.x, h.x);
    uvec2 middle = sf64_pair_shift_left(h.x, h.y, 7u);
    uvec2 rough_h_hi = sf64_pair_shift_left(h.y, h.z, 7u);
    uvec2 first = sf64_mul_wide(middle.y, rough_h_hi.y);
    uvec2 t7 = sf64_mul_wide(rough_h_hi.y, middle.y);
    uvec2 t8 = sf64_mul_wide(rough_h_hi.y, rough_h_hi.y);
    uvec2 t9 = sf64_pair_add(t8.x, t8.y, first.y, 0u);
    uvec2 v = sf64_pair_add(t9.x, t9.y, sf64_pair_add(t7.x, t7.y, first.x, 0u).y, 0u);
    uvec2 series = sf64_pair_sub(0x24924913u, 0x249u,
            sf64_mul_wide(v.y, sf64_pair_sub(0x71C71BB8u, 0u, sf64_mul_wide(v.y, 0x17429Fu).y, 0u).x).y, 0u);
    uvec2 first_2 = sf64_mul_wide(v.x, series.y);
    uvec2 t10 = sf64_mul_wide(v.y, series.x);
    uvec2 t11 = sf64_mul_wide(v.y, series.y);
    uvec2 t12 = sf64_pair_add(t11.x, t11.y, first_2.y, 0u);
    uvec2 t13 = sf64_pair_add(t12.x, t12.y, sf64_pair_add(t10.x, t10.y, first_2.x, 0u).y, 0u);
    uvec2 series_2 = sf64_pair_sub(0xCCCCCCCCu, 0xCCCCCu, t13.x, t13.y);
    uvec2 first_3 = sf64_mul_wide(v.x, series_2.y);
    uvec2 t14 = sf64_mul_wide(v.y, series_2.x);
    uvec2 t15 = sf64_mul_wide(v.y, series_2.y);
    uvec2 t16 = sf64_pair_add(t15.x, t15.y, first_3.y, 0u);
    uvec2 t17 = sf64_pair_add(t16.x, t16.y, sf64_pair_add(t14.x, t14.y, first_3.x, 0u).y, 0u);
    uvec2 series_3 = sf64_pair_sub(0x55555555u, 0x55555555u, t17.x, t17.y);
    uvec2 first_4 = sf64_mul_wide(v.x, series_3.y);
    uvec2 t18 = sf64_mul_wide(v.y, series_3.x);
    uvec2 t19 = sf64_mul_wide(v.y, series_3.y);
    uvec2 t20 = sf64_pair_add(t19.x, t19.y, first_4.y, 0u);
    uvec2 x_3 = sf64_pair_add(t20.x, t20.y, sf64_pair_add(t18.x, t18.y, first_4.x, 0u).y, 0u);
    uvec2 lesser = sf64_mul_wide(slope_mid, x_3.x);
    uvec2 t21 = sf64_mul_wide(slope_lo, x_3.y);
    uvec2 x_4 = sf64_mul_wide(slope_hi, x_3.x);
    uvec2 first_5 = sf64_pair_add(x_4.x, x_4.y, lesser.y, 0u);
    uvec2 t22 = sf64_mul_wide(slope_mid, x_3.y);
    uvec2 t23 = sf64_pair_add(t22.x, t22.y, sf64_pair_add(t21.x, t21.y, lesser.x, 0u).y, 0u);
    uvec2 second = sf64_pair_add(t23.x, t23.y, first_5.x, 0u);
    uvec2 t24 = sf64_mul_wide(slope_hi, x_3.y);
    uvec2 t25 = sf64_pair_add(t24.x, t24.y, first_5.y, 0u);
    uvec2 upper_7 = sf64_pair_add(t25.x, t25.y, second.y, 0u);
    uint loss_lo = ((upper_7.x * 2u) << 21u) + (second.x >> 10u);
    uvec4 row_2 = sf64_atan_steps[row];
    uvec2 t26 = sf64_pair_sub(slope_mid, slope_hi, ((upper_7.y * 2u) << 21u) + (upper_7.x >> 10u),
            upper_7.y >> 10u);
    uvec2 upper_8 = sf64_pair_sub(t26.x, t26.y, (slope_lo < loss_lo ? 1u : 0u), 0u);
    uvec2 lo_4 = sf64_pair_add(row_2.w, 0u, slope_lo - loss_lo, 0u);
    uvec2 t27 = sf64_pair_add(row_2.z, row_2.y, upper_8.x, upper_8.y);
    uvec2 upper_9 = sf64_pair_add(t27.x, t27.y, lo_4.y, 0u);
    int fill = int(x_sign ^ (quarter_turns << 31u)) >> 31u;
    uvec2 t28 = sf64_mul_wide(0x62633146u, quarter_turns);
    uvec2 lo_5 = sf64_pair_add(t28.x, t28.y, lo_4.x ^ uint(fill), 0u);
    uvec2 carried = sf64_pair_add(upper_9.x ^ uint(fill), upper_9.y ^ uint(fill), lo_5.y, 0u);
    uvec2 t29 = sf64_mul_wide(0x10B4611Au, quarter_turns);
    uvec2 angle_mid = sf64_pair_add(t29.x, t29.y, carried.x, carried.y);
    uint angle_hi = angle_mid.y + quarter_turns * 0x6487ED51u;
    int count_2 = 31 - sf64_top_bit(angle_hi);
    uint t30 = uint(count_2) & 31u;
    return uint[6](sf64_pair_shift_left(0u, lo_5.x, t30).y, sf64_pair_shift_left(lo_5.x, angle_mid.x, t30).y,
            sf64_pair_shift_left(angle_mid.x, angle_hi, t30).y,
            uint(int(sf64_word_select(alone, uint(-run_exponent), 2u)) - count_2), y_sign, SF64_ANGLE_ERROR);
}

// The angle is beyond the midpoint m if |y| * cos m > x * sin m.
sf64 sf64_settle_angle(const sf64 guess, const uint y_significand_lo, const uint y_significand_mid,
        const uint y_significand_hi, const int y_exponent, const uint y_sign, const uint y_error,
        const uint x_significand_lo, const uint x_significand_mid, const uint x_significand_hi,
        const int x_exponent, const uint x_sign, const uint x_error) {
    uint[6] midpoint = sf64_midpoint(guess);
    int lift = sf64_int_max(-60 - int(midpoint[3]), 0);
    int scale = -sf64_int_max(x_exponent, y_exponent);
    int verdict = sf64_compare_slope(midpoint[0], midpoint[1], midpoint[2], int(midpoint[3]) + lift,
            midpoint[4], midpoint[5], y_significand_lo, y_significand_mid, y_significand_hi,
            y_exponent + (scale + lift), y_sign, y_error, x_significand_lo, x_significand_mid,
            x_significand_hi, x_exponent + scale, x_sign, x_error, 0u);
    uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
            (sf64_word_select(verdict == 0, sf64_lo(guess) & 1u,
            (!(int(uint(verdict) ^ ~sf64_hi(guess)) < 0) ? 1u : 0u)) != 0u ? 1u : 0u), 0u);
    return sf64_make(uvec2(a.x, a.y));
}

sf64 sf64_atan(const sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((sf64_hi(x) - SF64_LEAST_CURVED) * 2u >= 0x83600000u) {
        uint x_hi = sf64_hi(x) & SF64_MAGNITUDE;
        bool condition = sf64_pair_equal(sf64_lo(x), x_hi, 0u, SF64_EXPONENT);
        bool condition_2 = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), x_hi);
        result_lo = sf64_word_select(condition, 0x54442D18u, sf64_word_select(condition_2, 0u, sf64_lo(x)));
        result_hi = sf64_word_select(condition, (sf64_hi(x) & SF64_SIGN) + 0x3FF921FBu,
                sf64_word_select(condition_2, SF64_NAN, sf64_hi(x)));
    } else {
        uint rise_sign = sf64_hi(x) & SF64_SIGN;
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        int rise_exponent = int((sf64_hi(x) * 2u) >> 21u) - 1022;
        uint[6] t1 = sf64_estimate_angle(0u, significand.x, significand.y, rise_exponent, rise_sign, 0u, 0u,
                0u, 0x80000000u, 1, 0u, 0u);
        uvec3 guess_value_lo = sf64_guess_normal(t1[0], t1[1], t1[2], int(t1[3]), t1[4], t1[5]);
        result_lo = guess_value_lo.x;
        result_hi = guess_value_lo.y;
        if (guess_value_lo.z != 0u) {
            sf64 t2 = sf64_settle_angle(sf64_make(uvec2(guess_value_lo.x, guess_value_lo.y)), 0u,
                    significand.x, significand.y, rise_exponent, rise_sign, 0u, 0u, 0u, 0x80000000u, 1, 0u,
                    0u);
            result_lo = sf64_lo(t2);
            result_hi = sf64_hi(t2);
        }
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

sf64 sf64_atan2(const sf64 y, const sf64 x) {
    sf64 outcome;
    if (true) {
        uint rise_sign = sf64_hi(y) & SF64_SIGN;
        uint t1 = sf64_hi(y) * 2u;
        uvec2 significand = sf64_pair_shift_left(sf64_lo(y), (sf64_hi(y) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        int rise_exponent = int(t1 >> 21u) - 1022;
        uint run_sign = sf64_hi(x) & SF64_SIGN;
        uint t2 = sf64_hi(x) * 2u;
        uvec2 significand_2 =
                sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        int run_exponent = int(t2 >> 21u) - 1022;
        bool returned = false;
        uint result_hi = 0u;
        uint rise_significand_mid = significand.x;
        uint rise_significand_hi = significand.y;
        int rise_exponent_2 = rise_exponent;
        uint run_significand_mid = significand_2.x;
        uint run_significand_hi = significand_2.y;
        int run_exponent_2 = run_exponent;
        if (any(bvec2(!((sf64_hi(y) - SF64_HIDDEN) * 2u < 0xFFC00000u),
                !((sf64_hi(x) - SF64_HIDDEN) * 2u < 0xFFC00000u)))) {
            uint x_hi = sf64_hi(y) & SF64_MAGNITUDE;
            uint x_hi_2 = sf64_hi(x) & SF64_MAGNITUDE;
            bool returned_2 = any(bvec2(sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), x_hi_2),
                    sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(y), x_hi)));
            if (returned_2) {
                result_hi = SF64_NAN;
            } else {
                uvec3 fields = sf64_split_normalized(y, 0u);
                uvec2 significand_3 = sf64_pair_shift_left(fields.x, fields.y | SF64_HIDDEN, 11u);
                uvec3 fields_2 = sf64_split_normalized(x, 0u);
                uvec2 significand_4 = sf64_pair_shift_left(fields_2.x, fields_2.y | SF64_HIDDEN, 11u);
                rise_significand_mid = significand_3.x;
                rise_significand_hi = significand_3.y;
                rise_exponent_2 = int(sf64_word_select(t1 < 0xFFE00000u,
                        sf64_word_select((x_hi | sf64_lo(y)) == 0u, 0xFFFFE000u, fields.z), 0x1000u)) - 1022;
                run_significand_mid = significand_4.x;
                run_significand_hi = significand_4.y;
                run_exponent_2 = int(sf64_word_select(t2 < 0xFFE00000u,
                        sf64_word_select((x_hi_2 | sf64_lo(x)) == 0u, 0xFFFFF000u, fields_2.z), 0x1000u)) -
                        1022;
            }
            returned = returned_2;
        }
        uint result_lo = 0u;
        if (!returned) {
            uint[6] x_2 = sf64_estimate_angle(0u, rise_significand_mid, rise_significand_hi, rise_exponent_2,
                    rise_sign, 0u, 0u, run_significand_mid, run_significand_hi, run_exponent_2, run_sign, 0u);
            uvec3 guess_value_lo = sf64_guess_anywhere(((x_2[1] * 2u) << 20u) + (x_2[0] >> 11u),
                    ((x_2[2] * 2u) << 20u) + (x_2[1] >> 11u), x_2[2] >> 11u, int(x_2[3]) + 11, x_2[4],
                    (x_2[5] >> 11u) + 2u);
            result_lo = guess_value_lo.x;
            result_hi = guess_value_lo.y;
            if (guess_value_lo.z != 0u) {
                sf64 t3 = sf64_settle_angle(sf64_make(uvec2(guess_value_lo.x, guess_value_lo.y)), 0u,
                        rise_significand_mid, rise_significand_hi, rise_exponent_2, rise_sign, 0u, 0u,
                        run_significand_mid, run_significand_hi, run_exponent_2, run_sign, 0u);
                result_lo = sf64_lo(t3);
                result_hi = sf64_hi(t3);
            }
        }
        outcome = sf64_make(uvec2(result_lo, result_hi));
    }
    return outcome;
}

// asin(s) / s - 1 = c0 + c1 t + ... + c10 t^10, within 2^-73, where 32 s^2 = segment + t and t is in
// [0, 1]. c0 and c1 are times 2^96, and the rest are times 2^76. Each of the eight segments has six rows.
// The first is c0. The second has c10 in its top word and c1 below it. The other four hold c2 to c9, two
// to a row.
SF64_TABLE_STORAGE uvec4 sf64_arcsine_terms[48] = uvec4[48](
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00002368u),
    uvec4(0x0009FF85u, 0x01555555u, 0x55555555u, 0x5533F28Bu),
    uvec4(0x4CCCCCCCu, 0xCCCCCD20u, 0x016DB6DBu, 0x6DB6D65Fu),
    uvec4(0x0007C71Cu, 0x71C744CAu, 0x00002DD1u, 0x745C5BB4u),
    uvec4(0x0000011Cu, 0x4EC70B6Bu, 0x00000007u, 0x2662761Eu),
    uvec4(0x00000000u, 0x2F559FFAu, 0x00000000u, 0x013C6DFBu),
    uvec4(0x00000000u, 0x015A397Cu, 0xF0F1BC22u, 0x85269207u),
    uvec4(0x000D9F1Fu, 0x015F3581u, 0xBE7B08AAu, 0x87F0D553u),
    uvec4(0x5146777Cu, 0x6B94BF78u, 0x018EB4B6u, 0xEEB16245u),
    uvec4(0x0008BDE4u, 0x2A10BD62u, 0x0000351Cu, 0x736AB0FFu),
    uvec4(0x00000153u, 0xF8E2A733u, 0x00000008u, 0xD23D503Au),
    uvec4(0x00000000u, 0x3C430381u, 0x00000000u, 0x019F620Eu),
    uvec4(0x00000000u, 0x02BE9CE0u, 0xB87CD1E5u, 0xD09DE9BFu),
    uvec4(0x0012BFCFu, 0x0169AB53u, 0x25BC3589u, 0xB3EB2CDDu),
    uvec4(0x562930C2u, 0x5EAAC6D9u, 0x01B3DB36u, 0x068DCDF9u),
    uvec4(0x0009DCA4u, 0x10C2405Fu, 0x00003DDBu, 0x9045733Bu),
    uvec4(0x00000198u, 0xE3644784u, 0x0000000Au, 0xF51FC55Bu),
    uvec4(0x00000000u, 0x4D52DCBAu, 0x00000000u, 0x0226189Fu),
    uvec4(0x00000000u, 0x042DC6A6u, 0x5FFBEC70u, 0x2BAEAC3Cu),
    uvec4(0x001A175Fu, 0x0174C4BDu, 0x7412F9D2u, 0x8880147Du),
    uvec4(0x5B8271B4u, 0xADCAE812u, 0x01DDD9DCu, 0xDAE522DFu),
    uvec4(0x000B2B78u, 0xFB204404u, 0x00004869u, 0x0B8EEE74u),
    uvec4(0x000001EEu, 0xD03EC383u, 0x0000000Du, 0xB5D9096Eu),
    uvec4(0x00000000u, 0x640CFAACu, 0x00000000u, 0x02DF5D23u),
    uvec4(0x00000000u, 0x05A8621Fu, 0xEB16AE1Au, 0x4CC580DCu),
    uvec4(0x0024BCA1u, 0x01809186u, 0xC2E57DCFu, 0x608E0204u),
    uvec4(0x6161F665u, 0x10B715E5u, 0x020D847Au, 0x3CEB6749u),
    uvec4(0x000CB481u, 0x20295A1Du, 0x00005539u, 0x3E4A133Fu),
    uvec4(0x0000025Au, 0xC15A7140u, 0x00000011u, 0x49E069E7u),
    uvec4(0x00000000u, 0x829F8020u, 0x00000000u, 0x03E0EFCCu),
    uvec4(0x00000000u, 0x072F2B6Fu, 0x1E600B48u, 0xD13F8BDCu),
    uvec4(0x003461B4u, 0x018D2397u, 0x127AEBA7u, 0xAA737BA9u),
    uvec4(0x67DA37E2u, 0x3694639Cu, 0x0243DC4Du, 0x4B1FFBB4u),
    uvec4(0x000E8473u, 0x840E4B92u, 0x000064E3u, 0x7593C9D7u),
    uvec4(0x000002E3u, 0x73F73A16u, 0x00000015u, 0xFBAFB011u),
    uvec4(0x00000000u, 0xAC2F4814u, 0x00000000u, 0x054B375Du),
    uvec4(0x00000000u, 0x08C2F1D6u, 0x38E4C1B4u, 0x7C16DFF6u),
    uvec4(0x004BB591u, 0x019A8F59u, 0x20786238u, 0x55FA091Du),
    uvec4(0x6F010596u, 0xD5EAB44Fu, 0x02821BEBu, 0xEB0854C2u),
    uvec4(0x0010AB6Bu, 0xDF604AB1u, 0x0000782Eu, 0x4BB3ACD0u),
    uvec4(0x00000392u, 0x12B8BF27u, 0x0000001Cu, 0x3440E309u),
    uvec4(0x00000000u, 0xE5544825u, 0x00000000u, 0x074F27E9u),
    uvec4(0x00000000u, 0x0A649A73u, 0xE61F22E9u, 0x581CFBC8u),
    uvec4(0x006F0A69u, 0x01A8EC30u, 0xDC9388FEu, 0x73729A6Bu),
    uvec4(0x76F047AAu, 0x541878DFu, 0x02C9C6E3u, 0xACC21D99u),
    uvec4(0x00133E00u, 0x23B4F7DAu, 0x00009021u, 0x13439B9Cu),
    uvec4(0x00000473u, 0x39FDAC80u, 0x00000024u, 0x89711C72u),
    uvec4(0x00000001u, 0x34DD134Fu, 0x00000000u, 0x0A37D86Au)
);

// ==== Arcsine and arccosine ================================================================================
//
// Polynomials give asin s for s up to 1/2. An |x| below 1/2 is its own s. A larger one is called outer, and
// uses acos |x| = 2 * asin s, for s = sqrt((1 - |x|) / 2). Either way this gives an arc, which is asin |x| or
// acos |x|. The result is that arc, added to or taken from a multiple of pi / 2.

// This bounds the relative error, in units of 2^-96. The series adds 2^25 to the arc's relative error and the
// root adds 2^17, and the arc is at most twice the result.
const uint SF64_ARC_ERROR = 0x4100000u;

// asin x or acos x, for |x| < 1.
uint[6] sf64_estimate_arc(const uint x_significand_lo, const uint x_significand_mid,
        const uint x_significand_hi, const int x_exponent, const uint x_sign, const uint x_error,
        const bool cosine) {
    bool outer = x_exponent == 0;
    uvec2 minus_x = sf64_pair_sub(0u, 0u, x_significand_mid, x_significand_hi);
    uvec4 square_lo = sf64_pair_shift_right_short(minus_x.x, minus_x.y, 1u);
    bool condition = square_lo.w == 0u;
    uint t1 = sf64_word_select(condition, 63u, 31u);
    uint t2 = uint(sf64_int_min(int(t1) - sf64_top_bit(sf64_word_select(condition, square_lo.z, square_lo.w)),
            63));
    uint zoom = t2 >> 1u;
    uvec2 x = sf64_pair_shift_left(square_lo.z, square_lo.w, zoom * 2u);
    uvec3 root = sf64_triple_root(0u, x.x, x.y);
    uvec3 twice_x = sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi,
            uint(-1 - x_exponent));
    uvec2 least = sf64_mul_wide(twice_x.z, twice_x.x);
    uvec2 t3 = sf64_mul_wide(twice_x.y, twice_x.y);
    uvec2 lesser = sf64_pair_add(t3.x, t3.y, least.x, 0u);
    uvec2 t4 = sf64_mul_wide(twice_x.x, twice_x.z);
    uvec2 t5 = sf64_mul_wide(twice_x.z, twice_x.y);
    uvec2 t6 = sf64_pair_add(t5.x, t5.y, least.y, 0u);
    uvec2 first = sf64_pair_add(t6.x, t6.y, lesser.y, 0u);
    uvec2 t7 = sf64_mul_wide(twice_x.y, twice_x.z);
    uvec2 t8 = sf64_pair_add(t7.x, t7.y, sf64_pair_add(t4.x, t4.y, lesser.x, 0u).y, 0u);
    uvec2 second = sf64_pair_add(t8.x, t8.y, first.x, 0u);
    uvec2 t9 = sf64_mul_wide(twice_x.z, twice_x.z);
    uvec2 t10 = sf64_pair_add(t9.x, t9.y, first.y, 0u);
    uvec2 upper = sf64_pair_add(t10.x, t10.y, second.y, 0u);
    uint w_hi = sf64_word_select(outer,
            sf64_pair_shift_left(x_significand_mid, x_significand_hi, 1u).y ^ 0xFFFFFFFFu, upper.y);
    uint w_mid = sf64_word_select(outer,
            sf64_pair_shift_left(x_significand_lo, x_significand_mid, 1u).y ^ 0xFFFFFFFFu, upper.x);
    uint w_lo = sf64_word_select(outer, (x_significand_lo << 1u) ^ 0xFFFFFFFFu, second.x);
    uint exponent = sf64_word_select(outer, uint(2 - int(zoom)), uint(x_exponent + 1));
    uint upper_hi = sf64_word_select(outer, root.z, x_significand_hi);
    uint upper_lo = sf64_word_select(outer, root.y, x_significand_mid);
    uint s_hi = upper_hi >> 1u;
    uint s_mid = ((upper_hi * 2u) << 30u) + (upper_lo >> 1u);
    uint s_lo = ((upper_lo * 2u) << 30u) + (sf64_word_select(outer, root.x, x_significand_lo) >> 1u);
    uint row = (w_hi >> 29u) * 6u;
    uvec2 middle = sf64_pair_shift_left(w_lo, w_mid, 3u);
    uvec2 t_hi = sf64_pair_shift_left(w_mid, w_hi, 3u);
    uvec4 row_2 = sf64_arcsine_terms[row + 1u];
    uvec4 row_3 = sf64_arcsine_terms[row + 5u];
    uvec2 y = sf64_pair_add(row_3.w, row_3.z, sf64_mul_wide(t_hi.y, row_2.x).y, 0u);
    uvec2 first_2 = sf64_mul_wide(middle.y, y.y);
    uvec2 t11 = sf64_mul_wide(t_hi.y, y.x);
    uvec2 t12 = sf64_mul_wide(t_hi.y, y.y);
    uvec2 t13 = sf64_pair_add(t12.x, t12.y, first_2.y, 0u);
    uvec2 sum = sf64_pair_add(t13.x, t13.y, sf64_pair_add(t11.x, t11.y, first_2.x, 0u).y, 0u);
    uvec2 y_2 = sf64_pair_add(row_3.y, row_3.x, sum.x, sum.y);
    uvec2 first_3 = sf64_mul_wide(middle.y, y_2.y);
    uvec2 t14 = sf64_mul_wide(t_hi.y, y_2.x);
    uvec2 t15 = sf64_mul_wide(t_hi.y, y_2.y);
    uvec2 t16 = sf64_pair_add(t15.x, t15.y, first_3.y, 0u);
    uvec2 tail = sf64_pair_add(t16.x, t16.y, sf64_pair_add(t14.x, t14.y, first_3.x, 0u).y, 0u);
    uvec4 row_4 = sf64_arcsine_terms[row + 4u];
    uvec2 y_3 = sf64_pair_add(row_4.w, row_4.z, tail.x, tail.y);
    uvec2 first_4 = sf64_mul_wide(middle.y, y_3.y);
    uvec2 t17 = sf64_mul_wide(t_hi.y, y_3.x);
    uvec2 t18 = sf64_mul_wide(t_hi.y, y_3.y);
    uvec2 t19 = sf64_pair_add(t18.x, t18.y, first_4.y, 0u);
    uvec2 sum_2 = sf64_pair_add(t19.x, t19.y, sf64_pair_add(t17.x, t17.y, first_4.x, 0u).y, 0u);
    uvec2 y_4 = sf64_pair_add(row_4.y, row_4.x, sum_2.x, sum_2.y);
    uvec2 first_5 = sf64_mul_wide(middle.y, y_4.y);
    uvec2 t20 = sf64_mul_wide(t_hi.y, y_4.x);
    uvec2 t21 = sf64_mul_wide(t_hi.y, y_4.y);
    uvec2 t22 = sf64_pair_add(t21.x, t21.y, first_5.y, 0u);
    uvec2 tail_2 = sf64_pair_add(t22.x, t22.y, sf64_pair_add(t20.x, t20.y, first_5.x, 0u).y, 0u);
    uvec4 row_5 = sf64_arcsine_terms[row + 3u];
    uvec2 y_5 = sf64_pair_add(row_5.w, row_5.z, tail_2.x, tail_2.y);
    uvec2 first_6 = sf64_mul_wide(middle.y, y_5.y);
    uvec2 t23 = sf64_mul_wide(t_hi.y, y_5.x);
    uvec2 t24 = sf64_mul_wide(t_hi.y, y_5.y);
    uvec2 t25 = sf64_pair_add(t24.x, t24.y, first_6.y, 0u);
    uvec2 sum_3 = sf64_pair_add(t25.x, t25.y, sf64_pair_add(t23.x, t23.y, first_6.x, 0u).y, 0u);
    uvec2 y_6 = sf64_pair_add(row_5.y, row_5.x, sum_3.x, sum_3.y);
    uvec2 first_7 = sf64_mul_wide(middle.y, y_6.y);
    uvec2 t26 = sf64_mul_wide(t_hi.y, y_6.x);
    uvec2 t27 = sf64_mul_wide(t_hi.y, y_6.y);
    uvec2 t28 = sf64_pair_add(t27.x, t27.y, first_7.y, 0u);
    uvec2 tail_3 = sf64_pair_add(t28.x, t28.y, sf64_pair_add(t26.x, t26.y, first_7.x, 0u).y, 0u);
    uvec4 row_6 = sf64_arcsine_terms[row + 2u];
    uvec2 y_7 = sf64_pair_add(row_6.w, row_6.z, tail_3.x, tail_3.y);
    uvec2 first_8 = sf64_mul_wide(middle.y, y_7.y);
    uvec2 t29 = sf64_mul_wide(t_hi.y, y_7.x);
    uvec2 t30 = sf64_mul_wide(t_hi.y, y_7.y);
    uvec2 t31 = sf64_pair_add(t30.x, t30.y, first_8.y, 0u);
    uvec2 sum_4 = sf64_pair_add(t31.x, t31.y, sf64_pair_add(t29.x, t29.y, first_8.x, 0u).y, 0u);
    uvec2 y_8 = sf64_pair_add(row_6.y, row_6.x, sum_4.x, sum_4.y);
    uvec2 first_9 = sf64_mul_wide(middle.y, y_8.y);
    uvec2 t32 = sf64_mul_wide(t_hi.y, y_8.x);
    uvec2 t33 = sf64_mul_wide(t_hi.y, y_8.y);
    uvec2 t34 = sf64_pair_add(t33.x, t33.y, first_9.y, 0u);
    uvec2 tail_4 = sf64_pair_add(t34.x, t34.y, sf64_pair_add(t32.x, t32.y, first_9.x, 0u).y, 0u);
    uvec2 lo = sf64_pair_add(row_2.w, 0u, tail_4.x << 20u, 0u);
    uvec2 t35 = sf64_pair_add(row_2.z, row_2.y, sf64_pair_shift_left(tail_4.x, tail_4.y, 20u).y,
            sf64_pair_shift_left(tail_4.y, 0u, 20u).y);
    uvec2 upper_2 = sf64_pair_add(t35.x, t35.y, lo.y, 0u);
    uvec4 row_7 = sf64_arcsine_terms[row];
    uvec2 least_2 = sf64_mul_wide(t_hi.y, lo.x);
    uvec2 t36 = sf64_mul_wide(middle.y, upper_2.x);
    uvec2 lesser_2 = sf64_pair_add(t36.x, t36.y, least_2.x, 0u);
    uvec2 t37 = sf64_mul_wide(w_lo << 3u, upper_2.y);
    uvec2 t38 = sf64_mul_wide(t_hi.y, upper_2.x);
    uvec2 t39 = sf64_pair_add(t38.x, t38.y, least_2.y, 0u);
    uvec2 first_10 = sf64_pair_add(t39.x, t39.y, lesser_2.y, 0u);
    uvec2 t40 = sf64_mul_wide(middle.y, upper_2.y);
    uvec2 t41 = sf64_pair_add(t40.x, t40.y, sf64_pair_add(t37.x, t37.y, lesser_2.x, 0u).y, 0u);
    uvec2 second_2 = sf64_pair_add(t41.x, t41.y, first_10.x, 0u);
    uvec2 t42 = sf64_mul_wide(t_hi.y, upper_2.y);
    uvec2 t43 = sf64_pair_add(t42.x, t42.y, first_10.y, 0u);
    uvec2 upper_3 = sf64_pair_add(t43.x, t43.y, second_2.y, 0u);
    uvec2 lo_2 = sf64_pair_add(row_7.w, 0u, second_2.x, 0u);
    uvec2 t44 = sf64_pair_add(row_7.z, row_7.y, upper_3.x, upper_3.y);
    uvec2 upper_4 = sf64_pair_add(t44.x, t44.y, lo_2.y, 0u);
    uvec2 least_3 = sf64_mul_wide(s_hi, lo_2.x);
    uvec2 t45 = sf64_mul_wide(s_mid, upper_4.x);
    uvec2 lesser_3 = sf64_pair_add(t45.x, t45.y, least_3.x, 0u);
    uvec2 t46 = sf64_mul_wide(s_lo, upper_4.y);
    uvec2 t47 = sf64_mul_wide(s_hi, upper_4.x);
    uvec2 t48 = sf64_pair_add(t47.x, t47.y, least_3.y, 0u);
    uvec2 first_11 = sf64_pair_add(t48.x, t48.y, lesser_3.y, 0u);
    uvec2 t49 = sf64_mul_wide(s_mid, upper_4.y);
    uvec2 t50 = sf64_pair_add(t49.x, t49.y, sf64_pair_add(t46.x, t46.y, lesser_3.x, 0u).y, 0u);
    uvec2 second_3 = sf64_pair_add(t50.x, t50.y, first_11.x, 0u);
    uvec2 t51 = sf64_mul_wide(s_hi, upper_4.y);
    uvec2 t52 = sf64_pair_add(t51.x, t51.y, first_11.y, 0u);
    uvec2 upper_5 = sf64_pair_add(t52.x, t52.y, second_3.y, 0u);
    uvec2 lo_3 = sf64_pair_add(s_lo, 0u, second_3.x, 0u);
    uvec2 t53 = sf64_pair_add(s_mid, s_hi, upper_5.x, upper_5.y);
    uvec2 upper_6 = sf64_pair_add(t53.x, t53.y, lo_3.y, 0u);
    uint quarter_turns = sf64_word_select(outer != cosine, 1u, sf64_word_select(cosine, x_sign >> 30u, 0u));
    uint scale = sf64_word_select(quarter_turns == 0u, exponent, 2u);
    uvec3 angle = sf64_triple_shift_right(lo_3.x, upper_6.x, upper_6.y, uint(int(scale) - int(exponent)));
    int fill = int(sf64_word_select(cosine, x_sign, 0u) ^ (quarter_turns << 31u)) >> 31u;
    uvec2 t54 = sf64_mul_wide(0x62633146u, quarter_turns);
    uvec2 lo_4 = sf64_pair_add(t54.x, t54.y, angle.x ^ uint(fill), 0u);
    uvec2 carried = sf64_pair_add(angle.y ^ uint(fill), angle.z ^ uint(fill), lo_4.y, 0u);
    uvec2 t55 = sf64_mul_wide(0x10B4611Au, quarter_turns);
    uvec2 angle_mid = sf64_pair_add(t55.x, t55.y, carried.x, carried.y);
    uint angle_hi = angle_mid.y + quarter_turns * 0x6487ED51u;
    int count = 31 - sf64_top_bit(angle_hi);
    uint t56 = uint(count) & 31u;
    return uint[6](sf64_pair_shift_left(0u, lo_4.x, t56).y, sf64_pair_shift_left(lo_4.x, angle_mid.x, t56).y,
            sf64_pair_shift_left(angle_mid.x, angle_hi, t56).y, uint(int(scale) - count),
            sf64_word_select(cosine, 0u, x_sign), SF64_ARC_ERROR);
}

// asin |x| is beyond the midpoint m if |x| > sin m, and acos x if x < cos m.
sf64 sf64_settle_arc(const sf64 guess, const sf64 x, const uint quarter_turns) {
    uint[6] t1 = sf64_midpoint(guess);
    uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
    int verdict = sf64_compare_sine(t1[0], t1[1], t1[2], int(t1[3]), t1[4], t1[5], quarter_turns, 0u,
            significand.x, significand.y, int((sf64_hi(x) * 2u) >> 21u) - 1022, sf64_hi(x) & SF64_SIGN, 0u);
    bool condition = sf64_word_select(verdict == 0, sf64_lo(guess) & 1u,
            (!(int(uint(verdict) ^ (sf64_hi(guess) ^ (~quarter_turns << 31u))) < 0) ? 1u : 0u)) != 0u;
    uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess), (condition ? 1u : 0u), 0u);
    return sf64_make(uvec2(a.x, a.y));
}

sf64 sf64_asin(const sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((sf64_hi(x) - SF64_LEAST_CURVED) * 2u >= 0x3600000u) {
        uint x_hi = sf64_hi(x) & SF64_MAGNITUDE;
        bool inside = x_hi < SF64_ONE;
        bool condition = sf64_pair_less(0u, SF64_ONE, sf64_lo(x), x_hi);
        result_lo = sf64_word_select(condition, 0u, sf64_word_select(inside, sf64_lo(x), 0x54442D18u));
        result_hi = sf64_word_select(condition, SF64_NAN,
                sf64_word_select(inside, sf64_hi(x), (sf64_hi(x) & SF64_SIGN) + 0x3FF921FBu));
    } else {
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        uint[6] t1 = sf64_estimate_arc(0u, significand.x, significand.y, int((sf64_hi(x) * 2u) >> 21u) - 1022,
                sf64_hi(x) & SF64_SIGN, 0u, false);
        uvec3 guess_value_lo = sf64_guess_normal(t1[0], t1[1], t1[2], int(t1[3]), t1[4], t1[5]);
        result_lo = guess_value_lo.x;
        result_hi = guess_value_lo.y;
        if (guess_value_lo.z != 0u) {
            sf64 t2 = sf64_settle_arc(sf64_make(uvec2(guess_value_lo.x, guess_value_lo.y)), x, 0u);
            result_lo = sf64_lo(t2);
            result_hi = sf64_hi(t2);
        }
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

sf64 sf64_acos(const sf64 x) {
    uint x_exponent = (sf64_hi(x) * 2u) >> 21u;
    uint result_lo;
    uint result_hi;
    if (int(x_exponent) >= SF64_BIAS) {
        bool condition = int(sf64_hi(x)) < 0;
        uint edge_hi = sf64_word_select(condition, 0x400921FBu, 0u);
        uint edge_lo = sf64_word_select(condition, 0x54442D18u, 0u);
        bool condition_2 = sf64_pair_less(0u, SF64_ONE, sf64_lo(x), sf64_hi(x) & SF64_MAGNITUDE);
        result_lo = sf64_word_select(condition_2, 0u, edge_lo);
        result_hi = sf64_word_select(condition_2, SF64_NAN, edge_hi);
    } else {
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        uint[6] t1 = sf64_estimate_arc(0u, significand.x, significand.y, int(x_exponent) - 1022,
                sf64_hi(x) & SF64_SIGN, 0u, true);
        uvec3 guess_value_lo = sf64_guess_normal(t1[0], t1[1], t1[2], int(t1[3]), t1[4], t1[5]);
        result_lo = guess_value_lo.x;
        result_hi = guess_value_lo.y;
        if (guess_value_lo.z != 0u) {
            sf64 t2 = sf64_settle_arc(sf64_make(uvec2(guess_value_lo.x, guess_value_lo.y)), x, 1u);
            result_lo = sf64_lo(t2);
            result_hi = sf64_hi(t2);
        }
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

// The sizes of c1 to c4 in the Taylor series of expm1, log1p, sinh, asinh, tanh, atanh and cosh. They are
// times 2^64, and each function has two rows of two.
SF64_TABLE_STORAGE uvec4 sf64_near_zero_terms[14] = uvec4[14](
    uvec4(0x80000000u, 0x00000000u, 0x2AAAAAAAu, 0xAAAAAAABu),
    uvec4(0x0AAAAAAAu, 0xAAAAAAABu, 0x02222222u, 0x22222222u),
    uvec4(0x80000000u, 0x00000000u, 0x55555555u, 0x55555555u),
    uvec4(0x40000000u, 0x00000000u, 0x33333333u, 0x33333333u),
    uvec4(0x2AAAAAAAu, 0xAAAAAAABu, 0x02222222u, 0x22222222u),
    uvec4(0x000D00D0u, 0x0D00D00Du, 0x00002E3Bu, 0xC74AAD8Eu),
    uvec4(0x2AAAAAAAu, 0xAAAAAAABu, 0x13333333u, 0x33333333u),
    uvec4(0x0B6DB6DBu, 0x6DB6DB6Eu, 0x07C71C71u, 0xC71C71C7u),
    uvec4(0x55555555u, 0x55555555u, 0x22222222u, 0x22222222u),
    uvec4(0x0DD0DD0Du, 0xD0DD0DD1u, 0x05993D22u, 0x0B043E7Du),
    uvec4(0x55555555u, 0x55555555u, 0x33333333u, 0x33333333u),
    uvec4(0x24924924u, 0x92492492u, 0x1C71C71Cu, 0x71C71C72u),
    uvec4(0x80000000u, 0x00000000u, 0x0AAAAAAAu, 0xAAAAAAABu),
    uvec4(0x005B05B0u, 0x5B05B05Bu, 0x0001A01Au, 0x01A01A02u)
);

// ==== Formulas =============================================================================================
//
// The fast phase builds functions such as asinh from others, with this arithmetic. Each operation works out
// its result's error from those of its operands, so such a function needs no bound of its own.

// These give |x| + |y| and |x| - |y|, for x.exponent >= y.exponent. They lose only the bits shifted out.
uint[6] sf64_plus(const uint x_significand_lo, const uint x_significand_mid, const uint x_significand_hi,
        const int x_exponent, const uint x_sign, const uint x_error, const uint y_significand_lo,
        const uint y_significand_mid, const uint y_significand_hi, const int y_exponent, const uint y_sign,
        const uint y_error) {
    uvec3 y = sf64_triple_shift_right(y_significand_lo, y_significand_mid, y_significand_hi,
            uint(96 - (95 - x_exponent) - y_exponent));
    uvec2 lo = sf64_pair_add(((x_significand_mid * 2u) << 30u) + (x_significand_lo >> 1u), 0u, y.x, 0u);
    uvec2 t1 = sf64_pair_add(((x_significand_hi * 2u) << 30u) + (x_significand_mid >> 1u),
            x_significand_hi >> 1u, y.y, y.z);
    uvec2 upper = sf64_pair_add(t1.x, t1.y, lo.y, 0u);
    return uint[6](lo.x, upper.x, upper.y, uint(x_exponent + 1), 0u, ((x_error + y_error) >> 1u) + 3u);
}

uint[6] sf64_minus(const uint x_significand_lo, const uint x_significand_mid, const uint x_significand_hi,
        const int x_exponent, const uint x_sign, const uint x_error, const uint y_significand_lo,
        const uint y_significand_mid, const uint y_significand_hi, const int y_exponent, const uint y_sign,
        const uint y_error) {
    uint t1 = uint(sf64_int_min(x_exponent - y_exponent, 31));
    uvec3 y = sf64_triple_shift_right(y_significand_lo, y_significand_mid, y_significand_hi,
            uint(96 - (96 - x_exponent) - y_exponent));
    uvec2 t2 = sf64_pair_sub(x_significand_mid, x_significand_hi, y.y, y.z);
    uvec2 upper = sf64_pair_sub(t2.x, t2.y, (x_significand_lo < y.x ? 1u : 0u), 0u);
    return uint[6](x_significand_lo - y.x, upper.x, upper.y, uint(x_exponent), 0u,
            x_error + (y_error >> t1) + 2u);
}

// ---- Near zero, where a series takes the place of these functions' formulas

// These name the functions. Each number is also the function's first row in sf64_near_zero_terms.
const uint SF64_EXPM1 = 0u;
const uint SF64_LOG1P = 2u;
const uint SF64_SINH = 4u;
const uint SF64_ASINH = 6u;
const uint SF64_TANH = 8u;
const uint SF64_ATANH = 10u;
const uint SF64_COSH = 12u;

// |x| * (1 + c1 w + ... + c4 w^4), for a normal x and |w| < 2^-16. The result is normal. In units of 2^-80 of
// x, the steps on words lose 3.3, the steps on pairs 8, the last product 3, and the terms left out 0.2.
uint[6] sf64_near_zero(const uint x_significand_lo, const uint x_significand_mid, const uint x_significand_hi,
        const int x_exponent, const uint x_sign, const uint x_error, const uint w_significand_lo,
        const uint w_significand_mid, const uint w_significand_hi, const int w_exponent, const uint w_sign,
        const uint w_error, const uint function) {
    uvec3 size_lo = sf64_triple_shift_right(w_significand_lo, w_significand_mid, w_significand_hi,
            uint(-16 - w_exponent));
    uvec4 row = sf64_near_zero_terms[function];
    uvec4 row_2 = sf64_near_zero_terms[function + 1u];
    int fill = int(w_sign) >> 31u;
    uvec2 t1 = sf64_mul_wide(size_lo.z,
            row_2.x + ((sf64_mul_wide(size_lo.z, row_2.z).y >> 16u) ^ uint(fill)));
    uvec4 x_lo = sf64_pair_shift_right_short(t1.x, t1.y, 16u);
    uvec2 sum = sf64_pair_add(row.w, row.z, x_lo.z ^ uint(fill), x_lo.w ^ uint(fill));
    uvec2 first = sf64_mul_wide(size_lo.y, sum.y);
    uvec2 t2 = sf64_mul_wide(size_lo.z, sum.x);
    uvec2 t3 = sf64_mul_wide(size_lo.z, sum.y);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, first.y, 0u);
    uvec2 t5 = sf64_pair_add(t4.x, t4.y, sf64_pair_add(t2.x, t2.y, first.x, 0u).y, 0u);
    uvec4 x_lo_2 = sf64_pair_shift_right_short(t5.x, t5.y, 16u);
    uvec2 sum_2 = sf64_pair_add(row.y, row.x, x_lo_2.z ^ uint(fill), x_lo_2.w ^ uint(fill));
    uvec2 first_2 = sf64_mul_wide(size_lo.y, sum_2.y);
    uvec2 t6 = sf64_mul_wide(size_lo.z, sum_2.x);
    uvec2 t7 = sf64_mul_wide(size_lo.z, sum_2.y);
    uvec2 t8 = sf64_pair_add(t7.x, t7.y, first_2.y, 0u);
    uvec2 y = sf64_pair_add(t8.x, t8.y, sf64_pair_add(t6.x, t6.y, first_2.x, 0u).y, 0u);
    uvec2 first_3 = sf64_mul_wide(x_significand_mid, y.y);
    uvec2 t9 = sf64_mul_wide(x_significand_hi, y.x);
    uvec2 t10 = sf64_mul_wide(x_significand_hi, y.y);
    uvec2 t11 = sf64_pair_add(t10.x, t10.y, first_3.y, 0u);
    uvec2 change = sf64_pair_add(t11.x, t11.y, sf64_pair_add(t9.x, t9.y, first_3.x, 0u).y, 0u);
    uvec2 lo = sf64_pair_add(((x_significand_mid * 2u) << 30u) + (x_significand_lo >> 1u), 0u,
            (change.x << 15u) ^ uint(fill), 0u);
    uvec2 t12 = sf64_pair_add(((x_significand_hi * 2u) << 30u) + (x_significand_mid >> 1u),
            x_significand_hi >> 1u, sf64_pair_shift_left(change.x, change.y, 15u).y ^ uint(fill),
            sf64_pair_shift_left(change.y, 0u, 15u).y ^ uint(fill));
    uvec2 upper = sf64_pair_add(t12.x, t12.y, lo.y, 0u);
    int count = 31 - sf64_top_bit(upper.y);
    uint count_2 = uint(count);
    uint t13 = count_2 & 31u;
    return uint[6](sf64_pair_shift_left(0u, lo.x, t13).y, sf64_pair_shift_left(lo.x, upper.x, t13).y,
            sf64_pair_shift_left(upper.x, upper.y, t13).y, uint(x_exponent + 1 - count), 0u,
            (x_error + 0x78000u) << count_2);
}

// ==== Roots ================================================================================================
//
// A midpoint's square or cube has at most 162 bits, so an exact test settles each doubtful result.

// ---- rsqrt and cbrt. Each corrects a 32-bit reciprocal root by two terms of a series in its error e.

// This bounds an aligned estimate's error. The series' third term, which is left out, is below 700, and its
// second term is within 200.
const uint SF64_ROOT_ERROR = 0x400u;

// The root is beyond that midpoint m if factor * m^2 < limit * 2^64. The two sides are never equal, and
// differ by less than 2^112, so their low 128 bits are enough to compare them.
sf64 sf64_settle_root(const sf64 guess, const uint factor_lo, const uint factor_hi, const uint limit_lo,
        const uint limit_hi) {
    uvec2 t1 = sf64_pair_shift_left(sf64_lo(guess), (sf64_hi(guess) & SF64_FRACTION) | SF64_HIDDEN, 1u);
    uvec2 x = sf64_pair_add(t1.x, t1.y, 1u, 0u);
    uvec2 low = sf64_mul_wide(x.x, x.x);
    uvec2 t2 = sf64_mul_wide(x.x, x.y);
    uvec2 first = sf64_pair_add(t2.x, t2.y, low.y, 0u);
    uvec2 t3 = sf64_mul_wide(x.y, x.x);
    uvec2 second = sf64_pair_add(t3.x, t3.y, first.x, 0u);
    uvec2 t4 = sf64_mul_wide(x.y, x.y);
    uvec2 t5 = sf64_pair_add(t4.x, t4.y, first.y, 0u);
    uvec2 square_hi = sf64_pair_add(t5.x, t5.y, second.y, 0u);
    uvec2 t6 = sf64_mul_wide(low.x, factor_hi);
    uvec2 first_2 = sf64_pair_add(t6.x, t6.y, sf64_mul_wide(low.x, factor_lo).y, 0u);
    uvec2 t7 = sf64_mul_wide(second.x, factor_lo);
    uvec2 t8 = sf64_mul_wide(second.x, factor_hi);
    uvec2 t9 = sf64_pair_add(t8.x, t8.y, first_2.y, 0u);
    uvec2 x_hi = sf64_pair_add(t9.x, t9.y, sf64_pair_add(t7.x, t7.y, first_2.x, 0u).y, 0u);
    uvec2 low_2 = sf64_mul_wide(square_hi.x, factor_lo);
    uvec2 t10 = sf64_mul_wide(square_hi.x, factor_hi);
    uvec2 t11 = sf64_mul_wide(square_hi.y, factor_lo);
    uvec2 product = sf64_pair_add(x_hi.x, x_hi.y, low_2.x,
            sf64_pair_add(t11.x, t11.y, sf64_pair_add(t10.x, t10.y, low_2.y, 0u).x, 0u).x);
    uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
            (int(sf64_pair_sub(product.x, product.y, limit_lo, limit_hi).y) < 0 ? 1u : 0u), 0u);
    return sf64_make(uvec2(a.x, a.y));
}

sf64 sf64_rsqrt(const sf64 x) {
    sf64 outcome;
    if (true) {
        uint fields_exponent = (sf64_hi(x) * 2u) >> 21u;
        uint fields_significand_hi = (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN;
        bool returned = false;
        uint result_hi = 0u;
        uint fields_significand_lo = sf64_lo(x);
        uint fields_significand_hi_2 = fields_significand_hi;
        int fields_exponent_2 = int(fields_exponent);
        if (sf64_hi(x) - SF64_HIDDEN >= 0x7FE00000u) {
            returned = true;
            if (((sf64_hi(x) & SF64_MAGNITUDE) | sf64_lo(x)) == 0u) {
                result_hi = (sf64_hi(x) & SF64_SIGN) + SF64_EXPONENT;
            } else {
                bool returned_2 = sf64_hi(x) >= SF64_HIDDEN;
                result_hi = 0u;
                if (returned_2) {
                    uint x_hi = sf64_word_select(sf64_eq(x, sf64_make(uvec2(0u, SF64_EXPONENT))), 0u,
                            SF64_NAN);
                    result_hi = x_hi;
                } else {
                    uvec3 fields = sf64_split_normalized(x, 0u);
                    fields_significand_lo = fields.x;
                    fields_significand_hi_2 = fields.y;
                    fields_exponent_2 = int(fields.z);
                }
                returned = returned_2;
            }
        }
        uint result_lo = 0u;
        if (!returned) {
            uint doubled = ~uint(fields_exponent_2) & 1u;
            uvec2 m = sf64_pair_shift_left(fields_significand_lo, fields_significand_hi_2, doubled);
            uint seed = sf64_reciprocal_root_seed(fields_significand_hi_2, doubled);
            uint r = seed + sf64_mul_high_short(seed,
                    (0x3FFFFFFFu - sf64_mul_wide(sf64_mul_wide((m.y << 10u) | (m.x >> 22u), seed).y,
                    seed).y) * 2u) - 26u;
            uvec2 x_2 = sf64_mul_wide(r, r);
            uvec2 x_3 = sf64_mul_wide(m.y, x_2.x);
            uvec2 first = sf64_pair_add(x_3.x, x_3.y, sf64_mul_wide(m.x, x_2.x).y, 0u);
            uvec2 x_4 = sf64_mul_wide(m.x, x_2.y);
            uvec2 second = sf64_pair_add(x_4.x, x_4.y, first.x, 0u);
            uvec2 t1 = sf64_mul_wide(m.y, x_2.y);
            uvec2 t2 = sf64_pair_add(t1.x, t1.y, first.y, 0u);
            uvec2 e = sf64_pair_sub(0u, 0u, second.x, sf64_pair_add(t2.x, t2.y, second.y, 0u).x);
            uint x_5 = (e.y << 4u) | (e.x >> 28u);
            uvec2 t3 = sf64_mul_wide(sf64_mul_wide(x_5, x_5).y, 12u);
            uvec2 growth = sf64_pair_add(e.x, e.y, t3.x, t3.y);
            uvec2 upper = sf64_mul_wide(0x200000u, r);
            uvec2 x_6 = sf64_mul_wide(growth.y, r);
            uvec2 lo = sf64_pair_add(sf64_mul_wide(growth.x, r).y, 0u, x_6.x, 0u);
            uvec2 t4 = sf64_pair_add(upper.x, upper.y, x_6.y, 0u);
            uvec2 upper_2 = sf64_pair_add(t4.x, t4.y, lo.y, 0u);
            bool forced = SF64_DOUBT_EVERY_ESTIMATE != 0;
            uint offset = sf64_word_select(forced, 0u, 0x7FFFFC00u);
            uvec2 lo_2 = sf64_pair_add(lo.x, 0u, offset, 0u);
            uvec2 upper_3 = sf64_pair_add(upper_2.x, upper_2.y, lo_2.y, 0u);
            uint t5 = uint(11 - ((fields_exponent_2 - SF64_BIAS) >> 1u) + 1010);
            uint guess_value_hi = upper_3.y + (t5 << 20u);
            result_lo = upper_3.x;
            result_hi = guess_value_hi;
            if (lo_2.x > 0xFFFFF7FFu || forced) {
                sf64 t6 = sf64_settle_root(sf64_make(uvec2(upper_3.x, guess_value_hi)), fields_significand_lo,
                        fields_significand_hi_2, 0u, 0u);
                result_lo = sf64_lo(t6);
                result_hi = sf64_hi(t6);
            }
        }
        outcome = sf64_make(uvec2(result_lo, result_hi));
    }
    return outcome;
}

sf64 sf64_cbrt(const sf64 x) {
    sf64 outcome;
    if (true) {
        uint fields_exponent = (sf64_hi(x) * 2u) >> 21u;
        uint fields_significand_hi = (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN;
        bool returned = false;
        uint result_lo = 0u;
        uint result_hi = 0u;
        uint fields_significand_lo = sf64_lo(x);
        uint fields_significand_hi_2 = fields_significand_hi;
        int fields_exponent_2 = int(fields_exponent);
        if (!((sf64_hi(x) - SF64_HIDDEN) * 2u < 0xFFC00000u)) {
            uint magnitude_hi = sf64_hi(x) & SF64_MAGNITUDE;
            bool returned_2 = sf64_pair_sub(sf64_lo(x), magnitude_hi, 1u, 0u).y >= SF64_EXPONENT ||
                    magnitude_hi >= SF64_EXPONENT;
            if (returned_2) {
                bool condition = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), magnitude_hi);
                result_lo = sf64_word_select(condition, 0u, sf64_lo(x));
                result_hi = sf64_word_select(condition, SF64_NAN, sf64_hi(x));
            } else {
                uvec3 fields = sf64_split_normalized(x, 0u);
                fields_significand_lo = fields.x;
                fields_significand_hi_2 = fields.y;
                fields_exponent_2 = int(fields.z);
            }
            returned = returned_2;
        }
        if (!returned) {
            int raised = fields_exponent_2 + 54;
            uint n = (uint(raised) * 0x5556u) >> 16u;
            uint doublings = uint(raised) - n * 3u;
            uvec2 m = sf64_pair_shift_left(fields_significand_lo, fields_significand_hi_2, doublings & 3u);
            uint t = (fields_significand_hi_2 >> 4u) & 0xFFFFu;
            uint doubled = sf64_word_select(doublings == 1u, 0xCB2Fu, 0xA145u);
            uint rough = ((0xFFCF0000u - t * (0x52F8u - ((t * (0x2AF9u - ((t * 0xCC7u) >> 16u))) >> 16u))) >>
                    16u) * sf64_word_select(doublings == 0u, 0x10000u, doubled);
            uint e = (0x1FFFFFFCu -
                    sf64_mul_wide((m.y << 9u) | (m.x >> 23u),
                    sf64_mul_wide(sf64_mul_wide(rough, rough).y, rough).y).y) * 8u;
            uint r = rough + sf64_mul_wide(rough,
                    sf64_mul_wide(e, sf64_mul_wide(e, 0x38E38E38u).y + 0x55555555u).y).y;
            uvec2 x_2 = sf64_mul_wide(r, r);
            uvec2 x_3 = sf64_mul_wide(m.y, x_2.x);
            uvec2 first = sf64_pair_add(x_3.x, x_3.y, sf64_mul_wide(m.x, x_2.x).y, 0u);
            uvec2 x_4 = sf64_mul_wide(m.x, x_2.y);
            uvec2 second = sf64_pair_add(x_4.x, x_4.y, first.x, 0u);
            uvec2 t1 = sf64_mul_wide(m.y, x_2.y);
            uvec2 t2 = sf64_pair_add(t1.x, t1.y, first.y, 0u);
            uvec2 upper = sf64_pair_add(t2.x, t2.y, second.y, 0u);
            uvec2 upper_2 = sf64_mul_wide(upper.y, r);
            uvec2 x_5 = sf64_mul_wide(upper.x, r);
            uvec2 lo = sf64_pair_add(sf64_mul_wide(second.x, r).y, 0u, x_5.x, 0u);
            uvec2 t3 = sf64_pair_add(upper_2.x, upper_2.y, x_5.y, 0u);
            uvec2 e_2 = sf64_pair_sub(0u, 0u, lo.x, sf64_pair_add(t3.x, t3.y, lo.y, 0u).x);
            uint x_6 = (e_2.y << 4u) | (e_2.x >> 28u);
            uvec2 second_order =
                    sf64_pair_shift_left(sf64_mul_wide(sf64_mul_wide(x_6, x_6).y, 0x8E38E38Eu).y, 0u, 5u);
            uvec2 first_2 = sf64_mul_wide(e_2.x, 0x55555555u);
            uvec2 t4 = sf64_mul_wide(e_2.y, 0x55555555u);
            uvec2 t5 = sf64_pair_add(t4.x, t4.y, first_2.y, 0u);
            uvec2 third_of_e = sf64_pair_add(t5.x, t5.y, sf64_pair_add(t4.x, t4.y, first_2.x, 0u).y, 0u);
            uvec2 t6 = sf64_pair_shift_left(third_of_e.x, third_of_e.y, 2u);
            uvec2 growth = sf64_pair_add(t6.x, t6.y, second_order.x, second_order.y);
            uvec2 x_hi = sf64_pair_shift_left(upper.x, upper.y, 11u);
            uvec2 first_3 = sf64_mul_wide(sf64_pair_shift_left(second.x, upper.x, 11u).y, growth.y);
            uvec2 t7 = sf64_mul_wide(x_hi.y, growth.x);
            uvec2 t8 = sf64_mul_wide(x_hi.y, growth.y);
            uvec2 t9 = sf64_pair_add(t8.x, t8.y, first_3.y, 0u);
            uvec2 gain = sf64_pair_add(t9.x, t9.y, sf64_pair_add(t7.x, t7.y, first_3.x, 0u).y, 0u);
            uvec2 lo_2 = sf64_pair_add(second.x, 0u, gain.x, 0u);
            uvec2 t10 = sf64_pair_add(upper.x, upper.y, gain.y, 0u);
            uvec2 upper_3 = sf64_pair_add(t10.x, t10.y, lo_2.y, 0u);
            bool forced = SF64_DOUBT_EVERY_ESTIMATE != 0;
            uint offset = sf64_word_select(forced, 0u, 0x7FFFFC00u);
            uvec2 lo_3 = sf64_pair_add(lo_2.x, 0u, offset, 0u);
            uvec2 upper_4 = sf64_pair_add(upper_3.x, upper_3.y, lo_3.y, 0u);
            uint t11 = uint(int(n) + 663);
            uint guess_value_hi = upper_4.y + ((sf64_hi(x) & SF64_SIGN) + (t11 << 20u));
            result_lo = upper_4.x;
            result_hi = guess_value_hi;
            if (lo_3.x > 0xFFFFF7FFu || forced) {
                uvec2 t12 = sf64_pair_shift_left(upper_4.x, (guess_value_hi & SF64_FRACTION) | SF64_HIDDEN,
                        1u);
                uvec2 t13 = sf64_pair_add(t12.x, t12.y, 1u, 0u);
                uvec2 t14 = sf64_pair_shift_left(fields_significand_lo, fields_significand_hi_2,
                        uint(fields_exponent_2 - SF64_BIAS - (int((guess_value_hi * 2u) >> 21u) - SF64_BIAS) *
                        3 + 43));
                sf64 t15 = sf64_settle_root(sf64_make(uvec2(upper_4.x, guess_value_hi)), t13.x, t13.y, t14.x,
                        t14.y);
                result_lo = sf64_lo(t15);
                result_hi = sf64_hi(t15);
            }
        }
        outcome = sf64_make(uvec2(result_lo, result_hi));
    }
    return outcome;
}

// ---- hypot

// The result can be near a midpoint only if y is above 2^-28 of x. The machine's last pass is then exact.
sf64 sf64_settle_hypot(const sf64 guess, const uint x_significand_lo, const uint x_significand_mid,
        const uint x_significand_hi, const int x_exponent, const uint x_sign, const uint x_error,
        const uint y_significand_lo, const uint y_significand_mid, const uint y_significand_hi,
        const int y_exponent, const uint y_sign, const uint y_error) {
    uint[6] midpoint = sf64_midpoint(guess);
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
    SF64_ROLLED for (; step >= 0; ) {
        int power = -int(midpoint[3]);
        int first_exponent = x_exponent + power;
        int second_exponent = y_exponent + power;
        int third_exponent = int(midpoint[3]) + power;
        bool reached = step >= 0;
        uint f_flags = sf64_word_select(reached, 0x80u, 0u);
        bool reached_2 = step - 1 >= 0;
        bool reached_3 = step - 2 >= 0;
        bool reached_4 = step - 3 >= 0;
        bool reached_5 = step - 4 >= 0;
        bool reached_6 = step - 5 >= 0;
        uint[32] m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid, m_x_mid_hi,
                m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid, m_kept_lo_hi,
                m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid, m_kept_hi_hi,
                m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo, m_saved_mid_mid,
                m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign, m_words,
                m_next_step, step, step - 6, m_words, 0, 0x698u,
                sf64_word_select(reached_6, 0x218u,
                sf64_word_select(reached_5, 0x80u,
                sf64_word_select(reached_4, 0x418u,
                sf64_word_select(reached_3, 0x80u, sf64_word_select(reached_2, 0x408u, f_flags))))),
                sf64_word_select(reached_6, midpoint[0],
                sf64_word_select(reached_5, midpoint[0],
                sf64_word_select(reached_4, y_significand_lo,
                sf64_word_select(reached_3, y_significand_lo,
                sf64_word_select(reached_2, x_significand_lo,
                sf64_word_select(reached, x_significand_lo, 0u)))))),
                sf64_word_select(reached_6, midpoint[1],
                sf64_word_select(reached_5, midpoint[1],
                sf64_word_select(reached_4, y_significand_mid,
                sf64_word_select(reached_3, y_significand_mid,
                sf64_word_select(reached_2, x_significand_mid,
                sf64_word_select(reached, x_significand_mid, 0u)))))),
                sf64_word_select(reached_6, midpoint[2],
                sf64_word_select(reached_5, midpoint[2],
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
                sf64_word_select(reached_6, midpoint[4],
                sf64_word_select(reached_5, midpoint[4],
                sf64_word_select(reached_4, y_sign,
                sf64_word_select(reached_3, y_sign,
                sf64_word_select(reached_2, x_sign, sf64_word_select(reached, x_sign, 0u)))))), 0u);
        m_x_lo_lo = m[0];
        m_x_lo_mid = m[1];
        m_x_lo_hi = m[2];
        m_x_mid_lo = m[3];
        m_x_mid_mid = m[4];
        m_x_mid_hi = m[5];
        m_x_hi_lo = m[6];
        m_x_hi_mid = m[7];
        m_x_hi_hi = m[8];
        m_x_sign = m[9];
        m_kept_lo_lo = m[10];
        m_kept_lo_mid = m[11];
        m_kept_lo_hi = m[12];
        m_kept_mid_lo = m[13];
        m_kept_mid_mid = m[14];
        m_kept_mid_hi = m[15];
        m_kept_hi_lo = m[16];
        m_kept_hi_mid = m[17];
        m_kept_hi_hi = m[18];
        m_kept_sign = m[19];
        m_saved_lo_lo = m[20];
        m_saved_lo_mid = m[21];
        m_saved_lo_hi = m[22];
        m_saved_mid_lo = m[23];
        m_saved_mid_mid = m[24];
        m_saved_mid_hi = m[25];
        m_saved_hi_lo = m[26];
        m_saved_hi_mid = m[27];
        m_saved_hi_hi = m[28];
        m_saved_sign = m[29];
        m_words = int(m[30]);
        m_next_step = int(m[31]);
        step = int(m[31]);
    }
    int verdict = m_next_step + 2;
    uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
            (sf64_word_select(verdict == 0, sf64_lo(guess) & 1u, (!(verdict < 0) ? 1u : 0u)) != 0u ? 1u : 0u),
            0u);
    return sf64_make(uvec2(a.x, a.y));
}

// If the greater operand's high word is at least this, a zero or subnormal lesser one is too small to matter.
const uint SF64_LEAST_DOMINANT = 0x04000000u; // 2^-959

sf64 sf64_hypot(const sf64 x, const sf64 y) {
    sf64 outcome;
    if (true) {
        bool swapped = sf64_pair_less(sf64_lo(x), sf64_hi(x) & SF64_MAGNITUDE, sf64_lo(y),
                sf64_hi(y) & SF64_MAGNITUDE);
        uint greater_hi = sf64_word_select(swapped, sf64_hi(y), sf64_hi(x));
        uint greater_lo = sf64_word_select(swapped, sf64_lo(y), sf64_lo(x));
        uint lesser_hi = sf64_word_select(swapped, sf64_hi(x), sf64_hi(y));
        uint lesser_lo = sf64_word_select(swapped, sf64_lo(x), sf64_lo(y));
        uint long_side_exponent = (greater_hi * 2u) >> 21u;
        uint long_side_significand_hi = (greater_hi & SF64_FRACTION) | SF64_HIDDEN;
        uint short_side_exponent = (lesser_hi * 2u) >> 21u;
        uint short_side_significand_hi = (lesser_hi & SF64_FRACTION) | SF64_HIDDEN;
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
            uint magnitude_hi = greater_hi & SF64_MAGNITUDE;
            bool returned_2 = sf64_pair_sub(greater_lo, magnitude_hi, 1u, 0u).y >= SF64_EXPONENT ||
                    magnitude_hi >= SF64_EXPONENT;
            if (returned_2) {
                bool condition = sf64_pair_equal(lesser_lo, lesser_hi & SF64_MAGNITUDE, 0u, SF64_EXPONENT);
                bool condition_2 = sf64_pair_less(0u, SF64_EXPONENT, greater_lo, magnitude_hi);
                result_lo = sf64_word_select(condition, 0u, sf64_word_select(condition_2, 0u, greater_lo));
                result_hi = sf64_word_select(condition, SF64_EXPONENT,
                        sf64_word_select(condition_2, SF64_NAN, magnitude_hi));
            } else {
                uvec3 long_side = sf64_split_normalized(sf64_make(uvec2(greater_lo, greater_hi)), 0u);
                uvec3 short_side = sf64_split_normalized(sf64_make(uvec2(lesser_lo, lesser_hi)), 0u);
                long_side_significand_lo = long_side.x;
                long_side_significand_hi_2 = long_side.y;
                long_side_exponent_2 = int(long_side.z);
                short_side_significand_lo = short_side.x;
                short_side_significand_hi_2 = short_side.y;
                short_side_exponent_2 = int(short_side.z);
            }
            returned = returned_2;
        }
        if (!returned) {
            uvec2 significand =
                    sf64_pair_shift_left(long_side_significand_lo, long_side_significand_hi_2, 11u);
            uvec2 significand_2 =
                    sf64_pair_shift_left(short_side_significand_lo, short_side_significand_hi_2, 11u);
            uvec4 half_x_lo = sf64_pair_shift_right_short(significand.x, significand.y, 1u);
            uvec2 t1 = sf64_mul_wide(half_x_lo.w * 2u, half_x_lo.z);
            uvec2 cross = sf64_pair_add(t1.x, t1.y, sf64_mul_wide(half_x_lo.z, half_x_lo.z).y, 0u);
            uvec2 t2 = sf64_mul_wide(half_x_lo.w, half_x_lo.w);
            uvec2 upper = sf64_pair_add(t2.x, t2.y, cross.y, 0u);
            int greater_exponent = (long_side_exponent_2 - 1021) * 2;
            uvec4 half_x_lo_2 = sf64_pair_shift_right_short(significand_2.x, significand_2.y, 1u);
            uvec2 t3 = sf64_mul_wide(half_x_lo_2.w * 2u, half_x_lo_2.z);
            uvec2 cross_2 = sf64_pair_add(t3.x, t3.y, sf64_mul_wide(half_x_lo_2.z, half_x_lo_2.z).y, 0u);
            uvec2 t4 = sf64_mul_wide(half_x_lo_2.w, half_x_lo_2.w);
            uvec2 upper_2 = sf64_pair_add(t4.x, t4.y, cross_2.y, 0u);
            uvec3 y_2 = sf64_triple_shift_right(cross_2.x, upper_2.x, upper_2.y,
                    uint(96 - (96 - greater_exponent) - (short_side_exponent_2 - 1021) * 2));
            uvec2 lo = sf64_pair_add(cross.x, 0u, y_2.x, 0u);
            uvec2 t5 = sf64_pair_add(upper.x, upper.y, y_2.y, y_2.z);
            uvec2 upper_3 = sf64_pair_add(t5.x, t5.y, lo.y, 0u);
            uint odd = uint(greater_exponent) & 1u;
            uvec3 even = sf64_triple_shift_right(lo.x, upper_3.x, upper_3.y, odd);
            uint zoom = uint(31 - sf64_top_bit(even.z)) & 30u;
            uvec3 x_significand = sf64_triple_root(sf64_pair_shift_left(0u, even.x, zoom).y,
                    sf64_pair_shift_left(even.x, even.y, zoom).y,
                    sf64_pair_shift_left(even.y, even.z, zoom).y);
            uvec3 guess_value_lo = sf64_guess_anywhere(((x_significand.y * 2u) << 20u) +
                    (x_significand.x >> 11u), ((x_significand.z * 2u) << 20u) + (x_significand.y >> 11u),
                    x_significand.z >> 11u, ((greater_exponent + 1 - int(zoom)) >> 1u) + 11, 0u,
                    ((((odd + 3u) << zoom) + 0x10000u) >> 11u) + 2u);
            result_lo = guess_value_lo.x;
            result_hi = guess_value_lo.y;
            if (guess_value_lo.z != 0u) {
                sf64 t6 = sf64_settle_hypot(sf64_make(uvec2(guess_value_lo.x, guess_value_lo.y)), 0u,
                        significand.x, significand.y, long_side_exponent_2 - 1022, 0u, 0u, 0u,
                        significand_2.x, significand_2.y, short_side_exponent_2 - 1022, 0u, 0u);
                result_lo = sf64_lo(t6);
                result_hi = sf64_hi(t6);
            }
        }
        outcome = sf64_make(uvec2(result_lo, result_hi));
    }
    return outcome;
}

// 2^(row / 64) times 2^95.
SF64_TABLE_STORAGE uvec4 sf64_growth_steps[64] = uvec4[64](
    uvec4(0x00000000u, 0x80000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x8164D1F3u, 0xBC030773u, 0x7BE56528u),
    uvec4(0x00000000u, 0x82CD8698u, 0xAC2BA1D7u, 0x3E2A475Bu),
    uvec4(0x00000000u, 0x843A28C3u, 0xACDE4046u, 0x1AF92ECAu),
    uvec4(0x00000000u, 0x85AAC367u, 0xCC487B14u, 0xC5C95B8Cu),
    uvec4(0x00000000u, 0x871F6196u, 0x9E8D1010u, 0x3A1727C5u),
    uvec4(0x00000000u, 0x88980E80u, 0x92DA8527u, 0x5DF8D76Du),
    uvec4(0x00000000u, 0x8A14D575u, 0x496EFD9Au, 0x080CA1D9u),
    uvec4(0x00000000u, 0x8B95C1E3u, 0xEA8BD6E6u, 0xFBE46287u),
    uvec4(0x00000000u, 0x8D1ADF5Bu, 0x7E5BA9E5u, 0xB4C7B497u),
    uvec4(0x00000000u, 0x8EA4398Bu, 0x45CD53C0u, 0x2DC0144Du),
    uvec4(0x00000000u, 0x9031DC43u, 0x1466B1DCu, 0x775814A8u),
    uvec4(0x00000000u, 0x91C3D373u, 0xAB11C336u, 0x0FD6D8E1u),
    uvec4(0x00000000u, 0x935A2B2Fu, 0x13E6E92Bu, 0xD339940Fu),
    uvec4(0x00000000u, 0x94F4EFA8u, 0xFEF70961u, 0x2E8AFAD1u),
    uvec4(0x00000000u, 0x96942D37u, 0x20185A00u, 0x48EA9B68u),
    uvec4(0x00000000u, 0x9837F051u, 0x8DB8A96Fu, 0x46AD2318u),
    uvec4(0x00000000u, 0x99E04593u, 0x20B7FA64u, 0xE43086CBu),
    uvec4(0x00000000u, 0x9B8D39B9u, 0xD54E5538u, 0xA2A817A3u),
    uvec4(0x00000000u, 0x9D3ED9A7u, 0x2CFFB750u, 0xDE494CF0u),
    uvec4(0x00000000u, 0x9EF53260u, 0x91A111ADu, 0xA0911F0Au),
    uvec4(0x00000000u, 0xA0B0510Fu, 0xB9714FC2u, 0x192DC79Fu),
    uvec4(0x00000000u, 0xA2704303u, 0x0C496818u, 0x9B7A04F0u),
    uvec4(0x00000000u, 0xA43515AEu, 0x09E6809Eu, 0x0D1DB483u),
    uvec4(0x00000000u, 0xA5FED6A9u, 0xB15138EAu, 0x1CBD7F62u),
    uvec4(0x00000000u, 0xA7CD93B4u, 0xE9653569u, 0x9EC5B4D5u),
    uvec4(0x00000000u, 0xA9A15AB4u, 0xEA7C0EF8u, 0x541E24ECu),
    uvec4(0x00000000u, 0xAB7A39B5u, 0xA93ED337u, 0x658023B2u),
    uvec4(0x00000000u, 0xAD583EEAu, 0x42A14AC6u, 0x4980A8C9u),
    uvec4(0x00000000u, 0xAF3B78ADu, 0x690A4374u, 0xDF26101Du),
    uvec4(0x00000000u, 0xB123F581u, 0xD2AC258Fu, 0x87D037E9u),
    uvec4(0x00000000u, 0xB311C412u, 0xA9112489u, 0x3ECF14DCu),
    uvec4(0x00000000u, 0xB504F333u, 0xF9DE6484u, 0x597D89B3u),
    uvec4(0x00000000u, 0xB6FD91E3u, 0x28D17791u, 0x07165F0Eu),
    uvec4(0x00000000u, 0xB8FBAF47u, 0x62FB9EE9u, 0x1B879778u),
    uvec4(0x00000000u, 0xBAFF5AB2u, 0x133E45FBu, 0x74D519D2u),
    uvec4(0x00000000u, 0xBD08A39Fu, 0x580C36BEu, 0xA8811FB6u),
    uvec4(0x00000000u, 0xBF1799B6u, 0x7A731082u, 0xE815D0ACu),
    uvec4(0x00000000u, 0xC12C4CCAu, 0x66709456u, 0x7C457D5Au),
    uvec4(0x00000000u, 0xC346CCDAu, 0x24976407u, 0x20EC8561u),
    uvec4(0x00000000u, 0xC5672A11u, 0x5506DADDu, 0x3E2AD0C9u),
    uvec4(0x00000000u, 0xC78D74C8u, 0xABB9B15Cu, 0xC13A2E39u),
    uvec4(0x00000000u, 0xC9B9BD86u, 0x6E2F27A2u, 0x80E1F92Au),
    uvec4(0x00000000u, 0xCBEC14FEu, 0xF2727C5Cu, 0xF4907C8Fu),
    uvec4(0x00000000u, 0xCE248C15u, 0x1F8480E3u, 0xE2358390u),
    uvec4(0x00000000u, 0xD06333DAu, 0xEF2B2594u, 0xD6D45C65u),
    uvec4(0x00000000u, 0xD2A81D91u, 0xF12AE45Au, 0x12248E58u),
    uvec4(0x00000000u, 0xD4F35AABu, 0xCFEDFA1Fu, 0x5921DF00u),
    uvec4(0x00000000u, 0xD744FCCAu, 0xD69D6AF4u, 0x39A68BBAu),
    uvec4(0x00000000u, 0xD99D15C2u, 0x78AFD7B5u, 0xFE873DEDu),
    uvec4(0x00000000u, 0xDBFBB797u, 0xDAF23755u, 0x3D840D5Bu),
    uvec4(0x00000000u, 0xDE60F482u, 0x5E0E9123u, 0xDD07A2DAu),
    uvec4(0x00000000u, 0xE0CCDEECu, 0x2A94E111u, 0x06589505u),
    uvec4(0x00000000u, 0xE33F8972u, 0xBE8A5A51u, 0x09BFE908u),
    uvec4(0x00000000u, 0xE5B906E7u, 0x7C8348A8u, 0x1E5E8F4Au),
    uvec4(0x00000000u, 0xE8396A50u, 0x3C4BDC68u, 0x791790D1u),
    uvec4(0x00000000u, 0xEAC0C6E7u, 0xDD24392Eu, 0xD02D75B3u),
    uvec4(0x00000000u, 0xED4F301Eu, 0xD9942B84u, 0x600D2DB7u),
    uvec4(0x00000000u, 0xEFE4B99Bu, 0xDCDAF5CBu, 0x46561CF7u),
    uvec4(0x00000000u, 0xF281773Cu, 0x59FFB139u, 0xE8980A9Du),
    uvec4(0x00000000u, 0xF5257D15u, 0x2486CC2Cu, 0x7B9D0C7Bu),
    uvec4(0x00000000u, 0xF7D0DF73u, 0x0AD13BB8u, 0xFE90D497u),
    uvec4(0x00000000u, 0xFA83B2DBu, 0x722A033Au, 0x7C25BB14u),
    uvec4(0x00000000u, 0xFD3E0C0Cu, 0xF486C174u, 0x853F3A59u)
);

// 64 / ln 2 times 2^25.
const uint SF64_STEPS_PER_UNIT = 0xB8AA3B29u;

// ==== expm1 and the hyperbolic functions ===================================================================
//
// Each is built from e^x with the arithmetic of formulas.h. Near 0 too many bits would cancel, so a series
// takes over there.

// e^x, from x's sign and its size times 2^84. The significand is at least 0.99 * 2^95. This costs more than
// sf64_power_of_two, but its error is only 2^-69 of the result's distance from the table's nearest entry. One
// of those entries is 1, so the result is still precise after 1 is subtracted.
uint[6] sf64_fine_exponential(const uint sign, const uint size_lo, const uint size_mid, const uint size_hi) {
    uint t1 = sf64_mul_wide(size_hi, SF64_STEPS_PER_UNIT).y + 0x1000u;
    uint count = t1 >> 13u;
    int fill = int(sign) >> 31u;
    uint steps = (count ^ uint(fill)) - uint(fill);
    uvec2 t2 = sf64_mul_wide(0x361C4C68u, count);
    uvec2 lo = sf64_pair_add(t2.x, t2.y, size_lo << 18u, 0u);
    uvec2 carried = sf64_pair_add(sf64_pair_shift_left(size_lo, size_mid, 18u).y,
            sf64_pair_shift_left(size_mid, size_hi, 18u).y, lo.y, 0u);
    uvec2 t3 = sf64_mul_wide(0x2E308654u, count);
    uvec2 rest_mid = sf64_pair_add(t3.x, t3.y, carried.x, carried.y);
    uint rest_hi = rest_mid.y + count * 0x4E8DE808u;
    uint v_lo = rest_mid.x ^ uint(fill);
    uint v_hi = (rest_hi ^ uint(fill)) + 0x80000000u;
    uvec2 t4 = sf64_mul_wide(v_hi, sf64_mul_wide(v_hi, 0x680687u).y + 0xB4D35848u);
    uvec4 sum_lo = sf64_pair_shift_right_short(t4.x, t4.y, 25u);
    uvec2 y = sf64_pair_add(0xBD4DF155u, 0x87A5u, sum_lo.z, sum_lo.w);
    uvec2 t5 = sf64_mul_wide(v_hi, y.y);
    uvec2 t6 = sf64_pair_add(t5.x, t5.y, sf64_mul_high_rough(v_lo, y.y), 0u);
    uvec2 sum = sf64_pair_add(t6.x, t6.y, sf64_mul_high_rough(v_hi, y.x), 0u);
    uvec2 y_2 = sf64_pair_add(0xA5D7EDE7u, 0xA99A7Cu, sum.x, sum.y);
    uvec2 t7 = sf64_mul_wide(v_hi, y_2.y);
    uvec2 t8 = sf64_pair_add(t7.x, t7.y, sf64_mul_high_rough(v_lo, y_2.y), 0u);
    uvec2 sum_2 = sf64_pair_add(t8.x, t8.y, sf64_mul_high_rough(v_hi, y_2.x), 0u);
    uvec2 y_3 = sf64_pair_add(0xE1179F8Bu, 0xA9AB7705u, sum_2.x, sum_2.y);
    uvec2 t9 = sf64_mul_wide(v_hi, y_3.y);
    uvec2 t10 = sf64_pair_add(t9.x, t9.y, sf64_mul_high_rough(v_lo, y_3.y), 0u);
    uvec2 sum_3 = sf64_pair_add(t10.x, t10.y, sf64_mul_high_rough(v_hi, y_3.x), 0u);
    uvec4 sum_lo_2 = sf64_pair_shift_right_short(sum_3.x, sum_3.y, 7u);
    uvec2 y_4 = sf64_pair_add(0x5AF2321Eu, 0xFEABAA22u, sum_lo_2.z, sum_lo_2.w);
    uvec2 first = sf64_mul_wide(v_lo, y_4.y);
    uvec2 t11 = sf64_mul_wide(v_hi, y_4.x);
    uvec2 t12 = sf64_mul_wide(v_hi, y_4.y);
    uvec2 t13 = sf64_pair_add(t12.x, t12.y, first.y, 0u);
    uvec2 sum_4 = sf64_pair_add(t13.x, t13.y, sf64_pair_add(t11.x, t11.y, first.x, 0u).y, 0u);
    uvec2 lo_2 = sf64_pair_add(0x46F7743u, 0u, sum_4.x << 19u, 0u);
    uvec2 t14 = sf64_pair_add(0x55DDB068u, 0x3FC02A9u, sf64_pair_shift_left(sum_4.x, sum_4.y, 19u).y,
            sf64_pair_shift_left(sum_4.y, 0u, 19u).y);
    uvec2 upper = sf64_pair_add(t14.x, t14.y, lo_2.y, 0u);
    uvec4 row = sf64_growth_steps[steps & 63u];
    int fill_2 = int(rest_hi) >> 31u;
    uint x_hi = rest_hi ^ uint(fill_2);
    uint x_mid = rest_mid.x ^ uint(fill_2);
    uvec2 least = sf64_mul_wide(x_hi, lo_2.x);
    uvec2 t15 = sf64_mul_wide(x_mid, upper.x);
    uvec2 lesser = sf64_pair_add(t15.x, t15.y, least.x, 0u);
    uvec2 t16 = sf64_mul_wide(lo.x ^ uint(fill_2), upper.y);
    uvec2 t17 = sf64_mul_wide(x_hi, upper.x);
    uvec2 t18 = sf64_pair_add(t17.x, t17.y, least.y, 0u);
    uvec2 first_2 = sf64_pair_add(t18.x, t18.y, lesser.y, 0u);
    uvec2 t19 = sf64_mul_wide(x_mid, upper.y);
    uvec2 t20 = sf64_pair_add(t19.x, t19.y, sf64_pair_add(t16.x, t16.y, lesser.x, 0u).y, 0u);
    uvec2 second = sf64_pair_add(t20.x, t20.y, first_2.x, 0u);
    uvec2 t21 = sf64_mul_wide(x_hi, upper.y);
    uvec2 t22 = sf64_pair_add(t21.x, t21.y, first_2.y, 0u);
    uvec2 upper_2 = sf64_pair_add(t22.x, t22.y, second.y, 0u);
    uvec2 least_2 = sf64_mul_wide(row.y, second.x);
    uvec2 t23 = sf64_mul_wide(row.z, upper_2.x);
    uvec2 lesser_2 = sf64_pair_add(t23.x, t23.y, least_2.x, 0u);
    uvec2 t24 = sf64_mul_wide(row.w, upper_2.y);
    uvec2 t25 = sf64_mul_wide(row.y, upper_2.x);
    uvec2 t26 = sf64_pair_add(t25.x, t25.y, least_2.y, 0u);
    uvec2 first_3 = sf64_pair_add(t26.x, t26.y, lesser_2.y, 0u);
    uvec2 t27 = sf64_mul_wide(row.z, upper_2.y);
    uvec2 t28 = sf64_pair_add(t27.x, t27.y, sf64_pair_add(t24.x, t24.y, lesser_2.x, 0u).y, 0u);
    uvec2 second_2 = sf64_pair_add(t28.x, t28.y, first_3.x, 0u);
    uvec2 t29 = sf64_mul_wide(row.y, upper_2.y);
    uvec2 t30 = sf64_pair_add(t29.x, t29.y, first_3.y, 0u);
    uvec2 upper_3 = sf64_pair_add(t30.x, t30.y, second_2.y, 0u);
    int fill_3 = int(sign ^ rest_hi) >> 31u;
    uvec2 lo_3 = sf64_pair_add(row.w, 0u, second_2.x ^ uint(fill_3), 0u);
    uvec2 t31 = sf64_pair_add(row.z, row.y, upper_3.x ^ uint(fill_3), upper_3.y ^ uint(fill_3));
    uvec2 upper_4 = sf64_pair_add(t31.x, t31.y, lo_3.y, 0u);
    return uint[6](lo_3.x, upper_4.x, upper_4.y, uint((int(steps) >> 6u) + 1), 0u,
            sf64_mul_wide(upper_3.y, 0x7480000u).y + (t1 >> 19u) + 9u);
}

// ---- Estimates. All are normal.

// (e^|x| + e^-|x|) / 2, or (e^|x| - e^-|x|) / 2 if `subtract`.
uint[6] sf64_mean_exponential(const uint x_significand_lo, const uint x_significand_mid,
        const uint x_significand_hi, const int x_exponent, const uint x_sign, const uint x_error,
        const bool subtract) {
    uvec3 t1 = sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi,
            uint(12 - x_exponent) & 31u);
    uint[6] rising_sign = sf64_fine_exponential(0u, t1.x, t1.y, t1.z);
    int count = 31 - sf64_top_bit(rising_sign[2]);
    uint count_2 = uint(count);
    int rising_exponent = int(rising_sign[3]) - count;
    uint t2 = count_2 & 31u;
    uvec2 middle = sf64_pair_shift_left(rising_sign[0], rising_sign[1], t2);
    uvec2 rising_significand_hi = sf64_pair_shift_left(rising_sign[1], rising_sign[2], t2);
    uvec2 rising_significand_lo = sf64_pair_shift_left(0u, rising_sign[0], t2);
    uint rising_error = rising_sign[5] << count_2;
    int falling_exponent = 2 - rising_exponent;
    uvec3 falling_significand = sf64_triple_divide(0u, 0u, 0x40000000u, rising_significand_lo.y, middle.y,
            rising_significand_hi.y);
    uint falling_error = rising_error * 2u + 0x4000u;
    uint t3 = uint(sf64_int_min(rising_exponent - falling_exponent, 31));
    uvec3 y = sf64_triple_shift_right(falling_significand.x, falling_significand.y, falling_significand.z,
            uint(96 - (96 - rising_exponent) - falling_exponent));
    uvec2 t4 = sf64_pair_sub(middle.y, rising_significand_hi.y, y.y, y.z);
    uvec2 upper = sf64_pair_sub(t4.x, t4.y, (rising_significand_lo.y < y.x ? 1u : 0u), 0u);
    uint[6] if_false = sf64_plus(rising_significand_lo.y, middle.y, rising_significand_hi.y, rising_exponent,
            rising_sign[4], rising_error, falling_significand.x, falling_significand.y, falling_significand.z,
            falling_exponent, 0u, falling_error);
    uint twice_significand_hi = sf64_word_select(subtract, upper.y, if_false[2]);
    uint twice_significand_mid = sf64_word_select(subtract, upper.x, if_false[1]);
    uint twice_significand_lo = sf64_word_select(subtract, rising_significand_lo.y - y.x, if_false[0]);
    int count_3 = 31 - sf64_top_bit(twice_significand_hi);
    uint count_4 = uint(count_3);
    uint t5 = count_4 & 31u;
    return uint[6](sf64_pair_shift_left(0u, twice_significand_lo, t5).y,
            sf64_pair_shift_left(twice_significand_lo, twice_significand_mid, t5).y,
            sf64_pair_shift_left(twice_significand_mid, twice_significand_hi, t5).y,
            uint(int(sf64_word_select(subtract, uint(rising_exponent), if_false[3])) - 1 - count_3),
            sf64_word_select(subtract, 0u, if_false[4]),
            sf64_word_select(subtract, rising_error + (falling_error >> t3) + 2u, if_false[5]) << count_4);
}

// ---- The accurate phase

// The sign of function(x) - y.
int sf64_compare_hyperbolic(const uint function, const uint x_significand_lo, const uint x_significand_mid,
        const uint x_significand_hi, const int x_exponent, const uint x_sign, const uint x_error,
        const uint y_significand_lo, const uint y_significand_mid, const uint y_significand_hi,
        const int y_exponent, const uint y_sign, const uint y_error) {
    uint m_words = sf64_word_select(x_exponent < -12, 6u, 4u);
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
    int m_words_2 = int(m_words);
    int m_next_step = 0;
    int step = 0;
    SF64_ROLLED for (; step >= 0; ) {
        bool t1 = function == SF64_COSH;
        bool is_mean = function == SF64_SINH || t1;
        bool t2 = function == SF64_TANH;
        int t_exponent = x_exponent + (t2 ? 1 : 0);
        int t3 = int(x_sign) >> 31u;
        uint n = ((((sf64_mul_wide(sf64_triple_shift_right(x_significand_lo, x_significand_mid,
                x_significand_hi, uint(12 - t_exponent)).z, SF64_STEPS_PER_UNIT).y >> 6u) + 0x1000u) >> 13u) ^
                uint(t3)) - uint(t3);
        bool reached = step >= 0;
        uint f_flags = sf64_word_select(reached, 0x80u, 0u);
        int power = -int(n);
        uint[12] f = sf64_then_exp2(step, step - 1, m_words_2, 0, 0x80u, f_flags,
                sf64_word_select(reached, x_significand_lo, 0u),
                sf64_word_select(reached, x_significand_mid, 0u),
                sf64_word_select(reached, x_significand_hi, 0u),
                int(sf64_word_select(reached, uint(t_exponent), 32u)),
                sf64_word_select(reached, x_sign ^ SF64_SIGN, 0u), 0u, SF64_WIDE_LOG2_E, power);
        int f_ahead;
        uint f_all_flags;
        uint f_flags_2;
        uint f_operand_significand_lo;
        uint f_operand_significand_mid;
        uint f_operand_significand_hi;
        int f_operand_exponent;
        uint f_operand_sign;
        if (is_mean) {
            uint n_2 = (t1 ? 1u : 0u);
            bool reached_2 = int(f[1]) >= 0;
            f_ahead = int(f[1]) - 1;
            f_all_flags = f[4] | SF64_TIMES_OPERAND;
            f_flags_2 = sf64_word_select(reached_2, 8u, f[5]);
            f_operand_significand_lo = sf64_word_select(reached_2, 0u, f[6]);
            f_operand_significand_mid = sf64_word_select(reached_2, 0u, f[7]);
            f_operand_significand_hi = sf64_word_select(reached_2, 1u, f[8]);
            f_operand_exponent = int(sf64_word_select(reached_2, uint(int(n) * -2 + 32), f[9]));
            f_operand_sign = sf64_word_select(reached_2, n_2 << 31u, f[10]);
        } else {
            bool reached_3 = int(f[1]) >= 0;
            f_ahead = int(f[1]) - 1;
            f_all_flags = f[4] | SF64_PLUS_OPERAND;
            f_flags_2 = sf64_word_select(reached_3, 0x80u, f[5]);
            f_operand_significand_lo = sf64_word_select(reached_3, 0u, f[6]);
            f_operand_significand_mid = sf64_word_select(reached_3, 0u, f[7]);
            f_operand_significand_hi = sf64_word_select(reached_3, 1u, f[8]);
            f_operand_exponent = int(sf64_word_select(reached_3, uint(power + 32), f[9]));
            f_operand_sign = sf64_word_select(reached_3, 0u, f[10]);
        }
        bool reached_4 = f_ahead >= 0;
        uint f_operand_sign_2 = sf64_word_select(reached_4, y_sign, f_operand_sign);
        uint f_operand_exponent_2 = sf64_word_select(reached_4,
                uint(y_exponent + ((is_mean ? 1 : 0) - int(n))), uint(f_operand_exponent));
        uint f_operand_significand_hi_2 =
                sf64_word_select(reached_4, y_significand_hi, f_operand_significand_hi);
        uint f_operand_significand_mid_2 =
                sf64_word_select(reached_4, y_significand_mid, f_operand_significand_mid);
        uint f_operand_significand_lo_2 =
                sf64_word_select(reached_4, y_significand_lo, f_operand_significand_lo);
        uint f_flags_3 = sf64_word_select(f_ahead - 1 >= 0, 0x241u,
                sf64_word_select(reached_4, 0x84u, f_flags_2));
        int f_ahead_2 = f_ahead - 2;
        int f_ahead_3 = f_ahead_2;
        uint f_flags_4 = f_flags_3;
        uint f_operand_significand_lo_3 = f_operand_significand_lo_2;
        uint f_operand_significand_mid_3 = f_operand_significand_mid_2;
        uint f_operand_significand_hi_3 = f_operand_significand_hi_2;
        int f_operand_exponent_3 = int(f_operand_exponent_2);
        uint f_operand_sign_3 = f_operand_sign_2;
        if (t2) {
            bool reached_5 = f_ahead_2 >= 0;
            f_ahead_3 = f_ahead - 3;
            f_flags_4 = sf64_word_select(reached_5, 0x84u, f_flags_3);
            f_operand_significand_lo_3 =
                    sf64_word_select(reached_5, y_significand_lo, f_operand_significand_lo_2);
            f_operand_significand_mid_3 =
                    sf64_word_select(reached_5, y_significand_mid, f_operand_significand_mid_2);
            f_operand_significand_hi_3 =
                    sf64_word_select(reached_5, y_significand_hi, f_operand_significand_hi_2);
            f_operand_exponent_3 = int(sf64_word_select(reached_5, uint(y_exponent), f_operand_exponent_2));
            f_operand_sign_3 = sf64_word_select(reached_5, y_sign ^ SF64_SIGN, f_operand_sign_2);
        }
        uint[32] m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid, m_x_mid_hi,
                m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid, m_kept_lo_hi,
                m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid, m_kept_hi_hi,
                m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo, m_saved_mid_mid,
                m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign, m_words_2,
                m_next_step, int(f[0]), f_ahead_3, int(f[2]), int(f[3]), f_all_flags | 0x2C5u, f_flags_4,
                f_operand_significand_lo_3, f_operand_significand_mid_3, f_operand_significand_hi_3,
                f_operand_exponent_3, f_operand_sign_3, 0u);
        m_x_lo_lo = m[0];
        m_x_lo_mid = m[1];
        m_x_lo_hi = m[2];
        m_x_mid_lo = m[3];
        m_x_mid_mid = m[4];
        m_x_mid_hi = m[5];
        m_x_hi_lo = m[6];
        m_x_hi_mid = m[7];
        m_x_hi_hi = m[8];
        m_x_sign = m[9];
        m_kept_lo_lo = m[10];
        m_kept_lo_mid = m[11];
        m_kept_lo_hi = m[12];
        m_kept_mid_lo = m[13];
        m_kept_mid_mid = m[14];
        m_kept_mid_hi = m[15];
        m_kept_hi_lo = m[16];
        m_kept_hi_mid = m[17];
        m_kept_hi_hi = m[18];
        m_kept_sign = m[19];
        m_saved_lo_lo = m[20];
        m_saved_lo_mid = m[21];
        m_saved_lo_hi = m[22];
        m_saved_mid_lo = m[23];
        m_saved_mid_mid = m[24];
        m_saved_mid_hi = m[25];
        m_saved_hi_lo = m[26];
        m_saved_hi_mid = m[27];
        m_saved_hi_hi = m[28];
        m_saved_sign = m[29];
        m_words_2 = int(m[30]);
        m_next_step = int(m[31]);
        step = int(m[31]);
    }
    return m_next_step + 2;
}

// Gives function(x) from its guess, which it settles if need be. With `inverse` it gives the inverse
// function, which is beyond the midpoint m if x is beyond function(m).
sf64 sf64_round_hyperbolic(const uint guess_value_lo, const uint guess_value_hi, const bool guess_doubtful,
        const uint function, const sf64 x, const bool inverse) {
    uint result_lo = guess_value_lo;
    uint result_hi = guess_value_hi;
    if (guess_doubtful) {
        uint sign = sf64_word_select(function == SF64_EXPM1, sf64_hi(x) & SF64_SIGN, 0u);
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        int given_exponent = int((sf64_hi(x) * 2u) >> 21u) - 1022;
        uint[6] m_significand_lo = sf64_midpoint(sf64_make(uvec2(guess_value_lo, guess_value_hi)));
        if (inverse) {
            int verdict = sf64_compare_hyperbolic(function, m_significand_lo[0], m_significand_lo[1],
                    m_significand_lo[2], int(m_significand_lo[3]), sign, m_significand_lo[5], 0u,
                    significand.x, significand.y, given_exponent, sign, 0u);
            uvec2 a = sf64_pair_add(guess_value_lo, guess_value_hi,
                    (sf64_word_select(verdict == 0, guess_value_lo & 1u,
                    (!(int(uint(verdict) ^ ~sign) < 0) ? 1u : 0u)) != 0u ? 1u : 0u), 0u);
            result_lo = a.x;
            result_hi = a.y;
        } else {
            int verdict_2 = sf64_compare_hyperbolic(function, 0u, significand.x, significand.y,
                    given_exponent, sign, 0u, m_significand_lo[0], m_significand_lo[1], m_significand_lo[2],
                    int(m_significand_lo[3]), sign, m_significand_lo[5]);
            uvec2 a_2 = sf64_pair_add(guess_value_lo, guess_value_hi,
                    (sf64_word_select(verdict_2 == 0, guess_value_lo & 1u,
                    (!(int(uint(verdict_2) ^ sign) < 0) ? 1u : 0u)) != 0u ? 1u : 0u), 0u);
            result_lo = a_2.x;
            result_hi = a_2.y;
        }
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

// ---- The functions

const uint SF64_LEAST_BENT = 0x3CA00000u; // 2^-53: below this, expm1 and log1p round to the argument
const uint SF64_LEAST_VAST = 0x40900000u; // 1024: from here up, e^x / 2 overflows
const uint SF64_LEAST_FLAT = 0x40340000u; // 20: from here up, tanh x rounds to 1 and expm1(-2x) to -1

sf64 sf64_expm1(const sf64 x) {
    bool condition = int(sf64_hi(x)) < 0;
    uint limit = sf64_word_select(condition, 0x40440000u, SF64_LEAST_VAST);
    uint result_lo;
    uint result_hi;
    if ((sf64_hi(x) - SF64_LEAST_BENT) * 2u >= (limit - SF64_LEAST_BENT) * 2u) {
        uint x_hi = sf64_word_select(condition, 0xBFF00000u, SF64_EXPONENT);
        uint x_hi_2 = sf64_hi(x) & SF64_MAGNITUDE;
        bool condition_2 = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), x_hi_2);
        bool condition_3 = x_hi_2 < SF64_ONE || condition_2;
        result_lo = sf64_word_select(condition_3, sf64_word_select(condition_2, 0u, sf64_lo(x)), 0u);
        result_hi = sf64_word_select(condition_3, sf64_word_select(condition_2, SF64_NAN, sf64_hi(x)), x_hi);
    } else {
        uint x_sign = sf64_hi(x) & SF64_SIGN;
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        int x_exponent = int((sf64_hi(x) * 2u) >> 21u) - 1022;
        uint result_significand_lo;
        uint result_significand_mid;
        uint result_significand_hi;
        int result_exponent;
        uint result_error;
        if (x_exponent <= -16) {
            uint[6] x_2 = sf64_near_zero(0u, significand.x, significand.y, x_exponent, x_sign, 0u, 0u,
                    significand.x, significand.y, x_exponent, x_sign, 0u, SF64_EXPM1);
            result_significand_lo = x_2[0];
            result_significand_mid = x_2[1];
            result_significand_hi = x_2[2];
            result_exponent = int(x_2[3]);
            result_error = x_2[5];
        } else {
            bool negative = x_sign != 0u;
            uvec3 t1 = sf64_triple_shift_right(0u, significand.x, significand.y, uint(12 - x_exponent) & 31u);
            uint[6] power = sf64_fine_exponential(x_sign, t1.x, t1.y, t1.z);
            uint difference_exponent = sf64_word_select(negative, 1u, power[3]);
            uint x_significand_lo = sf64_word_select(negative, 0u, power[0]);
            uvec3 y = sf64_triple_shift_right(sf64_word_select(negative, power[0], 0u),
                    sf64_word_select(negative, power[1], 0u),
                    sf64_word_select(negative, power[2], 0x80000000u),
                    uint(96 - (96 - int(difference_exponent)) -
                    int(sf64_word_select(negative, power[3], 1u))));
            uvec2 t2 = sf64_pair_sub(sf64_word_select(negative, 0u, power[1]),
                    sf64_word_select(negative, 0x80000000u, power[2]), y.y, y.z);
            uvec2 upper = sf64_pair_sub(t2.x, t2.y, (x_significand_lo < y.x ? 1u : 0u), 0u);
            uint difference_significand_lo = x_significand_lo - y.x;
            int count = 31 - sf64_top_bit(upper.y);
            uint count_2 = uint(count);
            uint t3 = count_2 & 31u;
            result_significand_lo = sf64_pair_shift_left(0u, difference_significand_lo, t3).y;
            result_significand_mid = sf64_pair_shift_left(difference_significand_lo, upper.x, t3).y;
            result_significand_hi = sf64_pair_shift_left(upper.x, upper.y, t3).y;
            result_exponent = int(difference_exponent) - count;
            result_error = (power[5] + 1u) << count_2;
        }
        uvec3 guess_value_lo = sf64_guess_anywhere(((result_significand_mid * 2u) << 20u) +
                (result_significand_lo >> 11u),
                ((result_significand_hi * 2u) << 20u) + (result_significand_mid >> 11u),
                result_significand_hi >> 11u, result_exponent + 11, x_sign, (result_error >> 11u) + 2u);
        sf64 t4 = sf64_round_hyperbolic(guess_value_lo.x, guess_value_lo.y, guess_value_lo.z != 0u,
                SF64_EXPM1, x, false);
        result_lo = sf64_lo(t4);
        result_hi = sf64_hi(t4);
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

sf64 sf64_sinh(const sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((sf64_hi(x) - SF64_LEAST_CURVED) * 2u >= 0x4A00000u) {
        uint x_hi = sf64_hi(x) & SF64_MAGNITUDE;
        bool condition = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), x_hi);
        bool condition_2 = x_hi < SF64_ONE || condition;
        result_lo = sf64_word_select(condition_2, sf64_word_select(condition, 0u, sf64_lo(x)), 0u);
        result_hi = sf64_word_select(condition_2, sf64_word_select(condition, SF64_NAN, sf64_hi(x)),
                (sf64_hi(x) & SF64_SIGN) + SF64_EXPONENT);
    } else {
        uint x_sign = sf64_hi(x) & SF64_SIGN;
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        int x_exponent = int((sf64_hi(x) * 2u) >> 21u) - 1022;
        uint result_significand_lo;
        uint result_significand_mid;
        uint result_significand_hi;
        int result_exponent;
        uint result_error;
        if (x_exponent <= -8) {
            uvec2 first = sf64_mul_wide(significand.x, significand.y);
            uvec2 t1 = sf64_mul_wide(significand.y, significand.x);
            uvec2 t2 = sf64_mul_wide(significand.y, significand.y);
            uvec2 t3 = sf64_pair_add(t2.x, t2.y, first.y, 0u);
            uvec2 x_2 = sf64_pair_add(t3.x, t3.y, sf64_pair_add(t1.x, t1.y, first.x, 0u).y, 0u);
            uint[6] x_3 = sf64_near_zero(0u, significand.x, significand.y, x_exponent, x_sign, 0u, 0u, x_2.x,
                    x_2.y, x_exponent * 2, 0u, 0u, SF64_SINH);
            result_significand_lo = x_3[0];
            result_significand_mid = x_3[1];
            result_significand_hi = x_3[2];
            result_exponent = int(x_3[3]);
            result_error = x_3[5];
        } else {
            uint[6] x_4 = sf64_mean_exponential(0u, significand.x, significand.y, x_exponent, x_sign, 0u,
                    true);
            result_significand_lo = x_4[0];
            result_significand_mid = x_4[1];
            result_significand_hi = x_4[2];
            result_exponent = int(x_4[3]);
            result_error = x_4[5];
        }
        uvec3 guess_value_lo = sf64_guess_anywhere(((result_significand_mid * 2u) << 20u) +
                (result_significand_lo >> 11u),
                ((result_significand_hi * 2u) << 20u) + (result_significand_mid >> 11u),
                result_significand_hi >> 11u, result_exponent + 11, x_sign, (result_error >> 11u) + 2u);
        sf64 t4 = sf64_round_hyperbolic(guess_value_lo.x, guess_value_lo.y, guess_value_lo.z != 0u, SF64_SINH,
                x, false);
        result_lo = sf64_lo(t4);
        result_hi = sf64_hi(t4);
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

sf64 sf64_cosh(const sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((sf64_hi(x) - SF64_LEAST_CURVED) * 2u >= 0x4A00000u) {
        uint x_hi = sf64_hi(x) & SF64_MAGNITUDE;
        bool condition = x_hi < SF64_ONE;
        bool condition_2 = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), x_hi);
        bool condition_3 = condition || condition_2;
        result_lo = sf64_word_select(condition, 0u,
                sf64_word_select(condition_3, sf64_word_select(condition_2, 0u, sf64_lo(x)), 0u));
        result_hi = sf64_word_select(condition, SF64_ONE,
                sf64_word_select(condition_3, sf64_word_select(condition_2, SF64_NAN, sf64_hi(x)),
                SF64_EXPONENT));
    } else {
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        int x_exponent = int((sf64_hi(x) * 2u) >> 21u) - 1022;
        uint result_significand_lo;
        uint result_significand_mid;
        uint result_significand_hi;
        int result_exponent;
        uint result_sign;
        uint result_error;
        if (x_exponent <= -8) {
            uvec2 first = sf64_mul_wide(significand.x, significand.y);
            uvec2 t1 = sf64_mul_wide(significand.y, significand.x);
            uvec2 t2 = sf64_mul_wide(significand.y, significand.y);
            uvec2 t3 = sf64_pair_add(t2.x, t2.y, first.y, 0u);
            uvec2 x_2 = sf64_pair_add(t3.x, t3.y, sf64_pair_add(t1.x, t1.y, first.x, 0u).y, 0u);
            uint[6] t4 = sf64_near_zero(0u, 0u, 0x80000000u, 1, 0u, 0u, 0u, x_2.x, x_2.y, x_exponent * 2, 0u,
                    0u, SF64_COSH);
            result_significand_lo = t4[0];
            result_significand_mid = t4[1];
            result_significand_hi = t4[2];
            result_exponent = int(t4[3]);
            result_sign = t4[4];
            result_error = t4[5];
        } else {
            uint[6] t5 = sf64_mean_exponential(0u, significand.x, significand.y, x_exponent,
                    sf64_hi(x) & SF64_SIGN, 0u, false);
            result_significand_lo = t5[0];
            result_significand_mid = t5[1];
            result_significand_hi = t5[2];
            result_exponent = int(t5[3]);
            result_sign = t5[4];
            result_error = t5[5];
        }
        uvec3 guess_value_lo = sf64_guess_anywhere(((result_significand_mid * 2u) << 20u) +
                (result_significand_lo >> 11u),
                ((result_significand_hi * 2u) << 20u) + (result_significand_mid >> 11u),
                result_significand_hi >> 11u, result_exponent + 11, result_sign, (result_error >> 11u) + 2u);
        sf64 t6 = sf64_round_hyperbolic(guess_value_lo.x, guess_value_lo.y, guess_value_lo.z != 0u, SF64_COSH,
                x, false);
        result_lo = sf64_lo(t6);
        result_hi = sf64_hi(t6);
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

sf64 sf64_tanh(const sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((sf64_hi(x) - SF64_LEAST_CURVED) * 2u >= 0x3E80000u) {
        uint x_hi = sf64_hi(x) & SF64_MAGNITUDE;
        bool condition = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), x_hi);
        bool condition_2 = x_hi < SF64_ONE || condition;
        result_lo = sf64_word_select(condition_2, sf64_word_select(condition, 0u, sf64_lo(x)), 0u);
        result_hi = sf64_word_select(condition_2, sf64_word_select(condition, SF64_NAN, sf64_hi(x)),
                (sf64_hi(x) & SF64_SIGN) + SF64_ONE);
    } else {
        uint x_sign = sf64_hi(x) & SF64_SIGN;
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        int x_exponent = int((sf64_hi(x) * 2u) >> 21u) - 1022;
        uint result_significand_lo;
        uint result_significand_mid;
        uint result_significand_hi;
        int result_exponent;
        uint result_error;
        if (x_exponent <= -8) {
            uvec2 first = sf64_mul_wide(significand.x, significand.y);
            uvec2 t1 = sf64_mul_wide(significand.y, significand.x);
            uvec2 t2 = sf64_mul_wide(significand.y, significand.y);
            uvec2 t3 = sf64_pair_add(t2.x, t2.y, first.y, 0u);
            uvec2 x_2 = sf64_pair_add(t3.x, t3.y, sf64_pair_add(t1.x, t1.y, first.x, 0u).y, 0u);
            uint[6] x_3 = sf64_near_zero(0u, significand.x, significand.y, x_exponent, x_sign, 0u, 0u, x_2.x,
                    x_2.y, x_exponent * 2, SF64_SIGN, 0u, SF64_TANH);
            result_significand_lo = x_3[0];
            result_significand_mid = x_3[1];
            result_significand_hi = x_3[2];
            result_exponent = int(x_3[3]);
            result_error = x_3[5];
        } else {
            uvec3 t4 = sf64_triple_shift_right(0u, significand.x, significand.y, uint(11 - x_exponent) & 31u);
            uint[6] w = sf64_fine_exponential(SF64_SIGN, t4.x, t4.y, t4.z);
            int t5 = 1 - int(w[3]);
            uint t6 = uint(sf64_int_min(t5, 31));
            uint y_error = w[5] >> t6;
            uvec3 y = sf64_triple_shift_right(w[0], w[1], w[2], uint(t5));
            uvec2 t7 = sf64_pair_sub(0u, 0x80000000u, y.y, y.z);
            uvec2 upper = sf64_pair_sub(t7.x, t7.y, (0u < y.x ? 1u : 0u), 0u);
            uint below_significand_lo = 0u - y.x;
            uvec3 x_significand = sf64_triple_divide(below_significand_lo, upper.x, upper.y,
                    below_significand_lo ^ 0xFFFFFFFFu, upper.x ^ 0xFFFFFFFFu, upper.y ^ 0xFFFFFFFFu);
            int count = 31 - sf64_top_bit(x_significand.z);
            uint count_2 = uint(count);
            uint t8 = count_2 & 31u;
            result_significand_lo = sf64_pair_shift_left(0u, x_significand.x, t8).y;
            result_significand_mid = sf64_pair_shift_left(x_significand.x, x_significand.y, t8).y;
            result_significand_hi = sf64_pair_shift_left(x_significand.y, x_significand.z, t8).y;
            result_exponent = 0 - count;
            result_error = ((y_error + 2u + (y_error + 3u)) * 2u + 0x4000u) << count_2;
        }
        uvec3 t9 = sf64_guess_normal(result_significand_lo, result_significand_mid, result_significand_hi,
                result_exponent, x_sign, result_error);
        sf64 t10 = sf64_round_hyperbolic(t9.x, t9.y, t9.z != 0u, SF64_TANH, x, false);
        result_lo = sf64_lo(t10);
        result_hi = sf64_hi(t10);
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

// ==== log1p and the inverse hyperbolic functions ===========================================================
//
// Each is the logarithm of an expression, built with the arithmetic of formulas.h. Near 0 a series takes
// over. A doubtful guess is settled by the forward function's formula, in expm1.h.

// 1 + x, for x > -1. A negative x is subtracted by way of a - b = flip(flip(a) + b), which is exact.
uint[6] sf64_one_plus(const uint x_significand_lo, const uint x_significand_mid, const uint x_significand_hi,
        const int x_exponent, const uint x_sign, const uint x_error) {
    bool large = x_exponent > 1;
    uint greater_exponent = sf64_word_select(large, uint(x_exponent), 1u);
    uint greater_significand_hi = sf64_word_select(large, x_significand_hi, 0x80000000u);
    uint greater_significand_mid = sf64_word_select(large, x_significand_mid, 0u);
    int fill = int(x_sign) >> 31u;
    uvec3 y = sf64_triple_shift_right(sf64_word_select(large, 0u, x_significand_lo),
            sf64_word_select(large, 0u, x_significand_mid),
            sf64_word_select(large, 0x80000000u, x_significand_hi),
            uint(96 - (95 - int(greater_exponent)) - int(sf64_word_select(large, 1u, uint(x_exponent)))));
    uvec2 lo = sf64_pair_add((((greater_significand_mid * 2u) << 30u) +
            (sf64_word_select(large, x_significand_lo, 0u) >> 1u)) ^ uint(fill), 0u, y.x, 0u);
    uvec2 t1 = sf64_pair_add((((greater_significand_hi * 2u) << 30u) + (greater_significand_mid >> 1u)) ^
            uint(fill), (greater_significand_hi >> 1u) ^ uint(fill), y.y, y.z);
    uvec2 upper = sf64_pair_add(t1.x, t1.y, lo.y, 0u);
    return uint[6](lo.x ^ uint(fill), upper.x ^ uint(fill), upper.y ^ uint(fill),
            uint(int(greater_exponent) + 1), 0u, x_error + 2u);
}

// ---- Estimates. All are normal.

// ln x for a normal x. Within 2^-9 of 1 the logarithm is zoomed, so there x must be exact in 85 bits.
uint[6] sf64_log_of(const uint x_significand_lo, const uint x_significand_mid, const uint x_significand_hi,
        const int x_exponent, const uint x_sign, const uint x_error) {
    uint[13] t1 = sf64_split_log(((x_significand_hi * 2u) << 20u) + (x_significand_mid >> 11u),
            x_significand_hi >> 11u, x_exponent + 1022,
            ((x_significand_mid * 2u) << 20u) + (x_significand_lo >> 11u));
    uint[6] logarithm = sf64_join_log(t1[0], t1[1], t1[2], t1[3], t1[4], t1[5], t1[6], t1[7], t1[8], t1[9],
            t1[10], t1[11], t1[12]);
    int count = 31 - sf64_top_bit(logarithm[2]);
    uint count_2 = uint(count);
    uint t2 = count_2 & 31u;
    return uint[6](sf64_pair_shift_left(0u, logarithm[0], t2).y,
            sf64_pair_shift_left(logarithm[0], logarithm[1], t2).y,
            sf64_pair_shift_left(logarithm[1], logarithm[2], t2).y, uint(int(logarithm[3]) - count),
            logarithm[4], (logarithm[5] + ((x_error >> 13u) + 4u)) << count_2);
}

// The t >= 0 that has this hyperbolic sine and cosine.
uint[6] sf64_hyperbolic_angle(const uint sine_significand_lo, const uint sine_significand_mid,
        const uint sine_significand_hi, const int sine_exponent, const uint sine_sign, const uint sine_error,
        const uint cosine_significand_lo, const uint cosine_significand_mid, const uint cosine_significand_hi,
        const int cosine_exponent, const uint cosine_sign, const uint cosine_error) {
    uint result_significand_lo;
    uint result_significand_mid;
    uint result_significand_hi;
    int result_exponent;
    uint result_sign;
    uint result_error;
    if (sine_exponent <= -8) {
        uvec2 first = sf64_mul_wide(sine_significand_mid, sine_significand_hi);
        uvec2 t1 = sf64_mul_wide(sine_significand_hi, sine_significand_mid);
        uvec2 t2 = sf64_mul_wide(sine_significand_hi, sine_significand_hi);
        uvec2 t3 = sf64_pair_add(t2.x, t2.y, first.y, 0u);
        uvec2 x = sf64_pair_add(t3.x, t3.y, sf64_pair_add(t1.x, t1.y, first.x, 0u).y, 0u);
        uint[6] t4 = sf64_near_zero(sine_significand_lo, sine_significand_mid, sine_significand_hi,
                sine_exponent, sine_sign, sine_error, 0u, x.x, x.y, sine_exponent * 2, SF64_SIGN, 0u,
                SF64_ASINH);
        result_significand_lo = t4[0];
        result_significand_mid = t4[1];
        result_significand_hi = t4[2];
        result_exponent = int(t4[3]);
        result_sign = t4[4];
        result_error = t4[5];
    } else {
        uint[6] x_2 = sf64_plus(cosine_significand_lo, cosine_significand_mid, cosine_significand_hi,
                cosine_exponent, cosine_sign, cosine_error, sine_significand_lo, sine_significand_mid,
                sine_significand_hi, sine_exponent, sine_sign, sine_error);
        int count = 31 - sf64_top_bit(x_2[2]);
        uint count_2 = uint(count);
        uint t5 = count_2 & 31u;
        uint[6] t6 = sf64_log_of(sf64_pair_shift_left(0u, x_2[0], t5).y,
                sf64_pair_shift_left(x_2[0], x_2[1], t5).y, sf64_pair_shift_left(x_2[1], x_2[2], t5).y,
                int(x_2[3]) - count, x_2[4], x_2[5] << count_2);
        result_significand_lo = t6[0];
        result_significand_mid = t6[1];
        result_significand_hi = t6[2];
        result_exponent = int(t6[3]);
        result_sign = t6[4];
        result_error = t6[5];
    }
    return uint[6](result_significand_lo, result_significand_mid, result_significand_hi,
            uint(result_exponent), result_sign, result_error);
}

// ---- The functions

sf64 sf64_log1p(const sf64 x) {
    bool condition = int(sf64_hi(x)) < 0;
    uint limit = sf64_word_select(condition, SF64_ONE, SF64_EXPONENT);
    uint result_lo;
    uint result_hi;
    if ((sf64_hi(x) - SF64_LEAST_BENT) * 2u >= (limit - SF64_LEAST_BENT) * 2u) {
        uint x_hi = sf64_hi(x) & SF64_MAGNITUDE;
        uint pole_hi = sf64_word_select(sf64_pair_less(0u, SF64_ONE, sf64_lo(x), x_hi), SF64_NAN,
                0xFFF00000u);
        bool condition_2 = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), x_hi);
        bool condition_3 = x_hi < SF64_ONE || condition_2;
        result_lo = sf64_word_select(condition_3, sf64_word_select(condition_2, 0u, sf64_lo(x)),
                sf64_word_select(condition, 0u, sf64_lo(x)));
        result_hi = sf64_word_select(condition_3, sf64_word_select(condition_2, SF64_NAN, sf64_hi(x)),
                sf64_word_select(condition, pole_hi, sf64_hi(x)));
    } else {
        uint x_sign = sf64_hi(x) & SF64_SIGN;
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        int x_exponent = int((sf64_hi(x) * 2u) >> 21u) - 1022;
        uint result_significand_lo;
        uint result_significand_mid;
        uint result_significand_hi;
        int result_exponent;
        uint result_sign = x_sign;
        uint result_error;
        if (x_exponent <= -16) {
            uint[6] x_2 = sf64_near_zero(0u, significand.x, significand.y, x_exponent, x_sign, 0u, 0u,
                    significand.x, significand.y, x_exponent, x_sign ^ SF64_SIGN, 0u, SF64_LOG1P);
            result_significand_lo = x_2[0];
            result_significand_mid = x_2[1];
            result_significand_hi = x_2[2];
            result_exponent = int(x_2[3]);
            result_error = x_2[5];
        } else {
            uint[6] raised = sf64_one_plus(0u, significand.x, significand.y, x_exponent, x_sign, 0u);
            uint raised_significand_lo = raised[0];
            uint raised_significand_mid = raised[1];
            uint raised_significand_hi = raised[2];
            int raised_exponent = int(raised[3]);
            uint raised_sign = raised[4];
            if (raised[2] == 0u) {
                raised_significand_lo = 0u;
                raised_significand_mid = raised[0];
                raised_significand_hi = raised[1];
                raised_exponent = int(raised[3]) - 32;
                raised_sign = 0u;
            }
            int count = 31 - sf64_top_bit(raised_significand_hi);
            uint count_2 = uint(count);
            uint t1 = count_2 & 31u;
            uint[6] t2 = sf64_log_of(sf64_pair_shift_left(0u, raised_significand_lo, t1).y,
                    sf64_pair_shift_left(raised_significand_lo, raised_significand_mid, t1).y,
                    sf64_pair_shift_left(raised_significand_mid, raised_significand_hi, t1).y,
                    raised_exponent - count, raised_sign, 4u);
            result_significand_lo = t2[0];
            result_significand_mid = t2[1];
            result_significand_hi = t2[2];
            result_exponent = int(t2[3]);
            result_sign = t2[4];
            result_error = t2[5];
        }
        uvec3 t3 = sf64_guess_normal(result_significand_lo, result_significand_mid, result_significand_hi,
                result_exponent, result_sign, result_error);
        sf64 t4 = sf64_round_hyperbolic(t3.x, t3.y, t3.z != 0u, SF64_EXPM1, x, true);
        result_lo = sf64_lo(t4);
        result_hi = sf64_hi(t4);
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

sf64 sf64_asinh(const sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((sf64_hi(x) - SF64_LEAST_CURVED) * 2u >= 0x83600000u) {
        bool condition = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), sf64_hi(x) & SF64_MAGNITUDE);
        result_lo = sf64_word_select(condition, 0u, sf64_lo(x));
        result_hi = sf64_word_select(condition, SF64_NAN, sf64_hi(x));
    } else {
        uint x_sign = sf64_hi(x) & SF64_SIGN;
        uint x_exponent = (sf64_hi(x) * 2u) >> 21u;
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        uvec4 half_x_lo = sf64_pair_shift_right_short(significand.x, significand.y, 1u);
        uvec2 t1 = sf64_mul_wide(half_x_lo.w * 2u, half_x_lo.z);
        uvec2 cross = sf64_pair_add(t1.x, t1.y, sf64_mul_wide(half_x_lo.z, half_x_lo.z).y, 0u);
        uvec2 t2 = sf64_mul_wide(half_x_lo.w, half_x_lo.w);
        uvec2 upper = sf64_pair_add(t2.x, t2.y, cross.y, 0u);
        uint[6] x_2 = sf64_one_plus(cross.x, upper.x, upper.y, (int(x_exponent) - 1021) * 2, 0u, 1u);
        uint odd = x_2[3] & 1u;
        uvec3 even = sf64_triple_shift_right(x_2[0], x_2[1], x_2[2], odd);
        uint zoom = uint(31 - sf64_top_bit(even.z)) & 30u;
        uvec3 cosine_significand = sf64_triple_root(sf64_pair_shift_left(0u, even.x, zoom).y,
                sf64_pair_shift_left(even.x, even.y, zoom).y, sf64_pair_shift_left(even.y, even.z, zoom).y);
        uint[6] x_3 = sf64_hyperbolic_angle(0u, significand.x, significand.y, int(x_exponent) - 1022, x_sign,
                0u, cosine_significand.x, cosine_significand.y, cosine_significand.z,
                (int(x_2[3]) + 1 - int(zoom)) >> 1u, 0u, ((x_2[5] + odd) << zoom) + 0x10000u);
        uvec3 t3 = sf64_guess_normal(x_3[0], x_3[1], x_3[2], int(x_3[3]), x_sign, x_3[5]);
        sf64 t4 = sf64_round_hyperbolic(t3.x, t3.y, t3.z != 0u, SF64_SINH, x, true);
        result_lo = sf64_lo(t4);
        result_hi = sf64_hi(t4);
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

sf64 sf64_acosh(const sf64 x) {
    uint t1 = sf64_hi(x) * 2u;
    uint result_lo;
    uint result_hi;
    if (any(bvec2(sf64_pair_sub(sf64_lo(x), sf64_hi(x), 1u, SF64_ONE).y >= 0x40000000u,
            !(t1 < 0xFFE00000u)))) {
        bool condition = sf64_le(sf64_make(uvec2(0u, SF64_ONE)), x);
        bool condition_2 = sf64_pair_equal(sf64_lo(x), sf64_hi(x) & SF64_MAGNITUDE, 0u, SF64_EXPONENT);
        result_lo = sf64_word_select(condition, sf64_word_select(condition_2, sf64_lo(x), 0u), 0u);
        result_hi = sf64_word_select(condition, sf64_word_select(condition_2, sf64_hi(x), 0u), SF64_NAN);
    } else {
        uint x_sign = sf64_hi(x) & SF64_SIGN;
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        int x_exponent = int(t1 >> 21u) - 1022;
        uint[6] raised = sf64_minus(0u, significand.x, significand.y, x_exponent, x_sign, 0u, 0u, 0u,
                0x80000000u, 1, 0u, 0u);
        uint raised_significand_lo = raised[0];
        uint raised_significand_mid = raised[1];
        uint raised_significand_hi = raised[2];
        int raised_exponent = int(raised[3]);
        if (raised[2] == 0u) {
            raised_significand_lo = 0u;
            raised_significand_mid = raised[0];
            raised_significand_hi = raised[1];
            raised_exponent = int(raised[3]) - 32;
        }
        int count = 31 - sf64_top_bit(raised_significand_hi);
        uint count_2 = uint(count);
        uint t2 = count_2 & 31u;
        uvec2 middle = sf64_pair_shift_left(raised_significand_lo, raised_significand_mid, t2);
        uvec2 below_significand_hi = sf64_pair_shift_left(raised_significand_mid, raised_significand_hi, t2);
        uint[6] y = sf64_plus(0u, significand.x, significand.y, x_exponent, x_sign, 0u, 0u, 0u, 0x80000000u,
                1, 0u, 0u);
        int x_exponent_2 = raised_exponent - count + int(y[3]);
        uvec2 least = sf64_mul_wide(below_significand_hi.y, y[0]);
        uvec2 t3 = sf64_mul_wide(middle.y, y[1]);
        uvec2 lesser = sf64_pair_add(t3.x, t3.y, least.x, 0u);
        uvec2 t4 = sf64_mul_wide(sf64_pair_shift_left(0u, raised_significand_lo, t2).y, y[2]);
        uvec2 t5 = sf64_mul_wide(below_significand_hi.y, y[1]);
        uvec2 t6 = sf64_pair_add(t5.x, t5.y, least.y, 0u);
        uvec2 first = sf64_pair_add(t6.x, t6.y, lesser.y, 0u);
        uvec2 t7 = sf64_mul_wide(middle.y, y[2]);
        uvec2 t8 = sf64_pair_add(t7.x, t7.y, sf64_pair_add(t4.x, t4.y, lesser.x, 0u).y, 0u);
        uvec2 second = sf64_pair_add(t8.x, t8.y, first.x, 0u);
        uvec2 t9 = sf64_mul_wide(below_significand_hi.y, y[2]);
        uvec2 t10 = sf64_pair_add(t9.x, t9.y, first.y, 0u);
        uvec2 upper = sf64_pair_add(t10.x, t10.y, second.y, 0u);
        uint odd = uint(x_exponent_2) & 1u;
        uvec3 even = sf64_triple_shift_right(second.x, upper.x, upper.y, odd);
        uint zoom = uint(31 - sf64_top_bit(even.z)) & 30u;
        uvec3 x_significand = sf64_triple_root(sf64_pair_shift_left(0u, even.x, zoom).y,
                sf64_pair_shift_left(even.x, even.y, zoom).y, sf64_pair_shift_left(even.y, even.z, zoom).y);
        uint[6] t11 = sf64_hyperbolic_angle(x_significand.x, x_significand.y, x_significand.z,
                (x_exponent_2 + 1 - int(zoom)) >> 1u, 0u, ((odd + 9u) << zoom) + 0x10000u, 0u, significand.x,
                significand.y, x_exponent, x_sign, 0u);
        uvec3 t12 = sf64_guess_normal(t11[0], t11[1], t11[2], int(t11[3]), t11[4], t11[5]);
        sf64 t13 = sf64_round_hyperbolic(t12.x, t12.y, t12.z != 0u, SF64_COSH, x, true);
        result_lo = sf64_lo(t13);
        result_hi = sf64_hi(t13);
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

sf64 sf64_atanh(const sf64 x) {
    uint result_lo;
    uint result_hi;
    if ((sf64_hi(x) - SF64_LEAST_CURVED) * 2u >= 0x3600000u) {
        uint x_hi = sf64_hi(x) & SF64_MAGNITUDE;
        bool condition = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), x_hi);
        bool condition_2 = x_hi < SF64_ONE || condition;
        result_lo = sf64_word_select(condition_2, sf64_word_select(condition, 0u, sf64_lo(x)), 0u);
        result_hi = sf64_word_select(condition_2, sf64_word_select(condition, SF64_NAN, sf64_hi(x)),
                sf64_word_select(sf64_pair_less(0u, SF64_ONE, sf64_lo(x), x_hi), SF64_NAN,
                (sf64_hi(x) & SF64_SIGN) + SF64_EXPONENT));
    } else {
        uint x_sign = sf64_hi(x) & SF64_SIGN;
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        int x_exponent = int((sf64_hi(x) * 2u) >> 21u) - 1022;
        uint result_significand_lo;
        uint result_significand_mid;
        uint result_significand_hi;
        int result_exponent;
        uint result_error;
        if (x_exponent <= -8) {
            uvec2 first = sf64_mul_wide(significand.x, significand.y);
            uvec2 t1 = sf64_mul_wide(significand.y, significand.x);
            uvec2 t2 = sf64_mul_wide(significand.y, significand.y);
            uvec2 t3 = sf64_pair_add(t2.x, t2.y, first.y, 0u);
            uvec2 x_2 = sf64_pair_add(t3.x, t3.y, sf64_pair_add(t1.x, t1.y, first.x, 0u).y, 0u);
            uint[6] x_3 = sf64_near_zero(0u, significand.x, significand.y, x_exponent, x_sign, 0u, 0u, x_2.x,
                    x_2.y, x_exponent * 2, 0u, 0u, SF64_ATANH);
            result_significand_lo = x_3[0];
            result_significand_mid = x_3[1];
            result_significand_hi = x_3[2];
            result_exponent = int(x_3[3]);
            result_error = x_3[5];
        } else {
            uvec3 sum_lo = sf64_triple_shift_right(0u, significand.x, significand.y, uint(2 - x_exponent));
            uvec3 y = sf64_triple_shift_right(0u, significand.x, significand.y, uint(1 - x_exponent));
            uvec2 t4 = sf64_pair_sub(0u, 0x80000000u, y.y, y.z);
            uvec2 upper = sf64_pair_sub(t4.x, t4.y, (0u < y.x ? 1u : 0u), 0u);
            uint raised_significand_lo = 0u - y.x;
            uint raised_significand_lo_2 = raised_significand_lo;
            uint raised_significand_mid = upper.x;
            uint raised_significand_hi = upper.y;
            int raised_exponent = 1;
            if (upper.y == 0u) {
                raised_significand_lo_2 = 0u;
                raised_significand_mid = raised_significand_lo;
                raised_significand_hi = upper.x;
                raised_exponent = -31;
            }
            int count = 31 - sf64_top_bit(raised_significand_hi);
            uint count_2 = uint(count);
            uint t5 = count_2 & 31u;
            uvec3 ratio_significand = sf64_triple_divide(sum_lo.x, sum_lo.y, sum_lo.z + 0x40000000u,
                    sf64_pair_shift_left(0u, raised_significand_lo_2, t5).y,
                    sf64_pair_shift_left(raised_significand_lo_2, raised_significand_mid, t5).y,
                    sf64_pair_shift_left(raised_significand_mid, raised_significand_hi, t5).y);
            int count_3 = 31 - sf64_top_bit(ratio_significand.z);
            uint count_4 = uint(count_3);
            uint t6 = count_4 & 31u;
            uint x_error = 0x400Eu << count_4;
            uint[6] x_4 = sf64_log_of(sf64_pair_shift_left(0u, ratio_significand.x, t6).y,
                    sf64_pair_shift_left(ratio_significand.x, ratio_significand.y, t6).y,
                    sf64_pair_shift_left(ratio_significand.y, ratio_significand.z, t6).y,
                    2 - (raised_exponent - count) - count_3, 0u, x_error);
            result_significand_lo = x_4[0];
            result_significand_mid = x_4[1];
            result_significand_hi = x_4[2];
            result_exponent = int(x_4[3]) - 1;
            result_error = x_4[5];
        }
        uvec3 t7 = sf64_guess_normal(result_significand_lo, result_significand_mid, result_significand_hi,
                result_exponent, x_sign, result_error);
        sf64 t8 = sf64_round_hyperbolic(t7.x, t7.y, t7.z != 0u, SF64_TANH, x, true);
        result_lo = sf64_lo(t8);
        result_hi = sf64_hi(t8);
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

// The start of sf64_math/erf.h states the format of the next two tables.

// erf(sqrt z) / sqrt z, for z = x^2. The segments are 1 wide up to z = 4, then 2 wide up to 20, and 4 wide
// up to 36. Within each, t falls from 1 to -1 as z rises.
SF64_TABLE_STORAGE uvec4 sf64_erf_terms[128] = uvec4[128](
    uvec4(0x209FE0D5u, 0x7B947AC8u, 0xF2DFA988u, 0x9C025000u),
    uvec4(0x19FAC9CDu, 0xBF9E713Bu, 0x1C24505Bu, 0x947F2000u),
    uvec4(0x0A66F892u, 0x9DCDFEA6u, 0x8AFF92F8u, 0x2C89B400u),
    uvec4(0x0430FC0Fu, 0x87B8EEE4u, 0x47347EC8u, 0x34392600u),
    uvec4(0x6275853Au, 0xE49D6BC1u, 0x99423ED5u, 0x8F5C1111u),
    uvec4(0xECEE3912u, 0xC17B80BBu, 0xC6C91AA3u, 0x9B24F105u),
    uvec4(0x0E080F4Fu, 0xAAA9B396u, 0xB11FDD3Eu, 0x3F64FC01u),
    uvec4(0x32CCDFB8u, 0x9A5F9653u, 0x1F9F4B63u, 0xCEA18200u),
    uvec4(0x0A3CD135u, 0x8E00D1D4u, 0x790E3176u, 0xEB4EA800u),
    uvec4(0x023DB075u, 0x8432A4B6u, 0xD4C1DF2Eu, 0xBF848300u),
    uvec4(0x011406C0u, 0xF85B422Fu, 0x9EC2E638u, 0xAF3E2100u),
    uvec4(0x00497AC0u, 0xEAEBF545u, 0xDBFCEDC7u, 0x405CCC00u),
    uvec4(0xC3095447u, 0xDA5149E0u, 0xCDE011B2u, 0xF6E79000u),
    uvec4(0x18683E70u, 0xC8D2AB0Au, 0x8B364FBAu, 0xE1A34500u),
    uvec4(0x0415BC12u, 0xBAF4BA35u, 0x0582D094u, 0x15D9CE00u),
    uvec4(0x00DAC844u, 0xAF9D5339u, 0xFD487D25u, 0x0BB3CA00u),
    uvec4(0x0009E0A3u, 0x028A86D0u, 0x02F6083Eu, 0x607B3BF4u),
    uvec4(0x0007C815u, 0x029CE7D4u, 0x08CC46B3u, 0xBFE366D4u),
    uvec4(0x0003140Au, 0x016B2A0Eu, 0x18633C8Eu, 0xBA91C8D4u),
    uvec4(0x00013938u, 0x00D0F053u, 0x53A83E24u, 0xF6761CD4u),
    uvec4(0x140765ACu, 0x032D1B45u, 0xF01099F8u, 0xC677A0B5u),
    uvec4(0x068E7BFDu, 0x01753805u, 0x1DBBDF1Cu, 0xD88BB0B4u),
    uvec4(0x011B7E23u, 0x00C9ACF6u, 0x26716092u, 0xC2D564B4u),
    uvec4(0x0031D04Du, 0x007A6A0Du, 0x344478B4u, 0xEE8AEBB4u),
    uvec4(0x000932B2u, 0x0050A849u, 0x6672CC46u, 0x65E3F6B4u),
    uvec4(0x0001CE38u, 0x00386750u, 0xC5CE3265u, 0x0F23FAB4u),
    uvec4(0x0000C342u, 0x00527FB4u, 0x1AA810ACu, 0x5A77FE94u),
    uvec4(0x00002CDBu, 0x003E78E4u, 0x3429C725u, 0x3E226194u),
    uvec4(0x017FBF19u, 0x00AD35E9u, 0xF46EB582u, 0x87632F94u),
    uvec4(0x0022E5B2u, 0x007213B1u, 0x70821B6Eu, 0x0F500694u),
    uvec4(0x00046141u, 0x004FC493u, 0xB7086E31u, 0xC4FFCC94u),
    uvec4(0x0000B60Bu, 0x003A55EBu, 0xCFF0DB8Eu, 0x76CF6494u),
    uvec4(0x720AA892u, 0x77D09EF8u, 0x00A4331Cu, 0x5E54FDB6u),
    uvec4(0x6731CD36u, 0xC08F4A9Bu, 0x008C19F2u, 0x87B4CE50u),
    uvec4(0x3012E741u, 0xA0252B78u, 0x003CCDE1u, 0xEF1A17D3u),
    uvec4(0x1729BCF5u, 0x37E84BE8u, 0x001AEBA7u, 0x9666A250u),
    uvec4(0x8541297Au, 0x7F8E005Fu, 0x02127882u, 0xD98D2E03u),
    uvec4(0x4F3A72D7u, 0x401405A0u, 0x00F3A0C4u, 0x9BFD1086u),
    uvec4(0x1C1BE98Cu, 0xCE84EA5Cu, 0x003FFF73u, 0xDBFA6A68u),
    uvec4(0x0BB450CAu, 0x6A97BC81u, 0x001378A7u, 0x25EAE956u),
    uvec4(0x058EA392u, 0xA479FB73u, 0x0006D73Au, 0xE9DCE6A6u),
    uvec4(0x02EC6347u, 0xBE34353Du, 0x0002BB7Cu, 0x2D7537A3u),
    uvec4(0x03548251u, 0xEFDD3694u, 0x00026E50u, 0xDAF89172u),
    uvec4(0x0204D7F8u, 0x484868C5u, 0x00012E4Bu, 0x08794E1Au),
    uvec4(0x10B3629Du, 0x2A01FA33u, 0x001D2645u, 0xA60A9650u),
    uvec4(0x07E008B1u, 0x13A8BB61u, 0x0009D771u, 0x54AE390Au),
    uvec4(0x0422D840u, 0x64188B5Du, 0x0003E1E6u, 0xF6E37277u),
    uvec4(0x025ADE68u, 0xF250BA6Bu, 0x0001B892u, 0xF21C8AD2u),
    uvec4(0x00008D6Au, 0xF6E47348u, 0x00000050u, 0xA3CD0462u),
    uvec4(0x000074B9u, 0x39F2B729u, 0x00000041u, 0x29C618FAu),
    uvec4(0x000030B4u, 0xF51D6AD7u, 0x0000001Au, 0x87F8C6C2u),
    uvec4(0x00001495u, 0xCF809A7Cu, 0x0000000Au, 0xE58EFFC1u),
    uvec4(0x0005D13Cu, 0xED76A224u, 0x00000BB1u, 0x7327CE44u),
    uvec4(0x00024D18u, 0xAEB2750Fu, 0x00000439u, 0xAE5B6C1Eu),
    uvec4(0x00007FBBu, 0x855386CBu, 0x000000D0u, 0x0500DD8Cu),
    uvec4(0x00001EF3u, 0x83E8EA96u, 0x0000002Bu, 0x46404B11u),
    uvec4(0x0000087Eu, 0x53B9F13Cu, 0x00000009u, 0xE5B79550u),
    uvec4(0x000002A5u, 0xC34C69FBu, 0x00000002u, 0x853DA740u),
    uvec4(0x000001DCu, 0x6E8EC079u, 0x00000001u, 0x7005AD31u),
    uvec4(0x000000BAu, 0x35E178DCu, 0x00000000u, 0x753D299Eu),
    uvec4(0x000035ABu, 0xAFB4672Au, 0x00000065u, 0xAD6CA03Du),
    uvec4(0x00000CFAu, 0x4737865Du, 0x00000011u, 0xA28FF4E8u),
    uvec4(0x000003D8u, 0x6F7C00D7u, 0x00000003u, 0xECF07284u),
    uvec4(0x00000153u, 0xBD9DF6D9u, 0x00000001u, 0x0E04184Fu),
    uvec4(0x0128A685u, 0x11FD1629u, 0x2151FD6Fu, 0x73C68E00u),
    uvec4(0x00EAE038u, 0x1531AE6Cu, 0xFE9B9419u, 0xCBCD0400u),
    uvec4(0x005D6FB6u, 0x0D68C90Du, 0xA5A81094u, 0x54F0CA00u),
    uvec4(0x00255F6Cu, 0x09124674u, 0xBA99B457u, 0xE7ADE800u),
    uvec4(0x320A4487u, 0x1678E37Au, 0x7D1EA2EEu, 0x2CBA6201u),
    uvec4(0x6611B286u, 0x0DC854C8u, 0x2D9B9E38u, 0x8C3F1A00u),
    uvec4(0x11A8FDC1u, 0x097A310Eu, 0xABDC425Fu, 0xFA83EB00u),
    uvec4(0x03339A76u, 0x07043B8Bu, 0x344BAE7Fu, 0xDACF8F00u),
    uvec4(0x009D862Fu, 0x05762C29u, 0xD65B934Du, 0x5CD2A800u),
    uvec4(0x002083B2u, 0x0468162Bu, 0xCB2F33D8u, 0x30971900u),
    uvec4(0x000E9843u, 0x074DFA53u, 0x3547FB59u, 0xF6F0D600u),
    uvec4(0x0003986Bu, 0x062EA164u, 0x086657BAu, 0x48E93100u),
    uvec4(0x10E0ADFAu, 0x09EC6C15u, 0x9BE38F71u, 0x4EA3C100u),
    uvec4(0x01CD7318u, 0x07B95559u, 0x04610EDEu, 0x8CB9FA00u),
    uvec4(0x00430577u, 0x063B5B8Au, 0x4CF7DD48u, 0x6AB3F200u),
    uvec4(0x000C5FC8u, 0x052A4636u, 0x6954E43Au, 0x29E95800u),
    uvec4(0x00004EB1u, 0x004AE40Au, 0xDECBC890u, 0x71E30314u),
    uvec4(0x00003DBAu, 0x004738A7u, 0xEB144E95u, 0xECCB1914u),
    uvec4(0x0000184Du, 0x00233C31u, 0x284124D6u, 0x88E65814u),
    uvec4(0x0000099Bu, 0x00123A43u, 0x6FFF9C3Fu, 0xD92E0614u),
    uvec4(0x01379715u, 0x0076E8A9u, 0xA4F9F809u, 0x9D71F7D5u),
    uvec4(0x00647085u, 0x002AD344u, 0x4EDEAB78u, 0xAFA48394u),
    uvec4(0x0010A1BDu, 0x00128131u, 0xEA6A2C07u, 0xAFE5C854u),
    uvec4(0x0002D954u, 0x0009414Du, 0xDFD4790Cu, 0xEDC86214u),
    uvec4(0x00008257u, 0x00052B0Fu, 0x3D35B5BCu, 0xF3D27714u),
    uvec4(0x0000188Du, 0x0003221Eu, 0xAE8405EFu, 0x13543014u),
    uvec4(0x000009DBu, 0x00040B43u, 0xA3C2F762u, 0x75952014u),
    uvec4(0x00000222u, 0x0002BD70u, 0xD4B0188Eu, 0xF713A714u),
    uvec4(0x0020F7B1u, 0x000D1F3Cu, 0x3A05E8F6u, 0xDBB29674u),
    uvec4(0x000296B0u, 0x00075008u, 0x16F8E23Eu, 0x04C5DF14u),
    uvec4(0x0000485Cu, 0x00046E79u, 0xFBEF9AB2u, 0x98D9CF14u),
    uvec4(0x00000A5Eu, 0x0002DC0Eu, 0x11B8F0C6u, 0x219ACE14u),
    uvec4(0x0931CC8Du, 0xC0EB081Eu, 0x000A14F4u, 0x9C5DFA3Du),
    uvec4(0x080A8C41u, 0xCC14A4BAu, 0x0008717Du, 0x7EFD50B9u),
    uvec4(0x03984777u, 0xBE70BBA3u, 0x00039587u, 0x766B0605u),
    uvec4(0x01A61DB3u, 0xEF9980EEu, 0x00018BADu, 0xCC205A74u),
    uvec4(0x11579DB3u, 0x8E521697u, 0x003A0599u, 0x7DA63793u),
    uvec4(0x08E6ED27u, 0x2D5BA971u, 0x00187D30u, 0xA5562B49u),
    uvec4(0x02ACFACDu, 0x66E14C18u, 0x0005C764u, 0x03861C16u),
    uvec4(0x00F15212u, 0xB019EA0Fu, 0x00018D6Cu, 0x2355C32Au),
    uvec4(0x00620D2Fu, 0xF5640957u, 0x00007A69u, 0xAE0024B6u),
    uvec4(0x002CDA0Fu, 0x171A1EABu, 0x00002AFCu, 0xD9C444C1u),
    uvec4(0x002D1EDBu, 0xA2953B56u, 0x000021EAu, 0xC791D1D8u),
    uvec4(0x00187B07u, 0x2B2127E2u, 0x00000EC3u, 0xC00B51E8u),
    uvec4(0x015DCD5Cu, 0xBB1F589Cu, 0x000275E1u, 0xD27D4FE5u),
    uvec4(0x008B9251u, 0x1232A488u, 0x0000B3F5u, 0x9C784185u),
    uvec4(0x003F87DAu, 0xDED4F34Au, 0x00003D86u, 0xFAF9430Bu),
    uvec4(0x001FEAA5u, 0x2DD23D5Au, 0x00001810u, 0xA1A606C9u),
    uvec4(0x000006FEu, 0x396A3E8Fu, 0x00000003u, 0x55AF5D17u),
    uvec4(0x000005B4u, 0x7F67DF7Bu, 0x00000002u, 0xAC630977u),
    uvec4(0x00000259u, 0x39155DCAu, 0x00000001u, 0x1420331Eu),
    uvec4(0x000000FAu, 0x196F1CDBu, 0x00000000u, 0x703AF9D5u),
    uvec4(0x00008952u, 0x47DB7F41u, 0x000000ECu, 0x65E25573u),
    uvec4(0x000033A5u, 0x18467018u, 0x00000052u, 0xB8195039u),
    uvec4(0x00000A79u, 0x54DD38DBu, 0x0000000Fu, 0x3E5BD5FFu),
    uvec4(0x00000255u, 0x3E7F0B9Fu, 0x00000003u, 0x0009B50Du),
    uvec4(0x00000094u, 0x73DF2A5Fu, 0x00000000u, 0xA3E8218Eu),
    uvec4(0x00000029u, 0x8EF1829Au, 0x00000000u, 0x2676E9ECu),
    uvec4(0x0000001Au, 0x33B695CCu, 0x00000000u, 0x140B5664u),
    uvec4(0x00000009u, 0x394BDEE5u, 0x00000000u, 0x05D09DFFu),
    uvec4(0x0000049Au, 0xF5B460F6u, 0x00000008u, 0xCC246EB2u),
    uvec4(0x000000F1u, 0x59E09358u, 0x00000001u, 0x4B62F3A2u),
    uvec4(0x0000003Du, 0xFB98CC75u, 0x00000000u, 0x3FF2F600u),
    uvec4(0x00000012u, 0xDFDDEC7Eu, 0x00000000u, 0x0F294B0Au)
);

// e^(x^2) erfc x, for 56 / (x + 6.5) - 1.625 = segment + (t + 1) / 2.
SF64_TABLE_STORAGE uvec4 sf64_erfc_terms[56] = uvec4[56](
    uvec4(0x51ABF8B8u, 0x74413B99u, 0x9A83D207u, 0x97599400u),
    uvec4(0xB98AA767u, 0x64CB8D9Au, 0x07405907u, 0xDCF40400u),
    uvec4(0x7E681F88u, 0xA1B6D66Cu, 0x417806B1u, 0xCC8F4F03u),
    uvec4(0x957040D1u, 0x7F676334u, 0xABDC15C2u, 0xA25E0508u),
    uvec4(0x3099C75Du, 0x66BE77FAu, 0xBA80DEB8u, 0x5D129C0Au),
    uvec4(0x0BE22576u, 0xB13A2123u, 0x04924206u, 0x5022730Bu),
    uvec4(0x6B6C5359u, 0xACE4C118u, 0xA7ACD90Fu, 0x4947F90Au),
    uvec4(0x004195A1u, 0x02BF5B6Bu, 0x56DEE58Cu, 0xD79E5754u),
    uvec4(0x00A22E43u, 0x023774A3u, 0x3F70BB6Eu, 0x155B3674u),
    uvec4(0x032A75C8u, 0x03DE047Bu, 0xA19BF5EEu, 0x36C52774u),
    uvec4(0x078B66C1u, 0x03BBA02Fu, 0xD9D76B3Cu, 0x09361894u),
    uvec4(0x080606A6u, 0x041A7DACu, 0x0F1E0A05u, 0x632B3EB5u),
    uvec4(0x07262C96u, 0x0A9544C4u, 0x03F6E44Cu, 0x5BE8E8B7u),
    uvec4(0x050F6776u, 0x104A8DEBu, 0xC3DBDC5Cu, 0xC4F3ABD8u),
    uvec4(0x3CB7990Bu, 0x69A6CB58u, 0x004C8F2Eu, 0xD9F680EAu),
    uvec4(0x40B00432u, 0x3FB9B8E7u, 0x00682615u, 0x7B2E2BDEu),
    uvec4(0x99261CE3u, 0xA251B753u, 0x013E197Du, 0x18CFA410u),
    uvec4(0xCD68B1ADu, 0x1D1EF1A3u, 0x0225EA7Bu, 0xB0AAC734u),
    uvec4(0x9E89E15Cu, 0x2D9CA162u, 0x02182C67u, 0x8C552E4Cu),
    uvec4(0x8D33E568u, 0x23EA8CA1u, 0x0240F6D1u, 0xDA2B6054u),
    uvec4(0x8E588870u, 0x274E44DBu, 0x02925DCDu, 0x9D057EA4u),
    uvec4(0x0000577Au, 0x7D41AFD2u, 0x00000059u, 0xBE17DA7Fu),
    uvec4(0x000092B8u, 0xB68F6788u, 0x000000B2u, 0xCABA4210u),
    uvec4(0x000225D4u, 0x6779F215u, 0x0000030Cu, 0xF7E8304Eu),
    uvec4(0x0004774Au, 0x875382EDu, 0x00000722u, 0xFE6BEEBBu),
    uvec4(0x00050967u, 0x704D133Du, 0x00000898u, 0x63EAEC86u),
    uvec4(0x0005EC7Du, 0xB04EEEAEu, 0x00000A22u, 0xABE10B20u),
    uvec4(0x0006EB5Eu, 0x4D107ED4u, 0x00000B20u, 0xEB207C77u),
    uvec4(0x04A22DBFu, 0x2437ECA9u, 0xBAF13CE7u, 0xFF4B9E00u),
    uvec4(0x0B0D040Eu, 0x191DB48Cu, 0xB87C47D0u, 0xCDA82A00u),
    uvec4(0x36B68EAFu, 0x24E46A35u, 0xD1C84ECCu, 0x7B254600u),
    uvec4(0x85EADD0Eu, 0x1D48AEFBu, 0x265A2F3Du, 0x0B521D00u),
    uvec4(0x98A6E560u, 0x19DD5AA0u, 0xB6E59577u, 0x3010C900u),
    uvec4(0x98BEF680u, 0x34D65195u, 0xCF90C4BBu, 0x1231C000u),
    uvec4(0x7FCEF99Cu, 0x40FB9BB4u, 0x35D6C1ECu, 0x01204600u),
    uvec4(0x00037323u, 0x00343BEBu, 0xD21A2726u, 0x6A60F314u),
    uvec4(0x0008B6D7u, 0x0030A0BBu, 0x152EB005u, 0xCCBAC834u),
    uvec4(0x002B1C9Eu, 0x006376BBu, 0x1E6D531Bu, 0x3761C774u),
    uvec4(0x00619613u, 0x00724CCAu, 0xC7409A11u, 0x94E10794u),
    uvec4(0x005DBD2Au, 0x00971D15u, 0xBC875FDBu, 0xAAB3E175u),
    uvec4(0x00470011u, 0x01D356F2u, 0xFBC4D70Cu, 0xD53F6F77u),
    uvec4(0x002749E1u, 0x034AA0B1u, 0x24CE8EEBu, 0x43197B38u),
    uvec4(0x044FD6F0u, 0x135B0810u, 0x00052E50u, 0x902154A5u),
    uvec4(0x0536950Au, 0xBDD8E915u, 0x0007DC70u, 0x027D12EFu),
    uvec4(0x0E1B55FFu, 0x07DB83CDu, 0x001AC369u, 0x7B573342u),
    uvec4(0x15AC6257u, 0xB8C83A8Bu, 0x00332BC6u, 0x77768308u),
    uvec4(0x13069151u, 0x11428246u, 0x0036371Du, 0x5346963Eu),
    uvec4(0x12E38C28u, 0xA74E7825u, 0x003DAF73u, 0xD91AF78Eu),
    uvec4(0x148D8580u, 0x36451625u, 0x00480369u, 0x5C21AD7Au),
    uvec4(0x0000059Du, 0xD8574E9Bu, 0x00000005u, 0x6FB82C87u),
    uvec4(0x00000A51u, 0x1A779A03u, 0x0000000Bu, 0xA0DD0308u),
    uvec4(0x00002A03u, 0xCB8E9252u, 0x00000035u, 0xBE3B22BFu),
    uvec4(0x00005D71u, 0x87C74739u, 0x00000082u, 0x00BF07F7u),
    uvec4(0x00006DF9u, 0xC0948690u, 0x0000009Du, 0x1333E95Eu),
    uvec4(0x000082E0u, 0x175865B7u, 0x000000B3u, 0xA5D76F12u),
    uvec4(0x000095C5u, 0x9D25C89Du, 0x000000B9u, 0x2085D46Du)
);

// The accurate phase has two polynomials, each within 2^-150 and listed from its highest term. The first
// is erf(x) / x in t = 1 - x^2 / 2, for x below 2. The second is e^(x^2) erfc x in
// t = 16 / (x + 6.5) - 1.1875, for larger x. A coefficient is the sum of one or two rows, and each row is
// worth its low three words / 2^96 * 2^(1 - b). The top word has b in its low byte and the sign in bit 31.
// Its bit 30 is set if the row starts a coefficient.
SF64_TABLE_STORAGE uvec4 sf64_precise_erf_terms[141] = uvec4[141](
    uvec4(0x40000074u, 0xE9A341BEu, 0x9999D86Fu, 0xFD87A30Bu),
    uvec4(0x4000006Fu, 0x8B26C3F4u, 0x1ACCF71Au, 0x19CA768Cu),
    uvec4(0x4000006Bu, 0x9D16DE7Bu, 0x72498EC2u, 0x67D44CD9u),
    uvec4(0x40000067u, 0xB114102Cu, 0xAEB06513u, 0xD7FE63C6u),
    uvec4(0x40000063u, 0xC229A831u, 0x5639A935u, 0x017AAE60u),
    uvec4(0x4000005Fu, 0xCEC4E2FBu, 0x6A1E959Cu, 0x912BEBD6u),
    uvec4(0x4000005Bu, 0xD5BF6867u, 0x74D3C6EAu, 0x47ECE2D0u),
    uvec4(0x40000057u, 0xD64CF03Bu, 0x4E63E626u, 0x0213CEA9u),
    uvec4(0x40000053u, 0xD02D4615u, 0xA6F7D5CFu, 0x4EC06EB8u),
    uvec4(0x4000004Fu, 0xC3BE062Cu, 0xE53984A2u, 0x67B80E50u),
    uvec4(0x4000004Bu, 0xB1F40DA8u, 0xA6A9C842u, 0xC709EDF2u),
    uvec4(0x40000047u, 0x9C3D4903u, 0x79BD8B11u, 0x65FCF118u),
    uvec4(0x40000043u, 0x844F96BEu, 0xAD7374F9u, 0xED8E6966u),
    uvec4(0x40000040u, 0xD7DBC3ABu, 0xB00986E1u, 0x94ED61E6u),
    uvec4(0x4000003Cu, 0xA95D8053u, 0x4B123506u, 0x01368D06u),
    uvec4(0x40000039u, 0xFF3CDE4Fu, 0xC74CCDAFu, 0x6DE5F1ECu),
    uvec4(0x8000009Au, 0x9AAB07D1u, 0x443BF70Au, 0xA8BB57CAu),
    uvec4(0x40000035u, 0xB8640540u, 0x8495C109u, 0xA5216F73u),
    uvec4(0x0000009Cu, 0x82959471u, 0x7C8E655Eu, 0x9E17D75Bu),
    uvec4(0x40000032u, 0xFEF5B710u, 0x18F68DEEu, 0xFB6BAEADu),
    uvec4(0x00000093u, 0xBE560988u, 0x37C322FEu, 0x4021D81Cu),
    uvec4(0x4000002Eu, 0xA85A0393u, 0x1A8A2093u, 0x2128138Du),
    uvec4(0x0000008Fu, 0xDE69CCA0u, 0xB764673Bu, 0xDF6B235Au),
    uvec4(0x4000002Bu, 0xD3E1289Fu, 0x8F29FA37u, 0x4564D354u),
    uvec4(0x8000008Du, 0xD3F0DCB0u, 0xF5DA3A54u, 0x9465B4E4u),
    uvec4(0x40000028u, 0xFD85F488u, 0x635C49CDu, 0xCE6E22AAu),
    uvec4(0x0000008Au, 0xA85D0537u, 0x30006197u, 0x3C6D278Du),
    uvec4(0x40000024u, 0x8FD2B34Fu, 0xE3A5CF7Bu, 0xC146F6B0u),
    uvec4(0x00000087u, 0xE63F7468u, 0xEDEDB78Bu, 0xD26DC6A4u),
    uvec4(0x40000021u, 0x9A47F9E6u, 0x84C4BCE7u, 0xAA152CA1u),
    uvec4(0x80000088u, 0x8201FF63u, 0x68DB5666u, 0xC985CBC9u),
    uvec4(0x4000001Eu, 0x9BF74BD7u, 0xBC189C03u, 0x5BDD270Fu),
    uvec4(0x00000081u, 0xEC3891A3u, 0x5C7DDF65u, 0xD4F1B917u),
    uvec4(0x4000001Bu, 0x940C2ABDu, 0x5E5B4C55u, 0xA9210C82u),
    uvec4(0x0000007Eu, 0xE5F214AAu, 0x6359F5EAu, 0x498C5FD6u),
    uvec4(0x40000018u, 0x836AB031u, 0x72F2C899u, 0xC2D3FB05u),
    uvec4(0x00000079u, 0xFAB3EF68u, 0x9241EB7Bu, 0x3F5C6750u),
    uvec4(0x40000016u, 0xD92B6000u, 0x8402F4F4u, 0xD3966FC2u),
    uvec4(0x00000079u, 0xFD728011u, 0xB04E151Bu, 0x8AF299A4u),
    uvec4(0x40000013u, 0xA625F489u, 0x0740A367u, 0xEB9D9F31u),
    uvec4(0x00000074u, 0xC65F64F0u, 0xFEB94999u, 0x6A17C4F7u),
    uvec4(0x40000011u, 0xE9FACA17u, 0x2D4ED4A7u, 0x0C672FEDu),
    uvec4(0x00000072u, 0x887F964Du, 0xBB6C5835u, 0xDB5B5188u),
    uvec4(0x4000000Eu, 0x9693DF75u, 0x5238D3FAu, 0x2BDECDE7u),
    uvec4(0x8000006Fu, 0x807DE603u, 0x7675D22Fu, 0x9237ED83u),
    uvec4(0x4000000Cu, 0xAFB63420u, 0xC5EA2278u, 0x61F53F79u),
    uvec4(0x00000070u, 0xF04A7586u, 0x7B39CAF8u, 0x910DC588u),
    uvec4(0x4000000Au, 0xB82B0B6Cu, 0xC96D5A65u, 0x5DC50882u),
    uvec4(0x8000006Bu, 0xC5C369BCu, 0x584F04DAu, 0xEEF7862Du),
    uvec4(0x40000008u, 0xAB895241u, 0xE8C9C947u, 0x4F7E37CEu),
    uvec4(0x80000069u, 0x951EE777u, 0x718B55F9u, 0x9E315E0Bu),
    uvec4(0x40000006u, 0x8C50BDF8u, 0xA886142Au, 0x7F45185Bu),
    uvec4(0x00000067u, 0x8DDDDA3Du, 0xB7761E2Bu, 0x37D08BAFu),
    uvec4(0x40000005u, 0xC7529EDAu, 0xD38C5D90u, 0xE240F4BBu),
    uvec4(0x00000066u, 0xF394C366u, 0x63ED7653u, 0xC331B5CEu),
    uvec4(0x40000004u, 0xF4B17A87u, 0x118A5B15u, 0x8F5B51FFu),
    uvec4(0x80000065u, 0xDCCFA6EFu, 0x46D58C2Bu, 0x492D36CCu),
    uvec4(0x40000002u, 0x85B0742Eu, 0x9844ACEBu, 0xF2F44050u),
    uvec4(0x00000066u, 0xEBF88F97u, 0x8F300170u, 0xF38CABC2u),
    uvec4(0x40000001u, 0xACC86CAFu, 0xC61597D7u, 0x85549C0Cu),
    uvec4(0x00000062u, 0xEAD24924u, 0xF9075CA9u, 0x46BEB6EAu),
    uvec4(0xC0000051u, 0xC000F623u, 0x6EC6859Cu, 0xE2918A1Eu),
    uvec4(0x40000050u, 0xF398D897u, 0x321DC018u, 0x68D63384u),
    uvec4(0x4000004Du, 0xEB342EF7u, 0x0BA125FAu, 0xEF0DF982u),
    uvec4(0xC000004Cu, 0xA9152B91u, 0x30E9A844u, 0x9E90445Au),
    uvec4(0xC0000049u, 0xC39E2663u, 0xE1ABFE30u, 0xC28281BEu),
    uvec4(0x4000004Bu, 0x825B9B85u, 0xFBFD5B67u, 0x2BE5955Au),
    uvec4(0x40000045u, 0x8901189Au, 0x97342E53u, 0x5E406D38u),
    uvec4(0x40000045u, 0xACBD8C14u, 0xB2502644u, 0x99C28151u),
    uvec4(0xC0000042u, 0x9CE8F880u, 0x1B5A3E4Du, 0x3F4A3941u),
    uvec4(0xC0000041u, 0xFFDB0F97u, 0x62D371A5u, 0x5B008E95u),
    uvec4(0x40000040u, 0xD8914290u, 0x98D6D763u, 0x57F8D607u),
    uvec4(0x4000003Du, 0xF0C05E59u, 0x6C2B1F49u, 0x9062C9F2u),
    uvec4(0x4000003Du, 0xBAE3A9DEu, 0x0B6C8538u, 0x7C25628Cu),
    uvec4(0xC0000039u, 0x9C4D689Au, 0x15C8E747u, 0x2D88A687u),
    uvec4(0xC0000037u, 0x830B73A4u, 0xDDF2BA61u, 0x14C9B256u),
    uvec4(0x40000037u, 0x99299345u, 0xE4CF0DE2u, 0xEC0DF542u),
    uvec4(0x40000033u, 0x842E7289u, 0x2EAC6048u, 0xA0B69841u),
    uvec4(0x40000032u, 0x85222E97u, 0x6A12227Fu, 0x8BB60900u),
    uvec4(0xC0000031u, 0xE9D94980u, 0xFA6D2F7Au, 0x117AD021u),
    uvec4(0xC000002Eu, 0xD5B826ABu, 0xDED2FD89u, 0x57F49F86u),
    uvec4(0xC000002Du, 0xB4A9F8CBu, 0x7B7D12B0u, 0xC2ED394Bu),
    uvec4(0x0000008Eu, 0xFAD25334u, 0x52836881u, 0xB70CCDACu),
    uvec4(0x4000002Bu, 0xD3D52C40u, 0x10E786D5u, 0x0F45DB0Bu),
    uvec4(0x0000008Du, 0x834A01DEu, 0x9E382777u, 0x2E1CABD2u),
    uvec4(0x40000028u, 0xC170AE9Au, 0xA4510020u, 0xFBB9A3BFu),
    uvec4(0x8000008Bu, 0xC473822Eu, 0x5439040Du, 0x42524236u),
    uvec4(0x40000027u, 0xE1F4B940u, 0xCE09286Bu, 0x30362702u),
    uvec4(0x00000089u, 0xE735E79Bu, 0x139E1E4Bu, 0xF04D2B8Du),
    uvec4(0xC0000026u, 0xE0974C15u, 0xDA877C70u, 0xA47B1A35u),
    uvec4(0x80000088u, 0x96388E39u, 0xD4C74325u, 0xDC2DB7F3u),
    uvec4(0xC0000022u, 0xB995C5F8u, 0xA987891Bu, 0x4FE76CC8u),
    uvec4(0x00000083u, 0xF624A9FDu, 0x895E8227u, 0x7D6C5BFDu),
    uvec4(0xC0000020u, 0xC1E20FCFu, 0x1B1257EBu, 0x288B524Bu),
    uvec4(0x80000081u, 0xE5B56F0Fu, 0x6DCA9062u, 0x8E57A3CAu),
    uvec4(0xC000001Fu, 0xA5A783B2u, 0x257E7E6Bu, 0x1CEAB89Fu),
    uvec4(0x00000081u, 0xA5B49E93u, 0x77F03861u, 0xE9B34278u),
    uvec4(0x4000001Du, 0xAD967291u, 0x064AC025u, 0xFB877B0Au),
    uvec4(0x8000007Fu, 0xF14A2D44u, 0xBFB110F1u, 0x96C4A9C4u),
    uvec4(0x4000001Au, 0xF303600Eu, 0xC7170186u, 0x5EF0DB1Cu),
    uvec4(0x80000080u, 0xFE5C43AEu, 0x7994E5A1u, 0xB1190026u),
    uvec4(0x40000017u, 0xA95FF93Du, 0xC26704FDu, 0xD577B0F4u),
    uvec4(0x00000078u, 0xE7A4372Bu, 0x70E749D9u, 0x2C9AE200u),
    uvec4(0x40000015u, 0xB5404340u, 0x9573A463u, 0xDAB8C23Au),
    uvec4(0x00000078u, 0x8047F4C0u, 0xEFF55A91u, 0x8EBCE405u),
    uvec4(0x40000013u, 0xA4AF26B9u, 0x27442E12u, 0x6FE801B5u),
    uvec4(0x00000074u, 0xEF28E0ACu, 0x3FE406A8u, 0x145133A1u),
    uvec4(0x40000011u, 0x8495C20Eu, 0x4A299508u, 0x800FC656u),
    uvec4(0x00000072u, 0xE2F07C84u, 0x841B7FD2u, 0xE6DCD400u),
    uvec4(0x40000010u, 0xC1964CD8u, 0x433EAD2Cu, 0xD66E67BDu),
    uvec4(0x80000071u, 0xD4A06EFFu, 0xFFD66FA0u, 0x90246120u),
    uvec4(0x4000000Eu, 0x8202C2BDu, 0x359978B8u, 0x78E12FFCu),
    uvec4(0x00000070u, 0xE0CC08EAu, 0x7B303A0Bu, 0xCDFEEBCFu),
    uvec4(0x4000000Du, 0xA237A1E0u, 0x43B18CC2u, 0xDB3484B5u),
    uvec4(0x0000006Eu, 0xE9949686u, 0xF8616C34u, 0x5C783AEEu),
    uvec4(0x4000000Cu, 0xBD579894u, 0x4464AC4Du, 0x56DB2CE1u),
    uvec4(0x8000006Eu, 0xA8C49BC5u, 0x3D0D3C3Fu, 0x9D76BE3Eu),
    uvec4(0x4000000Bu, 0xCFD58DC8u, 0x003123BCu, 0xB7614F4Du),
    uvec4(0x0000006Cu, 0xF5A51B62u, 0xAD8ABAD2u, 0x2D8A106Eu),
    uvec4(0x4000000Au, 0xD76A3218u, 0xED44CAD6u, 0xE47725AAu),
    uvec4(0x80000070u, 0x90DCE583u, 0xF4946C0Au, 0xC58E12CDu),
    uvec4(0x40000009u, 0xD3818502u, 0x595BDFA2u, 0x4D1B04C6u),
    uvec4(0x8000006Bu, 0xACBFFD76u, 0xA2DB2351u, 0x7EFDED1Bu),
    uvec4(0x40000008u, 0xC53BF591u, 0xCA1AC9CAu, 0x3EB9941Fu),
    uvec4(0x00000069u, 0xCB615FD9u, 0xB5543DF7u, 0x63C52EEBu),
    uvec4(0x40000007u, 0xAF0D5C76u, 0x8837ABD9u, 0xEDF70FB8u),
    uvec4(0x80000069u, 0xA2867D3Au, 0x5DAF9A87u, 0x6C430754u),
    uvec4(0x40000006u, 0x941F9C1Du, 0x16A3CFF1u, 0x73E885A8u),
    uvec4(0x00000067u, 0x92EA9255u, 0x44C8944Bu, 0x8227E1D5u),
    uvec4(0x40000006u, 0xEF538FA4u, 0xFC097319u, 0x163EACE5u),
    uvec4(0x80000067u, 0xA852D008u, 0xB4786ECAu, 0x64D01559u),
    uvec4(0x40000005u, 0xB8CCFDAEu, 0xE3F76C70u, 0x9781AB3Cu),
    uvec4(0x80000066u, 0xB386C2E7u, 0xEDC0B50Fu, 0x4D55E9A6u),
    uvec4(0x40000004u, 0x8884CEB7u, 0xE214AA59u, 0xD178F2C2u),
    uvec4(0x80000065u, 0xB1098130u, 0x22D91ABFu, 0x0C4962F4u),
    uvec4(0x40000004u, 0xC11BC7D7u, 0x3CD71275u, 0x6FFE2145u),
    uvec4(0x80000066u, 0x98AF9481u, 0x8BC3E79Fu, 0x820E467Au),
    uvec4(0x40000003u, 0x82D4B280u, 0xBF6C9C10u, 0x74B59455u),
    uvec4(0x80000064u, 0x96B88194u, 0x61449A83u, 0x554541D7u),
    uvec4(0x40000004u, 0xA4090155u, 0x26792F20u, 0xA3CD4D20u),
    uvec4(0x80000065u, 0xE5CF9B97u, 0x06DA3531u, 0x4F9A108Au)
);

const int SF64_INNER_ERF_ROWS = 61;
const int SF64_OUTER_ERF_ROWS = 80;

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

// The tabled function, at the point `fraction` = (t + 1) / 2 of a segment. The significand is at least 2^94.
// The result's bound leaves 2^19 to spare, for the caller's own errors.
uint[6] sf64_segment(const bool complement, const uint segment, const uint fraction_lo,
        const uint fraction_mid, const uint fraction_hi) {
    int fill = int(~fraction_hi) >> 31u;
    uint t_hi = sf64_pair_shift_left(fraction_mid, fraction_hi, 1u).y ^ uint(fill);
    uint t_mid = sf64_pair_shift_left(fraction_lo, fraction_mid, 1u).y ^ uint(fill);
    uint t_lo = (fraction_lo << 1u) ^ uint(fill);
    uvec2 least = sf64_mul_wide(t_hi, t_lo);
    uvec2 t1 = sf64_mul_wide(t_mid, t_mid);
    uvec2 lesser = sf64_pair_add(t1.x, t1.y, least.x, 0u);
    uvec2 t2 = sf64_mul_wide(t_lo, t_hi);
    uvec2 t3 = sf64_mul_wide(t_hi, t_mid);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, least.y, 0u);
    uvec2 first = sf64_pair_add(t4.x, t4.y, lesser.y, 0u);
    uvec2 t5 = sf64_mul_wide(t_mid, t_hi);
    uvec2 t6 = sf64_pair_add(t5.x, t5.y, sf64_pair_add(t2.x, t2.y, lesser.x, 0u).y, 0u);
    uvec2 second = sf64_pair_add(t6.x, t6.y, first.x, 0u);
    uvec2 t7 = sf64_mul_wide(t_hi, t_hi);
    uvec2 t8 = sf64_pair_add(t7.x, t7.y, first.y, 0u);
    uvec2 upper = sf64_pair_add(t8.x, t8.y, second.y, 0u);
    uint sum_significand_lo = second.x;
    uint sum_significand_mid = upper.x;
    uint sum_significand_hi = upper.y;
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
                uvec4 row = sf64_erfc_terms[(odd * 4u + i) * 7u + segment];
                row_lo_lo = row.w;
                row_lo_hi = row.z;
                row_hi_lo = row.y;
                row_hi_hi = row.x;
            } else {
                uvec4 row_2 = sf64_erf_terms[(odd * 4u + i) * 16u + (segment & 15u)];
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
        uvec2 y = sf64_pair_add(rows_first_hi_hi, rows_first_lo_lo & 0xFFu,
                sf64_mul_wide(upper.y, rows_second_hi_hi).y, 0u);
        uvec2 first_2 = sf64_mul_wide(upper.x, y.y);
        uvec2 t9 = sf64_mul_wide(upper.y, y.x);
        uvec2 t10 = sf64_mul_wide(upper.y, y.y);
        uvec2 t11 = sf64_pair_add(t10.x, t10.y, first_2.y, 0u);
        uvec2 tail = sf64_pair_add(t11.x, t11.y, sf64_pair_add(t9.x, t9.y, first_2.x, 0u).y, 0u);
        uvec2 y_2 = sf64_pair_add(rows_fourth_lo_lo, rows_fourth_lo_hi, tail.x, tail.y);
        uvec2 first_3 = sf64_mul_wide(upper.x, y_2.y);
        uvec2 t12 = sf64_mul_wide(upper.y, y_2.x);
        uvec2 t13 = sf64_mul_wide(upper.y, y_2.y);
        uvec2 t14 = sf64_pair_add(t13.x, t13.y, first_3.y, 0u);
        uvec2 sum = sf64_pair_add(t14.x, t14.y, sf64_pair_add(t12.x, t12.y, first_3.x, 0u).y, 0u);
        uvec2 y_3 = sf64_pair_add(rows_fourth_hi_lo, rows_fourth_hi_hi, sum.x, sum.y);
        uvec2 first_4 = sf64_mul_wide(upper.x, y_3.y);
        uvec2 t15 = sf64_mul_wide(upper.y, y_3.x);
        uvec2 t16 = sf64_mul_wide(upper.y, y_3.y);
        uvec2 t17 = sf64_pair_add(t16.x, t16.y, first_4.y, 0u);
        uvec2 sum_2 = sf64_pair_add(t17.x, t17.y, sf64_pair_add(t15.x, t15.y, first_4.x, 0u).y, 0u);
        uvec2 y_4 = sf64_pair_add(rows_third_lo_lo, rows_third_lo_hi, sum_2.x, sum_2.y);
        uvec2 first_5 = sf64_mul_wide(upper.x, y_4.y);
        uvec2 t18 = sf64_mul_wide(upper.y, y_4.x);
        uvec2 t19 = sf64_mul_wide(upper.y, y_4.y);
        uvec2 t20 = sf64_pair_add(t19.x, t19.y, first_5.y, 0u);
        uvec2 sum_3 = sf64_pair_add(t20.x, t20.y, sf64_pair_add(t18.x, t18.y, first_5.x, 0u).y, 0u);
        uvec2 y_5 = sf64_pair_add(rows_third_hi_lo, rows_third_hi_hi, sum_3.x, sum_3.y);
        uvec2 first_6 = sf64_mul_wide(upper.x, y_5.y);
        uvec2 t21 = sf64_mul_wide(upper.y, y_5.x);
        uvec2 t22 = sf64_mul_wide(upper.y, y_5.y);
        uvec2 t23 = sf64_pair_add(t22.x, t22.y, first_6.y, 0u);
        uvec2 tail_2 = sf64_pair_add(t23.x, t23.y, sf64_pair_add(t21.x, t21.y, first_6.x, 0u).y, 0u);
        uint count = rows_second_lo_lo & 31u;
        uvec2 lo = sf64_pair_add(rows_second_lo_lo, 0u, sf64_pair_shift_left(0u, tail_2.x, count).y, 0u);
        uvec2 t24 = sf64_pair_add(rows_second_lo_hi, rows_second_hi_lo,
                sf64_pair_shift_left(tail_2.x, tail_2.y, count).y,
                sf64_pair_shift_left(tail_2.y, 0u, count).y);
        uvec2 upper_2 = sf64_pair_add(t24.x, t24.y, lo.y, 0u);
        uvec2 least_2 = sf64_mul_wide(upper.y, lo.x);
        uvec2 t25 = sf64_mul_wide(upper.x, upper_2.x);
        uvec2 lesser_2 = sf64_pair_add(t25.x, t25.y, least_2.x, 0u);
        uvec2 t26 = sf64_mul_wide(second.x, upper_2.y);
        uvec2 t27 = sf64_mul_wide(upper.y, upper_2.x);
        uvec2 t28 = sf64_pair_add(t27.x, t27.y, least_2.y, 0u);
        uvec2 first_7 = sf64_pair_add(t28.x, t28.y, lesser_2.y, 0u);
        uvec2 t29 = sf64_mul_wide(upper.x, upper_2.y);
        uvec2 t30 = sf64_pair_add(t29.x, t29.y, sf64_pair_add(t26.x, t26.y, lesser_2.x, 0u).y, 0u);
        uvec2 second_2 = sf64_pair_add(t30.x, t30.y, first_7.x, 0u);
        uvec2 t31 = sf64_mul_wide(upper.y, upper_2.y);
        uvec2 t32 = sf64_pair_add(t31.x, t31.y, first_7.y, 0u);
        uvec2 upper_3 = sf64_pair_add(t32.x, t32.y, second_2.y, 0u);
        uvec2 lo_2 = sf64_pair_add(rows_first_lo_lo, 0u, second_2.x, 0u);
        uvec2 t33 = sf64_pair_add(rows_first_lo_hi, rows_first_hi_lo, upper_3.x, upper_3.y);
        uvec2 upper_4 = sf64_pair_add(t33.x, t33.y, lo_2.y, 0u);
        uint note = (rows_second_lo_lo >> 5u) & 7u;
        uint sum_significand_lo_2 = lo_2.x;
        uint sum_significand_mid_2 = upper_4.x;
        uint sum_significand_hi_2 = upper_4.y;
        int sum_exponent_2 = sum_exponent;
        uint sum_sign_2 = sum_sign;
        uint sum_error_2 = 0u;
        if (odd == 0u) {
            sum_exponent_2 = int(note) - 6;
            sum_sign_2 = 0u;
        } else {
            uint t34 = 0x100000u << note;
            uvec2 least_3 = sf64_mul_wide(t_hi, lo_2.x);
            uvec2 t35 = sf64_mul_wide(t_mid, upper_4.x);
            uvec2 lesser_3 = sf64_pair_add(t35.x, t35.y, least_3.x, 0u);
            uvec2 t36 = sf64_mul_wide(t_lo, upper_4.y);
            uvec2 t37 = sf64_mul_wide(t_hi, upper_4.x);
            uvec2 t38 = sf64_pair_add(t37.x, t37.y, least_3.y, 0u);
            uvec2 first_8 = sf64_pair_add(t38.x, t38.y, lesser_3.y, 0u);
            uvec2 t39 = sf64_mul_wide(t_mid, upper_4.y);
            uvec2 t40 = sf64_pair_add(t39.x, t39.y, sf64_pair_add(t36.x, t36.y, lesser_3.x, 0u).y, 0u);
            uvec2 second_3 = sf64_pair_add(t40.x, t40.y, first_8.x, 0u);
            uvec2 t41 = sf64_mul_wide(t_hi, upper_4.y);
            uvec2 t42 = sf64_pair_add(t41.x, t41.y, first_8.y, 0u);
            uvec2 upper_5 = sf64_pair_add(t42.x, t42.y, second_3.y, 0u);
            uvec2 lo_3 = sf64_pair_add(sum_significand_lo, 0u, second_3.x ^ uint(fill), 0u);
            uvec2 t43 = sf64_pair_add(sum_significand_mid, sum_significand_hi, upper_5.x ^ uint(fill),
                    upper_5.y ^ uint(fill));
            uvec2 upper_6 = sf64_pair_add(t43.x, t43.y, lo_3.y, 0u);
            sum_significand_lo_2 = lo_3.x;
            sum_significand_mid_2 = upper_6.x;
            sum_significand_hi_2 = upper_6.y;
            sum_error_2 = (t34 + sf64_mul_wide(upper.y, (upper.y >> 8u) + 0x500000u).y) <<
                    ((rows_second_lo_lo - 20u) & 31u);
        }
        sum_significand_lo = sum_significand_lo_2;
        sum_significand_mid = sum_significand_mid_2;
        sum_significand_hi = sum_significand_hi_2;
        sum_exponent = sum_exponent_2;
        sum_sign = sum_sign_2;
        sum_error = sum_error_2;
    }
    return uint[6](sum_significand_lo, sum_significand_mid, sum_significand_hi, uint(sum_exponent), sum_sign,
            sum_error);
}

// ---- The accurate phase

sf64 sf64_settle_erf(const sf64 guess, const uint x_significand_lo, const uint x_significand_mid,
        const uint x_significand_hi, const int x_exponent, const uint x_sign, const uint x_error,
        const bool complement) {
    uint[6] midpoint = sf64_midpoint(guess);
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
    SF64_ROLLED for (; step >= 0; ) {
        bool inner = x_exponent < 2;
        bool reflected = complement && x_sign != 0u;
        bool t1 = inner == complement;
        uint t2 = (reflected && !inner ? 1u : 0u);
        uint n = (t1 != reflected ? 1u : 0u);
        int f_ahead;
        uint f_all_flags = 0xEEEu;
        uint f_flags;
        uint f_operand_significand_lo;
        uint f_operand_significand_mid;
        uint f_operand_significand_hi;
        int f_operand_exponent;
        uint f_operand_sign = 0u;
        if (inner) {
            bool reached = step >= 0;
            uint f_flags_2 = sf64_word_select(reached, 0x80u, 0u);
            bool reached_2 = step - 1 >= 0;
            f_ahead = step - 2;
            f_all_flags = 0x6C8u;
            f_flags = sf64_word_select(reached_2, 0x648u, f_flags_2);
            f_operand_significand_lo = sf64_word_select(reached_2, x_significand_lo,
                    sf64_word_select(reached, x_significand_lo, 0u));
            f_operand_significand_mid = sf64_word_select(reached_2, x_significand_mid,
                    sf64_word_select(reached, x_significand_mid, 0u));
            f_operand_significand_hi = sf64_word_select(reached_2, x_significand_hi,
                    sf64_word_select(reached, x_significand_hi, 0u));
            f_operand_exponent = int(sf64_word_select(reached_2, uint(x_exponent),
                    sf64_word_select(reached, uint(x_exponent - 1), 32u)));
        } else {
            bool reached_3 = step >= 0;
            uint f_flags_3 = sf64_word_select(reached_3, 0x880u, 0u);
            int f_ahead_2 = step - 1;
            uint f_operand_exponent_2 = sf64_word_select(reached_3, 30u, 32u);
            uint f_operand_significand_hi_2 = sf64_word_select(reached_3, 3u, 0u);
            uint t3 = uint(sf64_int_min(sf64_int_max(f_ahead_2, 0) >> 1u, 7));
            int f_ahead_3 = f_ahead_2 - int(t3 << 1u);
            uvec3 size = sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi,
                    uint(6 - x_exponent) & 31u);
            bool reached_4 = f_ahead_3 >= 0;
            bool reached_5 = f_ahead_3 - 2 >= 0;
            uint f_operand_sign_2 = sf64_word_select(reached_5, SF64_SIGN, 0u);
            f_ahead = f_ahead_3 - 3;
            f_flags = sf64_word_select(reached_5, 0x484u,
                    sf64_word_select(f_ahead_3 - 1 >= 0, 0x822u,
                    sf64_word_select(reached_4, 0x248u, f_flags_3)));
            f_operand_significand_lo =
                    sf64_word_select(reached_5, 0u, sf64_word_select(reached_4, size.x, 0u));
            f_operand_significand_mid =
                    sf64_word_select(reached_5, 0u, sf64_word_select(reached_4, size.y, 0u));
            f_operand_significand_hi = sf64_word_select(reached_5, 19u,
                    sf64_word_select(reached_4, size.z + 0x1A000000u, f_operand_significand_hi_2));
            f_operand_exponent = int(sf64_word_select(reached_5, 28u,
                    sf64_word_select(reached_4, 2u, f_operand_exponent_2)));
            f_operand_sign = f_operand_sign_2;
        }
        int f_ahead_4 = f_ahead - 1;
        uint laps = sf64_word_select(inner, 61u, 80u);
        int f_lap = sf64_int_min(sf64_int_max(f_ahead_4, 0), int(laps) - 1);
        int f_ahead_5 = f_ahead_4 - f_lap;
        uint t4 = sf64_word_select(inner, 0u, 61u);
        uvec4 row = sf64_precise_erf_terms[uint(f_lap + int(t4))];
        uint factor = sf64_word_select((row.x & 0x40000000u) != 0u, SF64_TIMES_KEPT, SF64_TIMES_CONSTANT);
        uint flags = factor | 0x880u;
        bool reached_6 = f_ahead_5 >= 0;
        uint f_flags_4 = sf64_word_select(reached_6, flags, sf64_word_select(f_ahead >= 0, 0u, f_flags));
        uint f_all_flags_2 = f_all_flags | flags;
        int f_ahead_6 = f_ahead_5 - 1;
        uint f_operand_sign_3 = sf64_word_select(reached_6, row.x & SF64_SIGN, f_operand_sign);
        uint f_operand_exponent_3 =
                sf64_word_select(reached_6, uint(1 - int(row.x & 0xFFu)), uint(f_operand_exponent));
        uint f_operand_significand_hi_3 = sf64_word_select(reached_6, row.y, f_operand_significand_hi);
        uint f_operand_significand_mid_2 = sf64_word_select(reached_6, row.z, f_operand_significand_mid);
        uint f_operand_significand_lo_2 = sf64_word_select(reached_6, row.w, f_operand_significand_lo);
        uvec4 half_x_lo = sf64_pair_shift_right_short(x_significand_mid, x_significand_hi, 1u);
        uvec2 t5 = sf64_mul_wide(half_x_lo.w * 2u, half_x_lo.z);
        uvec2 cross = sf64_pair_add(t5.x, t5.y, sf64_mul_wide(half_x_lo.z, half_x_lo.z).y, 0u);
        uvec2 t6 = sf64_mul_wide(half_x_lo.w, half_x_lo.w);
        uvec2 upper = sf64_pair_add(t6.x, t6.y, cross.y, 0u);
        uint n_2 = sf64_word_select(inner, uint(-x_exponent),
                ((sf64_mul_wide(sf64_triple_shift_right(cross.x, upper.x, upper.y,
                uint(12 - (x_exponent + 1) * 2) & 31u).z, SF64_STEPS_PER_UNIT).y >> 6u) + 0x1000u) >> 13u);
        int f_step = step;
        int f_ahead_7;
        int f_words = m_words;
        int f_lap_2 = f_lap;
        uint f_all_flags_3;
        uint f_flags_5;
        uint f_operand_significand_lo_3;
        uint f_operand_significand_mid_3;
        uint f_operand_significand_hi_4;
        int f_operand_exponent_4;
        uint f_operand_sign_4;
        if (inner) {
            bool reached_7 = f_ahead_6 >= 0;
            f_ahead_7 = f_ahead_5 - 2;
            f_all_flags_3 = f_all_flags_2 | SF64_PLUS_OPERAND;
            f_flags_5 = sf64_word_select(reached_7, 0x80u, f_flags_4);
            f_operand_significand_lo_3 =
                    sf64_word_select(reached_7, x_significand_lo, f_operand_significand_lo_2);
            f_operand_significand_mid_3 =
                    sf64_word_select(reached_7, x_significand_mid, f_operand_significand_mid_2);
            f_operand_significand_hi_4 =
                    sf64_word_select(reached_7, x_significand_hi, f_operand_significand_hi_3);
            f_operand_exponent_4 =
                    int(sf64_word_select(reached_7, uint(x_exponent + int(n_2)), f_operand_exponent_3));
            f_operand_sign_4 = sf64_word_select(reached_7, 0u, f_operand_sign_3);
        } else {
            bool reached_8 = f_ahead_6 >= 0;
            bool reached_9 = f_ahead_5 - 2 >= 0;
            uint[12] f = sf64_then_exp2(step, f_ahead_5 - 3, m_words, f_lap, f_all_flags_2 | 0x88u,
                    sf64_word_select(reached_9, 8u, sf64_word_select(reached_8, 0x80u, f_flags_4)),
                    sf64_word_select(reached_9, x_significand_lo,
                    sf64_word_select(reached_8, x_significand_lo, f_operand_significand_lo_2)),
                    sf64_word_select(reached_9, x_significand_mid,
                    sf64_word_select(reached_8, x_significand_mid, f_operand_significand_mid_2)),
                    sf64_word_select(reached_9, x_significand_hi,
                    sf64_word_select(reached_8, x_significand_hi, f_operand_significand_hi_3)),
                    int(sf64_word_select(reached_9, uint(x_exponent),
                    sf64_word_select(reached_8, uint(x_exponent), f_operand_exponent_3))),
                    sf64_word_select(reached_9, 0x80000000u,
                    sf64_word_select(reached_8, 0u, f_operand_sign_3)), 0u, SF64_WIDE_LOG2_E, -int(n_2));
            f_step = int(f[0]);
            f_ahead_7 = int(f[1]);
            f_words = int(f[2]);
            f_lap_2 = int(f[3]);
            f_all_flags_3 = f[4];
            f_flags_5 = f[5];
            f_operand_significand_lo_3 = f[6];
            f_operand_significand_mid_3 = f[7];
            f_operand_significand_hi_4 = f[8];
            f_operand_exponent_4 = int(f[9]);
            f_operand_sign_4 = f[10];
        }
        uint t7 = sf64_word_select((n << 31u) != 0u, SF64_NEGATED, 0u);
        uint flags_2 = t7 | 0x82u;
        bool reached_10 = f_ahead_7 >= 0;
        bool reached_11 = f_ahead_7 - 1 >= 0;
        uint[32] m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid, m_x_mid_hi,
                m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid, m_kept_lo_hi,
                m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid, m_kept_hi_hi,
                m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo, m_saved_mid_mid,
                m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign, m_words,
                m_next_step, f_step, f_ahead_7 - 2, f_words, f_lap_2, f_all_flags_3 | flags_2 | 0x84u,
                sf64_word_select(reached_11, 0x84u, sf64_word_select(reached_10, flags_2, f_flags_5)),
                sf64_word_select(reached_11, midpoint[0],
                sf64_word_select(reached_10, 0u, f_operand_significand_lo_3)),
                sf64_word_select(reached_11, midpoint[1],
                sf64_word_select(reached_10, 0u, f_operand_significand_mid_3)),
                sf64_word_select(reached_11, midpoint[2],
                sf64_word_select(reached_10, (t1 ? 1u : 0u) + t2 * 2u, f_operand_significand_hi_4)),
                int(sf64_word_select(reached_11, uint(int(midpoint[3]) + int(n_2)),
                sf64_word_select(reached_10, uint(int(n_2) + 32), uint(f_operand_exponent_4)))),
                sf64_word_select(reached_11, midpoint[4] ^ (midpoint[4] ^ SF64_SIGN),
                sf64_word_select(reached_10, 0u, f_operand_sign_4)), 0u);
        m_x_lo_lo = m[0];
        m_x_lo_mid = m[1];
        m_x_lo_hi = m[2];
        m_x_mid_lo = m[3];
        m_x_mid_mid = m[4];
        m_x_mid_hi = m[5];
        m_x_hi_lo = m[6];
        m_x_hi_mid = m[7];
        m_x_hi_hi = m[8];
        m_x_sign = m[9];
        m_kept_lo_lo = m[10];
        m_kept_lo_mid = m[11];
        m_kept_lo_hi = m[12];
        m_kept_mid_lo = m[13];
        m_kept_mid_mid = m[14];
        m_kept_mid_hi = m[15];
        m_kept_hi_lo = m[16];
        m_kept_hi_mid = m[17];
        m_kept_hi_hi = m[18];
        m_kept_sign = m[19];
        m_saved_lo_lo = m[20];
        m_saved_lo_mid = m[21];
        m_saved_lo_hi = m[22];
        m_saved_mid_lo = m[23];
        m_saved_mid_mid = m[24];
        m_saved_mid_hi = m[25];
        m_saved_hi_lo = m[26];
        m_saved_hi_mid = m[27];
        m_saved_hi_hi = m[28];
        m_saved_sign = m[29];
        m_words = int(m[30]);
        m_next_step = int(m[31]);
        step = int(m[31]);
    }
    int verdict = m_next_step + 2;
    uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
            (sf64_word_select(verdict == 0, sf64_lo(guess) & 1u, (!(verdict < 0) ? 1u : 0u)) != 0u ? 1u : 0u),
            0u);
    return sf64_make(uvec2(a.x, a.y));
}

// ---- The functions

const uint SF64_LEAST_CERTAIN = 0x40180000u; // 6: from here up, erf x rounds to 1 and erfc(-x) to 2

sf64 sf64_erf(const sf64 x) {
    sf64 outcome;
    if (true) {
        uint fields_exponent = (sf64_hi(x) * 2u) >> 21u;
        uint fields_significand_hi = (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN;
        bool returned = false;
        uint result_lo = 0u;
        uint result_hi = 0u;
        uint fields_significand_lo = sf64_lo(x);
        uint fields_significand_hi_2 = fields_significand_hi;
        int fields_exponent_2 = int(fields_exponent);
        if ((sf64_hi(x) - SF64_HIDDEN) * 2u >= 0x80100000u) {
            uint x_hi = sf64_hi(x) & SF64_MAGNITUDE;
            bool returned_2 = any(bvec2((x_hi | sf64_lo(x)) == 0u,
                    sf64_pair_less(0u, SF64_ONE, sf64_lo(x), x_hi)));
            if (returned_2) {
                bool condition = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), x_hi);
                bool condition_2 = x_hi < SF64_ONE || condition;
                result_lo = sf64_word_select(condition_2, sf64_word_select(condition, 0u, sf64_lo(x)), 0u);
                result_hi = sf64_word_select(condition_2, sf64_word_select(condition, SF64_NAN, sf64_hi(x)),
                        (sf64_hi(x) & SF64_SIGN) + SF64_ONE);
            } else {
                uvec3 fields = sf64_split_normalized(x, 0u);
                fields_significand_lo = fields.x;
                fields_significand_hi_2 = fields.y;
                fields_exponent_2 = int(fields.z);
            }
            returned = returned_2;
        }
        if (!returned) {
            uint exact_x_sign = sf64_hi(x) & SF64_SIGN;
            uvec2 significand = sf64_pair_shift_left(fields_significand_lo, fields_significand_hi_2, 11u);
            int exact_x_exponent = fields_exponent_2 - 1022;
            uvec4 half_x_lo = sf64_pair_shift_right_short(significand.x, significand.y, 1u);
            uvec2 t1 = sf64_mul_wide(half_x_lo.w * 2u, half_x_lo.z);
            uvec2 cross = sf64_pair_add(t1.x, t1.y, sf64_mul_wide(half_x_lo.z, half_x_lo.z).y, 0u);
            uvec2 t2 = sf64_mul_wide(half_x_lo.w, half_x_lo.w);
            uvec2 upper = sf64_pair_add(t2.x, t2.y, cross.y, 0u);
            uvec3 z = sf64_triple_shift_right(cross.x, upper.x, upper.y,
                    uint(8 - (fields_exponent_2 - 1021) * 2));
            uint whole = z.z >> 24u;
            uint doublings = (whole + 12u) >> 4u;
            uint t3 = (8u - doublings) & 31u;
            uint[6] x_2 = sf64_segment(false,
                    (whole + sf64_word_select(doublings == 2u, 28u, doublings * 4u)) >> doublings,
                    sf64_pair_shift_left(0u, z.x, t3).y ^ 0xFFFFFFFFu,
                    sf64_pair_shift_left(z.x, z.y, t3).y ^ 0xFFFFFFFFu,
                    sf64_pair_shift_left(z.y, z.z, t3).y ^ 0xFFFFFFFFu);
            uvec2 lesser = sf64_mul_wide(x_2[1], significand.x);
            uvec2 t4 = sf64_mul_wide(x_2[0], significand.y);
            uvec2 x_3 = sf64_mul_wide(x_2[2], significand.x);
            uvec2 first = sf64_pair_add(x_3.x, x_3.y, lesser.y, 0u);
            uvec2 t5 = sf64_mul_wide(x_2[1], significand.y);
            uvec2 t6 = sf64_pair_add(t5.x, t5.y, sf64_pair_add(t4.x, t4.y, lesser.x, 0u).y, 0u);
            uvec2 second = sf64_pair_add(t6.x, t6.y, first.x, 0u);
            uvec2 t7 = sf64_mul_wide(x_2[2], significand.y);
            uvec2 t8 = sf64_pair_add(t7.x, t7.y, first.y, 0u);
            uvec2 upper_2 = sf64_pair_add(t8.x, t8.y, second.y, 0u);
            int count = 31 - sf64_top_bit(upper_2.y);
            uint count_2 = uint(count);
            uint t9 = count_2 & 31u;
            uvec2 middle = sf64_pair_shift_left(second.x, upper_2.x, t9);
            uvec2 x_significand_hi = sf64_pair_shift_left(upper_2.x, upper_2.y, t9);
            uvec3 guess_value_lo = sf64_guess_anywhere(((middle.y * 2u) << 20u) +
                    (sf64_pair_shift_left(0u, second.x, t9).y >> 11u),
                    ((x_significand_hi.y * 2u) << 20u) + (middle.y >> 11u), x_significand_hi.y >> 11u,
                    int(x_2[3]) + exact_x_exponent - count + 11, x_2[4] ^ exact_x_sign,
                    (((x_2[5] + 5u) << count_2) >> 11u) + 2u);
            result_lo = guess_value_lo.x;
            result_hi = guess_value_lo.y;
            if (guess_value_lo.z != 0u) {
                sf64 t10 = sf64_settle_erf(sf64_make(uvec2(guess_value_lo.x, guess_value_lo.y)), 0u,
                        significand.x, significand.y, exact_x_exponent, exact_x_sign, 0u, false);
                result_lo = sf64_lo(t10);
                result_hi = sf64_hi(t10);
            }
        }
        outcome = sf64_make(uvec2(result_lo, result_hi));
    }
    return outcome;
}

// Below 2^-55 in size the result rounds to 1, and from 27.25 up to 0.
sf64 sf64_erfc(const sf64 x) {
    uint limit = sf64_word_select(int(sf64_hi(x)) < 0, SF64_LEAST_CERTAIN, 0x403B4000u);
    uint result_lo;
    uint result_hi;
    if ((sf64_hi(x) - 0x3C800000u) * 2u >= (limit - 0x3C800000u) * 2u) {
        uint x_hi = sf64_hi(x) & SF64_MAGNITUDE;
        bool condition = x_hi < SF64_ONE;
        bool condition_2 = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), x_hi);
        bool condition_3 = condition || condition_2;
        result_lo = sf64_word_select(condition, 0u,
                sf64_word_select(condition_3, sf64_word_select(condition_2, 0u, sf64_lo(x)), 0u));
        result_hi = sf64_word_select(condition, SF64_ONE,
                sf64_word_select(condition_3, sf64_word_select(condition_2, SF64_NAN, sf64_hi(x)),
                (sf64_hi(x) & SF64_SIGN) >> 1u));
    } else {
        uint size_sign = sf64_hi(x) & SF64_SIGN;
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        int size_exponent = int((sf64_hi(x) * 2u) >> 21u) - 1022;
        uint size_significand_lo = 0u;
        uint size_significand_mid = significand.x;
        uint size_significand_hi = significand.y;
        int size_exponent_2 = size_exponent;
        if (size_exponent < -10) {
            uvec3 size_significand =
                    sf64_triple_shift_right(0u, significand.x, significand.y, uint(-10 - size_exponent));
            size_significand_lo = size_significand.x;
            size_significand_mid = size_significand.y;
            size_significand_hi = size_significand.z;
            size_exponent_2 = -10;
        }
        uvec3 size = sf64_triple_shift_right(size_significand_lo, size_significand_mid, size_significand_hi,
                uint(6 - size_exponent_2) & 31u);
        uint x_hi_2 = size.z + 0x1A000000u;
        int count = 31 - sf64_top_bit(x_hi_2);
        uint count_2 = uint(count);
        uint t1 = count_2 & 31u;
        uvec3 x_significand = sf64_triple_divide(0u, 0u, 0x70000000u, sf64_pair_shift_left(0u, size.x, t1).y,
                sf64_pair_shift_left(size.x, size.y, t1).y, sf64_pair_shift_left(size.y, x_hi_2, t1).y);
        uvec3 place = sf64_triple_shift_right(x_significand.x, x_significand.y, x_significand.z,
                uint(4 - (7 - (6 - count))) & 31u);
        uint from_start_hi = place.z - 0x1A000000u;
        uint[6] scaled = sf64_segment(true, from_start_hi >> 28u, place.x << 4u,
                sf64_pair_shift_left(place.x, place.y, 4u).y,
                sf64_pair_shift_left(place.y, from_start_hi, 4u).y);
        uvec4 half_x_lo = sf64_pair_shift_right_short(size_significand_mid, size_significand_hi, 1u);
        uvec2 t2 = sf64_mul_wide(half_x_lo.w * 2u, half_x_lo.z);
        uvec2 cross = sf64_pair_add(t2.x, t2.y, sf64_mul_wide(half_x_lo.z, half_x_lo.z).y, 0u);
        uvec2 t3 = sf64_mul_wide(half_x_lo.w, half_x_lo.w);
        uvec2 upper = sf64_pair_add(t3.x, t3.y, cross.y, 0u);
        uvec3 t4 = sf64_triple_shift_right(cross.x, upper.x, upper.y,
                uint(12 - (size_exponent_2 + 1) * 2) & 31u);
        uint[6] decay = sf64_fine_exponential(SF64_SIGN, t4.x, t4.y, t4.z);
        uint[6] product = sf64_times(scaled[0], scaled[1], scaled[2], int(scaled[3]), scaled[4], scaled[5],
                decay[0], decay[1], decay[2], int(decay[3]), decay[4], decay[5]);
        uint product_error = sf64_mul_wide(scaled[5], decay[2]).y + decay[5] + 6u;
        uint product_significand_lo = product[0];
        uint product_significand_mid = product[1];
        uint product_significand_hi = product[2];
        int product_exponent = int(product[3]);
        uint product_sign = product[4];
        uint product_error_2 = product_error;
        if (size_sign != 0u) {
            int t5 = 2 - int(product[3]);
            uint t6 = uint(sf64_int_min(t5, 31));
            uvec3 y = sf64_triple_shift_right(product[0], product[1], product[2], uint(t5));
            uvec2 t7 = sf64_pair_sub(0u, 0x80000000u, y.y, y.z);
            uvec2 upper_2 = sf64_pair_sub(t7.x, t7.y, (0u < y.x ? 1u : 0u), 0u);
            product_significand_lo = 0u - y.x;
            product_significand_mid = upper_2.x;
            product_significand_hi = upper_2.y;
            product_exponent = 2;
            product_sign = 0u;
            product_error_2 = (product_error >> t6) + 2u;
        }
        int count_3 = 31 - sf64_top_bit(product_significand_hi);
        uint count_4 = uint(count_3);
        uint t8 = count_4 & 31u;
        uvec2 middle = sf64_pair_shift_left(product_significand_lo, product_significand_mid, t8);
        uvec2 x_significand_hi = sf64_pair_shift_left(product_significand_mid, product_significand_hi, t8);
        uvec3 guess_value_lo = sf64_guess_anywhere(((middle.y * 2u) << 20u) +
                (sf64_pair_shift_left(0u, product_significand_lo, t8).y >> 11u),
                ((x_significand_hi.y * 2u) << 20u) + (middle.y >> 11u), x_significand_hi.y >> 11u,
                product_exponent - count_3 + 11, product_sign, ((product_error_2 << count_4) >> 11u) + 2u);
        result_lo = guess_value_lo.x;
        result_hi = guess_value_lo.y;
        if (guess_value_lo.z != 0u) {
            sf64 t9 = sf64_settle_erf(sf64_make(uvec2(guess_value_lo.x, guess_value_lo.y)), 0u, significand.x,
                    significand.y, size_exponent, size_sign, 0u, true);
            result_lo = sf64_lo(t9);
            result_hi = sf64_hi(t9);
        }
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

// ==== Remainders ===========================================================================================

// x - n * y and n, where n is x / y rounded to nearest-even if `nearest`, and otherwise truncated.
sf64_remquo_result sf64_residue(const sf64 x, const sf64 y, const bool nearest) {
    uint t1 = sf64_hi(x) * 2u;
    uint dividend_exponent = t1 >> 21u;
    uint dividend_significand_hi = (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN;
    uint divisor_exponent = (sf64_hi(y) * 2u) >> 21u;
    uint divisor_significand_hi = (sf64_hi(y) & SF64_FRACTION) | SF64_HIDDEN;
    bool returned = false;
    uint result_remainder_lo = 0u;
    uint result_remainder_hi = 0u;
    uint dividend_significand_lo = sf64_lo(x);
    uint dividend_significand_hi_2 = dividend_significand_hi;
    int dividend_exponent_2 = int(dividend_exponent);
    uint divisor_significand_lo = sf64_lo(y);
    uint divisor_significand_hi_2 = divisor_significand_hi;
    int divisor_exponent_2 = int(divisor_exponent);
    if (any(bvec2(!((sf64_hi(x) - SF64_HIDDEN) * 2u < 0xFFC00000u),
            !((sf64_hi(y) - SF64_HIDDEN) * 2u < 0xFFC00000u)))) {
        uint x_hi = sf64_hi(y) & SF64_MAGNITUDE;
        returned = true;
        result_remainder_hi = SF64_NAN;
        if (!any(bvec2(any(bvec2(!(t1 < 0xFFE00000u), sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(y), x_hi))),
                (x_hi | sf64_lo(y)) == 0u))) {
            bool returned_2 = sf64_pair_equal(sf64_lo(y), x_hi, 0u, SF64_EXPONENT);
            result_remainder_hi = 0u;
            if (returned_2) {
                result_remainder_lo = sf64_lo(x);
                result_remainder_hi = sf64_hi(x);
            } else {
                uvec3 dividend = sf64_split_normalized(x, 0u);
                uvec3 divisor = sf64_split_normalized(y, 0u);
                dividend_significand_lo = dividend.x;
                dividend_significand_hi_2 = dividend.y;
                dividend_exponent_2 = int(dividend.z);
                divisor_significand_lo = divisor.x;
                divisor_significand_hi_2 = divisor.y;
                divisor_exponent_2 = int(divisor.z);
            }
            returned = returned_2;
        }
    }
    int result_quotient = 0;
    if (!returned) {
        int places = dividend_exponent_2 - divisor_exponent_2 + 1;
        result_remainder_lo = sf64_lo(x);
        result_remainder_hi = sf64_hi(x);
        if (!(places < 0)) {
            uvec2 modulus = sf64_pair_shift_left(divisor_significand_lo, divisor_significand_hi_2, 1u);
            uvec2 minus_modulus = sf64_pair_sub(0u, 0u, modulus.x, modulus.y);
            uint x_2 = (modulus.y << 10u) | (modulus.x >> 22u);
            uint seed = sf64_reciprocal_seed(x_2 >> 11u);
            uint reciprocal = seed + sf64_mul_high_short(seed, 0xFFFFFFFCu - sf64_mul_wide(x_2, seed).y * 2u);
            uint digits = 0u;
            for (int left = places; left > 0; left = left - 27) {
                uint count = uint(sf64_int_min(left, 27));
                uint digit = sf64_mul_wide((dividend_significand_hi_2 << 9u) |
                        (dividend_significand_lo >> 23u), reciprocal).y >> (30u - count);
                uvec2 addend = sf64_pair_shift_left(dividend_significand_lo, dividend_significand_hi_2,
                        count & 31u);
                uvec2 t2 = sf64_mul_wide(minus_modulus.x, digit);
                uvec2 rest_lo = sf64_pair_add(t2.x, t2.y, addend.x, addend.y);
                dividend_significand_lo = rest_lo.x;
                dividend_significand_hi_2 = rest_lo.y + minus_modulus.y * digit;
                digits = (digits << count) + digit;
            }
            bool exact_digit = sf64_pair_less(dividend_significand_lo, dividend_significand_hi_2, modulus.x,
                    modulus.y);
            uvec2 if_false = sf64_pair_sub(dividend_significand_lo, dividend_significand_hi_2, modulus.x,
                    modulus.y);
            uint rest_hi = sf64_word_select(exact_digit, dividend_significand_hi_2, if_false.y);
            uint rest_lo_2 = sf64_word_select(exact_digit, dividend_significand_lo, if_false.x);
            uint digits_2 = digits + (!exact_digit ? 1u : 0u);
            uvec2 t3 = sf64_pair_shift_left(rest_lo_2, rest_hi, 1u);
            uvec2 t4 = sf64_pair_add(t3.x, t3.y, digits_2 & 1u, 0u);
            bool overshoot = sf64_pair_less(modulus.x, modulus.y, t4.x, t4.y) && nearest;
            uvec2 if_true = sf64_pair_sub(modulus.x, modulus.y, rest_lo_2, rest_hi);
            uint rest_hi_2 = sf64_word_select(overshoot, if_true.y, rest_hi);
            uint rest_lo_3 = sf64_word_select(overshoot, if_true.x, rest_lo_2);
            uint t5 = sf64_word_select(overshoot, SF64_SIGN, 0u);
            uint sign = (sf64_hi(x) & SF64_SIGN) ^ t5;
            bool condition = rest_hi_2 == 0u;
            uint t6 = sf64_word_select(condition, 63u, 31u);
            int shift = sf64_int_min(int(t6) -
                    sf64_top_bit(sf64_word_select(condition, rest_lo_3 | 1u, rest_hi_2)), 63);
            uvec2 t7 = sf64_pair_shift_left(rest_lo_3, rest_hi_2, uint(shift));
            uvec4 significand_lo = sf64_pair_shift_right_short(t7.x, t7.y, 11u);
            uint exponent = sf64_word_select((rest_hi_2 | rest_lo_3) == 0u, 1u,
                    uint(divisor_exponent_2 + 10 - shift));
            uint size = (digits_2 + (overshoot ? 1u : 0u)) & 0x7FFFFFFFu;
            result_remainder_lo = significand_lo.z;
            if (int(exponent) < 1) {
                sf64 result_remainder = sf64_pack(sf64_unp_make(sf64_pair_make(significand_lo.z,
                        significand_lo.w), int(exponent) + SF64_UNP_OFFSET, sign));
                result_remainder_lo = sf64_lo(result_remainder);
                result_remainder_hi = sf64_hi(result_remainder);
            } else {
                uint t8 = uint(int(exponent) - 1);
                result_remainder_hi = significand_lo.w + (sign + (t8 << 20u));
            }
            result_quotient = int(sf64_word_select(((sf64_hi(x) ^ sf64_hi(y)) & SF64_SIGN) != 0u,
                    uint(-int(size)), size));
        }
    }
    return sf64_remquo_result_make(sf64_make(uvec2(result_remainder_lo, result_remainder_hi)),
            result_quotient);
}

sf64 sf64_fmod(const sf64 x, const sf64 y) { return sf64_remquo_result_remainder(sf64_residue(x, y, false)); }
sf64 sf64_remainder(const sf64 x, const sf64 y) {
    return sf64_remquo_result_remainder(sf64_residue(x, y, true));
}
sf64_remquo_result sf64_remquo(const sf64 x, const sf64 y) { return sf64_residue(x, y, true); }

// ==== Parts of a number ====================================================================================

sf64_modf_result sf64_modf(const sf64 x) {
    sf64_modf_result outcome;
    if (true) {
        sf64 result_integral = sf64_rint_r(x, SF64_ROUND_ZERO);
        bool condition = sf64_pair_equal(sf64_lo(x), sf64_hi(x) & SF64_MAGNITUDE, 0u, SF64_EXPONENT);
        sf64 x_2 = sf64_add(x,
                sf64_make(uvec2(sf64_lo(result_integral), sf64_hi(result_integral) + SF64_SIGN)));
        uint fraction_lo = sf64_word_select(condition, 0u, sf64_lo(x_2));
        uint x_hi = (sf64_word_select(condition, 0u, sf64_hi(x_2)) & SF64_MAGNITUDE) +
                (sf64_hi(x) & SF64_SIGN);
        bool condition_2 = sf64_pair_less(0u, SF64_EXPONENT, fraction_lo, x_hi & SF64_MAGNITUDE);
        outcome = sf64_modf_result_make(sf64_make(uvec2(sf64_word_select(condition_2, 0u, fraction_lo),
                sf64_word_select(condition_2, SF64_NAN, x_hi))), result_integral);
    }
    return outcome;
}

int sf64_ilogb(const sf64 x) {
    uint magnitude_hi = sf64_hi(x) & SF64_MAGNITUDE;
    uint extreme = sf64_word_select(sf64_pair_equal(sf64_lo(x), magnitude_hi, 0u, SF64_EXPONENT), 0x7FFFFFFFu,
            0x80000000u);
    return int(sf64_word_select(sf64_pair_sub(sf64_lo(x), magnitude_hi, 1u, 0u).y >= SF64_EXPONENT ||
            magnitude_hi >= SF64_EXPONENT, extreme, uint(int(sf64_split_normalized(x, 0u).z) - SF64_BIAS)));
}

sf64 sf64_logb(const sf64 x) {
    uint magnitude_hi = sf64_hi(x) & SF64_MAGNITUDE;
    bool condition = (magnitude_hi | sf64_lo(x)) == 0u;
    bool condition_2 = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), magnitude_hi);
    bool condition_3 = sf64_pair_sub(sf64_lo(x), magnitude_hi, 1u, 0u).y >= SF64_EXPONENT || magnitude_hi >=
            SF64_EXPONENT;
    sf64 x_2 = sf64_from_i32(sf64_ilogb(x));
    return sf64_make(uvec2(sf64_word_select(condition_3,
            sf64_word_select(condition, 0u, sf64_word_select(condition_2, 0u, sf64_lo(x))), sf64_lo(x_2)),
            sf64_word_select(condition_3,
            sf64_word_select(condition, 0xFFF00000u, sf64_word_select(condition_2, SF64_NAN, magnitude_hi)),
            sf64_hi(x_2))));
}

int sf64_fpclassify(const sf64 x) {
    uint x_hi = sf64_hi(x) & SF64_MAGNITUDE;
    uint tiny = sf64_word_select((x_hi | sf64_lo(x)) == 0u, 2u, 3u);
    uint large = sf64_word_select(sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), x_hi), 0u, 1u);
    return int(sf64_word_select((sf64_hi(x) - SF64_HIDDEN) * 2u < 0xFFC00000u, 4u,
            sf64_word_select(sf64_hi(x) * 2u < 0xFFE00000u, tiny, large)));
}

sf64 sf64_fdim(const sf64 x, const sf64 y) {
    bool condition = sf64_le(x, y);
    sf64 x_2 = sf64_add(x, sf64_make(uvec2(sf64_lo(y), sf64_hi(y) + SF64_SIGN)));
    return sf64_make(uvec2(sf64_word_select(condition, 0u, sf64_lo(x_2)),
            sf64_word_select(condition, 0u, sf64_hi(x_2))));
}

sf64_pair sf64_lround(const sf64 x) { return sf64_to_i64_r(x, SF64_ROUND_NEAREST_AWAY); }

// ==== Complex numbers ======================================================================================

sf64 sf64_complex_arg(const sf64_complex z) { return sf64_atan2(sf64_complex_im(z), sf64_complex_re(z)); }

sf64_complex sf64_complex_polar(const sf64 radius, const sf64 angle) {
    sf64_sincos_result unit = sf64_sincos(angle);
    return sf64_complex_make(sf64_mul(radius, sf64_sincos_result_cosine(unit)),
            sf64_mul(radius, sf64_sincos_result_sine(unit)));
}

sf64_complex sf64_complex_exp(const sf64_complex z) {
    sf64_complex outcome;
    if (true) {
        sf64_sincos_result unit = sf64_sincos(sf64_complex_im(z));
        uint w_re_lo = sf64_lo(sf64_sincos_result_cosine(unit));
        uint w_re_hi = sf64_hi(sf64_sincos_result_cosine(unit));
        uint w_im_lo = sf64_lo(sf64_sincos_result_sine(unit));
        uint w_im_hi = sf64_hi(sf64_sincos_result_sine(unit));
        uint power_lo = sf64_lo(sf64_complex_re(z));
        uint power_hi = sf64_hi(sf64_complex_re(z));
        for (int i = 0; all(bvec2(sf64_pair_less(power_lo, power_hi ^ 0x80000000u, 1u, 0xFFF00000u),
                sf64_pair_less(0u, 0xC085E000u, power_lo, power_hi ^ 0x80000000u))) && i < 2; i = i + 1) {
            sf64 power = sf64_add(sf64_make(uvec2(power_lo, power_hi)), sf64_make(uvec2(0u, 0xC085E000u)));
            sf64 w_re = sf64_mul(sf64_make(uvec2(w_re_lo, w_re_hi)),
                    sf64_make(uvec2(0xF4F8EC8Eu, 0x7F0D945Du)));
            sf64 w_im = sf64_mul(sf64_make(uvec2(w_im_lo, w_im_hi)),
                    sf64_make(uvec2(0xF4F8EC8Eu, 0x7F0D945Du)));
            w_re_lo = sf64_lo(w_re);
            w_re_hi = sf64_hi(w_re);
            w_im_lo = sf64_lo(w_im);
            w_im_hi = sf64_hi(w_im);
            power_lo = sf64_lo(power);
            power_hi = sf64_hi(power);
        }
        sf64 radius = sf64_exponential(sf64_make(uvec2(power_lo, power_hi)), SF64_BASE_E);
        uint result_re_lo = sf64_lo(radius);
        uint result_re_hi = sf64_hi(radius);
        uint result_im_lo;
        uint result_im_hi;
        if (all(bvec2(sf64_pair_equal(sf64_lo(sf64_complex_re(z)),
                sf64_hi(sf64_complex_re(z)) & SF64_MAGNITUDE, 0u, SF64_EXPONENT),
                !(sf64_hi(sf64_complex_im(z)) * 2u < 0xFFE00000u)))) {
            bool condition = ((sf64_hi(radius) & SF64_MAGNITUDE) | sf64_lo(radius)) == 0u;
            result_im_lo = sf64_word_select(condition, sf64_lo(radius), 0u);
            result_im_hi = sf64_word_select(condition, sf64_hi(radius), SF64_NAN);
        } else {
            sf64 z_re = sf64_mul(radius, sf64_make(uvec2(w_re_lo, w_re_hi)));
            bool condition_2 = ((sf64_hi(sf64_complex_im(z)) & SF64_MAGNITUDE) |
                    sf64_lo(sf64_complex_im(z))) == 0u;
            sf64 x = sf64_mul(radius, sf64_make(uvec2(w_im_lo, w_im_hi)));
            result_re_lo = sf64_lo(z_re);
            result_re_hi = sf64_hi(z_re);
            result_im_lo = sf64_word_select(condition_2, sf64_lo(sf64_complex_im(z)), sf64_lo(x));
            result_im_hi = sf64_word_select(condition_2, sf64_hi(sf64_complex_im(z)), sf64_hi(x));
        }
        outcome = sf64_complex_make(sf64_make(uvec2(result_re_lo, result_re_hi)),
                sf64_make(uvec2(result_im_lo, result_im_hi)));
    }
    return outcome;
}

// The real part is half the logarithm of re^2 + im^2. Near the unit circle it needs every bit of that sum.
sf64_complex sf64_complex_log(const sf64_complex z) {
    sf64_complex outcome;
    if (true) {
        int t1 = sf64_int_max(int((sf64_hi(sf64_complex_re(z)) * 2u) >> 21u),
                int((sf64_hi(sf64_complex_im(z)) * 2u) >> 21u));
        uint power = sf64_word_select(uint(t1 - 623) > 0x320u, uint(t1 - SF64_BIAS), 0u);
        int power_2 = -int(power);
        sf64 a = sf64_ldexp_r(sf64_complex_re(z), power_2, SF64_ROUND_NEAREST);
        sf64 x_rounded = sf64_mul(a, a);
        sf64 x_rest = sf64_fma_r(a, a, sf64_make(uvec2(sf64_lo(x_rounded), sf64_hi(x_rounded) + SF64_SIGN)),
                SF64_ROUND_NEAREST);
        sf64 a_2 = sf64_ldexp_r(sf64_complex_im(z), power_2, SF64_ROUND_NEAREST);
        sf64 y_rounded = sf64_mul(a_2, a_2);
        sf64 y_rest = sf64_fma_r(a_2, a_2,
                sf64_make(uvec2(sf64_lo(y_rounded), sf64_hi(y_rounded) + SF64_SIGN)), SF64_ROUND_NEAREST);
        bool b_leads = sf64_pair_less(sf64_lo(x_rounded), sf64_hi(x_rounded) & SF64_MAGNITUDE,
                sf64_lo(y_rounded), sf64_hi(y_rounded) & SF64_MAGNITUDE);
        sf64 high_rounded = sf64_add(x_rounded, y_rounded);
        sf64 x = sf64_add(high_rounded,
                sf64_make(uvec2(sf64_word_select(b_leads, sf64_lo(y_rounded), sf64_lo(x_rounded)),
                sf64_word_select(b_leads, sf64_hi(y_rounded), sf64_hi(x_rounded)) + SF64_SIGN)));
        bool b_leads_2 = sf64_pair_less(sf64_lo(x_rest), sf64_hi(x_rest) & SF64_MAGNITUDE, sf64_lo(y_rest),
                sf64_hi(y_rest) & SF64_MAGNITUDE);
        sf64 low_rounded = sf64_add(x_rest, y_rest);
        sf64 x_2 = sf64_add(low_rounded,
                sf64_make(uvec2(sf64_word_select(b_leads_2, sf64_lo(y_rest), sf64_lo(x_rest)),
                sf64_word_select(b_leads_2, sf64_hi(y_rest), sf64_hi(x_rest)) + SF64_SIGN)));
        uint square_lo = sf64_lo(high_rounded);
        uint square_hi = sf64_hi(high_rounded);
        uint correction_lo = 0u;
        uint correction_hi = 0u;
        if (uint(SF64_BIAS - int((sf64_hi(high_rounded) * 2u) >> 21u)) <= 1u) {
            sf64 excess = sf64_add(sf64_add(sf64_add(sf64_add(high_rounded,
                    sf64_make(uvec2(0u, 0xBFF00000u))),
                    sf64_add(sf64_make(uvec2(sf64_word_select(b_leads, sf64_lo(x_rounded),
                    sf64_lo(y_rounded)), sf64_word_select(b_leads, sf64_hi(x_rounded), sf64_hi(y_rounded)))),
                    sf64_make(uvec2(sf64_lo(x), sf64_hi(x) + SF64_SIGN)))), low_rounded),
                    sf64_add(sf64_make(uvec2(sf64_word_select(b_leads_2, sf64_lo(x_rest), sf64_lo(y_rest)),
                    sf64_word_select(b_leads_2, sf64_hi(x_rest), sf64_hi(y_rest)))),
                    sf64_make(uvec2(sf64_lo(x_2), sf64_hi(x_2) + SF64_SIGN))));
            sf64 square = sf64_add(sf64_make(uvec2(0u, SF64_ONE)), excess);
            sf64 x_3 = sf64_add(square, sf64_make(uvec2(0u, 0xBFF00000u)));
            sf64 correction = sf64_div_r(sf64_add(excess,
                    sf64_make(uvec2(sf64_lo(x_3), sf64_hi(x_3) + SF64_SIGN))), square, SF64_ROUND_NEAREST);
            square_lo = sf64_lo(square);
            square_hi = sf64_hi(square);
            correction_lo = sf64_lo(correction);
            correction_hi = sf64_hi(correction);
        }
        sf64 re = sf64_fma_r(sf64_from_i32(int(power)), sf64_make(uvec2(0xFEFA39EFu, 0x3FE62E42u)),
                sf64_ldexp_r(sf64_add(sf64_logarithm(sf64_make(uvec2(square_lo, square_hi)), SF64_BASE_E),
                sf64_make(uvec2(correction_lo, correction_hi))), -1, SF64_ROUND_NEAREST), SF64_ROUND_NEAREST);
        bool is_infinite = any(bvec2(sf64_pair_equal(sf64_lo(sf64_complex_re(z)),
                sf64_hi(sf64_complex_re(z)) & SF64_MAGNITUDE, 0u, SF64_EXPONENT),
                sf64_pair_equal(sf64_lo(sf64_complex_im(z)), sf64_hi(sf64_complex_im(z)) & SF64_MAGNITUDE, 0u,
                SF64_EXPONENT)));
        outcome = sf64_complex_make(sf64_make(uvec2(sf64_word_select(is_infinite, 0u, sf64_lo(re)),
                sf64_word_select(is_infinite, SF64_EXPONENT, sf64_hi(re)))),
                sf64_atan2(sf64_complex_im(z), sf64_complex_re(z)));
    }
    return outcome;
}

#endif // SF64_MATH_GLSL
