// Part of sf64_math.h: pow.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Powers ===============================================================================================
//
// x^y is 2^t, for t = y * log2 x, so this joins log.h to exp.h. The error of the logarithm is multiplied by
// y, so from |y| = 1024 up the logarithm is worked out more precisely.

// ln x, normal, and 9 bits more precise than sf64_join_log's. Even near 1 it is within 2^-77 of itself.
SF64_INLINE sf64_estimate sf64_join_log_precisely(sf64_log_parts parts, int32_t e) {
    // The curve is z^2 / 2 - z^3 * p, where p is times 2^65 and within 64. The square is times 2^114.
    sf64_pair p = sf64_alternate_words(sf64_cubic_log_terms(2u), sf64_cubic_log_terms(3u),
                                       sf64_cubic_log_terms(4u), parts.u, 4u);
    p = sf64_alternate_rough(sf64_cubic_log_terms(1u), parts.u, p);
    p = sf64_alternate_rough(sf64_cubic_log_terms(0u), parts.u, p);
    const sf64_triple square =
        sf64_triple_mul_rougher(sf64_as_upper(parts.zoomed_size), sf64_as_upper(parts.size));

    // These small terms are times 2^92. Their error is at most 12 from the cubic term, 1 from ln r, and
    // |e| / 2 from ln 2. `unrounded` is what the tables' logarithms lost when they were rounded to 2^-82.
    const sf64_pair cubic = sf64_pair_mul_rough(sf64_upper(square), sf64_pair_mul_rough(parts.size, p));
    const uint32_t unrounded = (parts.coarse_top & 0xFFFFu) + sf64_fine_log_steps(parts.fine_row).hi.lo +
                               (uint32_t)(e * SF64_LN2_REST);
    const sf64_pair rest = sf64_pair_of(sf64_sign_fill(unrounded), unrounded);
    const sf64_pair lesser = sf64_pair_add(sf64_pair_negate_if(!sf64_top_bit_set(parts.u.hi), cubic), rest);

    // The sum is times 2^114. It has four words: the three of `sum`, and below them bend.lo.
    const sf64_triple bend = sf64_triple_sub(
        sf64_triple_shift_left(sf64_triple_of(sf64_sign_fill(lesser.hi), lesser.hi, lesser.lo), 22u),
        sf64_triple_shift_right(square, 1u));
    const sf64_triple sum =
        sf64_triple_add(parts.straight, sf64_triple_of(sf64_sign_fill(bend.hi), bend.hi, bend.mid));
    const sf64_triple magnitude = sf64_triple_flip(sum.hi, sum);
    const sf64_pair lowest = sf64_pair_of(magnitude.lo, bend.lo ^ sf64_sign_fill(sum.hi));
    const uint32_t count = sf64_leading_zeros(magnitude.hi);
    return sf64_estimate_of(sum.hi & SF64_SIGN, 14 - (int32_t)(parts.zoom + count),
                            sf64_quad_after(sf64_quad_of(sf64_upper(magnitude), lowest), count),
                            (((uint32_t)14u << count) >> 10u) + 14u);
}

// log2 x, precise enough to be multiplied by y. Its significand is at least 2^94. ln x is normalized before
// it is multiplied by log2 e, so that the product's truncation is small beside it.
SF64_INLINE sf64_estimate sf64_binary_log(sf64_fields x, sf64 y) {
    const sf64_log_parts parts = sf64_split_log(x, 0u);
    sf64_estimate logarithm;
    if (SF64_SELDOM(sf64_exponent_field(y) >= SF64_BIAS + 10)) {
        logarithm = sf64_join_log_precisely(parts, x.exponent - SF64_BIAS);
    } else {
        logarithm = sf64_normalize(sf64_join_log(parts));
    }
    return sf64_times_rough(logarithm, sf64_log2_e());
}

// x^y with a sign, aligned.
SF64_INLINE sf64_estimate sf64_estimate_pow(uint32_t sign, sf64_estimate log2_x, sf64 y) {
    sf64_estimate t = sf64_times_rough(log2_x, sf64_exactly(y));
    t.exponent = sf64_int_min(t.exponent, 14); // still beyond overflow or underflow
    const sf64_estimate power = sf64_power_of_two(t);

    // An error of 2^-84 in t moves the power's significand by less than 2 ln 2. But t.error overstates the
    // error by that same 2 ln 2, since it ignores that the significand of log2 e shrank it. So the two
    // cancel. Unless the power is out of range, t_error is below 14.1 * 2^14, and the chance of doubt below 1
    // in 6,000.
    const uint32_t t_error = (t.error << 2u) >> (uint32_t)sf64_int_min(14 - t.exponent, 31);
    return sf64_estimate_of(sign, power.exponent, power.significand, power.error + t_error);
}

// 1 - |value| / x^y, within 2^16 units. A large y magnifies the error, so the result is then scaled down, by
// a factor below 2^57, to meet that bound.
SF64_INLINE sf64_formula sf64_pow_formula(sf64_formula start, sf64_estimate x, sf64_estimate log2_x,
                                          sf64_estimate y, sf64_estimate value) {
    // First refine the fast phase's logarithm. The machine finds the s for which x = (1 - s) * 2^log2_x.
    // Since |s| < 2^-68, three terms of the series of log2(1 - s) give -log2 x within 2^10 units.
    const sf64_estimate minus_log = sf64_scaled(SF64_SIGN, log2_x, 0);
    sf64_formula f = sf64_then_shortfall(sf64_then_load(start, minus_log), SF64_WIDE_ONE, x);
    f = sf64_then(f, SF64_TIMES_CONSTANT | SF64_NEGATED | SF64_KEEP, SF64_WIDE_ONE);
    f = sf64_then_series(f, SF64_WIDE_LOG2_E, 3);
    f = sf64_then_with(f, SF64_TIMES_KEPT | SF64_NEGATED | SF64_PLUS_OPERAND, 0, minus_log);

    // |y| is below 2^63, or the power would be out of range. A factor must be below 2^32, so y takes two
    // steps.
    const int32_t surplus = sf64_int_max(y.exponent - 32, 0);
    f = sf64_then_times(f, sf64_scaled_word(0u, 1u, surplus));
    f = sf64_then_times(f, sf64_scaled(0u, y, -surplus));
    f = sf64_then_shortfall(f, SF64_WIDE_ONE, value);
    return sf64_then_times(f, sf64_scaled_word(0u, 1u, sf64_int_min(6 - y.exponent, 0)));
}

SF64_OUTLINE sf64 sf64_settle_pow(sf64 guess, sf64_fields x, sf64_estimate log2_x, sf64 y) {
    // The commonest ties are those of a whole y from 1 to 2047. The lowest set bit of x^y finds them at once.
    const sf64_integer_part n = sf64_integer_part_of(y);
    const bool tie = (uint32_t)sf64_lowest_place(x) * n.low_word == (uint32_t)sf64_midpoint_place(guess);
    if (y.hi - SF64_ONE < 11u * SF64_HIDDEN && n.exact && tie) {
        return sf64_settled(guess, 0, 0u);
    }
    const sf64_estimate midpoint = sf64_midpoint(guess);
    sf64_machine m = sf64_start(sf64_exponent_field(y) > SF64_BIAS + 16);
    for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_pow_formula(sf64_formula_at(m, step), sf64_exactly_from(0u, x), log2_x,
                                             sf64_exactly(y), midpoint));
    }
    return sf64_settled(guess, sf64_verdict(m), 0u);
}

// A y that is zero, subnormal or infinite needs no special care while x is an ordinary positive number.
SF64_PUBLIC sf64 sf64_pow(sf64 x, sf64 y) {
    sf64_fields fields = sf64_plain_fields(x);
    uint32_t sign = 0u;
    const bool invalid_y = sf64_isnan(y);
    if (SF64_SELDOM(sf64_has_unusual_log(x) | invalid_y)) {
        const sf64_integer_part n = sf64_integer_part_of(y);
        const sf64_kind kind = sf64_classify(x);
        sign = sf64_word_select(n.exact, x.hi & sf64_sign_if_odd(n.low_word), 0u);
        if (sf64_iszero(y) || sf64_eq(x, sf64_one())) {
            return sf64_one();
        }
        if (sf64_unordered(x, y) || (sf64_signbit(x) && !sf64_is_special(kind) && !n.exact)) {
            return sf64_nan();
        }
        if (sf64_is_special(kind)) {
            return sf64_from_words(sign | sf64_word_select(kind.zero == sf64_signbit(y), SF64_EXPONENT, 0u),
                                   0u);
        }
        if (sf64_eq(sf64_abs(x), sf64_one())) {
            return sf64_from_words(sign | SF64_ONE, 0u);
        }
        fields = sf64_split_normalized(x, 0u);
    }
    const sf64_estimate log2_x = sf64_binary_log(fields, y);
    const sf64_guess guess = sf64_guess_anywhere(sf64_estimate_pow(sign, log2_x, y));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_pow(guess.value, fields, log2_x, y);
    }
    return guess.value;
}
// [/translate]
