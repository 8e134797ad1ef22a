// Grids of the values at which something changes, and a sweep of every exponent.
#include "../families.h"

static const uint64_t fractions[] = {0,       1,           FRACTION_BITS, BIT(51),
                                     BIT(32), BIT(32) - 1, BIT(31),       FRACTION_BITS - 1};
static const int exponents[] = {0,   1,   BIAS, 2046, 2047, 2,    53,   54,  511,
                                512, 970, 1022, 1024, 1075, 1534, 1535, 2045};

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

// Checks every function of sf64.h that takes this many doubles. check() brings in the twins.
static void check_all(uint32_t operands, uint64_t a, uint64_t b, uint64_t c) {
    static uint32_t rows[4][ROWS];
    static uint32_t counts[4];
    const bool is_first_use = counts[operands] == 0;
    for (uint32_t i = 0; is_first_use && i < ROWS; i++) {
        const function *row = &functions[i];
        if (is_listed(i, "arithmetic") && row->shape.range == CASES_DOUBLES &&
            row->shape.operands == operands && !row->takes_mode && !strstr(row->name, "unp_")) {
            rows[operands][counts[operands]++] = i;
        }
    }
    for (uint32_t i = 0; i < counts[operands]; i++) {
        check(rows[operands][i], a, b, c);
    }
}

static void check_unary(uint64_t a) { check_all(1, a, 0, 0); }
static void check_binary(uint64_t a, uint64_t b) { check_all(2, a, b, 0); }

static void test_pairs(void) {
    uint64_t values[MOST_EDGES];
    const size_t count = edge_values(values, COUNT_OF(exponents), 6);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < count; j++) {
            check_binary(values[i], values[j]);
        }
        for (size_t j = 0; j < COUNT_OF(scales); j++) {
            check(ROW_sf64_ldexp, values[i], (uint32_t)scales[j], 0);
        }
    }
}

static void test_triples(void) {
    uint64_t values[MOST_EDGES];
    const size_t count = edge_values(values, 6, 3);
    for (size_t i = 0; i < count * count * count; i++) {
        check_all(3, values[i % count], values[i / count % count], values[i / count / count]);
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
                check(ROW_sf64_fma, changed, values[j], values[random_bits() % count]);
                check(ROW_sf64_fma, values[j], changed, values[random_bits() % count]);
                check(ROW_sf64_fma, values[j], values[random_bits() % count], changed);
            }
        }
    }
}

// Small modes, then each single bit with each low three bits. Random cases seldom tie, so these all do.
static void test_modes_above_four(void) {
    const test_case ties[] = {
        {ROW_sf64_add_r, bits_of(1), bits_of(0x1p-53), 0, 0},
        {ROW_sf64_sub_r, bits_of(1), bits_of(-0x1p-53), 0, 0},
        {ROW_sf64_sub_r, bits_of(1), bits_of(1), 0, 0},
        {ROW_sf64_mul_r, bits_of(1.5), bits_of(1) + 3, 0, 0},
        {ROW_sf64_mul_r, bits_of(0x1p1000), bits_of(0x1p1000), 0, 0},
        {ROW_sf64_div_r, 5, bits_of(2), 0, 0},
        {ROW_sf64_fma_r, bits_of(1), bits_of(1), bits_of(0x1p-53), 0},
        {ROW_sf64_from_i64_r, BIT(53) + 1, 0, 0, 0},
        {ROW_sf64_from_u64_r, BIT(53) + 1, 0, 0, 0},
        {ROW_sf64_to_i32_r, bits_of(2.5), 0, 0, 0},
        {ROW_sf64_to_u32_r, bits_of(2.5), 0, 0, 0},
        {ROW_sf64_to_i64_r, bits_of(2.5), 0, 0, 0},
        {ROW_sf64_to_u64_r, bits_of(2.5), 0, 0, 0},
        {ROW_sf64_to_f32_r, bits_of(1 + 0x1p-24), 0, 0, 0},
        {ROW_sf64_to_f32_bits_r, bits_of(1 + 0x1p-24), 0, 0, 0},
        {ROW_sf64_to_f16_bits_r, bits_of(1 + 0x1p-11), 0, 0, 0},
        {ROW_sf64_to_bf16_bits_r, bits_of(1 + 0x1p-8), 0, 0, 0},
        {ROW_sf64_rint_r, bits_of(2.5), 0, 0, 0},
        {ROW_sf64_ldexp_r, 5, (uint32_t)-1, 0, 0},
    };
    for (size_t i = 0; i < COUNT_OF(ties); i++) {
        for (uint32_t variant = 0; variant < 32 * 8 * 4; variant++) {
            const uint32_t mode = (uint32_t)BIT(variant / 32) | (variant & 7);
            test_case call = ties[i];
            call.mode = variant & 8 ? ~mode : mode;
            call.a ^= variant & 16 ? SIGN_BIT : 0;
            check_call(call);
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
        check(ROW_sf64_ldexp, signed_edge(exponent), (uint32_t)scale, 0);
        check(ROW_sf64_mul, signed_edge(exponent), signed_edge(BIAS + scale), 0);
        check(ROW_sf64_div, signed_edge(exponent), signed_edge(BIAS - scale), 0);
        check(ROW_sf64_fma, signed_edge(exponent), signed_edge(BIAS + scale),
              signed_edge(results[i] - random_between(-1, 2)));
    }
}

static void test_exponent(int exponent) {
    static const uint32_t operations[] = {ROW_sf64_add, ROW_sf64_sub, ROW_sf64_mul, ROW_sf64_div};
    for (size_t f = 0; f < COUNT_OF(fractions); f++) {
        check_unary((f < 3 ? 0 : random_sign()) | number(exponent, fractions[f]));
    }
    for (size_t f = 0; f < 3; f++) {
        check_unary(SIGN_BIT | number(exponent, fractions[f]));
        check_binary(signed_edge(exponent), signed_edge(exponent - (int)f));
    }
    check_unary(number(exponent, random_bits()));
    for (size_t e = 0; e < 5; e++) {
        for (size_t i = 0; i < COUNT_OF(operations); i++) {
            check(operations[i], signed_edge(exponent), signed_edge(exponents[e]), 0);
            check(operations[i], signed_edge(exponents[e]), signed_edge(exponent), 0);
        }
        check(ROW_sf64_fma, signed_edge(exponent), signed_edge(exponents[e]),
              signed_edge(exponents[random_bits() % 5]));
        check(ROW_sf64_fma, signed_edge(exponents[e]), signed_edge(exponents[random_bits() % 5]),
              signed_edge(exponent));
    }
    test_result_limits(exponent);
}

static void test_binary32_exponents(void) {
    for (uint64_t sign_and_exponent = 0; sign_and_exponent < 512; sign_and_exponent++) {
        for (int bit = 0; bit <= 23; bit++) {
            for (int i = 0; i < 2; i++) {
                const uint32_t operation = i ? ROW_sf64_from_f32 : ROW_sf64_from_f32_bits;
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
    for (uint64_t bits = 0; bits < BIT(16); bits++) {
        check(ROW_sf64_from_f16_bits, bits, 0, 0);
        check(ROW_sf64_from_bf16_bits, bits, 0, 0);
    }
}
