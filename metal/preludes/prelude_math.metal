// sf64: correctly rounded elementary functions for Metal 2.2 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_math.h and metal/preludes/prelude_math.metal.
// Do not edit it.
//
// Include it, or put its text between that of softfloat64.metal and yours. That file's options apply, and:
//   SF64_DOUBT_EVERY_ESTIMATE  1 always takes the slow, accurate phase, to test it; the results are the same
#ifndef SF64_MATH_METAL
#define SF64_MATH_METAL

#ifdef SF64_COMPAT_ONLY
#error "SF64_COMPAT_ONLY hides the names that this file needs"
#endif
#ifndef SF64_METAL
#include "softfloat64.metal"
#endif

#ifndef SF64_DOUBT_EVERY_ESTIMATE
#define SF64_DOUBT_EVERY_ESTIMATE 0
#endif

// An elementary function is hundreds of instructions, so all a kernel's calls share one copy of it.
#undef SF64_PUBLIC
#define SF64_PUBLIC SF64_COLD
#ifndef SF64_OUTLINE
#define SF64_OUTLINE SF64_COLD
#endif
#ifndef SF64_TABLE_STORAGE // static, so that an unused table is dropped, and two files may each have one
#define SF64_TABLE_STORAGE static constant
#endif
#ifdef __clang__
#define SF64_ROLLED _Pragma("clang loop unroll(disable)")
#else
#define SF64_ROLLED
#endif

// A table's row has its highest word first.
SF64_INLINE sf64_quad sf64_quad_from_vector(uint4 row) {
    return sf64_quad_of(sf64_pair_of(row.x, row.y), sf64_pair_of(row.z, row.w));
}

// [closing]
#undef SF64_PUBLIC
#define SF64_PUBLIC SF64_INLINE
#endif // SF64_MATH_METAL

// [reference]
#define SF64_DOUBT_EVERY_ESTIMATE 0 // 1 always takes the accurate phase, to test it
#define SF64_TABLE_STORAGE static constant

// A table's row has its highest word first.
SF64_INLINE sf64_quad sf64_quad_from_vector(uint4 row) {
    return sf64_quad_of(sf64_pair_of(row.x, row.y), sf64_pair_of(row.z, row.w));
}
