// Holds each primitive's native body to its portable one. primitives.awk writes a test for each.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../results/math/library.h"
#include "contracts.h"

enum { TRIALS = 100000, MOST_WORDS = 32 };

static uint32_t draws, comparisons;
static uint32_t words[MOST_WORDS], word_count; // the arguments of this trial

static uint32_t random_word(void) { return cases_scramble(++draws); }

static uint32_t argument(uint32_t word) { return words[word_count++] = word; }

// Often an earlier word of the trial or its complement, to make ties in comparisons and long carries in sums.
static uint32_t any_uint32_t(void) {
    const uint32_t dice = random_word();
    if (word_count > 0 && dice % 4 == 0) {
        return argument(words[random_word() % word_count] ^ (dice & 4 ? UINT32_MAX : 0));
    }
    return argument(cases_pattern(sf64_pair_of(0, dice), 0).lo >> (dice & 8 ? dice >> 27 : 0));
}

static inline uint32_t any_count(void) { return argument(random_word() % 130); }
static inline int32_t any_int32_t(void) { return (int32_t)any_uint32_t(); }
static inline bool any_bool(void) { return argument(random_word() % 2) != 0; }

static inline sf64_pair any_sf64_pair(void) {
    const uint32_t hi = any_uint32_t();
    return sf64_pair_of(hi, any_uint32_t());
}

static inline sf64 any_sf64(void) { return cases_value(any_sf64_pair()); }

static inline sf64_quad any_sf64_quad(void) {
    const sf64_pair hi = any_sf64_pair();
    return sf64_quad_of(hi, any_sf64_pair());
}

static inline sf64_triple any_sf64_triple(void) {
    const sf64_pair upper = any_sf64_pair();
    return sf64_triple_of(upper.hi, upper.lo, any_uint32_t());
}

// The whole part, the half bit, and whether anything lies below it.
static inline sf64_quad as_rounding_sees(sf64_quad x) {
    return sf64_quad_of(x.hi, sf64_pair_of(x.lo.hi >> 31, (x.lo.hi << 1 | x.lo.lo) != 0));
}

static void compare(const char *name, const void *native, const void *portable, size_t size) {
    comparisons++;
    if (memcmp(native, portable, size) != 0) {
        printf("%s: the native and portable bodies differ on these words, high first:", name);
        for (uint32_t i = 0; i < word_count; i++) {
            printf(" %08" PRIx32, words[i]);
        }
        putchar('\n');
        exit(EXIT_FAILURE);
    }
}

#include "primitive_tests.inc"

static void run(const char *name, void (*test)(void)) {
    comparisons = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        word_count = 0;
        test();
    }
    printf("%s: %" PRIu32 " equal\n", name, comparisons);
    if (comparisons < TRIALS / 100) {
        puts("too few trials fell within its domain");
        exit(EXIT_FAILURE);
    }
}

int main(void) {
#define RUN(name) run(#name, test_##name);
    PRIMITIVES(RUN)
    return 0;
}
