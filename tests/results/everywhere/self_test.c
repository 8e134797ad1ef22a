#include "self_test.h"

#include "../../common/calls.h"
#include "../../common/cases.h"
#include "../build.h"

static bool has_digest(row_call *call, const cases_shape *shape, uint32_t seed, uint32_t cases,
                       uint32_t expected) {
    uint32_t digest = 0;
    for (uint32_t index = 0; index < cases; index++) {
        uint64_t words[MOST_OPERANDS];
        uint64_t results[MOST_RESULTS];
        call(words, cases_operands(shape, seed, index, words), results);
        digest = cases_digest(digest, results, shape->results);
    }
    return digest == expected;
}

#define ROW(result, name, arguments, range)                                                                  \
    static const cases_shape shape_##name = CASES_SHAPE(result, arguments, range);
#include "../../common/table.inc"

const char *self_test_wrong_function(void) {
#define DIGEST(seed, cases, digest, result, name, arguments)                                                 \
    if (!has_digest(call_##name, &shape_##name, seed, cases, digest)) {                                      \
        return #name;                                                                                        \
    }
#include "digests.h"
    return 0;
}

bool self_test_float_loop(void) {
    const volatile uint32_t start = CASES_FLOAT_LOOP_START; // so that the device runs it, not the compiler
    const float end = cases_float_loop(sf64_float_from_word(start), CASES_FLOAT_LOOP_STEPS);
    return sf64_float_to_word(end) == CASES_FLOAT_LOOP_END;
}
