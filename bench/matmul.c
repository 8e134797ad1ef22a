// Times the matrix product: `matmul ROWS [COLUMN HOST SHADER]...`, where ROWS is an extended regular
// expression, and each host runs a kernel of tests/gpu/matmul. A figure is 10^9 products a second, from the
// fastest of several dispatches by the wall clock. A sample of the entries must equal the CPU's, except in
// a column named `loop`, whose kernel has a thread for each entry and rounds at every step.
#include "sf64_matmul.h"

#include "../tests/gpu/hosts/job.h"
#include "../tests/gpu/matmul/layout.h"
#include "../tests/results/numbers.h"

#include <err.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum data {
    UNIFORM,
    GAUSSIAN,
    SCALED,
    INTEGERS,
    SPARSE,
    TRIANGULAR,
    ORTHOGONAL,
    MIXED,
    WIDE,
    ANY
} data;

// TRANSPOSING takes the transpose of A. ADDING adds the product to C.
typedef enum form { PLAIN, TRANSPOSING, ADDING } form;

typedef struct workload {
    const char *name;
    data kind;
    uint32_t m, n, k, batches;
    form how;
} workload;

static const workload workloads[] = {
    {"matmul uniform", UNIFORM, 4096, 1024, 1024, 1, PLAIN},
    {"matmul gaussian", GAUSSIAN, 4096, 1024, 1024, 1, PLAIN},
    {"matmul scaled lines", SCALED, 4096, 1024, 1024, 1, PLAIN},
    {"matmul small integers", INTEGERS, 4096, 1024, 1024, 1, PLAIN},
    {"matmul 90% zeros", SPARSE, 4096, 1024, 1024, 1, PLAIN},
    {"matmul triangular", TRIANGULAR, 4096, 1024, 1024, 1, PLAIN},
    {"matmul Q by its transpose", ORTHOGONAL, 4096, 1024, 1024, 1, PLAIN},
    {"matmul exponents within 20", MIXED, 4096, 1024, 1024, 1, PLAIN},
    {"matmul exponents within 200", WIDE, 4096, 1024, 1024, 1, PLAIN},
    {"matmul any exponent", ANY, 4096, 1024, 1024, 1, PLAIN},
    {"shape 64 x 64", GAUSSIAN, 64, 64, 64, 1, PLAIN},
    {"shape 1,024 of 64 x 64", GAUSSIAN, 64, 64, 64, 1024, PLAIN},
    {"shape 16,384 of 16 x 16", GAUSSIAN, 16, 16, 16, 16384, PLAIN},
    {"shape 262,144 of 4 x 4", GAUSSIAN, 4, 4, 4, 262144, PLAIN},
    {"shape 1,048,576 of 2 x 2", GAUSSIAN, 2, 2, 2, 1048576, PLAIN},
    {"shape 32 x 32, k = 100,000", GAUSSIAN, 32, 32, 100000, 1, PLAIN},
    {"shape 8192 x 8192 by a vector", GAUSSIAN, 8192, 1, 8192, 1, PLAIN},
    {"shape its transpose by a vector", GAUSSIAN, 8192, 1, 8192, 1, TRANSPOSING},
    {"shape 4096 x 4096, k = 1", GAUSSIAN, 4096, 4096, 1, 1, PLAIN},
    {"shape 4096 x 4096, k = 2", GAUSSIAN, 4096, 4096, 2, 1, PLAIN},
    {"shape 4096 x 4096, k = 8", GAUSSIAN, 4096, 4096, 8, 1, PLAIN},
    {"shape 4096 x 4096, k = 32", GAUSSIAN, 4096, 4096, 32, 1, PLAIN},
    {"shape k = 1, added to C", GAUSSIAN, 4096, 4096, 1, 1, ADDING},
    {"shape k = 2, added to C", GAUSSIAN, 4096, 4096, 2, 1, ADDING},
    {"shape k = 4, added to C", GAUSSIAN, 4096, 4096, 4, 1, ADDING},
};

enum { DISPATCHES = 6, SAMPLES = 1024 };

typedef struct input {
    matmul_task tasks[MATMUL_MOST_TASKS];
    double elements[];
} input;

static double gaussian(void) {
    return sqrt(-2 * log(random_real(0x1p-64, 1))) * cos(random_real(0, 2 * M_PI));
}

static double with_exponent_within(int most) {
    return double_of(random_sign() | number(BIAS + random_between(-most, most), random_bits()));
}

// This gives element i of line `number`.
static double draw(data kind, uint32_t number, uint32_t i, uint32_t k) {
    switch (kind) {
    case UNIFORM:
        return random_real(-1, 1);
    case SCALED:
        return ldexp(gaussian(), (int)(number * 7919 % 401) - 200);
    case INTEGERS:
        return random_between(-8, 8);
    case SPARSE:
        return one_in(10) ? gaussian() : 0;
    case TRIANGULAR:
        return i <= number % k ? gaussian() : 0;
    case MIXED:
        return with_exponent_within(20);
    case WIDE:
        return with_exponent_within(200);
    case ANY:
        return with_exponent_within(1022);
    default:
        return gaussian();
    }
}

// This is the modified Gram-Schmidt process, on the rows of a square matrix.
static void orthonormalize(double *q, size_t side) {
    for (size_t row = 0; row < side; row++) {
        for (size_t other = 0; other <= row; other++) {
            double dot = 0;
            for (size_t i = 0; i < side; i++) {
                dot += q[row * side + i] * q[other * side + i];
            }
            const double part = other < row ? dot : 1 - 1 / sqrt(dot);
            for (size_t i = 0; i < side; i++) {
                q[row * side + i] -= part * q[other * side + i];
            }
        }
    }
}

static void fill(data kind, sf64_matmul_job job, double *a, double *b) {
    for (uint32_t i = 0; i < job.batches * job.m * job.k; i++) {
        a[i] = draw(kind, i / job.k, i % job.k, job.k);
    }
    for (uint32_t i = 0; i < job.batches * job.k * job.n; i++) {
        b[i] = draw(kind, i % job.n, i / job.n, job.k);
    }
    if (kind == ORTHOGONAL) { // A is a stack of copies of Q.
        orthonormalize(a, job.k);
        for (uint32_t i = 0; i < job.m * job.k; i++) {
            a[i] = a[i % (job.k * job.k)];
            b[i % job.k * job.n + i / job.k % job.n] = a[i];
        }
    }
}

static void check_sample(sf64_matmul_job job, const sf64 *elements, const sf64 *got) {
    for (uint32_t i = 0; i < SAMPLES; i++) {
        const sf64_spot spot =
            sf64_spot_in_grids((uint32_t)random_bits() % sf64_job_entries(job), job.m, job.n);
        const sf64_line row = sf64_line_for(job, spot, false);
        const sf64_line column = sf64_line_for(job, spot, true);
        sf64_matmul_job one = sf64_matmul_job_of(1, 1, job.k);
        one.a = sf64_view_of(row.start, 0, row.stride, 0);
        one.b = sf64_view_of(column.start, column.stride, 0, 0);
        one.update = job.update;
        sf64 wanted = sf64_zero();
        for (uint32_t turn = 0; turn < (job.update == SF64_MATMUL_SET ? 1 : DISPATCHES); turn++) {
            sf64_matmul_strided(&wanted, elements, elements, one);
        }
        if (sf64_to_bits(got[sf64_index_in(job.c, spot)]) != sf64_to_bits(wanted)) {
            errx(EXIT_FAILURE, "an entry is wrong");
        }
    }
}

// `columns` has three words for each, and ends with NULL.
static void print_row(workload work, char **columns) {
    sf64_matmul_job job = sf64_matmul_job_of(work.m, work.n, work.k);
    job.batches = work.batches;
    job.a = work.how == TRANSPOSING ? sf64_view_of(0, 1, job.m, job.m * job.k) : job.a;
    job.b.offset = job.batches * job.m * job.k;
    job.update = work.how == ADDING ? SF64_MATMUL_ADD : SF64_MATMUL_SET;
    const size_t size = sizeof(input) + sizeof(double) * (job.b.offset + job.batches * job.k * job.n);
    job_header header = {sf64_matmul_groups(job), DISPATCHES, sf64_job_entries(job) * (uint32_t)sizeof(sf64)};
    input *const given = calloc(1, size);
    sf64 *const got = malloc(header.result_size);
    if (given == NULL || got == NULL) {
        err(EXIT_FAILURE, "%s", work.name);
    }
    given->tasks[0] = (matmul_task){.job = job, .shares = header.groups};
    fill(work.kind, job, given->elements, given->elements + job.b.offset);

    printf("| %-31s |", work.name);
    for (char **column = columns; *column != NULL; column += 3) {
        const bool is_loop = strcmp(column[0], "loop") == 0;
        const uint32_t for_loop =
            sf64_word_min(sf64_job_entries(job) / SF64_MATMUL_THREADS + 1, SF64_MOST_GROUPS);
        header.groups = is_loop ? for_loop : given->tasks[0].shares;
        const reply_header reply = job_run(column[1], column[2], header, given, size, got);
        if (!is_loop) {
            check_sample(job, (const sf64 *)given->elements, got);
        }
        printf(" %8.1f |", 1e-9 * sf64_job_entries(job) * job.k / reply.seconds);
        (void)fflush(stdout);
    }
    printf("\n");
    free(given);
    free(got);
}

int main(int argc, char **argv) {
    regex_t rows;
    if (argc % 3 != 2 || regcomp(&rows, argv[1], REG_EXTENDED | REG_NOSUB) != 0) {
        errx(EXIT_FAILURE, "usage: %s ROWS [COLUMN HOST SHADER]...", argv[0]);
    }
    printf("| %-31s |", "G products/s");
    for (int i = 2; i < argc; i += 3) {
        printf(" %8s |", argv[i]);
    }
    printf("\n");
    for (size_t i = 0; i < COUNT_OF(workloads); i++) {
        if (regexec(&rows, workloads[i].name, 0, NULL, 0) == 0) {
            print_row(workloads[i], argv + 2);
        }
    }
    regfree(&rows);
    return EXIT_SUCCESS;
}
