// A runner is a shared library that times one implementation on one device. table.c loads several, hands
// each the same operands, checks their results and prints a column for each.
#ifndef BENCH_RUNNER_H
#define BENCH_RUNNER_H

#include "workloads.h"
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

enum { BENCH_RESULTS = 65536 }; // the longest array, and room for every lane

typedef struct bench_job {
    const char *row;           // its name, at the same address in each of its turns
    const char *kernel;        // "add_stream", "add_chain", "kahan"; "add_array" is a plain loop over arrays
    int32_t operations;        // in a step
    int32_t length;            // of an array loop
    uint32_t groups;           // of a whole kernel (kernels/kernels.h), in which a lane makes one step
    bool makes_nans;           // the operands are `wild`
    const uint64_t *a, *b, *c; // three columns of BENCH_COLUMN operands, end to end
    uint64_t *results;         // a lane's goes to [table * BENCH_GROUP + lane]
} bench_job;

typedef struct bench_timing {
    double seconds;
    double steps;          // made in that time, by all lanes together; 0 if the runner lacks the kernel
    int32_t tables, lanes; // the results written: the first `lanes` of each of the first `tables`
    uint32_t math_ulps;    // how far its elementary functions may be from the correctly rounded results
} bench_timing;

#ifndef BENCH_MATH_ULPS
#define BENCH_MATH_ULPS 0
#endif

static inline bench_timing bench_report(double seconds, double steps, int32_t tables, int32_t lanes) {
    const bench_timing timing = {seconds, steps, tables, lanes, BENCH_MATH_ULPS};
    return timing;
}

// A runner's one export. It runs the job once, for some milliseconds at most, or exits with a message.
#ifdef __cplusplus
extern "C"
#endif
    __attribute__((visibility("default"))) bench_timing
    bench_run(const bench_job *job);

#ifdef bench_add
// Whether the job asks for this kernel, and a lane's checksum can be right with this adapter.
static inline bool bench_wants_lanes(const bench_job *job, const char *name) {
#ifdef BENCH_KEEPS_PAYLOADS
    if (job->makes_nans)
        return false;
#endif
    return strcmp(job->kernel, name) == 0;
}
#endif

#endif
