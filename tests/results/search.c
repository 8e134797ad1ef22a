#include "search.h"

#include "true_value.h"

enum { PRECISION = 160, NEIGHBOURS = 1 << 16 };

static test_case moved(test_case call, bool moves_b, uint64_t steps) {
    return case_of(call.operation, call.a + (moves_b ? 0 : steps), call.b + (moves_b ? steps : 0), 0, 0);
}

// The exponent of the last place of the double nearest to a value.
static long last_place(mpfr_t value) {
    return mpfr_regular_p(value) && mpfr_get_exp(value) > -1021 ? mpfr_get_exp(value) - 53 : -1074;
}

// The 64 bits of a value that lie below `place`, in two's complement. This spoils the value.
static uint64_t bits_below(mpfr_t value, long place) {
    mpfr_mul_2si(value, value, -place, MPFR_RNDN);
    mpfr_frac(value, value, MPFR_RNDN);
    const bool is_negative = mpfr_signbit(value);
    mpfr_abs(value, value, MPFR_RNDN);
    mpfr_mul_2si(value, value, 64, MPFR_RNDN);
    const uint64_t bits = mpfr_get_uj(value, MPFR_RNDZ);
    return is_negative ? 0 - bits : bits;
}

static uint64_t from_midpoint(uint64_t bits) { return bits & SIGN_BIT ? bits - SIGN_BIT : SIGN_BIT - bits; }

// Walks along the parabola through three true values, by its differences. Where the function is not smooth
// from one double to the next, as sin is not far from 0, the choice is as good as any.
test_case hardest_neighbour(test_case call, uint32_t part, bool moves_b) {
    MPFR_DECL_INIT(value, PRECISION);
    MPFR_DECL_INIT(slope, PRECISION);
    MPFR_DECL_INIT(bend, PRECISION);
    const unsigned long half = NEIGHBOURS / 2;
    true_part(value, call, part);
    true_part(slope, moved(call, moves_b, half), part);
    true_part(bend, moved(call, moves_b, 2 * half), part);
    mpfr_sub(bend, bend, slope, MPFR_RNDN);
    mpfr_sub(slope, slope, value, MPFR_RNDN);
    mpfr_sub(bend, bend, slope, MPFR_RNDN);
    mpfr_div_ui(slope, slope, half, MPFR_RNDN);
    mpfr_div_ui(bend, bend, half * half, MPFR_RNDN);

    // That slope is the mean of the first half's steps. The first step is (half - 1) / 2 bends less.
    MPFR_DECL_INIT(bends, PRECISION);
    mpfr_mul_d(bends, bend, (double)(half - 1) / 2, MPFR_RNDN);
    mpfr_sub(slope, slope, bends, MPFR_RNDN);

    const long place = last_place(value);
    uint64_t bits = bits_below(value, place);
    uint64_t step = bits_below(slope, place);
    const uint64_t step_change = bits_below(bend, place);
    uint64_t best = 0;
    uint64_t least_distance = UINT64_MAX;
    for (uint64_t i = 0; i < NEIGHBOURS; i++) {
        if (from_midpoint(bits) < least_distance) {
            least_distance = from_midpoint(bits);
            best = i;
        }
        bits += step;
        step += step_change;
    }
    return moved(call, moves_b, best);
}

uint64_t midpoint_distance(test_case call) {
    MPFR_DECL_INIT(value, PRECISION);
    uint64_t least = UINT64_MAX;
    for (uint32_t part = 0; part < functions[call.operation].shape.results; part++) {
        true_part(value, call, part);
        if (mpfr_regular_p(value) && mpfr_get_exp(value) <= 1024) { // an overflow is never hard
            const uint64_t distance = from_midpoint(bits_below(value, last_place(value)));
            least = distance < least ? distance : least;
        }
    }
    return least;
}

// The slope is the last convergent of the midpoint's tangent that fits two doubles.
test_case hardest_point(test_case call) {
    MPFR_DECL_INIT(rest, PRECISION);
    true_value(rest, call);
    const double angle = fabs(mpfr_get_d(rest, MPFR_RNDZ));
    mpfr_set_d(rest, angle, MPFR_RNDN);
    mpfr_add_d(rest, rest, nextafter(angle, 4), MPFR_RNDN);
    mpfr_div_2ui(rest, rest, 1, MPFR_RNDN);
    mpfr_tan(rest, rest, MPFR_RNDN);
    if (!mpfr_regular_p(rest)) {
        return call;
    }
    const double run_sign = mpfr_signbit(rest) ? -1 : 1;
    const int scale = (int)mpfr_get_exp(rest);
    mpfr_abs(rest, rest, MPFR_RNDN);
    mpfr_set_exp(rest, 0);

    double rise[2] = {0, 1};
    double run[2] = {1, 0};
    for (;;) {
        const double whole = floor(mpfr_get_d(rest, MPFR_RNDZ));
        const double next_rise = whole * rise[1] + rise[0];
        const double next_run = whole * run[1] + run[0];
        if (!(next_run < 0x1p53)) {
            return case_of(call.operation, scaled(rise[1], scale) | (call.a & SIGN_BIT),
                           bits_of(run_sign * run[1]), 0, 0);
        }
        rise[0] = rise[1];
        rise[1] = next_rise;
        run[0] = run[1];
        run[1] = next_run;
        mpfr_frac(rest, rest, MPFR_RNDN);
        mpfr_ui_div(rest, 1, rest, MPFR_RNDN);
    }
}
