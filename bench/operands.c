#include "operands.h"
#include <math.h>
#include <string.h>

static const uint64_t sign_bit = 0x8000000000000000u;
static const uint64_t fraction_bits = 0x000FFFFFFFFFFFFFu;
static const uint64_t one = 0x3FF0000000000000u;
static const uint64_t infinity = 0x7FF0000000000000u;
static const uint64_t quiet_nan = 0x7FF8000000000000u;

// SplitMix64.
static uint64_t random_bits(uint64_t *seed) {
    uint64_t bits = *seed += 0x9E3779B97F4A7C15u;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return bits ^ bits >> 31;
}

static int32_t random_between(uint64_t *seed, int32_t least, int32_t most) {
    return least + (int32_t)(random_bits(seed) % (uint64_t)(most - least + 1));
}

static uint64_t draw_normal(uint64_t *seed, int32_t least_exponent, int32_t most_exponent) {
    const int32_t biased = 1023 + random_between(seed, least_exponent, most_exponent);
    return (random_bits(seed) & (sign_bit | fraction_bits)) | (uint64_t)biased << 52;
}

// Uniform between -2^exponent and 2^exponent: each binade is half as likely as the one above.
static uint64_t draw_uniform(uint64_t *seed, int32_t exponent) {
    const int32_t binade = exponent - 1 - __builtin_ctzll(random_bits(seed) | sign_bit);
    return draw_normal(seed, binade, binade);
}

static uint64_t draw_integer(uint64_t *seed, int32_t most_bits) {
    const int32_t shift = random_between(seed, 64 - most_bits, 63);
    return (uint64_t)((int64_t)random_bits(seed) >> shift);
}

static uint64_t draw_ordinary(uint64_t *seed, bench_distribution distribution) {
    switch (distribution) {
    case BENCH_SMALL:
        return draw_normal(seed, -8, -3);
    case BENCH_SPARSE:
        return random_between(seed, 1, 100) <= 30 ? 0u : draw_normal(seed, -20, 20);
    case BENCH_NEAR_ONE:
        return one | (random_bits(seed) & 0xFFu);
    case BENCH_INTEGERS:
        return draw_integer(seed, 64);
    case BENCH_WITHIN_1:
        return draw_uniform(seed, 0);
    case BENCH_WITHIN_4:
        return draw_uniform(seed, 2);
    case BENCH_WITHIN_16:
        return draw_uniform(seed, 4);
    case BENCH_WITHIN_1024:
        return draw_uniform(seed, 10);
    case BENCH_ABOVE_ONE:
        return draw_normal(seed, 0, 20) & ~sign_bit;
    case BENCH_HUGE:
        return draw_normal(seed, 20, 1023);
    case BENCH_DECAY:
        return 0x3FEFF7CED916872Bu;
    case BENCH_WITHIN_131072:
        return draw_uniform(seed, 17);
    case BENCH_STEEP_BASE:
        return one + (UINT64_C(1) << 41);
    case BENCH_STEEP_POWER:
        return (draw_normal(seed, 20, 20) & ~fraction_bits) + random_bits(seed) % (UINT64_C(3) << 49);
    case BENCH_AROUND_ONE:
        return one + draw_integer(seed, 48);
    default:
        return draw_normal(seed, -20, 20);
    }
}

static uint64_t draw_wild(uint64_t *seed, bench_distribution otherwise) {
    const int32_t percentile = random_between(seed, 1, 100);
    const uint64_t bits = random_bits(seed);
    const uint64_t sign = bits & sign_bit;
    if (percentile <= 5)
        return sign;
    if (percentile <= 7)
        return sign | (bits & fraction_bits) >> random_between(seed, 0, 51);
    if (percentile <= 8)
        return sign | infinity;
    if (percentile <= 9)
        return quiet_nan;
    return percentile <= 19 ? draw_normal(seed, -1022, 1023) : draw_ordinary(seed, otherwise);
}

// Both come from a sine, so that their zeros are exact.
static uint64_t twiddle(size_t index) {
    const double k = (double)(index / 2 % 256);
    const double value = sin(M_PI / 256 * (index % 2 ? k : 128 - k));
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static uint64_t draw(uint64_t *seed, size_t index, bench_distribution distribution, bool wild) {
    if (distribution == BENCH_TWIDDLES)
        return twiddle(index);
    if (distribution == BENCH_ZEROS)
        return 0u;
    const uint64_t bits = wild ? draw_wild(seed, distribution) : draw_ordinary(seed, distribution);
    return distribution == BENCH_POSITIVE ? bits & ~sign_bit : bits;
}

void bench_draw_operands(uint64_t *operands, size_t length, bench_recipe recipe) {
    uint64_t seed = 0;
    for (size_t i = 0; i < 3 * length; i++)
        operands[i] = draw(&seed, i % length, recipe.columns[i / length], recipe.wild);
}
