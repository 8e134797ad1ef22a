// The types' properties, and what must and must not compile. Compiling this file is the test.
#include <cmath>
#include <complex>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "library.h"

template <class T> constexpr bool is_plain_data() {
    return std::is_trivial<T>::value && std::is_trivially_copyable<T>::value &&
           std::is_standard_layout<T>::value;
}
static_assert(is_plain_data<sf64>() && is_plain_data<sf64_unp>(), "the types are plain data, as in C");
static_assert(alignof(sf64) == 8, "sf64 has C's alignment");
static_assert(sizeof(sf64) == 8 && offsetof(sf64, hi) == 4, "sf64 has C's layout");
static_assert(sizeof(sf64_unp) == 16, "sf64_unp has C's size");
extern "C" sf64 has_c_linkage(sf64 x, sf64_unp y);

// NAME<A, B>(0) says whether the expression in a and b compiles.
#define PROBE(NAME, EXPRESSION)                                                                              \
    template <class A, class B> auto NAME##_type(A a, B b)->decltype(EXPRESSION);                            \
    template <class A, class B> constexpr auto NAME(int)->decltype(void(NAME##_type(A(), B())), true) {      \
        return true;                                                                                         \
    }                                                                                                        \
    template <class A, class B> constexpr bool NAME(long) { return false; }

PROBE(assigns, a = b)
PROBE(casts, static_cast<decltype(a)>(b))
PROBE(multiplies, a *b)
PROBE(is_multiplied, b *a)
PROBE(compares, a < b)
PROBE(accumulates, a += b)
PROBE(takes_min, min(a, b))
PROBE(takes_power, pow(a, b))
PROBE(is_a_power, pow(b, a))
PROBE(calls_c, sf64_add(sf64(a), b))
PROBE(takes_remainder, a % b)

template <class T, class B> constexpr int ways_to_mix() {
    return assigns<T, B>(0) + multiplies<T, B>(0) + is_multiplied<T, B>(0) + compares<T, B>(0) +
           accumulates<T, B>(0) + takes_min<T, B>(0) + takes_power<T, B>(0) + is_a_power<T, B>(0) +
           calls_c<T, B>(0);
}
template <class B> constexpr bool mixes() {
    return ways_to_mix<sf64, B>() + ways_to_mix<sf64_unp, B>() == 18;
}
template <class B> constexpr bool never_mixes() {
    return ways_to_mix<sf64, B>() + ways_to_mix<sf64_unp, B>() == 0;
}

enum class Scoped { value };
struct Wrapper {
    operator int() const;
};

static_assert(mixes<int>() && mixes<unsigned long>() && mixes<sf64>(), "integers mix in");
static_assert(never_mixes<Scoped>() && never_mixes<int *>() && never_mixes<long double>(),
              "nothing else does");
#ifdef METAL_TEXT
static_assert(never_mixes<float>(), "in Metal a float may be a literal that has lost digits");
static_assert(never_mixes<double>(), "the stand-in's bare 0.1 is refused too");
#else
static_assert(mixes<float>() && mixes<double>(), "float and double mix in");
#endif
static_assert(casts<sf64, float>(0) && casts<sf64_unp, float>(0), "a float can always be cast");

static_assert(casts<float, sf64>(0) && !assigns<float, sf64>(0) && !assigns<int, sf64>(0),
              "losing digits takes a cast");
static_assert(casts<sf64, sf64_unp>(0) && !assigns<sf64, sf64_unp>(0), "packing takes a cast");
static_assert(std::is_same<decltype(sf64() + sf64_unp()), sf64_unp>::value, "a mixture is unpacked");
static_assert(!casts<int *, sf64>(0) && !casts<Wrapper, sf64>(0), "casts give only numbers");
static_assert(takes_remainder<int, int>(0) && !takes_remainder<sf64, int>(0), "as with double");

// The overloads never capture an expression that has no sf64 in it.
static_assert(std::is_same<decltype(Wrapper() + 1), int>::value, "a class that converts to int");
static_assert(!multiplies<Scoped, int>(0) && !takes_min<Scoped, int>(0), "errors stay errors");

// Beside the C++ library's overloads and templates, each call finds its own.
namespace beside_std {
using namespace std;
template <class Result, class A, class B = A> constexpr bool math_gives() {
    return is_same<decltype(exp(A()) + exp2(A()) + log(A()) + log2(A()) + log10(A())), Result>::value &&
           is_same<decltype(sin(A()) + cos(A()) + tan(A()) + asin(A()) + acos(A()) + atan(A())),
                   Result>::value &&
           is_same<decltype(pow(A(), B()) + atan2(B(), A()) + fmod(A(), B()) + remainder(B(), A())),
                   Result>::value;
}
static_assert(math_gives<sf64, sf64>() && math_gives<sf64, sf64, int>(), "packed stays packed");
static_assert(math_gives<sf64_unp, sf64_unp, long>() && math_gives<sf64_unp, sf64_unp, sf64>(),
              "a mixture is unpacked");
static_assert(math_gives<float, float>() && math_gives<double, int>() && math_gives<double, double, float>(),
              "built-in types keep the C++ library's functions");
static_assert(is_same<decltype(exp(pow(complex<double>(), 2))), complex<double>>::value,
              "and so does complex");

template <class T> T call_as_libraries_do(T x) {
    using std::exp;
    using std::pow;
    return pow(exp(x), 2);
}
template sf64 call_as_libraries_do(sf64);
template sf64_unp call_as_libraries_do(sf64_unp);
} // namespace beside_std
