// sf64: exact sums across a WGSL subgroup.
// SPDX-License-Identifier: MIT
//
// This is apart from softfloat64_sum.wgsl, which it needs, because it compiles only with the `subgroups` feature.
// Request that, and start your text with `enable subgroups;`. wgpu 27 wants the feature without that line.

// Gives each active invocation the total of all of them in its subgroup.
@diagnostic(off, subgroup_uniformity)
fn sf64_acc_simd_sum(s: ptr<function, sf64_acc>) {
    let first = subgroupMin(sf64_acc_first(s));
    for (var end = subgroupMax(sf64_acc_end(s)); end > first; end--) {
        let own = sf64_acc_halves(s, end - 1u);
        sf64_acc_add_others(s, end - 1u, own, subgroupAdd(own.hi), subgroupAdd(own.lo));
    }
    sf64_acc_add_word(s, SF64_CELL_FLAGS, subgroupOr(sf64_acc_saw(s)));
}
