#version 450
#extension GL_GOOGLE_include_directive : require
#define WRITES_NOTHING
#define PASSED out
#include "common.glsl"
#include "stages.glsl"

void main() {
    index = thread = gl_VertexIndex;
    number = d(0) * d(1);
    pairs = dvec2[](d2(2), d2(4));
    position = d3(6);
    position[thread % 3] = d(9);
    matrix = dmat2x4(d4(10), d4(14));
    block.colour = d4(18);
    block.weight = float(d(22));
    gl_Position = vec4((thread + 0.5lf) / 512 - 1, 0, 0, 1);
    gl_PointSize = 1;
}
