// Holds the ready kernel in GLSL to the function for C: `ready_kernel HOST SHADER`.
#include "../../results/numbers.h"
#include "../hosts/job.h"
#include "sf64_matmul.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

enum { M = 40, N = 33, K = 21, BATCHES = 2, ENTRIES = BATCHES * M * N, ROOM = 2048, GROUPS = 3 };

// A host has one buffer to read, so the kernel finds its job, A and B at these offsets in that.
static struct input {
    sf64_matmul_job job;
    _Alignas(128) sf64 a[ROOM];
    sf64 b[ROOM];
} given;
_Static_assert(offsetof(struct input, a) == 128 && offsetof(struct input, b) == 16512, "as in matmul.mk");

// These sizes leave some entries in doubt.
static sf64 draw_element(void) { return sf64_from_bits(random_sign() | bits_of(random_sized(-150, 0))); }

int main(int argc, char **argv) {
    if (argc != 3) {
        errx(EXIT_FAILURE, "usage: %s HOST SHADER", argv[0]);
    }
    for (size_t i = 0; i < ROOM; i++) {
        given.a[i] = draw_element();
        given.b[i] = draw_element();
    }

    // C starts as zeros, so an entry that two threadgroups both did would come out doubled.
    given.job = sf64_matmul_job_of(M, N, K);
    given.job.batches = BATCHES;
    given.job.update = SF64_MATMUL_SUBTRACT;
    static sf64 wanted[ENTRIES], got[ENTRIES];
    sf64_matmul_strided(wanted, given.a, given.b, given.job);

    const job_header job = {.groups = GROUPS, .dispatches = 1, .result_size = sizeof got};
    const reply_header reply = job_run(argv[1], argv[2], job, &given, sizeof given, got);
    for (size_t i = 0; i < ENTRIES; i++) {
        if (sf64_to_bits(got[i]) != sf64_to_bits(wanted[i])) {
            errx(EXIT_FAILURE, "entry %zu is %a, not %a", i, sf64_to_double(got[i]),
                 sf64_to_double(wanted[i]));
        }
    }
    printf("%s is right on %s\n", argv[2], reply.device);
    return EXIT_SUCCESS;
}
