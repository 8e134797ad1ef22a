// Holds each phase of sf64_math.h to the error bound that it states, on the suite's cases. A bound that is a
// little too small misrounds only one case in millions, so comparing results would not find it.
#include "../../common/count.h"
#include "../true_value.h"
#include "sf64_math.h"

enum { PRECISION = 400, ACCURATE_ONE_IN = 8 };

// The greatest error so far, as a share of its bound.
typedef struct tally {
    double worst;
    uint64_t count;
    test_case worst_call;
} tally;

static void set_words(mpfr_t value, const uint32_t *low_first, int count, long last_place) {
    mpfr_set_ui(value, 0, MPFR_RNDN);
    for (int i = count - 1; i >= 0; i--) {
        mpfr_mul_2ui(value, value, 32, MPFR_RNDN);
        mpfr_add_ui(value, value, low_first[i], MPFR_RNDN);
    }
    mpfr_mul_2si(value, value, last_place, MPFR_RNDN);
}

static void set_estimate(mpfr_t value, sf64_estimate x) {
    const uint32_t words[] = {x.significand.lo, x.significand.mid, x.significand.hi};
    set_words(value, words, 3, x.exponent - 96);
    mpfr_setsign(value, value, x.sign != 0, MPFR_RNDN);
}

static void set_wide(mpfr_t value, sf64_wide x) {
    const uint32_t words[] = {x.lo.lo,  x.lo.mid, x.lo.hi,  x.mid.lo, x.mid.mid,
                              x.mid.hi, x.hi.lo,  x.hi.mid, x.hi.hi};
    set_words(value, words, 9, -256);
    mpfr_setsign(value, value, x.sign != 0, MPFR_RNDN);
}

// The bound is in units of 2^place.
static void note(tally *seen, test_case call, mpfr_t found, mpfr_t truth, double bound, long place) {
    mpfr_sub(found, found, truth, MPFR_RNDN);
    mpfr_mul_2si(found, found, -place, MPFR_RNDN);
    const double share = fabs(mpfr_get_d(found, MPFR_RNDN)) / bound;
    seen->count++;
    if (!(share <= seen->worst)) {
        seen->worst = share;
        seen->worst_call = call;
    }
}

// ---- The fast phase

// Whether the function makes an estimate for these operands, and one that matters.
static bool is_estimated(uint32_t operation, double x, double y) {
    switch (operation) {
    case ROW_sf64_exp:
    case ROW_sf64_exp2:
        return fabs(x) < 2048;
    case ROW_sf64_exp10:
        return fabs(x) < 512;
    case ROW_sf64_expm1:
        return fabs(x) >= 0x1p-53 && x > -40 && x < 1024;
    case ROW_sf64_log1p:
        return fabs(x) >= 0x1p-53 && x > -1 && isfinite(x);
    case ROW_sf64_rsqrt:
        return x > 0 && isfinite(x);
    case ROW_sf64_cbrt:
        return x != 0 && isfinite(x);
    case ROW_sf64_hypot:
        return x != 0 && fabs(y) <= fabs(x) && isfinite(x);
    case ROW_sf64_sinh:
    case ROW_sf64_cosh:
    case ROW_sf64_tanh:
        return fabs(x) >= 0x1p-27 && fabs(x) < (operation == ROW_sf64_tanh ? 20 : 1024);
    case ROW_sf64_acosh:
        return x > 1 && isfinite(x);
    case ROW_sf64_erf:
        return x != 0 && fabs(x) < 6;
    case ROW_sf64_erfc:
        return fabs(x) >= 0x1p-55 && x > -6 && x < 27.25;
    case ROW_sf64_log:
    case ROW_sf64_log2:
    case ROW_sf64_log10:
        return x > 0 && x != 1 && isfinite(x);
    case ROW_sf64_pow:
        return x > 0 && x != 1 && fabs(y * log2(x)) < 1080;
    case ROW_sf64_asin:
    case ROW_sf64_atanh:
        return fabs(x) >= 0x1p-27 && fabs(x) < 1;
    case ROW_sf64_sinpi:
    case ROW_sf64_cospi:
        return fabs(x) < 0x1p52 && 2 * x != rint(2 * x);
    case ROW_sf64_acos:
        return fabs(x) < 1;
    case ROW_sf64_atan2:
        return x != 0 && y != 0 && isfinite(x) && isfinite(y);
    default:
        return fabs(x) >= 0x1p-27 && isfinite(x);
    }
}

static sf64_estimate coordinate(sf64 a) {
    return sf64_exactly_from(sf64_sign_bit(a), sf64_split_normalized(a, 0));
}

// The aligned estimate that the function rounds.
static sf64_estimate estimate(uint32_t operation, sf64 a, sf64 b) {
    const sf64_estimate x = sf64_exactly(a);
    const sf64_fields fields = sf64_split_normalized(a, 0);
    switch (operation) {
    case ROW_sf64_exp:
        return sf64_estimate_exponential(a, SF64_BASE_E);
    case ROW_sf64_exp2:
        return sf64_estimate_exponential(a, 2);
    case ROW_sf64_exp10:
        return sf64_estimate_exponential(a, 10);
    case ROW_sf64_rsqrt:
        return sf64_estimate_rsqrt(fields);
    case ROW_sf64_cbrt:
        return sf64_estimate_cbrt(x.sign, fields);
    case ROW_sf64_hypot:
        return sf64_estimate_hypot(coordinate(a), coordinate(b));
    case ROW_sf64_expm1:
        return sf64_align(sf64_estimate_expm1(x));
    case ROW_sf64_sinh:
        return sf64_align(sf64_estimate_sinh(x));
    case ROW_sf64_cosh:
        return sf64_align(sf64_estimate_cosh(x));
    case ROW_sf64_tanh:
        return sf64_align(sf64_estimate_tanh(x));
    case ROW_sf64_log1p:
        return sf64_align(sf64_estimate_log1p(x));
    case ROW_sf64_asinh:
        return sf64_align(sf64_estimate_asinh(x));
    case ROW_sf64_acosh:
        return sf64_align(sf64_estimate_acosh(x));
    case ROW_sf64_atanh:
        return sf64_align(sf64_estimate_atanh(x));
    case ROW_sf64_erf:
        return sf64_align(sf64_estimate_erf(coordinate(a)));
    case ROW_sf64_erfc:
        return sf64_align(sf64_estimate_erfc(x));
    case ROW_sf64_pow:
        return sf64_estimate_pow(0, sf64_binary_log(fields, b), b);
    case ROW_sf64_log:
        return sf64_align(sf64_estimate_log(fields, SF64_BASE_E));
    case ROW_sf64_log2:
        return sf64_align(sf64_estimate_log(fields, 2));
    case ROW_sf64_log10:
        return sf64_align(sf64_estimate_log(fields, 10));
    case ROW_sf64_sin:
        return sf64_align(sf64_estimate_sine(sf64_reduce_angle(x), 0, x.sign));
    case ROW_sf64_cos:
        return sf64_align(sf64_estimate_sine(sf64_reduce_angle(x), 1, 0));
    case ROW_sf64_sinpi:
        return sf64_align(sf64_estimate_sine(sf64_reduce_half_turns(coordinate(a)), 0, x.sign));
    case ROW_sf64_cospi:
        return sf64_align(sf64_estimate_sine(sf64_reduce_half_turns(coordinate(a)), 1, 0));
    case ROW_sf64_tan:
        return sf64_align(sf64_estimate_tangent(x));
    case ROW_sf64_asin:
        return sf64_align(sf64_estimate_arc(x, false));
    case ROW_sf64_acos:
        return sf64_align(sf64_estimate_arc(x, true));
    case ROW_sf64_atan:
        return sf64_align(sf64_estimate_angle(x, coordinate(sf64_one())));
    default:
        return sf64_align(sf64_estimate_angle(coordinate(a), coordinate(b)));
    }
}

static void measure_estimate(tally *seen, test_case call) {
    MPFR_DECL_INIT(truth, 128);
    MPFR_DECL_INIT(found, 128);
    const sf64_estimate x = estimate(call.operation, sf64_from_bits(call.a), sf64_from_bits(call.b));
    true_value(truth, call);
    set_estimate(found, x);

    // Rounding allows no larger bound than 2^30. pow must also be doubtful at most 1 time in 5,000.
    const uint32_t limit = call.operation == ROW_sf64_pow ? (1u << 31) / 5000 : 1u << 30;
    note(seen, call, found, truth, x.error < limit ? x.error : 0, x.exponent - 96);
}

// ---- The accurate phase

// Runs each pass of a formula in `f`, and holds it to the truth within 2^bits units plus `more`.
#define MEASURE(formula, bits) MEASURE_WITHIN(formula, bits, 0)
#define MEASURE_WITHIN(formula, bits, more)                                                                  \
    for (int32_t words = 4; words <= 9; words += words / 2) {                                                \
        sf64_machine m = sf64_start(false);                                                                  \
        m.words = words;                                                                                     \
        for (int32_t step = 0; m.words == words; step = m.next_step) {                                       \
            const sf64_formula f = sf64_formula_at(m, step);                                                 \
            m = sf64_perform(m, formula);                                                                    \
        }                                                                                                    \
        MPFR_DECL_INIT(found, PRECISION);                                                                    \
        set_wide(found, m.x);                                                                                \
        note(seen, call, found, truth, (1 << (bits)) + ldexp(more, 32 * words - 32), 32 - 32 * words);       \
    }

// 1 - value / power, in place of the power.
static void set_shortfall(mpfr_t power, sf64_estimate value) {
    MPFR_DECL_INIT(size, PRECISION);
    set_estimate(size, value);
    mpfr_div(power, size, power, MPFR_RNDN);
    mpfr_ui_sub(power, 1, power, MPFR_RNDN);
}

static void measure_power(tally *seen, test_case call, uint32_t base) {
    MPFR_DECL_INIT(truth, PRECISION);
    true_value(truth, call);
    const sf64 result = sf64_from_double(mpfr_get_d(truth, MPFR_RNDN));
    if (!sf64_isnormal(result)) {
        return;
    }
    const sf64_estimate a = coordinate(sf64_from_bits(call.a));
    const sf64_estimate b = coordinate(sf64_from_bits(call.b));
    const sf64_estimate value = sf64_midpoint(result);
    set_shortfall(truth, value);
    if (call.operation == ROW_sf64_pow) {
        const sf64_estimate log2_a =
            sf64_binary_log(sf64_split_normalized(sf64_from_bits(call.a), 0), sf64_from_bits(call.b));
        mpfr_mul_2si(truth, truth, sf64_int_min(6 - b.exponent, 0), MPFR_RNDN);
        MEASURE(sf64_pow_formula(f, a, log2_a, b, value), 16)
    } else {
        MEASURE(sf64_power_formula(f, base, a, value), 12)
    }
}

static void measure_sine(tally *seen, test_case call, uint32_t quarter_turns) {
    MPFR_DECL_INIT(truth, PRECISION);
    true_value(truth, call);
    const double value = mpfr_get_d(truth, MPFR_RNDN);
    mpfr_sub_d(truth, truth, value, MPFR_RNDN);
    mpfr_mul_2ui(truth, truth, 1, MPFR_RNDN);
    const sf64_estimate angle = coordinate(sf64_from_bits(call.a));
    const sf64_estimate rounded = coordinate(sf64_from_double(value));
    if (is_listed(call.operation, "sin cos")) {
        MEASURE(sf64_sine_formula(f, angle, quarter_turns, rounded), 14)
    } else {
        MEASURE(sf64_half_turn_formula(f, angle, quarter_turns, rounded), 14)
    }
}

static void measure_slope(tally *seen, test_case call) {
    MPFR_DECL_INIT(truth, PRECISION);
    MPFR_DECL_INIT(cosine, PRECISION);
    const sf64_estimate angle = coordinate(sf64_from_bits(call.a));
    const sf64 side = sf64_nextafter(sf64_one(), sf64_zero());
    set_estimate(truth, angle);
    mpfr_sin_cos(truth, cosine, truth, MPFR_RNDN);
    mpfr_sub(truth, truth, cosine, MPFR_RNDN);
    mpfr_mul_d(truth, truth, 2 * sf64_to_double(side), MPFR_RNDN);
    MEASURE(sf64_slope_formula(f, angle, coordinate(side), coordinate(side), 0), 15)
}

// Sets `miss` to the call's result less the midpoint beside it, which it gives.
static sf64_estimate set_miss(mpfr_t miss, test_case call) {
    MPFR_DECL_INIT(value, PRECISION);
    true_value(miss, call);
    const sf64_estimate midpoint = sf64_midpoint(sf64_from_double(mpfr_get_d(miss, MPFR_RNDZ)));
    set_estimate(value, midpoint);
    mpfr_sub(miss, miss, value, MPFR_RNDN);
    return midpoint;
}

// The formula is the miss times w for expm1, 2w for sinh and cosh, and 1 + w for tanh.
static void measure_hyperbolic(tally *seen, test_case call, uint32_t kind) {
    MPFR_DECL_INIT(truth, PRECISION);
    MPFR_DECL_INIT(w, PRECISION);
    const double x = kind == SF64_EXPM1 ? double_of(call.a) : fabs(double_of(call.a));
    if (x > 709.78) {
        return;
    }
    const sf64_estimate y = set_miss(truth, call_of(call.operation, bits_of(x), 0));
    mpfr_set_d(w, kind == SF64_TANH ? -2 * x : -x, MPFR_RNDN);
    mpfr_exp(w, w, MPFR_RNDN);
    mpfr_add_ui(w, w, kind == SF64_TANH, MPFR_RNDN);
    mpfr_mul_2ui(w, w, kind == SF64_SINH || kind == SF64_COSH, MPFR_RNDN);
    mpfr_mul(truth, truth, w, MPFR_RNDN);
    MEASURE(sf64_hyperbolic_formula(f, kind, coordinate(sf64_from_double(x)), y), 12)
}

static void measure_erf(tally *seen, test_case call) {
    MPFR_DECL_INIT(truth, PRECISION);
    const sf64_estimate x = coordinate(sf64_from_bits(call.a));
    const sf64_estimate y = set_miss(truth, call);
    mpfr_mul_2si(truth, truth, sf64_erf_scale(x), MPFR_RNDN);
    mpfr_mul_si(truth, truth, y.sign ? -1 : 1, MPFR_RNDN);
    MEASURE_WITHIN(sf64_erf_formula(f, x, call.operation == ROW_sf64_erfc, y), 12, 0x1p-149)
}

// The inverse functions use the same formulas.
static void measure_accurate(tally *seen, test_case call) {
    switch (call.operation) {
    case ROW_sf64_exp:
        measure_power(seen, call, SF64_BASE_E);
        break;
    case ROW_sf64_exp2:
    case ROW_sf64_pow:
        measure_power(seen, call, 2);
        break;
    case ROW_sf64_sin:
    case ROW_sf64_sinpi:
        measure_sine(seen, call, 0);
        break;
    case ROW_sf64_cos:
    case ROW_sf64_cospi:
        measure_sine(seen, call, 1);
        break;
    case ROW_sf64_tan:
        measure_slope(seen, call);
        break;
    case ROW_sf64_exp10:
        measure_power(seen, call, 10);
        break;
    case ROW_sf64_expm1:
        measure_hyperbolic(seen, call, SF64_EXPM1);
        break;
    case ROW_sf64_sinh:
        measure_hyperbolic(seen, call, SF64_SINH);
        break;
    case ROW_sf64_cosh:
        measure_hyperbolic(seen, call, SF64_COSH);
        break;
    case ROW_sf64_tanh:
        measure_hyperbolic(seen, call, SF64_TANH);
        break;
    case ROW_sf64_erf:
    case ROW_sf64_erfc:
        measure_erf(seen, call);
        break;
    default:
        break;
    }
}

// ---- Running

static tally fast, accurate;

static void measure(uint32_t operation, const uint64_t *words, uint32_t mode, const uint64_t *expected,
                    bool is_known) {
    (void)expected, (void)is_known;
    const test_case call = case_of(operation, words[0], words[1], 0, mode);
    if (is_estimated(call.operation, double_of(call.a), double_of(call.b))) {
        measure_estimate(&fast, call);
        if (one_in(ACCURATE_ONE_IN)) {
            measure_accurate(&accurate, call);
        }
    }
}

static bool print_tally(const char *phase, tally *seen) {
    const bool within = seen->worst < 1;
    if (seen->count > 0) {
        printf("%-5s %-8s %9" PRIu64 " cases, worst error %.2f of its bound, at %a %a%s\n",
               functions[seen->worst_call.operation].name, phase, seen->count, seen->worst,
               double_of(seen->worst_call.a), double_of(seen->worst_call.b), within ? "" : ": WRONG");
    }
    *seen = (tally){0};
    return within;
}

int main(int argc, char **argv) {
    const uint64_t cases = count_argument(argc, argv, 20000, MOST_DRAWS);
    bool within = true;
    select_functions();
    watcher = measure;
    FOR_SELECTED(operation) {
        if (!is_listed(operation,
                       "exponentials logarithms circular sinpi cospi arcs roots hyperbolic areas gaussian")) {
            continue;
        }
        check_function(operation, cases);
        within &= fast.count > 0;
        within &= print_tally("fast", &fast);
        within &= print_tally("accurate", &accurate);
    }
    return report() || !within;
}
