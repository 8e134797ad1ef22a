// sf64_vector: vectors, square matrices and complex numbers on top of sf64.h, for C99, C++11 and CUDA.
// SPDX-License-Identifier: MIT
//
// Start at "Reference". Below it come the parts, which are in the folder sf64_vector/. sf64.h's options
// apply. `make metal` prints the marked regions in the shading languages, as it does for sf64.h.

#ifndef SF64_VECTOR_H
#define SF64_VECTOR_H

#include "sf64.h"
#include "sf64_math.h" // for the complex arg, exp, log and polar; the shader files do not need each other

#ifdef __cplusplus
extern "C++" {
#endif

// [translate]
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

// clang-format off
#include "sf64_vector/types.h"
#include "sf64_vector/vectors.h"
#include "sf64_vector/complex.h"
// clang-format on
// [/translate]

#ifdef __cplusplus
#ifndef SF64_PLAIN
// ==== C++ ==================================================================================================

// In Metal, every comparison of vectors gives one of Metal's own vectors of bool. In C++, <,
// <=, > and >= give this type, while == and != compare whole vectors and give one bool.
namespace sf64_names {
template <class Bools> struct conditions : Bools {
    SF64_HOST_DEVICE conditions(Bools bools) : Bools(bools) {}
};
} // namespace sf64_names
#define SF64_CONDITIONS(N) sf64_names::conditions<sf64_bool##N>
#define SF64_LANGUAGE_VECTOR(N, V)                                                                           \
    SF64_WHOLE_EQUALITY(V)                                                                                   \
    template <> struct sf64_floats<sf64_float##N, N> {                                                       \
        typedef V type;                                                                                      \
        SF64_HOST_DEVICE static V widen(sf64_float##N a) { return V##_from_f32(a); }                         \
        SF64_HOST_DEVICE static sf64_float##N narrow(V a) { return V##_to_f32(a); }                          \
    };                                                                                                       \
    namespace sf64_names {                                                                                   \
    SF64_WRAPPER bool all(sf64_bool##N a) { return SF64_FOLD_##N(sf64_both, a); }                            \
    SF64_WRAPPER bool any(sf64_bool##N a) { return !all(sf64_bool##N##_of(SF64_EACH1_##N(!, a))); }          \
    }
#endif

// clang-format off
// [metal]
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
// [/metal]

#ifndef SF64_PLAIN
SF64_OVERLOAD(dot) SF64_OVERLOAD(cross) SF64_OVERLOAD(length) SF64_OVERLOAD(distance) SF64_OVERLOAD(normalize)
SF64_OVERLOAD(transpose) SF64_OVERLOAD(determinant) SF64_OVERLOAD(inverse)
SF64_OVERLOAD(conj) SF64_OVERLOAD(norm) SF64_OVERLOAD(arg) SF64_OVERLOAD(polar)
#endif
// clang-format on

#if defined(__CUDACC__) && !defined(SF64_PLAIN)
#define SF64_CUDA_FLOATS(N, V)                                                                               \
    template <> struct sf64_floats<float##N, N> {                                                            \
        typedef V type;                                                                                      \
        SF64_HOST_DEVICE static V widen(float##N a) { return V(SF64_EACH1_##N(sf64_from_f32, a)); }          \
        SF64_HOST_DEVICE static float##N narrow(V a) {                                                       \
            return make_float##N(SF64_EACH1_##N(sf64_to_f32, a));                                            \
        }                                                                                                    \
    };
SF64_CUDA_FLOATS(2, sf64x2)
SF64_CUDA_FLOATS(3, sf64x3)
SF64_CUDA_FLOATS(4, sf64x4)
#endif

#if !defined(SF64_PLAIN) && __STDC_HOSTED__ && defined(__has_include)
#if __has_include(<complex>)
#include "sf64_vector/std_complex.h"
#endif
#endif
} // extern "C++"
#endif

#endif // SF64_VECTOR_H
