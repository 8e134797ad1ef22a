// Takes every total from sf64_acc, for tests of other code where there is no MPFR.
#include "judge.h"

bool judge(const term *terms, size_t count, size_t uncancelled, sf64 totals[MODES]) {
    (void)uncancelled;
    sf64_acc s;
    sf64_acc_clear(&s);
    for (size_t i = 0; i < count; i++) {
        add_term(&s, terms[i]);
    }
    for (uint32_t mode = 0; mode < MODES; mode++) {
        totals[mode] = sf64_acc_round_r(&s, mode);
    }
    return true;
}
