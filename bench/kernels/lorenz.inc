// 64 classical Runge-Kutta steps of 1/128 through Lorenz's system, with sigma = 10, rho = 28 and beta = 2.625.
bench_real x = BENCH_READ(a, BENCH_THREAD);
bench_real y = BENCH_READ(b, BENCH_THREAD);
bench_real z = BENCH_READ(c, BENCH_THREAD);
bench_real third = bench_div(BENCH_NUMBER(0x3F800000u), BENCH_NUMBER(0x40080000u));
bench_real sixth = bench_mul(third, BENCH_NUMBER(0x3FE00000u));
BENCH_ROLLED
for (uint32_t tick = 0u; tick < 64u; tick++) {
    bench_real at_x = x;
    bench_real at_y = y;
    bench_real at_z = z;
    bench_real next_x = x;
    bench_real next_y = y;
    bench_real next_z = z;

// Finds the slope, adds its share to the step, and moves `reach` along it, which is a high word.
#define LORENZ_STAGE(share, reach) { \
        bench_real dx = bench_mul(BENCH_NUMBER(0x40240000u), bench_sub(at_y, at_x)); \
        bench_real dy = bench_sub(bench_mul(at_x, bench_sub(BENCH_NUMBER(0x403C0000u), at_z)), at_y); \
        bench_real dz = bench_sub(bench_mul(at_x, at_y), bench_mul(BENCH_NUMBER(0x40050000u), at_z)); \
        next_x = bench_mul_add(dx, share, next_x); \
        next_y = bench_mul_add(dy, share, next_y); \
        next_z = bench_mul_add(dz, share, next_z); \
        at_x = bench_mul_add(dx, BENCH_NUMBER(reach), x); \
        at_y = bench_mul_add(dy, BENCH_NUMBER(reach), y); \
        at_z = bench_mul_add(dz, BENCH_NUMBER(reach), z); \
    }
    LORENZ_STAGE(sixth, 0x3F700000u)
    LORENZ_STAGE(third, 0x3F700000u)
    LORENZ_STAGE(third, 0x3F800000u)
    LORENZ_STAGE(sixth, 0u) // this last move is never used
    x = next_x;
    y = next_y;
    z = next_z;
}
BENCH_WRITE(BENCH_THREAD, bench_add(bench_add(x, y), z));
