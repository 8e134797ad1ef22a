// std::complex<sf64> gives what std::complex<double> does, where the library's generic code would not.
#ifdef OURS_FIRST
#include "sf64_vector.h"
#endif

#include <cfloat>
#include <cmath>
#include <complex>
#include <cstdio>
#include <cstdlib>

// Read before sf64_vector.h, unless that comes first.
template <class T> static T size_of(std::complex<T> z) { return std::abs(z); }
template <class T> static std::complex<T> power_of(std::complex<T> z) { return std::pow(z, z); }
template <class T> static std::complex<T> root_of(std::complex<T> z) { return pow(z, 0.5); }
template <class T> static std::complex<T> qualified_root_of(std::complex<T> z) { return std::pow(z, 0.5); }

#include "sf64_vector.h"

typedef std::complex<sf64> Complex;

static bool is_near(sf64 ours, double expected) {
    const double actual = double(ours);
    return std::isfinite(expected) ? std::fabs(actual - expected) <= 2 * DBL_EPSILON * std::fabs(expected)
                                   : actual == expected || (std::isnan(actual) && std::isnan(expected));
}

static void expect(int line, Complex z, double re, double im) {
    if (!is_near(z.real(), re) || !is_near(z.imag(), im)) {
        printf("std_complex.cpp:%d: %.17g %.17g, not %.17g %.17g\n", line, double(z.real()), double(z.imag()),
               re, im);
        exit(1);
    }
}
#define EXPECT(...) expect(__LINE__, __VA_ARGS__)

static const double infinity = INFINITY;

// A power's error is relative to its size, not to each part.
static void expect_power(int line, Complex z, std::complex<double> expected) {
    const std::complex<double> actual(double(z.real()), double(z.imag()));
    if (!(std::abs(actual - expected) <= 64 * DBL_EPSILON * std::abs(expected))) {
        expect(line, z, expected.real(), expected.imag());
    }
}

// Each type of number may be the base or the exponent.
template <class Number> static void check_powers_with(Number n, std::complex<double> same) {
    const std::complex<double> z(3, 4);
    expect_power(__LINE__, std::pow(Complex(z), n), std::pow(z, same));
    expect_power(__LINE__, std::pow(n, Complex(z)), std::pow(same, z));
    expect_power(__LINE__, pow(Complex(z), n), std::pow(z, same));
    expect_power(__LINE__, pow(n, Complex(z)), std::pow(same, z));
}

static void check_powers() {
    check_powers_with(-3, -3);
    check_powers_with(short(2), 2);
    check_powers_with(5U, 5);
    check_powers_with(-7LL, -7);
    check_powers_with(1.25F, 1.25);
    check_powers_with(-0.3, -0.3);
    check_powers_with(sf64(2.7), 2.7);
    check_powers_with(Complex(0.5, -2), {0.5, -2});
    check_powers_with(std::complex<float>(0.5, -2), {0.5, -2});
    check_powers_with(std::complex<double>(0.1, -2), {0.1, -2});
    const std::complex<double> native(3, 4);
    expect_power(__LINE__, std::pow(native, sf64(0.3)), std::pow(native, 0.3));
    expect_power(__LINE__, std::pow(sf64(0.3), native), std::pow(0.3, native));
    expect_power(__LINE__, power_of(Complex(native)), std::pow(native, native));

    EXPECT(std::pow(Complex(3, 4), 0.5), 2, 1);
    EXPECT(root_of(Complex(3, 4)), 2, 1);
    EXPECT(std::pow(Complex(-4), sf64(0.5)), 0, 2);
    EXPECT(std::pow(Complex(0, 1), 2.0), -1, 0);
    EXPECT(std::pow(Complex(0, 1), 1001), 0, 1);
    EXPECT(std::pow(Complex(0.5), 1LL << 32), 0, 0); // as an int, that exponent is 0
    EXPECT(std::pow(10, Complex(300)), 1e300, 0);
    EXPECT(std::pow(Complex(1e200, 1e200), 2), 0, infinity);
    EXPECT(std::pow(Complex(0, std::ldexp(1, 520)), -2), -std::ldexp(1, -1040), 0);
    EXPECT(std::pow(Complex(0), 0.0), 1, 0);
    EXPECT(std::pow(Complex(NAN, infinity), Complex(0)), 1, 0);
    EXPECT(std::pow(Complex(0), 1.5), 0, 0);
    EXPECT(std::pow(Complex(0), Complex(2, 1)), 0, 0);
    EXPECT(std::abs(std::pow(Complex(0), -1.5)), infinity, 0);
    EXPECT(std::abs(std::pow(Complex(0), -2)), infinity, 0);
    EXPECT(std::pow(Complex(infinity, 1), -1.5), 0, 0);
    EXPECT(std::pow(Complex(1, 1), NAN), NAN, NAN);
#if defined(OURS_FIRST) || defined(REFUSED)
    EXPECT(qualified_root_of(Complex(3, 4)), 2, 1);
#endif
}

static void check_real_operands() {
    const Complex z(3, 4);
    EXPECT((z + 0.5) - (1 - z), 5.5, 8);
    EXPECT((0.5F + z) * (z - 3U), -16, 14);
    EXPECT(Complex(infinity, 1) * 2.0, infinity, 2);
    EXPECT(2 * Complex(1, infinity), 2, infinity);
    EXPECT(Complex(infinity, 1) / 2.0, infinity, 0.5);
    EXPECT(12.5 / z, 1.5, -2);
    EXPECT(Complex(0.5) == 0.5 && 2 == Complex(2) && z != 3 && 0.25 != Complex(0), 1, 0);

    const sf64 x = -1.5;
    EXPECT(Complex(std::real(x), std::imag(x)), -1.5, 0);
    EXPECT(Complex(std::norm(x), std::arg(x)), 2.25, std::acos(-1.0));
    EXPECT(std::conj(x), -1.5, 0);
    EXPECT(std::proj(sf64(-infinity)), infinity, 0);
}

int main() {
    check_powers();
    check_real_operands();
    const Complex huge(3e300, 4e300), tiny(3e-300, 4e-300), small(1, 2);
    EXPECT(sf64(1) / Complex(1e300, 1e300), 5e-301, -5e-301);
    EXPECT(Complex(1) / tiny, 1.2e299, -1.6e299);
    EXPECT(Complex(huge) /= huge, 1, 0);
    EXPECT(Complex(DBL_MAX, DBL_MAX) / Complex(1, 1), DBL_MAX, 0);
    EXPECT(Complex(1e300, 1e-300) / Complex(1e200, 0), 1e100, 0);
    EXPECT(Complex(1e-200, 0) / Complex(1e-200, 1e-300), 1, -1e-100);
    EXPECT(small / Complex(0), infinity, infinity);
    EXPECT(small / Complex(infinity, 1), 0, 0);
    EXPECT(Complex(infinity, infinity) * Complex(1, 0), infinity, infinity);

    EXPECT(size_of(huge), 5e300, 0);
    EXPECT(abs(tiny), 5e-300, 0);
    EXPECT(std::abs(Complex(NAN, infinity)), infinity, 0);
    EXPECT(std::sqrt(huge), 2e150, 1e150);
    EXPECT(std::sqrt(Complex(-DBL_MAX, 0)), 0, std::sqrt(DBL_MAX));
    EXPECT(std::arg(huge), std::atan2(4.0, 3.0), 0);
    EXPECT(std::log(Complex(DBL_MAX, DBL_MAX)), 710.12928648366396, std::atan(1.0));
    EXPECT(std::log(Complex(1, 1e-20)), 5e-41, 1e-20);
    EXPECT(std::log10(Complex(0, 1e300)), 300, 0.68218817692092067);
    EXPECT(std::proj(Complex(NAN, -infinity)), infinity, 0);
    EXPECT(std::proj(small), 1, 2);
    EXPECT(std::exp(Complex(710, 0.75)), 1.6345891035228983e308, 1.5227774223050868e308);
    EXPECT(std::polar(sf64(2), sf64(1)), 2 * std::cos(1.0), 2 * std::sin(1.0));

    // The rest is the library's own code, on our members.
    Complex z = 2;
    z += small;
    z -= 1;
    z *= std::complex<double>(0, 1);
    z /= 2;
    EXPECT(z, -1, 1);
    EXPECT(-z * small + std::conj(small) - std::norm(small) * z, 9, -6);
    EXPECT(z == Complex(-1, 1) && z != sf64(-1), 1, 0);
    EXPECT(sf64_complex_mul(sf64_complex(z), sf64_complex(z)), 0, -2);
#ifdef REFUSED
    std::tan(z);
#endif
}
