// Part of sf64_math.h: its integer types and the operations on them.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Primitives ===========================================================================================
//
// A number "times 2^n" is an integer that stands for itself over 2^n. Errors are counted in its last place.

// The fast phase's integer: 96 bits. It is padded for the same reason as sf64_fields.
typedef struct SF64_ALIGNED sf64_triple {
    uint32_t lo, mid, hi;
} sf64_triple;

SF64_INLINE sf64_triple sf64_triple_of(uint32_t hi, uint32_t mid, uint32_t lo) {
    sf64_triple x;
    x.lo = lo;
    x.mid = mid;
    x.hi = hi;
    return x;
}
// [/translate]

#ifdef SF64_USE_SCALAR
__extension__ typedef unsigned __int128 sf64_scalar_product;

SF64_INLINE uint64_t sf64_scalar_upper(sf64_triple x) { return (uint64_t)x.hi << 32u | x.mid; }

// Takes the low word of `lo`.
SF64_INLINE sf64_triple sf64_scalar_triple(uint64_t upper, uint64_t lo) {
    return sf64_triple_of((uint32_t)(upper >> 32u), (uint32_t)upper, (uint32_t)lo);
}

SF64_INLINE uint64_t sf64_scalar_mask(bool condition) { return 0u - (uint64_t)condition; }
#endif

// [translate]
// ---- Words and pairs

// x * y + first + second, which always fits.
SF64_INLINE sf64_pair sf64_mul_add_words(uint32_t x, uint32_t y, uint32_t first, uint32_t second) {
    return sf64_pair_add(sf64_mul_wide_add(x, y, first), sf64_pair_of(0u, second));
}

// x * y / 2^64 without the product of the low words, so low by less than 2.
SF64_INLINE sf64_pair sf64_pair_mul_high(sf64_pair x, sf64_pair y) {
#if defined(SF64_TARGET_CUDA)
    sf64_pair p;
    asm("mul.lo.u32    %0, %2, %5;     mul.hi.u32     %1, %2, %5;"
        "mad.lo.cc.u32 %0, %3, %4, %0; madc.hi.cc.u32 %0, %3, %4, %1; addc.u32 %1, 0, 0;"
        "mad.lo.cc.u32 %0, %3, %5, %0; madc.hi.u32    %1, %3, %5, %1;"
        : "=&r"(p.lo), "=&r"(p.hi)
        : "r"(x.lo), "r"(x.hi), "r"(y.lo), "r"(y.hi));
    return p;
#elif defined(SF64_USE_SCALAR)
    const sf64_scalar_product p = (sf64_scalar_product)sf64_pair_to_u64(x) * sf64_pair_to_u64(y);
    return sf64_pair_from_u64((uint64_t)((p - (sf64_scalar_product)x.lo * y.lo) >> 64u));
#else
    const sf64_pair first = sf64_mul_wide(x.lo, y.hi);
    return sf64_mul_add_words(x.hi, y.hi, first.hi, sf64_mul_wide_add(x.hi, y.lo, first.lo).hi);
#endif
}

// These two are for x other than 0.
SF64_INLINE uint32_t sf64_leading_zeros(uint32_t x) {
#if defined(SF64_USE_SCALAR)
    return (uint32_t)__builtin_clz(x);
#else
    return (uint32_t)(31 - sf64_top_bit(x));
#endif
}

SF64_INLINE uint32_t sf64_pair_zeros(sf64_pair x) {
#if defined(SF64_USE_SCALAR)
    return (uint32_t)__builtin_clzll(sf64_pair_to_u64(x));
#else
    return sf64_pair_leading_zeros(x, 63u);
#endif
}

// 2^63 / x, for a divisor whose top word is x >= 2^31. It is never high, and less than 12 / 2^32 of itself
// low. Like sf64.h's seeds, it may differ between targets.
SF64_INLINE uint32_t sf64_top_reciprocal(uint32_t x) {
#if defined(SF64_USE_SCALAR) && !defined(SF64_RECIPROCAL_F32)
    return (uint32_t)(((uint64_t)1u << 63u) / ((uint64_t)x + 1u));
#else
    return sf64_refine_reciprocal(x, sf64_reciprocal_seed(x >> 11u));
#endif
}

// The sign of (-1)^n.
SF64_INLINE uint32_t sf64_sign_if_odd(uint32_t n) { return n << 31u; }

// All ones if the top bit is set, and otherwise zero.
SF64_INLINE uint32_t sf64_sign_fill(uint32_t x) { return (uint32_t)((int32_t)x >> 31u); }

// ---- Triples

SF64_INLINE sf64_pair sf64_upper(sf64_triple x) { return sf64_pair_of(x.hi, x.mid); }
SF64_INLINE sf64_pair sf64_lower(sf64_triple x) { return sf64_pair_of(x.mid, x.lo); }
SF64_INLINE sf64_triple sf64_as_upper(sf64_pair x) { return sf64_triple_of(x.hi, x.lo, 0u); }
SF64_INLINE sf64_triple sf64_as_lower(sf64_pair x) { return sf64_triple_of(0u, x.hi, x.lo); }
SF64_INLINE sf64_triple sf64_row_triple(sf64_quad row) {
    return sf64_triple_of(row.hi.lo, row.lo.hi, row.lo.lo);
}

SF64_INLINE sf64_triple sf64_triple_select(bool condition, sf64_triple if_true, sf64_triple if_false) {
#if defined(SF64_USE_SCALAR)
    const uint64_t difference = sf64_scalar_upper(if_true) ^ sf64_scalar_upper(if_false);
    return sf64_scalar_triple(sf64_scalar_upper(if_false) ^ (difference & sf64_scalar_mask(condition)),
                              sf64_word_select(condition, if_true.lo, if_false.lo));
#else
    const sf64_pair upper = sf64_pair_select(condition, sf64_upper(if_true), sf64_upper(if_false));
    return sf64_triple_of(upper.hi, upper.lo, sf64_word_select(condition, if_true.lo, if_false.lo));
#endif
}

// -x - 1 if the top bit of `sign` is set: a negation that is one off, and needs no carry.
SF64_INLINE sf64_triple sf64_triple_flip(uint32_t sign, sf64_triple x) {
#if defined(SF64_USE_SCALAR)
    const uint64_t fill = sf64_scalar_mask(sf64_top_bit_set(sign));
    return sf64_scalar_triple(sf64_scalar_upper(x) ^ fill, x.lo ^ fill);
#else
    const uint32_t fill = sf64_sign_fill(sign);
    return sf64_triple_of(x.hi ^ fill, x.mid ^ fill, x.lo ^ fill);
#endif
}

SF64_INLINE sf64_triple sf64_triple_add(sf64_triple x, sf64_triple y) {
#if defined(SF64_TARGET_CUDA)
    asm("add.cc.u32 %0, %0, %3; addc.cc.u32 %1, %1, %4; addc.u32 %2, %2, %5;"
        : "+&r"(x.lo), "+&r"(x.mid), "+r"(x.hi)
        : "r"(y.lo), "r"(y.mid), "r"(y.hi));
    return x;
#elif defined(SF64_USE_SCALAR)
    const uint32_t lo = x.lo + y.lo;
    return sf64_scalar_triple(sf64_scalar_upper(x) + sf64_scalar_upper(y) + (uint64_t)(lo < x.lo), lo);
#else
    const sf64_pair lo = sf64_pair_add(sf64_pair_of(0u, x.lo), sf64_pair_of(0u, y.lo));
    const sf64_pair upper =
        sf64_pair_add(sf64_pair_add(sf64_upper(x), sf64_upper(y)), sf64_pair_of(0u, lo.hi));
    return sf64_triple_of(upper.hi, upper.lo, lo.lo);
#endif
}

SF64_INLINE sf64_triple sf64_triple_sub(sf64_triple x, sf64_triple y) {
#if defined(SF64_TARGET_CUDA)
    asm("sub.cc.u32 %0, %0, %3; subc.cc.u32 %1, %1, %4; subc.u32 %2, %2, %5;"
        : "+&r"(x.lo), "+&r"(x.mid), "+r"(x.hi)
        : "r"(y.lo), "r"(y.mid), "r"(y.hi));
    return x;
#elif defined(SF64_USE_SCALAR)
    return sf64_scalar_triple(sf64_scalar_upper(x) - sf64_scalar_upper(y) - (uint64_t)(x.lo < y.lo),
                              x.lo - y.lo);
#else
    const sf64_pair borrow = sf64_pair_of(0u, (uint32_t)(x.lo < y.lo));
    const sf64_pair upper = sf64_pair_sub(sf64_pair_sub(sf64_upper(x), sf64_upper(y)), borrow);
    return sf64_triple_of(upper.hi, upper.lo, x.lo - y.lo);
#endif
}

// x * y / 2^96 without the three least products of words, so low by less than 3.
SF64_INLINE sf64_triple sf64_triple_mul(sf64_triple x, sf64_triple y) {
#if defined(SF64_TARGET_CUDA)
    sf64_triple p; // each line becomes one wide multiply-add, and keeps its carry
    asm("{ .reg .u32 t;"
        "mul.lo.u32     t, %3, %8;     mul.hi.u32     %0, %3, %8;"
        "mad.lo.cc.u32  t, %4, %7,  t; madc.hi.cc.u32 %0, %4, %7, %0; addc.u32 %1,  0, 0;"
        "mad.lo.cc.u32  t, %5, %6,  t; madc.hi.cc.u32 %0, %5, %6, %0; addc.u32 %1, %1, 0;"
        "mad.lo.cc.u32 %0, %4, %8, %0; madc.hi.cc.u32 %1, %4, %8, %1; addc.u32 %2,  0, 0;"
        "mad.lo.cc.u32 %0, %5, %7, %0; madc.hi.cc.u32 %1, %5, %7, %1; addc.u32 %2, %2, 0;"
        "mad.lo.cc.u32 %1, %5, %8, %1; madc.hi.u32    %2, %5, %8, %2; }"
        : "=&r"(p.lo), "=&r"(p.mid), "=&r"(p.hi)
        : "r"(x.lo), "r"(x.mid), "r"(x.hi), "r"(y.lo), "r"(y.mid), "r"(y.hi));
    return p;
#elif defined(SF64_USE_SCALAR)
    const sf64_scalar_product p = (sf64_scalar_product)sf64_scalar_upper(x) * sf64_scalar_upper(y) +
                                  (sf64_scalar_product)x.hi * y.lo + (sf64_scalar_product)x.lo * y.hi;
    return sf64_scalar_triple((uint64_t)(p >> 64u), (uint64_t)p >> 32u);
#else
    const sf64_pair least = sf64_mul_wide(x.hi, y.lo);
    const sf64_pair lesser = sf64_mul_wide_add(x.mid, y.mid, least.lo);
    const sf64_pair low = sf64_mul_wide_add(x.lo, y.hi, lesser.lo);
    const sf64_pair first = sf64_mul_add_words(x.hi, y.mid, least.hi, lesser.hi);
    const sf64_pair second = sf64_mul_add_words(x.mid, y.hi, low.hi, first.lo);
    const sf64_pair upper = sf64_mul_add_words(x.hi, y.hi, first.hi, second.hi);
    return sf64_triple_of(upper.hi, upper.lo, second.lo);
#endif
}

// x * y / 2^32, rounded down.
SF64_INLINE sf64_triple sf64_triple_mul_word(sf64_triple x, uint32_t y) {
#if defined(SF64_USE_SCALAR)
    return sf64_triple_mul(x, sf64_triple_of(y, 0u, 0u));
#else
    const sf64_pair upper = sf64_mul_wide(x.hi, y);
    return sf64_triple_add(sf64_triple_of(upper.hi, upper.lo, sf64_mul_high(x.lo, y)),
                           sf64_as_lower(sf64_mul_wide(x.mid, y)));
#endif
}

// x * y + addend, modulo 2^96.
SF64_INLINE sf64_triple sf64_triple_mul_add(sf64_triple x, uint32_t y, sf64_triple addend) {
#if defined(SF64_USE_SCALAR)
    const uint64_t lo = (uint64_t)x.lo * y + addend.lo;
    return sf64_scalar_triple(sf64_scalar_upper(x) * y + sf64_scalar_upper(addend) + (lo >> 32u), lo);
#else
    const sf64_pair lo = sf64_mul_wide_add(x.lo, y, addend.lo);
    const sf64_pair carried = sf64_pair_add(sf64_upper(addend), sf64_pair_of(0u, lo.hi));
    const sf64_pair upper = sf64_pair_mul_add(sf64_upper(x), y, carried);
    return sf64_triple_of(upper.hi, upper.lo, lo.lo);
#endif
}

// The 96 bits that follow the top count < 32.
SF64_INLINE sf64_triple sf64_quad_after(sf64_quad x, uint32_t count) {
#if defined(SF64_TARGET_CUDA)
    return sf64_triple_of(__funnelshift_l(x.hi.lo, x.hi.hi, count), __funnelshift_l(x.lo.hi, x.hi.lo, count),
                          __funnelshift_l(x.lo.lo, x.lo.hi, count));
#elif defined(SF64_USE_SCALAR)
    return sf64_scalar_triple(sf64_pair_to_u64(x.hi) << count | (uint64_t)x.lo.hi << count >> 32u,
                              sf64_pair_to_u64(x.lo) << count >> 32u);
#else
    const sf64_pair middle = sf64_pair_shift_left(sf64_pair_of(x.hi.lo, x.lo.hi), count & 31u);
    return sf64_triple_of(sf64_pair_shift_left(x.hi, count & 31u).hi, middle.hi,
                          sf64_pair_shift_left(x.lo, count & 31u).hi);
#endif
}

// count < 32.
SF64_INLINE sf64_triple sf64_triple_shift_left(sf64_triple x, uint32_t count) {
    return sf64_quad_after(sf64_quad_of(sf64_upper(x), sf64_pair_of(x.lo, 0u)), count);
}

// 32 bits of x, from `place` modulo 32 up.
SF64_INLINE uint32_t sf64_funnel(sf64_pair x, uint32_t place) {
#if defined(SF64_TARGET_CUDA)
    return __funnelshift_r(x.lo, x.hi, place);
#else
    return ((x.hi * 2u) << (~place & 31u)) | (x.lo >> (place & 31u));
#endif
}

// For any count.
SF64_INLINE sf64_triple sf64_triple_shift_right(sf64_triple x, uint32_t count) {
#if defined(SF64_USE_SCALAR)
    const uint64_t upper = sf64_scalar_upper(x);
    const uint64_t close_lo = ((upper << 32u | x.lo) >> (count & 63u)) & sf64_scalar_mask(count < 32u);
    const uint64_t far_lo = (upper >> ((count - 32u) & 63u)) & sf64_scalar_mask(count - 32u < 64u);
    return sf64_scalar_triple((upper >> (count & 63u)) & sf64_scalar_mask(count < 64u), close_lo | far_lo);
#else
    const uint32_t hi = sf64_funnel(sf64_pair_of(0u, x.hi), count);
    const uint32_t mid = sf64_funnel(sf64_upper(x), count);
    const sf64_pair further = sf64_pair_select(count < 64u, sf64_pair_of(hi, mid),
                                               sf64_pair_of(0u, sf64_word_select(count < 96u, hi, 0u)));
    return sf64_triple_select(count < 32u, sf64_triple_of(hi, mid, sf64_funnel(sf64_lower(x), count)),
                              sf64_as_lower(further));
#endif
}
// [/translate]
