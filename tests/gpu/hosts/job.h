// A host is a program that runs one compute shader: `HOST SHADER < job > reply`.
//
// A job is a job_header and then, up to the end of the stream, the buffer that the shader reads at binding 0.
// A reply is a reply_header and then the buffer that the shader wrote at binding 1, which starts as zeros.
// The WGSL hosts set the pipeline constant that the environment's WGSL_OPTION names, if any, to 1.
#ifndef JOB_H
#define JOB_H

#include <stddef.h>
#include <stdint.h>

typedef struct job_header {
    uint32_t groups;      // workgroups in a dispatch
    uint32_t dispatches;  // at least one
    uint32_t result_size; // in bytes
} job_header;

typedef struct reply_header {
    double seconds;  // of the fastest dispatch, by the wall clock
    char device[56]; // its name, ending in a zero byte
} reply_header;

// Starts the host and waits for its results. If it fails, so does this program.
reply_header job_run(const char *host, const char *shader, job_header job, const void *operands,
                     size_t operand_size, void *results);

#endif
