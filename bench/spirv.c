// spirv HOST BODIES PORT LOWERED
// Times docs/examples/nbody.comp, as ported by hand and as lowered. Both must give the same bytes.
#include "../tests/gpu/hosts/job.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GROUP = 64, DISPATCHES = 3, MOST_BODIES = 1 << 18, DOUBLES_IN_BODY = 8 };

static double states[3][MOST_BODIES * DOUBLES_IN_BODY]; // before, and after each kernel

int main(int argc, char **argv) {
    const size_t bodies = argc == 5 ? strtoul(argv[2], NULL, 10) / GROUP * GROUP : 0;
    if (bodies == 0 || bodies > MOST_BODIES)
        errx(EXIT_FAILURE, "usage: spirv HOST BODIES PORT LOWERED, with %d to %d bodies", GROUP, MOST_BODIES);
    for (size_t i = 0; i < bodies * DOUBLES_IN_BODY; i++)
        states[0][i] = drand48();
    const job_header job = {(uint32_t)bodies / GROUP, DISPATCHES,
                            (uint32_t)(bodies * DOUBLES_IN_BODY * sizeof(double))};
    for (int i = 1; i <= 2; i++) {
        const reply_header reply = job_run(argv[1], argv[2 + i], job, states[0], job.result_size, states[i]);
        printf("%s on %s: %.3f billion pairs a second\n", argv[2 + i], reply.device,
               1e-9 * (double)(bodies * bodies) / reply.seconds);
    }
    if (memcmp(states[1], states[2], job.result_size) != 0)
        errx(EXIT_FAILURE, "the results differ");
    return EXIT_SUCCESS;
}
