// Sweeps whose results the judge decides.
#include "../families.h"

// Every x within 2^-35 of 1.
void sweep_around_one(uint32_t operation) {
    for (uint64_t x = bits_of(1 - 0x1p-35); x <= bits_of(1 + 0x1p-35); x++) {
        check_call(call_of(operation, x, 0));
    }
}

// For x = 1 + z, z - z^2 / 2 is a tie if about half of z's bits are trailing zeros. These are the rest of
// such x, up to 2^-25 from 1.
void sweep_series_ties(uint32_t operation) {
    for (int zeros = 8; zeros <= 14; zeros++) {
        for (uint64_t odd = 1; odd < BIT(zeros + 2); odd += 2) {
            check_call(call_of(operation, bits_of(1) + (odd << zeros), 0));
            check_call(call_of(operation, bits_of(1) - (odd << zeros), 0));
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
                check_call(call_of(operation, scaled(count, place) ^ random_sign(), 0));
                check_call(call_of(operation, scaled(filling, place) ^ random_sign(), 0));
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
            check_call(call_of(operation, a | (signs & SIGN_BIT), b | signs << 63));
        }
    }
}
