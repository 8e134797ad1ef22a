// What glslang's HLSL would narrow, fuse or reorder. intrinsics.glsl gives these names to GLSL's own functions.
void calculate(double s, double t, double4 a, double4 b, double4 c) {
    const float f = float(c.w);
    const int odd = 16777217; // No float holds this.
    put(double4(min(s, t), max(s, t), step(s, t), sign(s)));
    put(double4(clamp(s, -1, t), saturate(s), length(s), distance(s, t)));
    put(double4(isnan(s), isinf(s * 1e100L), isfinite(s * 1e100L), 0));
    put(double4(any(double2(s, t)), all(double2(s, t)), ldexp(a.x, 900), max(a.x, odd)));
    put(double4(dot(a, b), dot(a.xy, b.xy), length(a.xyz), distance(a, b)));
    put(double4(cross(a.xyz, b.xyz), lerp(odd, a.x, f)));
    put(min(a, f));
    put(lerp(a, b, c));
    put(smoothstep(-1, 2, a));
    put(normalize(a));
    put(reflect(a, b));
    put(refract(normalize(a), normalize(b), c.x));
    put(faceforward(a, b, c));

    double2 whole;
    int2 exponent;
    const double2 rest = modf(double2(s, a.x), whole);
    const double2 fraction = frexp(double2(s, a.x * 1e-300L * 1e-20L), exponent);
    put(double4(rest, whole));
    put(double4(fraction, exponent));

    put(double4(a.x * a.y + a.z, a.x / 3.0L, (a.x + 1e10L) - 1e10L, a.x * 0.1L * 3.0L));
}
