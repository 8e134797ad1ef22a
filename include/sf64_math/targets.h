// Part of sf64_math.h: faster primitives for each kind of machine, and the table that chooses among them.
// SPDX-License-Identifier: MIT

#if defined(SF64_TARGET_CPU64) || defined(SF64_TARGET_CUDA)
// ---- u32: with a wide multiply, rough products would save nothing -----------------------------------------

SF64_INLINE sf64_pair sf64_u32_pair_mul_rough(sf64_pair x, sf64_pair y) { return sf64_pair_mul_high(x, y); }

SF64_INLINE sf64_triple sf64_u32_triple_mul_rough(sf64_triple x, sf64_triple y) {
    return sf64_triple_mul(x, y);
}

SF64_INLINE sf64_triple sf64_u32_triple_mul_rougher(sf64_triple x, sf64_triple y) {
    return sf64_triple_mul(x, y);
}

#endif

#ifdef SF64_TARGET_CPU64
// ---- cpu: no loop over these functions vectorises, so every build uses 64-bit registers -------------------

SF64_INLINE uint64_t sf64_cpu_upper(sf64_triple x) { return (uint64_t)x.hi << 32u | x.mid; }

// Takes the low word of `lo`.
SF64_INLINE sf64_triple sf64_cpu_triple(uint64_t upper, uint64_t lo) {
    return sf64_triple_of((uint32_t)(upper >> 32u), (uint32_t)upper, (uint32_t)lo);
}

SF64_INLINE uint64_t sf64_cpu_mask(bool condition) { return 0u - (uint64_t)condition; }

SF64_INLINE sf64_pair sf64_cpu_pair_mul_high(sf64_pair x, sf64_pair y) {
    const sf64_u128 p = (sf64_u128)sf64_pair_to_u64(x) * sf64_pair_to_u64(y);
    return sf64_pair_from_u64((uint64_t)((p - (sf64_u128)x.lo * y.lo) >> 64u));
}

SF64_INLINE uint32_t sf64_cpu_leading_zeros(uint32_t x) { return (uint32_t)__builtin_clz(x); }

SF64_INLINE uint32_t sf64_cpu_pair_zeros(sf64_pair x) {
    return (uint32_t)__builtin_clzll(sf64_pair_to_u64(x));
}

SF64_INLINE uint32_t sf64_cpu_top_reciprocal(uint32_t x) {
#ifdef SF64_RECIPROCAL_F32 // a test's seeds
    return sf64_portable_top_reciprocal(x);
#else
    return (uint32_t)(((uint64_t)1u << 63u) / ((uint64_t)x + 1u));
#endif
}

SF64_INLINE sf64_triple sf64_cpu_triple_select(bool condition, sf64_triple if_true, sf64_triple if_false) {
    const uint64_t difference = sf64_cpu_upper(if_true) ^ sf64_cpu_upper(if_false);
    return sf64_cpu_triple(sf64_cpu_upper(if_false) ^ (difference & sf64_cpu_mask(condition)),
                           sf64_word_select(condition, if_true.lo, if_false.lo));
}

SF64_INLINE sf64_triple sf64_cpu_triple_flip(uint32_t sign, sf64_triple x) {
    const uint64_t fill = sf64_cpu_mask(sf64_top_bit_set(sign));
    return sf64_cpu_triple(sf64_cpu_upper(x) ^ fill, x.lo ^ fill);
}

SF64_INLINE sf64_triple sf64_cpu_triple_add(sf64_triple x, sf64_triple y) {
    const uint32_t lo = x.lo + y.lo;
    return sf64_cpu_triple(sf64_cpu_upper(x) + sf64_cpu_upper(y) + (uint64_t)(lo < x.lo), lo);
}

SF64_INLINE sf64_triple sf64_cpu_triple_sub(sf64_triple x, sf64_triple y) {
    return sf64_cpu_triple(sf64_cpu_upper(x) - sf64_cpu_upper(y) - (uint64_t)(x.lo < y.lo), x.lo - y.lo);
}

SF64_INLINE sf64_triple sf64_cpu_triple_mul(sf64_triple x, sf64_triple y) {
    const sf64_u128 p =
        (sf64_u128)sf64_cpu_upper(x) * sf64_cpu_upper(y) + (sf64_u128)x.hi * y.lo + (sf64_u128)x.lo * y.hi;
    return sf64_cpu_triple((uint64_t)(p >> 64u), (uint64_t)p >> 32u);
}

SF64_INLINE sf64_triple sf64_cpu_triple_mul_word(sf64_triple x, uint32_t y) {
    return sf64_triple_mul(x, sf64_triple_of(y, 0u, 0u));
}

SF64_INLINE sf64_triple sf64_cpu_triple_mul_add(sf64_triple x, uint32_t y, sf64_triple addend) {
    const uint64_t lo = (uint64_t)x.lo * y + addend.lo;
    return sf64_cpu_triple(sf64_cpu_upper(x) * y + sf64_cpu_upper(addend) + (lo >> 32u), lo);
}

SF64_INLINE sf64_triple sf64_cpu_quad_after(sf64_quad x, uint32_t count) {
    return sf64_cpu_triple(sf64_pair_to_u64(x.hi) << count | (uint64_t)x.lo.hi << count >> 32u,
                           sf64_pair_to_u64(x.lo) << count >> 32u);
}

SF64_INLINE sf64_triple sf64_cpu_triple_shift_right(sf64_triple x, uint32_t count) {
    const uint64_t upper = sf64_cpu_upper(x);
    const uint64_t close_lo = ((upper << 32u | x.lo) >> (count & 63u)) & sf64_cpu_mask(count < 32u);
    const uint64_t far_lo = (upper >> ((count - 32u) & 63u)) & sf64_cpu_mask(count - 32u < 64u);
    return sf64_cpu_triple((upper >> (count & 63u)) & sf64_cpu_mask(count < 64u), close_lo | far_lo);
}

#endif

#ifdef SF64_TARGET_CPU32
// ---- mcu --------------------------------------------------------------------------------------------------

SF64_INLINE sf64_pair sf64_mcu_pair_mul_rough(sf64_pair x, sf64_pair y) {
    return SF64_LONG_MULTIPLY ? sf64_pair_mul_high(x, y) : sf64_portable_pair_mul_rough(x, y);
}

SF64_INLINE sf64_triple sf64_mcu_triple_mul_rough(sf64_triple x, sf64_triple y) {
    return SF64_LONG_MULTIPLY ? sf64_triple_mul(x, y) : sf64_portable_triple_mul_rough(x, y);
}

SF64_INLINE sf64_triple sf64_mcu_triple_mul_rougher(sf64_triple x, sf64_triple y) {
    return SF64_LONG_MULTIPLY ? sf64_triple_mul(x, y) : sf64_portable_triple_mul_rougher(x, y);
}

#endif

#ifdef SF64_TARGET_CUDA
// ---- cuda -------------------------------------------------------------------------------------------------

SF64_INLINE sf64_quad sf64_cuda_triple_row(sf64_triple x, uint32_t y, sf64_triple addend, uint32_t carry) {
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
}

SF64_INLINE sf64_pair sf64_cuda_pair_mul_high(sf64_pair x, sf64_pair y) {
    sf64_pair p;
    asm("{ .reg .u32 t, u;"
        "mul.lo.u32    t, %2, %5;    mul.hi.u32     u, %2, %5;"
        "mad.lo.cc.u32 t, %3, %4, t; madc.hi.cc.u32 t, %3, %4, u; addc.u32 u, 0, 0;"
        "mad.lo.cc.u32 t, %3, %5, t; madc.hi.u32   %1, %3, %5, u; mov.u32 %0, t; }"
        : "=r"(p.lo), "=r"(p.hi)
        : "r"(x.lo), "r"(x.hi), "r"(y.lo), "r"(y.hi));
    return p;
}

SF64_INLINE sf64_triple sf64_cuda_triple_add(sf64_triple x, sf64_triple y) {
    sf64_triple r;
    asm("{ .reg .u32 t, u; add.cc.u32 t, %3, %6; addc.cc.u32 u, %4, %7; addc.u32 %2, %5, %8;"
        "mov.u32 %0, t; mov.u32 %1, u; }"
        : "=r"(r.lo), "=r"(r.mid), "=r"(r.hi)
        : "r"(x.lo), "r"(x.mid), "r"(x.hi), "r"(y.lo), "r"(y.mid), "r"(y.hi));
    return r;
}

SF64_INLINE sf64_triple sf64_cuda_triple_sub(sf64_triple x, sf64_triple y) {
    sf64_triple r;
    asm("{ .reg .u32 t, u; sub.cc.u32 t, %3, %6; subc.cc.u32 u, %4, %7; subc.u32 %2, %5, %8;"
        "mov.u32 %0, t; mov.u32 %1, u; }"
        : "=r"(r.lo), "=r"(r.mid), "=r"(r.hi)
        : "r"(x.lo), "r"(x.mid), "r"(x.hi), "r"(y.lo), "r"(y.mid), "r"(y.hi));
    return r;
}

SF64_INLINE sf64_triple sf64_cuda_triple_mul(sf64_triple x, sf64_triple y) {
    sf64_triple p; // each line becomes one wide multiply-add, and keeps its carry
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
}

SF64_INLINE sf64_triple sf64_cuda_quad_after(sf64_quad x, uint32_t count) {
    return sf64_triple_of(__funnelshift_l(x.hi.lo, x.hi.hi, count), __funnelshift_l(x.lo.hi, x.hi.lo, count),
                          __funnelshift_l(x.lo.lo, x.lo.hi, count));
}

#endif

// ---- The choice, as in sf64.h -----------------------------------------------------------------------------

// clang-format off
#define SF64_BIND4(u, v, w, x, y, z, R, name, A, B, C, D)                                                    \
    SF64_DEFINE(R, sf64_##name, SF64_BODY(sf64_##u, sf64_##v, sf64_##w, sf64_##x, sf64_##y, sf64_##z, _##name), \
                (A a, B b, C c, D d), (a, b, c, d))

//         cuda      cpu64     lanes64   lanes32   branch32  cpu32     result, name, arguments
SF64_BIND1(portable, cpu,      cpu,      cpu,      portable, portable, uint32_t, leading_zeros, uint32_t)
SF64_BIND1(portable, cpu,      cpu,      cpu,      portable, portable, uint32_t, pair_zeros, sf64_pair)
SF64_BIND3(portable, cpu,      cpu,      cpu,      portable, portable, sf64_triple, triple_select, bool, sf64_triple, sf64_triple)
SF64_BIND2(portable, cpu,      cpu,      cpu,      portable, portable, sf64_triple, triple_flip, uint32_t, sf64_triple)
SF64_BIND2(cuda,     cpu,      cpu,      cpu,      portable, portable, sf64_triple, triple_add, sf64_triple, sf64_triple)
SF64_BIND2(cuda,     cpu,      cpu,      cpu,      portable, portable, sf64_triple, triple_sub, sf64_triple, sf64_triple)
SF64_BIND2(cuda,     cpu,      cpu,      cpu,      portable, portable, sf64_triple, quad_after, sf64_quad, uint32_t)
SF64_BIND2(portable, cpu,      cpu,      cpu,      portable, portable, sf64_triple, triple_shift_right, sf64_triple, uint32_t)
SF64_BIND4(portable, portable, portable, portable, mcu,      mcu,      sf64_pair, mul_add_words, uint32_t, uint32_t, uint32_t, uint32_t)
SF64_BIND2(cuda,     cpu,      cpu,      cpu,      portable, portable, sf64_pair, pair_mul_high, sf64_pair, sf64_pair)
SF64_BIND2(cuda,     cpu,      cpu,      cpu,      portable, portable, sf64_triple, triple_mul, sf64_triple, sf64_triple)
SF64_BIND2(portable, cpu,      cpu,      cpu,      portable, portable, sf64_triple, triple_mul_word, sf64_triple, uint32_t)
SF64_BIND3(portable, cpu,      cpu,      cpu,      portable, portable, sf64_triple, triple_mul_add, sf64_triple, uint32_t, sf64_triple)
SF64_BIND4(cuda,     portable, portable, portable, portable, portable, sf64_quad, triple_row, sf64_triple, uint32_t, sf64_triple, uint32_t)
SF64_BIND2(portable, portable, portable, portable, portable, portable, uint32_t, mul_high_rough, uint32_t, uint32_t)
SF64_BIND2(portable, portable, portable, portable, portable, portable, uint32_t, mul_high_rougher, uint32_t, uint32_t)
SF64_BIND2(u32,      u32,      u32,      u32,      mcu,      mcu,      sf64_pair, pair_mul_rough, sf64_pair, sf64_pair)
SF64_BIND2(u32,      u32,      u32,      u32,      mcu,      mcu,      sf64_triple, triple_mul_rough, sf64_triple, sf64_triple)
SF64_BIND2(u32,      u32,      u32,      u32,      mcu,      mcu,      sf64_triple, triple_mul_rougher, sf64_triple, sf64_triple)
SF64_BIND1(portable, cpu,      cpu,      cpu,      portable, portable, uint32_t, top_reciprocal, uint32_t)
// clang-format on
