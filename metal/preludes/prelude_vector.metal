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

// [closing]
#endif // SF64_VECTOR_METAL
