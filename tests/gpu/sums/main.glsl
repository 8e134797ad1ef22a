layout(std430, binding = 0) readonly buffer Factors { sf64 factors[]; };
layout(std430, binding = 1) buffer Cells { sf64_cell cells[]; };
layout(local_size_x = 75) in; // SUMS_GROUP, but ES wants a literal

shared sf64_cell scratch;

void main() {
    uint id = gl_GlobalInvocationID.x;
    sf64_cell_clear(scratch, gl_LocalInvocationIndex, SUMS_GROUP);
    barrier();
    sf64_acc s;
    sf64_acc_clear(s);
    for (uint i = SUMS_TERMS * id; i < SUMS_TERMS * (id + 1u); i++) {
        sums_add_term(s, factors[2u * i], factors[2u * i + 1u]);
        sf64_cell_add_product(scratch, factors[2u * i], factors[2u * i + 1u]);
        sf64_cell_add(cells[sums_shared_cell(gl_WorkGroupID.x, SUMS_OF_FACTORS)], factors[2u * i]);
    }
    sf64_cell_add_acc(cells[sums_shared_cell(gl_WorkGroupID.x, SUMS_OF_THREADS)], s);
    barrier();
    sf64_cell_merge(cells[sums_shared_cell(gl_WorkGroupID.x, SUMS_OF_GROUPS)], scratch, gl_LocalInvocationIndex,
                    SUMS_GROUP);
    barrier();
    sf64_cell_merge(scratch, scratch, gl_LocalInvocationIndex, SUMS_GROUP);
    barrier();
    if (sums_is_active(id)) {
        sf64_acc lanes = s;
        sf64_acc_simd_sum(lanes);
        sf64_cell_add(cells[sums_own_cell(id, SUMS_LEADER)], sf64_from_u32(subgroupMin(id)));
        sf64_cell_add_acc(cells[sums_own_cell(id, SUMS_SIMD)], lanes);
    }
    // No barrier follows this read of the cell: that is for the group's sum to supply.
    sf64_acc fourfold;
    sf64_acc_clear(fourfold);
    sf64_acc_add_cell(fourfold, scratch);
    sf64_acc_group_sum(s, scratch);
    sf64_acc_merge(fourfold, fourfold);
    sf64_cell_add_acc(cells[sums_own_cell(id, SUMS_FOURFOLD)], fourfold);
    sf64_cell_add_acc(cells[sums_own_cell(id, SUMS_THREADGROUP)], s);
    sf64_cell_add(cells[sums_own_cell(id, SUMS_ROUNDED)], sf64_acc_round_r(s, id & 7u));
}
