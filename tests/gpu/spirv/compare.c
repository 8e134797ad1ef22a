// compare HOST NATIVE [[HOST] LOWERED]...
// Runs a shader on real doubles and in each lowered form, and compares the bits of what they write. Any NaN
// equals another. If the environment has UNSIGNED_ZEROS, so does any zero, whose sign Vulkan leaves open.
// An argument that is a program is the host of the shaders after it.
#include "../hosts/job.h"

#include <err.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GROUPS = 4, THREADS = 64 * GROUPS, OPERANDS = 32, RESULTS = 256 }; // as in common.glsl
enum { MOST_REPORTS = 4 };

static double operands[THREADS][OPERANDS];
static uint64_t expected[THREADS][RESULTS], found[THREADS][RESULTS];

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

static bool are_alike(uint64_t a, uint64_t b) {
    return a == b || (is_nan(a) && is_nan(b)) || ((a | b) << 1 == 0 && getenv("UNSIGNED_ZEROS") != NULL);
}

static void run(const char *host, const char *shader, void *results) {
    job_run(host, shader, (job_header){GROUPS, 1, sizeof expected}, operands, sizeof operands, results);
}

static bool agrees(const char *host, const char *shader) {
    run(host, shader, found);
    int written = 0;
    int wrong = 0;
    int reports = 0;
    for (int k = 0; k < RESULTS; k++) {
        const int wrong_before = wrong;
        for (int i = 0; i < THREADS; i++) {
            const unsigned long long native = expected[i][k];
            const unsigned long long lowered = found[i][k];
            written += native != 0;
            if (!are_alike(native, lowered) && wrong++ == wrong_before && reports++ < MOST_REPORTS)
                warnx("%s: result %d of thread %d is %016llx, not %016llx", shader, k, i, lowered, native);
        }
    }
    printf("%s: %d results, %d wrong\n", shader, written, wrong);
    return written >= THREADS && wrong == 0;
}

int main(int argc, char **argv) {
    if (argc < 4)
        errx(EXIT_FAILURE, "usage: compare HOST NATIVE [[HOST] LOWERED]...");
    draw_operands();
    const char *host = argv[1];
    run(host, argv[2], expected);
    bool all_agree = true;
    for (int i = 3; i < argc; i++) {
        if (access(argv[i], X_OK) == 0)
            host = argv[i];
        else
            all_agree &= agrees(host, argv[i]);
    }
    return all_agree ? EXIT_SUCCESS : EXIT_FAILURE;
}
