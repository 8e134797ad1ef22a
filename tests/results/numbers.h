// Random and constructed numbers, from which host code builds operands.
#ifndef NUMBERS_H
#define NUMBERS_H

#include <assert.h>
#include <math.h>

#include "sf64.h"

#include "../common/cases.h"
#include "../common/test_case.h"

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])
#define BIT(n) (UINT64_C(1) << (n))

enum { BIAS = 1023, TOP_EXPONENT = 2047 };

enum { MOST_DRAWS = 100000000 }; // with more, the random sequence would start again

// The same sequence in every run. random_restart goes to the start of one of 2^32 others.
uint64_t random_bits(void);
void random_restart(uint32_t sequence);

static inline int random_between(int least, int most) {
    const int choices = most - least + 1;
    assert(choices > 0);
    return least + (int)(random_bits() % (uint64_t)choices);
}

static inline uint64_t random_sign(void) { return random_bits() & SIGN_BIT; }

// Long runs of zeros and ones, or random bits.
static inline uint64_t random_pattern(void) {
    const sf64_pair bits = cases_pattern(sf64_pair_of((uint32_t)random_bits(), (uint32_t)random_bits()), 0);
    return join_words(bits.hi, bits.lo);
}

// A positive number from its fields. An exponent outside the field's range gives a subnormal or 2047.
static inline uint64_t number(int exponent, uint64_t fraction) {
    if (exponent < 0) {
        return exponent < -52 ? 1 : (HIDDEN_BIT | (fraction & FRACTION_BITS)) >> -exponent;
    }
    return (uint64_t)(exponent < TOP_EXPONENT ? exponent : TOP_EXPONENT) << 52 | (fraction & FRACTION_BITS);
}

static inline uint64_t scaled(double x, int exponent) { return bits_of(ldexp(x, exponent)); }

static inline bool one_in(uint64_t chances) { return random_bits() % chances == 0; }

static inline double random_real(double least, double most) {
    return least + (most - least) * ((double)random_bits() * 0x1p-64);
}

// A positive number with an exponent from `least` to `most`, and mostly a random fraction.
static inline double random_sized(int least, int most) {
    const int exponent = random_between(least, most);
    return double_of(number(BIAS + exponent, one_in(4) ? random_pattern() : random_bits()));
}

// Below 2^width, with each length as likely as any other.
static inline uint64_t random_up_to(int width) {
    const int length = random_between(1, width);
    return random_bits() >> (64 - length);
}

// x or a neighbour: mostly one of the nearest, but sometimes up to 2^40 doubles away.
static inline uint64_t beside(double x) {
    const uint64_t steps = random_up_to(one_in(4) ? 40 : 2);
    return one_in(2) || steps > bits_of(fabs(x)) ? bits_of(x) + steps : bits_of(x) - steps;
}

__extension__ typedef unsigned __int128 wide;

// Each step of Newton's method doubles the bits that are right, from three.
static inline uint64_t inverse_of_odd(uint64_t odd) {
    uint64_t inverse = odd;
    for (int i = 0; i < 5; i++) {
        inverse *= 2 - odd * inverse;
    }
    return inverse;
}

#endif
