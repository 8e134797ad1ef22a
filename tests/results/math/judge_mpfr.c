#include "judge.h"

#include "true_value.h"

uint64_t judge(test_case call, uint64_t proposed) {
    (void)proposed;
    MPFR_DECL_INIT(value, 53);
    const int error = true_value(value, call);

    // Knowing the first rounding's direction, MPFR rounds to a subnormal as if only once.
    const mpfr_exp_t usual_least = mpfr_get_emin();
    mpfr_set_emin(-1073);
    mpfr_subnormalize(value, mpfr_check_range(value, error, MPFR_RNDN), MPFR_RNDN);
    mpfr_set_emin(usual_least);
    return mpfr_nan_p(value) ? CANONICAL_NAN : bits_of(mpfr_get_d(value, MPFR_RNDN));
}
