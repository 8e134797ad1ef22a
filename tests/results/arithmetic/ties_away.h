// Rounding to nearest with ties away from zero, which no hardware here has. The hardware gives the two
// neighbours of the exact result, and a long integer sum says whether it lies midway between them.
#ifndef TIES_AWAY_H
#define TIES_AWAY_H

#include <stdbool.h>

#include "hardware.h"

// A fixed-point number that holds a few products of finite doubles exactly. Limb 0 counts units of 2^-2148.
// Carries wait in the limbs' upper bits.
enum { LIMB_BITS = 18, LIMB_MASK = (1 << LIMB_BITS) - 1, LIMBS = 240 };
typedef struct exact_sum {
    int64_t limbs[LIMBS];
} exact_sum;

// |x| is whole_significand(x) * 2^(whole_exponent(x) - 1074).
static inline int whole_exponent(double x) { return isnormal(x) ? (int)(bits_of(x) >> 52 & 2047) - 1 : 0; }
static inline uint64_t whole_significand(double x) {
    return (bits_of(x) & FRACTION_BITS) | (isnormal(x) ? HIDDEN_BIT : 0);
}

static inline void add_product(exact_sum *sum, int64_t times, double x, double y) {
    const int exponent = whole_exponent(x) + whole_exponent(y);
    const int64_t signed_times = !signbit(x) == !signbit(y) ? times : -times;
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            const uint64_t part = (whole_significand(x) >> i * LIMB_BITS & LIMB_MASK) *
                                  (whole_significand(y) >> j * LIMB_BITS & LIMB_MASK);
            sum->limbs[exponent / LIMB_BITS + i + j] +=
                signed_times * (int64_t)(part << exponent % LIMB_BITS);
        }
    }
}

static inline bool sum_is_zero(const exact_sum *sum) {
    int64_t carry = 0;
    for (int i = 0; i < LIMBS; i++) {
        const int64_t limb = sum->limbs[i] + carry;
        if (limb % (1 << LIMB_BITS) != 0) {
            return false;
        }
        carry = limb / (1 << LIMB_BITS);
    }
    return carry == 0;
}

// Whether 2 * exact - inner - outer is zero. A quotient's equation is multiplied through by y.
static inline bool is_midway(rounded_kind kind, double x, double y, double z, double inner, double outer) {
    if (kind == ROUNDED_ROOT) {
        return false; // the square of a midpoint has more than 53 bits
    }
    exact_sum sum = {{0}};
    add_product(&sum, 2, x, kind == ROUNDED_PRODUCT || kind == ROUNDED_FMA ? y : 1);
    add_product(&sum, 2, kind == ROUNDED_SUM ? y : kind == ROUNDED_FMA ? z : 0, 1);
    add_product(&sum, -1, inner, kind == ROUNDED_QUOTIENT ? y : 1);
    add_product(&sum, -1, outer, kind == ROUNDED_QUOTIENT ? y : 1);
    return sum_is_zero(&sum);
}

static inline double round_ties_away(rounded_kind kind, double x, double y, double z) {
    const double nearest = hardware_round(kind, x, y, z, 0);
    const double outer = hardware_round(kind, x, y, z, signbit(nearest) ? 1 : 2);
    // A tie between the largest number and infinity already goes to infinity, the even one.
    if (nearest == outer || !isfinite(outer)) {
        return nearest;
    }
    return is_midway(kind, x, y, z, nearest, outer) ? outer : nearest;
}

#endif
