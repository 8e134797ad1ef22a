// Unpacked chains in which one step hands an awkward value to the next. Each is held to native doubles, as
// are the comparisons of its intermediate values, and the same steps as packed calls.
#include "../families.h"

static uint32_t step(uint32_t kind, uint32_t mode) { return kind | mode << 3; }

static uint32_t two_steps(uint32_t first, uint32_t second) {
    return first | second << 8 | STEP_SKIPS << 16 | (uint32_t)STEP_SKIPS << 24;
}

static void check_chain(uint32_t program, uint64_t a, uint64_t b, uint64_t c) {
    const uint64_t words[] = {a, b, c};
    check_words(ROW_cases_run_chain, words, program, NULL);
    reference_chain(words, program, 0, check_call);
}

// Hands the result of `first` on a and b to one step of each kind, as any of its operands.
static void check_followers(uint32_t first, uint64_t a, uint64_t b, uint64_t c) {
    for (uint32_t kind = 0; kind < STEP_KINDS; kind++) {
        const uint32_t swaps = random_sign() ? STEP_SWAPS : 0;
        check_chain(two_steps(first, step(kind, (uint32_t)random_between(0, MODES - 1)) | swaps), a, b, c);
    }
    // Two steps on, the result is the addend.
    const uint32_t last = step(STEP_FMA, (uint32_t)random_between(0, MODES - 1));
    check_chain(first | (STEP_NEG | STEP_SWAPS) << 8 | last << 16 | (uint32_t)STEP_SKIPS << 24, a, b, c);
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

void test_chains(void) {
    check_chain(two_steps(STEP_MUL, STEP_SQRT), bits_of(1e300), bits_of(1e300), 0);
    for (uint32_t mode = 0; mode < MODES; mode++) {
        check_call(case_of(ROW_cases_kahan_sum, bits_of(0.1), bits_of(0.2), bits_of(0.3), mode));
    }
    test_edges_between_steps();
    test_carries_between_steps();
    test_short_results_between_steps();
}

// lavapipe stops a thread's loops after 65,535 iterations, and one GPU thread is slow. So each call takes one
// stretch, and must arrive where the next one starts.
void test_float_loop(void) {
    const uint32_t steps = CASES_FLOAT_LOOP_STEPS / 1000;
    uint32_t start = CASES_FLOAT_LOOP_START;
    for (uint32_t left = 1000; left > 0; left--) {
        const uint64_t end = left == 1 ? CASES_FLOAT_LOOP_END : reference_float_loop(start, steps);
        check_known(case_of(ROW_cases_float_loop, start, steps, 0, 0), end);
        start = (uint32_t)end;
    }
}
