// Part of sf64_math.h: arg, exp, log and polar of complex numbers. sf64_vector.h has their arithmetic.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Complex numbers ======================================================================================

SF64_COMPOUND sf64 sf64_complex_arg(sf64_complex z) { return sf64_atan2(z.im, z.re); }

SF64_COMPOUND sf64_complex sf64_complex_polar(sf64 radius, sf64 angle) {
    const sf64_sincos_result unit = sf64_sincos(angle);
    return sf64_complex_of(sf64_mul(radius, unit.cosine), sf64_mul(radius, unit.sine));
}

SF64_COMPOUND sf64_complex sf64_complex_exp(sf64_complex z) {
    // e^re may overflow where its product with a cosine or a sine does not. So up to two factors of e^700 are
    // multiplied in first. Subtracting 700 from re is exact.
    const sf64 step = sf64_from_words(0x4085E000u, 0u);            // 700
    const sf64 growth = sf64_from_words(0x7F0D945Du, 0xF4F8EC8Eu); // e^700
    const sf64_sincos_result unit = sf64_sincos(z.im);
    sf64_complex w = sf64_complex_of(unit.cosine, unit.sine);
    sf64 power = z.re;
    for (int32_t i = 0; i < 2 && sf64_gt(power, step); i++) {
        power = sf64_sub(power, step);
        w = sf64_complex_of(sf64_mul(w.re, growth), sf64_mul(w.im, growth));
    }
    const sf64 radius = sf64_exp(power);
    if (SF64_SELDOM(sf64_isinf(z.re) && !sf64_isfinite(z.im))) {
        // The result's size is known, but its direction is not.
        return sf64_complex_of(radius, sf64_select(sf64_iszero(radius), radius, sf64_nan()));
    }
    return sf64_complex_of(sf64_mul(radius, w.re),
                           sf64_select(sf64_iszero(z.im), z.im, sf64_mul(radius, w.im)));
}

// A sum or a square, exactly: the rounded result and what it lacks.
typedef struct sf64_exact {
    sf64 rounded, rest;
} sf64_exact;

SF64_INLINE sf64_exact sf64_exact_square(sf64 a) {
    sf64_exact square;
    square.rounded = sf64_mul(a, a);
    square.rest = sf64_fma(a, a, sf64_neg(square.rounded));
    return square;
}

SF64_INLINE sf64_exact sf64_exact_sum(sf64 a, sf64 b) {
    const bool b_leads = sf64_smaller(a, b);
    sf64_exact sum;
    sum.rounded = sf64_add(a, b);
    sum.rest = sf64_sub(sf64_select(b_leads, a, b), sf64_sub(sum.rounded, sf64_select(b_leads, b, a)));
    return sum;
}

// The real part is half the logarithm of re^2 + im^2. Near the unit circle it needs every bit of that sum.
SF64_COMPOUND sf64_complex sf64_complex_log(sf64_complex z) {
    const int32_t size = sf64_int_max(sf64_exponent_field(z.re), sf64_exponent_field(z.im)) - SF64_BIAS;
    const int32_t power = sf64_int_select((uint32_t)(size + 400) > 800u, size, 0);
    const sf64_exact x = sf64_exact_square(sf64_ldexp(z.re, -power));
    const sf64_exact y = sf64_exact_square(sf64_ldexp(z.im, -power));
    const sf64_exact high = sf64_exact_sum(x.rounded, y.rounded);
    const sf64_exact low = sf64_exact_sum(x.rest, y.rest);

    sf64 square = high.rounded;
    sf64 correction = sf64_zero(); // the part of the sum that `square` lacks, over the sum
    if ((uint32_t)(SF64_BIAS - sf64_exponent_field(high.rounded)) <= 1u) {
        // The sum is from 0.5 to 2, where subtracting 1 is exact.
        const sf64 above_one = sf64_add(sf64_sub(high.rounded, sf64_one()), high.rest);
        const sf64 excess = sf64_add(sf64_add(above_one, low.rounded), low.rest);
        square = sf64_add(sf64_one(), excess);
        correction = sf64_div(sf64_sub(excess, sf64_sub(square, sf64_one())), square);
    }
    const sf64 twice = sf64_add(sf64_log(square), correction);
    const sf64 re = sf64_fma(sf64_from_i32(power), sf64_ln2(), sf64_ldexp(twice, -1));
    const bool is_infinite = sf64_isinf(z.re) || sf64_isinf(z.im);
    return sf64_complex_of(sf64_select(is_infinite, sf64_infinity(), re), sf64_complex_arg(z));
}
// [/translate]
