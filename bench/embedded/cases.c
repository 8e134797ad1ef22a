// cases COUNT
// Prints cases.h for firmware.c: each function's first COUNT operands and results from its row of array
// loops.
#include "../../tests/common/count.h"
#include "../rows.h"
#include "../workloads.h"
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void print_cases(const char *name, const char *row_name, size_t count) {
    static uint64_t operands[3 * BENCH_COLUMN];
    const bench_row *row = bench_rows;
    while (strcmp(row->name, row_name) != 0)
        row++;
    bench_draw_operands(operands, BENCH_COLUMN, row->operands);
    printf("MEASURE(%s, %d", name, row->is_math);
    for (const uint64_t *a = operands; a < operands + count; a++) {
        const uint64_t *b = a + BENCH_COLUMN;
        printf(",\n{0x%" PRIX64 "u, 0x%" PRIX64 "u, 0x%" PRIX64 "u}", *a, *b, row->expect(a, b, b));
    }
    printf(")\n");
}

int main(int argc, char **argv) {
    const size_t count = (size_t)count_argument(argc, argv, 256, BENCH_COLUMN);
#define OPERATION(name) print_cases(#name, #name " mixed 64K", count)
#define FUNCTION(name) print_cases(#name, "math " #name " 64K", count)
    OPERATION(add);
    OPERATION(mul);
    OPERATION(div);
    OPERATION(sqrt);
    FUNCTION(exp);
    FUNCTION(log);
    FUNCTION(sin);
    FUNCTION(pow);
    return 0;
}
