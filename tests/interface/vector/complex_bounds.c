// The complex functions that have an error bound, against GNU MPC: each part of each result is within the
// bound, overflows only if the true part does, and is the same zero, infinity or NaN. The bound of pow is
// on the error as a whole.
#include <complex.h>
#include <float.h>
#include <mpc.h>
#include <string.h>

#include "sf64_vector.h"

#include "../../common/count.h"
#include "../../results/numbers.h"

static sf64_complex real(sf64 x) { return sf64_complex_of(x, sf64_zero()); }
static sf64_complex our_abs(sf64_complex z) { return real(sf64_complex_abs(z)); }

static int true_abs(mpc_ptr result, mpc_srcptr z, mpc_rnd_t mode) {
    mpc_set_ui(result, 0, mode);
    return mpc_abs(mpc_realref(result), z, MPFR_RNDN);
}

typedef struct Function {
    const char *name;
    double bound;                       // in units in the last place
    sf64_complex (*ours)(sf64_complex); // NULL for division
    int (*truth)(mpc_ptr, mpc_srcptr, mpc_rnd_t);
} Function;

static const Function functions[] = {{"div", 2.6, NULL, NULL},
                                     {"abs", 1.0, our_abs, true_abs},
                                     {"sqrt", 3.0, sf64_complex_sqrt, mpc_sqrt},
                                     {"exp", 5.0, sf64_complex_exp, mpc_exp},
                                     {"log", 4.0, sf64_complex_log, mpc_log}};

static const double power_bound = 6;

static sf64 random_number(int least, int most) {
    const uint64_t fraction = random_bits() % 2 != 0 ? random_bits() : random_pattern();
    return sf64_from_bits(random_sign() | number(random_between(least, most), fraction));
}

static sf64 nudged(sf64 x) { return sf64_from_bits(sf64_to_bits(x) + (uint64_t)random_between(-2, 2)); }

static sf64_complex random_complex(void) {
    const int exponent = random_between(-52, 2046);
    const sf64_complex moderate = sf64_complex_of(random_number(1020, 1026), random_number(1020, 1026));
    const sf64_complex unit = sf64_complex_polar(sf64_one(), random_number(990, 1025));
    switch (random_between(0, 6)) {
    case 0:
        return sf64_complex_of(random_number(-52, 2046), random_number(-52, 2046));
    case 1:
        return sf64_complex_of(random_number(exponent - 3, exponent), random_number(exponent - 40, exponent));
    case 2: // on the unit circle, where log cancels
        return sf64_complex_of(nudged(unit.re), nudged(unit.im));
    case 3: // where abs overflows
        return sf64_complex_mul_scalar(sf64_complex_of(nudged(unit.re), unit.im), sf64_largest());
    case 4: // where exp overflows and underflows
        return sf64_complex_of(random_number(1032, 1033), random_number(-52, 1100));
    case 5:
        return sf64_complex_of(random_number(1030, 1032), moderate.im);
    default:
        return moderate;
    }
}

// Often a multiple of the divisor, so that one part cancels, or the other is at the edge of the range.
static sf64_complex random_dividend(sf64_complex divisor) {
    const sf64_complex multiple = sf64_complex_mul_scalar(divisor, random_number(-52, 2046));
    const sf64_complex largest = sf64_complex_mul_scalar(divisor, sf64_largest());
    const int choice = random_between(0, 3);
    return choice == 0   ? multiple
           : choice == 1 ? sf64_complex_of(nudged(largest.re), largest.im)
                         : random_complex();
}

static double error_in_ulps(sf64 result, mpfr_srcptr truth) {
    const double ours = sf64_to_double(result);
    const double nearest = mpfr_get_d(truth, MPFR_RNDN);
    if (isnan(nearest)) {
        return sf64_to_bits(result) == sf64_to_bits(sf64_nan()) ? 0 : INFINITY;
    }
    if (!mpfr_regular_p(truth) || !isfinite(ours)) {
        return bits_of(ours) == bits_of(nearest) ? 0 : INFINITY;
    }
    MPFR_DECL_INIT(error, 64);
    mpfr_sub_d(error, truth, ours, MPFR_RNDN);
    const long last_place = mpfr_get_exp(truth) - 53;
    mpfr_div_2si(error, error, last_place < -1074 ? -1074 : last_place, MPFR_RNDN);
    return fabs(mpfr_get_d(error, MPFR_RNDN));
}

static bool is_finite(sf64_complex z) { return sf64_isfinite(z.re) && sf64_isfinite(z.im); }

// Annex G leaves open these signs of results that are zero or infinite.
static void drop_free_signs(const Function *function, sf64_complex z, sf64_complex *ours, mpc_ptr truth) {
    if (function->ours == NULL ? mpfr_zero_p(mpc_imagref(truth)) : !sf64_isfinite(z.im) && sf64_isinf(z.re)) {
        ours->im = sf64_abs(ours->im);
        mpfr_abs(mpc_imagref(truth), mpc_imagref(truth), MPFR_RNDN);
    }
    if (mpfr_zero_p(mpc_realref(truth)) && (function->ours == NULL || !is_finite(z))) {
        ours->re = sf64_abs(ours->re);
        mpfr_abs(mpc_realref(truth), mpc_realref(truth), MPFR_RNDN);
    }
}

static double error_of(const Function *function, sf64_complex z, sf64_complex w) {
    mpc_t x, y, truth;
    mpc_init2(x, 53);
    mpc_init2(y, 53);
    mpc_init2(truth, 80);
    mpc_set_d_d(x, sf64_to_double(z.re), sf64_to_double(z.im), MPC_RNDNN);
    mpc_set_d_d(y, sf64_to_double(w.re), sf64_to_double(w.im), MPC_RNDNN);
    sf64_complex ours = function->ours != NULL ? function->ours(z) : sf64_complex_div(z, w);
    (void)(function->ours != NULL ? function->truth(truth, x, MPC_RNDNN) : mpc_div(truth, x, y, MPC_RNDNN));
    drop_free_signs(function, z, &ours, truth);
    const double error =
        fmax(error_in_ulps(ours.re, mpc_realref(truth)), error_in_ulps(ours.im, mpc_imagref(truth)));
    if (error > function->bound) {
        mpfr_printf("%s of %a %a (and %a %a) gives %a %a, not %.17Ra %.17Ra\n", function->name,
                    sf64_to_double(z.re), sf64_to_double(z.im), sf64_to_double(w.re), sf64_to_double(w.im),
                    sf64_to_double(ours.re), sf64_to_double(ours.im), mpc_realref(truth), mpc_imagref(truth));
    }
    mpc_clear(x);
    mpc_clear(y);
    mpc_clear(truth);
    return error;
}

static const double edges[] = {0, DBL_MIN *DBL_EPSILON, 1, 3, DBL_MAX, INFINITY, NAN};
enum { SIGNED_EDGES = 2 * COUNT_OF(edges), EDGE_PAIRS = SIGNED_EDGES * SIGNED_EDGES };

static sf64 edge(uint32_t i) { return sf64_from_double(i % 2 != 0 ? -edges[i / 2] : edges[i / 2]); }
static sf64_complex edge_pair(uint32_t i) {
    return sf64_complex_of(edge(i % SIGNED_EDGES), edge(i / SIGNED_EDGES));
}

static double worst_error(const Function *function, uint64_t count) {
    const bool divides = function->ours == NULL;
    double worst = 0;
    for (uint32_t i = 0; i < (divides ? EDGE_PAIRS : 1u) * EDGE_PAIRS; i++) {
        worst = fmax(worst, error_of(function, edge_pair(i % EDGE_PAIRS), edge_pair(i / EDGE_PAIRS)));
    }
    for (uint64_t i = 0; i < count && worst <= function->bound; i++) {
        const sf64_complex w = random_complex();
        worst = fmax(worst, error_of(function, divides ? random_dividend(w) : w, w));
    }
    return worst;
}

// std::pow has no name in C, so complex_pow.cpp gives it these.
sf64_complex std_pow(sf64_complex z, sf64_complex w);
sf64_complex std_pow_int(sf64_complex z, int n);

static double complex native(sf64_complex z) {
    double complex same;
    memcpy(&same, &z, sizeof same);
    return same;
}

// The size of the error, in units of (1 + |w| + |w * log(z)|) * 2^-52 times that of the true power. A power
// that is out of range, or whose angle is lost, counts as 0.
static double power_error(sf64_complex z, sf64_complex w, sf64_complex ours) {
    const double complex base = native(z);
    const double complex exponent = native(w);
    const double complex logarithm = exponent * clog(base);
    if (!(creal(logarithm) > -708 && creal(logarithm) < 709.78 && fabs(cimag(logarithm)) < 1e12)) {
        return 0;
    }
    mpc_t x, y;
    mpc_init2(x, 128);
    mpc_init2(y, 128);
    mpc_set_dc(x, base, MPC_RNDNN);
    mpc_set_dc(y, exponent, MPC_RNDNN);
    mpc_pow(x, x, y, MPC_RNDNN);
    mpc_set_d_d(y, sf64_to_double(ours.re), sf64_to_double(ours.im), MPC_RNDNN);
    mpc_sub(y, y, x, MPC_RNDNN);
    mpc_div(y, y, x, MPC_RNDNN);
    const double relative = is_finite(ours) ? cabs(mpc_get_dc(y, MPC_RNDNN)) : INFINITY;
    mpc_clear(x);
    mpc_clear(y);
    return relative / DBL_EPSILON / (1 + cabs(exponent) + cabs(logarithm));
}

// Small exponents suit any base, and large ones those near the unit circle.
static double worst_power_error(uint64_t count) {
    double worst = 0;
    for (uint64_t i = 0; i < count; i++) {
        const sf64_complex any = random_complex();
        const sf64_complex z = i % 5 == 0 ? real(any.re) : any;
        const int most = random_between(1020, 1050);
        const sf64_complex w = sf64_complex_of(random_number(1010, most), random_number(1010, most));
        const int n = sf64_to_i32(w.re);
        const sf64_complex exponents[] = {w, real(w.re), real(sf64_from_i32(n)), real(sf64_from_double(0.5))};
        const sf64_complex exponent = exponents[i % COUNT_OF(exponents)];
        worst = fmax(worst, power_error(z, exponent, std_pow(z, exponent)));
        worst = fmax(worst, power_error(z, real(sf64_from_i32(n)), std_pow_int(z, n)));
    }
    return worst;
}

int main(int argc, char **argv) {
    const uint64_t count = count_argument(argc, argv, 200000, UINT64_MAX / 2);
    bool failed = false;
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        const double worst = worst_error(&functions[i], count);
        printf("%-4s at most %.3f ulp; the bound is %.1f\n", functions[i].name, worst, functions[i].bound);
        failed |= worst > functions[i].bound;
    }
    const double worst = worst_power_error(count / 10);
    printf("pow  at most %.3f of its units; the bound is %.1f\n", worst, power_bound);
    return failed || worst > power_bound;
}
