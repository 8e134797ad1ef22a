// Puts sf64 behind a program's own `*`, `/`, sqrt(), exp(), log(), sin() and pow(), with no change to its
// source. These take fewer instructions than the toolchain's on Cortex-M0, Cortex-M4 and RV32; `+` does not.
// Add this file, put include/ on the include path, and build with these options, with or without -flto.
//     -ffunction-sections -fdata-sections -Wl,--gc-sections
//     -Wl,--wrap=sqrt,--wrap=exp,--wrap=log,--wrap=sin,--wrap=pow
//     -Wl,--wrap=__aeabi_dmul,--wrap=__aeabi_ddiv,--wrap=__muldf3,--wrap=__divdf3
// The linker drops each wrapper that the program does not call, or that the options do not name.
// Unlike the C library's, these functions do not set errno.
#define SF64_BRANCH_FREE 0
#include "sf64_math.h"

// Link-time optimisation sees no call to a wrapper, and would discard it without this mark.
#define WRAPPER __attribute__((used))

// The compiler's helpers take doubles in integer registers, even where there is an FPU.
#define WRAP_HELPER(name, function)                                                                          \
    WRAPPER uint64_t __wrap_##name(uint64_t a, uint64_t b) {                                                 \
        return sf64_to_bits(function(sf64_from_bits(a), sf64_from_bits(b)));                                 \
    }

#define WRAP_FUNCTION(name)                                                                                  \
    WRAPPER double __wrap_##name(double x) { return sf64_to_double(sf64_##name(sf64_from_double(x))); }

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses the names

#ifdef __arm__
WRAP_HELPER(__aeabi_dmul, sf64_mul)
WRAP_HELPER(__aeabi_ddiv, sf64_div)
#else
WRAP_HELPER(__muldf3, sf64_mul)
WRAP_HELPER(__divdf3, sf64_div)
#endif

WRAP_FUNCTION(sqrt)
WRAP_FUNCTION(exp)
WRAP_FUNCTION(log)
WRAP_FUNCTION(sin)

WRAPPER double __wrap_pow(double x, double y) {
    return sf64_to_double(sf64_pow(sf64_from_double(x), sf64_from_double(y)));
}

// NOLINTEND(bugprone-reserved-identifier)
