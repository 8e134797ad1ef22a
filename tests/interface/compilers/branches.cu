// Branches on every predicate, against variables and constants, and on the bits of rounded results.
// Assembling this file is the test: a branch on the header's inline PTX is what can crash ptxas.
#include "sf64.h"

#define LOOP_WHILE(name, T, condition)                                                                       \
    __global__ void name(T *values) {                                                                        \
        T x = values[0];                                                                                     \
        const T y = values[1];                                                                               \
        while (condition) {                                                                                  \
            x = x * y;                                                                                       \
        }                                                                                                    \
        values[2] = x;                                                                                       \
    }

#define LOOPS(name, condition)                                                                               \
    LOOP_WHILE(name##_packed, sf64, condition) LOOP_WHILE(name##_unpacked, sf64_unp, !(condition))

LOOPS(infinite, isinf(x))
LOOPS(not_a_number, isnan(x))
LOOPS(finite, isfinite(x))
LOOPS(normal_number, isnormal(x))
LOOPS(negative, signbit(x))
LOOPS(zero, sf64_iszero(sf64(x)))
LOOPS(unordered, isunordered(x, y))
LOOPS(ordered, sf64_total_order(sf64(x), sf64_one()))
LOOPS(equal, x == y)
LOOPS(equal_to_constant, x == 3)
LOOPS(less_than_constant, x < 3)
LOOPS(at_most_constant, x <= 3)
LOOPS(odd, (sf64_rint(sf64(x)).lo & 1u) != 0u)
LOOPS(rounds_to_zero, sf64_to_i32_r(sf64(x), SF64_ROUND_NEAREST) == 0)
