// Families for rsqrt, cbrt and hypot.
#include "../families.h"

static void check_root(uint32_t operation, double a, double b, double result) {
    check_known(call_of(operation, bits_of(a), bits_of(b)), bits_of(result));
    check_call(call_of(operation, beside(a), bits_of(b)));
}

// Each power of two that has an exact root, and for cbrt its multiples by cubes.
void sweep_exact_roots(uint32_t operation) {
    for (int n = -537; operation == ROW_sf64_rsqrt && n <= 511; n++) {
        check_root(operation, ldexp(1, 2 * n), 0, ldexp(1, -n));
    }
    for (int n = -358; operation == ROW_sf64_cbrt && n <= 341; n++) {
        const double root = n < 324 ? -(double)(random_up_to(17) | 1) : 1;
        check_root(operation, ldexp(1, 3 * n), 0, ldexp(1, n));
        check_root(operation, ldexp(root * root * root, 3 * n), 0, ldexp(root, n));
    }
}

// Euclid's triples. An odd hypotenuse of 54 bits is a tie, and k = 3 makes those that round up.
void sweep_right_triangles(uint32_t operation) {
    check_root(operation, 3, 4, 5);
    for (int i = 0; i < 6000; i++) {
        const uint64_t k = i % 2 ? 1 : 3;
        const double angle = random_real(0, PI / 4);
        const double radius = sqrt((i % 3 ? random_real(0x1p53, 0x1.6p53) : random_sized(4, 52)) / (double)k);
        const uint64_t m = (uint64_t)(radius * cos(angle));
        const uint64_t n = (uint64_t)(radius * sin(angle));
        const uint64_t odd_side = k * (m * m - n * n);
        const int exponent = one_in(4) ? -1074 : random_between(-1074, 969);
        if (odd_side < BIT(53)) {
            check_root(operation, ldexp((double)odd_side, exponent), ldexp((double)(2 * k * m * n), exponent),
                       ldexp((double)(k * (m * m + n * n)), exponent));
        }
    }
}

// A seed reads only the top 16 or 20 bits of a fraction, so it is worst where the rest are all zeros or ones.
test_case draw_seed_edge(uint32_t operation) {
    const uint64_t top = bits_of(random_sized(-3, 2)) & ~(BIT(one_in(2) ? 32 : 36) - 1);
    return with_signs(operation, top - one_in(2), 0);
}

// Results that are about to overflow, or subnormal, or where a subnormal side begins to matter.
test_case draw_extreme_sides(uint32_t operation) {
    const double angle = random_real(0, PI / 2);
    if (one_in(2)) {
        const double length = one_in(2) ? DBL_MAX : DBL_MIN;
        return with_signs(operation, beside(length * cos(angle)), bits_of(length * sin(angle)));
    }
    return with_signs(operation, bits_of(random_sized(-1074, -950)), bits_of(random_sized(-1074, -1010)));
}

// y^2 / 2x is an odd number of x's half places. A short x and y make that exact.
test_case draw_thin_triangle(uint32_t operation) {
    const double x = one_in(2) ? random_sized(0, 0) : 1;
    const double root = (double)(random_up_to(12) | 1);
    const double halves = one_in(2) ? root * root : root;
    const int exponent = random_between(-1000, 1000);
    return with_signs(operation, scaled(x, exponent), beside(ldexp(sqrt(x * halves), exponent - 26)));
}
