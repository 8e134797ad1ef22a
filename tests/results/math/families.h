// The families of cases. A sweep checks a fixed set of calls. A draw makes one call, at random.
#ifndef FAMILIES_H
#define FAMILIES_H

#include "check.h"

#define PI 0x1.921fb54442d18p+1
#define PI_TAIL 0x1.1a62633145c07p-53 // pi - PI
#define LN2 0x1.62e42fefa39efp-1

// sweeps.c
void sweep_special_operands(uint32_t operation);
void sweep_exponents(uint32_t operation);
void sweep_around_one(uint32_t operation);
void sweep_series_ties(uint32_t operation);
void sweep_right_angles(uint32_t operation);
void sweep_exponent_gaps(uint32_t operation);

// known.c
void sweep_annex_f(uint32_t operation);
void sweep_hard_cases(uint32_t operation);
void sweep_exact_logarithms(uint32_t operation);
void sweep_exact_powers(uint32_t operation);
void sweep_subnormal_ties(uint32_t operation);

// ranges.c
test_case draw_ordinary(uint32_t operation);
test_case draw_any_size(uint32_t operation);
test_case draw_near_limit(uint32_t operation);
test_case draw_near_one(uint32_t operation);
test_case draw_table_edge(uint32_t operation);
test_case draw_round_result(uint32_t operation);
test_case draw_near_multiple(uint32_t operation);

// near_ties.c
test_case draw_flat_tie(uint32_t operation);
test_case draw_cubic_tie(uint32_t operation);
test_case draw_quotient_tie(uint32_t operation);
test_case draw_short_series(uint32_t operation);

// families.c runs all the sweeps that suit an operation, or makes one of the draws that do.
void sweep(uint32_t operation);
test_case draw(uint32_t operation);

static inline bool is_logarithm(uint32_t operation) {
    return operation >= CASES_LOG && operation <= CASES_LOG10;
}

static inline bool one_in(uint64_t chances) { return random_bits() % chances == 0; }

static inline double random_real(double least, double most) {
    return least + (most - least) * ((double)random_bits() * 0x1p-64);
}

// A positive number with an exponent from `least` to `most`, and mostly a random fraction.
static inline double random_sized(int least, int most) {
    const int exponent = random_between(least, most);
    return double_of(number(BIAS + exponent, one_in(4) ? random_pattern() : random_bits()));
}

// Below 2^width, with each length as likely as any other.
static inline uint64_t random_up_to(int width) {
    const int length = random_between(1, width);
    return random_bits() >> (64 - length);
}

// x or a neighbour: mostly one of the nearest, but sometimes up to 2^40 doubles away.
static inline uint64_t beside(double x) {
    const uint64_t steps = random_up_to(one_in(4) ? 40 : 2);
    return one_in(2) || steps > bits_of(fabs(x)) ? bits_of(x) + steps : bits_of(x) - steps;
}

#endif
