// sf64: vectors, matrices and complex numbers for Metal 2.2 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_vector.h and metal/preludes/prelude_vector.metal.
// Do not edit it.
//
// Include it, or put its text between that of softfloat64.metal and yours. That file's options apply.
#ifndef SF64_VECTOR_METAL
#define SF64_VECTOR_METAL

#ifndef SF64_METAL
#include "softfloat64.metal"
#endif

// As with Metal's own vectors, every comparison is by component, and a shuffle moves all of them.
#define SF64_CONDITIONS(N) sf64_bool##N
#define SF64_SHUFFLE_COMPONENTS(name, N)                                                                     \
    template <class... Lane> SF64_WRAPPER sf64x##N sf64_call_##name(sf64x##N a, Lane... lane) {              \
        for (uint i = 0; i < N; i++) {                                                                       \
            a[i] = sf64_call_##name(a[i], lane...);                                                          \
        }                                                                                                    \
        return a;                                                                                            \
    }
#define SF64_LANGUAGE_VECTOR(N, V)                                                                           \
    SF64_OURS(V)                                                                                             \
    SF64_OURS(V##x##N)                                                                                       \
    SF64_COMPARE(N, V, ==, equal)                                                                            \
    SF64_COMPARE(N, V, !=, not_equal)                                                                        \
    SF64_SHUFFLES(SF64_SHUFFLE_COMPONENTS, N)

// [closing]
#endif // SF64_VECTOR_METAL
