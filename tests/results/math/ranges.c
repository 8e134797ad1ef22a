// Draws from the places where a function's method is likely to change.
#include "../families.h"

static bool is_circular(uint32_t operation) { return is_listed(operation, "circular sincos"); }
static bool is_sine_inverse(uint32_t operation) { return is_listed(operation, "asin acos"); }

// x to a power that keeps the result between about 2^-1100 and 2^1100, and is sometimes whole.
test_case power_of(uint64_t x) {
    const double y = (one_in(2) ? random_real(0, 1100) : random_sized(-60, 9)) / log2(double_of(x));
    return with_signs(ROW_sf64_pow, x, bits_of(one_in(4) ? rint(y) : y));
}

// Results that are subnormal, or about to overflow, become subnormal, or vanish.
test_case draw_near_limit(uint32_t operation) {
    static const double limits[] = {1024, 1023, -1022, -1023, -1074, -1075};
    const double power = one_in(2) ? limits[random_bits() % COUNT_OF(limits)] : random_real(-1077, -1020);
    if (operation == ROW_sf64_atan2) {
        const double x = random_sized(0, 1023);
        return with_signs(operation, beside(x * 0x1p-600 * exp2(600 - fabs(power))), bits_of(x));
    }
    if (operation == ROW_sf64_pow) {
        const double x =
            one_in(2) ? random_sized(-1074, 1023) : 1 + random_sized(-52, 0) * random_real(-0.5, 1);
        return call_of(operation, bits_of(x), beside(power / log2(x)));
    }
    const double unit = operation == ROW_sf64_exp ? LN2 : operation == ROW_sf64_exp10 ? log10(2) : 1;
    return call_of(operation, beside(power * unit), 0);
}

// Also operands that are nearly equal, and those whose sqrt(1 - x^2) is near a power of two.
test_case draw_near_one(uint32_t operation) {
    const uint64_t steps = random_up_to(52);
    const uint64_t x = is_sine_inverse(operation) || one_in(2) ? bits_of(1) - steps : bits_of(1) + steps;
    if (is_sine_inverse(operation) && one_in(2)) {
        return with_signs(operation, beside(sqrt(1 - ldexp(1, -random_between(1, 53)))), 0);
    }
    if (operation == ROW_sf64_pow) {
        return power_of(x);
    }
    const double scale = operation == ROW_sf64_atan2 ? random_sized(-1074, 1023) : 1;
    return with_signs(operation, bits_of(double_of(x) * scale), bits_of(scale));
}

// A multiple of 1/32 to 1/1024, or of 1/16384, from 0 to 1: the centre or the edge of a table's row.
static double random_row(void) {
    const int rows = one_in(8) ? 16384 : 32 << random_between(0, 5);
    return (double)random_between(0, rows) / rows;
}

// A number of `width` whole bits and a row, in units of 1 or of `unit`.
static double periodic_edge(int width, double unit) {
    const double whole = (double)random_up_to(width);
    return (whole + random_row()) * (one_in(2) ? 1 : unit);
}

// A row, its reciprocal, or a row of a second table after a short reciprocal from the first.
static double logarithm_edge(void) {
    const int exponent = one_in(2) ? random_between(-1, 0) : random_between(-1074, 1023);
    if (one_in(4)) {
        const double product = 1 + random_between(-40, 40) / 2048.0;
        return ldexp(product * 512 / random_between(256, 512), exponent);
    }
    const double significand = 1 + random_row();
    return ldexp(one_in(4) ? 2 / significand : significand, exponent);
}

// The sine or cosine is a row, or its square is, or the angle, or its tangent.
static double sine_edge(void) {
    const double row = random_row();
    const double x = one_in(2) ? row : one_in(2) ? sqrt(row) : sin(one_in(2) ? row : atan(row));
    return one_in(2) ? x : sqrt(1 - x * x);
}

static double slope_edge(void) {
    const double slope = one_in(4) ? tan(random_row()) : random_row();
    return one_in(2) ? slope : 1 / slope;
}

test_case draw_table_edge(uint32_t operation) {
    if (is_listed(operation, "exp exp2")) {
        return with_signs(operation, beside(periodic_edge(10, operation == ROW_sf64_exp ? LN2 : 1)), 0);
    }
    if (is_circular(operation)) {
        return with_signs(operation, beside(periodic_edge(20, PI / 2)), 0);
    }
    if (is_sine_inverse(operation)) {
        return with_signs(operation, beside(sine_edge()), 0);
    }
    if (operation == ROW_sf64_atan || operation == ROW_sf64_atan2) {
        const double run = operation == ROW_sf64_atan2 ? random_sized(-40, 40) : 1;
        return with_signs(operation, beside(run * slope_edge()), bits_of(run));
    }
    const uint64_t x = beside(logarithm_edge());
    if (operation == ROW_sf64_pow && one_in(2)) {
        return with_signs(operation, x, beside(periodic_edge(10, 1) / log2(double_of(x))));
    }
    return operation == ROW_sf64_pow ? power_of(x) : with_signs(operation, x, 0);
}

// Results beside a power of two, where the last place changes.
test_case draw_round_result(uint32_t operation) {
    const double result =
        ldexp(one_in(2) ? 1 : -1, one_in(2) ? random_between(-2, 1) : random_between(-54, 9));
    const double whole = random_between(-1075, 1024);
    const double other = random_sized(-20, 20);
    const double turns = PI * (double)random_up_to(3);
    switch (operation) {
    case ROW_sf64_exp:
        return call_of(operation, beside(whole * LN2), 0);
    case ROW_sf64_exp2:
        return call_of(operation, beside(whole), 0);
    case ROW_sf64_log:
        return call_of(operation, beside(exp(result)), 0);
    case ROW_sf64_log2:
        return call_of(operation, beside(exp2(result)), 0);
    case ROW_sf64_log10:
        return call_of(operation, beside(pow(10, one_in(2) ? result : rint(whole * 0.3))), 0);
    case ROW_sf64_sin:
        return call_of(operation, beside(turns + asin(fmax(-1, fmin(result, 1)))), 0);
    case ROW_sf64_cos:
        return call_of(operation, beside(turns + acos(fmax(-1, fmin(result, 1)))), 0);
    case ROW_sf64_tan:
        return call_of(operation, beside(turns + atan(one_in(2) ? result : 1 / result)), 0);
    case ROW_sf64_asin:
        return call_of(operation, beside(sin(result)), 0);
    case ROW_sf64_acos:
        return call_of(operation, beside(cos(result)), 0);
    case ROW_sf64_atan:
        return call_of(operation, beside(tan(result)), 0);
    case ROW_sf64_atan2:
        return call_of(operation, beside(other * sin(result)), bits_of(other * cos(result)));
    default:
        return call_of(operation, bits_of(other), beside(whole / log2(other)));
    }
}

// Near a multiple of a quarter of pi, or of half the divisor. A short divisor makes exact zeros and ties.
test_case draw_near_multiple(uint32_t operation) {
    const double multiple = (double)random_up_to(53);
    if (is_circular(operation)) {
        return with_signs(operation, beside(fma(multiple, PI / 4, multiple * (PI_TAIL / 4))), 0);
    }
    const int exponent = one_in(4) ? random_between(-1074, -1020) : random_between(-1074, 1023);
    const double divisor = ldexp((double)(random_up_to(53) | 1), exponent);
    return with_signs(operation, beside(multiple / 2 * divisor), bits_of(divisor));
}

// Near misses of the series' ties.
test_case start_near_one(uint32_t operation) {
    return call_of(operation, bits_of(1) + (random_bits() >> 39) - BIT(24), 0);
}

// A power's error grows with its logarithm, and most for x near 1.
test_case start_power_near_one(uint32_t operation) {
    const uint64_t x = bits_of(1) + (random_bits() >> 17) - BIT(46);
    return call_of(operation, x, bits_of(random_between(-1000, 1000) / log2(double_of(x))));
}
