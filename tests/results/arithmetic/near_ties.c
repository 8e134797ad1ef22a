// Products, quotients and roots that fall as near to a tie, or to a representable number, as they can.
// Random operands never do: these are solved for, in arithmetic modulo a power of two.
#include "../families.h"

// A square root modulo 2^60, bit by bit, of a number that is 1 modulo 8.
static uint64_t root_of_odd(uint64_t square) {
    uint64_t root = 1;
    for (int bit = 3; bit < 60; bit++) {
        root += ((root * root - square) & BIT(bit)) >> 1;
    }
    return root;
}

static uint64_t odd_significand(uint64_t fraction) { return HIDDEN_BIT | (fraction & FRACTION_BITS) | 1; }

static uint64_t ordinary(uint64_t significand) {
    return scaled((double)significand, 2 * random_between(-100, 100));
}

// Addends for a * b: near its rounding error, near its negation, and of any size that reaches it.
static void check_addends(uint64_t a, uint64_t b) {
    const double product = double_of(a) * double_of(b);
    const double error = fma(double_of(a), double_of(b), -product);
    const int power = ilogb(product);
    check(ROW_sf64_fma, a, b, bits_of(-error) + (uint64_t)random_between(0, 1));
    check(ROW_sf64_fma, a, b, bits_of(ldexp(1, power - 53) - error) + (uint64_t)random_between(-1, 1));
    check(ROW_sf64_fma, a, b, bits_of(-product) ^ (random_pattern() >> random_between(11, 63)));
    check(ROW_sf64_fma, a, b,
          random_sign() | number(BIAS + power + random_between(-170, 60), random_pattern()));
}

// The low 52 bits of the product are zero or a half, plus or minus one single bit. The bit above them is
// random, so half of these land on the cut whether the product has 105 bits or 106.
static void test_products(void) {
    for (int i = 0; i < 54 * 300; i++) {
        const uint64_t offset = BIT(i % 54) >> 1;
        const uint64_t low_bits = (random_bits() & BIT(51)) + (random_sign() ? offset : 0 - offset);
        const uint64_t a = odd_significand(random_bits());
        const uint64_t b = HIDDEN_BIT | (low_bits * inverse_of_odd(a) & FRACTION_BITS);
        check(ROW_sf64_mul, random_sign() | ordinary(a), ordinary(b), 0);
        check(ROW_sf64_mul, random_sign() | number(500, a), number(BIAS - 500 - random_between(0, 2), b), 0);
        check_addends(random_sign() | ordinary(a), ordinary(b));
    }
}

// Products with few bits set, or with one long run, which leave a lone sticky bit far below a tie. With x a
// power of two: (1 + x)(1 + y), (1 + x)(1 - y), and (1 + x)(1 - x + x^2), which is 1 + x^3.
static void test_sparse_products(void) {
    for (int distance = -110; distance <= 170; distance++) {
        for (int i = 1; i <= 52; i++) {
            const double x = ldexp(1, -i);
            const double y = ldexp(1, -random_between(1, 52));
            const double factors[] = {1 + y, 1 - y, 1 - x, 1 - x + x * x};
            for (size_t j = 0; j < COUNT_OF(factors); j++) {
                const uint64_t a = random_sign() | bits_of(1 + x);
                check(ROW_sf64_fma, a, bits_of(factors[j]),
                      random_sign() | number(BIAS - distance, random_sign() ? random_pattern() : 0));
            }
        }
    }
    for (int i = 0; i < 53 * 53; i++) {
        const uint64_t a = random_sign() | number(BIAS, BIT(i / 53));
        check(ROW_sf64_mul, a, number(BIAS, BIT(i % 53)), 0);
        check(ROW_sf64_mul, a, number(BIAS, 0 - BIT(i % 53)), 0);
        check(ROW_sf64_mul, a - BIT(61), number(512 - random_between(0, 54), BIT(i % 53)), 0);
        check_addends(a, number(BIAS, BIT(i % 53)));
    }
}

// Solves a * 2^shift = b * q + remainder for a and the 54-bit q: a midpoint if odd, representable if even.
static void check_quotient(uint64_t b, int64_t remainder) {
    for (int shift = 53; shift <= 54; shift++) {
        const uint64_t q = BIT(53) | ((0 - (uint64_t)remainder) * inverse_of_odd(b) & (BIT(53) - 1));
        const uint64_t a = (uint64_t)(((wide)b * q + (wide)remainder) >> shift);
        check(ROW_sf64_div, random_sign() | ordinary(a), ordinary(b), 0);
    }
}

static void test_quotients(void) {
    for (int i = 0; i < 52 * 100; i++) {
        const int64_t remainder = (int64_t)BIT(i % 52);
        check_quotient(odd_significand(random_bits()), random_sign() ? remainder : -remainder);
        check_quotient(odd_significand(random_pattern()), random_between(-4, 4));

        const uint64_t divisor = random_bits() >> (12 + i % 52) | 1;
        const uint64_t exact = divisor * ((random_bits() | SIGN_BIT) >> (63 - i % 52));
        check(ROW_sf64_div, ordinary(exact) + (uint64_t)random_between(-1, 1), ordinary(divisor), 0);
    }
}

// Solves a * 2^shift = q^2 - remainder * 4^zeros for a and q, where q has 54 bits, the last `zeros` of them
// zero.
static void check_root(int64_t remainder, int zeros) {
    for (int shift = 54; shift <= 55; shift++) {
        const int solved = shift - 1 - 2 * zeros;
        const uint64_t root = root_of_odd((uint64_t)remainder) * (random_sign() ? 1 : UINT64_MAX);
        const uint64_t odd = (root & (BIT(solved) - 1)) | random_bits() << solved;
        const uint64_t q = BIT(53) | (odd << zeros & (BIT(53) - 1));
        const uint64_t a = (uint64_t)(((wide)q * q + BIT(shift - 1)) >> shift);
        check(ROW_sf64_sqrt, scaled((double)a, shift + 2 * random_between(-500, 450)), 0, 0);
    }
}

static void test_roots(void) {
    for (int i = -2000; i < 2000; i++) {
        check_root(8 * i + 1, 0);
        check_root(8 * i + 1, 1);
        check_root(8 * (i % 4) + 1, random_between(2, 26));

        const uint64_t root = random_bits() >> random_between(38, 62) | 1;
        check(ROW_sf64_sqrt, ordinary(root * root) + (uint64_t)(i % 2), 0, 0);
        check(ROW_sf64_sqrt, root * root + (uint64_t)(i % 2), 0, 0);
    }
}

// An estimate is worst somewhere in its range, and at one end of the bits that it ignores.
static void test_estimates(void) {
    enum { SWEPT = 13 };
    for (uint64_t top = 0; top < BIT(SWEPT); top++) {
        const uint64_t ignored = BIT(random_between(20, 32)) - 1;
        const uint64_t fraction = top << (52 - SWEPT) | random_bits() >> (12 + SWEPT);
        const uint64_t ends[] = {fraction & ~ignored, fraction | ignored};
        for (size_t i = 0; i < COUNT_OF(ends); i++) {
            check_quotient(odd_significand(ends[i]), random_between(-2, 2));
            check(ROW_sf64_div, number(BIAS, ends[i]) - 1, number(BIAS, ends[i]), 0);
            check(ROW_sf64_div, number(BIAS, 0 - (random_bits() >> 40)), number(BIAS, ends[i]), 0);
            check(ROW_sf64_sqrt, number(BIAS, ends[i]), 0, 0);
            check(ROW_sf64_sqrt, number(BIAS + 1, ends[i]), 0, 0);
        }
    }
}

// A seed that is high for one high word alone is highest for the last significand that begins with it.
static void test_every_seed(void) {
    for (uint64_t high = 0; high < BIT(20); high++) {
        const uint64_t last = high << 32 | UINT32_MAX;
        check_call(case_of(ROW_sf64_div, number(BIAS, FRACTION_BITS - 1), number(BIAS, last), 0, 0));
        check_call(case_of(ROW_sf64_sqrt, number(BIAS, last), 0, 0, 0));
        check_call(case_of(ROW_sf64_sqrt, number(BIAS + 1, last), 0, 0, 0));
    }
}

// A quotient's first digit comes nearest to being high when the divisor is just above 1, and the bits that
// the digit ignores are all ones in the divisor and all zeros in the dividend.
static void test_high_first_digits(void) {
    for (int i = 0; i < 200000; i++) {
        const uint64_t divisor = number(BIAS, random_bits() >> random_between(18, 26) | (BIT(21) - 1));
        check_call(case_of(ROW_sf64_div, number(BIAS, random_bits() << 21), divisor, 0, 0));
    }
}

void test_near_ties(void) {
    test_products();
    test_sparse_products();
    test_quotients();
    test_roots();
    test_estimates();
    test_every_seed();
    test_high_first_digits();
}
