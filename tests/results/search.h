// Finds, with MPFR, results near the midpoint of two doubles. They are the calls that a fast phase must
// doubt, and they show if its error bound is too small.
#ifndef SEARCH_H
#define SEARCH_H

#include <stdbool.h>

#include "../common/test_case.h"

// How far the nearest of a call's true results is from a midpoint, in last places times 2^64.
uint64_t midpoint_distance(test_case call);

// The nearest to a midpoint of the 2^16 calls whose first operand, or second, follows this one's.
test_case hardest_neighbour(test_case call, uint32_t part, bool moves_b);

// For atan2: a point whose angle is within about 2^-50 of a last place from the midpoint beside this call's.
test_case hardest_point(test_case call);

#endif
