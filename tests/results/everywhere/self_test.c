#include "self_test.h"

#include "sf64.h"

#include "../../common/cases.h"

bool self_test_digest(void) {
    const sf64_pair digest = cases_digest(0, CASES_DIGEST_INDICES);
    return digest.hi == CASES_DIGEST_HI && digest.lo == CASES_DIGEST_LO;
}

bool self_test_float_loop(void) {
    const volatile uint32_t start = CASES_FLOAT_LOOP_START; // so that the device runs it, not the compiler
    return cases_float_loop(start, CASES_FLOAT_LOOP_STEPS) == CASES_FLOAT_LOOP_END;
}
