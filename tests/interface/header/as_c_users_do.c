// Uses that only some levels of optimisation break: a buffer of doubles, a pointer to a function, a caller
// for another processor, and constants in braces.
#include "sf64.h"
#include <stdio.h>

static const sf64 tenth = SF64_CONSTANT(0x3FB99999U, 0x9999999AU);
static const sf64 named = {.lo = 0x9999999AU, .hi = 0x3FB99999U};

// Braces with a 0 clear every word, whatever the stack held.
static bool braces_work(void) {
    const sf64 zero = {.lo = 0};
    const sf64_complex origin = {0};
    const sf64_complex z = {SF64_CONSTANT(0x3FB99999U, 0x9999999AU), named};
    return (zero.lo | zero.hi | origin.im.lo | origin.im.hi) == 0U && sf64_eq(z.re, tenth) &&
           sf64_eq(z.im, tenth);
}

static double double_in_place(double *number, sf64 *same) {
    *number = 1.5;
    *same = sf64_add(*same, *same);
    return *number;
}

static uint32_t high_word_after_store(double *number, sf64 *same) {
    same->hi = 0U;
    *number = 1;
    return same->hi;
}

static inline sf64 apply(sf64 (*operation)(sf64, sf64), sf64 x) { return operation(x, x); }

#if defined(__GNUC__) && defined(__x86_64__)
__attribute__((target("arch=nocona")))
#endif
static sf64
square_elsewhere(sf64 x) {
    return sf64_mul(x, x);
}

// Through these the compiler cannot see that the two pointers are one.
static double (*volatile doubler)(double *, sf64 *) = double_in_place;
static uint32_t (*volatile reader)(double *, sf64 *) = high_word_after_store;

int main(void) {
    double buffer[1];
    const double doubled = doubler(buffer, (sf64 *)buffer);
    const uint32_t high = reader(buffer, (sf64 *)buffer);
    const double sum = sf64_to_double(apply(sf64_add, tenth));
    const double square = sf64_to_double(square_elsewhere(sf64_from_i32(3)));
    printf("%g %08lx %g %g\n", doubled, (unsigned long)high, sum, square);
    return doubled == 3 && high == 0x3FF00000U && sum == (double)0.2 && square == 9 && braces_work() ? 0 : 1;
}
