// sf64: exp, sin, pow and the rest on GLSL's double and dvec, correctly rounded. It needs #version 420.
// SPDX-License-Identifier: MIT
//
// Include this, compile to SPIR-V, and run sf64-spirv. Without that last step, every result is a NaN.
#ifndef SF64_DOUBLES_GLSL
#define SF64_DOUBLES_GLSL

#if !defined(VULKAN) && !defined(GL_SPIRV)
#error sf64_doubles.glsl works only in a shader that is compiled to SPIR-V, for sf64-spirv.
#endif

// A request is an fma whose addend is a NaN that holds a function's number. sf64-spirv calls that function in
// its place. No compiler loses the request by inlining or by stripping names, and the numbers never change.
#define SF64_REQUEST(number, x, y) fma(x, y, packDouble2x32(uvec2(number, 0x7FFE5F64u)))

#define SF64_UNARY(name, number) \
    double name(double x) { return SF64_REQUEST(number, x, x); } \
    dvec2 name(dvec2 x) { return dvec2(name(x.x), name(x.y)); } \
    dvec3 name(dvec3 x) { return dvec3(name(x.xy), name(x.z)); } \
    dvec4 name(dvec4 x) { return dvec4(name(x.xy), name(x.zw)); }
#define SF64_BINARY(name, number) \
    double name(double x, double y) { return SF64_REQUEST(number, x, y); } \
    dvec2 name(dvec2 x, dvec2 y) { return dvec2(name(x.x, y.x), name(x.y, y.y)); } \
    dvec3 name(dvec3 x, dvec3 y) { return dvec3(name(x.xy, y.xy), name(x.z, y.z)); } \
    dvec4 name(dvec4 x, dvec4 y) { return dvec4(name(x.xy, y.xy), name(x.zw, y.zw)); }

// An overload hides the built-in function from every call that needs a conversion. These keep pow(x, 2) a float.
#define SF64_BUILT_IN_UNARY(name, number) \
    float name(int x) { return name(float(x)); } \
    SF64_UNARY(name, number)
#define SF64_BUILT_IN_BINARY(name, number) \
    float name(float x, int y) { return name(x, float(y)); } \
    float name(int x, float y) { return name(float(x), y); } \
    float name(int x, int y) { return name(float(x), float(y)); } \
    SF64_BINARY(name, number)

SF64_BUILT_IN_UNARY(radians, 11) SF64_BUILT_IN_UNARY(degrees, 12) SF64_BUILT_IN_UNARY(sin, 13)
SF64_BUILT_IN_UNARY(cos, 14) SF64_BUILT_IN_UNARY(tan, 15) SF64_BUILT_IN_UNARY(asin, 16)
SF64_BUILT_IN_UNARY(acos, 17) SF64_BUILT_IN_UNARY(atan, 18) SF64_BUILT_IN_UNARY(sinh, 19)
SF64_BUILT_IN_UNARY(cosh, 20) SF64_BUILT_IN_UNARY(tanh, 21) SF64_BUILT_IN_UNARY(asinh, 22)
SF64_BUILT_IN_UNARY(acosh, 23) SF64_BUILT_IN_UNARY(atanh, 24) SF64_BUILT_IN_UNARY(exp, 27)
SF64_BUILT_IN_UNARY(log, 28) SF64_BUILT_IN_UNARY(exp2, 29) SF64_BUILT_IN_UNARY(log2, 30)
SF64_BUILT_IN_BINARY(atan, 25) SF64_BUILT_IN_BINARY(pow, 26)

SF64_UNARY(exp10, 128) SF64_UNARY(expm1, 129) SF64_UNARY(log10, 130) SF64_UNARY(log1p, 131)
SF64_UNARY(rsqrt, 132) SF64_UNARY(cbrt, 133) SF64_UNARY(sinpi, 134) SF64_UNARY(cospi, 135)
SF64_UNARY(erf, 136) SF64_UNARY(erfc, 137) SF64_UNARY(logb, 138)
SF64_BINARY(atan2, 25) SF64_BINARY(hypot, 139) SF64_BINARY(fmod, 140)
SF64_BINARY(remainder, 141) SF64_BINARY(fdim, 142)

#define SF64_SINCOS(T) void sincos(T x, out T sine, out T cosine) { sine = sin(x), cosine = cos(x); }
SF64_SINCOS(double) SF64_SINCOS(dvec2) SF64_SINCOS(dvec3) SF64_SINCOS(dvec4)

#endif
