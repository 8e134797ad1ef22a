#include "self_test.h"

#include "../../common/calls.h"
#include "../../common/cases.h"
#include "../build.h"

#define ROW(result, name, arguments, range)                                                                  \
    static const cases_shape shape_##name = CASES_SHAPE(result, arguments, range);
#include "../../common/table.inc"

typedef struct digested_row {
    const char *name;
    row_call *call;
    const cases_shape *shape;
    uint32_t seed, cases, digest;
} digested_row;

static const digested_row rows[] = {
#define DIGEST(seed, cases, digest, result, name, arguments)                                                 \
    {#name, call_##name, &shape_##name, seed, cases, digest},
#include "digests.h"
};

const char *self_test_wrong_function(void) {
    for (const digested_row *row = rows; row < rows + sizeof rows / sizeof rows[0]; row++) {
        uint32_t digest = 0;
        for (uint32_t index = 0; index < row->cases; index++) {
            uint64_t words[MOST_OPERANDS];
            uint64_t results[MOST_RESULTS];
            row->call(words, cases_operands(row->shape, row->seed, index, words), results);
            digest = cases_digest(digest, results, row->shape->results);
        }
        if (digest != row->digest) {
            return row->name;
        }
    }
    return 0;
}

bool self_test_float_loop(void) {
    const volatile uint32_t start = CASES_FLOAT_LOOP_START; // so that the device runs it, not the compiler
    const float end = cases_float_loop(sf64_float_from_word(start), CASES_FLOAT_LOOP_STEPS);
    return sf64_float_to_word(end) == CASES_FLOAT_LOOP_END;
}
