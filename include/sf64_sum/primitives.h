// Part of sf64_sum.h: integer operations on words and windows.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Primitives ===========================================================================================

// This returns ~x if bit 31 of `sign` is set, and otherwise x.
SF64_PRIMITIVE uint32_t sf64_invert(uint32_t x, uint32_t sign) {
#ifdef SF64_TARGET_CUDA
    // This computes x * -1 - 1 or x * 1, because the pipe that multiplies is less busy than the one for
    // logic. The factor is fill * (fill + 3) + 1 for the same reason: 2 * fill + 1 would go to the busy pipe.
    const uint32_t fill = sf64_sign_fill(sign);
    return x * sf64_cuda_mul_add(fill, fill + 3u, 1u) + fill;
#else
    return x ^ sf64_sign_fill(sign);
#endif
}

// This returns the carry out of x + y + a carry in, given the low 32 bits of that sum.
SF64_INLINE uint32_t sf64_carry_of(uint32_t x, uint32_t y, uint32_t sum) {
    return ((x & y) | ((x | y) & ~sum)) >> 31u;
}

// This returns x + y + bit 31 of `carry`, modulo 2^256.
SF64_PRIMITIVE sf64_window sf64_window_add(sf64_window x, sf64_window y, uint32_t carry) {
#ifdef SF64_TARGET_CUDA
    // An output may share an input's register, so none is written before the last input has been read.
    asm("{ .reg .b32 t<7>; add.cc.u32 t0, %16, %16;"
        "addc.cc.u32 t0, %0, %8; addc.cc.u32 t1, %1, %9; addc.cc.u32 t2, %2, %10; addc.cc.u32 t3, %3, %11;"
        "addc.cc.u32 t4, %4, %12; addc.cc.u32 t5, %5, %13; addc.cc.u32 t6, %6, %14; addc.u32 %7, %7, %15;"
        "mov.b32 %0, t0; mov.b32 %1, t1; mov.b32 %2, t2; mov.b32 %3, t3;"
        "mov.b32 %4, t4; mov.b32 %5, t5; mov.b32 %6, t6; }"
        : "+r"(x.a), "+r"(x.b), "+r"(x.c), "+r"(x.d), "+r"(x.e), "+r"(x.f), "+r"(x.g), "+r"(x.h)
        : "r"(y.a), "r"(y.b), "r"(y.c), "r"(y.d), "r"(y.e), "r"(y.f), "r"(y.g), "r"(y.h), "r"(carry));
    return x;
#else
    sf64_window sum;
    sum.a = x.a + y.a + (carry >> 31u);
    sum.b = x.b + y.b + sf64_carry_of(x.a, y.a, sum.a);
    sum.c = x.c + y.c + sf64_carry_of(x.b, y.b, sum.b);
    sum.d = x.d + y.d + sf64_carry_of(x.c, y.c, sum.c);
    sum.e = x.e + y.e + sf64_carry_of(x.d, y.d, sum.d);
    sum.f = x.f + y.f + sf64_carry_of(x.e, y.e, sum.e);
    sum.g = x.g + y.g + sf64_carry_of(x.f, y.f, sum.f);
    sum.h = x.h + y.h + sf64_carry_of(x.g, y.g, sum.g);
    return sum;
#endif
}

SF64_INLINE sf64_pair sf64_pair_from_signed(uint32_t x) { return sf64_pair_of(sf64_sign_fill(x), x); }

SF64_INLINE sf64_window sf64_window_filled(uint32_t fill) {
    sf64_window x;
    x.a = fill;
    x.b = fill;
    x.c = fill;
    x.d = fill;
    x.e = fill;
    x.f = fill;
    x.g = fill;
    x.h = fill;
    return x;
}

// Both sizes of window share one set of operations, and a compiler drops the work on unused words.
SF64_INLINE sf64_window sf64_lengthen(sf64_short_window x) {
    sf64_window y = sf64_window_filled(sf64_sign_fill(x.e));
    y.a = x.a;
    y.b = x.b;
    y.c = x.c;
    y.d = x.d;
    y.e = x.e;
    return y;
}

SF64_INLINE sf64_short_window sf64_shorten(sf64_window x) {
    sf64_short_window y;
    y.a = x.a;
    y.b = x.b;
    y.c = x.c;
    y.d = x.d;
    y.e = x.e;
    return y;
}

SF64_INLINE bool sf64_window_is_zero(sf64_window x) {
    return (x.a | x.b | x.c | x.d | x.e | x.f | x.g | x.h) == 0u;
}

// If the condition holds, this moves each word up by one, and the lowest word becomes `fill`.
SF64_INLINE sf64_window sf64_window_up_if(bool condition, sf64_window x, uint32_t fill) {
    sf64_window y;
    y.a = sf64_word_select(condition, fill, x.a);
    y.b = sf64_word_select(condition, x.a, x.b);
    y.c = sf64_word_select(condition, x.b, x.c);
    y.d = sf64_word_select(condition, x.c, x.d);
    y.e = sf64_word_select(condition, x.d, x.e);
    y.f = sf64_word_select(condition, x.e, x.f);
    y.g = sf64_word_select(condition, x.f, x.g);
    y.h = sf64_word_select(condition, x.g, x.h);
    return y;
}
// [/translate]
