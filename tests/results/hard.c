// Searches with MPFR for calls whose results are near a midpoint.
//
//     hard [CASES]   checks that many within 2^-15 of a last place, and that the recorded ones are hard
//     hard record    rewrites the selected rows' recorded files, with calls within 2^-21
#include <err.h>

#include "../common/count.h"
#include "families.h"
#include "search.h"
#include "vectors.h"

#define RECORDED_DISTANCE BIT(64 - 21)

enum { MOST_TRIES = 100000 };

// A call that has not come before. atan2's solved points may be nearer than `least`.
static test_case find_hard_case(uint32_t operation, uint64_t least, uint64_t most) {
    const function *row = &functions[operation];
    const bool is_solved = operation == ROW_sf64_atan2 && one_in(2);
    draw_family *const start_from = row->hard_start && one_in(2) ? row->hard_start : draw;
    for (uint32_t tries = 0; tries < MOST_TRIES; tries++) {
        const test_case start = (tries < MOST_TRIES / 100 ? start_from : draw)(operation);
        const uint32_t part = (uint32_t)(random_bits() % row->shape.results);
        const bool moves_b = row->shape.operands == 2 && one_in(2);
        const test_case call = is_solved ? hardest_point(start) : hardest_neighbour(start, part, moves_b);
        const uint64_t distance = midpoint_distance(call);
        if (distance < most && (is_solved || distance >= least) && is_new_case(call)) {
            return call;
        }
    }
    errx(EXIT_FAILURE, "%s: the search finds no more hard cases", row->name);
}

static void record(uint32_t operation) {
    const function *row = &functions[operation];
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, RECORDED_FILE, row->name);
    FILE *file = fopen(path, "w");
    if (!file) {
        err(EXIT_FAILURE, "%s", path);
    }
    fprintf(file, "%08" PRIX32 "\n", check_digest_cases(operation));
    for (uint32_t i = 0; i < hard_cases_recorded(operation); i++) {
        // A neighbour within 2^-30 is seldom chance, and the draws have plenty of the other kind.
        const test_case call = find_hard_case(operation, BIT(64 - 30), RECORDED_DISTANCE);
        const uint64_t words[] = {call.a, call.b, 0};
        const uint64_t *results = check_words(operation, words, call.mode, NULL);
        fprintf(file, "%016" PRIX64, call.a);
        if (row->shape.operands == 2) {
            fprintf(file, " %016" PRIX64, call.b);
        }
        for (uint32_t part = 0; part < row->shape.results; part++) {
            fprintf(file, " %016" PRIX64, results[part]);
        }
        fputc('\n', file);
    }
    if (fclose(file) != 0) {
        err(EXIT_FAILURE, "%s", path);
    }
}

static void expect_hard(test_case call) {
    if (midpoint_distance(call) >= RECORDED_DISTANCE) {
        fail(call.operation, "a recorded case is not near a midpoint");
    }
}

int main(int argc, char **argv) {
    const bool records = argc == 2 && strcmp(argv[1], "record") == 0;
    const uint64_t cases = records ? 0 : count_argument(argc, argv, 3000, 1000000);
    select_functions();
    FOR_SELECTED(operation) {
        if (!has_hard_cases(operation)) {
            check_digest_cases(operation);
            continue;
        }
        random_restart(~functions[operation].seed);
        forget_cases();
        if (records) {
            record(operation);
        } else {
            replay_recorded(operation, expect_hard);
        }
        for (uint64_t i = 0; i < cases; i++) {
            check_call(find_hard_case(operation, 0, BIT(64 - 15)));
        }
    }
    return report();
}
