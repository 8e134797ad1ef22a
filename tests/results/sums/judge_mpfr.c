// Knows every total, from MPFR.
#include "judge.h"

#include <mpfr.h>

enum { ALL_BITS = 4400 }; // so that nothing rounds

// The mode only decides the sign of a zero.
static void add_up(mpfr_t total, const term *terms, size_t count, mpfr_rnd_t mode) {
    MPFR_DECL_INIT(product, 106);
    mpfr_set_zero(total, mode == MPFR_RNDD || count == 0 ? 1 : -1);
    for (size_t i = 0; i < count; i++) {
        mpfr_set_d(product, sf64_to_double(terms[i].a), mode);
        mpfr_mul_d(product, product, sf64_to_double(terms[i].b), mode);
        mpfr_add(total, total, product, mode);
    }
}

static sf64 rounded(mpfr_t x, mpfr_rnd_t mode) {
    return mpfr_nan_p(x) ? sf64_nan() : sf64_from_double(mpfr_get_d(x, mode));
}

bool judge(const term *terms, size_t count, size_t uncancelled, sf64 totals[MODES]) {
    (void)uncancelled;
    MPFR_DECL_INIT(total, ALL_BITS);
    add_up(total, terms, count, MPFR_RNDD);
    totals[SF64_ROUND_DOWN] = rounded(total, MPFR_RNDD);
    add_up(total, terms, count, MPFR_RNDN);
    totals[SF64_ROUND_NEAREST] = rounded(total, MPFR_RNDN);
    totals[SF64_ROUND_UP] = rounded(total, MPFR_RNDU);
    totals[SF64_ROUND_ZERO] = rounded(total, MPFR_RNDZ);

    // A nudge away from zero, far below the last bit of any term, moves only a tie.
    if (mpfr_regular_p(total)) {
        MPFR_DECL_INIT(nudge, 2);
        mpfr_set_si_2exp(nudge, mpfr_signbit(total) ? -1 : 1, -2150, MPFR_RNDN);
        mpfr_add(total, total, nudge, MPFR_RNDN);
    }
    totals[SF64_ROUND_NEAREST_AWAY] = rounded(total, MPFR_RNDN);
    return true;
}
