// Part of sf64_vector.h: complex numbers. Their type is in sf64.h, since sf64_math.h takes it too.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Complex arithmetic ===================================================================================

SF64_COMPOUND sf64_complex sf64_complex_add(sf64_complex z, sf64_complex w) {
    return sf64_complex_of(sf64_add(z.re, w.re), sf64_add(z.im, w.im));
}

SF64_COMPOUND sf64_complex sf64_complex_sub(sf64_complex z, sf64_complex w) {
    return sf64_complex_of(sf64_sub(z.re, w.re), sf64_sub(z.im, w.im));
}

SF64_COMPOUND sf64_complex sf64_complex_mul(sf64_complex z, sf64_complex w) {
    return sf64_complex_of(sf64_minor(z.re, w.re, z.im, w.im),
                           sf64_add(sf64_mul(z.re, w.im), sf64_mul(z.im, w.re)));
}

SF64_COMPOUND sf64_complex sf64_complex_add_scalar(sf64_complex z, sf64 s) {
    return sf64_complex_of(sf64_add(z.re, s), z.im);
}

SF64_COMPOUND sf64_complex sf64_complex_sub_scalar(sf64_complex z, sf64 s) {
    return sf64_complex_of(sf64_sub(z.re, s), z.im);
}

SF64_COMPOUND sf64_complex sf64_complex_mul_scalar(sf64_complex z, sf64 s) {
    return sf64_complex_of(sf64_mul(z.re, s), sf64_mul(z.im, s));
}

SF64_COMPOUND sf64_complex sf64_complex_div_scalar(sf64_complex z, sf64 s) {
    return sf64_complex_of(sf64_div(z.re, s), sf64_div(z.im, s));
}

SF64_COMPOUND sf64_complex sf64_complex_neg(sf64_complex z) {
    return sf64_complex_of(sf64_neg(z.re), sf64_neg(z.im));
}
SF64_COMPOUND sf64_complex sf64_complex_conj(sf64_complex z) { return sf64_complex_of(z.re, sf64_neg(z.im)); }
SF64_COMPOUND sf64 sf64_complex_norm(sf64_complex z) {
    return sf64_add(sf64_mul(z.re, z.re), sf64_mul(z.im, z.im));
}

SF64_COMPOUND bool sf64_complex_eq(sf64_complex z, sf64_complex w) {
    return sf64_both(sf64_eq(z.re, w.re), sf64_eq(z.im, w.im));
}

SF64_INLINE sf64_complex sf64_complex_select(bool condition, sf64_complex if_true, sf64_complex if_false) {
    return sf64_complex_of(sf64_select(condition, if_true.re, if_false.re),
                           sf64_select(condition, if_true.im, if_false.im));
}

// A number with an infinite part is infinite, even if the other is a NaN.
SF64_INLINE bool sf64_complex_isinf(sf64_complex z) {
    const bool re_is_infinite = sf64_isinf(z.re);
    return sf64_isinf(z.im) | re_is_infinite;
}

SF64_INLINE bool sf64_complex_isnormal(sf64_complex z) {
    return sf64_both(sf64_isnormal(z.re), sf64_isnormal(z.im));
}

SF64_INLINE sf64_kind sf64_complex_classify(sf64_complex z) {
    const bool is_infinite = sf64_complex_isinf(z);
    const bool is_nan = sf64_unordered(z.re, z.im) & !is_infinite;
    return sf64_kind_of(sf64_both(sf64_iszero(z.re), sf64_iszero(z.im)) | is_nan, is_infinite | is_nan);
}

SF64_INLINE sf64 sf64_one_if_infinite(sf64 a) {
    return sf64_copysign(sf64_select(sf64_isinf(a), sf64_one(), sf64_zero()), a);
}

// Gives a finite z as it is. For an infinite z it gives a finite number in the same direction.
SF64_INLINE sf64_complex sf64_complex_bearing(sf64_complex z) {
    return sf64_complex_select(sf64_complex_isinf(z),
                               sf64_complex_of(sf64_one_if_infinite(z.re), sf64_one_if_infinite(z.im)), z);
}

// ==== Complex division =====================================================================================
//
// z / w is (z * conj(w)) / (w * conj(w)). Each of the three sums of products is worked out on integers, with
// an exponent of any size, and rounded once. So each part of the quotient has the error of three roundings.

// A finite number whose exponent has no limits. Its leading bit is at 62 if it comes from sf64_factor, and at
// 63 if it comes from sf64_sum_of_products.
typedef struct sf64_term {
    sf64_pair significand;
    int32_t exponent;
    uint32_t sign;
} sf64_term;

SF64_INLINE sf64_term sf64_term_of(uint32_t sign, sf64_fields magnitude) {
    sf64_term x;
    x.significand = magnitude.significand;
    x.exponent = magnitude.exponent;
    x.sign = sign;
    return x;
}

SF64_INLINE sf64_term sf64_factor(sf64 a) {
    sf64_fields magnitude =
        sf64_fields_of(sf64_exponent_field(a), sf64_pair_shift_left(sf64_significand(a), 10u));
    if (SF64_RARE(!sf64_isnormal(a))) {
        magnitude = sf64_split_normalized(a, 10u);
    }
    return sf64_term_of(sf64_sign_bit(a), magnitude);
}

// a's significand, moved right so that its product with b has the given exponent. Bits are lost only if it
// moves more than 10 places. The sum then cannot cancel, and those bits are worth less than 2^-60 of it.
SF64_INLINE sf64_pair sf64_align_factor(sf64_term a, sf64_term b, int32_t exponent) {
    return sf64_pair_shift_right(a.significand, sf64_clamp_shift(exponent - a.exponent - b.exponent)).hi;
}

// a * b + c * d, cut to 64 bits. The result's exponent has the bias 2 * SF64_BIAS - 3.
SF64_INLINE sf64_term sf64_sum_of_products(sf64_term a, sf64_term b, sf64_term c, sf64_term d) {
    const int32_t exponent = sf64_int_max(a.exponent + b.exponent, c.exponent + d.exponent);
    const uint32_t first_sign = a.sign ^ b.sign;
    const uint32_t second_sign = c.sign ^ d.sign;
    const sf64_quad first = sf64_pair_mul(sf64_align_factor(a, b, exponent), b.significand);

    // The unsigned product reads a negative factor as 2^64 too large. `excess` takes that off again.
    const sf64_pair factor =
        sf64_pair_negate_if(first_sign != second_sign, sf64_align_factor(c, d, exponent));
    const sf64_pair excess =
        sf64_pair_select(sf64_top_bit_set(factor.hi), d.significand, sf64_pair_of(0u, 0u));
    const sf64_quad second = sf64_pair_mul(factor, d.significand);
    const sf64_quad sum = sf64_quad_add(first, sf64_quad_of(sf64_pair_sub(second.hi, excess), second.lo));

    const sf64_quad size = sf64_quad_abs(sum);
    const uint32_t shift = (uint32_t)(31 - sf64_top_bit(size.hi.hi)) & 31u;
    const sf64_pair top = sf64_pair_or(sf64_pair_shift_left(size.hi, shift),
                                       sf64_pair_of(0u, sf64_widen(size.lo.hi, shift).hi));
    sf64_term result =
        sf64_term_of((first_sign ^ sum.hi.hi) & SF64_SIGN, sf64_fields_of(exponent - (int32_t)shift, top));
    if (SF64_RARE(size.hi.hi == 0u)) { // much or all has cancelled
        const sf64_unrounded x = sf64_normalize_quad(sf64_unrounded_of(0u, exponent, sum));
        const uint32_t sign =
            sf64_word_select(x.significand.hi.hi == 0u, first_sign & second_sign, result.sign);
        result = sf64_term_of(sign, sf64_fields_of(x.exponent, x.significand.hi));
    }
    return result;
}

// Rounds a sum's significand to a double in [1, 2], and multiplies it by 2^power. x's exponent is ignored.
SF64_INLINE sf64 sf64_round_sum(sf64_term x, int32_t power) {
    const int32_t exponent = sf64_int_select(x.significand.hi == 0u, 1, SF64_BIAS + power);
    const sf64_quad significand = sf64_pair_shift_right_short(x.significand, 11u);
    return sf64_round_normal(x.sign, sf64_unrounded_of(x.sign, exponent, significand),
                             SF64_ROUND_NEAREST_AWAY);
}

// x / y. Each operand gets half of the quotient's exponent, so only the division can overflow or underflow.
SF64_INLINE sf64 sf64_divide_sums(sf64_term x, sf64_term y) {
    const int32_t power = sf64_int_max(sf64_int_min(x.exponent - y.exponent, 1100), -1100);
    const int32_t share = power >> 1u;
    sf64 quotient = sf64_div(sf64_round_sum(x, share), sf64_round_sum(y, share - power));
    if (SF64_RARE(power >= 1023)) { // rounding the sums may carry a quotient from just below 2^1024 up to it
        const bool fits = power - (int32_t)sf64_pair_less(x.significand, y.significand) < 1024;
        quotient =
            sf64_select(sf64_isinf(quotient) & fits, sf64_copysign(sf64_largest(), quotient), quotient);
    }
    return quotient;
}

// Gives a itself if `whole`, and otherwise only its leading bit, which makes a power of two.
SF64_INLINE sf64_term sf64_trim_factor(sf64_term a, bool whole) {
    const sf64_pair leading = sf64_pair_of(a.significand.hi & 0x40000000u, 0u);
    return sf64_term_of(a.sign, sf64_fields_of(a.exponent, sf64_pair_select(whole, a.significand, leading)));
}

// z / w * 2^power.
SF64_INLINE sf64_complex sf64_complex_div_finite(sf64_complex z, sf64_complex w, int32_t power) {
    const sf64_term a = sf64_factor(z.re);
    const sf64_term b = sf64_factor(z.im);
    const sf64_term c = sf64_factor(w.re);
    const sf64_term d = sf64_factor(w.im);

    // z and w may be multiplied by any real multiple p - qi of conj(w). If w lies on an axis or a diagonal, p
    // and q can be powers of two or zero. The products then stay short, so a real divisor gives the bits of
    // sf64_div.
    const bool on_axis = (c.significand.hi == 0u) | (d.significand.hi == 0u);
    const bool oblique = (!sf64_pair_equal(c.significand, d.significand)) & !on_axis;
    const sf64_term p = sf64_trim_factor(c, oblique);
    const sf64_term q = sf64_trim_factor(d, oblique);
    sf64_term minus_q = q;
    minus_q.sign ^= SF64_SIGN;

    sf64_term divisor = sf64_sum_of_products(c, p, d, q);
    divisor.exponent -= power;
    return sf64_complex_of(sf64_divide_sums(sf64_sum_of_products(a, p, b, q), divisor),
                           sf64_divide_sums(sf64_sum_of_products(b, p, a, minus_q), divisor));
}

// Multiplies `direction`, taken as finite, by a zero, an infinity or a NaN, as `kind` says.
SF64_INLINE sf64 sf64_special_toward(sf64_kind kind, sf64 direction) {
    const sf64_kind factor = sf64_kind_of(sf64_classify(direction).zero, false);
    return sf64_special(sf64_product_kind(kind, factor), sf64_sign_bit(direction), SF64_ROUND_NEAREST);
}

SF64_COMPOUND sf64_complex sf64_complex_div(sf64_complex z, sf64_complex w) {
    const bool unusual = !sf64_both(sf64_complex_isnormal(z), sf64_complex_isnormal(w));
    sf64_complex dividend = z;
    sf64_complex divisor = w;
    int32_t power = 0;
    if (SF64_RARE(unusual)) {
        dividend = sf64_complex_bearing(z);
        divisor = sf64_complex_bearing(w);
        power = sf64_int_select(sf64_complex_isinf(z), 8192, 0); // so that no part underflows to zero
    }
    sf64_complex result = sf64_complex_div_finite(dividend, divisor, power);
    if (SF64_RARE(unusual)) {
        const sf64_kind divisor_kind = sf64_complex_classify(w);
        const sf64_kind kind = sf64_quotient_kind(sf64_complex_classify(z), divisor_kind);
        const bool by_zero = divisor_kind.zero & !divisor_kind.infinite; // then each part is divided by w.re
        const sf64_kind size = sf64_kind_of(kind.zero & !by_zero, kind.infinite);
        const sf64_complex over_zero = sf64_complex_select(sf64_signbit(w.re), sf64_complex_neg(z), z);
        const sf64_complex direction = sf64_complex_select(by_zero, over_zero, result);
        const sf64_complex special =
            sf64_complex_of(sf64_special_toward(size, direction.re), sf64_special_toward(size, direction.im));
        result = sf64_complex_select(sf64_is_special(kind), special, result);
    }
    return result;
}

// ==== Complex abs and sqrt =================================================================================

// The sum of the squares is rounded once. An even power of two is taken out of it before the root, and half
// that power is put back afterwards, so nothing overflows on the way.
SF64_COMPOUND sf64 sf64_complex_abs(sf64_complex z) {
    const sf64_term a = sf64_factor(z.re);
    const sf64_term b = sf64_factor(z.im);
    const sf64_term norm = sf64_sum_of_products(a, a, b, b);
    const int32_t power = norm.exponent - 2 * SF64_BIAS + 3;
    sf64 result = sf64_ldexp(sf64_sqrt(sf64_round_sum(norm, power & 1)), power >> 1u);
    if (SF64_RARE(!sf64_complex_isnormal(z))) {
        const sf64_kind kind = sf64_complex_classify(z);
        result = sf64_select(kind.infinite, sf64_special(kind, 0u, SF64_ROUND_NEAREST), result);
    }
    return result;
}

// The root's larger part is sqrt((|re| + |z|) / 2), in which nothing cancels. The other part follows from
// that, since the product of the two is im / 2.
SF64_COMPOUND sf64_complex sf64_complex_sqrt(sf64_complex z) {
    const int32_t power =
        (sf64_int_max(sf64_exponent_field(z.re), sf64_exponent_field(z.im)) - SF64_BIAS) & ~1;
    const sf64_complex w = sf64_complex_of(sf64_ldexp(z.re, -power), sf64_ldexp(z.im, -power));
    const sf64 sum = sf64_add(sf64_abs(w.re), sf64_complex_abs(w));
    const sf64 root = sf64_ldexp(sf64_sqrt(sf64_ldexp(sum, -1)), power >> 1u);
    const sf64 larger = sf64_select(sf64_complex_isinf(z), sf64_infinity(), root);

    const sf64 size = sf64_abs(z.im);
    const bool is_zero = sf64_iszero(larger);
    const bool is_settled = sf64_isinf(size) | is_zero; // or else the quotient would be a NaN
    const sf64 smaller = sf64_select(is_settled, size, sf64_div(size, sf64_ldexp(larger, 1)));
    const bool is_left = sf64_signbit(z.re);
    const sf64 im = sf64_canonical(sf64_copysign(sf64_select(is_left, larger, smaller), z.im));
    return sf64_complex_of(sf64_select(is_left, smaller, larger), im);
}
// [/translate]
