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

int main() {
    const double infinity = INFINITY;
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
