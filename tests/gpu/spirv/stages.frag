#version 450
#extension GL_GOOGLE_include_directive : require
#define PASSED in
#include "common.glsl"
#include "stages.glsl"

void main() {
    thread = index;
    if (gl_HelperInvocation)
        return;
    put(number / block.weight), put(pairs[thread % 2]), put(position), put(matrix[thread % 2]);
    put(block.colour), put(block.colour[thread % 4]);
}
