// Part of sf64_math.h: log, log2 and log10.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Logarithms ===========================================================================================
//
// Write x as 2^e * m, with m in [1, 2). Two tables each give a short factor, and their product r brings m
// near 1, so that m * r = 1 + z exactly. Then
//
//     ln x = (e * ln 2 - ln r + z) - (z - ln(1 + z))
//
// The first bracket is called the straight part. The second is the curve, which is about z^2 / 2 and comes
// from a polynomial. For x near 1, e * ln 2 and ln r cancel exactly, and z and the curve are zoomed.

SF64_INLINE sf64_estimate sf64_log10_e(void) { return sf64_estimate_of(0u, -1, sf64_scaled_log10_e(), 0u); }

typedef struct sf64_log_parts {
    sf64_triple straight;          // times 2^(82 + zoom)
    uint32_t coarse_top, fine_row; // for pow, which reads more bits of ln r
    sf64_pair u;                   // 512 z + 1/2, times 2^64
    sf64_pair size;                // |z| times 2^73, which is below 0.38 * 2^64
    sf64_pair zoomed_size;         // `size` times 2^zoom
    uint32_t zoom;
    uint32_t error; // the logarithm's, apart from the error of e * ln 2
} sf64_log_parts;

// x must not be 1. `tail` holds 32 more bits of x's significand; near 1, only its top 21 may be set.
SF64_INLINE sf64_log_parts sf64_split_log(sf64_fields x, uint32_t tail) {
    // The first table's rows start at m = 1 - 1/64, which is 0xFC000 in the high word. m times the first
    // factor, which here is times 2^29, is nearest to some 1 + j / 1024. The second factor is then
    // 1 - j / 1024. Both factors are short, so z is exact. It is times 2^73, where the 1 of 1 + z wraps away.
    const sf64_quad coarse = sf64_coarse_log_steps((x.significand.hi - 0xFC000u) >> 15u);
    const uint32_t first_factor = coarse.hi.hi >> 16u;
    const int32_t j = (int32_t)(x.significand.hi * first_factor - 0x1FFC0000u) >> 19u;
    const uint32_t r = first_factor * (uint32_t)(4096 - j * 4);
    const sf64_pair below_z = sf64_mul_wide(tail, r);
    sf64_pair z = sf64_pair_mul_add(x.significand, r, sf64_pair_of(0u, below_z.hi));

    // A shader reads a table slowly, two words at a time. So the top word of -ln(1 - j / 1024) is computed.
    const sf64_quad fine = sf64_fine_log_steps((uint32_t)(j + 16));
    const sf64_triple fine_log =
        sf64_triple_of((uint32_t)((j * (j * 64 + 0x20005)) >> 9u), fine.lo.hi, fine.lo.lo);
    const uint32_t raised_e = (uint32_t)(x.exponent + 64); // e + 1087, which the table takes off again
    const sf64_triple steps =
        sf64_triple_mul_add(sf64_scaled_ln2(), raised_e, sf64_triple_add(sf64_row_triple(coarse), fine_log));

    sf64_log_parts parts;
    parts.coarse_top = coarse.hi.hi;
    parts.fine_row = (uint32_t)(j + 16);
    parts.u = sf64_pair_add_high(z, 0x80000000u);
    parts.size = sf64_pair_negate_if(sf64_top_bit_set(z.hi), z);
    parts.zoomed_size = parts.size;
    parts.zoom = 0u;
    parts.error = 10u;
    if (SF64_SELDOM(steps.hi == 0u)) {
        parts.error = 8u;
        parts.zoom = sf64_pair_zeros(parts.size) - 1u;
        parts.zoomed_size = sf64_pair_shift_left(parts.size, parts.zoom);
        z = sf64_pair_shift_left(z, parts.zoom);
    }
    const sf64_quad long_z =
        sf64_quad_of(sf64_pair_of(sf64_sign_fill(z.hi), z.hi), sf64_pair_of(z.lo, below_z.lo));
    parts.straight = sf64_triple_add(steps, sf64_quad_after(long_z, 9u));
    return parts;
}

// ln x. It is not normal, but its significand is at least 2^70.
SF64_INLINE sf64_estimate sf64_join_log(sf64_log_parts parts) {
    // The curve is z * z * q, where q is times 2^64 and within 29.
    sf64_pair q =
        sf64_alternate_words(sf64_log_terms(2u), sf64_log_terms(3u), sf64_log_terms(4u), parts.u, 3u);
    q = sf64_alternate(sf64_log_terms(1u), parts.u, q);
    q = sf64_alternate(sf64_log_terms(0u), parts.u, q);
    const sf64_pair curve = sf64_pair_mul_high(sf64_pair_mul_high(parts.zoomed_size, parts.size), q);

    // The sum's error is at most 7.2 from the curve, 1 from the flip, 1 from ln r, and |e| / 5 from ln 2.
    // That last is at most 0.5 more than the logarithm's whole part, which the bound adds. Near 1 only the
    // first two errors arise, and the curve's is at most 6.7.
    const sf64_triple sum = sf64_triple_sub(parts.straight, sf64_as_lower(curve));
    const sf64_triple magnitude = sf64_triple_flip(sum.hi, sum);
    return sf64_estimate_of(sum.hi & SF64_SIGN, 14 - (int32_t)parts.zoom, magnitude,
                            parts.error + (magnitude.hi >> 18u));
}

// If there is a `tail`, the true error may be 2 more than the result says.
SF64_INLINE sf64_estimate sf64_natural_log(sf64_fields x, uint32_t tail) {
    return sf64_join_log(sf64_split_log(x, tail));
}

SF64_INLINE sf64_estimate sf64_estimate_log(sf64_fields x, uint32_t base) {
    sf64_estimate logarithm = sf64_natural_log(x, 0u);
    if (base == 2u) {
        logarithm = sf64_times(logarithm, sf64_log2_e());
    } else if (base == 10u) {
        logarithm = sf64_times(logarithm, sf64_log10_e());
    }
    return sf64_normalize(logarithm);
}

// The logarithm is above the midpoint m if x > base^m.
SF64_OUTLINE sf64 sf64_settle_log(sf64 guess, sf64_fields x, uint32_t base) {
    // For x = 1 + z with a tiny z, the midpoint is often exactly z - z^2 / 2. The next term, z^3 / 3, then
    // takes the logarithm beyond it, by less than a tenth of a last place.
    const bool tie = sf64_lowest_place(x) * 2 - 1 == sf64_midpoint_place(guess);
    if (base == SF64_BASE_E && sf64_exponent_field(guess) < SF64_BIAS - 28 && tie) {
        return sf64_step_out_if(true, guess);
    }
    const bool tiny = sf64_exponent_field(guess) < SF64_BIAS - 12;
    const int32_t verdict = sf64_compare_power(base, sf64_midpoint(guess), sf64_exactly_from(0u, x), tiny);
    return sf64_settled(guess, verdict, ~guess.hi);
}

// Whether x is 1, or anything but a positive normal number.
SF64_INLINE bool sf64_has_unusual_log(sf64 x) {
    const bool is_one = sf64_pair_equal(sf64_to_pair(x), sf64_to_pair(sf64_one()));
    return (x.hi - SF64_HIDDEN >= SF64_EXPONENT - SF64_HIDDEN) | is_one;
}

SF64_INLINE sf64 sf64_logarithm(sf64 x, uint32_t base) {
    sf64_fields fields = sf64_plain_fields(x);
    if (SF64_SELDOM(sf64_has_unusual_log(x))) {
        if (sf64_iszero(x)) {
            return sf64_neg(sf64_infinity());
        }
        if (x.hi >= SF64_HIDDEN) { // negative, 1, infinite or NaN
            const sf64 other = sf64_select(sf64_signbit(x), sf64_nan(), sf64_canonical(x));
            return sf64_select(x.hi == SF64_ONE, sf64_zero(), other);
        }
        fields = sf64_split_normalized(x, 0u);
    }
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_log(fields, base));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_log(guess.value, fields, base);
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_log(sf64 x) { return sf64_logarithm(x, SF64_BASE_E); }
SF64_PUBLIC sf64 sf64_log2(sf64 x) { return sf64_logarithm(x, 2u); }
SF64_PUBLIC sf64 sf64_log10(sf64 x) { return sf64_logarithm(x, 10u); }
// [/translate]
