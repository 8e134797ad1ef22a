// So many operations and constants that both tables of the shared program are too long for arrays.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"
layout(local_size_x = 64) in;

#define ONE(k) x = x * factor + (k);
#define TIMES_6(TEXT, k) TEXT(6 * (k)) TEXT(6 * (k) + 1) TEXT(6 * (k) + 2) TEXT(6 * (k) + 3) TEXT(6 * (k) + 4) TEXT(6 * (k) + 5)
#define TIMES_5(TEXT, k) TEXT(5 * (k)) TEXT(5 * (k) + 1) TEXT(5 * (k) + 2) TEXT(5 * (k) + 3) TEXT(5 * (k) + 4)
#define TIMES_7(TEXT, k) TEXT(7 * (k)) TEXT(7 * (k) + 1) TEXT(7 * (k) + 2) TEXT(7 * (k) + 3) TEXT(7 * (k) + 4) TEXT(7 * (k) + 5) TEXT(7 * (k) + 6)
#define SIX(k) TIMES_6(ONE, k)
#define THIRTY(k) TIMES_5(SIX, k)
#define PART(k) TIMES_7(THIRTY, k) put(x);

void main() {
    thread = gl_GlobalInvocationID.x;
    precise double x = d(2), factor = 1 - 1 / (1000 + d(3) * d(3));
    PART(0) PART(1) PART(2) PART(3) PART(4) PART(5)
    PUT(double, fma(x, 2.0lf, 0.375lf)) // a constant as a third input. The product is exact, so a driver need not fuse.
}
