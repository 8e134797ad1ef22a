// Cases for sincos, sinpi and cospi.
#include "../families.h"

// sin(pi x + quarter_turns * pi / 2), which few C libraries have. The reduction is exact.
long double reference_half_turns(long double x, int quarter_turns) {
    if (!isfinite(x)) {
        return NAN;
    }
    const long double half_turns = fmodl(x, 2);
    const long double quarters = roundl(2 * half_turns);
    const long double rest = half_turns - quarters / 2;
    const int quadrant = ((int)quarters + quarter_turns + 4) % 4;
    if (rest == 0 && quadrant % 2 == 0) {
        return quarter_turns == 0 ? copysignl(0, x) : 0;
    }
    const long double angle = rest * ((long double)PI + PI_TAIL);
    return (quadrant < 2 ? 1 : -1) * (quadrant % 2 == 0 ? sinl(angle) : cosl(angle));
}

// Odd multiples of each power of two from 1/4 up, and their neighbours.
void sweep_quarter_turns(uint32_t operation) {
    for (int place = -2; place <= 56; place++) {
        for (uint64_t i = 0; i < 32; i++) {
            const double x = ldexp((double)((i < 8 ? 2 * i : random_up_to(53)) | 1), place);
            for (uint64_t bits = bits_of(x) - 1; bits <= bits_of(x) + 1; bits++) {
                check_call(call_of(operation, bits, 0));
                check_call(call_of(operation, bits | SIGN_BIT, 0));
            }
        }
    }
}

// At any distance from a multiple of 1/4 or 1/6, or so small that the sine is subnormal.
test_case draw_half_turns(uint32_t operation) {
    const double multiple = (double)random_up_to(one_in(2) ? 4 : 50) / (one_in(4) ? 6 : 4);
    const double x =
        one_in(8) ? random_sized(-1074, -1020) : multiple + (one_in(2) ? 1 : -1) * random_sized(-70, -2);
    return with_signs(operation, beside(x), 0);
}

// An angle whose sine or cosine nearly ties.
test_case draw_doubtful_angle(uint32_t operation) {
    const test_case tie = one_in(2) ? draw_cubic_tie(ROW_sf64_sin) : draw_flat_tie(ROW_sf64_cos);
    return call_of(operation, tie.a, 0);
}
