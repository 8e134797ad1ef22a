RWStructuredBuffer<sf64> factors : register(u0);
RWStructuredBuffer<sf64_cell> cells : register(u1);

groupshared sf64_cell scratch;

[numthreads(SUMS_GROUP, 1, 1)]
void main(uint3 thread_id : SV_DispatchThreadID, uint3 group : SV_GroupID, uint index : SV_GroupIndex) {
    const uint id = thread_id.x;
    sf64_cell_clear(scratch, index, SUMS_GROUP);
    GroupMemoryBarrierWithGroupSync();
    sf64_acc s;
    sf64_acc_clear(s);
    for (uint i = SUMS_TERMS * id; i < SUMS_TERMS * (id + 1u); i++) {
        sums_add_term(s, factors[2u * i], factors[2u * i + 1u]);
        sf64_cell_add_product(scratch, factors[2u * i], factors[2u * i + 1u]);
        sf64_cell_add(cells[sums_shared_cell(group.x, SUMS_OF_FACTORS)], factors[2u * i]);
    }
    sf64_cell_add_acc(cells[sums_shared_cell(group.x, SUMS_OF_THREADS)], s);
    GroupMemoryBarrierWithGroupSync();
    sf64_cell_merge(cells[sums_shared_cell(group.x, SUMS_OF_GROUPS)], scratch, index, SUMS_GROUP);
    GroupMemoryBarrierWithGroupSync();
    sf64_cell_merge(scratch, scratch, index, SUMS_GROUP);
    GroupMemoryBarrierWithGroupSync();
    if (sums_is_active(id)) {
        sf64_acc lanes = s;
        sf64_acc_simd_sum(lanes);
        sf64_cell_add(cells[sums_own_cell(id, SUMS_LEADER)], sf64_from_u32(WaveActiveMin(id)));
        sf64_cell_add_acc(cells[sums_own_cell(id, SUMS_SIMD)], lanes);
    }
    // No barrier follows this read of the cell: that is for the group's sum to supply.
    sf64_acc fourfold;
    sf64_acc_clear(fourfold);
    sf64_acc_add_cell(fourfold, scratch);
    sf64_acc_group_sum(s, scratch, index);
    sf64_acc_merge(fourfold, fourfold);
    sf64_cell_add_acc(cells[sums_own_cell(id, SUMS_FOURFOLD)], fourfold);
    sf64_cell_add_acc(cells[sums_own_cell(id, SUMS_THREADGROUP)], s);
    sf64_cell_add(cells[sums_own_cell(id, SUMS_ROUNDED)], sf64_acc_round_r(s, id & 7u));
}
