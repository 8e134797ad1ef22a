// Part of sf64_math.h: the functions that need no estimate.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Remainders ===========================================================================================

SF64_INLINE sf64_remquo_result sf64_remquo_of(sf64 rest, int32_t quotient) {
    sf64_remquo_result result;
    result.remainder = rest;
    result.quotient = quotient;
    return result;
}

// x - n * y and n, where n is x / y rounded to nearest-even if `nearest`, and otherwise truncated.
SF64_INLINE sf64_remquo_result sf64_residue(sf64 x, sf64 y, bool nearest) {
    sf64_fields dividend = sf64_plain_fields(x);
    sf64_fields divisor = sf64_plain_fields(y);
    if (SF64_SELDOM(!sf64_isnormal(x) || !sf64_isnormal(y))) {
        if (!sf64_isfinite(x) || sf64_isnan(y) || sf64_iszero(y)) {
            return sf64_remquo_of(sf64_nan(), 0);
        }
        if (sf64_isinf(y)) {
            return sf64_remquo_of(x, 0);
        }
        dividend = sf64_split_normalized(x, 0u);
        divisor = sf64_split_normalized(y, 0u);
    }

    // Count in halves of y's last place, since remainder also changes an x between y / 2 and y.
    const int32_t places = dividend.exponent - divisor.exponent + 1;
    if (places < 0) {
        return sf64_remquo_of(x, 0);
    }
    const sf64_pair modulus = sf64_pair_shift_left(divisor.significand, 1u);
    const sf64_pair minus_modulus = sf64_pair_sub(sf64_pair_of(0u, 0u), modulus);
    const uint32_t reciprocal = sf64_top_reciprocal(sf64_pair_word(modulus, 22u));

    // This is long division, 27 bits at a time. The product is 2^30 * rest / modulus, low by less than 8. So
    // each digit is at most 1 short, and `rest` stays below twice the modulus.
    sf64_pair rest = dividend.significand;
    uint32_t digits = 0u;
    for (int32_t left = places; left > 0; left -= 27) {
        const uint32_t count = (uint32_t)sf64_int_min(left, 27);
        const uint32_t digit = sf64_mul_high(sf64_pair_word(rest, 23u), reciprocal) >> (30u - count);
        rest = sf64_pair_mul_add(minus_modulus, digit, sf64_pair_shift_left(rest, count & 31u));
        digits = (digits << count) + digit;
    }
    const bool exact_digit = sf64_pair_less(rest, modulus);
    rest = sf64_pair_select(exact_digit, rest, sf64_pair_sub(rest, modulus));
    digits += (uint32_t)!exact_digit;

    const sf64_pair odd = sf64_pair_of(0u, digits & 1u);
    const bool overshoot = nearest && sf64_pair_less(modulus, sf64_pair_scale_add(rest, 1u, odd));
    rest = sf64_pair_select(overshoot, sf64_pair_sub(modulus, rest), rest);

    const uint32_t sign = sf64_sign_bit(x) ^ sf64_word_select(overshoot, SF64_SIGN, 0u);
    const uint32_t shift = sf64_pair_zeros(sf64_pair_or(rest, sf64_pair_of(0u, 1u)));
    const sf64_pair significand = sf64_pair_shift_right_short(sf64_pair_shift_left(rest, shift), 11u).hi;
    const int32_t exponent =
        sf64_int_select(sf64_pair_is_zero(rest), 1, divisor.exponent + 10 - (int32_t)shift);
    const int32_t size = (int32_t)((digits + (uint32_t)overshoot) & 0x7FFFFFFFu);
    const int32_t quotient = sf64_int_select(sf64_product_sign(x, y) != 0u, -size, size);
    if (SF64_SELDOM(exponent < 1)) {
        return sf64_remquo_of(sf64_pack(sf64_unp_of(sign, exponent + SF64_UNP_OFFSET, significand)),
                              quotient);
    }
    return sf64_remquo_of(sf64_assemble(sign, exponent, significand), quotient);
}

SF64_PUBLIC sf64 sf64_fmod(sf64 x, sf64 y) { return sf64_residue(x, y, false).remainder; }
SF64_PUBLIC sf64 sf64_remainder(sf64 x, sf64 y) { return sf64_residue(x, y, true).remainder; }
SF64_PUBLIC sf64_remquo_result sf64_remquo(sf64 x, sf64 y) { return sf64_residue(x, y, true); }

// ==== Parts of a number ====================================================================================

SF64_COMPOUND sf64_modf_result sf64_modf(sf64 x) {
    sf64_modf_result result;
    result.integral = sf64_trunc(x);
    const sf64 fraction = sf64_select(sf64_isinf(x), sf64_zero(), sf64_sub(x, result.integral));
    result.fraction = sf64_canonical(sf64_copysign(fraction, x));
    return result;
}

SF64_COMPOUND int32_t sf64_ilogb(sf64 x) {
    const int32_t extreme = (int32_t)sf64_word_select(sf64_isinf(x), 0x7FFFFFFFu, 0x80000000u);
    return sf64_int_select(sf64_is_special(sf64_classify(x)), extreme,
                           sf64_split_normalized(x, 0u).exponent - SF64_BIAS);
}

SF64_COMPOUND sf64 sf64_logb(sf64 x) {
    const sf64 extreme = sf64_select(sf64_iszero(x), sf64_neg(sf64_infinity()), sf64_canonical(sf64_abs(x)));
    return sf64_select(sf64_is_special(sf64_classify(x)), extreme, sf64_from_i32(sf64_ilogb(x)));
}

SF64_COMPOUND int32_t sf64_fpclassify(sf64 x) {
    const int32_t tiny = sf64_int_select(sf64_iszero(x), SF64_FP_ZERO, SF64_FP_SUBNORMAL);
    const int32_t large = sf64_int_select(sf64_isnan(x), SF64_FP_NAN, SF64_FP_INFINITE);
    return sf64_int_select(sf64_isnormal(x), SF64_FP_NORMAL, sf64_int_select(sf64_isfinite(x), tiny, large));
}

SF64_COMPOUND sf64 sf64_fdim(sf64 x, sf64 y) {
    return sf64_select(sf64_le(x, y), sf64_zero(), sf64_sub(x, y));
}

SF64_COMPOUND int64_t sf64_lround(sf64 x) { return sf64_to_i64_r(x, SF64_ROUND_NEAREST_AWAY); }
// [/translate]
