// Holds one build of sf64 to native doubles, bit for bit, in every function and mode.
//
//     suite [RANDOM-CASES-PER-OPERATION]
//
// It prints the first few failures of each operation. With FAIL_FAST=1 in the environment it ends at the
// first.
#include "suite.h"

#include <stdlib.h>

#include "../common/count.h"
#include "reference.h"
#include "subject.h"

enum { DEFAULT_RANDOM_CASES = 50000, FAILURES_SHOWN = 3 };

static uint64_t cases;
static uint64_t failures;
static uint64_t failures_of[CASES_OPERATIONS];

void expect(test_case call, uint64_t result, uint64_t expected) {
    cases++;
    if (result == expected) {
        return;
    }
    failures++;
    if (++failures_of[call.operation] > FAILURES_SHOWN) {
        return;
    }
    print_mismatch(call, result, expected);
    const char *fail_fast = getenv("FAIL_FAST");
    if (fail_fast && strcmp(fail_fast, "1") == 0) {
        exit(EXIT_FAILURE);
    }
}

void check_call(test_case call) {
    const uint64_t result = subject_apply(call);
    expect(call, result, reference(call));
    if (is_chain(call.operation)) {
        expect(call, result, packed_chain(subject_apply, call));
    }
}

void check_with_unpacked(test_case call) {
    const uint64_t expected = reference(call);
    expect(call, subject_apply(call), expected);
    if (call.operation <= CASES_FMA_R) {
        call.operation += CASES_UNP_ADD;
        expect(call, subject_apply(call), expected);
    }
}

void check(uint32_t operation, uint64_t a, uint64_t b, uint64_t c) {
    check_with_unpacked(case_of(operation, a, b, c, 0));
    for (uint32_t mode = 0; takes_mode(operation + 1) && mode < MODES; mode++) {
        check_with_unpacked(case_of(operation + 1, a, b, c, mode));
    }
}

static void test_generated(uint32_t start, uint32_t end) {
    for (uint32_t operation = 0; operation < CASES_OPERATIONS; operation++) {
        for (uint32_t index = start; index < end; index++) {
            check_call(generated_case(operation, index, 0));
        }
    }
}

// The digest that every other target must reproduce is that of the reference's results.
static void test_recorded_digest(void) {
    sf64_pair digest = sf64_pair_of(0, 0);
    for (uint32_t operation = 0; operation < CASES_OPERATIONS; operation++) {
        for (uint32_t index = 0; index < CASES_DIGEST_INDICES; index++) {
            const uint64_t result = reference(generated_case(operation, index, 0));
            const sf64_pair words = sf64_pair_of((uint32_t)(result >> 32), (uint32_t)result);
            digest = cases_digest_sum(digest, cases_digest_term(operation, index, words));
        }
    }
    if (digest.hi != CASES_DIGEST_HI || digest.lo != CASES_DIGEST_LO) {
        printf("the reference's digest is %08" PRIX32 " %08" PRIX32 ", not the one in cases.h\n", digest.hi,
               digest.lo);
        failures++;
    }
}

int main(int argc, char **argv) {
    const uint64_t random_cases =
        count_argument(argc, argv, DEFAULT_RANDOM_CASES, UINT32_MAX - CASES_DIGEST_INDICES);
    // The quick and broad families come first, so that most faults show at once.
    test_generated(0, CASES_DIGEST_INDICES);
    test_known_faults();
    test_edges();
    test_ties();
    test_near_ties();
    test_every_exponent();
    test_chains();
    test_generated(CASES_DIGEST_INDICES, CASES_DIGEST_INDICES + (uint32_t)random_cases);
    test_recorded_digest();
    for (uint32_t operation = 0; operation < CASES_OPERATIONS; operation++) {
        if (failures_of[operation] != 0) {
            printf("%s: %" PRIu64 " wrong\n", cases_name(operation), failures_of[operation]);
        }
    }
    printf("%" PRIu64 " cases, %" PRIu64 " wrong\n", cases, failures);
    return failures != 0;
}
