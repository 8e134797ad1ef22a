// sf64: vectors, matrices and complex numbers for HLSL, Shader Model 5.0 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_vector.h and metal/preludes/prelude_vector.hlsl.
// Do not edit it.
//
// Include it, or put its text between that of softfloat64.hlsl and yours. That file's options apply.
#ifndef SF64_VECTOR_HLSL
#define SF64_VECTOR_HLSL

#ifndef SF64_HLSL
#include "softfloat64.hlsl"
#endif

// ==== Reference ============================================================================================
//
// sf64x2, sf64x3 and sf64x4 have the components x, y, z and w. sf64x2x2, sf64x3x3 and sf64x4x4 have those
// fields as columns. sf64_complex has re and im.
//
// A function's name is its type's, then the operation: sf64x3_dot, sf64x4x4_inverse, sf64_complex_mul. Each
// has the bits of the expression beside it on doubles, worked from left to right and never fused.
//
// Vectors a, b, c and numbers s, t:
//   of(x, y, ...)  splat(s)
//   add(a, b)  sub  mul  div  min  max                        by component, as the scalar function
//   neg(a)  abs  floor  ceil  fract  sqrt
//   fma(a, b, c)  mix  clamp
//   add_scalar(a, s)  sub_scalar  mul_scalar  div_scalar      the same, with a number for each component
//   mix_scalar(a, b, t)  clamp_scalar(a, s, t)
//   equal(a, b)  not_equal  less  less_equal                  by component, as a vector of bool
//   greater  greater_equal
//   select(conditions, a, b)                                  a's component where true, else b's
//   eq(a, b)                                                  whether all components are equal
//   from_f32(floats)  to_f32(a)                               exact, and rounded once
//   dot(a, b)                                                 a.x * b.x + a.y * b.y + ...
//   length(a)                                                 sqrt(dot(a, a))
//   distance(a, b)                                            length(a - b)
//   normalize(a)                                              a / length(a)
//   cross(a, b), for sf64x3                                   a.y * b.z - a.z * b.y, ...
//
// Matrices m, n:
//   of(x, y, ...)                                             from columns
//   diagonal(s)  transpose(m)  eq(m, n)
//   add(m, n)  sub  neg(m)  mul_scalar(m, s)  div_scalar      by entry
//   mul_vector(m, a)                                          m.x * a.x + m.y * a.y + ...
//   vector_mul(a, m)                                          dot(a, m.x), dot(a, m.y), ...
//   mul(m, n)                                                 m * n.x, m * n.y, ...
//   determinant(m)                                            see each size's function
//   inverse(m)                                                the adjugate / determinant(m)
//
// Complex numbers z = a + bi and w = c + di:
//   of(re, im)  add(z, w)  sub  neg(z)  conj  eq(z, w)
//   add_scalar(z, s)  sub_scalar                              a + s, b
//   mul_scalar(z, s)  div_scalar                              a * s, b * s
//   mul(z, w)                                                 a * c - b * d, a * d + b * c
//   norm(z)                                                   a * a + b * b
// These three have an error bound instead, in each part. They never overflow or underflow on the way, and
// treat zeros, infinities and NaNs as C's Annex G does:
//   div(z, w)                                                 2.6 ulp
//   abs(z)                                                    1 ulp
//   sqrt(z)                                                   3 ulp
// The elementary functions' file adds arg(z), exp(z), log(z) and polar(radius, angle).

// The reference ends here.

// ==== Types ================================================================================================

// These have the size and stride of dvec in std430, and of Apple's simd_double.
struct sf64x2 {
    sf64 x;
    sf64 y;
};
sf64x2 sf64x2_make(sf64 x, sf64 y) {
    const sf64x2 whole = {x, y};
    return whole;
}

struct sf64x3 {
    sf64 x;
    sf64 y;
    sf64 z;
    sf64 padding;
};
sf64x3 sf64x3_make(sf64 x, sf64 y, sf64 z, sf64 padding) {
    const sf64x3 whole = {x, y, z, padding};
    return whole;
}

struct sf64x4 {
    sf64 x;
    sf64 y;
    sf64 z;
    sf64 w;
};
sf64x4 sf64x4_make(sf64 x, sf64 y, sf64 z, sf64 w) {
    const sf64x4 whole = {x, y, z, w};
    return whole;
}

// A matrix's fields are its columns: m.z.x is in the third column and the first row.
struct sf64x2x2 {
    sf64x2 x;
    sf64x2 y;
};
sf64x2x2 sf64x2x2_make(sf64x2 x, sf64x2 y) {
    const sf64x2x2 whole = {x, y};
    return whole;
}

struct sf64x3x3 {
    sf64x3 x;
    sf64x3 y;
    sf64x3 z;
};
sf64x3x3 sf64x3x3_make(sf64x3 x, sf64x3 y, sf64x3 z) {
    const sf64x3x3 whole = {x, y, z};
    return whole;
}

struct sf64x4x4 {
    sf64x4 x;
    sf64x4 y;
    sf64x4 z;
    sf64x4 w;
};
sf64x4x4 sf64x4x4_make(sf64x4 x, sf64x4 y, sf64x4 z, sf64x4 w) {
    const sf64x4x4 whole = {x, y, z, w};
    return whole;
}

// In a shading language these are its own vectors of bool and float.
typedef bool2 sf64_bool2;
typedef bool3 sf64_bool3;
typedef bool4 sf64_bool4;
typedef float2 sf64_float2;
typedef float3 sf64_float3;
typedef float4 sf64_float4;

// ==== Constructors =========================================================================================

sf64x3 sf64x3_of(sf64 x, sf64 y, sf64 z) { return sf64x3_make(x, y, z, sf64_make(0u, 0u)); }
sf64x2 sf64x2_of(sf64 x, sf64 y) { return sf64x2_make(x, y); }
sf64x4 sf64x4_of(sf64 x, sf64 y, sf64 z, sf64 w) { return sf64x4_make(x, y, z, w); }

sf64x2 sf64x2_splat(sf64 s) { return sf64x2_make(s, s); }
sf64x3 sf64x3_splat(sf64 s) { return sf64x3_make(s, s, s, sf64_make(0u, 0u)); }
sf64x4 sf64x4_splat(sf64 s) { return sf64x4_make(s, s, s, s); }

// ==== Vectors ==============================================================================================

sf64x2 sf64x2_add(sf64x2 a, sf64x2 b) { return sf64x2_make(sf64_add(a.x, b.x), sf64_add(a.y, b.y)); }
sf64x2 sf64x2_add_scalar(sf64x2 a, sf64 s) { return sf64x2_make(sf64_add(a.x, s), sf64_add(a.y, s)); }
sf64x2 sf64x2_sub(sf64x2 a, sf64x2 b) {
    return sf64x2_make(sf64_add(a.x, sf64_make(b.x.lo, b.x.hi + SF64_SIGN)),
            sf64_add(a.y, sf64_make(b.y.lo, b.y.hi + SF64_SIGN)));
}
sf64x2 sf64x2_sub_scalar(sf64x2 a, sf64 s) {
    const uint x_hi = s.hi + SF64_SIGN;
    return sf64x2_make(sf64_add(a.x, sf64_make(s.lo, x_hi)), sf64_add(a.y, sf64_make(s.lo, x_hi)));
}
sf64x2 sf64x2_mul(sf64x2 a, sf64x2 b) { return sf64x2_make(sf64_mul(a.x, b.x), sf64_mul(a.y, b.y)); }
sf64x2 sf64x2_mul_scalar(sf64x2 a, sf64 s) { return sf64x2_make(sf64_mul(a.x, s), sf64_mul(a.y, s)); }
sf64x2 sf64x2_div(sf64x2 a, sf64x2 b) {
    return sf64x2_make(sf64_div_r(a.x, b.x, SF64_ROUND_NEAREST), sf64_div_r(a.y, b.y, SF64_ROUND_NEAREST));
}
sf64x2 sf64x2_div_scalar(sf64x2 a, sf64 s) {
    return sf64x2_make(sf64_div_r(a.x, s, SF64_ROUND_NEAREST), sf64_div_r(a.y, s, SF64_ROUND_NEAREST));
}
sf64x2 sf64x2_neg(sf64x2 a) {
    return sf64x2_make(sf64_make(a.x.lo, a.x.hi + SF64_SIGN), sf64_make(a.y.lo, a.y.hi + SF64_SIGN));
}
sf64x2 sf64x2_abs(sf64x2 a) {
    return sf64x2_make(sf64_make(a.x.lo, a.x.hi & SF64_MAGNITUDE),
            sf64_make(a.y.lo, a.y.hi & SF64_MAGNITUDE));
}
sf64x2 sf64x2_floor(sf64x2 a) {
    return sf64x2_make(sf64_rint_r(a.x, SF64_ROUND_DOWN), sf64_rint_r(a.y, SF64_ROUND_DOWN));
}
sf64x2 sf64x2_ceil(sf64x2 a) {
    return sf64x2_make(sf64_rint_r(a.x, SF64_ROUND_UP), sf64_rint_r(a.y, SF64_ROUND_UP));
}
sf64x2 sf64x2_fract(sf64x2 a) {
    const sf64 x = sf64_rint_r(a.x, SF64_ROUND_DOWN);
    const sf64 x_2 = sf64_rint_r(a.y, SF64_ROUND_DOWN);
    return sf64x2_make(sf64_add(a.x, sf64_make(x.lo, x.hi + SF64_SIGN)),
            sf64_add(a.y, sf64_make(x_2.lo, x_2.hi + SF64_SIGN)));
}
sf64x2 sf64x2_sqrt(sf64x2 a) {
    return sf64x2_make(sf64_sqrt_r(a.x, SF64_ROUND_NEAREST), sf64_sqrt_r(a.y, SF64_ROUND_NEAREST));
}
sf64x2 sf64x2_min(sf64x2 a, sf64x2 b) { return sf64x2_make(sf64_min(a.x, b.x), sf64_min(a.y, b.y)); }
sf64x2 sf64x2_max(sf64x2 a, sf64x2 b) { return sf64x2_make(sf64_max(a.x, b.x), sf64_max(a.y, b.y)); }
sf64x2 sf64x2_fma(sf64x2 a, sf64x2 b, sf64x2 c) {
    return sf64x2_make(sf64_fma_r(a.x, b.x, c.x, SF64_ROUND_NEAREST),
            sf64_fma_r(a.y, b.y, c.y, SF64_ROUND_NEAREST));
}
sf64x2 sf64x2_mix(sf64x2 a, sf64x2 b, sf64x2 c) {
    return sf64x2_make(sf64_add(sf64_mul(a.x,
            sf64_add(sf64_make(0u, SF64_ONE), sf64_make(c.x.lo, c.x.hi + SF64_SIGN))), sf64_mul(b.x, c.x)),
            sf64_add(sf64_mul(a.y, sf64_add(sf64_make(0u, SF64_ONE), sf64_make(c.y.lo, c.y.hi + SF64_SIGN))),
            sf64_mul(b.y, c.y)));
}
sf64x2 sf64x2_clamp(sf64x2 a, sf64x2 b, sf64x2 c) {
    return sf64x2_make(sf64_min(sf64_max(a.x, b.x), c.x), sf64_min(sf64_max(a.y, b.y), c.y));
}
bool sf64x2_eq(sf64x2 a, sf64x2 b) { return sf64_eq(a.x, b.x) && sf64_eq(a.y, b.y); }
sf64_bool2 sf64x2_equal(sf64x2 a, sf64x2 b) { return sf64_bool2(sf64_eq(a.x, b.x), sf64_eq(a.y, b.y)); }
sf64_bool2 sf64x2_not_equal(sf64x2 a, sf64x2 b) { return sf64_bool2(!sf64_eq(a.x, b.x), !sf64_eq(a.y, b.y)); }
sf64_bool2 sf64x2_less(sf64x2 a, sf64x2 b) { return sf64_bool2(sf64_lt(a.x, b.x), sf64_lt(a.y, b.y)); }
sf64_bool2 sf64x2_less_equal(sf64x2 a, sf64x2 b) { return sf64_bool2(sf64_le(a.x, b.x), sf64_le(a.y, b.y)); }
sf64_bool2 sf64x2_greater(sf64x2 a, sf64x2 b) { return sf64_bool2(sf64_lt(b.x, a.x), sf64_lt(b.y, a.y)); }
sf64_bool2 sf64x2_greater_equal(sf64x2 a, sf64x2 b) {
    return sf64_bool2(sf64_le(b.x, a.x), sf64_le(b.y, a.y));
}
sf64x2 sf64x2_select(sf64_bool2 conditions, sf64x2 if_true, sf64x2 if_false) {
    return sf64x2_make(sf64_make(sf64_word_select(conditions.x, if_true.x.lo, if_false.x.lo),
            sf64_word_select(conditions.x, if_true.x.hi, if_false.x.hi)),
            sf64_make(sf64_word_select(conditions.y, if_true.y.lo, if_false.y.lo),
            sf64_word_select(conditions.y, if_true.y.hi, if_false.y.hi)));
}
sf64x2 sf64x2_mix_scalar(sf64x2 a, sf64x2 b, sf64 t) { return sf64x2_mix(a, b, sf64x2_make(t, t)); }
sf64x2 sf64x2_clamp_scalar(sf64x2 a, sf64 low, sf64 high) {
    return sf64x2_make(sf64_min(sf64_max(a.x, low), high), sf64_min(sf64_max(a.y, low), high));
}
sf64x2 sf64x2_from_f32(sf64_float2 a) {
    return sf64x2_make(sf64_from_f32_bits(sf64_float_to_word(a.x)),
            sf64_from_f32_bits(sf64_float_to_word(a.y)));
}
sf64_float2 sf64x2_to_f32(sf64x2 a) {
    return sf64_float2(sf64_float_from_word(sf64_to_f32_bits_r(a.x, SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(a.y, SF64_ROUND_NEAREST)));
}
sf64 sf64x2_dot(sf64x2 a, sf64x2 b) { return sf64_add(sf64_mul(a.x, b.x), sf64_mul(a.y, b.y)); }
sf64 sf64x2_length(sf64x2 a) {
    return sf64_sqrt_r(sf64_add(sf64_mul(a.x, a.x), sf64_mul(a.y, a.y)), SF64_ROUND_NEAREST);
}
sf64 sf64x2_distance(sf64x2 a, sf64x2 b) {
    const sf64 a_x = sf64_add(a.x, sf64_make(b.x.lo, b.x.hi + SF64_SIGN));
    const sf64 a_y = sf64_add(a.y, sf64_make(b.y.lo, b.y.hi + SF64_SIGN));
    return sf64_sqrt_r(sf64_add(sf64_mul(a_x, a_x), sf64_mul(a_y, a_y)), SF64_ROUND_NEAREST);
}
sf64x2 sf64x2_normalize(sf64x2 a) {
    const sf64 a_x = sf64_sqrt_r(sf64_add(sf64_mul(a.x, a.x), sf64_mul(a.y, a.y)), SF64_ROUND_NEAREST);
    return sf64x2_make(sf64_div_r(a.x, a_x, SF64_ROUND_NEAREST), sf64_div_r(a.y, a_x, SF64_ROUND_NEAREST));
}

sf64x3 sf64x3_add(sf64x3 a, sf64x3 b) {
    return sf64x3_make(sf64_add(a.x, b.x), sf64_add(a.y, b.y), sf64_add(a.z, b.z), sf64_make(0u, 0u));
}
sf64x3 sf64x3_add_scalar(sf64x3 a, sf64 s) {
    return sf64x3_make(sf64_add(a.x, s), sf64_add(a.y, s), sf64_add(a.z, s), sf64_make(0u, 0u));
}
sf64x3 sf64x3_sub(sf64x3 a, sf64x3 b) {
    return sf64x3_make(sf64_add(a.x, sf64_make(b.x.lo, b.x.hi + SF64_SIGN)),
            sf64_add(a.y, sf64_make(b.y.lo, b.y.hi + SF64_SIGN)),
            sf64_add(a.z, sf64_make(b.z.lo, b.z.hi + SF64_SIGN)), sf64_make(0u, 0u));
}
sf64x3 sf64x3_sub_scalar(sf64x3 a, sf64 s) {
    const uint x_hi = s.hi + SF64_SIGN;
    return sf64x3_make(sf64_add(a.x, sf64_make(s.lo, x_hi)), sf64_add(a.y, sf64_make(s.lo, x_hi)),
            sf64_add(a.z, sf64_make(s.lo, x_hi)), sf64_make(0u, 0u));
}
sf64x3 sf64x3_mul(sf64x3 a, sf64x3 b) {
    return sf64x3_make(sf64_mul(a.x, b.x), sf64_mul(a.y, b.y), sf64_mul(a.z, b.z), sf64_make(0u, 0u));
}
sf64x3 sf64x3_mul_scalar(sf64x3 a, sf64 s) {
    return sf64x3_make(sf64_mul(a.x, s), sf64_mul(a.y, s), sf64_mul(a.z, s), sf64_make(0u, 0u));
}
sf64x3 sf64x3_div(sf64x3 a, sf64x3 b) {
    return sf64x3_make(sf64_div_r(a.x, b.x, SF64_ROUND_NEAREST), sf64_div_r(a.y, b.y, SF64_ROUND_NEAREST),
            sf64_div_r(a.z, b.z, SF64_ROUND_NEAREST), sf64_make(0u, 0u));
}
sf64x3 sf64x3_div_scalar(sf64x3 a, sf64 s) {
    return sf64x3_make(sf64_div_r(a.x, s, SF64_ROUND_NEAREST), sf64_div_r(a.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(a.z, s, SF64_ROUND_NEAREST), sf64_make(0u, 0u));
}
sf64x3 sf64x3_neg(sf64x3 a) {
    return sf64x3_make(sf64_make(a.x.lo, a.x.hi + SF64_SIGN), sf64_make(a.y.lo, a.y.hi + SF64_SIGN),
            sf64_make(a.z.lo, a.z.hi + SF64_SIGN), sf64_make(0u, 0u));
}
sf64x3 sf64x3_abs(sf64x3 a) {
    return sf64x3_make(sf64_make(a.x.lo, a.x.hi & SF64_MAGNITUDE), sf64_make(a.y.lo, a.y.hi & SF64_MAGNITUDE),
            sf64_make(a.z.lo, a.z.hi & SF64_MAGNITUDE), sf64_make(0u, 0u));
}
sf64x3 sf64x3_floor(sf64x3 a) {
    return sf64x3_make(sf64_rint_r(a.x, SF64_ROUND_DOWN), sf64_rint_r(a.y, SF64_ROUND_DOWN),
            sf64_rint_r(a.z, SF64_ROUND_DOWN), sf64_make(0u, 0u));
}
sf64x3 sf64x3_ceil(sf64x3 a) {
    return sf64x3_make(sf64_rint_r(a.x, SF64_ROUND_UP), sf64_rint_r(a.y, SF64_ROUND_UP),
            sf64_rint_r(a.z, SF64_ROUND_UP), sf64_make(0u, 0u));
}
sf64x3 sf64x3_fract(sf64x3 a) {
    const sf64 x = sf64_rint_r(a.x, SF64_ROUND_DOWN);
    const sf64 x_2 = sf64_rint_r(a.y, SF64_ROUND_DOWN);
    const sf64 x_3 = sf64_rint_r(a.z, SF64_ROUND_DOWN);
    return sf64x3_make(sf64_add(a.x, sf64_make(x.lo, x.hi + SF64_SIGN)),
            sf64_add(a.y, sf64_make(x_2.lo, x_2.hi + SF64_SIGN)),
            sf64_add(a.z, sf64_make(x_3.lo, x_3.hi + SF64_SIGN)), sf64_make(0u, 0u));
}
sf64x3 sf64x3_sqrt(sf64x3 a) {
    return sf64x3_make(sf64_sqrt_r(a.x, SF64_ROUND_NEAREST), sf64_sqrt_r(a.y, SF64_ROUND_NEAREST),
            sf64_sqrt_r(a.z, SF64_ROUND_NEAREST), sf64_make(0u, 0u));
}
sf64x3 sf64x3_min(sf64x3 a, sf64x3 b) {
    return sf64x3_make(sf64_min(a.x, b.x), sf64_min(a.y, b.y), sf64_min(a.z, b.z), sf64_make(0u, 0u));
}
sf64x3 sf64x3_max(sf64x3 a, sf64x3 b) {
    return sf64x3_make(sf64_max(a.x, b.x), sf64_max(a.y, b.y), sf64_max(a.z, b.z), sf64_make(0u, 0u));
}
sf64x3 sf64x3_fma(sf64x3 a, sf64x3 b, sf64x3 c) {
    return sf64x3_make(sf64_fma_r(a.x, b.x, c.x, SF64_ROUND_NEAREST),
            sf64_fma_r(a.y, b.y, c.y, SF64_ROUND_NEAREST), sf64_fma_r(a.z, b.z, c.z, SF64_ROUND_NEAREST),
            sf64_make(0u, 0u));
}
sf64x3 sf64x3_mix(sf64x3 a, sf64x3 b, sf64x3 c) {
    return sf64x3_make(sf64_add(sf64_mul(a.x,
            sf64_add(sf64_make(0u, SF64_ONE), sf64_make(c.x.lo, c.x.hi + SF64_SIGN))), sf64_mul(b.x, c.x)),
            sf64_add(sf64_mul(a.y, sf64_add(sf64_make(0u, SF64_ONE), sf64_make(c.y.lo, c.y.hi + SF64_SIGN))),
            sf64_mul(b.y, c.y)),
            sf64_add(sf64_mul(a.z, sf64_add(sf64_make(0u, SF64_ONE), sf64_make(c.z.lo, c.z.hi + SF64_SIGN))),
            sf64_mul(b.z, c.z)), sf64_make(0u, 0u));
}
sf64x3 sf64x3_clamp(sf64x3 a, sf64x3 b, sf64x3 c) {
    return sf64x3_make(sf64_min(sf64_max(a.x, b.x), c.x), sf64_min(sf64_max(a.y, b.y), c.y),
            sf64_min(sf64_max(a.z, b.z), c.z), sf64_make(0u, 0u));
}
bool sf64x3_eq(sf64x3 a, sf64x3 b) { return sf64_eq(a.x, b.x) && sf64_eq(a.y, b.y) && sf64_eq(a.z, b.z); }
sf64_bool3 sf64x3_equal(sf64x3 a, sf64x3 b) {
    return sf64_bool3(sf64_eq(a.x, b.x), sf64_eq(a.y, b.y), sf64_eq(a.z, b.z));
}
sf64_bool3 sf64x3_not_equal(sf64x3 a, sf64x3 b) {
    return sf64_bool3(!sf64_eq(a.x, b.x), !sf64_eq(a.y, b.y), !sf64_eq(a.z, b.z));
}
sf64_bool3 sf64x3_less(sf64x3 a, sf64x3 b) {
    return sf64_bool3(sf64_lt(a.x, b.x), sf64_lt(a.y, b.y), sf64_lt(a.z, b.z));
}
sf64_bool3 sf64x3_less_equal(sf64x3 a, sf64x3 b) {
    return sf64_bool3(sf64_le(a.x, b.x), sf64_le(a.y, b.y), sf64_le(a.z, b.z));
}
sf64_bool3 sf64x3_greater(sf64x3 a, sf64x3 b) {
    return sf64_bool3(sf64_lt(b.x, a.x), sf64_lt(b.y, a.y), sf64_lt(b.z, a.z));
}
sf64_bool3 sf64x3_greater_equal(sf64x3 a, sf64x3 b) {
    return sf64_bool3(sf64_le(b.x, a.x), sf64_le(b.y, a.y), sf64_le(b.z, a.z));
}
sf64x3 sf64x3_select(sf64_bool3 conditions, sf64x3 if_true, sf64x3 if_false) {
    return sf64x3_make(sf64_make(sf64_word_select(conditions.x, if_true.x.lo, if_false.x.lo),
            sf64_word_select(conditions.x, if_true.x.hi, if_false.x.hi)),
            sf64_make(sf64_word_select(conditions.y, if_true.y.lo, if_false.y.lo),
            sf64_word_select(conditions.y, if_true.y.hi, if_false.y.hi)),
            sf64_make(sf64_word_select(conditions.z, if_true.z.lo, if_false.z.lo),
            sf64_word_select(conditions.z, if_true.z.hi, if_false.z.hi)), sf64_make(0u, 0u));
}
sf64x3 sf64x3_mix_scalar(sf64x3 a, sf64x3 b, sf64 t) {
    return sf64x3_mix(a, b, sf64x3_make(t, t, t, sf64_make(0u, 0u)));
}
sf64x3 sf64x3_clamp_scalar(sf64x3 a, sf64 low, sf64 high) {
    return sf64x3_make(sf64_min(sf64_max(a.x, low), high), sf64_min(sf64_max(a.y, low), high),
            sf64_min(sf64_max(a.z, low), high), sf64_make(0u, 0u));
}
sf64x3 sf64x3_from_f32(sf64_float3 a) {
    return sf64x3_make(sf64_from_f32_bits(sf64_float_to_word(a.x)),
            sf64_from_f32_bits(sf64_float_to_word(a.y)), sf64_from_f32_bits(sf64_float_to_word(a.z)),
            sf64_make(0u, 0u));
}
sf64_float3 sf64x3_to_f32(sf64x3 a) {
    return sf64_float3(sf64_float_from_word(sf64_to_f32_bits_r(a.x, SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(a.y, SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(a.z, SF64_ROUND_NEAREST)));
}
sf64 sf64x3_dot(sf64x3 a, sf64x3 b) {
    return sf64_add(sf64_add(sf64_mul(a.x, b.x), sf64_mul(a.y, b.y)), sf64_mul(a.z, b.z));
}
sf64 sf64x3_length(sf64x3 a) {
    return sf64_sqrt_r(sf64_add(sf64_add(sf64_mul(a.x, a.x), sf64_mul(a.y, a.y)), sf64_mul(a.z, a.z)),
            SF64_ROUND_NEAREST);
}
sf64 sf64x3_distance(sf64x3 a, sf64x3 b) {
    const sf64 a_x = sf64_add(a.x, sf64_make(b.x.lo, b.x.hi + SF64_SIGN));
    const sf64 a_y = sf64_add(a.y, sf64_make(b.y.lo, b.y.hi + SF64_SIGN));
    const sf64 a_z = sf64_add(a.z, sf64_make(b.z.lo, b.z.hi + SF64_SIGN));
    return sf64_sqrt_r(sf64_add(sf64_add(sf64_mul(a_x, a_x), sf64_mul(a_y, a_y)), sf64_mul(a_z, a_z)),
            SF64_ROUND_NEAREST);
}
sf64x3 sf64x3_normalize(sf64x3 a) {
    const sf64 a_x = sf64_sqrt_r(sf64_add(sf64_add(sf64_mul(a.x, a.x), sf64_mul(a.y, a.y)),
            sf64_mul(a.z, a.z)), SF64_ROUND_NEAREST);
    return sf64x3_make(sf64_div_r(a.x, a_x, SF64_ROUND_NEAREST), sf64_div_r(a.y, a_x, SF64_ROUND_NEAREST),
            sf64_div_r(a.z, a_x, SF64_ROUND_NEAREST), sf64_make(0u, 0u));
}

sf64x4 sf64x4_add(sf64x4 a, sf64x4 b) {
    return sf64x4_make(sf64_add(a.x, b.x), sf64_add(a.y, b.y), sf64_add(a.z, b.z), sf64_add(a.w, b.w));
}
sf64x4 sf64x4_add_scalar(sf64x4 a, sf64 s) {
    return sf64x4_make(sf64_add(a.x, s), sf64_add(a.y, s), sf64_add(a.z, s), sf64_add(a.w, s));
}
sf64x4 sf64x4_sub(sf64x4 a, sf64x4 b) {
    return sf64x4_make(sf64_add(a.x, sf64_make(b.x.lo, b.x.hi + SF64_SIGN)),
            sf64_add(a.y, sf64_make(b.y.lo, b.y.hi + SF64_SIGN)),
            sf64_add(a.z, sf64_make(b.z.lo, b.z.hi + SF64_SIGN)),
            sf64_add(a.w, sf64_make(b.w.lo, b.w.hi + SF64_SIGN)));
}
sf64x4 sf64x4_sub_scalar(sf64x4 a, sf64 s) {
    const uint x_hi = s.hi + SF64_SIGN;
    return sf64x4_make(sf64_add(a.x, sf64_make(s.lo, x_hi)), sf64_add(a.y, sf64_make(s.lo, x_hi)),
            sf64_add(a.z, sf64_make(s.lo, x_hi)), sf64_add(a.w, sf64_make(s.lo, x_hi)));
}
sf64x4 sf64x4_mul(sf64x4 a, sf64x4 b) {
    return sf64x4_make(sf64_mul(a.x, b.x), sf64_mul(a.y, b.y), sf64_mul(a.z, b.z), sf64_mul(a.w, b.w));
}
sf64x4 sf64x4_mul_scalar(sf64x4 a, sf64 s) {
    return sf64x4_make(sf64_mul(a.x, s), sf64_mul(a.y, s), sf64_mul(a.z, s), sf64_mul(a.w, s));
}
sf64x4 sf64x4_div(sf64x4 a, sf64x4 b) {
    return sf64x4_make(sf64_div_r(a.x, b.x, SF64_ROUND_NEAREST), sf64_div_r(a.y, b.y, SF64_ROUND_NEAREST),
            sf64_div_r(a.z, b.z, SF64_ROUND_NEAREST), sf64_div_r(a.w, b.w, SF64_ROUND_NEAREST));
}
sf64x4 sf64x4_div_scalar(sf64x4 a, sf64 s) {
    return sf64x4_make(sf64_div_r(a.x, s, SF64_ROUND_NEAREST), sf64_div_r(a.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(a.z, s, SF64_ROUND_NEAREST), sf64_div_r(a.w, s, SF64_ROUND_NEAREST));
}
sf64x4 sf64x4_neg(sf64x4 a) {
    return sf64x4_make(sf64_make(a.x.lo, a.x.hi + SF64_SIGN), sf64_make(a.y.lo, a.y.hi + SF64_SIGN),
            sf64_make(a.z.lo, a.z.hi + SF64_SIGN), sf64_make(a.w.lo, a.w.hi + SF64_SIGN));
}
sf64x4 sf64x4_abs(sf64x4 a) {
    return sf64x4_make(sf64_make(a.x.lo, a.x.hi & SF64_MAGNITUDE), sf64_make(a.y.lo, a.y.hi & SF64_MAGNITUDE),
            sf64_make(a.z.lo, a.z.hi & SF64_MAGNITUDE), sf64_make(a.w.lo, a.w.hi & SF64_MAGNITUDE));
}
sf64x4 sf64x4_floor(sf64x4 a) {
    return sf64x4_make(sf64_rint_r(a.x, SF64_ROUND_DOWN), sf64_rint_r(a.y, SF64_ROUND_DOWN),
            sf64_rint_r(a.z, SF64_ROUND_DOWN), sf64_rint_r(a.w, SF64_ROUND_DOWN));
}
sf64x4 sf64x4_ceil(sf64x4 a) {
    return sf64x4_make(sf64_rint_r(a.x, SF64_ROUND_UP), sf64_rint_r(a.y, SF64_ROUND_UP),
            sf64_rint_r(a.z, SF64_ROUND_UP), sf64_rint_r(a.w, SF64_ROUND_UP));
}
sf64x4 sf64x4_fract(sf64x4 a) {
    const sf64 x = sf64_rint_r(a.x, SF64_ROUND_DOWN);
    const sf64 x_2 = sf64_rint_r(a.y, SF64_ROUND_DOWN);
    const sf64 x_3 = sf64_rint_r(a.z, SF64_ROUND_DOWN);
    const sf64 x_4 = sf64_rint_r(a.w, SF64_ROUND_DOWN);
    return sf64x4_make(sf64_add(a.x, sf64_make(x.lo, x.hi + SF64_SIGN)),
            sf64_add(a.y, sf64_make(x_2.lo, x_2.hi + SF64_SIGN)),
            sf64_add(a.z, sf64_make(x_3.lo, x_3.hi + SF64_SIGN)),
            sf64_add(a.w, sf64_make(x_4.lo, x_4.hi + SF64_SIGN)));
}
sf64x4 sf64x4_sqrt(sf64x4 a) {
    return sf64x4_make(sf64_sqrt_r(a.x, SF64_ROUND_NEAREST), sf64_sqrt_r(a.y, SF64_ROUND_NEAREST),
            sf64_sqrt_r(a.z, SF64_ROUND_NEAREST), sf64_sqrt_r(a.w, SF64_ROUND_NEAREST));
}
sf64x4 sf64x4_min(sf64x4 a, sf64x4 b) {
    return sf64x4_make(sf64_min(a.x, b.x), sf64_min(a.y, b.y), sf64_min(a.z, b.z), sf64_min(a.w, b.w));
}
sf64x4 sf64x4_max(sf64x4 a, sf64x4 b) {
    return sf64x4_make(sf64_max(a.x, b.x), sf64_max(a.y, b.y), sf64_max(a.z, b.z), sf64_max(a.w, b.w));
}
sf64x4 sf64x4_fma(sf64x4 a, sf64x4 b, sf64x4 c) {
    return sf64x4_make(sf64_fma_r(a.x, b.x, c.x, SF64_ROUND_NEAREST),
            sf64_fma_r(a.y, b.y, c.y, SF64_ROUND_NEAREST), sf64_fma_r(a.z, b.z, c.z, SF64_ROUND_NEAREST),
            sf64_fma_r(a.w, b.w, c.w, SF64_ROUND_NEAREST));
}
sf64x4 sf64x4_mix(sf64x4 a, sf64x4 b, sf64x4 c) {
    return sf64x4_make(sf64_add(sf64_mul(a.x,
            sf64_add(sf64_make(0u, SF64_ONE), sf64_make(c.x.lo, c.x.hi + SF64_SIGN))), sf64_mul(b.x, c.x)),
            sf64_add(sf64_mul(a.y, sf64_add(sf64_make(0u, SF64_ONE), sf64_make(c.y.lo, c.y.hi + SF64_SIGN))),
            sf64_mul(b.y, c.y)),
            sf64_add(sf64_mul(a.z, sf64_add(sf64_make(0u, SF64_ONE), sf64_make(c.z.lo, c.z.hi + SF64_SIGN))),
            sf64_mul(b.z, c.z)),
            sf64_add(sf64_mul(a.w, sf64_add(sf64_make(0u, SF64_ONE), sf64_make(c.w.lo, c.w.hi + SF64_SIGN))),
            sf64_mul(b.w, c.w)));
}
sf64x4 sf64x4_clamp(sf64x4 a, sf64x4 b, sf64x4 c) {
    return sf64x4_make(sf64_min(sf64_max(a.x, b.x), c.x), sf64_min(sf64_max(a.y, b.y), c.y),
            sf64_min(sf64_max(a.z, b.z), c.z), sf64_min(sf64_max(a.w, b.w), c.w));
}
bool sf64x4_eq(sf64x4 a, sf64x4 b) {
    return sf64_eq(a.x, b.x) && sf64_eq(a.y, b.y) && sf64_eq(a.z, b.z) && sf64_eq(a.w, b.w);
}
sf64_bool4 sf64x4_equal(sf64x4 a, sf64x4 b) {
    return sf64_bool4(sf64_eq(a.x, b.x), sf64_eq(a.y, b.y), sf64_eq(a.z, b.z), sf64_eq(a.w, b.w));
}
sf64_bool4 sf64x4_not_equal(sf64x4 a, sf64x4 b) {
    return sf64_bool4(!sf64_eq(a.x, b.x), !sf64_eq(a.y, b.y), !sf64_eq(a.z, b.z), !sf64_eq(a.w, b.w));
}
sf64_bool4 sf64x4_less(sf64x4 a, sf64x4 b) {
    return sf64_bool4(sf64_lt(a.x, b.x), sf64_lt(a.y, b.y), sf64_lt(a.z, b.z), sf64_lt(a.w, b.w));
}
sf64_bool4 sf64x4_less_equal(sf64x4 a, sf64x4 b) {
    return sf64_bool4(sf64_le(a.x, b.x), sf64_le(a.y, b.y), sf64_le(a.z, b.z), sf64_le(a.w, b.w));
}
sf64_bool4 sf64x4_greater(sf64x4 a, sf64x4 b) {
    return sf64_bool4(sf64_lt(b.x, a.x), sf64_lt(b.y, a.y), sf64_lt(b.z, a.z), sf64_lt(b.w, a.w));
}
sf64_bool4 sf64x4_greater_equal(sf64x4 a, sf64x4 b) {
    return sf64_bool4(sf64_le(b.x, a.x), sf64_le(b.y, a.y), sf64_le(b.z, a.z), sf64_le(b.w, a.w));
}
sf64x4 sf64x4_select(sf64_bool4 conditions, sf64x4 if_true, sf64x4 if_false) {
    return sf64x4_make(sf64_make(sf64_word_select(conditions.x, if_true.x.lo, if_false.x.lo),
            sf64_word_select(conditions.x, if_true.x.hi, if_false.x.hi)),
            sf64_make(sf64_word_select(conditions.y, if_true.y.lo, if_false.y.lo),
            sf64_word_select(conditions.y, if_true.y.hi, if_false.y.hi)),
            sf64_make(sf64_word_select(conditions.z, if_true.z.lo, if_false.z.lo),
            sf64_word_select(conditions.z, if_true.z.hi, if_false.z.hi)),
            sf64_make(sf64_word_select(conditions.w, if_true.w.lo, if_false.w.lo),
            sf64_word_select(conditions.w, if_true.w.hi, if_false.w.hi)));
}
sf64x4 sf64x4_mix_scalar(sf64x4 a, sf64x4 b, sf64 t) { return sf64x4_mix(a, b, sf64x4_make(t, t, t, t)); }
sf64x4 sf64x4_clamp_scalar(sf64x4 a, sf64 low, sf64 high) {
    return sf64x4_make(sf64_min(sf64_max(a.x, low), high), sf64_min(sf64_max(a.y, low), high),
            sf64_min(sf64_max(a.z, low), high), sf64_min(sf64_max(a.w, low), high));
}
sf64x4 sf64x4_from_f32(sf64_float4 a) {
    return sf64x4_make(sf64_from_f32_bits(sf64_float_to_word(a.x)),
            sf64_from_f32_bits(sf64_float_to_word(a.y)), sf64_from_f32_bits(sf64_float_to_word(a.z)),
            sf64_from_f32_bits(sf64_float_to_word(a.w)));
}
sf64_float4 sf64x4_to_f32(sf64x4 a) {
    return sf64_float4(sf64_float_from_word(sf64_to_f32_bits_r(a.x, SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(a.y, SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(a.z, SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(a.w, SF64_ROUND_NEAREST)));
}
sf64 sf64x4_dot(sf64x4 a, sf64x4 b) {
    return sf64_add(sf64_add(sf64_add(sf64_mul(a.x, b.x), sf64_mul(a.y, b.y)), sf64_mul(a.z, b.z)),
            sf64_mul(a.w, b.w));
}
sf64 sf64x4_length(sf64x4 a) {
    return sf64_sqrt_r(sf64_add(sf64_add(sf64_add(sf64_mul(a.x, a.x), sf64_mul(a.y, a.y)),
            sf64_mul(a.z, a.z)), sf64_mul(a.w, a.w)), SF64_ROUND_NEAREST);
}
sf64 sf64x4_distance(sf64x4 a, sf64x4 b) {
    const sf64 a_x = sf64_add(a.x, sf64_make(b.x.lo, b.x.hi + SF64_SIGN));
    const sf64 a_y = sf64_add(a.y, sf64_make(b.y.lo, b.y.hi + SF64_SIGN));
    const sf64 a_z = sf64_add(a.z, sf64_make(b.z.lo, b.z.hi + SF64_SIGN));
    const sf64 a_w = sf64_add(a.w, sf64_make(b.w.lo, b.w.hi + SF64_SIGN));
    return sf64_sqrt_r(sf64_add(sf64_add(sf64_add(sf64_mul(a_x, a_x), sf64_mul(a_y, a_y)),
            sf64_mul(a_z, a_z)), sf64_mul(a_w, a_w)), SF64_ROUND_NEAREST);
}
sf64x4 sf64x4_normalize(sf64x4 a) {
    const sf64 a_x = sf64_sqrt_r(sf64_add(sf64_add(sf64_add(sf64_mul(a.x, a.x), sf64_mul(a.y, a.y)),
            sf64_mul(a.z, a.z)), sf64_mul(a.w, a.w)), SF64_ROUND_NEAREST);
    return sf64x4_make(sf64_div_r(a.x, a_x, SF64_ROUND_NEAREST), sf64_div_r(a.y, a_x, SF64_ROUND_NEAREST),
            sf64_div_r(a.z, a_x, SF64_ROUND_NEAREST), sf64_div_r(a.w, a_x, SF64_ROUND_NEAREST));
}

sf64x3 sf64x3_cross(sf64x3 a, sf64x3 b) {
    const sf64 x = sf64_mul(a.z, b.y);
    const sf64 x_2 = sf64_mul(a.x, b.z);
    const sf64 x_3 = sf64_mul(a.y, b.x);
    return sf64x3_make(sf64_add(sf64_mul(a.y, b.z), sf64_make(x.lo, x.hi + SF64_SIGN)),
            sf64_add(sf64_mul(a.z, b.x), sf64_make(x_2.lo, x_2.hi + SF64_SIGN)),
            sf64_add(sf64_mul(a.x, b.y), sf64_make(x_3.lo, x_3.hi + SF64_SIGN)), sf64_make(0u, 0u));
}

// ==== Matrices =============================================================================================

// ---- 2 by 2

sf64x2x2 sf64x2x2_of(sf64x2 x, sf64x2 y) { return sf64x2x2_make(x, y); }
sf64x2x2 sf64x2x2_add(sf64x2x2 a, sf64x2x2 b) {
    return sf64x2x2_make(sf64x2_make(sf64_add(a.x.x, b.x.x), sf64_add(a.x.y, b.x.y)),
            sf64x2_make(sf64_add(a.y.x, b.y.x), sf64_add(a.y.y, b.y.y)));
}
sf64x2x2 sf64x2x2_sub(sf64x2x2 a, sf64x2x2 b) {
    return sf64x2x2_make(sf64x2_make(sf64_add(a.x.x, sf64_make(b.x.x.lo, b.x.x.hi + SF64_SIGN)),
            sf64_add(a.x.y, sf64_make(b.x.y.lo, b.x.y.hi + SF64_SIGN))),
            sf64x2_make(sf64_add(a.y.x, sf64_make(b.y.x.lo, b.y.x.hi + SF64_SIGN)),
            sf64_add(a.y.y, sf64_make(b.y.y.lo, b.y.y.hi + SF64_SIGN))));
}
sf64x2x2 sf64x2x2_neg(sf64x2x2 a) {
    return sf64x2x2_make(sf64x2_make(sf64_make(a.x.x.lo, a.x.x.hi + SF64_SIGN),
            sf64_make(a.x.y.lo, a.x.y.hi + SF64_SIGN)),
            sf64x2_make(sf64_make(a.y.x.lo, a.y.x.hi + SF64_SIGN),
            sf64_make(a.y.y.lo, a.y.y.hi + SF64_SIGN)));
}
bool sf64x2x2_eq(sf64x2x2 a, sf64x2x2 b) {
    return sf64_eq(a.x.x, b.x.x) && sf64_eq(a.x.y, b.x.y) && (sf64_eq(a.y.x, b.y.x) && sf64_eq(a.y.y, b.y.y));
}
sf64x2x2 sf64x2x2_mul_scalar(sf64x2x2 m, sf64 s) {
    return sf64x2x2_make(sf64x2_make(sf64_mul(m.x.x, s), sf64_mul(m.x.y, s)),
            sf64x2_make(sf64_mul(m.y.x, s), sf64_mul(m.y.y, s)));
}
sf64x2x2 sf64x2x2_div_scalar(sf64x2x2 m, sf64 s) {
    return sf64x2x2_make(sf64x2_make(sf64_div_r(m.x.x, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.x.y, s, SF64_ROUND_NEAREST)),
            sf64x2_make(sf64_div_r(m.y.x, s, SF64_ROUND_NEAREST), sf64_div_r(m.y.y, s, SF64_ROUND_NEAREST)));
}
sf64x2 sf64x2x2_mul_vector(sf64x2x2 m, sf64x2 a) {
    return sf64x2_make(sf64_add(sf64_mul(m.x.x, a.x), sf64_mul(m.y.x, a.y)),
            sf64_add(sf64_mul(m.x.y, a.x), sf64_mul(m.y.y, a.y)));
}
sf64x2 sf64x2x2_vector_mul(sf64x2 a, sf64x2x2 m) {
    return sf64x2_make(sf64_add(sf64_mul(a.x, m.x.x), sf64_mul(a.y, m.x.y)),
            sf64_add(sf64_mul(a.x, m.y.x), sf64_mul(a.y, m.y.y)));
}
sf64x2x2 sf64x2x2_mul(sf64x2x2 m, sf64x2x2 n) {
    return sf64x2x2_make(sf64x2_make(sf64_add(sf64_mul(m.x.x, n.x.x), sf64_mul(m.y.x, n.x.y)),
            sf64_add(sf64_mul(m.x.y, n.x.x), sf64_mul(m.y.y, n.x.y))),
            sf64x2_make(sf64_add(sf64_mul(m.x.x, n.y.x), sf64_mul(m.y.x, n.y.y)),
            sf64_add(sf64_mul(m.x.y, n.y.x), sf64_mul(m.y.y, n.y.y))));
}

sf64x2x2 sf64x2x2_diagonal(sf64 s) {
    return sf64x2x2_make(sf64x2_make(s, sf64_make(0u, 0u)), sf64x2_make(sf64_make(0u, 0u), s));
}

sf64x2x2 sf64x2x2_transpose(sf64x2x2 m) {
    return sf64x2x2_make(sf64x2_make(m.x.x, m.y.x), sf64x2_make(m.x.y, m.y.y));
}

sf64 sf64x2x2_determinant(sf64x2x2 m) {
    const sf64 x = sf64_mul(m.y.x, m.x.y);
    return sf64_add(sf64_mul(m.x.x, m.y.y), sf64_make(x.lo, x.hi + SF64_SIGN));
}

sf64x2x2 sf64x2x2_inverse(sf64x2x2 m) {
    const sf64 x = sf64_mul(m.y.x, m.x.y);
    const sf64 divisors_x = sf64_add(sf64_mul(m.x.x, m.y.y), sf64_make(x.lo, x.hi + SF64_SIGN));
    return sf64x2x2_make(sf64x2_make(sf64_div_r(m.y.y, divisors_x, SF64_ROUND_NEAREST),
            sf64_div_r(sf64_make(m.x.y.lo, m.x.y.hi + SF64_SIGN), divisors_x, SF64_ROUND_NEAREST)),
            sf64x2_make(sf64_div_r(sf64_make(m.y.x.lo, m.y.x.hi + SF64_SIGN), divisors_x, SF64_ROUND_NEAREST),
            sf64_div_r(m.x.x, divisors_x, SF64_ROUND_NEAREST)));
}

// ---- 3 by 3

sf64x3x3 sf64x3x3_of(sf64x3 x, sf64x3 y, sf64x3 z) { return sf64x3x3_make(x, y, z); }
sf64x3x3 sf64x3x3_add(sf64x3x3 a, sf64x3x3 b) {
    return sf64x3x3_make(sf64x3_make(sf64_add(a.x.x, b.x.x), sf64_add(a.x.y, b.x.y), sf64_add(a.x.z, b.x.z),
            sf64_make(0u, 0u)),
            sf64x3_make(sf64_add(a.y.x, b.y.x), sf64_add(a.y.y, b.y.y), sf64_add(a.y.z, b.y.z),
            sf64_make(0u, 0u)),
            sf64x3_make(sf64_add(a.z.x, b.z.x), sf64_add(a.z.y, b.z.y), sf64_add(a.z.z, b.z.z),
            sf64_make(0u, 0u)));
}
sf64x3x3 sf64x3x3_sub(sf64x3x3 a, sf64x3x3 b) {
    return sf64x3x3_make(sf64x3_make(sf64_add(a.x.x, sf64_make(b.x.x.lo, b.x.x.hi + SF64_SIGN)),
            sf64_add(a.x.y, sf64_make(b.x.y.lo, b.x.y.hi + SF64_SIGN)),
            sf64_add(a.x.z, sf64_make(b.x.z.lo, b.x.z.hi + SF64_SIGN)), sf64_make(0u, 0u)),
            sf64x3_make(sf64_add(a.y.x, sf64_make(b.y.x.lo, b.y.x.hi + SF64_SIGN)),
            sf64_add(a.y.y, sf64_make(b.y.y.lo, b.y.y.hi + SF64_SIGN)),
            sf64_add(a.y.z, sf64_make(b.y.z.lo, b.y.z.hi + SF64_SIGN)), sf64_make(0u, 0u)),
            sf64x3_make(sf64_add(a.z.x, sf64_make(b.z.x.lo, b.z.x.hi + SF64_SIGN)),
            sf64_add(a.z.y, sf64_make(b.z.y.lo, b.z.y.hi + SF64_SIGN)),
            sf64_add(a.z.z, sf64_make(b.z.z.lo, b.z.z.hi + SF64_SIGN)), sf64_make(0u, 0u)));
}
sf64x3x3 sf64x3x3_neg(sf64x3x3 a) {
    return sf64x3x3_make(sf64x3_make(sf64_make(a.x.x.lo, a.x.x.hi + SF64_SIGN),
            sf64_make(a.x.y.lo, a.x.y.hi + SF64_SIGN), sf64_make(a.x.z.lo, a.x.z.hi + SF64_SIGN),
            sf64_make(0u, 0u)),
            sf64x3_make(sf64_make(a.y.x.lo, a.y.x.hi + SF64_SIGN), sf64_make(a.y.y.lo, a.y.y.hi + SF64_SIGN),
            sf64_make(a.y.z.lo, a.y.z.hi + SF64_SIGN), sf64_make(0u, 0u)),
            sf64x3_make(sf64_make(a.z.x.lo, a.z.x.hi + SF64_SIGN), sf64_make(a.z.y.lo, a.z.y.hi + SF64_SIGN),
            sf64_make(a.z.z.lo, a.z.z.hi + SF64_SIGN), sf64_make(0u, 0u)));
}
bool sf64x3x3_eq(sf64x3x3 a, sf64x3x3 b) {
    const bool a_2 = sf64_eq(a.x.x, b.x.x) && sf64_eq(a.x.y, b.x.y) && sf64_eq(a.x.z, b.x.z) &&
            (sf64_eq(a.y.x, b.y.x) && sf64_eq(a.y.y, b.y.y) && sf64_eq(a.y.z, b.y.z));
    return a_2 && (sf64_eq(a.z.x, b.z.x) && sf64_eq(a.z.y, b.z.y) && sf64_eq(a.z.z, b.z.z));
}
sf64x3x3 sf64x3x3_mul_scalar(sf64x3x3 m, sf64 s) {
    return sf64x3x3_make(sf64x3_make(sf64_mul(m.x.x, s), sf64_mul(m.x.y, s), sf64_mul(m.x.z, s),
            sf64_make(0u, 0u)),
            sf64x3_make(sf64_mul(m.y.x, s), sf64_mul(m.y.y, s), sf64_mul(m.y.z, s), sf64_make(0u, 0u)),
            sf64x3_make(sf64_mul(m.z.x, s), sf64_mul(m.z.y, s), sf64_mul(m.z.z, s), sf64_make(0u, 0u)));
}
sf64x3x3 sf64x3x3_div_scalar(sf64x3x3 m, sf64 s) {
    return sf64x3x3_make(sf64x3_make(sf64_div_r(m.x.x, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.x.y, s, SF64_ROUND_NEAREST), sf64_div_r(m.x.z, s, SF64_ROUND_NEAREST),
            sf64_make(0u, 0u)),
            sf64x3_make(sf64_div_r(m.y.x, s, SF64_ROUND_NEAREST), sf64_div_r(m.y.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.y.z, s, SF64_ROUND_NEAREST), sf64_make(0u, 0u)),
            sf64x3_make(sf64_div_r(m.z.x, s, SF64_ROUND_NEAREST), sf64_div_r(m.z.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.z.z, s, SF64_ROUND_NEAREST), sf64_make(0u, 0u)));
}
sf64x3 sf64x3x3_mul_vector(sf64x3x3 m, sf64x3 a) {
    return sf64x3_make(sf64_add(sf64_add(sf64_mul(m.x.x, a.x), sf64_mul(m.y.x, a.y)), sf64_mul(m.z.x, a.z)),
            sf64_add(sf64_add(sf64_mul(m.x.y, a.x), sf64_mul(m.y.y, a.y)), sf64_mul(m.z.y, a.z)),
            sf64_add(sf64_add(sf64_mul(m.x.z, a.x), sf64_mul(m.y.z, a.y)), sf64_mul(m.z.z, a.z)),
            sf64_make(0u, 0u));
}
sf64x3 sf64x3x3_vector_mul(sf64x3 a, sf64x3x3 m) {
    return sf64x3_make(sf64_add(sf64_add(sf64_mul(a.x, m.x.x), sf64_mul(a.y, m.x.y)), sf64_mul(a.z, m.x.z)),
            sf64_add(sf64_add(sf64_mul(a.x, m.y.x), sf64_mul(a.y, m.y.y)), sf64_mul(a.z, m.y.z)),
            sf64_add(sf64_add(sf64_mul(a.x, m.z.x), sf64_mul(a.y, m.z.y)), sf64_mul(a.z, m.z.z)),
            sf64_make(0u, 0u));
}
sf64x3x3 sf64x3x3_mul(sf64x3x3 m, sf64x3x3 n) {
    return sf64x3x3_make(sf64x3x3_mul_vector(m, n.x), sf64x3x3_mul_vector(m, n.y),
            sf64x3x3_mul_vector(m, n.z));
}

sf64x3x3 sf64x3x3_diagonal(sf64 s) {
    return sf64x3x3_make(sf64x3_make(s, sf64_make(0u, 0u), sf64_make(0u, 0u), sf64_make(0u, 0u)),
            sf64x3_make(sf64_make(0u, 0u), s, sf64_make(0u, 0u), sf64_make(0u, 0u)),
            sf64x3_make(sf64_make(0u, 0u), sf64_make(0u, 0u), s, sf64_make(0u, 0u)));
}

sf64x3x3 sf64x3x3_transpose(sf64x3x3 m) {
    return sf64x3x3_make(sf64x3_make(m.x.x, m.y.x, m.z.x, sf64_make(0u, 0u)),
            sf64x3_make(m.x.y, m.y.y, m.z.y, sf64_make(0u, 0u)),
            sf64x3_make(m.x.z, m.y.z, m.z.z, sf64_make(0u, 0u)));
}

sf64 sf64x3x3_determinant(sf64x3x3 m) {
    const sf64x3 b = sf64x3_cross(m.y, m.z);
    return sf64_add(sf64_add(sf64_mul(m.x.x, b.x), sf64_mul(m.x.y, b.y)), sf64_mul(m.x.z, b.z));
}

sf64x3x3 sf64x3x3_inverse(sf64x3x3 m) {
    const sf64x3 cofactors_x = sf64x3_cross(m.y, m.z);
    const sf64x3 cofactors_y = sf64x3_cross(m.z, m.x);
    const sf64x3 cofactors_z = sf64x3_cross(m.x, m.y);
    return sf64x3x3_div_scalar(sf64x3x3_make(sf64x3_make(cofactors_x.x, cofactors_y.x, cofactors_z.x,
            sf64_make(0u, 0u)), sf64x3_make(cofactors_x.y, cofactors_y.y, cofactors_z.y, sf64_make(0u, 0u)),
            sf64x3_make(cofactors_x.z, cofactors_y.z, cofactors_z.z, sf64_make(0u, 0u))),
            sf64_add(sf64_add(sf64_mul(m.x.x, cofactors_x.x), sf64_mul(m.x.y, cofactors_x.y)),
            sf64_mul(m.x.z, cofactors_x.z)));
}

// ---- 4 by 4

sf64x4x4 sf64x4x4_of(sf64x4 x, sf64x4 y, sf64x4 z, sf64x4 w) { return sf64x4x4_make(x, y, z, w); }
sf64x4x4 sf64x4x4_add(sf64x4x4 a, sf64x4x4 b) {
    return sf64x4x4_make(sf64x4_make(sf64_add(a.x.x, b.x.x), sf64_add(a.x.y, b.x.y), sf64_add(a.x.z, b.x.z),
            sf64_add(a.x.w, b.x.w)),
            sf64x4_make(sf64_add(a.y.x, b.y.x), sf64_add(a.y.y, b.y.y), sf64_add(a.y.z, b.y.z),
            sf64_add(a.y.w, b.y.w)),
            sf64x4_make(sf64_add(a.z.x, b.z.x), sf64_add(a.z.y, b.z.y), sf64_add(a.z.z, b.z.z),
            sf64_add(a.z.w, b.z.w)),
            sf64x4_make(sf64_add(a.w.x, b.w.x), sf64_add(a.w.y, b.w.y), sf64_add(a.w.z, b.w.z),
            sf64_add(a.w.w, b.w.w)));
}
sf64x4x4 sf64x4x4_sub(sf64x4x4 a, sf64x4x4 b) {
    return sf64x4x4_make(sf64x4_make(sf64_add(a.x.x, sf64_make(b.x.x.lo, b.x.x.hi + SF64_SIGN)),
            sf64_add(a.x.y, sf64_make(b.x.y.lo, b.x.y.hi + SF64_SIGN)),
            sf64_add(a.x.z, sf64_make(b.x.z.lo, b.x.z.hi + SF64_SIGN)),
            sf64_add(a.x.w, sf64_make(b.x.w.lo, b.x.w.hi + SF64_SIGN))),
            sf64x4_make(sf64_add(a.y.x, sf64_make(b.y.x.lo, b.y.x.hi + SF64_SIGN)),
            sf64_add(a.y.y, sf64_make(b.y.y.lo, b.y.y.hi + SF64_SIGN)),
            sf64_add(a.y.z, sf64_make(b.y.z.lo, b.y.z.hi + SF64_SIGN)),
            sf64_add(a.y.w, sf64_make(b.y.w.lo, b.y.w.hi + SF64_SIGN))),
            sf64x4_make(sf64_add(a.z.x, sf64_make(b.z.x.lo, b.z.x.hi + SF64_SIGN)),
            sf64_add(a.z.y, sf64_make(b.z.y.lo, b.z.y.hi + SF64_SIGN)),
            sf64_add(a.z.z, sf64_make(b.z.z.lo, b.z.z.hi + SF64_SIGN)),
            sf64_add(a.z.w, sf64_make(b.z.w.lo, b.z.w.hi + SF64_SIGN))),
            sf64x4_make(sf64_add(a.w.x, sf64_make(b.w.x.lo, b.w.x.hi + SF64_SIGN)),
            sf64_add(a.w.y, sf64_make(b.w.y.lo, b.w.y.hi + SF64_SIGN)),
            sf64_add(a.w.z, sf64_make(b.w.z.lo, b.w.z.hi + SF64_SIGN)),
            sf64_add(a.w.w, sf64_make(b.w.w.lo, b.w.w.hi + SF64_SIGN))));
}
sf64x4x4 sf64x4x4_neg(sf64x4x4 a) {
    return sf64x4x4_make(sf64x4_make(sf64_make(a.x.x.lo, a.x.x.hi + SF64_SIGN),
            sf64_make(a.x.y.lo, a.x.y.hi + SF64_SIGN), sf64_make(a.x.z.lo, a.x.z.hi + SF64_SIGN),
            sf64_make(a.x.w.lo, a.x.w.hi + SF64_SIGN)),
            sf64x4_make(sf64_make(a.y.x.lo, a.y.x.hi + SF64_SIGN), sf64_make(a.y.y.lo, a.y.y.hi + SF64_SIGN),
            sf64_make(a.y.z.lo, a.y.z.hi + SF64_SIGN), sf64_make(a.y.w.lo, a.y.w.hi + SF64_SIGN)),
            sf64x4_make(sf64_make(a.z.x.lo, a.z.x.hi + SF64_SIGN), sf64_make(a.z.y.lo, a.z.y.hi + SF64_SIGN),
            sf64_make(a.z.z.lo, a.z.z.hi + SF64_SIGN), sf64_make(a.z.w.lo, a.z.w.hi + SF64_SIGN)),
            sf64x4_make(sf64_make(a.w.x.lo, a.w.x.hi + SF64_SIGN), sf64_make(a.w.y.lo, a.w.y.hi + SF64_SIGN),
            sf64_make(a.w.z.lo, a.w.z.hi + SF64_SIGN), sf64_make(a.w.w.lo, a.w.w.hi + SF64_SIGN)));
}
bool sf64x4x4_eq(sf64x4x4 a, sf64x4x4 b) {
    const bool a_2 = sf64_eq(a.x.x, b.x.x) && sf64_eq(a.x.y, b.x.y) && sf64_eq(a.x.z, b.x.z) &&
            sf64_eq(a.x.w, b.x.w) &&
            (sf64_eq(a.y.x, b.y.x) && sf64_eq(a.y.y, b.y.y) && sf64_eq(a.y.z, b.y.z) &&
            sf64_eq(a.y.w, b.y.w));
    const bool t1 = a_2 &&
            (sf64_eq(a.z.x, b.z.x) && sf64_eq(a.z.y, b.z.y) && sf64_eq(a.z.z, b.z.z) &&
            sf64_eq(a.z.w, b.z.w)) &&
            (sf64_eq(a.w.x, b.w.x) && sf64_eq(a.w.y, b.w.y) && sf64_eq(a.w.z, b.w.z) &&
            sf64_eq(a.w.w, b.w.w));
    return t1;
}
sf64x4x4 sf64x4x4_mul_scalar(sf64x4x4 m, sf64 s) {
    return sf64x4x4_make(sf64x4_make(sf64_mul(m.x.x, s), sf64_mul(m.x.y, s), sf64_mul(m.x.z, s),
            sf64_mul(m.x.w, s)),
            sf64x4_make(sf64_mul(m.y.x, s), sf64_mul(m.y.y, s), sf64_mul(m.y.z, s), sf64_mul(m.y.w, s)),
            sf64x4_make(sf64_mul(m.z.x, s), sf64_mul(m.z.y, s), sf64_mul(m.z.z, s), sf64_mul(m.z.w, s)),
            sf64x4_make(sf64_mul(m.w.x, s), sf64_mul(m.w.y, s), sf64_mul(m.w.z, s), sf64_mul(m.w.w, s)));
}
sf64x4x4 sf64x4x4_div_scalar(sf64x4x4 m, sf64 s) {
    return sf64x4x4_make(sf64x4_make(sf64_div_r(m.x.x, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.x.y, s, SF64_ROUND_NEAREST), sf64_div_r(m.x.z, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.x.w, s, SF64_ROUND_NEAREST)),
            sf64x4_make(sf64_div_r(m.y.x, s, SF64_ROUND_NEAREST), sf64_div_r(m.y.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.y.z, s, SF64_ROUND_NEAREST), sf64_div_r(m.y.w, s, SF64_ROUND_NEAREST)),
            sf64x4_make(sf64_div_r(m.z.x, s, SF64_ROUND_NEAREST), sf64_div_r(m.z.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.z.z, s, SF64_ROUND_NEAREST), sf64_div_r(m.z.w, s, SF64_ROUND_NEAREST)),
            sf64x4_make(sf64_div_r(m.w.x, s, SF64_ROUND_NEAREST), sf64_div_r(m.w.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.w.z, s, SF64_ROUND_NEAREST), sf64_div_r(m.w.w, s, SF64_ROUND_NEAREST)));
}
sf64x4 sf64x4x4_mul_vector(sf64x4x4 m, sf64x4 a) {
    return sf64x4_make(sf64_add(sf64_add(sf64_add(sf64_mul(m.x.x, a.x), sf64_mul(m.y.x, a.y)),
            sf64_mul(m.z.x, a.z)), sf64_mul(m.w.x, a.w)),
            sf64_add(sf64_add(sf64_add(sf64_mul(m.x.y, a.x), sf64_mul(m.y.y, a.y)), sf64_mul(m.z.y, a.z)),
            sf64_mul(m.w.y, a.w)),
            sf64_add(sf64_add(sf64_add(sf64_mul(m.x.z, a.x), sf64_mul(m.y.z, a.y)), sf64_mul(m.z.z, a.z)),
            sf64_mul(m.w.z, a.w)),
            sf64_add(sf64_add(sf64_add(sf64_mul(m.x.w, a.x), sf64_mul(m.y.w, a.y)), sf64_mul(m.z.w, a.z)),
            sf64_mul(m.w.w, a.w)));
}
sf64x4 sf64x4x4_vector_mul(sf64x4 a, sf64x4x4 m) {
    return sf64x4_make(sf64_add(sf64_add(sf64_add(sf64_mul(a.x, m.x.x), sf64_mul(a.y, m.x.y)),
            sf64_mul(a.z, m.x.z)), sf64_mul(a.w, m.x.w)),
            sf64_add(sf64_add(sf64_add(sf64_mul(a.x, m.y.x), sf64_mul(a.y, m.y.y)), sf64_mul(a.z, m.y.z)),
            sf64_mul(a.w, m.y.w)),
            sf64_add(sf64_add(sf64_add(sf64_mul(a.x, m.z.x), sf64_mul(a.y, m.z.y)), sf64_mul(a.z, m.z.z)),
            sf64_mul(a.w, m.z.w)),
            sf64_add(sf64_add(sf64_add(sf64_mul(a.x, m.w.x), sf64_mul(a.y, m.w.y)), sf64_mul(a.z, m.w.z)),
            sf64_mul(a.w, m.w.w)));
}
sf64x4x4 sf64x4x4_mul(sf64x4x4 m, sf64x4x4 n) {
    return sf64x4x4_make(sf64x4x4_mul_vector(m, n.x), sf64x4x4_mul_vector(m, n.y),
            sf64x4x4_mul_vector(m, n.z), sf64x4x4_mul_vector(m, n.w));
}

sf64x4x4 sf64x4x4_diagonal(sf64 s) {
    return sf64x4x4_make(sf64x4_make(s, sf64_make(0u, 0u), sf64_make(0u, 0u), sf64_make(0u, 0u)),
            sf64x4_make(sf64_make(0u, 0u), s, sf64_make(0u, 0u), sf64_make(0u, 0u)),
            sf64x4_make(sf64_make(0u, 0u), sf64_make(0u, 0u), s, sf64_make(0u, 0u)),
            sf64x4_make(sf64_make(0u, 0u), sf64_make(0u, 0u), sf64_make(0u, 0u), s));
}

sf64x4x4 sf64x4x4_transpose(sf64x4x4 m) {
    return sf64x4x4_make(sf64x4_make(m.x.x, m.y.x, m.z.x, m.w.x), sf64x4_make(m.x.y, m.y.y, m.z.y, m.w.y),
            sf64x4_make(m.x.z, m.y.z, m.z.z, m.w.z), sf64x4_make(m.x.w, m.y.w, m.z.w, m.w.w));
}

// The six 2 by 2 minors of two columns: those without the last row, and those with it.
struct sf64_minors {
    sf64x3 upper;
    sf64x3 lower;
};
sf64_minors sf64_minors_make(sf64x3 upper, sf64x3 lower) {
    const sf64_minors whole = {upper, lower};
    return whole;
}

sf64 sf64x4x4_determinant(sf64x4x4 m) {
    const sf64x3 minors_upper = sf64x3_cross(sf64x3_make(m.x.x, m.x.y, m.x.z, sf64_make(0u, 0u)),
            sf64x3_make(m.y.x, m.y.y, m.y.z, sf64_make(0u, 0u)));
    const sf64 a_x = sf64_mul(m.y.x, m.x.w);
    const sf64 a_y = sf64_mul(m.y.y, m.x.w);
    const sf64 a_z = sf64_mul(m.y.z, m.x.w);
    const sf64x3 minors_upper_2 = sf64x3_cross(sf64x3_make(m.z.x, m.z.y, m.z.z, sf64_make(0u, 0u)),
            sf64x3_make(m.w.x, m.w.y, m.w.z, sf64_make(0u, 0u)));
    const sf64 a_x_2 = sf64_mul(m.w.x, m.z.w);
    const sf64 a_y_2 = sf64_mul(m.w.y, m.z.w);
    const sf64 a_z_2 = sf64_mul(m.w.z, m.z.w);
    const sf64 t1 = sf64_add(sf64_add(sf64_mul(minors_upper.x,
            sf64_add(sf64_mul(m.z.x, m.w.w), sf64_make(a_x_2.lo, a_x_2.hi + SF64_SIGN))),
            sf64_mul(minors_upper.y,
            sf64_add(sf64_mul(m.z.y, m.w.w), sf64_make(a_y_2.lo, a_y_2.hi + SF64_SIGN)))),
            sf64_mul(minors_upper.z,
            sf64_add(sf64_mul(m.z.z, m.w.w), sf64_make(a_z_2.lo, a_z_2.hi + SF64_SIGN))));
    const sf64 t2 = sf64_add(sf64_add(sf64_mul(minors_upper_2.x,
            sf64_add(sf64_mul(m.x.x, m.y.w), sf64_make(a_x.lo, a_x.hi + SF64_SIGN))),
            sf64_mul(minors_upper_2.y,
            sf64_add(sf64_mul(m.x.y, m.y.w), sf64_make(a_y.lo, a_y.hi + SF64_SIGN)))),
            sf64_mul(minors_upper_2.z,
            sf64_add(sf64_mul(m.x.z, m.y.w), sf64_make(a_z.lo, a_z.hi + SF64_SIGN))));
    return sf64_add(t1, t2);
}

sf64x4x4 sf64x4x4_inverse(sf64x4x4 m) {
    const sf64x3 left_upper = sf64x3_cross(sf64x3_make(m.x.x, m.x.y, m.x.z, sf64_make(0u, 0u)),
            sf64x3_make(m.y.x, m.y.y, m.y.z, sf64_make(0u, 0u)));
    const sf64 a_x = sf64_mul(m.y.x, m.x.w);
    const sf64 a_y = sf64_mul(m.y.y, m.x.w);
    const sf64 a_z = sf64_mul(m.y.z, m.x.w);
    const sf64 left_lower_x = sf64_add(sf64_mul(m.x.x, m.y.w), sf64_make(a_x.lo, a_x.hi + SF64_SIGN));
    const sf64 left_lower_y = sf64_add(sf64_mul(m.x.y, m.y.w), sf64_make(a_y.lo, a_y.hi + SF64_SIGN));
    const sf64 left_lower_z = sf64_add(sf64_mul(m.x.z, m.y.w), sf64_make(a_z.lo, a_z.hi + SF64_SIGN));
    const sf64x3 right_upper = sf64x3_cross(sf64x3_make(m.z.x, m.z.y, m.z.z, sf64_make(0u, 0u)),
            sf64x3_make(m.w.x, m.w.y, m.w.z, sf64_make(0u, 0u)));
    const sf64 a_x_2 = sf64_mul(m.w.x, m.z.w);
    const sf64 a_y_2 = sf64_mul(m.w.y, m.z.w);
    const sf64 a_z_2 = sf64_mul(m.w.z, m.z.w);
    const sf64 right_lower_x = sf64_add(sf64_mul(m.z.x, m.w.w), sf64_make(a_x_2.lo, a_x_2.hi + SF64_SIGN));
    const sf64 right_lower_y = sf64_add(sf64_mul(m.z.y, m.w.w), sf64_make(a_y_2.lo, a_y_2.hi + SF64_SIGN));
    const sf64 right_lower_z = sf64_add(sf64_mul(m.z.z, m.w.w), sf64_make(a_z_2.lo, a_z_2.hi + SF64_SIGN));
    const sf64x3 a = sf64x3_cross(sf64x3_make(m.y.x, m.y.y, m.y.z, sf64_make(0u, 0u)),
            sf64x3_make(right_lower_x, right_lower_y, right_lower_z, sf64_make(0u, 0u)));
    const sf64 x = sf64_add(sf64_add(sf64_mul(m.y.x, right_upper.x), sf64_mul(m.y.y, right_upper.y)),
            sf64_mul(m.y.z, right_upper.z));
    const uint top_x_hi = m.x.x.hi + SF64_SIGN;
    const uint top_y_hi = m.x.y.hi + SF64_SIGN;
    const uint top_z_hi = m.x.z.hi + SF64_SIGN;
    const uint a_w_hi = m.x.w.hi + SF64_SIGN;
    const sf64x3 a_2 = sf64x3_cross(sf64x3_make(sf64_make(m.x.x.lo, top_x_hi), sf64_make(m.x.y.lo, top_y_hi),
            sf64_make(m.x.z.lo, top_z_hi), sf64_make(0u, 0u)),
            sf64x3_make(right_lower_x, right_lower_y, right_lower_z, sf64_make(0u, 0u)));
    const sf64 x_2 = sf64_add(sf64_add(sf64_mul(sf64_make(m.x.x.lo, top_x_hi), right_upper.x),
            sf64_mul(sf64_make(m.x.y.lo, top_y_hi), right_upper.y)),
            sf64_mul(sf64_make(m.x.z.lo, top_z_hi), right_upper.z));
    const sf64x3 a_3 = sf64x3_cross(sf64x3_make(m.w.x, m.w.y, m.w.z, sf64_make(0u, 0u)),
            sf64x3_make(left_lower_x, left_lower_y, left_lower_z, sf64_make(0u, 0u)));
    const sf64 x_3 = sf64_add(sf64_add(sf64_mul(m.w.x, left_upper.x), sf64_mul(m.w.y, left_upper.y)),
            sf64_mul(m.w.z, left_upper.z));
    const uint top_x_hi_2 = m.z.x.hi + SF64_SIGN;
    const uint top_y_hi_2 = m.z.y.hi + SF64_SIGN;
    const uint top_z_hi_2 = m.z.z.hi + SF64_SIGN;
    const uint a_w_hi_2 = m.z.w.hi + SF64_SIGN;
    const sf64x3 a_4 = sf64x3_cross(sf64x3_make(sf64_make(m.z.x.lo, top_x_hi_2),
            sf64_make(m.z.y.lo, top_y_hi_2), sf64_make(m.z.z.lo, top_z_hi_2), sf64_make(0u, 0u)),
            sf64x3_make(left_lower_x, left_lower_y, left_lower_z, sf64_make(0u, 0u)));
    const sf64 x_4 = sf64_add(sf64_add(sf64_mul(sf64_make(m.z.x.lo, top_x_hi_2), left_upper.x),
            sf64_mul(sf64_make(m.z.y.lo, top_y_hi_2), left_upper.y)),
            sf64_mul(sf64_make(m.z.z.lo, top_z_hi_2), left_upper.z));
    const sf64 t1 = sf64_add(sf64_add(sf64_add(sf64_mul(left_upper.x, right_lower_x),
            sf64_mul(left_upper.y, right_lower_y)), sf64_mul(left_upper.z, right_lower_z)),
            sf64_add(sf64_add(sf64_mul(right_upper.x, left_lower_x), sf64_mul(right_upper.y, left_lower_y)),
            sf64_mul(right_upper.z, left_lower_z)));
    const sf64x4x4 t2 = sf64x4x4_div_scalar(sf64x4x4_make(sf64x4_make(sf64_add(a.x,
            sf64_mul(right_upper.x, m.y.w)),
            sf64_add(a_2.x, sf64_mul(right_upper.x, sf64_make(m.x.w.lo, a_w_hi))),
            sf64_add(a_3.x, sf64_mul(left_upper.x, m.w.w)),
            sf64_add(a_4.x, sf64_mul(left_upper.x, sf64_make(m.z.w.lo, a_w_hi_2)))),
            sf64x4_make(sf64_add(a.y, sf64_mul(right_upper.y, m.y.w)),
            sf64_add(a_2.y, sf64_mul(right_upper.y, sf64_make(m.x.w.lo, a_w_hi))),
            sf64_add(a_3.y, sf64_mul(left_upper.y, m.w.w)),
            sf64_add(a_4.y, sf64_mul(left_upper.y, sf64_make(m.z.w.lo, a_w_hi_2)))),
            sf64x4_make(sf64_add(a.z, sf64_mul(right_upper.z, m.y.w)),
            sf64_add(a_2.z, sf64_mul(right_upper.z, sf64_make(m.x.w.lo, a_w_hi))),
            sf64_add(a_3.z, sf64_mul(left_upper.z, m.w.w)),
            sf64_add(a_4.z, sf64_mul(left_upper.z, sf64_make(m.z.w.lo, a_w_hi_2)))),
            sf64x4_make(sf64_make(x.lo, x.hi + SF64_SIGN), sf64_make(x_2.lo, x_2.hi + SF64_SIGN),
            sf64_make(x_3.lo, x_3.hi + SF64_SIGN), sf64_make(x_4.lo, x_4.hi + SF64_SIGN))), t1);
    return t2;
}

// ==== Complex arithmetic ===================================================================================

sf64_complex sf64_complex_add(sf64_complex z, sf64_complex w) {
    return sf64_complex_make(sf64_add(z.re, w.re), sf64_add(z.im, w.im));
}

sf64_complex sf64_complex_sub(sf64_complex z, sf64_complex w) {
    return sf64_complex_make(sf64_add(z.re, sf64_make(w.re.lo, w.re.hi + SF64_SIGN)),
            sf64_add(z.im, sf64_make(w.im.lo, w.im.hi + SF64_SIGN)));
}

sf64_complex sf64_complex_mul(sf64_complex z, sf64_complex w) {
    const sf64 x = sf64_mul(z.im, w.im);
    return sf64_complex_make(sf64_add(sf64_mul(z.re, w.re), sf64_make(x.lo, x.hi + SF64_SIGN)),
            sf64_add(sf64_mul(z.re, w.im), sf64_mul(z.im, w.re)));
}

sf64_complex sf64_complex_add_scalar(sf64_complex z, sf64 s) {
    return sf64_complex_make(sf64_add(z.re, s), z.im);
}

sf64_complex sf64_complex_sub_scalar(sf64_complex z, sf64 s) {
    return sf64_complex_make(sf64_add(z.re, sf64_make(s.lo, s.hi + SF64_SIGN)), z.im);
}

sf64_complex sf64_complex_mul_scalar(sf64_complex z, sf64 s) {
    return sf64_complex_make(sf64_mul(z.re, s), sf64_mul(z.im, s));
}

sf64_complex sf64_complex_div_scalar(sf64_complex z, sf64 s) {
    return sf64_complex_make(sf64_div_r(z.re, s, SF64_ROUND_NEAREST),
            sf64_div_r(z.im, s, SF64_ROUND_NEAREST));
}

sf64_complex sf64_complex_neg(sf64_complex z) {
    return sf64_complex_make(sf64_make(z.re.lo, z.re.hi + SF64_SIGN),
            sf64_make(z.im.lo, z.im.hi + SF64_SIGN));
}
sf64_complex sf64_complex_conj(sf64_complex z) {
    return sf64_complex_make(z.re, sf64_make(z.im.lo, z.im.hi + SF64_SIGN));
}
sf64 sf64_complex_norm(sf64_complex z) { return sf64_add(sf64_mul(z.re, z.re), sf64_mul(z.im, z.im)); }

bool sf64_complex_eq(sf64_complex z, sf64_complex w) { return sf64_eq(z.re, w.re) && sf64_eq(z.im, w.im); }

sf64_kind sf64_complex_classify(sf64_complex z) {
    const uint x_hi = z.re.hi & SF64_MAGNITUDE;
    const uint x_hi_2 = z.im.hi & SF64_MAGNITUDE;
    const bool is_infinite = (x_hi_2 == SF64_EXPONENT && z.im.lo == 0u) ||
            (x_hi == SF64_EXPONENT && z.re.lo == 0u);
    const bool is_nan = sf64_unordered(z.re, z.im) && !is_infinite;
    return sf64_kind_make(((x_hi | z.re.lo) == 0u && (x_hi_2 | z.im.lo) == 0u) || is_nan,
            is_infinite || is_nan);
}

// Gives a finite z as it is. For an infinite z it gives a finite number in the same direction.
sf64_complex sf64_complex_bearing(sf64_complex z) {
    const bool re_is_infinite = (z.re.hi & SF64_MAGNITUDE) == SF64_EXPONENT && z.re.lo == 0u;
    const bool condition = (z.im.hi & SF64_MAGNITUDE) == SF64_EXPONENT && z.im.lo == 0u;
    const bool condition_2 = condition || re_is_infinite;
    return sf64_complex_make(sf64_make(sf64_word_select(condition_2, 0u, z.re.lo),
            sf64_word_select(condition_2,
            (sf64_word_select(re_is_infinite, SF64_ONE, 0u) & SF64_MAGNITUDE) + (z.re.hi & SF64_SIGN),
            z.re.hi)), sf64_make(sf64_word_select(condition_2, 0u, z.im.lo),
            sf64_word_select(condition_2,
            (sf64_word_select(condition, SF64_ONE, 0u) & SF64_MAGNITUDE) + (z.im.hi & SF64_SIGN), z.im.hi)));
}

// ==== Complex division =====================================================================================
//
// z / w is (z * conj(w)) / (w * conj(w)). Each of the three sums of products is worked out on integers, with
// an exponent of any size, and rounded once. So each part of the quotient has the error of three roundings.

// A finite number whose exponent has no limits. Its leading bit is at 62 if it comes from sf64_factor, and at
// 63 if it comes from sf64_sum_of_products.
struct sf64_term {
    sf64_pair significand;
    int exponent;
    uint sign;
};
sf64_term sf64_term_make(sf64_pair significand, int exponent, uint sign) {
    const sf64_term whole = {significand, exponent, sign};
    return whole;
}

sf64_term sf64_factor(sf64 a) {
    uint magnitude_significand_lo = a.lo << 10u;
    uint magnitude_significand_hi = (((a.hi & SF64_FRACTION) | SF64_HIDDEN) << 10u) | (a.lo >> 22u);
    int magnitude_exponent = int((a.hi * 2u) >> 21u);
    if (SF64_RARE(!((a.hi - SF64_HIDDEN) * 2u < 0xFFC00000u))) {
        const sf64_fields magnitude = sf64_split_normalized(a, 10u);
        magnitude_significand_lo = magnitude.significand.lo;
        magnitude_significand_hi = magnitude.significand.hi;
        magnitude_exponent = magnitude.exponent;
    }
    return sf64_term_make(sf64_pair_make(magnitude_significand_lo, magnitude_significand_hi),
            magnitude_exponent, a.hi & SF64_SIGN);
}

// a * b + c * d, cut to 64 bits. The result's exponent has the bias 2 * SF64_BIAS - 3.
sf64_term sf64_sum_of_products(uint a_significand_lo, uint a_significand_hi, int a_exponent, uint a_sign,
        uint b_significand_lo, uint b_significand_hi, int b_exponent, uint b_sign, uint c_significand_lo,
        uint c_significand_hi, int c_exponent, uint c_sign, uint d_significand_lo, uint d_significand_hi,
        int d_exponent, uint d_sign) {
    const int exponent = sf64_int_max(a_exponent + b_exponent, c_exponent + d_exponent);
    const uint first_sign = a_sign ^ b_sign;
    const uint second_sign = c_sign ^ d_sign;
    const int count = sf64_int_max(sf64_int_min(exponent - a_exponent - b_exponent, 63), 0);
    const uint right = uint(count) & 31u;
    const int top = int(a_significand_hi) >> right;
    const bool condition = uint(count) < 32u;
    const uint x_hi_hi = sf64_word_select(condition, uint(top), uint(int(a_significand_hi) >> 31u));
    const uint x_hi_lo = sf64_word_select(condition,
            ((a_significand_hi * 2u) << (right ^ 31u)) | (a_significand_lo >> right), uint(top));
    const uint t1 = x_hi_lo >> 16u;
    const uint t2 = b_significand_lo & 0xFFFFu;
    const uint t3 = x_hi_lo & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = b_significand_lo >> 16u;
    const uint first_lo_lo = x_hi_lo * b_significand_lo;
    const uint t5 = b_significand_hi & 0xFFFFu;
    const uint first_2 = t1 * t5 + ((t3 * t5) >> 16u);
    const uint t6 = b_significand_hi >> 16u;
    const uint x_lo = x_hi_lo * b_significand_hi;
    const uint first_lo = x_lo + (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
    const uint first_hi = t1 * t6 + (first_2 >> 16u) + ((t3 * t6 + (first_2 & 0xFFFFu)) >> 16u) +
            uint(first_lo < x_lo);
    const uint t7 = x_hi_hi >> 16u;
    const uint t8 = x_hi_hi & 0xFFFFu;
    const uint first_3 = t7 * t2 + ((t8 * t2) >> 16u);
    const uint x_lo_2 = x_hi_hi * b_significand_lo;
    const uint first_lo_hi = x_lo_2 + first_lo;
    const uint second_hi = t7 * t4 + (first_3 >> 16u) + ((t8 * t4 + (first_3 & 0xFFFFu)) >> 16u) +
            uint(first_lo_hi < x_lo_2);
    const uint first_4 = t7 * t5 + ((t8 * t5) >> 16u);
    const uint x_lo_3 = x_hi_hi * b_significand_hi;
    const uint lo = x_lo_3 + first_hi;
    const uint x_hi = t7 * t6 + (first_4 >> 16u) + ((t8 * t6 + (first_4 & 0xFFFFu)) >> 16u) +
            uint(lo < x_lo_3);
    const uint first_hi_lo = lo + second_hi;
    const bool condition_2 = first_sign != second_sign;
    const int count_2 = sf64_int_max(sf64_int_min(exponent - c_exponent - d_exponent, 63), 0);
    const uint right_2 = uint(count_2) & 31u;
    const int top_2 = int(c_significand_hi) >> right_2;
    const bool condition_3 = uint(count_2) < 32u;
    const uint x_hi_hi_2 = sf64_word_select(condition_3, uint(top_2), uint(int(c_significand_hi) >> 31u));
    const uint x_hi_lo_2 = sf64_word_select(condition_3,
            ((c_significand_hi * 2u) << (right_2 ^ 31u)) | (c_significand_lo >> right_2), uint(top_2));
    const uint factor_hi = sf64_word_select(condition_2, 0u - x_hi_hi_2 - uint(0u < x_hi_lo_2), x_hi_hi_2);
    const uint factor_lo = sf64_word_select(condition_2, 0u - x_hi_lo_2, x_hi_lo_2);
    const bool condition_4 = factor_hi >= 0x80000000u;
    const uint excess_lo = sf64_word_select(condition_4, d_significand_lo, 0u);
    const uint t9 = factor_lo >> 16u;
    const uint t10 = d_significand_lo & 0xFFFFu;
    const uint t11 = factor_lo & 0xFFFFu;
    const uint first_5 = t9 * t10 + ((t11 * t10) >> 16u);
    const uint t12 = d_significand_lo >> 16u;
    const uint t13 = d_significand_hi & 0xFFFFu;
    const uint first_6 = t9 * t13 + ((t11 * t13) >> 16u);
    const uint t14 = d_significand_hi >> 16u;
    const uint x_lo_4 = factor_lo * d_significand_hi;
    const uint first_lo_2 = x_lo_4 +
            (t9 * t12 + (first_5 >> 16u) + ((t11 * t12 + (first_5 & 0xFFFFu)) >> 16u));
    const uint first_hi_2 = t9 * t14 + (first_6 >> 16u) + ((t11 * t14 + (first_6 & 0xFFFFu)) >> 16u) +
            uint(first_lo_2 < x_lo_4);
    const uint t15 = factor_hi >> 16u;
    const uint t16 = factor_hi & 0xFFFFu;
    const uint first_7 = t15 * t10 + ((t16 * t10) >> 16u);
    const uint x_lo_5 = factor_hi * d_significand_lo;
    const uint second_lo_hi = x_lo_5 + first_lo_2;
    const uint second_hi_2 = t15 * t12 + (first_7 >> 16u) + ((t16 * t12 + (first_7 & 0xFFFFu)) >> 16u) +
            uint(second_lo_hi < x_lo_5);
    const uint first_8 = t15 * t13 + ((t16 * t13) >> 16u);
    const uint x_lo_6 = factor_hi * d_significand_hi;
    const uint lo_2 = x_lo_6 + first_hi_2;
    const uint x_hi_2 = t15 * t14 + (first_8 >> 16u) + ((t16 * t14 + (first_8 & 0xFFFFu)) >> 16u) +
            uint(lo_2 < x_lo_6);
    const uint second_hi_lo = lo_2 + second_hi_2;
    const uint sum_lo_lo = first_lo_lo + factor_lo * d_significand_lo;
    const bool t17 = sum_lo_lo < first_lo_lo;
    const uint sum_lo_hi = first_lo_hi + second_lo_hi + uint(t17);
    const uint lo_3 = first_hi_lo + (second_hi_lo - excess_lo);
    const uint t18 = x_hi + uint(first_hi_lo < lo) +
            (x_hi_2 + uint(second_hi_lo < lo_2) - sf64_word_select(condition_4, d_significand_hi, 0u) -
            uint(second_hi_lo < excess_lo));
    const uint sum_hi_lo = lo_3 + uint(sum_lo_hi < first_lo_hi || (sum_lo_hi == first_lo_hi && t17));
    const uint sum_hi_hi = t18 + uint(lo_3 < first_hi_lo) + uint(sum_hi_lo < lo_3);
    const bool negative = sum_hi_hi >= 0x80000000u;
    const uint hi_lo = sum_hi_lo + uint((sum_lo_hi | sum_lo_lo) != 0u && negative);
    const uint hi_hi = sum_hi_hi + uint(hi_lo < sum_hi_lo);
    const uint size_hi_hi = sf64_word_select(negative, 0u - hi_hi - uint(0u < hi_lo), hi_hi);
    const uint size_hi_lo = sf64_word_select(negative, 0u - hi_lo, hi_lo);
    const uint shift = uint(31 - sf64_top_bit(size_hi_hi)) & 31u;
    const uint t19 = shift ^ 31u;
    const uint result_sign = (first_sign ^ sum_hi_hi) & SF64_SIGN;
    uint result_significand_lo = (size_hi_lo << shift) |
            ((sf64_word_select(negative, 0u - sum_lo_hi - uint(0u < sum_lo_lo), sum_lo_hi) >> 1u) >> t19);
    uint result_significand_hi = (size_hi_hi << shift) | ((size_hi_lo >> 1u) >> t19);
    int result_exponent = exponent - int(shift);
    uint result_sign_2 = result_sign;
    if (SF64_RARE(size_hi_hi == 0u)) {
        const sf64_unrounded x =
                sf64_normalize_quad(sum_lo_lo, sum_lo_hi, sum_hi_lo, sum_hi_hi, exponent, 0u);
        result_significand_lo = x.significand.hi.lo;
        result_significand_hi = x.significand.hi.hi;
        result_exponent = x.exponent;
        result_sign_2 = sf64_word_select(x.significand.hi.hi == 0u, first_sign & second_sign, result_sign);
    }
    return sf64_term_make(sf64_pair_make(result_significand_lo, result_significand_hi), result_exponent,
            result_sign_2);
}

// x / y. Each operand gets half of the quotient's exponent, so only the division can overflow or underflow.
sf64 sf64_divide_sums(uint x_significand_lo, uint x_significand_hi, int x_exponent, uint x_sign,
        uint y_significand_lo, uint y_significand_hi, int y_exponent, uint y_sign) {
    const int power = sf64_int_max(sf64_int_min(x_exponent - y_exponent, 1100), -1100);
    const int share = power >> 1u;
    const uint significand_hi_lo = (x_significand_hi << 21u) | (x_significand_lo >> 11u);
    const uint lo = significand_hi_lo + uint((x_significand_lo << 21u) >= 0x80000000u);
    const uint a_hi = (x_significand_hi >> 11u) +
            (x_sign + (uint(int(sf64_word_select(x_significand_hi == 0u, 1u, uint(share + SF64_BIAS))) - 1) <<
            20u)) + uint(lo < significand_hi_lo);
    const uint significand_hi_lo_2 = (y_significand_hi << 21u) | (y_significand_lo >> 11u);
    const uint lo_2 = significand_hi_lo_2 + uint((y_significand_lo << 21u) >= 0x80000000u);
    const uint a_hi_2 = (y_significand_hi >> 11u) +
            (y_sign + (uint(int(sf64_word_select(y_significand_hi == 0u, 1u,
            uint(share - power + SF64_BIAS))) - 1) << 20u)) + uint(lo_2 < significand_hi_lo_2);
    const sf64 quotient = sf64_div_r(sf64_make(lo, a_hi), sf64_make(lo_2, a_hi_2), SF64_ROUND_NEAREST);
    uint quotient_lo = quotient.lo;
    uint quotient_hi = quotient.hi;
    if (SF64_RARE(power >= 1023)) {
        const bool condition = (quotient.hi & SF64_MAGNITUDE) == SF64_EXPONENT && quotient.lo == 0u && power -
                int(x_significand_hi < y_significand_hi ||
                (x_significand_hi == y_significand_hi && x_significand_lo < y_significand_lo)) < 1024;
        quotient_lo = sf64_word_select(condition, 0xFFFFFFFFu, quotient.lo);
        quotient_hi = sf64_word_select(condition, (quotient.hi & SF64_SIGN) + 0x7FEFFFFFu, quotient.hi);
    }
    return sf64_make(quotient_lo, quotient_hi);
}

sf64_complex sf64_complex_div(sf64_complex z, sf64_complex w) {
    const bool t1 = (z.re.hi - SF64_HIDDEN) * 2u < 0xFFC00000u && (z.im.hi - SF64_HIDDEN) * 2u <
            0xFFC00000u && ((w.re.hi - SF64_HIDDEN) * 2u < 0xFFC00000u && (w.im.hi - SF64_HIDDEN) * 2u <
            0xFFC00000u);
    const bool unusual = !t1;
    uint dividend_re_lo = z.re.lo;
    uint dividend_re_hi = z.re.hi;
    uint dividend_im_lo = z.im.lo;
    uint dividend_im_hi = z.im.hi;
    uint divisor_re_lo = w.re.lo;
    uint divisor_re_hi = w.re.hi;
    uint divisor_im_lo = w.im.lo;
    uint divisor_im_hi = w.im.hi;
    int power = 0;
    if (SF64_RARE(unusual)) {
        const sf64_complex dividend = sf64_complex_bearing(z);
        const sf64_complex divisor = sf64_complex_bearing(w);
        dividend_re_lo = dividend.re.lo;
        dividend_re_hi = dividend.re.hi;
        dividend_im_lo = dividend.im.lo;
        dividend_im_hi = dividend.im.hi;
        divisor_re_lo = divisor.re.lo;
        divisor_re_hi = divisor.re.hi;
        divisor_im_lo = divisor.im.lo;
        divisor_im_hi = divisor.im.hi;
        power = int(sf64_word_select(((z.im.hi & SF64_MAGNITUDE) == SF64_EXPONENT && z.im.lo == 0u) ||
                ((z.re.hi & SF64_MAGNITUDE) == SF64_EXPONENT && z.re.lo == 0u), 0x2000u, 0u));
    }
    const sf64_term a = sf64_factor(sf64_make(dividend_re_lo, dividend_re_hi));
    const sf64_term b = sf64_factor(sf64_make(dividend_im_lo, dividend_im_hi));
    const sf64_term c = sf64_factor(sf64_make(divisor_re_lo, divisor_re_hi));
    const sf64_term d = sf64_factor(sf64_make(divisor_im_lo, divisor_im_hi));
    const bool oblique = !(c.significand.hi == d.significand.hi && c.significand.lo == d.significand.lo) &&
            !(c.significand.hi == 0u || d.significand.hi == 0u);
    const uint p_significand_hi = sf64_word_select(oblique, c.significand.hi, c.significand.hi & 0x40000000u);
    const uint p_significand_lo = sf64_word_select(oblique, c.significand.lo, 0u);
    const uint q_significand_hi = sf64_word_select(oblique, d.significand.hi, d.significand.hi & 0x40000000u);
    const uint q_significand_lo = sf64_word_select(oblique, d.significand.lo, 0u);
    const sf64_term divisor_2 = sf64_sum_of_products(c.significand.lo, c.significand.hi, c.exponent, c.sign,
            p_significand_lo, p_significand_hi, c.exponent, c.sign, d.significand.lo, d.significand.hi,
            d.exponent, d.sign, q_significand_lo, q_significand_hi, d.exponent, d.sign);
    const int divisor_exponent = divisor_2.exponent - power;
    const sf64_term t2 = sf64_sum_of_products(a.significand.lo, a.significand.hi, a.exponent, a.sign,
            p_significand_lo, p_significand_hi, c.exponent, c.sign, b.significand.lo, b.significand.hi,
            b.exponent, b.sign, q_significand_lo, q_significand_hi, d.exponent, d.sign);
    const sf64 result_re = sf64_divide_sums(t2.significand.lo, t2.significand.hi, t2.exponent, t2.sign,
            divisor_2.significand.lo, divisor_2.significand.hi, divisor_exponent, divisor_2.sign);
    const sf64_term t3 = sf64_sum_of_products(b.significand.lo, b.significand.hi, b.exponent, b.sign,
            p_significand_lo, p_significand_hi, c.exponent, c.sign, a.significand.lo, a.significand.hi,
            a.exponent, a.sign, q_significand_lo, q_significand_hi, d.exponent, d.sign ^ SF64_SIGN);
    const sf64 result_im = sf64_divide_sums(t3.significand.lo, t3.significand.hi, t3.exponent, t3.sign,
            divisor_2.significand.lo, divisor_2.significand.hi, divisor_exponent, divisor_2.sign);
    uint result_re_lo = result_re.lo;
    uint result_re_hi = result_re.hi;
    uint result_im_lo = result_im.lo;
    uint result_im_hi = result_im.hi;
    if (SF64_RARE(unusual)) {
        const sf64_kind divisor_kind = sf64_complex_classify(w);
        const sf64_kind a_2 = sf64_complex_classify(z);
        const bool kind_zero = a_2.zero || divisor_kind.infinite;
        const bool kind_infinite = a_2.infinite || divisor_kind.zero;
        const bool by_zero = divisor_kind.zero && !divisor_kind.infinite;
        const bool size_zero = kind_zero && !by_zero;
        const bool condition = w.re.hi >= 0x80000000u;
        const uint direction_re_hi = sf64_word_select(by_zero,
                sf64_word_select(condition, z.re.hi + SF64_SIGN, z.re.hi), result_re.hi);
        const uint direction_im_hi = sf64_word_select(by_zero,
                sf64_word_select(condition, z.im.hi + SF64_SIGN, z.im.hi), result_im.hi);
        const uint sign = direction_re_hi & SF64_SIGN;
        const uint sign_2 = direction_im_hi & SF64_SIGN;
        const bool condition_2 = kind_zero || kind_infinite;
        const uint result_re_hi_2 = sf64_word_select(condition_2,
                sf64_word_select(size_zero || (direction_re_hi & SF64_MAGNITUDE) -
                uint(sf64_word_select(by_zero, z.re.lo, result_re.lo) < 1u) >= SF64_EXPONENT,
                sf64_word_select(kind_infinite, SF64_NAN, sign), sign | SF64_EXPONENT), result_re.hi);
        const uint result_im_hi_2 = sf64_word_select(condition_2,
                sf64_word_select(size_zero || (direction_im_hi & SF64_MAGNITUDE) -
                uint(sf64_word_select(by_zero, z.im.lo, result_im.lo) < 1u) >= SF64_EXPONENT,
                sf64_word_select(kind_infinite, SF64_NAN, sign_2), sign_2 | SF64_EXPONENT), result_im.hi);
        result_re_lo = sf64_word_select(condition_2, 0u, result_re.lo);
        result_re_hi = result_re_hi_2;
        result_im_lo = sf64_word_select(condition_2, 0u, result_im.lo);
        result_im_hi = result_im_hi_2;
    }
    return sf64_complex_make(sf64_make(result_re_lo, result_re_hi), sf64_make(result_im_lo, result_im_hi));
}

// ==== Complex abs and sqrt =================================================================================

// The sum of the squares is rounded once. An even power of two is taken out of it before the root, and half
// that power is put back afterwards, so nothing overflows on the way.
sf64 sf64_complex_abs(sf64_complex z) {
    const sf64_term a = sf64_factor(z.re);
    const sf64_term b = sf64_factor(z.im);
    const sf64_term norm = sf64_sum_of_products(a.significand.lo, a.significand.hi, a.exponent, a.sign,
            a.significand.lo, a.significand.hi, a.exponent, a.sign, b.significand.lo, b.significand.hi,
            b.exponent, b.sign, b.significand.lo, b.significand.hi, b.exponent, b.sign);
    const int power = norm.exponent - 2043;
    const uint significand_hi_lo = (norm.significand.hi << 21u) | (norm.significand.lo >> 11u);
    const uint lo = significand_hi_lo + uint((norm.significand.lo << 21u) >= 0x80000000u);
    const uint a_hi = (norm.significand.hi >> 11u) +
            (norm.sign + (uint(int(sf64_word_select(norm.significand.hi == 0u, 1u,
            uint((power & 1) + SF64_BIAS))) - 1) << 20u)) + uint(lo < significand_hi_lo);
    const sf64 result = sf64_ldexp_r(sf64_sqrt_r(sf64_make(lo, a_hi), SF64_ROUND_NEAREST), power >> 1u,
            SF64_ROUND_NEAREST);
    uint result_lo = result.lo;
    uint result_hi = result.hi;
    if (SF64_RARE(!((z.re.hi - SF64_HIDDEN) * 2u < 0xFFC00000u && (z.im.hi - SF64_HIDDEN) * 2u <
            0xFFC00000u))) {
        const sf64_kind kind = sf64_complex_classify(z);
        result_lo = sf64_word_select(kind.infinite, 0u, result.lo);
        result_hi = sf64_word_select(kind.infinite,
                sf64_word_select(kind.zero, sf64_word_select(kind.infinite, SF64_NAN, 0u), 0x7FF00000u),
                result.hi);
    }
    return sf64_make(result_lo, result_hi);
}

// The root's larger part is sqrt((|re| + |z|) / 2), in which nothing cancels. The other part follows from
// that, since the product of the two is im / 2.
sf64_complex sf64_complex_sqrt(sf64_complex z) {
    const int power = (sf64_int_max(int((z.re.hi * 2u) >> 21u), int((z.im.hi * 2u) >> 21u)) - SF64_BIAS) & -2;
    const int power_2 = -power;
    const sf64 w_re = sf64_ldexp_r(z.re, power_2, SF64_ROUND_NEAREST);
    const sf64 root = sf64_ldexp_r(sf64_sqrt_r(sf64_ldexp_r(sf64_add(sf64_make(w_re.lo,
            w_re.hi & SF64_MAGNITUDE),
            sf64_complex_abs(sf64_complex_make(w_re, sf64_ldexp_r(z.im, power_2, SF64_ROUND_NEAREST)))), -1,
            SF64_ROUND_NEAREST), SF64_ROUND_NEAREST), power >> 1u, SF64_ROUND_NEAREST);
    const uint size_hi = z.im.hi & SF64_MAGNITUDE;
    const bool t1 = size_hi == SF64_EXPONENT && z.im.lo == 0u;
    const bool condition = t1 || ((z.re.hi & SF64_MAGNITUDE) == SF64_EXPONENT && z.re.lo == 0u);
    const uint larger_hi = sf64_word_select(condition, SF64_EXPONENT, root.hi);
    const uint larger_lo = sf64_word_select(condition, 0u, root.lo);
    const bool is_settled = t1 || ((larger_hi & SF64_MAGNITUDE) | larger_lo) == 0u;
    const sf64 x = sf64_div_r(sf64_make(z.im.lo, size_hi),
            sf64_ldexp_r(sf64_make(larger_lo, larger_hi), 1, SF64_ROUND_NEAREST), SF64_ROUND_NEAREST);
    const uint smaller_hi = sf64_word_select(is_settled, size_hi, x.hi);
    const uint smaller_lo = sf64_word_select(is_settled, z.im.lo, x.lo);
    const bool is_left = z.re.hi >= 0x80000000u;
    const uint x_lo = sf64_word_select(is_left, larger_lo, smaller_lo);
    const uint x_hi = (sf64_word_select(is_left, larger_hi, smaller_hi) & SF64_MAGNITUDE) +
            (z.im.hi & SF64_SIGN);
    const uint x_hi_2 = x_hi & SF64_MAGNITUDE;
    const bool condition_2 = SF64_EXPONENT < x_hi_2 || (SF64_EXPONENT == x_hi_2 && 0u < x_lo);
    return sf64_complex_make(sf64_make(sf64_word_select(is_left, smaller_lo, larger_lo),
            sf64_word_select(is_left, smaller_hi, larger_hi)),
            sf64_make(sf64_word_select(condition_2, 0u, x_lo),
            sf64_word_select(condition_2, SF64_NAN, x_hi)));
}

#endif // SF64_VECTOR_HLSL
