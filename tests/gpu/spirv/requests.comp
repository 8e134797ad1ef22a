#version 450
// What math/math.mk does not try of sf64_doubles.glsl: vectors, angles, constants, and a shader that is never lowered.
#extension GL_GOOGLE_include_directive : require
#include "sf64_doubles.glsl"
#include "common.glsl"
layout(local_size_x = 64) in;

void main() {
    thread = gl_GlobalInvocationID.x;
    const dvec4 a = d4(2), b = d4(6);
    SAME(dvec4, radians(a), a * 0.017453292519943295lf)
    SAME(dvec3, degrees(a.xyz), a.xyz * 57.29577951308232lf)
    SAME(dvec4, fdim(a, b), max(a - b, 0))
    SAME(dvec3, fdim(a.xyz, b.xyz), max(a - b, 0).xyz)
    SAME(double, exp(1.0lf), 2.718281828459045lf)
    SAME(double, pow(2.0lf, -2), 0.25lf)
    SAME(double, atan(0.0lf, -1.0lf), 3.141592653589793lf)

    // Here the copy that keeps its doubles makes the requests, and must get NaNs.
    const dvec2 nans = dvec2(packDouble2x32(uvec2(0, 0x7FF80000u)));
    SAME(dvec2, nans, dvec2(exp(d(0)), pow(d(0), d(1))))
}
