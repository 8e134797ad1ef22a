// Inputs that broke other libraries, each with its right result, and then the whole kind that it stands for.
#include "../families.h"

static void test_reported_inputs(void) {
    static const struct {
        test_case call;
        uint64_t result;
    } reported[] = {
        {{ROW_sf64_div, 0x03250f416dcdc6d0, 0x00029f4e5837c977, 0, 0}, 0x43300fde9cbcf023},
        {{ROW_sf64_add, 0x8186d1dc8bbda353, 0x0186d1dc91c3f386, 0, 0}, 0x0003032819800000},
        {{ROW_sf64_fma, 0xbff0000000000000, 0x3ff0000000000000, 0x3ff0000000000000, 0}, 0},
        {{ROW_sf64_fma, 0x01a56e1fc2f8f359, 0x81a56e1fc2f8f359, 0, 0}, SIGN_BIT},
        {{ROW_sf64_fma, 0xbfeffffffffffffe, 0xffefffffffffffff, 0xffefffffffffffff, 0}, 0xfcafffffffffffff},
        {{ROW_sf64_div, 0x0010000000000008, 0x4030000040000000, 0, 0}, 0x0000fffffc000010},
        {{ROW_sf64_sqrt, 0x3ffbea10e29c223e, 0, 0, 0}, 0x3ff52233b9317802}, // under Direct3D's highest seed
        {{ROW_sf64_to_f32, 0x3696d601ad376ab9, 0, 0, 0}, 1},
    };
    for (size_t i = 0; i < COUNT_OF(reported); i++) {
        const test_case call = reported[i].call;
        check_known(call, reported[i].result);
        check(call.operation, call.a, call.b, call.c);
    }
}

// The quotient's last digit is hardest to estimate when it is nearly whole, here under subnormal divisors.
static void test_short_quotient_estimates(void) {
    for (int i = 0; i < 52 * 100; i++) {
        const uint64_t divisor = random_bits() >> (12 + i % 52) | 1;
        const double quotient = double_of(number(BIAS + 60, i % 3 ? random_bits() : random_pattern()));
        const uint64_t dividend = bits_of(double_of(divisor) * quotient) + (uint64_t)random_between(-1, 1);
        check(ROW_sf64_div, dividend, random_sign() | divisor, 0);
    }
}

// Every depth of cancellation, at every exponent from which it can reach a subnormal.
static void test_cancellation(void) {
    for (int exponent = 0; exponent <= 110; exponent++) {
        for (int depth = 0; depth <= 53; depth++) {
            const uint64_t a = random_sign() | number(exponent, random_pattern());
            const uint64_t near = a + ((random_pattern() | SIGN_BIT) >> 10 >> depth);
            check(ROW_sf64_add, a, near ^ SIGN_BIT, 0);
            check(ROW_sf64_sub, near, a, 0);
            check(ROW_sf64_fma, a, bits_of(1) + (random_bits() >> 10 >> depth), a ^ SIGN_BIT);
        }
    }
}

static void test_exact_zeros(void) {
    for (int exponent = 0; exponent < TOP_EXPONENT; exponent++) {
        const uint64_t a = random_sign() | number(exponent, random_bits() << 26);
        const uint64_t b = random_sign() | number(BIAS, random_bits() << 27);
        check(ROW_sf64_add, a, a ^ SIGN_BIT, 0);
        check(ROW_sf64_sub, a, a, 0);
        check(ROW_sf64_fma, a, b, bits_of(-double_of(a) * double_of(b)));
        check(ROW_sf64_fma, a, random_sign(), random_sign());
    }
}

static void test_underflowed_products(void) {
    for (int power = -2148; power < -1020; power++) {
        for (uint64_t signs = 0; signs < 4; signs++) {
            const uint64_t a = signs << 63 | number(BIAS + power / 2, random_pattern());
            const uint64_t b = number(BIAS + power - power / 2, random_pattern());
            check(ROW_sf64_mul, a, b, 0);
            check(ROW_sf64_fma, a, b, signs >> 1 << 63);
            check(ROW_sf64_fma, a, b, signs >> 1 << 63 | (power % 2 ? 1 : HIDDEN_BIT));
        }
    }
}

// Runs of ones and zeros against each other at every alignment, with the addend at either end of the range
// too.
static void test_wide_borrows(void) {
    static const uint64_t fractions[] = {0, 1, FRACTION_BITS - 1, FRACTION_BITS};
    static const int addend_exponents[] = {1, BIAS, 2046};
    for (int distance = -130; distance <= 130; distance++) {
        for (size_t i = 0; i < 64 * COUNT_OF(addend_exponents); i++) {
            const int exponent = addend_exponents[i / 64];
            const int product = exponent + distance + BIAS;
            const uint64_t sign = random_sign();
            check(ROW_sf64_fma, sign | number(product / 2, fractions[i % 4]),
                  number(product - product / 2, fractions[i / 4 % 4]),
                  (sign ^ SIGN_BIT) | number(exponent, fractions[i / 16 % 4]));
        }
    }
}

// Results that become a subnormal's tie, or a subnormal, if they are first rounded to 53 bits.
static void test_double_rounding(void) {
    for (int i = 0; i < 54 * 100; i++) {
        const int dropped = 1 + i % 54;
        const double tie = double_of(number(BIAS, random_bits() << (dropped - 1)));
        const double b = double_of(random_sign() | number(BIAS, i % 5 ? random_bits() : random_pattern()));
        const int scale = -1022 - dropped + 500;
        check(ROW_sf64_mul, scaled(tie / b, scale), scaled(b, -500), 0);
        check(ROW_sf64_fma, scaled(tie / b, scale), scaled(b, -500), random_sign() | random_bits() % 3);
        check(ROW_sf64_div, scaled(tie * b, scale), scaled(b, 500), 0);
    }
}

// Odd and even integers that lose no bits, at each exponent that a conversion keeps.
static void test_exact_integers(void) {
    static const uint32_t operations[] = {ROW_sf64_to_i32, ROW_sf64_to_u32, ROW_sf64_to_i64, ROW_sf64_to_u64};
    check_known(call_of(ROW_sf64_to_i64_r, 0x4330000000000001, 0), 0x10000000000001);
    for (int power = 0; power < 64; power++) {
        for (uint64_t last = 0; last < 4; last++) {
            const uint64_t a = number(BIAS + power, last << (power < 52 ? 52 - power : 0));
            for (size_t i = 0; i < COUNT_OF(operations); i++) {
                check(operations[i], a, 0, 0);
                check(operations[i], a | SIGN_BIT, 0, 0);
            }
        }
    }
}

static void test_half_the_least_binary32(void) {
    for (int power = -152; power <= -148; power++) {
        for (int bit = 0; bit <= 52; bit++) {
            check(ROW_sf64_to_f32, number(BIAS + power, BIT(bit)), 0, 0);
            check(ROW_sf64_to_f32_bits, number(BIAS + power, BIT(bit)) | SIGN_BIT, 0, 0);
        }
    }
}

// chains.c has the two kinds that concern the unpacked form.
void test_known_faults(void) {
    test_reported_inputs();
    test_short_quotient_estimates();
    test_cancellation();
    test_exact_zeros();
    test_underflowed_products();
    test_wide_borrows();
    test_double_rounding();
    test_exact_integers();
    test_half_the_least_binary32();
}
