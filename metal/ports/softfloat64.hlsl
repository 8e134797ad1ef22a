// sf64: exact IEEE 754 binary64 arithmetic for HLSL, Shader Model 5.0 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64.h and metal/preludes/prelude.hlsl. Do not edit it.
//
// Include it, or put its text before yours. Any of these may be defined first:
//   SF64_BRANCH_FREE  1 always runs the work that only unusual operands need; 0, the default, skips it
//   SF64_PORTABLE     builds every primitive from plain 32-bit operations
// No choice changes a result. A 64-bit integer travels as an sf64_pair.
#ifndef SF64_HLSL
#define SF64_HLSL

#ifndef SF64_BRANCH_FREE
#define SF64_BRANCH_FREE 0
#endif
#ifndef SF64_RARE
#define SF64_RARE(condition) (SF64_BRANCH_FREE != 0 || (condition))
#endif

// These seed division and square root. Direct3D lets them be off by 2^-21, which is up to 8 ulp.
// sf64_seed_from allows for 4, and the margin for the rest.
#define SF64_SEED_MARGIN (4u << 8u)
#ifndef SF64_RECIPROCAL_F32
#define SF64_RECIPROCAL_F32(x) rcp(x)
#endif
#ifndef SF64_RECIPROCAL_ROOT_F32
#define SF64_RECIPROCAL_ROOT_F32(x) rsqrt(x)
#endif

// ==== Types ================================================================================================

static const int SF64_VERSION_MAJOR = 0;
static const int SF64_VERSION_MINOR = 3;
static const int SF64_VERSION_PATCH = 0;

// Rounding modes, for the functions that end in _r. Any larger value acts as SF64_ROUND_NEAREST_AWAY.
static const uint SF64_ROUND_NEAREST = 0u; // ties to even
static const uint SF64_ROUND_DOWN = 1u; // toward -infinity
static const uint SF64_ROUND_UP = 2u; // toward +infinity
static const uint SF64_ROUND_ZERO = 3u; // truncate
static const uint SF64_ROUND_NEAREST_AWAY = 4u; // ties away from zero

// A binary64 number: the same eight bytes as a little-endian double.
struct sf64 {
    uint lo;
    uint hi;
};

// A 64-bit integer. Languages without one pass their 64-bit integers as pairs.
struct sf64_pair {
    uint lo;
    uint hi;
};

// A binary64 number with its fields apart, for chains of operations. Not for storage: the layout may change.
struct sf64_unp {
    sf64_pair significand; // in [2^52, 2^53), even for a subnormal; 0 for zero
    int exponent;          // see "Unpacked numbers"
    uint sign;             // bit 31 alone
};

// The value is fraction * 2^exponent.
struct sf64_frexp_result {
    sf64 fraction;
    int exponent;
};

// The same bytes as C's complex double. Its functions are in sf64_vector.h and sf64_math.h.
struct sf64_complex {
    sf64 re;
    sf64 im;
};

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

// To and from half and bfloat16, in a word's low 16 bits. Each rounds once, which a way through float does
// not.
sf64 sf64_from_f16_bits(uint bits);
sf64 sf64_from_bf16_bits(uint bits);
uint sf64_to_f16_bits(sf64 a);
uint sf64_to_bf16_bits(sf64 a);
uint sf64_to_f16_bits_r(sf64 a, uint mode);
uint sf64_to_bf16_bits_r(sf64 a, uint mode);

// Comparisons, as C's: -0 equals +0, and a NaN makes all but ne and unordered false.
bool sf64_eq(sf64 a, sf64 b);
bool sf64_ne(sf64 a, sf64 b);
bool sf64_lt(sf64 a, sf64 b);
bool sf64_le(sf64 a, sf64 b);
bool sf64_gt(sf64 a, sf64 b);
bool sf64_ge(sf64 a, sf64 b);
bool sf64_unordered(sf64 a, sf64 b);

// Whether a <= b in the order -NaN, -infinity, ..., -0, +0, ..., +infinity, +NaN. Keys sort in that order as
// unsigned integers, for radix sorts and integer min and max.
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

// In min and max a NaN loses, and -0 < +0. The others are C's; frexp's exponent is 0 for infinity and NaN.
sf64 sf64_min(sf64 a, sf64 b);
sf64 sf64_max(sf64 a, sf64 b);
sf64 sf64_ldexp(sf64 a, int power);
sf64 sf64_ldexp_r(sf64 a, int power, uint mode);
sf64_frexp_result sf64_frexp(sf64 a);
sf64 sf64_nextafter(sf64 a, sf64 toward);

// The shading languages' helpers, each with the bits of the expression beside it.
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

// A complex number from its parts.
sf64_complex sf64_complex_of(sf64 re, sf64 im);

// The reference ends here. What follows is private, and may change.

// ==== Primitives ===========================================================================================
//
// Integer arithmetic on words, pairs and quads, modulo their width: all that the algorithms ask of a machine.

// A 128-bit integer. As an unrounded significand, `hi` is the whole part and `lo` the fraction.
struct sf64_quad {
    sf64_pair lo;
    sf64_pair hi;
};

sf64_pair sf64_pair_of(uint hi, uint lo) {
    sf64_pair x;
    x.lo = lo;
    x.hi = hi;
    return x;
}

sf64_quad sf64_quad_of(sf64_pair hi, sf64_pair lo) {
    sf64_quad x;
    x.lo = lo;
    x.hi = hi;
    return x;
}

// ---- What a target must define: the same bits, in and out of the language's own types
sf64_pair sf64_pair_from_u64(sf64_pair n) { return n; }
sf64_pair sf64_pair_from_i64(sf64_pair n) { return n; }
sf64_pair sf64_pair_to_u64(sf64_pair n) { return n; }
sf64_pair sf64_pair_to_i64(sf64_pair n) { return n; }
uint sf64_float_to_word(float x) { return asuint(x); }
float sf64_float_from_word(uint word) { return asfloat(word); }

// ---- What a target may replace. Both arms of a select are computed, so none of these may trap.

// Choosing and comparing. less_signed takes two's complement.
uint sf64_word_select(bool condition, uint if_true, uint if_false);
sf64_pair sf64_pair_select(bool condition, sf64_pair if_true, sf64_pair if_false);
int sf64_int_min(int x, int y);
int sf64_int_max(int x, int y);
bool sf64_pair_is_zero(sf64_pair x);
bool sf64_pair_equal(sf64_pair x, sf64_pair y);
bool sf64_pair_less(sf64_pair x, sf64_pair y);
bool sf64_pair_less_signed(sf64_pair x, sf64_pair y);

// Bits. make_even_if clears the lowest.
sf64_pair sf64_pair_and(sf64_pair x, sf64_pair y);
sf64_pair sf64_pair_or(sf64_pair x, sf64_pair y);
sf64_pair sf64_pair_make_even_if(bool condition, sf64_pair x);
// The high half, with its lowest bit set if the low half is not zero.
sf64_pair sf64_quad_jam(sf64_quad x);
// The place of the highest set bit; -1 for zero.
int sf64_top_bit(uint x);
// The number of leading zeros, but no more than limit < 2^30. Zero gives the limit.
uint sf64_pair_leading_zeros(sf64_pair x, uint limit);

// Adding. add_high gives x + addend * 2^32.
sf64_pair sf64_pair_add(sf64_pair x, sf64_pair y);
sf64_pair sf64_pair_sub(sf64_pair x, sf64_pair y);
sf64_pair sf64_pair_add_high(sf64_pair x, uint addend);
sf64_pair sf64_pair_negate_if(bool condition, sf64_pair x);
sf64_quad sf64_quad_add(sf64_quad x, sf64_quad y);

// The product of two words, its high word, and the whole product of two pairs.
sf64_pair sf64_mul_wide(uint x, uint y);
uint sf64_mul_high(uint x, uint y);
sf64_quad sf64_pair_mul(sf64_pair x, sf64_pair y);
// mul_high for y < 2^16, which is half the work without a wide multiply. A larger y gives junk.
uint sf64_mul_high_short(uint x, uint y);
// x * y + addend.
sf64_pair sf64_pair_mul_add(sf64_pair x, uint y, sf64_pair addend);

// The 32 bits from `place` up, for 0 < place < 32.
uint sf64_pair_word(sf64_pair x, uint place);
// count < 64, unless x is zero.
sf64_pair sf64_pair_shift_left(sf64_pair x, uint count);
// x * 2^count, and x * 2^count + addend, for count < 32.
sf64_pair sf64_widen(uint x, uint count);
sf64_pair sf64_pair_scale_add(sf64_pair x, uint count, sf64_pair addend);
// x * 2^count for count < 31, negated if bit 31 of `sign` is set.
sf64_pair sf64_pair_scale_signed(sf64_pair x, uint count, uint sign);
// x / 2^count exactly, as whole part (rounded down) and fraction, for x in two's complement and count < 64.
sf64_quad sf64_pair_shift_right(sf64_pair x, uint count);
// The same for unsigned x and 0 < count < 32. Any other count gives junk.
sf64_quad sf64_pair_shift_right_short(sf64_pair x, uint count);
// Doubles x if its whole part, which is below 2^53, is below 2^52. The bottom word is only sticky.
sf64_quad sf64_quad_double_if_low(sf64_quad x);

// Twice the high word. Doubling drops the sign, and on a GPU more pipes can add than can mask.
uint sf64_twice_high(sf64 a);
// With the hidden bit, which is right for normal numbers only.
sf64_pair sf64_significand(sf64 a);
// Whether |a| < |b|, with NaNs above infinity.
bool sf64_smaller(sf64 a, sf64 b);
// Whether the bits are the same, or both are zeros.
bool sf64_same_value(sf64 a, sf64 b);

// 2^32 / x, for every significand x in [1, 2) with this high word. Low, by less than 2^-16 of itself. Seeds
// alone may differ between targets: division and square root end with an exact test.
uint sf64_reciprocal_seed(uint high);
// 2^32 / sqrt(x) likewise, or 2^32 / sqrt(2 * x) if `doubled` is 1.
uint sf64_reciprocal_root_seed(uint high, uint doubled);

// ==== Portable primitives ==================================================================================
//
// sf64_portable_NAME is sf64_NAME wherever a target has nothing better. A few shorthands stand among them.

// ---- Choosing and comparing. Conditions are joined by & and |, since && and || may become branches.

// All ones or zero. From -condition, gcc 13 and later would see the choice and make it a branch.
uint sf64_mask(bool condition) { return uint(!condition) - 1u; }

#ifndef SF64_PORTABLE
uint sf64_word_select(bool condition, uint if_true, uint if_false) { return condition ? if_true : if_false; }
#else
uint sf64_word_select(bool condition, uint if_true, uint if_false) {
    return if_false ^ ((if_true ^ if_false) & sf64_mask(condition));
}
#endif

int sf64_int_select(bool condition, int if_true, int if_false) {
    return int(sf64_word_select(condition, uint(if_true), uint(if_false)));
}

sf64_pair sf64_pair_select(bool condition, sf64_pair if_true, sf64_pair if_false) {
    return sf64_pair_of(sf64_word_select(condition, if_true.hi, if_false.hi),
            sf64_word_select(condition, if_true.lo, if_false.lo));
}

sf64_quad sf64_quad_select(bool condition, sf64_quad if_true, sf64_quad if_false) {
    return sf64_quad_of(sf64_pair_select(condition, if_true.hi, if_false.hi),
            sf64_pair_select(condition, if_true.lo, if_false.lo));
}

#ifndef SF64_PORTABLE
int sf64_int_min(int x, int y) { return min(x, y); }
#else
int sf64_int_min(int x, int y) { return sf64_int_select(x < y, x, y); }
#endif

#ifndef SF64_PORTABLE
int sf64_int_max(int x, int y) { return max(x, y); }
#else
int sf64_int_max(int x, int y) { return sf64_int_select(x > y, x, y); }
#endif

bool sf64_top_bit_set(uint x) { return int(x) < 0; }

bool sf64_pair_is_zero(sf64_pair x) { return (x.hi | x.lo) == 0u; }

bool sf64_pair_equal(sf64_pair x, sf64_pair y) {
    return x.hi == y.hi && x.lo == y.lo;
}

bool sf64_pair_less(sf64_pair x, sf64_pair y) {
    return x.hi < y.hi || (x.hi == y.hi && x.lo < y.lo);
}

bool sf64_pair_less_signed(sf64_pair x, sf64_pair y) {
    return sf64_pair_less(sf64_pair_of(x.hi ^ 0x80000000u, x.lo), sf64_pair_of(y.hi ^ 0x80000000u, y.lo));
}

// ---- Bits

sf64_pair sf64_pair_and(sf64_pair x, sf64_pair y) {
    return sf64_pair_of(x.hi & y.hi, x.lo & y.lo);
}

sf64_pair sf64_pair_or(sf64_pair x, sf64_pair y) {
    return sf64_pair_of(x.hi | y.hi, x.lo | y.lo);
}

sf64_pair sf64_pair_make_even_if(bool condition, sf64_pair x) {
    return sf64_pair_of(x.hi, sf64_word_select(condition, x.lo & 0xFFFFFFFEu, x.lo));
}

sf64_pair sf64_quad_jam(sf64_quad x) {
    return sf64_pair_or(x.hi, sf64_pair_of(0u, uint(!sf64_pair_is_zero(x.lo))));
}

#ifndef SF64_PORTABLE
int sf64_top_bit(uint x) { return int(firstbithigh(x)); }
#else
int sf64_top_bit(uint x) {
    // Halve the search three times. The constant then holds the 2-bit answer for each nibble.
    const uint by16 = sf64_mask(x > 0xFFFFu) & 16u;
    const uint by8 = uint((x >> by16) > 0xFFu) << 3u;
    const uint top_byte = x >> (by16 + by8);
    const uint by4 = uint(top_byte > 0xFu) << 2u;
    const uint nibble = top_byte >> by4;
    return int(by16 + by8 + by4 + ((0xFFFFAA50u >> (nibble * 2u)) & 3u)) - int(x == 0u);
}
#endif

uint sf64_pair_leading_zeros(sf64_pair x, uint limit) {
    const int top = sf64_top_bit(sf64_word_select(x.hi == 0u, x.lo, x.hi));
    const uint beyond = sf64_word_select(top < 0, limit & 0xFFFFFFC0u, 0u); // folds away for a limit below 64
    return uint(sf64_int_min(sf64_int_select(x.hi == 0u, 63, 31) - top + int(beyond), int(limit)));
}

// ---- Adding

sf64_pair sf64_pair_add(sf64_pair x, sf64_pair y) {
    const uint lo = x.lo + y.lo;
    return sf64_pair_of(x.hi + y.hi + uint(lo < x.lo), lo);
}

sf64_pair sf64_pair_sub(sf64_pair x, sf64_pair y) {
    return sf64_pair_of(x.hi - y.hi - uint(x.lo < y.lo), x.lo - y.lo);
}

sf64_pair sf64_pair_add_high(sf64_pair x, uint addend) {
    return sf64_pair_of(x.hi + addend, x.lo);
}

sf64_pair sf64_pair_negate_if(bool condition, sf64_pair x) {
    return sf64_pair_select(condition, sf64_pair_sub(sf64_pair_of(0u, 0u), x), x);
}

sf64_quad sf64_quad_add(sf64_quad x, sf64_quad y) {
    const sf64_pair lo = sf64_pair_add(x.lo, y.lo);
    const sf64_pair carry = sf64_pair_of(0u, uint(sf64_pair_less(lo, x.lo)));
    return sf64_quad_of(sf64_pair_add(sf64_pair_add(x.hi, y.hi), carry), lo);
}

// For x in two's complement.
sf64_quad sf64_quad_abs(sf64_quad x) {
    const bool negative = sf64_top_bit_set(x.hi.hi);
    const bool borrow = !sf64_pair_is_zero(x.lo) && negative;
    const sf64_pair hi = sf64_pair_add(x.hi, sf64_pair_of(0u, uint(borrow)));
    return sf64_quad_of(sf64_pair_negate_if(negative, hi), sf64_pair_negate_if(negative, x.lo));
}

// ---- Multiplying

sf64_pair sf64_mul_wide(uint x, uint y) {
    // Neither sum can carry out: (2^16 - 1)^2 + 2^16 - 1 < 2^32.
    const uint first = (x >> 16u) * (y & 0xFFFFu) + (((x & 0xFFFFu) * (y & 0xFFFFu)) >> 16u);
    const uint second = (x & 0xFFFFu) * (y >> 16u) + (first & 0xFFFFu);
    return sf64_pair_of((x >> 16u) * (y >> 16u) + (first >> 16u) + (second >> 16u), x * y);
}

uint sf64_mul_high(uint x, uint y) { return sf64_mul_wide(x, y).hi; }

uint sf64_mul_high_short(uint x, uint y) {
    return ((x >> 16u) * y + (((x & 0xFFFFu) * y) >> 16u)) >> 16u;
}

sf64_pair sf64_mul_wide_add(uint x, uint y, uint addend) {
    return sf64_pair_add(sf64_mul_wide(x, y), sf64_pair_of(0u, addend));
}

sf64_pair sf64_pair_mul_add(sf64_pair x, uint y, sf64_pair addend) {
    return sf64_pair_add_high(sf64_pair_add(sf64_mul_wide(x.lo, y), addend), x.hi * y);
}

sf64_quad sf64_pair_mul(sf64_pair x, sf64_pair y) {
    const sf64_pair low = sf64_mul_wide(x.lo, y.lo);
    const sf64_pair first = sf64_mul_wide_add(x.lo, y.hi, low.hi);
    const sf64_pair second = sf64_mul_wide_add(x.hi, y.lo, first.lo);
    const sf64_pair high = sf64_mul_wide_add(x.hi, y.hi, first.hi);
    return sf64_quad_of(sf64_pair_add(high, sf64_pair_of(0u, second.hi)), sf64_pair_of(second.lo, low.lo));
}

// ---- Shifting

uint sf64_pair_word(sf64_pair x, uint place) {
    return (x.hi << (32u - place)) | (x.lo >> place);
}

sf64_pair sf64_pair_shift_left(sf64_pair x, uint count) {
    const uint left = count & 31u;
    const uint carried = (x.lo >> 1u) >> (left ^ 31u); // in two steps, since 32 - left may be 32
    const sf64_pair moved = sf64_pair_of((x.hi << left) | carried, x.lo << left);
    return sf64_pair_select(count < 32u, moved, sf64_pair_of(moved.lo, 0u));
}

sf64_pair sf64_widen(uint x, uint count) {
    return sf64_pair_shift_left(sf64_pair_of(0u, x), count);
}

sf64_pair sf64_pair_scale_add(sf64_pair x, uint count, sf64_pair addend) {
    return sf64_pair_add(sf64_pair_shift_left(x, count), addend);
}

sf64_pair sf64_pair_scale_signed(sf64_pair x, uint count, uint sign) {
    return sf64_pair_negate_if(sf64_top_bit_set(sign), sf64_pair_shift_left(x, count));
}

sf64_quad sf64_pair_shift_right(sf64_pair x, uint count) {
    const uint right = count & 31u;
    const uint fill = uint(int(x.hi) >> 31u);
    const uint top = uint(int(x.hi) >> right);
    const uint middle = ((x.hi * 2u) << (right ^ 31u)) | (x.lo >> right);
    const uint bottom = (x.lo * 2u) << (right ^ 31u);
    return sf64_quad_select(count < 32u, sf64_quad_of(sf64_pair_of(top, middle), sf64_pair_of(bottom, 0u)),
            sf64_quad_of(sf64_pair_of(fill, top), sf64_pair_of(middle, bottom)));
}

sf64_quad sf64_pair_shift_right_short(sf64_pair x, uint count) {
    const uint right = count & 31u;
    const uint left = (0u - count) & 31u;
    return sf64_quad_of(sf64_pair_of(x.hi >> right, (x.hi << left) | (x.lo >> right)),
            sf64_pair_of(x.lo << left, 0u));
}

sf64_quad sf64_quad_double_if_low(sf64_quad x) {
    const sf64_pair middle = sf64_pair_of(x.hi.lo, x.lo.hi);
    const sf64_pair hi = sf64_pair_of(sf64_pair_word(x.hi, 31u), sf64_pair_word(middle, 31u));
    return sf64_quad_select(x.hi.hi < 0x100000u, sf64_quad_of(hi, sf64_pair_of(x.lo.hi * 2u, x.lo.lo)), x);
}

// ---- The fields of a binary64 number

// In the high word.
static const uint SF64_SIGN = 0x80000000u;
static const uint SF64_MAGNITUDE = 0x7FFFFFFFu;
static const uint SF64_EXPONENT = 0x7FF00000u; // all ones: infinity or NaN
static const uint SF64_FRACTION = 0x000FFFFFu;
static const uint SF64_HIDDEN = 0x00100000u; // the leading bit of a significand, and the last of the exponent
static const uint SF64_HALF = 0x3FE00000u;
static const uint SF64_ONE = 0x3FF00000u;
static const uint SF64_NAN = 0x7FF80000u;

// Values of the exponent field.
static const int SF64_BIAS = 1023;
static const int SF64_LARGEST_EXPONENT = 2046;

sf64_pair sf64_to_pair(sf64 a) { return sf64_pair_of(a.hi, a.lo); }

sf64_pair sf64_magnitude(sf64 a) {
    return sf64_pair_and(sf64_to_pair(a), sf64_pair_of(SF64_MAGNITUDE, 0xFFFFFFFFu));
}

uint sf64_twice_high(sf64 a) { return a.hi * 2u; }

sf64_pair sf64_significand(sf64 a) {
    const sf64_pair fraction = sf64_pair_and(sf64_to_pair(a), sf64_pair_of(SF64_FRACTION, 0xFFFFFFFFu));
    return sf64_pair_or(fraction, sf64_pair_of(SF64_HIDDEN, 0u));
}

bool sf64_smaller(sf64 a, sf64 b) {
    return sf64_pair_less(sf64_magnitude(a), sf64_magnitude(b));
}

bool sf64_same_value(sf64 a, sf64 b) {
    const bool zeros = (sf64_twice_high(a) | sf64_twice_high(b) | a.lo) == 0u;
    return (a.hi == b.hi || zeros) && a.lo == b.lo;
}

// ---- Seeds. A target with fast binary32 estimates makes its own with the first two functions.

// A binary32 number just above the significand with this high word: in (1, 2], or twice that.
float sf64_seed_operand(uint high, uint doubled) {
    return sf64_float_from_word(high * 8u + sf64_word_select(doubled != 0u, 0x3F800008u, 0x3F000008u));
}

// An estimate in [1/2, 1] that may be 4 ulp off, times 2^32, and lowered by 5 ulp so that it is never high.
uint sf64_seed_from(float estimate) {
    return (sf64_float_to_word(estimate) - 0x3E800005u) << 8u;
}

// c0 - t * (c1 - t * (c2 - t * c3)) times 2^32, at the fraction t of the significand with this high word. The
// coefficients are times 2^16.
uint sf64_cubic(uint high, uint c0, uint c1, uint c2, uint c3) {
    const uint t = (high >> 4u) & 0xFFFFu;
    const uint inner = c2 - ((t * c3) >> 16u);
    return (c0 << 16u) - t * (c1 - ((t * inner) >> 16u));
}

// Newton's step for y = 1 / x adds y times this: a little under 2^32 * (1 - x * y). Here x is times 2^31, and
// y is times 2^32 and low.
uint sf64_reciprocal_shortfall(uint x, uint y) {
    return 0xFFFFFFFCu - sf64_mul_high(x, y) * 2u;
}

// Likewise for y = 1 / sqrt(x): about 2^31 * (1 - x * y^2), from root = 2^30 * x * y.
uint sf64_root_shortfall(uint root, uint y) {
    return (0x3FFFFFFFu - sf64_mul_high(root, y)) * 2u;
}

#ifndef SF64_PORTABLE
uint sf64_reciprocal_seed(uint high) {
    return sf64_seed_from(SF64_RECIPROCAL_F32(sf64_seed_operand(high, 0u))) - SF64_SEED_MARGIN;
}
#else
uint sf64_reciprocal_seed(uint high) {
    // The cubic with the least relative error, lowered by that error, has 8 bits. Newton's step doubles them.
    const uint rough = sf64_cubic(high, 65308u, 61681u, 43539u, 14513u);
    const uint highest = (high + 1u) * 2048u - 1u;
    return rough + sf64_mul_high(rough, sf64_reciprocal_shortfall(highest, rough)) - 64u;
}
#endif

#ifndef SF64_PORTABLE
uint sf64_reciprocal_root_seed(uint high, uint doubled) {
    return sf64_seed_from(SF64_RECIPROCAL_ROOT_F32(sf64_seed_operand(high, doubled))) - SF64_SEED_MARGIN;
}
#else
uint sf64_reciprocal_root_seed(uint high, uint doubled) {
    // This cubic has 10 bits, and 46340 is 2^16 / sqrt(2).
    const uint undoubled = sf64_cubic(high, 65472u, 31650u, 18012u, 5539u);
    const uint rough = sf64_word_select(doubled != 0u, (undoubled >> 16u) * 46340u, undoubled);
    const uint highest = ((high + 1u) << (10u + doubled)) - 1u;
    return rough + sf64_mul_high(rough, sf64_root_shortfall(sf64_mul_high(highest, rough), rough)) - 64u;
}
#endif

// ==== Packed numbers =======================================================================================

// C++ has its own, which is constexpr.
sf64 sf64_from_words(uint hi, uint lo) {
    sf64 a;
    a.lo = lo;
    a.hi = hi;
    return a;
}

sf64 sf64_from_pair(sf64_pair bits) { return sf64_from_words(bits.hi, bits.lo); }
sf64 sf64_from_bits(sf64_pair bits) { return sf64_from_pair(sf64_pair_from_u64(bits)); }
sf64_pair sf64_to_bits(sf64 a) { return sf64_pair_to_u64(sf64_to_pair(a)); }

sf64 sf64_zero() { return sf64_from_words(0u, 0u); }
sf64 sf64_one() { return sf64_from_words(SF64_ONE, 0u); }
sf64 sf64_infinity() { return sf64_from_words(SF64_EXPONENT, 0u); }
sf64 sf64_nan() { return sf64_from_words(SF64_NAN, 0u); }
sf64 sf64_epsilon() { return sf64_from_words(0x3CB00000u, 0u); }
sf64 sf64_largest() { return sf64_from_words(0x7FEFFFFFu, 0xFFFFFFFFu); }
sf64 sf64_least_normal() { return sf64_from_words(SF64_HIDDEN, 0u); }
sf64 sf64_least_subnormal() { return sf64_from_words(0u, 1u); }
sf64 sf64_pi() { return sf64_from_words(0x400921FBu, 0x54442D18u); }
sf64 sf64_e() { return sf64_from_words(0x4005BF0Au, 0x8B145769u); }
sf64 sf64_ln2() { return sf64_from_words(0x3FE62E42u, 0xFEFA39EFu); }
sf64 sf64_sqrt2() { return sf64_from_words(0x3FF6A09Eu, 0x667F3BCDu); }

sf64_complex sf64_complex_of(sf64 re, sf64 im) {
    sf64_complex z;
    z.re = re;
    z.im = im;
    return z;
}

sf64 sf64_select(bool condition, sf64 if_true, sf64 if_false) {
    return sf64_from_pair(sf64_pair_select(condition, sf64_to_pair(if_true), sf64_to_pair(if_false)));
}

uint sf64_sign_bit(sf64 a) { return a.hi & SF64_SIGN; }
uint sf64_product_sign(sf64 a, sf64 b) { return (a.hi ^ b.hi) & SF64_SIGN; }

// The sign and the exponent field, in place.
uint sf64_top(sf64 a) { return a.hi & (SF64_SIGN | SF64_EXPONENT); }

int sf64_exponent_field(sf64 a) { return int(sf64_twice_high(a) >> 21u); }

// The significand's leading bit is added to the exponent, not masked: so a rounding carry raises the
// exponent, and a subnormal's missing bit lowers it from 1 to 0. `top` is the sign, and may hold part of the
// exponent.
sf64 sf64_assemble(uint top, int exponent, sf64_pair significand) {
    return sf64_from_pair(sf64_pair_add_high(significand, top + (uint(exponent - 1) << 20u)));
}

sf64 sf64_neg(sf64 a) { return sf64_from_pair(sf64_pair_add_high(sf64_to_pair(a), SF64_SIGN)); }
sf64 sf64_abs(sf64 a) { return sf64_from_pair(sf64_magnitude(a)); }

sf64 sf64_copysign(sf64 a, sf64 sign_source) {
    return sf64_from_pair(sf64_pair_add_high(sf64_magnitude(a), sf64_sign_bit(sign_source)));
}

// Twice the distance of |a|'s high word above `least`. Below it this wraps, so one comparison tests a range.
uint sf64_twice_above(sf64 a, uint least) { return (a.hi - least) * 2u; }

bool sf64_signbit(sf64 a) { return sf64_top_bit_set(a.hi); }
bool sf64_iszero(sf64 a) { return sf64_pair_is_zero(sf64_magnitude(a)); }
bool sf64_isnan(sf64 a) { return sf64_smaller(sf64_infinity(), a); }
bool sf64_isinf(sf64 a) {
    return sf64_pair_equal(sf64_magnitude(a), sf64_to_pair(sf64_infinity()));
}
bool sf64_isfinite(sf64 a) { return sf64_twice_high(a) < SF64_EXPONENT * 2u; }
bool sf64_isnormal(sf64 a) {
    return sf64_twice_above(a, SF64_HIDDEN) < (SF64_EXPONENT - SF64_HIDDEN) * 2u;
}

// Between 2^-511 and 2^511, no product or quotient overflows or underflows.
static const uint SF64_LEAST_MODERATE = 0x20000000u;
static const uint SF64_LEAST_EXTREME = 0x5FE00000u;

bool sf64_either_extreme(sf64 a, sf64 b) {
    const uint x = sf64_twice_above(a, SF64_LEAST_MODERATE);
    const uint y = sf64_twice_above(b, SF64_LEAST_MODERATE);
    return sf64_word_select(x > y, x, y) >= (SF64_LEAST_EXTREME - SF64_LEAST_MODERATE) * 2u;
}

// Neither for a finite number other than zero, and both for a NaN: so a product has what either factor has.
struct sf64_kind {
    bool zero;
    bool infinite;
};

sf64_kind sf64_kind_of(bool zero_or_nan, bool infinite_or_nan) {
    sf64_kind kind;
    kind.zero = zero_or_nan;
    kind.infinite = infinite_or_nan;
    return kind;
}

bool sf64_is_special(sf64_kind kind) { return kind.zero || kind.infinite; }

sf64_kind sf64_product_kind(sf64_kind a, sf64_kind b) {
    return sf64_kind_of(a.zero || b.zero, a.infinite || b.infinite);
}

sf64_kind sf64_classify(sf64 a) {
    const sf64_pair magnitude = sf64_magnitude(a);
    const sf64_pair previous = sf64_pair_sub(magnitude, sf64_pair_of(0u, 1u)); // zero wraps around
    return sf64_kind_of(previous.hi >= SF64_EXPONENT, magnitude.hi >= SF64_EXPONENT);
}

// A magnitude: significand / 2^52 times a biased power of two. Padded, since tcc 0.9.27 overwrites the word
// after a returned struct of 12 bytes.
struct sf64_fields {
    sf64_pair significand;
    int exponent;
};

sf64_fields sf64_fields_of(int exponent, sf64_pair significand) {
    sf64_fields x;
    x.significand = significand;
    x.exponent = exponent;
    return x;
}

// The fields as they stand: zeros and subnormals get the exponent 1 and no hidden bit. The sign stays in the
// significand's top bit, for the next shift to drop.
sf64_fields sf64_split(sf64 a) {
    const int steps = sf64_int_max(sf64_exponent_field(a) - 1, 0);
    return sf64_fields_of(steps + 1, sf64_pair_add_high(sf64_to_pair(a), uint(steps) * 0xFFF00000u));
}

// So low that it drags a product's exponent below all others. Unpacked, it is SF64_UNP_ZERO.
static const int SF64_ZERO_EXPONENT = (-int(0x1040));

// The fields with the leading bit at 52 + `further`, even for a subnormal. Zero gets SF64_ZERO_EXPONENT.
sf64_fields sf64_split_normalized(sf64 a, uint further) {
    const sf64_fields x = sf64_split(sf64_abs(a));
    const uint shift = sf64_pair_leading_zeros(x.significand, uint(12 - SF64_ZERO_EXPONENT)) - 11u;
    return sf64_fields_of(x.exponent - int(shift), sf64_pair_shift_left(x.significand, shift + further));
}

// From 63 on, a shift to the right leaves a significand all fraction, and below a half.
uint sf64_clamp_shift(int count) {
    return uint(sf64_int_max(sf64_int_min(count, 63), 0));
}

// ==== Unpacked numbers =====================================================================================

// An unpacked exponent is the packed field plus SF64_UNP_OFFSET, and goes on down through the subnormals.
// Zero, infinity and NaN lie so far out that the range test on a result's exponent finds them too. The low 12
// bits alone keep the order of magnitudes.
static const int SF64_UNP_ZERO = 0;
static const int SF64_UNP_OFFSET = int(0x1040);
static const int SF64_UNP_ONE = int(0x143F);
static const int SF64_UNP_LARGEST = int(0x183E);
static const int SF64_UNP_INFINITY = int(0x583F);
static const int SF64_UNP_NAN = int(0x683F);

sf64_unp sf64_unp_of(uint sign, int exponent, sf64_pair significand) {
    sf64_unp a;
    a.significand = significand;
    a.exponent = exponent;
    a.sign = sign;
    return a;
}

sf64_unp sf64_unp_neg(sf64_unp a) {
    return sf64_unp_of(a.sign ^ SF64_SIGN, a.exponent, a.significand);
}
sf64_unp sf64_unp_abs(sf64_unp a) { return sf64_unp_of(0u, a.exponent, a.significand); }

sf64_kind sf64_unp_classify(sf64_unp a) {
    const bool zero_or_nan = uint(a.exponent - 1) >= uint(SF64_UNP_INFINITY); // zero wraps around
    return sf64_kind_of(zero_or_nan, a.exponent >= SF64_UNP_INFINITY);
}

// Whether |a| < |b|, with NaNs above infinity.
bool sf64_unp_smaller(sf64_unp a, sf64_unp b) {
    return sf64_pair_less(sf64_pair_add_high(a.significand, uint(a.exponent) << 20u),
            sf64_pair_add_high(b.significand, uint(b.exponent) << 20u));
}

sf64_unp sf64_unpack_any(sf64 a) {
    sf64_unp x = sf64_unp_of(sf64_sign_bit(a), SF64_UNP_ZERO, sf64_pair_of(0u, 0u));
    if (SF64_RARE(!sf64_iszero(a))) { // zeros, the commonest reason to be here, skip this
        const sf64_fields fields = sf64_split_normalized(a, 0u);
        const int special = sf64_int_select(sf64_isnan(a), SF64_UNP_NAN, SF64_UNP_INFINITY);
        const int exponent = sf64_int_select(sf64_isfinite(a), fields.exponent + SF64_UNP_OFFSET, special);
        x = sf64_unp_of(x.sign, exponent, fields.significand);
    }
    return x;
}

sf64_unp sf64_unpack(sf64 a) {
    const int field = int(sf64_twice_above(a, SF64_HIDDEN) >> 21u) + 1; // shares isnormal's work
    sf64_unp x = sf64_unp_of(sf64_sign_bit(a), field + SF64_UNP_OFFSET, sf64_significand(a));
    if (SF64_RARE(!sf64_isnormal(a))) {
        x = sf64_unpack_any(a);
    }
    return x;
}

// The exponents of infinity and NaN wrap around to all ones.
sf64 sf64_pack(sf64_unp a) {
    const int exponent = a.exponent - SF64_UNP_OFFSET;
    sf64 result = sf64_assemble(a.sign, exponent, a.significand);
    if (SF64_RARE(exponent < 1)) {
        const sf64_pair significand = sf64_pair_shift_right(a.significand, sf64_clamp_shift(1 - exponent)).hi;
        result = sf64_assemble(a.sign, sf64_int_max(exponent, 1), significand);
    }
    return result;
}

// ==== Rounding =============================================================================================

// A result before rounding. The significand's whole part is below 2^53, and for a normal number at least
// 2^52. Of its fraction only the top bit must be exact, and whether the rest is zero.
struct sf64_unrounded {
    sf64_quad significand;
    int exponent; // biased as the result's will be, packed or unpacked
    uint sign;
};

sf64_unrounded sf64_unrounded_of(uint sign, int exponent, sf64_quad significand) {
    sf64_unrounded x;
    x.significand = significand;
    x.exponent = exponent;
    x.sign = sign;
    return x;
}

sf64_unrounded sf64_scale(sf64_unrounded x, int power) {
    return sf64_unrounded_of(x.sign, x.exponent + power, x.significand);
}

// Puts `lost`, bits from far below, into the fraction's low word: there they count only as zero or not.
sf64_quad sf64_with_sticky(sf64_quad x, sf64_pair lost) {
    return sf64_quad_of(x.hi, sf64_pair_or(x.lo, sf64_pair_of(0u, lost.hi | lost.lo)));
}

// All but the three directed modes.
bool sf64_rounds_to_nearest(uint mode) { return mode - SF64_ROUND_DOWN >= 3u; }

// Whether the mode is directed away from zero, for this sign.
bool sf64_rounds_outward(uint sign, uint mode) {
    return mode == sf64_word_select(sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
}

// For results that are never ties: the cheaper of the two modes that round to nearest.
uint sf64_without_ties(uint mode) {
    return sf64_word_select(mode == SF64_ROUND_NEAREST, SF64_ROUND_NEAREST_AWAY, mode);
}

// The one rounding step. To nearest a tie goes up, and to nearest-even it then loses its lowest bit.
sf64_pair sf64_round_magnitude(sf64_quad x, uint sign, uint mode) {
    const bool inexact = !sf64_pair_is_zero(x.lo);
    const bool tie = sf64_pair_equal(x.lo, sf64_pair_of(0x80000000u, 0u));
    const uint nearest = uint(sf64_top_bit_set(x.lo.hi));
    const uint directed = uint(sf64_rounds_outward(sign, mode) && inexact);
    const sf64_pair increment =
            sf64_pair_of(0u, sf64_word_select(sf64_rounds_to_nearest(mode), nearest, directed));
    return sf64_pair_make_even_if(tie && mode == SF64_ROUND_NEAREST, sf64_pair_add(x.hi, increment));
}

// Right if the exponent, with any part of it that is in `top`, is that of a normal number.
sf64 sf64_round_normal(uint top, sf64_unrounded x, uint mode) {
    return sf64_assemble(top, x.exponent, sf64_round_magnitude(x.significand, x.sign, mode));
}

// Whether rounding at this packed exponent may overflow or underflow.
bool sf64_is_extreme(int exponent) {
    return uint(exponent - 1) >= uint(SF64_LARGEST_EXPONENT - 1);
}

// A result of the given kind. The ordinary kind stands for overflow, which stops at the largest number if the
// mode rounds inward.
sf64 sf64_special(sf64_kind kind, uint sign, uint mode) {
    const bool nearest = sf64_rounds_to_nearest(mode);
    const bool outward = sf64_rounds_outward(sign, mode);
    const uint step_back = sf64_word_select(sf64_is_special(kind) || nearest || outward, 0u, 0xFFFFFFFFu);
    const uint zero_or_nan = sf64_word_select(kind.infinite, SF64_NAN, sign);
    return sf64_from_words(sf64_word_select(kind.zero, zero_or_nan, (sign | SF64_EXPONENT) + step_back),
            step_back);
}

// Rounds at any exponent. If the kind is special, it and the sign decide the result.
sf64 sf64_round_any(sf64_unrounded x, sf64_kind kind, uint mode) {
    const bool settled = sf64_is_special(kind) || x.exponent > SF64_LARGEST_EXPONENT;
    sf64 result = sf64_special(kind, x.sign, mode);
    if (SF64_RARE(!settled)) { // zeros, the commonest reason to be here, skip this
        const uint shift = sf64_clamp_shift(1 - x.exponent);
        sf64_quad subnormal =
                sf64_with_sticky(sf64_pair_shift_right(x.significand.hi, shift), x.significand.lo);
        subnormal.lo = sf64_pair_select(shift != 0u, subnormal.lo, x.significand.lo);
        const sf64_pair rounded = sf64_round_magnitude(subnormal, x.sign, mode);
        result = sf64_select(settled, result, sf64_assemble(x.sign, sf64_int_max(x.exponent, 1), rounded));
    }
    return result;
}

// Right unless sf64_needs_mending says otherwise; then sf64_mend is.
sf64_unp sf64_round_unpacked(sf64_unrounded x, uint mode) {
    return sf64_unp_of(x.sign, x.exponent, sf64_round_magnitude(x.significand, x.sign, mode));
}

// Whether rounding took the significand up to 2^53.
bool sf64_carried_out(sf64_unp rounded) { return rounded.significand.hi >= SF64_HIDDEN * 2u; }

bool sf64_needs_mending(sf64_unp rounded) {
    const bool carried = sf64_carried_out(rounded);
    return sf64_is_extreme(rounded.exponent - SF64_UNP_OFFSET) || carried;
}

// Rounds at any exponent to the unpacked form, by way of the packed one.
sf64_unp sf64_mend(sf64_unrounded x, sf64_kind kind, uint mode) {
    return sf64_unpack_any(sf64_round_any(sf64_scale(x, -SF64_UNP_OFFSET), kind, mode));
}

// ==== Addition =============================================================================================

// Of an exact zero sum, from the terms' signs in bit 31. If they differ, it is positive unless rounding down.
uint sf64_zero_sum_sign(uint a, uint b, uint mode) {
    return sf64_word_select(mode == SF64_ROUND_DOWN, a | b, a & b) & SF64_SIGN;
}

// Two numbers made ready to add: their magnitudes in order.
struct sf64_terms {
    sf64_fields larger;
    sf64_fields smaller;
    uint sign;             // the larger one's
    uint signs_differ;     // in bit 31
    uint zero_sign;        // the sum's, should it be zero
};

// The sum's magnitude with ten guard bits, which gives its whole part 64 bits at most. The smaller term is in
// two's complement, so the bits that it loses are a positive fraction whatever its sign.
sf64_quad sf64_sum(sf64_terms terms) {
    const sf64_pair term = sf64_pair_scale_signed(terms.smaller.significand, 10u, terms.signs_differ);
    const int distance = sf64_int_min(terms.larger.exponent - terms.smaller.exponent, 63);
    const sf64_quad aligned = sf64_pair_shift_right(term, uint(distance));
    return sf64_quad_of(sf64_pair_scale_add(terms.larger.significand, 10u, aligned.hi), aligned.lo);
}

// Whether the terms cancelled to 53 bits or fewer. Such a sum needs no rounding.
bool sf64_cancelled(sf64_quad sum) { return sum.hi.hi < SF64_HIDDEN * 2u; }

// The usual case, in which the bits beyond 53 become the fraction.
sf64_unrounded sf64_trim_sum(sf64_terms terms, sf64_quad sum) {
    const int surplus = sf64_top_bit(sum.hi.hi) - 20;
    const sf64_quad trimmed = sf64_pair_shift_right_short(sum.hi, uint(surplus));
    return sf64_unrounded_of(terms.sign, terms.larger.exponent + surplus - 10,
            sf64_with_sticky(trimmed, sum.lo));
}

// Any case. The exponent falls no lower than `least`, and zero's falls that far.
sf64_unrounded sf64_normalize_sum(sf64_terms terms, sf64_quad sum, int least) {
    const uint shift = sf64_pair_leading_zeros(sum.hi, uint(terms.larger.exponent + 1 - least));
    const sf64_quad trimmed = sf64_pair_shift_right_short(sf64_pair_shift_left(sum.hi, shift), 11u);
    const uint sign = sf64_word_select(sf64_pair_is_zero(sum.hi), terms.zero_sign, terms.sign);
    return sf64_unrounded_of(sign, terms.larger.exponent + 1 - int(shift), sf64_with_sticky(trimmed, sum.lo));
}

// Ordinary if both terms are finite, which is when their exponents are at most `largest`.
sf64_kind sf64_sum_kind(sf64_terms terms, bool larger_is_nan, int largest) {
    const bool opposed_infinities = sf64_top_bit_set(terms.signs_differ) && terms.smaller.exponent > largest;
    return sf64_kind_of(larger_is_nan || opposed_infinities, terms.larger.exponent > largest);
}

sf64 sf64_add_r(sf64 a, sf64 b, uint mode) {
    const bool swap = sf64_smaller(a, b);
    const sf64 larger = sf64_select(swap, b, a);
    sf64_terms terms;
    terms.larger = sf64_split(larger);
    terms.smaller = sf64_split(sf64_select(swap, a, b));
    terms.sign = sf64_sign_bit(larger);
    terms.signs_differ = a.hi ^ b.hi;
    terms.zero_sign = sf64_zero_sum_sign(a.hi, b.hi, mode);

    const sf64_quad sum = sf64_sum(terms);
    sf64 result = sf64_round_normal(terms.sign, sf64_trim_sum(terms, sum), mode);

    // Trimming raises the exponent by 1 at most, and lowers it by 9.
    const bool extreme = uint(terms.larger.exponent - 10) >= uint(SF64_LARGEST_EXPONENT - 10);
    const bool cancelled = sf64_cancelled(sum);
    if (SF64_RARE(extreme || cancelled)) {
        const sf64_unrounded x = sf64_normalize_sum(terms, sum, 1);
        result = sf64_assemble(x.sign, x.exponent, x.significand.hi);
        if (SF64_RARE(terms.larger.exponent >= SF64_LARGEST_EXPONENT || !cancelled)) {
            const sf64_kind kind = sf64_sum_kind(terms, sf64_isnan(larger), SF64_LARGEST_EXPONENT);
            const bool beyond = kind.infinite || x.exponent > SF64_LARGEST_EXPONENT;
            result = sf64_select(beyond, sf64_special(kind, x.sign, mode),
                    sf64_round_normal(x.sign, x, mode));
        }
    }
    return result;
}

// Unpacked sums need no test for underflow: those so small are exact.
sf64_unp sf64_mend_sum(sf64_terms terms, sf64_unrounded x, uint mode) {
    const sf64_pair rounded = sf64_round_magnitude(x.significand, x.sign, mode);
    const uint carry = rounded.hi >> 21u;
    const int exponent = x.exponent + int(carry);
    const sf64_pair significand = sf64_pair_add_high(rounded, carry * 0xFFF00000u);

    const sf64_kind kind = sf64_sum_kind(terms, terms.larger.exponent == SF64_UNP_NAN, SF64_UNP_LARGEST);
    const bool beyond = kind.infinite || exponent > SF64_UNP_LARGEST;
    const sf64 special = sf64_special(kind, x.sign, mode);
    const int overflow_exponent = sf64_int_select(special.lo == 0u, SF64_UNP_INFINITY, SF64_UNP_LARGEST);
    const int special_exponent = sf64_int_select(kind.zero, SF64_UNP_NAN, overflow_exponent);
    return sf64_unp_of(sf64_sign_bit(special), sf64_int_select(beyond, special_exponent, exponent),
            sf64_pair_select(beyond, sf64_significand(special), significand));
}

sf64_unp sf64_unp_add_r(sf64_unp a, sf64_unp b, uint mode) {
    const bool swap = sf64_unp_smaller(a, b);
    sf64_terms terms;
    terms.larger.significand = sf64_pair_select(swap, b.significand, a.significand);
    terms.larger.exponent = sf64_int_max(a.exponent, b.exponent);
    terms.smaller.significand = sf64_pair_select(swap, a.significand, b.significand);
    terms.smaller.exponent = sf64_int_min(a.exponent, b.exponent);
    terms.sign = sf64_word_select(swap, b.sign, a.sign);
    terms.signs_differ = a.sign ^ b.sign;
    terms.zero_sign = sf64_zero_sum_sign(a.sign, b.sign, mode);

    const sf64_quad sum = sf64_sum(terms);
    sf64_unp result = sf64_round_unpacked(sf64_trim_sum(terms, sum), mode);

    const bool extreme = terms.larger.exponent >= SF64_UNP_LARGEST;
    const bool cancelled = sf64_cancelled(sum);
    const bool carried = sf64_carried_out(result);
    if (SF64_RARE(extreme || cancelled || carried)) {
        const sf64_unrounded x = sf64_normalize_sum(terms, sum, SF64_UNP_ZERO);
        result = sf64_unp_of(x.sign, x.exponent, x.significand.hi);
        if (SF64_RARE(extreme || !cancelled)) {
            result = sf64_mend_sum(terms, x, mode);
        }
    }
    return result;
}

// ==== Multiplication =======================================================================================

// Two numbers made ready to multiply.
struct sf64_factors {
    sf64_pair x;      // significands, with their leading bits at 52 and 63
    sf64_pair y;
    int exponent;     // the product's, if the significands' product is below 2
};

sf64_factors sf64_factors_of(sf64_pair x, sf64_pair y, int exponent) {
    sf64_factors factors;
    factors.x = x;
    factors.y = y;
    factors.exponent = exponent;
    return factors;
}

sf64_factors sf64_normal_factors(sf64 a, sf64 b, int exponent) {
    const sf64_pair y = sf64_pair_or(sf64_pair_shift_left(sf64_to_pair(b), 11u),
            sf64_pair_of(0x80000000u, 0u));
    return sf64_factors_of(sf64_significand(a), y, exponent);
}

static const int SF64_INFINITE_PRODUCT = 4096; // an exponent that no other product has

// If a or b is zero, so is y. If either is a NaN, x has a payload.
sf64_factors sf64_any_factors(sf64 a, sf64 b) {
    // Only the smaller needs normalizing. If both are subnormal, the product is too small to tell.
    const bool swap = sf64_smaller(a, b);
    const sf64 larger = sf64_select(swap, b, a);
    const sf64_fields smaller = sf64_split_normalized(sf64_select(swap, a, b), 11u);
    const int finite = sf64_exponent_field(larger) + smaller.exponent - SF64_BIAS;
    const int exponent = sf64_int_select(sf64_isfinite(larger), finite, SF64_INFINITE_PRODUCT);
    return sf64_factors_of(sf64_significand(larger), smaller.significand, exponent);
}

sf64_kind sf64_factors_kind(sf64_factors factors) {
    const bool infinite = factors.exponent == SF64_INFINITE_PRODUCT;
    const bool payload = !sf64_pair_equal(factors.x, sf64_pair_of(SF64_HIDDEN, 0u));
    return sf64_kind_of(factors.y.hi == 0u || (infinite && payload), infinite);
}

sf64_factors sf64_unp_factors(sf64_unp a, sf64_unp b) {
    const sf64_pair y = sf64_pair_shift_left(b.significand, 11u);
    return sf64_factors_of(a.significand, y, a.exponent + b.exponent - SF64_UNP_ONE);
}

// The product of the significands alone. Its high half has its leading bit at 51 or 52: exponent 0 or 1.
sf64_unrounded sf64_product(uint sign, sf64_factors factors) {
    const sf64_quad product = sf64_pair_mul(factors.x, factors.y);
    return sf64_unrounded_of(sign, int(product.hi.hi >> 20u), sf64_quad_double_if_low(product));
}

// For moderate operands the signs and exponents are added where they are, in the high words.
sf64 sf64_mul_r(sf64 a, sf64 b, uint mode) {
    const bool extreme = sf64_either_extreme(a, b);
    sf64_factors factors = sf64_normal_factors(a, b, 0);
    if (SF64_RARE(extreme)) {
        factors = sf64_any_factors(a, b);
    }
    const sf64_unrounded product = sf64_product(sf64_product_sign(a, b), factors);
    sf64 result = sf64_round_normal(sf64_top(a) + sf64_top(b) - SF64_ONE, product, mode);
    if (SF64_RARE(extreme)) {
        result = sf64_round_any(sf64_scale(product, factors.exponent), sf64_factors_kind(factors), mode);
    }
    return result;
}

sf64_unp sf64_unp_mul_r(sf64_unp a, sf64_unp b, uint mode) {
    const sf64_factors factors = sf64_unp_factors(a, b);
    const sf64_unrounded product = sf64_scale(sf64_product(a.sign ^ b.sign, factors), factors.exponent);
    sf64_unp result = sf64_round_unpacked(product, mode);
    if (SF64_RARE(sf64_needs_mending(result))) {
        result = sf64_mend(product, sf64_product_kind(sf64_unp_classify(a), sf64_unp_classify(b)), mode);
    }
    return result;
}

// ==== Fused multiply-add ===================================================================================

// Normalizes a 128-bit sum whose high half has too few bits left: the top 64, with the rest jammed.
sf64_fields sf64_normalize_fused(sf64_quad sum, int exponent) {
    const sf64_quad magnitude = sf64_quad_abs(sum);
    const bool narrow = sf64_pair_is_zero(magnitude.hi);
    const sf64_quad x = sf64_quad_select(narrow, sf64_quad_of(magnitude.lo, sf64_pair_of(0u, 0u)), magnitude);
    const uint shift = sf64_pair_leading_zeros(x.hi, 63u);
    const sf64_pair raised = sf64_pair_shift_right(sf64_pair_shift_right_short(x.lo, 1u).hi, 63u - shift).hi;
    const sf64_pair top = sf64_pair_or(sf64_pair_shift_left(x.hi, shift), raised);
    const int lowered = exponent - sf64_int_select(narrow, 64, 0) - int(shift);
    return sf64_fields_of(lowered, sf64_quad_jam(sf64_quad_of(top, sf64_pair_shift_left(x.lo, shift))));
}

// The factors' product plus c. Only bit 31 of each sign counts. A zero result has the exponent 0.
sf64_unrounded sf64_fused(uint product_sign, sf64_factors factors, uint addend_sign, sf64_fields c,
        uint mode) {
    // In a frame of 128 bits, the product's leading bit is at 123 or 124 and the addend's at 125.
    const sf64_quad product = sf64_pair_mul(sf64_pair_shift_left(factors.x, 8u), factors.y);
    const int frame = sf64_int_max(factors.exponent, c.exponent - 2); // the exponent of bit 123
    const int gap = factors.exponent - (c.exponent - 2);
    sf64_pair addend = sf64_pair_shift_left(c.significand, 9u);
    if (SF64_RARE(gap > 63)) { // one shift will not take it all the way
        addend = sf64_quad_jam(sf64_pair_shift_right(addend, sf64_clamp_shift(gap - 63)));
    }

    // One term moves right. If that is the product, at most one bit can cancel, so its high half is enough.
    const uint signs_differ = product_sign ^ addend_sign;
    const sf64_quad staying = sf64_quad_select(gap < 0, sf64_quad_of(addend, sf64_pair_of(0u, 0u)), product);
    const sf64_pair moving = sf64_pair_select(gap < 0, sf64_quad_jam(product), addend);
    const uint distance = uint(sf64_int_min(sf64_int_select(gap < 0, -gap, gap), 63));
    const sf64_quad aligned =
            sf64_pair_shift_right(sf64_pair_scale_signed(moving, 0u, signs_differ), distance);
    const sf64_quad sum = sf64_quad_add(staying, aligned);
    uint sign = sf64_word_select(gap < 0, addend_sign, product_sign) ^ sum.hi.hi;

    // The bits of `top` beyond 53 become the fraction. Its lowest bit is jammed, so there must be two.
    sf64_pair top = sf64_pair_scale_signed(sf64_quad_jam(sum), 0u, sum.hi.hi);
    int surplus = sf64_top_bit(top.hi) - 20;
    int exponent = frame + surplus - 7;
    if (SF64_RARE(surplus < 2)) {
        const sf64_fields normalized = sf64_normalize_fused(sum, frame + 4);
        top = normalized.significand;
        surplus = 11;
        exponent = sf64_int_select(top.hi == 0u, 0, normalized.exponent);
        sign = sf64_word_select(top.hi == 0u, sf64_zero_sum_sign(product_sign, addend_sign, mode), sign);
    }
    return sf64_unrounded_of(sign & SF64_SIGN, exponent, sf64_pair_shift_right_short(top, uint(surplus)));
}

// Rounds a fused result at any exponent, given the kinds and signs of its two terms.
sf64 sf64_round_fused(sf64_unrounded x, sf64_kind product, uint product_sign, sf64_kind addend,
        uint addend_sign, uint mode) {
    const bool opposed = addend.infinite && product_sign != addend_sign;
    const bool invalid = (product.infinite && (product.zero || opposed)) || (addend.infinite && addend.zero);
    const uint sign = sf64_word_select(addend.infinite, addend_sign,
            sf64_word_select(product.infinite, product_sign, x.sign));
    const sf64_kind kind = sf64_kind_of(invalid, product.infinite || addend.infinite);
    return sf64_round_any(sf64_unrounded_of(sign, x.exponent, x.significand), kind, mode);
}

sf64 sf64_fma_r(sf64 a, sf64 b, sf64 c, uint mode) {
    // These count from 2^-511, so their sum is 1 short of the product's biased exponent.
    const uint exponents = (sf64_twice_above(a, SF64_LEAST_MODERATE) >> 21u) +
            (sf64_twice_above(b, SF64_LEAST_MODERATE) >> 21u);
    sf64_factors factors = sf64_normal_factors(a, b, int(exponents) + 1);
    if (SF64_RARE(sf64_either_extreme(a, b))) {
        factors = sf64_any_factors(a, b);
    }
    const sf64_fields addend = sf64_split(c);
    const sf64_unrounded sum = sf64_fused(a.hi ^ b.hi, factors, c.hi, addend, mode);
    sf64 result = sf64_round_normal(sum.sign, sum, mode);
    if (SF64_RARE(sf64_is_extreme(sum.exponent) || addend.exponent > SF64_LARGEST_EXPONENT)) {
        result = sf64_round_fused(sum, sf64_factors_kind(factors), sf64_product_sign(a, b), sf64_classify(c),
                sf64_sign_bit(c), mode);
    }
    return result;
}

sf64_unp sf64_unp_fma_r(sf64_unp a, sf64_unp b, sf64_unp c, uint mode) {
    const uint sign = a.sign ^ b.sign;
    const sf64_unrounded sum = sf64_fused(sign, sf64_unp_factors(a, b), c.sign,
            sf64_fields_of(c.exponent, c.significand), mode);
    sf64_unp result = sf64_round_unpacked(sum, mode);
    if (SF64_RARE(sf64_needs_mending(result))) {
        const sf64_kind product = sf64_product_kind(sf64_unp_classify(a), sf64_unp_classify(b));
        const sf64_unrounded rebiased = sf64_scale(sum, -SF64_UNP_OFFSET);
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
uint sf64_refine_reciprocal(uint x, uint seed) {
    return seed + sf64_mul_high_short(seed, sf64_reciprocal_shortfall(x, seed));
}

struct sf64_root_estimate {
    uint half_first;
    uint reciprocal;
};

// The root of a 64-bit number, from its top word x >= 2^30 and its seed. Twice half_first is low by 0 to less
// than 12. Times `reciprocal` it is 2^63, never high and less than 2^-27 of itself low.
sf64_root_estimate sf64_refine_root(uint x, uint seed) {
    const uint rough = sf64_mul_high(x, seed);
    const uint shortfall = sf64_root_shortfall(rough, seed);
    sf64_root_estimate estimate;
    estimate.half_first = rough + sf64_mul_high_short(rough, shortfall) - 1u;
    estimate.reciprocal = seed + sf64_mul_high_short(seed, shortfall) - 2u;
    return estimate;
}

// The significand first * 2^21 + second / 2^6, plus a little or minus a little as the remainder says. `first`
// is never high, so `second` is not 0 when the remainder is negative.
sf64_quad sf64_join_digits(uint first, uint second, sf64_pair remainder) {
    const uint settled = second - uint(sf64_top_bit_set(remainder.hi));
    const sf64_pair low = sf64_widen(settled, 26u);
    const sf64_pair whole = sf64_pair_add(sf64_widen(first, 21u), sf64_pair_of(0u, low.hi));
    return sf64_with_sticky(sf64_quad_of(whole, sf64_pair_of(low.lo, 0u)), remainder);
}

// Twice the quotient of two significands, which gives the exponent 0 or 1.
sf64_unrounded sf64_quotient(uint sign, sf64_pair x, sf64_pair y) {
    const sf64_pair twice_y = sf64_pair_of(y.hi * 2u + uint(sf64_top_bit_set(y.lo)), y.lo * 2u);
    const sf64_pair minus_twice_y = sf64_pair_sub(sf64_pair_of(0u, 0u), twice_y);
    const uint reciprocal = sf64_refine_reciprocal(sf64_pair_word(y, 21u), sf64_reciprocal_seed(y.hi));

    // 2^31 * x / y is below 2^32, so `first` lacks some L from 0 to 14: 12 for the reciprocal, 1 for the bits
    // cut from x and 1 for the product. `rest` is 2^32 * x - 2 * y * first = 2 * y * L, which is below 2^58.
    const uint first = sf64_mul_high(sf64_pair_word(x, 21u), reciprocal);
    const sf64_pair rest = sf64_pair_mul_add(minus_twice_y, first, sf64_pair_of(x.lo, 0u));

    // The product is 2^27 * L < 2^31, low by less than 5.25 + 1 + 1 in the same way. Rounded to a multiple of
    // 16, half the least last place, it is within 15. So the remainder, 2 * y * (2^27 * L - second), is below
    // 2^58 in size.
    const uint second = (sf64_mul_high(sf64_pair_word(rest, 26u), reciprocal) + 8u) & 0xFFFFFFF0u;
    const sf64_pair remainder = sf64_pair_mul_add(minus_twice_y, second, sf64_pair_shift_left(rest, 27u));

    const sf64_quad quotient = sf64_join_digits(first, second, remainder);
    return sf64_unrounded_of(sign, int(quotient.hi.hi >> 20u), sf64_quad_double_if_low(quotient));
}

// The divisor's zero and infinity change places.
sf64_kind sf64_quotient_kind(sf64_kind a, sf64_kind b) {
    return sf64_product_kind(a, sf64_kind_of(b.infinite, b.zero));
}

// Only a subnormal quotient can be a tie.
sf64 sf64_div_r(sf64 a, sf64 b, uint mode) {
    const bool extreme = sf64_either_extreme(a, b);
    sf64_pair x = sf64_significand(a);
    sf64_pair y = sf64_significand(b);
    int exponent = 0;
    if (SF64_RARE(extreme)) {
        const sf64_fields dividend = sf64_split_normalized(a, 0u);
        const sf64_fields divisor = sf64_split_normalized(b, 0u);
        x = dividend.significand;
        y = divisor.significand;
        exponent = dividend.exponent - divisor.exponent + SF64_BIAS - 1;
    }
    const sf64_unrounded quotient = sf64_quotient(sf64_product_sign(a, b), x, y);
    sf64 result = sf64_round_normal(sf64_top(a) - sf64_top(b) + SF64_HALF, quotient, sf64_without_ties(mode));
    if (SF64_RARE(extreme)) {
        const sf64_kind kind = sf64_quotient_kind(sf64_classify(a), sf64_classify(b));
        result = sf64_round_any(sf64_scale(quotient, exponent), kind, mode);
    }
    return result;
}

sf64_unp sf64_unp_div_r(sf64_unp a, sf64_unp b, uint mode) {
    const int exponent = a.exponent - b.exponent + SF64_UNP_ONE - 1;
    const sf64_unrounded quotient =
            sf64_scale(sf64_quotient(a.sign ^ b.sign, a.significand, b.significand), exponent);
    sf64_unp result = sf64_round_unpacked(quotient, sf64_without_ties(mode));
    const bool extreme_divisor = sf64_is_extreme(b.exponent - SF64_UNP_OFFSET); // 0 / 0 would look like 1 / 1
    if (SF64_RARE(sf64_needs_mending(result) || extreme_divisor)) {
        result = sf64_mend(quotient, sf64_quotient_kind(sf64_unp_classify(a), sf64_unp_classify(b)), mode);
    }
    return result;
}

// The rounded root of a significand, which is first doubled if `doubled` is 1. No root is a tie.
sf64_pair sf64_root(sf64_pair significand, uint doubled, uint mode) {
    const sf64_pair x = sf64_pair_shift_left(significand, 10u + doubled); // at least 2^62
    const sf64_root_estimate estimate =
            sf64_refine_root(x.hi, sf64_reciprocal_root_seed(significand.hi, doubled));

    // `first` lacks some L from 0 to 12 of sqrt(x). `rest` is L * (sqrt(x) + first), which is below 2^37.
    const uint first = estimate.half_first * 2u;
    const sf64_pair rest = sf64_pair_sub(x, sf64_mul_wide(first, first));

    // (sqrt(x) + first) * reciprocal is 2^64, within 2^-27 of itself. So the product is 2^27 * L < 2^31, off
    // by less than 12 + 1 + 1. Rounded to a multiple of 32, half a last place, it is within 30.
    const uint steps = (sf64_mul_high(sf64_pair_word(rest, 5u), estimate.reciprocal) + 16u) >> 5u;
    const uint second = steps * 32u;

    // 2^52 * (x - (first + second / 2^27)^2). Its size is below 2^25 * 30 * 2^33 < 2^63, so it fits.
    const sf64_pair linear_part = sf64_pair_of((rest.lo << 20u) - estimate.half_first * steps, 0u);
    const sf64_pair remainder = sf64_pair_sub(linear_part, sf64_mul_wide(second, steps * 8u));
    return sf64_round_magnitude(sf64_join_digits(first, second, remainder), 0u, sf64_without_ties(mode));
}

// `root`, unless the operand is negative or special.
sf64 sf64_check_root(sf64 root, sf64_kind operand, uint sign) {
    const bool invalid = sign != 0u && (operand.infinite || !operand.zero);
    const sf64_kind kind = sf64_product_kind(operand, sf64_kind_of(invalid, invalid));
    return sf64_select(sf64_is_special(kind), sf64_special(kind, sign, SF64_ROUND_NEAREST), root);
}

// A root can neither overflow nor underflow.
sf64 sf64_sqrt_r(sf64 a, uint mode) {
    const bool unusual = a.hi - SF64_HIDDEN >= SF64_EXPONENT - SF64_HIDDEN; // negative, or not normal
    sf64_pair x = sf64_significand(a);
    uint twice_top = a.hi + SF64_ONE; // twice the root's exponent, in place; if that is odd, x is doubled
    if (SF64_RARE(unusual)) {
        const sf64_fields normalized = sf64_split_normalized(a, 0u);
        x = normalized.significand;
        twice_top = uint(normalized.exponent + SF64_BIAS) << 20u;
    }
    const sf64_pair root = sf64_root(x, uint((twice_top & SF64_HIDDEN) != 0u), mode);
    sf64 result = sf64_assemble((twice_top >> 1u) & SF64_EXPONENT, 0, root);
    if (SF64_RARE(unusual)) {
        result = sf64_check_root(result, sf64_classify(a), sf64_sign_bit(a));
    }
    return result;
}

sf64_unp sf64_unp_sqrt_r(sf64_unp a, uint mode) {
    const int twice_exponent = a.exponent + SF64_UNP_ONE;
    sf64_unp result = sf64_unp_of(0u, twice_exponent >> 1u,
            sf64_root(a.significand, uint(twice_exponent) & 1u, mode));
    const bool unusual = sf64_is_extreme(a.exponent - SF64_UNP_OFFSET) || a.sign != 0u;
    if (SF64_RARE(sf64_carried_out(result) || unusual)) {
        const sf64 root = sf64_assemble(0u, result.exponent - SF64_UNP_OFFSET, result.significand);
        result = sf64_unpack_any(sf64_check_root(root, sf64_unp_classify(a), a.sign));
    }
    return result;
}

// ==== Integers =============================================================================================

sf64 sf64_from_integer(uint sign, sf64_pair magnitude, uint mode) {
    const uint shift = sf64_pair_leading_zeros(magnitude, uint(SF64_BIAS) + 62u); // zero falls to exponent 1
    const sf64_quad significand = sf64_pair_shift_right_short(sf64_pair_shift_left(magnitude, shift), 11u);
    return sf64_assemble(sign, SF64_BIAS + 63 - int(shift), sf64_round_magnitude(significand, sign, mode));
}

sf64 sf64_from_u64_r(sf64_pair x, uint mode) {
    return sf64_from_integer(0u, sf64_pair_from_u64(x), mode);
}

sf64 sf64_from_i64_r(sf64_pair x, uint mode) {
    const sf64_pair words = sf64_pair_from_i64(x);
    return sf64_from_integer(words.hi & SF64_SIGN, sf64_pair_scale_signed(words, 0u, words.hi), mode);
}

// These two are exact, so they take the cheapest mode.
sf64 sf64_from_u32(uint x) {
    return sf64_from_integer(0u, sf64_pair_of(0u, x), SF64_ROUND_ZERO);
}

sf64 sf64_from_i32(int x) {
    const uint magnitude = sf64_word_select(x < 0, 0u - uint(x), uint(x));
    return sf64_from_integer(uint(x) & SF64_SIGN, sf64_pair_of(0u, magnitude), SF64_ROUND_ZERO);
}

static const uint SF64_UNIT_EXPONENT = 1075u; // at which the last place is 1

// The number of a's bits below the units place, modulo 2048: above SF64_UNIT_EXPONENT if |a| is 2^53 or more.
uint sf64_fraction_bits(sf64 a) {
    return (SF64_UNIT_EXPONENT * SF64_HIDDEN * 2u + 0x1FFFFFu - a.hi * 2u) >> 21u;
}

// |a| rounded to an integer, if it is below 2^53.
sf64_pair sf64_round_to_integer(sf64 a, uint mode) {
    sf64_quad x = sf64_pair_shift_right(sf64_significand(a),
            uint(sf64_int_min(int(sf64_fraction_bits(a)), 63)));
    x.lo = sf64_pair_select(sf64_iszero(a), sf64_pair_of(0u, 0u), x.lo);
    return sf64_round_magnitude(x, sf64_sign_bit(a), mode);
}

// a as a two's complement integer from -`lowest` to `highest`. No number with `safe_bits` or more fraction
// bits rounds to above `highest`.
sf64_pair sf64_saturate(sf64 a, sf64_pair lowest, sf64_pair highest, uint safe_bits, uint mode) {
    const bool negative = sf64_signbit(a);
    const bool large = sf64_fraction_bits(a) - safe_bits > SF64_UNIT_EXPONENT - safe_bits;
    sf64_pair magnitude = sf64_round_to_integer(a, mode);
    if (SF64_RARE((sf64_pair_is_zero(lowest) && negative) || large)) {
        const int shift = sf64_exponent_field(a) - int(SF64_UNIT_EXPONENT);
        const sf64_pair limit = sf64_pair_select(negative, lowest, highest);
        magnitude = sf64_pair_select(shift > 0, sf64_pair_shift_left(sf64_significand(a), uint(shift) & 63u),
                magnitude);
        magnitude = sf64_pair_select(sf64_pair_less(limit, magnitude) || shift > 11, limit, magnitude);
        magnitude = sf64_pair_select(sf64_isnan(a), sf64_pair_of(0u, 0u), magnitude);
    }
    return sf64_pair_scale_signed(magnitude, 0u, a.hi);
}

int sf64_to_i32_r(sf64 a, uint mode) {
    const sf64_pair highest = sf64_pair_of(0u, 0x7FFFFFFFu);
    return int(sf64_saturate(a, sf64_pair_of(0u, 0x80000000u), highest, 23u, mode).lo);
}

uint sf64_to_u32_r(sf64 a, uint mode) {
    return sf64_saturate(a, sf64_pair_of(0u, 0u), sf64_pair_of(0u, 0xFFFFFFFFu), 22u, mode).lo;
}

sf64_pair sf64_to_i64_r(sf64 a, uint mode) {
    const sf64_pair highest = sf64_pair_of(0x7FFFFFFFu, 0xFFFFFFFFu);
    return sf64_pair_to_i64(sf64_saturate(a, sf64_pair_of(0x80000000u, 0u), highest, 0u, mode));
}

sf64_pair sf64_to_u64_r(sf64 a, uint mode) {
    const sf64_pair highest = sf64_pair_of(0xFFFFFFFFu, 0xFFFFFFFFu);
    return sf64_pair_to_u64(sf64_saturate(a, sf64_pair_of(0u, 0u), highest, 0u, mode));
}

sf64 sf64_canonical(sf64 a) { return sf64_select(sf64_isnan(a), sf64_nan(), a); }

sf64 sf64_rint_r(sf64 a, uint mode) {
    // Below 1 the integer is 0 or 1, which belongs at the exponent of 1.
    const sf64_pair integer = sf64_round_to_integer(a, mode);
    const int shift = sf64_int_min(int(sf64_fraction_bits(a)), 52);
    const int exponent = sf64_int_select(sf64_pair_is_zero(integer), 1, int(SF64_UNIT_EXPONENT) - shift);
    const sf64 rounded = sf64_assemble(sf64_sign_bit(a), exponent,
            sf64_pair_shift_left(integer, uint(shift)));
    return sf64_select(sf64_fraction_bits(a) > SF64_UNIT_EXPONENT, sf64_canonical(a), rounded);
}

// ==== binary32, half and bfloat16 ==========================================================================

// A narrow format has `places` bits of fraction, and an exponent field that is binary64's less `rebias`. Its
// sign travels in bit 31.
static const int SF64_F32_PLACES = 23;
static const int SF64_F32_REBIAS = 896;
static const int SF64_F16_PLACES = 10;
static const int SF64_F16_REBIAS = 1008;
static const int SF64_BF16_PLACES = 7; // with binary32's exponent

// The magnitude of its infinity.
uint sf64_narrow_infinity(int places, int rebias) {
    return sf64_widen(uint(2 * (SF64_BIAS - rebias) + 1), uint(places)).lo;
}

sf64 sf64_from_narrow(uint sign, uint magnitude, int places, int rebias) {
    const uint infinity = sf64_narrow_infinity(places, rebias);
    const int shift = sf64_int_max(places - sf64_top_bit(magnitude), 0);
    const sf64_pair widened = sf64_pair_shift_left(sf64_pair_of(0u, magnitude), uint(52 - places + shift));
    const int exponent = sf64_int_select(magnitude == 0u, 1, rebias + 1 - shift);
    const uint beyond = sf64_word_select(magnitude > infinity, SF64_NAN, sign | SF64_EXPONENT);
    return sf64_select(magnitude >= infinity, sf64_from_words(beyond, 0u),
            sf64_assemble(sign, exponent, widened));
}

uint sf64_to_narrow(sf64 a, int places, int rebias, uint mode) {
    // All that overflows rounds as the largest binary64 number with the format's last exponent does.
    const uint sign = sf64_sign_bit(a);
    const sf64 highest = sf64_from_words(uint(2 * SF64_BIAS - rebias) * SF64_HIDDEN + SF64_FRACTION,
            0xFFFFFFFFu);
    const sf64_fields x = sf64_split(sf64_select(sf64_smaller(highest, a), highest, sf64_abs(a)));
    const int field = x.exponent - rebias;
    const uint shift = uint(sf64_int_min(53 - places - sf64_int_min(field, 1), 63));
    const uint rounded = sf64_round_magnitude(sf64_pair_shift_right(x.significand, shift), sign, mode).lo;
    const uint finite = rounded + sf64_widen(uint(sf64_int_max(field - 1, 0)), uint(places)).lo;
    const uint quiet = sf64_widen(1u, uint(places - 1)).lo;
    return sf64_word_select(sf64_isnan(a), quiet, sign) |
            sf64_word_select(sf64_isfinite(a), finite, sf64_narrow_infinity(places, rebias));
}

// binary32 is common enough for a shortcut, which moves a normal number's fields by 29 bits.
static const uint SF64_F32_HIDDEN = 0x00800000u;

sf64 sf64_from_f32_bits(uint bits) {
    // The arithmetic shift keeps the sign in place, and the mask clears its copies.
    const uint high = uint(int(bits) >> 3u) & 0x8FFFFFFFu;
    sf64 result = sf64_from_words(high + uint(SF64_F32_REBIAS) * SF64_HIDDEN, bits << 29u);
    if (SF64_RARE((bits - SF64_F32_HIDDEN) * 2u >= 254u * SF64_F32_HIDDEN * 2u)) { // not normal
        result = sf64_from_narrow(bits & SF64_SIGN, bits & SF64_MAGNITUDE, SF64_F32_PLACES, SF64_F32_REBIAS);
    }
    return result;
}

uint sf64_to_f32_bits_r(sf64 a, uint mode) {
    const uint sign = sf64_sign_bit(a);
    const sf64_pair rebiased = sf64_pair_add_high(sf64_to_pair(a), 0xC8000000u);
    uint result = sign + sf64_round_magnitude(sf64_pair_shift_right_short(rebiased, 29u), sign, mode).lo;
    // likewise
    if (SF64_RARE(sf64_twice_above(sf64_from_pair(rebiased), SF64_HIDDEN) >= 254u * SF64_HIDDEN * 2u)) {
        result = sf64_to_narrow(a, SF64_F32_PLACES, SF64_F32_REBIAS, mode);
    }
    return result;
}

sf64 sf64_from_bf16_bits(uint bits) { return sf64_from_f32_bits(bits << 16u); }

sf64 sf64_from_f16_bits(uint bits) {
    return sf64_from_narrow((bits << 16u) & SF64_SIGN, bits & 0x7FFFu, SF64_F16_PLACES, SF64_F16_REBIAS);
}

uint sf64_fold_sign(uint narrow) { return (narrow >> 16u) | (narrow & 0x7FFFu); }

uint sf64_to_f16_bits_r(sf64 a, uint mode) {
    return sf64_fold_sign(sf64_to_narrow(a, SF64_F16_PLACES, SF64_F16_REBIAS, mode));
}

uint sf64_to_bf16_bits_r(sf64 a, uint mode) {
    return sf64_fold_sign(sf64_to_narrow(a, SF64_BF16_PLACES, SF64_F32_REBIAS, mode));
}

// ==== Comparisons ==========================================================================================

// Flips all of a negative number's bits, and a positive number's sign.
sf64_pair sf64_flip(sf64_pair x, bool negative) {
    const uint mask = sf64_mask(negative);
    return sf64_pair_of(x.hi ^ (mask | SF64_SIGN), x.lo ^ mask);
}

sf64_pair sf64_key(sf64 a) { return sf64_flip(sf64_to_pair(a), sf64_signbit(a)); }
sf64_pair sf64_order_key(sf64 a) { return sf64_pair_to_u64(sf64_key(a)); }
bool sf64_total_order(sf64 a, sf64 b) { return !sf64_pair_less(sf64_key(b), sf64_key(a)); }

sf64 sf64_from_order_key(sf64_pair key) {
    const sf64_pair words = sf64_pair_from_u64(key);
    return sf64_from_pair(sf64_flip(words, !sf64_top_bit_set(words.hi)));
}

bool sf64_unordered(sf64 a, sf64 b) {
    const bool a_is_nan = sf64_isnan(a);
    return sf64_isnan(b) || a_is_nan;
}

bool sf64_eq(sf64 a, sf64 b) {
    const bool same = sf64_same_value(a, b);
    return !sf64_isnan(a) && same;
}

// As signed integers, positive numbers rise to +infinity, and all that is higher is a NaN. As unsigned
// integers, negative numbers lie above those, and rise as they fall to -infinity.
bool sf64_not_positive_nan(sf64 a) {
    return sf64_pair_less_signed(sf64_to_pair(a), sf64_pair_of(SF64_EXPONENT, 1u));
}

// Whether a < b: if |a| < b as signed integers, or if a is below zero and its bits are above b's.
bool sf64_below(sf64 a, sf64 b, bool a_is_below_zero) {
    const bool further_down = sf64_pair_less(sf64_to_pair(b), sf64_to_pair(a)) && a_is_below_zero;
    return sf64_pair_less_signed(sf64_magnitude(a), sf64_to_pair(b)) || further_down;
}

bool sf64_lt(sf64 a, sf64 b) {
    const sf64_pair past_minus_zero = sf64_pair_sub(sf64_to_pair(a), sf64_pair_of(SF64_SIGN, 1u));
    const bool less = sf64_below(a, b, past_minus_zero.hi < SF64_EXPONENT); // which leaves out NaNs
    return sf64_not_positive_nan(b) && less;
}

// If a is a positive NaN, or b a negative one, `greater` is true or another test fails.
bool sf64_le(sf64 a, sf64 b) {
    const bool greater = sf64_below(b, a, sf64_pair_less(sf64_pair_of(SF64_SIGN, 0u), sf64_to_pair(b)));
    const bool at_most = sf64_not_positive_nan(b) && !greater;
    return sf64_pair_less(sf64_to_pair(a), sf64_pair_of(SF64_SIGN | SF64_EXPONENT, 1u)) && at_most;
}

bool sf64_ne(sf64 a, sf64 b) { return !sf64_eq(a, b); }
bool sf64_gt(sf64 a, sf64 b) { return sf64_lt(b, a); }
bool sf64_ge(sf64 a, sf64 b) { return sf64_le(b, a); }

// Whether a < b, if neither is a NaN.
bool sf64_unp_below(sf64_unp a, sf64_unp b) {
    const bool negative = a.sign != 0u;
    const bool nonzero = (a.exponent | b.exponent) != SF64_UNP_ZERO;
    const uint outward = sf64_word_select(negative, uint(sf64_unp_smaller(b, a)),
            uint(sf64_unp_smaller(a, b)));
    return sf64_word_select(a.sign == b.sign, outward, uint(negative && nonzero)) != 0u;
}

bool sf64_unp_lt(sf64_unp a, sf64_unp b) {
    const bool ordered = sf64_int_max(a.exponent, b.exponent) != SF64_UNP_NAN;
    return sf64_unp_below(a, b) && ordered;
}

bool sf64_unp_le(sf64_unp a, sf64_unp b) {
    const bool ordered = sf64_int_max(a.exponent, b.exponent) != SF64_UNP_NAN;
    return !sf64_unp_below(b, a) && ordered;
}

// Each value has one unpacked form, but for zero's two.
bool sf64_unp_eq(sf64_unp a, sf64_unp b) {
    const bool same_sign = a.sign == b.sign || a.exponent == SF64_UNP_ZERO;
    const bool same_exponent = a.exponent == b.exponent && a.exponent != SF64_UNP_NAN;
    return sf64_pair_equal(a.significand, b.significand) && same_exponent && same_sign;
}

// ==== Helpers ==============================================================================================

// a if `prefer_a`, and otherwise b; but a NaN loses.
sf64 sf64_choose_number(bool prefer_a, sf64 a, sf64 b) {
    const bool a_wins = !sf64_isnan(a) && prefer_a;
    return sf64_canonical(sf64_select(sf64_isnan(b) || a_wins, a, b));
}

sf64 sf64_min(sf64 a, sf64 b) { return sf64_choose_number(sf64_total_order(a, b), a, b); }
sf64 sf64_max(sf64 a, sf64 b) { return sf64_choose_number(sf64_total_order(b, a), a, b); }

sf64 sf64_ldexp_r(sf64 a, int power, uint mode) {
    const int step = sf64_int_max(sf64_int_min(power, 4096), -4096); // enough to cross the whole range
    const bool normal = sf64_isnormal(a);
    sf64 result = sf64_from_pair(sf64_pair_add_high(sf64_to_pair(a), uint(step) << 20u));
    if (SF64_RARE(sf64_is_extreme(sf64_exponent_field(a) + step) || !normal)) {
        const sf64_fields x = sf64_split_normalized(a, 0u);
        const sf64_quad significand = sf64_quad_of(x.significand, sf64_pair_of(0u, 0u));
        result = sf64_round_any(sf64_unrounded_of(sf64_sign_bit(a), x.exponent + step, significand),
                sf64_classify(a), mode);
    }
    return result;
}

sf64_frexp_result sf64_frexp(sf64 a) {
    const sf64_fields x = sf64_split_normalized(a, 0u);
    const bool special = sf64_is_special(sf64_classify(a));
    sf64_frexp_result result;
    result.fraction = sf64_select(special, sf64_canonical(a),
            sf64_assemble(sf64_sign_bit(a), SF64_BIAS - 1, x.significand));
    result.exponent = sf64_int_select(special, 0, x.exponent - (SF64_BIAS - 1));
    return result;
}

sf64 sf64_nextafter(sf64 a, sf64 toward) {
    // A zero first takes the sign of the side that it moves to.
    const sf64 start = sf64_select(sf64_iszero(a), sf64_copysign(a, toward), a);
    const bool inward = sf64_total_order(start, toward) == sf64_signbit(start);
    const sf64_pair next =
            sf64_pair_add(sf64_to_pair(start), sf64_pair_negate_if(inward, sf64_pair_of(0u, 1u)));
    const sf64 result = sf64_select(sf64_same_value(a, toward), toward, sf64_from_pair(next));
    return sf64_select(sf64_unordered(a, toward), sf64_nan(), result);
}

// ==== Fixed modes ==========================================================================================

sf64 sf64_sub_r(sf64 a, sf64 b, uint mode) { return sf64_add_r(a, sf64_neg(b), mode); }
sf64 sf64_add(sf64 a, sf64 b) { return sf64_add_r(a, b, SF64_ROUND_NEAREST); }
sf64 sf64_sub(sf64 a, sf64 b) { return sf64_sub_r(a, b, SF64_ROUND_NEAREST); }
sf64 sf64_mul(sf64 a, sf64 b) { return sf64_mul_r(a, b, SF64_ROUND_NEAREST); }
sf64 sf64_div(sf64 a, sf64 b) { return sf64_div_r(a, b, SF64_ROUND_NEAREST); }
sf64 sf64_sqrt(sf64 a) { return sf64_sqrt_r(a, SF64_ROUND_NEAREST); }
sf64 sf64_fma(sf64 a, sf64 b, sf64 c) { return sf64_fma_r(a, b, c, SF64_ROUND_NEAREST); }
sf64 sf64_ldexp(sf64 a, int power) { return sf64_ldexp_r(a, power, SF64_ROUND_NEAREST); }

sf64_unp sf64_unp_sub_r(sf64_unp a, sf64_unp b, uint mode) {
    return sf64_unp_add_r(a, sf64_unp_neg(b), mode);
}
sf64_unp sf64_unp_add(sf64_unp a, sf64_unp b) { return sf64_unp_add_r(a, b, SF64_ROUND_NEAREST); }
sf64_unp sf64_unp_sub(sf64_unp a, sf64_unp b) { return sf64_unp_sub_r(a, b, SF64_ROUND_NEAREST); }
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
sf64 sf64_from_u64(sf64_pair x) { return sf64_from_u64_r(x, SF64_ROUND_NEAREST); }
sf64 sf64_from_f32(float x) { return sf64_from_f32_bits(sf64_float_to_word(x)); }
int sf64_to_i32(sf64 a) { return sf64_to_i32_r(a, SF64_ROUND_ZERO); }
uint sf64_to_u32(sf64 a) { return sf64_to_u32_r(a, SF64_ROUND_ZERO); }
sf64_pair sf64_to_i64(sf64 a) { return sf64_to_i64_r(a, SF64_ROUND_ZERO); }
sf64_pair sf64_to_u64(sf64 a) { return sf64_to_u64_r(a, SF64_ROUND_ZERO); }
uint sf64_to_f32_bits(sf64 a) { return sf64_to_f32_bits_r(a, SF64_ROUND_NEAREST); }
uint sf64_to_f16_bits(sf64 a) { return sf64_to_f16_bits_r(a, SF64_ROUND_NEAREST); }
uint sf64_to_bf16_bits(sf64 a) { return sf64_to_bf16_bits_r(a, SF64_ROUND_NEAREST); }
float sf64_to_f32_r(sf64 a, uint mode) {
    return sf64_float_from_word(sf64_to_f32_bits_r(a, mode));
}
float sf64_to_f32(sf64 a) { return sf64_to_f32_r(a, SF64_ROUND_NEAREST); }

// ==== The shading languages' helpers =======================================================================

sf64 sf64_clamp(sf64 x, sf64 low, sf64 high) { return sf64_min(sf64_max(x, low), high); }
sf64 sf64_fract(sf64 x) { return sf64_sub(x, sf64_floor(x)); }
sf64 sf64_step(sf64 edge, sf64 x) {
    return sf64_select(sf64_lt(x, edge), sf64_zero(), sf64_one());
}

sf64 sf64_mix(sf64 a, sf64 b, sf64 t) {
    return sf64_add(sf64_mul(a, sf64_sub(sf64_one(), t)), sf64_mul(b, t));
}

sf64 sf64_sign(sf64 x) {
    return sf64_select(sf64_classify(x).zero, sf64_canonical(x), sf64_copysign(sf64_one(), x));
}

#endif // SF64_HLSL
