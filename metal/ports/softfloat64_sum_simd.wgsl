// sf64: exact sums across a WGSL subgroup.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_sum/groups.h and metal/preludes/prelude_sum_simd.wgsl.
// Do not edit it.
//
// Join this text to that of softfloat64_sum.wgsl. It is separate because it needs the `subgroups` feature.
// Request that, and start your text with `enable subgroups;`. wgpu 27 wants the feature without that line.

@diagnostic(off, subgroup_uniformity) fn sf64_lanes_sum(word: u32) -> u32 { return subgroupAdd(word); }
@diagnostic(off, subgroup_uniformity) fn sf64_lanes_min(word: u32) -> u32 { return subgroupMin(word); }
@diagnostic(off, subgroup_uniformity) fn sf64_lanes_max(word: u32) -> u32 { return subgroupMax(word); }
@diagnostic(off, subgroup_uniformity) fn sf64_lanes_or(word: u32) -> u32 { return subgroupOr(word); }

// This gives each active lane the total of all of them. Only reductions of words cross between lanes, because
// those know which lanes are active and shuffles do not. The columns go from the top down, so that a carry
// never changes a column that is still to be read.
fn sf64_acc_simd_sum(s: ptr<function, sf64_acc>) {
    let first: u32 = sf64_lanes_min(sf64_acc_first(s));
    for (var end: u32 = sf64_lanes_max(sf64_acc_end(s)); end > first; end--) {
        let own: sf64_pair = sf64_acc_halves(s, end - 1u);
        sf64_acc_add_others(s, end - 1u, own, sf64_lanes_sum(own.hi), sf64_lanes_sum(own.lo));
    }
    sf64_acc_add_word(s, SF64_CELL_FLAGS, sf64_lanes_or(sf64_acc_saw(s)));
}
