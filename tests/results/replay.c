// Holds one build of sf64 to recorded cases: a folder of public vectors, or the output of Berkeley
// TestFloat's generator. Exception flags are ignored, as sf64 has none.
#include <stdlib.h>

#include "sf64.h"

#include "../common/cases.h"
#include "../common/vectors.h"
#include "subject.h"

enum { FAILURES_SHOWN = 20 };

typedef struct tally {
    uint64_t cases, failures;
} tally;

static void replay(test_case call, uint64_t expected, void *context) {
    tally *total = context;
    uint64_t result = subject_apply(call);
    if (result == expected && call.operation <= CASES_FMA_R) {
        call.operation += CASES_UNP_ADD;
        result = subject_apply(call);
    }
    total->cases++;
    if (result != expected && ++total->failures <= FAILURES_SHOWN) {
        print_mismatch(call, result, expected);
    }
}

int main(int argc, char **argv) {
    tally total = {0, 0};
    if (argc == 2 && argv[1][0] != '-') {
        vectors_read_folder(argv[1], replay, &total);
    } else if (argc == 3) {
        vectors_read_testfloat(stdin, argv[1], argv[2], replay, &total);
    } else {
        fprintf(stderr, "usage: %s FOLDER\n       testfloat_gen -rmin f64_add | %s -rmin f64_add\n", argv[0],
                argv[0]);
        return 2;
    }
    printf("%" PRIu64 " cases, %" PRIu64 " wrong\n", total.cases, total.failures);
    return total.failures != 0;
}
