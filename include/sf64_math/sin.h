// Part of sf64_math.h: sin, cos and tan.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Sine, cosine and tangent =============================================================================

// Below this, a cosine rounds to 1, and a sine, a tangent and their inverses to the argument.
#define SF64_LEAST_CURVED 0x3E400000u // 2^-27

// Relative, in units of 2^-96. The polynomial's 2^25 is of at least 0.707, and the angle adds 2^21.
#define SF64_SINE_ERROR 0x3000000u
#define SF64_TANGENT_ERROR 0x6100000u

// 96 bits of 1 / (2 pi), once `skipped` bits after the point have gone by. That is from -96 to 1247.
SF64_INLINE sf64_triple sf64_turn_bits(int32_t skipped) {
    return sf64_quad_after(sf64_turns_per_radian((uint32_t)((skipped >> 5u) + 3)), (uint32_t)skipped & 31u);
}

// In the second and third of every four octants, a sine is the cosine of the distance to the nearest axis.
SF64_INLINE bool sf64_takes_cosine(uint32_t octant) { return ((octant + 1u) & 2u) != 0u; }
SF64_INLINE uint32_t sf64_sine_sign(uint32_t octant) { return sf64_sign_if_odd(octant >> 2u); }

// The fraction of 2^zoom * |x| / (2 pi), times 2^96 and low by less than 4. Bits of 1 / (2 pi) that would
// make only whole turns are skipped, so every x from 2^-27 up costs the same.
SF64_INLINE sf64_triple sf64_turns(sf64_estimate x, uint32_t zoom) {
    const int32_t skipped = x.exponent - 64 + (int32_t)zoom;
    const sf64_triple high_bits = sf64_turn_bits(skipped);
    const sf64_triple low_bits = sf64_turn_bits(skipped + 96);
    const sf64_pair digits = sf64_upper(x.significand);
    const sf64_pair guard = sf64_pair_add(sf64_pair_of(0u, sf64_mul_high(low_bits.hi, digits.lo)),
                                          sf64_pair_of(0u, sf64_mul_high(low_bits.mid, digits.hi)));
    const sf64_triple part = sf64_triple_mul_add(high_bits, digits.lo, sf64_as_lower(guard));
    return sf64_triple_mul_add(sf64_triple_of(high_bits.mid, high_bits.lo, low_bits.hi), digits.hi, part);
}

// An angle in the given eighth of a turn, u * pi / 4 from the nearest axis.
typedef struct sf64_angle {
    uint32_t octant;
    sf64_estimate u;    // within 2^-75 of itself
    sf64_triple square; // u^2 times 2^96
} sf64_angle;

SF64_INLINE sf64_angle sf64_reduce_angle(sf64_estimate x) {
    const sf64_triple turns = sf64_turns(x, 0u);
    const uint32_t backward = turns.hi << 2u; // the top bit: an odd octant ends at its axis
    const sf64_triple u = sf64_triple_flip(backward, sf64_triple_shift_left(turns, 3u));
    sf64_angle angle;
    angle.octant = turns.hi >> 29u;
    angle.u = sf64_estimate_of(0u, 0, u, 0u);
    angle.square = sf64_triple_mul(u, u);
    if (SF64_SELDOM(u.hi < 0x10000u)) {
        // No double is within 2^-62 of an axis, so u's leading zeros are right to one place.
        const uint32_t zoom = sf64_pair_zeros(sf64_upper(u)) - 1u;
        angle.u =
            sf64_estimate_of(0u, -(int32_t)zoom, sf64_triple_flip(backward, sf64_turns(x, zoom + 3u)), 0u);
    }
    return angle;
}

// cos(u * pi / 4), or sin(u * pi / 4) / u, from z = u^2. Both are times 2^96, and the result is within 2^25.
SF64_INLINE sf64_triple sf64_circular_series(sf64_triple z, bool cosine) {
    // The small terms are times 2^75. They lose 2 in the first step, 2.5 in the next four, and 3 in the last.
    const uint32_t row = sf64_word_select(cosine, 9u, 0u);
    const sf64_pair rough_z = sf64_upper(z);
    sf64_pair tail =
        sf64_alternate_word(sf64_circular_terms(row + 7u), rough_z, sf64_circular_terms(row + 8u).lo.lo);
    tail = sf64_alternate(sf64_circular_terms(row + 6u), rough_z, tail);
    tail = sf64_alternate(sf64_circular_terms(row + 5u), rough_z, tail);
    tail = sf64_alternate(sf64_circular_terms(row + 4u), rough_z, tail);
    tail = sf64_alternate(sf64_circular_terms(row + 3u), rough_z, tail);
    sf64_triple sum = sf64_triple_shift_left(sf64_as_lower(sf64_pair_mul_high(rough_z, tail)), 21u);
    sum = sf64_triple_sub(sf64_row_triple(sf64_circular_terms(row + 2u)), sum);
    sum = sf64_triple_sub(sf64_row_triple(sf64_circular_terms(row + 1u)), sf64_triple_mul(z, sum));
    return sf64_triple_sub(sf64_row_triple(sf64_circular_terms(row)), sf64_triple_mul(z, sum));
}

// The cosine or the sine of u * pi / 4, normal.
SF64_INLINE sf64_estimate sf64_circular(sf64_angle angle, bool cosine) {
    const sf64_triple series = sf64_circular_series(angle.square, cosine);
    const sf64_triple size = sf64_triple_select(cosine, series, sf64_triple_mul(series, angle.u.significand));
    return sf64_normalize_within(sf64_estimate_of(0u, sf64_int_select(cosine, 0, angle.u.exponent), size, 0u),
                                 SF64_SINE_ERROR);
}

// sin(|x| + quarter_turns * pi / 2), times a sign.
SF64_INLINE sf64_estimate sf64_estimate_sine(sf64_estimate x, uint32_t quarter_turns, uint32_t sign) {
    const sf64_angle angle = sf64_reduce_angle(x);
    const uint32_t octant = angle.octant + quarter_turns * 2u;
    sf64_estimate sine = sf64_circular(angle, sf64_takes_cosine(octant));
    sine.sign = sign ^ sf64_sine_sign(octant);
    return sine;
}

SF64_INLINE sf64_estimate sf64_estimate_tangent(sf64_estimate x) {
    const sf64_angle angle = sf64_reduce_angle(x);
    const sf64_estimate sine = sf64_circular(angle, false);
    const sf64_triple cosine = sf64_circular_series(angle.square, true); // normal as it is
    const bool inverted = sf64_takes_cosine(angle.octant);
    const sf64_triple rise = sf64_triple_select(inverted, cosine, sine.significand);
    const sf64_triple run = sf64_triple_select(inverted, sine.significand, cosine);
    const sf64_estimate quotient =
        sf64_estimate_of(x.sign ^ sf64_sign_if_odd(angle.octant >> 1u),
                         1 + sf64_int_select(inverted, -sine.exponent, sine.exponent),
                         sf64_triple_divide(sf64_triple_shift_right(rise, 1u), run), 0u);
    return sf64_normalize_within(quotient, SF64_TANGENT_ERROR);
}

// 2 * (sin(angle + quarter_turns * pi / 2) - value), within 2^14 units.
SF64_INLINE sf64_formula sf64_sine_formula(sf64_formula f, sf64_estimate angle, uint32_t quarter_turns,
                                           sf64_estimate value) {
    return sf64_then_plus(sf64_then_sine(f, angle, quarter_turns), sf64_scaled(SF64_SIGN, value, 1));
}

// The sign of that.
SF64_OUTLINE int32_t sf64_compare_sine(sf64_estimate angle, uint32_t quarter_turns, sf64_estimate value) {
    sf64_machine m = sf64_start(value.exponent < -12);
    for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_sine_formula(sf64_formula_at(m, step), angle, quarter_turns, value));
    }
    return m.verdict;
}

SF64_OUTLINE sf64 sf64_settle_sine(sf64 guess, sf64 x, uint32_t quarter_turns) {
    return sf64_settled(guess, sf64_compare_sine(sf64_exactly(x), quarter_turns, sf64_midpoint(guess)),
                        guess.hi);
}

// 2 * (x * sin(angle) - y * cos(angle)), for x and y below 1: within 2^15 units. With the flag SF64_ABSOLUTE,
// the sine and the cosine lose their signs.
SF64_INLINE sf64_formula sf64_slope_formula(sf64_formula start, sf64_estimate angle, sf64_estimate y,
                                            sf64_estimate x, uint32_t flags) {
    sf64_formula f = sf64_then_sine(start, angle, 1u);
    f = sf64_then_with(f, flags | SF64_TIMES_OPERAND | SF64_NEGATED | SF64_SAVE, 0, y);
    return sf64_then_with(sf64_then_sine(f, angle, 0u), flags | SF64_TIMES_OPERAND | SF64_PLUS_SAVED, 0, x);
}

// The sign of that.
SF64_OUTLINE int32_t sf64_compare_slope(sf64_estimate angle, sf64_estimate y, sf64_estimate x,
                                        uint32_t flags) {
    sf64_machine m = sf64_start(sf64_int_min(x.exponent, y.exponent) < -12);
    for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_slope_formula(sf64_formula_at(m, step), angle, y, x, flags));
    }
    return m.verdict;
}

// The tangent is beyond the midpoint m if |sin x| > |m cos x|.
SF64_OUTLINE sf64 sf64_settle_tangent(sf64 guess, sf64 x) {
    const sf64_estimate midpoint = sf64_midpoint(sf64_abs(guess));
    const int32_t scale = -sf64_int_max(midpoint.exponent, 0);
    const int32_t verdict = sf64_compare_slope(sf64_exactly(x), sf64_scaled(0u, midpoint, scale),
                                               sf64_scaled_word(0u, 1u, scale), SF64_ABSOLUTE);
    return sf64_settled(guess, verdict, 0u);
}

// Whether |x| is below SF64_LEAST_CURVED, or has a high word of at least `limit`.
SF64_INLINE bool sf64_is_tiny_or_at_least(sf64 x, uint32_t limit) {
    return sf64_twice_above(x, SF64_LEAST_CURVED) >= (limit - SF64_LEAST_CURVED) * 2u;
}

// sf64_estimate_sine rounded, or `near_zero`.
SF64_INLINE sf64 sf64_sine(sf64 x, uint32_t quarter_turns, uint32_t sign, sf64 near_zero) {
    if (SF64_SELDOM(sf64_is_tiny_or_at_least(x, SF64_EXPONENT))) {
        return sf64_select(sf64_isfinite(x), near_zero, sf64_nan());
    }
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_sine(sf64_exactly(x), quarter_turns, sign));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_sine(guess.value, x, quarter_turns);
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_sin(sf64 x) { return sf64_sine(x, 0u, sf64_sign_bit(x), x); }
SF64_PUBLIC sf64 sf64_cos(sf64 x) { return sf64_sine(x, 1u, 0u, sf64_one()); }

SF64_PUBLIC sf64 sf64_tan(sf64 x) {
    if (SF64_SELDOM(sf64_is_tiny_or_at_least(x, SF64_EXPONENT))) {
        return sf64_select(sf64_isfinite(x), x, sf64_nan());
    }
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_tangent(sf64_exactly(x)));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_tangent(guess.value, x);
    }
    return guess.value;
}
// [/translate]
