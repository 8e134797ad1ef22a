#version 450
// One call, RESULT, between loads and stores that never change. With RESULT as `a` this is the empty kernel.
#extension GL_GOOGLE_include_directive : require
#include "softfloat64.glsl"

layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Operands { uvec4 operands[]; };
layout(binding = 1) writeonly buffer Results { uvec2 results[]; };

void main() {
    uint index = 2u * gl_GlobalInvocationID.x;
    uvec4 first = operands[index];
    uvec4 second = operands[index + 1u];
    sf64 a = sf64_from_words(first.y, first.x);
    sf64 b = sf64_from_words(first.w, first.z);
    sf64 c = sf64_from_words(second.y, second.x);
    sf64 result = RESULT;
    results[index] = uvec2(sf64_lo(result), sf64_hi(result));
    results[index + 1u] = second.zw; // keeps the second load when c is unused
}
