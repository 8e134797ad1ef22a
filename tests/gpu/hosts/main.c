// The part that the hosts in C share: it reads the job, times it and replies. See job.h.
#include "../../../bench/clock.h"
#include "host.h"
#include "job.h"

#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static bytes read_all(FILE *file, const char *name) {
    bytes all = {NULL, 0};
    size_t capacity = BUFSIZ;
    do {
        capacity *= 2;
        char *const grown = realloc(all.data, capacity);
        if (!grown || !file || ferror(file))
            err(EXIT_FAILURE, "%s", name);
        all.data = grown;
        all.size += fread(all.data + all.size, 1, capacity - all.size, file);
    } while (!feof(file));
    fclose(file);
    return all;
}

int main(int argc, char **argv) {
    job_header job;
    if (argc != 2 || fread(&job, sizeof job, 1, stdin) != 1)
        errx(EXIT_FAILURE, "usage: %s SHADER < job > reply", argv[0]);
    const bytes shader = read_all(fopen(argv[1], "rb"), argv[1]);
    const bytes operands = read_all(stdin, "the job");

    reply_header reply = {.seconds = INFINITY};
    open_device(reply.device, sizeof reply.device);
    load_kernel(shader, operands, job.result_size);
    free(operands.data);
    free(shader.data);

    for (uint32_t i = 0; i < job.dispatches; i++) {
        const double start = bench_seconds(CLOCK_MONOTONIC);
        dispatch_and_wait(job.groups);
        reply.seconds = fmin(reply.seconds, bench_seconds(CLOCK_MONOTONIC) - start);
    }

    fwrite(&reply, sizeof reply, 1, stdout);
    fwrite(read_results(job.result_size), job.result_size, 1, stdout);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
