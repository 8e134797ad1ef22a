#include "check.h"

#include <assert.h>

#include "build.h"
#include "judge.h"

enum { MOST_BUILDS = 16, FAILURES_SHOWN = 4 };

typedef struct build {
    const char *name;
    case_evaluator *apply;
    uint64_t failures;
} build;

static build builds[MOST_BUILDS];
static size_t build_count;
static uint64_t cases;
static bool has_failed;

void add_build(const char *name, case_evaluator *apply) {
    assert(build_count < MOST_BUILDS);
    builds[build_count++] = (build){name, apply, 0};
}

static void expect(build *subject, test_case call, uint64_t result, uint64_t expected) {
    if (result != expected && ++subject->failures <= FAILURES_SHOWN) {
        printf("%s: ", subject->name);
        print_mismatch(call, result, expected);
    }
}

uint64_t check(test_case call) {
    const uint64_t first = builds[0].apply(call);
    const uint64_t expected = judge(call, first);
    for (size_t i = 0; i < build_count; i++) {
        expect(&builds[i], call, i == 0 ? first : builds[i].apply(call), expected);
    }
    cases++;
    return expected;
}

void check_known(test_case call, uint64_t expected) {
    static build the_judge = {"the judge", NULL, 0};
    expect(&the_judge, call, judge(call, expected), expected);
    has_failed |= the_judge.failures != 0;
    for (size_t i = 0; i < build_count; i++) {
        expect(&builds[i], call, builds[i].apply(call), expected);
    }
    cases++;
}

bool report(const char *title) {
    uint64_t failures = 0;
    for (size_t i = 0; i < build_count; i++) {
        if (builds[i].failures != 0) {
            printf("%s: %" PRIu64 " wrong in the %s build\n", title, builds[i].failures, builds[i].name);
        }
        failures += builds[i].failures;
        builds[i].failures = 0;
    }
    printf("%s: %" PRIu64 " cases in %zu builds, %" PRIu64 " wrong\n", title, cases, build_count, failures);
    fflush(stdout);
    has_failed |= failures != 0 || cases == 0;
    cases = 0;
    return !has_failed;
}
