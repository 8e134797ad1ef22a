// Draws whose results are solved to lie near the midpoint of two doubles: often within 2^-50 of a last place.
#include "../families.h"

// One of 1/2, 3/2, 5/2 and so on, mostly small.
static double random_half(int width) { return (double)random_up_to(width) + 0.5; }

// Where a function is nearly flat, the double nearest to the inverse of a midpoint maps almost onto it.
test_case draw_flat_tie(uint32_t operation) {
    const double half = random_half(36);
    const double from_one = one_in(2) ? half * 0x1p-52 : half * -0x1p-53;
    const double from_right_angle = (one_in(2) ? half : -half) * 0x1p-52 + PI_TAIL / 2;
    const double other = one_in(2) ? random_sized(-8, 8) : random_sized(-900, 900);
    switch (operation) {
    case ROW_sf64_exp:
        return call_of(operation, beside(log1p(from_one)), 0);
    case ROW_sf64_exp2:
        return call_of(operation, beside(log1p(from_one) / LN2), 0);
    case ROW_sf64_exp10:
        return call_of(operation, beside(log1p(from_one) / log(10)), 0);
    case ROW_sf64_pow:
        return call_of(operation, bits_of(other), beside(log1p(from_one) / log(other)));
    case ROW_sf64_cos:
        return call_of(operation, beside(2 * asin(sqrt(half * 0x1p-54))), 0);
    case ROW_sf64_acos:
        return call_of(operation, beside(sin(from_right_angle)), 0);
    case ROW_sf64_atan:
        return call_of(operation, beside(1 / tan(from_right_angle)), 0);
    default:
        if (one_in(2)) {
            return call_of(operation, beside(other * tan(half * 0x1p-51 + PI_TAIL)), bits_of(-other));
        }
        return call_of(operation, bits_of(other), beside(other * tan(from_right_angle)));
    }
}

// A small x whose x^3 / 6 or x^3 / 3 is an odd number of half places.
test_case draw_cubic_tie(uint32_t operation) {
    const double divisor = is_listed(operation, "sin asin sinh asinh") ? 6 : 3;
    const double cube = divisor * random_half(20) * 0x1p-52;
    const double x = cbrt(ldexp(cube, ilogb(sqrt(cube)))); // this takes x to be in the binade of that root
    return call_of(operation, beside(x) ^ random_sign(), 0);
}

// y / x misses a midpoint by about 2^-106 of itself. Near 2^-53, the series' second term is as large as that.
test_case draw_quotient_tie(uint32_t operation) {
    const uint64_t x = HIDDEN_BIT | (random_bits() & FRACTION_BITS) | 1;
    const uint64_t miss = (random_up_to(8) | 1) * (one_in(2) ? 1 : UINT64_MAX);
    const uint64_t midpoint = BIT(53) | (miss * inverse_of_odd(x) & (BIT(53) - 1));
    const uint64_t y = (uint64_t)(((wide)midpoint * x + BIT(52)) >> 53);
    const int ratio = one_in(4) ? random_between(-1030, -64) : random_between(-64, -40);
    return call_of(operation, scaled((double)y, ratio) ^ random_sign(), bits_of((double)x));
}

// With few bits in x, or in x - 1, a series' first terms add up to a tie, and only a later one breaks it.
test_case draw_short_series(uint32_t operation) {
    const bool ends_at_last_place = one_in(2);
    const double digits = (double)(random_up_to(ends_at_last_place ? 32 : 12) | 1);
    const int place = ends_at_last_place ? random_between(52, 54) : random_between(13, 56);
    const double small = ldexp(one_in(2) ? digits : -digits, -place);
    if (operation == ROW_sf64_pow) {
        const double numerator = random_between(-16, 16);
        const int scale = 4 * random_between(-8, 8);
        const double y = ldexp(numerator, -random_between(0, 2));
        return call_of(operation, scaled(1 + small, scale), one_in(2) ? bits_of(y) : beside(y));
    }
    return call_of(operation, bits_of(is_listed(operation, "logarithms") ? 1 + small : small), 0);
}
