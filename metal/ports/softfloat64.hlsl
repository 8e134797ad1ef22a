// sf64: exact IEEE 754 binary64 arithmetic for HLSL, Shader Model 5.0 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64.h and metal/preludes/prelude.hlsl. Do not edit it.
//
// Include it, or put its text before yours. Any of these may be defined first:
//   SF64_BRANCH_FREE  1 always runs the work that only unusual operands need; 0, the default, skips it
//   SF64_PORTABLE     builds every primitive from plain 32-bit operations
// No choice changes a result. A 64-bit integer travels as an sf64_pair, which sf64_pair_of(hi, lo) builds.
// Helpers are inlined here, to spare your shader's compiler the work: read the algorithms in the header.
#ifndef SF64_HLSL
#define SF64_HLSL

// An initialiser, as in: static const sf64 TENTH = SF64_CONSTANT(0x3FB99999u, 0x9999999Au);
#define SF64_CONSTANT(hi, lo) {lo, hi}

// These two read and write a word of a type that holds an array. FXC cannot write by a variable index to an
// array in a struct, so there the type is one plain array. `word` names the word in that array, and `member`
// names it in the struct.
#if !defined(__HLSL_VERSION) && !defined(GL_GOOGLE_include_directive) // neither DXC nor glslang
#define SF64_FLAT_ARRAYS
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

// These seed division and square root. They may be 8 ulp off, which is what Direct3D allows.
#ifndef SF64_RECIPROCAL_F32
#define SF64_RECIPROCAL_F32(x) rcp(x)
#endif
#ifndef SF64_RECIPROCAL_ROOT_F32
#define SF64_RECIPROCAL_ROOT_F32(x) rsqrt(x)
#endif

// ==== Types ================================================================================================

struct sf64 {
    uint lo;
    uint hi;
};
sf64 sf64_make(uint lo, uint hi) {
    const sf64 whole = {lo, hi};
    return whole;
}

// A pair is a 64-bit integer. A language without such integers passes them as pairs.
struct sf64_pair {
    uint lo;
    uint hi;
};
sf64_pair sf64_pair_make(uint lo, uint hi) {
    const sf64_pair whole = {lo, hi};
    return whole;
}

// This is a binary64 number unpacked, with its fields apart. Do not store one, since the layout may change.
struct sf64_unp {
    sf64_pair significand; // in [2^52, 2^53), even for a subnormal; 0 for zero
    int exponent;          // see "Unpacked numbers"
    uint sign;             // bit 31 alone
};
sf64_unp sf64_unp_make(sf64_pair significand, int exponent, uint sign) {
    const sf64_unp whole = {significand, exponent, sign};
    return whole;
}

// The value is fraction * 2^exponent.
struct sf64_frexp_result {
    sf64 fraction;
    int exponent;
};
sf64_frexp_result sf64_frexp_result_make(sf64 fraction, int exponent) {
    const sf64_frexp_result whole = {fraction, exponent};
    return whole;
}

// This has the same bytes as C's complex double. Its functions are in sf64_vector.h and sf64_math.h.
struct sf64_complex {
    sf64 re;
    sf64 im;
};
sf64_complex sf64_complex_make(sf64 re, sf64 im) {
    const sf64_complex whole = {re, im};
    return whole;
}

static const int SF64_VERSION_MAJOR = 0;
static const int SF64_VERSION_MINOR = 4;
static const int SF64_VERSION_PATCH = 0;

// The functions that end in _r take a rounding mode. Any larger value acts as SF64_ROUND_NEAREST_AWAY.
static const uint SF64_ROUND_NEAREST = 0u; // ties to even
static const uint SF64_ROUND_DOWN = 1u; // toward -infinity
static const uint SF64_ROUND_UP = 2u; // toward +infinity
static const uint SF64_ROUND_ZERO = 3u; // truncate
static const uint SF64_ROUND_NEAREST_AWAY = 4u; // ties away from zero

// ==== Reference ============================================================================================
//
// Every function is total and correctly rounded: to nearest-even, or as `mode` says. The mode may vary at run
// time, and costs nothing when constant. Every NaN result is 7FF8000000000000 (7FC00000 as binary32), except
// from the functions that only move bits.

// Bits. C and C++ also have sf64_from_double and sf64_to_double. SF64_CONSTANT(hi, lo) initialises a global.
sf64 sf64_from_words(uint hi, uint lo);
sf64 sf64_from_bits(sf64_pair bits);
sf64_pair sf64_to_bits(sf64 a);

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
sf64 sf64_add(sf64 a, sf64 b);
sf64 sf64_sub(sf64 a, sf64 b);
sf64 sf64_mul(sf64 a, sf64 b);
sf64 sf64_div(sf64 a, sf64 b);
sf64 sf64_sqrt(sf64 a);
sf64 sf64_fma(sf64 a, sf64 b, sf64 c);
sf64 sf64_add_r(sf64 a, sf64 b, uint mode);
sf64 sf64_sub_r(sf64 a, sf64 b, uint mode);
sf64 sf64_mul_r(sf64 a, sf64 b, uint mode);
sf64 sf64_div_r(sf64 a, sf64 b, uint mode);
sf64 sf64_sqrt_r(sf64 a, uint mode);
sf64 sf64_fma_r(sf64 a, sf64 b, sf64 c, uint mode);

// To binary64. Only the 64-bit integers can round.
sf64 sf64_from_i32(int x);
sf64 sf64_from_u32(uint x);
sf64 sf64_from_i64(sf64_pair x);
sf64 sf64_from_u64(sf64_pair x);
sf64 sf64_from_i64_r(sf64_pair x, uint mode);
sf64 sf64_from_u64_r(sf64_pair x, uint mode);
sf64 sf64_from_f32(float x);
sf64 sf64_from_f32_bits(uint bits);

// To integers. Without a mode these truncate, like a C cast. They saturate, and NaN gives 0.
int sf64_to_i32(sf64 a);
uint sf64_to_u32(sf64 a);
sf64_pair sf64_to_i64(sf64 a);
sf64_pair sf64_to_u64(sf64 a);
int sf64_to_i32_r(sf64 a, uint mode);
uint sf64_to_u32_r(sf64 a, uint mode);
sf64_pair sf64_to_i64_r(sf64 a, uint mode);
sf64_pair sf64_to_u64_r(sf64 a, uint mode);

// To binary32. A GPU may flush a subnormal float on its way; the bits always arrive.
float sf64_to_f32(sf64 a);
uint sf64_to_f32_bits(sf64 a);
float sf64_to_f32_r(sf64 a, uint mode);
uint sf64_to_f32_bits_r(sf64 a, uint mode);

// Half and bfloat16 travel in a word's low 16 bits. These round once, where going through float rounds twice.
sf64 sf64_from_f16_bits(uint bits);
sf64 sf64_from_bf16_bits(uint bits);
uint sf64_to_f16_bits(sf64 a);
uint sf64_to_bf16_bits(sf64 a);
uint sf64_to_f16_bits_r(sf64 a, uint mode);
uint sf64_to_bf16_bits_r(sf64 a, uint mode);

// Comparisons work as C's do: -0 equals +0, and a NaN makes all but ne and unordered false.
bool sf64_eq(sf64 a, sf64 b);
bool sf64_ne(sf64 a, sf64 b);
bool sf64_lt(sf64 a, sf64 b);
bool sf64_le(sf64 a, sf64 b);
bool sf64_gt(sf64 a, sf64 b);
bool sf64_ge(sf64 a, sf64 b);
bool sf64_unordered(sf64 a, sf64 b);

// total_order tells whether a <= b in the order -NaN, -infinity, ..., -0, +0, ..., +infinity, +NaN. Keys sort
// in that order as unsigned integers, for radix sorts and integer min and max.
bool sf64_total_order(sf64 a, sf64 b);
sf64_pair sf64_order_key(sf64 a);
sf64 sf64_from_order_key(sf64_pair key);

// Class and sign. neg, abs and copysign change the sign bit alone.
bool sf64_isnan(sf64 a);
bool sf64_isinf(sf64 a);
bool sf64_isfinite(sf64 a);
bool sf64_isnormal(sf64 a);
bool sf64_iszero(sf64 a);
bool sf64_signbit(sf64 a);
sf64 sf64_neg(sf64 a);
sf64 sf64_abs(sf64 a);
sf64 sf64_copysign(sf64 a, sf64 sign_source);

// To an integral value. round takes ties away from zero, rint to even.
sf64 sf64_floor(sf64 a);
sf64 sf64_ceil(sf64 a);
sf64 sf64_trunc(sf64 a);
sf64 sf64_round(sf64 a);
sf64 sf64_rint(sf64 a);
sf64 sf64_rint_r(sf64 a, uint mode);

// A NaN loses in min and max, and wins in minimum and maximum. In all four, -0 < +0.
sf64 sf64_min(sf64 a, sf64 b);
sf64 sf64_max(sf64 a, sf64 b);
sf64 sf64_minimum(sf64 a, sf64 b);
sf64 sf64_maximum(sf64 a, sf64 b);

// These are C's. frexp's exponent is 0 for infinity and NaN.
sf64 sf64_ldexp(sf64 a, int power);
sf64 sf64_ldexp_r(sf64 a, int power, uint mode);
sf64_frexp_result sf64_frexp(sf64 a);
sf64 sf64_nextafter(sf64 a, sf64 toward);

// These are the shading languages' helpers. Each gives the bits of the expression beside it.
sf64 sf64_select(bool condition, sf64 if_true, sf64 if_false);             // condition ? if_true : if_false
sf64 sf64_clamp(sf64 x, sf64 low, sf64 high);                              // min(max(x, low), high)
sf64 sf64_mix(sf64 a, sf64 b, sf64 t);                                     // a * (1 - t) + b * t
sf64 sf64_fract(sf64 x);                                                   // x - floor(x)
sf64 sf64_sign(sf64 x);                                                    // x > 0 ? 1 : x < 0 ? -1 : x
sf64 sf64_step(sf64 edge, sf64 x);                                         // x < edge ? 0 : 1

// Unpacked. Each step rounds to binary64, so a chain packs to the same bits as the same packed chain, for all
// inputs. pack and unpack lose nothing.
sf64_unp sf64_unpack(sf64 a);
sf64 sf64_pack(sf64_unp a);
sf64_unp sf64_unp_add(sf64_unp a, sf64_unp b);
sf64_unp sf64_unp_sub(sf64_unp a, sf64_unp b);
sf64_unp sf64_unp_mul(sf64_unp a, sf64_unp b);
sf64_unp sf64_unp_div(sf64_unp a, sf64_unp b);
sf64_unp sf64_unp_sqrt(sf64_unp a);
sf64_unp sf64_unp_fma(sf64_unp a, sf64_unp b, sf64_unp c);
sf64_unp sf64_unp_add_r(sf64_unp a, sf64_unp b, uint mode);
sf64_unp sf64_unp_sub_r(sf64_unp a, sf64_unp b, uint mode);
sf64_unp sf64_unp_mul_r(sf64_unp a, sf64_unp b, uint mode);
sf64_unp sf64_unp_div_r(sf64_unp a, sf64_unp b, uint mode);
sf64_unp sf64_unp_sqrt_r(sf64_unp a, uint mode);
sf64_unp sf64_unp_fma_r(sf64_unp a, sf64_unp b, sf64_unp c, uint mode);
sf64_unp sf64_unp_neg(sf64_unp a);
sf64_unp sf64_unp_abs(sf64_unp a);
bool sf64_unp_eq(sf64_unp a, sf64_unp b);
bool sf64_unp_lt(sf64_unp a, sf64_unp b);
bool sf64_unp_le(sf64_unp a, sf64_unp b);

// This builds a complex number from its parts.
sf64_complex sf64_complex_of(sf64 re, sf64 im);

// The reference ends here. What follows is private, and may change.

// ==== Primitives ===========================================================================================
//
// The algorithms ask a machine only for integer arithmetic on words, pairs and quads, modulo their width. A
// function marked SF64_PRIMITIVE may have several bodies. The last is portable: it needs only 32-bit words,
// and it is all that a new port needs. Tests hold the others to it. A prelude may also replace a primitive
// with an intrinsic of its language. Both arms of a select are computed, so no primitive may trap.

// A 128-bit integer. As an unrounded significand, `hi` is the whole part and `lo` the fraction.
struct sf64_quad {
    sf64_pair lo;
    sf64_pair hi;
};
sf64_quad sf64_quad_make(sf64_pair lo, sf64_pair hi) {
    const sf64_quad whole = {lo, hi};
    return whole;
}

sf64_pair sf64_pair_of(uint hi, uint lo) { return sf64_pair_make(lo, hi); }

// ---- Intrinsics, which every language must define. These six keep the bits and change the type.
sf64_pair sf64_pair_from_u64(sf64_pair n) { return n; }
sf64_pair sf64_pair_from_i64(sf64_pair n) { return n; }
sf64_pair sf64_pair_to_u64(sf64_pair n) { return n; }
sf64_pair sf64_pair_to_i64(sf64_pair n) { return n; }
uint sf64_float_to_word(float x) { return asuint(x); }
float sf64_float_from_word(uint word) { return asfloat(word); }

// These estimate 1 / x and 1 / sqrt(x). They may be 8 ulp off: that is the 2^-21 which Direct3D allows.
#define sf64_float_reciprocal SF64_RECIPROCAL_F32
#define sf64_float_reciprocal_root SF64_RECIPROCAL_ROOT_F32

// ---- Choosing and comparing. Conditions are joined by & and |, since && and || may become branches.

#if !defined(SF64_PORTABLE)
#define sf64_word_select(condition, if_true, if_false) ((condition) ? (if_true) : (if_false))
#else
uint sf64_word_select(bool condition, uint if_true, uint if_false) {
    return if_false ^ ((if_true ^ if_false) & (uint(!condition) - 1u));
}
#endif

#if !defined(SF64_PORTABLE)
#define sf64_int_min min
#else
int sf64_int_min(int x, int y) { return int(sf64_word_select(x < y, uint(x), uint(y))); }
#endif
#if !defined(SF64_PORTABLE)
#define sf64_int_max max
#else
int sf64_int_max(int x, int y) { return int(sf64_word_select(x > y, uint(x), uint(y))); }
#endif

// ---- Bits

// This gives the place of the highest set bit, or -1 for zero.
#if !defined(SF64_PORTABLE)
#define sf64_top_bit(x) int(firstbithigh(x))
#else
int sf64_top_bit(uint x) {
    const uint by16 = (uint(!(x > 0xFFFFu)) - 1u) & 16u;
    const uint t1 = by16 + (uint((x >> by16) > 0xFFu) << 3u);
    const uint top_byte = x >> t1;
    const uint by4 = uint(top_byte > 15u) << 2u;
    return int(t1 + by4 + ((0xFFFFAA50u >> ((top_byte >> by4) * 2u)) & 3u)) - int(x == 0u);
}
#endif

// ---- Adding

// ---- Multiplying

// This gives the whole product of two words.
sf64_pair sf64_mul_wide(uint x, uint y) {
    const uint t1 = x >> 16u;
    const uint t2 = y & 0xFFFFu;
    const uint t3 = x & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = y >> 16u;
    return sf64_pair_make(x * y, t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
}

// ---- Shifting

// ---- The fields of a binary64 number

// These are masks and values of the high word.
static const uint SF64_SIGN = 0x80000000u;
static const uint SF64_MAGNITUDE = 0x7FFFFFFFu;
static const uint SF64_EXPONENT = 0x7FF00000u; // all ones: infinity or NaN
static const uint SF64_FRACTION = 0x000FFFFFu;
static const uint SF64_HIDDEN = 0x00100000u; // the leading bit of a significand, and the last of the exponent
static const uint SF64_HALF = 0x3FE00000u;
static const uint SF64_ONE = 0x3FF00000u;
static const uint SF64_NAN = 0x7FF80000u;

// These are values of the exponent field.
static const int SF64_BIAS = 1023;
static const int SF64_LARGEST_EXPONENT = 2046;

// ---- Seeds, the first estimates for division and square root

// This gives 2^32 / x, for every significand x in [1, 2) with this high word. It is low, by less than 2^-16
// of itself, or 2^-14 where there is a wide multiply. Unlike the other primitives, seeds may differ between
// targets, because division and square root end with an exact test.
#if !defined(SF64_PORTABLE)
uint sf64_reciprocal_seed(uint high) {
    return (sf64_float_to_word(sf64_float_reciprocal(sf64_float_from_word(high * 8u + 0x3F000008u))) -
            0x3E800009u) << 8u;
}
#else
uint sf64_reciprocal_seed(uint high) {
    const uint t = (high >> 4u) & 0xFFFFu;
    const uint rough = 0xFF1C0000u - t * (0xF0F1u - ((t * (0xAA13u - ((t * 0x38B1u) >> 16u))) >> 16u));
    return rough + sf64_mul_wide(rough,
            0xFFFFFFFCu - sf64_mul_wide((high + 1u) * 0x800u - 1u, rough).hi * 2u).hi - 64u;
}
#endif

// This gives 2^32 / sqrt(x) likewise, or 2^32 / sqrt(2 * x) if `doubled` is 1.
#if !defined(SF64_PORTABLE)
uint sf64_reciprocal_root_seed(uint high, uint doubled) {
    return (sf64_float_to_word(sf64_float_reciprocal_root(sf64_float_from_word(high * 8u +
            sf64_word_select(doubled != 0u, 0x3F800008u, 0x3F000008u)))) - 0x3E800009u) << 8u;
}
#else
uint sf64_reciprocal_root_seed(uint high, uint doubled) {
    const uint t = (high >> 4u) & 0xFFFFu;
    const uint undoubled = 0xFFC00000u - t * (0x7BA2u - ((t * (0x465Cu - ((t * 0x15A3u) >> 16u))) >> 16u));
    const uint rough = sf64_word_select(doubled != 0u, (undoubled >> 16u) * 0xB504u, undoubled);
    const uint t1 = rough +
            sf64_mul_wide(rough,
            (0x3FFFFFFFu - sf64_mul_wide(sf64_mul_wide(((high + 1u) << (doubled + 10u)) - 1u, rough).hi,
            rough).hi) * 2u).hi - 64u;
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

sf64 sf64_from_words(uint hi, uint lo) { return sf64_make(lo, hi); }

sf64 sf64_from_bits(sf64_pair bits) {
    const sf64_pair a = sf64_pair_from_u64(bits);
    return sf64_make(a.lo, a.hi);
}
sf64_pair sf64_to_bits(sf64 a) { return sf64_pair_to_u64(sf64_pair_make(a.lo, a.hi)); }

sf64 sf64_zero() { return sf64_make(0u, 0u); }
sf64 sf64_one() { return sf64_make(0u, SF64_ONE); }
sf64 sf64_infinity() { return sf64_make(0u, SF64_EXPONENT); }
sf64 sf64_nan() { return sf64_make(0u, SF64_NAN); }
sf64 sf64_epsilon() { return sf64_make(0u, 0x3CB00000u); }
sf64 sf64_largest() { return sf64_make(0xFFFFFFFFu, 0x7FEFFFFFu); }
sf64 sf64_least_normal() { return sf64_make(0u, SF64_HIDDEN); }
sf64 sf64_least_subnormal() { return sf64_make(1u, 0u); }
sf64 sf64_pi() { return sf64_make(0x54442D18u, 0x400921FBu); }
sf64 sf64_e() { return sf64_make(0x8B145769u, 0x4005BF0Au); }
sf64 sf64_ln2() { return sf64_make(0xFEFA39EFu, 0x3FE62E42u); }
sf64 sf64_sqrt2() { return sf64_make(0x667F3BCDu, 0x3FF6A09Eu); }

sf64_complex sf64_complex_of(sf64 re, sf64 im) { return sf64_complex_make(re, im); }

sf64 sf64_select(bool condition, sf64 if_true, sf64 if_false) {
    return sf64_make(sf64_word_select(condition, if_true.lo, if_false.lo),
            sf64_word_select(condition, if_true.hi, if_false.hi));
}

sf64 sf64_neg(sf64 a) { return sf64_make(a.lo, a.hi + SF64_SIGN); }
sf64 sf64_abs(sf64 a) { return sf64_make(a.lo, a.hi & SF64_MAGNITUDE); }

sf64 sf64_copysign(sf64 a, sf64 sign_source) {
    return sf64_make(a.lo, (a.hi & SF64_MAGNITUDE) + (sign_source.hi & SF64_SIGN));
}

bool sf64_signbit(sf64 a) { return a.hi >= 0x80000000u; }
bool sf64_iszero(sf64 a) { return ((a.hi & SF64_MAGNITUDE) | a.lo) == 0u; }
bool sf64_isnan(sf64 a) {
    const uint x_hi = a.hi & SF64_MAGNITUDE;
    return SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < a.lo);
}
bool sf64_isinf(sf64 a) { return (a.hi & SF64_MAGNITUDE) == SF64_EXPONENT && a.lo == 0u; }
bool sf64_isfinite(sf64 a) { return a.hi * 2u < 0xFFE00000u; }
bool sf64_isnormal(sf64 a) { return (a.hi - SF64_HIDDEN) * 2u < 0xFFC00000u; }

// Two numbers in order of magnitude. A NaN counts as larger than infinity.
struct sf64_ordered {
    sf64 larger;
    sf64 smaller;
};
sf64_ordered sf64_ordered_make(sf64 larger, sf64 smaller) {
    const sf64_ordered whole = {larger, smaller};
    return whole;
}

// An ordinary number has neither flag, and a NaN has both. So a product has the flags of both its factors.
// Locals of this type are not const, or g++ would keep them in memory and no loop would vectorise.
struct sf64_kind {
    bool zero;
    bool infinite;
};
sf64_kind sf64_kind_make(bool zero, bool infinite) {
    const sf64_kind whole = {zero, infinite};
    return whole;
}

// The magnitude significand / 2^52 * 2^(exponent - SF64_BIAS).
struct sf64_fields {
    sf64_pair significand;
    int exponent;
};
sf64_fields sf64_fields_make(sf64_pair significand, int exponent) {
    const sf64_fields whole = {significand, exponent};
    return whole;
}

// Zero's exponent is so low that it drags a product's below all others. Unpacked, it becomes SF64_UNP_ZERO.
static const int SF64_ZERO_EXPONENT = (-int(0x1040));

// The fields with the leading bit at 52 + `further`, even for a subnormal. Zero gets SF64_ZERO_EXPONENT.
sf64_fields sf64_split_normalized(sf64 a, uint further) {
    const uint a_hi = a.hi & SF64_MAGNITUDE;
    const int steps = sf64_int_max(int((a_hi * 2u) >> 21u) - 1, 0);
    const uint x_significand_hi = a_hi + uint(steps) * 0xFFF00000u;
    const bool condition = x_significand_hi == 0u;
    const int top = sf64_top_bit(sf64_word_select(condition, a.lo, x_significand_hi));
    const uint shift = uint(sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) - top +
            int(sf64_word_select(top < 0, 0x1040u, 0u)), 4172)) - 11u;
    const uint count = shift + further;
    const uint left = count & 31u;
    const uint moved_lo = a.lo << left;
    const bool condition_2 = count < 32u;
    return sf64_fields_make(sf64_pair_make(sf64_word_select(condition_2, moved_lo, 0u),
            sf64_word_select(condition_2, (x_significand_hi << left) | ((a.lo >> 1u) >> (left ^ 31u)),
            moved_lo)), steps + 1 - int(shift));
}

// ==== Unpacked numbers =====================================================================================

// An unpacked exponent is the packed field plus SF64_UNP_OFFSET, and goes on down through the subnormals. The
// exponents of zero, infinity and NaN lie so far out that the test for a result's overflow or underflow
// catches such operands too. The low 12 bits of an exponent are enough to put magnitudes in order.
static const int SF64_UNP_ZERO = 0;
static const int SF64_UNP_OFFSET = int(0x1040);
static const int SF64_UNP_ONE = int(0x143F);
static const int SF64_UNP_LARGEST = int(0x183E);
static const int SF64_UNP_INFINITY = int(0x583F);
static const int SF64_UNP_NAN = int(0x683F);

sf64_unp sf64_unp_neg(sf64_unp a) { return sf64_unp_make(a.significand, a.exponent, a.sign ^ SF64_SIGN); }
sf64_unp sf64_unp_abs(sf64_unp a) { return sf64_unp_make(a.significand, a.exponent, 0u); }

sf64_unp sf64_unpack_any(sf64 a) {
    const uint x_hi = a.hi & SF64_MAGNITUDE;
    uint x_significand_lo = 0u;
    uint x_significand_hi = 0u;
    int x_exponent = 0;
    if (SF64_RARE((x_hi | a.lo) != 0u)) {
        const sf64_fields fields = sf64_split_normalized(a, 0u);
        x_significand_lo = fields.significand.lo;
        x_significand_hi = fields.significand.hi;
        x_exponent = int(sf64_word_select(a.hi * 2u < 0xFFE00000u, uint(fields.exponent + SF64_UNP_OFFSET),
                sf64_word_select(SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < a.lo), 0x683Fu,
                0x583Fu)));
    }
    return sf64_unp_make(sf64_pair_make(x_significand_lo, x_significand_hi), x_exponent, a.hi & SF64_SIGN);
}

sf64_unp sf64_unpack(sf64 a) {
    const uint t1 = (a.hi - SF64_HIDDEN) * 2u;
    uint x_significand_lo = a.lo;
    uint x_significand_hi = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    int x_exponent = int(t1 >> 21u) + 4161;
    uint x_sign = a.hi & SF64_SIGN;
    if (SF64_RARE(!(t1 < 0xFFC00000u))) {
        const sf64_unp x = sf64_unpack_any(a);
        x_significand_lo = x.significand.lo;
        x_significand_hi = x.significand.hi;
        x_exponent = x.exponent;
        x_sign = x.sign;
    }
    return sf64_unp_make(sf64_pair_make(x_significand_lo, x_significand_hi), x_exponent, x_sign);
}

// Only an exponent's low 12 bits reach the result. For infinity and NaN those make the field all ones.
sf64 sf64_pack(sf64_unp a) {
    const int exponent = a.exponent - SF64_UNP_OFFSET;
    uint result_lo = a.significand.lo;
    uint result_hi = a.significand.hi + (a.sign + (uint(a.exponent - 4161) << 20u));
    if (SF64_RARE(exponent < 1)) {
        const int count = sf64_int_max(sf64_int_min(1 - exponent, 63), 0);
        const uint right = uint(count) & 31u;
        const int top = int(a.significand.hi) >> right;
        const bool condition = uint(count) < 32u;
        result_lo = sf64_word_select(condition,
                ((a.significand.hi * 2u) << (right ^ 31u)) | (a.significand.lo >> right), uint(top));
        result_hi = sf64_word_select(condition, uint(top), uint(int(a.significand.hi) >> 31u)) +
                (a.sign + (uint(sf64_int_max(exponent, 1) - 1) << 20u));
    }
    return sf64_make(result_lo, result_hi);
}

// ==== Rounding =============================================================================================

// A result before rounding. The significand's whole part is below 2^53, and for a normal number at least
// 2^52. The top bit of its fraction must be exact, and the other bits are sticky.
struct sf64_unrounded {
    sf64_quad significand;
    int exponent; // biased as the result's will be, packed or unpacked
    uint sign;
};
sf64_unrounded sf64_unrounded_make(sf64_quad significand, int exponent, uint sign) {
    const sf64_unrounded whole = {significand, exponent, sign};
    return whole;
}

// This is the one rounding step. A tie goes up, and in nearest-even it then loses its lowest bit.
sf64_pair sf64_round_magnitude(uint x_lo_lo, uint x_lo_hi, uint x_hi_lo, uint x_hi_hi, uint sign, uint mode) {
    const uint increment_lo = sf64_word_select(mode - SF64_ROUND_DOWN >= 3u, uint(x_lo_hi >= 0x80000000u),
            uint(mode == sf64_word_select(sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP) &&
            (x_lo_hi | x_lo_lo) != 0u));
    const uint lo = x_hi_lo + increment_lo;
    return sf64_pair_make(sf64_word_select(x_lo_hi == 0x80000000u && x_lo_lo == 0u && mode ==
            SF64_ROUND_NEAREST, lo & 0xFFFFFFFEu, lo), x_hi_hi + uint(lo < x_hi_lo));
}

// Rounds at any exponent. If the kind is special, it and the sign decide the result.
sf64 sf64_round_any(uint x_significand_lo_lo, uint x_significand_lo_hi, uint x_significand_hi_lo,
        uint x_significand_hi_hi, int x_exponent, uint x_sign, bool kind_zero, bool kind_infinite,
        uint mode) {
    const bool t1 = kind_zero || kind_infinite;
    const bool settled = t1 || x_exponent > SF64_LARGEST_EXPONENT;
    const uint result_lo = sf64_word_select(t1 || mode - SF64_ROUND_DOWN >= 3u || mode ==
            sf64_word_select(x_sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP), 0u, 0xFFFFFFFFu);
    const uint result_hi = sf64_word_select(kind_zero, sf64_word_select(kind_infinite, SF64_NAN, x_sign),
            (x_sign | SF64_EXPONENT) + result_lo);
    uint result_lo_2 = result_lo;
    uint result_hi_2 = result_hi;
    if (SF64_RARE(!settled)) {
        const int shift = sf64_int_max(sf64_int_min(1 - x_exponent, 63), 0);
        const uint right = uint(shift) & 31u;
        const int top = int(x_significand_hi_hi) >> right;
        const uint t2 = right ^ 31u;
        const uint middle = ((x_significand_hi_hi * 2u) << t2) | (x_significand_hi_lo >> right);
        const uint bottom = (x_significand_hi_lo * 2u) << t2;
        const bool condition = uint(shift) < 32u;
        const bool condition_2 = uint(shift) != 0u;
        const sf64_pair rounded = sf64_round_magnitude(sf64_word_select(condition_2,
                sf64_word_select(condition, 0u, bottom) | (x_significand_lo_hi | x_significand_lo_lo),
                x_significand_lo_lo),
                sf64_word_select(condition_2, sf64_word_select(condition, bottom, middle),
                x_significand_lo_hi), sf64_word_select(condition, middle, uint(top)),
                sf64_word_select(condition, uint(top), uint(int(x_significand_hi_hi) >> 31u)), x_sign, mode);
        result_lo_2 = sf64_word_select(settled, result_lo, rounded.lo);
        result_hi_2 = sf64_word_select(settled, result_hi,
                rounded.hi + (x_sign + (uint(sf64_int_max(x_exponent, 1) - 1) << 20u)));
    }
    return sf64_make(result_lo_2, result_hi_2);
}

// ==== Addition =============================================================================================
//
// The smaller term is shifted right to line up with the larger, and then added or subtracted. The sum has ten
// guard bits, which are extra places below the larger term's last. It is trimmed to 53 bits and rounded. A
// rare block takes over if the terms cancel, or if the exponent is near either end of its range.

// Two numbers made ready to add: their magnitudes in order.
struct sf64_terms {
    sf64_fields larger;
    sf64_fields smaller;
    uint sign;             // the larger one's
    uint signs_differ;     // in bit 31
    uint zero_sign;        // the sum's, should it be zero
};
sf64_terms sf64_terms_make(sf64_fields larger, sf64_fields smaller, uint sign, uint signs_differ,
        uint zero_sign) {
    const sf64_terms whole = {larger, smaller, sign, signs_differ, zero_sign};
    return whole;
}

// The sum's magnitude with ten guard bits, which gives its whole part 64 bits at most. The smaller term is in
// two's complement, so the bits that it loses are a positive fraction whatever its sign.
sf64_quad sf64_sum(uint terms_larger_significand_lo, uint terms_larger_significand_hi,
        int terms_larger_exponent, uint terms_smaller_significand_lo, uint terms_smaller_significand_hi,
        int terms_smaller_exponent, uint terms_sign, uint terms_signs_differ, uint terms_zero_sign) {
    const bool condition = terms_signs_differ >= 0x80000000u;
    const uint moved_hi = (terms_smaller_significand_hi << 10u) | (terms_smaller_significand_lo >> 22u);
    const uint moved_lo = terms_smaller_significand_lo << 10u;
    const uint term_hi = sf64_word_select(condition, 0u - moved_hi - uint(0u < moved_lo), moved_hi);
    const uint term_lo = sf64_word_select(condition, 0u - moved_lo, moved_lo);
    const int distance = sf64_int_min(terms_larger_exponent - terms_smaller_exponent, 63);
    const uint right = uint(distance) & 31u;
    const int top = int(term_hi) >> right;
    const uint t1 = right ^ 31u;
    const uint middle = ((term_hi * 2u) << t1) | (term_lo >> right);
    const uint bottom = (term_lo * 2u) << t1;
    const bool condition_2 = uint(distance) < 32u;
    const uint moved_lo_2 = terms_larger_significand_lo << 10u;
    const uint x_hi_lo = moved_lo_2 + sf64_word_select(condition_2, middle, uint(top));
    return sf64_quad_make(sf64_pair_make(sf64_word_select(condition_2, 0u, bottom),
            sf64_word_select(condition_2, bottom, middle)),
            sf64_pair_make(x_hi_lo,
            ((terms_larger_significand_hi << 10u) | (terms_larger_significand_lo >> 22u)) +
            sf64_word_select(condition_2, uint(top), uint(int(term_hi) >> 31u)) +
            uint(x_hi_lo < moved_lo_2)));
}

// Brings any sum to 53 bits, but stops if the exponent falls to `least`. A zero's exponent falls that far.
sf64_unrounded sf64_normalize_sum(uint terms_larger_significand_lo, uint terms_larger_significand_hi,
        int terms_larger_exponent, uint terms_smaller_significand_lo, uint terms_smaller_significand_hi,
        int terms_smaller_exponent, uint terms_sign, uint terms_signs_differ, uint terms_zero_sign,
        uint sum_lo_lo, uint sum_lo_hi, uint sum_hi_lo, uint sum_hi_hi, int least) {
    const int t1 = terms_larger_exponent + 1;
    const int limit = t1 - least;
    const bool condition = sum_hi_hi == 0u;
    const int top = sf64_top_bit(sf64_word_select(condition, sum_hi_lo, sum_hi_hi));
    const int shift = sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) - top +
            int(sf64_word_select(top < 0, uint(limit) & 0xFFFFFFC0u, 0u)), limit);
    const uint left = uint(shift) & 31u;
    const uint moved_lo = sum_hi_lo << left;
    const bool condition_2 = uint(shift) < 32u;
    const uint x_hi = sf64_word_select(condition_2, (sum_hi_hi << left) | ((sum_hi_lo >> 1u) >> (left ^ 31u)),
            moved_lo);
    const uint x_lo = sf64_word_select(condition_2, moved_lo, 0u);
    return sf64_unrounded_make(sf64_quad_make(sf64_pair_make(sum_lo_hi | sum_lo_lo, x_lo << 21u),
            sf64_pair_make((x_hi << 21u) | (x_lo >> 11u), x_hi >> 11u)), t1 - shift,
            sf64_word_select((sum_hi_hi | sum_hi_lo) == 0u, terms_zero_sign, terms_sign));
}

sf64 sf64_add_r(sf64 a, sf64 b, uint mode) {
    const uint x_hi = a.hi & SF64_MAGNITUDE;
    const uint x_hi_2 = b.hi & SF64_MAGNITUDE;
    const bool swap = x_hi < x_hi_2 || (x_hi == x_hi_2 && a.lo < b.lo);
    const uint operands_larger_hi = sf64_word_select(swap, b.hi, a.hi);
    const uint operands_larger_lo = sf64_word_select(swap, b.lo, a.lo);
    const uint operands_smaller_hi = sf64_word_select(swap, a.hi, b.hi);
    const uint operands_smaller_lo = sf64_word_select(swap, a.lo, b.lo);
    const int steps = sf64_int_max(int((operands_larger_hi * 2u) >> 21u) - 1, 0);
    const int terms_larger_exponent = steps + 1;
    const uint terms_larger_significand_hi = operands_larger_hi + uint(steps) * 0xFFF00000u;
    const int steps_2 = sf64_int_max(int((operands_smaller_hi * 2u) >> 21u) - 1, 0);
    const int terms_smaller_exponent = steps_2 + 1;
    const uint terms_smaller_significand_hi = operands_smaller_hi + uint(steps_2) * 0xFFF00000u;
    const uint terms_sign = operands_larger_hi & SF64_SIGN;
    const uint terms_signs_differ = a.hi ^ b.hi;
    const uint terms_zero_sign = sf64_word_select(mode == SF64_ROUND_DOWN, a.hi | b.hi, a.hi & b.hi) &
            SF64_SIGN;
    const sf64_quad sum = sf64_sum(operands_larger_lo, terms_larger_significand_hi, terms_larger_exponent,
            operands_smaller_lo, terms_smaller_significand_hi, terms_smaller_exponent, terms_sign,
            terms_signs_differ, terms_zero_sign);
    const int t1 = sf64_top_bit(sum.hi.hi);
    const int surplus = t1 - 20;
    const uint right = uint(surplus) & 31u;
    const uint left = (0u - uint(surplus)) & 31u;
    const sf64_pair result = sf64_round_magnitude(sum.lo.hi | sum.lo.lo, sum.hi.lo << left,
            (sum.hi.hi << left) | (sum.hi.lo >> right),
            (sum.hi.hi >> right) + ((operands_larger_hi & 0xFFF00000u) + (uint(t1 - 31) << 20u)), terms_sign,
            mode);
    const bool cancelled = sum.hi.hi < 0x200000u;
    uint result_lo = result.lo;
    uint result_hi = result.hi;
    if (SF64_RARE(uint(steps - 9) >= 0x7F4u || cancelled)) {
        const sf64_unrounded x = sf64_normalize_sum(operands_larger_lo, terms_larger_significand_hi,
                terms_larger_exponent, operands_smaller_lo, terms_smaller_significand_hi,
                terms_smaller_exponent, terms_sign, terms_signs_differ, terms_zero_sign, sum.lo.lo, sum.lo.hi,
                sum.hi.lo, sum.hi.hi, 1);
        const uint result_hi_2 = x.significand.hi.hi + (x.sign + (uint(x.exponent - 1) << 20u));
        result_lo = x.significand.hi.lo;
        result_hi = result_hi_2;
        if (SF64_RARE(terms_larger_exponent >= SF64_LARGEST_EXPONENT || !cancelled)) {
            const uint x_hi_3 = operands_larger_hi & SF64_MAGNITUDE;
            const bool kind_zero = SF64_EXPONENT < x_hi_3 ||
                    (SF64_EXPONENT == x_hi_3 && 0u < operands_larger_lo) ||
                    (terms_signs_differ >= 0x80000000u && terms_smaller_exponent > SF64_LARGEST_EXPONENT);
            const bool kind_infinite = terms_larger_exponent > SF64_LARGEST_EXPONENT;
            const bool beyond = kind_infinite || x.exponent > SF64_LARGEST_EXPONENT;
            const uint step_back = sf64_word_select(kind_zero || kind_infinite || mode -
                    SF64_ROUND_DOWN >= 3u || mode ==
                    sf64_word_select(x.sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP), 0u, 0xFFFFFFFFu);
            const sf64_pair a_2 = sf64_round_magnitude(x.significand.lo.lo, x.significand.lo.hi,
                    x.significand.hi.lo, result_hi_2, x.sign, mode);
            result_lo = sf64_word_select(beyond, step_back, a_2.lo);
            result_hi = sf64_word_select(beyond,
                    sf64_word_select(kind_zero, sf64_word_select(kind_infinite, SF64_NAN, x.sign),
                    (x.sign | SF64_EXPONENT) + step_back), a_2.hi);
        }
    }
    return sf64_make(result_lo, result_hi);
}

// Mends an unpacked sum. It needs no test for underflow, since a sum as small as a subnormal is exact.
sf64_unp sf64_mend_sum(uint terms_larger_significand_lo, uint terms_larger_significand_hi,
        int terms_larger_exponent, uint terms_smaller_significand_lo, uint terms_smaller_significand_hi,
        int terms_smaller_exponent, uint terms_sign, uint terms_signs_differ, uint terms_zero_sign,
        uint x_significand_lo_lo, uint x_significand_lo_hi, uint x_significand_hi_lo,
        uint x_significand_hi_hi, int x_exponent, uint x_sign, uint mode) {
    const sf64_pair rounded = sf64_round_magnitude(x_significand_lo_lo, x_significand_lo_hi,
            x_significand_hi_lo, x_significand_hi_hi, x_sign, mode);
    const uint carry = rounded.hi >> 21u;
    const int exponent = x_exponent + int(carry);
    const bool kind_zero = terms_larger_exponent == SF64_UNP_NAN ||
            (terms_signs_differ >= 0x80000000u && terms_smaller_exponent > SF64_UNP_LARGEST);
    const bool kind_infinite = terms_larger_exponent > SF64_UNP_LARGEST;
    const bool beyond = kind_infinite || exponent > SF64_UNP_LARGEST;
    const uint special_lo = sf64_word_select(kind_zero || kind_infinite || mode - SF64_ROUND_DOWN >= 3u ||
            mode == sf64_word_select(x_sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP), 0u, 0xFFFFFFFFu);
    const uint special_hi = sf64_word_select(kind_zero, sf64_word_select(kind_infinite, SF64_NAN, x_sign),
            (x_sign | SF64_EXPONENT) + special_lo);
    return sf64_unp_make(sf64_pair_make(sf64_word_select(beyond, special_lo, rounded.lo),
            sf64_word_select(beyond, (special_hi & SF64_FRACTION) | SF64_HIDDEN,
            rounded.hi + carry * 0xFFF00000u)),
            int(sf64_word_select(beyond,
            sf64_word_select(kind_zero, 0x683Fu, sf64_word_select(special_lo == 0u, 0x583Fu, 0x183Eu)),
            uint(exponent))), special_hi & SF64_SIGN);
}

sf64_unp sf64_unp_add_r(sf64_unp a, sf64_unp b, uint mode) {
    const uint x_hi = a.significand.hi + (uint(a.exponent) << 20u);
    const uint x_hi_2 = b.significand.hi + (uint(b.exponent) << 20u);
    const bool swap = x_hi < x_hi_2 || (x_hi == x_hi_2 && a.significand.lo < b.significand.lo);
    const uint terms_larger_significand_hi = sf64_word_select(swap, b.significand.hi, a.significand.hi);
    const uint terms_larger_significand_lo = sf64_word_select(swap, b.significand.lo, a.significand.lo);
    const int terms_larger_exponent = sf64_int_max(a.exponent, b.exponent);
    const uint terms_smaller_significand_hi = sf64_word_select(swap, a.significand.hi, b.significand.hi);
    const uint terms_smaller_significand_lo = sf64_word_select(swap, a.significand.lo, b.significand.lo);
    const int terms_smaller_exponent = sf64_int_min(a.exponent, b.exponent);
    const uint terms_sign = sf64_word_select(swap, b.sign, a.sign);
    const uint terms_signs_differ = a.sign ^ b.sign;
    const uint terms_zero_sign = sf64_word_select(mode == SF64_ROUND_DOWN, a.sign | b.sign, a.sign & b.sign) &
            SF64_SIGN;
    const sf64_quad sum = sf64_sum(terms_larger_significand_lo, terms_larger_significand_hi,
            terms_larger_exponent, terms_smaller_significand_lo, terms_smaller_significand_hi,
            terms_smaller_exponent, terms_sign, terms_signs_differ, terms_zero_sign);
    const int t1 = sf64_top_bit(sum.hi.hi);
    const int surplus = t1 - 20;
    const uint right = uint(surplus) & 31u;
    const uint left = (0u - uint(surplus)) & 31u;
    const sf64_pair result_significand = sf64_round_magnitude(sum.lo.hi | sum.lo.lo, sum.hi.lo << left,
            (sum.hi.hi << left) | (sum.hi.lo >> right), sum.hi.hi >> right, terms_sign, mode);
    const bool extreme = terms_larger_exponent >= SF64_UNP_LARGEST;
    const bool cancelled = sum.hi.hi < 0x200000u;
    uint result_significand_lo = result_significand.lo;
    uint result_significand_hi = result_significand.hi;
    int result_exponent = t1 - 30 + terms_larger_exponent;
    uint result_sign = terms_sign;
    if (SF64_RARE(extreme || cancelled || result_significand.hi >= 0x200000u)) {
        const sf64_unrounded x = sf64_normalize_sum(terms_larger_significand_lo, terms_larger_significand_hi,
                terms_larger_exponent, terms_smaller_significand_lo, terms_smaller_significand_hi,
                terms_smaller_exponent, terms_sign, terms_signs_differ, terms_zero_sign, sum.lo.lo, sum.lo.hi,
                sum.hi.lo, sum.hi.hi, SF64_UNP_ZERO);
        result_significand_lo = x.significand.hi.lo;
        result_significand_hi = x.significand.hi.hi;
        result_exponent = x.exponent;
        result_sign = x.sign;
        if (SF64_RARE(extreme || !cancelled)) {
            const sf64_unp result = sf64_mend_sum(terms_larger_significand_lo, terms_larger_significand_hi,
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
    return sf64_unp_make(sf64_pair_make(result_significand_lo, result_significand_hi), result_exponent,
            result_sign);
}

// ==== Multiplication =======================================================================================
//
// The significands are multiplied exactly, with their leading bits at 52 and 63. That puts the product's
// leading bit at 115 or 116, which is bit 51 or 52 of its high half. In the first case the product is
// doubled. Its high half is then the 53 bits to keep, and its low half the fraction that rounding removes.

static const int SF64_FAR_BEYOND = 4096; // an exponent that no finite product comes near

// Two numbers made ready to multiply.
struct sf64_factors {
    sf64_pair x;      // significands, with their leading bits at 52 and 63
    sf64_pair y;
    int exponent;     // the product's, if the significands' product is below 2
};
sf64_factors sf64_factors_make(sf64_pair x, sf64_pair y, int exponent) {
    const sf64_factors whole = {x, y, exponent};
    return whole;
}

// Only the smaller operand is normalized. If the larger is subnormal too, the product is so tiny that its
// size does not affect the rounding. If the larger is not finite, the exponent is SF64_FAR_BEYOND.
sf64_factors sf64_any_factors(uint operands_larger_lo, uint operands_larger_hi, uint operands_smaller_lo,
        uint operands_smaller_hi) {
    const sf64_fields smaller =
            sf64_split_normalized(sf64_make(operands_smaller_lo, operands_smaller_hi), 11u);
    const uint t1 = operands_larger_hi * 2u;
    return sf64_factors_make(sf64_pair_make(operands_larger_lo,
            (operands_larger_hi & SF64_FRACTION) | SF64_HIDDEN), smaller.significand,
            int(sf64_word_select(t1 < 0xFFE00000u, uint(int(t1 >> 21u) + smaller.exponent - SF64_BIAS),
            0x1000u)));
}

// The product of the significands alone. Its exponent is 1 if it is 2 or more, and otherwise 0.
sf64_unrounded sf64_product(uint sign, uint factors_x_lo, uint factors_x_hi, uint factors_y_lo,
        uint factors_y_hi, int factors_exponent) {
    const uint x0 = factors_x_lo & 0x3FFFu;
    const uint x1 = (factors_x_lo >> 14u) & 0x3FFFu;
    const uint x2 = ((factors_x_hi << 4u) | (factors_x_lo >> 28u)) & 0x3FFFu;
    const uint x3 = factors_x_hi >> 10u;
    const uint y0 = (factors_y_lo >> 11u) & 0x3FFFu;
    const uint y1 = ((factors_y_hi << 7u) | (factors_y_lo >> 25u)) & 0x3FFFu;
    const uint y2 = (factors_y_hi >> 7u) & 0x3FFFu;
    const uint y3 = factors_y_hi >> 21u;
    const uint column2 = x0 * y2 + x1 * y1 + x2 * y0;
    const uint column3 = x0 * y3 + x1 * y2 + x2 * y1 + x3 * y0;
    const uint column4 = x1 * y3 + x2 * y2 + x3 * y1;
    const uint column5 = x2 * y3 + x3 * y2;
    const uint column6 = x3 * y3;
    const uint carried1 = x0 * y1 + x1 * y0 + ((x0 * y0) >> 14u);
    const uint carried3 = column3 + ((column2 + (carried1 >> 14u)) >> 14u);
    const uint carried6 = column6 + ((column5 + ((column4 + (carried3 >> 14u)) >> 14u)) >> 14u);
    const uint product_lo_hi = (carried1 >> 7u) + (column2 << 7u) + (column3 << 21u);
    const uint product_hi_lo = (carried3 >> 11u) + (column4 << 3u) + (column5 << 17u) + (column6 << 31u);
    const uint product_hi_hi = carried6 >> 1u;
    const bool condition = product_hi_hi < 0x100000u;
    return sf64_unrounded_make(sf64_quad_make(sf64_pair_make(factors_x_lo * factors_y_lo,
            sf64_word_select(condition, product_lo_hi * 2u, product_lo_hi)),
            sf64_pair_make(sf64_word_select(condition, (product_hi_lo << 1u) | (product_lo_hi >> 31u),
            product_hi_lo), sf64_word_select(condition, (product_hi_hi << 1u) | (product_hi_lo >> 31u),
            product_hi_hi))), int(carried6 >> 21u), sign);
}

// The same product with its leading bit at 123 or 124, from where any result needs only a shift to the right.
sf64_quad sf64_high_product(uint factors_x_lo, uint factors_x_hi, uint factors_y_lo, uint factors_y_hi,
        int factors_exponent) {
    const uint moved_hi = (factors_x_hi << 8u) | (factors_x_lo >> 24u);
    const uint moved_lo = factors_x_lo << 8u;
    const sf64_pair low = sf64_mul_wide(moved_lo, factors_y_lo);
    const sf64_pair x = sf64_mul_wide(moved_lo, factors_y_hi);
    const uint first_lo = x.lo + low.hi;
    const sf64_pair x_2 = sf64_mul_wide(moved_hi, factors_y_lo);
    const uint second_lo = x_2.lo + first_lo;
    const sf64_pair x_3 = sf64_mul_wide(moved_hi, factors_y_hi);
    const uint lo = x_3.lo + (x.hi + uint(first_lo < x.lo));
    const uint x_hi_lo = lo + (x_2.hi + uint(second_lo < x_2.lo));
    return sf64_quad_make(sf64_pair_make(low.lo, second_lo),
            sf64_pair_make(x_hi_lo, x_3.hi + uint(lo < x_3.lo) + uint(x_hi_lo < lo)));
}

sf64 sf64_mul_any(uint sign, uint operands_larger_lo, uint operands_larger_hi, uint operands_smaller_lo,
        uint operands_smaller_hi, uint mode) {
    const sf64_factors factors = sf64_any_factors(operands_larger_lo, operands_larger_hi, operands_smaller_lo,
            operands_smaller_hi);
    const sf64_quad product =
            sf64_high_product(factors.x.lo, factors.x.hi, factors.y.lo, factors.y.hi, factors.exponent);
    const int surplus = sf64_int_max(int(product.hi.hi >> 28u) + 7, 8 - factors.exponent);
    const int t1 = factors.exponent + surplus;
    const int count = sf64_int_min(surplus, 63);
    const uint right = uint(count) & 31u;
    const int top = int(product.hi.hi) >> right;
    const uint t2 = right ^ 31u;
    const uint middle = ((product.hi.hi * 2u) << t2) | (product.hi.lo >> right);
    const uint bottom = (product.hi.lo * 2u) << t2;
    const bool condition = uint(count) < 32u;
    const sf64_pair rounded = sf64_round_magnitude(sf64_word_select(condition, 0u, bottom) |
            (product.lo.hi | product.lo.lo), sf64_word_select(condition, bottom, middle),
            sf64_word_select(condition, middle, uint(top)),
            sf64_word_select(condition, uint(top), uint(int(product.hi.hi) >> 31u)) +
            (sign + (uint(t1 - 8) << 20u)), sign, mode);
    const uint x_hi = operands_larger_hi & SF64_MAGNITUDE;
    const bool kind_infinite = !(operands_larger_hi * 2u < 0xFFE00000u);
    const uint infinite_lo = sf64_word_select(kind_infinite || mode - SF64_ROUND_DOWN >= 3u || mode ==
            sf64_word_select(sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP), 0u, 0xFFFFFFFFu);
    const bool condition_2 = (SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < operands_larger_lo) ||
            ((operands_smaller_hi & SF64_MAGNITUDE) | operands_smaller_lo) == 0u) && kind_infinite;
    const bool condition_3 = t1 - 7 > SF64_LARGEST_EXPONENT;
    return sf64_make(sf64_word_select(condition_3, sf64_word_select(condition_2, 0u, infinite_lo),
            rounded.lo), sf64_word_select(condition_3,
            sf64_word_select(condition_2, SF64_NAN, (sign | SF64_EXPONENT) + infinite_lo), rounded.hi));
}

// If the exponent fields are A and B, the product's is A + B - 1023, plus the 0 or 1 of sf64_product. So its
// top is top(a) + top(b) - SF64_ONE: the signs add modulo 2, and with moderate operands no carry reaches
// them. Taking the significand's high word from a.hi leaves top(a) - SF64_HIDDEN, and the constant gives that
// back. The rare block comes last and starts afresh, so that a compiler can share the work on an operand
// among several products.
sf64 sf64_mul_r(sf64 a, sf64 b, uint mode) {
    const uint sign = (a.hi ^ b.hi) & SF64_SIGN;
    const uint factors_x_hi = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    const sf64_unrounded x = sf64_product(sign, a.lo, factors_x_hi, b.lo << 11u,
            (b.hi << 11u) | (b.lo >> 21u) | 0x80000000u, 0);
    const sf64_pair result = sf64_round_magnitude(x.significand.lo.lo, x.significand.lo.hi,
            x.significand.hi.lo,
            x.significand.hi.hi +
            (a.hi - factors_x_hi + (b.hi & 0xFFF00000u) - 0x3FE00000u + (uint(x.exponent - 1) << 20u)),
            x.sign, mode);
    uint result_lo = result.lo;
    uint result_hi = result.hi;
    if (SF64_RARE((((a.hi - 0x30000000u) & 0x60000000u) | ((b.hi - 0x30000000u) & 0x60000000u)) != 0u)) {
        const uint x_hi = a.hi & SF64_MAGNITUDE;
        const uint x_hi_2 = b.hi & SF64_MAGNITUDE;
        const bool swap = x_hi < x_hi_2 || (x_hi == x_hi_2 && a.lo < b.lo);
        const uint operands_larger_hi = sf64_word_select(swap, b.hi, a.hi);
        const uint operands_smaller_hi = sf64_word_select(swap, a.hi, b.hi);
        const uint operands_smaller_lo = sf64_word_select(swap, a.lo, b.lo);
        result_lo = 0u;
        result_hi = sign;
        if (SF64_RARE(!(((operands_smaller_hi & SF64_MAGNITUDE) | operands_smaller_lo) == 0u &&
                operands_larger_hi * 2u < 0xFFE00000u))) {
            const sf64 result_2 = sf64_mul_any(sign, sf64_word_select(swap, b.lo, a.lo), operands_larger_hi,
                    operands_smaller_lo, operands_smaller_hi, mode);
            result_lo = result_2.lo;
            result_hi = result_2.hi;
        }
    }
    return sf64_make(result_lo, result_hi);
}

sf64_unp sf64_unp_mul_r(sf64_unp a, sf64_unp b, uint mode) {
    const int factors_exponent = a.exponent + b.exponent - SF64_UNP_ONE;
    const sf64_unrounded product_significand = sf64_product(a.sign ^ b.sign, a.significand.lo,
            a.significand.hi, b.significand.lo << 11u, (b.significand.hi << 11u) | (b.significand.lo >> 21u),
            factors_exponent);
    const int product_exponent = product_significand.exponent + factors_exponent;
    const sf64_pair result_significand = sf64_round_magnitude(product_significand.significand.lo.lo,
            product_significand.significand.lo.hi, product_significand.significand.hi.lo,
            product_significand.significand.hi.hi, product_significand.sign, mode);
    uint result_significand_lo = result_significand.lo;
    uint result_significand_hi = result_significand.hi;
    int result_exponent = product_exponent;
    uint result_sign = product_significand.sign;
    if (SF64_RARE(uint(product_exponent - 4161) >= 0x7FDu || result_significand.hi >= 0x200000u)) {
        result_significand_lo = 0u;
        result_significand_hi = 0u;
        result_exponent = 0;
        if (SF64_RARE(!(sf64_int_max(a.exponent, b.exponent) < SF64_UNP_INFINITY &&
                sf64_int_min(a.exponent, b.exponent) == SF64_UNP_ZERO))) {
            const sf64_unp result = sf64_unpack_any(sf64_round_any(product_significand.significand.lo.lo,
                    product_significand.significand.lo.hi, product_significand.significand.hi.lo,
                    product_significand.significand.hi.hi, product_exponent - SF64_UNP_OFFSET,
                    product_significand.sign,
                    uint(a.exponent - 1) >= 0x583Fu || uint(b.exponent - 1) >= 0x583Fu,
                    a.exponent >= SF64_UNP_INFINITY || b.exponent >= SF64_UNP_INFINITY, mode));
            result_significand_lo = result.significand.lo;
            result_significand_hi = result.significand.hi;
            result_exponent = result.exponent;
            result_sign = result.sign;
        }
    }
    return sf64_unp_make(sf64_pair_make(result_significand_lo, result_significand_hi), result_exponent,
            result_sign);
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
    sf64_pair significand; // with a normal number's leading bit at 52; bit 63 is ignored
    int exponent;          // of bit 123
    int gap;               // how far the addend must move to the right or, if negative, the product
};
sf64_addend sf64_addend_make(sf64_pair significand, int exponent, int gap) {
    const sf64_addend whole = {significand, exponent, gap};
    return whole;
}

// sf64_fused moves an addend 63 places at most. This moves it by any excess first, and jams it.
sf64_addend sf64_within_reach(uint c_significand_lo, uint c_significand_hi, int c_exponent, int c_gap) {
    const int excess = sf64_int_max(c_gap - 63, 0);
    const uint magnitude_hi = c_significand_hi & SF64_MAGNITUDE;
    const int count = sf64_int_min(excess, 63);
    const uint right = uint(count) & 31u;
    const int top = int(magnitude_hi) >> right;
    const uint t1 = right ^ 31u;
    const uint middle = ((magnitude_hi * 2u) << t1) | (c_significand_lo >> right);
    const uint bottom = (c_significand_lo * 2u) << t1;
    const bool condition = uint(count) < 32u;
    return sf64_addend_make(sf64_pair_make(sf64_word_select(condition, middle, uint(top)) |
            uint((sf64_word_select(condition, bottom, middle) | sf64_word_select(condition, 0u, bottom)) !=
            0u), sf64_word_select(condition, uint(top), 0u)), c_exponent + excess, c_gap - excess);
}

// The factors' product plus c, which is within reach. The significand is the frame, in two's complement, and
// the exponent that of its bit 123. Only bit 31 of each sign counts.
sf64_unrounded sf64_fused(uint product_sign, uint factors_x_lo, uint factors_x_hi, uint factors_y_lo,
        uint factors_y_hi, int factors_exponent, uint addend_sign, uint c_significand_lo,
        uint c_significand_hi, int c_exponent, int c_gap) {
    const bool condition = (product_sign ^ addend_sign) >= 0x80000000u;
    const uint moved_hi = (c_significand_hi << 9u) | (c_significand_lo >> 23u);
    const uint moved_lo = c_significand_lo << 9u;
    const uint term_hi = sf64_word_select(condition, 0u - moved_hi - uint(0u < moved_lo), moved_hi);
    const uint term_lo = sf64_word_select(condition, 0u - moved_lo, moved_lo);
    const sf64_quad x = sf64_high_product(factors_x_lo, factors_x_hi, factors_y_lo, factors_y_hi,
            factors_exponent);
    const bool x_moves = c_gap < 0;
    const int distance = sf64_int_min(int(sf64_word_select(x_moves, uint(-c_gap), uint(c_gap))), 63);
    const uint x_hi = sf64_word_select(x_moves, x.hi.hi, term_hi);
    const uint x_lo = sf64_word_select(x_moves, x.hi.lo, term_lo);
    const uint right = uint(distance) & 31u;
    const int top = int(x_hi) >> right;
    const uint t1 = right ^ 31u;
    const uint middle = ((x_hi * 2u) << t1) | (x_lo >> right);
    const uint bottom = (x_lo * 2u) << t1;
    const bool condition_2 = uint(distance) < 32u;
    const uint moved_lo_hi = sf64_word_select(condition_2, bottom, middle);
    const uint moved_lo_lo = sf64_word_select(condition_2, 0u, bottom);
    const uint low_lo = moved_lo_lo + x.lo.lo;
    const uint low_hi = moved_lo_hi + x.lo.hi + uint(low_lo < moved_lo_lo);
    const uint x_lo_2 = sf64_word_select(x_moves, term_lo, x.hi.lo);
    const uint high_lo = x_lo_2 + sf64_word_select(condition_2, middle, uint(top));
    const uint sum_hi_lo = high_lo +
            uint((low_hi < x.lo.hi || (low_hi == x.lo.hi && low_lo < x.lo.lo)) && !x_moves);
    const uint sum_hi_hi = sf64_word_select(x_moves, term_hi, x.hi.hi) +
            sf64_word_select(condition_2, uint(top), uint(int(x_hi) >> 31u)) + uint(high_lo < x_lo_2) +
            uint(sum_hi_lo < high_lo);
    return sf64_unrounded_make(sf64_quad_make(sf64_pair_make(sf64_word_select(x_moves, moved_lo_lo | x.lo.lo,
            low_lo), sf64_word_select(x_moves, moved_lo_hi | x.lo.hi, low_hi)),
            sf64_pair_make(sum_hi_lo, sum_hi_hi)), c_exponent + sf64_int_max(c_gap, 0),
            (product_sign ^ sum_hi_hi) & SF64_SIGN);
}

// Makes the bits beyond 53 the fraction, for a sum that did not cancel.
sf64_unrounded sf64_trim_fused(uint sum_significand_lo_lo, uint sum_significand_lo_hi,
        uint sum_significand_hi_lo, uint sum_significand_hi_hi, int sum_exponent, uint sum_sign) {
    const uint moved_lo = sum_significand_hi_lo | uint((sum_significand_lo_hi | sum_significand_lo_lo) != 0u);
    const bool condition = sum_significand_hi_hi >= 0x80000000u;
    const uint top_hi = sf64_word_select(condition, 0u - sum_significand_hi_hi - uint(0u < moved_lo),
            sum_significand_hi_hi);
    const uint top_lo = sf64_word_select(condition, 0u - moved_lo, moved_lo);
    const int surplus = sf64_top_bit(top_hi) - 20;
    const uint right = uint(surplus) & 31u;
    const uint left = (0u - uint(surplus)) & 31u;
    return sf64_unrounded_make(sf64_quad_make(sf64_pair_make(0u, top_lo << left),
            sf64_pair_make((top_hi << left) | (top_lo >> right), top_hi >> right)),
            sum_exponent + surplus - 7, sum_sign);
}

// The magnitude of a significand in two's complement, with its leading bit moved to 127.
sf64_unrounded sf64_normalize_quad(uint sum_significand_lo_lo, uint sum_significand_lo_hi,
        uint sum_significand_hi_lo, uint sum_significand_hi_hi, int sum_exponent, uint sum_sign) {
    const bool negative = sum_significand_hi_hi >= 0x80000000u;
    const uint hi_lo = sum_significand_hi_lo +
            uint((sum_significand_lo_hi | sum_significand_lo_lo) != 0u && negative);
    const uint hi_hi = sum_significand_hi_hi + uint(hi_lo < sum_significand_hi_lo);
    const uint magnitude_hi_hi = sf64_word_select(negative, 0u - hi_hi - uint(0u < hi_lo), hi_hi);
    const uint magnitude_hi_lo = sf64_word_select(negative, 0u - hi_lo, hi_lo);
    const uint magnitude_lo_hi = sf64_word_select(negative,
            0u - sum_significand_lo_hi - uint(0u < sum_significand_lo_lo), sum_significand_lo_hi);
    const uint magnitude_lo_lo =
            sf64_word_select(negative, 0u - sum_significand_lo_lo, sum_significand_lo_lo);
    const bool narrow = (magnitude_hi_hi | magnitude_hi_lo) == 0u;
    const uint x_hi_hi = sf64_word_select(narrow, magnitude_lo_hi, magnitude_hi_hi);
    const uint x_hi_lo = sf64_word_select(narrow, magnitude_lo_lo, magnitude_hi_lo);
    const uint x_lo_hi = sf64_word_select(narrow, 0u, magnitude_lo_hi);
    const uint x_lo_lo = sf64_word_select(narrow, 0u, magnitude_lo_lo);
    const bool condition = x_hi_hi == 0u;
    const int shift = sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
            sf64_top_bit(sf64_word_select(condition, x_hi_lo, x_hi_hi)), 63);
    const uint x_hi = x_lo_hi >> 1u;
    const uint t1 = x_lo_lo >> 1u;
    const uint count = 63u - uint(shift);
    const uint right = count & 31u;
    const int top = int(x_hi) >> right;
    const bool condition_2 = count < 32u;
    const uint left = uint(shift) & 31u;
    const uint t2 = left ^ 31u;
    const uint moved_lo = x_hi_lo << left;
    const bool condition_3 = uint(shift) < 32u;
    const uint moved_lo_2 = x_lo_lo << left;
    return sf64_unrounded_make(sf64_quad_make(sf64_pair_make(sf64_word_select(condition_3, moved_lo_2, 0u),
            sf64_word_select(condition_3, (x_lo_hi << left) | (t1 >> t2), moved_lo_2)),
            sf64_pair_make(sf64_word_select(condition_3, moved_lo, 0u) |
            sf64_word_select(condition_2, ((x_hi * 2u) << (right ^ 31u)) | (((x_lo_hi << 31u) | t1) >> right),
            uint(top)), sf64_word_select(condition_3, (x_hi_hi << left) | ((x_hi_lo >> 1u) >> t2), moved_lo) |
            sf64_word_select(condition_2, uint(top), 0u))),
            sum_exponent - int(sf64_word_select(narrow, 64u, 0u)) - shift, sum_sign);
}

// Special operands go through the same sum. An infinite product gets the exponent SF64_FAR_BEYOND, an
// infinite addend twice that, and the addend of a NaN result four times that. Such a term outweighs the
// other, so the sum takes its sign, and the sum's exponent tells its kind.
sf64 sf64_fma_r(sf64 a, sf64 b, sf64 c, uint mode) {
    const int factors_exponent = int((a.hi * 2u) >> 21u) + int((b.hi * 2u) >> 21u) - SF64_BIAS;
    const uint t1 = c.hi * 2u;
    const uint x_exponent = t1 >> 21u;
    const int addend_exponent = int(x_exponent) - 2;
    const int addend_gap = factors_exponent - addend_exponent;
    const bool t2 = (((a.hi - 0x30000000u) & 0x60000000u) | ((b.hi - 0x30000000u) & 0x60000000u) |
            ((c.hi - 0x30000000u) & 0x60000000u)) != 0u || addend_gap > 63;
    uint factors_x_lo = a.lo;
    uint factors_x_hi = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    uint factors_y_lo = b.lo << 11u;
    uint factors_y_hi = (b.hi << 11u) | (b.lo >> 21u) | 0x80000000u;
    int factors_exponent_2 = factors_exponent;
    uint addend_significand_lo = c.lo;
    uint addend_significand_hi = (c.hi & SF64_FRACTION) | SF64_HIDDEN;
    int addend_exponent_2 = addend_exponent;
    int addend_gap_2 = addend_gap;
    if (SF64_RARE(t2)) {
        const uint x_hi = a.hi & SF64_MAGNITUDE;
        const uint x_hi_2 = b.hi & SF64_MAGNITUDE;
        const bool swap = x_hi < x_hi_2 || (x_hi == x_hi_2 && a.lo < b.lo);
        const uint operands_larger_hi = sf64_word_select(swap, b.hi, a.hi);
        const uint operands_larger_lo = sf64_word_select(swap, b.lo, a.lo);
        const uint operands_smaller_hi = sf64_word_select(swap, a.hi, b.hi);
        const uint operands_smaller_lo = sf64_word_select(swap, a.lo, b.lo);
        const uint x_hi_3 = c.hi & SF64_MAGNITUDE;
        const bool third_infinite = !(t1 < 0xFFE00000u);
        const uint x_hi_4 = operands_larger_hi & SF64_MAGNITUDE;
        const bool t3 = SF64_EXPONENT < x_hi_4 || (SF64_EXPONENT == x_hi_4 && 0u < operands_larger_lo) ||
                ((operands_smaller_hi & SF64_MAGNITUDE) | operands_smaller_lo) == 0u ||
                sf64_word_select(third_infinite, a.hi ^ b.hi ^ c.hi, 0u) >= 0x80000000u;
        const bool invalid = (!(operands_larger_hi * 2u < 0xFFE00000u) && t3) ||
                (third_infinite && (SF64_EXPONENT < x_hi_3 || (SF64_EXPONENT == x_hi_3 && 0u < c.lo)));
        const int steps = sf64_int_max(int(x_exponent) - 1, 0);
        const sf64_factors factors = sf64_any_factors(operands_larger_lo, operands_larger_hi,
                operands_smaller_lo, operands_smaller_hi);
        const int addend_exponent_3 = int(sf64_word_select(invalid, 0x4000u,
                sf64_word_select(third_infinite, 0x2000u, uint(steps + 1)))) - 2;
        const sf64_addend addend = sf64_within_reach(c.lo,
                (c.hi + uint(steps) * 0xFFF00000u) | sf64_word_select(invalid, SF64_HIDDEN, 0u),
                addend_exponent_3, factors.exponent - addend_exponent_3);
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
    const uint a_2 = a.hi ^ b.hi;
    const sf64_unrounded sum = sf64_fused(a_2, factors_x_lo, factors_x_hi, factors_y_lo, factors_y_hi,
            factors_exponent_2, c.hi, addend_significand_lo, addend_significand_hi, addend_exponent_2,
            addend_gap_2);
    const sf64_unrounded x = sf64_trim_fused(sum.significand.lo.lo, sum.significand.lo.hi,
            sum.significand.hi.lo, sum.significand.hi.hi, sum.exponent, sum.sign);
    const int t4 = x.exponent - 1;
    const sf64_pair result = sf64_round_magnitude(x.significand.lo.lo, x.significand.lo.hi,
            x.significand.hi.lo, x.significand.hi.hi + (x.sign + (uint(t4) << 20u)), x.sign, mode);
    const bool cancelled = sf64_word_select(sum.significand.hi.hi >= 0x80000000u,
            0u - sum.significand.hi.hi -
            uint(0u < (sum.significand.hi.lo | uint((sum.significand.lo.hi | sum.significand.lo.lo) != 0u))),
            sum.significand.hi.hi) < 0x400000u;
    uint result_lo = result.lo;
    uint result_hi = result.hi;
    if (SF64_RARE(cancelled || uint(t4) >= 0x7FDu)) {
        uint x_significand_lo_lo = x.significand.lo.lo;
        uint x_significand_lo_hi = x.significand.lo.hi;
        uint x_significand_hi_lo = x.significand.hi.lo;
        uint x_significand_hi_hi = x.significand.hi.hi;
        int x_exponent_2 = x.exponent;
        uint x_sign = x.sign;
        if (SF64_RARE(cancelled)) {
            const sf64_unrounded x_2 = sf64_normalize_quad(sum.significand.lo.lo, sum.significand.lo.hi,
                    sum.significand.hi.lo, sum.significand.hi.hi, sum.exponent, sum.sign);
            const bool zero = x_2.significand.hi.hi == 0u;
            x_significand_lo_lo = x_2.significand.lo.hi | x_2.significand.lo.lo;
            x_significand_lo_hi = x_2.significand.hi.lo << 21u;
            x_significand_hi_lo = (x_2.significand.hi.hi << 21u) | (x_2.significand.hi.lo >> 11u);
            x_significand_hi_hi = x_2.significand.hi.hi >> 11u;
            x_exponent_2 = int(sf64_word_select(zero, 0u, uint(x_2.exponent + 4)));
            x_sign = sf64_word_select(zero,
                    sf64_word_select(mode == SF64_ROUND_DOWN, a_2 | c.hi, a_2 & c.hi) & SF64_SIGN, x_2.sign);
        }
        const sf64 result_2 = sf64_round_any(x_significand_lo_lo, x_significand_lo_hi, x_significand_hi_lo,
                x_significand_hi_hi, x_exponent_2, x_sign, x_exponent_2 > 12288, x_exponent_2 > 3968, mode);
        result_lo = result_2.lo;
        result_hi = result_2.hi;
    }
    return sf64_make(result_lo, result_hi);
}

sf64_unp sf64_unp_fma_r(sf64_unp a, sf64_unp b, sf64_unp c, uint mode) {
    const uint sign = a.sign ^ b.sign;
    const int factors_exponent = a.exponent + b.exponent - SF64_UNP_ONE;
    const int addend_exponent = c.exponent - 2;
    const int addend_gap = factors_exponent - addend_exponent;
    uint addend_significand_lo = c.significand.lo;
    uint addend_significand_hi = c.significand.hi;
    int addend_exponent_2 = addend_exponent;
    int addend_gap_2 = addend_gap;
    if (SF64_RARE(addend_gap > 63)) {
        const sf64_addend addend =
                sf64_within_reach(c.significand.lo, c.significand.hi, addend_exponent, addend_gap);
        addend_significand_lo = addend.significand.lo;
        addend_significand_hi = addend.significand.hi;
        addend_exponent_2 = addend.exponent;
        addend_gap_2 = addend.gap;
    }
    const sf64_unrounded sum = sf64_fused(sign, a.significand.lo, a.significand.hi, b.significand.lo << 11u,
            (b.significand.hi << 11u) | (b.significand.lo >> 21u), factors_exponent, c.sign,
            addend_significand_lo, addend_significand_hi, addend_exponent_2, addend_gap_2);
    const sf64_unrounded x = sf64_trim_fused(sum.significand.lo.lo, sum.significand.lo.hi,
            sum.significand.hi.lo, sum.significand.hi.hi, sum.exponent, sum.sign);
    const sf64_pair result_significand = sf64_round_magnitude(x.significand.lo.lo, x.significand.lo.hi,
            x.significand.hi.lo, x.significand.hi.hi, x.sign, mode);
    const bool cancelled = sf64_word_select(sum.significand.hi.hi >= 0x80000000u,
            0u - sum.significand.hi.hi -
            uint(0u < (sum.significand.hi.lo | uint((sum.significand.lo.hi | sum.significand.lo.lo) != 0u))),
            sum.significand.hi.hi) < 0x400000u;
    uint result_significand_lo = result_significand.lo;
    uint result_significand_hi = result_significand.hi;
    int result_exponent = x.exponent;
    uint result_sign = x.sign;
    if (SF64_RARE(cancelled || (uint(x.exponent - 4161) >= 0x7FDu || result_significand.hi >= 0x200000u))) {
        uint x_significand_lo_lo = x.significand.lo.lo;
        uint x_significand_lo_hi = x.significand.lo.hi;
        uint x_significand_hi_lo = x.significand.hi.lo;
        uint x_significand_hi_hi = x.significand.hi.hi;
        int x_exponent = x.exponent;
        uint x_sign = x.sign;
        if (SF64_RARE(cancelled)) {
            const sf64_unrounded x_2 = sf64_normalize_quad(sum.significand.lo.lo, sum.significand.lo.hi,
                    sum.significand.hi.lo, sum.significand.hi.hi, sum.exponent, sum.sign);
            const bool zero = x_2.significand.hi.hi == 0u;
            x_significand_lo_lo = x_2.significand.lo.hi | x_2.significand.lo.lo;
            x_significand_lo_hi = x_2.significand.hi.lo << 21u;
            x_significand_hi_lo = (x_2.significand.hi.hi << 21u) | (x_2.significand.hi.lo >> 11u);
            x_significand_hi_hi = x_2.significand.hi.hi >> 11u;
            x_exponent = int(sf64_word_select(zero, 0u, uint(x_2.exponent + 4)));
            x_sign = sf64_word_select(zero,
                    sf64_word_select(mode == SF64_ROUND_DOWN, sign | c.sign, sign & c.sign) & SF64_SIGN,
                    x_2.sign);
        }
        const bool product_infinite = a.exponent >= SF64_UNP_INFINITY || b.exponent >= SF64_UNP_INFINITY;
        const bool kind_infinite = c.exponent >= SF64_UNP_INFINITY;
        const bool invalid = (product_infinite &&
                (uint(a.exponent - 1) >= 0x583Fu || uint(b.exponent - 1) >= 0x583Fu ||
                sf64_word_select(kind_infinite, sign ^ c.sign, 0u) >= 0x80000000u)) ||
                (kind_infinite && uint(c.exponent - 1) >= 0x583Fu);
        const sf64_unp result = sf64_unpack_any(sf64_round_any(x_significand_lo_lo, x_significand_lo_hi,
                x_significand_hi_lo, x_significand_hi_hi, x_exponent - 4160, x_sign, invalid,
                product_infinite || kind_infinite, mode));
        result_significand_lo = result.significand.lo;
        result_significand_hi = result.significand.hi;
        result_exponent = result.exponent;
        result_sign = result.sign;
    }
    return sf64_unp_make(sf64_pair_make(result_significand_lo, result_significand_hi), result_exponent,
            result_sign);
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
    uint half_first;
    uint reciprocal;
};
sf64_root_estimate sf64_root_estimate_make(uint half_first, uint reciprocal) {
    const sf64_root_estimate whole = {half_first, reciprocal};
    return whole;
}

// Twice the quotient of two significands. Its exponent is 1 if x >= y, and otherwise 0.
sf64_unrounded sf64_quotient(uint sign, uint x_lo, uint x_hi, uint y_lo, uint y_hi) {
    const uint twice_y_lo = y_lo * 2u;
    const uint minus_twice_y_hi = 0u - (y_hi * 2u + uint(y_lo >= 0x80000000u)) - uint(0u < twice_y_lo);
    const uint minus_twice_y_lo = 0u - twice_y_lo;
    const uint seed = sf64_reciprocal_seed(y_hi);
    const uint y = 0xFFFFFFFCu - sf64_mul_wide((y_hi << 11u) | (y_lo >> 21u), seed).hi * 2u;
    const uint reciprocal = seed + (((seed >> 16u) * y + (((seed & 0xFFFFu) * y) >> 16u)) >> 16u);
    const sf64_pair first = sf64_mul_wide((x_hi << 11u) | (x_lo >> 21u), reciprocal);
    const sf64_pair rest_lo = sf64_mul_wide(minus_twice_y_lo, first.hi);
    const uint rest_hi = rest_lo.hi + x_lo + minus_twice_y_hi * first.hi;
    const uint second = (sf64_mul_wide((rest_hi << 6u) | (rest_lo.lo >> 26u), reciprocal).hi + 8u) &
            0xFFFFFFF0u;
    const sf64_pair x = sf64_mul_wide(minus_twice_y_lo, second);
    const uint remainder_lo = x.lo + (rest_lo.lo << 27u);
    const uint remainder_hi = x.hi + ((rest_hi << 27u) | (rest_lo.lo >> 5u)) + uint(remainder_lo < x.lo) +
            minus_twice_y_hi * second;
    const uint settled = second - uint(remainder_hi >= 0x80000000u);
    const uint quotient_lo_hi = settled << 26u;
    const uint moved_lo = first.hi << 21u;
    const uint quotient_hi_lo = moved_lo + (settled >> 6u);
    const uint quotient_hi_hi = (first.hi >> 11u) + uint(quotient_hi_lo < moved_lo);
    const bool condition = quotient_hi_hi < 0x100000u;
    return sf64_unrounded_make(sf64_quad_make(sf64_pair_make(remainder_hi | remainder_lo,
            sf64_word_select(condition, quotient_lo_hi * 2u, quotient_lo_hi)),
            sf64_pair_make(sf64_word_select(condition, (quotient_hi_lo << 1u) | (quotient_lo_hi >> 31u),
            quotient_hi_lo), sf64_word_select(condition, (quotient_hi_hi << 1u) | (quotient_hi_lo >> 31u),
            quotient_hi_hi))), int(quotient_hi_hi >> 20u), sign);
}

// If the exponent fields are A and B, the quotient's is A - B + 1023, or 1 less if x < y. That is
// A - B + 1022, plus the 0 or 1 of sf64_quotient. For moderate operands it is worked out in the tops, as in
// sf64_mul_r: a.hi - x.hi is top(a) - SF64_HIDDEN, which takes off the 1, and SF64_ONE adds the 1023. Only a
// subnormal quotient can be a tie, so the usual path ignores ties.
sf64 sf64_div_r(sf64 a, sf64 b, uint mode) {
    const bool extreme = (((a.hi - 0x30000000u) & 0x60000000u) | ((b.hi - 0x30000000u) & 0x60000000u)) != 0u;
    uint x_lo = a.lo;
    uint x_hi = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    uint y_lo = b.lo;
    uint y_hi = (b.hi & SF64_FRACTION) | SF64_HIDDEN;
    int exponent = 0;
    if (SF64_RARE(extreme)) {
        const sf64_fields dividend = sf64_split_normalized(a, 0u);
        const sf64_fields divisor = sf64_split_normalized(b, 0u);
        x_lo = dividend.significand.lo;
        x_hi = dividend.significand.hi;
        y_lo = divisor.significand.lo;
        y_hi = divisor.significand.hi;
        exponent = dividend.exponent - divisor.exponent + 1022;
    }
    const sf64_unrounded quotient = sf64_quotient((a.hi ^ b.hi) & SF64_SIGN, x_lo, x_hi, y_lo, y_hi);
    const sf64_pair result = sf64_round_magnitude(quotient.significand.lo.lo, quotient.significand.lo.hi,
            quotient.significand.hi.lo,
            quotient.significand.hi.hi +
            (a.hi - x_hi - (b.hi & 0xFFF00000u) + SF64_ONE + (uint(quotient.exponent - 1) << 20u)),
            quotient.sign, sf64_word_select(mode == SF64_ROUND_NEAREST, SF64_ROUND_NEAREST_AWAY, mode));
    uint result_lo = result.lo;
    uint result_hi = result.hi;
    if (SF64_RARE(extreme)) {
        const uint magnitude_hi = a.hi & SF64_MAGNITUDE;
        const uint magnitude_hi_2 = b.hi & SF64_MAGNITUDE;
        const sf64 result_2 = sf64_round_any(quotient.significand.lo.lo, quotient.significand.lo.hi,
                quotient.significand.hi.lo, quotient.significand.hi.hi, quotient.exponent + exponent,
                quotient.sign, magnitude_hi - uint(a.lo < 1u) >= SF64_EXPONENT ||
                magnitude_hi_2 >= SF64_EXPONENT,
                magnitude_hi >= SF64_EXPONENT || magnitude_hi_2 - uint(b.lo < 1u) >= SF64_EXPONENT, mode);
        result_lo = result_2.lo;
        result_hi = result_2.hi;
    }
    return sf64_make(result_lo, result_hi);
}

sf64_unp sf64_unp_div_r(sf64_unp a, sf64_unp b, uint mode) {
    const sf64_unrounded quotient_significand = sf64_quotient(a.sign ^ b.sign, a.significand.lo,
            a.significand.hi, b.significand.lo, b.significand.hi);
    const int quotient_exponent = quotient_significand.exponent + (a.exponent - b.exponent + 5182);
    const sf64_pair result_significand = sf64_round_magnitude(quotient_significand.significand.lo.lo,
            quotient_significand.significand.lo.hi, quotient_significand.significand.hi.lo,
            quotient_significand.significand.hi.hi, quotient_significand.sign,
            sf64_word_select(mode == SF64_ROUND_NEAREST, SF64_ROUND_NEAREST_AWAY, mode));
    uint result_significand_lo = result_significand.lo;
    uint result_significand_hi = result_significand.hi;
    int result_exponent = quotient_exponent;
    uint result_sign = quotient_significand.sign;
    if (SF64_RARE(uint(quotient_exponent - 4161) >= 0x7FDu || result_significand.hi >= 0x200000u ||
            uint(b.exponent - 4161) >= 0x7FDu)) {
        const sf64_unp result = sf64_unpack_any(sf64_round_any(quotient_significand.significand.lo.lo,
                quotient_significand.significand.lo.hi, quotient_significand.significand.hi.lo,
                quotient_significand.significand.hi.hi, quotient_exponent - SF64_UNP_OFFSET,
                quotient_significand.sign, uint(a.exponent - 1) >= 0x583Fu || b.exponent >= SF64_UNP_INFINITY,
                a.exponent >= SF64_UNP_INFINITY || uint(b.exponent - 1) >= 0x583Fu, mode));
        result_significand_lo = result.significand.lo;
        result_significand_hi = result.significand.hi;
        result_exponent = result.exponent;
        result_sign = result.sign;
    }
    return sf64_unp_make(sf64_pair_make(result_significand_lo, result_significand_hi), result_exponent,
            result_sign);
}

// No root is a tie.
sf64_pair sf64_root(uint significand_lo, uint significand_hi, uint doubled, uint mode) {
    const uint count = doubled + 10u;
    const uint left = count & 31u;
    const uint moved_lo = significand_lo << left;
    const bool condition = count < 32u;
    const uint x_hi = sf64_word_select(condition,
            (significand_hi << left) | ((significand_lo >> 1u) >> (left ^ 31u)), moved_lo);
    const uint x_lo = sf64_word_select(condition, moved_lo, 0u);
    const uint seed = sf64_reciprocal_root_seed(significand_hi, doubled);
    const sf64_pair rough = sf64_mul_wide(x_hi, seed);
    const uint shortfall = (0x3FFFFFFFu - sf64_mul_wide(rough.hi, seed).hi) * 2u;
    const uint estimate_half_first = rough.hi +
            (((rough.hi >> 16u) * shortfall + (((rough.hi & 0xFFFFu) * shortfall) >> 16u)) >> 16u) - 1u;
    const uint first = estimate_half_first * 2u;
    const sf64_pair y = sf64_mul_wide(first, first);
    const uint rest_lo = x_lo - y.lo;
    const sf64_pair t1 = sf64_mul_wide(((x_hi - y.hi - uint(x_lo < y.lo)) << 27u) | (rest_lo >> 5u),
            seed + (((seed >> 16u) * shortfall + (((seed & 0xFFFFu) * shortfall) >> 16u)) >> 16u) - 2u);
    const uint steps = (t1.hi + 16u) >> 5u;
    const uint second = steps * 32u;
    const sf64_pair y_2 = sf64_mul_wide(second, steps * 8u);
    const uint remainder_hi = (rest_lo << 20u) - estimate_half_first * steps - y_2.hi - uint(0u < y_2.lo);
    const uint settled = second - uint(remainder_hi >= 0x80000000u);
    const uint moved_lo_2 = first << 21u;
    const uint whole_lo = moved_lo_2 + (settled >> 6u);
    return sf64_round_magnitude(remainder_hi | (0u - y_2.lo), settled << 26u, whole_lo,
            (first >> 11u) + uint(whole_lo < moved_lo_2), 0u,
            sf64_word_select(mode == SF64_ROUND_NEAREST, SF64_ROUND_NEAREST_AWAY, mode));
}

// If the exponent field is A, the root's is (A + 1023) / 2. An odd sum is rounded down, and the significand
// is doubled to make up for it. A root can neither overflow nor underflow.
sf64 sf64_sqrt_r(sf64 a, uint mode) {
    const uint twice_top = a.hi + SF64_ONE;
    uint x_lo = a.lo;
    uint x_hi = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    uint top = (twice_top >> 1u) & SF64_EXPONENT;
    uint doubled = uint((twice_top & SF64_HIDDEN) != 0u);
    if (SF64_RARE(a.hi - SF64_HIDDEN >= 0x7FE00000u)) {
        const sf64_fields normalized = sf64_split_normalized(a, 0u);
        const uint magnitude_hi = a.hi & SF64_MAGNITUDE;
        const bool kind_zero = magnitude_hi - uint(a.lo < 1u) >= SF64_EXPONENT;
        const bool kind_infinite = magnitude_hi >= SF64_EXPONENT;
        const uint sign = a.hi & SF64_SIGN;
        const bool invalid = sign != 0u && (kind_infinite || !kind_zero);
        const bool kind_zero_2 = kind_zero || invalid;
        const bool kind_infinite_2 = kind_infinite || invalid;
        const bool special = kind_zero_2 || kind_infinite_2;
        const uint twice_top_2 = sf64_word_select(special, 0u, uint(normalized.exponent + SF64_BIAS) << 20u);
        x_lo = sf64_word_select(special, 0u, normalized.significand.lo);
        x_hi = sf64_word_select(special, SF64_HIDDEN, normalized.significand.hi);
        top = sf64_word_select(special,
                sf64_word_select(kind_zero_2, sf64_word_select(kind_infinite_2, SF64_NAN, sign),
                sign | SF64_EXPONENT), (twice_top_2 >> 1u) & SF64_EXPONENT);
        doubled = uint((twice_top_2 & SF64_HIDDEN) != 0u);
    }
    const sf64_pair significand = sf64_root(x_lo, x_hi, doubled, mode);
    return sf64_make(significand.lo, significand.hi + (top + 0xFFF00000u));
}

sf64_unp sf64_unp_sqrt_r(sf64_unp a, uint mode) {
    const int twice_exponent = a.exponent + SF64_UNP_ONE;
    const int result_exponent = twice_exponent >> 1u;
    const sf64_pair result_significand =
            sf64_root(a.significand.lo, a.significand.hi, uint(twice_exponent) & 1u, mode);
    const bool t1 = a.sign != 0u;
    uint result_significand_lo = result_significand.lo;
    uint result_significand_hi = result_significand.hi;
    int result_exponent_2 = result_exponent;
    uint result_sign = 0u;
    if (SF64_RARE(result_significand.hi >= 0x200000u || (uint(a.exponent - 4161) >= 0x7FDu || t1))) {
        const bool zero_or_nan = uint(a.exponent - 1) >= 0x583Fu;
        const bool kind_infinite = a.exponent >= SF64_UNP_INFINITY;
        const bool invalid = t1 && (kind_infinite || !zero_or_nan);
        const bool kind_zero = zero_or_nan || invalid;
        const bool kind_infinite_2 = kind_infinite || invalid;
        const bool condition = kind_zero || kind_infinite_2;
        const sf64_unp result = sf64_unpack_any(sf64_make(sf64_word_select(condition, 0u,
                result_significand.lo),
                sf64_word_select(condition,
                sf64_word_select(kind_zero, sf64_word_select(kind_infinite_2, SF64_NAN, a.sign),
                a.sign | SF64_EXPONENT), result_significand.hi + (uint(result_exponent - 4161) << 20u))));
        result_significand_lo = result.significand.lo;
        result_significand_hi = result.significand.hi;
        result_exponent_2 = result.exponent;
        result_sign = result.sign;
    }
    return sf64_unp_make(sf64_pair_make(result_significand_lo, result_significand_hi), result_exponent_2,
            result_sign);
}

// ==== Integers =============================================================================================

sf64 sf64_from_integer(uint sign, uint magnitude_lo, uint magnitude_hi, uint mode) {
    const bool condition = magnitude_hi == 0u;
    const int top = sf64_top_bit(sf64_word_select(condition, magnitude_lo, magnitude_hi));
    const int shift = sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) - top +
            int(sf64_word_select(top < 0, 0x400u, 0u)), 1085);
    const uint left = uint(shift) & 31u;
    const uint moved_lo = magnitude_lo << left;
    const bool condition_2 = uint(shift) < 32u;
    const uint x_hi = sf64_word_select(condition_2,
            (magnitude_hi << left) | ((magnitude_lo >> 1u) >> (left ^ 31u)), moved_lo);
    const uint x_lo = sf64_word_select(condition_2, moved_lo, 0u);
    const sf64_pair significand =
            sf64_round_magnitude(0u, x_lo << 21u, (x_hi << 21u) | (x_lo >> 11u), x_hi >> 11u, sign, mode);
    return sf64_make(significand.lo, significand.hi + (sign + (uint(1086 - shift - 1) << 20u)));
}

sf64 sf64_from_u64_r(sf64_pair x, uint mode) {
    const sf64_pair t1 = sf64_pair_from_u64(x);
    return sf64_from_integer(0u, t1.lo, t1.hi, mode);
}

sf64 sf64_from_i64_r(sf64_pair x, uint mode) {
    const sf64_pair words = sf64_pair_from_i64(x);
    const bool condition = words.hi >= 0x80000000u;
    return sf64_from_integer(words.hi & SF64_SIGN, sf64_word_select(condition, 0u - words.lo, words.lo),
            sf64_word_select(condition, 0u - words.hi - uint(0u < words.lo), words.hi), mode);
}

// These two are exact, so they take the cheapest mode.
sf64 sf64_from_u32(uint x) { return sf64_from_integer(0u, x, 0u, SF64_ROUND_ZERO); }

sf64 sf64_from_i32(int x) {
    return sf64_from_integer(uint(x) & SF64_SIGN, sf64_word_select(x < 0, 0u - uint(x), uint(x)), 0u,
            SF64_ROUND_ZERO);
}

static const uint SF64_UNIT_EXPONENT = 1075u; // the exponent field at which the last place is worth 1

// |a| rounded to an integer, if it is below 2^53.
sf64_pair sf64_round_to_integer(sf64 a, uint mode) {
    const uint x_hi = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    const int count = sf64_int_min(int((0x867FFFFFu - a.hi * 2u) >> 21u), 63);
    const uint right = uint(count) & 31u;
    const int top = int(x_hi) >> right;
    const uint t1 = right ^ 31u;
    const uint middle = ((x_hi * 2u) << t1) | (a.lo >> right);
    const uint bottom = (a.lo * 2u) << t1;
    const bool condition = uint(count) < 32u;
    const bool condition_2 = ((a.hi & SF64_MAGNITUDE) | a.lo) == 0u;
    return sf64_round_magnitude(sf64_word_select(condition_2, 0u, sf64_word_select(condition, 0u, bottom)),
            sf64_word_select(condition_2, 0u, sf64_word_select(condition, bottom, middle)),
            sf64_word_select(condition, middle, uint(top)), sf64_word_select(condition, uint(top), 0u),
            a.hi & SF64_SIGN, mode);
}

// Rounds a to a two's complement integer, and clamps that between -`lowest` and `highest`. A number with
// `safe_bits` or more bits of fraction must be too small to pass `highest`, so that it can skip the clamp.
sf64_pair sf64_saturate(sf64 a, uint lowest_lo, uint lowest_hi, uint highest_lo, uint highest_hi,
        uint safe_bits, uint mode) {
    const bool negative = a.hi >= 0x80000000u;
    const uint t1 = a.hi * 2u;
    const sf64_pair magnitude = sf64_round_to_integer(a, mode);
    uint magnitude_lo = magnitude.lo;
    uint magnitude_hi = magnitude.hi;
    if (SF64_RARE(((lowest_hi | lowest_lo) == 0u && negative) || ((0x867FFFFFu - t1) >> 21u) - safe_bits >
            SF64_UNIT_EXPONENT - safe_bits)) {
        const int shift = int(t1 >> 21u) - 1075;
        const uint limit_hi = sf64_word_select(negative, lowest_hi, highest_hi);
        const uint limit_lo = sf64_word_select(negative, lowest_lo, highest_lo);
        const bool condition = shift > 0;
        const uint left = uint(shift) & 31u;
        const uint moved_lo = a.lo << left;
        const bool condition_2 = (uint(shift) & 63u) < 32u;
        const uint magnitude_hi_2 = sf64_word_select(condition,
                sf64_word_select(condition_2,
                (((a.hi & SF64_FRACTION) | SF64_HIDDEN) << left) | ((a.lo >> 1u) >> (left ^ 31u)), moved_lo),
                magnitude.hi);
        const uint magnitude_lo_2 =
                sf64_word_select(condition, sf64_word_select(condition_2, moved_lo, 0u), magnitude.lo);
        const bool condition_3 = limit_hi < magnitude_hi_2 ||
                (limit_hi == magnitude_hi_2 && limit_lo < magnitude_lo_2) || shift > 11;
        const uint x_hi = a.hi & SF64_MAGNITUDE;
        const bool condition_4 = SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < a.lo);
        magnitude_lo = sf64_word_select(condition_4, 0u,
                sf64_word_select(condition_3, limit_lo, magnitude_lo_2));
        magnitude_hi = sf64_word_select(condition_4, 0u,
                sf64_word_select(condition_3, limit_hi, magnitude_hi_2));
    }
    return sf64_pair_make(sf64_word_select(negative, 0u - magnitude_lo, magnitude_lo),
            sf64_word_select(negative, 0u - magnitude_hi - uint(0u < magnitude_lo), magnitude_hi));
}

int sf64_to_i32_r(sf64 a, uint mode) {
    return int(sf64_saturate(a, 0x80000000u, 0u, 0x7FFFFFFFu, 0u, 23u, mode).lo);
}

uint sf64_to_u32_r(sf64 a, uint mode) { return sf64_saturate(a, 0u, 0u, 0xFFFFFFFFu, 0u, 22u, mode).lo; }

sf64_pair sf64_to_i64_r(sf64 a, uint mode) {
    return sf64_pair_to_i64(sf64_saturate(a, 0u, 0x80000000u, 0xFFFFFFFFu, 0x7FFFFFFFu, 0u, mode));
}

sf64_pair sf64_to_u64_r(sf64 a, uint mode) {
    return sf64_pair_to_u64(sf64_saturate(a, 0u, 0u, 0xFFFFFFFFu, 0xFFFFFFFFu, 0u, mode));
}

sf64 sf64_rint_r(sf64 a, uint mode) {
    const sf64_pair integer = sf64_round_to_integer(a, mode);
    const uint t1 = (0x867FFFFFu - a.hi * 2u) >> 21u;
    const int shift = sf64_int_min(int(t1), 52);
    const uint left = uint(shift) & 31u;
    const uint moved_lo = integer.lo << left;
    const bool condition = uint(shift) < 32u;
    const uint rounded_hi = sf64_word_select(condition,
            (integer.hi << left) | ((integer.lo >> 1u) >> (left ^ 31u)), moved_lo) +
            ((a.hi & SF64_SIGN) +
            (uint(int(sf64_word_select((integer.hi | integer.lo) == 0u, 1u, uint(1075 - shift))) - 1) <<
            20u));
    const bool condition_2 = t1 > SF64_UNIT_EXPONENT;
    const uint x_hi = a.hi & SF64_MAGNITUDE;
    const bool condition_3 = SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < a.lo);
    return sf64_make(sf64_word_select(condition_2, sf64_word_select(condition_3, 0u, a.lo),
            sf64_word_select(condition, moved_lo, 0u)),
            sf64_word_select(condition_2, sf64_word_select(condition_3, SF64_NAN, a.hi), rounded_hi));
}

// ==== binary32, half and bfloat16 ==========================================================================

// A narrow format has `places` bits of fraction, and an exponent field that is binary64's less `rebias`. Its
// sign travels in bit 31.
static const int SF64_F32_PLACES = 23;
static const int SF64_F32_REBIAS = 896;
static const int SF64_F16_PLACES = 10;
static const int SF64_F16_REBIAS = 1008;
static const int SF64_BF16_PLACES = 7; // with binary32's exponent

sf64 sf64_from_narrow(uint sign, uint magnitude, int places, int rebias) {
    const uint infinity = sf64_word_select(uint(places) < 32u,
            uint((SF64_BIAS - rebias) * 2 + 1) << (uint(places) & 31u), 0u);
    const int shift = sf64_int_max(places - sf64_top_bit(magnitude), 0);
    const int count = 52 - places + shift;
    const uint left = uint(count) & 31u;
    const uint moved_lo = magnitude << left;
    const bool condition = uint(count) < 32u;
    const bool condition_2 = magnitude >= infinity;
    const uint x_hi = sf64_word_select(condition, (magnitude >> 1u) >> (left ^ 31u), moved_lo) +
            (sign + (uint(int(sf64_word_select(magnitude == 0u, 1u, uint(rebias + 1 - shift))) - 1) << 20u));
    return sf64_make(sf64_word_select(condition_2, 0u, sf64_word_select(condition, moved_lo, 0u)),
            sf64_word_select(condition_2,
            sf64_word_select(magnitude > infinity, SF64_NAN, sign | SF64_EXPONENT), x_hi));
}

uint sf64_to_narrow(sf64 a, int places, int rebias, uint mode) {
    const uint sign = a.hi & SF64_SIGN;
    const uint highest_hi = uint(2046 - rebias) * SF64_HIDDEN + SF64_FRACTION;
    const uint a_hi = a.hi & SF64_MAGNITUDE;
    const bool condition = (highest_hi & SF64_MAGNITUDE) < a_hi;
    const uint x_hi = sf64_word_select(condition, highest_hi, a_hi);
    const uint x_significand_lo = sf64_word_select(condition, 0xFFFFFFFFu, a.lo);
    const int steps = sf64_int_max(int((x_hi * 2u) >> 21u) - 1, 0);
    const uint x_significand_hi = x_hi + uint(steps) * 0xFFF00000u;
    const int field = steps + 1 - rebias;
    const int shift = sf64_int_min(53 - places - sf64_int_min(field, 1), 63);
    const uint right = uint(shift) & 31u;
    const int top = int(x_significand_hi) >> right;
    const uint t1 = right ^ 31u;
    const uint middle = ((x_significand_hi * 2u) << t1) | (x_significand_lo >> right);
    const uint bottom = (x_significand_lo * 2u) << t1;
    const bool condition_2 = uint(shift) < 32u;
    const uint left = uint(places) & 31u;
    const bool condition_3 = uint(places) < 32u;
    const uint finite = sf64_round_magnitude(sf64_word_select(condition_2, 0u, bottom),
            sf64_word_select(condition_2, bottom, middle), sf64_word_select(condition_2, middle, uint(top)),
            sf64_word_select(condition_2, uint(top), uint(int(x_significand_hi) >> 31u)), sign, mode).lo +
            sf64_word_select(condition_3, uint(sf64_int_max(field - 1, 0)) << left, 0u);
    const int count = places - 1;
    const uint t2 = sf64_word_select(SF64_EXPONENT < a_hi || (SF64_EXPONENT == a_hi && 0u < a.lo),
            sf64_word_select(uint(count) < 32u, 1u << (uint(count) & 31u), 0u), sign) |
            sf64_word_select(a.hi * 2u < 0xFFE00000u, finite,
            sf64_word_select(condition_3, uint((SF64_BIAS - rebias) * 2 + 1) << left, 0u));
    return t2;
}

// binary32 is common enough for a shortcut, which moves a normal number's fields by 29 bits.
static const uint SF64_F32_HIDDEN = 0x00800000u;

sf64 sf64_from_f32_bits(uint bits) {
    uint result_lo = bits << 29u;
    uint result_hi = (uint(int(bits) >> 3u) & 0x8FFFFFFFu) + 0x38000000u;
    if (SF64_RARE((bits - SF64_F32_HIDDEN) * 2u >= 0xFE000000u)) {
        const sf64 result = sf64_from_narrow(bits & SF64_SIGN, bits & SF64_MAGNITUDE, SF64_F32_PLACES,
                SF64_F32_REBIAS);
        result_lo = result.lo;
        result_hi = result.hi;
    }
    return sf64_make(result_lo, result_hi);
}

uint sf64_to_f32_bits_r(sf64 a, uint mode) {
    const uint sign = a.hi & SF64_SIGN;
    const uint rebiased_hi = a.hi + 0xC8000000u;
    uint result = sign + sf64_round_magnitude(0u, a.lo << 3u, (rebiased_hi << 3u) | (a.lo >> 29u),
            rebiased_hi >> 29u, sign, mode).lo;
    if (SF64_RARE((a.hi - 0x38100000u) * 2u >= 0x1FC00000u)) {
        result = sf64_to_narrow(a, SF64_F32_PLACES, SF64_F32_REBIAS, mode);
    }
    return result;
}

sf64 sf64_from_bf16_bits(uint bits) { return sf64_from_f32_bits(bits << 16u); }

sf64 sf64_from_f16_bits(uint bits) {
    return sf64_from_narrow((bits << 16u) & SF64_SIGN, bits & 0x7FFFu, SF64_F16_PLACES, SF64_F16_REBIAS);
}

uint sf64_to_f16_bits_r(sf64 a, uint mode) {
    const uint narrow = sf64_to_narrow(a, SF64_F16_PLACES, SF64_F16_REBIAS, mode);
    return (narrow >> 16u) | (narrow & 0x7FFFu);
}

uint sf64_to_bf16_bits_r(sf64 a, uint mode) {
    const uint narrow = sf64_to_narrow(a, SF64_BF16_PLACES, SF64_F32_REBIAS, mode);
    return (narrow >> 16u) | (narrow & 0x7FFFu);
}

// ==== Comparisons ==========================================================================================

sf64_pair sf64_order_key(sf64 a) {
    const uint mask = uint(!(a.hi >= 0x80000000u)) - 1u;
    return sf64_pair_to_u64(sf64_pair_make(a.lo ^ mask, a.hi ^ (mask | SF64_SIGN)));
}
bool sf64_total_order(sf64 a, sf64 b) {
    const uint mask = uint(!(b.hi >= 0x80000000u)) - 1u;
    const uint x_hi = b.hi ^ (mask | SF64_SIGN);
    const uint mask_2 = uint(!(a.hi >= 0x80000000u)) - 1u;
    const uint x_hi_2 = a.hi ^ (mask_2 | SF64_SIGN);
    return !(x_hi < x_hi_2 || (x_hi == x_hi_2 && (b.lo ^ mask) < (a.lo ^ mask_2)));
}

sf64 sf64_from_order_key(sf64_pair key) {
    const sf64_pair words = sf64_pair_from_u64(key);
    const uint mask = uint(words.hi >= 0x80000000u) - 1u;
    return sf64_make(words.lo ^ mask, words.hi ^ (mask | SF64_SIGN));
}

bool sf64_unordered(sf64 a, sf64 b) {
    const uint x_hi = a.hi & SF64_MAGNITUDE;
    const uint x_hi_2 = b.hi & SF64_MAGNITUDE;
    const bool t1 = SF64_EXPONENT < x_hi_2 || (SF64_EXPONENT == x_hi_2 && 0u < b.lo) ||
            (SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < a.lo));
    return t1;
}

bool sf64_eq(sf64 a, sf64 b) {
    const uint x_hi = a.hi & SF64_MAGNITUDE;
    const bool t1 = !(SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < a.lo)) &&
            ((a.hi == b.hi || ((a.hi * 2u) | (b.hi * 2u) | a.lo) == 0u) && a.lo == b.lo);
    return t1;
}

bool sf64_lt(sf64 a, sf64 b) {
    const bool further_down = (b.hi < a.hi || (b.hi == a.hi && b.lo < a.lo)) && a.hi - SF64_SIGN -
            uint(a.lo < 1u) < SF64_EXPONENT;
    const uint x_hi = (a.hi & SF64_MAGNITUDE) ^ 0x80000000u;
    const uint x_hi_2 = b.hi ^ 0x80000000u;
    const bool t1 = (x_hi_2 < 0xFFF00000u || (x_hi_2 == 0xFFF00000u && b.lo < 1u)) &&
            (x_hi < x_hi_2 || (x_hi == x_hi_2 && a.lo < b.lo) || further_down);
    return t1;
}

// Two tests reject a negative NaN in a and a positive NaN in b. Any other NaN makes `greater` true.
bool sf64_le(sf64 a, sf64 b) {
    const bool further_down = (a.hi < b.hi || (a.hi == b.hi && a.lo < b.lo)) &&
            (SF64_SIGN < b.hi || (SF64_SIGN == b.hi && 0u < b.lo));
    const uint x_hi = (b.hi & SF64_MAGNITUDE) ^ 0x80000000u;
    const uint x_hi_2 = a.hi ^ 0x80000000u;
    const uint x_hi_3 = b.hi ^ 0x80000000u;
    const bool at_most = (x_hi_3 < 0xFFF00000u || (x_hi_3 == 0xFFF00000u && b.lo < 1u)) &&
            !(x_hi < x_hi_2 || (x_hi == x_hi_2 && b.lo < a.lo) || further_down);
    return (a.hi < 0xFFF00000u || (a.hi == 0xFFF00000u && a.lo < 1u)) && at_most;
}

bool sf64_ne(sf64 a, sf64 b) { return !sf64_eq(a, b); }
bool sf64_gt(sf64 a, sf64 b) { return sf64_lt(b, a); }
bool sf64_ge(sf64 a, sf64 b) { return sf64_le(b, a); }

// Whether a < b, if neither is a NaN.
bool sf64_unp_below(sf64_unp a, sf64_unp b) {
    const bool negative = a.sign != 0u;
    const uint x_hi = b.significand.hi + (uint(b.exponent) << 20u);
    const uint x_hi_2 = a.significand.hi + (uint(a.exponent) << 20u);
    const uint outward = sf64_word_select(negative,
            uint(x_hi < x_hi_2 || (x_hi == x_hi_2 && b.significand.lo < a.significand.lo)),
            uint(x_hi_2 < x_hi || (x_hi_2 == x_hi && a.significand.lo < b.significand.lo)));
    return sf64_word_select(a.sign == b.sign, outward,
            uint(negative && (a.exponent | b.exponent) != SF64_UNP_ZERO)) != 0u;
}

bool sf64_unp_lt(sf64_unp a, sf64_unp b) {
    return sf64_unp_below(a, b) && sf64_int_max(a.exponent, b.exponent) != SF64_UNP_NAN;
}

bool sf64_unp_le(sf64_unp a, sf64_unp b) {
    return !sf64_unp_below(b, a) && sf64_int_max(a.exponent, b.exponent) != SF64_UNP_NAN;
}

// Each value has one unpacked form, except that zero has two signs.
bool sf64_unp_eq(sf64_unp a, sf64_unp b) {
    const bool t1 = a.significand.hi == b.significand.hi && a.significand.lo == b.significand.lo &&
            (a.exponent == b.exponent && a.exponent != SF64_UNP_NAN) &&
            (a.sign == b.sign || a.exponent == SF64_UNP_ZERO);
    return t1;
}

// ==== Helpers ==============================================================================================

// Gives a if `prefer_a`, and otherwise b. But if just one of them is a NaN, it gives the other.
sf64 sf64_choose_number(bool prefer_a, sf64 a, sf64 b) {
    const uint x_hi = a.hi & SF64_MAGNITUDE;
    const uint x_hi_2 = b.hi & SF64_MAGNITUDE;
    const bool condition = SF64_EXPONENT < x_hi_2 || (SF64_EXPONENT == x_hi_2 && 0u < b.lo) ||
            (!(SF64_EXPONENT < x_hi || (SF64_EXPONENT == x_hi && 0u < a.lo)) && prefer_a);
    const uint x_hi_3 = sf64_word_select(condition, a.hi, b.hi);
    const uint x_lo = sf64_word_select(condition, a.lo, b.lo);
    const uint x_hi_4 = x_hi_3 & SF64_MAGNITUDE;
    const bool condition_2 = SF64_EXPONENT < x_hi_4 || (SF64_EXPONENT == x_hi_4 && 0u < x_lo);
    return sf64_make(sf64_word_select(condition_2, 0u, x_lo),
            sf64_word_select(condition_2, SF64_NAN, x_hi_3));
}

sf64 sf64_min(sf64 a, sf64 b) { return sf64_choose_number(sf64_total_order(a, b), a, b); }
sf64 sf64_max(sf64 a, sf64 b) { return sf64_choose_number(sf64_total_order(b, a), a, b); }

sf64 sf64_minimum(sf64 a, sf64 b) {
    const bool prefer_a = sf64_total_order(a, b);
    const bool condition = sf64_unordered(a, b);
    return sf64_make(sf64_word_select(condition, 0u, sf64_word_select(prefer_a, a.lo, b.lo)),
            sf64_word_select(condition, SF64_NAN, sf64_word_select(prefer_a, a.hi, b.hi)));
}
sf64 sf64_maximum(sf64 a, sf64 b) {
    const bool prefer_a = sf64_total_order(b, a);
    const bool condition = sf64_unordered(a, b);
    return sf64_make(sf64_word_select(condition, 0u, sf64_word_select(prefer_a, a.lo, b.lo)),
            sf64_word_select(condition, SF64_NAN, sf64_word_select(prefer_a, a.hi, b.hi)));
}

sf64 sf64_ldexp_r(sf64 a, int power, uint mode) {
    const int step = sf64_int_max(sf64_int_min(power, 4096), -4096);
    uint result_lo = a.lo;
    uint result_hi = a.hi + (uint(step) << 20u);
    if (SF64_RARE(uint(int((a.hi * 2u) >> 21u) + step - 1) >= 0x7FDu ||
            !((a.hi - SF64_HIDDEN) * 2u < 0xFFC00000u))) {
        const sf64_fields x = sf64_split_normalized(a, 0u);
        const uint magnitude_hi = a.hi & SF64_MAGNITUDE;
        const sf64 result = sf64_round_any(0u, 0u, x.significand.lo, x.significand.hi, x.exponent + step,
                a.hi & SF64_SIGN, magnitude_hi - uint(a.lo < 1u) >= SF64_EXPONENT,
                magnitude_hi >= SF64_EXPONENT, mode);
        result_lo = result.lo;
        result_hi = result.hi;
    }
    return sf64_make(result_lo, result_hi);
}

sf64_frexp_result sf64_frexp(sf64 a) {
    const sf64_fields x = sf64_split_normalized(a, 0u);
    const uint magnitude_hi = a.hi & SF64_MAGNITUDE;
    const bool special = magnitude_hi - uint(a.lo < 1u) >= SF64_EXPONENT || magnitude_hi >= SF64_EXPONENT;
    const bool condition = SF64_EXPONENT < magnitude_hi || (SF64_EXPONENT == magnitude_hi && 0u < a.lo);
    return sf64_frexp_result_make(sf64_make(sf64_word_select(special, sf64_word_select(condition, 0u, a.lo),
            x.significand.lo), sf64_word_select(special, sf64_word_select(condition, SF64_NAN, a.hi),
            x.significand.hi + ((a.hi & SF64_SIGN) + 0x3FD00000u))),
            int(sf64_word_select(special, 0u, uint(x.exponent - 1022))));
}

sf64 sf64_nextafter(sf64 a, sf64 toward) {
    const uint x_hi = a.hi & SF64_MAGNITUDE;
    const uint start_hi = sf64_word_select((x_hi | a.lo) == 0u, x_hi + (toward.hi & SF64_SIGN), a.hi);
    const bool inward = sf64_total_order(sf64_make(a.lo, start_hi), toward) == (start_hi >= 0x80000000u);
    const uint next_lo = a.lo + sf64_word_select(inward, 0xFFFFFFFFu, 1u);
    const bool condition = (a.hi == toward.hi || ((a.hi * 2u) | (toward.hi * 2u) | a.lo) == 0u) && a.lo ==
            toward.lo;
    const bool condition_2 = sf64_unordered(a, toward);
    return sf64_make(sf64_word_select(condition_2, 0u, sf64_word_select(condition, toward.lo, next_lo)),
            sf64_word_select(condition_2, SF64_NAN,
            sf64_word_select(condition, toward.hi,
            start_hi + sf64_word_select(inward, 0xFFFFFFFFu, 0u) + uint(next_lo < a.lo))));
}

// ==== Fixed modes ==========================================================================================

sf64 sf64_sub_r(sf64 a, sf64 b, uint mode) { return sf64_add_r(a, sf64_make(b.lo, b.hi + SF64_SIGN), mode); }
sf64 sf64_add(sf64 a, sf64 b) {
    const uint x_hi = a.hi & SF64_MAGNITUDE;
    const uint x_hi_2 = b.hi & SF64_MAGNITUDE;
    const bool swap = x_hi < x_hi_2 || (x_hi == x_hi_2 && a.lo < b.lo);
    const uint operands_larger_hi = sf64_word_select(swap, b.hi, a.hi);
    const uint operands_larger_lo = sf64_word_select(swap, b.lo, a.lo);
    const uint operands_smaller_hi = sf64_word_select(swap, a.hi, b.hi);
    const uint operands_smaller_lo = sf64_word_select(swap, a.lo, b.lo);
    const int steps = sf64_int_max(int((operands_larger_hi * 2u) >> 21u) - 1, 0);
    const int terms_larger_exponent = steps + 1;
    const int steps_2 = sf64_int_max(int((operands_smaller_hi * 2u) >> 21u) - 1, 0);
    const int terms_smaller_exponent = steps_2 + 1;
    const bool condition = (a.hi ^ b.hi) >= 0x80000000u;
    const uint moved_hi = ((operands_smaller_hi + uint(steps_2) * 0xFFF00000u) << 10u) |
            (operands_smaller_lo >> 22u);
    const uint moved_lo = operands_smaller_lo << 10u;
    const uint term_hi = sf64_word_select(condition, 0u - moved_hi - uint(0u < moved_lo), moved_hi);
    const uint term_lo = sf64_word_select(condition, 0u - moved_lo, moved_lo);
    const int distance = sf64_int_min(terms_larger_exponent - terms_smaller_exponent, 63);
    const uint right = uint(distance) & 31u;
    const int top = int(term_hi) >> right;
    const uint t1 = right ^ 31u;
    const uint middle = ((term_hi * 2u) << t1) | (term_lo >> right);
    const uint bottom = (term_lo * 2u) << t1;
    const bool condition_2 = uint(distance) < 32u;
    const uint moved_lo_2 = operands_larger_lo << 10u;
    const uint sum_hi_lo = moved_lo_2 + sf64_word_select(condition_2, middle, uint(top));
    const uint sum_hi_hi = (((operands_larger_hi + uint(steps) * 0xFFF00000u) << 10u) |
            (operands_larger_lo >> 22u)) +
            sf64_word_select(condition_2, uint(top), uint(int(term_hi) >> 31u)) +
            uint(sum_hi_lo < moved_lo_2);
    const int t2 = sf64_top_bit(sum_hi_hi);
    const int surplus = t2 - 20;
    const uint right_2 = uint(surplus) & 31u;
    const uint left = (0u - uint(surplus)) & 31u;
    const uint trimmed_hi_lo = (sum_hi_hi << left) | (sum_hi_lo >> right_2);
    const uint trimmed_lo_hi = sum_hi_lo << left;
    const bool t3 = (sf64_word_select(condition_2, bottom, middle) |
            sf64_word_select(condition_2, 0u, bottom)) == 0u;
    const uint lo = trimmed_hi_lo + uint(trimmed_lo_hi >= 0x80000000u);
    const bool cancelled = sum_hi_hi < 0x200000u;
    uint result_lo = sf64_word_select(trimmed_lo_hi == 0x80000000u && t3, lo & 0xFFFFFFFEu, lo);
    uint result_hi = (sum_hi_hi >> right_2) + ((operands_larger_hi & 0xFFF00000u) + (uint(t2 - 31) << 20u)) +
            uint(lo < trimmed_hi_lo);
    if (SF64_RARE(uint(steps - 9) >= 0x7F4u || cancelled)) {
        const bool condition_3 = sum_hi_hi == 0u;
        const int top_2 = sf64_top_bit(sf64_word_select(condition_3, sum_hi_lo, sum_hi_hi));
        const int shift = sf64_int_min(int(sf64_word_select(condition_3, 63u, 31u)) - top_2 +
                int(sf64_word_select(top_2 < 0, uint(terms_larger_exponent) & 0xFFFFFFC0u, 0u)),
                terms_larger_exponent);
        const uint left_2 = uint(shift) & 31u;
        const uint moved_lo_3 = sum_hi_lo << left_2;
        const bool condition_4 = uint(shift) < 32u;
        const uint x_hi_3 = sf64_word_select(condition_4,
                (sum_hi_hi << left_2) | ((sum_hi_lo >> 1u) >> (left_2 ^ 31u)), moved_lo_3);
        const uint x_lo = sf64_word_select(condition_4, moved_lo_3, 0u);
        const uint x_significand_hi_lo = (x_hi_3 << 21u) | (x_lo >> 11u);
        const uint x_significand_lo_hi = x_lo << 21u;
        const uint x_sign = sf64_word_select((sum_hi_hi | sum_hi_lo) == 0u, a.hi & b.hi & SF64_SIGN,
                operands_larger_hi & SF64_SIGN);
        const int x_exponent = steps + 2 - shift;
        const uint result_hi_2 = (x_hi_3 >> 11u) + (x_sign + (uint(x_exponent - 1) << 20u));
        result_lo = x_significand_hi_lo;
        result_hi = result_hi_2;
        if (SF64_RARE(terms_larger_exponent >= SF64_LARGEST_EXPONENT || !cancelled)) {
            const uint x_hi_4 = operands_larger_hi & SF64_MAGNITUDE;
            const bool kind_infinite = terms_larger_exponent > SF64_LARGEST_EXPONENT;
            const bool beyond = kind_infinite || x_exponent > SF64_LARGEST_EXPONENT;
            const uint a_hi = sf64_word_select(SF64_EXPONENT < x_hi_4 ||
                    (SF64_EXPONENT == x_hi_4 && 0u < operands_larger_lo) ||
                    (condition && terms_smaller_exponent > SF64_LARGEST_EXPONENT),
                    sf64_word_select(kind_infinite, SF64_NAN, x_sign), x_sign | SF64_EXPONENT);
            const uint lo_2 = x_significand_hi_lo + uint(x_significand_lo_hi >= 0x80000000u);
            result_lo = sf64_word_select(beyond, 0u,
                    sf64_word_select(x_significand_lo_hi == 0x80000000u && t3, lo_2 & 0xFFFFFFFEu, lo_2));
            result_hi = sf64_word_select(beyond, a_hi, result_hi_2 + uint(lo_2 < x_significand_hi_lo));
        }
    }
    return sf64_make(result_lo, result_hi);
}
sf64 sf64_sub(sf64 a, sf64 b) { return sf64_add(a, sf64_make(b.lo, b.hi + SF64_SIGN)); }
sf64 sf64_mul(sf64 a, sf64 b) {
    const uint sign = (a.hi ^ b.hi) & SF64_SIGN;
    const uint factors_y_lo = b.lo << 11u;
    const uint factors_y_hi = (b.hi << 11u) | (b.lo >> 21u) | 0x80000000u;
    const uint factors_x_hi = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    const uint x0 = a.lo & 0x3FFFu;
    const uint x1 = (a.lo >> 14u) & 0x3FFFu;
    const uint x2 = ((factors_x_hi << 4u) | (a.lo >> 28u)) & 0x3FFFu;
    const uint x3 = factors_x_hi >> 10u;
    const uint y0 = (factors_y_lo >> 11u) & 0x3FFFu;
    const uint y1 = ((factors_y_hi << 7u) | (factors_y_lo >> 25u)) & 0x3FFFu;
    const uint y2 = (factors_y_hi >> 7u) & 0x3FFFu;
    const uint y3 = factors_y_hi >> 21u;
    const uint column2 = x0 * y2 + x1 * y1 + x2 * y0;
    const uint column3 = x0 * y3 + x1 * y2 + x2 * y1 + x3 * y0;
    const uint column4 = x1 * y3 + x2 * y2 + x3 * y1;
    const uint column5 = x2 * y3 + x3 * y2;
    const uint column6 = x3 * y3;
    const uint carried1 = x0 * y1 + x1 * y0 + ((x0 * y0) >> 14u);
    const uint carried3 = column3 + ((column2 + (carried1 >> 14u)) >> 14u);
    const uint carried6 = column6 + ((column5 + ((column4 + (carried3 >> 14u)) >> 14u)) >> 14u);
    const uint product_lo_hi = (carried1 >> 7u) + (column2 << 7u) + (column3 << 21u);
    const uint product_hi_lo = (carried3 >> 11u) + (column4 << 3u) + (column5 << 17u) + (column6 << 31u);
    const uint product_hi_hi = carried6 >> 1u;
    const bool condition = product_hi_hi < 0x100000u;
    const uint truncated_lo =
            sf64_word_select(condition, (product_hi_lo << 1u) | (product_lo_hi >> 31u), product_hi_lo);
    const uint x_significand_lo_hi = sf64_word_select(condition, product_lo_hi * 2u, product_lo_hi);
    const uint truncated_hi = sf64_word_select(condition, (product_hi_hi << 1u) | (product_hi_lo >> 31u),
            product_hi_hi) + (a.hi - factors_x_hi + (b.hi & 0xFFF00000u) - 0x3FE00000u +
            (uint(int(carried6 >> 21u) - 1) << 20u));
    const uint lo = truncated_lo + uint(x_significand_lo_hi >= 0x80000000u);
    uint result_lo = sf64_word_select(x_significand_lo_hi == 0x80000000u && a.lo * factors_y_lo == 0u,
            lo & 0xFFFFFFFEu, lo);
    uint result_hi = truncated_hi + uint(lo < truncated_lo);
    if (SF64_RARE((((a.hi - 0x30000000u) & 0x60000000u) | ((b.hi - 0x30000000u) & 0x60000000u)) != 0u)) {
        const uint x_hi = a.hi & SF64_MAGNITUDE;
        const uint x_hi_2 = b.hi & SF64_MAGNITUDE;
        const bool swap = x_hi < x_hi_2 || (x_hi == x_hi_2 && a.lo < b.lo);
        const uint operands_larger_hi = sf64_word_select(swap, b.hi, a.hi);
        const uint operands_larger_lo = sf64_word_select(swap, b.lo, a.lo);
        const uint operands_smaller_lo = sf64_word_select(swap, a.lo, b.lo);
        const uint t1 = operands_larger_hi * 2u;
        const bool finite = t1 < 0xFFE00000u;
        const uint x_hi_3 = sf64_word_select(swap, a.hi, b.hi) & SF64_MAGNITUDE;
        const bool zero = (x_hi_3 | operands_smaller_lo) == 0u;
        result_lo = 0u;
        result_hi = sign;
        if (SF64_RARE(!(zero && finite))) {
            const int steps = sf64_int_max(int((x_hi_3 * 2u) >> 21u) - 1, 0);
            const uint x_significand_hi = x_hi_3 + uint(steps) * 0xFFF00000u;
            const bool condition_2 = x_significand_hi == 0u;
            const int top = sf64_top_bit(sf64_word_select(condition_2, operands_smaller_lo,
                    x_significand_hi));
            const int count = sf64_int_min(int(sf64_word_select(condition_2, 63u, 31u)) - top +
                    int(sf64_word_select(top < 0, 0x1040u, 0u)), 4172);
            const uint left = uint(count) & 31u;
            const uint moved_lo = operands_smaller_lo << left;
            const bool condition_3 = uint(count) < 32u;
            const uint factors_y_hi_2 = sf64_word_select(condition_3,
                    (x_significand_hi << left) | ((operands_smaller_lo >> 1u) >> (left ^ 31u)), moved_lo);
            const uint factors_y_lo_2 = sf64_word_select(condition_3, moved_lo, 0u);
            const uint factors_exponent = sf64_word_select(finite,
                    uint(int(t1 >> 21u) + (steps + 1 - int(uint(count) - 11u)) - SF64_BIAS), 0x1000u);
            const uint moved_hi = (((operands_larger_hi & SF64_FRACTION) | SF64_HIDDEN) << 8u) |
                    (operands_larger_lo >> 24u);
            const uint moved_lo_2 = operands_larger_lo << 8u;
            const uint t2 = moved_lo_2 >> 16u;
            const uint t3 = factors_y_lo_2 & 0xFFFFu;
            const uint t4 = moved_lo_2 & 0xFFFFu;
            const uint first = t2 * t3 + ((t4 * t3) >> 16u);
            const uint t5 = factors_y_lo_2 >> 16u;
            const uint t6 = factors_y_hi_2 & 0xFFFFu;
            const uint first_2 = t2 * t6 + ((t4 * t6) >> 16u);
            const uint t7 = factors_y_hi_2 >> 16u;
            const uint x_lo = moved_lo_2 * factors_y_hi_2;
            const uint first_lo = x_lo + (t2 * t5 + (first >> 16u) + ((t4 * t5 + (first & 0xFFFFu)) >> 16u));
            const uint first_hi = t2 * t7 + (first_2 >> 16u) + ((t4 * t7 + (first_2 & 0xFFFFu)) >> 16u) +
                    uint(first_lo < x_lo);
            const uint t8 = moved_hi >> 16u;
            const uint t9 = moved_hi & 0xFFFFu;
            const uint first_3 = t8 * t3 + ((t9 * t3) >> 16u);
            const uint x_lo_2 = moved_hi * factors_y_lo_2;
            const uint product_lo_hi_2 = x_lo_2 + first_lo;
            const uint second_hi = t8 * t5 + (first_3 >> 16u) + ((t9 * t5 + (first_3 & 0xFFFFu)) >> 16u) +
                    uint(product_lo_hi_2 < x_lo_2);
            const uint first_4 = t8 * t6 + ((t9 * t6) >> 16u);
            const uint x_lo_3 = moved_hi * factors_y_hi_2;
            const uint lo_2 = x_lo_3 + first_hi;
            const uint x_hi_4 = t8 * t7 + (first_4 >> 16u) + ((t9 * t7 + (first_4 & 0xFFFFu)) >> 16u) +
                    uint(lo_2 < x_lo_3);
            const uint product_hi_lo_2 = lo_2 + second_hi;
            const uint product_hi_hi_2 = x_hi_4 + uint(product_hi_lo_2 < lo_2);
            const int surplus = sf64_int_max(int(product_hi_hi_2 >> 28u) + 7, 8 - int(factors_exponent));
            const int t10 = int(factors_exponent) + surplus;
            const int count_2 = sf64_int_min(surplus, 63);
            const uint right = uint(count_2) & 31u;
            const int top_2 = int(product_hi_hi_2) >> right;
            const uint t11 = right ^ 31u;
            const uint middle = ((product_hi_hi_2 * 2u) << t11) | (product_hi_lo_2 >> right);
            const uint bottom = (product_hi_lo_2 * 2u) << t11;
            const bool condition_4 = uint(count_2) < 32u;
            const uint trimmed_hi_lo = sf64_word_select(condition_4, middle, uint(top_2));
            const uint trimmed_lo_hi = sf64_word_select(condition_4, bottom, middle);
            const uint lo_3 = trimmed_hi_lo + uint(trimmed_lo_hi >= 0x80000000u);
            const uint x_hi_5 = operands_larger_hi & SF64_MAGNITUDE;
            const bool condition_5 = t10 - 7 > SF64_LARGEST_EXPONENT;
            const uint result_hi_2 = sf64_word_select(condition_5,
                    sf64_word_select((SF64_EXPONENT < x_hi_5 ||
                    (SF64_EXPONENT == x_hi_5 && 0u < operands_larger_lo) || zero) && !finite, SF64_NAN,
                    sign | SF64_EXPONENT),
                    sf64_word_select(condition_4, uint(top_2), uint(int(product_hi_hi_2) >> 31u)) +
                    (sign + (uint(t10 - 8) << 20u)) + uint(lo_3 < trimmed_hi_lo));
            result_lo = sf64_word_select(condition_5, 0u,
                    sf64_word_select(trimmed_lo_hi == 0x80000000u &&
                    (sf64_word_select(condition_4, 0u, bottom) |
                    (product_lo_hi_2 | (moved_lo_2 * factors_y_lo_2))) == 0u, lo_3 & 0xFFFFFFFEu, lo_3));
            result_hi = result_hi_2;
        }
    }
    return sf64_make(result_lo, result_hi);
}
sf64 sf64_div(sf64 a, sf64 b) { return sf64_div_r(a, b, SF64_ROUND_NEAREST); }
sf64 sf64_sqrt(sf64 a) { return sf64_sqrt_r(a, SF64_ROUND_NEAREST); }
sf64 sf64_fma(sf64 a, sf64 b, sf64 c) { return sf64_fma_r(a, b, c, SF64_ROUND_NEAREST); }
sf64 sf64_ldexp(sf64 a, int power) { return sf64_ldexp_r(a, power, SF64_ROUND_NEAREST); }

sf64_unp sf64_unp_sub_r(sf64_unp a, sf64_unp b, uint mode) {
    return sf64_unp_add_r(a, sf64_unp_make(b.significand, b.exponent, b.sign ^ SF64_SIGN), mode);
}
sf64_unp sf64_unp_add(sf64_unp a, sf64_unp b) { return sf64_unp_add_r(a, b, SF64_ROUND_NEAREST); }
sf64_unp sf64_unp_sub(sf64_unp a, sf64_unp b) {
    return sf64_unp_add_r(a, sf64_unp_make(b.significand, b.exponent, b.sign ^ SF64_SIGN),
            SF64_ROUND_NEAREST);
}
sf64_unp sf64_unp_mul(sf64_unp a, sf64_unp b) { return sf64_unp_mul_r(a, b, SF64_ROUND_NEAREST); }
sf64_unp sf64_unp_div(sf64_unp a, sf64_unp b) { return sf64_unp_div_r(a, b, SF64_ROUND_NEAREST); }
sf64_unp sf64_unp_sqrt(sf64_unp a) { return sf64_unp_sqrt_r(a, SF64_ROUND_NEAREST); }
sf64_unp sf64_unp_fma(sf64_unp a, sf64_unp b, sf64_unp c) {
    return sf64_unp_fma_r(a, b, c, SF64_ROUND_NEAREST);
}

sf64 sf64_floor(sf64 a) { return sf64_rint_r(a, SF64_ROUND_DOWN); }
sf64 sf64_ceil(sf64 a) { return sf64_rint_r(a, SF64_ROUND_UP); }
sf64 sf64_trunc(sf64 a) { return sf64_rint_r(a, SF64_ROUND_ZERO); }
sf64 sf64_round(sf64 a) { return sf64_rint_r(a, SF64_ROUND_NEAREST_AWAY); }
sf64 sf64_rint(sf64 a) { return sf64_rint_r(a, SF64_ROUND_NEAREST); }

sf64 sf64_from_i64(sf64_pair x) { return sf64_from_i64_r(x, SF64_ROUND_NEAREST); }
sf64 sf64_from_u64(sf64_pair x) {
    const sf64_pair t1 = sf64_pair_from_u64(x);
    return sf64_from_integer(0u, t1.lo, t1.hi, SF64_ROUND_NEAREST);
}
sf64 sf64_from_f32(float x) { return sf64_from_f32_bits(sf64_float_to_word(x)); }
int sf64_to_i32(sf64 a) {
    return int(sf64_saturate(a, 0x80000000u, 0u, 0x7FFFFFFFu, 0u, 23u, SF64_ROUND_ZERO).lo);
}
uint sf64_to_u32(sf64 a) { return sf64_saturate(a, 0u, 0u, 0xFFFFFFFFu, 0u, 22u, SF64_ROUND_ZERO).lo; }
sf64_pair sf64_to_i64(sf64 a) {
    return sf64_pair_to_i64(sf64_saturate(a, 0u, 0x80000000u, 0xFFFFFFFFu, 0x7FFFFFFFu, 0u, SF64_ROUND_ZERO));
}
sf64_pair sf64_to_u64(sf64 a) {
    return sf64_pair_to_u64(sf64_saturate(a, 0u, 0u, 0xFFFFFFFFu, 0xFFFFFFFFu, 0u, SF64_ROUND_ZERO));
}
uint sf64_to_f32_bits(sf64 a) { return sf64_to_f32_bits_r(a, SF64_ROUND_NEAREST); }
uint sf64_to_f16_bits(sf64 a) {
    const uint narrow = sf64_to_narrow(a, SF64_F16_PLACES, SF64_F16_REBIAS, SF64_ROUND_NEAREST);
    return (narrow >> 16u) | (narrow & 0x7FFFu);
}
uint sf64_to_bf16_bits(sf64 a) {
    const uint narrow = sf64_to_narrow(a, SF64_BF16_PLACES, SF64_F32_REBIAS, SF64_ROUND_NEAREST);
    return (narrow >> 16u) | (narrow & 0x7FFFu);
}
float sf64_to_f32_r(sf64 a, uint mode) { return sf64_float_from_word(sf64_to_f32_bits_r(a, mode)); }
float sf64_to_f32(sf64 a) { return sf64_float_from_word(sf64_to_f32_bits_r(a, SF64_ROUND_NEAREST)); }

// ==== The shading languages' helpers =======================================================================

sf64 sf64_clamp(sf64 x, sf64 low, sf64 high) {
    const sf64 a = sf64_choose_number(sf64_total_order(low, x), x, low);
    return sf64_choose_number(sf64_total_order(a, high), a, high);
}
sf64 sf64_fract(sf64 x) {
    const sf64 x_2 = sf64_rint_r(x, SF64_ROUND_DOWN);
    return sf64_add(x, sf64_make(x_2.lo, x_2.hi + SF64_SIGN));
}
sf64 sf64_step(sf64 edge, sf64 x) { return sf64_make(0u, sf64_word_select(sf64_lt(x, edge), 0u, SF64_ONE)); }

sf64 sf64_mix(sf64 a, sf64 b, sf64 t) {
    return sf64_add(sf64_mul(a, sf64_add(sf64_make(0u, SF64_ONE), sf64_make(t.lo, t.hi + SF64_SIGN))),
            sf64_mul(b, t));
}

sf64 sf64_sign(sf64 x) {
    const uint magnitude_hi = x.hi & SF64_MAGNITUDE;
    const bool kind_zero = magnitude_hi - uint(x.lo < 1u) >= SF64_EXPONENT;
    const bool condition = SF64_EXPONENT < magnitude_hi || (SF64_EXPONENT == magnitude_hi && 0u < x.lo);
    return sf64_make(sf64_word_select(kind_zero, sf64_word_select(condition, 0u, x.lo), 0u),
            sf64_word_select(kind_zero, sf64_word_select(condition, SF64_NAN, x.hi),
            (x.hi & SF64_SIGN) + SF64_ONE));
}

#endif // SF64_HLSL
