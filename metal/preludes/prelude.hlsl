// sf64: exact IEEE 754 binary64 arithmetic for HLSL, Shader Model 5.0 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64.h and metal/preludes/prelude.hlsl. Do not edit it.
//
// Include it, or put its text before yours. Any of these may be defined first:
//   SF64_BRANCH_FREE  1 always runs the work that only unusual operands need; 0, the default, skips it
//   SF64_PORTABLE     builds every primitive from plain 32-bit operations
// No choice changes a result. A 64-bit integer travels as an sf64_pair, which sf64_pair_of(hi, lo) builds.
// Helpers are inlined here, to spare your shader's compiler the work: read the algorithms in the header.
#ifndef SF64_HLSL
#define SF64_HLSL

// An initialiser, as in: static const sf64 TENTH = SF64_CONSTANT(0x3FB99999u, 0x9999999Au);
#define SF64_CONSTANT(hi, lo) {lo, hi}

// These two read and write a word of a type that holds an array. FXC cannot write by a variable index to an
// array in a struct, so there the type is one plain array. `word` names the word in that array, and `member`
// names it in the struct.
#if !defined(__HLSL_VERSION) && !defined(GL_GOOGLE_include_directive) // neither DXC nor glslang
#define SF64_FLAT_ARRAYS
#define SF64_LOAD(member, word) word
#define SF64_STORE(member, word, value) word = uint(value)
#else
#define SF64_LOAD(member, word) uint(member)
#define SF64_STORE(member, word, value) member = value
#endif

#ifndef SF64_BRANCH_FREE
#define SF64_BRANCH_FREE 0
#endif
#ifndef SF64_RARE
#if SF64_BRANCH_FREE
#define SF64_RARE(condition) true
#else
#define SF64_RARE(condition) (condition)
#endif
#endif

// These seed division and square root. They may be 8 ulp off, which is what Direct3D allows.
#ifndef SF64_RECIPROCAL_F32
#define SF64_RECIPROCAL_F32(x) rcp(x)
#endif
#ifndef SF64_RECIPROCAL_ROOT_F32
#define SF64_RECIPROCAL_ROOT_F32(x) rsqrt(x)
#endif

// [has SF64_HAS_FLOAT_ESTIMATES]

// [primitive sf64_pair_from_u64]
sf64_pair sf64_pair_from_u64(sf64_pair n) { return n; }

// [primitive sf64_pair_from_i64]
sf64_pair sf64_pair_from_i64(sf64_pair n) { return n; }

// [primitive sf64_pair_to_u64]
sf64_pair sf64_pair_to_u64(sf64_pair n) { return n; }

// [primitive sf64_pair_to_i64]
sf64_pair sf64_pair_to_i64(sf64_pair n) { return n; }

// [primitive sf64_float_to_word]
uint sf64_float_to_word(float x) { return asuint(x); }

// [primitive sf64_float_from_word]
float sf64_float_from_word(uint word) { return asfloat(word); }

// [primitive sf64_float_reciprocal]
#define sf64_float_reciprocal SF64_RECIPROCAL_F32

// [primitive sf64_float_reciprocal_root]
#define sf64_float_reciprocal_root SF64_RECIPROCAL_ROOT_F32

// [primitive sf64_word_select]
#define sf64_word_select(condition, if_true, if_false) ((condition) ? (if_true) : (if_false))

// [primitive sf64_int_min]
#define sf64_int_min min

// [primitive sf64_int_max]
#define sf64_int_max max

// [primitive sf64_top_bit]
#define sf64_top_bit(x) int(firstbithigh(x))

// [closing]
#endif // SF64_HLSL

// [reference]
// A rare block changes nothing for ordinary operands, so a branch-free port defines this as true.
#define SF64_RARE(condition) (condition)
