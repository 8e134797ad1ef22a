// sf64: correctly rounded elementary functions for WGSL.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_math.h and metal/preludes/prelude_math.wgsl.
// Do not edit it.
//
// Join this text, that of softfloat64.wgsl and yours, in any order.

// 1 always takes the slow, accurate phase, to test it. The results are the same.
// Choose when you create the pipeline, with `constants: { SF64_DOUBT_EVERY_ESTIMATE: 1 }`.
override SF64_DOUBT_EVERY_ESTIMATE: i32 = 0;

// ==== Types ================================================================================================

struct sf64_sincos_result {
    sine: sf64,
    cosine: sf64,
}

struct sf64_modf_result {
    fraction: sf64, // each with the argument's sign
    integral: sf64,
}

struct sf64_remquo_result {
    remainder: sf64,
    quotient: i32, // its sign, and the low 31 bits of its size
}

// What sf64_fpclassify gives, on every target.
const SF64_FP_NAN: i32 = 0i;
const SF64_FP_INFINITE: i32 = 1i;
const SF64_FP_ZERO: i32 = 2i;
const SF64_FP_SUBNORMAL: i32 = 3i;
const SF64_FP_NORMAL: i32 = 4i;

// ==== Reference ============================================================================================
//
// Every function is total, and rounds to nearest-even. Special cases are those of C's Annex F, and every NaN
// result is 7FF8000000000000. Angles are in radians.

//     fn sf64_exp(x: sf64) -> sf64
//     fn sf64_exp2(x: sf64) -> sf64
//     fn sf64_exp10(x: sf64) -> sf64
//     fn sf64_expm1(x: sf64) -> sf64 // e^x - 1
//     fn sf64_log(x: sf64) -> sf64
//     fn sf64_log2(x: sf64) -> sf64
//     fn sf64_log10(x: sf64) -> sf64
//     fn sf64_log1p(x: sf64) -> sf64 // ln(1 + x)
//     fn sf64_pow(x: sf64, y: sf64) -> sf64

//     fn sf64_rsqrt(x: sf64) -> sf64 // 1 / sqrt(x)
//     fn sf64_cbrt(x: sf64) -> sf64
//     fn sf64_hypot(x: sf64, y: sf64) -> sf64 // sqrt(x^2 + y^2)

//     fn sf64_sin(x: sf64) -> sf64
//     fn sf64_cos(x: sf64) -> sf64
//     fn sf64_sincos(x: sf64) -> sf64_sincos_result
//     fn sf64_tan(x: sf64) -> sf64
//     fn sf64_sinpi(x: sf64) -> sf64 // sin(pi * x)
//     fn sf64_cospi(x: sf64) -> sf64 // cos(pi * x)
//     fn sf64_asin(x: sf64) -> sf64
//     fn sf64_acos(x: sf64) -> sf64
//     fn sf64_atan(x: sf64) -> sf64
//     fn sf64_atan2(y: sf64, x: sf64) -> sf64

//     fn sf64_sinh(x: sf64) -> sf64
//     fn sf64_cosh(x: sf64) -> sf64
//     fn sf64_tanh(x: sf64) -> sf64
//     fn sf64_asinh(x: sf64) -> sf64
//     fn sf64_acosh(x: sf64) -> sf64
//     fn sf64_atanh(x: sf64) -> sf64

//     fn sf64_erf(x: sf64) -> sf64
//     fn sf64_erfc(x: sf64) -> sf64 // 1 - erf x

// Exactly x - n * y. For fmod the integer n is x / y truncated, and for remainder rounded to nearest-even.
//     fn sf64_fmod(x: sf64, y: sf64) -> sf64
//     fn sf64_remainder(x: sf64, y: sf64) -> sf64
//     fn sf64_remquo(x: sf64, y: sf64) -> sf64_remquo_result // remainder, and its n

//     fn sf64_modf(x: sf64) -> sf64_modf_result
//     fn sf64_ilogb(x: sf64) -> i32 // floor(log2 |x|); INT32_MAX for infinity, INT32_MIN for 0 and NaN
//     fn sf64_logb(x: sf64) -> sf64
//     fn sf64_fpclassify(x: sf64) -> i32
//     fn sf64_fdim(x: sf64, y: sf64) -> sf64 // x - y, or 0 if x <= y
//     fn sf64_lround(x: sf64) -> sf64_pair   // ties away from zero. It saturates, and NaN gives 0

// These take complex numbers, whose arithmetic is in sf64_vector.h. arg is atan2(im, re). The parts of polar
// are radius * cos(angle) and radius * sin(angle). Each part of exp is within 5 ulp, and each part of log
// within 4. Neither overflows unless its result does.
//     fn sf64_complex_arg(z: sf64_complex) -> sf64
//     fn sf64_complex_polar(radius: sf64, angle: sf64) -> sf64_complex
//     fn sf64_complex_exp(z: sf64_complex) -> sf64_complex
//     fn sf64_complex_log(z: sf64_complex) -> sf64_complex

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
    lo: u32,
    mid: u32,
    hi: u32,
}

// ---- Counting, choosing and adding

// ---- Shifting

// This takes any count.
fn sf64_triple_shift_right(x_lo: u32, x_mid: u32, x_hi: u32, count: u32) -> sf64_triple {
    let t1: u32 = ~count & 31u;
    let t2: u32 = count & 31u;
    let hi: u32 = x_hi >> t2;
    let mid: u32 = ((x_hi * 2u) << t1) + (x_mid >> t2);
    let condition: bool = count < 64u;
    let condition_2: bool = count < 32u;
    return sf64_triple(select(select(select(0u, hi, count < 96u), mid, condition),
            ((x_mid * 2u) << t1) + (x_lo >> t2), condition_2),
            select(select(0u, hi, condition), mid, condition_2), select(0u, hi, condition_2));
}

// ---- Multiplying

// This gives x * y / 2^96 from the three greatest products of words. The caller supplies a, b and c, the high
// words of the next three products, which are added at the last place.
fn sf64_upper_products(x_lo: u32, x_mid: u32, x_hi: u32, y_lo: u32, y_mid: u32, y_hi: u32, a: u32, b: u32,
        c: u32) -> sf64_triple {
    let t1: u32 = x_hi >> 16u;
    let t2: u32 = y_mid & 0xFFFFu;
    let t3: u32 = x_hi & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = y_mid >> 16u;
    let x_lo_2: u32 = x_hi * y_mid;
    let lo: u32 = x_lo_2 + a;
    let x_hi_2: u32 = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u) + u32(lo < x_lo_2);
    let first_lo: u32 = lo + b;
    let t5: u32 = x_mid >> 16u;
    let t6: u32 = y_hi & 0xFFFFu;
    let t7: u32 = x_mid & 0xFFFFu;
    let first_2: u32 = t5 * t6 + ((t7 * t6) >> 16u);
    let t8: u32 = y_hi >> 16u;
    let x_lo_3: u32 = x_mid * y_hi;
    let lo_2: u32 = x_lo_3 + c;
    let x_hi_3: u32 = t5 * t8 + (first_2 >> 16u) + ((t7 * t8 + (first_2 & 0xFFFFu)) >> 16u) +
            u32(lo_2 < x_lo_3);
    let second_lo: u32 = lo_2 + first_lo;
    let first_3: u32 = t1 * t6 + ((t3 * t6) >> 16u);
    let x_lo_4: u32 = x_hi * y_hi;
    let lo_3: u32 = x_lo_4 + (x_hi_2 + u32(first_lo < lo));
    let x_hi_4: u32 = t1 * t8 + (first_3 >> 16u) + ((t3 * t8 + (first_3 & 0xFFFFu)) >> 16u) +
            u32(lo_3 < x_lo_4);
    let upper_lo: u32 = lo_3 + (x_hi_3 + u32(second_lo < lo_2));
    return sf64_triple(second_lo, upper_lo, x_hi_4 + u32(upper_lo < lo_3));
}

// This gives x * y / 2^64 without the product of the low words, so it is low by less than 2.
fn sf64_pair_mul_high(x_lo: u32, x_hi: u32, y_lo: u32, y_hi: u32) -> sf64_pair {
    let t1: u32 = x_lo >> 16u;
    let t2: u32 = y_hi & 0xFFFFu;
    let t3: u32 = x_lo & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = y_hi >> 16u;
    let t5: u32 = x_hi >> 16u;
    let t6: u32 = y_lo & 0xFFFFu;
    let t7: u32 = x_hi & 0xFFFFu;
    let first_2: u32 = t5 * t6 + ((t7 * t6) >> 16u);
    let t8: u32 = y_lo >> 16u;
    let x_lo_2: u32 = x_hi * y_lo;
    let x_lo_3: u32 = t5 * t8 + (first_2 >> 16u) + ((t7 * t8 + (first_2 & 0xFFFFu)) >> 16u) +
            u32(x_lo_2 + x_lo * y_hi < x_lo_2);
    let first_3: u32 = t5 * t2 + ((t7 * t2) >> 16u);
    let x_lo_4: u32 = x_hi * y_hi;
    let lo: u32 = x_lo_4 + (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
    let x_hi_2: u32 = t5 * t4 + (first_3 >> 16u) + ((t7 * t4 + (first_3 & 0xFFFFu)) >> 16u) +
            u32(lo < x_lo_4);
    let lo_2: u32 = lo + x_lo_3;
    return sf64_pair(lo_2, x_hi_2 + u32(lo_2 < lo));
}

// This gives x * y / 2^96 without the three least products of words, so it is low by less than 3.
fn sf64_triple_mul(x_lo: u32, x_mid: u32, x_hi: u32, y_lo: u32, y_mid: u32, y_hi: u32) -> sf64_triple {
    let t1: u32 = x_hi >> 16u;
    let t2: u32 = y_lo & 0xFFFFu;
    let t3: u32 = x_hi & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = y_lo >> 16u;
    let t5: u32 = x_mid >> 16u;
    let t6: u32 = y_mid & 0xFFFFu;
    let t7: u32 = x_mid & 0xFFFFu;
    let first_2: u32 = t5 * t6 + ((t7 * t6) >> 16u);
    let t8: u32 = y_mid >> 16u;
    let x_lo_2: u32 = x_mid * y_mid;
    let lesser_lo: u32 = x_lo_2 + x_hi * y_lo;
    let lesser_hi: u32 = t5 * t8 + (first_2 >> 16u) + ((t7 * t8 + (first_2 & 0xFFFFu)) >> 16u) +
            u32(lesser_lo < x_lo_2);
    let t9: u32 = x_lo >> 16u;
    let t10: u32 = y_hi & 0xFFFFu;
    let t11: u32 = x_lo & 0xFFFFu;
    let first_3: u32 = t9 * t10 + ((t11 * t10) >> 16u);
    let t12: u32 = y_hi >> 16u;
    let x_lo_3: u32 = x_lo * y_hi;
    let x_hi_2: u32 = t9 * t12 + (first_3 >> 16u) + ((t11 * t12 + (first_3 & 0xFFFFu)) >> 16u) +
            u32(x_lo_3 + lesser_lo < x_lo_3);
    return sf64_upper_products(x_lo, x_mid, x_hi, y_lo, y_mid, y_hi,
            t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u), lesser_hi, x_hi_2);
}

// This gives x * y / 2^32, rounded down.
fn sf64_triple_mul_word(x_lo: u32, x_mid: u32, x_hi: u32, y: u32) -> sf64_triple {
    let t1: u32 = x_hi >> 16u;
    let t2: u32 = y & 0xFFFFu;
    let t3: u32 = x_hi & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = y >> 16u;
    let upper_lo: u32 = x_hi * y;
    let t5: u32 = x_lo >> 16u;
    let t6: u32 = x_lo & 0xFFFFu;
    let first_2: u32 = t5 * t2 + ((t6 * t2) >> 16u);
    let x_lo_2: u32 = t5 * t4 + (first_2 >> 16u) + ((t6 * t4 + (first_2 & 0xFFFFu)) >> 16u);
    let t7: u32 = x_mid >> 16u;
    let t8: u32 = x_mid & 0xFFFFu;
    let first_3: u32 = t7 * t2 + ((t8 * t2) >> 16u);
    let lo_lo: u32 = x_lo_2 + x_mid * y;
    let lo: u32 = upper_lo + (t7 * t4 + (first_3 >> 16u) + ((t8 * t4 + (first_3 & 0xFFFFu)) >> 16u));
    let x_hi_2: u32 = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u) + u32(lo < upper_lo);
    let upper_lo_2: u32 = lo + u32(lo_lo < x_lo_2);
    return sf64_triple(lo_lo, upper_lo_2, x_hi_2 + u32(upper_lo_2 < lo));
}

// This gives x * y + addend, modulo 2^96.
fn sf64_triple_mul_add(x_lo: u32, x_mid: u32, x_hi: u32, y: u32, addend_lo: u32, addend_mid: u32,
        addend_hi: u32) -> sf64_triple {
    let t1: u32 = x_lo >> 16u;
    let t2: u32 = y & 0xFFFFu;
    let t3: u32 = x_lo & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = y >> 16u;
    let x_lo_2: u32 = x_lo * y;
    let lo_lo: u32 = x_lo_2 + addend_lo;
    let lo_hi: u32 = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u) + u32(lo_lo < x_lo_2);
    let carried_lo: u32 = addend_mid + lo_hi;
    let t5: u32 = x_mid >> 16u;
    let t6: u32 = x_mid & 0xFFFFu;
    let first_2: u32 = t5 * t2 + ((t6 * t2) >> 16u);
    let x_lo_3: u32 = x_mid * y;
    let upper_lo: u32 = x_lo_3 + carried_lo;
    let t7: u32 = t5 * t4 + (first_2 >> 16u) + ((t6 * t4 + (first_2 & 0xFFFFu)) >> 16u) +
            (addend_hi + u32(carried_lo < addend_mid));
    return sf64_triple(lo_lo, upper_lo, t7 + u32(upper_lo < x_lo_3) + x_hi * y);
}

// This gives the whole of x * y + addend + carry, which is one row of a long multiplication.
fn sf64_triple_row(x_lo: u32, x_mid: u32, x_hi: u32, y: u32, addend_lo: u32, addend_mid: u32, addend_hi: u32,
        carry: u32) -> sf64_quad {
    let t1: u32 = x_lo >> 16u;
    let t2: u32 = y & 0xFFFFu;
    let t3: u32 = x_lo & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = y >> 16u;
    let x_lo_2: u32 = x_lo * y;
    let lo: u32 = x_lo_2 + addend_lo;
    let x_hi_2: u32 = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u) + u32(lo < x_lo_2);
    let lo_lo: u32 = lo + carry;
    let t5: u32 = x_mid >> 16u;
    let t6: u32 = x_mid & 0xFFFFu;
    let first_2: u32 = t5 * t2 + ((t6 * t2) >> 16u);
    let x_lo_3: u32 = x_mid * y;
    let lo_2: u32 = x_lo_3 + addend_mid;
    let x_hi_3: u32 = t5 * t4 + (first_2 >> 16u) + ((t6 * t4 + (first_2 & 0xFFFFu)) >> 16u) +
            u32(lo_2 < x_lo_3);
    let mid_lo: u32 = lo_2 + (x_hi_2 + u32(lo_lo < lo));
    let t7: u32 = x_hi >> 16u;
    let t8: u32 = x_hi & 0xFFFFu;
    let first_3: u32 = t7 * t2 + ((t8 * t2) >> 16u);
    let x_lo_4: u32 = x_hi * y;
    let lo_3: u32 = x_lo_4 + addend_hi;
    let x_hi_4: u32 = t7 * t4 + (first_3 >> 16u) + ((t8 * t4 + (first_3 & 0xFFFFu)) >> 16u) +
            u32(lo_3 < x_lo_4);
    let x_hi_lo: u32 = lo_3 + (x_hi_3 + u32(mid_lo < lo_2));
    return sf64_quad(sf64_pair(lo_lo, mid_lo), sf64_pair(x_hi_lo, x_hi_4 + u32(x_hi_lo < lo_3)));
}

// ---- Estimates. Like sf64.h's seeds, these may differ between targets.
//
// A rough product leaves out some products of halves, which saves work only where there is no wide multiply.

// This is sf64_pair_mul_high, but low by less than 7.
fn sf64_pair_mul_rough(x_lo: u32, x_hi: u32, y_lo: u32, y_hi: u32) -> sf64_pair {
    let t1: u32 = x_lo >> 16u;
    let t2: u32 = y_hi >> 16u;
    let t3: u32 = y_hi & 0xFFFFu;
    let t4: u32 = x_hi >> 16u;
    let t5: u32 = y_lo >> 16u;
    let t6: u32 = x_hi & 0xFFFFu;
    let first: u32 = t4 * t3 + ((t6 * t3) >> 16u);
    let x_lo_2: u32 = x_hi * y_hi;
    let lo: u32 = x_lo_2 + (t1 * t2 + ((t1 * t3) >> 16u) + (((x_lo & 0xFFFFu) * t2) >> 16u));
    let x_hi_2: u32 = t4 * t2 + (first >> 16u) + ((t6 * t2 + (first & 0xFFFFu)) >> 16u) + u32(lo < x_lo_2);
    let lo_2: u32 = lo + (t4 * t5 + ((t4 * (y_lo & 0xFFFFu)) >> 16u) + ((t6 * t5) >> 16u));
    return sf64_pair(lo_2, x_hi_2 + u32(lo_2 < lo));
}

// This is sf64_triple_mul, but low by less than 12.
fn sf64_triple_mul_rough(x_lo: u32, x_mid: u32, x_hi: u32, y_lo: u32, y_mid: u32, y_hi: u32) -> sf64_triple {
    let t1: u32 = x_hi >> 16u;
    let t2: u32 = y_lo >> 16u;
    let t3: u32 = x_mid >> 16u;
    let t4: u32 = y_mid >> 16u;
    let t5: u32 = x_lo >> 16u;
    let t6: u32 = y_hi >> 16u;
    let t7: sf64_triple = sf64_upper_products(x_lo, x_mid, x_hi, y_lo, y_mid, y_hi,
            t1 * t2 + ((t1 * (y_lo & 0xFFFFu)) >> 16u) + (((x_hi & 0xFFFFu) * t2) >> 16u),
            t3 * t4 + ((t3 * (y_mid & 0xFFFFu)) >> 16u) + (((x_mid & 0xFFFFu) * t4) >> 16u),
            t5 * t6 + ((t5 * (y_hi & 0xFFFFu)) >> 16u) + (((x_lo & 0xFFFFu) * t6) >> 16u));
    return t7;
}

// This gives 2^63 / x, for a divisor whose top word is x >= 2^31. It is never high, and is low by less than
// 12 / 2^32 of itself.
fn sf64_top_reciprocal(x: u32) -> u32 {
    let seed: u32 = (sf64_float_to_word(sf64_float_reciprocal(sf64_float_from_word((x >> 11u) * 8u +
            0x3F000008u))) - 0x3E800009u) << 8u;
    let t1: u32 = x >> 16u;
    let t2: u32 = seed & 0xFFFFu;
    let t3: u32 = x & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = seed >> 16u;
    let y: u32 = 0xFFFFFFFCu - (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u)) * 2u;
    return seed + ((t4 * y + ((t2 * y) >> 16u)) >> 16u);
}

// ==== Estimates ============================================================================================

// The number significand / 2^96 * 2^exponent, with a sign. The exponent has no bias. Some functions update
// `error` at every step. Others leave it at 0, and at the end give sf64_normalize_within one bound for their
// whole calculation.
struct sf64_estimate {
    significand: sf64_triple,
    exponent: i32,
    sign: u32,      // bit 31 alone
    error: u32,     // the significand is at most this far from the truth
}

// ---- Polynomials. Each step of Horner's rule adds an error of 2.5 at most, counting its term's rounding.

fn sf64_alternate_word(term_lo_lo: u32, term_lo_hi: u32, term_hi_lo: u32, term_hi_hi: u32, u_lo: u32,
        u_hi: u32, sum: u32) -> sf64_pair {
    let t1: u32 = u_hi >> 16u;
    let t2: u32 = sum & 0xFFFFu;
    let t3: u32 = u_hi & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = sum >> 16u;
    let x_lo: u32 = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u);
    return sf64_pair(term_lo_lo - x_lo, term_lo_hi - u32(term_lo_lo < x_lo));
}

// c0 - u (c1 - u c2), within 2.5 * 2^cut. c1 and c2 must each fit in a word without their lowest `cut` bits.
fn sf64_alternate_words(c0_lo_lo: u32, c0_lo_hi: u32, c0_hi_lo: u32, c0_hi_hi: u32, c1_lo_lo: u32,
        c1_lo_hi: u32, c1_hi_lo: u32, c1_hi_hi: u32, c2_lo_lo: u32, c2_lo_hi: u32, c2_hi_lo: u32,
        c2_hi_hi: u32, u_lo: u32, u_hi: u32, cut: u32) -> sf64_pair {
    let count: u32 = 32u - cut;
    let y: u32 = c2_lo_lo >> cut;
    let t1: u32 = u_hi >> 16u;
    let t2: u32 = y & 0xFFFFu;
    let t3: u32 = u_hi & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = y >> 16u;
    let inner: u32 = ((c1_lo_hi << count) | (c1_lo_lo >> cut)) -
            (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
    let t5: u32 = inner & 0xFFFFu;
    let first_2: u32 = t1 * t5 + ((t3 * t5) >> 16u);
    let t6: u32 = inner >> 16u;
    let x_hi: u32 = t1 * t6 + (first_2 >> 16u) + ((t3 * t6 + (first_2 & 0xFFFFu)) >> 16u);
    let right: u32 = count & 31u;
    let x_lo: u32 = (x_hi << ((0u - count) & 31u)) | ((u_hi * inner) >> right);
    return sf64_pair(c0_lo_lo - x_lo, c0_lo_hi - (x_hi >> right) - u32(c0_lo_lo < x_lo));
}

// ---- Quotients and roots. Each finds three overlapping digits, as sf64.h finds two.

// 2^96 * x / y within 2^14, for x < 2^95 <= y.
fn sf64_triple_divide(x_lo: u32, x_mid: u32, x_hi: u32, y_lo: u32, y_mid: u32, y_hi: u32) -> sf64_triple {
    let reciprocal: u32 = sf64_top_reciprocal(y_hi);
    let t1: u32 = x_hi >> 16u;
    let t2: u32 = reciprocal & 0xFFFFu;
    let t3: u32 = x_hi & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = reciprocal >> 16u;
    let first_2: u32 = (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u)) * 2u;
    let y: sf64_triple = sf64_triple_mul_word(y_lo, y_mid, y_hi, first_2);
    let borrow_lo: u32 = u32(x_lo < y.lo);
    let x_lo_2: u32 = x_mid - y.mid;
    let difference_mid: u32 = x_lo_2 - borrow_lo;
    let rest_hi: u32 = (((x_hi - y.hi - u32(x_mid < y.mid) - u32(x_lo_2 < borrow_lo)) * 2u) << 27u) +
            (difference_mid >> 4u);
    let rest_lo: u32 = ((difference_mid * 2u) << 27u) + ((x_lo - y.lo) >> 4u);
    let t5: u32 = rest_hi >> 16u;
    let t6: u32 = rest_hi & 0xFFFFu;
    let first_3: u32 = t5 * t2 + ((t6 * t2) >> 16u);
    let second: u32 = t5 * t4 + (first_3 >> 16u) + ((t6 * t4 + (first_3 & 0xFFFFu)) >> 16u);
    let y_2: u32 = second * 2u;
    let t7: u32 = y_mid >> 16u;
    let t8: u32 = y_2 & 0xFFFFu;
    let t9: u32 = y_mid & 0xFFFFu;
    let first_4: u32 = t7 * t8 + ((t9 * t8) >> 16u);
    let t10: u32 = y_2 >> 16u;
    let t11: u32 = y_hi >> 16u;
    let t12: u32 = y_hi & 0xFFFFu;
    let first_5: u32 = t11 * t8 + ((t12 * t8) >> 16u);
    let x_lo_3: u32 = y_hi * y_2;
    let taken_lo: u32 = x_lo_3 + (t7 * t10 + (first_4 >> 16u) + ((t9 * t10 + (first_4 & 0xFFFFu)) >> 16u));
    let taken_hi: u32 = t11 * t10 + (first_5 >> 16u) + ((t12 * t10 + (first_5 & 0xFFFFu)) >> 16u) +
            u32(taken_lo < x_lo_3);
    let x: u32 = ((rest_hi - taken_hi - u32(rest_lo < taken_lo)) << 26u) | ((rest_lo - taken_lo) >> 6u);
    let t13: u32 = x >> 16u;
    let t14: u32 = x & 0xFFFFu;
    let first_6: u32 = t13 * t2 + ((t14 * t2) >> 16u);
    let x_lo_4: u32 = t13 * t4 + (first_6 >> 16u) + ((t14 * t4 + (first_6 & 0xFFFFu)) >> 16u);
    let upper_lo: u32 = second << 5u;
    let upper_lo_2: u32 = upper_lo + (x_lo_4 >> 21u);
    return sf64_triple(x_lo_4 << 11u, upper_lo_2, (second >> 27u) + first_2 + u32(upper_lo_2 < upper_lo));
}

// 2^48 * sqrt(x) within 2^16, for x >= 2^94.
fn sf64_triple_root(x_lo: u32, x_mid: u32, x_hi: u32) -> sf64_triple {
    let doubled: u32 = x_hi >> 31u;
    let seed: u32 = (sf64_float_to_word(sf64_float_reciprocal_root(sf64_float_from_word((x_hi >>
            (doubled + 10u)) * 8u + select(0x3F000008u, 0x3F800008u, doubled != 0u)))) - 0x3E800009u) << 8u;
    let t1: u32 = x_hi >> 16u;
    let t2: u32 = seed & 0xFFFFu;
    let t3: u32 = x_hi & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = seed >> 16u;
    let rough: u32 = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u);
    let t5: u32 = rough >> 16u;
    let t6: u32 = rough & 0xFFFFu;
    let first_2: u32 = t5 * t2 + ((t6 * t2) >> 16u);
    let shortfall: u32 = (0x3FFFFFFFu -
            (t5 * t4 + (first_2 >> 16u) + ((t6 * t4 + (first_2 & 0xFFFFu)) >> 16u))) * 2u;
    let first_3: u32 = (rough + ((t5 * shortfall + ((t6 * shortfall) >> 16u)) >> 16u) - 1u) * 2u;
    let reciprocal: u32 = seed + ((t4 * shortfall + ((t2 * shortfall) >> 16u)) >> 16u) - 18u;
    let t7: u32 = first_3 >> 16u;
    let t8: u32 = first_3 & 0xFFFFu;
    let first_4: u32 = t7 * t8 + ((t8 * t8) >> 16u);
    let x_lo_2: u32 = first_3 * first_3;
    let rest_hi: u32 = x_hi - (t7 * t7 + (first_4 >> 16u) + ((t8 * t7 + (first_4 & 0xFFFFu)) >> 16u)) -
            u32(x_mid < x_lo_2);
    let rest_lo: u32 = x_mid - x_lo_2;
    let x: u32 = (rest_hi << 27u) | (rest_lo >> 5u);
    let t9: u32 = x >> 16u;
    let t10: u32 = reciprocal & 0xFFFFu;
    let t11: u32 = x & 0xFFFFu;
    let first_5: u32 = t9 * t10 + ((t11 * t10) >> 16u);
    let t12: u32 = reciprocal >> 16u;
    let second: u32 = t9 * t12 + (first_5 >> 16u) + ((t11 * t12 + (first_5 & 0xFFFFu)) >> 16u);
    let t13: u32 = second & 0xFFFFu;
    let first_6: u32 = t7 * t13 + ((t8 * t13) >> 16u);
    let t14: u32 = second >> 16u;
    let x_lo_3: u32 = first_3 * second;
    let first_order_hi: u32 = ((t7 * t14 + (first_6 >> 16u) + ((t8 * t14 + (first_6 & 0xFFFFu)) >> 16u)) <<
            6u) | (x_lo_3 >> 26u);
    let first_order_lo: u32 = x_lo_3 << 6u;
    let first_7: u32 = t14 * t13 + ((t13 * t13) >> 16u);
    let x_hi_2: u32 = t14 * t14 + (first_7 >> 16u) + ((t13 * t14 + (first_7 & 0xFFFFu)) >> 16u);
    let lo: u32 = first_order_lo + ((x_hi_2 << 10u) | ((second * second) >> 22u));
    let x_2: u32 = ((rest_lo - (first_order_hi + (x_hi_2 >> 22u) + u32(lo < first_order_lo)) -
            u32(x_lo < lo)) << 21u) | ((x_lo - lo) >> 11u);
    let t15: u32 = x_2 >> 16u;
    let t16: u32 = x_2 & 0xFFFFu;
    let first_8: u32 = t15 * t10 + ((t16 * t10) >> 16u);
    let x_lo_4: u32 = t15 * t12 + (first_8 >> 16u) + ((t16 * t12 + (first_8 & 0xFFFFu)) >> 16u);
    let upper_lo: u32 = second << 5u;
    let upper_lo_2: u32 = upper_lo + (x_lo_4 >> 21u);
    return sf64_triple(x_lo_4 << 11u, upper_lo_2, (second >> 27u) + first_3 + u32(upper_lo_2 < upper_lo));
}

struct sf64_integer_part {
    low_word: u32,
    exact: bool, // whether the number is an integer
}

// The integer part of |y|. From 2^53 up, infinity included, the word is given as 0, since callers then need
// to know only that it is even. For a zero y, `exact` means nothing.
fn sf64_integer_part_of(y: sf64) -> sf64_integer_part {
    let fraction_bits: u32 = (0x867FFFFFu - y.hi * 2u) >> 21u;
    let huge: bool = fraction_bits > SF64_UNIT_EXPONENT;
    let x_hi: u32 = (y.hi & SF64_FRACTION) | SF64_HIDDEN;
    let count: i32 = max(min(i32(fraction_bits), 63i), 0i);
    let right: u32 = u32(count) & 31u;
    let t1: u32 = right ^ 31u;
    let middle: u32 = ((x_hi * 2u) << t1) | (y.lo >> right);
    let bottom: u32 = (y.lo * 2u) << t1;
    let condition: bool = u32(count) < 32u;
    return sf64_integer_part(select(select(u32(i32(x_hi) >> right), middle, condition), 0u, huge),
            bool(huge | ((select(middle, bottom, condition) | select(bottom, 0u, condition)) == 0u)));
}

// ==== Rounding =============================================================================================

// A rounded result. If it is doubtful, the right one may be the next double away from zero.
struct sf64_guess {
    value: sf64,
    doubtful: bool,
}

const SF64_ALIGNED_BIAS: i32 = 1011i; // turns an aligned estimate's exponent into a double's exponent field

// Rounds the least magnitude that an aligned estimate allows. The guess is doubtful if the greatest would
// round to the next double. The error must be below 2^30, a quarter of the last place.
fn sf64_guess_aligned(x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32, x_exponent: i32,
        x_sign: u32, x_error: u32) -> sf64_guess {
    let forced: bool = (SF64_DOUBT_EVERY_ESTIMATE != 0i) & (x_error != 0u);
    let least_lo: u32 = x_significand_lo + select(0x80000000u - x_error, 0u, forced);
    let least_mid: u32 = x_significand_mid + u32(least_lo < x_significand_lo);
    return sf64_guess(sf64(least_mid,
            x_significand_hi + u32(least_mid < x_significand_mid) +
            (x_sign + (u32(x_exponent + 1010i) << 20u))), bool(forced | (least_lo > ~(x_error * 2u))));
}

fn sf64_guess_normal(x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32, x_exponent: i32,
        x_sign: u32, x_error: u32) -> sf64_guess {
    let t1: sf64_guess = sf64_guess_aligned(((x_significand_mid * 2u) << 20u) + (x_significand_lo >> 11u),
            ((x_significand_hi * 2u) << 20u) + (x_significand_mid >> 11u), x_significand_hi >> 11u,
            x_exponent + 11i, x_sign, (x_error >> 11u) + 2u);
    return t1;
}

// Rounds an aligned estimate that may overflow or underflow.
fn sf64_guess_anywhere(x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32, x_exponent: i32,
        x_sign: u32, x_error: u32) -> sf64_guess {
    let field: i32 = x_exponent + SF64_ALIGNED_BIAS;
    var fitted_significand_lo: u32 = x_significand_lo;
    var fitted_significand_mid: u32 = x_significand_mid;
    var fitted_significand_hi: u32 = x_significand_hi;
    var fitted_exponent: i32 = x_exponent;
    var fitted_error: u32 = x_error;
    if (u32(x_exponent + 1010i) >= 0x7FEu) {
        let count: i32 = 1i - field;
        let fitted_significand: sf64_triple =
                sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi, u32(count));
        fitted_significand_lo = fitted_significand.lo;
        fitted_significand_mid = fitted_significand.mid;
        fitted_significand_hi = fitted_significand.hi;
        fitted_exponent = i32(select(1u, 0x800u, field > 0i)) - SF64_ALIGNED_BIAS;
        fitted_error = select(0u, x_error, u32(count) <= 55u);
    }
    return sf64_guess_aligned(fitted_significand_lo, fitted_significand_mid, fitted_significand_hi,
            fitted_exponent, x_sign, fitted_error);
}

// Halfway from a to the next double away from zero.
fn sf64_midpoint(a: sf64) -> sf64_estimate {
    let a_hi: u32 = a.hi & SF64_MAGNITUDE;
    let steps: i32 = max(i32((a_hi * 2u) >> 21u) - 1i, 0i);
    let moved_lo: u32 = a.lo << 1u;
    let odd_lo: u32 = moved_lo + 1u;
    let odd_hi: u32 = (((a_hi + u32(steps) * 0xFFF00000u) << 1u) | (a.lo >> 31u)) + u32(odd_lo < moved_lo);
    let condition: bool = odd_hi == 0u;
    let count: i32 = min(i32(select(31u, 63u, condition)) - sf64_top_bit(select(odd_hi, odd_lo, condition)),
            63i);
    let left: u32 = u32(count) & 31u;
    let moved_lo_2: u32 = odd_lo << left;
    let condition_2: bool = u32(count) < 32u;
    return sf64_estimate(sf64_triple(0u, select(0u, moved_lo_2, condition_2),
            select(moved_lo_2, (odd_hi << left) | ((odd_lo >> 1u) >> (left ^ 31u)), condition_2)),
            steps - 1011i - count, a.hi & SF64_SIGN, 0u);
}

// Each table is one long list of words, which starts at the lowest word of row 0. A constant is times
// 2^256 and takes nine words, lowest first. Its place is the index of that lowest word. Both tables start
// with the constant 1.
const SF64_WIDE_ONE: i32 = 0i;

// 2^(-z / 32) = c0 - c1 z + c2 z^2 - ..., for |z| <= 0.51.
const SF64_WIDE_EXP_TERMS: i32 = 0i;
// log2 e is followed by its half and its third, which makes a series for pow.
const SF64_WIDE_LOG2_E: i32 = 234i;
const SF64_WIDE_LOG2_10: i32 = 261i;
const sf64_exponential_constants = array<vec4<u32>, 68>(
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x3394C5B1u, 0x6C5068BAu, 0xDC5D57D1u, 0x00000001u),
    vec4(0xBE8E7BCDu, 0x5E4F1D9Cu, 0xC01F97B5u, 0x7A079A19u),
    vec4(0xEA615F49u, 0xDDD89CB7u, 0x00000000u, 0x058B90BFu),
    vec4(0x54378B58u, 0x3764B9AFu, 0xE551D13Au, 0x8E186734u),
    vec4(0x662B788Eu, 0x00000000u, 0x000F5FDEu, 0xFFC162C7u),
    vec4(0x62BB32BDu, 0x2DEE9EB8u, 0x8E889B40u, 0x221D1D4Cu),
    vec4(0x00000000u, 0x00001C6Bu, 0x08D704A0u, 0xBF8B33A7u),
    vec4(0xD58A0E48u, 0xF1D4A7CCu, 0x7223AD33u, 0x6E12D33Cu),
    vec4(0x00000027u, 0x6556DF74u, 0x9CEE5399u, 0x77C16A7Du),
    vec4(0xAED94D2Du, 0xCE32E1C8u, 0xCDC36AA4u, 0x00000000u),
    vec4(0x2BB0FFCFu, 0x14CE6220u, 0xE2FED34Au, 0x297D8660u),
    vec4(0x6623DD82u, 0xA4AC97FBu, 0x00000000u, 0x00000000u),
    vec4(0x5F0D8F0Eu, 0xDE961513u, 0x0D64683Eu, 0x7D98A7FEu),
    vec4(0x974C464Du, 0x00000000u, 0x00000000u, 0x00286122u),
    vec4(0xC686B151u, 0xCC87D8E6u, 0x92B38454u, 0xBA2043FBu),
    vec4(0x00000000u, 0x00000000u, 0x00001FFCu, 0xBFC588B0u),
    vec4(0xFE606DA7u, 0x7C4B0DC3u, 0x41EE20F5u, 0x72FAB644u),
    vec4(0x00000000u, 0x00000016u, 0x2C0223A5u, 0xC823FD8Fu),
    vec4(0x7FC84518u, 0xCB8CAA9Bu, 0xA26738B0u, 0x00000000u),
    vec4(0x00000000u, 0x0DA929E9u, 0xCAF3E1EDu, 0x253872D2u),
    vec4(0x15030450u, 0xB2B84C23u, 0x00000000u, 0x00000000u),
    vec4(0x0007933Du, 0x4562E3B2u, 0x7DBF6876u, 0x54B9DA67u),
    vec4(0xCA70710Fu, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x958E6A37u, 0x64981EAFu, 0x32BC8E42u, 0x93B71ECFu),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x000003D1u),
    vec4(0xC2985E2Bu, 0x5687E17Au, 0x2EE61CEDu, 0x55DBE2CAu),
    vec4(0x00000000u, 0x00000000u, 0x00000001u, 0xC3BD650Fu),
    vec4(0x140D6180u, 0x7B8D8CE6u, 0xFE81F087u, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00C0B0C9u, 0x8B3687CBu),
    vec4(0x89572BB0u, 0x92148994u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00004C52u, 0x593561E2u, 0xA5CFC50Du),
    vec4(0xA4A0351Fu, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x0000001Cu, 0x36E843B0u, 0x4021E67Bu, 0x157F1A9Cu),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x09C744D7u, 0x3CFC59C9u, 0x1C7F2764u, 0xC6EFC76Bu),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x968384B4u, 0xFAAC3B10u, 0x01EFF03Fu, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00033088u),
    vec4(0xB4AEB997u, 0x69C4BA1Eu, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x000000FBu, 0x8BB5EDA1u),
    vec4(0x815AAC96u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x4969FB2Eu, 0x0D71936Bu),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00145ACCu, 0x4B505135u, 0x84E24DF0u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x0000055Fu, 0xF15E0F82u, 0x71E0AADFu, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x5ACFAD37u, 0x01DC0EC8u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000001u),
    vec4(0x77263ED7u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00539D45u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00001351u, 0xAAF6CBACu),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00000004u, 0x48FBF657u, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x164A2CD9u, 0xA3426490u, 0x00000000u, 0x00000000u),
    vec4(0x7D0FFDA0u, 0xD23A7D11u, 0xD6AEF551u, 0xBAD2B4B1u),
    vec4(0xD1A13248u, 0x00000001u, 0x71547652u, 0xB82FE177u),
    vec4(0x691D3E88u, 0xEB577AA8u, 0xDD695A58u, 0x8B25166Cu),
    vec4(0x00000000u, 0xB8AA3B29u, 0x5C17F0BBu, 0xBE87FED0u),
    vec4(0x9CE4FC70u, 0x939B9190u, 0x5CC36448u, 0x8BC0CC30u),
    vec4(0x7B1C2770u, 0xE80FF5D2u, 0x7F05548Au, 0xF0BE29B0u),
    vec4(0xDECEB53Au, 0x46DAB202u, 0x0B9E1674u, 0x00000000u),
    vec4(0x346E2BF9u, 0x24AFDBFDu, 0x36BF6D33u, 0x65B157F8u),
    vec4(0x00000000u, 0x00000000u, 0x00000003u, 0x5269E12Fu)
);

// 2 cos(pi u / 16) = c0 - c1 z + c2 z^2 - ..., for z = u^2 <= 1.
const SF64_WIDE_COSINE_TERMS: i32 = 9i;
// The nine words at this place are 1 / (2 pi), rounded down. Those at k places higher are that divided by
// 2^(32 k), modulo 2^32, for k from -32 to 3.
const SF64_WIDE_INVERSE_TURN: i32 = 221i;
const sf64_circular_constants = array<vec4<u32>, 59>(
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000001u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x86682210u, 0x253C7369u, 0x00000002u, 0x00000000u),
    vec4(0x256E26CDu, 0x9808C1ACu, 0x708566A3u, 0xFE0D0A22u),
    vec4(0xC2DB0CA8u, 0x00000000u, 0x09DE9E64u, 0xDF22EF2Du),
    vec4(0x007D76D1u, 0x29C092E4u, 0x61DAC825u, 0xD39B0A6Eu),
    vec4(0x00000000u, 0x00081E0Fu, 0x840DAD61u, 0xD9A9980Fu),
    vec4(0x6B62FD56u, 0x90C97AE5u, 0xD922DC8Bu, 0x4FBC78EAu),
    vec4(0x000002ABu, 0xA78FC797u, 0xFF3F8A9Fu, 0x5B7DB227u),
    vec4(0xE7422ECCu, 0x9BA8A6D5u, 0x17A071F5u, 0x00000000u),
    vec4(0x787D41A2u, 0x46EAEBD1u, 0x93A16D47u, 0xED25F406u),
    vec4(0x65C969A5u, 0xB29DFA0Du, 0x00000000u, 0x00000000u),
    vec4(0x95102545u, 0xD4D3DB9Bu, 0xB12413D1u, 0xE675AFD2u),
    vec4(0x90B4C0D3u, 0x00000000u, 0x00000000u, 0x000D368Fu),
    vec4(0xE6146EBDu, 0x66E85287u, 0x648B8C77u, 0xD738BCFEu),
    vec4(0x00000000u, 0x00000000u, 0x000000FCu, 0xE9C51BB1u),
    vec4(0xDE1E0A0Cu, 0x23B8F966u, 0x219358A2u, 0xE45D64DFu),
    vec4(0x00000000u, 0x00000000u, 0x0DB7127Au, 0x25894796u),
    vec4(0xBDC70BCDu, 0x34A1FE90u, 0xDD3A84A6u, 0x00000000u),
    vec4(0x00000000u, 0x00009063u, 0x161796BFu, 0xA54B865Cu),
    vec4(0xF7AFCD18u, 0x5319536Fu, 0x00000000u, 0x00000000u),
    vec4(0x00000004u, 0xA831646Bu, 0xE0C51215u, 0x803AFBD5u),
    vec4(0xE1B074A3u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x001EF6E3u, 0x08D6D1C3u, 0x8E822218u, 0x108ADE16u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x5720907Eu, 0xF1351245u, 0xB7064DFFu, 0xCBDC453Bu),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x000000A9u),
    vec4(0x8642FFFDu, 0x7592FE30u, 0x1534EDEAu, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x03071B1Eu),
    vec4(0x410203AEu, 0x15C33361u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00000BC4u, 0xEB315DAAu),
    vec4(0x79C95367u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x275570B7u, 0x5846C992u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x0000723Bu, 0x42A02B43u, 0x0C369DDCu),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x00000001u, 0x22F26DACu, 0xF7FD8A7Cu, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x00028F2Eu, 0x1CDA48E3u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x21CD4899u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000005u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x000938F0u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0xBF1EDAEAu, 0xFC33EF08u, 0x26BD0D87u, 0x00000000u),
    vec4(0xE294A4BAu, 0x9AFED7ECu, 0x47E35742u, 0x1580CC11u),
    vec4(0xA797FA8Bu, 0x5D49EEB1u, 0xFAF97C5Eu, 0xCF41CE7Du),
    vec4(0xD6829B47u, 0xDB4D9FB3u, 0xC9F2C26Du, 0xD3D18FD9u),
    vec4(0xEF7E4A0Eu, 0xC7FE25FFu, 0xF7816603u, 0xFBCBC462u),
    vec4(0xAD17DF90u, 0x4E64758Eu, 0x60D4CE7Du, 0x272117E2u),
    vec4(0x2C4A69CFu, 0xBA208D7Du, 0x4BAED121u, 0x3A671C09u),
    vec4(0x909374B8u, 0x01924BBAu, 0x82746487u, 0x3F877AC7u),
    vec4(0x4F10E410u, 0x7F9458EAu, 0xF7AEF158u, 0x6DC91B8Eu),
    vec4(0x9391054Au, 0x7F09D5F4u, 0x7D4D3770u, 0x36D8A566u),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x28BE60DBu),
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u)
);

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
    lo: sf64_triple,         // hi.hi is the whole part
    mid: sf64_triple,
    hi: sf64_triple,
    sign: u32,               // bit 31 alone
}

// ---- Formulas

// A step has at most one TIMES flag and one PLUS flag. Without one, its factor or addend is zero. A constant
// comes from a table, and its place is the index of its lowest word there. An operand is an estimate that the
// formula supplies, and its error is ignored.
const SF64_TIMES_KEPT: u32 = 0x1u;
const SF64_TIMES_SAVED: u32 = 0x2u;
const SF64_TIMES_CONSTANT: u32 = 0x4u;
const SF64_TIMES_OPERAND: u32 = 0x8u;
const SF64_PLUS_KEPT: u32 = 0x10u;
const SF64_PLUS_SAVED: u32 = 0x20u;
const SF64_PLUS_CONSTANT: u32 = 0x40u;
const SF64_PLUS_OPERAND: u32 = 0x80u;

const SF64_ABSOLUTE: u32 = 0x100u; // The product uses |x|.
const SF64_NEGATED: u32 = 0x200u; // The product is subtracted.
const SF64_KEEP: u32 = 0x400u; // The result is copied to `kept`.
const SF64_SAVE: u32 = 0x800u; // The result is copied to `saved`.

// If any step has this flag, the whole formula reads the sines' constants in place of the exponentials'.
const SF64_CIRCULAR: u32 = 0x1000u;

// A formula is not stored. It is a function that lists its steps in order, by calling the sf64_then
// functions, and it is called anew for each step that the machine takes. This struct goes through those calls
// and picks out the wanted step. To pick step 3, `ahead` starts at 3. Each listed step overwrites `flags` and
// `operand` unless `ahead` is negative, and then lowers `ahead` by 1. So step 3 is the last to write them.
struct sf64_formula {
    step: i32,           // the wanted step, and how many steps are still to be listed before it
    ahead: i32,
    words: i32,          // how many words this pass reads
    lap: i32,            // see sf64_repeat
    all_flags: u32,      // every step's flags: a constant, so what a formula never uses is compiled away
    flags: u32,          // the wanted step's flags, with its constant's place in the upper half
    operand: sf64_estimate,
}

// This lists the steps of x = c0 - c1 z + c2 z^2 - ..., where z is in `kept`. There are two or more
// constants, of nine words each, in a row from the place `first`.
fn sf64_then_series(before_step: i32, before_ahead: i32, before_words: i32, before_lap: i32,
        before_all_flags: u32, before_flags: u32, before_operand_significand_lo: u32,
        before_operand_significand_mid: u32, before_operand_significand_hi: u32, before_operand_exponent: i32,
        before_operand_sign: u32, before_operand_error: u32, first: i32, terms: i32) -> sf64_formula {
    let last: i32 = first + (terms - 1i) * 9i;
    let f_ahead: i32 = before_ahead - 1i;
    let f_lap: i32 = min(max(f_ahead, 0i), terms - 2i);
    let f_ahead_2: i32 = f_ahead - f_lap;
    let f_flags: u32 = select(select(before_flags, (u32(last) << 16u) + SF64_PLUS_CONSTANT,
            before_ahead >= 0i), (u32(last - 9i - f_lap * 9i) << 16u) + 0x241u, f_ahead_2 >= 0i);
    return sf64_formula(before_step, f_ahead_2 - 1i, before_words, f_lap, before_all_flags | 0x241u, f_flags,
            sf64_estimate(sf64_triple(before_operand_significand_lo, before_operand_significand_mid,
            before_operand_significand_hi), before_operand_exponent, before_operand_sign,
            before_operand_error));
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
    x: sf64_wide,
    kept: sf64_wide,
    saved: sf64_wide,
    words: i32,        // how many words this pass reads
    next_step: i32,    // at the end it is negative: the verdict minus 2
}

fn sf64_perform(before_x_lo_lo: u32, before_x_lo_mid: u32, before_x_lo_hi: u32, before_x_mid_lo: u32,
        before_x_mid_mid: u32, before_x_mid_hi: u32, before_x_hi_lo: u32, before_x_hi_mid: u32,
        before_x_hi_hi: u32, before_x_sign: u32, before_kept_lo_lo: u32, before_kept_lo_mid: u32,
        before_kept_lo_hi: u32, before_kept_mid_lo: u32, before_kept_mid_mid: u32, before_kept_mid_hi: u32,
        before_kept_hi_lo: u32, before_kept_hi_mid: u32, before_kept_hi_hi: u32, before_kept_sign: u32,
        before_saved_lo_lo: u32, before_saved_lo_mid: u32, before_saved_lo_hi: u32, before_saved_mid_lo: u32,
        before_saved_mid_mid: u32, before_saved_mid_hi: u32, before_saved_hi_lo: u32,
        before_saved_hi_mid: u32, before_saved_hi_hi: u32, before_saved_sign: u32, before_words: i32,
        before_next_step: i32, f_step: i32, f_ahead: i32, f_words: i32, f_lap: i32, f_all_flags: u32,
        f_flags: u32, f_operand_significand_lo: u32, f_operand_significand_mid: u32,
        f_operand_significand_hi: u32, f_operand_exponent: i32, f_operand_sign: u32, f_operand_error: u32) ->
        sf64_machine {
    let t1: bool = (f_flags & (f_all_flags & 1u)) != 0u;
    let t2: bool = (f_flags & (f_all_flags & 2u)) != 0u;
    let t3: bool = (f_flags & (f_all_flags & 4u)) != 0u;
    let t4: bool = (f_flags & (f_all_flags & 8u)) != 0u;
    let product_sign: u32 = select(before_x_sign, 0u, (f_flags & (f_all_flags & SF64_ABSOLUTE)) != 0u) ^
            select(0u, SF64_SIGN, (f_flags & (f_all_flags & SF64_NEGATED)) != 0u) ^
            select(select(select(select(0u, before_kept_sign, t1), before_saved_sign, t2), 0u, t3),
            f_operand_sign, t4);
    let t5: bool = (f_flags & (f_all_flags & 16u)) != 0u;
    let t6: bool = (f_flags & (f_all_flags & 32u)) != 0u;
    let t7: bool = (f_flags & (f_all_flags & 64u)) != 0u;
    let t8: bool = (f_flags & (f_all_flags & 0x80u)) != 0u;
    let opposed: i32 = i32(product_sign ^
            select(select(select(select(0u, before_kept_sign, t5), before_saved_sign, t6), 0u, t7),
            f_operand_sign, t8)) >> 31u;
    let place: i32 = f_operand_exponent + 160i;
    let count: u32 = u32(place) & 31u;
    let t9: u32 = count ^ 31u;
    let low_mid: u32 = (f_operand_significand_mid << count) | ((f_operand_significand_lo >> 1u) >> t9);
    let low_lo: u32 = f_operand_significand_lo << count;
    let low_hi: u32 = (f_operand_significand_hi << count) | ((f_operand_significand_mid >> 1u) >> t9);
    let operand_words_hi_hi: u32 = (f_operand_significand_hi >> 1u) >> t9;
    var sum_lo_lo: u32 = 0u;
    var sum_lo_mid: u32 = 0u;
    var sum_lo_hi: u32 = 0u;
    var sum_mid_lo: u32 = 0u;
    var sum_mid_mid: u32 = 0u;
    var sum_mid_hi: u32 = 0u;
    var sum_hi_lo: u32 = 0u;
    var sum_hi_mid: u32 = 0u;
    var sum_hi_hi: u32 = 0u;
    var carry: u32 = 0u;
    for (var i: u32 = u32(9i - before_words); i < 9u; i = i + 1u) {
        let t10: bool = i == 8u;
        let condition: bool = i < 4u;
        let condition_2: bool = (i & 2u) != 0u;
        let t11: bool = (i & 1u) != 0u;
        let kept: u32 = select(select(select(select(before_kept_mid_mid, before_kept_lo_lo, condition),
                select(before_kept_hi_lo, before_kept_lo_hi, condition), condition_2),
                select(select(before_kept_mid_hi, before_kept_lo_mid, condition),
                select(before_kept_hi_mid, before_kept_mid_lo, condition), condition_2), t11),
                before_kept_hi_hi, t10);
        let saved: u32 = select(select(select(select(before_saved_mid_mid, before_saved_lo_lo, condition),
                select(before_saved_hi_lo, before_saved_lo_hi, condition), condition_2),
                select(select(before_saved_mid_hi, before_saved_lo_mid, condition),
                select(before_saved_hi_mid, before_saved_mid_lo, condition), condition_2), t11),
                before_saved_hi_hi, t10);
        let index: u32 = (f_flags >> 16u) + i;
        var tabled: u32;
        if ((f_all_flags & SF64_CIRCULAR) != 0u) {
            let row: vec4<u32> = sf64_circular_constants[index >> 2u];
            let condition_3: bool = (index & 2u) != 0u;
            tabled = select(select(row.w, row.y, condition_3), select(row.z, row.x, condition_3),
                    (index & 1u) != 0u);
        } else {
            let row_2: vec4<u32> = sf64_exponential_constants[index >> 2u];
            let condition_4: bool = (index & 2u) != 0u;
            tabled = select(select(row_2.w, row_2.y, condition_4), select(row_2.z, row_2.x, condition_4),
                    (index & 1u) != 0u);
        }
        let own: u32 = i - u32(place >> 5u);
        let condition_5: bool = (own & 2u) != 0u;
        let operand: u32 = select(0u,
                select(select(low_lo, low_hi, condition_5), select(low_mid, operand_words_hi_hi, condition_5),
                (own & 1u) != 0u), own < 4u);
        let factor: u32 = select(select(select(select(0u, kept, t1), saved, t2), tabled, t3), operand, t4);
        let lo: sf64_quad = sf64_triple_row(before_x_lo_lo, before_x_lo_mid, before_x_lo_hi, factor,
                sum_lo_mid, sum_lo_hi, sum_mid_lo, 0u);
        let mid: sf64_quad = sf64_triple_row(before_x_mid_lo, before_x_mid_mid, before_x_mid_hi, factor,
                sum_mid_mid, sum_mid_hi, sum_hi_lo, lo.hi.hi);
        let hi: sf64_quad = sf64_triple_row(before_x_hi_lo, before_x_hi_mid, before_x_hi_hi, factor,
                sum_hi_mid, sum_hi_hi, carry, mid.hi.hi);
        let top_lo: u32 = hi.hi.lo +
                (select(select(select(select(0u, kept, t5), saved, t6), tabled, t7), operand, t8) ^
                u32(opposed));
        sum_lo_lo = lo.lo.lo;
        sum_lo_mid = lo.lo.hi;
        sum_lo_hi = lo.hi.lo;
        sum_mid_lo = mid.lo.lo;
        sum_mid_mid = mid.lo.hi;
        sum_mid_hi = mid.hi.lo;
        sum_hi_lo = hi.lo.lo;
        sum_hi_mid = hi.lo.hi;
        sum_hi_hi = top_lo;
        carry = hi.hi.hi + u32(top_lo < hi.hi.lo);
    }
    let reversed: u32 = sum_hi_hi & SF64_SIGN;
    let m_x_sign: u32 = product_sign ^ reversed;
    let fill: i32 = i32(reversed) >> 31u;
    let m_x_hi_hi: u32 = sum_hi_hi ^ u32(fill);
    let m_x_hi_mid: u32 = sum_hi_mid ^ u32(fill);
    let m_x_hi_lo: u32 = sum_hi_lo ^ u32(fill);
    let m_x_mid_hi: u32 = sum_mid_hi ^ u32(fill);
    let m_x_mid_mid: u32 = sum_mid_mid ^ u32(fill);
    let m_x_mid_lo: u32 = sum_mid_lo ^ u32(fill);
    let m_x_lo_hi: u32 = sum_lo_hi ^ u32(fill);
    let m_x_lo_mid: u32 = sum_lo_mid ^ u32(fill);
    let m_x_lo_lo: u32 = sum_lo_lo ^ u32(fill);
    let condition_6: bool = (f_flags & (f_all_flags & SF64_KEEP)) != 0u;
    let condition_7: bool = (f_flags & (f_all_flags & SF64_SAVE)) != 0u;
    let t12: u32 = select(m_x_mid_hi | m_x_mid_mid |
            select(m_x_mid_lo | m_x_lo_hi | m_x_lo_mid | (m_x_lo_lo >> 16u), m_x_mid_lo >> 16u,
            before_words == 6i), m_x_mid_hi >> 16u, before_words == 4i);
    let decisive: bool = (m_x_hi_hi | m_x_hi_mid | m_x_hi_lo | t12) != 0u;
    let last: bool = f_ahead == -1i;
    return sf64_machine(sf64_wide(sf64_triple(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi),
            sf64_triple(m_x_mid_lo, m_x_mid_mid, m_x_mid_hi), sf64_triple(m_x_hi_lo, m_x_hi_mid, m_x_hi_hi),
            m_x_sign), sf64_wide(sf64_triple(select(before_kept_lo_lo, m_x_lo_lo, condition_6),
            select(before_kept_lo_mid, m_x_lo_mid, condition_6),
            select(before_kept_lo_hi, m_x_lo_hi, condition_6)),
            sf64_triple(select(before_kept_mid_lo, m_x_mid_lo, condition_6),
            select(before_kept_mid_mid, m_x_mid_mid, condition_6),
            select(before_kept_mid_hi, m_x_mid_hi, condition_6)),
            sf64_triple(select(before_kept_hi_lo, m_x_hi_lo, condition_6),
            select(before_kept_hi_mid, m_x_hi_mid, condition_6),
            select(before_kept_hi_hi, m_x_hi_hi, condition_6)),
            select(before_kept_sign, m_x_sign, condition_6)),
            sf64_wide(sf64_triple(select(before_saved_lo_lo, m_x_lo_lo, condition_7),
            select(before_saved_lo_mid, m_x_lo_mid, condition_7),
            select(before_saved_lo_hi, m_x_lo_hi, condition_7)),
            sf64_triple(select(before_saved_mid_lo, m_x_mid_lo, condition_7),
            select(before_saved_mid_mid, m_x_mid_mid, condition_7),
            select(before_saved_mid_hi, m_x_mid_hi, condition_7)),
            sf64_triple(select(before_saved_hi_lo, m_x_hi_lo, condition_7),
            select(before_saved_hi_mid, m_x_hi_mid, condition_7),
            select(before_saved_hi_hi, m_x_hi_hi, condition_7)),
            select(before_saved_sign, m_x_sign, condition_7)),
            before_words + i32(select(0u, u32(before_words >> 1u), last)),
            i32(select(u32(f_step + 1i),
            select(0u, u32(i32(select(0u, u32(i32(m_x_sign) >> 31u) | 1u, decisive)) - 2i),
            decisive | (before_words == 9i)), last)));
}

// ---- Exponentials

// x = 2^(x * c - n), for the constant at place c. The power x * c - n must be within 0.51 of 0. The result is
// also kept. Its relative error is at most 400 units, plus the error of the power.
fn sf64_then_exp2(before_step: i32, before_ahead: i32, before_words: i32, before_lap: i32,
        before_all_flags: u32, before_flags: u32, before_operand_significand_lo: u32,
        before_operand_significand_mid: u32, before_operand_significand_hi: u32, before_operand_exponent: i32,
        before_operand_sign: u32, before_operand_error: u32, c: i32, n: i32) -> sf64_formula {
    let reached: bool = before_ahead >= 0i;
    let f: sf64_formula = sf64_then_series(before_step, before_ahead - 1i, before_words, before_lap,
            before_all_flags | 0x684u, select(before_flags, (u32(c) << 16u) + 0x684u, reached),
            select(before_operand_significand_lo, 0u, reached),
            select(before_operand_significand_mid, 0u, reached),
            select(before_operand_significand_hi, u32(max(n, -n)), reached),
            i32(select(u32(before_operand_exponent), 32u, reached)),
            select(before_operand_sign, u32(n) & SF64_SIGN, reached), 0u, 9i, before_words * 3i - 2i);
    let f_ahead: i32 = f.ahead - 1i;
    let f_lap: i32 = min(max(f_ahead, 0i), 4i);
    let f_ahead_2: i32 = f_ahead - f_lap;
    return sf64_formula(f.step, f_ahead_2 - 1i, f.words, f_lap, f.all_flags | 0x641u,
            select(select(f.flags, 0x641u, f.ahead >= 0i), 0x401u, f_ahead_2 >= 0i), f.operand);
}

// ---- Sines

// x = -2 cos(2 pi x / 2^32), within 2^13 units.
fn sf64_then_cosine(before_step: i32, before_ahead: i32, before_words: i32, before_lap: i32,
        before_all_flags: u32, before_flags: u32, before_operand_significand_lo: u32,
        before_operand_significand_mid: u32, before_operand_significand_hi: u32, before_operand_exponent: i32,
        before_operand_sign: u32, before_operand_error: u32) -> sf64_formula {
    let reached: bool = before_ahead >= 0i;
    let f: sf64_formula = sf64_then_series(before_step, before_ahead - 2i, before_words, before_lap,
            before_all_flags | 0x1409u,
            select(select(before_flags, 0x408u, reached), 0x1401u, before_ahead - 1i >= 0i),
            select(before_operand_significand_lo, 0u, reached),
            select(before_operand_significand_mid, 0u, reached),
            select(before_operand_significand_hi, 1u, reached),
            i32(select(u32(before_operand_exponent), 1u, reached)), select(before_operand_sign, 0u, reached),
            0u, 18i, before_words * 2i + 1i);
    let f_lap: i32 = min(max(f.ahead, 0i), 4i);
    let f_ahead: i32 = f.ahead - f_lap;
    return sf64_formula(f.step, f_ahead - 1i, f.words, f_lap, f.all_flags | 0x641u,
            select(f.flags, 0x90641u, f_ahead >= 0i), f.operand);
}

// x = 2 sin(angle + quarter_turns * pi / 2), which is -2 times the cosine a quarter turn further on.
fn sf64_then_sine(f_step: i32, f_ahead: i32, f_words: i32, f_lap: i32, f_all_flags: u32, f_flags: u32,
        f_operand_significand_lo: u32, f_operand_significand_mid: u32, f_operand_significand_hi: u32,
        f_operand_exponent: i32, f_operand_sign: u32, f_operand_error: u32, angle_significand_lo: u32,
        angle_significand_mid: u32, angle_significand_hi: u32, angle_exponent: i32, angle_sign: u32,
        angle_error: u32, quarter_turns: u32) -> sf64_formula {
    let words: sf64_triple = sf64_triple_shift_right(angle_significand_lo, angle_significand_mid,
            angle_significand_hi, u32(-angle_exponent) & 31u);
    let reached: bool = f_ahead >= 0i;
    let f_ahead_2: i32 = f_ahead - 1i;
    let f_lap_2: i32 = min(max(f_ahead_2, 0i) >> 1u, 2i);
    let f_ahead_3: i32 = f_ahead_2 - i32(u32(f_lap_2) << 1u);
    let reached_2: bool = f_ahead_3 - 1i >= 0i;
    let t1: sf64_formula = sf64_then_cosine(f_step, f_ahead_3 - 2i, f_words, f_lap_2, f_all_flags | 0x4D8u,
            select(select(select(f_flags, 0x480u, reached),
            (u32(223i - ((angle_exponent + 31i) >> 5u) - f_lap_2) << 16u) + SF64_PLUS_CONSTANT,
            f_ahead_3 >= 0i), 0x418u, reached_2),
            select(select(f_operand_significand_lo, 0u, reached), 0u, reached_2),
            select(select(f_operand_significand_mid, 0u, reached), 0u, reached_2),
            select(select(f_operand_significand_hi, quarter_turns + 1u, reached),
            select(select(words.hi, words.mid, f_lap_2 == 1i), words.lo, f_lap_2 == 0i), reached_2),
            i32(select(select(u32(f_operand_exponent), 62u, reached), 32u, reached_2)),
            select(select(f_operand_sign, 0u, reached), angle_sign, reached_2), 0u);
    return t1;
}

// 2^(row / 64) times 2^84, raised by 2^-69 of itself to centre the error of sf64_power_of_two.
const sf64_power_steps = array<vec4<u32>, 64>(
    vec4(0x00000000u, 0x00100000u, 0x00000000u, 0x00008000u),
    vec4(0x00000000u, 0x00102C9Au, 0x3E778060u, 0xEE6FFE11u),
    vec4(0x00000000u, 0x001059B0u, 0xD3158574u, 0x3AE84816u),
    vec4(0x00000000u, 0x00108745u, 0x18759BC8u, 0x08C3E360u),
    vec4(0x00000000u, 0x0010B558u, 0x6CF9890Fu, 0x62993ED6u),
    vec4(0x00000000u, 0x0010E3ECu, 0x32D3D1A2u, 0x0207CA04u),
    vec4(0x00000000u, 0x00111301u, 0xD0125B50u, 0xA4EC47B3u),
    vec4(0x00000000u, 0x0011429Au, 0xAEA92DDFu, 0xB3418BA9u),
    vec4(0x00000000u, 0x001172B8u, 0x3C7D517Au, 0xDCE00822u),
    vec4(0x00000000u, 0x0011A35Bu, 0xEB6FCB75u, 0x3CB72611u),
    vec4(0x00000000u, 0x0011D487u, 0x3168B9AAu, 0x780646A7u),
    vec4(0x00000000u, 0x0012063Bu, 0x88628CD6u, 0x3B8F7B34u),
    vec4(0x00000000u, 0x0012387Au, 0x6E756238u, 0x66C28C9Fu),
    vec4(0x00000000u, 0x00126B45u, 0x65E27CDDu, 0x257AFA8Du),
    vec4(0x00000000u, 0x00129E9Du, 0xF51FDEE1u, 0x2C266654u),
    vec4(0x00000000u, 0x0012D285u, 0xA6E4030Bu, 0x4009B3E8u),
    vec4(0x00000000u, 0x001306FEu, 0x0A31B715u, 0x2DE96DDCu),
    vec4(0x00000000u, 0x00133C08u, 0xB26416FFu, 0x4C9D1FF1u),
    vec4(0x00000000u, 0x001371A7u, 0x373AA9CAu, 0xA714F090u),
    vec4(0x00000000u, 0x0013A7DBu, 0x34E59FF6u, 0xEA1C6668u),
    vec4(0x00000000u, 0x0013DEA6u, 0x4C123422u, 0x35B4B119u),
    vec4(0x00000000u, 0x0014160Au, 0x21F72E29u, 0xF843C669u),
    vec4(0x00000000u, 0x00144E08u, 0x6061892Du, 0x031411B1u),
    vec4(0x00000000u, 0x001486A2u, 0xB5C13CD0u, 0x13C247ECu),
    vec4(0x00000000u, 0x0014BFDAu, 0xD5362A27u, 0x1D443DAFu),
    vec4(0x00000000u, 0x0014F9B2u, 0x769D2CA6u, 0xAD348084u),
    vec4(0x00000000u, 0x0015342Bu, 0x569D4F81u, 0xDF0B2D66u),
    vec4(0x00000000u, 0x00156F47u, 0x36B527DAu, 0x66ED5B7Fu),
    vec4(0x00000000u, 0x0015AB07u, 0xDD485429u, 0x58C9DD6Du),
    vec4(0x00000000u, 0x0015E76Fu, 0x15AD2148u, 0x6E9C93FDu),
    vec4(0x00000000u, 0x0016247Eu, 0xB03A5584u, 0xB1F1AB2Bu),
    vec4(0x00000000u, 0x00166238u, 0x82552224u, 0x91288CF4u),
    vec4(0x00000000u, 0x0016A09Eu, 0x667F3BCCu, 0x908BE4B6u),
    vec4(0x00000000u, 0x0016DFB2u, 0x3C651A2Eu, 0xF22199C9u),
    vec4(0x00000000u, 0x00171F75u, 0xE8EC5F73u, 0xDD2429EFu),
    vec4(0x00000000u, 0x00175FEBu, 0x564267C8u, 0xBF6F55A3u),
    vec4(0x00000000u, 0x0017A114u, 0x73EB0186u, 0xD7D5CD2Du),
    vec4(0x00000000u, 0x0017E2F3u, 0x36CF4E62u, 0x105DC1D2u),
    vec4(0x00000000u, 0x00182589u, 0x994CCE12u, 0x8AD049DCu),
    vec4(0x00000000u, 0x001868D9u, 0x9B4492ECu, 0x80E4E0D7u),
    vec4(0x00000000u, 0x0018ACE5u, 0x422AA0DBu, 0x5BA88AC1u),
    vec4(0x00000000u, 0x0018F1AEu, 0x99157736u, 0x2B98EED3u),
    vec4(0x00000000u, 0x00193737u, 0xB0CDC5E4u, 0xF450E5F9u),
    vec4(0x00000000u, 0x00197D82u, 0x9FDE4E4Fu, 0x8B9F5DFCu),
    vec4(0x00000000u, 0x0019C491u, 0x82A3F090u, 0x1C7D14D5u),
    vec4(0x00000000u, 0x001A0C66u, 0x7B5DE564u, 0xB29BAAEFu),
    vec4(0x00000000u, 0x001A5503u, 0xB23E255Cu, 0x8B43173Au),
    vec4(0x00000000u, 0x001A9E6Bu, 0x5579FDBFu, 0x43EBF92Fu),
    vec4(0x00000000u, 0x001AE89Fu, 0x995AD3ADu, 0x5E880C16u),
    vec4(0x00000000u, 0x001B33A2u, 0xB84F15FAu, 0xF6C0AA85u),
    vec4(0x00000000u, 0x001B7F76u, 0xF2FB5E46u, 0xEAA88C7Du),
    vec4(0x00000000u, 0x001BCC1Eu, 0x904BC1D2u, 0x247C7F55u),
    vec4(0x00000000u, 0x001C199Bu, 0xDD85529Cu, 0x2221ABDFu),
    vec4(0x00000000u, 0x001C67F1u, 0x2E57D14Bu, 0x4A221B3Du),
    vec4(0x00000000u, 0x001CB720u, 0xDCEF9069u, 0x1504B18Bu),
    vec4(0x00000000u, 0x001D072Du, 0x4A07897Bu, 0x8D100B2Cu),
    vec4(0x00000000u, 0x001D5818u, 0xDCFBA487u, 0x25DAF06Fu),
    vec4(0x00000000u, 0x001DA9E6u, 0x03DB3285u, 0x708CEEF5u),
    vec4(0x00000000u, 0x001DFC97u, 0x337B9B5Eu, 0xB969BAA8u),
    vec4(0x00000000u, 0x001E502Eu, 0xE78B3FF6u, 0x273E0583u),
    vec4(0x00000000u, 0x001EA4AFu, 0xA2A490D9u, 0x859068C7u),
    vec4(0x00000000u, 0x001EFA1Bu, 0xEE615A27u, 0x7720C9EBu),
    vec4(0x00000000u, 0x001F5076u, 0x5B6E4540u, 0x67507F3Bu),
    vec4(0x00000000u, 0x001FA7C1u, 0x819E90D8u, 0x2E91A525u)
);

// ==== Exponentials =========================================================================================
//
// base^x is 2^t, for t = x * log2(base). Split t as n + (row + u) / 64, with whole n and row, and u in [0,
// 1). Then n goes to the exponent, a table gives 2^(row / 64), and a polynomial gives 2^(u / 64).

// The base of an exponential or a logarithm is 2u, 10u or this.
const SF64_BASE_E: u32 = 0u;

// 2^t, aligned. t's exponent must be at most 25. The result's bound allows for an error of 2^-80 in t.
fn sf64_power_of_two(t_significand_lo: u32, t_significand_mid: u32, t_significand_hi: u32, t_exponent: i32,
        t_sign: u32, t_error: u32) -> sf64_estimate {
    let x: sf64_triple = sf64_triple_shift_right(t_significand_lo, t_significand_mid, t_significand_hi,
            u32(26i - t_exponent));
    let fill: i32 = i32(t_sign) >> 31u;
    let fixed_t_hi: u32 = x.hi ^ u32(fill);
    let fixed_t_mid: u32 = x.mid ^ u32(fill);
    let fixed_t_lo: u32 = x.lo ^ u32(fill);
    let row: vec4<u32> = sf64_power_steps[fixed_t_hi & 63u];
    let t1: u32 = fixed_t_mid >> 16u;
    let t2: u32 = fixed_t_mid & 0xFFFFu;
    let first: u32 = t1 * 0x47EAu + ((t2 * 0x47EAu) >> 16u);
    let lo: u32 = t1 * 0x144Cu + (first >> 16u) + ((t2 * 0x144Cu + (first & 0xFFFFu)) >> 16u) + 0xB0DA53D7u;
    let sum: sf64_pair = sf64_pair_mul_rough(fixed_t_lo, fixed_t_mid, lo, u32(lo < 0xB0DA53D7u) + 43u);
    let lo_2: u32 = sum.lo + 0xADD7D5B0u;
    let sum_2: sf64_pair =
            sf64_pair_mul_rough(fixed_t_lo, fixed_t_mid, lo_2, sum.hi + 0x4ECAu + u32(lo_2 < 0xADD7D5B0u));
    let lo_3: u32 = sum_2.lo + 0x5C0A226Au;
    let sum_3: sf64_pair = sf64_pair_mul_rough(fixed_t_lo, fixed_t_mid, lo_3,
            sum_2.hi + 0x71AC23u + u32(lo_3 < 0x5C0A226Au));
    let lo_4: u32 = sum_3.lo + 0xB1785FFu;
    let sum_4: sf64_pair = sf64_pair_mul_rough(fixed_t_lo, fixed_t_mid, lo_4,
            sum_3.hi + 0x7AFEF7FEu + u32(lo_4 < 0xB1785FFu));
    let lo_5: u32 = ((sum_4.hi << 25u) | (sum_4.lo >> 7u)) + 0xD1CF798Au;
    let growth: sf64_pair = sf64_pair_mul_high(fixed_t_lo, fixed_t_mid, lo_5,
            (sum_4.hi >> 7u) + 0xB17217F7u + u32(lo_5 < 0xD1CF798Au));
    let x_2: sf64_triple = sf64_upper_products(row.w, row.z, row.y, 0u, growth.lo, growth.hi, 0u,
            (row.z >> 16u) * (growth.lo >> 16u), (row.w >> 16u) * (growth.hi >> 16u));
    let lo_lo: u32 = row.w + (((x_2.mid * 2u) << 25u) + (x_2.lo >> 6u));
    let lo_6: u32 = row.z + (((x_2.hi * 2u) << 25u) + (x_2.mid >> 6u));
    let upper_lo: u32 = lo_6 + u32(lo_lo < row.w);
    return sf64_estimate(sf64_triple(lo_lo, upper_lo,
            row.y + (x_2.hi >> 6u) + u32(lo_6 < row.z) + u32(upper_lo < lo_6)), (i32(fixed_t_hi) >> 6u) + 12i,
            0u, (row.y * 15u) >> 8u);
}

// The sign of base^t - |value|.
fn sf64_compare_power(base: u32, t_significand_lo: u32, t_significand_mid: u32, t_significand_hi: u32,
        t_exponent: i32, t_sign: u32, t_error: u32, value_significand_lo: u32, value_significand_mid: u32,
        value_significand_hi: u32, value_exponent: i32, value_sign: u32, value_error: u32, tiny: bool) ->
        i32 {
    var m_x_lo_lo: u32 = 0u;
    var m_x_lo_mid: u32 = 0u;
    var m_x_lo_hi: u32 = 0u;
    var m_x_mid_lo: u32 = 0u;
    var m_x_mid_mid: u32 = 0u;
    var m_x_mid_hi: u32 = 0u;
    var m_x_hi_lo: u32 = 0u;
    var m_x_hi_mid: u32 = 0u;
    var m_x_hi_hi: u32 = 0u;
    var m_x_sign: u32 = 0u;
    var m_kept_lo_lo: u32 = 0u;
    var m_kept_lo_mid: u32 = 0u;
    var m_kept_lo_hi: u32 = 0u;
    var m_kept_mid_lo: u32 = 0u;
    var m_kept_mid_mid: u32 = 0u;
    var m_kept_mid_hi: u32 = 0u;
    var m_kept_hi_lo: u32 = 0u;
    var m_kept_hi_mid: u32 = 0u;
    var m_kept_hi_hi: u32 = 0u;
    var m_kept_sign: u32 = 0u;
    var m_saved_lo_lo: u32 = 0u;
    var m_saved_lo_mid: u32 = 0u;
    var m_saved_lo_hi: u32 = 0u;
    var m_saved_mid_lo: u32 = 0u;
    var m_saved_mid_mid: u32 = 0u;
    var m_saved_mid_hi: u32 = 0u;
    var m_saved_hi_lo: u32 = 0u;
    var m_saved_hi_mid: u32 = 0u;
    var m_saved_hi_hi: u32 = 0u;
    var m_saved_sign: u32 = 0u;
    var m_words: i32 = i32(select(4u, 6u, tiny));
    var m_next_step: i32 = 0i;
    var step: i32 = 0i;
    for (; step >= 0i; ) {
        let reached: bool = step >= 0i;
        let power: i32 = -(value_exponent - i32(value_significand_hi < 0xB504F333u));
        let f: sf64_formula = sf64_then_exp2(step, step - 1i, m_words, 0i, 0x80u, select(0u, 0x80u, reached),
                select(0u, t_significand_lo, reached), select(0u, t_significand_mid, reached),
                select(0u, t_significand_hi, reached), i32(select(32u, u32(t_exponent), reached)),
                select(0u, t_sign ^ SF64_SIGN, reached), 0u,
                i32(select(select(0u, 0x105u, base == 10u), 0xEAu, base == SF64_BASE_E)), power);
        let reached_2: bool = f.ahead >= 0i;
        let m: sf64_machine = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign,
                m_words, m_next_step, f.step, f.ahead - 1i, f.words, f.lap, f.all_flags | 72u,
                select(f.flags, 72u, reached_2),
                select(f.operand.significand.lo, value_significand_lo, reached_2),
                select(f.operand.significand.mid, value_significand_mid, reached_2),
                select(f.operand.significand.hi, value_significand_hi, reached_2),
                i32(select(u32(f.operand.exponent), u32(value_exponent + power), reached_2)),
                select(f.operand.sign, value_sign ^ (value_sign ^ SF64_SIGN), reached_2), 0u);
        m_x_lo_lo = m.x.lo.lo;
        m_x_lo_mid = m.x.lo.mid;
        m_x_lo_hi = m.x.lo.hi;
        m_x_mid_lo = m.x.mid.lo;
        m_x_mid_mid = m.x.mid.mid;
        m_x_mid_hi = m.x.mid.hi;
        m_x_hi_lo = m.x.hi.lo;
        m_x_hi_mid = m.x.hi.mid;
        m_x_hi_hi = m.x.hi.hi;
        m_x_sign = m.x.sign;
        m_kept_lo_lo = m.kept.lo.lo;
        m_kept_lo_mid = m.kept.lo.mid;
        m_kept_lo_hi = m.kept.lo.hi;
        m_kept_mid_lo = m.kept.mid.lo;
        m_kept_mid_mid = m.kept.mid.mid;
        m_kept_mid_hi = m.kept.mid.hi;
        m_kept_hi_lo = m.kept.hi.lo;
        m_kept_hi_mid = m.kept.hi.mid;
        m_kept_hi_hi = m.kept.hi.hi;
        m_kept_sign = m.kept.sign;
        m_saved_lo_lo = m.saved.lo.lo;
        m_saved_lo_mid = m.saved.lo.mid;
        m_saved_lo_hi = m.saved.lo.hi;
        m_saved_mid_lo = m.saved.mid.lo;
        m_saved_mid_mid = m.saved.mid.mid;
        m_saved_mid_hi = m.saved.mid.hi;
        m_saved_hi_lo = m.saved.hi.lo;
        m_saved_hi_mid = m.saved.hi.mid;
        m_saved_hi_hi = m.saved.hi.hi;
        m_saved_sign = m.saved.sign;
        m_words = m.words;
        m_next_step = m.next_step;
        step = m.next_step;
    }
    return m_next_step + 2i;
}

fn sf64_settle_exponential(guess: sf64, x: sf64, base: u32) -> sf64 {
    let x_exponent: u32 = (x.hi * 2u) >> 21u;
    let x_significand_hi: u32 = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    let lowest_hi: u32 = x_significand_hi & (0u - x_significand_hi - u32(0u < x.lo));
    let condition: bool = lowest_hi == 0u;
    let tie: bool = i32(x_exponent) - 1012i -
            min(i32(select(31u, 63u, condition)) -
            sf64_top_bit(select(lowest_hi, x.lo & (0u - x.lo), condition)), 63i) ==
            max(i32((guess.hi * 2u) >> 21u) - 1i, 0i) - 1075i;
    var result_lo: u32;
    var result_hi: u32;
    if ((base == SF64_BASE_E) & (i32(x_exponent) < 995i) & tie) {
        let lo: u32 = guess.lo + 1u;
        result_lo = lo;
        result_hi = guess.hi + u32(lo < guess.lo);
    } else {
        let t1: sf64_estimate = sf64_midpoint(guess);
        let verdict: i32 = sf64_compare_power(base, 0u, x.lo << 11u,
                (x_significand_hi << 11u) | (x.lo >> 21u), i32(x_exponent) - 1022i, x.hi & SF64_SIGN, 0u,
                t1.significand.lo, t1.significand.mid, t1.significand.hi, t1.exponent, t1.sign, t1.error,
                false);
        let lo_2: u32 = guess.lo + u32(select(u32(!(verdict < 0i)), guess.lo & 1u, verdict == 0i) != 0u);
        result_lo = lo_2;
        result_hi = guess.hi + u32(lo_2 < guess.lo);
    }
    return sf64(result_lo, result_hi);
}

fn sf64_exponential(x: sf64, base: u32) -> sf64 {
    let x_exponent: u32 = (x.hi * 2u) >> 21u;
    var result_lo: u32 = 0u;
    var result_hi: u32;
    if (i32(x_exponent) >= 1034i) {
        let x_hi: u32 = x.hi & SF64_MAGNITUDE;
        result_hi = select(select(SF64_EXPONENT, 0u, i32(x.hi) < 0i), SF64_NAN,
                (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < x.lo)));
    } else {
        let t_significand_hi: u32 = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        let t_significand_mid: u32 = x.lo << 11u;
        var t_significand_lo: u32;
        var t_significand_mid_2: u32;
        var t_significand_hi_2: u32;
        var t_exponent: i32;
        var t_error: u32 = 14u;
        if (base == SF64_BASE_E) {
            let t_significand: sf64_triple = sf64_triple_mul_rough(0u, t_significand_mid, t_significand_hi,
                    0xBE87FED0u, 0x5C17F0BBu, 0xB8AA3B29u);
            t_significand_lo = t_significand.lo;
            t_significand_mid_2 = t_significand.mid;
            t_significand_hi_2 = t_significand.hi;
            t_exponent = i32(x_exponent) - 1021i;
        } else {
            t_significand_lo = 0u;
            t_significand_mid_2 = t_significand_mid;
            t_significand_hi_2 = t_significand_hi;
            t_exponent = i32(x_exponent) - 1022i;
            t_error = 0u;
            if (base == 10u) {
                let t_significand_2: sf64_triple = sf64_triple_mul_rough(0u, t_significand_mid,
                        t_significand_hi, 0x492BF6FFu, 0xCD1B8AFEu, 0xD49A784Bu);
                t_significand_lo = t_significand_2.lo;
                t_significand_mid_2 = t_significand_2.mid;
                t_significand_hi_2 = t_significand_2.hi;
                t_exponent = i32(x_exponent) - 1020i;
                t_error = 14u;
            }
        }
        let t1: sf64_estimate = sf64_power_of_two(t_significand_lo, t_significand_mid_2, t_significand_hi_2,
                t_exponent, x.hi & SF64_SIGN, t_error);
        let guess: sf64_guess = sf64_guess_anywhere(t1.significand.lo, t1.significand.mid, t1.significand.hi,
                t1.exponent, t1.sign, t1.error);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            let t2: sf64 = sf64_settle_exponential(guess.value, x, base);
            result_lo = t2.lo;
            result_hi = t2.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

fn sf64_exp(x: sf64) -> sf64 { return sf64_exponential(x, SF64_BASE_E); }
fn sf64_exp2(x: sf64) -> sf64 { return sf64_exponential(x, 2u); }
fn sf64_exp10(x: sf64) -> sf64 { return sf64_exponential(x, 10u); }

// Each row is for a factor r, which brings every m in [1, 2) that is nearest to 1 + row / 32 within
// 16.5 / 1024 of 1. The top 16 bits are r times 2^9. The low three words are -ln r times 2^82, minus
// 1087 * sf64_scaled_ln2. The 16 bits between are what rounding took from -ln r, times 2^92, plus 512.
const sf64_coarse_log_steps = array<vec4<u32>, 33>(
    vec4(0x02000200u, 0xF43A3230u, 0xEAF08029u, 0x7E4707CFu),
    vec4(0x01F001AFu, 0xF43A52B3u, 0xA6044EB2u, 0x07273648u),
    vec4(0x01E20389u, 0xF43A7005u, 0x4E708D9Au, 0x75A7DFEAu),
    vec4(0x01D400F7u, 0xF43A8E34u, 0x371C2B2Du, 0x0218BD03u),
    vec4(0x01C70156u, 0xF43AAB0Du, 0x0AA9414Bu, 0x6B50D4BCu),
    vec4(0x01BB022Eu, 0xF43AC66Bu, 0x88D10D86u, 0xA37FDE1Bu),
    vec4(0x01AF027Fu, 0xF43AE28Au, 0x72F604CDu, 0x2CEBE1ABu),
    vec4(0x01A403FFu, 0xF43AFD03u, 0xC1D83835u, 0x775B341Fu),
    vec4(0x019A03D4u, 0xF43B15B0u, 0xC92800A5u, 0x032A5669u),
    vec4(0x0190017Du, 0xF43B2EF9u, 0xCE561DC5u, 0x4A33D1DCu),
    vec4(0x018602B4u, 0xF43B48E6u, 0xB7AB4FE0u, 0xB3E2F719u),
    vec4(0x017D02EEu, 0xF43B60CFu, 0x16BE9251u, 0xDE5F2CE9u),
    vec4(0x0174034Cu, 0xF43B7949u, 0xC7179C6Bu, 0x2EAAF4FFu),
    vec4(0x016C0134u, 0xF43B8F8Cu, 0xC8E6161Cu, 0x78B2037Du),
    vec4(0x01640106u, 0xF43BA64Eu, 0x725CE7E4u, 0x94599B88u),
    vec4(0x015D03DBu, 0xF43BBAA4u, 0x5073A7F6u, 0x6C82C8CFu),
    vec4(0x015502FBu, 0xF43BD263u, 0x49C1D003u, 0xC605A623u),
    vec4(0x014E0266u, 0xF43BE7A0u, 0x8B34E2BAu, 0x136C3553u),
    vec4(0x014803B3u, 0xF43BFA30u, 0x8764D576u, 0x108B852Au),
    vec4(0x0141028Fu, 0xF43C1047u, 0xA05F7938u, 0x82AEFB4Eu),
    vec4(0x013B019Du, 0xF43C2399u, 0xE2EB85EEu, 0x9EDEF2D7u),
    vec4(0x01350308u, 0xF43C374Bu, 0x45C5ACA8u, 0x0E4213DEu),
    vec4(0x012F03DCu, 0xF43C4B5Fu, 0x84030663u, 0x365C0188u),
    vec4(0x012A008Eu, 0xF43C5C69u, 0x69CED2EBu, 0xC317C2A8u),
    vec4(0x0125021Cu, 0xF43C6DBDu, 0x1EAC8D52u, 0x01B11F36u),
    vec4(0x011F03F2u, 0xF43C82ECu, 0xFB761499u, 0xEF7D2184u),
    vec4(0x011A0293u, 0xF43C94ECu, 0x337700FAu, 0xE11F7C8Du),
    vec4(0x011602B3u, 0xF43CA38Du, 0x2DD3AF06u, 0x67519124u),
    vec4(0x011102D2u, 0xF43CB622u, 0xE9F963D5u, 0xA035C234u),
    vec4(0x010D012Fu, 0xF43CC540u, 0x44B2359Fu, 0x8DFB5EEAu),
    vec4(0x010800EAu, 0xF43CD876u, 0xAFC14F34u, 0x64A93662u),
    vec4(0x01040050u, 0xF43CE818u, 0xF6774965u, 0x730E5FF1u),
    vec4(0x0100013Au, 0xF43CF7F9u, 0x4ACFC767u, 0x64F62F5Eu)
);

// Each row is for the factor r = 1 - (row - 16) / 1024. The low two words are those of -ln r times 2^82.
// The word above them is what rounding took from -ln r, times 2^92, minus 512.
const sf64_fine_log_steps = array<vec4<u32>, 33>(
    vec4(0x00000000u, 0xFFFFFD16u, 0xABA781FEu, 0x0E183093u),
    vec4(0x00000000u, 0xFFFFFC93u, 0xDA7376E3u, 0xF5ABE1C6u),
    vec4(0x00000000u, 0xFFFFFFA2u, 0x4769C5E3u, 0xDA1F6842u),
    vec4(0x00000000u, 0xFFFFFDDBu, 0xF2A91CA1u, 0x39A73613u),
    vec4(0x00000000u, 0xFFFFFC1Fu, 0xDC503F7Au, 0xC4916D77u),
    vec4(0x00000000u, 0xFFFFFC5Eu, 0x047E09A0u, 0xD7D829E9u),
    vec4(0x00000000u, 0xFFFFFF09u, 0x6B516D2Cu, 0x1383FE53u),
    vec4(0x00000000u, 0xFFFFFCE2u, 0x10E97334u, 0x0D07FE92u),
    vec4(0x00000000u, 0xFFFFFCFCu, 0xF5653BE6u, 0x1DC0F226u),
    vec4(0x00000000u, 0xFFFFFDC0u, 0x18E3FE9Cu, 0x4DC19650u),
    vec4(0x00000000u, 0xFFFFFD8Cu, 0x7B8509F4u, 0x5B161E97u),
    vec4(0x00000000u, 0xFFFFFD23u, 0x1D67C3E6u, 0xDDA96C37u),
    vec4(0x00000000u, 0xFFFFFC55u, 0xFEABA9DEu, 0x87F6BEF3u),
    vec4(0x00000000u, 0xFFFFFDCEu, 0x1F7050CFu, 0x84B2EC53u),
    vec4(0x00000000u, 0xFFFFFE5Fu, 0x7FD5654Eu, 0xF1987587u),
    vec4(0x00000000u, 0xFFFFFFF6u, 0x1FFAABAAu, 0x77821FD9u),
    vec4(0x00000000u, 0xFFFFFE00u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0xFFFFFD60u, 0x20055655u, 0x8893357Du),
    vec4(0x00000000u, 0xFFFFFEF7u, 0x802ABAB1u, 0x13BCE0CEu),
    vec4(0x00000000u, 0xFFFFFE60u, 0x20905130u, 0xB80D2D4Eu),
    vec4(0x00000000u, 0xFFFFFC34u, 0x01565622u, 0xCD5F9664u),
    vec4(0x00000000u, 0xFFFFFE00u, 0x229D1E1Eu, 0x3871DF07u),
    vec4(0x00000000u, 0xFFFFFEFDu, 0x8485161Au, 0xD5038297u),
    vec4(0x00000000u, 0xFFFFFDAAu, 0x272EC389u, 0xFEABB69Eu),
    vec4(0x00000000u, 0xFFFFFD50u, 0x0ABAC46Fu, 0x38946663u),
    vec4(0x00000000u, 0xFFFFFCA0u, 0x2F49CF78u, 0xF448E314u),
    vec4(0x00000000u, 0xFFFFFE4Eu, 0x94FCB419u, 0x77C755D0u),
    vec4(0x00000000u, 0xFFFFFF51u, 0x3BF45A9Fu, 0xE304541Cu),
    vec4(0x00000000u, 0xFFFFFE4Eu, 0x2451C451u, 0x55104B16u),
    vec4(0x00000000u, 0xFFFFFEB9u, 0x4E360B82u, 0x310ECA4Bu),
    vec4(0x00000000u, 0xFFFFFE60u, 0xB9C263AFu, 0x83300C41u),
    vec4(0x00000000u, 0xFFFFFF7Eu, 0x67181998u, 0x85DD7097u),
    vec4(0x00000000u, 0xFFFFFE41u, 0x56589358u, 0x4749F23Au)
);

// sf64_scaled_ln2 is ln 2 times 2^82. SF64_LN2_REST is what rounding took from it, times 2^92.
const SF64_LN2_REST: i32 = (-198i);

// ==== Logarithms ===========================================================================================
//
// Write x as 2^e * m, with m in [1, 2). Two tables each give a short factor, and their product r brings m
// near 1, so that m * r = 1 + z exactly. Then
//
//     ln x = (e * ln 2 - ln r + z) - (z - ln(1 + z))
//
// The first bracket is called the straight part. The second is the curve, which is about z^2 / 2 and comes
// from a polynomial. For x near 1, e * ln 2 and ln r cancel exactly, and z and the curve are zoomed.

struct sf64_log_parts {
    straight: sf64_triple,         // times 2^(82 + zoom)
    coarse_top: u32,               // for pow, which reads more bits of ln r
    fine_row: u32,
    u: sf64_pair,                  // 512 z + 1/2, times 2^64
    size: sf64_pair,               // |z| times 2^73, which is below 0.38 * 2^64
    zoomed_size: sf64_pair,        // `size` times 2^zoom
    zoom: u32,
    error: u32, // the logarithm's, apart from the error of e * ln 2
}

// x must not be 1. `tail` holds 32 more bits of x's significand; near 1, only its top 21 may be set.
fn sf64_split_log(x_significand_lo: u32, x_significand_hi: u32, x_exponent: i32, tail: u32) ->
        sf64_log_parts {
    let row: vec4<u32> = sf64_coarse_log_steps[(x_significand_hi - 0xFC000u) >> 15u];
    let first_factor: u32 = row.x >> 16u;
    let j: i32 = i32(x_significand_hi * first_factor - 0x1FFC0000u) >> 19u;
    let r: u32 = first_factor * u32(4096i - j * 4i);
    let t1: u32 = tail >> 16u;
    let t2: u32 = r & 0xFFFFu;
    let t3: u32 = tail & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = r >> 16u;
    let t5: u32 = x_significand_lo >> 16u;
    let t6: u32 = x_significand_lo & 0xFFFFu;
    let first_2: u32 = t5 * t2 + ((t6 * t2) >> 16u);
    let x_lo: u32 = x_significand_lo * r;
    let z_lo: u32 = x_lo + (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
    let x_hi: u32 = t5 * t4 + (first_2 >> 16u) + ((t6 * t4 + (first_2 & 0xFFFFu)) >> 16u) + u32(z_lo < x_lo);
    let z_hi: u32 = x_hi + x_significand_hi * r;
    let parts_fine_row: i32 = j + 16i;
    let row_2: vec4<u32> = sf64_fine_log_steps[u32(parts_fine_row)];
    let lo_lo: u32 = row.w + row_2.w;
    let lo: u32 = row.z + row_2.z;
    let upper_lo: u32 = lo + u32(lo_lo < row.w);
    let upper_hi: u32 = row.y + u32((j * (j * 64i + 131077i)) >> 9u) + u32(lo < row.z) + u32(upper_lo < lo);
    let steps: sf64_triple = sf64_triple_mul_add(0xE6AF278Fu, 0x5FDF473Du, 0x2C5C8u, u32(x_exponent + 64i),
            lo_lo, upper_lo, upper_hi);
    let condition: bool = i32(z_hi) < 0i;
    let parts_size_hi: u32 = select(z_hi, 0u - z_hi - u32(0u < z_lo), condition);
    let parts_size_lo: u32 = select(z_lo, 0u - z_lo, condition);
    var z_lo_2: u32 = z_lo;
    var z_hi_2: u32 = z_hi;
    var parts_zoomed_size_lo: u32 = parts_size_lo;
    var parts_zoomed_size_hi: u32 = parts_size_hi;
    var parts_zoom: u32 = 0u;
    var parts_error: u32 = 10u;
    if (steps.hi == 0u) {
        let condition_2: bool = parts_size_hi == 0u;
        let parts_zoom_2: u32 = u32(min(i32(select(31u, 63u, condition_2)) -
                sf64_top_bit(select(parts_size_hi, parts_size_lo, condition_2)), 63i)) - 1u;
        let left: u32 = parts_zoom_2 & 31u;
        let t7: u32 = left ^ 31u;
        let moved_lo: u32 = parts_size_lo << left;
        let condition_3: bool = parts_zoom_2 < 32u;
        let moved_lo_2: u32 = z_lo << left;
        z_lo_2 = select(0u, moved_lo_2, condition_3);
        z_hi_2 = select(moved_lo_2, (z_hi << left) | ((z_lo >> 1u) >> t7), condition_3);
        parts_zoomed_size_lo = select(0u, moved_lo, condition_3);
        parts_zoomed_size_hi =
                select(moved_lo, (parts_size_hi << left) | ((parts_size_lo >> 1u) >> t7), condition_3);
        parts_zoom = parts_zoom_2;
        parts_error = 8u;
    }
    let parts_straight_lo: u32 = steps.lo + ((z_lo_2 << 9u) | ((tail * r) >> 23u));
    let lo_2: u32 = steps.mid + ((z_hi_2 << 9u) | (z_lo_2 >> 23u));
    let parts_straight_mid: u32 = lo_2 + u32(parts_straight_lo < steps.lo);
    let parts_straight_hi: u32 = steps.hi + ((u32(i32(z_hi_2) >> 31u) << 9u) | (z_hi_2 >> 23u)) +
            u32(lo_2 < steps.mid) + u32(parts_straight_mid < lo_2);
    return sf64_log_parts(sf64_triple(parts_straight_lo, parts_straight_mid, parts_straight_hi), row.x,
            u32(parts_fine_row), sf64_pair(z_lo, z_hi + 0x80000000u), sf64_pair(parts_size_lo, parts_size_hi),
            sf64_pair(parts_zoomed_size_lo, parts_zoomed_size_hi), parts_zoom, parts_error);
}

// ln x. It is not normal, but its significand is at least 2^70.
fn sf64_join_log(parts_straight_lo: u32, parts_straight_mid: u32, parts_straight_hi: u32,
        parts_coarse_top: u32, parts_fine_row: u32, parts_u_lo: u32, parts_u_hi: u32, parts_size_lo: u32,
        parts_size_hi: u32, parts_zoomed_size_lo: u32, parts_zoomed_size_hi: u32, parts_zoom: u32,
        parts_error: u32) -> sf64_estimate {
    let q: sf64_pair = sf64_alternate_words(0x9D9A3FB0u, 0x1009u, 0u, 0u, 0x6BBC866Cu, 6u, 0u, 0u, 0x2AB028Eu,
            0u, 0u, 0u, parts_u_lo, parts_u_hi, 3u);
    let y: sf64_pair = sf64_pair_mul_high(parts_u_lo, parts_u_hi, q.lo, q.hi);
    let y_2: sf64_pair = sf64_pair_mul_high(parts_u_lo, parts_u_hi, 0x78CD063Eu - y.lo,
            0x2ABAAFu - y.hi - u32(0x78CD063Eu < y.lo));
    let t1: sf64_pair = sf64_pair_mul_high(parts_zoomed_size_lo, parts_zoomed_size_hi, parts_size_lo,
            parts_size_hi);
    let curve: sf64_pair = sf64_pair_mul_high(t1.lo, t1.hi, 0x224CD3E4u - y_2.lo,
            0x80155956u - y_2.hi - u32(0x224CD3E4u < y_2.lo));
    let borrow_lo: u32 = u32(parts_straight_lo < curve.lo);
    let x_lo: u32 = parts_straight_mid - curve.hi;
    let sum_hi: u32 = parts_straight_hi - u32(parts_straight_mid < curve.hi) - u32(x_lo < borrow_lo);
    let fill: i32 = i32(sum_hi) >> 31u;
    let magnitude_hi: u32 = sum_hi ^ u32(fill);
    return sf64_estimate(sf64_triple((parts_straight_lo - curve.lo) ^ u32(fill),
            (x_lo - borrow_lo) ^ u32(fill), magnitude_hi), 14i - i32(parts_zoom), sum_hi & SF64_SIGN,
            parts_error + (magnitude_hi >> 18u));
}

// The logarithm is above the midpoint m if x > base^m.
fn sf64_settle_log(guess: sf64, x_significand_lo: u32, x_significand_hi: u32, x_exponent: i32, base: u32) ->
        sf64 {
    let lowest_hi: u32 = x_significand_hi & (0u - x_significand_hi - u32(0u < x_significand_lo));
    let condition: bool = lowest_hi == 0u;
    let t1: i32 = (x_exponent - 1012i -
            min(i32(select(31u, 63u, condition)) -
            sf64_top_bit(select(lowest_hi, x_significand_lo & (0u - x_significand_lo), condition)), 63i)) *
            2i - 1i;
    let t2: u32 = (guess.hi * 2u) >> 21u;
    var result_lo: u32;
    var result_hi: u32;
    if ((base == SF64_BASE_E) & (i32(t2) < 995i) & (t1 == max(i32(t2) - 1i, 0i) - 1075i)) {
        let lo: u32 = guess.lo + 1u;
        result_lo = lo;
        result_hi = guess.hi + u32(lo < guess.lo);
    } else {
        let t3: sf64_estimate = sf64_midpoint(guess);
        let verdict: i32 = sf64_compare_power(base, t3.significand.lo, t3.significand.mid, t3.significand.hi,
                t3.exponent, t3.sign, t3.error, 0u, x_significand_lo << 11u,
                (x_significand_hi << 11u) | (x_significand_lo >> 21u), x_exponent - 1022i, 0u, 0u,
                i32(t2) < 1011i);
        let lo_2: u32 = guess.lo +
                u32(select(u32(!(i32(u32(verdict) ^ ~guess.hi) < 0i)), guess.lo & 1u, verdict == 0i) != 0u);
        result_lo = lo_2;
        result_hi = guess.hi + u32(lo_2 < guess.lo);
    }
    return sf64(result_lo, result_hi);
}

fn sf64_logarithm(x: sf64, base: u32) -> sf64 {
    let fields_exponent: u32 = (x.hi * 2u) >> 21u;
    let fields_significand_hi: u32 = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    let condition: bool = x.hi == SF64_ONE;
    var returned: bool = false;
    var result_lo: u32 = 0u;
    var result_hi: u32 = 0u;
    var fields_significand_lo: u32 = x.lo;
    var fields_significand_hi_2: u32 = fields_significand_hi;
    var fields_exponent_2: i32 = i32(fields_exponent);
    if ((x.hi - SF64_HIDDEN >= 0x7FE00000u) | (condition & (x.lo == 0u))) {
        let x_hi: u32 = x.hi & SF64_MAGNITUDE;
        returned = true;
        result_hi = 0xFFF00000u;
        if (!((x_hi | x.lo) == 0u)) {
            let returned_2: bool = x.hi >= SF64_HIDDEN;
            result_hi = 0u;
            if (returned_2) {
                let condition_2: bool = i32(x.hi) < 0i;
                let condition_3: bool = (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < x.lo));
                result_lo = select(select(select(x.lo, 0u, condition_3), 0u, condition_2), 0u, condition);
                result_hi = select(select(select(x.hi, SF64_NAN, condition_3), SF64_NAN, condition_2), 0u,
                        condition);
            } else {
                let fields: sf64_fields = sf64_split_normalized(x, 0u);
                fields_significand_lo = fields.significand.lo;
                fields_significand_hi_2 = fields.significand.hi;
                fields_exponent_2 = fields.exponent;
            }
            returned = returned_2;
        }
    }
    if (!returned) {
        let t1: sf64_log_parts =
                sf64_split_log(fields_significand_lo, fields_significand_hi_2, fields_exponent_2, 0u);
        let logarithm: sf64_estimate = sf64_join_log(t1.straight.lo, t1.straight.mid, t1.straight.hi,
                t1.coarse_top, t1.fine_row, t1.u.lo, t1.u.hi, t1.size.lo, t1.size.hi, t1.zoomed_size.lo,
                t1.zoomed_size.hi, t1.zoom, t1.error);
        var logarithm_significand_lo: u32;
        var logarithm_significand_mid: u32;
        var logarithm_significand_hi: u32;
        var logarithm_exponent: i32;
        var logarithm_error: u32;
        if (base == 2u) {
            let logarithm_significand: sf64_triple = sf64_triple_mul(logarithm.significand.lo,
                    logarithm.significand.mid, logarithm.significand.hi, 0xBE87FED0u, 0x5C17F0BBu,
                    0xB8AA3B29u);
            logarithm_significand_lo = logarithm_significand.lo;
            logarithm_significand_mid = logarithm_significand.mid;
            logarithm_significand_hi = logarithm_significand.hi;
            logarithm_exponent = logarithm.exponent + 1i;
            logarithm_error = logarithm.error + 5u;
        } else {
            logarithm_significand_lo = logarithm.significand.lo;
            logarithm_significand_mid = logarithm.significand.mid;
            logarithm_significand_hi = logarithm.significand.hi;
            logarithm_exponent = logarithm.exponent;
            logarithm_error = logarithm.error;
            if (base == 10u) {
                let logarithm_significand_2: sf64_triple = sf64_triple_mul(logarithm.significand.lo,
                        logarithm.significand.mid, logarithm.significand.hi, 0x355BAAB0u, 0x37287195u,
                        0xDE5BD8A9u);
                logarithm_significand_lo = logarithm_significand_2.lo;
                logarithm_significand_mid = logarithm_significand_2.mid;
                logarithm_significand_hi = logarithm_significand_2.hi;
                logarithm_exponent = logarithm.exponent - 1i;
                logarithm_error = logarithm.error + 5u;
            }
        }
        let count: i32 = 31i - sf64_top_bit(logarithm_significand_hi);
        let left: u32 = u32(count) & 31u;
        let t2: u32 = left ^ 31u;
        let x_significand_mid: u32 = (logarithm_significand_mid << left) |
                ((logarithm_significand_lo >> 1u) >> t2);
        let x_significand_hi: u32 = (logarithm_significand_hi << left) |
                ((logarithm_significand_mid >> 1u) >> t2);
        let guess: sf64_guess = sf64_guess_aligned(((x_significand_mid * 2u) << 20u) +
                ((logarithm_significand_lo << left) >> 11u),
                ((x_significand_hi * 2u) << 20u) + (x_significand_mid >> 11u), x_significand_hi >> 11u,
                logarithm_exponent - count + 11i, logarithm.sign,
                ((logarithm_error << u32(count)) >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            let t3: sf64 = sf64_settle_log(guess.value, fields_significand_lo, fields_significand_hi_2,
                    fields_exponent_2, base);
            result_lo = t3.lo;
            result_hi = t3.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

fn sf64_log(x: sf64) -> sf64 { return sf64_logarithm(x, SF64_BASE_E); }
fn sf64_log2(x: sf64) -> sf64 { return sf64_logarithm(x, 2u); }
fn sf64_log10(x: sf64) -> sf64 { return sf64_logarithm(x, 10u); }

// ==== Powers ===============================================================================================
//
// x^y is 2^t, for t = y * log2 x, so this joins log.h to exp.h. The error of the logarithm is multiplied by
// y, so from |y| = 1024 up the logarithm is worked out more precisely.

fn sf64_settle_pow(guess: sf64, x_significand_lo: u32, x_significand_hi: u32, x_exponent: i32,
        log2_x_significand_lo: u32, log2_x_significand_mid: u32, log2_x_significand_hi: u32,
        log2_x_exponent: i32, log2_x_sign: u32, log2_x_error: u32, y: sf64) -> sf64 {
    let n: sf64_integer_part = sf64_integer_part_of(y);
    let lowest_hi: u32 = x_significand_hi & (0u - x_significand_hi - u32(0u < x_significand_lo));
    let condition: bool = lowest_hi == 0u;
    let tie: bool = u32(x_exponent - 1012i -
            min(i32(select(31u, 63u, condition)) -
            sf64_top_bit(select(lowest_hi, x_significand_lo & (0u - x_significand_lo), condition)), 63i)) *
            n.low_word == u32(max(i32((guess.hi * 2u) >> 21u) - 1i, 0i) - 1075i);
    var result_lo: u32;
    var result_hi: u32;
    if ((y.hi - SF64_ONE < 0xB00000u) & n.exact & tie) {
        let lo: u32 = guess.lo + u32((guess.lo & 1u) != 0u);
        result_lo = lo;
        result_hi = guess.hi + u32(lo < guess.lo);
    } else {
        let midpoint: sf64_estimate = sf64_midpoint(guess);
        let x_exponent_2: u32 = (y.hi * 2u) >> 21u;
        var m_x_lo_lo: u32 = 0u;
        var m_x_lo_mid: u32 = 0u;
        var m_x_lo_hi: u32 = 0u;
        var m_x_mid_lo: u32 = 0u;
        var m_x_mid_mid: u32 = 0u;
        var m_x_mid_hi: u32 = 0u;
        var m_x_hi_lo: u32 = 0u;
        var m_x_hi_mid: u32 = 0u;
        var m_x_hi_hi: u32 = 0u;
        var m_x_sign: u32 = 0u;
        var m_kept_lo_lo: u32 = 0u;
        var m_kept_lo_mid: u32 = 0u;
        var m_kept_lo_hi: u32 = 0u;
        var m_kept_mid_lo: u32 = 0u;
        var m_kept_mid_mid: u32 = 0u;
        var m_kept_mid_hi: u32 = 0u;
        var m_kept_hi_lo: u32 = 0u;
        var m_kept_hi_mid: u32 = 0u;
        var m_kept_hi_hi: u32 = 0u;
        var m_kept_sign: u32 = 0u;
        var m_saved_lo_lo: u32 = 0u;
        var m_saved_lo_mid: u32 = 0u;
        var m_saved_lo_hi: u32 = 0u;
        var m_saved_mid_lo: u32 = 0u;
        var m_saved_mid_mid: u32 = 0u;
        var m_saved_mid_hi: u32 = 0u;
        var m_saved_hi_lo: u32 = 0u;
        var m_saved_hi_mid: u32 = 0u;
        var m_saved_hi_hi: u32 = 0u;
        var m_saved_sign: u32 = 0u;
        var m_words: i32 = i32(select(4u, 6u, i32(x_exponent_2) > 1039i));
        var m_next_step: i32 = 0i;
        var step: i32 = 0i;
        for (; step >= 0i; ) {
            let significand_hi: u32 = (x_significand_hi << 11u) | (x_significand_lo >> 21u);
            let x_exponent_3: i32 = x_exponent - 1022i;
            let x_exponent_4: i32 = i32(x_exponent_2) - 1022i;
            let minus_log_sign: u32 = log2_x_sign ^ SF64_SIGN;
            let reached: bool = step >= 0i;
            let power: i32 = -(x_exponent_3 - i32(significand_hi < 0xB504F333u));
            let f: sf64_formula = sf64_then_exp2(step, step - 1i, m_words, 0i, 0x80u,
                    select(0u, 0x80u, reached), select(0u, log2_x_significand_lo, reached),
                    select(0u, log2_x_significand_mid, reached), select(0u, log2_x_significand_hi, reached),
                    i32(select(32u, u32(log2_x_exponent), reached)), select(0u, minus_log_sign, reached), 0u,
                    SF64_WIDE_ONE, power);
            let reached_2: bool = f.ahead >= 0i;
            let f_ahead: i32 = f.ahead - 3i;
            let f_lap: i32 = min(max(f_ahead, 0i), 1i);
            let f_ahead_2: i32 = f_ahead - f_lap;
            let f_flags: u32 = select(select(select(select(f.flags, 72u, reached_2), 0x604u,
                    f.ahead - 1i >= 0i), 0xFC0040u, f.ahead - 2i >= 0i),
                    (u32(243i - f_lap * 9i) << 16u) + 0x241u, f_ahead_2 >= 0i);
            let reached_3: bool = f_ahead_2 - 1i >= 0i;
            let surplus: i32 = max(i32(x_exponent_2) - 1054i, 0i);
            let reached_4: bool = f_ahead_2 - 2i >= 0i;
            let reached_5: bool = f_ahead_2 - 3i >= 0i;
            let power_2: i32 = -(midpoint.exponent - i32(midpoint.significand.hi < 0xB504F333u));
            let f_2: sf64_formula = sf64_then_exp2(f.step, f_ahead_2 - 4i, f.words, f_lap,
                    f.all_flags | 0x6CDu,
                    select(select(select(f_flags, 0x281u, reached_3), 8u, reached_4), 8u, reached_5),
                    select(select(select(select(f.operand.significand.lo, 0u, reached_2),
                    log2_x_significand_lo, reached_3), 0u, reached_4), 0u, reached_5),
                    select(select(select(select(f.operand.significand.mid, x_significand_lo << 11u,
                    reached_2), log2_x_significand_mid, reached_3), 0u, reached_4), y.lo << 11u, reached_5),
                    select(select(select(select(f.operand.significand.hi, significand_hi, reached_2),
                    log2_x_significand_hi, reached_3), 1u, reached_4),
                    (((y.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (y.lo >> 21u), reached_5),
                    i32(select(select(select(select(u32(f.operand.exponent), u32(x_exponent_3 + power),
                    reached_2), u32(log2_x_exponent), reached_3), u32(surplus + 32i), reached_4),
                    u32(x_exponent_4 + -surplus), reached_5)),
                    select(select(select(select(f.operand.sign, 0x80000000u, reached_2), minus_log_sign,
                    reached_3), 0u, reached_4), y.hi & SF64_SIGN, reached_5), 0u, SF64_WIDE_ONE, power_2);
            let reached_6: bool = f_2.ahead >= 0i;
            let reached_7: bool = f_2.ahead - 1i >= 0i;
            let m: sf64_machine = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                    m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                    m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                    m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                    m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi,
                    m_saved_sign, m_words, m_next_step, f_2.step, f_2.ahead - 2i, f_2.words, f_2.lap,
                    f_2.all_flags | 72u, select(select(f_2.flags, 72u, reached_6), 8u, reached_7),
                    select(select(f_2.operand.significand.lo, midpoint.significand.lo, reached_6), 0u,
                    reached_7), select(select(f_2.operand.significand.mid, midpoint.significand.mid,
                    reached_6), 0u, reached_7),
                    select(select(f_2.operand.significand.hi, midpoint.significand.hi, reached_6), 1u,
                    reached_7), i32(select(select(u32(f_2.operand.exponent), u32(midpoint.exponent + power_2),
                    reached_6), u32(min(6i - x_exponent_4, 0i) + 32i), reached_7)),
                    select(select(f_2.operand.sign, midpoint.sign ^ (midpoint.sign ^ SF64_SIGN), reached_6),
                    0u, reached_7), 0u);
            m_x_lo_lo = m.x.lo.lo;
            m_x_lo_mid = m.x.lo.mid;
            m_x_lo_hi = m.x.lo.hi;
            m_x_mid_lo = m.x.mid.lo;
            m_x_mid_mid = m.x.mid.mid;
            m_x_mid_hi = m.x.mid.hi;
            m_x_hi_lo = m.x.hi.lo;
            m_x_hi_mid = m.x.hi.mid;
            m_x_hi_hi = m.x.hi.hi;
            m_x_sign = m.x.sign;
            m_kept_lo_lo = m.kept.lo.lo;
            m_kept_lo_mid = m.kept.lo.mid;
            m_kept_lo_hi = m.kept.lo.hi;
            m_kept_mid_lo = m.kept.mid.lo;
            m_kept_mid_mid = m.kept.mid.mid;
            m_kept_mid_hi = m.kept.mid.hi;
            m_kept_hi_lo = m.kept.hi.lo;
            m_kept_hi_mid = m.kept.hi.mid;
            m_kept_hi_hi = m.kept.hi.hi;
            m_kept_sign = m.kept.sign;
            m_saved_lo_lo = m.saved.lo.lo;
            m_saved_lo_mid = m.saved.lo.mid;
            m_saved_lo_hi = m.saved.lo.hi;
            m_saved_mid_lo = m.saved.mid.lo;
            m_saved_mid_mid = m.saved.mid.mid;
            m_saved_mid_hi = m.saved.mid.hi;
            m_saved_hi_lo = m.saved.hi.lo;
            m_saved_hi_mid = m.saved.hi.mid;
            m_saved_hi_hi = m.saved.hi.hi;
            m_saved_sign = m.saved.sign;
            m_words = m.words;
            m_next_step = m.next_step;
            step = m.next_step;
        }
        let verdict: i32 = m_next_step + 2i;
        let lo_2: u32 = guess.lo + u32(select(u32(!(verdict < 0i)), guess.lo & 1u, verdict == 0i) != 0u);
        result_lo = lo_2;
        result_hi = guess.hi + u32(lo_2 < guess.lo);
    }
    return sf64(result_lo, result_hi);
}

// A y that is zero, subnormal or infinite needs no special care while x is an ordinary positive number.
fn sf64_pow(x: sf64, y: sf64) -> sf64 {
    let fields_exponent: u32 = (x.hi * 2u) >> 21u;
    let fields_significand_hi: u32 = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    let x_hi: u32 = y.hi & SF64_MAGNITUDE;
    let t1: bool = (x.hi - SF64_HIDDEN >= 0x7FE00000u) | ((x.hi == SF64_ONE) & (x.lo == 0u)) |
            ((SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < y.lo)));
    var returned: bool = false;
    var result_hi: u32 = 0u;
    var fields_significand_lo: u32 = x.lo;
    var fields_significand_hi_2: u32 = fields_significand_hi;
    var fields_exponent_2: i32 = i32(fields_exponent);
    var sign: u32 = 0u;
    if (t1) {
        let n: sf64_integer_part = sf64_integer_part_of(y);
        let magnitude_hi: u32 = x.hi & SF64_MAGNITUDE;
        let kind_zero: bool = magnitude_hi - u32(x.lo < 1u) >= SF64_EXPONENT;
        let sign_2: u32 = select(0u, x.hi & (n.low_word << 31u), n.exact);
        returned = true;
        result_hi = SF64_ONE;
        if (!(((x_hi | y.lo) == 0u) | sf64_eq(x, sf64(0u, SF64_ONE)))) {
            let t2: bool = kind_zero | (magnitude_hi >= SF64_EXPONENT);
            result_hi = SF64_NAN;
            if (!(sf64_unordered(x, y) | ((i32(x.hi) < 0i) & !t2 & !n.exact))) {
                if (t2) {
                    result_hi = sign_2 | select(0u, SF64_EXPONENT, kind_zero == (i32(y.hi) < 0i));
                } else {
                    let returned_2: bool = sf64_eq(sf64(x.lo, magnitude_hi), sf64(0u, SF64_ONE));
                    result_hi = 0u;
                    if (returned_2) {
                        result_hi = sign_2 | SF64_ONE;
                    } else {
                        let fields: sf64_fields = sf64_split_normalized(x, 0u);
                        fields_significand_lo = fields.significand.lo;
                        fields_significand_hi_2 = fields.significand.hi;
                        fields_exponent_2 = fields.exponent;
                    }
                    returned = returned_2;
                }
            }
        }
        sign = sign_2;
    }
    var result_lo: u32 = 0u;
    if (!returned) {
        let parts: sf64_log_parts =
                sf64_split_log(fields_significand_lo, fields_significand_hi_2, fields_exponent_2, 0u);
        let x_exponent: u32 = (y.hi * 2u) >> 21u;
        var logarithm_significand_lo: u32;
        var logarithm_significand_mid: u32;
        var logarithm_significand_hi: u32;
        var logarithm_exponent: i32;
        var log2_x_sign: u32;
        var logarithm_error: u32;
        if (i32(x_exponent) >= 1033i) {
            let p: sf64_pair = sf64_alternate_words(0xA07629F9u, 0x19A9u, 0u, 0u, 0xB3D09FABu, 10u, 0u, 0u,
                    0x492E2F3u, 0u, 0u, 0u, parts.u.lo, parts.u.hi, 4u);
            let y_2: sf64_pair = sf64_pair_mul_rough(parts.u.lo, parts.u.hi, p.lo, p.hi);
            let y_3: sf64_pair = sf64_pair_mul_rough(parts.u.lo, parts.u.hi, 0x9BE322B2u - y_2.lo,
                    0x4019A1u - y_2.hi - u32(0x9BE322B2u < y_2.lo));
            let square: sf64_triple = sf64_upper_products(0u, parts.zoomed_size.lo, parts.zoomed_size.hi, 0u,
                    parts.size.lo, parts.size.hi, 0u, (parts.zoomed_size.lo >> 16u) * (parts.size.lo >> 16u),
                    0u);
            let t3: sf64_pair = sf64_pair_mul_rough(parts.size.lo, parts.size.hi, 0x66AF9762u - y_3.lo,
                    0xAACAB112u - y_3.hi - u32(0x66AF9762u < y_3.lo));
            let cubic: sf64_pair = sf64_pair_mul_rough(square.mid, square.hi, t3.lo, t3.hi);
            let unrounded: u32 = (parts.coarse_top & 0xFFFFu) + sf64_fine_log_steps[parts.fine_row].y +
                    u32((fields_exponent_2 - SF64_BIAS) * SF64_LN2_REST);
            let condition: bool = !(i32(parts.u.hi) < 0i);
            let x_lo: u32 = select(cubic.lo, 0u - cubic.lo, condition);
            let lesser_lo: u32 = x_lo + unrounded;
            let lesser_hi: u32 = select(cubic.hi, 0u - cubic.hi - u32(0u < cubic.lo), condition) +
                    u32(i32(unrounded) >> 31u) + u32(lesser_lo < x_lo);
            let middle_hi: u32 = (lesser_hi << 22u) | (lesser_lo >> 10u);
            let middle_lo: u32 = lesser_lo << 22u;
            let mid: u32 = ((square.hi * 2u) << 30u) + (square.mid >> 1u);
            let x_lo_2: u32 = ((square.mid * 2u) << 30u) + (square.lo >> 1u);
            let borrow_lo: u32 = u32(middle_lo < x_lo_2);
            let x_lo_3: u32 = middle_hi - mid;
            let bend_hi: u32 = ((u32(i32(lesser_hi) >> 31u) << 22u) | (lesser_hi >> 10u)) -
                    (square.hi >> 1u) - u32(middle_hi < mid) - u32(x_lo_3 < borrow_lo);
            let sum_lo: u32 = parts.straight.lo + (x_lo_3 - borrow_lo);
            let lo: u32 = parts.straight.mid + bend_hi;
            let sum_mid: u32 = lo + u32(sum_lo < parts.straight.lo);
            let sum_hi: u32 = parts.straight.hi + u32(i32(bend_hi) >> 31u) + u32(lo < parts.straight.mid) +
                    u32(sum_mid < lo);
            let fill: i32 = i32(sum_hi) >> 31u;
            let magnitude_hi_2: u32 = sum_hi ^ u32(fill);
            let magnitude_mid: u32 = sum_mid ^ u32(fill);
            let magnitude_lo: u32 = sum_lo ^ u32(fill);
            let count: i32 = 31i - sf64_top_bit(magnitude_hi_2);
            let left: u32 = u32(count) & 31u;
            let t4: u32 = left ^ 31u;
            logarithm_significand_lo = (magnitude_lo << left) |
                    ((((middle_lo - x_lo_2) ^ u32(fill)) >> 1u) >> t4);
            logarithm_significand_mid = (magnitude_mid << left) | ((magnitude_lo >> 1u) >> t4);
            logarithm_significand_hi = (magnitude_hi_2 << left) | ((magnitude_mid >> 1u) >> t4);
            logarithm_exponent = 14i - i32(parts.zoom + u32(count));
            log2_x_sign = sum_hi & SF64_SIGN;
            logarithm_error = ((14u << u32(count)) >> 10u) + 14u;
        } else {
            let logarithm_sign: sf64_estimate = sf64_join_log(parts.straight.lo, parts.straight.mid,
                    parts.straight.hi, parts.coarse_top, parts.fine_row, parts.u.lo, parts.u.hi,
                    parts.size.lo, parts.size.hi, parts.zoomed_size.lo, parts.zoomed_size.hi, parts.zoom,
                    parts.error);
            let count_2: i32 = 31i - sf64_top_bit(logarithm_sign.significand.hi);
            let left_2: u32 = u32(count_2) & 31u;
            let t5: u32 = left_2 ^ 31u;
            logarithm_significand_lo = logarithm_sign.significand.lo << left_2;
            logarithm_significand_mid = (logarithm_sign.significand.mid << left_2) |
                    ((logarithm_sign.significand.lo >> 1u) >> t5);
            logarithm_significand_hi = (logarithm_sign.significand.hi << left_2) |
                    ((logarithm_sign.significand.mid >> 1u) >> t5);
            logarithm_exponent = logarithm_sign.exponent - count_2;
            log2_x_sign = logarithm_sign.sign;
            logarithm_error = logarithm_sign.error << u32(count_2);
        }
        let log2_x_exponent: i32 = logarithm_exponent + 1i;
        let log2_x_significand: sf64_triple = sf64_triple_mul_rough(logarithm_significand_lo,
                logarithm_significand_mid, logarithm_significand_hi, 0xBE87FED0u, 0x5C17F0BBu, 0xB8AA3B29u);
        let t_significand: sf64_triple = sf64_triple_mul_rough(log2_x_significand.lo, log2_x_significand.mid,
                log2_x_significand.hi, 0u, y.lo << 11u,
                (((y.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (y.lo >> 21u));
        let t_error: u32 = logarithm_error + 28u;
        let t_exponent: i32 = min(log2_x_exponent + (i32(x_exponent) - 1022i), 14i);
        let power: sf64_estimate = sf64_power_of_two(t_significand.lo, t_significand.mid, t_significand.hi,
                t_exponent, log2_x_sign ^ (y.hi & SF64_SIGN), t_error);
        let guess: sf64_guess = sf64_guess_anywhere(power.significand.lo, power.significand.mid,
                power.significand.hi, power.exponent, sign,
                power.error + ((t_error << 2u) >> u32(min(14i - t_exponent, 31i))));
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            let t6: sf64 = sf64_settle_pow(guess.value, fields_significand_lo, fields_significand_hi_2,
                    fields_exponent_2, log2_x_significand.lo, log2_x_significand.mid, log2_x_significand.hi,
                    log2_x_exponent, log2_x_sign, logarithm_error + 14u, y);
            result_lo = t6.lo;
            result_hi = t6.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

// These are the bits of 1 / (2 pi), not rounded, with 96 zeros before them. The rows overlap: each starts
// 32 bits after the one before.
const sf64_turns_per_radian = array<vec4<u32>, 38>(
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x28BE60DBu),
    vec4(0x00000000u, 0x00000000u, 0x28BE60DBu, 0x9391054Au),
    vec4(0x00000000u, 0x28BE60DBu, 0x9391054Au, 0x7F09D5F4u),
    vec4(0x28BE60DBu, 0x9391054Au, 0x7F09D5F4u, 0x7D4D3770u),
    vec4(0x9391054Au, 0x7F09D5F4u, 0x7D4D3770u, 0x36D8A566u),
    vec4(0x7F09D5F4u, 0x7D4D3770u, 0x36D8A566u, 0x4F10E410u),
    vec4(0x7D4D3770u, 0x36D8A566u, 0x4F10E410u, 0x7F9458EAu),
    vec4(0x36D8A566u, 0x4F10E410u, 0x7F9458EAu, 0xF7AEF158u),
    vec4(0x4F10E410u, 0x7F9458EAu, 0xF7AEF158u, 0x6DC91B8Eu),
    vec4(0x7F9458EAu, 0xF7AEF158u, 0x6DC91B8Eu, 0x909374B8u),
    vec4(0xF7AEF158u, 0x6DC91B8Eu, 0x909374B8u, 0x01924BBAu),
    vec4(0x6DC91B8Eu, 0x909374B8u, 0x01924BBAu, 0x82746487u),
    vec4(0x909374B8u, 0x01924BBAu, 0x82746487u, 0x3F877AC7u),
    vec4(0x01924BBAu, 0x82746487u, 0x3F877AC7u, 0x2C4A69CFu),
    vec4(0x82746487u, 0x3F877AC7u, 0x2C4A69CFu, 0xBA208D7Du),
    vec4(0x3F877AC7u, 0x2C4A69CFu, 0xBA208D7Du, 0x4BAED121u),
    vec4(0x2C4A69CFu, 0xBA208D7Du, 0x4BAED121u, 0x3A671C09u),
    vec4(0xBA208D7Du, 0x4BAED121u, 0x3A671C09u, 0xAD17DF90u),
    vec4(0x4BAED121u, 0x3A671C09u, 0xAD17DF90u, 0x4E64758Eu),
    vec4(0x3A671C09u, 0xAD17DF90u, 0x4E64758Eu, 0x60D4CE7Du),
    vec4(0xAD17DF90u, 0x4E64758Eu, 0x60D4CE7Du, 0x272117E2u),
    vec4(0x4E64758Eu, 0x60D4CE7Du, 0x272117E2u, 0xEF7E4A0Eu),
    vec4(0x60D4CE7Du, 0x272117E2u, 0xEF7E4A0Eu, 0xC7FE25FFu),
    vec4(0x272117E2u, 0xEF7E4A0Eu, 0xC7FE25FFu, 0xF7816603u),
    vec4(0xEF7E4A0Eu, 0xC7FE25FFu, 0xF7816603u, 0xFBCBC462u),
    vec4(0xC7FE25FFu, 0xF7816603u, 0xFBCBC462u, 0xD6829B47u),
    vec4(0xF7816603u, 0xFBCBC462u, 0xD6829B47u, 0xDB4D9FB3u),
    vec4(0xFBCBC462u, 0xD6829B47u, 0xDB4D9FB3u, 0xC9F2C26Du),
    vec4(0xD6829B47u, 0xDB4D9FB3u, 0xC9F2C26Du, 0xD3D18FD9u),
    vec4(0xDB4D9FB3u, 0xC9F2C26Du, 0xD3D18FD9u, 0xA797FA8Bu),
    vec4(0xC9F2C26Du, 0xD3D18FD9u, 0xA797FA8Bu, 0x5D49EEB1u),
    vec4(0xD3D18FD9u, 0xA797FA8Bu, 0x5D49EEB1u, 0xFAF97C5Eu),
    vec4(0xA797FA8Bu, 0x5D49EEB1u, 0xFAF97C5Eu, 0xCF41CE7Du),
    vec4(0x5D49EEB1u, 0xFAF97C5Eu, 0xCF41CE7Du, 0xE294A4BAu),
    vec4(0xFAF97C5Eu, 0xCF41CE7Du, 0xE294A4BAu, 0x9AFED7ECu),
    vec4(0xCF41CE7Du, 0xE294A4BAu, 0x9AFED7ECu, 0x47E35742u),
    vec4(0xE294A4BAu, 0x9AFED7ECu, 0x47E35742u, 0x1580CC11u),
    vec4(0x9AFED7ECu, 0x47E35742u, 0x1580CC11u, 0xBF1EDAEAu)
);

// ==== Sine, cosine and tangent =============================================================================
//
// The angle is first turned into a fraction of a whole turn. That fraction's top three bits are the octant,
// which is the eighth of the circle that the angle is in. The rest give its distance u * pi / 4 from the
// nearest axis, with u in [0, 1]. Polynomials in u^2 give the sine, cosine or tangent of that distance, and
// the octant says which of them is wanted, and with what sign.

// Below this high word, a cosine rounds to 1. A sine, a tangent and their inverses round to the argument.
const SF64_LEAST_CURVED: u32 = 0x3E400000u; // 2^-27

// This bounds a sine's relative error, in units of 2^-96. The polynomial is at least 0.707 and within
// 30 * 2^21. The error of u and of the product with u add 1.6 * 2^21.
const SF64_SINE_ERROR: u32 = 0x5A00000u;

// This bounds a tangent's. Its two polynomials are each at least 0.71 and within 9 * 2^21. Then u adds
// 1.6 * 2^21 as above, and their quotient differs from the true function by 2^21 at most.
const SF64_TANGENT_ERROR: u32 = 0x3800000u;

// ---- Reducing the angle

// The fractional part of 2^count * digits * bits / 2^192, where `bits` is the six words of `high` and `low`.
// It is times 2^96, and low by less than 4. The top `count` < 32 bits would give only whole turns.
fn sf64_turns(digits_lo: u32, digits_hi: u32, high_lo_lo: u32, high_lo_hi: u32, high_hi_lo: u32,
        high_hi_hi: u32, low_lo: u32, low_hi: u32, count: u32) -> sf64_triple {
    let left: u32 = count & 31u;
    let t1: u32 = left ^ 31u;
    let high_bits_mid: u32 = (high_hi_lo << left) | ((high_lo_hi >> 1u) >> t1);
    let high_bits_lo: u32 = (high_lo_hi << left) | ((high_lo_lo >> 1u) >> t1);
    let low_bits_mid: u32 = (low_hi << left) | ((low_lo >> 1u) >> t1);
    let low_bits_hi: u32 = (high_lo_lo << left) | ((low_hi >> 1u) >> t1);
    let t2: u32 = low_bits_hi >> 16u;
    let t3: u32 = digits_lo & 0xFFFFu;
    let t4: u32 = low_bits_hi & 0xFFFFu;
    let first: u32 = t2 * t3 + ((t4 * t3) >> 16u);
    let t5: u32 = digits_lo >> 16u;
    let x_lo: u32 = t2 * t5 + (first >> 16u) + ((t4 * t5 + (first & 0xFFFFu)) >> 16u);
    let t6: u32 = low_bits_mid >> 16u;
    let t7: u32 = digits_hi & 0xFFFFu;
    let t8: u32 = low_bits_mid & 0xFFFFu;
    let first_2: u32 = t6 * t7 + ((t8 * t7) >> 16u);
    let t9: u32 = digits_hi >> 16u;
    let guard_lo: u32 = x_lo + (t6 * t9 + (first_2 >> 16u) + ((t8 * t9 + (first_2 & 0xFFFFu)) >> 16u));
    let part: sf64_triple = sf64_triple_mul_add(high_bits_lo, high_bits_mid,
            (high_hi_hi << left) | ((high_hi_lo >> 1u) >> t1), digits_lo, guard_lo, u32(guard_lo < x_lo), 0u);
    return sf64_triple_mul_add(low_bits_hi, high_bits_lo, high_bits_mid, digits_hi, part.lo, part.mid,
            part.hi);
}

// An angle in the given eighth of a turn, u * pi / 4 from the nearest axis.
struct sf64_angle {
    octant: u32,
    u: sf64_estimate,   // within 2^-75 of itself
    square: sf64_triple, // u^2 times 2^96
}

// Makes an angle from a fraction of a turn. An odd octant ends at its axis, so there u is measured backward.
// If u is below 2^-16, too few of its bits are right, and the caller must replace it.
fn sf64_angle_of(turns_lo: u32, turns_mid: u32, turns_hi: u32) -> sf64_angle {
    let fill: i32 = i32(turns_hi << 2u) >> 31u;
    let u_hi: u32 = ((turns_hi << 3u) | (turns_mid >> 29u)) ^ u32(fill);
    let u_mid: u32 = ((turns_mid << 3u) | (turns_lo >> 29u)) ^ u32(fill);
    let u_lo: u32 = (turns_lo << 3u) ^ u32(fill);
    let t1: u32 = u_hi >> 16u;
    let t2: u32 = u_lo >> 16u;
    let t3: u32 = u_mid >> 16u;
    return sf64_angle(turns_hi >> 29u, sf64_estimate(sf64_triple(u_lo, u_mid, u_hi), 0i, 0u, 0u),
            sf64_upper_products(u_lo, u_mid, u_hi, u_lo, u_mid, u_hi, t1 * t2, t3 * t3, t2 * t1));
}

// The angle of |x| radians. It skips the bits of 1 / (2 pi) that would give only whole turns, so every x from
// 2^-27 up costs the same.
fn sf64_reduce_angle(x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32, x_exponent: i32,
        x_sign: u32, x_error: u32) -> sf64_angle {
    let skipped: i32 = x_exponent + 32i;
    let t1: u32 = u32(skipped) >> 5u;
    let row: vec4<u32> = sf64_turns_per_radian[t1];
    let row_2: vec4<u32> = sf64_turns_per_radian[t1 + 4u];
    let t2: u32 = u32(skipped) & 31u;
    let t3: sf64_triple = sf64_turns(x_significand_mid, x_significand_hi, row.w, row.z, row.y, row.x, row_2.y,
            row_2.x, t2);
    let angle: sf64_angle = sf64_angle_of(t3.lo, t3.mid, t3.hi);
    var angle_u_significand_lo: u32 = angle.u.significand.lo;
    var angle_u_significand_mid: u32 = angle.u.significand.mid;
    var angle_u_significand_hi: u32 = angle.u.significand.hi;
    var angle_u_exponent: i32 = angle.u.exponent;
    var angle_u_sign: u32 = angle.u.sign;
    var angle_u_error: u32 = angle.u.error;
    if (angle.u.significand.hi < 0x10000u) {
        let condition: bool = angle.u.significand.hi == 0u;
        let zoom: u32 = u32(min(i32(select(31u, 63u, condition)) -
                sf64_top_bit(select(angle.u.significand.hi, angle.u.significand.mid, condition)), 63i)) - 1u;
        let count: u32 = t2 + zoom + 3u;
        let two_words: bool = count >= 64u;
        let one_word: bool = (count & 32u) != 0u;
        let turns: sf64_triple = sf64_turns(x_significand_mid, x_significand_hi,
                select(select(row.w, row_2.y, two_words), row_2.x, one_word),
                select(select(row.z, row_2.x, two_words), row.w, one_word),
                select(select(row.y, row.w, two_words), row.z, one_word),
                select(select(row.x, row.z, two_words), row.y, one_word),
                select(select(row_2.y, row_2.w, two_words), row_2.z, one_word),
                select(select(row_2.x, row_2.z, two_words), row_2.y, one_word), count & 31u);
        let fill: i32 = i32(angle.octant << 31u) >> 31u;
        angle_u_significand_lo = turns.lo ^ u32(fill);
        angle_u_significand_mid = turns.mid ^ u32(fill);
        angle_u_significand_hi = turns.hi ^ u32(fill);
        angle_u_exponent = -i32(zoom);
        angle_u_sign = 0u;
        angle_u_error = 0u;
    }
    return sf64_angle(angle.octant,
            sf64_estimate(sf64_triple(angle_u_significand_lo, angle_u_significand_mid,
            angle_u_significand_hi), angle_u_exponent, angle_u_sign, angle_u_error), angle.square);
}

// ---- Estimates

// c0 - z (c1 - z (c2 - z tail)), within 8 * 2^21. The tail is times 2^75, and all else is times 2^96.
fn sf64_leading_terms(z_lo: u32, z_mid: u32, z_hi: u32, c0_lo_lo: u32, c0_lo_hi: u32, c0_hi_lo: u32,
        c0_hi_hi: u32, c1_lo_lo: u32, c1_lo_hi: u32, c1_hi_lo: u32, c1_hi_hi: u32, c2_lo_lo: u32,
        c2_lo_hi: u32, c2_hi_lo: u32, c2_hi_hi: u32, tail_lo: u32, tail_hi: u32) -> sf64_triple {
    let x: sf64_pair = sf64_pair_mul_rough(z_mid, z_hi, tail_lo, tail_hi);
    let sum_mid: u32 = (x.hi << 21u) | (x.lo >> 11u);
    let sum_lo: u32 = x.lo << 21u;
    let borrow_lo: u32 = u32(c2_lo_lo < sum_lo);
    let x_lo: u32 = c2_lo_hi - sum_mid;
    let sum_hi: u32 = c2_hi_lo - (x.hi >> 11u) - u32(c2_lo_hi < sum_mid) - u32(x_lo < borrow_lo);
    let sum_mid_2: u32 = x_lo - borrow_lo;
    let sum_lo_2: u32 = c2_lo_lo - sum_lo;
    let t1: u32 = z_hi >> 16u;
    let t2: u32 = z_mid >> 16u;
    let t3: u32 = z_lo >> 16u;
    let y: sf64_triple = sf64_upper_products(z_lo, z_mid, z_hi, sum_lo_2, sum_mid_2, sum_hi,
            t1 * (sum_lo_2 >> 16u), t2 * (sum_mid_2 >> 16u), t3 * (sum_hi >> 16u));
    let borrow_lo_2: u32 = u32(c1_lo_lo < y.lo);
    let x_lo_2: u32 = c1_lo_hi - y.mid;
    let sum_hi_2: u32 = c1_hi_lo - y.hi - u32(c1_lo_hi < y.mid) - u32(x_lo_2 < borrow_lo_2);
    let sum_mid_3: u32 = x_lo_2 - borrow_lo_2;
    let sum_lo_3: u32 = c1_lo_lo - y.lo;
    let y_2: sf64_triple = sf64_upper_products(z_lo, z_mid, z_hi, sum_lo_3, sum_mid_3, sum_hi_2,
            t1 * (sum_lo_3 >> 16u), t2 * (sum_mid_3 >> 16u), t3 * (sum_hi_2 >> 16u));
    let borrow_lo_3: u32 = u32(c0_lo_lo < y_2.lo);
    let x_lo_3: u32 = c0_lo_hi - y_2.mid;
    return sf64_triple(c0_lo_lo - y_2.lo, x_lo_3 - borrow_lo_3,
            c0_hi_lo - y_2.hi - u32(c0_lo_hi < y_2.mid) - u32(x_lo_3 < borrow_lo_3));
}

// cos(u * pi / 4), or sin(u * pi / 4) / u, within 30 * 2^21. The result and z = u^2 are times 2^96.
fn sf64_circular_series(z_lo: u32, z_mid: u32, z_hi: u32, cosine: bool) -> sf64_triple {
    let tail: sf64_pair = sf64_alternate_words(select(0x1E863185u, 0xA70A9089u, cosine),
            select(61u, 0x3F3u, cosine), 0u, 0u, select(0x2DF54FD5u, 0x6DBADA32u, cosine),
            select(0u, 3u, cosine), 0u, 0u, select(0x1A7789u, 0x23C54E3u, cosine), 0u, 0u, 0u, z_mid, z_hi,
            2u);
    let term_lo_lo: u32 = select(0xE9FB9382u, 0xE53E3954u, cosine);
    let y: sf64_pair = sf64_pair_mul_rough(z_mid, z_hi, tail.lo, tail.hi);
    let term_lo_lo_2: u32 = select(0x90FDB9B7u, 0x8919A8C7u, cosine);
    let y_2: sf64_pair = sf64_pair_mul_rough(z_mid, z_hi, term_lo_lo - y.lo,
            select(0x3C60u, 0x34DA3u, cosine) - y.hi - u32(term_lo_lo < y.lo));
    let term_lo_lo_3: u32 = select(0x62BD819Au, 0xE5FF6BCAu, cosine);
    let y_3: sf64_pair = sf64_pair_mul_rough(z_mid, z_hi, term_lo_lo_2 - y_2.lo,
            select(0x2A0F06u, 0x1E1F506u, cosine) - y_2.hi - u32(term_lo_lo_2 < y_2.lo));
    let t1: sf64_triple = sf64_leading_terms(z_lo, z_mid, z_hi, select(0xC4C59EDDu, 0xFFED85C9u, cosine),
            select(0x2168C234u, 0xFFFFFFFFu, cosine), select(0xC90FDAA2u, 0xFFFFFFFFu, cosine), 0u,
            select(0xAB3D0C1Au, 0x1FBF5517u, cosine), select(0x25BE52BEu, 0xF9177969u, cosine),
            select(0x14ABBCE6u, 0x4EF4F326u, cosine), 0u, select(0x8557F413u, 0x9CE04467u, cosine),
            select(0x3BAD570Eu, 0x6D6B0EBu, cosine), select(0xA335E3u, 0x40F07C2u, cosine), 0u,
            term_lo_lo_3 - y_3.lo,
            select(0x132D2CCEu, 0xAAE9E3F1u, cosine) - y_3.hi - u32(term_lo_lo_3 < y_3.lo));
    return t1;
}

// The cosine or the sine of u * pi / 4, normal.
fn sf64_circular(angle_octant: u32, angle_u_significand_lo: u32, angle_u_significand_mid: u32,
        angle_u_significand_hi: u32, angle_u_exponent: i32, angle_u_sign: u32, angle_u_error: u32,
        angle_square_lo: u32, angle_square_mid: u32, angle_square_hi: u32, cosine: bool) -> sf64_estimate {
    let series: sf64_triple =
            sf64_circular_series(angle_square_lo, angle_square_mid, angle_square_hi, cosine);
    let if_false: sf64_triple = sf64_triple_mul_rough(series.lo, series.mid, series.hi,
            angle_u_significand_lo, angle_u_significand_mid, angle_u_significand_hi);
    let size_hi: u32 = select(if_false.hi, series.hi, cosine);
    let size_mid: u32 = select(if_false.mid, series.mid, cosine);
    let size_lo: u32 = select(if_false.lo, series.lo, cosine);
    let count: i32 = 31i - sf64_top_bit(size_hi);
    let left: u32 = u32(count) & 31u;
    let t1: u32 = left ^ 31u;
    return sf64_estimate(sf64_triple(size_lo << left, (size_mid << left) | ((size_lo >> 1u) >> t1),
            (size_hi << left) | ((size_mid >> 1u) >> t1)),
            i32(select(u32(angle_u_exponent), 0u, cosine)) - count, 0u, SF64_SINE_ERROR);
}

// ---- Settling

// The sign of sf64_sine_formula.
fn sf64_compare_sine(angle_significand_lo: u32, angle_significand_mid: u32, angle_significand_hi: u32,
        angle_exponent: i32, angle_sign: u32, angle_error: u32, quarter_turns: u32, value_significand_lo: u32,
        value_significand_mid: u32, value_significand_hi: u32, value_exponent: i32, value_sign: u32,
        value_error: u32) -> i32 {
    var m_x_lo_lo: u32 = 0u;
    var m_x_lo_mid: u32 = 0u;
    var m_x_lo_hi: u32 = 0u;
    var m_x_mid_lo: u32 = 0u;
    var m_x_mid_mid: u32 = 0u;
    var m_x_mid_hi: u32 = 0u;
    var m_x_hi_lo: u32 = 0u;
    var m_x_hi_mid: u32 = 0u;
    var m_x_hi_hi: u32 = 0u;
    var m_x_sign: u32 = 0u;
    var m_kept_lo_lo: u32 = 0u;
    var m_kept_lo_mid: u32 = 0u;
    var m_kept_lo_hi: u32 = 0u;
    var m_kept_mid_lo: u32 = 0u;
    var m_kept_mid_mid: u32 = 0u;
    var m_kept_mid_hi: u32 = 0u;
    var m_kept_hi_lo: u32 = 0u;
    var m_kept_hi_mid: u32 = 0u;
    var m_kept_hi_hi: u32 = 0u;
    var m_kept_sign: u32 = 0u;
    var m_saved_lo_lo: u32 = 0u;
    var m_saved_lo_mid: u32 = 0u;
    var m_saved_lo_hi: u32 = 0u;
    var m_saved_mid_lo: u32 = 0u;
    var m_saved_mid_mid: u32 = 0u;
    var m_saved_mid_hi: u32 = 0u;
    var m_saved_hi_lo: u32 = 0u;
    var m_saved_hi_mid: u32 = 0u;
    var m_saved_hi_hi: u32 = 0u;
    var m_saved_sign: u32 = 0u;
    var m_words: i32 = i32(select(4u, 6u, value_exponent < -12i));
    var m_next_step: i32 = 0i;
    var step: i32 = 0i;
    for (; step >= 0i; ) {
        let f: sf64_formula = sf64_then_sine(step, step, m_words, 0i, 0u, 0u, 0u, 0u, 0u, 32i, 0u, 0u,
                angle_significand_lo, angle_significand_mid, angle_significand_hi, angle_exponent, angle_sign,
                angle_error, quarter_turns);
        let reached: bool = f.ahead >= 0i;
        let m: sf64_machine = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign,
                m_words, m_next_step, f.step, f.ahead - 1i, f.words, f.lap, f.all_flags | 0x84u,
                select(f.flags, 0x84u, reached),
                select(f.operand.significand.lo, value_significand_lo, reached),
                select(f.operand.significand.mid, value_significand_mid, reached),
                select(f.operand.significand.hi, value_significand_hi, reached),
                i32(select(u32(f.operand.exponent), u32(value_exponent + 1i), reached)),
                select(f.operand.sign, value_sign ^ SF64_SIGN, reached), 0u);
        m_x_lo_lo = m.x.lo.lo;
        m_x_lo_mid = m.x.lo.mid;
        m_x_lo_hi = m.x.lo.hi;
        m_x_mid_lo = m.x.mid.lo;
        m_x_mid_mid = m.x.mid.mid;
        m_x_mid_hi = m.x.mid.hi;
        m_x_hi_lo = m.x.hi.lo;
        m_x_hi_mid = m.x.hi.mid;
        m_x_hi_hi = m.x.hi.hi;
        m_x_sign = m.x.sign;
        m_kept_lo_lo = m.kept.lo.lo;
        m_kept_lo_mid = m.kept.lo.mid;
        m_kept_lo_hi = m.kept.lo.hi;
        m_kept_mid_lo = m.kept.mid.lo;
        m_kept_mid_mid = m.kept.mid.mid;
        m_kept_mid_hi = m.kept.mid.hi;
        m_kept_hi_lo = m.kept.hi.lo;
        m_kept_hi_mid = m.kept.hi.mid;
        m_kept_hi_hi = m.kept.hi.hi;
        m_kept_sign = m.kept.sign;
        m_saved_lo_lo = m.saved.lo.lo;
        m_saved_lo_mid = m.saved.lo.mid;
        m_saved_lo_hi = m.saved.lo.hi;
        m_saved_mid_lo = m.saved.mid.lo;
        m_saved_mid_mid = m.saved.mid.mid;
        m_saved_mid_hi = m.saved.mid.hi;
        m_saved_hi_lo = m.saved.hi.lo;
        m_saved_hi_mid = m.saved.hi.mid;
        m_saved_hi_hi = m.saved.hi.hi;
        m_saved_sign = m.saved.sign;
        m_words = m.words;
        m_next_step = m.next_step;
        step = m.next_step;
    }
    return m_next_step + 2i;
}

fn sf64_settle_sine(guess: sf64, x: sf64, quarter_turns: u32) -> sf64 {
    let t1: sf64_estimate = sf64_midpoint(guess);
    let verdict: i32 = sf64_compare_sine(0u, x.lo << 11u,
            (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u), i32((x.hi * 2u) >> 21u) - 1022i,
            x.hi & SF64_SIGN, 0u, quarter_turns, t1.significand.lo, t1.significand.mid, t1.significand.hi,
            t1.exponent, t1.sign, t1.error);
    let lo: u32 = guess.lo +
            u32(select(u32(!(i32(u32(verdict) ^ guess.hi) < 0i)), guess.lo & 1u, verdict == 0i) != 0u);
    return sf64(lo, guess.hi + u32(lo < guess.lo));
}

// Settles the sine, the cosine or both. It is a loop, so that a shader holds only one copy of the machine.
fn sf64_settle_both(guess: sf64_sincos_result, x: sf64, sine: bool, cosine: bool) -> sf64_sincos_result {
    var result_sine_lo: u32 = guess.sine.lo;
    var result_sine_hi: u32 = guess.sine.hi;
    var result_cosine_lo: u32 = guess.cosine.lo;
    var result_cosine_hi: u32 = guess.cosine.hi;
    for (var i: u32 = u32(!sine); i <= u32(cosine); i = i + 1u) {
        let condition: bool = i == 0u;
        let settled: sf64 = sf64_settle_sine(sf64(select(guess.cosine.lo, guess.sine.lo, condition),
                select(guess.cosine.hi, guess.sine.hi, condition)), x, i);
        result_sine_lo = select(result_sine_lo, settled.lo, condition);
        result_sine_hi = select(result_sine_hi, settled.hi, condition);
        result_cosine_lo = select(settled.lo, result_cosine_lo, condition);
        result_cosine_hi = select(settled.hi, result_cosine_hi, condition);
    }
    return sf64_sincos_result(sf64(result_sine_lo, result_sine_hi), sf64(result_cosine_lo, result_cosine_hi));
}

fn sf64_settle_half_turns(guess: sf64, x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32,
        x_exponent: i32, x_sign: u32, x_error: u32, quarter_turns: u32) -> sf64 {
    let lift: u32 = select(0u, u32(max(-63i - x_exponent, 0i)), quarter_turns == 0u);
    let midpoint_significand: sf64_estimate = sf64_midpoint(guess);
    let midpoint_exponent: i32 = midpoint_significand.exponent + i32(lift);
    var m_x_lo_lo: u32 = 0u;
    var m_x_lo_mid: u32 = 0u;
    var m_x_lo_hi: u32 = 0u;
    var m_x_mid_lo: u32 = 0u;
    var m_x_mid_mid: u32 = 0u;
    var m_x_mid_hi: u32 = 0u;
    var m_x_hi_lo: u32 = 0u;
    var m_x_hi_mid: u32 = 0u;
    var m_x_hi_hi: u32 = 0u;
    var m_x_sign: u32 = 0u;
    var m_kept_lo_lo: u32 = 0u;
    var m_kept_lo_mid: u32 = 0u;
    var m_kept_lo_hi: u32 = 0u;
    var m_kept_mid_lo: u32 = 0u;
    var m_kept_mid_mid: u32 = 0u;
    var m_kept_mid_hi: u32 = 0u;
    var m_kept_hi_lo: u32 = 0u;
    var m_kept_hi_mid: u32 = 0u;
    var m_kept_hi_hi: u32 = 0u;
    var m_kept_sign: u32 = 0u;
    var m_saved_lo_lo: u32 = 0u;
    var m_saved_lo_mid: u32 = 0u;
    var m_saved_lo_hi: u32 = 0u;
    var m_saved_mid_lo: u32 = 0u;
    var m_saved_mid_mid: u32 = 0u;
    var m_saved_mid_hi: u32 = 0u;
    var m_saved_hi_lo: u32 = 0u;
    var m_saved_hi_mid: u32 = 0u;
    var m_saved_hi_hi: u32 = 0u;
    var m_saved_sign: u32 = 0u;
    var m_words: i32 = i32(select(4u, 6u, midpoint_exponent < -12i));
    var m_next_step: i32 = 0i;
    var step: i32 = 0i;
    for (; step >= 0i; ) {
        let reached: bool = step >= 0i;
        let reached_2: bool = step - 1i >= 0i;
        let f: sf64_formula = sf64_then_cosine(step, step - 2i, m_words, 0i, 0x84u,
                select(select(0u, 0x80u, reached), 0x84u, reached_2),
                select(select(0u, x_significand_lo, reached), 0u, reached_2),
                select(select(0u, x_significand_mid, reached), 0u, reached_2),
                select(select(0u, x_significand_hi, reached), quarter_turns + 1u, reached_2),
                i32(select(select(32u, u32(x_exponent + i32(lift) + 31i), reached), 62u, reached_2)),
                select(select(0u, x_sign, reached), 0u, reached_2), 0u);
        let reached_3: bool = f.ahead >= 0i;
        let m: sf64_machine = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign,
                m_words, m_next_step, f.step, f.ahead - 1i, f.words, f.lap, f.all_flags | 0x84u,
                select(f.flags, 0x84u, reached_3),
                select(f.operand.significand.lo, midpoint_significand.significand.lo, reached_3),
                select(f.operand.significand.mid, midpoint_significand.significand.mid, reached_3),
                select(f.operand.significand.hi, midpoint_significand.significand.hi, reached_3),
                i32(select(u32(f.operand.exponent), u32(midpoint_exponent + 1i), reached_3)),
                select(f.operand.sign, midpoint_significand.sign ^ SF64_SIGN, reached_3), 0u);
        m_x_lo_lo = m.x.lo.lo;
        m_x_lo_mid = m.x.lo.mid;
        m_x_lo_hi = m.x.lo.hi;
        m_x_mid_lo = m.x.mid.lo;
        m_x_mid_mid = m.x.mid.mid;
        m_x_mid_hi = m.x.mid.hi;
        m_x_hi_lo = m.x.hi.lo;
        m_x_hi_mid = m.x.hi.mid;
        m_x_hi_hi = m.x.hi.hi;
        m_x_sign = m.x.sign;
        m_kept_lo_lo = m.kept.lo.lo;
        m_kept_lo_mid = m.kept.lo.mid;
        m_kept_lo_hi = m.kept.lo.hi;
        m_kept_mid_lo = m.kept.mid.lo;
        m_kept_mid_mid = m.kept.mid.mid;
        m_kept_mid_hi = m.kept.mid.hi;
        m_kept_hi_lo = m.kept.hi.lo;
        m_kept_hi_mid = m.kept.hi.mid;
        m_kept_hi_hi = m.kept.hi.hi;
        m_kept_sign = m.kept.sign;
        m_saved_lo_lo = m.saved.lo.lo;
        m_saved_lo_mid = m.saved.lo.mid;
        m_saved_lo_hi = m.saved.lo.hi;
        m_saved_mid_lo = m.saved.mid.lo;
        m_saved_mid_mid = m.saved.mid.mid;
        m_saved_mid_hi = m.saved.mid.hi;
        m_saved_hi_lo = m.saved.hi.lo;
        m_saved_hi_mid = m.saved.hi.mid;
        m_saved_hi_hi = m.saved.hi.hi;
        m_saved_sign = m.saved.sign;
        m_words = m.words;
        m_next_step = m.next_step;
        step = m.next_step;
    }
    let verdict: i32 = m_next_step + 2i;
    let lo: u32 = guess.lo +
            u32(select(u32(!(i32(u32(verdict) ^ guess.hi) < 0i)), guess.lo & 1u, verdict == 0i) != 0u);
    return sf64(lo, guess.hi + u32(lo < guess.lo));
}

// The sign of sf64_slope_formula.
fn sf64_compare_slope(angle_significand_lo: u32, angle_significand_mid: u32, angle_significand_hi: u32,
        angle_exponent: i32, angle_sign: u32, angle_error: u32, y_significand_lo: u32, y_significand_mid: u32,
        y_significand_hi: u32, y_exponent: i32, y_sign: u32, y_error: u32, x_significand_lo: u32,
        x_significand_mid: u32, x_significand_hi: u32, x_exponent: i32, x_sign: u32, x_error: u32,
        flags: u32) -> i32 {
    var m_x_lo_lo: u32 = 0u;
    var m_x_lo_mid: u32 = 0u;
    var m_x_lo_hi: u32 = 0u;
    var m_x_mid_lo: u32 = 0u;
    var m_x_mid_mid: u32 = 0u;
    var m_x_mid_hi: u32 = 0u;
    var m_x_hi_lo: u32 = 0u;
    var m_x_hi_mid: u32 = 0u;
    var m_x_hi_hi: u32 = 0u;
    var m_x_sign: u32 = 0u;
    var m_kept_lo_lo: u32 = 0u;
    var m_kept_lo_mid: u32 = 0u;
    var m_kept_lo_hi: u32 = 0u;
    var m_kept_mid_lo: u32 = 0u;
    var m_kept_mid_mid: u32 = 0u;
    var m_kept_mid_hi: u32 = 0u;
    var m_kept_hi_lo: u32 = 0u;
    var m_kept_hi_mid: u32 = 0u;
    var m_kept_hi_hi: u32 = 0u;
    var m_kept_sign: u32 = 0u;
    var m_saved_lo_lo: u32 = 0u;
    var m_saved_lo_mid: u32 = 0u;
    var m_saved_lo_hi: u32 = 0u;
    var m_saved_mid_lo: u32 = 0u;
    var m_saved_mid_mid: u32 = 0u;
    var m_saved_mid_hi: u32 = 0u;
    var m_saved_hi_lo: u32 = 0u;
    var m_saved_hi_mid: u32 = 0u;
    var m_saved_hi_hi: u32 = 0u;
    var m_saved_sign: u32 = 0u;
    var m_words: i32 = i32(select(4u, 6u, min(x_exponent, y_exponent) < -12i));
    var m_next_step: i32 = 0i;
    var step: i32 = 0i;
    for (; step >= 0i; ) {
        let f: sf64_formula = sf64_then_sine(step, step, m_words, 0i, 0u, 0u, 0u, 0u, 0u, 32i, 0u, 0u,
                angle_significand_lo, angle_significand_mid, angle_significand_hi, angle_exponent, angle_sign,
                angle_error, 1u);
        let flags_2: u32 = flags | 0xA08u;
        let reached: bool = f.ahead >= 0i;
        let f_2: sf64_formula = sf64_then_sine(f.step, f.ahead - 1i, f.words, f.lap, f.all_flags | flags_2,
                select(f.flags, flags_2, reached),
                select(f.operand.significand.lo, y_significand_lo, reached),
                select(f.operand.significand.mid, y_significand_mid, reached),
                select(f.operand.significand.hi, y_significand_hi, reached),
                i32(select(u32(f.operand.exponent), u32(y_exponent), reached)),
                select(f.operand.sign, y_sign, reached), 0u, angle_significand_lo, angle_significand_mid,
                angle_significand_hi, angle_exponent, angle_sign, angle_error, 0u);
        let flags_3: u32 = flags | 40u;
        let reached_2: bool = f_2.ahead >= 0i;
        let m: sf64_machine = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign,
                m_words, m_next_step, f_2.step, f_2.ahead - 1i, f_2.words, f_2.lap, f_2.all_flags | flags_3,
                select(f_2.flags, flags_3, reached_2),
                select(f_2.operand.significand.lo, x_significand_lo, reached_2),
                select(f_2.operand.significand.mid, x_significand_mid, reached_2),
                select(f_2.operand.significand.hi, x_significand_hi, reached_2),
                i32(select(u32(f_2.operand.exponent), u32(x_exponent), reached_2)),
                select(f_2.operand.sign, x_sign, reached_2), 0u);
        m_x_lo_lo = m.x.lo.lo;
        m_x_lo_mid = m.x.lo.mid;
        m_x_lo_hi = m.x.lo.hi;
        m_x_mid_lo = m.x.mid.lo;
        m_x_mid_mid = m.x.mid.mid;
        m_x_mid_hi = m.x.mid.hi;
        m_x_hi_lo = m.x.hi.lo;
        m_x_hi_mid = m.x.hi.mid;
        m_x_hi_hi = m.x.hi.hi;
        m_x_sign = m.x.sign;
        m_kept_lo_lo = m.kept.lo.lo;
        m_kept_lo_mid = m.kept.lo.mid;
        m_kept_lo_hi = m.kept.lo.hi;
        m_kept_mid_lo = m.kept.mid.lo;
        m_kept_mid_mid = m.kept.mid.mid;
        m_kept_mid_hi = m.kept.mid.hi;
        m_kept_hi_lo = m.kept.hi.lo;
        m_kept_hi_mid = m.kept.hi.mid;
        m_kept_hi_hi = m.kept.hi.hi;
        m_kept_sign = m.kept.sign;
        m_saved_lo_lo = m.saved.lo.lo;
        m_saved_lo_mid = m.saved.lo.mid;
        m_saved_lo_hi = m.saved.lo.hi;
        m_saved_mid_lo = m.saved.mid.lo;
        m_saved_mid_mid = m.saved.mid.mid;
        m_saved_mid_hi = m.saved.mid.hi;
        m_saved_hi_lo = m.saved.hi.lo;
        m_saved_hi_mid = m.saved.hi.mid;
        m_saved_hi_hi = m.saved.hi.hi;
        m_saved_sign = m.saved.sign;
        m_words = m.words;
        m_next_step = m.next_step;
        step = m.next_step;
    }
    return m_next_step + 2i;
}

// The tangent is beyond the midpoint m if |sin x| > |m cos x|.
fn sf64_settle_tangent(guess: sf64, x: sf64) -> sf64 {
    let midpoint: sf64_estimate = sf64_midpoint(sf64(guess.lo, guess.hi & SF64_MAGNITUDE));
    let scale: i32 = -max(midpoint.exponent, 0i);
    let verdict: i32 = sf64_compare_slope(0u, x.lo << 11u,
            (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u), i32((x.hi * 2u) >> 21u) - 1022i,
            x.hi & SF64_SIGN, 0u, midpoint.significand.lo, midpoint.significand.mid, midpoint.significand.hi,
            midpoint.exponent + scale, midpoint.sign, midpoint.error, 0u, 0u, 1u, scale + 32i, 0u, 0u,
            SF64_ABSOLUTE);
    let lo: u32 = guess.lo + u32(select(u32(!(verdict < 0i)), guess.lo & 1u, verdict == 0i) != 0u);
    return sf64(lo, guess.hi + u32(lo < guess.lo));
}

// ---- The functions

// sin(|x| + quarter_turns * pi / 2), times a sign. `near_zero` is the result for a tiny x.
fn sf64_sine(x: sf64, quarter_turns: u32, sign: u32, near_zero: sf64) -> sf64 {
    var result_lo: u32;
    var result_hi: u32;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x83600000u) {
        let condition: bool = x.hi * 2u < 0xFFE00000u;
        result_lo = select(0u, near_zero.lo, condition);
        result_hi = select(SF64_NAN, near_zero.hi, condition);
    } else {
        let angle: sf64_angle = sf64_reduce_angle(0u, x.lo << 11u,
                (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u),
                i32((x.hi * 2u) >> 21u) - 1022i, x.hi & SF64_SIGN, 0u);
        let octant: u32 = angle.octant + quarter_turns * 2u;
        let sine: sf64_estimate = sf64_circular(angle.octant, angle.u.significand.lo, angle.u.significand.mid,
                angle.u.significand.hi, angle.u.exponent, angle.u.sign, angle.u.error, angle.square.lo,
                angle.square.mid, angle.square.hi, ((octant + 1u) & 2u) != 0u);
        let guess: sf64_guess = sf64_guess_aligned(((sine.significand.mid * 2u) << 20u) +
                (sine.significand.lo >> 11u),
                ((sine.significand.hi * 2u) << 20u) + (sine.significand.mid >> 11u),
                sine.significand.hi >> 11u, sine.exponent + 11i, sign ^ ((octant >> 2u) << 31u),
                (sine.error >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            let t1: sf64 = sf64_settle_sine(guess.value, x, quarter_turns);
            result_lo = t1.lo;
            result_hi = t1.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

fn sf64_sin(x: sf64) -> sf64 { return sf64_sine(x, 0u, x.hi & SF64_SIGN, x); }
fn sf64_cos(x: sf64) -> sf64 { return sf64_sine(x, 1u, 0u, sf64(0u, SF64_ONE)); }

fn sf64_sincos(x: sf64) -> sf64_sincos_result {
    var result_sine_lo: u32;
    var result_sine_hi: u32;
    var result_cosine_lo: u32 = 0u;
    var result_cosine_hi: u32;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x83600000u) {
        let condition: bool = x.hi * 2u < 0xFFE00000u;
        result_sine_lo = select(0u, x.lo, condition);
        result_sine_hi = select(SF64_NAN, x.hi, condition);
        result_cosine_hi = select(SF64_NAN, SF64_ONE, condition);
    } else {
        let x_sign: u32 = x.hi & SF64_SIGN;
        let angle: sf64_angle = sf64_reduce_angle(0u, x.lo << 11u,
                (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u),
                i32((x.hi * 2u) >> 21u) - 1022i, x_sign, 0u);
        let series: sf64_triple =
                sf64_circular_series(angle.square.lo, angle.square.mid, angle.square.hi, false);
        let size: sf64_triple = sf64_triple_mul_rough(series.lo, series.mid, series.hi,
                angle.u.significand.lo, angle.u.significand.mid, angle.u.significand.hi);
        let count: i32 = 31i - sf64_top_bit(size.hi);
        let left: u32 = u32(count) & 31u;
        let t1: u32 = left ^ 31u;
        let lesser: sf64_guess = sf64_guess_normal(size.lo << left,
                (size.mid << left) | ((size.lo >> 1u) >> t1), (size.hi << left) | ((size.mid >> 1u) >> t1),
                angle.u.exponent - count, 0u, SF64_SINE_ERROR);
        let series_2: sf64_triple =
                sf64_circular_series(angle.square.lo, angle.square.mid, angle.square.hi, true);
        let greater: sf64_guess =
                sf64_guess_normal(series_2.lo, series_2.mid, series_2.hi, 0i, 0u, SF64_SINE_ERROR);
        let swapped: bool = ((angle.octant + 1u) & 2u) != 0u;
        let sine_lo: u32 = select(lesser.value.lo, greater.value.lo, swapped);
        let cosine_lo: u32 = select(greater.value.lo, lesser.value.lo, swapped);
        let result_sine_hi_2: u32 = select(lesser.value.hi, greater.value.hi, swapped) |
                (x_sign ^ ((angle.octant >> 2u) << 31u));
        let result_cosine_hi_2: u32 = select(greater.value.hi, lesser.value.hi, swapped) |
                (((angle.octant + 2u) >> 2u) << 31u);
        result_sine_lo = sine_lo;
        result_sine_hi = result_sine_hi_2;
        result_cosine_lo = cosine_lo;
        result_cosine_hi = result_cosine_hi_2;
        if (lesser.doubtful | greater.doubtful) {
            let both: bool = lesser.doubtful & greater.doubtful;
            let t2: sf64_sincos_result = sf64_settle_both(sf64_sincos_result(sf64(sine_lo, result_sine_hi_2),
                    sf64(cosine_lo, result_cosine_hi_2)), x, both | (greater.doubtful == swapped),
                    both | (lesser.doubtful == swapped));
            result_sine_lo = t2.sine.lo;
            result_sine_hi = t2.sine.hi;
            result_cosine_lo = t2.cosine.lo;
            result_cosine_hi = t2.cosine.hi;
        }
    }
    return sf64_sincos_result(sf64(result_sine_lo, result_sine_hi), sf64(result_cosine_lo, result_cosine_hi));
}

fn sf64_tan(x: sf64) -> sf64 {
    var result_lo: u32;
    var result_hi: u32;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x83600000u) {
        let condition: bool = x.hi * 2u < 0xFFE00000u;
        result_lo = select(0u, x.lo, condition);
        result_hi = select(SF64_NAN, x.hi, condition);
    } else {
        let x_sign: u32 = x.hi & SF64_SIGN;
        let angle: sf64_angle = sf64_reduce_angle(0u, x.lo << 11u,
                (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u),
                i32((x.hi * 2u) >> 21u) - 1022i, x_sign, 0u);
        let y: sf64_pair = sf64_pair_mul_rough(angle.square.mid, angle.square.hi, 0xD1AAB5E2u, 0x725Cu);
        let t1: sf64_triple = sf64_leading_terms(angle.square.lo, angle.square.mid, angle.square.hi,
                0xC4CA9A0Bu, 0x2168C234u, 0xC90FDAA2u, 0u, 0xDB0D3FD1u, 0xEAE1D86Du, 0x1106F867u, 0u,
                0x43B4792Au, 0x70284A03u, 0x4CE3B4u, 0u, 0x30C4A6Bu - y.lo,
                0x2C929EFu - y.hi - u32(0x30C4A6Bu < y.lo));
        let product: sf64_triple = sf64_triple_mul_rough(t1.lo, t1.mid, t1.hi, angle.u.significand.lo,
                angle.u.significand.mid, angle.u.significand.hi);
        let count: i32 = 31i - sf64_top_bit(product.hi);
        let sine_exponent: i32 = angle.u.exponent - count;
        let left: u32 = u32(count) & 31u;
        let t2: u32 = left ^ 31u;
        let sine_significand_mid: u32 = (product.mid << left) | ((product.lo >> 1u) >> t2);
        let sine_significand_lo: u32 = product.lo << left;
        let sine_significand_hi: u32 = (product.hi << left) | ((product.mid >> 1u) >> t2);
        let y_2: sf64_pair = sf64_pair_mul_rough(angle.square.mid, angle.square.hi, 0xA0F09ACCu, 0x198335u);
        let cosine: sf64_triple = sf64_leading_terms(angle.square.lo, angle.square.mid, angle.square.hi,
                0xFFFFFFFFu, 0xFFFFFFFFu, 0xFFFFFFFFu, 0u, 0x2AF73C78u, 0x341D891Du, 0x4A515033u, 0u,
                0xD54B6BBFu, 0xE1D661C2u, 0x2ACECCBu, 0u, 0x1F790B3Cu - y_2.lo,
                0x31978B00u - y_2.hi - u32(0x1F790B3Cu < y_2.lo));
        let inverted: bool = ((angle.octant + 1u) & 2u) != 0u;
        let rise_hi: u32 = select(sine_significand_hi, cosine.hi, inverted);
        let rise_mid: u32 = select(sine_significand_mid, cosine.mid, inverted);
        let quotient_significand: sf64_triple = sf64_triple_divide(((rise_mid * 2u) << 30u) +
                (select(sine_significand_lo, cosine.lo, inverted) >> 1u),
                ((rise_hi * 2u) << 30u) + (rise_mid >> 1u), rise_hi >> 1u,
                select(cosine.lo, sine_significand_lo, inverted),
                select(cosine.mid, sine_significand_mid, inverted),
                select(cosine.hi, sine_significand_hi, inverted));
        let count_2: i32 = 31i - sf64_top_bit(quotient_significand.hi);
        let left_2: u32 = u32(count_2) & 31u;
        let t3: u32 = left_2 ^ 31u;
        let guess: sf64_guess = sf64_guess_normal(quotient_significand.lo << left_2,
                (quotient_significand.mid << left_2) | ((quotient_significand.lo >> 1u) >> t3),
                (quotient_significand.hi << left_2) | ((quotient_significand.mid >> 1u) >> t3),
                i32(select(u32(sine_exponent), u32(-sine_exponent), inverted)) + 1i - count_2,
                x_sign ^ ((angle.octant >> 1u) << 31u), SF64_TANGENT_ERROR);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            let t4: sf64 = sf64_settle_tangent(guess.value, x);
            result_lo = t4.lo;
            result_hi = t4.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

// sin(pi * |x| + quarter_turns * pi / 2), times a sign.
fn sf64_half_turn_sine(x: sf64, quarter_turns: u32, sign: u32) -> sf64 {
    let t1: u32 = x.hi * 2u;
    let x_exponent: u32 = t1 >> 21u;
    let size_significand_hi: u32 = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
    let size_significand_mid: u32 = x.lo << 11u;
    let size_exponent: i32 = i32(x_exponent) - 1022i;
    let count: i32 = max(min(i32(x_exponent) - 1021i, 63i), 0i);
    let t2: bool = (x.hi - SF64_HIDDEN) * 2u < 0xFFC00000u;
    let left: u32 = u32(count) & 31u;
    let moved_lo: u32 = size_significand_mid << left;
    let condition: bool = u32(count) < 32u;
    let t3: bool = !t2 | ((select(moved_lo,
            (size_significand_hi << left) | ((size_significand_mid >> 1u) >> (left ^ 31u)), condition) |
            select(0u, moved_lo, condition)) == 0u);
    var returned: bool = false;
    var result_hi: u32 = 0u;
    var size_significand_mid_2: u32 = size_significand_mid;
    var size_significand_hi_2: u32 = size_significand_hi;
    var size_exponent_2: i32 = size_exponent;
    if (t3) {
        returned = true;
        result_hi = SF64_NAN;
        if (!(!(t1 < 0xFFE00000u))) {
            let t4: bool = ((x.hi & SF64_MAGNITUDE) | x.lo) == 0u;
            let returned_2: bool = t2 | t4;
            result_hi = 0u;
            if (returned_2) {
                let n: sf64_integer_part = sf64_integer_part_of(x);
                let quadrant: u32 = n.low_word * 2u + u32(!(n.exact | t4)) + quarter_turns;
                result_hi = sign ^ select(0u, ((quadrant >> 1u) << 31u) | SF64_ONE, (quadrant & 1u) != 0u);
            } else {
                let x_2: sf64_fields = sf64_split_normalized(x, 0u);
                size_significand_mid_2 = x_2.significand.lo << 11u;
                size_significand_hi_2 = (x_2.significand.hi << 11u) | (x_2.significand.lo >> 21u);
                size_exponent_2 = x_2.exponent - 1022i;
            }
            returned = returned_2;
        }
    }
    var result_lo: u32 = 0u;
    if (!returned) {
        let tiny: bool = size_exponent_2 < -10i;
        let whole_lo: u32 = (size_significand_hi_2 << 21u) | (size_significand_mid_2 >> 11u);
        let t5: i32 = size_exponent_2 + 10i;
        let left_2: u32 = u32(t5) & 31u;
        let moved_lo_2: u32 = whole_lo << left_2;
        let condition_2: bool = (u32(t5) & 63u) < 32u;
        var turns_lo: u32 = 0u;
        var turns_mid: u32 = select(0u, moved_lo_2, condition_2);
        var turns_hi: u32 = select(moved_lo_2,
                ((size_significand_hi_2 >> 11u) << left_2) | ((whole_lo >> 1u) >> (left_2 ^ 31u)),
                condition_2);
        if (tiny) {
            let turns: sf64_triple = sf64_triple_shift_right(0u, size_significand_mid_2,
                    size_significand_hi_2, u32(1i - size_exponent_2));
            turns_lo = turns.lo;
            turns_mid = turns.mid;
            turns_hi = turns.hi;
        }
        let angle: sf64_angle = sf64_angle_of(turns_lo, turns_mid, turns_hi);
        var angle_u_significand_lo: u32 = angle.u.significand.lo;
        var angle_u_significand_mid: u32 = angle.u.significand.mid;
        var angle_u_significand_hi: u32 = angle.u.significand.hi;
        var angle_u_exponent: i32 = angle.u.exponent;
        var angle_u_sign: u32 = angle.u.sign;
        var angle_u_error: u32 = angle.u.error;
        if (angle.u.significand.hi < 0x10000u) {
            let u_lo: u32 = angle.u.significand.mid + (angle.octant & 1u);
            let u_hi: u32 = angle.u.significand.hi + u32(u_lo < angle.u.significand.mid);
            let condition_3: bool = u_hi == 0u;
            let zoom: i32 = min(i32(select(31u, 63u, condition_3)) -
                    sf64_top_bit(select(u_hi, u_lo | 1u, condition_3)), 63i);
            let left_3: u32 = u32(zoom) & 31u;
            let moved_lo_3: u32 = u_lo << left_3;
            let condition_4: bool = u32(zoom) < 32u;
            angle_u_significand_lo = 0u;
            angle_u_significand_mid =
                    select(select(0u, moved_lo_3, condition_4), size_significand_mid_2, tiny);
            angle_u_significand_hi = select(select(moved_lo_3,
                    (u_hi << left_3) | ((u_lo >> 1u) >> (left_3 ^ 31u)), condition_4), size_significand_hi_2,
                    tiny);
            angle_u_exponent = i32(select(u32(-zoom), u32(size_exponent_2 + 2i), tiny));
            angle_u_sign = 0u;
            angle_u_error = 0u;
        }
        let octant: u32 = angle.octant + quarter_turns * 2u;
        let sine: sf64_estimate = sf64_circular(angle.octant, angle_u_significand_lo, angle_u_significand_mid,
                angle_u_significand_hi, angle_u_exponent, angle_u_sign, angle_u_error, angle.square.lo,
                angle.square.mid, angle.square.hi, ((octant + 1u) & 2u) != 0u);
        let guess: sf64_guess = sf64_guess_anywhere(((sine.significand.mid * 2u) << 20u) +
                (sine.significand.lo >> 11u),
                ((sine.significand.hi * 2u) << 20u) + (sine.significand.mid >> 11u),
                sine.significand.hi >> 11u, sine.exponent + 11i, sign ^ ((octant >> 2u) << 31u),
                (sine.error >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            let t6: sf64 = sf64_settle_half_turns(guess.value, 0u, size_significand_mid_2,
                    size_significand_hi_2, size_exponent_2, x.hi & SF64_SIGN, 0u, quarter_turns);
            result_lo = t6.lo;
            result_hi = t6.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

fn sf64_sinpi(x: sf64) -> sf64 { return sf64_half_turn_sine(x, 0u, x.hi & SF64_SIGN); }
fn sf64_cospi(x: sf64) -> sf64 { return sf64_half_turn_sine(x, 1u, 0u); }

// atan(row / 64) times 2^94.
const sf64_atan_steps = array<vec4<u32>, 64>(
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x00FFFAAAu, 0xDDDB94D5u, 0xBBE78C56u),
    vec4(0x00000000u, 0x01FFD55Bu, 0xBA97624Au, 0x84EF3AEFu),
    vec4(0x00000000u, 0x02FF7030u, 0x861B453Fu, 0x3C883843u),
    vec4(0x00000000u, 0x03FEAB76u, 0xE59FBD38u, 0xDB2C9E4Bu),
    vec4(0x00000000u, 0x04FD67C3u, 0x9F15675Au, 0xC4CE285Eu),
    vec4(0x00000000u, 0x05FB8609u, 0x80BC43A3u, 0x049AB3F4u),
    vec4(0x00000000u, 0x06F8E7AFu, 0x9BC1F0DFu, 0x7B8F29A0u),
    vec4(0x00000000u, 0x07F56EA6u, 0xAB0BDB71u, 0x9644BCC5u),
    vec4(0x00000000u, 0x08F0FD7Du, 0x821B9372u, 0x5BD37593u),
    vec4(0x00000000u, 0x09EB7774u, 0x6331362Cu, 0x347619D2u),
    vec4(0x00000000u, 0x0AE4C08Fu, 0x1F6134EFu, 0xAB54D3FFu),
    vec4(0x00000000u, 0x0BDCBDA5u, 0xE72D8113u, 0x47B0B4F9u),
    vec4(0x00000000u, 0x0CD35474u, 0xB643130Eu, 0x7B00F3DAu),
    vec4(0x00000000u, 0x0DC86BA9u, 0x49305102u, 0x2F621A5Cu),
    vec4(0x00000000u, 0x0EBBEAEFu, 0x902B9B38u, 0xC91A2A69u),
    vec4(0x00000000u, 0x0FADBAFCu, 0x96406EB1u, 0x56DC79EFu),
    vec4(0x00000000u, 0x109DC597u, 0xD8636258u, 0xB91CE433u),
    vec4(0x00000000u, 0x118BF5A3u, 0x0BF17826u, 0x1948E916u),
    vec4(0x00000000u, 0x12783720u, 0x57EF45BEu, 0x20C8B248u),
    vec4(0x00000000u, 0x13627737u, 0x07EBCBCDu, 0x38B57693u),
    vec4(0x00000000u, 0x144AA436u, 0xC2AF09A8u, 0xA86F0EA9u),
    vec4(0x00000000u, 0x1530AD99u, 0x51CD49DBu, 0x5336FEEFu),
    vec4(0x00000000u, 0x16148403u, 0x09CFE196u, 0x36A3AA3Cu),
    vec4(0x00000000u, 0x16F61941u, 0xE4DEF08Eu, 0x71546424u),
    vec4(0x00000000u, 0x17D5604Bu, 0x63B3F75Au, 0x722170ADu),
    vec4(0x00000000u, 0x18B24D39u, 0x4A1B256Du, 0xB42E8DD2u),
    vec4(0x00000000u, 0x198CD545u, 0x4D6B1867u, 0x9B2623F4u),
    vec4(0x00000000u, 0x1A64EEC3u, 0xCC23FCB6u, 0xC84F92BDu),
    vec4(0x00000000u, 0x1B3A911Du, 0xA65C6C6Bu, 0x861EC729u),
    vec4(0x00000000u, 0x1C0DB4C9u, 0x4EC9EF8Cu, 0xF8C63DB3u),
    vec4(0x00000000u, 0x1CDE5343u, 0x2C135097u, 0x4C16EF9Cu),
    vec4(0x00000000u, 0x1DAC6705u, 0x61BB4F68u, 0xADFC88BEu),
    vec4(0x00000000u, 0x1E77EB7Fu, 0x175A3443u, 0x94F706FDu),
    vec4(0x00000000u, 0x1F40DD0Bu, 0x541417CBu, 0x8CDA4790u),
    vec4(0x00000000u, 0x200738E7u, 0x83481726u, 0x69B5B1B1u),
    vec4(0x00000000u, 0x20CAFD29u, 0xB6619F8Au, 0x92DA8273u),
    vec4(0x00000000u, 0x218C28B6u, 0xB687B419u, 0x74FA13B5u),
    vec4(0x00000000u, 0x224ABB37u, 0xF7A551EDu, 0x42511E3Fu),
    vec4(0x00000000u, 0x2306B511u, 0x7CF826E3u, 0x10E76006u),
    vec4(0x00000000u, 0x23C01757u, 0xBDFD67E6u, 0xD720D786u),
    vec4(0x00000000u, 0x2476E3C5u, 0x993CD438u, 0x84393E70u),
    vec4(0x00000000u, 0x252B1CB2u, 0x611C61BDu, 0x86313CE5u),
    vec4(0x00000000u, 0x25DCC508u, 0x0D9794E2u, 0xEAF4FF86u),
    vec4(0x00000000u, 0x268BE039u, 0x9C6F7688u, 0x1089BE39u),
    vec4(0x00000000u, 0x27387239u, 0xA82E336Eu, 0x7DE6713Au),
    vec4(0x00000000u, 0x27E27F71u, 0x3D2DE87Bu, 0x3E2D2499u),
    vec4(0x00000000u, 0x288A0CB6u, 0xF2B6AB82u, 0x24BFA702u),
    vec4(0x00000000u, 0x292F1F46u, 0x4D3DC249u, 0x066A1FCBu),
    vec4(0x00000000u, 0x29D1BCB7u, 0x6DD808A5u, 0x19EDF59Cu),
    vec4(0x00000000u, 0x2A71EAF7u, 0x120C3D72u, 0x245AA12Du),
    vec4(0x00000000u, 0x2B0FB03Eu, 0xE65F75A8u, 0x68D89CE9u),
    vec4(0x00000000u, 0x2BAB130Eu, 0x2D363020u, 0x051C978Cu),
    vec4(0x00000000u, 0x2C441A22u, 0xBAF71BDAu, 0x90F595E2u),
    vec4(0x00000000u, 0x2CDACC72u, 0x47C10DA4u, 0x5640505Du),
    vec4(0x00000000u, 0x2D6F3124u, 0x167B312Bu, 0xFE3CF3BAu),
    vec4(0x00000000u, 0x2E014F8Au, 0xF08C679Cu, 0xF2CB6955u),
    vec4(0x00000000u, 0x2E912F1Fu, 0x751C1E0Bu, 0xD9530B2Cu),
    vec4(0x00000000u, 0x2F1ED77Au, 0xBA62BCA0u, 0x35044C02u),
    vec4(0x00000000u, 0x2FAA5051u, 0x3F4126ABu, 0x0410F17Au),
    vec4(0x00000000u, 0x3033A16Eu, 0x2B149990u, 0x227758B1u),
    vec4(0x00000000u, 0x30BAD2AEu, 0xD9858A2Du, 0x6CDCFF91u),
    vec4(0x00000000u, 0x313FEBFEu, 0xAFE3EF55u, 0x232D0F44u),
    vec4(0x00000000u, 0x31C2F553u, 0x3980BB84u, 0xF9F553EFu)
);

// ==== Arctangents ==========================================================================================
//
// atan x is the angle of the point (1, x). A point's angle is measured from the nearest axis, so that its
// slope s is at most about 1. For a multiple k of 1/64 just below s,
//
//     atan s = atan k + atan h, where h = (s - k) / (1 + s * k)
//
// A table gives atan k, and h is small enough for a short polynomial.

// This bounds the relative error, in units of 2^-96: 4.2 * 2^22 from the polynomial, and 2^17 from the
// quotient.
const SF64_ANGLE_ERROR: u32 = 0x1100000u;

// The angle of (x, y), from two normal estimates.
fn sf64_estimate_angle(y_significand_lo: u32, y_significand_mid: u32, y_significand_hi: u32, y_exponent: i32,
        y_sign: u32, y_error: u32, x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32,
        x_exponent: i32, x_sign: u32, x_error: u32) -> sf64_estimate {
    let x_hi: u32 = u32(x_exponent) ^ 0x80000000u;
    let x_hi_2: u32 = u32(y_exponent) ^ 0x80000000u;
    let steep: bool = (x_hi < x_hi_2) | ((x_hi == x_hi_2) & (x_significand_hi < y_significand_hi));
    let lesser_hi: u32 = select(y_significand_hi, x_significand_hi, steep);
    let lesser_mid: u32 = select(y_significand_mid, x_significand_mid, steep);
    let lesser_lo: u32 = select(y_significand_lo, x_significand_lo, steep);
    let greater_hi: u32 = select(x_significand_hi, y_significand_hi, steep);
    let greater_mid: u32 = select(x_significand_mid, y_significand_mid, steep);
    let greater_lo: u32 = select(x_significand_lo, y_significand_lo, steep);
    let gap: i32 = max(x_exponent - y_exponent, y_exponent - x_exponent);
    let near_gap: i32 = min(gap, 7i);
    let y: u32 = (sf64_float_to_word(sf64_float_reciprocal(sf64_float_from_word((greater_hi >> 11u) * 8u +
            0x3F000008u))) - 0x3E800009u) << 8u;
    let t1: u32 = lesser_hi >> 16u;
    let t2: u32 = y & 0xFFFFu;
    let t3: u32 = lesser_hi & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = y >> 16u;
    let row: u32 = ((t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u)) >> 25u) >>
            u32(near_gap);
    let mid: u32 = ((lesser_hi * 2u) << 30u) + (lesser_mid >> 1u);
    let x_lo: u32 = ((lesser_mid * 2u) << 30u) + (lesser_lo >> 1u);
    let t5: u32 = row << 25u;
    let y_2: sf64_triple = sf64_triple_mul_word(greater_lo, greater_mid, greater_hi, t5 << u32(near_gap));
    let borrow_lo: u32 = u32(x_lo < y_2.lo);
    let x_lo_2: u32 = mid - y_2.mid;
    let mid_2: u32 = ((greater_hi * 2u) << 30u) + (greater_mid >> 1u);
    let x_lo_3: u32 = ((greater_mid * 2u) << 30u) + (greater_lo >> 1u);
    let y_3: sf64_triple = sf64_triple_mul_word(lesser_lo, lesser_mid, lesser_hi, t5 >> u32(near_gap));
    let sum_lo: u32 = x_lo_3 + y_3.lo;
    let lo: u32 = mid_2 + y_3.mid;
    let sum_mid: u32 = lo + u32(sum_lo < x_lo_3);
    let sum_hi: u32 = (greater_hi >> 1u) + y_3.hi + u32(lo < mid_2) + u32(sum_mid < lo);
    let count: i32 = 31i - sf64_top_bit(sum_hi);
    let run_exponent: i32 = gap - count;
    let left: u32 = u32(count) & 31u;
    let t6: u32 = left ^ 31u;
    let quotient: sf64_triple = sf64_triple_divide(x_lo - y_2.lo, x_lo_2 - borrow_lo,
            (lesser_hi >> 1u) - y_2.hi - u32(mid < y_2.mid) - u32(x_lo_2 < borrow_lo), sum_lo << left,
            (sum_mid << left) | ((sum_lo >> 1u) >> t6), (sum_hi << left) | ((sum_mid >> 1u) >> t6));
    let h: sf64_triple = sf64_triple_shift_right(quotient.lo, quotient.mid, quotient.hi,
            u32(run_exponent + 2i));
    let quarter_turns: u32 = select(x_sign >> 30u, 1u, steep);
    let alone: bool = (row | quarter_turns) == 0u;
    let slope_hi: u32 = select(h.hi, quotient.hi, alone);
    let slope_mid: u32 = select(h.mid, quotient.mid, alone);
    let slope_lo: u32 = select(h.lo, quotient.lo, alone);
    let rough_h_lo: u32 = (h.mid << 7u) | (h.lo >> 25u);
    let rough_h_hi: u32 = (h.hi << 7u) | (h.mid >> 25u);
    let v: sf64_pair = sf64_pair_mul_high(rough_h_lo, rough_h_hi, rough_h_lo, rough_h_hi);
    let t7: u32 = v.hi >> 16u;
    let t8: u32 = v.hi & 0xFFFFu;
    let first_2: u32 = t7 * 0x429Fu + ((t8 * 0x429Fu) >> 16u);
    let series: sf64_pair = sf64_alternate_word(0x24924913u, 0x249u, 0u, 0u, v.lo, v.hi,
            0x71C71BB8u - (t7 * 23u + (first_2 >> 16u) + ((t8 * 23u + (first_2 & 0xFFFFu)) >> 16u)));
    let y_4: sf64_pair = sf64_pair_mul_high(v.lo, v.hi, series.lo, series.hi);
    let y_5: sf64_pair = sf64_pair_mul_high(v.lo, v.hi, 0xCCCCCCCCu - y_4.lo,
            0xCCCCCu - y_4.hi - u32(0xCCCCCCCCu < y_4.lo));
    let x: sf64_pair = sf64_pair_mul_high(v.lo, v.hi, 0x55555555u - y_5.lo,
            0x55555555u - y_5.hi - u32(0x55555555u < y_5.lo));
    let x_2: sf64_triple = sf64_triple_mul(slope_lo, slope_mid, slope_hi, 0u, x.lo, x.hi);
    let loss_mid: u32 = ((x_2.hi * 2u) << 21u) + (x_2.mid >> 10u);
    let loss_lo: u32 = ((x_2.mid * 2u) << 21u) + (x_2.lo >> 10u);
    let row_2: vec4<u32> = sf64_atan_steps[row];
    let borrow_lo_2: u32 = u32(slope_lo < loss_lo);
    let x_lo_4: u32 = slope_mid - loss_mid;
    let acute_lo: u32 = row_2.w + (slope_lo - loss_lo);
    let lo_2: u32 = row_2.z + (x_lo_4 - borrow_lo_2);
    let x_hi_3: u32 = row_2.y +
            (slope_hi - (x_2.hi >> 10u) - u32(slope_mid < loss_mid) - u32(x_lo_4 < borrow_lo_2)) +
            u32(lo_2 < row_2.z);
    let acute_mid: u32 = lo_2 + u32(acute_lo < row_2.w);
    let fill: i32 = i32(x_sign ^ (quarter_turns << 31u)) >> 31u;
    let angle: sf64_triple = sf64_triple_mul_add(0x62633146u, 0x10B4611Au, 0x6487ED51u, quarter_turns,
            acute_lo ^ u32(fill), acute_mid ^ u32(fill), (x_hi_3 + u32(acute_mid < lo_2)) ^ u32(fill));
    let count_2: i32 = 31i - sf64_top_bit(angle.hi);
    let left_2: u32 = u32(count_2) & 31u;
    let t9: u32 = left_2 ^ 31u;
    return sf64_estimate(sf64_triple(angle.lo << left_2, (angle.mid << left_2) | ((angle.lo >> 1u) >> t9),
            (angle.hi << left_2) | ((angle.mid >> 1u) >> t9)),
            i32(select(2u, u32(-run_exponent), alone)) - count_2, y_sign, SF64_ANGLE_ERROR);
}

// The angle is beyond the midpoint m if |y| * cos m > x * sin m.
fn sf64_settle_angle(guess: sf64, y_significand_lo: u32, y_significand_mid: u32, y_significand_hi: u32,
        y_exponent: i32, y_sign: u32, y_error: u32, x_significand_lo: u32, x_significand_mid: u32,
        x_significand_hi: u32, x_exponent: i32, x_sign: u32, x_error: u32) -> sf64 {
    let midpoint: sf64_estimate = sf64_midpoint(guess);
    let lift: i32 = max(-60i - midpoint.exponent, 0i);
    let scale: i32 = -max(x_exponent, y_exponent);
    let verdict: i32 = sf64_compare_slope(midpoint.significand.lo, midpoint.significand.mid,
            midpoint.significand.hi, midpoint.exponent + lift, midpoint.sign, midpoint.error,
            y_significand_lo, y_significand_mid, y_significand_hi, y_exponent + (scale + lift), y_sign,
            y_error, x_significand_lo, x_significand_mid, x_significand_hi, x_exponent + scale, x_sign,
            x_error, 0u);
    let lo: u32 = guess.lo +
            u32(select(u32(!(i32(u32(verdict) ^ ~guess.hi) < 0i)), guess.lo & 1u, verdict == 0i) != 0u);
    return sf64(lo, guess.hi + u32(lo < guess.lo));
}

fn sf64_atan(x: sf64) -> sf64 {
    var result_lo: u32;
    var result_hi: u32;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x83600000u) {
        let x_hi: u32 = x.hi & SF64_MAGNITUDE;
        let condition: bool = (x_hi == SF64_EXPONENT) & (x.lo == 0u);
        let condition_2: bool = (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < x.lo));
        result_lo = select(select(x.lo, 0u, condition_2), 0x54442D18u, condition);
        result_hi = select(select(x.hi, SF64_NAN, condition_2), (x.hi & SF64_SIGN) + 0x3FF921FBu, condition);
    } else {
        let rise_sign: u32 = x.hi & SF64_SIGN;
        let rise_significand_hi: u32 = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        let rise_significand_mid: u32 = x.lo << 11u;
        let rise_exponent: i32 = i32((x.hi * 2u) >> 21u) - 1022i;
        let x_2: sf64_estimate = sf64_estimate_angle(0u, rise_significand_mid, rise_significand_hi,
                rise_exponent, rise_sign, 0u, 0u, 0u, 0x80000000u, 1i, 0u, 0u);
        let guess: sf64_guess = sf64_guess_aligned(((x_2.significand.mid * 2u) << 20u) +
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) + (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
                x_2.exponent + 11i, x_2.sign, (x_2.error >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            let t1: sf64 = sf64_settle_angle(guess.value, 0u, rise_significand_mid, rise_significand_hi,
                    rise_exponent, rise_sign, 0u, 0u, 0u, 0x80000000u, 1i, 0u, 0u);
            result_lo = t1.lo;
            result_hi = t1.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

fn sf64_atan2(y: sf64, x: sf64) -> sf64 {
    let rise_sign: u32 = y.hi & SF64_SIGN;
    let t1: u32 = y.hi * 2u;
    let rise_significand_hi: u32 = (((y.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (y.lo >> 21u);
    let rise_significand_mid: u32 = y.lo << 11u;
    let rise_exponent: i32 = i32(t1 >> 21u) - 1022i;
    let run_sign: u32 = x.hi & SF64_SIGN;
    let t2: u32 = x.hi * 2u;
    let run_significand_hi: u32 = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
    let run_significand_mid: u32 = x.lo << 11u;
    let run_exponent: i32 = i32(t2 >> 21u) - 1022i;
    var returned: bool = false;
    var result_hi: u32 = 0u;
    var rise_significand_mid_2: u32 = rise_significand_mid;
    var rise_significand_hi_2: u32 = rise_significand_hi;
    var rise_exponent_2: i32 = rise_exponent;
    var run_significand_mid_2: u32 = run_significand_mid;
    var run_significand_hi_2: u32 = run_significand_hi;
    var run_exponent_2: i32 = run_exponent;
    if (!((y.hi - SF64_HIDDEN) * 2u < 0xFFC00000u) | !((x.hi - SF64_HIDDEN) * 2u < 0xFFC00000u)) {
        let returned_2: bool = sf64_unordered(y, x);
        if (returned_2) {
            result_hi = SF64_NAN;
        } else {
            let fields: sf64_fields = sf64_split_normalized(y, 0u);
            let fields_2: sf64_fields = sf64_split_normalized(x, 0u);
            rise_significand_mid_2 = fields.significand.lo << 11u;
            rise_significand_hi_2 = ((fields.significand.hi | SF64_HIDDEN) << 11u) |
                    (fields.significand.lo >> 21u);
            rise_exponent_2 = i32(select(0x1000u,
                    select(u32(fields.exponent), 0xFFFFE000u, ((y.hi & SF64_MAGNITUDE) | y.lo) == 0u),
                    t1 < 0xFFE00000u)) - 1022i;
            run_significand_mid_2 = fields_2.significand.lo << 11u;
            run_significand_hi_2 = ((fields_2.significand.hi | SF64_HIDDEN) << 11u) |
                    (fields_2.significand.lo >> 21u);
            run_exponent_2 = i32(select(0x1000u,
                    select(u32(fields_2.exponent), 0xFFFFF000u, ((x.hi & SF64_MAGNITUDE) | x.lo) == 0u),
                    t2 < 0xFFE00000u)) - 1022i;
        }
        returned = returned_2;
    }
    var result_lo: u32 = 0u;
    if (!returned) {
        let x_2: sf64_estimate = sf64_estimate_angle(0u, rise_significand_mid_2, rise_significand_hi_2,
                rise_exponent_2, rise_sign, 0u, 0u, run_significand_mid_2, run_significand_hi_2,
                run_exponent_2, run_sign, 0u);
        let guess: sf64_guess = sf64_guess_anywhere(((x_2.significand.mid * 2u) << 20u) +
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) + (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
                x_2.exponent + 11i, x_2.sign, (x_2.error >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            let t3: sf64 = sf64_settle_angle(guess.value, 0u, rise_significand_mid_2, rise_significand_hi_2,
                    rise_exponent_2, rise_sign, 0u, 0u, run_significand_mid_2, run_significand_hi_2,
                    run_exponent_2, run_sign, 0u);
            result_lo = t3.lo;
            result_hi = t3.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

// asin(s) / s - 1 = c0 + c1 t + ... + c10 t^10, within 2^-73, where 32 s^2 = segment + t and t is in
// [0, 1]. c0 and c1 are times 2^96, and the rest are times 2^76. Each of the eight segments has six rows.
// The first is c0. The second has c10 in its top word and c1 below it. The other four hold c2 to c9, two
// to a row.
const sf64_arcsine_terms = array<vec4<u32>, 48>(
    vec4(0x00000000u, 0x00000000u, 0x00000000u, 0x00002368u),
    vec4(0x0009FF85u, 0x01555555u, 0x55555555u, 0x5533F28Bu),
    vec4(0x4CCCCCCCu, 0xCCCCCD20u, 0x016DB6DBu, 0x6DB6D65Fu),
    vec4(0x0007C71Cu, 0x71C744CAu, 0x00002DD1u, 0x745C5BB4u),
    vec4(0x0000011Cu, 0x4EC70B6Bu, 0x00000007u, 0x2662761Eu),
    vec4(0x00000000u, 0x2F559FFAu, 0x00000000u, 0x013C6DFBu),
    vec4(0x00000000u, 0x015A397Cu, 0xF0F1BC22u, 0x85269207u),
    vec4(0x000D9F1Fu, 0x015F3581u, 0xBE7B08AAu, 0x87F0D553u),
    vec4(0x5146777Cu, 0x6B94BF78u, 0x018EB4B6u, 0xEEB16245u),
    vec4(0x0008BDE4u, 0x2A10BD62u, 0x0000351Cu, 0x736AB0FFu),
    vec4(0x00000153u, 0xF8E2A733u, 0x00000008u, 0xD23D503Au),
    vec4(0x00000000u, 0x3C430381u, 0x00000000u, 0x019F620Eu),
    vec4(0x00000000u, 0x02BE9CE0u, 0xB87CD1E5u, 0xD09DE9BFu),
    vec4(0x0012BFCFu, 0x0169AB53u, 0x25BC3589u, 0xB3EB2CDDu),
    vec4(0x562930C2u, 0x5EAAC6D9u, 0x01B3DB36u, 0x068DCDF9u),
    vec4(0x0009DCA4u, 0x10C2405Fu, 0x00003DDBu, 0x9045733Bu),
    vec4(0x00000198u, 0xE3644784u, 0x0000000Au, 0xF51FC55Bu),
    vec4(0x00000000u, 0x4D52DCBAu, 0x00000000u, 0x0226189Fu),
    vec4(0x00000000u, 0x042DC6A6u, 0x5FFBEC70u, 0x2BAEAC3Cu),
    vec4(0x001A175Fu, 0x0174C4BDu, 0x7412F9D2u, 0x8880147Du),
    vec4(0x5B8271B4u, 0xADCAE812u, 0x01DDD9DCu, 0xDAE522DFu),
    vec4(0x000B2B78u, 0xFB204404u, 0x00004869u, 0x0B8EEE74u),
    vec4(0x000001EEu, 0xD03EC383u, 0x0000000Du, 0xB5D9096Eu),
    vec4(0x00000000u, 0x640CFAACu, 0x00000000u, 0x02DF5D23u),
    vec4(0x00000000u, 0x05A8621Fu, 0xEB16AE1Au, 0x4CC580DCu),
    vec4(0x0024BCA1u, 0x01809186u, 0xC2E57DCFu, 0x608E0204u),
    vec4(0x6161F665u, 0x10B715E5u, 0x020D847Au, 0x3CEB6749u),
    vec4(0x000CB481u, 0x20295A1Du, 0x00005539u, 0x3E4A133Fu),
    vec4(0x0000025Au, 0xC15A7140u, 0x00000011u, 0x49E069E7u),
    vec4(0x00000000u, 0x829F8020u, 0x00000000u, 0x03E0EFCCu),
    vec4(0x00000000u, 0x072F2B6Fu, 0x1E600B48u, 0xD13F8BDCu),
    vec4(0x003461B4u, 0x018D2397u, 0x127AEBA7u, 0xAA737BA9u),
    vec4(0x67DA37E2u, 0x3694639Cu, 0x0243DC4Du, 0x4B1FFBB4u),
    vec4(0x000E8473u, 0x840E4B92u, 0x000064E3u, 0x7593C9D7u),
    vec4(0x000002E3u, 0x73F73A16u, 0x00000015u, 0xFBAFB011u),
    vec4(0x00000000u, 0xAC2F4814u, 0x00000000u, 0x054B375Du),
    vec4(0x00000000u, 0x08C2F1D6u, 0x38E4C1B4u, 0x7C16DFF6u),
    vec4(0x004BB591u, 0x019A8F59u, 0x20786238u, 0x55FA091Du),
    vec4(0x6F010596u, 0xD5EAB44Fu, 0x02821BEBu, 0xEB0854C2u),
    vec4(0x0010AB6Bu, 0xDF604AB1u, 0x0000782Eu, 0x4BB3ACD0u),
    vec4(0x00000392u, 0x12B8BF27u, 0x0000001Cu, 0x3440E309u),
    vec4(0x00000000u, 0xE5544825u, 0x00000000u, 0x074F27E9u),
    vec4(0x00000000u, 0x0A649A73u, 0xE61F22E9u, 0x581CFBC8u),
    vec4(0x006F0A69u, 0x01A8EC30u, 0xDC9388FEu, 0x73729A6Bu),
    vec4(0x76F047AAu, 0x541878DFu, 0x02C9C6E3u, 0xACC21D99u),
    vec4(0x00133E00u, 0x23B4F7DAu, 0x00009021u, 0x13439B9Cu),
    vec4(0x00000473u, 0x39FDAC80u, 0x00000024u, 0x89711C72u),
    vec4(0x00000001u, 0x34DD134Fu, 0x00000000u, 0x0A37D86Au)
);

// ==== Arcsine and arccosine ================================================================================
//
// Polynomials give asin s for s up to 1/2. An |x| below 1/2 is its own s. A larger one is called outer, and
// uses acos |x| = 2 * asin s, for s = sqrt((1 - |x|) / 2). Either way this gives an arc, which is asin |x| or
// acos |x|. The result is that arc, added to or taken from a multiple of pi / 2.

// This bounds the relative error, in units of 2^-96. The series adds 2^25 to the arc's relative error and the
// root adds 2^17, and the arc is at most twice the result.
const SF64_ARC_ERROR: u32 = 0x4100000u;

// asin x or acos x, for |x| < 1.
fn sf64_estimate_arc(x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32, x_exponent: i32,
        x_sign: u32, x_error: u32, cosine: bool) -> sf64_estimate {
    let outer: bool = x_exponent == 0i;
    let minus_x_hi: u32 = 0u - x_significand_hi - u32(0u < x_significand_mid);
    let square_hi: u32 = minus_x_hi >> 1u;
    let square_lo: u32 = (minus_x_hi << 31u) | ((0u - x_significand_mid) >> 1u);
    let condition: bool = square_hi == 0u;
    let zoom: u32 = u32(min(i32(select(31u, 63u, condition)) -
            sf64_top_bit(select(square_hi, square_lo, condition)), 63i)) >> 1u;
    let count: u32 = zoom * 2u;
    let left: u32 = count & 31u;
    let moved_lo: u32 = square_lo << left;
    let condition_2: bool = count < 32u;
    let root: sf64_triple = sf64_triple_root(0u, select(0u, moved_lo, condition_2),
            select(moved_lo, (square_hi << left) | ((square_lo >> 1u) >> (left ^ 31u)), condition_2));
    let twice_x: sf64_triple = sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi,
            u32(-1i - x_exponent));
    let if_false: sf64_triple =
            sf64_triple_mul(twice_x.lo, twice_x.mid, twice_x.hi, twice_x.lo, twice_x.mid, twice_x.hi);
    let w_hi: u32 = select(if_false.hi, ((x_significand_hi << 1u) | (x_significand_mid >> 31u)) ^ 0xFFFFFFFFu,
            outer);
    let w_mid: u32 = select(if_false.mid,
            ((x_significand_mid << 1u) | (x_significand_lo >> 31u)) ^ 0xFFFFFFFFu, outer);
    let w_lo: u32 = select(if_false.lo, (x_significand_lo << 1u) ^ 0xFFFFFFFFu, outer);
    let exponent: u32 = select(u32(x_exponent + 1i), u32(2i - i32(zoom)), outer);
    let upper_hi: u32 = select(x_significand_hi, root.hi, outer);
    let upper_lo: u32 = select(x_significand_mid, root.mid, outer);
    let s_hi: u32 = upper_hi >> 1u;
    let s_mid: u32 = ((upper_hi * 2u) << 30u) + (upper_lo >> 1u);
    let s_lo: u32 = ((upper_lo * 2u) << 30u) + (select(x_significand_lo, root.lo, outer) >> 1u);
    let row: u32 = (w_hi >> 29u) * 6u;
    let t_mid: u32 = (w_mid << 3u) | (w_lo >> 29u);
    let t_hi: u32 = (w_hi << 3u) | (w_mid >> 29u);
    let row_2: vec4<u32> = sf64_arcsine_terms[row + 1u];
    let t1: u32 = t_hi >> 16u;
    let t2: u32 = row_2.x & 0xFFFFu;
    let t3: u32 = t_hi & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = row_2.x >> 16u;
    let row_3: vec4<u32> = sf64_arcsine_terms[row + 5u];
    let lo: u32 = row_3.w + (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
    let sum: sf64_pair = sf64_pair_mul_high(t_mid, t_hi, lo, row_3.z + u32(lo < row_3.w));
    let lo_2: u32 = row_3.y + sum.lo;
    let tail: sf64_pair = sf64_pair_mul_high(t_mid, t_hi, lo_2, row_3.x + sum.hi + u32(lo_2 < row_3.y));
    let row_4: vec4<u32> = sf64_arcsine_terms[row + 4u];
    let lo_3: u32 = row_4.w + tail.lo;
    let sum_2: sf64_pair = sf64_pair_mul_high(t_mid, t_hi, lo_3, row_4.z + tail.hi + u32(lo_3 < row_4.w));
    let lo_4: u32 = row_4.y + sum_2.lo;
    let tail_2: sf64_pair = sf64_pair_mul_high(t_mid, t_hi, lo_4, row_4.x + sum_2.hi + u32(lo_4 < row_4.y));
    let row_5: vec4<u32> = sf64_arcsine_terms[row + 3u];
    let lo_5: u32 = row_5.w + tail_2.lo;
    let sum_3: sf64_pair = sf64_pair_mul_high(t_mid, t_hi, lo_5, row_5.z + tail_2.hi + u32(lo_5 < row_5.w));
    let lo_6: u32 = row_5.y + sum_3.lo;
    let tail_3: sf64_pair = sf64_pair_mul_high(t_mid, t_hi, lo_6, row_5.x + sum_3.hi + u32(lo_6 < row_5.y));
    let row_6: vec4<u32> = sf64_arcsine_terms[row + 2u];
    let lo_7: u32 = row_6.w + tail_3.lo;
    let sum_4: sf64_pair = sf64_pair_mul_high(t_mid, t_hi, lo_7, row_6.z + tail_3.hi + u32(lo_7 < row_6.w));
    let lo_8: u32 = row_6.y + sum_4.lo;
    let tail_4: sf64_pair = sf64_pair_mul_high(t_mid, t_hi, lo_8, row_6.x + sum_4.hi + u32(lo_8 < row_6.y));
    let sum_lo: u32 = row_2.w + (tail_4.lo << 20u);
    let lo_9: u32 = row_2.z + ((tail_4.hi << 20u) | (tail_4.lo >> 12u));
    let sum_mid: u32 = lo_9 + u32(sum_lo < row_2.w);
    let row_7: vec4<u32> = sf64_arcsine_terms[row];
    let y: sf64_triple = sf64_triple_mul(w_lo << 3u, t_mid, t_hi, sum_lo, sum_mid,
            row_2.y + (tail_4.hi >> 12u) + u32(lo_9 < row_2.z) + u32(sum_mid < lo_9));
    let lo_lo: u32 = row_7.w + y.lo;
    let lo_10: u32 = row_7.z + y.mid;
    let upper_lo_2: u32 = lo_10 + u32(lo_lo < row_7.w);
    let y_2: sf64_triple = sf64_triple_mul(s_lo, s_mid, s_hi, lo_lo, upper_lo_2,
            row_7.y + y.hi + u32(lo_10 < row_7.z) + u32(upper_lo_2 < lo_10));
    let arc_lo: u32 = s_lo + y_2.lo;
    let lo_11: u32 = s_mid + y_2.mid;
    let arc_mid: u32 = lo_11 + u32(arc_lo < s_lo);
    let quarter_turns: u32 = select(select(0u, x_sign >> 30u, cosine), 1u, outer != cosine);
    let scale: u32 = select(2u, exponent, quarter_turns == 0u);
    let angle: sf64_triple = sf64_triple_shift_right(arc_lo, arc_mid,
            s_hi + y_2.hi + u32(lo_11 < s_mid) + u32(arc_mid < lo_11), u32(i32(scale) - i32(exponent)));
    let fill: i32 = i32(select(0u, x_sign, cosine) ^ (quarter_turns << 31u)) >> 31u;
    let angle_2: sf64_triple = sf64_triple_mul_add(0x62633146u, 0x10B4611Au, 0x6487ED51u, quarter_turns,
            angle.lo ^ u32(fill), angle.mid ^ u32(fill), angle.hi ^ u32(fill));
    let count_2: i32 = 31i - sf64_top_bit(angle_2.hi);
    let left_2: u32 = u32(count_2) & 31u;
    let t5: u32 = left_2 ^ 31u;
    return sf64_estimate(sf64_triple(angle_2.lo << left_2,
            (angle_2.mid << left_2) | ((angle_2.lo >> 1u) >> t5),
            (angle_2.hi << left_2) | ((angle_2.mid >> 1u) >> t5)), i32(scale) - count_2,
            select(x_sign, 0u, cosine), SF64_ARC_ERROR);
}

// asin |x| is beyond the midpoint m if |x| > sin m, and acos x if x < cos m.
fn sf64_settle_arc(guess: sf64, x: sf64, quarter_turns: u32) -> sf64 {
    let t1: sf64_estimate = sf64_midpoint(guess);
    let verdict: i32 = sf64_compare_sine(t1.significand.lo, t1.significand.mid, t1.significand.hi,
            t1.exponent, t1.sign, t1.error, quarter_turns, 0u, x.lo << 11u,
            (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u), i32((x.hi * 2u) >> 21u) - 1022i,
            x.hi & SF64_SIGN, 0u);
    let condition: bool = select(u32(!(i32(u32(verdict) ^ (guess.hi ^ (~quarter_turns << 31u))) < 0i)),
            guess.lo & 1u, verdict == 0i) != 0u;
    let lo: u32 = guess.lo + u32(condition);
    return sf64(lo, guess.hi + u32(lo < guess.lo));
}

fn sf64_asin(x: sf64) -> sf64 {
    var result_lo: u32;
    var result_hi: u32;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x3600000u) {
        let x_hi: u32 = x.hi & SF64_MAGNITUDE;
        let inside: bool = x_hi < SF64_ONE;
        let condition: bool = (SF64_ONE < x_hi) | ((SF64_ONE == x_hi) & (0u < x.lo));
        result_lo = select(select(0x54442D18u, x.lo, inside), 0u, condition);
        result_hi = select(select((x.hi & SF64_SIGN) + 0x3FF921FBu, x.hi, inside), SF64_NAN, condition);
    } else {
        let x_2: sf64_estimate = sf64_estimate_arc(0u, x.lo << 11u,
                (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u),
                i32((x.hi * 2u) >> 21u) - 1022i, x.hi & SF64_SIGN, 0u, false);
        let guess: sf64_guess = sf64_guess_aligned(((x_2.significand.mid * 2u) << 20u) +
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) + (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
                x_2.exponent + 11i, x_2.sign, (x_2.error >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            let t1: sf64 = sf64_settle_arc(guess.value, x, 0u);
            result_lo = t1.lo;
            result_hi = t1.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

fn sf64_acos(x: sf64) -> sf64 {
    let x_exponent: u32 = (x.hi * 2u) >> 21u;
    var result_lo: u32;
    var result_hi: u32;
    if (i32(x_exponent) >= SF64_BIAS) {
        let condition: bool = i32(x.hi) < 0i;
        let x_hi: u32 = x.hi & SF64_MAGNITUDE;
        let condition_2: bool = (SF64_ONE < x_hi) | ((SF64_ONE == x_hi) & (0u < x.lo));
        result_lo = select(select(0u, 0x54442D18u, condition), 0u, condition_2);
        result_hi = select(select(0u, 0x400921FBu, condition), SF64_NAN, condition_2);
    } else {
        let x_2: sf64_estimate = sf64_estimate_arc(0u, x.lo << 11u,
                (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u), i32(x_exponent) - 1022i,
                x.hi & SF64_SIGN, 0u, true);
        let guess: sf64_guess = sf64_guess_aligned(((x_2.significand.mid * 2u) << 20u) +
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) + (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
                x_2.exponent + 11i, x_2.sign, (x_2.error >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            let t1: sf64 = sf64_settle_arc(guess.value, x, 1u);
            result_lo = t1.lo;
            result_hi = t1.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

// The sizes of c1 to c4 in the Taylor series of expm1, log1p, sinh, asinh, tanh, atanh and cosh. They are
// times 2^64, and each function has two rows of two.
const sf64_near_zero_terms = array<vec4<u32>, 14>(
    vec4(0x80000000u, 0x00000000u, 0x2AAAAAAAu, 0xAAAAAAABu),
    vec4(0x0AAAAAAAu, 0xAAAAAAABu, 0x02222222u, 0x22222222u),
    vec4(0x80000000u, 0x00000000u, 0x55555555u, 0x55555555u),
    vec4(0x40000000u, 0x00000000u, 0x33333333u, 0x33333333u),
    vec4(0x2AAAAAAAu, 0xAAAAAAABu, 0x02222222u, 0x22222222u),
    vec4(0x000D00D0u, 0x0D00D00Du, 0x00002E3Bu, 0xC74AAD8Eu),
    vec4(0x2AAAAAAAu, 0xAAAAAAABu, 0x13333333u, 0x33333333u),
    vec4(0x0B6DB6DBu, 0x6DB6DB6Eu, 0x07C71C71u, 0xC71C71C7u),
    vec4(0x55555555u, 0x55555555u, 0x22222222u, 0x22222222u),
    vec4(0x0DD0DD0Du, 0xD0DD0DD1u, 0x05993D22u, 0x0B043E7Du),
    vec4(0x55555555u, 0x55555555u, 0x33333333u, 0x33333333u),
    vec4(0x24924924u, 0x92492492u, 0x1C71C71Cu, 0x71C71C72u),
    vec4(0x80000000u, 0x00000000u, 0x0AAAAAAAu, 0xAAAAAAABu),
    vec4(0x005B05B0u, 0x5B05B05Bu, 0x0001A01Au, 0x01A01A02u)
);

// ==== Formulas =============================================================================================
//
// The fast phase builds functions such as asinh from others, with this arithmetic. Each operation works out
// its result's error from those of its operands, so such a function needs no bound of its own.

// These give |x| + |y| and |x| - |y|, for x.exponent >= y.exponent. They lose only the bits shifted out.
fn sf64_plus(x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32, x_exponent: i32,
        x_sign: u32, x_error: u32, y_significand_lo: u32, y_significand_mid: u32, y_significand_hi: u32,
        y_exponent: i32, y_sign: u32, y_error: u32) -> sf64_estimate {
    let mid: u32 = ((x_significand_hi * 2u) << 30u) + (x_significand_mid >> 1u);
    let x_lo: u32 = ((x_significand_mid * 2u) << 30u) + (x_significand_lo >> 1u);
    let y: sf64_triple = sf64_triple_shift_right(y_significand_lo, y_significand_mid, y_significand_hi,
            u32(96i - (95i - x_exponent) - y_exponent));
    let sum_lo: u32 = x_lo + y.lo;
    let lo: u32 = mid + y.mid;
    let sum_mid: u32 = lo + u32(sum_lo < x_lo);
    return sf64_estimate(sf64_triple(sum_lo, sum_mid,
            (x_significand_hi >> 1u) + y.hi + u32(lo < mid) + u32(sum_mid < lo)), x_exponent + 1i, 0u,
            ((x_error + y_error) >> 1u) + 3u);
}

fn sf64_minus(x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32, x_exponent: i32,
        x_sign: u32, x_error: u32, y_significand_lo: u32, y_significand_mid: u32, y_significand_hi: u32,
        y_exponent: i32, y_sign: u32, y_error: u32) -> sf64_estimate {
    let y: sf64_triple = sf64_triple_shift_right(y_significand_lo, y_significand_mid, y_significand_hi,
            u32(96i - (96i - x_exponent) - y_exponent));
    let borrow_lo: u32 = u32(x_significand_lo < y.lo);
    let x_lo: u32 = x_significand_mid - y.mid;
    return sf64_estimate(sf64_triple(x_significand_lo - y.lo, x_lo - borrow_lo,
            x_significand_hi - y.hi - u32(x_significand_mid < y.mid) - u32(x_lo < borrow_lo)), x_exponent, 0u,
            x_error + (y_error >> u32(min(x_exponent - y_exponent, 31i))) + 2u);
}

// Normalizes a sum or difference of exact operands. At most 60 bits may have cancelled. The error stays
// small, since a difference in which more than one bit cancels is exact.
fn sf64_normalize_exact(x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32, x_exponent: i32,
        x_sign: u32, x_error: u32) -> sf64_estimate {
    var raised_significand_lo: u32 = x_significand_lo;
    var raised_significand_mid: u32 = x_significand_mid;
    var raised_significand_hi: u32 = x_significand_hi;
    var raised_exponent: i32 = x_exponent;
    var raised_sign: u32 = x_sign;
    if (x_significand_hi == 0u) {
        raised_significand_lo = 0u;
        raised_significand_mid = x_significand_lo;
        raised_significand_hi = x_significand_mid;
        raised_exponent = x_exponent - 32i;
        raised_sign = 0u;
    }
    let count: i32 = 31i - sf64_top_bit(raised_significand_hi);
    let left: u32 = u32(count) & 31u;
    let t1: u32 = left ^ 31u;
    return sf64_estimate(sf64_triple(raised_significand_lo << left,
            (raised_significand_mid << left) | ((raised_significand_lo >> 1u) >> t1),
            (raised_significand_hi << left) | ((raised_significand_mid >> 1u) >> t1)),
            raised_exponent - count, raised_sign, 4u);
}

// x^2 for an exact x of at most 63 bits. The significand is below 2^94, and is low by less than 1.
fn sf64_square(x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32, x_exponent: i32,
        x_sign: u32, x_error: u32) -> sf64_estimate {
    let half_x_hi: u32 = x_significand_hi >> 1u;
    let half_x_lo: u32 = (x_significand_hi << 31u) | (x_significand_mid >> 1u);
    let x: u32 = half_x_hi * 2u;
    let t1: u32 = half_x_lo >> 16u;
    let t2: u32 = half_x_lo & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t2 * t2) >> 16u);
    let t3: u32 = x >> 16u;
    let t4: u32 = x & 0xFFFFu;
    let first_2: u32 = t3 * t2 + ((t4 * t2) >> 16u);
    let x_lo: u32 = x * half_x_lo;
    let cross_lo: u32 = x_lo + (t1 * t1 + (first >> 16u) + ((t2 * t1 + (first & 0xFFFFu)) >> 16u));
    let cross_hi: u32 = t3 * t1 + (first_2 >> 16u) + ((t4 * t1 + (first_2 & 0xFFFFu)) >> 16u) +
            u32(cross_lo < x_lo);
    let t5: u32 = x_significand_hi >> 17u;
    let t6: u32 = half_x_hi & 0xFFFFu;
    let first_3: u32 = t5 * t6 + ((t6 * t6) >> 16u);
    let x_lo_2: u32 = half_x_hi * half_x_hi;
    let upper_lo: u32 = x_lo_2 + cross_hi;
    let upper_hi: u32 = t5 * t5 + (first_3 >> 16u) + ((t6 * t5 + (first_3 & 0xFFFFu)) >> 16u) +
            u32(upper_lo < x_lo_2);
    return sf64_estimate(sf64_triple(cross_lo, upper_lo, upper_hi), (x_exponent + 1i) * 2i, 0u, 1u);
}

// sqrt |x|, where x's top word is at least 2. The root is normal, or within its error of that.
fn sf64_root_of(x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32, x_exponent: i32,
        x_sign: u32, x_error: u32) -> sf64_estimate {
    let odd: u32 = u32(x_exponent) & 1u;
    let even: sf64_triple =
            sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi, odd);
    let zoom: u32 = u32(31i - sf64_top_bit(even.hi)) & 30u;
    let t1: u32 = zoom ^ 31u;
    return sf64_estimate(sf64_triple_root(even.lo << zoom, (even.mid << zoom) | ((even.lo >> 1u) >> t1),
            (even.hi << zoom) | ((even.mid >> 1u) >> t1)), (x_exponent + 1i - i32(zoom)) >> 1u, 0u,
            ((x_error + odd) << zoom) + 0x10000u);
}

// ---- Near zero, where a series takes the place of these functions' formulas

// These name the functions. Each number is also the function's first row in sf64_near_zero_terms.
const SF64_EXPM1: u32 = 0u;
const SF64_LOG1P: u32 = 2u;
const SF64_SINH: u32 = 4u;
const SF64_ASINH: u32 = 6u;
const SF64_TANH: u32 = 8u;
const SF64_ATANH: u32 = 10u;
const SF64_COSH: u32 = 12u;

// |x| * (1 + c1 w + ... + c4 w^4), for a normal x and |w| < 2^-16. The result is normal. In units of 2^-80 of
// x, the steps on words lose 3.3, the steps on pairs 8, the last product 3, and the terms left out 0.2.
fn sf64_near_zero(x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32, x_exponent: i32,
        x_sign: u32, x_error: u32, w_significand_lo: u32, w_significand_mid: u32, w_significand_hi: u32,
        w_exponent: i32, w_sign: u32, w_error: u32, function: u32) -> sf64_estimate {
    let size_lo: sf64_triple = sf64_triple_shift_right(w_significand_lo, w_significand_mid, w_significand_hi,
            u32(-16i - w_exponent));
    let row: vec4<u32> = sf64_near_zero_terms[function];
    let row_2: vec4<u32> = sf64_near_zero_terms[function + 1u];
    let t1: u32 = size_lo.hi >> 16u;
    let t2: u32 = row_2.z & 0xFFFFu;
    let t3: u32 = size_lo.hi & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = row_2.z >> 16u;
    let fill: i32 = i32(w_sign) >> 31u;
    let inner: u32 = row_2.x +
            (((t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u)) >> 16u) ^ u32(fill));
    let t5: u32 = inner & 0xFFFFu;
    let first_2: u32 = t1 * t5 + ((t3 * t5) >> 16u);
    let t6: u32 = inner >> 16u;
    let x_hi: u32 = t1 * t6 + (first_2 >> 16u) + ((t3 * t6 + (first_2 & 0xFFFFu)) >> 16u);
    let sum_lo: u32 = row.w + (((x_hi << 16u) | ((size_lo.hi * inner) >> 16u)) ^ u32(fill));
    let x: sf64_pair = sf64_pair_mul_high(size_lo.mid, size_lo.hi, sum_lo,
            row.z + ((x_hi >> 16u) ^ u32(fill)) + u32(sum_lo < row.w));
    let sum_lo_2: u32 = row.y + (((x.hi << 16u) | (x.lo >> 16u)) ^ u32(fill));
    let t7: sf64_pair = sf64_pair_mul_high(size_lo.mid, size_lo.hi, sum_lo_2,
            row.x + ((x.hi >> 16u) ^ u32(fill)) + u32(sum_lo_2 < row.y));
    let change: sf64_pair = sf64_pair_mul_high(x_significand_mid, x_significand_hi, t7.lo, t7.hi);
    let mid: u32 = ((x_significand_hi * 2u) << 30u) + (x_significand_mid >> 1u);
    let x_lo: u32 = ((x_significand_mid * 2u) << 30u) + (x_significand_lo >> 1u);
    let total_lo: u32 = x_lo + ((change.lo << 15u) ^ u32(fill));
    let lo: u32 = mid + (((change.hi << 15u) | (change.lo >> 17u)) ^ u32(fill));
    let total_mid: u32 = lo + u32(total_lo < x_lo);
    let total_hi: u32 = (x_significand_hi >> 1u) + ((change.hi >> 17u) ^ u32(fill)) + u32(lo < mid) +
            u32(total_mid < lo);
    let count: i32 = 31i - sf64_top_bit(total_hi);
    let left: u32 = u32(count) & 31u;
    let t8: u32 = left ^ 31u;
    return sf64_estimate(sf64_triple(total_lo << left, (total_mid << left) | ((total_lo >> 1u) >> t8),
            (total_hi << left) | ((total_mid >> 1u) >> t8)), x_exponent + 1i - count, 0u,
            (x_error + 0x78000u) << u32(count));
}

// ==== Roots ================================================================================================
//
// A midpoint's square or cube has at most 162 bits, so an exact test settles each doubtful result.

// ---- rsqrt and cbrt. Each corrects a 32-bit reciprocal root by two terms of a series in its error e.

// This bounds an aligned estimate's error. The series' third term, which is left out, is below 700, and its
// second term is within 200.
const SF64_ROOT_ERROR: u32 = 0x400u;

// e^2 times 2^80, within 3.
fn sf64_error_squared(e_lo: u32, e_hi: u32) -> u32 {
    let x: u32 = (e_hi << 4u) | (e_lo >> 28u);
    let t1: u32 = x >> 16u;
    let t2: u32 = x & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t2 * t2) >> 16u);
    return t1 * t1 + (first >> 16u) + ((t2 * t1 + (first & 0xFFFFu)) >> 16u);
}

// The root is beyond that midpoint m if factor * m^2 < limit * 2^64. The two sides are never equal, and
// differ by less than 2^112, so their low 128 bits are enough to compare them.
fn sf64_settle_root(guess: sf64, factor_lo: u32, factor_hi: u32, limit_lo: u32, limit_hi: u32) -> sf64 {
    let moved_lo: u32 = guess.lo << 1u;
    let lo: u32 = moved_lo + 1u;
    let x_hi: u32 = ((((guess.hi & SF64_FRACTION) | SF64_HIDDEN) << 1u) | (guess.lo >> 31u)) +
            u32(lo < moved_lo);
    let t1: u32 = lo >> 16u;
    let t2: u32 = lo & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t2 * t2) >> 16u);
    let square_lo_lo: u32 = lo * lo;
    let t3: u32 = x_hi & 0xFFFFu;
    let first_2: u32 = t1 * t3 + ((t2 * t3) >> 16u);
    let t4: u32 = x_hi >> 16u;
    let x_lo: u32 = lo * x_hi;
    let first_lo: u32 = x_lo + (t1 * t1 + (first >> 16u) + ((t2 * t1 + (first & 0xFFFFu)) >> 16u));
    let first_hi: u32 = t1 * t4 + (first_2 >> 16u) + ((t2 * t4 + (first_2 & 0xFFFFu)) >> 16u) +
            u32(first_lo < x_lo);
    let first_3: u32 = t4 * t2 + ((t3 * t2) >> 16u);
    let x_lo_2: u32 = x_hi * lo;
    let square_lo_hi: u32 = x_lo_2 + first_lo;
    let second_hi: u32 = t4 * t1 + (first_3 >> 16u) + ((t3 * t1 + (first_3 & 0xFFFFu)) >> 16u) +
            u32(square_lo_hi < x_lo_2);
    let first_4: u32 = t4 * t3 + ((t3 * t3) >> 16u);
    let x_lo_3: u32 = x_hi * x_hi;
    let lo_2: u32 = x_lo_3 + first_hi;
    let x_hi_2: u32 = t4 * t4 + (first_4 >> 16u) + ((t3 * t4 + (first_4 & 0xFFFFu)) >> 16u) +
            u32(lo_2 < x_lo_3);
    let square_hi_lo: u32 = lo_2 + second_hi;
    let t5: u32 = square_lo_lo >> 16u;
    let t6: u32 = factor_lo & 0xFFFFu;
    let t7: u32 = square_lo_lo & 0xFFFFu;
    let first_5: u32 = t5 * t6 + ((t7 * t6) >> 16u);
    let t8: u32 = factor_lo >> 16u;
    let t9: u32 = factor_hi & 0xFFFFu;
    let first_6: u32 = t5 * t9 + ((t7 * t9) >> 16u);
    let t10: u32 = factor_hi >> 16u;
    let x_lo_4: u32 = square_lo_lo * factor_hi;
    let first_lo_2: u32 = x_lo_4 + (t5 * t8 + (first_5 >> 16u) + ((t7 * t8 + (first_5 & 0xFFFFu)) >> 16u));
    let first_hi_2: u32 = t5 * t10 + (first_6 >> 16u) + ((t7 * t10 + (first_6 & 0xFFFFu)) >> 16u) +
            u32(first_lo_2 < x_lo_4);
    let t11: u32 = square_lo_hi >> 16u;
    let t12: u32 = square_lo_hi & 0xFFFFu;
    let first_7: u32 = t11 * t6 + ((t12 * t6) >> 16u);
    let x_lo_5: u32 = square_lo_hi * factor_lo;
    let second_hi_2: u32 = t11 * t8 + (first_7 >> 16u) + ((t12 * t8 + (first_7 & 0xFFFFu)) >> 16u) +
            u32(x_lo_5 + first_lo_2 < x_lo_5);
    let first_8: u32 = t11 * t9 + ((t12 * t9) >> 16u);
    let x_lo_6: u32 = square_lo_hi * factor_hi;
    let lo_3: u32 = x_lo_6 + first_hi_2;
    let x_hi_3: u32 = t11 * t10 + (first_8 >> 16u) + ((t12 * t10 + (first_8 & 0xFFFFu)) >> 16u) +
            u32(lo_3 < x_lo_6);
    let x_hi_lo: u32 = lo_3 + second_hi_2;
    let t13: u32 = square_hi_lo >> 16u;
    let t14: u32 = square_hi_lo & 0xFFFFu;
    let first_9: u32 = t13 * t6 + ((t14 * t6) >> 16u);
    let second_lo: u32 = (x_hi_2 + u32(square_hi_lo < lo_2)) * factor_lo +
            (square_hi_lo * factor_hi +
            (t13 * t8 + (first_9 >> 16u) + ((t14 * t8 + (first_9 & 0xFFFFu)) >> 16u)));
    let product_lo: u32 = x_hi_lo + square_hi_lo * factor_lo;
    let x_hi_4: u32 = x_hi_3 + u32(x_hi_lo < lo_3) + second_lo + u32(product_lo < x_hi_lo) - limit_hi -
            u32(product_lo < limit_lo);
    let lo_4: u32 = guess.lo + u32(i32(x_hi_4) < 0i);
    return sf64(lo_4, guess.hi + u32(lo_4 < guess.lo));
}

fn sf64_rsqrt(x: sf64) -> sf64 {
    let fields_exponent: u32 = (x.hi * 2u) >> 21u;
    let fields_significand_hi: u32 = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    var returned: bool = false;
    var result_hi: u32 = 0u;
    var fields_significand_lo: u32 = x.lo;
    var fields_significand_hi_2: u32 = fields_significand_hi;
    var fields_exponent_2: i32 = i32(fields_exponent);
    if (x.hi - SF64_HIDDEN >= 0x7FE00000u) {
        returned = true;
        if (((x.hi & SF64_MAGNITUDE) | x.lo) == 0u) {
            result_hi = (x.hi & SF64_SIGN) + SF64_EXPONENT;
        } else {
            let returned_2: bool = x.hi >= SF64_HIDDEN;
            result_hi = 0u;
            if (returned_2) {
                result_hi = select(SF64_NAN, 0u, sf64_eq(x, sf64(0u, SF64_EXPONENT)));
            } else {
                let fields: sf64_fields = sf64_split_normalized(x, 0u);
                fields_significand_lo = fields.significand.lo;
                fields_significand_hi_2 = fields.significand.hi;
                fields_exponent_2 = fields.exponent;
            }
            returned = returned_2;
        }
    }
    var result_lo: u32 = 0u;
    if (!returned) {
        let doubled: u32 = ~u32(fields_exponent_2) & 1u;
        let m_hi: u32 = (fields_significand_hi_2 << doubled) |
                ((fields_significand_lo >> 1u) >> (doubled ^ 31u));
        let m_lo: u32 = fields_significand_lo << doubled;
        let seed: u32 = (sf64_float_to_word(sf64_float_reciprocal_root(sf64_float_from_word(fields_significand_hi_2 * 8u + select(0x3F000008u, 0x3F800008u, doubled != 0u)))) - 0x3E800009u) << 8u;
        let x_2: u32 = (m_hi << 10u) | (m_lo >> 22u);
        let t1: u32 = x_2 >> 16u;
        let t2: u32 = seed & 0xFFFFu;
        let t3: u32 = x_2 & 0xFFFFu;
        let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
        let t4: u32 = seed >> 16u;
        let rough: u32 = t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u);
        let t5: u32 = rough >> 16u;
        let t6: u32 = rough & 0xFFFFu;
        let first_2: u32 = t5 * t2 + ((t6 * t2) >> 16u);
        let shortfall: u32 =
                (0x3FFFFFFFu - (t5 * t4 + (first_2 >> 16u) + ((t6 * t4 + (first_2 & 0xFFFFu)) >> 16u))) * 2u;
        let r: u32 = seed + ((t4 * shortfall + ((t2 * shortfall) >> 16u)) >> 16u) - 26u;
        let t7: u32 = r >> 16u;
        let t8: u32 = r & 0xFFFFu;
        let first_3: u32 = t7 * t8 + ((t8 * t8) >> 16u);
        let x_3: sf64_triple = sf64_triple_mul(0u, m_lo, m_hi, 0u, r * r,
                t7 * t7 + (first_3 >> 16u) + ((t8 * t7 + (first_3 & 0xFFFFu)) >> 16u));
        let e_hi: u32 = 0u - x_3.mid - u32(0u < x_3.lo);
        let e_lo: u32 = 0u - x_3.lo;
        let x_4: u32 = sf64_error_squared(e_lo, e_hi);
        let growth_lo: u32 = e_lo + x_4 * 12u;
        let growth_hi: u32 = e_hi + (((x_4 >> 16u) * 12u + (((x_4 & 0xFFFFu) * 12u) >> 16u)) >> 16u) +
                u32(growth_lo < e_lo);
        let x_significand: sf64_triple = sf64_triple_mul_word(growth_lo, growth_hi, 0x200000u, r);
        let forced: bool = SF64_DOUBT_EVERY_ESTIMATE != 0i;
        let least_lo: u32 = x_significand.lo + select(0x7FFFFC00u, 0u, forced);
        let guess_value_lo: u32 = x_significand.mid + u32(least_lo < x_significand.lo);
        let guess_value_hi: u32 = x_significand.hi + u32(guess_value_lo < x_significand.mid) +
                (u32(11i - ((fields_exponent_2 - SF64_BIAS) >> 1u) + 1010i) << 20u);
        result_lo = guess_value_lo;
        result_hi = guess_value_hi;
        if (forced | (least_lo > 0xFFFFF7FFu)) {
            let t9: sf64 = sf64_settle_root(sf64(guess_value_lo, guess_value_hi), fields_significand_lo,
                    fields_significand_hi_2, 0u, 0u);
            result_lo = t9.lo;
            result_hi = t9.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

fn sf64_cbrt(x: sf64) -> sf64 {
    let fields_exponent: u32 = (x.hi * 2u) >> 21u;
    let fields_significand_hi: u32 = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    var returned: bool = false;
    var result_lo: u32 = 0u;
    var result_hi: u32 = 0u;
    var fields_significand_lo: u32 = x.lo;
    var fields_significand_hi_2: u32 = fields_significand_hi;
    var fields_exponent_2: i32 = i32(fields_exponent);
    if (!((x.hi - SF64_HIDDEN) * 2u < 0xFFC00000u)) {
        let magnitude_hi: u32 = x.hi & SF64_MAGNITUDE;
        let returned_2: bool = (magnitude_hi - u32(x.lo < 1u) >= SF64_EXPONENT) |
                (magnitude_hi >= SF64_EXPONENT);
        if (returned_2) {
            let condition: bool = (SF64_EXPONENT < magnitude_hi) |
                    ((SF64_EXPONENT == magnitude_hi) & (0u < x.lo));
            result_lo = select(x.lo, 0u, condition);
            result_hi = select(x.hi, SF64_NAN, condition);
        } else {
            let fields: sf64_fields = sf64_split_normalized(x, 0u);
            fields_significand_lo = fields.significand.lo;
            fields_significand_hi_2 = fields.significand.hi;
            fields_exponent_2 = fields.exponent;
        }
        returned = returned_2;
    }
    if (!returned) {
        let raised: i32 = fields_exponent_2 + 54i;
        let n: u32 = (u32(raised) * 0x5556u) >> 16u;
        let doublings: u32 = u32(raised) - n * 3u;
        let left: u32 = doublings & 3u;
        let t1: u32 = fields_significand_lo >> 1u;
        let m_hi: u32 = (fields_significand_hi_2 << left) | (t1 >> (left ^ 31u));
        let m_lo: u32 = fields_significand_lo << left;
        let t: u32 = (fields_significand_hi_2 >> 4u) & 0xFFFFu;
        let rough: u32 = ((0xFFCF0000u - t * (0x52F8u - ((t * (0x2AF9u - ((t * 0xCC7u) >> 16u))) >> 16u))) >>
                16u) * select(select(0xA145u, 0xCB2Fu, doublings == 1u), 0x10000u, doublings == 0u);
        let t2: u32 = rough >> 16u;
        let t3: u32 = rough & 0xFFFFu;
        let first: u32 = t2 * t3 + ((t3 * t3) >> 16u);
        let x_hi: u32 = t2 * t2 + (first >> 16u) + ((t3 * t2 + (first & 0xFFFFu)) >> 16u);
        let t4: u32 = x_hi >> 16u;
        let t5: u32 = x_hi & 0xFFFFu;
        let first_2: u32 = t4 * t3 + ((t5 * t3) >> 16u);
        let cube: u32 = t4 * t2 + (first_2 >> 16u) + ((t5 * t2 + (first_2 & 0xFFFFu)) >> 16u);
        let x_2: u32 = (m_hi << 9u) | (m_lo >> 23u);
        let t6: u32 = x_2 >> 16u;
        let t7: u32 = cube & 0xFFFFu;
        let t8: u32 = x_2 & 0xFFFFu;
        let first_3: u32 = t6 * t7 + ((t8 * t7) >> 16u);
        let t9: u32 = cube >> 16u;
        let e: u32 = (0x1FFFFFFCu - (t6 * t9 + (first_3 >> 16u) + ((t8 * t9 + (first_3 & 0xFFFFu)) >> 16u))) *
                8u;
        let t10: u32 = e >> 16u;
        let t11: u32 = e & 0xFFFFu;
        let first_4: u32 = t10 * 0x8E38u + ((t11 * 0x8E38u) >> 16u);
        let y: u32 = t10 * 0x38E3u + (first_4 >> 16u) + ((t11 * 0x38E3u + (first_4 & 0xFFFFu)) >> 16u) +
                0x55555555u;
        let t12: u32 = y & 0xFFFFu;
        let first_5: u32 = t10 * t12 + ((t11 * t12) >> 16u);
        let t13: u32 = y >> 16u;
        let x_hi_2: u32 = t10 * t13 + (first_5 >> 16u) + ((t11 * t13 + (first_5 & 0xFFFFu)) >> 16u);
        let t14: u32 = x_hi_2 & 0xFFFFu;
        let first_6: u32 = t2 * t14 + ((t3 * t14) >> 16u);
        let t15: u32 = x_hi_2 >> 16u;
        let r: u32 = rough + (t2 * t15 + (first_6 >> 16u) + ((t3 * t15 + (first_6 & 0xFFFFu)) >> 16u));
        let t16: u32 = r >> 16u;
        let t17: u32 = r & 0xFFFFu;
        let first_7: u32 = t16 * t17 + ((t17 * t17) >> 16u);
        let s: sf64_triple = sf64_triple_mul(0u, m_lo, m_hi, 0u, r * r,
                t16 * t16 + (first_7 >> 16u) + ((t17 * t16 + (first_7 & 0xFFFFu)) >> 16u));
        let x_3: sf64_triple = sf64_triple_mul_word(s.lo, s.mid, s.hi, r);
        let e_hi: u32 = 0u - x_3.mid - u32(0u < x_3.lo);
        let e_lo: u32 = 0u - x_3.lo;
        let x_4: u32 = sf64_error_squared(e_lo, e_hi);
        let t18: u32 = x_4 >> 16u;
        let t19: u32 = x_4 & 0xFFFFu;
        let first_8: u32 = t18 * 0xE38Eu + ((t19 * 0xE38Eu) >> 16u);
        let x_lo: u32 = t18 * 0x8E38u + (first_8 >> 16u) + ((t19 * 0x8E38u + (first_8 & 0xFFFFu)) >> 16u);
        let third_of_e: sf64_pair = sf64_pair_mul_high(e_lo, e_hi, 0x55555555u, 0x55555555u);
        let moved_lo: u32 = third_of_e.lo << 2u;
        let growth_lo: u32 = moved_lo + (x_lo << 5u);
        let gain: sf64_pair = sf64_pair_mul_high((s.mid << 11u) | (s.lo >> 21u),
                (s.hi << 11u) | (s.mid >> 21u), growth_lo,
                ((third_of_e.hi << 2u) | (third_of_e.lo >> 30u)) + (x_lo >> 27u) + u32(growth_lo < moved_lo));
        let lo_lo: u32 = s.lo + gain.lo;
        let lo: u32 = s.mid + gain.hi;
        let upper_lo: u32 = lo + u32(lo_lo < s.lo);
        let forced: bool = SF64_DOUBT_EVERY_ESTIMATE != 0i;
        let least_lo: u32 = lo_lo + select(0x7FFFFC00u, 0u, forced);
        let guess_value_lo: u32 = upper_lo + u32(least_lo < lo_lo);
        let guess_value_hi: u32 = s.hi + u32(lo < s.mid) + u32(upper_lo < lo) +
                u32(guess_value_lo < upper_lo) + ((x.hi & SF64_SIGN) + (u32(i32(n) + 663i) << 20u));
        result_lo = guess_value_lo;
        result_hi = guess_value_hi;
        if (forced | (least_lo > 0xFFFFF7FFu)) {
            let moved_lo_2: u32 = guess_value_lo << 1u;
            let lo_2: u32 = moved_lo_2 + 1u;
            let count: i32 = fields_exponent_2 - SF64_BIAS - (i32((guess_value_hi * 2u) >> 21u) - SF64_BIAS) *
                    3i + 43i;
            let left_2: u32 = u32(count) & 31u;
            let moved_lo_3: u32 = fields_significand_lo << left_2;
            let condition_2: bool = u32(count) < 32u;
            let t20: sf64 = sf64_settle_root(sf64(guess_value_lo, guess_value_hi), lo_2,
                    ((((guess_value_hi & SF64_FRACTION) | SF64_HIDDEN) << 1u) | (guess_value_lo >> 31u)) +
                    u32(lo_2 < moved_lo_2), select(0u, moved_lo_3, condition_2),
                    select(moved_lo_3, (fields_significand_hi_2 << left_2) | (t1 >> (left_2 ^ 31u)),
                    condition_2));
            result_lo = t20.lo;
            result_hi = t20.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

// ---- hypot

// The result can be near a midpoint only if y is above 2^-28 of x. The machine's last pass is then exact.
fn sf64_settle_hypot(guess: sf64, x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32,
        x_exponent: i32, x_sign: u32, x_error: u32, y_significand_lo: u32, y_significand_mid: u32,
        y_significand_hi: u32, y_exponent: i32, y_sign: u32, y_error: u32) -> sf64 {
    let midpoint: sf64_estimate = sf64_midpoint(guess);
    var m_x_lo_lo: u32 = 0u;
    var m_x_lo_mid: u32 = 0u;
    var m_x_lo_hi: u32 = 0u;
    var m_x_mid_lo: u32 = 0u;
    var m_x_mid_mid: u32 = 0u;
    var m_x_mid_hi: u32 = 0u;
    var m_x_hi_lo: u32 = 0u;
    var m_x_hi_mid: u32 = 0u;
    var m_x_hi_hi: u32 = 0u;
    var m_x_sign: u32 = 0u;
    var m_kept_lo_lo: u32 = 0u;
    var m_kept_lo_mid: u32 = 0u;
    var m_kept_lo_hi: u32 = 0u;
    var m_kept_mid_lo: u32 = 0u;
    var m_kept_mid_mid: u32 = 0u;
    var m_kept_mid_hi: u32 = 0u;
    var m_kept_hi_lo: u32 = 0u;
    var m_kept_hi_mid: u32 = 0u;
    var m_kept_hi_hi: u32 = 0u;
    var m_kept_sign: u32 = 0u;
    var m_saved_lo_lo: u32 = 0u;
    var m_saved_lo_mid: u32 = 0u;
    var m_saved_lo_hi: u32 = 0u;
    var m_saved_mid_lo: u32 = 0u;
    var m_saved_mid_mid: u32 = 0u;
    var m_saved_mid_hi: u32 = 0u;
    var m_saved_hi_lo: u32 = 0u;
    var m_saved_hi_mid: u32 = 0u;
    var m_saved_hi_hi: u32 = 0u;
    var m_saved_sign: u32 = 0u;
    var m_words: i32 = 4i;
    var m_next_step: i32 = 0i;
    var step: i32 = 0i;
    for (; step >= 0i; ) {
        let power: i32 = -midpoint.exponent;
        let first_exponent: i32 = x_exponent + power;
        let second_exponent: i32 = y_exponent + power;
        let third_exponent: i32 = midpoint.exponent + power;
        let reached: bool = step >= 0i;
        let reached_2: bool = step - 1i >= 0i;
        let reached_3: bool = step - 2i >= 0i;
        let reached_4: bool = step - 3i >= 0i;
        let reached_5: bool = step - 4i >= 0i;
        let reached_6: bool = step - 5i >= 0i;
        let m: sf64_machine = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign,
                m_words, m_next_step, step, step - 6i, m_words, 0i, 0x698u,
                select(select(select(select(select(select(0u, 0x80u, reached), 0x408u, reached_2), 0x80u,
                reached_3), 0x418u, reached_4), 0x80u, reached_5), 0x218u, reached_6),
                select(select(select(select(select(select(0u, x_significand_lo, reached), x_significand_lo,
                reached_2), y_significand_lo, reached_3), y_significand_lo, reached_4),
                midpoint.significand.lo, reached_5), midpoint.significand.lo, reached_6),
                select(select(select(select(select(select(0u, x_significand_mid, reached), x_significand_mid,
                reached_2), y_significand_mid, reached_3), y_significand_mid, reached_4),
                midpoint.significand.mid, reached_5), midpoint.significand.mid, reached_6),
                select(select(select(select(select(select(0u, x_significand_hi, reached), x_significand_hi,
                reached_2), y_significand_hi, reached_3), y_significand_hi, reached_4),
                midpoint.significand.hi, reached_5), midpoint.significand.hi, reached_6),
                i32(select(select(select(select(select(select(32u, u32(first_exponent), reached),
                u32(first_exponent), reached_2), u32(second_exponent), reached_3), u32(second_exponent),
                reached_4), u32(third_exponent), reached_5), u32(third_exponent), reached_6)),
                select(select(select(select(select(select(0u, x_sign, reached), x_sign, reached_2), y_sign,
                reached_3), y_sign, reached_4), midpoint.sign, reached_5), midpoint.sign, reached_6), 0u);
        m_x_lo_lo = m.x.lo.lo;
        m_x_lo_mid = m.x.lo.mid;
        m_x_lo_hi = m.x.lo.hi;
        m_x_mid_lo = m.x.mid.lo;
        m_x_mid_mid = m.x.mid.mid;
        m_x_mid_hi = m.x.mid.hi;
        m_x_hi_lo = m.x.hi.lo;
        m_x_hi_mid = m.x.hi.mid;
        m_x_hi_hi = m.x.hi.hi;
        m_x_sign = m.x.sign;
        m_kept_lo_lo = m.kept.lo.lo;
        m_kept_lo_mid = m.kept.lo.mid;
        m_kept_lo_hi = m.kept.lo.hi;
        m_kept_mid_lo = m.kept.mid.lo;
        m_kept_mid_mid = m.kept.mid.mid;
        m_kept_mid_hi = m.kept.mid.hi;
        m_kept_hi_lo = m.kept.hi.lo;
        m_kept_hi_mid = m.kept.hi.mid;
        m_kept_hi_hi = m.kept.hi.hi;
        m_kept_sign = m.kept.sign;
        m_saved_lo_lo = m.saved.lo.lo;
        m_saved_lo_mid = m.saved.lo.mid;
        m_saved_lo_hi = m.saved.lo.hi;
        m_saved_mid_lo = m.saved.mid.lo;
        m_saved_mid_mid = m.saved.mid.mid;
        m_saved_mid_hi = m.saved.mid.hi;
        m_saved_hi_lo = m.saved.hi.lo;
        m_saved_hi_mid = m.saved.hi.mid;
        m_saved_hi_hi = m.saved.hi.hi;
        m_saved_sign = m.saved.sign;
        m_words = m.words;
        m_next_step = m.next_step;
        step = m.next_step;
    }
    let verdict: i32 = m_next_step + 2i;
    let lo: u32 = guess.lo + u32(select(u32(!(verdict < 0i)), guess.lo & 1u, verdict == 0i) != 0u);
    return sf64(lo, guess.hi + u32(lo < guess.lo));
}

// If the greater operand's high word is at least this, a zero or subnormal lesser one is too small to matter.
const SF64_LEAST_DOMINANT: u32 = 0x04000000u; // 2^-959

fn sf64_hypot(x: sf64, y: sf64) -> sf64 {
    let x_hi: u32 = x.hi & SF64_MAGNITUDE;
    let x_hi_2: u32 = y.hi & SF64_MAGNITUDE;
    let swapped: bool = (x_hi < x_hi_2) | ((x_hi == x_hi_2) & (x.lo < y.lo));
    let greater_hi: u32 = select(x.hi, y.hi, swapped);
    let greater_lo: u32 = select(x.lo, y.lo, swapped);
    let lesser_hi: u32 = select(y.hi, x.hi, swapped);
    let lesser_lo: u32 = select(y.lo, x.lo, swapped);
    let long_side_exponent: u32 = (greater_hi * 2u) >> 21u;
    let long_side_significand_hi: u32 = (greater_hi & SF64_FRACTION) | SF64_HIDDEN;
    let short_side_exponent: u32 = (lesser_hi * 2u) >> 21u;
    let short_side_significand_hi: u32 = (lesser_hi & SF64_FRACTION) | SF64_HIDDEN;
    var returned: bool = false;
    var result_lo: u32 = 0u;
    var result_hi: u32 = 0u;
    var long_side_significand_lo: u32 = greater_lo;
    var long_side_significand_hi_2: u32 = long_side_significand_hi;
    var long_side_exponent_2: i32 = i32(long_side_exponent);
    var short_side_significand_lo: u32 = lesser_lo;
    var short_side_significand_hi_2: u32 = short_side_significand_hi;
    var short_side_exponent_2: i32 = i32(short_side_exponent);
    if ((greater_hi - SF64_LEAST_DOMINANT) * 2u >= 0xF7E00000u) {
        let magnitude_hi: u32 = greater_hi & SF64_MAGNITUDE;
        let returned_2: bool = (magnitude_hi - u32(greater_lo < 1u) >= SF64_EXPONENT) |
                (magnitude_hi >= SF64_EXPONENT);
        if (returned_2) {
            let condition: bool = ((lesser_hi & SF64_MAGNITUDE) == SF64_EXPONENT) & (lesser_lo == 0u);
            let condition_2: bool = (SF64_EXPONENT < magnitude_hi) |
                    ((SF64_EXPONENT == magnitude_hi) & (0u < greater_lo));
            result_lo = select(select(greater_lo, 0u, condition_2), 0u, condition);
            result_hi = select(select(magnitude_hi, SF64_NAN, condition_2), SF64_EXPONENT, condition);
        } else {
            let long_side: sf64_fields = sf64_split_normalized(sf64(greater_lo, greater_hi), 0u);
            let short_side: sf64_fields = sf64_split_normalized(sf64(lesser_lo, lesser_hi), 0u);
            long_side_significand_lo = long_side.significand.lo;
            long_side_significand_hi_2 = long_side.significand.hi;
            long_side_exponent_2 = long_side.exponent;
            short_side_significand_lo = short_side.significand.lo;
            short_side_significand_hi_2 = short_side.significand.hi;
            short_side_exponent_2 = short_side.exponent;
        }
        returned = returned_2;
    }
    if (!returned) {
        let a_significand_hi: u32 = (long_side_significand_hi_2 << 11u) | (long_side_significand_lo >> 21u);
        let a_significand_mid: u32 = long_side_significand_lo << 11u;
        let a_exponent: i32 = long_side_exponent_2 - 1022i;
        let b_significand_hi: u32 = (short_side_significand_hi_2 << 11u) | (short_side_significand_lo >> 21u);
        let b_significand_mid: u32 = short_side_significand_lo << 11u;
        let b_exponent: i32 = short_side_exponent_2 - 1022i;
        let greater: sf64_estimate = sf64_square(0u, a_significand_mid, a_significand_hi, a_exponent, 0u, 0u);
        let x_2: sf64_estimate = sf64_square(0u, b_significand_mid, b_significand_hi, b_exponent, 0u, 0u);
        let y_2: sf64_triple = sf64_triple_shift_right(x_2.significand.lo, x_2.significand.mid,
                x_2.significand.hi, u32(96i - (96i - greater.exponent) - x_2.exponent));
        let sum_lo: u32 = greater.significand.lo + y_2.lo;
        let lo: u32 = greater.significand.mid + y_2.mid;
        let sum_mid: u32 = lo + u32(sum_lo < greater.significand.lo);
        let x_3: sf64_estimate = sf64_root_of(sum_lo, sum_mid,
                greater.significand.hi + y_2.hi + u32(lo < greater.significand.mid) + u32(sum_mid < lo),
                greater.exponent, 0u, 3u);
        let guess: sf64_guess = sf64_guess_anywhere(((x_3.significand.mid * 2u) << 20u) +
                (x_3.significand.lo >> 11u),
                ((x_3.significand.hi * 2u) << 20u) + (x_3.significand.mid >> 11u), x_3.significand.hi >> 11u,
                x_3.exponent + 11i, x_3.sign, (x_3.error >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            let t1: sf64 = sf64_settle_hypot(guess.value, 0u, a_significand_mid, a_significand_hi, a_exponent,
                    0u, 0u, 0u, b_significand_mid, b_significand_hi, b_exponent, 0u, 0u);
            result_lo = t1.lo;
            result_hi = t1.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

// 2^(row / 64) times 2^95.
const sf64_growth_steps = array<vec4<u32>, 64>(
    vec4(0x00000000u, 0x80000000u, 0x00000000u, 0x00000000u),
    vec4(0x00000000u, 0x8164D1F3u, 0xBC030773u, 0x7BE56528u),
    vec4(0x00000000u, 0x82CD8698u, 0xAC2BA1D7u, 0x3E2A475Bu),
    vec4(0x00000000u, 0x843A28C3u, 0xACDE4046u, 0x1AF92ECAu),
    vec4(0x00000000u, 0x85AAC367u, 0xCC487B14u, 0xC5C95B8Cu),
    vec4(0x00000000u, 0x871F6196u, 0x9E8D1010u, 0x3A1727C5u),
    vec4(0x00000000u, 0x88980E80u, 0x92DA8527u, 0x5DF8D76Du),
    vec4(0x00000000u, 0x8A14D575u, 0x496EFD9Au, 0x080CA1D9u),
    vec4(0x00000000u, 0x8B95C1E3u, 0xEA8BD6E6u, 0xFBE46287u),
    vec4(0x00000000u, 0x8D1ADF5Bu, 0x7E5BA9E5u, 0xB4C7B497u),
    vec4(0x00000000u, 0x8EA4398Bu, 0x45CD53C0u, 0x2DC0144Du),
    vec4(0x00000000u, 0x9031DC43u, 0x1466B1DCu, 0x775814A8u),
    vec4(0x00000000u, 0x91C3D373u, 0xAB11C336u, 0x0FD6D8E1u),
    vec4(0x00000000u, 0x935A2B2Fu, 0x13E6E92Bu, 0xD339940Fu),
    vec4(0x00000000u, 0x94F4EFA8u, 0xFEF70961u, 0x2E8AFAD1u),
    vec4(0x00000000u, 0x96942D37u, 0x20185A00u, 0x48EA9B68u),
    vec4(0x00000000u, 0x9837F051u, 0x8DB8A96Fu, 0x46AD2318u),
    vec4(0x00000000u, 0x99E04593u, 0x20B7FA64u, 0xE43086CBu),
    vec4(0x00000000u, 0x9B8D39B9u, 0xD54E5538u, 0xA2A817A3u),
    vec4(0x00000000u, 0x9D3ED9A7u, 0x2CFFB750u, 0xDE494CF0u),
    vec4(0x00000000u, 0x9EF53260u, 0x91A111ADu, 0xA0911F0Au),
    vec4(0x00000000u, 0xA0B0510Fu, 0xB9714FC2u, 0x192DC79Fu),
    vec4(0x00000000u, 0xA2704303u, 0x0C496818u, 0x9B7A04F0u),
    vec4(0x00000000u, 0xA43515AEu, 0x09E6809Eu, 0x0D1DB483u),
    vec4(0x00000000u, 0xA5FED6A9u, 0xB15138EAu, 0x1CBD7F62u),
    vec4(0x00000000u, 0xA7CD93B4u, 0xE9653569u, 0x9EC5B4D5u),
    vec4(0x00000000u, 0xA9A15AB4u, 0xEA7C0EF8u, 0x541E24ECu),
    vec4(0x00000000u, 0xAB7A39B5u, 0xA93ED337u, 0x658023B2u),
    vec4(0x00000000u, 0xAD583EEAu, 0x42A14AC6u, 0x4980A8C9u),
    vec4(0x00000000u, 0xAF3B78ADu, 0x690A4374u, 0xDF26101Du),
    vec4(0x00000000u, 0xB123F581u, 0xD2AC258Fu, 0x87D037E9u),
    vec4(0x00000000u, 0xB311C412u, 0xA9112489u, 0x3ECF14DCu),
    vec4(0x00000000u, 0xB504F333u, 0xF9DE6484u, 0x597D89B3u),
    vec4(0x00000000u, 0xB6FD91E3u, 0x28D17791u, 0x07165F0Eu),
    vec4(0x00000000u, 0xB8FBAF47u, 0x62FB9EE9u, 0x1B879778u),
    vec4(0x00000000u, 0xBAFF5AB2u, 0x133E45FBu, 0x74D519D2u),
    vec4(0x00000000u, 0xBD08A39Fu, 0x580C36BEu, 0xA8811FB6u),
    vec4(0x00000000u, 0xBF1799B6u, 0x7A731082u, 0xE815D0ACu),
    vec4(0x00000000u, 0xC12C4CCAu, 0x66709456u, 0x7C457D5Au),
    vec4(0x00000000u, 0xC346CCDAu, 0x24976407u, 0x20EC8561u),
    vec4(0x00000000u, 0xC5672A11u, 0x5506DADDu, 0x3E2AD0C9u),
    vec4(0x00000000u, 0xC78D74C8u, 0xABB9B15Cu, 0xC13A2E39u),
    vec4(0x00000000u, 0xC9B9BD86u, 0x6E2F27A2u, 0x80E1F92Au),
    vec4(0x00000000u, 0xCBEC14FEu, 0xF2727C5Cu, 0xF4907C8Fu),
    vec4(0x00000000u, 0xCE248C15u, 0x1F8480E3u, 0xE2358390u),
    vec4(0x00000000u, 0xD06333DAu, 0xEF2B2594u, 0xD6D45C65u),
    vec4(0x00000000u, 0xD2A81D91u, 0xF12AE45Au, 0x12248E58u),
    vec4(0x00000000u, 0xD4F35AABu, 0xCFEDFA1Fu, 0x5921DF00u),
    vec4(0x00000000u, 0xD744FCCAu, 0xD69D6AF4u, 0x39A68BBAu),
    vec4(0x00000000u, 0xD99D15C2u, 0x78AFD7B5u, 0xFE873DEDu),
    vec4(0x00000000u, 0xDBFBB797u, 0xDAF23755u, 0x3D840D5Bu),
    vec4(0x00000000u, 0xDE60F482u, 0x5E0E9123u, 0xDD07A2DAu),
    vec4(0x00000000u, 0xE0CCDEECu, 0x2A94E111u, 0x06589505u),
    vec4(0x00000000u, 0xE33F8972u, 0xBE8A5A51u, 0x09BFE908u),
    vec4(0x00000000u, 0xE5B906E7u, 0x7C8348A8u, 0x1E5E8F4Au),
    vec4(0x00000000u, 0xE8396A50u, 0x3C4BDC68u, 0x791790D1u),
    vec4(0x00000000u, 0xEAC0C6E7u, 0xDD24392Eu, 0xD02D75B3u),
    vec4(0x00000000u, 0xED4F301Eu, 0xD9942B84u, 0x600D2DB7u),
    vec4(0x00000000u, 0xEFE4B99Bu, 0xDCDAF5CBu, 0x46561CF7u),
    vec4(0x00000000u, 0xF281773Cu, 0x59FFB139u, 0xE8980A9Du),
    vec4(0x00000000u, 0xF5257D15u, 0x2486CC2Cu, 0x7B9D0C7Bu),
    vec4(0x00000000u, 0xF7D0DF73u, 0x0AD13BB8u, 0xFE90D497u),
    vec4(0x00000000u, 0xFA83B2DBu, 0x722A033Au, 0x7C25BB14u),
    vec4(0x00000000u, 0xFD3E0C0Cu, 0xF486C174u, 0x853F3A59u)
);

// 64 / ln 2 times 2^25.
const SF64_STEPS_PER_UNIT: u32 = 0xB8AA3B29u;

// ==== expm1 and the hyperbolic functions ===================================================================
//
// Each is built from e^x with the arithmetic of formulas.h. Near 0 too many bits would cancel, so a series
// takes over there.

// The whole number nearest to x / (2^log2_step * ln 2 / 64), give or take 2^-12, from x times 2^84.
fn sf64_nearest_steps(x_lo: u32, x_mid: u32, x_hi: u32, log2_step: u32) -> u32 {
    let t1: u32 = x_hi >> 16u;
    let t2: u32 = x_hi & 0xFFFFu;
    let first: u32 = t1 * 0x3B29u + ((t2 * 0x3B29u) >> 16u);
    let t3: u32 = (((t1 * 0xB8AAu + (first >> 16u) + ((t2 * 0xB8AAu + (first & 0xFFFFu)) >> 16u)) >>
            log2_step) + 0x1000u) >> 13u;
    return t3;
}

// e^x, from x's sign and its size times 2^84. The significand is at least 0.99 * 2^95. This costs more than
// sf64_power_of_two, but its error is only 2^-69 of the result's distance from the table's nearest entry. One
// of those entries is 1, so the result is still precise after 1 is subtracted.
fn sf64_fine_exponential(sign: u32, size_lo: u32, size_mid: u32, size_hi: u32) -> sf64_estimate {
    let t1: u32 = size_hi >> 16u;
    let t2: u32 = size_hi & 0xFFFFu;
    let first: u32 = t1 * 0x3B29u + ((t2 * 0x3B29u) >> 16u);
    let t3: u32 = t1 * 0xB8AAu + (first >> 16u) + ((t2 * 0xB8AAu + (first & 0xFFFFu)) >> 16u) + 0x1000u;
    let count: u32 = t3 >> 13u;
    let fill: i32 = i32(sign) >> 31u;
    let steps: u32 = (count ^ u32(fill)) - u32(fill);
    let rest: sf64_triple = sf64_triple_mul_add(0x361C4C68u, 0x2E308654u, 0x4E8DE808u, count, size_lo << 18u,
            (size_mid << 18u) | (size_lo >> 14u), (size_hi << 18u) | (size_mid >> 14u));
    let v_lo: u32 = rest.mid ^ u32(fill);
    let v_hi: u32 = (rest.hi ^ u32(fill)) + 0x80000000u;
    let t4: u32 = v_hi >> 16u;
    let t5: u32 = v_hi & 0xFFFFu;
    let first_2: u32 = t4 * 0x687u + ((t5 * 0x687u) >> 16u);
    let last: u32 = t4 * 0x68u + (first_2 >> 16u) + ((t5 * 0x68u + (first_2 & 0xFFFFu)) >> 16u) + 0xB4D35848u;
    let t6: u32 = last & 0xFFFFu;
    let first_3: u32 = t4 * t6 + ((t5 * t6) >> 16u);
    let t7: u32 = last >> 16u;
    let x_hi: u32 = t4 * t7 + (first_3 >> 16u) + ((t5 * t7 + (first_3 & 0xFFFFu)) >> 16u);
    let lo: u32 = ((x_hi << 7u) | ((v_hi * last) >> 25u)) + 0xBD4DF155u;
    let sum: sf64_pair = sf64_pair_mul_rough(v_lo, v_hi, lo, (x_hi >> 25u) + 0x87A5u + u32(lo < 0xBD4DF155u));
    let lo_2: u32 = sum.lo + 0xA5D7EDE7u;
    let sum_2: sf64_pair =
            sf64_pair_mul_rough(v_lo, v_hi, lo_2, sum.hi + 0xA99A7Cu + u32(lo_2 < 0xA5D7EDE7u));
    let lo_3: u32 = sum_2.lo + 0xE1179F8Bu;
    let sum_3: sf64_pair =
            sf64_pair_mul_rough(v_lo, v_hi, lo_3, sum_2.hi + 0xA9AB7705u + u32(lo_3 < 0xE1179F8Bu));
    let lo_4: u32 = ((sum_3.hi << 25u) | (sum_3.lo >> 7u)) + 0x5AF2321Eu;
    let sum_4: sf64_pair =
            sf64_pair_mul_high(v_lo, v_hi, lo_4, (sum_3.hi >> 7u) + 0xFEABAA22u + u32(lo_4 < 0x5AF2321Eu));
    let slope_lo: u32 = (sum_4.lo << 19u) + 0x46F7743u;
    let lo_5: u32 = ((sum_4.hi << 19u) | (sum_4.lo >> 13u)) + 0x55DDB068u;
    let slope_mid: u32 = lo_5 + u32(slope_lo < 0x46F7743u);
    let row: vec4<u32> = sf64_growth_steps[steps & 63u];
    let fill_2: i32 = i32(rest.hi) >> 31u;
    let growth: sf64_triple = sf64_triple_mul(rest.lo ^ u32(fill_2), rest.mid ^ u32(fill_2),
            rest.hi ^ u32(fill_2), slope_lo, slope_mid,
            (sum_4.hi >> 13u) + 0x3FC02A9u + u32(lo_5 < 0x55DDB068u) + u32(slope_mid < lo_5));
    let gain: sf64_triple = sf64_triple_mul(row.w, row.z, row.y, growth.lo, growth.mid, growth.hi);
    let fill_3: i32 = i32(sign ^ rest.hi) >> 31u;
    let lo_lo: u32 = row.w + (gain.lo ^ u32(fill_3));
    let lo_6: u32 = row.z + (gain.mid ^ u32(fill_3));
    let upper_lo: u32 = lo_6 + u32(lo_lo < row.w);
    return sf64_estimate(sf64_triple(lo_lo, upper_lo,
            row.y + (gain.hi ^ u32(fill_3)) + u32(lo_6 < row.z) + u32(upper_lo < lo_6)),
            (i32(steps) >> 6u) + 1i, 0u,
            (gain.hi >> 16u) * 0x748u + (((gain.hi & 0xFFFFu) * 0x748u) >> 16u) + (t3 >> 19u) + 9u);
}

// ---- Estimates. All are normal.

// (e^|x| + e^-|x|) / 2, or (e^|x| - e^-|x|) / 2 if `subtract`.
fn sf64_mean_exponential(x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32,
        x_exponent: i32, x_sign: u32, x_error: u32, subtract: bool) -> sf64_estimate {
    let t1: sf64_triple = sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi,
            u32(12i - x_exponent) & 31u);
    let rising_sign: sf64_estimate = sf64_fine_exponential(0u, t1.lo, t1.mid, t1.hi);
    let count: i32 = 31i - sf64_top_bit(rising_sign.significand.hi);
    let rising_exponent: i32 = rising_sign.exponent - count;
    let left: u32 = u32(count) & 31u;
    let t2: u32 = left ^ 31u;
    let rising_significand_mid: u32 = (rising_sign.significand.mid << left) |
            ((rising_sign.significand.lo >> 1u) >> t2);
    let rising_significand_lo: u32 = rising_sign.significand.lo << left;
    let rising_significand_hi: u32 = (rising_sign.significand.hi << left) |
            ((rising_sign.significand.mid >> 1u) >> t2);
    let rising_error: u32 = rising_sign.error << u32(count);
    let falling_exponent: i32 = 2i - rising_exponent;
    let falling_significand: sf64_triple = sf64_triple_divide(0u, 0u, 0x40000000u, rising_significand_lo,
            rising_significand_mid, rising_significand_hi);
    let falling_error: u32 = rising_error * 2u + 0x4000u;
    let if_true: sf64_estimate = sf64_minus(rising_significand_lo, rising_significand_mid,
            rising_significand_hi, rising_exponent, rising_sign.sign, rising_error, falling_significand.lo,
            falling_significand.mid, falling_significand.hi, falling_exponent, 0u, falling_error);
    let if_false: sf64_estimate = sf64_plus(rising_significand_lo, rising_significand_mid,
            rising_significand_hi, rising_exponent, rising_sign.sign, rising_error, falling_significand.lo,
            falling_significand.mid, falling_significand.hi, falling_exponent, 0u, falling_error);
    let twice_significand_hi: u32 = select(if_false.significand.hi, if_true.significand.hi, subtract);
    let twice_significand_mid: u32 = select(if_false.significand.mid, if_true.significand.mid, subtract);
    let twice_significand_lo: u32 = select(if_false.significand.lo, if_true.significand.lo, subtract);
    let count_2: i32 = 31i - sf64_top_bit(twice_significand_hi);
    let left_2: u32 = u32(count_2) & 31u;
    let t3: u32 = left_2 ^ 31u;
    return sf64_estimate(sf64_triple(twice_significand_lo << left_2,
            (twice_significand_mid << left_2) | ((twice_significand_lo >> 1u) >> t3),
            (twice_significand_hi << left_2) | ((twice_significand_mid >> 1u) >> t3)),
            i32(select(u32(if_false.exponent), u32(if_true.exponent), subtract)) - 1i - count_2,
            select(if_false.sign, if_true.sign, subtract),
            select(if_false.error, if_true.error, subtract) << u32(count_2));
}

// ---- The accurate phase

// The sign of function(x) - y.
fn sf64_compare_hyperbolic(function: u32, x_significand_lo: u32, x_significand_mid: u32,
        x_significand_hi: u32, x_exponent: i32, x_sign: u32, x_error: u32, y_significand_lo: u32,
        y_significand_mid: u32, y_significand_hi: u32, y_exponent: i32, y_sign: u32, y_error: u32) -> i32 {
    var m_x_lo_lo: u32 = 0u;
    var m_x_lo_mid: u32 = 0u;
    var m_x_lo_hi: u32 = 0u;
    var m_x_mid_lo: u32 = 0u;
    var m_x_mid_mid: u32 = 0u;
    var m_x_mid_hi: u32 = 0u;
    var m_x_hi_lo: u32 = 0u;
    var m_x_hi_mid: u32 = 0u;
    var m_x_hi_hi: u32 = 0u;
    var m_x_sign: u32 = 0u;
    var m_kept_lo_lo: u32 = 0u;
    var m_kept_lo_mid: u32 = 0u;
    var m_kept_lo_hi: u32 = 0u;
    var m_kept_mid_lo: u32 = 0u;
    var m_kept_mid_mid: u32 = 0u;
    var m_kept_mid_hi: u32 = 0u;
    var m_kept_hi_lo: u32 = 0u;
    var m_kept_hi_mid: u32 = 0u;
    var m_kept_hi_hi: u32 = 0u;
    var m_kept_sign: u32 = 0u;
    var m_saved_lo_lo: u32 = 0u;
    var m_saved_lo_mid: u32 = 0u;
    var m_saved_lo_hi: u32 = 0u;
    var m_saved_mid_lo: u32 = 0u;
    var m_saved_mid_mid: u32 = 0u;
    var m_saved_mid_hi: u32 = 0u;
    var m_saved_hi_lo: u32 = 0u;
    var m_saved_hi_mid: u32 = 0u;
    var m_saved_hi_hi: u32 = 0u;
    var m_saved_sign: u32 = 0u;
    var m_words: i32 = i32(select(4u, 6u, x_exponent < -12i));
    var m_next_step: i32 = 0i;
    var step: i32 = 0i;
    for (; step >= 0i; ) {
        let t1: bool = function == SF64_COSH;
        let is_mean: bool = (function == SF64_SINH) | t1;
        let t2: bool = function == SF64_TANH;
        let t_exponent: i32 = x_exponent + i32(t2);
        let t3: sf64_triple = sf64_triple_shift_right(x_significand_lo, x_significand_mid, x_significand_hi,
                u32(12i - t_exponent));
        let t4: i32 = i32(x_sign) >> 31u;
        let n: u32 = (sf64_nearest_steps(t3.lo, t3.mid, t3.hi, 6u) ^ u32(t4)) - u32(t4);
        let reached: bool = step >= 0i;
        let power: i32 = -i32(n);
        let f: sf64_formula = sf64_then_exp2(step, step - 1i, m_words, 0i, 0x80u, select(0u, 0x80u, reached),
                select(0u, x_significand_lo, reached), select(0u, x_significand_mid, reached),
                select(0u, x_significand_hi, reached), i32(select(32u, u32(t_exponent), reached)),
                select(0u, x_sign ^ SF64_SIGN, reached), 0u, SF64_WIDE_LOG2_E, power);
        var f_ahead: i32;
        var f_all_flags: u32;
        var f_flags: u32;
        var f_operand_significand_lo: u32;
        var f_operand_significand_mid: u32;
        var f_operand_significand_hi: u32;
        var f_operand_exponent: i32;
        var f_operand_sign: u32;
        if (is_mean) {
            let reached_2: bool = f.ahead >= 0i;
            f_ahead = f.ahead - 1i;
            f_all_flags = f.all_flags | SF64_TIMES_OPERAND;
            f_flags = select(f.flags, 8u, reached_2);
            f_operand_significand_lo = select(f.operand.significand.lo, 0u, reached_2);
            f_operand_significand_mid = select(f.operand.significand.mid, 0u, reached_2);
            f_operand_significand_hi = select(f.operand.significand.hi, 1u, reached_2);
            f_operand_exponent = i32(select(u32(f.operand.exponent), u32(i32(n) * -2i + 32i), reached_2));
            f_operand_sign = select(f.operand.sign, u32(t1) << 31u, reached_2);
        } else {
            let reached_3: bool = f.ahead >= 0i;
            f_ahead = f.ahead - 1i;
            f_all_flags = f.all_flags | SF64_PLUS_OPERAND;
            f_flags = select(f.flags, 0x80u, reached_3);
            f_operand_significand_lo = select(f.operand.significand.lo, 0u, reached_3);
            f_operand_significand_mid = select(f.operand.significand.mid, 0u, reached_3);
            f_operand_significand_hi = select(f.operand.significand.hi, 1u, reached_3);
            f_operand_exponent = i32(select(u32(f.operand.exponent), u32(power + 32i), reached_3));
            f_operand_sign = select(f.operand.sign, 0u, reached_3);
        }
        let reached_4: bool = f_ahead >= 0i;
        let f_operand_sign_2: u32 = select(f_operand_sign, y_sign, reached_4);
        let f_operand_exponent_2: u32 =
                select(u32(f_operand_exponent), u32(y_exponent + (i32(is_mean) - i32(n))), reached_4);
        let f_operand_significand_hi_2: u32 = select(f_operand_significand_hi, y_significand_hi, reached_4);
        let f_operand_significand_mid_2: u32 =
                select(f_operand_significand_mid, y_significand_mid, reached_4);
        let f_operand_significand_lo_2: u32 = select(f_operand_significand_lo, y_significand_lo, reached_4);
        let f_flags_2: u32 = select(select(f_flags, 0x84u, reached_4), 0x241u, f_ahead - 1i >= 0i);
        let f_ahead_2: i32 = f_ahead - 2i;
        var f_ahead_3: i32 = f_ahead_2;
        var f_flags_3: u32 = f_flags_2;
        var f_operand_significand_lo_3: u32 = f_operand_significand_lo_2;
        var f_operand_significand_mid_3: u32 = f_operand_significand_mid_2;
        var f_operand_significand_hi_3: u32 = f_operand_significand_hi_2;
        var f_operand_exponent_3: i32 = i32(f_operand_exponent_2);
        var f_operand_sign_3: u32 = f_operand_sign_2;
        if (t2) {
            let reached_5: bool = f_ahead_2 >= 0i;
            f_ahead_3 = f_ahead - 3i;
            f_flags_3 = select(f_flags_2, 0x84u, reached_5);
            f_operand_significand_lo_3 = select(f_operand_significand_lo_2, y_significand_lo, reached_5);
            f_operand_significand_mid_3 = select(f_operand_significand_mid_2, y_significand_mid, reached_5);
            f_operand_significand_hi_3 = select(f_operand_significand_hi_2, y_significand_hi, reached_5);
            f_operand_exponent_3 = i32(select(f_operand_exponent_2, u32(y_exponent), reached_5));
            f_operand_sign_3 = select(f_operand_sign_2, y_sign ^ SF64_SIGN, reached_5);
        }
        let m: sf64_machine = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign,
                m_words, m_next_step, f.step, f_ahead_3, f.words, f.lap, f_all_flags | 0x2C5u, f_flags_3,
                f_operand_significand_lo_3, f_operand_significand_mid_3, f_operand_significand_hi_3,
                f_operand_exponent_3, f_operand_sign_3, 0u);
        m_x_lo_lo = m.x.lo.lo;
        m_x_lo_mid = m.x.lo.mid;
        m_x_lo_hi = m.x.lo.hi;
        m_x_mid_lo = m.x.mid.lo;
        m_x_mid_mid = m.x.mid.mid;
        m_x_mid_hi = m.x.mid.hi;
        m_x_hi_lo = m.x.hi.lo;
        m_x_hi_mid = m.x.hi.mid;
        m_x_hi_hi = m.x.hi.hi;
        m_x_sign = m.x.sign;
        m_kept_lo_lo = m.kept.lo.lo;
        m_kept_lo_mid = m.kept.lo.mid;
        m_kept_lo_hi = m.kept.lo.hi;
        m_kept_mid_lo = m.kept.mid.lo;
        m_kept_mid_mid = m.kept.mid.mid;
        m_kept_mid_hi = m.kept.mid.hi;
        m_kept_hi_lo = m.kept.hi.lo;
        m_kept_hi_mid = m.kept.hi.mid;
        m_kept_hi_hi = m.kept.hi.hi;
        m_kept_sign = m.kept.sign;
        m_saved_lo_lo = m.saved.lo.lo;
        m_saved_lo_mid = m.saved.lo.mid;
        m_saved_lo_hi = m.saved.lo.hi;
        m_saved_mid_lo = m.saved.mid.lo;
        m_saved_mid_mid = m.saved.mid.mid;
        m_saved_mid_hi = m.saved.mid.hi;
        m_saved_hi_lo = m.saved.hi.lo;
        m_saved_hi_mid = m.saved.hi.mid;
        m_saved_hi_hi = m.saved.hi.hi;
        m_saved_sign = m.saved.sign;
        m_words = m.words;
        m_next_step = m.next_step;
        step = m.next_step;
    }
    return m_next_step + 2i;
}

// Gives function(x) from its guess, which it settles if need be. With `inverse` it gives the inverse
// function, which is beyond the midpoint m if x is beyond function(m).
fn sf64_round_hyperbolic(guess_value_lo: u32, guess_value_hi: u32, guess_doubtful: bool, function: u32,
        x: sf64, inverse: bool) -> sf64 {
    var result_lo: u32 = guess_value_lo;
    var result_hi: u32 = guess_value_hi;
    if (guess_doubtful) {
        let sign: u32 = select(0u, x.hi & SF64_SIGN, function == SF64_EXPM1);
        let given_significand_hi: u32 = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        let given_significand_mid: u32 = x.lo << 11u;
        let given_exponent: i32 = i32((x.hi * 2u) >> 21u) - 1022i;
        let m_significand: sf64_estimate = sf64_midpoint(sf64(guess_value_lo, guess_value_hi));
        if (inverse) {
            let verdict: i32 = sf64_compare_hyperbolic(function, m_significand.significand.lo,
                    m_significand.significand.mid, m_significand.significand.hi, m_significand.exponent, sign,
                    m_significand.error, 0u, given_significand_mid, given_significand_hi, given_exponent,
                    sign, 0u);
            let lo: u32 = guess_value_lo +
                    u32(select(u32(!(i32(u32(verdict) ^ ~sign) < 0i)), guess_value_lo & 1u, verdict == 0i) !=
                    0u);
            result_lo = lo;
            result_hi = guess_value_hi + u32(lo < guess_value_lo);
        } else {
            let verdict_2: i32 = sf64_compare_hyperbolic(function, 0u, given_significand_mid,
                    given_significand_hi, given_exponent, sign, 0u, m_significand.significand.lo,
                    m_significand.significand.mid, m_significand.significand.hi, m_significand.exponent, sign,
                    m_significand.error);
            let lo_2: u32 = guess_value_lo +
                    u32(select(u32(!(i32(u32(verdict_2) ^ sign) < 0i)), guess_value_lo & 1u,
                    verdict_2 == 0i) != 0u);
            result_lo = lo_2;
            result_hi = guess_value_hi + u32(lo_2 < guess_value_lo);
        }
    }
    return sf64(result_lo, result_hi);
}

// ---- The functions

const SF64_LEAST_BENT: u32 = 0x3CA00000u; // 2^-53: below this, expm1 and log1p round to the argument
const SF64_LEAST_VAST: u32 = 0x40900000u; // 1024: from here up, e^x / 2 overflows
const SF64_LEAST_FLAT: u32 = 0x40340000u; // 20: from here up, tanh x rounds to 1 and expm1(-2x) to -1

fn sf64_expm1(x: sf64) -> sf64 {
    let condition: bool = i32(x.hi) < 0i;
    var result_lo: u32;
    var result_hi: u32;
    if ((x.hi - SF64_LEAST_BENT) * 2u >= (select(SF64_LEAST_VAST, 0x40440000u, condition) - SF64_LEAST_BENT) *
            2u) {
        let x_hi: u32 = x.hi & SF64_MAGNITUDE;
        let condition_2: bool = (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < x.lo));
        let condition_3: bool = (x_hi < SF64_ONE) | condition_2;
        result_lo = select(0u, select(x.lo, 0u, condition_2), condition_3);
        result_hi = select(select(SF64_EXPONENT, 0xBFF00000u, condition), select(x.hi, SF64_NAN, condition_2),
                condition_3);
    } else {
        let x_sign: u32 = x.hi & SF64_SIGN;
        let x_significand_hi: u32 = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        let x_significand_mid: u32 = x.lo << 11u;
        let x_exponent: i32 = i32((x.hi * 2u) >> 21u) - 1022i;
        var result_significand_lo: u32;
        var result_significand_mid: u32;
        var result_significand_hi: u32;
        var result_exponent: i32;
        var result_error: u32;
        if (x_exponent <= -16i) {
            let x_2: sf64_estimate = sf64_near_zero(0u, x_significand_mid, x_significand_hi, x_exponent,
                    x_sign, 0u, 0u, x_significand_mid, x_significand_hi, x_exponent, x_sign, 0u, SF64_EXPM1);
            result_significand_lo = x_2.significand.lo;
            result_significand_mid = x_2.significand.mid;
            result_significand_hi = x_2.significand.hi;
            result_exponent = x_2.exponent;
            result_error = x_2.error;
        } else {
            let negative: bool = x_sign != 0u;
            let t1: sf64_triple = sf64_triple_shift_right(0u, x_significand_mid, x_significand_hi,
                    u32(12i - x_exponent) & 31u);
            let power: sf64_estimate = sf64_fine_exponential(x_sign, t1.lo, t1.mid, t1.hi);
            let difference: sf64_estimate = sf64_minus(select(power.significand.lo, 0u, negative),
                    select(power.significand.mid, 0u, negative),
                    select(power.significand.hi, 0x80000000u, negative),
                    i32(select(u32(power.exponent), 1u, negative)), select(power.sign, 0u, negative),
                    select(power.error, 0u, negative), select(0u, power.significand.lo, negative),
                    select(0u, power.significand.mid, negative),
                    select(0x80000000u, power.significand.hi, negative),
                    i32(select(1u, u32(power.exponent), negative)), select(0u, power.sign, negative),
                    select(0u, power.error, negative));
            let count: i32 = 31i - sf64_top_bit(difference.significand.hi);
            let left: u32 = u32(count) & 31u;
            let t2: u32 = left ^ 31u;
            result_significand_lo = difference.significand.lo << left;
            result_significand_mid = (difference.significand.mid << left) |
                    ((difference.significand.lo >> 1u) >> t2);
            result_significand_hi = (difference.significand.hi << left) |
                    ((difference.significand.mid >> 1u) >> t2);
            result_exponent = difference.exponent - count;
            result_error = (power.error + 1u) << u32(count);
        }
        let guess: sf64_guess = sf64_guess_anywhere(((result_significand_mid * 2u) << 20u) +
                (result_significand_lo >> 11u),
                ((result_significand_hi * 2u) << 20u) + (result_significand_mid >> 11u),
                result_significand_hi >> 11u, result_exponent + 11i, x_sign, (result_error >> 11u) + 2u);
        let t3: sf64 = sf64_round_hyperbolic(guess.value.lo, guess.value.hi, guess.doubtful, SF64_EXPM1, x,
                false);
        result_lo = t3.lo;
        result_hi = t3.hi;
    }
    return sf64(result_lo, result_hi);
}

fn sf64_sinh(x: sf64) -> sf64 {
    var result_lo: u32;
    var result_hi: u32;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x4A00000u) {
        let x_hi: u32 = x.hi & SF64_MAGNITUDE;
        let condition: bool = (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < x.lo));
        let condition_2: bool = (x_hi < SF64_ONE) | condition;
        result_lo = select(0u, select(x.lo, 0u, condition), condition_2);
        result_hi = select((x.hi & SF64_SIGN) + SF64_EXPONENT, select(x.hi, SF64_NAN, condition),
                condition_2);
    } else {
        let x_sign: u32 = x.hi & SF64_SIGN;
        let x_significand_hi: u32 = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        let x_significand_mid: u32 = x.lo << 11u;
        let x_exponent: i32 = i32((x.hi * 2u) >> 21u) - 1022i;
        var result_significand_lo: u32;
        var result_significand_mid: u32;
        var result_significand_hi: u32;
        var result_exponent: i32;
        var result_error: u32;
        if (x_exponent <= -8i) {
            let x_2: sf64_pair = sf64_pair_mul_high(x_significand_mid, x_significand_hi, x_significand_mid,
                    x_significand_hi);
            let x_3: sf64_estimate = sf64_near_zero(0u, x_significand_mid, x_significand_hi, x_exponent,
                    x_sign, 0u, 0u, x_2.lo, x_2.hi, x_exponent * 2i, 0u, 0u, SF64_SINH);
            result_significand_lo = x_3.significand.lo;
            result_significand_mid = x_3.significand.mid;
            result_significand_hi = x_3.significand.hi;
            result_exponent = x_3.exponent;
            result_error = x_3.error;
        } else {
            let x_4: sf64_estimate = sf64_mean_exponential(0u, x_significand_mid, x_significand_hi,
                    x_exponent, x_sign, 0u, true);
            result_significand_lo = x_4.significand.lo;
            result_significand_mid = x_4.significand.mid;
            result_significand_hi = x_4.significand.hi;
            result_exponent = x_4.exponent;
            result_error = x_4.error;
        }
        let guess: sf64_guess = sf64_guess_anywhere(((result_significand_mid * 2u) << 20u) +
                (result_significand_lo >> 11u),
                ((result_significand_hi * 2u) << 20u) + (result_significand_mid >> 11u),
                result_significand_hi >> 11u, result_exponent + 11i, x_sign, (result_error >> 11u) + 2u);
        let t1: sf64 = sf64_round_hyperbolic(guess.value.lo, guess.value.hi, guess.doubtful, SF64_SINH, x,
                false);
        result_lo = t1.lo;
        result_hi = t1.hi;
    }
    return sf64(result_lo, result_hi);
}

fn sf64_cosh(x: sf64) -> sf64 {
    var result_lo: u32;
    var result_hi: u32;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x4A00000u) {
        let x_hi: u32 = x.hi & SF64_MAGNITUDE;
        let condition: bool = x_hi < SF64_ONE;
        let condition_2: bool = (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < x.lo));
        let condition_3: bool = condition | condition_2;
        result_lo = select(select(0u, select(x.lo, 0u, condition_2), condition_3), 0u, condition);
        result_hi = select(select(SF64_EXPONENT, select(x.hi, SF64_NAN, condition_2), condition_3), SF64_ONE,
                condition);
    } else {
        let x_significand_hi: u32 = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        let x_significand_mid: u32 = x.lo << 11u;
        let x_exponent: i32 = i32((x.hi * 2u) >> 21u) - 1022i;
        var result_significand_lo: u32;
        var result_significand_mid: u32;
        var result_significand_hi: u32;
        var result_exponent: i32;
        var result_sign: u32;
        var result_error: u32;
        if (x_exponent <= -8i) {
            let x_2: sf64_pair = sf64_pair_mul_high(x_significand_mid, x_significand_hi, x_significand_mid,
                    x_significand_hi);
            let t1: sf64_estimate = sf64_near_zero(0u, 0u, 0x80000000u, 1i, 0u, 0u, 0u, x_2.lo, x_2.hi,
                    x_exponent * 2i, 0u, 0u, SF64_COSH);
            result_significand_lo = t1.significand.lo;
            result_significand_mid = t1.significand.mid;
            result_significand_hi = t1.significand.hi;
            result_exponent = t1.exponent;
            result_sign = t1.sign;
            result_error = t1.error;
        } else {
            let t2: sf64_estimate = sf64_mean_exponential(0u, x_significand_mid, x_significand_hi, x_exponent,
                    x.hi & SF64_SIGN, 0u, false);
            result_significand_lo = t2.significand.lo;
            result_significand_mid = t2.significand.mid;
            result_significand_hi = t2.significand.hi;
            result_exponent = t2.exponent;
            result_sign = t2.sign;
            result_error = t2.error;
        }
        let guess: sf64_guess = sf64_guess_anywhere(((result_significand_mid * 2u) << 20u) +
                (result_significand_lo >> 11u),
                ((result_significand_hi * 2u) << 20u) + (result_significand_mid >> 11u),
                result_significand_hi >> 11u, result_exponent + 11i, result_sign, (result_error >> 11u) + 2u);
        let t3: sf64 = sf64_round_hyperbolic(guess.value.lo, guess.value.hi, guess.doubtful, SF64_COSH, x,
                false);
        result_lo = t3.lo;
        result_hi = t3.hi;
    }
    return sf64(result_lo, result_hi);
}

fn sf64_tanh(x: sf64) -> sf64 {
    var result_lo: u32;
    var result_hi: u32;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x3E80000u) {
        let x_hi: u32 = x.hi & SF64_MAGNITUDE;
        let condition: bool = (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < x.lo));
        let condition_2: bool = (x_hi < SF64_ONE) | condition;
        result_lo = select(0u, select(x.lo, 0u, condition), condition_2);
        result_hi = select((x.hi & SF64_SIGN) + SF64_ONE, select(x.hi, SF64_NAN, condition), condition_2);
    } else {
        let x_sign: u32 = x.hi & SF64_SIGN;
        let x_significand_hi: u32 = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        let x_significand_mid: u32 = x.lo << 11u;
        let x_exponent: i32 = i32((x.hi * 2u) >> 21u) - 1022i;
        var result_significand_lo: u32;
        var result_significand_mid: u32;
        var result_significand_hi: u32;
        var result_exponent: i32;
        var result_error: u32;
        if (x_exponent <= -8i) {
            let x_2: sf64_pair = sf64_pair_mul_high(x_significand_mid, x_significand_hi, x_significand_mid,
                    x_significand_hi);
            let x_3: sf64_estimate = sf64_near_zero(0u, x_significand_mid, x_significand_hi, x_exponent,
                    x_sign, 0u, 0u, x_2.lo, x_2.hi, x_exponent * 2i, SF64_SIGN, 0u, SF64_TANH);
            result_significand_lo = x_3.significand.lo;
            result_significand_mid = x_3.significand.mid;
            result_significand_hi = x_3.significand.hi;
            result_exponent = x_3.exponent;
            result_error = x_3.error;
        } else {
            let t1: sf64_triple = sf64_triple_shift_right(0u, x_significand_mid, x_significand_hi,
                    u32(11i - x_exponent) & 31u);
            let w: sf64_estimate = sf64_fine_exponential(SF64_SIGN, t1.lo, t1.mid, t1.hi);
            let t2: i32 = 1i - w.exponent;
            let y_error: u32 = w.error >> u32(min(t2, 31i));
            let y: sf64_triple =
                    sf64_triple_shift_right(w.significand.lo, w.significand.mid, w.significand.hi, u32(t2));
            let borrow_lo: u32 = u32(0u < y.lo);
            let x_lo: u32 = 0u - y.mid;
            let below_significand_hi: u32 = 0x80000000u - y.hi - u32(0u < y.mid) - u32(x_lo < borrow_lo);
            let below_significand_mid: u32 = x_lo - borrow_lo;
            let below_significand_lo: u32 = 0u - y.lo;
            let x_significand: sf64_triple = sf64_triple_divide(below_significand_lo, below_significand_mid,
                    below_significand_hi, below_significand_lo ^ 0xFFFFFFFFu,
                    below_significand_mid ^ 0xFFFFFFFFu, below_significand_hi ^ 0xFFFFFFFFu);
            let count: i32 = 31i - sf64_top_bit(x_significand.hi);
            let left: u32 = u32(count) & 31u;
            let t3: u32 = left ^ 31u;
            result_significand_lo = x_significand.lo << left;
            result_significand_mid = (x_significand.mid << left) | ((x_significand.lo >> 1u) >> t3);
            result_significand_hi = (x_significand.hi << left) | ((x_significand.mid >> 1u) >> t3);
            result_exponent = 0i - count;
            result_error = ((y_error + 2u + (y_error + 3u)) * 2u + 0x4000u) << u32(count);
        }
        let t4: sf64_guess = sf64_guess_aligned(((result_significand_mid * 2u) << 20u) +
                (result_significand_lo >> 11u),
                ((result_significand_hi * 2u) << 20u) + (result_significand_mid >> 11u),
                result_significand_hi >> 11u, result_exponent + 11i, x_sign, (result_error >> 11u) + 2u);
        let t5: sf64 = sf64_round_hyperbolic(t4.value.lo, t4.value.hi, t4.doubtful, SF64_TANH, x, false);
        result_lo = t5.lo;
        result_hi = t5.hi;
    }
    return sf64(result_lo, result_hi);
}

// ==== log1p and the inverse hyperbolic functions ===========================================================
//
// Each is the logarithm of an expression, built with the arithmetic of formulas.h. Near 0 a series takes
// over. A doubtful guess is settled by the forward function's formula, in expm1.h.

// 1 + x, for x > -1. A negative x is subtracted by way of a - b = flip(flip(a) + b), which is exact.
fn sf64_one_plus(x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32, x_exponent: i32,
        x_sign: u32, x_error: u32) -> sf64_estimate {
    let large: bool = x_exponent > 1i;
    let greater_exponent: u32 = select(1u, u32(x_exponent), large);
    let greater_significand_hi: u32 = select(0x80000000u, x_significand_hi, large);
    let greater_significand_mid: u32 = select(0u, x_significand_mid, large);
    let fill: i32 = i32(x_sign) >> 31u;
    let flipped_mid: u32 = (((greater_significand_hi * 2u) << 30u) + (greater_significand_mid >> 1u)) ^
            u32(fill);
    let flipped_lo: u32 = (((greater_significand_mid * 2u) << 30u) +
            (select(0u, x_significand_lo, large) >> 1u)) ^ u32(fill);
    let y: sf64_triple = sf64_triple_shift_right(select(x_significand_lo, 0u, large),
            select(x_significand_mid, 0u, large), select(x_significand_hi, 0x80000000u, large),
            u32(96i - (95i - i32(greater_exponent)) - i32(select(u32(x_exponent), 1u, large))));
    let sum_lo: u32 = flipped_lo + y.lo;
    let lo: u32 = flipped_mid + y.mid;
    let sum_mid: u32 = lo + u32(sum_lo < flipped_lo);
    return sf64_estimate(sf64_triple(sum_lo ^ u32(fill), sum_mid ^ u32(fill),
            (((greater_significand_hi >> 1u) ^ u32(fill)) + y.hi + u32(lo < flipped_mid) +
            u32(sum_mid < lo)) ^ u32(fill)), i32(greater_exponent) + 1i, 0u, x_error + 2u);
}

// ---- Estimates. All are normal.

// ln x for a normal x. Within 2^-9 of 1 the logarithm is zoomed, so there x must be exact in 85 bits.
fn sf64_log_of(x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32, x_exponent: i32,
        x_sign: u32, x_error: u32) -> sf64_estimate {
    let t1: sf64_log_parts = sf64_split_log(((x_significand_hi * 2u) << 20u) + (x_significand_mid >> 11u),
            x_significand_hi >> 11u, x_exponent + 1022i,
            ((x_significand_mid * 2u) << 20u) + (x_significand_lo >> 11u));
    let logarithm: sf64_estimate = sf64_join_log(t1.straight.lo, t1.straight.mid, t1.straight.hi,
            t1.coarse_top, t1.fine_row, t1.u.lo, t1.u.hi, t1.size.lo, t1.size.hi, t1.zoomed_size.lo,
            t1.zoomed_size.hi, t1.zoom, t1.error);
    let count: i32 = 31i - sf64_top_bit(logarithm.significand.hi);
    let left: u32 = u32(count) & 31u;
    let t2: u32 = left ^ 31u;
    return sf64_estimate(sf64_triple(logarithm.significand.lo << left,
            (logarithm.significand.mid << left) | ((logarithm.significand.lo >> 1u) >> t2),
            (logarithm.significand.hi << left) | ((logarithm.significand.mid >> 1u) >> t2)),
            logarithm.exponent - count, logarithm.sign,
            (logarithm.error + ((x_error >> 13u) + 4u)) << u32(count));
}

// The t >= 0 that has this hyperbolic sine and cosine.
fn sf64_hyperbolic_angle(sine_significand_lo: u32, sine_significand_mid: u32, sine_significand_hi: u32,
        sine_exponent: i32, sine_sign: u32, sine_error: u32, cosine_significand_lo: u32,
        cosine_significand_mid: u32, cosine_significand_hi: u32, cosine_exponent: i32, cosine_sign: u32,
        cosine_error: u32) -> sf64_estimate {
    var result_significand_lo: u32;
    var result_significand_mid: u32;
    var result_significand_hi: u32;
    var result_exponent: i32;
    var result_sign: u32;
    var result_error: u32;
    if (sine_exponent <= -8i) {
        let x: sf64_pair = sf64_pair_mul_high(sine_significand_mid, sine_significand_hi, sine_significand_mid,
                sine_significand_hi);
        let t1: sf64_estimate = sf64_near_zero(sine_significand_lo, sine_significand_mid, sine_significand_hi,
                sine_exponent, sine_sign, sine_error, 0u, x.lo, x.hi, sine_exponent * 2i, SF64_SIGN, 0u,
                SF64_ASINH);
        result_significand_lo = t1.significand.lo;
        result_significand_mid = t1.significand.mid;
        result_significand_hi = t1.significand.hi;
        result_exponent = t1.exponent;
        result_sign = t1.sign;
        result_error = t1.error;
    } else {
        let x_2: sf64_estimate = sf64_plus(cosine_significand_lo, cosine_significand_mid,
                cosine_significand_hi, cosine_exponent, cosine_sign, cosine_error, sine_significand_lo,
                sine_significand_mid, sine_significand_hi, sine_exponent, sine_sign, sine_error);
        let count: i32 = 31i - sf64_top_bit(x_2.significand.hi);
        let left: u32 = u32(count) & 31u;
        let t2: u32 = left ^ 31u;
        let t3: sf64_estimate = sf64_log_of(x_2.significand.lo << left,
                (x_2.significand.mid << left) | ((x_2.significand.lo >> 1u) >> t2),
                (x_2.significand.hi << left) | ((x_2.significand.mid >> 1u) >> t2), x_2.exponent - count,
                x_2.sign, x_2.error << u32(count));
        result_significand_lo = t3.significand.lo;
        result_significand_mid = t3.significand.mid;
        result_significand_hi = t3.significand.hi;
        result_exponent = t3.exponent;
        result_sign = t3.sign;
        result_error = t3.error;
    }
    return sf64_estimate(sf64_triple(result_significand_lo, result_significand_mid, result_significand_hi),
            result_exponent, result_sign, result_error);
}

// ---- The functions

fn sf64_log1p(x: sf64) -> sf64 {
    let condition: bool = i32(x.hi) < 0i;
    var result_lo: u32;
    var result_hi: u32;
    if ((x.hi - SF64_LEAST_BENT) * 2u >= (select(SF64_EXPONENT, SF64_ONE, condition) - SF64_LEAST_BENT) *
            2u) {
        let x_hi: u32 = x.hi & SF64_MAGNITUDE;
        let t1: bool = 0u < x.lo;
        let condition_2: bool = (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & t1);
        let condition_3: bool = (x_hi < SF64_ONE) | condition_2;
        result_lo = select(select(x.lo, 0u, condition), select(x.lo, 0u, condition_2), condition_3);
        result_hi = select(select(x.hi,
                select(0xFFF00000u, SF64_NAN, (SF64_ONE < x_hi) | ((SF64_ONE == x_hi) & t1)), condition),
                select(x.hi, SF64_NAN, condition_2), condition_3);
    } else {
        let x_sign: u32 = x.hi & SF64_SIGN;
        let x_significand_hi: u32 = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        let x_significand_mid: u32 = x.lo << 11u;
        let x_exponent: i32 = i32((x.hi * 2u) >> 21u) - 1022i;
        var result_significand_lo: u32;
        var result_significand_mid: u32;
        var result_significand_hi: u32;
        var result_exponent: i32;
        var result_sign: u32 = x_sign;
        var result_error: u32;
        if (x_exponent <= -16i) {
            let x_2: sf64_estimate = sf64_near_zero(0u, x_significand_mid, x_significand_hi, x_exponent,
                    x_sign, 0u, 0u, x_significand_mid, x_significand_hi, x_exponent, x_sign ^ SF64_SIGN, 0u,
                    SF64_LOG1P);
            result_significand_lo = x_2.significand.lo;
            result_significand_mid = x_2.significand.mid;
            result_significand_hi = x_2.significand.hi;
            result_exponent = x_2.exponent;
            result_error = x_2.error;
        } else {
            let t2: sf64_estimate =
                    sf64_one_plus(0u, x_significand_mid, x_significand_hi, x_exponent, x_sign, 0u);
            let t3: sf64_estimate = sf64_normalize_exact(t2.significand.lo, t2.significand.mid,
                    t2.significand.hi, t2.exponent, t2.sign, t2.error);
            let t4: sf64_estimate = sf64_log_of(t3.significand.lo, t3.significand.mid, t3.significand.hi,
                    t3.exponent, t3.sign, t3.error);
            result_significand_lo = t4.significand.lo;
            result_significand_mid = t4.significand.mid;
            result_significand_hi = t4.significand.hi;
            result_exponent = t4.exponent;
            result_sign = t4.sign;
            result_error = t4.error;
        }
        let t5: sf64_guess = sf64_guess_aligned(((result_significand_mid * 2u) << 20u) +
                (result_significand_lo >> 11u),
                ((result_significand_hi * 2u) << 20u) + (result_significand_mid >> 11u),
                result_significand_hi >> 11u, result_exponent + 11i, result_sign, (result_error >> 11u) + 2u);
        let t6: sf64 = sf64_round_hyperbolic(t5.value.lo, t5.value.hi, t5.doubtful, SF64_EXPM1, x, true);
        result_lo = t6.lo;
        result_hi = t6.hi;
    }
    return sf64(result_lo, result_hi);
}

fn sf64_asinh(x: sf64) -> sf64 {
    var result_lo: u32;
    var result_hi: u32;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x83600000u) {
        let x_hi: u32 = x.hi & SF64_MAGNITUDE;
        let condition: bool = (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < x.lo));
        result_lo = select(x.lo, 0u, condition);
        result_hi = select(x.hi, SF64_NAN, condition);
    } else {
        let x_sign: u32 = x.hi & SF64_SIGN;
        let significand_hi: u32 = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        let significand_lo: u32 = x.lo << 11u;
        let x_exponent: i32 = i32((x.hi * 2u) >> 21u) - 1022i;
        let t1: sf64_estimate = sf64_square(0u, significand_lo, significand_hi, x_exponent, x_sign, 0u);
        let t2: sf64_estimate = sf64_one_plus(t1.significand.lo, t1.significand.mid, t1.significand.hi,
                t1.exponent, t1.sign, t1.error);
        let cosine: sf64_estimate = sf64_root_of(t2.significand.lo, t2.significand.mid, t2.significand.hi,
                t2.exponent, t2.sign, t2.error);
        let x_2: sf64_estimate = sf64_hyperbolic_angle(0u, significand_lo, significand_hi, x_exponent, x_sign,
                0u, cosine.significand.lo, cosine.significand.mid, cosine.significand.hi, cosine.exponent,
                cosine.sign, cosine.error);
        let t3: sf64_guess = sf64_guess_aligned(((x_2.significand.mid * 2u) << 20u) +
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) + (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
                x_2.exponent + 11i, x_sign, (x_2.error >> 11u) + 2u);
        let t4: sf64 = sf64_round_hyperbolic(t3.value.lo, t3.value.hi, t3.doubtful, SF64_SINH, x, true);
        result_lo = t4.lo;
        result_hi = t4.hi;
    }
    return sf64(result_lo, result_hi);
}

fn sf64_acosh(x: sf64) -> sf64 {
    let t1: u32 = x.hi * 2u;
    var result_lo: u32;
    var result_hi: u32;
    if ((x.hi - SF64_ONE - u32(x.lo < 1u) >= 0x40000000u) | !(t1 < 0xFFE00000u)) {
        let condition: bool = sf64_le(sf64(0u, SF64_ONE), x);
        let condition_2: bool = ((x.hi & SF64_MAGNITUDE) == SF64_EXPONENT) & (x.lo == 0u);
        result_lo = select(0u, select(0u, x.lo, condition_2), condition);
        result_hi = select(SF64_NAN, select(0u, x.hi, condition_2), condition);
    } else {
        let x_sign: u32 = x.hi & SF64_SIGN;
        let significand_hi: u32 = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        let significand_lo: u32 = x.lo << 11u;
        let x_exponent: i32 = i32(t1 >> 21u) - 1022i;
        let t2: sf64_estimate = sf64_minus(0u, significand_lo, significand_hi, x_exponent, x_sign, 0u, 0u, 0u,
                0x80000000u, 1i, 0u, 0u);
        let below: sf64_estimate = sf64_normalize_exact(t2.significand.lo, t2.significand.mid,
                t2.significand.hi, t2.exponent, t2.sign, t2.error);
        let y: sf64_estimate = sf64_plus(0u, significand_lo, significand_hi, x_exponent, x_sign, 0u, 0u, 0u,
                0x80000000u, 1i, 0u, 0u);
        let x_significand: sf64_triple = sf64_triple_mul(below.significand.lo, below.significand.mid,
                below.significand.hi, y.significand.lo, y.significand.mid, y.significand.hi);
        let t3: sf64_estimate = sf64_root_of(x_significand.lo, x_significand.mid, x_significand.hi,
                below.exponent + y.exponent, below.sign ^ y.sign, below.error + 5u);
        let x_2: sf64_estimate = sf64_hyperbolic_angle(t3.significand.lo, t3.significand.mid,
                t3.significand.hi, t3.exponent, t3.sign, t3.error, 0u, significand_lo, significand_hi,
                x_exponent, x_sign, 0u);
        let t4: sf64_guess = sf64_guess_aligned(((x_2.significand.mid * 2u) << 20u) +
                (x_2.significand.lo >> 11u),
                ((x_2.significand.hi * 2u) << 20u) + (x_2.significand.mid >> 11u), x_2.significand.hi >> 11u,
                x_2.exponent + 11i, x_2.sign, (x_2.error >> 11u) + 2u);
        let t5: sf64 = sf64_round_hyperbolic(t4.value.lo, t4.value.hi, t4.doubtful, SF64_COSH, x, true);
        result_lo = t5.lo;
        result_hi = t5.hi;
    }
    return sf64(result_lo, result_hi);
}

fn sf64_atanh(x: sf64) -> sf64 {
    var result_lo: u32;
    var result_hi: u32;
    if ((x.hi - SF64_LEAST_CURVED) * 2u >= 0x3600000u) {
        let x_hi: u32 = x.hi & SF64_MAGNITUDE;
        let t1: bool = 0u < x.lo;
        let condition: bool = (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & t1);
        let condition_2: bool = (x_hi < SF64_ONE) | condition;
        result_lo = select(0u, select(x.lo, 0u, condition), condition_2);
        result_hi = select(select((x.hi & SF64_SIGN) + SF64_EXPONENT, SF64_NAN,
                (SF64_ONE < x_hi) | ((SF64_ONE == x_hi) & t1)), select(x.hi, SF64_NAN, condition),
                condition_2);
    } else {
        let x_sign: u32 = x.hi & SF64_SIGN;
        let x_significand_hi: u32 = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        let x_significand_mid: u32 = x.lo << 11u;
        let x_exponent: i32 = i32((x.hi * 2u) >> 21u) - 1022i;
        var result_significand_lo: u32;
        var result_significand_mid: u32;
        var result_significand_hi: u32;
        var result_exponent: i32;
        var result_error: u32;
        if (x_exponent <= -8i) {
            let x_2: sf64_pair = sf64_pair_mul_high(x_significand_mid, x_significand_hi, x_significand_mid,
                    x_significand_hi);
            let x_3: sf64_estimate = sf64_near_zero(0u, x_significand_mid, x_significand_hi, x_exponent,
                    x_sign, 0u, 0u, x_2.lo, x_2.hi, x_exponent * 2i, 0u, 0u, SF64_ATANH);
            result_significand_lo = x_3.significand.lo;
            result_significand_mid = x_3.significand.mid;
            result_significand_hi = x_3.significand.hi;
            result_exponent = x_3.exponent;
            result_error = x_3.error;
        } else {
            let sum_lo: sf64_triple =
                    sf64_triple_shift_right(0u, x_significand_mid, x_significand_hi, u32(2i - x_exponent));
            let y: sf64_triple =
                    sf64_triple_shift_right(0u, x_significand_mid, x_significand_hi, u32(1i - x_exponent));
            let borrow_lo: u32 = u32(0u < y.lo);
            let x_lo: u32 = 0u - y.mid;
            let y_2: sf64_estimate = sf64_normalize_exact(0u - y.lo, x_lo - borrow_lo,
                    0x80000000u - y.hi - u32(0u < y.mid) - u32(x_lo < borrow_lo), 1i, 0u, 2u);
            let ratio_significand: sf64_triple = sf64_triple_divide(sum_lo.lo, sum_lo.mid,
                    sum_lo.hi + 0x40000000u, y_2.significand.lo, y_2.significand.mid, y_2.significand.hi);
            let count: i32 = 31i - sf64_top_bit(ratio_significand.hi);
            let left: u32 = u32(count) & 31u;
            let t2: u32 = left ^ 31u;
            let x_4: sf64_estimate = sf64_log_of(ratio_significand.lo << left,
                    (ratio_significand.mid << left) | ((ratio_significand.lo >> 1u) >> t2),
                    (ratio_significand.hi << left) | ((ratio_significand.mid >> 1u) >> t2),
                    2i - y_2.exponent - count, 0u, ((y_2.error + 3u) * 2u + 0x4000u) << u32(count));
            result_significand_lo = x_4.significand.lo;
            result_significand_mid = x_4.significand.mid;
            result_significand_hi = x_4.significand.hi;
            result_exponent = x_4.exponent - 1i;
            result_error = x_4.error;
        }
        let t3: sf64_guess = sf64_guess_aligned(((result_significand_mid * 2u) << 20u) +
                (result_significand_lo >> 11u),
                ((result_significand_hi * 2u) << 20u) + (result_significand_mid >> 11u),
                result_significand_hi >> 11u, result_exponent + 11i, x_sign, (result_error >> 11u) + 2u);
        let t4: sf64 = sf64_round_hyperbolic(t3.value.lo, t3.value.hi, t3.doubtful, SF64_TANH, x, true);
        result_lo = t4.lo;
        result_hi = t4.hi;
    }
    return sf64(result_lo, result_hi);
}

// The start of sf64_math/erf.h states the format of the next two tables.

// erf(sqrt z) / sqrt z, for z = x^2. The segments are 1 wide up to z = 4, then 2 wide up to 20, and 4 wide
// up to 36. Within each, t falls from 1 to -1 as z rises.
const sf64_erf_terms = array<vec4<u32>, 128>(
    vec4(0x209FE0D5u, 0x7B947AC8u, 0xF2DFA988u, 0x9C025000u),
    vec4(0x19FAC9CDu, 0xBF9E713Bu, 0x1C24505Bu, 0x947F2000u),
    vec4(0x0A66F892u, 0x9DCDFEA6u, 0x8AFF92F8u, 0x2C89B400u),
    vec4(0x0430FC0Fu, 0x87B8EEE4u, 0x47347EC8u, 0x34392600u),
    vec4(0x6275853Au, 0xE49D6BC1u, 0x99423ED5u, 0x8F5C1111u),
    vec4(0xECEE3912u, 0xC17B80BBu, 0xC6C91AA3u, 0x9B24F105u),
    vec4(0x0E080F4Fu, 0xAAA9B396u, 0xB11FDD3Eu, 0x3F64FC01u),
    vec4(0x32CCDFB8u, 0x9A5F9653u, 0x1F9F4B63u, 0xCEA18200u),
    vec4(0x0A3CD135u, 0x8E00D1D4u, 0x790E3176u, 0xEB4EA800u),
    vec4(0x023DB075u, 0x8432A4B6u, 0xD4C1DF2Eu, 0xBF848300u),
    vec4(0x011406C0u, 0xF85B422Fu, 0x9EC2E638u, 0xAF3E2100u),
    vec4(0x00497AC0u, 0xEAEBF545u, 0xDBFCEDC7u, 0x405CCC00u),
    vec4(0xC3095447u, 0xDA5149E0u, 0xCDE011B2u, 0xF6E79000u),
    vec4(0x18683E70u, 0xC8D2AB0Au, 0x8B364FBAu, 0xE1A34500u),
    vec4(0x0415BC12u, 0xBAF4BA35u, 0x0582D094u, 0x15D9CE00u),
    vec4(0x00DAC844u, 0xAF9D5339u, 0xFD487D25u, 0x0BB3CA00u),
    vec4(0x0009E0A3u, 0x028A86D0u, 0x02F6083Eu, 0x607B3BF4u),
    vec4(0x0007C815u, 0x029CE7D4u, 0x08CC46B3u, 0xBFE366D4u),
    vec4(0x0003140Au, 0x016B2A0Eu, 0x18633C8Eu, 0xBA91C8D4u),
    vec4(0x00013938u, 0x00D0F053u, 0x53A83E24u, 0xF6761CD4u),
    vec4(0x140765ACu, 0x032D1B45u, 0xF01099F8u, 0xC677A0B5u),
    vec4(0x068E7BFDu, 0x01753805u, 0x1DBBDF1Cu, 0xD88BB0B4u),
    vec4(0x011B7E23u, 0x00C9ACF6u, 0x26716092u, 0xC2D564B4u),
    vec4(0x0031D04Du, 0x007A6A0Du, 0x344478B4u, 0xEE8AEBB4u),
    vec4(0x000932B2u, 0x0050A849u, 0x6672CC46u, 0x65E3F6B4u),
    vec4(0x0001CE38u, 0x00386750u, 0xC5CE3265u, 0x0F23FAB4u),
    vec4(0x0000C342u, 0x00527FB4u, 0x1AA810ACu, 0x5A77FE94u),
    vec4(0x00002CDBu, 0x003E78E4u, 0x3429C725u, 0x3E226194u),
    vec4(0x017FBF19u, 0x00AD35E9u, 0xF46EB582u, 0x87632F94u),
    vec4(0x0022E5B2u, 0x007213B1u, 0x70821B6Eu, 0x0F500694u),
    vec4(0x00046141u, 0x004FC493u, 0xB7086E31u, 0xC4FFCC94u),
    vec4(0x0000B60Bu, 0x003A55EBu, 0xCFF0DB8Eu, 0x76CF6494u),
    vec4(0x720AA892u, 0x77D09EF8u, 0x00A4331Cu, 0x5E54FDB6u),
    vec4(0x6731CD36u, 0xC08F4A9Bu, 0x008C19F2u, 0x87B4CE50u),
    vec4(0x3012E741u, 0xA0252B78u, 0x003CCDE1u, 0xEF1A17D3u),
    vec4(0x1729BCF5u, 0x37E84BE8u, 0x001AEBA7u, 0x9666A250u),
    vec4(0x8541297Au, 0x7F8E005Fu, 0x02127882u, 0xD98D2E03u),
    vec4(0x4F3A72D7u, 0x401405A0u, 0x00F3A0C4u, 0x9BFD1086u),
    vec4(0x1C1BE98Cu, 0xCE84EA5Cu, 0x003FFF73u, 0xDBFA6A68u),
    vec4(0x0BB450CAu, 0x6A97BC81u, 0x001378A7u, 0x25EAE956u),
    vec4(0x058EA392u, 0xA479FB73u, 0x0006D73Au, 0xE9DCE6A6u),
    vec4(0x02EC6347u, 0xBE34353Du, 0x0002BB7Cu, 0x2D7537A3u),
    vec4(0x03548251u, 0xEFDD3694u, 0x00026E50u, 0xDAF89172u),
    vec4(0x0204D7F8u, 0x484868C5u, 0x00012E4Bu, 0x08794E1Au),
    vec4(0x10B3629Du, 0x2A01FA33u, 0x001D2645u, 0xA60A9650u),
    vec4(0x07E008B1u, 0x13A8BB61u, 0x0009D771u, 0x54AE390Au),
    vec4(0x0422D840u, 0x64188B5Du, 0x0003E1E6u, 0xF6E37277u),
    vec4(0x025ADE68u, 0xF250BA6Bu, 0x0001B892u, 0xF21C8AD2u),
    vec4(0x00008D6Au, 0xF6E47348u, 0x00000050u, 0xA3CD0462u),
    vec4(0x000074B9u, 0x39F2B729u, 0x00000041u, 0x29C618FAu),
    vec4(0x000030B4u, 0xF51D6AD7u, 0x0000001Au, 0x87F8C6C2u),
    vec4(0x00001495u, 0xCF809A7Cu, 0x0000000Au, 0xE58EFFC1u),
    vec4(0x0005D13Cu, 0xED76A224u, 0x00000BB1u, 0x7327CE44u),
    vec4(0x00024D18u, 0xAEB2750Fu, 0x00000439u, 0xAE5B6C1Eu),
    vec4(0x00007FBBu, 0x855386CBu, 0x000000D0u, 0x0500DD8Cu),
    vec4(0x00001EF3u, 0x83E8EA96u, 0x0000002Bu, 0x46404B11u),
    vec4(0x0000087Eu, 0x53B9F13Cu, 0x00000009u, 0xE5B79550u),
    vec4(0x000002A5u, 0xC34C69FBu, 0x00000002u, 0x853DA740u),
    vec4(0x000001DCu, 0x6E8EC079u, 0x00000001u, 0x7005AD31u),
    vec4(0x000000BAu, 0x35E178DCu, 0x00000000u, 0x753D299Eu),
    vec4(0x000035ABu, 0xAFB4672Au, 0x00000065u, 0xAD6CA03Du),
    vec4(0x00000CFAu, 0x4737865Du, 0x00000011u, 0xA28FF4E8u),
    vec4(0x000003D8u, 0x6F7C00D7u, 0x00000003u, 0xECF07284u),
    vec4(0x00000153u, 0xBD9DF6D9u, 0x00000001u, 0x0E04184Fu),
    vec4(0x0128A685u, 0x11FD1629u, 0x2151FD6Fu, 0x73C68E00u),
    vec4(0x00EAE038u, 0x1531AE6Cu, 0xFE9B9419u, 0xCBCD0400u),
    vec4(0x005D6FB6u, 0x0D68C90Du, 0xA5A81094u, 0x54F0CA00u),
    vec4(0x00255F6Cu, 0x09124674u, 0xBA99B457u, 0xE7ADE800u),
    vec4(0x320A4487u, 0x1678E37Au, 0x7D1EA2EEu, 0x2CBA6201u),
    vec4(0x6611B286u, 0x0DC854C8u, 0x2D9B9E38u, 0x8C3F1A00u),
    vec4(0x11A8FDC1u, 0x097A310Eu, 0xABDC425Fu, 0xFA83EB00u),
    vec4(0x03339A76u, 0x07043B8Bu, 0x344BAE7Fu, 0xDACF8F00u),
    vec4(0x009D862Fu, 0x05762C29u, 0xD65B934Du, 0x5CD2A800u),
    vec4(0x002083B2u, 0x0468162Bu, 0xCB2F33D8u, 0x30971900u),
    vec4(0x000E9843u, 0x074DFA53u, 0x3547FB59u, 0xF6F0D600u),
    vec4(0x0003986Bu, 0x062EA164u, 0x086657BAu, 0x48E93100u),
    vec4(0x10E0ADFAu, 0x09EC6C15u, 0x9BE38F71u, 0x4EA3C100u),
    vec4(0x01CD7318u, 0x07B95559u, 0x04610EDEu, 0x8CB9FA00u),
    vec4(0x00430577u, 0x063B5B8Au, 0x4CF7DD48u, 0x6AB3F200u),
    vec4(0x000C5FC8u, 0x052A4636u, 0x6954E43Au, 0x29E95800u),
    vec4(0x00004EB1u, 0x004AE40Au, 0xDECBC890u, 0x71E30314u),
    vec4(0x00003DBAu, 0x004738A7u, 0xEB144E95u, 0xECCB1914u),
    vec4(0x0000184Du, 0x00233C31u, 0x284124D6u, 0x88E65814u),
    vec4(0x0000099Bu, 0x00123A43u, 0x6FFF9C3Fu, 0xD92E0614u),
    vec4(0x01379715u, 0x0076E8A9u, 0xA4F9F809u, 0x9D71F7D5u),
    vec4(0x00647085u, 0x002AD344u, 0x4EDEAB78u, 0xAFA48394u),
    vec4(0x0010A1BDu, 0x00128131u, 0xEA6A2C07u, 0xAFE5C854u),
    vec4(0x0002D954u, 0x0009414Du, 0xDFD4790Cu, 0xEDC86214u),
    vec4(0x00008257u, 0x00052B0Fu, 0x3D35B5BCu, 0xF3D27714u),
    vec4(0x0000188Du, 0x0003221Eu, 0xAE8405EFu, 0x13543014u),
    vec4(0x000009DBu, 0x00040B43u, 0xA3C2F762u, 0x75952014u),
    vec4(0x00000222u, 0x0002BD70u, 0xD4B0188Eu, 0xF713A714u),
    vec4(0x0020F7B1u, 0x000D1F3Cu, 0x3A05E8F6u, 0xDBB29674u),
    vec4(0x000296B0u, 0x00075008u, 0x16F8E23Eu, 0x04C5DF14u),
    vec4(0x0000485Cu, 0x00046E79u, 0xFBEF9AB2u, 0x98D9CF14u),
    vec4(0x00000A5Eu, 0x0002DC0Eu, 0x11B8F0C6u, 0x219ACE14u),
    vec4(0x0931CC8Du, 0xC0EB081Eu, 0x000A14F4u, 0x9C5DFA3Du),
    vec4(0x080A8C41u, 0xCC14A4BAu, 0x0008717Du, 0x7EFD50B9u),
    vec4(0x03984777u, 0xBE70BBA3u, 0x00039587u, 0x766B0605u),
    vec4(0x01A61DB3u, 0xEF9980EEu, 0x00018BADu, 0xCC205A74u),
    vec4(0x11579DB3u, 0x8E521697u, 0x003A0599u, 0x7DA63793u),
    vec4(0x08E6ED27u, 0x2D5BA971u, 0x00187D30u, 0xA5562B49u),
    vec4(0x02ACFACDu, 0x66E14C18u, 0x0005C764u, 0x03861C16u),
    vec4(0x00F15212u, 0xB019EA0Fu, 0x00018D6Cu, 0x2355C32Au),
    vec4(0x00620D2Fu, 0xF5640957u, 0x00007A69u, 0xAE0024B6u),
    vec4(0x002CDA0Fu, 0x171A1EABu, 0x00002AFCu, 0xD9C444C1u),
    vec4(0x002D1EDBu, 0xA2953B56u, 0x000021EAu, 0xC791D1D8u),
    vec4(0x00187B07u, 0x2B2127E2u, 0x00000EC3u, 0xC00B51E8u),
    vec4(0x015DCD5Cu, 0xBB1F589Cu, 0x000275E1u, 0xD27D4FE5u),
    vec4(0x008B9251u, 0x1232A488u, 0x0000B3F5u, 0x9C784185u),
    vec4(0x003F87DAu, 0xDED4F34Au, 0x00003D86u, 0xFAF9430Bu),
    vec4(0x001FEAA5u, 0x2DD23D5Au, 0x00001810u, 0xA1A606C9u),
    vec4(0x000006FEu, 0x396A3E8Fu, 0x00000003u, 0x55AF5D17u),
    vec4(0x000005B4u, 0x7F67DF7Bu, 0x00000002u, 0xAC630977u),
    vec4(0x00000259u, 0x39155DCAu, 0x00000001u, 0x1420331Eu),
    vec4(0x000000FAu, 0x196F1CDBu, 0x00000000u, 0x703AF9D5u),
    vec4(0x00008952u, 0x47DB7F41u, 0x000000ECu, 0x65E25573u),
    vec4(0x000033A5u, 0x18467018u, 0x00000052u, 0xB8195039u),
    vec4(0x00000A79u, 0x54DD38DBu, 0x0000000Fu, 0x3E5BD5FFu),
    vec4(0x00000255u, 0x3E7F0B9Fu, 0x00000003u, 0x0009B50Du),
    vec4(0x00000094u, 0x73DF2A5Fu, 0x00000000u, 0xA3E8218Eu),
    vec4(0x00000029u, 0x8EF1829Au, 0x00000000u, 0x2676E9ECu),
    vec4(0x0000001Au, 0x33B695CCu, 0x00000000u, 0x140B5664u),
    vec4(0x00000009u, 0x394BDEE5u, 0x00000000u, 0x05D09DFFu),
    vec4(0x0000049Au, 0xF5B460F6u, 0x00000008u, 0xCC246EB2u),
    vec4(0x000000F1u, 0x59E09358u, 0x00000001u, 0x4B62F3A2u),
    vec4(0x0000003Du, 0xFB98CC75u, 0x00000000u, 0x3FF2F600u),
    vec4(0x00000012u, 0xDFDDEC7Eu, 0x00000000u, 0x0F294B0Au)
);

// e^(x^2) erfc x, for 56 / (x + 6.5) - 1.625 = segment + (t + 1) / 2.
const sf64_erfc_terms = array<vec4<u32>, 56>(
    vec4(0x51ABF8B8u, 0x74413B99u, 0x9A83D207u, 0x97599400u),
    vec4(0xB98AA767u, 0x64CB8D9Au, 0x07405907u, 0xDCF40400u),
    vec4(0x7E681F88u, 0xA1B6D66Cu, 0x417806B1u, 0xCC8F4F03u),
    vec4(0x957040D1u, 0x7F676334u, 0xABDC15C2u, 0xA25E0508u),
    vec4(0x3099C75Du, 0x66BE77FAu, 0xBA80DEB8u, 0x5D129C0Au),
    vec4(0x0BE22576u, 0xB13A2123u, 0x04924206u, 0x5022730Bu),
    vec4(0x6B6C5359u, 0xACE4C118u, 0xA7ACD90Fu, 0x4947F90Au),
    vec4(0x004195A1u, 0x02BF5B6Bu, 0x56DEE58Cu, 0xD79E5754u),
    vec4(0x00A22E43u, 0x023774A3u, 0x3F70BB6Eu, 0x155B3674u),
    vec4(0x032A75C8u, 0x03DE047Bu, 0xA19BF5EEu, 0x36C52774u),
    vec4(0x078B66C1u, 0x03BBA02Fu, 0xD9D76B3Cu, 0x09361894u),
    vec4(0x080606A6u, 0x041A7DACu, 0x0F1E0A05u, 0x632B3EB5u),
    vec4(0x07262C96u, 0x0A9544C4u, 0x03F6E44Cu, 0x5BE8E8B7u),
    vec4(0x050F6776u, 0x104A8DEBu, 0xC3DBDC5Cu, 0xC4F3ABD8u),
    vec4(0x3CB7990Bu, 0x69A6CB58u, 0x004C8F2Eu, 0xD9F680EAu),
    vec4(0x40B00432u, 0x3FB9B8E7u, 0x00682615u, 0x7B2E2BDEu),
    vec4(0x99261CE3u, 0xA251B753u, 0x013E197Du, 0x18CFA410u),
    vec4(0xCD68B1ADu, 0x1D1EF1A3u, 0x0225EA7Bu, 0xB0AAC734u),
    vec4(0x9E89E15Cu, 0x2D9CA162u, 0x02182C67u, 0x8C552E4Cu),
    vec4(0x8D33E568u, 0x23EA8CA1u, 0x0240F6D1u, 0xDA2B6054u),
    vec4(0x8E588870u, 0x274E44DBu, 0x02925DCDu, 0x9D057EA4u),
    vec4(0x0000577Au, 0x7D41AFD2u, 0x00000059u, 0xBE17DA7Fu),
    vec4(0x000092B8u, 0xB68F6788u, 0x000000B2u, 0xCABA4210u),
    vec4(0x000225D4u, 0x6779F215u, 0x0000030Cu, 0xF7E8304Eu),
    vec4(0x0004774Au, 0x875382EDu, 0x00000722u, 0xFE6BEEBBu),
    vec4(0x00050967u, 0x704D133Du, 0x00000898u, 0x63EAEC86u),
    vec4(0x0005EC7Du, 0xB04EEEAEu, 0x00000A22u, 0xABE10B20u),
    vec4(0x0006EB5Eu, 0x4D107ED4u, 0x00000B20u, 0xEB207C77u),
    vec4(0x04A22DBFu, 0x2437ECA9u, 0xBAF13CE7u, 0xFF4B9E00u),
    vec4(0x0B0D040Eu, 0x191DB48Cu, 0xB87C47D0u, 0xCDA82A00u),
    vec4(0x36B68EAFu, 0x24E46A35u, 0xD1C84ECCu, 0x7B254600u),
    vec4(0x85EADD0Eu, 0x1D48AEFBu, 0x265A2F3Du, 0x0B521D00u),
    vec4(0x98A6E560u, 0x19DD5AA0u, 0xB6E59577u, 0x3010C900u),
    vec4(0x98BEF680u, 0x34D65195u, 0xCF90C4BBu, 0x1231C000u),
    vec4(0x7FCEF99Cu, 0x40FB9BB4u, 0x35D6C1ECu, 0x01204600u),
    vec4(0x00037323u, 0x00343BEBu, 0xD21A2726u, 0x6A60F314u),
    vec4(0x0008B6D7u, 0x0030A0BBu, 0x152EB005u, 0xCCBAC834u),
    vec4(0x002B1C9Eu, 0x006376BBu, 0x1E6D531Bu, 0x3761C774u),
    vec4(0x00619613u, 0x00724CCAu, 0xC7409A11u, 0x94E10794u),
    vec4(0x005DBD2Au, 0x00971D15u, 0xBC875FDBu, 0xAAB3E175u),
    vec4(0x00470011u, 0x01D356F2u, 0xFBC4D70Cu, 0xD53F6F77u),
    vec4(0x002749E1u, 0x034AA0B1u, 0x24CE8EEBu, 0x43197B38u),
    vec4(0x044FD6F0u, 0x135B0810u, 0x00052E50u, 0x902154A5u),
    vec4(0x0536950Au, 0xBDD8E915u, 0x0007DC70u, 0x027D12EFu),
    vec4(0x0E1B55FFu, 0x07DB83CDu, 0x001AC369u, 0x7B573342u),
    vec4(0x15AC6257u, 0xB8C83A8Bu, 0x00332BC6u, 0x77768308u),
    vec4(0x13069151u, 0x11428246u, 0x0036371Du, 0x5346963Eu),
    vec4(0x12E38C28u, 0xA74E7825u, 0x003DAF73u, 0xD91AF78Eu),
    vec4(0x148D8580u, 0x36451625u, 0x00480369u, 0x5C21AD7Au),
    vec4(0x0000059Du, 0xD8574E9Bu, 0x00000005u, 0x6FB82C87u),
    vec4(0x00000A51u, 0x1A779A03u, 0x0000000Bu, 0xA0DD0308u),
    vec4(0x00002A03u, 0xCB8E9252u, 0x00000035u, 0xBE3B22BFu),
    vec4(0x00005D71u, 0x87C74739u, 0x00000082u, 0x00BF07F7u),
    vec4(0x00006DF9u, 0xC0948690u, 0x0000009Du, 0x1333E95Eu),
    vec4(0x000082E0u, 0x175865B7u, 0x000000B3u, 0xA5D76F12u),
    vec4(0x000095C5u, 0x9D25C89Du, 0x000000B9u, 0x2085D46Du)
);

// The accurate phase has two polynomials, each within 2^-150 and listed from its highest term. The first
// is erf(x) / x in t = 1 - x^2 / 2, for x below 2. The second is e^(x^2) erfc x in
// t = 16 / (x + 6.5) - 1.1875, for larger x. A coefficient is the sum of one or two rows, and each row is
// worth its low three words / 2^96 * 2^(1 - b). The top word has b in its low byte and the sign in bit 31.
// Its bit 30 is set if the row starts a coefficient.
const sf64_precise_erf_terms = array<vec4<u32>, 141>(
    vec4(0x40000074u, 0xE9A341BEu, 0x9999D86Fu, 0xFD87A30Bu),
    vec4(0x4000006Fu, 0x8B26C3F4u, 0x1ACCF71Au, 0x19CA768Cu),
    vec4(0x4000006Bu, 0x9D16DE7Bu, 0x72498EC2u, 0x67D44CD9u),
    vec4(0x40000067u, 0xB114102Cu, 0xAEB06513u, 0xD7FE63C6u),
    vec4(0x40000063u, 0xC229A831u, 0x5639A935u, 0x017AAE60u),
    vec4(0x4000005Fu, 0xCEC4E2FBu, 0x6A1E959Cu, 0x912BEBD6u),
    vec4(0x4000005Bu, 0xD5BF6867u, 0x74D3C6EAu, 0x47ECE2D0u),
    vec4(0x40000057u, 0xD64CF03Bu, 0x4E63E626u, 0x0213CEA9u),
    vec4(0x40000053u, 0xD02D4615u, 0xA6F7D5CFu, 0x4EC06EB8u),
    vec4(0x4000004Fu, 0xC3BE062Cu, 0xE53984A2u, 0x67B80E50u),
    vec4(0x4000004Bu, 0xB1F40DA8u, 0xA6A9C842u, 0xC709EDF2u),
    vec4(0x40000047u, 0x9C3D4903u, 0x79BD8B11u, 0x65FCF118u),
    vec4(0x40000043u, 0x844F96BEu, 0xAD7374F9u, 0xED8E6966u),
    vec4(0x40000040u, 0xD7DBC3ABu, 0xB00986E1u, 0x94ED61E6u),
    vec4(0x4000003Cu, 0xA95D8053u, 0x4B123506u, 0x01368D06u),
    vec4(0x40000039u, 0xFF3CDE4Fu, 0xC74CCDAFu, 0x6DE5F1ECu),
    vec4(0x8000009Au, 0x9AAB07D1u, 0x443BF70Au, 0xA8BB57CAu),
    vec4(0x40000035u, 0xB8640540u, 0x8495C109u, 0xA5216F73u),
    vec4(0x0000009Cu, 0x82959471u, 0x7C8E655Eu, 0x9E17D75Bu),
    vec4(0x40000032u, 0xFEF5B710u, 0x18F68DEEu, 0xFB6BAEADu),
    vec4(0x00000093u, 0xBE560988u, 0x37C322FEu, 0x4021D81Cu),
    vec4(0x4000002Eu, 0xA85A0393u, 0x1A8A2093u, 0x2128138Du),
    vec4(0x0000008Fu, 0xDE69CCA0u, 0xB764673Bu, 0xDF6B235Au),
    vec4(0x4000002Bu, 0xD3E1289Fu, 0x8F29FA37u, 0x4564D354u),
    vec4(0x8000008Du, 0xD3F0DCB0u, 0xF5DA3A54u, 0x9465B4E4u),
    vec4(0x40000028u, 0xFD85F488u, 0x635C49CDu, 0xCE6E22AAu),
    vec4(0x0000008Au, 0xA85D0537u, 0x30006197u, 0x3C6D278Du),
    vec4(0x40000024u, 0x8FD2B34Fu, 0xE3A5CF7Bu, 0xC146F6B0u),
    vec4(0x00000087u, 0xE63F7468u, 0xEDEDB78Bu, 0xD26DC6A4u),
    vec4(0x40000021u, 0x9A47F9E6u, 0x84C4BCE7u, 0xAA152CA1u),
    vec4(0x80000088u, 0x8201FF63u, 0x68DB5666u, 0xC985CBC9u),
    vec4(0x4000001Eu, 0x9BF74BD7u, 0xBC189C03u, 0x5BDD270Fu),
    vec4(0x00000081u, 0xEC3891A3u, 0x5C7DDF65u, 0xD4F1B917u),
    vec4(0x4000001Bu, 0x940C2ABDu, 0x5E5B4C55u, 0xA9210C82u),
    vec4(0x0000007Eu, 0xE5F214AAu, 0x6359F5EAu, 0x498C5FD6u),
    vec4(0x40000018u, 0x836AB031u, 0x72F2C899u, 0xC2D3FB05u),
    vec4(0x00000079u, 0xFAB3EF68u, 0x9241EB7Bu, 0x3F5C6750u),
    vec4(0x40000016u, 0xD92B6000u, 0x8402F4F4u, 0xD3966FC2u),
    vec4(0x00000079u, 0xFD728011u, 0xB04E151Bu, 0x8AF299A4u),
    vec4(0x40000013u, 0xA625F489u, 0x0740A367u, 0xEB9D9F31u),
    vec4(0x00000074u, 0xC65F64F0u, 0xFEB94999u, 0x6A17C4F7u),
    vec4(0x40000011u, 0xE9FACA17u, 0x2D4ED4A7u, 0x0C672FEDu),
    vec4(0x00000072u, 0x887F964Du, 0xBB6C5835u, 0xDB5B5188u),
    vec4(0x4000000Eu, 0x9693DF75u, 0x5238D3FAu, 0x2BDECDE7u),
    vec4(0x8000006Fu, 0x807DE603u, 0x7675D22Fu, 0x9237ED83u),
    vec4(0x4000000Cu, 0xAFB63420u, 0xC5EA2278u, 0x61F53F79u),
    vec4(0x00000070u, 0xF04A7586u, 0x7B39CAF8u, 0x910DC588u),
    vec4(0x4000000Au, 0xB82B0B6Cu, 0xC96D5A65u, 0x5DC50882u),
    vec4(0x8000006Bu, 0xC5C369BCu, 0x584F04DAu, 0xEEF7862Du),
    vec4(0x40000008u, 0xAB895241u, 0xE8C9C947u, 0x4F7E37CEu),
    vec4(0x80000069u, 0x951EE777u, 0x718B55F9u, 0x9E315E0Bu),
    vec4(0x40000006u, 0x8C50BDF8u, 0xA886142Au, 0x7F45185Bu),
    vec4(0x00000067u, 0x8DDDDA3Du, 0xB7761E2Bu, 0x37D08BAFu),
    vec4(0x40000005u, 0xC7529EDAu, 0xD38C5D90u, 0xE240F4BBu),
    vec4(0x00000066u, 0xF394C366u, 0x63ED7653u, 0xC331B5CEu),
    vec4(0x40000004u, 0xF4B17A87u, 0x118A5B15u, 0x8F5B51FFu),
    vec4(0x80000065u, 0xDCCFA6EFu, 0x46D58C2Bu, 0x492D36CCu),
    vec4(0x40000002u, 0x85B0742Eu, 0x9844ACEBu, 0xF2F44050u),
    vec4(0x00000066u, 0xEBF88F97u, 0x8F300170u, 0xF38CABC2u),
    vec4(0x40000001u, 0xACC86CAFu, 0xC61597D7u, 0x85549C0Cu),
    vec4(0x00000062u, 0xEAD24924u, 0xF9075CA9u, 0x46BEB6EAu),
    vec4(0xC0000051u, 0xC000F623u, 0x6EC6859Cu, 0xE2918A1Eu),
    vec4(0x40000050u, 0xF398D897u, 0x321DC018u, 0x68D63384u),
    vec4(0x4000004Du, 0xEB342EF7u, 0x0BA125FAu, 0xEF0DF982u),
    vec4(0xC000004Cu, 0xA9152B91u, 0x30E9A844u, 0x9E90445Au),
    vec4(0xC0000049u, 0xC39E2663u, 0xE1ABFE30u, 0xC28281BEu),
    vec4(0x4000004Bu, 0x825B9B85u, 0xFBFD5B67u, 0x2BE5955Au),
    vec4(0x40000045u, 0x8901189Au, 0x97342E53u, 0x5E406D38u),
    vec4(0x40000045u, 0xACBD8C14u, 0xB2502644u, 0x99C28151u),
    vec4(0xC0000042u, 0x9CE8F880u, 0x1B5A3E4Du, 0x3F4A3941u),
    vec4(0xC0000041u, 0xFFDB0F97u, 0x62D371A5u, 0x5B008E95u),
    vec4(0x40000040u, 0xD8914290u, 0x98D6D763u, 0x57F8D607u),
    vec4(0x4000003Du, 0xF0C05E59u, 0x6C2B1F49u, 0x9062C9F2u),
    vec4(0x4000003Du, 0xBAE3A9DEu, 0x0B6C8538u, 0x7C25628Cu),
    vec4(0xC0000039u, 0x9C4D689Au, 0x15C8E747u, 0x2D88A687u),
    vec4(0xC0000037u, 0x830B73A4u, 0xDDF2BA61u, 0x14C9B256u),
    vec4(0x40000037u, 0x99299345u, 0xE4CF0DE2u, 0xEC0DF542u),
    vec4(0x40000033u, 0x842E7289u, 0x2EAC6048u, 0xA0B69841u),
    vec4(0x40000032u, 0x85222E97u, 0x6A12227Fu, 0x8BB60900u),
    vec4(0xC0000031u, 0xE9D94980u, 0xFA6D2F7Au, 0x117AD021u),
    vec4(0xC000002Eu, 0xD5B826ABu, 0xDED2FD89u, 0x57F49F86u),
    vec4(0xC000002Du, 0xB4A9F8CBu, 0x7B7D12B0u, 0xC2ED394Bu),
    vec4(0x0000008Eu, 0xFAD25334u, 0x52836881u, 0xB70CCDACu),
    vec4(0x4000002Bu, 0xD3D52C40u, 0x10E786D5u, 0x0F45DB0Bu),
    vec4(0x0000008Du, 0x834A01DEu, 0x9E382777u, 0x2E1CABD2u),
    vec4(0x40000028u, 0xC170AE9Au, 0xA4510020u, 0xFBB9A3BFu),
    vec4(0x8000008Bu, 0xC473822Eu, 0x5439040Du, 0x42524236u),
    vec4(0x40000027u, 0xE1F4B940u, 0xCE09286Bu, 0x30362702u),
    vec4(0x00000089u, 0xE735E79Bu, 0x139E1E4Bu, 0xF04D2B8Du),
    vec4(0xC0000026u, 0xE0974C15u, 0xDA877C70u, 0xA47B1A35u),
    vec4(0x80000088u, 0x96388E39u, 0xD4C74325u, 0xDC2DB7F3u),
    vec4(0xC0000022u, 0xB995C5F8u, 0xA987891Bu, 0x4FE76CC8u),
    vec4(0x00000083u, 0xF624A9FDu, 0x895E8227u, 0x7D6C5BFDu),
    vec4(0xC0000020u, 0xC1E20FCFu, 0x1B1257EBu, 0x288B524Bu),
    vec4(0x80000081u, 0xE5B56F0Fu, 0x6DCA9062u, 0x8E57A3CAu),
    vec4(0xC000001Fu, 0xA5A783B2u, 0x257E7E6Bu, 0x1CEAB89Fu),
    vec4(0x00000081u, 0xA5B49E93u, 0x77F03861u, 0xE9B34278u),
    vec4(0x4000001Du, 0xAD967291u, 0x064AC025u, 0xFB877B0Au),
    vec4(0x8000007Fu, 0xF14A2D44u, 0xBFB110F1u, 0x96C4A9C4u),
    vec4(0x4000001Au, 0xF303600Eu, 0xC7170186u, 0x5EF0DB1Cu),
    vec4(0x80000080u, 0xFE5C43AEu, 0x7994E5A1u, 0xB1190026u),
    vec4(0x40000017u, 0xA95FF93Du, 0xC26704FDu, 0xD577B0F4u),
    vec4(0x00000078u, 0xE7A4372Bu, 0x70E749D9u, 0x2C9AE200u),
    vec4(0x40000015u, 0xB5404340u, 0x9573A463u, 0xDAB8C23Au),
    vec4(0x00000078u, 0x8047F4C0u, 0xEFF55A91u, 0x8EBCE405u),
    vec4(0x40000013u, 0xA4AF26B9u, 0x27442E12u, 0x6FE801B5u),
    vec4(0x00000074u, 0xEF28E0ACu, 0x3FE406A8u, 0x145133A1u),
    vec4(0x40000011u, 0x8495C20Eu, 0x4A299508u, 0x800FC656u),
    vec4(0x00000072u, 0xE2F07C84u, 0x841B7FD2u, 0xE6DCD400u),
    vec4(0x40000010u, 0xC1964CD8u, 0x433EAD2Cu, 0xD66E67BDu),
    vec4(0x80000071u, 0xD4A06EFFu, 0xFFD66FA0u, 0x90246120u),
    vec4(0x4000000Eu, 0x8202C2BDu, 0x359978B8u, 0x78E12FFCu),
    vec4(0x00000070u, 0xE0CC08EAu, 0x7B303A0Bu, 0xCDFEEBCFu),
    vec4(0x4000000Du, 0xA237A1E0u, 0x43B18CC2u, 0xDB3484B5u),
    vec4(0x0000006Eu, 0xE9949686u, 0xF8616C34u, 0x5C783AEEu),
    vec4(0x4000000Cu, 0xBD579894u, 0x4464AC4Du, 0x56DB2CE1u),
    vec4(0x8000006Eu, 0xA8C49BC5u, 0x3D0D3C3Fu, 0x9D76BE3Eu),
    vec4(0x4000000Bu, 0xCFD58DC8u, 0x003123BCu, 0xB7614F4Du),
    vec4(0x0000006Cu, 0xF5A51B62u, 0xAD8ABAD2u, 0x2D8A106Eu),
    vec4(0x4000000Au, 0xD76A3218u, 0xED44CAD6u, 0xE47725AAu),
    vec4(0x80000070u, 0x90DCE583u, 0xF4946C0Au, 0xC58E12CDu),
    vec4(0x40000009u, 0xD3818502u, 0x595BDFA2u, 0x4D1B04C6u),
    vec4(0x8000006Bu, 0xACBFFD76u, 0xA2DB2351u, 0x7EFDED1Bu),
    vec4(0x40000008u, 0xC53BF591u, 0xCA1AC9CAu, 0x3EB9941Fu),
    vec4(0x00000069u, 0xCB615FD9u, 0xB5543DF7u, 0x63C52EEBu),
    vec4(0x40000007u, 0xAF0D5C76u, 0x8837ABD9u, 0xEDF70FB8u),
    vec4(0x80000069u, 0xA2867D3Au, 0x5DAF9A87u, 0x6C430754u),
    vec4(0x40000006u, 0x941F9C1Du, 0x16A3CFF1u, 0x73E885A8u),
    vec4(0x00000067u, 0x92EA9255u, 0x44C8944Bu, 0x8227E1D5u),
    vec4(0x40000006u, 0xEF538FA4u, 0xFC097319u, 0x163EACE5u),
    vec4(0x80000067u, 0xA852D008u, 0xB4786ECAu, 0x64D01559u),
    vec4(0x40000005u, 0xB8CCFDAEu, 0xE3F76C70u, 0x9781AB3Cu),
    vec4(0x80000066u, 0xB386C2E7u, 0xEDC0B50Fu, 0x4D55E9A6u),
    vec4(0x40000004u, 0x8884CEB7u, 0xE214AA59u, 0xD178F2C2u),
    vec4(0x80000065u, 0xB1098130u, 0x22D91ABFu, 0x0C4962F4u),
    vec4(0x40000004u, 0xC11BC7D7u, 0x3CD71275u, 0x6FFE2145u),
    vec4(0x80000066u, 0x98AF9481u, 0x8BC3E79Fu, 0x820E467Au),
    vec4(0x40000003u, 0x82D4B280u, 0xBF6C9C10u, 0x74B59455u),
    vec4(0x80000064u, 0x96B88194u, 0x61449A83u, 0x554541D7u),
    vec4(0x40000004u, 0xA4090155u, 0x26792F20u, 0xA3CD4D20u),
    vec4(0x80000065u, 0xE5CF9B97u, 0x06DA3531u, 0x4F9A108Au)
);

const SF64_INNER_ERF_ROWS: i32 = 61i;
const SF64_OUTER_ERF_ROWS: i32 = 80i;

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
    first: sf64_quad,
    second: sf64_quad,
    third: sf64_quad,
    fourth: sf64_quad,
}

// The tabled function, at the point `fraction` = (t + 1) / 2 of a segment. The significand is at least 2^94.
// The result's bound leaves 2^19 to spare, for the caller's own errors.
fn sf64_segment(complement: bool, segment: u32, fraction_lo: u32, fraction_mid: u32, fraction_hi: u32) ->
        sf64_estimate {
    let fill: i32 = i32(~fraction_hi) >> 31u;
    let t_hi: u32 = ((fraction_hi << 1u) | (fraction_mid >> 31u)) ^ u32(fill);
    let t_mid: u32 = ((fraction_mid << 1u) | (fraction_lo >> 31u)) ^ u32(fill);
    let t_lo: u32 = (fraction_lo << 1u) ^ u32(fill);
    let w: sf64_triple = sf64_triple_mul(t_lo, t_mid, t_hi, t_lo, t_mid, t_hi);
    var sum_significand_lo: u32 = w.lo;
    var sum_significand_mid: u32 = w.mid;
    var sum_significand_hi: u32 = w.hi;
    var sum_exponent: i32 = 0i;
    var sum_sign: u32 = 0u;
    var sum_error: u32 = 0u;
    for (var odd: u32 = 0u; odd < 2u; odd = odd + 1u) {
        var rows_first_lo_lo: u32 = 0u;
        var rows_first_lo_hi: u32 = 0u;
        var rows_first_hi_lo: u32 = 0u;
        var rows_first_hi_hi: u32 = 0u;
        var rows_second_lo_lo: u32 = 0u;
        var rows_second_lo_hi: u32 = 0u;
        var rows_second_hi_lo: u32 = 0u;
        var rows_second_hi_hi: u32 = 0u;
        var rows_third_lo_lo: u32 = 0u;
        var rows_third_lo_hi: u32 = 0u;
        var rows_third_hi_lo: u32 = 0u;
        var rows_third_hi_hi: u32 = 0u;
        var rows_fourth_lo_lo: u32 = 0u;
        var rows_fourth_lo_hi: u32 = 0u;
        var rows_fourth_hi_lo: u32 = 0u;
        var rows_fourth_hi_hi: u32 = 0u;
        for (var i: u32 = 0u; i < 4u; i = i + 1u) {
            var row_lo_lo: u32;
            var row_lo_hi: u32;
            var row_hi_lo: u32;
            var row_hi_hi: u32;
            if (complement) {
                let row: vec4<u32> = sf64_erfc_terms[(odd * 4u + i) * 7u + segment];
                row_lo_lo = row.w;
                row_lo_hi = row.z;
                row_hi_lo = row.y;
                row_hi_hi = row.x;
            } else {
                let row_2: vec4<u32> = sf64_erf_terms[(odd * 4u + i) * 16u + (segment & 15u)];
                row_lo_lo = row_2.w;
                row_lo_hi = row_2.z;
                row_hi_lo = row_2.y;
                row_hi_hi = row_2.x;
            }
            rows_first_lo_lo = rows_second_lo_lo;
            rows_first_lo_hi = rows_second_lo_hi;
            rows_first_hi_lo = rows_second_hi_lo;
            rows_first_hi_hi = rows_second_hi_hi;
            rows_second_lo_lo = rows_third_lo_lo;
            rows_second_lo_hi = rows_third_lo_hi;
            rows_second_hi_lo = rows_third_hi_lo;
            rows_second_hi_hi = rows_third_hi_hi;
            rows_third_lo_lo = rows_fourth_lo_lo;
            rows_third_lo_hi = rows_fourth_lo_hi;
            rows_third_hi_lo = rows_fourth_hi_lo;
            rows_third_hi_hi = rows_fourth_hi_hi;
            rows_fourth_lo_lo = row_lo_lo;
            rows_fourth_lo_hi = row_lo_hi;
            rows_fourth_hi_lo = row_hi_lo;
            rows_fourth_hi_hi = row_hi_hi;
        }
        let t1: u32 = w.hi >> 16u;
        let t2: u32 = rows_second_hi_hi & 0xFFFFu;
        let t3: u32 = w.hi & 0xFFFFu;
        let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
        let t4: u32 = rows_second_hi_hi >> 16u;
        let lo: u32 = rows_first_hi_hi + (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
        let tail: sf64_pair =
                sf64_pair_mul_high(w.mid, w.hi, lo, (rows_first_lo_lo & 0xFFu) + u32(lo < rows_first_hi_hi));
        let lo_2: u32 = rows_fourth_lo_lo + tail.lo;
        let sum: sf64_pair = sf64_pair_mul_high(w.mid, w.hi, lo_2,
                rows_fourth_lo_hi + tail.hi + u32(lo_2 < rows_fourth_lo_lo));
        let lo_3: u32 = rows_fourth_hi_lo + sum.lo;
        let sum_2: sf64_pair = sf64_pair_mul_high(w.mid, w.hi, lo_3,
                rows_fourth_hi_hi + sum.hi + u32(lo_3 < rows_fourth_hi_lo));
        let lo_4: u32 = rows_third_lo_lo + sum_2.lo;
        let sum_3: sf64_pair = sf64_pair_mul_high(w.mid, w.hi, lo_4,
                rows_third_lo_hi + sum_2.hi + u32(lo_4 < rows_third_lo_lo));
        let lo_5: u32 = rows_third_hi_lo + sum_3.lo;
        let tail_2: sf64_pair = sf64_pair_mul_high(w.mid, w.hi, lo_5,
                rows_third_hi_hi + sum_3.hi + u32(lo_5 < rows_third_hi_lo));
        let left: u32 = rows_second_lo_lo & 31u;
        let t5: u32 = left ^ 31u;
        let sum_lo: u32 = rows_second_lo_lo + (tail_2.lo << left);
        let lo_6: u32 = rows_second_lo_hi + ((tail_2.hi << left) | ((tail_2.lo >> 1u) >> t5));
        let sum_mid: u32 = lo_6 + u32(sum_lo < rows_second_lo_lo);
        let y: sf64_triple = sf64_triple_mul(w.lo, w.mid, w.hi, sum_lo, sum_mid,
                rows_second_hi_lo + ((tail_2.hi >> 1u) >> t5) + u32(lo_6 < rows_second_lo_hi) +
                u32(sum_mid < lo_6));
        let terms_lo: u32 = rows_first_lo_lo + y.lo;
        let lo_7: u32 = rows_first_lo_hi + y.mid;
        let terms_mid: u32 = lo_7 + u32(terms_lo < rows_first_lo_lo);
        let terms_hi: u32 = rows_first_hi_lo + y.hi + u32(lo_7 < rows_first_lo_hi) + u32(terms_mid < lo_7);
        let note: u32 = (rows_second_lo_lo >> 5u) & 7u;
        var sum_significand_lo_2: u32 = terms_lo;
        var sum_significand_mid_2: u32 = terms_mid;
        var sum_significand_hi_2: u32 = terms_hi;
        var sum_exponent_2: i32 = sum_exponent;
        var sum_sign_2: u32 = sum_sign;
        var sum_error_2: u32 = 0u;
        if (odd == 0u) {
            sum_exponent_2 = i32(note) - 6i;
            sum_sign_2 = 0u;
        } else {
            let y_2: u32 = (w.hi >> 8u) + 0x500000u;
            let t6: u32 = y_2 & 0xFFFFu;
            let first_2: u32 = t1 * t6 + ((t3 * t6) >> 16u);
            let t7: u32 = y_2 >> 16u;
            let x: sf64_triple = sf64_triple_mul(t_lo, t_mid, t_hi, terms_lo, terms_mid, terms_hi);
            let sum_significand_lo_3: u32 = sum_significand_lo + (x.lo ^ u32(fill));
            let lo_8: u32 = sum_significand_mid + (x.mid ^ u32(fill));
            let sum_significand_mid_3: u32 = lo_8 + u32(sum_significand_lo_3 < sum_significand_lo);
            let sum_error_3: u32 = ((0x100000u << note) +
                    (t1 * t7 + (first_2 >> 16u) + ((t3 * t7 + (first_2 & 0xFFFFu)) >> 16u))) <<
                    ((rows_second_lo_lo - 20u) & 31u);
            sum_significand_lo_2 = sum_significand_lo_3;
            sum_significand_mid_2 = sum_significand_mid_3;
            sum_significand_hi_2 = sum_significand_hi + (x.hi ^ u32(fill)) + u32(lo_8 < sum_significand_mid) +
                    u32(sum_significand_mid_3 < lo_8);
            sum_error_2 = sum_error_3;
        }
        sum_significand_lo = sum_significand_lo_2;
        sum_significand_mid = sum_significand_mid_2;
        sum_significand_hi = sum_significand_hi_2;
        sum_exponent = sum_exponent_2;
        sum_sign = sum_sign_2;
        sum_error = sum_error_2;
    }
    return sf64_estimate(sf64_triple(sum_significand_lo, sum_significand_mid, sum_significand_hi),
            sum_exponent, sum_sign, sum_error);
}

// ---- The accurate phase

fn sf64_settle_erf(guess: sf64, x_significand_lo: u32, x_significand_mid: u32, x_significand_hi: u32,
        x_exponent: i32, x_sign: u32, x_error: u32, complement: bool) -> sf64 {
    let midpoint: sf64_estimate = sf64_midpoint(guess);
    var m_x_lo_lo: u32 = 0u;
    var m_x_lo_mid: u32 = 0u;
    var m_x_lo_hi: u32 = 0u;
    var m_x_mid_lo: u32 = 0u;
    var m_x_mid_mid: u32 = 0u;
    var m_x_mid_hi: u32 = 0u;
    var m_x_hi_lo: u32 = 0u;
    var m_x_hi_mid: u32 = 0u;
    var m_x_hi_hi: u32 = 0u;
    var m_x_sign: u32 = 0u;
    var m_kept_lo_lo: u32 = 0u;
    var m_kept_lo_mid: u32 = 0u;
    var m_kept_lo_hi: u32 = 0u;
    var m_kept_mid_lo: u32 = 0u;
    var m_kept_mid_mid: u32 = 0u;
    var m_kept_mid_hi: u32 = 0u;
    var m_kept_hi_lo: u32 = 0u;
    var m_kept_hi_mid: u32 = 0u;
    var m_kept_hi_hi: u32 = 0u;
    var m_kept_sign: u32 = 0u;
    var m_saved_lo_lo: u32 = 0u;
    var m_saved_lo_mid: u32 = 0u;
    var m_saved_lo_hi: u32 = 0u;
    var m_saved_mid_lo: u32 = 0u;
    var m_saved_mid_mid: u32 = 0u;
    var m_saved_mid_hi: u32 = 0u;
    var m_saved_hi_lo: u32 = 0u;
    var m_saved_hi_mid: u32 = 0u;
    var m_saved_hi_hi: u32 = 0u;
    var m_saved_sign: u32 = 0u;
    var m_words: i32 = 4i;
    var m_next_step: i32 = 0i;
    var step: i32 = 0i;
    for (; step >= 0i; ) {
        let inner: bool = x_exponent < 2i;
        let reflected: bool = complement & (x_sign != 0u);
        let t1: bool = inner == complement;
        var f_ahead: i32;
        var f_all_flags: u32 = 0xEEEu;
        var f_flags: u32;
        var f_operand_significand_lo: u32;
        var f_operand_significand_mid: u32;
        var f_operand_significand_hi: u32;
        var f_operand_exponent: i32;
        var f_operand_sign: u32 = 0u;
        if (inner) {
            let reached: bool = step >= 0i;
            let reached_2: bool = step - 1i >= 0i;
            f_ahead = step - 2i;
            f_all_flags = 0x6C8u;
            f_flags = select(select(0u, 0x80u, reached), 0x648u, reached_2);
            f_operand_significand_lo =
                    select(select(0u, x_significand_lo, reached), x_significand_lo, reached_2);
            f_operand_significand_mid =
                    select(select(0u, x_significand_mid, reached), x_significand_mid, reached_2);
            f_operand_significand_hi =
                    select(select(0u, x_significand_hi, reached), x_significand_hi, reached_2);
            f_operand_exponent =
                    i32(select(select(32u, u32(x_exponent - 1i), reached), u32(x_exponent), reached_2));
        } else {
            let reached_3: bool = step >= 0i;
            let f_ahead_2: i32 = step - 1i;
            let f_ahead_3: i32 = f_ahead_2 - i32(u32(min(max(f_ahead_2, 0i) >> 1u, 7i)) << 1u);
            let size: sf64_triple = sf64_triple_shift_right(x_significand_lo, x_significand_mid,
                    x_significand_hi, u32(6i - x_exponent) & 31u);
            let reached_4: bool = f_ahead_3 >= 0i;
            let reached_5: bool = f_ahead_3 - 2i >= 0i;
            f_ahead = f_ahead_3 - 3i;
            f_flags = select(select(select(select(0u, 0x880u, reached_3), 0x248u, reached_4), 0x822u,
                    f_ahead_3 - 1i >= 0i), 0x484u, reached_5);
            f_operand_significand_lo = select(select(0u, size.lo, reached_4), 0u, reached_5);
            f_operand_significand_mid = select(select(0u, size.mid, reached_4), 0u, reached_5);
            f_operand_significand_hi = select(select(select(0u, 3u, reached_3), size.hi + 0x1A000000u,
                    reached_4), 19u, reached_5);
            f_operand_exponent =
                    i32(select(select(select(32u, 30u, reached_3), 2u, reached_4), 28u, reached_5));
            f_operand_sign = select(0u, SF64_SIGN, reached_5);
        }
        let f_ahead_4: i32 = f_ahead - 1i;
        let f_lap: i32 = min(max(f_ahead_4, 0i), i32(select(80u, 61u, inner)) - 1i);
        let f_ahead_5: i32 = f_ahead_4 - f_lap;
        let row: vec4<u32> = sf64_precise_erf_terms[u32(f_lap + i32(select(61u, 0u, inner)))];
        let flags: u32 = select(SF64_TIMES_CONSTANT, SF64_TIMES_KEPT, (row.x & 0x40000000u) != 0u) | 0x880u;
        let reached_6: bool = f_ahead_5 >= 0i;
        let f_flags_2: u32 = select(select(f_flags, 0u, f_ahead >= 0i), flags, reached_6);
        let f_all_flags_2: u32 = f_all_flags | flags;
        let f_ahead_6: i32 = f_ahead_5 - 1i;
        let f_operand_sign_2: u32 = select(f_operand_sign, row.x & SF64_SIGN, reached_6);
        let f_operand_exponent_2: u32 =
                select(u32(f_operand_exponent), u32(1i - i32(row.x & 0xFFu)), reached_6);
        let f_operand_significand_hi_2: u32 = select(f_operand_significand_hi, row.y, reached_6);
        let f_operand_significand_mid_2: u32 = select(f_operand_significand_mid, row.z, reached_6);
        let f_operand_significand_lo_2: u32 = select(f_operand_significand_lo, row.w, reached_6);
        let x: sf64_estimate = sf64_square(x_significand_lo, x_significand_mid, x_significand_hi, x_exponent,
                x_sign, x_error);
        let t2: sf64_triple = sf64_triple_shift_right(x.significand.lo, x.significand.mid, x.significand.hi,
                u32(12i - x.exponent) & 31u);
        let n: u32 = select(sf64_nearest_steps(t2.lo, t2.mid, t2.hi, 6u), u32(-x_exponent), inner);
        var f_step: i32 = step;
        var f_ahead_7: i32;
        var f_words: i32 = m_words;
        var f_lap_2: i32 = f_lap;
        var f_all_flags_3: u32;
        var f_flags_3: u32;
        var f_operand_significand_lo_3: u32;
        var f_operand_significand_mid_3: u32;
        var f_operand_significand_hi_3: u32;
        var f_operand_exponent_3: i32;
        var f_operand_sign_3: u32;
        if (inner) {
            let reached_7: bool = f_ahead_6 >= 0i;
            f_ahead_7 = f_ahead_5 - 2i;
            f_all_flags_3 = f_all_flags_2 | SF64_PLUS_OPERAND;
            f_flags_3 = select(f_flags_2, 0x80u, reached_7);
            f_operand_significand_lo_3 = select(f_operand_significand_lo_2, x_significand_lo, reached_7);
            f_operand_significand_mid_3 = select(f_operand_significand_mid_2, x_significand_mid, reached_7);
            f_operand_significand_hi_3 = select(f_operand_significand_hi_2, x_significand_hi, reached_7);
            f_operand_exponent_3 = i32(select(f_operand_exponent_2, u32(x_exponent + i32(n)), reached_7));
            f_operand_sign_3 = select(f_operand_sign_2, 0u, reached_7);
        } else {
            let reached_8: bool = f_ahead_6 >= 0i;
            let reached_9: bool = f_ahead_5 - 2i >= 0i;
            let f: sf64_formula = sf64_then_exp2(step, f_ahead_5 - 3i, m_words, f_lap, f_all_flags_2 | 0x88u,
                    select(select(f_flags_2, 0x80u, reached_8), 8u, reached_9),
                    select(select(f_operand_significand_lo_2, x_significand_lo, reached_8), x_significand_lo,
                    reached_9), select(select(f_operand_significand_mid_2, x_significand_mid, reached_8),
                    x_significand_mid, reached_9),
                    select(select(f_operand_significand_hi_2, x_significand_hi, reached_8), x_significand_hi,
                    reached_9), i32(select(select(f_operand_exponent_2, u32(x_exponent), reached_8),
                    u32(x_exponent), reached_9)),
                    select(select(f_operand_sign_2, 0u, reached_8), 0x80000000u, reached_9), 0u,
                    SF64_WIDE_LOG2_E, -i32(n));
            f_step = f.step;
            f_ahead_7 = f.ahead;
            f_words = f.words;
            f_lap_2 = f.lap;
            f_all_flags_3 = f.all_flags;
            f_flags_3 = f.flags;
            f_operand_significand_lo_3 = f.operand.significand.lo;
            f_operand_significand_mid_3 = f.operand.significand.mid;
            f_operand_significand_hi_3 = f.operand.significand.hi;
            f_operand_exponent_3 = f.operand.exponent;
            f_operand_sign_3 = f.operand.sign;
        }
        let flags_2: u32 = select(0u, SF64_NEGATED, (u32(t1 != reflected) << 31u) != 0u) | 0x82u;
        let reached_10: bool = f_ahead_7 >= 0i;
        let reached_11: bool = f_ahead_7 - 1i >= 0i;
        let m: sf64_machine = sf64_perform(m_x_lo_lo, m_x_lo_mid, m_x_lo_hi, m_x_mid_lo, m_x_mid_mid,
                m_x_mid_hi, m_x_hi_lo, m_x_hi_mid, m_x_hi_hi, m_x_sign, m_kept_lo_lo, m_kept_lo_mid,
                m_kept_lo_hi, m_kept_mid_lo, m_kept_mid_mid, m_kept_mid_hi, m_kept_hi_lo, m_kept_hi_mid,
                m_kept_hi_hi, m_kept_sign, m_saved_lo_lo, m_saved_lo_mid, m_saved_lo_hi, m_saved_mid_lo,
                m_saved_mid_mid, m_saved_mid_hi, m_saved_hi_lo, m_saved_hi_mid, m_saved_hi_hi, m_saved_sign,
                m_words, m_next_step, f_step, f_ahead_7 - 2i, f_words, f_lap_2,
                f_all_flags_3 | flags_2 | 0x84u,
                select(select(f_flags_3, flags_2, reached_10), 0x84u, reached_11),
                select(select(f_operand_significand_lo_3, 0u, reached_10), midpoint.significand.lo,
                reached_11), select(select(f_operand_significand_mid_3, 0u, reached_10),
                midpoint.significand.mid, reached_11),
                select(select(f_operand_significand_hi_3, u32(t1) + u32(reflected & !inner) * 2u, reached_10),
                midpoint.significand.hi, reached_11),
                i32(select(select(u32(f_operand_exponent_3), u32(i32(n) + 32i), reached_10),
                u32(midpoint.exponent + i32(n)), reached_11)),
                select(select(f_operand_sign_3, 0u, reached_10), midpoint.sign ^ (midpoint.sign ^ SF64_SIGN),
                reached_11), 0u);
        m_x_lo_lo = m.x.lo.lo;
        m_x_lo_mid = m.x.lo.mid;
        m_x_lo_hi = m.x.lo.hi;
        m_x_mid_lo = m.x.mid.lo;
        m_x_mid_mid = m.x.mid.mid;
        m_x_mid_hi = m.x.mid.hi;
        m_x_hi_lo = m.x.hi.lo;
        m_x_hi_mid = m.x.hi.mid;
        m_x_hi_hi = m.x.hi.hi;
        m_x_sign = m.x.sign;
        m_kept_lo_lo = m.kept.lo.lo;
        m_kept_lo_mid = m.kept.lo.mid;
        m_kept_lo_hi = m.kept.lo.hi;
        m_kept_mid_lo = m.kept.mid.lo;
        m_kept_mid_mid = m.kept.mid.mid;
        m_kept_mid_hi = m.kept.mid.hi;
        m_kept_hi_lo = m.kept.hi.lo;
        m_kept_hi_mid = m.kept.hi.mid;
        m_kept_hi_hi = m.kept.hi.hi;
        m_kept_sign = m.kept.sign;
        m_saved_lo_lo = m.saved.lo.lo;
        m_saved_lo_mid = m.saved.lo.mid;
        m_saved_lo_hi = m.saved.lo.hi;
        m_saved_mid_lo = m.saved.mid.lo;
        m_saved_mid_mid = m.saved.mid.mid;
        m_saved_mid_hi = m.saved.mid.hi;
        m_saved_hi_lo = m.saved.hi.lo;
        m_saved_hi_mid = m.saved.hi.mid;
        m_saved_hi_hi = m.saved.hi.hi;
        m_saved_sign = m.saved.sign;
        m_words = m.words;
        m_next_step = m.next_step;
        step = m.next_step;
    }
    let verdict: i32 = m_next_step + 2i;
    let lo: u32 = guess.lo + u32(select(u32(!(verdict < 0i)), guess.lo & 1u, verdict == 0i) != 0u);
    return sf64(lo, guess.hi + u32(lo < guess.lo));
}

// ---- The functions

const SF64_LEAST_CERTAIN: u32 = 0x40180000u; // 6: from here up, erf x rounds to 1 and erfc(-x) to 2

fn sf64_erf(x: sf64) -> sf64 {
    let fields_exponent: u32 = (x.hi * 2u) >> 21u;
    let fields_significand_hi: u32 = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    var returned: bool = false;
    var result_lo: u32 = 0u;
    var result_hi: u32 = 0u;
    var fields_significand_lo: u32 = x.lo;
    var fields_significand_hi_2: u32 = fields_significand_hi;
    var fields_exponent_2: i32 = i32(fields_exponent);
    if ((x.hi - SF64_HIDDEN) * 2u >= 0x80100000u) {
        let x_hi: u32 = x.hi & SF64_MAGNITUDE;
        let t1: bool = 0u < x.lo;
        let returned_2: bool = ((x_hi | x.lo) == 0u) | ((SF64_ONE < x_hi) | ((SF64_ONE == x_hi) & t1));
        if (returned_2) {
            let condition: bool = (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & t1);
            let condition_2: bool = (x_hi < SF64_ONE) | condition;
            result_lo = select(0u, select(x.lo, 0u, condition), condition_2);
            result_hi = select((x.hi & SF64_SIGN) + SF64_ONE, select(x.hi, SF64_NAN, condition), condition_2);
        } else {
            let fields: sf64_fields = sf64_split_normalized(x, 0u);
            fields_significand_lo = fields.significand.lo;
            fields_significand_hi_2 = fields.significand.hi;
            fields_exponent_2 = fields.exponent;
        }
        returned = returned_2;
    }
    if (!returned) {
        let exact_x_sign: u32 = x.hi & SF64_SIGN;
        let exact_x_significand_hi: u32 = (fields_significand_hi_2 << 11u) | (fields_significand_lo >> 21u);
        let exact_x_significand_mid: u32 = fields_significand_lo << 11u;
        let exact_x_exponent: i32 = fields_exponent_2 - 1022i;
        let x_2: sf64_estimate = sf64_square(0u, exact_x_significand_mid, exact_x_significand_hi,
                exact_x_exponent, exact_x_sign, 0u);
        let z: sf64_triple = sf64_triple_shift_right(x_2.significand.lo, x_2.significand.mid,
                x_2.significand.hi, u32(8i - x_2.exponent));
        let whole: u32 = z.hi >> 24u;
        let doublings: u32 = (whole + 12u) >> 4u;
        let left: u32 = (8u - doublings) & 31u;
        let t2: u32 = left ^ 31u;
        let x_3: sf64_estimate = sf64_segment(false,
                (whole + select(doublings * 4u, 28u, doublings == 2u)) >> doublings,
                (z.lo << left) ^ 0xFFFFFFFFu, ((z.mid << left) | ((z.lo >> 1u) >> t2)) ^ 0xFFFFFFFFu,
                ((z.hi << left) | ((z.mid >> 1u) >> t2)) ^ 0xFFFFFFFFu);
        let x_significand: sf64_triple = sf64_triple_mul(x_3.significand.lo, x_3.significand.mid,
                x_3.significand.hi, 0u, exact_x_significand_mid, exact_x_significand_hi);
        let count: i32 = 31i - sf64_top_bit(x_significand.hi);
        let left_2: u32 = u32(count) & 31u;
        let t3: u32 = left_2 ^ 31u;
        let x_significand_mid: u32 = (x_significand.mid << left_2) | ((x_significand.lo >> 1u) >> t3);
        let x_significand_hi: u32 = (x_significand.hi << left_2) | ((x_significand.mid >> 1u) >> t3);
        let guess: sf64_guess = sf64_guess_anywhere(((x_significand_mid * 2u) << 20u) +
                ((x_significand.lo << left_2) >> 11u),
                ((x_significand_hi * 2u) << 20u) + (x_significand_mid >> 11u), x_significand_hi >> 11u,
                x_3.exponent + exact_x_exponent - count + 11i, x_3.sign ^ exact_x_sign,
                (((x_3.error + 5u) << u32(count)) >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            let t4: sf64 = sf64_settle_erf(guess.value, 0u, exact_x_significand_mid, exact_x_significand_hi,
                    exact_x_exponent, exact_x_sign, 0u, false);
            result_lo = t4.lo;
            result_hi = t4.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

// Below 2^-55 in size the result rounds to 1, and from 27.25 up to 0.
fn sf64_erfc(x: sf64) -> sf64 {
    var result_lo: u32;
    var result_hi: u32;
    if ((x.hi - 0x3C800000u) * 2u >= (select(0x403B4000u, SF64_LEAST_CERTAIN, i32(x.hi) < 0i) - 0x3C800000u) *
            2u) {
        let x_hi: u32 = x.hi & SF64_MAGNITUDE;
        let condition: bool = x_hi < SF64_ONE;
        let condition_2: bool = (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < x.lo));
        let condition_3: bool = condition | condition_2;
        result_lo = select(select(0u, select(x.lo, 0u, condition_2), condition_3), 0u, condition);
        result_hi = select(select((x.hi & SF64_SIGN) >> 1u, select(x.hi, SF64_NAN, condition_2), condition_3),
                SF64_ONE, condition);
    } else {
        let size_sign: u32 = x.hi & SF64_SIGN;
        let size_significand_hi: u32 = (((x.hi & SF64_FRACTION) | SF64_HIDDEN) << 11u) | (x.lo >> 21u);
        let size_significand_mid: u32 = x.lo << 11u;
        let size_exponent: i32 = i32((x.hi * 2u) >> 21u) - 1022i;
        var size_significand_lo: u32 = 0u;
        var size_significand_mid_2: u32 = size_significand_mid;
        var size_significand_hi_2: u32 = size_significand_hi;
        var size_exponent_2: i32 = size_exponent;
        var size_sign_2: u32 = size_sign;
        if (size_exponent < -10i) {
            let size_significand: sf64_triple = sf64_triple_shift_right(0u, size_significand_mid,
                    size_significand_hi, u32(-10i - size_exponent));
            size_significand_lo = size_significand.lo;
            size_significand_mid_2 = size_significand.mid;
            size_significand_hi_2 = size_significand.hi;
            size_exponent_2 = -10i;
            size_sign_2 = 0u;
        }
        let size: sf64_triple = sf64_triple_shift_right(size_significand_lo, size_significand_mid_2,
                size_significand_hi_2, u32(6i - size_exponent_2) & 31u);
        let x_hi_2: u32 = size.hi + 0x1A000000u;
        let count: i32 = 31i - sf64_top_bit(x_hi_2);
        let left: u32 = u32(count) & 31u;
        let t1: u32 = left ^ 31u;
        let x_significand: sf64_triple = sf64_triple_divide(0u, 0u, 0x70000000u, size.lo << left,
                (size.mid << left) | ((size.lo >> 1u) >> t1), (x_hi_2 << left) | ((size.mid >> 1u) >> t1));
        let place: sf64_triple = sf64_triple_shift_right(x_significand.lo, x_significand.mid,
                x_significand.hi, u32(4i - (7i - (6i - count))) & 31u);
        let from_start_hi: u32 = place.hi - 0x1A000000u;
        let scaled: sf64_estimate = sf64_segment(true, from_start_hi >> 28u, place.lo << 4u,
                (place.mid << 4u) | (place.lo >> 28u), (from_start_hi << 4u) | (place.mid >> 28u));
        let x_2: sf64_estimate = sf64_square(size_significand_lo, size_significand_mid_2,
                size_significand_hi_2, size_exponent_2, size_sign_2, 0u);
        let t2: sf64_triple = sf64_triple_shift_right(x_2.significand.lo, x_2.significand.mid,
                x_2.significand.hi, u32(12i - x_2.exponent) & 31u);
        let decay: sf64_estimate = sf64_fine_exponential(SF64_SIGN, t2.lo, t2.mid, t2.hi);
        let product_exponent: i32 = scaled.exponent + decay.exponent;
        let product_significand: sf64_triple = sf64_triple_mul(scaled.significand.lo, scaled.significand.mid,
                scaled.significand.hi, decay.significand.lo, decay.significand.mid, decay.significand.hi);
        let t3: u32 = scaled.error >> 16u;
        let t4: u32 = decay.significand.hi & 0xFFFFu;
        let t5: u32 = scaled.error & 0xFFFFu;
        let first: u32 = t3 * t4 + ((t5 * t4) >> 16u);
        let t6: u32 = decay.significand.hi >> 16u;
        let product_error: u32 = t3 * t6 + (first >> 16u) + ((t5 * t6 + (first & 0xFFFFu)) >> 16u) +
                decay.error + 6u;
        var product_significand_lo: u32 = product_significand.lo;
        var product_significand_mid: u32 = product_significand.mid;
        var product_significand_hi: u32 = product_significand.hi;
        var product_exponent_2: i32 = product_exponent;
        var product_sign: u32 = scaled.sign ^ decay.sign;
        var product_error_2: u32 = product_error;
        if (size_sign != 0u) {
            let t7: i32 = 2i - product_exponent;
            let y: sf64_triple = sf64_triple_shift_right(product_significand.lo, product_significand.mid,
                    product_significand.hi, u32(t7));
            let borrow_lo: u32 = u32(0u < y.lo);
            let x_lo: u32 = 0u - y.mid;
            product_significand_lo = 0u - y.lo;
            product_significand_mid = x_lo - borrow_lo;
            product_significand_hi = 0x80000000u - y.hi - u32(0u < y.mid) - u32(x_lo < borrow_lo);
            product_exponent_2 = 2i;
            product_sign = 0u;
            product_error_2 = (product_error >> u32(min(t7, 31i))) + 2u;
        }
        let count_2: i32 = 31i - sf64_top_bit(product_significand_hi);
        let left_2: u32 = u32(count_2) & 31u;
        let t8: u32 = left_2 ^ 31u;
        let x_significand_mid: u32 = (product_significand_mid << left_2) |
                ((product_significand_lo >> 1u) >> t8);
        let x_significand_hi: u32 = (product_significand_hi << left_2) |
                ((product_significand_mid >> 1u) >> t8);
        let guess: sf64_guess = sf64_guess_anywhere(((x_significand_mid * 2u) << 20u) +
                ((product_significand_lo << left_2) >> 11u),
                ((x_significand_hi * 2u) << 20u) + (x_significand_mid >> 11u), x_significand_hi >> 11u,
                product_exponent_2 - count_2 + 11i, product_sign,
                ((product_error_2 << u32(count_2)) >> 11u) + 2u);
        result_lo = guess.value.lo;
        result_hi = guess.value.hi;
        if (guess.doubtful) {
            let t9: sf64 = sf64_settle_erf(guess.value, 0u, size_significand_mid, size_significand_hi,
                    size_exponent, size_sign, 0u, true);
            result_lo = t9.lo;
            result_hi = t9.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

// ==== Remainders ===========================================================================================

// x - n * y and n, where n is x / y rounded to nearest-even if `nearest`, and otherwise truncated.
fn sf64_residue(x: sf64, y: sf64, nearest: bool) -> sf64_remquo_result {
    let t1: u32 = x.hi * 2u;
    let dividend_exponent: u32 = t1 >> 21u;
    let dividend_significand_hi: u32 = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    let divisor_exponent: u32 = (y.hi * 2u) >> 21u;
    let divisor_significand_hi: u32 = (y.hi & SF64_FRACTION) | SF64_HIDDEN;
    var returned: bool = false;
    var result_remainder_lo: u32 = 0u;
    var result_remainder_hi: u32 = 0u;
    var dividend_significand_lo: u32 = x.lo;
    var dividend_significand_hi_2: u32 = dividend_significand_hi;
    var dividend_exponent_2: i32 = i32(dividend_exponent);
    var divisor_significand_lo: u32 = y.lo;
    var divisor_significand_hi_2: u32 = divisor_significand_hi;
    var divisor_exponent_2: i32 = i32(divisor_exponent);
    if (!((x.hi - SF64_HIDDEN) * 2u < 0xFFC00000u) | !((y.hi - SF64_HIDDEN) * 2u < 0xFFC00000u)) {
        let x_hi: u32 = y.hi & SF64_MAGNITUDE;
        let t2: bool = !(t1 < 0xFFE00000u) |
                ((SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < y.lo))) | ((x_hi | y.lo) == 0u);
        returned = true;
        result_remainder_hi = SF64_NAN;
        if (!t2) {
            let returned_2: bool = (x_hi == SF64_EXPONENT) & (y.lo == 0u);
            result_remainder_hi = 0u;
            if (returned_2) {
                result_remainder_lo = x.lo;
                result_remainder_hi = x.hi;
            } else {
                let dividend: sf64_fields = sf64_split_normalized(x, 0u);
                let divisor: sf64_fields = sf64_split_normalized(y, 0u);
                dividend_significand_lo = dividend.significand.lo;
                dividend_significand_hi_2 = dividend.significand.hi;
                dividend_exponent_2 = dividend.exponent;
                divisor_significand_lo = divisor.significand.lo;
                divisor_significand_hi_2 = divisor.significand.hi;
                divisor_exponent_2 = divisor.exponent;
            }
            returned = returned_2;
        }
    }
    var result_quotient: i32 = 0i;
    if (!returned) {
        let places: i32 = dividend_exponent_2 - divisor_exponent_2 + 1i;
        result_remainder_lo = x.lo;
        result_remainder_hi = x.hi;
        if (!(places < 0i)) {
            let modulus_hi: u32 = (divisor_significand_hi_2 << 1u) | (divisor_significand_lo >> 31u);
            let modulus_lo: u32 = divisor_significand_lo << 1u;
            let minus_modulus_hi: u32 = 0u - modulus_hi - u32(0u < modulus_lo);
            let minus_modulus_lo: u32 = 0u - modulus_lo;
            let reciprocal: u32 = sf64_top_reciprocal((modulus_hi << 10u) | (modulus_lo >> 22u));
            var digits: u32 = 0u;
            for (var left: i32 = places; left > 0i; left = left - 27i) {
                let count: i32 = min(left, 27i);
                let x_2: u32 = (dividend_significand_hi_2 << 9u) | (dividend_significand_lo >> 23u);
                let t3: u32 = x_2 >> 16u;
                let t4: u32 = reciprocal & 0xFFFFu;
                let t5: u32 = x_2 & 0xFFFFu;
                let first: u32 = t3 * t4 + ((t5 * t4) >> 16u);
                let t6: u32 = reciprocal >> 16u;
                let digit: u32 = (t3 * t6 + (first >> 16u) + ((t5 * t6 + (first & 0xFFFFu)) >> 16u)) >>
                        (30u - u32(count));
                let left_2: u32 = u32(count) & 31u;
                let t7: u32 = minus_modulus_lo >> 16u;
                let t8: u32 = digit & 0xFFFFu;
                let t9: u32 = minus_modulus_lo & 0xFFFFu;
                let first_2: u32 = t7 * t8 + ((t9 * t8) >> 16u);
                let t10: u32 = digit >> 16u;
                let x_lo: u32 = minus_modulus_lo * digit;
                let rest_lo: u32 = x_lo + (dividend_significand_lo << left_2);
                let t11: u32 = t7 * t10 + (first_2 >> 16u) + ((t9 * t10 + (first_2 & 0xFFFFu)) >> 16u) +
                        ((dividend_significand_hi_2 << left_2) |
                        ((dividend_significand_lo >> 1u) >> (left_2 ^ 31u)));
                dividend_significand_lo = rest_lo;
                dividend_significand_hi_2 = t11 + u32(rest_lo < x_lo) + minus_modulus_hi * digit;
                digits = (digits << u32(count)) + digit;
            }
            let t12: bool = dividend_significand_lo < modulus_lo;
            let exact_digit: bool = (dividend_significand_hi_2 < modulus_hi) |
                    ((dividend_significand_hi_2 == modulus_hi) & t12);
            let rest_hi: u32 = select(dividend_significand_hi_2 - modulus_hi - u32(t12),
                    dividend_significand_hi_2, exact_digit);
            let rest_lo_2: u32 =
                    select(dividend_significand_lo - modulus_lo, dividend_significand_lo, exact_digit);
            let digits_2: u32 = digits + u32(!exact_digit);
            let moved_lo: u32 = rest_lo_2 << 1u;
            let lo: u32 = moved_lo + (digits_2 & 1u);
            let x_hi_2: u32 = ((rest_hi << 1u) | (rest_lo_2 >> 31u)) + u32(lo < moved_lo);
            let overshoot: bool = nearest &
                    ((modulus_hi < x_hi_2) | ((modulus_hi == x_hi_2) & (modulus_lo < lo)));
            let rest_hi_2: u32 =
                    select(rest_hi, modulus_hi - rest_hi - u32(modulus_lo < rest_lo_2), overshoot);
            let rest_lo_3: u32 = select(rest_lo_2, modulus_lo - rest_lo_2, overshoot);
            let sign: u32 = (x.hi & SF64_SIGN) ^ select(0u, SF64_SIGN, overshoot);
            let condition: bool = rest_hi_2 == 0u;
            let shift: i32 = min(i32(select(31u, 63u, condition)) -
                    sf64_top_bit(select(rest_hi_2, rest_lo_3 | 1u, condition)), 63i);
            let left_3: u32 = u32(shift) & 31u;
            let moved_lo_2: u32 = rest_lo_3 << left_3;
            let condition_2: bool = u32(shift) < 32u;
            let x_hi_3: u32 = select(moved_lo_2,
                    (rest_hi_2 << left_3) | ((rest_lo_3 >> 1u) >> (left_3 ^ 31u)), condition_2);
            let significand_hi: u32 = x_hi_3 >> 11u;
            let significand_lo: u32 = (x_hi_3 << 21u) | (select(0u, moved_lo_2, condition_2) >> 11u);
            let exponent: u32 =
                    select(u32(divisor_exponent_2 + 10i - shift), 1u, (rest_hi_2 | rest_lo_3) == 0u);
            let size: u32 = (digits_2 + u32(overshoot)) & 0x7FFFFFFFu;
            result_remainder_lo = significand_lo;
            if (i32(exponent) < 1i) {
                let result_remainder: sf64 = sf64_pack(sf64_unp(sf64_pair(significand_lo, significand_hi),
                        i32(exponent) + SF64_UNP_OFFSET, sign));
                result_remainder_lo = result_remainder.lo;
                result_remainder_hi = result_remainder.hi;
            } else {
                result_remainder_hi = significand_hi + (sign + (u32(i32(exponent) - 1i) << 20u));
            }
            result_quotient = i32(select(size, u32(-i32(size)), ((x.hi ^ y.hi) & SF64_SIGN) != 0u));
        }
    }
    return sf64_remquo_result(sf64(result_remainder_lo, result_remainder_hi), result_quotient);
}

fn sf64_fmod(x: sf64, y: sf64) -> sf64 { return sf64_residue(x, y, false).remainder; }
fn sf64_remainder(x: sf64, y: sf64) -> sf64 { return sf64_residue(x, y, true).remainder; }
fn sf64_remquo(x: sf64, y: sf64) -> sf64_remquo_result { return sf64_residue(x, y, true); }

// ==== Parts of a number ====================================================================================

fn sf64_modf(x: sf64) -> sf64_modf_result {
    let result_integral: sf64 = sf64_rint_r(x, SF64_ROUND_ZERO);
    let condition: bool = ((x.hi & SF64_MAGNITUDE) == SF64_EXPONENT) & (x.lo == 0u);
    let x_2: sf64 = sf64_add(x, sf64(result_integral.lo, result_integral.hi + SF64_SIGN));
    let fraction_lo: u32 = select(x_2.lo, 0u, condition);
    let x_hi: u32 = (select(x_2.hi, 0u, condition) & SF64_MAGNITUDE) + (x.hi & SF64_SIGN);
    let x_hi_2: u32 = x_hi & SF64_MAGNITUDE;
    let condition_2: bool = (SF64_EXPONENT < x_hi_2) | ((SF64_EXPONENT == x_hi_2) & (0u < fraction_lo));
    return sf64_modf_result(sf64(select(fraction_lo, 0u, condition_2), select(x_hi, SF64_NAN, condition_2)),
            result_integral);
}

fn sf64_ilogb(x: sf64) -> i32 {
    let magnitude_hi: u32 = x.hi & SF64_MAGNITUDE;
    let t1: u32 = select(u32(sf64_split_normalized(x, 0u).exponent - SF64_BIAS),
            select(0x80000000u, 0x7FFFFFFFu, (magnitude_hi == SF64_EXPONENT) & (x.lo == 0u)),
            (magnitude_hi - u32(x.lo < 1u) >= SF64_EXPONENT) | (magnitude_hi >= SF64_EXPONENT));
    return i32(t1);
}

fn sf64_logb(x: sf64) -> sf64 {
    let magnitude_hi: u32 = x.hi & SF64_MAGNITUDE;
    let condition: bool = (magnitude_hi | x.lo) == 0u;
    let condition_2: bool = (SF64_EXPONENT < magnitude_hi) | ((SF64_EXPONENT == magnitude_hi) & (0u < x.lo));
    let condition_3: bool = (magnitude_hi - u32(x.lo < 1u) >= SF64_EXPONENT) |
            (magnitude_hi >= SF64_EXPONENT);
    let x_2: sf64 = sf64_from_i32(sf64_ilogb(x));
    return sf64(select(x_2.lo, select(select(x.lo, 0u, condition_2), 0u, condition), condition_3),
            select(x_2.hi, select(select(magnitude_hi, SF64_NAN, condition_2), 0xFFF00000u, condition),
            condition_3));
}

fn sf64_fpclassify(x: sf64) -> i32 {
    let x_hi: u32 = x.hi & SF64_MAGNITUDE;
    let if_false: u32 = select(select(1u, 0u,
            (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < x.lo))),
            select(3u, 2u, (x_hi | x.lo) == 0u), x.hi * 2u < 0xFFE00000u);
    return i32(select(if_false, 4u, (x.hi - SF64_HIDDEN) * 2u < 0xFFC00000u));
}

fn sf64_fdim(x: sf64, y: sf64) -> sf64 {
    let condition: bool = sf64_le(x, y);
    let x_2: sf64 = sf64_add(x, sf64(y.lo, y.hi + SF64_SIGN));
    return sf64(select(x_2.lo, 0u, condition), select(x_2.hi, 0u, condition));
}

fn sf64_lround(x: sf64) -> sf64_pair { return sf64_to_i64_r(x, SF64_ROUND_NEAREST_AWAY); }

// ==== Complex numbers ======================================================================================

fn sf64_complex_arg(z: sf64_complex) -> sf64 { return sf64_atan2(z.im, z.re); }

fn sf64_complex_polar(radius: sf64, angle: sf64) -> sf64_complex {
    let unit: sf64_sincos_result = sf64_sincos(angle);
    return sf64_complex(sf64_mul(radius, unit.cosine), sf64_mul(radius, unit.sine));
}

fn sf64_complex_exp(z: sf64_complex) -> sf64_complex {
    let unit: sf64_sincos_result = sf64_sincos(z.im);
    var w_re_lo: u32 = unit.cosine.lo;
    var w_re_hi: u32 = unit.cosine.hi;
    var w_im_lo: u32 = unit.sine.lo;
    var w_im_hi: u32 = unit.sine.hi;
    var power_lo: u32 = z.re.lo;
    var power_hi: u32 = z.re.hi;
    for (var i: i32 = 0i; (i < 2i) & sf64_lt(sf64(0u, 0x4085E000u), sf64(power_lo, power_hi)); i = i + 1i) {
        let power: sf64 = sf64_add(sf64(power_lo, power_hi), sf64(0u, 0xC085E000u));
        let w_re: sf64 = sf64_mul(sf64(w_re_lo, w_re_hi), sf64(0xF4F8EC8Eu, 0x7F0D945Du));
        let w_im: sf64 = sf64_mul(sf64(w_im_lo, w_im_hi), sf64(0xF4F8EC8Eu, 0x7F0D945Du));
        w_re_lo = w_re.lo;
        w_re_hi = w_re.hi;
        w_im_lo = w_im.lo;
        w_im_hi = w_im.hi;
        power_lo = power.lo;
        power_hi = power.hi;
    }
    let radius: sf64 = sf64_exponential(sf64(power_lo, power_hi), SF64_BASE_E);
    var result_re_lo: u32 = radius.lo;
    var result_re_hi: u32 = radius.hi;
    var result_im_lo: u32;
    var result_im_hi: u32;
    if (((z.re.hi & SF64_MAGNITUDE) == SF64_EXPONENT) & (z.re.lo == 0u) & !(z.im.hi * 2u < 0xFFE00000u)) {
        let condition: bool = ((radius.hi & SF64_MAGNITUDE) | radius.lo) == 0u;
        result_im_lo = select(0u, radius.lo, condition);
        result_im_hi = select(SF64_NAN, radius.hi, condition);
    } else {
        let z_re: sf64 = sf64_mul(radius, sf64(w_re_lo, w_re_hi));
        let condition_2: bool = ((z.im.hi & SF64_MAGNITUDE) | z.im.lo) == 0u;
        let x: sf64 = sf64_mul(radius, sf64(w_im_lo, w_im_hi));
        result_re_lo = z_re.lo;
        result_re_hi = z_re.hi;
        result_im_lo = select(x.lo, z.im.lo, condition_2);
        result_im_hi = select(x.hi, z.im.hi, condition_2);
    }
    return sf64_complex(sf64(result_re_lo, result_re_hi), sf64(result_im_lo, result_im_hi));
}

// A sum or a square, exactly: the rounded result and what it lacks.
struct sf64_exact {
    rounded: sf64,
    rest: sf64,
}

// The real part is half the logarithm of re^2 + im^2. Near the unit circle it needs every bit of that sum.
fn sf64_complex_log(z: sf64_complex) -> sf64_complex {
    let t1: i32 = max(i32((z.re.hi * 2u) >> 21u), i32((z.im.hi * 2u) >> 21u));
    let power: u32 = select(0u, u32(t1 - SF64_BIAS), u32(t1 - 623i) > 0x320u);
    let power_2: i32 = -i32(power);
    let a: sf64 = sf64_ldexp_r(z.re, power_2, SF64_ROUND_NEAREST);
    let x_rounded: sf64 = sf64_mul(a, a);
    let x_rest: sf64 = sf64_fma_r(a, a, sf64(x_rounded.lo, x_rounded.hi + SF64_SIGN), SF64_ROUND_NEAREST);
    let a_2: sf64 = sf64_ldexp_r(z.im, power_2, SF64_ROUND_NEAREST);
    let y_rounded: sf64 = sf64_mul(a_2, a_2);
    let y_rest: sf64 = sf64_fma_r(a_2, a_2, sf64(y_rounded.lo, y_rounded.hi + SF64_SIGN), SF64_ROUND_NEAREST);
    let x_hi: u32 = x_rounded.hi & SF64_MAGNITUDE;
    let x_hi_2: u32 = y_rounded.hi & SF64_MAGNITUDE;
    let b_leads: bool = (x_hi < x_hi_2) | ((x_hi == x_hi_2) & (x_rounded.lo < y_rounded.lo));
    let high_rounded: sf64 = sf64_add(x_rounded, y_rounded);
    let x: sf64 = sf64_add(high_rounded,
            sf64(select(x_rounded.lo, y_rounded.lo, b_leads),
            select(x_rounded.hi, y_rounded.hi, b_leads) + SF64_SIGN));
    let x_hi_3: u32 = x_rest.hi & SF64_MAGNITUDE;
    let x_hi_4: u32 = y_rest.hi & SF64_MAGNITUDE;
    let b_leads_2: bool = (x_hi_3 < x_hi_4) | ((x_hi_3 == x_hi_4) & (x_rest.lo < y_rest.lo));
    let low_rounded: sf64 = sf64_add(x_rest, y_rest);
    let x_2: sf64 = sf64_add(low_rounded,
            sf64(select(x_rest.lo, y_rest.lo, b_leads_2),
            select(x_rest.hi, y_rest.hi, b_leads_2) + SF64_SIGN));
    var square_lo: u32 = high_rounded.lo;
    var square_hi: u32 = high_rounded.hi;
    var correction_lo: u32 = 0u;
    var correction_hi: u32 = 0u;
    if (u32(SF64_BIAS - i32((high_rounded.hi * 2u) >> 21u)) <= 1u) {
        let excess: sf64 = sf64_add(sf64_add(sf64_add(sf64_add(high_rounded, sf64(0u, 0xBFF00000u)),
                sf64_add(sf64(select(y_rounded.lo, x_rounded.lo, b_leads),
                select(y_rounded.hi, x_rounded.hi, b_leads)), sf64(x.lo, x.hi + SF64_SIGN))), low_rounded),
                sf64_add(sf64(select(y_rest.lo, x_rest.lo, b_leads_2),
                select(y_rest.hi, x_rest.hi, b_leads_2)), sf64(x_2.lo, x_2.hi + SF64_SIGN)));
        let square: sf64 = sf64_add(sf64(0u, SF64_ONE), excess);
        let x_3: sf64 = sf64_add(square, sf64(0u, 0xBFF00000u));
        let correction: sf64 =
                sf64_div_r(sf64_add(excess, sf64(x_3.lo, x_3.hi + SF64_SIGN)), square, SF64_ROUND_NEAREST);
        square_lo = square.lo;
        square_hi = square.hi;
        correction_lo = correction.lo;
        correction_hi = correction.hi;
    }
    let re: sf64 = sf64_fma_r(sf64_from_i32(i32(power)), sf64(0xFEFA39EFu, 0x3FE62E42u),
            sf64_ldexp_r(sf64_add(sf64_logarithm(sf64(square_lo, square_hi), SF64_BASE_E),
            sf64(correction_lo, correction_hi)), -1i, SF64_ROUND_NEAREST), SF64_ROUND_NEAREST);
    let is_infinite: bool = (((z.re.hi & SF64_MAGNITUDE) == SF64_EXPONENT) & (z.re.lo == 0u)) |
            (((z.im.hi & SF64_MAGNITUDE) == SF64_EXPONENT) & (z.im.lo == 0u));
    return sf64_complex(sf64(select(re.lo, 0u, is_infinite), select(re.hi, SF64_EXPONENT, is_infinite)),
            sf64_atan2(z.im, z.re));
}
