// Operands built around the place where an operation rounds: exact, a tie, and one bit either side of both,
// with that bit in every position.
#include "../families.h"

enum { MOST_CUTS = 3 * 2 * (64 + 2) };

// Fills `cuts` with words whose low `dropped` bits are to be rounded off, and gives their number. Above the
// cut a word is even, odd or all ones. Below it, the half bit is clear or set, over zeros, ones or one single
// bit.
static size_t cuts_at(uint64_t cuts[MOST_CUTS], int dropped) {
    const int cut = dropped < 1 ? 1 : dropped > 62 ? 62 : dropped;
    const uint64_t half = BIT(cut - 1);
    const uint64_t heads[] = {random_bits() << (cut + 1), random_bits() << cut | BIT(cut), UINT64_MAX << cut};
    size_t count = 0;
    for (size_t i = 0; i < 2 * COUNT_OF(heads); i++) {
        const uint64_t head = heads[i / 2] | (i % 2 ? half : 0);
        cuts[count++] = head;
        cuts[count++] = head | (half - 1);
        for (int bit = 0; bit < cut - 1; bit++) {
            cuts[count++] = head | BIT(bit);
        }
    }
    return count;
}

static void test_to_integers(void) {
    static const uint32_t operations[] = {ROW_sf64_to_i32, ROW_sf64_to_u32, ROW_sf64_to_i64,
                                          ROW_sf64_to_u64, ROW_sf64_rint,   ROW_sf64_floor,
                                          ROW_sf64_ceil,   ROW_sf64_trunc,  ROW_sf64_round};
    uint64_t cuts[MOST_CUTS];
    for (int power = -3; power <= 65; power++) {
        const size_t count = cuts_at(cuts, 52 - power);
        for (size_t i = 0; i < count; i++) {
            for (size_t j = 0; j < COUNT_OF(operations); j++) {
                check(operations[j], number(BIAS + power, cuts[i]), 0, 0);
                check(operations[j], number(BIAS + power, cuts[i]) | SIGN_BIT, 0, 0);
            }
            // Just above a power of two, where the signed types end.
            const uint64_t low_part = power < 0 || power > 52 ? 0 : cuts[i] & (BIT(53 - power) - 1);
            check(operations[i % 4], number(BIAS + power, low_part) | SIGN_BIT, 0, 0);
        }
    }
}

// A narrower format, with its bits of fraction and its least normal exponent.
static void test_narrowing(uint32_t operation, int fraction_bits, int least) {
    uint64_t cuts[MOST_CUTS];
    for (int power = least - fraction_bits - 4; power <= 3 - least; power++) {
        const size_t count = cuts_at(cuts, 52 - fraction_bits + (power < least ? least - power : 0));
        for (size_t i = 0; i < count; i++) {
            check(operation, random_sign() | number(BIAS + power, cuts[i]), 0, 0);
        }
    }
}

static void test_from_integers(void) {
    static const uint32_t operations[] = {ROW_sf64_from_i32, ROW_sf64_from_u32, ROW_sf64_from_i64,
                                          ROW_sf64_from_u64};
    uint64_t cuts[MOST_CUTS];
    for (int top = 0; top < 64; top++) {
        const size_t count = cuts_at(cuts, top - 52);
        cuts[count] = 0;
        for (size_t i = 0; i <= count; i++) {
            const uint64_t integer = BIT(top) | (cuts[i] & (BIT(top) - 1));
            for (size_t j = 0; j < COUNT_OF(operations); j++) {
                check(operations[j], integer, 0, 0);
                check(operations[j], 0 - integer, 0, 0);
            }
        }
    }
}

static void check_sum(int exponent, uint64_t larger_fraction, int distance, uint64_t smaller_fraction,
                      uint64_t opposes) {
    const uint64_t sign = random_sign();
    const uint64_t larger = sign | number(exponent, larger_fraction);
    const uint64_t smaller = (sign ^ opposes) | number(exponent - distance, smaller_fraction);
    check(ROW_sf64_add, larger, smaller, 0);
    check(ROW_sf64_sub, smaller, larger ^ SIGN_BIT, 0);
    check(ROW_sf64_fma, larger, bits_of(1), smaller);
    check(ROW_sf64_fma, bits_of(1), smaller, larger);
}

// The smaller operand at every distance, under a larger one that borrows, does neither or carries. A sum that
// borrows rounds one place further down, and one that carries one place further up.
static void test_sums(void) {
    uint64_t cuts[MOST_CUTS];
    for (int distance = 0; distance <= 67; distance++) {
        for (int kind = 0; kind < 3; kind++) {
            const size_t count = cuts_at(cuts, distance + kind - 1);
            for (size_t i = 0; i < count; i++) {
                const uint64_t fractions[] = {0, random_bits(), FRACTION_BITS};
                const uint64_t opposes[] = {SIGN_BIT, random_sign(), 0};
                const int extreme = random_sign() ? 2046 : distance;
                check_sum(i % 8 ? random_between(100, 2000) : extreme, fractions[kind], distance, cuts[i],
                          opposes[kind]);
            }
        }
    }
}

// Exact scalings into the subnormals, by each operation that can make one.
static void test_underflows(void) {
    uint64_t cuts[MOST_CUTS];
    for (int dropped = 1; dropped <= 66; dropped++) {
        const size_t count = cuts_at(cuts, dropped);
        for (size_t i = 0; i < count; i++) {
            const int scale = random_between(70, 1000);
            const uint64_t a = random_sign() | number(1 - dropped + scale, cuts[i]);
            check(ROW_sf64_ldexp, a, (uint32_t)-scale, 0);
            check(ROW_sf64_mul, a, scaled(1, -scale), 0);
            check(ROW_sf64_div, a, scaled(1, scale), 0);
            check(ROW_sf64_fma, a, scaled(1, -scale), random_sign() | random_bits() % 3);
        }
    }
}

void test_ties(void) {
    test_to_integers();
    test_narrowing(ROW_sf64_to_f32, 23, -126);
    test_narrowing(ROW_sf64_to_f32_bits, 23, -126);
    test_narrowing(ROW_sf64_to_f16_bits, 10, -14);
    test_narrowing(ROW_sf64_to_bf16_bits, 7, -126);
    test_from_integers();
    test_sums();
    test_underflows();
}
