// Draws for expm1, log1p, the hyperbolic functions, erf and erfc.
#include "../families.h"

// Where one of them changes its method, or its result overflows, becomes subnormal or stops changing.
test_case draw_threshold(uint32_t operation) {
    static const double thresholds[] = {0x1p-1022,  0x1p-55,    0x1p-53,   0x1p-27, 0x1p-16,     0x1p-8,
                                        1,          2,          6,         20,      27.25,       40,
                                        1024 * LN2, 1025 * LN2, 26.543258, 1024,    1 + 0x1p-17, 0x1p1023};
    const double x = thresholds[random_bits() % COUNT_OF(thresholds)];
    return with_signs(operation, one_in(2) ? beside(x) : bits_of(x * random_real(0.95, 1.05)), 0);
}

// The function that is the inverse of one of these.
static double inverse(uint32_t operation, long double y) {
    switch (operation) {
    case ROW_sf64_expm1:
        return (double)log1pl(y);
    case ROW_sf64_sinh:
        return (double)asinhl(y);
    case ROW_sf64_cosh:
        return (double)acoshl(y);
    case ROW_sf64_tanh:
        return (double)atanhl(y);
    case ROW_sf64_log1p:
        return (double)expm1l(y);
    case ROW_sf64_asinh:
        return (double)sinhl(y);
    case ROW_sf64_acosh:
        return (double)coshl(y);
    default:
        return (double)tanhl(y);
    }
}

// The argument of the exponential or the logarithm is at the centre or the edge of a table's row.
test_case draw_step_edge(uint32_t operation) {
    if (is_listed(operation, "areas")) {
        const double t = log(ldexp(1 + random_between(0, 2048) / 2048.0, (int)random_up_to(3)));
        const double x = inverse(operation, (one_in(2) ? t : -t) / (operation == ROW_sf64_atanh ? 2 : 1));
        return call_of(operation, beside(x), 0);
    }
    const double t = (double)random_up_to(one_in(2) ? 8 : 17) * (LN2 / 128);
    return with_signs(operation, beside(operation == ROW_sf64_tanh ? t / 2 : t), 0);
}

// The polynomials' errors are greatest at the edges of their segments.
test_case draw_segment_edge(uint32_t operation) {
    const double x =
        operation == ROW_sf64_erf ? sqrt(random_between(1, 36)) : 56 / (random_between(1, 6) + 1.625) - 6.5;
    return with_signs(operation, beside(x), 0);
}

// The x from 0 to 6 that has this erfc, by bisection.
static double inverse_erfc(long double y) {
    long double x = 3;
    for (int i = 1; i < 56; i++) {
        x += ldexpl(erfcl(x) > y ? 3 : -3, -i);
    }
    return (double)x;
}

// Results beside a power of two, where the last place changes, and near-ties where a function is nearly flat.
test_case draw_from_result(uint32_t operation) {
    const long double gap = ((long double)random_up_to(one_in(2) ? 4 : 36) + 0.5L) * 0x1p-53L;
    const long double power = ldexpl(1, -random_between(0, 53));
    if (operation == ROW_sf64_erfc && one_in(2)) {
        return with_signs(operation, beside((double)gap * sqrt(PI) / (one_in(2) ? 1 : 2)), 0);
    }
    if (is_listed(operation, "erf erfc")) {
        return with_signs(operation, beside(inverse_erfc(one_in(2) ? gap : power)), 0);
    }
    const long double near_one = operation == ROW_sf64_cosh ? 1 + 2 * gap : gap - 1;
    const long double y = one_in(2) ? near_one : one_in(2) ? power : 1 / power;
    const double x = inverse(operation, y);
    return isfinite(x) ? call_of(operation, beside(x), 0) : draw_threshold(operation);
}
