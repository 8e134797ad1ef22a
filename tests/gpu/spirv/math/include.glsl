#version 450
#extension GL_GOOGLE_include_directive : require
#include "sf64_doubles.glsl"
#include "words.glsl"

struct sincos_result { double sine, cosine; };
sincos_result sincos(double x) {
    sincos_result both;
    sincos(x, both.sine, both.cosine);
    return both;
}
