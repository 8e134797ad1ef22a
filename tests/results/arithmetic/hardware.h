// Rounded operations on the machine's own doubles, in its four modes: a CPU's, or under nvcc a GPU's.
#ifndef HARDWARE_H
#define HARDWARE_H

#include <fenv.h>
#include <math.h>

#include "../../common/test_case.h"

typedef enum rounded_kind {
    ROUNDED_SUM,      // x + y
    ROUNDED_PRODUCT,  // x * y
    ROUNDED_QUOTIENT, // x / y
    ROUNDED_ROOT,     // sqrt(x)
    ROUNDED_FMA,      // x * y + z
    ROUNDED_BINARY32, // x, to a float
    ROUNDED_INTEGRAL  // x, to a whole number
} rounded_kind;

#ifdef __CUDA_ARCH__

#define IN_MODE(name, ...)                                                                                   \
    (mode == 0   ? name##_rn(__VA_ARGS__)                                                                    \
     : mode == 1 ? name##_rd(__VA_ARGS__)                                                                    \
     : mode == 2 ? name##_ru(__VA_ARGS__)                                                                    \
                 : name##_rz(__VA_ARGS__))

HOST_OR_DEVICE double hardware_round(rounded_kind kind, double x, double y, double z, uint32_t mode) {
    switch (kind) {
    case ROUNDED_SUM:
        return IN_MODE(__dadd, x, y);
    case ROUNDED_PRODUCT:
        return IN_MODE(__dmul, x, y);
    case ROUNDED_QUOTIENT:
        return IN_MODE(__ddiv, x, y);
    case ROUNDED_ROOT:
        return IN_MODE(__dsqrt, x);
    case ROUNDED_FMA:
        return IN_MODE(__fma, x, y, z);
    case ROUNDED_BINARY32:
        return IN_MODE(__double2float, x);
    default:
        return mode == 0 ? rint(x) : mode == 1 ? floor(x) : mode == 2 ? ceil(x) : trunc(x);
    }
}

#else

static inline double in_current_mode(rounded_kind kind, double x, double y, double z) {
    switch (kind) {
    case ROUNDED_SUM:
        return x + y;
    case ROUNDED_PRODUCT:
        return x * y;
    case ROUNDED_QUOTIENT:
        return x / y;
    case ROUNDED_ROOT:
        return sqrt(x);
    case ROUNDED_FMA:
        return fma(x, y, z);
    case ROUNDED_BINARY32:
        return (float)x;
    default:
        return nearbyint(x);
    }
}

static inline double hardware_round(rounded_kind kind, double x, double y, double z, uint32_t mode) {
    static const int directions[] = {FE_TONEAREST, FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO};
    if (mode == 0) {
        return in_current_mode(kind, x, y, z);
    }
    // Being volatile, this keeps the arithmetic between the two changes of mode.
    volatile double value = x;
    fesetround(directions[mode]);
    value = in_current_mode(kind, value, y, z);
    fesetround(FE_TONEAREST);
    return value;
}

#endif

#endif
