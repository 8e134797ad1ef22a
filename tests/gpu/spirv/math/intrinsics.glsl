#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"
layout(local_size_x = 64) in;

#define double2 dvec2
#define double4 dvec4
#define int2 ivec2
#define lerp mix
#define saturate(x) clamp(x, 0, 1)
#define isfinite(x) !(isnan(x) || isinf(x))
#define any(x) any(notEqual(x, dvec2(0)))
#define all(x) all(notEqual(x, dvec2(0)))
#include "intrinsics-glsl.input.spv.inc" // intrinsics.inc, with GLSL's suffix on its literals

void main() {
    thread = gl_GlobalInvocationID.x;
    calculate(d(0), d(1), d4(4), d4(8), d4(12));
}
