// Unpacked chains in which one step hands an awkward value to the next. check_call holds each to the same
// chain of packed calls and to native doubles, and likewise the comparisons of its intermediate values.
#include "suite.h"

#include "reference.h"
#include "subject.h"

enum { STEP_ADD, STEP_SUB, STEP_MUL, STEP_DIV, STEP_SQRT, STEP_FMA, STEP_NEG, STEP_ABS, STEP_KINDS };

static uint32_t step(uint32_t kind, uint32_t mode) { return kind | mode << 3; }

static uint32_t two_steps(uint32_t first, uint32_t second) {
    return first | second << 8 | CASES_STEP_SKIPS << 16 | CASES_STEP_SKIPS << 24;
}

static void check_chain(uint32_t program, uint64_t a, uint64_t b, uint64_t c) {
    check_call(case_of(CASES_CHAIN, a, b, c, program));
    check_call(case_of(CASES_CHAIN_COMPARISONS, a, b, c, program));
}

// Hands the result of `first` on a and b to one step of each kind, as any of its operands.
static void check_followers(uint32_t first, uint64_t a, uint64_t b, uint64_t c) {
    for (uint32_t kind = 0; kind < STEP_KINDS; kind++) {
        const uint32_t swaps = random_sign() ? CASES_STEP_SWAPS : 0;
        check_chain(two_steps(first, step(kind, (uint32_t)random_between(0, MODES - 1)) | swaps), a, b, c);
    }
    // Two steps on, the result is the addend.
    const uint32_t last = step(STEP_FMA, (uint32_t)random_between(0, MODES - 1));
    check_chain(first | (STEP_NEG | CASES_STEP_SWAPS) << 8 | last << 16 | CASES_STEP_SKIPS << 24, a, b, c);
}

// Zeros, infinities, NaNs, overflow and underflow between the steps.
static void test_edges_between_steps(void) {
    uint64_t values[MOST_EDGES];
    const size_t count = edge_values(values, 5, 3);
    for (size_t i = 0; i < count * count; i++) {
        for (uint32_t kind = 0; kind <= STEP_FMA; kind++) {
            const uint32_t first = step(kind, (uint32_t)random_between(0, MODES - 1));
            check_followers(first, values[i % count], values[i / count], values[random_bits() % count]);
        }
    }
}

// The first step ends just below 2^power, and rounds up to it in some modes. The second meets a number near
// it.
static void test_carries_between_steps(void) {
    static const int powers[] = {-1074, -1073, -1042, -1023, -1022, -1021, -1, 0, 1, 1023, 1024};
    for (size_t i = 0; i < COUNT_OF(powers) * MODES * 8; i++) {
        const int power = powers[i % COUNT_OF(powers)];
        const uint32_t mode = (uint32_t)(i / COUNT_OF(powers) % MODES);
        const uint64_t sign = random_sign();
        const uint64_t below = sign | (scaled(1, power) - 1);
        const uint64_t near = (below + (uint64_t)random_between(0, 2)) ^ random_sign();
        const uint64_t just_under_one = bits_of(1) - 1;
        check_followers(step(STEP_ADD, mode), below, sign | scaled(3, power - 55), near);
        check_followers(step(STEP_MUL, mode), sign | scaled(1 + 0x1p-30, power / 2),
                        scaled(1 - 0x1p-30, power - power / 2), near);
        check_followers(step(STEP_DIV, mode), sign | scaled(double_of(just_under_one), power / 2),
                        scaled(1, power / 2 - power), near);
        check_followers(step(STEP_SQRT, mode), below, 0, scaled(1, power / 2));
        check_followers(step(STEP_FMA, mode), sign | scaled(3, power / 2), scaled(1, power - power / 2 - 55),
                        below);
    }
}

// The first step cancels to any depth, or underflows to any depth; the second shows every bit that is left.
static void test_short_results_between_steps(void) {
    for (int i = 0; i < 55 * 20; i++) {
        const int depth = i % 55;
        const uint32_t mode = (uint32_t)random_between(0, MODES - 1);
        const int exponent = i % 2 ? BIAS : random_between(1, 54);
        const uint64_t a = random_sign() | number(exponent, random_pattern());
        const uint64_t c =
            random_sign() | number(random_sign() ? BIAS + 60 : exponent - depth, random_pattern());
        check_followers(step(STEP_SUB, mode), a, a + (random_bits() >> 9 >> depth), c);
        check_followers(step(STEP_MUL, mode), a, number(BIAS - exponent - depth, random_pattern()), c);
        check_followers(step(STEP_DIV, mode), a, number(BIAS + exponent + depth, random_pattern()), c);
    }
}

static void test_overflow_then_root(void) {
    const test_case call =
        case_of(CASES_CHAIN, bits_of(1e300), bits_of(1e300), 0, two_steps(STEP_MUL, STEP_SQRT));
    expect(call, subject_apply(call), bits_of(INFINITY));
}

static void test_kahan_sum_from_zero(void) {
    const uint64_t terms[] = {bits_of(0.1), bits_of(0.2), bits_of(0.3)};
    for (uint32_t mode = 0; mode < MODES; mode++) {
        uint64_t sum = 0;
        uint64_t lost = 0;
        for (size_t i = 0; i < COUNT_OF(terms); i++) {
            const uint64_t term = reference(case_of(CASES_SUB_R, terms[i], lost, 0, mode));
            const uint64_t next = reference(case_of(CASES_ADD_R, sum, term, 0, mode));
            lost = reference(
                case_of(CASES_SUB_R, reference(case_of(CASES_SUB_R, next, sum, 0, mode)), term, 0, mode));
            sum = next;
        }
        expect(case_of(CASES_UNP_ADD_R, terms[0], terms[1], terms[2], mode),
               subject_kahan_sum(terms, COUNT_OF(terms), mode), sum);
    }
}

void test_chains(void) {
    test_overflow_then_root();
    test_kahan_sum_from_zero();
    test_edges_between_steps();
    test_carries_between_steps();
    test_short_results_between_steps();
}
