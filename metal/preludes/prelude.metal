// sf64: exact IEEE 754 binary64 arithmetic for Metal 2.2 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64.h and metal/preludes/prelude.metal. Do not edit it.
//
// Include it, or put its text before yours. Any of these may be defined first:
//   SF64_BRANCH_FREE  1 always runs the work that only unusual operands need; 0, the default, skips it
//   SF64_PORTABLE     builds every primitive from plain 32-bit operations
//   SF64_PLAIN        leaves out the C++: constructors, casts, operators, overloads and literals
//   SF64_AS_DOUBLE    makes double, double2 to double4 and double2x2 to double4x4 name our types
// No choice changes a result.
#ifndef SF64_METAL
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
#define SF64_CONSTEXPR SF64_INLINE constexpr
#define SF64_PRIMITIVE SF64_INLINE
#ifndef SF64_COLD // large, rare stages stay out of line, to spare the instruction cache
#define SF64_COLD SF64_INLINE __attribute__((noinline))
#endif

// These seed division and square root. They may be 8 ulp off, and even fast math is closer than that.
#ifndef SF64_RECIPROCAL_F32
#define SF64_RECIPROCAL_F32(x) (1.0f / (x))
#endif
#ifndef SF64_RECIPROCAL_ROOT_F32
#define SF64_RECIPROCAL_ROOT_F32(x) metal::rsqrt(x)
#endif

#ifdef SF64_PLAIN
#define SF64_MEMBERS(T)
#define SF64_CONSTANT(high, low) {low, high}
#else
// ---- What the C++ at the end of this file needs first

#define SF64_WRAPPER SF64_INLINE
#define SF64_CONSTANT(high, low) sf64(sf64_words(), high, low)

// Metal overloads members and references by address space. These expand X(T, space) for each space.
// From Metal 4.1 no qualifier means generic. Before, it means `thread` on a member, and a reference needs
// one. A compiler on which `thread` is only a macro has one space, unless it is C++ for OpenCL.
// Nothing is ever constructed in `device` memory, and Metal gives plain structs no constructor there.
#if defined(thread) ? defined(__OPENCL_CPP_VERSION__) : defined(__METAL_VERSION__)
#define SF64_CONSTRUCTED_SPACES(X, T) X(T, ) X(T, threadgroup) X(T, constant)
#define SF64_MEMBER_SPACES(X, T) SF64_CONSTRUCTED_SPACES(X, T) X(T, device)
#define SF64_NAMED_SPACES(X, T) X(T, thread) X(T, device) X(T, threadgroup)
#if __METAL_VERSION__ >= 410
#define SF64_WRITABLE_SPACES(X, T) X(T, ) X(T, device) X(T, threadgroup)
#else
#define SF64_WRITABLE_SPACES(X, T) SF64_NAMED_SPACES(X, T)
#endif
#else
#define SF64_CONSTRUCTED_SPACES(X, T) X(T, )
#define SF64_MEMBER_SPACES(X, T) X(T, )
#define SF64_NAMED_SPACES(X, T) X(T, )
#define SF64_WRITABLE_SPACES(X, T) X(T, )
#endif

struct sf64;
struct sf64_unp;
struct sf64_complex;
enum class sf64_words {};
template <class Number> struct sf64_cast;          // defined for each built-in type that a value can be cast to
struct sf64_float_needs_a_cast_or_the_suffix_sf64; // the error message shows this name

// A bare 0.1 is a float, which has already lost 29 bits. So a float converts only by a cast, and the cast of a
// constant, as in T(0.1), draws a warning where the compiler can give one.
#if defined(__clang__) && defined(__has_attribute)
#if __has_attribute(diagnose_if)
#define SF64_FROM_FLOAT(T)                                                                                   \
    _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wgcc-compat\"")                    \
    SF64_HOST_DEVICE explicit T(float x)                                                                     \
        __attribute__((diagnose_if(x == x, "this constant has a float's digits: add _sf64", "warning")));    \
    _Pragma("clang diagnostic pop")
#endif
#endif
#ifndef SF64_FROM_FLOAT
#define SF64_FROM_FLOAT(T) SF64_HOST_DEVICE explicit T(float x);
#endif

#define SF64_DEFAULT_IN(T, SPACE) T() SPACE = default;
#define SF64_CAST_IN(T, SPACE)                                                                               \
    template <class Number, class = typename sf64_cast<Number>::type>                                        \
    SF64_HOST_DEVICE explicit operator Number() const SPACE {                                                \
        return sf64_cast<Number>::apply(*this);                                                              \
    }
#define SF64_CONVERSIONS(T)                                                                                  \
    SF64_MEMBER_SPACES(SF64_CAST_IN, T)                                                                      \
    SF64_HOST_DEVICE T(int n);                                                                               \
    SF64_HOST_DEVICE T(unsigned n);                                                                          \
    SF64_HOST_DEVICE T(long n);                                                                              \
    SF64_HOST_DEVICE T(unsigned long n);                                                                     \
    SF64_FROM_FLOAT(T)                                                                                       \
    template <class = sf64_float_needs_a_cast_or_the_suffix_sf64> T(float) = delete;
#define SF64_WORDS_IN(T, SPACE)                                                                              \
    SF64_HOST_DEVICE constexpr T(sf64_words, uint32_t high, uint32_t low) SPACE : lo(low), hi(high) {}
#define SF64_PARTS_IN(T, SPACE)                                                                              \
    SF64_HOST_DEVICE constexpr T(sf64 a, sf64 b = SF64_CONSTANT(0u, 0u)) SPACE                               \
        : re(sf64_words(), a.hi, a.lo), im(sf64_words(), b.hi, b.lo) {}

// Loads, stores and casts through volatile. As templates, they leave every other copy trivial.
template <class Value> struct sf64_if_volatile {};
template <> struct sf64_if_volatile<volatile sf64> { typedef void type; };
template <> struct sf64_if_volatile<const volatile sf64> { typedef void type; };
#define SF64_VOLATILE_IN(T, SPACE)                                                                           \
    template <class Value, class = typename sf64_if_volatile<Value>::type>                                   \
    SF64_HOST_DEVICE T(SPACE Value &x) : lo(x.lo), hi(x.hi) {}                                               \
    template <class = void> SF64_HOST_DEVICE T operator=(T x) volatile SPACE {                               \
        lo = x.lo;                                                                                           \
        hi = x.hi;                                                                                           \
        return x;                                                                                            \
    }
#define SF64_VOLATILE_CAST_IN(T, SPACE)                                                                      \
    template <class Number, class = typename sf64_cast<Number>::type>                                        \
    SF64_HOST_DEVICE explicit operator Number() const volatile SPACE {                                       \
        return sf64_cast<Number>::apply(SF64_CONSTANT(hi, lo));                                              \
    }

#define SF64_MEMBERS(T) SF64_CONSTRUCTED_SPACES(SF64_DEFAULT_IN, T) SF64_MEMBERS_OF_##T
#define SF64_MEMBERS_OF_sf64                                                                                 \
    SF64_CONVERSIONS(sf64) SF64_CONSTRUCTED_SPACES(SF64_WORDS_IN, sf64)                                      \
    SF64_NAMED_SPACES(SF64_VOLATILE_IN, sf64) SF64_MEMBER_SPACES(SF64_VOLATILE_CAST_IN, sf64)                \
    SF64_HOST_DEVICE explicit sf64(sf64_unp x);
#define SF64_MEMBERS_OF_sf64_unp SF64_CONVERSIONS(sf64_unp) SF64_HOST_DEVICE sf64_unp(sf64 x);
#define SF64_MEMBERS_OF_sf64_complex SF64_CONSTRUCTED_SPACES(SF64_PARTS_IN, sf64_complex)

// Has a `type` if one of these types is ours.
template <class... Types> struct sf64_among {};
template <class Other, class... Rest> struct sf64_among<Other, Rest...> : sf64_among<Rest...> {};
#define SF64_OURS(T) template <class... Rest> struct sf64_among<T, Rest...> { typedef void type; };
SF64_OURS(sf64)
SF64_OURS(sf64_unp)
SF64_OURS(sf64_complex)

// Enclose overloads of one name, which then stand beside Metal's own in each of its namespaces.
#define SF64_NAMES_BEGIN namespace sf64_names {
#define SF64_NAMES_END(name)                                                                                 \
    }                                                                                                        \
    using sf64_names::name;                                                                                  \
    namespace metal {                                                                                        \
    using sf64_names::name;                                                                                  \
    namespace precise { using sf64_names::name; }                                                            \
    namespace fast { using sf64_names::name; }                                                               \
    }

// Declares `name`, which passes its arguments to the best overload of sf64_call_name if one of them is ours.
// Being variadic, it gives way to any other template of that name.
#define SF64_OVERLOAD(name)                                                                                  \
    SF64_NAMES_BEGIN                                                                                         \
    template <class... Arguments, class = typename sf64_among<Arguments...>::type>                           \
    SF64_INLINE auto name(Arguments... x) -> decltype(sf64_call_##name(x...)) {                              \
        return sf64_call_##name(x...);                                                                       \
    }                                                                                                        \
    SF64_NAMES_END(name)
#define SF64_FROM_INTEGER(N, function) SF64_CONVERT_FROM(N, function)
#endif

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

// [primitive sf64_pair_less]
SF64_INLINE bool sf64_pair_less(sf64_pair x, sf64_pair y) {
    return sf64_pair_to_u64(x) < sf64_pair_to_u64(y);
}

// [primitive sf64_pair_add]
SF64_INLINE sf64_pair sf64_pair_add(sf64_pair x, sf64_pair y) {
    return sf64_pair_from_u64(sf64_pair_to_u64(x) + sf64_pair_to_u64(y));
}

// [primitive sf64_pair_sub]
SF64_INLINE sf64_pair sf64_pair_sub(sf64_pair x, sf64_pair y) {
    return sf64_pair_from_u64(sf64_pair_to_u64(x) - sf64_pair_to_u64(y));
}

// [primitive sf64_mul_wide]
// Not mulhi, which is reported to crash the compiler on some Macs.
SF64_INLINE sf64_pair sf64_mul_wide(uint32_t x, uint32_t y) { return sf64_pair_from_u64(uint64_t(x) * y); }

// [primitive sf64_mul_factors]
SF64_INLINE sf64_quad sf64_mul_factors(sf64_pair x, sf64_pair y) { return sf64_pair_mul(x, y); }

// [primitive sf64_mul_high_short]
SF64_INLINE uint32_t sf64_mul_high_short(uint32_t x, uint32_t y) { return sf64_mul_high(x, y); }

// [primitive sf64_pair_shift_left]
// A multiplication costs no more than the shifts it replaces, and moves bits across words by itself.
SF64_INLINE sf64_pair sf64_pair_shift_left(sf64_pair x, uint32_t count) {
    const sf64_pair moved = sf64_pair_mul_add(x, 1u << (count & 31u), sf64_pair_of(0u, 0u));
    return sf64_pair_select(count < 32u, moved, sf64_pair_of(moved.lo, 0u));
}

// [primitive sf64_pair_scale_signed]
SF64_INLINE sf64_pair sf64_pair_scale_signed(sf64_pair x, uint32_t count, uint32_t sign) {
    const uint32_t fill = uint32_t(int32_t(sign) >> 31); // fill and factor make the pair +-2^count
    const uint32_t factor = fill * (2u << count) + (1u << count);
    return sf64_pair_add_high(sf64_pair_mul_add(x, factor, sf64_pair_of(0u, 0u)), x.lo * fill);
}

// [primitive sf64_pair_shift_right_short]
SF64_INLINE sf64_quad sf64_pair_shift_right_short(sf64_pair x, uint32_t count) {
    const uint32_t factor = 1u << ((0u - count) & 31u);
    const sf64_pair hi = sf64_mul_wide(x.hi, factor);
    const sf64_pair lo = sf64_mul_wide(x.lo, factor);
    return sf64_quad_of(sf64_pair_of(hi.hi, hi.lo | lo.hi), sf64_pair_of(lo.lo, 0u));
}

// [primitive sf64_reciprocal_seed]
SF64_INLINE uint32_t sf64_reciprocal_seed(uint32_t high) {
    return sf64_seed_from(SF64_RECIPROCAL_F32(sf64_seed_operand(high, 0u)));
}

// [primitive sf64_reciprocal_root_seed]
SF64_INLINE uint32_t sf64_reciprocal_root_seed(uint32_t high, uint32_t doubled) {
    return sf64_seed_from(SF64_RECIPROCAL_ROOT_F32(sf64_seed_operand(high, doubled)));
}

// [closing]
#endif // SF64_METAL

// Metal reserves these names. All but the first need softfloat64_vector.metal.
#if defined(SF64_AS_DOUBLE) && !defined(SF64_PLAIN)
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
