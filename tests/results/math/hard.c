// Checks neighbours of the suite's draws whose results are within 2^-15 of a last place from a midpoint.
//
//     hard [CASES [FUNCTION]]
#include "arguments.h"
#include "families.h"
#include "search.h"

int main(int argc, char **argv) {
    const arguments wanted = read_arguments(argc, argv, 1000, MOST_DRAWS / 10);
    bool passed = true;
    for (uint32_t operation = wanted.first; operation < wanted.end && operation < CASES_FMOD; operation++) {
        random_restart(~operation);
        for (uint64_t found = 0; found < wanted.cases;) {
            const bool moves_b = operation >= CASES_ATAN2 && one_in(2);
            const test_case start = draw(operation);
            const test_case call = operation == CASES_ATAN2 && one_in(2) ? hardest_point(start)
                                                                         : hardest_neighbour(start, moves_b);
            if (midpoint_distance(call) < BIT(64 - 15)) {
                check(call);
                found++;
            }
        }
        passed = report(cases_name(operation));
    }
    return !passed;
}
