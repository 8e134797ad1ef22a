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

// ==== Reference ============================================================================================
//
// Every function is total, and rounds to nearest-even. Special cases are those of C's Annex F, and every NaN
// result is 7FF8000000000000. Angles are in radians.

sf64 sf64_exp(sf64 x);
sf64 sf64_exp2(sf64 x);
sf64 sf64_log(sf64 x);
sf64 sf64_log2(sf64 x);
sf64 sf64_log10(sf64 x);
sf64 sf64_pow(sf64 x, sf64 y);

sf64 sf64_sin(sf64 x);
sf64 sf64_cos(sf64 x);
sf64 sf64_tan(sf64 x);
sf64 sf64_asin(sf64 x);
sf64 sf64_acos(sf64 x);
sf64 sf64_atan(sf64 x);
sf64 sf64_atan2(sf64 y, sf64 x);

// Exactly x - n * y. For fmod the integer n is x / y truncated, and for remainder rounded to nearest-even.
sf64 sf64_fmod(sf64 x, sf64 y);
sf64 sf64_remainder(sf64 x, sf64 y);

// Complex numbers, whose arithmetic is in sf64_vector.h. arg is atan2(im, re), and polar is radius *
// cos(angle) and radius * sin(angle). Each part of exp is within 5 ulp, and of log within 4; neither
// overflows early.
sf64 sf64_complex_arg(sf64_complex z);
sf64_complex sf64_complex_polar(sf64 radius, sf64 angle);
sf64_complex sf64_complex_exp(sf64_complex z);
sf64_complex sf64_complex_log(sf64_complex z);

// The reference ends here. What follows is private, and may change.

// ==== Parts ================================================================================================
//
// Each may use those above it. A family's generated tables come just before it.

// ==== Primitives ===========================================================================================
//
// A number "times 2^n" is an integer that stands for itself over 2^n. Errors are counted in its last place.

// The fast phase's integer: 96 bits. It is padded for the same reason as sf64_fields.
struct sf64_triple {
    uint lo;
    uint mid;
    uint hi;
};
sf64_triple sf64_triple_make(uint lo, uint mid, uint hi) {
    const sf64_triple whole = {lo, mid, hi};
    return whole;
}

// ---- What a target may replace

// ==== Portable primitives ==================================================================================

// ---- Shifting

sf64_triple sf64_triple_shift_right(uint x_lo, uint x_mid, uint x_hi, uint count) {
    const uint t1 = ~count & 31u;
    const uint t2 = count & 31u;
    const uint hi = x_hi >> t2;
    const uint mid = ((x_hi * 2u) << t1) | (x_mid >> t2);
    const bool condition = count < 64u;
    const bool condition_2 = count < 32u;
    return sf64_triple_make(sf64_word_select(condition_2, ((x_mid * 2u) << t1) | (x_lo >> t2),
            sf64_word_select(condition, mid, sf64_word_select(count < 96u, hi, 0u))),
            sf64_word_select(condition_2, mid, sf64_word_select(condition, hi, 0u)),
            sf64_word_select(condition_2, hi, 0u));
}

// ---- Multiplying

// x * y + first + second, which always fits.
sf64_pair sf64_mul_add_words(uint x, uint y, uint first, uint second) {
    const uint t1 = x >> 16u;
    const uint t2 = y & 0xFFFFu;
    const uint t3 = x & 0xFFFFu;
    const uint first_2 = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = y >> 16u;
    const uint x_lo = x * y;
    const uint lo = x_lo + first;
    const uint x_hi = t1 * t4 + (first_2 >> 16u) + ((t3 * t4 + (first_2 & 0xFFFFu)) >> 16u) + uint(lo < x_lo);
    const uint lo_2 = lo + second;
    return sf64_pair_make(lo_2, x_hi + uint(lo_2 < lo));
}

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
    const uint x_hi_2 = t5 * t8 + (first_2 >> 16u) + ((t7 * t8 + (first_2 & 0xFFFFu)) >> 16u) +
            uint(x_lo_2 + x_lo * y_hi < x_lo_2);
    return sf64_mul_add_words(x_hi, y_hi, t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u),
            x_hi_2);
}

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
    const sf64_pair first_4 = sf64_mul_add_words(x_hi, y_mid,
            t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u), lesser_hi);
    const sf64_pair second = sf64_mul_add_words(x_mid, y_hi, x_hi_2, first_4.lo);
    const sf64_pair upper = sf64_mul_add_words(x_hi, y_hi, first_4.hi, second.hi);
    return sf64_triple_make(second.lo, upper.lo, upper.hi);
}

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

// The number significand / 2^96 * 2^exponent, with a sign. It is normal if the significand's top bit is set.
// The error is left at 0 along the way where sf64_normalize_within gives the whole of it in the end.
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

// ---- Polynomials. Each step is within 2.5, with the rounding of its term.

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
    const uint rest_hi = (((x_hi - y.hi - uint(x_mid < y.mid) - uint(x_lo_2 < borrow_lo)) * 2u) << 27u) |
            (difference_mid >> 4u);
    const uint rest_lo = ((difference_mid * 2u) << 27u) | ((x_lo - y.lo) >> 4u);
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
    const uint x_hi_2 = t13 * t4 + (first_6 >> 16u) + ((t14 * t4 + (first_6 & 0xFFFFu)) >> 16u);
    const uint upper_lo = second << 5u;
    const uint upper_lo_2 = upper_lo + (x_hi_2 >> 21u);
    return sf64_triple_make(x_hi_2 << 11u, upper_lo_2,
            (second >> 27u) + first_2 + uint(upper_lo_2 < upper_lo));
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

static const int SF64_ALIGNED_BIAS = 1011; // turns its exponent into a double's

// Rounds the least value that an aligned estimate allows. There is doubt if the greatest would round
// otherwise. The error must be below 2^30, a quarter of the last place.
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
    const sf64_guess t1 = sf64_guess_aligned(((x_significand_mid * 2u) << 20u) | (x_significand_lo >> 11u),
            ((x_significand_hi * 2u) << 20u) | (x_significand_mid >> 11u), x_significand_hi >> 11u,
            x_exponent + 11, x_sign, (x_error >> 11u) + 2u);
    return t1;
}

// For an aligned estimate that may overflow or underflow.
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

// Places in sf64_wide_constants, where a constant is nine words, times 2^256.
// 2^(-z / 32) = c0 - c1 z + c2 z^2 - ..., for |z| <= 0.51.
static const int SF64_WIDE_ONE = 0;
static const int SF64_WIDE_EXP_TERMS = 0;
// 2 cos(pi u / 16) likewise, for z = u^2 <= 1.
static const int SF64_WIDE_COSINE_TERMS = 234;
// log2 e, and after it its half and its third.
static const int SF64_WIDE_LOG2_E = 414;
static const int SF64_WIDE_LOG2_10 = 441;
// 1 / (2 pi), rounded down. From 32 places below to 3 above, each place up divides it by 2^32.
static const int SF64_WIDE_INVERSE_TURN = 482;

// One long integer, from its lowest four words up.
static const uint4 sf64_wide_constants[124] = {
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
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x253C7369u, 0x00000002u, 0x00000000u, 0x00000000u),
    uint4(0x9808C1ACu, 0x708566A3u, 0xFE0D0A22u, 0x86682210u),
    uint4(0x00000000u, 0x09DE9E64u, 0xDF22EF2Du, 0x256E26CDu),
    uint4(0x29C092E4u, 0x61DAC825u, 0xD39B0A6Eu, 0xC2DB0CA8u),
    uint4(0x00081E0Fu, 0x840DAD61u, 0xD9A9980Fu, 0x007D76D1u),
    uint4(0x90C97AE5u, 0xD922DC8Bu, 0x4FBC78EAu, 0x00000000u),
    uint4(0xA78FC797u, 0xFF3F8A9Fu, 0x5B7DB227u, 0x6B62FD56u),
    uint4(0x9BA8A6D5u, 0x17A071F5u, 0x00000000u, 0x000002ABu),
    uint4(0x46EAEBD1u, 0x93A16D47u, 0xED25F406u, 0xE7422ECCu),
    uint4(0xB29DFA0Du, 0x00000000u, 0x00000000u, 0x787D41A2u),
    uint4(0xD4D3DB9Bu, 0xB12413D1u, 0xE675AFD2u, 0x65C969A5u),
    uint4(0x00000000u, 0x00000000u, 0x000D368Fu, 0x95102545u),
    uint4(0x66E85287u, 0x648B8C77u, 0xD738BCFEu, 0x90B4C0D3u),
    uint4(0x00000000u, 0x000000FCu, 0xE9C51BB1u, 0xE6146EBDu),
    uint4(0x23B8F966u, 0x219358A2u, 0xE45D64DFu, 0x00000000u),
    uint4(0x00000000u, 0x0DB7127Au, 0x25894796u, 0xDE1E0A0Cu),
    uint4(0x34A1FE90u, 0xDD3A84A6u, 0x00000000u, 0x00000000u),
    uint4(0x00009063u, 0x161796BFu, 0xA54B865Cu, 0xBDC70BCDu),
    uint4(0x5319536Fu, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0xA831646Bu, 0xE0C51215u, 0x803AFBD5u, 0xF7AFCD18u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000004u),
    uint4(0x08D6D1C3u, 0x8E822218u, 0x108ADE16u, 0xE1B074A3u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x001EF6E3u),
    uint4(0xF1351245u, 0xB7064DFFu, 0xCBDC453Bu, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x000000A9u, 0x5720907Eu),
    uint4(0x7592FE30u, 0x1534EDEAu, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x03071B1Eu, 0x8642FFFDu),
    uint4(0x15C33361u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000BC4u, 0xEB315DAAu, 0x410203AEu),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x275570B7u, 0x5846C992u, 0x79C95367u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x0000723Bu, 0x42A02B43u, 0x0C369DDCu, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x22F26DACu, 0xF7FD8A7Cu, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000001u),
    uint4(0x1CDA48E3u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00028F2Eu),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x00000005u, 0x21CD4899u),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000000u, 0x00000000u, 0x000938F0u, 0x00000000u),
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
    uint4(0xFC33EF08u, 0x26BD0D87u, 0x00000003u, 0x5269E12Fu),
    uint4(0x9AFED7ECu, 0x47E35742u, 0x1580CC11u, 0xBF1EDAEAu),
    uint4(0x5D49EEB1u, 0xFAF97C5Eu, 0xCF41CE7Du, 0xE294A4BAu),
    uint4(0xDB4D9FB3u, 0xC9F2C26Du, 0xD3D18FD9u, 0xA797FA8Bu),
    uint4(0xC7FE25FFu, 0xF7816603u, 0xFBCBC462u, 0xD6829B47u),
    uint4(0x4E64758Eu, 0x60D4CE7Du, 0x272117E2u, 0xEF7E4A0Eu),
    uint4(0xBA208D7Du, 0x4BAED121u, 0x3A671C09u, 0xAD17DF90u),
    uint4(0x01924BBAu, 0x82746487u, 0x3F877AC7u, 0x2C4A69CFu),
    uint4(0x7F9458EAu, 0xF7AEF158u, 0x6DC91B8Eu, 0x909374B8u),
    uint4(0x7F09D5F4u, 0x7D4D3770u, 0x36D8A566u, 0x4F10E410u),
    uint4(0x00000000u, 0x00000000u, 0x28BE60DBu, 0x9391054Au),
    uint4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u)
};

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

// A step's factor is one of these, or else zero. So is its addend. A constant is in sf64_wide_constants, and
// an operand is an estimate of which only the size and sign count.
static const uint SF64_TIMES_KEPT = 0x1u;
static const uint SF64_TIMES_SAVED = 0x2u;
static const uint SF64_TIMES_CONSTANT = 0x4u;
static const uint SF64_TIMES_OPERAND = 0x8u;
static const uint SF64_PLUS_KEPT = 0x10u;
static const uint SF64_PLUS_SAVED = 0x20u;
static const uint SF64_PLUS_CONSTANT = 0x40u;
static const uint SF64_PLUS_OPERAND = 0x80u;

static const uint SF64_ABSOLUTE = 0x100u; // multiplies |x|
static const uint SF64_NEGATED = 0x200u; // subtracts the product
static const uint SF64_KEEP = 0x400u; // these copy the result to a register
static const uint SF64_SAVE = 0x800u;

// A formula is a function that lists its steps in order. It is called anew for each step that the machine
// takes, and this picks that one out of the list.
struct sf64_formula {
    int step;            // how many steps come before the wanted one: in all, and after those listed so far
    int ahead;
    int words;           // of this pass
    int lap;             // see sf64_repeat
    uint all_flags;      // of every step. It is a constant, so what a formula never uses is compiled away
    uint flags;          // the constant's place is in the upper half
    sf64_estimate operand;
};
sf64_formula sf64_formula_make(int step, int ahead, int words, int lap, uint all_flags, uint flags,
        sf64_estimate operand) {
    const sf64_formula whole = {step, ahead, words, lap, all_flags, flags, operand};
    return whole;
}

// x = c0 - c1 z + c2 z^2 - ..., for the kept z and two or more constants in a row from `first`.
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

struct sf64_machine {
    sf64_wide x;
    sf64_wide kept;
    sf64_wide saved;
    int words;         // of this pass
    int next_step;     // -1 at the end
    int verdict;       // at the end, the formula's sign: -1, 1, or 0 for a tie
};
sf64_machine sf64_machine_make(sf64_wide x, sf64_wide kept, sf64_wide saved, int words, int next_step,
        int verdict) {
    const sf64_machine whole = {x, kept, saved, words, next_step, verdict};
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
        int before_words, int before_next_step, int before_verdict, int f_step, int f_ahead, int f_words,
        int f_lap, uint f_all_flags, uint f_flags, uint f_operand_significand_lo,
        uint f_operand_significand_mid, uint f_operand_significand_hi, int f_operand_exponent,
        uint f_operand_sign, uint f_operand_error) {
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
        const uint4 row = sf64_wide_constants[index >> 2u];
        const bool condition_3 = (index & 2u) != 0u;
        const uint tabled = sf64_word_select((index & 1u) != 0u, sf64_word_select(condition_3, row.x, row.z),
                sf64_word_select(condition_3, row.y, row.w));
        const uint own = i - uint(place >> 5u);
        const bool condition_4 = (own & 2u) != 0u;
        const uint operand = sf64_word_select(own < 4u,
                sf64_word_select((own & 1u) != 0u,
                sf64_word_select(condition_4, operand_words_hi_hi, low_mid),
                sf64_word_select(condition_4, low_hi, low_lo)), 0u);
        const uint factor = sf64_word_select(t4, operand,
                sf64_word_select(t3, tabled, sf64_word_select(t2, saved, sf64_word_select(t1, kept, 0u))));
        const sf64_pair lo = sf64_mul_add_words(before_x_lo_lo, factor, sum_lo_mid, 0u);
        const sf64_pair mid = sf64_mul_add_words(before_x_lo_mid, factor, sum_lo_hi, lo.hi);
        const sf64_pair lo_hi = sf64_mul_add_words(before_x_lo_hi, factor, sum_mid_lo, mid.hi);
        const sf64_pair lo_2 = sf64_mul_add_words(before_x_mid_lo, factor, sum_mid_mid, lo_hi.hi);
        const sf64_pair mid_2 = sf64_mul_add_words(before_x_mid_mid, factor, sum_mid_hi, lo_2.hi);
        const sf64_pair mid_hi = sf64_mul_add_words(before_x_mid_hi, factor, sum_hi_lo, mid_2.hi);
        const sf64_pair lo_3 = sf64_mul_add_words(before_x_hi_lo, factor, sum_hi_mid, mid_hi.hi);
        const sf64_pair mid_3 = sf64_mul_add_words(before_x_hi_mid, factor, sum_hi_hi, lo_3.hi);
        const sf64_pair hi_hi = sf64_mul_add_words(before_x_hi_hi, factor, carry, mid_3.hi);
        const uint top_lo = hi_hi.lo +
                (sf64_word_select(t8, operand,
                sf64_word_select(t7, tabled, sf64_word_select(t6, saved, sf64_word_select(t5, kept, 0u)))) ^
                uint(opposed));
        sum_lo_lo = lo.lo;
        sum_lo_mid = mid.lo;
        sum_lo_hi = lo_hi.lo;
        sum_mid_lo = lo_2.lo;
        sum_mid_mid = mid_2.lo;
        sum_mid_hi = mid_hi.lo;
        sum_hi_lo = lo_3.lo;
        sum_hi_mid = mid_3.lo;
        sum_hi_hi = top_lo;
        carry = hi_hi.hi + uint(top_lo < hi_hi.lo);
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
    const bool condition_5 = (f_flags & (f_all_flags & SF64_KEEP)) != 0u;
    const bool condition_6 = (f_flags & (f_all_flags & SF64_SAVE)) != 0u;
    const uint t12 = sf64_word_select(before_words == 4, m_x_mid_hi >> 16u,
            m_x_mid_hi | m_x_mid_mid |
            sf64_word_select(before_words == 6, m_x_mid_lo >> 16u,
            m_x_mid_lo | m_x_lo_hi | m_x_lo_mid | (m_x_lo_lo >> 16u)));
    const bool decisive = (m_x_hi_hi | m_x_hi_mid | m_x_hi_lo | t12) != 0u;
    const bool last = f_ahead == -1;
    return sf64_machine_make(sf64_wide_make(sf64_triple_make(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi),
            sf64_triple_make(m_x_mid_lo, m_x_mid_mid, m_x_mid_hi),
            sf64_triple_make(m_x_hi_lo, m_x_hi_mid, m_x_hi_hi), m_x_sign),
            sf64_wide_make(sf64_triple_make(sf64_word_select(condition_5, m_x_lo_lo, before_kept_lo_lo),
            sf64_word_select(condition_5, m_x_lo_mid, before_kept_lo_mid),
            sf64_word_select(condition_5, m_x_lo_hi, before_kept_lo_hi)),
            sf64_triple_make(sf64_word_select(condition_5, m_x_mid_lo, before_kept_mid_lo),
            sf64_word_select(condition_5, m_x_mid_mid, before_kept_mid_mid),
            sf64_word_select(condition_5, m_x_mid_hi, before_kept_mid_hi)),
            sf64_triple_make(sf64_word_select(condition_5, m_x_hi_lo, before_kept_hi_lo),
            sf64_word_select(condition_5, m_x_hi_mid, before_kept_hi_mid),
            sf64_word_select(condition_5, m_x_hi_hi, before_kept_hi_hi)),
            sf64_word_select(condition_5, m_x_sign, before_kept_sign)),
            sf64_wide_make(sf64_triple_make(sf64_word_select(condition_6, m_x_lo_lo, before_saved_lo_lo),
            sf64_word_select(condition_6, m_x_lo_mid, before_saved_lo_mid),
            sf64_word_select(condition_6, m_x_lo_hi, before_saved_lo_hi)),
            sf64_triple_make(sf64_word_select(condition_6, m_x_mid_lo, before_saved_mid_lo),
            sf64_word_select(condition_6, m_x_mid_mid, before_saved_mid_mid),
            sf64_word_select(condition_6, m_x_mid_hi, before_saved_mid_hi)),
            sf64_triple_make(sf64_word_select(condition_6, m_x_hi_lo, before_saved_hi_lo),
            sf64_word_select(condition_6, m_x_hi_mid, before_saved_hi_mid),
            sf64_word_select(condition_6, m_x_hi_hi, before_saved_hi_hi)),
            sf64_word_select(condition_6, m_x_sign, before_saved_sign)),
            before_words + int(sf64_word_select(last, uint(before_words >> 1u), 0u)),
            int(sf64_word_select(last, sf64_word_select(decisive || before_words == 9, 0xFFFFFFFFu, 0u),
            uint(f_step + 1))), int(sf64_word_select(decisive, uint(int(m_x_sign) >> 31u) | 1u, 0u)));
}

// ---- Exponentials

// x = 1 - |value| * 2^(x * c), where that is small: within 2^9 units, plus the exponent's error.
sf64_formula sf64_then_shortfall(int f_step, int f_ahead, int f_words, int f_lap, uint f_all_flags,
        uint f_flags, uint f_operand_significand_lo, uint f_operand_significand_mid,
        uint f_operand_significand_hi, int f_operand_exponent, uint f_operand_sign, uint f_operand_error,
        int c, uint value_significand_lo, uint value_significand_mid, uint value_significand_hi,
        int value_exponent, uint value_sign, uint value_error) {
    const int n = value_exponent - int(value_significand_hi < 0xB504F333u);
    const int n_2 = -n;
    const bool reached = f_ahead >= 0;
    const sf64_formula f = sf64_then_series(f_step, f_ahead - 1, f_words, f_lap, f_all_flags | 0x684u,
            sf64_word_select(reached, (uint(c) << 16u) + 0x684u, f_flags),
            sf64_word_select(reached, 0u, f_operand_significand_lo),
            sf64_word_select(reached, 0u, f_operand_significand_mid),
            sf64_word_select(reached, uint(sf64_int_max(n_2, n)), f_operand_significand_hi),
            int(sf64_word_select(reached, 32u, uint(f_operand_exponent))),
            sf64_word_select(reached, uint(n_2) & SF64_SIGN, f_operand_sign), 0u, 9, f_words * 3 - 2);
    const int f_ahead_2 = f.ahead - 1;
    const int f_lap_2 = sf64_int_min(sf64_int_max(f_ahead_2, 0), 4);
    const int f_ahead_3 = f_ahead_2 - f_lap_2;
    const bool reached_2 = f_ahead_3 - 1 >= 0;
    return sf64_formula_make(f.step, f_ahead_3 - 2, f.words, f_lap_2, f.all_flags | 0x649u,
            sf64_word_select(reached_2, 72u,
            sf64_word_select(f_ahead_3 >= 0, 0x401u, sf64_word_select(f.ahead >= 0, 0x641u, f.flags))),
            sf64_estimate_make(sf64_triple_make(sf64_word_select(reached_2, value_significand_lo,
            f.operand.significand.lo),
            sf64_word_select(reached_2, value_significand_mid, f.operand.significand.mid),
            sf64_word_select(reached_2, value_significand_hi, f.operand.significand.hi)),
            int(sf64_word_select(reached_2, uint(value_exponent + n_2), uint(f.operand.exponent))),
            sf64_word_select(reached_2, value_sign ^ (value_sign ^ SF64_SIGN), f.operand.sign), 0u));
}

// ---- Sines

// x = 2 sin(angle + quarter_turns * pi / 2).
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
    const bool reached_3 = f_ahead_3 - 2 >= 0;
    const uint f_flags_2 = sf64_word_select(reached_3, 0x408u,
            sf64_word_select(reached_2, 0x418u,
            sf64_word_select(f_ahead_3 >= 0,
            (uint(484 - ((angle_exponent + 31) >> 5u) - f_lap_2) << 16u) + SF64_PLUS_CONSTANT,
            sf64_word_select(reached, 0x480u, f_flags))));
    const sf64_formula f = sf64_then_series(f_step, f_ahead_3 - 4, f_words, f_lap_2, f_all_flags | 0x4D9u,
            sf64_word_select(f_ahead_3 - 3 >= 0, 0x401u, f_flags_2),
            sf64_word_select(reached_3, 0u,
            sf64_word_select(reached_2, 0u, sf64_word_select(reached, 0u, f_operand_significand_lo))),
            sf64_word_select(reached_3, 0u,
            sf64_word_select(reached_2, 0u, sf64_word_select(reached, 0u, f_operand_significand_mid))),
            sf64_word_select(reached_3, 1u,
            sf64_word_select(reached_2,
            sf64_word_select(f_lap_2 == 0, words.lo, sf64_word_select(f_lap_2 == 1, words.mid, words.hi)),
            sf64_word_select(reached, quarter_turns + 1u, f_operand_significand_hi))),
            int(sf64_word_select(reached_3, 1u,
            sf64_word_select(reached_2, 32u, sf64_word_select(reached, 62u, uint(f_operand_exponent))))),
            sf64_word_select(reached_3, 0u,
            sf64_word_select(reached_2, angle_sign, sf64_word_select(reached, 0u, f_operand_sign))), 0u, 243,
            f_words * 2 + 1);
    const int f_lap_3 = sf64_int_min(sf64_int_max(f.ahead, 0), 4);
    const int f_ahead_4 = f.ahead - f_lap_3;
    return sf64_formula_make(f.step, f_ahead_4 - 1, f.words, f_lap_3, f.all_flags | 0x641u,
            sf64_word_select(f_ahead_4 >= 0, 0xEA0641u, f.flags), f.operand);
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

// The base of an exponential or a logarithm is 2u, 10u or this.
static const uint SF64_BASE_E = 0u;

// 3.5 * 2^-70 of 2^85. In those units the polynomial and its first term's rounding are
// within 1.5, and truncation takes off less than 3.8, of which the table gives back 2.
static const uint SF64_POWER_ERROR = 0x1C000u;

// 2^t, aligned, for t's exponent up to 25. The error allows for 2^-80 in t.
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
    const sf64_pair sum = sf64_pair_mul_high(fixed_t_lo, fixed_t_mid, lo, uint(lo < 0xB0DA53D7u) + 43u);
    const uint lo_2 = sum.lo + 0xADD7D5B0u;
    const sf64_pair sum_2 =
            sf64_pair_mul_high(fixed_t_lo, fixed_t_mid, lo_2, sum.hi + 0x4ECAu + uint(lo_2 < 0xADD7D5B0u));
    const uint lo_3 = sum_2.lo + 0x5C0A226Au;
    const sf64_pair sum_3 = sf64_pair_mul_high(fixed_t_lo, fixed_t_mid, lo_3,
            sum_2.hi + 0x71AC23u + uint(lo_3 < 0x5C0A226Au));
    const uint lo_4 = sum_3.lo + 0xB1785FFu;
    const sf64_pair sum_4 = sf64_pair_mul_high(fixed_t_lo, fixed_t_mid, lo_4,
            sum_3.hi + 0x7AFEF7FEu + uint(lo_4 < 0xB1785FFu));
    const uint lo_5 = ((sum_4.hi << 25u) | (sum_4.lo >> 7u)) + 0xD1CF798Au;
    const sf64_pair growth = sf64_pair_mul_high(fixed_t_lo, fixed_t_mid, lo_5,
            (sum_4.hi >> 7u) + 0xB17217F7u + uint(lo_5 < 0xD1CF798Au));
    const sf64_triple x_2 = sf64_triple_mul(row.w, row.z, row.y, 0u, growth.lo, growth.hi);
    const uint lo_lo = row.w + (((x_2.mid * 2u) << 25u) | (x_2.lo >> 6u));
    const uint lo_6 = row.z + (((x_2.hi * 2u) << 25u) | (x_2.mid >> 6u));
    const uint upper_lo = lo_6 + uint(lo_lo < row.w);
    return sf64_estimate_make(sf64_triple_make(lo_lo, upper_lo,
            row.y + (x_2.hi >> 6u) + uint(lo_6 < row.z) + uint(upper_lo < lo_6)),
            (int(fixed_t_hi) >> 6u) + 12, 0u, SF64_POWER_ERROR);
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
    int m_verdict = 0;
    int step = 0;
    [loop] for (; step >= 0; ) {
        const bool reached = step >= 0;
        const sf64_formula t1 = sf64_then_shortfall(step, step - 1, m_words, 0, 0x80u,
                sf64_word_select(reached, 0x80u, 0u), sf64_word_select(reached, t_significand_lo, 0u),
                sf64_word_select(reached, t_significand_mid, 0u),
                sf64_word_select(reached, t_significand_hi, 0u),
                int(sf64_word_select(reached, uint(t_exponent), 32u)),
                sf64_word_select(reached, t_sign ^ SF64_SIGN, 0u), 0u,
                int(sf64_word_select(base == SF64_BASE_E, 0x19Eu, sf64_word_select(base == 10u, 0x1B9u, 0u))),
                value_significand_lo, value_significand_mid, value_significand_hi, value_exponent, value_sign,
                value_error);
        const sf64_machine m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign,
                m_words, m_next_step, m_verdict, t1.step, t1.ahead, t1.words, t1.lap, t1.all_flags, t1.flags,
                t1.operand.significand.lo, t1.operand.significand.mid, t1.operand.significand.hi,
                t1.operand.exponent, t1.operand.sign, t1.operand.error);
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
        m_verdict = m.verdict;
        step = m.next_step;
    }
    return m_verdict;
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
                sf64_word_select(int(x.hi) < 0, 0u, SF64_EXPONENT));
    } else {
        const uint t_significand_hi = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        const uint t_significand_mid = x.lo << 11u;
        uint t_significand_lo = 0u;
        uint t_significand_mid_2 = t_significand_mid;
        uint t_significand_hi_2 = t_significand_hi;
        int t_exponent = int(x_exponent) - 1022;
        uint t_error = 0u;
        if (base == SF64_BASE_E) {
            const sf64_triple t_significand = sf64_triple_mul(0u, t_significand_mid, t_significand_hi,
                    0xBE87FED0u, 0x5C17F0BBu, 0xB8AA3B29u);
            t_significand_lo = t_significand.lo;
            t_significand_mid_2 = t_significand.mid;
            t_significand_hi_2 = t_significand.hi;
            t_exponent = int(x_exponent) - 1021;
            t_error = 5u;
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

// The top word is r times 2^9, for an r that takes every m in [1, 2) nearest to 1 + row / 32 to
// within 16.5 / 1024 of 1. The rest is (-ln r) times 2^82, less 1087 times sf64_scaled_ln2, modulo
// 2^96.
static const uint4 sf64_coarse_log_steps[33] = {
    uint4(0x00000200u, 0xF43A3230u, 0xEAF08029u, 0x7E4707CFu),
    uint4(0x000001F0u, 0xF43A52B3u, 0xA6044EB2u, 0x07273648u),
    uint4(0x000001E2u, 0xF43A7005u, 0x4E708D9Au, 0x75A7DFEAu),
    uint4(0x000001D4u, 0xF43A8E34u, 0x371C2B2Du, 0x0218BD03u),
    uint4(0x000001C7u, 0xF43AAB0Du, 0x0AA9414Bu, 0x6B50D4BCu),
    uint4(0x000001BBu, 0xF43AC66Bu, 0x88D10D86u, 0xA37FDE1Bu),
    uint4(0x000001AFu, 0xF43AE28Au, 0x72F604CDu, 0x2CEBE1ABu),
    uint4(0x000001A4u, 0xF43AFD03u, 0xC1D83835u, 0x775B341Fu),
    uint4(0x0000019Au, 0xF43B15B0u, 0xC92800A5u, 0x032A5669u),
    uint4(0x00000190u, 0xF43B2EF9u, 0xCE561DC5u, 0x4A33D1DCu),
    uint4(0x00000186u, 0xF43B48E6u, 0xB7AB4FE0u, 0xB3E2F719u),
    uint4(0x0000017Du, 0xF43B60CFu, 0x16BE9251u, 0xDE5F2CE9u),
    uint4(0x00000174u, 0xF43B7949u, 0xC7179C6Bu, 0x2EAAF4FFu),
    uint4(0x0000016Cu, 0xF43B8F8Cu, 0xC8E6161Cu, 0x78B2037Du),
    uint4(0x00000164u, 0xF43BA64Eu, 0x725CE7E4u, 0x94599B88u),
    uint4(0x0000015Du, 0xF43BBAA4u, 0x5073A7F6u, 0x6C82C8CFu),
    uint4(0x00000155u, 0xF43BD263u, 0x49C1D003u, 0xC605A623u),
    uint4(0x0000014Eu, 0xF43BE7A0u, 0x8B34E2BAu, 0x136C3553u),
    uint4(0x00000148u, 0xF43BFA30u, 0x8764D576u, 0x108B852Au),
    uint4(0x00000141u, 0xF43C1047u, 0xA05F7938u, 0x82AEFB4Eu),
    uint4(0x0000013Bu, 0xF43C2399u, 0xE2EB85EEu, 0x9EDEF2D7u),
    uint4(0x00000135u, 0xF43C374Bu, 0x45C5ACA8u, 0x0E4213DEu),
    uint4(0x0000012Fu, 0xF43C4B5Fu, 0x84030663u, 0x365C0188u),
    uint4(0x0000012Au, 0xF43C5C69u, 0x69CED2EBu, 0xC317C2A8u),
    uint4(0x00000125u, 0xF43C6DBDu, 0x1EAC8D52u, 0x01B11F36u),
    uint4(0x0000011Fu, 0xF43C82ECu, 0xFB761499u, 0xEF7D2184u),
    uint4(0x0000011Au, 0xF43C94ECu, 0x337700FAu, 0xE11F7C8Du),
    uint4(0x00000116u, 0xF43CA38Du, 0x2DD3AF06u, 0x67519124u),
    uint4(0x00000111u, 0xF43CB622u, 0xE9F963D5u, 0xA035C234u),
    uint4(0x0000010Du, 0xF43CC540u, 0x44B2359Fu, 0x8DFB5EEAu),
    uint4(0x00000108u, 0xF43CD876u, 0xAFC14F34u, 0x64A93662u),
    uint4(0x00000104u, 0xF43CE818u, 0xF6774965u, 0x730E5FF1u),
    uint4(0x00000100u, 0xF43CF7F9u, 0x4ACFC767u, 0x64F62F5Eu)
};

// Likewise r times 2^12, which takes numbers near 1 + (row - 16) / 1024 to within 0.32 / 512 of 1,
// and -ln r.
static const uint4 sf64_fine_log_steps[33] = {
    uint4(0x00001041u, 0xFFFFEFE0u, 0xA9A78CA7u, 0xBE0B641Bu),
    uint4(0x0000103Du, 0xFFFFF0DCu, 0xC8EDB380u, 0xE3EEA3EFu),
    uint4(0x00001039u, 0xFFFFF1D9u, 0x26568C95u, 0xC73E1B2Eu),
    uint4(0x00001035u, 0xFFFFF2D5u, 0xC200BFDEu, 0x99902ED4u),
    uint4(0x00001031u, 0xFFFFF3D2u, 0x9C0B0C09u, 0x244418CCu),
    uint4(0x0000102Cu, 0xFFFFF50Fu, 0x047E09A0u, 0xD7D829E9u),
    uint4(0x00001028u, 0xFFFFF60Cu, 0x6B516D2Cu, 0x1383FE53u),
    uint4(0x00001024u, 0xFFFFF70Au, 0x10E97334u, 0x0D07FE92u),
    uint4(0x00001020u, 0xFFFFF807u, 0xF5653BE6u, 0x1DC0F226u),
    uint4(0x0000101Cu, 0xFFFFF906u, 0x18E3FE9Cu, 0x4DC19650u),
    uint4(0x00001018u, 0xFFFFFA04u, 0x7B8509F4u, 0x5B161E97u),
    uint4(0x00001014u, 0xFFFFFB03u, 0x1D67C3E6u, 0xDDA96C37u),
    uint4(0x00001010u, 0xFFFFFC01u, 0xFEABA9DEu, 0x87F6BEF3u),
    uint4(0x0000100Cu, 0xFFFFFD01u, 0x1F7050CFu, 0x84B2EC53u),
    uint4(0x00001008u, 0xFFFFFE00u, 0x7FD5654Eu, 0xF1987587u),
    uint4(0x00001004u, 0xFFFFFF00u, 0x1FFAABAAu, 0x77821FD9u),
    uint4(0x00001000u, 0x00000000u, 0x00000000u, 0x00000000u),
    uint4(0x00000FFCu, 0x00000100u, 0x20055655u, 0x8893357Du),
    uint4(0x00000FF8u, 0x00000200u, 0x802ABAB1u, 0x13BCE0CEu),
    uint4(0x00000FF4u, 0x00000301u, 0x20905130u, 0xB80D2D4Eu),
    uint4(0x00000FF0u, 0x00000402u, 0x01565622u, 0xCD5F9664u),
    uint4(0x00000FECu, 0x00000503u, 0x229D1E1Eu, 0x3871DF07u),
    uint4(0x00000FE8u, 0x00000604u, 0x8485161Au, 0xD5038297u),
    uint4(0x00000FE4u, 0x00000706u, 0x272EC389u, 0xFEABB69Eu),
    uint4(0x00000FE0u, 0x00000808u, 0x0ABAC46Fu, 0x38946663u),
    uint4(0x00000FDCu, 0x0000090Au, 0x2F49CF78u, 0xF448E314u),
    uint4(0x00000FD8u, 0x00000A0Cu, 0x94FCB419u, 0x77C755D0u),
    uint4(0x00000FD4u, 0x00000B0Fu, 0x3BF45A9Fu, 0xE304541Cu),
    uint4(0x00000FD1u, 0x00000BD1u, 0x64171096u, 0x3245C6D5u),
    uint4(0x00000FCDu, 0x00000CD4u, 0x7D96848Fu, 0x80A4AF5Bu),
    uint4(0x00000FC9u, 0x00000DD7u, 0xD8B5BA48u, 0xCD8601DFu),
    uint4(0x00000FC5u, 0x00000EDBu, 0x7595F82Eu, 0x618408DEu),
    uint4(0x00000FC1u, 0x00000FDFu, 0x54589E01u, 0xEC927B18u)
};

// ==== Logarithms ===========================================================================================

sf64_estimate sf64_estimate_log(uint x_significand_lo, uint x_significand_hi, int x_exponent, uint base) {
    const uint4 row = sf64_coarse_log_steps[(x_significand_hi - 0xFC000u) >> 15u];
    const uint4 row_2 = sf64_fine_log_steps[(x_significand_hi * row.x - 0x1F7C0000u) >> 19u];
    const uint y = row.x * row_2.x;
    const uint t1 = x_significand_lo >> 16u;
    const uint t2 = y & 0xFFFFu;
    const uint t3 = x_significand_lo & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = y >> 16u;
    const uint z_lo = x_significand_lo * y;
    const uint z_hi = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u) + x_significand_hi *
            y;
    const bool condition = int(z_hi) < 0;
    const uint size_hi = sf64_word_select(condition, 0u - z_hi - uint(0u < z_lo), z_hi);
    const uint size_lo = sf64_word_select(condition, 0u - z_lo, z_lo);
    const uint u_hi = z_hi + 0x80000000u;
    const uint t5 = u_hi >> 16u;
    const uint t6 = u_hi & 0xFFFFu;
    const uint first_2 = t5 * 0xAAC2u + ((t6 * 0xAAC2u) >> 16u);
    const sf64_pair y_2 = sf64_pair_mul_high(z_lo, u_hi,
            0x6BBBE15Du - (t5 * 0x2AAu + (first_2 >> 16u) + ((t6 * 0x2AAu + (first_2 & 0xFFFFu)) >> 16u)),
            6u);
    const sf64_pair y_3 = sf64_pair_mul_high(z_lo, u_hi, 0x9D99D1E7u - y_2.lo,
            0x1009u - y_2.hi - uint(0x9D99D1E7u < y_2.lo));
    const sf64_pair y_4 = sf64_pair_mul_high(z_lo, u_hi, 0x78CCE7F8u - y_3.lo,
            0x2ABAAFu - y_3.hi - uint(0x78CCE7F8u < y_3.lo));
    const uint lo_lo = row.w + row_2.w;
    const uint lo = row.z + row_2.z;
    const uint upper_lo = lo + uint(lo_lo < row.w);
    const sf64_triple steps = sf64_triple_mul_add(0xE6AF278Fu, 0x5FDF473Du, 0x2C5C8u, uint(x_exponent + 64),
            lo_lo, upper_lo, row.y + row_2.y + uint(lo < row.z) + uint(upper_lo < lo));
    uint z_lo_2 = z_lo;
    uint z_hi_2 = z_hi;
    uint zoom = 0u;
    uint zoomed_size_lo = size_lo;
    uint zoomed_size_hi = size_hi;
    if (steps.hi == 0u) {
        const bool condition_2 = size_hi == 0u;
        const uint zoom_2 = uint(sf64_int_min(int(sf64_word_select(condition_2, 63u, 31u)) -
                sf64_top_bit(sf64_word_select(condition_2, size_lo, size_hi)), 63)) - 1u;
        const uint left = zoom_2 & 31u;
        const uint t7 = left ^ 31u;
        const uint moved_lo = z_lo << left;
        const bool condition_3 = zoom_2 < 32u;
        const uint moved_lo_2 = size_lo << left;
        z_lo_2 = sf64_word_select(condition_3, moved_lo, 0u);
        z_hi_2 = sf64_word_select(condition_3, (z_hi << left) | ((z_lo >> 1u) >> t7), moved_lo);
        zoom = zoom_2;
        zoomed_size_lo = sf64_word_select(condition_3, moved_lo_2, 0u);
        zoomed_size_hi = sf64_word_select(condition_3, (size_hi << left) | ((size_lo >> 1u) >> t7),
                moved_lo_2);
    }
    const sf64_pair t8 = sf64_pair_mul_high(zoomed_size_lo, zoomed_size_hi, size_lo, size_hi);
    const sf64_pair curve = sf64_pair_mul_high(t8.lo, t8.hi, 0x224CD102u - y_4.lo,
            0x80155956u - y_4.hi - uint(0x224CD102u < y_4.lo));
    const uint lo_lo_2 = steps.lo + (z_lo_2 << 9u);
    const uint lo_2 = steps.mid + ((z_hi_2 << 9u) | (z_lo_2 >> 23u));
    const uint upper_lo_2 = lo_2 + uint(lo_lo_2 < steps.lo);
    const uint upper_hi = steps.hi + ((uint(int(z_hi_2) >> 31u) << 9u) | (z_hi_2 >> 23u)) +
            uint(lo_2 < steps.mid) + uint(upper_lo_2 < lo_2);
    const uint borrow_lo = uint(lo_lo_2 < curve.lo);
    const uint x_lo = upper_lo_2 - curve.hi;
    const uint sum_hi = upper_hi - uint(upper_lo_2 < curve.hi) - uint(x_lo < borrow_lo);
    const int fill = int(sum_hi) >> 31u;
    const uint logarithm_significand_hi = sum_hi ^ uint(fill);
    const uint logarithm_significand_mid = (x_lo - borrow_lo) ^ uint(fill);
    const uint logarithm_significand_lo = (lo_lo_2 - curve.lo) ^ uint(fill);
    const int logarithm_exponent = 14 - int(zoom);
    const uint t9 = logarithm_significand_hi >> 18u;
    uint logarithm_significand_lo_2;
    uint logarithm_significand_mid_2;
    uint logarithm_significand_hi_2;
    int logarithm_exponent_2;
    uint logarithm_error;
    if (base == 2u) {
        const sf64_triple logarithm_significand = sf64_triple_mul(logarithm_significand_lo,
                logarithm_significand_mid, logarithm_significand_hi, 0xBE87FED0u, 0x5C17F0BBu, 0xB8AA3B29u);
        logarithm_significand_lo_2 = logarithm_significand.lo;
        logarithm_significand_mid_2 = logarithm_significand.mid;
        logarithm_significand_hi_2 = logarithm_significand.hi;
        logarithm_exponent_2 = logarithm_exponent + 1;
        logarithm_error = t9 + 14u;
    } else {
        logarithm_significand_lo_2 = logarithm_significand_lo;
        logarithm_significand_mid_2 = logarithm_significand_mid;
        logarithm_significand_hi_2 = logarithm_significand_hi;
        logarithm_exponent_2 = logarithm_exponent;
        logarithm_error = t9 + 9u;
        if (base == 10u) {
            const sf64_triple logarithm_significand_2 = sf64_triple_mul(logarithm_significand_lo,
                    logarithm_significand_mid, logarithm_significand_hi, 0x355BAAB0u, 0x37287195u,
                    0xDE5BD8A9u);
            logarithm_significand_lo_2 = logarithm_significand_2.lo;
            logarithm_significand_mid_2 = logarithm_significand_2.mid;
            logarithm_significand_hi_2 = logarithm_significand_2.hi;
            logarithm_exponent_2 = logarithm_exponent + -1;
            logarithm_error = t9 + 14u;
        }
    }
    const int count = 31 - sf64_top_bit(logarithm_significand_hi_2);
    const uint left_2 = uint(count) & 31u;
    const uint t10 = left_2 ^ 31u;
    return sf64_estimate_make(sf64_triple_make(logarithm_significand_lo_2 << left_2,
            (logarithm_significand_mid_2 << left_2) | ((logarithm_significand_lo_2 >> 1u) >> t10),
            (logarithm_significand_hi_2 << left_2) | ((logarithm_significand_mid_2 >> 1u) >> t10)),
            logarithm_exponent_2 - count, sum_hi & SF64_SIGN, logarithm_error << uint(count));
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
                uint(!(int(uint(verdict) ^ ~guess.hi) < 0))) != 0u);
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
                const bool condition_2 = int(x.hi) < 0;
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
        const sf64_estimate x_2 =
                sf64_estimate_log(fields_significand_lo, fields_significand_hi_2, fields_exponent_2, base);
        const sf64_guess guess = sf64_guess_aligned(((x_2.significand.mid * 2u) << 20u) |
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) | (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
                x_2.exponent + 11, x_2.sign, (x_2.error >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t1 = sf64_settle_log(guess.value, fields_significand_lo, fields_significand_hi_2,
                    fields_exponent_2, base);
            result_lo = t1.lo;
            result_hi = t1.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_log(sf64 x) { return sf64_logarithm(x, SF64_BASE_E); }
sf64 sf64_log2(sf64 x) { return sf64_logarithm(x, 2u); }
sf64 sf64_log10(sf64 x) { return sf64_logarithm(x, 10u); }

// ==== Powers ===============================================================================================

struct sf64_integer_part {
    uint low_word;
    bool exact; // whether the number is an integer
};
sf64_integer_part sf64_integer_part_make(uint low_word, bool exact) {
    const sf64_integer_part whole = {low_word, exact};
    return whole;
}

// Of |y|, and junk for 0. From 2^53 up, infinity included, the word is given as 0: such a number is even.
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
        [loop] for (; step >= 0; ) {
            const uint x_exponent_2 = (y.hi * 2u) >> 21u;
            const int x_exponent_3 = int(x_exponent_2) - 1022;
            const uint minus_log_sign = log2_x_sign ^ SF64_SIGN;
            const bool reached = step >= 0;
            const sf64_formula f = sf64_then_shortfall(step, step - 1, m_words, 0, 0x80u,
                    sf64_word_select(reached, 0x80u, 0u),
                    sf64_word_select(reached, log2_x_significand_lo, 0u),
                    sf64_word_select(reached, log2_x_significand_mid, 0u),
                    sf64_word_select(reached, log2_x_significand_hi, 0u),
                    int(sf64_word_select(reached, uint(log2_x_exponent), 32u)),
                    sf64_word_select(reached, minus_log_sign, 0u), 0u, SF64_WIDE_ONE, 0u,
                    x_significand_lo << 11u, (x_significand_hi << 11u) | (x_significand_lo >> 21u),
                    x_exponent - 1022, 0u, 0u);
            const int f_ahead = f.ahead - 2;
            const int f_lap = sf64_int_min(sf64_int_max(f_ahead, 0), 1);
            const int f_ahead_2 = f_ahead - f_lap;
            const uint f_flags = sf64_word_select(f_ahead_2 >= 0, (uint(423 - f_lap * 9) << 16u) + 0x241u,
                    sf64_word_select(f.ahead - 1 >= 0, 0x1B00040u,
                    sf64_word_select(f.ahead >= 0, 0x604u, f.flags)));
            const bool reached_2 = f_ahead_2 - 1 >= 0;
            const int surplus = sf64_int_max(int(x_exponent_2) - 1054, 0);
            const bool reached_3 = f_ahead_2 - 2 >= 0;
            const bool reached_4 = f_ahead_2 - 3 >= 0;
            const sf64_formula f_2 = sf64_then_shortfall(f.step, f_ahead_2 - 4, f.words, f_lap,
                    f.all_flags | 0x6CDu,
                    sf64_word_select(reached_4, 8u,
                    sf64_word_select(reached_3, 8u, sf64_word_select(reached_2, 0x281u, f_flags))),
                    sf64_word_select(reached_4, 0u,
                    sf64_word_select(reached_3, 0u,
                    sf64_word_select(reached_2, log2_x_significand_lo, f.operand.significand.lo))),
                    sf64_word_select(reached_4, y.lo << 11u,
                    sf64_word_select(reached_3, 0u,
                    sf64_word_select(reached_2, log2_x_significand_mid, f.operand.significand.mid))),
                    sf64_word_select(reached_4,
                    (((y.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (y.lo >> 21u),
                    sf64_word_select(reached_3, 1u,
                    sf64_word_select(reached_2, log2_x_significand_hi, f.operand.significand.hi))),
                    int(sf64_word_select(reached_4, uint(x_exponent_3 + -surplus),
                    sf64_word_select(reached_3, uint(surplus + 32),
                    sf64_word_select(reached_2, uint(log2_x_exponent), uint(f.operand.exponent))))),
                    sf64_word_select(reached_4, y.hi & SF64_SIGN,
                    sf64_word_select(reached_3, 0u,
                    sf64_word_select(reached_2, minus_log_sign, f.operand.sign))), 0u, SF64_WIDE_ONE,
                    midpoint.significand.lo, midpoint.significand.mid, midpoint.significand.hi,
                    midpoint.exponent, midpoint.sign, midpoint.error);
            const bool reached_5 = f_2.ahead >= 0;
            const sf64_machine m = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                    m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                    m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                    m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                    m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi,
                    m_saved_sign, m_words, m_next_step, m_verdict, f_2.step, f_2.ahead - 1, f_2.words,
                    f_2.lap, f_2.all_flags | SF64_TIMES_OPERAND, sf64_word_select(reached_5, 8u, f_2.flags),
                    sf64_word_select(reached_5, 0u, f_2.operand.significand.lo),
                    sf64_word_select(reached_5, 0u, f_2.operand.significand.mid),
                    sf64_word_select(reached_5, 1u, f_2.operand.significand.hi),
                    int(sf64_word_select(reached_5, uint(sf64_int_min(6 - x_exponent_3, 0) + 32),
                    uint(f_2.operand.exponent))), sf64_word_select(reached_5, 0u, f_2.operand.sign), 0u);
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
            m_verdict = m.verdict;
            step = m.next_step;
        }
        const uint lo_2 = guess.lo +
                uint(sf64_word_select(m_verdict == 0, guess.lo & 1u, uint(!(m_verdict < 0))) != 0u);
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
            if (!(sf64_unordered(x, y) || (int(x.hi) < 0 && !t2 && !n.exact))) {
                if (t2) {
                    result_hi = sign_2 | sf64_word_select(kind_zero == (int(y.hi) < 0), SF64_EXPONENT, 0u);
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
        const sf64_estimate log2_x_sign = sf64_estimate_log(fields_significand_lo, fields_significand_hi_2,
                fields_exponent_2, SF64_BASE_E);
        const int log2_x_exponent = log2_x_sign.exponent + 1;
        const sf64_triple log2_x_significand = sf64_triple_mul(log2_x_sign.significand.lo,
                log2_x_sign.significand.mid, log2_x_sign.significand.hi, 0xBE87FED0u, 0x5C17F0BBu,
                0xB8AA3B29u);
        const sf64_triple t_significand = sf64_triple_mul(log2_x_significand.lo, log2_x_significand.mid,
                log2_x_significand.hi, 0u, y.lo << 11u,
                (((y.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (y.lo >> 21u));
        const uint t_error = log2_x_sign.error + 10u;
        const int t_exponent = sf64_int_min(log2_x_exponent + (int((y.hi * 2u) >> 21u) - 1022), 20);
        const sf64_estimate power = sf64_power_of_two(t_significand.lo, t_significand.mid, t_significand.hi,
                t_exponent, log2_x_sign.sign ^ (y.hi & SF64_SIGN), t_error);
        const sf64_guess guess = sf64_guess_anywhere(power.significand.lo, power.significand.mid,
                power.significand.hi, power.exponent, sign,
                power.error + (((t_error >> uint(sf64_int_min(26 - t_exponent, 31))) + 1u) << 14u));
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t3 = sf64_settle_pow(guess.value, fields_significand_lo, fields_significand_hi_2,
                    fields_exponent_2, log2_x_significand.lo, log2_x_significand.mid, log2_x_significand.hi,
                    log2_x_exponent, log2_x_sign.sign, log2_x_sign.error + 5u, y);
            result_lo = t3.lo;
            result_hi = t3.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

// The bits of 1 / (2 pi), after 96 zeros and not rounded. Each row starts 32 bits after the one
// before.
static const uint4 sf64_turns_per_radian[42] = {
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
    uint4(0x9AFED7ECu, 0x47E35742u, 0x1580CC11u, 0xBF1EDAEAu),
    uint4(0x47E35742u, 0x1580CC11u, 0xBF1EDAEAu, 0xFC33EF08u),
    uint4(0x1580CC11u, 0xBF1EDAEAu, 0xFC33EF08u, 0x26BD0D87u),
    uint4(0xBF1EDAEAu, 0xFC33EF08u, 0x26BD0D87u, 0x6A78E458u),
    uint4(0xFC33EF08u, 0x26BD0D87u, 0x6A78E458u, 0x57B986C2u)
};

// ==== Sine, cosine and tangent =============================================================================

// Below this, a cosine rounds to 1, and a sine, a tangent and their inverses to the argument.
static const uint SF64_LEAST_CURVED = 0x3E400000u; // 2^-27

// Relative, in units of 2^-96. The polynomial's 2^25 is of at least 0.707, and the angle adds 2^21.
static const uint SF64_SINE_ERROR = 0x3000000u;
static const uint SF64_TANGENT_ERROR = 0x6100000u;

// 96 bits of 1 / (2 pi), once `skipped` bits after the point have gone by. That is from -96 to 1247.
sf64_triple sf64_turn_bits(int skipped) {
    const uint4 row = sf64_turns_per_radian[uint((skipped >> 5u) + 3)];
    const uint left = uint(skipped) & 31u;
    const uint t1 = left ^ 31u;
    return sf64_triple_make((row.z << left) | ((row.w >> 1u) >> t1), (row.y << left) | ((row.z >> 1u) >> t1),
            (row.x << left) | ((row.y >> 1u) >> t1));
}

// The fraction of 2^zoom * |x| / (2 pi), times 2^96 and low by less than 4. Bits of 1 / (2 pi) that would
// make only whole turns are skipped, so every x from 2^-27 up costs the same.
sf64_triple sf64_turns(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi, int x_exponent,
        uint x_sign, uint x_error, uint zoom) {
    const int skipped = x_exponent - 64 + int(zoom);
    const sf64_triple high_bits = sf64_turn_bits(skipped);
    const sf64_triple low_bits = sf64_turn_bits(skipped + 96);
    const uint t1 = low_bits.hi >> 16u;
    const uint t2 = x_significand_mid & 0xFFFFu;
    const uint t3 = low_bits.hi & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = x_significand_mid >> 16u;
    const uint x_lo = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u);
    const uint t5 = low_bits.mid >> 16u;
    const uint t6 = x_significand_hi & 0xFFFFu;
    const uint t7 = low_bits.mid & 0xFFFFu;
    const uint first_2 = t5 * t6 + ((t7 * t6) >> 16u);
    const uint t8 = x_significand_hi >> 16u;
    const uint guard_lo = x_lo + (t5 * t8 + (first_2 >> 16u) + ((t7 * t8 + (first_2 & 0xFFFFu)) >> 16u));
    const sf64_triple part = sf64_triple_mul_add(high_bits.lo, high_bits.mid, high_bits.hi, x_significand_mid,
            guard_lo, uint(guard_lo < x_lo), 0u);
    return sf64_triple_mul_add(low_bits.hi, high_bits.lo, high_bits.mid, x_significand_hi, part.lo, part.mid,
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

sf64_angle sf64_reduce_angle(uint x_significand_lo, uint x_significand_mid, uint x_significand_hi,
        int x_exponent, uint x_sign, uint x_error) {
    const sf64_triple turns = sf64_turns(x_significand_lo, x_significand_mid, x_significand_hi, x_exponent,
            x_sign, x_error, 0u);
    const int fill = int(turns.hi << 2u) >> 31u;
    const uint u_hi = ((turns.hi << 3u) | (turns.mid >> 29u)) ^ uint(fill);
    const uint u_mid = ((turns.mid << 3u) | (turns.lo >> 29u)) ^ uint(fill);
    const uint u_lo = (turns.lo << 3u) ^ uint(fill);
    uint angle_u_significand_lo = u_lo;
    uint angle_u_significand_mid = u_mid;
    uint angle_u_significand_hi = u_hi;
    int angle_u_exponent = 0;
    if (u_hi < 0x10000u) {
        const bool condition = u_hi == 0u;
        const int t1 = sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
                sf64_top_bit(sf64_word_select(condition, u_mid, u_hi)), 63);
        const sf64_triple x = sf64_turns(x_significand_lo, x_significand_mid, x_significand_hi, x_exponent,
                x_sign, x_error, uint(t1) + 2u);
        angle_u_significand_lo = x.lo ^ uint(fill);
        angle_u_significand_mid = x.mid ^ uint(fill);
        angle_u_significand_hi = x.hi ^ uint(fill);
        angle_u_exponent = -int(uint(t1) - 1u);
    }
    return sf64_angle_make(turns.hi >> 29u,
            sf64_estimate_make(sf64_triple_make(angle_u_significand_lo, angle_u_significand_mid,
            angle_u_significand_hi), angle_u_exponent, 0u, 0u),
            sf64_triple_mul(u_lo, u_mid, u_hi, u_lo, u_mid, u_hi));
}

// cos(u * pi / 4), or sin(u * pi / 4) / u, from z = u^2. Both are times 2^96, and the result is within 2^25.
sf64_triple sf64_circular_series(uint z_lo, uint z_mid, uint z_hi, bool cosine) {
    const sf64_pair tail = sf64_alternate_word(sf64_word_select(cosine, 0x6DBADA32u, 0x2DF54FD5u),
            sf64_word_select(cosine, 3u, 0u), 0u, 0u, z_mid, z_hi,
            sf64_word_select(cosine, 0x23C54E3u, 0x1A7789u));
    const uint term_lo_lo = sf64_word_select(cosine, 0xA70A9089u, 0x1E863185u);
    const sf64_pair y = sf64_pair_mul_high(z_mid, z_hi, tail.lo, tail.hi);
    const uint term_lo_lo_2 = sf64_word_select(cosine, 0xE53E3954u, 0xE9FB9382u);
    const sf64_pair y_2 = sf64_pair_mul_high(z_mid, z_hi, term_lo_lo - y.lo,
            sf64_word_select(cosine, 0x3F3u, 61u) - y.hi - uint(term_lo_lo < y.lo));
    const uint term_lo_lo_3 = sf64_word_select(cosine, 0x8919A8C7u, 0x90FDB9B7u);
    const sf64_pair y_3 = sf64_pair_mul_high(z_mid, z_hi, term_lo_lo_2 - y_2.lo,
            sf64_word_select(cosine, 0x34DA3u, 0x3C60u) - y_2.hi - uint(term_lo_lo_2 < y_2.lo));
    const uint term_lo_lo_4 = sf64_word_select(cosine, 0xE5FF6BCAu, 0x62BD819Au);
    const sf64_pair y_4 = sf64_pair_mul_high(z_mid, z_hi, term_lo_lo_3 - y_3.lo,
            sf64_word_select(cosine, 0x1E1F506u, 0x2A0F06u) - y_3.hi - uint(term_lo_lo_3 < y_3.lo));
    const sf64_pair x = sf64_pair_mul_high(z_mid, z_hi, term_lo_lo_4 - y_4.lo,
            sf64_word_select(cosine, 0xAAE9E3F1u, 0x132D2CCEu) - y_4.hi - uint(term_lo_lo_4 < y_4.lo));
    const uint sum_mid = (x.hi << 21u) | (x.lo >> 11u);
    const uint sum_lo = x.lo << 21u;
    const uint x_mid = sf64_word_select(cosine, 0x6D6B0EBu, 0x3BAD570Eu);
    const uint x_lo = sf64_word_select(cosine, 0x9CE04467u, 0x8557F413u);
    const uint borrow_lo = uint(x_lo < sum_lo);
    const uint x_lo_2 = x_mid - sum_mid;
    const uint x_mid_2 = sf64_word_select(cosine, 0xF9177969u, 0x25BE52BEu);
    const uint x_lo_3 = sf64_word_select(cosine, 0x1FBF5517u, 0xAB3D0C1Au);
    const sf64_triple y_5 = sf64_triple_mul(z_lo, z_mid, z_hi, x_lo - sum_lo, x_lo_2 - borrow_lo,
            sf64_word_select(cosine, 0x40F07C2u, 0xA335E3u) - (x.hi >> 11u) - uint(x_mid < sum_mid) -
            uint(x_lo_2 < borrow_lo));
    const uint borrow_lo_2 = uint(x_lo_3 < y_5.lo);
    const uint x_lo_4 = x_mid_2 - y_5.mid;
    const uint x_mid_3 = sf64_word_select(cosine, 0xFFFFFFFFu, 0x2168C234u);
    const uint x_lo_5 = sf64_word_select(cosine, 0xFFED85C9u, 0xC4C59EDDu);
    const sf64_triple y_6 = sf64_triple_mul(z_lo, z_mid, z_hi, x_lo_3 - y_5.lo, x_lo_4 - borrow_lo_2,
            sf64_word_select(cosine, 0x4EF4F326u, 0x14ABBCE6u) - y_5.hi - uint(x_mid_2 < y_5.mid) -
            uint(x_lo_4 < borrow_lo_2));
    const uint borrow_lo_3 = uint(x_lo_5 < y_6.lo);
    const uint x_lo_6 = x_mid_3 - y_6.mid;
    return sf64_triple_make(x_lo_5 - y_6.lo, x_lo_6 - borrow_lo_3,
            sf64_word_select(cosine, 0xFFFFFFFFu, 0xC90FDAA2u) - y_6.hi - uint(x_mid_3 < y_6.mid) -
            uint(x_lo_6 < borrow_lo_3));
}

// The cosine or the sine of u * pi / 4, normal.
sf64_estimate sf64_circular(uint angle_octant, uint angle_u_significand_lo, uint angle_u_significand_mid,
        uint angle_u_significand_hi, int angle_u_exponent, uint angle_u_sign, uint angle_u_error,
        uint angle_square_lo, uint angle_square_mid, uint angle_square_hi, bool cosine) {
    const sf64_triple series =
            sf64_circular_series(angle_square_lo, angle_square_mid, angle_square_hi, cosine);
    const sf64_triple if_false = sf64_triple_mul(series.lo, series.mid, series.hi, angle_u_significand_lo,
            angle_u_significand_mid, angle_u_significand_hi);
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

// The sign of that.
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
    int m_verdict = 0;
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
                m_words, m_next_step, m_verdict, f.step, f.ahead - 1, f.words, f.lap, f.all_flags | 0x84u,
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
        m_verdict = m.verdict;
        step = m.next_step;
    }
    return m_verdict;
}

sf64 sf64_settle_sine(sf64 guess, sf64 x, uint quarter_turns) {
    const sf64_estimate t1 = sf64_midpoint(guess);
    const int verdict = sf64_compare_sine(0u, x.lo << 11u,
            (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u), int((x.hi * 2u) >> 21u) - 1022,
            x.hi & SF64_SIGN, 0u, quarter_turns, t1.significand.lo, t1.significand.mid, t1.significand.hi,
            t1.exponent, t1.sign, t1.error);
    const uint lo = guess.lo +
            uint(sf64_word_select(verdict == 0, guess.lo & 1u, uint(!(int(uint(verdict) ^ guess.hi) < 0))) !=
            0u);
    return sf64_make(lo, guess.hi + uint(lo < guess.lo));
}

// The sign of that.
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
    int m_verdict = 0;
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
                m_words, m_next_step, m_verdict, f_2.step, f_2.ahead - 1, f_2.words, f_2.lap,
                f_2.all_flags | flags_3, sf64_word_select(reached_2, flags_3, f_2.flags),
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
        m_verdict = m.verdict;
        step = m.next_step;
    }
    return m_verdict;
}

// The tangent is beyond the midpoint m if |sin x| > |m cos x|.
sf64 sf64_settle_tangent(sf64 guess, sf64 x) {
    const sf64_estimate midpoint = sf64_midpoint(sf64_make(guess.lo, guess.hi & SF64_MAGNITUDE));
    const int scale = -sf64_int_max(midpoint.exponent, 0);
    const int verdict = sf64_compare_slope(0u, x.lo << 11u,
            (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u), int((x.hi * 2u) >> 21u) - 1022,
            x.hi & SF64_SIGN, 0u, midpoint.significand.lo, midpoint.significand.mid, midpoint.significand.hi,
            midpoint.exponent + scale, midpoint.sign, 0u, 0u, 0u, 1u, scale + 32, 0u, 0u, SF64_ABSOLUTE);
    const uint lo = guess.lo +
            uint(sf64_word_select(verdict == 0, guess.lo & 1u, uint(!(verdict < 0))) != 0u);
    return sf64_make(lo, guess.hi + uint(lo < guess.lo));
}

// sf64_estimate_sine rounded, or `near_zero`.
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
        const sf64_guess guess = sf64_guess_aligned(((sine.significand.mid * 2u) << 20u) |
                (sine.significand.lo >> 11u),
                ((sine.significand.hi * 2u) << 20u) | (sine.significand.mid >> 11u),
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
        const sf64_triple series =
                sf64_circular_series(angle.square.lo, angle.square.mid, angle.square.hi, false);
        const sf64_triple size = sf64_triple_mul(series.lo, series.mid, series.hi, angle.u.significand.lo,
                angle.u.significand.mid, angle.u.significand.hi);
        const int count = 31 - sf64_top_bit(size.hi);
        const int sine_exponent = angle.u.exponent - count;
        const uint left = uint(count) & 31u;
        const uint t1 = left ^ 31u;
        const uint sine_significand_mid = (size.mid << left) | ((size.lo >> 1u) >> t1);
        const uint sine_significand_lo = size.lo << left;
        const uint sine_significand_hi = (size.hi << left) | ((size.mid >> 1u) >> t1);
        const sf64_triple cosine =
                sf64_circular_series(angle.square.lo, angle.square.mid, angle.square.hi, true);
        const bool inverted = ((angle.octant + 1u) & 2u) != 0u;
        const uint rise_hi = sf64_word_select(inverted, cosine.hi, sine_significand_hi);
        const uint rise_mid = sf64_word_select(inverted, cosine.mid, sine_significand_mid);
        const sf64_triple quotient_significand = sf64_triple_divide(((rise_mid * 2u) << 30u) |
                (sf64_word_select(inverted, cosine.lo, sine_significand_lo) >> 1u),
                ((rise_hi * 2u) << 30u) | (rise_mid >> 1u), rise_hi >> 1u,
                sf64_word_select(inverted, sine_significand_lo, cosine.lo),
                sf64_word_select(inverted, sine_significand_mid, cosine.mid),
                sf64_word_select(inverted, sine_significand_hi, cosine.hi));
        const int count_2 = 31 - sf64_top_bit(quotient_significand.hi);
        const uint left_2 = uint(count_2) & 31u;
        const uint t2 = left_2 ^ 31u;
        const sf64_guess guess = sf64_guess_normal(quotient_significand.lo << left_2,
                (quotient_significand.mid << left_2) | ((quotient_significand.lo >> 1u) >> t2),
                (quotient_significand.hi << left_2) | ((quotient_significand.mid >> 1u) >> t2),
                int(sf64_word_select(inverted, uint(-sine_exponent), uint(sine_exponent))) + 1 - count_2,
                x_sign ^ ((angle.octant >> 1u) << 31u), SF64_TANGENT_ERROR);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            const sf64 t3 = sf64_settle_tangent(guess.value, x);
            result_lo = t3.lo;
            result_hi = t3.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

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

// Relative, in units of 2^-96: 4.2 * 2^22 for the polynomial, and 2^17 for the quotient.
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
    const uint mid = ((lesser_hi * 2u) << 30u) | (lesser_mid >> 1u);
    const uint x_lo = ((lesser_mid * 2u) << 30u) | (lesser_lo >> 1u);
    const uint t5 = row << 25u;
    const sf64_triple y_2 = sf64_triple_mul_word(greater_lo, greater_mid, greater_hi, t5 << uint(near_gap));
    const uint borrow_lo = uint(x_lo < y_2.lo);
    const uint x_lo_2 = mid - y_2.mid;
    const uint mid_2 = ((greater_hi * 2u) << 30u) | (greater_mid >> 1u);
    const uint x_lo_3 = ((greater_mid * 2u) << 30u) | (greater_lo >> 1u);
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
    const uint loss_mid = ((x_2.hi * 2u) << 21u) | (x_2.mid >> 10u);
    const uint loss_lo = ((x_2.mid * 2u) << 21u) | (x_2.lo >> 10u);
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
            midpoint.significand.hi, midpoint.exponent + lift, midpoint.sign, 0u, y_significand_lo,
            y_significand_mid, y_significand_hi, y_exponent + (scale + lift), y_sign, 0u, x_significand_lo,
            x_significand_mid, x_significand_hi, x_exponent + scale, x_sign, 0u, 0u);
    const uint lo = guess.lo +
            uint(sf64_word_select(verdict == 0, guess.lo & 1u, uint(!(int(uint(verdict) ^ ~guess.hi) < 0))) !=
            0u);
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
        const sf64_guess guess = sf64_guess_aligned(((x_2.significand.mid * 2u) << 20u) |
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) | (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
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
        const sf64_guess guess = sf64_guess_anywhere(((x_2.significand.mid * 2u) << 20u) |
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) | (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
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

// asin(s) / s - 1 = c0 + c1 t + ... + c10 t^10, within 2^-73 for 32 s^2 = segment + t and t in [0,
// 1]. Each of eight segments has six rows: c0 times 2^96; c10 times 2^76 over c1 times 2^96; then c2
// to c9 times 2^76, in pairs.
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

// Relative, in units of 2^-96. The series' 2^25 and the root's 2^17 are of at most twice the result.
static const uint SF64_ARC_ERROR = 0x4100000u;

// asin x or acos x, for |x| < 1. From 1/2 up, acos |x| = 2 * asin(sqrt((1 - |x|) / 2)).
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
    const uint x_hi = sf64_word_select(condition_2, (square_hi << left) | ((square_lo >> 1u) >> (left ^ 31u)),
            moved_lo);
    const uint x_mid = sf64_word_select(condition_2, moved_lo, 0u);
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
    const uint x_lo = first_3 * first_3;
    const uint rest_hi = x_hi - (t7 * t7 + (first_4 >> 16u) + ((t8 * t7 + (first_4 & 0xFFFFu)) >> 16u)) -
            uint(x_mid < x_lo);
    const uint rest_lo = x_mid - x_lo;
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
    const uint x_lo_2 = first_3 * second;
    const uint first_order_hi = ((t7 * t14 + (first_6 >> 16u) + ((t8 * t14 + (first_6 & 0xFFFFu)) >> 16u)) <<
            6u) | (x_lo_2 >> 26u);
    const uint first_order_lo = x_lo_2 << 6u;
    const uint first_7 = t14 * t13 + ((t13 * t13) >> 16u);
    const uint x_hi_2 = t14 * t14 + (first_7 >> 16u) + ((t13 * t14 + (first_7 & 0xFFFFu)) >> 16u);
    const uint lo = first_order_lo + ((x_hi_2 << 10u) | ((second * second) >> 22u));
    const uint x_2 = ((rest_lo - (first_order_hi + (x_hi_2 >> 22u) + uint(lo < first_order_lo)) -
            uint(0u < lo)) << 21u) | ((0u - lo) >> 11u);
    const uint t15 = x_2 >> 16u;
    const uint t16 = x_2 & 0xFFFFu;
    const uint first_8 = t15 * t10 + ((t16 * t10) >> 16u);
    const uint x_hi_3 = t15 * t12 + (first_8 >> 16u) + ((t16 * t12 + (first_8 & 0xFFFFu)) >> 16u);
    const uint upper_lo = second << 5u;
    const uint root_mid = upper_lo + (x_hi_3 >> 21u);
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
    const uint upper_hi =
            sf64_word_select(outer, (second >> 27u) + first_3 + uint(root_mid < upper_lo), x_significand_hi);
    const uint upper_lo_2 = sf64_word_select(outer, root_mid, x_significand_mid);
    const uint s_hi = upper_hi >> 1u;
    const uint s_mid = ((upper_hi * 2u) << 30u) | (upper_lo_2 >> 1u);
    const uint s_lo = ((upper_lo_2 * 2u) << 30u) |
            (sf64_word_select(outer, x_hi_3 << 11u, x_significand_lo) >> 1u);
    const uint row = (w_hi >> 29u) * 6u;
    const uint t_mid = (w_mid << 3u) | (w_lo >> 29u);
    const uint t_hi = (w_hi << 3u) | (w_mid >> 29u);
    const uint4 row_2 = sf64_arcsine_terms[row + 1u];
    const uint t17 = t_hi >> 16u;
    const uint t18 = row_2.x & 0xFFFFu;
    const uint t19 = t_hi & 0xFFFFu;
    const uint first_9 = t17 * t18 + ((t19 * t18) >> 16u);
    const uint t20 = row_2.x >> 16u;
    const uint4 row_3 = sf64_arcsine_terms[row + 5u];
    const uint lo_2 = row_3.w + (t17 * t20 + (first_9 >> 16u) + ((t19 * t20 + (first_9 & 0xFFFFu)) >> 16u));
    const sf64_pair sum = sf64_pair_mul_high(t_mid, t_hi, lo_2, row_3.z + uint(lo_2 < row_3.w));
    const uint lo_3 = row_3.y + sum.lo;
    const sf64_pair tail = sf64_pair_mul_high(t_mid, t_hi, lo_3, row_3.x + sum.hi + uint(lo_3 < row_3.y));
    const uint4 row_4 = sf64_arcsine_terms[row + 4u];
    const uint lo_4 = row_4.w + tail.lo;
    const sf64_pair sum_2 = sf64_pair_mul_high(t_mid, t_hi, lo_4, row_4.z + tail.hi + uint(lo_4 < row_4.w));
    const uint lo_5 = row_4.y + sum_2.lo;
    const sf64_pair tail_2 = sf64_pair_mul_high(t_mid, t_hi, lo_5, row_4.x + sum_2.hi + uint(lo_5 < row_4.y));
    const uint4 row_5 = sf64_arcsine_terms[row + 3u];
    const uint lo_6 = row_5.w + tail_2.lo;
    const sf64_pair sum_3 = sf64_pair_mul_high(t_mid, t_hi, lo_6, row_5.z + tail_2.hi + uint(lo_6 < row_5.w));
    const uint lo_7 = row_5.y + sum_3.lo;
    const sf64_pair tail_3 = sf64_pair_mul_high(t_mid, t_hi, lo_7, row_5.x + sum_3.hi + uint(lo_7 < row_5.y));
    const uint4 row_6 = sf64_arcsine_terms[row + 2u];
    const uint lo_8 = row_6.w + tail_3.lo;
    const sf64_pair sum_4 = sf64_pair_mul_high(t_mid, t_hi, lo_8, row_6.z + tail_3.hi + uint(lo_8 < row_6.w));
    const uint lo_9 = row_6.y + sum_4.lo;
    const sf64_pair tail_4 = sf64_pair_mul_high(t_mid, t_hi, lo_9, row_6.x + sum_4.hi + uint(lo_9 < row_6.y));
    const uint sum_lo = row_2.w + (tail_4.lo << 20u);
    const uint lo_10 = row_2.z + ((tail_4.hi << 20u) | (tail_4.lo >> 12u));
    const uint sum_mid = lo_10 + uint(sum_lo < row_2.w);
    const uint4 row_7 = sf64_arcsine_terms[row];
    const sf64_triple y = sf64_triple_mul(w_lo << 3u, t_mid, t_hi, sum_lo, sum_mid,
            row_2.y + (tail_4.hi >> 12u) + uint(lo_10 < row_2.z) + uint(sum_mid < lo_10));
    const uint lo_lo = row_7.w + y.lo;
    const uint lo_11 = row_7.z + y.mid;
    const uint upper_lo_3 = lo_11 + uint(lo_lo < row_7.w);
    const sf64_triple y_2 = sf64_triple_mul(s_lo, s_mid, s_hi, lo_lo, upper_lo_3,
            row_7.y + y.hi + uint(lo_11 < row_7.z) + uint(upper_lo_3 < lo_11));
    const uint arc_lo = s_lo + y_2.lo;
    const uint lo_12 = s_mid + y_2.mid;
    const uint arc_mid = lo_12 + uint(arc_lo < s_lo);
    const uint quarter_turns =
            sf64_word_select(outer != cosine, 1u, sf64_word_select(cosine, x_sign >> 30u, 0u));
    const uint scale = sf64_word_select(quarter_turns == 0u, exponent, 2u);
    const sf64_triple angle = sf64_triple_shift_right(arc_lo, arc_mid,
            s_hi + y_2.hi + uint(lo_12 < s_mid) + uint(arc_mid < lo_12), uint(int(scale) - int(exponent)));
    const int fill = int(sf64_word_select(cosine, x_sign, 0u) ^ (quarter_turns << 31u)) >> 31u;
    const sf64_triple angle_2 = sf64_triple_mul_add(0x62633146u, 0x10B4611Au, 0x6487ED51u, quarter_turns,
            angle.lo ^ uint(fill), angle.mid ^ uint(fill), angle.hi ^ uint(fill));
    const int count_2 = 31 - sf64_top_bit(angle_2.hi);
    const uint left_2 = uint(count_2) & 31u;
    const uint t21 = left_2 ^ 31u;
    return sf64_estimate_make(sf64_triple_make(angle_2.lo << left_2,
            (angle_2.mid << left_2) | ((angle_2.lo >> 1u) >> t21),
            (angle_2.hi << left_2) | ((angle_2.mid >> 1u) >> t21)), int(scale) - count_2,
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
            uint(!(int(uint(verdict) ^ (guess.hi ^ (~quarter_turns << 31u))) < 0))) != 0u;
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
        const sf64_guess guess = sf64_guess_aligned(((x_2.significand.mid * 2u) << 20u) |
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) | (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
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
        const bool condition = int(x.hi) < 0;
        const uint x_hi = x.hi & SF64_MAGNITUDE;
        const bool condition_2 = SF64_ONE < x_hi || (SF64_ONE == x_hi && 0u < x.lo);
        result_lo = sf64_word_select(condition_2, 0u, sf64_word_select(condition, 0x54442D18u, 0u));
        result_hi = sf64_word_select(condition_2, SF64_NAN, sf64_word_select(condition, 0x400921FBu, 0u));
    } else {
        const sf64_estimate x_2 = sf64_estimate_arc(0u, x.lo << 11u,
                (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u), int(x_exponent) - 1022,
                x.hi & SF64_SIGN, 0u, true);
        const sf64_guess guess = sf64_guess_aligned(((x_2.significand.mid * 2u) << 20u) |
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) | (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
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

// ==== Remainders ===========================================================================================

sf64 sf64_residue(sf64 x, sf64 y, bool nearest) {
    const uint t1 = x.hi * 2u;
    const uint dividend_exponent = t1 >> 21u;
    const uint dividend_significand_hi = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    const uint divisor_exponent = (y.hi * 2u) >> 21u;
    const uint divisor_significand_hi = (y.hi & SF64_FRACTION) | SF64_HIDDEN;
    bool returned = false;
    uint result_lo = 0u;
    uint result_hi = 0u;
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
        result_hi = SF64_NAN;
        if (!t2) {
            const bool returned_2 = x_hi == SF64_EXPONENT && y.lo == 0u;
            result_hi = 0u;
            if (returned_2) {
                result_lo = x.lo;
                result_hi = x.hi;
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
    if (!returned) {
        const int places = dividend_exponent_2 - divisor_exponent_2 + 1;
        result_lo = x.lo;
        result_hi = x.hi;
        if (!(places < 0)) {
            const uint modulus_hi = (divisor_significand_hi_2 << 1u) | (divisor_significand_lo >> 31u);
            const uint modulus_lo = divisor_significand_lo << 1u;
            const uint minus_modulus_hi = 0u - modulus_hi - uint(0u < modulus_lo);
            const uint minus_modulus_lo = 0u - modulus_lo;
            const uint reciprocal = sf64_top_reciprocal((modulus_hi << 10u) | (modulus_lo >> 22u));
            uint digit = 0u;
            for (int left = places; left > 0; left = left - 27) {
                const int count = sf64_int_min(left, 27);
                const uint x_2 = (dividend_significand_hi_2 << 9u) | (dividend_significand_lo >> 23u);
                const uint t3 = x_2 >> 16u;
                const uint t4 = reciprocal & 0xFFFFu;
                const uint t5 = x_2 & 0xFFFFu;
                const uint first = t3 * t4 + ((t5 * t4) >> 16u);
                const uint t6 = reciprocal >> 16u;
                const uint digit_2 = (t3 * t6 + (first >> 16u) + ((t5 * t6 + (first & 0xFFFFu)) >> 16u)) >>
                        (30u - uint(count));
                const uint left_2 = uint(count) & 31u;
                const uint t7 = minus_modulus_lo >> 16u;
                const uint t8 = digit_2 & 0xFFFFu;
                const uint t9 = minus_modulus_lo & 0xFFFFu;
                const uint first_2 = t7 * t8 + ((t9 * t8) >> 16u);
                const uint t10 = digit_2 >> 16u;
                const uint x_lo = minus_modulus_lo * digit_2;
                const uint rest_lo = x_lo + (dividend_significand_lo << left_2);
                const uint t11 = t7 * t10 + (first_2 >> 16u) + ((t9 * t10 + (first_2 & 0xFFFFu)) >> 16u) +
                        ((dividend_significand_hi_2 << left_2) |
                        ((dividend_significand_lo >> 1u) >> (left_2 ^ 31u)));
                dividend_significand_lo = rest_lo;
                dividend_significand_hi_2 = t11 + uint(rest_lo < x_lo) + minus_modulus_hi * digit_2;
                digit = digit_2;
            }
            const bool t12 = dividend_significand_lo < modulus_lo;
            const bool exact_digit = dividend_significand_hi_2 < modulus_hi ||
                    (dividend_significand_hi_2 == modulus_hi && t12);
            const uint rest_hi = sf64_word_select(exact_digit, dividend_significand_hi_2,
                    dividend_significand_hi_2 - modulus_hi - uint(t12));
            const uint rest_lo_2 = sf64_word_select(exact_digit, dividend_significand_lo,
                    dividend_significand_lo - modulus_lo);
            const uint moved_lo = rest_lo_2 << 1u;
            const uint lo = moved_lo + ((digit ^ uint(!exact_digit)) & 1u);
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
            result_lo = significand_lo;
            if (int(exponent) < 1) {
                const sf64 t13 = sf64_pack(sf64_unp_make(sf64_pair_make(significand_lo, significand_hi),
                        int(exponent) + SF64_UNP_OFFSET, sign));
                result_lo = t13.lo;
                result_hi = t13.hi;
            } else {
                result_hi = significand_hi + (sign + (uint(int(exponent) - 1) << 20u));
            }
        }
    }
    return sf64_make(result_lo, result_hi);
}

sf64 sf64_fmod(sf64 x, sf64 y) { return sf64_residue(x, y, false); }
sf64 sf64_remainder(sf64 x, sf64 y) { return sf64_residue(x, y, true); }

// ==== Complex numbers ======================================================================================

sf64 sf64_complex_arg(sf64_complex z) { return sf64_atan2(z.im, z.re); }

sf64_complex sf64_complex_polar(sf64 radius, sf64 angle) {
    return sf64_complex_make(sf64_mul(radius, sf64_sine(angle, 1u, 0u, sf64_make(0u, SF64_ONE))),
            sf64_mul(radius, sf64_sine(angle, 0u, angle.hi & SF64_SIGN, angle)));
}

sf64_complex sf64_complex_exp(sf64_complex z) {
    const sf64 w_re = sf64_sine(z.im, 1u, 0u, sf64_make(0u, SF64_ONE));
    const sf64 w_im = sf64_sine(z.im, 0u, z.im.hi & SF64_SIGN, z.im);
    uint w_re_lo = w_re.lo;
    uint w_re_hi = w_re.hi;
    uint w_im_lo = w_im.lo;
    uint w_im_hi = w_im.hi;
    uint power_lo = z.re.lo;
    uint power_hi = z.re.hi;
    for (int i = 0; i < 2 && sf64_lt(sf64_make(0u, 0x4085E000u), sf64_make(power_lo, power_hi)); i = i + 1) {
        const sf64 power = sf64_add(sf64_make(power_lo, power_hi), sf64_make(0u, 0xC085E000u));
        const sf64 w_re_2 = sf64_mul(sf64_make(w_re_lo, w_re_hi), sf64_make(0xF4F8EC8Eu, 0x7F0D945Du));
        const sf64 w_im_2 = sf64_mul(sf64_make(w_im_lo, w_im_hi), sf64_make(0xF4F8EC8Eu, 0x7F0D945Du));
        w_re_lo = w_re_2.lo;
        w_re_hi = w_re_2.hi;
        w_im_lo = w_im_2.lo;
        w_im_hi = w_im_2.hi;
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
