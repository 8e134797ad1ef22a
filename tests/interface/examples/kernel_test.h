// What each test of a Metal kernel needs: the library through the stand-in, random doubles and a comparison.
// Include it after the C++ library's headers, and the kernel after it.
#ifndef KERNEL_TEST_H
#define KERNEL_TEST_H

#include <stdio.h>
#include <stdlib.h>

#include <metal_stdlib>

#include "softfloat64.metal"

struct packed_float3 {
    float x, y, z;
    packed_float3() = default;
    packed_float3(float first, float second, float third) : x(first), y(second), z(third) {}
};

// The same sequence in every run.
inline double random_between(double low, double high) {
    static unsigned short state[3] = {1, 2, 3};
    return low + (high - low) * erand48(state);
}

// Ends the test unless the two have the same bits, or both are NaN.
inline void expect_same(const char *what, double actual, double expected) {
    if (as_type<ulong>(actual) != as_type<ulong>(expected) && !(isnan(actual) && isnan(expected))) {
        printf("%s is %.17g, not %.17g\n", what, actual, expected);
        exit(1);
    }
}

inline void expect_same(const char *what, sf64 actual, double expected) {
    expect_same(what, as_type<double>(actual), expected);
}

// For results of the C library's elementary functions, which are not always correctly rounded.
inline void expect_within_an_ulp(const char *what, sf64 actual, double expected) {
    expect_same(what, actual, nextafter(expected, as_type<double>(actual)));
}

#endif
