// The distributions of operands. They are seeded: every run on every machine sees the same ones.
#ifndef BENCH_OPERANDS_H
#define BENCH_OPERANDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum bench_distribution {
    BENCH_MIXED,         // random signs and significands, exponents from -20 to 20
    BENCH_POSITIVE,      // the same without signs
    BENCH_SMALL,         // exponents from -8 to -3
    BENCH_SPARSE,        // 30% zeros, otherwise mixed
    BENCH_NEAR_ONE,      // 1.0 with a random low byte
    BENCH_INTEGERS,      // signed 64-bit integers, every length as likely
    BENCH_WITHIN_1,      // uniform between -1 and 1
    BENCH_WITHIN_4,      // likewise
    BENCH_WITHIN_16,     // likewise
    BENCH_WITHIN_1024,   // likewise
    BENCH_ABOVE_ONE,     // exponents from 0 to 20, and no signs
    BENCH_HUGE,          // exponents from 20 to 1023
    BENCH_AROUND_ONE,    // 1.0, moved up or down by a count of ulps that has 1 to 48 bits
    BENCH_DECAY,         // 0.999
    BENCH_WITHIN_131072, // uniform, as above
    BENCH_STEEP_BASE,    // 1 + 2^-11, whose logarithm pow knows least well
    BENCH_STEEP_POWER,   // from 2^20 to 1.375 * 2^20 in size, which takes that near overflow
    BENCH_ZEROS,         // even if wild
    BENCH_TWIDDLES,      // not random: the cosine and the sine of k / 512 of a turn, for k from 0 to 255
} bench_distribution;

typedef struct bench_recipe {
    bench_distribution columns[3];
    bool wild; // 5% of the operands are zero, 2% subnormal, 1% infinite, 1% NaN and 10% of any exponent
} bench_recipe;

// Fills three columns of `length` operands, end to end.
void bench_draw_operands(uint64_t *operands, size_t length, bench_recipe recipe);

#endif
