// Inputs that broke other libraries, each with its right result, and then the whole kind that it stands for.
#include "subject.h"
#include "suite.h"

static void test_reported_inputs(void) {
    static const struct {
        test_case call;
        uint64_t result;
    } reported[] = {
        {{CASES_DIV, 0x03250f416dcdc6d0, 0x00029f4e5837c977, 0, 0}, 0x43300fde9cbcf023},
        {{CASES_ADD, 0x8186d1dc8bbda353, 0x0186d1dc91c3f386, 0, 0}, 0x0003032819800000},
        {{CASES_FMA, 0xbff0000000000000, 0x3ff0000000000000, 0x3ff0000000000000, 0}, 0},
        {{CASES_FMA, 0x01a56e1fc2f8f359, 0x81a56e1fc2f8f359, 0, 0}, SIGN_BIT},
        {{CASES_FMA, 0xbfeffffffffffffe, 0xffefffffffffffff, 0xffefffffffffffff, 0}, 0xfcafffffffffffff},
        {{CASES_DIV, 0x0010000000000008, 0x4030000040000000, 0, 0}, 0x0000fffffc000010},
        {{CASES_TO_F32, 0x3696d601ad376ab9, 0, 0, 0}, 1},
    };
    for (size_t i = 0; i < COUNT_OF(reported); i++) {
        const test_case call = reported[i].call;
        expect(call, subject_apply(call), reported[i].result);
        check(call.operation, call.a, call.b, call.c);
    }
}

// The quotient's last digit is hardest to estimate when it is nearly whole, here under subnormal divisors.
static void test_short_quotient_estimates(void) {
    for (int i = 0; i < 52 * 100; i++) {
        const uint64_t divisor = random_bits() >> (12 + i % 52) | 1;
        const double quotient = double_of(number(BIAS + 60, i % 3 ? random_bits() : random_pattern()));
        const uint64_t dividend = bits_of(double_of(divisor) * quotient) + (uint64_t)random_between(-1, 1);
        check(CASES_DIV, dividend, random_sign() | divisor, 0);
    }
}

// Every depth of cancellation, at every exponent from which it can reach a subnormal.
static void test_cancellation(void) {
    for (int exponent = 0; exponent <= 110; exponent++) {
        for (int depth = 0; depth <= 53; depth++) {
            const uint64_t a = random_sign() | number(exponent, random_pattern());
            const uint64_t near = a + ((random_pattern() | SIGN_BIT) >> 10 >> depth);
            check(CASES_ADD, a, near ^ SIGN_BIT, 0);
            check(CASES_SUB, near, a, 0);
            check(CASES_FMA, a, bits_of(1) + (random_bits() >> 10 >> depth), a ^ SIGN_BIT);
        }
    }
}

static void test_exact_zeros(void) {
    for (int exponent = 0; exponent < TOP_EXPONENT; exponent++) {
        const uint64_t a = random_sign() | number(exponent, random_bits() << 26);
        const uint64_t b = random_sign() | number(BIAS, random_bits() << 27);
        check(CASES_ADD, a, a ^ SIGN_BIT, 0);
        check(CASES_SUB, a, a, 0);
        check(CASES_FMA, a, b, bits_of(-double_of(a) * double_of(b)));
        check(CASES_FMA, a, random_sign(), random_sign());
    }
}

static void test_underflowed_products(void) {
    for (int power = -2148; power < -1020; power++) {
        for (uint64_t signs = 0; signs < 4; signs++) {
            const uint64_t a = signs << 63 | number(BIAS + power / 2, random_pattern());
            const uint64_t b = number(BIAS + power - power / 2, random_pattern());
            check(CASES_MUL, a, b, 0);
            check(CASES_FMA, a, b, signs >> 1 << 63);
            check(CASES_FMA, a, b, signs >> 1 << 63 | (power % 2 ? 1 : HIDDEN_BIT));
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
            check(CASES_FMA, sign | number(product / 2, fractions[i % 4]),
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
        check(CASES_MUL, scaled(tie / b, scale), scaled(b, -500), 0);
        check(CASES_FMA, scaled(tie / b, scale), scaled(b, -500), random_sign() | random_bits() % 3);
        check(CASES_DIV, scaled(tie * b, scale), scaled(b, 500), 0);
    }
}

// Odd and even integers that lose no bits, at each exponent that a conversion keeps.
static void test_exact_integers(void) {
    const test_case reported = {CASES_TO_I64_R, 0x4330000000000001, 0, 0, SF64_ROUND_NEAREST};
    expect(reported, subject_apply(reported), 0x10000000000001);
    for (int power = 0; power < 64; power++) {
        for (uint64_t last = 0; last < 4; last++) {
            const uint64_t a = number(BIAS + power, last << (power < 52 ? 52 - power : 0));
            for (uint32_t operation = CASES_TO_I32; operation <= CASES_TO_U64; operation += 2) {
                check(operation, a, 0, 0);
                check(operation, a | SIGN_BIT, 0, 0);
            }
        }
    }
}

static void test_half_the_least_binary32(void) {
    for (int power = -152; power <= -148; power++) {
        for (int bit = 0; bit <= 52; bit++) {
            check(CASES_TO_F32, number(BIAS + power, BIT(bit)), 0, 0);
            check(CASES_TO_F32_BITS, number(BIAS + power, BIT(bit)) | SIGN_BIT, 0, 0);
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
