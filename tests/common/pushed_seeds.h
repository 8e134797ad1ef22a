// Makes a CPU build seed division and square root as a GPU does, from a binary32 estimate, but one that is
// SEED_ULPS last places off. No result may change.
#ifndef PUSHED_SEEDS_H
#define PUSHED_SEEDS_H

#include <math.h>
#include <stdint.h>
#include <string.h>

// The float that is `ulps` last places from the one nearest `exact`.
static inline float pushed(double exact, int32_t ulps) {
    const float nearest = (float)exact;
    int32_t word;
    memcpy(&word, &nearest, sizeof word);
    word += ulps;
    float result;
    memcpy(&result, &word, sizeof result);
    return result;
}

#define SF64_RECIPROCAL_F32(x) pushed(1 / (double)(x), SEED_ULPS)
#define SF64_RECIPROCAL_ROOT_F32(x) pushed(1 / sqrt((double)(x)), SEED_ULPS)

#endif
