// The families of cases for sf64_math.h.
#ifndef MATH_FAMILIES_H
#define MATH_FAMILIES_H

#define PI 0x1.921fb54442d18p+1
#define PI_TAIL 0x1.1a62633145c07p-53 // pi - PI
#define LN2 0x1.62e42fefa39efp-1

// sweeps.c
sweep_family sweep_around_one, sweep_series_ties, sweep_right_angles, sweep_exponent_gaps;

// known.c
sweep_family sweep_annex_f, sweep_exact_logarithms, sweep_exact_powers, sweep_subnormal_ties;

// ranges.c
draw_family draw_near_limit, draw_near_one, draw_table_edge, draw_round_result, draw_near_multiple;
draw_family start_near_one, start_power_near_one;
test_case power_of(uint64_t x);

// near_ties.c
draw_family draw_flat_tie, draw_cubic_tie, draw_quotient_tie, draw_short_series;

// roots.c
sweep_family sweep_exact_roots, sweep_right_triangles;
draw_family draw_seed_edge, draw_extreme_sides, draw_thin_triangle;

// formulas.c
draw_family draw_threshold, draw_step_edge, draw_segment_edge, draw_from_result;

// turns.c
sweep_family sweep_quarter_turns;
draw_family draw_half_turns, draw_doubtful_angle;
long double reference_half_turns(long double x, int quarter_turns);

// exact.c
uint64_t reference_remquo(double x, double y, uint32_t part);
uint64_t reference_class(double x);

#define FORMULA_DRAWS draw_threshold, draw_step_edge, draw_from_result
#define AREA_DRAWS FORMULA_DRAWS, draw_near_one
#define EXPONENTIAL_DRAWS                                                                                    \
    draw_table_edge, draw_round_result, draw_near_limit, draw_flat_tie, draw_short_series
#define LOGARITHM_DRAWS draw_table_edge, draw_round_result, draw_near_one, draw_short_series
#define CIRCULAR_DRAWS draw_table_edge, draw_round_result, draw_near_multiple
#define ARC_DRAWS draw_table_edge, draw_round_result, draw_near_one

// glibc 2.36 has powl(-infinity, -2^63) wrong on x86-64.
static inline long double reference_pow(long double x, long double y) {
    return isinf(x) ? pow((double)x, (double)y) : powl(x, y);
}

#endif
