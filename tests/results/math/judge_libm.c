// Accepts any double to which a value near the C library's long double result rounds. On x86 that settles all
// results but about one in a hundred. fmod and remainder must be the library's exactly.
#include "judge.h"

#include <float.h>

#include "../../common/numbers.h"

// Libraries of plain doubles may be thousands of last places off near a multiple of pi.
#define TOLERANCE (LDBL_MANT_DIG > DBL_MANT_DIG ? 8 * LDBL_EPSILON : 0x1p-32)
#define LEAST_SUBNORMAL (LDBL_MIN * LDBL_EPSILON)

// This makes a signalling NaN quiet, so that pow(1, NaN) is 1 for both kinds.
static long double operand(uint64_t bits) { return isnan(double_of(bits)) ? NAN : double_of(bits); }

static long double library_result(test_case call) {
    static long double (*const unary[])(long double) = {expl, exp2l, logl,  log2l, log10l, sinl,
                                                        cosl, tanl,  asinl, acosl, atanl};
    switch (call.operation) {
    case CASES_ATAN2:
        return atan2l(operand(call.a), operand(call.b));
    case CASES_POW:
        if (isinf(double_of(call.a))) { // glibc 2.36 has powl(-infinity, -2^63) wrong on x86-64
            return pow(double_of(call.a), double_of(call.b));
        }
        return powl(operand(call.a), operand(call.b));
    case CASES_FMOD:
        return fmodl(operand(call.a), operand(call.b));
    case CASES_REMAINDER:
        return remainderl(operand(call.a), operand(call.b));
    default:
        return unary[call.operation - CASES_MATH_FIRST](operand(call.a));
    }
}

uint64_t judge(test_case call, uint64_t proposed) {
    const long double result = library_result(call);
    const uint64_t nearest = isnan(result) ? CANONICAL_NAN : bits_of((double)result);
    if (isnan(result) || call.operation >= CASES_FMOD || ((proposed ^ nearest) & SIGN_BIT) != 0) {
        return nearest;
    }
    const double least = (double)(fminl(fabsl(result), LDBL_MAX) * (1 - TOLERANCE) - LEAST_SUBNORMAL);
    const double most = (double)(fabsl(result) * (1 + TOLERANCE) + LEAST_SUBNORMAL);
    const double size = fabs(double_of(proposed));
    return size >= least && size <= most ? proposed : nearest;
}
