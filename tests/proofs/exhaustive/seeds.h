// Every seed that a target may give for one high word. This file includes the library, with its integer seeds
// or, under BINARY32_SEEDS, with a stand-in for a GPU's estimates.
#ifndef SEEDS_H
#define SEEDS_H

#include <math.h>
#include <stdint.h>

#ifdef BINARY32_SEEDS
static double exact;  // what the library last asked for
static float offered; // what it is told
#define SF64_RECIPROCAL_F32(x) (exact = 1 / (double)(x), offered)
#define SF64_RECIPROCAL_ROOT_F32(x) (exact = 1 / sqrt((double)(x)), offered)
#endif

#include "sf64.h"

enum { MOST_SEEDS = 64 };

typedef struct seeds {
    uint32_t count;
    uint32_t values[MOST_SEEDS];
} seeds;

typedef uint32_t seed_function(uint32_t high);

static void add_seed(seeds *set, uint32_t seed) {
    for (uint32_t i = 0; i < set->count; i++) {
        if (set->values[i] == seed) {
            return;
        }
    }
    set->values[set->count++] = seed;
}

#ifdef BINARY32_SEEDS

#ifndef EXCESS_ULPS // to show that the check can fail
#define EXCESS_ULPS 0
#endif

// The seed from each float within 8 ulp of the one nearest the truth. Just below 1/2, where floats are twice
// as dense, the reach stays the same.
static seeds seeds_for(seed_function *seed_of, uint32_t high) {
    seeds set = {0};
    seed_of(high);
    const double nearest = (float)exact;
    const double reach = (8 + EXCESS_ULPS) * 0x1p-24;
    for (uint32_t word = sf64_float_to_word((float)(nearest - reach));
         sf64_float_from_word(word) <= nearest + reach; word++) {
        offered = sf64_float_from_word(word);
        add_seed(&set, seed_of(high));
    }
    return set;
}

#else

static seeds seeds_for(seed_function *seed_of, uint32_t high) {
    seeds set = {0};
    add_seed(&set, seed_of(high));
    return set;
}

#endif

#endif
