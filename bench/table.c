// table PATTERN RUNNER.so...
// Times each runner on the rows whose names match the extended regular expression, and prints a Markdown
// table of Gop/s, with a column named after each file. A "/" after a runner adds a column with the first
// runner's rate over that one's. A wrong result prints WRONG and makes the exit status 1.
#include "kernels/kernels.h"
#include "rows.h"
#include "runner.h"
#include <dlfcn.h>
#include <err.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_COLUMNS = 64, NAME_WIDTH = 23, LEAST_CELL_WIDTH = 7, USAGE_ERROR = 2 };

// A rate is the best of many short runs. The runners take turns, so that a busy spell costs them all alike.
enum { TURNS = 5 };
static const double seconds_per_turn = 0.002;

// One lane in this many is checked in a math row: all of them would take this CPU seconds.
enum { MATH_LANE_STRIDE = 7 };

typedef struct column {
    bench_timing (*run)(const bench_job *job); // null for a ratio
    const char *name;
    int name_length;
    bool wrong;
    double rate; // 0 if the runner lacks the row
} column;

static _Alignas(64) uint64_t operands[3 * BENCH_COLUMN];
static _Alignas(64) uint64_t results[BENCH_RESULTS];
static uint64_t expected[BENCH_RESULTS]; // worked out when first needed: most runners write only a few
static bool is_known[BENCH_RESULTS];

static column load_runner(const char *path) {
    column loaded = {0};
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    void *function = library ? dlsym(library, "bench_run") : NULL;
    if (!function)
        errx(USAGE_ERROR, "%s", dlerror());
    memcpy(&loaded.run, &function, sizeof function);
    const char *slash = strrchr(path, '/');
    loaded.name = slash ? slash + 1 : path;
    loaded.name_length = (int)strcspn(loaded.name, ".");
    return loaded;
}

static column load_column(const char *argument, bool is_first) {
    static const column ratio = {.name = "ratio", .name_length = sizeof "ratio" - 1};
    return !is_first && strcmp(argument, "/") == 0 ? ratio : load_runner(argument);
}

static bool is_nan(uint64_t bits) { return bits << 1 > 0xFFE0000000000000u; }

// Where `wild` arrays give a NaN, any NaN will do.
static bool element_is_right(const bench_row *row, uint64_t result, uint64_t right, uint32_t ulps) {
    if (row->operands.wild && (is_nan(result) || is_nan(right)))
        return is_nan(result) && is_nan(right);
    return result - right + ulps <= 2 * (uint64_t)ulps;
}

// A checksum is a sum of words, modulo 2^32, so it is off by about the sum of its terms' errors in ulps.
static bool checksum_is_right(const bench_row *row, uint64_t result, uint64_t right, uint32_t ulps) {
    const uint64_t slack = (uint64_t)ulps * (uint32_t)row->operations * BENCH_STEPS;
    return result <= UINT32_MAX && (uint32_t)(result - right + slack) <= 2 * slack;
}

static bool whole_kernel_is_right(const bench_row *row) {
    if (!is_known[0])
        row->expect_whole(operands, expected);
    is_known[0] = true;
    return memcmp(results, expected, BENCH_CHECKED * sizeof results[0]) == 0;
}

static bool results_are_right(const bench_row *row, const bench_job *job, bench_timing timing) {
    if (row->expect_whole)
        return whole_kernel_is_right(row);
    const uint32_t ulps = row->is_math ? timing.math_ulps : 0u;
    const int32_t stride = row->is_math && !row->length ? MATH_LANE_STRIDE : 1;
    for (int32_t table = 0; table < timing.tables; table++) {
        for (int32_t lane = 0; lane < timing.lanes; lane += stride) {
            const int32_t i = table * BENCH_GROUP + lane;
            const int32_t start = table * BENCH_TABLE + lane;
            if (!is_known[i])
                expected[i] = row->expect(job->a + start, job->b + start, job->c + start);
            is_known[i] = true;
            if (!(row->length ? element_is_right : checksum_is_right)(row, results[i], expected[i], ulps))
                return false;
        }
    }
    return timing.tables > 0 && timing.lanes > 0;
}

static void take_turn(const bench_row *row, const bench_job *job, column *runner) {
    bench_timing timing = {0};
    double spent = 0;
    memset(results, 0x5A, sizeof results);
    while (spent < seconds_per_turn) {
        timing = runner->run(job);
        if (timing.steps == 0)
            return;
        const double rate = 1e-9 * timing.steps * row->operations / timing.seconds;
        runner->rate = rate > runner->rate ? rate : runner->rate;
        spent += timing.seconds;
    }
    runner->wrong |= !results_are_right(row, job, timing);
}

// Returns whether any runner has the row.
static bool measure(const bench_row *row, column *columns, int count) {
    const bench_job job = {.row = row->name,
                           .kernel = row->kernel,
                           .operations = row->operations,
                           .length = row->length,
                           .groups = row->groups,
                           .makes_nans = row->operands.wild,
                           .a = operands,
                           .b = operands + BENCH_COLUMN,
                           .c = operands + BENCH_COLUMN + BENCH_COLUMN,
                           .results = results};
    bench_draw_operands(operands, BENCH_COLUMN, row->operands);
    memset(is_known, 0, sizeof is_known);
    for (int i = 0; i < count; i++) {
        columns[i].rate = 0;
        columns[i].wrong = false;
    }
    for (int turn = 0; turn < TURNS * count; turn++)
        if (columns[turn % count].run)
            take_turn(row, &job, &columns[turn % count]);
    bool offered = false;
    for (int i = 0; i < count; i++) {
        if (!columns[i].run && columns[i - 1].rate > 0 && !columns[0].wrong)
            columns[i].rate = columns[0].rate / columns[i - 1].rate;
        offered |= columns[i].rate > 0;
    }
    return offered;
}

static int cell_width(const column *runner) {
    return runner->name_length > LEAST_CELL_WIDTH ? runner->name_length : LEAST_CELL_WIDTH;
}

static void print_heading(const column *columns, int count) {
    printf("| %-*s |", NAME_WIDTH, "Gop/s");
    for (int i = 0; i < count; i++)
        printf(" %*.*s |", cell_width(&columns[i]), columns[i].name_length, columns[i].name);
    printf("\n| %-*s |", NAME_WIDTH, "---");
    for (int i = 0; i < count; i++)
        printf(" %*s |", cell_width(&columns[i]), "--:");
    printf("\n");
}

static void print_row(const bench_row *row, const column *columns, int count) {
    printf("| %-*s |", NAME_WIDTH, row->name);
    for (int i = 0; i < count; i++) {
        const double rate = columns[i].rate;
        const int decimals = (rate < 100) + (rate < 10) + (rate < 1) + (rate < 0.1) + (rate < 0.01);
        if (columns[i].wrong || rate == 0)
            printf(" %*s |", cell_width(&columns[i]), columns[i].wrong ? "WRONG" : "-");
        else
            printf(" %*.*f |", cell_width(&columns[i]), decimals, rate);
    }
    printf("\n");
}

int main(int argc, char **argv) {
    const int count = argc - 2;
    if (count < 1 || count > MOST_COLUMNS)
        errx(USAGE_ERROR, "usage: table PATTERN RUNNER.so... (at most %d)", MOST_COLUMNS);
    regex_t pattern;
    if (regcomp(&pattern, argv[1], REG_EXTENDED | REG_NOSUB) != 0)
        errx(USAGE_ERROR, "'%s' is not an extended regular expression", argv[1]);
    column columns[MOST_COLUMNS];
    for (int i = 0; i < count; i++)
        columns[i] = load_column(argv[i + 2], i == 0);

    int matched = 0;
    int printed = 0;
    bool wrong = false;
    for (const bench_row *row = bench_rows; row < bench_rows + bench_row_count; row++) {
        if (!row->kernel || regexec(&pattern, row->name, 0, NULL, 0) != 0)
            continue;
        matched++;
        if (!measure(row, columns, count))
            continue;
        if (printed++ == 0)
            print_heading(columns, count);
        print_row(row, columns, count);
        if (fflush(stdout) != 0)
            err(USAGE_ERROR, "standard output");
        for (int i = 0; i < count; i++)
            wrong |= columns[i].wrong;
    }
    regfree(&pattern);
    if (matched == 0)
        errx(USAGE_ERROR, "no row matches '%s'; rows have names like 'add mixed 64K' and 'kahan'", argv[1]);
    if (wrong)
        errx(EXIT_FAILURE, "results differ from bench/adapters/reference.h's where the table says WRONG");
    printf("\n");
    return EXIT_SUCCESS;
}
