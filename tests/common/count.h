#ifndef COUNT_H
#define COUNT_H

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// A program's one optional argument: a number of cases, such as 5000 or 1e12. Anything else ends the program.
static inline uint64_t count_argument(int argc, char **argv, uint64_t usual, uint64_t most) {
    if (argc < 2) {
        return usual;
    }
    char *end;
    const double count = strtod(argv[1], &end);
    if (argc > 2 || *end != '\0' || !(count >= 1 && count <= (double)most)) {
        fprintf(stderr, "usage: %s [CASES], a number from 1 to %" PRIu64 "\n", argv[0], most);
        exit(2);
    }
    return (uint64_t)count;
}

#endif
