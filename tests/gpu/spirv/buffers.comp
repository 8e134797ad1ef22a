#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"
#include "layouts.glsl"
layout(local_size_x = 64) in;
layout(std430, binding = 0) readonly buffer Storage { MEMBERS dvec3 rest[]; } storage;
layout(std140, binding = 2) uniform Uniform { MEMBERS } uniforms;
layout(push_constant) uniform Pushed { float tag; dvec3 offset; dmat2 turn; } pushed;

struct Record { dvec4 room[56]; Body body; dmat2x3 rows; dvec3 partly; double beside; };
layout(std430, binding = 1, row_major) buffer Written { Record records[]; };
shared dvec3 neighbours[64];

void main() {
    thread = gl_GlobalInvocationID.x;
    PUT_MEMBERS(storage)
    PUT_MEMBERS(uniforms)
    put(storage.rest[thread]), put(storage.rest.length());
    put(pushed.offset), put(pushed.turn[thread % 2]);

    neighbours[thread % 64] = d3(2);
    barrier();
    put(neighbours[(thread + 1) % 64]);

    records[thread].body = uniforms.bodies[thread % 2];
    records[thread].rows = storage.columns;
    records[thread].rows[thread % 2][thread % 3] = d(2);
    records[thread].beside = d(3);
    records[thread].partly[thread % 3] = d(4);
}
