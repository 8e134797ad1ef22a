// Whatever lowers to an array of arrays, which WebGL 2 lacks: in a uniform block, a constant, a variable and a call.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"
layout(local_size_x = 64) in;
struct Joint { double mass; dmat2 turns[2]; };
layout(std140, binding = 2) uniform Uniform {
    dmat3 view;
    dvec3 corners[2];
    layout(row_major) dmat4x2 wide;
    Joint joint;
} uniforms;
const dvec2 STEPS[] = {dvec2(0.1lf, 2), dvec2(3, 4)};

dmat2 flipped(dmat2 a, inout dvec2 column) {
    column = column.yx;
    return transpose(a);
}

void main() {
    thread = gl_GlobalInvocationID.x;
    const uint side = thread % 2;
    put(uniforms.view[thread % 3]), put(uniforms.corners[side]), put(uniforms.wide[thread % 4]);
    Joint joint = uniforms.joint;
    joint.turns[side][1] = STEPS[side];
    joint.turns[1][0][side] = d(2) + d(3);
    dmat2 turn = flipped(joint.turns[1], joint.turns[0][side]);
    turn[1].y = d(4);
    put(turn[0]), put(turn[1]), put(joint.turns[0][0]), put(joint.turns[0][1]);
}
