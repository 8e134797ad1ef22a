// The families that suit any function of one or two doubles, given its range of sizes.
#include "families.h"

// Every pair of these, in each sign, is every case of C's Annex F.
// clang-format off
static const double special_operands[] = {
    0, 0x1p-1074, 0x3p-1074, 0x1p-1042, DBL_MIN - 0x1p-1074, DBL_MIN, 0x1p-64, 0.25, 0.5, 1 - 0x1p-53, 1,
    1 + 0x1p-52, 1 + 0x1p-20, 1.5, 2, 2.5, 3, 4, 1023, 1024, 1074, 1075, 0x1p20 + 1, 0x1p21 + 1, 0x1p31 + 1,
    0x1p32 + 1, 0x1p52 - 0.5, 0x1p52, 0x1p52 + 1, 0x1p53 - 1, 0x1p53, 0x1p53 + 2, 0x1p63, 0x1p64, 0x1p1023,
    DBL_MAX, INFINITY};
// clang-format on

static const uint64_t nans[] = {CANONICAL_NAN, 0x7FF0000000000001, 0x7FF0000100000000, 0x7FFFFFFFFFFFFFFF};

enum { SPECIALS = 2 * (COUNT_OF(special_operands) + COUNT_OF(nans)) };

static uint64_t special(size_t index) {
    const size_t i = index / 2;
    return (index % 2 ? SIGN_BIT : 0) |
           (i < COUNT_OF(nans) ? nans[i] : bits_of(special_operands[i - COUNT_OF(nans)]));
}

void sweep_special_operands(uint32_t operation) {
    for (size_t i = 0; i < SPECIALS; i++) {
        for (size_t j = 0; j < (functions[operation].shape.operands == 1 ? 1 : SPECIALS); j++) {
            check_call(call_of(operation, special(i), special(j)));
        }
    }
}

// Each binade's ends and one number within it, as either operand.
void sweep_exponents(uint32_t operation) {
    for (int exponent = -52; exponent < TOP_EXPONENT; exponent++) {
        const uint64_t fractions[] = {0, 1, FRACTION_BITS, random_bits()};
        for (size_t i = 0; i < 2 * COUNT_OF(fractions); i++) {
            const uint64_t x = number(exponent, fractions[i / 2]) | (i % 2 ? SIGN_BIT : 0);
            if (functions[operation].shape.operands == 1) {
                check_call(call_of(operation, x, 0));
            } else {
                check_call(call_of(operation, x, bits_of(random_real(-1, 1))));
                check_call(call_of(operation, one_in(2) ? beside(1) : bits_of(-1), x));
            }
        }
    }
}

test_case with_signs(uint32_t operation, uint64_t a, uint64_t b) {
    const cases_shape *shape = &functions[operation].shape;
    const bool needs_positive =
        shape->range == CASES_POSITIVE || (shape->range == CASES_POWER && !one_in(16));
    const uint64_t sign = needs_positive ? 0 : random_sign();
    return call_of(operation, a ^ sign, shape->operands == 1 ? 0 : b ^ random_sign());
}

test_case draw_ordinary(uint32_t operation) {
    const cases_shape *shape = &functions[operation].shape;
    const double least = shape->least < 0 ? 0 : ldexp(1, shape->least);
    const double most = fmin(ldexp(2, shape->most), 4 << random_between(0, 4));
    const double a = random_real(least, most);
    return with_signs(operation, bits_of(a), bits_of(random_real(least, most)));
}

// Most of these keep to the range, and half of them to its middle.
test_case draw_any_size(uint32_t operation) {
    const cases_shape *shape = &functions[operation].shape;
    const bool is_anywhere = one_in(4);
    const int reach = is_anywhere || one_in(2) ? 1074 : 64;
    const int least = is_anywhere || shape->least - 4 < -reach ? -reach : shape->least - 4;
    const int most = (int)fmin(is_anywhere && shape->most > 10 ? 1023 : shape->most + 1, fmin(reach, 1023));
    const uint64_t a = bits_of(random_sized(least, most));
    if (shape->range == CASES_POWER) {
        return power_of(a);
    }
    return with_signs(operation, a, bits_of(random_sized(least, most)));
}
