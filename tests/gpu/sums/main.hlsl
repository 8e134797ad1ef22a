RWStructuredBuffer<sf64> factors : register(u0);
RWStructuredBuffer<sf64_cell> cells : register(u1);

groupshared sf64_cell scratch;

#define AT(x) x
#define SIMD_SUM(s) sf64_acc_simd_sum(s)
#define GROUP_SUM(s) sf64_acc_group_sum(s, scratch, index)
#define LEAST_ACTIVE_ID WaveActiveMin(id)

[numthreads(SUMS_GROUP, 1, 1)]
void main(uint3 thread_id : SV_DispatchThreadID, uint3 group_id : SV_GroupID, uint index : SV_GroupIndex) {
    const uint group = group_id.x, id = thread_id.x;
#include "steps.inc"
}
