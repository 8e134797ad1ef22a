// sf64: exact IEEE 754 binary64 arithmetic for WGSL.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64.h and metal/preludes/prelude.wgsl. Do not edit it.
//
// Put this text before or after yours. A constant is written sf64(lo, hi).
// A 64-bit integer travels as an sf64_pair, which sf64_pair_of(hi, lo) builds.
// Helpers are inlined here, to spare your shader's compiler the work: read the algorithms in the header.

// True always runs the work that only unusual operands need; false skips it. The results are the same.
// Choose when you create the pipeline, with `constants: { SF64_BRANCH_FREE: 1 }`.
override SF64_BRANCH_FREE: bool = false;

// [has SF64_HAS_FLOAT_ESTIMATES]

// [primitive sf64_pair_from_u64]
fn sf64_pair_from_u64(n: sf64_pair) -> sf64_pair { return n; }

// [primitive sf64_pair_from_i64]
fn sf64_pair_from_i64(n: sf64_pair) -> sf64_pair { return n; }

// [primitive sf64_pair_to_u64]
fn sf64_pair_to_u64(n: sf64_pair) -> sf64_pair { return n; }

// [primitive sf64_pair_to_i64]
fn sf64_pair_to_i64(n: sf64_pair) -> sf64_pair { return n; }

// [primitive sf64_float_to_word]
fn sf64_float_to_word(x: f32) -> u32 { return bitcast<u32>(x); }

// [primitive sf64_float_from_word]
fn sf64_float_from_word(word: u32) -> f32 { return bitcast<f32>(word); }

// [primitive sf64_float_reciprocal]
fn sf64_float_reciprocal(x: f32) -> f32 { return 1.0f / x; }

// [primitive sf64_float_reciprocal_root]
fn sf64_float_reciprocal_root(x: f32) -> f32 { return inverseSqrt(x); }

// [primitive sf64_word_select is select(if_false, if_true, condition)]
// [primitive sf64_int_min is min(x, y)]
// [primitive sf64_int_max is max(x, y)]
// [primitive sf64_top_bit]
// This reads the exponent of x as an f32, because Tint expands firstLeadingBit to a long search. The bit
// below the top one is cleared first, so that the conversion cannot round up to the next power of two.
fn sf64_top_bit(x: u32) -> i32 { return max((bitcast<i32>(f32(x & ~(x >> 1u))) >> 23u) - 127, -1); }

// [reference]
// A rare block changes nothing for ordinary operands, so a branch-free port makes this true.
const SF64_BRANCH_FREE = false;
