#include "terms.h"

#include "../numbers.h"

static uint64_t finite_number(int exponent) {
    return random_sign() | number(exponent < TOP_EXPONENT ? exponent : TOP_EXPONENT - 1, random_pattern());
}

// The list's own choices are in `dice`. `progress` goes from 0 to 255 along it.
static uint64_t draw_factor(terms_kind kind, uint64_t dice, int progress) {
    const int centre = (int)(dice % TOP_EXPONENT);
    const int choice = (int)(dice >> 32 & 3);
    const uint64_t usual_sign = choice < 2 ? (uint64_t)choice << 63 : random_sign();
    switch (kind) {
    case TERMS_NEAR_ONE:
        return random_bits() % 8 == 0 ? random_sign() : finite_number(BIAS + random_between(-20, 20));
    case TERMS_BAND:
        return finite_number(centre + random_between(-10 * choice - 8, 10 * choice + 8));
    case TERMS_DRIFTING:
        return finite_number(centre + (2 * choice - 3) * progress / 2 + random_between(0, 3));
    case TERMS_ANY:
        return finite_number(random_between(-52, TOP_EXPONENT));
    case TERMS_EXTREME:
        return finite_number(choice & (1 + (int)(random_bits() & 1)) ? TOP_EXPONENT - random_between(0, 70)
                                                                     : random_between(-52, 70));
    case TERMS_CARRIES: // 2^-7 is the top bit of a digit
        return usual_sign | number(BIAS - 7 + 32 * random_between(-3, 3) - random_between(0, 1),
                                   random_bits() % 4 == 0 ? FRACTION_BITS : 0);
    case TERMS_ZEROS:
        return usual_sign;
    default:
        if (random_bits() % 64 == 0) {
            return usual_sign | number(TOP_EXPONENT, choice == 3 ? random_pattern() : 0);
        }
        return usual_sign |
               number(random_between(choice == 2 ? -400 : -60, TOP_EXPONENT - 1), random_pattern());
    }
}

void draw_terms(terms_kind kind, term *terms, size_t count) {
    const uint64_t dice[2] = {random_bits(), random_bits() & ~(random_bits() & UINT64_C(3) << 32)};
    const uint64_t products = random_bits() % 3; // in two terms
    for (size_t i = 0; i < count; i++) {
        const int progress = (int)(256 * i / count);
        terms[i].a = sf64_from_bits(draw_factor(kind, dice[0], progress));
        terms[i].b =
            random_bits() % 2 < products ? sf64_from_bits(draw_factor(kind, dice[1], progress)) : sf64_one();
    }
}
