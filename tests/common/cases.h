// Seeded operands, biased toward edges. They come from integer arithmetic alone, so every machine and GPU
// draws the same ones. Include the library first.
#ifndef CASES_H
#define CASES_H

#include "host_or_device.h"

typedef struct cases_input {
    sf64_pair a, b, c;
    uint32_t mode;
} cases_input;

HOST_OR_DEVICE sf64 cases_value(sf64_pair bits) { return sf64_from_words(bits.hi, bits.lo); }
HOST_OR_DEVICE sf64_pair cases_bits(sf64 x) { return sf64_pair_of(x.hi, x.lo); }

// ---- Patterns of bits ----

// A bijection in which each input bit changes about half the output bits.
HOST_OR_DEVICE uint32_t cases_scramble(uint32_t word) {
    const uint32_t once = (word ^ (word >> 16u)) * 0x85EBCA6Bu;
    const uint32_t twice = (once ^ (once >> 13u)) * 0xC2B2AE35u;
    return twice ^ (twice >> 16u);
}

// The nth random word of a key.
HOST_OR_DEVICE uint32_t cases_draw(sf64_pair key, uint32_t n) {
    return cases_scramble(cases_scramble(key.lo + n * 0x9E3779B9u) ^ key.hi);
}

// The low `count` bits set, for a count below 64.
HOST_OR_DEVICE sf64_pair cases_low_bits(uint32_t count) {
    const uint32_t partial = ((uint32_t)1 << (count & 31u)) - 1u;
    if (count < 32u) {
        return sf64_pair_of(0u, partial);
    }
    return sf64_pair_of(partial, 0xFFFFFFFFu);
}

// Random bits half of the time, otherwise all zeros or all ones.
HOST_OR_DEVICE uint32_t cases_fill(uint32_t style, uint32_t random) {
    if ((style & 2u) == 0u) {
        return random;
    }
    return 0u - (style & 1u);
}

// Adds -3 to 3 to the low word, 0 being the likeliest.
HOST_OR_DEVICE sf64_pair cases_nudge(sf64_pair bits, uint32_t dice) {
    return sf64_pair_of(bits.hi, bits.lo + (dice & 3u) - ((dice >> 2u) & 3u));
}

// 64 bits in two runs, each random, zeros or ones, and sometimes one stray bit: the shapes that make ties and
// long carries. Uses draws n to n + 2.
HOST_OR_DEVICE sf64_pair cases_pattern(sf64_pair key, uint32_t n) {
    const uint32_t dice = cases_draw(key, n);
    const sf64_pair random = sf64_pair_of(cases_draw(key, n + 1u), cases_draw(key, n + 2u));
    const sf64_pair tail = cases_low_bits(dice & 63u);
    const uint32_t head_style = dice >> 6u;
    const uint32_t tail_style = dice >> 8u;
    sf64_pair bits;
    bits.hi = (cases_fill(head_style, random.hi) & ~tail.hi) | (cases_fill(tail_style, random.hi) & tail.hi);
    bits.lo = (cases_fill(head_style, random.lo) & ~tail.lo) | (cases_fill(tail_style, random.lo) & tail.lo);
    if (((dice >> 10u) & 3u) == 0u) {
        const uint32_t stray = (uint32_t)1 << ((dice >> 12u) & 31u);
        bits.hi ^= stray * ((dice >> 17u) & 1u);
        bits.lo ^= stray * (~(dice >> 17u) & 1u);
    }
    return bits;
}

// An exponent field, mostly near a place where some operation changes its behaviour.
HOST_OR_DEVICE uint32_t cases_exponent(uint32_t dice) {
    const uint32_t spread = dice >> 4u;
    switch (dice & 15u) {
    case 0u:
        return 0u;
    case 1u:
        return 2047u - (spread & 1u);
    case 2u:
        return spread & 63u;
    case 3u:
        return 2047u - (spread & 63u);
    case 4u:
        return 870u + (spread & 31u); // binary32 underflows
    case 5u:
        return 1149u + (spread & 3u); // binary32 overflows
    case 6u:
        return 1053u + (spread & 3u) + (spread & 32u); // 32-bit and 64-bit integers overflow
    case 7u:
        return 1020u + (spread & 63u); // integers with a fraction
    case 8u:
        return spread & 2047u;
    default:
        return 1008u + (spread & 31u);
    }
}

HOST_OR_DEVICE uint32_t cases_exponent_of(sf64_pair bits) { return (bits.hi >> 20u) & 2047u; }

// Replaces the exponent field, modulo 2048.
HOST_OR_DEVICE sf64_pair cases_with_exponent(sf64_pair bits, uint32_t exponent) {
    return sf64_pair_of((bits.hi & 0x800FFFFFu) | ((exponent & 2047u) << 20u), bits.lo);
}

// Uses draws n to n + 3.
HOST_OR_DEVICE sf64_pair cases_binary64(sf64_pair key, uint32_t n) {
    const uint32_t dice = cases_draw(key, n + 3u);
    const sf64_pair bits = cases_pattern(key, n);
    return cases_with_exponent(sf64_pair_of((bits.hi & 0xFFFFFu) | (dice & 0x80000000u), bits.lo),
                               cases_exponent(dice));
}

// Half of the time, moves b to where it meets a in a sum, or to where their product or quotient leaves the
// normal range.
HOST_OR_DEVICE sf64_pair cases_second_operand(sf64_pair a, sf64_pair b, uint32_t dice) {
    const uint32_t exponent = cases_exponent_of(a);
    const uint32_t spread = dice >> 4u;
    switch (dice & 15u) {
    case 0u:
        return cases_nudge(sf64_pair_of(a.hi ^ (b.hi & 0x80000000u), a.lo), spread);
    case 1u:
        return sf64_pair_of(a.hi ^ (b.hi & 0x80000000u), b.lo);
    case 2u:
        return cases_with_exponent(b, exponent + (spread & 3u) - 1u);
    case 3u:
        return cases_with_exponent(b, exponent + (spread & 127u) - 64u);
    case 4u:
        return cases_with_exponent(b, 1026u - exponent - (spread & 63u));
    case 5u:
        return cases_with_exponent(b, 3067u - exponent + (spread & 3u));
    case 6u:
        return cases_with_exponent(b, exponent + 1020u + (spread & 63u));
    case 7u:
        return cases_with_exponent(b, exponent - 1025u + (spread & 3u));
    default:
        return b;
    }
}

// Three binary64 operands. Some are built on a * b, to give a nearly exact quotient or root, or an fma that
// cancels.
HOST_OR_DEVICE cases_input cases_binary64_operands(sf64_pair key) {
    const uint32_t dice = cases_draw(key, 0u);
    const uint32_t relation = dice & 7u;
    cases_input operands;
    operands.a = cases_binary64(key, 4u);
    operands.b = cases_second_operand(operands.a, cases_binary64(key, 8u), cases_draw(key, 1u));
    operands.c = cases_binary64(key, 12u);
    operands.mode = 0u;
    if (relation == 0u) {
        operands.b = operands.a;
    }
    const sf64_pair product =
        cases_nudge(cases_bits(sf64_mul(cases_value(operands.a), cases_value(operands.b))), dice >> 3u);
    if (relation <= 1u) {
        operands.a = product;
    }
    if (relation == 2u) {
        operands.c = sf64_pair_of(product.hi ^ 0x80000000u, product.lo);
    }
    if (relation == 3u || relation == 4u) {
        operands.c =
            cases_with_exponent(operands.c, cases_exponent_of(product) + ((dice >> 8u) & 127u) - 64u);
    }
    return operands;
}

// An integer of any width and either sign.
HOST_OR_DEVICE sf64_pair cases_integer(sf64_pair key) {
    const uint32_t dice = cases_draw(key, 0u);
    const sf64_pair bits = cases_pattern(key, 4u);
    if ((dice & 0x80u) != 0u) {
        return bits;
    }
    const sf64_pair kept = cases_low_bits(dice & 63u);
    const uint32_t flip = 0u - ((dice >> 6u) & 1u);
    return sf64_pair_of((bits.hi & kept.hi) ^ flip, (bits.lo & kept.lo) ^ flip);
}

// Mostly one of the five modes, and one time in 16 a larger number.
HOST_OR_DEVICE uint32_t cases_mode(uint32_t dice) {
    if ((dice & 15u) == 0u) {
        return 5u + ((dice >> 4u) & (0xFFFFFFFu >> (dice >> 27u)));
    }
    return ((dice >> 16u) * 5u) >> 16u;
}

// ---- Numbers of a given size ----

// A number from `least` to `most`.
HOST_OR_DEVICE int32_t cases_between(int32_t least, int32_t most, uint32_t dice) {
    return least + (int32_t)(((dice & 0xFFFFu) * (uint32_t)(most - least + 1)) >> 16u);
}

// The double that is `steps` away from zero, or toward it.
HOST_OR_DEVICE sf64_pair cases_step(sf64_pair bits, sf64_pair steps, bool is_away) {
    if (is_away) {
        return sf64_pair_add(bits, steps);
    }
    return sf64_pair_sub(bits, steps);
}

// A number of either sign, with an exponent from `least` to `most`. Its fraction is random, a pattern, or at
// most 10 bits long, which is exact or at the edge of a table's row. Uses draws n to n + 4.
HOST_OR_DEVICE sf64_pair cases_sized(sf64_pair key, uint32_t n, int32_t least, int32_t most) {
    const uint32_t dice = cases_draw(key, n + 3u);
    const uint32_t exponent = (uint32_t)(cases_between(least, most, dice >> 16u) + 1023);
    const sf64_pair random = sf64_pair_of(cases_draw(key, n + 4u), cases_draw(key, n));
    if ((dice & 1u) == 0u) {
        return cases_with_exponent(random, exponent);
    }
    if ((dice & 2u) == 0u) {
        return cases_with_exponent(cases_pattern(key, n), exponent);
    }
    const uint32_t top = random.hi & (0xFFFFFC00u << (uint32_t)cases_between(0, 10, random.lo));
    return cases_step(cases_with_exponent(sf64_pair_of(top, 0u), exponent),
                      sf64_pair_of(0u, (dice >> 2u) & (dice >> 4u) & 3u), (dice & 64u) != 0u);
}

// Fewer than 2^width doubles from 1. Uses draws n to n + 3.
HOST_OR_DEVICE sf64_pair cases_near_one(sf64_pair key, uint32_t n, uint32_t width) {
    const sf64_pair bits = cases_pattern(key, n);
    const sf64_pair kept = cases_low_bits(width);
    return cases_step(sf64_pair_of(0x3FF00000u, 0u), sf64_pair_of(bits.hi & kept.hi, bits.lo & kept.lo),
                      (cases_draw(key, n + 3u) & 1u) != 0u);
}

// ---- The ranges of the table's rows ----

// clang-format off
#define ANY_DOUBLES (CASES_DOUBLES, 0, 0) // related to each other, as cases_binary64_operands makes them
#define ANY_INTEGER (CASES_INTEGER, 0, 0)
#define SCALINGS (CASES_SCALING, 0, 0)    // a double, and an integer that is mostly an exponent
#define PROGRAMS (CASES_PROGRAM, 0, 0)    // three doubles, with a chain's program for a mode
#define FEW_STEPS (CASES_STEPS, 0, 0)     // a positive float, and a count from 1 to 4

// Doubles whose exponents are mostly from `least` to `most`: name the span in which the result varies.
#define SIZES(least, most) (CASES_SIZED, least, most)
#define POSITIVE_SIZES(least, most) (CASES_POSITIVE, least, most) // the first is positive
#define POWERS (CASES_POWER, -60, 1023)                           // x and y of a power that is mostly in range

enum { CASES_DOUBLES, CASES_INTEGER, CASES_SCALING, CASES_PROGRAM, CASES_STEPS,
       CASES_SIZED, CASES_POSITIVE, CASES_POWER };

#define CASES_SHAPE(result, arguments, range) {WORDS_IN arguments, WORDS_##result, UNWRAP range}
// clang-format on

enum { MOST_OPERANDS = 48, MOST_RESULTS = 16 };

typedef struct cases_shape {
    uint32_t operands, results; // in words
    uint32_t range;
    int32_t least, most;
} cases_shape;

// One case in eight has zeros, subnormals, infinities and NaNs. The others are ordinary, of any size in the
// range, or near 1.
HOST_OR_DEVICE cases_input cases_sized_operands(const cases_shape *shape, sf64_pair key, uint32_t dice) {
    const uint32_t kind = dice & 7u;
    if (kind == 0u) {
        return cases_binary64_operands(key);
    }
    const int32_t least = kind > 2u && shape->least < -8 ? -8 : shape->least;
    const int32_t most = kind > 2u && shape->most > 10 ? 6 : shape->most;
    const int32_t width = cases_between(1, 52, dice >> 16u);
    cases_input operands;
    operands.a = kind == 3u ? cases_near_one(key, 4u, (uint32_t)width) : cases_sized(key, 4u, least, most);
    operands.b = cases_sized(key, 12u, least, most);
    operands.c = cases_sized(key, 20u, least, most);
    operands.mode = 0u;
    if (shape->range == CASES_POSITIVE || (shape->range == CASES_POWER && kind != 7u)) {
        operands.a.hi &= 0x7FFFFFFFu;
    }
    if (shape->range == CASES_POWER && kind <= 3u) {
        const int32_t greatest = kind == 3u ? 62 - width : 1;
        operands.b = cases_sized(key, 12u, greatest - 12, greatest);
    }
    if (shape->range == CASES_POWER && kind >= 6u) { // short operands, for exact results and ties
        operands.a = sf64_pair_of(operands.a.hi & 0xFFFF0000u, 0u);
        operands.b = sf64_pair_of(operands.b.hi & 0xFFFC0000u, 0u);
    }
    return operands;
}

// A row's cases depend on its name, and on no other row.
static inline uint32_t cases_seed(const char *name) {
    uint32_t seed = 0u;
    for (; *name != '\0'; name++) {
        seed = cases_scramble(seed ^ (uint8_t)*name);
    }
    return seed;
}

// Fills in a case's operand words, three at a time and at least three, and gives its mode.
HOST_OR_DEVICE uint32_t cases_operands(const cases_shape *shape, uint32_t seed, uint32_t index,
                                       uint64_t *words) {
    const uint32_t dice = cases_draw(sf64_pair_of(seed, index), 2u);
    for (uint32_t i = 0u; i == 0u || i < shape->operands; i += 3u) {
        const sf64_pair key = sf64_pair_of(seed + i * 0x9E3779B9u, index);
        cases_input operands = shape->range >= CASES_SIZED ? cases_sized_operands(shape, key, dice)
                                                           : cases_binary64_operands(key);
        if (shape->range == CASES_INTEGER) {
            operands.a = cases_integer(key);
        } else if (shape->range == CASES_SCALING && (dice & 3u) != 0u) {
            operands.b.lo = cases_exponent_of(operands.b) - 1023u;
        } else if (shape->range == CASES_STEPS) {
            operands.a.lo = 0x00800000u + (dice >> 2u);
            operands.b.lo = 1u + (dice & 3u);
        }
        words[i] = sf64_pair_to_u64(operands.a);
        words[i + 1u] = sf64_pair_to_u64(operands.b);
        words[i + 2u] = sf64_pair_to_u64(operands.c);
    }
    if (shape->range == CASES_PROGRAM) {
        return dice & 0xFFFF7F7Fu; // at least two steps
    }
    return cases_mode(cases_draw(sf64_pair_of(seed, index), 3u));
}

// ---- Digests ----

// A row's digest covers its first cases: fewer of them where it has many operands.
static inline uint32_t cases_in_digest(const cases_shape *shape) {
    return shape->operands == 0u ? 1u : shape->operands <= 3u ? 4096u : shape->operands <= 12u ? 512u : 64u;
}

static inline uint32_t cases_digest(uint32_t digest, const uint64_t *results, uint32_t count) {
    for (uint32_t i = 0u; i < count; i++) {
        digest = cases_draw(sf64_pair_from_u64(results[i]), digest + 1u);
    }
    return digest;
}

// From 1, the float loop takes this many steps to reach 24212987183104.
#define CASES_FLOAT_LOOP_STEPS 10000000u
#define CASES_FLOAT_LOOP_START 0x3F800000u
#define CASES_FLOAT_LOOP_END 0x55B02C34u

#endif
