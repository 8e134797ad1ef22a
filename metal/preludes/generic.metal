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
