// Part of sf64_sum.h: where a term's bits lie, and the flags for terms that have none.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Terms ================================================================================================
//
// The place of a bit says what it is worth: the bit at place p is worth 2^(p - 2150). With that origin, the
// last bit of a product is at the sum of its factors' exponent fields, from 2 to 4092. A subnormal's field
// counts as 1.

#define SF64_PLACE_OF_ONE 2150
#define SF64_MOST_PRODUCT_PLACE 4092u

// These return the place of the last bit of a value, and of a product, given the exponent fields.
SF64_INLINE uint32_t sf64_value_place(int32_t exponent) {
    return (uint32_t)(exponent + (SF64_PLACE_OF_ONE - SF64_BIAS - 52));
}
SF64_INLINE uint32_t sf64_product_place(int32_t a, int32_t b) { return (uint32_t)(a + b); }

// This shifts a magnitude left by 32 - depth % 32 places, which is from 1 to 32, to line it up with the words
// that it will be added to. If bit 31 of `sign` is set, every bit is also inverted. The caller must then add
// 1 to complete the negation, and does so through the carry of its addition.
SF64_INLINE sf64_window sf64_align_term(sf64_quad magnitude, uint32_t sign, uint32_t depth) {
    const uint32_t fill = sf64_sign_fill(sign);
    const sf64_pair low =
        sf64_pair_of(sf64_invert(magnitude.lo.hi, sign), sf64_invert(magnitude.lo.lo, sign));
    const sf64_pair high =
        sf64_pair_of(sf64_invert(magnitude.hi.hi, sign), sf64_invert(magnitude.hi.lo, sign));
    sf64_window term = sf64_window_filled(fill);
    term.a = sf64_funnel(sf64_pair_of(low.lo, fill), depth);
    term.b = sf64_funnel(low, depth);
    term.c = sf64_funnel(sf64_pair_of(high.lo, low.hi), depth);
    term.d = sf64_funnel(high, depth);
    term.e = sf64_funnel(sf64_pair_of(fill, high.hi), depth);
    return term;
}

// A value's 53 bits end within word c, so words d and e hold only the sign. A compiler cannot work that out
// from the shifts, so this function assigns them, which saves two shifts.
SF64_INLINE sf64_window sf64_align_value(sf64_pair magnitude, uint32_t sign, uint32_t depth) {
    sf64_window term = sf64_align_term(sf64_quad_of(sf64_pair_of(0u, 0u), magnitude), sign, depth);
    term.d = term.h;
    term.e = term.h;
    return term;
}

// A total has a word of flags, which record what it has seen. A flag is never cleared, so threads may set
// them in any order.
#define SF64_SAW_BLOCKS 0x0001FFFFu // bit i is set once digits 8 * i to 8 * i + 7 are in use
#define SF64_SAW_NONZERO 0x00100000u
#define SF64_SAW_PLUS_ZERO 0x00200000u
#define SF64_SAW_MINUS_ZERO 0x00400000u
#define SF64_SAW_PLUS_INFINITY 0x00800000u
#define SF64_SAW_MINUS_INFINITY 0x01000000u
#define SF64_SAW_NAN 0x01800000u   // a NaN sets the flags of both infinities
#define SF64_SAW_TERMS 0x01F00000u // the five flags from SF64_SAW_NONZERO up

// Here and below, a sign is bit 31 of its word.
SF64_INLINE uint32_t sf64_zero_flag(uint32_t sign) { return SF64_SAW_PLUS_ZERO << (sign >> 31u); }

// This returns the flags for a term that is a zero, an infinity or a NaN.
SF64_INLINE uint32_t sf64_special_flags(sf64_kind kind, uint32_t sign) {
    const uint32_t nonfinite =
        sf64_word_select(kind.zero, SF64_SAW_NAN, SF64_SAW_PLUS_INFINITY << (sign >> 31u));
    return sf64_word_select(kind.infinite, nonfinite, sf64_zero_flag(sign));
}
// [/translate]
