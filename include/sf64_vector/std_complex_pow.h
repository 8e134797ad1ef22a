// Part of sf64_vector.h: std::pow for std::complex<sf64>.
// SPDX-License-Identifier: MIT
//
// The error of z^w, as a complex number, is at most 6 * (1 + |w| + |w * log(z)|) * 2^-52 of its size. So a
// part that is far smaller than the other may be all error, as with double.

// The number z * 2^power. The size of z stays between 2^-480 and 2^481, so its products are in range.
struct sf64_scaled_complex {
    std::complex<sf64> z;
    int64_t power;
};

inline std::complex<sf64> sf64_complex_ldexp(const std::complex<sf64> &z, int64_t power) {
    const int32_t bounded = int32_t(power < -4096 ? -4096 : power > 4096 ? 4096 : power);
    return {sf64_ldexp(z.real(), bounded), sf64_ldexp(z.imag(), bounded)};
}

inline sf64_scaled_complex sf64_rescaled(const std::complex<sf64> &z, int64_t power) {
    const int32_t size = sf64_ilogb(sf64_max(sf64_abs(z.real()), sf64_abs(z.imag())));
    const bool is_special = size == INT32_MIN || size == INT32_MAX; // a zero, an infinity or a NaN
    const int32_t excess = !is_special && (size < -480 || size > 480) ? size : 0;
    return {sf64_complex_ldexp(z, -excess), power + excess};
}

// This squares and multiplies in libstdc++'s order, so it has the bits of double unless that overflows or
// underflows on the way. Each product adds an error of up to sqrt(5) * 2^-53.
inline std::complex<sf64> sf64_whole_power(const std::complex<sf64> &z, int32_t n) {
    uint32_t bits = n < 0 ? 0u - uint32_t(n) : uint32_t(n);
    sf64_scaled_complex square = sf64_rescaled(z, 0);
    sf64_scaled_complex product = bits % 2u != 0u ? square : sf64_rescaled(sf64_one(), 0);
    while ((bits >>= 1u) != 0u) {
        square = sf64_rescaled(square.z * square.z, 2 * square.power);
        if (bits % 2u != 0u) {
            product = sf64_rescaled(product.z * square.z, product.power + square.power);
        }
    }
    return n < 0 ? sf64_complex_ldexp(sf64_one() / product.z, -product.power)
                 : sf64_complex_ldexp(product.z, product.power);
}

// The general formula is exp(w * log(z)). The cases before it are those that users expect to be exact.
inline std::complex<sf64> sf64_any_power(const std::complex<sf64> &z, const std::complex<sf64> &w) {
    if (w.imag() != 0) {
        return std::exp(w * std::log(z));
    }
    const sf64 exponent = w.real();
    if (z.imag() == 0 && z.real() > 0) {
        return sf64_pow(z.real(), exponent);
    }
    if (sf64_abs(exponent) <= 64 && exponent == sf64_trunc(exponent)) {
        return sf64_whole_power(z, sf64_to_i32(exponent));
    }
    return exponent == 0.5 ? std::sqrt(z) : std::exp(exponent * std::log(z));
}

// A call of std::pow is ours if one operand is complex, and one is an sf64 or a std::complex<sf64>.
template <class Number> struct sf64_operand {
    static constexpr bool is_ours = std::is_same<Number, sf64>::value;
    static constexpr bool is_complex = false;
};
template <class Real> struct sf64_operand<std::complex<Real>> : sf64_operand<Real> {
    static constexpr bool is_complex = true;
};

template <class Base, class Exponent>
using sf64_power_of =
    typename std::enable_if<(sf64_operand<Base>::is_ours || sf64_operand<Exponent>::is_ours) &&
                                (sf64_operand<Base>::is_complex || sf64_operand<Exponent>::is_complex) &&
                                std::is_convertible<Base, std::complex<sf64>>::value &&
                                std::is_convertible<Exponent, std::complex<sf64>>::value,
                            std::complex<sf64>>::type;

namespace std {
template <> inline complex<sf64> pow<sf64>(const complex<sf64> &z, const complex<sf64> &w) {
    return sf64_any_power(z, w);
}

#ifdef __GLIBCXX__
template <> inline complex<sf64> pow<sf64>(const complex<sf64> &z, const sf64 &w) {
    return sf64_any_power(z, w);
}
template <> inline complex<sf64> pow<sf64>(const sf64 &z, const complex<sf64> &w) {
    return sf64_any_power(z, w);
}

// A template that was read before this file cannot see the overloads below, and its std::pow(z, 0.5) would
// come here with the exponent cut to 0. Such a template must come after this file, or call pow unqualified.
template <> complex<sf64> pow<sf64>(const complex<sf64> &, int) = delete;
#endif

inline complex<sf64> pow(const complex<sf64> &z, int n) { return sf64_whole_power(z, n); }

template <class Base, class Exponent> sf64_power_of<Base, Exponent> pow(const Base &z, const Exponent &w) {
    return sf64_any_power(z, w);
}
} // namespace std
