// The rows of the benchmark's table: each pairs a kernel with its operands and its right results.
#ifndef BENCH_ROWS_H
#define BENCH_ROWS_H

#include "operands.h"

typedef struct bench_row {
    const char *name;
    const char *kernel;
    // The result of the lane, or the array element, whose operands start here.
    uint64_t (*expect)(const uint64_t *a, const uint64_t *b, const uint64_t *c);
    int32_t operations; // in a step
    int32_t length;     // of an array loop, otherwise 0
    bench_recipe operands;
    bool is_math; // it calls elementary functions, which some libraries only approximate
    // Only for a whole kernel, which has no `expect`: its size, and its first BENCH_CHECKED results.
    uint32_t groups;
    void (*expect_whole)(const uint64_t *columns, uint64_t *results);
} bench_row;

extern const bench_row bench_rows[]; // a row without a kernel is to be skipped
extern const size_t bench_row_count;

#endif
