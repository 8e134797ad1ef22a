#include "check.h"

#include <assert.h>

enum { MOST_BUILDS = 16, FAILURES_SHOWN = 4 };

typedef struct tested_row {
    const char *build_names[MOST_BUILDS];
    row_call *builds[MOST_BUILDS];
    uint32_t build_count;
    uint64_t cases, failures;
} tested_row;

static tested_row tested[ROWS];

void (*watcher)(uint32_t operation, const uint64_t *words, uint32_t mode, const uint64_t *expected,
                bool is_known);

void add_build(const char *name, uint32_t operation, row_call *call) {
    tested_row *row = &tested[operation];
    assert(row->build_count < MOST_BUILDS);
    row->build_names[row->build_count] = name;
    row->builds[row->build_count++] = call;
}

bool has_build(uint32_t operation) { return tested[operation].build_count != 0; }

void expect(const char *subject, uint32_t operation, const uint64_t *words, uint32_t mode,
            const uint64_t *results, const uint64_t *expected) {
    const function *row = &functions[operation];
    uint32_t part = 0;
    while (part < row->shape.results && results[part] == expected[part]) {
        part++;
    }
    if (part == row->shape.results || ++tested[operation].failures > FAILURES_SHOWN) {
        return;
    }
    printf("%s: %s(", subject, row->name);
    for (uint32_t i = 0; i < row->shape.operands; i++) {
        printf("%016" PRIx64 ", ", words[i]);
    }
    printf("mode %" PRIx32 ") word %" PRIu32 " gave %016" PRIx64 ", not %016" PRIx64 "\n", mode, part,
           results[part], expected[part]);
}

void fail(uint32_t operation, const char *reason) {
    printf("%s: %s\n", functions[operation].name, reason);
    tested[operation].failures++;
}

const uint64_t *check_words(uint32_t operation, const uint64_t *words, uint32_t mode, const uint64_t *known) {
    static uint64_t judged[MOST_RESULTS];
    if (operation == ROWS || !functions[operation].is_selected) {
        return NULL;
    }
    tested_row *row = &tested[operation];
    const uint64_t *expected = known ? known : judged;
    mode = functions[operation].takes_mode ? mode : SF64_ROUND_NEAREST;
    for (uint32_t i = 0; i < row->build_count; i++) {
        uint64_t results[MOST_RESULTS];
        row->builds[i](words, mode, results);
        for (uint32_t part = 0; i == 0 && part < functions[operation].shape.results; part++) {
            judged[part] = judge(operation, words, mode, part, known ? known[part] : results[part]);
        }
        expect(row->build_names[i], operation, words, mode, results, expected);
    }
    expect("the judge", operation, words, mode, judged, expected);
    if (watcher) {
        watcher(operation, words, mode, expected, known != NULL);
    }
    row->cases++;
    return expected;
}

static void check_both_forms(test_case call, const uint64_t *known) {
    const uint64_t words[] = {call.a, call.b, call.c};
    assert(functions[call.operation].shape.operands <= COUNT_OF(words));
    check_words(call.operation, words, call.mode, known);
    check_words(functions[call.operation].unpacked, words, call.mode, known);
}

void check_call(test_case call) { check_both_forms(call, NULL); }

void check_known(test_case call, uint64_t result) {
    assert(functions[call.operation].shape.results == 1);
    check_both_forms(call, &result);
}

void check(uint32_t operation, uint64_t a, uint64_t b, uint64_t c) {
    const uint32_t twin = functions[operation].with_mode;
    check_call(case_of(operation, a, b, c, SF64_ROUND_NEAREST));
    for (uint32_t mode = 0; twin != ROWS && mode < MODES; mode++) {
        check_call(case_of(twin, a, b, c, mode));
    }
}

int report(void) {
    uint64_t cases = 0;
    uint64_t failures = 0;
    uint32_t rows = 0;
    for (uint32_t operation = 0; operation < ROWS; operation++) {
        if (tested[operation].failures != 0) {
            printf("%s: %" PRIu64 " wrong\n", functions[operation].name, tested[operation].failures);
        }
        cases += tested[operation].cases;
        failures += tested[operation].failures;
        rows += tested[operation].cases != 0;
    }
    printf("%" PRIu32 " functions, %" PRIu64 " cases, %" PRIu64 " wrong\n", rows, cases, failures);
    return failures != 0 || cases == 0;
}
