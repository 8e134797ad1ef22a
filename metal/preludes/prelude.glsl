// sf64: exact IEEE 754 binary64 arithmetic for GLSL 3.30 to 4.60, and ES 3.00 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64.h and metal/preludes/prelude.glsl. Do not edit it.
//
// Put this text between your #version line and your code. Any of these may be defined first:
//   SF64_BRANCH_FREE  1 always runs the work that only unusual operands need; 0, the default, skips it
//   SF64_PORTABLE     builds every primitive from plain 32-bit operations
//   SF64_INT64        builds them on uint64_t, which is faster on NVIDIA GPUs; the device must have it
// No choice changes a result. A 64-bit integer travels as an sf64_pair.
#ifndef SF64_GLSL
#define SF64_GLSL

#ifndef SF64_BRANCH_FREE
#define SF64_BRANCH_FREE 0
#endif
#ifndef SF64_RARE
#define SF64_RARE(condition) (SF64_BRANCH_FREE != 0 || (condition))
#endif

// umulExtended and findMSB came with 4.00, and with ES 3.10.
#define SF64_GLSL_EXTENDED (__VERSION__ >= 400 || __VERSION__ == 310 || __VERSION__ == 320)

#ifdef SF64_INT64
#extension GL_ARB_gpu_shader_int64 : require
#define SF64_JOIN(pair) packUint2x32(uvec2(pair.lo, pair.hi))
#define SF64_SPLIT(n) sf64_pair_of(unpackUint2x32(n).y, unpackUint2x32(n).x)
#endif

precision highp int; // an ES fragment shader's integers may otherwise have 16 bits

// These seed division and square root. They may be 4 ulp off, and highp floats are closer than that.
#ifndef SF64_RECIPROCAL_F32
#define SF64_RECIPROCAL_F32(x) (1.0 / (x))
#endif
#ifndef SF64_RECIPROCAL_ROOT_F32
#define SF64_RECIPROCAL_ROOT_F32(x) inversesqrt(x)
#endif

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

// [primitive sf64_word_select]
uint sf64_word_select(bool condition, uint if_true, uint if_false) { return condition ? if_true : if_false; }

// [primitive sf64_int_min]
int sf64_int_min(int x, int y) { return min(x, y); }

// [primitive sf64_int_max]
int sf64_int_max(int x, int y) { return max(x, y); }

// [primitive sf64_top_bit if SF64_GLSL_EXTENDED]
int sf64_top_bit(uint x) { return findMSB(x); }

// [primitive sf64_pair_equal if defined(SF64_INT64)]
bool sf64_pair_equal(sf64_pair x, sf64_pair y) { return ((x.hi ^ y.hi) | (x.lo ^ y.lo)) == 0u; }

// [primitive sf64_pair_less if defined(SF64_INT64)]
bool sf64_pair_less(sf64_pair x, sf64_pair y) { return SF64_JOIN(x) < SF64_JOIN(y); }

// [primitive sf64_pair_add if defined(SF64_INT64)]
sf64_pair sf64_pair_add(sf64_pair x, sf64_pair y) { return SF64_SPLIT(SF64_JOIN(x) + SF64_JOIN(y)); }

// [primitive sf64_pair_sub if defined(SF64_INT64)]
sf64_pair sf64_pair_sub(sf64_pair x, sf64_pair y) { return SF64_SPLIT(SF64_JOIN(x) - SF64_JOIN(y)); }

// [primitive sf64_mul_wide if SF64_GLSL_EXTENDED]
sf64_pair sf64_mul_wide(uint x, uint y) {
#ifdef SF64_INT64
    return SF64_SPLIT(uint64_t(x) * uint64_t(y));
#else
    sf64_pair product;
    umulExtended(x, y, product.hi, product.lo);
    return product;
#endif
}

// [primitive sf64_mul_high_short if SF64_GLSL_EXTENDED]
uint sf64_mul_high_short(uint x, uint y) { return sf64_mul_high(x, y); }

// [primitive sf64_pair_shift_left if SF64_GLSL_EXTENDED]
sf64_pair sf64_pair_shift_left(sf64_pair x, uint count) {
#ifdef SF64_INT64
    return SF64_SPLIT(SF64_JOIN(x) << (count & 63u));
#else
    // A multiplication costs a GPU no more than the shifts it replaces, and moves bits across words by itself.
    sf64_pair moved = sf64_pair_mul_add(x, 1u << (count & 31u), sf64_pair_of(0u, 0u));
    return sf64_pair_select(count < 32u, moved, sf64_pair_of(moved.lo, 0u));
#endif
}

// [primitive sf64_pair_scale_signed if SF64_GLSL_EXTENDED]
sf64_pair sf64_pair_scale_signed(sf64_pair x, uint count, uint sign_word) {
    uint fill = uint(int(sign_word) >> 31); // fill and factor make the pair +-2^count
    uint factor = fill * (2u << count) + (1u << count);
    return sf64_pair_add_high(sf64_pair_mul_add(x, factor, sf64_pair_of(0u, 0u)), x.lo * fill);
}

// [primitive sf64_pair_shift_right if defined(SF64_INT64)]
sf64_quad sf64_pair_shift_right(sf64_pair x, uint count) {
    uint64_t whole = uint64_t(int64_t(SF64_JOIN(x)) >> count);
    return sf64_quad_of(SF64_SPLIT(whole), SF64_SPLIT((SF64_JOIN(x) << 1) << (63u - count)));
}

// [primitive sf64_pair_shift_right_short if SF64_GLSL_EXTENDED]
sf64_quad sf64_pair_shift_right_short(sf64_pair x, uint count) {
    uint factor = 1u << ((0u - count) & 31u);
    sf64_pair lo = sf64_mul_wide(x.lo, factor);
    sf64_pair hi = sf64_mul_wide(x.hi, factor);
    return sf64_quad_of(sf64_pair_of(hi.hi, hi.lo | lo.hi), sf64_pair_of(lo.lo, 0u));
}

// [primitive sf64_quad_double_if_low if defined(SF64_INT64)]
sf64_quad sf64_quad_double_if_low(sf64_quad x) {
    uint count = (x.hi.hi >> 20) + 31u;
    uint top = uint(SF64_JOIN(x.hi) >> count);
    uint middle = uint(packUint2x32(uvec2(x.lo.hi, x.hi.lo)) >> count);
    uint bottom = uint(packUint2x32(uvec2(0u, x.lo.hi)) >> count);
    return sf64_quad_of(sf64_pair_of(top, middle), sf64_pair_of(bottom, x.lo.lo));
}

// [primitive sf64_reciprocal_seed]
uint sf64_reciprocal_seed(uint high) {
    return sf64_seed_from(SF64_RECIPROCAL_F32(sf64_seed_operand(high, 0u)));
}

// [primitive sf64_reciprocal_root_seed]
uint sf64_reciprocal_root_seed(uint high, uint doubled) {
    return sf64_seed_from(SF64_RECIPROCAL_ROOT_F32(sf64_seed_operand(high, doubled)));
}

// [closing]
#endif // SF64_GLSL
