// Puts a call to every build of sf64_math.h that is linked in, and holds each result to the judge's.
#ifndef CHECK_H
#define CHECK_H

#include "../../common/numbers.h"

// These give the result that was expected. check_known is for a result that is known by construction, and
// asks the judge as well.
uint64_t check(test_case call);
void check_known(test_case call, uint64_t expected);

// Prints the counts since the last report, and tells whether all has been right from the start.
bool report(const char *title);

static inline test_case call_of(uint32_t operation, uint64_t a, uint64_t b) {
    return case_of(operation, a, b, 0, SF64_ROUND_NEAREST);
}

#endif
