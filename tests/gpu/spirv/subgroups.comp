#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_vote : require
#include "common.glsl"
layout(local_size_x = 64) in;

void main() {
    thread = gl_GlobalInvocationID.x;
    const dvec2 a = d2(2);
    const dvec2 exact = floor(a * 1e9lf); // so the order of a sum does not matter
    put(subgroupShuffleXor(a, 1)), put(subgroupShuffle(a.x, 3 - thread % 4));
    put(subgroupBroadcast(a, 2)), put(subgroupBroadcastFirst(a.y)), put(subgroupQuadSwapDiagonal(a));
    put_truths(bvec4(subgroupAllEqual(a), subgroupAllEqual(operands[0][2]), subgroupAllEqual(a.x * 0), true));
    put(subgroupAdd(exact)), put(subgroupInclusiveAdd(exact.x)), put(subgroupExclusiveAdd(exact.x) + 0.5);
    put(subgroupClusteredAdd(exact.y, 4));
    put(subgroupMin(a.x)), put(subgroupInclusiveMax(a.x)), put(subgroupMul(a.x < 0 ? -2.0lf : 0.5lf));
    if (a.y < 0)
        put(subgroupAdd(exact.x)), put(subgroupInclusiveAdd(exact.y));
}
