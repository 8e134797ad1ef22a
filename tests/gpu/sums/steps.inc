// The body of the kernel in CUDA, Metal, GLSL and HLSL. WGSL has other functions, so main.wgsl has its own.
// A kernel supplies `group`, `index`, `id`, `factors`, `cells`, the threadgroup cell `scratch`, and macros:
//     AT(x)            passes a variable in the way that the library takes it
//     SIMD_SUM(s)      calls sf64_acc_simd_sum
//     GROUP_SUM(s)     calls sf64_acc_group_sum
//     LEAST_ACTIVE_ID  is the least id among the active lanes of this SIMD group
sf64_cell_clear(AT(scratch), index, SUMS_GROUP);
sf64_barrier();
sf64_acc s;
sf64_acc_clear(AT(s));
for (uint i = SUMS_TERMS * id; i < SUMS_TERMS * (id + 1u); i++) {
    sums_add_term(AT(s), factors[2u * i], factors[2u * i + 1u]);
    sf64_cell_add_product(AT(scratch), factors[2u * i], factors[2u * i + 1u]);
    sf64_cell_add(AT(cells[sums_shared_cell(group, SUMS_OF_FACTORS)]), factors[2u * i]);
}
sf64_cell_add_acc(AT(cells[sums_shared_cell(group, SUMS_OF_THREADS)]), AT(s));
sf64_barrier();
sf64_cell_merge(AT(cells[sums_shared_cell(group, SUMS_OF_GROUPS)]), AT(scratch), index, SUMS_GROUP);
sf64_barrier();
sf64_cell_merge(AT(scratch), AT(scratch), index, SUMS_GROUP);
sf64_barrier();
if (sums_is_active(id)) {
    sf64_acc lanes = s;
    SIMD_SUM(lanes);
    sf64_cell_add(AT(cells[sums_own_cell(id, SUMS_LEADER)]), sf64_from_u32(LEAST_ACTIVE_ID));
    sf64_cell_add_acc(AT(cells[sums_own_cell(id, SUMS_SIMD)]), AT(lanes));
}
// No barrier follows this read of the cell: that is for the group's sum to supply.
sf64_acc fourfold;
sf64_acc_clear(AT(fourfold));
sf64_acc_add_cell(AT(fourfold), AT(scratch));
GROUP_SUM(s);
sf64_acc_merge(AT(fourfold), AT(fourfold));
sf64_cell_add_acc(AT(cells[sums_own_cell(id, SUMS_FOURFOLD)]), AT(fourfold));
sf64_cell_add_acc(AT(cells[sums_own_cell(id, SUMS_THREADGROUP)]), AT(s));
sf64_cell_add(AT(cells[sums_own_cell(id, SUMS_ROUNDED)]), sf64_acc_round_r(AT(s), id & 7u));
