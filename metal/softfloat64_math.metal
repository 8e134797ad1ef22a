// sf64: correctly rounded elementary functions for Metal 2.2 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_math.h and metal/preludes/prelude_math.metal.
// Do not edit it.
//
// Include it, or put its text between that of softfloat64.metal and yours. That file's options apply, and:
//   SF64_DOUBT_EVERY_ESTIMATE  1 always takes the slow, accurate phase, to test it; the results are the same
#ifndef SF64_MATH_METAL
#define SF64_MATH_METAL

#ifdef SF64_COMPAT_ONLY
#error "SF64_COMPAT_ONLY hides the names that this file needs"
#endif
#ifndef SF64_METAL
#include "softfloat64.metal"
#endif

#ifndef SF64_DOUBT_EVERY_ESTIMATE
#define SF64_DOUBT_EVERY_ESTIMATE 0
#endif

// An elementary function is hundreds of instructions, so all a kernel's calls share one copy of it.
#undef SF64_PUBLIC
#define SF64_PUBLIC SF64_COLD
#ifndef SF64_OUTLINE
#define SF64_OUTLINE SF64_COLD
#endif
#ifndef SF64_TABLE_STORAGE // static, so that an unused table is dropped, and two files may each have one
#define SF64_TABLE_STORAGE static constant
#endif
#ifdef __clang__
#define SF64_ROLLED _Pragma("clang loop unroll(disable)")
#else
#define SF64_ROLLED
#endif

// A table's row has its highest word first.
SF64_INLINE sf64_quad sf64_quad_from_vector(uint4 row) {
    return sf64_quad_of(sf64_pair_of(row.x, row.y), sf64_pair_of(row.z, row.w));
}

// ==== Types ================================================================================================

struct sf64_sincos_result {
    sf64 sine;
    sf64 cosine;
};

struct sf64_modf_result {
    sf64 fraction; // each with the argument's sign
    sf64 integral;
};

struct sf64_remquo_result {
    sf64 remainder;
    int32_t quotient; // its sign, and the low 31 bits of its size
};

// What sf64_fpclassify gives, on every target.
#define SF64_FP_NAN 0
#define SF64_FP_INFINITE 1
#define SF64_FP_ZERO 2
#define SF64_FP_SUBNORMAL 3
#define SF64_FP_NORMAL 4

// ==== Reference ============================================================================================
//
// Every function is total, and rounds to nearest-even. Special cases are those of C's Annex F, and every NaN
// result is 7FF8000000000000. Angles are in radians.

SF64_PUBLIC sf64 sf64_exp(sf64 x);
SF64_PUBLIC sf64 sf64_exp2(sf64 x);
SF64_PUBLIC sf64 sf64_exp10(sf64 x);
SF64_PUBLIC sf64 sf64_expm1(sf64 x); // e^x - 1
SF64_PUBLIC sf64 sf64_log(sf64 x);
SF64_PUBLIC sf64 sf64_log2(sf64 x);
SF64_PUBLIC sf64 sf64_log10(sf64 x);
SF64_PUBLIC sf64 sf64_log1p(sf64 x); // ln(1 + x)
SF64_PUBLIC sf64 sf64_pow(sf64 x, sf64 y);

SF64_PUBLIC sf64 sf64_rsqrt(sf64 x); // 1 / sqrt(x)
SF64_PUBLIC sf64 sf64_cbrt(sf64 x);
SF64_PUBLIC sf64 sf64_hypot(sf64 x, sf64 y); // sqrt(x^2 + y^2)

SF64_PUBLIC sf64 sf64_sin(sf64 x);
SF64_PUBLIC sf64 sf64_cos(sf64 x);
SF64_PUBLIC sf64_sincos_result sf64_sincos(sf64 x);
SF64_PUBLIC sf64 sf64_tan(sf64 x);
SF64_PUBLIC sf64 sf64_sinpi(sf64 x); // sin(pi * x)
SF64_PUBLIC sf64 sf64_cospi(sf64 x); // cos(pi * x)
SF64_PUBLIC sf64 sf64_asin(sf64 x);
SF64_PUBLIC sf64 sf64_acos(sf64 x);
SF64_PUBLIC sf64 sf64_atan(sf64 x);
SF64_PUBLIC sf64 sf64_atan2(sf64 y, sf64 x);

SF64_PUBLIC sf64 sf64_sinh(sf64 x);
SF64_PUBLIC sf64 sf64_cosh(sf64 x);
SF64_PUBLIC sf64 sf64_tanh(sf64 x);
SF64_PUBLIC sf64 sf64_asinh(sf64 x);
SF64_PUBLIC sf64 sf64_acosh(sf64 x);
SF64_PUBLIC sf64 sf64_atanh(sf64 x);

SF64_PUBLIC sf64 sf64_erf(sf64 x);
SF64_PUBLIC sf64 sf64_erfc(sf64 x); // 1 - erf x

// Exactly x - n * y. For fmod the integer n is x / y truncated, and for remainder rounded to nearest-even.
SF64_PUBLIC sf64 sf64_fmod(sf64 x, sf64 y);
SF64_PUBLIC sf64 sf64_remainder(sf64 x, sf64 y);
SF64_PUBLIC sf64_remquo_result sf64_remquo(sf64 x, sf64 y); // remainder, and its n

SF64_COMPOUND sf64_modf_result sf64_modf(sf64 x);
SF64_COMPOUND int32_t sf64_ilogb(sf64 x); // floor(log2 |x|); INT32_MAX for infinity, INT32_MIN for 0 and NaN
SF64_COMPOUND sf64 sf64_logb(sf64 x);
SF64_COMPOUND int32_t sf64_fpclassify(sf64 x);
SF64_COMPOUND sf64 sf64_fdim(sf64 x, sf64 y); // x - y, or 0 if x <= y
SF64_COMPOUND int64_t sf64_lround(sf64 x);    // ties away from zero. It saturates, and NaN gives 0

// These take complex numbers, whose arithmetic is in sf64_vector.h. arg is atan2(im, re). The parts of polar
// are radius * cos(angle) and radius * sin(angle). Each part of exp is within 5 ulp, and each part of log
// within 4. Neither overflows unless its result does.
SF64_COMPOUND sf64 sf64_complex_arg(sf64_complex z);
SF64_COMPOUND sf64_complex sf64_complex_polar(sf64 radius, sf64 angle);
SF64_COMPOUND sf64_complex sf64_complex_exp(sf64_complex z);
SF64_COMPOUND sf64_complex sf64_complex_log(sf64_complex z);

// The reference ends here. What follows is private, and may change.

// ==== Parts ================================================================================================
//
// Each part may use those above it, and a family's generated tables come just before it. The parts use the
// words of sf64.h's "Packed numbers", the "times 2^n" and "flip" of primitives.h, and these:
//   within    "Within 3" bounds an error in last places of the integer at hand. "Within 2^-70 of itself" is
//             a relative bound.
//   estimate  An estimate is a number of 96 bits with a bound on its error. The fast phase computes one.
//   normal    An estimate is normal if its significand's top bit is set.
//   aligned   An estimate is aligned if that leading bit is at 84, ready for rounding.
//   guess     A guess is a rounded estimate. It is doubtful if the next double away from zero may be right.
//   midpoint  The midpoint lies halfway from a guess to that next double. "Beyond" it is further from zero.
//   settle    To settle a doubtful guess is to find whether the true value is beyond the midpoint.
//   zoom      A zoom is a count of places by which a small value is shifted left, to keep its precision.

// ==== Primitives ===========================================================================================
//
// As in sf64.h, each primitive chooses a body by what the target can do, and its last body is portable. No
// loop over the elementary functions vectorises, so a 64-bit CPU uses its wide registers even with AVX2.
//
// Where a comment says that a number is "times 2^n", the integer at hand is that number multiplied by 2^n. So
// 3/4 times 2^32 is 0xC0000000. An error is counted in last places of the integer.

// A triple is an integer of 96 bits. The fast phase works on these.
struct sf64_triple {
    uint32_t lo;
    uint32_t mid;
    uint32_t hi;
};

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

// ---- Counting, choosing and adding

// These two count leading zeros. They need an x other than 0, which makes them quicker on a CPU.
SF64_PRIMITIVE uint32_t sf64_leading_zeros(uint32_t x) {
    return uint32_t(31 - sf64_top_bit(x));
}

SF64_PRIMITIVE uint32_t sf64_pair_zeros(sf64_pair x) {
    return sf64_pair_leading_zeros(x, 63u);
}

SF64_PRIMITIVE sf64_triple sf64_triple_select(bool condition, sf64_triple if_true, sf64_triple if_false) {
    const sf64_pair upper = sf64_pair_select(condition, sf64_upper(if_true), sf64_upper(if_false));
    return sf64_triple_of(upper.hi, upper.lo, sf64_word_select(condition, if_true.lo, if_false.lo));
}

// This gives -x - 1 if the top bit of `sign` is set: a negation that is one off, and needs no carry.
SF64_PRIMITIVE sf64_triple sf64_triple_flip(uint32_t sign, sf64_triple x) {
    const uint32_t fill = sf64_sign_fill(sign);
    return sf64_triple_of(x.hi ^ fill, x.mid ^ fill, x.lo ^ fill);
}

SF64_PRIMITIVE sf64_triple sf64_triple_add(sf64_triple x, sf64_triple y) {
    const sf64_pair lo = sf64_pair_add(sf64_pair_of(0u, x.lo), sf64_pair_of(0u, y.lo));
    const sf64_pair upper =
            sf64_pair_add(sf64_pair_add(sf64_upper(x), sf64_upper(y)), sf64_pair_of(0u, lo.hi));
    return sf64_triple_of(upper.hi, upper.lo, lo.lo);
}

SF64_PRIMITIVE sf64_triple sf64_triple_sub(sf64_triple x, sf64_triple y) {
    const sf64_pair borrow = sf64_pair_of(0u, uint32_t(x.lo < y.lo));
    const sf64_pair upper = sf64_pair_sub(sf64_pair_sub(sf64_upper(x), sf64_upper(y)), borrow);
    return sf64_triple_of(upper.hi, upper.lo, x.lo - y.lo);
}

// ---- Shifting

// This drops the top `count` bits of x, and gives the next 96. The count must be below 32.
SF64_PRIMITIVE sf64_triple sf64_quad_after(sf64_quad x, uint32_t count) {
    const sf64_pair middle = sf64_pair_shift_left(sf64_pair_of(x.hi.lo, x.lo.hi), count & 31u);
    return sf64_triple_of(sf64_pair_shift_left(x.hi, count & 31u).hi, middle.hi,
            sf64_pair_shift_left(x.lo, count & 31u).hi);
}

// This takes any count.
SF64_PRIMITIVE sf64_triple sf64_triple_shift_right(sf64_triple x, uint32_t count) {
    const uint32_t hi = sf64_funnel(sf64_pair_of(0u, x.hi), count);
    const uint32_t mid = sf64_funnel(sf64_upper(x), count);
    const sf64_pair further = sf64_pair_select(count < 64u, sf64_pair_of(hi, mid),
            sf64_pair_of(0u, sf64_word_select(count < 96u, hi, 0u)));
    return sf64_triple_select(count < 32u, sf64_triple_of(hi, mid, sf64_funnel(sf64_lower(x), count)),
            sf64_as_lower(further));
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
    const sf64_pair first = sf64_mul_wide(x.lo, y.hi);
    return sf64_mul_add_words(x.hi, y.hi, first.hi, sf64_mul_wide_add(x.hi, y.lo, first.lo).hi);
}

// This gives x * y / 2^96 without the three least products of words, so it is low by less than 3.
SF64_PRIMITIVE sf64_triple sf64_triple_mul(sf64_triple x, sf64_triple y) {
    const sf64_pair least = sf64_mul_wide(x.hi, y.lo);
    const sf64_pair lesser = sf64_mul_wide_add(x.mid, y.mid, least.lo);
    return sf64_upper_products(x, y, least.hi, lesser.hi, sf64_mul_wide_add(x.lo, y.hi, lesser.lo).hi);
}

// This gives x * y / 2^32, rounded down.
SF64_PRIMITIVE sf64_triple sf64_triple_mul_word(sf64_triple x, uint32_t y) {
    const sf64_pair upper = sf64_mul_wide(x.hi, y);
    return sf64_triple_add(sf64_triple_of(upper.hi, upper.lo, sf64_mul_high(x.lo, y)),
            sf64_as_lower(sf64_mul_wide(x.mid, y)));
}

// This gives x * y + addend, modulo 2^96.
SF64_PRIMITIVE sf64_triple sf64_triple_mul_add(sf64_triple x, uint32_t y, sf64_triple addend) {
    const sf64_pair lo = sf64_mul_wide_add(x.lo, y, addend.lo);
    const sf64_pair carried = sf64_pair_add(sf64_upper(addend), sf64_pair_of(0u, lo.hi));
    const sf64_pair upper = sf64_pair_mul_add(sf64_upper(x), y, carried);
    return sf64_triple_of(upper.hi, upper.lo, lo.lo);
}

// This gives the whole of x * y + addend + carry, which is one row of a long multiplication.
SF64_PRIMITIVE sf64_quad sf64_triple_row(sf64_triple x, uint32_t y, sf64_triple addend, uint32_t carry) {
    const sf64_pair lo = sf64_mul_add_words(x.lo, y, addend.lo, carry);
    const sf64_pair mid = sf64_mul_add_words(x.mid, y, addend.mid, lo.hi);
    return sf64_quad_of(sf64_mul_add_words(x.hi, y, addend.hi, mid.hi), sf64_pair_of(mid.lo, lo.lo));
}

// ---- Estimates. Like sf64.h's seeds, these may differ between targets.
//
// A rough product leaves out some products of halves, which saves work only where there is no wide multiply.

// This is low by less than 3.
#if !defined(SF64_PORTABLE)
SF64_PRIMITIVE uint32_t sf64_mul_high_rough(uint32_t x, uint32_t y) {
    return sf64_mul_high(x, y);
}
#else
SF64_PRIMITIVE uint32_t sf64_mul_high_rough(uint32_t x, uint32_t y) {
    return (x >> 16u) * (y >> 16u) + (((x >> 16u) * (y & 0xFFFFu)) >> 16u) +
            (((x & 0xFFFFu) * (y >> 16u)) >> 16u);
}
#endif

// This is low by less than 2^17.
#if !defined(SF64_PORTABLE)
SF64_PRIMITIVE uint32_t sf64_mul_high_rougher(uint32_t x, uint32_t y) {
    return sf64_mul_high(x, y);
}
#else
SF64_PRIMITIVE uint32_t sf64_mul_high_rougher(uint32_t x, uint32_t y) {
    return (x >> 16u) * (y >> 16u);
}
#endif

// This is sf64_pair_mul_high, but low by less than 7.
SF64_PRIMITIVE sf64_pair sf64_pair_mul_rough(sf64_pair x, sf64_pair y) {
    return sf64_mul_add_words(x.hi, y.hi, sf64_mul_high_rough(x.lo, y.hi), sf64_mul_high_rough(x.hi, y.lo));
}

// This is sf64_triple_mul, but low by less than 12.
SF64_PRIMITIVE sf64_triple sf64_triple_mul_rough(sf64_triple x, sf64_triple y) {
    return sf64_upper_products(x, y, sf64_mul_high_rough(x.hi, y.lo), sf64_mul_high_rough(x.mid, y.mid),
            sf64_mul_high_rough(x.lo, y.hi));
}

// This is sf64_triple_mul, but low by less than 2^19.
SF64_PRIMITIVE sf64_triple sf64_triple_mul_rougher(sf64_triple x, sf64_triple y) {
    return sf64_upper_products(x, y, sf64_mul_high_rougher(x.hi, y.lo), sf64_mul_high_rougher(x.mid, y.mid),
            sf64_mul_high_rougher(x.lo, y.hi));
}

// This gives 2^63 / x, for a divisor whose top word is x >= 2^31. It is never high, and is low by less than
// 12 / 2^32 of itself.
SF64_PRIMITIVE uint32_t sf64_top_reciprocal(uint32_t x) {
    return sf64_refine_reciprocal(x, sf64_reciprocal_seed(x >> 11u));
}

// ==== Estimates ============================================================================================

// The number significand / 2^96 * 2^exponent, with a sign. The exponent has no bias. Some functions update
// `error` at every step. Others leave it at 0, and at the end give sf64_normalize_within one bound for their
// whole calculation.
struct sf64_estimate {
    sf64_triple significand;
    int32_t exponent;
    uint32_t sign;  // bit 31 alone
    uint32_t error; // the significand is at most this far from the truth
};

SF64_INLINE sf64_estimate sf64_estimate_of(uint32_t sign, int32_t exponent, sf64_triple significand,
        uint32_t error) {
    sf64_estimate x;
    x.significand = significand;
    x.exponent = exponent;
    x.sign = sign;
    x.error = error;
    return x;
}

// Reads a's fields as if it were normal. A zero or subnormal comes out below 2^-1022, and infinity as 2^1024.
SF64_INLINE sf64_fields sf64_plain_fields(sf64 a) {
    return sf64_fields_of(sf64_exponent_field(a), sf64_significand(a));
}

SF64_INLINE sf64_estimate sf64_exactly_from(uint32_t sign, sf64_fields x) {
    const sf64_pair significand = sf64_pair_shift_left(x.significand, 11u);
    return sf64_estimate_of(sign, x.exponent - SF64_BIAS + 1, sf64_as_upper(significand), 0u);
}

// A normal estimate with no error. It reads a as sf64_plain_fields does.
SF64_INLINE sf64_estimate sf64_exactly(sf64 a) {
    return sf64_exactly_from(sf64_sign_bit(a), sf64_plain_fields(a));
}

// The significand's top word must not be zero.
SF64_INLINE sf64_estimate sf64_normalize(sf64_estimate x) {
    const uint32_t count = sf64_leading_zeros(x.significand.hi);
    return sf64_estimate_of(x.sign, x.exponent - int32_t(count), sf64_triple_shift_left(x.significand, count),
            x.error << count);
}

// Normalizes x, and replaces its error. `error` bounds the relative error, in units of 2^-96. A significand
// is below 2^96, so the same number bounds its absolute error.
SF64_INLINE sf64_estimate sf64_normalize_within(sf64_estimate x, uint32_t error) {
    const sf64_estimate normal = sf64_normalize(x);
    return sf64_estimate_of(normal.sign, normal.exponent, normal.significand, error);
}

// x * y, where y is exact or a rounded constant. y's significand stands for less than 1, so it can only
// shrink x's error. The amount added covers the product's truncation and the constant's rounding.
SF64_INLINE sf64_estimate sf64_times(sf64_estimate x, sf64_estimate y) {
    return sf64_estimate_of(x.sign ^ y.sign, x.exponent + y.exponent,
            sf64_triple_mul(x.significand, y.significand), x.error + 5u);
}

SF64_INLINE sf64_estimate sf64_times_rough(sf64_estimate x, sf64_estimate y) {
    return sf64_estimate_of(x.sign ^ y.sign, x.exponent + y.exponent,
            sf64_triple_mul_rough(x.significand, y.significand), x.error + 14u);
}

// ---- Polynomials. Each step of Horner's rule adds an error of 2.5 at most, counting its term's rounding.

// (term + sum) * u / 2^64.
SF64_INLINE sf64_pair sf64_horner(sf64_pair term, sf64_pair u, sf64_pair sum) {
    return sf64_pair_mul_high(u, sf64_pair_add(term, sum));
}

// term - sum * u / 2^64, for terms of alternating sign.
SF64_INLINE sf64_pair sf64_alternate(sf64_quad term, sf64_pair u, sf64_pair sum) {
    return sf64_pair_sub(term.lo, sf64_pair_mul_high(u, sum));
}

// These are the same two steps with a rough product, and each adds an error of 7.5 at most.
SF64_INLINE sf64_pair sf64_horner_rough(sf64_pair term, sf64_pair u, sf64_pair sum) {
    return sf64_pair_mul_rough(u, sf64_pair_add(term, sum));
}

SF64_INLINE sf64_pair sf64_alternate_rough(sf64_quad term, sf64_pair u, sf64_pair sum) {
    return sf64_pair_sub(term.lo, sf64_pair_mul_rough(u, sum));
}

SF64_INLINE sf64_pair sf64_alternate_word(sf64_quad term, sf64_pair u, uint32_t sum) {
    return sf64_pair_sub(term.lo, sf64_pair_of(0u, sf64_mul_high(u.hi, sum)));
}

// c0 - u (c1 - u c2), within 2.5 * 2^cut. c1 and c2 must each fit in a word without their lowest `cut` bits.
SF64_INLINE sf64_pair sf64_alternate_words(sf64_quad c0, sf64_quad c1, sf64_quad c2, sf64_pair u,
        uint32_t cut) {
    const uint32_t inner = sf64_pair_word(c1.lo, cut) - sf64_mul_high(u.hi, c2.lo.lo >> cut);
    return sf64_pair_sub(c0.lo, sf64_pair_shift_right_short(sf64_mul_wide(u.hi, inner), 32u - cut).hi);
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

// 2^48 * sqrt(x) within 2^16, for x >= 2^94.
SF64_INLINE sf64_triple sf64_triple_root(sf64_triple x) {
    const uint32_t doubled = x.hi >> 31u;
    const sf64_root_estimate estimate =
            sf64_refine_root(x.hi, sf64_reciprocal_root_seed(x.hi >> (10u + doubled), doubled));

    // `first` lacks some L < 12. The reciprocal is lowered to allow for that, and is then under 2^-26 low.
    const uint32_t first = estimate.half_first * 2u;
    const uint32_t reciprocal = estimate.reciprocal - 16u;
    const sf64_pair rest = sf64_pair_sub(sf64_upper(x), sf64_mul_wide(first, first));

    // `second` lacks some M < 26 of 2^27 * L, and `last_rest` is 64 * M times the root's top word.
    const uint32_t second = sf64_mul_high(sf64_pair_word(rest, 5u), reciprocal);
    const sf64_pair first_order = sf64_pair_shift_left(sf64_mul_wide(first, second), 6u);
    const sf64_pair square = sf64_pair_shift_right_short(sf64_mul_wide(second, second), 22u).hi;
    const sf64_pair last_rest =
            sf64_pair_sub(sf64_pair_of(rest.lo, x.lo), sf64_pair_add(first_order, square));
    return sf64_join_three_digits(first, second, sf64_mul_high(sf64_pair_word(last_rest, 11u), reciprocal));
}

struct sf64_integer_part {
    uint32_t low_word;
    bool exact; // whether the number is an integer
};

// The integer part of |y|. From 2^53 up, infinity included, the word is given as 0, since callers then need
// to know only that it is even. For a zero y, `exact` means nothing.
SF64_INLINE sf64_integer_part sf64_integer_part_of(sf64 y) {
    const uint32_t fraction_bits = sf64_fraction_bits(y);
    const bool huge = fraction_bits > SF64_UNIT_EXPONENT;
    const sf64_quad parts =
            sf64_pair_shift_right(sf64_significand(y), sf64_clamp_shift(int32_t(fraction_bits)));
    sf64_integer_part part;
    part.low_word = sf64_word_select(huge, 0u, parts.hi.lo);
    part.exact = huge || sf64_pair_is_zero(parts.lo);
    return part;
}

// Whether the high word of |x| is below `least`, or at least `limit`.
SF64_INLINE bool sf64_is_outside(sf64 x, uint32_t least, uint32_t limit) {
    return sf64_twice_above(x, least) >= (limit - least) * 2u;
}

// ==== Rounding =============================================================================================

// A rounded result. If it is doubtful, the right one may be the next double away from zero.
struct sf64_guess {
    sf64 value;
    bool doubtful;
};

// Moves a normal estimate's leading bit to 84, so that the upper pair is a double's significand and the low
// word its fraction. An aligned significand may pass 2^85 by its error, and still rounds correctly.
SF64_INLINE sf64_estimate sf64_align(sf64_estimate x) {
    return sf64_estimate_of(x.sign, x.exponent + 11, sf64_triple_shift_right(x.significand, 11u),
            (x.error >> 11u) + 2u);
}

#define SF64_ALIGNED_BIAS 1011 // turns an aligned estimate's exponent into a double's exponent field

// Rounds the least magnitude that an aligned estimate allows. The guess is doubtful if the greatest would
// round to the next double. The error must be below 2^30, a quarter of the last place.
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

// Rounds an aligned estimate that may overflow or underflow.
SF64_INLINE sf64_guess sf64_guess_anywhere(sf64_estimate x) {
    const int32_t field = x.exponent + SF64_ALIGNED_BIAS;
    sf64_estimate fitted = x;
    if (uint32_t(field - 1) >= uint32_t(SF64_LARGEST_EXPONENT)) {
        // On overflow the count wraps around, and leaves no significand: that makes infinity.
        const uint32_t count = uint32_t(1 - field);
        const int32_t fitted_field = sf64_int_select(field > 0, SF64_LARGEST_EXPONENT + 2, 1);
        fitted = sf64_estimate_of(x.sign, fitted_field - SF64_ALIGNED_BIAS,
                sf64_triple_shift_right(x.significand, count), sf64_word_select(count <= 55u, x.error, 0u));
    }
    return sf64_guess_aligned(fitted);
}

// Halfway from a to the next double away from zero.
SF64_INLINE sf64_estimate sf64_midpoint(sf64 a) {
    const sf64_fields fields = sf64_split(sf64_abs(a));
    const sf64_pair odd = sf64_pair_scale_add(fields.significand, 1u, sf64_pair_of(0u, 1u));
    const uint32_t count = sf64_pair_zeros(odd);
    return sf64_estimate_of(sf64_sign_bit(a), fields.exponent - SF64_BIAS + 11 - int32_t(count),
            sf64_as_upper(sf64_pair_shift_left(odd, count)), 0u);
}

// These two give the exponent of the lowest set bit: of a's midpoint, and of x. They find the ties that
// operands with few bits often make. If a value is known to be near the midpoint, and its lowest set bit is
// in the same place, then it is the midpoint.
SF64_INLINE int32_t sf64_midpoint_place(sf64 a) { return sf64_split(a).exponent - SF64_BIAS - 53; }

SF64_INLINE int32_t sf64_lowest_place(sf64_fields x) {
    const sf64_pair lowest = sf64_pair_and(x.significand, sf64_pair_sub(sf64_pair_of(0u, 0u), x.significand));
    return x.exponent - SF64_BIAS + 11 - int32_t(sf64_pair_zeros(lowest));
}

// The next double away from zero, or a itself.
SF64_INLINE sf64 sf64_step_out_if(bool condition, sf64 a) {
    return sf64_from_pair(sf64_pair_add(sf64_to_pair(a), sf64_pair_of(0u, uint32_t(condition))));
}

// Each table is one long list of words, which starts at the lowest word of row 0. A constant is times
// 2^256 and takes nine words, lowest first. Its place is the index of that lowest word. Both tables start
// with the constant 1.
#define SF64_WIDE_ONE 0

// 2^(-z / 32) = c0 - c1 z + c2 z^2 - ..., for |z| <= 0.51.
#define SF64_WIDE_EXP_TERMS 0
// log2 e is followed by its half and its third, which makes a series for pow.
#define SF64_WIDE_LOG2_E 234
#define SF64_WIDE_LOG2_10 261
SF64_TABLE_STORAGE uint4 sf64_exponential_constants[68] = {
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x3394C5B1u, 0x6C5068BAu, 0xDC5D57D1u, 0x00000001u},
    {0xBE8E7BCDu, 0x5E4F1D9Cu, 0xC01F97B5u, 0x7A079A19u},
    {0xEA615F49u, 0xDDD89CB7u, 0x00000000u, 0x058B90BFu},
    {0x54378B58u, 0x3764B9AFu, 0xE551D13Au, 0x8E186734u},
    {0x662B788Eu, 0x00000000u, 0x000F5FDEu, 0xFFC162C7u},
    {0x62BB32BDu, 0x2DEE9EB8u, 0x8E889B40u, 0x221D1D4Cu},
    {0x00000000u, 0x00001C6Bu, 0x08D704A0u, 0xBF8B33A7u},
    {0xD58A0E48u, 0xF1D4A7CCu, 0x7223AD33u, 0x6E12D33Cu},
    {0x00000027u, 0x6556DF74u, 0x9CEE5399u, 0x77C16A7Du},
    {0xAED94D2Du, 0xCE32E1C8u, 0xCDC36AA4u, 0x00000000u},
    {0x2BB0FFCFu, 0x14CE6220u, 0xE2FED34Au, 0x297D8660u},
    {0x6623DD82u, 0xA4AC97FBu, 0x00000000u, 0x00000000u},
    {0x5F0D8F0Eu, 0xDE961513u, 0x0D64683Eu, 0x7D98A7FEu},
    {0x974C464Du, 0x00000000u, 0x00000000u, 0x00286122u},
    {0xC686B151u, 0xCC87D8E6u, 0x92B38454u, 0xBA2043FBu},
    {0x00000000u, 0x00000000u, 0x00001FFCu, 0xBFC588B0u},
    {0xFE606DA7u, 0x7C4B0DC3u, 0x41EE20F5u, 0x72FAB644u},
    {0x00000000u, 0x00000016u, 0x2C0223A5u, 0xC823FD8Fu},
    {0x7FC84518u, 0xCB8CAA9Bu, 0xA26738B0u, 0x00000000u},
    {0x00000000u, 0x0DA929E9u, 0xCAF3E1EDu, 0x253872D2u},
    {0x15030450u, 0xB2B84C23u, 0x00000000u, 0x00000000u},
    {0x0007933Du, 0x4562E3B2u, 0x7DBF6876u, 0x54B9DA67u},
    {0xCA70710Fu, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x958E6A37u, 0x64981EAFu, 0x32BC8E42u, 0x93B71ECFu},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x000003D1u},
    {0xC2985E2Bu, 0x5687E17Au, 0x2EE61CEDu, 0x55DBE2CAu},
    {0x00000000u, 0x00000000u, 0x00000001u, 0xC3BD650Fu},
    {0x140D6180u, 0x7B8D8CE6u, 0xFE81F087u, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00C0B0C9u, 0x8B3687CBu},
    {0x89572BB0u, 0x92148994u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00004C52u, 0x593561E2u, 0xA5CFC50Du},
    {0xA4A0351Fu, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x0000001Cu, 0x36E843B0u, 0x4021E67Bu, 0x157F1A9Cu},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x09C744D7u, 0x3CFC59C9u, 0x1C7F2764u, 0xC6EFC76Bu},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x968384B4u, 0xFAAC3B10u, 0x01EFF03Fu, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00033088u},
    {0xB4AEB997u, 0x69C4BA1Eu, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x000000FBu, 0x8BB5EDA1u},
    {0x815AAC96u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x4969FB2Eu, 0x0D71936Bu},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00145ACCu, 0x4B505135u, 0x84E24DF0u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x0000055Fu, 0xF15E0F82u, 0x71E0AADFu, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x5ACFAD37u, 0x01DC0EC8u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000001u},
    {0x77263ED7u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00539D45u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00001351u, 0xAAF6CBACu},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00000004u, 0x48FBF657u, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x164A2CD9u, 0xA3426490u, 0x00000000u, 0x00000000u},
    {0x7D0FFDA0u, 0xD23A7D11u, 0xD6AEF551u, 0xBAD2B4B1u},
    {0xD1A13248u, 0x00000001u, 0x71547652u, 0xB82FE177u},
    {0x691D3E88u, 0xEB577AA8u, 0xDD695A58u, 0x8B25166Cu},
    {0x00000000u, 0xB8AA3B29u, 0x5C17F0BBu, 0xBE87FED0u},
    {0x9CE4FC70u, 0x939B9190u, 0x5CC36448u, 0x8BC0CC30u},
    {0x7B1C2770u, 0xE80FF5D2u, 0x7F05548Au, 0xF0BE29B0u},
    {0xDECEB53Au, 0x46DAB202u, 0x0B9E1674u, 0x00000000u},
    {0x346E2BF9u, 0x24AFDBFDu, 0x36BF6D33u, 0x65B157F8u},
    {0x00000000u, 0x00000000u, 0x00000003u, 0x5269E12Fu}
};

// 2 cos(pi u / 16) = c0 - c1 z + c2 z^2 - ..., for z = u^2 <= 1.
#define SF64_WIDE_COSINE_TERMS 9
// The nine words at this place are 1 / (2 pi), rounded down. Those at k places higher are that divided by
// 2^(32 k), modulo 2^32, for k from -32 to 3.
#define SF64_WIDE_INVERSE_TURN 221
SF64_TABLE_STORAGE uint4 sf64_circular_constants[59] = {
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000001u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x86682210u, 0x253C7369u, 0x00000002u, 0x00000000u},
    {0x256E26CDu, 0x9808C1ACu, 0x708566A3u, 0xFE0D0A22u},
    {0xC2DB0CA8u, 0x00000000u, 0x09DE9E64u, 0xDF22EF2Du},
    {0x007D76D1u, 0x29C092E4u, 0x61DAC825u, 0xD39B0A6Eu},
    {0x00000000u, 0x00081E0Fu, 0x840DAD61u, 0xD9A9980Fu},
    {0x6B62FD56u, 0x90C97AE5u, 0xD922DC8Bu, 0x4FBC78EAu},
    {0x000002ABu, 0xA78FC797u, 0xFF3F8A9Fu, 0x5B7DB227u},
    {0xE7422ECCu, 0x9BA8A6D5u, 0x17A071F5u, 0x00000000u},
    {0x787D41A2u, 0x46EAEBD1u, 0x93A16D47u, 0xED25F406u},
    {0x65C969A5u, 0xB29DFA0Du, 0x00000000u, 0x00000000u},
    {0x95102545u, 0xD4D3DB9Bu, 0xB12413D1u, 0xE675AFD2u},
    {0x90B4C0D3u, 0x00000000u, 0x00000000u, 0x000D368Fu},
    {0xE6146EBDu, 0x66E85287u, 0x648B8C77u, 0xD738BCFEu},
    {0x00000000u, 0x00000000u, 0x000000FCu, 0xE9C51BB1u},
    {0xDE1E0A0Cu, 0x23B8F966u, 0x219358A2u, 0xE45D64DFu},
    {0x00000000u, 0x00000000u, 0x0DB7127Au, 0x25894796u},
    {0xBDC70BCDu, 0x34A1FE90u, 0xDD3A84A6u, 0x00000000u},
    {0x00000000u, 0x00009063u, 0x161796BFu, 0xA54B865Cu},
    {0xF7AFCD18u, 0x5319536Fu, 0x00000000u, 0x00000000u},
    {0x00000004u, 0xA831646Bu, 0xE0C51215u, 0x803AFBD5u},
    {0xE1B074A3u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x001EF6E3u, 0x08D6D1C3u, 0x8E822218u, 0x108ADE16u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x5720907Eu, 0xF1351245u, 0xB7064DFFu, 0xCBDC453Bu},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x000000A9u},
    {0x8642FFFDu, 0x7592FE30u, 0x1534EDEAu, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x03071B1Eu},
    {0x410203AEu, 0x15C33361u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00000BC4u, 0xEB315DAAu},
    {0x79C95367u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x275570B7u, 0x5846C992u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x0000723Bu, 0x42A02B43u, 0x0C369DDCu},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x00000001u, 0x22F26DACu, 0xF7FD8A7Cu, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x00028F2Eu, 0x1CDA48E3u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x21CD4899u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000005u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x000938F0u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0xBF1EDAEAu, 0xFC33EF08u, 0x26BD0D87u, 0x00000000u},
    {0xE294A4BAu, 0x9AFED7ECu, 0x47E35742u, 0x1580CC11u},
    {0xA797FA8Bu, 0x5D49EEB1u, 0xFAF97C5Eu, 0xCF41CE7Du},
    {0xD6829B47u, 0xDB4D9FB3u, 0xC9F2C26Du, 0xD3D18FD9u},
    {0xEF7E4A0Eu, 0xC7FE25FFu, 0xF7816603u, 0xFBCBC462u},
    {0xAD17DF90u, 0x4E64758Eu, 0x60D4CE7Du, 0x272117E2u},
    {0x2C4A69CFu, 0xBA208D7Du, 0x4BAED121u, 0x3A671C09u},
    {0x909374B8u, 0x01924BBAu, 0x82746487u, 0x3F877AC7u},
    {0x4F10E410u, 0x7F9458EAu, 0xF7AEF158u, 0x6DC91B8Eu},
    {0x9391054Au, 0x7F09D5F4u, 0x7D4D3770u, 0x36D8A566u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x28BE60DBu},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u}
};

// ==== The accurate phase ===================================================================================
//
// A doubtful guess is settled by the sign of a formula, such as e^x - midpoint. Shader compilers copy this
// phase into every call, so it must have only one place that multiplies. It is therefore a small machine, and
// each family of functions gives it a formula to run.
//
// The machine has three registers: x, kept and saved. Each holds a fixed-point number with a sign, a whole
// word and eight words of fraction. Every step of a formula is
//
//     x = addend + x * factor
//
// modulo 2^32, so that |x| is at most 2^31. The step's flags choose the factor and the addend, and may copy
// the result to another register. For example, hypot(a, b) is beyond the midpoint m if a^2 + b^2 - m^2 is
// positive. sf64_hypot_formula takes six steps, shown here for a = 3/8, b = 1/2 and m = 3/4:
//
//     Step  Flags                              Operand  Does               x       kept
//     0     PLUS_OPERAND                       a        x = a + x * 0      3/8
//     1     TIMES_OPERAND, KEEP                a        x = 0 + x * a      9/64    9/64
//     2     PLUS_OPERAND                       b        x = b + x * 0      1/2     9/64
//     3     TIMES_OPERAND, PLUS_KEPT, KEEP     b        x = kept + x * b   25/64   25/64
//     4     PLUS_OPERAND                       m        x = m + x * 0      3/4     25/64
//     5     TIMES_OPERAND, NEGATED, PLUS_KEPT  m        x = kept - x * m   -11/64  25/64
//
// The verdict is the last x's sign, here -1. A real midpoint is much nearer, so the formula may have to run
// in up to three passes of rising precision. They read the top 4, 6 and 9 words of each factor and addend,
// and a "unit" is the last place that a pass reads: 2^-96, 2^-160 or 2^-256. A step adds 2 + |x| units of
// error, or 2 if its factor has no bits to lose, and a formula's total error must stay below 2^16 units. If
// the last x is smaller than that, its sign is not to be trusted, and the next pass runs. After the third
// pass, such a result counts as a tie, whose verdict is 0. The example would give that for m = 5/8. So a
// formula whose true value is above 2^-239 in size always gets the right sign.

// ---- Nine words

struct sf64_wide {
    sf64_triple lo;          // hi.hi is the whole part
    sf64_triple mid;
    sf64_triple hi;
    uint32_t sign;           // bit 31 alone
};

SF64_INLINE sf64_wide sf64_wide_of(uint32_t sign, sf64_triple hi, sf64_triple mid, sf64_triple lo) {
    sf64_wide x;
    x.lo = lo;
    x.mid = mid;
    x.hi = hi;
    x.sign = sign;
    return x;
}

SF64_INLINE sf64_wide sf64_wide_zero() {
    const sf64_triple zero = sf64_triple_of(0u, 0u, 0u);
    return sf64_wide_of(0u, zero, zero, zero);
}

SF64_INLINE sf64_wide sf64_wide_select(bool condition, sf64_wide if_true, sf64_wide if_false) {
    return sf64_wide_of(sf64_word_select(condition, if_true.sign, if_false.sign),
            sf64_triple_select(condition, if_true.hi, if_false.hi),
            sf64_triple_select(condition, if_true.mid, if_false.mid),
            sf64_triple_select(condition, if_true.lo, if_false.lo));
}

// These two give the word at `index`, counting from the lowest. The first takes the index modulo 4, and the
// second needs it to be below 9.
SF64_INLINE uint32_t sf64_quad_word(sf64_quad x, uint32_t index) {
    const sf64_pair pair = sf64_pair_select((index & 2u) != 0u, x.hi, x.lo);
    return sf64_word_select((index & 1u) != 0u, pair.hi, pair.lo);
}

SF64_INLINE uint32_t sf64_wide_word(sf64_wide x, uint32_t index) {
    const sf64_quad low = sf64_quad_of(sf64_pair_of(x.mid.lo, x.lo.hi), sf64_lower(x.lo));
    const sf64_quad high = sf64_quad_of(sf64_lower(x.hi), sf64_upper(x.mid));
    return sf64_word_select(index == 8u, x.hi.hi,
            sf64_quad_word(sf64_quad_select(index < 4u, low, high), index));
}

// ---- Formulas

// A step has at most one TIMES flag and one PLUS flag. Without one, its factor or addend is zero. A constant
// comes from a table, and its place is the index of its lowest word there. An operand is an estimate that the
// formula supplies, and its error is ignored.
#define SF64_TIMES_KEPT 0x1u
#define SF64_TIMES_SAVED 0x2u
#define SF64_TIMES_CONSTANT 0x4u
#define SF64_TIMES_OPERAND 0x8u
#define SF64_PLUS_KEPT 0x10u
#define SF64_PLUS_SAVED 0x20u
#define SF64_PLUS_CONSTANT 0x40u
#define SF64_PLUS_OPERAND 0x80u

#define SF64_ABSOLUTE 0x100u // The product uses |x|.
#define SF64_NEGATED 0x200u  // The product is subtracted.
#define SF64_KEEP 0x400u     // The result is copied to `kept`.
#define SF64_SAVE 0x800u     // The result is copied to `saved`.

// If any step has this flag, the whole formula reads the sines' constants in place of the exponentials'.
#define SF64_CIRCULAR 0x1000u

// A formula is not stored. It is a function that lists its steps in order, by calling the sf64_then
// functions, and it is called anew for each step that the machine takes. This struct goes through those calls
// and picks out the wanted step. To pick step 3, `ahead` starts at 3. Each listed step overwrites `flags` and
// `operand` unless `ahead` is negative, and then lowers `ahead` by 1. So step 3 is the last to write them.
struct sf64_formula {
    int32_t step;        // the wanted step, and how many steps are still to be listed before it
    int32_t ahead;
    int32_t words;       // how many words this pass reads
    int32_t lap;         // see sf64_repeat
    uint32_t all_flags;  // every step's flags: a constant, so what a formula never uses is compiled away
    uint32_t flags;      // the wanted step's flags, with its constant's place in the upper half
    sf64_estimate operand;
};

// Lists a step that has no operand. `place` is that of its constant, if it has one.
SF64_INLINE sf64_formula sf64_then(sf64_formula before, uint32_t flags, int32_t place) {
    sf64_formula f = before;
    f.flags = sf64_word_select(f.ahead >= 0, flags + (uint32_t(place) << 16u), f.flags);
    f.all_flags |= flags;
    f.ahead -= 1;
    return f;
}

SF64_INLINE sf64_formula sf64_then_with(sf64_formula before, uint32_t flags, int32_t place,
        sf64_estimate operand) {
    const bool reached = before.ahead >= 0;
    sf64_formula f = sf64_then(before, flags, place);
    f.operand = sf64_estimate_of(sf64_word_select(reached, operand.sign, f.operand.sign),
            sf64_int_select(reached, operand.exponent, f.operand.exponent),
            sf64_triple_select(reached, operand.significand, f.operand.significand), 0u);
    return f;
}

// Makes the next 2^log2_steps listed steps run `laps` times, while `lap` counts from 0. They must not be the
// formula's last.
SF64_INLINE sf64_formula sf64_repeat(sf64_formula before, int32_t laps, uint32_t log2_steps) {
    sf64_formula f = before;
    f.lap = sf64_int_min(sf64_int_max(f.ahead, 0) >> log2_steps, laps - 1);
    f.ahead -= int32_t(uint32_t(f.lap) << log2_steps);
    return f;
}

SF64_INLINE sf64_formula sf64_then_load(sf64_formula f, sf64_estimate value) {
    return sf64_then_with(f, SF64_PLUS_OPERAND, 0, value);
}

SF64_INLINE sf64_formula sf64_then_times(sf64_formula f, sf64_estimate factor) {
    return sf64_then_with(f, SF64_TIMES_OPERAND, 0, factor);
}

SF64_INLINE sf64_formula sf64_then_plus(sf64_formula f, sf64_estimate addend) {
    return sf64_then_with(f, SF64_TIMES_CONSTANT | SF64_PLUS_OPERAND, SF64_WIDE_ONE, addend);
}

// This lists the steps of x = c0 - c1 z + c2 z^2 - ..., where z is in `kept`. There are two or more
// constants, of nine words each, in a row from the place `first`.
SF64_INLINE sf64_formula sf64_then_series(sf64_formula before, int32_t first, int32_t terms) {
    const int32_t last = first + (terms - 1) * 9;
    const sf64_formula f = sf64_repeat(sf64_then(before, SF64_PLUS_CONSTANT, last), terms - 1, 0u);
    return sf64_then(f, SF64_TIMES_KEPT | SF64_NEGATED | SF64_PLUS_CONSTANT, last - 9 - f.lap * 9);
}

// These make operands: n * 2^power with the given sign, and x * 2^power, negated if `sign` is SF64_SIGN.
SF64_INLINE sf64_estimate sf64_scaled_word(uint32_t sign, uint32_t n, int32_t power) {
    return sf64_estimate_of(sign, power + 32, sf64_triple_of(n, 0u, 0u), 0u);
}

SF64_INLINE sf64_estimate sf64_scaled(uint32_t sign, sf64_estimate x, int32_t power) {
    return sf64_estimate_of(x.sign ^ sign, x.exponent + power, x.significand, x.error);
}

// ---- The machine. A family runs it so:
//
//     sf64_machine m = sf64_start(false);
//     for (int32_t step = 0; step >= 0; step = m.next_step) {
//         m = sf64_perform(m, its_formula(sf64_formula_at(m, step), ...));
//     }
//     return sf64_verdict(m);

// In Metal this takes 128 bytes. It must not grow: Apple GPUs are reported to corrupt larger arguments.
struct sf64_machine {
    sf64_wide x;
    sf64_wide kept;
    sf64_wide saved;
    int32_t words;     // how many words this pass reads
    int32_t next_step; // at the end it is negative: the verdict minus 2
};

// The sign of the formula that the machine has finished: -1, 1, or 0 for a tie.
SF64_INLINE int32_t sf64_verdict(sf64_machine m) { return m.next_step + 2; }

// If the formula's result is sure to be `tiny`, as for a logarithm near 1, the machine skips the first pass.
SF64_INLINE sf64_machine sf64_start(bool tiny) {
    sf64_machine m;
    m.x = sf64_wide_zero();
    m.kept = sf64_wide_zero();
    m.saved = sf64_wide_zero();
    m.words = sf64_int_select(tiny, 6, 4);
    m.next_step = 0;
    return m;
}

SF64_INLINE sf64_formula sf64_formula_at(sf64_machine m, int32_t step) {
    sf64_formula f;
    f.step = step;
    f.ahead = step;
    f.words = m.words;
    f.lap = 0;
    f.all_flags = 0u;
    f.flags = 0u;
    f.operand = sf64_scaled_word(0u, 0u, 0);
    return f;
}

SF64_INLINE bool sf64_has(sf64_formula f, uint32_t flag) { return (f.flags & (f.all_flags & flag)) != 0u; }

// Chooses one word of the step's factor, given that word of each possible source. `scale` is 1 for the
// factor, and 16 for the addend, since each PLUS flag is 16 times its TIMES flag.
SF64_INLINE uint32_t sf64_source(sf64_formula f, uint32_t scale, uint32_t kept, uint32_t saved,
        uint32_t tabled, uint32_t operand) {
    uint32_t word = sf64_word_select(sf64_has(f, SF64_TIMES_KEPT * scale), kept, 0u);
    word = sf64_word_select(sf64_has(f, SF64_TIMES_SAVED * scale), saved, word);
    word = sf64_word_select(sf64_has(f, SF64_TIMES_CONSTANT * scale), tabled, word);
    return sf64_word_select(sf64_has(f, SF64_TIMES_OPERAND * scale), operand, word);
}

// There are two tables since a shader's compile time grows with the size of each that it reads.
SF64_INLINE uint32_t sf64_constant_word(sf64_formula f, uint32_t index) {
    if ((f.all_flags & SF64_CIRCULAR) != 0u) {
        return sf64_quad_word(sf64_quad_from_vector(sf64_circular_constants[index >> 2u]), index);
    }
    return sf64_quad_word(sf64_quad_from_vector(sf64_exponential_constants[index >> 2u]), index);
}

// Whether |x| is at least 2^16 units.
SF64_INLINE bool sf64_is_decisive(sf64_wide x, int32_t words) {
    const uint32_t of_nine = x.mid.lo | x.lo.hi | x.lo.mid | (x.lo.lo >> 16u);
    const uint32_t of_six = x.mid.hi | x.mid.mid | sf64_word_select(words == 6, x.mid.lo >> 16u, of_nine);
    return (x.hi.hi | x.hi.mid | x.hi.lo | sf64_word_select(words == 4, x.mid.hi >> 16u, of_six)) != 0u;
}

SF64_INLINE sf64_machine sf64_perform(sf64_machine before, sf64_formula f) {
    sf64_machine m = before;
    const uint32_t product_sign = sf64_word_select(sf64_has(f, SF64_ABSOLUTE), 0u, m.x.sign) ^
            sf64_word_select(sf64_has(f, SF64_NEGATED), SF64_SIGN, 0u) ^
            sf64_source(f, 1u, m.kept.sign, m.saved.sign, 0u, f.operand.sign);
    const uint32_t opposed = sf64_sign_fill(product_sign ^
            sf64_source(f, 16u, m.kept.sign, m.saved.sign, 0u, f.operand.sign));

    // Shifted into the registers' format, the operand spans four words. The lowest is word place / 32.
    const int32_t place = f.operand.exponent + 160;
    const uint32_t count = uint32_t(place) & 31u;
    const sf64_triple low = sf64_triple_shift_left(f.operand.significand, count);
    const sf64_quad operand_words = sf64_quad_of(sf64_pair_of((f.operand.significand.hi >> 1u) >>
            (count ^ 31u), low.hi), sf64_lower(low));

    // This is long multiplication, by one word of the factor at a time from the lowest. Each turn also brings
    // in a word of the addend, flipped if its sign is not the product's.
    sf64_wide sum = sf64_wide_zero();
    uint32_t carry = 0u;
    for (uint32_t i = uint32_t(9 - m.words); i < 9u; i += 1u) {
        const uint32_t kept = sf64_wide_word(m.kept, i);
        const uint32_t saved = sf64_wide_word(m.saved, i);
        const uint32_t tabled = sf64_constant_word(f, (f.flags >> 16u) + i);
        const uint32_t own = i - uint32_t(place >> 5u);
        const uint32_t operand = sf64_word_select(own < 4u, sf64_quad_word(operand_words, own), 0u);
        const uint32_t factor = sf64_source(f, 1u, kept, saved, tabled, operand);
        const uint32_t addend = sf64_source(f, 16u, kept, saved, tabled, operand) ^ opposed;

        const sf64_quad lo =
                sf64_triple_row(m.x.lo, factor, sf64_triple_of(sum.mid.lo, sum.lo.hi, sum.lo.mid), 0u);
        const sf64_quad mid = sf64_triple_row(m.x.mid, factor,
                sf64_triple_of(sum.hi.lo, sum.mid.hi, sum.mid.mid), lo.hi.hi);
        const sf64_quad hi =
                sf64_triple_row(m.x.hi, factor, sf64_triple_of(carry, sum.hi.hi, sum.hi.mid), mid.hi.hi);
        const sf64_pair top = sf64_pair_add(hi.hi, sf64_pair_of(0u, addend));
        sum = sf64_wide_of(0u, sf64_triple_of(top.lo, hi.lo.hi, hi.lo.lo), sf64_row_triple(mid),
                sf64_row_triple(lo));
        carry = top.hi;
    }
    const uint32_t reversed = sum.hi.hi & SF64_SIGN;
    m.x = sf64_wide_of(product_sign ^ reversed, sf64_triple_flip(reversed, sum.hi),
            sf64_triple_flip(reversed, sum.mid), sf64_triple_flip(reversed, sum.lo));
    m.kept = sf64_wide_select(sf64_has(f, SF64_KEEP), m.x, m.kept);
    m.saved = sf64_wide_select(sf64_has(f, SF64_SAVE), m.x, m.saved);

    const bool decisive = sf64_is_decisive(m.x, m.words);
    const bool last = f.ahead == -1;
    const int32_t verdict = sf64_int_select(decisive, int32_t(sf64_sign_fill(m.x.sign) | 1u), 0);
    m.next_step = sf64_int_select(last, sf64_int_select(decisive | (m.words == 9), verdict - 2, 0),
            f.step + 1);
    m.words += sf64_int_select(last, m.words >> 1u, 0);
    return m;
}

// Gives the guess or the next double, as the verdict says. Bit 31 of `sign` is the sign that the formula has
// when the true value is beyond the midpoint. A tie goes to the even double.
SF64_INLINE sf64 sf64_settled(sf64 guess, int32_t verdict, uint32_t sign) {
    const bool beyond = !sf64_top_bit_set(uint32_t(verdict) ^ sign);
    return sf64_step_out_if(sf64_word_select(verdict == 0, guess.lo & 1u, uint32_t(beyond)) != 0u, guess);
}

// ---- Exponentials

// x = 2^(x * c - n), for the constant at place c. The power x * c - n must be within 0.51 of 0. The result is
// also kept. Its relative error is at most 400 units, plus the error of the power.
SF64_INLINE sf64_formula sf64_then_exp2(sf64_formula before, int32_t c, int32_t n) {
    const sf64_estimate whole = sf64_scaled_word(uint32_t(n) & SF64_SIGN, uint32_t(sf64_int_max(n, -n)), 0);
    sf64_formula f = sf64_then_with(before,
            SF64_TIMES_CONSTANT | SF64_NEGATED | SF64_PLUS_OPERAND | SF64_KEEP, c, whole);

    // The series gives the result's 32nd root, within 7 units. Five squarings follow.
    f = sf64_then_series(f, SF64_WIDE_EXP_TERMS + 9, f.words * 3 - 2);
    f = sf64_then(f, SF64_TIMES_KEPT | SF64_NEGATED | SF64_PLUS_CONSTANT | SF64_KEEP, SF64_WIDE_EXP_TERMS);
    return sf64_then(sf64_repeat(f, 5, 0u), SF64_TIMES_KEPT | SF64_KEEP, 0);
}

// The whole number nearest to log2 |x|, for a normal x.
SF64_INLINE int32_t sf64_nearest_log2(sf64_estimate x) {
    return x.exponent - int32_t(x.significand.hi < 0xB504F333u);
}

// x = 1 - |value| * 2^(x * c), which must be near 0. It is within 2^9 units, plus the error of x * c.
SF64_INLINE sf64_formula sf64_then_shortfall(sf64_formula f, int32_t c, sf64_estimate value) {
    const int32_t n = sf64_nearest_log2(value);
    return sf64_then_with(sf64_then_exp2(f, c, -n), SF64_TIMES_OPERAND | SF64_PLUS_CONSTANT, SF64_WIDE_ONE,
            sf64_scaled(value.sign ^ SF64_SIGN, value, -n));
}

// ---- Sines

// x = 2^32 * (angle / (2 pi) + quarter_turns / 4), within 2^35 units. At that scale, whole turns wrap away.
// The angle must have at most 64 bits, and be at least 2^-64.
SF64_INLINE sf64_formula sf64_then_turns(sf64_formula before, sf64_estimate angle, uint32_t quarter_turns) {
    // Each word of the angle is multiplied only by those words of 1 / (2 pi) that give less than whole turns.
    const uint32_t count = uint32_t(-angle.exponent) & 31u;
    const sf64_triple words = sf64_triple_shift_right(angle.significand, count);
    const int32_t place = SF64_WIDE_INVERSE_TURN + 2 - ((angle.exponent + 31) >> 5u);
    sf64_formula f = sf64_then_with(before, SF64_PLUS_OPERAND | SF64_KEEP, 0,
            sf64_scaled_word(0u, quarter_turns, 30));
    f = sf64_repeat(f, 3, 1u);
    const uint32_t word =
            sf64_word_select(f.lap == 0, words.lo, sf64_word_select(f.lap == 1, words.mid, words.hi));
    f = sf64_then(f, SF64_PLUS_CONSTANT, place - f.lap);
    return sf64_then_with(f, SF64_TIMES_OPERAND | SF64_PLUS_KEPT | SF64_KEEP, 0,
            sf64_scaled_word(angle.sign, word, 0));
}

// x = -2 cos(2 pi x / 2^32), within 2^13 units.
SF64_INLINE sf64_formula sf64_then_cosine(sf64_formula before) {
    sf64_formula f = sf64_then_with(before, SF64_TIMES_OPERAND | SF64_KEEP, 0, sf64_scaled_word(0u, 1u, -31));
    f = sf64_then(f, SF64_CIRCULAR | SF64_TIMES_KEPT | SF64_KEEP, 0);

    // The first lap ends the series, which gives 2 cos a for a sixteenth of the angle, within 20 units. Each
    // of the other four doubles the angle, since 2 - (2 cos a)^2 = -2 cos 2a.
    f = sf64_then_series(f, SF64_WIDE_COSINE_TERMS + 9, f.words * 2 + 1);
    return sf64_then(sf64_repeat(f, 5, 0u), SF64_TIMES_KEPT | SF64_NEGATED | SF64_PLUS_CONSTANT | SF64_KEEP,
            SF64_WIDE_COSINE_TERMS);
}

// x = 2 sin(angle + quarter_turns * pi / 2), which is -2 times the cosine a quarter turn further on.
SF64_INLINE sf64_formula sf64_then_sine(sf64_formula f, sf64_estimate angle, uint32_t quarter_turns) {
    return sf64_then_cosine(sf64_then_turns(f, angle, quarter_turns + 1u));
}

// 2^(row / 64) times 2^84, raised by 2^-69 of itself to centre the error of sf64_power_of_two.
SF64_TABLE_STORAGE uint4 sf64_power_steps[64] = {
    {0x00000000u, 0x00100000u, 0x00000000u, 0x00008000u},
    {0x00000000u, 0x00102C9Au, 0x3E778060u, 0xEE6FFE11u},
    {0x00000000u, 0x001059B0u, 0xD3158574u, 0x3AE84816u},
    {0x00000000u, 0x00108745u, 0x18759BC8u, 0x08C3E360u},
    {0x00000000u, 0x0010B558u, 0x6CF9890Fu, 0x62993ED6u},
    {0x00000000u, 0x0010E3ECu, 0x32D3D1A2u, 0x0207CA04u},
    {0x00000000u, 0x00111301u, 0xD0125B50u, 0xA4EC47B3u},
    {0x00000000u, 0x0011429Au, 0xAEA92DDFu, 0xB3418BA9u},
    {0x00000000u, 0x001172B8u, 0x3C7D517Au, 0xDCE00822u},
    {0x00000000u, 0x0011A35Bu, 0xEB6FCB75u, 0x3CB72611u},
    {0x00000000u, 0x0011D487u, 0x3168B9AAu, 0x780646A7u},
    {0x00000000u, 0x0012063Bu, 0x88628CD6u, 0x3B8F7B34u},
    {0x00000000u, 0x0012387Au, 0x6E756238u, 0x66C28C9Fu},
    {0x00000000u, 0x00126B45u, 0x65E27CDDu, 0x257AFA8Du},
    {0x00000000u, 0x00129E9Du, 0xF51FDEE1u, 0x2C266654u},
    {0x00000000u, 0x0012D285u, 0xA6E4030Bu, 0x4009B3E8u},
    {0x00000000u, 0x001306FEu, 0x0A31B715u, 0x2DE96DDCu},
    {0x00000000u, 0x00133C08u, 0xB26416FFu, 0x4C9D1FF1u},
    {0x00000000u, 0x001371A7u, 0x373AA9CAu, 0xA714F090u},
    {0x00000000u, 0x0013A7DBu, 0x34E59FF6u, 0xEA1C6668u},
    {0x00000000u, 0x0013DEA6u, 0x4C123422u, 0x35B4B119u},
    {0x00000000u, 0x0014160Au, 0x21F72E29u, 0xF843C669u},
    {0x00000000u, 0x00144E08u, 0x6061892Du, 0x031411B1u},
    {0x00000000u, 0x001486A2u, 0xB5C13CD0u, 0x13C247ECu},
    {0x00000000u, 0x0014BFDAu, 0xD5362A27u, 0x1D443DAFu},
    {0x00000000u, 0x0014F9B2u, 0x769D2CA6u, 0xAD348084u},
    {0x00000000u, 0x0015342Bu, 0x569D4F81u, 0xDF0B2D66u},
    {0x00000000u, 0x00156F47u, 0x36B527DAu, 0x66ED5B7Fu},
    {0x00000000u, 0x0015AB07u, 0xDD485429u, 0x58C9DD6Du},
    {0x00000000u, 0x0015E76Fu, 0x15AD2148u, 0x6E9C93FDu},
    {0x00000000u, 0x0016247Eu, 0xB03A5584u, 0xB1F1AB2Bu},
    {0x00000000u, 0x00166238u, 0x82552224u, 0x91288CF4u},
    {0x00000000u, 0x0016A09Eu, 0x667F3BCCu, 0x908BE4B6u},
    {0x00000000u, 0x0016DFB2u, 0x3C651A2Eu, 0xF22199C9u},
    {0x00000000u, 0x00171F75u, 0xE8EC5F73u, 0xDD2429EFu},
    {0x00000000u, 0x00175FEBu, 0x564267C8u, 0xBF6F55A3u},
    {0x00000000u, 0x0017A114u, 0x73EB0186u, 0xD7D5CD2Du},
    {0x00000000u, 0x0017E2F3u, 0x36CF4E62u, 0x105DC1D2u},
    {0x00000000u, 0x00182589u, 0x994CCE12u, 0x8AD049DCu},
    {0x00000000u, 0x001868D9u, 0x9B4492ECu, 0x80E4E0D7u},
    {0x00000000u, 0x0018ACE5u, 0x422AA0DBu, 0x5BA88AC1u},
    {0x00000000u, 0x0018F1AEu, 0x99157736u, 0x2B98EED3u},
    {0x00000000u, 0x00193737u, 0xB0CDC5E4u, 0xF450E5F9u},
    {0x00000000u, 0x00197D82u, 0x9FDE4E4Fu, 0x8B9F5DFCu},
    {0x00000000u, 0x0019C491u, 0x82A3F090u, 0x1C7D14D5u},
    {0x00000000u, 0x001A0C66u, 0x7B5DE564u, 0xB29BAAEFu},
    {0x00000000u, 0x001A5503u, 0xB23E255Cu, 0x8B43173Au},
    {0x00000000u, 0x001A9E6Bu, 0x5579FDBFu, 0x43EBF92Fu},
    {0x00000000u, 0x001AE89Fu, 0x995AD3ADu, 0x5E880C16u},
    {0x00000000u, 0x001B33A2u, 0xB84F15FAu, 0xF6C0AA85u},
    {0x00000000u, 0x001B7F76u, 0xF2FB5E46u, 0xEAA88C7Du},
    {0x00000000u, 0x001BCC1Eu, 0x904BC1D2u, 0x247C7F55u},
    {0x00000000u, 0x001C199Bu, 0xDD85529Cu, 0x2221ABDFu},
    {0x00000000u, 0x001C67F1u, 0x2E57D14Bu, 0x4A221B3Du},
    {0x00000000u, 0x001CB720u, 0xDCEF9069u, 0x1504B18Bu},
    {0x00000000u, 0x001D072Du, 0x4A07897Bu, 0x8D100B2Cu},
    {0x00000000u, 0x001D5818u, 0xDCFBA487u, 0x25DAF06Fu},
    {0x00000000u, 0x001DA9E6u, 0x03DB3285u, 0x708CEEF5u},
    {0x00000000u, 0x001DFC97u, 0x337B9B5Eu, 0xB969BAA8u},
    {0x00000000u, 0x001E502Eu, 0xE78B3FF6u, 0x273E0583u},
    {0x00000000u, 0x001EA4AFu, 0xA2A490D9u, 0x859068C7u},
    {0x00000000u, 0x001EFA1Bu, 0xEE615A27u, 0x7720C9EBu},
    {0x00000000u, 0x001F5076u, 0x5B6E4540u, 0x67507F3Bu},
    {0x00000000u, 0x001FA7C1u, 0x819E90D8u, 0x2E91A525u}
};

// 2^(u / 64) - 1 = u (c0 + c1 u + ...), within 2^-70 for u in [0, 1]. c0 is times 2^70, and the other
// coefficients are times 2^77.
SF64_TABLE_STORAGE uint4 sf64_power_terms[6] = {
    {0x00000000u, 0x00000000u, 0xB17217F7u, 0xD1CF798Au},
    {0x00000000u, 0x00000000u, 0x7AFEF7FEu, 0x0B1785FFu},
    {0x00000000u, 0x00000000u, 0x0071AC23u, 0x5C0A226Au},
    {0x00000000u, 0x00000000u, 0x00004ECAu, 0xADD7D5B0u},
    {0x00000000u, 0x00000000u, 0x0000002Bu, 0xB0DA53D7u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x144C47EAu}
};

// log2 e times 2^95.
SF64_INLINE sf64_triple sf64_scaled_log2_e() {
    return sf64_triple_of(0xB8AA3B29u, 0x5C17F0BBu, 0xBE87FED0u);
}

// log2 10 times 2^94.
SF64_INLINE sf64_triple sf64_scaled_log2_10() {
    return sf64_triple_of(0xD49A784Bu, 0xCD1B8AFEu, 0x492BF6FFu);
}

// ==== Exponentials =========================================================================================
//
// base^x is 2^t, for t = x * log2(base). Split t as n + (row + u) / 64, with whole n and row, and u in [0,
// 1). Then n goes to the exponent, a table gives 2^(row / 64), and a polynomial gives 2^(u / 64).

// The base of an exponential or a logarithm is 2u, 10u or this.
#define SF64_BASE_E 0u

SF64_INLINE sf64_estimate sf64_log2_e() { return sf64_estimate_of(0u, 1, sf64_scaled_log2_e(), 0u); }

// The place of log2(base) among the accurate phase's constants.
SF64_INLINE int32_t sf64_wide_log2_of(uint32_t base) {
    return sf64_int_select(base == SF64_BASE_E, SF64_WIDE_LOG2_E,
            sf64_int_select(base == 10u, SF64_WIDE_LOG2_10, SF64_WIDE_ONE));
}

// 2^t, aligned. t's exponent must be at most 25. The result's bound allows for an error of 2^-80 in t.
SF64_INLINE sf64_estimate sf64_power_of_two(sf64_estimate t) {
    // This is t times 2^70, in two's complement. Its top word holds n and the row, and the rest is u.
    const sf64_triple fixed_t =
            sf64_triple_flip(t.sign, sf64_triple_shift_right(t.significand, uint32_t(26 - t.exponent)));
    const int32_t n = int32_t(fixed_t.hi) >> 6u;
    const sf64_triple power = sf64_row_triple(sf64_quad_from_vector(sf64_power_steps[fixed_t.hi & 63u]));
    const sf64_pair u = sf64_lower(fixed_t);

    // `growth` is 2^(u / 64) - 1, times 2^70. The inner sums have 7 more bits, so their errors hardly count.
    sf64_pair sum = sf64_pair_of(0u, sf64_mul_high(u.hi, sf64_quad_from_vector(sf64_power_terms[5u]).lo.lo));
    sum = sf64_horner_rough(sf64_quad_from_vector(sf64_power_terms[4u]).lo, u, sum);
    sum = sf64_horner_rough(sf64_quad_from_vector(sf64_power_terms[3u]).lo, u, sum);
    sum = sf64_horner_rough(sf64_quad_from_vector(sf64_power_terms[2u]).lo, u, sum);
    sum = sf64_horner_rough(sf64_quad_from_vector(sf64_power_terms[1u]).lo, u, sum);
    sum = sf64_pair_shift_right_short(sum, 7u).hi;
    const sf64_pair growth = sf64_horner(sf64_quad_from_vector(sf64_power_terms[0u]).lo, u, sum);

    const sf64_triple gain =
            sf64_triple_shift_right(sf64_triple_mul_rougher(power, sf64_as_upper(growth)), 6u);

    // In units of 2^-70 of the result, the polynomial and its first term's rounding are within 1.5.
    // Truncation takes off less than 4.2, and the table is raised by 2 to centre that. So the error is at
    // most 3.7 such units. The bound is worked out from `power`, which the result exceeds by 1.1% at most.
    return sf64_estimate_of(0u, n + 12, sf64_triple_add(power, gain), (power.hi * 15u) >> 8u);
}

// 1 - |value| / base^t, within 2^12 units.
SF64_INLINE sf64_formula sf64_power_formula(sf64_formula f, uint32_t base, sf64_estimate t,
        sf64_estimate value) {
    return sf64_then_shortfall(sf64_then_load(f, sf64_scaled(SF64_SIGN, t, 0)), sf64_wide_log2_of(base),
            value);
}

// The sign of base^t - |value|.
SF64_OUTLINE int32_t sf64_compare_power(uint32_t base, sf64_estimate t, sf64_estimate value, bool tiny) {
    sf64_machine m = sf64_start(tiny);
    SF64_ROLLED for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_power_formula(sf64_formula_at(m, step), base, t, value));
    }
    return sf64_verdict(m);
}

SF64_OUTLINE sf64 sf64_settle_exponential(sf64 guess, sf64 x, uint32_t base) {
    // For a tiny x, 1 + x is often exactly the midpoint. The next term, x^2 / 2, then takes e^x above it.
    const bool tie = sf64_lowest_place(sf64_plain_fields(x)) == sf64_midpoint_place(guess);
    if (base == SF64_BASE_E && sf64_exponent_field(x) < SF64_BIAS - 28 && tie) {
        return sf64_step_out_if(true, guess);
    }
    return sf64_settled(guess, sf64_compare_power(base, sf64_exactly(x), sf64_midpoint(guess), false), 0u);
}

// base^x, aligned.
SF64_INLINE sf64_estimate sf64_estimate_exponential(sf64 x, uint32_t base) {
    sf64_estimate t = sf64_exactly(x);
    if (base == SF64_BASE_E) {
        t = sf64_times_rough(t, sf64_log2_e());
    } else if (base == 10u) {
        t = sf64_times_rough(t, sf64_estimate_of(0u, 2, sf64_scaled_log2_10(), 0u));
    }
    return sf64_power_of_two(t);
}

SF64_INLINE sf64 sf64_exponential(sf64 x, uint32_t base) {
    if (sf64_exponent_field(x) >= SF64_BIAS + 11) {
        return sf64_select(sf64_isnan(x), sf64_nan(),
                sf64_select(sf64_signbit(x), sf64_zero(), sf64_infinity()));
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_estimate_exponential(x, base));
    if (guess.doubtful) {
        return sf64_settle_exponential(guess.value, x, base);
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_exp(sf64 x) { return sf64_exponential(x, SF64_BASE_E); }
SF64_PUBLIC sf64 sf64_exp2(sf64 x) { return sf64_exponential(x, 2u); }
SF64_PUBLIC sf64 sf64_exp10(sf64 x) { return sf64_exponential(x, 10u); }

// Each row is for a factor r, which brings every m in [1, 2) that is nearest to 1 + row / 32 within
// 16.5 / 1024 of 1. The top 16 bits are r times 2^9. The low three words are -ln r times 2^82, minus
// 1087 * sf64_scaled_ln2. The 16 bits between are what rounding took from -ln r, times 2^92, plus 512.
SF64_TABLE_STORAGE uint4 sf64_coarse_log_steps[33] = {
    {0x02000200u, 0xF43A3230u, 0xEAF08029u, 0x7E4707CFu},
    {0x01F001AFu, 0xF43A52B3u, 0xA6044EB2u, 0x07273648u},
    {0x01E20389u, 0xF43A7005u, 0x4E708D9Au, 0x75A7DFEAu},
    {0x01D400F7u, 0xF43A8E34u, 0x371C2B2Du, 0x0218BD03u},
    {0x01C70156u, 0xF43AAB0Du, 0x0AA9414Bu, 0x6B50D4BCu},
    {0x01BB022Eu, 0xF43AC66Bu, 0x88D10D86u, 0xA37FDE1Bu},
    {0x01AF027Fu, 0xF43AE28Au, 0x72F604CDu, 0x2CEBE1ABu},
    {0x01A403FFu, 0xF43AFD03u, 0xC1D83835u, 0x775B341Fu},
    {0x019A03D4u, 0xF43B15B0u, 0xC92800A5u, 0x032A5669u},
    {0x0190017Du, 0xF43B2EF9u, 0xCE561DC5u, 0x4A33D1DCu},
    {0x018602B4u, 0xF43B48E6u, 0xB7AB4FE0u, 0xB3E2F719u},
    {0x017D02EEu, 0xF43B60CFu, 0x16BE9251u, 0xDE5F2CE9u},
    {0x0174034Cu, 0xF43B7949u, 0xC7179C6Bu, 0x2EAAF4FFu},
    {0x016C0134u, 0xF43B8F8Cu, 0xC8E6161Cu, 0x78B2037Du},
    {0x01640106u, 0xF43BA64Eu, 0x725CE7E4u, 0x94599B88u},
    {0x015D03DBu, 0xF43BBAA4u, 0x5073A7F6u, 0x6C82C8CFu},
    {0x015502FBu, 0xF43BD263u, 0x49C1D003u, 0xC605A623u},
    {0x014E0266u, 0xF43BE7A0u, 0x8B34E2BAu, 0x136C3553u},
    {0x014803B3u, 0xF43BFA30u, 0x8764D576u, 0x108B852Au},
    {0x0141028Fu, 0xF43C1047u, 0xA05F7938u, 0x82AEFB4Eu},
    {0x013B019Du, 0xF43C2399u, 0xE2EB85EEu, 0x9EDEF2D7u},
    {0x01350308u, 0xF43C374Bu, 0x45C5ACA8u, 0x0E4213DEu},
    {0x012F03DCu, 0xF43C4B5Fu, 0x84030663u, 0x365C0188u},
    {0x012A008Eu, 0xF43C5C69u, 0x69CED2EBu, 0xC317C2A8u},
    {0x0125021Cu, 0xF43C6DBDu, 0x1EAC8D52u, 0x01B11F36u},
    {0x011F03F2u, 0xF43C82ECu, 0xFB761499u, 0xEF7D2184u},
    {0x011A0293u, 0xF43C94ECu, 0x337700FAu, 0xE11F7C8Du},
    {0x011602B3u, 0xF43CA38Du, 0x2DD3AF06u, 0x67519124u},
    {0x011102D2u, 0xF43CB622u, 0xE9F963D5u, 0xA035C234u},
    {0x010D012Fu, 0xF43CC540u, 0x44B2359Fu, 0x8DFB5EEAu},
    {0x010800EAu, 0xF43CD876u, 0xAFC14F34u, 0x64A93662u},
    {0x01040050u, 0xF43CE818u, 0xF6774965u, 0x730E5FF1u},
    {0x0100013Au, 0xF43CF7F9u, 0x4ACFC767u, 0x64F62F5Eu}
};

// Each row is for the factor r = 1 - (row - 16) / 1024. The low two words are those of -ln r times 2^82.
// The word above them is what rounding took from -ln r, times 2^92, minus 512.
SF64_TABLE_STORAGE uint4 sf64_fine_log_steps[33] = {
    {0x00000000u, 0xFFFFFD16u, 0xABA781FEu, 0x0E183093u},
    {0x00000000u, 0xFFFFFC93u, 0xDA7376E3u, 0xF5ABE1C6u},
    {0x00000000u, 0xFFFFFFA2u, 0x4769C5E3u, 0xDA1F6842u},
    {0x00000000u, 0xFFFFFDDBu, 0xF2A91CA1u, 0x39A73613u},
    {0x00000000u, 0xFFFFFC1Fu, 0xDC503F7Au, 0xC4916D77u},
    {0x00000000u, 0xFFFFFC5Eu, 0x047E09A0u, 0xD7D829E9u},
    {0x00000000u, 0xFFFFFF09u, 0x6B516D2Cu, 0x1383FE53u},
    {0x00000000u, 0xFFFFFCE2u, 0x10E97334u, 0x0D07FE92u},
    {0x00000000u, 0xFFFFFCFCu, 0xF5653BE6u, 0x1DC0F226u},
    {0x00000000u, 0xFFFFFDC0u, 0x18E3FE9Cu, 0x4DC19650u},
    {0x00000000u, 0xFFFFFD8Cu, 0x7B8509F4u, 0x5B161E97u},
    {0x00000000u, 0xFFFFFD23u, 0x1D67C3E6u, 0xDDA96C37u},
    {0x00000000u, 0xFFFFFC55u, 0xFEABA9DEu, 0x87F6BEF3u},
    {0x00000000u, 0xFFFFFDCEu, 0x1F7050CFu, 0x84B2EC53u},
    {0x00000000u, 0xFFFFFE5Fu, 0x7FD5654Eu, 0xF1987587u},
    {0x00000000u, 0xFFFFFFF6u, 0x1FFAABAAu, 0x77821FD9u},
    {0x00000000u, 0xFFFFFE00u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0xFFFFFD60u, 0x20055655u, 0x8893357Du},
    {0x00000000u, 0xFFFFFEF7u, 0x802ABAB1u, 0x13BCE0CEu},
    {0x00000000u, 0xFFFFFE60u, 0x20905130u, 0xB80D2D4Eu},
    {0x00000000u, 0xFFFFFC34u, 0x01565622u, 0xCD5F9664u},
    {0x00000000u, 0xFFFFFE00u, 0x229D1E1Eu, 0x3871DF07u},
    {0x00000000u, 0xFFFFFEFDu, 0x8485161Au, 0xD5038297u},
    {0x00000000u, 0xFFFFFDAAu, 0x272EC389u, 0xFEABB69Eu},
    {0x00000000u, 0xFFFFFD50u, 0x0ABAC46Fu, 0x38946663u},
    {0x00000000u, 0xFFFFFCA0u, 0x2F49CF78u, 0xF448E314u},
    {0x00000000u, 0xFFFFFE4Eu, 0x94FCB419u, 0x77C755D0u},
    {0x00000000u, 0xFFFFFF51u, 0x3BF45A9Fu, 0xE304541Cu},
    {0x00000000u, 0xFFFFFE4Eu, 0x2451C451u, 0x55104B16u},
    {0x00000000u, 0xFFFFFEB9u, 0x4E360B82u, 0x310ECA4Bu},
    {0x00000000u, 0xFFFFFE60u, 0xB9C263AFu, 0x83300C41u},
    {0x00000000u, 0xFFFFFF7Eu, 0x67181998u, 0x85DD7097u},
    {0x00000000u, 0xFFFFFE41u, 0x56589358u, 0x4749F23Au}
};

// (z - ln(1 + z)) / z^2 = c0 - c1 u + c2 u^2 - ..., within 2^-60 for u = 512 z + 1/2 in [0.12, 0.76]. The
// coefficients are times 2^64.
SF64_TABLE_STORAGE uint4 sf64_log_terms[5] = {
    {0x00000000u, 0x00000000u, 0x80155956u, 0x224CD3E4u},
    {0x00000000u, 0x00000000u, 0x002ABAAFu, 0x78CD063Eu},
    {0x00000000u, 0x00000000u, 0x00001009u, 0x9D9A3FB0u},
    {0x00000000u, 0x00000000u, 0x00000006u, 0x6BBC866Cu},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x02AB028Eu}
};

// sf64_scaled_ln2 is ln 2 times 2^82. SF64_LN2_REST is what rounding took from it, times 2^92.
#define SF64_LN2_REST (-198)
SF64_INLINE sf64_triple sf64_scaled_ln2() {
    return sf64_triple_of(0x0002C5C8u, 0x5FDF473Du, 0xE6AF278Fu);
}

// log10 e times 2^97.
SF64_INLINE sf64_triple sf64_scaled_log10_e() {
    return sf64_triple_of(0xDE5BD8A9u, 0x37287195u, 0x355BAAB0u);
}

// ==== Logarithms ===========================================================================================
//
// Write x as 2^e * m, with m in [1, 2). Two tables each give a short factor, and their product r brings m
// near 1, so that m * r = 1 + z exactly. Then
//
//     ln x = (e * ln 2 - ln r + z) - (z - ln(1 + z))
//
// The first bracket is called the straight part. The second is the curve, which is about z^2 / 2 and comes
// from a polynomial. For x near 1, e * ln 2 and ln r cancel exactly, and z and the curve are zoomed.

SF64_INLINE sf64_estimate sf64_log10_e() { return sf64_estimate_of(0u, -1, sf64_scaled_log10_e(), 0u); }

struct sf64_log_parts {
    sf64_triple straight;          // times 2^(82 + zoom)
    uint32_t coarse_top;           // for pow, which reads more bits of ln r
    uint32_t fine_row;
    sf64_pair u;                   // 512 z + 1/2, times 2^64
    sf64_pair size;                // |z| times 2^73, which is below 0.38 * 2^64
    sf64_pair zoomed_size;         // `size` times 2^zoom
    uint32_t zoom;
    uint32_t error; // the logarithm's, apart from the error of e * ln 2
};

// x must not be 1. `tail` holds 32 more bits of x's significand; near 1, only its top 21 may be set.
SF64_INLINE sf64_log_parts sf64_split_log(sf64_fields x, uint32_t tail) {
    // The first table's rows start at m = 1 - 1/64, which is 0xFC000 in the high word. m times the first
    // factor, which here is times 2^29, is nearest to some 1 + j / 1024. The second factor is then
    // 1 - j / 1024. Both factors are short, so z is exact. It is times 2^73, where the 1 of 1 + z wraps away.
    const sf64_quad coarse =
            sf64_quad_from_vector(sf64_coarse_log_steps[(x.significand.hi - 0xFC000u) >> 15u]);
    const uint32_t first_factor = coarse.hi.hi >> 16u;
    const int32_t j = int32_t(x.significand.hi * first_factor - 0x1FFC0000u) >> 19u;
    const uint32_t r = first_factor * uint32_t(4096 - j * 4);
    const sf64_pair below_z = sf64_mul_wide(tail, r);
    sf64_pair z = sf64_pair_mul_add(x.significand, r, sf64_pair_of(0u, below_z.hi));

    // A shader reads a table slowly, two words at a time. So the top word of -ln(1 - j / 1024) is computed.
    const sf64_quad fine = sf64_quad_from_vector(sf64_fine_log_steps[uint32_t(j + 16)]);
    const sf64_triple fine_log =
            sf64_triple_of(uint32_t((j * (j * 64 + 0x20005)) >> 9u), fine.lo.hi, fine.lo.lo);
    const uint32_t raised_e = uint32_t(x.exponent + 64); // e + 1087, which the table takes off again
    const sf64_triple steps = sf64_triple_mul_add(sf64_scaled_ln2(), raised_e,
            sf64_triple_add(sf64_row_triple(coarse), fine_log));

    sf64_log_parts parts;
    parts.coarse_top = coarse.hi.hi;
    parts.fine_row = uint32_t(j + 16);
    parts.u = sf64_pair_add_high(z, 0x80000000u);
    parts.size = sf64_pair_negate_if(sf64_top_bit_set(z.hi), z);
    parts.zoomed_size = parts.size;
    parts.zoom = 0u;
    parts.error = 10u;
    if (steps.hi == 0u) {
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
    sf64_pair q = sf64_alternate_words(sf64_quad_from_vector(sf64_log_terms[2u]),
            sf64_quad_from_vector(sf64_log_terms[3u]), sf64_quad_from_vector(sf64_log_terms[4u]), parts.u,
            3u);
    q = sf64_alternate(sf64_quad_from_vector(sf64_log_terms[1u]), parts.u, q);
    q = sf64_alternate(sf64_quad_from_vector(sf64_log_terms[0u]), parts.u, q);
    const sf64_pair curve = sf64_pair_mul_high(sf64_pair_mul_high(parts.zoomed_size, parts.size), q);

    // The sum's error is at most 7.2 from the curve, 1 from the flip, 1 from ln r, and |e| / 5 from ln 2.
    // That last is at most 0.5 more than the logarithm's whole part, which the bound adds. Near 1 only the
    // first two errors arise, and the curve's is at most 6.7.
    const sf64_triple sum = sf64_triple_sub(parts.straight, sf64_as_lower(curve));
    const sf64_triple magnitude = sf64_triple_flip(sum.hi, sum);
    return sf64_estimate_of(sum.hi & SF64_SIGN, 14 - int32_t(parts.zoom), magnitude,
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
    if (sf64_has_unusual_log(x)) {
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
    if (guess.doubtful) {
        return sf64_settle_log(guess.value, fields, base);
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_log(sf64 x) { return sf64_logarithm(x, SF64_BASE_E); }
SF64_PUBLIC sf64 sf64_log2(sf64 x) { return sf64_logarithm(x, 2u); }
SF64_PUBLIC sf64 sf64_log10(sf64 x) { return sf64_logarithm(x, 10u); }

// (ln(1 + z) - z + z^2 / 2) / z^3 = c0 - c1 u + c2 u^2 - ..., within 2^-60 for u = 512 z + 1/2 in
// [0.12, 0.76]. The coefficients are times 2^65.
SF64_TABLE_STORAGE uint4 sf64_cubic_log_terms[5] = {
    {0x00000000u, 0x00000000u, 0xAACAB112u, 0x66AF9762u},
    {0x00000000u, 0x00000000u, 0x004019A1u, 0x9BE322B2u},
    {0x00000000u, 0x00000000u, 0x000019A9u, 0xA07629F9u},
    {0x00000000u, 0x00000000u, 0x0000000Au, 0xB3D09FABu},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x0492E2F3u}
};

// ==== Powers ===============================================================================================
//
// x^y is 2^t, for t = y * log2 x, so this joins log.h to exp.h. The error of the logarithm is multiplied by
// y, so from |y| = 1024 up the logarithm is worked out more precisely.

// ln x, normal, and 9 bits more precise than sf64_join_log's. Even near 1 it is within 2^-77 of itself.
SF64_INLINE sf64_estimate sf64_join_log_precisely(sf64_log_parts parts, int32_t e) {
    // The curve is z^2 / 2 - z^3 * p, where p is times 2^65 and within 64. The square is times 2^114.
    sf64_pair p = sf64_alternate_words(sf64_quad_from_vector(sf64_cubic_log_terms[2u]),
            sf64_quad_from_vector(sf64_cubic_log_terms[3u]), sf64_quad_from_vector(sf64_cubic_log_terms[4u]),
            parts.u, 4u);
    p = sf64_alternate_rough(sf64_quad_from_vector(sf64_cubic_log_terms[1u]), parts.u, p);
    p = sf64_alternate_rough(sf64_quad_from_vector(sf64_cubic_log_terms[0u]), parts.u, p);
    const sf64_triple square =
            sf64_triple_mul_rougher(sf64_as_upper(parts.zoomed_size), sf64_as_upper(parts.size));

    // These small terms are times 2^92. Their error is at most 12 from the cubic term, 1 from ln r, and
    // |e| / 2 from ln 2. `unrounded` is what the tables' logarithms lost when they were rounded to 2^-82.
    const sf64_pair cubic = sf64_pair_mul_rough(sf64_upper(square), sf64_pair_mul_rough(parts.size, p));
    const uint32_t unrounded = (parts.coarse_top & 0xFFFFu) +
            sf64_quad_from_vector(sf64_fine_log_steps[parts.fine_row]).hi.lo + uint32_t(e * SF64_LN2_REST);
    const sf64_pair rest = sf64_pair_of(sf64_sign_fill(unrounded), unrounded);
    const sf64_pair lesser = sf64_pair_add(sf64_pair_negate_if(!sf64_top_bit_set(parts.u.hi), cubic), rest);

    // The sum is times 2^114. It has four words: the three of `sum`, and below them bend.lo.
    const sf64_triple bend = sf64_triple_sub(sf64_triple_shift_left(sf64_triple_of(sf64_sign_fill(lesser.hi),
            lesser.hi, lesser.lo), 22u), sf64_triple_shift_right(square, 1u));
    const sf64_triple sum =
            sf64_triple_add(parts.straight, sf64_triple_of(sf64_sign_fill(bend.hi), bend.hi, bend.mid));
    const sf64_triple magnitude = sf64_triple_flip(sum.hi, sum);
    const sf64_pair lowest = sf64_pair_of(magnitude.lo, bend.lo ^ sf64_sign_fill(sum.hi));
    const uint32_t count = sf64_leading_zeros(magnitude.hi);
    return sf64_estimate_of(sum.hi & SF64_SIGN, 14 - int32_t(parts.zoom + count),
            sf64_quad_after(sf64_quad_of(sf64_upper(magnitude), lowest), count),
            ((14u << count) >> 10u) + 14u);
}

// log2 x, precise enough to be multiplied by y. Its significand is at least 2^94. ln x is normalized before
// it is multiplied by log2 e, so that the product's truncation is small beside it.
SF64_INLINE sf64_estimate sf64_binary_log(sf64_fields x, sf64 y) {
    const sf64_log_parts parts = sf64_split_log(x, 0u);
    sf64_estimate logarithm;
    if (sf64_exponent_field(y) >= SF64_BIAS + 10) {
        logarithm = sf64_join_log_precisely(parts, x.exponent - SF64_BIAS);
    } else {
        logarithm = sf64_normalize(sf64_join_log(parts));
    }
    return sf64_times_rough(logarithm, sf64_log2_e());
}

// x^y with a sign, aligned.
SF64_INLINE sf64_estimate sf64_estimate_pow(uint32_t sign, sf64_estimate log2_x, sf64 y) {
    sf64_estimate t = sf64_times_rough(log2_x, sf64_exactly(y));
    t.exponent = sf64_int_min(t.exponent, 14); // still beyond overflow or underflow
    const sf64_estimate power = sf64_power_of_two(t);

    // An error of 2^-84 in t moves the power's significand by less than 2 ln 2. But t.error overstates the
    // error by that same 2 ln 2, since it ignores that the significand of log2 e shrank it. So the two
    // cancel. Unless the power is out of range, t_error is below 14.1 * 2^14, and the chance of doubt below 1
    // in 6,000.
    const uint32_t t_error = (t.error << 2u) >> uint32_t(sf64_int_min(14 - t.exponent, 31));
    return sf64_estimate_of(sign, power.exponent, power.significand, power.error + t_error);
}

// 1 - |value| / x^y, within 2^16 units. A large y magnifies the error, so the result is then scaled down, by
// a factor below 2^57, to meet that bound.
SF64_INLINE sf64_formula sf64_pow_formula(sf64_formula start, sf64_estimate x, sf64_estimate log2_x,
        sf64_estimate y, sf64_estimate value) {
    // First refine the fast phase's logarithm. The machine finds the s for which x = (1 - s) * 2^log2_x.
    // Since |s| < 2^-68, three terms of the series of log2(1 - s) give -log2 x within 2^10 units.
    const sf64_estimate minus_log = sf64_scaled(SF64_SIGN, log2_x, 0);
    sf64_formula f = sf64_then_shortfall(sf64_then_load(start, minus_log), SF64_WIDE_ONE, x);
    f = sf64_then(f, SF64_TIMES_CONSTANT | SF64_NEGATED | SF64_KEEP, SF64_WIDE_ONE);
    f = sf64_then_series(f, SF64_WIDE_LOG2_E, 3);
    f = sf64_then_with(f, SF64_TIMES_KEPT | SF64_NEGATED | SF64_PLUS_OPERAND, 0, minus_log);

    // |y| is below 2^63, or the power would be out of range. A factor must be below 2^32, so y takes two
    // steps.
    const int32_t surplus = sf64_int_max(y.exponent - 32, 0);
    f = sf64_then_times(f, sf64_scaled_word(0u, 1u, surplus));
    f = sf64_then_times(f, sf64_scaled(0u, y, -surplus));
    f = sf64_then_shortfall(f, SF64_WIDE_ONE, value);
    return sf64_then_times(f, sf64_scaled_word(0u, 1u, sf64_int_min(6 - y.exponent, 0)));
}

SF64_OUTLINE sf64 sf64_settle_pow(sf64 guess, sf64_fields x, sf64_estimate log2_x, sf64 y) {
    // The commonest ties are those of a whole y from 1 to 2047. The lowest set bit of x^y finds them at once.
    const sf64_integer_part n = sf64_integer_part_of(y);
    const bool tie = uint32_t(sf64_lowest_place(x)) * n.low_word == uint32_t(sf64_midpoint_place(guess));
    if (y.hi - SF64_ONE < 11u * SF64_HIDDEN && n.exact && tie) {
        return sf64_settled(guess, 0, 0u);
    }
    const sf64_estimate midpoint = sf64_midpoint(guess);
    sf64_machine m = sf64_start(sf64_exponent_field(y) > SF64_BIAS + 16);
    SF64_ROLLED for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_pow_formula(sf64_formula_at(m, step), sf64_exactly_from(0u, x), log2_x,
                sf64_exactly(y), midpoint));
    }
    return sf64_settled(guess, sf64_verdict(m), 0u);
}

// A y that is zero, subnormal or infinite needs no special care while x is an ordinary positive number.
SF64_PUBLIC sf64 sf64_pow(sf64 x, sf64 y) {
    sf64_fields fields = sf64_plain_fields(x);
    uint32_t sign = 0u;
    const bool invalid_y = sf64_isnan(y);
    if (sf64_has_unusual_log(x) | invalid_y) {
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
    const sf64_estimate log2_x = sf64_binary_log(fields, y);
    const sf64_guess guess = sf64_guess_anywhere(sf64_estimate_pow(sign, log2_x, y));
    if (guess.doubtful) {
        return sf64_settle_pow(guess.value, fields, log2_x, y);
    }
    return guess.value;
}

// These are the bits of 1 / (2 pi), not rounded, with 96 zeros before them. The rows overlap: each starts
// 32 bits after the one before.
SF64_TABLE_STORAGE uint4 sf64_turns_per_radian[38] = {
    {0x00000000u, 0x00000000u, 0x00000000u, 0x28BE60DBu},
    {0x00000000u, 0x00000000u, 0x28BE60DBu, 0x9391054Au},
    {0x00000000u, 0x28BE60DBu, 0x9391054Au, 0x7F09D5F4u},
    {0x28BE60DBu, 0x9391054Au, 0x7F09D5F4u, 0x7D4D3770u},
    {0x9391054Au, 0x7F09D5F4u, 0x7D4D3770u, 0x36D8A566u},
    {0x7F09D5F4u, 0x7D4D3770u, 0x36D8A566u, 0x4F10E410u},
    {0x7D4D3770u, 0x36D8A566u, 0x4F10E410u, 0x7F9458EAu},
    {0x36D8A566u, 0x4F10E410u, 0x7F9458EAu, 0xF7AEF158u},
    {0x4F10E410u, 0x7F9458EAu, 0xF7AEF158u, 0x6DC91B8Eu},
    {0x7F9458EAu, 0xF7AEF158u, 0x6DC91B8Eu, 0x909374B8u},
    {0xF7AEF158u, 0x6DC91B8Eu, 0x909374B8u, 0x01924BBAu},
    {0x6DC91B8Eu, 0x909374B8u, 0x01924BBAu, 0x82746487u},
    {0x909374B8u, 0x01924BBAu, 0x82746487u, 0x3F877AC7u},
    {0x01924BBAu, 0x82746487u, 0x3F877AC7u, 0x2C4A69CFu},
    {0x82746487u, 0x3F877AC7u, 0x2C4A69CFu, 0xBA208D7Du},
    {0x3F877AC7u, 0x2C4A69CFu, 0xBA208D7Du, 0x4BAED121u},
    {0x2C4A69CFu, 0xBA208D7Du, 0x4BAED121u, 0x3A671C09u},
    {0xBA208D7Du, 0x4BAED121u, 0x3A671C09u, 0xAD17DF90u},
    {0x4BAED121u, 0x3A671C09u, 0xAD17DF90u, 0x4E64758Eu},
    {0x3A671C09u, 0xAD17DF90u, 0x4E64758Eu, 0x60D4CE7Du},
    {0xAD17DF90u, 0x4E64758Eu, 0x60D4CE7Du, 0x272117E2u},
    {0x4E64758Eu, 0x60D4CE7Du, 0x272117E2u, 0xEF7E4A0Eu},
    {0x60D4CE7Du, 0x272117E2u, 0xEF7E4A0Eu, 0xC7FE25FFu},
    {0x272117E2u, 0xEF7E4A0Eu, 0xC7FE25FFu, 0xF7816603u},
    {0xEF7E4A0Eu, 0xC7FE25FFu, 0xF7816603u, 0xFBCBC462u},
    {0xC7FE25FFu, 0xF7816603u, 0xFBCBC462u, 0xD6829B47u},
    {0xF7816603u, 0xFBCBC462u, 0xD6829B47u, 0xDB4D9FB3u},
    {0xFBCBC462u, 0xD6829B47u, 0xDB4D9FB3u, 0xC9F2C26Du},
    {0xD6829B47u, 0xDB4D9FB3u, 0xC9F2C26Du, 0xD3D18FD9u},
    {0xDB4D9FB3u, 0xC9F2C26Du, 0xD3D18FD9u, 0xA797FA8Bu},
    {0xC9F2C26Du, 0xD3D18FD9u, 0xA797FA8Bu, 0x5D49EEB1u},
    {0xD3D18FD9u, 0xA797FA8Bu, 0x5D49EEB1u, 0xFAF97C5Eu},
    {0xA797FA8Bu, 0x5D49EEB1u, 0xFAF97C5Eu, 0xCF41CE7Du},
    {0x5D49EEB1u, 0xFAF97C5Eu, 0xCF41CE7Du, 0xE294A4BAu},
    {0xFAF97C5Eu, 0xCF41CE7Du, 0xE294A4BAu, 0x9AFED7ECu},
    {0xCF41CE7Du, 0xE294A4BAu, 0x9AFED7ECu, 0x47E35742u},
    {0xE294A4BAu, 0x9AFED7ECu, 0x47E35742u, 0x1580CC11u},
    {0x9AFED7ECu, 0x47E35742u, 0x1580CC11u, 0xBF1EDAEAu}
};

// c0 - c1 z + c2 z^2 - ..., within 2^-75 for z = u^2 in [0, 1]: nine rows for sin(u pi / 4) / u,
// then nine for cos(u pi / 4). c0 to c2 are times 2^96, and the rest 2^75.
SF64_TABLE_STORAGE uint4 sf64_circular_terms[18] = {
    {0x00000000u, 0xC90FDAA2u, 0x2168C234u, 0xC4C59EDDu},
    {0x00000000u, 0x14ABBCE6u, 0x25BE52BEu, 0xAB3D0C1Au},
    {0x00000000u, 0x00A335E3u, 0x3BAD570Eu, 0x8557F413u},
    {0x00000000u, 0x00000000u, 0x132D2CCEu, 0x62BD819Au},
    {0x00000000u, 0x00000000u, 0x002A0F06u, 0x90FDB9B7u},
    {0x00000000u, 0x00000000u, 0x00003C60u, 0xE9FB9382u},
    {0x00000000u, 0x00000000u, 0x0000003Du, 0x1E863185u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x2DF54FD5u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x001A7789u},
    {0x00000000u, 0xFFFFFFFFu, 0xFFFFFFFFu, 0xFFED85C9u},
    {0x00000000u, 0x4EF4F326u, 0xF9177969u, 0x1FBF5517u},
    {0x00000000u, 0x040F07C2u, 0x06D6B0EBu, 0x9CE04467u},
    {0x00000000u, 0x00000000u, 0xAAE9E3F1u, 0xE5FF6BCAu},
    {0x00000000u, 0x00000000u, 0x01E1F506u, 0x8919A8C7u},
    {0x00000000u, 0x00000000u, 0x00034DA3u, 0xE53E3954u},
    {0x00000000u, 0x00000000u, 0x000003F3u, 0xA70A9089u},
    {0x00000000u, 0x00000000u, 0x00000003u, 0x6DBADA32u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x023C54E3u}
};

// tan(u pi / 4) / u within 2^-75 of itself, as a quotient of two such polynomials. Each has five rows.
SF64_TABLE_STORAGE uint4 sf64_tangent_terms[10] = {
    {0x00000000u, 0xC90FDAA2u, 0x2168C234u, 0xC4CA9A0Bu},
    {0x00000000u, 0x1106F867u, 0xEAE1D86Du, 0xDB0D3FD1u},
    {0x00000000u, 0x004CE3B4u, 0x70284A03u, 0x43B4792Au},
    {0x00000000u, 0x00000000u, 0x02C929EFu, 0x030C4A6Bu},
    {0x00000000u, 0x00000000u, 0x0000725Cu, 0xD1AAB5E2u},
    {0x00000000u, 0xFFFFFFFFu, 0xFFFFFFFFu, 0xFFFFFFFFu},
    {0x00000000u, 0x4A515033u, 0x341D891Du, 0x2AF73C78u},
    {0x00000000u, 0x02ACECCBu, 0xE1D661C2u, 0xD54B6BBFu},
    {0x00000000u, 0x00000000u, 0x31978B00u, 0x1F790B3Cu},
    {0x00000000u, 0x00000000u, 0x00198335u, 0xA0F09ACCu}
};

// ==== Sine, cosine and tangent =============================================================================
//
// The angle is first turned into a fraction of a whole turn. That fraction's top three bits are the octant,
// which is the eighth of the circle that the angle is in. The rest give its distance u * pi / 4 from the
// nearest axis, with u in [0, 1]. Polynomials in u^2 give the sine, cosine or tangent of that distance, and
// the octant says which of them is wanted, and with what sign.

// Below this high word, a cosine rounds to 1. A sine, a tangent and their inverses round to the argument.
#define SF64_LEAST_CURVED 0x3E400000u // 2^-27

// This bounds a sine's relative error, in units of 2^-96. The polynomial is at least 0.707 and within
// 30 * 2^21. The error of u and of the product with u add 1.6 * 2^21.
#define SF64_SINE_ERROR 0x5A00000u

// This bounds a tangent's. Its two polynomials are each at least 0.71 and within 9 * 2^21. Then u adds
// 1.6 * 2^21 as above, and their quotient differs from the true function by 2^21 at most.
#define SF64_TANGENT_ERROR 0x3800000u

// In the second and third of every four octants, a sine is the cosine of the distance to the nearest axis.
SF64_INLINE bool sf64_takes_cosine(uint32_t octant) { return ((octant + 1u) & 2u) != 0u; }
SF64_INLINE uint32_t sf64_sine_sign(uint32_t octant) { return sf64_sign_if_odd(octant >> 2u); }

// ---- Reducing the angle

// The fractional part of 2^count * digits * bits / 2^192, where `bits` is the six words of `high` and `low`.
// It is times 2^96, and low by less than 4. The top `count` < 32 bits would give only whole turns.
SF64_INLINE sf64_triple sf64_turns(sf64_pair digits, sf64_quad high, sf64_pair low, uint32_t count) {
    const sf64_triple high_bits = sf64_quad_after(high, count);
    const sf64_triple low_bits =
            sf64_quad_after(sf64_quad_of(sf64_pair_of(high.lo.lo, low.hi), sf64_pair_of(low.lo, 0u)), count);
    const sf64_pair guard = sf64_pair_add(sf64_pair_of(0u, sf64_mul_high(low_bits.hi, digits.lo)),
            sf64_pair_of(0u, sf64_mul_high(low_bits.mid, digits.hi)));
    const sf64_triple part = sf64_triple_mul_add(high_bits, digits.lo, sf64_as_lower(guard));
    return sf64_triple_mul_add(sf64_triple_of(high_bits.mid, high_bits.lo, low_bits.hi), digits.hi, part);
}

// An angle in the given eighth of a turn, u * pi / 4 from the nearest axis.
struct sf64_angle {
    uint32_t octant;
    sf64_estimate u;    // within 2^-75 of itself
    sf64_triple square; // u^2 times 2^96
};

// Makes an angle from a fraction of a turn. An odd octant ends at its axis, so there u is measured backward.
// If u is below 2^-16, too few of its bits are right, and the caller must replace it.
SF64_INLINE sf64_angle sf64_angle_of(sf64_triple turns) {
    const sf64_triple u = sf64_triple_flip(turns.hi << 2u, sf64_triple_shift_left(turns, 3u));
    sf64_angle angle;
    angle.octant = turns.hi >> 29u;
    angle.u = sf64_estimate_of(0u, 0, u, 0u);
    angle.square = sf64_triple_mul_rougher(u, u);
    return angle;
}

SF64_INLINE bool sf64_is_near_axis(sf64_angle angle) { return angle.u.significand.hi < 0x10000u; }

// The angle of |x| radians. It skips the bits of 1 / (2 pi) that would give only whole turns, so every x from
// 2^-27 up costs the same.
SF64_INLINE sf64_angle sf64_reduce_angle(sf64_estimate x) {
    const uint32_t skipped = uint32_t(x.exponent + 32); // bits of the table, which starts with 96 zeros
    const sf64_quad high = sf64_quad_from_vector(sf64_turns_per_radian[skipped >> 5u]);
    const sf64_quad low = sf64_quad_from_vector(sf64_turns_per_radian[(skipped >> 5u) + 4u]);
    sf64_angle angle = sf64_angle_of(sf64_turns(sf64_upper(x.significand), high, low.hi, skipped & 31u));
    if (sf64_is_near_axis(angle)) {
        // Multiply again, and also skip the bits that gave the octant and u's leading zeros. No double is
        // within 2^-61 of an axis, so the first u has the right number of those zeros, give or take one.
        const uint32_t zoom = sf64_pair_zeros(sf64_upper(angle.u.significand)) - 1u;
        const uint32_t count = (skipped & 31u) + zoom + 3u;
        const bool two_words = count >= 64u;
        const sf64_quad odd_high =
                sf64_quad_of(sf64_pair_of(high.hi.lo, high.lo.hi), sf64_pair_of(high.lo.lo, low.hi.hi));
        const sf64_quad even_high = sf64_quad_select(two_words, sf64_quad_of(high.lo, low.hi), high);
        const bool one_word = (count & 32u) != 0u;
        const sf64_pair further = sf64_pair_select(one_word, sf64_pair_of(low.hi.lo, low.lo.hi),
                sf64_pair_select(two_words, low.lo, low.hi));
        const sf64_triple turns = sf64_turns(sf64_upper(x.significand),
                sf64_quad_select(one_word, odd_high, even_high), further, count & 31u);
        angle.u = sf64_estimate_of(0u, -int32_t(zoom),
                sf64_triple_flip(sf64_sign_if_odd(angle.octant), turns), 0u);
    }
    return angle;
}

// The angle of |x| half turns. x must be below 2^52, and not a multiple of 1/2.
SF64_INLINE sf64_angle sf64_reduce_half_turns(sf64_estimate x) {
    const bool tiny = x.exponent < -10;
    const sf64_pair whole = sf64_pair_shift_right_short(sf64_upper(x.significand), 11u).hi;
    sf64_triple turns = sf64_as_upper(sf64_pair_shift_left(whole, uint32_t(x.exponent + 10) & 63u));
    if (tiny) {
        turns = sf64_triple_shift_right(x.significand, uint32_t(1 - x.exponent));
    }
    sf64_angle angle = sf64_angle_of(turns);
    if (sf64_is_near_axis(angle)) {
        // In an odd octant, the flip left u too low. Adding that back makes u exact.
        const sf64_pair u = sf64_pair_add(sf64_upper(angle.u.significand),
                sf64_pair_of(0u, angle.octant & 1u));
        const uint32_t zoom = sf64_pair_zeros(sf64_pair_or(u, sf64_pair_of(0u, 1u)));
        angle.u = sf64_estimate_of(0u, sf64_int_select(tiny, x.exponent + 2, -int32_t(zoom)),
                sf64_triple_select(tiny, x.significand, sf64_as_upper(sf64_pair_shift_left(u, zoom))), 0u);
    }
    return angle;
}

// ---- Estimates

// c0 - z (c1 - z (c2 - z tail)), within 8 * 2^21. The tail is times 2^75, and all else is times 2^96.
SF64_INLINE sf64_triple sf64_leading_terms(sf64_triple z, sf64_quad c0, sf64_quad c1, sf64_quad c2,
        sf64_pair tail) {
    sf64_triple sum = sf64_triple_shift_left(sf64_as_lower(sf64_pair_mul_rough(sf64_upper(z), tail)), 21u);
    sum = sf64_triple_sub(sf64_row_triple(c2), sum);
    sum = sf64_triple_sub(sf64_row_triple(c1), sf64_triple_mul_rougher(z, sum));
    return sf64_triple_sub(sf64_row_triple(c0), sf64_triple_mul_rougher(z, sum));
}

// cos(u * pi / 4), or sin(u * pi / 4) / u, within 30 * 2^21. The result and z = u^2 are times 2^96.
SF64_INLINE sf64_triple sf64_circular_series(sf64_triple z, bool cosine) {
    // The small terms are times 2^75. At that scale the first step is within 10, and the terms' rounding adds
    // 3. Each of the four products that follow loses up to 7, but those losses have alternating signs.
    const uint32_t row = sf64_word_select(cosine, 9u, 0u);
    const sf64_pair rough_z = sf64_upper(z);
    sf64_pair tail = sf64_alternate_words(sf64_quad_from_vector(sf64_circular_terms[row + 6u]),
            sf64_quad_from_vector(sf64_circular_terms[row + 7u]),
            sf64_quad_from_vector(sf64_circular_terms[row + 8u]), rough_z, 2u);
    tail = sf64_alternate_rough(sf64_quad_from_vector(sf64_circular_terms[row + 5u]), rough_z, tail);
    tail = sf64_alternate_rough(sf64_quad_from_vector(sf64_circular_terms[row + 4u]), rough_z, tail);
    tail = sf64_alternate_rough(sf64_quad_from_vector(sf64_circular_terms[row + 3u]), rough_z, tail);
    return sf64_leading_terms(z, sf64_quad_from_vector(sf64_circular_terms[row]),
            sf64_quad_from_vector(sf64_circular_terms[row + 1u]),
            sf64_quad_from_vector(sf64_circular_terms[row + 2u]), tail);
}

// The cosine or the sine of u * pi / 4, normal.
SF64_INLINE sf64_estimate sf64_circular(sf64_angle angle, bool cosine) {
    const sf64_triple series = sf64_circular_series(angle.square, cosine);
    const sf64_triple size =
            sf64_triple_select(cosine, series, sf64_triple_mul_rough(series, angle.u.significand));
    return sf64_normalize_within(sf64_estimate_of(0u, sf64_int_select(cosine, 0, angle.u.exponent), size, 0u),
            SF64_SINE_ERROR);
}

// sin(angle + quarter_turns * pi / 2), times a sign.
SF64_INLINE sf64_estimate sf64_estimate_sine(sf64_angle angle, uint32_t quarter_turns, uint32_t sign) {
    const uint32_t octant = angle.octant + quarter_turns * 2u;
    sf64_estimate sine = sf64_circular(angle, sf64_takes_cosine(octant));
    sine.sign = sign ^ sf64_sine_sign(octant);
    return sine;
}

// One of the two polynomials whose quotient is tan(u * pi / 4) / u: at least 0.71, and within 9 * 2^21.
SF64_INLINE sf64_triple sf64_tangent_series(sf64_triple z, uint32_t row) {
    const sf64_pair tail = sf64_alternate_rough(sf64_quad_from_vector(sf64_tangent_terms[row + 3u]),
            sf64_upper(z), sf64_quad_from_vector(sf64_tangent_terms[row + 4u]).lo);
    return sf64_leading_terms(z, sf64_quad_from_vector(sf64_tangent_terms[row]),
            sf64_quad_from_vector(sf64_tangent_terms[row + 1u]),
            sf64_quad_from_vector(sf64_tangent_terms[row + 2u]), tail);
}

SF64_INLINE sf64_estimate sf64_estimate_tangent(sf64_estimate x) {
    // The quotient's two parts act as a sine and a cosine. The cosine is at least 0.71, so it is normal.
    const sf64_angle angle = sf64_reduce_angle(x);
    const sf64_triple product =
            sf64_triple_mul_rough(sf64_tangent_series(angle.square, 0u), angle.u.significand);
    const sf64_estimate sine = sf64_normalize(sf64_estimate_of(0u, angle.u.exponent, product, 0u));
    const sf64_triple cosine = sf64_tangent_series(angle.square, 5u);
    const bool inverted = sf64_takes_cosine(angle.octant);
    const sf64_triple rise = sf64_triple_select(inverted, cosine, sine.significand);
    const sf64_triple run = sf64_triple_select(inverted, sine.significand, cosine);
    const sf64_estimate quotient = sf64_estimate_of(x.sign ^ sf64_sign_if_odd(angle.octant >> 1u),
            1 + sf64_int_select(inverted, -sine.exponent, sine.exponent),
            sf64_triple_divide(sf64_triple_shift_right(rise, 1u), run), 0u);
    return sf64_normalize_within(quotient, SF64_TANGENT_ERROR);
}

// ---- Settling

// 2 * (sin(angle + quarter_turns * pi / 2) - value), within 2^14 units.
SF64_INLINE sf64_formula sf64_sine_formula(sf64_formula f, sf64_estimate angle, uint32_t quarter_turns,
        sf64_estimate value) {
    return sf64_then_plus(sf64_then_sine(f, angle, quarter_turns), sf64_scaled(SF64_SIGN, value, 1));
}

// The sign of sf64_sine_formula.
SF64_OUTLINE int32_t sf64_compare_sine(sf64_estimate angle, uint32_t quarter_turns, sf64_estimate value) {
    sf64_machine m = sf64_start(value.exponent < -12);
    SF64_ROLLED for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_sine_formula(sf64_formula_at(m, step), angle, quarter_turns, value));
    }
    return sf64_verdict(m);
}

SF64_OUTLINE sf64 sf64_settle_sine(sf64 guess, sf64 x, uint32_t quarter_turns) {
    return sf64_settled(guess, sf64_compare_sine(sf64_exactly(x), quarter_turns, sf64_midpoint(guess)),
            guess.hi);
}

// Settles the sine, the cosine or both. It is a loop, so that a shader holds only one copy of the machine.
SF64_OUTLINE sf64_sincos_result sf64_settle_both(sf64_sincos_result guess, sf64 x, bool sine, bool cosine) {
    sf64_sincos_result result = guess;
    SF64_ROLLED for (uint32_t i = uint32_t(!sine); i <= uint32_t(cosine); i += 1u) {
        const sf64 settled = sf64_settle_sine(sf64_select(i == 0u, guess.sine, guess.cosine), x, i);
        result.sine = sf64_select(i == 0u, settled, result.sine);
        result.cosine = sf64_select(i == 0u, result.cosine, settled);
    }
    return result;
}

// sf64_sine_formula for an angle in half turns.
SF64_INLINE sf64_formula sf64_half_turn_formula(sf64_formula start, sf64_estimate angle,
        uint32_t quarter_turns, sf64_estimate value) {
    sf64_formula f = sf64_then_load(start, sf64_scaled(0u, angle, 31));
    f = sf64_then_plus(f, sf64_scaled_word(0u, quarter_turns + 1u, 30));
    return sf64_then_plus(sf64_then_cosine(f), sf64_scaled(SF64_SIGN, value, 1));
}

SF64_OUTLINE sf64 sf64_settle_half_turns(sf64 guess, sf64_estimate x, uint32_t quarter_turns) {
    // The continued fraction of pi shows that pi * x is at least 2^-118 of itself from any midpoint. Below
    // 2^-63, the sine differs from pi * x by much less than that. So a smaller x and its midpoint can both be
    // scaled up, until x is just below 2^-63, and the verdict is the same. The cosine of such an x is never
    // doubtful.
    const int32_t lift = sf64_int_select(quarter_turns == 0u, sf64_int_max(-63 - x.exponent, 0), 0);
    const sf64_estimate midpoint = sf64_scaled(0u, sf64_midpoint(guess), lift);
    sf64_machine m = sf64_start(midpoint.exponent < -12);
    SF64_ROLLED for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_half_turn_formula(sf64_formula_at(m, step), sf64_scaled(0u, x, lift),
                quarter_turns, midpoint));
    }
    return sf64_settled(guess, sf64_verdict(m), guess.hi);
}

// 2 * (x * sin(angle) - y * cos(angle)), for x and y below 1: within 2^15 units. With the flag SF64_ABSOLUTE,
// the sine and the cosine lose their signs.
SF64_INLINE sf64_formula sf64_slope_formula(sf64_formula start, sf64_estimate angle, sf64_estimate y,
        sf64_estimate x, uint32_t flags) {
    sf64_formula f = sf64_then_sine(start, angle, 1u);
    f = sf64_then_with(f, flags | SF64_TIMES_OPERAND | SF64_NEGATED | SF64_SAVE, 0, y);
    return sf64_then_with(sf64_then_sine(f, angle, 0u), flags | SF64_TIMES_OPERAND | SF64_PLUS_SAVED, 0, x);
}

// The sign of sf64_slope_formula.
SF64_OUTLINE int32_t sf64_compare_slope(sf64_estimate angle, sf64_estimate y, sf64_estimate x,
        uint32_t flags) {
    sf64_machine m = sf64_start(sf64_int_min(x.exponent, y.exponent) < -12);
    SF64_ROLLED for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_slope_formula(sf64_formula_at(m, step), angle, y, x, flags));
    }
    return sf64_verdict(m);
}

// The tangent is beyond the midpoint m if |sin x| > |m cos x|.
SF64_OUTLINE sf64 sf64_settle_tangent(sf64 guess, sf64 x) {
    const sf64_estimate midpoint = sf64_midpoint(sf64_abs(guess));
    const int32_t scale = -sf64_int_max(midpoint.exponent, 0);
    const int32_t verdict = sf64_compare_slope(sf64_exactly(x), sf64_scaled(0u, midpoint, scale),
            sf64_scaled_word(0u, 1u, scale), SF64_ABSOLUTE);
    return sf64_settled(guess, verdict, 0u);
}

// ---- The functions

// sin(|x| + quarter_turns * pi / 2), times a sign. `near_zero` is the result for a tiny x.
SF64_INLINE sf64 sf64_sine(sf64 x, uint32_t quarter_turns, uint32_t sign, sf64 near_zero) {
    if (sf64_is_outside(x, SF64_LEAST_CURVED, SF64_EXPONENT)) {
        return sf64_select(sf64_isfinite(x), near_zero, sf64_nan());
    }
    const sf64_guess guess =
            sf64_guess_normal(sf64_estimate_sine(sf64_reduce_angle(sf64_exactly(x)), quarter_turns, sign));
    if (guess.doubtful) {
        return sf64_settle_sine(guess.value, x, quarter_turns);
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_sin(sf64 x) { return sf64_sine(x, 0u, sf64_sign_bit(x), x); }
SF64_PUBLIC sf64 sf64_cos(sf64 x) { return sf64_sine(x, 1u, 0u, sf64_one()); }

SF64_PUBLIC sf64_sincos_result sf64_sincos(sf64 x) {
    sf64_sincos_result result;
    if (sf64_is_outside(x, SF64_LEAST_CURVED, SF64_EXPONENT)) {
        result.sine = sf64_select(sf64_isfinite(x), x, sf64_nan());
        result.cosine = sf64_select(sf64_isfinite(x), sf64_one(), sf64_nan());
        return result;
    }
    const sf64_angle angle = sf64_reduce_angle(sf64_exactly(x));
    const sf64_guess lesser = sf64_guess_normal(sf64_circular(angle, false));
    const sf64_triple series = sf64_circular_series(angle.square, true); // normal as it is
    const sf64_guess greater = sf64_guess_normal(sf64_estimate_of(0u, 0, series, SF64_SINE_ERROR));
    const bool swapped = sf64_takes_cosine(angle.octant);
    const sf64 sine = sf64_select(swapped, greater.value, lesser.value);
    const sf64 cosine = sf64_select(swapped, lesser.value, greater.value);
    result.sine = sf64_from_words(sine.hi | (sf64_sign_bit(x) ^ sf64_sine_sign(angle.octant)), sine.lo);
    result.cosine = sf64_from_words(cosine.hi | sf64_sine_sign(angle.octant + 2u), cosine.lo);
    if (lesser.doubtful | greater.doubtful) {
        const bool both = lesser.doubtful & greater.doubtful;
        return sf64_settle_both(result, x, both | (greater.doubtful == swapped),
                both | (lesser.doubtful == swapped));
    }
    return result;
}

SF64_PUBLIC sf64 sf64_tan(sf64 x) {
    if (sf64_is_outside(x, SF64_LEAST_CURVED, SF64_EXPONENT)) {
        return sf64_select(sf64_isfinite(x), x, sf64_nan());
    }
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_tangent(sf64_exactly(x)));
    if (guess.doubtful) {
        return sf64_settle_tangent(guess.value, x);
    }
    return guess.value;
}

// sin(pi * |x| + quarter_turns * pi / 2), times a sign.
SF64_INLINE sf64 sf64_half_turn_sine(sf64 x, uint32_t quarter_turns, uint32_t sign) {
    sf64_estimate size = sf64_exactly(x);
    // A shift by `count` leaves the fractional part of 2 x, which is zero on an axis.
    const uint32_t count = uint32_t(sf64_int_max(sf64_int_min(size.exponent + 1, 63), 0));
    if (!sf64_isnormal(x) || sf64_pair_is_zero(sf64_pair_shift_left(sf64_upper(size.significand), count))) {
        if (!sf64_isfinite(x)) {
            return sf64_nan();
        }
        if (sf64_isnormal(x) || sf64_iszero(x)) { // on an axis
            const sf64_integer_part n = sf64_integer_part_of(x);
            const uint32_t quadrant = n.low_word * 2u + uint32_t(!(n.exact || sf64_iszero(x))) +
                    quarter_turns;
            const uint32_t peak = SF64_ONE | sf64_sign_if_odd(quadrant >> 1u);
            return sf64_from_words(sign ^ sf64_word_select((quadrant & 1u) != 0u, peak, 0u), 0u);
        }
        size = sf64_exactly_from(size.sign, sf64_split_normalized(x, 0u));
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_align(sf64_estimate_sine(sf64_reduce_half_turns(size),
            quarter_turns, sign)));
    if (guess.doubtful) {
        return sf64_settle_half_turns(guess.value, size, quarter_turns);
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_sinpi(sf64 x) { return sf64_half_turn_sine(x, 0u, sf64_sign_bit(x)); }
SF64_PUBLIC sf64 sf64_cospi(sf64 x) { return sf64_half_turn_sine(x, 1u, 0u); }

// atan(row / 64) times 2^94.
SF64_TABLE_STORAGE uint4 sf64_atan_steps[64] = {
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x00FFFAAAu, 0xDDDB94D5u, 0xBBE78C56u},
    {0x00000000u, 0x01FFD55Bu, 0xBA97624Au, 0x84EF3AEFu},
    {0x00000000u, 0x02FF7030u, 0x861B453Fu, 0x3C883843u},
    {0x00000000u, 0x03FEAB76u, 0xE59FBD38u, 0xDB2C9E4Bu},
    {0x00000000u, 0x04FD67C3u, 0x9F15675Au, 0xC4CE285Eu},
    {0x00000000u, 0x05FB8609u, 0x80BC43A3u, 0x049AB3F4u},
    {0x00000000u, 0x06F8E7AFu, 0x9BC1F0DFu, 0x7B8F29A0u},
    {0x00000000u, 0x07F56EA6u, 0xAB0BDB71u, 0x9644BCC5u},
    {0x00000000u, 0x08F0FD7Du, 0x821B9372u, 0x5BD37593u},
    {0x00000000u, 0x09EB7774u, 0x6331362Cu, 0x347619D2u},
    {0x00000000u, 0x0AE4C08Fu, 0x1F6134EFu, 0xAB54D3FFu},
    {0x00000000u, 0x0BDCBDA5u, 0xE72D8113u, 0x47B0B4F9u},
    {0x00000000u, 0x0CD35474u, 0xB643130Eu, 0x7B00F3DAu},
    {0x00000000u, 0x0DC86BA9u, 0x49305102u, 0x2F621A5Cu},
    {0x00000000u, 0x0EBBEAEFu, 0x902B9B38u, 0xC91A2A69u},
    {0x00000000u, 0x0FADBAFCu, 0x96406EB1u, 0x56DC79EFu},
    {0x00000000u, 0x109DC597u, 0xD8636258u, 0xB91CE433u},
    {0x00000000u, 0x118BF5A3u, 0x0BF17826u, 0x1948E916u},
    {0x00000000u, 0x12783720u, 0x57EF45BEu, 0x20C8B248u},
    {0x00000000u, 0x13627737u, 0x07EBCBCDu, 0x38B57693u},
    {0x00000000u, 0x144AA436u, 0xC2AF09A8u, 0xA86F0EA9u},
    {0x00000000u, 0x1530AD99u, 0x51CD49DBu, 0x5336FEEFu},
    {0x00000000u, 0x16148403u, 0x09CFE196u, 0x36A3AA3Cu},
    {0x00000000u, 0x16F61941u, 0xE4DEF08Eu, 0x71546424u},
    {0x00000000u, 0x17D5604Bu, 0x63B3F75Au, 0x722170ADu},
    {0x00000000u, 0x18B24D39u, 0x4A1B256Du, 0xB42E8DD2u},
    {0x00000000u, 0x198CD545u, 0x4D6B1867u, 0x9B2623F4u},
    {0x00000000u, 0x1A64EEC3u, 0xCC23FCB6u, 0xC84F92BDu},
    {0x00000000u, 0x1B3A911Du, 0xA65C6C6Bu, 0x861EC729u},
    {0x00000000u, 0x1C0DB4C9u, 0x4EC9EF8Cu, 0xF8C63DB3u},
    {0x00000000u, 0x1CDE5343u, 0x2C135097u, 0x4C16EF9Cu},
    {0x00000000u, 0x1DAC6705u, 0x61BB4F68u, 0xADFC88BEu},
    {0x00000000u, 0x1E77EB7Fu, 0x175A3443u, 0x94F706FDu},
    {0x00000000u, 0x1F40DD0Bu, 0x541417CBu, 0x8CDA4790u},
    {0x00000000u, 0x200738E7u, 0x83481726u, 0x69B5B1B1u},
    {0x00000000u, 0x20CAFD29u, 0xB6619F8Au, 0x92DA8273u},
    {0x00000000u, 0x218C28B6u, 0xB687B419u, 0x74FA13B5u},
    {0x00000000u, 0x224ABB37u, 0xF7A551EDu, 0x42511E3Fu},
    {0x00000000u, 0x2306B511u, 0x7CF826E3u, 0x10E76006u},
    {0x00000000u, 0x23C01757u, 0xBDFD67E6u, 0xD720D786u},
    {0x00000000u, 0x2476E3C5u, 0x993CD438u, 0x84393E70u},
    {0x00000000u, 0x252B1CB2u, 0x611C61BDu, 0x86313CE5u},
    {0x00000000u, 0x25DCC508u, 0x0D9794E2u, 0xEAF4FF86u},
    {0x00000000u, 0x268BE039u, 0x9C6F7688u, 0x1089BE39u},
    {0x00000000u, 0x27387239u, 0xA82E336Eu, 0x7DE6713Au},
    {0x00000000u, 0x27E27F71u, 0x3D2DE87Bu, 0x3E2D2499u},
    {0x00000000u, 0x288A0CB6u, 0xF2B6AB82u, 0x24BFA702u},
    {0x00000000u, 0x292F1F46u, 0x4D3DC249u, 0x066A1FCBu},
    {0x00000000u, 0x29D1BCB7u, 0x6DD808A5u, 0x19EDF59Cu},
    {0x00000000u, 0x2A71EAF7u, 0x120C3D72u, 0x245AA12Du},
    {0x00000000u, 0x2B0FB03Eu, 0xE65F75A8u, 0x68D89CE9u},
    {0x00000000u, 0x2BAB130Eu, 0x2D363020u, 0x051C978Cu},
    {0x00000000u, 0x2C441A22u, 0xBAF71BDAu, 0x90F595E2u},
    {0x00000000u, 0x2CDACC72u, 0x47C10DA4u, 0x5640505Du},
    {0x00000000u, 0x2D6F3124u, 0x167B312Bu, 0xFE3CF3BAu},
    {0x00000000u, 0x2E014F8Au, 0xF08C679Cu, 0xF2CB6955u},
    {0x00000000u, 0x2E912F1Fu, 0x751C1E0Bu, 0xD9530B2Cu},
    {0x00000000u, 0x2F1ED77Au, 0xBA62BCA0u, 0x35044C02u},
    {0x00000000u, 0x2FAA5051u, 0x3F4126ABu, 0x0410F17Au},
    {0x00000000u, 0x3033A16Eu, 0x2B149990u, 0x227758B1u},
    {0x00000000u, 0x30BAD2AEu, 0xD9858A2Du, 0x6CDCFF91u},
    {0x00000000u, 0x313FEBFEu, 0xAFE3EF55u, 0x232D0F44u},
    {0x00000000u, 0x31C2F553u, 0x3980BB84u, 0xF9F553EFu}
};

// 1 - atan(h) / h = v (c0 - c1 v + c2 v^2 - ...), within 2^-76 for v = (32 h)^2 in [0, 0.26]. The
// coefficients are times 2^74.
SF64_TABLE_STORAGE uint4 sf64_atan_terms[5] = {
    {0x00000000u, 0x00000000u, 0x55555555u, 0x55555555u},
    {0x00000000u, 0x00000000u, 0x000CCCCCu, 0xCCCCCCCCu},
    {0x00000000u, 0x00000000u, 0x00000249u, 0x24924913u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x71C71BB8u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x0017429Fu}
};

// pi / 2 times 2^94.
SF64_INLINE sf64_triple sf64_scaled_half_pi() {
    return sf64_triple_of(0x6487ED51u, 0x10B4611Au, 0x62633146u);
}

// ==== Arctangents ==========================================================================================
//
// atan x is the angle of the point (1, x). A point's angle is measured from the nearest axis, so that its
// slope s is at most about 1. For a multiple k of 1/64 just below s,
//
//     atan s = atan k + atan h, where h = (s - k) / (1 + s * k)
//
// A table gives atan k, and h is small enough for a short polynomial.

// pi / 2, with x's sign.
SF64_INLINE sf64 sf64_right_angle(sf64 x) {
    return sf64_from_words(sf64_sign_bit(x) + sf64_pi().hi - SF64_HIDDEN, sf64_pi().lo);
}

// quarter_turns * pi / 2 + angle, or minus if the top bit of `backward` is set. Angles are times 2^94.
SF64_INLINE sf64_triple sf64_from_axis(uint32_t quarter_turns, uint32_t backward, sf64_triple angle) {
    return sf64_triple_mul_add(sf64_scaled_half_pi(), quarter_turns, sf64_triple_flip(backward, angle));
}

// This bounds the relative error, in units of 2^-96: 4.2 * 2^22 from the polynomial, and 2^17 from the
// quotient.
#define SF64_ANGLE_ERROR 0x1100000u

// 1 - atan(h) / h, times 2^74 and within 4.2, from h times 2^94.
SF64_INLINE sf64_pair sf64_arctangent_series(sf64_triple h) {
    const sf64_pair rough_h = sf64_upper(sf64_triple_shift_left(h, 7u));
    const sf64_pair v = sf64_pair_mul_high(rough_h, rough_h);
    sf64_pair series = sf64_alternate_word(sf64_quad_from_vector(sf64_atan_terms[3u]), v,
            sf64_quad_from_vector(sf64_atan_terms[4u]).lo.lo);
    series = sf64_alternate_word(sf64_quad_from_vector(sf64_atan_terms[2u]), v, series.lo);
    series = sf64_alternate(sf64_quad_from_vector(sf64_atan_terms[1u]), v, series);
    series = sf64_alternate(sf64_quad_from_vector(sf64_atan_terms[0u]), v, series);
    return sf64_pair_mul_high(v, series);
}

// The angle of (x, y), from two normal estimates.
SF64_INLINE sf64_estimate sf64_estimate_angle(sf64_estimate y, sf64_estimate x) {
    // Measure from the nearest axis. The slope is then lesser / greater / 2^gap, and at most about 1.
    const bool steep = sf64_pair_less_signed(sf64_pair_of(uint32_t(x.exponent), x.significand.hi),
            sf64_pair_of(uint32_t(y.exponent), y.significand.hi));
    const sf64_triple lesser = sf64_triple_select(steep, x.significand, y.significand);
    const sf64_triple greater = sf64_triple_select(steep, y.significand, x.significand);
    const int32_t gap = sf64_int_max(x.exponent - y.exponent, y.exponent - x.exponent);

    // k is row / 64. It comes from a reciprocal that is never high, so h is from 0 to below 2^-6 + 2^-15.
    const uint32_t near_gap = uint32_t(sf64_int_min(gap, 7));
    const uint32_t row = (sf64_mul_high(lesser.hi, sf64_reciprocal_seed(greater.hi >> 11u)) >> 25u) >>
            near_gap;
    const sf64_triple rise = sf64_triple_sub(sf64_triple_shift_right(lesser, 1u),
            sf64_triple_mul_word(greater, (row << 25u) << near_gap));
    const sf64_triple sum = sf64_triple_add(sf64_triple_shift_right(greater, 1u),
            sf64_triple_mul_word(lesser, (row << 25u) >> near_gap));
    const sf64_estimate run = sf64_normalize(sf64_estimate_of(0u, gap, sum, 0u));
    const sf64_triple quotient = sf64_triple_divide(rise, run.significand); // h times 2^(96 + run.exponent)
    const sf64_triple h = sf64_triple_shift_right(quotient, uint32_t(run.exponent + 2)); // times 2^94

    // If nothing is to be added to atan(h), it keeps the quotient's scale, and so its precision.
    const uint32_t quarter_turns = sf64_word_select(steep, 1u, x.sign >> 30u); // 2 if x is negative
    const bool alone = (row | quarter_turns) == 0u;
    const sf64_triple slope = sf64_triple_select(alone, quotient, h);
    const sf64_triple loss =
            sf64_triple_shift_right(sf64_triple_mul(slope, sf64_as_upper(sf64_arctangent_series(h))), 10u);
    const sf64_triple acute = sf64_triple_add(sf64_row_triple(sf64_quad_from_vector(sf64_atan_steps[row])),
            sf64_triple_sub(slope, loss));
    const sf64_triple angle = sf64_from_axis(quarter_turns, x.sign ^ sf64_sign_if_odd(quarter_turns), acute);
    return sf64_normalize_within(sf64_estimate_of(y.sign, sf64_int_select(alone, -run.exponent, 2), angle,
            0u), SF64_ANGLE_ERROR);
}

// The angle is beyond the midpoint m if |y| * cos m > x * sin m.
SF64_OUTLINE sf64 sf64_settle_angle(sf64 guess, sf64_estimate y, sf64_estimate x) {
    // The slope y / x is either equal to m or at least 2^-108 of itself away. Below 2^-60, the angle differs
    // from the slope by much less than that. So a smaller slope and its midpoint can both be scaled up to
    // just below 2^-60, and the verdict is the same.
    const sf64_estimate midpoint = sf64_midpoint(guess);
    const int32_t lift = sf64_int_max(-60 - midpoint.exponent, 0);
    const int32_t scale = -sf64_int_max(x.exponent, y.exponent);
    const int32_t verdict = sf64_compare_slope(sf64_scaled(0u, midpoint, lift),
            sf64_scaled(0u, y, scale + lift), sf64_scaled(0u, x, scale), 0u);
    return sf64_settled(guess, verdict, ~guess.hi);
}

SF64_PUBLIC sf64 sf64_atan(sf64 x) {
    if (sf64_is_outside(x, SF64_LEAST_CURVED, SF64_EXPONENT)) {
        return sf64_select(sf64_isinf(x), sf64_right_angle(x), sf64_canonical(x));
    }
    const sf64_estimate rise = sf64_exactly(x);
    const sf64_estimate run = sf64_exactly(sf64_one());
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_angle(rise, run));
    if (guess.doubtful) {
        return sf64_settle_angle(guess.value, rise, run);
    }
    return guess.value;
}

// Reads any operand of atan2 but a NaN. A zero becomes a tiny number with the given exponent, and an infinity
// a huge one. If y's zero is far smaller than x's, the usual path then gives the angles of C's Annex F.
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
    if (!sf64_isnormal(y) || !sf64_isnormal(x)) {
        if (sf64_unordered(y, x)) {
            return sf64_nan();
        }
        rise = sf64_coordinate(y, -0x2000);
        run = sf64_coordinate(x, -0x1000);
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_align(sf64_estimate_angle(rise, run)));
    if (guess.doubtful) {
        return sf64_settle_angle(guess.value, rise, run);
    }
    return guess.value;
}

// asin(s) / s - 1 = c0 + c1 t + ... + c10 t^10, within 2^-73, where 32 s^2 = segment + t and t is in
// [0, 1]. c0 and c1 are times 2^96, and the rest are times 2^76. Each of the eight segments has six rows.
// The first is c0. The second has c10 in its top word and c1 below it. The other four hold c2 to c9, two
// to a row.
SF64_TABLE_STORAGE uint4 sf64_arcsine_terms[48] = {
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00002368u},
    {0x0009FF85u, 0x01555555u, 0x55555555u, 0x5533F28Bu},
    {0x4CCCCCCCu, 0xCCCCCD20u, 0x016DB6DBu, 0x6DB6D65Fu},
    {0x0007C71Cu, 0x71C744CAu, 0x00002DD1u, 0x745C5BB4u},
    {0x0000011Cu, 0x4EC70B6Bu, 0x00000007u, 0x2662761Eu},
    {0x00000000u, 0x2F559FFAu, 0x00000000u, 0x013C6DFBu},
    {0x00000000u, 0x015A397Cu, 0xF0F1BC22u, 0x85269207u},
    {0x000D9F1Fu, 0x015F3581u, 0xBE7B08AAu, 0x87F0D553u},
    {0x5146777Cu, 0x6B94BF78u, 0x018EB4B6u, 0xEEB16245u},
    {0x0008BDE4u, 0x2A10BD62u, 0x0000351Cu, 0x736AB0FFu},
    {0x00000153u, 0xF8E2A733u, 0x00000008u, 0xD23D503Au},
    {0x00000000u, 0x3C430381u, 0x00000000u, 0x019F620Eu},
    {0x00000000u, 0x02BE9CE0u, 0xB87CD1E5u, 0xD09DE9BFu},
    {0x0012BFCFu, 0x0169AB53u, 0x25BC3589u, 0xB3EB2CDDu},
    {0x562930C2u, 0x5EAAC6D9u, 0x01B3DB36u, 0x068DCDF9u},
    {0x0009DCA4u, 0x10C2405Fu, 0x00003DDBu, 0x9045733Bu},
    {0x00000198u, 0xE3644784u, 0x0000000Au, 0xF51FC55Bu},
    {0x00000000u, 0x4D52DCBAu, 0x00000000u, 0x0226189Fu},
    {0x00000000u, 0x042DC6A6u, 0x5FFBEC70u, 0x2BAEAC3Cu},
    {0x001A175Fu, 0x0174C4BDu, 0x7412F9D2u, 0x8880147Du},
    {0x5B8271B4u, 0xADCAE812u, 0x01DDD9DCu, 0xDAE522DFu},
    {0x000B2B78u, 0xFB204404u, 0x00004869u, 0x0B8EEE74u},
    {0x000001EEu, 0xD03EC383u, 0x0000000Du, 0xB5D9096Eu},
    {0x00000000u, 0x640CFAACu, 0x00000000u, 0x02DF5D23u},
    {0x00000000u, 0x05A8621Fu, 0xEB16AE1Au, 0x4CC580DCu},
    {0x0024BCA1u, 0x01809186u, 0xC2E57DCFu, 0x608E0204u},
    {0x6161F665u, 0x10B715E5u, 0x020D847Au, 0x3CEB6749u},
    {0x000CB481u, 0x20295A1Du, 0x00005539u, 0x3E4A133Fu},
    {0x0000025Au, 0xC15A7140u, 0x00000011u, 0x49E069E7u},
    {0x00000000u, 0x829F8020u, 0x00000000u, 0x03E0EFCCu},
    {0x00000000u, 0x072F2B6Fu, 0x1E600B48u, 0xD13F8BDCu},
    {0x003461B4u, 0x018D2397u, 0x127AEBA7u, 0xAA737BA9u},
    {0x67DA37E2u, 0x3694639Cu, 0x0243DC4Du, 0x4B1FFBB4u},
    {0x000E8473u, 0x840E4B92u, 0x000064E3u, 0x7593C9D7u},
    {0x000002E3u, 0x73F73A16u, 0x00000015u, 0xFBAFB011u},
    {0x00000000u, 0xAC2F4814u, 0x00000000u, 0x054B375Du},
    {0x00000000u, 0x08C2F1D6u, 0x38E4C1B4u, 0x7C16DFF6u},
    {0x004BB591u, 0x019A8F59u, 0x20786238u, 0x55FA091Du},
    {0x6F010596u, 0xD5EAB44Fu, 0x02821BEBu, 0xEB0854C2u},
    {0x0010AB6Bu, 0xDF604AB1u, 0x0000782Eu, 0x4BB3ACD0u},
    {0x00000392u, 0x12B8BF27u, 0x0000001Cu, 0x3440E309u},
    {0x00000000u, 0xE5544825u, 0x00000000u, 0x074F27E9u},
    {0x00000000u, 0x0A649A73u, 0xE61F22E9u, 0x581CFBC8u},
    {0x006F0A69u, 0x01A8EC30u, 0xDC9388FEu, 0x73729A6Bu},
    {0x76F047AAu, 0x541878DFu, 0x02C9C6E3u, 0xACC21D99u},
    {0x00133E00u, 0x23B4F7DAu, 0x00009021u, 0x13439B9Cu},
    {0x00000473u, 0x39FDAC80u, 0x00000024u, 0x89711C72u},
    {0x00000001u, 0x34DD134Fu, 0x00000000u, 0x0A37D86Au}
};

// ==== Arcsine and arccosine ================================================================================
//
// Polynomials give asin s for s up to 1/2. An |x| below 1/2 is its own s. A larger one is called outer, and
// uses acos |x| = 2 * asin s, for s = sqrt((1 - |x|) / 2). Either way this gives an arc, which is asin |x| or
// acos |x|. The result is that arc, added to or taken from a multiple of pi / 2.

// This bounds the relative error, in units of 2^-96. The series adds 2^25 to the arc's relative error and the
// root adds 2^17, and the arc is at most twice the result.
#define SF64_ARC_ERROR 0x4100000u

// Two steps of Horner's rule, for a row that holds two terms. The higher power's is in the low half.
SF64_INLINE sf64_pair sf64_two_terms(sf64_quad terms, sf64_pair t, sf64_pair sum) {
    return sf64_horner(terms.hi, t, sf64_horner(terms.lo, t, sum));
}

// asin(s) / s - 1 from w = 4 s^2 < 1. Both are times 2^96, and the result is within 2^25.
SF64_INLINE sf64_triple sf64_arcsine_series(sf64_triple w) {
    const uint32_t row = (w.hi >> 29u) * 6u;
    const sf64_triple t = sf64_triple_shift_left(w, 3u);
    const sf64_pair rough_t = sf64_upper(t);
    const sf64_quad outer_terms = sf64_quad_from_vector(sf64_arcsine_terms[row + 1u]);
    sf64_pair tail = sf64_pair_of(0u, sf64_mul_high(t.hi, outer_terms.hi.hi));
    tail = sf64_two_terms(sf64_quad_from_vector(sf64_arcsine_terms[row + 5u]), rough_t, tail);
    tail = sf64_two_terms(sf64_quad_from_vector(sf64_arcsine_terms[row + 4u]), rough_t, tail);
    tail = sf64_two_terms(sf64_quad_from_vector(sf64_arcsine_terms[row + 3u]), rough_t, tail);
    tail = sf64_two_terms(sf64_quad_from_vector(sf64_arcsine_terms[row + 2u]), rough_t, tail);
    const sf64_triple sum =
            sf64_triple_add(sf64_row_triple(outer_terms), sf64_triple_shift_left(sf64_as_lower(tail), 20u));
    return sf64_triple_add(sf64_row_triple(sf64_quad_from_vector(sf64_arcsine_terms[row])),
            sf64_triple_mul(t, sum));
}

// asin x or acos x, for |x| < 1.
SF64_INLINE sf64_estimate sf64_estimate_arc(sf64_estimate x, bool cosine) {
    const bool outer = x.exponent == 0;

    // For an outer x, `square` is s^2 times 2^64. The series needs only that, and need not wait for the root.
    const sf64_pair minus_x = sf64_pair_sub(sf64_pair_of(0u, 0u), sf64_upper(x.significand));
    const sf64_pair square = sf64_pair_shift_right_short(minus_x, 1u).hi;
    const uint32_t zoom = sf64_pair_zeros(square) >> 1u;
    const sf64_triple root = sf64_triple_root(sf64_as_upper(sf64_pair_shift_left(square, zoom * 2u)));

    const sf64_triple twice_x = sf64_triple_shift_right(x.significand, uint32_t(-1 - x.exponent));
    const sf64_triple w = sf64_triple_select(outer,
            sf64_triple_flip(SF64_SIGN, sf64_triple_shift_left(x.significand, 1u)),
            sf64_triple_mul(twice_x, twice_x));

    // `arc` is times 2^(96 - exponent).
    const int32_t exponent = sf64_int_select(outer, 2 - int32_t(zoom), x.exponent + 1);
    const sf64_triple s = sf64_triple_shift_right(sf64_triple_select(outer, root, x.significand), 1u);
    const sf64_triple arc = sf64_triple_add(s, sf64_triple_mul(s, sf64_arcsine_series(w)));

    // If nothing is to be added to the arc, it keeps its scale, and so its precision.
    const uint32_t quarter_turns =
            sf64_word_select(outer != cosine, 1u, sf64_word_select(cosine, x.sign >> 30u, 0u));
    const uint32_t backward = sf64_word_select(cosine, x.sign, 0u) ^ sf64_sign_if_odd(quarter_turns);
    const int32_t scale = sf64_int_select(quarter_turns == 0u, exponent, 2);
    const sf64_triple angle = sf64_from_axis(quarter_turns, backward,
            sf64_triple_shift_right(arc, uint32_t(scale - exponent)));
    return sf64_normalize_within(sf64_estimate_of(sf64_word_select(cosine, 0u, x.sign), scale, angle, 0u),
            SF64_ARC_ERROR);
}

// asin |x| is beyond the midpoint m if |x| > sin m, and acos x if x < cos m.
SF64_OUTLINE sf64 sf64_settle_arc(sf64 guess, sf64 x, uint32_t quarter_turns) {
    const int32_t verdict = sf64_compare_sine(sf64_midpoint(guess), quarter_turns, sf64_exactly(x));
    return sf64_settled(guess, verdict, guess.hi ^ sf64_sign_if_odd(~quarter_turns));
}

SF64_PUBLIC sf64 sf64_asin(sf64 x) {
    if (sf64_is_outside(x, SF64_LEAST_CURVED, SF64_ONE)) {
        const bool inside = sf64_smaller(x, sf64_one());
        const sf64 edge = sf64_select(inside, x, sf64_right_angle(x));
        return sf64_select(sf64_smaller(sf64_one(), x), sf64_nan(), edge);
    }
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_arc(sf64_exactly(x), false));
    if (guess.doubtful) {
        return sf64_settle_arc(guess.value, x, 0u);
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_acos(sf64 x) {
    if (sf64_exponent_field(x) >= SF64_BIAS) {
        const sf64 edge = sf64_select(sf64_signbit(x), sf64_pi(), sf64_zero());
        return sf64_select(sf64_smaller(sf64_one(), x), sf64_nan(), edge);
    }
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_arc(sf64_exactly(x), true));
    if (guess.doubtful) {
        return sf64_settle_arc(guess.value, x, 1u);
    }
    return guess.value;
}

// The sizes of c1 to c4 in the Taylor series of expm1, log1p, sinh, asinh, tanh, atanh and cosh. They are
// times 2^64, and each function has two rows of two.
SF64_TABLE_STORAGE uint4 sf64_near_zero_terms[14] = {
    {0x80000000u, 0x00000000u, 0x2AAAAAAAu, 0xAAAAAAABu},
    {0x0AAAAAAAu, 0xAAAAAAABu, 0x02222222u, 0x22222222u},
    {0x80000000u, 0x00000000u, 0x55555555u, 0x55555555u},
    {0x40000000u, 0x00000000u, 0x33333333u, 0x33333333u},
    {0x2AAAAAAAu, 0xAAAAAAABu, 0x02222222u, 0x22222222u},
    {0x000D00D0u, 0x0D00D00Du, 0x00002E3Bu, 0xC74AAD8Eu},
    {0x2AAAAAAAu, 0xAAAAAAABu, 0x13333333u, 0x33333333u},
    {0x0B6DB6DBu, 0x6DB6DB6Eu, 0x07C71C71u, 0xC71C71C7u},
    {0x55555555u, 0x55555555u, 0x22222222u, 0x22222222u},
    {0x0DD0DD0Du, 0xD0DD0DD1u, 0x05993D22u, 0x0B043E7Du},
    {0x55555555u, 0x55555555u, 0x33333333u, 0x33333333u},
    {0x24924924u, 0x92492492u, 0x1C71C71Cu, 0x71C71C72u},
    {0x80000000u, 0x00000000u, 0x0AAAAAAAu, 0xAAAAAAABu},
    {0x005B05B0u, 0x5B05B05Bu, 0x0001A01Au, 0x01A01A02u}
};

// ==== Formulas =============================================================================================
//
// The fast phase builds functions such as asinh from others, with this arithmetic. Each operation works out
// its result's error from those of its operands, so such a function needs no bound of its own.

// The number 1, as an exact and normal estimate.
SF64_INLINE sf64_estimate sf64_unit() { return sf64_scaled_word(0u, 0x80000000u, -31); }

SF64_INLINE sf64_estimate sf64_with_sign(uint32_t sign, sf64_estimate x) {
    return sf64_estimate_of(sign, x.exponent, x.significand, x.error);
}

SF64_INLINE sf64_estimate sf64_estimate_select(bool condition, sf64_estimate if_true,
        sf64_estimate if_false) {
    return sf64_estimate_of(sf64_word_select(condition, if_true.sign, if_false.sign),
            sf64_int_select(condition, if_true.exponent, if_false.exponent),
            sf64_triple_select(condition, if_true.significand, if_false.significand),
            sf64_word_select(condition, if_true.error, if_false.error));
}

// Both give |x| * 2^places, rounded down, and need places + x.exponent <= 96. The second is quicker, but also
// needs that sum to be above 64.
SF64_INLINE sf64_triple sf64_in_places(sf64_estimate x, int32_t places) {
    return sf64_triple_shift_right(x.significand, uint32_t(96 - places - x.exponent));
}

SF64_INLINE sf64_triple sf64_in_near_places(sf64_estimate x, int32_t places) {
    return sf64_triple_shift_right(x.significand, uint32_t(96 - places - x.exponent) & 31u);
}

// These give |x| + |y| and |x| - |y|, for x.exponent >= y.exponent. They lose only the bits shifted out.
SF64_INLINE sf64_estimate sf64_plus(sf64_estimate x, sf64_estimate y) {
    const sf64_triple sum =
            sf64_triple_add(sf64_triple_shift_right(x.significand, 1u), sf64_in_places(y, 95 - x.exponent));
    return sf64_estimate_of(0u, x.exponent + 1, sum, ((x.error + y.error) >> 1u) + 3u);
}

SF64_INLINE sf64_estimate sf64_minus(sf64_estimate x, sf64_estimate y) {
    const uint32_t y_error = y.error >> uint32_t(sf64_int_min(x.exponent - y.exponent, 31));
    return sf64_estimate_of(0u, x.exponent,
            sf64_triple_sub(x.significand, sf64_in_places(y, 96 - x.exponent)), x.error + y_error + 2u);
}

// Normalizes a sum or difference of exact operands. At most 60 bits may have cancelled. The error stays
// small, since a difference in which more than one bit cancels is exact.
SF64_INLINE sf64_estimate sf64_normalize_exact(sf64_estimate x) {
    sf64_estimate raised = x;
    if (x.significand.hi == 0u) {
        raised = sf64_estimate_of(0u, x.exponent - 32, sf64_as_upper(sf64_lower(x.significand)), 0u);
    }
    return sf64_normalize_within(raised, 4u);
}

// x^2 for an exact x of at most 63 bits. The significand is below 2^94, and is low by less than 1.
SF64_INLINE sf64_estimate sf64_square(sf64_estimate x) {
    const sf64_pair half_x = sf64_pair_shift_right_short(sf64_upper(x.significand), 1u).hi;
    const sf64_pair cross = sf64_mul_wide_add(half_x.hi * 2u, half_x.lo, sf64_mul_high(half_x.lo, half_x.lo));
    const sf64_pair upper = sf64_mul_wide_add(half_x.hi, half_x.hi, cross.hi);
    return sf64_estimate_of(0u, (x.exponent + 1) * 2, sf64_triple_of(upper.hi, upper.lo, cross.lo), 1u);
}

// |x| / |y|, for a normal y and a significand of x below 2^95.
SF64_INLINE sf64_estimate sf64_over(sf64_estimate x, sf64_estimate y) {
    return sf64_estimate_of(0u, x.exponent - y.exponent, sf64_triple_divide(x.significand, y.significand),
            0x4000u + (x.error + y.error) * 2u);
}

// sqrt |x|, where x's top word is at least 2. The root is normal, or within its error of that.
SF64_INLINE sf64_estimate sf64_root_of(sf64_estimate x) {
    const uint32_t odd = uint32_t(x.exponent) & 1u;
    const sf64_triple even = sf64_triple_shift_right(x.significand, odd);
    const uint32_t zoom = sf64_leading_zeros(even.hi) & 30u;
    return sf64_estimate_of(0u, (x.exponent + 1 - int32_t(zoom)) >> 1u,
            sf64_triple_root(sf64_triple_shift_left(even, zoom)), 0x10000u + ((x.error + odd) << zoom));
}

// The result for an x outside the range in which a function is estimated. A tiny x gives itself, a NaN gives
// NaN, and a large x gives `other`.
SF64_INLINE sf64 sf64_tiny_or(sf64 x, sf64 other) {
    return sf64_select(sf64_smaller(x, sf64_one()) || sf64_isnan(x), sf64_canonical(x), other);
}

// ---- Near zero, where a series takes the place of these functions' formulas

// These name the functions. Each number is also the function's first row in sf64_near_zero_terms.
#define SF64_EXPM1 0u
#define SF64_LOG1P 2u
#define SF64_SINH 4u
#define SF64_ASINH 6u
#define SF64_TANH 8u
#define SF64_ATANH 10u
#define SF64_COSH 12u

// term + change, or term - change - 1 if the top bit of `sign` is set.
SF64_INLINE sf64_pair sf64_signed_step(sf64_pair term, uint32_t sign, sf64_pair change) {
    return sf64_pair_add(term, sf64_lower(sf64_triple_flip(sign, sf64_as_lower(change))));
}

// |x| * (1 + c1 w + ... + c4 w^4), for a normal x and |w| < 2^-16. The result is normal. In units of 2^-80 of
// x, the steps on words lose 3.3, the steps on pairs 8, the last product 3, and the terms left out 0.2.
SF64_INLINE sf64_estimate sf64_near_zero(sf64_estimate x, sf64_estimate w, uint32_t function) {
    const sf64_pair size = sf64_upper(sf64_in_places(w, 112));
    const sf64_quad first = sf64_quad_from_vector(sf64_near_zero_terms[function]);
    const sf64_quad last = sf64_quad_from_vector(sf64_near_zero_terms[function + 1u]);
    const uint32_t inner = last.hi.hi +
            ((sf64_mul_high(size.hi, last.lo.hi) >> 16u) ^ sf64_sign_fill(w.sign));
    sf64_pair sum = sf64_signed_step(first.lo, w.sign,
            sf64_pair_shift_right_short(sf64_mul_wide(size.hi, inner), 16u).hi);
    sum = sf64_signed_step(first.hi, w.sign,
            sf64_pair_shift_right_short(sf64_pair_mul_high(size, sum), 16u).hi);
    const sf64_pair change = sf64_pair_mul_high(sf64_upper(x.significand), sf64_pair_mul_high(size, sum));
    const sf64_triple total = sf64_triple_add(sf64_triple_shift_right(x.significand, 1u),
            sf64_triple_flip(w.sign, sf64_triple_shift_left(sf64_as_lower(change), 15u)));
    return sf64_normalize(sf64_estimate_of(0u, x.exponent + 1, total, 0x78000u + x.error));
}

// x^2 with the given sign, to be the w of sf64_near_zero, which reads only 64 bits of it.
SF64_INLINE sf64_estimate sf64_rough_square(uint32_t sign, sf64_estimate x) {
    const sf64_pair digits = sf64_upper(x.significand);
    return sf64_estimate_of(sign, x.exponent * 2, sf64_as_upper(sf64_pair_mul_high(digits, digits)), 0u);
}

// Each word is a number times 2^16. Row 0 has c0 to c3, where c0 - c1 t + c2 t^2 - c3 t^3 is below
// 1 / cbrt(1 + t) by 2^-14 to 2^-10 of it. Row 1 has 0, then 1 / cbrt(2^k) rounded down for k = 0, 1, 2.
SF64_TABLE_STORAGE uint4 sf64_cube_root_terms[2] = {
    {0x0000FFCFu, 0x000052F8u, 0x00002AF9u, 0x00000CC7u},
    {0x00000000u, 0x00010000u, 0x0000CB2Fu, 0x0000A145u}
};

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
    const uint32_t doubled = ~uint32_t(x.exponent) & 1u;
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
    const sf64_quad terms = sf64_quad_from_vector(sf64_cube_root_terms[0u]);
    const uint32_t cubic = sf64_cubic(significand_high, terms.hi.hi, terms.hi.lo, terms.lo.hi, terms.lo.lo);
    const sf64_quad factors = sf64_quad_from_vector(sf64_cube_root_terms[1u]);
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
    const uint32_t raised = uint32_t(x.exponent - SF64_BIAS + 3 * 359);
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
    return sf64_estimate_of(sign, int32_t(n) - 359 + 12, sf64_triple_add(s, sf64_as_lower(gain)),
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
    if (x.hi - SF64_HIDDEN >= SF64_EXPONENT - SF64_HIDDEN) {
        if (sf64_iszero(x)) {
            return sf64_copysign(sf64_infinity(), x);
        }
        if (x.hi >= SF64_HIDDEN) { // negative, infinite or NaN
            return sf64_select(sf64_eq(x, sf64_infinity()), sf64_zero(), sf64_nan());
        }
        fields = sf64_split_normalized(x, 0u);
    }
    const sf64_guess guess = sf64_guess_aligned(sf64_estimate_rsqrt(fields));
    if (guess.doubtful) {
        // The limit is a power of two so large that its low bits are all zero.
        return sf64_settle_root(guess.value, fields.significand, sf64_pair_of(0u, 0u));
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_cbrt(sf64 x) {
    sf64_fields fields = sf64_plain_fields(x);
    if (!sf64_isnormal(x)) {
        if (sf64_is_special(sf64_classify(x))) {
            return sf64_canonical(x);
        }
        fields = sf64_split_normalized(x, 0u);
    }
    const sf64_guess guess = sf64_guess_aligned(sf64_estimate_cbrt(sf64_sign_bit(x), fields));
    if (guess.doubtful) {
        const int32_t doublings = fields.exponent - SF64_BIAS - 3 *
                (sf64_exponent_field(guess.value) - SF64_BIAS);
        return sf64_settle_root(guess.value, sf64_odd_midpoint(guess.value),
                sf64_pair_shift_left(fields.significand, uint32_t(3 * 53 - 52 - 64 + doublings)));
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
    SF64_ROLLED for (int32_t step = 0; step >= 0; step = m.next_step) {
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
    if (sf64_is_outside(greater, SF64_LEAST_DOMINANT, SF64_EXPONENT)) {
        if (sf64_is_special(sf64_classify(greater))) {
            return sf64_select(sf64_isinf(lesser), sf64_infinity(), sf64_canonical(sf64_abs(greater)));
        }
        long_side = sf64_split_normalized(greater, 0u);
        short_side = sf64_split_normalized(lesser, 0u);
    }
    const sf64_estimate a = sf64_exactly_from(0u, long_side);
    const sf64_estimate b = sf64_exactly_from(0u, short_side);
    const sf64_guess guess = sf64_guess_anywhere(sf64_estimate_hypot(a, b));
    if (guess.doubtful) {
        return sf64_settle_hypot(guess.value, a, b);
    }
    return guess.value;
}

// 2^(row / 64) times 2^95.
SF64_TABLE_STORAGE uint4 sf64_growth_steps[64] = {
    {0x00000000u, 0x80000000u, 0x00000000u, 0x00000000u},
    {0x00000000u, 0x8164D1F3u, 0xBC030773u, 0x7BE56528u},
    {0x00000000u, 0x82CD8698u, 0xAC2BA1D7u, 0x3E2A475Bu},
    {0x00000000u, 0x843A28C3u, 0xACDE4046u, 0x1AF92ECAu},
    {0x00000000u, 0x85AAC367u, 0xCC487B14u, 0xC5C95B8Cu},
    {0x00000000u, 0x871F6196u, 0x9E8D1010u, 0x3A1727C5u},
    {0x00000000u, 0x88980E80u, 0x92DA8527u, 0x5DF8D76Du},
    {0x00000000u, 0x8A14D575u, 0x496EFD9Au, 0x080CA1D9u},
    {0x00000000u, 0x8B95C1E3u, 0xEA8BD6E6u, 0xFBE46287u},
    {0x00000000u, 0x8D1ADF5Bu, 0x7E5BA9E5u, 0xB4C7B497u},
    {0x00000000u, 0x8EA4398Bu, 0x45CD53C0u, 0x2DC0144Du},
    {0x00000000u, 0x9031DC43u, 0x1466B1DCu, 0x775814A8u},
    {0x00000000u, 0x91C3D373u, 0xAB11C336u, 0x0FD6D8E1u},
    {0x00000000u, 0x935A2B2Fu, 0x13E6E92Bu, 0xD339940Fu},
    {0x00000000u, 0x94F4EFA8u, 0xFEF70961u, 0x2E8AFAD1u},
    {0x00000000u, 0x96942D37u, 0x20185A00u, 0x48EA9B68u},
    {0x00000000u, 0x9837F051u, 0x8DB8A96Fu, 0x46AD2318u},
    {0x00000000u, 0x99E04593u, 0x20B7FA64u, 0xE43086CBu},
    {0x00000000u, 0x9B8D39B9u, 0xD54E5538u, 0xA2A817A3u},
    {0x00000000u, 0x9D3ED9A7u, 0x2CFFB750u, 0xDE494CF0u},
    {0x00000000u, 0x9EF53260u, 0x91A111ADu, 0xA0911F0Au},
    {0x00000000u, 0xA0B0510Fu, 0xB9714FC2u, 0x192DC79Fu},
    {0x00000000u, 0xA2704303u, 0x0C496818u, 0x9B7A04F0u},
    {0x00000000u, 0xA43515AEu, 0x09E6809Eu, 0x0D1DB483u},
    {0x00000000u, 0xA5FED6A9u, 0xB15138EAu, 0x1CBD7F62u},
    {0x00000000u, 0xA7CD93B4u, 0xE9653569u, 0x9EC5B4D5u},
    {0x00000000u, 0xA9A15AB4u, 0xEA7C0EF8u, 0x541E24ECu},
    {0x00000000u, 0xAB7A39B5u, 0xA93ED337u, 0x658023B2u},
    {0x00000000u, 0xAD583EEAu, 0x42A14AC6u, 0x4980A8C9u},
    {0x00000000u, 0xAF3B78ADu, 0x690A4374u, 0xDF26101Du},
    {0x00000000u, 0xB123F581u, 0xD2AC258Fu, 0x87D037E9u},
    {0x00000000u, 0xB311C412u, 0xA9112489u, 0x3ECF14DCu},
    {0x00000000u, 0xB504F333u, 0xF9DE6484u, 0x597D89B3u},
    {0x00000000u, 0xB6FD91E3u, 0x28D17791u, 0x07165F0Eu},
    {0x00000000u, 0xB8FBAF47u, 0x62FB9EE9u, 0x1B879778u},
    {0x00000000u, 0xBAFF5AB2u, 0x133E45FBu, 0x74D519D2u},
    {0x00000000u, 0xBD08A39Fu, 0x580C36BEu, 0xA8811FB6u},
    {0x00000000u, 0xBF1799B6u, 0x7A731082u, 0xE815D0ACu},
    {0x00000000u, 0xC12C4CCAu, 0x66709456u, 0x7C457D5Au},
    {0x00000000u, 0xC346CCDAu, 0x24976407u, 0x20EC8561u},
    {0x00000000u, 0xC5672A11u, 0x5506DADDu, 0x3E2AD0C9u},
    {0x00000000u, 0xC78D74C8u, 0xABB9B15Cu, 0xC13A2E39u},
    {0x00000000u, 0xC9B9BD86u, 0x6E2F27A2u, 0x80E1F92Au},
    {0x00000000u, 0xCBEC14FEu, 0xF2727C5Cu, 0xF4907C8Fu},
    {0x00000000u, 0xCE248C15u, 0x1F8480E3u, 0xE2358390u},
    {0x00000000u, 0xD06333DAu, 0xEF2B2594u, 0xD6D45C65u},
    {0x00000000u, 0xD2A81D91u, 0xF12AE45Au, 0x12248E58u},
    {0x00000000u, 0xD4F35AABu, 0xCFEDFA1Fu, 0x5921DF00u},
    {0x00000000u, 0xD744FCCAu, 0xD69D6AF4u, 0x39A68BBAu},
    {0x00000000u, 0xD99D15C2u, 0x78AFD7B5u, 0xFE873DEDu},
    {0x00000000u, 0xDBFBB797u, 0xDAF23755u, 0x3D840D5Bu},
    {0x00000000u, 0xDE60F482u, 0x5E0E9123u, 0xDD07A2DAu},
    {0x00000000u, 0xE0CCDEECu, 0x2A94E111u, 0x06589505u},
    {0x00000000u, 0xE33F8972u, 0xBE8A5A51u, 0x09BFE908u},
    {0x00000000u, 0xE5B906E7u, 0x7C8348A8u, 0x1E5E8F4Au},
    {0x00000000u, 0xE8396A50u, 0x3C4BDC68u, 0x791790D1u},
    {0x00000000u, 0xEAC0C6E7u, 0xDD24392Eu, 0xD02D75B3u},
    {0x00000000u, 0xED4F301Eu, 0xD9942B84u, 0x600D2DB7u},
    {0x00000000u, 0xEFE4B99Bu, 0xDCDAF5CBu, 0x46561CF7u},
    {0x00000000u, 0xF281773Cu, 0x59FFB139u, 0xE8980A9Du},
    {0x00000000u, 0xF5257D15u, 0x2486CC2Cu, 0x7B9D0C7Bu},
    {0x00000000u, 0xF7D0DF73u, 0x0AD13BB8u, 0xFE90D497u},
    {0x00000000u, 0xFA83B2DBu, 0x722A033Au, 0x7C25BB14u},
    {0x00000000u, 0xFD3E0C0Cu, 0xF486C174u, 0x853F3A59u}
};

// (e^r - 1) / r = c0 + c1 v + ..., within 2^-73 for v = 64 r + 1/2 in [0.15, 0.85]. c0 is times 2^90,
// and raised by 2.5 * 2^-71 to centre the error of truncation. c2 to c4 are times 2^78, the rest 2^71.
SF64_TABLE_STORAGE uint4 sf64_growth_terms[7] = {
    {0x00000000u, 0x03FC02A9u, 0x55DDB068u, 0x046F7743u},
    {0x00000000u, 0x00000000u, 0xFEABAA22u, 0x5AF2321Eu},
    {0x00000000u, 0x00000000u, 0xA9AB7705u, 0xE1179F8Bu},
    {0x00000000u, 0x00000000u, 0x00A99A7Cu, 0xA5D7EDE7u},
    {0x00000000u, 0x00000000u, 0x000087A5u, 0xBD4DF155u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0xB4D35848u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x00680687u}
};

// -ln 2 / 64 times 2^102, modulo 2^96.
SF64_INLINE sf64_triple sf64_scaled_minus_step() {
    return sf64_triple_of(0x4E8DE808u, 0x2E308654u, 0x361C4C68u);
}

// 64 / ln 2 times 2^25.
#define SF64_STEPS_PER_UNIT 0xB8AA3B29u

// ==== expm1 and the hyperbolic functions ===================================================================
//
// Each is built from e^x with the arithmetic of formulas.h. Near 0 too many bits would cancel, so a series
// takes over there.

// The whole number nearest to x / (2^log2_step * ln 2 / 64), give or take 2^-12, from x times 2^84.
SF64_INLINE uint32_t sf64_nearest_steps(sf64_triple x, uint32_t log2_step) {
    return ((sf64_mul_high(x.hi, SF64_STEPS_PER_UNIT) >> log2_step) + 0x1000u) >> 13u;
}

SF64_INLINE int32_t sf64_signed(uint32_t sign, uint32_t size) {
    return int32_t((size ^ sf64_sign_fill(sign)) - sf64_sign_fill(sign));
}

// e^x, from x's sign and its size times 2^84. The significand is at least 0.99 * 2^95. This costs more than
// sf64_power_of_two, but its error is only 2^-69 of the result's distance from the table's nearest entry. One
// of those entries is 1, so the result is still precise after 1 is subtracted.
SF64_INLINE sf64_estimate sf64_fine_exponential(uint32_t sign, sf64_triple size) {
    // x = steps * ln 2 / 64 + r, where r is times 2^102 and below 2^-7.5 in size.
    const uint32_t count = sf64_nearest_steps(size, 0u);
    const int32_t steps = sf64_signed(sign, count);
    const sf64_triple rest =
            sf64_triple_mul_add(sf64_scaled_minus_step(), count, sf64_triple_shift_left(size, 18u));
    const sf64_pair v = sf64_pair_add_high(sf64_upper(sf64_triple_flip(sign, rest)), 0x80000000u);

    // `slope` is (e^r - 1) / r. In units of 2^-71, its terms are within 1.1, and truncation takes off less
    // than 5. The table's first term is raised by 2.5 to centre that.
    const uint32_t last = sf64_quad_from_vector(sf64_growth_terms[5u]).lo.lo +
            sf64_mul_high(v.hi, sf64_quad_from_vector(sf64_growth_terms[6u]).lo.lo);
    sf64_pair sum = sf64_pair_shift_right_short(sf64_mul_wide(v.hi, last), 25u).hi;
    sum = sf64_horner_rough(sf64_quad_from_vector(sf64_growth_terms[4u]).lo, v, sum);
    sum = sf64_horner_rough(sf64_quad_from_vector(sf64_growth_terms[3u]).lo, v, sum);
    sum = sf64_horner_rough(sf64_quad_from_vector(sf64_growth_terms[2u]).lo, v, sum);
    sum = sf64_horner(sf64_quad_from_vector(sf64_growth_terms[1u]).lo, v,
            sf64_pair_shift_right_short(sum, 7u).hi);
    const sf64_triple slope = sf64_triple_add(sf64_row_triple(sf64_quad_from_vector(sf64_growth_terms[0u])),
            sf64_triple_shift_left(sf64_as_lower(sum), 19u));

    // The two products add 6 to the error, and the flips and the table add 3. The rounding of ln 2 / 64 adds
    // less than 1/64 for each step counted.
    const sf64_triple power =
            sf64_row_triple(sf64_quad_from_vector(sf64_growth_steps[uint32_t(steps) & 63u]));
    const sf64_triple growth = sf64_triple_mul(sf64_triple_flip(rest.hi, rest), slope);
    const sf64_triple gain = sf64_triple_mul(power, growth);
    return sf64_estimate_of(0u, (steps >> 6u) + 1,
            sf64_triple_add(power, sf64_triple_flip(sign ^ rest.hi, gain)),
            sf64_mul_high(gain.hi, 0x7480000u) + (count >> 6u) + 9u);
}

// ---- Estimates. All are normal.

SF64_INLINE sf64_estimate sf64_estimate_expm1(sf64_estimate x) {
    if (x.exponent <= -16) {
        return sf64_with_sign(x.sign, sf64_near_zero(x, x, SF64_EXPM1));
    }
    const bool negative = x.sign != 0u;
    const sf64_estimate power = sf64_fine_exponential(x.sign, sf64_in_near_places(x, 84));
    const sf64_estimate difference = sf64_minus(sf64_estimate_select(negative, sf64_unit(), power),
            sf64_estimate_select(negative, power, sf64_unit()));
    return sf64_normalize(sf64_estimate_of(x.sign, difference.exponent, difference.significand,
            power.error + 1u));
}

// (e^|x| + e^-|x|) / 2, or (e^|x| - e^-|x|) / 2 if `subtract`.
SF64_INLINE sf64_estimate sf64_mean_exponential(sf64_estimate x, bool subtract) {
    const sf64_estimate rising = sf64_normalize(sf64_fine_exponential(0u, sf64_in_near_places(x, 84)));
    const sf64_estimate falling = sf64_over(sf64_scaled_word(0u, 0x40000000u, -30), rising);
    const sf64_estimate twice =
            sf64_estimate_select(subtract, sf64_minus(rising, falling), sf64_plus(rising, falling));
    return sf64_normalize(sf64_scaled(0u, twice, -1));
}

SF64_INLINE sf64_estimate sf64_estimate_sinh(sf64_estimate x) {
    if (x.exponent <= -8) {
        return sf64_with_sign(x.sign, sf64_near_zero(x, sf64_rough_square(0u, x), SF64_SINH));
    }
    return sf64_with_sign(x.sign, sf64_mean_exponential(x, true));
}

SF64_INLINE sf64_estimate sf64_estimate_cosh(sf64_estimate x) {
    if (x.exponent <= -8) {
        return sf64_near_zero(sf64_unit(), sf64_rough_square(0u, x), SF64_COSH);
    }
    return sf64_mean_exponential(x, false);
}

// (1 - w) / (1 + w) for w = e^-2|x|.
SF64_INLINE sf64_estimate sf64_estimate_tanh(sf64_estimate x) {
    if (x.exponent <= -8) {
        return sf64_with_sign(x.sign, sf64_near_zero(x, sf64_rough_square(SF64_SIGN, x), SF64_TANH));
    }
    const sf64_estimate w = sf64_fine_exponential(SF64_SIGN, sf64_in_near_places(x, 85));
    const sf64_estimate below = sf64_minus(sf64_unit(), w);
    const sf64_triple above = sf64_triple_flip(SF64_SIGN, below.significand); // 1 + w = 2 - below
    return sf64_with_sign(x.sign,
            sf64_normalize(sf64_over(below, sf64_estimate_of(0u, 1, above, below.error + 1u))));
}

// ---- The accurate phase

// A formula with the sign of function(x) - y, for expm1, sinh, cosh or tanh. It is within 2^12 units.
//     expm1:  1 - w (1 + y)        w = e^-x, and x may be negative
//     sinh:   1 - w (w + 2 y)
//     cosh:   1 - w (-w + 2 y)
//     tanh:   1 - w (1 + y) - y    w = e^-2x
SF64_INLINE sf64_formula sf64_hyperbolic_formula(sf64_formula before, uint32_t function, sf64_estimate x,
        sf64_estimate y) {
    // To keep both near 1, w is multiplied by 2^n and the bracket is divided by it. A term of the bracket may
    // wrap around modulo 2^32, which is harmless since their sum is in range.
    const bool is_mean = (function == SF64_SINH) | (function == SF64_COSH);
    const sf64_estimate t = sf64_scaled(SF64_SIGN, x, int32_t(function == SF64_TANH));
    const int32_t n = sf64_signed(x.sign, sf64_nearest_steps(sf64_in_places(t, 84), 6u));
    sf64_formula f = sf64_then_exp2(sf64_then_load(before, t), SF64_WIDE_LOG2_E, -n);
    if (is_mean) {
        f = sf64_then_times(f,
                sf64_scaled_word(sf64_sign_if_odd(uint32_t(function == SF64_COSH)), 1u, -2 * n));
    } else {
        f = sf64_then_load(f, sf64_scaled_word(0u, 1u, -n));
    }
    f = sf64_then_plus(f, sf64_scaled(0u, y, int32_t(is_mean) - n));
    f = sf64_then(f, SF64_TIMES_KEPT | SF64_NEGATED | SF64_PLUS_CONSTANT, SF64_WIDE_ONE);
    if (function == SF64_TANH) {
        f = sf64_then_plus(f, sf64_scaled(SF64_SIGN, y, 0));
    }
    return f;
}

// The sign of function(x) - y.
SF64_OUTLINE int32_t sf64_compare_hyperbolic(uint32_t function, sf64_estimate x, sf64_estimate y) {
    sf64_machine m = sf64_start(x.exponent < -12);
    SF64_ROLLED for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_hyperbolic_formula(sf64_formula_at(m, step), function, x, y));
    }
    return sf64_verdict(m);
}

// Gives function(x) from its guess, which it settles if need be. With `inverse` it gives the inverse
// function, which is beyond the midpoint m if x is beyond function(m).
SF64_INLINE sf64 sf64_round_hyperbolic(sf64_guess guess, uint32_t function, sf64 x, bool inverse) {
    if (guess.doubtful) {
        const uint32_t sign = sf64_word_select(function == SF64_EXPM1, sf64_sign_bit(x), 0u);
        const sf64_estimate given = sf64_with_sign(sign, sf64_exactly(x));
        const sf64_estimate m = sf64_with_sign(sign, sf64_midpoint(guess.value));
        if (inverse) {
            return sf64_settled(guess.value, sf64_compare_hyperbolic(function, m, given), ~sign);
        }
        return sf64_settled(guess.value, sf64_compare_hyperbolic(function, given, m), sign);
    }
    return guess.value;
}

// ---- The functions

#define SF64_LEAST_BENT 0x3CA00000u // 2^-53: below this, expm1 and log1p round to the argument
#define SF64_LEAST_VAST 0x40900000u // 1024: from here up, e^x / 2 overflows
#define SF64_LEAST_FLAT 0x40340000u // 20: from here up, tanh x rounds to 1 and expm1(-2x) to -1

SF64_PUBLIC sf64 sf64_expm1(sf64 x) {
    const uint32_t limit = sf64_word_select(sf64_signbit(x), SF64_LEAST_FLAT + SF64_HIDDEN, SF64_LEAST_VAST);
    if (sf64_is_outside(x, SF64_LEAST_BENT, limit)) {
        return sf64_tiny_or(x, sf64_select(sf64_signbit(x), sf64_neg(sf64_one()), sf64_infinity()));
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_align(sf64_estimate_expm1(sf64_exactly(x))));
    return sf64_round_hyperbolic(guess, SF64_EXPM1, x, false);
}

SF64_PUBLIC sf64 sf64_sinh(sf64 x) {
    if (sf64_is_outside(x, SF64_LEAST_CURVED, SF64_LEAST_VAST)) {
        return sf64_tiny_or(x, sf64_copysign(sf64_infinity(), x));
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_align(sf64_estimate_sinh(sf64_exactly(x))));
    return sf64_round_hyperbolic(guess, SF64_SINH, x, false);
}

SF64_PUBLIC sf64 sf64_cosh(sf64 x) {
    if (sf64_is_outside(x, SF64_LEAST_CURVED, SF64_LEAST_VAST)) {
        return sf64_select(sf64_smaller(x, sf64_one()), sf64_one(), sf64_tiny_or(x, sf64_infinity()));
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_align(sf64_estimate_cosh(sf64_exactly(x))));
    return sf64_round_hyperbolic(guess, SF64_COSH, x, false);
}

SF64_PUBLIC sf64 sf64_tanh(sf64 x) {
    if (sf64_is_outside(x, SF64_LEAST_CURVED, SF64_LEAST_FLAT)) {
        return sf64_tiny_or(x, sf64_copysign(sf64_one(), x));
    }
    return sf64_round_hyperbolic(sf64_guess_normal(sf64_estimate_tanh(sf64_exactly(x))), SF64_TANH, x, false);
}

// ==== log1p and the inverse hyperbolic functions ===========================================================
//
// Each is the logarithm of an expression, built with the arithmetic of formulas.h. Near 0 a series takes
// over. A doubtful guess is settled by the forward function's formula, in expm1.h.

// 1 + x, for x > -1. A negative x is subtracted by way of a - b = flip(flip(a) + b), which is exact.
SF64_INLINE sf64_estimate sf64_one_plus(sf64_estimate x) {
    const bool large = x.exponent > 1;
    const sf64_estimate greater = sf64_estimate_select(large, x, sf64_unit());
    const sf64_estimate lesser = sf64_estimate_select(large, sf64_unit(), x);
    const sf64_triple flipped = sf64_triple_flip(x.sign, sf64_triple_shift_right(greater.significand, 1u));
    const sf64_triple sum = sf64_triple_add(flipped, sf64_in_places(lesser, 95 - greater.exponent));
    return sf64_estimate_of(0u, greater.exponent + 1, sf64_triple_flip(x.sign, sum), x.error + 2u);
}

// ---- Estimates. All are normal.

// ln x for a normal x. Within 2^-9 of 1 the logarithm is zoomed, so there x must be exact in 85 bits.
SF64_INLINE sf64_estimate sf64_log_of(sf64_estimate x) {
    const sf64_triple digits = sf64_triple_shift_right(x.significand, 11u);
    sf64_estimate logarithm =
            sf64_natural_log(sf64_fields_of(x.exponent + SF64_BIAS - 1, sf64_upper(digits)), digits.lo);
    logarithm.error += (x.error >> 13u) + 4u; // in units of 2^-82
    return sf64_normalize(logarithm);
}

SF64_INLINE sf64_estimate sf64_estimate_log1p(sf64_estimate x) {
    if (x.exponent <= -16) {
        return sf64_with_sign(x.sign, sf64_near_zero(x, sf64_with_sign(x.sign ^ SF64_SIGN, x), SF64_LOG1P));
    }
    return sf64_log_of(sf64_normalize_exact(sf64_one_plus(x)));
}

// The t >= 0 that has this hyperbolic sine and cosine.
SF64_INLINE sf64_estimate sf64_hyperbolic_angle(sf64_estimate sine, sf64_estimate cosine) {
    if (sine.exponent <= -8) {
        return sf64_near_zero(sine, sf64_rough_square(SF64_SIGN, sine), SF64_ASINH);
    }
    return sf64_log_of(sf64_normalize(sf64_plus(cosine, sine)));
}

SF64_INLINE sf64_estimate sf64_estimate_asinh(sf64_estimate x) {
    const sf64_estimate cosine = sf64_root_of(sf64_one_plus(sf64_square(x)));
    return sf64_with_sign(x.sign, sf64_hyperbolic_angle(x, cosine));
}

// The hyperbolic sine is sqrt(x^2 - 1). Written as sqrt((x - 1) (x + 1)), it loses nothing near 1.
SF64_INLINE sf64_estimate sf64_estimate_acosh(sf64_estimate x) {
    const sf64_estimate below = sf64_normalize_exact(sf64_minus(x, sf64_unit()));
    return sf64_hyperbolic_angle(sf64_root_of(sf64_times(below, sf64_plus(x, sf64_unit()))), x);
}

// ln((1 + x) / (1 - x)) / 2.
SF64_INLINE sf64_estimate sf64_estimate_atanh(sf64_estimate x) {
    if (x.exponent <= -8) {
        return sf64_with_sign(x.sign, sf64_near_zero(x, sf64_rough_square(0u, x), SF64_ATANH));
    }
    const sf64_estimate ratio =
            sf64_over(sf64_plus(sf64_unit(), x), sf64_normalize_exact(sf64_minus(sf64_unit(), x)));
    return sf64_with_sign(x.sign, sf64_scaled(0u, sf64_log_of(sf64_normalize(ratio)), -1));
}

// ---- The functions

SF64_PUBLIC sf64 sf64_log1p(sf64 x) {
    const uint32_t limit = sf64_word_select(sf64_signbit(x), SF64_ONE, SF64_EXPONENT);
    if (sf64_is_outside(x, SF64_LEAST_BENT, limit)) {
        const sf64 pole = sf64_select(sf64_smaller(sf64_one(), x), sf64_nan(), sf64_neg(sf64_infinity()));
        return sf64_tiny_or(x, sf64_select(sf64_signbit(x), pole, x));
    }
    return sf64_round_hyperbolic(sf64_guess_normal(sf64_estimate_log1p(sf64_exactly(x))), SF64_EXPM1, x,
            true);
}

SF64_PUBLIC sf64 sf64_asinh(sf64 x) {
    if (sf64_is_outside(x, SF64_LEAST_CURVED, SF64_EXPONENT)) {
        return sf64_canonical(x);
    }
    return sf64_round_hyperbolic(sf64_guess_normal(sf64_estimate_asinh(sf64_exactly(x))), SF64_SINH, x, true);
}

SF64_PUBLIC sf64 sf64_acosh(sf64 x) {
    const sf64_pair previous = sf64_pair_sub(sf64_to_pair(x), sf64_pair_of(SF64_ONE, 1u)); // wraps if x <= 1
    if ((previous.hi >= SF64_EXPONENT - SF64_ONE) | !sf64_isfinite(x)) {
        return sf64_select(sf64_ge(x, sf64_one()), sf64_select(sf64_isinf(x), x, sf64_zero()), sf64_nan());
    }
    return sf64_round_hyperbolic(sf64_guess_normal(sf64_estimate_acosh(sf64_exactly(x))), SF64_COSH, x, true);
}

SF64_PUBLIC sf64 sf64_atanh(sf64 x) {
    if (sf64_is_outside(x, SF64_LEAST_CURVED, SF64_ONE)) {
        return sf64_tiny_or(x,
                sf64_select(sf64_smaller(sf64_one(), x), sf64_nan(), sf64_copysign(sf64_infinity(), x)));
    }
    return sf64_round_hyperbolic(sf64_guess_normal(sf64_estimate_atanh(sf64_exactly(x))), SF64_TANH, x, true);
}

// The start of sf64_math/erf.h states the format of the next two tables.

// erf(sqrt z) / sqrt z, for z = x^2. The segments are 1 wide up to z = 4, then 2 wide up to 20, and 4 wide
// up to 36. Within each, t falls from 1 to -1 as z rises.
SF64_TABLE_STORAGE uint4 sf64_erf_terms[128] = {
    {0x209FE0D5u, 0x7B947AC8u, 0xF2DFA988u, 0x9C025000u},
    {0x19FAC9CDu, 0xBF9E713Bu, 0x1C24505Bu, 0x947F2000u},
    {0x0A66F892u, 0x9DCDFEA6u, 0x8AFF92F8u, 0x2C89B400u},
    {0x0430FC0Fu, 0x87B8EEE4u, 0x47347EC8u, 0x34392600u},
    {0x6275853Au, 0xE49D6BC1u, 0x99423ED5u, 0x8F5C1111u},
    {0xECEE3912u, 0xC17B80BBu, 0xC6C91AA3u, 0x9B24F105u},
    {0x0E080F4Fu, 0xAAA9B396u, 0xB11FDD3Eu, 0x3F64FC01u},
    {0x32CCDFB8u, 0x9A5F9653u, 0x1F9F4B63u, 0xCEA18200u},
    {0x0A3CD135u, 0x8E00D1D4u, 0x790E3176u, 0xEB4EA800u},
    {0x023DB075u, 0x8432A4B6u, 0xD4C1DF2Eu, 0xBF848300u},
    {0x011406C0u, 0xF85B422Fu, 0x9EC2E638u, 0xAF3E2100u},
    {0x00497AC0u, 0xEAEBF545u, 0xDBFCEDC7u, 0x405CCC00u},
    {0xC3095447u, 0xDA5149E0u, 0xCDE011B2u, 0xF6E79000u},
    {0x18683E70u, 0xC8D2AB0Au, 0x8B364FBAu, 0xE1A34500u},
    {0x0415BC12u, 0xBAF4BA35u, 0x0582D094u, 0x15D9CE00u},
    {0x00DAC844u, 0xAF9D5339u, 0xFD487D25u, 0x0BB3CA00u},
    {0x0009E0A3u, 0x028A86D0u, 0x02F6083Eu, 0x607B3BF4u},
    {0x0007C815u, 0x029CE7D4u, 0x08CC46B3u, 0xBFE366D4u},
    {0x0003140Au, 0x016B2A0Eu, 0x18633C8Eu, 0xBA91C8D4u},
    {0x00013938u, 0x00D0F053u, 0x53A83E24u, 0xF6761CD4u},
    {0x140765ACu, 0x032D1B45u, 0xF01099F8u, 0xC677A0B5u},
    {0x068E7BFDu, 0x01753805u, 0x1DBBDF1Cu, 0xD88BB0B4u},
    {0x011B7E23u, 0x00C9ACF6u, 0x26716092u, 0xC2D564B4u},
    {0x0031D04Du, 0x007A6A0Du, 0x344478B4u, 0xEE8AEBB4u},
    {0x000932B2u, 0x0050A849u, 0x6672CC46u, 0x65E3F6B4u},
    {0x0001CE38u, 0x00386750u, 0xC5CE3265u, 0x0F23FAB4u},
    {0x0000C342u, 0x00527FB4u, 0x1AA810ACu, 0x5A77FE94u},
    {0x00002CDBu, 0x003E78E4u, 0x3429C725u, 0x3E226194u},
    {0x017FBF19u, 0x00AD35E9u, 0xF46EB582u, 0x87632F94u},
    {0x0022E5B2u, 0x007213B1u, 0x70821B6Eu, 0x0F500694u},
    {0x00046141u, 0x004FC493u, 0xB7086E31u, 0xC4FFCC94u},
    {0x0000B60Bu, 0x003A55EBu, 0xCFF0DB8Eu, 0x76CF6494u},
    {0x720AA892u, 0x77D09EF8u, 0x00A4331Cu, 0x5E54FDB6u},
    {0x6731CD36u, 0xC08F4A9Bu, 0x008C19F2u, 0x87B4CE50u},
    {0x3012E741u, 0xA0252B78u, 0x003CCDE1u, 0xEF1A17D3u},
    {0x1729BCF5u, 0x37E84BE8u, 0x001AEBA7u, 0x9666A250u},
    {0x8541297Au, 0x7F8E005Fu, 0x02127882u, 0xD98D2E03u},
    {0x4F3A72D7u, 0x401405A0u, 0x00F3A0C4u, 0x9BFD1086u},
    {0x1C1BE98Cu, 0xCE84EA5Cu, 0x003FFF73u, 0xDBFA6A68u},
    {0x0BB450CAu, 0x6A97BC81u, 0x001378A7u, 0x25EAE956u},
    {0x058EA392u, 0xA479FB73u, 0x0006D73Au, 0xE9DCE6A6u},
    {0x02EC6347u, 0xBE34353Du, 0x0002BB7Cu, 0x2D7537A3u},
    {0x03548251u, 0xEFDD3694u, 0x00026E50u, 0xDAF89172u},
    {0x0204D7F8u, 0x484868C5u, 0x00012E4Bu, 0x08794E1Au},
    {0x10B3629Du, 0x2A01FA33u, 0x001D2645u, 0xA60A9650u},
    {0x07E008B1u, 0x13A8BB61u, 0x0009D771u, 0x54AE390Au},
    {0x0422D840u, 0x64188B5Du, 0x0003E1E6u, 0xF6E37277u},
    {0x025ADE68u, 0xF250BA6Bu, 0x0001B892u, 0xF21C8AD2u},
    {0x00008D6Au, 0xF6E47348u, 0x00000050u, 0xA3CD0462u},
    {0x000074B9u, 0x39F2B729u, 0x00000041u, 0x29C618FAu},
    {0x000030B4u, 0xF51D6AD7u, 0x0000001Au, 0x87F8C6C2u},
    {0x00001495u, 0xCF809A7Cu, 0x0000000Au, 0xE58EFFC1u},
    {0x0005D13Cu, 0xED76A224u, 0x00000BB1u, 0x7327CE44u},
    {0x00024D18u, 0xAEB2750Fu, 0x00000439u, 0xAE5B6C1Eu},
    {0x00007FBBu, 0x855386CBu, 0x000000D0u, 0x0500DD8Cu},
    {0x00001EF3u, 0x83E8EA96u, 0x0000002Bu, 0x46404B11u},
    {0x0000087Eu, 0x53B9F13Cu, 0x00000009u, 0xE5B79550u},
    {0x000002A5u, 0xC34C69FBu, 0x00000002u, 0x853DA740u},
    {0x000001DCu, 0x6E8EC079u, 0x00000001u, 0x7005AD31u},
    {0x000000BAu, 0x35E178DCu, 0x00000000u, 0x753D299Eu},
    {0x000035ABu, 0xAFB4672Au, 0x00000065u, 0xAD6CA03Du},
    {0x00000CFAu, 0x4737865Du, 0x00000011u, 0xA28FF4E8u},
    {0x000003D8u, 0x6F7C00D7u, 0x00000003u, 0xECF07284u},
    {0x00000153u, 0xBD9DF6D9u, 0x00000001u, 0x0E04184Fu},
    {0x0128A685u, 0x11FD1629u, 0x2151FD6Fu, 0x73C68E00u},
    {0x00EAE038u, 0x1531AE6Cu, 0xFE9B9419u, 0xCBCD0400u},
    {0x005D6FB6u, 0x0D68C90Du, 0xA5A81094u, 0x54F0CA00u},
    {0x00255F6Cu, 0x09124674u, 0xBA99B457u, 0xE7ADE800u},
    {0x320A4487u, 0x1678E37Au, 0x7D1EA2EEu, 0x2CBA6201u},
    {0x6611B286u, 0x0DC854C8u, 0x2D9B9E38u, 0x8C3F1A00u},
    {0x11A8FDC1u, 0x097A310Eu, 0xABDC425Fu, 0xFA83EB00u},
    {0x03339A76u, 0x07043B8Bu, 0x344BAE7Fu, 0xDACF8F00u},
    {0x009D862Fu, 0x05762C29u, 0xD65B934Du, 0x5CD2A800u},
    {0x002083B2u, 0x0468162Bu, 0xCB2F33D8u, 0x30971900u},
    {0x000E9843u, 0x074DFA53u, 0x3547FB59u, 0xF6F0D600u},
    {0x0003986Bu, 0x062EA164u, 0x086657BAu, 0x48E93100u},
    {0x10E0ADFAu, 0x09EC6C15u, 0x9BE38F71u, 0x4EA3C100u},
    {0x01CD7318u, 0x07B95559u, 0x04610EDEu, 0x8CB9FA00u},
    {0x00430577u, 0x063B5B8Au, 0x4CF7DD48u, 0x6AB3F200u},
    {0x000C5FC8u, 0x052A4636u, 0x6954E43Au, 0x29E95800u},
    {0x00004EB1u, 0x004AE40Au, 0xDECBC890u, 0x71E30314u},
    {0x00003DBAu, 0x004738A7u, 0xEB144E95u, 0xECCB1914u},
    {0x0000184Du, 0x00233C31u, 0x284124D6u, 0x88E65814u},
    {0x0000099Bu, 0x00123A43u, 0x6FFF9C3Fu, 0xD92E0614u},
    {0x01379715u, 0x0076E8A9u, 0xA4F9F809u, 0x9D71F7D5u},
    {0x00647085u, 0x002AD344u, 0x4EDEAB78u, 0xAFA48394u},
    {0x0010A1BDu, 0x00128131u, 0xEA6A2C07u, 0xAFE5C854u},
    {0x0002D954u, 0x0009414Du, 0xDFD4790Cu, 0xEDC86214u},
    {0x00008257u, 0x00052B0Fu, 0x3D35B5BCu, 0xF3D27714u},
    {0x0000188Du, 0x0003221Eu, 0xAE8405EFu, 0x13543014u},
    {0x000009DBu, 0x00040B43u, 0xA3C2F762u, 0x75952014u},
    {0x00000222u, 0x0002BD70u, 0xD4B0188Eu, 0xF713A714u},
    {0x0020F7B1u, 0x000D1F3Cu, 0x3A05E8F6u, 0xDBB29674u},
    {0x000296B0u, 0x00075008u, 0x16F8E23Eu, 0x04C5DF14u},
    {0x0000485Cu, 0x00046E79u, 0xFBEF9AB2u, 0x98D9CF14u},
    {0x00000A5Eu, 0x0002DC0Eu, 0x11B8F0C6u, 0x219ACE14u},
    {0x0931CC8Du, 0xC0EB081Eu, 0x000A14F4u, 0x9C5DFA3Du},
    {0x080A8C41u, 0xCC14A4BAu, 0x0008717Du, 0x7EFD50B9u},
    {0x03984777u, 0xBE70BBA3u, 0x00039587u, 0x766B0605u},
    {0x01A61DB3u, 0xEF9980EEu, 0x00018BADu, 0xCC205A74u},
    {0x11579DB3u, 0x8E521697u, 0x003A0599u, 0x7DA63793u},
    {0x08E6ED27u, 0x2D5BA971u, 0x00187D30u, 0xA5562B49u},
    {0x02ACFACDu, 0x66E14C18u, 0x0005C764u, 0x03861C16u},
    {0x00F15212u, 0xB019EA0Fu, 0x00018D6Cu, 0x2355C32Au},
    {0x00620D2Fu, 0xF5640957u, 0x00007A69u, 0xAE0024B6u},
    {0x002CDA0Fu, 0x171A1EABu, 0x00002AFCu, 0xD9C444C1u},
    {0x002D1EDBu, 0xA2953B56u, 0x000021EAu, 0xC791D1D8u},
    {0x00187B07u, 0x2B2127E2u, 0x00000EC3u, 0xC00B51E8u},
    {0x015DCD5Cu, 0xBB1F589Cu, 0x000275E1u, 0xD27D4FE5u},
    {0x008B9251u, 0x1232A488u, 0x0000B3F5u, 0x9C784185u},
    {0x003F87DAu, 0xDED4F34Au, 0x00003D86u, 0xFAF9430Bu},
    {0x001FEAA5u, 0x2DD23D5Au, 0x00001810u, 0xA1A606C9u},
    {0x000006FEu, 0x396A3E8Fu, 0x00000003u, 0x55AF5D17u},
    {0x000005B4u, 0x7F67DF7Bu, 0x00000002u, 0xAC630977u},
    {0x00000259u, 0x39155DCAu, 0x00000001u, 0x1420331Eu},
    {0x000000FAu, 0x196F1CDBu, 0x00000000u, 0x703AF9D5u},
    {0x00008952u, 0x47DB7F41u, 0x000000ECu, 0x65E25573u},
    {0x000033A5u, 0x18467018u, 0x00000052u, 0xB8195039u},
    {0x00000A79u, 0x54DD38DBu, 0x0000000Fu, 0x3E5BD5FFu},
    {0x00000255u, 0x3E7F0B9Fu, 0x00000003u, 0x0009B50Du},
    {0x00000094u, 0x73DF2A5Fu, 0x00000000u, 0xA3E8218Eu},
    {0x00000029u, 0x8EF1829Au, 0x00000000u, 0x2676E9ECu},
    {0x0000001Au, 0x33B695CCu, 0x00000000u, 0x140B5664u},
    {0x00000009u, 0x394BDEE5u, 0x00000000u, 0x05D09DFFu},
    {0x0000049Au, 0xF5B460F6u, 0x00000008u, 0xCC246EB2u},
    {0x000000F1u, 0x59E09358u, 0x00000001u, 0x4B62F3A2u},
    {0x0000003Du, 0xFB98CC75u, 0x00000000u, 0x3FF2F600u},
    {0x00000012u, 0xDFDDEC7Eu, 0x00000000u, 0x0F294B0Au}
};

// e^(x^2) erfc x, for 56 / (x + 6.5) - 1.625 = segment + (t + 1) / 2.
SF64_TABLE_STORAGE uint4 sf64_erfc_terms[56] = {
    {0x51ABF8B8u, 0x74413B99u, 0x9A83D207u, 0x97599400u},
    {0xB98AA767u, 0x64CB8D9Au, 0x07405907u, 0xDCF40400u},
    {0x7E681F88u, 0xA1B6D66Cu, 0x417806B1u, 0xCC8F4F03u},
    {0x957040D1u, 0x7F676334u, 0xABDC15C2u, 0xA25E0508u},
    {0x3099C75Du, 0x66BE77FAu, 0xBA80DEB8u, 0x5D129C0Au},
    {0x0BE22576u, 0xB13A2123u, 0x04924206u, 0x5022730Bu},
    {0x6B6C5359u, 0xACE4C118u, 0xA7ACD90Fu, 0x4947F90Au},
    {0x004195A1u, 0x02BF5B6Bu, 0x56DEE58Cu, 0xD79E5754u},
    {0x00A22E43u, 0x023774A3u, 0x3F70BB6Eu, 0x155B3674u},
    {0x032A75C8u, 0x03DE047Bu, 0xA19BF5EEu, 0x36C52774u},
    {0x078B66C1u, 0x03BBA02Fu, 0xD9D76B3Cu, 0x09361894u},
    {0x080606A6u, 0x041A7DACu, 0x0F1E0A05u, 0x632B3EB5u},
    {0x07262C96u, 0x0A9544C4u, 0x03F6E44Cu, 0x5BE8E8B7u},
    {0x050F6776u, 0x104A8DEBu, 0xC3DBDC5Cu, 0xC4F3ABD8u},
    {0x3CB7990Bu, 0x69A6CB58u, 0x004C8F2Eu, 0xD9F680EAu},
    {0x40B00432u, 0x3FB9B8E7u, 0x00682615u, 0x7B2E2BDEu},
    {0x99261CE3u, 0xA251B753u, 0x013E197Du, 0x18CFA410u},
    {0xCD68B1ADu, 0x1D1EF1A3u, 0x0225EA7Bu, 0xB0AAC734u},
    {0x9E89E15Cu, 0x2D9CA162u, 0x02182C67u, 0x8C552E4Cu},
    {0x8D33E568u, 0x23EA8CA1u, 0x0240F6D1u, 0xDA2B6054u},
    {0x8E588870u, 0x274E44DBu, 0x02925DCDu, 0x9D057EA4u},
    {0x0000577Au, 0x7D41AFD2u, 0x00000059u, 0xBE17DA7Fu},
    {0x000092B8u, 0xB68F6788u, 0x000000B2u, 0xCABA4210u},
    {0x000225D4u, 0x6779F215u, 0x0000030Cu, 0xF7E8304Eu},
    {0x0004774Au, 0x875382EDu, 0x00000722u, 0xFE6BEEBBu},
    {0x00050967u, 0x704D133Du, 0x00000898u, 0x63EAEC86u},
    {0x0005EC7Du, 0xB04EEEAEu, 0x00000A22u, 0xABE10B20u},
    {0x0006EB5Eu, 0x4D107ED4u, 0x00000B20u, 0xEB207C77u},
    {0x04A22DBFu, 0x2437ECA9u, 0xBAF13CE7u, 0xFF4B9E00u},
    {0x0B0D040Eu, 0x191DB48Cu, 0xB87C47D0u, 0xCDA82A00u},
    {0x36B68EAFu, 0x24E46A35u, 0xD1C84ECCu, 0x7B254600u},
    {0x85EADD0Eu, 0x1D48AEFBu, 0x265A2F3Du, 0x0B521D00u},
    {0x98A6E560u, 0x19DD5AA0u, 0xB6E59577u, 0x3010C900u},
    {0x98BEF680u, 0x34D65195u, 0xCF90C4BBu, 0x1231C000u},
    {0x7FCEF99Cu, 0x40FB9BB4u, 0x35D6C1ECu, 0x01204600u},
    {0x00037323u, 0x00343BEBu, 0xD21A2726u, 0x6A60F314u},
    {0x0008B6D7u, 0x0030A0BBu, 0x152EB005u, 0xCCBAC834u},
    {0x002B1C9Eu, 0x006376BBu, 0x1E6D531Bu, 0x3761C774u},
    {0x00619613u, 0x00724CCAu, 0xC7409A11u, 0x94E10794u},
    {0x005DBD2Au, 0x00971D15u, 0xBC875FDBu, 0xAAB3E175u},
    {0x00470011u, 0x01D356F2u, 0xFBC4D70Cu, 0xD53F6F77u},
    {0x002749E1u, 0x034AA0B1u, 0x24CE8EEBu, 0x43197B38u},
    {0x044FD6F0u, 0x135B0810u, 0x00052E50u, 0x902154A5u},
    {0x0536950Au, 0xBDD8E915u, 0x0007DC70u, 0x027D12EFu},
    {0x0E1B55FFu, 0x07DB83CDu, 0x001AC369u, 0x7B573342u},
    {0x15AC6257u, 0xB8C83A8Bu, 0x00332BC6u, 0x77768308u},
    {0x13069151u, 0x11428246u, 0x0036371Du, 0x5346963Eu},
    {0x12E38C28u, 0xA74E7825u, 0x003DAF73u, 0xD91AF78Eu},
    {0x148D8580u, 0x36451625u, 0x00480369u, 0x5C21AD7Au},
    {0x0000059Du, 0xD8574E9Bu, 0x00000005u, 0x6FB82C87u},
    {0x00000A51u, 0x1A779A03u, 0x0000000Bu, 0xA0DD0308u},
    {0x00002A03u, 0xCB8E9252u, 0x00000035u, 0xBE3B22BFu},
    {0x00005D71u, 0x87C74739u, 0x00000082u, 0x00BF07F7u},
    {0x00006DF9u, 0xC0948690u, 0x0000009Du, 0x1333E95Eu},
    {0x000082E0u, 0x175865B7u, 0x000000B3u, 0xA5D76F12u},
    {0x000095C5u, 0x9D25C89Du, 0x000000B9u, 0x2085D46Du}
};

// The accurate phase has two polynomials, each within 2^-150 and listed from its highest term. The first
// is erf(x) / x in t = 1 - x^2 / 2, for x below 2. The second is e^(x^2) erfc x in
// t = 16 / (x + 6.5) - 1.1875, for larger x. A coefficient is the sum of one or two rows, and each row is
// worth its low three words / 2^96 * 2^(1 - b). The top word has b in its low byte and the sign in bit 31.
// Its bit 30 is set if the row starts a coefficient.
SF64_TABLE_STORAGE uint4 sf64_precise_erf_terms[141] = {
    {0x40000074u, 0xE9A341BEu, 0x9999D86Fu, 0xFD87A30Bu},
    {0x4000006Fu, 0x8B26C3F4u, 0x1ACCF71Au, 0x19CA768Cu},
    {0x4000006Bu, 0x9D16DE7Bu, 0x72498EC2u, 0x67D44CD9u},
    {0x40000067u, 0xB114102Cu, 0xAEB06513u, 0xD7FE63C6u},
    {0x40000063u, 0xC229A831u, 0x5639A935u, 0x017AAE60u},
    {0x4000005Fu, 0xCEC4E2FBu, 0x6A1E959Cu, 0x912BEBD6u},
    {0x4000005Bu, 0xD5BF6867u, 0x74D3C6EAu, 0x47ECE2D0u},
    {0x40000057u, 0xD64CF03Bu, 0x4E63E626u, 0x0213CEA9u},
    {0x40000053u, 0xD02D4615u, 0xA6F7D5CFu, 0x4EC06EB8u},
    {0x4000004Fu, 0xC3BE062Cu, 0xE53984A2u, 0x67B80E50u},
    {0x4000004Bu, 0xB1F40DA8u, 0xA6A9C842u, 0xC709EDF2u},
    {0x40000047u, 0x9C3D4903u, 0x79BD8B11u, 0x65FCF118u},
    {0x40000043u, 0x844F96BEu, 0xAD7374F9u, 0xED8E6966u},
    {0x40000040u, 0xD7DBC3ABu, 0xB00986E1u, 0x94ED61E6u},
    {0x4000003Cu, 0xA95D8053u, 0x4B123506u, 0x01368D06u},
    {0x40000039u, 0xFF3CDE4Fu, 0xC74CCDAFu, 0x6DE5F1ECu},
    {0x8000009Au, 0x9AAB07D1u, 0x443BF70Au, 0xA8BB57CAu},
    {0x40000035u, 0xB8640540u, 0x8495C109u, 0xA5216F73u},
    {0x0000009Cu, 0x82959471u, 0x7C8E655Eu, 0x9E17D75Bu},
    {0x40000032u, 0xFEF5B710u, 0x18F68DEEu, 0xFB6BAEADu},
    {0x00000093u, 0xBE560988u, 0x37C322FEu, 0x4021D81Cu},
    {0x4000002Eu, 0xA85A0393u, 0x1A8A2093u, 0x2128138Du},
    {0x0000008Fu, 0xDE69CCA0u, 0xB764673Bu, 0xDF6B235Au},
    {0x4000002Bu, 0xD3E1289Fu, 0x8F29FA37u, 0x4564D354u},
    {0x8000008Du, 0xD3F0DCB0u, 0xF5DA3A54u, 0x9465B4E4u},
    {0x40000028u, 0xFD85F488u, 0x635C49CDu, 0xCE6E22AAu},
    {0x0000008Au, 0xA85D0537u, 0x30006197u, 0x3C6D278Du},
    {0x40000024u, 0x8FD2B34Fu, 0xE3A5CF7Bu, 0xC146F6B0u},
    {0x00000087u, 0xE63F7468u, 0xEDEDB78Bu, 0xD26DC6A4u},
    {0x40000021u, 0x9A47F9E6u, 0x84C4BCE7u, 0xAA152CA1u},
    {0x80000088u, 0x8201FF63u, 0x68DB5666u, 0xC985CBC9u},
    {0x4000001Eu, 0x9BF74BD7u, 0xBC189C03u, 0x5BDD270Fu},
    {0x00000081u, 0xEC3891A3u, 0x5C7DDF65u, 0xD4F1B917u},
    {0x4000001Bu, 0x940C2ABDu, 0x5E5B4C55u, 0xA9210C82u},
    {0x0000007Eu, 0xE5F214AAu, 0x6359F5EAu, 0x498C5FD6u},
    {0x40000018u, 0x836AB031u, 0x72F2C899u, 0xC2D3FB05u},
    {0x00000079u, 0xFAB3EF68u, 0x9241EB7Bu, 0x3F5C6750u},
    {0x40000016u, 0xD92B6000u, 0x8402F4F4u, 0xD3966FC2u},
    {0x00000079u, 0xFD728011u, 0xB04E151Bu, 0x8AF299A4u},
    {0x40000013u, 0xA625F489u, 0x0740A367u, 0xEB9D9F31u},
    {0x00000074u, 0xC65F64F0u, 0xFEB94999u, 0x6A17C4F7u},
    {0x40000011u, 0xE9FACA17u, 0x2D4ED4A7u, 0x0C672FEDu},
    {0x00000072u, 0x887F964Du, 0xBB6C5835u, 0xDB5B5188u},
    {0x4000000Eu, 0x9693DF75u, 0x5238D3FAu, 0x2BDECDE7u},
    {0x8000006Fu, 0x807DE603u, 0x7675D22Fu, 0x9237ED83u},
    {0x4000000Cu, 0xAFB63420u, 0xC5EA2278u, 0x61F53F79u},
    {0x00000070u, 0xF04A7586u, 0x7B39CAF8u, 0x910DC588u},
    {0x4000000Au, 0xB82B0B6Cu, 0xC96D5A65u, 0x5DC50882u},
    {0x8000006Bu, 0xC5C369BCu, 0x584F04DAu, 0xEEF7862Du},
    {0x40000008u, 0xAB895241u, 0xE8C9C947u, 0x4F7E37CEu},
    {0x80000069u, 0x951EE777u, 0x718B55F9u, 0x9E315E0Bu},
    {0x40000006u, 0x8C50BDF8u, 0xA886142Au, 0x7F45185Bu},
    {0x00000067u, 0x8DDDDA3Du, 0xB7761E2Bu, 0x37D08BAFu},
    {0x40000005u, 0xC7529EDAu, 0xD38C5D90u, 0xE240F4BBu},
    {0x00000066u, 0xF394C366u, 0x63ED7653u, 0xC331B5CEu},
    {0x40000004u, 0xF4B17A87u, 0x118A5B15u, 0x8F5B51FFu},
    {0x80000065u, 0xDCCFA6EFu, 0x46D58C2Bu, 0x492D36CCu},
    {0x40000002u, 0x85B0742Eu, 0x9844ACEBu, 0xF2F44050u},
    {0x00000066u, 0xEBF88F97u, 0x8F300170u, 0xF38CABC2u},
    {0x40000001u, 0xACC86CAFu, 0xC61597D7u, 0x85549C0Cu},
    {0x00000062u, 0xEAD24924u, 0xF9075CA9u, 0x46BEB6EAu},
    {0xC0000051u, 0xC000F623u, 0x6EC6859Cu, 0xE2918A1Eu},
    {0x40000050u, 0xF398D897u, 0x321DC018u, 0x68D63384u},
    {0x4000004Du, 0xEB342EF7u, 0x0BA125FAu, 0xEF0DF982u},
    {0xC000004Cu, 0xA9152B91u, 0x30E9A844u, 0x9E90445Au},
    {0xC0000049u, 0xC39E2663u, 0xE1ABFE30u, 0xC28281BEu},
    {0x4000004Bu, 0x825B9B85u, 0xFBFD5B67u, 0x2BE5955Au},
    {0x40000045u, 0x8901189Au, 0x97342E53u, 0x5E406D38u},
    {0x40000045u, 0xACBD8C14u, 0xB2502644u, 0x99C28151u},
    {0xC0000042u, 0x9CE8F880u, 0x1B5A3E4Du, 0x3F4A3941u},
    {0xC0000041u, 0xFFDB0F97u, 0x62D371A5u, 0x5B008E95u},
    {0x40000040u, 0xD8914290u, 0x98D6D763u, 0x57F8D607u},
    {0x4000003Du, 0xF0C05E59u, 0x6C2B1F49u, 0x9062C9F2u},
    {0x4000003Du, 0xBAE3A9DEu, 0x0B6C8538u, 0x7C25628Cu},
    {0xC0000039u, 0x9C4D689Au, 0x15C8E747u, 0x2D88A687u},
    {0xC0000037u, 0x830B73A4u, 0xDDF2BA61u, 0x14C9B256u},
    {0x40000037u, 0x99299345u, 0xE4CF0DE2u, 0xEC0DF542u},
    {0x40000033u, 0x842E7289u, 0x2EAC6048u, 0xA0B69841u},
    {0x40000032u, 0x85222E97u, 0x6A12227Fu, 0x8BB60900u},
    {0xC0000031u, 0xE9D94980u, 0xFA6D2F7Au, 0x117AD021u},
    {0xC000002Eu, 0xD5B826ABu, 0xDED2FD89u, 0x57F49F86u},
    {0xC000002Du, 0xB4A9F8CBu, 0x7B7D12B0u, 0xC2ED394Bu},
    {0x0000008Eu, 0xFAD25334u, 0x52836881u, 0xB70CCDACu},
    {0x4000002Bu, 0xD3D52C40u, 0x10E786D5u, 0x0F45DB0Bu},
    {0x0000008Du, 0x834A01DEu, 0x9E382777u, 0x2E1CABD2u},
    {0x40000028u, 0xC170AE9Au, 0xA4510020u, 0xFBB9A3BFu},
    {0x8000008Bu, 0xC473822Eu, 0x5439040Du, 0x42524236u},
    {0x40000027u, 0xE1F4B940u, 0xCE09286Bu, 0x30362702u},
    {0x00000089u, 0xE735E79Bu, 0x139E1E4Bu, 0xF04D2B8Du},
    {0xC0000026u, 0xE0974C15u, 0xDA877C70u, 0xA47B1A35u},
    {0x80000088u, 0x96388E39u, 0xD4C74325u, 0xDC2DB7F3u},
    {0xC0000022u, 0xB995C5F8u, 0xA987891Bu, 0x4FE76CC8u},
    {0x00000083u, 0xF624A9FDu, 0x895E8227u, 0x7D6C5BFDu},
    {0xC0000020u, 0xC1E20FCFu, 0x1B1257EBu, 0x288B524Bu},
    {0x80000081u, 0xE5B56F0Fu, 0x6DCA9062u, 0x8E57A3CAu},
    {0xC000001Fu, 0xA5A783B2u, 0x257E7E6Bu, 0x1CEAB89Fu},
    {0x00000081u, 0xA5B49E93u, 0x77F03861u, 0xE9B34278u},
    {0x4000001Du, 0xAD967291u, 0x064AC025u, 0xFB877B0Au},
    {0x8000007Fu, 0xF14A2D44u, 0xBFB110F1u, 0x96C4A9C4u},
    {0x4000001Au, 0xF303600Eu, 0xC7170186u, 0x5EF0DB1Cu},
    {0x80000080u, 0xFE5C43AEu, 0x7994E5A1u, 0xB1190026u},
    {0x40000017u, 0xA95FF93Du, 0xC26704FDu, 0xD577B0F4u},
    {0x00000078u, 0xE7A4372Bu, 0x70E749D9u, 0x2C9AE200u},
    {0x40000015u, 0xB5404340u, 0x9573A463u, 0xDAB8C23Au},
    {0x00000078u, 0x8047F4C0u, 0xEFF55A91u, 0x8EBCE405u},
    {0x40000013u, 0xA4AF26B9u, 0x27442E12u, 0x6FE801B5u},
    {0x00000074u, 0xEF28E0ACu, 0x3FE406A8u, 0x145133A1u},
    {0x40000011u, 0x8495C20Eu, 0x4A299508u, 0x800FC656u},
    {0x00000072u, 0xE2F07C84u, 0x841B7FD2u, 0xE6DCD400u},
    {0x40000010u, 0xC1964CD8u, 0x433EAD2Cu, 0xD66E67BDu},
    {0x80000071u, 0xD4A06EFFu, 0xFFD66FA0u, 0x90246120u},
    {0x4000000Eu, 0x8202C2BDu, 0x359978B8u, 0x78E12FFCu},
    {0x00000070u, 0xE0CC08EAu, 0x7B303A0Bu, 0xCDFEEBCFu},
    {0x4000000Du, 0xA237A1E0u, 0x43B18CC2u, 0xDB3484B5u},
    {0x0000006Eu, 0xE9949686u, 0xF8616C34u, 0x5C783AEEu},
    {0x4000000Cu, 0xBD579894u, 0x4464AC4Du, 0x56DB2CE1u},
    {0x8000006Eu, 0xA8C49BC5u, 0x3D0D3C3Fu, 0x9D76BE3Eu},
    {0x4000000Bu, 0xCFD58DC8u, 0x003123BCu, 0xB7614F4Du},
    {0x0000006Cu, 0xF5A51B62u, 0xAD8ABAD2u, 0x2D8A106Eu},
    {0x4000000Au, 0xD76A3218u, 0xED44CAD6u, 0xE47725AAu},
    {0x80000070u, 0x90DCE583u, 0xF4946C0Au, 0xC58E12CDu},
    {0x40000009u, 0xD3818502u, 0x595BDFA2u, 0x4D1B04C6u},
    {0x8000006Bu, 0xACBFFD76u, 0xA2DB2351u, 0x7EFDED1Bu},
    {0x40000008u, 0xC53BF591u, 0xCA1AC9CAu, 0x3EB9941Fu},
    {0x00000069u, 0xCB615FD9u, 0xB5543DF7u, 0x63C52EEBu},
    {0x40000007u, 0xAF0D5C76u, 0x8837ABD9u, 0xEDF70FB8u},
    {0x80000069u, 0xA2867D3Au, 0x5DAF9A87u, 0x6C430754u},
    {0x40000006u, 0x941F9C1Du, 0x16A3CFF1u, 0x73E885A8u},
    {0x00000067u, 0x92EA9255u, 0x44C8944Bu, 0x8227E1D5u},
    {0x40000006u, 0xEF538FA4u, 0xFC097319u, 0x163EACE5u},
    {0x80000067u, 0xA852D008u, 0xB4786ECAu, 0x64D01559u},
    {0x40000005u, 0xB8CCFDAEu, 0xE3F76C70u, 0x9781AB3Cu},
    {0x80000066u, 0xB386C2E7u, 0xEDC0B50Fu, 0x4D55E9A6u},
    {0x40000004u, 0x8884CEB7u, 0xE214AA59u, 0xD178F2C2u},
    {0x80000065u, 0xB1098130u, 0x22D91ABFu, 0x0C4962F4u},
    {0x40000004u, 0xC11BC7D7u, 0x3CD71275u, 0x6FFE2145u},
    {0x80000066u, 0x98AF9481u, 0x8BC3E79Fu, 0x820E467Au},
    {0x40000003u, 0x82D4B280u, 0xBF6C9C10u, 0x74B59455u},
    {0x80000064u, 0x96B88194u, 0x61449A83u, 0x554541D7u},
    {0x40000004u, 0xA4090155u, 0x26792F20u, 0xA3CD4D20u},
    {0x80000065u, 0xE5CF9B97u, 0x06DA3531u, 0x4F9A108Au}
};

#define SF64_INNER_ERF_ROWS 61
#define SF64_OUTER_ERF_ROWS 80

// ==== The error function and its complement ================================================================
//
// erf x is x times a function of x^2, and erfc x is e^(-x^2) times a function of 1 / (x + 6.5). The range of
// each such function is cut into segments: 16 for erf, and 7 for erfc. On a segment the function is
//
//     2^n (c0 + c1 t + ... + c15 t^15), for t in [-1, 1]
//
// and every coefficient is positive. The even and the odd terms are summed apart, as polynomials in t^2.
//
// In sf64_erf_terms and sf64_erfc_terms, a segment has eight rows of four words, highest first:
//
//     Row  hi.hi   hi.lo   lo.hi   lo.lo     The low byte of lo.lo holds
//     0    [ c12 ] [          c0         ]   bits 32 to 39 of c12
//     1    [ c14 ] [          c2         ]   32 * (n + 6) + s
//     2    [      c4     ] [      c6     ]
//     3    [      c8     ] [      c10    ]
//     4    [ c13 ] [          c1         ]   bits 32 to 39 of c13
//     5    [ c15 ] [          c3         ]   32 * e + s
//     6    [      c5     ] [      c7     ]
//     7    [      c9     ] [      c11    ]
//
// c0 to c3 are times 2^96. Their low bytes are worth too little to matter, so they hold other data. c4 to c15
// are times 2^(96 - s), and their last place is called the segment's unit. The polynomial is within 2^e - 1/2
// units of the function. c2 to c13 are each raised by one unit, to centre the error of truncation.
//
// Row i of a segment is at i * segments + segment, so that a GPU's lanes read from few cache lines.

// ---- Estimates

// Rows 0 to 3 of a segment, or rows 4 to 7.
struct sf64_half_segment {
    sf64_quad first;
    sf64_quad second;
    sf64_quad third;
    sf64_quad fourth;
};

// This reads the rows in a loop, since some shader compilers copy a whole table to each place that reads it.
SF64_INLINE sf64_half_segment sf64_read_half_segment(bool complement, uint32_t segment, uint32_t odd) {
    sf64_quad row = sf64_quad_of(sf64_pair_of(0u, 0u), sf64_pair_of(0u, 0u));
    sf64_half_segment rows;
    rows.first = row;
    rows.second = row;
    rows.third = row;
    rows.fourth = row;
    for (uint32_t i = 0u; i < 4u; i += 1u) {
        if (complement) {
            row = sf64_quad_from_vector(sf64_erfc_terms[(odd * 4u + i) * 7u + segment]);
        } else {
            row = sf64_quad_from_vector(sf64_erf_terms[(odd * 4u + i) * 16u + (segment & 15u)]);
        }
        rows.first = rows.second;
        rows.second = rows.third;
        rows.third = rows.fourth;
        rows.fourth = row;
    }
    return rows;
}

// c0 + c2 w + ... + c14 w^7 at w = t^2, or the same for the odd terms. The six steps on pairs count in the
// segment's unit. Each is within 1.5, and the last within 1 more, so the sum is within 2.5 w + 8 w^2 units.
SF64_INLINE sf64_triple sf64_sum_half_segment(sf64_half_segment rows, sf64_triple w) {
    sf64_pair tail = sf64_pair_of(0u, sf64_mul_high(w.hi, rows.second.hi.hi));
    tail = sf64_horner(sf64_pair_of(rows.first.lo.lo & 0xFFu, rows.first.hi.hi), sf64_upper(w), tail);
    tail = sf64_two_terms(rows.third, sf64_upper(w), sf64_two_terms(rows.fourth, sf64_upper(w), tail));
    const sf64_triple sum = sf64_triple_add(sf64_row_triple(rows.second),
            sf64_triple_shift_left(sf64_as_lower(tail), rows.second.lo.lo & 31u));
    return sf64_triple_add(sf64_row_triple(rows.first), sf64_triple_mul(w, sum));
}

// The tabled function, at the point `fraction` = (t + 1) / 2 of a segment. The significand is at least 2^94.
// The result's bound leaves 2^19 to spare, for the caller's own errors.
SF64_INLINE sf64_estimate sf64_segment(bool complement, uint32_t segment, sf64_triple fraction) {
    const uint32_t sign = ~fraction.hi;
    const sf64_triple t = sf64_triple_flip(sign, sf64_triple_shift_left(fraction, 1u));
    const sf64_triple w = sf64_triple_mul(t, t);
    sf64_estimate sum = sf64_estimate_of(0u, 0, w, 0u);
    for (uint32_t odd = 0u; odd < 2u; odd += 1u) {
        const sf64_half_segment rows = sf64_read_half_segment(complement, segment, odd);
        const sf64_triple terms = sf64_sum_half_segment(rows, w);
        const uint32_t note = (rows.second.lo.lo >> 5u) & 7u;
        if (odd == 0u) {
            sum = sf64_estimate_of(0u, int32_t(note) - 6, terms, 0u);
        } else {
            const uint32_t error = (0x100000u << note) + sf64_mul_high(w.hi, 0x500000u + (w.hi >> 8u));
            sum.significand = sf64_triple_add(sum.significand,
                    sf64_triple_flip(sign, sf64_triple_mul(t, terms)));
            sum.error = error << ((rows.second.lo.lo - 20u) & 31u);
        }
    }
    return sum;
}

// erf x for |x| < 6, normal.
SF64_INLINE sf64_estimate sf64_estimate_erf(sf64_estimate x) {
    const sf64_triple z = sf64_in_places(sf64_square(x), 88);
    const uint32_t whole = z.hi >> 24u;
    const uint32_t doublings = (whole + 12u) >> 4u; // of the segments' width
    const uint32_t segment = (whole + sf64_word_select(doublings == 2u, 28u, doublings * 4u)) >> doublings;
    const sf64_triple fraction = sf64_triple_flip(SF64_SIGN, sf64_triple_shift_left(z, 8u - doublings));
    return sf64_normalize(sf64_times(sf64_segment(false, segment, fraction), x));
}

// |x| + 6.5, for an exponent of x from -25 to 5. As polynomials in the reciprocal of this, those of erfc need
// few terms.
SF64_INLINE sf64_estimate sf64_erfc_divisor(sf64_estimate x) {
    const sf64_triple size = sf64_in_near_places(x, 90);
    return sf64_estimate_of(0u, 6, sf64_triple_of(size.hi + 0x1A000000u, size.mid, size.lo), 1u);
}

// x^2 times 2^84, for an exponent of x from -10 to 5.
SF64_INLINE sf64_triple sf64_erfc_square(sf64_estimate x) { return sf64_in_near_places(sf64_square(x), 84); }

// erfc x for x from -6 to 27.25, normal. For a negative x it is 2 - erfc |x|. The errors of the quotient and
// of the square come to less than the 2^19 that sf64_segment leaves to spare.
SF64_INLINE sf64_estimate sf64_estimate_erfc(sf64_estimate x) {
    sf64_estimate size = x;
    if (x.exponent < -10) {
        size = sf64_estimate_of(0u, -10, sf64_in_places(x, 106), 0u);
    }
    const sf64_estimate fifty_six = sf64_scaled_word(0u, 0x70000000u, -25);
    const sf64_triple place =
            sf64_in_near_places(sf64_over(fifty_six, sf64_normalize(sf64_erfc_divisor(size))), 92);
    const sf64_triple from_start = sf64_triple_of(place.hi - 0x1A000000u, place.mid, place.lo); // 1.625
    const sf64_estimate scaled =
            sf64_segment(true, from_start.hi >> 28u, sf64_triple_shift_left(from_start, 4u));

    const sf64_estimate decay = sf64_fine_exponential(SF64_SIGN, sf64_erfc_square(size));
    sf64_estimate product = sf64_times(scaled, decay);
    product.error = sf64_mul_high(scaled.error, decay.significand.hi) + decay.error + 6u;
    if (x.sign != 0u) {
        product = sf64_minus(sf64_scaled(0u, sf64_unit(), 1), product);
    }
    return sf64_normalize(product);
}

// ---- The accurate phase

// The n that brings 2^n |x| near 1 if |x| < 2, and otherwise brings 2^n e^(-x^2) near 1.
SF64_INLINE int32_t sf64_erf_scale(sf64_estimate x) {
    return sf64_int_select(x.exponent < 2, -x.exponent, int32_t(sf64_nearest_steps(sf64_erfc_square(x), 6u)));
}

// 2^n (|result| - |m|), for that n and the midpoint m. An |x| below 2 is called inner. One long polynomial
// gives v = erf |x| there, and another gives v = erfc |x| elsewhere. |result| is then v, 1 - v, 1 + v or
// 2 - v, which is `whole` plus or minus v. The formula is within 2^12 units, plus 2^-149 for the polynomial.
SF64_INLINE sf64_formula sf64_erf_formula(sf64_formula before, sf64_estimate x, bool complement,
        sf64_estimate m) {
    const bool inner = x.exponent < 2;
    const bool reflected = complement & (x.sign != 0u);
    const uint32_t whole = uint32_t(inner == complement) + uint32_t(reflected & !inner) * 2u;
    const uint32_t sign = sf64_sign_if_odd(uint32_t((inner == complement) != reflected));
    const sf64_estimate size = sf64_with_sign(0u, x);

    // Keep the polynomial's variable: 1 - x^2 / 2, or else 16 / (|x| + 6.5) - 1.1875. Eight of Newton's
    // steps, from 3/4, find that quotient.
    sf64_formula f = before;
    if (inner) {
        f = sf64_then_load(f, sf64_scaled(0u, size, -1));
        f = sf64_then_with(f, SF64_TIMES_OPERAND | SF64_NEGATED | SF64_PLUS_CONSTANT | SF64_KEEP,
                SF64_WIDE_ONE, size);
    } else {
        f = sf64_repeat(sf64_then_with(f, SF64_PLUS_OPERAND | SF64_SAVE, 0, sf64_scaled_word(0u, 3u, -2)), 8,
                1u);
        f = sf64_then_with(f, SF64_TIMES_OPERAND | SF64_NEGATED | SF64_PLUS_CONSTANT, SF64_WIDE_ONE,
                sf64_scaled(0u, sf64_erfc_divisor(x), -4));
        f = sf64_then(f, SF64_TIMES_SAVED | SF64_PLUS_SAVED | SF64_SAVE, 0);
        f = sf64_then_with(f, SF64_TIMES_CONSTANT | SF64_PLUS_OPERAND | SF64_KEEP, SF64_WIDE_ONE,
                sf64_scaled_word(SF64_SIGN, 19u, -4));
    }

    // Horner's rule takes one row a step. A row that starts a term first multiplies by the variable.
    f = sf64_repeat(sf64_then(f, 0u, 0), sf64_int_select(inner, SF64_INNER_ERF_ROWS, SF64_OUTER_ERF_ROWS),
            0u);
    const sf64_quad row = sf64_quad_from_vector(sf64_precise_erf_terms[uint32_t(f.lap +
            sf64_int_select(inner, 0, SF64_INNER_ERF_ROWS))]);
    const uint32_t factor =
            sf64_word_select((row.hi.hi & 0x40000000u) != 0u, SF64_TIMES_KEPT, SF64_TIMES_CONSTANT);
    f = sf64_then_with(f, factor | SF64_PLUS_OPERAND | SF64_SAVE, SF64_WIDE_ONE,
            sf64_estimate_of(row.hi.hi & SF64_SIGN, 1 - int32_t(row.hi.hi & 0xFFu), sf64_row_triple(row),
            0u));

    // The polynomial is now saved. Multiply it by 2^n |x| or by 2^n e^(-x^2), which gives 2^n v.
    const int32_t n = sf64_erf_scale(x);
    if (inner) {
        f = sf64_then_load(f, sf64_scaled(0u, size, n));
    } else {
        f = sf64_then_times(sf64_then_load(f, size), sf64_scaled(SF64_SIGN, size, 0));
        f = sf64_then_exp2(f, SF64_WIDE_LOG2_E, -n);
    }
    f = sf64_then_with(f,
            SF64_TIMES_SAVED | sf64_word_select(sign != 0u, SF64_NEGATED, 0u) | SF64_PLUS_OPERAND, 0,
            sf64_scaled_word(0u, whole, n));
    return sf64_then_plus(f, sf64_scaled(m.sign ^ SF64_SIGN, m, n));
}

SF64_OUTLINE sf64 sf64_settle_erf(sf64 guess, sf64_estimate x, bool complement) {
    const sf64_estimate midpoint = sf64_midpoint(guess);
    sf64_machine m = sf64_start(false);
    SF64_ROLLED for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_erf_formula(sf64_formula_at(m, step), x, complement, midpoint));
    }
    return sf64_settled(guess, sf64_verdict(m), 0u);
}

// ---- The functions

#define SF64_LEAST_CERTAIN 0x40180000u // 6: from here up, erf x rounds to 1 and erfc(-x) to 2

SF64_PUBLIC sf64 sf64_erf(sf64 x) {
    sf64_fields fields = sf64_plain_fields(x);
    if (sf64_is_outside(x, SF64_HIDDEN, SF64_LEAST_CERTAIN)) {
        if (sf64_iszero(x) || sf64_smaller(sf64_one(), x)) {
            return sf64_tiny_or(x, sf64_copysign(sf64_one(), x));
        }
        fields = sf64_split_normalized(x, 0u);
    }
    const sf64_estimate exact_x = sf64_exactly_from(sf64_sign_bit(x), fields);
    const sf64_guess guess = sf64_guess_anywhere(sf64_align(sf64_estimate_erf(exact_x)));
    if (guess.doubtful) {
        return sf64_settle_erf(guess.value, exact_x, false);
    }
    return guess.value;
}

// Below 2^-55 in size the result rounds to 1, and from 27.25 up to 0.
SF64_PUBLIC sf64 sf64_erfc(sf64 x) {
    const uint32_t limit = sf64_word_select(sf64_signbit(x), SF64_LEAST_CERTAIN, 0x403B4000u);
    if (sf64_is_outside(x, 0x3C800000u, limit)) {
        const sf64 distant = sf64_from_words(sf64_sign_bit(x) >> 1u, 0u); // 2 or 0
        return sf64_select(sf64_smaller(x, sf64_one()), sf64_one(), sf64_tiny_or(x, distant));
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_align(sf64_estimate_erfc(sf64_exactly(x))));
    if (guess.doubtful) {
        return sf64_settle_erf(guess.value, sf64_exactly(x), true);
    }
    return guess.value;
}

// ==== Remainders ===========================================================================================

SF64_INLINE sf64_remquo_result sf64_remquo_of(sf64 rest, int32_t quotient) {
    sf64_remquo_result result;
    result.remainder = rest;
    result.quotient = quotient;
    return result;
}

// x - n * y and n, where n is x / y rounded to nearest-even if `nearest`, and otherwise truncated.
SF64_INLINE sf64_remquo_result sf64_residue(sf64 x, sf64 y, bool nearest) {
    sf64_fields dividend = sf64_plain_fields(x);
    sf64_fields divisor = sf64_plain_fields(y);
    if (!sf64_isnormal(x) || !sf64_isnormal(y)) {
        if (!sf64_isfinite(x) || sf64_isnan(y) || sf64_iszero(y)) {
            return sf64_remquo_of(sf64_nan(), 0);
        }
        if (sf64_isinf(y)) {
            return sf64_remquo_of(x, 0);
        }
        dividend = sf64_split_normalized(x, 0u);
        divisor = sf64_split_normalized(y, 0u);
    }

    // Count in halves of y's last place, since remainder also changes an x between y / 2 and y.
    const int32_t places = dividend.exponent - divisor.exponent + 1;
    if (places < 0) {
        return sf64_remquo_of(x, 0);
    }
    const sf64_pair modulus = sf64_pair_shift_left(divisor.significand, 1u);
    const sf64_pair minus_modulus = sf64_pair_sub(sf64_pair_of(0u, 0u), modulus);
    const uint32_t reciprocal = sf64_top_reciprocal(sf64_pair_word(modulus, 22u));

    // This is long division, 27 bits at a time. The product is 2^30 * rest / modulus, low by less than 8. So
    // each digit is at most 1 short, and `rest` stays below twice the modulus.
    sf64_pair rest = dividend.significand;
    uint32_t digits = 0u;
    for (int32_t left = places; left > 0; left -= 27) {
        const uint32_t count = uint32_t(sf64_int_min(left, 27));
        const uint32_t digit = sf64_mul_high(sf64_pair_word(rest, 23u), reciprocal) >> (30u - count);
        rest = sf64_pair_mul_add(minus_modulus, digit, sf64_pair_shift_left(rest, count & 31u));
        digits = (digits << count) + digit;
    }
    const bool exact_digit = sf64_pair_less(rest, modulus);
    rest = sf64_pair_select(exact_digit, rest, sf64_pair_sub(rest, modulus));
    digits += uint32_t(!exact_digit);

    const sf64_pair odd = sf64_pair_of(0u, digits & 1u);
    const bool overshoot = nearest && sf64_pair_less(modulus, sf64_pair_scale_add(rest, 1u, odd));
    rest = sf64_pair_select(overshoot, sf64_pair_sub(modulus, rest), rest);

    const uint32_t sign = sf64_sign_bit(x) ^ sf64_word_select(overshoot, SF64_SIGN, 0u);
    const uint32_t shift = sf64_pair_zeros(sf64_pair_or(rest, sf64_pair_of(0u, 1u)));
    const sf64_pair significand = sf64_pair_shift_right_short(sf64_pair_shift_left(rest, shift), 11u).hi;
    const int32_t exponent =
            sf64_int_select(sf64_pair_is_zero(rest), 1, divisor.exponent + 10 - int32_t(shift));
    const int32_t size = int32_t((digits + uint32_t(overshoot)) & 0x7FFFFFFFu);
    const int32_t quotient = sf64_int_select(sf64_product_sign(x, y) != 0u, -size, size);
    if (exponent < 1) {
        return sf64_remquo_of(sf64_pack(sf64_unp_of(sign, exponent + SF64_UNP_OFFSET, significand)),
                quotient);
    }
    return sf64_remquo_of(sf64_assemble(sign, exponent, significand), quotient);
}

SF64_PUBLIC sf64 sf64_fmod(sf64 x, sf64 y) { return sf64_residue(x, y, false).remainder; }
SF64_PUBLIC sf64 sf64_remainder(sf64 x, sf64 y) { return sf64_residue(x, y, true).remainder; }
SF64_PUBLIC sf64_remquo_result sf64_remquo(sf64 x, sf64 y) { return sf64_residue(x, y, true); }

// ==== Parts of a number ====================================================================================

SF64_COMPOUND sf64_modf_result sf64_modf(sf64 x) {
    sf64_modf_result result;
    result.integral = sf64_trunc(x);
    const sf64 fraction = sf64_select(sf64_isinf(x), sf64_zero(), sf64_sub(x, result.integral));
    result.fraction = sf64_canonical(sf64_copysign(fraction, x));
    return result;
}

SF64_COMPOUND int32_t sf64_ilogb(sf64 x) {
    const int32_t extreme = int32_t(sf64_word_select(sf64_isinf(x), 0x7FFFFFFFu, 0x80000000u));
    return sf64_int_select(sf64_is_special(sf64_classify(x)), extreme,
            sf64_split_normalized(x, 0u).exponent - SF64_BIAS);
}

SF64_COMPOUND sf64 sf64_logb(sf64 x) {
    const sf64 extreme = sf64_select(sf64_iszero(x), sf64_neg(sf64_infinity()), sf64_canonical(sf64_abs(x)));
    return sf64_select(sf64_is_special(sf64_classify(x)), extreme, sf64_from_i32(sf64_ilogb(x)));
}

SF64_COMPOUND int32_t sf64_fpclassify(sf64 x) {
    const int32_t tiny = sf64_int_select(sf64_iszero(x), SF64_FP_ZERO, SF64_FP_SUBNORMAL);
    const int32_t large = sf64_int_select(sf64_isnan(x), SF64_FP_NAN, SF64_FP_INFINITE);
    return sf64_int_select(sf64_isnormal(x), SF64_FP_NORMAL, sf64_int_select(sf64_isfinite(x), tiny, large));
}

SF64_COMPOUND sf64 sf64_fdim(sf64 x, sf64 y) {
    return sf64_select(sf64_le(x, y), sf64_zero(), sf64_sub(x, y));
}

SF64_COMPOUND int64_t sf64_lround(sf64 x) { return sf64_to_i64_r(x, SF64_ROUND_NEAREST_AWAY); }

// ==== Complex numbers ======================================================================================

SF64_COMPOUND sf64 sf64_complex_arg(sf64_complex z) { return sf64_atan2(z.im, z.re); }

SF64_COMPOUND sf64_complex sf64_complex_polar(sf64 radius, sf64 angle) {
    const sf64_sincos_result unit = sf64_sincos(angle);
    return sf64_complex_of(sf64_mul(radius, unit.cosine), sf64_mul(radius, unit.sine));
}

SF64_COMPOUND sf64_complex sf64_complex_exp(sf64_complex z) {
    // e^re may overflow where its product with a cosine or a sine does not. So up to two factors of e^700 are
    // multiplied in first. Subtracting 700 from re is exact.
    const sf64 step = sf64_from_words(0x4085E000u, 0u);            // 700
    const sf64 growth = sf64_from_words(0x7F0D945Du, 0xF4F8EC8Eu); // e^700
    const sf64_sincos_result unit = sf64_sincos(z.im);
    sf64_complex w = sf64_complex_of(unit.cosine, unit.sine);
    sf64 power = z.re;
    for (int32_t i = 0; i < 2 && sf64_gt(power, step); i += 1) {
        power = sf64_sub(power, step);
        w = sf64_complex_of(sf64_mul(w.re, growth), sf64_mul(w.im, growth));
    }
    const sf64 radius = sf64_exp(power);
    if (sf64_isinf(z.re) && !sf64_isfinite(z.im)) {
        // The result's size is known, but its direction is not.
        return sf64_complex_of(radius, sf64_select(sf64_iszero(radius), radius, sf64_nan()));
    }
    return sf64_complex_of(sf64_mul(radius, w.re),
            sf64_select(sf64_iszero(z.im), z.im, sf64_mul(radius, w.im)));
}

// A sum or a square, exactly: the rounded result and what it lacks.
struct sf64_exact {
    sf64 rounded;
    sf64 rest;
};

SF64_INLINE sf64_exact sf64_exact_square(sf64 a) {
    sf64_exact square;
    square.rounded = sf64_mul(a, a);
    square.rest = sf64_fma(a, a, sf64_neg(square.rounded));
    return square;
}

SF64_INLINE sf64_exact sf64_exact_sum(sf64 a, sf64 b) {
    const bool b_leads = sf64_smaller(a, b);
    sf64_exact sum;
    sum.rounded = sf64_add(a, b);
    sum.rest = sf64_sub(sf64_select(b_leads, a, b), sf64_sub(sum.rounded, sf64_select(b_leads, b, a)));
    return sum;
}

// The real part is half the logarithm of re^2 + im^2. Near the unit circle it needs every bit of that sum.
SF64_COMPOUND sf64_complex sf64_complex_log(sf64_complex z) {
    const int32_t size = sf64_int_max(sf64_exponent_field(z.re), sf64_exponent_field(z.im)) - SF64_BIAS;
    const int32_t power = sf64_int_select(uint32_t(size + 400) > 800u, size, 0);
    const sf64_exact x = sf64_exact_square(sf64_ldexp(z.re, -power));
    const sf64_exact y = sf64_exact_square(sf64_ldexp(z.im, -power));
    const sf64_exact high = sf64_exact_sum(x.rounded, y.rounded);
    const sf64_exact low = sf64_exact_sum(x.rest, y.rest);

    sf64 square = high.rounded;
    sf64 correction = sf64_zero(); // the part of the sum that `square` lacks, over the sum
    if (uint32_t(SF64_BIAS - sf64_exponent_field(high.rounded)) <= 1u) {
        // The sum is from 0.5 to 2, where subtracting 1 is exact.
        const sf64 above_one = sf64_add(sf64_sub(high.rounded, sf64_one()), high.rest);
        const sf64 excess = sf64_add(sf64_add(above_one, low.rounded), low.rest);
        square = sf64_add(sf64_one(), excess);
        correction = sf64_div(sf64_sub(excess, sf64_sub(square, sf64_one())), square);
    }
    const sf64 twice = sf64_add(sf64_log(square), correction);
    const sf64 re = sf64_fma(sf64_from_i32(power), sf64_ln2(), sf64_ldexp(twice, -1));
    const bool is_infinite = sf64_isinf(z.re) || sf64_isinf(z.im);
    return sf64_complex_of(sf64_select(is_infinite, sf64_infinity(), re), sf64_complex_arg(z));
}

#ifndef SF64_PLAIN
// ---- C++: <cmath>'s names ---------------------------------------------------------------------------------

SF64_OVERLOAD_1(exp, sf64_exp)
SF64_OVERLOAD_1(exp2, sf64_exp2)
SF64_OVERLOAD_1(log, sf64_log)
SF64_OVERLOAD_1(log2, sf64_log2)
SF64_OVERLOAD_1(log10, sf64_log10)
SF64_OVERLOAD_1(sin, sf64_sin)
SF64_OVERLOAD_1(cos, sf64_cos)
SF64_OVERLOAD_1(tan, sf64_tan)
SF64_OVERLOAD_1(sinpi, sf64_sinpi)
SF64_OVERLOAD_1(cospi, sf64_cospi)
SF64_OVERLOAD_1(asin, sf64_asin)
SF64_OVERLOAD_1(acos, sf64_acos)
SF64_OVERLOAD_1(atan, sf64_atan)
SF64_OVERLOAD_1(exp10, sf64_exp10)
SF64_OVERLOAD_1(expm1, sf64_expm1)
SF64_OVERLOAD_1(log1p, sf64_log1p)
SF64_OVERLOAD_1(rsqrt, sf64_rsqrt)
SF64_OVERLOAD_1(cbrt, sf64_cbrt)
SF64_OVERLOAD_1(sinh, sf64_sinh)
SF64_OVERLOAD_1(cosh, sf64_cosh)
SF64_OVERLOAD_1(tanh, sf64_tanh)
SF64_OVERLOAD_1(asinh, sf64_asinh)
SF64_OVERLOAD_1(acosh, sf64_acosh)
SF64_OVERLOAD_1(atanh, sf64_atanh)
SF64_OVERLOAD_1(erf, sf64_erf)
SF64_OVERLOAD_1(erfc, sf64_erfc)
SF64_OVERLOAD_1(logb, sf64_logb)
SF64_OVERLOAD_2(fdim, sf64_fdim)
SF64_OVERLOAD_2(hypot, sf64_hypot)
SF64_OVERLOAD_2(pow, sf64_pow)
SF64_OVERLOAD_2(atan2, sf64_atan2)
SF64_OVERLOAD_2(fmod, sf64_fmod)
SF64_OVERLOAD_2(remainder, sf64_remainder)

// Where int or long is narrower than the function's own result, these two saturate.
SF64_WRAPPER int sf64_ilogb_to_int(sf64 x) {
    const int32_t most = int32_t(~0u >> 1u);
    return int(sf64_int_max(sf64_int_min(sf64_ilogb(x), most), -most - 1));
}
SF64_MATH_CALL(int, ilogb, (sf64 x), sf64_ilogb_to_int(x))
SF64_MATH_CALL(int, ilogb, (sf64_unp x), sf64_ilogb_to_int(sf64(x)))
SF64_OVERLOAD(ilogb)

SF64_WRAPPER long sf64_round_to_long(sf64 x) {
    return sizeof(long) == 8 ? long(sf64_lround(x)) : long(sf64_to_i32_r(x, SF64_ROUND_NEAREST_AWAY));
}
SF64_OVERLOAD_QUERY(long, lround, sf64_round_to_long)

// A second result goes to a pointer, as in <cmath> and CUDA, or to a reference, as in Metal. Where int has 16
// bits, remquo's quotient keeps its sign and its low bits.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and address spaces
#define SF64_OUTPUTS_IN(T, SPACE)                                                                            \
    SF64_WRAPPER T sf64_sincos_into(T x, SPACE T *cosine) {                                                  \
        const sf64_sincos_result both = sf64_sincos(sf64(x));                                                \
        *cosine = both.cosine;                                                                               \
        return both.sine;                                                                                    \
    }                                                                                                        \
    SF64_WRAPPER void sf64_sincos_into(T x, SPACE T *sine, SPACE T *cosine) {                                \
        *sine = sf64_sincos_into(x, cosine);                                                                 \
    }                                                                                                        \
    SF64_WRAPPER T sf64_modf_into(T x, SPACE T *whole) {                                                     \
        const sf64_modf_result parts = sf64_modf(sf64(x));                                                   \
        *whole = parts.integral;                                                                             \
        return parts.fraction;                                                                               \
    }                                                                                                        \
    SF64_WRAPPER T sf64_remquo_into(T x, T y, SPACE int *quotient) {                                         \
        const sf64_remquo_result parts = sf64_remquo(sf64(x), sf64(y));                                      \
        *quotient = int(sizeof(int) < 4 ? parts.quotient % 0x4000 : parts.quotient);                         \
        return parts.remainder;                                                                              \
    }                                                                                                        \
    SF64_CALL_WITH_OUTPUT(T, sincos, (T x, SPACE T & cosine), sf64_sincos_into(x, &cosine))                  \
    SF64_CALL_WITH_OUTPUT(void, sincos, (T x, SPACE T * sine, SPACE T * cosine),                             \
                          sf64_sincos_into(x, sine, cosine))                                                 \
    SF64_CALL_WITH_OUTPUT(T, modf, (T x, SPACE T & whole), sf64_modf_into(x, &whole))                        \
    SF64_CALL_WITH_OUTPUT(T, modf, (T x, SPACE T * whole), sf64_modf_into(x, whole))                         \
    SF64_CALL_WITH_OUTPUT(T, remquo, (T x, T y, SPACE int *quotient), sf64_remquo_into(x, y, quotient))
// NOLINTEND(bugprone-macro-parentheses)

SF64_WRITABLE_SPACES(SF64_OUTPUTS_IN, sf64)
SF64_WRITABLE_SPACES(SF64_OUTPUTS_IN, sf64_unp)

// In C++, sf64_vector.h declares the names arg and polar.
SF64_MATH_CALL(sf64_complex, exp, (sf64_complex z), sf64_complex_exp(z))
SF64_MATH_CALL(sf64_complex, log, (sf64_complex z), sf64_complex_log(z))
SF64_OWN_CALL(sf64, arg, (sf64_complex z), sf64_complex_arg(z))
SF64_OWN_CALL(sf64_complex, polar, (sf64 radius, sf64 angle), sf64_complex_polar(radius, angle))
#endif

#undef SF64_PUBLIC
#define SF64_PUBLIC SF64_INLINE
#endif // SF64_MATH_METAL
