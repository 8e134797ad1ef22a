// A judge makes lists whose totals it knows: judge_fma.c without any package, and judge_mpfr.c with MPFR.
#ifndef JUDGE_H
#define JUDGE_H

#include "terms.h"

enum { MODES = 5 };

// Gives the total in each mode. Returns false if it cannot. The last `uncancelled` terms are what is left
// when the others have cancelled each other, and `count` if they do not.
bool judge(const term *terms, size_t count, size_t uncancelled, sf64 totals[MODES]);

#endif
