#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"
layout(local_size_x = 64) in;

void main() {
    thread = gl_GlobalInvocationID.x;
    const dvec3 a = d3(2), b = d3(5), c = d3(8);
    const double s = d(11);
    PUT(dvec3, a.zxy * s - b / c)
    put(mix(a, b, lessThan(a, c)));
    put(s < 0 ? a : b.yyx);
    put_truths(bvec4(a == b, a == a, any(greaterThan(a, b)), all(notEqual(d2(0), d2(0)))));
    dvec4 changed = d4(12);
    changed[thread % 4] = (a + b)[thread % 3];
    changed.wx = changed.xy;
    put(changed);

    precise const double ab = DOT3(a, b);
    precise const dvec3 difference = a - b;
    precise const double k = 1 - s * s * (1 - ab * ab);
    SAME(double, dot(a, b), ab)
    SAME(dvec3, cross(a, b), CROSS(a, b))
    SAME(dvec2, dvec2(length(s), distance(s, a.x)), abs(dvec2(s, s - a.x)))
    SAME(dvec2, dvec2(length(a), distance(a, b)), sqrt(dvec2(DOT3(a, a), DOT3(difference, difference))))
    SAME(dvec3, normalize(a), a / sqrt(DOT3(a, a)))
    SAME(dvec3, faceforward(c, a, b), ab < 0 ? c : -c)
    SAME(dvec3, reflect(a, b), a - 2 * ab * b)
    SAME(dvec3, refract(a, b, s), k < 0 ? dvec3(0) : s * a - (s * ab + sqrt(k)) * b)
}
