// sf64: vectors, matrices and complex numbers for GLSL 3.30 to 4.60, and ES 3.00 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_vector.h and metal/preludes/prelude_vector.glsl.
// Do not edit it.
//
// Put this text between that of softfloat64.glsl and your code. That file's options apply.
#ifndef SF64_VECTOR_GLSL
#define SF64_VECTOR_GLSL

#ifndef SF64_GLSL
#error Put the text of softfloat64.glsl before that of softfloat64_vector.glsl.
#endif

// [closing]
#endif // SF64_VECTOR_GLSL
