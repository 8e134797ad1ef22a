// sf64: vectors, matrices and complex numbers for Metal 2.2 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_vector.h and metal/preludes/prelude_vector.metal.
// Do not edit it.
//
// Include it, or put its text between that of softfloat64.metal and yours. That file's options apply.
#ifndef SF64_VECTOR_METAL
#define SF64_VECTOR_METAL

#ifdef SF64_COMPAT_ONLY
#error "SF64_COMPAT_ONLY hides the names that this file needs"
#endif
#ifndef SF64_METAL
#include "softfloat64.metal"
#endif

SF64_DECLARE(sf64x2)
SF64_DECLARE(sf64x3)
SF64_DECLARE(sf64x4)
SF64_DECLARE(sf64x2x2)
SF64_DECLARE(sf64x3x3)
SF64_DECLARE(sf64x4x4)

// A vector casts to and from Metal's vector of float. It has constructors from integers too, which would
// otherwise reach it as such a vector, and lose digits.
#define SF64_CAST_EACH_2(Number, a) Number((a).x), Number((a).y)
#define SF64_CAST_EACH_3(Number, a) SF64_CAST_EACH_2(Number, a), Number((a).z)
#define SF64_CAST_EACH_4(Number, a) SF64_CAST_EACH_3(Number, a), Number((a).w)
#define SF64_NARROW_IN(N, SPACE)                                                                             \
    SF64_HOST_DEVICE explicit operator float##N() const SPACE { return {SF64_CAST_EACH_##N(float, *this)}; }
#define SF64_SPLAT_FROM(V, Integer) SF64_HOST_DEVICE explicit V(Integer n) : V(sf64(n)) {}
#define SF64_FLOAT_MEMBERS(N, V)                                                                             \
    SF64_HOST_DEVICE explicit V(float##N a) : V(SF64_CAST_EACH_##N(sf64, a)) {}                              \
    SF64_MEMBER_SPACES(SF64_NARROW_IN, N)                                                                    \
    SF64_INTEGERS(SF64_SPLAT_FROM, V)

// As with Metal's own vectors, every comparison is by component, and a shuffle moves all of them.
#define SF64_CONDITIONS(N) sf64_bool##N
#define SF64_SHUFFLE_EACH_2(name, LANE) metal::name(LANE(a.x, lane)), metal::name(LANE(a.y, lane))
#define SF64_SHUFFLE_EACH_3(name, LANE) SF64_SHUFFLE_EACH_2(name, LANE), metal::name(LANE(a.z, lane))
#define SF64_SHUFFLE_EACH_4(name, LANE) SF64_SHUFFLE_EACH_3(name, LANE), metal::name(LANE(a.w, lane))
#define SF64_SHUFFLE_VECTOR(N, name, LANE)                                                                   \
    SF64_COMMON_CALL(sf64x##N, name, (LANE(sf64x##N a, ushort lane)),                                        \
                     sf64x##N(SF64_SHUFFLE_EACH_##N(name, LANE)))
#define SF64_LANGUAGE_VECTOR(N, V)                                                                           \
    namespace sf64_names { SF64_COMPARE(N, V, ==, equal) SF64_COMPARE(N, V, !=, not_equal) }                 \
    SF64_SHUFFLES(SF64_SHUFFLE_VECTOR, N)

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

#ifndef SF64_PLAIN
// ---- C++: the members. Each type is made from its parts or from one number, and has [] --------------------

#define SF64_RETURN_PART_2(i) if ((i) == 1) { return y; } return x;
#define SF64_RETURN_PART_3(i) if ((i) == 2) { return z; } SF64_RETURN_PART_2(i)
#define SF64_RETURN_PART_4(i) if ((i) == 3) { return w; } SF64_RETURN_PART_3(i)
#define SF64_READ_IN(N, SPACE)                                                                               \
    template <class Index>                                                                                   \
    SF64_HOST_DEVICE const SPACE value_type &operator[](Index i) const SPACE { SF64_RETURN_PART_##N(i) }
#define SF64_WRITE_IN(N, SPACE)                                                                              \
    template <class Index>                                                                                   \
    SF64_HOST_DEVICE SPACE value_type &operator[](Index i) SPACE { SF64_RETURN_PART_##N(i) }
#define SF64_PARTS(N, T, Part)                                                                               \
    typedef Part value_type;                                                                                 \
    SF64_HOST_DEVICE explicit T(sf64 s) : T(SF64_FROM_NUMBER_##T(s, sf64_zero())) {}                         \
    SF64_CONSTRUCTED_SPACES(SF64_FROM_PARTS_##T, T)                                                          \
    SF64_READABLE_SPACES(SF64_READ_IN, N)                                                                    \
    SF64_WRITABLE_SPACES(SF64_WRITE_IN, N)
#define SF64_COMPONENTS(N, V) SF64_PARTS(N, V, sf64) SF64_FLOAT_MEMBERS(N, V)

// The constructors copy words, since no other constructor of sf64 works in all of Metal's address spaces.
#define SF64_COPY(a) sf64_words(), (a).hi, (a).lo
#define SF64_FROM_PARTS_sf64x2(T, SPACE)                                                                     \
    SF64_HOST_DEVICE constexpr T(sf64 a, sf64 b) SPACE : x(SF64_COPY(a)), y(SF64_COPY(b)) {}
#define SF64_FROM_PARTS_sf64x3(T, SPACE)                                                                     \
    SF64_HOST_DEVICE constexpr T(sf64 a, sf64 b, sf64 c) SPACE                                               \
        : x(SF64_COPY(a)), y(SF64_COPY(b)), z(SF64_COPY(c)), padding(sf64_words(), 0u, 0u) {}
#define SF64_FROM_PARTS_sf64x4(T, SPACE)                                                                     \
    SF64_HOST_DEVICE constexpr T(sf64 a, sf64 b, sf64 c, sf64 d) SPACE                                       \
        : x(SF64_COPY(a)), y(SF64_COPY(b)), z(SF64_COPY(c)), w(SF64_COPY(d)) {}
#define SF64_FROM_PARTS_sf64x2x2(T, SPACE)                                                                   \
    SF64_HOST_DEVICE constexpr T(sf64x2 a, sf64x2 b) SPACE : x(a.x, a.y), y(b.x, b.y) {}
#define SF64_FROM_PARTS_sf64x3x3(T, SPACE)                                                                   \
    SF64_HOST_DEVICE constexpr T(sf64x3 a, sf64x3 b, sf64x3 c) SPACE                                         \
        : x(a.x, a.y, a.z), y(b.x, b.y, b.z), z(c.x, c.y, c.z) {}
#define SF64_FROM_PARTS_sf64x4x4(T, SPACE)                                                                   \
    SF64_HOST_DEVICE constexpr T(sf64x4 a, sf64x4 b, sf64x4 c, sf64x4 d) SPACE                               \
        : x(a.x, a.y, a.z, a.w), y(b.x, b.y, b.z, b.w), z(c.x, c.y, c.z, c.w), w(d.x, d.y, d.z, d.w) {}

// The number s fills a vector, or the diagonal of a matrix whose other entries are o.
#define SF64_FROM_NUMBER_sf64x2(s, o) s, s
#define SF64_FROM_NUMBER_sf64x3(s, o) s, s, s
#define SF64_FROM_NUMBER_sf64x4(s, o) s, s, s, s
#define SF64_FROM_NUMBER_sf64x2x2(s, o) sf64x2(s, o), sf64x2(o, s)
#define SF64_FROM_NUMBER_sf64x3x3(s, o) sf64x3(s, o, o), sf64x3(o, s, o), sf64x3(o, o, s)
#define SF64_FROM_NUMBER_sf64x4x4(s, o)                                                                      \
    sf64x4(s, o, o, o), sf64x4(o, s, o, o), sf64x4(o, o, s, o), sf64x4(o, o, o, s)

#define SF64_MEMBERS_OF_sf64x2 SF64_COMPONENTS(2, sf64x2)
#define SF64_MEMBERS_OF_sf64x3 SF64_COMPONENTS(3, sf64x3)                                                    \
    SF64_HOST_DEVICE sf64x3(sf64x2 a, sf64 last) : sf64x3(a.x, a.y, last) {}                                 \
    SF64_HOST_DEVICE explicit sf64x3(sf64x4 a);
#define SF64_MEMBERS_OF_sf64x4 SF64_COMPONENTS(4, sf64x4)                                                    \
    SF64_HOST_DEVICE sf64x4(sf64x3 a, sf64 last) : sf64x4(a.x, a.y, a.z, last) {}
#define SF64_MEMBERS_OF_sf64x2x2 SF64_PARTS(2, sf64x2x2, sf64x2)
#define SF64_MEMBERS_OF_sf64x3x3 SF64_PARTS(3, sf64x3x3, sf64x3)
#define SF64_MEMBERS_OF_sf64x4x4 SF64_PARTS(4, sf64x4x4, sf64x4)
#endif

// ==== Types ================================================================================================

// These have the size and stride of dvec in std430, and of Apple's simd_double.
SF64_TYPES_BEGIN
struct alignas(16) sf64x2 {
    sf64 x;
    sf64 y;
    SF64_MEMBERS(sf64x2)
};
SF64_TYPES_END

SF64_TYPES_BEGIN
struct alignas(16) sf64x3 {
    sf64 x;
    sf64 y;
    sf64 z;
    sf64 padding;
    SF64_MEMBERS(sf64x3)
};
SF64_TYPES_END

SF64_TYPES_BEGIN
struct alignas(16) sf64x4 {
    sf64 x;
    sf64 y;
    sf64 z;
    sf64 w;
    SF64_MEMBERS(sf64x4)
};
SF64_TYPES_END

// A matrix's fields are its columns: m.z.x is in the third column and the first row.
SF64_TYPES_BEGIN
struct alignas(16) sf64x2x2 {
    sf64x2 x;
    sf64x2 y;
    SF64_MEMBERS(sf64x2x2)
};
SF64_TYPES_END

SF64_TYPES_BEGIN
struct alignas(16) sf64x3x3 {
    sf64x3 x;
    sf64x3 y;
    sf64x3 z;
    SF64_MEMBERS(sf64x3x3)
};
SF64_TYPES_END

SF64_TYPES_BEGIN
struct alignas(16) sf64x4x4 {
    sf64x4 x;
    sf64x4 y;
    sf64x4 z;
    sf64x4 w;
    SF64_MEMBERS(sf64x4x4)
};
SF64_TYPES_END

// In a shading language these are its own vectors of bool and float.
typedef bool2 sf64_bool2;
typedef bool3 sf64_bool3;
typedef bool4 sf64_bool4;
typedef float2 sf64_float2;
typedef float3 sf64_float3;
typedef float4 sf64_float4;

// ==== Constructors =========================================================================================

SF64_COMPOUND sf64x3 sf64x3_of(sf64 x, sf64 y, sf64 z) {
    sf64x3 a;
    a.x = x;
    a.y = y;
    a.z = z;
    a.padding = sf64_zero();
    return a;
}
SF64_COMPOUND sf64x2 sf64x2_of(sf64 x, sf64 y) {
    sf64x2 a;
    a.x = x;
    a.y = y;
    return a;
}
SF64_COMPOUND sf64x4 sf64x4_of(sf64 x, sf64 y, sf64 z, sf64 w) {
    sf64x4 a;
    a.x = x;
    a.y = y;
    a.z = z;
    a.w = w;
    return a;
}

SF64_COMPOUND sf64x2 sf64x2_splat(sf64 s) { return sf64x2_of(s, s); }
SF64_COMPOUND sf64x3 sf64x3_splat(sf64 s) { return sf64x3_of(s, s, s); }
SF64_COMPOUND sf64x4 sf64x4_splat(sf64 s) { return sf64x4_of(s, s, s, s); }

// ==== Vectors ==============================================================================================

SF64_INLINE bool sf64_both(bool a, bool b) { return a & b; }

SF64_INLINE sf64_bool2 sf64_bool2_of(bool x, bool y) {
    sf64_bool2 a;
    a.x = x;
    a.y = y;
    return a;
}
SF64_INLINE sf64_float2 sf64_float2_of(float x, float y) {
    sf64_float2 a;
    a.x = x;
    a.y = y;
    return a;
}
SF64_COMPOUND sf64x2 sf64x2_add(sf64x2 a, sf64x2 b) {
    return sf64x2_of(sf64_add(a.x, b.x), sf64_add(a.y, b.y));
}
SF64_COMPOUND sf64x2 sf64x2_add_scalar(sf64x2 a, sf64 s) { return sf64x2_add(a, sf64x2_splat(s)); }
SF64_COMPOUND sf64x2 sf64x2_sub(sf64x2 a, sf64x2 b) {
    return sf64x2_of(sf64_sub(a.x, b.x), sf64_sub(a.y, b.y));
}
SF64_COMPOUND sf64x2 sf64x2_sub_scalar(sf64x2 a, sf64 s) { return sf64x2_sub(a, sf64x2_splat(s)); }
SF64_COMPOUND sf64x2 sf64x2_mul(sf64x2 a, sf64x2 b) {
    return sf64x2_of(sf64_mul(a.x, b.x), sf64_mul(a.y, b.y));
}
SF64_COMPOUND sf64x2 sf64x2_mul_scalar(sf64x2 a, sf64 s) { return sf64x2_mul(a, sf64x2_splat(s)); }
SF64_COMPOUND sf64x2 sf64x2_div(sf64x2 a, sf64x2 b) {
    return sf64x2_of(sf64_div(a.x, b.x), sf64_div(a.y, b.y));
}
SF64_COMPOUND sf64x2 sf64x2_div_scalar(sf64x2 a, sf64 s) { return sf64x2_div(a, sf64x2_splat(s)); }
SF64_COMPOUND sf64x2 sf64x2_neg(sf64x2 a) { return sf64x2_of(sf64_neg(a.x), sf64_neg(a.y)); }
SF64_COMPOUND sf64x2 sf64x2_abs(sf64x2 a) { return sf64x2_of(sf64_abs(a.x), sf64_abs(a.y)); }
SF64_COMPOUND sf64x2 sf64x2_floor(sf64x2 a) { return sf64x2_of(sf64_floor(a.x), sf64_floor(a.y)); }
SF64_COMPOUND sf64x2 sf64x2_ceil(sf64x2 a) { return sf64x2_of(sf64_ceil(a.x), sf64_ceil(a.y)); }
SF64_COMPOUND sf64x2 sf64x2_fract(sf64x2 a) { return sf64x2_of(sf64_fract(a.x), sf64_fract(a.y)); }
SF64_COMPOUND sf64x2 sf64x2_sqrt(sf64x2 a) { return sf64x2_of(sf64_sqrt(a.x), sf64_sqrt(a.y)); }
SF64_COMPOUND sf64x2 sf64x2_min(sf64x2 a, sf64x2 b) {
    return sf64x2_of(sf64_min(a.x, b.x), sf64_min(a.y, b.y));
}
SF64_COMPOUND sf64x2 sf64x2_max(sf64x2 a, sf64x2 b) {
    return sf64x2_of(sf64_max(a.x, b.x), sf64_max(a.y, b.y));
}
SF64_COMPOUND sf64x2 sf64x2_fma(sf64x2 a, sf64x2 b, sf64x2 c) {
    return sf64x2_of(sf64_fma(a.x, b.x, c.x), sf64_fma(a.y, b.y, c.y));
}
SF64_COMPOUND sf64x2 sf64x2_mix(sf64x2 a, sf64x2 b, sf64x2 c) {
    return sf64x2_of(sf64_mix(a.x, b.x, c.x), sf64_mix(a.y, b.y, c.y));
}
SF64_COMPOUND sf64x2 sf64x2_clamp(sf64x2 a, sf64x2 b, sf64x2 c) {
    return sf64x2_of(sf64_clamp(a.x, b.x, c.x), sf64_clamp(a.y, b.y, c.y));
}
SF64_COMPOUND bool sf64x2_eq(sf64x2 a, sf64x2 b) {
    const sf64_bool2 equal = sf64_bool2_of(sf64_eq(a.x, b.x), sf64_eq(a.y, b.y));
    return sf64_both(equal.x, equal.y);
}
SF64_COMPOUND sf64_bool2 sf64x2_equal(sf64x2 a, sf64x2 b) {
    return sf64_bool2_of(sf64_eq(a.x, b.x), sf64_eq(a.y, b.y));
}
SF64_COMPOUND sf64_bool2 sf64x2_not_equal(sf64x2 a, sf64x2 b) {
    return sf64_bool2_of(sf64_ne(a.x, b.x), sf64_ne(a.y, b.y));
}
SF64_COMPOUND sf64_bool2 sf64x2_less(sf64x2 a, sf64x2 b) {
    return sf64_bool2_of(sf64_lt(a.x, b.x), sf64_lt(a.y, b.y));
}
SF64_COMPOUND sf64_bool2 sf64x2_less_equal(sf64x2 a, sf64x2 b) {
    return sf64_bool2_of(sf64_le(a.x, b.x), sf64_le(a.y, b.y));
}
SF64_COMPOUND sf64_bool2 sf64x2_greater(sf64x2 a, sf64x2 b) {
    return sf64_bool2_of(sf64_gt(a.x, b.x), sf64_gt(a.y, b.y));
}
SF64_COMPOUND sf64_bool2 sf64x2_greater_equal(sf64x2 a, sf64x2 b) {
    return sf64_bool2_of(sf64_ge(a.x, b.x), sf64_ge(a.y, b.y));
}
SF64_COMPOUND sf64x2 sf64x2_select(sf64_bool2 conditions, sf64x2 if_true, sf64x2 if_false) {
    return sf64x2_of(sf64_select(conditions.x, if_true.x, if_false.x),
            sf64_select(conditions.y, if_true.y, if_false.y));
}
SF64_COMPOUND sf64x2 sf64x2_mix_scalar(sf64x2 a, sf64x2 b, sf64 t) {
    return sf64x2_mix(a, b, sf64x2_splat(t));
}
SF64_COMPOUND sf64x2 sf64x2_clamp_scalar(sf64x2 a, sf64 low, sf64 high) {
    return sf64x2_clamp(a, sf64x2_splat(low), sf64x2_splat(high));
}
SF64_COMPOUND sf64x2 sf64x2_from_f32(sf64_float2 a) {
    return sf64x2_of(sf64_from_f32(a.x), sf64_from_f32(a.y));
}
SF64_COMPOUND sf64_float2 sf64x2_to_f32(sf64x2 a) {
    return sf64_float2_of(sf64_to_f32(a.x), sf64_to_f32(a.y));
}
SF64_COMPOUND sf64 sf64x2_dot(sf64x2 a, sf64x2 b) {
    const sf64x2 products = sf64x2_mul(a, b);
    return sf64_add(products.x, products.y);
}
SF64_COMPOUND sf64 sf64x2_length(sf64x2 a) { return sf64_sqrt(sf64x2_dot(a, a)); }
SF64_COMPOUND sf64 sf64x2_distance(sf64x2 a, sf64x2 b) { return sf64x2_length(sf64x2_sub(a, b)); }
SF64_COMPOUND sf64x2 sf64x2_normalize(sf64x2 a) { return sf64x2_div_scalar(a, sf64x2_length(a)); }

SF64_INLINE sf64_bool3 sf64_bool3_of(bool x, bool y, bool z) {
    sf64_bool3 a;
    a.x = x;
    a.y = y;
    a.z = z;
    return a;
}
SF64_INLINE sf64_float3 sf64_float3_of(float x, float y, float z) {
    sf64_float3 a;
    a.x = x;
    a.y = y;
    a.z = z;
    return a;
}
SF64_COMPOUND sf64x3 sf64x3_add(sf64x3 a, sf64x3 b) {
    return sf64x3_of(sf64_add(a.x, b.x), sf64_add(a.y, b.y), sf64_add(a.z, b.z));
}
SF64_COMPOUND sf64x3 sf64x3_add_scalar(sf64x3 a, sf64 s) { return sf64x3_add(a, sf64x3_splat(s)); }
SF64_COMPOUND sf64x3 sf64x3_sub(sf64x3 a, sf64x3 b) {
    return sf64x3_of(sf64_sub(a.x, b.x), sf64_sub(a.y, b.y), sf64_sub(a.z, b.z));
}
SF64_COMPOUND sf64x3 sf64x3_sub_scalar(sf64x3 a, sf64 s) { return sf64x3_sub(a, sf64x3_splat(s)); }
SF64_COMPOUND sf64x3 sf64x3_mul(sf64x3 a, sf64x3 b) {
    return sf64x3_of(sf64_mul(a.x, b.x), sf64_mul(a.y, b.y), sf64_mul(a.z, b.z));
}
SF64_COMPOUND sf64x3 sf64x3_mul_scalar(sf64x3 a, sf64 s) { return sf64x3_mul(a, sf64x3_splat(s)); }
SF64_COMPOUND sf64x3 sf64x3_div(sf64x3 a, sf64x3 b) {
    return sf64x3_of(sf64_div(a.x, b.x), sf64_div(a.y, b.y), sf64_div(a.z, b.z));
}
SF64_COMPOUND sf64x3 sf64x3_div_scalar(sf64x3 a, sf64 s) { return sf64x3_div(a, sf64x3_splat(s)); }
SF64_COMPOUND sf64x3 sf64x3_neg(sf64x3 a) { return sf64x3_of(sf64_neg(a.x), sf64_neg(a.y), sf64_neg(a.z)); }
SF64_COMPOUND sf64x3 sf64x3_abs(sf64x3 a) { return sf64x3_of(sf64_abs(a.x), sf64_abs(a.y), sf64_abs(a.z)); }
SF64_COMPOUND sf64x3 sf64x3_floor(sf64x3 a) {
    return sf64x3_of(sf64_floor(a.x), sf64_floor(a.y), sf64_floor(a.z));
}
SF64_COMPOUND sf64x3 sf64x3_ceil(sf64x3 a) {
    return sf64x3_of(sf64_ceil(a.x), sf64_ceil(a.y), sf64_ceil(a.z));
}
SF64_COMPOUND sf64x3 sf64x3_fract(sf64x3 a) {
    return sf64x3_of(sf64_fract(a.x), sf64_fract(a.y), sf64_fract(a.z));
}
SF64_COMPOUND sf64x3 sf64x3_sqrt(sf64x3 a) {
    return sf64x3_of(sf64_sqrt(a.x), sf64_sqrt(a.y), sf64_sqrt(a.z));
}
SF64_COMPOUND sf64x3 sf64x3_min(sf64x3 a, sf64x3 b) {
    return sf64x3_of(sf64_min(a.x, b.x), sf64_min(a.y, b.y), sf64_min(a.z, b.z));
}
SF64_COMPOUND sf64x3 sf64x3_max(sf64x3 a, sf64x3 b) {
    return sf64x3_of(sf64_max(a.x, b.x), sf64_max(a.y, b.y), sf64_max(a.z, b.z));
}
SF64_COMPOUND sf64x3 sf64x3_fma(sf64x3 a, sf64x3 b, sf64x3 c) {
    return sf64x3_of(sf64_fma(a.x, b.x, c.x), sf64_fma(a.y, b.y, c.y), sf64_fma(a.z, b.z, c.z));
}
SF64_COMPOUND sf64x3 sf64x3_mix(sf64x3 a, sf64x3 b, sf64x3 c) {
    return sf64x3_of(sf64_mix(a.x, b.x, c.x), sf64_mix(a.y, b.y, c.y), sf64_mix(a.z, b.z, c.z));
}
SF64_COMPOUND sf64x3 sf64x3_clamp(sf64x3 a, sf64x3 b, sf64x3 c) {
    return sf64x3_of(sf64_clamp(a.x, b.x, c.x), sf64_clamp(a.y, b.y, c.y), sf64_clamp(a.z, b.z, c.z));
}
SF64_COMPOUND bool sf64x3_eq(sf64x3 a, sf64x3 b) {
    const sf64_bool3 equal = sf64_bool3_of(sf64_eq(a.x, b.x), sf64_eq(a.y, b.y), sf64_eq(a.z, b.z));
    return sf64_both(sf64_both(equal.x, equal.y), equal.z);
}
SF64_COMPOUND sf64_bool3 sf64x3_equal(sf64x3 a, sf64x3 b) {
    return sf64_bool3_of(sf64_eq(a.x, b.x), sf64_eq(a.y, b.y), sf64_eq(a.z, b.z));
}
SF64_COMPOUND sf64_bool3 sf64x3_not_equal(sf64x3 a, sf64x3 b) {
    return sf64_bool3_of(sf64_ne(a.x, b.x), sf64_ne(a.y, b.y), sf64_ne(a.z, b.z));
}
SF64_COMPOUND sf64_bool3 sf64x3_less(sf64x3 a, sf64x3 b) {
    return sf64_bool3_of(sf64_lt(a.x, b.x), sf64_lt(a.y, b.y), sf64_lt(a.z, b.z));
}
SF64_COMPOUND sf64_bool3 sf64x3_less_equal(sf64x3 a, sf64x3 b) {
    return sf64_bool3_of(sf64_le(a.x, b.x), sf64_le(a.y, b.y), sf64_le(a.z, b.z));
}
SF64_COMPOUND sf64_bool3 sf64x3_greater(sf64x3 a, sf64x3 b) {
    return sf64_bool3_of(sf64_gt(a.x, b.x), sf64_gt(a.y, b.y), sf64_gt(a.z, b.z));
}
SF64_COMPOUND sf64_bool3 sf64x3_greater_equal(sf64x3 a, sf64x3 b) {
    return sf64_bool3_of(sf64_ge(a.x, b.x), sf64_ge(a.y, b.y), sf64_ge(a.z, b.z));
}
SF64_COMPOUND sf64x3 sf64x3_select(sf64_bool3 conditions, sf64x3 if_true, sf64x3 if_false) {
    return sf64x3_of(sf64_select(conditions.x, if_true.x, if_false.x),
            sf64_select(conditions.y, if_true.y, if_false.y),
            sf64_select(conditions.z, if_true.z, if_false.z));
}
SF64_COMPOUND sf64x3 sf64x3_mix_scalar(sf64x3 a, sf64x3 b, sf64 t) {
    return sf64x3_mix(a, b, sf64x3_splat(t));
}
SF64_COMPOUND sf64x3 sf64x3_clamp_scalar(sf64x3 a, sf64 low, sf64 high) {
    return sf64x3_clamp(a, sf64x3_splat(low), sf64x3_splat(high));
}
SF64_COMPOUND sf64x3 sf64x3_from_f32(sf64_float3 a) {
    return sf64x3_of(sf64_from_f32(a.x), sf64_from_f32(a.y), sf64_from_f32(a.z));
}
SF64_COMPOUND sf64_float3 sf64x3_to_f32(sf64x3 a) {
    return sf64_float3_of(sf64_to_f32(a.x), sf64_to_f32(a.y), sf64_to_f32(a.z));
}
SF64_COMPOUND sf64 sf64x3_dot(sf64x3 a, sf64x3 b) {
    const sf64x3 products = sf64x3_mul(a, b);
    return sf64_add(sf64_add(products.x, products.y), products.z);
}
SF64_COMPOUND sf64 sf64x3_length(sf64x3 a) { return sf64_sqrt(sf64x3_dot(a, a)); }
SF64_COMPOUND sf64 sf64x3_distance(sf64x3 a, sf64x3 b) { return sf64x3_length(sf64x3_sub(a, b)); }
SF64_COMPOUND sf64x3 sf64x3_normalize(sf64x3 a) { return sf64x3_div_scalar(a, sf64x3_length(a)); }

SF64_INLINE sf64_bool4 sf64_bool4_of(bool x, bool y, bool z, bool w) {
    sf64_bool4 a;
    a.x = x;
    a.y = y;
    a.z = z;
    a.w = w;
    return a;
}
SF64_INLINE sf64_float4 sf64_float4_of(float x, float y, float z, float w) {
    sf64_float4 a;
    a.x = x;
    a.y = y;
    a.z = z;
    a.w = w;
    return a;
}
SF64_COMPOUND sf64x4 sf64x4_add(sf64x4 a, sf64x4 b) {
    return sf64x4_of(sf64_add(a.x, b.x), sf64_add(a.y, b.y), sf64_add(a.z, b.z), sf64_add(a.w, b.w));
}
SF64_COMPOUND sf64x4 sf64x4_add_scalar(sf64x4 a, sf64 s) { return sf64x4_add(a, sf64x4_splat(s)); }
SF64_COMPOUND sf64x4 sf64x4_sub(sf64x4 a, sf64x4 b) {
    return sf64x4_of(sf64_sub(a.x, b.x), sf64_sub(a.y, b.y), sf64_sub(a.z, b.z), sf64_sub(a.w, b.w));
}
SF64_COMPOUND sf64x4 sf64x4_sub_scalar(sf64x4 a, sf64 s) { return sf64x4_sub(a, sf64x4_splat(s)); }
SF64_COMPOUND sf64x4 sf64x4_mul(sf64x4 a, sf64x4 b) {
    return sf64x4_of(sf64_mul(a.x, b.x), sf64_mul(a.y, b.y), sf64_mul(a.z, b.z), sf64_mul(a.w, b.w));
}
SF64_COMPOUND sf64x4 sf64x4_mul_scalar(sf64x4 a, sf64 s) { return sf64x4_mul(a, sf64x4_splat(s)); }
SF64_COMPOUND sf64x4 sf64x4_div(sf64x4 a, sf64x4 b) {
    return sf64x4_of(sf64_div(a.x, b.x), sf64_div(a.y, b.y), sf64_div(a.z, b.z), sf64_div(a.w, b.w));
}
SF64_COMPOUND sf64x4 sf64x4_div_scalar(sf64x4 a, sf64 s) { return sf64x4_div(a, sf64x4_splat(s)); }
SF64_COMPOUND sf64x4 sf64x4_neg(sf64x4 a) {
    return sf64x4_of(sf64_neg(a.x), sf64_neg(a.y), sf64_neg(a.z), sf64_neg(a.w));
}
SF64_COMPOUND sf64x4 sf64x4_abs(sf64x4 a) {
    return sf64x4_of(sf64_abs(a.x), sf64_abs(a.y), sf64_abs(a.z), sf64_abs(a.w));
}
SF64_COMPOUND sf64x4 sf64x4_floor(sf64x4 a) {
    return sf64x4_of(sf64_floor(a.x), sf64_floor(a.y), sf64_floor(a.z), sf64_floor(a.w));
}
SF64_COMPOUND sf64x4 sf64x4_ceil(sf64x4 a) {
    return sf64x4_of(sf64_ceil(a.x), sf64_ceil(a.y), sf64_ceil(a.z), sf64_ceil(a.w));
}
SF64_COMPOUND sf64x4 sf64x4_fract(sf64x4 a) {
    return sf64x4_of(sf64_fract(a.x), sf64_fract(a.y), sf64_fract(a.z), sf64_fract(a.w));
}
SF64_COMPOUND sf64x4 sf64x4_sqrt(sf64x4 a) {
    return sf64x4_of(sf64_sqrt(a.x), sf64_sqrt(a.y), sf64_sqrt(a.z), sf64_sqrt(a.w));
}
SF64_COMPOUND sf64x4 sf64x4_min(sf64x4 a, sf64x4 b) {
    return sf64x4_of(sf64_min(a.x, b.x), sf64_min(a.y, b.y), sf64_min(a.z, b.z), sf64_min(a.w, b.w));
}
SF64_COMPOUND sf64x4 sf64x4_max(sf64x4 a, sf64x4 b) {
    return sf64x4_of(sf64_max(a.x, b.x), sf64_max(a.y, b.y), sf64_max(a.z, b.z), sf64_max(a.w, b.w));
}
SF64_COMPOUND sf64x4 sf64x4_fma(sf64x4 a, sf64x4 b, sf64x4 c) {
    return sf64x4_of(sf64_fma(a.x, b.x, c.x), sf64_fma(a.y, b.y, c.y), sf64_fma(a.z, b.z, c.z),
            sf64_fma(a.w, b.w, c.w));
}
SF64_COMPOUND sf64x4 sf64x4_mix(sf64x4 a, sf64x4 b, sf64x4 c) {
    return sf64x4_of(sf64_mix(a.x, b.x, c.x), sf64_mix(a.y, b.y, c.y), sf64_mix(a.z, b.z, c.z),
            sf64_mix(a.w, b.w, c.w));
}
SF64_COMPOUND sf64x4 sf64x4_clamp(sf64x4 a, sf64x4 b, sf64x4 c) {
    return sf64x4_of(sf64_clamp(a.x, b.x, c.x), sf64_clamp(a.y, b.y, c.y), sf64_clamp(a.z, b.z, c.z),
            sf64_clamp(a.w, b.w, c.w));
}
SF64_COMPOUND bool sf64x4_eq(sf64x4 a, sf64x4 b) {
    const sf64_bool4 equal =
            sf64_bool4_of(sf64_eq(a.x, b.x), sf64_eq(a.y, b.y), sf64_eq(a.z, b.z), sf64_eq(a.w, b.w));
    return sf64_both(sf64_both(sf64_both(equal.x, equal.y), equal.z), equal.w);
}
SF64_COMPOUND sf64_bool4 sf64x4_equal(sf64x4 a, sf64x4 b) {
    return sf64_bool4_of(sf64_eq(a.x, b.x), sf64_eq(a.y, b.y), sf64_eq(a.z, b.z), sf64_eq(a.w, b.w));
}
SF64_COMPOUND sf64_bool4 sf64x4_not_equal(sf64x4 a, sf64x4 b) {
    return sf64_bool4_of(sf64_ne(a.x, b.x), sf64_ne(a.y, b.y), sf64_ne(a.z, b.z), sf64_ne(a.w, b.w));
}
SF64_COMPOUND sf64_bool4 sf64x4_less(sf64x4 a, sf64x4 b) {
    return sf64_bool4_of(sf64_lt(a.x, b.x), sf64_lt(a.y, b.y), sf64_lt(a.z, b.z), sf64_lt(a.w, b.w));
}
SF64_COMPOUND sf64_bool4 sf64x4_less_equal(sf64x4 a, sf64x4 b) {
    return sf64_bool4_of(sf64_le(a.x, b.x), sf64_le(a.y, b.y), sf64_le(a.z, b.z), sf64_le(a.w, b.w));
}
SF64_COMPOUND sf64_bool4 sf64x4_greater(sf64x4 a, sf64x4 b) {
    return sf64_bool4_of(sf64_gt(a.x, b.x), sf64_gt(a.y, b.y), sf64_gt(a.z, b.z), sf64_gt(a.w, b.w));
}
SF64_COMPOUND sf64_bool4 sf64x4_greater_equal(sf64x4 a, sf64x4 b) {
    return sf64_bool4_of(sf64_ge(a.x, b.x), sf64_ge(a.y, b.y), sf64_ge(a.z, b.z), sf64_ge(a.w, b.w));
}
SF64_COMPOUND sf64x4 sf64x4_select(sf64_bool4 conditions, sf64x4 if_true, sf64x4 if_false) {
    return sf64x4_of(sf64_select(conditions.x, if_true.x, if_false.x),
            sf64_select(conditions.y, if_true.y, if_false.y),
            sf64_select(conditions.z, if_true.z, if_false.z),
            sf64_select(conditions.w, if_true.w, if_false.w));
}
SF64_COMPOUND sf64x4 sf64x4_mix_scalar(sf64x4 a, sf64x4 b, sf64 t) {
    return sf64x4_mix(a, b, sf64x4_splat(t));
}
SF64_COMPOUND sf64x4 sf64x4_clamp_scalar(sf64x4 a, sf64 low, sf64 high) {
    return sf64x4_clamp(a, sf64x4_splat(low), sf64x4_splat(high));
}
SF64_COMPOUND sf64x4 sf64x4_from_f32(sf64_float4 a) {
    return sf64x4_of(sf64_from_f32(a.x), sf64_from_f32(a.y), sf64_from_f32(a.z), sf64_from_f32(a.w));
}
SF64_COMPOUND sf64_float4 sf64x4_to_f32(sf64x4 a) {
    return sf64_float4_of(sf64_to_f32(a.x), sf64_to_f32(a.y), sf64_to_f32(a.z), sf64_to_f32(a.w));
}
SF64_COMPOUND sf64 sf64x4_dot(sf64x4 a, sf64x4 b) {
    const sf64x4 products = sf64x4_mul(a, b);
    return sf64_add(sf64_add(sf64_add(products.x, products.y), products.z), products.w);
}
SF64_COMPOUND sf64 sf64x4_length(sf64x4 a) { return sf64_sqrt(sf64x4_dot(a, a)); }
SF64_COMPOUND sf64 sf64x4_distance(sf64x4 a, sf64x4 b) { return sf64x4_length(sf64x4_sub(a, b)); }
SF64_COMPOUND sf64x4 sf64x4_normalize(sf64x4 a) { return sf64x4_div_scalar(a, sf64x4_length(a)); }

// a * b - c * d.
SF64_INLINE sf64 sf64_minor(sf64 a, sf64 b, sf64 c, sf64 d) {
    return sf64_sub(sf64_mul(a, b), sf64_mul(c, d));
}

SF64_COMPOUND sf64x3 sf64x3_cross(sf64x3 a, sf64x3 b) {
    return sf64x3_of(sf64_minor(a.y, b.z, a.z, b.y), sf64_minor(a.z, b.x, a.x, b.z),
            sf64_minor(a.x, b.y, a.y, b.x));
}

// ==== Matrices =============================================================================================

// ---- 2 by 2

SF64_COMPOUND sf64x2x2 sf64x2x2_of(sf64x2 x, sf64x2 y) {
    sf64x2x2 a;
    a.x = x;
    a.y = y;
    return a;
}
SF64_COMPOUND sf64x2x2 sf64x2x2_add(sf64x2x2 a, sf64x2x2 b) {
    return sf64x2x2_of(sf64x2_add(a.x, b.x), sf64x2_add(a.y, b.y));
}
SF64_COMPOUND sf64x2x2 sf64x2x2_sub(sf64x2x2 a, sf64x2x2 b) {
    return sf64x2x2_of(sf64x2_sub(a.x, b.x), sf64x2_sub(a.y, b.y));
}
SF64_COMPOUND sf64x2x2 sf64x2x2_neg(sf64x2x2 a) { return sf64x2x2_of(sf64x2_neg(a.x), sf64x2_neg(a.y)); }
SF64_COMPOUND bool sf64x2x2_eq(sf64x2x2 a, sf64x2x2 b) {
    const sf64_bool2 equal = sf64_bool2_of(sf64x2_eq(a.x, b.x), sf64x2_eq(a.y, b.y));
    return sf64_both(equal.x, equal.y);
}
SF64_COMPOUND sf64x2x2 sf64x2x2_mul_scalar(sf64x2x2 m, sf64 s) {
    const sf64x2 factors = sf64x2_splat(s);
    return sf64x2x2_of(sf64x2_mul_scalar(m.x, factors.x), sf64x2_mul_scalar(m.y, factors.y));
}
SF64_COMPOUND sf64x2x2 sf64x2x2_div_scalar(sf64x2x2 m, sf64 s) {
    const sf64x2 divisors = sf64x2_splat(s);
    return sf64x2x2_of(sf64x2_div_scalar(m.x, divisors.x), sf64x2_div_scalar(m.y, divisors.y));
}
SF64_COMPOUND sf64x2 sf64x2x2_mul_vector(sf64x2x2 m, sf64x2 a) {
    const sf64x2x2 terms = sf64x2x2_of(sf64x2_mul_scalar(m.x, a.x), sf64x2_mul_scalar(m.y, a.y));
    return sf64x2_add(terms.x, terms.y);
}
SF64_COMPOUND sf64x2 sf64x2x2_vector_mul(sf64x2 a, sf64x2x2 m) {
    return sf64x2_of(sf64x2_dot(a, m.x), sf64x2_dot(a, m.y));
}
SF64_COMPOUND sf64x2x2 sf64x2x2_mul(sf64x2x2 m, sf64x2x2 n) {
    return sf64x2x2_of(sf64x2x2_mul_vector(m, n.x), sf64x2x2_mul_vector(m, n.y));
}

SF64_COMPOUND sf64x2x2 sf64x2x2_diagonal(sf64 s) {
    const sf64 o = sf64_zero();
    return sf64x2x2_of(sf64x2_of(s, o), sf64x2_of(o, s));
}

SF64_COMPOUND sf64x2x2 sf64x2x2_transpose(sf64x2x2 m) {
    return sf64x2x2_of(sf64x2_of(m.x.x, m.y.x), sf64x2_of(m.x.y, m.y.y));
}

SF64_COMPOUND sf64 sf64x2x2_determinant(sf64x2x2 m) { return sf64_minor(m.x.x, m.y.y, m.y.x, m.x.y); }

SF64_COMPOUND sf64x2x2 sf64x2x2_inverse(sf64x2x2 m) {
    const sf64x2x2 adjugate =
            sf64x2x2_of(sf64x2_of(m.y.y, sf64_neg(m.x.y)), sf64x2_of(sf64_neg(m.y.x), m.x.x));
    return sf64x2x2_div_scalar(adjugate, sf64x2x2_determinant(m));
}

// ---- 3 by 3

SF64_COMPOUND sf64x3x3 sf64x3x3_of(sf64x3 x, sf64x3 y, sf64x3 z) {
    sf64x3x3 a;
    a.x = x;
    a.y = y;
    a.z = z;
    return a;
}
SF64_COMPOUND sf64x3x3 sf64x3x3_add(sf64x3x3 a, sf64x3x3 b) {
    return sf64x3x3_of(sf64x3_add(a.x, b.x), sf64x3_add(a.y, b.y), sf64x3_add(a.z, b.z));
}
SF64_COMPOUND sf64x3x3 sf64x3x3_sub(sf64x3x3 a, sf64x3x3 b) {
    return sf64x3x3_of(sf64x3_sub(a.x, b.x), sf64x3_sub(a.y, b.y), sf64x3_sub(a.z, b.z));
}
SF64_COMPOUND sf64x3x3 sf64x3x3_neg(sf64x3x3 a) {
    return sf64x3x3_of(sf64x3_neg(a.x), sf64x3_neg(a.y), sf64x3_neg(a.z));
}
SF64_COMPOUND bool sf64x3x3_eq(sf64x3x3 a, sf64x3x3 b) {
    const sf64_bool3 equal = sf64_bool3_of(sf64x3_eq(a.x, b.x), sf64x3_eq(a.y, b.y), sf64x3_eq(a.z, b.z));
    return sf64_both(sf64_both(equal.x, equal.y), equal.z);
}
SF64_COMPOUND sf64x3x3 sf64x3x3_mul_scalar(sf64x3x3 m, sf64 s) {
    const sf64x3 factors = sf64x3_splat(s);
    return sf64x3x3_of(sf64x3_mul_scalar(m.x, factors.x), sf64x3_mul_scalar(m.y, factors.y),
            sf64x3_mul_scalar(m.z, factors.z));
}
SF64_COMPOUND sf64x3x3 sf64x3x3_div_scalar(sf64x3x3 m, sf64 s) {
    const sf64x3 divisors = sf64x3_splat(s);
    return sf64x3x3_of(sf64x3_div_scalar(m.x, divisors.x), sf64x3_div_scalar(m.y, divisors.y),
            sf64x3_div_scalar(m.z, divisors.z));
}
SF64_COMPOUND sf64x3 sf64x3x3_mul_vector(sf64x3x3 m, sf64x3 a) {
    const sf64x3x3 terms = sf64x3x3_of(sf64x3_mul_scalar(m.x, a.x), sf64x3_mul_scalar(m.y, a.y),
            sf64x3_mul_scalar(m.z, a.z));
    return sf64x3_add(sf64x3_add(terms.x, terms.y), terms.z);
}
SF64_COMPOUND sf64x3 sf64x3x3_vector_mul(sf64x3 a, sf64x3x3 m) {
    return sf64x3_of(sf64x3_dot(a, m.x), sf64x3_dot(a, m.y), sf64x3_dot(a, m.z));
}
SF64_COMPOUND sf64x3x3 sf64x3x3_mul(sf64x3x3 m, sf64x3x3 n) {
    return sf64x3x3_of(sf64x3x3_mul_vector(m, n.x), sf64x3x3_mul_vector(m, n.y), sf64x3x3_mul_vector(m, n.z));
}

SF64_COMPOUND sf64x3x3 sf64x3x3_diagonal(sf64 s) {
    const sf64 o = sf64_zero();
    return sf64x3x3_of(sf64x3_of(s, o, o), sf64x3_of(o, s, o), sf64x3_of(o, o, s));
}

SF64_COMPOUND sf64x3x3 sf64x3x3_transpose(sf64x3x3 m) {
    return sf64x3x3_of(sf64x3_of(m.x.x, m.y.x, m.z.x), sf64x3_of(m.x.y, m.y.y, m.z.y),
            sf64x3_of(m.x.z, m.y.z, m.z.z));
}

SF64_COMPOUND sf64 sf64x3x3_determinant(sf64x3x3 m) { return sf64x3_dot(m.x, sf64x3_cross(m.y, m.z)); }

SF64_COMPOUND sf64x3x3 sf64x3x3_inverse(sf64x3x3 m) {
    const sf64x3x3 cofactors =
            sf64x3x3_of(sf64x3_cross(m.y, m.z), sf64x3_cross(m.z, m.x), sf64x3_cross(m.x, m.y));
    return sf64x3x3_div_scalar(sf64x3x3_transpose(cofactors), sf64x3_dot(m.x, cofactors.x));
}

// ---- 4 by 4

SF64_COMPOUND sf64x4x4 sf64x4x4_of(sf64x4 x, sf64x4 y, sf64x4 z, sf64x4 w) {
    sf64x4x4 a;
    a.x = x;
    a.y = y;
    a.z = z;
    a.w = w;
    return a;
}
SF64_COMPOUND sf64x4x4 sf64x4x4_add(sf64x4x4 a, sf64x4x4 b) {
    return sf64x4x4_of(sf64x4_add(a.x, b.x), sf64x4_add(a.y, b.y), sf64x4_add(a.z, b.z),
            sf64x4_add(a.w, b.w));
}
SF64_COMPOUND sf64x4x4 sf64x4x4_sub(sf64x4x4 a, sf64x4x4 b) {
    return sf64x4x4_of(sf64x4_sub(a.x, b.x), sf64x4_sub(a.y, b.y), sf64x4_sub(a.z, b.z),
            sf64x4_sub(a.w, b.w));
}
SF64_COMPOUND sf64x4x4 sf64x4x4_neg(sf64x4x4 a) {
    return sf64x4x4_of(sf64x4_neg(a.x), sf64x4_neg(a.y), sf64x4_neg(a.z), sf64x4_neg(a.w));
}
SF64_COMPOUND bool sf64x4x4_eq(sf64x4x4 a, sf64x4x4 b) {
    const sf64_bool4 equal = sf64_bool4_of(sf64x4_eq(a.x, b.x), sf64x4_eq(a.y, b.y), sf64x4_eq(a.z, b.z),
            sf64x4_eq(a.w, b.w));
    return sf64_both(sf64_both(sf64_both(equal.x, equal.y), equal.z), equal.w);
}
SF64_COMPOUND sf64x4x4 sf64x4x4_mul_scalar(sf64x4x4 m, sf64 s) {
    const sf64x4 factors = sf64x4_splat(s);
    return sf64x4x4_of(sf64x4_mul_scalar(m.x, factors.x), sf64x4_mul_scalar(m.y, factors.y),
            sf64x4_mul_scalar(m.z, factors.z), sf64x4_mul_scalar(m.w, factors.w));
}
SF64_COMPOUND sf64x4x4 sf64x4x4_div_scalar(sf64x4x4 m, sf64 s) {
    const sf64x4 divisors = sf64x4_splat(s);
    return sf64x4x4_of(sf64x4_div_scalar(m.x, divisors.x), sf64x4_div_scalar(m.y, divisors.y),
            sf64x4_div_scalar(m.z, divisors.z), sf64x4_div_scalar(m.w, divisors.w));
}
SF64_COMPOUND sf64x4 sf64x4x4_mul_vector(sf64x4x4 m, sf64x4 a) {
    const sf64x4x4 terms = sf64x4x4_of(sf64x4_mul_scalar(m.x, a.x), sf64x4_mul_scalar(m.y, a.y),
            sf64x4_mul_scalar(m.z, a.z), sf64x4_mul_scalar(m.w, a.w));
    return sf64x4_add(sf64x4_add(sf64x4_add(terms.x, terms.y), terms.z), terms.w);
}
SF64_COMPOUND sf64x4 sf64x4x4_vector_mul(sf64x4 a, sf64x4x4 m) {
    return sf64x4_of(sf64x4_dot(a, m.x), sf64x4_dot(a, m.y), sf64x4_dot(a, m.z), sf64x4_dot(a, m.w));
}
SF64_COMPOUND sf64x4x4 sf64x4x4_mul(sf64x4x4 m, sf64x4x4 n) {
    return sf64x4x4_of(sf64x4x4_mul_vector(m, n.x), sf64x4x4_mul_vector(m, n.y), sf64x4x4_mul_vector(m, n.z),
            sf64x4x4_mul_vector(m, n.w));
}

SF64_COMPOUND sf64x4x4 sf64x4x4_diagonal(sf64 s) {
    const sf64 o = sf64_zero();
    return sf64x4x4_of(sf64x4_of(s, o, o, o), sf64x4_of(o, s, o, o), sf64x4_of(o, o, s, o),
            sf64x4_of(o, o, o, s));
}

SF64_COMPOUND sf64x4x4 sf64x4x4_transpose(sf64x4x4 m) {
    return sf64x4x4_of(sf64x4_of(m.x.x, m.y.x, m.z.x, m.w.x), sf64x4_of(m.x.y, m.y.y, m.z.y, m.w.y),
            sf64x4_of(m.x.z, m.y.z, m.z.z, m.w.z), sf64x4_of(m.x.w, m.y.w, m.z.w, m.w.w));
}

SF64_INLINE sf64x3 sf64x4_xyz(sf64x4 a) { return sf64x3_of(a.x, a.y, a.z); }

// The six 2 by 2 minors of two columns: those without the last row, and those with it.
struct sf64_minors {
    sf64x3 upper;
    sf64x3 lower;
};

SF64_INLINE sf64_minors sf64_minors_of(sf64x4 a, sf64x4 b) {
    sf64_minors minors;
    minors.upper = sf64x3_cross(sf64x4_xyz(a), sf64x4_xyz(b));
    minors.lower = sf64x3_sub(sf64x3_mul_scalar(sf64x4_xyz(a), b.w), sf64x3_mul_scalar(sf64x4_xyz(b), a.w));
    return minors;
}

// Laplace's expansion, by the left two columns and the right two.
SF64_INLINE sf64 sf64_expand_minors(sf64_minors left, sf64_minors right) {
    return sf64_add(sf64x3_dot(left.upper, right.lower), sf64x3_dot(right.upper, left.lower));
}

// The cofactors of a column, from the next column and the minors of the remaining two.
SF64_INLINE sf64x4 sf64_cofactors(sf64x4 next, sf64_minors rest) {
    const sf64x3 top = sf64x4_xyz(next);
    const sf64x3 first = sf64x3_add(sf64x3_cross(top, rest.lower), sf64x3_mul_scalar(rest.upper, next.w));
    return sf64x4_of(first.x, first.y, first.z, sf64_neg(sf64x3_dot(top, rest.upper)));
}

SF64_COMPOUND sf64 sf64x4x4_determinant(sf64x4x4 m) {
    return sf64_expand_minors(sf64_minors_of(m.x, m.y), sf64_minors_of(m.z, m.w));
}

SF64_COMPOUND sf64x4x4 sf64x4x4_inverse(sf64x4x4 m) {
    const sf64_minors left = sf64_minors_of(m.x, m.y);
    const sf64_minors right = sf64_minors_of(m.z, m.w);
    const sf64x4x4 cofactors = sf64x4x4_of(sf64_cofactors(m.y, right), sf64_cofactors(sf64x4_neg(m.x), right),
            sf64_cofactors(m.w, left), sf64_cofactors(sf64x4_neg(m.z), left));
    return sf64x4x4_div_scalar(sf64x4x4_transpose(cofactors), sf64_expand_minors(left, right));
}

// ==== Complex arithmetic ===================================================================================

SF64_COMPOUND sf64_complex sf64_complex_add(sf64_complex z, sf64_complex w) {
    return sf64_complex_of(sf64_add(z.re, w.re), sf64_add(z.im, w.im));
}

SF64_COMPOUND sf64_complex sf64_complex_sub(sf64_complex z, sf64_complex w) {
    return sf64_complex_of(sf64_sub(z.re, w.re), sf64_sub(z.im, w.im));
}

SF64_COMPOUND sf64_complex sf64_complex_mul(sf64_complex z, sf64_complex w) {
    return sf64_complex_of(sf64_minor(z.re, w.re, z.im, w.im),
            sf64_add(sf64_mul(z.re, w.im), sf64_mul(z.im, w.re)));
}

SF64_COMPOUND sf64_complex sf64_complex_add_scalar(sf64_complex z, sf64 s) {
    return sf64_complex_of(sf64_add(z.re, s), z.im);
}

SF64_COMPOUND sf64_complex sf64_complex_sub_scalar(sf64_complex z, sf64 s) {
    return sf64_complex_of(sf64_sub(z.re, s), z.im);
}

SF64_COMPOUND sf64_complex sf64_complex_mul_scalar(sf64_complex z, sf64 s) {
    return sf64_complex_of(sf64_mul(z.re, s), sf64_mul(z.im, s));
}

SF64_COMPOUND sf64_complex sf64_complex_div_scalar(sf64_complex z, sf64 s) {
    return sf64_complex_of(sf64_div(z.re, s), sf64_div(z.im, s));
}

SF64_COMPOUND sf64_complex sf64_complex_neg(sf64_complex z) {
    return sf64_complex_of(sf64_neg(z.re), sf64_neg(z.im));
}
SF64_COMPOUND sf64_complex sf64_complex_conj(sf64_complex z) { return sf64_complex_of(z.re, sf64_neg(z.im)); }
SF64_COMPOUND sf64 sf64_complex_norm(sf64_complex z) {
    return sf64_add(sf64_mul(z.re, z.re), sf64_mul(z.im, z.im));
}

SF64_COMPOUND bool sf64_complex_eq(sf64_complex z, sf64_complex w) {
    return sf64_both(sf64_eq(z.re, w.re), sf64_eq(z.im, w.im));
}

SF64_INLINE sf64_complex sf64_complex_select(bool condition, sf64_complex if_true, sf64_complex if_false) {
    return sf64_complex_of(sf64_select(condition, if_true.re, if_false.re),
            sf64_select(condition, if_true.im, if_false.im));
}

// A number with an infinite part is infinite, even if the other is a NaN.
SF64_INLINE bool sf64_complex_isinf(sf64_complex z) {
    const bool re_is_infinite = sf64_isinf(z.re);
    return sf64_isinf(z.im) | re_is_infinite;
}

SF64_INLINE bool sf64_complex_isnormal(sf64_complex z) {
    return sf64_both(sf64_isnormal(z.re), sf64_isnormal(z.im));
}

SF64_INLINE sf64_kind sf64_complex_classify(sf64_complex z) {
    const bool is_infinite = sf64_complex_isinf(z);
    const bool is_nan = sf64_unordered(z.re, z.im) & !is_infinite;
    return sf64_kind_of(sf64_both(sf64_iszero(z.re), sf64_iszero(z.im)) | is_nan, is_infinite | is_nan);
}

SF64_INLINE sf64 sf64_one_if_infinite(sf64 a) {
    return sf64_copysign(sf64_select(sf64_isinf(a), sf64_one(), sf64_zero()), a);
}

// Gives a finite z as it is. For an infinite z it gives a finite number in the same direction.
SF64_INLINE sf64_complex sf64_complex_bearing(sf64_complex z) {
    return sf64_complex_select(sf64_complex_isinf(z),
            sf64_complex_of(sf64_one_if_infinite(z.re), sf64_one_if_infinite(z.im)), z);
}

// ==== Complex division =====================================================================================
//
// z / w is (z * conj(w)) / (w * conj(w)). Each of the three sums of products is worked out on integers, with
// an exponent of any size, and rounded once. So each part of the quotient has the error of three roundings.

// A finite number whose exponent has no limits. Its leading bit is at 62 if it comes from sf64_factor, and at
// 63 if it comes from sf64_sum_of_products.
struct sf64_term {
    sf64_pair significand;
    int32_t exponent;
    uint32_t sign;
};

SF64_INLINE sf64_term sf64_term_of(uint32_t sign, sf64_fields magnitude) {
    sf64_term x;
    x.significand = magnitude.significand;
    x.exponent = magnitude.exponent;
    x.sign = sign;
    return x;
}

SF64_INLINE sf64_term sf64_factor(sf64 a) {
    sf64_fields magnitude =
            sf64_fields_of(sf64_exponent_field(a), sf64_pair_shift_left(sf64_significand(a), 10u));
    if (SF64_RARE(!sf64_isnormal(a))) {
        magnitude = sf64_split_normalized(a, 10u);
    }
    return sf64_term_of(sf64_sign_bit(a), magnitude);
}

// a's significand, moved right so that its product with b has the given exponent. Bits are lost only if it
// moves more than 10 places. The sum then cannot cancel, and those bits are worth less than 2^-60 of it.
SF64_INLINE sf64_pair sf64_align_factor(sf64_term a, sf64_term b, int32_t exponent) {
    return sf64_pair_shift_right(a.significand, sf64_clamp_shift(exponent - a.exponent - b.exponent)).hi;
}

// a * b + c * d, cut to 64 bits. The result's exponent has the bias 2 * SF64_BIAS - 3.
SF64_INLINE sf64_term sf64_sum_of_products(sf64_term a, sf64_term b, sf64_term c, sf64_term d) {
    const int32_t exponent = sf64_int_max(a.exponent + b.exponent, c.exponent + d.exponent);
    const uint32_t first_sign = a.sign ^ b.sign;
    const uint32_t second_sign = c.sign ^ d.sign;
    const sf64_quad first = sf64_pair_mul(sf64_align_factor(a, b, exponent), b.significand);

    // The unsigned product reads a negative factor as 2^64 too large. `excess` takes that off again.
    const sf64_pair factor =
            sf64_pair_negate_if(first_sign != second_sign, sf64_align_factor(c, d, exponent));
    const sf64_pair excess =
            sf64_pair_select(sf64_top_bit_set(factor.hi), d.significand, sf64_pair_of(0u, 0u));
    const sf64_quad second = sf64_pair_mul(factor, d.significand);
    const sf64_quad sum = sf64_quad_add(first, sf64_quad_of(sf64_pair_sub(second.hi, excess), second.lo));

    const sf64_quad size = sf64_quad_abs(sum);
    const uint32_t shift = uint32_t(31 - sf64_top_bit(size.hi.hi)) & 31u;
    const sf64_pair top = sf64_pair_or(sf64_pair_shift_left(size.hi, shift),
            sf64_pair_of(0u, sf64_widen(size.lo.hi, shift).hi));
    sf64_term result = sf64_term_of((first_sign ^ sum.hi.hi) & SF64_SIGN,
            sf64_fields_of(exponent - int32_t(shift), top));
    if (SF64_RARE(size.hi.hi == 0u)) { // much or all has cancelled
        const sf64_unrounded x = sf64_normalize_quad(sf64_unrounded_of(0u, exponent, sum));
        const uint32_t sign =
                sf64_word_select(x.significand.hi.hi == 0u, first_sign & second_sign, result.sign);
        result = sf64_term_of(sign, sf64_fields_of(x.exponent, x.significand.hi));
    }
    return result;
}

// Rounds a sum's significand to a double in [1, 2], and multiplies it by 2^power. x's exponent is ignored.
SF64_INLINE sf64 sf64_round_sum(sf64_term x, int32_t power) {
    const int32_t exponent = sf64_int_select(x.significand.hi == 0u, 1, SF64_BIAS + power);
    const sf64_quad significand = sf64_pair_shift_right_short(x.significand, 11u);
    return sf64_round_normal(x.sign, sf64_unrounded_of(x.sign, exponent, significand),
            SF64_ROUND_NEAREST_AWAY);
}

// x / y. Each operand gets half of the quotient's exponent, so only the division can overflow or underflow.
SF64_INLINE sf64 sf64_divide_sums(sf64_term x, sf64_term y) {
    const int32_t power = sf64_int_max(sf64_int_min(x.exponent - y.exponent, 1100), -1100);
    const int32_t share = power >> 1u;
    sf64 quotient = sf64_div(sf64_round_sum(x, share), sf64_round_sum(y, share - power));
    if (SF64_RARE(power >= 1023)) { // rounding the sums may carry a quotient from just below 2^1024 up to it
        const bool fits = power - int32_t(sf64_pair_less(x.significand, y.significand)) < 1024;
        quotient = sf64_select(sf64_isinf(quotient) & fits, sf64_copysign(sf64_largest(), quotient),
                quotient);
    }
    return quotient;
}

// Gives a itself if `whole`, and otherwise only its leading bit, which makes a power of two.
SF64_INLINE sf64_term sf64_trim_factor(sf64_term a, bool whole) {
    const sf64_pair leading = sf64_pair_of(a.significand.hi & 0x40000000u, 0u);
    return sf64_term_of(a.sign, sf64_fields_of(a.exponent, sf64_pair_select(whole, a.significand, leading)));
}

// z / w * 2^power.
SF64_INLINE sf64_complex sf64_complex_div_finite(sf64_complex z, sf64_complex w, int32_t power) {
    const sf64_term a = sf64_factor(z.re);
    const sf64_term b = sf64_factor(z.im);
    const sf64_term c = sf64_factor(w.re);
    const sf64_term d = sf64_factor(w.im);

    // z and w may be multiplied by any real multiple p - qi of conj(w). If w lies on an axis or a diagonal, p
    // and q can be powers of two or zero. The products then stay short, so a real divisor gives the bits of
    // sf64_div.
    const bool on_axis = (c.significand.hi == 0u) | (d.significand.hi == 0u);
    const bool oblique = !sf64_pair_equal(c.significand, d.significand) & !on_axis;
    const sf64_term p = sf64_trim_factor(c, oblique);
    const sf64_term q = sf64_trim_factor(d, oblique);
    sf64_term minus_q = q;
    minus_q.sign ^= SF64_SIGN;

    sf64_term divisor = sf64_sum_of_products(c, p, d, q);
    divisor.exponent -= power;
    return sf64_complex_of(sf64_divide_sums(sf64_sum_of_products(a, p, b, q), divisor),
            sf64_divide_sums(sf64_sum_of_products(b, p, a, minus_q), divisor));
}

// Multiplies `direction`, taken as finite, by a zero, an infinity or a NaN, as `kind` says.
SF64_INLINE sf64 sf64_special_toward(sf64_kind kind, sf64 direction) {
    const sf64_kind factor = sf64_kind_of(sf64_classify(direction).zero, false);
    return sf64_special(sf64_product_kind(kind, factor), sf64_sign_bit(direction), SF64_ROUND_NEAREST);
}

SF64_COMPOUND sf64_complex sf64_complex_div(sf64_complex z, sf64_complex w) {
    const bool unusual = !sf64_both(sf64_complex_isnormal(z), sf64_complex_isnormal(w));
    sf64_complex dividend = z;
    sf64_complex divisor = w;
    int32_t power = 0;
    if (SF64_RARE(unusual)) {
        dividend = sf64_complex_bearing(z);
        divisor = sf64_complex_bearing(w);
        power = sf64_int_select(sf64_complex_isinf(z), 8192, 0); // so that no part underflows to zero
    }
    sf64_complex result = sf64_complex_div_finite(dividend, divisor, power);
    if (SF64_RARE(unusual)) {
        const sf64_kind divisor_kind = sf64_complex_classify(w);
        const sf64_kind kind = sf64_quotient_kind(sf64_complex_classify(z), divisor_kind);
        const bool by_zero = divisor_kind.zero & !divisor_kind.infinite; // then each part is divided by w.re
        const sf64_kind size = sf64_kind_of(kind.zero & !by_zero, kind.infinite);
        const sf64_complex over_zero = sf64_complex_select(sf64_signbit(w.re), sf64_complex_neg(z), z);
        const sf64_complex direction = sf64_complex_select(by_zero, over_zero, result);
        const sf64_complex special = sf64_complex_of(sf64_special_toward(size, direction.re),
                sf64_special_toward(size, direction.im));
        result = sf64_complex_select(sf64_is_special(kind), special, result);
    }
    return result;
}

// ==== Complex abs and sqrt =================================================================================

// The sum of the squares is rounded once. An even power of two is taken out of it before the root, and half
// that power is put back afterwards, so nothing overflows on the way.
SF64_COMPOUND sf64 sf64_complex_abs(sf64_complex z) {
    const sf64_term a = sf64_factor(z.re);
    const sf64_term b = sf64_factor(z.im);
    const sf64_term norm = sf64_sum_of_products(a, a, b, b);
    const int32_t power = norm.exponent - 2 * SF64_BIAS + 3;
    sf64 result = sf64_ldexp(sf64_sqrt(sf64_round_sum(norm, power & 1)), power >> 1u);
    if (SF64_RARE(!sf64_complex_isnormal(z))) {
        const sf64_kind kind = sf64_complex_classify(z);
        result = sf64_select(kind.infinite, sf64_special(kind, 0u, SF64_ROUND_NEAREST), result);
    }
    return result;
}

// The root's larger part is sqrt((|re| + |z|) / 2), in which nothing cancels. The other part follows from
// that, since the product of the two is im / 2.
SF64_COMPOUND sf64_complex sf64_complex_sqrt(sf64_complex z) {
    const int32_t power = (sf64_int_max(sf64_exponent_field(z.re), sf64_exponent_field(z.im)) - SF64_BIAS) &
            ~1;
    const sf64_complex w = sf64_complex_of(sf64_ldexp(z.re, -power), sf64_ldexp(z.im, -power));
    const sf64 sum = sf64_add(sf64_abs(w.re), sf64_complex_abs(w));
    const sf64 root = sf64_ldexp(sf64_sqrt(sf64_ldexp(sum, -1)), power >> 1u);
    const sf64 larger = sf64_select(sf64_complex_isinf(z), sf64_infinity(), root);

    const sf64 size = sf64_abs(z.im);
    const bool is_zero = sf64_iszero(larger);
    const bool is_settled = sf64_isinf(size) | is_zero; // or else the quotient would be a NaN
    const sf64 smaller = sf64_select(is_settled, size, sf64_div(size, sf64_ldexp(larger, 1)));
    const bool is_left = sf64_signbit(z.re);
    const sf64 im = sf64_canonical(sf64_copysign(sf64_select(is_left, larger, smaller), z.im));
    return sf64_complex_of(sf64_select(is_left, smaller, larger), im);
}

#ifndef SF64_PLAIN
// ---- C++: operators, and the shading languages' names -----------------------------------------------------

#define SF64_LINEAR_IN(T, SPACE)                                                                             \
    SF64_ASSIGN(SPACE, T, T, +=, +) SF64_ASSIGN(SPACE, T, T, -=, -) SF64_ASSIGN(SPACE, T, T, *=, *)          \
    SF64_ASSIGN(SPACE, T, sf64, *=, *) SF64_ASSIGN(SPACE, T, sf64, /=, /)
#define SF64_NUMERIC_IN(T, SPACE)                                                                            \
    SF64_ASSIGN(SPACE, T, sf64, +=, +) SF64_ASSIGN(SPACE, T, sf64, -=, -) SF64_ASSIGN(SPACE, T, T, /=, /)

// Vectors, matrices and complex numbers all have these operators.
#define SF64_LINEAR_OPERATORS(T)                                                                             \
    SF64_WRAPPER T operator+(T a) { return a; }                                                              \
    SF64_WRAPPER T operator-(T a) { return T##_neg(a); }                                                     \
    SF64_WRAPPER T operator+(T a, T b) { return T##_add(a, b); }                                             \
    SF64_WRAPPER T operator-(T a, T b) { return T##_sub(a, b); }                                             \
    SF64_WRAPPER T operator*(T a, T b) { return T##_mul(a, b); }                                             \
    SF64_WRAPPER T operator*(T a, sf64 s) { return T##_mul_scalar(a, s); }                                   \
    SF64_WRAPPER T operator*(sf64 s, T a) { return T##_mul_scalar(a, s); }                                   \
    SF64_WRAPPER T operator/(T a, sf64 s) { return T##_div_scalar(a, s); }                                   \
    SF64_WRITABLE_SPACES(SF64_LINEAR_IN, T)

// Vectors and complex numbers have these too, but matrices do not.
#define SF64_NUMERIC_OPERATORS(T)                                                                            \
    SF64_LINEAR_OPERATORS(T)                                                                                 \
    SF64_WRAPPER T operator/(T a, T b) { return T##_div(a, b); }                                             \
    SF64_WRAPPER T operator/(sf64 s, T a) { return T(s) / a; }                                               \
    SF64_WRAPPER T operator+(T a, sf64 s) { return T##_add_scalar(a, s); }                                   \
    SF64_WRAPPER T operator-(T a, sf64 s) { return T##_sub_scalar(a, s); }                                   \
    SF64_WRAPPER T operator+(sf64 s, T a) { return a + s; }                                                  \
    SF64_WRAPPER T operator-(sf64 s, T a) { return -a + s; }                                                 \
    SF64_WRITABLE_SPACES(SF64_NUMERIC_IN, T)

#define SF64_WHOLE_EQUALITY(T)                                                                               \
    SF64_WRAPPER bool operator==(T a, T b) { return T##_eq(a, b); }                                          \
    SF64_WRAPPER bool operator!=(T a, T b) { return !T##_eq(a, b); }

#define SF64_COMPARE(N, V, OP, name)                                                                         \
    SF64_WRAPPER SF64_CONDITIONS(N) operator OP(V a, V b) { return V##_##name(a, b); }                       \
    SF64_WRAPPER SF64_CONDITIONS(N) operator OP(V a, sf64 s) { return a OP V(s); }                           \
    SF64_WRAPPER SF64_CONDITIONS(N) operator OP(sf64 s, V a) { return V(s) OP a; }

// These make `name` call T##_name, for operands of type T. KIND is MATH, COMMON or OWN, as in SF64_MATH_CALL.
#define SF64_CALL_1(KIND, Result, T, name) SF64_##KIND##_CALL(Result, name, (T a), T##_##name(a))
#define SF64_CALL_2(KIND, Result, T, name) SF64_##KIND##_CALL(Result, name, (T a, T b), T##_##name(a, b))
#define SF64_CALL_3(KIND, T, name) SF64_##KIND##_CALL(T, name, (T a, T b, T c), T##_##name(a, b, c))

#define SF64_VECTOR_OPERATORS(N, V)                                                                          \
    SF64_TYPES_BEGIN                                                                                         \
    SF64_NUMERIC_OPERATORS(V)                                                                                \
    SF64_COMPARE(N, V, <, less) SF64_COMPARE(N, V, <=, less_equal)                                           \
    SF64_COMPARE(N, V, >, greater) SF64_COMPARE(N, V, >=, greater_equal)                                     \
    SF64_TYPES_END                                                                                           \
    SF64_CALL_1(MATH, V, V, abs) SF64_CALL_1(MATH, V, V, floor) SF64_CALL_1(MATH, V, V, ceil)                \
    SF64_CALL_1(MATH, V, V, fract) SF64_CALL_1(MATH, V, V, sqrt) SF64_CALL_1(MATH, V, V, normalize)          \
    SF64_CALL_1(MATH, sf64, V, length) SF64_CALL_2(MATH, sf64, V, distance)                                  \
    SF64_CALL_2(MATH, V, V, min) SF64_CALL_2(MATH, V, V, max) SF64_CALL_2(COMMON, sf64, V, dot)              \
    SF64_CALL_3(MATH, V, fma) SF64_CALL_3(MATH, V, clamp) SF64_CALL_3(COMMON, V, mix)                        \
    SF64_MATH_CALL(V, min, (V a, sf64 s), V##_min(a, V(s)))                                                  \
    SF64_MATH_CALL(V, max, (V a, sf64 s), V##_max(a, V(s)))                                                  \
    SF64_MATH_CALL(V, clamp, (V a, sf64 low, sf64 high), V##_clamp_scalar(a, low, high))                     \
    SF64_COMMON_CALL(V, mix, (V a, V b, sf64 t), V##_mix_scalar(a, b, t))                                    \
    SF64_COMMON_CALL(V, select, (V if_false, V if_true, sf64_bool##N which),                                 \
                     V##_select(which, if_true, if_false))                                                   \
    SF64_LANGUAGE_VECTOR(N, V)

#define SF64_MATRIX_OPERATORS(M, V)                                                                          \
    SF64_TYPES_BEGIN                                                                                         \
    SF64_LINEAR_OPERATORS(M)                                                                                 \
    SF64_WHOLE_EQUALITY(M)                                                                                   \
    SF64_WRAPPER V operator*(M m, V a) { return M##_mul_vector(m, a); }                                      \
    SF64_WRAPPER V operator*(V a, M m) { return M##_vector_mul(a, m); }                                      \
    SF64_TYPES_END                                                                                           \
    SF64_CALL_1(COMMON, M, M, transpose) SF64_CALL_1(COMMON, sf64, M, determinant)                           \
    SF64_CALL_1(OWN, M, M, inverse)

SF64_VECTOR_OPERATORS(2, sf64x2)
SF64_VECTOR_OPERATORS(3, sf64x3)
SF64_VECTOR_OPERATORS(4, sf64x4)
SF64_MATRIX_OPERATORS(sf64x2x2, sf64x2)
SF64_MATRIX_OPERATORS(sf64x3x3, sf64x3)
SF64_MATRIX_OPERATORS(sf64x4x4, sf64x4)

SF64_TYPES_BEGIN
SF64_HOST_DEVICE inline sf64x3::sf64x3(sf64x4 a)
    : x(SF64_COPY(a.x)), y(SF64_COPY(a.y)), z(SF64_COPY(a.z)), padding(sf64_words(), 0u, 0u) {}
SF64_NUMERIC_OPERATORS(sf64_complex)
SF64_WHOLE_EQUALITY(sf64_complex)
SF64_TYPES_END

SF64_CALL_2(COMMON, sf64x3, sf64x3, cross)
SF64_CALL_1(OWN, sf64_complex, sf64_complex, conj)
SF64_CALL_1(MATH, sf64_complex, sf64_complex, sqrt)
SF64_CALL_1(MATH, sf64, sf64_complex, abs)
SF64_CALL_1(OWN, sf64, sf64_complex, norm)
#endif

#endif // SF64_VECTOR_METAL
