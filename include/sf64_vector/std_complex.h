// Part of sf64_vector.h: std::complex<sf64>, on the functions of sf64_complex.
// SPDX-License-Identifier: MIT
//
// The standard library's generic functions overflow early, or lose digits by cancellation. So each is either
// replaced here or deleted.

// Programs often define these macros. The library's headers would fail on them, or undefine them.
#pragma push_macro("min")
#pragma push_macro("max")
#pragma push_macro("abs")
#pragma push_macro("clamp")
#pragma push_macro("round")
#pragma push_macro("isnan")
#pragma push_macro("isinf")
#pragma push_macro("log")
#undef min
#undef max
#undef abs
#undef clamp
#undef round
#undef isnan
#undef isinf
#undef log
#include <complex>
#include <type_traits>

namespace std {
template <> class complex<sf64> {
  public:
    typedef sf64 value_type;

    constexpr complex(const sf64 &re = sf64_zero(), const sf64 &im = sf64_zero()) : parts(re, im) {}
    constexpr complex(sf64_complex z) : parts(z) {}
    template <class Number, class = typename sf64_cast<Number>::type> complex(Number re) : parts(re) {}
    template <class Real> complex(const complex<Real> &z) : parts(z.real(), z.imag()) {}
    constexpr explicit operator sf64_complex() const { return parts; }

    constexpr sf64 real() const { return parts.re; }
    constexpr sf64 imag() const { return parts.im; }
    void real(sf64 re) { parts.re = re; }
    void imag(sf64 im) { parts.im = im; }

    template <class Operand> complex &operator+=(const Operand &w) { return *this = parts + unwrap(w); }
    template <class Operand> complex &operator-=(const Operand &w) { return *this = parts - unwrap(w); }
    template <class Operand> complex &operator*=(const Operand &w) { return *this = times(unwrap(w)); }
    template <class Operand> complex &operator/=(const Operand &w) { return *this = parts / unwrap(w); }

  private:
    static sf64 unwrap(sf64 s) { return s; }
    template <class Real> static sf64_complex unwrap(const complex<Real> &w) { return {w.real(), w.imag()}; }

    sf64_complex times(sf64 s) const { return parts * s; }

    // As with double, an infinite factor gives an infinite product where the formula has only NaNs.
    sf64_complex times(sf64_complex w) const {
        const sf64_complex product = parts * w;
        const bool is_lost = sf64_isnan(product.re) && sf64_isnan(product.im);
        return is_lost && (sf64_complex_isinf(parts) || sf64_complex_isinf(w))
                   ? sf64_complex_bearing(parts) * sf64_complex_bearing(w) * sf64_infinity()
                   : product;
    }

    sf64_complex parts;
};

// Specialisations, unlike overloads, also serve templates that were read before this file.
#define SF64_STD_COMPLEX(Result, name)                                                                       \
    template <> inline Result name(const complex<sf64> &z) { return sf64_complex_##name(sf64_complex(z)); }
SF64_STD_COMPLEX(sf64, abs)
SF64_STD_COMPLEX(sf64, arg)
SF64_STD_COMPLEX(sf64, norm)
SF64_STD_COMPLEX(complex<sf64>, sqrt)
SF64_STD_COMPLEX(complex<sf64>, exp)
SF64_STD_COMPLEX(complex<sf64>, log)

template <> inline complex<sf64> polar(const sf64 &radius, const sf64 &angle) {
    return sf64_complex_polar(radius, angle);
}

template <> inline complex<sf64> log10(const complex<sf64> &z) {
    return sf64_complex_log(sf64_complex(z)) / sf64_log(sf64(10));
}

template <> inline complex<sf64> proj(const complex<sf64> &z) {
    const complex<sf64> pole(sf64_infinity(), sf64_copysign(sf64_zero(), z.imag()));
    return sf64_complex_isinf(sf64_complex(z)) ? pole : z;
}

// Generic code calls these on real numbers too.
inline sf64 real(sf64 x) { return x; }
inline sf64 imag(sf64 /*x*/) { return sf64_zero(); }
inline sf64 norm(sf64 x) { return x * x; }
inline sf64 arg(sf64 x) { return sf64_complex_arg(x); }
inline complex<sf64> conj(sf64 x) { return sf64_complex_conj(x); }
inline complex<sf64> proj(sf64 x) { return proj(complex<sf64>(x)); }

// clang-format off
#define SF64_NO_STD_COMPLEX(name) template <> complex<sf64> name(const complex<sf64> &) = delete;
SF64_NO_STD_COMPLEX(sin) SF64_NO_STD_COMPLEX(sinh) SF64_NO_STD_COMPLEX(asin) SF64_NO_STD_COMPLEX(asinh)
SF64_NO_STD_COMPLEX(cos) SF64_NO_STD_COMPLEX(cosh) SF64_NO_STD_COMPLEX(acos) SF64_NO_STD_COMPLEX(acosh)
SF64_NO_STD_COMPLEX(tan) SF64_NO_STD_COMPLEX(tanh) SF64_NO_STD_COMPLEX(atan) SF64_NO_STD_COMPLEX(atanh)
// clang-format on
} // namespace std

// libc++ has formulas of its own for these, where libstdc++ calls the members.
inline std::complex<sf64> operator*(std::complex<sf64> z, const std::complex<sf64> &w) { return z *= w; }
inline std::complex<sf64> operator/(std::complex<sf64> z, const std::complex<sf64> &w) { return z /= w; }

// The library's operators take a real operand only if it is an sf64. These take the built-in numbers.
#define SF64_WITH_NUMBER(Result, OP)                                                                         \
    template <class Real, class Number, class = sf64_mixed<Real, Number>>                                    \
    Result operator OP(const std::complex<Real> &z, Number s) {                                              \
        return z OP sf64(s);                                                                                 \
    }                                                                                                        \
    template <class Real, class Number, class = sf64_mixed<Real, Number>>                                    \
    Result operator OP(Number s, const std::complex<Real> &z) {                                              \
        return sf64(s) OP z;                                                                                 \
    }
template <class Real, class Number>
using sf64_mixed =
    typename std::enable_if<std::is_same<Real, sf64>::value && std::is_arithmetic<Number>::value>::type;
SF64_WITH_NUMBER(std::complex<sf64>, +)
SF64_WITH_NUMBER(std::complex<sf64>, -)
SF64_WITH_NUMBER(std::complex<sf64>, *)
SF64_WITH_NUMBER(std::complex<sf64>, /)
SF64_WITH_NUMBER(bool, ==)
SF64_WITH_NUMBER(bool, !=)

#include "std_complex_pow.h"

#pragma pop_macro("min")
#pragma pop_macro("max")
#pragma pop_macro("abs")
#pragma pop_macro("clamp")
#pragma pop_macro("round")
#pragma pop_macro("isnan")
#pragma pop_macro("isinf")
#pragma pop_macro("log")
