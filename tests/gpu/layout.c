// layout HOST SHADER
// Runs kernel/layout.*, which picks a number from an array of each vector, matrix and complex type, on a
// buffer that is laid out as std430 has dmat and dvec.
#include "hosts/job.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 3)
        errx(EXIT_FAILURE, "usage: layout HOST SHADER");
    static struct { double a[2][4][4], b[2][3][4], c[2][2][2], d[2][4], e[2][4], f[2][2], g[2][2]; } shapes;
    double *const places[] = {&shapes.a[1][3][2], &shapes.b[1][2][1], &shapes.c[1][1][0], &shapes.d[1][3],
                              &shapes.e[1][2],    &shapes.f[1][1],    &shapes.g[1][1]};
    enum { PICKS = sizeof places / sizeof *places };
    for (int i = 0; i < PICKS; i++)
        *places[i] = 0.1 + i;
    double picks[PICKS];
    job_run(argv[1], argv[2], (job_header){1, 1, sizeof picks}, &shapes, sizeof shapes, picks);
    for (int i = 0; i < PICKS; i++)
        if (picks[i] != *places[i])
            errx(EXIT_FAILURE, "%s: pick %d is %g, not %g", argv[2], i, picks[i], *places[i]);
    printf("%s through %s has std430's layout\n", argv[2], argv[1]);
    return EXIT_SUCCESS;
}
