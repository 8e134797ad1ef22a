// sf64: exp, sin, pow, sqrt and the rest on HLSL's double and its vectors, correctly rounded.
// SPDX-License-Identifier: MIT
//
// Include this, compile to SPIR-V with the optimiser off, and run sf64-spirv. Without that last step, the
// results are wrong, and mostly NaNs.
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
#define SF64_PAIR(RESULT, WIDE, NARROW, name) \
    RESULT name(WIDE x, NARROW y) { return name(x, WIDE(y)); } \
    RESULT name(NARROW x, WIDE y) { return name(WIDE(x), y); }
#define SF64_MIXTURE(WIDE, NARROW, name) SF64_PAIR(WIDE, WIDE, NARROW, name)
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

// ---- What only glslang narrows without a warning
//
// The expressions are those that sf64-spirv uses for the other languages, so the bits are the same.
#if !defined(__hlsl_dx_compiler) && !defined(__SLANG__)

#define SF64_INTEGERS_TOO(name, number) \
    SF64_SIZES(SF64_PASS_TWO, int, name) SF64_SIZES(SF64_PASS_TWO, uint, name) \
    SF64_INTRINSIC_BINARY(name, number) SF64_MIXTURES(uint, int, sf64_doubles_##name)

SF64_INTEGERS_TOO(min, 37) SF64_INTEGERS_TOO(max, 40) SF64_INTRINSIC_BINARY(step, 48)
SF64_INTRINSIC_UNARY(sign, 6) SF64_SIZES(SF64_PASS_ONE, int, sign)

#define min(x, y) sf64_doubles_min(x, y)
#define max(x, y) sf64_doubles_max(x, y)
#define clamp(x, low, high) min(max(x, low), high)
#define step(edge, x) sf64_doubles_step(edge, x)
#define sign(x) sf64_doubles_sign(x)
#define any(x) any((x) != 0)
#define all(x) all((x) != 0)

// In the macros below, D, F, I, U and B are double, float, int, uint and bool, or their vectors of one size.
#define SF64_FOR_VECTORS(EACH) \
    EACH(double2, float2, int2, uint2, bool2) EACH(double3, float3, int3, uint3, bool3) \
    EACH(double4, float4, int4, uint4, bool4)
#define SF64_FOR_ALL_SIZES(EACH) EACH(double, float, int, uint, bool) SF64_FOR_VECTORS(EACH)

// Each mixture of two arguments' types is widened to the wider. Those with a double give OF_D, and the rest OF_F.
#define SF64_PAIRS(OF_D, OF_F, D, F, I, U, name) \
    SF64_PAIR(OF_F, F, I, name) SF64_PAIR(OF_F, F, U, name) \
    SF64_PAIR(OF_D, D, I, name) SF64_PAIR(OF_D, D, U, name) SF64_PAIR(OF_D, D, F, name)

// Each mixture of three is widened to D if it has a double, and otherwise to F. T is the choice so far.
#define SF64_TRIPLE(T, X, Y, Z, name) \
    T sf64_doubles_##name(X x, Y y, Z z) { return sf64_doubles_even_##name(T(x), T(y), T(z)); }
#define SF64_THIRDS(T, X, Y, D, F, I, U, name) \
    SF64_TRIPLE(T, X, Y, F, name) SF64_TRIPLE(T, X, Y, I, name) SF64_TRIPLE(T, X, Y, U, name) \
    SF64_TRIPLE(D, X, Y, D, name)
#define SF64_SECONDS(T, X, D, F, I, U, name) \
    SF64_THIRDS(T, X, F, D, F, I, U, name) SF64_THIRDS(T, X, I, D, F, I, U, name) \
    SF64_THIRDS(T, X, U, D, F, I, U, name) SF64_THIRDS(D, X, D, D, F, I, U, name)
#define SF64_TRIPLES(D, F, I, U, name) \
    SF64_SECONDS(F, F, D, F, I, U, name) SF64_SECONDS(F, I, D, F, I, U, name) \
    SF64_SECONDS(F, U, D, F, I, U, name) SF64_SECONDS(D, D, D, F, I, U, name)

#define SF64_LARGEST 1.7976931348623157e308L

// frexp scales in two steps, since the factor for a subnormal is beyond the largest double.
#define SF64_BY_COMPONENT(D, F, I, U, B) \
    B sf64_doubles_isnan(F x) { return isnan(x); } \
    B sf64_doubles_isnan(D x) { return x != x; } \
    B sf64_doubles_isinf(F x) { return isinf(x); } \
    B sf64_doubles_isinf(D x) { return abs(x) > SF64_LARGEST; } \
    B sf64_doubles_isfinite(F x) { return isfinite(x); } \
    B sf64_doubles_isfinite(D x) { return abs(x) <= SF64_LARGEST; } \
    F sf64_doubles_saturate(F x) { return saturate(x); } \
    D sf64_doubles_saturate(D x) { return clamp(x, D(0.0L), D(1.0L)); } \
    F sf64_doubles_modf(F x, out F whole) { return modf(x, whole); } \
    D sf64_doubles_modf(D x, out D whole) { \
        whole = trunc(x); \
        return x == whole ? sign(x) * 0.0L : x - whole; \
    } \
    F sf64_doubles_frexp(F x, out F exponent) { return frexp(x, exponent); } \
    D sf64_doubles_frexp(D x, out D exponent) { \
        exponent = sf64_doubles_isfinite(logb(x)) ? logb(x) + 1.0L : D(0.0L); \
        const D part = trunc(0.5L * exponent); \
        return x * exp2(-part) * exp2(part - exponent); \
    } \
    D sf64_doubles_frexp(D x, out I exponent) { \
        D whole; \
        const D fraction = sf64_doubles_frexp(x, whole); \
        exponent = I(whole); \
        return fraction; \
    } \
    F sf64_doubles_ldexp(F x, F exponent) { return ldexp(x, exponent); } \
    D sf64_doubles_ldexp(D x, D exponent) { return x * exp2(exponent); } \
    SF64_PAIRS(D, F, D, F, I, U, sf64_doubles_ldexp) \
    F sf64_doubles_even_lerp(F x, F y, F t) { return lerp(x, y, t); } \
    D sf64_doubles_even_lerp(D x, D y, D t) { return x * (1.0L - t) + y * t; } \
    SF64_TRIPLES(D, F, I, U, lerp) \
    F sf64_doubles_even_smoothstep(F low, F high, F x) { return smoothstep(low, high, x); } \
    D sf64_doubles_even_smoothstep(D low, D high, D x) { \
        const D t = sf64_doubles_saturate((x - low) / (high - low)); \
        return t * t * (3.0L - (t + t)); \
    } \
    SF64_TRIPLES(D, F, I, U, smoothstep)

double sf64_doubles_dot(double x, double y) { return x * y; }
double sf64_doubles_dot(double2 x, double2 y) { return x.x * y.x + x.y * y.y; }
double sf64_doubles_dot(double3 x, double3 y) { return sf64_doubles_dot(x.xy, y.xy) + x.z * y.z; }
double sf64_doubles_dot(double4 x, double4 y) { return sf64_doubles_dot(x.xyz, y.xyz) + x.w * y.w; }
double sf64_doubles_length(double x) { return abs(x); }
float3 sf64_doubles_cross(float3 x, float3 y) { return cross(x, y); }
double3 sf64_doubles_cross(double3 x, double3 y) { return x.yzx * y.zxy - x.zxy * y.yzx; }
SF64_PAIRS(double3, float3, double3, float3, int3, uint3, sf64_doubles_cross)

#define SF64_DIRECTIONS(D, F, I, U, B) \
    double sf64_doubles_length(D x) { return sqrt(sf64_doubles_dot(x, x)); } \
    F sf64_doubles_normalize(F x) { return normalize(x); } \
    D sf64_doubles_normalize(D x) { return x / sf64_doubles_length(x); } \
    F sf64_doubles_reflect(F ray, F normal) { return reflect(ray, normal); } \
    D sf64_doubles_reflect(D ray, D normal) { return ray - 2.0L * sf64_doubles_dot(normal, ray) * normal; } \
    SF64_PAIRS(D, F, D, F, I, U, sf64_doubles_reflect) \
    F sf64_doubles_even_refract(F ray, F normal, F eta) { return refract(ray, normal, eta.x); } \
    D sf64_doubles_even_refract(D ray, D normal, D eta) { \
        const double cosine = sf64_doubles_dot(normal, ray); \
        const double k = 1.0L - eta.x * eta.x * (1.0L - cosine * cosine); \
        return k < 0.0L ? D(0.0L) : eta.x * ray - (eta.x * cosine + sqrt(k)) * normal; \
    } \
    SF64_TRIPLES(D, F, I, U, refract) \
    F sf64_doubles_even_faceforward(F normal, F ray, F outward) { return faceforward(normal, ray, outward); } \
    D sf64_doubles_even_faceforward(D normal, D ray, D outward) { \
        return sf64_doubles_dot(outward, ray) < 0.0L ? normal : -normal; \
    } \
    SF64_TRIPLES(D, F, I, U, faceforward)

#define SF64_MEASURES(D, F, I, U, B) \
    float sf64_doubles_length(F x) { return length(x); } \
    float sf64_doubles_dot(F x, F y) { return dot(x, y); } \
    int sf64_doubles_dot(I x, I y) { return dot(x, y); } \
    uint sf64_doubles_dot(U x, U y) { return uint(dot(I(x), I(y))); } \
    SF64_PAIRS(double, float, D, F, I, U, sf64_doubles_dot) \
    float sf64_doubles_distance(F x, F y) { return distance(x, y); } \
    double sf64_doubles_distance(D x, D y) { return sf64_doubles_length(x - y); } \
    SF64_PAIRS(double, float, D, F, I, U, sf64_doubles_distance)

SF64_FOR_ALL_SIZES(SF64_BY_COMPONENT) SF64_FOR_VECTORS(SF64_DIRECTIONS) SF64_FOR_ALL_SIZES(SF64_MEASURES)

#define isnan(x) sf64_doubles_isnan(x)
#define isinf(x) sf64_doubles_isinf(x)
#define isfinite(x) sf64_doubles_isfinite(x)
#define saturate(x) sf64_doubles_saturate(x)
#define modf(x, whole) sf64_doubles_modf(x, whole)
#define frexp(x, exponent) sf64_doubles_frexp(x, exponent)
#define ldexp(x, exponent) sf64_doubles_ldexp(x, exponent)
#define lerp(x, y, t) sf64_doubles_lerp(x, y, t)
#define smoothstep(low, high, x) sf64_doubles_smoothstep(low, high, x)
#define dot(x, y) sf64_doubles_dot(x, y)
#define length(x) sf64_doubles_length(x)
#define distance(x, y) sf64_doubles_distance(x, y)
#define cross(x, y) sf64_doubles_cross(x, y)
#define normalize(x) sf64_doubles_normalize(x)
#define reflect(ray, normal) sf64_doubles_reflect(ray, normal)
#define refract(ray, normal, eta) sf64_doubles_refract(ray, normal, eta)
#define faceforward(normal, ray, outward) sf64_doubles_faceforward(normal, ray, outward)

// glslang's mul refuses a matrix of doubles, but narrows a scalar or a vector. This makes it refuse those too.
#define SF64_LET_IN(T, name) T name(T x) { return x; }
#define SF64_KEEP_OUT(T, name) void name(T x) {}
#define SF64_MATRICES(T, name) \
    SF64_LET_IN(T##x2, name) SF64_LET_IN(T##x3, name) SF64_LET_IN(T##x4, name)
#define SF64_FACTORS(T, name) \
    SF64_SIZES(SF64_LET_IN, T, name) SF64_MATRICES(T##2, name) SF64_MATRICES(T##3, name) SF64_MATRICES(T##4, name)
SF64_FACTORS(float, sf64_doubles_factor) SF64_FACTORS(int, sf64_doubles_factor)
SF64_FACTORS(uint, sf64_doubles_factor) SF64_SIZES(SF64_KEEP_OUT, double, sf64_doubles_factor)
#define mul(x, y) mul(sf64_doubles_factor(x), sf64_doubles_factor(y))

#endif

#endif
