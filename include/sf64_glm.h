// sf64_glm: glm's <cmath> functions, for sf64 and vectors of it. It includes glm, which may also come
// first. SPDX-License-Identifier: MIT
//
// glm's arithmetic, geometry and matrices need only sf64.h. These functions name std's, which have no sf64.

#ifndef SF64_GLM_H
#define SF64_GLM_H

#include <glm/glm.hpp>

#include "sf64_math.h"

namespace glm {

// Defines `name` as an expression in the component a[i], and in b[i] if there is a b.
#define SF64_GLM(name, parameters, expression)                                                               \
    template <length_t N, qualifier Q> vec<N, sf64, Q> name parameters {                                     \
        vec<N, sf64, Q> result;                                                                              \
        for (length_t i = 0; i < N; i++) {                                                                   \
            result[i] = expression;                                                                          \
        }                                                                                                    \
        return result;                                                                                       \
    }
#define SF64_GLM_1(name)                                                                                     \
    inline sf64 name(sf64 a) { return sf64_##name(a); }                                                      \
    SF64_GLM(name, (const vec<N, sf64, Q> &a), name(a[i]))
#define SF64_GLM_2(name, function)                                                                           \
    inline sf64 name(sf64 a, sf64 b) { return function(a, b); }                                              \
    SF64_GLM(name, (const vec<N, sf64, Q> &a, const vec<N, sf64, Q> &b), name(a[i], b[i]))

// clang-format off
SF64_GLM_1(floor) SF64_GLM_1(ceil) SF64_GLM_1(trunc) SF64_GLM_1(round) SF64_GLM_1(sqrt)
SF64_GLM_1(exp) SF64_GLM_1(exp2) SF64_GLM_1(log) SF64_GLM_1(log2) SF64_GLM_2(pow, sf64_pow)
SF64_GLM_1(sin) SF64_GLM_1(cos) SF64_GLM_1(tan)
SF64_GLM_1(asin) SF64_GLM_1(acos) SF64_GLM_1(atan) SF64_GLM_2(atan, sf64_atan2)
    // clang-format on

    // If glm's own two were read before this file, they cannot see the functions above.
    template <qualifier Q>
    sf64 length(const qua<sf64, Q> &q) {
    return sqrt(dot(q, q));
}
template <qualifier Q> qua<sf64, Q> angleAxis(const sf64 &angle, const vec<3, sf64, Q> &axis) {
    return qua<sf64, Q>(cos(angle / 2), axis * sin(angle / 2));
}

} // namespace glm

#endif // SF64_GLM_H
