// The distance along a ray from the origin to the nearest of 256 spheres, in lengths of its direction.
// Directions are in a, centres in b and radii in c. A hit takes a few more operations, which are not counted.
bench_real x = BENCH_READ(a, 3u * BENCH_THREAD);
bench_real y = BENCH_READ(a, 3u * BENCH_THREAD + 1u);
bench_real z = BENCH_READ(a, 3u * BENCH_THREAD + 2u);
bench_real length = bench_mul_add(x, x, bench_mul_add(y, y, bench_mul(z, z))); // squared
bench_real nearest = BENCH_NUMBER(0x7FF00000u);
BENCH_ROLLED
for (uint32_t sphere = 0u; sphere < 256u; sphere++) {
    bench_real u = BENCH_READ(b, 3u * sphere);
    bench_real v = BENCH_READ(b, 3u * sphere + 1u);
    bench_real w = BENCH_READ(b, 3u * sphere + 2u);
    bench_real radius = BENCH_READ(c, sphere);
    bench_real along = bench_mul_add(x, u, bench_mul_add(y, v, bench_mul(z, w)));
    bench_real away = bench_mul_add(u, u, bench_mul_add(v, v, bench_mul(w, w))); // squared
    bench_real outside = bench_sub(away, bench_mul(radius, radius));
    bench_real discriminant = bench_sub(bench_mul(along, along), bench_mul(length, outside));
    if (bench_lt(BENCH_NUMBER(0u), discriminant)) {
        bench_real reach = bench_div(bench_sub(along, bench_sqrt(discriminant)), length);
        if (bench_lt(BENCH_NUMBER(0u), reach) && bench_lt(reach, nearest)) {
            nearest = reach;
        }
    }
}
BENCH_WRITE(BENCH_THREAD, nearest);
