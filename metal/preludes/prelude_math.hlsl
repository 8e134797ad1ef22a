// sf64: correctly rounded elementary functions for HLSL, Shader Model 5.0 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_math.h and metal/preludes/prelude_math.hlsl.
// Do not edit it.
//
// Include it, or put its text between that of softfloat64.hlsl and yours. That file's options apply, and:
//   SF64_DOUBT_EVERY_ESTIMATE  1 always takes the slow, accurate phase, to test it; the results are the same
#ifndef SF64_MATH_HLSL
#define SF64_MATH_HLSL

#ifndef SF64_HLSL
#include "softfloat64.hlsl"
#endif

#ifndef SF64_DOUBT_EVERY_ESTIMATE
#define SF64_DOUBT_EVERY_ESTIMATE 0
#endif

// FXC warns about two loops whose counters share a name, a loop that a constant argument empties, and an
// early return. It does so after reading your code, so these stay off there too.
#pragma warning(disable : 3078 3551 3557 4000)

// [closing]
#endif // SF64_MATH_HLSL

// [reference]
#define SF64_DOUBT_EVERY_ESTIMATE 0 // 1 always takes the accurate phase, to test it

// A table's row has its highest word first.
sf64_quad sf64_quad_from_vector(uint4 row) {
    return sf64_quad_of(sf64_pair_of(row.x, row.y), sf64_pair_of(row.z, row.w));
}
