#ifndef TRUE_VALUE_H
#define TRUE_VALUE_H

#include "../../common/numbers.h"

#include <mpfr.h>

// Sets `value` to the call's result, rounded to nearest at its precision with no limit on the exponent. Gives
// the sign of the rounding error, as MPFR's functions do.
static inline int true_value(mpfr_t value, test_case call) {
    static int (*const unary[])(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t) = {
        mpfr_exp, mpfr_exp2, mpfr_log,  mpfr_log2, mpfr_log10, mpfr_sin,
        mpfr_cos, mpfr_tan,  mpfr_asin, mpfr_acos, mpfr_atan};
    static int (*const binary[])(mpfr_ptr, mpfr_srcptr, mpfr_srcptr,
                                 mpfr_rnd_t) = {mpfr_atan2, mpfr_pow, mpfr_fmod, mpfr_remainder};
    MPFR_DECL_INIT(a, 53);
    MPFR_DECL_INIT(b, 53);
    mpfr_set_d(a, double_of(call.a), MPFR_RNDN);
    mpfr_set_d(b, double_of(call.b), MPFR_RNDN);
    return call.operation < CASES_ATAN2 ? unary[call.operation - CASES_MATH_FIRST](value, a, MPFR_RNDN)
                                        : binary[call.operation - CASES_ATAN2](value, a, b, MPFR_RNDN);
}

#endif
