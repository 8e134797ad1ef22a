// driver HOST SHADER [VECTORS]
// Runs a port's test kernel on a host (hosts/job.h), and holds the results against the C header, the digest,
// the float loop and the folder of public vectors. A file whose name starts with math_ tests sf64_math.h,
// and one whose name ends in _only_FUNCTION tests that function.
#include "../common/test_case.h"
#include "../common/vectors.h"
#include "hosts/job.h"
#include "kernel/math_tasks.h"

#include <err.h>
#include <inttypes.h>
#include <libgen.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TASKS = 1 << 21, MOST_REPORTS = 20, CALLS_PER_OPERATION = 8192, CALL_SEED = 1 };

// lavapipe stops a thread's loops after 65,535 iterations, and one GPU thread is slow. So each thread takes
// one stretch of the float loop, and must arrive where the next one starts.
enum { LOOP_STRETCHES = 1000, STRETCH_STEPS = CASES_FLOAT_LOOP_STEPS / LOOP_STRETCHES };

// The cases of one header.
typedef struct subject {
    uint32_t first_operation, end_operation;
    cases_input (*operands)(uint32_t operation, uint32_t index, uint32_t seed);
    void (*read_vectors)(const char *folder, vector_visitor *visit, void *context);
    sf64_pair digest;
} subject;

static const subject arithmetic = {
    0, CASES_OPERATIONS, cases_seeded_operands, vectors_read_folder, {CASES_DIGEST_LO, CASES_DIGEST_HI}};
static const subject math = {CASES_MATH_FIRST,
                             CASES_MATH_END,
                             cases_math_operands,
                             vectors_read_math_folder,
                             {CASES_MATH_DIGEST_LO, CASES_MATH_DIGEST_HI}};

static port_task tasks[MOST_TASKS];
static uint64_t expected[MOST_TASKS];
static sf64_pair results[MOST_TASKS];
static uint32_t task_count;
static char only_function[16]; // empty to test them all

static void add_task(port_task task, uint64_t result) {
    if (only_function[0] != '\0' && strcmp(cases_name(task.operation), only_function) != 0)
        return;
    if (task_count == MOST_TASKS)
        errx(EXIT_FAILURE, "more than %d cases", MOST_TASKS);
    tasks[task_count] = task;
    expected[task_count++] = result;
}

static void add_vector(test_case call, uint64_t result, void *unused) {
    (void)unused;
    const cases_input operands = {sf64_pair_from_u64(call.a), sf64_pair_from_u64(call.b),
                                  sf64_pair_from_u64(call.c), call.mode};
    add_task((port_task){TASK_CALL, call.operation, operands}, result);
}

// The stretches start from this CPU's own floats, and the last must end at the published value.
static void add_float_loop(void) {
    float v = sf64_float_from_word(CASES_FLOAT_LOOP_START);
    for (uint32_t stretch = 1; stretch <= LOOP_STRETCHES; stretch++) {
        const cases_input operands = {.a.lo = sf64_float_to_word(v), .b.lo = STRETCH_STEPS};
        for (uint32_t step = 0; step < STRETCH_STEPS; step++)
            v += sqrtf(v);
        add_task((port_task){.kind = TASK_FLOAT_LOOP, .operands = operands},
                 stretch == LOOP_STRETCHES ? CASES_FLOAT_LOOP_END : sf64_float_to_word(v));
    }
}

static void add_as_in_c(port_task task) {
    add_task(task,
             sf64_pair_to_u64(task.operation < CASES_MATH_FIRST ? task_run(task) : math_task_run(task)));
}

static void add_operations(const subject *header) {
    for (uint32_t operation = header->first_operation; operation < header->end_operation; operation++) {
        for (uint32_t i = 0; i < CALLS_PER_OPERATION; i++)
            add_as_in_c((port_task){TASK_CALL, operation, header->operands(operation, i, CALL_SEED)});
        for (uint32_t i = 0; i < CASES_DIGEST_INDICES; i++)
            add_as_in_c((port_task){TASK_DIGEST_TERM, operation, {.a.lo = i}});
    }
}

static void report(port_task task, uint64_t result, uint64_t wanted) {
    const cases_input in = task.operands;
    if (task.kind == TASK_CALL) {
        print_mismatch(case_of(task.operation, sf64_pair_to_u64(in.a), sf64_pair_to_u64(in.b),
                               sf64_pair_to_u64(in.c), in.mode),
                       result, wanted);
    } else if (task.kind == TASK_DIGEST_TERM) {
        printf("the digest's term %" PRIu32 " for %s differs\n", in.a.lo, cases_name(task.operation));
    } else {
        printf("the float loop from %08" PRIx32 " gave %08" PRIx64 ", not %08" PRIx64 "\n", in.a.lo, result,
               wanted);
    }
}

int main(int argc, char **argv) {
    if (argc != 3 && argc != 4)
        errx(EXIT_FAILURE, "usage: driver HOST SHADER [VECTORS]");
    const bool is_math = strncmp(basename(argv[2]), "math_", strlen("math_")) == 0;
    const subject *const header = is_math ? &math : &arithmetic;
    const char *const only = strstr(basename(argv[2]), "_only_");
    if (only)
        sscanf(only, "_only_%15[^.]", only_function);
    if (argc == 4)
        header->read_vectors(argv[3], add_vector, NULL);
    const uint32_t vector_count = task_count;
    add_operations(header);
    if (task_count == 0)
        errx(EXIT_FAILURE, "there is no function '%s'", only_function);
    if (!is_math)
        add_float_loop();

    const uint32_t groups = (task_count + TASK_GROUP - 1) / TASK_GROUP;
    const size_t threads = (size_t)groups * TASK_GROUP;
    const job_header job = {groups, 1, (uint32_t)(threads * sizeof results[0])};
    const reply_header reply = job_run(argv[1], argv[2], job, tasks, threads * sizeof tasks[0], results);

    uint32_t wrong = 0;
    sf64_pair digest = {0, 0};
    for (uint32_t i = 0; i < task_count; i++) {
        const uint64_t result = sf64_pair_to_u64(results[i]);
        if (result != expected[i] && wrong++ < MOST_REPORTS)
            report(tasks[i], result, expected[i]);
        if (tasks[i].kind == TASK_DIGEST_TERM)
            digest = cases_digest_sum(digest, results[i]);
    }
    const bool digest_is_right = only || sf64_pair_equal(digest, header->digest);
    printf("%s on %s: %" PRIu32 " wrong of %" PRIu32 " cases (%" PRIu32 " public vectors)", argv[2],
           reply.device, wrong, task_count, vector_count);
    if (!only)
        printf(", digest %016" PRIx64 "%s", sf64_pair_to_u64(digest), digest_is_right ? "" : " WRONG");
    if (!is_math)
        printf(", float loop %.1f", (double)sf64_float_from_word(results[task_count - 1].lo));
    putchar('\n');
    return wrong == 0 && digest_is_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
