// Gives std::pow to complex_bounds.c.
#include "sf64_vector.h"

typedef std::complex<sf64> Complex;

extern "C" {
sf64_complex std_pow(sf64_complex z, sf64_complex w) {
    return sf64_complex(std::pow(Complex(z), Complex(w)));
}
sf64_complex std_pow_int(sf64_complex z, int n) { return sf64_complex(std::pow(Complex(z), n)); }
}
