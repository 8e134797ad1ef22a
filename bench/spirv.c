// spirv HOST THREADS WORK SHADER...
// Times kernels that read and write eight doubles for each thread, and do WORK things there. All must give
// the same bytes.
#include "../tests/gpu/hosts/job.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GROUP = 64, DISPATCHES = 3, MOST_THREADS = 1 << 20, DOUBLES_IN_THREAD = 8, FIRST_SHADER = 4 };

static double before[MOST_THREADS * DOUBLES_IN_THREAD];
static double after[2][MOST_THREADS * DOUBLES_IN_THREAD]; // of the first kernel, and of any other

int main(int argc, char **argv) {
    const size_t threads = argc > FIRST_SHADER ? strtoul(argv[2], NULL, 10) / GROUP * GROUP : 0;
    if (threads == 0 || threads > MOST_THREADS)
        errx(EXIT_FAILURE, "usage: spirv HOST THREADS WORK SHADER..., with %d to %d threads", GROUP,
             MOST_THREADS);
    for (size_t i = 0; i < threads * DOUBLES_IN_THREAD; i++)
        before[i] = drand48();
    const job_header job = {(uint32_t)threads / GROUP, DISPATCHES,
                            (uint32_t)(threads * DOUBLES_IN_THREAD * sizeof(double))};
    for (int i = FIRST_SHADER; i < argc; i++) {
        double *const results = after[i > FIRST_SHADER];
        const reply_header reply = job_run(argv[1], argv[i], job, before, job.result_size, results);
        printf("%s on %s: %.3f billion a second\n", argv[i], reply.device,
               1e-9 * (double)threads * strtod(argv[3], NULL) / reply.seconds);
        if (memcmp(after[0], results, job.result_size) != 0)
            errx(EXIT_FAILURE, "the results differ");
    }
    return EXIT_SUCCESS;
}
