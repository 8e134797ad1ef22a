// sf64_math: correctly rounded elementary functions on top of sf64.h, for C99, C++11 and CUDA.
// SPDX-License-Identifier: MIT
//
// Each function estimates its result on 96 bits, with a bound on the error. That settles the rounding unless
// the midpoint of two doubles lies within the bound. Then an accurate phase, on 256 bits, asks one question:
// on which side of that midpoint is the true value? docs/math.md has the method and its limits.
//
// sf64.h's options apply, but this header branches and reads tables in every build. For tests, defining
// SF64_DOUBT_EVERY_ESTIMATE as 1 sends every estimate to the accurate phase; it changes no result.
//
// Start at "Reference". Below it come primitives, estimates, rounding, the accurate phase, each family of
// functions, and C++. `make metal` prints the marked regions in the shading languages, as it does for sf64.h.

#ifndef SF64_MATH_H
#define SF64_MATH_H

// ==== Configuration ========================================================================================

#include "sf64.h"

#ifndef SF64_DOUBT_EVERY_ESTIMATE
#define SF64_DOUBT_EVERY_ESTIMATE 0
#endif

// SF64_PUBLIC leaves inlining to the compiler. SF64_OUTLINE forbids it, so that the accurate phase is shared.
#ifdef __cplusplus
#define SF64_PUBLIC SF64_HOST_DEVICE inline
#else
#define SF64_PUBLIC static inline
#endif

#if defined(__GNUC__) && defined(__cplusplus)
#define SF64_OUTLINE SF64_PUBLIC __attribute__((noinline))
#elif defined(__GNUC__) && defined(__OPTIMIZE__)
#define SF64_OUTLINE static __attribute__((noinline, unused)) // gcc's C refuses `inline` beside `noinline`
#else
#define SF64_OUTLINE SF64_PUBLIC
#endif

// A real branch, unlike SF64_RARE.
#ifdef __GNUC__
#define SF64_SELDOM(condition) __builtin_expect(condition, 0)
#else
#define SF64_SELDOM(condition) (condition)
#endif

// No loop over these functions vectorises, so a CPU uses its 64-bit registers and divider in every build.
#if defined(SF64_TARGET_CPU64)
#define SF64_USE_SCALAR
#endif

// Defines `sf64_quad name(uint32_t row)`. Inside a function, a table reaches both host and device in CUDA,
// and only those programs that read it.
#define SF64_TABLE(name, count, ...)                                                                         \
    SF64_PUBLIC sf64_quad name(uint32_t row) {                                                               \
        SF64_ROW_ALIGNED static const uint32_t rows[count][4] = {__VA_ARGS__};                               \
        const uint32_t *const words = rows[row];                                                             \
        return sf64_quad_of(sf64_pair_of(words[0], words[1]), sf64_pair_of(words[2], words[3]));             \
    }

#ifdef __cplusplus
#define SF64_ROW_ALIGNED alignas(16) // so that a GPU reads a row in one load
extern "C++" {
#else
#define SF64_ROW_ALIGNED
#endif

// [translate]
// ==== Reference ============================================================================================
//
// Every function is total, and rounds to nearest-even. Special cases are those of C's Annex F, and every NaN
// result is 7FF8000000000000. Angles are in radians.

SF64_PUBLIC sf64 sf64_exp(sf64 x);
SF64_PUBLIC sf64 sf64_exp2(sf64 x);
SF64_PUBLIC sf64 sf64_log(sf64 x);
SF64_PUBLIC sf64 sf64_log2(sf64 x);
SF64_PUBLIC sf64 sf64_log10(sf64 x);
SF64_PUBLIC sf64 sf64_pow(sf64 x, sf64 y);

SF64_PUBLIC sf64 sf64_sin(sf64 x);
SF64_PUBLIC sf64 sf64_cos(sf64 x);
SF64_PUBLIC sf64 sf64_tan(sf64 x);
SF64_PUBLIC sf64 sf64_asin(sf64 x);
SF64_PUBLIC sf64 sf64_acos(sf64 x);
SF64_PUBLIC sf64 sf64_atan(sf64 x);
SF64_PUBLIC sf64 sf64_atan2(sf64 y, sf64 x);

// Exactly x - n * y. For fmod the integer n is x / y truncated, and for remainder rounded to nearest-even.
SF64_PUBLIC sf64 sf64_fmod(sf64 x, sf64 y);
SF64_PUBLIC sf64 sf64_remainder(sf64 x, sf64 y);

// The reference ends here. What follows is private, and may change.

// ==== Primitives ===========================================================================================
//
// A number "times 2^n" is an integer that stands for itself over 2^n. Errors are counted in its last place.

// The fast phase's integer: 96 bits. It is padded for the same reason as sf64_fields.
typedef struct SF64_ALIGNED sf64_triple {
    uint32_t lo, mid, hi;
} sf64_triple;

// The accurate phase's: 256 bits, with w7 highest. The tables need it here; its arithmetic is further down.
typedef struct sf64_wide {
    uint32_t w0, w1, w2, w3, w4, w5, w6, w7;
} sf64_wide;

SF64_INLINE sf64_triple sf64_triple_of(uint32_t hi, uint32_t mid, uint32_t lo) {
    sf64_triple x;
    x.lo = lo;
    x.mid = mid;
    x.hi = hi;
    return x;
}

SF64_INLINE sf64_wide sf64_wide_of(uint32_t w7, uint32_t w6, uint32_t w5, uint32_t w4, uint32_t w3,
                                   uint32_t w2, uint32_t w1, uint32_t w0) {
    sf64_wide x;
    x.w0 = w0;
    x.w1 = w1;
    x.w2 = w2;
    x.w3 = w3;
    x.w4 = w4;
    x.w5 = w5;
    x.w6 = w6;
    x.w7 = w7;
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

// ==== Tables ===============================================================================================

#include "sf64_math_tables.h"

// ==== Estimates ============================================================================================

// The number significand / 2^96 * 2^exponent, with a sign. It is normal if the significand's top bit is set.
// The error is left at 0 along the way where sf64_normalize_within gives the whole of it in the end.
typedef struct sf64_estimate {
    sf64_triple significand;
    int32_t exponent;
    uint32_t sign;  // bit 31 alone
    uint32_t error; // the significand is at most this far from the truth
} sf64_estimate;

SF64_INLINE sf64_estimate sf64_estimate_of(uint32_t sign, int32_t exponent, sf64_triple significand,
                                           uint32_t error) {
    sf64_estimate x;
    x.significand = significand;
    x.exponent = exponent;
    x.sign = sign;
    x.error = error;
    return x;
}

// Right for a normal number. A zero or subnormal comes out below 2^-1022, and an infinity as 2^1024.
SF64_INLINE sf64_fields sf64_plain_fields(sf64 a) {
    return sf64_fields_of(sf64_exponent_field(a), sf64_significand(a));
}

SF64_INLINE sf64_estimate sf64_exactly_from(uint32_t sign, sf64_fields x) {
    const sf64_pair significand = sf64_pair_shift_left(x.significand, 11u);
    return sf64_estimate_of(sign, x.exponent - SF64_BIAS + 1, sf64_as_upper(significand), 0u);
}

// With the limits of sf64_plain_fields.
SF64_INLINE sf64_estimate sf64_exactly(sf64 a) {
    return sf64_exactly_from(sf64_sign_bit(a), sf64_plain_fields(a));
}

// The top word must not be zero.
SF64_INLINE sf64_estimate sf64_normalize(sf64_estimate x) {
    const uint32_t count = sf64_leading_zeros(x.significand.hi);
    return sf64_estimate_of(x.sign, x.exponent - (int32_t)count, sf64_triple_shift_left(x.significand, count),
                            x.error << count);
}

// Normalises, and replaces the error with one relative to the whole: 2^-96 of it for each unit.
SF64_INLINE sf64_estimate sf64_normalize_within(sf64_estimate x, uint32_t error) {
    const sf64_estimate normal = sf64_normalize(x);
    return sf64_estimate_of(normal.sign, normal.exponent, normal.significand, error);
}

// y is exact, or a rounded constant. Its significand is a fraction, so x's error can only shrink.
SF64_INLINE sf64_estimate sf64_times(sf64_estimate x, sf64_estimate y) {
    return sf64_estimate_of(x.sign ^ y.sign, x.exponent + y.exponent,
                            sf64_triple_mul(x.significand, y.significand), x.error + 5u);
}

// ---- Polynomials. Each step is within 2.5, with the rounding of its term.

// (term + sum) * u / 2^64.
SF64_INLINE sf64_pair sf64_horner(sf64_pair term, sf64_pair u, sf64_pair sum) {
    return sf64_pair_mul_high(u, sf64_pair_add(term, sum));
}

// term - sum * u / 2^64, for terms of alternating sign.
SF64_INLINE sf64_pair sf64_alternate(sf64_quad term, sf64_pair u, sf64_pair sum) {
    return sf64_pair_sub(term.lo, sf64_pair_mul_high(u, sum));
}

SF64_INLINE sf64_pair sf64_alternate_word(sf64_quad term, sf64_pair u, uint32_t sum) {
    return sf64_pair_sub(term.lo, sf64_pair_of(0u, sf64_mul_high(u.hi, sum)));
}

// ---- Quotients and roots. Each finds three overlapping digits, as sf64.h finds two.

// first * 2^64 + second * 2^37 + third * 2^11.
SF64_INLINE sf64_triple sf64_join_three_digits(uint32_t first, uint32_t second, uint32_t third) {
    const sf64_pair upper = sf64_pair_add_high(sf64_widen(second, 5u), first);
    return sf64_triple_add(sf64_as_upper(upper), sf64_as_lower(sf64_widen(third, 11u)));
}

// 2^96 * x / y within 2^14, for x < 2^95 <= y.
SF64_INLINE sf64_triple sf64_triple_divide(sf64_triple x, sf64_triple y) {
    const uint32_t reciprocal = sf64_top_reciprocal(y.hi);

    // Each product below is under 2^31, and low by less than 6 for the reciprocal and 2 for the bits cut off.
    // So `first` lacks some L < 16, and `rest` is L / 16 times y's upper pair.
    const uint32_t first = sf64_mul_high(x.hi, reciprocal) * 2u;
    const sf64_triple difference = sf64_triple_sub(x, sf64_triple_mul_word(y, first));
    const sf64_pair rest = sf64_lower(sf64_triple_shift_right(difference, 4u));

    // `second` lacks some M < 8 of 2^27 * L, and `last_rest` is M / 2^31 times that pair.
    const uint32_t second = sf64_mul_high(rest.hi, reciprocal);
    const sf64_pair taken = sf64_mul_wide_add(y.hi, second * 2u, sf64_mul_high(y.mid, second * 2u));
    const sf64_pair last_rest = sf64_pair_sub(rest, taken);
    return sf64_join_three_digits(first, second, sf64_mul_high(sf64_pair_word(last_rest, 6u), reciprocal));
}

// 2^64 * sqrt(x) within 2^16, for x >= 2^62.
SF64_INLINE sf64_triple sf64_triple_root(sf64_pair x) {
    const uint32_t doubled = x.hi >> 31u;
    const sf64_root_estimate estimate =
        sf64_refine_root(x.hi, sf64_reciprocal_root_seed(x.hi >> (10u + doubled), doubled));

    // `first` lacks some L < 12. The reciprocal is lowered to allow for that, and is then under 2^-26 low.
    const uint32_t first = estimate.half_first * 2u;
    const uint32_t reciprocal = estimate.reciprocal - 16u;
    const sf64_pair rest = sf64_pair_sub(x, sf64_mul_wide(first, first));

    // `second` lacks some M < 26 of 2^27 * L, and `last_rest` is 64 * M times the root's top word.
    const uint32_t second = sf64_mul_high(sf64_pair_word(rest, 5u), reciprocal);
    const sf64_pair first_order = sf64_pair_shift_left(sf64_mul_wide(first, second), 6u);
    const sf64_pair square = sf64_pair_shift_right_short(sf64_mul_wide(second, second), 22u).hi;
    const sf64_pair last_rest = sf64_pair_sub(sf64_pair_of(rest.lo, 0u), sf64_pair_add(first_order, square));
    return sf64_join_three_digits(first, second, sf64_mul_high(sf64_pair_word(last_rest, 11u), reciprocal));
}

// ==== Rounding =============================================================================================

// A rounded result. If it is doubtful, the right one may be the next double away from zero.
typedef struct sf64_guess {
    sf64 value;
    bool doubtful;
} sf64_guess;

// Aligns a normal estimate: the top bit goes to 84, so that the upper pair is a double's significand and the
// low word its fraction. An aligned significand may pass 2^85 by its error, and then rounds the same.
SF64_INLINE sf64_estimate sf64_align(sf64_estimate x) {
    return sf64_estimate_of(x.sign, x.exponent + 11, sf64_triple_shift_right(x.significand, 11u),
                            (x.error >> 11u) + 2u);
}

#define SF64_ALIGNED_BIAS 1011 // turns its exponent into a double's

// Rounds the least value that an aligned estimate allows. There is doubt if the greatest would round
// otherwise. The error must be below 2^30, a quarter of the last place.
SF64_INLINE sf64_guess sf64_guess_aligned(sf64_estimate x) {
    const bool forced = SF64_DOUBT_EVERY_ESTIMATE != 0 && x.error != 0u;
    const uint32_t offset = sf64_word_select(forced, 0u, 0x80000000u - x.error);
    const sf64_triple least = sf64_triple_add(x.significand, sf64_triple_of(0u, 0u, offset));
    sf64_guess guess;
    guess.value = sf64_assemble(x.sign, x.exponent + SF64_ALIGNED_BIAS, sf64_upper(least));
    guess.doubtful = forced | (least.lo > ~(x.error * 2u));
    return guess;
}

SF64_INLINE sf64_guess sf64_guess_normal(sf64_estimate x) { return sf64_guess_aligned(sf64_align(x)); }

// For an aligned estimate that may overflow or underflow.
SF64_INLINE sf64_guess sf64_guess_anywhere(sf64_estimate x) {
    const int32_t field = x.exponent + SF64_ALIGNED_BIAS;
    sf64_estimate fitted = x;
    if (SF64_SELDOM((uint32_t)(field - 1) >= (uint32_t)SF64_LARGEST_EXPONENT)) {
        // On overflow the count wraps around, and leaves no significand: that makes infinity.
        const uint32_t count = (uint32_t)(1 - field);
        const int32_t fitted_field = sf64_int_select(field > 0, SF64_LARGEST_EXPONENT + 2, 1);
        fitted = sf64_estimate_of(x.sign, fitted_field - SF64_ALIGNED_BIAS,
                                  sf64_triple_shift_right(x.significand, count),
                                  sf64_word_select(count <= 55u, x.error, 0u));
    }
    return sf64_guess_aligned(fitted);
}

// Halfway from a to the next double away from zero.
SF64_INLINE sf64_estimate sf64_midpoint(sf64 a) {
    const sf64_fields fields = sf64_split(sf64_abs(a));
    const sf64_pair odd = sf64_pair_scale_add(fields.significand, 1u, sf64_pair_of(0u, 1u));
    const uint32_t count = sf64_pair_zeros(odd);
    return sf64_estimate_of(sf64_sign_bit(a), fields.exponent - SF64_BIAS + 11 - (int32_t)count,
                            sf64_as_upper(sf64_pair_shift_left(odd, count)), 0u);
}

// The exponent of the lowest set bit: of that midpoint, and of x. These find the ties that short operands
// often make, since a number near the midpoint that has the same lowest bit is the midpoint.
SF64_INLINE int32_t sf64_midpoint_place(sf64 a) { return sf64_split(a).exponent - SF64_BIAS - 53; }

SF64_INLINE int32_t sf64_lowest_place(sf64_fields x) {
    const sf64_pair lowest = sf64_pair_and(x.significand, sf64_pair_sub(sf64_pair_of(0u, 0u), x.significand));
    return x.exponent - SF64_BIAS + 11 - (int32_t)sf64_pair_zeros(lowest);
}

// The next double away from zero, or a itself.
SF64_INLINE sf64 sf64_step_out_if(bool condition, sf64 a) {
    return sf64_from_pair(sf64_pair_add(sf64_to_pair(a), sf64_pair_of(0u, (uint32_t)condition)));
}

// ==== The accurate phase ===================================================================================
//
// A wide is either a fraction in [0, 1), times 2^256, or a fixed-point number in two's complement, times
// 2^244. An inverse function is settled by applying the forward one to the midpoint, so everything rests on
// one series, and nothing needs a division or a root.

#define SF64_WHOLE_BITS 12 // of a fixed-point wide

// ---- Arithmetic

SF64_INLINE sf64_wide sf64_wide_from_triple(sf64_triple top) {
    return sf64_wide_of(top.hi, top.mid, top.lo, 0u, 0u, 0u, 0u, 0u);
}

SF64_INLINE sf64_wide sf64_wide_zero(void) { return sf64_wide_from_triple(sf64_triple_of(0u, 0u, 0u)); }

// These shift by a word, and fill its place.
SF64_INLINE sf64_wide sf64_wide_push_high(uint32_t word, sf64_wide x) {
    return sf64_wide_of(word, x.w7, x.w6, x.w5, x.w4, x.w3, x.w2, x.w1);
}
SF64_INLINE sf64_wide sf64_wide_push_low(sf64_wide x, uint32_t word) {
    return sf64_wide_of(x.w6, x.w5, x.w4, x.w3, x.w2, x.w1, x.w0, word);
}

// As sf64_triple_flip.
SF64_INLINE sf64_wide sf64_wide_flip(uint32_t sign, sf64_wide x) {
    const uint32_t fill = sf64_sign_fill(sign);
    return sf64_wide_of(x.w7 ^ fill, x.w6 ^ fill, x.w5 ^ fill, x.w4 ^ fill, x.w3 ^ fill, x.w2 ^ fill,
                        x.w1 ^ fill, x.w0 ^ fill);
}

SF64_INLINE sf64_wide sf64_wide_abs(sf64_wide x) { return sf64_wide_flip(x.w7, x); }

typedef struct sf64_wide_sum {
    sf64_wide low;
    uint32_t carry;
} sf64_wide_sum;

SF64_INLINE sf64_wide_sum sf64_wide_mul_add(sf64_wide x, uint32_t y, sf64_wide addend) {
    const sf64_pair p0 = sf64_mul_wide_add(x.w0, y, addend.w0);
    const sf64_pair p1 = sf64_mul_add_words(x.w1, y, addend.w1, p0.hi);
    const sf64_pair p2 = sf64_mul_add_words(x.w2, y, addend.w2, p1.hi);
    const sf64_pair p3 = sf64_mul_add_words(x.w3, y, addend.w3, p2.hi);
    const sf64_pair p4 = sf64_mul_add_words(x.w4, y, addend.w4, p3.hi);
    const sf64_pair p5 = sf64_mul_add_words(x.w5, y, addend.w5, p4.hi);
    const sf64_pair p6 = sf64_mul_add_words(x.w6, y, addend.w6, p5.hi);
    const sf64_pair p7 = sf64_mul_add_words(x.w7, y, addend.w7, p6.hi);
    sf64_wide_sum sum;
    sum.low = sf64_wide_of(p7.lo, p6.lo, p5.lo, p4.lo, p3.lo, p2.lo, p1.lo, p0.lo);
    sum.carry = p7.hi;
    return sum;
}

SF64_INLINE sf64_wide sf64_wide_add(sf64_wide x, sf64_wide y) { return sf64_wide_mul_add(x, 1u, y).low; }

// x - y, 1 low.
SF64_INLINE sf64_wide sf64_wide_sub(sf64_wide x, sf64_wide y) {
    return sf64_wide_add(x, sf64_wide_flip(SF64_SIGN, y));
}

// For fixed-point numbers.
SF64_INLINE bool sf64_wide_greater(sf64_wide x, sf64_wide y) {
    return !sf64_top_bit_set(sf64_wide_sub(x, y).w7);
}

// x * y / 2^256, rounded down, for unsigned x and y.
SF64_OUTLINE sf64_wide sf64_wide_mul(sf64_wide x, sf64_wide y) {
    sf64_wide product = sf64_wide_zero();
    sf64_wide digits = y;
    for (int32_t i = 0; i < 8; i++) {
        const sf64_wide_sum sum = sf64_wide_mul_add(x, digits.w0, product);
        product = sf64_wide_push_high(sum.carry, sum.low);
        digits = sf64_wide_push_high(0u, digits);
    }
    return product;
}

// x * 2^power modulo 2^256, rounded down, for unsigned x and power < 256.
SF64_OUTLINE sf64_wide sf64_wide_shift(sf64_wide x, int32_t power) {
    const sf64_wide_sum sum = sf64_wide_mul_add(x, 1u << ((uint32_t)power & 31u), sf64_wide_zero());
    sf64_wide result = sum.low;
    for (int32_t i = 0; i < power >> 5u; i++) {
        result = sf64_wide_push_low(result, 0u);
    }
    for (int32_t i = 0; i > sf64_int_max(power >> 5u, -9); i--) {
        result = sf64_wide_push_high(sf64_word_select(i == 0, sum.carry, 0u), result);
    }
    return result;
}

// |x| * 2^power as a fraction.
SF64_INLINE sf64_wide sf64_wide_fraction(sf64_estimate x, int32_t power) {
    return sf64_wide_shift(sf64_wide_from_triple(x.significand), x.exponent + power);
}

SF64_INLINE sf64_wide sf64_wide_magnitude(sf64_estimate x) { return sf64_wide_fraction(x, -SF64_WHOLE_BITS); }
SF64_INLINE sf64_wide sf64_wide_fixed(sf64_estimate x) {
    return sf64_wide_flip(x.sign, sf64_wide_magnitude(x));
}

// The fixed-point x times a normal y. The product must be below 2^11 in size.
SF64_OUTLINE sf64_wide sf64_wide_times(sf64_wide x, sf64_estimate y) {
    const sf64_wide scaled = sf64_wide_shift(sf64_wide_abs(x), y.exponent);
    return sf64_wide_flip(x.w7 ^ y.sign, sf64_wide_mul(scaled, sf64_wide_from_triple(y.significand)));
}

// ---- The series

// 1 / k! - z / (k + stride)! + z^2 / (k + 2 * stride)! - ..., from the least k >= 0 that leads to `last`.
// These are fractions, and each term loses less than 3.
SF64_OUTLINE sf64_wide sf64_wide_series(sf64_wide z, int32_t last, int32_t stride) {
    sf64_wide sum = sf64_wide_zero();
    for (int32_t k = last; k >= 0; k -= stride) {
        const sf64_quad hi = sf64_inverse_factorials((uint32_t)k * 2u);
        const sf64_quad lo = sf64_inverse_factorials((uint32_t)k * 2u + 1u);
        const sf64_wide term =
            sf64_wide_of(hi.hi.hi, hi.hi.lo, hi.lo.hi, hi.lo.lo, lo.hi.hi, lo.hi.lo, lo.lo.hi, lo.lo.lo);
        sum = sf64_wide_sub(term, sf64_wide_mul(sum, z));
    }
    return sum;
}

// |x| / 2^t - 1 within 2^-240, where that is below 1. The result and t are fixed-point.
SF64_OUTLINE sf64_wide sf64_wide_excess(sf64_estimate x, sf64_wide t) {
    // For t = n + f, the series gives 2^(-f / 256), and eight squarings 2^-f.
    const int32_t n = (int32_t)t.w7 >> 20u;
    const sf64_wide f = sf64_wide_shift(t, SF64_WHOLE_BITS);
    sf64_wide power = sf64_wide_series(sf64_wide_mul(f, sf64_wide_ln2_over_256()), 21, 1);
    for (int32_t i = 0; i < 8; i++) {
        power = sf64_wide_mul(power, power);
    }
    return sf64_wide_sub(sf64_wide_mul(power, sf64_wide_fraction(x, -n - SF64_WHOLE_BITS)), sf64_wide_one());
}

// 96 bits of 1 / (2 pi), once `skipped` bits after the point have gone by. That is from -96 to 1247.
SF64_INLINE sf64_triple sf64_turn_bits(int32_t skipped) {
    return sf64_quad_after(sf64_turns_per_radian((uint32_t)((skipped >> 5u) + 3)), (uint32_t)skipped & 31u);
}

// In the second and third of every four octants, a sine is the cosine of the distance to the nearest axis.
SF64_INLINE bool sf64_takes_cosine(uint32_t octant) { return ((octant + 1u) & 2u) != 0u; }
SF64_INLINE uint32_t sf64_sine_sign(uint32_t octant) { return sf64_sign_if_odd(octant >> 2u); }

// sin(|x| + quarter_turns * pi / 2) in fixed point, for x of at most 64 bits: within 2^-220, or 2^-242 if
// |x| < 1/2.
SF64_OUTLINE sf64_wide sf64_wide_sine(sf64_estimate x, uint32_t quarter_turns) {
    sf64_wide radians = sf64_wide_zero();
    uint32_t octant = 0u;
    if (x.exponent < 0) {
        radians = sf64_wide_fraction(x, 0);
    } else {
        // Each word of x meets only the bits of 1 / (2 pi) that do not make whole turns.
        sf64_wide bits = sf64_wide_zero();
        for (int32_t skipped = x.exponent - 64; skipped < x.exponent + 192; skipped += 32) {
            bits = sf64_wide_push_low(bits, sf64_turn_bits(skipped).hi);
        }
        const sf64_wide part = sf64_wide_mul_add(bits, x.significand.mid, sf64_wide_zero()).low;
        bits = sf64_wide_push_low(bits, sf64_turn_bits(x.exponent + 192).hi);
        const sf64_wide turns = sf64_wide_mul_add(bits, x.significand.hi, part).low;
        octant = turns.w7 >> 29u;
        radians = sf64_wide_mul(sf64_wide_flip(sf64_sign_if_odd(octant), sf64_wide_shift(turns, 3)),
                                sf64_wide_quarter_pi());
    }
    octant += quarter_turns * 2u;
    const bool cosine = sf64_takes_cosine(octant);
    sf64_wide size = sf64_wide_series(sf64_wide_mul(radians, radians), sf64_int_select(cosine, 52, 53), 2);
    if (!cosine) {
        size = sf64_wide_mul(size, radians);
    }
    return sf64_wide_flip(sf64_sine_sign(octant), sf64_wide_shift(size, -SF64_WHOLE_BITS));
}

// ==== Exponentials =========================================================================================

// The base of an exponential or a logarithm is 2u, 10u or this.
#define SF64_BASE_E 0u

SF64_INLINE sf64_estimate sf64_log2_e(void) { return sf64_estimate_of(0u, 1, sf64_scaled_log2_e(), 0u); }
SF64_INLINE sf64_estimate sf64_log10_e(void) { return sf64_estimate_of(0u, -1, sf64_scaled_log10_e(), 0u); }

SF64_INLINE sf64_wide sf64_wide_log2_of(uint32_t base) {
    if (base == SF64_BASE_E) {
        return sf64_wide_log2_e();
    }
    if (base == 10u) {
        return sf64_wide_log2_10();
    }
    return sf64_wide_one();
}

// 3.5 * 2^-70 of 2^85. In those units the polynomial and its first term's rounding are
// within 1.5, and truncation takes off less than 3.8, of which the table gives back 2.
#define SF64_POWER_ERROR 0x1C000u

// 2^t, aligned, for t's exponent up to 25. The error allows for 2^-80 in t.
SF64_INLINE sf64_estimate sf64_power_of_two(sf64_estimate t) {
    // t = n + (row + u) / 64, times 2^70.
    const sf64_triple fixed_t =
        sf64_triple_flip(t.sign, sf64_triple_shift_right(t.significand, (uint32_t)(26 - t.exponent)));
    const int32_t n = (int32_t)fixed_t.hi >> 6u;
    const sf64_triple power = sf64_row_triple(sf64_power_steps(fixed_t.hi & 63u));
    const sf64_pair u = sf64_lower(fixed_t);

    // 2^(u / 64) - 1, times 2^70. The inner sums have 7 more bits, which hide their errors.
    sf64_pair sum = sf64_pair_of(0u, sf64_mul_high(u.hi, sf64_power_terms(5u).lo.lo));
    sum = sf64_horner(sf64_power_terms(4u).lo, u, sum);
    sum = sf64_horner(sf64_power_terms(3u).lo, u, sum);
    sum = sf64_horner(sf64_power_terms(2u).lo, u, sum);
    sum = sf64_horner(sf64_power_terms(1u).lo, u, sum);
    sum = sf64_pair_shift_right_short(sum, 7u).hi;
    const sf64_pair growth = sf64_horner(sf64_power_terms(0u).lo, u, sum);

    const sf64_triple gain = sf64_triple_shift_right(sf64_triple_mul(power, sf64_as_upper(growth)), 6u);
    return sf64_estimate_of(0u, n + 12, sf64_triple_add(power, gain), SF64_POWER_ERROR);
}

// Settles a doubtful 2^(log2_base * y). If that is exactly halfway, as a power can be, the excess is below
// 2^-228. So one below 2^-224 counts as a tie.
SF64_OUTLINE sf64 sf64_settle_power(sf64 guess, sf64_wide log2_base, sf64 y) {
    const sf64_wide t = sf64_wide_times(log2_base, sf64_exactly(y));
    const sf64_wide tolerance = sf64_wide_of(0u, 0u, 0u, 0u, 0u, 0u, 0u, 0x100000u);
    const sf64_wide toward_even = sf64_wide_flip(sf64_sign_if_odd(~guess.lo), tolerance);
    return sf64_step_out_if(sf64_wide_greater(toward_even, sf64_wide_excess(sf64_midpoint(guess), t)), guess);
}

SF64_OUTLINE sf64 sf64_settle_exponential(sf64 guess, sf64 x, uint32_t base) {
    // If 1 + x is the midpoint, x^2 / 2 takes e^x above it.
    const bool tie = sf64_lowest_place(sf64_plain_fields(x)) == sf64_midpoint_place(guess);
    if (base == SF64_BASE_E && sf64_exponent_field(x) < SF64_BIAS - 28 && tie) {
        return sf64_step_out_if(true, guess);
    }
    return sf64_settle_power(guess, sf64_wide_log2_of(base), x);
}

// e^x or 2^x, aligned.
SF64_INLINE sf64_estimate sf64_estimate_exponential(sf64 x, uint32_t base) {
    sf64_estimate t = sf64_exactly(x);
    if (base == SF64_BASE_E) {
        t = sf64_times(t, sf64_log2_e());
    }
    return sf64_power_of_two(t);
}

SF64_INLINE sf64 sf64_exponential(sf64 x, uint32_t base) {
    if (SF64_SELDOM(sf64_exponent_field(x) >= SF64_BIAS + 11)) {
        return sf64_select(sf64_isnan(x), sf64_nan(),
                           sf64_select(sf64_signbit(x), sf64_zero(), sf64_infinity()));
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_estimate_exponential(x, base));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_exponential(guess.value, x, base);
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_exp(sf64 x) { return sf64_exponential(x, SF64_BASE_E); }
SF64_PUBLIC sf64 sf64_exp2(sf64 x) { return sf64_exponential(x, 2u); }

// ==== Logarithms ===========================================================================================

// ln x for x other than 1. It is not normal, but its significand is at least 2^70.
SF64_INLINE sf64_estimate sf64_natural_log(sf64_fields x) {
    // x = 2^e * m, and two tables give an r for which m * r = 1 + z is near 1. Here z is exact, times 2^73.
    // Their rows start at m = 1 - 1/64, here times 2^20, and at a product of 1 - 16.5/1024, times 2^29.
    const sf64_quad coarse = sf64_coarse_log_steps((x.significand.hi - 0xFC000u) >> 15u);
    const sf64_quad fine = sf64_fine_log_steps((x.significand.hi * coarse.hi.hi - 0x1F7C0000u) >> 19u);
    sf64_pair z = sf64_pair_mul_add(x.significand, coarse.hi.hi * fine.hi.hi, sf64_pair_of(0u, 0u));
    const sf64_pair size = sf64_pair_negate_if(sf64_top_bit_set(z.hi), z);

    // ln x = e * ln 2 - ln r + z - z * z * q, where q is times 2^64 and within 22.
    const sf64_pair u = sf64_pair_add_high(z, 0x80000000u);
    sf64_pair q = sf64_alternate_word(sf64_log_terms(3u), u, sf64_log_terms(4u).lo.lo);
    q = sf64_alternate(sf64_log_terms(2u), u, q);
    q = sf64_alternate(sf64_log_terms(1u), u, q);
    q = sf64_alternate(sf64_log_terms(0u), u, q);
    const uint32_t raised_e = (uint32_t)(x.exponent + 64); // e + 1087, which the table takes off again
    const sf64_triple steps = sf64_triple_mul_add(
        sf64_scaled_ln2(), raised_e, sf64_triple_add(sf64_row_triple(coarse), sf64_row_triple(fine)));

    // Near 1 the first two terms add up to exactly 0, so the other two can be magnified.
    uint32_t zoom = 0u;
    sf64_pair zoomed_size = size;
    if (SF64_SELDOM(steps.hi == 0u)) {
        zoom = sf64_pair_zeros(size) - 1u;
        z = sf64_pair_shift_left(z, zoom);
        zoomed_size = sf64_pair_shift_left(size, zoom);
    }

    // The sum is times 2^82. It is within 6 for the last term, 1 for ln r, 1 for the flip, and |e| / 2 for
    // ln 2, which is at most 1 more than the logarithm's whole part.
    const sf64_triple first_order =
        sf64_triple_shift_left(sf64_triple_of(sf64_sign_fill(z.hi), z.hi, z.lo), 9u);
    const sf64_pair curve = sf64_pair_mul_high(sf64_pair_mul_high(zoomed_size, size), q);
    const sf64_triple sum = sf64_triple_sub(sf64_triple_add(steps, first_order), sf64_as_lower(curve));
    const sf64_triple magnitude = sf64_triple_flip(sum.hi, sum);
    return sf64_estimate_of(sum.hi & SF64_SIGN, 14 - (int32_t)zoom, magnitude, 9u + (magnitude.hi >> 18u));
}

SF64_INLINE sf64_estimate sf64_estimate_log(sf64_fields x, uint32_t base) {
    sf64_estimate logarithm = sf64_natural_log(x);
    if (base == 2u) {
        logarithm = sf64_times(logarithm, sf64_log2_e());
    } else if (base == 10u) {
        logarithm = sf64_times(logarithm, sf64_log10_e());
    }
    return sf64_normalize(logarithm);
}

// The logarithm is above the midpoint m if x > base^m.
SF64_OUTLINE sf64 sf64_settle_log(sf64 guess, sf64_fields x, uint32_t base) {
    // If z - z^2 / 2 is the midpoint, z^3 / 3 takes ln(1 + z) away from zero: by under a tenth of a last
    // place.
    const bool tie = sf64_lowest_place(x) * 2 - 1 == sf64_midpoint_place(guess);
    if (base == SF64_BASE_E && sf64_exponent_field(guess) < SF64_BIAS - 28 && tie) {
        return sf64_step_out_if(true, guess);
    }
    const sf64_wide t = sf64_wide_times(sf64_wide_log2_of(base), sf64_midpoint(guess));
    const sf64_wide excess = sf64_wide_excess(sf64_exactly_from(0u, x), t);
    return sf64_step_out_if(!sf64_top_bit_set(excess.w7 ^ guess.hi), guess);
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

// ==== Powers ===============================================================================================

// log2 x within 2^-239 plus 2^-244 of itself. Each of Newton's steps squares the error of the estimate.
SF64_OUTLINE sf64_wide sf64_wide_log2(sf64_fields x, sf64_estimate estimate) {
    sf64_wide logarithm = sf64_wide_fixed(estimate);
    for (int32_t i = 0; i < 2; i++) {
        const sf64_wide excess = sf64_wide_excess(sf64_exactly_from(0u, x), logarithm);
        logarithm = sf64_wide_add(logarithm, sf64_wide_times(excess, sf64_log2_e()));
    }
    return logarithm;
}

// log2 x, with a significand of at least 2^94. Normalising first keeps the product's error small beside it.
SF64_INLINE sf64_estimate sf64_binary_log(sf64_fields x) {
    return sf64_times(sf64_estimate_log(x, SF64_BASE_E), sf64_log2_e());
}

// x^y with a sign, aligned.
SF64_INLINE sf64_estimate sf64_estimate_pow(uint32_t sign, sf64_fields x, sf64 y) {
    sf64_estimate t = sf64_times(sf64_binary_log(x), sf64_exactly(y));
    t.exponent = sf64_int_min(t.exponent, 20); // still far beyond overflow or underflow
    const sf64_estimate power = sf64_power_of_two(t);

    // Each 2^-70 in t moves the power by less than 2^14 * 2 ln 2. The factor log2 e has shrunk t's error by
    // that same 2 ln 2, which t.error does not show. Unless the power is out of range, the sum is below 2^28.
    const uint32_t t_error = (t.error >> (uint32_t)sf64_int_min(26 - t.exponent, 31)) + 1u;
    return sf64_estimate_of(sign, power.exponent, power.significand, power.error + (t_error << 14u));
}

typedef struct sf64_integer_part {
    uint32_t low_word;
    bool exact; // whether the number is an integer
} sf64_integer_part;

// Of |y|, and junk for 0. From 2^53 up, infinity included, the word is given as 0: such a number is even.
SF64_INLINE sf64_integer_part sf64_integer_part_of(sf64 y) {
    const uint32_t fraction_bits = sf64_fraction_bits(y);
    const bool huge = fraction_bits > SF64_UNIT_EXPONENT;
    const sf64_quad parts =
        sf64_pair_shift_right(sf64_significand(y), sf64_clamp_shift((int32_t)fraction_bits));
    sf64_integer_part part;
    part.low_word = sf64_word_select(huge, 0u, parts.hi.lo);
    part.exact = huge || sf64_pair_is_zero(parts.lo);
    return part;
}

SF64_OUTLINE sf64 sf64_settle_pow(sf64 guess, sf64_fields x, sf64 y) {
    // The commonest ties, those of a whole y from 1 to 2047, need no series.
    const sf64_integer_part n = sf64_integer_part_of(y);
    const bool tie = (uint32_t)sf64_lowest_place(x) * n.low_word == (uint32_t)sf64_midpoint_place(guess);
    if (y.hi - SF64_ONE < 11u * SF64_HIDDEN && n.exact && tie) {
        return sf64_step_out_if((guess.lo & 1u) != 0u, guess);
    }
    return sf64_settle_power(guess, sf64_wide_log2(x, sf64_binary_log(x)), y);
}

// A y that is zero, subnormal or infinite needs no special care while x is an ordinary positive number.
SF64_PUBLIC sf64 sf64_pow(sf64 x, sf64 y) {
    sf64_fields fields = sf64_plain_fields(x);
    uint32_t sign = 0u;
    const bool invalid_y = sf64_isnan(y);
    if (SF64_SELDOM(sf64_has_unusual_log(x) | invalid_y)) {
        const sf64_integer_part n = sf64_integer_part_of(y);
        const sf64_kind kind = sf64_classify(x);
        sign = sf64_word_select(n.exact, x.hi & sf64_sign_if_odd(n.low_word), 0u);
        if (sf64_iszero(y) || sf64_eq(x, sf64_one())) {
            return sf64_one();
        }
        if (sf64_unordered(x, y) || (sf64_signbit(x) && !sf64_is_special(kind) && !n.exact)) {
            return sf64_nan();
        }
        if (sf64_is_special(kind)) {
            return sf64_from_words(sign | sf64_word_select(kind.zero == sf64_signbit(y), SF64_EXPONENT, 0u),
                                   0u);
        }
        if (sf64_eq(sf64_abs(x), sf64_one())) {
            return sf64_from_words(sign | SF64_ONE, 0u);
        }
        fields = sf64_split_normalized(x, 0u);
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_estimate_pow(sign, fields, y));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_pow(guess.value, fields, y);
    }
    return guess.value;
}

// ==== Sine, cosine and tangent =============================================================================

// Below this, a cosine rounds to 1, and a sine, a tangent and their inverses to the argument.
#define SF64_LEAST_CURVED 0x3E400000u // 2^-27

// Relative, in units of 2^-96. The polynomial's 2^25 is of at least 0.707, and the angle adds 2^21.
#define SF64_SINE_ERROR 0x3000000u
#define SF64_TANGENT_ERROR 0x6100000u

// The fraction of 2^zoom * |x| / (2 pi), times 2^96 and low by less than 4. Bits of 1 / (2 pi) that would
// make only whole turns are skipped, so every x from 2^-27 up costs the same.
SF64_INLINE sf64_triple sf64_turns(sf64_estimate x, uint32_t zoom) {
    const int32_t skipped = x.exponent - 64 + (int32_t)zoom;
    const sf64_triple high_bits = sf64_turn_bits(skipped);
    const sf64_triple low_bits = sf64_turn_bits(skipped + 96);
    const sf64_pair digits = sf64_upper(x.significand);
    const sf64_pair guard = sf64_pair_add(sf64_pair_of(0u, sf64_mul_high(low_bits.hi, digits.lo)),
                                          sf64_pair_of(0u, sf64_mul_high(low_bits.mid, digits.hi)));
    const sf64_triple part = sf64_triple_mul_add(high_bits, digits.lo, sf64_as_lower(guard));
    return sf64_triple_mul_add(sf64_triple_of(high_bits.mid, high_bits.lo, low_bits.hi), digits.hi, part);
}

// An angle in the given eighth of a turn, u * pi / 4 from the nearest axis.
typedef struct sf64_angle {
    uint32_t octant;
    sf64_estimate u;    // within 2^-75 of itself
    sf64_triple square; // u^2 times 2^96
} sf64_angle;

SF64_INLINE sf64_angle sf64_reduce_angle(sf64_estimate x) {
    const sf64_triple turns = sf64_turns(x, 0u);
    const uint32_t backward = turns.hi << 2u; // the top bit: an odd octant ends at its axis
    const sf64_triple u = sf64_triple_flip(backward, sf64_triple_shift_left(turns, 3u));
    sf64_angle angle;
    angle.octant = turns.hi >> 29u;
    angle.u = sf64_estimate_of(0u, 0, u, 0u);
    angle.square = sf64_triple_mul(u, u);
    if (SF64_SELDOM(u.hi < 0x10000u)) {
        // No double is within 2^-62 of an axis, so u's leading zeros are right to one place.
        const uint32_t zoom = sf64_pair_zeros(sf64_upper(u)) - 1u;
        angle.u =
            sf64_estimate_of(0u, -(int32_t)zoom, sf64_triple_flip(backward, sf64_turns(x, zoom + 3u)), 0u);
    }
    return angle;
}

// cos(u * pi / 4), or sin(u * pi / 4) / u, from z = u^2. Both are times 2^96, and the result is within 2^25.
SF64_INLINE sf64_triple sf64_circular_series(sf64_triple z, bool cosine) {
    // The small terms are times 2^75. They lose 2 in the first step, 2.5 in the next four, and 3 in the last.
    const uint32_t row = sf64_word_select(cosine, 9u, 0u);
    const sf64_pair rough_z = sf64_upper(z);
    sf64_pair tail =
        sf64_alternate_word(sf64_circular_terms(row + 7u), rough_z, sf64_circular_terms(row + 8u).lo.lo);
    tail = sf64_alternate(sf64_circular_terms(row + 6u), rough_z, tail);
    tail = sf64_alternate(sf64_circular_terms(row + 5u), rough_z, tail);
    tail = sf64_alternate(sf64_circular_terms(row + 4u), rough_z, tail);
    tail = sf64_alternate(sf64_circular_terms(row + 3u), rough_z, tail);
    sf64_triple sum = sf64_triple_shift_left(sf64_as_lower(sf64_pair_mul_high(rough_z, tail)), 21u);
    sum = sf64_triple_sub(sf64_row_triple(sf64_circular_terms(row + 2u)), sum);
    sum = sf64_triple_sub(sf64_row_triple(sf64_circular_terms(row + 1u)), sf64_triple_mul(z, sum));
    return sf64_triple_sub(sf64_row_triple(sf64_circular_terms(row)), sf64_triple_mul(z, sum));
}

// The cosine or the sine of u * pi / 4, normal.
SF64_INLINE sf64_estimate sf64_circular(sf64_angle angle, bool cosine) {
    const sf64_triple series = sf64_circular_series(angle.square, cosine);
    const sf64_triple size = sf64_triple_select(cosine, series, sf64_triple_mul(series, angle.u.significand));
    return sf64_normalize_within(sf64_estimate_of(0u, sf64_int_select(cosine, 0, angle.u.exponent), size, 0u),
                                 SF64_SINE_ERROR);
}

// sin(|x| + quarter_turns * pi / 2), times a sign.
SF64_INLINE sf64_estimate sf64_estimate_sine(sf64_estimate x, uint32_t quarter_turns, uint32_t sign) {
    const sf64_angle angle = sf64_reduce_angle(x);
    const uint32_t octant = angle.octant + quarter_turns * 2u;
    sf64_estimate sine = sf64_circular(angle, sf64_takes_cosine(octant));
    sine.sign = sign ^ sf64_sine_sign(octant);
    return sine;
}

SF64_INLINE sf64_estimate sf64_estimate_tangent(sf64_estimate x) {
    const sf64_angle angle = sf64_reduce_angle(x);
    const sf64_estimate sine = sf64_circular(angle, false);
    const sf64_triple cosine = sf64_circular_series(angle.square, true); // normal as it is
    const bool inverted = sf64_takes_cosine(angle.octant);
    const sf64_triple rise = sf64_triple_select(inverted, cosine, sine.significand);
    const sf64_triple run = sf64_triple_select(inverted, sine.significand, cosine);
    const sf64_estimate quotient =
        sf64_estimate_of(x.sign ^ sf64_sign_if_odd(angle.octant >> 1u),
                         1 + sf64_int_select(inverted, -sine.exponent, sine.exponent),
                         sf64_triple_divide(sf64_triple_shift_right(rise, 1u), run), 0u);
    return sf64_normalize_within(quotient, SF64_TANGENT_ERROR);
}

SF64_OUTLINE sf64 sf64_settle_sine(sf64 guess, sf64 x, uint32_t quarter_turns) {
    const sf64_wide size = sf64_wide_abs(sf64_wide_sine(sf64_exactly(x), quarter_turns));
    return sf64_step_out_if(sf64_wide_greater(size, sf64_wide_magnitude(sf64_midpoint(guess))), guess);
}

SF64_OUTLINE sf64 sf64_settle_tangent(sf64 guess, sf64 x) {
    const sf64_wide sine = sf64_wide_sine(sf64_exactly(x), 0u);
    const sf64_wide limit = sf64_wide_times(sf64_wide_sine(sf64_exactly(x), 1u), sf64_midpoint(guess));
    return sf64_step_out_if(sf64_wide_greater(sf64_wide_abs(sine), sf64_wide_abs(limit)), guess);
}

// Whether |x| is below SF64_LEAST_CURVED, or has a high word of at least `limit`.
SF64_INLINE bool sf64_is_tiny_or_at_least(sf64 x, uint32_t limit) {
    return sf64_twice_above(x, SF64_LEAST_CURVED) >= (limit - SF64_LEAST_CURVED) * 2u;
}

// sf64_estimate_sine rounded, or `near_zero`.
SF64_INLINE sf64 sf64_sine(sf64 x, uint32_t quarter_turns, uint32_t sign, sf64 near_zero) {
    if (SF64_SELDOM(sf64_is_tiny_or_at_least(x, SF64_EXPONENT))) {
        return sf64_select(sf64_isfinite(x), near_zero, sf64_nan());
    }
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_sine(sf64_exactly(x), quarter_turns, sign));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_sine(guess.value, x, quarter_turns);
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_sin(sf64 x) { return sf64_sine(x, 0u, sf64_sign_bit(x), x); }
SF64_PUBLIC sf64 sf64_cos(sf64 x) { return sf64_sine(x, 1u, 0u, sf64_one()); }

SF64_PUBLIC sf64 sf64_tan(sf64 x) {
    if (SF64_SELDOM(sf64_is_tiny_or_at_least(x, SF64_EXPONENT))) {
        return sf64_select(sf64_isfinite(x), x, sf64_nan());
    }
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_tangent(sf64_exactly(x)));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_tangent(guess.value, x);
    }
    return guess.value;
}

// ==== Arctangents ==========================================================================================

// pi / 2, with x's sign.
SF64_INLINE sf64 sf64_right_angle(sf64 x) {
    return sf64_from_words(sf64_sign_bit(x) + sf64_pi().hi - SF64_HIDDEN, sf64_pi().lo);
}

// quarter_turns * pi / 2 + angle, or minus if the top bit of `backward` is set. Angles are times 2^94.
SF64_INLINE sf64_triple sf64_from_axis(uint32_t quarter_turns, uint32_t backward, sf64_triple angle) {
    return sf64_triple_mul_add(sf64_scaled_half_pi(), quarter_turns, sf64_triple_flip(backward, angle));
}

// Relative, in units of 2^-96: 4.2 * 2^22 for the polynomial, and 2^17 for the quotient.
#define SF64_ANGLE_ERROR 0x1100000u

// 1 - atan(h) / h, times 2^74 and within 4.2, from h times 2^94.
SF64_INLINE sf64_pair sf64_arctangent_series(sf64_triple h) {
    const sf64_pair rough_h = sf64_upper(sf64_triple_shift_left(h, 7u));
    const sf64_pair v = sf64_pair_mul_high(rough_h, rough_h);
    sf64_pair series = sf64_alternate_word(sf64_atan_terms(3u), v, sf64_atan_terms(4u).lo.lo);
    series = sf64_alternate_word(sf64_atan_terms(2u), v, series.lo);
    series = sf64_alternate(sf64_atan_terms(1u), v, series);
    series = sf64_alternate(sf64_atan_terms(0u), v, series);
    return sf64_pair_mul_high(v, series);
}

// The angle of (x, y), from two normal estimates.
SF64_INLINE sf64_estimate sf64_estimate_angle(sf64_estimate y, sf64_estimate x) {
    // Measure from the nearest axis. The slope is then lesser / greater / 2^gap, and at most about 1.
    const bool steep = sf64_pair_less_signed(sf64_pair_of((uint32_t)x.exponent, x.significand.hi),
                                             sf64_pair_of((uint32_t)y.exponent, y.significand.hi));
    const sf64_triple lesser = sf64_triple_select(steep, x.significand, y.significand);
    const sf64_triple greater = sf64_triple_select(steep, y.significand, x.significand);
    const int32_t gap = sf64_int_max(x.exponent - y.exponent, y.exponent - x.exponent);

    // Turn back by atan(row / 64), which is never too far. That leaves a slope h below 2^-6 + 2^-15.
    const uint32_t near_gap = (uint32_t)sf64_int_min(gap, 7);
    const uint32_t row =
        (sf64_mul_high(lesser.hi, sf64_reciprocal_seed(greater.hi >> 11u)) >> 25u) >> near_gap;
    const sf64_triple rise = sf64_triple_sub(sf64_triple_shift_right(lesser, 1u),
                                             sf64_triple_mul_word(greater, (row << 25u) << near_gap));
    const sf64_triple sum = sf64_triple_add(sf64_triple_shift_right(greater, 1u),
                                            sf64_triple_mul_word(lesser, (row << 25u) >> near_gap));
    const sf64_estimate run = sf64_normalize(sf64_estimate_of(0u, gap, sum, 0u));
    const sf64_triple quotient = sf64_triple_divide(rise, run.significand); // h times 2^(96 + run.exponent)
    const sf64_triple h = sf64_triple_shift_right(quotient, (uint32_t)(run.exponent + 2)); // times 2^94

    // If nothing is to be added to atan(h), it keeps the quotient's scale, and so its precision.
    const uint32_t quarter_turns = sf64_word_select(steep, 1u, x.sign >> 30u); // 2 if x is negative
    const bool alone = (row | quarter_turns) == 0u;
    const sf64_triple slope = sf64_triple_select(alone, quotient, h);
    const sf64_triple loss =
        sf64_triple_shift_right(sf64_triple_mul(slope, sf64_as_upper(sf64_arctangent_series(h))), 10u);
    const sf64_triple acute =
        sf64_triple_add(sf64_row_triple(sf64_atan_steps(row)), sf64_triple_sub(slope, loss));
    const sf64_triple angle = sf64_from_axis(quarter_turns, x.sign ^ sf64_sign_if_odd(quarter_turns), acute);
    return sf64_normalize_within(
        sf64_estimate_of(y.sign, sf64_int_select(alone, -run.exponent, 2), angle, 0u), SF64_ANGLE_ERROR);
}

// The angle is beyond the midpoint m if |y| * cos m > x * sin m.
SF64_OUTLINE sf64 sf64_settle_angle(sf64 guess, sf64_estimate y, sf64_estimate x) {
    // A slope is either equal to m or 2^-108 of itself away, and below 2^-60 its angle is much nearer than
    // that. So both can be lifted to there.
    sf64_estimate midpoint = sf64_midpoint(guess);
    const int32_t lift = sf64_int_max(-60 - midpoint.exponent, 0);
    const int32_t scale = sf64_int_max(x.exponent, y.exponent);
    midpoint.exponent += lift;
    const sf64_estimate rise = sf64_estimate_of(0u, y.exponent - scale + lift, y.significand, 0u);
    const sf64_estimate run = sf64_estimate_of(x.sign, x.exponent - scale, x.significand, 0u);
    return sf64_step_out_if(sf64_wide_greater(sf64_wide_times(sf64_wide_sine(midpoint, 1u), rise),
                                              sf64_wide_times(sf64_wide_sine(midpoint, 0u), run)),
                            guess);
}

SF64_PUBLIC sf64 sf64_atan(sf64 x) {
    if (SF64_SELDOM(sf64_is_tiny_or_at_least(x, SF64_EXPONENT))) {
        return sf64_select(sf64_isinf(x), sf64_right_angle(x), sf64_canonical(x));
    }
    const sf64_estimate rise = sf64_exactly(x);
    const sf64_estimate run = sf64_exactly(sf64_one());
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_angle(rise, run));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_angle(guess.value, rise, run);
    }
    return guess.value;
}

// Zero gets the given exponent, and infinity one far above any other. With y's zero far below x's, the angles
// are then those of Annex F.
SF64_INLINE sf64_estimate sf64_coordinate(sf64 a, int32_t zero_exponent) {
    sf64_fields fields = sf64_split_normalized(a, 0u);
    fields.significand.hi |= SF64_HIDDEN;
    fields.exponent = sf64_int_select(sf64_iszero(a), zero_exponent, fields.exponent);
    fields.exponent = sf64_int_select(sf64_isfinite(a), fields.exponent, 0x1000);
    return sf64_exactly_from(sf64_sign_bit(a), fields);
}

SF64_PUBLIC sf64 sf64_atan2(sf64 y, sf64 x) {
    sf64_estimate rise = sf64_exactly(y);
    sf64_estimate run = sf64_exactly(x);
    if (SF64_SELDOM(!sf64_isnormal(y) || !sf64_isnormal(x))) {
        if (sf64_unordered(y, x)) {
            return sf64_nan();
        }
        rise = sf64_coordinate(y, -0x2000);
        run = sf64_coordinate(x, -0x1000);
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_align(sf64_estimate_angle(rise, run)));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_angle(guess.value, rise, run);
    }
    return guess.value;
}

// ==== Arcsine and arccosine ================================================================================

// Relative, in units of 2^-96. The series' 2^25 and the root's 2^17 are of at most twice the result.
#define SF64_ARC_ERROR 0x4100000u

SF64_INLINE sf64_pair sf64_two_terms(sf64_quad terms, sf64_pair t, sf64_pair sum) {
    return sf64_horner(terms.hi, t, sf64_horner(terms.lo, t, sum));
}

// asin(s) / s - 1 from w = 4 s^2 < 1. Both are times 2^96, and the result is within 2^25.
SF64_INLINE sf64_triple sf64_arcsine_series(sf64_triple w) {
    const uint32_t row = (w.hi >> 29u) * 6u;
    const sf64_triple t = sf64_triple_shift_left(w, 3u);
    const sf64_pair rough_t = sf64_upper(t);
    const sf64_quad outer_terms = sf64_arcsine_terms(row + 1u);
    sf64_pair tail = sf64_pair_of(0u, sf64_mul_high(t.hi, outer_terms.hi.hi));
    tail = sf64_two_terms(sf64_arcsine_terms(row + 5u), rough_t, tail);
    tail = sf64_two_terms(sf64_arcsine_terms(row + 4u), rough_t, tail);
    tail = sf64_two_terms(sf64_arcsine_terms(row + 3u), rough_t, tail);
    tail = sf64_two_terms(sf64_arcsine_terms(row + 2u), rough_t, tail);
    const sf64_triple sum =
        sf64_triple_add(sf64_row_triple(outer_terms), sf64_triple_shift_left(sf64_as_lower(tail), 20u));
    return sf64_triple_add(sf64_row_triple(sf64_arcsine_terms(row)), sf64_triple_mul(t, sum));
}

// asin x or acos x, for |x| < 1. From 1/2 up, acos |x| = 2 * asin(sqrt((1 - |x|) / 2)).
SF64_INLINE sf64_estimate sf64_estimate_arc(sf64_estimate x, bool cosine) {
    const bool outer = x.exponent == 0;

    // For an outer x: (1 - |x|) / 2 times 2^64, and its root, which the series need not wait for.
    const sf64_pair minus_x = sf64_pair_sub(sf64_pair_of(0u, 0u), sf64_upper(x.significand));
    const sf64_pair square = sf64_pair_shift_right_short(minus_x, 1u).hi;
    const uint32_t zoom = sf64_pair_zeros(square) >> 1u;
    const sf64_triple root = sf64_triple_root(sf64_pair_shift_left(square, zoom * 2u));

    const sf64_triple twice_x = sf64_triple_shift_right(x.significand, (uint32_t)(-1 - x.exponent));
    const sf64_triple w =
        sf64_triple_select(outer, sf64_triple_flip(SF64_SIGN, sf64_triple_shift_left(x.significand, 1u)),
                           sf64_triple_mul(twice_x, twice_x));

    // asin |x| or acos |x|, whichever is the smaller, over 2^exponent.
    const int32_t exponent = sf64_int_select(outer, 2 - (int32_t)zoom, x.exponent + 1);
    const sf64_triple s = sf64_triple_shift_right(sf64_triple_select(outer, root, x.significand), 1u);
    const sf64_triple arc = sf64_triple_add(s, sf64_triple_mul(s, sf64_arcsine_series(w)));

    // If nothing is to be added to the arc, it keeps its scale, and so its precision.
    const uint32_t quarter_turns =
        sf64_word_select(outer != cosine, 1u, sf64_word_select(cosine, x.sign >> 30u, 0u));
    const uint32_t backward = sf64_word_select(cosine, x.sign, 0u) ^ sf64_sign_if_odd(quarter_turns);
    const int32_t scale = sf64_int_select(quarter_turns == 0u, exponent, 2);
    const sf64_triple angle =
        sf64_from_axis(quarter_turns, backward, sf64_triple_shift_right(arc, (uint32_t)(scale - exponent)));
    return sf64_normalize_within(sf64_estimate_of(sf64_word_select(cosine, 0u, x.sign), scale, angle, 0u),
                                 SF64_ARC_ERROR);
}

// asin |x| is beyond the midpoint m if |x| > sin m, and acos x if x < cos m.
SF64_OUTLINE sf64 sf64_settle_arc(sf64 guess, sf64 x, uint32_t quarter_turns) {
    const sf64_wide limit = sf64_wide_sine(sf64_midpoint(guess), quarter_turns);
    const bool greater = sf64_wide_greater(sf64_wide_fixed(sf64_exactly(x)), limit);
    return sf64_step_out_if(greater == (quarter_turns == 0u), guess);
}

SF64_PUBLIC sf64 sf64_asin(sf64 x) {
    if (SF64_SELDOM(sf64_is_tiny_or_at_least(x, SF64_ONE))) {
        const bool inside = sf64_smaller(x, sf64_one());
        const sf64 edge = sf64_select(inside, x, sf64_right_angle(x));
        return sf64_select(sf64_smaller(sf64_one(), x), sf64_nan(), edge);
    }
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_arc(sf64_exactly(x), false));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_arc(guess.value, sf64_abs(x), 0u);
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_acos(sf64 x) {
    if (SF64_SELDOM(sf64_exponent_field(x) >= SF64_BIAS)) {
        const sf64 edge = sf64_select(sf64_signbit(x), sf64_pi(), sf64_zero());
        return sf64_select(sf64_smaller(sf64_one(), x), sf64_nan(), edge);
    }
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_arc(sf64_exactly(x), true));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_arc(guess.value, x, 1u);
    }
    return guess.value;
}

// ==== Remainders ===========================================================================================

SF64_INLINE sf64 sf64_residue(sf64 x, sf64 y, bool nearest) {
    sf64_fields dividend = sf64_plain_fields(x);
    sf64_fields divisor = sf64_plain_fields(y);
    if (SF64_SELDOM(!sf64_isnormal(x) || !sf64_isnormal(y))) {
        if (!sf64_isfinite(x) || sf64_isnan(y) || sf64_iszero(y)) {
            return sf64_nan();
        }
        if (sf64_isinf(y)) {
            return x;
        }
        dividend = sf64_split_normalized(x, 0u);
        divisor = sf64_split_normalized(y, 0u);
    }

    // Count in halves of y's last place, since remainder also changes an x between y / 2 and y.
    const int32_t places = dividend.exponent - divisor.exponent + 1;
    if (places < 0) {
        return x;
    }
    const sf64_pair modulus = sf64_pair_shift_left(divisor.significand, 1u);
    const sf64_pair minus_modulus = sf64_pair_sub(sf64_pair_of(0u, 0u), modulus);
    const uint32_t reciprocal = sf64_top_reciprocal(sf64_pair_word(modulus, 22u));

    // Long division, 27 bits at a time. The product is 2^30 * rest / modulus less under 8, so each digit is
    // at most 1 short, and `rest` stays below twice the modulus.
    sf64_pair rest = dividend.significand;
    uint32_t digit = 0u;
    for (int32_t left = places; left > 0; left -= 27) {
        const uint32_t count = (uint32_t)sf64_int_min(left, 27);
        digit = sf64_mul_high(sf64_pair_word(rest, 23u), reciprocal) >> (30u - count);
        rest = sf64_pair_mul_add(minus_modulus, digit, sf64_pair_shift_left(rest, count & 31u));
    }
    const bool exact_digit = sf64_pair_less(rest, modulus);
    rest = sf64_pair_select(exact_digit, rest, sf64_pair_sub(rest, modulus));

    const sf64_pair odd = sf64_pair_of(0u, (digit ^ (uint32_t)!exact_digit) & 1u);
    const bool overshoot = nearest && sf64_pair_less(modulus, sf64_pair_scale_add(rest, 1u, odd));
    rest = sf64_pair_select(overshoot, sf64_pair_sub(modulus, rest), rest);

    const uint32_t sign = sf64_sign_bit(x) ^ sf64_word_select(overshoot, SF64_SIGN, 0u);
    const uint32_t shift = sf64_pair_zeros(sf64_pair_or(rest, sf64_pair_of(0u, 1u)));
    const sf64_pair significand = sf64_pair_shift_right_short(sf64_pair_shift_left(rest, shift), 11u).hi;
    const int32_t exponent =
        sf64_int_select(sf64_pair_is_zero(rest), 1, divisor.exponent + 10 - (int32_t)shift);
    if (SF64_SELDOM(exponent < 1)) {
        return sf64_pack(sf64_unp_of(sign, exponent + SF64_UNP_OFFSET, significand));
    }
    return sf64_assemble(sign, exponent, significand);
}

SF64_PUBLIC sf64 sf64_fmod(sf64 x, sf64 y) { return sf64_residue(x, y, false); }
SF64_PUBLIC sf64 sf64_remainder(sf64 x, sf64 y) { return sf64_residue(x, y, true); }
// [/translate]

#ifdef __cplusplus
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
// [metal]
// ---- C++: <cmath>'s names ---------------------------------------------------------------------------------

#define SF64_MATH_OVERLOADS(T)                                                                               \
    SF64_PUBLIC T exp(T x) { return sf64_exp(sf64(x)); }                                                     \
    SF64_PUBLIC T exp2(T x) { return sf64_exp2(sf64(x)); }                                                   \
    SF64_PUBLIC T log(T x) { return sf64_log(sf64(x)); }                                                     \
    SF64_PUBLIC T log2(T x) { return sf64_log2(sf64(x)); }                                                   \
    SF64_PUBLIC T log10(T x) { return sf64_log10(sf64(x)); }                                                 \
    SF64_PUBLIC T pow(T x, T y) { return sf64_pow(sf64(x), sf64(y)); }                                       \
    SF64_PUBLIC T sin(T x) { return sf64_sin(sf64(x)); }                                                     \
    SF64_PUBLIC T cos(T x) { return sf64_cos(sf64(x)); }                                                     \
    SF64_PUBLIC T tan(T x) { return sf64_tan(sf64(x)); }                                                     \
    SF64_PUBLIC T asin(T x) { return sf64_asin(sf64(x)); }                                                   \
    SF64_PUBLIC T acos(T x) { return sf64_acos(sf64(x)); }                                                   \
    SF64_PUBLIC T atan(T x) { return sf64_atan(sf64(x)); }                                                   \
    SF64_PUBLIC T atan2(T y, T x) { return sf64_atan2(sf64(y), sf64(x)); }                                   \
    SF64_PUBLIC T fmod(T x, T y) { return sf64_fmod(sf64(x), sf64(y)); }                                     \
    SF64_PUBLIC T remainder(T x, T y) { return sf64_remainder(sf64(x), sf64(y)); }

SF64_MATH_OVERLOADS(sf64)
SF64_MATH_OVERLOADS(sf64_unp)
// [/metal]
// NOLINTEND(bugprone-macro-parentheses)
} // extern "C++"
#endif

#endif // SF64_MATH_H
