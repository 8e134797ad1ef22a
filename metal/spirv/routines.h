// What SPIR-V needs beyond the headers, in the translator's subset. Only compile.c reads this.

// [translate]
// ---- Instructions, by the expressions that define them

SF64_INLINE bool less_or_greater(sf64 a, sf64 b) { return sf64_lt(a, b) || sf64_gt(a, b); }
SF64_INLINE sf64 floored_rest(sf64 x, sf64 y) { return sf64_sub(x, sf64_mul(y, sf64_floor(sf64_div(x, y)))); }
SF64_INLINE sf64 truncated_rest(sf64 x, sf64 y) {
    return sf64_sub(x, sf64_mul(y, sf64_trunc(sf64_div(x, y))));
}
SF64_INLINE sf64 inverse_root(sf64 x) { return sf64_div(sf64_one(), sf64_sqrt(x)); }
SF64_INLINE sf64 scalar_distance(sf64 a, sf64 b) { return sf64_abs(sf64_sub(a, b)); }
SF64_INLINE sf64 frexp_fraction(sf64 x) { return sf64_frexp(x).fraction; }
SF64_INLINE int32_t frexp_exponent(sf64 x) { return sf64_frexp(x).exponent; }

// The exponent saturates to 32 bits.
SF64_INLINE sf64 long_ldexp(sf64 x, uint32_t low, uint32_t high) {
    const uint32_t extreme = sf64_sign_fill(high) ^ SF64_MAGNITUDE;
    return sf64_ldexp(x, (int32_t)sf64_word_select(high == sf64_sign_fill(low), low, extreme));
}

// The factors are the doubles nearest to pi / 180 and 180 / pi.
SF64_INLINE sf64 to_radians(sf64 x) { return sf64_mul(x, sf64_from_words(0x3F91DF46u, 0xA2529D39u)); }
SF64_INLINE sf64 to_degrees(sf64 x) { return sf64_mul(x, sf64_from_words(0x404CA5DCu, 0x1A63C1F8u)); }

SF64_INLINE sf64 modf_fraction(sf64 x) {
    return sf64_copysign(sf64_select(sf64_isinf(x), sf64_zero(), sf64_sub(x, sf64_trunc(x))), x);
}

SF64_INLINE sf64 smooth_step(sf64 low, sf64 high, sf64 x) {
    const sf64 t = sf64_clamp(sf64_div(sf64_sub(x, low), sf64_sub(high, low)), sf64_zero(), sf64_one());
    return sf64_mul(sf64_mul(t, t), sf64_sub(sf64_from_words(0x40080000u, 0u), sf64_add(t, t)));
}

// The bits of a float that holds x rounded to 16 bits.
SF64_INLINE uint32_t to_half(sf64 x, uint32_t mode) {
    return sf64_to_f32_bits(sf64_from_f16_bits(sf64_to_f16_bits_r(x, mode)));
}

// The bits of a float, or those of a zero with its sign if its magnitude is below the least normal number's.
SF64_INLINE uint32_t flushed(uint32_t bits, uint32_t least_normal) {
    return sf64_word_select((bits & SF64_MAGNITUDE) < least_normal, bits & SF64_SIGN, bits);
}

// These three give one component, from the dot product of two whole vectors.
SF64_INLINE sf64 facing(sf64 normal, sf64 cosine) {
    return sf64_select(sf64_lt(cosine, sf64_zero()), normal, sf64_neg(normal));
}

SF64_INLINE sf64 reflected(sf64 incident, sf64 normal, sf64 cosine) {
    return sf64_sub(incident, sf64_mul(sf64_add(cosine, cosine), normal));
}

SF64_INLINE sf64 refracted(sf64 incident, sf64 normal, sf64 eta, sf64 cosine) {
    const sf64 sine_squared = sf64_sub(sf64_one(), sf64_mul(cosine, cosine));
    const sf64 k = sf64_sub(sf64_one(), sf64_mul(sf64_mul(eta, eta), sine_squared));
    const sf64 bend = sf64_add(sf64_mul(eta, cosine), sf64_sqrt(k));
    return sf64_select(sf64_lt(k, sf64_zero()), sf64_zero(),
                       sf64_sub(sf64_mul(eta, incident), sf64_mul(bend, normal)));
}
// [/translate]
