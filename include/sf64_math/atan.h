// Part of sf64_math.h: atan and atan2.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Arctangents ==========================================================================================
//
// atan x is the angle of the point (1, x). A point's angle is measured from the nearest axis, so that its
// slope s is at most about 1. For a multiple k of 1/64 just below s,
//
//     atan s = atan k + atan h, where h = (s - k) / (1 + s * k)
//
// A table gives atan k, and h is small enough for a short polynomial.

// pi / 2, with x's sign.
SF64_INLINE sf64 sf64_right_angle(sf64 x) {
    return sf64_from_words(sf64_sign_bit(x) + sf64_pi().hi - SF64_HIDDEN, sf64_pi().lo);
}

// quarter_turns * pi / 2 + angle, or minus if the top bit of `backward` is set. Angles are times 2^94.
SF64_INLINE sf64_triple sf64_from_axis(uint32_t quarter_turns, uint32_t backward, sf64_triple angle) {
    return sf64_triple_mul_add(sf64_scaled_half_pi(), quarter_turns, sf64_triple_flip(backward, angle));
}

// This bounds the relative error, in units of 2^-96: 4.2 * 2^22 from the polynomial, and 2^17 from the
// quotient.
#define SF64_ANGLE_ERROR 0x1100000u

// 1 - atan(h) / h, times 2^74 and within 4.2, from h times 2^94.
SF64_INLINE sf64_pair sf64_arctangent_series(sf64_triple h) {
    const sf64_pair rough_h = sf64_upper(sf64_triple_shift_left(h, 7u));
    const sf64_pair v = sf64_pair_mul_high(rough_h, rough_h);
    sf64_pair series = sf64_alternate_word(sf64_atan_terms(3u), v, sf64_atan_terms(4u).lo.lo);
    series = sf64_alternate_word(sf64_atan_terms(2u), v, series.lo);
    series = sf64_alternate(sf64_atan_terms(1u), v, series);
    series = sf64_alternate(sf64_atan_terms(0u), v, series);
    return sf64_pair_mul_high(v, series);
}

// The angle of (x, y), from two normal estimates.
SF64_INLINE sf64_estimate sf64_estimate_angle(sf64_estimate y, sf64_estimate x) {
    // Measure from the nearest axis. The slope is then lesser / greater / 2^gap, and at most about 1.
    const bool steep = sf64_pair_less_signed(sf64_pair_of((uint32_t)x.exponent, x.significand.hi),
                                             sf64_pair_of((uint32_t)y.exponent, y.significand.hi));
    const sf64_triple lesser = sf64_triple_select(steep, x.significand, y.significand);
    const sf64_triple greater = sf64_triple_select(steep, y.significand, x.significand);
    const int32_t gap = sf64_int_max(x.exponent - y.exponent, y.exponent - x.exponent);

    // k is row / 64. It comes from a reciprocal that is never high, so h is from 0 to below 2^-6 + 2^-15.
    const uint32_t near_gap = (uint32_t)sf64_int_min(gap, 7);
    const uint32_t row =
        (sf64_mul_high(lesser.hi, sf64_reciprocal_seed(greater.hi >> 11u)) >> 25u) >> near_gap;
    const sf64_triple rise = sf64_triple_sub(sf64_triple_shift_right(lesser, 1u),
                                             sf64_triple_mul_word(greater, (row << 25u) << near_gap));
    const sf64_triple sum = sf64_triple_add(sf64_triple_shift_right(greater, 1u),
                                            sf64_triple_mul_word(lesser, (row << 25u) >> near_gap));
    const sf64_estimate run = sf64_normalize(sf64_estimate_of(0u, gap, sum, 0u));
    const sf64_triple quotient = sf64_triple_divide(rise, run.significand); // h times 2^(96 + run.exponent)
    const sf64_triple h = sf64_triple_shift_right(quotient, (uint32_t)(run.exponent + 2)); // times 2^94

    // If nothing is to be added to atan(h), it keeps the quotient's scale, and so its precision.
    const uint32_t quarter_turns = sf64_word_select(steep, 1u, x.sign >> 30u); // 2 if x is negative
    const bool alone = (row | quarter_turns) == 0u;
    const sf64_triple slope = sf64_triple_select(alone, quotient, h);
    const sf64_triple loss =
        sf64_triple_shift_right(sf64_triple_mul(slope, sf64_as_upper(sf64_arctangent_series(h))), 10u);
    const sf64_triple acute =
        sf64_triple_add(sf64_row_triple(sf64_atan_steps(row)), sf64_triple_sub(slope, loss));
    const sf64_triple angle = sf64_from_axis(quarter_turns, x.sign ^ sf64_sign_if_odd(quarter_turns), acute);
    return sf64_normalize_within(
        sf64_estimate_of(y.sign, sf64_int_select(alone, -run.exponent, 2), angle, 0u), SF64_ANGLE_ERROR);
}

// The angle is beyond the midpoint m if |y| * cos m > x * sin m.
SF64_OUTLINE sf64 sf64_settle_angle(sf64 guess, sf64_estimate y, sf64_estimate x) {
    // The slope y / x is either equal to m or at least 2^-108 of itself away. Below 2^-60, the angle differs
    // from the slope by much less than that. So a smaller slope and its midpoint can both be scaled up to
    // just below 2^-60, and the verdict is the same.
    const sf64_estimate midpoint = sf64_midpoint(guess);
    const int32_t lift = sf64_int_max(-60 - midpoint.exponent, 0);
    const int32_t scale = -sf64_int_max(x.exponent, y.exponent);
    const int32_t verdict = sf64_compare_slope(
        sf64_scaled(0u, midpoint, lift), sf64_scaled(0u, y, scale + lift), sf64_scaled(0u, x, scale), 0u);
    return sf64_settled(guess, verdict, ~guess.hi);
}

SF64_PUBLIC sf64 sf64_atan(sf64 x) {
    if (SF64_SELDOM(sf64_is_outside(x, SF64_LEAST_CURVED, SF64_EXPONENT))) {
        return sf64_select(sf64_isinf(x), sf64_right_angle(x), sf64_canonical(x));
    }
    const sf64_estimate rise = sf64_exactly(x);
    const sf64_estimate run = sf64_exactly(sf64_one());
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_angle(rise, run));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_angle(guess.value, rise, run);
    }
    return guess.value;
}

// Reads any operand of atan2 but a NaN. A zero becomes a tiny number with the given exponent, and an infinity
// a huge one. If y's zero is far smaller than x's, the usual path then gives the angles of C's Annex F.
SF64_INLINE sf64_estimate sf64_coordinate(sf64 a, int32_t zero_exponent) {
    sf64_fields fields = sf64_split_normalized(a, 0u);
    fields.significand.hi |= SF64_HIDDEN;
    fields.exponent = sf64_int_select(sf64_iszero(a), zero_exponent, fields.exponent);
    fields.exponent = sf64_int_select(sf64_isfinite(a), fields.exponent, 0x1000);
    return sf64_exactly_from(sf64_sign_bit(a), fields);
}

SF64_PUBLIC sf64 sf64_atan2(sf64 y, sf64 x) {
    sf64_estimate rise = sf64_exactly(y);
    sf64_estimate run = sf64_exactly(x);
    if (SF64_SELDOM(!sf64_isnormal(y) || !sf64_isnormal(x))) {
        if (sf64_unordered(y, x)) {
            return sf64_nan();
        }
        rise = sf64_coordinate(y, -0x2000);
        run = sf64_coordinate(x, -0x1000);
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_align(sf64_estimate_angle(rise, run)));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_angle(guess.value, rise, run);
    }
    return guess.value;
}
// [/translate]
