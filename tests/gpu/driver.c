// Tests the selected rows in a shader.
//
//     driver kernels                     names a kernel for each group, or for each row of a group in part
//     driver rows                        prints the rows' calls, for kernel/body.inc
//     driver run HOST SHADER [VECTORS]   repeats the suite's calls on a host (hosts/job.h)
#include <err.h>
#include <stdlib.h>

#include "../results/families.h"
#include "../results/vectors.h"
#include "hosts/job.h"

enum { GROUP_SIZE = 256, MOST_TASKS = 1 << 20, MOST_WORDS = 1 << 22, MORE_CASES = 8192 };

// A row's first calls are all sent, and those with known results. Of the rest, a sample is.
enum { ALL_SENT = 32768, SAMPLE_STRIDE = 17 };

// The shader's buffer has this for each thread, and then the operands.
typedef struct task {
    uint32_t operation, mode;
    uint32_t operands, results; // the places of their first words
} task;

static task tasks[MOST_TASKS];
static uint64_t operands[MOST_WORDS], expected[MOST_WORDS], results[MOST_WORDS];
static uint32_t task_count, operand_count, result_count;

static void add_task(uint32_t operation, const uint64_t *words, uint32_t mode, const uint64_t *right,
                     bool is_known) {
    static uint32_t calls[ROWS];
    const cases_shape *shape = &functions[operation].shape;
    if (!is_known && ++calls[operation] > ALL_SENT && calls[operation] % SAMPLE_STRIDE != 0)
        return;
    if (task_count == MOST_TASKS || operand_count + shape->operands > MOST_WORDS ||
        result_count + shape->results > MOST_WORDS)
        errx(EXIT_FAILURE, "too many cases for one kernel: split its group");
    tasks[task_count++] = (task){operation, mode, operand_count, result_count};
    memcpy(operands + operand_count, words, shape->operands * sizeof *words);
    memcpy(expected + result_count, right, shape->results * sizeof *right);
    operand_count += shape->operands;
    result_count += shape->results;
}

static int run(const char *host, const char *shader, const char *vectors) {
    static uint64_t buffer[2 * MOST_TASKS + MOST_WORDS];
    watcher = add_task;
    if (vectors)
        replay_folder(vectors);
    FOR_SELECTED(operation) { check_function(operation, MORE_CASES); }
    test_float_loop();

    const uint32_t groups = (task_count + GROUP_SIZE - 1) / GROUP_SIZE;
    const uint32_t start = 2 * groups * GROUP_SIZE;
    for (size_t i = 0; 2 * i < start; i++) {
        buffer[2 * i] = i < task_count ? join_words(tasks[i].mode, tasks[i].operation) : ROWS;
        buffer[2 * i + 1] = join_words(tasks[i].results, start + tasks[i].operands);
    }
    memcpy(buffer + start, operands, operand_count * sizeof *operands);
    const job_header job = {groups, 1, result_count * (uint32_t)sizeof *results};
    const reply_header reply =
        job_run(host, shader, job, buffer, (start + operand_count) * sizeof *buffer, results);

    for (const task *each = tasks; each < tasks + task_count; each++)
        expect(reply.device, each->operation, operands + each->operands, each->mode, results + each->results,
               expected + each->results);
    printf("%s: %" PRIu32 " cases on %s, of ", shader, task_count, reply.device);
    return report();
}

static void print_kernels(void) {
    const char *last_group = "";
    FOR_SELECTED(operation) {
        const function *row = &functions[operation];
        bool is_whole = true;
        for (uint32_t other = 0; other < ROWS; other++)
            is_whole &= functions[other].is_selected || strcmp(functions[other].group, row->group) != 0;
        if (!is_whole || strcmp(last_group, row->group) != 0)
            printf("%s/%s\n", row->library, is_whole ? row->group : row->name);
        last_group = row->group;
    }
}

int main(int argc, char **argv) {
    select_functions();
    if ((argc == 4 || argc == 5) && strcmp(argv[1], "run") == 0)
        return run(argv[2], argv[3], argv[4]);
    if (argc == 2 && strcmp(argv[1], "kernels") == 0) {
        print_kernels();
    } else if (argc == 2 && strcmp(argv[1], "rows") == 0) {
        FOR_SELECTED(i) { printf("if (row == %" PRIu32 "u) { CALL(%s) }\n", i, functions[i].call); }
    } else {
        errx(2, "usage: driver kernels | rows | run HOST SHADER [VECTORS]");
    }
    return EXIT_SUCCESS;
}
