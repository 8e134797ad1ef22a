// Part of sf64_math.h: arithmetic on estimates, for the functions that are formulas in others.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Formulas =============================================================================================
//
// The fast phase builds functions such as asinh from others, with this arithmetic. Each operation works out
// its result's error from those of its operands, so such a function needs no bound of its own.

// The number 1, as an exact and normal estimate.
SF64_INLINE sf64_estimate sf64_unit(void) { return sf64_scaled_word(0u, 0x80000000u, -31); }

SF64_INLINE sf64_estimate sf64_with_sign(uint32_t sign, sf64_estimate x) {
    return sf64_estimate_of(sign, x.exponent, x.significand, x.error);
}

SF64_INLINE sf64_estimate sf64_estimate_select(bool condition, sf64_estimate if_true,
                                               sf64_estimate if_false) {
    return sf64_estimate_of(sf64_word_select(condition, if_true.sign, if_false.sign),
                            sf64_int_select(condition, if_true.exponent, if_false.exponent),
                            sf64_triple_select(condition, if_true.significand, if_false.significand),
                            sf64_word_select(condition, if_true.error, if_false.error));
}

// Both give |x| * 2^places, rounded down, and need places + x.exponent <= 96. The second is quicker, but also
// needs that sum to be above 64.
SF64_INLINE sf64_triple sf64_in_places(sf64_estimate x, int32_t places) {
    return sf64_triple_shift_right(x.significand, (uint32_t)(96 - places - x.exponent));
}

SF64_INLINE sf64_triple sf64_in_near_places(sf64_estimate x, int32_t places) {
    return sf64_triple_shift_right(x.significand, (uint32_t)(96 - places - x.exponent) & 31u);
}

// These give |x| + |y| and |x| - |y|, for x.exponent >= y.exponent. They lose only the bits shifted out.
SF64_INLINE sf64_estimate sf64_plus(sf64_estimate x, sf64_estimate y) {
    const sf64_triple sum =
        sf64_triple_add(sf64_triple_shift_right(x.significand, 1u), sf64_in_places(y, 95 - x.exponent));
    return sf64_estimate_of(0u, x.exponent + 1, sum, ((x.error + y.error) >> 1u) + 3u);
}

SF64_INLINE sf64_estimate sf64_minus(sf64_estimate x, sf64_estimate y) {
    const uint32_t y_error = y.error >> (uint32_t)sf64_int_min(x.exponent - y.exponent, 31);
    return sf64_estimate_of(0u, x.exponent,
                            sf64_triple_sub(x.significand, sf64_in_places(y, 96 - x.exponent)),
                            x.error + y_error + 2u);
}

// Normalizes a sum or difference of exact operands. At most 60 bits may have cancelled. The error stays
// small, since a difference in which more than one bit cancels is exact.
SF64_INLINE sf64_estimate sf64_normalize_exact(sf64_estimate x) {
    sf64_estimate raised = x;
    if (SF64_SELDOM(x.significand.hi == 0u)) {
        raised = sf64_estimate_of(0u, x.exponent - 32, sf64_as_upper(sf64_lower(x.significand)), 0u);
    }
    return sf64_normalize_within(raised, 4u);
}

// x^2 for an exact x of at most 63 bits. The significand is below 2^94, and is low by less than 1.
SF64_INLINE sf64_estimate sf64_square(sf64_estimate x) {
    const sf64_pair half_x = sf64_pair_shift_right_short(sf64_upper(x.significand), 1u).hi;
    const sf64_pair cross = sf64_mul_wide_add(half_x.hi * 2u, half_x.lo, sf64_mul_high(half_x.lo, half_x.lo));
    const sf64_pair upper = sf64_mul_wide_add(half_x.hi, half_x.hi, cross.hi);
    return sf64_estimate_of(0u, (x.exponent + 1) * 2, sf64_triple_of(upper.hi, upper.lo, cross.lo), 1u);
}

// |x| / |y|, for a normal y and a significand of x below 2^95.
SF64_INLINE sf64_estimate sf64_over(sf64_estimate x, sf64_estimate y) {
    return sf64_estimate_of(0u, x.exponent - y.exponent, sf64_triple_divide(x.significand, y.significand),
                            0x4000u + (x.error + y.error) * 2u);
}

// sqrt |x|, where x's top word is at least 2. The root is normal, or within its error of that.
SF64_INLINE sf64_estimate sf64_root_of(sf64_estimate x) {
    const uint32_t odd = (uint32_t)x.exponent & 1u;
    const sf64_triple even = sf64_triple_shift_right(x.significand, odd);
    const uint32_t zoom = sf64_leading_zeros(even.hi) & 30u;
    return sf64_estimate_of(0u, (x.exponent + 1 - (int32_t)zoom) >> 1u,
                            sf64_triple_root(sf64_triple_shift_left(even, zoom)),
                            0x10000u + ((x.error + odd) << zoom));
}

// The result for an x outside the range in which a function is estimated. A tiny x gives itself, a NaN gives
// NaN, and a large x gives `other`.
SF64_INLINE sf64 sf64_tiny_or(sf64 x, sf64 other) {
    return sf64_select(sf64_smaller(x, sf64_one()) || sf64_isnan(x), sf64_canonical(x), other);
}

// ---- Near zero, where a series takes the place of these functions' formulas

// These name the functions. Each number is also the function's first row in sf64_near_zero_terms.
#define SF64_EXPM1 0u
#define SF64_LOG1P 2u
#define SF64_SINH 4u
#define SF64_ASINH 6u
#define SF64_TANH 8u
#define SF64_ATANH 10u
#define SF64_COSH 12u

// term + change, or term - change - 1 if the top bit of `sign` is set.
SF64_INLINE sf64_pair sf64_signed_step(sf64_pair term, uint32_t sign, sf64_pair change) {
    return sf64_pair_add(term, sf64_lower(sf64_triple_flip(sign, sf64_as_lower(change))));
}

// |x| * (1 + c1 w + ... + c4 w^4), for a normal x and |w| < 2^-16. The result is normal. In units of 2^-80 of
// x, the steps on words lose 3.3, the steps on pairs 8, the last product 3, and the terms left out 0.2.
SF64_INLINE sf64_estimate sf64_near_zero(sf64_estimate x, sf64_estimate w, uint32_t function) {
    const sf64_pair size = sf64_upper(sf64_in_places(w, 112));
    const sf64_quad first = sf64_near_zero_terms(function);
    const sf64_quad last = sf64_near_zero_terms(function + 1u);
    const uint32_t inner =
        last.hi.hi + ((sf64_mul_high(size.hi, last.lo.hi) >> 16u) ^ sf64_sign_fill(w.sign));
    sf64_pair sum = sf64_signed_step(first.lo, w.sign,
                                     sf64_pair_shift_right_short(sf64_mul_wide(size.hi, inner), 16u).hi);
    sum = sf64_signed_step(first.hi, w.sign,
                           sf64_pair_shift_right_short(sf64_pair_mul_high(size, sum), 16u).hi);
    const sf64_pair change = sf64_pair_mul_high(sf64_upper(x.significand), sf64_pair_mul_high(size, sum));
    const sf64_triple total =
        sf64_triple_add(sf64_triple_shift_right(x.significand, 1u),
                        sf64_triple_flip(w.sign, sf64_triple_shift_left(sf64_as_lower(change), 15u)));
    return sf64_normalize(sf64_estimate_of(0u, x.exponent + 1, total, 0x78000u + x.error));
}

// x^2 with the given sign, to be the w of sf64_near_zero, which reads only 64 bits of it.
SF64_INLINE sf64_estimate sf64_rough_square(uint32_t sign, sf64_estimate x) {
    const sf64_pair digits = sf64_upper(x.significand);
    return sf64_estimate_of(sign, x.exponent * 2, sf64_as_upper(sf64_pair_mul_high(digits, digits)), 0u);
}
// [/translate]
