// Uniform structs whose size std140 rounds up to 16 bytes, where WGSL does not: before a member, at the end of
// another struct, and in an array.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"
layout(local_size_x = 64) in;
struct Inner { dvec3 position; };
struct Outer { Inner first; double between; Inner last; };
layout(std140, binding = 2) uniform Uniform { Outer single; double after; Outer pair[2]; Inner last; } uniforms;

void main() {
    thread = gl_GlobalInvocationID.x;
    put(uniforms.single.between), put(uniforms.single.last.position), put(uniforms.after);
    put(uniforms.pair[thread % 2].last.position), put(uniforms.last.position);
}
