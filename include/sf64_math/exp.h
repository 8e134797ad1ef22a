// Part of sf64_math.h: exp, exp2 and exp10.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Exponentials =========================================================================================
//
// base^x is 2^t, for t = x * log2(base). Split t as n + (row + u) / 64, with whole n and row, and u in [0,
// 1). Then n goes to the exponent, a table gives 2^(row / 64), and a polynomial gives 2^(u / 64).

// The base of an exponential or a logarithm is 2u, 10u or this.
#define SF64_BASE_E 0u

SF64_INLINE sf64_estimate sf64_log2_e(void) { return sf64_estimate_of(0u, 1, sf64_scaled_log2_e(), 0u); }

// The place of log2(base) among the accurate phase's constants.
SF64_INLINE int32_t sf64_wide_log2_of(uint32_t base) {
    return sf64_int_select(base == SF64_BASE_E, SF64_WIDE_LOG2_E,
                           sf64_int_select(base == 10u, SF64_WIDE_LOG2_10, SF64_WIDE_ONE));
}

// 2^t, aligned. t's exponent must be at most 25. The result's bound allows for an error of 2^-80 in t.
SF64_INLINE sf64_estimate sf64_power_of_two(sf64_estimate t) {
    // This is t times 2^70, in two's complement. Its top word holds n and the row, and the rest is u.
    const sf64_triple fixed_t =
        sf64_triple_flip(t.sign, sf64_triple_shift_right(t.significand, (uint32_t)(26 - t.exponent)));
    const int32_t n = (int32_t)fixed_t.hi >> 6u;
    const sf64_triple power = sf64_row_triple(sf64_power_steps(fixed_t.hi & 63u));
    const sf64_pair u = sf64_lower(fixed_t);

    // `growth` is 2^(u / 64) - 1, times 2^70. The inner sums have 7 more bits, so their errors hardly count.
    sf64_pair sum = sf64_pair_of(0u, sf64_mul_high(u.hi, sf64_power_terms(5u).lo.lo));
    sum = sf64_horner_rough(sf64_power_terms(4u).lo, u, sum);
    sum = sf64_horner_rough(sf64_power_terms(3u).lo, u, sum);
    sum = sf64_horner_rough(sf64_power_terms(2u).lo, u, sum);
    sum = sf64_horner_rough(sf64_power_terms(1u).lo, u, sum);
    sum = sf64_pair_shift_right_short(sum, 7u).hi;
    const sf64_pair growth = sf64_horner(sf64_power_terms(0u).lo, u, sum);

    const sf64_triple gain =
        sf64_triple_shift_right(sf64_triple_mul_rougher(power, sf64_as_upper(growth)), 6u);

    // In units of 2^-70 of the result, the polynomial and its first term's rounding are within 1.5.
    // Truncation takes off less than 4.2, and the table is raised by 2 to centre that. So the error is at
    // most 3.7 such units. The bound is worked out from `power`, which the result exceeds by 1.1% at most.
    return sf64_estimate_of(0u, n + 12, sf64_triple_add(power, gain), (power.hi * 15u) >> 8u);
}

// 1 - |value| / base^t, within 2^12 units.
SF64_INLINE sf64_formula sf64_power_formula(sf64_formula f, uint32_t base, sf64_estimate t,
                                            sf64_estimate value) {
    return sf64_then_shortfall(sf64_then_load(f, sf64_scaled(SF64_SIGN, t, 0)), sf64_wide_log2_of(base),
                               value);
}

// The sign of base^t - |value|.
SF64_OUTLINE int32_t sf64_compare_power(uint32_t base, sf64_estimate t, sf64_estimate value, bool tiny) {
    sf64_machine m = sf64_start(tiny);
    for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_power_formula(sf64_formula_at(m, step), base, t, value));
    }
    return sf64_verdict(m);
}

SF64_OUTLINE sf64 sf64_settle_exponential(sf64 guess, sf64 x, uint32_t base) {
    // For a tiny x, 1 + x is often exactly the midpoint. The next term, x^2 / 2, then takes e^x above it.
    const bool tie = sf64_lowest_place(sf64_plain_fields(x)) == sf64_midpoint_place(guess);
    if (base == SF64_BASE_E && sf64_exponent_field(x) < SF64_BIAS - 28 && tie) {
        return sf64_step_out_if(true, guess);
    }
    return sf64_settled(guess, sf64_compare_power(base, sf64_exactly(x), sf64_midpoint(guess), false), 0u);
}

// base^x, aligned.
SF64_INLINE sf64_estimate sf64_estimate_exponential(sf64 x, uint32_t base) {
    sf64_estimate t = sf64_exactly(x);
    if (base == SF64_BASE_E) {
        t = sf64_times_rough(t, sf64_log2_e());
    } else if (base == 10u) {
        t = sf64_times_rough(t, sf64_estimate_of(0u, 2, sf64_scaled_log2_10(), 0u));
    }
    return sf64_power_of_two(t);
}

SF64_INLINE sf64 sf64_exponential(sf64 x, uint32_t base) {
    if (SF64_SELDOM(sf64_exponent_field(x) >= SF64_BIAS + 11)) {
        return sf64_select(sf64_isnan(x), sf64_nan(),
                           sf64_select(sf64_signbit(x), sf64_zero(), sf64_infinity()));
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_estimate_exponential(x, base));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_exponential(guess.value, x, base);
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_exp(sf64 x) { return sf64_exponential(x, SF64_BASE_E); }
SF64_PUBLIC sf64 sf64_exp2(sf64 x) { return sf64_exponential(x, 2u); }
SF64_PUBLIC sf64 sf64_exp10(sf64 x) { return sf64_exponential(x, 10u); }
// [/translate]
