// The helpers in docs/sum.md come first, with `cells`.
@group(0) @binding(0) var<storage> factors: array<sf64>;

@diagnostic(off, subgroup_uniformity)
@compute @workgroup_size(SUMS_GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
    let id = group.x * SUMS_GROUP + index;
    sf64_group_clear(index);
    var s: sf64_acc;
    for (var i = SUMS_TERMS * id; i < SUMS_TERMS * (id + 1u); i++) {
        sums_add_term(&s, factors[2u * i], factors[2u * i + 1u]);
        sf64_group_deposit(sf64_deposit_of_product(factors[2u * i], factors[2u * i + 1u]));
        deposit(sums_shared_cell(group.x, SUMS_OF_FACTORS), sf64_deposit_of(factors[2u * i]));
    }
    deposit_all(sums_shared_cell(group.x, SUMS_OF_THREADS), &s);
    workgroupBarrier();
    for (var i = index; i < SF64_CELL_WORDS; i += SUMS_GROUP) {
        deposit(sums_shared_cell(group.x, SUMS_OF_GROUPS), sf64_deposit_of_word(i, atomicLoad(&sf64_group_cell[i])));
    }
    workgroupBarrier();
    for (var i = SF64_CELL_FLAGS; index == 0u && i < SF64_CELL_WORDS; i--) {
        sf64_group_deposit(sf64_deposit_of_word(i, atomicLoad(&sf64_group_cell[i])));
    }
    workgroupBarrier();
    if (sums_is_active(id)) {
        var lanes = s;
        sf64_acc_simd_sum(&lanes);
        deposit(sums_own_cell(id, SUMS_LEADER), sf64_deposit_of(sf64_from_u32(subgroupMin(id))));
        deposit_all(sums_own_cell(id, SUMS_SIMD), &lanes);
    }
    // No barrier follows this read of the cell: that is for the group's sum to supply.
    var fourfold: sf64_acc;
    for (var i = 0u; i < SF64_CELL_WORDS; i++) {
        sf64_acc_add_word(&fourfold, i, atomicLoad(&sf64_group_cell[i]));
    }
    sf64_acc_group_sum(&s, index);
    var copy = fourfold; // WGSL refuses two pointers to one variable
    sf64_acc_merge(&fourfold, &copy);
    deposit_all(sums_own_cell(id, SUMS_FOURFOLD), &fourfold);
    deposit_all(sums_own_cell(id, SUMS_THREADGROUP), &s);
    deposit(sums_own_cell(id, SUMS_ROUNDED), sf64_deposit_of(sf64_acc_round_r(&s, id & 7u)));
}
