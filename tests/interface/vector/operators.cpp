// In C++, and on the Metal text: the layouts, and that each operator and name calls the right function.
#include <assert.h>
#include <stddef.h>
#include <string.h>

#ifdef METAL_TEXT
#include "softfloat64_vector.metal"

#include "softfloat64_math.metal"
#else
extern "C" { // as a user's C header might
#include "sf64_vector.h"
}
#endif

#define LAYOUT(T, size, alignment)                                                                           \
    static_assert(                                                                                           \
        sizeof(T) == (size) && alignof(T) == (alignment) && __is_trivial(T) && __is_standard_layout(T), #T)
LAYOUT(sf64_complex, 16, 8);
LAYOUT(sf64x2, 16, 16);
LAYOUT(sf64x3, 32, 16);
LAYOUT(sf64x4, 32, 16);
LAYOUT(sf64x2x2, 32, 16);
LAYOUT(sf64x3x3, 96, 16);
LAYOUT(sf64x4x4, 128, 16);

template <class T> static bool is_same(T actual, T expected) {
    return memcmp(&actual, &expected, sizeof(T)) == 0; // NOLINT(bugprone-suspicious-memory-comparison)
}
#define SAME(actual, expected) assert(is_same<decltype(expected)>(actual, expected))

template <class T, class Operand> static void check_linear_assignments(T a, Operand b, sf64 s) {
    T c = a;
    SAME(c += b, a + b);
    SAME((c = a) -= b, a - b);
    SAME((c = a) *= b, a * b);
    SAME((c = a) *= s, a * s);
    SAME((c = a) /= s, a / s);
}

#define CHECK_LINEAR(T)                                                                                      \
    SAME(+a, T(a));                                                                                          \
    SAME(-a, T##_neg(a));                                                                                    \
    SAME(a + b, T##_add(a, b));                                                                              \
    SAME(a - b, T##_sub(a, b));                                                                              \
    SAME(a *b, T##_mul(a, b));                                                                               \
    SAME(a * 3, T##_mul_scalar(a, 3));                                                                       \
    SAME(s *a, T##_mul_scalar(a, s));                                                                        \
    SAME(a / s, T##_div_scalar(a, s));                                                                       \
    check_linear_assignments(a, b, s)

#define CHECK_NUMERIC(T)                                                                                     \
    CHECK_LINEAR(T);                                                                                         \
    SAME(a / b, T##_div(a, b));                                                                              \
    SAME(2 / a, T##_div(T(2), a));                                                                           \
    SAME(s + a, T##_add_scalar(a, s));                                                                       \
    SAME(a - s, T##_sub_scalar(a, s));                                                                       \
    SAME(s - a, T##_sub(T(s), a));                                                                           \
    SAME(sqrt(b), T##_sqrt(b));                                                                              \
    SAME(abs(a), T##_abs(a));                                                                                \
    check_linear_assignments(a, s, s);                                                                       \
    T c = a;                                                                                                 \
    SAME(c /= b, a / b)

#define CHECK_VECTOR(N, V)                                                                                   \
    static void check(V a, V b, V t, sf64 s) {                                                               \
        CHECK_NUMERIC(V);                                                                                    \
        SAME(V(s), V##_splat(s));                                                                            \
        SAME(a < b, V##_less(a, b));                                                                         \
        SAME(a <= b, V##_less_equal(a, b));                                                                  \
        SAME(a > s, V##_greater(a, V(s)));                                                                   \
        SAME(s >= a, V##_greater_equal(V(s), a));                                                            \
        SAME(select(a, b, a < t), V##_select(V##_less(a, t), b, a));                                         \
        SAME(floor(a), V##_floor(a));                                                                        \
        SAME(ceil(a), V##_ceil(a));                                                                          \
        SAME(fract(a), V##_fract(a));                                                                        \
        SAME(min(a, b), V##_min(a, b));                                                                      \
        SAME(max(a, b), V##_max(a, b));                                                                      \
        SAME(min(max(a, 0), 1), V##_clamp_scalar(a, 0, 1));                                                  \
        SAME(clamp(a, 0, 1), V##_clamp_scalar(a, 0, 1));                                                     \
        SAME(clamp(a, t, b), V##_clamp(a, t, b));                                                            \
        SAME(mix(a, b, s), V##_mix_scalar(a, b, s));                                                         \
        SAME(mix(a, b, t), V##_mix(a, b, t));                                                                \
        SAME(fma(a, b, t), V##_fma(a, b, t));                                                                \
        SAME(dot(a, b), V##_dot(a, b));                                                                      \
        SAME(length(a), V##_length(a));                                                                      \
        SAME(distance(a, b), V##_distance(a, b));                                                            \
        SAME(normalize(a), V##_normalize(a));                                                                \
        SAME(V(sf64_float##N(a)), V##_from_f32(V##_to_f32(a)));                                              \
    }                                                                                                        \
    static void check(V##x##N a, V##x##N b, V v, sf64 s) {                                                   \
        CHECK_LINEAR(V##x##N);                                                                               \
        SAME(V##x##N(s), V##x##N##_diagonal(s));                                                             \
        SAME(a *v, V##x##N##_mul_vector(a, v));                                                              \
        SAME(v *a, V##x##N##_vector_mul(v, a));                                                              \
        SAME(transpose(a), V##x##N##_transpose(a));                                                          \
        SAME(inverse(a), V##x##N##_inverse(a));                                                              \
        SAME(determinant(a), V##x##N##_determinant(a));                                                      \
        SAME(a == V##x##N(a) && a != b, true);                                                               \
    }
CHECK_VECTOR(2, sf64x2)
CHECK_VECTOR(3, sf64x3)
CHECK_VECTOR(4, sf64x4)

static void check(sf64_complex a, sf64_complex b, sf64 s) {
    CHECK_NUMERIC(sf64_complex);
    SAME(a == sf64_complex(a) && a != b, true);
    SAME(conj(a), sf64_complex_conj(a));
    SAME(norm(a), sf64_complex_norm(a));
    SAME(arg(a), sf64_complex_arg(a));
    SAME(exp(a), sf64_complex_exp(a));
    SAME(log(a), sf64_complex_log(a));
    SAME(polar(2, s), sf64_complex_polar(2, s));
}

#ifndef METAL_TEXT
namespace other {
template <class T> static int distance(T /*a*/, T /*b*/) { return 7; }
} // namespace other
#endif

int main() {
    const sf64 s = sf64(7) / 3;
    const sf64x4 a(-s, s, s * s, 5), b(s / 2, s, 1, 9), c(1, -2, s, 0), d(3, 1, 4, s);
    const sf64x3 a3(a), b3(b), c3(c);
    const sf64x2 a2(a.x, a.y), b2(b.x, b.y), c2(c.x, c.y);
    check(a2, b2, c2, s);
    check(a3, b3, c3, s);
    check(a, b, c, s);
    check(sf64x2x2(a2, b2), sf64x2x2(c2, a2), c2, s);
    check(sf64x3x3(a3, b3, c3), sf64x3x3(c3, a3, b3), b3, s);
    check(sf64x4x4(a, b, c, d), sf64x4x4(d, a, c, b), b, s);
    check(sf64_complex(a.x, a.z), sf64_complex(b.x, b.w), s);

    SAME(sf64x4(sf64x3(a2, a[2]), a[3U]), sf64x4_of(-s, s, s * s, 5));
    SAME(sf64x2x2(a2, b2), sf64x2x2_of(a2, b2));
    SAME(sf64x3x3(a3, b3, c3), sf64x3x3_of(a3, b3, c3));
    SAME(sf64x4x4(a, b, c, d), sf64x4x4_of(a, b, c, d));
    SAME(cross(a3, b3), sf64x3_cross(a3, b3));
#ifndef METAL_TEXT
    SAME(a == sf64x4(a) && a != b && any(a < b) && !all(a < b) && all(a <= a) && !any(a < a), true);
    using other::distance;
    SAME(distance(a, b), 7);
#endif
}
