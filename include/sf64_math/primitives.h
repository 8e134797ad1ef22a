// Part of sf64_math.h: its integer types and the operations on them.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Primitives ===========================================================================================
//
// A number "times 2^n" is an integer that stands for itself over 2^n. Errors are counted in its last place.

// The fast phase's integer: 96 bits.
typedef struct SF64_PADDED sf64_triple {
    uint32_t lo, mid, hi;
} sf64_triple;

SF64_INLINE sf64_triple sf64_triple_of(uint32_t hi, uint32_t mid, uint32_t lo) {
    sf64_triple x;
    x.lo = lo;
    x.mid = mid;
    x.hi = hi;
    return x;
}

SF64_INLINE sf64_pair sf64_upper(sf64_triple x) { return sf64_pair_of(x.hi, x.mid); }
SF64_INLINE sf64_pair sf64_lower(sf64_triple x) { return sf64_pair_of(x.mid, x.lo); }
SF64_INLINE sf64_triple sf64_as_upper(sf64_pair x) { return sf64_triple_of(x.hi, x.lo, 0u); }
SF64_INLINE sf64_triple sf64_as_lower(sf64_pair x) { return sf64_triple_of(0u, x.hi, x.lo); }
SF64_INLINE sf64_triple sf64_row_triple(sf64_quad row) {
    return sf64_triple_of(row.hi.lo, row.lo.hi, row.lo.lo);
}

// ---- What a target may replace

// For x other than 0, which makes these quicker on a CPU than sf64.h's.
SF64_PRIMITIVE uint32_t sf64_leading_zeros(uint32_t x);
SF64_PRIMITIVE uint32_t sf64_pair_zeros(sf64_pair x);

// flip gives -x - 1 if the top bit of `sign` is set: a negation that is one off, and needs no carry.
SF64_PRIMITIVE sf64_triple sf64_triple_select(bool condition, sf64_triple if_true, sf64_triple if_false);
SF64_PRIMITIVE sf64_triple sf64_triple_flip(uint32_t sign, sf64_triple x);
SF64_PRIMITIVE sf64_triple sf64_triple_add(sf64_triple x, sf64_triple y);
SF64_PRIMITIVE sf64_triple sf64_triple_sub(sf64_triple x, sf64_triple y);

// The 96 bits that follow the top count < 32.
SF64_PRIMITIVE sf64_triple sf64_quad_after(sf64_quad x, uint32_t count);
// For any count.
SF64_PRIMITIVE sf64_triple sf64_triple_shift_right(sf64_triple x, uint32_t count);

// x * y + first + second, which always fits.
SF64_PRIMITIVE sf64_pair sf64_mul_add_words(uint32_t x, uint32_t y, uint32_t first, uint32_t second);
// x * y / 2^64 without the product of the low words, so low by less than 2.
SF64_PRIMITIVE sf64_pair sf64_pair_mul_high(sf64_pair x, sf64_pair y);
// x * y / 2^96 without the three least products of words, so low by less than 3.
SF64_PRIMITIVE sf64_triple sf64_triple_mul(sf64_triple x, sf64_triple y);
// x * y / 2^32, rounded down.
SF64_PRIMITIVE sf64_triple sf64_triple_mul_word(sf64_triple x, uint32_t y);
// x * y + addend, modulo 2^96.
SF64_PRIMITIVE sf64_triple sf64_triple_mul_add(sf64_triple x, uint32_t y, sf64_triple addend);
// x * y + addend + carry, whole.
SF64_PRIMITIVE sf64_quad sf64_triple_row(sf64_triple x, uint32_t y, sf64_triple addend, uint32_t carry);

// The rest, like sf64.h's seeds, may differ between targets. Rough products save work where there is no wide
// multiply. mul_high is then low by less than 3, or 2^17 if rougher; pair_mul_high by less than 7; and
// triple_mul by less than 12, or 2^19.
SF64_PRIMITIVE uint32_t sf64_mul_high_rough(uint32_t x, uint32_t y);
SF64_PRIMITIVE uint32_t sf64_mul_high_rougher(uint32_t x, uint32_t y);
SF64_PRIMITIVE sf64_pair sf64_pair_mul_rough(sf64_pair x, sf64_pair y);
SF64_PRIMITIVE sf64_triple sf64_triple_mul_rough(sf64_triple x, sf64_triple y);
SF64_PRIMITIVE sf64_triple sf64_triple_mul_rougher(sf64_triple x, sf64_triple y);
// 2^63 / x, for a divisor whose top word is x >= 2^31: never high, and under 12 / 2^32 of itself low.
SF64_PRIMITIVE uint32_t sf64_top_reciprocal(uint32_t x);

// ==== Portable primitives ==================================================================================

// The sign of (-1)^n.
SF64_INLINE uint32_t sf64_sign_if_odd(uint32_t n) { return n << 31u; }

SF64_INLINE uint32_t sf64_portable_leading_zeros(uint32_t x) { return (uint32_t)(31 - sf64_top_bit(x)); }

SF64_INLINE uint32_t sf64_portable_pair_zeros(sf64_pair x) { return sf64_pair_leading_zeros(x, 63u); }

SF64_INLINE sf64_triple sf64_portable_triple_select(bool condition, sf64_triple if_true,
                                                    sf64_triple if_false) {
    const sf64_pair upper = sf64_pair_select(condition, sf64_upper(if_true), sf64_upper(if_false));
    return sf64_triple_of(upper.hi, upper.lo, sf64_word_select(condition, if_true.lo, if_false.lo));
}

SF64_INLINE sf64_triple sf64_portable_triple_flip(uint32_t sign, sf64_triple x) {
    const uint32_t fill = sf64_sign_fill(sign);
    return sf64_triple_of(x.hi ^ fill, x.mid ^ fill, x.lo ^ fill);
}

SF64_INLINE sf64_triple sf64_portable_triple_add(sf64_triple x, sf64_triple y) {
    const sf64_pair lo = sf64_pair_add(sf64_pair_of(0u, x.lo), sf64_pair_of(0u, y.lo));
    const sf64_pair upper =
        sf64_pair_add(sf64_pair_add(sf64_upper(x), sf64_upper(y)), sf64_pair_of(0u, lo.hi));
    return sf64_triple_of(upper.hi, upper.lo, lo.lo);
}

SF64_INLINE sf64_triple sf64_portable_triple_sub(sf64_triple x, sf64_triple y) {
    const sf64_pair borrow = sf64_pair_of(0u, (uint32_t)(x.lo < y.lo));
    const sf64_pair upper = sf64_pair_sub(sf64_pair_sub(sf64_upper(x), sf64_upper(y)), borrow);
    return sf64_triple_of(upper.hi, upper.lo, x.lo - y.lo);
}

// ---- Shifting

SF64_INLINE sf64_triple sf64_portable_quad_after(sf64_quad x, uint32_t count) {
    const sf64_pair middle = sf64_pair_shift_left(sf64_pair_of(x.hi.lo, x.lo.hi), count & 31u);
    return sf64_triple_of(sf64_pair_shift_left(x.hi, count & 31u).hi, middle.hi,
                          sf64_pair_shift_left(x.lo, count & 31u).hi);
}

SF64_INLINE sf64_triple sf64_portable_triple_shift_right(sf64_triple x, uint32_t count) {
    const uint32_t hi = sf64_funnel(sf64_pair_of(0u, x.hi), count);
    const uint32_t mid = sf64_funnel(sf64_upper(x), count);
    const sf64_pair further = sf64_pair_select(count < 64u, sf64_pair_of(hi, mid),
                                               sf64_pair_of(0u, sf64_word_select(count < 96u, hi, 0u)));
    return sf64_triple_select(count < 32u, sf64_triple_of(hi, mid, sf64_funnel(sf64_lower(x), count)),
                              sf64_as_lower(further));
}

// count < 32.
SF64_INLINE sf64_triple sf64_triple_shift_left(sf64_triple x, uint32_t count) {
    return sf64_quad_after(sf64_quad_of(sf64_upper(x), sf64_pair_of(x.lo, 0u)), count);
}

// ---- Multiplying

SF64_INLINE sf64_pair sf64_portable_mul_add_words(uint32_t x, uint32_t y, uint32_t first, uint32_t second) {
    return sf64_pair_add(sf64_mul_wide_add(x, y, first), sf64_pair_of(0u, second));
}

// The three greatest products of words in x * y / 2^96, plus three words.
SF64_INLINE sf64_triple sf64_upper_products(sf64_triple x, sf64_triple y, uint32_t a, uint32_t b,
                                            uint32_t c) {
    const sf64_pair first = sf64_mul_add_words(x.hi, y.mid, a, b);
    const sf64_pair second = sf64_mul_add_words(x.mid, y.hi, c, first.lo);
    const sf64_pair upper = sf64_mul_add_words(x.hi, y.hi, first.hi, second.hi);
    return sf64_triple_of(upper.hi, upper.lo, second.lo);
}

SF64_INLINE sf64_pair sf64_portable_pair_mul_high(sf64_pair x, sf64_pair y) {
    const sf64_pair first = sf64_mul_wide(x.lo, y.hi);
    return sf64_mul_add_words(x.hi, y.hi, first.hi, sf64_mul_wide_add(x.hi, y.lo, first.lo).hi);
}

SF64_INLINE sf64_triple sf64_portable_triple_mul(sf64_triple x, sf64_triple y) {
    const sf64_pair least = sf64_mul_wide(x.hi, y.lo);
    const sf64_pair lesser = sf64_mul_wide_add(x.mid, y.mid, least.lo);
    return sf64_upper_products(x, y, least.hi, lesser.hi, sf64_mul_wide_add(x.lo, y.hi, lesser.lo).hi);
}

SF64_INLINE sf64_triple sf64_portable_triple_mul_word(sf64_triple x, uint32_t y) {
    const sf64_pair upper = sf64_mul_wide(x.hi, y);
    return sf64_triple_add(sf64_triple_of(upper.hi, upper.lo, sf64_mul_high(x.lo, y)),
                           sf64_as_lower(sf64_mul_wide(x.mid, y)));
}

SF64_INLINE sf64_triple sf64_portable_triple_mul_add(sf64_triple x, uint32_t y, sf64_triple addend) {
    const sf64_pair lo = sf64_mul_wide_add(x.lo, y, addend.lo);
    const sf64_pair carried = sf64_pair_add(sf64_upper(addend), sf64_pair_of(0u, lo.hi));
    const sf64_pair upper = sf64_pair_mul_add(sf64_upper(x), y, carried);
    return sf64_triple_of(upper.hi, upper.lo, lo.lo);
}

SF64_INLINE sf64_quad sf64_portable_triple_row(sf64_triple x, uint32_t y, sf64_triple addend,
                                               uint32_t carry) {
    const sf64_pair lo = sf64_mul_add_words(x.lo, y, addend.lo, carry);
    const sf64_pair mid = sf64_mul_add_words(x.mid, y, addend.mid, lo.hi);
    return sf64_quad_of(sf64_mul_add_words(x.hi, y, addend.hi, mid.hi), sf64_pair_of(mid.lo, lo.lo));
}

SF64_INLINE uint32_t sf64_portable_mul_high_rougher(uint32_t x, uint32_t y) {
    return (x >> 16u) * (y >> 16u);
}

SF64_INLINE uint32_t sf64_portable_mul_high_rough(uint32_t x, uint32_t y) {
    return (x >> 16u) * (y >> 16u) + (((x >> 16u) * (y & 0xFFFFu)) >> 16u) +
           (((x & 0xFFFFu) * (y >> 16u)) >> 16u);
}

SF64_INLINE sf64_pair sf64_portable_pair_mul_rough(sf64_pair x, sf64_pair y) {
    return sf64_mul_add_words(x.hi, y.hi, sf64_mul_high_rough(x.lo, y.hi), sf64_mul_high_rough(x.hi, y.lo));
}

SF64_INLINE sf64_triple sf64_portable_triple_mul_rough(sf64_triple x, sf64_triple y) {
    return sf64_upper_products(x, y, sf64_mul_high_rough(x.hi, y.lo), sf64_mul_high_rough(x.mid, y.mid),
                               sf64_mul_high_rough(x.lo, y.hi));
}

SF64_INLINE sf64_triple sf64_portable_triple_mul_rougher(sf64_triple x, sf64_triple y) {
    return sf64_upper_products(x, y, sf64_mul_high_rougher(x.hi, y.lo), sf64_mul_high_rougher(x.mid, y.mid),
                               sf64_mul_high_rougher(x.lo, y.hi));
}

SF64_INLINE uint32_t sf64_portable_top_reciprocal(uint32_t x) {
    return sf64_refine_reciprocal(x, sf64_reciprocal_seed(x >> 11u));
}
// [/translate]
