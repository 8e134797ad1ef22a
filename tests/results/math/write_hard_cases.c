// Prints hard_cases.inc, which gives the suite hard cases where there is no MPFR. The search starts from the
// operands of math_cases.h, since the draws vary with the C library.
#include "check.h"
#include "judge.h"
#include "library.h"
#include "search.h"

enum { UNARY_CASES = 64, BINARY_CASES = 256, SEED = 2 };

// A power's error grows with its logarithm, and most for x near 1. So half of the powers start there.
// So do some logarithms, as near misses of the series' ties.
static test_case start_of_search(uint32_t operation, uint32_t index) {
    if (operation == CASES_POW && index % 4 < 2) {
        const sf64 x = sf64_from_bits(bits_of(1) + (random_bits() >> 17) - BIT(46));
        const sf64 y = sf64_div(sf64_from_i32(random_between(-1000, 1000)), sf64_log2(x));
        return call_of(operation, sf64_to_bits(x), sf64_to_bits(y));
    }
    if (operation == CASES_LOG && index % 2 == 0) {
        return call_of(operation, bits_of(1) + (random_bits() >> 39) - BIT(24), 0);
    }
    const cases_input input = cases_math_operands(operation, index, SEED);
    return call_of(operation, sf64_pair_to_u64(input.a),
                   operation < CASES_ATAN2 ? 0 : sf64_pair_to_u64(input.b));
}

int main(void) {
    puts("// Calls whose results are within 2^-21 of a last place from a midpoint: operation, a, b, MPFR's "
         "result.\n"
         "// `make math-hard-cases` generates this file from write_hard_cases.c. Do not edit it.");
    for (uint32_t operation = CASES_MATH_FIRST; operation < CASES_FMOD; operation++) {
        const bool is_binary = operation >= CASES_ATAN2;
        int wanted = is_binary ? BINARY_CASES : UNARY_CASES;
        for (uint32_t index = 0; wanted > 0; index++) {
            const test_case start = start_of_search(operation, index);
            const bool is_solved = operation == CASES_ATAN2 && wanted % 2 == 0;
            const test_case call =
                is_solved ? hardest_point(start) : hardest_neighbour(start, is_binary && index % 2 == 1);
            const uint64_t distance = midpoint_distance(call);
            // A neighbour within 2^-30 is seldom chance, and near_ties.c has plenty of the other kind.
            if (distance < BIT(64 - 21) && (is_solved || distance > BIT(64 - 30))) {
                printf("{%" PRIu32 ", 0x%016" PRIX64 ", 0x%" PRIX64 ", 0x%016" PRIX64 "},\n", operation,
                       call.a, call.b, judge(call, 0));
                wanted--;
            }
        }
    }
    return 0;
}
