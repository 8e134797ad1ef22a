#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"
layout(local_size_x = 64) in;

// bfloat16 keeps 7 of the 20 places in the high word. No random operand is a tie.
double to_bfloat(double x) { return packDouble2x32(uvec2(0, (unpackDouble2x32(x).y + 0x1000u) & ~0x1FFFu)); }

// Dekker's product, which needs no fused instruction.
double product_error(double a, double b) {
    precise dvec2 both = dvec2(a, b), scaled = both * 134217729.0lf;
    precise dvec2 high = scaled - (scaled - both), low = both - high;
    precise double error = high.x * high.y - a * b + high.x * low.y + low.x * high.y + low.x * low.y;
    return error;
}

void main() {
    thread = gl_GlobalInvocationID.x;
    const double x = d(2);
    const uint sign_bit = unpackDouble2x32(x).y & 0x80000000u;
    put(product_error(d(3), d(5)));

    put(x / 8);
    put_bits(uvec2(0, sign_bit | 0x7FF00000u));
    put_bits(uvec2(0, sign_bit));
    put_bits(uvec2(0, sign_bit | 0x7FF00000u));

    put(to_bfloat(d(3)));
    put(to_bfloat(x));
    put(1.0078125lf); // By way of a float, this would be a tie, and give 1.
    put_bits(uvec2(0, (1023 - 133) << 20));

    put(x / 2);

    // The constant buffer holds the first thread's operands.
    for (uint end = 3; end < 32; end += 8) {
        put(operands[0][end - 1]), put(operands[0][end]);
    }
}
