#version 450
// lavapipe has no partitioned arithmetic, so on real doubles the lanes take different branches.
#extension GL_GOOGLE_include_directive : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_NV_shader_subgroup_partitioned : require
#include "common.glsl"
layout(local_size_x = 64) in;

void main() {
    thread = gl_GlobalInvocationID.x;
    const dvec2 exact = floor(d2(2) * 1e9lf); // so the order of a sum does not matter
    const bool is_left = d(4) < 0;
#ifdef NATIVE
    if (is_left)
        put(subgroupAdd(exact)), put(subgroupInclusiveMax(exact.x)), put(subgroupExclusiveAdd(exact.y) + 0.5);
    else
        put(subgroupAdd(exact)), put(subgroupInclusiveMax(exact.x)), put(subgroupExclusiveAdd(exact.y) + 0.5);
#else
    const uvec4 left = subgroupBallot(is_left), right = subgroupBallot(!is_left), side = is_left ? left : right;
    put(subgroupPartitionedAddNV(exact, side)), put(subgroupPartitionedInclusiveMaxNV(exact.x, side));
    put(subgroupPartitionedExclusiveAddNV(exact.y, side) + 0.5);
#endif
}
