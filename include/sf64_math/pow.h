// Part of sf64_math.h: pow.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Powers ===============================================================================================

// log2 x within 2^-239 plus 2^-244 of itself. Each of Newton's steps squares the error of the estimate.
SF64_OUTLINE sf64_wide sf64_wide_log2(sf64_fields x, sf64_estimate estimate) {
    sf64_wide logarithm = sf64_wide_fixed(estimate);
    for (int32_t i = 0; i < 2; i++) {
        const sf64_wide excess = sf64_wide_excess(sf64_exactly_from(0u, x), logarithm);
        logarithm = sf64_wide_add(logarithm, sf64_wide_times(excess, sf64_log2_e()));
    }
    return logarithm;
}

// log2 x, with a significand of at least 2^94. Normalising first keeps the product's error small beside it.
SF64_INLINE sf64_estimate sf64_binary_log(sf64_fields x) {
    return sf64_times(sf64_estimate_log(x, SF64_BASE_E), sf64_log2_e());
}

// x^y with a sign, aligned.
SF64_INLINE sf64_estimate sf64_estimate_pow(uint32_t sign, sf64_fields x, sf64 y) {
    sf64_estimate t = sf64_times(sf64_binary_log(x), sf64_exactly(y));
    t.exponent = sf64_int_min(t.exponent, 20); // still far beyond overflow or underflow
    const sf64_estimate power = sf64_power_of_two(t);

    // Each 2^-70 in t moves the power by less than 2^14 * 2 ln 2. The factor log2 e has shrunk t's error by
    // that same 2 ln 2, which t.error does not show. Unless the power is out of range, the sum is below 2^28.
    const uint32_t t_error = (t.error >> (uint32_t)sf64_int_min(26 - t.exponent, 31)) + 1u;
    return sf64_estimate_of(sign, power.exponent, power.significand, power.error + (t_error << 14u));
}

typedef struct sf64_integer_part {
    uint32_t low_word;
    bool exact; // whether the number is an integer
} sf64_integer_part;

// Of |y|, and junk for 0. From 2^53 up, infinity included, the word is given as 0: such a number is even.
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

SF64_OUTLINE sf64 sf64_settle_pow(sf64 guess, sf64_fields x, sf64 y) {
    // The commonest ties, those of a whole y from 1 to 2047, need no series.
    const sf64_integer_part n = sf64_integer_part_of(y);
    const bool tie = (uint32_t)sf64_lowest_place(x) * n.low_word == (uint32_t)sf64_midpoint_place(guess);
    if (y.hi - SF64_ONE < 11u * SF64_HIDDEN && n.exact && tie) {
        return sf64_step_out_if((guess.lo & 1u) != 0u, guess);
    }
    return sf64_settle_power(guess, sf64_wide_log2(x, sf64_binary_log(x)), y);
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
    const sf64_guess guess = sf64_guess_anywhere(sf64_estimate_pow(sign, fields, y));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_pow(guess.value, fields, y);
    }
    return guess.value;
}
// [/translate]
