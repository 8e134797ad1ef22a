// sf64: vectors, matrices and complex numbers for HLSL, Shader Model 5.0 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_vector.h and metal/preludes/prelude_vector.hlsl.
// Do not edit it.
//
// Include it, or put its text between that of softfloat64.hlsl and yours. That file's options apply.
#ifndef SF64_VECTOR_HLSL
#define SF64_VECTOR_HLSL

#ifndef SF64_HLSL
#include "softfloat64.hlsl"
#endif

// [closing]
#endif // SF64_VECTOR_HLSL
