// References for the exact functions whose results C leaves partly open.
#include "../families.h"

// C promises only three bits of the quotient, so the 31 are counted from two remainders.
uint64_t reference_remquo(double x, double y, uint32_t part) {
    if (part == 0) {
        return canonical((double)remainderl(x, y)); // glibc 2.36 has some signs of remainder() wrong
    }
    if (isnan(remainder(x, y))) {
        return 0;
    }
    const double rest = fmod(fabs(x), ldexp(fabs(y), 31));
    const uint32_t size = (uint32_t)rint(rest / fabs(y) - (double)remainderl(rest, y) / fabs(y)) & INT32_MAX;
    return !signbit(x) == !signbit(y) ? size : 0 - size;
}

uint64_t reference_class(double x) {
    const int classes[] = {FP_NAN, FP_INFINITE, FP_ZERO, FP_SUBNORMAL, FP_NORMAL}; // in the documented order
    uint64_t place = 0;
    while (classes[place] != fpclassify(x)) {
        place++;
    }
    return place;
}
