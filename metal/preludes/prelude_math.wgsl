// sf64: correctly rounded elementary functions for WGSL.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_math.h and metal/preludes/prelude_math.wgsl.
// Do not edit it.
//
// Join this text, that of softfloat64.wgsl and yours, in any order.

// 1 always takes the slow, accurate phase, to test it. The results are the same.
// Choose when you create the pipeline, with `constants: { SF64_DOUBT_EVERY_ESTIMATE: 1 }`.
override SF64_DOUBT_EVERY_ESTIMATE: i32 = 0;

// [reference]
const SF64_DOUBT_EVERY_ESTIMATE = 0i; // 1 always takes the accurate phase, to test it

// A table's row has its highest word first.
fn sf64_quad_from_vector(row: vec4<u32>) -> sf64_quad {
    return sf64_quad_of(sf64_pair_of(row.x, row.y), sf64_pair_of(row.z, row.w));
}
