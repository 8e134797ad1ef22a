// sf64: vectors, matrices and complex numbers for WGSL.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_vector.h and metal/preludes/prelude_vector.wgsl.
// Do not edit it.
//
// Join this text, that of softfloat64.wgsl and yours, in any order.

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
    @align(16) x: sf64,
    y: sf64,
}

struct sf64x3 {
    @align(16) x: sf64,
    y: sf64,
    z: sf64,
    padding: sf64,
}

struct sf64x4 {
    @align(16) x: sf64,
    y: sf64,
    z: sf64,
    w: sf64,
}

// A matrix's fields are its columns: m.z.x is in the third column and the first row.
struct sf64x2x2 {
    @align(16) x: sf64x2,
    y: sf64x2,
}

struct sf64x3x3 {
    @align(16) x: sf64x3,
    y: sf64x3,
    z: sf64x3,
}

struct sf64x4x4 {
    @align(16) x: sf64x4,
    y: sf64x4,
    z: sf64x4,
    w: sf64x4,
}

// In a shading language these are its own vectors of bool and float.
alias sf64_bool2 = vec2<bool>;
alias sf64_bool3 = vec3<bool>;
alias sf64_bool4 = vec4<bool>;
alias sf64_float2 = vec2<f32>;
alias sf64_float3 = vec3<f32>;
alias sf64_float4 = vec4<f32>;

// ==== Constructors =========================================================================================

fn sf64x3_of(x: sf64, y: sf64, z: sf64) -> sf64x3 { return sf64x3(x, y, z, sf64(0u, 0u)); }
fn sf64x2_of(x: sf64, y: sf64) -> sf64x2 { return sf64x2(x, y); }
fn sf64x4_of(x: sf64, y: sf64, z: sf64, w: sf64) -> sf64x4 { return sf64x4(x, y, z, w); }

fn sf64x2_splat(s: sf64) -> sf64x2 { return sf64x2(s, s); }
fn sf64x3_splat(s: sf64) -> sf64x3 { return sf64x3(s, s, s, sf64(0u, 0u)); }
fn sf64x4_splat(s: sf64) -> sf64x4 { return sf64x4(s, s, s, s); }

// ==== Vectors ==============================================================================================

fn sf64x2_add(a: sf64x2, b: sf64x2) -> sf64x2 { return sf64x2(sf64_add(a.x, b.x), sf64_add(a.y, b.y)); }
fn sf64x2_add_scalar(a: sf64x2, s: sf64) -> sf64x2 { return sf64x2(sf64_add(a.x, s), sf64_add(a.y, s)); }
fn sf64x2_sub(a: sf64x2, b: sf64x2) -> sf64x2 {
    return sf64x2(sf64_add(a.x, sf64(b.x.lo, b.x.hi + SF64_SIGN)),
            sf64_add(a.y, sf64(b.y.lo, b.y.hi + SF64_SIGN)));
}
fn sf64x2_sub_scalar(a: sf64x2, s: sf64) -> sf64x2 {
    let x_hi: u32 = s.hi + SF64_SIGN;
    return sf64x2(sf64_add(a.x, sf64(s.lo, x_hi)), sf64_add(a.y, sf64(s.lo, x_hi)));
}
fn sf64x2_mul(a: sf64x2, b: sf64x2) -> sf64x2 { return sf64x2(sf64_mul(a.x, b.x), sf64_mul(a.y, b.y)); }
fn sf64x2_mul_scalar(a: sf64x2, s: sf64) -> sf64x2 { return sf64x2(sf64_mul(a.x, s), sf64_mul(a.y, s)); }
fn sf64x2_div(a: sf64x2, b: sf64x2) -> sf64x2 {
    return sf64x2(sf64_div_r(a.x, b.x, SF64_ROUND_NEAREST), sf64_div_r(a.y, b.y, SF64_ROUND_NEAREST));
}
fn sf64x2_div_scalar(a: sf64x2, s: sf64) -> sf64x2 {
    return sf64x2(sf64_div_r(a.x, s, SF64_ROUND_NEAREST), sf64_div_r(a.y, s, SF64_ROUND_NEAREST));
}
fn sf64x2_neg(a: sf64x2) -> sf64x2 {
    return sf64x2(sf64(a.x.lo, a.x.hi + SF64_SIGN), sf64(a.y.lo, a.y.hi + SF64_SIGN));
}
fn sf64x2_abs(a: sf64x2) -> sf64x2 {
    return sf64x2(sf64(a.x.lo, a.x.hi & SF64_MAGNITUDE), sf64(a.y.lo, a.y.hi & SF64_MAGNITUDE));
}
fn sf64x2_floor(a: sf64x2) -> sf64x2 {
    return sf64x2(sf64_rint_r(a.x, SF64_ROUND_DOWN), sf64_rint_r(a.y, SF64_ROUND_DOWN));
}
fn sf64x2_ceil(a: sf64x2) -> sf64x2 {
    return sf64x2(sf64_rint_r(a.x, SF64_ROUND_UP), sf64_rint_r(a.y, SF64_ROUND_UP));
}
fn sf64x2_fract(a: sf64x2) -> sf64x2 {
    let x: sf64 = sf64_rint_r(a.x, SF64_ROUND_DOWN);
    let x_2: sf64 = sf64_rint_r(a.y, SF64_ROUND_DOWN);
    return sf64x2(sf64_add(a.x, sf64(x.lo, x.hi + SF64_SIGN)),
            sf64_add(a.y, sf64(x_2.lo, x_2.hi + SF64_SIGN)));
}
fn sf64x2_sqrt(a: sf64x2) -> sf64x2 {
    return sf64x2(sf64_sqrt_r(a.x, SF64_ROUND_NEAREST), sf64_sqrt_r(a.y, SF64_ROUND_NEAREST));
}
fn sf64x2_min(a: sf64x2, b: sf64x2) -> sf64x2 { return sf64x2(sf64_min(a.x, b.x), sf64_min(a.y, b.y)); }
fn sf64x2_max(a: sf64x2, b: sf64x2) -> sf64x2 { return sf64x2(sf64_max(a.x, b.x), sf64_max(a.y, b.y)); }
fn sf64x2_fma(a: sf64x2, b: sf64x2, c: sf64x2) -> sf64x2 {
    return sf64x2(sf64_fma_r(a.x, b.x, c.x, SF64_ROUND_NEAREST),
            sf64_fma_r(a.y, b.y, c.y, SF64_ROUND_NEAREST));
}
fn sf64x2_mix(a: sf64x2, b: sf64x2, c: sf64x2) -> sf64x2 {
    return sf64x2(sf64_add(sf64_mul(a.x, sf64_add(sf64(0u, SF64_ONE), sf64(c.x.lo, c.x.hi + SF64_SIGN))),
            sf64_mul(b.x, c.x)),
            sf64_add(sf64_mul(a.y, sf64_add(sf64(0u, SF64_ONE), sf64(c.y.lo, c.y.hi + SF64_SIGN))),
            sf64_mul(b.y, c.y)));
}
fn sf64x2_clamp(a: sf64x2, b: sf64x2, c: sf64x2) -> sf64x2 {
    return sf64x2(sf64_min(sf64_max(a.x, b.x), c.x), sf64_min(sf64_max(a.y, b.y), c.y));
}
fn sf64x2_eq(a: sf64x2, b: sf64x2) -> bool { return sf64_eq(a.x, b.x) & sf64_eq(a.y, b.y); }
fn sf64x2_equal(a: sf64x2, b: sf64x2) -> sf64_bool2 {
    return sf64_bool2(sf64_eq(a.x, b.x), sf64_eq(a.y, b.y));
}
fn sf64x2_not_equal(a: sf64x2, b: sf64x2) -> sf64_bool2 {
    return sf64_bool2(!sf64_eq(a.x, b.x), !sf64_eq(a.y, b.y));
}
fn sf64x2_less(a: sf64x2, b: sf64x2) -> sf64_bool2 {
    return sf64_bool2(sf64_lt(a.x, b.x), sf64_lt(a.y, b.y));
}
fn sf64x2_less_equal(a: sf64x2, b: sf64x2) -> sf64_bool2 {
    return sf64_bool2(sf64_le(a.x, b.x), sf64_le(a.y, b.y));
}
fn sf64x2_greater(a: sf64x2, b: sf64x2) -> sf64_bool2 {
    return sf64_bool2(sf64_lt(b.x, a.x), sf64_lt(b.y, a.y));
}
fn sf64x2_greater_equal(a: sf64x2, b: sf64x2) -> sf64_bool2 {
    return sf64_bool2(sf64_le(b.x, a.x), sf64_le(b.y, a.y));
}
fn sf64x2_select(conditions: sf64_bool2, if_true: sf64x2, if_false: sf64x2) -> sf64x2 {
    return sf64x2(sf64(select(if_false.x.lo, if_true.x.lo, conditions.x),
            select(if_false.x.hi, if_true.x.hi, conditions.x)),
            sf64(select(if_false.y.lo, if_true.y.lo, conditions.y),
            select(if_false.y.hi, if_true.y.hi, conditions.y)));
}
fn sf64x2_mix_scalar(a: sf64x2, b: sf64x2, t: sf64) -> sf64x2 { return sf64x2_mix(a, b, sf64x2(t, t)); }
fn sf64x2_clamp_scalar(a: sf64x2, low: sf64, high: sf64) -> sf64x2 {
    return sf64x2(sf64_min(sf64_max(a.x, low), high), sf64_min(sf64_max(a.y, low), high));
}
fn sf64x2_from_f32(a: sf64_float2) -> sf64x2 {
    return sf64x2(sf64_from_f32_bits(sf64_float_to_word(a.x)), sf64_from_f32_bits(sf64_float_to_word(a.y)));
}
fn sf64x2_to_f32(a: sf64x2) -> sf64_float2 {
    return sf64_float2(sf64_float_from_word(sf64_to_f32_bits_r(a.x, SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(a.y, SF64_ROUND_NEAREST)));
}
fn sf64x2_dot(a: sf64x2, b: sf64x2) -> sf64 { return sf64_add(sf64_mul(a.x, b.x), sf64_mul(a.y, b.y)); }
fn sf64x2_length(a: sf64x2) -> sf64 {
    return sf64_sqrt_r(sf64_add(sf64_mul(a.x, a.x), sf64_mul(a.y, a.y)), SF64_ROUND_NEAREST);
}
fn sf64x2_distance(a: sf64x2, b: sf64x2) -> sf64 {
    let a_x: sf64 = sf64_add(a.x, sf64(b.x.lo, b.x.hi + SF64_SIGN));
    let a_y: sf64 = sf64_add(a.y, sf64(b.y.lo, b.y.hi + SF64_SIGN));
    return sf64_sqrt_r(sf64_add(sf64_mul(a_x, a_x), sf64_mul(a_y, a_y)), SF64_ROUND_NEAREST);
}
fn sf64x2_normalize(a: sf64x2) -> sf64x2 {
    let a_x: sf64 = sf64_sqrt_r(sf64_add(sf64_mul(a.x, a.x), sf64_mul(a.y, a.y)), SF64_ROUND_NEAREST);
    return sf64x2(sf64_div_r(a.x, a_x, SF64_ROUND_NEAREST), sf64_div_r(a.y, a_x, SF64_ROUND_NEAREST));
}

fn sf64x3_add(a: sf64x3, b: sf64x3) -> sf64x3 {
    return sf64x3(sf64_add(a.x, b.x), sf64_add(a.y, b.y), sf64_add(a.z, b.z), sf64(0u, 0u));
}
fn sf64x3_add_scalar(a: sf64x3, s: sf64) -> sf64x3 {
    return sf64x3(sf64_add(a.x, s), sf64_add(a.y, s), sf64_add(a.z, s), sf64(0u, 0u));
}
fn sf64x3_sub(a: sf64x3, b: sf64x3) -> sf64x3 {
    return sf64x3(sf64_add(a.x, sf64(b.x.lo, b.x.hi + SF64_SIGN)),
            sf64_add(a.y, sf64(b.y.lo, b.y.hi + SF64_SIGN)), sf64_add(a.z, sf64(b.z.lo, b.z.hi + SF64_SIGN)),
            sf64(0u, 0u));
}
fn sf64x3_sub_scalar(a: sf64x3, s: sf64) -> sf64x3 {
    let x_hi: u32 = s.hi + SF64_SIGN;
    return sf64x3(sf64_add(a.x, sf64(s.lo, x_hi)), sf64_add(a.y, sf64(s.lo, x_hi)),
            sf64_add(a.z, sf64(s.lo, x_hi)), sf64(0u, 0u));
}
fn sf64x3_mul(a: sf64x3, b: sf64x3) -> sf64x3 {
    return sf64x3(sf64_mul(a.x, b.x), sf64_mul(a.y, b.y), sf64_mul(a.z, b.z), sf64(0u, 0u));
}
fn sf64x3_mul_scalar(a: sf64x3, s: sf64) -> sf64x3 {
    return sf64x3(sf64_mul(a.x, s), sf64_mul(a.y, s), sf64_mul(a.z, s), sf64(0u, 0u));
}
fn sf64x3_div(a: sf64x3, b: sf64x3) -> sf64x3 {
    return sf64x3(sf64_div_r(a.x, b.x, SF64_ROUND_NEAREST), sf64_div_r(a.y, b.y, SF64_ROUND_NEAREST),
            sf64_div_r(a.z, b.z, SF64_ROUND_NEAREST), sf64(0u, 0u));
}
fn sf64x3_div_scalar(a: sf64x3, s: sf64) -> sf64x3 {
    return sf64x3(sf64_div_r(a.x, s, SF64_ROUND_NEAREST), sf64_div_r(a.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(a.z, s, SF64_ROUND_NEAREST), sf64(0u, 0u));
}
fn sf64x3_neg(a: sf64x3) -> sf64x3 {
    return sf64x3(sf64(a.x.lo, a.x.hi + SF64_SIGN), sf64(a.y.lo, a.y.hi + SF64_SIGN),
            sf64(a.z.lo, a.z.hi + SF64_SIGN), sf64(0u, 0u));
}
fn sf64x3_abs(a: sf64x3) -> sf64x3 {
    return sf64x3(sf64(a.x.lo, a.x.hi & SF64_MAGNITUDE), sf64(a.y.lo, a.y.hi & SF64_MAGNITUDE),
            sf64(a.z.lo, a.z.hi & SF64_MAGNITUDE), sf64(0u, 0u));
}
fn sf64x3_floor(a: sf64x3) -> sf64x3 {
    return sf64x3(sf64_rint_r(a.x, SF64_ROUND_DOWN), sf64_rint_r(a.y, SF64_ROUND_DOWN),
            sf64_rint_r(a.z, SF64_ROUND_DOWN), sf64(0u, 0u));
}
fn sf64x3_ceil(a: sf64x3) -> sf64x3 {
    return sf64x3(sf64_rint_r(a.x, SF64_ROUND_UP), sf64_rint_r(a.y, SF64_ROUND_UP),
            sf64_rint_r(a.z, SF64_ROUND_UP), sf64(0u, 0u));
}
fn sf64x3_fract(a: sf64x3) -> sf64x3 {
    let x: sf64 = sf64_rint_r(a.x, SF64_ROUND_DOWN);
    let x_2: sf64 = sf64_rint_r(a.y, SF64_ROUND_DOWN);
    let x_3: sf64 = sf64_rint_r(a.z, SF64_ROUND_DOWN);
    return sf64x3(sf64_add(a.x, sf64(x.lo, x.hi + SF64_SIGN)),
            sf64_add(a.y, sf64(x_2.lo, x_2.hi + SF64_SIGN)), sf64_add(a.z, sf64(x_3.lo, x_3.hi + SF64_SIGN)),
            sf64(0u, 0u));
}
fn sf64x3_sqrt(a: sf64x3) -> sf64x3 {
    return sf64x3(sf64_sqrt_r(a.x, SF64_ROUND_NEAREST), sf64_sqrt_r(a.y, SF64_ROUND_NEAREST),
            sf64_sqrt_r(a.z, SF64_ROUND_NEAREST), sf64(0u, 0u));
}
fn sf64x3_min(a: sf64x3, b: sf64x3) -> sf64x3 {
    return sf64x3(sf64_min(a.x, b.x), sf64_min(a.y, b.y), sf64_min(a.z, b.z), sf64(0u, 0u));
}
fn sf64x3_max(a: sf64x3, b: sf64x3) -> sf64x3 {
    return sf64x3(sf64_max(a.x, b.x), sf64_max(a.y, b.y), sf64_max(a.z, b.z), sf64(0u, 0u));
}
fn sf64x3_fma(a: sf64x3, b: sf64x3, c: sf64x3) -> sf64x3 {
    return sf64x3(sf64_fma_r(a.x, b.x, c.x, SF64_ROUND_NEAREST),
            sf64_fma_r(a.y, b.y, c.y, SF64_ROUND_NEAREST), sf64_fma_r(a.z, b.z, c.z, SF64_ROUND_NEAREST),
            sf64(0u, 0u));
}
fn sf64x3_mix(a: sf64x3, b: sf64x3, c: sf64x3) -> sf64x3 {
    return sf64x3(sf64_add(sf64_mul(a.x, sf64_add(sf64(0u, SF64_ONE), sf64(c.x.lo, c.x.hi + SF64_SIGN))),
            sf64_mul(b.x, c.x)),
            sf64_add(sf64_mul(a.y, sf64_add(sf64(0u, SF64_ONE), sf64(c.y.lo, c.y.hi + SF64_SIGN))),
            sf64_mul(b.y, c.y)),
            sf64_add(sf64_mul(a.z, sf64_add(sf64(0u, SF64_ONE), sf64(c.z.lo, c.z.hi + SF64_SIGN))),
            sf64_mul(b.z, c.z)), sf64(0u, 0u));
}
fn sf64x3_clamp(a: sf64x3, b: sf64x3, c: sf64x3) -> sf64x3 {
    return sf64x3(sf64_min(sf64_max(a.x, b.x), c.x), sf64_min(sf64_max(a.y, b.y), c.y),
            sf64_min(sf64_max(a.z, b.z), c.z), sf64(0u, 0u));
}
fn sf64x3_eq(a: sf64x3, b: sf64x3) -> bool {
    return sf64_eq(a.x, b.x) & sf64_eq(a.y, b.y) & sf64_eq(a.z, b.z);
}
fn sf64x3_equal(a: sf64x3, b: sf64x3) -> sf64_bool3 {
    return sf64_bool3(sf64_eq(a.x, b.x), sf64_eq(a.y, b.y), sf64_eq(a.z, b.z));
}
fn sf64x3_not_equal(a: sf64x3, b: sf64x3) -> sf64_bool3 {
    return sf64_bool3(!sf64_eq(a.x, b.x), !sf64_eq(a.y, b.y), !sf64_eq(a.z, b.z));
}
fn sf64x3_less(a: sf64x3, b: sf64x3) -> sf64_bool3 {
    return sf64_bool3(sf64_lt(a.x, b.x), sf64_lt(a.y, b.y), sf64_lt(a.z, b.z));
}
fn sf64x3_less_equal(a: sf64x3, b: sf64x3) -> sf64_bool3 {
    return sf64_bool3(sf64_le(a.x, b.x), sf64_le(a.y, b.y), sf64_le(a.z, b.z));
}
fn sf64x3_greater(a: sf64x3, b: sf64x3) -> sf64_bool3 {
    return sf64_bool3(sf64_lt(b.x, a.x), sf64_lt(b.y, a.y), sf64_lt(b.z, a.z));
}
fn sf64x3_greater_equal(a: sf64x3, b: sf64x3) -> sf64_bool3 {
    return sf64_bool3(sf64_le(b.x, a.x), sf64_le(b.y, a.y), sf64_le(b.z, a.z));
}
fn sf64x3_select(conditions: sf64_bool3, if_true: sf64x3, if_false: sf64x3) -> sf64x3 {
    return sf64x3(sf64(select(if_false.x.lo, if_true.x.lo, conditions.x),
            select(if_false.x.hi, if_true.x.hi, conditions.x)),
            sf64(select(if_false.y.lo, if_true.y.lo, conditions.y),
            select(if_false.y.hi, if_true.y.hi, conditions.y)),
            sf64(select(if_false.z.lo, if_true.z.lo, conditions.z),
            select(if_false.z.hi, if_true.z.hi, conditions.z)), sf64(0u, 0u));
}
fn sf64x3_mix_scalar(a: sf64x3, b: sf64x3, t: sf64) -> sf64x3 {
    return sf64x3_mix(a, b, sf64x3(t, t, t, sf64(0u, 0u)));
}
fn sf64x3_clamp_scalar(a: sf64x3, low: sf64, high: sf64) -> sf64x3 {
    return sf64x3(sf64_min(sf64_max(a.x, low), high), sf64_min(sf64_max(a.y, low), high),
            sf64_min(sf64_max(a.z, low), high), sf64(0u, 0u));
}
fn sf64x3_from_f32(a: sf64_float3) -> sf64x3 {
    return sf64x3(sf64_from_f32_bits(sf64_float_to_word(a.x)), sf64_from_f32_bits(sf64_float_to_word(a.y)),
            sf64_from_f32_bits(sf64_float_to_word(a.z)), sf64(0u, 0u));
}
fn sf64x3_to_f32(a: sf64x3) -> sf64_float3 {
    return sf64_float3(sf64_float_from_word(sf64_to_f32_bits_r(a.x, SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(a.y, SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(a.z, SF64_ROUND_NEAREST)));
}
fn sf64x3_dot(a: sf64x3, b: sf64x3) -> sf64 {
    return sf64_add(sf64_add(sf64_mul(a.x, b.x), sf64_mul(a.y, b.y)), sf64_mul(a.z, b.z));
}
fn sf64x3_length(a: sf64x3) -> sf64 {
    return sf64_sqrt_r(sf64_add(sf64_add(sf64_mul(a.x, a.x), sf64_mul(a.y, a.y)), sf64_mul(a.z, a.z)),
            SF64_ROUND_NEAREST);
}
fn sf64x3_distance(a: sf64x3, b: sf64x3) -> sf64 {
    let a_x: sf64 = sf64_add(a.x, sf64(b.x.lo, b.x.hi + SF64_SIGN));
    let a_y: sf64 = sf64_add(a.y, sf64(b.y.lo, b.y.hi + SF64_SIGN));
    let a_z: sf64 = sf64_add(a.z, sf64(b.z.lo, b.z.hi + SF64_SIGN));
    return sf64_sqrt_r(sf64_add(sf64_add(sf64_mul(a_x, a_x), sf64_mul(a_y, a_y)), sf64_mul(a_z, a_z)),
            SF64_ROUND_NEAREST);
}
fn sf64x3_normalize(a: sf64x3) -> sf64x3 {
    let a_x: sf64 = sf64_sqrt_r(sf64_add(sf64_add(sf64_mul(a.x, a.x), sf64_mul(a.y, a.y)),
            sf64_mul(a.z, a.z)), SF64_ROUND_NEAREST);
    return sf64x3(sf64_div_r(a.x, a_x, SF64_ROUND_NEAREST), sf64_div_r(a.y, a_x, SF64_ROUND_NEAREST),
            sf64_div_r(a.z, a_x, SF64_ROUND_NEAREST), sf64(0u, 0u));
}

fn sf64x4_add(a: sf64x4, b: sf64x4) -> sf64x4 {
    return sf64x4(sf64_add(a.x, b.x), sf64_add(a.y, b.y), sf64_add(a.z, b.z), sf64_add(a.w, b.w));
}
fn sf64x4_add_scalar(a: sf64x4, s: sf64) -> sf64x4 {
    return sf64x4(sf64_add(a.x, s), sf64_add(a.y, s), sf64_add(a.z, s), sf64_add(a.w, s));
}
fn sf64x4_sub(a: sf64x4, b: sf64x4) -> sf64x4 {
    return sf64x4(sf64_add(a.x, sf64(b.x.lo, b.x.hi + SF64_SIGN)),
            sf64_add(a.y, sf64(b.y.lo, b.y.hi + SF64_SIGN)), sf64_add(a.z, sf64(b.z.lo, b.z.hi + SF64_SIGN)),
            sf64_add(a.w, sf64(b.w.lo, b.w.hi + SF64_SIGN)));
}
fn sf64x4_sub_scalar(a: sf64x4, s: sf64) -> sf64x4 {
    let x_hi: u32 = s.hi + SF64_SIGN;
    return sf64x4(sf64_add(a.x, sf64(s.lo, x_hi)), sf64_add(a.y, sf64(s.lo, x_hi)),
            sf64_add(a.z, sf64(s.lo, x_hi)), sf64_add(a.w, sf64(s.lo, x_hi)));
}
fn sf64x4_mul(a: sf64x4, b: sf64x4) -> sf64x4 {
    return sf64x4(sf64_mul(a.x, b.x), sf64_mul(a.y, b.y), sf64_mul(a.z, b.z), sf64_mul(a.w, b.w));
}
fn sf64x4_mul_scalar(a: sf64x4, s: sf64) -> sf64x4 {
    return sf64x4(sf64_mul(a.x, s), sf64_mul(a.y, s), sf64_mul(a.z, s), sf64_mul(a.w, s));
}
fn sf64x4_div(a: sf64x4, b: sf64x4) -> sf64x4 {
    return sf64x4(sf64_div_r(a.x, b.x, SF64_ROUND_NEAREST), sf64_div_r(a.y, b.y, SF64_ROUND_NEAREST),
            sf64_div_r(a.z, b.z, SF64_ROUND_NEAREST), sf64_div_r(a.w, b.w, SF64_ROUND_NEAREST));
}
fn sf64x4_div_scalar(a: sf64x4, s: sf64) -> sf64x4 {
    return sf64x4(sf64_div_r(a.x, s, SF64_ROUND_NEAREST), sf64_div_r(a.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(a.z, s, SF64_ROUND_NEAREST), sf64_div_r(a.w, s, SF64_ROUND_NEAREST));
}
fn sf64x4_neg(a: sf64x4) -> sf64x4 {
    return sf64x4(sf64(a.x.lo, a.x.hi + SF64_SIGN), sf64(a.y.lo, a.y.hi + SF64_SIGN),
            sf64(a.z.lo, a.z.hi + SF64_SIGN), sf64(a.w.lo, a.w.hi + SF64_SIGN));
}
fn sf64x4_abs(a: sf64x4) -> sf64x4 {
    return sf64x4(sf64(a.x.lo, a.x.hi & SF64_MAGNITUDE), sf64(a.y.lo, a.y.hi & SF64_MAGNITUDE),
            sf64(a.z.lo, a.z.hi & SF64_MAGNITUDE), sf64(a.w.lo, a.w.hi & SF64_MAGNITUDE));
}
fn sf64x4_floor(a: sf64x4) -> sf64x4 {
    return sf64x4(sf64_rint_r(a.x, SF64_ROUND_DOWN), sf64_rint_r(a.y, SF64_ROUND_DOWN),
            sf64_rint_r(a.z, SF64_ROUND_DOWN), sf64_rint_r(a.w, SF64_ROUND_DOWN));
}
fn sf64x4_ceil(a: sf64x4) -> sf64x4 {
    return sf64x4(sf64_rint_r(a.x, SF64_ROUND_UP), sf64_rint_r(a.y, SF64_ROUND_UP),
            sf64_rint_r(a.z, SF64_ROUND_UP), sf64_rint_r(a.w, SF64_ROUND_UP));
}
fn sf64x4_fract(a: sf64x4) -> sf64x4 {
    let x: sf64 = sf64_rint_r(a.x, SF64_ROUND_DOWN);
    let x_2: sf64 = sf64_rint_r(a.y, SF64_ROUND_DOWN);
    let x_3: sf64 = sf64_rint_r(a.z, SF64_ROUND_DOWN);
    let x_4: sf64 = sf64_rint_r(a.w, SF64_ROUND_DOWN);
    return sf64x4(sf64_add(a.x, sf64(x.lo, x.hi + SF64_SIGN)),
            sf64_add(a.y, sf64(x_2.lo, x_2.hi + SF64_SIGN)), sf64_add(a.z, sf64(x_3.lo, x_3.hi + SF64_SIGN)),
            sf64_add(a.w, sf64(x_4.lo, x_4.hi + SF64_SIGN)));
}
fn sf64x4_sqrt(a: sf64x4) -> sf64x4 {
    return sf64x4(sf64_sqrt_r(a.x, SF64_ROUND_NEAREST), sf64_sqrt_r(a.y, SF64_ROUND_NEAREST),
            sf64_sqrt_r(a.z, SF64_ROUND_NEAREST), sf64_sqrt_r(a.w, SF64_ROUND_NEAREST));
}
fn sf64x4_min(a: sf64x4, b: sf64x4) -> sf64x4 {
    return sf64x4(sf64_min(a.x, b.x), sf64_min(a.y, b.y), sf64_min(a.z, b.z), sf64_min(a.w, b.w));
}
fn sf64x4_max(a: sf64x4, b: sf64x4) -> sf64x4 {
    return sf64x4(sf64_max(a.x, b.x), sf64_max(a.y, b.y), sf64_max(a.z, b.z), sf64_max(a.w, b.w));
}
fn sf64x4_fma(a: sf64x4, b: sf64x4, c: sf64x4) -> sf64x4 {
    return sf64x4(sf64_fma_r(a.x, b.x, c.x, SF64_ROUND_NEAREST),
            sf64_fma_r(a.y, b.y, c.y, SF64_ROUND_NEAREST), sf64_fma_r(a.z, b.z, c.z, SF64_ROUND_NEAREST),
            sf64_fma_r(a.w, b.w, c.w, SF64_ROUND_NEAREST));
}
fn sf64x4_mix(a: sf64x4, b: sf64x4, c: sf64x4) -> sf64x4 {
    return sf64x4(sf64_add(sf64_mul(a.x, sf64_add(sf64(0u, SF64_ONE), sf64(c.x.lo, c.x.hi + SF64_SIGN))),
            sf64_mul(b.x, c.x)),
            sf64_add(sf64_mul(a.y, sf64_add(sf64(0u, SF64_ONE), sf64(c.y.lo, c.y.hi + SF64_SIGN))),
            sf64_mul(b.y, c.y)),
            sf64_add(sf64_mul(a.z, sf64_add(sf64(0u, SF64_ONE), sf64(c.z.lo, c.z.hi + SF64_SIGN))),
            sf64_mul(b.z, c.z)),
            sf64_add(sf64_mul(a.w, sf64_add(sf64(0u, SF64_ONE), sf64(c.w.lo, c.w.hi + SF64_SIGN))),
            sf64_mul(b.w, c.w)));
}
fn sf64x4_clamp(a: sf64x4, b: sf64x4, c: sf64x4) -> sf64x4 {
    return sf64x4(sf64_min(sf64_max(a.x, b.x), c.x), sf64_min(sf64_max(a.y, b.y), c.y),
            sf64_min(sf64_max(a.z, b.z), c.z), sf64_min(sf64_max(a.w, b.w), c.w));
}
fn sf64x4_eq(a: sf64x4, b: sf64x4) -> bool {
    return sf64_eq(a.x, b.x) & sf64_eq(a.y, b.y) & sf64_eq(a.z, b.z) & sf64_eq(a.w, b.w);
}
fn sf64x4_equal(a: sf64x4, b: sf64x4) -> sf64_bool4 {
    return sf64_bool4(sf64_eq(a.x, b.x), sf64_eq(a.y, b.y), sf64_eq(a.z, b.z), sf64_eq(a.w, b.w));
}
fn sf64x4_not_equal(a: sf64x4, b: sf64x4) -> sf64_bool4 {
    return sf64_bool4(!sf64_eq(a.x, b.x), !sf64_eq(a.y, b.y), !sf64_eq(a.z, b.z), !sf64_eq(a.w, b.w));
}
fn sf64x4_less(a: sf64x4, b: sf64x4) -> sf64_bool4 {
    return sf64_bool4(sf64_lt(a.x, b.x), sf64_lt(a.y, b.y), sf64_lt(a.z, b.z), sf64_lt(a.w, b.w));
}
fn sf64x4_less_equal(a: sf64x4, b: sf64x4) -> sf64_bool4 {
    return sf64_bool4(sf64_le(a.x, b.x), sf64_le(a.y, b.y), sf64_le(a.z, b.z), sf64_le(a.w, b.w));
}
fn sf64x4_greater(a: sf64x4, b: sf64x4) -> sf64_bool4 {
    return sf64_bool4(sf64_lt(b.x, a.x), sf64_lt(b.y, a.y), sf64_lt(b.z, a.z), sf64_lt(b.w, a.w));
}
fn sf64x4_greater_equal(a: sf64x4, b: sf64x4) -> sf64_bool4 {
    return sf64_bool4(sf64_le(b.x, a.x), sf64_le(b.y, a.y), sf64_le(b.z, a.z), sf64_le(b.w, a.w));
}
fn sf64x4_select(conditions: sf64_bool4, if_true: sf64x4, if_false: sf64x4) -> sf64x4 {
    return sf64x4(sf64(select(if_false.x.lo, if_true.x.lo, conditions.x),
            select(if_false.x.hi, if_true.x.hi, conditions.x)),
            sf64(select(if_false.y.lo, if_true.y.lo, conditions.y),
            select(if_false.y.hi, if_true.y.hi, conditions.y)),
            sf64(select(if_false.z.lo, if_true.z.lo, conditions.z),
            select(if_false.z.hi, if_true.z.hi, conditions.z)),
            sf64(select(if_false.w.lo, if_true.w.lo, conditions.w),
            select(if_false.w.hi, if_true.w.hi, conditions.w)));
}
fn sf64x4_mix_scalar(a: sf64x4, b: sf64x4, t: sf64) -> sf64x4 { return sf64x4_mix(a, b, sf64x4(t, t, t, t)); }
fn sf64x4_clamp_scalar(a: sf64x4, low: sf64, high: sf64) -> sf64x4 {
    return sf64x4(sf64_min(sf64_max(a.x, low), high), sf64_min(sf64_max(a.y, low), high),
            sf64_min(sf64_max(a.z, low), high), sf64_min(sf64_max(a.w, low), high));
}
fn sf64x4_from_f32(a: sf64_float4) -> sf64x4 {
    return sf64x4(sf64_from_f32_bits(sf64_float_to_word(a.x)), sf64_from_f32_bits(sf64_float_to_word(a.y)),
            sf64_from_f32_bits(sf64_float_to_word(a.z)), sf64_from_f32_bits(sf64_float_to_word(a.w)));
}
fn sf64x4_to_f32(a: sf64x4) -> sf64_float4 {
    return sf64_float4(sf64_float_from_word(sf64_to_f32_bits_r(a.x, SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(a.y, SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(a.z, SF64_ROUND_NEAREST)),
            sf64_float_from_word(sf64_to_f32_bits_r(a.w, SF64_ROUND_NEAREST)));
}
fn sf64x4_dot(a: sf64x4, b: sf64x4) -> sf64 {
    return sf64_add(sf64_add(sf64_add(sf64_mul(a.x, b.x), sf64_mul(a.y, b.y)), sf64_mul(a.z, b.z)),
            sf64_mul(a.w, b.w));
}
fn sf64x4_length(a: sf64x4) -> sf64 {
    return sf64_sqrt_r(sf64_add(sf64_add(sf64_add(sf64_mul(a.x, a.x), sf64_mul(a.y, a.y)),
            sf64_mul(a.z, a.z)), sf64_mul(a.w, a.w)), SF64_ROUND_NEAREST);
}
fn sf64x4_distance(a: sf64x4, b: sf64x4) -> sf64 {
    let a_x: sf64 = sf64_add(a.x, sf64(b.x.lo, b.x.hi + SF64_SIGN));
    let a_y: sf64 = sf64_add(a.y, sf64(b.y.lo, b.y.hi + SF64_SIGN));
    let a_z: sf64 = sf64_add(a.z, sf64(b.z.lo, b.z.hi + SF64_SIGN));
    let a_w: sf64 = sf64_add(a.w, sf64(b.w.lo, b.w.hi + SF64_SIGN));
    return sf64_sqrt_r(sf64_add(sf64_add(sf64_add(sf64_mul(a_x, a_x), sf64_mul(a_y, a_y)),
            sf64_mul(a_z, a_z)), sf64_mul(a_w, a_w)), SF64_ROUND_NEAREST);
}
fn sf64x4_normalize(a: sf64x4) -> sf64x4 {
    let a_x: sf64 = sf64_sqrt_r(sf64_add(sf64_add(sf64_add(sf64_mul(a.x, a.x), sf64_mul(a.y, a.y)),
            sf64_mul(a.z, a.z)), sf64_mul(a.w, a.w)), SF64_ROUND_NEAREST);
    return sf64x4(sf64_div_r(a.x, a_x, SF64_ROUND_NEAREST), sf64_div_r(a.y, a_x, SF64_ROUND_NEAREST),
            sf64_div_r(a.z, a_x, SF64_ROUND_NEAREST), sf64_div_r(a.w, a_x, SF64_ROUND_NEAREST));
}

fn sf64x3_cross(a: sf64x3, b: sf64x3) -> sf64x3 {
    let x: sf64 = sf64_mul(a.z, b.y);
    let x_2: sf64 = sf64_mul(a.x, b.z);
    let x_3: sf64 = sf64_mul(a.y, b.x);
    return sf64x3(sf64_add(sf64_mul(a.y, b.z), sf64(x.lo, x.hi + SF64_SIGN)),
            sf64_add(sf64_mul(a.z, b.x), sf64(x_2.lo, x_2.hi + SF64_SIGN)),
            sf64_add(sf64_mul(a.x, b.y), sf64(x_3.lo, x_3.hi + SF64_SIGN)), sf64(0u, 0u));
}

// ==== Matrices =============================================================================================

// ---- 2 by 2

fn sf64x2x2_of(x: sf64x2, y: sf64x2) -> sf64x2x2 { return sf64x2x2(x, y); }
fn sf64x2x2_add(a: sf64x2x2, b: sf64x2x2) -> sf64x2x2 {
    return sf64x2x2(sf64x2(sf64_add(a.x.x, b.x.x), sf64_add(a.x.y, b.x.y)),
            sf64x2(sf64_add(a.y.x, b.y.x), sf64_add(a.y.y, b.y.y)));
}
fn sf64x2x2_sub(a: sf64x2x2, b: sf64x2x2) -> sf64x2x2 {
    return sf64x2x2(sf64x2(sf64_add(a.x.x, sf64(b.x.x.lo, b.x.x.hi + SF64_SIGN)),
            sf64_add(a.x.y, sf64(b.x.y.lo, b.x.y.hi + SF64_SIGN))),
            sf64x2(sf64_add(a.y.x, sf64(b.y.x.lo, b.y.x.hi + SF64_SIGN)),
            sf64_add(a.y.y, sf64(b.y.y.lo, b.y.y.hi + SF64_SIGN))));
}
fn sf64x2x2_neg(a: sf64x2x2) -> sf64x2x2 {
    return sf64x2x2(sf64x2(sf64(a.x.x.lo, a.x.x.hi + SF64_SIGN), sf64(a.x.y.lo, a.x.y.hi + SF64_SIGN)),
            sf64x2(sf64(a.y.x.lo, a.y.x.hi + SF64_SIGN), sf64(a.y.y.lo, a.y.y.hi + SF64_SIGN)));
}
fn sf64x2x2_eq(a: sf64x2x2, b: sf64x2x2) -> bool {
    return sf64_eq(a.x.x, b.x.x) & sf64_eq(a.x.y, b.x.y) & (sf64_eq(a.y.x, b.y.x) & sf64_eq(a.y.y, b.y.y));
}
fn sf64x2x2_mul_scalar(m: sf64x2x2, s: sf64) -> sf64x2x2 {
    return sf64x2x2(sf64x2(sf64_mul(m.x.x, s), sf64_mul(m.x.y, s)),
            sf64x2(sf64_mul(m.y.x, s), sf64_mul(m.y.y, s)));
}
fn sf64x2x2_div_scalar(m: sf64x2x2, s: sf64) -> sf64x2x2 {
    return sf64x2x2(sf64x2(sf64_div_r(m.x.x, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.x.y, s, SF64_ROUND_NEAREST)),
            sf64x2(sf64_div_r(m.y.x, s, SF64_ROUND_NEAREST), sf64_div_r(m.y.y, s, SF64_ROUND_NEAREST)));
}
fn sf64x2x2_mul_vector(m: sf64x2x2, a: sf64x2) -> sf64x2 {
    return sf64x2(sf64_add(sf64_mul(m.x.x, a.x), sf64_mul(m.y.x, a.y)),
            sf64_add(sf64_mul(m.x.y, a.x), sf64_mul(m.y.y, a.y)));
}
fn sf64x2x2_vector_mul(a: sf64x2, m: sf64x2x2) -> sf64x2 {
    return sf64x2(sf64_add(sf64_mul(a.x, m.x.x), sf64_mul(a.y, m.x.y)),
            sf64_add(sf64_mul(a.x, m.y.x), sf64_mul(a.y, m.y.y)));
}
fn sf64x2x2_mul(m: sf64x2x2, n: sf64x2x2) -> sf64x2x2 {
    return sf64x2x2(sf64x2(sf64_add(sf64_mul(m.x.x, n.x.x), sf64_mul(m.y.x, n.x.y)),
            sf64_add(sf64_mul(m.x.y, n.x.x), sf64_mul(m.y.y, n.x.y))),
            sf64x2(sf64_add(sf64_mul(m.x.x, n.y.x), sf64_mul(m.y.x, n.y.y)),
            sf64_add(sf64_mul(m.x.y, n.y.x), sf64_mul(m.y.y, n.y.y))));
}

fn sf64x2x2_diagonal(s: sf64) -> sf64x2x2 {
    return sf64x2x2(sf64x2(s, sf64(0u, 0u)), sf64x2(sf64(0u, 0u), s));
}

fn sf64x2x2_transpose(m: sf64x2x2) -> sf64x2x2 {
    return sf64x2x2(sf64x2(m.x.x, m.y.x), sf64x2(m.x.y, m.y.y));
}

fn sf64x2x2_determinant(m: sf64x2x2) -> sf64 {
    let x: sf64 = sf64_mul(m.y.x, m.x.y);
    return sf64_add(sf64_mul(m.x.x, m.y.y), sf64(x.lo, x.hi + SF64_SIGN));
}

fn sf64x2x2_inverse(m: sf64x2x2) -> sf64x2x2 {
    let x: sf64 = sf64_mul(m.y.x, m.x.y);
    let divisors_x: sf64 = sf64_add(sf64_mul(m.x.x, m.y.y), sf64(x.lo, x.hi + SF64_SIGN));
    return sf64x2x2(sf64x2(sf64_div_r(m.y.y, divisors_x, SF64_ROUND_NEAREST),
            sf64_div_r(sf64(m.x.y.lo, m.x.y.hi + SF64_SIGN), divisors_x, SF64_ROUND_NEAREST)),
            sf64x2(sf64_div_r(sf64(m.y.x.lo, m.y.x.hi + SF64_SIGN), divisors_x, SF64_ROUND_NEAREST),
            sf64_div_r(m.x.x, divisors_x, SF64_ROUND_NEAREST)));
}

// ---- 3 by 3

fn sf64x3x3_of(x: sf64x3, y: sf64x3, z: sf64x3) -> sf64x3x3 { return sf64x3x3(x, y, z); }
fn sf64x3x3_add(a: sf64x3x3, b: sf64x3x3) -> sf64x3x3 {
    return sf64x3x3(sf64x3(sf64_add(a.x.x, b.x.x), sf64_add(a.x.y, b.x.y), sf64_add(a.x.z, b.x.z),
            sf64(0u, 0u)), sf64x3(sf64_add(a.y.x, b.y.x), sf64_add(a.y.y, b.y.y), sf64_add(a.y.z, b.y.z),
            sf64(0u, 0u)), sf64x3(sf64_add(a.z.x, b.z.x), sf64_add(a.z.y, b.z.y), sf64_add(a.z.z, b.z.z),
            sf64(0u, 0u)));
}
fn sf64x3x3_sub(a: sf64x3x3, b: sf64x3x3) -> sf64x3x3 {
    return sf64x3x3(sf64x3(sf64_add(a.x.x, sf64(b.x.x.lo, b.x.x.hi + SF64_SIGN)),
            sf64_add(a.x.y, sf64(b.x.y.lo, b.x.y.hi + SF64_SIGN)),
            sf64_add(a.x.z, sf64(b.x.z.lo, b.x.z.hi + SF64_SIGN)), sf64(0u, 0u)),
            sf64x3(sf64_add(a.y.x, sf64(b.y.x.lo, b.y.x.hi + SF64_SIGN)),
            sf64_add(a.y.y, sf64(b.y.y.lo, b.y.y.hi + SF64_SIGN)),
            sf64_add(a.y.z, sf64(b.y.z.lo, b.y.z.hi + SF64_SIGN)), sf64(0u, 0u)),
            sf64x3(sf64_add(a.z.x, sf64(b.z.x.lo, b.z.x.hi + SF64_SIGN)),
            sf64_add(a.z.y, sf64(b.z.y.lo, b.z.y.hi + SF64_SIGN)),
            sf64_add(a.z.z, sf64(b.z.z.lo, b.z.z.hi + SF64_SIGN)), sf64(0u, 0u)));
}
fn sf64x3x3_neg(a: sf64x3x3) -> sf64x3x3 {
    return sf64x3x3(sf64x3(sf64(a.x.x.lo, a.x.x.hi + SF64_SIGN), sf64(a.x.y.lo, a.x.y.hi + SF64_SIGN),
            sf64(a.x.z.lo, a.x.z.hi + SF64_SIGN), sf64(0u, 0u)),
            sf64x3(sf64(a.y.x.lo, a.y.x.hi + SF64_SIGN), sf64(a.y.y.lo, a.y.y.hi + SF64_SIGN),
            sf64(a.y.z.lo, a.y.z.hi + SF64_SIGN), sf64(0u, 0u)),
            sf64x3(sf64(a.z.x.lo, a.z.x.hi + SF64_SIGN), sf64(a.z.y.lo, a.z.y.hi + SF64_SIGN),
            sf64(a.z.z.lo, a.z.z.hi + SF64_SIGN), sf64(0u, 0u)));
}
fn sf64x3x3_eq(a: sf64x3x3, b: sf64x3x3) -> bool {
    let a_2: bool = sf64_eq(a.x.x, b.x.x) & sf64_eq(a.x.y, b.x.y) & sf64_eq(a.x.z, b.x.z) &
            (sf64_eq(a.y.x, b.y.x) & sf64_eq(a.y.y, b.y.y) & sf64_eq(a.y.z, b.y.z));
    return a_2 & (sf64_eq(a.z.x, b.z.x) & sf64_eq(a.z.y, b.z.y) & sf64_eq(a.z.z, b.z.z));
}
fn sf64x3x3_mul_scalar(m: sf64x3x3, s: sf64) -> sf64x3x3 {
    return sf64x3x3(sf64x3(sf64_mul(m.x.x, s), sf64_mul(m.x.y, s), sf64_mul(m.x.z, s), sf64(0u, 0u)),
            sf64x3(sf64_mul(m.y.x, s), sf64_mul(m.y.y, s), sf64_mul(m.y.z, s), sf64(0u, 0u)),
            sf64x3(sf64_mul(m.z.x, s), sf64_mul(m.z.y, s), sf64_mul(m.z.z, s), sf64(0u, 0u)));
}
fn sf64x3x3_div_scalar(m: sf64x3x3, s: sf64) -> sf64x3x3 {
    return sf64x3x3(sf64x3(sf64_div_r(m.x.x, s, SF64_ROUND_NEAREST), sf64_div_r(m.x.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.x.z, s, SF64_ROUND_NEAREST), sf64(0u, 0u)),
            sf64x3(sf64_div_r(m.y.x, s, SF64_ROUND_NEAREST), sf64_div_r(m.y.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.y.z, s, SF64_ROUND_NEAREST), sf64(0u, 0u)),
            sf64x3(sf64_div_r(m.z.x, s, SF64_ROUND_NEAREST), sf64_div_r(m.z.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.z.z, s, SF64_ROUND_NEAREST), sf64(0u, 0u)));
}
fn sf64x3x3_mul_vector(m: sf64x3x3, a: sf64x3) -> sf64x3 {
    return sf64x3(sf64_add(sf64_add(sf64_mul(m.x.x, a.x), sf64_mul(m.y.x, a.y)), sf64_mul(m.z.x, a.z)),
            sf64_add(sf64_add(sf64_mul(m.x.y, a.x), sf64_mul(m.y.y, a.y)), sf64_mul(m.z.y, a.z)),
            sf64_add(sf64_add(sf64_mul(m.x.z, a.x), sf64_mul(m.y.z, a.y)), sf64_mul(m.z.z, a.z)),
            sf64(0u, 0u));
}
fn sf64x3x3_vector_mul(a: sf64x3, m: sf64x3x3) -> sf64x3 {
    return sf64x3(sf64_add(sf64_add(sf64_mul(a.x, m.x.x), sf64_mul(a.y, m.x.y)), sf64_mul(a.z, m.x.z)),
            sf64_add(sf64_add(sf64_mul(a.x, m.y.x), sf64_mul(a.y, m.y.y)), sf64_mul(a.z, m.y.z)),
            sf64_add(sf64_add(sf64_mul(a.x, m.z.x), sf64_mul(a.y, m.z.y)), sf64_mul(a.z, m.z.z)),
            sf64(0u, 0u));
}
fn sf64x3x3_mul(m: sf64x3x3, n: sf64x3x3) -> sf64x3x3 {
    return sf64x3x3(sf64x3x3_mul_vector(m, n.x), sf64x3x3_mul_vector(m, n.y), sf64x3x3_mul_vector(m, n.z));
}

fn sf64x3x3_diagonal(s: sf64) -> sf64x3x3 {
    return sf64x3x3(sf64x3(s, sf64(0u, 0u), sf64(0u, 0u), sf64(0u, 0u)),
            sf64x3(sf64(0u, 0u), s, sf64(0u, 0u), sf64(0u, 0u)),
            sf64x3(sf64(0u, 0u), sf64(0u, 0u), s, sf64(0u, 0u)));
}

fn sf64x3x3_transpose(m: sf64x3x3) -> sf64x3x3 {
    return sf64x3x3(sf64x3(m.x.x, m.y.x, m.z.x, sf64(0u, 0u)), sf64x3(m.x.y, m.y.y, m.z.y, sf64(0u, 0u)),
            sf64x3(m.x.z, m.y.z, m.z.z, sf64(0u, 0u)));
}

fn sf64x3x3_determinant(m: sf64x3x3) -> sf64 {
    let b: sf64x3 = sf64x3_cross(m.y, m.z);
    return sf64_add(sf64_add(sf64_mul(m.x.x, b.x), sf64_mul(m.x.y, b.y)), sf64_mul(m.x.z, b.z));
}

fn sf64x3x3_inverse(m: sf64x3x3) -> sf64x3x3 {
    let cofactors_x: sf64x3 = sf64x3_cross(m.y, m.z);
    let cofactors_y: sf64x3 = sf64x3_cross(m.z, m.x);
    let cofactors_z: sf64x3 = sf64x3_cross(m.x, m.y);
    return sf64x3x3_div_scalar(sf64x3x3(sf64x3(cofactors_x.x, cofactors_y.x, cofactors_z.x, sf64(0u, 0u)),
            sf64x3(cofactors_x.y, cofactors_y.y, cofactors_z.y, sf64(0u, 0u)),
            sf64x3(cofactors_x.z, cofactors_y.z, cofactors_z.z, sf64(0u, 0u))),
            sf64_add(sf64_add(sf64_mul(m.x.x, cofactors_x.x), sf64_mul(m.x.y, cofactors_x.y)),
            sf64_mul(m.x.z, cofactors_x.z)));
}

// ---- 4 by 4

fn sf64x4x4_of(x: sf64x4, y: sf64x4, z: sf64x4, w: sf64x4) -> sf64x4x4 { return sf64x4x4(x, y, z, w); }
fn sf64x4x4_add(a: sf64x4x4, b: sf64x4x4) -> sf64x4x4 {
    return sf64x4x4(sf64x4(sf64_add(a.x.x, b.x.x), sf64_add(a.x.y, b.x.y), sf64_add(a.x.z, b.x.z),
            sf64_add(a.x.w, b.x.w)),
            sf64x4(sf64_add(a.y.x, b.y.x), sf64_add(a.y.y, b.y.y), sf64_add(a.y.z, b.y.z),
            sf64_add(a.y.w, b.y.w)),
            sf64x4(sf64_add(a.z.x, b.z.x), sf64_add(a.z.y, b.z.y), sf64_add(a.z.z, b.z.z),
            sf64_add(a.z.w, b.z.w)),
            sf64x4(sf64_add(a.w.x, b.w.x), sf64_add(a.w.y, b.w.y), sf64_add(a.w.z, b.w.z),
            sf64_add(a.w.w, b.w.w)));
}
fn sf64x4x4_sub(a: sf64x4x4, b: sf64x4x4) -> sf64x4x4 {
    return sf64x4x4(sf64x4(sf64_add(a.x.x, sf64(b.x.x.lo, b.x.x.hi + SF64_SIGN)),
            sf64_add(a.x.y, sf64(b.x.y.lo, b.x.y.hi + SF64_SIGN)),
            sf64_add(a.x.z, sf64(b.x.z.lo, b.x.z.hi + SF64_SIGN)),
            sf64_add(a.x.w, sf64(b.x.w.lo, b.x.w.hi + SF64_SIGN))),
            sf64x4(sf64_add(a.y.x, sf64(b.y.x.lo, b.y.x.hi + SF64_SIGN)),
            sf64_add(a.y.y, sf64(b.y.y.lo, b.y.y.hi + SF64_SIGN)),
            sf64_add(a.y.z, sf64(b.y.z.lo, b.y.z.hi + SF64_SIGN)),
            sf64_add(a.y.w, sf64(b.y.w.lo, b.y.w.hi + SF64_SIGN))),
            sf64x4(sf64_add(a.z.x, sf64(b.z.x.lo, b.z.x.hi + SF64_SIGN)),
            sf64_add(a.z.y, sf64(b.z.y.lo, b.z.y.hi + SF64_SIGN)),
            sf64_add(a.z.z, sf64(b.z.z.lo, b.z.z.hi + SF64_SIGN)),
            sf64_add(a.z.w, sf64(b.z.w.lo, b.z.w.hi + SF64_SIGN))),
            sf64x4(sf64_add(a.w.x, sf64(b.w.x.lo, b.w.x.hi + SF64_SIGN)),
            sf64_add(a.w.y, sf64(b.w.y.lo, b.w.y.hi + SF64_SIGN)),
            sf64_add(a.w.z, sf64(b.w.z.lo, b.w.z.hi + SF64_SIGN)),
            sf64_add(a.w.w, sf64(b.w.w.lo, b.w.w.hi + SF64_SIGN))));
}
fn sf64x4x4_neg(a: sf64x4x4) -> sf64x4x4 {
    return sf64x4x4(sf64x4(sf64(a.x.x.lo, a.x.x.hi + SF64_SIGN), sf64(a.x.y.lo, a.x.y.hi + SF64_SIGN),
            sf64(a.x.z.lo, a.x.z.hi + SF64_SIGN), sf64(a.x.w.lo, a.x.w.hi + SF64_SIGN)),
            sf64x4(sf64(a.y.x.lo, a.y.x.hi + SF64_SIGN), sf64(a.y.y.lo, a.y.y.hi + SF64_SIGN),
            sf64(a.y.z.lo, a.y.z.hi + SF64_SIGN), sf64(a.y.w.lo, a.y.w.hi + SF64_SIGN)),
            sf64x4(sf64(a.z.x.lo, a.z.x.hi + SF64_SIGN), sf64(a.z.y.lo, a.z.y.hi + SF64_SIGN),
            sf64(a.z.z.lo, a.z.z.hi + SF64_SIGN), sf64(a.z.w.lo, a.z.w.hi + SF64_SIGN)),
            sf64x4(sf64(a.w.x.lo, a.w.x.hi + SF64_SIGN), sf64(a.w.y.lo, a.w.y.hi + SF64_SIGN),
            sf64(a.w.z.lo, a.w.z.hi + SF64_SIGN), sf64(a.w.w.lo, a.w.w.hi + SF64_SIGN)));
}
fn sf64x4x4_eq(a: sf64x4x4, b: sf64x4x4) -> bool {
    let a_2: bool = sf64_eq(a.x.x, b.x.x) & sf64_eq(a.x.y, b.x.y) & sf64_eq(a.x.z, b.x.z) &
            sf64_eq(a.x.w, b.x.w) &
            (sf64_eq(a.y.x, b.y.x) & sf64_eq(a.y.y, b.y.y) & sf64_eq(a.y.z, b.y.z) & sf64_eq(a.y.w, b.y.w));
    let t1: bool = a_2 & (sf64_eq(a.z.x, b.z.x) & sf64_eq(a.z.y, b.z.y) & sf64_eq(a.z.z, b.z.z) &
            sf64_eq(a.z.w, b.z.w)) &
            (sf64_eq(a.w.x, b.w.x) & sf64_eq(a.w.y, b.w.y) & sf64_eq(a.w.z, b.w.z) & sf64_eq(a.w.w, b.w.w));
    return t1;
}
fn sf64x4x4_mul_scalar(m: sf64x4x4, s: sf64) -> sf64x4x4 {
    return sf64x4x4(sf64x4(sf64_mul(m.x.x, s), sf64_mul(m.x.y, s), sf64_mul(m.x.z, s), sf64_mul(m.x.w, s)),
            sf64x4(sf64_mul(m.y.x, s), sf64_mul(m.y.y, s), sf64_mul(m.y.z, s), sf64_mul(m.y.w, s)),
            sf64x4(sf64_mul(m.z.x, s), sf64_mul(m.z.y, s), sf64_mul(m.z.z, s), sf64_mul(m.z.w, s)),
            sf64x4(sf64_mul(m.w.x, s), sf64_mul(m.w.y, s), sf64_mul(m.w.z, s), sf64_mul(m.w.w, s)));
}
fn sf64x4x4_div_scalar(m: sf64x4x4, s: sf64) -> sf64x4x4 {
    return sf64x4x4(sf64x4(sf64_div_r(m.x.x, s, SF64_ROUND_NEAREST), sf64_div_r(m.x.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.x.z, s, SF64_ROUND_NEAREST), sf64_div_r(m.x.w, s, SF64_ROUND_NEAREST)),
            sf64x4(sf64_div_r(m.y.x, s, SF64_ROUND_NEAREST), sf64_div_r(m.y.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.y.z, s, SF64_ROUND_NEAREST), sf64_div_r(m.y.w, s, SF64_ROUND_NEAREST)),
            sf64x4(sf64_div_r(m.z.x, s, SF64_ROUND_NEAREST), sf64_div_r(m.z.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.z.z, s, SF64_ROUND_NEAREST), sf64_div_r(m.z.w, s, SF64_ROUND_NEAREST)),
            sf64x4(sf64_div_r(m.w.x, s, SF64_ROUND_NEAREST), sf64_div_r(m.w.y, s, SF64_ROUND_NEAREST),
            sf64_div_r(m.w.z, s, SF64_ROUND_NEAREST), sf64_div_r(m.w.w, s, SF64_ROUND_NEAREST)));
}
fn sf64x4x4_mul_vector(m: sf64x4x4, a: sf64x4) -> sf64x4 {
    return sf64x4(sf64_add(sf64_add(sf64_add(sf64_mul(m.x.x, a.x), sf64_mul(m.y.x, a.y)),
            sf64_mul(m.z.x, a.z)), sf64_mul(m.w.x, a.w)),
            sf64_add(sf64_add(sf64_add(sf64_mul(m.x.y, a.x), sf64_mul(m.y.y, a.y)), sf64_mul(m.z.y, a.z)),
            sf64_mul(m.w.y, a.w)),
            sf64_add(sf64_add(sf64_add(sf64_mul(m.x.z, a.x), sf64_mul(m.y.z, a.y)), sf64_mul(m.z.z, a.z)),
            sf64_mul(m.w.z, a.w)),
            sf64_add(sf64_add(sf64_add(sf64_mul(m.x.w, a.x), sf64_mul(m.y.w, a.y)), sf64_mul(m.z.w, a.z)),
            sf64_mul(m.w.w, a.w)));
}
fn sf64x4x4_vector_mul(a: sf64x4, m: sf64x4x4) -> sf64x4 {
    return sf64x4(sf64_add(sf64_add(sf64_add(sf64_mul(a.x, m.x.x), sf64_mul(a.y, m.x.y)),
            sf64_mul(a.z, m.x.z)), sf64_mul(a.w, m.x.w)),
            sf64_add(sf64_add(sf64_add(sf64_mul(a.x, m.y.x), sf64_mul(a.y, m.y.y)), sf64_mul(a.z, m.y.z)),
            sf64_mul(a.w, m.y.w)),
            sf64_add(sf64_add(sf64_add(sf64_mul(a.x, m.z.x), sf64_mul(a.y, m.z.y)), sf64_mul(a.z, m.z.z)),
            sf64_mul(a.w, m.z.w)),
            sf64_add(sf64_add(sf64_add(sf64_mul(a.x, m.w.x), sf64_mul(a.y, m.w.y)), sf64_mul(a.z, m.w.z)),
            sf64_mul(a.w, m.w.w)));
}
fn sf64x4x4_mul(m: sf64x4x4, n: sf64x4x4) -> sf64x4x4 {
    return sf64x4x4(sf64x4x4_mul_vector(m, n.x), sf64x4x4_mul_vector(m, n.y), sf64x4x4_mul_vector(m, n.z),
            sf64x4x4_mul_vector(m, n.w));
}

fn sf64x4x4_diagonal(s: sf64) -> sf64x4x4 {
    return sf64x4x4(sf64x4(s, sf64(0u, 0u), sf64(0u, 0u), sf64(0u, 0u)),
            sf64x4(sf64(0u, 0u), s, sf64(0u, 0u), sf64(0u, 0u)),
            sf64x4(sf64(0u, 0u), sf64(0u, 0u), s, sf64(0u, 0u)),
            sf64x4(sf64(0u, 0u), sf64(0u, 0u), sf64(0u, 0u), s));
}

fn sf64x4x4_transpose(m: sf64x4x4) -> sf64x4x4 {
    return sf64x4x4(sf64x4(m.x.x, m.y.x, m.z.x, m.w.x), sf64x4(m.x.y, m.y.y, m.z.y, m.w.y),
            sf64x4(m.x.z, m.y.z, m.z.z, m.w.z), sf64x4(m.x.w, m.y.w, m.z.w, m.w.w));
}

// The six 2 by 2 minors of two columns: those without the last row, and those with it.
struct sf64_minors {
    upper: sf64x3,
    lower: sf64x3,
}

fn sf64x4x4_determinant(m: sf64x4x4) -> sf64 {
    let minors_upper: sf64x3 = sf64x3_cross(sf64x3(m.x.x, m.x.y, m.x.z, sf64(0u, 0u)),
            sf64x3(m.y.x, m.y.y, m.y.z, sf64(0u, 0u)));
    let a_x: sf64 = sf64_mul(m.y.x, m.x.w);
    let a_y: sf64 = sf64_mul(m.y.y, m.x.w);
    let a_z: sf64 = sf64_mul(m.y.z, m.x.w);
    let minors_upper_2: sf64x3 = sf64x3_cross(sf64x3(m.z.x, m.z.y, m.z.z, sf64(0u, 0u)),
            sf64x3(m.w.x, m.w.y, m.w.z, sf64(0u, 0u)));
    let a_x_2: sf64 = sf64_mul(m.w.x, m.z.w);
    let a_y_2: sf64 = sf64_mul(m.w.y, m.z.w);
    let a_z_2: sf64 = sf64_mul(m.w.z, m.z.w);
    let t1: sf64 = sf64_add(sf64_add(sf64_mul(minors_upper.x,
            sf64_add(sf64_mul(m.z.x, m.w.w), sf64(a_x_2.lo, a_x_2.hi + SF64_SIGN))),
            sf64_mul(minors_upper.y, sf64_add(sf64_mul(m.z.y, m.w.w), sf64(a_y_2.lo, a_y_2.hi + SF64_SIGN)))),
            sf64_mul(minors_upper.z, sf64_add(sf64_mul(m.z.z, m.w.w), sf64(a_z_2.lo, a_z_2.hi + SF64_SIGN))));
    let t2: sf64 = sf64_add(sf64_add(sf64_mul(minors_upper_2.x,
            sf64_add(sf64_mul(m.x.x, m.y.w), sf64(a_x.lo, a_x.hi + SF64_SIGN))),
            sf64_mul(minors_upper_2.y, sf64_add(sf64_mul(m.x.y, m.y.w), sf64(a_y.lo, a_y.hi + SF64_SIGN)))),
            sf64_mul(minors_upper_2.z, sf64_add(sf64_mul(m.x.z, m.y.w), sf64(a_z.lo, a_z.hi + SF64_SIGN))));
    return sf64_add(t1, t2);
}

fn sf64x4x4_inverse(m: sf64x4x4) -> sf64x4x4 {
    let left_upper: sf64x3 = sf64x3_cross(sf64x3(m.x.x, m.x.y, m.x.z, sf64(0u, 0u)),
            sf64x3(m.y.x, m.y.y, m.y.z, sf64(0u, 0u)));
    let a_x: sf64 = sf64_mul(m.y.x, m.x.w);
    let a_y: sf64 = sf64_mul(m.y.y, m.x.w);
    let a_z: sf64 = sf64_mul(m.y.z, m.x.w);
    let left_lower_x: sf64 = sf64_add(sf64_mul(m.x.x, m.y.w), sf64(a_x.lo, a_x.hi + SF64_SIGN));
    let left_lower_y: sf64 = sf64_add(sf64_mul(m.x.y, m.y.w), sf64(a_y.lo, a_y.hi + SF64_SIGN));
    let left_lower_z: sf64 = sf64_add(sf64_mul(m.x.z, m.y.w), sf64(a_z.lo, a_z.hi + SF64_SIGN));
    let right_upper: sf64x3 = sf64x3_cross(sf64x3(m.z.x, m.z.y, m.z.z, sf64(0u, 0u)),
            sf64x3(m.w.x, m.w.y, m.w.z, sf64(0u, 0u)));
    let a_x_2: sf64 = sf64_mul(m.w.x, m.z.w);
    let a_y_2: sf64 = sf64_mul(m.w.y, m.z.w);
    let a_z_2: sf64 = sf64_mul(m.w.z, m.z.w);
    let right_lower_x: sf64 = sf64_add(sf64_mul(m.z.x, m.w.w), sf64(a_x_2.lo, a_x_2.hi + SF64_SIGN));
    let right_lower_y: sf64 = sf64_add(sf64_mul(m.z.y, m.w.w), sf64(a_y_2.lo, a_y_2.hi + SF64_SIGN));
    let right_lower_z: sf64 = sf64_add(sf64_mul(m.z.z, m.w.w), sf64(a_z_2.lo, a_z_2.hi + SF64_SIGN));
    let a: sf64x3 = sf64x3_cross(sf64x3(m.y.x, m.y.y, m.y.z, sf64(0u, 0u)),
            sf64x3(right_lower_x, right_lower_y, right_lower_z, sf64(0u, 0u)));
    let x: sf64 = sf64_add(sf64_add(sf64_mul(m.y.x, right_upper.x), sf64_mul(m.y.y, right_upper.y)),
            sf64_mul(m.y.z, right_upper.z));
    let top_x_hi: u32 = m.x.x.hi + SF64_SIGN;
    let top_y_hi: u32 = m.x.y.hi + SF64_SIGN;
    let top_z_hi: u32 = m.x.z.hi + SF64_SIGN;
    let a_w_hi: u32 = m.x.w.hi + SF64_SIGN;
    let a_2: sf64x3 = sf64x3_cross(sf64x3(sf64(m.x.x.lo, top_x_hi), sf64(m.x.y.lo, top_y_hi),
            sf64(m.x.z.lo, top_z_hi), sf64(0u, 0u)),
            sf64x3(right_lower_x, right_lower_y, right_lower_z, sf64(0u, 0u)));
    let x_2: sf64 = sf64_add(sf64_add(sf64_mul(sf64(m.x.x.lo, top_x_hi), right_upper.x),
            sf64_mul(sf64(m.x.y.lo, top_y_hi), right_upper.y)),
            sf64_mul(sf64(m.x.z.lo, top_z_hi), right_upper.z));
    let a_3: sf64x3 = sf64x3_cross(sf64x3(m.w.x, m.w.y, m.w.z, sf64(0u, 0u)),
            sf64x3(left_lower_x, left_lower_y, left_lower_z, sf64(0u, 0u)));
    let x_3: sf64 = sf64_add(sf64_add(sf64_mul(m.w.x, left_upper.x), sf64_mul(m.w.y, left_upper.y)),
            sf64_mul(m.w.z, left_upper.z));
    let top_x_hi_2: u32 = m.z.x.hi + SF64_SIGN;
    let top_y_hi_2: u32 = m.z.y.hi + SF64_SIGN;
    let top_z_hi_2: u32 = m.z.z.hi + SF64_SIGN;
    let a_w_hi_2: u32 = m.z.w.hi + SF64_SIGN;
    let a_4: sf64x3 = sf64x3_cross(sf64x3(sf64(m.z.x.lo, top_x_hi_2), sf64(m.z.y.lo, top_y_hi_2),
            sf64(m.z.z.lo, top_z_hi_2), sf64(0u, 0u)),
            sf64x3(left_lower_x, left_lower_y, left_lower_z, sf64(0u, 0u)));
    let x_4: sf64 = sf64_add(sf64_add(sf64_mul(sf64(m.z.x.lo, top_x_hi_2), left_upper.x),
            sf64_mul(sf64(m.z.y.lo, top_y_hi_2), left_upper.y)),
            sf64_mul(sf64(m.z.z.lo, top_z_hi_2), left_upper.z));
    let t1: sf64 = sf64_add(sf64_add(sf64_add(sf64_mul(left_upper.x, right_lower_x),
            sf64_mul(left_upper.y, right_lower_y)), sf64_mul(left_upper.z, right_lower_z)),
            sf64_add(sf64_add(sf64_mul(right_upper.x, left_lower_x), sf64_mul(right_upper.y, left_lower_y)),
            sf64_mul(right_upper.z, left_lower_z)));
    let t2: sf64x4x4 = sf64x4x4_div_scalar(sf64x4x4(sf64x4(sf64_add(a.x, sf64_mul(right_upper.x, m.y.w)),
            sf64_add(a_2.x, sf64_mul(right_upper.x, sf64(m.x.w.lo, a_w_hi))),
            sf64_add(a_3.x, sf64_mul(left_upper.x, m.w.w)),
            sf64_add(a_4.x, sf64_mul(left_upper.x, sf64(m.z.w.lo, a_w_hi_2)))),
            sf64x4(sf64_add(a.y, sf64_mul(right_upper.y, m.y.w)),
            sf64_add(a_2.y, sf64_mul(right_upper.y, sf64(m.x.w.lo, a_w_hi))),
            sf64_add(a_3.y, sf64_mul(left_upper.y, m.w.w)),
            sf64_add(a_4.y, sf64_mul(left_upper.y, sf64(m.z.w.lo, a_w_hi_2)))),
            sf64x4(sf64_add(a.z, sf64_mul(right_upper.z, m.y.w)),
            sf64_add(a_2.z, sf64_mul(right_upper.z, sf64(m.x.w.lo, a_w_hi))),
            sf64_add(a_3.z, sf64_mul(left_upper.z, m.w.w)),
            sf64_add(a_4.z, sf64_mul(left_upper.z, sf64(m.z.w.lo, a_w_hi_2)))),
            sf64x4(sf64(x.lo, x.hi + SF64_SIGN), sf64(x_2.lo, x_2.hi + SF64_SIGN),
            sf64(x_3.lo, x_3.hi + SF64_SIGN), sf64(x_4.lo, x_4.hi + SF64_SIGN))), t1);
    return t2;
}

// ==== Complex arithmetic ===================================================================================

fn sf64_complex_add(z: sf64_complex, w: sf64_complex) -> sf64_complex {
    return sf64_complex(sf64_add(z.re, w.re), sf64_add(z.im, w.im));
}

fn sf64_complex_sub(z: sf64_complex, w: sf64_complex) -> sf64_complex {
    return sf64_complex(sf64_add(z.re, sf64(w.re.lo, w.re.hi + SF64_SIGN)),
            sf64_add(z.im, sf64(w.im.lo, w.im.hi + SF64_SIGN)));
}

fn sf64_complex_mul(z: sf64_complex, w: sf64_complex) -> sf64_complex {
    let x: sf64 = sf64_mul(z.im, w.im);
    return sf64_complex(sf64_add(sf64_mul(z.re, w.re), sf64(x.lo, x.hi + SF64_SIGN)),
            sf64_add(sf64_mul(z.re, w.im), sf64_mul(z.im, w.re)));
}

fn sf64_complex_add_scalar(z: sf64_complex, s: sf64) -> sf64_complex {
    return sf64_complex(sf64_add(z.re, s), z.im);
}

fn sf64_complex_sub_scalar(z: sf64_complex, s: sf64) -> sf64_complex {
    return sf64_complex(sf64_add(z.re, sf64(s.lo, s.hi + SF64_SIGN)), z.im);
}

fn sf64_complex_mul_scalar(z: sf64_complex, s: sf64) -> sf64_complex {
    return sf64_complex(sf64_mul(z.re, s), sf64_mul(z.im, s));
}

fn sf64_complex_div_scalar(z: sf64_complex, s: sf64) -> sf64_complex {
    return sf64_complex(sf64_div_r(z.re, s, SF64_ROUND_NEAREST), sf64_div_r(z.im, s, SF64_ROUND_NEAREST));
}

fn sf64_complex_neg(z: sf64_complex) -> sf64_complex {
    return sf64_complex(sf64(z.re.lo, z.re.hi + SF64_SIGN), sf64(z.im.lo, z.im.hi + SF64_SIGN));
}
fn sf64_complex_conj(z: sf64_complex) -> sf64_complex {
    return sf64_complex(z.re, sf64(z.im.lo, z.im.hi + SF64_SIGN));
}
fn sf64_complex_norm(z: sf64_complex) -> sf64 { return sf64_add(sf64_mul(z.re, z.re), sf64_mul(z.im, z.im)); }

fn sf64_complex_eq(z: sf64_complex, w: sf64_complex) -> bool {
    return sf64_eq(z.re, w.re) & sf64_eq(z.im, w.im);
}

fn sf64_complex_classify(z: sf64_complex) -> sf64_kind {
    let x_hi: u32 = z.re.hi & SF64_MAGNITUDE;
    let x_hi_2: u32 = z.im.hi & SF64_MAGNITUDE;
    let is_infinite: bool = ((x_hi_2 == SF64_EXPONENT) & (z.im.lo == 0u)) |
            ((x_hi == SF64_EXPONENT) & (z.re.lo == 0u));
    let is_nan: bool = sf64_unordered(z.re, z.im) & !is_infinite;
    return sf64_kind(bool((((x_hi | z.re.lo) == 0u) & ((x_hi_2 | z.im.lo) == 0u)) | is_nan),
            bool(is_infinite | is_nan));
}

// Gives a finite z as it is. For an infinite z it gives a finite number in the same direction.
fn sf64_complex_bearing(z: sf64_complex) -> sf64_complex {
    let re_is_infinite: bool = ((z.re.hi & SF64_MAGNITUDE) == SF64_EXPONENT) & (z.re.lo == 0u);
    let condition: bool = ((z.im.hi & SF64_MAGNITUDE) == SF64_EXPONENT) & (z.im.lo == 0u);
    let condition_2: bool = condition | re_is_infinite;
    return sf64_complex(sf64(select(z.re.lo, 0u, condition_2),
            select(z.re.hi, (select(0u, SF64_ONE, re_is_infinite) & SF64_MAGNITUDE) + (z.re.hi & SF64_SIGN),
            condition_2)), sf64(select(z.im.lo, 0u, condition_2),
            select(z.im.hi, (select(0u, SF64_ONE, condition) & SF64_MAGNITUDE) + (z.im.hi & SF64_SIGN),
            condition_2)));
}

// ==== Complex division =====================================================================================
//
// z / w is (z * conj(w)) / (w * conj(w)). Each of the three sums of products is worked out on integers, with
// an exponent of any size, and rounded once. So each part of the quotient has the error of three roundings.

// A finite number whose exponent has no limits. Its leading bit is at 62 if it comes from sf64_factor, and at
// 63 if it comes from sf64_sum_of_products.
struct sf64_term {
    significand: sf64_pair,
    exponent: i32,
    sign: u32,
}

fn sf64_factor(a: sf64) -> sf64_term {
    var magnitude_significand_lo: u32 = a.lo << 10u;
    var magnitude_significand_hi: u32 = (((a.hi & SF64_FRACTION) | SF64_HIDDEN) << 10u) | (a.lo >> 22u);
    var magnitude_exponent: i32 = i32((a.hi * 2u) >> 21u);
    if (SF64_BRANCH_FREE | (!((a.hi - SF64_HIDDEN) * 2u < 0xFFC00000u))) {
        let magnitude: sf64_fields = sf64_split_normalized(a, 10u);
        magnitude_significand_lo = magnitude.significand.lo;
        magnitude_significand_hi = magnitude.significand.hi;
        magnitude_exponent = magnitude.exponent;
    }
    return sf64_term(sf64_pair(magnitude_significand_lo, magnitude_significand_hi), magnitude_exponent,
            a.hi & SF64_SIGN);
}

// a * b + c * d, cut to 64 bits. The result's exponent has the bias 2 * SF64_BIAS - 3.
fn sf64_sum_of_products(a_significand_lo: u32, a_significand_hi: u32, a_exponent: i32, a_sign: u32,
        b_significand_lo: u32, b_significand_hi: u32, b_exponent: i32, b_sign: u32, c_significand_lo: u32,
        c_significand_hi: u32, c_exponent: i32, c_sign: u32, d_significand_lo: u32, d_significand_hi: u32,
        d_exponent: i32, d_sign: u32) -> sf64_term {
    let exponent: i32 = max(a_exponent + b_exponent, c_exponent + d_exponent);
    let first_sign: u32 = a_sign ^ b_sign;
    let second_sign: u32 = c_sign ^ d_sign;
    let count: i32 = max(min(exponent - a_exponent - b_exponent, 63i), 0i);
    let right: u32 = u32(count) & 31u;
    let top: i32 = i32(a_significand_hi) >> right;
    let condition: bool = u32(count) < 32u;
    let x_hi_hi: u32 = select(u32(i32(a_significand_hi) >> 31u), u32(top), condition);
    let x_hi_lo: u32 = select(u32(top),
            ((a_significand_hi * 2u) << (right ^ 31u)) | (a_significand_lo >> right), condition);
    let t1: u32 = x_hi_lo >> 16u;
    let t2: u32 = b_significand_lo & 0xFFFFu;
    let t3: u32 = x_hi_lo & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = b_significand_lo >> 16u;
    let first_lo_lo: u32 = x_hi_lo * b_significand_lo;
    let t5: u32 = b_significand_hi & 0xFFFFu;
    let first_2: u32 = t1 * t5 + ((t3 * t5) >> 16u);
    let t6: u32 = b_significand_hi >> 16u;
    let x_lo: u32 = x_hi_lo * b_significand_hi;
    let first_lo: u32 = x_lo + (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
    let first_hi: u32 = t1 * t6 + (first_2 >> 16u) + ((t3 * t6 + (first_2 & 0xFFFFu)) >> 16u) +
            u32(first_lo < x_lo);
    let t7: u32 = x_hi_hi >> 16u;
    let t8: u32 = x_hi_hi & 0xFFFFu;
    let first_3: u32 = t7 * t2 + ((t8 * t2) >> 16u);
    let x_lo_2: u32 = x_hi_hi * b_significand_lo;
    let first_lo_hi: u32 = x_lo_2 + first_lo;
    let second_hi: u32 = t7 * t4 + (first_3 >> 16u) + ((t8 * t4 + (first_3 & 0xFFFFu)) >> 16u) +
            u32(first_lo_hi < x_lo_2);
    let first_4: u32 = t7 * t5 + ((t8 * t5) >> 16u);
    let x_lo_3: u32 = x_hi_hi * b_significand_hi;
    let lo: u32 = x_lo_3 + first_hi;
    let x_hi: u32 = t7 * t6 + (first_4 >> 16u) + ((t8 * t6 + (first_4 & 0xFFFFu)) >> 16u) + u32(lo < x_lo_3);
    let first_hi_lo: u32 = lo + second_hi;
    let condition_2: bool = first_sign != second_sign;
    let count_2: i32 = max(min(exponent - c_exponent - d_exponent, 63i), 0i);
    let right_2: u32 = u32(count_2) & 31u;
    let top_2: i32 = i32(c_significand_hi) >> right_2;
    let condition_3: bool = u32(count_2) < 32u;
    let x_hi_hi_2: u32 = select(u32(i32(c_significand_hi) >> 31u), u32(top_2), condition_3);
    let x_hi_lo_2: u32 = select(u32(top_2),
            ((c_significand_hi * 2u) << (right_2 ^ 31u)) | (c_significand_lo >> right_2), condition_3);
    let factor_hi: u32 = select(x_hi_hi_2, 0u - x_hi_hi_2 - u32(0u < x_hi_lo_2), condition_2);
    let factor_lo: u32 = select(x_hi_lo_2, 0u - x_hi_lo_2, condition_2);
    let condition_4: bool = i32(factor_hi) < 0i;
    let excess_lo: u32 = select(0u, d_significand_lo, condition_4);
    let t9: u32 = factor_lo >> 16u;
    let t10: u32 = d_significand_lo & 0xFFFFu;
    let t11: u32 = factor_lo & 0xFFFFu;
    let first_5: u32 = t9 * t10 + ((t11 * t10) >> 16u);
    let t12: u32 = d_significand_lo >> 16u;
    let t13: u32 = d_significand_hi & 0xFFFFu;
    let first_6: u32 = t9 * t13 + ((t11 * t13) >> 16u);
    let t14: u32 = d_significand_hi >> 16u;
    let x_lo_4: u32 = factor_lo * d_significand_hi;
    let first_lo_2: u32 = x_lo_4 + (t9 * t12 + (first_5 >> 16u) + ((t11 * t12 + (first_5 & 0xFFFFu)) >> 16u));
    let first_hi_2: u32 = t9 * t14 + (first_6 >> 16u) + ((t11 * t14 + (first_6 & 0xFFFFu)) >> 16u) +
            u32(first_lo_2 < x_lo_4);
    let t15: u32 = factor_hi >> 16u;
    let t16: u32 = factor_hi & 0xFFFFu;
    let first_7: u32 = t15 * t10 + ((t16 * t10) >> 16u);
    let x_lo_5: u32 = factor_hi * d_significand_lo;
    let second_lo_hi: u32 = x_lo_5 + first_lo_2;
    let second_hi_2: u32 = t15 * t12 + (first_7 >> 16u) + ((t16 * t12 + (first_7 & 0xFFFFu)) >> 16u) +
            u32(second_lo_hi < x_lo_5);
    let first_8: u32 = t15 * t13 + ((t16 * t13) >> 16u);
    let x_lo_6: u32 = factor_hi * d_significand_hi;
    let lo_2: u32 = x_lo_6 + first_hi_2;
    let x_hi_2: u32 = t15 * t14 + (first_8 >> 16u) + ((t16 * t14 + (first_8 & 0xFFFFu)) >> 16u) +
            u32(lo_2 < x_lo_6);
    let second_hi_lo: u32 = lo_2 + second_hi_2;
    let sum_lo_lo: u32 = first_lo_lo + factor_lo * d_significand_lo;
    let t17: bool = sum_lo_lo < first_lo_lo;
    let sum_lo_hi: u32 = first_lo_hi + second_lo_hi + u32(t17);
    let lo_3: u32 = first_hi_lo + (second_hi_lo - excess_lo);
    let t18: u32 = x_hi + u32(first_hi_lo < lo) +
            (x_hi_2 + u32(second_hi_lo < lo_2) - select(0u, d_significand_hi, condition_4) -
            u32(second_hi_lo < excess_lo));
    let sum_hi_lo: u32 = lo_3 + u32((sum_lo_hi < first_lo_hi) | ((sum_lo_hi == first_lo_hi) & t17));
    let sum_hi_hi: u32 = t18 + u32(lo_3 < first_hi_lo) + u32(sum_hi_lo < lo_3);
    let negative: bool = i32(sum_hi_hi) < 0i;
    let hi_lo: u32 = sum_hi_lo + u32(((sum_lo_hi | sum_lo_lo) != 0u) & negative);
    let hi_hi: u32 = sum_hi_hi + u32(hi_lo < sum_hi_lo);
    let size_hi_hi: u32 = select(hi_hi, 0u - hi_hi - u32(0u < hi_lo), negative);
    let size_hi_lo: u32 = select(hi_lo, 0u - hi_lo, negative);
    let shift: u32 = u32(31i - sf64_top_bit(size_hi_hi)) & 31u;
    let t19: u32 = shift ^ 31u;
    let result_sign: u32 = (first_sign ^ sum_hi_hi) & SF64_SIGN;
    var result_significand_lo: u32 = (size_hi_lo << shift) |
            ((select(sum_lo_hi, 0u - sum_lo_hi - u32(0u < sum_lo_lo), negative) >> 1u) >> t19);
    var result_significand_hi: u32 = (size_hi_hi << shift) | ((size_hi_lo >> 1u) >> t19);
    var result_exponent: i32 = exponent - i32(shift);
    var result_sign_2: u32 = result_sign;
    if (SF64_BRANCH_FREE | (size_hi_hi == 0u)) {
        let x: sf64_unrounded = sf64_normalize_quad(sum_lo_lo, sum_lo_hi, sum_hi_lo, sum_hi_hi, exponent, 0u);
        result_significand_lo = x.significand.hi.lo;
        result_significand_hi = x.significand.hi.hi;
        result_exponent = x.exponent;
        result_sign_2 = select(result_sign, first_sign & second_sign, x.significand.hi.hi == 0u);
    }
    return sf64_term(sf64_pair(result_significand_lo, result_significand_hi), result_exponent, result_sign_2);
}

// x / y. Each operand gets half of the quotient's exponent, so only the division can overflow or underflow.
fn sf64_divide_sums(x_significand_lo: u32, x_significand_hi: u32, x_exponent: i32, x_sign: u32,
        y_significand_lo: u32, y_significand_hi: u32, y_exponent: i32, y_sign: u32) -> sf64 {
    let power: i32 = max(min(x_exponent - y_exponent, 1100i), -1100i);
    let share: i32 = power >> 1u;
    let significand_hi_lo: u32 = (x_significand_hi << 21u) | (x_significand_lo >> 11u);
    let lo: u32 = significand_hi_lo + u32(i32(x_significand_lo << 21u) < 0i);
    let a_hi: u32 = (x_significand_hi >> 11u) +
            (x_sign + (u32(i32(select(u32(share + SF64_BIAS), 1u, x_significand_hi == 0u)) - 1i) << 20u)) +
            u32(lo < significand_hi_lo);
    let significand_hi_lo_2: u32 = (y_significand_hi << 21u) | (y_significand_lo >> 11u);
    let lo_2: u32 = significand_hi_lo_2 + u32(i32(y_significand_lo << 21u) < 0i);
    let a_hi_2: u32 = (y_significand_hi >> 11u) +
            (y_sign + (u32(i32(select(u32(share - power + SF64_BIAS), 1u, y_significand_hi == 0u)) - 1i) <<
            20u)) + u32(lo_2 < significand_hi_lo_2);
    let quotient: sf64 = sf64_div_r(sf64(lo, a_hi), sf64(lo_2, a_hi_2), SF64_ROUND_NEAREST);
    var quotient_lo: u32 = quotient.lo;
    var quotient_hi: u32 = quotient.hi;
    if (SF64_BRANCH_FREE | (power >= 1023i)) {
        let condition: bool = ((quotient.hi & SF64_MAGNITUDE) == SF64_EXPONENT) & (quotient.lo == 0u) &
                (power - i32((x_significand_hi < y_significand_hi) |
                ((x_significand_hi == y_significand_hi) & (x_significand_lo < y_significand_lo))) < 1024i);
        quotient_lo = select(quotient.lo, 0xFFFFFFFFu, condition);
        quotient_hi = select(quotient.hi, (quotient.hi & SF64_SIGN) + 0x7FEFFFFFu, condition);
    }
    return sf64(quotient_lo, quotient_hi);
}

fn sf64_complex_div(z: sf64_complex, w: sf64_complex) -> sf64_complex {
    let t1: bool = ((z.re.hi - SF64_HIDDEN) * 2u < 0xFFC00000u) &
            ((z.im.hi - SF64_HIDDEN) * 2u < 0xFFC00000u) &
            (((w.re.hi - SF64_HIDDEN) * 2u < 0xFFC00000u) & ((w.im.hi - SF64_HIDDEN) * 2u < 0xFFC00000u));
    let unusual: bool = !t1;
    var dividend_re_lo: u32 = z.re.lo;
    var dividend_re_hi: u32 = z.re.hi;
    var dividend_im_lo: u32 = z.im.lo;
    var dividend_im_hi: u32 = z.im.hi;
    var divisor_re_lo: u32 = w.re.lo;
    var divisor_re_hi: u32 = w.re.hi;
    var divisor_im_lo: u32 = w.im.lo;
    var divisor_im_hi: u32 = w.im.hi;
    var power: i32 = 0i;
    if (SF64_BRANCH_FREE | (unusual)) {
        let dividend: sf64_complex = sf64_complex_bearing(z);
        let divisor: sf64_complex = sf64_complex_bearing(w);
        dividend_re_lo = dividend.re.lo;
        dividend_re_hi = dividend.re.hi;
        dividend_im_lo = dividend.im.lo;
        dividend_im_hi = dividend.im.hi;
        divisor_re_lo = divisor.re.lo;
        divisor_re_hi = divisor.re.hi;
        divisor_im_lo = divisor.im.lo;
        divisor_im_hi = divisor.im.hi;
        power = i32(select(0u, 0x2000u,
                (((z.im.hi & SF64_MAGNITUDE) == SF64_EXPONENT) & (z.im.lo == 0u)) |
                (((z.re.hi & SF64_MAGNITUDE) == SF64_EXPONENT) & (z.re.lo == 0u))));
    }
    let a: sf64_term = sf64_factor(sf64(dividend_re_lo, dividend_re_hi));
    let b: sf64_term = sf64_factor(sf64(dividend_im_lo, dividend_im_hi));
    let c: sf64_term = sf64_factor(sf64(divisor_re_lo, divisor_re_hi));
    let d: sf64_term = sf64_factor(sf64(divisor_im_lo, divisor_im_hi));
    let oblique: bool = !((c.significand.hi == d.significand.hi) & (c.significand.lo == d.significand.lo)) &
            !((c.significand.hi == 0u) | (d.significand.hi == 0u));
    let p_significand_hi: u32 = select(c.significand.hi & 0x40000000u, c.significand.hi, oblique);
    let p_significand_lo: u32 = select(0u, c.significand.lo, oblique);
    let q_significand_hi: u32 = select(d.significand.hi & 0x40000000u, d.significand.hi, oblique);
    let q_significand_lo: u32 = select(0u, d.significand.lo, oblique);
    let divisor_2: sf64_term = sf64_sum_of_products(c.significand.lo, c.significand.hi, c.exponent, c.sign,
            p_significand_lo, p_significand_hi, c.exponent, c.sign, d.significand.lo, d.significand.hi,
            d.exponent, d.sign, q_significand_lo, q_significand_hi, d.exponent, d.sign);
    let divisor_exponent: i32 = divisor_2.exponent - power;
    let t2: sf64_term = sf64_sum_of_products(a.significand.lo, a.significand.hi, a.exponent, a.sign,
            p_significand_lo, p_significand_hi, c.exponent, c.sign, b.significand.lo, b.significand.hi,
            b.exponent, b.sign, q_significand_lo, q_significand_hi, d.exponent, d.sign);
    let result_re: sf64 = sf64_divide_sums(t2.significand.lo, t2.significand.hi, t2.exponent, t2.sign,
            divisor_2.significand.lo, divisor_2.significand.hi, divisor_exponent, divisor_2.sign);
    let t3: sf64_term = sf64_sum_of_products(b.significand.lo, b.significand.hi, b.exponent, b.sign,
            p_significand_lo, p_significand_hi, c.exponent, c.sign, a.significand.lo, a.significand.hi,
            a.exponent, a.sign, q_significand_lo, q_significand_hi, d.exponent, d.sign ^ SF64_SIGN);
    let result_im: sf64 = sf64_divide_sums(t3.significand.lo, t3.significand.hi, t3.exponent, t3.sign,
            divisor_2.significand.lo, divisor_2.significand.hi, divisor_exponent, divisor_2.sign);
    var result_re_lo: u32 = result_re.lo;
    var result_re_hi: u32 = result_re.hi;
    var result_im_lo: u32 = result_im.lo;
    var result_im_hi: u32 = result_im.hi;
    if (SF64_BRANCH_FREE | (unusual)) {
        let divisor_kind: sf64_kind = sf64_complex_classify(w);
        let a_2: sf64_kind = sf64_complex_classify(z);
        let kind_zero: bool = a_2.zero | divisor_kind.infinite;
        let kind_infinite: bool = a_2.infinite | divisor_kind.zero;
        let by_zero: bool = divisor_kind.zero & !divisor_kind.infinite;
        let size_zero: bool = kind_zero & !by_zero;
        let condition: bool = i32(w.re.hi) < 0i;
        let direction_re_hi: u32 =
                select(result_re.hi, select(z.re.hi, z.re.hi + SF64_SIGN, condition), by_zero);
        let direction_im_hi: u32 =
                select(result_im.hi, select(z.im.hi, z.im.hi + SF64_SIGN, condition), by_zero);
        let sign: u32 = direction_re_hi & SF64_SIGN;
        let sign_2: u32 = direction_im_hi & SF64_SIGN;
        let condition_2: bool = kind_zero | kind_infinite;
        let result_re_hi_2: u32 = select(result_re.hi,
                select(sign | SF64_EXPONENT, select(sign, SF64_NAN, kind_infinite),
                size_zero | ((direction_re_hi & SF64_MAGNITUDE) -
                u32(select(result_re.lo, z.re.lo, by_zero) < 1u) >= SF64_EXPONENT)), condition_2);
        let result_im_hi_2: u32 = select(result_im.hi,
                select(sign_2 | SF64_EXPONENT, select(sign_2, SF64_NAN, kind_infinite),
                size_zero | ((direction_im_hi & SF64_MAGNITUDE) -
                u32(select(result_im.lo, z.im.lo, by_zero) < 1u) >= SF64_EXPONENT)), condition_2);
        result_re_lo = select(result_re.lo, 0u, condition_2);
        result_re_hi = result_re_hi_2;
        result_im_lo = select(result_im.lo, 0u, condition_2);
        result_im_hi = result_im_hi_2;
    }
    return sf64_complex(sf64(result_re_lo, result_re_hi), sf64(result_im_lo, result_im_hi));
}

// ==== Complex abs and sqrt =================================================================================

// The sum of the squares is rounded once. An even power of two is taken out of it before the root, and half
// that power is put back afterwards, so nothing overflows on the way.
fn sf64_complex_abs(z: sf64_complex) -> sf64 {
    let a: sf64_term = sf64_factor(z.re);
    let b: sf64_term = sf64_factor(z.im);
    let norm: sf64_term = sf64_sum_of_products(a.significand.lo, a.significand.hi, a.exponent, a.sign,
            a.significand.lo, a.significand.hi, a.exponent, a.sign, b.significand.lo, b.significand.hi,
            b.exponent, b.sign, b.significand.lo, b.significand.hi, b.exponent, b.sign);
    let power: i32 = norm.exponent - 2043i;
    let significand_hi_lo: u32 = (norm.significand.hi << 21u) | (norm.significand.lo >> 11u);
    let lo: u32 = significand_hi_lo + u32(i32(norm.significand.lo << 21u) < 0i);
    let a_hi: u32 = (norm.significand.hi >> 11u) +
            (norm.sign + (u32(i32(select(u32((power & 1i) + SF64_BIAS), 1u, norm.significand.hi == 0u)) -
            1i) << 20u)) + u32(lo < significand_hi_lo);
    let result: sf64 = sf64_ldexp_r(sf64_sqrt_r(sf64(lo, a_hi), SF64_ROUND_NEAREST), power >> 1u,
            SF64_ROUND_NEAREST);
    var result_lo: u32 = result.lo;
    var result_hi: u32 = result.hi;
    if (SF64_BRANCH_FREE |
            (!(((z.re.hi - SF64_HIDDEN) * 2u < 0xFFC00000u) &
            ((z.im.hi - SF64_HIDDEN) * 2u < 0xFFC00000u)))) {
        let kind: sf64_kind = sf64_complex_classify(z);
        result_lo = select(result.lo, 0u, kind.infinite);
        result_hi = select(result.hi, select(0x7FF00000u, select(0u, SF64_NAN, kind.infinite), kind.zero),
                kind.infinite);
    }
    return sf64(result_lo, result_hi);
}

// The root's larger part is sqrt((|re| + |z|) / 2), in which nothing cancels. The other part follows from
// that, since the product of the two is im / 2.
fn sf64_complex_sqrt(z: sf64_complex) -> sf64_complex {
    let power: i32 = (max(i32((z.re.hi * 2u) >> 21u), i32((z.im.hi * 2u) >> 21u)) - SF64_BIAS) & -2i;
    let power_2: i32 = -power;
    let w_re: sf64 = sf64_ldexp_r(z.re, power_2, SF64_ROUND_NEAREST);
    let root: sf64 = sf64_ldexp_r(sf64_sqrt_r(sf64_ldexp_r(sf64_add(sf64(w_re.lo, w_re.hi & SF64_MAGNITUDE),
            sf64_complex_abs(sf64_complex(w_re, sf64_ldexp_r(z.im, power_2, SF64_ROUND_NEAREST)))), -1i,
            SF64_ROUND_NEAREST), SF64_ROUND_NEAREST), power >> 1u, SF64_ROUND_NEAREST);
    let size_hi: u32 = z.im.hi & SF64_MAGNITUDE;
    let t1: bool = (size_hi == SF64_EXPONENT) & (z.im.lo == 0u);
    let condition: bool = t1 | (((z.re.hi & SF64_MAGNITUDE) == SF64_EXPONENT) & (z.re.lo == 0u));
    let larger_hi: u32 = select(root.hi, SF64_EXPONENT, condition);
    let larger_lo: u32 = select(root.lo, 0u, condition);
    let is_settled: bool = t1 | (((larger_hi & SF64_MAGNITUDE) | larger_lo) == 0u);
    let x: sf64 = sf64_div_r(sf64(z.im.lo, size_hi),
            sf64_ldexp_r(sf64(larger_lo, larger_hi), 1i, SF64_ROUND_NEAREST), SF64_ROUND_NEAREST);
    let smaller_hi: u32 = select(x.hi, size_hi, is_settled);
    let smaller_lo: u32 = select(x.lo, z.im.lo, is_settled);
    let is_left: bool = i32(z.re.hi) < 0i;
    let x_lo: u32 = select(smaller_lo, larger_lo, is_left);
    let x_hi: u32 = (select(smaller_hi, larger_hi, is_left) & SF64_MAGNITUDE) + (z.im.hi & SF64_SIGN);
    let x_hi_2: u32 = x_hi & SF64_MAGNITUDE;
    let condition_2: bool = (SF64_EXPONENT < x_hi_2) | ((SF64_EXPONENT == x_hi_2) & (0u < x_lo));
    return sf64_complex(sf64(select(larger_lo, smaller_lo, is_left), select(larger_hi, smaller_hi, is_left)),
            sf64(select(x_lo, 0u, condition_2), select(x_hi, SF64_NAN, condition_2)));
}
