// Decides each result. WITH_MPFR, MPFR judges the elementary functions. Otherwise the C library does.
//
// An EXACT row's reference may read:
//   a, b, c    the first three operand words      words     all of them
//   x, y, z    the same as doubles                mode      0 if the function takes none
//   part       which word of the result to give   proposed  that word from the first build
// Where a result has only a bound, give `proposed` if it is within it: all builds must then agree.
// BY_MPFR(this, that) is `this` where there is MPFR.
#include "families.h"

#ifdef WITH_MPFR
#include "true_value.h"

#define BY_MPFR(with, without) (with)

static uint64_t judge_by_mpfr(test_case call, uint32_t part) {
    MPFR_DECL_INIT(value, 53);
    const int error = true_part(value, call, part);

    // Knowing the first rounding's direction, MPFR rounds to a subnormal as if only once.
    const mpfr_exp_t usual_least = mpfr_get_emin();
    mpfr_set_emin(-1073);
    mpfr_subnormalize(value, mpfr_check_range(value, error, MPFR_RNDN), MPFR_RNDN);
    mpfr_set_emin(usual_least);
    return canonical(mpfr_get_d(value, MPFR_RNDN));
}

#define ELEMENTARY(result, name, ...)                                                                        \
    case ROW_##name:                                                                                         \
        return judge_by_mpfr(case_of(operation, a, b, c, mode), part);
#else
#define BY_MPFR(with, without) (without)

// This makes a signalling NaN quiet, so that pow(1, NaN) is 1 for both kinds.
static long double widened(uint64_t bits) { return isnan(double_of(bits)) ? NAN : double_of(bits); }

// Accepts any double to which a value near the C library's result rounds. On x86 that settles all results but
// about one in a hundred. Libraries of plain doubles may be thousands of last places off near a multiple of
// pi.
static uint64_t judge_by_libm(const function *row, long double result, uint64_t proposed) {
    const long double tolerance =
        LDBL_MANT_DIG > DBL_MANT_DIG ? (8 + row->libm_ulps) * LDBL_EPSILON : 0x1p-32;
    const long double least_subnormal = LDBL_MIN * LDBL_EPSILON;
    const uint64_t nearest = canonical((double)result);
    if (isnan(result) || row->never_rounds || ((proposed ^ nearest) & SIGN_BIT) != 0) {
        return nearest;
    }
    const double least = (double)(fminl(fabsl(result), LDBL_MAX) * (1 - tolerance) - least_subnormal);
    const double most = (double)(fabsl(result) * (1 + tolerance) + least_subnormal);
    const double size = fabs(double_of(proposed));
    return size >= least && size <= most ? proposed : nearest;
}

#define ELEMENTARY(result, name, arguments, range, libm, ...)                                                \
    case ROW_##name: {                                                                                       \
        __attribute__((unused)) const long double x = widened(a), y = widened(b);                            \
        return judge_by_libm(&functions[operation], libm, proposed);                                         \
    }
#endif

uint64_t judge(uint32_t operation, const uint64_t *words, uint32_t mode, uint32_t part, uint64_t proposed) {
#include "references.inc"
}
