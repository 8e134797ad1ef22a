// The results that every other adapter must give: the CPU's doubles, with one NaN and a mode for each call.
// No C library rounds every elementary function correctly, so those come from sf64, compiled for this CPU.
#define SF64_BRANCH_FREE 0
#include "sf64_math.h"

#define NATIVE_RESULT canonical
#define REFERENCE_ARGUMENTS(a, b, which, ...) which(a, b)
#define REFERENCE_ONE(a, unused) sf64_from_double(a)
#define REFERENCE_TWO(a, b) sf64_from_double(a), sf64_from_double(b)
#define bench_math(name, ...)                                                                                \
    sf64_to_double(sf64_##name(REFERENCE_ARGUMENTS(__VA_ARGS__, REFERENCE_TWO, REFERENCE_ONE, )))
#define bench_sine_and_cosine(a, s, c) s = bench_math(sin, a), c = bench_math(cos, a)
#include "native.h"
#include <fenv.h>

BENCH_INLINE double canonical(double value) {
    return isnan(value) ? double_from_bits(0x7FF8000000000000u) : value;
}

static const int hardware_modes[] = {FE_TONEAREST, FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO};

// The volatiles keep the operation between the two changes of mode.
#define REFERENCE_IN_MODE(name, operation)                                                                   \
    BENCH_INLINE double name(volatile double a, double b, uint32_t mode) {                                   \
        fesetround(hardware_modes[mode]);                                                                    \
        const volatile double result = operation(a, b);                                                      \
        fesetround(FE_TONEAREST);                                                                            \
        return result;                                                                                       \
    }
REFERENCE_IN_MODE(add_in_mode, bench_add)
REFERENCE_IN_MODE(mul_in_mode, bench_mul)
#define bench_add_r add_in_mode
#define bench_mul_r mul_in_mode
