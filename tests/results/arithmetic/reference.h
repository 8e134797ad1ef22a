// What the rows of sf64.h must give, from native doubles and the C library. No sf64 function is called.
// On a GPU, only the hardware's four modes may be asked for.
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

// Half and bfloat16 have 10 and 7 bits of fraction. This is the exponent of their least subnormal.
HOST_OR_DEVICE int least_short_place(int fraction_bits) {
    return 2 - (1 << (14 - fraction_bits)) - fraction_bits;
}

HOST_OR_DEVICE uint64_t reference_from_short(uint32_t word, int fraction_bits) {
    const int one = 1 << fraction_bits;
    const int exponent = (int)(word & 0x7FFF) / one;
    const int fraction = (int)(word & 0x7FFF) % one;
    const int least = least_short_place(fraction_bits);
    const double size = exponent == 0x7FFF / one ? (fraction ? NAN : INFINITY)
                        : exponent == 0          ? ldexp((double)fraction, least)
                                                 : ldexp((double)(one + fraction), least + exponent - 1);
    return canonical(word & 0x8000 ? -size : size);
}

HOST_OR_DEVICE uint64_t reference_to_short(double x, int fraction_bits, uint32_t mode) {
    const uint32_t one = 1u << fraction_bits;
    const uint32_t infinity = 0x8000 - one;
    const uint32_t sign = signbit(x) ? 0x8000 : 0;
    if (!isfinite(x)) {
        return isnan(x) ? infinity + one / 2 : sign + infinity;
    }
    const int least = least_short_place(fraction_bits);
    const int place = (int)fmax((double)least, logb(x) - fraction_bits);
    const double places = fabs(reference_round(ROUNDED_INTEGRAL, ldexp(x, -place), 0, 0, mode));
    const uint32_t size = (uint32_t)(place - least) * one + (uint32_t)places;
    const bool goes_inward = mode == SF64_ROUND_ZERO || mode == (sign ? SF64_ROUND_UP : SF64_ROUND_DOWN);
    return sign + (size < infinity ? size : infinity - goes_inward);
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

HOST_OR_DEVICE uint64_t reference_frexp(double x, uint32_t part) {
    int exponent = 0;
    const double fraction = frexp(x, &exponent);
    return part == 0 ? canonical(fraction) : isfinite(x) ? (uint32_t)exponent : 0;
}

// ---- The programs of arithmetic_calls.h ----

enum { STEP_ADD, STEP_SUB, STEP_MUL, STEP_DIV, STEP_SQRT, STEP_FMA, STEP_NEG, STEP_ABS, STEP_KINDS };
enum { STEP_SWAPS = 0x40, STEP_SKIPS = 0x80 };

HOST_OR_DEVICE uint64_t reference_step(uint32_t kind, uint64_t a, uint64_t b, uint64_t c, uint32_t mode) {
    const rounded_kind kinds[] = {ROUNDED_SUM,      ROUNDED_SUM,  ROUNDED_PRODUCT,
                                  ROUNDED_QUOTIENT, ROUNDED_ROOT, ROUNDED_FMA};
    if (kind >= STEP_NEG) {
        return kind == STEP_NEG ? a ^ SIGN_BIT : a & ~SIGN_BIT;
    }
    return rounded(kinds[kind], double_of(a), double_of(kind == STEP_SUB ? b ^ SIGN_BIT : b), double_of(c),
                   mode);
}

HOST_OR_DEVICE uint64_t reference_compare(double x, double y) {
    return (uint64_t)(x == y) | (uint64_t)(x < y) << 1 | (uint64_t)(x <= y) << 2;
}

// `visit`, if given, sees each step as a packed call.
HOST_OR_DEVICE uint64_t reference_chain(const uint64_t *words, uint32_t program, uint32_t part,
                                        void (*visit)(test_case step)) {
    const uint32_t rows[] = {ROW_sf64_add_r,  ROW_sf64_sub_r, ROW_sf64_mul_r, ROW_sf64_div_r,
                             ROW_sf64_sqrt_r, ROW_sf64_fma_r, ROW_sf64_neg,   ROW_sf64_abs};
    uint64_t x = words[0];
    uint64_t y = words[1];
    uint64_t z = words[2];
    uint64_t comparisons = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const uint32_t code = program >> shift;
        if (code & STEP_SKIPS) {
            continue;
        }
        const bool swaps = code & STEP_SWAPS;
        const test_case step = case_of(rows[code & 7], swaps ? y : x, swaps ? x : y, z, code >> 3 & 7);
        if (visit) {
            visit(step);
        }
        const uint64_t result = reference_step(code & 7, step.a, step.b, step.c, step.mode);
        const uint64_t with_itself = reference_compare(double_of(result), double_of(result));
        comparisons = comparisons << 8 | reference_compare(double_of(result), double_of(x)) |
                      with_itself << 3 | with_itself >> 1 << 6;
        y = z;
        z = x;
        x = result;
    }
    return part == 0 ? x : comparisons;
}

HOST_OR_DEVICE uint64_t reference_kahan_sum(const uint64_t *terms, uint32_t mode) {
    uint64_t sum = 0;
    uint64_t lost = 0;
    for (int i = 0; i < 3; i++) {
        const uint64_t term = reference_step(STEP_SUB, terms[i], lost, 0, mode);
        const uint64_t next = reference_step(STEP_ADD, sum, term, 0, mode);
        lost = reference_step(STEP_SUB, reference_step(STEP_SUB, next, sum, 0, mode), term, 0, mode);
        sum = next;
    }
    return sum;
}

HOST_OR_DEVICE uint64_t reference_float_loop(uint32_t start, uint32_t steps) {
    float v = (float)double_of(reference_from_binary32(start));
    for (uint32_t i = 0; i < steps; i++) {
        v += sqrtf(v);
    }
    return reference_to_binary32(v, SF64_ROUND_NEAREST);
}

#endif
