// Part of sf64_math.h: sin, cos, sincos and tan, and sinpi and cospi.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Sine, cosine and tangent =============================================================================
//
// The angle is first turned into a fraction of a whole turn. That fraction's top three bits are the octant,
// which is the eighth of the circle that the angle is in. The rest give its distance u * pi / 4 from the
// nearest axis, with u in [0, 1]. Polynomials in u^2 give the sine, cosine or tangent of that distance, and
// the octant says which of them is wanted, and with what sign.

// Below this high word, a cosine rounds to 1. A sine, a tangent and their inverses round to the argument.
#define SF64_LEAST_CURVED 0x3E400000u // 2^-27

// This bounds a sine's relative error, in units of 2^-96. The polynomial is at least 0.707 and within
// 30 * 2^21. The error of u and of the product with u add 1.6 * 2^21.
#define SF64_SINE_ERROR 0x5A00000u

// This bounds a tangent's. Its two polynomials are each at least 0.71 and within 9 * 2^21. Then u adds
// 1.6 * 2^21 as above, and their quotient differs from the true function by 2^21 at most.
#define SF64_TANGENT_ERROR 0x3800000u

// In the second and third of every four octants, a sine is the cosine of the distance to the nearest axis.
SF64_INLINE bool sf64_takes_cosine(uint32_t octant) { return ((octant + 1u) & 2u) != 0u; }
SF64_INLINE uint32_t sf64_sine_sign(uint32_t octant) { return sf64_sign_if_odd(octant >> 2u); }

// ---- Reducing the angle

// The fractional part of 2^count * digits * bits / 2^192, where `bits` is the six words of `high` and `low`.
// It is times 2^96, and low by less than 4. The top `count` < 32 bits would give only whole turns.
SF64_INLINE sf64_triple sf64_turns(sf64_pair digits, sf64_quad high, sf64_pair low, uint32_t count) {
    const sf64_triple high_bits = sf64_quad_after(high, count);
    const sf64_triple low_bits =
        sf64_quad_after(sf64_quad_of(sf64_pair_of(high.lo.lo, low.hi), sf64_pair_of(low.lo, 0u)), count);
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

// Makes an angle from a fraction of a turn. An odd octant ends at its axis, so there u is measured backward.
// If u is below 2^-16, too few of its bits are right, and the caller must replace it.
SF64_INLINE sf64_angle sf64_angle_of(sf64_triple turns) {
    const sf64_triple u = sf64_triple_flip(turns.hi << 2u, sf64_triple_shift_left(turns, 3u));
    sf64_angle angle;
    angle.octant = turns.hi >> 29u;
    angle.u = sf64_estimate_of(0u, 0, u, 0u);
    angle.square = sf64_triple_mul_rougher(u, u);
    return angle;
}

SF64_INLINE bool sf64_is_near_axis(sf64_angle angle) { return angle.u.significand.hi < 0x10000u; }

// The angle of |x| radians. It skips the bits of 1 / (2 pi) that would give only whole turns, so every x from
// 2^-27 up costs the same.
SF64_INLINE sf64_angle sf64_reduce_angle(sf64_estimate x) {
    const uint32_t skipped = (uint32_t)(x.exponent + 32); // bits of the table, which starts with 96 zeros
    const sf64_quad high = sf64_turns_per_radian(skipped >> 5u);
    const sf64_quad low = sf64_turns_per_radian((skipped >> 5u) + 4u);
    sf64_angle angle = sf64_angle_of(sf64_turns(sf64_upper(x.significand), high, low.hi, skipped & 31u));
    if (SF64_SELDOM(sf64_is_near_axis(angle))) {
        // Multiply again, and also skip the bits that gave the octant and u's leading zeros. No double is
        // within 2^-61 of an axis, so the first u has the right number of those zeros, give or take one.
        const uint32_t zoom = sf64_pair_zeros(sf64_upper(angle.u.significand)) - 1u;
        const uint32_t count = (skipped & 31u) + zoom + 3u;
        const bool two_words = count >= 64u;
        const sf64_quad odd_high =
            sf64_quad_of(sf64_pair_of(high.hi.lo, high.lo.hi), sf64_pair_of(high.lo.lo, low.hi.hi));
        const sf64_quad even_high = sf64_quad_select(two_words, sf64_quad_of(high.lo, low.hi), high);
        const bool one_word = (count & 32u) != 0u;
        const sf64_pair further = sf64_pair_select(one_word, sf64_pair_of(low.hi.lo, low.lo.hi),
                                                   sf64_pair_select(two_words, low.lo, low.hi));
        const sf64_triple turns = sf64_turns(
            sf64_upper(x.significand), sf64_quad_select(one_word, odd_high, even_high), further, count & 31u);
        angle.u =
            sf64_estimate_of(0u, -(int32_t)zoom, sf64_triple_flip(sf64_sign_if_odd(angle.octant), turns), 0u);
    }
    return angle;
}

// The angle of |x| half turns. x must be below 2^52, and not a multiple of 1/2.
SF64_INLINE sf64_angle sf64_reduce_half_turns(sf64_estimate x) {
    const bool tiny = x.exponent < -10;
    const sf64_pair whole = sf64_pair_shift_right_short(sf64_upper(x.significand), 11u).hi;
    sf64_triple turns = sf64_as_upper(sf64_pair_shift_left(whole, (uint32_t)(x.exponent + 10) & 63u));
    if (SF64_SELDOM(tiny)) {
        turns = sf64_triple_shift_right(x.significand, (uint32_t)(1 - x.exponent));
    }
    sf64_angle angle = sf64_angle_of(turns);
    if (SF64_SELDOM(sf64_is_near_axis(angle))) {
        // In an odd octant, the flip left u too low. Adding that back makes u exact.
        const sf64_pair u =
            sf64_pair_add(sf64_upper(angle.u.significand), sf64_pair_of(0u, angle.octant & 1u));
        const uint32_t zoom = sf64_pair_zeros(sf64_pair_or(u, sf64_pair_of(0u, 1u)));
        angle.u = sf64_estimate_of(
            0u, sf64_int_select(tiny, x.exponent + 2, -(int32_t)zoom),
            sf64_triple_select(tiny, x.significand, sf64_as_upper(sf64_pair_shift_left(u, zoom))), 0u);
    }
    return angle;
}

// ---- Estimates

// c0 - z (c1 - z (c2 - z tail)), within 8 * 2^21. The tail is times 2^75, and all else is times 2^96.
SF64_INLINE sf64_triple sf64_leading_terms(sf64_triple z, sf64_quad c0, sf64_quad c1, sf64_quad c2,
                                           sf64_pair tail) {
    sf64_triple sum = sf64_triple_shift_left(sf64_as_lower(sf64_pair_mul_rough(sf64_upper(z), tail)), 21u);
    sum = sf64_triple_sub(sf64_row_triple(c2), sum);
    sum = sf64_triple_sub(sf64_row_triple(c1), sf64_triple_mul_rougher(z, sum));
    return sf64_triple_sub(sf64_row_triple(c0), sf64_triple_mul_rougher(z, sum));
}

// cos(u * pi / 4), or sin(u * pi / 4) / u, within 30 * 2^21. The result and z = u^2 are times 2^96.
SF64_INLINE sf64_triple sf64_circular_series(sf64_triple z, bool cosine) {
    // The small terms are times 2^75. At that scale the first step is within 10, and the terms' rounding adds
    // 3. Each of the four products that follow loses up to 7, but those losses have alternating signs.
    const uint32_t row = sf64_word_select(cosine, 9u, 0u);
    const sf64_pair rough_z = sf64_upper(z);
    sf64_pair tail = sf64_alternate_words(sf64_circular_terms(row + 6u), sf64_circular_terms(row + 7u),
                                          sf64_circular_terms(row + 8u), rough_z, 2u);
    tail = sf64_alternate_rough(sf64_circular_terms(row + 5u), rough_z, tail);
    tail = sf64_alternate_rough(sf64_circular_terms(row + 4u), rough_z, tail);
    tail = sf64_alternate_rough(sf64_circular_terms(row + 3u), rough_z, tail);
    return sf64_leading_terms(z, sf64_circular_terms(row), sf64_circular_terms(row + 1u),
                              sf64_circular_terms(row + 2u), tail);
}

// The cosine or the sine of u * pi / 4, normal.
SF64_INLINE sf64_estimate sf64_circular(sf64_angle angle, bool cosine) {
    const sf64_triple series = sf64_circular_series(angle.square, cosine);
    const sf64_triple size =
        sf64_triple_select(cosine, series, sf64_triple_mul_rough(series, angle.u.significand));
    return sf64_normalize_within(sf64_estimate_of(0u, sf64_int_select(cosine, 0, angle.u.exponent), size, 0u),
                                 SF64_SINE_ERROR);
}

// sin(angle + quarter_turns * pi / 2), times a sign.
SF64_INLINE sf64_estimate sf64_estimate_sine(sf64_angle angle, uint32_t quarter_turns, uint32_t sign) {
    const uint32_t octant = angle.octant + quarter_turns * 2u;
    sf64_estimate sine = sf64_circular(angle, sf64_takes_cosine(octant));
    sine.sign = sign ^ sf64_sine_sign(octant);
    return sine;
}

// One of the two polynomials whose quotient is tan(u * pi / 4) / u: at least 0.71, and within 9 * 2^21.
SF64_INLINE sf64_triple sf64_tangent_series(sf64_triple z, uint32_t row) {
    const sf64_pair tail =
        sf64_alternate_rough(sf64_tangent_terms(row + 3u), sf64_upper(z), sf64_tangent_terms(row + 4u).lo);
    return sf64_leading_terms(z, sf64_tangent_terms(row), sf64_tangent_terms(row + 1u),
                              sf64_tangent_terms(row + 2u), tail);
}

SF64_INLINE sf64_estimate sf64_estimate_tangent(sf64_estimate x) {
    // The quotient's two parts act as a sine and a cosine. The cosine is at least 0.71, so it is normal.
    const sf64_angle angle = sf64_reduce_angle(x);
    const sf64_triple product =
        sf64_triple_mul_rough(sf64_tangent_series(angle.square, 0u), angle.u.significand);
    const sf64_estimate sine = sf64_normalize(sf64_estimate_of(0u, angle.u.exponent, product, 0u));
    const sf64_triple cosine = sf64_tangent_series(angle.square, 5u);
    const bool inverted = sf64_takes_cosine(angle.octant);
    const sf64_triple rise = sf64_triple_select(inverted, cosine, sine.significand);
    const sf64_triple run = sf64_triple_select(inverted, sine.significand, cosine);
    const sf64_estimate quotient =
        sf64_estimate_of(x.sign ^ sf64_sign_if_odd(angle.octant >> 1u),
                         1 + sf64_int_select(inverted, -sine.exponent, sine.exponent),
                         sf64_triple_divide(sf64_triple_shift_right(rise, 1u), run), 0u);
    return sf64_normalize_within(quotient, SF64_TANGENT_ERROR);
}

// ---- Settling

// 2 * (sin(angle + quarter_turns * pi / 2) - value), within 2^14 units.
SF64_INLINE sf64_formula sf64_sine_formula(sf64_formula f, sf64_estimate angle, uint32_t quarter_turns,
                                           sf64_estimate value) {
    return sf64_then_plus(sf64_then_sine(f, angle, quarter_turns), sf64_scaled(SF64_SIGN, value, 1));
}

// The sign of sf64_sine_formula.
SF64_OUTLINE int32_t sf64_compare_sine(sf64_estimate angle, uint32_t quarter_turns, sf64_estimate value) {
    sf64_machine m = sf64_start(value.exponent < -12);
    for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_sine_formula(sf64_formula_at(m, step), angle, quarter_turns, value));
    }
    return sf64_verdict(m);
}

SF64_OUTLINE sf64 sf64_settle_sine(sf64 guess, sf64 x, uint32_t quarter_turns) {
    return sf64_settled(guess, sf64_compare_sine(sf64_exactly(x), quarter_turns, sf64_midpoint(guess)),
                        guess.hi);
}

// Settles the sine, the cosine or both. It is a loop, so that a shader holds only one copy of the machine.
SF64_OUTLINE sf64_sincos_result sf64_settle_both(sf64_sincos_result guess, sf64 x, bool sine, bool cosine) {
    sf64_sincos_result result = guess;
    for (uint32_t i = (uint32_t)!sine; i <= (uint32_t)cosine; i++) {
        const sf64 settled = sf64_settle_sine(sf64_select(i == 0u, guess.sine, guess.cosine), x, i);
        result.sine = sf64_select(i == 0u, settled, result.sine);
        result.cosine = sf64_select(i == 0u, result.cosine, settled);
    }
    return result;
}

// sf64_sine_formula for an angle in half turns.
SF64_INLINE sf64_formula sf64_half_turn_formula(sf64_formula start, sf64_estimate angle,
                                                uint32_t quarter_turns, sf64_estimate value) {
    sf64_formula f = sf64_then_load(start, sf64_scaled(0u, angle, 31));
    f = sf64_then_plus(f, sf64_scaled_word(0u, quarter_turns + 1u, 30));
    return sf64_then_plus(sf64_then_cosine(f), sf64_scaled(SF64_SIGN, value, 1));
}

SF64_OUTLINE sf64 sf64_settle_half_turns(sf64 guess, sf64_estimate x, uint32_t quarter_turns) {
    // The continued fraction of pi shows that pi * x is at least 2^-118 of itself from any midpoint. Below
    // 2^-63, the sine differs from pi * x by much less than that. So a smaller x and its midpoint can both be
    // scaled up, until x is just below 2^-63, and the verdict is the same. The cosine of such an x is never
    // doubtful.
    const int32_t lift = sf64_int_select(quarter_turns == 0u, sf64_int_max(-63 - x.exponent, 0), 0);
    const sf64_estimate midpoint = sf64_scaled(0u, sf64_midpoint(guess), lift);
    sf64_machine m = sf64_start(midpoint.exponent < -12);
    for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_half_turn_formula(sf64_formula_at(m, step), sf64_scaled(0u, x, lift),
                                                   quarter_turns, midpoint));
    }
    return sf64_settled(guess, sf64_verdict(m), guess.hi);
}

// 2 * (x * sin(angle) - y * cos(angle)), for x and y below 1: within 2^15 units. With the flag SF64_ABSOLUTE,
// the sine and the cosine lose their signs.
SF64_INLINE sf64_formula sf64_slope_formula(sf64_formula start, sf64_estimate angle, sf64_estimate y,
                                            sf64_estimate x, uint32_t flags) {
    sf64_formula f = sf64_then_sine(start, angle, 1u);
    f = sf64_then_with(f, flags | SF64_TIMES_OPERAND | SF64_NEGATED | SF64_SAVE, 0, y);
    return sf64_then_with(sf64_then_sine(f, angle, 0u), flags | SF64_TIMES_OPERAND | SF64_PLUS_SAVED, 0, x);
}

// The sign of sf64_slope_formula.
SF64_OUTLINE int32_t sf64_compare_slope(sf64_estimate angle, sf64_estimate y, sf64_estimate x,
                                        uint32_t flags) {
    sf64_machine m = sf64_start(sf64_int_min(x.exponent, y.exponent) < -12);
    for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_slope_formula(sf64_formula_at(m, step), angle, y, x, flags));
    }
    return sf64_verdict(m);
}

// The tangent is beyond the midpoint m if |sin x| > |m cos x|.
SF64_OUTLINE sf64 sf64_settle_tangent(sf64 guess, sf64 x) {
    const sf64_estimate midpoint = sf64_midpoint(sf64_abs(guess));
    const int32_t scale = -sf64_int_max(midpoint.exponent, 0);
    const int32_t verdict = sf64_compare_slope(sf64_exactly(x), sf64_scaled(0u, midpoint, scale),
                                               sf64_scaled_word(0u, 1u, scale), SF64_ABSOLUTE);
    return sf64_settled(guess, verdict, 0u);
}

// ---- The functions

// sin(|x| + quarter_turns * pi / 2), times a sign. `near_zero` is the result for a tiny x.
SF64_INLINE sf64 sf64_sine(sf64 x, uint32_t quarter_turns, uint32_t sign, sf64 near_zero) {
    if (SF64_SELDOM(sf64_is_outside(x, SF64_LEAST_CURVED, SF64_EXPONENT))) {
        return sf64_select(sf64_isfinite(x), near_zero, sf64_nan());
    }
    const sf64_guess guess =
        sf64_guess_normal(sf64_estimate_sine(sf64_reduce_angle(sf64_exactly(x)), quarter_turns, sign));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_sine(guess.value, x, quarter_turns);
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_sin(sf64 x) { return sf64_sine(x, 0u, sf64_sign_bit(x), x); }
SF64_PUBLIC sf64 sf64_cos(sf64 x) { return sf64_sine(x, 1u, 0u, sf64_one()); }

SF64_PUBLIC sf64_sincos_result sf64_sincos(sf64 x) {
    sf64_sincos_result result;
    if (SF64_SELDOM(sf64_is_outside(x, SF64_LEAST_CURVED, SF64_EXPONENT))) {
        result.sine = sf64_select(sf64_isfinite(x), x, sf64_nan());
        result.cosine = sf64_select(sf64_isfinite(x), sf64_one(), sf64_nan());
        return result;
    }
    const sf64_angle angle = sf64_reduce_angle(sf64_exactly(x));
    const sf64_guess lesser = sf64_guess_normal(sf64_circular(angle, false));
    const sf64_triple series = sf64_circular_series(angle.square, true); // normal as it is
    const sf64_guess greater = sf64_guess_normal(sf64_estimate_of(0u, 0, series, SF64_SINE_ERROR));
    const bool swapped = sf64_takes_cosine(angle.octant);
    const sf64 sine = sf64_select(swapped, greater.value, lesser.value);
    const sf64 cosine = sf64_select(swapped, lesser.value, greater.value);
    result.sine = sf64_from_words(sine.hi | (sf64_sign_bit(x) ^ sf64_sine_sign(angle.octant)), sine.lo);
    result.cosine = sf64_from_words(cosine.hi | sf64_sine_sign(angle.octant + 2u), cosine.lo);
    if (SF64_SELDOM(lesser.doubtful | greater.doubtful)) {
        const bool both = lesser.doubtful & greater.doubtful;
        return sf64_settle_both(result, x, both | (greater.doubtful == swapped),
                                both | (lesser.doubtful == swapped));
    }
    return result;
}

SF64_PUBLIC sf64 sf64_tan(sf64 x) {
    if (SF64_SELDOM(sf64_is_outside(x, SF64_LEAST_CURVED, SF64_EXPONENT))) {
        return sf64_select(sf64_isfinite(x), x, sf64_nan());
    }
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_tangent(sf64_exactly(x)));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_tangent(guess.value, x);
    }
    return guess.value;
}

// sin(pi * |x| + quarter_turns * pi / 2), times a sign.
SF64_INLINE sf64 sf64_half_turn_sine(sf64 x, uint32_t quarter_turns, uint32_t sign) {
    sf64_estimate size = sf64_exactly(x);
    // A shift by `count` leaves the fractional part of 2 x, which is zero on an axis.
    const uint32_t count = (uint32_t)sf64_int_max(sf64_int_min(size.exponent + 1, 63), 0);
    if (SF64_SELDOM(!sf64_isnormal(x) ||
                    sf64_pair_is_zero(sf64_pair_shift_left(sf64_upper(size.significand), count)))) {
        if (!sf64_isfinite(x)) {
            return sf64_nan();
        }
        if (sf64_isnormal(x) || sf64_iszero(x)) { // on an axis
            const sf64_integer_part n = sf64_integer_part_of(x);
            const uint32_t quadrant =
                n.low_word * 2u + (uint32_t) !(n.exact || sf64_iszero(x)) + quarter_turns;
            const uint32_t peak = SF64_ONE | sf64_sign_if_odd(quadrant >> 1u);
            return sf64_from_words(sign ^ sf64_word_select((quadrant & 1u) != 0u, peak, 0u), 0u);
        }
        size = sf64_exactly_from(size.sign, sf64_split_normalized(x, 0u));
    }
    const sf64_guess guess = sf64_guess_anywhere(
        sf64_align(sf64_estimate_sine(sf64_reduce_half_turns(size), quarter_turns, sign)));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_half_turns(guess.value, size, quarter_turns);
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_sinpi(sf64 x) { return sf64_half_turn_sine(x, 0u, sf64_sign_bit(x)); }
SF64_PUBLIC sf64 sf64_cospi(sf64 x) { return sf64_half_turn_sine(x, 1u, 0u); }
// [/translate]
