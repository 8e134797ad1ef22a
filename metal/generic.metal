#ifndef SF64_PLAIN
// ==== What generic Metal code expects of a number ==========================================================

// ---- numeric_limits

struct sf64_traits {
    static constexpr constant bool is_specialized = true, is_signed = true, is_integer = false,
                                   is_exact = false;
    static constexpr constant bool has_infinity = true, has_quiet_NaN = true, has_signaling_NaN = true;
    static constexpr constant bool is_iec559 = true, is_bounded = true, is_modulo = false;
    static constexpr constant int radix = 2, digits = 53, digits10 = 15, max_digits10 = 17;
    static constexpr constant int min_exponent = -1021, max_exponent = 1024;
    static constexpr constant int min_exponent10 = -307, max_exponent10 = 308;
};

namespace metal {
#ifdef thread // a C++ compiler, which may be reading this file inside a namespace
template <class> struct numeric_limits;
#endif
template <> struct numeric_limits<sf64> : sf64_limits<sf64, sf64_traits> {};
template <> struct numeric_limits<sf64_unp> : sf64_limits<sf64_unp, sf64_traits> {};
} // namespace metal

// ---- Shuffles, a word at a time. These are templates, so a GPU without them can still compile this file

#define SF64_SHUFFLES(X, argument)                                                                           \
    X(simd_broadcast, argument)                                                                              \
    X(simd_broadcast_first, argument)                                                                        \
    X(simd_shuffle, argument)                                                                                \
    X(simd_shuffle_up, argument)                                                                             \
    X(simd_shuffle_down, argument)                                                                           \
    X(simd_shuffle_xor, argument)                                                                            \
    X(simd_shuffle_rotate_up, argument)                                                                      \
    X(simd_shuffle_rotate_down, argument)

#define SF64_SHUFFLE(name, unused)                                                                           \
    SF64_OVERLOAD(name)                                                                                      \
    template <class... Lane> SF64_WRAPPER sf64 sf64_call_##name(sf64 x, Lane... lane) {                      \
        return sf64_from_words(metal::name(x.hi, ushort(lane)...), metal::name(x.lo, ushort(lane)...));      \
    }                                                                                                        \
    template <class... Lane> SF64_WRAPPER sf64_unp sf64_call_##name(sf64_unp x, Lane... lane) {              \
        return sf64_call_##name(sf64(x), lane...);                                                           \
    }                                                                                                        \
    template <class... Lane> SF64_WRAPPER sf64_complex sf64_call_##name(sf64_complex z, Lane... lane) {      \
        return sf64_complex(sf64_call_##name(z.re, lane...), sf64_call_##name(z.im, lane...));               \
    }

#define SF64_SHUFFLE_AND_FILL(name)                                                                          \
    SF64_OVERLOAD(name)                                                                                      \
    template <class... Lane> SF64_WRAPPER sf64 sf64_call_##name(sf64 x, sf64 fill, Lane... lane) {           \
        return sf64_from_words(metal::name(x.hi, fill.hi, ushort(lane)...),                                  \
                               metal::name(x.lo, fill.lo, ushort(lane)...));                                 \
    }

SF64_SHUFFLES(SF64_SHUFFLE, )
SF64_SHUFFLE_AND_FILL(simd_shuffle_and_fill_up)
SF64_SHUFFLE_AND_FILL(simd_shuffle_and_fill_down)

// ---- Compound assignment through volatile. Loads and stores are members

#define SF64_VOLATILE_COMPOUND_IN(SPACE, ASSIGN, OP)                                                         \
    template <class Value, class = typename sf64_if_volatile<Value>::type>                                   \
    SF64_WRAPPER sf64 operator ASSIGN(SPACE Value &a, sf64 b) {                                              \
        return a = a OP b;                                                                                   \
    }
#define SF64_VOLATILE_ASSIGNMENTS_IN(unused, SPACE)                                                          \
    SF64_VOLATILE_COMPOUND_IN(SPACE, +=, +)                                                                  \
    SF64_VOLATILE_COMPOUND_IN(SPACE, -=, -)                                                                  \
    SF64_VOLATILE_COMPOUND_IN(SPACE, *=, *)                                                                  \
    SF64_VOLATILE_COMPOUND_IN(SPACE, /=, /)

SF64_NAMED_SPACES(SF64_VOLATILE_ASSIGNMENTS_IN, )
#endif
