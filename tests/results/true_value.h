#ifndef TRUE_VALUE_H
#define TRUE_VALUE_H

#include "families.h"

#include <mpfr.h>
#include <stdlib.h>

// IEEE 754's rSqrt(-0) is -infinity, where MPFR gives +infinity.
static inline int true_rsqrt(mpfr_t value, mpfr_t x, mpfr_rnd_t mode) {
    return mpfr_zero_p(x) ? mpfr_ui_div(value, 1, x, mode) : mpfr_rec_sqrt(value, x, mode);
}

#define MPFR_ARGUMENTS(...) SIXTH(__VA_ARGS__, , , , (value, a, b, MPFR_RNDN), (value, a, MPFR_RNDN), )

// Sets `value` to one result of an ELEMENTARY row, rounded to nearest at its precision with no limit on the
// exponent. Gives the sign of the rounding error, as MPFR's functions do.
static inline int true_part(mpfr_t value, test_case call, uint32_t part) {
    MPFR_DECL_INIT(a, 53);
    MPFR_DECL_INIT(b, 53);
    mpfr_set_d(a, double_of(call.a), MPFR_RNDN);
    mpfr_set_d(b, double_of(call.b), MPFR_RNDN);
    (void)part;
    switch (call.operation) {
#define EXACT(...)
#define ELEMENTARY(result, name, arguments, range, libm, mpfr, ...)                                          \
    case ROW_##name:                                                                                         \
        return (mpfr)MPFR_ARGUMENTS arguments;
#include "../common/table.inc"
    default:
        abort();
    }
}

static inline int true_value(mpfr_t value, test_case call) { return true_part(value, call, 0); }

#endif
