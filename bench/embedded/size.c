// All that a program must link to call the four basic operations, and under WITH_MATH five functions more.
#include "workloads.h"

void start(bench_real *x) {
    x[0] = bench_add(x[1], x[2]);
    x[3] = bench_sub(x[4], x[5]);
    x[6] = bench_mul(x[7], x[8]);
    x[9] = bench_div(x[10], x[11]);
#ifdef WITH_MATH
    x[12] = bench_sqrt(x[12]);
    x[13] = bench_math(exp, x[13]);
    x[14] = bench_math(log, x[14]);
    x[15] = bench_math(sin, x[15]);
    x[16] = bench_math(pow, x[16], x[17]);
#endif
}
