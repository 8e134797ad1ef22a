#include "self_test.h"

#include "sf64_math.h"

#include "../../common/cases.h"
#include "../../common/math_cases.h"

bool self_test_math_digest(void) {
    const sf64_pair digest = cases_math_digest(0, CASES_DIGEST_INDICES);
    return digest.hi == CASES_MATH_DIGEST_HI && digest.lo == CASES_MATH_DIGEST_LO;
}
