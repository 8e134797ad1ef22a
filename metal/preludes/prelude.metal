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
// [shared sf64_add_r sf64_mul_r sf64_div_r sf64_sqrt_r sf64_fma_r]
// [shared sf64_unp_add_r sf64_unp_mul_r sf64_unp_div_r sf64_unp_sqrt_r sf64_unp_fma_r]

// [has SF64_HAS_WIDE_MULTIPLY]
// [has SF64_HAS_CHEAP_MULTIPLY]
// [has SF64_HAS_FLOAT_ESTIMATES]
// [has SF64_HAS_INT64_COMPARE]
// [has SF64_HAS_INT64]
// The wide product is one of uint64_t, because mulhi is reported to crash the compiler on some Macs.

// [primitive sf64_from_words]
SF64_CONSTEXPR sf64 sf64_from_words(uint32_t hi, uint32_t lo) { return SF64_CONSTANT(hi, lo); }

// [primitive sf64_pair_from_u64]
SF64_INLINE sf64_pair sf64_pair_from_u64(uint64_t n) { return sf64_pair_of(uint32_t(n >> 32), uint32_t(n)); }

// [primitive sf64_pair_from_i64]
SF64_INLINE sf64_pair sf64_pair_from_i64(int64_t n) { return sf64_pair_from_u64(uint64_t(n)); }

// [primitive sf64_pair_to_u64]
SF64_INLINE uint64_t sf64_pair_to_u64(sf64_pair n) { return (uint64_t(n.hi) << 32) | n.lo; }

// [primitive sf64_pair_to_i64]
SF64_INLINE int64_t sf64_pair_to_i64(sf64_pair n) { return int64_t(sf64_pair_to_u64(n)); }

// [primitive sf64_float_to_word]
SF64_INLINE uint32_t sf64_float_to_word(float x) { return as_type<uint32_t>(x); }

// [primitive sf64_float_from_word]
SF64_INLINE float sf64_float_from_word(uint32_t word) { return as_type<float>(word); }

// [primitive sf64_float_reciprocal]
SF64_INLINE float sf64_float_reciprocal(float x) { return SF64_RECIPROCAL_F32(x); }

// [primitive sf64_float_reciprocal_root]
SF64_INLINE float sf64_float_reciprocal_root(float x) { return SF64_RECIPROCAL_ROOT_F32(x); }

// [primitive sf64_word_select]
SF64_INLINE uint32_t sf64_word_select(bool condition, uint32_t if_true, uint32_t if_false) {
    return condition ? if_true : if_false;
}

// [primitive sf64_int_min]
SF64_INLINE int32_t sf64_int_min(int32_t x, int32_t y) { return metal::min(x, y); }

// [primitive sf64_int_max]
SF64_INLINE int32_t sf64_int_max(int32_t x, int32_t y) { return metal::max(x, y); }

// [primitive sf64_top_bit]
SF64_INLINE int32_t sf64_top_bit(uint32_t x) { return 31 - int32_t(metal::clz(x)); }

// [closing]
#ifdef SF64_COMPAT_ONLY
// [undefine]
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

// [reference]
#include <metal_stdlib>

#define SF64_INLINE inline

// A rare block changes nothing for ordinary operands, so a branch-free port defines this as true.
#define SF64_RARE(condition) (condition)
