// Part of sf64_math.h: log1p, asinh, acosh and atanh.
// SPDX-License-Identifier: MIT

// [translate]
// ==== log1p and the inverse hyperbolic functions ===========================================================
//
// Each is the logarithm of an expression, built with the arithmetic of formulas.h. Near 0 a series takes
// over. A doubtful guess is settled by the forward function's formula, in expm1.h.

// 1 + x, for x > -1. A negative x is subtracted by way of a - b = flip(flip(a) + b), which is exact.
SF64_INLINE sf64_estimate sf64_one_plus(sf64_estimate x) {
    const bool large = x.exponent > 1;
    const sf64_estimate greater = sf64_estimate_select(large, x, sf64_unit());
    const sf64_estimate lesser = sf64_estimate_select(large, sf64_unit(), x);
    const sf64_triple flipped = sf64_triple_flip(x.sign, sf64_triple_shift_right(greater.significand, 1u));
    const sf64_triple sum = sf64_triple_add(flipped, sf64_in_places(lesser, 95 - greater.exponent));
    return sf64_estimate_of(0u, greater.exponent + 1, sf64_triple_flip(x.sign, sum), x.error + 2u);
}

// ---- Estimates. All are normal.

// ln x for a normal x. Within 2^-9 of 1 the logarithm is zoomed, so there x must be exact in 85 bits.
SF64_INLINE sf64_estimate sf64_log_of(sf64_estimate x) {
    const sf64_triple digits = sf64_triple_shift_right(x.significand, 11u);
    sf64_estimate logarithm =
        sf64_natural_log(sf64_fields_of(x.exponent + SF64_BIAS - 1, sf64_upper(digits)), digits.lo);
    logarithm.error += (x.error >> 13u) + 4u; // in units of 2^-82
    return sf64_normalize(logarithm);
}

SF64_INLINE sf64_estimate sf64_estimate_log1p(sf64_estimate x) {
    if (SF64_SELDOM(x.exponent <= -16)) {
        return sf64_with_sign(x.sign, sf64_near_zero(x, sf64_with_sign(x.sign ^ SF64_SIGN, x), SF64_LOG1P));
    }
    return sf64_log_of(sf64_normalize_exact(sf64_one_plus(x)));
}

// The t >= 0 that has this hyperbolic sine and cosine.
SF64_INLINE sf64_estimate sf64_hyperbolic_angle(sf64_estimate sine, sf64_estimate cosine) {
    if (SF64_SELDOM(sine.exponent <= -8)) {
        return sf64_near_zero(sine, sf64_rough_square(SF64_SIGN, sine), SF64_ASINH);
    }
    return sf64_log_of(sf64_normalize(sf64_plus(cosine, sine)));
}

SF64_INLINE sf64_estimate sf64_estimate_asinh(sf64_estimate x) {
    const sf64_estimate cosine = sf64_root_of(sf64_one_plus(sf64_square(x)));
    return sf64_with_sign(x.sign, sf64_hyperbolic_angle(x, cosine));
}

// The hyperbolic sine is sqrt(x^2 - 1). Written as sqrt((x - 1) (x + 1)), it loses nothing near 1.
SF64_INLINE sf64_estimate sf64_estimate_acosh(sf64_estimate x) {
    const sf64_estimate below = sf64_normalize_exact(sf64_minus(x, sf64_unit()));
    return sf64_hyperbolic_angle(sf64_root_of(sf64_times(below, sf64_plus(x, sf64_unit()))), x);
}

// ln((1 + x) / (1 - x)) / 2.
SF64_INLINE sf64_estimate sf64_estimate_atanh(sf64_estimate x) {
    if (SF64_SELDOM(x.exponent <= -8)) {
        return sf64_with_sign(x.sign, sf64_near_zero(x, sf64_rough_square(0u, x), SF64_ATANH));
    }
    const sf64_estimate ratio =
        sf64_over(sf64_plus(sf64_unit(), x), sf64_normalize_exact(sf64_minus(sf64_unit(), x)));
    return sf64_with_sign(x.sign, sf64_scaled(0u, sf64_log_of(sf64_normalize(ratio)), -1));
}

// ---- The functions

SF64_PUBLIC sf64 sf64_log1p(sf64 x) {
    const uint32_t limit = sf64_word_select(sf64_signbit(x), SF64_ONE, SF64_EXPONENT);
    if (SF64_SELDOM(sf64_is_outside(x, SF64_LEAST_BENT, limit))) {
        const sf64 pole = sf64_select(sf64_smaller(sf64_one(), x), sf64_nan(), sf64_neg(sf64_infinity()));
        return sf64_tiny_or(x, sf64_select(sf64_signbit(x), pole, x));
    }
    return sf64_round_hyperbolic(sf64_guess_normal(sf64_estimate_log1p(sf64_exactly(x))), SF64_EXPM1, x,
                                 true);
}

SF64_PUBLIC sf64 sf64_asinh(sf64 x) {
    if (SF64_SELDOM(sf64_is_outside(x, SF64_LEAST_CURVED, SF64_EXPONENT))) {
        return sf64_canonical(x);
    }
    return sf64_round_hyperbolic(sf64_guess_normal(sf64_estimate_asinh(sf64_exactly(x))), SF64_SINH, x, true);
}

SF64_PUBLIC sf64 sf64_acosh(sf64 x) {
    const sf64_pair previous = sf64_pair_sub(sf64_to_pair(x), sf64_pair_of(SF64_ONE, 1u)); // wraps if x <= 1
    if (SF64_SELDOM((previous.hi >= SF64_EXPONENT - SF64_ONE) | !sf64_isfinite(x))) {
        return sf64_select(sf64_ge(x, sf64_one()), sf64_select(sf64_isinf(x), x, sf64_zero()), sf64_nan());
    }
    return sf64_round_hyperbolic(sf64_guess_normal(sf64_estimate_acosh(sf64_exactly(x))), SF64_COSH, x, true);
}

SF64_PUBLIC sf64 sf64_atanh(sf64 x) {
    if (SF64_SELDOM(sf64_is_outside(x, SF64_LEAST_CURVED, SF64_ONE))) {
        return sf64_tiny_or(
            x, sf64_select(sf64_smaller(sf64_one(), x), sf64_nan(), sf64_copysign(sf64_infinity(), x)));
    }
    return sf64_round_hyperbolic(sf64_guess_normal(sf64_estimate_atanh(sf64_exactly(x))), SF64_TANH, x, true);
}
// [/translate]
