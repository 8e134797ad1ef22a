// sf64_glm: glm's <cmath> functions, for sf64 and vectors of it. It includes glm, which may also come first.
// SPDX-License-Identifier: MIT
//
// glm's arithmetic, geometry and matrices need only sf64.h. But glm's versions of the functions below call
// those of std by name, which do not take an sf64.

#ifndef SF64_GLM_H
#define SF64_GLM_H

#include <glm/glm.hpp>

#include "sf64_math.h"

namespace glm {

// Defines `name` for vectors. The result's components have the type T, and each is the expression in i.
#define SF64_GLM(T, name, parameters, expression)                                                            \
    template <length_t N, qualifier Q> vec<N, T, Q> name parameters {                                        \
        vec<N, T, Q> result;                                                                                 \
        for (length_t i = 0; i < N; i++) {                                                                   \
            result[i] = expression;                                                                          \
        }                                                                                                    \
        return result;                                                                                       \
    }
#define SF64_GLM_VECTOR vec<N, sf64, Q>

// These define `name` for numbers too, with one operand or two.
#define SF64_GLM_1(T, name)                                                                                  \
    inline T name(sf64 a) { return sf64_##name(a); }                                                         \
    SF64_GLM(T, name, (const SF64_GLM_VECTOR &a), name(a[i]))
#define SF64_GLM_2(name, function)                                                                           \
    inline sf64 name(sf64 a, sf64 b) { return function(a, b); }                                              \
    SF64_GLM(sf64, name, (const SF64_GLM_VECTOR &a, const SF64_GLM_VECTOR &b), name(a[i], b[i]))

// clang-format off
SF64_GLM_1(sf64, floor) SF64_GLM_1(sf64, ceil)  SF64_GLM_1(sf64, trunc) SF64_GLM_1(sf64, round)
SF64_GLM_1(sf64, exp)   SF64_GLM_1(sf64, exp2)  SF64_GLM_1(sf64, log)   SF64_GLM_1(sf64, log2)
SF64_GLM_1(sf64, sin)   SF64_GLM_1(sf64, cos)   SF64_GLM_1(sf64, tan)
SF64_GLM_1(sf64, asin)  SF64_GLM_1(sf64, acos)  SF64_GLM_1(sf64, atan)
SF64_GLM_1(sf64, sinh)  SF64_GLM_1(sf64, cosh)  SF64_GLM_1(sf64, tanh)
SF64_GLM_1(sf64, asinh) SF64_GLM_1(sf64, acosh) SF64_GLM_1(sf64, atanh)
SF64_GLM_1(sf64, sqrt)  SF64_GLM_1(bool, isnan) SF64_GLM_1(bool, isinf)
SF64_GLM_2(pow, sf64_pow) SF64_GLM_2(atan, sf64_atan2)

// glm's own roundEven goes through an int, which is wrong for large ties, infinities and NaNs.
template <> inline sf64 roundEven(sf64 x) { return sf64_rint(x); }

inline sf64 fma(sf64 a, sf64 b, sf64 c) { return sf64_fma(a, b, c); }
SF64_GLM(sf64, fma, (const SF64_GLM_VECTOR &a, const SF64_GLM_VECTOR &b, const SF64_GLM_VECTOR &c),
         fma(a[i], b[i], c[i]))

template <> inline sf64 ldexp(const sf64 &x, const int &exp) { return sf64_ldexp(x, exp); }
SF64_GLM(sf64, ldexp, (const SF64_GLM_VECTOR &a, const vec<N, int, Q> &power), sf64_ldexp(a[i], power[i]))

template <> inline sf64 frexp(sf64 x, int &exp) { return frexp(x, &exp); }
SF64_GLM(sf64, frexp, (const SF64_GLM_VECTOR &a, vec<N, int, Q> &power), frexp(a[i], &power[i]))

// glm's modf for vectors finds this by itself.
template <> inline sf64 modf(sf64 x, sf64 &i) { return modf(x, &i); }
// clang-format on

// This is GLSL's formula. Total internal reflection gives the zero vector.
template <length_t N, qualifier Q>
vec<N, sf64, Q> refract(const vec<N, sf64, Q> &incident, const vec<N, sf64, Q> &normal, sf64 ratio) {
    const sf64 cosine = dot(normal, incident);
    const sf64 new_cosine_squared = 1 - ratio * ratio * (1 - cosine * cosine);
    return new_cosine_squared >= 0 ? ratio * incident - (ratio * cosine + sqrt(new_cosine_squared)) * normal
                                   : vec<N, sf64, Q>(0);
}

// glm has these two as well, but if they were read before this file, they cannot see the functions above.
template <qualifier Q> sf64 length(const qua<sf64, Q> &q) { return sqrt(dot(q, q)); }
template <qualifier Q> qua<sf64, Q> angleAxis(const sf64 &angle, const vec<3, sf64, Q> &axis) {
    return qua<sf64, Q>(cos(angle / 2), axis * sin(angle / 2));
}

} // namespace glm

#endif // SF64_GLM_H
