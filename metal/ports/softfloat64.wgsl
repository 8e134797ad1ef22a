// sf64: exact IEEE 754 binary64 arithmetic for WGSL.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64.h and metal/preludes/prelude.wgsl. Do not edit it.
//
// Put this text before or after yours. A constant is written sf64(lo, hi).
// A 64-bit integer travels as an sf64_pair, which sf64_pair_of(hi, lo) builds.
// Helpers are inlined here, to spare your shader's compiler the work: read the algorithms in the header.

// True always runs the work that only unusual operands need; false skips it. The results are the same.
// Choose when you create the pipeline, with `constants: { SF64_BRANCH_FREE: 1 }`.
override SF64_BRANCH_FREE: bool = false;

// ==== Types ================================================================================================

struct sf64 {
    @align(8) lo: u32,
    hi: u32,
}

// A pair is a 64-bit integer. A language without such integers passes them as pairs.
struct sf64_pair {
    lo: u32,
    hi: u32,
}

// This is a binary64 number unpacked, with its fields apart. Do not store one, since the layout may change.
struct sf64_unp {
    significand: sf64_pair, // in [2^52, 2^53), even for a subnormal; 0 for zero
    exponent: i32,         // see "Unpacked numbers"
    sign: u32,             // bit 31 alone
}

// The value is fraction * 2^exponent.
struct sf64_frexp_result {
    fraction: sf64,
    exponent: i32,
}

// This has the same bytes as C's complex double. Its functions are in sf64_vector.h and sf64_math.h.
struct sf64_complex {
    @align(8) re: sf64,
    im: sf64,
}

const SF64_VERSION_MAJOR: i32 = 0i;
const SF64_VERSION_MINOR: i32 = 4i;
const SF64_VERSION_PATCH: i32 = 0i;

// The functions that end in _r take a rounding mode. Any larger value acts as SF64_ROUND_NEAREST_AWAY.
const SF64_ROUND_NEAREST: u32 = 0u; // ties to even
const SF64_ROUND_DOWN: u32 = 1u;   // toward -infinity
const SF64_ROUND_UP: u32 = 2u;     // toward +infinity
const SF64_ROUND_ZERO: u32 = 3u;   // truncate
const SF64_ROUND_NEAREST_AWAY: u32 = 4u; // ties away from zero

// ==== Reference ============================================================================================
//
// Every function is total and correctly rounded: to nearest-even, or as `mode` says. The mode may vary at run
// time, and costs nothing when constant. Every NaN result is 7FF8000000000000 (7FC00000 as binary32), except
// from the functions that only move bits.

// Bits. C and C++ also have sf64_from_double and sf64_to_double. SF64_CONSTANT(hi, lo) initialises a global.
//     fn sf64_from_words(hi: u32, lo: u32) -> sf64
//     fn sf64_from_bits(bits: sf64_pair) -> sf64
//     fn sf64_to_bits(a: sf64) -> sf64_pair

// Constants.
//     fn sf64_zero() -> sf64
//     fn sf64_one() -> sf64
//     fn sf64_infinity() -> sf64
//     fn sf64_nan() -> sf64
//     fn sf64_epsilon() -> sf64                // 2^-52
//     fn sf64_largest() -> sf64                // 2^1024 - 2^971
//     fn sf64_least_normal() -> sf64           // 2^-1022
//     fn sf64_least_subnormal() -> sf64        // 2^-1074
//     fn sf64_pi() -> sf64
//     fn sf64_e() -> sf64
//     fn sf64_ln2() -> sf64
//     fn sf64_sqrt2() -> sf64

// Arithmetic. fma is a * b + c, rounded once.
//     fn sf64_add(a: sf64, b: sf64) -> sf64
//     fn sf64_sub(a: sf64, b: sf64) -> sf64
//     fn sf64_mul(a: sf64, b: sf64) -> sf64
//     fn sf64_div(a: sf64, b: sf64) -> sf64
//     fn sf64_sqrt(a: sf64) -> sf64
//     fn sf64_fma(a: sf64, b: sf64, c: sf64) -> sf64
//     fn sf64_add_r(a: sf64, b: sf64, mode: u32) -> sf64
//     fn sf64_sub_r(a: sf64, b: sf64, mode: u32) -> sf64
//     fn sf64_mul_r(a: sf64, b: sf64, mode: u32) -> sf64
//     fn sf64_div_r(a: sf64, b: sf64, mode: u32) -> sf64
//     fn sf64_sqrt_r(a: sf64, mode: u32) -> sf64
//     fn sf64_fma_r(a: sf64, b: sf64, c: sf64, mode: u32) -> sf64

// To binary64. Only the 64-bit integers can round.
//     fn sf64_from_i32(x: i32) -> sf64
//     fn sf64_from_u32(x: u32) -> sf64
//     fn sf64_from_i64(x: sf64_pair) -> sf64
//     fn sf64_from_u64(x: sf64_pair) -> sf64
//     fn sf64_from_i64_r(x: sf64_pair, mode: u32) -> sf64
//     fn sf64_from_u64_r(x: sf64_pair, mode: u32) -> sf64
//     fn sf64_from_f32(x: f32) -> sf64
//     fn sf64_from_f32_bits(bits: u32) -> sf64

// To integers. Without a mode these truncate, like a C cast. They saturate, and NaN gives 0.
//     fn sf64_to_i32(a: sf64) -> i32
//     fn sf64_to_u32(a: sf64) -> u32
//     fn sf64_to_i64(a: sf64) -> sf64_pair
//     fn sf64_to_u64(a: sf64) -> sf64_pair
//     fn sf64_to_i32_r(a: sf64, mode: u32) -> i32
//     fn sf64_to_u32_r(a: sf64, mode: u32) -> u32
//     fn sf64_to_i64_r(a: sf64, mode: u32) -> sf64_pair
//     fn sf64_to_u64_r(a: sf64, mode: u32) -> sf64_pair

// To binary32. A GPU may flush a subnormal float on its way; the bits always arrive.
//     fn sf64_to_f32(a: sf64) -> f32
//     fn sf64_to_f32_bits(a: sf64) -> u32
//     fn sf64_to_f32_r(a: sf64, mode: u32) -> f32
//     fn sf64_to_f32_bits_r(a: sf64, mode: u32) -> u32

// Half and bfloat16 travel in a word's low 16 bits. These round once, where going through float rounds twice.
//     fn sf64_from_f16_bits(bits: u32) -> sf64
//     fn sf64_from_bf16_bits(bits: u32) -> sf64
//     fn sf64_to_f16_bits(a: sf64) -> u32
//     fn sf64_to_bf16_bits(a: sf64) -> u32
//     fn sf64_to_f16_bits_r(a: sf64, mode: u32) -> u32
//     fn sf64_to_bf16_bits_r(a: sf64, mode: u32) -> u32

// Comparisons work as C's do: -0 equals +0, and a NaN makes all but ne and unordered false.
//     fn sf64_eq(a: sf64, b: sf64) -> bool
//     fn sf64_ne(a: sf64, b: sf64) -> bool
//     fn sf64_lt(a: sf64, b: sf64) -> bool
//     fn sf64_le(a: sf64, b: sf64) -> bool
//     fn sf64_gt(a: sf64, b: sf64) -> bool
//     fn sf64_ge(a: sf64, b: sf64) -> bool
//     fn sf64_unordered(a: sf64, b: sf64) -> bool

// total_order tells whether a <= b in the order -NaN, -infinity, ..., -0, +0, ..., +infinity, +NaN. Keys sort
// in that order as unsigned integers, for radix sorts and integer min and max.
//     fn sf64_total_order(a: sf64, b: sf64) -> bool
//     fn sf64_order_key(a: sf64) -> sf64_pair
//     fn sf64_from_order_key(key: sf64_pair) -> sf64

// Class and sign. neg, abs and copysign change the sign bit alone.
//     fn sf64_isnan(a: sf64) -> bool
//     fn sf64_isinf(a: sf64) -> bool
//     fn sf64_isfinite(a: sf64) -> bool
//     fn sf64_isnormal(a: sf64) -> bool
//     fn sf64_iszero(a: sf64) -> bool
//     fn sf64_signbit(a: sf64) -> bool
//     fn sf64_neg(a: sf64) -> sf64
//     fn sf64_abs(a: sf64) -> sf64
//     fn sf64_copysign(a: sf64, sign_source: sf64) -> sf64

// To an integral value. round takes ties away from zero, rint to even.
//     fn sf64_floor(a: sf64) -> sf64
//     fn sf64_ceil(a: sf64) -> sf64
//     fn sf64_trunc(a: sf64) -> sf64
//     fn sf64_round(a: sf64) -> sf64
//     fn sf64_rint(a: sf64) -> sf64
//     fn sf64_rint_r(a: sf64, mode: u32) -> sf64

// A NaN loses in min and max, and wins in minimum and maximum. In all four, -0 < +0.
//     fn sf64_min(a: sf64, b: sf64) -> sf64
//     fn sf64_max(a: sf64, b: sf64) -> sf64
//     fn sf64_minimum(a: sf64, b: sf64) -> sf64
//     fn sf64_maximum(a: sf64, b: sf64) -> sf64

// These are C's. frexp's exponent is 0 for infinity and NaN.
//     fn sf64_ldexp(a: sf64, power: i32) -> sf64
//     fn sf64_ldexp_r(a: sf64, power: i32, mode: u32) -> sf64
//     fn sf64_frexp(a: sf64) -> sf64_frexp_result
//     fn sf64_nextafter(a: sf64, toward: sf64) -> sf64

// These are the shading languages' helpers. Each gives the bits of the expression beside it.
// condition ? if_true : if_false
//     fn sf64_select(condition: bool, if_true: sf64, if_false: sf64) -> sf64
//     fn sf64_clamp(x: sf64, low: sf64, high: sf64) -> sf64               // min(max(x, low), high)
//     fn sf64_mix(a: sf64, b: sf64, t: sf64) -> sf64                      // a * (1 - t) + b * t
//     fn sf64_fract(x: sf64) -> sf64                                      // x - floor(x)
//     fn sf64_sign(x: sf64) -> sf64                                       // x > 0 ? 1 : x < 0 ? -1 : x
//     fn sf64_step(edge: sf64, x: sf64) -> sf64                           // x < edge ? 0 : 1

// Unpacked. Each step rounds to binary64, so a chain packs to the same bits as the same packed chain, for all
// inputs. pack and unpack lose nothing.
//     fn sf64_unpack(a: sf64) -> sf64_unp
//     fn sf64_pack(a: sf64_unp) -> sf64
//     fn sf64_unp_add(a: sf64_unp, b: sf64_unp) -> sf64_unp
//     fn sf64_unp_sub(a: sf64_unp, b: sf64_unp) -> sf64_unp
//     fn sf64_unp_mul(a: sf64_unp, b: sf64_unp) -> sf64_unp
//     fn sf64_unp_div(a: sf64_unp, b: sf64_unp) -> sf64_unp
//     fn sf64_unp_sqrt(a: sf64_unp) -> sf64_unp
//     fn sf64_unp_fma(a: sf64_unp, b: sf64_unp, c: sf64_unp) -> sf64_unp
//     fn sf64_unp_add_r(a: sf64_unp, b: sf64_unp, mode: u32) -> sf64_unp
//     fn sf64_unp_sub_r(a: sf64_unp, b: sf64_unp, mode: u32) -> sf64_unp
//     fn sf64_unp_mul_r(a: sf64_unp, b: sf64_unp, mode: u32) -> sf64_unp
//     fn sf64_unp_div_r(a: sf64_unp, b: sf64_unp, mode: u32) -> sf64_unp
//     fn sf64_unp_sqrt_r(a: sf64_unp, mode: u32) -> sf64_unp
//     fn sf64_unp_fma_r(a: sf64_unp, b: sf64_unp, c: sf64_unp, mode: u32) -> sf64_unp
//     fn sf64_unp_neg(a: sf64_unp) -> sf64_unp
//     fn sf64_unp_abs(a: sf64_unp) -> sf64_unp
//     fn sf64_unp_eq(a: sf64_unp, b: sf64_unp) -> bool
//     fn sf64_unp_lt(a: sf64_unp, b: sf64_unp) -> bool
//     fn sf64_unp_le(a: sf64_unp, b: sf64_unp) -> bool

// This builds a complex number from its parts.
//     fn sf64_complex_of(re: sf64, im: sf64) -> sf64_complex

// The reference ends here. What follows is private, and may change.

// ==== Primitives ===========================================================================================
//
// The algorithms ask a machine only for integer arithmetic on words, pairs and quads, modulo their width. A
// function marked SF64_PRIMITIVE may have several bodies. The last is portable: it needs only 32-bit words,
// and it is all that a new port needs. Tests hold the others to it. A prelude may also replace a primitive
// with an intrinsic of its language. Both arms of a select are computed, so no primitive may trap.

// A 128-bit integer. As an unrounded significand, `hi` is the whole part and `lo` the fraction.
struct sf64_quad {
    lo: sf64_pair,
    hi: sf64_pair,
}

fn sf64_pair_of(hi: u32, lo: u32) -> sf64_pair { return sf64_pair(lo, hi); }

// ---- Intrinsics, which every language must define. These six keep the bits and change the type.
fn sf64_pair_from_u64(n: sf64_pair) -> sf64_pair { return n; }
fn sf64_pair_from_i64(n: sf64_pair) -> sf64_pair { return n; }
fn sf64_pair_to_u64(n: sf64_pair) -> sf64_pair { return n; }
fn sf64_pair_to_i64(n: sf64_pair) -> sf64_pair { return n; }
fn sf64_float_to_word(x: f32) -> u32 { return bitcast<u32>(x); }
fn sf64_float_from_word(word: u32) -> f32 { return bitcast<f32>(word); }

// These estimate 1 / x and 1 / sqrt(x). They may be 8 ulp off: that is the 2^-21 which Direct3D allows.
fn sf64_float_reciprocal(x: f32) -> f32 { return 1.0f / x; }
fn sf64_float_reciprocal_root(x: f32) -> f32 { return inverseSqrt(x); }

// ---- Choosing and comparing. Conditions are joined by & and |, since && and || may become branches.

// ---- Bits

// This gives the place of the highest set bit, or -1 for zero.
// This reads the exponent of x as an f32, because Tint expands firstLeadingBit to a long search. The bit
// below the top one is cleared first, so that the conversion cannot round up to the next power of two.
fn sf64_top_bit(x: u32) -> i32 { return max((bitcast<i32>(f32(x & ~(x >> 1u))) >> 23u) - 127, -1); }

// ---- Adding

// ---- Multiplying

// This gives the whole product of two words.
fn sf64_mul_wide(x: u32, y: u32) -> sf64_pair {
    let t1: u32 = x >> 16u;
    let t2: u32 = y & 0xFFFFu;
    let t3: u32 = x & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = y >> 16u;
    return sf64_pair(x * y, t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
}

// ---- Shifting

// ---- The fields of a binary64 number

// These are masks and values of the high word.
const SF64_SIGN: u32 = 0x80000000u;
const SF64_MAGNITUDE: u32 = 0x7FFFFFFFu;
const SF64_EXPONENT: u32 = 0x7FF00000u; // all ones: infinity or NaN
const SF64_FRACTION: u32 = 0x000FFFFFu;
const SF64_HIDDEN: u32 = 0x00100000u; // the leading bit of a significand, and the last of the exponent
const SF64_HALF: u32 = 0x3FE00000u;
const SF64_ONE: u32 = 0x3FF00000u;
const SF64_NAN: u32 = 0x7FF80000u;

// These are values of the exponent field.
const SF64_BIAS: i32 = 1023i;
const SF64_LARGEST_EXPONENT: i32 = 2046i;

// ---- Seeds, the first estimates for division and square root

// ==== Packed numbers =======================================================================================
//
// The algorithms start here. Their names and comments use these words:
//   packed    A packed number is in IEEE's own layout, as an sf64 is.
//   top       A packed number's top is its sign and exponent field, in their places in the high word.
//   moderate  A number is moderate in [2^-255, 2^257). No product or quotient of two overflows or underflows.
//   kind      A number's kind is zero, infinite or NaN, which are special, or else ordinary.
//   fraction  In an unrounded significand, the fraction is the part below the last place.
//   sticky    Sticky bits count only as zero or not zero. They record that a result is inexact.
//   jam       To jam is to drop a number's low bits, and set its lowest remaining bit if any of them was set.
//   mend      To mend an unpacked result is to round it again the slow way, where the quick way is wrong.

fn sf64_from_words(hi: u32, lo: u32) -> sf64 { return sf64(lo, hi); }

fn sf64_from_bits(bits: sf64_pair) -> sf64 {
    let a: sf64_pair = sf64_pair_from_u64(bits);
    return sf64(a.lo, a.hi);
}
fn sf64_to_bits(a: sf64) -> sf64_pair { return sf64_pair_to_u64(sf64_pair(a.lo, a.hi)); }

fn sf64_zero() -> sf64 { return sf64(0u, 0u); }
fn sf64_one() -> sf64 { return sf64(0u, SF64_ONE); }
fn sf64_infinity() -> sf64 { return sf64(0u, SF64_EXPONENT); }
fn sf64_nan() -> sf64 { return sf64(0u, SF64_NAN); }
fn sf64_epsilon() -> sf64 { return sf64(0u, 0x3CB00000u); }
fn sf64_largest() -> sf64 { return sf64(0xFFFFFFFFu, 0x7FEFFFFFu); }
fn sf64_least_normal() -> sf64 { return sf64(0u, SF64_HIDDEN); }
fn sf64_least_subnormal() -> sf64 { return sf64(1u, 0u); }
fn sf64_pi() -> sf64 { return sf64(0x54442D18u, 0x400921FBu); }
fn sf64_e() -> sf64 { return sf64(0x8B145769u, 0x4005BF0Au); }
fn sf64_ln2() -> sf64 { return sf64(0xFEFA39EFu, 0x3FE62E42u); }
fn sf64_sqrt2() -> sf64 { return sf64(0x667F3BCDu, 0x3FF6A09Eu); }

fn sf64_complex_of(re: sf64, im: sf64) -> sf64_complex { return sf64_complex(re, im); }

fn sf64_select(condition: bool, if_true: sf64, if_false: sf64) -> sf64 {
    return sf64(select(if_false.lo, if_true.lo, condition), select(if_false.hi, if_true.hi, condition));
}

fn sf64_neg(a: sf64) -> sf64 { return sf64(a.lo, a.hi + SF64_SIGN); }
fn sf64_abs(a: sf64) -> sf64 { return sf64(a.lo, a.hi & SF64_MAGNITUDE); }

fn sf64_copysign(a: sf64, sign_source: sf64) -> sf64 {
    return sf64(a.lo, (a.hi & SF64_MAGNITUDE) + (sign_source.hi & SF64_SIGN));
}

fn sf64_signbit(a: sf64) -> bool { return i32(a.hi) < 0i; }
fn sf64_iszero(a: sf64) -> bool { return ((a.hi & SF64_MAGNITUDE) | a.lo) == 0u; }
fn sf64_isnan(a: sf64) -> bool {
    let x_hi: u32 = a.hi & SF64_MAGNITUDE;
    return (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < a.lo));
}
fn sf64_isinf(a: sf64) -> bool { return ((a.hi & SF64_MAGNITUDE) == SF64_EXPONENT) & (a.lo == 0u); }
fn sf64_isfinite(a: sf64) -> bool { return a.hi * 2u < 0xFFE00000u; }
fn sf64_isnormal(a: sf64) -> bool { return (a.hi - SF64_HIDDEN) * 2u < 0xFFC00000u; }

// Two numbers in order of magnitude. A NaN counts as larger than infinity.
struct sf64_ordered {
    larger: sf64,
    smaller: sf64,
}

// An ordinary number has neither flag, and a NaN has both. So a product has the flags of both its factors.
// Locals of this type are not const, or g++ would keep them in memory and no loop would vectorise.
struct sf64_kind {
    zero: bool,
    infinite: bool,
}

// The magnitude significand / 2^52 * 2^(exponent - SF64_BIAS).
struct sf64_fields {
    significand: sf64_pair,
    exponent: i32,
}

// Zero's exponent is so low that it drags a product's below all others. Unpacked, it becomes SF64_UNP_ZERO.
const SF64_ZERO_EXPONENT: i32 = (-0x1040i);

// The fields with the leading bit at 52 + `further`, even for a subnormal. Zero gets SF64_ZERO_EXPONENT.
fn sf64_split_normalized(a: sf64, further: u32) -> sf64_fields {
    let a_hi: u32 = a.hi & SF64_MAGNITUDE;
    let steps: i32 = max(i32((a_hi * 2u) >> 21u) - 1i, 0i);
    let x_significand_hi: u32 = a_hi + u32(steps) * 0xFFF00000u;
    let condition: bool = x_significand_hi == 0u;
    let top: i32 = sf64_top_bit(select(x_significand_hi, a.lo, condition));
    let shift: u32 = u32(min(i32(select(31u, 63u, condition)) - top + i32(select(0u, 0x1040u, top < 0i)),
            4172i)) - 11u;
    let count: u32 = shift + further;
    let left: u32 = count & 31u;
    let moved_lo: u32 = a.lo << left;
    let condition_2: bool = count < 32u;
    return sf64_fields(sf64_pair(select(0u, moved_lo, condition_2),
            select(moved_lo, (x_significand_hi << left) | ((a.lo >> 1u) >> (left ^ 31u)), condition_2)),
            steps + 1i - i32(shift));
}

// ==== Unpacked numbers =====================================================================================

// An unpacked exponent is the packed field plus SF64_UNP_OFFSET, and goes on down through the subnormals. The
// exponents of zero, infinity and NaN lie so far out that the test for a result's overflow or underflow
// catches such operands too. The low 12 bits of an exponent are enough to put magnitudes in order.
const SF64_UNP_ZERO: i32 = 0i;
const SF64_UNP_OFFSET: i32 = 0x1040i;
const SF64_UNP_ONE: i32 = 0x143Fi;
const SF64_UNP_LARGEST: i32 = 0x183Ei;
const SF64_UNP_INFINITY: i32 = 0x583Fi;
const SF64_UNP_NAN: i32 = 0x683Fi;

fn sf64_unp_neg(a: sf64_unp) -> sf64_unp { return sf64_unp(a.significand, a.exponent, a.sign ^ SF64_SIGN); }
fn sf64_unp_abs(a: sf64_unp) -> sf64_unp { return sf64_unp(a.significand, a.exponent, 0u); }

fn sf64_unpack_any(a: sf64) -> sf64_unp {
    let x_hi: u32 = a.hi & SF64_MAGNITUDE;
    var x_significand_lo: u32 = 0u;
    var x_significand_hi: u32 = 0u;
    var x_exponent: i32 = 0i;
    if (SF64_BRANCH_FREE | ((x_hi | a.lo) != 0u)) {
        let fields: sf64_fields = sf64_split_normalized(a, 0u);
        x_significand_lo = fields.significand.lo;
        x_significand_hi = fields.significand.hi;
        x_exponent = i32(select(select(0x583Fu, 0x683Fu,
                (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < a.lo))),
                u32(fields.exponent + SF64_UNP_OFFSET), a.hi * 2u < 0xFFE00000u));
    }
    return sf64_unp(sf64_pair(x_significand_lo, x_significand_hi), x_exponent, a.hi & SF64_SIGN);
}

fn sf64_unpack(a: sf64) -> sf64_unp {
    let t1: u32 = (a.hi - SF64_HIDDEN) * 2u;
    var x_significand_lo: u32 = a.lo;
    var x_significand_hi: u32 = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    var x_exponent: i32 = i32(t1 >> 21u) + 4161i;
    var x_sign: u32 = a.hi & SF64_SIGN;
    if (SF64_BRANCH_FREE | (!(t1 < 0xFFC00000u))) {
        let x: sf64_unp = sf64_unpack_any(a);
        x_significand_lo = x.significand.lo;
        x_significand_hi = x.significand.hi;
        x_exponent = x.exponent;
        x_sign = x.sign;
    }
    return sf64_unp(sf64_pair(x_significand_lo, x_significand_hi), x_exponent, x_sign);
}

// Only an exponent's low 12 bits reach the result. For infinity and NaN those make the field all ones.
fn sf64_pack(a: sf64_unp) -> sf64 {
    let exponent: i32 = a.exponent - SF64_UNP_OFFSET;
    var result_lo: u32 = a.significand.lo;
    var result_hi: u32 = a.significand.hi + (a.sign + (u32(a.exponent - 4161i) << 20u));
    if (SF64_BRANCH_FREE | (exponent < 1i)) {
        let count: i32 = max(min(1i - exponent, 63i), 0i);
        let right: u32 = u32(count) & 31u;
        let top: i32 = i32(a.significand.hi) >> right;
        let condition: bool = u32(count) < 32u;
        result_lo = select(u32(top), ((a.significand.hi * 2u) << (right ^ 31u)) | (a.significand.lo >> right),
                condition);
        result_hi = select(u32(i32(a.significand.hi) >> 31u), u32(top), condition) +
                (a.sign + (u32(max(exponent, 1i) - 1i) << 20u));
    }
    return sf64(result_lo, result_hi);
}

// ==== Rounding =============================================================================================

// A result before rounding. The significand's whole part is below 2^53, and for a normal number at least
// 2^52. The top bit of its fraction must be exact, and the other bits are sticky.
struct sf64_unrounded {
    significand: sf64_quad,
    exponent: i32, // biased as the result's will be, packed or unpacked
    sign: u32,
}

// This is the one rounding step. A tie goes up, and in nearest-even it then loses its lowest bit.
fn sf64_round_magnitude(x_lo_lo: u32, x_lo_hi: u32, x_hi_lo: u32, x_hi_hi: u32, sign: u32, mode: u32) ->
        sf64_pair {
    let increment_lo: u32 = select(u32((mode == select(SF64_ROUND_UP, SF64_ROUND_DOWN, sign != 0u)) &
            ((x_lo_hi | x_lo_lo) != 0u)), u32(i32(x_lo_hi) < 0i), mode - SF64_ROUND_DOWN >= 3u);
    let lo: u32 = x_hi_lo + increment_lo;
    return sf64_pair(select(lo, lo & 0xFFFFFFFEu,
            (x_lo_hi == 0x80000000u) & (x_lo_lo == 0u) & (mode == SF64_ROUND_NEAREST)),
            x_hi_hi + u32(lo < x_hi_lo));
}

// Rounds at any exponent. If the kind is special, it and the sign decide the result.
fn sf64_round_any(x_significand_lo_lo: u32, x_significand_lo_hi: u32, x_significand_hi_lo: u32,
        x_significand_hi_hi: u32, x_exponent: i32, x_sign: u32, kind_zero: bool, kind_infinite: bool,
        mode: u32) -> sf64 {
    let t1: bool = kind_zero | kind_infinite;
    let settled: bool = t1 | (x_exponent > SF64_LARGEST_EXPONENT);
    let result_lo: u32 = select(0xFFFFFFFFu, 0u,
            t1 | (mode - SF64_ROUND_DOWN >= 3u) |
            (mode == select(SF64_ROUND_UP, SF64_ROUND_DOWN, x_sign != 0u)));
    let result_hi: u32 = select((x_sign | SF64_EXPONENT) + result_lo, select(x_sign, SF64_NAN, kind_infinite),
            kind_zero);
    var result_lo_2: u32 = result_lo;
    var result_hi_2: u32 = result_hi;
    if (SF64_BRANCH_FREE | (!settled)) {
        let shift: i32 = max(min(1i - x_exponent, 63i), 0i);
        let right: u32 = u32(shift) & 31u;
        let top: i32 = i32(x_significand_hi_hi) >> right;
        let t2: u32 = right ^ 31u;
        let middle: u32 = ((x_significand_hi_hi * 2u) << t2) | (x_significand_hi_lo >> right);
        let bottom: u32 = (x_significand_hi_lo * 2u) << t2;
        let condition: bool = u32(shift) < 32u;
        let condition_2: bool = u32(shift) != 0u;
        let rounded: sf64_pair = sf64_round_magnitude(select(x_significand_lo_lo,
                select(bottom, 0u, condition) | (x_significand_lo_hi | x_significand_lo_lo), condition_2),
                select(x_significand_lo_hi, select(middle, bottom, condition), condition_2),
                select(u32(top), middle, condition),
                select(u32(i32(x_significand_hi_hi) >> 31u), u32(top), condition), x_sign, mode);
        result_lo_2 = select(rounded.lo, result_lo, settled);
        result_hi_2 = select(rounded.hi + (x_sign + (u32(max(x_exponent, 1i) - 1i) << 20u)), result_hi,
                settled);
    }
    return sf64(result_lo_2, result_hi_2);
}

// ==== Addition =============================================================================================
//
// The smaller term is shifted right to line up with the larger, and then added or subtracted. The sum has ten
// guard bits, which are extra places below the larger term's last. It is trimmed to 53 bits and rounded. A
// rare block takes over if the terms cancel, or if the exponent is near either end of its range.

// Two numbers made ready to add: their magnitudes in order.
struct sf64_terms {
    larger: sf64_fields,
    smaller: sf64_fields,
    sign: u32,             // the larger one's
    signs_differ: u32,     // in bit 31
    zero_sign: u32,        // the sum's, should it be zero
}

// The sum's magnitude with ten guard bits, which gives its whole part 64 bits at most. The smaller term is in
// two's complement, so the bits that it loses are a positive fraction whatever its sign.
fn sf64_sum(terms_larger_significand_lo: u32, terms_larger_significand_hi: u32, terms_larger_exponent: i32,
        terms_smaller_significand_lo: u32, terms_smaller_significand_hi: u32, terms_smaller_exponent: i32,
        terms_sign: u32, terms_signs_differ: u32, terms_zero_sign: u32) -> sf64_quad {
    let condition: bool = i32(terms_signs_differ) < 0i;
    let moved_hi: u32 = (terms_smaller_significand_hi << 10u) | (terms_smaller_significand_lo >> 22u);
    let moved_lo: u32 = terms_smaller_significand_lo << 10u;
    let term_hi: u32 = select(moved_hi, 0u - moved_hi - u32(0u < moved_lo), condition);
    let term_lo: u32 = select(moved_lo, 0u - moved_lo, condition);
    let distance: i32 = min(terms_larger_exponent - terms_smaller_exponent, 63i);
    let right: u32 = u32(distance) & 31u;
    let top: i32 = i32(term_hi) >> right;
    let t1: u32 = right ^ 31u;
    let middle: u32 = ((term_hi * 2u) << t1) | (term_lo >> right);
    let bottom: u32 = (term_lo * 2u) << t1;
    let condition_2: bool = u32(distance) < 32u;
    let moved_lo_2: u32 = terms_larger_significand_lo << 10u;
    let x_hi_lo: u32 = moved_lo_2 + select(u32(top), middle, condition_2);
    return sf64_quad(sf64_pair(select(bottom, 0u, condition_2), select(middle, bottom, condition_2)),
            sf64_pair(x_hi_lo, ((terms_larger_significand_hi << 10u) | (terms_larger_significand_lo >> 22u)) +
            select(u32(i32(term_hi) >> 31u), u32(top), condition_2) + u32(x_hi_lo < moved_lo_2)));
}

// Brings any sum to 53 bits, but stops if the exponent falls to `least`. A zero's exponent falls that far.
fn sf64_normalize_sum(terms_larger_significand_lo: u32, terms_larger_significand_hi: u32,
        terms_larger_exponent: i32, terms_smaller_significand_lo: u32, terms_smaller_significand_hi: u32,
        terms_smaller_exponent: i32, terms_sign: u32, terms_signs_differ: u32, terms_zero_sign: u32,
        sum_lo_lo: u32, sum_lo_hi: u32, sum_hi_lo: u32, sum_hi_hi: u32, least: i32) -> sf64_unrounded {
    let t1: i32 = terms_larger_exponent + 1i;
    let limit: i32 = t1 - least;
    let condition: bool = sum_hi_hi == 0u;
    let top: i32 = sf64_top_bit(select(sum_hi_hi, sum_hi_lo, condition));
    let shift: i32 = min(i32(select(31u, 63u, condition)) - top +
            i32(select(0u, u32(limit) & 0xFFFFFFC0u, top < 0i)), limit);
    let left: u32 = u32(shift) & 31u;
    let moved_lo: u32 = sum_hi_lo << left;
    let condition_2: bool = u32(shift) < 32u;
    let x_hi: u32 = select(moved_lo, (sum_hi_hi << left) | ((sum_hi_lo >> 1u) >> (left ^ 31u)), condition_2);
    let x_lo: u32 = select(0u, moved_lo, condition_2);
    return sf64_unrounded(sf64_quad(sf64_pair(sum_lo_hi | sum_lo_lo, x_lo << 21u),
            sf64_pair((x_hi << 21u) | (x_lo >> 11u), x_hi >> 11u)), t1 - shift,
            select(terms_sign, terms_zero_sign, (sum_hi_hi | sum_hi_lo) == 0u));
}

fn sf64_add_r(a: sf64, b: sf64, mode: u32) -> sf64 {
    let x_hi: u32 = a.hi & SF64_MAGNITUDE;
    let x_hi_2: u32 = b.hi & SF64_MAGNITUDE;
    let swap: bool = (x_hi < x_hi_2) | ((x_hi == x_hi_2) & (a.lo < b.lo));
    let operands_larger_hi: u32 = select(a.hi, b.hi, swap);
    let operands_larger_lo: u32 = select(a.lo, b.lo, swap);
    let operands_smaller_hi: u32 = select(b.hi, a.hi, swap);
    let operands_smaller_lo: u32 = select(b.lo, a.lo, swap);
    let steps: i32 = max(i32((operands_larger_hi * 2u) >> 21u) - 1i, 0i);
    let terms_larger_exponent: i32 = steps + 1i;
    let terms_larger_significand_hi: u32 = operands_larger_hi + u32(steps) * 0xFFF00000u;
    let steps_2: i32 = max(i32((operands_smaller_hi * 2u) >> 21u) - 1i, 0i);
    let terms_smaller_exponent: i32 = steps_2 + 1i;
    let terms_smaller_significand_hi: u32 = operands_smaller_hi + u32(steps_2) * 0xFFF00000u;
    let terms_sign: u32 = operands_larger_hi & SF64_SIGN;
    let terms_signs_differ: u32 = a.hi ^ b.hi;
    let terms_zero_sign: u32 = select(a.hi & b.hi, a.hi | b.hi, mode == SF64_ROUND_DOWN) & SF64_SIGN;
    let sum: sf64_quad = sf64_sum(operands_larger_lo, terms_larger_significand_hi, terms_larger_exponent,
            operands_smaller_lo, terms_smaller_significand_hi, terms_smaller_exponent, terms_sign,
            terms_signs_differ, terms_zero_sign);
    let t1: i32 = sf64_top_bit(sum.hi.hi);
    let surplus: i32 = t1 - 20i;
    let right: u32 = u32(surplus) & 31u;
    let left: u32 = (0u - u32(surplus)) & 31u;
    let result: sf64_pair = sf64_round_magnitude(sum.lo.hi | sum.lo.lo, sum.hi.lo << left,
            (sum.hi.hi << left) | (sum.hi.lo >> right),
            (sum.hi.hi >> right) + ((operands_larger_hi & 0xFFF00000u) + (u32(t1 - 31i) << 20u)), terms_sign,
            mode);
    let cancelled: bool = sum.hi.hi < 0x200000u;
    var result_lo: u32 = result.lo;
    var result_hi: u32 = result.hi;
    if (SF64_BRANCH_FREE | ((u32(steps - 9i) >= 0x7F4u) | cancelled)) {
        let x: sf64_unrounded = sf64_normalize_sum(operands_larger_lo, terms_larger_significand_hi,
                terms_larger_exponent, operands_smaller_lo, terms_smaller_significand_hi,
                terms_smaller_exponent, terms_sign, terms_signs_differ, terms_zero_sign, sum.lo.lo, sum.lo.hi,
                sum.hi.lo, sum.hi.hi, 1i);
        let result_hi_2: u32 = x.significand.hi.hi + (x.sign + (u32(x.exponent - 1i) << 20u));
        result_lo = x.significand.hi.lo;
        result_hi = result_hi_2;
        if (SF64_BRANCH_FREE | ((terms_larger_exponent >= SF64_LARGEST_EXPONENT) | !cancelled)) {
            let x_hi_3: u32 = operands_larger_hi & SF64_MAGNITUDE;
            let kind_zero: bool = (SF64_EXPONENT < x_hi_3) |
                    ((SF64_EXPONENT == x_hi_3) & (0u < operands_larger_lo)) |
                    ((i32(terms_signs_differ) < 0i) & (terms_smaller_exponent > SF64_LARGEST_EXPONENT));
            let kind_infinite: bool = terms_larger_exponent > SF64_LARGEST_EXPONENT;
            let beyond: bool = kind_infinite | (x.exponent > SF64_LARGEST_EXPONENT);
            let step_back: u32 = select(0xFFFFFFFFu, 0u,
                    kind_zero | kind_infinite | (mode - SF64_ROUND_DOWN >= 3u) |
                    (mode == select(SF64_ROUND_UP, SF64_ROUND_DOWN, x.sign != 0u)));
            let a_2: sf64_pair = sf64_round_magnitude(x.significand.lo.lo, x.significand.lo.hi,
                    x.significand.hi.lo, result_hi_2, x.sign, mode);
            result_lo = select(a_2.lo, step_back, beyond);
            result_hi = select(a_2.hi,
                    select((x.sign | SF64_EXPONENT) + step_back, select(x.sign, SF64_NAN, kind_infinite),
                    kind_zero), beyond);
        }
    }
    return sf64(result_lo, result_hi);
}

// Mends an unpacked sum. It needs no test for underflow, since a sum as small as a subnormal is exact.
fn sf64_mend_sum(terms_larger_significand_lo: u32, terms_larger_significand_hi: u32,
        terms_larger_exponent: i32, terms_smaller_significand_lo: u32, terms_smaller_significand_hi: u32,
        terms_smaller_exponent: i32, terms_sign: u32, terms_signs_differ: u32, terms_zero_sign: u32,
        x_significand_lo_lo: u32, x_significand_lo_hi: u32, x_significand_hi_lo: u32,
        x_significand_hi_hi: u32, x_exponent: i32, x_sign: u32, mode: u32) -> sf64_unp {
    let rounded: sf64_pair = sf64_round_magnitude(x_significand_lo_lo, x_significand_lo_hi,
            x_significand_hi_lo, x_significand_hi_hi, x_sign, mode);
    let carry: u32 = rounded.hi >> 21u;
    let exponent: i32 = x_exponent + i32(carry);
    let kind_zero: bool = (terms_larger_exponent == SF64_UNP_NAN) |
            ((i32(terms_signs_differ) < 0i) & (terms_smaller_exponent > SF64_UNP_LARGEST));
    let kind_infinite: bool = terms_larger_exponent > SF64_UNP_LARGEST;
    let beyond: bool = kind_infinite | (exponent > SF64_UNP_LARGEST);
    let special_lo: u32 = select(0xFFFFFFFFu, 0u,
            kind_zero | kind_infinite | (mode - SF64_ROUND_DOWN >= 3u) |
            (mode == select(SF64_ROUND_UP, SF64_ROUND_DOWN, x_sign != 0u)));
    let special_hi: u32 = select((x_sign | SF64_EXPONENT) + special_lo,
            select(x_sign, SF64_NAN, kind_infinite), kind_zero);
    return sf64_unp(sf64_pair(select(rounded.lo, special_lo, beyond),
            select(rounded.hi + carry * 0xFFF00000u, (special_hi & SF64_FRACTION) | SF64_HIDDEN, beyond)),
            i32(select(u32(exponent), select(select(0x183Eu, 0x583Fu, special_lo == 0u), 0x683Fu, kind_zero),
            beyond)), special_hi & SF64_SIGN);
}

fn sf64_unp_add_r(a: sf64_unp, b: sf64_unp, mode: u32) -> sf64_unp {
    let x_hi: u32 = a.significand.hi + (u32(a.exponent) << 20u);
    let x_hi_2: u32 = b.significand.hi + (u32(b.exponent) << 20u);
    let swap: bool = (x_hi < x_hi_2) | ((x_hi == x_hi_2) & (a.significand.lo < b.significand.lo));
    let terms_larger_significand_hi: u32 = select(a.significand.hi, b.significand.hi, swap);
    let terms_larger_significand_lo: u32 = select(a.significand.lo, b.significand.lo, swap);
    let terms_larger_exponent: i32 = max(a.exponent, b.exponent);
    let terms_smaller_significand_hi: u32 = select(b.significand.hi, a.significand.hi, swap);
    let terms_smaller_significand_lo: u32 = select(b.significand.lo, a.significand.lo, swap);
    let terms_smaller_exponent: i32 = min(a.exponent, b.exponent);
    let terms_sign: u32 = select(a.sign, b.sign, swap);
    let terms_signs_differ: u32 = a.sign ^ b.sign;
    let terms_zero_sign: u32 = select(a.sign & b.sign, a.sign | b.sign, mode == SF64_ROUND_DOWN) & SF64_SIGN;
    let sum: sf64_quad = sf64_sum(terms_larger_significand_lo, terms_larger_significand_hi,
            terms_larger_exponent, terms_smaller_significand_lo, terms_smaller_significand_hi,
            terms_smaller_exponent, terms_sign, terms_signs_differ, terms_zero_sign);
    let t1: i32 = sf64_top_bit(sum.hi.hi);
    let surplus: i32 = t1 - 20i;
    let right: u32 = u32(surplus) & 31u;
    let left: u32 = (0u - u32(surplus)) & 31u;
    let result_significand: sf64_pair = sf64_round_magnitude(sum.lo.hi | sum.lo.lo, sum.hi.lo << left,
            (sum.hi.hi << left) | (sum.hi.lo >> right), sum.hi.hi >> right, terms_sign, mode);
    let extreme: bool = terms_larger_exponent >= SF64_UNP_LARGEST;
    let cancelled: bool = sum.hi.hi < 0x200000u;
    var result_significand_lo: u32 = result_significand.lo;
    var result_significand_hi: u32 = result_significand.hi;
    var result_exponent: i32 = t1 - 30i + terms_larger_exponent;
    var result_sign: u32 = terms_sign;
    if (SF64_BRANCH_FREE | (extreme | cancelled | (result_significand.hi >= 0x200000u))) {
        let x: sf64_unrounded = sf64_normalize_sum(terms_larger_significand_lo, terms_larger_significand_hi,
                terms_larger_exponent, terms_smaller_significand_lo, terms_smaller_significand_hi,
                terms_smaller_exponent, terms_sign, terms_signs_differ, terms_zero_sign, sum.lo.lo, sum.lo.hi,
                sum.hi.lo, sum.hi.hi, SF64_UNP_ZERO);
        result_significand_lo = x.significand.hi.lo;
        result_significand_hi = x.significand.hi.hi;
        result_exponent = x.exponent;
        result_sign = x.sign;
        if (SF64_BRANCH_FREE | (extreme | !cancelled)) {
            let result: sf64_unp = sf64_mend_sum(terms_larger_significand_lo, terms_larger_significand_hi,
                    terms_larger_exponent, terms_smaller_significand_lo, terms_smaller_significand_hi,
                    terms_smaller_exponent, terms_sign, terms_signs_differ, terms_zero_sign,
                    x.significand.lo.lo, x.significand.lo.hi, x.significand.hi.lo, x.significand.hi.hi,
                    x.exponent, x.sign, mode);
            result_significand_lo = result.significand.lo;
            result_significand_hi = result.significand.hi;
            result_exponent = result.exponent;
            result_sign = result.sign;
        }
    }
    return sf64_unp(sf64_pair(result_significand_lo, result_significand_hi), result_exponent, result_sign);
}

// ==== Multiplication =======================================================================================
//
// The significands are multiplied exactly, with their leading bits at 52 and 63. That puts the product's
// leading bit at 115 or 116, which is bit 51 or 52 of its high half. In the first case the product is
// doubled. Its high half is then the 53 bits to keep, and its low half the fraction that rounding removes.

const SF64_FAR_BEYOND: i32 = 4096i; // an exponent that no finite product comes near

// Two numbers made ready to multiply.
struct sf64_factors {
    x: sf64_pair,     // significands, with their leading bits at 52 and 63
    y: sf64_pair,
    exponent: i32,    // the product's, if the significands' product is below 2
}

// Only the smaller operand is normalized. If the larger is subnormal too, the product is so tiny that its
// size does not affect the rounding. If the larger is not finite, the exponent is SF64_FAR_BEYOND.
fn sf64_any_factors(operands_larger_lo: u32, operands_larger_hi: u32, operands_smaller_lo: u32,
        operands_smaller_hi: u32) -> sf64_factors {
    let smaller: sf64_fields = sf64_split_normalized(sf64(operands_smaller_lo, operands_smaller_hi), 11u);
    let t1: u32 = operands_larger_hi * 2u;
    return sf64_factors(sf64_pair(operands_larger_lo, (operands_larger_hi & SF64_FRACTION) | SF64_HIDDEN),
            smaller.significand,
            i32(select(0x1000u, u32(i32(t1 >> 21u) + smaller.exponent - SF64_BIAS), t1 < 0xFFE00000u)));
}

// The product of the significands alone. Its exponent is 1 if it is 2 or more, and otherwise 0.
fn sf64_product(sign: u32, factors_x_lo: u32, factors_x_hi: u32, factors_y_lo: u32, factors_y_hi: u32,
        factors_exponent: i32) -> sf64_unrounded {
    let x0: u32 = factors_x_lo & 0x3FFFu;
    let x1: u32 = (factors_x_lo >> 14u) & 0x3FFFu;
    let x2: u32 = ((factors_x_hi << 4u) | (factors_x_lo >> 28u)) & 0x3FFFu;
    let x3: u32 = factors_x_hi >> 10u;
    let y0: u32 = (factors_y_lo >> 11u) & 0x3FFFu;
    let y1: u32 = ((factors_y_hi << 7u) | (factors_y_lo >> 25u)) & 0x3FFFu;
    let y2: u32 = (factors_y_hi >> 7u) & 0x3FFFu;
    let y3: u32 = factors_y_hi >> 21u;
    let column2: u32 = x0 * y2 + x1 * y1 + x2 * y0;
    let column3: u32 = x0 * y3 + x1 * y2 + x2 * y1 + x3 * y0;
    let column4: u32 = x1 * y3 + x2 * y2 + x3 * y1;
    let column5: u32 = x2 * y3 + x3 * y2;
    let column6: u32 = x3 * y3;
    let carried1: u32 = x0 * y1 + x1 * y0 + ((x0 * y0) >> 14u);
    let carried3: u32 = column3 + ((column2 + (carried1 >> 14u)) >> 14u);
    let carried6: u32 = column6 + ((column5 + ((column4 + (carried3 >> 14u)) >> 14u)) >> 14u);
    let product_lo_hi: u32 = (carried1 >> 7u) + (column2 << 7u) + (column3 << 21u);
    let product_hi_lo: u32 = (carried3 >> 11u) + (column4 << 3u) + (column5 << 17u) + (column6 << 31u);
    let product_hi_hi: u32 = carried6 >> 1u;
    let condition: bool = product_hi_hi < 0x100000u;
    return sf64_unrounded(sf64_quad(sf64_pair(factors_x_lo * factors_y_lo,
            select(product_lo_hi, product_lo_hi * 2u, condition)),
            sf64_pair(select(product_hi_lo, (product_hi_lo << 1u) | (product_lo_hi >> 31u), condition),
            select(product_hi_hi, (product_hi_hi << 1u) | (product_hi_lo >> 31u), condition))),
            i32(carried6 >> 21u), sign);
}

// The same product with its leading bit at 123 or 124, from where any result needs only a shift to the right.
fn sf64_high_product(factors_x_lo: u32, factors_x_hi: u32, factors_y_lo: u32, factors_y_hi: u32,
        factors_exponent: i32) -> sf64_quad {
    let moved_hi: u32 = (factors_x_hi << 8u) | (factors_x_lo >> 24u);
    let moved_lo: u32 = factors_x_lo << 8u;
    let low: sf64_pair = sf64_mul_wide(moved_lo, factors_y_lo);
    let x: sf64_pair = sf64_mul_wide(moved_lo, factors_y_hi);
    let first_lo: u32 = x.lo + low.hi;
    let x_2: sf64_pair = sf64_mul_wide(moved_hi, factors_y_lo);
    let second_lo: u32 = x_2.lo + first_lo;
    let x_3: sf64_pair = sf64_mul_wide(moved_hi, factors_y_hi);
    let lo: u32 = x_3.lo + (x.hi + u32(first_lo < x.lo));
    let x_hi_lo: u32 = lo + (x_2.hi + u32(second_lo < x_2.lo));
    return sf64_quad(sf64_pair(low.lo, second_lo),
            sf64_pair(x_hi_lo, x_3.hi + u32(lo < x_3.lo) + u32(x_hi_lo < lo)));
}

fn sf64_mul_any(sign: u32, operands_larger_lo: u32, operands_larger_hi: u32, operands_smaller_lo: u32,
        operands_smaller_hi: u32, mode: u32) -> sf64 {
    let factors: sf64_factors = sf64_any_factors(operands_larger_lo, operands_larger_hi, operands_smaller_lo,
            operands_smaller_hi);
    let product: sf64_quad =
            sf64_high_product(factors.x.lo, factors.x.hi, factors.y.lo, factors.y.hi, factors.exponent);
    let surplus: i32 = max(i32(product.hi.hi >> 28u) + 7i, 8i - factors.exponent);
    let t1: i32 = factors.exponent + surplus;
    let count: i32 = min(surplus, 63i);
    let right: u32 = u32(count) & 31u;
    let top: i32 = i32(product.hi.hi) >> right;
    let t2: u32 = right ^ 31u;
    let middle: u32 = ((product.hi.hi * 2u) << t2) | (product.hi.lo >> right);
    let bottom: u32 = (product.hi.lo * 2u) << t2;
    let condition: bool = u32(count) < 32u;
    let rounded: sf64_pair = sf64_round_magnitude(select(bottom, 0u, condition) |
            (product.lo.hi | product.lo.lo), select(middle, bottom, condition),
            select(u32(top), middle, condition),
            select(u32(i32(product.hi.hi) >> 31u), u32(top), condition) + (sign + (u32(t1 - 8i) << 20u)),
            sign, mode);
    let x_hi: u32 = operands_larger_hi & SF64_MAGNITUDE;
    let kind_infinite: bool = !(operands_larger_hi * 2u < 0xFFE00000u);
    let infinite_lo: u32 = select(0xFFFFFFFFu, 0u,
            kind_infinite | (mode - SF64_ROUND_DOWN >= 3u) |
            (mode == select(SF64_ROUND_UP, SF64_ROUND_DOWN, sign != 0u)));
    let condition_2: bool = ((SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < operands_larger_lo)) |
            (((operands_smaller_hi & SF64_MAGNITUDE) | operands_smaller_lo) == 0u)) & kind_infinite;
    let condition_3: bool = t1 - 7i > SF64_LARGEST_EXPONENT;
    return sf64(select(rounded.lo, select(infinite_lo, 0u, condition_2), condition_3),
            select(rounded.hi, select((sign | SF64_EXPONENT) + infinite_lo, SF64_NAN, condition_2),
            condition_3));
}

// If the exponent fields are A and B, the product's is A + B - 1023, plus the 0 or 1 of sf64_product. So its
// top is top(a) + top(b) - SF64_ONE: the signs add modulo 2, and with moderate operands no carry reaches
// them. Taking the significand's high word from a.hi leaves top(a) - SF64_HIDDEN, and the constant gives that
// back. The rare block comes last and starts afresh, so that a compiler can share the work on an operand
// among several products.
fn sf64_mul_r(a: sf64, b: sf64, mode: u32) -> sf64 {
    let sign: u32 = (a.hi ^ b.hi) & SF64_SIGN;
    let factors_x_hi: u32 = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    let x: sf64_unrounded = sf64_product(sign, a.lo, factors_x_hi, b.lo << 11u,
            (b.hi << 11u) | (b.lo >> 21u) | 0x80000000u, 0i);
    let result: sf64_pair = sf64_round_magnitude(x.significand.lo.lo, x.significand.lo.hi,
            x.significand.hi.lo,
            x.significand.hi.hi +
            (a.hi - factors_x_hi + (b.hi & 0xFFF00000u) - 0x3FE00000u + (u32(x.exponent - 1i) << 20u)),
            x.sign, mode);
    var result_lo: u32 = result.lo;
    var result_hi: u32 = result.hi;
    if (SF64_BRANCH_FREE |
            ((((a.hi - 0x30000000u) & 0x60000000u) | ((b.hi - 0x30000000u) & 0x60000000u)) != 0u)) {
        let x_hi: u32 = a.hi & SF64_MAGNITUDE;
        let x_hi_2: u32 = b.hi & SF64_MAGNITUDE;
        let swap: bool = (x_hi < x_hi_2) | ((x_hi == x_hi_2) & (a.lo < b.lo));
        let operands_larger_hi: u32 = select(a.hi, b.hi, swap);
        let operands_smaller_hi: u32 = select(b.hi, a.hi, swap);
        let operands_smaller_lo: u32 = select(b.lo, a.lo, swap);
        result_lo = 0u;
        result_hi = sign;
        if (SF64_BRANCH_FREE |
                (!((((operands_smaller_hi & SF64_MAGNITUDE) | operands_smaller_lo) == 0u) &
                (operands_larger_hi * 2u < 0xFFE00000u)))) {
            let result_2: sf64 = sf64_mul_any(sign, select(a.lo, b.lo, swap), operands_larger_hi,
                    operands_smaller_lo, operands_smaller_hi, mode);
            result_lo = result_2.lo;
            result_hi = result_2.hi;
        }
    }
    return sf64(result_lo, result_hi);
}

fn sf64_unp_mul_r(a: sf64_unp, b: sf64_unp, mode: u32) -> sf64_unp {
    let factors_exponent: i32 = a.exponent + b.exponent - SF64_UNP_ONE;
    let product_significand: sf64_unrounded = sf64_product(a.sign ^ b.sign, a.significand.lo,
            a.significand.hi, b.significand.lo << 11u, (b.significand.hi << 11u) | (b.significand.lo >> 21u),
            factors_exponent);
    let product_exponent: i32 = product_significand.exponent + factors_exponent;
    let result_significand: sf64_pair = sf64_round_magnitude(product_significand.significand.lo.lo,
            product_significand.significand.lo.hi, product_significand.significand.hi.lo,
            product_significand.significand.hi.hi, product_significand.sign, mode);
    var result_significand_lo: u32 = result_significand.lo;
    var result_significand_hi: u32 = result_significand.hi;
    var result_exponent: i32 = product_exponent;
    var result_sign: u32 = product_significand.sign;
    if (SF64_BRANCH_FREE |
            ((u32(product_exponent - 4161i) >= 0x7FDu) | (result_significand.hi >= 0x200000u))) {
        result_significand_lo = 0u;
        result_significand_hi = 0u;
        result_exponent = 0i;
        if (SF64_BRANCH_FREE |
                (!((max(a.exponent, b.exponent) < SF64_UNP_INFINITY) &
                (min(a.exponent, b.exponent) == SF64_UNP_ZERO)))) {
            let result: sf64_unp = sf64_unpack_any(sf64_round_any(product_significand.significand.lo.lo,
                    product_significand.significand.lo.hi, product_significand.significand.hi.lo,
                    product_significand.significand.hi.hi, product_exponent - SF64_UNP_OFFSET,
                    product_significand.sign,
                    (u32(a.exponent - 1i) >= 0x583Fu) | (u32(b.exponent - 1i) >= 0x583Fu),
                    (a.exponent >= SF64_UNP_INFINITY) | (b.exponent >= SF64_UNP_INFINITY), mode));
            result_significand_lo = result.significand.lo;
            result_significand_hi = result.significand.hi;
            result_exponent = result.exponent;
            result_sign = result.sign;
        }
    }
    return sf64_unp(sf64_pair(result_significand_lo, result_significand_hi), result_exponent, result_sign);
}

// ==== Fused multiply-add ===================================================================================
//
// The exact product and the addend are added in a frame of 128 bits. The product starts with its leading bit
// at 123 or 124, and the addend with its own at 125. One of them then moves right to line up with the other.
// If the addend moves, it loses nothing in its first 63 places, and after those it is too small to cancel the
// product. If the product moves, it is less than half of a normal addend, so at most one bit cancels, and the
// sum's low half counts only as sticky. So it does beside a subnormal addend, whose last place is at bit 73.
//
// The sum's high half, jammed, nearly always has the 55 bits that rounding needs: 53 to keep, one for the
// half, and a sticky one. If cancellation leaves fewer, a rare block normalizes the whole frame.

// The third operand, made ready for the frame.
struct sf64_addend {
    significand: sf64_pair, // with a normal number's leading bit at 52; bit 63 is ignored
    exponent: i32,         // of bit 123
    gap: i32,              // how far the addend must move to the right or, if negative, the product
}

// sf64_fused moves an addend 63 places at most. This moves it by any excess first, and jams it.
fn sf64_within_reach(c_significand_lo: u32, c_significand_hi: u32, c_exponent: i32, c_gap: i32) ->
        sf64_addend {
    let excess: i32 = max(c_gap - 63i, 0i);
    let magnitude_hi: u32 = c_significand_hi & SF64_MAGNITUDE;
    let count: i32 = min(excess, 63i);
    let right: u32 = u32(count) & 31u;
    let top: i32 = i32(magnitude_hi) >> right;
    let t1: u32 = right ^ 31u;
    let middle: u32 = ((magnitude_hi * 2u) << t1) | (c_significand_lo >> right);
    let bottom: u32 = (c_significand_lo * 2u) << t1;
    let condition: bool = u32(count) < 32u;
    return sf64_addend(sf64_pair(select(u32(top), middle, condition) |
            u32((select(middle, bottom, condition) | select(bottom, 0u, condition)) != 0u),
            select(0u, u32(top), condition)), c_exponent + excess, c_gap - excess);
}

// The factors' product plus c, which is within reach. The significand is the frame, in two's complement, and
// the exponent that of its bit 123. Only bit 31 of each sign counts.
fn sf64_fused(product_sign: u32, factors_x_lo: u32, factors_x_hi: u32, factors_y_lo: u32, factors_y_hi: u32,
        factors_exponent: i32, addend_sign: u32, c_significand_lo: u32, c_significand_hi: u32,
        c_exponent: i32, c_gap: i32) -> sf64_unrounded {
    let condition: bool = i32(product_sign ^ addend_sign) < 0i;
    let moved_hi: u32 = (c_significand_hi << 9u) | (c_significand_lo >> 23u);
    let moved_lo: u32 = c_significand_lo << 9u;
    let term_hi: u32 = select(moved_hi, 0u - moved_hi - u32(0u < moved_lo), condition);
    let term_lo: u32 = select(moved_lo, 0u - moved_lo, condition);
    let x: sf64_quad = sf64_high_product(factors_x_lo, factors_x_hi, factors_y_lo, factors_y_hi,
            factors_exponent);
    let x_moves: bool = c_gap < 0i;
    let distance: i32 = min(i32(select(u32(c_gap), u32(-c_gap), x_moves)), 63i);
    let x_hi: u32 = select(term_hi, x.hi.hi, x_moves);
    let x_lo: u32 = select(term_lo, x.hi.lo, x_moves);
    let right: u32 = u32(distance) & 31u;
    let top: i32 = i32(x_hi) >> right;
    let t1: u32 = right ^ 31u;
    let middle: u32 = ((x_hi * 2u) << t1) | (x_lo >> right);
    let bottom: u32 = (x_lo * 2u) << t1;
    let condition_2: bool = u32(distance) < 32u;
    let moved_lo_hi: u32 = select(middle, bottom, condition_2);
    let moved_lo_lo: u32 = select(bottom, 0u, condition_2);
    let low_lo: u32 = moved_lo_lo + x.lo.lo;
    let low_hi: u32 = moved_lo_hi + x.lo.hi + u32(low_lo < moved_lo_lo);
    let x_lo_2: u32 = select(x.hi.lo, term_lo, x_moves);
    let high_lo: u32 = x_lo_2 + select(u32(top), middle, condition_2);
    let sum_hi_lo: u32 = high_lo +
            u32(((low_hi < x.lo.hi) | ((low_hi == x.lo.hi) & (low_lo < x.lo.lo))) & !x_moves);
    let sum_hi_hi: u32 = select(x.hi.hi, term_hi, x_moves) +
            select(u32(i32(x_hi) >> 31u), u32(top), condition_2) + u32(high_lo < x_lo_2) +
            u32(sum_hi_lo < high_lo);
    return sf64_unrounded(sf64_quad(sf64_pair(select(low_lo, moved_lo_lo | x.lo.lo, x_moves),
            select(low_hi, moved_lo_hi | x.lo.hi, x_moves)), sf64_pair(sum_hi_lo, sum_hi_hi)),
            c_exponent + max(c_gap, 0i), (product_sign ^ sum_hi_hi) & SF64_SIGN);
}

// Makes the bits beyond 53 the fraction, for a sum that did not cancel.
fn sf64_trim_fused(sum_significand_lo_lo: u32, sum_significand_lo_hi: u32, sum_significand_hi_lo: u32,
        sum_significand_hi_hi: u32, sum_exponent: i32, sum_sign: u32) -> sf64_unrounded {
    let moved_lo: u32 = sum_significand_hi_lo | u32((sum_significand_lo_hi | sum_significand_lo_lo) != 0u);
    let condition: bool = i32(sum_significand_hi_hi) < 0i;
    let top_hi: u32 = select(sum_significand_hi_hi, 0u - sum_significand_hi_hi - u32(0u < moved_lo),
            condition);
    let top_lo: u32 = select(moved_lo, 0u - moved_lo, condition);
    let surplus: i32 = sf64_top_bit(top_hi) - 20i;
    let right: u32 = u32(surplus) & 31u;
    let left: u32 = (0u - u32(surplus)) & 31u;
    return sf64_unrounded(sf64_quad(sf64_pair(0u, top_lo << left),
            sf64_pair((top_hi << left) | (top_lo >> right), top_hi >> right)), sum_exponent + surplus - 7i,
            sum_sign);
}

// The magnitude of a significand in two's complement, with its leading bit moved to 127.
fn sf64_normalize_quad(sum_significand_lo_lo: u32, sum_significand_lo_hi: u32, sum_significand_hi_lo: u32,
        sum_significand_hi_hi: u32, sum_exponent: i32, sum_sign: u32) -> sf64_unrounded {
    let negative: bool = i32(sum_significand_hi_hi) < 0i;
    let hi_lo: u32 = sum_significand_hi_lo +
            u32(((sum_significand_lo_hi | sum_significand_lo_lo) != 0u) & negative);
    let hi_hi: u32 = sum_significand_hi_hi + u32(hi_lo < sum_significand_hi_lo);
    let magnitude_hi_hi: u32 = select(hi_hi, 0u - hi_hi - u32(0u < hi_lo), negative);
    let magnitude_hi_lo: u32 = select(hi_lo, 0u - hi_lo, negative);
    let magnitude_lo_hi: u32 = select(sum_significand_lo_hi,
            0u - sum_significand_lo_hi - u32(0u < sum_significand_lo_lo), negative);
    let magnitude_lo_lo: u32 = select(sum_significand_lo_lo, 0u - sum_significand_lo_lo, negative);
    let narrow: bool = (magnitude_hi_hi | magnitude_hi_lo) == 0u;
    let x_hi_hi: u32 = select(magnitude_hi_hi, magnitude_lo_hi, narrow);
    let x_hi_lo: u32 = select(magnitude_hi_lo, magnitude_lo_lo, narrow);
    let x_lo_hi: u32 = select(magnitude_lo_hi, 0u, narrow);
    let x_lo_lo: u32 = select(magnitude_lo_lo, 0u, narrow);
    let condition: bool = x_hi_hi == 0u;
    let shift: i32 = min(i32(select(31u, 63u, condition)) - sf64_top_bit(select(x_hi_hi, x_hi_lo, condition)),
            63i);
    let x_hi: u32 = x_lo_hi >> 1u;
    let t1: u32 = x_lo_lo >> 1u;
    let count: u32 = 63u - u32(shift);
    let right: u32 = count & 31u;
    let top: i32 = i32(x_hi) >> right;
    let condition_2: bool = count < 32u;
    let left: u32 = u32(shift) & 31u;
    let t2: u32 = left ^ 31u;
    let moved_lo: u32 = x_hi_lo << left;
    let condition_3: bool = u32(shift) < 32u;
    let moved_lo_2: u32 = x_lo_lo << left;
    return sf64_unrounded(sf64_quad(sf64_pair(select(0u, moved_lo_2, condition_3),
            select(moved_lo_2, (x_lo_hi << left) | (t1 >> t2), condition_3)),
            sf64_pair(select(0u, moved_lo, condition_3) |
            select(u32(top), ((x_hi * 2u) << (right ^ 31u)) | (((x_lo_hi << 31u) | t1) >> right),
            condition_2), select(moved_lo, (x_hi_hi << left) | ((x_hi_lo >> 1u) >> t2), condition_3) |
            select(0u, u32(top), condition_2))), sum_exponent - i32(select(0u, 64u, narrow)) - shift,
            sum_sign);
}

// Special operands go through the same sum. An infinite product gets the exponent SF64_FAR_BEYOND, an
// infinite addend twice that, and the addend of a NaN result four times that. Such a term outweighs the
// other, so the sum takes its sign, and the sum's exponent tells its kind.
fn sf64_fma_r(a: sf64, b: sf64, c: sf64, mode: u32) -> sf64 {
    let factors_exponent: i32 = i32((a.hi * 2u) >> 21u) + i32((b.hi * 2u) >> 21u) - SF64_BIAS;
    let t1: u32 = c.hi * 2u;
    let x_exponent: u32 = t1 >> 21u;
    let addend_exponent: i32 = i32(x_exponent) - 2i;
    let addend_gap: i32 = factors_exponent - addend_exponent;
    let t2: bool = ((((a.hi - 0x30000000u) & 0x60000000u) | ((b.hi - 0x30000000u) & 0x60000000u) |
            ((c.hi - 0x30000000u) & 0x60000000u)) != 0u) | (addend_gap > 63i);
    var factors_x_lo: u32 = a.lo;
    var factors_x_hi: u32 = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    var factors_y_lo: u32 = b.lo << 11u;
    var factors_y_hi: u32 = (b.hi << 11u) | (b.lo >> 21u) | 0x80000000u;
    var factors_exponent_2: i32 = factors_exponent;
    var addend_significand_lo: u32 = c.lo;
    var addend_significand_hi: u32 = (c.hi & SF64_FRACTION) | SF64_HIDDEN;
    var addend_exponent_2: i32 = addend_exponent;
    var addend_gap_2: i32 = addend_gap;
    if (SF64_BRANCH_FREE | (t2)) {
        let x_hi: u32 = a.hi & SF64_MAGNITUDE;
        let x_hi_2: u32 = b.hi & SF64_MAGNITUDE;
        let swap: bool = (x_hi < x_hi_2) | ((x_hi == x_hi_2) & (a.lo < b.lo));
        let operands_larger_hi: u32 = select(a.hi, b.hi, swap);
        let operands_larger_lo: u32 = select(a.lo, b.lo, swap);
        let operands_smaller_hi: u32 = select(b.hi, a.hi, swap);
        let operands_smaller_lo: u32 = select(b.lo, a.lo, swap);
        let x_hi_3: u32 = c.hi & SF64_MAGNITUDE;
        let third_infinite: bool = !(t1 < 0xFFE00000u);
        let x_hi_4: u32 = operands_larger_hi & SF64_MAGNITUDE;
        let t3: bool = (SF64_EXPONENT < x_hi_4) | ((SF64_EXPONENT == x_hi_4) & (0u < operands_larger_lo)) |
                (((operands_smaller_hi & SF64_MAGNITUDE) | operands_smaller_lo) == 0u) |
                (i32(select(0u, a.hi ^ b.hi ^ c.hi, third_infinite)) < 0i);
        let invalid: bool = (!(operands_larger_hi * 2u < 0xFFE00000u) & t3) |
                (third_infinite & ((SF64_EXPONENT < x_hi_3) | ((SF64_EXPONENT == x_hi_3) & (0u < c.lo))));
        let steps: i32 = max(i32(x_exponent) - 1i, 0i);
        let factors: sf64_factors = sf64_any_factors(operands_larger_lo, operands_larger_hi,
                operands_smaller_lo, operands_smaller_hi);
        let addend_exponent_3: i32 =
                i32(select(select(u32(steps + 1i), 0x2000u, third_infinite), 0x4000u, invalid)) - 2i;
        let addend: sf64_addend = sf64_within_reach(c.lo,
                (c.hi + u32(steps) * 0xFFF00000u) | select(0u, SF64_HIDDEN, invalid), addend_exponent_3,
                factors.exponent - addend_exponent_3);
        factors_x_lo = factors.x.lo;
        factors_x_hi = factors.x.hi;
        factors_y_lo = factors.y.lo;
        factors_y_hi = factors.y.hi;
        factors_exponent_2 = factors.exponent;
        addend_significand_lo = addend.significand.lo;
        addend_significand_hi = addend.significand.hi;
        addend_exponent_2 = addend.exponent;
        addend_gap_2 = addend.gap;
    }
    let a_2: u32 = a.hi ^ b.hi;
    let sum: sf64_unrounded = sf64_fused(a_2, factors_x_lo, factors_x_hi, factors_y_lo, factors_y_hi,
            factors_exponent_2, c.hi, addend_significand_lo, addend_significand_hi, addend_exponent_2,
            addend_gap_2);
    let x: sf64_unrounded = sf64_trim_fused(sum.significand.lo.lo, sum.significand.lo.hi,
            sum.significand.hi.lo, sum.significand.hi.hi, sum.exponent, sum.sign);
    let t4: i32 = x.exponent - 1i;
    let result: sf64_pair = sf64_round_magnitude(x.significand.lo.lo, x.significand.lo.hi,
            x.significand.hi.lo, x.significand.hi.hi + (x.sign + (u32(t4) << 20u)), x.sign, mode);
    let cancelled: bool = select(sum.significand.hi.hi,
            0u - sum.significand.hi.hi -
            u32(0u < (sum.significand.hi.lo | u32((sum.significand.lo.hi | sum.significand.lo.lo) != 0u))),
            i32(sum.significand.hi.hi) < 0i) < 0x400000u;
    var result_lo: u32 = result.lo;
    var result_hi: u32 = result.hi;
    if (SF64_BRANCH_FREE | (cancelled | (u32(t4) >= 0x7FDu))) {
        var x_significand_lo_lo: u32 = x.significand.lo.lo;
        var x_significand_lo_hi: u32 = x.significand.lo.hi;
        var x_significand_hi_lo: u32 = x.significand.hi.lo;
        var x_significand_hi_hi: u32 = x.significand.hi.hi;
        var x_exponent_2: i32 = x.exponent;
        var x_sign: u32 = x.sign;
        if (SF64_BRANCH_FREE | (cancelled)) {
            let x_2: sf64_unrounded = sf64_normalize_quad(sum.significand.lo.lo, sum.significand.lo.hi,
                    sum.significand.hi.lo, sum.significand.hi.hi, sum.exponent, sum.sign);
            let zero: bool = x_2.significand.hi.hi == 0u;
            x_significand_lo_lo = x_2.significand.lo.hi | x_2.significand.lo.lo;
            x_significand_lo_hi = x_2.significand.hi.lo << 21u;
            x_significand_hi_lo = (x_2.significand.hi.hi << 21u) | (x_2.significand.hi.lo >> 11u);
            x_significand_hi_hi = x_2.significand.hi.hi >> 11u;
            x_exponent_2 = i32(select(u32(x_2.exponent + 4i), 0u, zero));
            x_sign = select(x_2.sign, select(a_2 & c.hi, a_2 | c.hi, mode == SF64_ROUND_DOWN) & SF64_SIGN,
                    zero);
        }
        let result_2: sf64 = sf64_round_any(x_significand_lo_lo, x_significand_lo_hi, x_significand_hi_lo,
                x_significand_hi_hi, x_exponent_2, x_sign, x_exponent_2 > 12288i, x_exponent_2 > 3968i, mode);
        result_lo = result_2.lo;
        result_hi = result_2.hi;
    }
    return sf64(result_lo, result_hi);
}

fn sf64_unp_fma_r(a: sf64_unp, b: sf64_unp, c: sf64_unp, mode: u32) -> sf64_unp {
    let sign: u32 = a.sign ^ b.sign;
    let factors_exponent: i32 = a.exponent + b.exponent - SF64_UNP_ONE;
    let addend_exponent: i32 = c.exponent - 2i;
    let addend_gap: i32 = factors_exponent - addend_exponent;
    var addend_significand_lo: u32 = c.significand.lo;
    var addend_significand_hi: u32 = c.significand.hi;
    var addend_exponent_2: i32 = addend_exponent;
    var addend_gap_2: i32 = addend_gap;
    if (SF64_BRANCH_FREE | (addend_gap > 63i)) {
        let addend: sf64_addend =
                sf64_within_reach(c.significand.lo, c.significand.hi, addend_exponent, addend_gap);
        addend_significand_lo = addend.significand.lo;
        addend_significand_hi = addend.significand.hi;
        addend_exponent_2 = addend.exponent;
        addend_gap_2 = addend.gap;
    }
    let sum: sf64_unrounded = sf64_fused(sign, a.significand.lo, a.significand.hi, b.significand.lo << 11u,
            (b.significand.hi << 11u) | (b.significand.lo >> 21u), factors_exponent, c.sign,
            addend_significand_lo, addend_significand_hi, addend_exponent_2, addend_gap_2);
    let x: sf64_unrounded = sf64_trim_fused(sum.significand.lo.lo, sum.significand.lo.hi,
            sum.significand.hi.lo, sum.significand.hi.hi, sum.exponent, sum.sign);
    let result_significand: sf64_pair = sf64_round_magnitude(x.significand.lo.lo, x.significand.lo.hi,
            x.significand.hi.lo, x.significand.hi.hi, x.sign, mode);
    let cancelled: bool = select(sum.significand.hi.hi,
            0u - sum.significand.hi.hi -
            u32(0u < (sum.significand.hi.lo | u32((sum.significand.lo.hi | sum.significand.lo.lo) != 0u))),
            i32(sum.significand.hi.hi) < 0i) < 0x400000u;
    var result_significand_lo: u32 = result_significand.lo;
    var result_significand_hi: u32 = result_significand.hi;
    var result_exponent: i32 = x.exponent;
    var result_sign: u32 = x.sign;
    if (SF64_BRANCH_FREE |
            (cancelled | ((u32(x.exponent - 4161i) >= 0x7FDu) | (result_significand.hi >= 0x200000u)))) {
        var x_significand_lo_lo: u32 = x.significand.lo.lo;
        var x_significand_lo_hi: u32 = x.significand.lo.hi;
        var x_significand_hi_lo: u32 = x.significand.hi.lo;
        var x_significand_hi_hi: u32 = x.significand.hi.hi;
        var x_exponent: i32 = x.exponent;
        var x_sign: u32 = x.sign;
        if (SF64_BRANCH_FREE | (cancelled)) {
            let x_2: sf64_unrounded = sf64_normalize_quad(sum.significand.lo.lo, sum.significand.lo.hi,
                    sum.significand.hi.lo, sum.significand.hi.hi, sum.exponent, sum.sign);
            let zero: bool = x_2.significand.hi.hi == 0u;
            x_significand_lo_lo = x_2.significand.lo.hi | x_2.significand.lo.lo;
            x_significand_lo_hi = x_2.significand.hi.lo << 21u;
            x_significand_hi_lo = (x_2.significand.hi.hi << 21u) | (x_2.significand.hi.lo >> 11u);
            x_significand_hi_hi = x_2.significand.hi.hi >> 11u;
            x_exponent = i32(select(u32(x_2.exponent + 4i), 0u, zero));
            x_sign = select(x_2.sign,
                    select(sign & c.sign, sign | c.sign, mode == SF64_ROUND_DOWN) & SF64_SIGN, zero);
        }
        let product_infinite: bool = (a.exponent >= SF64_UNP_INFINITY) | (b.exponent >= SF64_UNP_INFINITY);
        let kind_infinite: bool = c.exponent >= SF64_UNP_INFINITY;
        let invalid: bool = (product_infinite &
                ((u32(a.exponent - 1i) >= 0x583Fu) | (u32(b.exponent - 1i) >= 0x583Fu) |
                (i32(select(0u, sign ^ c.sign, kind_infinite)) < 0i))) |
                (kind_infinite & (u32(c.exponent - 1i) >= 0x583Fu));
        let result: sf64_unp = sf64_unpack_any(sf64_round_any(x_significand_lo_lo, x_significand_lo_hi,
                x_significand_hi_lo, x_significand_hi_hi, x_exponent - 4160i, x_sign, invalid,
                product_infinite | kind_infinite, mode));
        result_significand_lo = result.significand.lo;
        result_significand_hi = result.significand.hi;
        result_exponent = result.exponent;
        result_sign = result.sign;
    }
    return sf64_unp(sf64_pair(result_significand_lo, result_significand_hi), result_exponent, result_sign);
}

// ==== Division and square root =============================================================================
//
// Both refine a seed with one Newton step, and use it to find two overlapping digits. The second is rounded
// so that they make a candidate: a multiple of half a last place, and less than that far from the true
// result. The sign of one exact remainder then settles the rounding.
//
// `make verify` checks the bounds on the two refined estimates, for every top word and every seed that a
// target may give. The other bounds follow from those. Each product's high word loses less than 1.

struct sf64_root_estimate {
    half_first: u32,
    reciprocal: u32,
}

// Twice the quotient of two significands. Its exponent is 1 if x >= y, and otherwise 0.
fn sf64_quotient(sign: u32, x_lo: u32, x_hi: u32, y_lo: u32, y_hi: u32) -> sf64_unrounded {
    let twice_y_lo: u32 = y_lo * 2u;
    let minus_twice_y_hi: u32 = 0u - (y_hi * 2u + u32(i32(y_lo) < 0i)) - u32(0u < twice_y_lo);
    let minus_twice_y_lo: u32 = 0u - twice_y_lo;
    let seed: u32 = (sf64_float_to_word(sf64_float_reciprocal(sf64_float_from_word(y_hi * 8u +
            0x3F000008u))) - 0x3E800009u) << 8u;
    let y: u32 = 0xFFFFFFFCu - sf64_mul_wide((y_hi << 11u) | (y_lo >> 21u), seed).hi * 2u;
    let reciprocal: u32 = seed + (((seed >> 16u) * y + (((seed & 0xFFFFu) * y) >> 16u)) >> 16u);
    let first: sf64_pair = sf64_mul_wide((x_hi << 11u) | (x_lo >> 21u), reciprocal);
    let rest_lo: sf64_pair = sf64_mul_wide(minus_twice_y_lo, first.hi);
    let rest_hi: u32 = rest_lo.hi + x_lo + minus_twice_y_hi * first.hi;
    let second: u32 = (sf64_mul_wide((rest_hi << 6u) | (rest_lo.lo >> 26u), reciprocal).hi + 8u) &
            0xFFFFFFF0u;
    let x: sf64_pair = sf64_mul_wide(minus_twice_y_lo, second);
    let remainder_lo: u32 = x.lo + (rest_lo.lo << 27u);
    let remainder_hi: u32 = x.hi + ((rest_hi << 27u) | (rest_lo.lo >> 5u)) + u32(remainder_lo < x.lo) +
            minus_twice_y_hi * second;
    let settled: u32 = second - u32(i32(remainder_hi) < 0i);
    let quotient_lo_hi: u32 = settled << 26u;
    let moved_lo: u32 = first.hi << 21u;
    let quotient_hi_lo: u32 = moved_lo + (settled >> 6u);
    let quotient_hi_hi: u32 = (first.hi >> 11u) + u32(quotient_hi_lo < moved_lo);
    let condition: bool = quotient_hi_hi < 0x100000u;
    return sf64_unrounded(sf64_quad(sf64_pair(remainder_hi | remainder_lo,
            select(quotient_lo_hi, quotient_lo_hi * 2u, condition)),
            sf64_pair(select(quotient_hi_lo, (quotient_hi_lo << 1u) | (quotient_lo_hi >> 31u), condition),
            select(quotient_hi_hi, (quotient_hi_hi << 1u) | (quotient_hi_lo >> 31u), condition))),
            i32(quotient_hi_hi >> 20u), sign);
}

// If the exponent fields are A and B, the quotient's is A - B + 1023, or 1 less if x < y. That is
// A - B + 1022, plus the 0 or 1 of sf64_quotient. For moderate operands it is worked out in the tops, as in
// sf64_mul_r: a.hi - x.hi is top(a) - SF64_HIDDEN, which takes off the 1, and SF64_ONE adds the 1023. Only a
// subnormal quotient can be a tie, so the usual path ignores ties.
fn sf64_div_r(a: sf64, b: sf64, mode: u32) -> sf64 {
    let extreme: bool = (((a.hi - 0x30000000u) & 0x60000000u) | ((b.hi - 0x30000000u) & 0x60000000u)) != 0u;
    var x_lo: u32 = a.lo;
    var x_hi: u32 = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    var y_lo: u32 = b.lo;
    var y_hi: u32 = (b.hi & SF64_FRACTION) | SF64_HIDDEN;
    var exponent: i32 = 0i;
    if (SF64_BRANCH_FREE | (extreme)) {
        let dividend: sf64_fields = sf64_split_normalized(a, 0u);
        let divisor: sf64_fields = sf64_split_normalized(b, 0u);
        x_lo = dividend.significand.lo;
        x_hi = dividend.significand.hi;
        y_lo = divisor.significand.lo;
        y_hi = divisor.significand.hi;
        exponent = dividend.exponent - divisor.exponent + 1022i;
    }
    let quotient: sf64_unrounded = sf64_quotient((a.hi ^ b.hi) & SF64_SIGN, x_lo, x_hi, y_lo, y_hi);
    let result: sf64_pair = sf64_round_magnitude(quotient.significand.lo.lo, quotient.significand.lo.hi,
            quotient.significand.hi.lo,
            quotient.significand.hi.hi +
            (a.hi - x_hi - (b.hi & 0xFFF00000u) + SF64_ONE + (u32(quotient.exponent - 1i) << 20u)),
            quotient.sign, select(mode, SF64_ROUND_NEAREST_AWAY, mode == SF64_ROUND_NEAREST));
    var result_lo: u32 = result.lo;
    var result_hi: u32 = result.hi;
    if (SF64_BRANCH_FREE | (extreme)) {
        let magnitude_hi: u32 = a.hi & SF64_MAGNITUDE;
        let magnitude_hi_2: u32 = b.hi & SF64_MAGNITUDE;
        let result_2: sf64 = sf64_round_any(quotient.significand.lo.lo, quotient.significand.lo.hi,
                quotient.significand.hi.lo, quotient.significand.hi.hi, quotient.exponent + exponent,
                quotient.sign, (magnitude_hi - u32(a.lo < 1u) >= SF64_EXPONENT) |
                (magnitude_hi_2 >= SF64_EXPONENT),
                (magnitude_hi >= SF64_EXPONENT) | (magnitude_hi_2 - u32(b.lo < 1u) >= SF64_EXPONENT), mode);
        result_lo = result_2.lo;
        result_hi = result_2.hi;
    }
    return sf64(result_lo, result_hi);
}

fn sf64_unp_div_r(a: sf64_unp, b: sf64_unp, mode: u32) -> sf64_unp {
    let quotient_significand: sf64_unrounded = sf64_quotient(a.sign ^ b.sign, a.significand.lo,
            a.significand.hi, b.significand.lo, b.significand.hi);
    let quotient_exponent: i32 = quotient_significand.exponent + (a.exponent - b.exponent + 5182i);
    let result_significand: sf64_pair = sf64_round_magnitude(quotient_significand.significand.lo.lo,
            quotient_significand.significand.lo.hi, quotient_significand.significand.hi.lo,
            quotient_significand.significand.hi.hi, quotient_significand.sign,
            select(mode, SF64_ROUND_NEAREST_AWAY, mode == SF64_ROUND_NEAREST));
    var result_significand_lo: u32 = result_significand.lo;
    var result_significand_hi: u32 = result_significand.hi;
    var result_exponent: i32 = quotient_exponent;
    var result_sign: u32 = quotient_significand.sign;
    if (SF64_BRANCH_FREE |
            ((u32(quotient_exponent - 4161i) >= 0x7FDu) | (result_significand.hi >= 0x200000u) |
            (u32(b.exponent - 4161i) >= 0x7FDu))) {
        let result: sf64_unp = sf64_unpack_any(sf64_round_any(quotient_significand.significand.lo.lo,
                quotient_significand.significand.lo.hi, quotient_significand.significand.hi.lo,
                quotient_significand.significand.hi.hi, quotient_exponent - SF64_UNP_OFFSET,
                quotient_significand.sign,
                (u32(a.exponent - 1i) >= 0x583Fu) | (b.exponent >= SF64_UNP_INFINITY),
                (a.exponent >= SF64_UNP_INFINITY) | (u32(b.exponent - 1i) >= 0x583Fu), mode));
        result_significand_lo = result.significand.lo;
        result_significand_hi = result.significand.hi;
        result_exponent = result.exponent;
        result_sign = result.sign;
    }
    return sf64_unp(sf64_pair(result_significand_lo, result_significand_hi), result_exponent, result_sign);
}

// No root is a tie.
fn sf64_root(significand_lo: u32, significand_hi: u32, doubled: u32, mode: u32) -> sf64_pair {
    let count: u32 = doubled + 10u;
    let left: u32 = count & 31u;
    let moved_lo: u32 = significand_lo << left;
    let condition: bool = count < 32u;
    let x_hi: u32 = select(moved_lo, (significand_hi << left) | ((significand_lo >> 1u) >> (left ^ 31u)),
            condition);
    let x_lo: u32 = select(0u, moved_lo, condition);
    let seed: u32 = (sf64_float_to_word(sf64_float_reciprocal_root(sf64_float_from_word(significand_hi * 8u +
            select(0x3F000008u, 0x3F800008u, doubled != 0u)))) - 0x3E800009u) << 8u;
    let rough: sf64_pair = sf64_mul_wide(x_hi, seed);
    let shortfall: u32 = (0x3FFFFFFFu - sf64_mul_wide(rough.hi, seed).hi) * 2u;
    let estimate_half_first: u32 = rough.hi +
            (((rough.hi >> 16u) * shortfall + (((rough.hi & 0xFFFFu) * shortfall) >> 16u)) >> 16u) - 1u;
    let first: u32 = estimate_half_first * 2u;
    let y: sf64_pair = sf64_mul_wide(first, first);
    let rest_lo: u32 = x_lo - y.lo;
    let t1: sf64_pair = sf64_mul_wide(((x_hi - y.hi - u32(x_lo < y.lo)) << 27u) | (rest_lo >> 5u),
            seed + (((seed >> 16u) * shortfall + (((seed & 0xFFFFu) * shortfall) >> 16u)) >> 16u) - 2u);
    let steps: u32 = (t1.hi + 16u) >> 5u;
    let second: u32 = steps * 32u;
    let y_2: sf64_pair = sf64_mul_wide(second, steps * 8u);
    let remainder_hi: u32 = (rest_lo << 20u) - estimate_half_first * steps - y_2.hi - u32(0u < y_2.lo);
    let settled: u32 = second - u32(i32(remainder_hi) < 0i);
    let moved_lo_2: u32 = first << 21u;
    let whole_lo: u32 = moved_lo_2 + (settled >> 6u);
    return sf64_round_magnitude(remainder_hi | (0u - y_2.lo), settled << 26u, whole_lo,
            (first >> 11u) + u32(whole_lo < moved_lo_2), 0u,
            select(mode, SF64_ROUND_NEAREST_AWAY, mode == SF64_ROUND_NEAREST));
}

// If the exponent field is A, the root's is (A + 1023) / 2. An odd sum is rounded down, and the significand
// is doubled to make up for it. A root can neither overflow nor underflow.
fn sf64_sqrt_r(a: sf64, mode: u32) -> sf64 {
    let twice_top: u32 = a.hi + SF64_ONE;
    var x_lo: u32 = a.lo;
    var x_hi: u32 = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    var top: u32 = (twice_top >> 1u) & SF64_EXPONENT;
    var doubled: u32 = u32((twice_top & SF64_HIDDEN) != 0u);
    if (SF64_BRANCH_FREE | (a.hi - SF64_HIDDEN >= 0x7FE00000u)) {
        let normalized: sf64_fields = sf64_split_normalized(a, 0u);
        let magnitude_hi: u32 = a.hi & SF64_MAGNITUDE;
        let kind_zero: bool = magnitude_hi - u32(a.lo < 1u) >= SF64_EXPONENT;
        let kind_infinite: bool = magnitude_hi >= SF64_EXPONENT;
        let sign: u32 = a.hi & SF64_SIGN;
        let invalid: bool = (sign != 0u) & (kind_infinite | !kind_zero);
        let kind_zero_2: bool = kind_zero | invalid;
        let kind_infinite_2: bool = kind_infinite | invalid;
        let special: bool = kind_zero_2 | kind_infinite_2;
        let twice_top_2: u32 = select(u32(normalized.exponent + SF64_BIAS) << 20u, 0u, special);
        x_lo = select(normalized.significand.lo, 0u, special);
        x_hi = select(normalized.significand.hi, SF64_HIDDEN, special);
        top = select((twice_top_2 >> 1u) & SF64_EXPONENT,
                select(sign | SF64_EXPONENT, select(sign, SF64_NAN, kind_infinite_2), kind_zero_2), special);
        doubled = u32((twice_top_2 & SF64_HIDDEN) != 0u);
    }
    let significand: sf64_pair = sf64_root(x_lo, x_hi, doubled, mode);
    return sf64(significand.lo, significand.hi + (top + 0xFFF00000u));
}

fn sf64_unp_sqrt_r(a: sf64_unp, mode: u32) -> sf64_unp {
    let twice_exponent: i32 = a.exponent + SF64_UNP_ONE;
    let result_exponent: i32 = twice_exponent >> 1u;
    let result_significand: sf64_pair =
            sf64_root(a.significand.lo, a.significand.hi, u32(twice_exponent) & 1u, mode);
    let t1: bool = a.sign != 0u;
    var result_significand_lo: u32 = result_significand.lo;
    var result_significand_hi: u32 = result_significand.hi;
    var result_exponent_2: i32 = result_exponent;
    var result_sign: u32 = 0u;
    if (SF64_BRANCH_FREE |
            ((result_significand.hi >= 0x200000u) | ((u32(a.exponent - 4161i) >= 0x7FDu) | t1))) {
        let zero_or_nan: bool = u32(a.exponent - 1i) >= 0x583Fu;
        let kind_infinite: bool = a.exponent >= SF64_UNP_INFINITY;
        let invalid: bool = t1 & (kind_infinite | !zero_or_nan);
        let kind_zero: bool = zero_or_nan | invalid;
        let kind_infinite_2: bool = kind_infinite | invalid;
        let condition: bool = kind_zero | kind_infinite_2;
        let result: sf64_unp = sf64_unpack_any(sf64(select(result_significand.lo, 0u, condition),
                select(result_significand.hi + (u32(result_exponent - 4161i) << 20u),
                select(a.sign | SF64_EXPONENT, select(a.sign, SF64_NAN, kind_infinite_2), kind_zero),
                condition)));
        result_significand_lo = result.significand.lo;
        result_significand_hi = result.significand.hi;
        result_exponent_2 = result.exponent;
        result_sign = result.sign;
    }
    return sf64_unp(sf64_pair(result_significand_lo, result_significand_hi), result_exponent_2, result_sign);
}

// ==== Integers =============================================================================================

fn sf64_from_integer(sign: u32, magnitude_lo: u32, magnitude_hi: u32, mode: u32) -> sf64 {
    let condition: bool = magnitude_hi == 0u;
    let top: i32 = sf64_top_bit(select(magnitude_hi, magnitude_lo, condition));
    let shift: i32 = min(i32(select(31u, 63u, condition)) - top + i32(select(0u, 0x400u, top < 0i)), 1085i);
    let left: u32 = u32(shift) & 31u;
    let moved_lo: u32 = magnitude_lo << left;
    let condition_2: bool = u32(shift) < 32u;
    let x_hi: u32 = select(moved_lo, (magnitude_hi << left) | ((magnitude_lo >> 1u) >> (left ^ 31u)),
            condition_2);
    let x_lo: u32 = select(0u, moved_lo, condition_2);
    let significand: sf64_pair =
            sf64_round_magnitude(0u, x_lo << 21u, (x_hi << 21u) | (x_lo >> 11u), x_hi >> 11u, sign, mode);
    return sf64(significand.lo, significand.hi + (sign + (u32(1086i - shift - 1i) << 20u)));
}

fn sf64_from_u64_r(x: sf64_pair, mode: u32) -> sf64 {
    let t1: sf64_pair = sf64_pair_from_u64(x);
    return sf64_from_integer(0u, t1.lo, t1.hi, mode);
}

fn sf64_from_i64_r(x: sf64_pair, mode: u32) -> sf64 {
    let words: sf64_pair = sf64_pair_from_i64(x);
    let condition: bool = i32(words.hi) < 0i;
    return sf64_from_integer(words.hi & SF64_SIGN, select(words.lo, 0u - words.lo, condition),
            select(words.hi, 0u - words.hi - u32(0u < words.lo), condition), mode);
}

// These two are exact, so they take the cheapest mode.
fn sf64_from_u32(x: u32) -> sf64 { return sf64_from_integer(0u, x, 0u, SF64_ROUND_ZERO); }

fn sf64_from_i32(x: i32) -> sf64 {
    return sf64_from_integer(u32(x) & SF64_SIGN, select(u32(x), 0u - u32(x), x < 0i), 0u, SF64_ROUND_ZERO);
}

const SF64_UNIT_EXPONENT: u32 = 1075u; // the exponent field at which the last place is worth 1

// |a| rounded to an integer, if it is below 2^53.
fn sf64_round_to_integer(a: sf64, mode: u32) -> sf64_pair {
    let x_hi: u32 = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    let count: i32 = min(i32((0x867FFFFFu - a.hi * 2u) >> 21u), 63i);
    let right: u32 = u32(count) & 31u;
    let top: i32 = i32(x_hi) >> right;
    let t1: u32 = right ^ 31u;
    let middle: u32 = ((x_hi * 2u) << t1) | (a.lo >> right);
    let bottom: u32 = (a.lo * 2u) << t1;
    let condition: bool = u32(count) < 32u;
    let condition_2: bool = ((a.hi & SF64_MAGNITUDE) | a.lo) == 0u;
    return sf64_round_magnitude(select(select(bottom, 0u, condition), 0u, condition_2),
            select(select(middle, bottom, condition), 0u, condition_2), select(u32(top), middle, condition),
            select(0u, u32(top), condition), a.hi & SF64_SIGN, mode);
}

// Rounds a to a two's complement integer, and clamps that between -`lowest` and `highest`. A number with
// `safe_bits` or more bits of fraction must be too small to pass `highest`, so that it can skip the clamp.
fn sf64_saturate(a: sf64, lowest_lo: u32, lowest_hi: u32, highest_lo: u32, highest_hi: u32, safe_bits: u32,
        mode: u32) -> sf64_pair {
    let negative: bool = i32(a.hi) < 0i;
    let t1: u32 = a.hi * 2u;
    let magnitude: sf64_pair = sf64_round_to_integer(a, mode);
    var magnitude_lo: u32 = magnitude.lo;
    var magnitude_hi: u32 = magnitude.hi;
    if (SF64_BRANCH_FREE |
            ((((lowest_hi | lowest_lo) == 0u) & negative) |
            (((0x867FFFFFu - t1) >> 21u) - safe_bits > SF64_UNIT_EXPONENT - safe_bits))) {
        let shift: i32 = i32(t1 >> 21u) - 1075i;
        let limit_hi: u32 = select(highest_hi, lowest_hi, negative);
        let limit_lo: u32 = select(highest_lo, lowest_lo, negative);
        let condition: bool = shift > 0i;
        let left: u32 = u32(shift) & 31u;
        let moved_lo: u32 = a.lo << left;
        let condition_2: bool = (u32(shift) & 63u) < 32u;
        let magnitude_hi_2: u32 = select(magnitude.hi,
                select(moved_lo, (((a.hi & SF64_FRACTION) | SF64_HIDDEN) << left) |
                ((a.lo >> 1u) >> (left ^ 31u)), condition_2), condition);
        let magnitude_lo_2: u32 = select(magnitude.lo, select(0u, moved_lo, condition_2), condition);
        let condition_3: bool = (limit_hi < magnitude_hi_2) |
                ((limit_hi == magnitude_hi_2) & (limit_lo < magnitude_lo_2)) | (shift > 11i);
        let x_hi: u32 = a.hi & SF64_MAGNITUDE;
        let condition_4: bool = (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < a.lo));
        magnitude_lo = select(select(magnitude_lo_2, limit_lo, condition_3), 0u, condition_4);
        magnitude_hi = select(select(magnitude_hi_2, limit_hi, condition_3), 0u, condition_4);
    }
    return sf64_pair(select(magnitude_lo, 0u - magnitude_lo, negative),
            select(magnitude_hi, 0u - magnitude_hi - u32(0u < magnitude_lo), negative));
}

fn sf64_to_i32_r(a: sf64, mode: u32) -> i32 {
    return i32(sf64_saturate(a, 0x80000000u, 0u, 0x7FFFFFFFu, 0u, 23u, mode).lo);
}

fn sf64_to_u32_r(a: sf64, mode: u32) -> u32 {
    return sf64_saturate(a, 0u, 0u, 0xFFFFFFFFu, 0u, 22u, mode).lo;
}

fn sf64_to_i64_r(a: sf64, mode: u32) -> sf64_pair {
    return sf64_pair_to_i64(sf64_saturate(a, 0u, 0x80000000u, 0xFFFFFFFFu, 0x7FFFFFFFu, 0u, mode));
}

fn sf64_to_u64_r(a: sf64, mode: u32) -> sf64_pair {
    return sf64_pair_to_u64(sf64_saturate(a, 0u, 0u, 0xFFFFFFFFu, 0xFFFFFFFFu, 0u, mode));
}

fn sf64_rint_r(a: sf64, mode: u32) -> sf64 {
    let integer: sf64_pair = sf64_round_to_integer(a, mode);
    let t1: u32 = (0x867FFFFFu - a.hi * 2u) >> 21u;
    let shift: i32 = min(i32(t1), 52i);
    let left: u32 = u32(shift) & 31u;
    let moved_lo: u32 = integer.lo << left;
    let condition: bool = u32(shift) < 32u;
    let rounded_hi: u32 = select(moved_lo, (integer.hi << left) | ((integer.lo >> 1u) >> (left ^ 31u)),
            condition) + ((a.hi & SF64_SIGN) +
            (u32(i32(select(u32(1075i - shift), 1u, (integer.hi | integer.lo) == 0u)) - 1i) << 20u));
    let condition_2: bool = t1 > SF64_UNIT_EXPONENT;
    let x_hi: u32 = a.hi & SF64_MAGNITUDE;
    let condition_3: bool = (SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < a.lo));
    return sf64(select(select(0u, moved_lo, condition), select(a.lo, 0u, condition_3), condition_2),
            select(rounded_hi, select(a.hi, SF64_NAN, condition_3), condition_2));
}

// ==== binary32, half and bfloat16 ==========================================================================

// A narrow format has `places` bits of fraction, and an exponent field that is binary64's less `rebias`. Its
// sign travels in bit 31.
const SF64_F32_PLACES: i32 = 23i;
const SF64_F32_REBIAS: i32 = 896i;
const SF64_F16_PLACES: i32 = 10i;
const SF64_F16_REBIAS: i32 = 1008i;
const SF64_BF16_PLACES: i32 = 7i; // with binary32's exponent

fn sf64_from_narrow(sign: u32, magnitude: u32, places: i32, rebias: i32) -> sf64 {
    let infinity: u32 = select(0u, u32((SF64_BIAS - rebias) * 2i + 1i) << (u32(places) & 31u),
            u32(places) < 32u);
    let shift: i32 = max(places - sf64_top_bit(magnitude), 0i);
    let count: i32 = 52i - places + shift;
    let left: u32 = u32(count) & 31u;
    let moved_lo: u32 = magnitude << left;
    let condition: bool = u32(count) < 32u;
    let condition_2: bool = magnitude >= infinity;
    let x_hi: u32 = select(moved_lo, (magnitude >> 1u) >> (left ^ 31u), condition) +
            (sign + (u32(i32(select(u32(rebias + 1i - shift), 1u, magnitude == 0u)) - 1i) << 20u));
    return sf64(select(select(0u, moved_lo, condition), 0u, condition_2),
            select(x_hi, select(sign | SF64_EXPONENT, SF64_NAN, magnitude > infinity), condition_2));
}

fn sf64_to_narrow(a: sf64, places: i32, rebias: i32, mode: u32) -> u32 {
    let sign: u32 = a.hi & SF64_SIGN;
    let highest_hi: u32 = u32(2046i - rebias) * SF64_HIDDEN + SF64_FRACTION;
    let a_hi: u32 = a.hi & SF64_MAGNITUDE;
    let condition: bool = (highest_hi & SF64_MAGNITUDE) < a_hi;
    let x_hi: u32 = select(a_hi, highest_hi, condition);
    let x_significand_lo: u32 = select(a.lo, 0xFFFFFFFFu, condition);
    let steps: i32 = max(i32((x_hi * 2u) >> 21u) - 1i, 0i);
    let x_significand_hi: u32 = x_hi + u32(steps) * 0xFFF00000u;
    let field: i32 = steps + 1i - rebias;
    let shift: i32 = min(53i - places - min(field, 1i), 63i);
    let right: u32 = u32(shift) & 31u;
    let top: i32 = i32(x_significand_hi) >> right;
    let t1: u32 = right ^ 31u;
    let middle: u32 = ((x_significand_hi * 2u) << t1) | (x_significand_lo >> right);
    let bottom: u32 = (x_significand_lo * 2u) << t1;
    let condition_2: bool = u32(shift) < 32u;
    let left: u32 = u32(places) & 31u;
    let condition_3: bool = u32(places) < 32u;
    let finite: u32 = sf64_round_magnitude(select(bottom, 0u, condition_2),
            select(middle, bottom, condition_2), select(u32(top), middle, condition_2),
            select(u32(i32(x_significand_hi) >> 31u), u32(top), condition_2), sign, mode).lo +
            select(0u, u32(max(field - 1i, 0i)) << left, condition_3);
    let count: i32 = places - 1i;
    let t2: u32 = select(sign, select(0u, 1u << (u32(count) & 31u), u32(count) < 32u),
            (SF64_EXPONENT < a_hi) | ((SF64_EXPONENT == a_hi) & (0u < a.lo))) |
            select(select(0u, u32((SF64_BIAS - rebias) * 2i + 1i) << left, condition_3), finite,
            a.hi * 2u < 0xFFE00000u);
    return t2;
}

// binary32 is common enough for a shortcut, which moves a normal number's fields by 29 bits.
const SF64_F32_HIDDEN: u32 = 0x00800000u;

fn sf64_from_f32_bits(bits: u32) -> sf64 {
    var result_lo: u32 = bits << 29u;
    var result_hi: u32 = (u32(i32(bits) >> 3u) & 0x8FFFFFFFu) + 0x38000000u;
    if (SF64_BRANCH_FREE | ((bits - SF64_F32_HIDDEN) * 2u >= 0xFE000000u)) {
        let result: sf64 = sf64_from_narrow(bits & SF64_SIGN, bits & SF64_MAGNITUDE, SF64_F32_PLACES,
                SF64_F32_REBIAS);
        result_lo = result.lo;
        result_hi = result.hi;
    }
    return sf64(result_lo, result_hi);
}

fn sf64_to_f32_bits_r(a: sf64, mode: u32) -> u32 {
    let sign: u32 = a.hi & SF64_SIGN;
    let rebiased_hi: u32 = a.hi + 0xC8000000u;
    var result: u32 = sign +
            sf64_round_magnitude(0u, a.lo << 3u, (rebiased_hi << 3u) | (a.lo >> 29u), rebiased_hi >> 29u,
            sign, mode).lo;
    if (SF64_BRANCH_FREE | ((a.hi - 0x38100000u) * 2u >= 0x1FC00000u)) {
        result = sf64_to_narrow(a, SF64_F32_PLACES, SF64_F32_REBIAS, mode);
    }
    return result;
}

fn sf64_from_bf16_bits(bits: u32) -> sf64 { return sf64_from_f32_bits(bits << 16u); }

fn sf64_from_f16_bits(bits: u32) -> sf64 {
    return sf64_from_narrow((bits << 16u) & SF64_SIGN, bits & 0x7FFFu, SF64_F16_PLACES, SF64_F16_REBIAS);
}

fn sf64_to_f16_bits_r(a: sf64, mode: u32) -> u32 {
    let narrow: u32 = sf64_to_narrow(a, SF64_F16_PLACES, SF64_F16_REBIAS, mode);
    return (narrow >> 16u) | (narrow & 0x7FFFu);
}

fn sf64_to_bf16_bits_r(a: sf64, mode: u32) -> u32 {
    let narrow: u32 = sf64_to_narrow(a, SF64_BF16_PLACES, SF64_F32_REBIAS, mode);
    return (narrow >> 16u) | (narrow & 0x7FFFu);
}

// ==== Comparisons ==========================================================================================

fn sf64_order_key(a: sf64) -> sf64_pair {
    let mask: u32 = u32(!(i32(a.hi) < 0i)) - 1u;
    return sf64_pair_to_u64(sf64_pair(a.lo ^ mask, a.hi ^ (mask | SF64_SIGN)));
}
fn sf64_total_order(a: sf64, b: sf64) -> bool {
    let mask: u32 = u32(!(i32(b.hi) < 0i)) - 1u;
    let x_hi: u32 = b.hi ^ (mask | SF64_SIGN);
    let mask_2: u32 = u32(!(i32(a.hi) < 0i)) - 1u;
    let x_hi_2: u32 = a.hi ^ (mask_2 | SF64_SIGN);
    return !((x_hi < x_hi_2) | ((x_hi == x_hi_2) & ((b.lo ^ mask) < (a.lo ^ mask_2))));
}

fn sf64_from_order_key(key: sf64_pair) -> sf64 {
    let words: sf64_pair = sf64_pair_from_u64(key);
    let mask: u32 = u32(i32(words.hi) < 0i) - 1u;
    return sf64(words.lo ^ mask, words.hi ^ (mask | SF64_SIGN));
}

fn sf64_unordered(a: sf64, b: sf64) -> bool {
    let x_hi: u32 = a.hi & SF64_MAGNITUDE;
    let x_hi_2: u32 = b.hi & SF64_MAGNITUDE;
    let t1: bool = (SF64_EXPONENT < x_hi_2) | ((SF64_EXPONENT == x_hi_2) & (0u < b.lo)) |
            ((SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < a.lo)));
    return t1;
}

fn sf64_eq(a: sf64, b: sf64) -> bool {
    let x_hi: u32 = a.hi & SF64_MAGNITUDE;
    let t1: bool = !((SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < a.lo))) &
            (((a.hi == b.hi) | (((a.hi * 2u) | (b.hi * 2u) | a.lo) == 0u)) & (a.lo == b.lo));
    return t1;
}

fn sf64_lt(a: sf64, b: sf64) -> bool {
    let further_down: bool = ((b.hi < a.hi) | ((b.hi == a.hi) & (b.lo < a.lo))) &
            (a.hi - SF64_SIGN - u32(a.lo < 1u) < SF64_EXPONENT);
    let x_hi: u32 = (a.hi & SF64_MAGNITUDE) ^ 0x80000000u;
    let x_hi_2: u32 = b.hi ^ 0x80000000u;
    let t1: bool = ((x_hi_2 < 0xFFF00000u) | ((x_hi_2 == 0xFFF00000u) & (b.lo < 1u))) &
            ((x_hi < x_hi_2) | ((x_hi == x_hi_2) & (a.lo < b.lo)) | further_down);
    return t1;
}

// Two tests reject a negative NaN in a and a positive NaN in b. Any other NaN makes `greater` true.
fn sf64_le(a: sf64, b: sf64) -> bool {
    let further_down: bool = ((a.hi < b.hi) | ((a.hi == b.hi) & (a.lo < b.lo))) &
            ((SF64_SIGN < b.hi) | ((SF64_SIGN == b.hi) & (0u < b.lo)));
    let x_hi: u32 = (b.hi & SF64_MAGNITUDE) ^ 0x80000000u;
    let x_hi_2: u32 = a.hi ^ 0x80000000u;
    let x_hi_3: u32 = b.hi ^ 0x80000000u;
    let at_most: bool = ((x_hi_3 < 0xFFF00000u) | ((x_hi_3 == 0xFFF00000u) & (b.lo < 1u))) &
            !((x_hi < x_hi_2) | ((x_hi == x_hi_2) & (b.lo < a.lo)) | further_down);
    return ((a.hi < 0xFFF00000u) | ((a.hi == 0xFFF00000u) & (a.lo < 1u))) & at_most;
}

fn sf64_ne(a: sf64, b: sf64) -> bool { return !sf64_eq(a, b); }
fn sf64_gt(a: sf64, b: sf64) -> bool { return sf64_lt(b, a); }
fn sf64_ge(a: sf64, b: sf64) -> bool { return sf64_le(b, a); }

// Whether a < b, if neither is a NaN.
fn sf64_unp_below(a: sf64_unp, b: sf64_unp) -> bool {
    let negative: bool = a.sign != 0u;
    let x_hi: u32 = b.significand.hi + (u32(b.exponent) << 20u);
    let x_hi_2: u32 = a.significand.hi + (u32(a.exponent) << 20u);
    let outward: u32 = select(u32((x_hi_2 < x_hi) |
            ((x_hi_2 == x_hi) & (a.significand.lo < b.significand.lo))),
            u32((x_hi < x_hi_2) | ((x_hi == x_hi_2) & (b.significand.lo < a.significand.lo))), negative);
    return select(u32(negative & ((a.exponent | b.exponent) != SF64_UNP_ZERO)), outward, a.sign == b.sign) !=
            0u;
}

fn sf64_unp_lt(a: sf64_unp, b: sf64_unp) -> bool {
    return sf64_unp_below(a, b) & (max(a.exponent, b.exponent) != SF64_UNP_NAN);
}

fn sf64_unp_le(a: sf64_unp, b: sf64_unp) -> bool {
    return !sf64_unp_below(b, a) & (max(a.exponent, b.exponent) != SF64_UNP_NAN);
}

// Each value has one unpacked form, except that zero has two signs.
fn sf64_unp_eq(a: sf64_unp, b: sf64_unp) -> bool {
    let t1: bool = (a.significand.hi == b.significand.hi) & (a.significand.lo == b.significand.lo) &
            ((a.exponent == b.exponent) & (a.exponent != SF64_UNP_NAN)) &
            ((a.sign == b.sign) | (a.exponent == SF64_UNP_ZERO));
    return t1;
}

// ==== Helpers ==============================================================================================

// Gives a if `prefer_a`, and otherwise b. But if just one of them is a NaN, it gives the other.
fn sf64_choose_number(prefer_a: bool, a: sf64, b: sf64) -> sf64 {
    let x_hi: u32 = a.hi & SF64_MAGNITUDE;
    let x_hi_2: u32 = b.hi & SF64_MAGNITUDE;
    let condition: bool = (SF64_EXPONENT < x_hi_2) | ((SF64_EXPONENT == x_hi_2) & (0u < b.lo)) |
            (!((SF64_EXPONENT < x_hi) | ((SF64_EXPONENT == x_hi) & (0u < a.lo))) & prefer_a);
    let x_hi_3: u32 = select(b.hi, a.hi, condition);
    let x_lo: u32 = select(b.lo, a.lo, condition);
    let x_hi_4: u32 = x_hi_3 & SF64_MAGNITUDE;
    let condition_2: bool = (SF64_EXPONENT < x_hi_4) | ((SF64_EXPONENT == x_hi_4) & (0u < x_lo));
    return sf64(select(x_lo, 0u, condition_2), select(x_hi_3, SF64_NAN, condition_2));
}

fn sf64_min(a: sf64, b: sf64) -> sf64 { return sf64_choose_number(sf64_total_order(a, b), a, b); }
fn sf64_max(a: sf64, b: sf64) -> sf64 { return sf64_choose_number(sf64_total_order(b, a), a, b); }

fn sf64_minimum(a: sf64, b: sf64) -> sf64 {
    let prefer_a: bool = sf64_total_order(a, b);
    let condition: bool = sf64_unordered(a, b);
    return sf64(select(select(b.lo, a.lo, prefer_a), 0u, condition),
            select(select(b.hi, a.hi, prefer_a), SF64_NAN, condition));
}
fn sf64_maximum(a: sf64, b: sf64) -> sf64 {
    let prefer_a: bool = sf64_total_order(b, a);
    let condition: bool = sf64_unordered(a, b);
    return sf64(select(select(b.lo, a.lo, prefer_a), 0u, condition),
            select(select(b.hi, a.hi, prefer_a), SF64_NAN, condition));
}

fn sf64_ldexp_r(a: sf64, power: i32, mode: u32) -> sf64 {
    let step: i32 = max(min(power, 4096i), -4096i);
    var result_lo: u32 = a.lo;
    var result_hi: u32 = a.hi + (u32(step) << 20u);
    if (SF64_BRANCH_FREE |
            ((u32(i32((a.hi * 2u) >> 21u) + step - 1i) >= 0x7FDu) |
            !((a.hi - SF64_HIDDEN) * 2u < 0xFFC00000u))) {
        let x: sf64_fields = sf64_split_normalized(a, 0u);
        let magnitude_hi: u32 = a.hi & SF64_MAGNITUDE;
        let result: sf64 = sf64_round_any(0u, 0u, x.significand.lo, x.significand.hi, x.exponent + step,
                a.hi & SF64_SIGN, magnitude_hi - u32(a.lo < 1u) >= SF64_EXPONENT,
                magnitude_hi >= SF64_EXPONENT, mode);
        result_lo = result.lo;
        result_hi = result.hi;
    }
    return sf64(result_lo, result_hi);
}

fn sf64_frexp(a: sf64) -> sf64_frexp_result {
    let x: sf64_fields = sf64_split_normalized(a, 0u);
    let magnitude_hi: u32 = a.hi & SF64_MAGNITUDE;
    let special: bool = (magnitude_hi - u32(a.lo < 1u) >= SF64_EXPONENT) | (magnitude_hi >= SF64_EXPONENT);
    let condition: bool = (SF64_EXPONENT < magnitude_hi) | ((SF64_EXPONENT == magnitude_hi) & (0u < a.lo));
    return sf64_frexp_result(sf64(select(x.significand.lo, select(a.lo, 0u, condition), special),
            select(x.significand.hi + ((a.hi & SF64_SIGN) + 0x3FD00000u), select(a.hi, SF64_NAN, condition),
            special)), i32(select(u32(x.exponent - 1022i), 0u, special)));
}

fn sf64_nextafter(a: sf64, toward: sf64) -> sf64 {
    let x_hi: u32 = a.hi & SF64_MAGNITUDE;
    let start_hi: u32 = select(a.hi, x_hi + (toward.hi & SF64_SIGN), (x_hi | a.lo) == 0u);
    let inward: bool = sf64_total_order(sf64(a.lo, start_hi), toward) == (i32(start_hi) < 0i);
    let next_lo: u32 = a.lo + select(1u, 0xFFFFFFFFu, inward);
    let condition: bool = ((a.hi == toward.hi) | (((a.hi * 2u) | (toward.hi * 2u) | a.lo) == 0u)) &
            (a.lo == toward.lo);
    let condition_2: bool = sf64_unordered(a, toward);
    return sf64(select(select(next_lo, toward.lo, condition), 0u, condition_2),
            select(select(start_hi + select(0u, 0xFFFFFFFFu, inward) + u32(next_lo < a.lo), toward.hi,
            condition), SF64_NAN, condition_2));
}

// ==== Fixed modes ==========================================================================================

fn sf64_sub_r(a: sf64, b: sf64, mode: u32) -> sf64 {
    return sf64_add_r(a, sf64(b.lo, b.hi + SF64_SIGN), mode);
}
fn sf64_add(a: sf64, b: sf64) -> sf64 {
    let x_hi: u32 = a.hi & SF64_MAGNITUDE;
    let x_hi_2: u32 = b.hi & SF64_MAGNITUDE;
    let swap: bool = (x_hi < x_hi_2) | ((x_hi == x_hi_2) & (a.lo < b.lo));
    let operands_larger_hi: u32 = select(a.hi, b.hi, swap);
    let operands_larger_lo: u32 = select(a.lo, b.lo, swap);
    let operands_smaller_hi: u32 = select(b.hi, a.hi, swap);
    let operands_smaller_lo: u32 = select(b.lo, a.lo, swap);
    let steps: i32 = max(i32((operands_larger_hi * 2u) >> 21u) - 1i, 0i);
    let terms_larger_exponent: i32 = steps + 1i;
    let steps_2: i32 = max(i32((operands_smaller_hi * 2u) >> 21u) - 1i, 0i);
    let terms_smaller_exponent: i32 = steps_2 + 1i;
    let condition: bool = i32(a.hi ^ b.hi) < 0i;
    let moved_hi: u32 = ((operands_smaller_hi + u32(steps_2) * 0xFFF00000u) << 10u) |
            (operands_smaller_lo >> 22u);
    let moved_lo: u32 = operands_smaller_lo << 10u;
    let term_hi: u32 = select(moved_hi, 0u - moved_hi - u32(0u < moved_lo), condition);
    let term_lo: u32 = select(moved_lo, 0u - moved_lo, condition);
    let distance: i32 = min(terms_larger_exponent - terms_smaller_exponent, 63i);
    let right: u32 = u32(distance) & 31u;
    let top: i32 = i32(term_hi) >> right;
    let t1: u32 = right ^ 31u;
    let middle: u32 = ((term_hi * 2u) << t1) | (term_lo >> right);
    let bottom: u32 = (term_lo * 2u) << t1;
    let condition_2: bool = u32(distance) < 32u;
    let moved_lo_2: u32 = operands_larger_lo << 10u;
    let sum_hi_lo: u32 = moved_lo_2 + select(u32(top), middle, condition_2);
    let sum_hi_hi: u32 = (((operands_larger_hi + u32(steps) * 0xFFF00000u) << 10u) |
            (operands_larger_lo >> 22u)) + select(u32(i32(term_hi) >> 31u), u32(top), condition_2) +
            u32(sum_hi_lo < moved_lo_2);
    let t2: i32 = sf64_top_bit(sum_hi_hi);
    let surplus: i32 = t2 - 20i;
    let right_2: u32 = u32(surplus) & 31u;
    let left: u32 = (0u - u32(surplus)) & 31u;
    let trimmed_hi_lo: u32 = (sum_hi_hi << left) | (sum_hi_lo >> right_2);
    let trimmed_lo_hi: u32 = sum_hi_lo << left;
    let t3: bool = (select(middle, bottom, condition_2) | select(bottom, 0u, condition_2)) == 0u;
    let lo: u32 = trimmed_hi_lo + u32(i32(trimmed_lo_hi) < 0i);
    let cancelled: bool = sum_hi_hi < 0x200000u;
    var result_lo: u32 = select(lo, lo & 0xFFFFFFFEu, (trimmed_lo_hi == 0x80000000u) & t3);
    var result_hi: u32 = (sum_hi_hi >> right_2) +
            ((operands_larger_hi & 0xFFF00000u) + (u32(t2 - 31i) << 20u)) + u32(lo < trimmed_hi_lo);
    if (SF64_BRANCH_FREE | ((u32(steps - 9i) >= 0x7F4u) | cancelled)) {
        let condition_3: bool = sum_hi_hi == 0u;
        let top_2: i32 = sf64_top_bit(select(sum_hi_hi, sum_hi_lo, condition_3));
        let shift: i32 = min(i32(select(31u, 63u, condition_3)) - top_2 +
                i32(select(0u, u32(terms_larger_exponent) & 0xFFFFFFC0u, top_2 < 0i)), terms_larger_exponent);
        let left_2: u32 = u32(shift) & 31u;
        let moved_lo_3: u32 = sum_hi_lo << left_2;
        let condition_4: bool = u32(shift) < 32u;
        let x_hi_3: u32 = select(moved_lo_3, (sum_hi_hi << left_2) | ((sum_hi_lo >> 1u) >> (left_2 ^ 31u)),
                condition_4);
        let x_lo: u32 = select(0u, moved_lo_3, condition_4);
        let x_significand_hi_lo: u32 = (x_hi_3 << 21u) | (x_lo >> 11u);
        let x_significand_lo_hi: u32 = x_lo << 21u;
        let x_sign: u32 = select(operands_larger_hi & SF64_SIGN, a.hi & b.hi & SF64_SIGN,
                (sum_hi_hi | sum_hi_lo) == 0u);
        let x_exponent: i32 = steps + 2i - shift;
        let result_hi_2: u32 = (x_hi_3 >> 11u) + (x_sign + (u32(x_exponent - 1i) << 20u));
        result_lo = x_significand_hi_lo;
        result_hi = result_hi_2;
        if (SF64_BRANCH_FREE | ((terms_larger_exponent >= SF64_LARGEST_EXPONENT) | !cancelled)) {
            let x_hi_4: u32 = operands_larger_hi & SF64_MAGNITUDE;
            let kind_infinite: bool = terms_larger_exponent > SF64_LARGEST_EXPONENT;
            let beyond: bool = kind_infinite | (x_exponent > SF64_LARGEST_EXPONENT);
            let a_hi: u32 = select(x_sign | SF64_EXPONENT, select(x_sign, SF64_NAN, kind_infinite),
                    (SF64_EXPONENT < x_hi_4) | ((SF64_EXPONENT == x_hi_4) & (0u < operands_larger_lo)) |
                    (condition & (terms_smaller_exponent > SF64_LARGEST_EXPONENT)));
            let lo_2: u32 = x_significand_hi_lo + u32(i32(x_significand_lo_hi) < 0i);
            result_lo = select(select(lo_2, lo_2 & 0xFFFFFFFEu, (x_significand_lo_hi == 0x80000000u) & t3),
                    0u, beyond);
            result_hi = select(result_hi_2 + u32(lo_2 < x_significand_hi_lo), a_hi, beyond);
        }
    }
    return sf64(result_lo, result_hi);
}
fn sf64_sub(a: sf64, b: sf64) -> sf64 { return sf64_add(a, sf64(b.lo, b.hi + SF64_SIGN)); }
fn sf64_mul(a: sf64, b: sf64) -> sf64 {
    let sign: u32 = (a.hi ^ b.hi) & SF64_SIGN;
    let factors_y_lo: u32 = b.lo << 11u;
    let factors_y_hi: u32 = (b.hi << 11u) | (b.lo >> 21u) | 0x80000000u;
    let factors_x_hi: u32 = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    let x0: u32 = a.lo & 0x3FFFu;
    let x1: u32 = (a.lo >> 14u) & 0x3FFFu;
    let x2: u32 = ((factors_x_hi << 4u) | (a.lo >> 28u)) & 0x3FFFu;
    let x3: u32 = factors_x_hi >> 10u;
    let y0: u32 = (factors_y_lo >> 11u) & 0x3FFFu;
    let y1: u32 = ((factors_y_hi << 7u) | (factors_y_lo >> 25u)) & 0x3FFFu;
    let y2: u32 = (factors_y_hi >> 7u) & 0x3FFFu;
    let y3: u32 = factors_y_hi >> 21u;
    let column2: u32 = x0 * y2 + x1 * y1 + x2 * y0;
    let column3: u32 = x0 * y3 + x1 * y2 + x2 * y1 + x3 * y0;
    let column4: u32 = x1 * y3 + x2 * y2 + x3 * y1;
    let column5: u32 = x2 * y3 + x3 * y2;
    let column6: u32 = x3 * y3;
    let carried1: u32 = x0 * y1 + x1 * y0 + ((x0 * y0) >> 14u);
    let carried3: u32 = column3 + ((column2 + (carried1 >> 14u)) >> 14u);
    let carried6: u32 = column6 + ((column5 + ((column4 + (carried3 >> 14u)) >> 14u)) >> 14u);
    let product_lo_hi: u32 = (carried1 >> 7u) + (column2 << 7u) + (column3 << 21u);
    let product_hi_lo: u32 = (carried3 >> 11u) + (column4 << 3u) + (column5 << 17u) + (column6 << 31u);
    let product_hi_hi: u32 = carried6 >> 1u;
    let condition: bool = product_hi_hi < 0x100000u;
    let truncated_lo: u32 = select(product_hi_lo, (product_hi_lo << 1u) | (product_lo_hi >> 31u), condition);
    let x_significand_lo_hi: u32 = select(product_lo_hi, product_lo_hi * 2u, condition);
    let truncated_hi: u32 = select(product_hi_hi, (product_hi_hi << 1u) | (product_hi_lo >> 31u), condition) +
            (a.hi - factors_x_hi + (b.hi & 0xFFF00000u) - 0x3FE00000u +
            (u32(i32(carried6 >> 21u) - 1i) << 20u));
    let lo: u32 = truncated_lo + u32(i32(x_significand_lo_hi) < 0i);
    var result_lo: u32 = select(lo, lo & 0xFFFFFFFEu,
            (x_significand_lo_hi == 0x80000000u) & (a.lo * factors_y_lo == 0u));
    var result_hi: u32 = truncated_hi + u32(lo < truncated_lo);
    if (SF64_BRANCH_FREE |
            ((((a.hi - 0x30000000u) & 0x60000000u) | ((b.hi - 0x30000000u) & 0x60000000u)) != 0u)) {
        let x_hi: u32 = a.hi & SF64_MAGNITUDE;
        let x_hi_2: u32 = b.hi & SF64_MAGNITUDE;
        let swap: bool = (x_hi < x_hi_2) | ((x_hi == x_hi_2) & (a.lo < b.lo));
        let operands_larger_hi: u32 = select(a.hi, b.hi, swap);
        let operands_larger_lo: u32 = select(a.lo, b.lo, swap);
        let operands_smaller_lo: u32 = select(b.lo, a.lo, swap);
        let t1: u32 = operands_larger_hi * 2u;
        let finite: bool = t1 < 0xFFE00000u;
        let x_hi_3: u32 = select(b.hi, a.hi, swap) & SF64_MAGNITUDE;
        let zero: bool = (x_hi_3 | operands_smaller_lo) == 0u;
        result_lo = 0u;
        result_hi = sign;
        if (SF64_BRANCH_FREE | (!(zero & finite))) {
            let steps: i32 = max(i32((x_hi_3 * 2u) >> 21u) - 1i, 0i);
            let x_significand_hi: u32 = x_hi_3 + u32(steps) * 0xFFF00000u;
            let condition_2: bool = x_significand_hi == 0u;
            let top: i32 = sf64_top_bit(select(x_significand_hi, operands_smaller_lo, condition_2));
            let count: i32 = min(i32(select(31u, 63u, condition_2)) - top +
                    i32(select(0u, 0x1040u, top < 0i)), 4172i);
            let left: u32 = u32(count) & 31u;
            let moved_lo: u32 = operands_smaller_lo << left;
            let condition_3: bool = u32(count) < 32u;
            let factors_y_hi_2: u32 = select(moved_lo,
                    (x_significand_hi << left) | ((operands_smaller_lo >> 1u) >> (left ^ 31u)), condition_3);
            let factors_y_lo_2: u32 = select(0u, moved_lo, condition_3);
            let factors_exponent: u32 = select(0x1000u,
                    u32(i32(t1 >> 21u) + (steps + 1i - i32(u32(count) - 11u)) - SF64_BIAS), finite);
            let moved_hi: u32 = (((operands_larger_hi & SF64_FRACTION) | SF64_HIDDEN) << 8u) |
                    (operands_larger_lo >> 24u);
            let moved_lo_2: u32 = operands_larger_lo << 8u;
            let t2: u32 = moved_lo_2 >> 16u;
            let t3: u32 = factors_y_lo_2 & 0xFFFFu;
            let t4: u32 = moved_lo_2 & 0xFFFFu;
            let first: u32 = t2 * t3 + ((t4 * t3) >> 16u);
            let t5: u32 = factors_y_lo_2 >> 16u;
            let t6: u32 = factors_y_hi_2 & 0xFFFFu;
            let first_2: u32 = t2 * t6 + ((t4 * t6) >> 16u);
            let t7: u32 = factors_y_hi_2 >> 16u;
            let x_lo: u32 = moved_lo_2 * factors_y_hi_2;
            let first_lo: u32 = x_lo + (t2 * t5 + (first >> 16u) + ((t4 * t5 + (first & 0xFFFFu)) >> 16u));
            let first_hi: u32 = t2 * t7 + (first_2 >> 16u) + ((t4 * t7 + (first_2 & 0xFFFFu)) >> 16u) +
                    u32(first_lo < x_lo);
            let t8: u32 = moved_hi >> 16u;
            let t9: u32 = moved_hi & 0xFFFFu;
            let first_3: u32 = t8 * t3 + ((t9 * t3) >> 16u);
            let x_lo_2: u32 = moved_hi * factors_y_lo_2;
            let product_lo_hi_2: u32 = x_lo_2 + first_lo;
            let second_hi: u32 = t8 * t5 + (first_3 >> 16u) + ((t9 * t5 + (first_3 & 0xFFFFu)) >> 16u) +
                    u32(product_lo_hi_2 < x_lo_2);
            let first_4: u32 = t8 * t6 + ((t9 * t6) >> 16u);
            let x_lo_3: u32 = moved_hi * factors_y_hi_2;
            let lo_2: u32 = x_lo_3 + first_hi;
            let x_hi_4: u32 = t8 * t7 + (first_4 >> 16u) + ((t9 * t7 + (first_4 & 0xFFFFu)) >> 16u) +
                    u32(lo_2 < x_lo_3);
            let product_hi_lo_2: u32 = lo_2 + second_hi;
            let product_hi_hi_2: u32 = x_hi_4 + u32(product_hi_lo_2 < lo_2);
            let surplus: i32 = max(i32(product_hi_hi_2 >> 28u) + 7i, 8i - i32(factors_exponent));
            let t10: i32 = i32(factors_exponent) + surplus;
            let count_2: i32 = min(surplus, 63i);
            let right: u32 = u32(count_2) & 31u;
            let top_2: i32 = i32(product_hi_hi_2) >> right;
            let t11: u32 = right ^ 31u;
            let middle: u32 = ((product_hi_hi_2 * 2u) << t11) | (product_hi_lo_2 >> right);
            let bottom: u32 = (product_hi_lo_2 * 2u) << t11;
            let condition_4: bool = u32(count_2) < 32u;
            let trimmed_hi_lo: u32 = select(u32(top_2), middle, condition_4);
            let trimmed_lo_hi: u32 = select(middle, bottom, condition_4);
            let lo_3: u32 = trimmed_hi_lo + u32(i32(trimmed_lo_hi) < 0i);
            let x_hi_5: u32 = operands_larger_hi & SF64_MAGNITUDE;
            let condition_5: bool = t10 - 7i > SF64_LARGEST_EXPONENT;
            let result_hi_2: u32 = select(select(u32(i32(product_hi_hi_2) >> 31u), u32(top_2), condition_4) +
                    (sign + (u32(t10 - 8i) << 20u)) + u32(lo_3 < trimmed_hi_lo),
                    select(sign | SF64_EXPONENT, SF64_NAN,
                    ((SF64_EXPONENT < x_hi_5) | ((SF64_EXPONENT == x_hi_5) & (0u < operands_larger_lo)) |
                    zero) & !finite), condition_5);
            result_lo = select(select(lo_3, lo_3 & 0xFFFFFFFEu,
                    (trimmed_lo_hi == 0x80000000u) &
                    ((select(bottom, 0u, condition_4) | (product_lo_hi_2 | (moved_lo_2 * factors_y_lo_2))) ==
                    0u)), 0u, condition_5);
            result_hi = result_hi_2;
        }
    }
    return sf64(result_lo, result_hi);
}
fn sf64_div(a: sf64, b: sf64) -> sf64 { return sf64_div_r(a, b, SF64_ROUND_NEAREST); }
fn sf64_sqrt(a: sf64) -> sf64 { return sf64_sqrt_r(a, SF64_ROUND_NEAREST); }
fn sf64_fma(a: sf64, b: sf64, c: sf64) -> sf64 { return sf64_fma_r(a, b, c, SF64_ROUND_NEAREST); }
fn sf64_ldexp(a: sf64, power: i32) -> sf64 { return sf64_ldexp_r(a, power, SF64_ROUND_NEAREST); }

fn sf64_unp_sub_r(a: sf64_unp, b: sf64_unp, mode: u32) -> sf64_unp {
    return sf64_unp_add_r(a, sf64_unp(b.significand, b.exponent, b.sign ^ SF64_SIGN), mode);
}
fn sf64_unp_add(a: sf64_unp, b: sf64_unp) -> sf64_unp { return sf64_unp_add_r(a, b, SF64_ROUND_NEAREST); }
fn sf64_unp_sub(a: sf64_unp, b: sf64_unp) -> sf64_unp {
    return sf64_unp_add_r(a, sf64_unp(b.significand, b.exponent, b.sign ^ SF64_SIGN), SF64_ROUND_NEAREST);
}
fn sf64_unp_mul(a: sf64_unp, b: sf64_unp) -> sf64_unp { return sf64_unp_mul_r(a, b, SF64_ROUND_NEAREST); }
fn sf64_unp_div(a: sf64_unp, b: sf64_unp) -> sf64_unp { return sf64_unp_div_r(a, b, SF64_ROUND_NEAREST); }
fn sf64_unp_sqrt(a: sf64_unp) -> sf64_unp { return sf64_unp_sqrt_r(a, SF64_ROUND_NEAREST); }
fn sf64_unp_fma(a: sf64_unp, b: sf64_unp, c: sf64_unp) -> sf64_unp {
    return sf64_unp_fma_r(a, b, c, SF64_ROUND_NEAREST);
}

fn sf64_floor(a: sf64) -> sf64 { return sf64_rint_r(a, SF64_ROUND_DOWN); }
fn sf64_ceil(a: sf64) -> sf64 { return sf64_rint_r(a, SF64_ROUND_UP); }
fn sf64_trunc(a: sf64) -> sf64 { return sf64_rint_r(a, SF64_ROUND_ZERO); }
fn sf64_round(a: sf64) -> sf64 { return sf64_rint_r(a, SF64_ROUND_NEAREST_AWAY); }
fn sf64_rint(a: sf64) -> sf64 { return sf64_rint_r(a, SF64_ROUND_NEAREST); }

fn sf64_from_i64(x: sf64_pair) -> sf64 { return sf64_from_i64_r(x, SF64_ROUND_NEAREST); }
fn sf64_from_u64(x: sf64_pair) -> sf64 {
    let t1: sf64_pair = sf64_pair_from_u64(x);
    return sf64_from_integer(0u, t1.lo, t1.hi, SF64_ROUND_NEAREST);
}
fn sf64_from_f32(x: f32) -> sf64 { return sf64_from_f32_bits(sf64_float_to_word(x)); }
fn sf64_to_i32(a: sf64) -> i32 {
    return i32(sf64_saturate(a, 0x80000000u, 0u, 0x7FFFFFFFu, 0u, 23u, SF64_ROUND_ZERO).lo);
}
fn sf64_to_u32(a: sf64) -> u32 { return sf64_saturate(a, 0u, 0u, 0xFFFFFFFFu, 0u, 22u, SF64_ROUND_ZERO).lo; }
fn sf64_to_i64(a: sf64) -> sf64_pair {
    return sf64_pair_to_i64(sf64_saturate(a, 0u, 0x80000000u, 0xFFFFFFFFu, 0x7FFFFFFFu, 0u, SF64_ROUND_ZERO));
}
fn sf64_to_u64(a: sf64) -> sf64_pair {
    return sf64_pair_to_u64(sf64_saturate(a, 0u, 0u, 0xFFFFFFFFu, 0xFFFFFFFFu, 0u, SF64_ROUND_ZERO));
}
fn sf64_to_f32_bits(a: sf64) -> u32 { return sf64_to_f32_bits_r(a, SF64_ROUND_NEAREST); }
fn sf64_to_f16_bits(a: sf64) -> u32 {
    let narrow: u32 = sf64_to_narrow(a, SF64_F16_PLACES, SF64_F16_REBIAS, SF64_ROUND_NEAREST);
    return (narrow >> 16u) | (narrow & 0x7FFFu);
}
fn sf64_to_bf16_bits(a: sf64) -> u32 {
    let narrow: u32 = sf64_to_narrow(a, SF64_BF16_PLACES, SF64_F32_REBIAS, SF64_ROUND_NEAREST);
    return (narrow >> 16u) | (narrow & 0x7FFFu);
}
fn sf64_to_f32_r(a: sf64, mode: u32) -> f32 { return sf64_float_from_word(sf64_to_f32_bits_r(a, mode)); }
fn sf64_to_f32(a: sf64) -> f32 { return sf64_float_from_word(sf64_to_f32_bits_r(a, SF64_ROUND_NEAREST)); }

// ==== The shading languages' helpers =======================================================================

fn sf64_clamp(x: sf64, low: sf64, high: sf64) -> sf64 {
    let a: sf64 = sf64_choose_number(sf64_total_order(low, x), x, low);
    return sf64_choose_number(sf64_total_order(a, high), a, high);
}
fn sf64_fract(x: sf64) -> sf64 {
    let x_2: sf64 = sf64_rint_r(x, SF64_ROUND_DOWN);
    return sf64_add(x, sf64(x_2.lo, x_2.hi + SF64_SIGN));
}
fn sf64_step(edge: sf64, x: sf64) -> sf64 { return sf64(0u, select(SF64_ONE, 0u, sf64_lt(x, edge))); }

fn sf64_mix(a: sf64, b: sf64, t: sf64) -> sf64 {
    return sf64_add(sf64_mul(a, sf64_add(sf64(0u, SF64_ONE), sf64(t.lo, t.hi + SF64_SIGN))), sf64_mul(b, t));
}

fn sf64_sign(x: sf64) -> sf64 {
    let magnitude_hi: u32 = x.hi & SF64_MAGNITUDE;
    let kind_zero: bool = magnitude_hi - u32(x.lo < 1u) >= SF64_EXPONENT;
    let condition: bool = (SF64_EXPONENT < magnitude_hi) | ((SF64_EXPONENT == magnitude_hi) & (0u < x.lo));
    return sf64(select(0u, select(x.lo, 0u, condition), kind_zero),
            select((x.hi & SF64_SIGN) + SF64_ONE, select(x.hi, SF64_NAN, condition), kind_zero));
}
