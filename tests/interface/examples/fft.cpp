// fft.metal has the bits of the same passes on double, and agrees with the definition of the transform.
#include <complex>
#include <vector>

#include "kernel_test.h"

#include "fft.metal"

typedef std::vector<std::complex<double>> Points;

// The system's cos and sin may not be correctly rounded.
static std::complex<double> turn(double angle) {
    return {as_type<double>(cos(as_type<sf64>(angle))), as_type<double>(sin(as_type<sf64>(angle)))};
}

static void pass_on_double(const Points &from, Points &to, uint n, uint span, uint i) {
    const uint k = i % span;
    const std::complex<double> even = from[i];
    const std::complex<double> odd = from[i + n / 2] * turn(-M_PI * k / span);
    to[2 * i - k] = even + odd;
    to[2 * i - k + span] = even - odd;
}

static sf64_complex *as_buffer(Points &points) { return reinterpret_cast<sf64_complex *>(points.data()); }

int main() {
    const uint n = 256;
    Points signal(n), spare(n);
    for (std::complex<double> &point : signal) {
        point = {random_between(-1, 1), random_between(-1, 1)};
    }
    Points ours = signal, expected = signal;
    for (uint span = 1; span < n; span *= 2) {
        for (uint i = 0; i < n / 2; i++) {
            fft_pass(as_buffer(ours), as_buffer(spare), n, span, i);
        }
        ours.swap(spare);
        for (uint i = 0; i < n / 2; i++) {
            pass_on_double(expected, spare, n, span, i);
        }
        expected.swap(spare);
    }
    for (uint k = 0; k < n; k++) {
        expect_same("a real part", ours[k].real(), expected[k].real());
        expect_same("an imaginary part", ours[k].imag(), expected[k].imag());
        std::complex<double> sum = 0;
        for (uint j = 0; j < n; j++) {
            sum += signal[j] * std::polar(1.0, -2 * M_PI * (j * k % n) / n);
        }
        expect_same("the distance from the plain sum", fmax(std::abs(ours[k] - sum), 1e-12), 1e-12);
    }
}
