// sf64: exact IEEE 754 binary64 arithmetic for GLSL 3.30 to 4.60, and ES 3.00 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64.h and metal/preludes/prelude.glsl. Do not edit it.
//
// Put this text between your #version line and your code. Any of these may be defined first:
//   SF64_BRANCH_FREE  1 always runs the work that only unusual operands need; 0, the default, skips it
//   SF64_PORTABLE     builds every primitive from plain 32-bit operations
//   SF64_INT64        builds them on uint64_t, which is faster on NVIDIA GPUs; the device must have it
// No choice changes a result. A 64-bit integer travels as an sf64_pair, which sf64_pair_of(hi, lo) builds.
// Helpers are inlined here, to spare your shader's compiler the work: read the algorithms in the header.
// Each `if (true)` only ends the life of a function's locals, which saves some drivers much time.
#ifndef SF64_GLSL
#define SF64_GLSL

// As in: const sf64 TENTH = SF64_CONSTANT(0x3FB99999u, 0x9999999Au);
#ifdef GL_ES
#define SF64_CONSTANT(hi, lo) uvec2(lo, hi)
#else
#define SF64_CONSTANT(hi, lo) sf64(uvec2((lo) | 0u, (hi) | 0u)) // | refuses a float, which uvec2 would convert
#endif

// Some ES drivers keep only 16 bits of a struct's member, so there each type is a highp vector or array. In
// every version TYPE_FIELD(v) reads a field, as in sf64_hi(a), and TYPE_make is the constructor.
// sf64_make takes one uvec2, with the low word first.

// These two read and write a word of a type that holds an array. `member` names the word as a struct's field,
// and `word` names it as an element of the plain array that stands for the struct in ES.
#ifdef GL_ES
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

// glslang copies a const table each time that it is read, but fills a table without const only once.
#ifdef VULKAN
#define SF64_TABLE_STORAGE
#else
#define SF64_TABLE_STORAGE const
#endif

// umulExtended and findMSB came with 4.00, and with ES 3.10.
#define SF64_GLSL_EXTENDED (__VERSION__ >= 400 || __VERSION__ == 310 || __VERSION__ == 320)

#ifdef SF64_INT64
#extension GL_ARB_gpu_shader_int64 : require
#define SF64_JOIN(lo, hi) packUint2x32(uvec2(lo, hi))
#define SF64_SPLIT unpackUint2x32
#endif

precision highp int; // an ES fragment shader's integers may otherwise have 16 bits

// These seed division and square root. They may be 8 ulp off, as on Direct3D.
#ifndef SF64_RECIPROCAL_F32
#define SF64_RECIPROCAL_F32(x) (1.0 / (x))
#endif
#ifndef SF64_RECIPROCAL_ROOT_F32
#define SF64_RECIPROCAL_ROOT_F32(x) inversesqrt(x)
#endif

// [has SF64_HAS_WIDE_MULTIPLY if SF64_GLSL_EXTENDED]
// [has SF64_HAS_CHEAP_MULTIPLY if SF64_GLSL_EXTENDED]
// [has SF64_HAS_FLOAT_ESTIMATES]
// The translator prints a uint64_t in GLSL as a pair, so it cannot print the header's 64-bit bodies. With
// SF64_INT64, those primitives are written by hand below.

// [primitive sf64_pair_from_u64]
sf64_pair sf64_pair_from_u64(sf64_pair n) { return n; }

// [primitive sf64_pair_from_i64]
sf64_pair sf64_pair_from_i64(sf64_pair n) { return n; }

// [primitive sf64_pair_to_u64]
sf64_pair sf64_pair_to_u64(sf64_pair n) { return n; }

// [primitive sf64_pair_to_i64]
sf64_pair sf64_pair_to_i64(sf64_pair n) { return n; }

// [primitive sf64_float_to_word]
uint sf64_float_to_word(highp float x) { return floatBitsToUint(x); }

// [primitive sf64_float_from_word]
highp float sf64_float_from_word(uint word) { return uintBitsToFloat(word); }

// [primitive sf64_float_reciprocal]
#define sf64_float_reciprocal SF64_RECIPROCAL_F32

// [primitive sf64_float_reciprocal_root]
#define sf64_float_reciprocal_root SF64_RECIPROCAL_ROOT_F32

// [primitive sf64_word_select]
#if __VERSION__ >= 450 || __VERSION__ == 310 || __VERSION__ == 320
#define sf64_word_select(condition, if_true, if_false) mix(if_false, if_true, condition) // never a branch
#else
#define sf64_word_select(condition, if_true, if_false) ((condition) ? (if_true) : (if_false))
#endif

// [primitive sf64_int_min]
#define sf64_int_min min

// [primitive sf64_int_max]
#define sf64_int_max max

// [primitive sf64_top_bit if SF64_GLSL_EXTENDED]
#ifdef GL_ES
int sf64_top_bit(const uint x) { return findMSB(x); } // which is lowp
#else
#define sf64_top_bit findMSB
#endif

// [primitive sf64_pair_equal if defined(SF64_INT64)]
#define sf64_pair_equal(x_lo, x_hi, y_lo, y_hi) ((((x_hi) ^ (y_hi)) | ((x_lo) ^ (y_lo))) == 0u)

// [primitive sf64_pair_less if defined(SF64_INT64)]
#define sf64_pair_less(x_lo, x_hi, y_lo, y_hi) (SF64_JOIN(x_lo, x_hi) < SF64_JOIN(y_lo, y_hi))

// [primitive sf64_pair_add if defined(SF64_INT64)]
#define sf64_pair_add(x_lo, x_hi, y_lo, y_hi) SF64_SPLIT(SF64_JOIN(x_lo, x_hi) + SF64_JOIN(y_lo, y_hi))

// [primitive sf64_pair_sub if defined(SF64_INT64)]
#define sf64_pair_sub(x_lo, x_hi, y_lo, y_hi) SF64_SPLIT(SF64_JOIN(x_lo, x_hi) - SF64_JOIN(y_lo, y_hi))

// [primitive sf64_mul_wide if SF64_GLSL_EXTENDED]
#ifdef SF64_INT64
#define sf64_mul_wide(x, y) SF64_SPLIT(uint64_t(x) * uint64_t(y))
#else
uvec2 sf64_mul_wide(const uint x, const uint y) {
    uint lo, hi;
    umulExtended(x, y, hi, lo);
    return uvec2(lo, hi);
}
#endif

// [primitive sf64_pair_shift_left if defined(SF64_INT64)]
#define sf64_pair_shift_left(x_lo, x_hi, count) SF64_SPLIT(SF64_JOIN(x_lo, x_hi) << ((count) & 63u))

// [primitive sf64_pair_shift_right if defined(SF64_INT64)]
uvec4 sf64_pair_shift_right(const uint x_lo, const uint x_hi, const uint count) {
    uint64_t x = SF64_JOIN(x_lo, x_hi);
    return uvec4(SF64_SPLIT((x << 1) << (63u - count)), SF64_SPLIT(uint64_t(int64_t(x) >> count)));
}

// [primitive sf64_quad_double_if_low if defined(SF64_INT64)]
uvec4 sf64_quad_double_if_low(const uint w0, const uint w1, const uint w2, const uint w3) {
    uint count = (w3 >> 20) + 31u;
    return uvec4(w0, SF64_JOIN(0u, w1) >> count, SF64_JOIN(w1, w2) >> count, SF64_JOIN(w2, w3) >> count);
}

// [closing]
#endif // SF64_GLSL

// [reference]
// A rare block changes nothing for ordinary operands, so a branch-free port defines this as true.
#define SF64_RARE(condition) (condition)
