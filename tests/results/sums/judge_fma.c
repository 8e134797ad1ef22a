// Knows the total of a product and a value, and of any terms that are all zeros or include a nonfinite one.
#include "judge.h"

static bool is_finite(term t) { return sf64_isfinite(t.a) && sf64_isfinite(t.b); }
static bool is_zero(term t) { return is_finite(t) && (sf64_iszero(t.a) || sf64_iszero(t.b)); }

bool judge(const term *terms, size_t count, size_t uncancelled, sf64 totals[MODES]) {
    size_t zeros = 0;
    size_t finite = 0;
    for (size_t i = 0; i < count; i++) {
        zeros += is_zero(terms[i]);
        finite += is_finite(terms[i]);
    }
    const bool is_special = count > 0 && (zeros == count || finite < count);
    if (!is_special && (uncancelled != 2 || !is_value(terms[count - 1]) || is_zero(terms[count - 1]))) {
        return false;
    }
    for (uint32_t mode = 0; mode < MODES; mode++) {
        if (!is_special) {
            totals[mode] = sf64_fma_r(terms[count - 2].a, terms[count - 2].b, terms[count - 1].a, mode);
            continue;
        }
        totals[mode] = mode == SF64_ROUND_DOWN ? sf64_zero() : sf64_neg(sf64_zero()); // changes no term
        for (size_t i = 0; i < count; i++) {
            if (zeros == count || !is_finite(terms[i])) {
                totals[mode] = sf64_fma_r(terms[i].a, terms[i].b, totals[mode], mode);
            }
        }
    }
    return true;
}
