// Puts sf64 behind a program's own `/` and pow(), with no change to its source. Add this file, and link with
//     -Wl,--wrap=pow,--wrap=__aeabi_ddiv      (on RISC-V, write __divdf3 there and here)
// Unlike the C library's, these do not set errno.
#define SF64_BRANCH_FREE 0
#include "sf64_math.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses the names

double __wrap_pow(double x, double y) {
    return sf64_to_double(sf64_pow(sf64_from_double(x), sf64_from_double(y)));
}

// The compiler's helpers take doubles in integer registers, even where there is an FPU.
uint64_t __wrap___aeabi_ddiv(uint64_t a, uint64_t b) {
    return sf64_to_bits(sf64_div(sf64_from_bits(a), sf64_from_bits(b)));
}

// NOLINTEND(bugprone-reserved-identifier)
