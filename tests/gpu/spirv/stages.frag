#version 450
#extension GL_GOOGLE_include_directive : require
#define PASSED in
#include "common.glsl"
#include "stages.glsl"

void main() {
    thread = index;
    precise double gain = d(3) * d(4) + d(5) * d(6);
    precise double height = gl_FragCoord.x * gain * d(7);
    const float slope = dFdxFine(float(height));
    if (gl_HelperInvocation)
        return;
    PUT(double, slope * gain * gain)
    put(number / block.weight), put(pairs[thread % 2]), put(position), put(matrix[thread % 2]);
    put(block.colour), put(block.colour[thread % 4]);
    if (d(8) * d(9) < 0) {
        PUT(double, d(10) / d(11) / d(12))
        discard;
    }
    PUT(double, d(10) * d(11) / d(12))
}
