#define ADAPTER "adapters/reference.h"
#include "rows.h"
#include "kernels/kernels.h"
#include "runner.h"

#define DEFINE_ELEMENT(X, name, ...)                                                                         \
    static uint64_t element_##name(const uint64_t *a, const uint64_t *b, const uint64_t *c) {                \
        const bench_real third = bench_load(*c);                                                             \
        return bench_store(bench_call_##name(bench_load(*a), bench_load(*b), third, bench_mode(third)));     \
    }
BENCH_OPERATIONS(DEFINE_ELEMENT, )
BENCH_FUNCTIONS(DEFINE_ELEMENT, )

#define DEFINE_WHOLE(name, groups, lane_results, ...)                                                        \
    static void whole_##name(const uint64_t *columns, uint64_t *results) {                                   \
        const uint64_t *b = columns + BENCH_COLUMN;                                                          \
        for (uint32_t group = 0; group * BENCH_GROUP * (lane_results) < BENCH_CHECKED; group++)              \
            bench_whole_##name((bench_arrays){columns, b, b + BENCH_COLUMN, results}, group);                \
    }
BENCH_WHOLE_KERNELS(DEFINE_WHOLE)

// A branch predictor learns an array this short by heart, which flatters code that branches.
enum { SHORT_ARRAY = 1024 };

// clang-format off
#define TAME(a, b, c) {{BENCH_##a, BENCH_##b, BENCH_##c}, false}
#define WILD(a, b, c) {{BENCH_##a, BENCH_##b, BENCH_##c}, true}

#define OPERATION_ROWS(X, name, feedback, all, wild, call) \
    {#name " chain", #name "_chain", bench_lane_##name##_chain, 1, 0, TAME(NEAR_ONE, NEAR_ONE, NEAR_ONE), false, 0, NULL}, \
    {#name " mixed", #name "_stream", bench_lane_##name##_stream, 1, 0, TAME(all, all, all), false, 0, NULL}, \
    {#name " wild", (wild) ? #name "_stream" : NULL, bench_lane_##name##_stream, 1, 0, WILD(all, all, all), false, 0, NULL}, \
    {#name " mixed 1K", #name "_array", element_##name, 1, SHORT_ARRAY, TAME(all, all, all), false, 0, NULL}, \
    {#name " mixed 64K", #name "_array", element_##name, 1, BENCH_RESULTS, TAME(all, all, all), false, 0, NULL}, \
    {#name " wild 64K", (wild) ? #name "_array" : NULL, element_##name, 1, BENCH_RESULTS, WILD(all, all, all), false, 0, NULL},
#define PROGRAM_ROW(X, name, operations, all) \
    {#name, #name, bench_lane_##name, operations, 0, TAME(all, all, all), false, 0, NULL},
#define WHOLE_ROW(name, groups, lane_results, operations, a, b, c) \
    {"whole " #name, "whole_" #name, NULL, operations, 0, TAME(a, b, c), false, groups, whole_##name},

// A function as a stream and as an array loop. The third column is for bench_vary.
#define MATH_ROWS(name, label, operands) \
    {"math " #name label, "math_" #name, bench_lane_math_##name, 1, 0, operands, true, 0, NULL}, \
    {"math " #name label " 64K", #name "_array", element_##name, 1, BENCH_RESULTS, operands, true, 0, NULL},
#define ORDINARY_ROWS(X, name, first, second, call) MATH_ROWS(name, "", TAME(first, second, MIXED))
#define WILD_ROWS(X, name, first, second, call) MATH_ROWS(name, " wild", WILD(first, second, ZEROS))

const bench_row bench_rows[] = {
    BENCH_OPERATIONS(OPERATION_ROWS, )
    BENCH_PROGRAMS(PROGRAM_ROW, )
    BENCH_WHOLE_KERNELS(WHOLE_ROW)
    BENCH_FUNCTIONS(ORDINARY_ROWS, )
    {"math softmax", "math_softmax", bench_lane_math_softmax, BENCH_SOFTMAX_OPERATIONS, 0,
     TAME(WITHIN_16, ZEROS, MIXED), true, 0, NULL},
    BENCH_FUNCTIONS(WILD_ROWS, )
    MATH_ROWS(exp, " wide", TAME(WITHIN_1024, ZEROS, MIXED))
    MATH_ROWS(log, " near 1", TAME(AROUND_ONE, ZEROS, ZEROS))
    MATH_ROWS(pow, " near 1", TAME(AROUND_ONE, WITHIN_1024, ZEROS))
    MATH_ROWS(pow, " decay", TAME(DECAY, WITHIN_131072, MIXED))
    MATH_ROWS(pow, " steep", TAME(STEEP_BASE, STEEP_POWER, MIXED))
    MATH_ROWS(sin, " huge", TAME(HUGE, ZEROS, MIXED))
    MATH_ROWS(tan, " huge", TAME(HUGE, ZEROS, MIXED))
    MATH_ROWS(fmod, " huge", TAME(HUGE, WITHIN_16, MIXED))
};
// clang-format on
const size_t bench_row_count = sizeof bench_rows / sizeof bench_rows[0];
