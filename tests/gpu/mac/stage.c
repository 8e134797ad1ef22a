// Runs stage.metal on a host, and holds its results to double.
#include "../hosts/job.h"
#include "group.h"

#include <err.h>
#include <math.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 3) {
        errx(EXIT_FAILURE, "usage: %s HOST SHADER", argv[0]);
    }
    double operands[THREADS_PER_GROUP][2];
    double results[THREADS_PER_GROUP];
    for (int32_t i = 0; i < THREADS_PER_GROUP; i++) {
        operands[i][0] = (i + 1) / 7.0;
        operands[i][1] = 1e10 / (i + 3);
    }
    const job_header job = {.groups = 1, .dispatches = 1, .result_size = sizeof results};
    job_run(argv[1], argv[2], job, operands, sizeof operands, results);
    for (int32_t i = 0; i < THREADS_PER_GROUP; i++) {
        const double a = operands[i][0];
        const double b = operands[i][1];
        const double expected = sqrt(a * b + 3 * a) * 0.1;
        if (results[i] != expected) {
            errx(EXIT_FAILURE, "%s gives %a for %a, from %a and %a", argv[2], results[i], expected, a, b);
        }
    }
    return EXIT_SUCCESS;
}
