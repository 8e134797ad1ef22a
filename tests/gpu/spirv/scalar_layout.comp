#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_scalar_block_layout : require
#include "common.glsl"
#include "layouts.glsl"
layout(local_size_x = 64) in;
layout(scalar, binding = 0) readonly buffer Storage { MEMBERS } storage;
layout(scalar, binding = 2) uniform Uniform { MEMBERS } uniforms;

void main() {
    thread = gl_GlobalInvocationID.x;
    PUT_MEMBERS(storage)
    PUT_MEMBERS(uniforms)
}
