// Part of sf64_vector.h: vectors and matrices.
// SPDX-License-Identifier: MIT
//
// Each formula is written once, in a macro that takes the size N. The parts of a vector are its components,
// and those of a matrix its columns.

// [translate]
// ==== Constructors =========================================================================================

// SF64_EACHk_N lists f of each part in turn, for k values of N parts.
#define SF64_EACH1_2(f, a) f(a.x), f(a.y)
#define SF64_EACH1_3(f, a) f(a.x), f(a.y), f(a.z)
#define SF64_EACH1_4(f, a) f(a.x), f(a.y), f(a.z), f(a.w)
#define SF64_EACH2_2(f, a, b) f(a.x, b.x), f(a.y, b.y)
#define SF64_EACH2_3(f, a, b) f(a.x, b.x), f(a.y, b.y), f(a.z, b.z)
#define SF64_EACH2_4(f, a, b) f(a.x, b.x), f(a.y, b.y), f(a.z, b.z), f(a.w, b.w)
#define SF64_EACH3_2(f, a, b, c) f(a.x, b.x, c.x), f(a.y, b.y, c.y)
#define SF64_EACH3_3(f, a, b, c) f(a.x, b.x, c.x), f(a.y, b.y, c.y), f(a.z, b.z, c.z)
#define SF64_EACH3_4(f, a, b, c) f(a.x, b.x, c.x), f(a.y, b.y, c.y), f(a.z, b.z, c.z), f(a.w, b.w, c.w)

// These list f of each part of a, with `whole` as the first argument each time.
#define SF64_AGAINST_2(f, whole, a) f(whole, a.x), f(whole, a.y)
#define SF64_AGAINST_3(f, whole, a) f(whole, a.x), f(whole, a.y), f(whole, a.z)
#define SF64_AGAINST_4(f, whole, a) f(whole, a.x), f(whole, a.y), f(whole, a.z), f(whole, a.w)

// These combine the parts with f, from left to right.
#define SF64_FOLD_2(f, a) f(a.x, a.y)
#define SF64_FOLD_3(f, a) f(f(a.x, a.y), a.z)
#define SF64_FOLD_4(f, a) f(f(f(a.x, a.y), a.z), a.w)

// These define T##_of, which makes a T from its parts.
// clang-format off
#define SF64_OF_2(qualifier, T, Part)                                                                        \
    qualifier T T##_of(Part x, Part y) { T a; a.x = x; a.y = y; return a; }
#define SF64_OF_3(qualifier, T, Part)                                                                        \
    qualifier T T##_of(Part x, Part y, Part z) { T a; a.x = x; a.y = y; a.z = z; return a; }
#define SF64_OF_4(qualifier, T, Part)                                                                        \
    qualifier T T##_of(Part x, Part y, Part z, Part w) { T a; a.x = x; a.y = y; a.z = z; a.w = w; return a; }
// clang-format on

SF64_COMPOUND sf64x3 sf64x3_of(sf64 x, sf64 y, sf64 z) {
    sf64x3 a;
    a.x = x;
    a.y = y;
    a.z = z;
    a.padding = sf64_zero();
    return a;
}
SF64_OF_2(SF64_COMPOUND, sf64x2, sf64)
SF64_OF_4(SF64_COMPOUND, sf64x4, sf64)

SF64_COMPOUND sf64x2 sf64x2_splat(sf64 s) { return sf64x2_of(s, s); }
SF64_COMPOUND sf64x3 sf64x3_splat(sf64 s) { return sf64x3_of(s, s, s); }
SF64_COMPOUND sf64x4 sf64x4_splat(sf64 s) { return sf64x4_of(s, s, s, s); }

// ==== Vectors ==============================================================================================

SF64_INLINE bool sf64_both(bool a, bool b) { return a & b; }

// These define a function T##_name that applies Part##_name to each part.
#define SF64_UNARY(N, T, Part, name)                                                                         \
    SF64_COMPOUND T T##_##name(T a) { return T##_of(SF64_EACH1_##N(Part##_##name, a)); }
#define SF64_BINARY(N, T, Part, name)                                                                        \
    SF64_COMPOUND T T##_##name(T a, T b) { return T##_of(SF64_EACH2_##N(Part##_##name, a, b)); }
#define SF64_TERNARY(N, T, Part, name)                                                                       \
    SF64_COMPOUND T T##_##name(T a, T b, T c) { return T##_of(SF64_EACH3_##N(Part##_##name, a, b, c)); }

// This defines T##_eq, which says whether all parts are equal.
#define SF64_EQUALITY(N, T, Part)                                                                            \
    SF64_COMPOUND bool T##_eq(T a, T b) {                                                                    \
        const sf64_bool##N equal = sf64_bool##N##_of(SF64_EACH2_##N(Part##_eq, a, b));                       \
        return SF64_FOLD_##N(sf64_both, equal);                                                              \
    }

#define SF64_ARITHMETIC(N, V, name)                                                                          \
    SF64_BINARY(N, V, sf64, name)                                                                            \
    SF64_COMPOUND V V##_##name##_scalar(V a, sf64 s) { return V##_##name(a, V##_splat(s)); }

#define SF64_COMPARISON(N, V, name, f)                                                                       \
    SF64_COMPOUND sf64_bool##N V##_##name(V a, V b) { return sf64_bool##N##_of(SF64_EACH2_##N(f, a, b)); }

// clang-format off
#define SF64_VECTOR_FUNCTIONS(N, V)                                                                          \
    SF64_OF_##N(SF64_INLINE, sf64_bool##N, bool)                                                             \
    SF64_OF_##N(SF64_INLINE, sf64_float##N, float)                                                           \
    SF64_ARITHMETIC(N, V, add)                                                                               \
    SF64_ARITHMETIC(N, V, sub)                                                                               \
    SF64_ARITHMETIC(N, V, mul)                                                                               \
    SF64_ARITHMETIC(N, V, div)                                                                               \
    SF64_UNARY(N, V, sf64, neg)                                                                              \
    SF64_UNARY(N, V, sf64, abs)                                                                              \
    SF64_UNARY(N, V, sf64, floor)                                                                            \
    SF64_UNARY(N, V, sf64, ceil)                                                                             \
    SF64_UNARY(N, V, sf64, fract)                                                                            \
    SF64_UNARY(N, V, sf64, sqrt)                                                                             \
    SF64_BINARY(N, V, sf64, min)                                                                             \
    SF64_BINARY(N, V, sf64, max)                                                                             \
    SF64_TERNARY(N, V, sf64, fma)                                                                            \
    SF64_TERNARY(N, V, sf64, mix)                                                                            \
    SF64_TERNARY(N, V, sf64, clamp)                                                                          \
    SF64_EQUALITY(N, V, sf64)                                                                                \
    SF64_COMPARISON(N, V, equal, sf64_eq)                                                                    \
    SF64_COMPARISON(N, V, not_equal, sf64_ne)                                                                \
    SF64_COMPARISON(N, V, less, sf64_lt)                                                                     \
    SF64_COMPARISON(N, V, less_equal, sf64_le)                                                               \
    SF64_COMPARISON(N, V, greater, sf64_gt)                                                                  \
    SF64_COMPARISON(N, V, greater_equal, sf64_ge)                                                            \
    SF64_COMPOUND V V##_select(sf64_bool##N conditions, V if_true, V if_false) {                             \
        return V##_of(SF64_EACH3_##N(sf64_select, conditions, if_true, if_false));                           \
    }                                                                                                        \
    SF64_COMPOUND V V##_mix_scalar(V a, V b, sf64 t) { return V##_mix(a, b, V##_splat(t)); }                 \
    SF64_COMPOUND V V##_clamp_scalar(V a, sf64 low, sf64 high) {                                             \
        return V##_clamp(a, V##_splat(low), V##_splat(high));                                                \
    }                                                                                                        \
    SF64_COMPOUND V V##_from_f32(sf64_float##N a) { return V##_of(SF64_EACH1_##N(sf64_from_f32, a)); }       \
    SF64_COMPOUND sf64_float##N V##_to_f32(V a) {                                                            \
        return sf64_float##N##_of(SF64_EACH1_##N(sf64_to_f32, a));                                           \
    }                                                                                                        \
    SF64_COMPOUND sf64 V##_dot(V a, V b) {                                                                   \
        const V products = V##_mul(a, b);                                                                    \
        return SF64_FOLD_##N(sf64_add, products);                                                            \
    }                                                                                                        \
    SF64_COMPOUND sf64 V##_length(V a) { return sf64_sqrt(V##_dot(a, a)); }                                  \
    SF64_COMPOUND sf64 V##_distance(V a, V b) { return V##_length(V##_sub(a, b)); }                          \
    SF64_COMPOUND V V##_normalize(V a) { return V##_div_scalar(a, V##_length(a)); }
// clang-format on

SF64_VECTOR_FUNCTIONS(2, sf64x2)

SF64_VECTOR_FUNCTIONS(3, sf64x3)

SF64_VECTOR_FUNCTIONS(4, sf64x4)

// a * b - c * d.
SF64_INLINE sf64 sf64_minor(sf64 a, sf64 b, sf64 c, sf64 d) {
    return sf64_sub(sf64_mul(a, b), sf64_mul(c, d));
}

SF64_COMPOUND sf64x3 sf64x3_cross(sf64x3 a, sf64x3 b) {
    return sf64x3_of(sf64_minor(a.y, b.z, a.z, b.y), sf64_minor(a.z, b.x, a.x, b.z),
                     sf64_minor(a.x, b.y, a.y, b.x));
}

// ==== Matrices =============================================================================================

// clang-format off
#define SF64_MATRIX_FUNCTIONS(N, M, V)                                                                       \
    SF64_OF_##N(SF64_COMPOUND, M, V)                                                                         \
    SF64_BINARY(N, M, V, add)                                                                                \
    SF64_BINARY(N, M, V, sub)                                                                                \
    SF64_UNARY(N, M, V, neg)                                                                                 \
    SF64_EQUALITY(N, M, V)                                                                                   \
    SF64_COMPOUND M M##_mul_scalar(M m, sf64 s) {                                                            \
        const V factors = V##_splat(s);                                                                      \
        return M##_of(SF64_EACH2_##N(V##_mul_scalar, m, factors));                                           \
    }                                                                                                        \
    SF64_COMPOUND M M##_div_scalar(M m, sf64 s) {                                                            \
        const V divisors = V##_splat(s);                                                                     \
        return M##_of(SF64_EACH2_##N(V##_div_scalar, m, divisors));                                          \
    }                                                                                                        \
    SF64_COMPOUND V M##_mul_vector(M m, V a) {                                                               \
        const M terms = M##_of(SF64_EACH2_##N(V##_mul_scalar, m, a));                                        \
        return SF64_FOLD_##N(V##_add, terms);                                                                \
    }                                                                                                        \
    SF64_COMPOUND V M##_vector_mul(V a, M m) { return V##_of(SF64_AGAINST_##N(V##_dot, a, m)); }             \
    SF64_COMPOUND M M##_mul(M m, M n) { return M##_of(SF64_AGAINST_##N(M##_mul_vector, m, n)); }
// clang-format on

// ---- 2 by 2

SF64_MATRIX_FUNCTIONS(2, sf64x2x2, sf64x2)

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

SF64_MATRIX_FUNCTIONS(3, sf64x3x3, sf64x3)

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

SF64_MATRIX_FUNCTIONS(4, sf64x4x4, sf64x4)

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
typedef struct sf64_minors {
    sf64x3 upper, lower;
} sf64_minors;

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
// [/translate]
