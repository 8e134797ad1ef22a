// A second result that overwrites the operand, wherever that lies.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"
layout(local_size_x = 64) in;
dvec2 global;

double take_fraction(inout double x) { return modf(x, x); }

void main() {
    thread = gl_GlobalInvocationID.x;
    double x = d(2), y = d(3);
    dvec3 v = d3(4), w = d3(7);
    global = d2(10);
    put(modf(x, x)), put(x);
    put(take_fraction(y)), put(y);
    put(modf(v, v)), put(v);
    put(modf(w[thread % 3], w[thread % 3])), put(w);
    put(modf(global, global)), put(global);

    RESULT(100) = d(12);
    put(modf(RESULT(100), RESULT(100)));
    int exponent = int(thread);
    put(frexp(double(exponent) + 0.5, exponent)), put(double(exponent));
}
