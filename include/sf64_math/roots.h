// Part of sf64_math.h: rsqrt, cbrt and hypot.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Roots ================================================================================================
//
// A midpoint's square or cube has at most 162 bits, so an exact test settles each doubtful result.

// ---- rsqrt and cbrt. Each corrects a 32-bit reciprocal root by two terms of a series in its error e.

// This bounds an aligned estimate's error. The series' third term, which is left out, is below 700, and its
// second term is within 200.
#define SF64_ROOT_ERROR 0x400u

// Gives e from x = 1 - e. Both are times 2^84, and e must be from 0 to 2^-24.
SF64_INLINE sf64_pair sf64_below_one(sf64_triple x) {
    return sf64_pair_sub(sf64_pair_of(0u, 0u), sf64_lower(x));
}

// e^2 times 2^80, within 3.
SF64_INLINE uint32_t sf64_error_squared(sf64_pair e) {
    return sf64_mul_high(sf64_pair_word(e, 28u), sf64_pair_word(e, 28u));
}

// 1 / sqrt(x), aligned.
SF64_INLINE sf64_estimate sf64_estimate_rsqrt(sf64_fields x) {
    // x = 4^n * m for an m in [1, 4), and r is 2^32 / sqrt(m), lowered so that it is never high.
    const uint32_t doubled = ~(uint32_t)x.exponent & 1u;
    const int32_t n = (x.exponent - SF64_BIAS) >> 1u;
    const sf64_pair m = sf64_pair_shift_left(x.significand, doubled);
    const uint32_t seed = sf64_reciprocal_root_seed(x.significand.hi, doubled);
    const uint32_t r = sf64_refine_root(sf64_pair_word(m, 22u), seed).reciprocal - 24u;

    // m * r^2 = 1 - e for an e below 2^-24.7, and the root is r * (1 + e / 2 + 3 e^2 / 8 + ...).
    const sf64_pair e = sf64_below_one(sf64_triple_mul(sf64_as_upper(m), sf64_as_upper(sf64_mul_wide(r, r))));
    const sf64_pair growth = sf64_pair_add(e, sf64_mul_wide(sf64_error_squared(e), 12u));
    const sf64_triple factor = sf64_triple_of(0x200000u, growth.hi, growth.lo); // times 2^85
    return sf64_estimate_of(0u, 11 - n, sf64_triple_mul_word(factor, r), SF64_ROOT_ERROR);
}

// 2^32 / cbrt(m), where m is 2^doublings times the significand, and is given times 2^52. The result is never
// high, and is low by less than 2^-26.6 of itself.
SF64_INLINE uint32_t sf64_reciprocal_cube_root(sf64_pair m, uint32_t significand_high, uint32_t doublings) {
    const sf64_quad terms = sf64_cube_root_terms(0u);
    const uint32_t cubic = sf64_cubic(significand_high, terms.hi.hi, terms.hi.lo, terms.lo.hi, terms.lo.lo);
    const sf64_quad factors = sf64_cube_root_terms(1u);
    const uint32_t doubled = sf64_word_select(doublings == 1u, factors.lo.hi, factors.lo.lo);
    const uint32_t rough = (cubic >> 16u) * sf64_word_select(doublings == 0u, factors.hi.lo, doubled);

    // m * rough^3 = 1 - e, where the product loses less than 4. The factor is 1 + e / 3 + 2 e^2 / 9.
    const uint32_t cube = sf64_mul_high(sf64_mul_high(rough, rough), rough);
    const uint32_t e = (0x1FFFFFFCu - sf64_mul_high(sf64_pair_word(m, 23u), cube)) * 8u;
    return rough + sf64_mul_high(rough, sf64_mul_high(e, 0x55555555u + sf64_mul_high(e, 0x38E38E38u)));
}

// cbrt(x) with a sign, aligned.
SF64_INLINE sf64_estimate sf64_estimate_cbrt(uint32_t sign, sf64_fields x) {
    // x = 8^(n - 359) * m for an m in [1, 8).
    const uint32_t raised = (uint32_t)(x.exponent - SF64_BIAS + 3 * 359);
    const uint32_t n = (raised * 0x5556u) >> 16u;
    const uint32_t doublings = raised - n * 3u;
    const sf64_pair m = sf64_pair_shift_left(x.significand, doublings & 3u);
    const uint32_t r = sf64_reciprocal_cube_root(m, x.significand.hi, doublings);

    // s = m * r^2 and s * r = 1 - e, so the root is s * (1 + 2 e / 3 + 5 e^2 / 9 + ...).
    const sf64_triple s = sf64_triple_mul(sf64_as_upper(m), sf64_as_upper(sf64_mul_wide(r, r)));
    const sf64_pair e = sf64_below_one(sf64_triple_mul_word(s, r));
    const sf64_pair second_order = sf64_widen(sf64_mul_high(sf64_error_squared(e), 0x8E38E38Eu), 5u);
    const sf64_pair third_of_e = sf64_pair_mul_high(e, sf64_pair_of(0x55555555u, 0x55555555u));
    const sf64_pair growth = sf64_pair_scale_add(third_of_e, 2u, second_order); // times 2^85
    const sf64_pair gain = sf64_pair_mul_high(sf64_upper(sf64_triple_shift_left(s, 11u)), growth);
    return sf64_estimate_of(sign, (int32_t)n - 359 + 12, sf64_triple_add(s, sf64_as_lower(gain)),
                            SF64_ROOT_ERROR);
}

// The midpoint beyond a normal number, in halves of its last place.
SF64_INLINE sf64_pair sf64_odd_midpoint(sf64 a) {
    return sf64_pair_scale_add(sf64_significand(a), 1u, sf64_pair_of(0u, 1u));
}

// The root is beyond that midpoint m if factor * m^2 < limit * 2^64. The two sides are never equal, and
// differ by less than 2^112, so their low 128 bits are enough to compare them.
SF64_OUTLINE sf64 sf64_settle_root(sf64 guess, sf64_pair factor, sf64_pair limit) {
    const sf64_quad square = sf64_pair_mul(sf64_odd_midpoint(guess), sf64_odd_midpoint(guess));
    const sf64_pair product =
        sf64_pair_add(sf64_pair_mul(square.lo, factor).hi, sf64_pair_mul(square.hi, factor).lo);
    return sf64_step_out_if(sf64_top_bit_set(sf64_pair_sub(product, limit).hi), guess);
}

SF64_PUBLIC sf64 sf64_rsqrt(sf64 x) {
    sf64_fields fields = sf64_plain_fields(x);
    if (SF64_SELDOM(x.hi - SF64_HIDDEN >= SF64_EXPONENT - SF64_HIDDEN)) {
        if (sf64_iszero(x)) {
            return sf64_copysign(sf64_infinity(), x);
        }
        if (x.hi >= SF64_HIDDEN) { // negative, infinite or NaN
            return sf64_select(sf64_eq(x, sf64_infinity()), sf64_zero(), sf64_nan());
        }
        fields = sf64_split_normalized(x, 0u);
    }
    const sf64_guess guess = sf64_guess_aligned(sf64_estimate_rsqrt(fields));
    if (SF64_SELDOM(guess.doubtful)) {
        // The limit is a power of two so large that its low bits are all zero.
        return sf64_settle_root(guess.value, fields.significand, sf64_pair_of(0u, 0u));
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_cbrt(sf64 x) {
    sf64_fields fields = sf64_plain_fields(x);
    if (SF64_SELDOM(!sf64_isnormal(x))) {
        if (sf64_is_special(sf64_classify(x))) {
            return sf64_canonical(x);
        }
        fields = sf64_split_normalized(x, 0u);
    }
    const sf64_guess guess = sf64_guess_aligned(sf64_estimate_cbrt(sf64_sign_bit(x), fields));
    if (SF64_SELDOM(guess.doubtful)) {
        const int32_t doublings =
            fields.exponent - SF64_BIAS - 3 * (sf64_exponent_field(guess.value) - SF64_BIAS);
        return sf64_settle_root(
            guess.value, sf64_odd_midpoint(guess.value),
            sf64_pair_shift_left(fields.significand, (uint32_t)(3 * 53 - 52 - 64 + doublings)));
    }
    return guess.value;
}

// ---- hypot

// sqrt(x^2 + y^2) for x >= y, aligned. Each square's significand is below 2^94, so their sum fits.
SF64_INLINE sf64_estimate sf64_estimate_hypot(sf64_estimate x, sf64_estimate y) {
    const sf64_estimate greater = sf64_square(x);
    const sf64_triple sum =
        sf64_triple_add(greater.significand, sf64_in_places(sf64_square(y), 96 - greater.exponent));
    return sf64_align(sf64_root_of(sf64_estimate_of(0u, greater.exponent, sum, 3u)));
}

// x^2 + y^2 - m^2, scaled to make m at most 1. It is within 9 units.
SF64_INLINE sf64_formula sf64_hypot_formula(sf64_formula before, sf64_estimate x, sf64_estimate y,
                                            sf64_estimate m) {
    const sf64_estimate first = sf64_scaled(0u, x, -m.exponent);
    const sf64_estimate second = sf64_scaled(0u, y, -m.exponent);
    const sf64_estimate third = sf64_scaled(0u, m, -m.exponent);
    sf64_formula f = sf64_then_with(sf64_then_load(before, first), SF64_TIMES_OPERAND | SF64_KEEP, 0, first);
    f = sf64_then_with(sf64_then_load(f, second), SF64_TIMES_OPERAND | SF64_PLUS_KEPT | SF64_KEEP, 0, second);
    return sf64_then_with(sf64_then_load(f, third), SF64_TIMES_OPERAND | SF64_NEGATED | SF64_PLUS_KEPT, 0,
                          third);
}

// The result can be near a midpoint only if y is above 2^-28 of x. The machine's last pass is then exact.
SF64_OUTLINE sf64 sf64_settle_hypot(sf64 guess, sf64_estimate x, sf64_estimate y) {
    const sf64_estimate midpoint = sf64_midpoint(guess);
    sf64_machine m = sf64_start(false);
    for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_hypot_formula(sf64_formula_at(m, step), x, y, midpoint));
    }
    return sf64_settled(guess, sf64_verdict(m), 0u);
}

// If the greater operand's high word is at least this, a zero or subnormal lesser one is too small to matter.
#define SF64_LEAST_DOMINANT 0x04000000u // 2^-959

SF64_PUBLIC sf64 sf64_hypot(sf64 x, sf64 y) {
    const bool swapped = sf64_smaller(x, y);
    const sf64 greater = sf64_select(swapped, y, x);
    const sf64 lesser = sf64_select(swapped, x, y);
    sf64_fields long_side = sf64_plain_fields(greater);
    sf64_fields short_side = sf64_plain_fields(lesser);
    if (SF64_SELDOM(sf64_is_outside(greater, SF64_LEAST_DOMINANT, SF64_EXPONENT))) {
        if (sf64_is_special(sf64_classify(greater))) {
            return sf64_select(sf64_isinf(lesser), sf64_infinity(), sf64_canonical(sf64_abs(greater)));
        }
        long_side = sf64_split_normalized(greater, 0u);
        short_side = sf64_split_normalized(lesser, 0u);
    }
    const sf64_estimate a = sf64_exactly_from(0u, long_side);
    const sf64_estimate b = sf64_exactly_from(0u, short_side);
    const sf64_guess guess = sf64_guess_anywhere(sf64_estimate_hypot(a, b));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_hypot(guess.value, a, b);
    }
    return guess.value;
}
// [/translate]
