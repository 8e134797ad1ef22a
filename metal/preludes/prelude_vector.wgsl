// sf64: vectors, matrices and complex numbers for WGSL.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_vector.h and metal/preludes/prelude_vector.wgsl.
// Do not edit it.
//
// Join this text, that of softfloat64.wgsl and yours, in any order.
