// sf64: exact IEEE 754 binary64 arithmetic for Metal 2.2 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64.h and metal/preludes/prelude.metal. Do not edit it.
//
// Include it, or put its text before yours. Any of these may be defined first:
//   SF64_OUT_OF_LINE  keeps one copy of each operation, so that a very long kernel stays small
//   SF64_AS_DOUBLE    makes double, double2 to double4 and double2x2 to double4x4 name our types
//   SF64_PLAIN        leaves out the C++: constructors, casts, operators, overloads and literals
//   SF64_COMPAT_ONLY  shows metal-softfloat's names and none of ours
//   SF64_BRANCH_FREE  1 always runs the work that only unusual operands need; 0, the default, skips it
//   SF64_PORTABLE     builds every primitive from plain 32-bit operations
// No choice changes a result.

// The guard is one of metal-softfloat's names, since it is the only macro that SF64_COMPAT_ONLY leaves.
#ifndef __SOFTFLOAT64_CHAIN_OPS
#define __SOFTFLOAT64_CHAIN_OPS 1024u
#define SF64_METAL

#include <metal_stdlib>

#ifndef SF64_BRANCH_FREE
#define SF64_BRANCH_FREE 0
#endif
#ifndef SF64_RARE
#define SF64_RARE(condition) (SF64_BRANCH_FREE != 0 || (condition))
#endif

#ifndef SF64_HOST_DEVICE
#define SF64_HOST_DEVICE // for compiling this text as CUDA
#endif
#ifndef SF64_INLINE
#define SF64_INLINE SF64_HOST_DEVICE inline
#endif
#define SF64_PUBLIC SF64_INLINE
#define SF64_COMPOUND SF64_INLINE
#define SF64_CONSTEXPR SF64_INLINE constexpr
#define SF64_PRIMITIVE SF64_INLINE
#define SF64_THREAD thread
#ifndef SF64_COLD // large, rare stages stay out of line, to spare the instruction cache
#define SF64_COLD SF64_HOST_DEVICE static __attribute__((noinline, unused))
#endif

// These seed division and square root. They may be 8 ulp off, and even fast math is closer than that.
#ifndef SF64_RECIPROCAL_F32
#define SF64_RECIPROCAL_F32(x) (1.0f / (x))
#endif
#ifndef SF64_RECIPROCAL_ROOT_F32
#define SF64_RECIPROCAL_ROOT_F32(x) metal::rsqrt(x)
#endif

#ifdef SF64_COMPAT_ONLY
#undef SF64_PLAIN
#define SF64_PLAIN
namespace softfloat64_internal { // it ends where metal-softfloat's interface begins
#endif

#ifdef SF64_PLAIN
#define SF64_DECLARE(T) struct T;
#define SF64_TYPES_BEGIN
#define SF64_TYPES_END
#define SF64_MEMBERS(T)
#define SF64_CONSTANT(high, low) {low, high}
#else
// ==== What the C++ at the end of this file needs first =====================================================
//
// This C++ is dull on purpose. It keeps to constructs that other projects compile with Apple's compiler.

#define SF64_WRAPPER SF64_INLINE
#define SF64_CONSTANT(high, low) sf64(sf64_words(), high, low)

// ---- Names

// The types and their operators are in a namespace, so that an argument of ours can find the functions there.
// A global sqrt or step would hide Metal's own, or clash with a user's variable.
#define SF64_DECLARE(T)                                                                                      \
    namespace sf64_names { struct T; }                                                                       \
    typedef sf64_names::T T;
#define SF64_TYPES_BEGIN namespace sf64_names {
#define SF64_TYPES_END }

// Each of these adds an overload where Metal keeps such a function for float. Anywhere else, it would hide
// Metal's own from the code in that namespace. The first is for a name that Metal lacks, which only an
// argument of ours can find. It is a template only so that the next one wins where a call finds both.
#define SF64_OWN_CALL(Result, name, parameters, value)                                                       \
    namespace sf64_names { template <int unused = 0> SF64_INLINE Result name parameters { return value; } }
#define SF64_COMMON_CALL(Result, name, parameters, value)                                                    \
    SF64_OWN_CALL(Result, name, parameters, value)                                                           \
    namespace metal { SF64_INLINE Result name parameters { return value; } }
#define SF64_MATH_CALL(Result, name, parameters, value)                                                      \
    SF64_COMMON_CALL(Result, name, parameters, value)                                                        \
    namespace metal { namespace fast { SF64_INLINE Result name parameters { return value; } } }              \
    namespace metal { namespace precise { SF64_INLINE Result name parameters { return value; } } }
#define SF64_CALL_WITH_OUTPUT SF64_MATH_CALL
#define SF64_OVERLOAD(name) // only C++ declares a name apart from its overloads

// ---- Address spaces

// Metal overloads members and references by address space, so these expand X(T, space) for each. A member
// with no qualifier serves `thread` memory, and from Metal 4.1 also a caller whose own `this` has none.
// Nothing is ever constructed in `device` memory, where Metal gives a plain struct no constructor.
#if defined(thread) ? defined(__OPENCL_CPP_VERSION__) : defined(__METAL_VERSION__)
#define SF64_CONSTRUCTED_SPACES(X, T) X(T, ) X(T, threadgroup) X(T, constant)
#define SF64_MEMBER_SPACES(X, T) SF64_CONSTRUCTED_SPACES(X, T) X(T, device)
#define SF64_WRITABLE_SPACES(X, T) X(T, thread) X(T, device) X(T, threadgroup)
#define SF64_READABLE_SPACES(X, T) SF64_WRITABLE_SPACES(X, T) X(T, constant)
#else // a C++ compiler has one address space
#define SF64_CONSTRUCTED_SPACES(X, T) X(T, )
#define SF64_MEMBER_SPACES(X, T) X(T, )
#define SF64_WRITABLE_SPACES(X, T) X(T, )
#define SF64_READABLE_SPACES(X, T) X(T, )
namespace metal { // it may also be reading this file inside a namespace
using namespace ::metal;
template <class> struct numeric_limits;
}
#endif

// ---- Members

struct sf64_words {}; // marks a constructor that takes two words, not a value

// Narrower integers, bool and enumerations arrive by promotion.
#define SF64_INTEGERS(X, T) X(T, int) X(T, unsigned) X(T, long) X(T, unsigned long)
#define SF64_DECLARE_FROM(T, Number) SF64_HOST_DEVICE T(Number x);
#define SF64_FROM_INTEGER(N, function) SF64_CONVERT_FROM(N, function)

// A bare 0.1 is a float, which has already lost 29 bits, so a float converts only by a cast. Without one, as
// in x * 0.1, the compiler reports an ambiguous conversion: write 0.1_sf64.
#define SF64_CONSTRUCTORS(T)                                                                                 \
    SF64_INTEGERS(SF64_DECLARE_FROM, T)                                                                      \
    SF64_HOST_DEVICE explicit T(float x);

// A cast to an integer truncates and saturates. A type narrower than 32 bits takes the low bits of the int.
// The value is read field by field, which works in every address space.
#define SF64_VALUE_OF_sf64 SF64_CONSTANT(hi, lo)
#define SF64_VALUE_OF_sf64_unp                                                                               \
    sf64_pack(sf64_unp_of(sign, exponent, sf64_pair_of(significand.hi, significand.lo)))
#define SF64_CAST(T, SPACE, Number, function)                                                                \
    SF64_HOST_DEVICE explicit operator Number() const SPACE {                                                \
        return static_cast<Number>(function(SF64_VALUE_OF_##T));                                             \
    }
#define SF64_CASTS_IN(T, SPACE)                                                                              \
    SF64_CAST(T, SPACE, bool, !sf64_iszero)                                                                  \
    SF64_CAST(T, SPACE, char, sf64_to_i32)                                                                   \
    SF64_CAST(T, SPACE, signed char, sf64_to_i32)                                                            \
    SF64_CAST(T, SPACE, unsigned char, sf64_to_i32)                                                          \
    SF64_CAST(T, SPACE, short, sf64_to_i32)                                                                  \
    SF64_CAST(T, SPACE, unsigned short, sf64_to_i32)                                                         \
    SF64_CAST(T, SPACE, int, sf64_to_i32)                                                                    \
    SF64_CAST(T, SPACE, unsigned, sf64_to_u32)                                                               \
    SF64_CAST(T, SPACE, long, sf64_to_i64)                                                                   \
    SF64_CAST(T, SPACE, unsigned long, sf64_to_u64)                                                          \
    SF64_CAST(T, SPACE, float, sf64_to_f32)

#define SF64_DEFAULT_IN(T, SPACE) T() SPACE = default;
#define SF64_WORDS_IN(T, SPACE)                                                                              \
    SF64_HOST_DEVICE constexpr T(sf64_words, uint32_t high, uint32_t low) SPACE : lo(low), hi(high) {}
#define SF64_PARTS_IN(T, SPACE)                                                                              \
    SF64_HOST_DEVICE constexpr T(sf64 a, sf64 b = SF64_CONSTANT(0u, 0u)) SPACE                               \
        : re(sf64_words(), a.hi, a.lo), im(sf64_words(), b.hi, b.lo) {}

#define SF64_MEMBERS(T) SF64_CONSTRUCTED_SPACES(SF64_DEFAULT_IN, T) SF64_MEMBERS_OF_##T
#define SF64_MEMBERS_OF_sf64                                                                                 \
    SF64_CONSTRUCTORS(sf64)                                                                                  \
    SF64_CONSTRUCTED_SPACES(SF64_WORDS_IN, sf64)                                                             \
    SF64_HOST_DEVICE explicit sf64(sf64_unp x);                                                              \
    SF64_MEMBER_SPACES(SF64_CASTS_IN, sf64)
#define SF64_MEMBERS_OF_sf64_unp                                                                             \
    SF64_CONSTRUCTORS(sf64_unp)                                                                              \
    SF64_HOST_DEVICE sf64_unp(sf64 x);                                                                       \
    SF64_MEMBER_SPACES(SF64_CASTS_IN, sf64_unp)
#define SF64_MEMBERS_OF_sf64_complex SF64_CONSTRUCTED_SPACES(SF64_PARTS_IN, sf64_complex)
#endif

SF64_DECLARE(sf64)
SF64_DECLARE(sf64_unp)
SF64_DECLARE(sf64_complex)

// The casts call these before the reference declares them.
struct sf64_pair;
SF64_PUBLIC sf64_pair sf64_pair_of(uint32_t hi, uint32_t lo);
SF64_INLINE sf64_unp sf64_unp_of(uint32_t sign, int32_t exponent, sf64_pair significand);
SF64_PUBLIC sf64 sf64_pack(sf64_unp a);
SF64_PUBLIC bool sf64_iszero(sf64 a);
SF64_PUBLIC int32_t sf64_to_i32(sf64 a);
SF64_PUBLIC uint32_t sf64_to_u32(sf64 a);
SF64_PUBLIC int64_t sf64_to_i64(sf64 a);
SF64_PUBLIC uint64_t sf64_to_u64(sf64 a);
SF64_PUBLIC float sf64_to_f32(sf64 a);

// All the arithmetic goes through these. Out of line they are static, so a mode that never varies is still
// folded in.
#ifdef SF64_OUT_OF_LINE
#define SF64_SHARED SF64_COLD
#else
#define SF64_SHARED SF64_PUBLIC
#endif

// ==== Types ================================================================================================

SF64_TYPES_BEGIN
struct alignas(8) sf64 {
    uint32_t lo;
    uint32_t hi;
    SF64_MEMBERS(sf64)
};
SF64_TYPES_END

// A pair is a 64-bit integer. A language without such integers passes them as pairs.
struct sf64_pair {
    uint32_t lo;
    uint32_t hi;
};

// This is a binary64 number unpacked, with its fields apart. Do not store one, since the layout may change.
SF64_TYPES_BEGIN
struct sf64_unp {
    sf64_pair significand; // in [2^52, 2^53), even for a subnormal; 0 for zero
    int32_t exponent;      // see "Unpacked numbers"
    uint32_t sign;         // bit 31 alone
    SF64_MEMBERS(sf64_unp)
};
SF64_TYPES_END

// The value is fraction * 2^exponent.
struct sf64_frexp_result {
    sf64 fraction;
    int32_t exponent;
};

// This has the same bytes as C's complex double. Its functions are in sf64_vector.h and sf64_math.h.
SF64_TYPES_BEGIN
struct alignas(8) sf64_complex {
    sf64 re;
    sf64 im;
    SF64_MEMBERS(sf64_complex)
};
SF64_TYPES_END

#define SF64_VERSION_MAJOR 0
#define SF64_VERSION_MINOR 4
#define SF64_VERSION_PATCH 0

// The functions that end in _r take a rounding mode. Any larger value acts as SF64_ROUND_NEAREST_AWAY.
#define SF64_ROUND_NEAREST 0u      // ties to even
#define SF64_ROUND_DOWN 1u         // toward -infinity
#define SF64_ROUND_UP 2u           // toward +infinity
#define SF64_ROUND_ZERO 3u         // truncate
#define SF64_ROUND_NEAREST_AWAY 4u // ties away from zero

// ==== Reference ============================================================================================
//
// Every function is total and correctly rounded: to nearest-even, or as `mode` says. The mode may vary at run
// time, and costs nothing when constant. Every NaN result is 7FF8000000000000 (7FC00000 as binary32), except
// from the functions that only move bits.

// Bits. C and C++ also have sf64_from_double and sf64_to_double. SF64_CONSTANT(hi, lo) initialises a global.
SF64_CONSTEXPR sf64 sf64_from_words(uint32_t hi, uint32_t lo);
SF64_PUBLIC sf64 sf64_from_bits(uint64_t bits);
SF64_PUBLIC uint64_t sf64_to_bits(sf64 a);

// Constants.
SF64_CONSTEXPR sf64 sf64_zero();
SF64_CONSTEXPR sf64 sf64_one();
SF64_CONSTEXPR sf64 sf64_infinity();
SF64_CONSTEXPR sf64 sf64_nan();
SF64_CONSTEXPR sf64 sf64_epsilon();             // 2^-52
SF64_CONSTEXPR sf64 sf64_largest();             // 2^1024 - 2^971
SF64_CONSTEXPR sf64 sf64_least_normal();        // 2^-1022
SF64_CONSTEXPR sf64 sf64_least_subnormal();     // 2^-1074
SF64_CONSTEXPR sf64 sf64_pi();
SF64_CONSTEXPR sf64 sf64_e();
SF64_CONSTEXPR sf64 sf64_ln2();
SF64_CONSTEXPR sf64 sf64_sqrt2();

// Arithmetic. fma is a * b + c, rounded once.
SF64_PUBLIC sf64 sf64_add(sf64 a, sf64 b);
SF64_PUBLIC sf64 sf64_sub(sf64 a, sf64 b);
SF64_PUBLIC sf64 sf64_mul(sf64 a, sf64 b);
SF64_PUBLIC sf64 sf64_div(sf64 a, sf64 b);
SF64_PUBLIC sf64 sf64_sqrt(sf64 a);
SF64_PUBLIC sf64 sf64_fma(sf64 a, sf64 b, sf64 c);
SF64_SHARED sf64 sf64_add_r(sf64 a, sf64 b, uint32_t mode);
SF64_PUBLIC sf64 sf64_sub_r(sf64 a, sf64 b, uint32_t mode);
SF64_SHARED sf64 sf64_mul_r(sf64 a, sf64 b, uint32_t mode);
SF64_SHARED sf64 sf64_div_r(sf64 a, sf64 b, uint32_t mode);
SF64_SHARED sf64 sf64_sqrt_r(sf64 a, uint32_t mode);
SF64_SHARED sf64 sf64_fma_r(sf64 a, sf64 b, sf64 c, uint32_t mode);

// To binary64. Only the 64-bit integers can round.
SF64_PUBLIC sf64 sf64_from_i32(int32_t x);
SF64_PUBLIC sf64 sf64_from_u32(uint32_t x);
SF64_PUBLIC sf64 sf64_from_i64(int64_t x);
SF64_PUBLIC sf64 sf64_from_u64(uint64_t x);
SF64_PUBLIC sf64 sf64_from_i64_r(int64_t x, uint32_t mode);
SF64_PUBLIC sf64 sf64_from_u64_r(uint64_t x, uint32_t mode);
SF64_PUBLIC sf64 sf64_from_f32(float x);
SF64_PUBLIC sf64 sf64_from_f32_bits(uint32_t bits);

// To integers. Without a mode these truncate, like a C cast. They saturate, and NaN gives 0.
SF64_PUBLIC int32_t sf64_to_i32(sf64 a);
SF64_PUBLIC uint32_t sf64_to_u32(sf64 a);
SF64_PUBLIC int64_t sf64_to_i64(sf64 a);
SF64_PUBLIC uint64_t sf64_to_u64(sf64 a);
SF64_PUBLIC int32_t sf64_to_i32_r(sf64 a, uint32_t mode);
SF64_PUBLIC uint32_t sf64_to_u32_r(sf64 a, uint32_t mode);
SF64_PUBLIC int64_t sf64_to_i64_r(sf64 a, uint32_t mode);
SF64_PUBLIC uint64_t sf64_to_u64_r(sf64 a, uint32_t mode);

// To binary32. A GPU may flush a subnormal float on its way; the bits always arrive.
SF64_PUBLIC float sf64_to_f32(sf64 a);
SF64_PUBLIC uint32_t sf64_to_f32_bits(sf64 a);
SF64_PUBLIC float sf64_to_f32_r(sf64 a, uint32_t mode);
SF64_PUBLIC uint32_t sf64_to_f32_bits_r(sf64 a, uint32_t mode);

// Half and bfloat16 travel in a word's low 16 bits. These round once, where going through float rounds twice.
SF64_PUBLIC sf64 sf64_from_f16_bits(uint32_t bits);
SF64_PUBLIC sf64 sf64_from_bf16_bits(uint32_t bits);
SF64_PUBLIC uint32_t sf64_to_f16_bits(sf64 a);
SF64_PUBLIC uint32_t sf64_to_bf16_bits(sf64 a);
SF64_PUBLIC uint32_t sf64_to_f16_bits_r(sf64 a, uint32_t mode);
SF64_PUBLIC uint32_t sf64_to_bf16_bits_r(sf64 a, uint32_t mode);

// Comparisons work as C's do: -0 equals +0, and a NaN makes all but ne and unordered false.
SF64_PUBLIC bool sf64_eq(sf64 a, sf64 b);
SF64_PUBLIC bool sf64_ne(sf64 a, sf64 b);
SF64_PUBLIC bool sf64_lt(sf64 a, sf64 b);
SF64_PUBLIC bool sf64_le(sf64 a, sf64 b);
SF64_PUBLIC bool sf64_gt(sf64 a, sf64 b);
SF64_PUBLIC bool sf64_ge(sf64 a, sf64 b);
SF64_PUBLIC bool sf64_unordered(sf64 a, sf64 b);

// total_order tells whether a <= b in the order -NaN, -infinity, ..., -0, +0, ..., +infinity, +NaN. Keys sort
// in that order as unsigned integers, for radix sorts and integer min and max.
SF64_PUBLIC bool sf64_total_order(sf64 a, sf64 b);
SF64_PUBLIC uint64_t sf64_order_key(sf64 a);
SF64_PUBLIC sf64 sf64_from_order_key(uint64_t key);

// Class and sign. neg, abs and copysign change the sign bit alone.
SF64_PUBLIC bool sf64_isnan(sf64 a);
SF64_PUBLIC bool sf64_isinf(sf64 a);
SF64_PUBLIC bool sf64_isfinite(sf64 a);
SF64_PUBLIC bool sf64_isnormal(sf64 a);
SF64_PUBLIC bool sf64_iszero(sf64 a);
SF64_PUBLIC bool sf64_signbit(sf64 a);
SF64_PUBLIC sf64 sf64_neg(sf64 a);
SF64_PUBLIC sf64 sf64_abs(sf64 a);
SF64_PUBLIC sf64 sf64_copysign(sf64 a, sf64 sign_source);

// To an integral value. round takes ties away from zero, rint to even.
SF64_PUBLIC sf64 sf64_floor(sf64 a);
SF64_PUBLIC sf64 sf64_ceil(sf64 a);
SF64_PUBLIC sf64 sf64_trunc(sf64 a);
SF64_PUBLIC sf64 sf64_round(sf64 a);
SF64_PUBLIC sf64 sf64_rint(sf64 a);
SF64_PUBLIC sf64 sf64_rint_r(sf64 a, uint32_t mode);

// A NaN loses in min and max, and wins in minimum and maximum. In all four, -0 < +0.
SF64_PUBLIC sf64 sf64_min(sf64 a, sf64 b);
SF64_PUBLIC sf64 sf64_max(sf64 a, sf64 b);
SF64_PUBLIC sf64 sf64_minimum(sf64 a, sf64 b);
SF64_PUBLIC sf64 sf64_maximum(sf64 a, sf64 b);

// These are C's. frexp's exponent is 0 for infinity and NaN.
SF64_PUBLIC sf64 sf64_ldexp(sf64 a, int32_t power);
SF64_PUBLIC sf64 sf64_ldexp_r(sf64 a, int32_t power, uint32_t mode);
SF64_PUBLIC sf64_frexp_result sf64_frexp(sf64 a);
SF64_PUBLIC sf64 sf64_nextafter(sf64 a, sf64 toward);

// These are the shading languages' helpers. Each gives the bits of the expression beside it.
SF64_PUBLIC sf64 sf64_select(bool condition, sf64 if_true, sf64 if_false); // condition ? if_true : if_false
SF64_PUBLIC sf64 sf64_clamp(sf64 x, sf64 low, sf64 high);                  // min(max(x, low), high)
SF64_PUBLIC sf64 sf64_mix(sf64 a, sf64 b, sf64 t);                         // a * (1 - t) + b * t
SF64_PUBLIC sf64 sf64_fract(sf64 x);                                       // x - floor(x)
SF64_PUBLIC sf64 sf64_sign(sf64 x);                                        // x > 0 ? 1 : x < 0 ? -1 : x
SF64_PUBLIC sf64 sf64_step(sf64 edge, sf64 x);                             // x < edge ? 0 : 1

// Unpacked. Each step rounds to binary64, so a chain packs to the same bits as the same packed chain, for all
// inputs. pack and unpack lose nothing.
SF64_PUBLIC sf64_unp sf64_unpack(sf64 a);
SF64_PUBLIC sf64 sf64_pack(sf64_unp a);
SF64_PUBLIC sf64_unp sf64_unp_add(sf64_unp a, sf64_unp b);
SF64_PUBLIC sf64_unp sf64_unp_sub(sf64_unp a, sf64_unp b);
SF64_PUBLIC sf64_unp sf64_unp_mul(sf64_unp a, sf64_unp b);
SF64_PUBLIC sf64_unp sf64_unp_div(sf64_unp a, sf64_unp b);
SF64_PUBLIC sf64_unp sf64_unp_sqrt(sf64_unp a);
SF64_PUBLIC sf64_unp sf64_unp_fma(sf64_unp a, sf64_unp b, sf64_unp c);
SF64_SHARED sf64_unp sf64_unp_add_r(sf64_unp a, sf64_unp b, uint32_t mode);
SF64_PUBLIC sf64_unp sf64_unp_sub_r(sf64_unp a, sf64_unp b, uint32_t mode);
SF64_SHARED sf64_unp sf64_unp_mul_r(sf64_unp a, sf64_unp b, uint32_t mode);
SF64_SHARED sf64_unp sf64_unp_div_r(sf64_unp a, sf64_unp b, uint32_t mode);
SF64_SHARED sf64_unp sf64_unp_sqrt_r(sf64_unp a, uint32_t mode);
SF64_SHARED sf64_unp sf64_unp_fma_r(sf64_unp a, sf64_unp b, sf64_unp c, uint32_t mode);
SF64_PUBLIC sf64_unp sf64_unp_neg(sf64_unp a);
SF64_PUBLIC sf64_unp sf64_unp_abs(sf64_unp a);
SF64_PUBLIC bool sf64_unp_eq(sf64_unp a, sf64_unp b);
SF64_PUBLIC bool sf64_unp_lt(sf64_unp a, sf64_unp b);
SF64_PUBLIC bool sf64_unp_le(sf64_unp a, sf64_unp b);

// This builds a complex number from its parts.
SF64_PUBLIC sf64_complex sf64_complex_of(sf64 re, sf64 im);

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

SF64_PUBLIC sf64_pair sf64_pair_of(uint32_t hi, uint32_t lo) {
    sf64_pair x;
    x.lo = lo;
    x.hi = hi;
    return x;
}

SF64_INLINE sf64_quad sf64_quad_of(sf64_pair hi, sf64_pair lo) {
    sf64_quad x;
    x.lo = lo;
    x.hi = hi;
    return x;
}

// ---- Intrinsics, which every language must define. These six keep the bits and change the type.
SF64_INLINE sf64_pair sf64_pair_from_u64(uint64_t n) { return sf64_pair_of(uint32_t(n >> 32), uint32_t(n)); }
SF64_INLINE sf64_pair sf64_pair_from_i64(int64_t n) { return sf64_pair_from_u64(uint64_t(n)); }
SF64_INLINE uint64_t sf64_pair_to_u64(sf64_pair n) { return (uint64_t(n.hi) << 32) | n.lo; }
SF64_INLINE int64_t sf64_pair_to_i64(sf64_pair n) { return int64_t(sf64_pair_to_u64(n)); }
SF64_INLINE uint32_t sf64_float_to_word(float x) { return as_type<uint32_t>(x); }
SF64_INLINE float sf64_float_from_word(uint32_t word) { return as_type<float>(word); }

// These estimate 1 / x and 1 / sqrt(x). They may be 8 ulp off: that is the 2^-21 which Direct3D allows.
SF64_INLINE float sf64_float_reciprocal(float x) { return SF64_RECIPROCAL_F32(x); }
SF64_INLINE float sf64_float_reciprocal_root(float x) { return SF64_RECIPROCAL_ROOT_F32(x); }

// ---- Choosing and comparing. Conditions are joined by & and |, since && and || may become branches.

// A mask is all ones or zero. From -condition, gcc 13 and later would see the choice and make it a branch.
SF64_INLINE uint32_t sf64_mask(bool condition) {
    return uint32_t(!condition) - 1u;
}

#if !defined(SF64_PORTABLE)
SF64_INLINE uint32_t sf64_word_select(bool condition, uint32_t if_true, uint32_t if_false) {
    return condition ? if_true : if_false;
}
#else
SF64_PRIMITIVE uint32_t sf64_word_select(bool condition, uint32_t if_true, uint32_t if_false) {
    return if_false ^ ((if_true ^ if_false) & sf64_mask(condition));
}
#endif

SF64_INLINE int32_t sf64_int_select(bool condition, int32_t if_true, int32_t if_false) {
    return int32_t(sf64_word_select(condition, uint32_t(if_true), uint32_t(if_false)));
}

SF64_PRIMITIVE sf64_pair sf64_pair_select(bool condition, sf64_pair if_true, sf64_pair if_false) {
    return sf64_pair_of(sf64_word_select(condition, if_true.hi, if_false.hi),
            sf64_word_select(condition, if_true.lo, if_false.lo));
}

SF64_INLINE sf64_quad sf64_quad_select(bool condition, sf64_quad if_true, sf64_quad if_false) {
    return sf64_quad_of(sf64_pair_select(condition, if_true.hi, if_false.hi),
            sf64_pair_select(condition, if_true.lo, if_false.lo));
}

#if !defined(SF64_PORTABLE)
SF64_INLINE int32_t sf64_int_min(int32_t x, int32_t y) { return metal::min(x, y); }
#else
SF64_PRIMITIVE int32_t sf64_int_min(int32_t x, int32_t y) { return sf64_int_select(x < y, x, y); }
#endif
#if !defined(SF64_PORTABLE)
SF64_INLINE int32_t sf64_int_max(int32_t x, int32_t y) { return metal::max(x, y); }
#else
SF64_PRIMITIVE int32_t sf64_int_max(int32_t x, int32_t y) { return sf64_int_select(x > y, x, y); }
#endif

SF64_INLINE bool sf64_top_bit_set(uint32_t x) { return int32_t(x) < 0; }

// This gives all ones if the top bit is set, and otherwise zero.
SF64_INLINE uint32_t sf64_sign_fill(uint32_t x) { return uint32_t(int32_t(x) >> 31u); }

SF64_PRIMITIVE bool sf64_pair_is_zero(sf64_pair x) {
    return (x.hi | x.lo) == 0u;
}

SF64_PRIMITIVE bool sf64_pair_equal(sf64_pair x, sf64_pair y) {
    return (x.hi == y.hi) & (x.lo == y.lo);
}

#if !defined(SF64_PORTABLE)
SF64_PRIMITIVE bool sf64_pair_less(sf64_pair x, sf64_pair y) {
    return sf64_pair_to_u64(x) < sf64_pair_to_u64(y);
}
#else
SF64_PRIMITIVE bool sf64_pair_less(sf64_pair x, sf64_pair y) {
    return (x.hi < y.hi) | ((x.hi == y.hi) & (x.lo < y.lo));
}
#endif

// This takes x and y in two's complement.
SF64_PRIMITIVE bool sf64_pair_less_signed(sf64_pair x, sf64_pair y) {
    return sf64_pair_less(sf64_pair_of(x.hi ^ 0x80000000u, x.lo), sf64_pair_of(y.hi ^ 0x80000000u, y.lo));
}

// ---- Bits

SF64_PRIMITIVE sf64_pair sf64_pair_and(sf64_pair x, sf64_pair y) {
    return sf64_pair_of(x.hi & y.hi, x.lo & y.lo);
}

SF64_PRIMITIVE sf64_pair sf64_pair_or(sf64_pair x, sf64_pair y) {
    return sf64_pair_of(x.hi | y.hi, x.lo | y.lo);
}

// This clears the lowest bit if the condition holds.
SF64_PRIMITIVE sf64_pair sf64_pair_make_even_if(bool condition, sf64_pair x) {
    return sf64_pair_of(x.hi, sf64_word_select(condition, x.lo & 0xFFFFFFFEu, x.lo));
}

// This gives the high half, with its lowest bit set if the low half is not zero.
SF64_INLINE sf64_pair sf64_quad_jam(sf64_quad x) {
    return sf64_pair_or(x.hi, sf64_pair_of(0u, uint32_t(!sf64_pair_is_zero(x.lo))));
}

// This gives the place of the highest set bit, or -1 for zero.
#if !defined(SF64_PORTABLE)
SF64_INLINE int32_t sf64_top_bit(uint32_t x) { return 31 - int32_t(metal::clz(x)); }
#else
SF64_PRIMITIVE int32_t sf64_top_bit(uint32_t x) {
    // We halve the search three times. The constant then holds the 2-bit answer for each nibble.
    const uint32_t by16 = sf64_mask(x > 0xFFFFu) & 16u;
    const uint32_t by8 = uint32_t((x >> by16) > 0xFFu) << 3u;
    const uint32_t top_byte = x >> (by16 + by8);
    const uint32_t by4 = uint32_t(top_byte > 0xFu) << 2u;
    const uint32_t nibble = top_byte >> by4;
    return int32_t(by16 + by8 + by4 + ((0xFFFFAA50u >> (nibble * 2u)) & 3u)) - int32_t(x == 0u);
}
#endif

// This counts the leading zeros, but gives no more than limit < 2^30. Zero gives the limit.
SF64_PRIMITIVE uint32_t sf64_pair_leading_zeros(sf64_pair x, uint32_t limit) {
    const int32_t top = sf64_top_bit(sf64_word_select(x.hi == 0u, x.lo, x.hi));
    const int32_t beyond = int32_t(sf64_word_select(top < 0, limit & 0xFFFFFFC0u, 0u)); // 0 if limit < 64
    return uint32_t(sf64_int_min(sf64_int_select(x.hi == 0u, 63, 31) - top + beyond, int32_t(limit)));
}

// This is a funnel shift: it gives the 32 bits from `place` up, where the place is taken modulo 32.
SF64_PRIMITIVE uint32_t sf64_funnel(sf64_pair x, uint32_t place) {
    return ((x.hi * 2u) << (~place & 31u)) + (x.lo >> (place & 31u));
}

// This does the same for 0 < place < 32, which saves the portable body a step.
SF64_PRIMITIVE uint32_t sf64_pair_word(sf64_pair x, uint32_t place) {
    return (x.hi << (32u - place)) | (x.lo >> place);
}

// ---- Adding

#if !defined(SF64_PORTABLE)
SF64_PRIMITIVE sf64_pair sf64_pair_add(sf64_pair x, sf64_pair y) {
    return sf64_pair_from_u64(sf64_pair_to_u64(x) + sf64_pair_to_u64(y));
}
#else
SF64_PRIMITIVE sf64_pair sf64_pair_add(sf64_pair x, sf64_pair y) {
    const uint32_t lo = x.lo + y.lo;
    return sf64_pair_of(x.hi + y.hi + uint32_t(lo < x.lo), lo);
}
#endif

#if !defined(SF64_PORTABLE)
SF64_PRIMITIVE sf64_pair sf64_pair_sub(sf64_pair x, sf64_pair y) {
    return sf64_pair_from_u64(sf64_pair_to_u64(x) - sf64_pair_to_u64(y));
}
#else
SF64_PRIMITIVE sf64_pair sf64_pair_sub(sf64_pair x, sf64_pair y) {
    return sf64_pair_of(x.hi - y.hi - uint32_t(x.lo < y.lo), x.lo - y.lo);
}
#endif

// This gives x + addend * 2^32.
SF64_PRIMITIVE sf64_pair sf64_pair_add_high(sf64_pair x, uint32_t addend) {
    return sf64_pair_of(x.hi + addend, x.lo);
}

SF64_PRIMITIVE sf64_pair sf64_pair_negate_if(bool condition, sf64_pair x) {
    return sf64_pair_select(condition, sf64_pair_sub(sf64_pair_of(0u, 0u), x), x);
}

SF64_PRIMITIVE sf64_quad sf64_quad_add(sf64_quad x, sf64_quad y) {
    const sf64_pair lo = sf64_pair_add(x.lo, y.lo);
    const sf64_pair carry = sf64_pair_of(0u, uint32_t(sf64_pair_less(lo, x.lo)));
    return sf64_quad_of(sf64_pair_add(sf64_pair_add(x.hi, y.hi), carry), lo);
}

// This takes x in two's complement.
SF64_INLINE sf64_quad sf64_quad_abs(sf64_quad x) {
    const bool negative = sf64_top_bit_set(x.hi.hi);
    const bool borrow = !sf64_pair_is_zero(x.lo) & negative;
    const sf64_pair hi = sf64_pair_add(x.hi, sf64_pair_of(0u, uint32_t(borrow)));
    return sf64_quad_of(sf64_pair_negate_if(negative, hi), sf64_pair_negate_if(negative, x.lo));
}

// ---- Multiplying

// This builds a wide product from the products of halves.
SF64_INLINE sf64_pair sf64_mul_halves(uint32_t x, uint32_t y) {
    // Neither sum can carry out: (2^16 - 1)^2 + 2^16 - 1 < 2^32.
    const uint32_t first = (x >> 16u) * (y & 0xFFFFu) + (((x & 0xFFFFu) * (y & 0xFFFFu)) >> 16u);
    const uint32_t second = (x & 0xFFFFu) * (y >> 16u) + (first & 0xFFFFu);
    return sf64_pair_of((x >> 16u) * (y >> 16u) + (first >> 16u) + (second >> 16u), x * y);
}

// This gives the whole product of two words.
#if !defined(SF64_PORTABLE)
SF64_PRIMITIVE sf64_pair sf64_mul_wide(uint32_t x, uint32_t y) {
    return sf64_pair_from_u64(uint64_t(x) * uint64_t(y));
}
#else
SF64_PRIMITIVE sf64_pair sf64_mul_wide(uint32_t x, uint32_t y) {
    return sf64_mul_halves(x, y);
}
#endif

SF64_PRIMITIVE uint32_t sf64_mul_high(uint32_t x, uint32_t y) {
    return sf64_mul_wide(x, y).hi;
}

// This is sf64_mul_high for y < 2^16, which is half the work without a wide multiply. A larger y gives junk.
#if !defined(SF64_PORTABLE)
SF64_PRIMITIVE uint32_t sf64_mul_high_short(uint32_t x, uint32_t y) {
    return sf64_mul_high(x, y);
}
#else
SF64_PRIMITIVE uint32_t sf64_mul_high_short(uint32_t x, uint32_t y) {
    return ((x >> 16u) * y + (((x & 0xFFFFu) * y) >> 16u)) >> 16u;
}
#endif

SF64_INLINE sf64_pair sf64_mul_wide_add(uint32_t x, uint32_t y, uint32_t addend) {
    return sf64_pair_add(sf64_mul_wide(x, y), sf64_pair_of(0u, addend));
}

// This gives x * y + first + second, which always fits.
SF64_PRIMITIVE sf64_pair sf64_mul_add_words(uint32_t x, uint32_t y, uint32_t first, uint32_t second) {
    return sf64_pair_add(sf64_mul_wide_add(x, y, first), sf64_pair_of(0u, second));
}

// This gives x * y + addend.
SF64_PRIMITIVE sf64_pair sf64_pair_mul_add(sf64_pair x, uint32_t y, sf64_pair addend) {
    return sf64_pair_add_high(sf64_pair_add(sf64_mul_wide(x.lo, y), addend), x.hi * y);
}

// This gives the whole product of two pairs.
SF64_PRIMITIVE sf64_quad sf64_pair_mul(sf64_pair x, sf64_pair y) {
    const sf64_pair low = sf64_mul_wide(x.lo, y.lo);
    const sf64_pair first = sf64_mul_wide_add(x.lo, y.hi, low.hi);
    const sf64_pair second = sf64_mul_wide_add(x.hi, y.lo, first.lo);
    return sf64_quad_of(sf64_mul_add_words(x.hi, y.hi, first.hi, second.hi), sf64_pair_of(second.lo, low.lo));
}

// This is sf64_pair_mul for two significands: x is below 2^53, and y is a multiple of 2^11.
#if !defined(SF64_PORTABLE)
SF64_PRIMITIVE sf64_quad sf64_mul_factors(sf64_pair x, sf64_pair y) {
    return sf64_pair_mul(x, y);
}
#else
SF64_PRIMITIVE sf64_quad sf64_mul_factors(sf64_pair x, sf64_pair y) {
    // Each has four limbs of 14 bits, so that a word holds a column's sum. Column n is worth 2^(14 * n + 11).
    const uint32_t x0 = x.lo & 0x3FFFu;
    const uint32_t x1 = (x.lo >> 14u) & 0x3FFFu;
    const uint32_t x2 = sf64_pair_word(x, 28u) & 0x3FFFu;
    const uint32_t x3 = x.hi >> 10u;
    const uint32_t y0 = (y.lo >> 11u) & 0x3FFFu;
    const uint32_t y1 = sf64_pair_word(y, 25u) & 0x3FFFu;
    const uint32_t y2 = (y.hi >> 7u) & 0x3FFFu;
    const uint32_t y3 = y.hi >> 21u;
    const uint32_t column2 = x0 * y2 + x1 * y1 + x2 * y0;
    const uint32_t column3 = x0 * y3 + x1 * y2 + x2 * y1 + x3 * y0;
    const uint32_t column4 = x1 * y3 + x2 * y2 + x3 * y1;
    const uint32_t column5 = x2 * y3 + x3 * y2;
    const uint32_t column6 = x3 * y3;

    // A word is the column below it, with all the carries into that, plus the columns within it.
    const uint32_t carried1 = x0 * y1 + x1 * y0 + ((x0 * y0) >> 14u);
    const uint32_t carried3 = column3 + ((column2 + (carried1 >> 14u)) >> 14u);
    const uint32_t carried6 = column6 + ((column5 + ((column4 + (carried3 >> 14u)) >> 14u)) >> 14u);
    const uint32_t second = (carried1 >> 7u) + (column2 << 7u) + (column3 << 21u);
    const uint32_t third = (carried3 >> 11u) + (column4 << 3u) + (column5 << 17u) + (column6 << 31u);
    return sf64_quad_of(sf64_pair_of(carried6 >> 1u, third), sf64_pair_of(second, x.lo * y.lo));
}
#endif

// ---- Shifting

// The count must be below 64, unless x is zero.
#if !defined(SF64_PORTABLE)
SF64_PRIMITIVE sf64_pair sf64_pair_shift_left(sf64_pair x, uint32_t count) {
    // A multiplication moves bits across the words by itself.
    const uint32_t factor = 1u << (count & 31u);
    const sf64_pair moved = sf64_pair_add_high(sf64_mul_wide(x.lo, factor), x.hi * factor);
    return sf64_pair_select(count < 32u, moved, sf64_pair_of(moved.lo, 0u));
}
#else
SF64_PRIMITIVE sf64_pair sf64_pair_shift_left(sf64_pair x, uint32_t count) {
    const uint32_t left = count & 31u;
    const uint32_t carried = (x.lo >> 1u) >> (left ^ 31u); // This takes two steps, since 32 - left may be 32.
    const sf64_pair moved = sf64_pair_of((x.hi << left) | carried, x.lo << left);
    return sf64_pair_select(count < 32u, moved, sf64_pair_of(moved.lo, 0u));
}
#endif

// This gives x * 2^count, for count < 32.
SF64_PRIMITIVE sf64_pair sf64_widen(uint32_t x, uint32_t count) {
    return sf64_pair_shift_left(sf64_pair_of(0u, x), count);
}

// This gives x * 2^count + addend, for count < 32.
SF64_PRIMITIVE sf64_pair sf64_pair_scale_add(sf64_pair x, uint32_t count, sf64_pair addend) {
    return sf64_pair_add(sf64_pair_shift_left(x, count), addend);
}

// This gives x * 2^count for count < 31, negated if bit 31 of `sign` is set.
#if !defined(SF64_PORTABLE)
SF64_PRIMITIVE sf64_pair sf64_pair_scale_signed(sf64_pair x, uint32_t count, uint32_t sign) {
    const uint32_t fill = sf64_sign_fill(sign); // The words fill and factor make the pair +-2^count.
    const uint32_t factor = fill * (2u << count) + (1u << count);
    const sf64_pair low = sf64_mul_wide(x.lo, factor);
    return sf64_pair_of(low.hi + x.hi * factor + x.lo * fill, low.lo);
}
#else
SF64_PRIMITIVE sf64_pair sf64_pair_scale_signed(sf64_pair x, uint32_t count, uint32_t sign) {
    return sf64_pair_negate_if(sf64_top_bit_set(sign), sf64_pair_shift_left(x, count));
}
#endif

// This gives x / 2^count exactly, as a whole part (rounded down) and a fraction. It takes x in two's
// complement, and count < 64.
SF64_PRIMITIVE sf64_quad sf64_pair_shift_right(sf64_pair x, uint32_t count) {
    const uint32_t right = count & 31u;
    const uint32_t fill = sf64_sign_fill(x.hi);
    const uint32_t top = uint32_t(int32_t(x.hi) >> right);
    const uint32_t middle = ((x.hi * 2u) << (right ^ 31u)) | (x.lo >> right);
    const uint32_t bottom = (x.lo * 2u) << (right ^ 31u);
    return sf64_quad_select(count < 32u, sf64_quad_of(sf64_pair_of(top, middle), sf64_pair_of(bottom, 0u)),
            sf64_quad_of(sf64_pair_of(fill, top), sf64_pair_of(middle, bottom)));
}

// This does the same for an unsigned x and 0 < count < 32. Any other count gives junk.
#if !defined(SF64_PORTABLE)
SF64_PRIMITIVE sf64_quad sf64_pair_shift_right_short(sf64_pair x, uint32_t count) {
    // One multiplication shifts a word both ways.
    const uint32_t factor = 1u << ((0u - count) & 31u);
    const sf64_pair lo = sf64_mul_wide(x.lo, factor);
    const sf64_pair hi = sf64_mul_wide(x.hi, factor);
    return sf64_quad_of(sf64_pair_of(hi.hi, hi.lo | lo.hi), sf64_pair_of(lo.lo, 0u));
}
#else
SF64_PRIMITIVE sf64_quad sf64_pair_shift_right_short(sf64_pair x, uint32_t count) {
    const uint32_t right = count & 31u;
    const uint32_t left = (0u - count) & 31u;
    return sf64_quad_of(sf64_pair_of(x.hi >> right, (x.hi << left) | (x.lo >> right)),
            sf64_pair_of(x.lo << left, 0u));
}
#endif

// This doubles x if its whole part is below 2^52. That part must be below 2^53. It matters only whether the
// bottom word is zero, so a body need not shift that word.
SF64_PRIMITIVE sf64_quad sf64_quad_double_if_low(sf64_quad x) {
    const sf64_pair middle = sf64_pair_of(x.hi.lo, x.lo.hi);
    const sf64_pair hi = sf64_pair_of(sf64_pair_word(x.hi, 31u), sf64_pair_word(middle, 31u));
    return sf64_quad_select(x.hi.hi < 0x100000u, sf64_quad_of(hi, sf64_pair_of(x.lo.hi * 2u, x.lo.lo)), x);
}

// ---- The fields of a binary64 number

// These are masks and values of the high word.
#define SF64_SIGN 0x80000000u
#define SF64_MAGNITUDE 0x7FFFFFFFu
#define SF64_EXPONENT 0x7FF00000u // all ones: infinity or NaN
#define SF64_FRACTION 0x000FFFFFu
#define SF64_HIDDEN 0x00100000u // the leading bit of a significand, and the last of the exponent
#define SF64_HALF 0x3FE00000u
#define SF64_ONE 0x3FF00000u
#define SF64_NAN 0x7FF80000u

// These are values of the exponent field.
#define SF64_BIAS 1023
#define SF64_LARGEST_EXPONENT 2046

SF64_INLINE sf64_pair sf64_to_pair(sf64 a) { return sf64_pair_of(a.hi, a.lo); }

SF64_INLINE sf64_pair sf64_magnitude(sf64 a) {
    return sf64_pair_and(sf64_to_pair(a), sf64_pair_of(SF64_MAGNITUDE, 0xFFFFFFFFu));
}

// This gives twice the high word. Doubling drops the sign, and on a GPU more pipes can add than can mask.
SF64_PRIMITIVE uint32_t sf64_twice_high(sf64 a) {
    return a.hi * 2u;
}

// This sets the hidden bit, so it is right for normal numbers only.
SF64_PRIMITIVE sf64_pair sf64_significand(sf64 a) {
    const sf64_pair fraction = sf64_pair_and(sf64_to_pair(a), sf64_pair_of(SF64_FRACTION, 0xFFFFFFFFu));
    return sf64_pair_or(fraction, sf64_pair_of(SF64_HIDDEN, 0u));
}

// This tells whether |a| < |b|, with NaNs above infinity.
SF64_PRIMITIVE bool sf64_smaller(sf64 a, sf64 b) {
    return sf64_pair_less(sf64_magnitude(a), sf64_magnitude(b));
}

// This tells whether the bits are the same, or both numbers are zeros.
SF64_PRIMITIVE bool sf64_same_value(sf64 a, sf64 b) {
    const bool zeros = (sf64_twice_high(a) | sf64_twice_high(b) | a.lo) == 0u;
    return ((a.hi == b.hi) | zeros) & (a.lo == b.lo);
}

// ---- Seeds, the first estimates for division and square root

// This gives a binary32 number just above the significand with this high word: in (1, 2], or twice that.
SF64_INLINE float sf64_seed_operand(uint32_t high, uint32_t doubled) {
    return sf64_float_from_word(high * 8u + sf64_word_select(doubled != 0u, 0x3F800008u, 0x3F000008u));
}

// This gives 2^32 times an estimate in [1/2, 1], lowered by 9 ulp so that it is never high.
SF64_INLINE uint32_t sf64_seed_from(float estimate) {
    return (sf64_float_to_word(estimate) - 0x3E800009u) << 8u;
}

// This gives 2^32 * (c0 - t * (c1 - t * (c2 - t * c3))), where t is the fraction of the significand with this
// high word. The coefficients come multiplied by 2^16.
SF64_INLINE uint32_t sf64_cubic(uint32_t high, uint32_t c0, uint32_t c1, uint32_t c2, uint32_t c3) {
    const uint32_t t = (high >> 4u) & 0xFFFFu;
    const uint32_t inner = c2 - ((t * c3) >> 16u);
    return (c0 << 16u) - t * (c1 - ((t * inner) >> 16u));
}

// Newton's step for y = 1 / x adds y times this, which is a little under 2^32 * (1 - x * y). Here x comes
// multiplied by 2^31 and y by 2^32, and y must be low.
SF64_INLINE uint32_t sf64_reciprocal_shortfall(uint32_t x, uint32_t y) {
    return 0xFFFFFFFCu - sf64_mul_high(x, y) * 2u;
}

// The step for y = 1 / sqrt(x) adds y times this: about 2^31 * (1 - x * y^2), from root = 2^30 * x * y.
SF64_INLINE uint32_t sf64_root_shortfall(uint32_t root, uint32_t y) {
    return (0x3FFFFFFFu - sf64_mul_high(root, y)) * 2u;
}

// This gives 2^32 / x, for every significand x in [1, 2) with this high word. It is low, by less than 2^-16
// of itself, or 2^-14 where there is a wide multiply. Unlike the other primitives, seeds may differ between
// targets, because division and square root end with an exact test.
#if !defined(SF64_PORTABLE)
SF64_PRIMITIVE uint32_t sf64_reciprocal_seed(uint32_t high) {
    return sf64_seed_from(sf64_float_reciprocal(sf64_seed_operand(high, 0u)));
}
#else
SF64_PRIMITIVE uint32_t sf64_reciprocal_seed(uint32_t high) {
    // The cubic with the least relative error, lowered by that error, has 8 bits. Newton's step doubles them.
    const uint32_t rough = sf64_cubic(high, 65308u, 61681u, 43539u, 14513u);
    const uint32_t highest = (high + 1u) * 2048u - 1u;
    return rough + sf64_mul_high(rough, sf64_reciprocal_shortfall(highest, rough)) - 64u;
}
#endif

// This gives 2^32 / sqrt(x) likewise, or 2^32 / sqrt(2 * x) if `doubled` is 1.
#if !defined(SF64_PORTABLE)
SF64_PRIMITIVE uint32_t sf64_reciprocal_root_seed(uint32_t high, uint32_t doubled) {
    return sf64_seed_from(sf64_float_reciprocal_root(sf64_seed_operand(high, doubled)));
}
#else
SF64_PRIMITIVE uint32_t sf64_reciprocal_root_seed(uint32_t high, uint32_t doubled) {
    // This cubic has 10 bits, and 46340 is 2^16 / sqrt(2).
    const uint32_t undoubled = sf64_cubic(high, 65472u, 31650u, 18012u, 5539u);
    const uint32_t rough = sf64_word_select(doubled != 0u, (undoubled >> 16u) * 46340u, undoubled);
    const uint32_t highest = ((high + 1u) << (10u + doubled)) - 1u;
    return rough + sf64_mul_high(rough, sf64_root_shortfall(sf64_mul_high(highest, rough), rough)) - 64u;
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

SF64_CONSTEXPR sf64 sf64_from_words(uint32_t hi, uint32_t lo) { return SF64_CONSTANT(hi, lo); }

SF64_INLINE sf64 sf64_from_pair(sf64_pair bits) { return sf64_from_words(bits.hi, bits.lo); }
SF64_PUBLIC sf64 sf64_from_bits(uint64_t bits) { return sf64_from_pair(sf64_pair_from_u64(bits)); }
SF64_PUBLIC uint64_t sf64_to_bits(sf64 a) { return sf64_pair_to_u64(sf64_to_pair(a)); }

SF64_CONSTEXPR sf64 sf64_zero() { return sf64_from_words(0u, 0u); }
SF64_CONSTEXPR sf64 sf64_one() { return sf64_from_words(SF64_ONE, 0u); }
SF64_CONSTEXPR sf64 sf64_infinity() { return sf64_from_words(SF64_EXPONENT, 0u); }
SF64_CONSTEXPR sf64 sf64_nan() { return sf64_from_words(SF64_NAN, 0u); }
SF64_CONSTEXPR sf64 sf64_epsilon() { return sf64_from_words(0x3CB00000u, 0u); }
SF64_CONSTEXPR sf64 sf64_largest() { return sf64_from_words(0x7FEFFFFFu, 0xFFFFFFFFu); }
SF64_CONSTEXPR sf64 sf64_least_normal() { return sf64_from_words(SF64_HIDDEN, 0u); }
SF64_CONSTEXPR sf64 sf64_least_subnormal() { return sf64_from_words(0u, 1u); }
SF64_CONSTEXPR sf64 sf64_pi() { return sf64_from_words(0x400921FBu, 0x54442D18u); }
SF64_CONSTEXPR sf64 sf64_e() { return sf64_from_words(0x4005BF0Au, 0x8B145769u); }
SF64_CONSTEXPR sf64 sf64_ln2() { return sf64_from_words(0x3FE62E42u, 0xFEFA39EFu); }
SF64_CONSTEXPR sf64 sf64_sqrt2() { return sf64_from_words(0x3FF6A09Eu, 0x667F3BCDu); }

SF64_PUBLIC sf64_complex sf64_complex_of(sf64 re, sf64 im) {
    sf64_complex z;
    z.re = re;
    z.im = im;
    return z;
}

SF64_PUBLIC sf64 sf64_select(bool condition, sf64 if_true, sf64 if_false) {
    return sf64_from_pair(sf64_pair_select(condition, sf64_to_pair(if_true), sf64_to_pair(if_false)));
}

SF64_INLINE uint32_t sf64_sign_bit(sf64 a) { return a.hi & SF64_SIGN; }
SF64_INLINE uint32_t sf64_product_sign(sf64 a, sf64 b) { return (a.hi ^ b.hi) & SF64_SIGN; }

SF64_INLINE uint32_t sf64_top(sf64 a) { return a.hi & (SF64_SIGN | SF64_EXPONENT); }

SF64_INLINE int32_t sf64_exponent_field(sf64 a) { return int32_t(sf64_twice_high(a) >> 21u); }

// Packs a number. `top` holds the sign and may hold an exponent, to which `exponent` is added. The
// significand is added too, with its leading bit counting as the exponent's last 1. So a carry from rounding
// raises the exponent, and a subnormal, which lacks that bit, lowers it from 1 to 0.
SF64_INLINE sf64 sf64_assemble(uint32_t top, int32_t exponent, sf64_pair significand) {
    return sf64_from_pair(sf64_pair_add_high(significand, top + (uint32_t(exponent - 1) << 20u)));
}

SF64_PUBLIC sf64 sf64_neg(sf64 a) { return sf64_from_pair(sf64_pair_add_high(sf64_to_pair(a), SF64_SIGN)); }
SF64_PUBLIC sf64 sf64_abs(sf64 a) { return sf64_from_pair(sf64_magnitude(a)); }

SF64_PUBLIC sf64 sf64_copysign(sf64 a, sf64 sign_source) {
    return sf64_from_pair(sf64_pair_add_high(sf64_magnitude(a), sf64_sign_bit(sign_source)));
}

// Twice the excess of |a|'s high word over `least`. A shortfall wraps, so one comparison tests a range.
SF64_INLINE uint32_t sf64_twice_above(sf64 a, uint32_t least) { return (a.hi - least) * 2u; }

SF64_PUBLIC bool sf64_signbit(sf64 a) { return sf64_top_bit_set(a.hi); }
SF64_PUBLIC bool sf64_iszero(sf64 a) { return sf64_pair_is_zero(sf64_magnitude(a)); }
SF64_PUBLIC bool sf64_isnan(sf64 a) { return sf64_smaller(sf64_infinity(), a); }
SF64_PUBLIC bool sf64_isinf(sf64 a) {
    return sf64_pair_equal(sf64_magnitude(a), sf64_to_pair(sf64_infinity()));
}
SF64_PUBLIC bool sf64_isfinite(sf64 a) { return sf64_twice_high(a) < SF64_EXPONENT * 2u; }
SF64_PUBLIC bool sf64_isnormal(sf64 a) {
    return sf64_twice_above(a, SF64_HIDDEN) < (SF64_EXPONENT - SF64_HIDDEN) * 2u;
}

// Zero if a is moderate, and otherwise not zero.
SF64_INLINE uint32_t sf64_extremity(sf64 a) { return (a.hi - 0x30000000u) & 0x60000000u; }

SF64_INLINE bool sf64_either_extreme(sf64 a, sf64 b) { return (sf64_extremity(a) | sf64_extremity(b)) != 0u; }

// Two numbers in order of magnitude. A NaN counts as larger than infinity.
struct sf64_ordered {
    sf64 larger;
    sf64 smaller;
};

SF64_INLINE sf64_ordered sf64_order(sf64 a, sf64 b) {
    const bool swap = sf64_smaller(a, b);
    sf64_ordered pair;
    pair.larger = sf64_select(swap, b, a);
    pair.smaller = sf64_select(swap, a, b);
    return pair;
}

// An ordinary number has neither flag, and a NaN has both. So a product has the flags of both its factors.
// Locals of this type are not const, or g++ would keep them in memory and no loop would vectorise.
struct sf64_kind {
    bool zero;
    bool infinite;
};

SF64_INLINE sf64_kind sf64_kind_of(bool zero_or_nan, bool infinite_or_nan) {
    sf64_kind kind;
    kind.zero = zero_or_nan;
    kind.infinite = infinite_or_nan;
    return kind;
}

SF64_INLINE bool sf64_is_special(sf64_kind kind) { return kind.zero | kind.infinite; }

SF64_INLINE sf64_kind sf64_product_kind(sf64_kind a, sf64_kind b) {
    return sf64_kind_of(a.zero | b.zero, a.infinite | b.infinite);
}

SF64_INLINE sf64_kind sf64_classify(sf64 a) {
    const sf64_pair magnitude = sf64_magnitude(a);
    const sf64_pair previous = sf64_pair_sub(magnitude, sf64_pair_of(0u, 1u)); // zero wraps around
    return sf64_kind_of(previous.hi >= SF64_EXPONENT, magnitude.hi >= SF64_EXPONENT);
}

// The magnitude significand / 2^52 * 2^(exponent - SF64_BIAS).
struct sf64_fields {
    sf64_pair significand;
    int32_t exponent;
};

SF64_INLINE sf64_fields sf64_fields_of(int32_t exponent, sf64_pair significand) {
    sf64_fields x;
    x.significand = significand;
    x.exponent = exponent;
    return x;
}

// The fields as they stand: zeros and subnormals get the exponent 1 and no hidden bit. The sign stays in the
// significand's top bit, for the next shift to drop.
SF64_INLINE sf64_fields sf64_split(sf64 a) {
    const int32_t steps = sf64_int_max(sf64_exponent_field(a) - 1, 0);
    return sf64_fields_of(steps + 1, sf64_pair_add_high(sf64_to_pair(a), uint32_t(steps) * 0xFFF00000u));
}

// Zero's exponent is so low that it drags a product's below all others. Unpacked, it becomes SF64_UNP_ZERO.
#define SF64_ZERO_EXPONENT (-0x1040)

// The fields with the leading bit at 52 + `further`, even for a subnormal. Zero gets SF64_ZERO_EXPONENT.
SF64_COLD sf64_fields sf64_split_normalized(sf64 a, uint32_t further) {
    const sf64_fields x = sf64_split(sf64_abs(a));
    const uint32_t shift = sf64_pair_leading_zeros(x.significand, uint32_t(12 - SF64_ZERO_EXPONENT)) - 11u;
    return sf64_fields_of(x.exponent - int32_t(shift), sf64_pair_shift_left(x.significand, shift + further));
}

// A longer shift to the right would round the same: 63 places leave a significand as a fraction below a half.
SF64_INLINE uint32_t sf64_clamp_shift(int32_t count) {
    return uint32_t(sf64_int_max(sf64_int_min(count, 63), 0));
}

// ==== Unpacked numbers =====================================================================================

// An unpacked exponent is the packed field plus SF64_UNP_OFFSET, and goes on down through the subnormals. The
// exponents of zero, infinity and NaN lie so far out that the test for a result's overflow or underflow
// catches such operands too. The low 12 bits of an exponent are enough to put magnitudes in order.
#define SF64_UNP_ZERO 0
#define SF64_UNP_OFFSET 0x1040
#define SF64_UNP_ONE 0x143F
#define SF64_UNP_LARGEST 0x183E
#define SF64_UNP_INFINITY 0x583F
#define SF64_UNP_NAN 0x683F

SF64_INLINE sf64_unp sf64_unp_of(uint32_t sign, int32_t exponent, sf64_pair significand) {
    sf64_unp a;
    a.significand = significand;
    a.exponent = exponent;
    a.sign = sign;
    return a;
}

SF64_PUBLIC sf64_unp sf64_unp_neg(sf64_unp a) {
    return sf64_unp_of(a.sign ^ SF64_SIGN, a.exponent, a.significand);
}
SF64_PUBLIC sf64_unp sf64_unp_abs(sf64_unp a) { return sf64_unp_of(0u, a.exponent, a.significand); }

SF64_INLINE sf64_kind sf64_unp_classify(sf64_unp a) {
    const bool zero_or_nan = uint32_t(a.exponent - 1) >= uint32_t(SF64_UNP_INFINITY); // zero wraps around
    return sf64_kind_of(zero_or_nan, a.exponent >= SF64_UNP_INFINITY);
}

// Whether |a| < |b|, with NaNs above infinity.
SF64_INLINE bool sf64_unp_smaller(sf64_unp a, sf64_unp b) {
    return sf64_pair_less(sf64_pair_add_high(a.significand, uint32_t(a.exponent) << 20u),
            sf64_pair_add_high(b.significand, uint32_t(b.exponent) << 20u));
}

SF64_COLD sf64_unp sf64_unpack_any(sf64 a) {
    sf64_unp x = sf64_unp_of(sf64_sign_bit(a), SF64_UNP_ZERO, sf64_pair_of(0u, 0u));
    if (SF64_RARE(!sf64_iszero(a))) { // zeros, the commonest reason to be here, skip this
        const sf64_fields fields = sf64_split_normalized(a, 0u);
        const int32_t special = sf64_int_select(sf64_isnan(a), SF64_UNP_NAN, SF64_UNP_INFINITY);
        const int32_t exponent =
                sf64_int_select(sf64_isfinite(a), fields.exponent + SF64_UNP_OFFSET, special);
        x = sf64_unp_of(x.sign, exponent, fields.significand);
    }
    return x;
}

SF64_PUBLIC sf64_unp sf64_unpack(sf64 a) {
    const int32_t field = int32_t(sf64_twice_above(a, SF64_HIDDEN) >> 21u) + 1; // shares isnormal's work
    sf64_unp x = sf64_unp_of(sf64_sign_bit(a), field + SF64_UNP_OFFSET, sf64_significand(a));
    if (SF64_RARE(!sf64_isnormal(a))) {
        x = sf64_unpack_any(a);
    }
    return x;
}

// Only an exponent's low 12 bits reach the result. For infinity and NaN those make the field all ones.
SF64_PUBLIC sf64 sf64_pack(sf64_unp a) {
    const int32_t exponent = a.exponent - SF64_UNP_OFFSET;
    sf64 result = sf64_assemble(a.sign, exponent, a.significand);
    if (SF64_RARE(exponent < 1)) {
        const sf64_pair significand = sf64_pair_shift_right(a.significand, sf64_clamp_shift(1 - exponent)).hi;
        result = sf64_assemble(a.sign, sf64_int_max(exponent, 1), significand);
    }
    return result;
}

// ==== Rounding =============================================================================================

// A result before rounding. The significand's whole part is below 2^53, and for a normal number at least
// 2^52. The top bit of its fraction must be exact, and the other bits are sticky.
struct sf64_unrounded {
    sf64_quad significand;
    int32_t exponent; // biased as the result's will be, packed or unpacked
    uint32_t sign;
};

SF64_INLINE sf64_unrounded sf64_unrounded_of(uint32_t sign, int32_t exponent, sf64_quad significand) {
    sf64_unrounded x;
    x.significand = significand;
    x.exponent = exponent;
    x.sign = sign;
    return x;
}

SF64_INLINE sf64_unrounded sf64_scale(sf64_unrounded x, int32_t power) {
    return sf64_unrounded_of(x.sign, x.exponent + power, x.significand);
}

// Adds `lost`, which holds bits from far below the fraction, to x's sticky bits.
SF64_INLINE sf64_quad sf64_with_sticky(sf64_quad x, sf64_pair lost) {
    return sf64_quad_of(x.hi, sf64_pair_or(x.lo, sf64_pair_of(0u, lost.hi | lost.lo)));
}

// This is true of every mode but the three directed ones.
SF64_INLINE bool sf64_rounds_to_nearest(uint32_t mode) { return mode - SF64_ROUND_DOWN >= 3u; }

// Whether the mode is directed away from zero, for this sign.
SF64_INLINE bool sf64_rounds_outward(uint32_t sign, uint32_t mode) {
    return mode == sf64_word_select(sign != 0u, SF64_ROUND_DOWN, SF64_ROUND_UP);
}

// A result that is never a tie may round to nearest-away in place of nearest-even, which costs more.
SF64_INLINE uint32_t sf64_without_ties(uint32_t mode) {
    return sf64_word_select(mode == SF64_ROUND_NEAREST, SF64_ROUND_NEAREST_AWAY, mode);
}

// This is the one rounding step. A tie goes up, and in nearest-even it then loses its lowest bit.
SF64_INLINE sf64_pair sf64_round_magnitude(sf64_quad x, uint32_t sign, uint32_t mode) {
    const bool inexact = !sf64_pair_is_zero(x.lo);
    const bool tie = sf64_pair_equal(x.lo, sf64_pair_of(0x80000000u, 0u));
    const uint32_t nearest = uint32_t(sf64_top_bit_set(x.lo.hi));
    const uint32_t directed = uint32_t(sf64_rounds_outward(sign, mode) & inexact);
    const sf64_pair increment =
            sf64_pair_of(0u, sf64_word_select(sf64_rounds_to_nearest(mode), nearest, directed));
    return sf64_pair_make_even_if(tie & (mode == SF64_ROUND_NEAREST), sf64_pair_add(x.hi, increment));
}

// Rounds and packs x. Its exponent, plus the one in `top`, must be that of a normal number.
SF64_INLINE sf64 sf64_round_normal(uint32_t top, sf64_unrounded x, uint32_t mode) {
    const sf64_pair truncated = sf64_to_pair(sf64_assemble(top, x.exponent, x.significand.hi));
    return sf64_from_pair(sf64_round_magnitude(sf64_quad_of(truncated, x.significand.lo), x.sign, mode));
}

// Whether rounding at this packed exponent may overflow or underflow.
SF64_INLINE bool sf64_is_extreme(int32_t exponent) {
    return uint32_t(exponent - 1) >= uint32_t(SF64_LARGEST_EXPONENT - 1);
}

// A result of the given kind. The ordinary kind stands for overflow, which stops at the largest number if the
// mode rounds inward.
SF64_INLINE sf64 sf64_special(sf64_kind kind, uint32_t sign, uint32_t mode) {
    const bool nearest = sf64_rounds_to_nearest(mode);
    const bool outward = sf64_rounds_outward(sign, mode);
    const uint32_t step_back = sf64_word_select(sf64_is_special(kind) | nearest | outward, 0u, 0xFFFFFFFFu);
    const uint32_t zero_or_nan = sf64_word_select(kind.infinite, SF64_NAN, sign);
    return sf64_from_words(sf64_word_select(kind.zero, zero_or_nan, (sign | SF64_EXPONENT) + step_back),
            step_back);
}

// Rounds at any exponent. If the kind is special, it and the sign decide the result.
SF64_COLD sf64 sf64_round_any(sf64_unrounded x, sf64_kind kind, uint32_t mode) {
    const bool settled = sf64_is_special(kind) | (x.exponent > SF64_LARGEST_EXPONENT);
    sf64 result = sf64_special(kind, x.sign, mode);
    if (SF64_RARE(!settled)) { // zeros, the commonest reason to be here, skip this
        const uint32_t shift = sf64_clamp_shift(1 - x.exponent);
        sf64_quad subnormal =
                sf64_with_sticky(sf64_pair_shift_right(x.significand.hi, shift), x.significand.lo);
        subnormal.lo = sf64_pair_select(shift != 0u, subnormal.lo, x.significand.lo);
        const sf64_pair rounded = sf64_round_magnitude(subnormal, x.sign, mode);
        result = sf64_select(settled, result, sf64_assemble(x.sign, sf64_int_max(x.exponent, 1), rounded));
    }
    return result;
}

// Rounds x the quick way. If sf64_needs_mending is true of the result, the caller must use sf64_mend instead.
SF64_INLINE sf64_unp sf64_round_unpacked(sf64_unrounded x, uint32_t mode) {
    return sf64_unp_of(x.sign, x.exponent, sf64_round_magnitude(x.significand, x.sign, mode));
}

// Whether rounding took the significand up to 2^53.
SF64_INLINE bool sf64_carried_out(sf64_unp rounded) { return rounded.significand.hi >= SF64_HIDDEN * 2u; }

SF64_INLINE bool sf64_needs_mending(sf64_unp rounded) {
    const bool carried = sf64_carried_out(rounded);
    return sf64_is_extreme(rounded.exponent - SF64_UNP_OFFSET) | carried;
}

// Rounds at any exponent to the unpacked form, by way of the packed one.
SF64_INLINE sf64_unp sf64_mend(sf64_unrounded x, sf64_kind kind, uint32_t mode) {
    return sf64_unpack_any(sf64_round_any(sf64_scale(x, -SF64_UNP_OFFSET), kind, mode));
}

// ==== Addition =============================================================================================
//
// The smaller term is shifted right to line up with the larger, and then added or subtracted. The sum has ten
// guard bits, which are extra places below the larger term's last. It is trimmed to 53 bits and rounded. A
// rare block takes over if the terms cancel, or if the exponent is near either end of its range.

// The sign of an exact zero sum, from the terms' signs in bit 31. Unlike signs give -0 only if rounding down.
SF64_INLINE uint32_t sf64_zero_sum_sign(uint32_t a, uint32_t b, uint32_t mode) {
    return sf64_word_select(mode == SF64_ROUND_DOWN, a | b, a & b) & SF64_SIGN;
}

// Two numbers made ready to add: their magnitudes in order.
struct sf64_terms {
    sf64_fields larger;
    sf64_fields smaller;
    uint32_t sign;         // the larger one's
    uint32_t signs_differ; // in bit 31
    uint32_t zero_sign;    // the sum's, should it be zero
};

// The sum's magnitude with ten guard bits, which gives its whole part 64 bits at most. The smaller term is in
// two's complement, so the bits that it loses are a positive fraction whatever its sign.
SF64_INLINE sf64_quad sf64_sum(sf64_terms terms) {
    const sf64_pair term = sf64_pair_scale_signed(terms.smaller.significand, 10u, terms.signs_differ);
    const int32_t distance = sf64_int_min(terms.larger.exponent - terms.smaller.exponent, 63);
    const sf64_quad aligned = sf64_pair_shift_right(term, uint32_t(distance));
    return sf64_quad_of(sf64_pair_scale_add(terms.larger.significand, 10u, aligned.hi), aligned.lo);
}

// Whether the terms cancelled to 53 bits or fewer. Such a sum needs no rounding.
SF64_INLINE bool sf64_cancelled(sf64_quad sum) { return sum.hi.hi < SF64_HIDDEN * 2u; }

// Makes the bits beyond 53 the fraction, if the terms did not cancel. The exponent that it gives is to be
// added to the larger term's.
SF64_INLINE sf64_unrounded sf64_trim_sum(sf64_terms terms, sf64_quad sum) {
    const int32_t surplus = sf64_top_bit(sum.hi.hi) - 20;
    const sf64_quad trimmed = sf64_pair_shift_right_short(sum.hi, uint32_t(surplus));
    return sf64_unrounded_of(terms.sign, surplus - 10, sf64_with_sticky(trimmed, sum.lo));
}

// Brings any sum to 53 bits, but stops if the exponent falls to `least`. A zero's exponent falls that far.
SF64_INLINE sf64_unrounded sf64_normalize_sum(sf64_terms terms, sf64_quad sum, int32_t least) {
    const uint32_t shift = sf64_pair_leading_zeros(sum.hi, uint32_t(terms.larger.exponent + 1 - least));
    const sf64_quad trimmed = sf64_pair_shift_right_short(sf64_pair_shift_left(sum.hi, shift), 11u);
    const uint32_t sign = sf64_word_select(sf64_pair_is_zero(sum.hi), terms.zero_sign, terms.sign);
    return sf64_unrounded_of(sign, terms.larger.exponent + 1 - int32_t(shift),
            sf64_with_sticky(trimmed, sum.lo));
}

// The sum counts as ordinary if both terms are finite, which is when their exponents are at most `largest`.
SF64_INLINE sf64_kind sf64_sum_kind(sf64_terms terms, bool larger_is_nan, int32_t largest) {
    const bool opposed_infinities = sf64_top_bit_set(terms.signs_differ) & (terms.smaller.exponent > largest);
    return sf64_kind_of(larger_is_nan | opposed_infinities, terms.larger.exponent > largest);
}

SF64_SHARED sf64 sf64_add_r(sf64 a, sf64 b, uint32_t mode) {
    const sf64_ordered operands = sf64_order(a, b);
    sf64_terms terms;
    terms.larger = sf64_split(operands.larger);
    terms.smaller = sf64_split(operands.smaller);
    terms.sign = sf64_sign_bit(operands.larger);
    terms.signs_differ = a.hi ^ b.hi;
    terms.zero_sign = sf64_zero_sum_sign(a.hi, b.hi, mode);

    const sf64_quad sum = sf64_sum(terms);
    sf64 result = sf64_round_normal(sf64_top(operands.larger), sf64_trim_sum(terms, sum), mode);

    // Trimming raises the exponent by 1 at most, and lowers it by 9.
    const bool extreme = uint32_t(terms.larger.exponent - 10) >= uint32_t(SF64_LARGEST_EXPONENT - 10);
    const bool cancelled = sf64_cancelled(sum);
    if (SF64_RARE(extreme | cancelled)) {
        const sf64_unrounded x = sf64_normalize_sum(terms, sum, 1);
        result = sf64_assemble(x.sign, x.exponent, x.significand.hi);
        if (SF64_RARE((terms.larger.exponent >= SF64_LARGEST_EXPONENT) | !cancelled)) {
            const sf64_kind kind = sf64_sum_kind(terms, sf64_isnan(operands.larger), SF64_LARGEST_EXPONENT);
            const bool beyond = kind.infinite | (x.exponent > SF64_LARGEST_EXPONENT);
            result = sf64_select(beyond, sf64_special(kind, x.sign, mode),
                    sf64_round_normal(x.sign, x, mode));
        }
    }
    return result;
}

// Mends an unpacked sum. It needs no test for underflow, since a sum as small as a subnormal is exact.
SF64_COLD sf64_unp sf64_mend_sum(sf64_terms terms, sf64_unrounded x, uint32_t mode) {
    const sf64_pair rounded = sf64_round_magnitude(x.significand, x.sign, mode);
    const uint32_t carry = rounded.hi >> 21u;
    const int32_t exponent = x.exponent + int32_t(carry);
    const sf64_pair significand = sf64_pair_add_high(rounded, carry * 0xFFF00000u);

    const sf64_kind kind = sf64_sum_kind(terms, terms.larger.exponent == SF64_UNP_NAN, SF64_UNP_LARGEST);
    const bool beyond = kind.infinite | (exponent > SF64_UNP_LARGEST);
    const sf64 special = sf64_special(kind, x.sign, mode);
    const int32_t overflow_exponent = sf64_int_select(special.lo == 0u, SF64_UNP_INFINITY, SF64_UNP_LARGEST);
    const int32_t special_exponent = sf64_int_select(kind.zero, SF64_UNP_NAN, overflow_exponent);
    return sf64_unp_of(sf64_sign_bit(special), sf64_int_select(beyond, special_exponent, exponent),
            sf64_pair_select(beyond, sf64_significand(special), significand));
}

SF64_SHARED sf64_unp sf64_unp_add_r(sf64_unp a, sf64_unp b, uint32_t mode) {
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
    const sf64_unrounded trimmed = sf64_trim_sum(terms, sum);
    sf64_unp result = sf64_round_unpacked(sf64_scale(trimmed, terms.larger.exponent), mode);

    const bool extreme = terms.larger.exponent >= SF64_UNP_LARGEST;
    const bool cancelled = sf64_cancelled(sum);
    const bool carried = sf64_carried_out(result);
    if (SF64_RARE(extreme | cancelled | carried)) {
        const sf64_unrounded x = sf64_normalize_sum(terms, sum, SF64_UNP_ZERO);
        result = sf64_unp_of(x.sign, x.exponent, x.significand.hi);
        if (SF64_RARE(extreme | !cancelled)) {
            result = sf64_mend_sum(terms, x, mode);
        }
    }
    return result;
}

// ==== Multiplication =======================================================================================
//
// The significands are multiplied exactly, with their leading bits at 52 and 63. That puts the product's
// leading bit at 115 or 116, which is bit 51 or 52 of its high half. In the first case the product is
// doubled. Its high half is then the 53 bits to keep, and its low half the fraction that rounding removes.

#define SF64_FAR_BEYOND 4096 // an exponent that no finite product comes near

// Two numbers made ready to multiply.
struct sf64_factors {
    sf64_pair x;      // significands, with their leading bits at 52 and 63
    sf64_pair y;
    int32_t exponent; // the product's, if the significands' product is below 2
};

SF64_INLINE sf64_factors sf64_factors_of(sf64_pair x, sf64_pair y, int32_t exponent) {
    sf64_factors factors;
    factors.x = x;
    factors.y = y;
    factors.exponent = exponent;
    return factors;
}

SF64_INLINE sf64_factors sf64_normal_factors(sf64 a, sf64 b, int32_t exponent) {
    const sf64_pair y = sf64_pair_or(sf64_pair_shift_left(sf64_to_pair(b), 11u),
            sf64_pair_of(0x80000000u, 0u));
    return sf64_factors_of(sf64_significand(a), y, exponent);
}

// Only the smaller operand is normalized. If the larger is subnormal too, the product is so tiny that its
// size does not affect the rounding. If the larger is not finite, the exponent is SF64_FAR_BEYOND.
SF64_COLD sf64_factors sf64_any_factors(sf64_ordered operands) {
    const sf64_fields smaller = sf64_split_normalized(operands.smaller, 11u);
    const int32_t finite = sf64_exponent_field(operands.larger) + smaller.exponent - SF64_BIAS;
    const int32_t exponent = sf64_int_select(sf64_isfinite(operands.larger), finite, SF64_FAR_BEYOND);
    return sf64_factors_of(sf64_significand(operands.larger), smaller.significand, exponent);
}

SF64_INLINE sf64_kind sf64_factors_kind(sf64_ordered operands) {
    const bool zero = sf64_iszero(operands.smaller);
    return sf64_kind_of(sf64_isnan(operands.larger) | zero, !sf64_isfinite(operands.larger));
}

SF64_INLINE sf64_factors sf64_unp_factors(sf64_unp a, sf64_unp b) {
    const sf64_pair y = sf64_pair_shift_left(b.significand, 11u);
    return sf64_factors_of(a.significand, y, a.exponent + b.exponent - SF64_UNP_ONE);
}

// The product of the significands alone. Its exponent is 1 if it is 2 or more, and otherwise 0.
SF64_INLINE sf64_unrounded sf64_product(uint32_t sign, sf64_factors factors) {
    const sf64_quad product = sf64_mul_factors(factors.x, factors.y);
    return sf64_unrounded_of(sign, int32_t(product.hi.hi >> 20u), sf64_quad_double_if_low(product));
}

// The same product with its leading bit at 123 or 124, from where any result needs only a shift to the right.
SF64_INLINE sf64_quad sf64_high_product(sf64_factors factors) {
    return sf64_pair_mul(sf64_pair_shift_left(factors.x, 8u), factors.y);
}

SF64_COLD sf64 sf64_mul_any(uint32_t sign, sf64_ordered operands, uint32_t mode) {
    const sf64_factors factors = sf64_any_factors(operands);
    const sf64_quad product = sf64_high_product(factors);

    // The 7 or 8 bits beyond 53 become the fraction. More do so if the exponent would fall below 1.
    const int32_t surplus = sf64_int_max(int32_t(product.hi.hi >> 28u) + 7, 8 - factors.exponent);
    const int32_t exponent = factors.exponent + surplus - 7;
    const sf64_quad trimmed = sf64_pair_shift_right(product.hi, uint32_t(sf64_int_min(surplus, 63)));
    const sf64 rounded = sf64_round_normal(sign,
            sf64_unrounded_of(sign, exponent, sf64_with_sticky(trimmed, product.lo)), mode);

    const sf64_kind kind = sf64_factors_kind(operands);
    const sf64 infinite = sf64_special(sf64_kind_of(false, kind.infinite), sign, mode);
    const sf64 beyond = sf64_select(kind.zero & kind.infinite, sf64_nan(), infinite);
    return sf64_select(exponent > SF64_LARGEST_EXPONENT, beyond, rounded);
}

// If the exponent fields are A and B, the product's is A + B - 1023, plus the 0 or 1 of sf64_product. So its
// top is top(a) + top(b) - SF64_ONE: the signs add modulo 2, and with moderate operands no carry reaches
// them. Taking the significand's high word from a.hi leaves top(a) - SF64_HIDDEN, and the constant gives that
// back. The rare block comes last and starts afresh, so that a compiler can share the work on an operand
// among several products.
SF64_SHARED sf64 sf64_mul_r(sf64 a, sf64 b, uint32_t mode) {
    const uint32_t sign = sf64_product_sign(a, b);
    const sf64_factors factors = sf64_normal_factors(a, b, 0);
    const uint32_t top = a.hi - factors.x.hi + sf64_top(b) - (SF64_ONE - SF64_HIDDEN);
    sf64 result = sf64_round_normal(top, sf64_product(sign, factors), mode);
    if (SF64_RARE(sf64_either_extreme(a, b))) {
        const sf64_ordered operands = sf64_order(a, b);
        const bool finite = sf64_isfinite(operands.larger);
        const bool zero = sf64_iszero(operands.smaller) & finite;
        result = sf64_from_words(sign, 0u);
        if (SF64_RARE(!zero)) { // zeros, the commonest reason to be here, skip this
            result = sf64_mul_any(sign, operands, mode);
        }
    }
    return result;
}

SF64_SHARED sf64_unp sf64_unp_mul_r(sf64_unp a, sf64_unp b, uint32_t mode) {
    const sf64_factors factors = sf64_unp_factors(a, b);
    const sf64_unrounded product = sf64_scale(sf64_product(a.sign ^ b.sign, factors), factors.exponent);
    sf64_unp result = sf64_round_unpacked(product, mode);
    if (SF64_RARE(sf64_needs_mending(result))) {
        const bool finite = sf64_int_max(a.exponent, b.exponent) < SF64_UNP_INFINITY;
        const bool zero = finite & (sf64_int_min(a.exponent, b.exponent) == SF64_UNP_ZERO);
        result = sf64_unp_of(product.sign, SF64_UNP_ZERO, sf64_pair_of(0u, 0u));
        if (SF64_RARE(!zero)) {
            result = sf64_mend(product, sf64_product_kind(sf64_unp_classify(a), sf64_unp_classify(b)), mode);
        }
    }
    return result;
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
    int32_t exponent;      // of bit 123
    int32_t gap;           // how far the addend must move to the right or, if negative, the product
};

SF64_INLINE sf64_addend sf64_addend_of(sf64_fields c, int32_t product_exponent) {
    sf64_addend addend;
    addend.significand = c.significand;
    addend.exponent = c.exponent - 2;
    addend.gap = product_exponent - addend.exponent;
    return addend;
}

// sf64_fused moves an addend 63 places at most. This moves it by any excess first, and jams it.
SF64_INLINE sf64_addend sf64_within_reach(sf64_addend c) {
    const int32_t excess = sf64_int_max(c.gap - 63, 0);
    const sf64_pair magnitude = sf64_magnitude(sf64_from_pair(c.significand));
    sf64_addend moved;
    moved.significand = sf64_quad_jam(sf64_pair_shift_right(magnitude, uint32_t(sf64_int_min(excess, 63))));
    moved.exponent = c.exponent + excess;
    moved.gap = c.gap - excess;
    return moved;
}

// This gives x + y * 2^64 in two's complement, after moving y right by `gap` places, which is at most 63. A
// negative gap moves x's high half instead, and the bits that it loses join the low half as sticky bits.
SF64_PRIMITIVE sf64_quad sf64_add_across_gap(sf64_quad x, sf64_pair y, int32_t gap) {
    const bool x_moves = gap < 0;
    const uint32_t distance = uint32_t(sf64_int_min(sf64_int_select(x_moves, -gap, gap), 63));
    const sf64_quad moved = sf64_pair_shift_right(sf64_pair_select(x_moves, x.hi, y), distance);
    const sf64_pair low = sf64_pair_add(moved.lo, x.lo);
    const bool carry = sf64_pair_less(low, x.lo) & !x_moves;
    const sf64_pair high = sf64_pair_add(sf64_pair_select(x_moves, y, x.hi), moved.hi);
    return sf64_quad_of(sf64_pair_add(high, sf64_pair_of(0u, uint32_t(carry))),
            sf64_pair_select(x_moves, sf64_pair_or(moved.lo, x.lo), low));
}

// The factors' product plus c, which is within reach. The significand is the frame, in two's complement, and
// the exponent that of its bit 123. Only bit 31 of each sign counts.
SF64_INLINE sf64_unrounded sf64_fused(uint32_t product_sign, sf64_factors factors, uint32_t addend_sign,
        sf64_addend c) {
    const sf64_pair term = sf64_pair_scale_signed(c.significand, 9u, product_sign ^ addend_sign);
    const sf64_quad sum = sf64_add_across_gap(sf64_high_product(factors), term, c.gap);
    const uint32_t sign = product_sign ^ sum.hi.hi;
    return sf64_unrounded_of(sign & SF64_SIGN, c.exponent + sf64_int_max(c.gap, 0), sum);
}

// The magnitude of the sum's high half, jammed.
SF64_INLINE sf64_pair sf64_fused_top(sf64_unrounded sum) {
    return sf64_pair_scale_signed(sf64_quad_jam(sum.significand), 0u, sum.significand.hi.hi);
}

// Whether that magnitude has fewer than the 55 bits that rounding needs.
SF64_INLINE bool sf64_fused_cancelled(sf64_unrounded sum) {
    return sf64_fused_top(sum).hi < SF64_HIDDEN * 4u;
}

// Makes the bits beyond 53 the fraction, for a sum that did not cancel.
SF64_INLINE sf64_unrounded sf64_trim_fused(sf64_unrounded sum) {
    const sf64_pair top = sf64_fused_top(sum);
    const int32_t surplus = sf64_top_bit(top.hi) - 20;
    return sf64_unrounded_of(sum.sign, sum.exponent + surplus - 7,
            sf64_pair_shift_right_short(top, uint32_t(surplus)));
}

// The magnitude of a significand in two's complement, with its leading bit moved to 127.
SF64_COLD sf64_unrounded sf64_normalize_quad(sf64_unrounded sum) {
    const sf64_quad magnitude = sf64_quad_abs(sum.significand);
    const bool narrow = sf64_pair_is_zero(magnitude.hi);
    const sf64_quad x = sf64_quad_select(narrow, sf64_quad_of(magnitude.lo, sf64_pair_of(0u, 0u)), magnitude);
    const uint32_t shift = sf64_pair_leading_zeros(x.hi, 63u);
    const sf64_pair raised = sf64_pair_shift_right(sf64_pair_shift_right_short(x.lo, 1u).hi, 63u - shift).hi;
    const sf64_pair top = sf64_pair_or(sf64_pair_shift_left(x.hi, shift), raised);
    const int32_t exponent = sum.exponent - sf64_int_select(narrow, 64, 0) - int32_t(shift);
    return sf64_unrounded_of(sum.sign, exponent, sf64_quad_of(top, sf64_pair_shift_left(x.lo, shift)));
}

// Brings any sum to 53 bits and a fraction. A zero gets the exponent 0.
SF64_INLINE sf64_unrounded sf64_normalize_fused(sf64_unrounded sum, uint32_t zero_sign) {
    const sf64_unrounded x = sf64_normalize_quad(sum);
    const bool zero = x.significand.hi.hi == 0u;
    const sf64_quad trimmed = sf64_pair_shift_right_short(x.significand.hi, 11u);
    return sf64_unrounded_of(sf64_word_select(zero, zero_sign, x.sign),
            sf64_int_select(zero, 0, x.exponent + 4), sf64_with_sticky(trimmed, x.significand.lo));
}

// The sum counts as ordinary if both terms are finite.
SF64_INLINE sf64_kind sf64_fused_kind(sf64_kind product, sf64_kind addend, uint32_t signs_differ) {
    const bool opposed = sf64_top_bit_set(sf64_word_select(addend.infinite, signs_differ, 0u));
    const bool invalid = (product.infinite & (product.zero | opposed)) | (addend.infinite & addend.zero);
    return sf64_kind_of(invalid, product.infinite | addend.infinite);
}

// Special operands go through the same sum. An infinite product gets the exponent SF64_FAR_BEYOND, an
// infinite addend twice that, and the addend of a NaN result four times that. Such a term outweighs the
// other, so the sum takes its sign, and the sum's exponent tells its kind.
SF64_SHARED sf64 sf64_fma_r(sf64 a, sf64 b, sf64 c, uint32_t mode) {
    sf64_factors factors =
            sf64_normal_factors(a, b, sf64_exponent_field(a) + sf64_exponent_field(b) - SF64_BIAS);
    sf64_addend addend = sf64_addend_of(sf64_fields_of(sf64_exponent_field(c), sf64_significand(c)),
            factors.exponent);
    if (SF64_RARE(((sf64_extremity(a) | sf64_extremity(b) | sf64_extremity(c)) != 0u) | (addend.gap > 63))) {
        const sf64_ordered operands = sf64_order(a, b);
        const sf64_kind third = sf64_kind_of(sf64_isnan(c), !sf64_isfinite(c)); // a zero counts as ordinary
        const bool invalid = sf64_fused_kind(sf64_factors_kind(operands), third, a.hi ^ b.hi ^ c.hi).zero;
        sf64_fields fields = sf64_split(c);
        fields.exponent = sf64_int_select(third.infinite, 2 * SF64_FAR_BEYOND, fields.exponent);
        fields.exponent = sf64_int_select(invalid, 4 * SF64_FAR_BEYOND, fields.exponent);
        fields.significand.hi |= sf64_word_select(invalid, SF64_HIDDEN, 0u); // a zero would lose its exponent
        factors = sf64_any_factors(operands);
        addend = sf64_within_reach(sf64_addend_of(fields, factors.exponent));
    }
    const sf64_unrounded sum = sf64_fused(a.hi ^ b.hi, factors, c.hi, addend);
    sf64_unrounded x = sf64_trim_fused(sum);
    sf64 result = sf64_round_normal(x.sign, x, mode);
    const bool cancelled = sf64_fused_cancelled(sum);
    if (SF64_RARE(cancelled | sf64_is_extreme(x.exponent))) {
        if (SF64_RARE(cancelled)) {
            x = sf64_normalize_fused(sum, sf64_zero_sum_sign(a.hi ^ b.hi, c.hi, mode));
        }
        const sf64_kind kind =
                sf64_kind_of(x.exponent > 3 * SF64_FAR_BEYOND, x.exponent > SF64_FAR_BEYOND - 128);
        result = sf64_round_any(x, kind, mode);
    }
    return result;
}

SF64_SHARED sf64_unp sf64_unp_fma_r(sf64_unp a, sf64_unp b, sf64_unp c, uint32_t mode) {
    const uint32_t sign = a.sign ^ b.sign;
    const sf64_factors factors = sf64_unp_factors(a, b);
    sf64_addend addend = sf64_addend_of(sf64_fields_of(c.exponent, c.significand), factors.exponent);
    if (SF64_RARE(addend.gap > 63)) {
        addend = sf64_within_reach(addend);
    }
    const sf64_unrounded sum = sf64_fused(sign, factors, c.sign, addend);
    sf64_unrounded x = sf64_trim_fused(sum);
    sf64_unp result = sf64_round_unpacked(x, mode);
    const bool cancelled = sf64_fused_cancelled(sum);
    if (SF64_RARE(cancelled | sf64_needs_mending(result))) {
        if (SF64_RARE(cancelled)) {
            x = sf64_normalize_fused(sum, sf64_zero_sum_sign(sign, c.sign, mode));
        }
        const sf64_kind product = sf64_product_kind(sf64_unp_classify(a), sf64_unp_classify(b));
        result = sf64_mend(x, sf64_fused_kind(product, sf64_unp_classify(c), sign ^ c.sign), mode);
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
SF64_INLINE uint32_t sf64_refine_reciprocal(uint32_t x, uint32_t seed) {
    return seed + sf64_mul_high_short(seed, sf64_reciprocal_shortfall(x, seed));
}

struct sf64_root_estimate {
    uint32_t half_first;
    uint32_t reciprocal;
};

// The root of a 64-bit number, from its top word x >= 2^30 and its seed. Twice half_first is low by 0 to less
// than 12. Times `reciprocal` it is 2^63, never high and less than 2^-27 of itself low.
SF64_INLINE sf64_root_estimate sf64_refine_root(uint32_t x, uint32_t seed) {
    const uint32_t rough = sf64_mul_high(x, seed);
    const uint32_t shortfall = sf64_root_shortfall(rough, seed);
    sf64_root_estimate estimate;
    estimate.half_first = rough + sf64_mul_high_short(rough, shortfall) - 1u;
    estimate.reciprocal = seed + sf64_mul_high_short(seed, shortfall) - 2u;
    return estimate;
}

// The significand first * 2^21 + second / 2^6, plus a little or minus a little as the remainder says. `first`
// is never high, so `second` is not 0 when the remainder is negative.
SF64_INLINE sf64_quad sf64_join_digits(uint32_t first, uint32_t second, sf64_pair remainder) {
    const uint32_t settled = second - uint32_t(sf64_top_bit_set(remainder.hi));
    const sf64_pair low = sf64_widen(settled, 26u);
    const sf64_pair whole = sf64_pair_add(sf64_widen(first, 21u), sf64_pair_of(0u, low.hi));
    return sf64_with_sticky(sf64_quad_of(whole, sf64_pair_of(low.lo, 0u)), remainder);
}

// This gives 2^52 * x / y for two significands. Of the fraction only the top two bits count, and whether the
// rest is zero. Other operands give junk below 2^54.
SF64_PRIMITIVE sf64_quad sf64_pair_divide(sf64_pair x, sf64_pair y) {
    const sf64_pair twice_y = sf64_pair_of(y.hi * 2u + uint32_t(sf64_top_bit_set(y.lo)), y.lo * 2u);
    const sf64_pair minus_twice_y = sf64_pair_sub(sf64_pair_of(0u, 0u), twice_y);
    const uint32_t reciprocal = sf64_refine_reciprocal(sf64_pair_word(y, 21u), sf64_reciprocal_seed(y.hi));

    // 2^31 * x / y is below 2^32, so `first` lacks some L from 0 to 14: 12 for the reciprocal, 1 for the bits
    // cut from x and 1 for the product. `rest` is 2^32 * x - 2 * y * first = 2 * y * L, which is below 2^58.
    const uint32_t first = sf64_mul_high(sf64_pair_word(x, 21u), reciprocal);
    const sf64_pair rest = sf64_pair_mul_add(minus_twice_y, first, sf64_pair_of(x.lo, 0u));

    // The product is 2^27 * L < 2^31, low by less than 5.25 + 1 + 1 in the same way. Rounded to a multiple of
    // 16, half the least last place, it is within 15. So the remainder, 2 * y * (2^27 * L - second), is below
    // 2^58 in size.
    const uint32_t second = (sf64_mul_high(sf64_pair_word(rest, 26u), reciprocal) + 8u) & 0xFFFFFFF0u;
    const sf64_pair remainder = sf64_pair_mul_add(minus_twice_y, second, sf64_pair_shift_left(rest, 27u));
    return sf64_join_digits(first, second, remainder);
}

// Twice the quotient of two significands. Its exponent is 1 if x >= y, and otherwise 0.
SF64_INLINE sf64_unrounded sf64_quotient(uint32_t sign, sf64_pair x, sf64_pair y) {
    const sf64_quad quotient = sf64_pair_divide(x, y);
    return sf64_unrounded_of(sign, int32_t(quotient.hi.hi >> 20u), sf64_quad_double_if_low(quotient));
}

// Dividing by zero is like multiplying by infinity, and the other way round.
SF64_INLINE sf64_kind sf64_quotient_kind(sf64_kind a, sf64_kind b) {
    return sf64_product_kind(a, sf64_kind_of(b.infinite, b.zero));
}

// If the exponent fields are A and B, the quotient's is A - B + 1023, or 1 less if x < y. That is
// A - B + 1022, plus the 0 or 1 of sf64_quotient. For moderate operands it is worked out in the tops, as in
// sf64_mul_r: a.hi - x.hi is top(a) - SF64_HIDDEN, which takes off the 1, and SF64_ONE adds the 1023. Only a
// subnormal quotient can be a tie, so the usual path ignores ties.
SF64_SHARED sf64 sf64_div_r(sf64 a, sf64 b, uint32_t mode) {
    const bool extreme = sf64_either_extreme(a, b);
    sf64_pair x = sf64_significand(a);
    sf64_pair y = sf64_significand(b);
    int32_t exponent = 0;
    if (SF64_RARE(extreme)) {
        const sf64_fields dividend = sf64_split_normalized(a, 0u);
        const sf64_fields divisor = sf64_split_normalized(b, 0u);
        x = dividend.significand;
        y = divisor.significand;
        exponent = dividend.exponent - divisor.exponent + SF64_BIAS - 1;
    }
    const sf64_unrounded quotient = sf64_quotient(sf64_product_sign(a, b), x, y);
    sf64 result = sf64_round_normal(a.hi - x.hi - sf64_top(b) + SF64_ONE, quotient, sf64_without_ties(mode));
    if (SF64_RARE(extreme)) {
        const sf64_kind kind = sf64_quotient_kind(sf64_classify(a), sf64_classify(b));
        result = sf64_round_any(sf64_scale(quotient, exponent), kind, mode);
    }
    return result;
}

SF64_SHARED sf64_unp sf64_unp_div_r(sf64_unp a, sf64_unp b, uint32_t mode) {
    const int32_t exponent = a.exponent - b.exponent + SF64_UNP_ONE - 1;
    const sf64_unrounded quotient =
            sf64_scale(sf64_quotient(a.sign ^ b.sign, a.significand, b.significand), exponent);
    sf64_unp result = sf64_round_unpacked(quotient, sf64_without_ties(mode));
    const bool extreme_divisor = sf64_is_extreme(b.exponent - SF64_UNP_OFFSET); // 0 / 0 would look like 1 / 1
    if (SF64_RARE(sf64_needs_mending(result) | extreme_divisor)) {
        result = sf64_mend(quotient, sf64_quotient_kind(sf64_unp_classify(a), sf64_unp_classify(b)), mode);
    }
    return result;
}

// This gives the square root of 2^52 times a significand, or of twice that if `doubled` is 1. Of the fraction
// only the top bit counts, and whether the rest is zero. Other operands give junk below 2^54.
SF64_PRIMITIVE sf64_quad sf64_pair_root(sf64_pair significand, uint32_t doubled) {
    const sf64_pair x = sf64_pair_shift_left(significand, 10u + doubled); // at least 2^62
    const sf64_root_estimate estimate =
            sf64_refine_root(x.hi, sf64_reciprocal_root_seed(significand.hi, doubled));

    // `first` lacks some L from 0 to 12 of sqrt(x). `rest` is L * (sqrt(x) + first), which is below 2^37.
    const uint32_t first = estimate.half_first * 2u;
    const sf64_pair rest = sf64_pair_sub(x, sf64_mul_wide(first, first));

    // (sqrt(x) + first) * reciprocal is 2^64, within 2^-27 of itself. So the product is 2^27 * L < 2^31, off
    // by less than 12 + 1 + 1. Rounded to a multiple of 32, half a last place, it is within 30.
    const uint32_t steps = (sf64_mul_high(sf64_pair_word(rest, 5u), estimate.reciprocal) + 16u) >> 5u;
    const uint32_t second = steps * 32u;

    // 2^52 * (x - (first + second / 2^27)^2). Its size is below 2^25 * 30 * 2^33 < 2^63, so it fits.
    const sf64_pair linear_part = sf64_pair_of((rest.lo << 20u) - estimate.half_first * steps, 0u);
    const sf64_pair remainder = sf64_pair_sub(linear_part, sf64_mul_wide(second, steps * 8u));
    return sf64_join_digits(first, second, remainder);
}

// No root is a tie.
SF64_INLINE sf64_pair sf64_root(sf64_pair significand, uint32_t doubled, uint32_t mode) {
    return sf64_round_magnitude(sf64_pair_root(significand, doubled), 0u, sf64_without_ties(mode));
}

SF64_INLINE sf64_kind sf64_root_kind(sf64_kind operand, uint32_t sign) {
    const bool invalid = (sign != 0u) & (operand.infinite | !operand.zero);
    return sf64_product_kind(operand, sf64_kind_of(invalid, invalid));
}

// If the exponent field is A, the root's is (A + 1023) / 2. An odd sum is rounded down, and the significand
// is doubled to make up for it. A root can neither overflow nor underflow.
SF64_SHARED sf64 sf64_sqrt_r(sf64 a, uint32_t mode) {
    sf64_pair x = sf64_significand(a);
    uint32_t twice_top = a.hi + SF64_ONE;
    uint32_t top = (twice_top >> 1u) & SF64_EXPONENT;
    uint32_t doubled = uint32_t((twice_top & SF64_HIDDEN) != 0u);
    if (SF64_RARE(a.hi - SF64_HIDDEN >= SF64_EXPONENT - SF64_HIDDEN)) { // negative, or not normal
        // A special result is put in `top`. Its significand is taken as 1, whose root adds nothing to that.
        const sf64_fields normalized = sf64_split_normalized(a, 0u);
        const sf64_kind kind = sf64_root_kind(sf64_classify(a), sf64_sign_bit(a));
        const bool special = sf64_is_special(kind);
        x = sf64_pair_select(special, sf64_pair_of(SF64_HIDDEN, 0u), normalized.significand);
        twice_top = sf64_word_select(special, 0u, uint32_t(normalized.exponent + SF64_BIAS) << 20u);
        top = sf64_word_select(special, sf64_special(kind, sf64_sign_bit(a), SF64_ROUND_NEAREST).hi,
                (twice_top >> 1u) & SF64_EXPONENT);
        doubled = uint32_t((twice_top & SF64_HIDDEN) != 0u);
    }
    return sf64_assemble(top, 0, sf64_root(x, doubled, mode));
}

SF64_SHARED sf64_unp sf64_unp_sqrt_r(sf64_unp a, uint32_t mode) {
    const int32_t twice_exponent = a.exponent + SF64_UNP_ONE;
    sf64_unp result = sf64_unp_of(0u, twice_exponent >> 1u,
            sf64_root(a.significand, uint32_t(twice_exponent) & 1u, mode));
    const bool unusual = sf64_is_extreme(a.exponent - SF64_UNP_OFFSET) | (a.sign != 0u);
    if (SF64_RARE(sf64_carried_out(result) | unusual)) {
        const sf64 root = sf64_assemble(0u, result.exponent - SF64_UNP_OFFSET, result.significand);
        const sf64_kind kind = sf64_root_kind(sf64_unp_classify(a), a.sign);
        result = sf64_unpack_any(sf64_select(sf64_is_special(kind),
                sf64_special(kind, a.sign, SF64_ROUND_NEAREST), root));
    }
    return result;
}

// ==== Integers =============================================================================================

SF64_INLINE sf64 sf64_from_integer(uint32_t sign, sf64_pair magnitude, uint32_t mode) {
    // zero falls to exponent 1
    const uint32_t shift = sf64_pair_leading_zeros(magnitude, uint32_t(SF64_BIAS) + 62u);
    const sf64_quad significand = sf64_pair_shift_right_short(sf64_pair_shift_left(magnitude, shift), 11u);
    return sf64_assemble(sign, SF64_BIAS + 63 - int32_t(shift),
            sf64_round_magnitude(significand, sign, mode));
}

SF64_PUBLIC sf64 sf64_from_u64_r(uint64_t x, uint32_t mode) {
    return sf64_from_integer(0u, sf64_pair_from_u64(x), mode);
}

SF64_PUBLIC sf64 sf64_from_i64_r(int64_t x, uint32_t mode) {
    const sf64_pair words = sf64_pair_from_i64(x);
    return sf64_from_integer(words.hi & SF64_SIGN, sf64_pair_scale_signed(words, 0u, words.hi), mode);
}

// These two are exact, so they take the cheapest mode.
SF64_PUBLIC sf64 sf64_from_u32(uint32_t x) {
    return sf64_from_integer(0u, sf64_pair_of(0u, x), SF64_ROUND_ZERO);
}

SF64_PUBLIC sf64 sf64_from_i32(int32_t x) {
    const uint32_t magnitude = sf64_word_select(x < 0, 0u - uint32_t(x), uint32_t(x));
    return sf64_from_integer(uint32_t(x) & SF64_SIGN, sf64_pair_of(0u, magnitude), SF64_ROUND_ZERO);
}

#define SF64_UNIT_EXPONENT 1075u // the exponent field at which the last place is worth 1

// The number of a's bits below the units place, modulo 2048: above SF64_UNIT_EXPONENT if |a| is 2^53 or more.
SF64_INLINE uint32_t sf64_fraction_bits(sf64 a) {
    return (SF64_UNIT_EXPONENT * SF64_HIDDEN * 2u + 0x1FFFFFu - a.hi * 2u) >> 21u;
}

// |a| rounded to an integer, if it is below 2^53.
SF64_INLINE sf64_pair sf64_round_to_integer(sf64 a, uint32_t mode) {
    sf64_quad x = sf64_pair_shift_right(sf64_significand(a),
            uint32_t(sf64_int_min(int32_t(sf64_fraction_bits(a)), 63)));
    x.lo = sf64_pair_select(sf64_iszero(a), sf64_pair_of(0u, 0u), x.lo);
    return sf64_round_magnitude(x, sf64_sign_bit(a), mode);
}

// Rounds a to a two's complement integer, and clamps that between -`lowest` and `highest`. A number with
// `safe_bits` or more bits of fraction must be too small to pass `highest`, so that it can skip the clamp.
SF64_INLINE sf64_pair sf64_saturate(sf64 a, sf64_pair lowest, sf64_pair highest, uint32_t safe_bits,
        uint32_t mode) {
    const bool negative = sf64_signbit(a);
    const bool large = sf64_fraction_bits(a) - safe_bits > SF64_UNIT_EXPONENT - safe_bits;
    sf64_pair magnitude = sf64_round_to_integer(a, mode);
    if (SF64_RARE((sf64_pair_is_zero(lowest) & negative) | large)) {
        const int32_t shift = sf64_exponent_field(a) - int32_t(SF64_UNIT_EXPONENT);
        const sf64_pair limit = sf64_pair_select(negative, lowest, highest);
        magnitude = sf64_pair_select(shift > 0,
                sf64_pair_shift_left(sf64_significand(a), uint32_t(shift) & 63u), magnitude);
        magnitude = sf64_pair_select(sf64_pair_less(limit, magnitude) | (shift > 11), limit, magnitude);
        magnitude = sf64_pair_select(sf64_isnan(a), sf64_pair_of(0u, 0u), magnitude);
    }
    return sf64_pair_scale_signed(magnitude, 0u, a.hi);
}

SF64_PUBLIC int32_t sf64_to_i32_r(sf64 a, uint32_t mode) {
    const sf64_pair highest = sf64_pair_of(0u, 0x7FFFFFFFu);
    return int32_t(sf64_saturate(a, sf64_pair_of(0u, 0x80000000u), highest, 23u, mode).lo);
}

SF64_PUBLIC uint32_t sf64_to_u32_r(sf64 a, uint32_t mode) {
    return sf64_saturate(a, sf64_pair_of(0u, 0u), sf64_pair_of(0u, 0xFFFFFFFFu), 22u, mode).lo;
}

SF64_PUBLIC int64_t sf64_to_i64_r(sf64 a, uint32_t mode) {
    const sf64_pair highest = sf64_pair_of(0x7FFFFFFFu, 0xFFFFFFFFu);
    return sf64_pair_to_i64(sf64_saturate(a, sf64_pair_of(0x80000000u, 0u), highest, 0u, mode));
}

SF64_PUBLIC uint64_t sf64_to_u64_r(sf64 a, uint32_t mode) {
    const sf64_pair highest = sf64_pair_of(0xFFFFFFFFu, 0xFFFFFFFFu);
    return sf64_pair_to_u64(sf64_saturate(a, sf64_pair_of(0u, 0u), highest, 0u, mode));
}

SF64_INLINE sf64 sf64_canonical(sf64 a) { return sf64_select(sf64_isnan(a), sf64_nan(), a); }

SF64_PUBLIC sf64 sf64_rint_r(sf64 a, uint32_t mode) {
    // Below 1 the integer is 0 or 1, which belongs at the exponent of 1.
    const sf64_pair integer = sf64_round_to_integer(a, mode);
    const int32_t shift = sf64_int_min(int32_t(sf64_fraction_bits(a)), 52);
    const int32_t exponent =
            sf64_int_select(sf64_pair_is_zero(integer), 1, int32_t(SF64_UNIT_EXPONENT) - shift);
    const sf64 rounded = sf64_assemble(sf64_sign_bit(a), exponent,
            sf64_pair_shift_left(integer, uint32_t(shift)));
    return sf64_select(sf64_fraction_bits(a) > SF64_UNIT_EXPONENT, sf64_canonical(a), rounded);
}

// ==== binary32, half and bfloat16 ==========================================================================

// A narrow format has `places` bits of fraction, and an exponent field that is binary64's less `rebias`. Its
// sign travels in bit 31.
#define SF64_F32_PLACES 23
#define SF64_F32_REBIAS 896
#define SF64_F16_PLACES 10
#define SF64_F16_REBIAS 1008
#define SF64_BF16_PLACES 7 // with binary32's exponent

// The bits of a narrow format's positive infinity.
SF64_INLINE uint32_t sf64_narrow_infinity(int32_t places, int32_t rebias) {
    return sf64_widen(uint32_t(2 * (SF64_BIAS - rebias) + 1), uint32_t(places)).lo;
}

SF64_INLINE sf64 sf64_from_narrow(uint32_t sign, uint32_t magnitude, int32_t places, int32_t rebias) {
    const uint32_t infinity = sf64_narrow_infinity(places, rebias);
    const int32_t shift = sf64_int_max(places - sf64_top_bit(magnitude), 0);
    const sf64_pair widened =
            sf64_pair_shift_left(sf64_pair_of(0u, magnitude), uint32_t(52 - places + shift));
    const int32_t exponent = sf64_int_select(magnitude == 0u, 1, rebias + 1 - shift);
    const uint32_t beyond = sf64_word_select(magnitude > infinity, SF64_NAN, sign | SF64_EXPONENT);
    return sf64_select(magnitude >= infinity, sf64_from_words(beyond, 0u),
            sf64_assemble(sign, exponent, widened));
}

SF64_INLINE uint32_t sf64_to_narrow(sf64 a, int32_t places, int32_t rebias, uint32_t mode) {
    // `highest` has the format's greatest finite exponent and a fraction of all ones. Anything larger rounds
    // as it does: to infinity, or to the format's largest number.
    const uint32_t sign = sf64_sign_bit(a);
    const sf64 highest = sf64_from_words(uint32_t(2 * SF64_BIAS - rebias) * SF64_HIDDEN + SF64_FRACTION,
            0xFFFFFFFFu);
    const sf64_fields x = sf64_split(sf64_select(sf64_smaller(highest, a), highest, sf64_abs(a)));
    const int32_t field = x.exponent - rebias;
    const uint32_t shift = uint32_t(sf64_int_min(53 - places - sf64_int_min(field, 1), 63));
    const uint32_t rounded = sf64_round_magnitude(sf64_pair_shift_right(x.significand, shift), sign, mode).lo;
    const uint32_t finite = rounded + sf64_widen(uint32_t(sf64_int_max(field - 1, 0)), uint32_t(places)).lo;
    const uint32_t quiet = sf64_widen(1u, uint32_t(places - 1)).lo;
    return sf64_word_select(sf64_isnan(a), quiet, sign) |
            sf64_word_select(sf64_isfinite(a), finite, sf64_narrow_infinity(places, rebias));
}

// binary32 is common enough for a shortcut, which moves a normal number's fields by 29 bits.
#define SF64_F32_HIDDEN 0x00800000u

SF64_PUBLIC sf64 sf64_from_f32_bits(uint32_t bits) {
    // The arithmetic shift keeps the sign in place, and the mask clears its copies.
    const uint32_t high = uint32_t(int32_t(bits) >> 3u) & 0x8FFFFFFFu;
    sf64 result = sf64_from_words(high + uint32_t(SF64_F32_REBIAS) * SF64_HIDDEN, bits << 29u);
    if (SF64_RARE((bits - SF64_F32_HIDDEN) * 2u >= 254u * SF64_F32_HIDDEN * 2u)) { // not normal
        result = sf64_from_narrow(bits & SF64_SIGN, bits & SF64_MAGNITUDE, SF64_F32_PLACES, SF64_F32_REBIAS);
    }
    return result;
}

SF64_PUBLIC uint32_t sf64_to_f32_bits_r(sf64 a, uint32_t mode) {
    const uint32_t sign = sf64_sign_bit(a);
    const sf64_pair rebiased = sf64_pair_add_high(sf64_to_pair(a), 0xC8000000u);
    uint32_t result = sign + sf64_round_magnitude(sf64_pair_shift_right_short(rebiased, 29u), sign, mode).lo;
    // not normal as a binary32
    if (SF64_RARE(sf64_twice_above(sf64_from_pair(rebiased), SF64_HIDDEN) >= 254u * SF64_HIDDEN * 2u)) {
        result = sf64_to_narrow(a, SF64_F32_PLACES, SF64_F32_REBIAS, mode);
    }
    return result;
}

SF64_PUBLIC sf64 sf64_from_bf16_bits(uint32_t bits) { return sf64_from_f32_bits(bits << 16u); }

SF64_PUBLIC sf64 sf64_from_f16_bits(uint32_t bits) {
    return sf64_from_narrow((bits << 16u) & SF64_SIGN, bits & 0x7FFFu, SF64_F16_PLACES, SF64_F16_REBIAS);
}

// Moves a 16-bit format's sign from bit 31 to bit 15.
SF64_INLINE uint32_t sf64_fold_sign(uint32_t narrow) { return (narrow >> 16u) | (narrow & 0x7FFFu); }

SF64_PUBLIC uint32_t sf64_to_f16_bits_r(sf64 a, uint32_t mode) {
    return sf64_fold_sign(sf64_to_narrow(a, SF64_F16_PLACES, SF64_F16_REBIAS, mode));
}

SF64_PUBLIC uint32_t sf64_to_bf16_bits_r(sf64 a, uint32_t mode) {
    return sf64_fold_sign(sf64_to_narrow(a, SF64_BF16_PLACES, SF64_F32_REBIAS, mode));
}

// ==== Comparisons ==========================================================================================

// Flips all of a negative number's bits, and a positive number's sign.
SF64_INLINE sf64_pair sf64_flip(sf64_pair x, bool negative) {
    const uint32_t mask = sf64_mask(negative);
    return sf64_pair_of(x.hi ^ (mask | SF64_SIGN), x.lo ^ mask);
}

SF64_INLINE sf64_pair sf64_key(sf64 a) { return sf64_flip(sf64_to_pair(a), sf64_signbit(a)); }
SF64_PUBLIC uint64_t sf64_order_key(sf64 a) { return sf64_pair_to_u64(sf64_key(a)); }
SF64_PUBLIC bool sf64_total_order(sf64 a, sf64 b) { return !sf64_pair_less(sf64_key(b), sf64_key(a)); }

SF64_PUBLIC sf64 sf64_from_order_key(uint64_t key) {
    const sf64_pair words = sf64_pair_from_u64(key);
    return sf64_from_pair(sf64_flip(words, !sf64_top_bit_set(words.hi)));
}

SF64_PUBLIC bool sf64_unordered(sf64 a, sf64 b) {
    const bool a_is_nan = sf64_isnan(a);
    return sf64_isnan(b) | a_is_nan;
}

SF64_PUBLIC bool sf64_eq(sf64 a, sf64 b) {
    const bool same = sf64_same_value(a, b);
    return !sf64_isnan(a) & same;
}

// As signed integers, positive numbers rise to +infinity, and all that is higher is a NaN. As unsigned
// integers, negative numbers lie above those, and rise as they fall to -infinity.
SF64_INLINE bool sf64_not_positive_nan(sf64 a) {
    return sf64_pair_less_signed(sf64_to_pair(a), sf64_pair_of(SF64_EXPONENT, 1u));
}

// Apart from NaNs, a < b if |a| < b as signed integers, or if a is below zero and its bits are above b's.
SF64_INLINE bool sf64_below(sf64 a, sf64 b, bool a_is_below_zero) {
    const bool further_down = sf64_pair_less(sf64_to_pair(b), sf64_to_pair(a)) & a_is_below_zero;
    return sf64_pair_less_signed(sf64_magnitude(a), sf64_to_pair(b)) | further_down;
}

SF64_PUBLIC bool sf64_lt(sf64 a, sf64 b) {
    const sf64_pair past_minus_zero = sf64_pair_sub(sf64_to_pair(a), sf64_pair_of(SF64_SIGN, 1u));
    const bool less = sf64_below(a, b, past_minus_zero.hi < SF64_EXPONENT); // which leaves out NaNs
    return sf64_not_positive_nan(b) & less;
}

// Two tests reject a negative NaN in a and a positive NaN in b. Any other NaN makes `greater` true.
SF64_PUBLIC bool sf64_le(sf64 a, sf64 b) {
    const bool greater = sf64_below(b, a, sf64_pair_less(sf64_pair_of(SF64_SIGN, 0u), sf64_to_pair(b)));
    const bool at_most = sf64_not_positive_nan(b) & !greater;
    return sf64_pair_less(sf64_to_pair(a), sf64_pair_of(SF64_SIGN | SF64_EXPONENT, 1u)) & at_most;
}

SF64_PUBLIC bool sf64_ne(sf64 a, sf64 b) { return !sf64_eq(a, b); }
SF64_PUBLIC bool sf64_gt(sf64 a, sf64 b) { return sf64_lt(b, a); }
SF64_PUBLIC bool sf64_ge(sf64 a, sf64 b) { return sf64_le(b, a); }

// Whether a < b, if neither is a NaN.
SF64_INLINE bool sf64_unp_below(sf64_unp a, sf64_unp b) {
    const bool negative = a.sign != 0u;
    const bool nonzero = (a.exponent | b.exponent) != SF64_UNP_ZERO;
    const uint32_t outward =
            sf64_word_select(negative, uint32_t(sf64_unp_smaller(b, a)), uint32_t(sf64_unp_smaller(a, b)));
    return sf64_word_select(a.sign == b.sign, outward, uint32_t(negative & nonzero)) != 0u;
}

SF64_PUBLIC bool sf64_unp_lt(sf64_unp a, sf64_unp b) {
    const bool ordered = sf64_int_max(a.exponent, b.exponent) != SF64_UNP_NAN;
    return sf64_unp_below(a, b) & ordered;
}

SF64_PUBLIC bool sf64_unp_le(sf64_unp a, sf64_unp b) {
    const bool ordered = sf64_int_max(a.exponent, b.exponent) != SF64_UNP_NAN;
    return !sf64_unp_below(b, a) & ordered;
}

// Each value has one unpacked form, except that zero has two signs.
SF64_PUBLIC bool sf64_unp_eq(sf64_unp a, sf64_unp b) {
    const bool same_sign = (a.sign == b.sign) | (a.exponent == SF64_UNP_ZERO);
    const bool same_exponent = (a.exponent == b.exponent) & (a.exponent != SF64_UNP_NAN);
    return sf64_pair_equal(a.significand, b.significand) & same_exponent & same_sign;
}

// ==== Helpers ==============================================================================================

// Gives a if `prefer_a`, and otherwise b. But if just one of them is a NaN, it gives the other.
SF64_INLINE sf64 sf64_choose_number(bool prefer_a, sf64 a, sf64 b) {
    const bool a_wins = !sf64_isnan(a) & prefer_a;
    return sf64_canonical(sf64_select(sf64_isnan(b) | a_wins, a, b));
}

SF64_PUBLIC sf64 sf64_min(sf64 a, sf64 b) { return sf64_choose_number(sf64_total_order(a, b), a, b); }
SF64_PUBLIC sf64 sf64_max(sf64 a, sf64 b) { return sf64_choose_number(sf64_total_order(b, a), a, b); }

// Gives a if `prefer_a`, and otherwise b. But if either is a NaN, it gives NaN.
SF64_INLINE sf64 sf64_choose_or_nan(bool prefer_a, sf64 a, sf64 b) {
    return sf64_select(sf64_unordered(a, b), sf64_nan(), sf64_select(prefer_a, a, b));
}

SF64_PUBLIC sf64 sf64_minimum(sf64 a, sf64 b) { return sf64_choose_or_nan(sf64_total_order(a, b), a, b); }
SF64_PUBLIC sf64 sf64_maximum(sf64 a, sf64 b) { return sf64_choose_or_nan(sf64_total_order(b, a), a, b); }

SF64_PUBLIC sf64 sf64_ldexp_r(sf64 a, int32_t power, uint32_t mode) {
    const int32_t step = sf64_int_max(sf64_int_min(power, 4096), -4096); // enough to cross the whole range
    const bool normal = sf64_isnormal(a);
    sf64 result = sf64_from_pair(sf64_pair_add_high(sf64_to_pair(a), uint32_t(step) << 20u));
    if (SF64_RARE(sf64_is_extreme(sf64_exponent_field(a) + step) | !normal)) {
        const sf64_fields x = sf64_split_normalized(a, 0u);
        const sf64_quad significand = sf64_quad_of(x.significand, sf64_pair_of(0u, 0u));
        result = sf64_round_any(sf64_unrounded_of(sf64_sign_bit(a), x.exponent + step, significand),
                sf64_classify(a), mode);
    }
    return result;
}

SF64_PUBLIC sf64_frexp_result sf64_frexp(sf64 a) {
    const sf64_fields x = sf64_split_normalized(a, 0u);
    const bool special = sf64_is_special(sf64_classify(a));
    sf64_frexp_result result;
    result.fraction = sf64_select(special, sf64_canonical(a),
            sf64_assemble(sf64_sign_bit(a), SF64_BIAS - 1, x.significand));
    result.exponent = sf64_int_select(special, 0, x.exponent - (SF64_BIAS - 1));
    return result;
}

SF64_PUBLIC sf64 sf64_nextafter(sf64 a, sf64 toward) {
    // A zero first takes the sign of the side that it moves to.
    const sf64 start = sf64_select(sf64_iszero(a), sf64_copysign(a, toward), a);
    const bool inward = sf64_total_order(start, toward) == sf64_signbit(start);
    const sf64_pair next =
            sf64_pair_add(sf64_to_pair(start), sf64_pair_negate_if(inward, sf64_pair_of(0u, 1u)));
    const sf64 result = sf64_select(sf64_same_value(a, toward), toward, sf64_from_pair(next));
    return sf64_select(sf64_unordered(a, toward), sf64_nan(), result);
}

// ==== Fixed modes ==========================================================================================

SF64_PUBLIC sf64 sf64_sub_r(sf64 a, sf64 b, uint32_t mode) { return sf64_add_r(a, sf64_neg(b), mode); }
SF64_PUBLIC sf64 sf64_add(sf64 a, sf64 b) { return sf64_add_r(a, b, SF64_ROUND_NEAREST); }
SF64_PUBLIC sf64 sf64_sub(sf64 a, sf64 b) { return sf64_add(a, sf64_neg(b)); }
SF64_PUBLIC sf64 sf64_mul(sf64 a, sf64 b) { return sf64_mul_r(a, b, SF64_ROUND_NEAREST); }
SF64_PUBLIC sf64 sf64_div(sf64 a, sf64 b) { return sf64_div_r(a, b, SF64_ROUND_NEAREST); }
SF64_PUBLIC sf64 sf64_sqrt(sf64 a) { return sf64_sqrt_r(a, SF64_ROUND_NEAREST); }
SF64_PUBLIC sf64 sf64_fma(sf64 a, sf64 b, sf64 c) { return sf64_fma_r(a, b, c, SF64_ROUND_NEAREST); }
SF64_PUBLIC sf64 sf64_ldexp(sf64 a, int32_t power) { return sf64_ldexp_r(a, power, SF64_ROUND_NEAREST); }

SF64_PUBLIC sf64_unp sf64_unp_sub_r(sf64_unp a, sf64_unp b, uint32_t mode) {
    return sf64_unp_add_r(a, sf64_unp_neg(b), mode);
}
SF64_PUBLIC sf64_unp sf64_unp_add(sf64_unp a, sf64_unp b) { return sf64_unp_add_r(a, b, SF64_ROUND_NEAREST); }
SF64_PUBLIC sf64_unp sf64_unp_sub(sf64_unp a, sf64_unp b) { return sf64_unp_sub_r(a, b, SF64_ROUND_NEAREST); }
SF64_PUBLIC sf64_unp sf64_unp_mul(sf64_unp a, sf64_unp b) { return sf64_unp_mul_r(a, b, SF64_ROUND_NEAREST); }
SF64_PUBLIC sf64_unp sf64_unp_div(sf64_unp a, sf64_unp b) { return sf64_unp_div_r(a, b, SF64_ROUND_NEAREST); }
SF64_PUBLIC sf64_unp sf64_unp_sqrt(sf64_unp a) { return sf64_unp_sqrt_r(a, SF64_ROUND_NEAREST); }
SF64_PUBLIC sf64_unp sf64_unp_fma(sf64_unp a, sf64_unp b, sf64_unp c) {
    return sf64_unp_fma_r(a, b, c, SF64_ROUND_NEAREST);
}

SF64_PUBLIC sf64 sf64_floor(sf64 a) { return sf64_rint_r(a, SF64_ROUND_DOWN); }
SF64_PUBLIC sf64 sf64_ceil(sf64 a) { return sf64_rint_r(a, SF64_ROUND_UP); }
SF64_PUBLIC sf64 sf64_trunc(sf64 a) { return sf64_rint_r(a, SF64_ROUND_ZERO); }
SF64_PUBLIC sf64 sf64_round(sf64 a) { return sf64_rint_r(a, SF64_ROUND_NEAREST_AWAY); }
SF64_PUBLIC sf64 sf64_rint(sf64 a) { return sf64_rint_r(a, SF64_ROUND_NEAREST); }

SF64_PUBLIC sf64 sf64_from_i64(int64_t x) { return sf64_from_i64_r(x, SF64_ROUND_NEAREST); }
SF64_PUBLIC sf64 sf64_from_u64(uint64_t x) { return sf64_from_u64_r(x, SF64_ROUND_NEAREST); }
SF64_PUBLIC sf64 sf64_from_f32(float x) { return sf64_from_f32_bits(sf64_float_to_word(x)); }
SF64_PUBLIC int32_t sf64_to_i32(sf64 a) { return sf64_to_i32_r(a, SF64_ROUND_ZERO); }
SF64_PUBLIC uint32_t sf64_to_u32(sf64 a) { return sf64_to_u32_r(a, SF64_ROUND_ZERO); }
SF64_PUBLIC int64_t sf64_to_i64(sf64 a) { return sf64_to_i64_r(a, SF64_ROUND_ZERO); }
SF64_PUBLIC uint64_t sf64_to_u64(sf64 a) { return sf64_to_u64_r(a, SF64_ROUND_ZERO); }
SF64_PUBLIC uint32_t sf64_to_f32_bits(sf64 a) { return sf64_to_f32_bits_r(a, SF64_ROUND_NEAREST); }
SF64_PUBLIC uint32_t sf64_to_f16_bits(sf64 a) { return sf64_to_f16_bits_r(a, SF64_ROUND_NEAREST); }
SF64_PUBLIC uint32_t sf64_to_bf16_bits(sf64 a) { return sf64_to_bf16_bits_r(a, SF64_ROUND_NEAREST); }
SF64_PUBLIC float sf64_to_f32_r(sf64 a, uint32_t mode) {
    return sf64_float_from_word(sf64_to_f32_bits_r(a, mode));
}
SF64_PUBLIC float sf64_to_f32(sf64 a) { return sf64_to_f32_r(a, SF64_ROUND_NEAREST); }

// ==== The shading languages' helpers =======================================================================

SF64_PUBLIC sf64 sf64_clamp(sf64 x, sf64 low, sf64 high) { return sf64_min(sf64_max(x, low), high); }
SF64_PUBLIC sf64 sf64_fract(sf64 x) { return sf64_sub(x, sf64_floor(x)); }
SF64_PUBLIC sf64 sf64_step(sf64 edge, sf64 x) {
    return sf64_select(sf64_lt(x, edge), sf64_zero(), sf64_one());
}

SF64_PUBLIC sf64 sf64_mix(sf64 a, sf64 b, sf64 t) {
    return sf64_add(sf64_mul(a, sf64_sub(sf64_one(), t)), sf64_mul(b, t));
}

SF64_PUBLIC sf64 sf64_sign(sf64 x) {
    return sf64_select(sf64_classify(x).zero, sf64_canonical(x), sf64_copysign(sf64_one(), x));
}

#ifndef SF64_PLAIN
// ---- C++: from numbers. Narrower integers, bool and enumerations arrive by promotion ----------------------

SF64_TYPES_BEGIN

// These constructors assign words, since no known Metal code assigns to *this in one.
#define SF64_PACKED_FROM(N, value)                                                                           \
    SF64_HOST_DEVICE inline sf64::sf64(N n) {                                                                \
        const sf64 x = value;                                                                                \
        lo = x.lo;                                                                                           \
        hi = x.hi;                                                                                           \
    }
#define SF64_UNPACKED_FROM(N, value)                                                                         \
    SF64_HOST_DEVICE inline sf64_unp::sf64_unp(N n) {                                                        \
        const sf64_unp x = sf64_unpack(value);                                                               \
        significand.lo = x.significand.lo;                                                                   \
        significand.hi = x.significand.hi;                                                                   \
        exponent = x.exponent;                                                                               \
        sign = x.sign;                                                                                       \
    }
#define SF64_CONVERT_FROM(N, function) SF64_PACKED_FROM(N, function(n)) SF64_UNPACKED_FROM(N, function(n))

// Unpacking is implicit and packing explicit, so an expression that mixes the two types is unpacked.
SF64_PACKED_FROM(sf64_unp, sf64_pack(n))
SF64_UNPACKED_FROM(sf64, n)
SF64_FROM_INTEGER(int, sf64_from_i32)
SF64_FROM_INTEGER(unsigned, sf64_from_u32)
SF64_FROM_INTEGER(long, sf64_from_i64)
SF64_FROM_INTEGER(unsigned long, sf64_from_u64)
SF64_CONVERT_FROM(float, sf64_from_f32)

// ---- C++: operators, all rounding to nearest-even ---------------------------------------------------------

// Negation is written out so that it is constexpr, which makes -0.5_sf64 a constant.
SF64_WRAPPER constexpr sf64 operator-(sf64 x) { return sf64_from_words(x.hi ^ SF64_SIGN, x.lo); }
SF64_WRAPPER constexpr sf64 operator+(sf64 x) { return x; }
SF64_WRAPPER sf64_unp operator-(sf64_unp x) { return sf64_unp_neg(x); }
SF64_WRAPPER sf64_unp operator+(sf64_unp x) { return x; }

#define SF64_ARITHMETIC_OPERATORS(X, SPACE, T, Operand)                                                      \
    X(SPACE, T, Operand, +=, +)                                                                              \
    X(SPACE, T, Operand, -=, -)                                                                              \
    X(SPACE, T, Operand, *=, *)                                                                              \
    X(SPACE, T, Operand, /=, /)

// These return `a` itself, since the result of `a = ...` may have lost its address space. The second is for a
// built-in number on the left.
#define SF64_ASSIGN(SPACE, T, Operand, ASSIGN, OP)                                                           \
    SF64_WRAPPER SPACE T &operator ASSIGN(SPACE T &a, Operand b) {                                           \
        a = a OP b;                                                                                          \
        return a;                                                                                            \
    }
#define SF64_ACCUMULATE(SPACE, Number, T, ASSIGN, OP)                                                        \
    SF64_WRAPPER SPACE Number &operator ASSIGN(SPACE Number &a, T b) {                                       \
        a = Number(T(a) OP b);                                                                               \
        return a;                                                                                            \
    }
#define SF64_STEP_IN(T, SPACE, STEP, ASSIGN)                                                                 \
    SF64_WRAPPER SPACE T &operator STEP(SPACE T &a) { return a ASSIGN 1; }                                   \
    SF64_WRAPPER T operator STEP(SPACE T &a, int) {                                                          \
        const T before = a;                                                                                  \
        a ASSIGN 1;                                                                                          \
        return before;                                                                                       \
    }
#define SF64_ASSIGNMENTS_IN(T, SPACE)                                                                        \
    SF64_ARITHMETIC_OPERATORS(SF64_ASSIGN, SPACE, T, T)                                                      \
    SF64_STEP_IN(T, SPACE, ++, +=)                                                                           \
    SF64_STEP_IN(T, SPACE, --, -=)

// T##_add is sf64_add or sf64_unp_add.
#define SF64_OPERATORS(T)                                                                                    \
    SF64_WRAPPER T operator+(T a, T b) { return T##_add(a, b); }                                             \
    SF64_WRAPPER T operator-(T a, T b) { return T##_sub(a, b); }                                             \
    SF64_WRAPPER T operator*(T a, T b) { return T##_mul(a, b); }                                             \
    SF64_WRAPPER T operator/(T a, T b) { return T##_div(a, b); }                                             \
    SF64_WRAPPER bool operator==(T a, T b) { return T##_eq(a, b); }                                          \
    SF64_WRAPPER bool operator!=(T a, T b) { return !T##_eq(a, b); }                                         \
    SF64_WRAPPER bool operator<(T a, T b) { return T##_lt(a, b); }                                           \
    SF64_WRAPPER bool operator<=(T a, T b) { return T##_le(a, b); }                                          \
    SF64_WRAPPER bool operator>(T a, T b) { return T##_lt(b, a); }                                           \
    SF64_WRAPPER bool operator>=(T a, T b) { return T##_le(b, a); }                                          \
    SF64_WRITABLE_SPACES(SF64_ASSIGNMENTS_IN, T)

SF64_OPERATORS(sf64)
SF64_OPERATORS(sf64_unp)

SF64_TYPES_END

// ---- C++: <cmath>'s names, and the shading languages' -----------------------------------------------------

// Each makes `name` call a packed function of so many operands. Unpacked operands give an unpacked result.
#define SF64_OVERLOAD_1(name, function)                                                                      \
    SF64_MATH_CALL(sf64, name, (sf64 a), function(a))                                                        \
    SF64_MATH_CALL(sf64_unp, name, (sf64_unp a), function(sf64(a)))                                          \
    SF64_OVERLOAD(name)
#define SF64_OVERLOAD_2(name, function)                                                                      \
    SF64_MATH_CALL(sf64, name, (sf64 a, sf64 b), function(a, b))                                             \
    SF64_MATH_CALL(sf64_unp, name, (sf64_unp a, sf64_unp b), function(sf64(a), sf64(b)))                     \
    SF64_OVERLOAD(name)

// This does the same for a function with one operand and a result of another type.
#define SF64_OVERLOAD_QUERY(Result, name, function)                                                          \
    SF64_COMMON_CALL(Result, name, (sf64 a), function(a))                                                    \
    SF64_COMMON_CALL(Result, name, (sf64_unp a), function(sf64(a)))                                          \
    SF64_OVERLOAD(name)

SF64_OVERLOAD_1(floor, sf64_floor)
SF64_OVERLOAD_1(ceil, sf64_ceil)
SF64_OVERLOAD_1(trunc, sf64_trunc)
SF64_OVERLOAD_1(round, sf64_round)
SF64_OVERLOAD_1(rint, sf64_rint)
SF64_OVERLOAD_1(nearbyint, sf64_rint)
SF64_OVERLOAD_1(fract, sf64_fract)
SF64_OVERLOAD_2(min, sf64_min)
SF64_OVERLOAD_2(max, sf64_max)
SF64_OVERLOAD_2(fmin, sf64_min)
SF64_OVERLOAD_2(fmax, sf64_max)
SF64_OVERLOAD_2(copysign, sf64_copysign)
SF64_OVERLOAD_2(nextafter, sf64_nextafter)
SF64_OVERLOAD_QUERY(bool, isnan, sf64_isnan)
SF64_OVERLOAD_QUERY(bool, isinf, sf64_isinf)
SF64_OVERLOAD_QUERY(bool, isfinite, sf64_isfinite)
SF64_OVERLOAD_QUERY(bool, isnormal, sf64_isnormal)
SF64_OVERLOAD_QUERY(bool, signbit, sf64_signbit)

// The rest are written out for each type. select has Metal's order.
#define SF64_CALLS(T)                                                                                        \
    SF64_MATH_CALL(T, sqrt, (T x), T##_sqrt(x))                                                              \
    SF64_MATH_CALL(T, fma, (T a, T b, T c), T##_fma(a, b, c))                                                \
    SF64_MATH_CALL(T, abs, (T x), T##_abs(x))                                                                \
    SF64_MATH_CALL(T, fabs, (T x), T##_abs(x))                                                               \
    SF64_MATH_CALL(T, ldexp, (T x, int power), sf64_ldexp(sf64(x), power))                                   \
    SF64_MATH_CALL(T, scalbn, (T x, int power), sf64_ldexp(sf64(x), power))                                  \
    SF64_MATH_CALL(T, clamp, (T x, T low, T high), sf64_clamp(sf64(x), sf64(low), sf64(high)))               \
    SF64_COMMON_CALL(T, mix, (T a, T b, T t), sf64_mix(sf64(a), sf64(b), sf64(t)))                           \
    SF64_COMMON_CALL(T, sign, (T x), sf64_sign(sf64(x)))                                                     \
    SF64_COMMON_CALL(T, step, (T edge, T x), sf64_step(sf64(edge), sf64(x)))                                 \
    SF64_COMMON_CALL(T, select, (T if_false, T if_true, bool condition),                                     \
                     sf64_select(condition, sf64(if_true), sf64(if_false)))                                  \
    SF64_COMMON_CALL(bool, isunordered, (T a, T b), sf64_unordered(sf64(a), sf64(b)))

SF64_CALLS(sf64)
SF64_CALLS(sf64_unp)

// A second result goes to a pointer, as in <cmath> and CUDA, or to a reference, as in Metal.
#define SF64_FREXP_IN(T, SPACE)                                                                              \
    SF64_WRAPPER T sf64_frexp_into(T x, SPACE int *exponent) {                                               \
        const sf64_frexp_result parts = sf64_frexp(sf64(x));                                                 \
        *exponent = int(parts.exponent);                                                                     \
        return parts.fraction;                                                                               \
    }                                                                                                        \
    SF64_CALL_WITH_OUTPUT(T, frexp, (T x, SPACE int *exponent), sf64_frexp_into(x, exponent))                \
    SF64_CALL_WITH_OUTPUT(T, frexp, (T x, SPACE int &exponent), sf64_frexp_into(x, &exponent))

SF64_WRITABLE_SPACES(SF64_FREXP_IN, sf64)
SF64_WRITABLE_SPACES(SF64_FREXP_IN, sf64_unp)

// These are the functions of numeric_limits. Left unspecialised, it would give a template 0 for epsilon() and
// max() without complaint.
#define SF64_LIMIT_VALUES(Value)                                                                             \
    SF64_HOST_DEVICE static Value(min)() { return sf64_least_normal(); }                                     \
    SF64_HOST_DEVICE static Value(max)() { return sf64_largest(); }                                          \
    SF64_HOST_DEVICE static Value lowest() { return -sf64_largest(); }                                       \
    SF64_HOST_DEVICE static Value epsilon() { return sf64_epsilon(); }                                       \
    SF64_HOST_DEVICE static Value round_error() { return sf64_from_words(SF64_HALF, 0u); }                   \
    SF64_HOST_DEVICE static Value infinity() { return sf64_infinity(); }                                     \
    SF64_HOST_DEVICE static Value quiet_NaN() { return sf64_nan(); }                                         \
    SF64_HOST_DEVICE static Value signaling_NaN() { return sf64_from_words(0x7FF40000u, 0u); }               \
    SF64_HOST_DEVICE static Value denorm_min() { return sf64_least_subnormal(); }
#endif

#ifndef SF64_PLAIN
// ---- C++14: literals such as 0.1_sf64, correctly rounded by the compiler ----------------------------------

// The compiler has already found a literal well formed. Its text is in lower case here, and ends in 0.

// This finds the first place that holds `wanted`, or else the end.
SF64_HOST_DEVICE constexpr int sf64_find(const SF64_THREAD char *text, char wanted) {
    int i = 0;
    while (text[i] != 0 && text[i] != wanted) {
        i++;
    }
    return i;
}

// This reads the exponent after the e or p at `mark`, if there is one. The exponent stops growing once it is
// so large that no run of digits could make up for it.
SF64_HOST_DEVICE constexpr int32_t sf64_read_exponent(const SF64_THREAD char *text, int mark) {
    int32_t sign = 1;
    int32_t size = 0;
    for (int i = mark; text[i] != 0 && size < 100000000; i++) {
        sign = text[i] == '-' ? -1 : sign;
        size = i > mark && text[i] >= '0' ? size * 10 + (text[i] - '0') : size;
    }
    return sign * size;
}

// With its digits, a numeral stands for 0.d0 d1 d2 ... * radix^point, where d0 is not 0. Hexadecimal and
// octal digits become bits, so there are at most four digits for each character.
struct sf64_numeral {
    uint32_t radix; // 2 or 10
    int32_t point;
    int count;
};

SF64_HOST_DEVICE constexpr sf64_numeral sf64_read_numeral(const SF64_THREAD char *text,
                                                          SF64_THREAD uint32_t *digits) {
    const bool hexadecimal = text[1] == 'x';
    const bool prefixed = hexadecimal || text[1] == 'b';
    const int dot = sf64_find(text, '.');
    const int mark = sf64_find(text, hexadecimal ? 'p' : 'e');
    const bool octal = text[0] == '0' && !prefixed && text[dot] == 0 && text[mark] == 0;
    const bool decimal = !prefixed && !octal;
    const int places = hexadecimal ? 4 : octal ? 3 : 1; // per character

    sf64_numeral n = {decimal ? 10u : 2u, sf64_read_exponent(text, mark), 0};
    for (int i = prefixed ? 2 : 0; i < mark; i++) {
        const char c = text[i];
        const uint32_t value = uint32_t(c >= 'a' ? c - 'a' + 10 : c - '0');
        for (int place = places - 1; place >= 0 && c >= '0'; place--) { // skips ' and .
            digits[n.count] = decimal ? value : (value >> place) & 1u;
            const int significant = int(digits[0] != 0u);
            n.count += significant;
            n.point += significant - int(i > dot);
        }
    }
    return n;
}

// This fixed-point number spans binary64: from its low word, 1088 bits of fraction, then 1024 of integer.
#define SF64_FIXED_WORDS 66
#define SF64_FIXED_FRACTION_WORDS 34
#define SF64_FIXED_FRACTION_BITS (32 * SF64_FIXED_FRACTION_WORDS)
struct sf64_fixed {
    uint32_t words[SF64_FIXED_WORDS];
    bool inexact; // the true value is greater, by less than the last bit
    bool overflow;
};

// This sets x, which starts as zero, to the numeral's value. Each pass over the words takes a group of
// digits, which is worth `carry` out of `scale` < 2^32.
SF64_HOST_DEVICE constexpr void sf64_set_fixed(SF64_THREAD sf64_fixed &x, sf64_numeral n,
                                               const SF64_THREAD uint32_t *digits) {
    const uint32_t full_scale = 0x10000000u;

    // We build the whole part from its first digit on: x = x * scale + carry.
    for (int32_t i = 0; i < n.point && n.count > 0 && !x.overflow;) {
        uint64_t carry = 0u;
        uint32_t scale = 1u;
        for (; i < n.point && scale < full_scale; i++, scale *= n.radix) {
            carry = carry * n.radix + (i < n.count ? digits[i] : 0u);
        }
        for (int w = SF64_FIXED_FRACTION_WORDS; w < SF64_FIXED_WORDS; w++, carry >>= 32) {
            carry += uint64_t(x.words[w]) * scale;
            x.words[w] = uint32_t(carry);
        }
        x.overflow = carry != 0u;
    }

    // A multiple of 2^-1088 ends within 1088 places, so later digits can only make x inexact.
    int32_t i = n.count - 1;
    for (; i >= 0 && i - n.point >= SF64_FIXED_FRACTION_BITS; i--) {
        x.inexact = x.inexact || digits[i] != 0u;
    }

    // We build the fraction from its last digit back: x = (carry + x) / scale. To truncate each step is the
    // same as to truncate the whole.
    while (i >= n.point && i - n.point < SF64_FIXED_FRACTION_BITS) {
        uint64_t carry = 0u;
        uint32_t scale = 1u;
        for (; i >= n.point && scale < full_scale; i--, scale *= n.radix) {
            carry += uint64_t(i >= 0 ? digits[i] : 0u) * scale;
        }
        for (int w = SF64_FIXED_FRACTION_WORDS - 1; w >= 0; w--, carry %= scale) {
            carry = (carry << 32) | x.words[w];
            x.words[w] = uint32_t(carry / scale);
        }
        x.inexact = x.inexact || carry != 0u;
    }
}

// This gives the bits of the nearest binary64 number, with ties going to even.
SF64_HOST_DEVICE constexpr uint64_t sf64_round_fixed(const SF64_THREAD sf64_fixed &x) {
    const int subnormal_last = SF64_FIXED_FRACTION_BITS - 1074;
    int first = 32 * SF64_FIXED_WORDS - 1; // finds the leading one, or a subnormal's hidden zero
    while (first > subnormal_last + 52 && x.words[first / 32] >> (first % 32) == 0u) {
        first -= first >= 96 && x.words[first / 32] == 0u ? 32 : 1;
    }
    const int last = first - 52;
    const int guard = last - 1;
    uint64_t bits = uint64_t(last - subnormal_last) << 52; // the leading one adds 1 to this exponent
    for (int i = last; i <= first; i++) {
        bits += uint64_t((x.words[i / 32] >> (i % 32)) & 1u) << (i - last);
    }
    const uint32_t dropped = x.words[guard / 32] << (31 - guard % 32); // the guard bit on top
    bool sticky = x.inexact || (dropped << 1) != 0u;
    for (int w = 0; w < guard / 32; w++) {
        sticky = sticky || x.words[w] != 0u;
    }
    const bool round_up = (dropped >> 31) != 0u && (sticky || (bits & 1u) != 0u);
    return x.overflow ? uint64_t(0x7FF) << 52 : bits + (round_up ? 1u : 0u);
}

template <unsigned length> struct sf64_text { char at[length + 1]; };

template <unsigned length>
SF64_HOST_DEVICE constexpr uint64_t sf64_literal_bits(const SF64_THREAD sf64_text<length> &text) {
    uint32_t digits[4 * length] = {};
    sf64_fixed x = {};
    sf64_set_fixed(x, sf64_read_numeral(text.at, digits), digits);
    return sf64_round_fixed(x);
}

// The compiler works out a template's argument once, so none of the above reaches the program, or counts
// toward the limit on steps in a table of constants.
template <uint64_t bits> SF64_HOST_DEVICE constexpr sf64 sf64_literal() {
    return sf64_from_words(uint32_t(bits >> 32), uint32_t(bits));
}

// Setting bit 5 of a character turns a letter to lower case, and leaves a literal's other characters alone.
template <char... characters> SF64_HOST_DEVICE constexpr sf64 operator""_sf64() {
    return sf64_literal<sf64_literal_bits(
        sf64_text<sizeof...(characters)>{{char(characters | 0x20)..., 0}})>();
}
#endif

#ifndef SF64_PLAIN
// ==== What generic Metal code expects of a number ==========================================================

// ---- Compound assignment to a built-in number

#define SF64_ACCUMULATE_IN(T, SPACE)                                                                         \
    SF64_ARITHMETIC_OPERATORS(SF64_ACCUMULATE, SPACE, float, T)                                              \
    SF64_ARITHMETIC_OPERATORS(SF64_ACCUMULATE, SPACE, int, T)                                                \
    SF64_ARITHMETIC_OPERATORS(SF64_ACCUMULATE, SPACE, unsigned, T)                                           \
    SF64_ARITHMETIC_OPERATORS(SF64_ACCUMULATE, SPACE, long, T)                                               \
    SF64_ARITHMETIC_OPERATORS(SF64_ACCUMULATE, SPACE, ulong, T)

namespace sf64_names {
SF64_WRITABLE_SPACES(SF64_ACCUMULATE_IN, sf64)
SF64_WRITABLE_SPACES(SF64_ACCUMULATE_IN, sf64_unp)
} // namespace sf64_names

// ---- numeric_limits

// has_denorm and round_style hold the numbers of C++'s denorm_present and round_to_nearest.
#define SF64_LIMITS(T, Value)                                                                                \
    template <> struct numeric_limits<T> {                                                                   \
        static constexpr constant bool is_specialized = true, is_signed = true, is_integer = false;          \
        static constexpr constant bool is_exact = false, is_iec559 = true;                                   \
        static constexpr constant bool is_bounded = true, is_modulo = false;                                 \
        static constexpr constant bool has_infinity = true, has_quiet_NaN = true, has_signaling_NaN = true;  \
        static constexpr constant bool has_denorm_loss = false, traps = false, tinyness_before = false;      \
        static constexpr constant int has_denorm = 1, round_style = 1;                                       \
        static constexpr constant int radix = 2, digits = 53, digits10 = 15, max_digits10 = 17;              \
        static constexpr constant int min_exponent = -1021, max_exponent = 1024;                             \
        static constexpr constant int min_exponent10 = -307, max_exponent10 = 308;                           \
        SF64_LIMIT_VALUES(Value)                                                                             \
    };

namespace metal {
SF64_LIMITS(sf64, constexpr sf64)
SF64_LIMITS(const sf64, constexpr sf64)
SF64_LIMITS(sf64_unp, sf64_unp)
SF64_LIMITS(const sf64_unp, sf64_unp)
} // namespace metal

// ---- Shuffles, which move one word at a time

// Only a kernel that calls a shuffle needs a GPU that has it.
// LANE(value, lane) writes a shuffle's parameters or its arguments, with the lane only if it takes one.
#define SF64_WITH_LANE(value, lane) value, lane
#define SF64_WITHOUT_LANE(value, lane) value
#define SF64_SHUFFLES(X, T)                                                                                  \
    X(T, simd_broadcast, SF64_WITH_LANE)                                                                     \
    X(T, simd_broadcast_first, SF64_WITHOUT_LANE)                                                            \
    X(T, simd_shuffle, SF64_WITH_LANE)                                                                       \
    X(T, simd_shuffle_up, SF64_WITH_LANE)                                                                    \
    X(T, simd_shuffle_down, SF64_WITH_LANE)                                                                  \
    X(T, simd_shuffle_xor, SF64_WITH_LANE)                                                                   \
    X(T, simd_shuffle_rotate_up, SF64_WITH_LANE)                                                             \
    X(T, simd_shuffle_rotate_down, SF64_WITH_LANE)

#define SF64_SHUFFLE(T, name, LANE)                                                                          \
    SF64_COMMON_CALL(T, name, (LANE(T x, ushort lane)),                                                      \
                     sf64_from_words(::metal::name(LANE(x.hi, lane)), ::metal::name(LANE(x.lo, lane))))      \
    SF64_COMMON_CALL(sf64_unp, name, (LANE(sf64_unp x, ushort lane)), metal::name(LANE(T(x), lane)))         \
    SF64_COMMON_CALL(sf64_complex, name, (LANE(sf64_complex z, ushort lane)),                                \
                     sf64_complex(metal::name(LANE(z.re, lane)), metal::name(LANE(z.im, lane))))

#define SF64_SHUFFLE_AND_FILL(name)                                                                          \
    SF64_COMMON_CALL(sf64, name, (sf64 x, sf64 fill, ushort delta),                                          \
                     sf64_from_words(::metal::name(x.hi, fill.hi, delta),                                    \
                                     ::metal::name(x.lo, fill.lo, delta)))                                   \
    SF64_COMMON_CALL(sf64, name, (sf64 x, sf64 fill, ushort delta, ushort modulo),                           \
                     sf64_from_words(::metal::name(x.hi, fill.hi, delta, modulo),                            \
                                     ::metal::name(x.lo, fill.lo, delta, modulo)))

SF64_SHUFFLES(SF64_SHUFFLE, sf64)
#if __METAL_VERSION__ >= 240
SF64_SHUFFLE_AND_FILL(simd_shuffle_and_fill_up)
SF64_SHUFFLE_AND_FILL(simd_shuffle_and_fill_down)
#endif
#endif

// ==== metal-softfloat's interface ==========================================================================
//
// For shaders written against that library: a value is a ulong holding binary64's bits, and the rounding
// modes have the same numbers. Define SOFTFLOAT_FTZ to flush subnormal binary64 operands and results to zero.

// The interface is global, even where the rest of this file is hidden. SF64_OUR(add) finds sf64_add.
#ifdef SF64_COMPAT_ONLY
} // namespace softfloat64_internal
#define SF64_OUR(name) softfloat64_internal::sf64_##name
#else
#define SF64_OUR(name) sf64_##name
#endif

// Hosts mirror this struct in buffers, and shaders scale a value through `exp`, so it keeps metal-softfloat's
// fields. The value is (-1)^sign * mantissa * 2^(exp - 52).
struct __softfloat64_unp {
    ulong sign;     // 0 or 1
    int exp;        // about 2^30 for an infinity or a NaN: so far out that no scaling brings it back
    ulong mantissa; // in [2^52, 2^53), or 0 for a zero
};

#ifdef SF64_COMPAT_ONLY
namespace softfloat64_internal {
#endif

// ---- From and to its packed values

SF64_INLINE sf64 sf64_compat_flush(sf64 x) {
#ifdef SOFTFLOAT_FTZ
    return sf64_select(sf64_lt(sf64_abs(x), sf64_least_normal()), sf64_copysign(sf64_zero(), x), x);
#else
    return x;
#endif
}

SF64_INLINE sf64 sf64_compat_in(ulong bits) { return sf64_compat_flush(sf64_from_bits(bits)); }
SF64_INLINE ulong sf64_compat_out(sf64 x) { return sf64_to_bits(sf64_compat_flush(x)); }

// ---- From and to its unpacked values

// The mode matters only if the shader has moved `exp` out of the normal range.
SF64_COLD sf64 sf64_compat_pack(__softfloat64_unp x, uint mode) {
    const uint32_t top = x.exp > 0x20000000 ? SF64_EXPONENT : x.mantissa == 0u ? 0u : SF64_ONE;
    const sf64_pair mantissa = sf64_pair_from_u64(x.mantissa);
    const sf64 significand =
        sf64_from_words((uint32_t(x.sign) << 31u) | top | (mantissa.hi & SF64_FRACTION), mantissa.lo);
    return sf64_compat_flush(sf64_ldexp_r(significand, x.exp, mode));
}

// A zero, or a number within 2^-512 and 2^512, has the fields of an sf64_unp but for the exponent's bias.
SF64_INLINE sf64_unp sf64_compat_unp_in(__softfloat64_unp x) {
    const sf64_pair mantissa = sf64_pair_from_u64(x.mantissa);
    const int32_t exponent = sf64_int_select(mantissa.hi == 0u, SF64_UNP_ZERO, x.exp + SF64_UNP_ONE);
    return sf64_unp_of(uint32_t(x.sign) << 31u, exponent, mantissa);
}

// This is below 1024 for those values alone, so one test of several operands' results can find any other.
SF64_INLINE uint32_t sf64_compat_reach(__softfloat64_unp x) {
    return sf64_word_select(sf64_pair_from_u64(x.mantissa).hi == 0u, 0u, uint32_t(x.exp) + 512u);
}

SF64_INLINE bool sf64_compat_any_far(uint32_t a, uint32_t b = 0u, uint32_t c = 0u) {
    return (a | b | c) >= 1024u;
}

// Only infinity and NaN have bit 14 of an sf64_unp's exponent set. Its copy in bit 30 takes them far out.
SF64_INLINE __softfloat64_unp sf64_compat_unp_out(sf64_unp x) {
#ifdef SOFTFLOAT_FTZ
    if (SF64_RARE(x.exponent <= SF64_UNP_OFFSET)) {
        x = sf64_unp_of(x.sign, SF64_UNP_ZERO, sf64_pair_of(0u, 0u));
    }
#endif
    const int32_t far_out = (x.exponent & 0x4000) << 16;
    return {x.sign >> 31u, x.exponent - SF64_UNP_ONE + far_out, sf64_pair_to_u64(x.significand)};
}

// ---- The arithmetic

// X(its name, ours, OPERANDS), where OPERANDS(f) applies f to each operand's name.
#define SF64_ONE_OPERAND(f) f(a)
#define SF64_TWO_OPERANDS(f) f(a), f(b)
#define SF64_THREE_OPERANDS(f) f(a), f(b), f(c)
#define SF64_COMPAT_OPERATIONS(X)                                                                            \
    X(fadd, add_r, SF64_TWO_OPERANDS)                                                                        \
    X(fsub, sub_r, SF64_TWO_OPERANDS)                                                                        \
    X(fmul, mul_r, SF64_TWO_OPERANDS)                                                                        \
    X(fdiv, div_r, SF64_TWO_OPERANDS)                                                                        \
    X(fsqrt, sqrt_r, SF64_ONE_OPERAND)                                                                       \
    X(fma, fma_r, SF64_THREE_OPERANDS)

#define SF64_PACKED_PARAMETER(x) ulong x
#define SF64_UNPACKED_PARAMETER(x) __softfloat64_unp x
#define SF64_AS_GIVEN(x) x
#define SF64_PACKED(x) sf64_compat_pack(x, mode)

// Far operands are packed first, which rounds any that the shader has scaled beyond binary64's range.
#define SF64_COMPAT_UNPACKED(name, operation, OPERANDS)                                                      \
    SF64_COLD sf64_unp sf64_compat_far_##name(OPERANDS(SF64_UNPACKED_PARAMETER), uint mode) {                \
        return sf64_unpack(sf64_##operation(OPERANDS(SF64_PACKED), mode));                                   \
    }                                                                                                        \
    SF64_INLINE sf64_unp sf64_compat_unp_##name(OPERANDS(SF64_UNPACKED_PARAMETER), uint mode) {              \
        if (sf64_compat_any_far(OPERANDS(sf64_compat_reach))) {                                              \
            return sf64_compat_far_##name(OPERANDS(SF64_AS_GIVEN), mode);                                    \
        }                                                                                                    \
        return sf64_unp_##operation(OPERANDS(sf64_compat_unp_in), mode);                                     \
    }

SF64_COMPAT_OPERATIONS(SF64_COMPAT_UNPACKED)

SF64_INLINE sf64 sf64_compat_unp_pack(__softfloat64_unp x, uint mode) {
    if (sf64_compat_any_far(sf64_compat_reach(x))) {
        return sf64_compat_pack(x, mode);
    }
    return sf64_pack(sf64_compat_unp_in(x));
}

#ifdef SF64_COMPAT_ONLY
} // namespace softfloat64_internal
#endif

// ---- The functions

#define SF64_IN(bits) SF64_OUR(compat_in)(bits)

#define SF64_COMPAT_FUNCTIONS(name, operation, OPERANDS)                                                     \
    SF64_INLINE ulong __softfloat64_##name(OPERANDS(SF64_PACKED_PARAMETER), uint mode) {                     \
        return SF64_OUR(compat_out)(SF64_OUR(operation)(OPERANDS(SF64_IN), mode));                           \
    }                                                                                                        \
    SF64_INLINE __softfloat64_unp __softfloat64_unp_##name(OPERANDS(SF64_UNPACKED_PARAMETER), uint mode) {   \
        return SF64_OUR(compat_unp_out)(SF64_OUR(compat_unp_##name)(OPERANDS(SF64_AS_GIVEN), mode));         \
    }

SF64_COMPAT_OPERATIONS(SF64_COMPAT_FUNCTIONS)

SF64_INLINE __softfloat64_unp __softfloat64_unpack(ulong bits) {
    return SF64_OUR(compat_unp_out)(SF64_OUR(unpack)(SF64_IN(bits)));
}
SF64_INLINE ulong __softfloat64_pack(__softfloat64_unp x, uint mode) {
    return SF64_OUR(to_bits)(SF64_OUR(compat_unp_pack)(x, mode));
}

// No integer or binary32 is subnormal as a binary64. A binary32 travels as its bits.
SF64_INLINE ulong __softfloat64_cvt_i64_to_f64(long n, uint mode) {
    return SF64_OUR(to_bits)(SF64_OUR(from_i64_r)(n, mode));
}
SF64_INLINE ulong __softfloat64_cvt_u64_to_f64(ulong n, uint mode) {
    return SF64_OUR(to_bits)(SF64_OUR(from_u64_r)(n, mode));
}
SF64_INLINE ulong __softfloat64_cvt_f32_to_f64(uint a) {
    return SF64_OUR(to_bits)(SF64_OUR(from_f32_bits)(a));
}
SF64_INLINE long __softfloat64_cvt_f64_to_i64(ulong a, uint mode) {
    return SF64_OUR(to_i64_r)(SF64_IN(a), mode);
}
SF64_INLINE uint __softfloat64_cvt_f64_to_f32(ulong a, uint mode) {
    return SF64_OUR(to_f32_bits_r)(SF64_IN(a), mode);
}

SF64_INLINE bool __softfloat64_feq(ulong a, ulong b) { return SF64_OUR(eq)(SF64_IN(a), SF64_IN(b)); }
SF64_INLINE bool __softfloat64_flt(ulong a, ulong b) { return SF64_OUR(lt)(SF64_IN(a), SF64_IN(b)); }
SF64_INLINE bool __softfloat64_fle(ulong a, ulong b) { return SF64_OUR(le)(SF64_IN(a), SF64_IN(b)); }
SF64_INLINE bool __softfloat64_fgt(ulong a, ulong b) { return SF64_OUR(gt)(SF64_IN(a), SF64_IN(b)); }
SF64_INLINE bool __softfloat64_fge(ulong a, ulong b) { return SF64_OUR(ge)(SF64_IN(a), SF64_IN(b)); }

#ifdef SF64_COMPAT_ONLY
#undef SF64_METAL
#undef SF64_BRANCH_FREE
#undef SF64_RARE
#undef SF64_HOST_DEVICE
#undef SF64_INLINE
#undef SF64_PUBLIC
#undef SF64_COMPOUND
#undef SF64_CONSTEXPR
#undef SF64_PRIMITIVE
#undef SF64_THREAD
#undef SF64_COLD
#undef SF64_RECIPROCAL_F32
#undef SF64_RECIPROCAL_ROOT_F32
#undef SF64_PLAIN
#undef SF64_DECLARE
#undef SF64_TYPES_BEGIN
#undef SF64_TYPES_END
#undef SF64_MEMBERS
#undef SF64_CONSTANT
#undef SF64_WRAPPER
#undef SF64_OWN_CALL
#undef SF64_COMMON_CALL
#undef SF64_MATH_CALL
#undef SF64_CALL_WITH_OUTPUT
#undef SF64_OVERLOAD
#undef SF64_CONSTRUCTED_SPACES
#undef SF64_MEMBER_SPACES
#undef SF64_WRITABLE_SPACES
#undef SF64_READABLE_SPACES
#undef SF64_INTEGERS
#undef SF64_DECLARE_FROM
#undef SF64_FROM_INTEGER
#undef SF64_CONSTRUCTORS
#undef SF64_VALUE_OF_sf64
#undef SF64_VALUE_OF_sf64_unp
#undef SF64_CAST
#undef SF64_CASTS_IN
#undef SF64_DEFAULT_IN
#undef SF64_WORDS_IN
#undef SF64_PARTS_IN
#undef SF64_MEMBERS_OF_sf64
#undef SF64_MEMBERS_OF_sf64_unp
#undef SF64_MEMBERS_OF_sf64_complex
#undef SF64_SHARED
#undef SF64_VERSION_MAJOR
#undef SF64_VERSION_MINOR
#undef SF64_VERSION_PATCH
#undef SF64_ROUND_NEAREST
#undef SF64_ROUND_DOWN
#undef SF64_ROUND_UP
#undef SF64_ROUND_ZERO
#undef SF64_ROUND_NEAREST_AWAY
#undef SF64_SIGN
#undef SF64_MAGNITUDE
#undef SF64_EXPONENT
#undef SF64_FRACTION
#undef SF64_HIDDEN
#undef SF64_HALF
#undef SF64_ONE
#undef SF64_NAN
#undef SF64_BIAS
#undef SF64_LARGEST_EXPONENT
#undef SF64_ZERO_EXPONENT
#undef SF64_UNP_ZERO
#undef SF64_UNP_OFFSET
#undef SF64_UNP_ONE
#undef SF64_UNP_LARGEST
#undef SF64_UNP_INFINITY
#undef SF64_UNP_NAN
#undef SF64_FAR_BEYOND
#undef SF64_UNIT_EXPONENT
#undef SF64_F32_PLACES
#undef SF64_F32_REBIAS
#undef SF64_F16_PLACES
#undef SF64_F16_REBIAS
#undef SF64_BF16_PLACES
#undef SF64_F32_HIDDEN
#undef SF64_PACKED_FROM
#undef SF64_UNPACKED_FROM
#undef SF64_CONVERT_FROM
#undef SF64_ARITHMETIC_OPERATORS
#undef SF64_ASSIGN
#undef SF64_ACCUMULATE
#undef SF64_STEP_IN
#undef SF64_ASSIGNMENTS_IN
#undef SF64_OPERATORS
#undef SF64_OVERLOAD_1
#undef SF64_OVERLOAD_2
#undef SF64_OVERLOAD_QUERY
#undef SF64_CALLS
#undef SF64_FREXP_IN
#undef SF64_LIMIT_VALUES
#undef SF64_FIXED_WORDS
#undef SF64_FIXED_FRACTION_WORDS
#undef SF64_FIXED_FRACTION_BITS
#undef SF64_ACCUMULATE_IN
#undef SF64_LIMITS
#undef SF64_WITH_LANE
#undef SF64_WITHOUT_LANE
#undef SF64_SHUFFLES
#undef SF64_SHUFFLE
#undef SF64_SHUFFLE_AND_FILL
#undef SF64_OUR
#undef SF64_ONE_OPERAND
#undef SF64_TWO_OPERANDS
#undef SF64_THREE_OPERANDS
#undef SF64_COMPAT_OPERATIONS
#undef SF64_PACKED_PARAMETER
#undef SF64_UNPACKED_PARAMETER
#undef SF64_AS_GIVEN
#undef SF64_PACKED
#undef SF64_COMPAT_UNPACKED
#undef SF64_IN
#undef SF64_COMPAT_FUNCTIONS
#endif
#endif // the include guard

// Metal reserves these names. All but the first need softfloat64_vector.metal.
#if defined(SF64_AS_DOUBLE) && !defined(SF64_PLAIN) && !defined(SF64_COMPAT_ONLY)
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif
#define double sf64
#ifdef __clang__
#pragma clang diagnostic pop
#endif
#define double2 sf64x2
#define double3 sf64x3
#define double4 sf64x4
#define double2x2 sf64x2x2
#define double3x3 sf64x3x3
#define double4x4 sf64x4x4
#endif
