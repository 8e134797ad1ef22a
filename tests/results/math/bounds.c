// Holds each phase of sf64_math.h to the error bound that it states, on the suite's cases. A bound that is a
// little too small misrounds only one case in millions, so comparing results would not find it.
#include "arguments.h"
#include "families.h"
#include "sf64_math.h"
#include "true_value.h"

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

static void set_fixed(mpfr_t value, sf64_wide x) {
    const uint32_t words[] = {x.w0, x.w1, x.w2, x.w3, x.w4, x.w5, x.w6, x.w7};
    set_words(value, words, 8, -244);
    mpfr_sub_ui(value, value, x.w7 >> 31 << 12, MPFR_RNDN);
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

static void note_fixed(tally *seen, test_case call, sf64_wide x, mpfr_t truth, double bound, long place) {
    MPFR_DECL_INIT(found, PRECISION);
    set_fixed(found, x);
    note(seen, call, found, truth, bound, place);
}

// ---- The fast phase

// Whether the function makes an estimate for these operands, and one that matters.
static bool is_estimated(uint32_t operation, double x, double y) {
    switch (operation) {
    case CASES_EXP:
    case CASES_EXP2:
        return fabs(x) < 2048;
    case CASES_LOG:
    case CASES_LOG2:
    case CASES_LOG10:
        return x > 0 && x != 1 && isfinite(x);
    case CASES_POW:
        return x > 0 && x != 1 && fabs(y * log2(x)) < 1080;
    case CASES_ASIN:
        return fabs(x) >= 0x1p-27 && fabs(x) < 1;
    case CASES_ACOS:
        return fabs(x) < 1;
    case CASES_ATAN2:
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
    case CASES_EXP:
        return sf64_estimate_exponential(a, SF64_BASE_E);
    case CASES_EXP2:
        return sf64_estimate_exponential(a, 2);
    case CASES_POW:
        return sf64_estimate_pow(0, fields, b);
    case CASES_LOG:
        return sf64_align(sf64_estimate_log(fields, SF64_BASE_E));
    case CASES_LOG2:
        return sf64_align(sf64_estimate_log(fields, 2));
    case CASES_LOG10:
        return sf64_align(sf64_estimate_log(fields, 10));
    case CASES_SIN:
        return sf64_align(sf64_estimate_sine(x, 0, x.sign));
    case CASES_COS:
        return sf64_align(sf64_estimate_sine(x, 1, 0));
    case CASES_TAN:
        return sf64_align(sf64_estimate_tangent(x));
    case CASES_ASIN:
        return sf64_align(sf64_estimate_arc(x, false));
    case CASES_ACOS:
        return sf64_align(sf64_estimate_arc(x, true));
    case CASES_ATAN:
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
    note(seen, call, found, truth, x.error < 1u << 30 ? x.error : 0,
         x.exponent - 96); // no bound may be larger
}

// ---- The accurate phase

// Against the result, as the function uses it against the midpoint beside that.
static void measure_excess(tally *seen, test_case call) {
    MPFR_DECL_INIT(truth, PRECISION);
    MPFR_DECL_INIT(size, PRECISION);
    const sf64 x = sf64_from_bits(call.a);
    const sf64_estimate midpoint = sf64_midpoint(sf64_exp(x));
    const sf64_wide t = sf64_wide_times(sf64_wide_log2_e(), sf64_exactly(x));
    set_fixed(truth, t);
    mpfr_exp2(truth, truth, MPFR_RNDN);
    set_estimate(size, midpoint);
    mpfr_div(truth, size, truth, MPFR_RNDN);
    mpfr_sub_ui(truth, truth, 1, MPFR_RNDN);
    note_fixed(seen, call, sf64_wide_excess(midpoint, t), truth, 1, -240);

    mpfr_const_log2(truth, MPFR_RNDN);
    mpfr_d_div(truth, double_of(call.a), truth, MPFR_RNDN);
    note_fixed(seen, call, t, truth, 4 + fabs(double_of(call.a)), -244);
}

static void measure_accurate(tally *seen, test_case call) {
    MPFR_DECL_INIT(truth, PRECISION);
    const double x = fabs(double_of(call.a));
    const sf64_fields fields = sf64_split_normalized(sf64_from_double(x), 0);
    if (call.operation == CASES_EXP && x < 709) {
        measure_excess(seen, call);
    } else if (call.operation == CASES_LOG2) {
        true_value(truth, call);
        note_fixed(seen, call, sf64_wide_log2(fields, sf64_binary_log(fields)), truth, 32 + fabs(log2(x)),
                   -244);
    } else if (call.operation == CASES_SIN || call.operation == CASES_COS) {
        const sf64_wide sine = sf64_wide_sine(sf64_exactly_from(0, fields), call.operation - CASES_SIN);
        true_value(truth, call_of(call.operation, bits_of(x), 0));
        note_fixed(seen, call, sine, truth, 1, x < 0.5 ? -242 : -220);
    }
}

// ---- Running

static tally fast, accurate;

// The families' sweeps call these two.
uint64_t check(test_case call) {
    if (is_estimated(call.operation, double_of(call.a), double_of(call.b))) {
        measure_estimate(&fast, call);
        if (one_in(ACCURATE_ONE_IN)) {
            measure_accurate(&accurate, call);
        }
    }
    return 0;
}

void check_known(test_case call, uint64_t expected) {
    (void)expected;
    check(call);
}

static bool print_tally(const char *phase, tally *seen) {
    const bool within = seen->worst < 1;
    if (seen->count > 0) {
        printf("%-5s %-8s %9" PRIu64 " cases, worst error %.2f of its bound, at %a %a%s\n",
               cases_name(seen->worst_call.operation), phase, seen->count, seen->worst,
               double_of(seen->worst_call.a), double_of(seen->worst_call.b), within ? "" : ": WRONG");
    }
    *seen = (tally){0};
    return within;
}

int main(int argc, char **argv) {
    const arguments wanted = read_arguments(argc, argv, 20000, MOST_DRAWS);
    bool within = true;
    for (uint32_t operation = wanted.first; operation < wanted.end && operation < CASES_FMOD; operation++) {
        sweep(operation);
        for (uint64_t i = 0; i < wanted.cases; i++) {
            check(draw(operation));
        }
        within &= fast.count > 0;
        within &= print_tally("fast", &fast);
        within &= print_tally("accurate", &accurate);
    }
    return within ? 0 : 1;
}
