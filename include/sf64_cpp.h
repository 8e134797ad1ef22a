// sf64_cpp: streams, std::hash, to_chars and Eigen's traits for sf64, in C++11 and later.
// Each treats an sf64 as it would a double.
// SPDX-License-Identifier: MIT

#ifndef SF64_CPP_H
#define SF64_CPP_H

#include <functional>
#include <istream>
#include <ostream>
#include <string>
#if __cplusplus >= 201703L
#include <charconv>
#endif

#include "sf64.h"

// Only argument-dependent lookup finds these, so call them unqualified.
namespace sf64_names {

template <class Char, class Traits>
std::basic_ostream<Char, Traits> &operator<<(std::basic_ostream<Char, Traits> &stream, sf64 x) {
    return stream << double(x);
}

template <class Char, class Traits>
std::basic_istream<Char, Traits> &operator>>(std::basic_istream<Char, Traits> &stream, sf64 &x) {
    double value = 0;
    if (typename std::basic_istream<Char, Traits>::sentry(stream)) { // with nothing to read, x stays as it is
        stream >> value;
        x = value;
    }
    return stream;
}

inline std::string to_string(sf64 x) { return std::to_string(double(x)); }

#ifdef __cpp_lib_to_chars
template <class... Format> std::to_chars_result to_chars(char *first, char *last, sf64 x, Format... format) {
    return std::to_chars(first, last, double(x), format...);
}

template <class... Format>
std::from_chars_result from_chars(const char *first, const char *last, sf64 &x, Format... format) {
    double value = 0;
    const std::from_chars_result result = std::from_chars(first, last, value, format...);
    if (result.ec == std::errc()) {
        x = value;
    }
    return result;
}
#endif

} // namespace sf64_names

namespace std {
template <> struct hash<sf64> {
    size_t operator()(sf64 x) const noexcept { return hash<double>()(double(x)); }
};
} // namespace std

// These traits inherit nothing from Eigen, so Eigen may come before this file, after it or not at all. The
// costs are those of double, since Eigen uses them to choose the order of a sum.
namespace Eigen {
template <> struct NumTraits<sf64> : std::numeric_limits<sf64> {
    typedef sf64 Real, NonInteger, Nested, Literal;
    enum {
        IsInteger = 0,
        IsSigned = 1,
        IsComplex = 0,
        RequireInitialization = 0,
        ReadCost = 1,
        AddCost = 1,
        MulCost = 1
    };
    static sf64 dummy_precision() { return 1e-12; }
    static constexpr sf64 highest() { return sf64_largest(); }
    static constexpr int digits() { return 53; }
    static constexpr int digits10() { return 15; }
    static constexpr int max_digits10() { return 17; }
    static constexpr int min_exponent() { return -1021; }
    static constexpr int max_exponent() { return 1024; }
};
} // namespace Eigen

#endif // SF64_CPP_H
