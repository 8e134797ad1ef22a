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

// ==== Reference ============================================================================================
//
// Every function is total, and rounds to nearest-even. Special cases are those of C's Annex F, and every NaN
// result is 7FF8000000000000. Angles are in radians.

sf64 sf64_exp(const sf64 x);
sf64 sf64_exp2(const sf64 x);
sf64 sf64_log(const sf64 x);
sf64 sf64_log2(const sf64 x);
sf64 sf64_log10(const sf64 x);
sf64 sf64_pow(const sf64 x, const sf64 y);

sf64 sf64_sin(const sf64 x);
sf64 sf64_cos(const sf64 x);
sf64 sf64_tan(const sf64 x);
sf64 sf64_asin(const sf64 x);
sf64 sf64_acos(const sf64 x);
sf64 sf64_atan(const sf64 x);
sf64 sf64_atan2(const sf64 y, const sf64 x);

// Exactly x - n * y. For fmod the integer n is x / y truncated, and for remainder rounded to nearest-even.
sf64 sf64_fmod(const sf64 x, const sf64 y);
sf64 sf64_remainder(const sf64 x, const sf64 y);

// Complex numbers, whose arithmetic is in sf64_vector.h. arg is atan2(im, re), and polar is radius *
// cos(angle) and radius * sin(angle). Each part of exp is within 5 ulp, and of log within 4; neither
// overflows early.
sf64 sf64_complex_arg(const sf64_complex z);
sf64_complex sf64_complex_polar(const sf64 radius, const sf64 angle);
sf64_complex sf64_complex_exp(const sf64_complex z);
sf64_complex sf64_complex_log(const sf64_complex z);

// The reference ends here. What follows is private, and may change.

// ==== Parts ================================================================================================
//
// Each may use those above it. A family's generated tables come just before it.

// ==== Primitives ===========================================================================================
//
// A number "times 2^n" is an integer that stands for itself over 2^n. Errors are counted in its last place.

// The fast phase's integer: 96 bits. It is padded for the same reason as sf64_fields.
#ifdef GL_ES
#define sf64_triple uvec3
#define sf64_triple_lo(v) (v).x
#define sf64_triple_mid(v) (v).y
#define sf64_triple_hi(v) (v).z
#else
struct sf64_triple {
    uint lo;
    uint mid;
    uint hi;
};
#define sf64_triple_lo(v_) (v_).lo
#define sf64_triple_mid(v_) (v_).mid
#define sf64_triple_hi(v_) (v_).hi
#endif

// ---- What a target may replace

// ==== Portable primitives ==================================================================================

// ---- Shifting

uvec3 sf64_triple_shift_right(const uint x_lo, const uint x_mid, const uint x_hi, const uint count) {
    uint t1 = ~count & 31u;
    uint t2 = count & 31u;
    uint hi = x_hi >> t2;
    uint mid = ((x_hi * 2u) << t1) | (x_mid >> t2);
    bool condition = count < 64u;
    bool condition_2 = count < 32u;
    return uvec3(sf64_word_select(condition_2, ((x_mid * 2u) << t1) | (x_lo >> t2),
            sf64_word_select(condition, mid, sf64_word_select(count < 96u, hi, 0u))),
            sf64_word_select(condition_2, mid, sf64_word_select(condition, hi, 0u)),
            sf64_word_select(condition_2, hi, 0u));
}

// ---- Multiplying

sf64_pair sf64_pair_mul_high(const sf64_pair x, const sf64_pair y) {
    uvec2 first = sf64_mul_wide(sf64_pair_lo(x), sf64_pair_hi(y));
    uvec2 t1 = sf64_mul_wide(sf64_pair_hi(x), sf64_pair_lo(y));
    uvec2 t2 = sf64_mul_wide(sf64_pair_hi(x), sf64_pair_hi(y));
    uvec2 t3 = sf64_pair_add(t2.x, t2.y, first.y, 0u);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, sf64_pair_add(t1.x, t1.y, first.x, 0u).y, 0u);
    return sf64_pair(t4.x, t4.y);
}

sf64_triple sf64_triple_mul(const sf64_triple x, const sf64_triple y) {
    uvec2 least = sf64_mul_wide(sf64_triple_hi(x), sf64_triple_lo(y));
    uvec2 t1 = sf64_mul_wide(sf64_triple_mid(x), sf64_triple_mid(y));
    uvec2 lesser = sf64_pair_add(t1.x, t1.y, least.x, 0u);
    uvec2 t2 = sf64_mul_wide(sf64_triple_lo(x), sf64_triple_hi(y));
    uvec2 t3 = sf64_mul_wide(sf64_triple_hi(x), sf64_triple_mid(y));
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, least.y, 0u);
    uvec2 first = sf64_pair_add(t4.x, t4.y, lesser.y, 0u);
    uvec2 t5 = sf64_mul_wide(sf64_triple_mid(x), sf64_triple_hi(y));
    uvec2 t6 = sf64_pair_add(t5.x, t5.y, sf64_pair_add(t2.x, t2.y, lesser.x, 0u).y, 0u);
    uvec2 second = sf64_pair_add(t6.x, t6.y, first.x, 0u);
    uvec2 t7 = sf64_mul_wide(sf64_triple_hi(x), sf64_triple_hi(y));
    uvec2 t8 = sf64_pair_add(t7.x, t7.y, first.y, 0u);
    uvec2 upper = sf64_pair_add(t8.x, t8.y, second.y, 0u);
    return sf64_triple(second.x, upper.x, upper.y);
}

#if !defined(SF64_PORTABLE) && (SF64_GLSL_EXTENDED)
sf64_pair sf64_pair_mul_rough(sf64_pair x, sf64_pair y) { return sf64_pair_mul_high(x, y); }
#else
uvec2 sf64_pair_mul_rough(const uint x_lo, const uint x_hi, const uint y_lo, const uint y_hi) {
    uint t1 = x_lo >> 16u;
    uint t2 = y_hi >> 16u;
    uint t3 = x_hi >> 16u;
    uint t4 = y_lo >> 16u;
    uvec2 t5 = sf64_mul_wide(x_hi, y_hi);
    uvec2 t6 = sf64_pair_add(t5.x, t5.y,
            t1 * t2 + ((t1 * (y_hi & 0xFFFFu)) >> 16u) + (((x_lo & 0xFFFFu) * t2) >> 16u), 0u);
    uvec2 t7 = sf64_pair_add(t6.x, t6.y,
            t3 * t4 + ((t3 * (y_lo & 0xFFFFu)) >> 16u) + (((x_hi & 0xFFFFu) * t4) >> 16u), 0u);
    return uvec2(t7.x, t7.y);
}
#endif

#if !defined(SF64_PORTABLE) && (SF64_GLSL_EXTENDED)
sf64_triple sf64_triple_mul_rough(sf64_triple x, sf64_triple y) { return sf64_triple_mul(x, y); }
#else
uvec3 sf64_triple_mul_rough(const uint x_lo, const uint x_mid, const uint x_hi, const uint y_lo,
        const uint y_mid, const uint y_hi) {
    uvec2 t1 = sf64_mul_wide(x_hi, y_mid);
    uvec2 t2 = sf64_pair_add(t1.x, t1.y, (x_hi >> 16u) * (y_lo >> 16u), 0u);
    uvec2 first = sf64_pair_add(t2.x, t2.y, (x_mid >> 16u) * (y_mid >> 16u), 0u);
    uvec2 t3 = sf64_mul_wide(x_mid, y_hi);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, (x_lo >> 16u) * (y_hi >> 16u), 0u);
    uvec2 second = sf64_pair_add(t4.x, t4.y, first.x, 0u);
    uvec2 t5 = sf64_mul_wide(x_hi, y_hi);
    uvec2 t6 = sf64_pair_add(t5.x, t5.y, first.y, 0u);
    uvec2 upper = sf64_pair_add(t6.x, t6.y, second.y, 0u);
    return uvec3(second.x, upper.x, upper.y);
}
#endif

// ==== Estimates ============================================================================================

// ---- Polynomials. Each step is within 2.5, with the rounding of its term.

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
    uint rest_hi = ((upper_3.y * 2u) << 27u) | (upper_3.x >> 4u);
    uvec2 second = sf64_mul_wide(rest_hi, reciprocal);
    uint y = second.y * 2u;
    uvec2 t3 = sf64_mul_wide(y_hi, y);
    uvec2 taken = sf64_pair_add(t3.x, t3.y, sf64_mul_wide(y_mid, y).y, 0u);
    uvec2 last_rest = sf64_pair_sub(((upper_3.x * 2u) << 27u) | ((x_lo - lo.x) >> 4u), rest_hi, taken.x,
            taken.y);
    uvec2 upper_lo = sf64_pair_shift_left(second.y, 0u, 5u);
    uvec2 x_2 = sf64_pair_shift_left(sf64_mul_wide((last_rest.y << 26u) | (last_rest.x >> 6u), reciprocal).y,
            0u, 11u);
    uvec2 upper_4 = sf64_pair_add(upper_lo.x, upper_lo.y + first, x_2.y, 0u);
    return uvec3(x_2.x, upper_4.x, upper_4.y);
}

// ==== Rounding =============================================================================================

const int SF64_ALIGNED_BIAS = 1011; // turns its exponent into a double's

uvec3 sf64_guess_normal(const uint x_significand_lo, const uint x_significand_mid,
        const uint x_significand_hi, const int x_exponent, const uint x_sign, const uint x_error) {
    uint x_error_2 = (x_error >> 11u) + 2u;
    bool forced = SF64_DOUBT_EVERY_ESTIMATE != 0 && x_error_2 != 0u;
    uvec2 lo = sf64_pair_add(((x_significand_mid * 2u) << 20u) | (x_significand_lo >> 11u), 0u,
            sf64_word_select(forced, 0u, 0x80000000u - x_error_2), 0u);
    uvec2 upper = sf64_pair_add(((x_significand_hi * 2u) << 20u) | (x_significand_mid >> 11u),
            x_significand_hi >> 11u, lo.y, 0u);
    uint t1 = uint(x_exponent + 1021);
    return uvec3(upper.x, upper.y + (x_sign + (t1 << 20u)), (lo.x > ~(x_error_2 * 2u) || forced ? 1u : 0u));
}

// For an aligned estimate that may overflow or underflow.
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
        uvec3 fitted_significand =
                sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi, uint(count));
        fitted_significand_lo = fitted_significand.x;
        fitted_significand_mid = fitted_significand.y;
        fitted_significand_hi = fitted_significand.z;
        fitted_exponent = int(sf64_word_select(field > 0, 0x800u, 1u)) - SF64_ALIGNED_BIAS;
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
    int count = sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
            sf64_top_bit(sf64_word_select(condition, odd.x, odd.y)), 63);
    uvec2 x = sf64_pair_shift_left(odd.x, odd.y, uint(count));
    return uint[6](0u, x.x, x.y, uint(steps - 1011 - count), sf64_hi(a) & SF64_SIGN, 0u);
}

// Places in sf64_wide_constants, where a constant is nine words, times 2^256.
// 2^(-z / 32) = c0 - c1 z + c2 z^2 - ..., for |z| <= 0.51.
const int SF64_WIDE_ONE = 0;
const int SF64_WIDE_EXP_TERMS = 0;
// 2 cos(pi u / 16) likewise, for z = u^2 <= 1.
const int SF64_WIDE_COSINE_TERMS = 234;
// log2 e, and after it its half and its third.
const int SF64_WIDE_LOG2_E = 414;
const int SF64_WIDE_LOG2_10 = 441;
// 1 / (2 pi), rounded down. From 32 places below to 3 above, each place up divides it by 2^32.
const int SF64_WIDE_INVERSE_TURN = 482;

// One long integer, from its lowest four words up.
SF64_TABLE_STORAGE uvec4 sf64_wide_constants[124] = uvec4[124](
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
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x253C7369u, 0x00000002u, 0x00000000u, 0x00000000u),
    uvec4(0x9808C1ACu, 0x708566A3u, 0xFE0D0A22u, 0x86682210u),
    uvec4(0x00000000u, 0x09DE9E64u, 0xDF22EF2Du, 0x256E26CDu),
    uvec4(0x29C092E4u, 0x61DAC825u, 0xD39B0A6Eu, 0xC2DB0CA8u),
    uvec4(0x00081E0Fu, 0x840DAD61u, 0xD9A9980Fu, 0x007D76D1u),
    uvec4(0x90C97AE5u, 0xD922DC8Bu, 0x4FBC78EAu, 0x00000000u),
    uvec4(0xA78FC797u, 0xFF3F8A9Fu, 0x5B7DB227u, 0x6B62FD56u),
    uvec4(0x9BA8A6D5u, 0x17A071F5u, 0x00000000u, 0x000002ABu),
    uvec4(0x46EAEBD1u, 0x93A16D47u, 0xED25F406u, 0xE7422ECCu),
    uvec4(0xB29DFA0Du, 0x00000000u, 0x00000000u, 0x787D41A2u),
    uvec4(0xD4D3DB9Bu, 0xB12413D1u, 0xE675AFD2u, 0x65C969A5u),
    uvec4(0x00000000u, 0x00000000u, 0x000D368Fu, 0x95102545u),
    uvec4(0x66E85287u, 0x648B8C77u, 0xD738BCFEu, 0x90B4C0D3u),
    uvec4(0x00000000u, 0x000000FCu, 0xE9C51BB1u, 0xE6146EBDu),
    uvec4(0x23B8F966u, 0x219358A2u, 0xE45D64DFu, 0x00000000u),
    uvec4(0x00000000u, 0x0DB7127Au, 0x25894796u, 0xDE1E0A0Cu),
    uvec4(0x34A1FE90u, 0xDD3A84A6u, 0x00000000u, 0x00000000u),
    uvec4(0x00009063u, 0x161796BFu, 0xA54B865Cu, 0xBDC70BCDu),
    uvec4(0x5319536Fu, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0xA831646Bu, 0xE0C51215u, 0x803AFBD5u, 0xF7AFCD18u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000004u),
    uvec4(0x08D6D1C3u, 0x8E822218u, 0x108ADE16u, 0xE1B074A3u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x001EF6E3u),
    uvec4(0xF1351245u, 0xB7064DFFu, 0xCBDC453Bu, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x000000A9u, 0x5720907Eu),
    uvec4(0x7592FE30u, 0x1534EDEAu, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x03071B1Eu, 0x8642FFFDu),
    uvec4(0x15C33361u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000BC4u, 0xEB315DAAu, 0x410203AEu),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x275570B7u, 0x5846C992u, 0x79C95367u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x0000723Bu, 0x42A02B43u, 0x0C369DDCu, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x22F26DACu, 0xF7FD8A7Cu, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000001u),
    uvec4(0x1CDA48E3u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00028F2Eu),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x00000005u, 0x21CD4899u),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000000u, 0x00000000u, 0x000938F0u, 0x00000000u),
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
    uvec4(0xFC33EF08u, 0x26BD0D87u, 0x00000003u, 0x5269E12Fu),
    uvec4(0x9AFED7ECu, 0x47E35742u, 0x1580CC11u, 0xBF1EDAEAu),
    uvec4(0x5D49EEB1u, 0xFAF97C5Eu, 0xCF41CE7Du, 0xE294A4BAu),
    uvec4(0xDB4D9FB3u, 0xC9F2C26Du, 0xD3D18FD9u, 0xA797FA8Bu),
    uvec4(0xC7FE25FFu, 0xF7816603u, 0xFBCBC462u, 0xD6829B47u),
    uvec4(0x4E64758Eu, 0x60D4CE7Du, 0x272117E2u, 0xEF7E4A0Eu),
    uvec4(0xBA208D7Du, 0x4BAED121u, 0x3A671C09u, 0xAD17DF90u),
    uvec4(0x01924BBAu, 0x82746487u, 0x3F877AC7u, 0x2C4A69CFu),
    uvec4(0x7F9458EAu, 0xF7AEF158u, 0x6DC91B8Eu, 0x909374B8u),
    uvec4(0x7F09D5F4u, 0x7D4D3770u, 0x36D8A566u, 0x4F10E410u),
    uvec4(0x00000000u, 0x00000000u, 0x28BE60DBu, 0x9391054Au),
    uvec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u)
);

// ==== The accurate phase ===================================================================================
//
// A doubtful result is settled by the sign of a formula, such as e^x - midpoint. Shader compilers copy this
// phase into every call, so it has one site that multiplies: a small machine, which each family gives its own
// formula to run. Each step of a formula is
//
//     x = addend + x * factor
//
// on fixed-point numbers: a sign, a whole word and eight words of fraction. Sizes wrap into [0, 2^31].
//
// A pass reads only the top 4, 6 or 9 words of each factor and addend, and a "unit" is the last place of
// those: 2^-96, 2^-160 or 2^-256. A step adds 2 + |x| units of error, or 2 if its factor has no bits to lose.
// A formula must end within 2^16 units. If its result is smaller than that, the next pass runs, and after the
// last it is a tie. So a true value beyond 2^-239 always gets the right sign.

// ---- Nine words

// ---- Formulas

// A step's factor is one of these, or else zero. So is its addend. A constant is in sf64_wide_constants, and
// an operand is an estimate of which only the size and sign count.
const uint SF64_TIMES_KEPT = 0x1u;
const uint SF64_TIMES_SAVED = 0x2u;
const uint SF64_TIMES_CONSTANT = 0x4u;
const uint SF64_TIMES_OPERAND = 0x8u;
const uint SF64_PLUS_KEPT = 0x10u;
const uint SF64_PLUS_SAVED = 0x20u;
const uint SF64_PLUS_CONSTANT = 0x40u;
const uint SF64_PLUS_OPERAND = 0x80u;

const uint SF64_ABSOLUTE = 0x100u; // multiplies |x|
const uint SF64_NEGATED = 0x200u; // subtracts the product
const uint SF64_KEEP = 0x400u; // these copy the result to a register
const uint SF64_SAVE = 0x800u;

// x = c0 - c1 z + c2 z^2 - ..., for the kept z and two or more constants in a row from `first`.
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

uint[33] sf64_perform(const uint before_x_lo_lo, const uint before_x_lo_mid, const uint before_x_lo_hi,
        const uint before_x_mid_lo, const uint before_x_mid_mid, const uint before_x_mid_hi,
        const uint before_x_hi_lo, const uint before_x_hi_mid, const uint before_x_hi_hi,
        const uint before_x_sign, const uint before_kept_lo_lo, const uint before_kept_lo_mid,
        const uint before_kept_lo_hi, const uint before_kept_mid_lo, const uint before_kept_mid_mid,
        const uint before_kept_mid_hi, const uint before_kept_hi_lo, const uint before_kept_hi_mid,
        const uint before_kept_hi_hi, const uint before_kept_sign, const uint before_saved_lo_lo,
        const uint before_saved_lo_mid, const uint before_saved_lo_hi, const uint before_saved_mid_lo,
        const uint before_saved_mid_mid, const uint before_saved_mid_hi, const uint before_saved_hi_lo,
        const uint before_saved_hi_mid, const uint before_saved_hi_hi, const uint before_saved_sign,
        const int before_words, const int before_next_step, const int before_verdict, const int f_step,
        const int f_ahead, const int f_words, const int f_lap, const uint f_all_flags, const uint f_flags,
        const uint f_operand_significand_lo, const uint f_operand_significand_mid,
        const uint f_operand_significand_hi, const int f_operand_exponent, const uint f_operand_sign,
        const uint f_operand_error) {
    bool t1 = (f_flags & (f_all_flags & 1u)) != 0u;
    bool t2 = (f_flags & (f_all_flags & 2u)) != 0u;
    bool t3 = (f_flags & (f_all_flags & 4u)) != 0u;
    bool t4 = (f_flags & (f_all_flags & 8u)) != 0u;
    uint product_sign = sf64_word_select((f_flags & (f_all_flags & SF64_ABSOLUTE)) != 0u, 0u, before_x_sign) ^
            sf64_word_select((f_flags & (f_all_flags & SF64_NEGATED)) != 0u, SF64_SIGN, 0u) ^
            sf64_word_select(t4, f_operand_sign,
            sf64_word_select(t3, 0u,
            sf64_word_select(t2, before_saved_sign, sf64_word_select(t1, before_kept_sign, 0u))));
    bool t5 = (f_flags & (f_all_flags & 16u)) != 0u;
    bool t6 = (f_flags & (f_all_flags & 32u)) != 0u;
    bool t7 = (f_flags & (f_all_flags & 64u)) != 0u;
    bool t8 = (f_flags & (f_all_flags & 0x80u)) != 0u;
    int opposed = int(product_sign ^
            sf64_word_select(t8, f_operand_sign,
            sf64_word_select(t7, 0u,
            sf64_word_select(t6, before_saved_sign, sf64_word_select(t5, before_kept_sign, 0u))))) >> 31u;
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
        bool t9 = i == 8u;
        bool condition = i < 4u;
        bool condition_2 = (i & 2u) != 0u;
        bool t10 = (i & 1u) != 0u;
        uint kept = sf64_word_select(t9, before_kept_hi_hi,
                sf64_word_select(t10,
                sf64_word_select(condition_2,
                sf64_word_select(condition, before_kept_mid_lo, before_kept_hi_mid),
                sf64_word_select(condition, before_kept_lo_mid, before_kept_mid_hi)),
                sf64_word_select(condition_2,
                sf64_word_select(condition, before_kept_lo_hi, before_kept_hi_lo),
                sf64_word_select(condition, before_kept_lo_lo, before_kept_mid_mid))));
        uint saved = sf64_word_select(t9, before_saved_hi_hi,
                sf64_word_select(t10,
                sf64_word_select(condition_2,
                sf64_word_select(condition, before_saved_mid_lo, before_saved_hi_mid),
                sf64_word_select(condition, before_saved_lo_mid, before_saved_mid_hi)),
                sf64_word_select(condition_2,
                sf64_word_select(condition, before_saved_lo_hi, before_saved_hi_lo),
                sf64_word_select(condition, before_saved_lo_lo, before_saved_mid_mid))));
        uint index = (f_flags >> 16u) + i;
        uvec4 row = sf64_wide_constants[index >> 2u];
        bool condition_3 = (index & 2u) != 0u;
        uint tabled = sf64_word_select((index & 1u) != 0u, sf64_word_select(condition_3, row.x, row.z),
                sf64_word_select(condition_3, row.y, row.w));
        uint own = i - uint(place >> 5u);
        bool condition_4 = (own & 2u) != 0u;
        uint operand = sf64_word_select(own < 4u,
                sf64_word_select((own & 1u) != 0u,
                sf64_word_select(condition_4, operand_words_hi_hi, middle.y),
                sf64_word_select(condition_4, low_hi.y, low_lo.y)), 0u);
        uint factor = sf64_word_select(t4, operand,
                sf64_word_select(t3, tabled, sf64_word_select(t2, saved, sf64_word_select(t1, kept, 0u))));
        uvec2 t11 = sf64_mul_wide(before_x_lo_lo, factor);
        uvec2 lo = sf64_pair_add(t11.x, t11.y, sum_lo_mid, 0u);
        uvec2 t12 = sf64_mul_wide(before_x_lo_mid, factor);
        uvec2 t13 = sf64_pair_add(t12.x, t12.y, sum_lo_hi, 0u);
        uvec2 mid = sf64_pair_add(t13.x, t13.y, lo.y, 0u);
        uvec2 t14 = sf64_mul_wide(before_x_lo_hi, factor);
        uvec2 t15 = sf64_pair_add(t14.x, t14.y, sum_mid_lo, 0u);
        uvec2 lo_hi = sf64_pair_add(t15.x, t15.y, mid.y, 0u);
        uvec2 t16 = sf64_mul_wide(before_x_mid_lo, factor);
        uvec2 t17 = sf64_pair_add(t16.x, t16.y, sum_mid_mid, 0u);
        uvec2 lo_2 = sf64_pair_add(t17.x, t17.y, lo_hi.y, 0u);
        uvec2 t18 = sf64_mul_wide(before_x_mid_mid, factor);
        uvec2 t19 = sf64_pair_add(t18.x, t18.y, sum_mid_hi, 0u);
        uvec2 mid_2 = sf64_pair_add(t19.x, t19.y, lo_2.y, 0u);
        uvec2 t20 = sf64_mul_wide(before_x_mid_hi, factor);
        uvec2 t21 = sf64_pair_add(t20.x, t20.y, sum_hi_lo, 0u);
        uvec2 mid_hi = sf64_pair_add(t21.x, t21.y, mid_2.y, 0u);
        uvec2 t22 = sf64_mul_wide(before_x_hi_lo, factor);
        uvec2 t23 = sf64_pair_add(t22.x, t22.y, sum_hi_mid, 0u);
        uvec2 lo_3 = sf64_pair_add(t23.x, t23.y, mid_hi.y, 0u);
        uvec2 t24 = sf64_mul_wide(before_x_hi_mid, factor);
        uvec2 t25 = sf64_pair_add(t24.x, t24.y, sum_hi_hi, 0u);
        uvec2 mid_3 = sf64_pair_add(t25.x, t25.y, lo_3.y, 0u);
        uvec2 t26 = sf64_mul_wide(before_x_hi_hi, factor);
        uvec2 t27 = sf64_pair_add(t26.x, t26.y, carry, 0u);
        uvec2 hi_hi = sf64_pair_add(t27.x, t27.y, mid_3.y, 0u);
        uvec2 top = sf64_pair_add(hi_hi.x, hi_hi.y,
                sf64_word_select(t8, operand,
                sf64_word_select(t7, tabled, sf64_word_select(t6, saved, sf64_word_select(t5, kept, 0u)))) ^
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
    bool condition_5 = (f_flags & (f_all_flags & SF64_KEEP)) != 0u;
    bool condition_6 = (f_flags & (f_all_flags & SF64_SAVE)) != 0u;
    uint t28 = sf64_word_select(before_words == 4, m_x_mid_hi >> 16u,
            m_x_mid_hi | m_x_mid_mid |
            sf64_word_select(before_words == 6, m_x_mid_lo >> 16u,
            m_x_mid_lo | m_x_lo_hi | m_x_lo_mid | (m_x_lo_lo >> 16u)));
    bool decisive = (m_x_hi_hi | m_x_hi_mid | m_x_hi_lo | t28) != 0u;
    bool last = f_ahead == -1;
    return uint[33](m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid, m_x_mid_hi, m_x_hi_lo,
            m_x_hi_mid, m_x_hi_hi, m_x_sign, sf64_word_select(condition_5, m_x_lo_lo, before_kept_lo_lo),
            sf64_word_select(condition_5, m_x_lo_mid, before_kept_lo_mid),
            sf64_word_select(condition_5, m_x_lo_hi, before_kept_lo_hi),
            sf64_word_select(condition_5, m_x_mid_lo, before_kept_mid_lo),
            sf64_word_select(condition_5, m_x_mid_mid, before_kept_mid_mid),
            sf64_word_select(condition_5, m_x_mid_hi, before_kept_mid_hi),
            sf64_word_select(condition_5, m_x_hi_lo, before_kept_hi_lo),
            sf64_word_select(condition_5, m_x_hi_mid, before_kept_hi_mid),
            sf64_word_select(condition_5, m_x_hi_hi, before_kept_hi_hi),
            sf64_word_select(condition_5, m_x_sign, before_kept_sign),
            sf64_word_select(condition_6, m_x_lo_lo, before_saved_lo_lo),
            sf64_word_select(condition_6, m_x_lo_mid, before_saved_lo_mid),
            sf64_word_select(condition_6, m_x_lo_hi, before_saved_lo_hi),
            sf64_word_select(condition_6, m_x_mid_lo, before_saved_mid_lo),
            sf64_word_select(condition_6, m_x_mid_mid, before_saved_mid_mid),
            sf64_word_select(condition_6, m_x_mid_hi, before_saved_mid_hi),
            sf64_word_select(condition_6, m_x_hi_lo, before_saved_hi_lo),
            sf64_word_select(condition_6, m_x_hi_mid, before_saved_hi_mid),
            sf64_word_select(condition_6, m_x_hi_hi, before_saved_hi_hi),
            sf64_word_select(condition_6, m_x_sign, before_saved_sign),
            uint(before_words + int(sf64_word_select(last, uint(before_words >> 1u), 0u))),
            sf64_word_select(last, sf64_word_select(decisive || before_words == 9, 0xFFFFFFFFu, 0u),
            uint(f_step + 1)), sf64_word_select(decisive, uint(int(m_x_sign) >> 31u) | 1u, 0u));
}

// ---- Exponentials

// x = 1 - |value| * 2^(x * c), where that is small: within 2^9 units, plus the exponent's error.
uint[12] sf64_then_shortfall(const int f_step, const int f_ahead, const int f_words, const int f_lap,
        const uint f_all_flags, const uint f_flags, const uint f_operand_significand_lo,
        const uint f_operand_significand_mid, const uint f_operand_significand_hi,
        const int f_operand_exponent, const uint f_operand_sign, const uint f_operand_error, const int c,
        const uint value_significand_lo, const uint value_significand_mid, const uint value_significand_hi,
        const int value_exponent, const uint value_sign, const uint value_error) {
    int n = value_exponent - (value_significand_hi < 0xB504F333u ? 1 : 0);
    int n_2 = -n;
    bool reached = f_ahead >= 0;
    uint t1 = uint(c);
    uint[12] f = sf64_then_series(f_step, f_ahead - 1, f_words, f_lap, f_all_flags | 0x684u,
            sf64_word_select(reached, (t1 << 16u) + 0x684u, f_flags),
            sf64_word_select(reached, 0u, f_operand_significand_lo),
            sf64_word_select(reached, 0u, f_operand_significand_mid),
            sf64_word_select(reached, uint(sf64_int_max(n_2, n)), f_operand_significand_hi),
            int(sf64_word_select(reached, 32u, uint(f_operand_exponent))),
            sf64_word_select(reached, uint(n_2) & SF64_SIGN, f_operand_sign), 0u, 9, f_words * 3 - 2);
    int f_ahead_2 = int(f[1]) - 1;
    int f_lap_2 = sf64_int_min(sf64_int_max(f_ahead_2, 0), 4);
    int f_ahead_3 = f_ahead_2 - f_lap_2;
    bool reached_2 = f_ahead_3 - 1 >= 0;
    return uint[12](f[0], uint(f_ahead_3 - 2), f[2], uint(f_lap_2), f[4] | 0x649u,
            sf64_word_select(reached_2, 72u,
            sf64_word_select(f_ahead_3 >= 0, 0x401u, sf64_word_select(int(f[1]) >= 0, 0x641u, f[5]))),
            sf64_word_select(reached_2, value_significand_lo, f[6]),
            sf64_word_select(reached_2, value_significand_mid, f[7]),
            sf64_word_select(reached_2, value_significand_hi, f[8]),
            sf64_word_select(reached_2, uint(value_exponent + n_2), f[9]),
            sf64_word_select(reached_2, value_sign ^ (value_sign ^ SF64_SIGN), f[10]), 0u);
}

// ---- Sines

// x = 2 sin(angle + quarter_turns * pi / 2).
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
    uint t2 = uint(484 - ((angle_exponent + 31) >> 5u) - f_lap_2);
    bool reached_2 = f_ahead_3 - 1 >= 0;
    bool reached_3 = f_ahead_3 - 2 >= 0;
    uint[12] f = sf64_then_series(f_step, f_ahead_3 - 4, f_words, f_lap_2, f_all_flags | 0x4D9u,
            sf64_word_select(f_ahead_3 - 3 >= 0, 0x401u,
            sf64_word_select(reached_3, 0x408u,
            sf64_word_select(reached_2, 0x418u,
            sf64_word_select(f_ahead_3 >= 0, (t2 << 16u) + SF64_PLUS_CONSTANT,
            sf64_word_select(reached, 0x480u, f_flags))))),
            sf64_word_select(reached_3, 0u,
            sf64_word_select(reached_2, 0u, sf64_word_select(reached, 0u, f_operand_significand_lo))),
            sf64_word_select(reached_3, 0u,
            sf64_word_select(reached_2, 0u, sf64_word_select(reached, 0u, f_operand_significand_mid))),
            sf64_word_select(reached_3, 1u,
            sf64_word_select(reached_2,
            sf64_word_select(f_lap_2 == 0, words.x, sf64_word_select(f_lap_2 == 1, words.y, words.z)),
            sf64_word_select(reached, quarter_turns + 1u, f_operand_significand_hi))),
            int(sf64_word_select(reached_3, 1u,
            sf64_word_select(reached_2, 32u, sf64_word_select(reached, 62u, uint(f_operand_exponent))))),
            sf64_word_select(reached_3, 0u,
            sf64_word_select(reached_2, angle_sign, sf64_word_select(reached, 0u, f_operand_sign))), 0u, 243,
            f_words * 2 + 1);
    int f_lap_3 = sf64_int_min(sf64_int_max(int(f[1]), 0), 4);
    int f_ahead_4 = int(f[1]) - f_lap_3;
    return uint[12](f[0], uint(f_ahead_4 - 1), f[2], uint(f_lap_3), f[4] | 0x641u,
            sf64_word_select(f_ahead_4 >= 0, 0xEA0641u, f[5]), f[6], f[7], f[8], f[9], f[10], f[11]);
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

// The base of an exponential or a logarithm is 2u, 10u or this.
const uint SF64_BASE_E = 0u;

// 3.5 * 2^-70 of 2^85. In those units the polynomial and its first term's rounding are
// within 1.5, and truncation takes off less than 3.8, of which the table gives back 2.
const uint SF64_POWER_ERROR = 0x1C000u;

// 2^t, aligned, for t's exponent up to 25. The error allows for 2^-80 in t.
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
    uvec2 first = sf64_mul_wide(fixed_t_lo, y.y);
    uvec2 t1 = sf64_mul_wide(fixed_t_mid, y.x);
    uvec2 t2 = sf64_mul_wide(fixed_t_mid, y.y);
    uvec2 t3 = sf64_pair_add(t2.x, t2.y, first.y, 0u);
    uvec2 sum = sf64_pair_add(t3.x, t3.y, sf64_pair_add(t1.x, t1.y, first.x, 0u).y, 0u);
    uvec2 y_2 = sf64_pair_add(0xADD7D5B0u, 0x4ECAu, sum.x, sum.y);
    uvec2 first_2 = sf64_mul_wide(fixed_t_lo, y_2.y);
    uvec2 t4 = sf64_mul_wide(fixed_t_mid, y_2.x);
    uvec2 t5 = sf64_mul_wide(fixed_t_mid, y_2.y);
    uvec2 t6 = sf64_pair_add(t5.x, t5.y, first_2.y, 0u);
    uvec2 sum_2 = sf64_pair_add(t6.x, t6.y, sf64_pair_add(t4.x, t4.y, first_2.x, 0u).y, 0u);
    uvec2 y_3 = sf64_pair_add(0x5C0A226Au, 0x71AC23u, sum_2.x, sum_2.y);
    uvec2 first_3 = sf64_mul_wide(fixed_t_lo, y_3.y);
    uvec2 t7 = sf64_mul_wide(fixed_t_mid, y_3.x);
    uvec2 t8 = sf64_mul_wide(fixed_t_mid, y_3.y);
    uvec2 t9 = sf64_pair_add(t8.x, t8.y, first_3.y, 0u);
    uvec2 sum_3 = sf64_pair_add(t9.x, t9.y, sf64_pair_add(t7.x, t7.y, first_3.x, 0u).y, 0u);
    uvec2 y_4 = sf64_pair_add(0xB1785FFu, 0x7AFEF7FEu, sum_3.x, sum_3.y);
    uvec2 first_4 = sf64_mul_wide(fixed_t_lo, y_4.y);
    uvec2 t10 = sf64_mul_wide(fixed_t_mid, y_4.x);
    uvec2 t11 = sf64_mul_wide(fixed_t_mid, y_4.y);
    uvec2 t12 = sf64_pair_add(t11.x, t11.y, first_4.y, 0u);
    uvec2 sum_4 = sf64_pair_add(t12.x, t12.y, sf64_pair_add(t10.x, t10.y, first_4.x, 0u).y, 0u);
    uvec4 sum_lo = sf64_pair_shift_right_short(sum_4.x, sum_4.y, 7u);
    uvec2 y_5 = sf64_pair_add(0xD1CF798Au, 0xB17217F7u, sum_lo.z, sum_lo.w);
    uvec2 first_5 = sf64_mul_wide(fixed_t_lo, y_5.y);
    uvec2 t13 = sf64_mul_wide(fixed_t_mid, y_5.x);
    uvec2 t14 = sf64_mul_wide(fixed_t_mid, y_5.y);
    uvec2 t15 = sf64_pair_add(t14.x, t14.y, first_5.y, 0u);
    uvec2 growth = sf64_pair_add(t15.x, t15.y, sf64_pair_add(t13.x, t13.y, first_5.x, 0u).y, 0u);
    uvec2 lesser = sf64_mul_wide(row.z, growth.x);
    uvec2 t16 = sf64_mul_wide(row.w, growth.y);
    uvec2 x_2 = sf64_mul_wide(row.y, growth.x);
    uvec2 first_6 = sf64_pair_add(x_2.x, x_2.y, lesser.y, 0u);
    uvec2 t17 = sf64_mul_wide(row.z, growth.y);
    uvec2 t18 = sf64_pair_add(t17.x, t17.y, sf64_pair_add(t16.x, t16.y, lesser.x, 0u).y, 0u);
    uvec2 second = sf64_pair_add(t18.x, t18.y, first_6.x, 0u);
    uvec2 t19 = sf64_mul_wide(row.y, growth.y);
    uvec2 t20 = sf64_pair_add(t19.x, t19.y, first_6.y, 0u);
    uvec2 upper = sf64_pair_add(t20.x, t20.y, second.y, 0u);
    uvec2 lo = sf64_pair_add(row.w, 0u, ((upper.x * 2u) << 25u) | (second.x >> 6u), 0u);
    uvec2 t21 = sf64_pair_add(row.z, row.y, ((upper.y * 2u) << 25u) | (upper.x >> 6u), upper.y >> 6u);
    uvec2 upper_2 = sf64_pair_add(t21.x, t21.y, lo.y, 0u);
    return uint[6](lo.x, upper_2.x, upper_2.y, uint((int(fixed_t_hi) >> 6u) + 12), 0u, SF64_POWER_ERROR);
}

// The sign of base^t - |value|.
int sf64_compare_power(const uint base, const uint t_significand_lo, const uint t_significand_mid,
        const uint t_significand_hi, const int t_exponent, const uint t_sign, const uint t_error,
        const uint value_significand_lo, const uint value_significand_mid, const uint value_significand_hi,
        const int value_exponent, const uint value_sign, const uint value_error, const bool tiny) {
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
    int m_verdict = 0;
    int step = 0;
    SF64_ROLLED for (; step >= 0; ) {
        bool reached = step >= 0;
        uint[12] t1 = sf64_then_shortfall(step, step - 1, m_words, 0, 0x80u,
                sf64_word_select(reached, 0x80u, 0u), sf64_word_select(reached, t_significand_lo, 0u),
                sf64_word_select(reached, t_significand_mid, 0u),
                sf64_word_select(reached, t_significand_hi, 0u),
                int(sf64_word_select(reached, uint(t_exponent), 32u)),
                sf64_word_select(reached, t_sign ^ SF64_SIGN, 0u), 0u,
                int(sf64_word_select(base == SF64_BASE_E, 0x19Eu, sf64_word_select(base == 10u, 0x1B9u, 0u))),
                value_significand_lo, value_significand_mid, value_significand_hi, value_exponent, value_sign,
                value_error);
        uint[33] m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid, m_x_mid_hi,
                m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid, m_kept_lo_hi,
                m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid, m_kept_hi_hi,
                m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo, m_saved_mid_mid,
                m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign, m_words,
                m_next_step, m_verdict, int(t1[0]), int(t1[1]), int(t1[2]), int(t1[3]), t1[4], t1[5], t1[6],
                t1[7], t1[8], int(t1[9]), t1[10], t1[11]);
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
        m_verdict = int(m[32]);
        step = int(m[31]);
    }
    return m_verdict;
}

sf64 sf64_settle_exponential(const sf64 guess, const sf64 x, const uint base) {
    uint x_exponent = (sf64_hi(x) * 2u) >> 21u;
    uint x_significand_hi = (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN;
    uvec2 y = sf64_pair_sub(0u, 0u, sf64_lo(x), x_significand_hi);
    uint lowest_hi = x_significand_hi & y.y;
    bool condition = lowest_hi == 0u;
    bool tie = int(x_exponent) - 1012 -
            sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
            sf64_top_bit(sf64_word_select(condition, sf64_lo(x) & y.x, lowest_hi)), 63) ==
            sf64_int_max(int((sf64_hi(guess) * 2u) >> 21u) - 1, 0) - 1075;
    uint result_lo;
    uint result_hi;
    if (int(x_exponent) < 995 && base == SF64_BASE_E && tie) {
        uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess), 1u, 0u);
        result_lo = a.x;
        result_hi = a.y;
    } else {
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), x_significand_hi, 11u);
        uint[6] t1 = sf64_midpoint(guess);
        int verdict = sf64_compare_power(base, 0u, significand.x, significand.y, int(x_exponent) - 1022,
                sf64_hi(x) & SF64_SIGN, 0u, t1[0], t1[1], t1[2], int(t1[3]), t1[4], t1[5], false);
        uvec2 a_2 = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
                (sf64_word_select(verdict == 0, sf64_lo(guess) & 1u, (!(verdict < 0) ? 1u : 0u)) !=
                0u ? 1u : 0u), 0u);
        result_lo = a_2.x;
        result_hi = a_2.y;
    }
    return sf64(result_lo, result_hi);
}

sf64 sf64_exponential(const sf64 x, const uint base) {
    uint x_exponent = (sf64_hi(x) * 2u) >> 21u;
    uint result_lo = 0u;
    uint result_hi;
    if (int(x_exponent) >= 1034) {
        result_hi = sf64_word_select(sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x),
                sf64_hi(x) & SF64_MAGNITUDE), SF64_NAN,
                sf64_word_select(int(sf64_hi(x)) < 0, 0u, SF64_EXPONENT));
    } else {
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        uint t_significand_lo = 0u;
        uint t_significand_mid = significand.x;
        uint t_significand_hi = significand.y;
        int t_exponent = int(x_exponent) - 1022;
        uint t_error = 0u;
        if (base == SF64_BASE_E) {
            uvec2 least = sf64_mul_wide(significand.y, 0xBE87FED0u);
            uvec2 t1 = sf64_mul_wide(significand.x, 0x5C17F0BBu);
            uvec2 t2 = sf64_mul_wide(significand.y, 0x5C17F0BBu);
            uvec2 t3 = sf64_pair_add(t2.x, t2.y, least.y, 0u);
            uvec2 first = sf64_pair_add(t3.x, t3.y, sf64_pair_add(t1.x, t1.y, least.x, 0u).y, 0u);
            uvec2 x_2 = sf64_mul_wide(significand.x, 0xB8AA3B29u);
            uvec2 second = sf64_pair_add(x_2.x, x_2.y, first.x, 0u);
            uvec2 t4 = sf64_mul_wide(significand.y, 0xB8AA3B29u);
            uvec2 t5 = sf64_pair_add(t4.x, t4.y, first.y, 0u);
            uvec2 upper = sf64_pair_add(t5.x, t5.y, second.y, 0u);
            t_significand_lo = second.x;
            t_significand_mid = upper.x;
            t_significand_hi = upper.y;
            t_exponent = int(x_exponent) - 1021;
            t_error = 5u;
        }
        uint[6] t6 = sf64_power_of_two(t_significand_lo, t_significand_mid, t_significand_hi, t_exponent,
                sf64_hi(x) & SF64_SIGN, t_error);
        uvec3 guess_value_lo = sf64_guess_anywhere(t6[0], t6[1], t6[2], int(t6[3]), t6[4], t6[5]);
        result_lo = guess_value_lo.x;
        result_hi = guess_value_lo.y;
        if (guess_value_lo.z != 0u) {
            sf64 t7 = sf64_settle_exponential(sf64(guess_value_lo.x, guess_value_lo.y), x, base);
            result_lo = sf64_lo(t7);
            result_hi = sf64_hi(t7);
        }
    }
    return sf64(result_lo, result_hi);
}

sf64 sf64_exp(const sf64 x) { return sf64_exponential(x, SF64_BASE_E); }
sf64 sf64_exp2(const sf64 x) { return sf64_exponential(x, 2u); }

// The top word is r times 2^9, for an r that takes every m in [1, 2) nearest to 1 + row / 32 to
// within 16.5 / 1024 of 1. The rest is (-ln r) times 2^82, less 1087 times sf64_scaled_ln2, modulo
// 2^96.
SF64_TABLE_STORAGE uvec4 sf64_coarse_log_steps[33] = uvec4[33](
    uvec4(0x00000200u, 0xF43A3230u, 0xEAF08029u, 0x7E4707CFu),
    uvec4(0x000001F0u, 0xF43A52B3u, 0xA6044EB2u, 0x07273648u),
    uvec4(0x000001E2u, 0xF43A7005u, 0x4E708D9Au, 0x75A7DFEAu),
    uvec4(0x000001D4u, 0xF43A8E34u, 0x371C2B2Du, 0x0218BD03u),
    uvec4(0x000001C7u, 0xF43AAB0Du, 0x0AA9414Bu, 0x6B50D4BCu),
    uvec4(0x000001BBu, 0xF43AC66Bu, 0x88D10D86u, 0xA37FDE1Bu),
    uvec4(0x000001AFu, 0xF43AE28Au, 0x72F604CDu, 0x2CEBE1ABu),
    uvec4(0x000001A4u, 0xF43AFD03u, 0xC1D83835u, 0x775B341Fu),
    uvec4(0x0000019Au, 0xF43B15B0u, 0xC92800A5u, 0x032A5669u),
    uvec4(0x00000190u, 0xF43B2EF9u, 0xCE561DC5u, 0x4A33D1DCu),
    uvec4(0x00000186u, 0xF43B48E6u, 0xB7AB4FE0u, 0xB3E2F719u),
    uvec4(0x0000017Du, 0xF43B60CFu, 0x16BE9251u, 0xDE5F2CE9u),
    uvec4(0x00000174u, 0xF43B7949u, 0xC7179C6Bu, 0x2EAAF4FFu),
    uvec4(0x0000016Cu, 0xF43B8F8Cu, 0xC8E6161Cu, 0x78B2037Du),
    uvec4(0x00000164u, 0xF43BA64Eu, 0x725CE7E4u, 0x94599B88u),
    uvec4(0x0000015Du, 0xF43BBAA4u, 0x5073A7F6u, 0x6C82C8CFu),
    uvec4(0x00000155u, 0xF43BD263u, 0x49C1D003u, 0xC605A623u),
    uvec4(0x0000014Eu, 0xF43BE7A0u, 0x8B34E2BAu, 0x136C3553u),
    uvec4(0x00000148u, 0xF43BFA30u, 0x8764D576u, 0x108B852Au),
    uvec4(0x00000141u, 0xF43C1047u, 0xA05F7938u, 0x82AEFB4Eu),
    uvec4(0x0000013Bu, 0xF43C2399u, 0xE2EB85EEu, 0x9EDEF2D7u),
    uvec4(0x00000135u, 0xF43C374Bu, 0x45C5ACA8u, 0x0E4213DEu),
    uvec4(0x0000012Fu, 0xF43C4B5Fu, 0x84030663u, 0x365C0188u),
    uvec4(0x0000012Au, 0xF43C5C69u, 0x69CED2EBu, 0xC317C2A8u),
    uvec4(0x00000125u, 0xF43C6DBDu, 0x1EAC8D52u, 0x01B11F36u),
    uvec4(0x0000011Fu, 0xF43C82ECu, 0xFB761499u, 0xEF7D2184u),
    uvec4(0x0000011Au, 0xF43C94ECu, 0x337700FAu, 0xE11F7C8Du),
    uvec4(0x00000116u, 0xF43CA38Du, 0x2DD3AF06u, 0x67519124u),
    uvec4(0x00000111u, 0xF43CB622u, 0xE9F963D5u, 0xA035C234u),
    uvec4(0x0000010Du, 0xF43CC540u, 0x44B2359Fu, 0x8DFB5EEAu),
    uvec4(0x00000108u, 0xF43CD876u, 0xAFC14F34u, 0x64A93662u),
    uvec4(0x00000104u, 0xF43CE818u, 0xF6774965u, 0x730E5FF1u),
    uvec4(0x00000100u, 0xF43CF7F9u, 0x4ACFC767u, 0x64F62F5Eu)
);

// Likewise r times 2^12, which takes numbers near 1 + (row - 16) / 1024 to within 0.32 / 512 of 1,
// and -ln r.
SF64_TABLE_STORAGE uvec4 sf64_fine_log_steps[33] = uvec4[33](
    uvec4(0x00001041u, 0xFFFFEFE0u, 0xA9A78CA7u, 0xBE0B641Bu),
    uvec4(0x0000103Du, 0xFFFFF0DCu, 0xC8EDB380u, 0xE3EEA3EFu),
    uvec4(0x00001039u, 0xFFFFF1D9u, 0x26568C95u, 0xC73E1B2Eu),
    uvec4(0x00001035u, 0xFFFFF2D5u, 0xC200BFDEu, 0x99902ED4u),
    uvec4(0x00001031u, 0xFFFFF3D2u, 0x9C0B0C09u, 0x244418CCu),
    uvec4(0x0000102Cu, 0xFFFFF50Fu, 0x047E09A0u, 0xD7D829E9u),
    uvec4(0x00001028u, 0xFFFFF60Cu, 0x6B516D2Cu, 0x1383FE53u),
    uvec4(0x00001024u, 0xFFFFF70Au, 0x10E97334u, 0x0D07FE92u),
    uvec4(0x00001020u, 0xFFFFF807u, 0xF5653BE6u, 0x1DC0F226u),
    uvec4(0x0000101Cu, 0xFFFFF906u, 0x18E3FE9Cu, 0x4DC19650u),
    uvec4(0x00001018u, 0xFFFFFA04u, 0x7B8509F4u, 0x5B161E97u),
    uvec4(0x00001014u, 0xFFFFFB03u, 0x1D67C3E6u, 0xDDA96C37u),
    uvec4(0x00001010u, 0xFFFFFC01u, 0xFEABA9DEu, 0x87F6BEF3u),
    uvec4(0x0000100Cu, 0xFFFFFD01u, 0x1F7050CFu, 0x84B2EC53u),
    uvec4(0x00001008u, 0xFFFFFE00u, 0x7FD5654Eu, 0xF1987587u),
    uvec4(0x00001004u, 0xFFFFFF00u, 0x1FFAABAAu, 0x77821FD9u),
    uvec4(0x00001000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uvec4(0x00000FFCu, 0x00000100u, 0x20055655u, 0x8893357Du),
    uvec4(0x00000FF8u, 0x00000200u, 0x802ABAB1u, 0x13BCE0CEu),
    uvec4(0x00000FF4u, 0x00000301u, 0x20905130u, 0xB80D2D4Eu),
    uvec4(0x00000FF0u, 0x00000402u, 0x01565622u, 0xCD5F9664u),
    uvec4(0x00000FECu, 0x00000503u, 0x229D1E1Eu, 0x3871DF07u),
    uvec4(0x00000FE8u, 0x00000604u, 0x8485161Au, 0xD5038297u),
    uvec4(0x00000FE4u, 0x00000706u, 0x272EC389u, 0xFEABB69Eu),
    uvec4(0x00000FE0u, 0x00000808u, 0x0ABAC46Fu, 0x38946663u),
    uvec4(0x00000FDCu, 0x0000090Au, 0x2F49CF78u, 0xF448E314u),
    uvec4(0x00000FD8u, 0x00000A0Cu, 0x94FCB419u, 0x77C755D0u),
    uvec4(0x00000FD4u, 0x00000B0Fu, 0x3BF45A9Fu, 0xE304541Cu),
    uvec4(0x00000FD1u, 0x00000BD1u, 0x64171096u, 0x3245C6D5u),
    uvec4(0x00000FCDu, 0x00000CD4u, 0x7D96848Fu, 0x80A4AF5Bu),
    uvec4(0x00000FC9u, 0x00000DD7u, 0xD8B5BA48u, 0xCD8601DFu),
    uvec4(0x00000FC5u, 0x00000EDBu, 0x7595F82Eu, 0x618408DEu),
    uvec4(0x00000FC1u, 0x00000FDFu, 0x54589E01u, 0xEC927B18u)
);

// ==== Logarithms ===========================================================================================

uint[6] sf64_estimate_log(const uint x_significand_lo, const uint x_significand_hi, const int x_exponent,
        const uint base) {
    uvec4 row = sf64_coarse_log_steps[(x_significand_hi - 0xFC000u) >> 15u];
    uvec4 row_2 = sf64_fine_log_steps[(x_significand_hi * row.x - 0x1F7C0000u) >> 19u];
    uint y = row.x * row_2.x;
    uvec2 x = sf64_mul_wide(x_significand_lo, y);
    uint z_hi = x.y + x_significand_hi * y;
    bool condition = int(z_hi) < 0;
    uvec2 if_true = sf64_pair_sub(0u, 0u, x.x, z_hi);
    uint size_hi = sf64_word_select(condition, if_true.y, z_hi);
    uint size_lo = sf64_word_select(condition, if_true.x, x.x);
    uint u_hi = z_hi + 0x80000000u;
    uvec2 q = sf64_pair_sub(0x6BBBE15Du, 6u, sf64_mul_wide(u_hi, 0x2AAAAC2u).y, 0u);
    uvec2 first = sf64_mul_wide(x.x, q.y);
    uvec2 t1 = sf64_mul_wide(u_hi, q.x);
    uvec2 t2 = sf64_mul_wide(u_hi, q.y);
    uvec2 t3 = sf64_pair_add(t2.x, t2.y, first.y, 0u);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, sf64_pair_add(t1.x, t1.y, first.x, 0u).y, 0u);
    uvec2 q_2 = sf64_pair_sub(0x9D99D1E7u, 0x1009u, t4.x, t4.y);
    uvec2 first_2 = sf64_mul_wide(x.x, q_2.y);
    uvec2 t5 = sf64_mul_wide(u_hi, q_2.x);
    uvec2 t6 = sf64_mul_wide(u_hi, q_2.y);
    uvec2 t7 = sf64_pair_add(t6.x, t6.y, first_2.y, 0u);
    uvec2 t8 = sf64_pair_add(t7.x, t7.y, sf64_pair_add(t5.x, t5.y, first_2.x, 0u).y, 0u);
    uvec2 q_3 = sf64_pair_sub(0x78CCE7F8u, 0x2ABAAFu, t8.x, t8.y);
    uvec2 first_3 = sf64_mul_wide(x.x, q_3.y);
    uvec2 t9 = sf64_mul_wide(u_hi, q_3.x);
    uvec2 t10 = sf64_mul_wide(u_hi, q_3.y);
    uvec2 t11 = sf64_pair_add(t10.x, t10.y, first_3.y, 0u);
    uvec2 t12 = sf64_pair_add(t11.x, t11.y, sf64_pair_add(t9.x, t9.y, first_3.x, 0u).y, 0u);
    uvec2 q_4 = sf64_pair_sub(0x224CD102u, 0x80155956u, t12.x, t12.y);
    int raised_e = x_exponent + 64;
    uvec2 lo = sf64_pair_add(row.w, 0u, row_2.w, 0u);
    uvec2 t13 = sf64_pair_add(row.z, row.y, row_2.z, row_2.y);
    uvec2 upper = sf64_pair_add(t13.x, t13.y, lo.y, 0u);
    uvec2 t14 = sf64_mul_wide(0xE6AF278Fu, uint(raised_e));
    uvec2 lo_2 = sf64_pair_add(t14.x, t14.y, lo.x, 0u);
    uvec2 carried = sf64_pair_add(upper.x, upper.y, lo_2.y, 0u);
    uvec2 t15 = sf64_mul_wide(0x5FDF473Du, uint(raised_e));
    uvec2 steps_mid = sf64_pair_add(t15.x, t15.y, carried.x, carried.y);
    uint steps_hi = steps_mid.y + uint(raised_e) * 0x2C5C8u;
    uint z_lo = x.x;
    uint z_hi_2 = z_hi;
    uint zoom = 0u;
    uint zoomed_size_lo = size_lo;
    uint zoomed_size_hi = size_hi;
    if (steps_hi == 0u) {
        bool condition_2 = size_hi == 0u;
        uint zoom_2 = uint(sf64_int_min(int(sf64_word_select(condition_2, 63u, 31u)) -
                sf64_top_bit(sf64_word_select(condition_2, size_lo, size_hi)), 63)) - 1u;
        uvec2 z = sf64_pair_shift_left(x.x, z_hi, zoom_2);
        uvec2 zoomed_size = sf64_pair_shift_left(size_lo, size_hi, zoom_2);
        z_lo = z.x;
        z_hi_2 = z.y;
        zoom = zoom_2;
        zoomed_size_lo = zoomed_size.x;
        zoomed_size_hi = zoomed_size.y;
    }
    uvec2 first_4 = sf64_mul_wide(zoomed_size_lo, size_hi);
    uvec2 t16 = sf64_mul_wide(zoomed_size_hi, size_lo);
    uvec2 t17 = sf64_mul_wide(zoomed_size_hi, size_hi);
    uvec2 t18 = sf64_pair_add(t17.x, t17.y, first_4.y, 0u);
    uvec2 x_2 = sf64_pair_add(t18.x, t18.y, sf64_pair_add(t16.x, t16.y, first_4.x, 0u).y, 0u);
    uvec2 first_5 = sf64_mul_wide(x_2.x, q_4.y);
    uvec2 t19 = sf64_mul_wide(x_2.y, q_4.x);
    uvec2 t20 = sf64_mul_wide(x_2.y, q_4.y);
    uvec2 t21 = sf64_pair_add(t20.x, t20.y, first_5.y, 0u);
    uvec2 curve = sf64_pair_add(t21.x, t21.y, sf64_pair_add(t19.x, t19.y, first_5.x, 0u).y, 0u);
    uvec2 lo_3 = sf64_pair_add(lo_2.x, 0u, z_lo << 9u, 0u);
    uvec2 t22 = sf64_pair_add(steps_mid.x, steps_hi, sf64_pair_shift_left(z_lo, z_hi_2, 9u).y,
            sf64_pair_shift_left(z_hi_2, uint(int(z_hi_2) >> 31u), 9u).y);
    uvec2 upper_2 = sf64_pair_add(t22.x, t22.y, lo_3.y, 0u);
    uvec2 t23 = sf64_pair_sub(upper_2.x, upper_2.y, curve.y, 0u);
    uvec2 upper_3 = sf64_pair_sub(t23.x, t23.y, (lo_3.x < curve.x ? 1u : 0u), 0u);
    int fill = int(upper_3.y) >> 31u;
    uint logarithm_significand_hi = upper_3.y ^ uint(fill);
    uint logarithm_significand_mid = upper_3.x ^ uint(fill);
    uint logarithm_significand_lo = (lo_3.x - curve.x) ^ uint(fill);
    int logarithm_exponent = 14 - int(zoom);
    uint t24 = logarithm_significand_hi >> 18u;
    uint logarithm_significand_lo_2;
    uint logarithm_significand_mid_2;
    uint logarithm_significand_hi_2;
    int logarithm_exponent_2;
    uint logarithm_error;
    if (base == 2u) {
        uvec2 least = sf64_mul_wide(logarithm_significand_hi, 0xBE87FED0u);
        uvec2 t25 = sf64_mul_wide(logarithm_significand_mid, 0x5C17F0BBu);
        uvec2 lesser = sf64_pair_add(t25.x, t25.y, least.x, 0u);
        uvec2 t26 = sf64_mul_wide(logarithm_significand_lo, 0xB8AA3B29u);
        uvec2 t27 = sf64_mul_wide(logarithm_significand_hi, 0x5C17F0BBu);
        uvec2 t28 = sf64_pair_add(t27.x, t27.y, least.y, 0u);
        uvec2 first_6 = sf64_pair_add(t28.x, t28.y, lesser.y, 0u);
        uvec2 t29 = sf64_mul_wide(logarithm_significand_mid, 0xB8AA3B29u);
        uvec2 t30 = sf64_pair_add(t29.x, t29.y, sf64_pair_add(t26.x, t26.y, lesser.x, 0u).y, 0u);
        uvec2 second = sf64_pair_add(t30.x, t30.y, first_6.x, 0u);
        uvec2 t31 = sf64_mul_wide(logarithm_significand_hi, 0xB8AA3B29u);
        uvec2 t32 = sf64_pair_add(t31.x, t31.y, first_6.y, 0u);
        uvec2 upper_4 = sf64_pair_add(t32.x, t32.y, second.y, 0u);
        logarithm_significand_lo_2 = second.x;
        logarithm_significand_mid_2 = upper_4.x;
        logarithm_significand_hi_2 = upper_4.y;
        logarithm_exponent_2 = logarithm_exponent + 1;
        logarithm_error = t24 + 14u;
    } else {
        logarithm_significand_lo_2 = logarithm_significand_lo;
        logarithm_significand_mid_2 = logarithm_significand_mid;
        logarithm_significand_hi_2 = logarithm_significand_hi;
        logarithm_exponent_2 = logarithm_exponent;
        logarithm_error = t24 + 9u;
        if (base == 10u) {
            uvec2 least_2 = sf64_mul_wide(logarithm_significand_hi, 0x355BAAB0u);
            uvec2 t33 = sf64_mul_wide(logarithm_significand_mid, 0x37287195u);
            uvec2 lesser_2 = sf64_pair_add(t33.x, t33.y, least_2.x, 0u);
            uvec2 t34 = sf64_mul_wide(logarithm_significand_lo, 0xDE5BD8A9u);
            uvec2 t35 = sf64_mul_wide(logarithm_significand_hi, 0x37287195u);
            uvec2 t36 = sf64_pair_add(t35.x, t35.y, least_2.y, 0u);
            uvec2 first_7 = sf64_pair_add(t36.x, t36.y, lesser_2.y, 0u);
            uvec2 t37 = sf64_mul_wide(logarithm_significand_mid, 0xDE5BD8A9u);
            uvec2 t38 = sf64_pair_add(t37.x, t37.y, sf64_pair_add(t34.x, t34.y, lesser_2.x, 0u).y, 0u);
            uvec2 second_2 = sf64_pair_add(t38.x, t38.y, first_7.x, 0u);
            uvec2 t39 = sf64_mul_wide(logarithm_significand_hi, 0xDE5BD8A9u);
            uvec2 t40 = sf64_pair_add(t39.x, t39.y, first_7.y, 0u);
            uvec2 upper_5 = sf64_pair_add(t40.x, t40.y, second_2.y, 0u);
            logarithm_significand_lo_2 = second_2.x;
            logarithm_significand_mid_2 = upper_5.x;
            logarithm_significand_hi_2 = upper_5.y;
            logarithm_exponent_2 = logarithm_exponent + -1;
            logarithm_error = t24 + 14u;
        }
    }
    int count = 31 - sf64_top_bit(logarithm_significand_hi_2);
    uint count_2 = uint(count);
    uint t41 = count_2 & 31u;
    return uint[6](sf64_pair_shift_left(0u, logarithm_significand_lo_2, t41).y,
            sf64_pair_shift_left(logarithm_significand_lo_2, logarithm_significand_mid_2, t41).y,
            sf64_pair_shift_left(logarithm_significand_mid_2, logarithm_significand_hi_2, t41).y,
            uint(logarithm_exponent_2 - count), upper_3.y & SF64_SIGN, logarithm_error << count_2);
}

// The logarithm is above the midpoint m if x > base^m.
sf64 sf64_settle_log(const sf64 guess, const uint x_significand_lo, const uint x_significand_hi,
        const int x_exponent, const uint base) {
    uvec2 y = sf64_pair_sub(0u, 0u, x_significand_lo, x_significand_hi);
    uint lowest_hi = x_significand_hi & y.y;
    bool condition = lowest_hi == 0u;
    uint t1 = (sf64_hi(guess) * 2u) >> 21u;
    bool tie = (x_exponent - 1012 -
            sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
            sf64_top_bit(sf64_word_select(condition, x_significand_lo & y.x, lowest_hi)), 63)) * 2 - 1 ==
            sf64_int_max(int(t1) - 1, 0) - 1075;
    uint result_lo;
    uint result_hi;
    if (int(t1) < 995 && base == SF64_BASE_E && tie) {
        uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess), 1u, 0u);
        result_lo = a.x;
        result_hi = a.y;
    } else {
        uint[6] t2 = sf64_midpoint(guess);
        uvec2 significand = sf64_pair_shift_left(x_significand_lo, x_significand_hi, 11u);
        int verdict = sf64_compare_power(base, t2[0], t2[1], t2[2], int(t2[3]), t2[4], t2[5], 0u,
                significand.x, significand.y, x_exponent - 1022, 0u, 0u, int(t1) < 1011);
        uvec2 a_2 = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
                (sf64_word_select(verdict == 0, sf64_lo(guess) & 1u,
                (!(int(uint(verdict) ^ ~sf64_hi(guess)) < 0) ? 1u : 0u)) != 0u ? 1u : 0u), 0u);
        result_lo = a_2.x;
        result_hi = a_2.y;
    }
    return sf64(result_lo, result_hi);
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
        uint[6] t1 = sf64_estimate_log(fields_significand_lo, fields_significand_hi_2, fields_exponent_2,
                base);
        uvec3 guess_value_lo = sf64_guess_normal(t1[0], t1[1], t1[2], int(t1[3]), t1[4], t1[5]);
        result_lo = guess_value_lo.x;
        result_hi = guess_value_lo.y;
        if (guess_value_lo.z != 0u) {
            sf64 t2 = sf64_settle_log(sf64(guess_value_lo.x, guess_value_lo.y), fields_significand_lo,
                    fields_significand_hi_2, fields_exponent_2, base);
            result_lo = sf64_lo(t2);
            result_hi = sf64_hi(t2);
        }
    }
    return sf64(result_lo, result_hi);
}

sf64 sf64_log(const sf64 x) { return sf64_logarithm(x, SF64_BASE_E); }
sf64 sf64_log2(const sf64 x) { return sf64_logarithm(x, 2u); }
sf64 sf64_log10(const sf64 x) { return sf64_logarithm(x, 10u); }

// ==== Powers ===============================================================================================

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
    bool tie = uint(x_exponent - 1012 -
            sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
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
        int m_verdict = 0;
        int step = 0;
        SF64_ROLLED for (; step >= 0; ) {
            uvec2 significand = sf64_pair_shift_left(x_significand_lo, x_significand_hi, 11u);
            uint x_exponent_2 = t1 >> 21u;
            uvec2 significand_2 = sf64_pair_shift_left(sf64_lo(y), x_significand_hi_2, 11u);
            int x_exponent_3 = int(x_exponent_2) - 1022;
            uint minus_log_sign = log2_x_sign ^ SF64_SIGN;
            bool reached = step >= 0;
            uint[12] f = sf64_then_shortfall(step, step - 1, m_words, 0, 0x80u,
                    sf64_word_select(reached, 0x80u, 0u),
                    sf64_word_select(reached, log2_x_significand_lo, 0u),
                    sf64_word_select(reached, log2_x_significand_mid, 0u),
                    sf64_word_select(reached, log2_x_significand_hi, 0u),
                    int(sf64_word_select(reached, uint(log2_x_exponent), 32u)),
                    sf64_word_select(reached, minus_log_sign, 0u), 0u, SF64_WIDE_ONE, 0u, significand.x,
                    significand.y, x_exponent - 1022, 0u, 0u);
            int f_ahead = int(f[1]) - 2;
            int f_lap = sf64_int_min(sf64_int_max(f_ahead, 0), 1);
            int f_ahead_2 = f_ahead - f_lap;
            uint t2 = uint(423 - f_lap * 9);
            bool reached_2 = f_ahead_2 - 1 >= 0;
            int surplus = sf64_int_max(int(x_exponent_2) - 1054, 0);
            bool reached_3 = f_ahead_2 - 2 >= 0;
            uint f_flags = sf64_word_select(reached_3, 8u,
                    sf64_word_select(reached_2, 0x281u,
                    sf64_word_select(f_ahead_2 >= 0, (t2 << 16u) + 0x241u,
                    sf64_word_select(int(f[1]) - 1 >= 0, 0x1B00040u,
                    sf64_word_select(int(f[1]) >= 0, 0x604u, f[5])))));
            bool reached_4 = f_ahead_2 - 3 >= 0;
            uint[12] f_2 = sf64_then_shortfall(int(f[0]), f_ahead_2 - 4, int(f[2]), f_lap, f[4] | 0x6CDu,
                    sf64_word_select(reached_4, 8u, f_flags),
                    sf64_word_select(reached_4, 0u,
                    sf64_word_select(reached_3, 0u,
                    sf64_word_select(reached_2, log2_x_significand_lo, f[6]))),
                    sf64_word_select(reached_4, significand_2.x,
                    sf64_word_select(reached_3, 0u,
                    sf64_word_select(reached_2, log2_x_significand_mid, f[7]))),
                    sf64_word_select(reached_4, significand_2.y,
                    sf64_word_select(reached_3, 1u,
                    sf64_word_select(reached_2, log2_x_significand_hi, f[8]))),
                    int(sf64_word_select(reached_4, uint(x_exponent_3 + -surplus),
                    sf64_word_select(reached_3, uint(surplus + 32),
                    sf64_word_select(reached_2, uint(log2_x_exponent), f[9])))),
                    sf64_word_select(reached_4, sf64_hi(y) & SF64_SIGN,
                    sf64_word_select(reached_3, 0u, sf64_word_select(reached_2, minus_log_sign, f[10]))), 0u,
                    SF64_WIDE_ONE, midpoint[0], midpoint[1], midpoint[2], int(midpoint[3]), midpoint[4],
                    midpoint[5]);
            bool reached_5 = int(f_2[1]) >= 0;
            uint[33] m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid, m_x_mid_hi,
                    m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid, m_kept_lo_hi,
                    m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid, m_kept_hi_hi,
                    m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                    m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi,
                    m_saved_sign, m_words, m_next_step, m_verdict, int(f_2[0]), int(f_2[1]) - 1, int(f_2[2]),
                    int(f_2[3]), f_2[4] | SF64_TIMES_OPERAND, sf64_word_select(reached_5, 8u, f_2[5]),
                    sf64_word_select(reached_5, 0u, f_2[6]), sf64_word_select(reached_5, 0u, f_2[7]),
                    sf64_word_select(reached_5, 1u, f_2[8]),
                    int(sf64_word_select(reached_5, uint(sf64_int_min(6 - x_exponent_3, 0) + 32), f_2[9])),
                    sf64_word_select(reached_5, 0u, f_2[10]), 0u);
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
            m_verdict = int(m[32]);
            step = int(m[31]);
        }
        uvec2 a_2 = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
                (sf64_word_select(m_verdict == 0, sf64_lo(guess) & 1u, (!(m_verdict < 0) ? 1u : 0u)) !=
                0u ? 1u : 0u), 0u);
        result_lo = a_2.x;
        result_hi = a_2.y;
    }
    return sf64(result_lo, result_hi);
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
            if (!any(bvec2((x_hi | sf64_lo(y)) == 0u, sf64_eq(x, sf64(0u, SF64_ONE))))) {
                bool t1 = kind_zero || magnitude_hi >= SF64_EXPONENT;
                result_hi = SF64_NAN;
                if (!any(bvec2(sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), magnitude_hi) || invalid_y,
                        int(sf64_hi(x)) < 0 && !t1 && !n_exact))) {
                    if (t1) {
                        result_hi = sign_2 |
                                sf64_word_select(kind_zero == (int(sf64_hi(y)) < 0), SF64_EXPONENT, 0u);
                    } else {
                        bool returned_2 = sf64_eq(sf64(sf64_lo(x), magnitude_hi), sf64(0u, SF64_ONE));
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
            uint[6] log2_x_sign = sf64_estimate_log(fields_significand_lo, fields_significand_hi_2,
                    fields_exponent_2, SF64_BASE_E);
            int log2_x_exponent = int(log2_x_sign[3]) + 1;
            uvec2 least = sf64_mul_wide(log2_x_sign[2], 0xBE87FED0u);
            uvec2 t2 = sf64_mul_wide(log2_x_sign[1], 0x5C17F0BBu);
            uvec2 lesser = sf64_pair_add(t2.x, t2.y, least.x, 0u);
            uvec2 t3 = sf64_mul_wide(log2_x_sign[0], 0xB8AA3B29u);
            uvec2 t4 = sf64_mul_wide(log2_x_sign[2], 0x5C17F0BBu);
            uvec2 t5 = sf64_pair_add(t4.x, t4.y, least.y, 0u);
            uvec2 first = sf64_pair_add(t5.x, t5.y, lesser.y, 0u);
            uvec2 t6 = sf64_mul_wide(log2_x_sign[1], 0xB8AA3B29u);
            uvec2 t7 = sf64_pair_add(t6.x, t6.y, sf64_pair_add(t3.x, t3.y, lesser.x, 0u).y, 0u);
            uvec2 second = sf64_pair_add(t7.x, t7.y, first.x, 0u);
            uvec2 t8 = sf64_mul_wide(log2_x_sign[2], 0xB8AA3B29u);
            uvec2 t9 = sf64_pair_add(t8.x, t8.y, first.y, 0u);
            uvec2 upper = sf64_pair_add(t9.x, t9.y, second.y, 0u);
            uvec2 significand =
                    sf64_pair_shift_left(sf64_lo(y), (sf64_hi(y) & SF64_FRACTION) | SF64_HIDDEN, 11u);
            uvec2 lesser_2 = sf64_mul_wide(upper.x, significand.x);
            uvec2 t10 = sf64_mul_wide(second.x, significand.y);
            uvec2 x_2 = sf64_mul_wide(upper.y, significand.x);
            uvec2 first_2 = sf64_pair_add(x_2.x, x_2.y, lesser_2.y, 0u);
            uvec2 t11 = sf64_mul_wide(upper.x, significand.y);
            uvec2 t12 = sf64_pair_add(t11.x, t11.y, sf64_pair_add(t10.x, t10.y, lesser_2.x, 0u).y, 0u);
            uvec2 second_2 = sf64_pair_add(t12.x, t12.y, first_2.x, 0u);
            uvec2 t13 = sf64_mul_wide(upper.y, significand.y);
            uvec2 t14 = sf64_pair_add(t13.x, t13.y, first_2.y, 0u);
            uvec2 upper_2 = sf64_pair_add(t14.x, t14.y, second_2.y, 0u);
            uint t_error = log2_x_sign[5] + 10u;
            int t_exponent = sf64_int_min(log2_x_exponent + (int((sf64_hi(y) * 2u) >> 21u) - 1022), 20);
            uint[6] power = sf64_power_of_two(second_2.x, upper_2.x, upper_2.y, t_exponent,
                    log2_x_sign[4] ^ (sf64_hi(y) & SF64_SIGN), t_error);
            uint t15 = uint(sf64_int_min(26 - t_exponent, 31));
            uvec3 guess_value_lo = sf64_guess_anywhere(power[0], power[1], power[2], int(power[3]), sign,
                    power[5] + (((t_error >> t15) + 1u) << 14u));
            result_lo = guess_value_lo.x;
            result_hi = guess_value_lo.y;
            if (guess_value_lo.z != 0u) {
                sf64 t16 = sf64_settle_pow(sf64(guess_value_lo.x, guess_value_lo.y), fields_significand_lo,
                        fields_significand_hi_2, fields_exponent_2, second.x, upper.x, upper.y,
                        log2_x_exponent, log2_x_sign[4], log2_x_sign[5] + 5u, y);
                result_lo = sf64_lo(t16);
                result_hi = sf64_hi(t16);
            }
        }
        outcome = sf64(result_lo, result_hi);
    }
    return outcome;
}

// The bits of 1 / (2 pi), after 96 zeros and not rounded. Each row starts 32 bits after the one
// before.
SF64_TABLE_STORAGE uvec4 sf64_turns_per_radian[42] = uvec4[42](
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
    uvec4(0x9AFED7ECu, 0x47E35742u, 0x1580CC11u, 0xBF1EDAEAu),
    uvec4(0x47E35742u, 0x1580CC11u, 0xBF1EDAEAu, 0xFC33EF08u),
    uvec4(0x1580CC11u, 0xBF1EDAEAu, 0xFC33EF08u, 0x26BD0D87u),
    uvec4(0xBF1EDAEAu, 0xFC33EF08u, 0x26BD0D87u, 0x6A78E458u),
    uvec4(0xFC33EF08u, 0x26BD0D87u, 0x6A78E458u, 0x57B986C2u)
);

// ==== Sine, cosine and tangent =============================================================================

// Below this, a cosine rounds to 1, and a sine, a tangent and their inverses to the argument.
const uint SF64_LEAST_CURVED = 0x3E400000u; // 2^-27

// Relative, in units of 2^-96. The polynomial's 2^25 is of at least 0.707, and the angle adds 2^21.
const uint SF64_SINE_ERROR = 0x3000000u;
const uint SF64_TANGENT_ERROR = 0x6100000u;

// The fraction of 2^zoom * |x| / (2 pi), times 2^96 and low by less than 4. Bits of 1 / (2 pi) that would
// make only whole turns are skipped, so every x from 2^-27 up costs the same.
uvec3 sf64_turns(const uint x_significand_lo, const uint x_significand_mid, const uint x_significand_hi,
        const int x_exponent, const uint x_sign, const uint x_error, const uint zoom) {
    int skipped = x_exponent - 64 + int(zoom);
    uvec4 row = sf64_turns_per_radian[uint((skipped >> 5u) + 3)];
    uint count = uint(skipped) & 31u;
    uvec2 middle = sf64_pair_shift_left(row.z, row.y, count);
    uvec2 high_bits_lo = sf64_pair_shift_left(row.w, row.z, count);
    int skipped_2 = skipped + 96;
    uvec4 row_2 = sf64_turns_per_radian[uint((skipped_2 >> 5u) + 3)];
    uint count_2 = uint(skipped_2) & 31u;
    uvec2 low_bits_hi = sf64_pair_shift_left(row_2.y, row_2.x, count_2);
    uvec2 guard = sf64_pair_add(sf64_mul_wide(low_bits_hi.y, x_significand_mid).y, 0u,
            sf64_mul_wide(sf64_pair_shift_left(row_2.z, row_2.y, count_2).y, x_significand_hi).y, 0u);
    uvec2 t1 = sf64_mul_wide(high_bits_lo.y, x_significand_mid);
    uvec2 lo = sf64_pair_add(t1.x, t1.y, guard.x, 0u);
    uvec2 carried = sf64_pair_add(guard.y, 0u, lo.y, 0u);
    uvec2 t2 = sf64_mul_wide(middle.y, x_significand_mid);
    uvec2 part_mid = sf64_pair_add(t2.x, t2.y, carried.x, carried.y);
    uvec2 t3 = sf64_mul_wide(low_bits_hi.y, x_significand_hi);
    uvec2 lo_2 = sf64_pair_add(t3.x, t3.y, lo.x, 0u);
    uvec2 carried_2 = sf64_pair_add(part_mid.x,
            part_mid.y + sf64_pair_shift_left(row.y, row.x, count).y * x_significand_mid, lo_2.y, 0u);
    uvec2 t4 = sf64_mul_wide(high_bits_lo.y, x_significand_hi);
    uvec2 upper_lo = sf64_pair_add(t4.x, t4.y, carried_2.x, carried_2.y);
    return uvec3(lo_2.x, upper_lo.x, upper_lo.y + middle.y * x_significand_hi);
}

uint[10] sf64_reduce_angle(const uint x_significand_lo, const uint x_significand_mid,
        const uint x_significand_hi, const int x_exponent, const uint x_sign, const uint x_error) {
    uvec3 turns = sf64_turns(x_significand_lo, x_significand_mid, x_significand_hi, x_exponent, x_sign,
            x_error, 0u);
    int fill = int(turns.z << 2u) >> 31u;
    uint u_hi = sf64_pair_shift_left(turns.y, turns.z, 3u).y ^ uint(fill);
    uint u_mid = sf64_pair_shift_left(turns.x, turns.y, 3u).y ^ uint(fill);
    uint u_lo = (turns.x << 3u) ^ uint(fill);
    uvec2 least = sf64_mul_wide(u_hi, u_lo);
    uvec2 t1 = sf64_mul_wide(u_mid, u_mid);
    uvec2 lesser = sf64_pair_add(t1.x, t1.y, least.x, 0u);
    uvec2 t2 = sf64_mul_wide(u_lo, u_hi);
    uvec2 t3 = sf64_mul_wide(u_hi, u_mid);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, least.y, 0u);
    uvec2 first = sf64_pair_add(t4.x, t4.y, lesser.y, 0u);
    uvec2 t5 = sf64_mul_wide(u_mid, u_hi);
    uvec2 t6 = sf64_pair_add(t5.x, t5.y, sf64_pair_add(t2.x, t2.y, lesser.x, 0u).y, 0u);
    uvec2 second = sf64_pair_add(t6.x, t6.y, first.x, 0u);
    uvec2 t7 = sf64_mul_wide(u_hi, u_hi);
    uvec2 t8 = sf64_pair_add(t7.x, t7.y, first.y, 0u);
    uvec2 upper = sf64_pair_add(t8.x, t8.y, second.y, 0u);
    uint angle_u_significand_lo = u_lo;
    uint angle_u_significand_mid = u_mid;
    uint angle_u_significand_hi = u_hi;
    int angle_u_exponent = 0;
    if (u_hi < 0x10000u) {
        bool condition = u_hi == 0u;
        int t9 = sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
                sf64_top_bit(sf64_word_select(condition, u_mid, u_hi)), 63);
        uvec3 x = sf64_turns(x_significand_lo, x_significand_mid, x_significand_hi, x_exponent, x_sign,
                x_error, uint(t9) + 2u);
        angle_u_significand_lo = x.x ^ uint(fill);
        angle_u_significand_mid = x.y ^ uint(fill);
        angle_u_significand_hi = x.z ^ uint(fill);
        angle_u_exponent = -int(uint(t9) - 1u);
    }
    return uint[10](turns.z >> 29u, angle_u_significand_lo, angle_u_significand_mid, angle_u_significand_hi,
            uint(angle_u_exponent), 0u, 0u, second.x, upper.x, upper.y);
}

// cos(u * pi / 4), or sin(u * pi / 4) / u, from z = u^2. Both are times 2^96, and the result is within 2^25.
uvec3 sf64_circular_series(const uint z_lo, const uint z_mid, const uint z_hi, const bool cosine) {
    uvec2 tail = sf64_pair_sub(sf64_word_select(cosine, 0x6DBADA32u, 0x2DF54FD5u),
            sf64_word_select(cosine, 3u, 0u),
            sf64_mul_wide(z_hi, sf64_word_select(cosine, 0x23C54E3u, 0x1A7789u)).y, 0u);
    uvec2 first = sf64_mul_wide(z_mid, tail.y);
    uvec2 t1 = sf64_mul_wide(z_hi, tail.x);
    uvec2 t2 = sf64_mul_wide(z_hi, tail.y);
    uvec2 t3 = sf64_pair_add(t2.x, t2.y, first.y, 0u);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, sf64_pair_add(t1.x, t1.y, first.x, 0u).y, 0u);
    uvec2 tail_2 = sf64_pair_sub(sf64_word_select(cosine, 0xA70A9089u, 0x1E863185u),
            sf64_word_select(cosine, 0x3F3u, 61u), t4.x, t4.y);
    uvec2 first_2 = sf64_mul_wide(z_mid, tail_2.y);
    uvec2 t5 = sf64_mul_wide(z_hi, tail_2.x);
    uvec2 t6 = sf64_mul_wide(z_hi, tail_2.y);
    uvec2 t7 = sf64_pair_add(t6.x, t6.y, first_2.y, 0u);
    uvec2 t8 = sf64_pair_add(t7.x, t7.y, sf64_pair_add(t5.x, t5.y, first_2.x, 0u).y, 0u);
    uvec2 tail_3 = sf64_pair_sub(sf64_word_select(cosine, 0xE53E3954u, 0xE9FB9382u),
            sf64_word_select(cosine, 0x34DA3u, 0x3C60u), t8.x, t8.y);
    uvec2 first_3 = sf64_mul_wide(z_mid, tail_3.y);
    uvec2 t9 = sf64_mul_wide(z_hi, tail_3.x);
    uvec2 t10 = sf64_mul_wide(z_hi, tail_3.y);
    uvec2 t11 = sf64_pair_add(t10.x, t10.y, first_3.y, 0u);
    uvec2 t12 = sf64_pair_add(t11.x, t11.y, sf64_pair_add(t9.x, t9.y, first_3.x, 0u).y, 0u);
    uvec2 tail_4 = sf64_pair_sub(sf64_word_select(cosine, 0x8919A8C7u, 0x90FDB9B7u),
            sf64_word_select(cosine, 0x1E1F506u, 0x2A0F06u), t12.x, t12.y);
    uvec2 first_4 = sf64_mul_wide(z_mid, tail_4.y);
    uvec2 t13 = sf64_mul_wide(z_hi, tail_4.x);
    uvec2 t14 = sf64_mul_wide(z_hi, tail_4.y);
    uvec2 t15 = sf64_pair_add(t14.x, t14.y, first_4.y, 0u);
    uvec2 t16 = sf64_pair_add(t15.x, t15.y, sf64_pair_add(t13.x, t13.y, first_4.x, 0u).y, 0u);
    uvec2 tail_5 = sf64_pair_sub(sf64_word_select(cosine, 0xE5FF6BCAu, 0x62BD819Au),
            sf64_word_select(cosine, 0xAAE9E3F1u, 0x132D2CCEu), t16.x, t16.y);
    uvec2 first_5 = sf64_mul_wide(z_mid, tail_5.y);
    uvec2 t17 = sf64_mul_wide(z_hi, tail_5.x);
    uvec2 t18 = sf64_mul_wide(z_hi, tail_5.y);
    uvec2 t19 = sf64_pair_add(t18.x, t18.y, first_5.y, 0u);
    uvec2 x = sf64_pair_add(t19.x, t19.y, sf64_pair_add(t17.x, t17.y, first_5.x, 0u).y, 0u);
    uint sum_lo = x.x << 21u;
    uint x_lo = sf64_word_select(cosine, 0x9CE04467u, 0x8557F413u);
    uvec2 t20 = sf64_pair_sub(sf64_word_select(cosine, 0x6D6B0EBu, 0x3BAD570Eu),
            sf64_word_select(cosine, 0x40F07C2u, 0xA335E3u), sf64_pair_shift_left(x.x, x.y, 21u).y,
            sf64_pair_shift_left(x.y, 0u, 21u).y);
    uvec2 upper = sf64_pair_sub(t20.x, t20.y, (x_lo < sum_lo ? 1u : 0u), 0u);
    uint x_lo_2 = sf64_word_select(cosine, 0x1FBF5517u, 0xAB3D0C1Au);
    uvec2 least = sf64_mul_wide(z_hi, x_lo - sum_lo);
    uvec2 t21 = sf64_mul_wide(z_mid, upper.x);
    uvec2 lesser = sf64_pair_add(t21.x, t21.y, least.x, 0u);
    uvec2 t22 = sf64_mul_wide(z_lo, upper.y);
    uvec2 t23 = sf64_mul_wide(z_hi, upper.x);
    uvec2 t24 = sf64_pair_add(t23.x, t23.y, least.y, 0u);
    uvec2 first_6 = sf64_pair_add(t24.x, t24.y, lesser.y, 0u);
    uvec2 t25 = sf64_mul_wide(z_mid, upper.y);
    uvec2 t26 = sf64_pair_add(t25.x, t25.y, sf64_pair_add(t22.x, t22.y, lesser.x, 0u).y, 0u);
    uvec2 second = sf64_pair_add(t26.x, t26.y, first_6.x, 0u);
    uvec2 t27 = sf64_mul_wide(z_hi, upper.y);
    uvec2 t28 = sf64_pair_add(t27.x, t27.y, first_6.y, 0u);
    uvec2 upper_2 = sf64_pair_add(t28.x, t28.y, second.y, 0u);
    uvec2 t29 = sf64_pair_sub(sf64_word_select(cosine, 0xF9177969u, 0x25BE52BEu),
            sf64_word_select(cosine, 0x4EF4F326u, 0x14ABBCE6u), upper_2.x, upper_2.y);
    uvec2 upper_3 = sf64_pair_sub(t29.x, t29.y, (x_lo_2 < second.x ? 1u : 0u), 0u);
    uint x_lo_3 = sf64_word_select(cosine, 0xFFED85C9u, 0xC4C59EDDu);
    uvec2 least_2 = sf64_mul_wide(z_hi, x_lo_2 - second.x);
    uvec2 t30 = sf64_mul_wide(z_mid, upper_3.x);
    uvec2 lesser_2 = sf64_pair_add(t30.x, t30.y, least_2.x, 0u);
    uvec2 t31 = sf64_mul_wide(z_lo, upper_3.y);
    uvec2 t32 = sf64_mul_wide(z_hi, upper_3.x);
    uvec2 t33 = sf64_pair_add(t32.x, t32.y, least_2.y, 0u);
    uvec2 first_7 = sf64_pair_add(t33.x, t33.y, lesser_2.y, 0u);
    uvec2 t34 = sf64_mul_wide(z_mid, upper_3.y);
    uvec2 t35 = sf64_pair_add(t34.x, t34.y, sf64_pair_add(t31.x, t31.y, lesser_2.x, 0u).y, 0u);
    uvec2 second_2 = sf64_pair_add(t35.x, t35.y, first_7.x, 0u);
    uvec2 t36 = sf64_mul_wide(z_hi, upper_3.y);
    uvec2 t37 = sf64_pair_add(t36.x, t36.y, first_7.y, 0u);
    uvec2 upper_4 = sf64_pair_add(t37.x, t37.y, second_2.y, 0u);
    uvec2 t38 = sf64_pair_sub(sf64_word_select(cosine, 0xFFFFFFFFu, 0x2168C234u),
            sf64_word_select(cosine, 0xFFFFFFFFu, 0xC90FDAA2u), upper_4.x, upper_4.y);
    uvec2 upper_5 = sf64_pair_sub(t38.x, t38.y, (x_lo_3 < second_2.x ? 1u : 0u), 0u);
    return uvec3(x_lo_3 - second_2.x, upper_5.x, upper_5.y);
}

// The cosine or the sine of u * pi / 4, normal.
uint[6] sf64_circular(const uint angle_octant, const uint angle_u_significand_lo,
        const uint angle_u_significand_mid, const uint angle_u_significand_hi, const int angle_u_exponent,
        const uint angle_u_sign, const uint angle_u_error, const uint angle_square_lo,
        const uint angle_square_mid, const uint angle_square_hi, const bool cosine) {
    uvec3 series = sf64_circular_series(angle_square_lo, angle_square_mid, angle_square_hi, cosine);
    uvec2 least = sf64_mul_wide(series.z, angle_u_significand_lo);
    uvec2 t1 = sf64_mul_wide(series.y, angle_u_significand_mid);
    uvec2 lesser = sf64_pair_add(t1.x, t1.y, least.x, 0u);
    uvec2 t2 = sf64_mul_wide(series.x, angle_u_significand_hi);
    uvec2 t3 = sf64_mul_wide(series.z, angle_u_significand_mid);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, least.y, 0u);
    uvec2 first = sf64_pair_add(t4.x, t4.y, lesser.y, 0u);
    uvec2 t5 = sf64_mul_wide(series.y, angle_u_significand_hi);
    uvec2 t6 = sf64_pair_add(t5.x, t5.y, sf64_pair_add(t2.x, t2.y, lesser.x, 0u).y, 0u);
    uvec2 second = sf64_pair_add(t6.x, t6.y, first.x, 0u);
    uvec2 t7 = sf64_mul_wide(series.z, angle_u_significand_hi);
    uvec2 t8 = sf64_pair_add(t7.x, t7.y, first.y, 0u);
    uvec2 upper = sf64_pair_add(t8.x, t8.y, second.y, 0u);
    uint size_hi = sf64_word_select(cosine, series.z, upper.y);
    uint size_mid = sf64_word_select(cosine, series.y, upper.x);
    uint size_lo = sf64_word_select(cosine, series.x, second.x);
    int count = 31 - sf64_top_bit(size_hi);
    uint t9 = uint(count) & 31u;
    return uint[6](sf64_pair_shift_left(0u, size_lo, t9).y, sf64_pair_shift_left(size_lo, size_mid, t9).y,
            sf64_pair_shift_left(size_mid, size_hi, t9).y,
            uint(int(sf64_word_select(cosine, 0u, uint(angle_u_exponent))) - count), 0u, SF64_SINE_ERROR);
}

// The sign of that.
int sf64_compare_sine(const uint angle_significand_lo, const uint angle_significand_mid,
        const uint angle_significand_hi, const int angle_exponent, const uint angle_sign,
        const uint angle_error, const uint quarter_turns, const uint value_significand_lo,
        const uint value_significand_mid, const uint value_significand_hi, const int value_exponent,
        const uint value_sign, const uint value_error) {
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
    int m_verdict = 0;
    int step = 0;
    SF64_ROLLED for (; step >= 0; ) {
        uint[12] f = sf64_then_sine(step, step, m_words, 0, 0u, 0u, 0u, 0u, 0u, 32, 0u, 0u,
                angle_significand_lo, angle_significand_mid, angle_significand_hi, angle_exponent, angle_sign,
                angle_error, quarter_turns);
        bool reached = int(f[1]) >= 0;
        uint[33] m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid, m_x_mid_hi,
                m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid, m_kept_lo_hi,
                m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid, m_kept_hi_hi,
                m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo, m_saved_mid_mid,
                m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign, m_words,
                m_next_step, m_verdict, int(f[0]), int(f[1]) - 1, int(f[2]), int(f[3]), f[4] | 0x84u,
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
        m_words = int(m[30]);
        m_next_step = int(m[31]);
        m_verdict = int(m[32]);
        step = int(m[31]);
    }
    return m_verdict;
}

sf64 sf64_settle_sine(const sf64 guess, const sf64 x, const uint quarter_turns) {
    uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
    uint[6] t1 = sf64_midpoint(guess);
    int verdict = sf64_compare_sine(0u, significand.x, significand.y, int((sf64_hi(x) * 2u) >> 21u) - 1022,
            sf64_hi(x) & SF64_SIGN, 0u, quarter_turns, t1[0], t1[1], t1[2], int(t1[3]), t1[4], t1[5]);
    uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
            (sf64_word_select(verdict == 0, sf64_lo(guess) & 1u,
            (!(int(uint(verdict) ^ sf64_hi(guess)) < 0) ? 1u : 0u)) != 0u ? 1u : 0u), 0u);
    return sf64(a.x, a.y);
}

// The sign of that.
int sf64_compare_slope(const uint angle_significand_lo, const uint angle_significand_mid,
        const uint angle_significand_hi, const int angle_exponent, const uint angle_sign,
        const uint angle_error, const uint y_significand_lo, const uint y_significand_mid,
        const uint y_significand_hi, const int y_exponent, const uint y_sign, const uint y_error,
        const uint x_significand_lo, const uint x_significand_mid, const uint x_significand_hi,
        const int x_exponent, const uint x_sign, const uint x_error, const uint flags) {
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
    int m_verdict = 0;
    int step = 0;
    SF64_ROLLED for (; step >= 0; ) {
        uint[12] f = sf64_then_sine(step, step, m_words, 0, 0u, 0u, 0u, 0u, 0u, 32, 0u, 0u,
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
        uint[33] m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid, m_x_mid_hi,
                m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid, m_kept_lo_hi,
                m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid, m_kept_hi_hi,
                m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo, m_saved_mid_mid,
                m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign, m_words,
                m_next_step, m_verdict, int(f_2[0]), int(f_2[1]) - 1, int(f_2[2]), int(f_2[3]),
                f_2[4] | flags_3, sf64_word_select(reached_2, flags_3, f_2[5]),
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
        m_words = int(m[30]);
        m_next_step = int(m[31]);
        m_verdict = int(m[32]);
        step = int(m[31]);
    }
    return m_verdict;
}

// The tangent is beyond the midpoint m if |sin x| > |m cos x|.
sf64 sf64_settle_tangent(const sf64 guess, const sf64 x) {
    uint[6] midpoint = sf64_midpoint(sf64(sf64_lo(guess), sf64_hi(guess) & SF64_MAGNITUDE));
    int scale = -sf64_int_max(int(midpoint[3]), 0);
    uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
    int verdict = sf64_compare_slope(0u, significand.x, significand.y, int((sf64_hi(x) * 2u) >> 21u) - 1022,
            sf64_hi(x) & SF64_SIGN, 0u, midpoint[0], midpoint[1], midpoint[2], int(midpoint[3]) + scale,
            midpoint[4], 0u, 0u, 0u, 1u, scale + 32, 0u, 0u, SF64_ABSOLUTE);
    uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
            (sf64_word_select(verdict == 0, sf64_lo(guess) & 1u, (!(verdict < 0) ? 1u : 0u)) != 0u ? 1u : 0u),
            0u);
    return sf64(a.x, a.y);
}

// sf64_estimate_sine rounded, or `near_zero`.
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
            sf64 t1 = sf64_settle_sine(sf64(guess_value_lo.x, guess_value_lo.y), x, quarter_turns);
            result_lo = sf64_lo(t1);
            result_hi = sf64_hi(t1);
        }
    }
    return sf64(result_lo, result_hi);
}

sf64 sf64_sin(const sf64 x) { return sf64_sine(x, 0u, sf64_hi(x) & SF64_SIGN, x); }
sf64 sf64_cos(const sf64 x) { return sf64_sine(x, 1u, 0u, sf64(0u, SF64_ONE)); }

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
        uint[6] sine = sf64_circular(angle[0], angle[1], angle[2], angle[3], int(angle[4]), angle[5],
                angle[6], angle[7], angle[8], angle[9], false);
        uvec3 cosine = sf64_circular_series(angle[7], angle[8], angle[9], true);
        bool inverted = ((angle[0] + 1u) & 2u) != 0u;
        uint rise_hi = sf64_word_select(inverted, cosine.z, sine[2]);
        uint rise_mid = sf64_word_select(inverted, cosine.y, sine[1]);
        uvec3 quotient_significand = sf64_triple_divide(((rise_mid * 2u) << 30u) |
                (sf64_word_select(inverted, cosine.x, sine[0]) >> 1u),
                ((rise_hi * 2u) << 30u) | (rise_mid >> 1u), rise_hi >> 1u,
                sf64_word_select(inverted, sine[0], cosine.x), sf64_word_select(inverted, sine[1], cosine.y),
                sf64_word_select(inverted, sine[2], cosine.z));
        int count = 31 - sf64_top_bit(quotient_significand.z);
        uint t1 = uint(count) & 31u;
        uvec3 guess_value_lo = sf64_guess_normal(sf64_pair_shift_left(0u, quotient_significand.x, t1).y,
                sf64_pair_shift_left(quotient_significand.x, quotient_significand.y, t1).y,
                sf64_pair_shift_left(quotient_significand.y, quotient_significand.z, t1).y,
                int(sf64_word_select(inverted, uint(-int(sine[3])), sine[3])) + 1 - count,
                x_sign ^ ((angle[0] >> 1u) << 31u), SF64_TANGENT_ERROR);
        result_lo = guess_value_lo.x;
        result_hi = guess_value_lo.y;
        if (guess_value_lo.z != 0u) {
            sf64 t2 = sf64_settle_tangent(sf64(guess_value_lo.x, guess_value_lo.y), x);
            result_lo = sf64_lo(t2);
            result_hi = sf64_hi(t2);
        }
    }
    return sf64(result_lo, result_hi);
}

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

// Relative, in units of 2^-96: 4.2 * 2^22 for the polynomial, and 2^17 for the quotient.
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
    uint x_lo = ((lesser_mid * 2u) << 30u) | (lesser_lo >> 1u);
    uint t1 = row << 25u;
    uint y = t1 << near_gap;
    uvec2 upper = sf64_mul_wide(greater_hi, y);
    uvec2 x = sf64_mul_wide(greater_mid, y);
    uvec2 lo = sf64_pair_add(sf64_mul_wide(greater_lo, y).y, 0u, x.x, 0u);
    uvec2 t2 = sf64_pair_add(upper.x, upper.y, x.y, 0u);
    uvec2 upper_2 = sf64_pair_add(t2.x, t2.y, lo.y, 0u);
    uvec2 t3 = sf64_pair_sub(((lesser_hi * 2u) << 30u) | (lesser_mid >> 1u), lesser_hi >> 1u, upper_2.x,
            upper_2.y);
    uvec2 upper_3 = sf64_pair_sub(t3.x, t3.y, (x_lo < lo.x ? 1u : 0u), 0u);
    uint y_2 = t1 >> near_gap;
    uvec2 upper_4 = sf64_mul_wide(lesser_hi, y_2);
    uvec2 x_2 = sf64_mul_wide(lesser_mid, y_2);
    uvec2 lo_2 = sf64_pair_add(sf64_mul_wide(lesser_lo, y_2).y, 0u, x_2.x, 0u);
    uvec2 t4 = sf64_pair_add(upper_4.x, upper_4.y, x_2.y, 0u);
    uvec2 upper_5 = sf64_pair_add(t4.x, t4.y, lo_2.y, 0u);
    uvec2 lo_3 = sf64_pair_add(((greater_mid * 2u) << 30u) | (greater_lo >> 1u), 0u, lo_2.x, 0u);
    uvec2 t5 = sf64_pair_add(((greater_hi * 2u) << 30u) | (greater_mid >> 1u), greater_hi >> 1u, upper_5.x,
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
    uint loss_lo = ((upper_7.x * 2u) << 21u) | (second.x >> 10u);
    uvec4 row_2 = sf64_atan_steps[row];
    uvec2 t26 = sf64_pair_sub(slope_mid, slope_hi, ((upper_7.y * 2u) << 21u) | (upper_7.x >> 10u),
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
            midpoint[4], 0u, y_significand_lo, y_significand_mid, y_significand_hi,
            y_exponent + (scale + lift), y_sign, 0u, x_significand_lo, x_significand_mid, x_significand_hi,
            x_exponent + scale, x_sign, 0u, 0u);
    uvec2 a = sf64_pair_add(sf64_lo(guess), sf64_hi(guess),
            (sf64_word_select(verdict == 0, sf64_lo(guess) & 1u,
            (!(int(uint(verdict) ^ ~sf64_hi(guess)) < 0) ? 1u : 0u)) != 0u ? 1u : 0u), 0u);
    return sf64(a.x, a.y);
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
            sf64 t2 = sf64_settle_angle(sf64(guess_value_lo.x, guess_value_lo.y), 0u, significand.x,
                    significand.y, rise_exponent, rise_sign, 0u, 0u, 0u, 0x80000000u, 1, 0u, 0u);
            result_lo = sf64_lo(t2);
            result_hi = sf64_hi(t2);
        }
    }
    return sf64(result_lo, result_hi);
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
            uvec3 guess_value_lo = sf64_guess_anywhere(((x_2[1] * 2u) << 20u) | (x_2[0] >> 11u),
                    ((x_2[2] * 2u) << 20u) | (x_2[1] >> 11u), x_2[2] >> 11u, int(x_2[3]) + 11, x_2[4],
                    (x_2[5] >> 11u) + 2u);
            result_lo = guess_value_lo.x;
            result_hi = guess_value_lo.y;
            if (guess_value_lo.z != 0u) {
                sf64 t3 = sf64_settle_angle(sf64(guess_value_lo.x, guess_value_lo.y), 0u,
                        rise_significand_mid, rise_significand_hi, rise_exponent_2, rise_sign, 0u, 0u,
                        run_significand_mid, run_significand_hi, run_exponent_2, run_sign, 0u);
                result_lo = sf64_lo(t3);
                result_hi = sf64_hi(t3);
            }
        }
        outcome = sf64(result_lo, result_hi);
    }
    return outcome;
}

// asin(s) / s - 1 = c0 + c1 t + ... + c10 t^10, within 2^-73 for 32 s^2 = segment + t and t in [0,
// 1]. Each of eight segments has six rows: c0 times 2^96; c10 times 2^76 over c1 times 2^96; then c2
// to c9 times 2^76, in pairs.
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

// Relative, in units of 2^-96. The series' 2^25 and the root's 2^17 are of at most twice the result.
const uint SF64_ARC_ERROR = 0x4100000u;

// asin x or acos x, for |x| < 1. From 1/2 up, acos |x| = 2 * asin(sqrt((1 - |x|) / 2)).
uint[6] sf64_estimate_arc(const uint x_significand_lo, const uint x_significand_mid,
        const uint x_significand_hi, const int x_exponent, const uint x_sign, const uint x_error,
        const bool cosine) {
    bool outer = x_exponent == 0;
    uvec2 minus_x = sf64_pair_sub(0u, 0u, x_significand_mid, x_significand_hi);
    uvec4 square_lo = sf64_pair_shift_right_short(minus_x.x, minus_x.y, 1u);
    bool condition = square_lo.w == 0u;
    uint t1 = uint(sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
            sf64_top_bit(sf64_word_select(condition, square_lo.z, square_lo.w)), 63));
    uint zoom = t1 >> 1u;
    uvec2 x = sf64_pair_shift_left(square_lo.z, square_lo.w, zoom * 2u);
    uint doubled = x.y >> 31u;
    uint seed = sf64_reciprocal_root_seed(x.y >> (doubled + 10u), doubled);
    uvec2 rough = sf64_mul_wide(x.y, seed);
    uint shortfall = (0x3FFFFFFFu - sf64_mul_wide(rough.y, seed).y) * 2u;
    uint first = (rough.y + sf64_mul_high_short(rough.y, shortfall) - 1u) * 2u;
    uint reciprocal = seed + sf64_mul_high_short(seed, shortfall) - 18u;
    uvec2 t2 = sf64_mul_wide(first, first);
    uvec2 rest = sf64_pair_sub(x.x, x.y, t2.x, t2.y);
    uvec2 second = sf64_mul_wide((rest.y << 27u) | (rest.x >> 5u), reciprocal);
    uvec2 t3 = sf64_mul_wide(first, second.y);
    uvec2 first_order = sf64_pair_shift_left(t3.x, t3.y, 6u);
    uvec2 t4 = sf64_mul_wide(second.y, second.y);
    uvec4 square_lo_2 = sf64_pair_shift_right_short(t4.x, t4.y, 22u);
    uvec2 t5 = sf64_pair_add(first_order.x, first_order.y, square_lo_2.z, square_lo_2.w);
    uvec2 last_rest = sf64_pair_sub(0u, rest.x, t5.x, t5.y);
    uvec2 upper_lo = sf64_pair_shift_left(second.y, 0u, 5u);
    uvec2 root_lo = sf64_pair_shift_left(sf64_mul_wide((last_rest.y << 21u) | (last_rest.x >> 11u),
            reciprocal).y, 0u, 11u);
    uvec2 upper = sf64_pair_add(upper_lo.x, upper_lo.y + first, root_lo.y, 0u);
    uvec3 twice_x = sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi,
            uint(-1 - x_exponent));
    uvec2 least = sf64_mul_wide(twice_x.z, twice_x.x);
    uvec2 t6 = sf64_mul_wide(twice_x.y, twice_x.y);
    uvec2 lesser = sf64_pair_add(t6.x, t6.y, least.x, 0u);
    uvec2 t7 = sf64_mul_wide(twice_x.x, twice_x.z);
    uvec2 t8 = sf64_mul_wide(twice_x.z, twice_x.y);
    uvec2 t9 = sf64_pair_add(t8.x, t8.y, least.y, 0u);
    uvec2 first_2 = sf64_pair_add(t9.x, t9.y, lesser.y, 0u);
    uvec2 t10 = sf64_mul_wide(twice_x.y, twice_x.z);
    uvec2 t11 = sf64_pair_add(t10.x, t10.y, sf64_pair_add(t7.x, t7.y, lesser.x, 0u).y, 0u);
    uvec2 second_2 = sf64_pair_add(t11.x, t11.y, first_2.x, 0u);
    uvec2 t12 = sf64_mul_wide(twice_x.z, twice_x.z);
    uvec2 t13 = sf64_pair_add(t12.x, t12.y, first_2.y, 0u);
    uvec2 upper_2 = sf64_pair_add(t13.x, t13.y, second_2.y, 0u);
    uint w_hi = sf64_word_select(outer,
            sf64_pair_shift_left(x_significand_mid, x_significand_hi, 1u).y ^ 0xFFFFFFFFu, upper_2.y);
    uint w_mid = sf64_word_select(outer,
            sf64_pair_shift_left(x_significand_lo, x_significand_mid, 1u).y ^ 0xFFFFFFFFu, upper_2.x);
    uint w_lo = sf64_word_select(outer, (x_significand_lo << 1u) ^ 0xFFFFFFFFu, second_2.x);
    uint exponent = sf64_word_select(outer, uint(2 - int(zoom)), uint(x_exponent + 1));
    uint upper_hi = sf64_word_select(outer, upper.y, x_significand_hi);
    uint upper_lo_2 = sf64_word_select(outer, upper.x, x_significand_mid);
    uint s_hi = upper_hi >> 1u;
    uint s_mid = ((upper_hi * 2u) << 30u) | (upper_lo_2 >> 1u);
    uint s_lo = ((upper_lo_2 * 2u) << 30u) | (sf64_word_select(outer, root_lo.x, x_significand_lo) >> 1u);
    uint row = (w_hi >> 29u) * 6u;
    uvec2 middle = sf64_pair_shift_left(w_lo, w_mid, 3u);
    uvec2 t_hi = sf64_pair_shift_left(w_mid, w_hi, 3u);
    uvec4 row_2 = sf64_arcsine_terms[row + 1u];
    uvec4 row_3 = sf64_arcsine_terms[row + 5u];
    uvec2 y = sf64_pair_add(row_3.w, row_3.z, sf64_mul_wide(t_hi.y, row_2.x).y, 0u);
    uvec2 first_3 = sf64_mul_wide(middle.y, y.y);
    uvec2 t14 = sf64_mul_wide(t_hi.y, y.x);
    uvec2 t15 = sf64_mul_wide(t_hi.y, y.y);
    uvec2 t16 = sf64_pair_add(t15.x, t15.y, first_3.y, 0u);
    uvec2 sum = sf64_pair_add(t16.x, t16.y, sf64_pair_add(t14.x, t14.y, first_3.x, 0u).y, 0u);
    uvec2 y_2 = sf64_pair_add(row_3.y, row_3.x, sum.x, sum.y);
    uvec2 first_4 = sf64_mul_wide(middle.y, y_2.y);
    uvec2 t17 = sf64_mul_wide(t_hi.y, y_2.x);
    uvec2 t18 = sf64_mul_wide(t_hi.y, y_2.y);
    uvec2 t19 = sf64_pair_add(t18.x, t18.y, first_4.y, 0u);
    uvec2 tail = sf64_pair_add(t19.x, t19.y, sf64_pair_add(t17.x, t17.y, first_4.x, 0u).y, 0u);
    uvec4 row_4 = sf64_arcsine_terms[row + 4u];
    uvec2 y_3 = sf64_pair_add(row_4.w, row_4.z, tail.x, tail.y);
    uvec2 first_5 = sf64_mul_wide(middle.y, y_3.y);
    uvec2 t20 = sf64_mul_wide(t_hi.y, y_3.x);
    uvec2 t21 = sf64_mul_wide(t_hi.y, y_3.y);
    uvec2 t22 = sf64_pair_add(t21.x, t21.y, first_5.y, 0u);
    uvec2 sum_2 = sf64_pair_add(t22.x, t22.y, sf64_pair_add(t20.x, t20.y, first_5.x, 0u).y, 0u);
    uvec2 y_4 = sf64_pair_add(row_4.y, row_4.x, sum_2.x, sum_2.y);
    uvec2 first_6 = sf64_mul_wide(middle.y, y_4.y);
    uvec2 t23 = sf64_mul_wide(t_hi.y, y_4.x);
    uvec2 t24 = sf64_mul_wide(t_hi.y, y_4.y);
    uvec2 t25 = sf64_pair_add(t24.x, t24.y, first_6.y, 0u);
    uvec2 tail_2 = sf64_pair_add(t25.x, t25.y, sf64_pair_add(t23.x, t23.y, first_6.x, 0u).y, 0u);
    uvec4 row_5 = sf64_arcsine_terms[row + 3u];
    uvec2 y_5 = sf64_pair_add(row_5.w, row_5.z, tail_2.x, tail_2.y);
    uvec2 first_7 = sf64_mul_wide(middle.y, y_5.y);
    uvec2 t26 = sf64_mul_wide(t_hi.y, y_5.x);
    uvec2 t27 = sf64_mul_wide(t_hi.y, y_5.y);
    uvec2 t28 = sf64_pair_add(t27.x, t27.y, first_7.y, 0u);
    uvec2 sum_3 = sf64_pair_add(t28.x, t28.y, sf64_pair_add(t26.x, t26.y, first_7.x, 0u).y, 0u);
    uvec2 y_6 = sf64_pair_add(row_5.y, row_5.x, sum_3.x, sum_3.y);
    uvec2 first_8 = sf64_mul_wide(middle.y, y_6.y);
    uvec2 t29 = sf64_mul_wide(t_hi.y, y_6.x);
    uvec2 t30 = sf64_mul_wide(t_hi.y, y_6.y);
    uvec2 t31 = sf64_pair_add(t30.x, t30.y, first_8.y, 0u);
    uvec2 tail_3 = sf64_pair_add(t31.x, t31.y, sf64_pair_add(t29.x, t29.y, first_8.x, 0u).y, 0u);
    uvec4 row_6 = sf64_arcsine_terms[row + 2u];
    uvec2 y_7 = sf64_pair_add(row_6.w, row_6.z, tail_3.x, tail_3.y);
    uvec2 first_9 = sf64_mul_wide(middle.y, y_7.y);
    uvec2 t32 = sf64_mul_wide(t_hi.y, y_7.x);
    uvec2 t33 = sf64_mul_wide(t_hi.y, y_7.y);
    uvec2 t34 = sf64_pair_add(t33.x, t33.y, first_9.y, 0u);
    uvec2 sum_4 = sf64_pair_add(t34.x, t34.y, sf64_pair_add(t32.x, t32.y, first_9.x, 0u).y, 0u);
    uvec2 y_8 = sf64_pair_add(row_6.y, row_6.x, sum_4.x, sum_4.y);
    uvec2 first_10 = sf64_mul_wide(middle.y, y_8.y);
    uvec2 t35 = sf64_mul_wide(t_hi.y, y_8.x);
    uvec2 t36 = sf64_mul_wide(t_hi.y, y_8.y);
    uvec2 t37 = sf64_pair_add(t36.x, t36.y, first_10.y, 0u);
    uvec2 tail_4 = sf64_pair_add(t37.x, t37.y, sf64_pair_add(t35.x, t35.y, first_10.x, 0u).y, 0u);
    uvec2 lo = sf64_pair_add(row_2.w, 0u, tail_4.x << 20u, 0u);
    uvec2 t38 = sf64_pair_add(row_2.z, row_2.y, sf64_pair_shift_left(tail_4.x, tail_4.y, 20u).y,
            sf64_pair_shift_left(tail_4.y, 0u, 20u).y);
    uvec2 upper_3 = sf64_pair_add(t38.x, t38.y, lo.y, 0u);
    uvec4 row_7 = sf64_arcsine_terms[row];
    uvec2 least_2 = sf64_mul_wide(t_hi.y, lo.x);
    uvec2 t39 = sf64_mul_wide(middle.y, upper_3.x);
    uvec2 lesser_2 = sf64_pair_add(t39.x, t39.y, least_2.x, 0u);
    uvec2 t40 = sf64_mul_wide(w_lo << 3u, upper_3.y);
    uvec2 t41 = sf64_mul_wide(t_hi.y, upper_3.x);
    uvec2 t42 = sf64_pair_add(t41.x, t41.y, least_2.y, 0u);
    uvec2 first_11 = sf64_pair_add(t42.x, t42.y, lesser_2.y, 0u);
    uvec2 t43 = sf64_mul_wide(middle.y, upper_3.y);
    uvec2 t44 = sf64_pair_add(t43.x, t43.y, sf64_pair_add(t40.x, t40.y, lesser_2.x, 0u).y, 0u);
    uvec2 second_3 = sf64_pair_add(t44.x, t44.y, first_11.x, 0u);
    uvec2 t45 = sf64_mul_wide(t_hi.y, upper_3.y);
    uvec2 t46 = sf64_pair_add(t45.x, t45.y, first_11.y, 0u);
    uvec2 upper_4 = sf64_pair_add(t46.x, t46.y, second_3.y, 0u);
    uvec2 lo_2 = sf64_pair_add(row_7.w, 0u, second_3.x, 0u);
    uvec2 t47 = sf64_pair_add(row_7.z, row_7.y, upper_4.x, upper_4.y);
    uvec2 upper_5 = sf64_pair_add(t47.x, t47.y, lo_2.y, 0u);
    uvec2 least_3 = sf64_mul_wide(s_hi, lo_2.x);
    uvec2 t48 = sf64_mul_wide(s_mid, upper_5.x);
    uvec2 lesser_3 = sf64_pair_add(t48.x, t48.y, least_3.x, 0u);
    uvec2 t49 = sf64_mul_wide(s_lo, upper_5.y);
    uvec2 t50 = sf64_mul_wide(s_hi, upper_5.x);
    uvec2 t51 = sf64_pair_add(t50.x, t50.y, least_3.y, 0u);
    uvec2 first_12 = sf64_pair_add(t51.x, t51.y, lesser_3.y, 0u);
    uvec2 t52 = sf64_mul_wide(s_mid, upper_5.y);
    uvec2 t53 = sf64_pair_add(t52.x, t52.y, sf64_pair_add(t49.x, t49.y, lesser_3.x, 0u).y, 0u);
    uvec2 second_4 = sf64_pair_add(t53.x, t53.y, first_12.x, 0u);
    uvec2 t54 = sf64_mul_wide(s_hi, upper_5.y);
    uvec2 t55 = sf64_pair_add(t54.x, t54.y, first_12.y, 0u);
    uvec2 upper_6 = sf64_pair_add(t55.x, t55.y, second_4.y, 0u);
    uvec2 lo_3 = sf64_pair_add(s_lo, 0u, second_4.x, 0u);
    uvec2 t56 = sf64_pair_add(s_mid, s_hi, upper_6.x, upper_6.y);
    uvec2 upper_7 = sf64_pair_add(t56.x, t56.y, lo_3.y, 0u);
    uint quarter_turns = sf64_word_select(outer != cosine, 1u, sf64_word_select(cosine, x_sign >> 30u, 0u));
    uint scale = sf64_word_select(quarter_turns == 0u, exponent, 2u);
    uvec3 angle = sf64_triple_shift_right(lo_3.x, upper_7.x, upper_7.y, uint(int(scale) - int(exponent)));
    int fill = int(sf64_word_select(cosine, x_sign, 0u) ^ (quarter_turns << 31u)) >> 31u;
    uvec2 t57 = sf64_mul_wide(0x62633146u, quarter_turns);
    uvec2 lo_4 = sf64_pair_add(t57.x, t57.y, angle.x ^ uint(fill), 0u);
    uvec2 carried = sf64_pair_add(angle.y ^ uint(fill), angle.z ^ uint(fill), lo_4.y, 0u);
    uvec2 t58 = sf64_mul_wide(0x10B4611Au, quarter_turns);
    uvec2 angle_mid = sf64_pair_add(t58.x, t58.y, carried.x, carried.y);
    uint angle_hi = angle_mid.y + quarter_turns * 0x6487ED51u;
    int count = 31 - sf64_top_bit(angle_hi);
    uint t59 = uint(count) & 31u;
    return uint[6](sf64_pair_shift_left(0u, lo_4.x, t59).y, sf64_pair_shift_left(lo_4.x, angle_mid.x, t59).y,
            sf64_pair_shift_left(angle_mid.x, angle_hi, t59).y, uint(int(scale) - count),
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
    return sf64(a.x, a.y);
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
            sf64 t2 = sf64_settle_arc(sf64(guess_value_lo.x, guess_value_lo.y), x, 0u);
            result_lo = sf64_lo(t2);
            result_hi = sf64_hi(t2);
        }
    }
    return sf64(result_lo, result_hi);
}

sf64 sf64_acos(const sf64 x) {
    uint x_exponent = (sf64_hi(x) * 2u) >> 21u;
    uint result_lo;
    uint result_hi;
    if (int(x_exponent) >= SF64_BIAS) {
        bool condition = int(sf64_hi(x)) < 0;
        bool condition_2 = sf64_pair_less(0u, SF64_ONE, sf64_lo(x), sf64_hi(x) & SF64_MAGNITUDE);
        result_lo = sf64_word_select(condition_2, 0u, sf64_word_select(condition, 0x54442D18u, 0u));
        result_hi = sf64_word_select(condition_2, SF64_NAN, sf64_word_select(condition, 0x400921FBu, 0u));
    } else {
        uvec2 significand = sf64_pair_shift_left(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 11u);
        uint[6] t1 = sf64_estimate_arc(0u, significand.x, significand.y, int(x_exponent) - 1022,
                sf64_hi(x) & SF64_SIGN, 0u, true);
        uvec3 guess_value_lo = sf64_guess_normal(t1[0], t1[1], t1[2], int(t1[3]), t1[4], t1[5]);
        result_lo = guess_value_lo.x;
        result_hi = guess_value_lo.y;
        if (guess_value_lo.z != 0u) {
            sf64 t2 = sf64_settle_arc(sf64(guess_value_lo.x, guess_value_lo.y), x, 1u);
            result_lo = sf64_lo(t2);
            result_hi = sf64_hi(t2);
        }
    }
    return sf64(result_lo, result_hi);
}

// ==== Remainders ===========================================================================================

sf64 sf64_residue(const sf64 x, const sf64 y, const bool nearest) {
    uint t1 = sf64_hi(x) * 2u;
    uint dividend_exponent = t1 >> 21u;
    uint dividend_significand_hi = (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN;
    uint divisor_exponent = (sf64_hi(y) * 2u) >> 21u;
    uint divisor_significand_hi = (sf64_hi(y) & SF64_FRACTION) | SF64_HIDDEN;
    bool returned = false;
    uint result_lo = 0u;
    uint result_hi = 0u;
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
        result_hi = SF64_NAN;
        if (!any(bvec2(any(bvec2(!(t1 < 0xFFE00000u), sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(y), x_hi))),
                (x_hi | sf64_lo(y)) == 0u))) {
            bool returned_2 = sf64_pair_equal(sf64_lo(y), x_hi, 0u, SF64_EXPONENT);
            result_hi = 0u;
            if (returned_2) {
                result_lo = sf64_lo(x);
                result_hi = sf64_hi(x);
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
    if (!returned) {
        int places = dividend_exponent_2 - divisor_exponent_2 + 1;
        result_lo = sf64_lo(x);
        result_hi = sf64_hi(x);
        if (!(places < 0)) {
            uvec2 modulus = sf64_pair_shift_left(divisor_significand_lo, divisor_significand_hi_2, 1u);
            uvec2 minus_modulus = sf64_pair_sub(0u, 0u, modulus.x, modulus.y);
            uint x_2 = (modulus.y << 10u) | (modulus.x >> 22u);
            uint seed = sf64_reciprocal_seed(x_2 >> 11u);
            uint reciprocal = seed + sf64_mul_high_short(seed, 0xFFFFFFFCu - sf64_mul_wide(x_2, seed).y * 2u);
            uint digit = 0u;
            for (int left = places; left > 0; left = left - 27) {
                int count = sf64_int_min(left, 27);
                uint digit_2 = sf64_mul_wide((dividend_significand_hi_2 << 9u) |
                        (dividend_significand_lo >> 23u), reciprocal).y >> (30u - uint(count));
                uvec2 addend = sf64_pair_shift_left(dividend_significand_lo, dividend_significand_hi_2,
                        uint(count) & 31u);
                uvec2 t2 = sf64_mul_wide(minus_modulus.x, digit_2);
                uvec2 rest_lo = sf64_pair_add(t2.x, t2.y, addend.x, addend.y);
                dividend_significand_lo = rest_lo.x;
                dividend_significand_hi_2 = rest_lo.y + minus_modulus.y * digit_2;
                digit = digit_2;
            }
            bool exact_digit = sf64_pair_less(dividend_significand_lo, dividend_significand_hi_2, modulus.x,
                    modulus.y);
            uvec2 if_false = sf64_pair_sub(dividend_significand_lo, dividend_significand_hi_2, modulus.x,
                    modulus.y);
            uint rest_hi = sf64_word_select(exact_digit, dividend_significand_hi_2, if_false.y);
            uint rest_lo_2 = sf64_word_select(exact_digit, dividend_significand_lo, if_false.x);
            uvec2 t3 = sf64_pair_shift_left(rest_lo_2, rest_hi, 1u);
            uvec2 t4 = sf64_pair_add(t3.x, t3.y, (digit ^ (!exact_digit ? 1u : 0u)) & 1u, 0u);
            bool overshoot = sf64_pair_less(modulus.x, modulus.y, t4.x, t4.y) && nearest;
            uvec2 if_true = sf64_pair_sub(modulus.x, modulus.y, rest_lo_2, rest_hi);
            uint rest_hi_2 = sf64_word_select(overshoot, if_true.y, rest_hi);
            uint rest_lo_3 = sf64_word_select(overshoot, if_true.x, rest_lo_2);
            uint sign = (sf64_hi(x) & SF64_SIGN) ^ sf64_word_select(overshoot, SF64_SIGN, 0u);
            bool condition = rest_hi_2 == 0u;
            int shift = sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
                    sf64_top_bit(sf64_word_select(condition, rest_lo_3 | 1u, rest_hi_2)), 63);
            uvec2 t5 = sf64_pair_shift_left(rest_lo_3, rest_hi_2, uint(shift));
            uvec4 significand_lo = sf64_pair_shift_right_short(t5.x, t5.y, 11u);
            uint exponent = sf64_word_select((rest_hi_2 | rest_lo_3) == 0u, 1u,
                    uint(divisor_exponent_2 + 10 - shift));
            result_lo = significand_lo.z;
            if (int(exponent) < 1) {
                sf64 t6 = sf64_pack(sf64_unp(sf64_pair(significand_lo.z, significand_lo.w),
                        int(exponent) + SF64_UNP_OFFSET, sign));
                result_lo = sf64_lo(t6);
                result_hi = sf64_hi(t6);
            } else {
                uint t7 = uint(int(exponent) - 1);
                result_hi = significand_lo.w + (sign + (t7 << 20u));
            }
        }
    }
    return sf64(result_lo, result_hi);
}

sf64 sf64_fmod(const sf64 x, const sf64 y) { return sf64_residue(x, y, false); }
sf64 sf64_remainder(const sf64 x, const sf64 y) { return sf64_residue(x, y, true); }

// ==== Complex numbers ======================================================================================

sf64 sf64_complex_arg(const sf64_complex z) { return sf64_atan2(sf64_complex_im(z), sf64_complex_re(z)); }

sf64_complex sf64_complex_polar(const sf64 radius, const sf64 angle) {
    return sf64_complex(sf64_mul(radius, sf64_sine(angle, 1u, 0u, sf64(0u, SF64_ONE))),
            sf64_mul(radius, sf64_sine(angle, 0u, sf64_hi(angle) & SF64_SIGN, angle)));
}

sf64_complex sf64_complex_exp(const sf64_complex z) {
    sf64_complex outcome;
    if (true) {
        sf64 w_re = sf64_sine(sf64_complex_im(z), 1u, 0u, sf64(0u, SF64_ONE));
        sf64 w_im = sf64_sine(sf64_complex_im(z), 0u, sf64_hi(sf64_complex_im(z)) & SF64_SIGN,
                sf64_complex_im(z));
        uint w_re_lo = sf64_lo(w_re);
        uint w_re_hi = sf64_hi(w_re);
        uint w_im_lo = sf64_lo(w_im);
        uint w_im_hi = sf64_hi(w_im);
        uint power_lo = sf64_lo(sf64_complex_re(z));
        uint power_hi = sf64_hi(sf64_complex_re(z));
        for (int i = 0; all(bvec2(sf64_pair_less(power_lo, power_hi ^ 0x80000000u, 1u, 0xFFF00000u),
                sf64_pair_less(0u, 0xC085E000u, power_lo, power_hi ^ 0x80000000u))) && i < 2; i = i + 1) {
            sf64 power = sf64_add(sf64(power_lo, power_hi), sf64(0u, 0xC085E000u));
            sf64 w_re_2 = sf64_mul(sf64(w_re_lo, w_re_hi), sf64(0xF4F8EC8Eu, 0x7F0D945Du));
            sf64 w_im_2 = sf64_mul(sf64(w_im_lo, w_im_hi), sf64(0xF4F8EC8Eu, 0x7F0D945Du));
            w_re_lo = sf64_lo(w_re_2);
            w_re_hi = sf64_hi(w_re_2);
            w_im_lo = sf64_lo(w_im_2);
            w_im_hi = sf64_hi(w_im_2);
            power_lo = sf64_lo(power);
            power_hi = sf64_hi(power);
        }
        sf64 radius = sf64_exponential(sf64(power_lo, power_hi), SF64_BASE_E);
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
            sf64 z_re = sf64_mul(radius, sf64(w_re_lo, w_re_hi));
            bool condition_2 = ((sf64_hi(sf64_complex_im(z)) & SF64_MAGNITUDE) |
                    sf64_lo(sf64_complex_im(z))) == 0u;
            sf64 x = sf64_mul(radius, sf64(w_im_lo, w_im_hi));
            result_re_lo = sf64_lo(z_re);
            result_re_hi = sf64_hi(z_re);
            result_im_lo = sf64_word_select(condition_2, sf64_lo(sf64_complex_im(z)), sf64_lo(x));
            result_im_hi = sf64_word_select(condition_2, sf64_hi(sf64_complex_im(z)), sf64_hi(x));
        }
        outcome = sf64_complex(sf64(result_re_lo, result_re_hi), sf64(result_im_lo, result_im_hi));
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
        sf64 x_rest = sf64_fma_r(a, a, sf64(sf64_lo(x_rounded), sf64_hi(x_rounded) + SF64_SIGN),
                SF64_ROUND_NEAREST);
        sf64 a_2 = sf64_ldexp_r(sf64_complex_im(z), power_2, SF64_ROUND_NEAREST);
        sf64 y_rounded = sf64_mul(a_2, a_2);
        sf64 y_rest = sf64_fma_r(a_2, a_2, sf64(sf64_lo(y_rounded), sf64_hi(y_rounded) + SF64_SIGN),
                SF64_ROUND_NEAREST);
        bool b_leads = sf64_pair_less(sf64_lo(x_rounded), sf64_hi(x_rounded) & SF64_MAGNITUDE,
                sf64_lo(y_rounded), sf64_hi(y_rounded) & SF64_MAGNITUDE);
        sf64 high_rounded = sf64_add(x_rounded, y_rounded);
        sf64 x = sf64_add(high_rounded,
                sf64(sf64_word_select(b_leads, sf64_lo(y_rounded), sf64_lo(x_rounded)),
                sf64_word_select(b_leads, sf64_hi(y_rounded), sf64_hi(x_rounded)) + SF64_SIGN));
        bool b_leads_2 = sf64_pair_less(sf64_lo(x_rest), sf64_hi(x_rest) & SF64_MAGNITUDE, sf64_lo(y_rest),
                sf64_hi(y_rest) & SF64_MAGNITUDE);
        sf64 low_rounded = sf64_add(x_rest, y_rest);
        sf64 x_2 = sf64_add(low_rounded,
                sf64(sf64_word_select(b_leads_2, sf64_lo(y_rest), sf64_lo(x_rest)),
                sf64_word_select(b_leads_2, sf64_hi(y_rest), sf64_hi(x_rest)) + SF64_SIGN));
        uint square_lo = sf64_lo(high_rounded);
        uint square_hi = sf64_hi(high_rounded);
        uint correction_lo = 0u;
        uint correction_hi = 0u;
        if (uint(SF64_BIAS - int((sf64_hi(high_rounded) * 2u) >> 21u)) <= 1u) {
            sf64 excess = sf64_add(sf64_add(sf64_add(sf64_add(high_rounded, sf64(0u, 0xBFF00000u)),
                    sf64_add(sf64(sf64_word_select(b_leads, sf64_lo(x_rounded), sf64_lo(y_rounded)),
                    sf64_word_select(b_leads, sf64_hi(x_rounded), sf64_hi(y_rounded))),
                    sf64(sf64_lo(x), sf64_hi(x) + SF64_SIGN))), low_rounded),
                    sf64_add(sf64(sf64_word_select(b_leads_2, sf64_lo(x_rest), sf64_lo(y_rest)),
                    sf64_word_select(b_leads_2, sf64_hi(x_rest), sf64_hi(y_rest))),
                    sf64(sf64_lo(x_2), sf64_hi(x_2) + SF64_SIGN)));
            sf64 square = sf64_add(sf64(0u, SF64_ONE), excess);
            sf64 x_3 = sf64_add(square, sf64(0u, 0xBFF00000u));
            sf64 correction = sf64_div_r(sf64_add(excess, sf64(sf64_lo(x_3), sf64_hi(x_3) + SF64_SIGN)),
                    square, SF64_ROUND_NEAREST);
            square_lo = sf64_lo(square);
            square_hi = sf64_hi(square);
            correction_lo = sf64_lo(correction);
            correction_hi = sf64_hi(correction);
        }
        sf64 re = sf64_fma_r(sf64_from_i32(int(power)), sf64(0xFEFA39EFu, 0x3FE62E42u),
                sf64_ldexp_r(sf64_add(sf64_logarithm(sf64(square_lo, square_hi), SF64_BASE_E),
                sf64(correction_lo, correction_hi)), -1, SF64_ROUND_NEAREST), SF64_ROUND_NEAREST);
        bool is_infinite = any(bvec2(sf64_pair_equal(sf64_lo(sf64_complex_re(z)),
                sf64_hi(sf64_complex_re(z)) & SF64_MAGNITUDE, 0u, SF64_EXPONENT),
                sf64_pair_equal(sf64_lo(sf64_complex_im(z)), sf64_hi(sf64_complex_im(z)) & SF64_MAGNITUDE, 0u,
                SF64_EXPONENT)));
        outcome = sf64_complex(sf64(sf64_word_select(is_infinite, 0u, sf64_lo(re)),
                sf64_word_select(is_infinite, SF64_EXPONENT, sf64_hi(re))),
                sf64_atan2(sf64_complex_im(z), sf64_complex_re(z)));
    }
    return outcome;
}

#endif // SF64_MATH_GLSL
