// Conversions under one float control, MODE, for one WIDTH. The other width must not change. The run on real
// doubles has no control, and works out the bits by exact arithmetic.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#include "common.glsl"
layout(local_size_x = 64) in;
#define FLUSH 4460
#define TRUNCATE 4463
#ifndef NATIVE
spirv_execution_mode(extensions = ["SPV_KHR_float_controls"], capabilities = [4465, 4468], MODE, WIDTH);
#endif

// A format has `places` bits of fraction, and its least normal number is 2^least.
uint narrowed(double x, int width, int places, int least) {
    int exponent;
    frexp(x, exponent);
    exponent = max(exponent - 1, least);
    const double steps = ldexp(abs(x), places - exponent);
    const uint bits = uint(MODE == TRUNCATE && WIDTH == width ? steps : roundEven(steps)) + (exponent - least << places);
    return (MODE == FLUSH && WIDTH == width && bits >> places == 0 ? 0 : bits) | uint(x < 0) << width - 1;
}

// The magnitude is subnormal, or has the least normal exponent.
double widened(uint magnitude, int width, int places, int least) {
    return MODE == FLUSH && WIDTH == width && magnitude >> places == 0 ? 0 : ldexp(double(magnitude), least - places);
}

void convert() {
    const double single = ldexp(d(2), -126), half_ = ldexp(d(3), -14);
    put_bits(uvec2(EITHER(floatBitsToUint(float(single)), narrowed(single, 32, 23, -126)),
                   EITHER(packFloat2x16(f16vec2(dvec2(half_, 0))), narrowed(half_, 16, 10, -14))));
    const uint bits = unpackDouble2x32(d(4)).x;
    put(EITHER(double(uintBitsToFloat(bits >> 8)), widened(bits >> 8, 32, 23, -126)));
    put(EITHER(double(unpackFloat2x16(bits >> 21).x), widened(bits >> 21, 16, 10, -14)));
}

void main() {
    thread = gl_GlobalInvocationID.x;
    convert();
}
