// sf64: vectors, matrices and complex numbers for GLSL 3.30 to 4.60, and ES 3.00 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_vector.h and metal/preludes/prelude_vector.glsl.
// Do not edit it.
//
// Put this text between that of softfloat64.glsl and your code. That file's options apply.
#ifndef SF64_VECTOR_GLSL
#define SF64_VECTOR_GLSL

#ifndef SF64_GLSL
#error Put the text of softfloat64.glsl before that of softfloat64_vector.glsl.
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
#ifdef GL_ES
#define sf64x2 highp uvec4
#define sf64x2_x(v) (v).xy
#define sf64x2_y(v) (v).zw
#define sf64x2_make uvec4
#else
struct sf64x2 {
    sf64 x;
    sf64 y;
};
#define sf64x2_x(v_) (v_).x
#define sf64x2_y(v_) (v_).y
#define sf64x2_make sf64x2
#endif

#ifdef GL_ES
#define sf64x3 highp uvec4[2]
#define sf64x3_x(v) (v)[0].xy
#define sf64x3_y(v) (v)[0].zw
#define sf64x3_z(v) (v)[1].xy
#define sf64x3_padding(v) (v)[1].zw
#define sf64x3_make(x, y, z, padding) uvec4[2](uvec4(x, y), uvec4(z, padding))
#else
struct sf64x3 {
    sf64 x;
    sf64 y;
    sf64 z;
    sf64 padding;
};
#define sf64x3_x(v_) (v_).x
#define sf64x3_y(v_) (v_).y
#define sf64x3_z(v_) (v_).z
#define sf64x3_padding(v_) (v_).padding
#define sf64x3_make sf64x3
#endif

#ifdef GL_ES
#define sf64x4 highp uvec4[2]
#define sf64x4_x(v) (v)[0].xy
#define sf64x4_y(v) (v)[0].zw
#define sf64x4_z(v) (v)[1].xy
#define sf64x4_w(v) (v)[1].zw
#define sf64x4_make(x, y, z, w) uvec4[2](uvec4(x, y), uvec4(z, w))
#else
struct sf64x4 {
    sf64 x;
    sf64 y;
    sf64 z;
    sf64 w;
};
#define sf64x4_x(v_) (v_).x
#define sf64x4_y(v_) (v_).y
#define sf64x4_z(v_) (v_).z
#define sf64x4_w(v_) (v_).w
#define sf64x4_make sf64x4
#endif

// A matrix's fields are its columns: m.z.x is in the third column and the first row.
#ifdef GL_ES
#define sf64x2x2 highp uvec4[2]
#define sf64x2x2_x(v) (v)[0]
#define sf64x2x2_y(v) (v)[1]
#define sf64x2x2_make uvec4[2]
#else
struct sf64x2x2 {
    sf64x2 x;
    sf64x2 y;
};
#define sf64x2x2_x(v_) (v_).x
#define sf64x2x2_y(v_) (v_).y
#define sf64x2x2_make sf64x2x2
#endif

#ifdef GL_ES
#define sf64x3x3 highp uvec4[6]
sf64x3 sf64x3x3_x(const sf64x3x3 v) { return uvec4[2](v[0], v[1]); }
sf64x3 sf64x3x3_y(const sf64x3x3 v) { return uvec4[2](v[2], v[3]); }
sf64x3 sf64x3x3_z(const sf64x3x3 v) { return uvec4[2](v[4], v[5]); }
sf64x3x3 sf64x3x3_make(const sf64x3 x, const sf64x3 y, const sf64x3 z) {
    return uvec4[6](x[0], x[1], y[0], y[1], z[0], z[1]);
}
#else
struct sf64x3x3 {
    sf64x3 x;
    sf64x3 y;
    sf64x3 z;
};
#define sf64x3x3_x(v_) (v_).x
#define sf64x3x3_y(v_) (v_).y
#define sf64x3x3_z(v_) (v_).z
#define sf64x3x3_make sf64x3x3
#endif

#ifdef GL_ES
#define sf64x4x4 highp uvec4[8]
sf64x4 sf64x4x4_x(const sf64x4x4 v) { return uvec4[2](v[0], v[1]); }
sf64x4 sf64x4x4_y(const sf64x4x4 v) { return uvec4[2](v[2], v[3]); }
sf64x4 sf64x4x4_z(const sf64x4x4 v) { return uvec4[2](v[4], v[5]); }
sf64x4 sf64x4x4_w(const sf64x4x4 v) { return uvec4[2](v[6], v[7]); }
sf64x4x4 sf64x4x4_make(const sf64x4 x, const sf64x4 y, const sf64x4 z, const sf64x4 w) {
    return uvec4[8](x[0], x[1], y[0], y[1], z[0], z[1], w[0], w[1]);
}
#else
struct sf64x4x4 {
    sf64x4 x;
    sf64x4 y;
    sf64x4 z;
    sf64x4 w;
};
#define sf64x4x4_x(v_) (v_).x
#define sf64x4x4_y(v_) (v_).y
#define sf64x4x4_z(v_) (v_).z
#define sf64x4x4_w(v_) (v_).w
#define sf64x4x4_make sf64x4x4
#endif

// In a shading language these are its own vectors of bool and float.
#define sf64_bool2 bvec2
#define sf64_bool3 bvec3
#define sf64_bool4 bvec4
#define sf64_float2 highp vec2
#define sf64_float3 highp vec3
#define sf64_float4 highp vec4

// ==== Constructors =========================================================================================

sf64x3 sf64x3_of(const sf64 x, const sf64 y, const sf64 z) {
    return sf64x3_make(x, y, z, sf64_make(uvec2(0u, 0u)));
}
sf64x2 sf64x2_of(const sf64 x, const sf64 y) { return sf64x2_make(x, y); }
sf64x4 sf64x4_of(const sf64 x, const sf64 y, const sf64 z, const sf64 w) { return sf64x4_make(x, y, z, w); }

sf64x2 sf64x2_splat(const sf64 s) { return sf64x2_make(s, s); }
sf64x3 sf64x3_splat(const sf64 s) { return sf64x3_make(s, s, s, sf64_make(uvec2(0u, 0u))); }
sf64x4 sf64x4_splat(const sf64 s) { return sf64x4_make(s, s, s, s); }

// ==== Vectors ==============================================================================================

sf64x2 sf64x2_add(const sf64x2 a, const sf64x2 b) {
    return sf64x2_make(sf64_add(sf64x2_x(a), sf64x2_x(b)), sf64_add(sf64x2_y(a), sf64x2_y(b)));
}
sf64x2 sf64x2_add_scalar(const sf64x2 a, const sf64 s) {
    return sf64x2_make(sf64_add(sf64x2_x(a), s), sf64_add(sf64x2_y(a), s));
}
sf64x2 sf64x2_sub(const sf64x2 a, const sf64x2 b) {
    return sf64x2_make(sf64_add(sf64x2_x(a),
            sf64_make(uvec2(sf64_lo(sf64x2_x(b)), sf64_hi(sf64x2_x(b)) + SF64_SIGN))),
            sf64_add(sf64x2_y(a), sf64_make(uvec2(sf64_lo(sf64x2_y(b)), sf64_hi(sf64x2_y(b)) + SF64_SIGN))));
}
sf64x2 sf64x2_sub_scalar(const sf64x2 a, const sf64 s) {
    uint x_hi = sf64_hi(s) + SF64_SIGN;
    return sf64x2_make(sf64_add(sf64x2_x(a), sf64_make(uvec2(sf64_lo(s), x_hi))),
            sf64_add(sf64x2_y(a), sf64_make(uvec2(sf64_lo(s), x_hi))));
}
sf64x2 sf64x2_mul(const sf64x2 a, const sf64x2 b) {
    return sf64x2_make(sf64_mul(sf64x2_x(a), sf64x2_x(b)), sf64_mul(sf64x2_y(a), sf64x2_y(b)));
}
sf64x2 sf64x2_mul_scalar(const sf64x2 a, const sf64 s) {
    return sf64x2_make(sf64_mul(sf64x2_x(a), s), sf64_mul(sf64x2_y(a), s));
}
sf64x2 sf64x2_div(const sf64x2 a, const sf64x2 b) {
    return sf64x2_make(sf64_div_r(sf64x2_x(a), sf64x2_x(b), SF64_ROUND_NEAREST),
            sf64_div_r(sf64x2_y(a), sf64x2_y(b), SF64_ROUND_NEAREST));
}
sf64x2 sf64x2_div_scalar(const sf64x2 a, const sf64 s) {
    return sf64x2_make(sf64_div_r(sf64x2_x(a), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x2_y(a), s, SF64_ROUND_NEAREST));
}
sf64x2 sf64x2_neg(const sf64x2 a) {
    return sf64x2_make(sf64_make(uvec2(sf64_lo(sf64x2_x(a)), sf64_hi(sf64x2_x(a)) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x2_y(a)), sf64_hi(sf64x2_y(a)) + SF64_SIGN)));
}
sf64x2 sf64x2_abs(const sf64x2 a) {
    return sf64x2_make(sf64_make(uvec2(sf64_lo(sf64x2_x(a)), sf64_hi(sf64x2_x(a)) & SF64_MAGNITUDE)),
            sf64_make(uvec2(sf64_lo(sf64x2_y(a)), sf64_hi(sf64x2_y(a)) & SF64_MAGNITUDE)));
}
sf64x2 sf64x2_floor(const sf64x2 a) {
    return sf64x2_make(sf64_rint_r(sf64x2_x(a), SF64_ROUND_DOWN), sf64_rint_r(sf64x2_y(a), SF64_ROUND_DOWN));
}
sf64x2 sf64x2_ceil(const sf64x2 a) {
    return sf64x2_make(sf64_rint_r(sf64x2_x(a), SF64_ROUND_UP), sf64_rint_r(sf64x2_y(a), SF64_ROUND_UP));
}
sf64x2 sf64x2_fract(const sf64x2 a) {
    sf64 x = sf64_rint_r(sf64x2_x(a), SF64_ROUND_DOWN);
    sf64 x_2 = sf64_rint_r(sf64x2_y(a), SF64_ROUND_DOWN);
    return sf64x2_make(sf64_add(sf64x2_x(a), sf64_make(uvec2(sf64_lo(x), sf64_hi(x) + SF64_SIGN))),
            sf64_add(sf64x2_y(a), sf64_make(uvec2(sf64_lo(x_2), sf64_hi(x_2) + SF64_SIGN))));
}
sf64x2 sf64x2_sqrt(const sf64x2 a) {
    return sf64x2_make(sf64_sqrt_r(sf64x2_x(a), SF64_ROUND_NEAREST),
            sf64_sqrt_r(sf64x2_y(a), SF64_ROUND_NEAREST));
}
sf64x2 sf64x2_min(const sf64x2 a, const sf64x2 b) {
    return sf64x2_make(sf64_min(sf64x2_x(a), sf64x2_x(b)), sf64_min(sf64x2_y(a), sf64x2_y(b)));
}
sf64x2 sf64x2_max(const sf64x2 a, const sf64x2 b) {
    return sf64x2_make(sf64_max(sf64x2_x(a), sf64x2_x(b)), sf64_max(sf64x2_y(a), sf64x2_y(b)));
}
sf64x2 sf64x2_fma(const sf64x2 a, const sf64x2 b, const sf64x2 c) {
    return sf64x2_make(sf64_fma_r(sf64x2_x(a), sf64x2_x(b), sf64x2_x(c), SF64_ROUND_NEAREST),
            sf64_fma_r(sf64x2_y(a), sf64x2_y(b), sf64x2_y(c), SF64_ROUND_NEAREST));
}
sf64x2 sf64x2_mix(const sf64x2 a, const sf64x2 b, const sf64x2 c) {
    return sf64x2_make(sf64_add(sf64_mul(sf64x2_x(a),
            sf64_add(sf64_make(uvec2(0u, SF64_ONE)),
            sf64_make(uvec2(sf64_lo(sf64x2_x(c)), sf64_hi(sf64x2_x(c)) + SF64_SIGN)))),
            sf64_mul(sf64x2_x(b), sf64x2_x(c))),
            sf64_add(sf64_mul(sf64x2_y(a),
            sf64_add(sf64_make(uvec2(0u, SF64_ONE)),
            sf64_make(uvec2(sf64_lo(sf64x2_y(c)), sf64_hi(sf64x2_y(c)) + SF64_SIGN)))),
            sf64_mul(sf64x2_y(b), sf64x2_y(c))));
}
sf64x2 sf64x2_clamp(const sf64x2 a, const sf64x2 b, const sf64x2 c) {
    return sf64x2_make(sf64_min(sf64_max(sf64x2_x(a), sf64x2_x(b)), sf64x2_x(c)),
            sf64_min(sf64_max(sf64x2_y(a), sf64x2_y(b)), sf64x2_y(c)));
}
bool sf64x2_eq(const sf64x2 a, const sf64x2 b) {
    return all(bvec2(sf64_eq(sf64x2_x(a), sf64x2_x(b)), sf64_eq(sf64x2_y(a), sf64x2_y(b))));
}
sf64_bool2 sf64x2_equal(const sf64x2 a, const sf64x2 b) {
    return sf64_bool2(sf64_eq(sf64x2_x(a), sf64x2_x(b)), sf64_eq(sf64x2_y(a), sf64x2_y(b)));
}
sf64_bool2 sf64x2_not_equal(const sf64x2 a, const sf64x2 b) {
    return sf64_bool2(!sf64_eq(sf64x2_x(a), sf64x2_x(b)), !sf64_eq(sf64x2_y(a), sf64x2_y(b)));
}
sf64_bool2 sf64x2_less(const sf64x2 a, const sf64x2 b) {
    return sf64_bool2(sf64_lt(sf64x2_x(a), sf64x2_x(b)), sf64_lt(sf64x2_y(a), sf64x2_y(b)));
}
sf64_bool2 sf64x2_less_equal(const sf64x2 a, const sf64x2 b) {
    return sf64_bool2(sf64_le(sf64x2_x(a), sf64x2_x(b)), sf64_le(sf64x2_y(a), sf64x2_y(b)));
}
sf64_bool2 sf64x2_greater(const sf64x2 a, const sf64x2 b) {
    return sf64_bool2(sf64_lt(sf64x2_x(b), sf64x2_x(a)), sf64_lt(sf64x2_y(b), sf64x2_y(a)));
}
sf64_bool2 sf64x2_greater_equal(const sf64x2 a, const sf64x2 b) {
    return sf64_bool2(sf64_le(sf64x2_x(b), sf64x2_x(a)), sf64_le(sf64x2_y(b), sf64x2_y(a)));
}
sf64x2 sf64x2_select(const sf64_bool2 conditions, const sf64x2 if_true, const sf64x2 if_false) {
    return sf64x2_make(sf64_make(uvec2(sf64_word_select(conditions.x, sf64_lo(sf64x2_x(if_true)),
            sf64_lo(sf64x2_x(if_false))),
            sf64_word_select(conditions.x, sf64_hi(sf64x2_x(if_true)), sf64_hi(sf64x2_x(if_false))))),
            sf64_make(uvec2(sf64_word_select(conditions.y, sf64_lo(sf64x2_y(if_true)),
            sf64_lo(sf64x2_y(if_false))),
            sf64_word_select(conditions.y, sf64_hi(sf64x2_y(if_true)), sf64_hi(sf64x2_y(if_false))))));
}
sf64x2 sf64x2_mix_scalar(const sf64x2 a, const sf64x2 b, const sf64 t) {
    return sf64x2_mix(a, b, sf64x2_make(t, t));
}
sf64x2 sf64x2_clamp_scalar(const sf64x2 a, const sf64 low, const sf64 high) {
    return sf64x2_make(sf64_min(sf64_max(sf64x2_x(a), low), high),
            sf64_min(sf64_max(sf64x2_y(a), low), high));
}
sf64x2 sf64x2_from_f32(const sf64_float2 a) {
    return sf64x2_make(sf64_from_f32_bits(sf64_float_to_word(a.x)),
            sf64_from_f32_bits(sf64_float_to_word(a.y)));
}
sf64_float2 sf64x2_to_f32(const sf64x2 a) {
    return vec2(sf64_float_from_word(sf64_to_f32_bits_r(sf64x2_x(a), SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(sf64x2_y(a), SF64_ROUND_NEAREST)));
}
sf64 sf64x2_dot(const sf64x2 a, const sf64x2 b) {
    return sf64_add(sf64_mul(sf64x2_x(a), sf64x2_x(b)), sf64_mul(sf64x2_y(a), sf64x2_y(b)));
}
sf64 sf64x2_length(const sf64x2 a) {
    return sf64_sqrt_r(sf64_add(sf64_mul(sf64x2_x(a), sf64x2_x(a)), sf64_mul(sf64x2_y(a), sf64x2_y(a))),
            SF64_ROUND_NEAREST);
}
sf64 sf64x2_distance(const sf64x2 a, const sf64x2 b) {
    sf64 a_x = sf64_add(sf64x2_x(a),
            sf64_make(uvec2(sf64_lo(sf64x2_x(b)), sf64_hi(sf64x2_x(b)) + SF64_SIGN)));
    sf64 a_y = sf64_add(sf64x2_y(a),
            sf64_make(uvec2(sf64_lo(sf64x2_y(b)), sf64_hi(sf64x2_y(b)) + SF64_SIGN)));
    return sf64_sqrt_r(sf64_add(sf64_mul(a_x, a_x), sf64_mul(a_y, a_y)), SF64_ROUND_NEAREST);
}
sf64x2 sf64x2_normalize(const sf64x2 a) {
    sf64 a_x = sf64_sqrt_r(sf64_add(sf64_mul(sf64x2_x(a), sf64x2_x(a)), sf64_mul(sf64x2_y(a), sf64x2_y(a))),
            SF64_ROUND_NEAREST);
    return sf64x2_make(sf64_div_r(sf64x2_x(a), a_x, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x2_y(a), a_x, SF64_ROUND_NEAREST));
}

sf64x3 sf64x3_add(const sf64x3 a, const sf64x3 b) {
    return sf64x3_make(sf64_add(sf64x3_x(a), sf64x3_x(b)), sf64_add(sf64x3_y(a), sf64x3_y(b)),
            sf64_add(sf64x3_z(a), sf64x3_z(b)), sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_add_scalar(const sf64x3 a, const sf64 s) {
    return sf64x3_make(sf64_add(sf64x3_x(a), s), sf64_add(sf64x3_y(a), s), sf64_add(sf64x3_z(a), s),
            sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_sub(const sf64x3 a, const sf64x3 b) {
    return sf64x3_make(sf64_add(sf64x3_x(a),
            sf64_make(uvec2(sf64_lo(sf64x3_x(b)), sf64_hi(sf64x3_x(b)) + SF64_SIGN))),
            sf64_add(sf64x3_y(a), sf64_make(uvec2(sf64_lo(sf64x3_y(b)), sf64_hi(sf64x3_y(b)) + SF64_SIGN))),
            sf64_add(sf64x3_z(a), sf64_make(uvec2(sf64_lo(sf64x3_z(b)), sf64_hi(sf64x3_z(b)) + SF64_SIGN))),
            sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_sub_scalar(const sf64x3 a, const sf64 s) {
    uint x_hi = sf64_hi(s) + SF64_SIGN;
    return sf64x3_make(sf64_add(sf64x3_x(a), sf64_make(uvec2(sf64_lo(s), x_hi))),
            sf64_add(sf64x3_y(a), sf64_make(uvec2(sf64_lo(s), x_hi))),
            sf64_add(sf64x3_z(a), sf64_make(uvec2(sf64_lo(s), x_hi))), sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_mul(const sf64x3 a, const sf64x3 b) {
    return sf64x3_make(sf64_mul(sf64x3_x(a), sf64x3_x(b)), sf64_mul(sf64x3_y(a), sf64x3_y(b)),
            sf64_mul(sf64x3_z(a), sf64x3_z(b)), sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_mul_scalar(const sf64x3 a, const sf64 s) {
    return sf64x3_make(sf64_mul(sf64x3_x(a), s), sf64_mul(sf64x3_y(a), s), sf64_mul(sf64x3_z(a), s),
            sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_div(const sf64x3 a, const sf64x3 b) {
    return sf64x3_make(sf64_div_r(sf64x3_x(a), sf64x3_x(b), SF64_ROUND_NEAREST),
            sf64_div_r(sf64x3_y(a), sf64x3_y(b), SF64_ROUND_NEAREST),
            sf64_div_r(sf64x3_z(a), sf64x3_z(b), SF64_ROUND_NEAREST), sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_div_scalar(const sf64x3 a, const sf64 s) {
    return sf64x3_make(sf64_div_r(sf64x3_x(a), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x3_y(a), s, SF64_ROUND_NEAREST), sf64_div_r(sf64x3_z(a), s, SF64_ROUND_NEAREST),
            sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_neg(const sf64x3 a) {
    return sf64x3_make(sf64_make(uvec2(sf64_lo(sf64x3_x(a)), sf64_hi(sf64x3_x(a)) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x3_y(a)), sf64_hi(sf64x3_y(a)) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x3_z(a)), sf64_hi(sf64x3_z(a)) + SF64_SIGN)),
            sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_abs(const sf64x3 a) {
    return sf64x3_make(sf64_make(uvec2(sf64_lo(sf64x3_x(a)), sf64_hi(sf64x3_x(a)) & SF64_MAGNITUDE)),
            sf64_make(uvec2(sf64_lo(sf64x3_y(a)), sf64_hi(sf64x3_y(a)) & SF64_MAGNITUDE)),
            sf64_make(uvec2(sf64_lo(sf64x3_z(a)), sf64_hi(sf64x3_z(a)) & SF64_MAGNITUDE)),
            sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_floor(const sf64x3 a) {
    return sf64x3_make(sf64_rint_r(sf64x3_x(a), SF64_ROUND_DOWN), sf64_rint_r(sf64x3_y(a), SF64_ROUND_DOWN),
            sf64_rint_r(sf64x3_z(a), SF64_ROUND_DOWN), sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_ceil(const sf64x3 a) {
    return sf64x3_make(sf64_rint_r(sf64x3_x(a), SF64_ROUND_UP), sf64_rint_r(sf64x3_y(a), SF64_ROUND_UP),
            sf64_rint_r(sf64x3_z(a), SF64_ROUND_UP), sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_fract(const sf64x3 a) {
    sf64 x = sf64_rint_r(sf64x3_x(a), SF64_ROUND_DOWN);
    sf64 x_2 = sf64_rint_r(sf64x3_y(a), SF64_ROUND_DOWN);
    sf64 x_3 = sf64_rint_r(sf64x3_z(a), SF64_ROUND_DOWN);
    return sf64x3_make(sf64_add(sf64x3_x(a), sf64_make(uvec2(sf64_lo(x), sf64_hi(x) + SF64_SIGN))),
            sf64_add(sf64x3_y(a), sf64_make(uvec2(sf64_lo(x_2), sf64_hi(x_2) + SF64_SIGN))),
            sf64_add(sf64x3_z(a), sf64_make(uvec2(sf64_lo(x_3), sf64_hi(x_3) + SF64_SIGN))),
            sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_sqrt(const sf64x3 a) {
    return sf64x3_make(sf64_sqrt_r(sf64x3_x(a), SF64_ROUND_NEAREST),
            sf64_sqrt_r(sf64x3_y(a), SF64_ROUND_NEAREST), sf64_sqrt_r(sf64x3_z(a), SF64_ROUND_NEAREST),
            sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_min(const sf64x3 a, const sf64x3 b) {
    return sf64x3_make(sf64_min(sf64x3_x(a), sf64x3_x(b)), sf64_min(sf64x3_y(a), sf64x3_y(b)),
            sf64_min(sf64x3_z(a), sf64x3_z(b)), sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_max(const sf64x3 a, const sf64x3 b) {
    return sf64x3_make(sf64_max(sf64x3_x(a), sf64x3_x(b)), sf64_max(sf64x3_y(a), sf64x3_y(b)),
            sf64_max(sf64x3_z(a), sf64x3_z(b)), sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_fma(const sf64x3 a, const sf64x3 b, const sf64x3 c) {
    return sf64x3_make(sf64_fma_r(sf64x3_x(a), sf64x3_x(b), sf64x3_x(c), SF64_ROUND_NEAREST),
            sf64_fma_r(sf64x3_y(a), sf64x3_y(b), sf64x3_y(c), SF64_ROUND_NEAREST),
            sf64_fma_r(sf64x3_z(a), sf64x3_z(b), sf64x3_z(c), SF64_ROUND_NEAREST), sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_mix(const sf64x3 a, const sf64x3 b, const sf64x3 c) {
    return sf64x3_make(sf64_add(sf64_mul(sf64x3_x(a),
            sf64_add(sf64_make(uvec2(0u, SF64_ONE)),
            sf64_make(uvec2(sf64_lo(sf64x3_x(c)), sf64_hi(sf64x3_x(c)) + SF64_SIGN)))),
            sf64_mul(sf64x3_x(b), sf64x3_x(c))),
            sf64_add(sf64_mul(sf64x3_y(a),
            sf64_add(sf64_make(uvec2(0u, SF64_ONE)),
            sf64_make(uvec2(sf64_lo(sf64x3_y(c)), sf64_hi(sf64x3_y(c)) + SF64_SIGN)))),
            sf64_mul(sf64x3_y(b), sf64x3_y(c))),
            sf64_add(sf64_mul(sf64x3_z(a),
            sf64_add(sf64_make(uvec2(0u, SF64_ONE)),
            sf64_make(uvec2(sf64_lo(sf64x3_z(c)), sf64_hi(sf64x3_z(c)) + SF64_SIGN)))),
            sf64_mul(sf64x3_z(b), sf64x3_z(c))), sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_clamp(const sf64x3 a, const sf64x3 b, const sf64x3 c) {
    return sf64x3_make(sf64_min(sf64_max(sf64x3_x(a), sf64x3_x(b)), sf64x3_x(c)),
            sf64_min(sf64_max(sf64x3_y(a), sf64x3_y(b)), sf64x3_y(c)),
            sf64_min(sf64_max(sf64x3_z(a), sf64x3_z(b)), sf64x3_z(c)), sf64_make(uvec2(0u, 0u)));
}
bool sf64x3_eq(const sf64x3 a, const sf64x3 b) {
    return all(bvec2(all(bvec2(sf64_eq(sf64x3_x(a), sf64x3_x(b)), sf64_eq(sf64x3_y(a), sf64x3_y(b)))),
            sf64_eq(sf64x3_z(a), sf64x3_z(b))));
}
sf64_bool3 sf64x3_equal(const sf64x3 a, const sf64x3 b) {
    return sf64_bool3(sf64_eq(sf64x3_x(a), sf64x3_x(b)), sf64_eq(sf64x3_y(a), sf64x3_y(b)),
            sf64_eq(sf64x3_z(a), sf64x3_z(b)));
}
sf64_bool3 sf64x3_not_equal(const sf64x3 a, const sf64x3 b) {
    return sf64_bool3(!sf64_eq(sf64x3_x(a), sf64x3_x(b)), !sf64_eq(sf64x3_y(a), sf64x3_y(b)),
            !sf64_eq(sf64x3_z(a), sf64x3_z(b)));
}
sf64_bool3 sf64x3_less(const sf64x3 a, const sf64x3 b) {
    return sf64_bool3(sf64_lt(sf64x3_x(a), sf64x3_x(b)), sf64_lt(sf64x3_y(a), sf64x3_y(b)),
            sf64_lt(sf64x3_z(a), sf64x3_z(b)));
}
sf64_bool3 sf64x3_less_equal(const sf64x3 a, const sf64x3 b) {
    return sf64_bool3(sf64_le(sf64x3_x(a), sf64x3_x(b)), sf64_le(sf64x3_y(a), sf64x3_y(b)),
            sf64_le(sf64x3_z(a), sf64x3_z(b)));
}
sf64_bool3 sf64x3_greater(const sf64x3 a, const sf64x3 b) {
    return sf64_bool3(sf64_lt(sf64x3_x(b), sf64x3_x(a)), sf64_lt(sf64x3_y(b), sf64x3_y(a)),
            sf64_lt(sf64x3_z(b), sf64x3_z(a)));
}
sf64_bool3 sf64x3_greater_equal(const sf64x3 a, const sf64x3 b) {
    return sf64_bool3(sf64_le(sf64x3_x(b), sf64x3_x(a)), sf64_le(sf64x3_y(b), sf64x3_y(a)),
            sf64_le(sf64x3_z(b), sf64x3_z(a)));
}
sf64x3 sf64x3_select(const sf64_bool3 conditions, const sf64x3 if_true, const sf64x3 if_false) {
    return sf64x3_make(sf64_make(uvec2(sf64_word_select(conditions.x, sf64_lo(sf64x3_x(if_true)),
            sf64_lo(sf64x3_x(if_false))),
            sf64_word_select(conditions.x, sf64_hi(sf64x3_x(if_true)), sf64_hi(sf64x3_x(if_false))))),
            sf64_make(uvec2(sf64_word_select(conditions.y, sf64_lo(sf64x3_y(if_true)),
            sf64_lo(sf64x3_y(if_false))),
            sf64_word_select(conditions.y, sf64_hi(sf64x3_y(if_true)), sf64_hi(sf64x3_y(if_false))))),
            sf64_make(uvec2(sf64_word_select(conditions.z, sf64_lo(sf64x3_z(if_true)),
            sf64_lo(sf64x3_z(if_false))),
            sf64_word_select(conditions.z, sf64_hi(sf64x3_z(if_true)), sf64_hi(sf64x3_z(if_false))))),
            sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_mix_scalar(const sf64x3 a, const sf64x3 b, const sf64 t) {
    return sf64x3_mix(a, b, sf64x3_make(t, t, t, sf64_make(uvec2(0u, 0u))));
}
sf64x3 sf64x3_clamp_scalar(const sf64x3 a, const sf64 low, const sf64 high) {
    return sf64x3_make(sf64_min(sf64_max(sf64x3_x(a), low), high), sf64_min(sf64_max(sf64x3_y(a), low), high),
            sf64_min(sf64_max(sf64x3_z(a), low), high), sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3_from_f32(const sf64_float3 a) {
    return sf64x3_make(sf64_from_f32_bits(sf64_float_to_word(a.x)),
            sf64_from_f32_bits(sf64_float_to_word(a.y)), sf64_from_f32_bits(sf64_float_to_word(a.z)),
            sf64_make(uvec2(0u, 0u)));
}
sf64_float3 sf64x3_to_f32(const sf64x3 a) {
    return vec3(sf64_float_from_word(sf64_to_f32_bits_r(sf64x3_x(a), SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(sf64x3_y(a), SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(sf64x3_z(a), SF64_ROUND_NEAREST)));
}
sf64 sf64x3_dot(const sf64x3 a, const sf64x3 b) {
    return sf64_add(sf64_add(sf64_mul(sf64x3_x(a), sf64x3_x(b)), sf64_mul(sf64x3_y(a), sf64x3_y(b))),
            sf64_mul(sf64x3_z(a), sf64x3_z(b)));
}
sf64 sf64x3_length(const sf64x3 a) {
    return sf64_sqrt_r(sf64_add(sf64_add(sf64_mul(sf64x3_x(a), sf64x3_x(a)),
            sf64_mul(sf64x3_y(a), sf64x3_y(a))), sf64_mul(sf64x3_z(a), sf64x3_z(a))), SF64_ROUND_NEAREST);
}
sf64 sf64x3_distance(const sf64x3 a, const sf64x3 b) {
    sf64 a_x = sf64_add(sf64x3_x(a),
            sf64_make(uvec2(sf64_lo(sf64x3_x(b)), sf64_hi(sf64x3_x(b)) + SF64_SIGN)));
    sf64 a_y = sf64_add(sf64x3_y(a),
            sf64_make(uvec2(sf64_lo(sf64x3_y(b)), sf64_hi(sf64x3_y(b)) + SF64_SIGN)));
    sf64 a_z = sf64_add(sf64x3_z(a),
            sf64_make(uvec2(sf64_lo(sf64x3_z(b)), sf64_hi(sf64x3_z(b)) + SF64_SIGN)));
    return sf64_sqrt_r(sf64_add(sf64_add(sf64_mul(a_x, a_x), sf64_mul(a_y, a_y)), sf64_mul(a_z, a_z)),
            SF64_ROUND_NEAREST);
}
sf64x3 sf64x3_normalize(const sf64x3 a) {
    sf64 a_x = sf64_sqrt_r(sf64_add(sf64_add(sf64_mul(sf64x3_x(a), sf64x3_x(a)),
            sf64_mul(sf64x3_y(a), sf64x3_y(a))), sf64_mul(sf64x3_z(a), sf64x3_z(a))), SF64_ROUND_NEAREST);
    return sf64x3_make(sf64_div_r(sf64x3_x(a), a_x, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x3_y(a), a_x, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x3_z(a), a_x, SF64_ROUND_NEAREST), sf64_make(uvec2(0u, 0u)));
}

sf64x4 sf64x4_add(const sf64x4 a, const sf64x4 b) {
    return sf64x4_make(sf64_add(sf64x4_x(a), sf64x4_x(b)), sf64_add(sf64x4_y(a), sf64x4_y(b)),
            sf64_add(sf64x4_z(a), sf64x4_z(b)), sf64_add(sf64x4_w(a), sf64x4_w(b)));
}
sf64x4 sf64x4_add_scalar(const sf64x4 a, const sf64 s) {
    return sf64x4_make(sf64_add(sf64x4_x(a), s), sf64_add(sf64x4_y(a), s), sf64_add(sf64x4_z(a), s),
            sf64_add(sf64x4_w(a), s));
}
sf64x4 sf64x4_sub(const sf64x4 a, const sf64x4 b) {
    return sf64x4_make(sf64_add(sf64x4_x(a),
            sf64_make(uvec2(sf64_lo(sf64x4_x(b)), sf64_hi(sf64x4_x(b)) + SF64_SIGN))),
            sf64_add(sf64x4_y(a), sf64_make(uvec2(sf64_lo(sf64x4_y(b)), sf64_hi(sf64x4_y(b)) + SF64_SIGN))),
            sf64_add(sf64x4_z(a), sf64_make(uvec2(sf64_lo(sf64x4_z(b)), sf64_hi(sf64x4_z(b)) + SF64_SIGN))),
            sf64_add(sf64x4_w(a), sf64_make(uvec2(sf64_lo(sf64x4_w(b)), sf64_hi(sf64x4_w(b)) + SF64_SIGN))));
}
sf64x4 sf64x4_sub_scalar(const sf64x4 a, const sf64 s) {
    uint x_hi = sf64_hi(s) + SF64_SIGN;
    return sf64x4_make(sf64_add(sf64x4_x(a), sf64_make(uvec2(sf64_lo(s), x_hi))),
            sf64_add(sf64x4_y(a), sf64_make(uvec2(sf64_lo(s), x_hi))),
            sf64_add(sf64x4_z(a), sf64_make(uvec2(sf64_lo(s), x_hi))),
            sf64_add(sf64x4_w(a), sf64_make(uvec2(sf64_lo(s), x_hi))));
}
sf64x4 sf64x4_mul(const sf64x4 a, const sf64x4 b) {
    return sf64x4_make(sf64_mul(sf64x4_x(a), sf64x4_x(b)), sf64_mul(sf64x4_y(a), sf64x4_y(b)),
            sf64_mul(sf64x4_z(a), sf64x4_z(b)), sf64_mul(sf64x4_w(a), sf64x4_w(b)));
}
sf64x4 sf64x4_mul_scalar(const sf64x4 a, const sf64 s) {
    return sf64x4_make(sf64_mul(sf64x4_x(a), s), sf64_mul(sf64x4_y(a), s), sf64_mul(sf64x4_z(a), s),
            sf64_mul(sf64x4_w(a), s));
}
sf64x4 sf64x4_div(const sf64x4 a, const sf64x4 b) {
    return sf64x4_make(sf64_div_r(sf64x4_x(a), sf64x4_x(b), SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_y(a), sf64x4_y(b), SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_z(a), sf64x4_z(b), SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_w(a), sf64x4_w(b), SF64_ROUND_NEAREST));
}
sf64x4 sf64x4_div_scalar(const sf64x4 a, const sf64 s) {
    return sf64x4_make(sf64_div_r(sf64x4_x(a), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_y(a), s, SF64_ROUND_NEAREST), sf64_div_r(sf64x4_z(a), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_w(a), s, SF64_ROUND_NEAREST));
}
sf64x4 sf64x4_neg(const sf64x4 a) {
    return sf64x4_make(sf64_make(uvec2(sf64_lo(sf64x4_x(a)), sf64_hi(sf64x4_x(a)) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x4_y(a)), sf64_hi(sf64x4_y(a)) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x4_z(a)), sf64_hi(sf64x4_z(a)) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x4_w(a)), sf64_hi(sf64x4_w(a)) + SF64_SIGN)));
}
sf64x4 sf64x4_abs(const sf64x4 a) {
    return sf64x4_make(sf64_make(uvec2(sf64_lo(sf64x4_x(a)), sf64_hi(sf64x4_x(a)) & SF64_MAGNITUDE)),
            sf64_make(uvec2(sf64_lo(sf64x4_y(a)), sf64_hi(sf64x4_y(a)) & SF64_MAGNITUDE)),
            sf64_make(uvec2(sf64_lo(sf64x4_z(a)), sf64_hi(sf64x4_z(a)) & SF64_MAGNITUDE)),
            sf64_make(uvec2(sf64_lo(sf64x4_w(a)), sf64_hi(sf64x4_w(a)) & SF64_MAGNITUDE)));
}
sf64x4 sf64x4_floor(const sf64x4 a) {
    return sf64x4_make(sf64_rint_r(sf64x4_x(a), SF64_ROUND_DOWN), sf64_rint_r(sf64x4_y(a), SF64_ROUND_DOWN),
            sf64_rint_r(sf64x4_z(a), SF64_ROUND_DOWN), sf64_rint_r(sf64x4_w(a), SF64_ROUND_DOWN));
}
sf64x4 sf64x4_ceil(const sf64x4 a) {
    return sf64x4_make(sf64_rint_r(sf64x4_x(a), SF64_ROUND_UP), sf64_rint_r(sf64x4_y(a), SF64_ROUND_UP),
            sf64_rint_r(sf64x4_z(a), SF64_ROUND_UP), sf64_rint_r(sf64x4_w(a), SF64_ROUND_UP));
}
sf64x4 sf64x4_fract(const sf64x4 a) {
    sf64 x = sf64_rint_r(sf64x4_x(a), SF64_ROUND_DOWN);
    sf64 x_2 = sf64_rint_r(sf64x4_y(a), SF64_ROUND_DOWN);
    sf64 x_3 = sf64_rint_r(sf64x4_z(a), SF64_ROUND_DOWN);
    sf64 x_4 = sf64_rint_r(sf64x4_w(a), SF64_ROUND_DOWN);
    return sf64x4_make(sf64_add(sf64x4_x(a), sf64_make(uvec2(sf64_lo(x), sf64_hi(x) + SF64_SIGN))),
            sf64_add(sf64x4_y(a), sf64_make(uvec2(sf64_lo(x_2), sf64_hi(x_2) + SF64_SIGN))),
            sf64_add(sf64x4_z(a), sf64_make(uvec2(sf64_lo(x_3), sf64_hi(x_3) + SF64_SIGN))),
            sf64_add(sf64x4_w(a), sf64_make(uvec2(sf64_lo(x_4), sf64_hi(x_4) + SF64_SIGN))));
}
sf64x4 sf64x4_sqrt(const sf64x4 a) {
    return sf64x4_make(sf64_sqrt_r(sf64x4_x(a), SF64_ROUND_NEAREST),
            sf64_sqrt_r(sf64x4_y(a), SF64_ROUND_NEAREST), sf64_sqrt_r(sf64x4_z(a), SF64_ROUND_NEAREST),
            sf64_sqrt_r(sf64x4_w(a), SF64_ROUND_NEAREST));
}
sf64x4 sf64x4_min(const sf64x4 a, const sf64x4 b) {
    return sf64x4_make(sf64_min(sf64x4_x(a), sf64x4_x(b)), sf64_min(sf64x4_y(a), sf64x4_y(b)),
            sf64_min(sf64x4_z(a), sf64x4_z(b)), sf64_min(sf64x4_w(a), sf64x4_w(b)));
}
sf64x4 sf64x4_max(const sf64x4 a, const sf64x4 b) {
    return sf64x4_make(sf64_max(sf64x4_x(a), sf64x4_x(b)), sf64_max(sf64x4_y(a), sf64x4_y(b)),
            sf64_max(sf64x4_z(a), sf64x4_z(b)), sf64_max(sf64x4_w(a), sf64x4_w(b)));
}
sf64x4 sf64x4_fma(const sf64x4 a, const sf64x4 b, const sf64x4 c) {
    return sf64x4_make(sf64_fma_r(sf64x4_x(a), sf64x4_x(b), sf64x4_x(c), SF64_ROUND_NEAREST),
            sf64_fma_r(sf64x4_y(a), sf64x4_y(b), sf64x4_y(c), SF64_ROUND_NEAREST),
            sf64_fma_r(sf64x4_z(a), sf64x4_z(b), sf64x4_z(c), SF64_ROUND_NEAREST),
            sf64_fma_r(sf64x4_w(a), sf64x4_w(b), sf64x4_w(c), SF64_ROUND_NEAREST));
}
sf64x4 sf64x4_mix(const sf64x4 a, const sf64x4 b, const sf64x4 c) {
    return sf64x4_make(sf64_add(sf64_mul(sf64x4_x(a),
            sf64_add(sf64_make(uvec2(0u, SF64_ONE)),
            sf64_make(uvec2(sf64_lo(sf64x4_x(c)), sf64_hi(sf64x4_x(c)) + SF64_SIGN)))),
            sf64_mul(sf64x4_x(b), sf64x4_x(c))),
            sf64_add(sf64_mul(sf64x4_y(a),
            sf64_add(sf64_make(uvec2(0u, SF64_ONE)),
            sf64_make(uvec2(sf64_lo(sf64x4_y(c)), sf64_hi(sf64x4_y(c)) + SF64_SIGN)))),
            sf64_mul(sf64x4_y(b), sf64x4_y(c))),
            sf64_add(sf64_mul(sf64x4_z(a),
            sf64_add(sf64_make(uvec2(0u, SF64_ONE)),
            sf64_make(uvec2(sf64_lo(sf64x4_z(c)), sf64_hi(sf64x4_z(c)) + SF64_SIGN)))),
            sf64_mul(sf64x4_z(b), sf64x4_z(c))),
            sf64_add(sf64_mul(sf64x4_w(a),
            sf64_add(sf64_make(uvec2(0u, SF64_ONE)),
            sf64_make(uvec2(sf64_lo(sf64x4_w(c)), sf64_hi(sf64x4_w(c)) + SF64_SIGN)))),
            sf64_mul(sf64x4_w(b), sf64x4_w(c))));
}
sf64x4 sf64x4_clamp(const sf64x4 a, const sf64x4 b, const sf64x4 c) {
    return sf64x4_make(sf64_min(sf64_max(sf64x4_x(a), sf64x4_x(b)), sf64x4_x(c)),
            sf64_min(sf64_max(sf64x4_y(a), sf64x4_y(b)), sf64x4_y(c)),
            sf64_min(sf64_max(sf64x4_z(a), sf64x4_z(b)), sf64x4_z(c)),
            sf64_min(sf64_max(sf64x4_w(a), sf64x4_w(b)), sf64x4_w(c)));
}
bool sf64x4_eq(const sf64x4 a, const sf64x4 b) {
    return all(bvec2(all(bvec2(all(bvec2(sf64_eq(sf64x4_x(a), sf64x4_x(b)),
            sf64_eq(sf64x4_y(a), sf64x4_y(b)))), sf64_eq(sf64x4_z(a), sf64x4_z(b)))),
            sf64_eq(sf64x4_w(a), sf64x4_w(b))));
}
sf64_bool4 sf64x4_equal(const sf64x4 a, const sf64x4 b) {
    return sf64_bool4(sf64_eq(sf64x4_x(a), sf64x4_x(b)), sf64_eq(sf64x4_y(a), sf64x4_y(b)),
            sf64_eq(sf64x4_z(a), sf64x4_z(b)), sf64_eq(sf64x4_w(a), sf64x4_w(b)));
}
sf64_bool4 sf64x4_not_equal(const sf64x4 a, const sf64x4 b) {
    return sf64_bool4(!sf64_eq(sf64x4_x(a), sf64x4_x(b)), !sf64_eq(sf64x4_y(a), sf64x4_y(b)),
            !sf64_eq(sf64x4_z(a), sf64x4_z(b)), !sf64_eq(sf64x4_w(a), sf64x4_w(b)));
}
sf64_bool4 sf64x4_less(const sf64x4 a, const sf64x4 b) {
    return sf64_bool4(sf64_lt(sf64x4_x(a), sf64x4_x(b)), sf64_lt(sf64x4_y(a), sf64x4_y(b)),
            sf64_lt(sf64x4_z(a), sf64x4_z(b)), sf64_lt(sf64x4_w(a), sf64x4_w(b)));
}
sf64_bool4 sf64x4_less_equal(const sf64x4 a, const sf64x4 b) {
    return sf64_bool4(sf64_le(sf64x4_x(a), sf64x4_x(b)), sf64_le(sf64x4_y(a), sf64x4_y(b)),
            sf64_le(sf64x4_z(a), sf64x4_z(b)), sf64_le(sf64x4_w(a), sf64x4_w(b)));
}
sf64_bool4 sf64x4_greater(const sf64x4 a, const sf64x4 b) {
    return sf64_bool4(sf64_lt(sf64x4_x(b), sf64x4_x(a)), sf64_lt(sf64x4_y(b), sf64x4_y(a)),
            sf64_lt(sf64x4_z(b), sf64x4_z(a)), sf64_lt(sf64x4_w(b), sf64x4_w(a)));
}
sf64_bool4 sf64x4_greater_equal(const sf64x4 a, const sf64x4 b) {
    return sf64_bool4(sf64_le(sf64x4_x(b), sf64x4_x(a)), sf64_le(sf64x4_y(b), sf64x4_y(a)),
            sf64_le(sf64x4_z(b), sf64x4_z(a)), sf64_le(sf64x4_w(b), sf64x4_w(a)));
}
sf64x4 sf64x4_select(const sf64_bool4 conditions, const sf64x4 if_true, const sf64x4 if_false) {
    return sf64x4_make(sf64_make(uvec2(sf64_word_select(conditions.x, sf64_lo(sf64x4_x(if_true)),
            sf64_lo(sf64x4_x(if_false))),
            sf64_word_select(conditions.x, sf64_hi(sf64x4_x(if_true)), sf64_hi(sf64x4_x(if_false))))),
            sf64_make(uvec2(sf64_word_select(conditions.y, sf64_lo(sf64x4_y(if_true)),
            sf64_lo(sf64x4_y(if_false))),
            sf64_word_select(conditions.y, sf64_hi(sf64x4_y(if_true)), sf64_hi(sf64x4_y(if_false))))),
            sf64_make(uvec2(sf64_word_select(conditions.z, sf64_lo(sf64x4_z(if_true)),
            sf64_lo(sf64x4_z(if_false))),
            sf64_word_select(conditions.z, sf64_hi(sf64x4_z(if_true)), sf64_hi(sf64x4_z(if_false))))),
            sf64_make(uvec2(sf64_word_select(conditions.w, sf64_lo(sf64x4_w(if_true)),
            sf64_lo(sf64x4_w(if_false))),
            sf64_word_select(conditions.w, sf64_hi(sf64x4_w(if_true)), sf64_hi(sf64x4_w(if_false))))));
}
sf64x4 sf64x4_mix_scalar(const sf64x4 a, const sf64x4 b, const sf64 t) {
    return sf64x4_mix(a, b, sf64x4_make(t, t, t, t));
}
sf64x4 sf64x4_clamp_scalar(const sf64x4 a, const sf64 low, const sf64 high) {
    return sf64x4_make(sf64_min(sf64_max(sf64x4_x(a), low), high), sf64_min(sf64_max(sf64x4_y(a), low), high),
            sf64_min(sf64_max(sf64x4_z(a), low), high), sf64_min(sf64_max(sf64x4_w(a), low), high));
}
sf64x4 sf64x4_from_f32(const sf64_float4 a) {
    return sf64x4_make(sf64_from_f32_bits(sf64_float_to_word(a.x)),
            sf64_from_f32_bits(sf64_float_to_word(a.y)), sf64_from_f32_bits(sf64_float_to_word(a.z)),
            sf64_from_f32_bits(sf64_float_to_word(a.w)));
}
sf64_float4 sf64x4_to_f32(const sf64x4 a) {
    return vec4(sf64_float_from_word(sf64_to_f32_bits_r(sf64x4_x(a), SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(sf64x4_y(a), SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(sf64x4_z(a), SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(sf64x4_w(a), SF64_ROUND_NEAREST)));
}
sf64 sf64x4_dot(const sf64x4 a, const sf64x4 b) {
    return sf64_add(sf64_add(sf64_add(sf64_mul(sf64x4_x(a), sf64x4_x(b)), sf64_mul(sf64x4_y(a), sf64x4_y(b))),
            sf64_mul(sf64x4_z(a), sf64x4_z(b))), sf64_mul(sf64x4_w(a), sf64x4_w(b)));
}
sf64 sf64x4_length(const sf64x4 a) {
    return sf64_sqrt_r(sf64_add(sf64_add(sf64_add(sf64_mul(sf64x4_x(a), sf64x4_x(a)),
            sf64_mul(sf64x4_y(a), sf64x4_y(a))), sf64_mul(sf64x4_z(a), sf64x4_z(a))),
            sf64_mul(sf64x4_w(a), sf64x4_w(a))), SF64_ROUND_NEAREST);
}
sf64 sf64x4_distance(const sf64x4 a, const sf64x4 b) {
    sf64 a_x = sf64_add(sf64x4_x(a),
            sf64_make(uvec2(sf64_lo(sf64x4_x(b)), sf64_hi(sf64x4_x(b)) + SF64_SIGN)));
    sf64 a_y = sf64_add(sf64x4_y(a),
            sf64_make(uvec2(sf64_lo(sf64x4_y(b)), sf64_hi(sf64x4_y(b)) + SF64_SIGN)));
    sf64 a_z = sf64_add(sf64x4_z(a),
            sf64_make(uvec2(sf64_lo(sf64x4_z(b)), sf64_hi(sf64x4_z(b)) + SF64_SIGN)));
    sf64 a_w = sf64_add(sf64x4_w(a),
            sf64_make(uvec2(sf64_lo(sf64x4_w(b)), sf64_hi(sf64x4_w(b)) + SF64_SIGN)));
    return sf64_sqrt_r(sf64_add(sf64_add(sf64_add(sf64_mul(a_x, a_x), sf64_mul(a_y, a_y)),
            sf64_mul(a_z, a_z)), sf64_mul(a_w, a_w)), SF64_ROUND_NEAREST);
}
sf64x4 sf64x4_normalize(const sf64x4 a) {
    sf64 a_x = sf64_sqrt_r(sf64_add(sf64_add(sf64_add(sf64_mul(sf64x4_x(a), sf64x4_x(a)),
            sf64_mul(sf64x4_y(a), sf64x4_y(a))), sf64_mul(sf64x4_z(a), sf64x4_z(a))),
            sf64_mul(sf64x4_w(a), sf64x4_w(a))), SF64_ROUND_NEAREST);
    return sf64x4_make(sf64_div_r(sf64x4_x(a), a_x, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_y(a), a_x, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_z(a), a_x, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_w(a), a_x, SF64_ROUND_NEAREST));
}

sf64x3 sf64x3_cross(const sf64x3 a, const sf64x3 b) {
    sf64 x = sf64_mul(sf64x3_z(a), sf64x3_y(b));
    sf64 x_2 = sf64_mul(sf64x3_x(a), sf64x3_z(b));
    sf64 x_3 = sf64_mul(sf64x3_y(a), sf64x3_x(b));
    return sf64x3_make(sf64_add(sf64_mul(sf64x3_y(a), sf64x3_z(b)),
            sf64_make(uvec2(sf64_lo(x), sf64_hi(x) + SF64_SIGN))),
            sf64_add(sf64_mul(sf64x3_z(a), sf64x3_x(b)),
            sf64_make(uvec2(sf64_lo(x_2), sf64_hi(x_2) + SF64_SIGN))),
            sf64_add(sf64_mul(sf64x3_x(a), sf64x3_y(b)),
            sf64_make(uvec2(sf64_lo(x_3), sf64_hi(x_3) + SF64_SIGN))), sf64_make(uvec2(0u, 0u)));
}

// ==== Matrices =============================================================================================

// ---- 2 by 2

sf64x2x2 sf64x2x2_of(const sf64x2 x, const sf64x2 y) { return sf64x2x2_make(x, y); }
sf64x2x2 sf64x2x2_add(const sf64x2x2 a, const sf64x2x2 b) {
    return sf64x2x2_make(sf64x2_make(sf64_add(sf64x2_x(sf64x2x2_x(a)), sf64x2_x(sf64x2x2_x(b))),
            sf64_add(sf64x2_y(sf64x2x2_x(a)), sf64x2_y(sf64x2x2_x(b)))),
            sf64x2_make(sf64_add(sf64x2_x(sf64x2x2_y(a)), sf64x2_x(sf64x2x2_y(b))),
            sf64_add(sf64x2_y(sf64x2x2_y(a)), sf64x2_y(sf64x2x2_y(b)))));
}
sf64x2x2 sf64x2x2_sub(const sf64x2x2 a, const sf64x2x2 b) {
    return sf64x2x2_make(sf64x2_make(sf64_add(sf64x2_x(sf64x2x2_x(a)),
            sf64_make(uvec2(sf64_lo(sf64x2_x(sf64x2x2_x(b))), sf64_hi(sf64x2_x(sf64x2x2_x(b))) + SF64_SIGN))),
            sf64_add(sf64x2_y(sf64x2x2_x(a)),
            sf64_make(uvec2(sf64_lo(sf64x2_y(sf64x2x2_x(b))),
            sf64_hi(sf64x2_y(sf64x2x2_x(b))) + SF64_SIGN)))),
            sf64x2_make(sf64_add(sf64x2_x(sf64x2x2_y(a)),
            sf64_make(uvec2(sf64_lo(sf64x2_x(sf64x2x2_y(b))), sf64_hi(sf64x2_x(sf64x2x2_y(b))) + SF64_SIGN))),
            sf64_add(sf64x2_y(sf64x2x2_y(a)),
            sf64_make(uvec2(sf64_lo(sf64x2_y(sf64x2x2_y(b))),
            sf64_hi(sf64x2_y(sf64x2x2_y(b))) + SF64_SIGN)))));
}
sf64x2x2 sf64x2x2_neg(const sf64x2x2 a) {
    return sf64x2x2_make(sf64x2_make(sf64_make(uvec2(sf64_lo(sf64x2_x(sf64x2x2_x(a))),
            sf64_hi(sf64x2_x(sf64x2x2_x(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x2_y(sf64x2x2_x(a))), sf64_hi(sf64x2_y(sf64x2x2_x(a))) + SF64_SIGN))),
            sf64x2_make(sf64_make(uvec2(sf64_lo(sf64x2_x(sf64x2x2_y(a))),
            sf64_hi(sf64x2_x(sf64x2x2_y(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x2_y(sf64x2x2_y(a))),
            sf64_hi(sf64x2_y(sf64x2x2_y(a))) + SF64_SIGN))));
}
bool sf64x2x2_eq(const sf64x2x2 a, const sf64x2x2 b) {
    return all(bvec2(all(bvec2(sf64_eq(sf64x2_x(sf64x2x2_x(a)), sf64x2_x(sf64x2x2_x(b))),
            sf64_eq(sf64x2_y(sf64x2x2_x(a)), sf64x2_y(sf64x2x2_x(b))))),
            all(bvec2(sf64_eq(sf64x2_x(sf64x2x2_y(a)), sf64x2_x(sf64x2x2_y(b))),
            sf64_eq(sf64x2_y(sf64x2x2_y(a)), sf64x2_y(sf64x2x2_y(b)))))));
}
sf64x2x2 sf64x2x2_mul_scalar(const sf64x2x2 m, const sf64 s) {
    return sf64x2x2_make(sf64x2_make(sf64_mul(sf64x2_x(sf64x2x2_x(m)), s),
            sf64_mul(sf64x2_y(sf64x2x2_x(m)), s)),
            sf64x2_make(sf64_mul(sf64x2_x(sf64x2x2_y(m)), s), sf64_mul(sf64x2_y(sf64x2x2_y(m)), s)));
}
sf64x2x2 sf64x2x2_div_scalar(const sf64x2x2 m, const sf64 s) {
    return sf64x2x2_make(sf64x2_make(sf64_div_r(sf64x2_x(sf64x2x2_x(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x2_y(sf64x2x2_x(m)), s, SF64_ROUND_NEAREST)),
            sf64x2_make(sf64_div_r(sf64x2_x(sf64x2x2_y(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x2_y(sf64x2x2_y(m)), s, SF64_ROUND_NEAREST)));
}
sf64x2 sf64x2x2_mul_vector(const sf64x2x2 m, const sf64x2 a) {
    return sf64x2_make(sf64_add(sf64_mul(sf64x2_x(sf64x2x2_x(m)), sf64x2_x(a)),
            sf64_mul(sf64x2_x(sf64x2x2_y(m)), sf64x2_y(a))),
            sf64_add(sf64_mul(sf64x2_y(sf64x2x2_x(m)), sf64x2_x(a)),
            sf64_mul(sf64x2_y(sf64x2x2_y(m)), sf64x2_y(a))));
}
sf64x2 sf64x2x2_vector_mul(const sf64x2 a, const sf64x2x2 m) {
    return sf64x2_make(sf64_add(sf64_mul(sf64x2_x(a), sf64x2_x(sf64x2x2_x(m))),
            sf64_mul(sf64x2_y(a), sf64x2_y(sf64x2x2_x(m)))),
            sf64_add(sf64_mul(sf64x2_x(a), sf64x2_x(sf64x2x2_y(m))),
            sf64_mul(sf64x2_y(a), sf64x2_y(sf64x2x2_y(m)))));
}
sf64x2x2 sf64x2x2_mul(const sf64x2x2 m, const sf64x2x2 n) {
    return sf64x2x2_make(sf64x2_make(sf64_add(sf64_mul(sf64x2_x(sf64x2x2_x(m)), sf64x2_x(sf64x2x2_x(n))),
            sf64_mul(sf64x2_x(sf64x2x2_y(m)), sf64x2_y(sf64x2x2_x(n)))),
            sf64_add(sf64_mul(sf64x2_y(sf64x2x2_x(m)), sf64x2_x(sf64x2x2_x(n))),
            sf64_mul(sf64x2_y(sf64x2x2_y(m)), sf64x2_y(sf64x2x2_x(n))))),
            sf64x2_make(sf64_add(sf64_mul(sf64x2_x(sf64x2x2_x(m)), sf64x2_x(sf64x2x2_y(n))),
            sf64_mul(sf64x2_x(sf64x2x2_y(m)), sf64x2_y(sf64x2x2_y(n)))),
            sf64_add(sf64_mul(sf64x2_y(sf64x2x2_x(m)), sf64x2_x(sf64x2x2_y(n))),
            sf64_mul(sf64x2_y(sf64x2x2_y(m)), sf64x2_y(sf64x2x2_y(n))))));
}

sf64x2x2 sf64x2x2_diagonal(const sf64 s) {
    return sf64x2x2_make(sf64x2_make(s, sf64_make(uvec2(0u, 0u))), sf64x2_make(sf64_make(uvec2(0u, 0u)), s));
}

sf64x2x2 sf64x2x2_transpose(const sf64x2x2 m) {
    return sf64x2x2_make(sf64x2_make(sf64x2_x(sf64x2x2_x(m)), sf64x2_x(sf64x2x2_y(m))),
            sf64x2_make(sf64x2_y(sf64x2x2_x(m)), sf64x2_y(sf64x2x2_y(m))));
}

sf64 sf64x2x2_determinant(const sf64x2x2 m) {
    sf64 x = sf64_mul(sf64x2_x(sf64x2x2_y(m)), sf64x2_y(sf64x2x2_x(m)));
    return sf64_add(sf64_mul(sf64x2_x(sf64x2x2_x(m)), sf64x2_y(sf64x2x2_y(m))),
            sf64_make(uvec2(sf64_lo(x), sf64_hi(x) + SF64_SIGN)));
}

sf64x2x2 sf64x2x2_inverse(const sf64x2x2 m) {
    sf64 x = sf64_mul(sf64x2_x(sf64x2x2_y(m)), sf64x2_y(sf64x2x2_x(m)));
    sf64 divisors_x = sf64_add(sf64_mul(sf64x2_x(sf64x2x2_x(m)), sf64x2_y(sf64x2x2_y(m))),
            sf64_make(uvec2(sf64_lo(x), sf64_hi(x) + SF64_SIGN)));
    return sf64x2x2_make(sf64x2_make(sf64_div_r(sf64x2_y(sf64x2x2_y(m)), divisors_x, SF64_ROUND_NEAREST),
            sf64_div_r(sf64_make(uvec2(sf64_lo(sf64x2_y(sf64x2x2_x(m))),
            sf64_hi(sf64x2_y(sf64x2x2_x(m))) + SF64_SIGN)), divisors_x, SF64_ROUND_NEAREST)),
            sf64x2_make(sf64_div_r(sf64_make(uvec2(sf64_lo(sf64x2_x(sf64x2x2_y(m))),
            sf64_hi(sf64x2_x(sf64x2x2_y(m))) + SF64_SIGN)), divisors_x, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x2_x(sf64x2x2_x(m)), divisors_x, SF64_ROUND_NEAREST)));
}

// ---- 3 by 3

sf64x3x3 sf64x3x3_of(const sf64x3 x, const sf64x3 y, const sf64x3 z) { return sf64x3x3_make(x, y, z); }
sf64x3x3 sf64x3x3_add(const sf64x3x3 a, const sf64x3x3 b) {
    return sf64x3x3_make(sf64x3_make(sf64_add(sf64x3_x(sf64x3x3_x(a)), sf64x3_x(sf64x3x3_x(b))),
            sf64_add(sf64x3_y(sf64x3x3_x(a)), sf64x3_y(sf64x3x3_x(b))),
            sf64_add(sf64x3_z(sf64x3x3_x(a)), sf64x3_z(sf64x3x3_x(b))), sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64_add(sf64x3_x(sf64x3x3_y(a)), sf64x3_x(sf64x3x3_y(b))),
            sf64_add(sf64x3_y(sf64x3x3_y(a)), sf64x3_y(sf64x3x3_y(b))),
            sf64_add(sf64x3_z(sf64x3x3_y(a)), sf64x3_z(sf64x3x3_y(b))), sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64_add(sf64x3_x(sf64x3x3_z(a)), sf64x3_x(sf64x3x3_z(b))),
            sf64_add(sf64x3_y(sf64x3x3_z(a)), sf64x3_y(sf64x3x3_z(b))),
            sf64_add(sf64x3_z(sf64x3x3_z(a)), sf64x3_z(sf64x3x3_z(b))), sf64_make(uvec2(0u, 0u))));
}
sf64x3x3 sf64x3x3_sub(const sf64x3x3 a, const sf64x3x3 b) {
    return sf64x3x3_make(sf64x3_make(sf64_add(sf64x3_x(sf64x3x3_x(a)),
            sf64_make(uvec2(sf64_lo(sf64x3_x(sf64x3x3_x(b))), sf64_hi(sf64x3_x(sf64x3x3_x(b))) + SF64_SIGN))),
            sf64_add(sf64x3_y(sf64x3x3_x(a)),
            sf64_make(uvec2(sf64_lo(sf64x3_y(sf64x3x3_x(b))), sf64_hi(sf64x3_y(sf64x3x3_x(b))) + SF64_SIGN))),
            sf64_add(sf64x3_z(sf64x3x3_x(a)),
            sf64_make(uvec2(sf64_lo(sf64x3_z(sf64x3x3_x(b))), sf64_hi(sf64x3_z(sf64x3x3_x(b))) + SF64_SIGN))),
            sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64_add(sf64x3_x(sf64x3x3_y(a)),
            sf64_make(uvec2(sf64_lo(sf64x3_x(sf64x3x3_y(b))), sf64_hi(sf64x3_x(sf64x3x3_y(b))) + SF64_SIGN))),
            sf64_add(sf64x3_y(sf64x3x3_y(a)),
            sf64_make(uvec2(sf64_lo(sf64x3_y(sf64x3x3_y(b))), sf64_hi(sf64x3_y(sf64x3x3_y(b))) + SF64_SIGN))),
            sf64_add(sf64x3_z(sf64x3x3_y(a)),
            sf64_make(uvec2(sf64_lo(sf64x3_z(sf64x3x3_y(b))), sf64_hi(sf64x3_z(sf64x3x3_y(b))) + SF64_SIGN))),
            sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64_add(sf64x3_x(sf64x3x3_z(a)),
            sf64_make(uvec2(sf64_lo(sf64x3_x(sf64x3x3_z(b))), sf64_hi(sf64x3_x(sf64x3x3_z(b))) + SF64_SIGN))),
            sf64_add(sf64x3_y(sf64x3x3_z(a)),
            sf64_make(uvec2(sf64_lo(sf64x3_y(sf64x3x3_z(b))), sf64_hi(sf64x3_y(sf64x3x3_z(b))) + SF64_SIGN))),
            sf64_add(sf64x3_z(sf64x3x3_z(a)),
            sf64_make(uvec2(sf64_lo(sf64x3_z(sf64x3x3_z(b))), sf64_hi(sf64x3_z(sf64x3x3_z(b))) + SF64_SIGN))),
            sf64_make(uvec2(0u, 0u))));
}
sf64x3x3 sf64x3x3_neg(const sf64x3x3 a) {
    return sf64x3x3_make(sf64x3_make(sf64_make(uvec2(sf64_lo(sf64x3_x(sf64x3x3_x(a))),
            sf64_hi(sf64x3_x(sf64x3x3_x(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x3_y(sf64x3x3_x(a))), sf64_hi(sf64x3_y(sf64x3x3_x(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x3_z(sf64x3x3_x(a))), sf64_hi(sf64x3_z(sf64x3x3_x(a))) + SF64_SIGN)),
            sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64_make(uvec2(sf64_lo(sf64x3_x(sf64x3x3_y(a))),
            sf64_hi(sf64x3_x(sf64x3x3_y(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x3_y(sf64x3x3_y(a))), sf64_hi(sf64x3_y(sf64x3x3_y(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x3_z(sf64x3x3_y(a))), sf64_hi(sf64x3_z(sf64x3x3_y(a))) + SF64_SIGN)),
            sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64_make(uvec2(sf64_lo(sf64x3_x(sf64x3x3_z(a))),
            sf64_hi(sf64x3_x(sf64x3x3_z(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x3_y(sf64x3x3_z(a))), sf64_hi(sf64x3_y(sf64x3x3_z(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x3_z(sf64x3x3_z(a))), sf64_hi(sf64x3_z(sf64x3x3_z(a))) + SF64_SIGN)),
            sf64_make(uvec2(0u, 0u))));
}
bool sf64x3x3_eq(const sf64x3x3 a, const sf64x3x3 b) {
    bool a_2 = all(bvec2(all(bvec2(all(bvec2(sf64_eq(sf64x3_x(sf64x3x3_x(a)), sf64x3_x(sf64x3x3_x(b))),
            sf64_eq(sf64x3_y(sf64x3x3_x(a)), sf64x3_y(sf64x3x3_x(b))))),
            sf64_eq(sf64x3_z(sf64x3x3_x(a)), sf64x3_z(sf64x3x3_x(b))))),
            all(bvec2(all(bvec2(sf64_eq(sf64x3_x(sf64x3x3_y(a)), sf64x3_x(sf64x3x3_y(b))),
            sf64_eq(sf64x3_y(sf64x3x3_y(a)), sf64x3_y(sf64x3x3_y(b))))),
            sf64_eq(sf64x3_z(sf64x3x3_y(a)), sf64x3_z(sf64x3x3_y(b)))))));
    return all(bvec2(all(bvec2(sf64_eq(sf64x3_x(sf64x3x3_z(a)), sf64x3_x(sf64x3x3_z(b))),
            sf64_eq(sf64x3_y(sf64x3x3_z(a)), sf64x3_y(sf64x3x3_z(b))))),
            sf64_eq(sf64x3_z(sf64x3x3_z(a)), sf64x3_z(sf64x3x3_z(b))))) && a_2;
}
sf64x3x3 sf64x3x3_mul_scalar(const sf64x3x3 m, const sf64 s) {
    return sf64x3x3_make(sf64x3_make(sf64_mul(sf64x3_x(sf64x3x3_x(m)), s),
            sf64_mul(sf64x3_y(sf64x3x3_x(m)), s), sf64_mul(sf64x3_z(sf64x3x3_x(m)), s),
            sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64_mul(sf64x3_x(sf64x3x3_y(m)), s), sf64_mul(sf64x3_y(sf64x3x3_y(m)), s),
            sf64_mul(sf64x3_z(sf64x3x3_y(m)), s), sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64_mul(sf64x3_x(sf64x3x3_z(m)), s), sf64_mul(sf64x3_y(sf64x3x3_z(m)), s),
            sf64_mul(sf64x3_z(sf64x3x3_z(m)), s), sf64_make(uvec2(0u, 0u))));
}
sf64x3x3 sf64x3x3_div_scalar(const sf64x3x3 m, const sf64 s) {
    return sf64x3x3_make(sf64x3_make(sf64_div_r(sf64x3_x(sf64x3x3_x(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x3_y(sf64x3x3_x(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x3_z(sf64x3x3_x(m)), s, SF64_ROUND_NEAREST), sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64_div_r(sf64x3_x(sf64x3x3_y(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x3_y(sf64x3x3_y(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x3_z(sf64x3x3_y(m)), s, SF64_ROUND_NEAREST), sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64_div_r(sf64x3_x(sf64x3x3_z(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x3_y(sf64x3x3_z(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x3_z(sf64x3x3_z(m)), s, SF64_ROUND_NEAREST), sf64_make(uvec2(0u, 0u))));
}
sf64x3 sf64x3x3_mul_vector(const sf64x3x3 m, const sf64x3 a) {
    return sf64x3_make(sf64_add(sf64_add(sf64_mul(sf64x3_x(sf64x3x3_x(m)), sf64x3_x(a)),
            sf64_mul(sf64x3_x(sf64x3x3_y(m)), sf64x3_y(a))), sf64_mul(sf64x3_x(sf64x3x3_z(m)), sf64x3_z(a))),
            sf64_add(sf64_add(sf64_mul(sf64x3_y(sf64x3x3_x(m)), sf64x3_x(a)),
            sf64_mul(sf64x3_y(sf64x3x3_y(m)), sf64x3_y(a))), sf64_mul(sf64x3_y(sf64x3x3_z(m)), sf64x3_z(a))),
            sf64_add(sf64_add(sf64_mul(sf64x3_z(sf64x3x3_x(m)), sf64x3_x(a)),
            sf64_mul(sf64x3_z(sf64x3x3_y(m)), sf64x3_y(a))), sf64_mul(sf64x3_z(sf64x3x3_z(m)), sf64x3_z(a))),
            sf64_make(uvec2(0u, 0u)));
}
sf64x3 sf64x3x3_vector_mul(const sf64x3 a, const sf64x3x3 m) {
    return sf64x3_make(sf64_add(sf64_add(sf64_mul(sf64x3_x(a), sf64x3_x(sf64x3x3_x(m))),
            sf64_mul(sf64x3_y(a), sf64x3_y(sf64x3x3_x(m)))), sf64_mul(sf64x3_z(a), sf64x3_z(sf64x3x3_x(m)))),
            sf64_add(sf64_add(sf64_mul(sf64x3_x(a), sf64x3_x(sf64x3x3_y(m))),
            sf64_mul(sf64x3_y(a), sf64x3_y(sf64x3x3_y(m)))), sf64_mul(sf64x3_z(a), sf64x3_z(sf64x3x3_y(m)))),
            sf64_add(sf64_add(sf64_mul(sf64x3_x(a), sf64x3_x(sf64x3x3_z(m))),
            sf64_mul(sf64x3_y(a), sf64x3_y(sf64x3x3_z(m)))), sf64_mul(sf64x3_z(a), sf64x3_z(sf64x3x3_z(m)))),
            sf64_make(uvec2(0u, 0u)));
}
sf64x3x3 sf64x3x3_mul(const sf64x3x3 m, const sf64x3x3 n) {
    return sf64x3x3_make(sf64x3x3_mul_vector(m, sf64x3x3_x(n)), sf64x3x3_mul_vector(m, sf64x3x3_y(n)),
            sf64x3x3_mul_vector(m, sf64x3x3_z(n)));
}

sf64x3x3 sf64x3x3_diagonal(const sf64 s) {
    return sf64x3x3_make(sf64x3_make(s, sf64_make(uvec2(0u, 0u)), sf64_make(uvec2(0u, 0u)),
            sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64_make(uvec2(0u, 0u)), s, sf64_make(uvec2(0u, 0u)), sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64_make(uvec2(0u, 0u)), sf64_make(uvec2(0u, 0u)), s, sf64_make(uvec2(0u, 0u))));
}

sf64x3x3 sf64x3x3_transpose(const sf64x3x3 m) {
    return sf64x3x3_make(sf64x3_make(sf64x3_x(sf64x3x3_x(m)), sf64x3_x(sf64x3x3_y(m)),
            sf64x3_x(sf64x3x3_z(m)), sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64x3_y(sf64x3x3_x(m)), sf64x3_y(sf64x3x3_y(m)), sf64x3_y(sf64x3x3_z(m)),
            sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64x3_z(sf64x3x3_x(m)), sf64x3_z(sf64x3x3_y(m)), sf64x3_z(sf64x3x3_z(m)),
            sf64_make(uvec2(0u, 0u))));
}

sf64 sf64x3x3_determinant(const sf64x3x3 m) {
    sf64x3 b = sf64x3_cross(sf64x3x3_y(m), sf64x3x3_z(m));
    return sf64_add(sf64_add(sf64_mul(sf64x3_x(sf64x3x3_x(m)), sf64x3_x(b)),
            sf64_mul(sf64x3_y(sf64x3x3_x(m)), sf64x3_y(b))), sf64_mul(sf64x3_z(sf64x3x3_x(m)), sf64x3_z(b)));
}

sf64x3x3 sf64x3x3_inverse(const sf64x3x3 m) {
    sf64x3 cofactors_x = sf64x3_cross(sf64x3x3_y(m), sf64x3x3_z(m));
    sf64x3 cofactors_y = sf64x3_cross(sf64x3x3_z(m), sf64x3x3_x(m));
    sf64x3 cofactors_z = sf64x3_cross(sf64x3x3_x(m), sf64x3x3_y(m));
    return sf64x3x3_div_scalar(sf64x3x3_make(sf64x3_make(sf64x3_x(cofactors_x), sf64x3_x(cofactors_y),
            sf64x3_x(cofactors_z), sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64x3_y(cofactors_x), sf64x3_y(cofactors_y), sf64x3_y(cofactors_z),
            sf64_make(uvec2(0u, 0u))),
            sf64x3_make(sf64x3_z(cofactors_x), sf64x3_z(cofactors_y), sf64x3_z(cofactors_z),
            sf64_make(uvec2(0u, 0u)))),
            sf64_add(sf64_add(sf64_mul(sf64x3_x(sf64x3x3_x(m)), sf64x3_x(cofactors_x)),
            sf64_mul(sf64x3_y(sf64x3x3_x(m)), sf64x3_y(cofactors_x))),
            sf64_mul(sf64x3_z(sf64x3x3_x(m)), sf64x3_z(cofactors_x))));
}

// ---- 4 by 4

sf64x4x4 sf64x4x4_of(const sf64x4 x, const sf64x4 y, const sf64x4 z, const sf64x4 w) {
    return sf64x4x4_make(x, y, z, w);
}
sf64x4x4 sf64x4x4_add(const sf64x4x4 a, const sf64x4x4 b) {
    return sf64x4x4_make(sf64x4_make(sf64_add(sf64x4_x(sf64x4x4_x(a)), sf64x4_x(sf64x4x4_x(b))),
            sf64_add(sf64x4_y(sf64x4x4_x(a)), sf64x4_y(sf64x4x4_x(b))),
            sf64_add(sf64x4_z(sf64x4x4_x(a)), sf64x4_z(sf64x4x4_x(b))),
            sf64_add(sf64x4_w(sf64x4x4_x(a)), sf64x4_w(sf64x4x4_x(b)))),
            sf64x4_make(sf64_add(sf64x4_x(sf64x4x4_y(a)), sf64x4_x(sf64x4x4_y(b))),
            sf64_add(sf64x4_y(sf64x4x4_y(a)), sf64x4_y(sf64x4x4_y(b))),
            sf64_add(sf64x4_z(sf64x4x4_y(a)), sf64x4_z(sf64x4x4_y(b))),
            sf64_add(sf64x4_w(sf64x4x4_y(a)), sf64x4_w(sf64x4x4_y(b)))),
            sf64x4_make(sf64_add(sf64x4_x(sf64x4x4_z(a)), sf64x4_x(sf64x4x4_z(b))),
            sf64_add(sf64x4_y(sf64x4x4_z(a)), sf64x4_y(sf64x4x4_z(b))),
            sf64_add(sf64x4_z(sf64x4x4_z(a)), sf64x4_z(sf64x4x4_z(b))),
            sf64_add(sf64x4_w(sf64x4x4_z(a)), sf64x4_w(sf64x4x4_z(b)))),
            sf64x4_make(sf64_add(sf64x4_x(sf64x4x4_w(a)), sf64x4_x(sf64x4x4_w(b))),
            sf64_add(sf64x4_y(sf64x4x4_w(a)), sf64x4_y(sf64x4x4_w(b))),
            sf64_add(sf64x4_z(sf64x4x4_w(a)), sf64x4_z(sf64x4x4_w(b))),
            sf64_add(sf64x4_w(sf64x4x4_w(a)), sf64x4_w(sf64x4x4_w(b)))));
}
sf64x4x4 sf64x4x4_sub(const sf64x4x4 a, const sf64x4x4 b) {
    return sf64x4x4_make(sf64x4_make(sf64_add(sf64x4_x(sf64x4x4_x(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_x(sf64x4x4_x(b))), sf64_hi(sf64x4_x(sf64x4x4_x(b))) + SF64_SIGN))),
            sf64_add(sf64x4_y(sf64x4x4_x(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_y(sf64x4x4_x(b))), sf64_hi(sf64x4_y(sf64x4x4_x(b))) + SF64_SIGN))),
            sf64_add(sf64x4_z(sf64x4x4_x(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_z(sf64x4x4_x(b))), sf64_hi(sf64x4_z(sf64x4x4_x(b))) + SF64_SIGN))),
            sf64_add(sf64x4_w(sf64x4x4_x(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_w(sf64x4x4_x(b))),
            sf64_hi(sf64x4_w(sf64x4x4_x(b))) + SF64_SIGN)))),
            sf64x4_make(sf64_add(sf64x4_x(sf64x4x4_y(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_x(sf64x4x4_y(b))), sf64_hi(sf64x4_x(sf64x4x4_y(b))) + SF64_SIGN))),
            sf64_add(sf64x4_y(sf64x4x4_y(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_y(sf64x4x4_y(b))), sf64_hi(sf64x4_y(sf64x4x4_y(b))) + SF64_SIGN))),
            sf64_add(sf64x4_z(sf64x4x4_y(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_z(sf64x4x4_y(b))), sf64_hi(sf64x4_z(sf64x4x4_y(b))) + SF64_SIGN))),
            sf64_add(sf64x4_w(sf64x4x4_y(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_w(sf64x4x4_y(b))),
            sf64_hi(sf64x4_w(sf64x4x4_y(b))) + SF64_SIGN)))),
            sf64x4_make(sf64_add(sf64x4_x(sf64x4x4_z(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_x(sf64x4x4_z(b))), sf64_hi(sf64x4_x(sf64x4x4_z(b))) + SF64_SIGN))),
            sf64_add(sf64x4_y(sf64x4x4_z(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_y(sf64x4x4_z(b))), sf64_hi(sf64x4_y(sf64x4x4_z(b))) + SF64_SIGN))),
            sf64_add(sf64x4_z(sf64x4x4_z(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_z(sf64x4x4_z(b))), sf64_hi(sf64x4_z(sf64x4x4_z(b))) + SF64_SIGN))),
            sf64_add(sf64x4_w(sf64x4x4_z(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_w(sf64x4x4_z(b))),
            sf64_hi(sf64x4_w(sf64x4x4_z(b))) + SF64_SIGN)))),
            sf64x4_make(sf64_add(sf64x4_x(sf64x4x4_w(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_x(sf64x4x4_w(b))), sf64_hi(sf64x4_x(sf64x4x4_w(b))) + SF64_SIGN))),
            sf64_add(sf64x4_y(sf64x4x4_w(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_y(sf64x4x4_w(b))), sf64_hi(sf64x4_y(sf64x4x4_w(b))) + SF64_SIGN))),
            sf64_add(sf64x4_z(sf64x4x4_w(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_z(sf64x4x4_w(b))), sf64_hi(sf64x4_z(sf64x4x4_w(b))) + SF64_SIGN))),
            sf64_add(sf64x4_w(sf64x4x4_w(a)),
            sf64_make(uvec2(sf64_lo(sf64x4_w(sf64x4x4_w(b))),
            sf64_hi(sf64x4_w(sf64x4x4_w(b))) + SF64_SIGN)))));
}
sf64x4x4 sf64x4x4_neg(const sf64x4x4 a) {
    return sf64x4x4_make(sf64x4_make(sf64_make(uvec2(sf64_lo(sf64x4_x(sf64x4x4_x(a))),
            sf64_hi(sf64x4_x(sf64x4x4_x(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x4_y(sf64x4x4_x(a))), sf64_hi(sf64x4_y(sf64x4x4_x(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x4_z(sf64x4x4_x(a))), sf64_hi(sf64x4_z(sf64x4x4_x(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x4_w(sf64x4x4_x(a))), sf64_hi(sf64x4_w(sf64x4x4_x(a))) + SF64_SIGN))),
            sf64x4_make(sf64_make(uvec2(sf64_lo(sf64x4_x(sf64x4x4_y(a))),
            sf64_hi(sf64x4_x(sf64x4x4_y(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x4_y(sf64x4x4_y(a))), sf64_hi(sf64x4_y(sf64x4x4_y(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x4_z(sf64x4x4_y(a))), sf64_hi(sf64x4_z(sf64x4x4_y(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x4_w(sf64x4x4_y(a))), sf64_hi(sf64x4_w(sf64x4x4_y(a))) + SF64_SIGN))),
            sf64x4_make(sf64_make(uvec2(sf64_lo(sf64x4_x(sf64x4x4_z(a))),
            sf64_hi(sf64x4_x(sf64x4x4_z(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x4_y(sf64x4x4_z(a))), sf64_hi(sf64x4_y(sf64x4x4_z(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x4_z(sf64x4x4_z(a))), sf64_hi(sf64x4_z(sf64x4x4_z(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x4_w(sf64x4x4_z(a))), sf64_hi(sf64x4_w(sf64x4x4_z(a))) + SF64_SIGN))),
            sf64x4_make(sf64_make(uvec2(sf64_lo(sf64x4_x(sf64x4x4_w(a))),
            sf64_hi(sf64x4_x(sf64x4x4_w(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x4_y(sf64x4x4_w(a))), sf64_hi(sf64x4_y(sf64x4x4_w(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x4_z(sf64x4x4_w(a))), sf64_hi(sf64x4_z(sf64x4x4_w(a))) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64x4_w(sf64x4x4_w(a))),
            sf64_hi(sf64x4_w(sf64x4x4_w(a))) + SF64_SIGN))));
}
bool sf64x4x4_eq(const sf64x4x4 a, const sf64x4x4 b) {
    bool a_2 = all(bvec2(all(bvec2(all(bvec2(all(bvec2(sf64_eq(sf64x4_x(sf64x4x4_x(a)),
            sf64x4_x(sf64x4x4_x(b))), sf64_eq(sf64x4_y(sf64x4x4_x(a)), sf64x4_y(sf64x4x4_x(b))))),
            sf64_eq(sf64x4_z(sf64x4x4_x(a)), sf64x4_z(sf64x4x4_x(b))))),
            sf64_eq(sf64x4_w(sf64x4x4_x(a)), sf64x4_w(sf64x4x4_x(b))))),
            all(bvec2(all(bvec2(all(bvec2(sf64_eq(sf64x4_x(sf64x4x4_y(a)), sf64x4_x(sf64x4x4_y(b))),
            sf64_eq(sf64x4_y(sf64x4x4_y(a)), sf64x4_y(sf64x4x4_y(b))))),
            sf64_eq(sf64x4_z(sf64x4x4_y(a)), sf64x4_z(sf64x4x4_y(b))))),
            sf64_eq(sf64x4_w(sf64x4x4_y(a)), sf64x4_w(sf64x4x4_y(b)))))));
    bool t1 = all(bvec2(all(bvec2(all(bvec2(all(bvec2(sf64_eq(sf64x4_x(sf64x4x4_z(a)),
            sf64x4_x(sf64x4x4_z(b))), sf64_eq(sf64x4_y(sf64x4x4_z(a)), sf64x4_y(sf64x4x4_z(b))))),
            sf64_eq(sf64x4_z(sf64x4x4_z(a)), sf64x4_z(sf64x4x4_z(b))))),
            sf64_eq(sf64x4_w(sf64x4x4_z(a)), sf64x4_w(sf64x4x4_z(b))))) && a_2,
            all(bvec2(all(bvec2(all(bvec2(sf64_eq(sf64x4_x(sf64x4x4_w(a)), sf64x4_x(sf64x4x4_w(b))),
            sf64_eq(sf64x4_y(sf64x4x4_w(a)), sf64x4_y(sf64x4x4_w(b))))),
            sf64_eq(sf64x4_z(sf64x4x4_w(a)), sf64x4_z(sf64x4x4_w(b))))),
            sf64_eq(sf64x4_w(sf64x4x4_w(a)), sf64x4_w(sf64x4x4_w(b)))))));
    return t1;
}
sf64x4x4 sf64x4x4_mul_scalar(const sf64x4x4 m, const sf64 s) {
    return sf64x4x4_make(sf64x4_make(sf64_mul(sf64x4_x(sf64x4x4_x(m)), s),
            sf64_mul(sf64x4_y(sf64x4x4_x(m)), s), sf64_mul(sf64x4_z(sf64x4x4_x(m)), s),
            sf64_mul(sf64x4_w(sf64x4x4_x(m)), s)),
            sf64x4_make(sf64_mul(sf64x4_x(sf64x4x4_y(m)), s), sf64_mul(sf64x4_y(sf64x4x4_y(m)), s),
            sf64_mul(sf64x4_z(sf64x4x4_y(m)), s), sf64_mul(sf64x4_w(sf64x4x4_y(m)), s)),
            sf64x4_make(sf64_mul(sf64x4_x(sf64x4x4_z(m)), s), sf64_mul(sf64x4_y(sf64x4x4_z(m)), s),
            sf64_mul(sf64x4_z(sf64x4x4_z(m)), s), sf64_mul(sf64x4_w(sf64x4x4_z(m)), s)),
            sf64x4_make(sf64_mul(sf64x4_x(sf64x4x4_w(m)), s), sf64_mul(sf64x4_y(sf64x4x4_w(m)), s),
            sf64_mul(sf64x4_z(sf64x4x4_w(m)), s), sf64_mul(sf64x4_w(sf64x4x4_w(m)), s)));
}
sf64x4x4 sf64x4x4_div_scalar(const sf64x4x4 m, const sf64 s) {
    return sf64x4x4_make(sf64x4_make(sf64_div_r(sf64x4_x(sf64x4x4_x(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_y(sf64x4x4_x(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_z(sf64x4x4_x(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_w(sf64x4x4_x(m)), s, SF64_ROUND_NEAREST)),
            sf64x4_make(sf64_div_r(sf64x4_x(sf64x4x4_y(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_y(sf64x4x4_y(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_z(sf64x4x4_y(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_w(sf64x4x4_y(m)), s, SF64_ROUND_NEAREST)),
            sf64x4_make(sf64_div_r(sf64x4_x(sf64x4x4_z(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_y(sf64x4x4_z(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_z(sf64x4x4_z(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_w(sf64x4x4_z(m)), s, SF64_ROUND_NEAREST)),
            sf64x4_make(sf64_div_r(sf64x4_x(sf64x4x4_w(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_y(sf64x4x4_w(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_z(sf64x4x4_w(m)), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64x4_w(sf64x4x4_w(m)), s, SF64_ROUND_NEAREST)));
}
sf64x4 sf64x4x4_mul_vector(const sf64x4x4 m, const sf64x4 a) {
    return sf64x4_make(sf64_add(sf64_add(sf64_add(sf64_mul(sf64x4_x(sf64x4x4_x(m)), sf64x4_x(a)),
            sf64_mul(sf64x4_x(sf64x4x4_y(m)), sf64x4_y(a))), sf64_mul(sf64x4_x(sf64x4x4_z(m)), sf64x4_z(a))),
            sf64_mul(sf64x4_x(sf64x4x4_w(m)), sf64x4_w(a))),
            sf64_add(sf64_add(sf64_add(sf64_mul(sf64x4_y(sf64x4x4_x(m)), sf64x4_x(a)),
            sf64_mul(sf64x4_y(sf64x4x4_y(m)), sf64x4_y(a))), sf64_mul(sf64x4_y(sf64x4x4_z(m)), sf64x4_z(a))),
            sf64_mul(sf64x4_y(sf64x4x4_w(m)), sf64x4_w(a))),
            sf64_add(sf64_add(sf64_add(sf64_mul(sf64x4_z(sf64x4x4_x(m)), sf64x4_x(a)),
            sf64_mul(sf64x4_z(sf64x4x4_y(m)), sf64x4_y(a))), sf64_mul(sf64x4_z(sf64x4x4_z(m)), sf64x4_z(a))),
            sf64_mul(sf64x4_z(sf64x4x4_w(m)), sf64x4_w(a))),
            sf64_add(sf64_add(sf64_add(sf64_mul(sf64x4_w(sf64x4x4_x(m)), sf64x4_x(a)),
            sf64_mul(sf64x4_w(sf64x4x4_y(m)), sf64x4_y(a))), sf64_mul(sf64x4_w(sf64x4x4_z(m)), sf64x4_z(a))),
            sf64_mul(sf64x4_w(sf64x4x4_w(m)), sf64x4_w(a))));
}
sf64x4 sf64x4x4_vector_mul(const sf64x4 a, const sf64x4x4 m) {
    return sf64x4_make(sf64_add(sf64_add(sf64_add(sf64_mul(sf64x4_x(a), sf64x4_x(sf64x4x4_x(m))),
            sf64_mul(sf64x4_y(a), sf64x4_y(sf64x4x4_x(m)))), sf64_mul(sf64x4_z(a), sf64x4_z(sf64x4x4_x(m)))),
            sf64_mul(sf64x4_w(a), sf64x4_w(sf64x4x4_x(m)))),
            sf64_add(sf64_add(sf64_add(sf64_mul(sf64x4_x(a), sf64x4_x(sf64x4x4_y(m))),
            sf64_mul(sf64x4_y(a), sf64x4_y(sf64x4x4_y(m)))), sf64_mul(sf64x4_z(a), sf64x4_z(sf64x4x4_y(m)))),
            sf64_mul(sf64x4_w(a), sf64x4_w(sf64x4x4_y(m)))),
            sf64_add(sf64_add(sf64_add(sf64_mul(sf64x4_x(a), sf64x4_x(sf64x4x4_z(m))),
            sf64_mul(sf64x4_y(a), sf64x4_y(sf64x4x4_z(m)))), sf64_mul(sf64x4_z(a), sf64x4_z(sf64x4x4_z(m)))),
            sf64_mul(sf64x4_w(a), sf64x4_w(sf64x4x4_z(m)))),
            sf64_add(sf64_add(sf64_add(sf64_mul(sf64x4_x(a), sf64x4_x(sf64x4x4_w(m))),
            sf64_mul(sf64x4_y(a), sf64x4_y(sf64x4x4_w(m)))), sf64_mul(sf64x4_z(a), sf64x4_z(sf64x4x4_w(m)))),
            sf64_mul(sf64x4_w(a), sf64x4_w(sf64x4x4_w(m)))));
}
sf64x4x4 sf64x4x4_mul(const sf64x4x4 m, const sf64x4x4 n) {
    return sf64x4x4_make(sf64x4x4_mul_vector(m, sf64x4x4_x(n)), sf64x4x4_mul_vector(m, sf64x4x4_y(n)),
            sf64x4x4_mul_vector(m, sf64x4x4_z(n)), sf64x4x4_mul_vector(m, sf64x4x4_w(n)));
}

sf64x4x4 sf64x4x4_diagonal(const sf64 s) {
    return sf64x4x4_make(sf64x4_make(s, sf64_make(uvec2(0u, 0u)), sf64_make(uvec2(0u, 0u)),
            sf64_make(uvec2(0u, 0u))),
            sf64x4_make(sf64_make(uvec2(0u, 0u)), s, sf64_make(uvec2(0u, 0u)), sf64_make(uvec2(0u, 0u))),
            sf64x4_make(sf64_make(uvec2(0u, 0u)), sf64_make(uvec2(0u, 0u)), s, sf64_make(uvec2(0u, 0u))),
            sf64x4_make(sf64_make(uvec2(0u, 0u)), sf64_make(uvec2(0u, 0u)), sf64_make(uvec2(0u, 0u)), s));
}

sf64x4x4 sf64x4x4_transpose(const sf64x4x4 m) {
    return sf64x4x4_make(sf64x4_make(sf64x4_x(sf64x4x4_x(m)), sf64x4_x(sf64x4x4_y(m)),
            sf64x4_x(sf64x4x4_z(m)), sf64x4_x(sf64x4x4_w(m))),
            sf64x4_make(sf64x4_y(sf64x4x4_x(m)), sf64x4_y(sf64x4x4_y(m)), sf64x4_y(sf64x4x4_z(m)),
            sf64x4_y(sf64x4x4_w(m))),
            sf64x4_make(sf64x4_z(sf64x4x4_x(m)), sf64x4_z(sf64x4x4_y(m)), sf64x4_z(sf64x4x4_z(m)),
            sf64x4_z(sf64x4x4_w(m))),
            sf64x4_make(sf64x4_w(sf64x4x4_x(m)), sf64x4_w(sf64x4x4_y(m)), sf64x4_w(sf64x4x4_z(m)),
            sf64x4_w(sf64x4x4_w(m))));
}

sf64 sf64x4x4_determinant(const sf64x4x4 m) {
    sf64 outcome;
    if (true) {
        sf64x3 minors_upper = sf64x3_cross(sf64x3_make(sf64x4_x(sf64x4x4_x(m)), sf64x4_y(sf64x4x4_x(m)),
                sf64x4_z(sf64x4x4_x(m)), sf64_make(uvec2(0u, 0u))),
                sf64x3_make(sf64x4_x(sf64x4x4_y(m)), sf64x4_y(sf64x4x4_y(m)), sf64x4_z(sf64x4x4_y(m)),
                sf64_make(uvec2(0u, 0u))));
        sf64 a_x = sf64_mul(sf64x4_x(sf64x4x4_y(m)), sf64x4_w(sf64x4x4_x(m)));
        sf64 a_y = sf64_mul(sf64x4_y(sf64x4x4_y(m)), sf64x4_w(sf64x4x4_x(m)));
        sf64 a_z = sf64_mul(sf64x4_z(sf64x4x4_y(m)), sf64x4_w(sf64x4x4_x(m)));
        sf64x3 minors_upper_2 = sf64x3_cross(sf64x3_make(sf64x4_x(sf64x4x4_z(m)), sf64x4_y(sf64x4x4_z(m)),
                sf64x4_z(sf64x4x4_z(m)), sf64_make(uvec2(0u, 0u))),
                sf64x3_make(sf64x4_x(sf64x4x4_w(m)), sf64x4_y(sf64x4x4_w(m)), sf64x4_z(sf64x4x4_w(m)),
                sf64_make(uvec2(0u, 0u))));
        sf64 a_x_2 = sf64_mul(sf64x4_x(sf64x4x4_w(m)), sf64x4_w(sf64x4x4_z(m)));
        sf64 a_y_2 = sf64_mul(sf64x4_y(sf64x4x4_w(m)), sf64x4_w(sf64x4x4_z(m)));
        sf64 a_z_2 = sf64_mul(sf64x4_z(sf64x4x4_w(m)), sf64x4_w(sf64x4x4_z(m)));
        sf64 t1 = sf64_add(sf64_add(sf64_mul(sf64x3_x(minors_upper),
                sf64_add(sf64_mul(sf64x4_x(sf64x4x4_z(m)), sf64x4_w(sf64x4x4_w(m))),
                sf64_make(uvec2(sf64_lo(a_x_2), sf64_hi(a_x_2) + SF64_SIGN)))),
                sf64_mul(sf64x3_y(minors_upper),
                sf64_add(sf64_mul(sf64x4_y(sf64x4x4_z(m)), sf64x4_w(sf64x4x4_w(m))),
                sf64_make(uvec2(sf64_lo(a_y_2), sf64_hi(a_y_2) + SF64_SIGN))))),
                sf64_mul(sf64x3_z(minors_upper),
                sf64_add(sf64_mul(sf64x4_z(sf64x4x4_z(m)), sf64x4_w(sf64x4x4_w(m))),
                sf64_make(uvec2(sf64_lo(a_z_2), sf64_hi(a_z_2) + SF64_SIGN)))));
        sf64 t2 = sf64_add(sf64_add(sf64_mul(sf64x3_x(minors_upper_2),
                sf64_add(sf64_mul(sf64x4_x(sf64x4x4_x(m)), sf64x4_w(sf64x4x4_y(m))),
                sf64_make(uvec2(sf64_lo(a_x), sf64_hi(a_x) + SF64_SIGN)))),
                sf64_mul(sf64x3_y(minors_upper_2),
                sf64_add(sf64_mul(sf64x4_y(sf64x4x4_x(m)), sf64x4_w(sf64x4x4_y(m))),
                sf64_make(uvec2(sf64_lo(a_y), sf64_hi(a_y) + SF64_SIGN))))),
                sf64_mul(sf64x3_z(minors_upper_2),
                sf64_add(sf64_mul(sf64x4_z(sf64x4x4_x(m)), sf64x4_w(sf64x4x4_y(m))),
                sf64_make(uvec2(sf64_lo(a_z), sf64_hi(a_z) + SF64_SIGN)))));
        outcome = sf64_add(t1, t2);
    }
    return outcome;
}

sf64x4x4 sf64x4x4_inverse(const sf64x4x4 m) {
    sf64x4x4 outcome;
    if (true) {
        sf64x3 left_upper = sf64x3_cross(sf64x3_make(sf64x4_x(sf64x4x4_x(m)), sf64x4_y(sf64x4x4_x(m)),
                sf64x4_z(sf64x4x4_x(m)), sf64_make(uvec2(0u, 0u))),
                sf64x3_make(sf64x4_x(sf64x4x4_y(m)), sf64x4_y(sf64x4x4_y(m)), sf64x4_z(sf64x4x4_y(m)),
                sf64_make(uvec2(0u, 0u))));
        sf64 a_x = sf64_mul(sf64x4_x(sf64x4x4_y(m)), sf64x4_w(sf64x4x4_x(m)));
        sf64 a_y = sf64_mul(sf64x4_y(sf64x4x4_y(m)), sf64x4_w(sf64x4x4_x(m)));
        sf64 a_z = sf64_mul(sf64x4_z(sf64x4x4_y(m)), sf64x4_w(sf64x4x4_x(m)));
        sf64 left_lower_x = sf64_add(sf64_mul(sf64x4_x(sf64x4x4_x(m)), sf64x4_w(sf64x4x4_y(m))),
                sf64_make(uvec2(sf64_lo(a_x), sf64_hi(a_x) + SF64_SIGN)));
        sf64 left_lower_y = sf64_add(sf64_mul(sf64x4_y(sf64x4x4_x(m)), sf64x4_w(sf64x4x4_y(m))),
                sf64_make(uvec2(sf64_lo(a_y), sf64_hi(a_y) + SF64_SIGN)));
        sf64 left_lower_z = sf64_add(sf64_mul(sf64x4_z(sf64x4x4_x(m)), sf64x4_w(sf64x4x4_y(m))),
                sf64_make(uvec2(sf64_lo(a_z), sf64_hi(a_z) + SF64_SIGN)));
        sf64x3 right_upper = sf64x3_cross(sf64x3_make(sf64x4_x(sf64x4x4_z(m)), sf64x4_y(sf64x4x4_z(m)),
                sf64x4_z(sf64x4x4_z(m)), sf64_make(uvec2(0u, 0u))),
                sf64x3_make(sf64x4_x(sf64x4x4_w(m)), sf64x4_y(sf64x4x4_w(m)), sf64x4_z(sf64x4x4_w(m)),
                sf64_make(uvec2(0u, 0u))));
        sf64 a_x_2 = sf64_mul(sf64x4_x(sf64x4x4_w(m)), sf64x4_w(sf64x4x4_z(m)));
        sf64 a_y_2 = sf64_mul(sf64x4_y(sf64x4x4_w(m)), sf64x4_w(sf64x4x4_z(m)));
        sf64 a_z_2 = sf64_mul(sf64x4_z(sf64x4x4_w(m)), sf64x4_w(sf64x4x4_z(m)));
        sf64 right_lower_x = sf64_add(sf64_mul(sf64x4_x(sf64x4x4_z(m)), sf64x4_w(sf64x4x4_w(m))),
                sf64_make(uvec2(sf64_lo(a_x_2), sf64_hi(a_x_2) + SF64_SIGN)));
        sf64 right_lower_y = sf64_add(sf64_mul(sf64x4_y(sf64x4x4_z(m)), sf64x4_w(sf64x4x4_w(m))),
                sf64_make(uvec2(sf64_lo(a_y_2), sf64_hi(a_y_2) + SF64_SIGN)));
        sf64 right_lower_z = sf64_add(sf64_mul(sf64x4_z(sf64x4x4_z(m)), sf64x4_w(sf64x4x4_w(m))),
                sf64_make(uvec2(sf64_lo(a_z_2), sf64_hi(a_z_2) + SF64_SIGN)));
        sf64x3 a = sf64x3_cross(sf64x3_make(sf64x4_x(sf64x4x4_y(m)), sf64x4_y(sf64x4x4_y(m)),
                sf64x4_z(sf64x4x4_y(m)), sf64_make(uvec2(0u, 0u))),
                sf64x3_make(right_lower_x, right_lower_y, right_lower_z, sf64_make(uvec2(0u, 0u))));
        sf64 x = sf64_add(sf64_add(sf64_mul(sf64x4_x(sf64x4x4_y(m)), sf64x3_x(right_upper)),
                sf64_mul(sf64x4_y(sf64x4x4_y(m)), sf64x3_y(right_upper))),
                sf64_mul(sf64x4_z(sf64x4x4_y(m)), sf64x3_z(right_upper)));
        uint top_x_hi = sf64_hi(sf64x4_x(sf64x4x4_x(m))) + SF64_SIGN;
        uint top_y_hi = sf64_hi(sf64x4_y(sf64x4x4_x(m))) + SF64_SIGN;
        uint top_z_hi = sf64_hi(sf64x4_z(sf64x4x4_x(m))) + SF64_SIGN;
        uint a_w_hi = sf64_hi(sf64x4_w(sf64x4x4_x(m))) + SF64_SIGN;
        sf64x3 a_2 = sf64x3_cross(sf64x3_make(sf64_make(uvec2(sf64_lo(sf64x4_x(sf64x4x4_x(m))), top_x_hi)),
                sf64_make(uvec2(sf64_lo(sf64x4_y(sf64x4x4_x(m))), top_y_hi)),
                sf64_make(uvec2(sf64_lo(sf64x4_z(sf64x4x4_x(m))), top_z_hi)), sf64_make(uvec2(0u, 0u))),
                sf64x3_make(right_lower_x, right_lower_y, right_lower_z, sf64_make(uvec2(0u, 0u))));
        sf64 x_2 = sf64_add(sf64_add(sf64_mul(sf64_make(uvec2(sf64_lo(sf64x4_x(sf64x4x4_x(m))), top_x_hi)),
                sf64x3_x(right_upper)),
                sf64_mul(sf64_make(uvec2(sf64_lo(sf64x4_y(sf64x4x4_x(m))), top_y_hi)),
                sf64x3_y(right_upper))),
                sf64_mul(sf64_make(uvec2(sf64_lo(sf64x4_z(sf64x4x4_x(m))), top_z_hi)),
                sf64x3_z(right_upper)));
        sf64x3 a_3 = sf64x3_cross(sf64x3_make(sf64x4_x(sf64x4x4_w(m)), sf64x4_y(sf64x4x4_w(m)),
                sf64x4_z(sf64x4x4_w(m)), sf64_make(uvec2(0u, 0u))),
                sf64x3_make(left_lower_x, left_lower_y, left_lower_z, sf64_make(uvec2(0u, 0u))));
        sf64 x_3 = sf64_add(sf64_add(sf64_mul(sf64x4_x(sf64x4x4_w(m)), sf64x3_x(left_upper)),
                sf64_mul(sf64x4_y(sf64x4x4_w(m)), sf64x3_y(left_upper))),
                sf64_mul(sf64x4_z(sf64x4x4_w(m)), sf64x3_z(left_upper)));
        uint top_x_hi_2 = sf64_hi(sf64x4_x(sf64x4x4_z(m))) + SF64_SIGN;
        uint top_y_hi_2 = sf64_hi(sf64x4_y(sf64x4x4_z(m))) + SF64_SIGN;
        uint top_z_hi_2 = sf64_hi(sf64x4_z(sf64x4x4_z(m))) + SF64_SIGN;
        uint a_w_hi_2 = sf64_hi(sf64x4_w(sf64x4x4_z(m))) + SF64_SIGN;
        sf64x3 a_4 = sf64x3_cross(sf64x3_make(sf64_make(uvec2(sf64_lo(sf64x4_x(sf64x4x4_z(m))), top_x_hi_2)),
                sf64_make(uvec2(sf64_lo(sf64x4_y(sf64x4x4_z(m))), top_y_hi_2)),
                sf64_make(uvec2(sf64_lo(sf64x4_z(sf64x4x4_z(m))), top_z_hi_2)), sf64_make(uvec2(0u, 0u))),
                sf64x3_make(left_lower_x, left_lower_y, left_lower_z, sf64_make(uvec2(0u, 0u))));
        sf64 x_4 = sf64_add(sf64_add(sf64_mul(sf64_make(uvec2(sf64_lo(sf64x4_x(sf64x4x4_z(m))), top_x_hi_2)),
                sf64x3_x(left_upper)),
                sf64_mul(sf64_make(uvec2(sf64_lo(sf64x4_y(sf64x4x4_z(m))), top_y_hi_2)),
                sf64x3_y(left_upper))),
                sf64_mul(sf64_make(uvec2(sf64_lo(sf64x4_z(sf64x4x4_z(m))), top_z_hi_2)),
                sf64x3_z(left_upper)));
        sf64 t1 = sf64_add(sf64_add(sf64_add(sf64_mul(sf64x3_x(left_upper), right_lower_x),
                sf64_mul(sf64x3_y(left_upper), right_lower_y)),
                sf64_mul(sf64x3_z(left_upper), right_lower_z)),
                sf64_add(sf64_add(sf64_mul(sf64x3_x(right_upper), left_lower_x),
                sf64_mul(sf64x3_y(right_upper), left_lower_y)),
                sf64_mul(sf64x3_z(right_upper), left_lower_z)));
        sf64x4x4 t2 = sf64x4x4_div_scalar(sf64x4x4_make(sf64x4_make(sf64_add(sf64x3_x(a),
                sf64_mul(sf64x3_x(right_upper), sf64x4_w(sf64x4x4_y(m)))),
                sf64_add(sf64x3_x(a_2),
                sf64_mul(sf64x3_x(right_upper), sf64_make(uvec2(sf64_lo(sf64x4_w(sf64x4x4_x(m))), a_w_hi)))),
                sf64_add(sf64x3_x(a_3), sf64_mul(sf64x3_x(left_upper), sf64x4_w(sf64x4x4_w(m)))),
                sf64_add(sf64x3_x(a_4),
                sf64_mul(sf64x3_x(left_upper),
                sf64_make(uvec2(sf64_lo(sf64x4_w(sf64x4x4_z(m))), a_w_hi_2))))),
                sf64x4_make(sf64_add(sf64x3_y(a), sf64_mul(sf64x3_y(right_upper), sf64x4_w(sf64x4x4_y(m)))),
                sf64_add(sf64x3_y(a_2),
                sf64_mul(sf64x3_y(right_upper), sf64_make(uvec2(sf64_lo(sf64x4_w(sf64x4x4_x(m))), a_w_hi)))),
                sf64_add(sf64x3_y(a_3), sf64_mul(sf64x3_y(left_upper), sf64x4_w(sf64x4x4_w(m)))),
                sf64_add(sf64x3_y(a_4),
                sf64_mul(sf64x3_y(left_upper),
                sf64_make(uvec2(sf64_lo(sf64x4_w(sf64x4x4_z(m))), a_w_hi_2))))),
                sf64x4_make(sf64_add(sf64x3_z(a), sf64_mul(sf64x3_z(right_upper), sf64x4_w(sf64x4x4_y(m)))),
                sf64_add(sf64x3_z(a_2),
                sf64_mul(sf64x3_z(right_upper), sf64_make(uvec2(sf64_lo(sf64x4_w(sf64x4x4_x(m))), a_w_hi)))),
                sf64_add(sf64x3_z(a_3), sf64_mul(sf64x3_z(left_upper), sf64x4_w(sf64x4x4_w(m)))),
                sf64_add(sf64x3_z(a_4),
                sf64_mul(sf64x3_z(left_upper),
                sf64_make(uvec2(sf64_lo(sf64x4_w(sf64x4x4_z(m))), a_w_hi_2))))),
                sf64x4_make(sf64_make(uvec2(sf64_lo(x), sf64_hi(x) + SF64_SIGN)),
                sf64_make(uvec2(sf64_lo(x_2), sf64_hi(x_2) + SF64_SIGN)),
                sf64_make(uvec2(sf64_lo(x_3), sf64_hi(x_3) + SF64_SIGN)),
                sf64_make(uvec2(sf64_lo(x_4), sf64_hi(x_4) + SF64_SIGN)))), t1);
        outcome = t2;
    }
    return outcome;
}

// ==== Complex arithmetic ===================================================================================

sf64_complex sf64_complex_add(const sf64_complex z, const sf64_complex w) {
    return sf64_complex_make(sf64_add(sf64_complex_re(z), sf64_complex_re(w)),
            sf64_add(sf64_complex_im(z), sf64_complex_im(w)));
}

sf64_complex sf64_complex_sub(const sf64_complex z, const sf64_complex w) {
    return sf64_complex_make(sf64_add(sf64_complex_re(z),
            sf64_make(uvec2(sf64_lo(sf64_complex_re(w)), sf64_hi(sf64_complex_re(w)) + SF64_SIGN))),
            sf64_add(sf64_complex_im(z),
            sf64_make(uvec2(sf64_lo(sf64_complex_im(w)), sf64_hi(sf64_complex_im(w)) + SF64_SIGN))));
}

sf64_complex sf64_complex_mul(const sf64_complex z, const sf64_complex w) {
    sf64 x = sf64_mul(sf64_complex_im(z), sf64_complex_im(w));
    return sf64_complex_make(sf64_add(sf64_mul(sf64_complex_re(z), sf64_complex_re(w)),
            sf64_make(uvec2(sf64_lo(x), sf64_hi(x) + SF64_SIGN))),
            sf64_add(sf64_mul(sf64_complex_re(z), sf64_complex_im(w)),
            sf64_mul(sf64_complex_im(z), sf64_complex_re(w))));
}

sf64_complex sf64_complex_add_scalar(const sf64_complex z, const sf64 s) {
    return sf64_complex_make(sf64_add(sf64_complex_re(z), s), sf64_complex_im(z));
}

sf64_complex sf64_complex_sub_scalar(const sf64_complex z, const sf64 s) {
    return sf64_complex_make(sf64_add(sf64_complex_re(z),
            sf64_make(uvec2(sf64_lo(s), sf64_hi(s) + SF64_SIGN))), sf64_complex_im(z));
}

sf64_complex sf64_complex_mul_scalar(const sf64_complex z, const sf64 s) {
    return sf64_complex_make(sf64_mul(sf64_complex_re(z), s), sf64_mul(sf64_complex_im(z), s));
}

sf64_complex sf64_complex_div_scalar(const sf64_complex z, const sf64 s) {
    return sf64_complex_make(sf64_div_r(sf64_complex_re(z), s, SF64_ROUND_NEAREST),
            sf64_div_r(sf64_complex_im(z), s, SF64_ROUND_NEAREST));
}

sf64_complex sf64_complex_neg(const sf64_complex z) {
    return sf64_complex_make(sf64_make(uvec2(sf64_lo(sf64_complex_re(z)),
            sf64_hi(sf64_complex_re(z)) + SF64_SIGN)),
            sf64_make(uvec2(sf64_lo(sf64_complex_im(z)), sf64_hi(sf64_complex_im(z)) + SF64_SIGN)));
}
sf64_complex sf64_complex_conj(const sf64_complex z) {
    return sf64_complex_make(sf64_complex_re(z),
            sf64_make(uvec2(sf64_lo(sf64_complex_im(z)), sf64_hi(sf64_complex_im(z)) + SF64_SIGN)));
}
sf64 sf64_complex_norm(const sf64_complex z) {
    return sf64_add(sf64_mul(sf64_complex_re(z), sf64_complex_re(z)),
            sf64_mul(sf64_complex_im(z), sf64_complex_im(z)));
}

bool sf64_complex_eq(const sf64_complex z, const sf64_complex w) {
    return all(bvec2(sf64_eq(sf64_complex_re(z), sf64_complex_re(w)),
            sf64_eq(sf64_complex_im(z), sf64_complex_im(w))));
}

uvec2 sf64_complex_classify(const sf64_complex z) {
    uint x_hi = sf64_hi(sf64_complex_re(z)) & SF64_MAGNITUDE;
    uint x_hi_2 = sf64_hi(sf64_complex_im(z)) & SF64_MAGNITUDE;
    bool is_infinite = any(bvec2(sf64_pair_equal(sf64_lo(sf64_complex_im(z)), x_hi_2, 0u, SF64_EXPONENT),
            sf64_pair_equal(sf64_lo(sf64_complex_re(z)), x_hi, 0u, SF64_EXPONENT)));
    bool is_nan = any(bvec2(sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(sf64_complex_im(z)), x_hi_2),
            sf64_pair_less(0u, SF64_EXPONENT, sf64_lo(sf64_complex_re(z)), x_hi))) && !is_infinite;
    return uvec2((all(bvec2((x_hi | sf64_lo(sf64_complex_re(z))) == 0u,
            (x_hi_2 | sf64_lo(sf64_complex_im(z))) == 0u)) || is_nan ? 1u : 0u),
            (is_infinite || is_nan ? 1u : 0u));
}

// Gives a finite z as it is. For an infinite z it gives a finite number in the same direction.
sf64_complex sf64_complex_bearing(const sf64_complex z) {
    bool re_is_infinite = sf64_pair_equal(sf64_lo(sf64_complex_re(z)),
            sf64_hi(sf64_complex_re(z)) & SF64_MAGNITUDE, 0u, SF64_EXPONENT);
    bool condition = sf64_pair_equal(sf64_lo(sf64_complex_im(z)),
            sf64_hi(sf64_complex_im(z)) & SF64_MAGNITUDE, 0u, SF64_EXPONENT);
    bool condition_2 = condition || re_is_infinite;
    uint x_hi = sf64_word_select(re_is_infinite, SF64_ONE, 0u);
    uint x_hi_2 = sf64_word_select(condition, SF64_ONE, 0u);
    return sf64_complex_make(sf64_make(uvec2(sf64_word_select(condition_2, 0u, sf64_lo(sf64_complex_re(z))),
            sf64_word_select(condition_2, (x_hi & SF64_MAGNITUDE) + (sf64_hi(sf64_complex_re(z)) & SF64_SIGN),
            sf64_hi(sf64_complex_re(z))))),
            sf64_make(uvec2(sf64_word_select(condition_2, 0u, sf64_lo(sf64_complex_im(z))),
            sf64_word_select(condition_2,
            (x_hi_2 & SF64_MAGNITUDE) + (sf64_hi(sf64_complex_im(z)) & SF64_SIGN),
            sf64_hi(sf64_complex_im(z))))));
}

// ==== Complex division =====================================================================================
//
// z / w is (z * conj(w)) / (w * conj(w)). Each of the three sums of products is worked out on integers, with
// an exponent of any size, and rounded once. So each part of the quotient has the error of three roundings.

// a * b + c * d, cut to 64 bits. The result's exponent has the bias 2 * SF64_BIAS - 3.
uvec4 sf64_sum_of_products(const uint a_significand_lo, const uint a_significand_hi, const int a_exponent,
        const uint a_sign, const uint b_significand_lo, const uint b_significand_hi, const int b_exponent,
        const uint b_sign, const uint c_significand_lo, const uint c_significand_hi, const int c_exponent,
        const uint c_sign, const uint d_significand_lo, const uint d_significand_hi, const int d_exponent,
        const uint d_sign) {
    int exponent = sf64_int_max(a_exponent + b_exponent, c_exponent + d_exponent);
    uint first_sign = a_sign ^ b_sign;
    uint second_sign = c_sign ^ d_sign;
    uvec4 x_lo = sf64_pair_shift_right(a_significand_lo, a_significand_hi,
            uint(sf64_int_max(sf64_int_min(exponent - a_exponent - b_exponent, 63), 0)));
    uvec2 low = sf64_mul_wide(x_lo.z, b_significand_lo);
    uvec2 t1 = sf64_mul_wide(x_lo.z, b_significand_hi);
    uvec2 first = sf64_pair_add(t1.x, t1.y, low.y, 0u);
    uvec2 t2 = sf64_mul_wide(x_lo.w, b_significand_lo);
    uvec2 second = sf64_pair_add(t2.x, t2.y, first.x, 0u);
    uvec2 t3 = sf64_mul_wide(x_lo.w, b_significand_hi);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, first.y, 0u);
    uvec2 first_hi = sf64_pair_add(t4.x, t4.y, second.y, 0u);
    bool condition = first_sign != second_sign;
    uvec4 x_lo_2 = sf64_pair_shift_right(c_significand_lo, c_significand_hi,
            uint(sf64_int_max(sf64_int_min(exponent - c_exponent - d_exponent, 63), 0)));
    uvec2 if_true = sf64_pair_sub(0u, 0u, x_lo_2.z, x_lo_2.w);
    uint factor_hi = sf64_word_select(condition, if_true.y, x_lo_2.w);
    uint factor_lo = sf64_word_select(condition, if_true.x, x_lo_2.z);
    bool condition_2 = int(factor_hi) < 0;
    uvec2 low_2 = sf64_mul_wide(factor_lo, d_significand_lo);
    uvec2 t5 = sf64_mul_wide(factor_lo, d_significand_hi);
    uvec2 first_2 = sf64_pair_add(t5.x, t5.y, low_2.y, 0u);
    uvec2 t6 = sf64_mul_wide(factor_hi, d_significand_lo);
    uvec2 second_2 = sf64_pair_add(t6.x, t6.y, first_2.x, 0u);
    uvec2 t7 = sf64_mul_wide(factor_hi, d_significand_hi);
    uvec2 t8 = sf64_pair_add(t7.x, t7.y, first_2.y, 0u);
    uvec2 second_hi = sf64_pair_add(t8.x, t8.y, second_2.y, 0u);
    uvec2 x_hi = sf64_pair_sub(second_hi.x, second_hi.y, sf64_word_select(condition_2, d_significand_lo, 0u),
            sf64_word_select(condition_2, d_significand_hi, 0u));
    uvec2 sum_lo = sf64_pair_add(low.x, second.x, low_2.x, second_2.x);
    uvec2 t9 = sf64_pair_add(first_hi.x, first_hi.y, x_hi.x, x_hi.y);
    uvec2 sum_hi = sf64_pair_add(t9.x, t9.y, (sf64_pair_less(sum_lo.x, sum_lo.y, low.x, second.x) ? 1u : 0u),
            0u);
    bool negative = int(sum_hi.y) < 0;
    uvec2 hi = sf64_pair_add(sum_hi.x, sum_hi.y, ((sum_lo.y | sum_lo.x) != 0u && negative ? 1u : 0u), 0u);
    uvec2 if_true_2 = sf64_pair_sub(0u, 0u, hi.x, hi.y);
    uint size_hi_hi = sf64_word_select(negative, if_true_2.y, hi.y);
    uint shift = uint(31 - sf64_top_bit(size_hi_hi)) & 31u;
    uvec2 top_hi = sf64_pair_shift_left(sf64_word_select(negative, if_true_2.x, hi.x), size_hi_hi, shift);
    uint result_sign = (first_sign ^ sum_hi.y) & SF64_SIGN;
    uint result_significand_lo = top_hi.x |
            sf64_pair_shift_left(sf64_word_select(negative, sf64_pair_sub(0u, 0u, sum_lo.x, sum_lo.y).y,
            sum_lo.y), 0u, shift).y;
    uint result_significand_hi = top_hi.y;
    int result_exponent = exponent - int(shift);
    uint result_sign_2 = result_sign;
    if (SF64_RARE(size_hi_hi == 0u)) {
        uint[6] x = sf64_normalize_quad(sum_lo.x, sum_lo.y, sum_hi.x, sum_hi.y, exponent, 0u);
        result_significand_lo = x[2];
        result_significand_hi = x[3];
        result_exponent = int(x[4]);
        result_sign_2 = sf64_word_select(x[3] == 0u, first_sign & second_sign, result_sign);
    }
    return uvec4(result_significand_lo, result_significand_hi, uint(result_exponent), result_sign_2);
}

// x / y. Each operand gets half of the quotient's exponent, so only the division can overflow or underflow.
sf64 sf64_divide_sums(const uint x_significand_lo, const uint x_significand_hi, const int x_exponent,
        const uint x_sign, const uint y_significand_lo, const uint y_significand_hi, const int y_exponent,
        const uint y_sign) {
    int power = sf64_int_max(sf64_int_min(x_exponent - y_exponent, 1100), -1100);
    int share = power >> 1u;
    uvec4 significand = sf64_pair_shift_right_short(x_significand_lo, x_significand_hi, 11u);
    uint t1 = uint(int(sf64_word_select(x_significand_hi == 0u, 1u, uint(share + SF64_BIAS))) - 1);
    uvec2 a = sf64_pair_add(significand.z, significand.w + (x_sign + (t1 << 20u)),
            (int(significand.y) < 0 ? 1u : 0u), 0u);
    uvec4 significand_2 = sf64_pair_shift_right_short(y_significand_lo, y_significand_hi, 11u);
    uint t2 = uint(int(sf64_word_select(y_significand_hi == 0u, 1u, uint(share - power + SF64_BIAS))) - 1);
    uvec2 a_2 = sf64_pair_add(significand_2.z, significand_2.w + (y_sign + (t2 << 20u)),
            (int(significand_2.y) < 0 ? 1u : 0u), 0u);
    sf64 quotient = sf64_div_r(sf64_make(uvec2(a.x, a.y)), sf64_make(uvec2(a_2.x, a_2.y)),
            SF64_ROUND_NEAREST);
    uint quotient_lo = sf64_lo(quotient);
    uint quotient_hi = sf64_hi(quotient);
    if (SF64_RARE(power >= 1023)) {
        bool condition = all(bvec2(sf64_pair_equal(sf64_lo(quotient), sf64_hi(quotient) & SF64_MAGNITUDE, 0u,
                SF64_EXPONENT), power -
                (sf64_pair_less(x_significand_lo, x_significand_hi, y_significand_lo,
                y_significand_hi) ? 1 : 0) < 1024));
        quotient_lo = sf64_word_select(condition, 0xFFFFFFFFu, sf64_lo(quotient));
        quotient_hi = sf64_word_select(condition, (sf64_hi(quotient) & SF64_SIGN) + 0x7FEFFFFFu,
                sf64_hi(quotient));
    }
    return sf64_make(uvec2(quotient_lo, quotient_hi));
}

sf64_complex sf64_complex_div(const sf64_complex z, const sf64_complex w) {
    sf64_complex outcome;
    if (true) {
        bool t1 = all(bvec2(all(bvec2((sf64_hi(sf64_complex_re(z)) - SF64_HIDDEN) * 2u < 0xFFC00000u,
                (sf64_hi(sf64_complex_im(z)) - SF64_HIDDEN) * 2u < 0xFFC00000u)),
                all(bvec2((sf64_hi(sf64_complex_re(w)) - SF64_HIDDEN) * 2u < 0xFFC00000u,
                (sf64_hi(sf64_complex_im(w)) - SF64_HIDDEN) * 2u < 0xFFC00000u))));
        bool unusual = !t1;
        uint dividend_re_lo = sf64_lo(sf64_complex_re(z));
        uint dividend_re_hi = sf64_hi(sf64_complex_re(z));
        uint dividend_im_lo = sf64_lo(sf64_complex_im(z));
        uint dividend_im_hi = sf64_hi(sf64_complex_im(z));
        uint divisor_re_lo = sf64_lo(sf64_complex_re(w));
        uint divisor_re_hi = sf64_hi(sf64_complex_re(w));
        uint divisor_im_lo = sf64_lo(sf64_complex_im(w));
        uint divisor_im_hi = sf64_hi(sf64_complex_im(w));
        int power = 0;
        if (SF64_RARE(unusual)) {
            sf64_complex dividend = sf64_complex_bearing(z);
            sf64_complex divisor = sf64_complex_bearing(w);
            uint power_2 = sf64_word_select(any(bvec2(sf64_pair_equal(sf64_lo(sf64_complex_im(z)),
                    sf64_hi(sf64_complex_im(z)) & SF64_MAGNITUDE, 0u, SF64_EXPONENT),
                    sf64_pair_equal(sf64_lo(sf64_complex_re(z)), sf64_hi(sf64_complex_re(z)) & SF64_MAGNITUDE,
                    0u, SF64_EXPONENT))), 0x2000u, 0u);
            dividend_re_lo = sf64_lo(sf64_complex_re(dividend));
            dividend_re_hi = sf64_hi(sf64_complex_re(dividend));
            dividend_im_lo = sf64_lo(sf64_complex_im(dividend));
            dividend_im_hi = sf64_hi(sf64_complex_im(dividend));
            divisor_re_lo = sf64_lo(sf64_complex_re(divisor));
            divisor_re_hi = sf64_hi(sf64_complex_re(divisor));
            divisor_im_lo = sf64_lo(sf64_complex_im(divisor));
            divisor_im_hi = sf64_hi(sf64_complex_im(divisor));
            power = int(power_2);
        }
        uvec2 magnitude_significand =
                sf64_pair_shift_left(dividend_re_lo, (dividend_re_hi & SF64_FRACTION) | SF64_HIDDEN, 10u);
        uint a_significand_lo = magnitude_significand.x;
        uint a_significand_hi = magnitude_significand.y;
        int a_exponent = int((dividend_re_hi * 2u) >> 21u);
        if (SF64_RARE(!((dividend_re_hi - SF64_HIDDEN) * 2u < 0xFFC00000u))) {
            uvec3 magnitude = sf64_split_normalized(sf64_make(uvec2(dividend_re_lo, dividend_re_hi)), 10u);
            a_significand_lo = magnitude.x;
            a_significand_hi = magnitude.y;
            a_exponent = int(magnitude.z);
        }
        uint a_sign = dividend_re_hi & SF64_SIGN;
        uvec2 magnitude_significand_2 =
                sf64_pair_shift_left(dividend_im_lo, (dividend_im_hi & SF64_FRACTION) | SF64_HIDDEN, 10u);
        uint b_significand_lo = magnitude_significand_2.x;
        uint b_significand_hi = magnitude_significand_2.y;
        int b_exponent = int((dividend_im_hi * 2u) >> 21u);
        if (SF64_RARE(!((dividend_im_hi - SF64_HIDDEN) * 2u < 0xFFC00000u))) {
            uvec3 magnitude_2 = sf64_split_normalized(sf64_make(uvec2(dividend_im_lo, dividend_im_hi)), 10u);
            b_significand_lo = magnitude_2.x;
            b_significand_hi = magnitude_2.y;
            b_exponent = int(magnitude_2.z);
        }
        uint b_sign = dividend_im_hi & SF64_SIGN;
        uvec2 magnitude_significand_3 =
                sf64_pair_shift_left(divisor_re_lo, (divisor_re_hi & SF64_FRACTION) | SF64_HIDDEN, 10u);
        uint c_significand_lo = magnitude_significand_3.x;
        uint c_significand_hi = magnitude_significand_3.y;
        int c_exponent = int((divisor_re_hi * 2u) >> 21u);
        if (SF64_RARE(!((divisor_re_hi - SF64_HIDDEN) * 2u < 0xFFC00000u))) {
            uvec3 magnitude_3 = sf64_split_normalized(sf64_make(uvec2(divisor_re_lo, divisor_re_hi)), 10u);
            c_significand_lo = magnitude_3.x;
            c_significand_hi = magnitude_3.y;
            c_exponent = int(magnitude_3.z);
        }
        uint c_sign = divisor_re_hi & SF64_SIGN;
        uvec2 magnitude_significand_4 =
                sf64_pair_shift_left(divisor_im_lo, (divisor_im_hi & SF64_FRACTION) | SF64_HIDDEN, 10u);
        uint d_significand_lo = magnitude_significand_4.x;
        uint d_significand_hi = magnitude_significand_4.y;
        int d_exponent = int((divisor_im_hi * 2u) >> 21u);
        if (SF64_RARE(!((divisor_im_hi - SF64_HIDDEN) * 2u < 0xFFC00000u))) {
            uvec3 magnitude_4 = sf64_split_normalized(sf64_make(uvec2(divisor_im_lo, divisor_im_hi)), 10u);
            d_significand_lo = magnitude_4.x;
            d_significand_hi = magnitude_4.y;
            d_exponent = int(magnitude_4.z);
        }
        uint d_sign = divisor_im_hi & SF64_SIGN;
        bool oblique = all(bvec2(!sf64_pair_equal(c_significand_lo, c_significand_hi, d_significand_lo,
                d_significand_hi), !(c_significand_hi == 0u || d_significand_hi == 0u)));
        uint p_significand_hi = sf64_word_select(oblique, c_significand_hi, c_significand_hi & 0x40000000u);
        uint p_significand_lo = sf64_word_select(oblique, c_significand_lo, 0u);
        uint q_significand_hi = sf64_word_select(oblique, d_significand_hi, d_significand_hi & 0x40000000u);
        uint q_significand_lo = sf64_word_select(oblique, d_significand_lo, 0u);
        uvec4 divisor_2 = sf64_sum_of_products(c_significand_lo, c_significand_hi, c_exponent, c_sign,
                p_significand_lo, p_significand_hi, c_exponent, c_sign, d_significand_lo, d_significand_hi,
                d_exponent, d_sign, q_significand_lo, q_significand_hi, d_exponent, d_sign);
        int divisor_exponent = int(divisor_2.z) - power;
        uvec4 t2 = sf64_sum_of_products(a_significand_lo, a_significand_hi, a_exponent, a_sign,
                p_significand_lo, p_significand_hi, c_exponent, c_sign, b_significand_lo, b_significand_hi,
                b_exponent, b_sign, q_significand_lo, q_significand_hi, d_exponent, d_sign);
        sf64 result_re = sf64_divide_sums(t2.x, t2.y, int(t2.z), t2.w, divisor_2.x, divisor_2.y,
                divisor_exponent, divisor_2.w);
        uvec4 t3 = sf64_sum_of_products(b_significand_lo, b_significand_hi, b_exponent, b_sign,
                p_significand_lo, p_significand_hi, c_exponent, c_sign, a_significand_lo, a_significand_hi,
                a_exponent, a_sign, q_significand_lo, q_significand_hi, d_exponent, d_sign ^ SF64_SIGN);
        sf64 result_im = sf64_divide_sums(t3.x, t3.y, int(t3.z), t3.w, divisor_2.x, divisor_2.y,
                divisor_exponent, divisor_2.w);
        uint result_re_lo = sf64_lo(result_re);
        uint result_re_hi = sf64_hi(result_re);
        uint result_im_lo = sf64_lo(result_im);
        uint result_im_hi = sf64_hi(result_im);
        if (SF64_RARE(unusual)) {
            uvec2 t4 = sf64_complex_classify(w);
            bool divisor_kind_zero = t4.x != 0u;
            uvec2 t5 = sf64_complex_classify(z);
            bool kind_zero = any(bvec2(t5.x != 0u, t4.y != 0u));
            bool kind_infinite = t5.y != 0u || divisor_kind_zero;
            bool by_zero = t4.y == 0u && divisor_kind_zero;
            bool size_zero = kind_zero && !by_zero;
            bool condition = int(sf64_hi(sf64_complex_re(w))) < 0;
            uint direction_re_hi = sf64_word_select(by_zero,
                    sf64_word_select(condition, sf64_hi(sf64_complex_re(z)) + SF64_SIGN,
                    sf64_hi(sf64_complex_re(z))), sf64_hi(result_re));
            uint direction_im_hi = sf64_word_select(by_zero,
                    sf64_word_select(condition, sf64_hi(sf64_complex_im(z)) + SF64_SIGN,
                    sf64_hi(sf64_complex_im(z))), sf64_hi(result_im));
            uint sign = direction_re_hi & SF64_SIGN;
            uint sign_2 = direction_im_hi & SF64_SIGN;
            bool condition_2 = kind_zero || kind_infinite;
            result_re_lo = sf64_word_select(condition_2, 0u, sf64_lo(result_re));
            result_re_hi = sf64_word_select(condition_2,
                    sf64_word_select(sf64_pair_sub(sf64_word_select(by_zero, sf64_lo(sf64_complex_re(z)),
                    sf64_lo(result_re)), direction_re_hi & SF64_MAGNITUDE, 1u, 0u).y >= SF64_EXPONENT ||
                    size_zero, sf64_word_select(kind_infinite, SF64_NAN, sign), sign | SF64_EXPONENT),
                    sf64_hi(result_re));
            result_im_lo = sf64_word_select(condition_2, 0u, sf64_lo(result_im));
            result_im_hi = sf64_word_select(condition_2,
                    sf64_word_select(sf64_pair_sub(sf64_word_select(by_zero, sf64_lo(sf64_complex_im(z)),
                    sf64_lo(result_im)), direction_im_hi & SF64_MAGNITUDE, 1u, 0u).y >= SF64_EXPONENT ||
                    size_zero, sf64_word_select(kind_infinite, SF64_NAN, sign_2), sign_2 | SF64_EXPONENT),
                    sf64_hi(result_im));
        }
        outcome = sf64_complex_make(sf64_make(uvec2(result_re_lo, result_re_hi)),
                sf64_make(uvec2(result_im_lo, result_im_hi)));
    }
    return outcome;
}

// ==== Complex abs and sqrt =================================================================================

// The sum of the squares is rounded once. An even power of two is taken out of it before the root, and half
// that power is put back afterwards, so nothing overflows on the way.
sf64 sf64_complex_abs(const sf64_complex z) {
    sf64 outcome;
    if (true) {
        uvec2 magnitude_significand = sf64_pair_shift_left(sf64_lo(sf64_complex_re(z)),
                (sf64_hi(sf64_complex_re(z)) & SF64_FRACTION) | SF64_HIDDEN, 10u);
        bool a = (sf64_hi(sf64_complex_re(z)) - SF64_HIDDEN) * 2u < 0xFFC00000u;
        uint a_significand_lo = magnitude_significand.x;
        uint a_significand_hi = magnitude_significand.y;
        int a_exponent = int((sf64_hi(sf64_complex_re(z)) * 2u) >> 21u);
        if (SF64_RARE(!a)) {
            uvec3 magnitude = sf64_split_normalized(sf64_complex_re(z), 10u);
            a_significand_lo = magnitude.x;
            a_significand_hi = magnitude.y;
            a_exponent = int(magnitude.z);
        }
        uint a_sign = sf64_hi(sf64_complex_re(z)) & SF64_SIGN;
        uvec2 magnitude_significand_2 = sf64_pair_shift_left(sf64_lo(sf64_complex_im(z)),
                (sf64_hi(sf64_complex_im(z)) & SF64_FRACTION) | SF64_HIDDEN, 10u);
        bool b = (sf64_hi(sf64_complex_im(z)) - SF64_HIDDEN) * 2u < 0xFFC00000u;
        uint b_significand_lo = magnitude_significand_2.x;
        uint b_significand_hi = magnitude_significand_2.y;
        int b_exponent = int((sf64_hi(sf64_complex_im(z)) * 2u) >> 21u);
        if (SF64_RARE(!b)) {
            uvec3 magnitude_2 = sf64_split_normalized(sf64_complex_im(z), 10u);
            b_significand_lo = magnitude_2.x;
            b_significand_hi = magnitude_2.y;
            b_exponent = int(magnitude_2.z);
        }
        uint b_sign = sf64_hi(sf64_complex_im(z)) & SF64_SIGN;
        uvec4 norm = sf64_sum_of_products(a_significand_lo, a_significand_hi, a_exponent, a_sign,
                a_significand_lo, a_significand_hi, a_exponent, a_sign, b_significand_lo, b_significand_hi,
                b_exponent, b_sign, b_significand_lo, b_significand_hi, b_exponent, b_sign);
        int power = int(norm.z) - 2043;
        uvec4 significand = sf64_pair_shift_right_short(norm.x, norm.y, 11u);
        uint t1 = uint(int(sf64_word_select(norm.y == 0u, 1u, uint((power & 1) + SF64_BIAS))) - 1);
        uvec2 a_2 = sf64_pair_add(significand.z, significand.w + (norm.w + (t1 << 20u)),
                (int(significand.y) < 0 ? 1u : 0u), 0u);
        sf64 result = sf64_ldexp_r(sf64_sqrt_r(sf64_make(uvec2(a_2.x, a_2.y)), SF64_ROUND_NEAREST),
                power >> 1u, SF64_ROUND_NEAREST);
        uint result_lo = sf64_lo(result);
        uint result_hi = sf64_hi(result);
        if (SF64_RARE(!(a && b))) {
            uvec2 t2 = sf64_complex_classify(z);
            bool kind_infinite = t2.y != 0u;
            uint zero_or_nan = sf64_word_select(kind_infinite, SF64_NAN, 0u);
            result_lo = sf64_word_select(kind_infinite, 0u, sf64_lo(result));
            result_hi = sf64_word_select(kind_infinite,
                    sf64_word_select(t2.x != 0u, zero_or_nan, 0x7FF00000u), sf64_hi(result));
        }
        outcome = sf64_make(uvec2(result_lo, result_hi));
    }
    return outcome;
}

// The root's larger part is sqrt((|re| + |z|) / 2), in which nothing cancels. The other part follows from
// that, since the product of the two is im / 2.
sf64_complex sf64_complex_sqrt(const sf64_complex z) {
    sf64_complex outcome;
    if (true) {
        int power = (sf64_int_max(int((sf64_hi(sf64_complex_re(z)) * 2u) >> 21u),
                int((sf64_hi(sf64_complex_im(z)) * 2u) >> 21u)) - SF64_BIAS) & -2;
        int power_2 = -power;
        sf64 w_re = sf64_ldexp_r(sf64_complex_re(z), power_2, SF64_ROUND_NEAREST);
        sf64 root = sf64_ldexp_r(sf64_sqrt_r(sf64_ldexp_r(sf64_add(sf64_make(uvec2(sf64_lo(w_re),
                sf64_hi(w_re) & SF64_MAGNITUDE)),
                sf64_complex_abs(sf64_complex_make(w_re,
                sf64_ldexp_r(sf64_complex_im(z), power_2, SF64_ROUND_NEAREST)))), -1, SF64_ROUND_NEAREST),
                SF64_ROUND_NEAREST), power >> 1u, SF64_ROUND_NEAREST);
        uint size_hi = sf64_hi(sf64_complex_im(z)) & SF64_MAGNITUDE;
        bool t1 = sf64_pair_equal(sf64_lo(sf64_complex_im(z)), size_hi, 0u, SF64_EXPONENT);
        bool condition = sf64_pair_equal(sf64_lo(sf64_complex_re(z)),
                sf64_hi(sf64_complex_re(z)) & SF64_MAGNITUDE, 0u, SF64_EXPONENT) || t1;
        uint larger_hi = sf64_word_select(condition, SF64_EXPONENT, sf64_hi(root));
        uint larger_lo = sf64_word_select(condition, 0u, sf64_lo(root));
        bool is_settled = ((larger_hi & SF64_MAGNITUDE) | larger_lo) == 0u || t1;
        sf64 x = sf64_div_r(sf64_make(uvec2(sf64_lo(sf64_complex_im(z)), size_hi)),
                sf64_ldexp_r(sf64_make(uvec2(larger_lo, larger_hi)), 1, SF64_ROUND_NEAREST),
                SF64_ROUND_NEAREST);
        uint smaller_hi = sf64_word_select(is_settled, size_hi, sf64_hi(x));
        uint smaller_lo = sf64_word_select(is_settled, sf64_lo(sf64_complex_im(z)), sf64_lo(x));
        bool is_left = int(sf64_hi(sf64_complex_re(z))) < 0;
        uint x_lo = sf64_word_select(is_left, larger_lo, smaller_lo);
        uint x_hi = (sf64_word_select(is_left, larger_hi, smaller_hi) & SF64_MAGNITUDE) +
                (sf64_hi(sf64_complex_im(z)) & SF64_SIGN);
        bool condition_2 = sf64_pair_less(0u, SF64_EXPONENT, x_lo, x_hi & SF64_MAGNITUDE);
        outcome = sf64_complex_make(sf64_make(uvec2(sf64_word_select(is_left, smaller_lo, larger_lo),
                sf64_word_select(is_left, smaller_hi, larger_hi))),
                sf64_make(uvec2(sf64_word_select(condition_2, 0u, x_lo),
                sf64_word_select(condition_2, SF64_NAN, x_hi))));
    }
    return outcome;
}

#endif // SF64_VECTOR_GLSL
