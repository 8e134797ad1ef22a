// What each operation of cases.h must give, from native doubles and the C library. No sf64 function is
// called. Include the library and cases.h first. On a GPU, only the hardware's four modes may be asked for.
#ifndef REFERENCE_H
#define REFERENCE_H

#include <float.h>

#include "ties_away.h"

HOST_OR_DEVICE double reference_round(rounded_kind kind, double x, double y, double z, uint32_t mode) {
#ifndef __CUDA_ARCH__
    if (mode > SF64_ROUND_ZERO) {
        return round_ties_away(kind, x, y, z);
    }
#endif
    return hardware_round(kind, x, y, z, mode);
}

HOST_OR_DEVICE uint64_t canonical(double x) { return isnan(x) ? CANONICAL_NAN : bits_of(x); }

HOST_OR_DEVICE uint64_t rounded(rounded_kind kind, double x, double y, double z, uint32_t mode) {
    return canonical(reference_round(kind, x, y, z, mode));
}

// The two halves convert exactly, so their sum is the only rounding.
HOST_OR_DEVICE uint64_t reference_from_halves(int64_t hi, int64_t lo, uint32_t mode) {
    return rounded(ROUNDED_SUM, (double)hi * 4294967296.0, (double)lo, 0, mode);
}

HOST_OR_DEVICE uint64_t reference_to_signed(double x, int width, uint32_t mode) {
    const double whole = reference_round(ROUNDED_INTEGRAL, x, 0, 0, mode);
    const uint64_t limit = UINT64_C(1) << (width - 1);
    if (isnan(x)) {
        return 0;
    }
    if (fabs(whole) >= (double)limit) {
        return whole < 0 ? limit : limit - 1;
    }
    return (uint64_t)(int64_t)whole & (UINT64_MAX >> (64 - width));
}

HOST_OR_DEVICE uint64_t reference_to_unsigned(double x, int width, uint32_t mode) {
    const double whole = reference_round(ROUNDED_INTEGRAL, x, 0, 0, mode);
    if (whole >= ldexp(1.0, width)) {
        return UINT64_MAX >> (64 - width);
    }
    return whole > 0 ? (uint64_t)whole : 0;
}

HOST_OR_DEVICE uint64_t reference_from_binary32(uint32_t word) {
    float narrow;
    memcpy(&narrow, &word, sizeof narrow);
    return canonical(narrow);
}

HOST_OR_DEVICE uint64_t reference_to_binary32(double x, uint32_t mode) {
    const float narrow = (float)reference_round(ROUNDED_BINARY32, x, 0, 0, mode);
    uint32_t word;
    memcpy(&word, &narrow, sizeof word);
    return isnan(x) ? CANONICAL_NAN_32 : word;
}

// Scales in two halves, of which only the second can round. Past 2^±1200 nothing changes any more.
HOST_OR_DEVICE uint64_t reference_ldexp(double x, int32_t scale, uint32_t mode) {
    int exponent = 0;
    const double fraction = frexp(x, &exponent);
    const int total = (int)fmax(-1200.0, fmin(1200.0, (double)exponent + scale));
    return rounded(ROUNDED_PRODUCT, ldexp(fraction, total / 2), ldexp(1.0, total - total / 2), 0, mode);
}

// C leaves the order of the two zeros open, and what a signalling NaN does.
HOST_OR_DEVICE uint64_t reference_extreme(double x, double y, bool wants_least) {
    if (isnan(x) || isnan(y)) {
        return canonical(isnan(x) ? y : x);
    }
    const bool x_is_least = x == y ? signbit(x) != 0 : x < y;
    return bits_of(x_is_least == wants_least ? x : y);
}

HOST_OR_DEVICE bool reference_total_order(uint64_t a, uint64_t b) {
    if (a >> 63 != b >> 63) {
        return a > b;
    }
    return a >> 63 ? a >= b : a <= b;
}

HOST_OR_DEVICE double reference_constant(uint32_t which) {
    const double constants[] = {0,
                                1,
                                INFINITY,
                                NAN,
                                DBL_EPSILON,
                                DBL_MAX,
                                DBL_MIN,
                                DBL_MIN * DBL_EPSILON,
                                3.14159265358979323846,
                                2.71828182845904523536,
                                0.69314718055994530942,
                                1.41421356237309504880};
    return constants[which < 11 ? which : 11];
}

// The operations that take a mode.
HOST_OR_DEVICE uint64_t reference_rounding(uint32_t operation, test_case call, uint32_t mode) {
    const double x = double_of(call.a);
    const double y = double_of(call.b);
    switch (operation) {
    case CASES_ADD_R:
        return rounded(ROUNDED_SUM, x, y, 0, mode);
    case CASES_SUB_R:
        return rounded(ROUNDED_SUM, x, -y, 0, mode);
    case CASES_MUL_R:
        return rounded(ROUNDED_PRODUCT, x, y, 0, mode);
    case CASES_DIV_R:
        return rounded(ROUNDED_QUOTIENT, x, y, 0, mode);
    case CASES_SQRT_R:
        return rounded(ROUNDED_ROOT, x, 0, 0, mode);
    case CASES_FMA_R:
        return rounded(ROUNDED_FMA, x, y, double_of(call.c), mode);
    case CASES_FROM_I64_R:
        return reference_from_halves((int32_t)(call.a >> 32), (uint32_t)call.a, mode);
    case CASES_FROM_U64_R:
        return reference_from_halves((uint32_t)(call.a >> 32), (uint32_t)call.a, mode);
    case CASES_TO_I32_R:
        return reference_to_signed(x, 32, mode);
    case CASES_TO_U32_R:
        return reference_to_unsigned(x, 32, mode);
    case CASES_TO_I64_R:
        return reference_to_signed(x, 64, mode);
    case CASES_TO_U64_R:
        return reference_to_unsigned(x, 64, mode);
    case CASES_TO_F32_R:
    case CASES_TO_F32_BITS_R:
        return reference_to_binary32(x, mode);
    case CASES_RINT_R:
        return rounded(ROUNDED_INTEGRAL, x, 0, 0, mode);
    default:
        return reference_ldexp(x, (int32_t)call.b, mode);
    }
}

// The operations that take no mode and have no twin that does.
HOST_OR_DEVICE uint64_t reference_exact(test_case call) {
    const double x = double_of(call.a);
    const double y = double_of(call.b);
    int exponent = 0;
    switch (call.operation) {
    case CASES_FROM_I32:
        return bits_of((int32_t)call.a);
    case CASES_FROM_U32:
        return bits_of((uint32_t)call.a);
    case CASES_FROM_F32:
    case CASES_FROM_F32_BITS:
        return reference_from_binary32((uint32_t)call.a);
    case CASES_FROM_WORDS:
    case CASES_REPACK:
        return call.a;
    case CASES_ORDER_KEY:
        return call.a >> 63 ? ~call.a : call.a + SIGN_BIT;
    case CASES_FROM_ORDER_KEY:
        return call.a >> 63 ? call.a - SIGN_BIT : ~call.a;
    case CASES_EQ:
    case CASES_UNP_EQ:
        return x == y;
    case CASES_NE:
        return x != y;
    case CASES_LT:
    case CASES_UNP_LT:
        return x < y;
    case CASES_LE:
    case CASES_UNP_LE:
        return x <= y;
    case CASES_GT:
        return x > y;
    case CASES_GE:
        return x >= y;
    case CASES_UNORDERED:
        return isnan(x) || isnan(y);
    case CASES_TOTAL_ORDER:
        return reference_total_order(call.a, call.b);
    case CASES_ISNAN:
        return isnan(x) != 0;
    case CASES_ISINF:
        return isinf(x) != 0;
    case CASES_ISFINITE:
        return isfinite(x) != 0;
    case CASES_ISNORMAL:
        return fabs(x) >= DBL_MIN && fabs(x) <= DBL_MAX;
    case CASES_ISZERO:
        return x == 0;
    case CASES_SIGNBIT:
        return call.a >> 63;
    case CASES_NEG: // on bits, as a GPU's negation may change a NaN
    case CASES_UNP_NEG:
        return call.a ^ SIGN_BIT;
    case CASES_ABS:
    case CASES_UNP_ABS:
        return call.a & ~SIGN_BIT;
    case CASES_COPYSIGN:
        return (call.a & ~SIGN_BIT) | (call.b & SIGN_BIT);
    case CASES_FLOOR:
        return canonical(floor(x));
    case CASES_CEIL:
        return canonical(ceil(x));
    case CASES_TRUNC:
        return canonical(trunc(x));
    case CASES_ROUND:
        return canonical(round(x));
    case CASES_MIN:
        return reference_extreme(x, y, true);
    case CASES_MAX:
        return reference_extreme(x, y, false);
    case CASES_FREXP_FRACTION:
        return canonical(frexp(x, &exponent));
    case CASES_FREXP_EXPONENT:
        return isfinite(frexp(x, &exponent)) ? (uint32_t)exponent : 0;
    case CASES_NEXTAFTER:
        return x == y ? call.b : canonical(nextafter(x, y));
    default:
        return canonical(reference_constant(call.a & 15));
    }
}

HOST_OR_DEVICE bool takes_mode(uint32_t operation) {
    if (operation <= CASES_UNP_FMA_R) {
        return operation % 2 == CASES_ADD_R;
    }
    if (operation >= CASES_TO_I32 && operation <= CASES_TO_F32_BITS_R) {
        return (operation - CASES_TO_I32) % 2 == 1;
    }
    return operation == CASES_FROM_I64_R || operation == CASES_FROM_U64_R || operation == CASES_RINT_R ||
           operation == CASES_LDEXP_R;
}

HOST_OR_DEVICE bool is_chain(uint32_t operation) {
    return operation == CASES_CHAIN || operation == CASES_CHAIN_COMPARISONS;
}

// Any operation but a chain. One that has a twin with a mode comes just before it.
HOST_OR_DEVICE uint64_t reference_step(test_case call) {
    const bool is_unpacked = call.operation >= CASES_UNP_ADD && call.operation <= CASES_UNP_FMA_R;
    const uint32_t operation = is_unpacked ? call.operation - CASES_UNP_ADD : call.operation;
    if (takes_mode(operation)) {
        return reference_rounding(operation, call, call.mode);
    }
    if (takes_mode(operation + 1)) {
        const bool truncates = operation >= CASES_TO_I32 && operation <= CASES_TO_U64;
        return reference_rounding(operation + 1, call, truncates ? SF64_ROUND_ZERO : SF64_ROUND_NEAREST);
    }
    return reference_exact(call);
}

HOST_OR_DEVICE uint64_t packed_compare(case_evaluator *evaluate, uint64_t x, uint64_t y) {
    return evaluate(case_of(CASES_EQ, x, y, 0, 0)) | evaluate(case_of(CASES_LT, x, y, 0, 0)) << 1 |
           evaluate(case_of(CASES_LE, x, y, 0, 0)) << 2;
}

// What cases_run_chain must give: the same program, run as packed operations by `evaluate`.
HOST_OR_DEVICE uint64_t packed_chain(case_evaluator *evaluate, test_case call) {
    const uint32_t operations[] = {CASES_ADD_R,  CASES_SUB_R, CASES_MUL_R, CASES_DIV_R,
                                   CASES_SQRT_R, CASES_FMA_R, CASES_NEG,   CASES_ABS};
    uint64_t x = call.a;
    uint64_t y = call.b;
    uint64_t z = call.c;
    uint64_t comparisons = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const uint32_t code = call.mode >> shift;
        if (code & CASES_STEP_SKIPS) {
            continue;
        }
        const bool swaps = code & CASES_STEP_SWAPS;
        const uint64_t result =
            evaluate(case_of(operations[code & 7], swaps ? y : x, swaps ? x : y, z, code >> 3 & 7));
        const uint64_t with_itself = packed_compare(evaluate, result, result);
        comparisons =
            comparisons << 8 | packed_compare(evaluate, result, x) | with_itself << 3 | with_itself >> 1 << 6;
        y = z;
        z = x;
        x = result;
    }
    return call.operation == CASES_CHAIN ? x : comparisons;
}

HOST_OR_DEVICE uint64_t reference(test_case call) {
    return is_chain(call.operation) ? packed_chain(reference_step, call) : reference_step(call);
}

HOST_OR_DEVICE test_case generated_case(uint32_t operation, uint32_t index, uint32_t seed) {
    const cases_input input = cases_seeded_operands(operation, index, seed);
    return case_of(operation, join_words(input.a.hi, input.a.lo), join_words(input.b.hi, input.b.lo),
                   join_words(input.c.hi, input.c.lo), input.mode);
}

#endif
