// Grids of the values at which something changes, and a sweep of every exponent.
#include "suite.h"

static const uint64_t fractions[] = {0,       1,           FRACTION_BITS, BIT(51),
                                     BIT(32), BIT(32) - 1, BIT(31),       FRACTION_BITS - 1};
static const int exponents[] = {0,   1,   BIAS, 2046, 2047, 2,    53,   54,  511,
                                512, 970, 1022, 1024, 1075, 1534, 1535, 2045};

static const uint32_t binary_operations[] = {
    CASES_ADD,         CASES_SUB,      CASES_MUL, CASES_DIV, CASES_UNP_EQ,   CASES_UNP_LT, CASES_UNP_LE,
    CASES_EQ,          CASES_NE,       CASES_LT,  CASES_LE,  CASES_GT,       CASES_GE,     CASES_UNORDERED,
    CASES_TOTAL_ORDER, CASES_COPYSIGN, CASES_MIN, CASES_MAX, CASES_NEXTAFTER};

static const uint32_t unary_operations[] = {
    CASES_SQRT,       CASES_UNP_NEG,        CASES_UNP_ABS,       CASES_REPACK,  CASES_FROM_ORDER_KEY,
    CASES_FROM_WORDS, CASES_TO_I32,         CASES_TO_U32,        CASES_TO_I64,  CASES_TO_U64,
    CASES_TO_F32,     CASES_TO_F32_BITS,    CASES_ORDER_KEY,     CASES_ISNAN,   CASES_ISINF,
    CASES_ISFINITE,   CASES_ISNORMAL,       CASES_ISZERO,        CASES_SIGNBIT, CASES_NEG,
    CASES_ABS,        CASES_FLOOR,          CASES_CEIL,          CASES_TRUNC,   CASES_ROUND,
    CASES_RINT,       CASES_FREXP_FRACTION, CASES_FREXP_EXPONENT};

static const int32_t scales[] = {
    INT32_MIN, INT32_MIN + 1, -65536, -4096, -2100, -2099, -2098,         -2097,    -1, 0,
    1,         2096,          2097,   2098,  4096,  65536, INT32_MAX - 1, INT32_MAX};

size_t edge_values(uint64_t values[MOST_EDGES], size_t exponent_count, size_t fraction_count) {
    size_t count = 0;
    for (size_t e = 0; e < exponent_count; e++) {
        for (size_t f = 0; f < fraction_count; f++) {
            values[count++] = number(exponents[e], fractions[f]);
            values[count++] = number(exponents[e], fractions[f]) | SIGN_BIT;
        }
    }
    return count;
}

static void check_unary(uint64_t a) {
    for (size_t i = 0; i < COUNT_OF(unary_operations); i++) {
        check(unary_operations[i], a, 0, 0);
    }
}

static void check_binary(uint64_t a, uint64_t b) {
    for (size_t i = 0; i < COUNT_OF(binary_operations); i++) {
        check(binary_operations[i], a, b, 0);
    }
}

static void test_pairs(void) {
    uint64_t values[MOST_EDGES];
    const size_t count = edge_values(values, COUNT_OF(exponents), 6);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < count; j++) {
            check_binary(values[i], values[j]);
        }
        for (size_t j = 0; j < COUNT_OF(scales); j++) {
            check(CASES_LDEXP, values[i], (uint32_t)scales[j], 0);
        }
    }
}

static void test_triples(void) {
    uint64_t values[MOST_EDGES];
    const size_t count = edge_values(values, 6, 3);
    for (size_t i = 0; i < count * count * count; i++) {
        check(CASES_FMA, values[i % count], values[i / count % count], values[i / count / count]);
    }
}

// Each bit alone must make a zero subnormal, an infinity NaN, and two numbers unequal.
static void test_single_bits(void) {
    uint64_t values[MOST_EDGES];
    const size_t count = edge_values(values, 5, 1);
    for (size_t i = 0; i < count; i++) {
        for (int bit = 0; bit < 64; bit++) {
            const uint64_t changed = values[i] ^ BIT(bit);
            check_unary(changed);
            check_unary(values[i] ^ (BIT(bit) - 1));
            for (size_t j = 0; j < count; j++) {
                check_binary(changed, values[j]);
                check_binary(values[j], changed);
                check(CASES_FMA, changed, values[j], values[random_bits() % count]);
                check(CASES_FMA, values[j], changed, values[random_bits() % count]);
                check(CASES_FMA, values[j], values[random_bits() % count], changed);
            }
        }
    }
}

// Small modes, then each single bit with each low three bits. Random cases seldom tie, so these all do.
static void test_modes_above_four(void) {
    const test_case ties[] = {
        {CASES_ADD_R, bits_of(1), bits_of(0x1p-53), 0, 0},
        {CASES_SUB_R, bits_of(1), bits_of(-0x1p-53), 0, 0},
        {CASES_SUB_R, bits_of(1), bits_of(1), 0, 0},
        {CASES_MUL_R, bits_of(1.5), bits_of(1) + 3, 0, 0},
        {CASES_MUL_R, bits_of(0x1p1000), bits_of(0x1p1000), 0, 0},
        {CASES_DIV_R, 5, bits_of(2), 0, 0},
        {CASES_FMA_R, bits_of(1), bits_of(1), bits_of(0x1p-53), 0},
        {CASES_FROM_I64_R, BIT(53) + 1, 0, 0, 0},
        {CASES_FROM_U64_R, BIT(53) + 1, 0, 0, 0},
        {CASES_TO_I32_R, bits_of(2.5), 0, 0, 0},
        {CASES_TO_U32_R, bits_of(2.5), 0, 0, 0},
        {CASES_TO_I64_R, bits_of(2.5), 0, 0, 0},
        {CASES_TO_U64_R, bits_of(2.5), 0, 0, 0},
        {CASES_TO_F32_R, bits_of(1 + 0x1p-24), 0, 0, 0},
        {CASES_TO_F32_BITS_R, bits_of(1 + 0x1p-24), 0, 0, 0},
        {CASES_RINT_R, bits_of(2.5), 0, 0, 0},
        {CASES_LDEXP_R, 5, (uint32_t)-1, 0, 0},
    };
    for (size_t i = 0; i < COUNT_OF(ties); i++) {
        for (uint32_t variant = 0; variant < 32 * 8 * 4; variant++) {
            const uint32_t mode = (uint32_t)BIT(variant / 32) | (variant & 7);
            test_case call = ties[i];
            call.mode = variant & 8 ? ~mode : mode;
            call.a ^= variant & 16 ? SIGN_BIT : 0;
            check_with_unpacked(call);
        }
    }
}

void test_edges(void) {
    test_single_bits();
    test_pairs();
    test_triples();
    test_modes_above_four();
}

// Mostly the fractions that decide whether a result crosses a power of two.
static uint64_t signed_edge(int exponent) {
    return random_sign() | number(exponent, random_bits() % 4 ? fractions[random_bits() % 3] : random_bits());
}

// Pairs an exponent with those that take the result to each end of the subnormals, and to overflow.
static void test_result_limits(int exponent) {
    static const int results[] = {-54, -53, -52, -51, -1, 0, 1, 2, 2045, 2046, 2047, 2048};
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        const int scale = results[i] - exponent;
        check(CASES_LDEXP, signed_edge(exponent), (uint32_t)scale, 0);
        check(CASES_MUL, signed_edge(exponent), signed_edge(BIAS + scale), 0);
        check(CASES_DIV, signed_edge(exponent), signed_edge(BIAS - scale), 0);
        check(CASES_FMA, signed_edge(exponent), signed_edge(BIAS + scale),
              signed_edge(results[i] - random_between(-1, 2)));
    }
}

static void test_exponent(int exponent) {
    for (size_t f = 0; f < COUNT_OF(fractions); f++) {
        check_unary((f < 3 ? 0 : random_sign()) | number(exponent, fractions[f]));
    }
    for (size_t f = 0; f < 3; f++) {
        check_unary(SIGN_BIT | number(exponent, fractions[f]));
        check_binary(signed_edge(exponent), signed_edge(exponent - (int)f));
    }
    check_unary(number(exponent, random_bits()));
    for (size_t e = 0; e < 5; e++) {
        for (uint32_t operation = CASES_ADD; operation <= CASES_DIV; operation += 2) {
            check(operation, signed_edge(exponent), signed_edge(exponents[e]), 0);
            check(operation, signed_edge(exponents[e]), signed_edge(exponent), 0);
        }
        check(CASES_FMA, signed_edge(exponent), signed_edge(exponents[e]),
              signed_edge(exponents[random_bits() % 5]));
        check(CASES_FMA, signed_edge(exponents[e]), signed_edge(exponents[random_bits() % 5]),
              signed_edge(exponent));
    }
    test_result_limits(exponent);
}

static void test_binary32_exponents(void) {
    for (uint64_t sign_and_exponent = 0; sign_and_exponent < 512; sign_and_exponent++) {
        for (int bit = 0; bit <= 23; bit++) {
            for (uint32_t operation = CASES_FROM_F32; operation <= CASES_FROM_F32_BITS; operation++) {
                check(operation, sign_and_exponent << 23 ^ BIT(bit), 0, 0);
                check(operation, sign_and_exponent << 23 | (BIT(bit) - 1), 0, 0);
            }
        }
    }
}

void test_every_exponent(void) {
    for (int exponent = 0; exponent <= TOP_EXPONENT; exponent++) {
        test_exponent(exponent);
    }
    test_binary32_exponents();
}
