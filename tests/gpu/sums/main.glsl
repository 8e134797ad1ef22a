layout(std430, binding = 0) readonly buffer Factors { sf64 factors[]; };
layout(std430, binding = 1) buffer Cells { sf64_cell cells[]; };
layout(local_size_x = 75) in; // SUMS_GROUP, but ES wants a literal

shared sf64_cell scratch;

#define AT(x) x
#define SIMD_SUM(s) sf64_acc_simd_sum(s)
#define GROUP_SUM(s) sf64_acc_group_sum(s, scratch)
#define LEAST_ACTIVE_ID subgroupMin(id)

void main() {
    uint group = gl_WorkGroupID.x, index = gl_LocalInvocationIndex, id = gl_GlobalInvocationID.x;
#include "steps.inc"
}
