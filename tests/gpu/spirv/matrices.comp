#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"
layout(local_size_x = 64) in;

void main() {
    thread = gl_GlobalInvocationID.x;
    const dvec3 a = d3(2), b = d3(5), c = d3(8);
    const dvec2 u = d2(11), v = d2(13);
    const dmat2x3 tall = dmat2x3(a, b);
    SAME(dvec3, tall * u, a * u.x + b * u.y)
    SAME(dvec2, c * tall, dvec2(DOT3(c, a), DOT3(c, b)))
    SAME(dvec3, (tall * dmat2(u, v))[1], a * v.x + b * v.y)
    SAME(dvec3, outerProduct(a, u)[1], a * u.y)
    SAME(dvec3, (tall * u.x - tall)[1], b * u.x - b) // glslang does not make these precise
    put(transpose(tall)[thread % 3]);

    precise const dvec3 cofactors = CROSS(b, c);
    SAME(double, determinant(dmat2(u, v)), u.x * v.y - v.x * u.y)
    SAME(double, determinant(dmat3(a, b, c)), DOT3(a, cofactors))
    SAME(dvec3, transpose(inverse(dmat3(a, b, c)))[0], cofactors / DOT3(a, cofactors))
}
