// Sweeps whose results the judge decides.
#include "families.h"

#include <float.h>

// Every pair of these, in each sign, is every case of C's Annex F.
static const double special_operands[] = {0,
                                          0x1p-1074,
                                          0x3p-1074,
                                          0x1p-1042,
                                          DBL_MIN - 0x1p-1074,
                                          DBL_MIN,
                                          0x1p-64,
                                          0.25,
                                          0.5,
                                          1 - 0x1p-53,
                                          1,
                                          1 + 0x1p-52,
                                          1 + 0x1p-20,
                                          1.5,
                                          2,
                                          2.5,
                                          3,
                                          4,
                                          1023,
                                          1024,
                                          1074,
                                          1075,
                                          0x1p20 + 1,
                                          0x1p21 + 1,
                                          0x1p31 + 1,
                                          0x1p32 + 1,
                                          0x1p52 - 0.5,
                                          0x1p52,
                                          0x1p52 + 1,
                                          0x1p53 - 1,
                                          0x1p53,
                                          0x1p53 + 2,
                                          0x1p63,
                                          0x1p64,
                                          0x1p1023,
                                          DBL_MAX,
                                          INFINITY};

static const uint64_t nans[] = {CANONICAL_NAN, 0x7FF0000000000001, 0x7FF0000100000000, 0x7FFFFFFFFFFFFFFF};

enum { SPECIALS = 2 * (COUNT_OF(special_operands) + COUNT_OF(nans)) };

static uint64_t special(size_t index) {
    const size_t i = index / 2;
    return (index % 2 ? SIGN_BIT : 0) |
           (i < COUNT_OF(nans) ? nans[i] : bits_of(special_operands[i - COUNT_OF(nans)]));
}

void sweep_special_operands(uint32_t operation) {
    for (size_t i = 0; i < SPECIALS; i++) {
        for (size_t j = 0; j < (operation < CASES_ATAN2 ? 1 : SPECIALS); j++) {
            check(call_of(operation, special(i), special(j)));
        }
    }
}

// Each binade's ends and one number within it, as either operand.
void sweep_exponents(uint32_t operation) {
    for (int exponent = -52; exponent < TOP_EXPONENT; exponent++) {
        const uint64_t fractions[] = {0, 1, FRACTION_BITS, random_bits()};
        for (size_t i = 0; i < 2 * COUNT_OF(fractions); i++) {
            const uint64_t x = number(exponent, fractions[i / 2]) | (i % 2 ? SIGN_BIT : 0);
            if (operation < CASES_ATAN2) {
                check(call_of(operation, x, 0));
            } else {
                check(call_of(operation, x, bits_of(random_real(-1, 1))));
                check(call_of(operation, one_in(2) ? beside(1) : bits_of(-1), x));
            }
        }
    }
}

// Every x within 2^-35 of 1.
void sweep_around_one(uint32_t operation) {
    for (uint64_t x = bits_of(1 - 0x1p-35); x <= bits_of(1 + 0x1p-35); x++) {
        check(call_of(operation, x, 0));
    }
}

// For x = 1 + z, z - z^2 / 2 is a tie if about half of z's bits are trailing zeros. These are the rest of
// such x, up to 2^-25 from 1.
void sweep_series_ties(uint32_t operation) {
    for (int zeros = 8; zeros <= 14; zeros++) {
        for (uint64_t odd = 1; odd < BIT(zeros + 2); odd += 2) {
            check(call_of(operation, bits_of(1) + (odd << zeros), 0));
            check(call_of(operation, bits_of(1) - (odd << zeros), 0));
        }
    }
}

// How far x is from a multiple of pi / 2.
static double from_right_angle(double x) { return asin(fmin(fabs(sin(x)), fabs(cos(x)))); }

// The doubles nearest to multiples of pi / 2 in each binade: Euclid's algorithm on the last place and pi / 2
// gives ever better counts of last places.
void sweep_right_angles(uint32_t operation) {
    for (int place = -52; place <= 971; place++) {
        double earlier = 0;
        double earlier_miss = PI / 2;
        double count = 1;
        while (count < 0x1p53) {
            const double miss = from_right_angle(ldexp(count, place));
            const double next = earlier + fmax(1, floor(earlier_miss / miss)) * count;
            if (next >= 0x1p44) {
                const double filling = earlier + floor((0x1p53 - 1 - earlier) / count) * count;
                check(call_of(operation, scaled(count, place) ^ random_sign(), 0));
                check(call_of(operation, scaled(filling, place) ^ random_sign(), 0));
            }
            earlier = count;
            earlier_miss = miss;
            count = next;
        }
    }
}

// Each difference between two exponents, with fractions that are unrelated, equal, or short.
void sweep_exponent_gaps(uint32_t operation) {
    for (int gap = -2098; gap <= 2098; gap++) {
        for (int i = 0; i < (gap > -70 && gap < 140 ? 64 : 4); i++) {
            const int exponent = gap < 0 ? random_between(-52 - gap, 2046) : random_between(-52, 2046 - gap);
            const uint64_t fraction = i & 1 ? random_pattern() : random_bits();
            const uint64_t a = number(exponent + gap, i & 2 ? fraction : random_pattern());
            const uint64_t b = number(exponent, fraction);
            const uint64_t signs = random_bits();
            check(call_of(operation, a | (signs & SIGN_BIT), b | signs << 63));
        }
    }
}
