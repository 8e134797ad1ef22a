// Sweeps whose results are known, so that no judge's tolerance hides a fault.
#include "../families.h"

static void check_equal(uint32_t operation, double a, double b, double result) {
    check_known(call_of(operation, bits_of(a), bits_of(b)), canonical(result));
}

// The cases of C's Annex F that give a finite number, and the poles. sized.c has the judge decide the rest.
void sweep_annex_f(uint32_t operation) {
    static const struct {
        const char *names;
        double a, b, result;
    } rules[] = {
        {"exp exp2 exp10", 0, 0, 1},
        {"exp exp2 exp10", -0.0, 0, 1},
        {"exp exp2 exp10", -INFINITY, 0, 0},
        {"log log2 log10", 1, 0, 0},
        {"log log2 log10", 0, 0, -INFINITY},
        {"log log2 log10", -0.0, 0, -INFINITY},
        {"sin", -0.0, 0, -0.0},
        {"cos", -0.0, 0, 1},
        {"tan asin", -0.0, 0, -0.0},
        {"asin", -1, 0, -PI / 2},
        {"acos", 1, 0, 0},
        {"acos", -1, 0, PI},
        {"atan atan2", -0.0, 0, -0.0},
        {"atan atan2", -INFINITY, 0, -PI / 2},
        {"atan2", 0, -0.0, PI},
        {"atan2", -0.0, -1, -PI},
        {"atan2", 1, -0.0, PI / 2},
        {"atan2", -1, INFINITY, -0.0},
        {"atan2", 1, -INFINITY, PI},
        {"atan2", INFINITY, INFINITY, PI / 4},
        {"atan2", -INFINITY, -INFINITY, -0x1.2d97c7f3321d2p+1},
        {"pow", 1, NAN, 1},
        {"pow", NAN, -0.0, 1},
        {"pow", -1, -INFINITY, 1},
        {"pow", -0.0, -3, -INFINITY},
        {"pow", -0.0, -2.5, INFINITY},
        {"pow", -0.0, 3, -0.0},
        {"pow", -0.0, 0.5, 0},
        {"pow", -0.5, INFINITY, 0},
        {"pow", -2, -INFINITY, 0},
        {"pow", -INFINITY, -3, -0.0},
        {"pow", -INFINITY, -0.5, 0},
        {"expm1 log1p cbrt sinh tanh asinh atanh erf", -0.0, 0, -0.0},
        {"log1p atanh", -1, 0, -INFINITY},
        {"acosh", 1, 0, 0},
        {"exp10", 23, 0, 1e23}, // a tie
        {"expm1 tanh erf", -INFINITY, 0, -1},
        {"cosh erfc", -0.0, 0, 1},
        {"erfc", -INFINITY, 0, 2},
        {"rsqrt erfc", INFINITY, 0, 0},
        {"rsqrt", -0.0, 0, -INFINITY},
        {"hypot", NAN, -INFINITY, INFINITY},
        {"hypot", -3, -0.0, 3},
        {"fmod remainder", -0.0, 1, -0.0},
        {"fmod remainder", -6, 3, -0.0},
        {"fmod remainder", -3, INFINITY, -3},
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if (is_listed(operation, rules[i].names)) {
            check_equal(operation, rules[i].a, rules[i].b, rules[i].result);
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
    for (int n = 0; is_listed(operation, "exp10 log10") && n <= 22; n++) {
        const bool is_logarithm = operation == ROW_sf64_log10;
        check_equal(operation, is_logarithm ? power_of_ten : n, 0, is_logarithm ? n : power_of_ten);
        power_of_ten *= 10;
    }
    for (int n = -1074; operation == ROW_sf64_log2 && n <= 1023; n++) {
        check_equal(operation, ldexp(1, n), 0, n);
    }
    for (int n = -1080; operation == ROW_sf64_exp2 && n <= 1030; n++) {
        check_equal(operation, n, 0, rounded_once(1, n));
    }
}

// Also with x negative, and four near misses that must not be taken for exact.
static void check_power(double x, double y, double result) {
    check_equal(ROW_sf64_pow, x, y, result);
    check_equal(ROW_sf64_pow, -x, y, y != rint(y) ? NAN : fmod(y, 2) == 0 ? result : -result);
    check_call(call_of(ROW_sf64_pow, beside(x), bits_of(y)));
    check_call(call_of(ROW_sf64_pow, bits_of(x), beside(y)));
    check_call(call_of(ROW_sf64_pow, bits_of(2 * x), bits_of(y)));
    check_call(call_of(ROW_sf64_pow, bits_of(x), bits_of(-y)));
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
    check_equal(ROW_sf64_pow, x, 1, x);
    check_equal(ROW_sf64_pow, x, 2, x * x);
    check_equal(ROW_sf64_pow, x, -1, 1 / x);
    check_equal(ROW_sf64_pow, x, 0.5, sqrt(x));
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
        check_call(call_of(operation, beside(y), x));
    }
}
