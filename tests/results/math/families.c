// Which families suit which functions.
#include "families.h"

#define ONLY(name) (1u << (CASES_##name - CASES_MATH_FIRST))
#define EXPONENTIALS (ONLY(EXP) | ONLY(EXP2))
#define LOGARITHMS (ONLY(LOG) | ONLY(LOG2) | ONLY(LOG10))
#define CIRCULAR (ONLY(SIN) | ONLY(COS) | ONLY(TAN))
#define INVERSE (ONLY(ASIN) | ONLY(ACOS) | ONLY(ATAN))
#define REMAINDERS (ONLY(FMOD) | ONLY(REMAINDER))
#define EVERY UINT32_MAX

static const struct {
    void (*run)(uint32_t operation);
    uint32_t suits;
} sweeps[] = {
    {sweep_annex_f, EVERY},
    {sweep_hard_cases, ~REMAINDERS},
    {sweep_special_operands, EVERY},
    {sweep_exponents, EVERY},
    {sweep_around_one, ONLY(LOG)},
    {sweep_series_ties, LOGARITHMS},
    {sweep_right_angles, CIRCULAR},
    {sweep_exponent_gaps, ONLY(ATAN2) | REMAINDERS},
    {sweep_exact_logarithms, ONLY(EXP2) | ONLY(LOG2) | ONLY(LOG10)},
    {sweep_exact_powers, ONLY(POW)},
    {sweep_subnormal_ties, ONLY(ATAN2)},
};

static const struct {
    test_case (*make)(uint32_t operation);
    uint32_t suits;
} draws[] = {
    {draw_ordinary, EVERY},
    {draw_any_size, EVERY},
    {draw_near_limit, EXPONENTIALS | ONLY(POW) | ONLY(ATAN2)},
    {draw_near_one, LOGARITHMS | INVERSE | ONLY(ATAN2) | ONLY(POW)},
    {draw_table_edge, ~REMAINDERS},
    {draw_round_result, ~REMAINDERS},
    {draw_near_multiple, CIRCULAR | REMAINDERS},
    {draw_flat_tie, EXPONENTIALS | ONLY(COS) | ONLY(ACOS) | ONLY(ATAN) | ONLY(ATAN2) | ONLY(POW)},
    {draw_cubic_tie, ONLY(SIN) | ONLY(TAN) | ONLY(ASIN) | ONLY(ATAN)},
    {draw_quotient_tie, ONLY(ATAN2)},
    {draw_short_series, EXPONENTIALS | LOGARITHMS | ONLY(COS) | ONLY(POW)},
};

static bool includes(uint32_t set, uint32_t operation) { return set >> (operation - CASES_MATH_FIRST) & 1; }

void sweep(uint32_t operation) {
    for (size_t i = 0; i < COUNT_OF(sweeps); i++) {
        if (includes(sweeps[i].suits, operation)) {
            sweeps[i].run(operation);
        }
    }
}

test_case draw(uint32_t operation) {
    size_t i;
    do {
        i = random_bits() % COUNT_OF(draws);
    } while (!includes(draws[i].suits, operation));
    return draws[i].make(operation);
}
