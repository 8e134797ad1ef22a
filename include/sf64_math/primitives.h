// Part of sf64_math.h: its integer types and the operations on them.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Primitives ===========================================================================================
//
// As in sf64.h, each primitive chooses a body by what the target can do, and its last body is portable. No
// loop over the elementary functions vectorises, so a 64-bit CPU uses its wide registers even with AVX2.
//
// Where a comment says that a number is "times 2^n", the integer at hand is that number multiplied by 2^n. So
// 3/4 times 2^32 is 0xC0000000. An error is counted in last places of the integer.

// A triple is an integer of 96 bits. The fast phase works on these.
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

// This gives the low three words of a quad, such as a table's row.
SF64_INLINE sf64_triple sf64_row_triple(sf64_quad row) {
    return sf64_triple_of(row.hi.lo, row.lo.hi, row.lo.lo);
}

// This gives the sign of (-1)^n, in bit 31.
SF64_INLINE uint32_t sf64_sign_if_odd(uint32_t n) { return n << 31u; }

#ifdef SF64_TARGET_CPU64
SF64_INLINE uint64_t sf64_upper_to_u64(sf64_triple x) { return (uint64_t)x.hi << 32u | x.mid; }

// This takes only the low word of `lo`.
SF64_INLINE sf64_triple sf64_triple_from_u64(uint64_t upper, uint64_t lo) {
    return sf64_triple_of((uint32_t)(upper >> 32u), (uint32_t)upper, (uint32_t)lo);
}

// The elementary functions may branch, so unlike sf64_mask, this need not hide the choice from the compiler.
SF64_INLINE uint64_t sf64_plain_mask(bool condition) { return 0u - (uint64_t)condition; }
#endif

// ---- Counting, choosing and adding

// These two count leading zeros. They need an x other than 0, which makes them quicker on a CPU.
SF64_PRIMITIVE uint32_t sf64_leading_zeros(uint32_t x) {
#ifdef SF64_TARGET_CPU64
    return (uint32_t)__builtin_clz(x);
#else
    return (uint32_t)(31 - sf64_top_bit(x));
#endif
}

SF64_PRIMITIVE uint32_t sf64_pair_zeros(sf64_pair x) {
#ifdef SF64_TARGET_CPU64
    return (uint32_t)__builtin_clzll(sf64_pair_to_u64(x));
#else
    return sf64_pair_leading_zeros(x, 63u);
#endif
}

SF64_PRIMITIVE sf64_triple sf64_triple_select(bool condition, sf64_triple if_true, sf64_triple if_false) {
#ifdef SF64_TARGET_CPU64
    const uint64_t difference = sf64_upper_to_u64(if_true) ^ sf64_upper_to_u64(if_false);
    return sf64_triple_from_u64(sf64_upper_to_u64(if_false) ^ (difference & sf64_plain_mask(condition)),
                                sf64_word_select(condition, if_true.lo, if_false.lo));
#else
    const sf64_pair upper = sf64_pair_select(condition, sf64_upper(if_true), sf64_upper(if_false));
    return sf64_triple_of(upper.hi, upper.lo, sf64_word_select(condition, if_true.lo, if_false.lo));
#endif
}

// This gives -x - 1 if the top bit of `sign` is set: a negation that is one off, and needs no carry.
SF64_PRIMITIVE sf64_triple sf64_triple_flip(uint32_t sign, sf64_triple x) {
#ifdef SF64_TARGET_CPU64
    const uint64_t fill = sf64_plain_mask(sf64_top_bit_set(sign));
    return sf64_triple_from_u64(sf64_upper_to_u64(x) ^ fill, x.lo ^ fill);
#else
    const uint32_t fill = sf64_sign_fill(sign);
    return sf64_triple_of(x.hi ^ fill, x.mid ^ fill, x.lo ^ fill);
#endif
}

SF64_PRIMITIVE sf64_triple sf64_triple_add(sf64_triple x, sf64_triple y) {
#ifdef SF64_TARGET_CUDA
    sf64_triple r;
    asm("{ .reg .u32 t, u; add.cc.u32 t, %3, %6; addc.cc.u32 u, %4, %7; addc.u32 %2, %5, %8;"
        "mov.u32 %0, t; mov.u32 %1, u; }"
        : "=r"(r.lo), "=r"(r.mid), "=r"(r.hi)
        : "r"(x.lo), "r"(x.mid), "r"(x.hi), "r"(y.lo), "r"(y.mid), "r"(y.hi));
    return r;
#elif defined(SF64_TARGET_CPU64)
    const uint32_t lo = x.lo + y.lo;
    return sf64_triple_from_u64(sf64_upper_to_u64(x) + sf64_upper_to_u64(y) + (uint64_t)(lo < x.lo), lo);
#else
    const sf64_pair lo = sf64_pair_add(sf64_pair_of(0u, x.lo), sf64_pair_of(0u, y.lo));
    const sf64_pair upper =
        sf64_pair_add(sf64_pair_add(sf64_upper(x), sf64_upper(y)), sf64_pair_of(0u, lo.hi));
    return sf64_triple_of(upper.hi, upper.lo, lo.lo);
#endif
}

SF64_PRIMITIVE sf64_triple sf64_triple_sub(sf64_triple x, sf64_triple y) {
#ifdef SF64_TARGET_CUDA
    sf64_triple r;
    asm("{ .reg .u32 t, u; sub.cc.u32 t, %3, %6; subc.cc.u32 u, %4, %7; subc.u32 %2, %5, %8;"
        "mov.u32 %0, t; mov.u32 %1, u; }"
        : "=r"(r.lo), "=r"(r.mid), "=r"(r.hi)
        : "r"(x.lo), "r"(x.mid), "r"(x.hi), "r"(y.lo), "r"(y.mid), "r"(y.hi));
    return r;
#elif defined(SF64_TARGET_CPU64)
    return sf64_triple_from_u64(sf64_upper_to_u64(x) - sf64_upper_to_u64(y) - (uint64_t)(x.lo < y.lo),
                                x.lo - y.lo);
#else
    const sf64_pair borrow = sf64_pair_of(0u, (uint32_t)(x.lo < y.lo));
    const sf64_pair upper = sf64_pair_sub(sf64_pair_sub(sf64_upper(x), sf64_upper(y)), borrow);
    return sf64_triple_of(upper.hi, upper.lo, x.lo - y.lo);
#endif
}

// ---- Shifting

// This drops the top `count` bits of x, and gives the next 96. The count must be below 32.
SF64_PRIMITIVE sf64_triple sf64_quad_after(sf64_quad x, uint32_t count) {
#ifdef SF64_TARGET_CUDA
    return sf64_triple_of(__funnelshift_l(x.hi.lo, x.hi.hi, count), __funnelshift_l(x.lo.hi, x.hi.lo, count),
                          __funnelshift_l(x.lo.lo, x.lo.hi, count));
#elif defined(SF64_TARGET_CPU64)
    return sf64_triple_from_u64(sf64_pair_to_u64(x.hi) << count | (uint64_t)x.lo.hi << count >> 32u,
                                sf64_pair_to_u64(x.lo) << count >> 32u);
#else
    const sf64_pair middle = sf64_pair_shift_left(sf64_pair_of(x.hi.lo, x.lo.hi), count & 31u);
    return sf64_triple_of(sf64_pair_shift_left(x.hi, count & 31u).hi, middle.hi,
                          sf64_pair_shift_left(x.lo, count & 31u).hi);
#endif
}

// This takes any count.
SF64_PRIMITIVE sf64_triple sf64_triple_shift_right(sf64_triple x, uint32_t count) {
#ifdef SF64_TARGET_CPU64
    const uint64_t upper = sf64_upper_to_u64(x);
    const uint64_t close_lo = ((upper << 32u | x.lo) >> (count & 63u)) & sf64_plain_mask(count < 32u);
    const uint64_t far_lo = (upper >> ((count - 32u) & 63u)) & sf64_plain_mask(count - 32u < 64u);
    return sf64_triple_from_u64((upper >> (count & 63u)) & sf64_plain_mask(count < 64u), close_lo | far_lo);
#else
    const uint32_t hi = sf64_funnel(sf64_pair_of(0u, x.hi), count);
    const uint32_t mid = sf64_funnel(sf64_upper(x), count);
    const sf64_pair further = sf64_pair_select(count < 64u, sf64_pair_of(hi, mid),
                                               sf64_pair_of(0u, sf64_word_select(count < 96u, hi, 0u)));
    return sf64_triple_select(count < 32u, sf64_triple_of(hi, mid, sf64_funnel(sf64_lower(x), count)),
                              sf64_as_lower(further));
#endif
}

// The count must be below 32.
SF64_INLINE sf64_triple sf64_triple_shift_left(sf64_triple x, uint32_t count) {
    return sf64_quad_after(sf64_quad_of(sf64_upper(x), sf64_pair_of(x.lo, 0u)), count);
}

// ---- Multiplying

// This gives x * y / 2^96 from the three greatest products of words. The caller supplies a, b and c, the high
// words of the next three products, which are added at the last place.
SF64_INLINE sf64_triple sf64_upper_products(sf64_triple x, sf64_triple y, uint32_t a, uint32_t b,
                                            uint32_t c) {
    const sf64_pair first = sf64_mul_add_words(x.hi, y.mid, a, b);
    const sf64_pair second = sf64_mul_add_words(x.mid, y.hi, c, first.lo);
    const sf64_pair upper = sf64_mul_add_words(x.hi, y.hi, first.hi, second.hi);
    return sf64_triple_of(upper.hi, upper.lo, second.lo);
}

// This gives x * y / 2^64 without the product of the low words, so it is low by less than 2.
SF64_PRIMITIVE sf64_pair sf64_pair_mul_high(sf64_pair x, sf64_pair y) {
#ifdef SF64_TARGET_CUDA
    sf64_pair p;
    asm("{ .reg .u32 t, u;"
        "mul.lo.u32    t, %2, %5;    mul.hi.u32     u, %2, %5;"
        "mad.lo.cc.u32 t, %3, %4, t; madc.hi.cc.u32 t, %3, %4, u; addc.u32 u, 0, 0;"
        "mad.lo.cc.u32 t, %3, %5, t; madc.hi.u32   %1, %3, %5, u; mov.u32 %0, t; }"
        : "=r"(p.lo), "=r"(p.hi)
        : "r"(x.lo), "r"(x.hi), "r"(y.lo), "r"(y.hi));
    return p;
#elif defined(SF64_TARGET_CPU64)
    const sf64_u128 p = (sf64_u128)sf64_pair_to_u64(x) * sf64_pair_to_u64(y);
    return sf64_pair_from_u64((uint64_t)((p - (sf64_u128)x.lo * y.lo) >> 64u));
#else
    const sf64_pair first = sf64_mul_wide(x.lo, y.hi);
    return sf64_mul_add_words(x.hi, y.hi, first.hi, sf64_mul_wide_add(x.hi, y.lo, first.lo).hi);
#endif
}

// This gives x * y / 2^96 without the three least products of words, so it is low by less than 3.
SF64_PRIMITIVE sf64_triple sf64_triple_mul(sf64_triple x, sf64_triple y) {
#ifdef SF64_TARGET_CUDA
    sf64_triple p; // Each line becomes one wide multiply-add, and keeps its carry.
    asm("{ .reg .u32 t, u, v, w;"
        "mul.lo.u32    t, %3, %8;    mul.hi.u32     u, %3, %8;"
        "mad.lo.cc.u32 t, %4, %7, t; madc.hi.cc.u32 u, %4, %7, u; addc.u32 v, 0, 0;"
        "mad.lo.cc.u32 t, %5, %6, t; madc.hi.cc.u32 u, %5, %6, u; addc.u32 v, v, 0;"
        "mad.lo.cc.u32 u, %4, %8, u; madc.hi.cc.u32 v, %4, %8, v; addc.u32 w, 0, 0;"
        "mad.lo.cc.u32 u, %5, %7, u; madc.hi.cc.u32 v, %5, %7, v; addc.u32 w, w, 0;"
        "mad.lo.cc.u32 v, %5, %8, v; madc.hi.u32   %2, %5, %8, w; mov.u32 %0, u; mov.u32 %1, v; }"
        : "=r"(p.lo), "=r"(p.mid), "=r"(p.hi)
        : "r"(x.lo), "r"(x.mid), "r"(x.hi), "r"(y.lo), "r"(y.mid), "r"(y.hi));
    return p;
#elif defined(SF64_TARGET_CPU64)
    const sf64_u128 p = (sf64_u128)sf64_upper_to_u64(x) * sf64_upper_to_u64(y) + (sf64_u128)x.hi * y.lo +
                        (sf64_u128)x.lo * y.hi;
    return sf64_triple_from_u64((uint64_t)(p >> 64u), (uint64_t)p >> 32u);
#else
    const sf64_pair least = sf64_mul_wide(x.hi, y.lo);
    const sf64_pair lesser = sf64_mul_wide_add(x.mid, y.mid, least.lo);
    return sf64_upper_products(x, y, least.hi, lesser.hi, sf64_mul_wide_add(x.lo, y.hi, lesser.lo).hi);
#endif
}

// This gives x * y / 2^32, rounded down.
SF64_PRIMITIVE sf64_triple sf64_triple_mul_word(sf64_triple x, uint32_t y) {
#ifdef SF64_TARGET_CPU64
    return sf64_triple_mul(x, sf64_triple_of(y, 0u, 0u));
#else
    const sf64_pair upper = sf64_mul_wide(x.hi, y);
    return sf64_triple_add(sf64_triple_of(upper.hi, upper.lo, sf64_mul_high(x.lo, y)),
                           sf64_as_lower(sf64_mul_wide(x.mid, y)));
#endif
}

// This gives x * y + addend, modulo 2^96.
SF64_PRIMITIVE sf64_triple sf64_triple_mul_add(sf64_triple x, uint32_t y, sf64_triple addend) {
#ifdef SF64_TARGET_CPU64
    const uint64_t lo = (uint64_t)x.lo * y + addend.lo;
    return sf64_triple_from_u64(sf64_upper_to_u64(x) * y + sf64_upper_to_u64(addend) + (lo >> 32u), lo);
#else
    const sf64_pair lo = sf64_mul_wide_add(x.lo, y, addend.lo);
    const sf64_pair carried = sf64_pair_add(sf64_upper(addend), sf64_pair_of(0u, lo.hi));
    const sf64_pair upper = sf64_pair_mul_add(sf64_upper(x), y, carried);
    return sf64_triple_of(upper.hi, upper.lo, lo.lo);
#endif
}

// This gives the whole of x * y + addend + carry, which is one row of a long multiplication.
SF64_PRIMITIVE sf64_quad sf64_triple_row(sf64_triple x, uint32_t y, sf64_triple addend, uint32_t carry) {
#ifdef SF64_TARGET_CUDA
    sf64_quad p;
    asm("{ .reg .u32 t, u, v, w;"
        "mad.lo.cc.u32  t, %4, %7, %8;  madc.hi.cc.u32 u, %4, %7, %9;"
        "madc.lo.cc.u32 v, %6, %7, %10; madc.hi.u32    w, %6, %7, 0;"
        "add.cc.u32 t, t, %11; madc.lo.cc.u32 u, %5, %7, u; madc.hi.cc.u32 v, %5, %7, v; addc.u32 %3, w, 0;"
        "mov.u32 %0, t; mov.u32 %1, u; mov.u32 %2, v; }"
        : "=r"(p.lo.lo), "=r"(p.lo.hi), "=r"(p.hi.lo), "=r"(p.hi.hi)
        : "r"(x.lo), "r"(x.mid), "r"(x.hi), "r"(y), "r"(addend.lo), "r"(addend.mid), "r"(addend.hi),
          "r"(carry));
    return p;
#else
    const sf64_pair lo = sf64_mul_add_words(x.lo, y, addend.lo, carry);
    const sf64_pair mid = sf64_mul_add_words(x.mid, y, addend.mid, lo.hi);
    return sf64_quad_of(sf64_mul_add_words(x.hi, y, addend.hi, mid.hi), sf64_pair_of(mid.lo, lo.lo));
#endif
}

// ---- Estimates. Like sf64.h's seeds, these may differ between targets.
//
// A rough product leaves out some products of halves, which saves work only where there is no wide multiply.

// This is low by less than 3.
SF64_PRIMITIVE uint32_t sf64_mul_high_rough(uint32_t x, uint32_t y) {
#ifdef SF64_HAS_WIDE_MULTIPLY
    return sf64_mul_high(x, y);
#else
    return (x >> 16u) * (y >> 16u) + (((x >> 16u) * (y & 0xFFFFu)) >> 16u) +
           (((x & 0xFFFFu) * (y >> 16u)) >> 16u);
#endif
}

// This is low by less than 2^17.
SF64_PRIMITIVE uint32_t sf64_mul_high_rougher(uint32_t x, uint32_t y) {
#ifdef SF64_HAS_WIDE_MULTIPLY
    return sf64_mul_high(x, y);
#else
    return (x >> 16u) * (y >> 16u);
#endif
}

// This is sf64_pair_mul_high, but low by less than 7.
SF64_PRIMITIVE sf64_pair sf64_pair_mul_rough(sf64_pair x, sf64_pair y) {
#ifdef SF64_HAS_WIDE_MULTIPLY_ADD
    return sf64_pair_mul_high(x, y);
#else
    return sf64_mul_add_words(x.hi, y.hi, sf64_mul_high_rough(x.lo, y.hi), sf64_mul_high_rough(x.hi, y.lo));
#endif
}

// This is sf64_triple_mul, but low by less than 12.
SF64_PRIMITIVE sf64_triple sf64_triple_mul_rough(sf64_triple x, sf64_triple y) {
#ifdef SF64_HAS_WIDE_MULTIPLY_ADD
    return sf64_triple_mul(x, y);
#else
    return sf64_upper_products(x, y, sf64_mul_high_rough(x.hi, y.lo), sf64_mul_high_rough(x.mid, y.mid),
                               sf64_mul_high_rough(x.lo, y.hi));
#endif
}

// This is sf64_triple_mul, but low by less than 2^19.
SF64_PRIMITIVE sf64_triple sf64_triple_mul_rougher(sf64_triple x, sf64_triple y) {
#ifdef SF64_HAS_WIDE_MULTIPLY_ADD
    return sf64_triple_mul(x, y);
#else
    return sf64_upper_products(x, y, sf64_mul_high_rougher(x.hi, y.lo), sf64_mul_high_rougher(x.mid, y.mid),
                               sf64_mul_high_rougher(x.lo, y.hi));
#endif
}

// This gives 2^63 / x, for a divisor whose top word is x >= 2^31. It is never high, and is low by less than
// 12 / 2^32 of itself.
SF64_PRIMITIVE uint32_t sf64_top_reciprocal(uint32_t x) {
#if defined(SF64_TARGET_CPU64) && !defined(SF64_HAS_FLOAT_ESTIMATES)
    return (uint32_t)(((uint64_t)1u << 63u) / ((uint64_t)x + 1u));
#else
    return sf64_refine_reciprocal(x, sf64_reciprocal_seed(x >> 11u));
#endif
}
// [/translate]
