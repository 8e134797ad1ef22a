// A complex FFT of n points, a power of two, by Stockham's method. Dispatch n / 2 threads once for each
// span = 1, 2, 4, ... n / 2, and swap the two buffers in between. The host's are arrays of complex double.
#include "softfloat64_math.metal"
#include "softfloat64_vector.metal"
using namespace metal;

kernel void fft_pass(device const sf64_complex *from [[buffer(0)]], device sf64_complex *to [[buffer(1)]],
                     constant uint &n [[buffer(2)]], constant uint &span [[buffer(3)]],
                     uint i [[thread_position_in_grid]]) {
    const uint k = i % span;
    const sf64_complex even = from[i];
    const sf64_complex odd = from[i + n / 2] * polar(1, -sf64_pi() * k / span);
    to[2 * i - k] = even + odd;
    to[2 * i - k + span] = even - odd;
}
