// layout HOST SHADER
// Runs kernel/layout.*, which picks a number from an array of each vector, matrix and complex type, and from
// structs in which smaller fields come first. The buffer is laid out by C, with doubles and aligned vectors.
#include "hosts/job.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

static struct {
    double a[2][4][4], b[2][3][4], c[2][2][2], d[2][4], e[2][4], f[2][2], g[2][2];
    struct {
        float before;
        _Alignas(16) double direction[4];
        float between;
        _Alignas(16) double turn[2][2];
    } h[2];
    struct {
        float before;
        double number;
        float after;
    } i[2];
    float before;
    double j;
} shapes;

int main(int argc, char **argv) {
    if (argc != 3)
        errx(EXIT_FAILURE, "usage: layout HOST SHADER");
    double *const places[] = {
        &shapes.a[1][3][2],      &shapes.b[1][2][1],  &shapes.c[1][1][0], &shapes.d[1][3],
        &shapes.e[1][2],         &shapes.f[1][1],     &shapes.g[1][1],    &shapes.h[1].direction[2],
        &shapes.h[1].turn[1][0], &shapes.i[1].number, &shapes.j};
    enum { PICKS = sizeof places / sizeof *places };
    for (int i = 0; i < PICKS; i++)
        *places[i] = 0.1 + i;
    double picks[PICKS];
    job_run(argv[1], argv[2], (job_header){1, 1, sizeof picks}, &shapes, sizeof shapes, picks);
    for (int i = 0; i < PICKS; i++)
        if (picks[i] != *places[i])
            errx(EXIT_FAILURE, "%s: pick %d is %g, not %g", argv[2], i, picks[i], *places[i]);
    printf("%s through %s has the host's layout\n", argv[2], argv[1]);
    return EXIT_SUCCESS;
}
