// Sweeps whose results are known, so that no judge's tolerance hides a fault.
#include "families.h"

static void check_equal(uint32_t operation, double a, double b, double result) {
    check_known(call_of(operation, bits_of(a), bits_of(b)), isnan(result) ? CANONICAL_NAN : bits_of(result));
}

// The cases of C's Annex F that give a finite number, and the poles. sweeps.c has the judge decide the rest.
void sweep_annex_f(uint32_t operation) {
    static const struct {
        uint32_t first, last;
        double a, b, result;
    } rules[] = {
        {CASES_EXP, CASES_EXP2, 0, 0, 1},
        {CASES_EXP, CASES_EXP2, -0.0, 0, 1},
        {CASES_EXP, CASES_EXP2, -INFINITY, 0, 0},
        {CASES_LOG, CASES_LOG10, 1, 0, 0},
        {CASES_LOG, CASES_LOG10, 0, 0, -INFINITY},
        {CASES_LOG, CASES_LOG10, -0.0, 0, -INFINITY},
        {CASES_SIN, CASES_SIN, -0.0, 0, -0.0},
        {CASES_COS, CASES_COS, -0.0, 0, 1},
        {CASES_TAN, CASES_ASIN, -0.0, 0, -0.0},
        {CASES_ASIN, CASES_ASIN, -1, 0, -PI / 2},
        {CASES_ACOS, CASES_ACOS, 1, 0, 0},
        {CASES_ACOS, CASES_ACOS, -1, 0, PI},
        {CASES_ATAN, CASES_ATAN2, -0.0, 0, -0.0},
        {CASES_ATAN, CASES_ATAN2, -INFINITY, 0, -PI / 2},
        {CASES_ATAN2, CASES_ATAN2, 0, -0.0, PI},
        {CASES_ATAN2, CASES_ATAN2, -0.0, -1, -PI},
        {CASES_ATAN2, CASES_ATAN2, 1, -0.0, PI / 2},
        {CASES_ATAN2, CASES_ATAN2, -1, INFINITY, -0.0},
        {CASES_ATAN2, CASES_ATAN2, 1, -INFINITY, PI},
        {CASES_ATAN2, CASES_ATAN2, INFINITY, INFINITY, PI / 4},
        {CASES_ATAN2, CASES_ATAN2, -INFINITY, -INFINITY, -0x1.2d97c7f3321d2p+1},
        {CASES_POW, CASES_POW, 1, NAN, 1},
        {CASES_POW, CASES_POW, NAN, -0.0, 1},
        {CASES_POW, CASES_POW, -1, -INFINITY, 1},
        {CASES_POW, CASES_POW, -0.0, -3, -INFINITY},
        {CASES_POW, CASES_POW, -0.0, -2.5, INFINITY},
        {CASES_POW, CASES_POW, -0.0, 3, -0.0},
        {CASES_POW, CASES_POW, -0.0, 0.5, 0},
        {CASES_POW, CASES_POW, -0.5, INFINITY, 0},
        {CASES_POW, CASES_POW, -2, -INFINITY, 0},
        {CASES_POW, CASES_POW, -INFINITY, -3, -0.0},
        {CASES_POW, CASES_POW, -INFINITY, -0.5, 0},
        {CASES_FMOD, CASES_REMAINDER, -0.0, 1, -0.0},
        {CASES_FMOD, CASES_REMAINDER, -6, 3, -0.0},
        {CASES_FMOD, CASES_REMAINDER, -3, INFINITY, -3},
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if (operation >= rules[i].first && operation <= rules[i].last) {
            check_equal(operation, rules[i].a, rules[i].b, rules[i].result);
        }
    }
}

void sweep_hard_cases(uint32_t operation) {
    static const struct {
        uint32_t operation;
        uint64_t a, b, result;
    } cases[] = {
#include "hard_cases.inc"
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (cases[i].operation == operation) {
            check_known(call_of(operation, cases[i].a, cases[i].b), cases[i].result);
        }
    }
}

// digits * 2^exponent, rounded once.
static double rounded_once(uint64_t digits, int exponent) {
    const int dropped = -1074 - exponent;
    if (dropped <= 0 || (dropped <= 11 && digits >> dropped >= HIDDEN_BIT)) {
        return ldexp((double)digits, exponent);
    }
    if (dropped > 64) {
        return 0;
    }
    const wide half = (wide)1 << (dropped - 1);
    return double_of((uint64_t)((digits + half - 1 + ((wide)digits >> dropped & 1)) >> dropped));
}

void sweep_exact_logarithms(uint32_t operation) {
    double power_of_ten = 1;
    for (int n = 0; operation == CASES_LOG10 && n <= 22; n++) {
        check_equal(operation, power_of_ten, 0, n);
        power_of_ten *= 10;
    }
    for (int n = -1074; operation == CASES_LOG2 && n <= 1023; n++) {
        check_equal(operation, ldexp(1, n), 0, n);
    }
    for (int n = -1080; operation == CASES_EXP2 && n <= 1030; n++) {
        check_equal(operation, n, 0, rounded_once(1, n));
    }
}

// Also with x negative, and four near misses that must not be taken for exact.
static void check_power(double x, double y, double result) {
    check_equal(CASES_POW, x, y, result);
    check_equal(CASES_POW, -x, y, y != rint(y) ? NAN : fmod(y, 2) == 0 ? result : -result);
    check(call_of(CASES_POW, beside(x), bits_of(y)));
    check(call_of(CASES_POW, bits_of(x), beside(y)));
    check(call_of(CASES_POW, bits_of(2 * x), bits_of(y)));
    check(call_of(CASES_POW, bits_of(x), bits_of(-y)));
}

// (2^n)^y, wherever y can take the result exactly to a limit of the range. 2^-1075 is a tie.
static void sweep_powers_of_two(void) {
    for (int n = -1074; n <= 1023; n++) {
        const int results[] = {-1076, -1075, -1074, -1022, 1023, 1024, n * random_between(-3, 3)};
        for (size_t i = 0; n != 0 && i < COUNT_OF(results); i++) {
            const double y = (double)results[i] / n;
            if (fma(y, n, -results[i]) == 0) {
                check_power(ldexp(1, n), y, rounded_once(1, results[i]));
            }
        }
    }
}

// 0 if it does not fit.
static uint64_t integer_power(uint64_t base, int exponent) {
    wide power = 1;
    for (int i = 0; i < exponent && power <= UINT64_MAX; i++) {
        power *= base;
    }
    return power <= UINT64_MAX ? (uint64_t)power : 0;
}

// With r = odd * 2^scale, (r^degree)^(n / degree) is r^n. The scales take it to the ordinary range, to
// overflow, and among the subnormals, where 2^-1075 as its last bit makes a tie.
static void check_root_power(uint64_t odd, int degree, int n) {
    const uint64_t base = integer_power(odd, degree);
    const uint64_t power = integer_power(odd, n);
    if (base == 0 || base >= BIT(53) || power == 0) {
        return;
    }
    const int scales[] = {random_between(-20, 20), (1024 - ilogb((double)power)) / n, -1075 / n,
                          random_between(-1130, -1075) / n};
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        const double x = ldexp((double)base, scales[i] * degree);
        if (ldexp(x, -scales[i] * degree) == (double)base) {
            check_power(x, (double)n / degree, rounded_once(power, scales[i] * n));
        }
    }
}

// Apart from powers of two, every exact or halfway x^y has this form, with a degree of at most 32 and n of at
// most 34. A power of 54 bits is a tie.
static void sweep_root_powers(void) {
    for (int degree = 1; degree <= 32; degree *= 2) {
        for (int n = 1; n <= 40; n += degree == 1 ? 1 : 2) {
            const double greatest = exp2(fmin(54.0 / n, 53.0 / degree));
            for (int i = 0; i < 8 + 400 / (n * degree); i++) {
                check_root_power(3 + 2 * (uint64_t)i, degree, n);
                check_root_power((uint64_t)(greatest * exp2(random_real(-1.5, 0.5) / n)) | 1, degree, n);
            }
        }
    }
}

// The powers that the hardware rounds correctly too.
static void check_arithmetic_powers(double x) {
    check_equal(CASES_POW, x, 1, x);
    check_equal(CASES_POW, x, 2, x * x);
    check_equal(CASES_POW, x, -1, 1 / x);
    check_equal(CASES_POW, x, 0.5, sqrt(x));
}

// Of any size, with subnormal squares, and near 1, where roots and reciprocals nearly tie.
static void sweep_arithmetic_powers(void) {
    for (uint64_t i = 0; i < 1000; i++) {
        check_arithmetic_powers(random_sized(-1074, 1023));
        check_arithmetic_powers(random_sized(-540, -505));
        check_arithmetic_powers(double_of(bits_of(1) - 500 + i));
    }
}

void sweep_exact_powers(uint32_t operation) {
    (void)operation;
    sweep_powers_of_two();
    sweep_root_powers();
    sweep_arithmetic_powers();
}

// Where y / x is halfway between two subnormals, its arctangent is a little less, and so never rounds up.
void sweep_subnormal_ties(uint32_t operation) {
    for (int i = 0; i < 53 * 40; i++) {
        const int width = 1 + i % 53;
        const uint64_t halves = random_bits() >> (64 - width) | 1;
        const uint64_t factor = random_bits() >> 11 >> width | 1;
        const int scale = random_between(1, 970);
        const double y = ldexp((double)(halves * factor), scale - 1075);
        const uint64_t x = scaled((double)factor, scale);
        const uint64_t sign = random_sign();
        check_known(call_of(operation, bits_of(y) | sign, x), halves / 2 | sign);
        check(call_of(operation, beside(y), x));
    }
}
