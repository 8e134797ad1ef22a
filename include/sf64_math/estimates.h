// Part of sf64_math.h: the numbers of the fast phase, and how they are rounded.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Estimates ============================================================================================

// The number significand / 2^96 * 2^exponent, with a sign. The exponent has no bias. Some functions update
// `error` at every step. Others leave it at 0, and at the end give sf64_normalize_within one bound for their
// whole calculation.
typedef struct sf64_estimate {
    sf64_triple significand;
    int32_t exponent;
    uint32_t sign;  // bit 31 alone
    uint32_t error; // the significand is at most this far from the truth
} sf64_estimate;

SF64_INLINE sf64_estimate sf64_estimate_of(uint32_t sign, int32_t exponent, sf64_triple significand,
                                           uint32_t error) {
    sf64_estimate x;
    x.significand = significand;
    x.exponent = exponent;
    x.sign = sign;
    x.error = error;
    return x;
}

// Reads a's fields as if it were normal. A zero or subnormal comes out below 2^-1022, and infinity as 2^1024.
SF64_INLINE sf64_fields sf64_plain_fields(sf64 a) {
    return sf64_fields_of(sf64_exponent_field(a), sf64_significand(a));
}

SF64_INLINE sf64_estimate sf64_exactly_from(uint32_t sign, sf64_fields x) {
    const sf64_pair significand = sf64_pair_shift_left(x.significand, 11u);
    return sf64_estimate_of(sign, x.exponent - SF64_BIAS + 1, sf64_as_upper(significand), 0u);
}

// A normal estimate with no error. It reads a as sf64_plain_fields does.
SF64_INLINE sf64_estimate sf64_exactly(sf64 a) {
    return sf64_exactly_from(sf64_sign_bit(a), sf64_plain_fields(a));
}

// The significand's top word must not be zero.
SF64_INLINE sf64_estimate sf64_normalize(sf64_estimate x) {
    const uint32_t count = sf64_leading_zeros(x.significand.hi);
    return sf64_estimate_of(x.sign, x.exponent - (int32_t)count, sf64_triple_shift_left(x.significand, count),
                            x.error << count);
}

// Normalizes x, and replaces its error. `error` bounds the relative error, in units of 2^-96. A significand
// is below 2^96, so the same number bounds its absolute error.
SF64_INLINE sf64_estimate sf64_normalize_within(sf64_estimate x, uint32_t error) {
    const sf64_estimate normal = sf64_normalize(x);
    return sf64_estimate_of(normal.sign, normal.exponent, normal.significand, error);
}

// x * y, where y is exact or a rounded constant. y's significand stands for less than 1, so it can only
// shrink x's error. The amount added covers the product's truncation and the constant's rounding.
SF64_INLINE sf64_estimate sf64_times(sf64_estimate x, sf64_estimate y) {
    return sf64_estimate_of(x.sign ^ y.sign, x.exponent + y.exponent,
                            sf64_triple_mul(x.significand, y.significand), x.error + 5u);
}

SF64_INLINE sf64_estimate sf64_times_rough(sf64_estimate x, sf64_estimate y) {
    return sf64_estimate_of(x.sign ^ y.sign, x.exponent + y.exponent,
                            sf64_triple_mul_rough(x.significand, y.significand), x.error + 14u);
}

// ---- Polynomials. Each step of Horner's rule adds an error of 2.5 at most, counting its term's rounding.

// (term + sum) * u / 2^64.
SF64_INLINE sf64_pair sf64_horner(sf64_pair term, sf64_pair u, sf64_pair sum) {
    return sf64_pair_mul_high(u, sf64_pair_add(term, sum));
}

// term - sum * u / 2^64, for terms of alternating sign.
SF64_INLINE sf64_pair sf64_alternate(sf64_quad term, sf64_pair u, sf64_pair sum) {
    return sf64_pair_sub(term.lo, sf64_pair_mul_high(u, sum));
}

// These are the same two steps with a rough product, and each adds an error of 7.5 at most.
SF64_INLINE sf64_pair sf64_horner_rough(sf64_pair term, sf64_pair u, sf64_pair sum) {
    return sf64_pair_mul_rough(u, sf64_pair_add(term, sum));
}

SF64_INLINE sf64_pair sf64_alternate_rough(sf64_quad term, sf64_pair u, sf64_pair sum) {
    return sf64_pair_sub(term.lo, sf64_pair_mul_rough(u, sum));
}

SF64_INLINE sf64_pair sf64_alternate_word(sf64_quad term, sf64_pair u, uint32_t sum) {
    return sf64_pair_sub(term.lo, sf64_pair_of(0u, sf64_mul_high(u.hi, sum)));
}

// c0 - u (c1 - u c2), within 2.5 * 2^cut. c1 and c2 must each fit in a word without their lowest `cut` bits.
SF64_INLINE sf64_pair sf64_alternate_words(sf64_quad c0, sf64_quad c1, sf64_quad c2, sf64_pair u,
                                           uint32_t cut) {
    const uint32_t inner = sf64_pair_word(c1.lo, cut) - sf64_mul_high(u.hi, c2.lo.lo >> cut);
    return sf64_pair_sub(c0.lo, sf64_pair_shift_right_short(sf64_mul_wide(u.hi, inner), 32u - cut).hi);
}

// ---- Quotients and roots. Each finds three overlapping digits, as sf64.h finds two.

// first * 2^64 + second * 2^37 + third * 2^11.
SF64_INLINE sf64_triple sf64_join_three_digits(uint32_t first, uint32_t second, uint32_t third) {
    const sf64_pair upper = sf64_pair_add_high(sf64_widen(second, 5u), first);
    return sf64_triple_add(sf64_as_upper(upper), sf64_as_lower(sf64_widen(third, 11u)));
}

// 2^96 * x / y within 2^14, for x < 2^95 <= y.
SF64_INLINE sf64_triple sf64_triple_divide(sf64_triple x, sf64_triple y) {
    const uint32_t reciprocal = sf64_top_reciprocal(y.hi);

    // Each product below is under 2^31, and low by less than 6 for the reciprocal and 2 for the bits cut off.
    // So `first` lacks some L < 16, and `rest` is L / 16 times y's upper pair.
    const uint32_t first = sf64_mul_high(x.hi, reciprocal) * 2u;
    const sf64_triple difference = sf64_triple_sub(x, sf64_triple_mul_word(y, first));
    const sf64_pair rest = sf64_lower(sf64_triple_shift_right(difference, 4u));

    // `second` lacks some M < 8 of 2^27 * L, and `last_rest` is M / 2^31 times that pair.
    const uint32_t second = sf64_mul_high(rest.hi, reciprocal);
    const sf64_pair taken = sf64_mul_wide_add(y.hi, second * 2u, sf64_mul_high(y.mid, second * 2u));
    const sf64_pair last_rest = sf64_pair_sub(rest, taken);
    return sf64_join_three_digits(first, second, sf64_mul_high(sf64_pair_word(last_rest, 6u), reciprocal));
}

// 2^48 * sqrt(x) within 2^16, for x >= 2^94.
SF64_INLINE sf64_triple sf64_triple_root(sf64_triple x) {
    const uint32_t doubled = x.hi >> 31u;
    const sf64_root_estimate estimate =
        sf64_refine_root(x.hi, sf64_reciprocal_root_seed(x.hi >> (10u + doubled), doubled));

    // `first` lacks some L < 12. The reciprocal is lowered to allow for that, and is then under 2^-26 low.
    const uint32_t first = estimate.half_first * 2u;
    const uint32_t reciprocal = estimate.reciprocal - 16u;
    const sf64_pair rest = sf64_pair_sub(sf64_upper(x), sf64_mul_wide(first, first));

    // `second` lacks some M < 26 of 2^27 * L, and `last_rest` is 64 * M times the root's top word.
    const uint32_t second = sf64_mul_high(sf64_pair_word(rest, 5u), reciprocal);
    const sf64_pair first_order = sf64_pair_shift_left(sf64_mul_wide(first, second), 6u);
    const sf64_pair square = sf64_pair_shift_right_short(sf64_mul_wide(second, second), 22u).hi;
    const sf64_pair last_rest =
        sf64_pair_sub(sf64_pair_of(rest.lo, x.lo), sf64_pair_add(first_order, square));
    return sf64_join_three_digits(first, second, sf64_mul_high(sf64_pair_word(last_rest, 11u), reciprocal));
}

typedef struct sf64_integer_part {
    uint32_t low_word;
    bool exact; // whether the number is an integer
} sf64_integer_part;

// The integer part of |y|. From 2^53 up, infinity included, the word is given as 0, since callers then need
// to know only that it is even. For a zero y, `exact` means nothing.
SF64_INLINE sf64_integer_part sf64_integer_part_of(sf64 y) {
    const uint32_t fraction_bits = sf64_fraction_bits(y);
    const bool huge = fraction_bits > SF64_UNIT_EXPONENT;
    const sf64_quad parts =
        sf64_pair_shift_right(sf64_significand(y), sf64_clamp_shift((int32_t)fraction_bits));
    sf64_integer_part part;
    part.low_word = sf64_word_select(huge, 0u, parts.hi.lo);
    part.exact = huge || sf64_pair_is_zero(parts.lo);
    return part;
}

// Whether the high word of |x| is below `least`, or at least `limit`.
SF64_INLINE bool sf64_is_outside(sf64 x, uint32_t least, uint32_t limit) {
    return sf64_twice_above(x, least) >= (limit - least) * 2u;
}

// ==== Rounding =============================================================================================

// A rounded result. If it is doubtful, the right one may be the next double away from zero.
typedef struct sf64_guess {
    sf64 value;
    bool doubtful;
} sf64_guess;

// Moves a normal estimate's leading bit to 84, so that the upper pair is a double's significand and the low
// word its fraction. An aligned significand may pass 2^85 by its error, and still rounds correctly.
SF64_INLINE sf64_estimate sf64_align(sf64_estimate x) {
    return sf64_estimate_of(x.sign, x.exponent + 11, sf64_triple_shift_right(x.significand, 11u),
                            (x.error >> 11u) + 2u);
}

#define SF64_ALIGNED_BIAS 1011 // turns an aligned estimate's exponent into a double's exponent field

// Rounds the least magnitude that an aligned estimate allows. The guess is doubtful if the greatest would
// round to the next double. The error must be below 2^30, a quarter of the last place.
SF64_INLINE sf64_guess sf64_guess_aligned(sf64_estimate x) {
    const bool forced = SF64_DOUBT_EVERY_ESTIMATE != 0 && x.error != 0u;
    const uint32_t offset = sf64_word_select(forced, 0u, 0x80000000u - x.error);
    const sf64_triple least = sf64_triple_add(x.significand, sf64_triple_of(0u, 0u, offset));
    sf64_guess guess;
    guess.value = sf64_assemble(x.sign, x.exponent + SF64_ALIGNED_BIAS, sf64_upper(least));
    guess.doubtful = forced | (least.lo > ~(x.error * 2u));
    return guess;
}

SF64_INLINE sf64_guess sf64_guess_normal(sf64_estimate x) { return sf64_guess_aligned(sf64_align(x)); }

// Rounds an aligned estimate that may overflow or underflow.
SF64_INLINE sf64_guess sf64_guess_anywhere(sf64_estimate x) {
    const int32_t field = x.exponent + SF64_ALIGNED_BIAS;
    sf64_estimate fitted = x;
    if (SF64_SELDOM((uint32_t)(field - 1) >= (uint32_t)SF64_LARGEST_EXPONENT)) {
        // On overflow the count wraps around, and leaves no significand: that makes infinity.
        const uint32_t count = (uint32_t)(1 - field);
        const int32_t fitted_field = sf64_int_select(field > 0, SF64_LARGEST_EXPONENT + 2, 1);
        fitted = sf64_estimate_of(x.sign, fitted_field - SF64_ALIGNED_BIAS,
                                  sf64_triple_shift_right(x.significand, count),
                                  sf64_word_select(count <= 55u, x.error, 0u));
    }
    return sf64_guess_aligned(fitted);
}

// Halfway from a to the next double away from zero.
SF64_INLINE sf64_estimate sf64_midpoint(sf64 a) {
    const sf64_fields fields = sf64_split(sf64_abs(a));
    const sf64_pair odd = sf64_pair_scale_add(fields.significand, 1u, sf64_pair_of(0u, 1u));
    const uint32_t count = sf64_pair_zeros(odd);
    return sf64_estimate_of(sf64_sign_bit(a), fields.exponent - SF64_BIAS + 11 - (int32_t)count,
                            sf64_as_upper(sf64_pair_shift_left(odd, count)), 0u);
}

// These two give the exponent of the lowest set bit: of a's midpoint, and of x. They find the ties that
// operands with few bits often make. If a value is known to be near the midpoint, and its lowest set bit is
// in the same place, then it is the midpoint.
SF64_INLINE int32_t sf64_midpoint_place(sf64 a) { return sf64_split(a).exponent - SF64_BIAS - 53; }

SF64_INLINE int32_t sf64_lowest_place(sf64_fields x) {
    const sf64_pair lowest = sf64_pair_and(x.significand, sf64_pair_sub(sf64_pair_of(0u, 0u), x.significand));
    return x.exponent - SF64_BIAS + 11 - (int32_t)sf64_pair_zeros(lowest);
}

// The next double away from zero, or a itself.
SF64_INLINE sf64 sf64_step_out_if(bool condition, sf64 a) {
    return sf64_from_pair(sf64_pair_add(sf64_to_pair(a), sf64_pair_of(0u, (uint32_t)condition)));
}
// [/translate]
