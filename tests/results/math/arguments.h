#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include "../../common/count.h"
#include "../../common/numbers.h"

// With more draws, the random sequence would start again.
enum { MOST_DRAWS = 100000000 };

typedef struct arguments {
    uint64_t cases;      // for each function
    uint32_t first, end; // the operations to run
} arguments;

// Reads `program [CASES [FUNCTION]]`. Anything else ends the program.
static inline arguments read_arguments(int argc, char **argv, uint64_t usual_cases, uint64_t most_cases) {
    const uint64_t cases = count_argument(argc == 3 ? 2 : argc, argv, usual_cases, most_cases);
    arguments wanted = {cases, CASES_MATH_FIRST, CASES_MATH_END};
    if (argc < 3) {
        return wanted;
    }
    for (; wanted.first < wanted.end; wanted.first++) {
        if (strcmp(cases_name(wanted.first), argv[2]) == 0) {
            wanted.end = wanted.first + 1;
            return wanted;
        }
    }
    fprintf(stderr, "sf64_math.h has no function %s\n", argv[2]);
    exit(2);
}

#endif
