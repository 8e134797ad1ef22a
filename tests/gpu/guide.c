// guide HOST SHADER
// Runs a kernel that finds a tenth of each point's length, and holds it against double. It is one of those in
// docs/shaders.md, or mac/stage.metal.
#include "hosts/job.h"

#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { GROUP = 64, POINTS = 4 * GROUP };

int main(int argc, char **argv) {
    if (argc != 3)
        errx(EXIT_FAILURE, "usage: guide HOST SHADER");
    double points[POINTS][2];
    double lengths[POINTS];
    for (int i = 0; i < POINTS; i++) {
        points[i][0] = 1e100 / (i + 1);
        points[i][1] = -0.1e97 * i;
    }
    job_run(argv[1], argv[2], (job_header){POINTS / GROUP, 1, sizeof lengths}, points, sizeof points,
            lengths);
    for (int i = 0; i < POINTS; i++) {
        const double expected = 0.1 * sqrt(points[i][0] * points[i][0] + points[i][1] * points[i][1]);
        if (lengths[i] != expected)
            errx(EXIT_FAILURE, "%s: point %d gave %a, not %a", argv[2], i, lengths[i], expected);
    }
    printf("%s through %s matches double\n", argv[2], argv[1]);
    return EXIT_SUCCESS;
}
