// sf64: exact IEEE 754 binary64 arithmetic for GLSL 3.30 to 4.60, and ES 3.00 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64.h and metal/preludes/prelude.glsl. Do not edit it.
//
// Put this text between your #version line and your code. Any of these may be defined first:
//   SF64_BRANCH_FREE  1 always runs the work that only unusual operands need; 0, the default, skips it
//   SF64_PORTABLE     builds every primitive from plain 32-bit operations
//   SF64_INT64        builds them on uint64_t, which is faster on NVIDIA GPUs; the device must have it
// No choice changes a result. A 64-bit integer travels as an sf64_pair, which sf64_pair_of(hi, lo) builds.
// Helpers are inlined here, to spare your shader's compiler the work: read the algorithms in the header.
// Each `if (true)` only ends the life of a function's locals, which saves some drivers much time.
#ifndef SF64_GLSL
#define SF64_GLSL

// As in: const sf64 TENTH = SF64_CONSTANT(0x3FB99999u, 0x9999999Au);
#ifdef GL_ES
#define SF64_CONSTANT(hi, lo) uvec2(lo, hi)
#else
#define SF64_CONSTANT(hi, lo) sf64(uvec2((lo) | 0u, (hi) | 0u)) // | refuses a float, which uvec2 would convert
#endif

// Some ES drivers keep only 16 bits of a struct's member, so there each type is a highp vector or array. In
// every version TYPE_FIELD(v) reads a field, as in sf64_hi(a), and TYPE_make is the constructor.
// sf64_make takes one uvec2, with the low word first.

// These two read and write a word of a type that holds an array. `member` names the word as a struct's field,
// and `word` names it as an element of the plain array that stands for the struct in ES.
#ifdef GL_ES
#define SF64_LOAD(member, word) word
#define SF64_STORE(member, word, value) word = uint(value)
#else
#define SF64_LOAD(member, word) uint(member)
#define SF64_STORE(member, word, value) member = value
#endif

#ifndef SF64_BRANCH_FREE
#define SF64_BRANCH_FREE 0
#endif
#ifndef SF64_RARE
#if SF64_BRANCH_FREE
#define SF64_RARE(condition) true
#else
#define SF64_RARE(condition) (condition)
#endif
#endif

// glslang copies a const table each time that it is read, but fills a table without const only once.
#ifdef VULKAN
#define SF64_TABLE_STORAGE
#else
#define SF64_TABLE_STORAGE const
#endif

// umulExtended and findMSB came with 4.00, and with ES 3.10.
#define SF64_GLSL_EXTENDED (__VERSION__ >= 400 || __VERSION__ == 310 || __VERSION__ == 320)

#ifdef SF64_INT64
#extension GL_ARB_gpu_shader_int64 : require
#define SF64_JOIN(lo, hi) packUint2x32(uvec2(lo, hi))
#define SF64_SPLIT unpackUint2x32
#endif

precision highp int; // an ES fragment shader's integers may otherwise have 16 bits

// These seed division and square root. They may be 8 ulp off, as on Direct3D.
#ifndef SF64_RECIPROCAL_F32
#define SF64_RECIPROCAL_F32(x) (1.0 / (x))
#endif
#ifndef SF64_RECIPROCAL_ROOT_F32
#define SF64_RECIPROCAL_ROOT_F32(x) inversesqrt(x)
#endif

// ==== Types ================================================================================================

#ifdef GL_ES
#define sf64 highp uvec2
#define sf64_lo(v) (v).x
#define sf64_hi(v) (v).y
#define sf64_make uvec2
#else
struct sf64 { uvec2 words; }; // the vector aligns it to 8 bytes
#define sf64_lo(v_) (v_).words.x
#define sf64_hi(v_) (v_).words.y
#define sf64_make sf64
#endif

// A pair is a 64-bit integer. A language without such integers passes them as pairs.
#ifdef GL_ES
#define sf64_pair highp uvec2
#define sf64_pair_lo(v) (v).x
#define sf64_pair_hi(v) (v).y
#define sf64_pair_make uvec2
#else
struct sf64_pair {
    uint lo;
    uint hi;
};
#define sf64_pair_lo(v_) (v_).lo
#define sf64_pair_hi(v_) (v_).hi
#define sf64_pair_make sf64_pair
#endif

// This is a binary64 number unpacked, with its fields apart. Do not store one, since the layout may change.
#ifdef GL_ES
#define sf64_unp highp uvec4
#define sf64_unp_significand(v) (v).xy
#define sf64_unp_exponent(v) int((v).z)
#define sf64_unp_sign(v) (v).w
#define sf64_unp_make uvec4
#else
struct sf64_unp {
    sf64_pair significand; // in [2^52, 2^53), even for a subnormal; 0 for zero
    int exponent;          // see "Unpacked numbers"
    uint sign;             // bit 31 alone
};
#define sf64_unp_significand(v_) (v_).significand
#define sf64_unp_exponent(v_) (v_).exponent
#define sf64_unp_sign(v_) (v_).sign
#define sf64_unp_make sf64_unp
#endif

// The value is fraction * 2^exponent.
#ifdef GL_ES
#define sf64_frexp_result highp uvec3
#define sf64_frexp_result_fraction(v) (v).xy
#define sf64_frexp_result_exponent(v) int((v).z)
#define sf64_frexp_result_make uvec3
#else
struct sf64_frexp_result {
    sf64 fraction;
    int exponent;
};
#define sf64_frexp_result_fraction(v_) (v_).fraction
#define sf64_frexp_result_exponent(v_) (v_).exponent
#define sf64_frexp_result_make sf64_frexp_result
#endif

// This has the same bytes as C's complex double. Its functions are in sf64_vector.h and sf64_math.h.
#ifdef GL_ES
#define sf64_complex highp uvec4
#define sf64_complex_re(v) (v).xy
#define sf64_complex_im(v) (v).zw
#define sf64_complex_make uvec4
#else
struct sf64_complex {
    sf64 re;
    sf64 im;
};
#define sf64_complex_re(v_) (v_).re
#define sf64_complex_im(v_) (v_).im
#define sf64_complex_make sf64_complex
#endif

const int SF64_VERSION_MAJOR = 0;
const int SF64_VERSION_MINOR = 4;
const int SF64_VERSION_PATCH = 0;

// The functions that end in _r take a rounding mode. Any larger value acts as SF64_ROUND_NEAREST_AWAY.
const uint SF64_ROUND_NEAREST = 0u; // ties to even
const uint SF64_ROUND_DOWN = 1u;   // toward -infinity
const uint SF64_ROUND_UP = 2u;     // toward +infinity
const uint SF64_ROUND_ZERO = 3u;   // truncate
const uint SF64_ROUND_NEAREST_AWAY = 4u; // ties away from zero

// ==== Reference ============================================================================================
//
// Every function is total and correctly rounded: to nearest-even, or as `mode` says. The mode may vary at run
// time, and costs nothing when constant. Every NaN result is 7FF8000000000000 (7FC00000 as binary32), except
// from the functions that only move bits.

// Bits. C and C++ also have sf64_from_double and sf64_to_double. SF64_CONSTANT(hi, lo) initialises a global.
sf64 sf64_from_words(const uint hi, const uint lo);
sf64 sf64_from_bits(const sf64_pair bits);
sf64_pair sf64_to_bits(const sf64 a);

// Constants.
sf64 sf64_zero();
sf64 sf64_one();
sf64 sf64_infinity();
sf64 sf64_nan();
sf64 sf64_epsilon();                            // 2^-52
sf64 sf64_largest();                            // 2^1024 - 2^971
sf64 sf64_least_normal();                       // 2^-1022
sf64 sf64_least_subnormal();                    // 2^-1074
sf64 sf64_pi();
sf64 sf64_e();
sf64 sf64_ln2();
sf64 sf64_sqrt2();

// Arithmetic. fma is a * b + c, rounded once.
sf64 sf64_add(const sf64 a, const sf64 b);
sf64 sf64_sub(const sf64 a, const sf64 b);
sf64 sf64_mul(const sf64 a, const sf64 b);
sf64 sf64_div(const sf64 a, const sf64 b);
sf64 sf64_sqrt(const sf64 a);
sf64 sf64_fma(const sf64 a, const sf64 b, const sf64 c);
sf64 sf64_add_r(const sf64 a, const sf64 b, const uint mode);
sf64 sf64_sub_r(const sf64 a, const sf64 b, const uint mode);
sf64 sf64_mul_r(const sf64 a, const sf64 b, const uint mode);
sf64 sf64_div_r(const sf64 a, const sf64 b, const uint mode);
sf64 sf64_sqrt_r(const sf64 a, const uint mode);
sf64 sf64_fma_r(const sf64 a, const sf64 b, const sf64 c, const uint mode);

// To binary64. Only the 64-bit integers can round.
sf64 sf64_from_i32(const int x);
sf64 sf64_from_u32(const uint x);
sf64 sf64_from_i64(const sf64_pair x);
sf64 sf64_from_u64(const sf64_pair x);
sf64 sf64_from_i64_r(const sf64_pair x, const uint mode);
sf64 sf64_from_u64_r(const sf64_pair x, const uint mode);
sf64 sf64_from_f32(const highp float x);
sf64 sf64_from_f32_bits(const uint bits);

// To integers. Without a mode these truncate, like a C cast. They saturate, and NaN gives 0.
int sf64_to_i32(const sf64 a);
uint sf64_to_u32(const sf64 a);
sf64_pair sf64_to_i64(const sf64 a);
sf64_pair sf64_to_u64(const sf64 a);
int sf64_to_i32_r(const sf64 a, const uint mode);
uint sf64_to_u32_r(const sf64 a, const uint mode);
sf64_pair sf64_to_i64_r(const sf64 a, const uint mode);
sf64_pair sf64_to_u64_r(const sf64 a, const uint mode);

// To binary32. A GPU may flush a subnormal float on its way; the bits always arrive.
highp float sf64_to_f32(const sf64 a);
uint sf64_to_f32_bits(const sf64 a);
highp float sf64_to_f32_r(const sf64 a, const uint mode);
uint sf64_to_f32_bits_r(const sf64 a, const uint mode);

// Half and bfloat16 travel in a word's low 16 bits. These round once, where going through float rounds twice.
sf64 sf64_from_f16_bits(const uint bits);
sf64 sf64_from_bf16_bits(const uint bits);
uint sf64_to_f16_bits(const sf64 a);
uint sf64_to_bf16_bits(const sf64 a);
uint sf64_to_f16_bits_r(const sf64 a, const uint mode);
uint sf64_to_bf16_bits_r(const sf64 a, const uint mode);

// Comparisons work as C's do: -0 equals +0, and a NaN makes all but ne and unordered false.
bool sf64_eq(const sf64 a, const sf64 b);
bool sf64_ne(const sf64 a, const sf64 b);
bool sf64_lt(const sf64 a, const sf64 b);
bool sf64_le(const sf64 a, const sf64 b);
bool sf64_gt(const sf64 a, const sf64 b);
bool sf64_ge(const sf64 a, const sf64 b);
bool sf64_unordered(const sf64 a, const sf64 b);

// total_order tells whether a <= b in the order -NaN, -infinity, ..., -0, +0, ..., +infinity, +NaN. Keys sort
// in that order as unsigned integers, for radix sorts and integer min and max.
bool sf64_total_order(const sf64 a, const sf64 b);
sf64_pair sf64_order_key(const sf64 a);
sf64 sf64_from_order_key(const sf64_pair key);

// Class and sign. neg, abs and copysign change the sign bit alone.
bool sf64_isnan(const sf64 a);
bool sf64_isinf(const sf64 a);
bool sf64_isfinite(const sf64 a);
bool sf64_isnormal(const sf64 a);
bool sf64_iszero(const sf64 a);
bool sf64_signbit(const sf64 a);
sf64 sf64_neg(const sf64 a);
sf64 sf64_abs(const sf64 a);
sf64 sf64_copysign(const sf64 a, const sf64 sign_source);

// To an integral value. round takes ties away from zero, rint to even.
sf64 sf64_floor(const sf64 a);
sf64 sf64_ceil(const sf64 a);
sf64 sf64_trunc(const sf64 a);
sf64 sf64_round(const sf64 a);
sf64 sf64_rint(const sf64 a);
sf64 sf64_rint_r(const sf64 a, const uint mode);

// A NaN loses in min and max, and wins in minimum and maximum. In all four, -0 < +0.
sf64 sf64_min(const sf64 a, const sf64 b);
sf64 sf64_max(const sf64 a, const sf64 b);
sf64 sf64_minimum(const sf64 a, const sf64 b);
sf64 sf64_maximum(const sf64 a, const sf64 b);

// These are C's. frexp's exponent is 0 for infinity and NaN.
sf64 sf64_ldexp(const sf64 a, const int power);
sf64 sf64_ldexp_r(const sf64 a, const int power, const uint mode);
sf64_frexp_result sf64_frexp(const sf64 a);
sf64 sf64_nextafter(const sf64 a, const sf64 toward);

// These are the shading languages' helpers. Each gives the bits of the expression beside it.
// condition ? if_true : if_false
sf64 sf64_select(const bool condition, const sf64 if_true, const sf64 if_false);
sf64 sf64_clamp(const sf64 x, const sf64 low, const sf64 high);            // min(max(x, low), high)
sf64 sf64_mix(const sf64 a, const sf64 b, const sf64 t);                   // a * (1 - t) + b * t
sf64 sf64_fract(const sf64 x);                                             // x - floor(x)
sf64 sf64_sign(const sf64 x);                                              // x > 0 ? 1 : x < 0 ? -1 : x
sf64 sf64_step(const sf64 edge, const sf64 x);                             // x < edge ? 0 : 1

// Unpacked. Each step rounds to binary64, so a chain packs to the same bits as the same packed chain, for all
// inputs. pack and unpack lose nothing.
sf64_unp sf64_unpack(const sf64 a);
sf64 sf64_pack(const sf64_unp a);
sf64_unp sf64_unp_add(const sf64_unp a, const sf64_unp b);
sf64_unp sf64_unp_sub(const sf64_unp a, const sf64_unp b);
sf64_unp sf64_unp_mul(const sf64_unp a, const sf64_unp b);
sf64_unp sf64_unp_div(const sf64_unp a, const sf64_unp b);
sf64_unp sf64_unp_sqrt(const sf64_unp a);
sf64_unp sf64_unp_fma(const sf64_unp a, const sf64_unp b, const sf64_unp c);
sf64_unp sf64_unp_add_r(const sf64_unp a, const sf64_unp b, const uint mode);
sf64_unp sf64_unp_sub_r(const sf64_unp a, const sf64_unp b, const uint mode);
sf64_unp sf64_unp_mul_r(const sf64_unp a, const sf64_unp b, const uint mode);
sf64_unp sf64_unp_div_r(const sf64_unp a, const sf64_unp b, const uint mode);
sf64_unp sf64_unp_sqrt_r(const sf64_unp a, const uint mode);
sf64_unp sf64_unp_fma_r(const sf64_unp a, const sf64_unp b, const sf64_unp c, const uint mode);
sf64_unp sf64_unp_neg(const sf64_unp a);
sf64_unp sf64_unp_abs(const sf64_unp a);
bool sf64_unp_eq(const sf64_unp a, const sf64_unp b);
bool sf64_unp_lt(const sf64_unp a, const sf64_unp b);
bool sf64_unp_le(const sf64_unp a, const sf64_unp b);

// This builds a complex number from its parts.
sf64_complex sf64_complex_of(const sf64 re, const sf64 im);

// The reference ends here. What follows is private, and may change.

// ==== Primitives ===========================================================================================
//
// The algorithms ask a machine only for integer arithmetic on words, pairs and quads, modulo their width. A
// function marked SF64_PRIMITIVE may have several bodies. The last is portable: it needs only 32-bit words,
// and it is all that a new port needs. Tests hold the others to it. A prelude may also replace a primitive
// with an intrinsic of its language. Both arms of a select are computed, so no primitive may trap.

sf64_pair sf64_pair_of(const uint hi, const uint lo) { return sf64_pair_make(lo, hi); }

// ---- Intrinsics, which every language must define. These six keep the bits and change the type.
sf64_pair sf64_pair_from_u64(sf64_pair n) { return n; }
sf64_pair sf64_pair_from_i64(sf64_pair n) { return n; }
sf64_pair sf64_pair_to_u64(sf64_pair n) { return n; }
sf64_pair sf64_pair_to_i64(sf64_pair n) { return n; }
uint sf64_float_to_word(highp float x) { return floatBitsToUint(x); }
highp float sf64_float_from_word(uint word) { return uintBitsToFloat(word); }

// These estimate 1 / x and 1 / sqrt(x). They may be 8 ulp off: that is the 2^-21 which Direct3D allows.
#define sf64_float_reciprocal SF64_RECIPROCAL_F32
#define sf64_float_reciprocal_root SF64_RECIPROCAL_ROOT_F32

// ---- Choosing and comparing. Conditions are joined by & and |, since && and || may become branches.

#if !defined(SF64_PORTABLE)
#if __VERSION__ >= 450 || __VERSION__ == 310 || __VERSION__ == 320
#define sf64_word_select(condition, if_true, if_false) mix(if_false, if_true, condition) // never a branch
#else
#define sf64_word_select(condition, if_true, if_false) ((condition) ? (if_true) : (if_false))
#endif
#else
uint sf64_word_select(const bool condition, const uint if_true, const uint if_false) {
    uint t1 = (!condition ? 1u : 0u);
    return if_false ^ ((if_true ^ if_false) & (t1 - 1u));
}
#endif

#if !defined(SF64_PORTABLE)
#define sf64_int_min min
#else
int sf64_int_min(const int x, const int y) { return int(sf64_word_select(x < y, uint(x), uint(y))); }
#endif
#if !defined(SF64_PORTABLE)
#define sf64_int_max max
#else
int sf64_int_max(const int x, const int y) { return int(sf64_word_select(x > y, uint(x), uint(y))); }
#endif

#if !defined(SF64_PORTABLE) && (defined(SF64_INT64))
#define sf64_pair_equal(x_lo, x_hi, y_lo, y_hi) ((((x_hi) ^ (y_hi)) | ((x_lo) ^ (y_lo))) == 0u)
#else
bool sf64_pair_equal(const uint x_lo, const uint x_hi, const uint y_lo, const uint y_hi) {
    return x_hi == y_hi && x_lo == y_lo;
}
#endif

#if !defined(SF64_PORTABLE) && (defined(SF64_INT64))
#define sf64_pair_less(x_lo, x_hi, y_lo, y_hi) (SF64_JOIN(x_lo, x_hi) < SF64_JOIN(y_lo, y_hi))
#else
bool sf64_pair_less(const uint x_lo, const uint x_hi, const uint y_lo, const uint y_hi) {
    return (x_hi == y_hi && x_lo < y_lo) || x_hi < y_hi;
}
#endif

// ---- Bits

// This gives the place of the highest set bit, or -1 for zero.
#if !defined(SF64_PORTABLE) && (SF64_GLSL_EXTENDED)
#ifdef GL_ES
int sf64_top_bit(const uint x) { return findMSB(x); } // which is lowp
#else
#define sf64_top_bit findMSB
#endif
#else
int sf64_top_bit(const uint x) {
    uint t1 = (!(x > 0xFFFFu) ? 1u : 0u);
    uint by16 = (t1 - 1u) & 16u;
    uint t2 = ((x >> by16) > 0xFFu ? 1u : 0u);
    uint t3 = by16 + (t2 << 3u);
    uint top_byte = x >> t3;
    uint t4 = (top_byte > 15u ? 1u : 0u);
    uint by4 = t4 << 2u;
    uint t5 = 0xFFFFAA50u >> ((top_byte >> by4) * 2u);
    return int(t3 + by4 + (t5 & 3u)) - (x == 0u ? 1 : 0);
}
#endif

// ---- Adding

#if !defined(SF64_PORTABLE) && (defined(SF64_INT64))
#define sf64_pair_add(x_lo, x_hi, y_lo, y_hi) SF64_SPLIT(SF64_JOIN(x_lo, x_hi) + SF64_JOIN(y_lo, y_hi))
#else
uvec2 sf64_pair_add(const uint x_lo, const uint x_hi, const uint y_lo, const uint y_hi) {
    uint lo = x_lo + y_lo;
    return uvec2(lo, x_hi + y_hi + (lo < x_lo ? 1u : 0u));
}
#endif

#if !defined(SF64_PORTABLE) && (defined(SF64_INT64))
#define sf64_pair_sub(x_lo, x_hi, y_lo, y_hi) SF64_SPLIT(SF64_JOIN(x_lo, x_hi) - SF64_JOIN(y_lo, y_hi))
#else
uvec2 sf64_pair_sub(const uint x_lo, const uint x_hi, const uint y_lo, const uint y_hi) {
    return uvec2(x_lo - y_lo, x_hi - y_hi - (x_lo < y_lo ? 1u : 0u));
}
#endif

// ---- Multiplying

// This gives the whole product of two words.
#if !defined(SF64_PORTABLE) && (SF64_GLSL_EXTENDED)
#ifdef SF64_INT64
#define sf64_mul_wide(x, y) SF64_SPLIT(uint64_t(x) * uint64_t(y))
#else
uvec2 sf64_mul_wide(const uint x, const uint y) {
    uint lo, hi;
    umulExtended(x, y, hi, lo);
    return uvec2(lo, hi);
}
#endif
#else
uvec2 sf64_mul_wide(const uint x, const uint y) {
    uint t1 = x >> 16u;
    uint t2 = y & 0xFFFFu;
    uint t3 = x & 0xFFFFu;
    uint first = t1 * t2 + ((t3 * t2) >> 16u);
    uint t4 = y >> 16u;
    return uvec2(x * y, t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
}
#endif

// This is sf64_mul_high for y < 2^16, which is half the work without a wide multiply. A larger y gives junk.
#if !defined(SF64_PORTABLE) && (SF64_GLSL_EXTENDED)
uint sf64_mul_high_short(const uint x, const uint y) { return sf64_mul_wide(x, y).y; }
#else
uint sf64_mul_high_short(const uint x, const uint y) {
    return ((x >> 16u) * y + (((x & 0xFFFFu) * y) >> 16u)) >> 16u;
}
#endif

// This is sf64_pair_mul for two significands: x is below 2^53, and y is a multiple of 2^11.
#if !defined(SF64_PORTABLE) && (SF64_GLSL_EXTENDED)
uvec4 sf64_mul_factors(const uint x_lo, const uint x_hi, const uint y_lo, const uint y_hi) {
    uvec2 low = sf64_mul_wide(x_lo, y_lo);
    uvec2 t1 = sf64_mul_wide(x_lo, y_hi);
    uvec2 first = sf64_pair_add(t1.x, t1.y, low.y, 0u);
    uvec2 t2 = sf64_mul_wide(x_hi, y_lo);
    uvec2 second = sf64_pair_add(t2.x, t2.y, first.x, 0u);
    uvec2 t3 = sf64_mul_wide(x_hi, y_hi);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, first.y, 0u);
    uvec2 x_hi_2 = sf64_pair_add(t4.x, t4.y, second.y, 0u);
    return uvec4(low.x, second.x, x_hi_2.x, x_hi_2.y);
}
#else
uvec4 sf64_mul_factors(const uint x_lo, const uint x_hi, const uint y_lo, const uint y_hi) {
    uint x0 = x_lo & 0x3FFFu;
    uint x1 = (x_lo >> 14u) & 0x3FFFu;
    uint x2 = ((x_hi << 4u) | (x_lo >> 28u)) & 0x3FFFu;
    uint x3 = x_hi >> 10u;
    uint y0 = (y_lo >> 11u) & 0x3FFFu;
    uint y1 = ((y_hi << 7u) | (y_lo >> 25u)) & 0x3FFFu;
    uint y2 = (y_hi >> 7u) & 0x3FFFu;
    uint y3 = y_hi >> 21u;
    uint column2 = x0 * y2 + x1 * y1 + x2 * y0;
    uint column3 = x0 * y3 + x1 * y2 + x2 * y1 + x3 * y0;
    uint column4 = x1 * y3 + x2 * y2 + x3 * y1;
    uint column5 = x2 * y3 + x3 * y2;
    uint column6 = x3 * y3;
    uint carried1 = x0 * y1 + x1 * y0 + ((x0 * y0) >> 14u);
    uint carried3 = column3 + ((column2 + (carried1 >> 14u)) >> 14u);
    return uvec4(x_lo * y_lo, (carried1 >> 7u) + (column2 << 7u) + (column3 << 21u),
            (carried3 >> 11u) + (column4 << 3u) + (column5 << 17u) + (column6 << 31u),
            (column6 + ((column5 + ((column4 + (carried3 >> 14u)) >> 14u)) >> 14u)) >> 1u);
}
#endif

// ---- Shifting

// The count must be below 64, unless x is zero.
#if !defined(SF64_PORTABLE) && (defined(SF64_INT64))
#define sf64_pair_shift_left(x_lo, x_hi, count) SF64_SPLIT(SF64_JOIN(x_lo, x_hi) << ((count) & 63u))
#elif !defined(SF64_PORTABLE) && (SF64_GLSL_EXTENDED)
uvec2 sf64_pair_shift_left(const uint x_lo, const uint x_hi, const uint count) {
    uint factor = 1u << (count & 31u);
    uvec2 moved_lo = sf64_mul_wide(x_lo, factor);
    bool condition = count < 32u;
    return uvec2(sf64_word_select(condition, moved_lo.x, 0u),
            sf64_word_select(condition, moved_lo.y + x_hi * factor, moved_lo.x));
}
#else
uvec2 sf64_pair_shift_left(const uint x_lo, const uint x_hi, const uint count) {
    uint left = count & 31u;
    uint moved_lo = x_lo << left;
    bool condition = count < 32u;
    return uvec2(sf64_word_select(condition, moved_lo, 0u),
            sf64_word_select(condition, (x_hi << left) | ((x_lo >> 1u) >> (left ^ 31u)), moved_lo));
}
#endif

// This gives x * 2^count for count < 31, negated if bit 31 of `sign` is set.
#if !defined(SF64_PORTABLE) && (SF64_GLSL_EXTENDED)
uvec2 sf64_pair_scale_signed(const uint x_lo, const uint x_hi, const uint count, const uint sign) {
    int fill = int(sign) >> 31u;
    uint t1 = 2u << count;
    uint t2 = 1u << count;
    uint factor = uint(fill) * t1 + t2;
    uvec2 low = sf64_mul_wide(x_lo, factor);
    return uvec2(low.x, low.y + x_hi * factor + x_lo * uint(fill));
}
#else
uvec2 sf64_pair_scale_signed(const uint x_lo, const uint x_hi, const uint count, const uint sign) {
    bool condition = int(sign) < 0;
    uvec2 x = sf64_pair_shift_left(x_lo, x_hi, count);
    uvec2 if_true = sf64_pair_sub(0u, 0u, x.x, x.y);
    return uvec2(sf64_word_select(condition, if_true.x, x.x), sf64_word_select(condition, if_true.y, x.y));
}
#endif

// This gives x / 2^count exactly, as a whole part (rounded down) and a fraction. It takes x in two's
// complement, and count < 64.
#if !defined(SF64_PORTABLE) && (defined(SF64_INT64))
uvec4 sf64_pair_shift_right(const uint x_lo, const uint x_hi, const uint count) {
    uint64_t x = SF64_JOIN(x_lo, x_hi);
    return uvec4(SF64_SPLIT((x << 1) << (63u - count)), SF64_SPLIT(uint64_t(int64_t(x) >> count)));
}
#else
uvec4 sf64_pair_shift_right(const uint x_lo, const uint x_hi, const uint count) {
    uint right = count & 31u;
    int top = int(x_hi) >> right;
    uint t1 = right ^ 31u;
    uint middle = ((x_hi * 2u) << t1) | (x_lo >> right);
    uint bottom = (x_lo * 2u) << t1;
    bool condition = count < 32u;
    return uvec4(sf64_word_select(condition, 0u, bottom), sf64_word_select(condition, bottom, middle),
            sf64_word_select(condition, middle, uint(top)),
            sf64_word_select(condition, uint(top), uint(int(x_hi) >> 31u)));
}
#endif

// This does the same for an unsigned x and 0 < count < 32. Any other count gives junk.
#if !defined(SF64_PORTABLE) && (SF64_GLSL_EXTENDED)
uvec4 sf64_pair_shift_right_short(const uint x_lo, const uint x_hi, const uint count) {
    uint factor = 1u << ((0u - count) & 31u);
    uvec2 lo = sf64_mul_wide(x_lo, factor);
    uvec2 hi = sf64_mul_wide(x_hi, factor);
    return uvec4(0u, lo.x, hi.x | lo.y, hi.y);
}
#else
uvec4 sf64_pair_shift_right_short(const uint x_lo, const uint x_hi, const uint count) {
    uint right = count & 31u;
    uint left = (0u - count) & 31u;
    return uvec4(0u, x_lo << left, (x_hi << left) | (x_lo >> right), x_hi >> right);
}
#endif

// This doubles x if its whole part is below 2^52. That part must be below 2^53. It matters only whether the
// bottom word is zero, so a body need not shift that word.
#if !defined(SF64_PORTABLE) && (defined(SF64_INT64))
uvec4 sf64_quad_double_if_low(const uint w0, const uint w1, const uint w2, const uint w3) {
    uint count = (w3 >> 20) + 31u;
    return uvec4(w0, SF64_JOIN(0u, w1) >> count, SF64_JOIN(w1, w2) >> count, SF64_JOIN(w2, w3) >> count);
}
#else
uvec4 sf64_quad_double_if_low(const uint x_lo_lo, const uint x_lo_hi, const uint x_hi_lo,
        const uint x_hi_hi) {
    bool condition = x_hi_hi < 0x100000u;
    return uvec4(x_lo_lo, sf64_word_select(condition, x_lo_hi * 2u, x_lo_hi),
            sf64_word_select(condition, (x_hi_lo << 1u) | (x_lo_hi >> 31u), x_hi_lo),
            sf64_word_select(condition, (x_hi_hi << 1u) | (x_hi_lo >> 31u), x_hi_hi));
}
#endif

// ---- The fields of a binary64 number

// These are masks and values of the high word.
const uint SF64_SIGN = 0x80000000u;
const uint SF64_MAGNITUDE = 0x7FFFFFFFu;
const uint SF64_EXPONENT = 0x7FF00000u; // all ones: infinity or NaN
const uint SF64_FRACTION = 0x000FFFFFu;
const uint SF64_HIDDEN = 0x00100000u; // the leading bit of a significand, and the last of the exponent
const uint SF64_HALF = 0x3FE00000u;
const uint SF64_ONE = 0x3FF00000u;
const uint SF64_NAN = 0x7FF80000u;

// These are values of the exponent field.
const int SF64_BIAS = 1023;
const int SF64_LARGEST_EXPONENT = 2046;

// ---- Seeds, the first estimates for division and square root

// This gives 2^32 / x, for every significand x in [1, 2) with this high word. It is low, by less than 2^-16
// of itself, or 2^-14 where there is a wide multiply. Unlike the other primitives, seeds may differ between
// targets, because division and square root end with an exact test.
#if !defined(SF64_PORTABLE)
uint sf64_reciprocal_seed(const uint high) {
    return (sf64_float_to_word(sf64_float_reciprocal(sf64_float_from_word(high * 8u + 0x3F000008u))) -
            0x3E800009u) << 8u;
}
#else
uint sf64_reciprocal_seed(const uint high) {
    uint t = (high >> 4u) & 0xFFFFu;
    uint rough = 0xFF1C0000u - t * (0xF0F1u - ((t * (0xAA13u - ((t * 0x38B1u) >> 16u))) >> 16u));
    return rough + sf64_mul_wide(rough,
            0xFFFFFFFCu - sf64_mul_wide((high + 1u) * 0x800u - 1u, rough).y * 2u).y - 64u;
}
#endif

// This gives 2^32 / sqrt(x) likewise, or 2^32 / sqrt(2 * x) if `doubled` is 1.
#if !defined(SF64_PORTABLE)
uint sf64_reciprocal_root_seed(const uint high, const uint doubled) {
    uint t1 = sf64_word_select(doubled != 0u, 0x3F800008u, 0x3F000008u);
    return (sf64_float_to_word(sf64_float_reciprocal_root(sf64_float_from_word(high * 8u + t1))) -
            0x3E800009u) << 8u;
}
#else
uint sf64_reciprocal_root_seed(const uint high, const uint doubled) {
    uint t = (high >> 4u) & 0xFFFFu;
    uint undoubled = 0xFFC00000u - t * (0x7BA2u - ((t * (0x465Cu - ((t * 0x15A3u) >> 16u))) >> 16u));
    uint rough = sf64_word_select(doubled != 0u, (undoubled >> 16u) * 0xB504u, undoubled);
    uint t1 = rough + sf64_mul_wide(rough,
            (0x3FFFFFFFu - sf64_mul_wide(sf64_mul_wide(((high + 1u) << (doubled + 10u)) - 1u, rough).y,
            rough).y) * 2u).y - 64u;
    return t1;
}
#endif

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

sf64 sf64_from_words(const uint hi, const uint lo) { return sf64_make(uvec2(lo, hi)); }

sf64 sf64_from_bits(const sf64_pair bits) {
    sf64_pair a = sf64_pair_from_u64(bits);
    return sf64_make(uvec2(sf64_pair_lo(a), sf64_pair_hi(a)));
}
sf64_pair sf64_to_bits(const sf64 a) { return sf64_pair_to_u64(sf64_pair_make(sf64_lo(a), sf64_hi(a))); }

sf64 sf64_zero() { return sf64_make(uvec2(0u, 0u)); }
sf64 sf64_one() { return sf64_make(uvec2(0u, SF64_ONE)); }
sf64 sf64_infinity() { return sf64_make(uvec2(0u, SF64_EXPONENT)); }
sf64 sf64_nan() { return sf64_make(uvec2(0u, SF64_NAN)); }
sf64 sf64_epsilon() { return sf64_make(uvec2(0u, 0x3CB00000u)); }
sf64 sf64_largest() { return sf64_make(uvec2(0xFFFFFFFFu, 0x7FEFFFFFu)); }
sf64 sf64_least_normal() { return sf64_make(uvec2(0u, SF64_HIDDEN)); }
sf64 sf64_least_subnormal() { return sf64_make(uvec2(1u, 0u)); }
sf64 sf64_pi() { return sf64_make(uvec2(0x54442D18u, 0x400921FBu)); }
sf64 sf64_e() { return sf64_make(uvec2(0x8B145769u, 0x4005BF0Au)); }
sf64 sf64_ln2() { return sf64_make(uvec2(0xFEFA39EFu, 0x3FE62E42u)); }
sf64 sf64_sqrt2() { return sf64_make(uvec2(0x667F3BCDu, 0x3FF6A09Eu)); }

sf64_complex sf64_complex_of(const sf64 re, const sf64 im) { return sf64_complex_make(re, im); }

sf64 sf64_select(const bool condition, const sf64 if_true, const sf64 if_false) {
    return sf64_make(uvec2(sf64_word_select(condition, sf64_lo(if_true), sf64_lo(if_false)),
            sf64_word_select(condition, sf64_hi(if_true), sf64_hi(if_false))));
}

sf64 sf64_neg(const sf64 a) { return sf64_make(uvec2(sf64_lo(a), sf64_hi(a) + SF64_SIGN)); }
sf64 sf64_abs(const sf64 a) { return sf64_make(uvec2(sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE)); }

sf64 sf64_copysign(const sf64 a, const sf64 sign_source) {
    return sf64_make(uvec2(sf64_lo(a), (sf64_hi(a) & SF64_MAGNITUDE) + (sf64_hi(sign_source) & SF64_SIGN)));
}

bool sf64_signbit(const sf64 a) { return int(sf64_hi(a)) < 0; }
bool sf64_iszero(const sf64 a) { return ((sf64_hi(a) & SF64_MAGNITUDE) | sf64_lo(a)) == 0u; }
bool sf64_isnan(const sf64 a) {
    return sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE);
}
bool sf64_isinf(const sf64 a) {
    return sf64_pair_equal(sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE, 0u, SF64_EXPONENT);
}
bool sf64_isfinite(const sf64 a) { return sf64_hi(a) * 2u < 0xFFE00000u; }
bool sf64_isnormal(const sf64 a) { return (sf64_hi(a) - SF64_HIDDEN) * 2u < 0xFFC00000u; }

// Zero's exponent is so low that it drags a product's below all others. Unpacked, it becomes SF64_UNP_ZERO.
const int SF64_ZERO_EXPONENT = (-0x1040);

// The fields with the leading bit at 52 + `further`, even for a subnormal. Zero gets SF64_ZERO_EXPONENT.
uvec3 sf64_split_normalized(const sf64 a, const uint further) {
    uint a_hi = sf64_hi(a) & SF64_MAGNITUDE;
    int steps = sf64_int_max(int((a_hi * 2u) >> 21u) - 1, 0);
    uint x_significand_hi = a_hi + uint(steps) * 0xFFF00000u;
    bool condition = x_significand_hi == 0u;
    int top = sf64_top_bit(sf64_word_select(condition, sf64_lo(a), x_significand_hi));
    uint beyond = sf64_word_select(top < 0, 0x1040u, 0u);
    uint t1 = sf64_word_select(condition, 63u, 31u);
    uint shift = uint(sf64_int_min(int(t1) - top + int(beyond), 4172)) - 11u;
    uvec2 x_significand = sf64_pair_shift_left(sf64_lo(a), x_significand_hi, shift + further);
    return uvec3(x_significand.x, x_significand.y, uint(steps + 1 - int(shift)));
}

// ==== Unpacked numbers =====================================================================================

// An unpacked exponent is the packed field plus SF64_UNP_OFFSET, and goes on down through the subnormals. The
// exponents of zero, infinity and NaN lie so far out that the test for a result's overflow or underflow
// catches such operands too. The low 12 bits of an exponent are enough to put magnitudes in order.
const int SF64_UNP_ZERO = 0;
const int SF64_UNP_OFFSET = 0x1040;
const int SF64_UNP_ONE = 0x143F;
const int SF64_UNP_LARGEST = 0x183E;
const int SF64_UNP_INFINITY = 0x583F;
const int SF64_UNP_NAN = 0x683F;

sf64_unp sf64_unp_neg(const sf64_unp a) {
    return sf64_unp_make(sf64_unp_significand(a), sf64_unp_exponent(a), sf64_unp_sign(a) ^ SF64_SIGN);
}
sf64_unp sf64_unp_abs(const sf64_unp a) {
    return sf64_unp_make(sf64_unp_significand(a), sf64_unp_exponent(a), 0u);
}

sf64_unp sf64_unpack_any(const sf64 a) {
    uint x_hi = sf64_hi(a) & SF64_MAGNITUDE;
    uint x_significand_lo = 0u;
    uint x_significand_hi = 0u;
    int x_exponent = 0;
    if (SF64_RARE((x_hi | sf64_lo(a)) != 0u)) {
        uvec3 fields = sf64_split_normalized(a, 0u);
        uint special = sf64_word_select(sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(a), x_hi), 0x683Fu,
                0x583Fu);
        x_significand_lo = fields.x;
        x_significand_hi = fields.y;
        x_exponent = int(sf64_word_select(sf64_hi(a) * 2u < 0xFFE00000u,
                uint(int(fields.z) + SF64_UNP_OFFSET), special));
    }
    return sf64_unp_make(sf64_pair_make(x_significand_lo, x_significand_hi), x_exponent,
            sf64_hi(a) & SF64_SIGN);
}

sf64_unp sf64_unpack(const sf64 a) {
    sf64_unp outcome;
    if (true) {
        uint t1 = (sf64_hi(a) - SF64_HIDDEN) * 2u;
        uint x_significand_lo = sf64_lo(a);
        uint x_significand_hi = (sf64_hi(a) & SF64_FRACTION) | SF64_HIDDEN;
        int x_exponent = int(t1 >> 21u) + 4161;
        uint x_sign = sf64_hi(a) & SF64_SIGN;
        if (SF64_RARE(!(t1 < 0xFFC00000u))) {
            sf64_unp x = sf64_unpack_any(a);
            x_significand_lo = sf64_pair_lo(sf64_unp_significand(x));
            x_significand_hi = sf64_pair_hi(sf64_unp_significand(x));
            x_exponent = sf64_unp_exponent(x);
            x_sign = sf64_unp_sign(x);
        }
        outcome = sf64_unp_make(sf64_pair_make(x_significand_lo, x_significand_hi), x_exponent, x_sign);
    }
    return outcome;
}

// Only an exponent's low 12 bits reach the result. For infinity and NaN those make the field all ones.
sf64 sf64_pack(const sf64_unp a) {
    int exponent = sf64_unp_exponent(a) - SF64_UNP_OFFSET;
    uint t1 = uint(sf64_unp_exponent(a) - 4161);
    uint result_lo = sf64_pair_lo(sf64_unp_significand(a));
    uint result_hi = sf64_pair_hi(sf64_unp_significand(a)) + (sf64_unp_sign(a) + (t1 << 20u));
    if (SF64_RARE(exponent < 1)) {
        uvec4 significand_lo = sf64_pair_shift_right(sf64_pair_lo(sf64_unp_significand(a)),
                sf64_pair_hi(sf64_unp_significand(a)), uint(sf64_int_max(sf64_int_min(1 - exponent, 63), 0)));
        uint t2 = uint(sf64_int_max(exponent, 1) - 1);
        result_lo = significand_lo.z;
        result_hi = significand_lo.w + (sf64_unp_sign(a) + (t2 << 20u));
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

// ==== Rounding =============================================================================================

// Rounds and packs x. Its exponent, plus the one in `top`, must be that of a normal number.
sf64 sf64_round_normal(const uint top, const uint x_significand_lo_lo, const uint x_significand_lo_hi,
        const uint x_significand_hi_lo, const uint x_significand_hi_hi, const int x_exponent,
        const uint x_sign, const uint mode) {
    uint t1 = uint(x_exponent - 1);
    uint t2 = sf64_word_select(x_sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
    uvec2 x = sf64_pair_add(x_significand_hi_lo, x_significand_hi_hi + (top + (t1 << 20u)),
            sf64_word_select(mode - SF64_ROUND_DOWN >= 3u, (int(x_significand_lo_hi) < 0 ? 1u : 0u),
            ((x_significand_lo_hi | x_significand_lo_lo) != 0u && mode == t2 ? 1u : 0u)), 0u);
    return sf64_make(uvec2(sf64_word_select(sf64_pair_equal(x_significand_lo_lo, x_significand_lo_hi, 0u,
            0x80000000u) && mode == SF64_ROUND_NEAREST, x.x & 0xFFFFFFFEu, x.x), x.y));
}

// Rounds at any exponent. If the kind is special, it and the sign decide the result.
sf64 sf64_round_any(const uint x_significand_lo_lo, const uint x_significand_lo_hi,
        const uint x_significand_hi_lo, const uint x_significand_hi_hi, const int x_exponent,
        const uint x_sign, const bool kind_zero, const bool kind_infinite, const uint mode) {
    bool t1 = kind_zero || kind_infinite;
    bool settled = t1 || x_exponent > SF64_LARGEST_EXPONENT;
    bool nearest = mode - SF64_ROUND_DOWN >= 3u;
    uint t2 = sf64_word_select(x_sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
    bool outward = mode == t2;
    uint result_lo = sf64_word_select(t1 || nearest || outward, 0u, 0xFFFFFFFFu);
    uint result_hi = sf64_word_select(kind_zero, sf64_word_select(kind_infinite, SF64_NAN, x_sign),
            (x_sign | SF64_EXPONENT) + result_lo);
    uint result_lo_2 = result_lo;
    uint result_hi_2 = result_hi;
    if (SF64_RARE(!settled)) {
        int shift = sf64_int_max(sf64_int_min(1 - x_exponent, 63), 0);
        uvec4 subnormal_lo_hi = sf64_pair_shift_right(x_significand_hi_lo, x_significand_hi_hi, uint(shift));
        bool condition = uint(shift) != 0u;
        uint subnormal_lo_hi_2 = sf64_word_select(condition, subnormal_lo_hi.y, x_significand_lo_hi);
        uint subnormal_lo_lo = sf64_word_select(condition,
                subnormal_lo_hi.x | (x_significand_lo_hi | x_significand_lo_lo), x_significand_lo_lo);
        uvec2 rounded_hi = sf64_pair_add(subnormal_lo_hi.z, subnormal_lo_hi.w,
                sf64_word_select(nearest, (int(subnormal_lo_hi_2) < 0 ? 1u : 0u),
                ((subnormal_lo_hi_2 | subnormal_lo_lo) != 0u && outward ? 1u : 0u)), 0u);
        uint t3 = uint(sf64_int_max(x_exponent, 1) - 1);
        result_lo_2 = sf64_word_select(settled, result_lo,
                sf64_word_select(sf64_pair_equal(subnormal_lo_lo, subnormal_lo_hi_2, 0u, 0x80000000u) &&
                mode == SF64_ROUND_NEAREST, rounded_hi.x & 0xFFFFFFFEu, rounded_hi.x));
        result_hi_2 = sf64_word_select(settled, result_hi, rounded_hi.y + (x_sign + (t3 << 20u)));
    }
    return sf64_make(uvec2(result_lo_2, result_hi_2));
}

// ==== Addition =============================================================================================
//
// The smaller term is shifted right to line up with the larger, and then added or subtracted. The sum has ten
// guard bits, which are extra places below the larger term's last. It is trimmed to 53 bits and rounded. A
// rare block takes over if the terms cancel, or if the exponent is near either end of its range.

// Brings any sum to 53 bits, but stops if the exponent falls to `least`. A zero's exponent falls that far.
uint[6] sf64_normalize_sum(const uint terms_larger_significand_lo, const uint terms_larger_significand_hi,
        const int terms_larger_exponent, const uint terms_smaller_significand_lo,
        const uint terms_smaller_significand_hi, const int terms_smaller_exponent, const uint terms_sign,
        const uint terms_signs_differ, const uint terms_zero_sign, const uint sum_lo_lo, const uint sum_lo_hi,
        const uint sum_hi_lo, const uint sum_hi_hi, const int least) {
    int t1 = terms_larger_exponent + 1;
    int limit = t1 - least;
    bool condition = sum_hi_hi == 0u;
    int top = sf64_top_bit(sf64_word_select(condition, sum_hi_lo, sum_hi_hi));
    uint t2 = sf64_word_select(condition, 63u, 31u);
    int shift = sf64_int_min(int(t2) - top + int(sf64_word_select(top < 0, uint(limit) & 0xFFFFFFC0u, 0u)),
            limit);
    uvec2 t3 = sf64_pair_shift_left(sum_hi_lo, sum_hi_hi, uint(shift));
    uvec4 trimmed = sf64_pair_shift_right_short(t3.x, t3.y, 11u);
    return uint[6](trimmed.x | (sum_lo_hi | sum_lo_lo), trimmed.y, trimmed.z, trimmed.w, uint(t1 - shift),
            sf64_word_select((sum_hi_hi | sum_hi_lo) == 0u, terms_zero_sign, terms_sign));
}

sf64 sf64_add_r(const sf64 a, const sf64 b, const uint mode) {
    sf64 outcome;
    if (true) {
        bool swap = sf64_pair_less(sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE, sf64_lo(b),
                sf64_hi(b) & SF64_MAGNITUDE);
        uint operands_larger_hi = sf64_word_select(swap, sf64_hi(b), sf64_hi(a));
        uint operands_larger_lo = sf64_word_select(swap, sf64_lo(b), sf64_lo(a));
        uint operands_smaller_hi = sf64_word_select(swap, sf64_hi(a), sf64_hi(b));
        uint operands_smaller_lo = sf64_word_select(swap, sf64_lo(a), sf64_lo(b));
        int steps = sf64_int_max(int((operands_larger_hi * 2u) >> 21u) - 1, 0);
        int terms_larger_exponent = steps + 1;
        uint terms_larger_significand_hi = operands_larger_hi + uint(steps) * 0xFFF00000u;
        int steps_2 = sf64_int_max(int((operands_smaller_hi * 2u) >> 21u) - 1, 0);
        int terms_smaller_exponent = steps_2 + 1;
        uint terms_smaller_significand_hi = operands_smaller_hi + uint(steps_2) * 0xFFF00000u;
        uint terms_sign = operands_larger_hi & SF64_SIGN;
        uint terms_signs_differ = sf64_hi(a) ^ sf64_hi(b);
        uvec2 term = sf64_pair_scale_signed(operands_smaller_lo, terms_smaller_significand_hi, 10u,
                terms_signs_differ);
        uvec4 aligned = sf64_pair_shift_right(term.x, term.y,
                uint(sf64_int_min(terms_larger_exponent - terms_smaller_exponent, 63)));
        uvec2 t1 = sf64_pair_shift_left(operands_larger_lo, terms_larger_significand_hi, 10u);
        uvec2 sum_hi = sf64_pair_add(t1.x, t1.y, aligned.z, aligned.w);
        int t2 = sf64_top_bit(sum_hi.y);
        uvec4 trimmed = sf64_pair_shift_right_short(sum_hi.x, sum_hi.y, uint(t2 - 20));
        sf64 result = sf64_round_normal(operands_larger_hi & 0xFFF00000u, trimmed.x | (aligned.y | aligned.x),
                trimmed.y, trimmed.z, trimmed.w, t2 - 30, terms_sign, mode);
        bool cancelled = sum_hi.y < 0x200000u;
        uint result_lo = sf64_lo(result);
        uint result_hi = sf64_hi(result);
        if (SF64_RARE(uint(steps - 9) >= 0x7F4u || cancelled)) {
            uint[6] x = sf64_normalize_sum(operands_larger_lo, terms_larger_significand_hi,
                    terms_larger_exponent, operands_smaller_lo, terms_smaller_significand_hi,
                    terms_smaller_exponent, terms_sign, terms_signs_differ,
                    sf64_word_select(mode == SF64_ROUND_DOWN, sf64_hi(a) | sf64_hi(b),
                    sf64_hi(a) & sf64_hi(b)) & SF64_SIGN, aligned.x, aligned.y, sum_hi.x, sum_hi.y, 1);
            uint t3 = uint(int(x[4]) - 1);
            result_lo = x[2];
            result_hi = x[3] + (x[5] + (t3 << 20u));
            if (SF64_RARE(terms_larger_exponent >= SF64_LARGEST_EXPONENT || !cancelled)) {
                bool kind_zero = any(bvec2(sf64_pair_less(0u, SF64_EXPONENT, operands_larger_lo,
                        operands_larger_hi & SF64_MAGNITUDE),
                        int(terms_signs_differ) < 0 && terms_smaller_exponent > SF64_LARGEST_EXPONENT));
                bool kind_infinite = terms_larger_exponent > SF64_LARGEST_EXPONENT;
                bool beyond = int(x[4]) > SF64_LARGEST_EXPONENT || kind_infinite;
                uint t4 = sf64_word_select(x[5] != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
                uint step_back = sf64_word_select(any(bvec2(kind_zero || kind_infinite,
                        mode - SF64_ROUND_DOWN >= 3u)) || mode == t4, 0u, 0xFFFFFFFFu);
                sf64 x_2 = sf64_round_normal(x[5], x[0], x[1], x[2], x[3], int(x[4]), x[5], mode);
                result_lo = sf64_word_select(beyond, step_back, sf64_lo(x_2));
                result_hi = sf64_word_select(beyond,
                        sf64_word_select(kind_zero, sf64_word_select(kind_infinite, SF64_NAN, x[5]),
                        (x[5] | SF64_EXPONENT) + step_back), sf64_hi(x_2));
            }
        }
        outcome = sf64_make(uvec2(result_lo, result_hi));
    }
    return outcome;
}

// Mends an unpacked sum. It needs no test for underflow, since a sum as small as a subnormal is exact.
sf64_unp sf64_mend_sum(const uint terms_larger_significand_lo, const uint terms_larger_significand_hi,
        const int terms_larger_exponent, const uint terms_smaller_significand_lo,
        const uint terms_smaller_significand_hi, const int terms_smaller_exponent, const uint terms_sign,
        const uint terms_signs_differ, const uint terms_zero_sign, const uint x_significand_lo_lo,
        const uint x_significand_lo_hi, const uint x_significand_hi_lo, const uint x_significand_hi_hi,
        const int x_exponent, const uint x_sign, const uint mode) {
    uint t1 = sf64_word_select(x_sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
    bool outward = mode == t1;
    bool nearest = mode - SF64_ROUND_DOWN >= 3u;
    uvec2 rounded_hi = sf64_pair_add(x_significand_hi_lo, x_significand_hi_hi,
            sf64_word_select(nearest, (int(x_significand_lo_hi) < 0 ? 1u : 0u),
            ((x_significand_lo_hi | x_significand_lo_lo) != 0u && outward ? 1u : 0u)), 0u);
    uint carry = rounded_hi.y >> 21u;
    int exponent = x_exponent + int(carry);
    bool kind_zero = (int(terms_signs_differ) < 0 && terms_smaller_exponent > SF64_UNP_LARGEST) ||
            terms_larger_exponent == SF64_UNP_NAN;
    bool kind_infinite = terms_larger_exponent > SF64_UNP_LARGEST;
    bool beyond = kind_infinite || exponent > SF64_UNP_LARGEST;
    uint special_lo = sf64_word_select(kind_zero || kind_infinite || nearest || outward, 0u, 0xFFFFFFFFu);
    uint special_hi = sf64_word_select(kind_zero, sf64_word_select(kind_infinite, SF64_NAN, x_sign),
            (x_sign | SF64_EXPONENT) + special_lo);
    uint overflow_exponent = sf64_word_select(special_lo == 0u, 0x583Fu, 0x183Eu);
    return sf64_unp_make(sf64_pair_make(sf64_word_select(beyond, special_lo,
            sf64_word_select(sf64_pair_equal(x_significand_lo_lo, x_significand_lo_hi, 0u, 0x80000000u) &&
            mode == SF64_ROUND_NEAREST, rounded_hi.x & 0xFFFFFFFEu, rounded_hi.x)),
            sf64_word_select(beyond, (special_hi & SF64_FRACTION) | SF64_HIDDEN,
            rounded_hi.y + carry * 0xFFF00000u)),
            int(sf64_word_select(beyond, sf64_word_select(kind_zero, 0x683Fu, overflow_exponent),
            uint(exponent))), special_hi & SF64_SIGN);
}

sf64_unp sf64_unp_add_r(const sf64_unp a, const sf64_unp b, const uint mode) {
    sf64_unp outcome;
    if (true) {
        uint t1 = uint(sf64_unp_exponent(a));
        uint t2 = uint(sf64_unp_exponent(b));
        bool swap = sf64_pair_less(sf64_pair_lo(sf64_unp_significand(a)),
                sf64_pair_hi(sf64_unp_significand(a)) + (t1 << 20u), sf64_pair_lo(sf64_unp_significand(b)),
                sf64_pair_hi(sf64_unp_significand(b)) + (t2 << 20u));
        uint terms_larger_significand_hi = sf64_word_select(swap, sf64_pair_hi(sf64_unp_significand(b)),
                sf64_pair_hi(sf64_unp_significand(a)));
        uint terms_larger_significand_lo = sf64_word_select(swap, sf64_pair_lo(sf64_unp_significand(b)),
                sf64_pair_lo(sf64_unp_significand(a)));
        int terms_larger_exponent = sf64_int_max(sf64_unp_exponent(a), sf64_unp_exponent(b));
        uint terms_smaller_significand_hi = sf64_word_select(swap, sf64_pair_hi(sf64_unp_significand(a)),
                sf64_pair_hi(sf64_unp_significand(b)));
        uint terms_smaller_significand_lo = sf64_word_select(swap, sf64_pair_lo(sf64_unp_significand(a)),
                sf64_pair_lo(sf64_unp_significand(b)));
        int terms_smaller_exponent = sf64_int_min(sf64_unp_exponent(a), sf64_unp_exponent(b));
        uint terms_sign = sf64_word_select(swap, sf64_unp_sign(b), sf64_unp_sign(a));
        uint terms_signs_differ = sf64_unp_sign(a) ^ sf64_unp_sign(b);
        uint terms_zero_sign = sf64_word_select(mode == SF64_ROUND_DOWN, sf64_unp_sign(a) | sf64_unp_sign(b),
                sf64_unp_sign(a) & sf64_unp_sign(b)) & SF64_SIGN;
        uvec2 term = sf64_pair_scale_signed(terms_smaller_significand_lo, terms_smaller_significand_hi, 10u,
                terms_signs_differ);
        uvec4 aligned = sf64_pair_shift_right(term.x, term.y,
                uint(sf64_int_min(terms_larger_exponent - terms_smaller_exponent, 63)));
        uvec2 t3 = sf64_pair_shift_left(terms_larger_significand_lo, terms_larger_significand_hi, 10u);
        uvec2 sum_hi = sf64_pair_add(t3.x, t3.y, aligned.z, aligned.w);
        int t4 = sf64_top_bit(sum_hi.y);
        uvec4 trimmed = sf64_pair_shift_right_short(sum_hi.x, sum_hi.y, uint(t4 - 20));
        uint trimmed_significand_lo_lo = trimmed.x | (aligned.y | aligned.x);
        uint t5 = sf64_word_select(terms_sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
        uvec2 result_significand_hi = sf64_pair_add(trimmed.z, trimmed.w,
                sf64_word_select(mode - SF64_ROUND_DOWN >= 3u, (int(trimmed.y) < 0 ? 1u : 0u),
                ((trimmed.y | trimmed_significand_lo_lo) != 0u && mode == t5 ? 1u : 0u)), 0u);
        bool extreme = terms_larger_exponent >= SF64_UNP_LARGEST;
        bool cancelled = sum_hi.y < 0x200000u;
        uint result_significand_lo = sf64_word_select(sf64_pair_equal(trimmed_significand_lo_lo, trimmed.y,
                0u, 0x80000000u) && mode == SF64_ROUND_NEAREST, result_significand_hi.x & 0xFFFFFFFEu,
                result_significand_hi.x);
        uint result_significand_hi_2 = result_significand_hi.y;
        int result_exponent = t4 - 30 + terms_larger_exponent;
        uint result_sign = terms_sign;
        if (SF64_RARE(any(bvec2(extreme || cancelled, result_significand_hi.y >= 0x200000u)))) {
            uint[6] x = sf64_normalize_sum(terms_larger_significand_lo, terms_larger_significand_hi,
                    terms_larger_exponent, terms_smaller_significand_lo, terms_smaller_significand_hi,
                    terms_smaller_exponent, terms_sign, terms_signs_differ, terms_zero_sign, aligned.x,
                    aligned.y, sum_hi.x, sum_hi.y, SF64_UNP_ZERO);
            result_significand_lo = x[2];
            result_significand_hi_2 = x[3];
            result_exponent = int(x[4]);
            result_sign = x[5];
            if (SF64_RARE(extreme || !cancelled)) {
                sf64_unp result = sf64_mend_sum(terms_larger_significand_lo, terms_larger_significand_hi,
                        terms_larger_exponent, terms_smaller_significand_lo, terms_smaller_significand_hi,
                        terms_smaller_exponent, terms_sign, terms_signs_differ, terms_zero_sign, x[0], x[1],
                        x[2], x[3], int(x[4]), x[5], mode);
                result_significand_lo = sf64_pair_lo(sf64_unp_significand(result));
                result_significand_hi_2 = sf64_pair_hi(sf64_unp_significand(result));
                result_exponent = sf64_unp_exponent(result);
                result_sign = sf64_unp_sign(result);
            }
        }
        outcome = sf64_unp_make(sf64_pair_make(result_significand_lo, result_significand_hi_2),
                result_exponent, result_sign);
    }
    return outcome;
}

// ==== Multiplication =======================================================================================
//
// The significands are multiplied exactly, with their leading bits at 52 and 63. That puts the product's
// leading bit at 115 or 116, which is bit 51 or 52 of its high half. In the first case the product is
// doubled. Its high half is then the 53 bits to keep, and its low half the fraction that rounding removes.

const int SF64_FAR_BEYOND = 4096; // an exponent that no finite product comes near

// Only the smaller operand is normalized. If the larger is subnormal too, the product is so tiny that its
// size does not affect the rounding. If the larger is not finite, the exponent is SF64_FAR_BEYOND.
uint[5] sf64_any_factors(const uint operands_larger_lo, const uint operands_larger_hi,
        const uint operands_smaller_lo, const uint operands_smaller_hi) {
    uvec3 smaller = sf64_split_normalized(sf64_make(uvec2(operands_smaller_lo, operands_smaller_hi)), 11u);
    uint t1 = operands_larger_hi * 2u;
    return uint[5](operands_larger_lo, (operands_larger_hi & SF64_FRACTION) | SF64_HIDDEN, smaller.x,
            smaller.y, sf64_word_select(t1 < 0xFFE00000u, uint(int(t1 >> 21u) + int(smaller.z) - SF64_BIAS),
            0x1000u));
}

sf64 sf64_mul_any(const uint sign, const uint operands_larger_lo, const uint operands_larger_hi,
        const uint operands_smaller_lo, const uint operands_smaller_hi, const uint mode) {
    uint[5] factors = sf64_any_factors(operands_larger_lo, operands_larger_hi, operands_smaller_lo,
            operands_smaller_hi);
    uvec2 x = sf64_pair_shift_left(factors[0], factors[1], 8u);
    uvec2 low = sf64_mul_wide(x.x, factors[2]);
    uvec2 t1 = sf64_mul_wide(x.x, factors[3]);
    uvec2 first = sf64_pair_add(t1.x, t1.y, low.y, 0u);
    uvec2 t2 = sf64_mul_wide(x.y, factors[2]);
    uvec2 second = sf64_pair_add(t2.x, t2.y, first.x, 0u);
    uvec2 t3 = sf64_mul_wide(x.y, factors[3]);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, first.y, 0u);
    uvec2 product_hi = sf64_pair_add(t4.x, t4.y, second.y, 0u);
    int surplus = sf64_int_max(int(product_hi.y >> 28u) + 7, 8 - int(factors[4]));
    int exponent = int(factors[4]) + surplus - 7;
    uvec4 trimmed = sf64_pair_shift_right(product_hi.x, product_hi.y, uint(sf64_int_min(surplus, 63)));
    sf64 rounded = sf64_round_normal(sign, trimmed.x | (second.x | low.x), trimmed.y, trimmed.z, trimmed.w,
            exponent, sign, mode);
    bool kind_infinite = !(operands_larger_hi * 2u < 0xFFE00000u);
    uint t5 = sf64_word_select(sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
    uint infinite_lo = sf64_word_select(mode - SF64_ROUND_DOWN >= 3u || kind_infinite || mode == t5, 0u,
            0xFFFFFFFFu);
    bool condition = any(bvec2(sf64_pair_less(0u, SF64_EXPONENT, operands_larger_lo,
            operands_larger_hi & SF64_MAGNITUDE),
            ((operands_smaller_hi & SF64_MAGNITUDE) | operands_smaller_lo) == 0u)) && kind_infinite;
    bool condition_2 = exponent > SF64_LARGEST_EXPONENT;
    return sf64_make(uvec2(sf64_word_select(condition_2, sf64_word_select(condition, 0u, infinite_lo),
            sf64_lo(rounded)), sf64_word_select(condition_2,
            sf64_word_select(condition, SF64_NAN, (sign | SF64_EXPONENT) + infinite_lo), sf64_hi(rounded))));
}

// If the exponent fields are A and B, the product's is A + B - 1023, plus the 0 or 1 of sf64_product. So its
// top is top(a) + top(b) - SF64_ONE: the signs add modulo 2, and with moderate operands no carry reaches
// them. Taking the significand's high word from a.hi leaves top(a) - SF64_HIDDEN, and the constant gives that
// back. The rare block comes last and starts afresh, so that a compiler can share the work on an operand
// among several products.
sf64 sf64_mul_r(const sf64 a, const sf64 b, const uint mode) {
    sf64 outcome;
    if (true) {
        uint sign = (sf64_hi(a) ^ sf64_hi(b)) & SF64_SIGN;
        uvec2 factors_y_lo = sf64_pair_shift_left(sf64_lo(b), sf64_hi(b), 11u);
        uint factors_x_hi = (sf64_hi(a) & SF64_FRACTION) | SF64_HIDDEN;
        uvec4 product = sf64_mul_factors(sf64_lo(a), factors_x_hi, factors_y_lo.x,
                factors_y_lo.y | 0x80000000u);
        uvec4 x_significand = sf64_quad_double_if_low(product.x, product.y, product.z, product.w);
        sf64 result = sf64_round_normal(sf64_hi(a) - factors_x_hi + (sf64_hi(b) & 0xFFF00000u) - 0x3FE00000u,
                x_significand.x, x_significand.y, x_significand.z, x_significand.w, int(product.w >> 20u),
                sign, mode);
        uint result_lo = sf64_lo(result);
        uint result_hi = sf64_hi(result);
        if (SF64_RARE((((sf64_hi(a) - 0x30000000u) & 0x60000000u) |
                ((sf64_hi(b) - 0x30000000u) & 0x60000000u)) != 0u)) {
            bool swap = sf64_pair_less(sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE, sf64_lo(b),
                    sf64_hi(b) & SF64_MAGNITUDE);
            uint operands_larger_hi = sf64_word_select(swap, sf64_hi(b), sf64_hi(a));
            uint operands_smaller_hi = sf64_word_select(swap, sf64_hi(a), sf64_hi(b));
            uint operands_smaller_lo = sf64_word_select(swap, sf64_lo(a), sf64_lo(b));
            result_lo = 0u;
            result_hi = sign;
            if (SF64_RARE(!all(bvec2(((operands_smaller_hi & SF64_MAGNITUDE) | operands_smaller_lo) == 0u,
                    operands_larger_hi * 2u < 0xFFE00000u)))) {
                sf64 result_2 = sf64_mul_any(sign, sf64_word_select(swap, sf64_lo(b), sf64_lo(a)),
                        operands_larger_hi, operands_smaller_lo, operands_smaller_hi, mode);
                result_lo = sf64_lo(result_2);
                result_hi = sf64_hi(result_2);
            }
        }
        outcome = sf64_make(uvec2(result_lo, result_hi));
    }
    return outcome;
}

sf64_unp sf64_unp_mul_r(const sf64_unp a, const sf64_unp b, const uint mode) {
    sf64_unp outcome;
    if (true) {
        uvec2 factors_y = sf64_pair_shift_left(sf64_pair_lo(sf64_unp_significand(b)),
                sf64_pair_hi(sf64_unp_significand(b)), 11u);
        uint product_sign = sf64_unp_sign(a) ^ sf64_unp_sign(b);
        uvec4 product = sf64_mul_factors(sf64_pair_lo(sf64_unp_significand(a)),
                sf64_pair_hi(sf64_unp_significand(a)), factors_y.x, factors_y.y);
        uvec4 product_significand = sf64_quad_double_if_low(product.x, product.y, product.z, product.w);
        int product_exponent = int(product.w >> 20u) +
                (sf64_unp_exponent(a) + sf64_unp_exponent(b) - SF64_UNP_ONE);
        uint t1 = sf64_word_select(product_sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
        uvec2 result_significand_hi = sf64_pair_add(product_significand.z, product_significand.w,
                sf64_word_select(mode - SF64_ROUND_DOWN >= 3u, (int(product_significand.y) < 0 ? 1u : 0u),
                ((product_significand.y | product_significand.x) != 0u && mode == t1 ? 1u : 0u)), 0u);
        uint result_significand_lo = sf64_word_select(sf64_pair_equal(product_significand.x,
                product_significand.y, 0u, 0x80000000u) && mode == SF64_ROUND_NEAREST,
                result_significand_hi.x & 0xFFFFFFFEu, result_significand_hi.x);
        uint result_significand_hi_2 = result_significand_hi.y;
        int result_exponent = product_exponent;
        uint result_sign = product_sign;
        if (SF64_RARE(any(bvec2(uint(product_exponent - 4161) >= 0x7FDu,
                result_significand_hi.y >= 0x200000u)))) {
            result_significand_lo = 0u;
            result_significand_hi_2 = 0u;
            result_exponent = 0;
            if (SF64_RARE(!all(bvec2(sf64_int_max(sf64_unp_exponent(a), sf64_unp_exponent(b)) <
                    SF64_UNP_INFINITY,
                    sf64_int_min(sf64_unp_exponent(a), sf64_unp_exponent(b)) == SF64_UNP_ZERO)))) {
                sf64_unp result = sf64_unpack_any(sf64_round_any(product_significand.x, product_significand.y,
                        product_significand.z, product_significand.w, product_exponent - SF64_UNP_OFFSET,
                        product_sign, any(bvec2(uint(sf64_unp_exponent(a) - 1) >= 0x583Fu,
                        uint(sf64_unp_exponent(b) - 1) >= 0x583Fu)),
                        any(bvec2(sf64_unp_exponent(a) >= SF64_UNP_INFINITY,
                        sf64_unp_exponent(b) >= SF64_UNP_INFINITY)), mode));
                result_significand_lo = sf64_pair_lo(sf64_unp_significand(result));
                result_significand_hi_2 = sf64_pair_hi(sf64_unp_significand(result));
                result_exponent = sf64_unp_exponent(result);
                result_sign = sf64_unp_sign(result);
            }
        }
        outcome = sf64_unp_make(sf64_pair_make(result_significand_lo, result_significand_hi_2),
                result_exponent, result_sign);
    }
    return outcome;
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

// The factors' product plus c, which is within reach. The significand is the frame, in two's complement, and
// the exponent that of its bit 123. Only bit 31 of each sign counts.
uint[6] sf64_fused(const uint product_sign, const uint factors_x_lo, const uint factors_x_hi,
        const uint factors_y_lo, const uint factors_y_hi, const int factors_exponent, const uint addend_sign,
        const uint c_significand_lo, const uint c_significand_hi, const int c_exponent, const int c_gap) {
    uvec2 term = sf64_pair_scale_signed(c_significand_lo, c_significand_hi, 9u, product_sign ^ addend_sign);
    uvec2 x = sf64_pair_shift_left(factors_x_lo, factors_x_hi, 8u);
    uvec2 low = sf64_mul_wide(x.x, factors_y_lo);
    uvec2 t1 = sf64_mul_wide(x.x, factors_y_hi);
    uvec2 first = sf64_pair_add(t1.x, t1.y, low.y, 0u);
    uvec2 t2 = sf64_mul_wide(x.y, factors_y_lo);
    uvec2 second = sf64_pair_add(t2.x, t2.y, first.x, 0u);
    uvec2 t3 = sf64_mul_wide(x.y, factors_y_hi);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, first.y, 0u);
    uvec2 x_hi = sf64_pair_add(t4.x, t4.y, second.y, 0u);
    bool x_moves = c_gap < 0;
    uvec4 moved = sf64_pair_shift_right(sf64_word_select(x_moves, x_hi.x, term.x),
            sf64_word_select(x_moves, x_hi.y, term.y),
            uint(sf64_int_min(int(sf64_word_select(x_moves, uint(-c_gap), uint(c_gap))), 63)));
    uvec2 low_2 = sf64_pair_add(moved.x, moved.y, low.x, second.x);
    uvec2 high = sf64_pair_add(sf64_word_select(x_moves, term.x, x_hi.x),
            sf64_word_select(x_moves, term.y, x_hi.y), moved.z, moved.w);
    uvec2 sum_hi = sf64_pair_add(high.x, high.y,
            (sf64_pair_less(low_2.x, low_2.y, low.x, second.x) && !x_moves ? 1u : 0u), 0u);
    return uint[6](sf64_word_select(x_moves, moved.x | low.x, low_2.x),
            sf64_word_select(x_moves, moved.y | second.x, low_2.y), sum_hi.x, sum_hi.y,
            uint(c_exponent + sf64_int_max(c_gap, 0)), (product_sign ^ sum_hi.y) & SF64_SIGN);
}

// The magnitude of a significand in two's complement, with its leading bit moved to 127.
uint[6] sf64_normalize_quad(const uint sum_significand_lo_lo, const uint sum_significand_lo_hi,
        const uint sum_significand_hi_lo, const uint sum_significand_hi_hi, const int sum_exponent,
        const uint sum_sign) {
    bool negative = int(sum_significand_hi_hi) < 0;
    uvec2 hi = sf64_pair_add(sum_significand_hi_lo, sum_significand_hi_hi,
            ((sum_significand_lo_hi | sum_significand_lo_lo) != 0u && negative ? 1u : 0u), 0u);
    uvec2 if_true = sf64_pair_sub(0u, 0u, hi.x, hi.y);
    uint magnitude_hi_hi = sf64_word_select(negative, if_true.y, hi.y);
    uint magnitude_hi_lo = sf64_word_select(negative, if_true.x, hi.x);
    uvec2 if_true_2 = sf64_pair_sub(0u, 0u, sum_significand_lo_lo, sum_significand_lo_hi);
    uint magnitude_lo_hi = sf64_word_select(negative, if_true_2.y, sum_significand_lo_hi);
    uint magnitude_lo_lo = sf64_word_select(negative, if_true_2.x, sum_significand_lo_lo);
    bool narrow = (magnitude_hi_hi | magnitude_hi_lo) == 0u;
    uint x_hi_hi = sf64_word_select(narrow, magnitude_lo_hi, magnitude_hi_hi);
    uint x_hi_lo = sf64_word_select(narrow, magnitude_lo_lo, magnitude_hi_lo);
    uint x_lo_hi = sf64_word_select(narrow, 0u, magnitude_lo_hi);
    uint x_lo_lo = sf64_word_select(narrow, 0u, magnitude_lo_lo);
    bool condition = x_hi_hi == 0u;
    uint t1 = sf64_word_select(condition, 63u, 31u);
    int shift = sf64_int_min(int(t1) - sf64_top_bit(sf64_word_select(condition, x_hi_lo, x_hi_hi)), 63);
    uvec4 t2 = sf64_pair_shift_right_short(x_lo_lo, x_lo_hi, 1u);
    uvec4 raised_lo = sf64_pair_shift_right(t2.z, t2.w, 63u - uint(shift));
    uvec2 x = sf64_pair_shift_left(x_hi_lo, x_hi_hi, uint(shift));
    uint t3 = sf64_word_select(narrow, 64u, 0u);
    uvec2 x_lo = sf64_pair_shift_left(x_lo_lo, x_lo_hi, uint(shift));
    return uint[6](x_lo.x, x_lo.y, x.x | raised_lo.z, x.y | raised_lo.w, uint(sum_exponent - int(t3) - shift),
            sum_sign);
}

// Special operands go through the same sum. An infinite product gets the exponent SF64_FAR_BEYOND, an
// infinite addend twice that, and the addend of a NaN result four times that. Such a term outweighs the
// other, so the sum takes its sign, and the sum's exponent tells its kind.
sf64 sf64_fma_r(const sf64 a, const sf64 b, const sf64 c, const uint mode) {
    sf64 outcome;
    if (true) {
        int factors_exponent = int((sf64_hi(a) * 2u) >> 21u) + int((sf64_hi(b) * 2u) >> 21u) - SF64_BIAS;
        uvec2 factors_y_lo = sf64_pair_shift_left(sf64_lo(b), sf64_hi(b), 11u);
        uint t1 = sf64_hi(c) * 2u;
        uint x_exponent = t1 >> 21u;
        int addend_exponent = int(x_exponent) - 2;
        int addend_gap = factors_exponent - addend_exponent;
        bool t2 = (((sf64_hi(a) - 0x30000000u) & 0x60000000u) | ((sf64_hi(b) - 0x30000000u) & 0x60000000u) |
                ((sf64_hi(c) - 0x30000000u) & 0x60000000u)) != 0u || addend_gap > 63;
        uint factors_x_lo = sf64_lo(a);
        uint factors_x_hi = (sf64_hi(a) & SF64_FRACTION) | SF64_HIDDEN;
        uint factors_y_lo_2 = factors_y_lo.x;
        uint factors_y_hi = factors_y_lo.y | 0x80000000u;
        int factors_exponent_2 = factors_exponent;
        uint addend_significand_lo = sf64_lo(c);
        uint addend_significand_hi = (sf64_hi(c) & SF64_FRACTION) | SF64_HIDDEN;
        int addend_exponent_2 = addend_exponent;
        int addend_gap_2 = addend_gap;
        if (SF64_RARE(t2)) {
            bool swap = sf64_pair_less(sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE, sf64_lo(b),
                    sf64_hi(b) & SF64_MAGNITUDE);
            uint operands_larger_hi = sf64_word_select(swap, sf64_hi(b), sf64_hi(a));
            uint operands_larger_lo = sf64_word_select(swap, sf64_lo(b), sf64_lo(a));
            uint operands_smaller_hi = sf64_word_select(swap, sf64_hi(a), sf64_hi(b));
            uint operands_smaller_lo = sf64_word_select(swap, sf64_lo(a), sf64_lo(b));
            bool third_infinite = !(t1 < 0xFFE00000u);
            bool t3 = any(bvec2(any(bvec2(sf64_pair_less(0u, SF64_EXPONENT, operands_larger_lo,
                    operands_larger_hi & SF64_MAGNITUDE),
                    ((operands_smaller_hi & SF64_MAGNITUDE) | operands_smaller_lo) == 0u)),
                    int(sf64_word_select(third_infinite, sf64_hi(a) ^ sf64_hi(b) ^ sf64_hi(c), 0u)) < 0));
            bool invalid = any(bvec2(!(operands_larger_hi * 2u < 0xFFE00000u) && t3,
                    sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(c), sf64_hi(c) & SF64_MAGNITUDE) &&
                    third_infinite));
            int steps = sf64_int_max(int(x_exponent) - 1, 0);
            uint t4 = sf64_word_select(invalid, SF64_HIDDEN, 0u);
            uint[5] factors = sf64_any_factors(operands_larger_lo, operands_larger_hi, operands_smaller_lo,
                    operands_smaller_hi);
            int addend_exponent_3 = int(sf64_word_select(invalid, 0x4000u,
                    sf64_word_select(third_infinite, 0x2000u, uint(steps + 1)))) - 2;
            int addend_gap_3 = int(factors[4]) - addend_exponent_3;
            int excess = sf64_int_max(addend_gap_3 - 63, 0);
            uvec4 addend_significand_hi_2 = sf64_pair_shift_right(sf64_lo(c),
                    ((sf64_hi(c) + uint(steps) * 0xFFF00000u) | t4) & SF64_MAGNITUDE,
                    uint(sf64_int_min(excess, 63)));
            factors_x_lo = factors[0];
            factors_x_hi = factors[1];
            factors_y_lo_2 = factors[2];
            factors_y_hi = factors[3];
            factors_exponent_2 = int(factors[4]);
            addend_significand_lo = addend_significand_hi_2.z |
                    ((addend_significand_hi_2.y | addend_significand_hi_2.x) != 0u ? 1u : 0u);
            addend_significand_hi = addend_significand_hi_2.w;
            addend_exponent_2 = addend_exponent_3 + excess;
            addend_gap_2 = addend_gap_3 - excess;
        }
        uint a_2 = sf64_hi(a) ^ sf64_hi(b);
        uint[6] sum = sf64_fused(a_2, factors_x_lo, factors_x_hi, factors_y_lo_2, factors_y_hi,
                factors_exponent_2, sf64_hi(c), addend_significand_lo, addend_significand_hi,
                addend_exponent_2, addend_gap_2);
        uvec2 top = sf64_pair_scale_signed(sum[2] | ((sum[1] | sum[0]) != 0u ? 1u : 0u), sum[3], 0u, sum[3]);
        int surplus = sf64_top_bit(top.y) - 20;
        int t5 = int(sum[4]) + surplus;
        int x_exponent_2 = t5 - 7;
        uvec4 x_significand = sf64_pair_shift_right_short(top.x, top.y, uint(surplus));
        sf64 result = sf64_round_normal(sum[5], x_significand.x, x_significand.y, x_significand.z,
                x_significand.w, x_exponent_2, sum[5], mode);
        bool cancelled = top.y < 0x400000u;
        uint result_lo = sf64_lo(result);
        uint result_hi = sf64_hi(result);
        if (SF64_RARE(uint(t5 - 8) >= 0x7FDu || cancelled)) {
            uint x_significand_lo_lo = x_significand.x;
            uint x_significand_lo_hi = x_significand.y;
            uint x_significand_hi_lo = x_significand.z;
            uint x_significand_hi_hi = x_significand.w;
            int x_exponent_3 = x_exponent_2;
            uint x_sign = sum[5];
            if (SF64_RARE(cancelled)) {
                uint[6] x = sf64_normalize_quad(sum[0], sum[1], sum[2], sum[3], int(sum[4]), sum[5]);
                bool zero = x[3] == 0u;
                uvec4 trimmed = sf64_pair_shift_right_short(x[2], x[3], 11u);
                x_significand_lo_lo = trimmed.x | (x[1] | x[0]);
                x_significand_lo_hi = trimmed.y;
                x_significand_hi_lo = trimmed.z;
                x_significand_hi_hi = trimmed.w;
                x_exponent_3 = int(sf64_word_select(zero, 0u, uint(int(x[4]) + 4)));
                x_sign = sf64_word_select(zero,
                        sf64_word_select(mode == SF64_ROUND_DOWN, a_2 | sf64_hi(c), a_2 & sf64_hi(c)) &
                        SF64_SIGN, x[5]);
            }
            sf64 result_2 = sf64_round_any(x_significand_lo_lo, x_significand_lo_hi, x_significand_hi_lo,
                    x_significand_hi_hi, x_exponent_3, x_sign, x_exponent_3 > 12288, x_exponent_3 > 3968,
                    mode);
            result_lo = sf64_lo(result_2);
            result_hi = sf64_hi(result_2);
        }
        outcome = sf64_make(uvec2(result_lo, result_hi));
    }
    return outcome;
}

sf64_unp sf64_unp_fma_r(const sf64_unp a, const sf64_unp b, const sf64_unp c, const uint mode) {
    sf64_unp outcome;
    if (true) {
        uint sign = sf64_unp_sign(a) ^ sf64_unp_sign(b);
        uvec2 factors_y = sf64_pair_shift_left(sf64_pair_lo(sf64_unp_significand(b)),
                sf64_pair_hi(sf64_unp_significand(b)), 11u);
        int factors_exponent = sf64_unp_exponent(a) + sf64_unp_exponent(b) - SF64_UNP_ONE;
        int addend_exponent = sf64_unp_exponent(c) - 2;
        int addend_gap = factors_exponent - addend_exponent;
        uint addend_significand_lo = sf64_pair_lo(sf64_unp_significand(c));
        uint addend_significand_hi = sf64_pair_hi(sf64_unp_significand(c));
        int addend_exponent_2 = addend_exponent;
        int addend_gap_2 = addend_gap;
        if (SF64_RARE(addend_gap > 63)) {
            int excess = sf64_int_max(addend_gap - 63, 0);
            uvec4 addend_significand_hi_2 = sf64_pair_shift_right(sf64_pair_lo(sf64_unp_significand(c)),
                    sf64_pair_hi(sf64_unp_significand(c)) & SF64_MAGNITUDE, uint(sf64_int_min(excess, 63)));
            addend_significand_lo = addend_significand_hi_2.z |
                    ((addend_significand_hi_2.y | addend_significand_hi_2.x) != 0u ? 1u : 0u);
            addend_significand_hi = addend_significand_hi_2.w;
            addend_exponent_2 = addend_exponent + excess;
            addend_gap_2 = addend_gap - excess;
        }
        uint[6] sum = sf64_fused(sign, sf64_pair_lo(sf64_unp_significand(a)),
                sf64_pair_hi(sf64_unp_significand(a)), factors_y.x, factors_y.y, factors_exponent,
                sf64_unp_sign(c), addend_significand_lo, addend_significand_hi, addend_exponent_2,
                addend_gap_2);
        uvec2 top = sf64_pair_scale_signed(sum[2] | ((sum[1] | sum[0]) != 0u ? 1u : 0u), sum[3], 0u, sum[3]);
        int surplus = sf64_top_bit(top.y) - 20;
        int t1 = int(sum[4]) + surplus;
        int x_exponent = t1 - 7;
        uvec4 x_significand = sf64_pair_shift_right_short(top.x, top.y, uint(surplus));
        uint t2 = sf64_word_select(sum[5] != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
        uvec2 result_significand_hi = sf64_pair_add(x_significand.z, x_significand.w,
                sf64_word_select(mode - SF64_ROUND_DOWN >= 3u, (int(x_significand.y) < 0 ? 1u : 0u),
                ((x_significand.y | x_significand.x) != 0u && mode == t2 ? 1u : 0u)), 0u);
        bool cancelled = top.y < 0x400000u;
        uint result_significand_lo = sf64_word_select(sf64_pair_equal(x_significand.x, x_significand.y, 0u,
                0x80000000u) && mode == SF64_ROUND_NEAREST, result_significand_hi.x & 0xFFFFFFFEu,
                result_significand_hi.x);
        uint result_significand_hi_2 = result_significand_hi.y;
        int result_exponent = x_exponent;
        uint result_sign = sum[5];
        if (SF64_RARE(any(bvec2(uint(t1 - 4168) >= 0x7FDu, result_significand_hi.y >= 0x200000u)) ||
                cancelled)) {
            uint x_significand_lo_lo = x_significand.x;
            uint x_significand_lo_hi = x_significand.y;
            uint x_significand_hi_lo = x_significand.z;
            uint x_significand_hi_hi = x_significand.w;
            int x_exponent_2 = x_exponent;
            uint x_sign = sum[5];
            if (SF64_RARE(cancelled)) {
                uint[6] x = sf64_normalize_quad(sum[0], sum[1], sum[2], sum[3], int(sum[4]), sum[5]);
                bool zero = x[3] == 0u;
                uvec4 trimmed = sf64_pair_shift_right_short(x[2], x[3], 11u);
                x_significand_lo_lo = trimmed.x | (x[1] | x[0]);
                x_significand_lo_hi = trimmed.y;
                x_significand_hi_lo = trimmed.z;
                x_significand_hi_hi = trimmed.w;
                x_exponent_2 = int(sf64_word_select(zero, 0u, uint(int(x[4]) + 4)));
                x_sign = sf64_word_select(zero,
                        sf64_word_select(mode == SF64_ROUND_DOWN, sign | sf64_unp_sign(c),
                        sign & sf64_unp_sign(c)) & SF64_SIGN, x[5]);
            }
            bool product_infinite = any(bvec2(sf64_unp_exponent(a) >= SF64_UNP_INFINITY,
                    sf64_unp_exponent(b) >= SF64_UNP_INFINITY));
            bool kind_infinite = sf64_unp_exponent(c) >= SF64_UNP_INFINITY;
            bool invalid = any(bvec2(any(bvec2(any(bvec2(uint(sf64_unp_exponent(a) - 1) >= 0x583Fu,
                    uint(sf64_unp_exponent(b) - 1) >= 0x583Fu)),
                    int(sf64_word_select(kind_infinite, sign ^ sf64_unp_sign(c), 0u)) < 0)) &&
                    product_infinite, uint(sf64_unp_exponent(c) - 1) >= 0x583Fu && kind_infinite));
            sf64_unp result = sf64_unpack_any(sf64_round_any(x_significand_lo_lo, x_significand_lo_hi,
                    x_significand_hi_lo, x_significand_hi_hi, x_exponent_2 - 4160, x_sign, invalid,
                    product_infinite || kind_infinite, mode));
            result_significand_lo = sf64_pair_lo(sf64_unp_significand(result));
            result_significand_hi_2 = sf64_pair_hi(sf64_unp_significand(result));
            result_exponent = sf64_unp_exponent(result);
            result_sign = sf64_unp_sign(result);
        }
        outcome = sf64_unp_make(sf64_pair_make(result_significand_lo, result_significand_hi_2),
                result_exponent, result_sign);
    }
    return outcome;
}

// ==== Division and square root =============================================================================
//
// Both refine a seed with one Newton step, and use it to find two overlapping digits. The second is rounded
// so that they make a candidate: a multiple of half a last place, and less than that far from the true
// result. The sign of one exact remainder then settles the rounding.
//
// `make verify` checks the bounds on the two refined estimates, for every top word and every seed that a
// target may give. The other bounds follow from those. Each product's high word loses less than 1.

// Twice the quotient of two significands. Its exponent is 1 if x >= y, and otherwise 0.
uint[6] sf64_quotient(const uint sign, const uint x_lo, const uint x_hi, const uint y_lo, const uint y_hi) {
    uvec2 minus_twice_y = sf64_pair_sub(0u, 0u, y_lo * 2u, y_hi * 2u + (int(y_lo) < 0 ? 1u : 0u));
    uint seed = sf64_reciprocal_seed(y_hi);
    uint reciprocal = seed +
            sf64_mul_high_short(seed,
            0xFFFFFFFCu - sf64_mul_wide((y_hi << 11u) | (y_lo >> 21u), seed).y * 2u);
    uvec2 first = sf64_mul_wide((x_hi << 11u) | (x_lo >> 21u), reciprocal);
    uvec2 rest_lo = sf64_mul_wide(minus_twice_y.x, first.y);
    uint rest_hi = rest_lo.y + x_lo + minus_twice_y.y * first.y;
    uint second = (sf64_mul_wide((rest_hi << 6u) | (rest_lo.x >> 26u), reciprocal).y + 8u) & 0xFFFFFFF0u;
    uvec2 addend = sf64_pair_shift_left(rest_lo.x, rest_hi, 27u);
    uvec2 t1 = sf64_mul_wide(minus_twice_y.x, second);
    uvec2 remainder_lo = sf64_pair_add(t1.x, t1.y, addend.x, addend.y);
    uint remainder_hi = remainder_lo.y + minus_twice_y.y * second;
    uvec2 low = sf64_pair_shift_left(second - (int(remainder_hi) < 0 ? 1u : 0u), 0u, 26u);
    uvec2 t2 = sf64_pair_shift_left(first.y, 0u, 21u);
    uvec2 quotient_hi = sf64_pair_add(t2.x, t2.y, low.y, 0u);
    uvec4 x_significand =
            sf64_quad_double_if_low(remainder_hi | remainder_lo.x, low.x, quotient_hi.x, quotient_hi.y);
    return uint[6](x_significand.x, x_significand.y, x_significand.z, x_significand.w, quotient_hi.y >> 20u,
            sign);
}

// If the exponent fields are A and B, the quotient's is A - B + 1023, or 1 less if x < y. That is
// A - B + 1022, plus the 0 or 1 of sf64_quotient. For moderate operands it is worked out in the tops, as in
// sf64_mul_r: a.hi - x.hi is top(a) - SF64_HIDDEN, which takes off the 1, and SF64_ONE adds the 1023. Only a
// subnormal quotient can be a tie, so the usual path ignores ties.
sf64 sf64_div_r(const sf64 a, const sf64 b, const uint mode) {
    sf64 outcome;
    if (true) {
        bool extreme = (((sf64_hi(a) - 0x30000000u) & 0x60000000u) |
                ((sf64_hi(b) - 0x30000000u) & 0x60000000u)) != 0u;
        uint x_lo = sf64_lo(a);
        uint x_hi = (sf64_hi(a) & SF64_FRACTION) | SF64_HIDDEN;
        uint y_lo = sf64_lo(b);
        uint y_hi = (sf64_hi(b) & SF64_FRACTION) | SF64_HIDDEN;
        int exponent = 0;
        if (SF64_RARE(extreme)) {
            uvec3 dividend = sf64_split_normalized(a, 0u);
            uvec3 divisor = sf64_split_normalized(b, 0u);
            x_lo = dividend.x;
            x_hi = dividend.y;
            y_lo = divisor.x;
            y_hi = divisor.y;
            exponent = int(dividend.z) - int(divisor.z) + 1022;
        }
        uint[6] quotient = sf64_quotient((sf64_hi(a) ^ sf64_hi(b)) & SF64_SIGN, x_lo, x_hi, y_lo, y_hi);
        sf64 result = sf64_round_normal(sf64_hi(a) - x_hi - (sf64_hi(b) & 0xFFF00000u) + SF64_ONE,
                quotient[0], quotient[1], quotient[2], quotient[3], int(quotient[4]), quotient[5],
                sf64_word_select(mode == SF64_ROUND_NEAREST, SF64_ROUND_NEAREST_AWAY, mode));
        uint result_lo = sf64_lo(result);
        uint result_hi = sf64_hi(result);
        if (SF64_RARE(extreme)) {
            uint magnitude_hi = sf64_hi(a) & SF64_MAGNITUDE;
            uint magnitude_hi_2 = sf64_hi(b) & SF64_MAGNITUDE;
            sf64 result_2 = sf64_round_any(quotient[0], quotient[1], quotient[2], quotient[3],
                    int(quotient[4]) + exponent, quotient[5],
                    sf64_pair_sub(sf64_lo(a), magnitude_hi, 1u, 0u).y >= SF64_EXPONENT ||
                    magnitude_hi_2 >= SF64_EXPONENT,
                    sf64_pair_sub(sf64_lo(b), magnitude_hi_2, 1u, 0u).y >= SF64_EXPONENT || magnitude_hi >=
                    SF64_EXPONENT, mode);
            result_lo = sf64_lo(result_2);
            result_hi = sf64_hi(result_2);
        }
        outcome = sf64_make(uvec2(result_lo, result_hi));
    }
    return outcome;
}

sf64_unp sf64_unp_div_r(const sf64_unp a, const sf64_unp b, const uint mode) {
    sf64_unp outcome;
    if (true) {
        uint[6] quotient_significand_lo_lo = sf64_quotient(sf64_unp_sign(a) ^ sf64_unp_sign(b),
                sf64_pair_lo(sf64_unp_significand(a)), sf64_pair_hi(sf64_unp_significand(a)),
                sf64_pair_lo(sf64_unp_significand(b)), sf64_pair_hi(sf64_unp_significand(b)));
        int quotient_exponent = int(quotient_significand_lo_lo[4]) +
                (sf64_unp_exponent(a) - sf64_unp_exponent(b) + 5182);
        uint mode_2 = sf64_word_select(mode == SF64_ROUND_NEAREST, SF64_ROUND_NEAREST_AWAY, mode);
        uint t1 = sf64_word_select(quotient_significand_lo_lo[5] != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
        uvec2 result_significand_hi = sf64_pair_add(quotient_significand_lo_lo[2],
                quotient_significand_lo_lo[3],
                sf64_word_select(mode_2 - SF64_ROUND_DOWN >= 3u,
                (int(quotient_significand_lo_lo[1]) < 0 ? 1u : 0u),
                ((quotient_significand_lo_lo[1] | quotient_significand_lo_lo[0]) != 0u && mode_2 ==
                t1 ? 1u : 0u)), 0u);
        uint result_significand_lo = sf64_word_select(sf64_pair_equal(quotient_significand_lo_lo[0],
                quotient_significand_lo_lo[1], 0u, 0x80000000u) && mode_2 == SF64_ROUND_NEAREST,
                result_significand_hi.x & 0xFFFFFFFEu, result_significand_hi.x);
        uint result_significand_hi_2 = result_significand_hi.y;
        int result_exponent = quotient_exponent;
        uint result_sign = quotient_significand_lo_lo[5];
        if (SF64_RARE(any(bvec2(any(bvec2(uint(quotient_exponent - 4161) >= 0x7FDu,
                result_significand_hi.y >= 0x200000u)), uint(sf64_unp_exponent(b) - 4161) >= 0x7FDu)))) {
            sf64_unp result = sf64_unpack_any(sf64_round_any(quotient_significand_lo_lo[0],
                    quotient_significand_lo_lo[1], quotient_significand_lo_lo[2],
                    quotient_significand_lo_lo[3], quotient_exponent - SF64_UNP_OFFSET,
                    quotient_significand_lo_lo[5],
                    any(bvec2(uint(sf64_unp_exponent(a) - 1) >= 0x583Fu,
                    sf64_unp_exponent(b) >= SF64_UNP_INFINITY)),
                    any(bvec2(sf64_unp_exponent(a) >= SF64_UNP_INFINITY,
                    uint(sf64_unp_exponent(b) - 1) >= 0x583Fu)), mode));
            result_significand_lo = sf64_pair_lo(sf64_unp_significand(result));
            result_significand_hi_2 = sf64_pair_hi(sf64_unp_significand(result));
            result_exponent = sf64_unp_exponent(result);
            result_sign = sf64_unp_sign(result);
        }
        outcome = sf64_unp_make(sf64_pair_make(result_significand_lo, result_significand_hi_2),
                result_exponent, result_sign);
    }
    return outcome;
}

// No root is a tie.
uvec2 sf64_root(const uint significand_lo, const uint significand_hi, const uint doubled, const uint mode) {
    uvec2 x = sf64_pair_shift_left(significand_lo, significand_hi, doubled + 10u);
    uint seed = sf64_reciprocal_root_seed(significand_hi, doubled);
    uvec2 rough = sf64_mul_wide(x.y, seed);
    uint shortfall = (0x3FFFFFFFu - sf64_mul_wide(rough.y, seed).y) * 2u;
    uint estimate_half_first = rough.y + sf64_mul_high_short(rough.y, shortfall) - 1u;
    uint first = estimate_half_first * 2u;
    uvec2 t1 = sf64_mul_wide(first, first);
    uvec2 rest = sf64_pair_sub(x.x, x.y, t1.x, t1.y);
    uint steps = (sf64_mul_wide((rest.y << 27u) | (rest.x >> 5u),
            seed + sf64_mul_high_short(seed, shortfall) - 2u).y + 16u) >> 5u;
    uint second = steps * 32u;
    uvec2 t2 = sf64_mul_wide(second, steps * 8u);
    uvec2 remainder = sf64_pair_sub(0u, (rest.x << 20u) - estimate_half_first * steps, t2.x, t2.y);
    uvec2 low = sf64_pair_shift_left(second - (int(remainder.y) < 0 ? 1u : 0u), 0u, 26u);
    uvec2 t3 = sf64_pair_shift_left(first, 0u, 21u);
    uvec2 whole = sf64_pair_add(t3.x, t3.y, low.y, 0u);
    uint x_lo = remainder.y | remainder.x;
    uint mode_2 = sf64_word_select(mode == SF64_ROUND_NEAREST, SF64_ROUND_NEAREST_AWAY, mode);
    uvec2 x_2 = sf64_pair_add(whole.x, whole.y,
            sf64_word_select(mode_2 - SF64_ROUND_DOWN >= 3u, (int(low.x) < 0 ? 1u : 0u),
            ((low.x | x_lo) != 0u && mode_2 == SF64_ROUND_UP ? 1u : 0u)), 0u);
    return uvec2(sf64_word_select(sf64_pair_equal(x_lo, low.x, 0u, 0x80000000u) && mode_2 ==
            SF64_ROUND_NEAREST, x_2.x & 0xFFFFFFFEu, x_2.x), x_2.y);
}

// If the exponent field is A, the root's is (A + 1023) / 2. An odd sum is rounded down, and the significand
// is doubled to make up for it. A root can neither overflow nor underflow.
sf64 sf64_sqrt_r(const sf64 a, const uint mode) {
    sf64 outcome;
    if (true) {
        uint twice_top = sf64_hi(a) + SF64_ONE;
        uint x_lo = sf64_lo(a);
        uint x_hi = (sf64_hi(a) & SF64_FRACTION) | SF64_HIDDEN;
        uint top = (twice_top >> 1u) & SF64_EXPONENT;
        uint doubled = ((twice_top & SF64_HIDDEN) != 0u ? 1u : 0u);
        if (SF64_RARE(sf64_hi(a) - SF64_HIDDEN >= 0x7FE00000u)) {
            uvec3 normalized = sf64_split_normalized(a, 0u);
            uint magnitude_hi = sf64_hi(a) & SF64_MAGNITUDE;
            bool kind_zero = sf64_pair_sub(sf64_lo(a), magnitude_hi, 1u, 0u).y >= SF64_EXPONENT;
            bool kind_infinite = magnitude_hi >= SF64_EXPONENT;
            uint sign = sf64_hi(a) & SF64_SIGN;
            bool invalid = (kind_infinite || !kind_zero) && sign != 0u;
            bool kind_zero_2 = kind_zero || invalid;
            bool kind_infinite_2 = kind_infinite || invalid;
            bool special = kind_zero_2 || kind_infinite_2;
            uint t1 = uint(int(normalized.z) + SF64_BIAS);
            uint twice_top_2 = sf64_word_select(special, 0u, t1 << 20u);
            x_lo = sf64_word_select(special, 0u, normalized.x);
            x_hi = sf64_word_select(special, SF64_HIDDEN, normalized.y);
            top = sf64_word_select(special,
                    sf64_word_select(kind_zero_2, sf64_word_select(kind_infinite_2, SF64_NAN, sign),
                    sign | SF64_EXPONENT), (twice_top_2 >> 1u) & SF64_EXPONENT);
            doubled = ((twice_top_2 & SF64_HIDDEN) != 0u ? 1u : 0u);
        }
        uvec2 significand = sf64_root(x_lo, x_hi, doubled, mode);
        outcome = sf64_make(uvec2(significand.x, significand.y + (top + 0xFFF00000u)));
    }
    return outcome;
}

sf64_unp sf64_unp_sqrt_r(const sf64_unp a, const uint mode) {
    sf64_unp outcome;
    if (true) {
        int twice_exponent = sf64_unp_exponent(a) + SF64_UNP_ONE;
        int result_exponent = twice_exponent >> 1u;
        uvec2 result_significand = sf64_root(sf64_pair_lo(sf64_unp_significand(a)),
                sf64_pair_hi(sf64_unp_significand(a)), uint(twice_exponent) & 1u, mode);
        bool t1 = sf64_unp_sign(a) != 0u;
        uint result_significand_lo = result_significand.x;
        uint result_significand_hi = result_significand.y;
        int result_exponent_2 = result_exponent;
        uint result_sign = 0u;
        if (SF64_RARE(any(bvec2(result_significand.y >= 0x200000u,
                uint(sf64_unp_exponent(a) - 4161) >= 0x7FDu || t1)))) {
            uint t2 = uint(result_exponent - 4161);
            bool zero_or_nan = uint(sf64_unp_exponent(a) - 1) >= 0x583Fu;
            bool kind_infinite = sf64_unp_exponent(a) >= SF64_UNP_INFINITY;
            bool invalid = (kind_infinite || !zero_or_nan) && t1;
            bool kind_zero = zero_or_nan || invalid;
            bool kind_infinite_2 = kind_infinite || invalid;
            bool condition = kind_zero || kind_infinite_2;
            sf64_unp result = sf64_unpack_any(sf64_make(uvec2(sf64_word_select(condition, 0u,
                    result_significand.x),
                    sf64_word_select(condition,
                    sf64_word_select(kind_zero, sf64_word_select(kind_infinite_2, SF64_NAN, sf64_unp_sign(a)),
                    sf64_unp_sign(a) | SF64_EXPONENT), result_significand.y + (t2 << 20u)))));
            result_significand_lo = sf64_pair_lo(sf64_unp_significand(result));
            result_significand_hi = sf64_pair_hi(sf64_unp_significand(result));
            result_exponent_2 = sf64_unp_exponent(result);
            result_sign = sf64_unp_sign(result);
        }
        outcome = sf64_unp_make(sf64_pair_make(result_significand_lo, result_significand_hi),
                result_exponent_2, result_sign);
    }
    return outcome;
}

// ==== Integers =============================================================================================

sf64 sf64_from_integer(const uint sign, const uint magnitude_lo, const uint magnitude_hi, const uint mode) {
    bool condition = magnitude_hi == 0u;
    int top = sf64_top_bit(sf64_word_select(condition, magnitude_lo, magnitude_hi));
    uint beyond = sf64_word_select(top < 0, 0x400u, 0u);
    uint t1 = sf64_word_select(condition, 63u, 31u);
    int shift = sf64_int_min(int(t1) - top + int(beyond), 1085);
    uvec2 t2 = sf64_pair_shift_left(magnitude_lo, magnitude_hi, uint(shift));
    uvec4 significand = sf64_pair_shift_right_short(t2.x, t2.y, 11u);
    uint t3 = sf64_word_select(sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
    uvec2 x = sf64_pair_add(significand.z, significand.w,
            sf64_word_select(mode - SF64_ROUND_DOWN >= 3u, (int(significand.y) < 0 ? 1u : 0u),
            ((significand.y | significand.x) != 0u && mode == t3 ? 1u : 0u)), 0u);
    uint t4 = uint(1086 - shift - 1);
    return sf64_make(uvec2(sf64_word_select(sf64_pair_equal(significand.x, significand.y, 0u, 0x80000000u) &&
            mode == SF64_ROUND_NEAREST, x.x & 0xFFFFFFFEu, x.x), x.y + (sign + (t4 << 20u))));
}

sf64 sf64_from_u64_r(const sf64_pair x, const uint mode) {
    sf64_pair t1 = sf64_pair_from_u64(x);
    return sf64_from_integer(0u, sf64_pair_lo(t1), sf64_pair_hi(t1), mode);
}

sf64 sf64_from_i64_r(const sf64_pair x, const uint mode) {
    sf64_pair words = sf64_pair_from_i64(x);
    uvec2 t1 = sf64_pair_scale_signed(sf64_pair_lo(words), sf64_pair_hi(words), 0u, sf64_pair_hi(words));
    return sf64_from_integer(sf64_pair_hi(words) & SF64_SIGN, t1.x, t1.y, mode);
}

// These two are exact, so they take the cheapest mode.
sf64 sf64_from_u32(const uint x) {
    sf64 outcome;
    if (true) {
        int top = sf64_top_bit(x);
        uint beyond = sf64_word_select(top < 0, 0x400u, 0u);
        int shift = sf64_int_min(63 - top + int(beyond), 1085);
        uvec2 t1 = sf64_pair_shift_left(x, 0u, uint(shift));
        uvec4 significand = sf64_pair_shift_right_short(t1.x, t1.y, 11u);
        uint t2 = uint(1086 - shift - 1);
        outcome = sf64_make(uvec2(significand.z, significand.w + (t2 << 20u)));
    }
    return outcome;
}

sf64 sf64_from_i32(const int x) {
    return sf64_from_integer(uint(x) & SF64_SIGN, sf64_word_select(x < 0, 0u - uint(x), uint(x)), 0u,
            SF64_ROUND_ZERO);
}

const uint SF64_UNIT_EXPONENT = 1075u; // the exponent field at which the last place is worth 1

// |a| rounded to an integer, if it is below 2^53.
uvec2 sf64_round_to_integer(const sf64 a, const uint mode) {
    uvec4 x = sf64_pair_shift_right(sf64_lo(a), (sf64_hi(a) & SF64_FRACTION) | SF64_HIDDEN,
            uint(sf64_int_min(int((0x867FFFFFu - sf64_hi(a) * 2u) >> 21u), 63)));
    bool condition = ((sf64_hi(a) & SF64_MAGNITUDE) | sf64_lo(a)) == 0u;
    uint x_lo_hi = sf64_word_select(condition, 0u, x.y);
    uint x_lo_lo = sf64_word_select(condition, 0u, x.x);
    uint t1 = sf64_word_select((sf64_hi(a) & SF64_SIGN) != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
    uvec2 x_2 = sf64_pair_add(x.z, x.w,
            sf64_word_select(mode - SF64_ROUND_DOWN >= 3u, (int(x_lo_hi) < 0 ? 1u : 0u),
            ((x_lo_hi | x_lo_lo) != 0u && mode == t1 ? 1u : 0u)), 0u);
    return uvec2(sf64_word_select(sf64_pair_equal(x_lo_lo, x_lo_hi, 0u, 0x80000000u) && mode ==
            SF64_ROUND_NEAREST, x_2.x & 0xFFFFFFFEu, x_2.x), x_2.y);
}

// Rounds a to a two's complement integer, and clamps that between -`lowest` and `highest`. A number with
// `safe_bits` or more bits of fraction must be too small to pass `highest`, so that it can skip the clamp.
uvec2 sf64_saturate(const sf64 a, const uint lowest_lo, const uint lowest_hi, const uint highest_lo,
        const uint highest_hi, const uint safe_bits, const uint mode) {
    bool negative = int(sf64_hi(a)) < 0;
    uint t1 = sf64_hi(a) * 2u;
    uvec2 magnitude = sf64_round_to_integer(a, mode);
    uint magnitude_lo = magnitude.x;
    uint magnitude_hi = magnitude.y;
    if (SF64_RARE(any(bvec2((lowest_hi | lowest_lo) == 0u && negative,
            ((0x867FFFFFu - t1) >> 21u) - safe_bits > SF64_UNIT_EXPONENT - safe_bits)))) {
        int shift = int(t1 >> 21u) - 1075;
        uint limit_hi = sf64_word_select(negative, lowest_hi, highest_hi);
        uint limit_lo = sf64_word_select(negative, lowest_lo, highest_lo);
        bool condition = shift > 0;
        uvec2 if_true = sf64_pair_shift_left(sf64_lo(a), (sf64_hi(a) & SF64_FRACTION) | SF64_HIDDEN,
                uint(shift) & 63u);
        uint magnitude_hi_2 = sf64_word_select(condition, if_true.y, magnitude.y);
        uint magnitude_lo_2 = sf64_word_select(condition, if_true.x, magnitude.x);
        bool condition_2 = sf64_pair_less(limit_lo, limit_hi, magnitude_lo_2, magnitude_hi_2) || shift > 11;
        bool condition_3 = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE);
        magnitude_lo = sf64_word_select(condition_3, 0u,
                sf64_word_select(condition_2, limit_lo, magnitude_lo_2));
        magnitude_hi = sf64_word_select(condition_3, 0u,
                sf64_word_select(condition_2, limit_hi, magnitude_hi_2));
    }
    uvec2 t2 = sf64_pair_scale_signed(magnitude_lo, magnitude_hi, 0u, sf64_hi(a));
    return uvec2(t2.x, t2.y);
}

int sf64_to_i32_r(const sf64 a, const uint mode) {
    return int(sf64_saturate(a, 0x80000000u, 0u, 0x7FFFFFFFu, 0u, 23u, mode).x);
}

uint sf64_to_u32_r(const sf64 a, const uint mode) {
    return sf64_saturate(a, 0u, 0u, 0xFFFFFFFFu, 0u, 22u, mode).x;
}

sf64_pair sf64_to_i64_r(const sf64 a, const uint mode) {
    uvec2 t1 = sf64_saturate(a, 0u, 0x80000000u, 0xFFFFFFFFu, 0x7FFFFFFFu, 0u, mode);
    return sf64_pair_to_i64(sf64_pair_make(t1.x, t1.y));
}

sf64_pair sf64_to_u64_r(const sf64 a, const uint mode) {
    uvec2 t1 = sf64_saturate(a, 0u, 0u, 0xFFFFFFFFu, 0xFFFFFFFFu, 0u, mode);
    return sf64_pair_to_u64(sf64_pair_make(t1.x, t1.y));
}

sf64 sf64_rint_r(const sf64 a, const uint mode) {
    sf64 outcome;
    if (true) {
        uvec2 integer = sf64_round_to_integer(a, mode);
        uint t1 = (0x867FFFFFu - sf64_hi(a) * 2u) >> 21u;
        int shift = sf64_int_min(int(t1), 52);
        uvec2 rounded_lo = sf64_pair_shift_left(integer.x, integer.y, uint(shift));
        uint t2 = uint(int(sf64_word_select((integer.y | integer.x) == 0u, 1u, uint(1075 - shift))) - 1);
        bool condition = t1 > SF64_UNIT_EXPONENT;
        bool condition_2 = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE);
        outcome = sf64_make(uvec2(sf64_word_select(condition, sf64_word_select(condition_2, 0u, sf64_lo(a)),
                rounded_lo.x), sf64_word_select(condition,
                sf64_word_select(condition_2, SF64_NAN, sf64_hi(a)),
                rounded_lo.y + ((sf64_hi(a) & SF64_SIGN) + (t2 << 20u)))));
    }
    return outcome;
}

// ==== binary32, half and bfloat16 ==========================================================================

// A narrow format has `places` bits of fraction, and an exponent field that is binary64's less `rebias`. Its
// sign travels in bit 31.
const int SF64_F32_PLACES = 23;
const int SF64_F32_REBIAS = 896;
const int SF64_F16_PLACES = 10;
const int SF64_F16_REBIAS = 1008;
const int SF64_BF16_PLACES = 7; // with binary32's exponent

sf64 sf64_from_narrow(const uint sign, const uint magnitude, const int places, const int rebias) {
    uvec2 infinity = sf64_pair_shift_left(uint((SF64_BIAS - rebias) * 2 + 1), 0u, uint(places));
    int shift = sf64_int_max(places - sf64_top_bit(magnitude), 0);
    uvec2 widened = sf64_pair_shift_left(magnitude, 0u, uint(52 - places + shift));
    bool condition = magnitude >= infinity.x;
    uint t1 = uint(int(sf64_word_select(magnitude == 0u, 1u, uint(rebias + 1 - shift))) - 1);
    return sf64_make(uvec2(sf64_word_select(condition, 0u, widened.x),
            sf64_word_select(condition,
            sf64_word_select(magnitude > infinity.x, SF64_NAN, sign | SF64_EXPONENT),
            widened.y + (sign + (t1 << 20u)))));
}

uint sf64_to_narrow(const sf64 a, const int places, const int rebias, const uint mode) {
    uint sign = sf64_hi(a) & SF64_SIGN;
    uint highest_hi = uint(2046 - rebias) * SF64_HIDDEN + SF64_FRACTION;
    uint a_hi = sf64_hi(a) & SF64_MAGNITUDE;
    bool condition = (highest_hi & SF64_MAGNITUDE) < a_hi;
    uint x_hi = sf64_word_select(condition, highest_hi, a_hi);
    int steps = sf64_int_max(int((x_hi * 2u) >> 21u) - 1, 0);
    int field = steps + 1 - rebias;
    uvec4 x = sf64_pair_shift_right(sf64_word_select(condition, 0xFFFFFFFFu, sf64_lo(a)),
            x_hi + uint(steps) * 0xFFF00000u, uint(sf64_int_min(53 - places - sf64_int_min(field, 1), 63)));
    uint t1 = sf64_word_select(sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
    uvec2 x_2 = sf64_pair_add(x.z, x.w,
            sf64_word_select(mode - SF64_ROUND_DOWN >= 3u, (int(x.y) < 0 ? 1u : 0u),
            ((x.y | x.x) != 0u && mode == t1 ? 1u : 0u)), 0u);
    uint t2 = sf64_word_select(sf64_hi(a) * 2u < 0xFFE00000u,
            sf64_word_select(sf64_pair_equal(x.x, x.y, 0u, 0x80000000u) && mode == SF64_ROUND_NEAREST,
            x_2.x & 0xFFFFFFFEu, x_2.x) +
            sf64_pair_shift_left(uint(sf64_int_max(field - 1, 0)), 0u, uint(places)).x,
            sf64_pair_shift_left(uint((SF64_BIAS - rebias) * 2 + 1), 0u, uint(places)).x);
    return sf64_word_select(sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(a), a_hi),
            sf64_pair_shift_left(1u, 0u, uint(places - 1)).x, sign) | t2;
}

// binary32 is common enough for a shortcut, which moves a normal number's fields by 29 bits.
const uint SF64_F32_HIDDEN = 0x00800000u;

sf64 sf64_from_f32_bits(const uint bits) {
    uint result_lo = bits << 29u;
    uint result_hi = (uint(int(bits) >> 3u) & 0x8FFFFFFFu) + 0x38000000u;
    if (SF64_RARE((bits - SF64_F32_HIDDEN) * 2u >= 0xFE000000u)) {
        sf64 result = sf64_from_narrow(bits & SF64_SIGN, bits & SF64_MAGNITUDE, SF64_F32_PLACES,
                SF64_F32_REBIAS);
        result_lo = sf64_lo(result);
        result_hi = sf64_hi(result);
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

uint sf64_to_f32_bits_r(const sf64 a, const uint mode) {
    uint outcome;
    if (true) {
        uint sign = sf64_hi(a) & SF64_SIGN;
        uvec4 x = sf64_pair_shift_right_short(sf64_lo(a), sf64_hi(a) + 0xC8000000u, 29u);
        uint t1 = sf64_word_select(sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
        uvec2 x_2 = sf64_pair_add(x.z, x.w,
                sf64_word_select(mode - SF64_ROUND_DOWN >= 3u, (int(x.y) < 0 ? 1u : 0u),
                ((x.y | x.x) != 0u && mode == t1 ? 1u : 0u)), 0u);
        uint result = sign +
                sf64_word_select(sf64_pair_equal(x.x, x.y, 0u, 0x80000000u) && mode == SF64_ROUND_NEAREST,
                x_2.x & 0xFFFFFFFEu, x_2.x);
        if (SF64_RARE((sf64_hi(a) - 0x38100000u) * 2u >= 0x1FC00000u)) {
            result = sf64_to_narrow(a, SF64_F32_PLACES, SF64_F32_REBIAS, mode);
        }
        outcome = result;
    }
    return outcome;
}

sf64 sf64_from_bf16_bits(const uint bits) { return sf64_from_f32_bits(bits << 16u); }

sf64 sf64_from_f16_bits(const uint bits) {
    return sf64_from_narrow((bits << 16u) & SF64_SIGN, bits & 0x7FFFu, SF64_F16_PLACES, SF64_F16_REBIAS);
}

uint sf64_to_f16_bits_r(const sf64 a, const uint mode) {
    uint narrow = sf64_to_narrow(a, SF64_F16_PLACES, SF64_F16_REBIAS, mode);
    return (narrow >> 16u) | (narrow & 0x7FFFu);
}

uint sf64_to_bf16_bits_r(const sf64 a, const uint mode) {
    uint narrow = sf64_to_narrow(a, SF64_BF16_PLACES, SF64_F32_REBIAS, mode);
    return (narrow >> 16u) | (narrow & 0x7FFFu);
}

// ==== Comparisons ==========================================================================================

sf64_pair sf64_order_key(const sf64 a) {
    uint t1 = (!(int(sf64_hi(a)) < 0) ? 1u : 0u);
    uint mask = t1 - 1u;
    return sf64_pair_to_u64(sf64_pair_make(sf64_lo(a) ^ mask, sf64_hi(a) ^ (mask | SF64_SIGN)));
}
bool sf64_total_order(const sf64 a, const sf64 b) {
    uint t1 = (!(int(sf64_hi(b)) < 0) ? 1u : 0u);
    uint mask = t1 - 1u;
    uint t2 = (!(int(sf64_hi(a)) < 0) ? 1u : 0u);
    uint mask_2 = t2 - 1u;
    return !sf64_pair_less(sf64_lo(b) ^ mask, sf64_hi(b) ^ (mask | SF64_SIGN), sf64_lo(a) ^ mask_2,
            sf64_hi(a) ^ (mask_2 | SF64_SIGN));
}

sf64 sf64_from_order_key(const sf64_pair key) {
    sf64_pair words = sf64_pair_from_u64(key);
    uint t1 = (int(sf64_pair_hi(words)) < 0 ? 1u : 0u);
    uint mask = t1 - 1u;
    return sf64_make(uvec2(sf64_pair_lo(words) ^ mask, sf64_pair_hi(words) ^ (mask | SF64_SIGN)));
}

bool sf64_unordered(const sf64 a, const sf64 b) {
    return any(bvec2(sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(b), sf64_hi(b) & SF64_MAGNITUDE),
            sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE)));
}

bool sf64_eq(const sf64 a, const sf64 b) {
    bool t1 = all(bvec2(!sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE),
            all(bvec2(any(bvec2(sf64_hi(a) == sf64_hi(b),
            ((sf64_hi(a) * 2u) | (sf64_hi(b) * 2u) | sf64_lo(a)) == 0u)), sf64_lo(a) == sf64_lo(b)))));
    return t1;
}

bool sf64_lt(const sf64 a, const sf64 b) {
    uint x_hi = sf64_hi(b) ^ 0x80000000u;
    return all(bvec2(sf64_pair_less(sf64_lo(b), x_hi, 1u, 0xFFF00000u),
            any(bvec2(sf64_pair_less(sf64_lo(a), (sf64_hi(a) & SF64_MAGNITUDE) ^ 0x80000000u, sf64_lo(b),
            x_hi), all(bvec2(sf64_pair_less(sf64_lo(b), sf64_hi(b), sf64_lo(a), sf64_hi(a)),
            sf64_pair_sub(sf64_lo(a), sf64_hi(a), 1u, SF64_SIGN).y < SF64_EXPONENT))))));
}

// Two tests reject a negative NaN in a and a positive NaN in b. Any other NaN makes `greater` true.
bool sf64_le(const sf64 a, const sf64 b) {
    bool at_most = all(bvec2(sf64_pair_less(sf64_lo(b), sf64_hi(b) ^ 0x80000000u, 1u, 0xFFF00000u),
            !any(bvec2(sf64_pair_less(sf64_lo(b), (sf64_hi(b) & SF64_MAGNITUDE) ^ 0x80000000u, sf64_lo(a),
            sf64_hi(a) ^ 0x80000000u),
            all(bvec2(sf64_pair_less(sf64_lo(a), sf64_hi(a), sf64_lo(b), sf64_hi(b)),
            sf64_pair_less(0u, SF64_SIGN, sf64_lo(b), sf64_hi(b))))))));
    return sf64_pair_less(sf64_lo(a), sf64_hi(a), 1u, 0xFFF00000u) && at_most;
}

bool sf64_ne(const sf64 a, const sf64 b) { return !sf64_eq(a, b); }
bool sf64_gt(const sf64 a, const sf64 b) { return sf64_lt(b, a); }
bool sf64_ge(const sf64 a, const sf64 b) { return sf64_le(b, a); }

bool sf64_unp_lt(const sf64_unp a, const sf64_unp b) {
    bool outcome;
    if (true) {
        bool negative = sf64_unp_sign(a) != 0u;
        uint t1 = uint(sf64_unp_exponent(b));
        uint x_hi = sf64_pair_hi(sf64_unp_significand(b)) + (t1 << 20u);
        uint t2 = uint(sf64_unp_exponent(a));
        uint x_hi_2 = sf64_pair_hi(sf64_unp_significand(a)) + (t2 << 20u);
        uint t3 = sf64_word_select(sf64_unp_sign(a) == sf64_unp_sign(b),
                sf64_word_select(negative,
                (sf64_pair_less(sf64_pair_lo(sf64_unp_significand(b)), x_hi,
                sf64_pair_lo(sf64_unp_significand(a)), x_hi_2) ? 1u : 0u),
                (sf64_pair_less(sf64_pair_lo(sf64_unp_significand(a)), x_hi_2,
                sf64_pair_lo(sf64_unp_significand(b)), x_hi) ? 1u : 0u)),
                ((sf64_unp_exponent(a) | sf64_unp_exponent(b)) != SF64_UNP_ZERO && negative ? 1u : 0u));
        outcome = sf64_int_max(sf64_unp_exponent(a), sf64_unp_exponent(b)) != SF64_UNP_NAN && t3 != 0u;
    }
    return outcome;
}

bool sf64_unp_le(const sf64_unp a, const sf64_unp b) {
    bool outcome;
    if (true) {
        bool negative = sf64_unp_sign(b) != 0u;
        uint t1 = uint(sf64_unp_exponent(a));
        uint x_hi = sf64_pair_hi(sf64_unp_significand(a)) + (t1 << 20u);
        uint t2 = uint(sf64_unp_exponent(b));
        uint x_hi_2 = sf64_pair_hi(sf64_unp_significand(b)) + (t2 << 20u);
        uint t3 = sf64_word_select(sf64_unp_sign(b) == sf64_unp_sign(a),
                sf64_word_select(negative,
                (sf64_pair_less(sf64_pair_lo(sf64_unp_significand(a)), x_hi,
                sf64_pair_lo(sf64_unp_significand(b)), x_hi_2) ? 1u : 0u),
                (sf64_pair_less(sf64_pair_lo(sf64_unp_significand(b)), x_hi_2,
                sf64_pair_lo(sf64_unp_significand(a)), x_hi) ? 1u : 0u)),
                ((sf64_unp_exponent(b) | sf64_unp_exponent(a)) != SF64_UNP_ZERO && negative ? 1u : 0u));
        outcome = sf64_int_max(sf64_unp_exponent(a), sf64_unp_exponent(b)) != SF64_UNP_NAN && t3 == 0u;
    }
    return outcome;
}

// Each value has one unpacked form, except that zero has two signs.
bool sf64_unp_eq(const sf64_unp a, const sf64_unp b) {
    return all(bvec2(all(bvec2(sf64_pair_equal(sf64_pair_lo(sf64_unp_significand(a)),
            sf64_pair_hi(sf64_unp_significand(a)), sf64_pair_lo(sf64_unp_significand(b)),
            sf64_pair_hi(sf64_unp_significand(b))),
            all(bvec2(sf64_unp_exponent(a) == sf64_unp_exponent(b), sf64_unp_exponent(a) != SF64_UNP_NAN)))),
            any(bvec2(sf64_unp_sign(a) == sf64_unp_sign(b), sf64_unp_exponent(a) == SF64_UNP_ZERO))));
}

// ==== Helpers ==============================================================================================

sf64 sf64_min(const sf64 a, const sf64 b) {
    bool condition = any(bvec2(sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(b), sf64_hi(b) & SF64_MAGNITUDE),
            all(bvec2(!sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE),
            sf64_total_order(a, b)))));
    uint x_hi = sf64_word_select(condition, sf64_hi(a), sf64_hi(b));
    uint x_lo = sf64_word_select(condition, sf64_lo(a), sf64_lo(b));
    bool condition_2 = sf64_pair_less(0u, SF64_EXPONENT, x_lo, x_hi & SF64_MAGNITUDE);
    return sf64_make(uvec2(sf64_word_select(condition_2, 0u, x_lo),
            sf64_word_select(condition_2, SF64_NAN, x_hi)));
}
sf64 sf64_max(const sf64 a, const sf64 b) {
    bool condition = any(bvec2(sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(b), sf64_hi(b) & SF64_MAGNITUDE),
            all(bvec2(!sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE),
            sf64_total_order(b, a)))));
    uint x_hi = sf64_word_select(condition, sf64_hi(a), sf64_hi(b));
    uint x_lo = sf64_word_select(condition, sf64_lo(a), sf64_lo(b));
    bool condition_2 = sf64_pair_less(0u, SF64_EXPONENT, x_lo, x_hi & SF64_MAGNITUDE);
    return sf64_make(uvec2(sf64_word_select(condition_2, 0u, x_lo),
            sf64_word_select(condition_2, SF64_NAN, x_hi)));
}

sf64 sf64_minimum(const sf64 a, const sf64 b) {
    bool prefer_a = sf64_total_order(a, b);
    bool condition = any(bvec2(sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(b), sf64_hi(b) & SF64_MAGNITUDE),
            sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE)));
    return sf64_make(uvec2(sf64_word_select(condition, 0u,
            sf64_word_select(prefer_a, sf64_lo(a), sf64_lo(b))),
            sf64_word_select(condition, SF64_NAN, sf64_word_select(prefer_a, sf64_hi(a), sf64_hi(b)))));
}
sf64 sf64_maximum(const sf64 a, const sf64 b) {
    bool prefer_a = sf64_total_order(b, a);
    bool condition = any(bvec2(sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(b), sf64_hi(b) & SF64_MAGNITUDE),
            sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE)));
    return sf64_make(uvec2(sf64_word_select(condition, 0u,
            sf64_word_select(prefer_a, sf64_lo(a), sf64_lo(b))),
            sf64_word_select(condition, SF64_NAN, sf64_word_select(prefer_a, sf64_hi(a), sf64_hi(b)))));
}

sf64 sf64_ldexp_r(const sf64 a, const int power, const uint mode) {
    int step = sf64_int_max(sf64_int_min(power, 4096), -4096);
    uint t1 = uint(step);
    uint result_lo = sf64_lo(a);
    uint result_hi = sf64_hi(a) + (t1 << 20u);
    if (SF64_RARE(any(bvec2(uint(int((sf64_hi(a) * 2u) >> 21u) + step - 1) >= 0x7FDu,
            !((sf64_hi(a) - SF64_HIDDEN) * 2u < 0xFFC00000u))))) {
        uvec3 x = sf64_split_normalized(a, 0u);
        uint magnitude_hi = sf64_hi(a) & SF64_MAGNITUDE;
        sf64 result = sf64_round_any(0u, 0u, x.x, x.y, int(x.z) + step, sf64_hi(a) & SF64_SIGN,
                sf64_pair_sub(sf64_lo(a), magnitude_hi, 1u, 0u).y >= SF64_EXPONENT,
                magnitude_hi >= SF64_EXPONENT, mode);
        result_lo = sf64_lo(result);
        result_hi = sf64_hi(result);
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

sf64_frexp_result sf64_frexp(const sf64 a) {
    uvec3 x = sf64_split_normalized(a, 0u);
    uint magnitude_hi = sf64_hi(a) & SF64_MAGNITUDE;
    bool special = sf64_pair_sub(sf64_lo(a), magnitude_hi, 1u, 0u).y >= SF64_EXPONENT || magnitude_hi >=
            SF64_EXPONENT;
    bool condition = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(a), magnitude_hi);
    return sf64_frexp_result_make(sf64_make(uvec2(sf64_word_select(special,
            sf64_word_select(condition, 0u, sf64_lo(a)), x.x),
            sf64_word_select(special, sf64_word_select(condition, SF64_NAN, sf64_hi(a)),
            x.y + ((sf64_hi(a) & SF64_SIGN) + 0x3FD00000u)))),
            int(sf64_word_select(special, 0u, uint(int(x.z) - 1022))));
}

sf64 sf64_nextafter(const sf64 a, const sf64 toward) {
    sf64 outcome;
    if (true) {
        uint x_hi = sf64_hi(a) & SF64_MAGNITUDE;
        uint start_hi = sf64_word_select((x_hi | sf64_lo(a)) == 0u, x_hi + (sf64_hi(toward) & SF64_SIGN),
                sf64_hi(a));
        bool inward = sf64_total_order(sf64_make(uvec2(sf64_lo(a), start_hi)), toward) == (int(start_hi) < 0);
        uint x_hi_2 = sf64_word_select(inward, 0xFFFFFFFFu, 0u);
        uint x_lo = sf64_word_select(inward, 0xFFFFFFFFu, 1u);
        uvec2 next = sf64_pair_add(sf64_lo(a), start_hi, x_lo, x_hi_2);
        bool condition = all(bvec2(any(bvec2(sf64_hi(a) == sf64_hi(toward),
                ((sf64_hi(a) * 2u) | (sf64_hi(toward) * 2u) | sf64_lo(a)) == 0u)),
                sf64_lo(a) == sf64_lo(toward)));
        bool condition_2 = any(bvec2(sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(toward),
                sf64_hi(toward) & SF64_MAGNITUDE), sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(a), x_hi)));
        outcome = sf64_make(uvec2(sf64_word_select(condition_2, 0u,
                sf64_word_select(condition, sf64_lo(toward), next.x)),
                sf64_word_select(condition_2, SF64_NAN,
                sf64_word_select(condition, sf64_hi(toward), next.y))));
    }
    return outcome;
}

// ==== Fixed modes ==========================================================================================

sf64 sf64_sub_r(const sf64 a, const sf64 b, const uint mode) {
    return sf64_add_r(a, sf64_make(uvec2(sf64_lo(b), sf64_hi(b) + SF64_SIGN)), mode);
}
sf64 sf64_add(const sf64 a, const sf64 b) {
    sf64 outcome;
    if (true) {
        bool swap = sf64_pair_less(sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE, sf64_lo(b),
                sf64_hi(b) & SF64_MAGNITUDE);
        uint operands_larger_hi = sf64_word_select(swap, sf64_hi(b), sf64_hi(a));
        uint operands_larger_lo = sf64_word_select(swap, sf64_lo(b), sf64_lo(a));
        uint operands_smaller_hi = sf64_word_select(swap, sf64_hi(a), sf64_hi(b));
        int steps = sf64_int_max(int((operands_larger_hi * 2u) >> 21u) - 1, 0);
        int terms_larger_exponent = steps + 1;
        int steps_2 = sf64_int_max(int((operands_smaller_hi * 2u) >> 21u) - 1, 0);
        int terms_smaller_exponent = steps_2 + 1;
        uint terms_signs_differ = sf64_hi(a) ^ sf64_hi(b);
        uvec2 term = sf64_pair_scale_signed(sf64_word_select(swap, sf64_lo(a), sf64_lo(b)),
                operands_smaller_hi + uint(steps_2) * 0xFFF00000u, 10u, terms_signs_differ);
        uvec4 aligned = sf64_pair_shift_right(term.x, term.y,
                uint(sf64_int_min(terms_larger_exponent - terms_smaller_exponent, 63)));
        uvec2 t1 = sf64_pair_shift_left(operands_larger_lo, operands_larger_hi + uint(steps) * 0xFFF00000u,
                10u);
        uvec2 sum_hi = sf64_pair_add(t1.x, t1.y, aligned.z, aligned.w);
        int t2 = sf64_top_bit(sum_hi.y);
        uvec4 trimmed = sf64_pair_shift_right_short(sum_hi.x, sum_hi.y, uint(t2 - 20));
        uint x_lo = aligned.y | aligned.x;
        uint t3 = uint(t2 - 31);
        uvec2 result_hi = sf64_pair_add(trimmed.z,
                trimmed.w + ((operands_larger_hi & 0xFFF00000u) + (t3 << 20u)),
                (int(trimmed.y) < 0 ? 1u : 0u), 0u);
        bool cancelled = sum_hi.y < 0x200000u;
        uint result_lo = sf64_word_select(sf64_pair_equal(trimmed.x | x_lo, trimmed.y, 0u, 0x80000000u),
                result_hi.x & 0xFFFFFFFEu, result_hi.x);
        uint result_hi_2 = result_hi.y;
        if (SF64_RARE(uint(steps - 9) >= 0x7F4u || cancelled)) {
            bool condition = sum_hi.y == 0u;
            int top = sf64_top_bit(sf64_word_select(condition, sum_hi.x, sum_hi.y));
            uint t4 = sf64_word_select(condition, 63u, 31u);
            int shift = sf64_int_min(int(t4) - top +
                    int(sf64_word_select(top < 0, uint(terms_larger_exponent) & 0xFFFFFFC0u, 0u)),
                    terms_larger_exponent);
            uvec2 t5 = sf64_pair_shift_left(sum_hi.x, sum_hi.y, uint(shift));
            uvec4 trimmed_2 = sf64_pair_shift_right_short(t5.x, t5.y, 11u);
            uint x_sign = sf64_word_select((sum_hi.y | sum_hi.x) == 0u, sf64_hi(a) & sf64_hi(b) & SF64_SIGN,
                    operands_larger_hi & SF64_SIGN);
            int x_exponent = steps + 2 - shift;
            uint t6 = uint(x_exponent - 1);
            uint result_hi_3 = trimmed_2.w + (x_sign + (t6 << 20u));
            result_lo = trimmed_2.z;
            result_hi_2 = result_hi_3;
            if (SF64_RARE(terms_larger_exponent >= SF64_LARGEST_EXPONENT || !cancelled)) {
                bool kind_infinite = terms_larger_exponent > SF64_LARGEST_EXPONENT;
                bool beyond = kind_infinite || x_exponent > SF64_LARGEST_EXPONENT;
                uvec2 x = sf64_pair_add(trimmed_2.z, result_hi_3, (int(trimmed_2.y) < 0 ? 1u : 0u), 0u);
                result_lo = sf64_word_select(beyond, 0u,
                        sf64_word_select(sf64_pair_equal(trimmed_2.x | x_lo, trimmed_2.y, 0u, 0x80000000u),
                        x.x & 0xFFFFFFFEu, x.x));
                result_hi_2 = sf64_word_select(beyond,
                        sf64_word_select(any(bvec2(sf64_pair_less(0u, SF64_EXPONENT, operands_larger_lo,
                        operands_larger_hi & SF64_MAGNITUDE),
                        int(terms_signs_differ) < 0 && terms_smaller_exponent > SF64_LARGEST_EXPONENT)),
                        sf64_word_select(kind_infinite, SF64_NAN, x_sign), x_sign | SF64_EXPONENT), x.y);
            }
        }
        outcome = sf64_make(uvec2(result_lo, result_hi_2));
    }
    return outcome;
}
sf64 sf64_sub(const sf64 a, const sf64 b) {
    return sf64_add(a, sf64_make(uvec2(sf64_lo(b), sf64_hi(b) + SF64_SIGN)));
}
sf64 sf64_mul(const sf64 a, const sf64 b) {
    sf64 outcome;
    if (true) {
        uint sign = (sf64_hi(a) ^ sf64_hi(b)) & SF64_SIGN;
        uvec2 factors_y_lo = sf64_pair_shift_left(sf64_lo(b), sf64_hi(b), 11u);
        uint factors_x_hi = (sf64_hi(a) & SF64_FRACTION) | SF64_HIDDEN;
        uvec4 product = sf64_mul_factors(sf64_lo(a), factors_x_hi, factors_y_lo.x,
                factors_y_lo.y | 0x80000000u);
        uvec4 x_significand = sf64_quad_double_if_low(product.x, product.y, product.z, product.w);
        uint t1 = uint(int(product.w >> 20u) - 1);
        uvec2 result_hi = sf64_pair_add(x_significand.z,
                x_significand.w + (sf64_hi(a) - factors_x_hi + (sf64_hi(b) & 0xFFF00000u) - 0x3FE00000u +
                (t1 << 20u)), (int(x_significand.y) < 0 ? 1u : 0u), 0u);
        uint result_lo = sf64_word_select(sf64_pair_equal(x_significand.x, x_significand.y, 0u, 0x80000000u),
                result_hi.x & 0xFFFFFFFEu, result_hi.x);
        uint result_hi_2 = result_hi.y;
        if (SF64_RARE((((sf64_hi(a) - 0x30000000u) & 0x60000000u) |
                ((sf64_hi(b) - 0x30000000u) & 0x60000000u)) != 0u)) {
            bool swap = sf64_pair_less(sf64_lo(a), sf64_hi(a) & SF64_MAGNITUDE, sf64_lo(b),
                    sf64_hi(b) & SF64_MAGNITUDE);
            uint operands_larger_hi = sf64_word_select(swap, sf64_hi(b), sf64_hi(a));
            uint operands_larger_lo = sf64_word_select(swap, sf64_lo(b), sf64_lo(a));
            uint operands_smaller_lo = sf64_word_select(swap, sf64_lo(a), sf64_lo(b));
            uint t2 = operands_larger_hi * 2u;
            bool finite = t2 < 0xFFE00000u;
            uint x_hi = sf64_word_select(swap, sf64_hi(a), sf64_hi(b)) & SF64_MAGNITUDE;
            bool zero = (x_hi | operands_smaller_lo) == 0u;
            result_lo = 0u;
            result_hi_2 = sign;
            if (SF64_RARE(!(zero && finite))) {
                int steps = sf64_int_max(int((x_hi * 2u) >> 21u) - 1, 0);
                uint x_significand_hi = x_hi + uint(steps) * 0xFFF00000u;
                bool condition = x_significand_hi == 0u;
                int top = sf64_top_bit(sf64_word_select(condition, operands_smaller_lo, x_significand_hi));
                uint beyond = sf64_word_select(top < 0, 0x1040u, 0u);
                uint t3 = sf64_word_select(condition, 63u, 31u);
                int t4 = sf64_int_min(int(t3) - top + int(beyond), 4172);
                uvec2 factors_y = sf64_pair_shift_left(operands_smaller_lo, x_significand_hi, uint(t4));
                uint factors_exponent = sf64_word_select(finite,
                        uint(int(t2 >> 21u) + (steps + 1 - int(uint(t4) - 11u)) - SF64_BIAS), 0x1000u);
                uvec2 x = sf64_pair_shift_left(operands_larger_lo,
                        (operands_larger_hi & SF64_FRACTION) | SF64_HIDDEN, 8u);
                uvec2 low = sf64_mul_wide(x.x, factors_y.x);
                uvec2 t5 = sf64_mul_wide(x.x, factors_y.y);
                uvec2 first = sf64_pair_add(t5.x, t5.y, low.y, 0u);
                uvec2 t6 = sf64_mul_wide(x.y, factors_y.x);
                uvec2 second = sf64_pair_add(t6.x, t6.y, first.x, 0u);
                uvec2 t7 = sf64_mul_wide(x.y, factors_y.y);
                uvec2 t8 = sf64_pair_add(t7.x, t7.y, first.y, 0u);
                uvec2 product_hi = sf64_pair_add(t8.x, t8.y, second.y, 0u);
                int surplus = sf64_int_max(int(product_hi.y >> 28u) + 7, 8 - int(factors_exponent));
                int t9 = int(factors_exponent) + surplus;
                uvec4 trimmed = sf64_pair_shift_right(product_hi.x, product_hi.y,
                        uint(sf64_int_min(surplus, 63)));
                uint t10 = uint(t9 - 8);
                uvec2 rounded_hi = sf64_pair_add(trimmed.z, trimmed.w + (sign + (t10 << 20u)),
                        (int(trimmed.y) < 0 ? 1u : 0u), 0u);
                bool condition_2 = t9 - 7 > SF64_LARGEST_EXPONENT;
                result_lo = sf64_word_select(condition_2, 0u,
                        sf64_word_select(sf64_pair_equal(trimmed.x | (second.x | low.x), trimmed.y, 0u,
                        0x80000000u), rounded_hi.x & 0xFFFFFFFEu, rounded_hi.x));
                result_hi_2 = sf64_word_select(condition_2,
                        sf64_word_select((sf64_pair_less(0u, SF64_EXPONENT, operands_larger_lo,
                        operands_larger_hi & SF64_MAGNITUDE) || zero) && !finite, SF64_NAN,
                        sign | SF64_EXPONENT), rounded_hi.y);
            }
        }
        outcome = sf64_make(uvec2(result_lo, result_hi_2));
    }
    return outcome;
}
sf64 sf64_div(const sf64 a, const sf64 b) { return sf64_div_r(a, b, SF64_ROUND_NEAREST); }
sf64 sf64_sqrt(const sf64 a) { return sf64_sqrt_r(a, SF64_ROUND_NEAREST); }
sf64 sf64_fma(const sf64 a, const sf64 b, const sf64 c) { return sf64_fma_r(a, b, c, SF64_ROUND_NEAREST); }
sf64 sf64_ldexp(const sf64 a, const int power) { return sf64_ldexp_r(a, power, SF64_ROUND_NEAREST); }

sf64_unp sf64_unp_sub_r(const sf64_unp a, const sf64_unp b, const uint mode) {
    return sf64_unp_add_r(a,
            sf64_unp_make(sf64_unp_significand(b), sf64_unp_exponent(b), sf64_unp_sign(b) ^ SF64_SIGN), mode);
}
sf64_unp sf64_unp_add(const sf64_unp a, const sf64_unp b) { return sf64_unp_add_r(a, b, SF64_ROUND_NEAREST); }
sf64_unp sf64_unp_sub(const sf64_unp a, const sf64_unp b) {
    return sf64_unp_add_r(a,
            sf64_unp_make(sf64_unp_significand(b), sf64_unp_exponent(b), sf64_unp_sign(b) ^ SF64_SIGN),
            SF64_ROUND_NEAREST);
}
sf64_unp sf64_unp_mul(const sf64_unp a, const sf64_unp b) { return sf64_unp_mul_r(a, b, SF64_ROUND_NEAREST); }
sf64_unp sf64_unp_div(const sf64_unp a, const sf64_unp b) { return sf64_unp_div_r(a, b, SF64_ROUND_NEAREST); }
sf64_unp sf64_unp_sqrt(const sf64_unp a) { return sf64_unp_sqrt_r(a, SF64_ROUND_NEAREST); }
sf64_unp sf64_unp_fma(const sf64_unp a, const sf64_unp b, const sf64_unp c) {
    return sf64_unp_fma_r(a, b, c, SF64_ROUND_NEAREST);
}

sf64 sf64_floor(const sf64 a) { return sf64_rint_r(a, SF64_ROUND_DOWN); }
sf64 sf64_ceil(const sf64 a) { return sf64_rint_r(a, SF64_ROUND_UP); }
sf64 sf64_trunc(const sf64 a) { return sf64_rint_r(a, SF64_ROUND_ZERO); }
sf64 sf64_round(const sf64 a) { return sf64_rint_r(a, SF64_ROUND_NEAREST_AWAY); }
sf64 sf64_rint(const sf64 a) { return sf64_rint_r(a, SF64_ROUND_NEAREST); }

sf64 sf64_from_i64(const sf64_pair x) {
    sf64_pair words = sf64_pair_from_i64(x);
    uvec2 t1 = sf64_pair_scale_signed(sf64_pair_lo(words), sf64_pair_hi(words), 0u, sf64_pair_hi(words));
    return sf64_from_integer(sf64_pair_hi(words) & SF64_SIGN, t1.x, t1.y, SF64_ROUND_NEAREST);
}
sf64 sf64_from_u64(const sf64_pair x) {
    sf64_pair t1 = sf64_pair_from_u64(x);
    return sf64_from_integer(0u, sf64_pair_lo(t1), sf64_pair_hi(t1), SF64_ROUND_NEAREST);
}
sf64 sf64_from_f32(const highp float x) { return sf64_from_f32_bits(sf64_float_to_word(x)); }
int sf64_to_i32(const sf64 a) {
    return int(sf64_saturate(a, 0x80000000u, 0u, 0x7FFFFFFFu, 0u, 23u, SF64_ROUND_ZERO).x);
}
uint sf64_to_u32(const sf64 a) { return sf64_saturate(a, 0u, 0u, 0xFFFFFFFFu, 0u, 22u, SF64_ROUND_ZERO).x; }
sf64_pair sf64_to_i64(const sf64 a) {
    uvec2 t1 = sf64_saturate(a, 0u, 0x80000000u, 0xFFFFFFFFu, 0x7FFFFFFFu, 0u, SF64_ROUND_ZERO);
    return sf64_pair_to_i64(sf64_pair_make(t1.x, t1.y));
}
sf64_pair sf64_to_u64(const sf64 a) {
    uvec2 t1 = sf64_saturate(a, 0u, 0u, 0xFFFFFFFFu, 0xFFFFFFFFu, 0u, SF64_ROUND_ZERO);
    return sf64_pair_to_u64(sf64_pair_make(t1.x, t1.y));
}
uint sf64_to_f32_bits(const sf64 a) { return sf64_to_f32_bits_r(a, SF64_ROUND_NEAREST); }
uint sf64_to_f16_bits(const sf64 a) {
    uint narrow = sf64_to_narrow(a, SF64_F16_PLACES, SF64_F16_REBIAS, SF64_ROUND_NEAREST);
    return (narrow >> 16u) | (narrow & 0x7FFFu);
}
uint sf64_to_bf16_bits(const sf64 a) {
    uint narrow = sf64_to_narrow(a, SF64_BF16_PLACES, SF64_F32_REBIAS, SF64_ROUND_NEAREST);
    return (narrow >> 16u) | (narrow & 0x7FFFu);
}
highp float sf64_to_f32_r(const sf64 a, const uint mode) {
    return sf64_float_from_word(sf64_to_f32_bits_r(a, mode));
}
highp float sf64_to_f32(const sf64 a) {
    return sf64_float_from_word(sf64_to_f32_bits_r(a, SF64_ROUND_NEAREST));
}

// ==== The shading languages' helpers =======================================================================

sf64 sf64_clamp(const sf64 x, const sf64 low, const sf64 high) { return sf64_min(sf64_max(x, low), high); }
sf64 sf64_fract(const sf64 x) {
    sf64 x_2 = sf64_rint_r(x, SF64_ROUND_DOWN);
    return sf64_add(x, sf64_make(uvec2(sf64_lo(x_2), sf64_hi(x_2) + SF64_SIGN)));
}
sf64 sf64_step(const sf64 edge, const sf64 x) {
    uint x_hi = sf64_word_select(sf64_lt(x, edge), 0u, SF64_ONE);
    return sf64_make(uvec2(0u, x_hi));
}

sf64 sf64_mix(const sf64 a, const sf64 b, const sf64 t) {
    return sf64_add(sf64_mul(a,
            sf64_add(sf64_make(uvec2(0u, SF64_ONE)), sf64_make(uvec2(sf64_lo(t), sf64_hi(t) + SF64_SIGN)))),
            sf64_mul(b, t));
}

sf64 sf64_sign(const sf64 x) {
    uint magnitude_hi = sf64_hi(x) & SF64_MAGNITUDE;
    bool kind_zero = sf64_pair_sub(sf64_lo(x), magnitude_hi, 1u, 0u).y >= SF64_EXPONENT;
    bool condition = sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(x), magnitude_hi);
    return sf64_make(uvec2(sf64_word_select(kind_zero, sf64_word_select(condition, 0u, sf64_lo(x)), 0u),
            sf64_word_select(kind_zero, sf64_word_select(condition, SF64_NAN, sf64_hi(x)),
            (sf64_hi(x) & SF64_SIGN) + SF64_ONE)));
}

#endif // SF64_GLSL
