// The companion of cases.h for sf64_math.h: a way to call each function, operands, and a digest of their own.
// Include sf64_math.h and cases.h first. Like cases.h, this text runs in C, CUDA, Metal and each port.
#ifndef MATH_CASES_H
#define MATH_CASES_H

// [translate]

// A constant operation leaves one function in the shader.
SF64_INLINE sf64_pair cases_math_apply(uint32_t operation, sf64_pair a, sf64_pair b) {
    const sf64 x = cases_value(a);
    const sf64 y = cases_value(b);
    switch (operation) {
    case CASES_EXP:
        return cases_bits(sf64_exp(x));
    case CASES_EXP2:
        return cases_bits(sf64_exp2(x));
    case CASES_LOG:
        return cases_bits(sf64_log(x));
    case CASES_LOG2:
        return cases_bits(sf64_log2(x));
    case CASES_LOG10:
        return cases_bits(sf64_log10(x));
    case CASES_SIN:
        return cases_bits(sf64_sin(x));
    case CASES_COS:
        return cases_bits(sf64_cos(x));
    case CASES_TAN:
        return cases_bits(sf64_tan(x));
    case CASES_ASIN:
        return cases_bits(sf64_asin(x));
    case CASES_ACOS:
        return cases_bits(sf64_acos(x));
    case CASES_ATAN:
        return cases_bits(sf64_atan(x));
    case CASES_ATAN2:
        return cases_bits(sf64_atan2(x, y));
    case CASES_POW:
        return cases_bits(sf64_pow(x, y));
    case CASES_FMOD:
        return cases_bits(sf64_fmod(x, y));
    default:
        return cases_bits(sf64_remainder(x, y));
    }
}

// ---- Operands ----

// A number from `least` to `most`.
SF64_INLINE int32_t cases_between(int32_t least, int32_t most, uint32_t dice) {
    return least + (int32_t)(((dice & 0xFFFFu) * (uint32_t)(most - least + 1)) >> 16u);
}

// The double that is `steps` away from zero, or toward it.
SF64_INLINE sf64_pair cases_step(sf64_pair bits, sf64_pair steps, bool is_away) {
    if (is_away) {
        return sf64_pair_add(bits, steps);
    }
    return sf64_pair_sub(bits, steps);
}

// A number of either sign, with an exponent from `least` to `most`. Its fraction is random, a pattern, or at
// most 10 bits long, which is exact or at the edge of a table's row. Uses draws n to n + 4.
SF64_INLINE sf64_pair cases_sized(sf64_pair key, uint32_t n, int32_t least, int32_t most) {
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
                      cases_word((dice >> 2u) & (dice >> 4u) & 3u), (dice & 64u) != 0u);
}

// Fewer than 2^width doubles from 1. Uses draws n to n + 3.
SF64_INLINE sf64_pair cases_near_one(sf64_pair key, uint32_t n, uint32_t width) {
    const sf64_pair bits = cases_pattern(key, n);
    const sf64_pair kept = cases_low_bits(width);
    return cases_step(sf64_pair_of(0x3FF00000u, 0u), sf64_pair_of(bits.hi & kept.hi, bits.lo & kept.lo),
                      (cases_draw(key, n + 3u) & 1u) != 0u);
}

// The greatest exponent of an operand for which the result still varies.
SF64_INLINE int32_t cases_greatest_exponent(uint32_t operation) {
    if (operation == CASES_EXP || operation == CASES_EXP2) {
        return 9 + (int32_t)(operation == CASES_EXP2);
    }
    if (operation == CASES_ASIN || operation == CASES_ACOS) {
        return -1;
    }
    if (operation == CASES_ATAN || operation == CASES_ATAN2) {
        return 60;
    }
    return 1023;
}

// Case `index` of an operation. One in eight has the operands of cases.h, with their zeros, subnormals,
// infinities and NaNs. The others are ordinary, of any size, small, or near 1.
SF64_INLINE cases_input cases_math_operands(uint32_t operation, uint32_t index, uint32_t seed) {
    const sf64_pair key = sf64_pair_of(cases_scramble((seed << 7u) | operation), index);
    const uint32_t dice = cases_draw(key, 0u);
    const uint32_t kind = dice & 7u;
    cases_input operands;
    operands.c = cases_word(0u);
    operands.mode = 0u;
    if (kind == 0u) {
        operands.a = cases_binary64(key, 4u);
        operands.b = cases_second_operand(operands.a, cases_binary64(key, 12u), dice >> 3u);
        return operands;
    }

    int32_t least = -8;
    int32_t most = cases_greatest_exponent(operation);
    if (kind <= 2u) {
        least = -60;
    } else if (most > 10) {
        most = 6;
    }
    operands.a = cases_sized(key, 4u, least, most);
    operands.b = cases_sized(key, 12u, least, most);
    const int32_t width = cases_between(1, 52, dice >> 16u);
    if (kind == 3u) {
        operands.a = cases_near_one(key, 4u, (uint32_t)width);
    }

    if (operation == CASES_POW && kind <= 3u) { // y is such that the result is mostly in range
        int32_t greatest = 1;
        if (kind == 3u) {
            greatest = 62 - width;
        }
        operands.b = cases_sized(key, 12u, greatest - 12, greatest);
    }
    const bool is_logarithm = operation >= CASES_LOG && operation <= CASES_LOG10;
    if (is_logarithm || (operation == CASES_POW && kind != 7u)) {
        operands.a.hi &= 0x7FFFFFFFu;
    }
    if (operation == CASES_POW && kind >= 6u) { // short operands, for exact results and ties
        operands.a = sf64_pair_of(operands.a.hi & 0xFFFF0000u, 0u);
        operands.b = sf64_pair_of(operands.b.hi & 0xFFFC0000u, 0u);
    }
    return operands;
}

// ---- The digest ----

// Like the digest of cases.h, over the first CASES_DIGEST_INDICES cases of seed 0. Its value is that of
// MPFR's results.
#define CASES_MATH_DIGEST_HI 0xF879137Cu
#define CASES_MATH_DIGEST_LO 0xA4297F6Fu

SF64_INLINE sf64_pair cases_math_digest(uint32_t start, uint32_t count) {
    sf64_pair digest = sf64_pair_of(0u, 0u);
    for (uint32_t operation = CASES_MATH_FIRST; operation < CASES_MATH_END; operation++) {
        for (uint32_t i = 0u; i < count; i++) {
            const cases_input operands = cases_math_operands(operation, start + i, 0u);
            const sf64_pair result = cases_math_apply(operation, operands.a, operands.b);
            digest = cases_digest_sum(digest, cases_digest_term(operation, start + i, result));
        }
    }
    return digest;
}

// [/translate]

#endif
