// compare HOST NATIVE LOWERED
// Runs a shader on real doubles and lowered, and compares the bits of what they write. Any NaN equals
// another.
#include "../hosts/job.h"

#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GROUPS = 4, THREADS = 64 * GROUPS, OPERANDS = 32, RESULTS = 256 }; // as in common.glsl

static double operands[THREADS][OPERANDS];
static uint64_t results[2][THREADS][RESULTS];

// Operands 0 and 1 take every pair of special values. No result is subnormal, since lavapipe flushes those.
static void draw_operands(void) {
    const double special[] = {0.0, -0.0, 1, -1, 0.5, 2.5, -3.5, 1e100, -1e-100, INFINITY, -INFINITY, NAN};
    const size_t specials = sizeof special / sizeof *special;
    for (size_t i = 0; i < THREADS; i++) {
        for (size_t k = 0; k < OPERANDS; k++)
            operands[i][k] = (drand48() - 0.5) / (drand48() + 0.01);
        if (i >= THREADS - specials * specials) {
            operands[i][0] = special[i % specials];
            operands[i][1] = special[i / specials % specials];
        }
    }
}

static int is_nan(uint64_t bits) { return bits << 1 > UINT64_C(0x7FF) << 53; }

int main(int argc, char **argv) {
    if (argc != 4)
        errx(EXIT_FAILURE, "usage: compare HOST NATIVE LOWERED");
    draw_operands();
    for (int i = 0; i < 2; i++)
        job_run(argv[1], argv[2 + i], (job_header){GROUPS, 1, sizeof results[i]}, operands, sizeof operands,
                results[i]);
    int written = 0;
    int wrong = 0;
    for (int k = 0; k < RESULTS; k++) {
        const int wrong_before = wrong;
        for (int i = 0; i < THREADS; i++) {
            const unsigned long long native = results[0][i][k];
            const unsigned long long lowered = results[1][i][k];
            written += native != 0;
            if (native != lowered && !(is_nan(native) && is_nan(lowered)) && wrong++ == wrong_before)
                warnx("%s: result %d of thread %d is %016llx, not %016llx", argv[3], k, i, lowered, native);
        }
    }
    printf("%s: %d results, %d wrong\n", argv[3], written, wrong);
    return written >= THREADS && wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
