kernel void run(device const sf64 *factors [[buffer(0)]], device sf64_cell *cells [[buffer(1)]],
                      uint group [[threadgroup_position_in_grid]], uint index [[thread_index_in_threadgroup]]) {
    threadgroup sf64_cell scratch;
    const uint id = group * SUMS_GROUP + index;
    sf64_cell_clear(&scratch, index, SUMS_GROUP);
    metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
    sf64_acc s;
    sf64_acc_clear(&s);
    for (uint i = SUMS_TERMS * id; i < SUMS_TERMS * (id + 1u); i++) {
        sums_add_term(&s, factors[2u * i], factors[2u * i + 1u]);
        sf64_cell_add_product(&scratch, factors[2u * i], factors[2u * i + 1u]);
        sf64_cell_add(&cells[sums_shared_cell(group, SUMS_OF_FACTORS)], factors[2u * i]);
    }
    sf64_cell_add_acc(&cells[sums_shared_cell(group, SUMS_OF_THREADS)], &s);
    metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
    sf64_cell_merge(&cells[sums_shared_cell(group, SUMS_OF_GROUPS)], &scratch, index, SUMS_GROUP);
    metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
    sf64_cell_merge(&scratch, &scratch, index, SUMS_GROUP);
    metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
    if (sums_is_active(id)) {
        sf64_acc lanes = s;
        sf64_acc_simd_sum(&lanes);
        sf64_cell_add(&cells[sums_own_cell(id, SUMS_LEADER)], sf64_from_u32(metal::simd_min(id)));
        sf64_cell_add_acc(&cells[sums_own_cell(id, SUMS_SIMD)], &lanes);

        const sf64 x = factors[2u * SUMS_TERMS * id];
        device sf64_cell *plain = &cells[sums_own_cell(id, SUMS_PLAIN)];
        sf64_cell_add(plain, simd_sum(x));
        sf64_cell_add(plain + 1, simd_prefix_inclusive_sum(x));
        sf64_cell_add(plain + 2, simd_prefix_exclusive_sum(x));
        sf64_cell_add(plain + 3, simd_min(x));
        sf64_cell_add(plain + 4, simd_max(x));
    }
    // No barrier follows this read of the cell: that is for the group's sum to supply.
    sf64_acc fourfold;
    sf64_acc_clear(&fourfold);
    sf64_acc_add_cell(&fourfold, &scratch);
    sf64_acc_group_sum(&s, &scratch, index);
    sf64_acc_merge(&fourfold, &fourfold);
    sf64_cell_add_acc(&cells[sums_own_cell(id, SUMS_FOURFOLD)], &fourfold);
    sf64_cell_add_acc(&cells[sums_own_cell(id, SUMS_THREADGROUP)], &s);
    sf64_cell_add(&cells[sums_own_cell(id, SUMS_ROUNDED)], sf64_acc_round_r(&s, id & 7u));
}
