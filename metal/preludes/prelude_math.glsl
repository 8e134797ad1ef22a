// sf64: correctly rounded elementary functions for GLSL 3.30 to 4.60, and ES 3.00 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_math.h and metal/preludes/prelude_math.glsl.
// Do not edit it.
//
// Put this text between that of softfloat64.glsl and your code. That file's options apply, and:
//   SF64_DOUBT_EVERY_ESTIMATE  1 always takes the slow, accurate phase, to test it; the results are the same
#ifndef SF64_MATH_GLSL
#define SF64_MATH_GLSL

#ifndef SF64_GLSL
#error Put the text of softfloat64.glsl before that of softfloat64_math.glsl.
#endif

#ifndef SF64_DOUBT_EVERY_ESTIMATE
#define SF64_DOUBT_EVERY_ESTIMATE 0
#endif

// ES, and some OpenGL drivers, refuse an #extension that follows code.
#if defined(VULKAN) && defined(GL_EXT_control_flow_attributes) && !defined(GL_ES)
#extension GL_EXT_control_flow_attributes : enable
#define SF64_ROLLED [[dont_unroll]]
#else
#define SF64_ROLLED
#endif

// [closing]
#endif // SF64_MATH_GLSL

// [reference]
#define SF64_DOUBT_EVERY_ESTIMATE 0 // 1 always takes the accurate phase, to test it
#define SF64_TABLE_STORAGE const

// A table's row has its highest word first.
sf64_quad sf64_quad_from_vector(uvec4 row) {
    return sf64_quad_of(sf64_pair_of(row.x, row.y), sf64_pair_of(row.z, row.w));
}
