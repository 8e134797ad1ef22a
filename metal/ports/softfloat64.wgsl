// sf64: exact IEEE 754 binary64 arithmetic for WGSL.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64.h and metal/preludes/prelude.wgsl. Do not edit it.
//
// Put this text before or after yours. A 64-bit integer travels as an sf64_pair.

// True always runs the work that only unusual operands need; false skips it. The results are the same.
// Choose when you create the pipeline, with `constants: { SF64_BRANCH_FREE: 1 }`.
override SF64_BRANCH_FREE: bool = false;

fn SF64_RARE(condition: bool) -> bool { return SF64_BRANCH_FREE | condition; }

// ==== Types ================================================================================================

const SF64_VERSION_MAJOR: i32 = 0i;
const SF64_VERSION_MINOR: i32 = 3i;
const SF64_VERSION_PATCH: i32 = 0i;

// Rounding modes, for the functions that end in _r. Any larger value acts as SF64_ROUND_NEAREST_AWAY.
const SF64_ROUND_NEAREST: u32 = 0u; // ties to even
const SF64_ROUND_DOWN: u32 = 1u;   // toward -infinity
const SF64_ROUND_UP: u32 = 2u;     // toward +infinity
const SF64_ROUND_ZERO: u32 = 3u;   // truncate
const SF64_ROUND_NEAREST_AWAY: u32 = 4u; // ties away from zero

// A binary64 number: the same eight bytes as a little-endian double.
struct sf64 {
    @align(8) lo: u32,
    hi: u32,
}

// A 64-bit integer. Languages without one pass their 64-bit integers as pairs.
struct sf64_pair {
    lo: u32,
    hi: u32,
}

// A binary64 number with its fields apart, for chains of operations. Not for storage: the layout may change.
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

// The same bytes as C's complex double. Its functions are in sf64_vector.h and sf64_math.h.
struct sf64_complex {
    @align(8) re: sf64,
    im: sf64,
}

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

// To and from half and bfloat16, in a word's low 16 bits. Each rounds once, which a way through float does
// not.
//     fn sf64_from_f16_bits(bits: u32) -> sf64
//     fn sf64_from_bf16_bits(bits: u32) -> sf64
//     fn sf64_to_f16_bits(a: sf64) -> u32
//     fn sf64_to_bf16_bits(a: sf64) -> u32
//     fn sf64_to_f16_bits_r(a: sf64, mode: u32) -> u32
//     fn sf64_to_bf16_bits_r(a: sf64, mode: u32) -> u32

// Comparisons, as C's: -0 equals +0, and a NaN makes all but ne and unordered false.
//     fn sf64_eq(a: sf64, b: sf64) -> bool
//     fn sf64_ne(a: sf64, b: sf64) -> bool
//     fn sf64_lt(a: sf64, b: sf64) -> bool
//     fn sf64_le(a: sf64, b: sf64) -> bool
//     fn sf64_gt(a: sf64, b: sf64) -> bool
//     fn sf64_ge(a: sf64, b: sf64) -> bool
//     fn sf64_unordered(a: sf64, b: sf64) -> bool

// Whether a <= b in the order -NaN, -infinity, ..., -0, +0, ..., +infinity, +NaN. Keys sort in that order as
// unsigned integers, for radix sorts and integer min and max.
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

// In min and max a NaN loses, and -0 < +0. The others are C's; frexp's exponent is 0 for infinity and NaN.
//     fn sf64_min(a: sf64, b: sf64) -> sf64
//     fn sf64_max(a: sf64, b: sf64) -> sf64
//     fn sf64_ldexp(a: sf64, power: i32) -> sf64
//     fn sf64_ldexp_r(a: sf64, power: i32, mode: u32) -> sf64
//     fn sf64_frexp(a: sf64) -> sf64_frexp_result
//     fn sf64_nextafter(a: sf64, toward: sf64) -> sf64

// The shading languages' helpers, each with the bits of the expression beside it.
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

// A complex number from its parts.
//     fn sf64_complex_of(re: sf64, im: sf64) -> sf64_complex

// The reference ends here. What follows is private, and may change.

// ==== Primitives ===========================================================================================
//
// Integer arithmetic on words, pairs and quads, modulo their width: all that the algorithms ask of a machine.

// A 128-bit integer. As an unrounded significand, `hi` is the whole part and `lo` the fraction.
struct sf64_quad {
    lo: sf64_pair,
    hi: sf64_pair,
}

fn sf64_pair_of(hi: u32, lo: u32) -> sf64_pair {
    var x: sf64_pair;
    x.lo = lo;
    x.hi = hi;
    return x;
}

fn sf64_quad_of(hi: sf64_pair, lo: sf64_pair) -> sf64_quad {
    var x: sf64_quad;
    x.lo = lo;
    x.hi = hi;
    return x;
}

// ---- What a target must define: the same bits, in and out of the language's own types
fn sf64_pair_from_u64(n: sf64_pair) -> sf64_pair { return n; }
fn sf64_pair_from_i64(n: sf64_pair) -> sf64_pair { return n; }
fn sf64_pair_to_u64(n: sf64_pair) -> sf64_pair { return n; }
fn sf64_pair_to_i64(n: sf64_pair) -> sf64_pair { return n; }
fn sf64_float_to_word(x: f32) -> u32 { return bitcast<u32>(x); }
fn sf64_float_from_word(word: u32) -> f32 { return bitcast<f32>(word); }

// ---- What a target may replace. Both arms of a select are computed, so none of these may trap.

// Choosing and comparing. less_signed takes two's complement.
//     fn sf64_word_select(condition: bool, if_true: u32, if_false: u32) -> u32
//     fn sf64_pair_select(condition: bool, if_true: sf64_pair, if_false: sf64_pair) -> sf64_pair
//     fn sf64_int_min(x: i32, y: i32) -> i32
//     fn sf64_int_max(x: i32, y: i32) -> i32
//     fn sf64_pair_is_zero(x: sf64_pair) -> bool
//     fn sf64_pair_equal(x: sf64_pair, y: sf64_pair) -> bool
//     fn sf64_pair_less(x: sf64_pair, y: sf64_pair) -> bool
//     fn sf64_pair_less_signed(x: sf64_pair, y: sf64_pair) -> bool

// Bits. make_even_if clears the lowest.
//     fn sf64_pair_and(x: sf64_pair, y: sf64_pair) -> sf64_pair
//     fn sf64_pair_or(x: sf64_pair, y: sf64_pair) -> sf64_pair
//     fn sf64_pair_make_even_if(condition: bool, x: sf64_pair) -> sf64_pair
// The high half, with its lowest bit set if the low half is not zero.
//     fn sf64_quad_jam(x: sf64_quad) -> sf64_pair
// The place of the highest set bit; -1 for zero.
//     fn sf64_top_bit(x: u32) -> i32
// The number of leading zeros, but no more than limit < 2^30. Zero gives the limit.
//     fn sf64_pair_leading_zeros(x: sf64_pair, limit: u32) -> u32

// Adding. add_high gives x + addend * 2^32.
//     fn sf64_pair_add(x: sf64_pair, y: sf64_pair) -> sf64_pair
//     fn sf64_pair_sub(x: sf64_pair, y: sf64_pair) -> sf64_pair
//     fn sf64_pair_add_high(x: sf64_pair, addend: u32) -> sf64_pair
//     fn sf64_pair_negate_if(condition: bool, x: sf64_pair) -> sf64_pair
//     fn sf64_quad_add(x: sf64_quad, y: sf64_quad) -> sf64_quad

// The product of two words, its high word, and the whole product of two pairs.
//     fn sf64_mul_wide(x: u32, y: u32) -> sf64_pair
//     fn sf64_mul_high(x: u32, y: u32) -> u32
//     fn sf64_pair_mul(x: sf64_pair, y: sf64_pair) -> sf64_quad
// mul_high for y < 2^16, which is half the work without a wide multiply. A larger y gives junk.
//     fn sf64_mul_high_short(x: u32, y: u32) -> u32
// x * y + addend.
//     fn sf64_pair_mul_add(x: sf64_pair, y: u32, addend: sf64_pair) -> sf64_pair

// The 32 bits from `place` up, for 0 < place < 32.
//     fn sf64_pair_word(x: sf64_pair, place: u32) -> u32
// count < 64, unless x is zero.
//     fn sf64_pair_shift_left(x: sf64_pair, count: u32) -> sf64_pair
// x * 2^count, and x * 2^count + addend, for count < 32.
//     fn sf64_widen(x: u32, count: u32) -> sf64_pair
//     fn sf64_pair_scale_add(x: sf64_pair, count: u32, addend: sf64_pair) -> sf64_pair
// x * 2^count for count < 31, negated if bit 31 of `sign` is set.
//     fn sf64_pair_scale_signed(x: sf64_pair, count: u32, sign: u32) -> sf64_pair
// x / 2^count exactly, as whole part (rounded down) and fraction, for x in two's complement and count < 64.
//     fn sf64_pair_shift_right(x: sf64_pair, count: u32) -> sf64_quad
// The same for unsigned x and 0 < count < 32. Any other count gives junk.
//     fn sf64_pair_shift_right_short(x: sf64_pair, count: u32) -> sf64_quad
// Doubles x if its whole part, which is below 2^53, is below 2^52. The bottom word is only sticky.
//     fn sf64_quad_double_if_low(x: sf64_quad) -> sf64_quad

// Twice the high word. Doubling drops the sign, and on a GPU more pipes can add than can mask.
//     fn sf64_twice_high(a: sf64) -> u32
// With the hidden bit, which is right for normal numbers only.
//     fn sf64_significand(a: sf64) -> sf64_pair
// Whether |a| < |b|, with NaNs above infinity.
//     fn sf64_smaller(a: sf64, b: sf64) -> bool
// Whether the bits are the same, or both are zeros.
//     fn sf64_same_value(a: sf64, b: sf64) -> bool

// 2^32 / x, for every significand x in [1, 2) with this high word. Low, by less than 2^-16 of itself. Seeds
// alone may differ between targets: division and square root end with an exact test.
//     fn sf64_reciprocal_seed(high: u32) -> u32
// 2^32 / sqrt(x) likewise, or 2^32 / sqrt(2 * x) if `doubled` is 1.
//     fn sf64_reciprocal_root_seed(high: u32, doubled: u32) -> u32

// ==== Portable primitives ==================================================================================
//
// sf64_portable_NAME is sf64_NAME wherever a target has nothing better. A few shorthands stand among them.

// ---- Choosing and comparing. Conditions are joined by & and |, since && and || may become branches.

// All ones or zero. From -condition, gcc 13 and later would see the choice and make it a branch.
fn sf64_mask(condition: bool) -> u32 { return u32(!condition) - 1u; }

fn sf64_word_select(condition: bool, if_true: u32, if_false: u32) -> u32 {
    return select(if_false, if_true, condition);
}

fn sf64_int_select(condition: bool, if_true: i32, if_false: i32) -> i32 {
    return i32(sf64_word_select(condition, u32(if_true), u32(if_false)));
}

fn sf64_pair_select(condition: bool, if_true: sf64_pair, if_false: sf64_pair) -> sf64_pair {
    return sf64_pair_of(sf64_word_select(condition, if_true.hi, if_false.hi),
            sf64_word_select(condition, if_true.lo, if_false.lo));
}

fn sf64_quad_select(condition: bool, if_true: sf64_quad, if_false: sf64_quad) -> sf64_quad {
    return sf64_quad_of(sf64_pair_select(condition, if_true.hi, if_false.hi),
            sf64_pair_select(condition, if_true.lo, if_false.lo));
}

fn sf64_int_min(x: i32, y: i32) -> i32 { return min(x, y); }

fn sf64_int_max(x: i32, y: i32) -> i32 { return max(x, y); }

fn sf64_top_bit_set(x: u32) -> bool { return i32(x) < 0i; }

fn sf64_pair_is_zero(x: sf64_pair) -> bool { return (x.hi | x.lo) == 0u; }

fn sf64_pair_equal(x: sf64_pair, y: sf64_pair) -> bool {
    return (x.hi == y.hi) & (x.lo == y.lo);
}

fn sf64_pair_less(x: sf64_pair, y: sf64_pair) -> bool {
    return (x.hi < y.hi) | ((x.hi == y.hi) & (x.lo < y.lo));
}

fn sf64_pair_less_signed(x: sf64_pair, y: sf64_pair) -> bool {
    return sf64_pair_less(sf64_pair_of(x.hi ^ 0x80000000u, x.lo), sf64_pair_of(y.hi ^ 0x80000000u, y.lo));
}

// ---- Bits

fn sf64_pair_and(x: sf64_pair, y: sf64_pair) -> sf64_pair {
    return sf64_pair_of(x.hi & y.hi, x.lo & y.lo);
}

fn sf64_pair_or(x: sf64_pair, y: sf64_pair) -> sf64_pair {
    return sf64_pair_of(x.hi | y.hi, x.lo | y.lo);
}

fn sf64_pair_make_even_if(condition: bool, x: sf64_pair) -> sf64_pair {
    return sf64_pair_of(x.hi, sf64_word_select(condition, x.lo & 0xFFFFFFFEu, x.lo));
}

fn sf64_quad_jam(x: sf64_quad) -> sf64_pair {
    return sf64_pair_or(x.hi, sf64_pair_of(0u, u32(!sf64_pair_is_zero(x.lo))));
}

// Not firstLeadingBit, which Tint expands to a long search. With the bit below the top one clear, the
// conversion cannot round up to the next power of two.
fn sf64_top_bit(x: u32) -> i32 { return max((bitcast<i32>(f32(x & ~(x >> 1u))) >> 23u) - 127, -1); }

fn sf64_pair_leading_zeros(x: sf64_pair, limit: u32) -> u32 {
    let top: i32 = sf64_top_bit(sf64_word_select(x.hi == 0u, x.lo, x.hi));
    // folds away for a limit below 64
    let beyond: u32 = sf64_word_select((top < 0i), limit & 0xFFFFFFC0u, 0u);
    return u32(sf64_int_min(sf64_int_select(x.hi == 0u, 63i, 31i) - top + i32(beyond), i32(limit)));
}

// ---- Adding

fn sf64_pair_add(x: sf64_pair, y: sf64_pair) -> sf64_pair {
    let lo: u32 = x.lo + y.lo;
    return sf64_pair_of(x.hi + y.hi + u32(lo < x.lo), lo);
}

fn sf64_pair_sub(x: sf64_pair, y: sf64_pair) -> sf64_pair {
    return sf64_pair_of(x.hi - y.hi - u32(x.lo < y.lo), x.lo - y.lo);
}

fn sf64_pair_add_high(x: sf64_pair, addend: u32) -> sf64_pair {
    return sf64_pair_of(x.hi + addend, x.lo);
}

fn sf64_pair_negate_if(condition: bool, x: sf64_pair) -> sf64_pair {
    return sf64_pair_select(condition, sf64_pair_sub(sf64_pair_of(0u, 0u), x), x);
}

fn sf64_quad_add(x: sf64_quad, y: sf64_quad) -> sf64_quad {
    let lo: sf64_pair = sf64_pair_add(x.lo, y.lo);
    let carry: sf64_pair = sf64_pair_of(0u, u32(sf64_pair_less(lo, x.lo)));
    return sf64_quad_of(sf64_pair_add(sf64_pair_add(x.hi, y.hi), carry), lo);
}

// For x in two's complement.
fn sf64_quad_abs(x: sf64_quad) -> sf64_quad {
    let negative: bool = sf64_top_bit_set(x.hi.hi);
    let borrow: bool = !sf64_pair_is_zero(x.lo) & negative;
    let hi: sf64_pair = sf64_pair_add(x.hi, sf64_pair_of(0u, u32(borrow)));
    return sf64_quad_of(sf64_pair_negate_if(negative, hi), sf64_pair_negate_if(negative, x.lo));
}

// ---- Multiplying

fn sf64_mul_wide(x: u32, y: u32) -> sf64_pair {
    // Neither sum can carry out: (2^16 - 1)^2 + 2^16 - 1 < 2^32.
    let first: u32 = (x >> 16u) * (y & 0xFFFFu) + (((x & 0xFFFFu) * (y & 0xFFFFu)) >> 16u);
    let second: u32 = (x & 0xFFFFu) * (y >> 16u) + (first & 0xFFFFu);
    return sf64_pair_of((x >> 16u) * (y >> 16u) + (first >> 16u) + (second >> 16u), x * y);
}

fn sf64_mul_high(x: u32, y: u32) -> u32 { return sf64_mul_wide(x, y).hi; }

fn sf64_mul_high_short(x: u32, y: u32) -> u32 {
    return ((x >> 16u) * y + (((x & 0xFFFFu) * y) >> 16u)) >> 16u;
}

fn sf64_mul_wide_add(x: u32, y: u32, addend: u32) -> sf64_pair {
    return sf64_pair_add(sf64_mul_wide(x, y), sf64_pair_of(0u, addend));
}

fn sf64_pair_mul_add(x: sf64_pair, y: u32, addend: sf64_pair) -> sf64_pair {
    return sf64_pair_add_high(sf64_pair_add(sf64_mul_wide(x.lo, y), addend), x.hi * y);
}

fn sf64_pair_mul(x: sf64_pair, y: sf64_pair) -> sf64_quad {
    let low: sf64_pair = sf64_mul_wide(x.lo, y.lo);
    let first: sf64_pair = sf64_mul_wide_add(x.lo, y.hi, low.hi);
    let second: sf64_pair = sf64_mul_wide_add(x.hi, y.lo, first.lo);
    let high: sf64_pair = sf64_mul_wide_add(x.hi, y.hi, first.hi);
    return sf64_quad_of(sf64_pair_add(high, sf64_pair_of(0u, second.hi)), sf64_pair_of(second.lo, low.lo));
}

// ---- Shifting

fn sf64_pair_word(x: sf64_pair, place: u32) -> u32 {
    return (x.hi << (32u - place)) | (x.lo >> place);
}

fn sf64_pair_shift_left(x: sf64_pair, count: u32) -> sf64_pair {
    let left: u32 = count & 31u;
    let carried: u32 = (x.lo >> 1u) >> (left ^ 31u); // in two steps, since 32 - left may be 32
    let moved: sf64_pair = sf64_pair_of((x.hi << left) | carried, x.lo << left);
    return sf64_pair_select((count < 32u), moved, sf64_pair_of(moved.lo, 0u));
}

fn sf64_widen(x: u32, count: u32) -> sf64_pair {
    return sf64_pair_shift_left(sf64_pair_of(0u, x), count);
}

fn sf64_pair_scale_add(x: sf64_pair, count: u32, addend: sf64_pair) -> sf64_pair {
    return sf64_pair_add(sf64_pair_shift_left(x, count), addend);
}

fn sf64_pair_scale_signed(x: sf64_pair, count: u32, sign: u32) -> sf64_pair {
    return sf64_pair_negate_if(sf64_top_bit_set(sign), sf64_pair_shift_left(x, count));
}

fn sf64_pair_shift_right(x: sf64_pair, count: u32) -> sf64_quad {
    let right: u32 = count & 31u;
    let fill: u32 = u32(i32(x.hi) >> 31u);
    let top: u32 = u32(i32(x.hi) >> right);
    let middle: u32 = ((x.hi * 2u) << (right ^ 31u)) | (x.lo >> right);
    let bottom: u32 = (x.lo * 2u) << (right ^ 31u);
    return sf64_quad_select((count < 32u), sf64_quad_of(sf64_pair_of(top, middle), sf64_pair_of(bottom, 0u)),
            sf64_quad_of(sf64_pair_of(fill, top), sf64_pair_of(middle, bottom)));
}

fn sf64_pair_shift_right_short(x: sf64_pair, count: u32) -> sf64_quad {
    let right: u32 = count & 31u;
    let left: u32 = (0u - count) & 31u;
    return sf64_quad_of(sf64_pair_of(x.hi >> right, (x.hi << left) | (x.lo >> right)),
            sf64_pair_of(x.lo << left, 0u));
}

fn sf64_quad_double_if_low(x: sf64_quad) -> sf64_quad {
    let middle: sf64_pair = sf64_pair_of(x.hi.lo, x.lo.hi);
    let hi: sf64_pair = sf64_pair_of(sf64_pair_word(x.hi, 31u), sf64_pair_word(middle, 31u));
    return sf64_quad_select((x.hi.hi < 0x100000u), sf64_quad_of(hi, sf64_pair_of(x.lo.hi * 2u, x.lo.lo)), x);
}

// ---- The fields of a binary64 number

// In the high word.
const SF64_SIGN: u32 = 0x80000000u;
const SF64_MAGNITUDE: u32 = 0x7FFFFFFFu;
const SF64_EXPONENT: u32 = 0x7FF00000u; // all ones: infinity or NaN
const SF64_FRACTION: u32 = 0x000FFFFFu;
const SF64_HIDDEN: u32 = 0x00100000u; // the leading bit of a significand, and the last of the exponent
const SF64_HALF: u32 = 0x3FE00000u;
const SF64_ONE: u32 = 0x3FF00000u;
const SF64_NAN: u32 = 0x7FF80000u;

// Values of the exponent field.
const SF64_BIAS: i32 = 1023i;
const SF64_LARGEST_EXPONENT: i32 = 2046i;

fn sf64_to_pair(a: sf64) -> sf64_pair { return sf64_pair_of(a.hi, a.lo); }

fn sf64_magnitude(a: sf64) -> sf64_pair {
    return sf64_pair_and(sf64_to_pair(a), sf64_pair_of(SF64_MAGNITUDE, 0xFFFFFFFFu));
}

fn sf64_twice_high(a: sf64) -> u32 { return a.hi * 2u; }

fn sf64_significand(a: sf64) -> sf64_pair {
    let fraction: sf64_pair = sf64_pair_and(sf64_to_pair(a), sf64_pair_of(SF64_FRACTION, 0xFFFFFFFFu));
    return sf64_pair_or(fraction, sf64_pair_of(SF64_HIDDEN, 0u));
}

fn sf64_smaller(a: sf64, b: sf64) -> bool {
    return sf64_pair_less(sf64_magnitude(a), sf64_magnitude(b));
}

fn sf64_same_value(a: sf64, b: sf64) -> bool {
    let zeros: bool = (sf64_twice_high(a) | sf64_twice_high(b) | a.lo) == 0u;
    return ((a.hi == b.hi) | zeros) & (a.lo == b.lo);
}

// ---- Seeds. A target with fast binary32 estimates makes its own with the first two functions.

// A binary32 number just above the significand with this high word: in (1, 2], or twice that.
fn sf64_seed_operand(high: u32, doubled: u32) -> f32 {
    return sf64_float_from_word(high * 8u + sf64_word_select(doubled != 0u, 0x3F800008u, 0x3F000008u));
}

// An estimate in [1/2, 1] that may be 4 ulp off, times 2^32, and lowered by 5 ulp so that it is never high.
fn sf64_seed_from(estimate: f32) -> u32 {
    return (sf64_float_to_word(estimate) - 0x3E800005u) << 8u;
}

// c0 - t * (c1 - t * (c2 - t * c3)) times 2^32, at the fraction t of the significand with this high word. The
// coefficients are times 2^16.
fn sf64_cubic(high: u32, c0: u32, c1: u32, c2: u32, c3: u32) -> u32 {
    let t: u32 = (high >> 4u) & 0xFFFFu;
    let inner: u32 = c2 - ((t * c3) >> 16u);
    return (c0 << 16u) - t * (c1 - ((t * inner) >> 16u));
}

// Newton's step for y = 1 / x adds y times this: a little under 2^32 * (1 - x * y). Here x is times 2^31, and
// y is times 2^32 and low.
fn sf64_reciprocal_shortfall(x: u32, y: u32) -> u32 {
    return 0xFFFFFFFCu - sf64_mul_high(x, y) * 2u;
}

// Likewise for y = 1 / sqrt(x): about 2^31 * (1 - x * y^2), from root = 2^30 * x * y.
fn sf64_root_shortfall(root: u32, y: u32) -> u32 {
    return (0x3FFFFFFFu - sf64_mul_high(root, y)) * 2u;
}

fn sf64_reciprocal_seed(high: u32) -> u32 { return sf64_seed_from(1.0f / sf64_seed_operand(high, 0u)); }

fn sf64_reciprocal_root_seed(high: u32, doubled: u32) -> u32 {
    return sf64_seed_from(inverseSqrt(sf64_seed_operand(high, doubled)));
}

// ==== Packed numbers =======================================================================================

// C++ has its own, which is constexpr.
fn sf64_from_words(hi: u32, lo: u32) -> sf64 {
    var a: sf64;
    a.lo = lo;
    a.hi = hi;
    return a;
}

fn sf64_from_pair(bits: sf64_pair) -> sf64 { return sf64_from_words(bits.hi, bits.lo); }
fn sf64_from_bits(bits: sf64_pair) -> sf64 { return sf64_from_pair(sf64_pair_from_u64(bits)); }
fn sf64_to_bits(a: sf64) -> sf64_pair { return sf64_pair_to_u64(sf64_to_pair(a)); }

fn sf64_zero() -> sf64 { return sf64_from_words(0u, 0u); }
fn sf64_one() -> sf64 { return sf64_from_words(SF64_ONE, 0u); }
fn sf64_infinity() -> sf64 { return sf64_from_words(SF64_EXPONENT, 0u); }
fn sf64_nan() -> sf64 { return sf64_from_words(SF64_NAN, 0u); }
fn sf64_epsilon() -> sf64 { return sf64_from_words(0x3CB00000u, 0u); }
fn sf64_largest() -> sf64 { return sf64_from_words(0x7FEFFFFFu, 0xFFFFFFFFu); }
fn sf64_least_normal() -> sf64 { return sf64_from_words(SF64_HIDDEN, 0u); }
fn sf64_least_subnormal() -> sf64 { return sf64_from_words(0u, 1u); }
fn sf64_pi() -> sf64 { return sf64_from_words(0x400921FBu, 0x54442D18u); }
fn sf64_e() -> sf64 { return sf64_from_words(0x4005BF0Au, 0x8B145769u); }
fn sf64_ln2() -> sf64 { return sf64_from_words(0x3FE62E42u, 0xFEFA39EFu); }
fn sf64_sqrt2() -> sf64 { return sf64_from_words(0x3FF6A09Eu, 0x667F3BCDu); }

fn sf64_complex_of(re: sf64, im: sf64) -> sf64_complex {
    var z: sf64_complex;
    z.re = re;
    z.im = im;
    return z;
}

fn sf64_select(condition: bool, if_true: sf64, if_false: sf64) -> sf64 {
    return sf64_from_pair(sf64_pair_select(condition, sf64_to_pair(if_true), sf64_to_pair(if_false)));
}

fn sf64_sign_bit(a: sf64) -> u32 { return a.hi & SF64_SIGN; }
fn sf64_product_sign(a: sf64, b: sf64) -> u32 { return (a.hi ^ b.hi) & SF64_SIGN; }

// The sign and the exponent field, in place.
fn sf64_top(a: sf64) -> u32 { return a.hi & (SF64_SIGN | SF64_EXPONENT); }

fn sf64_exponent_field(a: sf64) -> i32 { return i32(sf64_twice_high(a) >> 21u); }

// The significand's leading bit is added to the exponent, not masked: so a rounding carry raises the
// exponent, and a subnormal's missing bit lowers it from 1 to 0. `top` is the sign, and may hold part of the
// exponent.
fn sf64_assemble(top: u32, exponent: i32, significand: sf64_pair) -> sf64 {
    return sf64_from_pair(sf64_pair_add_high(significand, top + (u32(exponent - 1i) << 20u)));
}

fn sf64_neg(a: sf64) -> sf64 { return sf64_from_pair(sf64_pair_add_high(sf64_to_pair(a), SF64_SIGN)); }
fn sf64_abs(a: sf64) -> sf64 { return sf64_from_pair(sf64_magnitude(a)); }

fn sf64_copysign(a: sf64, sign_source: sf64) -> sf64 {
    return sf64_from_pair(sf64_pair_add_high(sf64_magnitude(a), sf64_sign_bit(sign_source)));
}

// Twice the distance of |a|'s high word above `least`. Below it this wraps, so one comparison tests a range.
fn sf64_twice_above(a: sf64, least: u32) -> u32 { return (a.hi - least) * 2u; }

fn sf64_signbit(a: sf64) -> bool { return sf64_top_bit_set(a.hi); }
fn sf64_iszero(a: sf64) -> bool { return sf64_pair_is_zero(sf64_magnitude(a)); }
fn sf64_isnan(a: sf64) -> bool { return sf64_smaller(sf64_infinity(), a); }
fn sf64_isinf(a: sf64) -> bool {
    return sf64_pair_equal(sf64_magnitude(a), sf64_to_pair(sf64_infinity()));
}
fn sf64_isfinite(a: sf64) -> bool { return sf64_twice_high(a) < SF64_EXPONENT * 2u; }
fn sf64_isnormal(a: sf64) -> bool {
    return sf64_twice_above(a, SF64_HIDDEN) < (SF64_EXPONENT - SF64_HIDDEN) * 2u;
}

// Between 2^-511 and 2^511, no product or quotient overflows or underflows.
const SF64_LEAST_MODERATE: u32 = 0x20000000u;
const SF64_LEAST_EXTREME: u32 = 0x5FE00000u;

fn sf64_either_extreme(a: sf64, b: sf64) -> bool {
    let x: u32 = sf64_twice_above(a, SF64_LEAST_MODERATE);
    let y: u32 = sf64_twice_above(b, SF64_LEAST_MODERATE);
    return sf64_word_select(x > y, x, y) >= (SF64_LEAST_EXTREME - SF64_LEAST_MODERATE) * 2u;
}

// Neither for a finite number other than zero, and both for a NaN: so a product has what either factor has.
struct sf64_kind {
    zero: bool,
    infinite: bool,
}

fn sf64_kind_of(zero_or_nan: bool, infinite_or_nan: bool) -> sf64_kind {
    var kind: sf64_kind;
    kind.zero = zero_or_nan;
    kind.infinite = infinite_or_nan;
    return kind;
}

fn sf64_is_special(kind: sf64_kind) -> bool { return kind.zero | kind.infinite; }

fn sf64_product_kind(a: sf64_kind, b: sf64_kind) -> sf64_kind {
    return sf64_kind_of(a.zero | b.zero, a.infinite | b.infinite);
}

fn sf64_classify(a: sf64) -> sf64_kind {
    let magnitude: sf64_pair = sf64_magnitude(a);
    let previous: sf64_pair = sf64_pair_sub(magnitude, sf64_pair_of(0u, 1u)); // zero wraps around
    return sf64_kind_of(previous.hi >= SF64_EXPONENT, magnitude.hi >= SF64_EXPONENT);
}

// A magnitude: significand / 2^52 times a biased power of two. Padded, since tcc 0.9.27 overwrites the word
// after a returned struct of 12 bytes.
struct sf64_fields {
    @align(8) significand: sf64_pair,
    exponent: i32,
}

fn sf64_fields_of(exponent: i32, significand: sf64_pair) -> sf64_fields {
    var x: sf64_fields;
    x.significand = significand;
    x.exponent = exponent;
    return x;
}

// The fields as they stand: zeros and subnormals get the exponent 1 and no hidden bit. The sign stays in the
// significand's top bit, for the next shift to drop.
fn sf64_split(a: sf64) -> sf64_fields {
    let steps: i32 = sf64_int_max(sf64_exponent_field(a) - 1i, 0i);
    return sf64_fields_of(steps + 1i, sf64_pair_add_high(sf64_to_pair(a), u32(steps) * 0xFFF00000u));
}

// So low that it drags a product's exponent below all others. Unpacked, it is SF64_UNP_ZERO.
const SF64_ZERO_EXPONENT: i32 = (-0x1040i);

// The fields with the leading bit at 52 + `further`, even for a subnormal. Zero gets SF64_ZERO_EXPONENT.
fn sf64_split_normalized(a: sf64, further: u32) -> sf64_fields {
    let x: sf64_fields = sf64_split(sf64_abs(a));
    let shift: u32 = sf64_pair_leading_zeros(x.significand, u32(12i - SF64_ZERO_EXPONENT)) - 11u;
    return sf64_fields_of(x.exponent - i32(shift), sf64_pair_shift_left(x.significand, shift + further));
}

// From 63 on, a shift to the right leaves a significand all fraction, and below a half.
fn sf64_clamp_shift(count: i32) -> u32 {
    return u32(sf64_int_max(sf64_int_min(count, 63i), 0i));
}

// ==== Unpacked numbers =====================================================================================

// An unpacked exponent is the packed field plus SF64_UNP_OFFSET, and goes on down through the subnormals.
// Zero, infinity and NaN lie so far out that the range test on a result's exponent finds them too. The low 12
// bits alone keep the order of magnitudes.
const SF64_UNP_ZERO: i32 = 0i;
const SF64_UNP_OFFSET: i32 = 0x1040i;
const SF64_UNP_ONE: i32 = 0x143Fi;
const SF64_UNP_LARGEST: i32 = 0x183Ei;
const SF64_UNP_INFINITY: i32 = 0x583Fi;
const SF64_UNP_NAN: i32 = 0x683Fi;

fn sf64_unp_of(sign: u32, exponent: i32, significand: sf64_pair) -> sf64_unp {
    var a: sf64_unp;
    a.significand = significand;
    a.exponent = exponent;
    a.sign = sign;
    return a;
}

fn sf64_unp_neg(a: sf64_unp) -> sf64_unp {
    return sf64_unp_of(a.sign ^ SF64_SIGN, a.exponent, a.significand);
}
fn sf64_unp_abs(a: sf64_unp) -> sf64_unp { return sf64_unp_of(0u, a.exponent, a.significand); }

fn sf64_unp_classify(a: sf64_unp) -> sf64_kind {
    let zero_or_nan: bool = u32(a.exponent - 1i) >= u32(SF64_UNP_INFINITY); // zero wraps around
    return sf64_kind_of(zero_or_nan, a.exponent >= SF64_UNP_INFINITY);
}

// Whether |a| < |b|, with NaNs above infinity.
fn sf64_unp_smaller(a: sf64_unp, b: sf64_unp) -> bool {
    return sf64_pair_less(sf64_pair_add_high(a.significand, u32(a.exponent) << 20u),
            sf64_pair_add_high(b.significand, u32(b.exponent) << 20u));
}

fn sf64_unpack_any(a: sf64) -> sf64_unp {
    var x: sf64_unp = sf64_unp_of(sf64_sign_bit(a), SF64_UNP_ZERO, sf64_pair_of(0u, 0u));
    if (SF64_RARE(!sf64_iszero(a))) { // zeros, the commonest reason to be here, skip this
        let fields: sf64_fields = sf64_split_normalized(a, 0u);
        let special: i32 = sf64_int_select(sf64_isnan(a), SF64_UNP_NAN, SF64_UNP_INFINITY);
        let exponent: i32 = sf64_int_select(sf64_isfinite(a), fields.exponent + SF64_UNP_OFFSET, special);
        x = sf64_unp_of(x.sign, exponent, fields.significand);
    }
    return x;
}

fn sf64_unpack(a: sf64) -> sf64_unp {
    let field: i32 = i32(sf64_twice_above(a, SF64_HIDDEN) >> 21u) + 1i; // shares isnormal's work
    var x: sf64_unp = sf64_unp_of(sf64_sign_bit(a), field + SF64_UNP_OFFSET, sf64_significand(a));
    if (SF64_RARE(!sf64_isnormal(a))) {
        x = sf64_unpack_any(a);
    }
    return x;
}

// The exponents of infinity and NaN wrap around to all ones.
fn sf64_pack(a: sf64_unp) -> sf64 {
    let exponent: i32 = a.exponent - SF64_UNP_OFFSET;
    var result: sf64 = sf64_assemble(a.sign, exponent, a.significand);
    if (SF64_RARE(exponent < 1i)) {
        let significand: sf64_pair = sf64_pair_shift_right(a.significand, sf64_clamp_shift(1i - exponent)).hi;
        result = sf64_assemble(a.sign, sf64_int_max(exponent, 1i), significand);
    }
    return result;
}

// ==== Rounding =============================================================================================

// A result before rounding. The significand's whole part is below 2^53, and for a normal number at least
// 2^52. Of its fraction only the top bit must be exact, and whether the rest is zero.
struct sf64_unrounded {
    significand: sf64_quad,
    exponent: i32, // biased as the result's will be, packed or unpacked
    sign: u32,
}

fn sf64_unrounded_of(sign: u32, exponent: i32, significand: sf64_quad) -> sf64_unrounded {
    var x: sf64_unrounded;
    x.significand = significand;
    x.exponent = exponent;
    x.sign = sign;
    return x;
}

fn sf64_scale(x: sf64_unrounded, power: i32) -> sf64_unrounded {
    return sf64_unrounded_of(x.sign, x.exponent + power, x.significand);
}

// Puts `lost`, bits from far below, into the fraction's low word: there they count only as zero or not.
fn sf64_with_sticky(x: sf64_quad, lost: sf64_pair) -> sf64_quad {
    return sf64_quad_of(x.hi, sf64_pair_or(x.lo, sf64_pair_of(0u, lost.hi | lost.lo)));
}

// All but the three directed modes.
fn sf64_rounds_to_nearest(mode: u32) -> bool { return mode - SF64_ROUND_DOWN >= 3u; }

// Whether the mode is directed away from zero, for this sign.
fn sf64_rounds_outward(sign: u32, mode: u32) -> bool {
    return mode == sf64_word_select(sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
}

// For results that are never ties: the cheaper of the two modes that round to nearest.
fn sf64_without_ties(mode: u32) -> u32 {
    return sf64_word_select(mode == SF64_ROUND_NEAREST, SF64_ROUND_NEAREST_AWAY, mode);
}

// The one rounding step. To nearest a tie goes up, and to nearest-even it then loses its lowest bit.
fn sf64_round_magnitude(x: sf64_quad, sign: u32, mode: u32) -> sf64_pair {
    let inexact: bool = !sf64_pair_is_zero(x.lo);
    let tie: bool = sf64_pair_equal(x.lo, sf64_pair_of(0x80000000u, 0u));
    let nearest: u32 = u32(sf64_top_bit_set(x.lo.hi));
    let directed: u32 = u32(sf64_rounds_outward(sign, mode) & inexact);
    let increment: sf64_pair =
            sf64_pair_of(0u, sf64_word_select(sf64_rounds_to_nearest(mode), nearest, directed));
    return sf64_pair_make_even_if(tie & (mode == SF64_ROUND_NEAREST), sf64_pair_add(x.hi, increment));
}

// Right if the exponent, with any part of it that is in `top`, is that of a normal number.
fn sf64_round_normal(top: u32, x: sf64_unrounded, mode: u32) -> sf64 {
    return sf64_assemble(top, x.exponent, sf64_round_magnitude(x.significand, x.sign, mode));
}

// Whether rounding at this packed exponent may overflow or underflow.
fn sf64_is_extreme(exponent: i32) -> bool {
    return u32(exponent - 1i) >= u32(SF64_LARGEST_EXPONENT - 1i);
}

// A result of the given kind. The ordinary kind stands for overflow, which stops at the largest number if the
// mode rounds inward.
fn sf64_special(kind: sf64_kind, sign: u32, mode: u32) -> sf64 {
    let nearest: bool = sf64_rounds_to_nearest(mode);
    let outward: bool = sf64_rounds_outward(sign, mode);
    let step_back: u32 = sf64_word_select(sf64_is_special(kind) | nearest | outward, 0u, 0xFFFFFFFFu);
    let zero_or_nan: u32 = sf64_word_select(kind.infinite, SF64_NAN, sign);
    return sf64_from_words(sf64_word_select(kind.zero, zero_or_nan, (sign | SF64_EXPONENT) + step_back),
            step_back);
}

// Rounds at any exponent. If the kind is special, it and the sign decide the result.
fn sf64_round_any(x: sf64_unrounded, kind: sf64_kind, mode: u32) -> sf64 {
    let settled: bool = sf64_is_special(kind) | (x.exponent > SF64_LARGEST_EXPONENT);
    var result: sf64 = sf64_special(kind, x.sign, mode);
    if (SF64_RARE(!settled)) { // zeros, the commonest reason to be here, skip this
        let shift: u32 = sf64_clamp_shift(1i - x.exponent);
        var subnormal: sf64_quad =
                sf64_with_sticky(sf64_pair_shift_right(x.significand.hi, shift), x.significand.lo);
        subnormal.lo = sf64_pair_select(shift != 0u, subnormal.lo, x.significand.lo);
        let rounded: sf64_pair = sf64_round_magnitude(subnormal, x.sign, mode);
        result = sf64_select(settled, result, sf64_assemble(x.sign, sf64_int_max(x.exponent, 1i), rounded));
    }
    return result;
}

// Right unless sf64_needs_mending says otherwise; then sf64_mend is.
fn sf64_round_unpacked(x: sf64_unrounded, mode: u32) -> sf64_unp {
    return sf64_unp_of(x.sign, x.exponent, sf64_round_magnitude(x.significand, x.sign, mode));
}

// Whether rounding took the significand up to 2^53.
fn sf64_carried_out(rounded: sf64_unp) -> bool { return rounded.significand.hi >= SF64_HIDDEN * 2u; }

fn sf64_needs_mending(rounded: sf64_unp) -> bool {
    let carried: bool = sf64_carried_out(rounded);
    return sf64_is_extreme(rounded.exponent - SF64_UNP_OFFSET) | carried;
}

// Rounds at any exponent to the unpacked form, by way of the packed one.
fn sf64_mend(x: sf64_unrounded, kind: sf64_kind, mode: u32) -> sf64_unp {
    return sf64_unpack_any(sf64_round_any(sf64_scale(x, -SF64_UNP_OFFSET), kind, mode));
}

// ==== Addition =============================================================================================

// Of an exact zero sum, from the terms' signs in bit 31. If they differ, it is positive unless rounding down.
fn sf64_zero_sum_sign(a: u32, b: u32, mode: u32) -> u32 {
    return sf64_word_select(mode == SF64_ROUND_DOWN, a | b, a & b) & SF64_SIGN;
}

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
fn sf64_sum(terms: sf64_terms) -> sf64_quad {
    let term: sf64_pair = sf64_pair_scale_signed(terms.smaller.significand, 10u, terms.signs_differ);
    let distance: i32 = sf64_int_min(terms.larger.exponent - terms.smaller.exponent, 63i);
    let aligned: sf64_quad = sf64_pair_shift_right(term, u32(distance));
    return sf64_quad_of(sf64_pair_scale_add(terms.larger.significand, 10u, aligned.hi), aligned.lo);
}

// Whether the terms cancelled to 53 bits or fewer. Such a sum needs no rounding.
fn sf64_cancelled(sum: sf64_quad) -> bool { return sum.hi.hi < SF64_HIDDEN * 2u; }

// The usual case, in which the bits beyond 53 become the fraction.
fn sf64_trim_sum(terms: sf64_terms, sum: sf64_quad) -> sf64_unrounded {
    let surplus: i32 = sf64_top_bit(sum.hi.hi) - 20i;
    let trimmed: sf64_quad = sf64_pair_shift_right_short(sum.hi, u32(surplus));
    return sf64_unrounded_of(terms.sign, terms.larger.exponent + surplus - 10i,
            sf64_with_sticky(trimmed, sum.lo));
}

// Any case. The exponent falls no lower than `least`, and zero's falls that far.
fn sf64_normalize_sum(terms: sf64_terms, sum: sf64_quad, least: i32) -> sf64_unrounded {
    let shift: u32 = sf64_pair_leading_zeros(sum.hi, u32(terms.larger.exponent + 1i - least));
    let trimmed: sf64_quad = sf64_pair_shift_right_short(sf64_pair_shift_left(sum.hi, shift), 11u);
    let sign: u32 = sf64_word_select(sf64_pair_is_zero(sum.hi), terms.zero_sign, terms.sign);
    return sf64_unrounded_of(sign, terms.larger.exponent + 1i - i32(shift),
            sf64_with_sticky(trimmed, sum.lo));
}

// Ordinary if both terms are finite, which is when their exponents are at most `largest`.
fn sf64_sum_kind(terms: sf64_terms, larger_is_nan: bool, largest: i32) -> sf64_kind {
    let opposed_infinities: bool = sf64_top_bit_set(terms.signs_differ) & (terms.smaller.exponent > largest);
    return sf64_kind_of(larger_is_nan | opposed_infinities, terms.larger.exponent > largest);
}

fn sf64_add_r(a: sf64, b: sf64, mode: u32) -> sf64 {
    let swap: bool = sf64_smaller(a, b);
    let larger: sf64 = sf64_select(swap, b, a);
    var terms: sf64_terms;
    terms.larger = sf64_split(larger);
    terms.smaller = sf64_split(sf64_select(swap, a, b));
    terms.sign = sf64_sign_bit(larger);
    terms.signs_differ = a.hi ^ b.hi;
    terms.zero_sign = sf64_zero_sum_sign(a.hi, b.hi, mode);

    let sum: sf64_quad = sf64_sum(terms);
    var result: sf64 = sf64_round_normal(terms.sign, sf64_trim_sum(terms, sum), mode);

    // Trimming raises the exponent by 1 at most, and lowers it by 9.
    let extreme: bool = u32(terms.larger.exponent - 10i) >= u32(SF64_LARGEST_EXPONENT - 10i);
    let cancelled: bool = sf64_cancelled(sum);
    if (SF64_RARE(extreme | cancelled)) {
        let x: sf64_unrounded = sf64_normalize_sum(terms, sum, 1i);
        result = sf64_assemble(x.sign, x.exponent, x.significand.hi);
        if (SF64_RARE((terms.larger.exponent >= SF64_LARGEST_EXPONENT) | !cancelled)) {
            let kind: sf64_kind = sf64_sum_kind(terms, sf64_isnan(larger), SF64_LARGEST_EXPONENT);
            let beyond: bool = kind.infinite | (x.exponent > SF64_LARGEST_EXPONENT);
            result = sf64_select(beyond, sf64_special(kind, x.sign, mode),
                    sf64_round_normal(x.sign, x, mode));
        }
    }
    return result;
}

// Unpacked sums need no test for underflow: those so small are exact.
fn sf64_mend_sum(terms: sf64_terms, x: sf64_unrounded, mode: u32) -> sf64_unp {
    let rounded: sf64_pair = sf64_round_magnitude(x.significand, x.sign, mode);
    let carry: u32 = rounded.hi >> 21u;
    let exponent: i32 = x.exponent + i32(carry);
    let significand: sf64_pair = sf64_pair_add_high(rounded, carry * 0xFFF00000u);

    let kind: sf64_kind = sf64_sum_kind(terms, terms.larger.exponent == SF64_UNP_NAN, SF64_UNP_LARGEST);
    let beyond: bool = kind.infinite | (exponent > SF64_UNP_LARGEST);
    let special: sf64 = sf64_special(kind, x.sign, mode);
    let overflow_exponent: i32 = sf64_int_select(special.lo == 0u, SF64_UNP_INFINITY, SF64_UNP_LARGEST);
    let special_exponent: i32 = sf64_int_select(kind.zero, SF64_UNP_NAN, overflow_exponent);
    return sf64_unp_of(sf64_sign_bit(special), sf64_int_select(beyond, special_exponent, exponent),
            sf64_pair_select(beyond, sf64_significand(special), significand));
}

fn sf64_unp_add_r(a: sf64_unp, b: sf64_unp, mode: u32) -> sf64_unp {
    let swap: bool = sf64_unp_smaller(a, b);
    var terms: sf64_terms;
    terms.larger.significand = sf64_pair_select(swap, b.significand, a.significand);
    terms.larger.exponent = sf64_int_max(a.exponent, b.exponent);
    terms.smaller.significand = sf64_pair_select(swap, a.significand, b.significand);
    terms.smaller.exponent = sf64_int_min(a.exponent, b.exponent);
    terms.sign = sf64_word_select(swap, b.sign, a.sign);
    terms.signs_differ = a.sign ^ b.sign;
    terms.zero_sign = sf64_zero_sum_sign(a.sign, b.sign, mode);

    let sum: sf64_quad = sf64_sum(terms);
    var result: sf64_unp = sf64_round_unpacked(sf64_trim_sum(terms, sum), mode);

    let extreme: bool = terms.larger.exponent >= SF64_UNP_LARGEST;
    let cancelled: bool = sf64_cancelled(sum);
    let carried: bool = sf64_carried_out(result);
    if (SF64_RARE(extreme | cancelled | carried)) {
        let x: sf64_unrounded = sf64_normalize_sum(terms, sum, SF64_UNP_ZERO);
        result = sf64_unp_of(x.sign, x.exponent, x.significand.hi);
        if (SF64_RARE(extreme | !cancelled)) {
            result = sf64_mend_sum(terms, x, mode);
        }
    }
    return result;
}

// ==== Multiplication =======================================================================================

// Two numbers made ready to multiply.
struct sf64_factors {
    x: sf64_pair,     // significands, with their leading bits at 52 and 63
    y: sf64_pair,
    exponent: i32,    // the product's, if the significands' product is below 2
}

fn sf64_factors_of(x: sf64_pair, y: sf64_pair, exponent: i32) -> sf64_factors {
    var factors: sf64_factors;
    factors.x = x;
    factors.y = y;
    factors.exponent = exponent;
    return factors;
}

fn sf64_normal_factors(a: sf64, b: sf64, exponent: i32) -> sf64_factors {
    let y: sf64_pair = sf64_pair_or(sf64_pair_shift_left(sf64_to_pair(b), 11u),
            sf64_pair_of(0x80000000u, 0u));
    return sf64_factors_of(sf64_significand(a), y, exponent);
}

const SF64_INFINITE_PRODUCT: i32 = 4096i; // an exponent that no other product has

// If a or b is zero, so is y. If either is a NaN, x has a payload.
fn sf64_any_factors(a: sf64, b: sf64) -> sf64_factors {
    // Only the smaller needs normalizing. If both are subnormal, the product is too small to tell.
    let swap: bool = sf64_smaller(a, b);
    let larger: sf64 = sf64_select(swap, b, a);
    let smaller: sf64_fields = sf64_split_normalized(sf64_select(swap, a, b), 11u);
    let finite: i32 = sf64_exponent_field(larger) + smaller.exponent - SF64_BIAS;
    let exponent: i32 = sf64_int_select(sf64_isfinite(larger), finite, SF64_INFINITE_PRODUCT);
    return sf64_factors_of(sf64_significand(larger), smaller.significand, exponent);
}

fn sf64_factors_kind(factors: sf64_factors) -> sf64_kind {
    let infinite: bool = factors.exponent == SF64_INFINITE_PRODUCT;
    let payload: bool = !sf64_pair_equal(factors.x, sf64_pair_of(SF64_HIDDEN, 0u));
    return sf64_kind_of((factors.y.hi == 0u) | (infinite & payload), infinite);
}

fn sf64_unp_factors(a: sf64_unp, b: sf64_unp) -> sf64_factors {
    let y: sf64_pair = sf64_pair_shift_left(b.significand, 11u);
    return sf64_factors_of(a.significand, y, a.exponent + b.exponent - SF64_UNP_ONE);
}

// The product of the significands alone. Its high half has its leading bit at 51 or 52: exponent 0 or 1.
fn sf64_product(sign: u32, factors: sf64_factors) -> sf64_unrounded {
    let product: sf64_quad = sf64_pair_mul(factors.x, factors.y);
    return sf64_unrounded_of(sign, i32(product.hi.hi >> 20u), sf64_quad_double_if_low(product));
}

// For moderate operands the signs and exponents are added where they are, in the high words.
fn sf64_mul_r(a: sf64, b: sf64, mode: u32) -> sf64 {
    let extreme: bool = sf64_either_extreme(a, b);
    var factors: sf64_factors = sf64_normal_factors(a, b, 0i);
    if (SF64_RARE(extreme)) {
        factors = sf64_any_factors(a, b);
    }
    let product: sf64_unrounded = sf64_product(sf64_product_sign(a, b), factors);
    var result: sf64 = sf64_round_normal(sf64_top(a) + sf64_top(b) - SF64_ONE, product, mode);
    if (SF64_RARE(extreme)) {
        result = sf64_round_any(sf64_scale(product, factors.exponent), sf64_factors_kind(factors), mode);
    }
    return result;
}

fn sf64_unp_mul_r(a: sf64_unp, b: sf64_unp, mode: u32) -> sf64_unp {
    let factors: sf64_factors = sf64_unp_factors(a, b);
    let product: sf64_unrounded = sf64_scale(sf64_product(a.sign ^ b.sign, factors), factors.exponent);
    var result: sf64_unp = sf64_round_unpacked(product, mode);
    if (SF64_RARE(sf64_needs_mending(result))) {
        result = sf64_mend(product, sf64_product_kind(sf64_unp_classify(a), sf64_unp_classify(b)), mode);
    }
    return result;
}

// ==== Fused multiply-add ===================================================================================

// Normalizes a 128-bit sum whose high half has too few bits left: the top 64, with the rest jammed.
fn sf64_normalize_fused(sum: sf64_quad, exponent: i32) -> sf64_fields {
    let magnitude: sf64_quad = sf64_quad_abs(sum);
    let narrow: bool = sf64_pair_is_zero(magnitude.hi);
    let x: sf64_quad = sf64_quad_select(narrow, sf64_quad_of(magnitude.lo, sf64_pair_of(0u, 0u)), magnitude);
    let shift: u32 = sf64_pair_leading_zeros(x.hi, 63u);
    let raised: sf64_pair = sf64_pair_shift_right(sf64_pair_shift_right_short(x.lo, 1u).hi, 63u - shift).hi;
    let top: sf64_pair = sf64_pair_or(sf64_pair_shift_left(x.hi, shift), raised);
    let lowered: i32 = exponent - sf64_int_select(narrow, 64i, 0i) - i32(shift);
    return sf64_fields_of(lowered, sf64_quad_jam(sf64_quad_of(top, sf64_pair_shift_left(x.lo, shift))));
}

// The factors' product plus c. Only bit 31 of each sign counts. A zero result has the exponent 0.
fn sf64_fused(product_sign: u32, factors: sf64_factors, addend_sign: u32, c: sf64_fields, mode: u32) ->
        sf64_unrounded {
    // In a frame of 128 bits, the product's leading bit is at 123 or 124 and the addend's at 125.
    let product: sf64_quad = sf64_pair_mul(sf64_pair_shift_left(factors.x, 8u), factors.y);
    let frame: i32 = sf64_int_max(factors.exponent, c.exponent - 2i); // the exponent of bit 123
    let gap: i32 = factors.exponent - (c.exponent - 2i);
    var addend: sf64_pair = sf64_pair_shift_left(c.significand, 9u);
    if (SF64_RARE(gap > 63i)) { // one shift will not take it all the way
        addend = sf64_quad_jam(sf64_pair_shift_right(addend, sf64_clamp_shift(gap - 63i)));
    }

    // One term moves right. If that is the product, at most one bit can cancel, so its high half is enough.
    let signs_differ: u32 = product_sign ^ addend_sign;
    let staying: sf64_quad =
            sf64_quad_select((gap < 0i), sf64_quad_of(addend, sf64_pair_of(0u, 0u)), product);
    let moving: sf64_pair = sf64_pair_select((gap < 0i), sf64_quad_jam(product), addend);
    let distance: u32 = u32(sf64_int_min(sf64_int_select((gap < 0i), -gap, gap), 63i));
    let aligned: sf64_quad =
            sf64_pair_shift_right(sf64_pair_scale_signed(moving, 0u, signs_differ), distance);
    let sum: sf64_quad = sf64_quad_add(staying, aligned);
    var sign: u32 = sf64_word_select((gap < 0i), addend_sign, product_sign) ^ sum.hi.hi;

    // The bits of `top` beyond 53 become the fraction. Its lowest bit is jammed, so there must be two.
    var top: sf64_pair = sf64_pair_scale_signed(sf64_quad_jam(sum), 0u, sum.hi.hi);
    var surplus: i32 = sf64_top_bit(top.hi) - 20i;
    var exponent: i32 = frame + surplus - 7i;
    if (SF64_RARE(surplus < 2i)) {
        let normalized: sf64_fields = sf64_normalize_fused(sum, frame + 4i);
        top = normalized.significand;
        surplus = 11i;
        exponent = sf64_int_select(top.hi == 0u, 0i, normalized.exponent);
        sign = sf64_word_select(top.hi == 0u, sf64_zero_sum_sign(product_sign, addend_sign, mode), sign);
    }
    return sf64_unrounded_of(sign & SF64_SIGN, exponent, sf64_pair_shift_right_short(top, u32(surplus)));
}

// Rounds a fused result at any exponent, given the kinds and signs of its two terms.
fn sf64_round_fused(x: sf64_unrounded, product: sf64_kind, product_sign: u32, addend: sf64_kind,
        addend_sign: u32, mode: u32) -> sf64 {
    let opposed: bool = addend.infinite & (product_sign != addend_sign);
    let invalid: bool = (product.infinite & (product.zero | opposed)) | (addend.infinite & addend.zero);
    let sign: u32 = sf64_word_select(addend.infinite, addend_sign,
            sf64_word_select(product.infinite, product_sign, x.sign));
    let kind: sf64_kind = sf64_kind_of(invalid, product.infinite | addend.infinite);
    return sf64_round_any(sf64_unrounded_of(sign, x.exponent, x.significand), kind, mode);
}

fn sf64_fma_r(a: sf64, b: sf64, c: sf64, mode: u32) -> sf64 {
    // These count from 2^-511, so their sum is 1 short of the product's biased exponent.
    let exponents: u32 = (sf64_twice_above(a, SF64_LEAST_MODERATE) >> 21u) +
            (sf64_twice_above(b, SF64_LEAST_MODERATE) >> 21u);
    var factors: sf64_factors = sf64_normal_factors(a, b, i32(exponents) + 1i);
    if (SF64_RARE(sf64_either_extreme(a, b))) {
        factors = sf64_any_factors(a, b);
    }
    let addend: sf64_fields = sf64_split(c);
    let sum: sf64_unrounded = sf64_fused(a.hi ^ b.hi, factors, c.hi, addend, mode);
    var result: sf64 = sf64_round_normal(sum.sign, sum, mode);
    if (SF64_RARE(sf64_is_extreme(sum.exponent) | (addend.exponent > SF64_LARGEST_EXPONENT))) {
        result = sf64_round_fused(sum, sf64_factors_kind(factors), sf64_product_sign(a, b), sf64_classify(c),
                sf64_sign_bit(c), mode);
    }
    return result;
}

fn sf64_unp_fma_r(a: sf64_unp, b: sf64_unp, c: sf64_unp, mode: u32) -> sf64_unp {
    let sign: u32 = a.sign ^ b.sign;
    let sum: sf64_unrounded = sf64_fused(sign, sf64_unp_factors(a, b), c.sign,
            sf64_fields_of(c.exponent, c.significand), mode);
    var result: sf64_unp = sf64_round_unpacked(sum, mode);
    if (SF64_RARE(sf64_needs_mending(result))) {
        let product: sf64_kind = sf64_product_kind(sf64_unp_classify(a), sf64_unp_classify(b));
        let rebiased: sf64_unrounded = sf64_scale(sum, -SF64_UNP_OFFSET);
        result = sf64_unpack_any(sf64_round_fused(rebiased, product, sign, sf64_unp_classify(c), c.sign,
                mode));
    }
    return result;
}

// ==== Division and square root =============================================================================
//
// Both refine a seed with one Newton step, and use it to find two overlapping digits. The second is rounded
// so that they make a candidate: a multiple of half a last place, and less than that far from the true
// result. The sign of one exact remainder then settles the rounding.
//
// `make verify` checks the bounds on the two refined estimates, for every top word and every seed that a
// target may give. The other bounds follow from those. Each product's high word loses less than 1.

// 2^63 / x, from the top word x of a significand and its seed. It is never high, and less than 12 / 2^32 of
// itself low, whatever fraction was cut from x.
fn sf64_refine_reciprocal(x: u32, seed: u32) -> u32 {
    return seed + sf64_mul_high_short(seed, sf64_reciprocal_shortfall(x, seed));
}

struct sf64_root_estimate {
    half_first: u32,
    reciprocal: u32,
}

// The root of a 64-bit number, from its top word x >= 2^30 and its seed. Twice half_first is low by 0 to less
// than 12. Times `reciprocal` it is 2^63, never high and less than 2^-27 of itself low.
fn sf64_refine_root(x: u32, seed: u32) -> sf64_root_estimate {
    let rough: u32 = sf64_mul_high(x, seed);
    let shortfall: u32 = sf64_root_shortfall(rough, seed);
    var estimate: sf64_root_estimate;
    estimate.half_first = rough + sf64_mul_high_short(rough, shortfall) - 1u;
    estimate.reciprocal = seed + sf64_mul_high_short(seed, shortfall) - 2u;
    return estimate;
}

// The significand first * 2^21 + second / 2^6, plus a little or minus a little as the remainder says. `first`
// is never high, so `second` is not 0 when the remainder is negative.
fn sf64_join_digits(first: u32, second: u32, remainder: sf64_pair) -> sf64_quad {
    let settled: u32 = second - u32(sf64_top_bit_set(remainder.hi));
    let low: sf64_pair = sf64_widen(settled, 26u);
    let whole: sf64_pair = sf64_pair_add(sf64_widen(first, 21u), sf64_pair_of(0u, low.hi));
    return sf64_with_sticky(sf64_quad_of(whole, sf64_pair_of(low.lo, 0u)), remainder);
}

// Twice the quotient of two significands, which gives the exponent 0 or 1.
fn sf64_quotient(sign: u32, x: sf64_pair, y: sf64_pair) -> sf64_unrounded {
    let twice_y: sf64_pair = sf64_pair_of(y.hi * 2u + u32(sf64_top_bit_set(y.lo)), y.lo * 2u);
    let minus_twice_y: sf64_pair = sf64_pair_sub(sf64_pair_of(0u, 0u), twice_y);
    let reciprocal: u32 = sf64_refine_reciprocal(sf64_pair_word(y, 21u), sf64_reciprocal_seed(y.hi));

    // 2^31 * x / y is below 2^32, so `first` lacks some L from 0 to 14: 12 for the reciprocal, 1 for the bits
    // cut from x and 1 for the product. `rest` is 2^32 * x - 2 * y * first = 2 * y * L, which is below 2^58.
    let first: u32 = sf64_mul_high(sf64_pair_word(x, 21u), reciprocal);
    let rest: sf64_pair = sf64_pair_mul_add(minus_twice_y, first, sf64_pair_of(x.lo, 0u));

    // The product is 2^27 * L < 2^31, low by less than 5.25 + 1 + 1 in the same way. Rounded to a multiple of
    // 16, half the least last place, it is within 15. So the remainder, 2 * y * (2^27 * L - second), is below
    // 2^58 in size.
    let second: u32 = (sf64_mul_high(sf64_pair_word(rest, 26u), reciprocal) + 8u) & 0xFFFFFFF0u;
    let remainder: sf64_pair = sf64_pair_mul_add(minus_twice_y, second, sf64_pair_shift_left(rest, 27u));

    let quotient: sf64_quad = sf64_join_digits(first, second, remainder);
    return sf64_unrounded_of(sign, i32(quotient.hi.hi >> 20u), sf64_quad_double_if_low(quotient));
}

// The divisor's zero and infinity change places.
fn sf64_quotient_kind(a: sf64_kind, b: sf64_kind) -> sf64_kind {
    return sf64_product_kind(a, sf64_kind_of(b.infinite, b.zero));
}

// Only a subnormal quotient can be a tie.
fn sf64_div_r(a: sf64, b: sf64, mode: u32) -> sf64 {
    let extreme: bool = sf64_either_extreme(a, b);
    var x: sf64_pair = sf64_significand(a);
    var y: sf64_pair = sf64_significand(b);
    var exponent: i32 = 0i;
    if (SF64_RARE(extreme)) {
        let dividend: sf64_fields = sf64_split_normalized(a, 0u);
        let divisor: sf64_fields = sf64_split_normalized(b, 0u);
        x = dividend.significand;
        y = divisor.significand;
        exponent = dividend.exponent - divisor.exponent + SF64_BIAS - 1i;
    }
    let quotient: sf64_unrounded = sf64_quotient(sf64_product_sign(a, b), x, y);
    var result: sf64 = sf64_round_normal(sf64_top(a) - sf64_top(b) + SF64_HALF, quotient,
            sf64_without_ties(mode));
    if (SF64_RARE(extreme)) {
        let kind: sf64_kind = sf64_quotient_kind(sf64_classify(a), sf64_classify(b));
        result = sf64_round_any(sf64_scale(quotient, exponent), kind, mode);
    }
    return result;
}

fn sf64_unp_div_r(a: sf64_unp, b: sf64_unp, mode: u32) -> sf64_unp {
    let exponent: i32 = a.exponent - b.exponent + SF64_UNP_ONE - 1i;
    let quotient: sf64_unrounded =
            sf64_scale(sf64_quotient(a.sign ^ b.sign, a.significand, b.significand), exponent);
    var result: sf64_unp = sf64_round_unpacked(quotient, sf64_without_ties(mode));
    let extreme_divisor: bool = sf64_is_extreme(b.exponent - SF64_UNP_OFFSET); // 0 / 0 would look like 1 / 1
    if (SF64_RARE(sf64_needs_mending(result) | extreme_divisor)) {
        result = sf64_mend(quotient, sf64_quotient_kind(sf64_unp_classify(a), sf64_unp_classify(b)), mode);
    }
    return result;
}

// The rounded root of a significand, which is first doubled if `doubled` is 1. No root is a tie.
fn sf64_root(significand: sf64_pair, doubled: u32, mode: u32) -> sf64_pair {
    let x: sf64_pair = sf64_pair_shift_left(significand, 10u + doubled); // at least 2^62
    let estimate: sf64_root_estimate =
            sf64_refine_root(x.hi, sf64_reciprocal_root_seed(significand.hi, doubled));

    // `first` lacks some L from 0 to 12 of sqrt(x). `rest` is L * (sqrt(x) + first), which is below 2^37.
    let first: u32 = estimate.half_first * 2u;
    let rest: sf64_pair = sf64_pair_sub(x, sf64_mul_wide(first, first));

    // (sqrt(x) + first) * reciprocal is 2^64, within 2^-27 of itself. So the product is 2^27 * L < 2^31, off
    // by less than 12 + 1 + 1. Rounded to a multiple of 32, half a last place, it is within 30.
    let steps: u32 = (sf64_mul_high(sf64_pair_word(rest, 5u), estimate.reciprocal) + 16u) >> 5u;
    let second: u32 = steps * 32u;

    // 2^52 * (x - (first + second / 2^27)^2). Its size is below 2^25 * 30 * 2^33 < 2^63, so it fits.
    let linear_part: sf64_pair = sf64_pair_of((rest.lo << 20u) - estimate.half_first * steps, 0u);
    let remainder: sf64_pair = sf64_pair_sub(linear_part, sf64_mul_wide(second, steps * 8u));
    return sf64_round_magnitude(sf64_join_digits(first, second, remainder), 0u, sf64_without_ties(mode));
}

// `root`, unless the operand is negative or special.
fn sf64_check_root(root: sf64, operand: sf64_kind, sign: u32) -> sf64 {
    let invalid: bool = (sign != 0u) & (operand.infinite | !operand.zero);
    let kind: sf64_kind = sf64_product_kind(operand, sf64_kind_of(invalid, invalid));
    return sf64_select(sf64_is_special(kind), sf64_special(kind, sign, SF64_ROUND_NEAREST), root);
}

// A root can neither overflow nor underflow.
fn sf64_sqrt_r(a: sf64, mode: u32) -> sf64 {
    let unusual: bool = a.hi - SF64_HIDDEN >= SF64_EXPONENT - SF64_HIDDEN; // negative, or not normal
    var x: sf64_pair = sf64_significand(a);
    var twice_top: u32 = a.hi + SF64_ONE; // twice the root's exponent, in place; if that is odd, x is doubled
    if (SF64_RARE(unusual)) {
        let normalized: sf64_fields = sf64_split_normalized(a, 0u);
        x = normalized.significand;
        twice_top = u32(normalized.exponent + SF64_BIAS) << 20u;
    }
    let root: sf64_pair = sf64_root(x, u32((twice_top & SF64_HIDDEN) != 0u), mode);
    var result: sf64 = sf64_assemble((twice_top >> 1u) & SF64_EXPONENT, 0i, root);
    if (SF64_RARE(unusual)) {
        result = sf64_check_root(result, sf64_classify(a), sf64_sign_bit(a));
    }
    return result;
}

fn sf64_unp_sqrt_r(a: sf64_unp, mode: u32) -> sf64_unp {
    let twice_exponent: i32 = a.exponent + SF64_UNP_ONE;
    var result: sf64_unp =
            sf64_unp_of(0u, twice_exponent >> 1u, sf64_root(a.significand, u32(twice_exponent) & 1u, mode));
    let unusual: bool = sf64_is_extreme(a.exponent - SF64_UNP_OFFSET) | (a.sign != 0u);
    if (SF64_RARE(sf64_carried_out(result) | unusual)) {
        let root: sf64 = sf64_assemble(0u, result.exponent - SF64_UNP_OFFSET, result.significand);
        result = sf64_unpack_any(sf64_check_root(root, sf64_unp_classify(a), a.sign));
    }
    return result;
}

// ==== Integers =============================================================================================

fn sf64_from_integer(sign: u32, magnitude: sf64_pair, mode: u32) -> sf64 {
    let shift: u32 = sf64_pair_leading_zeros(magnitude, u32(SF64_BIAS) + 62u); // zero falls to exponent 1
    let significand: sf64_quad = sf64_pair_shift_right_short(sf64_pair_shift_left(magnitude, shift), 11u);
    return sf64_assemble(sign, SF64_BIAS + 63i - i32(shift), sf64_round_magnitude(significand, sign, mode));
}

fn sf64_from_u64_r(x: sf64_pair, mode: u32) -> sf64 {
    return sf64_from_integer(0u, sf64_pair_from_u64(x), mode);
}

fn sf64_from_i64_r(x: sf64_pair, mode: u32) -> sf64 {
    let words: sf64_pair = sf64_pair_from_i64(x);
    return sf64_from_integer(words.hi & SF64_SIGN, sf64_pair_scale_signed(words, 0u, words.hi), mode);
}

// These two are exact, so they take the cheapest mode.
fn sf64_from_u32(x: u32) -> sf64 {
    return sf64_from_integer(0u, sf64_pair_of(0u, x), SF64_ROUND_ZERO);
}

fn sf64_from_i32(x: i32) -> sf64 {
    let magnitude: u32 = sf64_word_select((x < 0i), 0u - u32(x), u32(x));
    return sf64_from_integer(u32(x) & SF64_SIGN, sf64_pair_of(0u, magnitude), SF64_ROUND_ZERO);
}

const SF64_UNIT_EXPONENT: u32 = 1075u; // at which the last place is 1

// The number of a's bits below the units place, modulo 2048: above SF64_UNIT_EXPONENT if |a| is 2^53 or more.
fn sf64_fraction_bits(a: sf64) -> u32 {
    return (SF64_UNIT_EXPONENT * SF64_HIDDEN * 2u + 0x1FFFFFu - a.hi * 2u) >> 21u;
}

// |a| rounded to an integer, if it is below 2^53.
fn sf64_round_to_integer(a: sf64, mode: u32) -> sf64_pair {
    var x: sf64_quad = sf64_pair_shift_right(sf64_significand(a),
            u32(sf64_int_min(i32(sf64_fraction_bits(a)), 63i)));
    x.lo = sf64_pair_select(sf64_iszero(a), sf64_pair_of(0u, 0u), x.lo);
    return sf64_round_magnitude(x, sf64_sign_bit(a), mode);
}

// a as a two's complement integer from -`lowest` to `highest`. No number with `safe_bits` or more fraction
// bits rounds to above `highest`.
fn sf64_saturate(a: sf64, lowest: sf64_pair, highest: sf64_pair, safe_bits: u32, mode: u32) -> sf64_pair {
    let negative: bool = sf64_signbit(a);
    let large: bool = sf64_fraction_bits(a) - safe_bits > SF64_UNIT_EXPONENT - safe_bits;
    var magnitude: sf64_pair = sf64_round_to_integer(a, mode);
    if (SF64_RARE((sf64_pair_is_zero(lowest) & negative) | large)) {
        let shift: i32 = sf64_exponent_field(a) - i32(SF64_UNIT_EXPONENT);
        let limit: sf64_pair = sf64_pair_select(negative, lowest, highest);
        magnitude = sf64_pair_select(shift > 0i, sf64_pair_shift_left(sf64_significand(a), u32(shift) & 63u),
                magnitude);
        magnitude = sf64_pair_select(sf64_pair_less(limit, magnitude) | (shift > 11i), limit, magnitude);
        magnitude = sf64_pair_select(sf64_isnan(a), sf64_pair_of(0u, 0u), magnitude);
    }
    return sf64_pair_scale_signed(magnitude, 0u, a.hi);
}

fn sf64_to_i32_r(a: sf64, mode: u32) -> i32 {
    let highest: sf64_pair = sf64_pair_of(0u, 0x7FFFFFFFu);
    return i32(sf64_saturate(a, sf64_pair_of(0u, 0x80000000u), highest, 23u, mode).lo);
}

fn sf64_to_u32_r(a: sf64, mode: u32) -> u32 {
    return sf64_saturate(a, sf64_pair_of(0u, 0u), sf64_pair_of(0u, 0xFFFFFFFFu), 22u, mode).lo;
}

fn sf64_to_i64_r(a: sf64, mode: u32) -> sf64_pair {
    let highest: sf64_pair = sf64_pair_of(0x7FFFFFFFu, 0xFFFFFFFFu);
    return sf64_pair_to_i64(sf64_saturate(a, sf64_pair_of(0x80000000u, 0u), highest, 0u, mode));
}

fn sf64_to_u64_r(a: sf64, mode: u32) -> sf64_pair {
    let highest: sf64_pair = sf64_pair_of(0xFFFFFFFFu, 0xFFFFFFFFu);
    return sf64_pair_to_u64(sf64_saturate(a, sf64_pair_of(0u, 0u), highest, 0u, mode));
}

fn sf64_canonical(a: sf64) -> sf64 { return sf64_select(sf64_isnan(a), sf64_nan(), a); }

fn sf64_rint_r(a: sf64, mode: u32) -> sf64 {
    // Below 1 the integer is 0 or 1, which belongs at the exponent of 1.
    let integer: sf64_pair = sf64_round_to_integer(a, mode);
    let shift: i32 = sf64_int_min(i32(sf64_fraction_bits(a)), 52i);
    let exponent: i32 = sf64_int_select(sf64_pair_is_zero(integer), 1i, i32(SF64_UNIT_EXPONENT) - shift);
    let rounded: sf64 = sf64_assemble(sf64_sign_bit(a), exponent, sf64_pair_shift_left(integer, u32(shift)));
    return sf64_select(sf64_fraction_bits(a) > SF64_UNIT_EXPONENT, sf64_canonical(a), rounded);
}

// ==== binary32, half and bfloat16 ==========================================================================

// A narrow format has `places` bits of fraction, and an exponent field that is binary64's less `rebias`. Its
// sign travels in bit 31.
const SF64_F32_PLACES: i32 = 23i;
const SF64_F32_REBIAS: i32 = 896i;
const SF64_F16_PLACES: i32 = 10i;
const SF64_F16_REBIAS: i32 = 1008i;
const SF64_BF16_PLACES: i32 = 7i; // with binary32's exponent

// The magnitude of its infinity.
fn sf64_narrow_infinity(places: i32, rebias: i32) -> u32 {
    return sf64_widen(u32(2i * (SF64_BIAS - rebias) + 1i), u32(places)).lo;
}

fn sf64_from_narrow(sign: u32, magnitude: u32, places: i32, rebias: i32) -> sf64 {
    let infinity: u32 = sf64_narrow_infinity(places, rebias);
    let shift: i32 = sf64_int_max(places - sf64_top_bit(magnitude), 0i);
    let widened: sf64_pair = sf64_pair_shift_left(sf64_pair_of(0u, magnitude), u32(52i - places + shift));
    let exponent: i32 = sf64_int_select(magnitude == 0u, 1i, rebias + 1i - shift);
    let beyond: u32 = sf64_word_select(magnitude > infinity, SF64_NAN, sign | SF64_EXPONENT);
    return sf64_select(magnitude >= infinity, sf64_from_words(beyond, 0u),
            sf64_assemble(sign, exponent, widened));
}

fn sf64_to_narrow(a: sf64, places: i32, rebias: i32, mode: u32) -> u32 {
    // All that overflows rounds as the largest binary64 number with the format's last exponent does.
    let sign: u32 = sf64_sign_bit(a);
    let highest: sf64 = sf64_from_words(u32(2i * SF64_BIAS - rebias) * SF64_HIDDEN + SF64_FRACTION,
            0xFFFFFFFFu);
    let x: sf64_fields = sf64_split(sf64_select(sf64_smaller(highest, a), highest, sf64_abs(a)));
    let field: i32 = x.exponent - rebias;
    let shift: u32 = u32(sf64_int_min(53i - places - sf64_int_min(field, 1i), 63i));
    let rounded: u32 = sf64_round_magnitude(sf64_pair_shift_right(x.significand, shift), sign, mode).lo;
    let finite: u32 = rounded + sf64_widen(u32(sf64_int_max(field - 1i, 0i)), u32(places)).lo;
    let quiet: u32 = sf64_widen(1u, u32(places - 1i)).lo;
    return sf64_word_select(sf64_isnan(a), quiet, sign) |
            sf64_word_select(sf64_isfinite(a), finite, sf64_narrow_infinity(places, rebias));
}

// binary32 is common enough for a shortcut, which moves a normal number's fields by 29 bits.
const SF64_F32_HIDDEN: u32 = 0x00800000u;

fn sf64_from_f32_bits(bits: u32) -> sf64 {
    // The arithmetic shift keeps the sign in place, and the mask clears its copies.
    let high: u32 = u32(i32(bits) >> 3u) & 0x8FFFFFFFu;
    var result: sf64 = sf64_from_words(high + u32(SF64_F32_REBIAS) * SF64_HIDDEN, bits << 29u);
    if (SF64_RARE((bits - SF64_F32_HIDDEN) * 2u >= 254u * SF64_F32_HIDDEN * 2u)) { // not normal
        result = sf64_from_narrow(bits & SF64_SIGN, bits & SF64_MAGNITUDE, SF64_F32_PLACES, SF64_F32_REBIAS);
    }
    return result;
}

fn sf64_to_f32_bits_r(a: sf64, mode: u32) -> u32 {
    let sign: u32 = sf64_sign_bit(a);
    let rebiased: sf64_pair = sf64_pair_add_high(sf64_to_pair(a), 0xC8000000u);
    var result: u32 = sign + sf64_round_magnitude(sf64_pair_shift_right_short(rebiased, 29u), sign, mode).lo;
    // likewise
    if (SF64_RARE(sf64_twice_above(sf64_from_pair(rebiased), SF64_HIDDEN) >= 254u * SF64_HIDDEN * 2u)) {
        result = sf64_to_narrow(a, SF64_F32_PLACES, SF64_F32_REBIAS, mode);
    }
    return result;
}

fn sf64_from_bf16_bits(bits: u32) -> sf64 { return sf64_from_f32_bits(bits << 16u); }

fn sf64_from_f16_bits(bits: u32) -> sf64 {
    return sf64_from_narrow((bits << 16u) & SF64_SIGN, bits & 0x7FFFu, SF64_F16_PLACES, SF64_F16_REBIAS);
}

fn sf64_fold_sign(narrow: u32) -> u32 { return (narrow >> 16u) | (narrow & 0x7FFFu); }

fn sf64_to_f16_bits_r(a: sf64, mode: u32) -> u32 {
    return sf64_fold_sign(sf64_to_narrow(a, SF64_F16_PLACES, SF64_F16_REBIAS, mode));
}

fn sf64_to_bf16_bits_r(a: sf64, mode: u32) -> u32 {
    return sf64_fold_sign(sf64_to_narrow(a, SF64_BF16_PLACES, SF64_F32_REBIAS, mode));
}

// ==== Comparisons ==========================================================================================

// Flips all of a negative number's bits, and a positive number's sign.
fn sf64_flip(x: sf64_pair, negative: bool) -> sf64_pair {
    let mask: u32 = sf64_mask(negative);
    return sf64_pair_of(x.hi ^ (mask | SF64_SIGN), x.lo ^ mask);
}

fn sf64_key(a: sf64) -> sf64_pair { return sf64_flip(sf64_to_pair(a), sf64_signbit(a)); }
fn sf64_order_key(a: sf64) -> sf64_pair { return sf64_pair_to_u64(sf64_key(a)); }
fn sf64_total_order(a: sf64, b: sf64) -> bool { return !sf64_pair_less(sf64_key(b), sf64_key(a)); }

fn sf64_from_order_key(key: sf64_pair) -> sf64 {
    let words: sf64_pair = sf64_pair_from_u64(key);
    return sf64_from_pair(sf64_flip(words, !sf64_top_bit_set(words.hi)));
}

fn sf64_unordered(a: sf64, b: sf64) -> bool {
    let a_is_nan: bool = sf64_isnan(a);
    return sf64_isnan(b) | a_is_nan;
}

fn sf64_eq(a: sf64, b: sf64) -> bool {
    let same: bool = sf64_same_value(a, b);
    return !sf64_isnan(a) & same;
}

// As signed integers, positive numbers rise to +infinity, and all that is higher is a NaN. As unsigned
// integers, negative numbers lie above those, and rise as they fall to -infinity.
fn sf64_not_positive_nan(a: sf64) -> bool {
    return sf64_pair_less_signed(sf64_to_pair(a), sf64_pair_of(SF64_EXPONENT, 1u));
}

// Whether a < b: if |a| < b as signed integers, or if a is below zero and its bits are above b's.
fn sf64_below(a: sf64, b: sf64, a_is_below_zero: bool) -> bool {
    let further_down: bool = sf64_pair_less(sf64_to_pair(b), sf64_to_pair(a)) & a_is_below_zero;
    return sf64_pair_less_signed(sf64_magnitude(a), sf64_to_pair(b)) | further_down;
}

fn sf64_lt(a: sf64, b: sf64) -> bool {
    let past_minus_zero: sf64_pair = sf64_pair_sub(sf64_to_pair(a), sf64_pair_of(SF64_SIGN, 1u));
    let less: bool = sf64_below(a, b, past_minus_zero.hi < SF64_EXPONENT); // which leaves out NaNs
    return sf64_not_positive_nan(b) & less;
}

// If a is a positive NaN, or b a negative one, `greater` is true or another test fails.
fn sf64_le(a: sf64, b: sf64) -> bool {
    let greater: bool = sf64_below(b, a, sf64_pair_less(sf64_pair_of(SF64_SIGN, 0u), sf64_to_pair(b)));
    let at_most: bool = sf64_not_positive_nan(b) & !greater;
    return sf64_pair_less(sf64_to_pair(a), sf64_pair_of(SF64_SIGN | SF64_EXPONENT, 1u)) & at_most;
}

fn sf64_ne(a: sf64, b: sf64) -> bool { return !sf64_eq(a, b); }
fn sf64_gt(a: sf64, b: sf64) -> bool { return sf64_lt(b, a); }
fn sf64_ge(a: sf64, b: sf64) -> bool { return sf64_le(b, a); }

// Whether a < b, if neither is a NaN.
fn sf64_unp_below(a: sf64_unp, b: sf64_unp) -> bool {
    let negative: bool = a.sign != 0u;
    let nonzero: bool = (a.exponent | b.exponent) != SF64_UNP_ZERO;
    let outward: u32 = sf64_word_select(negative, u32(sf64_unp_smaller(b, a)), u32(sf64_unp_smaller(a, b)));
    return sf64_word_select(a.sign == b.sign, outward, u32(negative & nonzero)) != 0u;
}

fn sf64_unp_lt(a: sf64_unp, b: sf64_unp) -> bool {
    let ordered: bool = sf64_int_max(a.exponent, b.exponent) != SF64_UNP_NAN;
    return sf64_unp_below(a, b) & ordered;
}

fn sf64_unp_le(a: sf64_unp, b: sf64_unp) -> bool {
    let ordered: bool = sf64_int_max(a.exponent, b.exponent) != SF64_UNP_NAN;
    return !sf64_unp_below(b, a) & ordered;
}

// Each value has one unpacked form, but for zero's two.
fn sf64_unp_eq(a: sf64_unp, b: sf64_unp) -> bool {
    let same_sign: bool = (a.sign == b.sign) | (a.exponent == SF64_UNP_ZERO);
    let same_exponent: bool = (a.exponent == b.exponent) & (a.exponent != SF64_UNP_NAN);
    return sf64_pair_equal(a.significand, b.significand) & same_exponent & same_sign;
}

// ==== Helpers ==============================================================================================

// a if `prefer_a`, and otherwise b; but a NaN loses.
fn sf64_choose_number(prefer_a: bool, a: sf64, b: sf64) -> sf64 {
    let a_wins: bool = !sf64_isnan(a) & prefer_a;
    return sf64_canonical(sf64_select(sf64_isnan(b) | a_wins, a, b));
}

fn sf64_min(a: sf64, b: sf64) -> sf64 { return sf64_choose_number(sf64_total_order(a, b), a, b); }
fn sf64_max(a: sf64, b: sf64) -> sf64 { return sf64_choose_number(sf64_total_order(b, a), a, b); }

fn sf64_ldexp_r(a: sf64, power: i32, mode: u32) -> sf64 {
    let step: i32 = sf64_int_max(sf64_int_min(power, 4096i), -4096i); // enough to cross the whole range
    let normal: bool = sf64_isnormal(a);
    var result: sf64 = sf64_from_pair(sf64_pair_add_high(sf64_to_pair(a), u32(step) << 20u));
    if (SF64_RARE(sf64_is_extreme(sf64_exponent_field(a) + step) | !normal)) {
        let x: sf64_fields = sf64_split_normalized(a, 0u);
        let significand: sf64_quad = sf64_quad_of(x.significand, sf64_pair_of(0u, 0u));
        result = sf64_round_any(sf64_unrounded_of(sf64_sign_bit(a), x.exponent + step, significand),
                sf64_classify(a), mode);
    }
    return result;
}

fn sf64_frexp(a: sf64) -> sf64_frexp_result {
    let x: sf64_fields = sf64_split_normalized(a, 0u);
    let special: bool = sf64_is_special(sf64_classify(a));
    var result: sf64_frexp_result;
    result.fraction = sf64_select(special, sf64_canonical(a),
            sf64_assemble(sf64_sign_bit(a), SF64_BIAS - 1i, x.significand));
    result.exponent = sf64_int_select(special, 0i, x.exponent - (SF64_BIAS - 1i));
    return result;
}

fn sf64_nextafter(a: sf64, toward: sf64) -> sf64 {
    // A zero first takes the sign of the side that it moves to.
    let start: sf64 = sf64_select(sf64_iszero(a), sf64_copysign(a, toward), a);
    let inward: bool = sf64_total_order(start, toward) == sf64_signbit(start);
    let next: sf64_pair =
            sf64_pair_add(sf64_to_pair(start), sf64_pair_negate_if(inward, sf64_pair_of(0u, 1u)));
    let result: sf64 = sf64_select(sf64_same_value(a, toward), toward, sf64_from_pair(next));
    return sf64_select(sf64_unordered(a, toward), sf64_nan(), result);
}

// ==== Fixed modes ==========================================================================================

fn sf64_sub_r(a: sf64, b: sf64, mode: u32) -> sf64 { return sf64_add_r(a, sf64_neg(b), mode); }
fn sf64_add(a: sf64, b: sf64) -> sf64 { return sf64_add_r(a, b, SF64_ROUND_NEAREST); }
fn sf64_sub(a: sf64, b: sf64) -> sf64 { return sf64_sub_r(a, b, SF64_ROUND_NEAREST); }
fn sf64_mul(a: sf64, b: sf64) -> sf64 { return sf64_mul_r(a, b, SF64_ROUND_NEAREST); }
fn sf64_div(a: sf64, b: sf64) -> sf64 { return sf64_div_r(a, b, SF64_ROUND_NEAREST); }
fn sf64_sqrt(a: sf64) -> sf64 { return sf64_sqrt_r(a, SF64_ROUND_NEAREST); }
fn sf64_fma(a: sf64, b: sf64, c: sf64) -> sf64 { return sf64_fma_r(a, b, c, SF64_ROUND_NEAREST); }
fn sf64_ldexp(a: sf64, power: i32) -> sf64 { return sf64_ldexp_r(a, power, SF64_ROUND_NEAREST); }

fn sf64_unp_sub_r(a: sf64_unp, b: sf64_unp, mode: u32) -> sf64_unp {
    return sf64_unp_add_r(a, sf64_unp_neg(b), mode);
}
fn sf64_unp_add(a: sf64_unp, b: sf64_unp) -> sf64_unp { return sf64_unp_add_r(a, b, SF64_ROUND_NEAREST); }
fn sf64_unp_sub(a: sf64_unp, b: sf64_unp) -> sf64_unp { return sf64_unp_sub_r(a, b, SF64_ROUND_NEAREST); }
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
fn sf64_from_u64(x: sf64_pair) -> sf64 { return sf64_from_u64_r(x, SF64_ROUND_NEAREST); }
fn sf64_from_f32(x: f32) -> sf64 { return sf64_from_f32_bits(sf64_float_to_word(x)); }
fn sf64_to_i32(a: sf64) -> i32 { return sf64_to_i32_r(a, SF64_ROUND_ZERO); }
fn sf64_to_u32(a: sf64) -> u32 { return sf64_to_u32_r(a, SF64_ROUND_ZERO); }
fn sf64_to_i64(a: sf64) -> sf64_pair { return sf64_to_i64_r(a, SF64_ROUND_ZERO); }
fn sf64_to_u64(a: sf64) -> sf64_pair { return sf64_to_u64_r(a, SF64_ROUND_ZERO); }
fn sf64_to_f32_bits(a: sf64) -> u32 { return sf64_to_f32_bits_r(a, SF64_ROUND_NEAREST); }
fn sf64_to_f16_bits(a: sf64) -> u32 { return sf64_to_f16_bits_r(a, SF64_ROUND_NEAREST); }
fn sf64_to_bf16_bits(a: sf64) -> u32 { return sf64_to_bf16_bits_r(a, SF64_ROUND_NEAREST); }
fn sf64_to_f32_r(a: sf64, mode: u32) -> f32 {
    return sf64_float_from_word(sf64_to_f32_bits_r(a, mode));
}
fn sf64_to_f32(a: sf64) -> f32 { return sf64_to_f32_r(a, SF64_ROUND_NEAREST); }

// ==== The shading languages' helpers =======================================================================

fn sf64_clamp(x: sf64, low: sf64, high: sf64) -> sf64 { return sf64_min(sf64_max(x, low), high); }
fn sf64_fract(x: sf64) -> sf64 { return sf64_sub(x, sf64_floor(x)); }
fn sf64_step(edge: sf64, x: sf64) -> sf64 {
    return sf64_select(sf64_lt(x, edge), sf64_zero(), sf64_one());
}

fn sf64_mix(a: sf64, b: sf64, t: sf64) -> sf64 {
    return sf64_add(sf64_mul(a, sf64_sub(sf64_one(), t)), sf64_mul(b, t));
}

fn sf64_sign(x: sf64) -> sf64 {
    return sf64_select(sf64_classify(x).zero, sf64_canonical(x), sf64_copysign(sf64_one(), x));
}
