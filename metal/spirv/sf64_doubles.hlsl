// sf64: exp, sin, pow, sqrt and the rest on HLSL's double and its vectors, correctly rounded.
// SPDX-License-Identifier: MIT
//
// Include this, compile to SPIR-V, and run sf64-spirv. Without that last step, every result is a NaN.
#ifndef SF64_DOUBLES_HLSL
#define SF64_DOUBLES_HLSL

// A request is an fma whose addend is a NaN that holds a function's number. sf64-spirv calls that function in
// its place. No compiler loses the request by inlining or by stripping names, and the numbers never change.
#define SF64_REQUEST(number, x, y) fma(x, y, asdouble(uint(number), 0x7FFE5F64u))

#define SF64_UNARY(name, number) \
    double name(double x) { return SF64_REQUEST(number, x, x); } \
    double2 name(double2 x) { return double2(name(x.x), name(x.y)); } \
    double3 name(double3 x) { return double3(name(x.xy), name(x.z)); } \
    double4 name(double4 x) { return double4(name(x.xy), name(x.zw)); }
#define SF64_BINARY(name, number) \
    double name(double x, double y) { return SF64_REQUEST(number, x, y); } \
    double2 name(double2 x, double2 y) { return double2(name(x.x, y.x), name(x.y, y.y)); } \
    double3 name(double3 x, double3 y) { return double3(name(x.xy, y.xy), name(x.z, y.z)); } \
    double4 name(double4 x, double4 y) { return double4(name(x.xy, y.xy), name(x.zw, y.zw)); }

// ---- What HLSL lacks

SF64_UNARY(asinh, 22) SF64_UNARY(acosh, 23) SF64_UNARY(atanh, 24) SF64_UNARY(exp10, 128)
SF64_UNARY(expm1, 129) SF64_UNARY(log1p, 131) SF64_UNARY(cbrt, 133) SF64_UNARY(sinpi, 134)
SF64_UNARY(cospi, 135) SF64_UNARY(erf, 136) SF64_UNARY(erfc, 137) SF64_UNARY(logb, 138)
SF64_BINARY(hypot, 139) SF64_BINARY(remainder, 141) SF64_BINARY(fdim, 142)

// ---- What HLSL has for floats, to which it would narrow a double
//
// In DXC an intrinsic always wins over an overload, and in glslang an overload hides the intrinsic. So each name
// becomes a macro for a function of ours, which hands floats on to the intrinsic.

// glslang cannot choose for pow(x, 2) without an overload for each mixture. DXC would then make 0.1 a float.
#if defined(__hlsl_dx_compiler) || defined(__SLANG__)
#define SF64_MIXTURES(WIDE, NARROW, name)
#else
#define SF64_MIXTURE(WIDE, NARROW, name) \
    WIDE name(WIDE x, NARROW y) { return name(x, WIDE(y)); } \
    WIDE name(NARROW x, WIDE y) { return name(WIDE(x), y); }
#define SF64_MIXTURES(WIDE, NARROW, name) \
    SF64_MIXTURE(WIDE, NARROW, name) SF64_MIXTURE(WIDE##2, NARROW##2, name) \
    SF64_MIXTURE(WIDE##3, NARROW##3, name) SF64_MIXTURE(WIDE##4, NARROW##4, name)
#endif

#define SF64_SIZES(EACH, T, name) EACH(T, name) EACH(T##2, name) EACH(T##3, name) EACH(T##4, name)
#define SF64_PASS_ONE(T, name) T sf64_doubles_##name(T x) { return name(x); }
#define SF64_PASS_TWO(T, name) T sf64_doubles_##name(T x, T y) { return name(x, y); }
#define SF64_INTRINSIC_UNARY(name, number) \
    SF64_SIZES(SF64_PASS_ONE, float, name) SF64_UNARY(sf64_doubles_##name, number)
#define SF64_INTRINSIC_BINARY(name, number) \
    SF64_SIZES(SF64_PASS_TWO, float, name) SF64_BINARY(sf64_doubles_##name, number) \
    SF64_MIXTURES(float, int, sf64_doubles_##name) SF64_MIXTURES(float, uint, sf64_doubles_##name) \
    SF64_MIXTURES(double, int, sf64_doubles_##name) SF64_MIXTURES(double, uint, sf64_doubles_##name) \
    SF64_MIXTURES(double, float, sf64_doubles_##name)

SF64_INTRINSIC_UNARY(round, 2) SF64_INTRINSIC_UNARY(trunc, 3) SF64_INTRINSIC_UNARY(floor, 8)
SF64_INTRINSIC_UNARY(ceil, 9) SF64_INTRINSIC_UNARY(frac, 10) SF64_INTRINSIC_UNARY(radians, 11)
SF64_INTRINSIC_UNARY(degrees, 12) SF64_INTRINSIC_UNARY(sin, 13) SF64_INTRINSIC_UNARY(cos, 14)
SF64_INTRINSIC_UNARY(tan, 15) SF64_INTRINSIC_UNARY(asin, 16) SF64_INTRINSIC_UNARY(acos, 17)
SF64_INTRINSIC_UNARY(atan, 18) SF64_INTRINSIC_UNARY(sinh, 19) SF64_INTRINSIC_UNARY(cosh, 20)
SF64_INTRINSIC_UNARY(tanh, 21) SF64_INTRINSIC_UNARY(exp, 27) SF64_INTRINSIC_UNARY(log, 28)
SF64_INTRINSIC_UNARY(exp2, 29) SF64_INTRINSIC_UNARY(log2, 30) SF64_INTRINSIC_UNARY(sqrt, 31)
SF64_INTRINSIC_UNARY(log10, 130) SF64_INTRINSIC_UNARY(rsqrt, 132)
SF64_INTRINSIC_BINARY(atan2, 25) SF64_INTRINSIC_BINARY(pow, 26) SF64_INTRINSIC_BINARY(fmod, 140)

#define round(x) sf64_doubles_round(x)
#define trunc(x) sf64_doubles_trunc(x)
#define floor(x) sf64_doubles_floor(x)
#define ceil(x) sf64_doubles_ceil(x)
#define frac(x) sf64_doubles_frac(x)
#define radians(x) sf64_doubles_radians(x)
#define degrees(x) sf64_doubles_degrees(x)
#define sin(x) sf64_doubles_sin(x)
#define cos(x) sf64_doubles_cos(x)
#define tan(x) sf64_doubles_tan(x)
#define asin(x) sf64_doubles_asin(x)
#define acos(x) sf64_doubles_acos(x)
#define atan(x) sf64_doubles_atan(x)
#define sinh(x) sf64_doubles_sinh(x)
#define cosh(x) sf64_doubles_cosh(x)
#define tanh(x) sf64_doubles_tanh(x)
#define exp(x) sf64_doubles_exp(x)
#define log(x) sf64_doubles_log(x)
#define exp2(x) sf64_doubles_exp2(x)
#define log2(x) sf64_doubles_log2(x)
#define sqrt(x) sf64_doubles_sqrt(x)
#define log10(x) sf64_doubles_log10(x)
#define rsqrt(x) sf64_doubles_rsqrt(x)
#define atan2(x, y) sf64_doubles_atan2(x, y)
#define pow(x, y) sf64_doubles_pow(x, y)
#define fmod(x, y) sf64_doubles_fmod(x, y)

#define SF64_SINCOS(T, name) void name(T x, out T sine, out T cosine) { sine = sin(x), cosine = cos(x); }
SF64_SIZES(SF64_SINCOS, float, sf64_doubles_sincos) SF64_SIZES(SF64_SINCOS, double, sf64_doubles_sincos)
#define sincos(x, sine, cosine) sf64_doubles_sincos(x, sine, cosine)

#endif
