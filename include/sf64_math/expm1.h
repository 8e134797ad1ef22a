// Part of sf64_math.h: expm1, sinh, cosh and tanh.
// SPDX-License-Identifier: MIT

// [translate]
// ==== expm1 and the hyperbolic functions ===================================================================
//
// Each is built from e^x with the arithmetic of formulas.h. Near 0 too many bits would cancel, so a series
// takes over there.

// The whole number nearest to x / (2^log2_step * ln 2 / 64), give or take 2^-12, from x times 2^84.
SF64_INLINE uint32_t sf64_nearest_steps(sf64_triple x, uint32_t log2_step) {
    return ((sf64_mul_high(x.hi, SF64_STEPS_PER_UNIT) >> log2_step) + 0x1000u) >> 13u;
}

SF64_INLINE int32_t sf64_signed(uint32_t sign, uint32_t size) {
    return (int32_t)((size ^ sf64_sign_fill(sign)) - sf64_sign_fill(sign));
}

// e^x, from x's sign and its size times 2^84. The significand is at least 0.99 * 2^95. This costs more than
// sf64_power_of_two, but its error is only 2^-69 of the result's distance from the table's nearest entry. One
// of those entries is 1, so the result is still precise after 1 is subtracted.
SF64_INLINE sf64_estimate sf64_fine_exponential(uint32_t sign, sf64_triple size) {
    // x = steps * ln 2 / 64 + r, where r is times 2^102 and below 2^-7.5 in size.
    const uint32_t count = sf64_nearest_steps(size, 0u);
    const int32_t steps = sf64_signed(sign, count);
    const sf64_triple rest =
        sf64_triple_mul_add(sf64_scaled_minus_step(), count, sf64_triple_shift_left(size, 18u));
    const sf64_pair v = sf64_pair_add_high(sf64_upper(sf64_triple_flip(sign, rest)), 0x80000000u);

    // `slope` is (e^r - 1) / r. In units of 2^-71, its terms are within 1.1, and truncation takes off less
    // than 5. The table's first term is raised by 2.5 to centre that.
    const uint32_t last = sf64_growth_terms(5u).lo.lo + sf64_mul_high(v.hi, sf64_growth_terms(6u).lo.lo);
    sf64_pair sum = sf64_pair_shift_right_short(sf64_mul_wide(v.hi, last), 25u).hi;
    sum = sf64_horner_rough(sf64_growth_terms(4u).lo, v, sum);
    sum = sf64_horner_rough(sf64_growth_terms(3u).lo, v, sum);
    sum = sf64_horner_rough(sf64_growth_terms(2u).lo, v, sum);
    sum = sf64_horner(sf64_growth_terms(1u).lo, v, sf64_pair_shift_right_short(sum, 7u).hi);
    const sf64_triple slope = sf64_triple_add(sf64_row_triple(sf64_growth_terms(0u)),
                                              sf64_triple_shift_left(sf64_as_lower(sum), 19u));

    // The two products add 6 to the error, and the flips and the table add 3. The rounding of ln 2 / 64 adds
    // less than 1/64 for each step counted.
    const sf64_triple power = sf64_row_triple(sf64_growth_steps((uint32_t)steps & 63u));
    const sf64_triple growth = sf64_triple_mul(sf64_triple_flip(rest.hi, rest), slope);
    const sf64_triple gain = sf64_triple_mul(power, growth);
    return sf64_estimate_of(0u, (steps >> 6u) + 1,
                            sf64_triple_add(power, sf64_triple_flip(sign ^ rest.hi, gain)),
                            sf64_mul_high(gain.hi, 0x7480000u) + (count >> 6u) + 9u);
}

// ---- Estimates. All are normal.

SF64_INLINE sf64_estimate sf64_estimate_expm1(sf64_estimate x) {
    if (SF64_SELDOM(x.exponent <= -16)) {
        return sf64_with_sign(x.sign, sf64_near_zero(x, x, SF64_EXPM1));
    }
    const bool negative = x.sign != 0u;
    const sf64_estimate power = sf64_fine_exponential(x.sign, sf64_in_near_places(x, 84));
    const sf64_estimate difference = sf64_minus(sf64_estimate_select(negative, sf64_unit(), power),
                                                sf64_estimate_select(negative, power, sf64_unit()));
    return sf64_normalize(
        sf64_estimate_of(x.sign, difference.exponent, difference.significand, power.error + 1u));
}

// (e^|x| + e^-|x|) / 2, or (e^|x| - e^-|x|) / 2 if `subtract`.
SF64_INLINE sf64_estimate sf64_mean_exponential(sf64_estimate x, bool subtract) {
    const sf64_estimate rising = sf64_normalize(sf64_fine_exponential(0u, sf64_in_near_places(x, 84)));
    const sf64_estimate falling = sf64_over(sf64_scaled_word(0u, 0x40000000u, -30), rising);
    const sf64_estimate twice =
        sf64_estimate_select(subtract, sf64_minus(rising, falling), sf64_plus(rising, falling));
    return sf64_normalize(sf64_scaled(0u, twice, -1));
}

SF64_INLINE sf64_estimate sf64_estimate_sinh(sf64_estimate x) {
    if (SF64_SELDOM(x.exponent <= -8)) {
        return sf64_with_sign(x.sign, sf64_near_zero(x, sf64_rough_square(0u, x), SF64_SINH));
    }
    return sf64_with_sign(x.sign, sf64_mean_exponential(x, true));
}

SF64_INLINE sf64_estimate sf64_estimate_cosh(sf64_estimate x) {
    if (SF64_SELDOM(x.exponent <= -8)) {
        return sf64_near_zero(sf64_unit(), sf64_rough_square(0u, x), SF64_COSH);
    }
    return sf64_mean_exponential(x, false);
}

// (1 - w) / (1 + w) for w = e^-2|x|.
SF64_INLINE sf64_estimate sf64_estimate_tanh(sf64_estimate x) {
    if (SF64_SELDOM(x.exponent <= -8)) {
        return sf64_with_sign(x.sign, sf64_near_zero(x, sf64_rough_square(SF64_SIGN, x), SF64_TANH));
    }
    const sf64_estimate w = sf64_fine_exponential(SF64_SIGN, sf64_in_near_places(x, 85));
    const sf64_estimate below = sf64_minus(sf64_unit(), w);
    const sf64_triple above = sf64_triple_flip(SF64_SIGN, below.significand); // 1 + w = 2 - below
    return sf64_with_sign(x.sign,
                          sf64_normalize(sf64_over(below, sf64_estimate_of(0u, 1, above, below.error + 1u))));
}

// ---- The accurate phase

// A formula with the sign of function(x) - y, for expm1, sinh, cosh or tanh. It is within 2^12 units.
//     expm1:  1 - w (1 + y)        w = e^-x, and x may be negative
//     sinh:   1 - w (w + 2 y)
//     cosh:   1 - w (-w + 2 y)
//     tanh:   1 - w (1 + y) - y    w = e^-2x
SF64_INLINE sf64_formula sf64_hyperbolic_formula(sf64_formula before, uint32_t function, sf64_estimate x,
                                                 sf64_estimate y) {
    // To keep both near 1, w is multiplied by 2^n and the bracket is divided by it. A term of the bracket may
    // wrap around modulo 2^32, which is harmless since their sum is in range.
    const bool is_mean = (function == SF64_SINH) | (function == SF64_COSH);
    const sf64_estimate t = sf64_scaled(SF64_SIGN, x, (int32_t)(function == SF64_TANH));
    const int32_t n = sf64_signed(x.sign, sf64_nearest_steps(sf64_in_places(t, 84), 6u));
    sf64_formula f = sf64_then_exp2(sf64_then_load(before, t), SF64_WIDE_LOG2_E, -n);
    if (is_mean) {
        f = sf64_then_times(
            f, sf64_scaled_word(sf64_sign_if_odd((uint32_t)(function == SF64_COSH)), 1u, -2 * n));
    } else {
        f = sf64_then_load(f, sf64_scaled_word(0u, 1u, -n));
    }
    f = sf64_then_plus(f, sf64_scaled(0u, y, (int32_t)is_mean - n));
    f = sf64_then(f, SF64_TIMES_KEPT | SF64_NEGATED | SF64_PLUS_CONSTANT, SF64_WIDE_ONE);
    if (function == SF64_TANH) {
        f = sf64_then_plus(f, sf64_scaled(SF64_SIGN, y, 0));
    }
    return f;
}

// The sign of function(x) - y.
SF64_OUTLINE int32_t sf64_compare_hyperbolic(uint32_t function, sf64_estimate x, sf64_estimate y) {
    sf64_machine m = sf64_start(x.exponent < -12);
    for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_hyperbolic_formula(sf64_formula_at(m, step), function, x, y));
    }
    return sf64_verdict(m);
}

// Gives function(x) from its guess, which it settles if need be. With `inverse` it gives the inverse
// function, which is beyond the midpoint m if x is beyond function(m).
SF64_INLINE sf64 sf64_round_hyperbolic(sf64_guess guess, uint32_t function, sf64 x, bool inverse) {
    if (SF64_SELDOM(guess.doubtful)) {
        const uint32_t sign = sf64_word_select(function == SF64_EXPM1, sf64_sign_bit(x), 0u);
        const sf64_estimate given = sf64_with_sign(sign, sf64_exactly(x));
        const sf64_estimate m = sf64_with_sign(sign, sf64_midpoint(guess.value));
        if (inverse) {
            return sf64_settled(guess.value, sf64_compare_hyperbolic(function, m, given), ~sign);
        }
        return sf64_settled(guess.value, sf64_compare_hyperbolic(function, given, m), sign);
    }
    return guess.value;
}

// ---- The functions

#define SF64_LEAST_BENT 0x3CA00000u // 2^-53: below this, expm1 and log1p round to the argument
#define SF64_LEAST_VAST 0x40900000u // 1024: from here up, e^x / 2 overflows
#define SF64_LEAST_FLAT 0x40340000u // 20: from here up, tanh x rounds to 1 and expm1(-2x) to -1

SF64_PUBLIC sf64 sf64_expm1(sf64 x) {
    const uint32_t limit = sf64_word_select(sf64_signbit(x), SF64_LEAST_FLAT + SF64_HIDDEN, SF64_LEAST_VAST);
    if (SF64_SELDOM(sf64_is_outside(x, SF64_LEAST_BENT, limit))) {
        return sf64_tiny_or(x, sf64_select(sf64_signbit(x), sf64_neg(sf64_one()), sf64_infinity()));
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_align(sf64_estimate_expm1(sf64_exactly(x))));
    return sf64_round_hyperbolic(guess, SF64_EXPM1, x, false);
}

SF64_PUBLIC sf64 sf64_sinh(sf64 x) {
    if (SF64_SELDOM(sf64_is_outside(x, SF64_LEAST_CURVED, SF64_LEAST_VAST))) {
        return sf64_tiny_or(x, sf64_copysign(sf64_infinity(), x));
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_align(sf64_estimate_sinh(sf64_exactly(x))));
    return sf64_round_hyperbolic(guess, SF64_SINH, x, false);
}

SF64_PUBLIC sf64 sf64_cosh(sf64 x) {
    if (SF64_SELDOM(sf64_is_outside(x, SF64_LEAST_CURVED, SF64_LEAST_VAST))) {
        return sf64_select(sf64_smaller(x, sf64_one()), sf64_one(), sf64_tiny_or(x, sf64_infinity()));
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_align(sf64_estimate_cosh(sf64_exactly(x))));
    return sf64_round_hyperbolic(guess, SF64_COSH, x, false);
}

SF64_PUBLIC sf64 sf64_tanh(sf64 x) {
    if (SF64_SELDOM(sf64_is_outside(x, SF64_LEAST_CURVED, SF64_LEAST_FLAT))) {
        return sf64_tiny_or(x, sf64_copysign(sf64_one(), x));
    }
    return sf64_round_hyperbolic(sf64_guess_normal(sf64_estimate_tanh(sf64_exactly(x))), SF64_TANH, x, false);
}
// [/translate]
