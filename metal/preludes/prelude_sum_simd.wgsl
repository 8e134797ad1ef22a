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

// [copy ../../include/sf64_sum/groups.h without lanes sf64_group_empty sf64_group_total]
