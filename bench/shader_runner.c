// The runner for shaders, which it gives to a host program (tests/gpu/hosts/job.h).
// HOST names the host, and SHADER gives a kernel's file when its name is put in place of %s.
#include "../tests/gpu/hosts/job.h"
#include "runner.h"
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifndef COPIES
#define COPIES 1 // how many times a workgroup does the work of a group
#endif

enum { TIMED_DISPATCHES = 5, LANES = BENCH_TABLES * BENCH_GROUP, MOST_GROUPS = 65535 };

// Groups beyond the first BENCH_TABLES repeat their work, so that a dispatch lasts long enough for the wall
// clock. A setting with no such groups serves only to check results, and gets a single dispatch.
static job_header plan(const bench_job *job) {
    const char *text = getenv("SHADER_GROUPS");
    char *rest = NULL;
    const unsigned long setting = strtoul(text ? text : "", &rest, 10);
    if (*rest != '\0' || setting < BENCH_TABLES || setting > MOST_GROUPS)
        errx(EXIT_FAILURE, "SHADER_GROUPS must be a number from %d to %d", BENCH_TABLES, MOST_GROUPS);
    const uint32_t whole_groups = job->groups < setting ? job->groups : (uint32_t)setting;
    const uint32_t groups = job->groups ? whole_groups : (uint32_t)setting / (uint32_t)job->operations;
    return (job_header){.groups = groups > BENCH_TABLES ? groups : BENCH_TABLES,
                        .dispatches = setting > BENCH_TABLES ? TIMED_DISPATCHES : 1,
                        .result_size = LANES * sizeof(uint64_t)};
}

// Starting a host is slow. So it times all its dispatches at once, and a row's later turns get that reply.
bench_timing bench_run(const bench_job *job) {
    static const char *last_row = NULL;
    static reply_header reply;
    static uint64_t results[LANES];

    char shader[FILENAME_MAX];
    snprintf(shader, sizeof shader, SHADER, job->kernel);
    if (access(shader, F_OK) != 0)
        return (bench_timing){0};
    const job_header header = plan(job);
    if (job->row != last_row) {
        reply = job_run(HOST, shader, header, job->a, sizeof job->a[0] * 3 * BENCH_COLUMN, results);
        if (!last_row)
            fprintf(stderr, "%s runs on %s\n", shader, reply.device);
        last_row = job->row;
    }
    memcpy(job->results, results, sizeof results);
    const double steps = (double)header.groups * BENCH_GROUP * (job->groups ? 1 : COPIES * BENCH_STEPS);
    return bench_report(reply.seconds, steps, BENCH_TABLES, BENCH_GROUP);
}
