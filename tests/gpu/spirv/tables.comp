// Elementary functions, which bring tables and loops to each way out.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "sf64_doubles.glsl"
#include "common.glsl"
layout(local_size_x = 64) in;

void main() {
    thread = gl_GlobalInvocationID.x;
    put(exp(d(2))), put(sin(d(0)));
}
