#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_ARB_gpu_shader_int64 : require
#include "common.glsl"
layout(local_size_x = 64) in;
layout(constant_id = 7) const double SCALE = 0.1lf;
layout(constant_id = 8) const float SHIFT = 0.3;

double halve(inout double x, out dvec2 both) {
    both = dvec2(x, -x);
    x *= 0.5;
    return x;
}
uvec2 halve(uvec2 x) { return x / 2; } // these two get the same type
double shifted(double x) { return x - SHIFT; }

void main() {
    thread = gl_GlobalInvocationID.x;
    const double s = d(0), t = d(1), a = d(2), b = d(3), c = d(4);
    PUT(dvec4, dvec4(s + t, s - t, s * t, s / t))
    PUT(dvec4, dvec4(sqrt(s), -s, abs(s), a * b + c))
    PUT(dvec4, dvec4(floor(a), ceil(a), trunc(a), roundEven(t)))
    PUT(dvec4, dvec4(min(a, b), max(a, b), clamp(a, -0.5, 0.25), step(a, b)))
    PUT(dvec2, dvec2(sign(a), a) * SCALE)
    PUT(dvec2, dvec2(SHIFT, SCALE).yx + a)
    put_bits(floatBitsToUint(vec2(SCALE, a)));
    put_truths(bvec4(s < t, s <= t, s > t, s >= t));
    put_truths(bvec4(s == t, s != t, isnan(s), isinf(s)));
    put_truths(bvec4(!(a < b), !(a <= b), !(a > b), !(a >= b)));
    SAME(double, round(a), roundEven(a))
    SAME(double, fract(a), a - floor(a))
    SAME(double, mod(a, b), a - b * floor(a / b))
    SAME(double, mix(a, b, c), a * (1 - c) + b * c)
    SAME(double, inversesqrt(s), 1 / sqrt(s))
    precise const double ramp = clamp((c - a) / (b - a), 0, 1);
    SAME(double, smoothstep(a, b, c), ramp * ramp * (3 - 2 * ramp))
    const double short_a = floor(a * 1e4lf), short_b = floor(b * 1e4lf); // whose product is exact
    SAME(double, fma(short_a, short_b, c), short_a * short_b + c)
    SAME(double, fma(1 + 1.0lf / (1 << 30), 1 - double(thread) / (1 << 30), -1),
         (1 - double(thread)) / (1 << 30) - double(thread) / (1 << 30) / (1 << 30))

    dvec2 whole;
    ivec2 exponent;
    put(modf(d2(2), whole)), put(whole);
    put(frexp(d2(2), exponent)), put(dvec2(exponent));
    put(ldexp(d2(2), ivec2(thread, -3)));
    put_bits(floatBitsToUint(vec2(d2(0)))), put(dvec2(uintBitsToFloat(unpackDouble2x32(a) >> 2 | 1 << 23)));
    put(dvec2(ivec2(d2(2) * 1e6))), put(dvec2(uvec2(abs(d2(2)) * 1e6)));
    put(dvec2(bvec2(d2(0))));
    const i64vec2 big = i64vec2(d2(2) * 1e16lf);
    put(dvec2(big + 12345)), put(dvec2(u64vec2(big))), put(double(uint64_t(abs(a) * 1e17lf)));
    put(int64BitsToDouble(doubleBitsToInt64(d2(2)) + 1));
    put_bits(halve(unpackDouble2x32(a)));

    precise double x = shifted(a);
    dvec2 both;
    for (uint i = 0; i <= thread % 5; i++)
        x = halve(x, both) < b ? x + c : x;
    put(x), put(both);
}
