// sf64: correctly rounded elementary functions for WGSL.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_math.h and metal/preludes/prelude_math.wgsl.
// Do not edit it.
//
// Join this text, that of softfloat64.wgsl and yours, in any order.

// 1 always takes the slow, accurate phase, to test it. The results are the same.
// Choose when you create the pipeline, with `constants: { SF64_DOUBT_EVERY_ESTIMATE: 1 }`.
override SF64_DOUBT_EVERY_ESTIMATE: i32 = 0;
