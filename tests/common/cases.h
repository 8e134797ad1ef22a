// The one definition of sf64's test cases: a number for every public function, a way to call it on bit
// patterns, edge-biased operands, and a digest of the results. Include the library first.
//
// This file keeps to what the translator accepts, so that the same text runs in C, CUDA, Metal and each port.
// To test a device, compute cases_digest there and compare it with CASES_DIGEST_HI and CASES_DIGEST_LO.
#ifndef CASES_H
#define CASES_H

// [translate]

// ---- Operations ----

// Arithmetic on a, b and c.
#define CASES_ADD 0u
#define CASES_ADD_R 1u
#define CASES_SUB 2u
#define CASES_SUB_R 3u
#define CASES_MUL 4u
#define CASES_MUL_R 5u
#define CASES_DIV 6u
#define CASES_DIV_R 7u
#define CASES_SQRT 8u
#define CASES_SQRT_R 9u
#define CASES_FMA 10u
#define CASES_FMA_R 11u

// The same twelve in the same order, between sf64_unpack and sf64_pack.
#define CASES_UNP_ADD 12u
#define CASES_UNP_ADD_R 13u
#define CASES_UNP_SUB 14u
#define CASES_UNP_SUB_R 15u
#define CASES_UNP_MUL 16u
#define CASES_UNP_MUL_R 17u
#define CASES_UNP_DIV 18u
#define CASES_UNP_DIV_R 19u
#define CASES_UNP_SQRT 20u
#define CASES_UNP_SQRT_R 21u
#define CASES_UNP_FMA 22u
#define CASES_UNP_FMA_R 23u

// The rest of the unpacked API. A chain takes its program in place of a mode: see cases_run_chain.
#define CASES_UNP_NEG 24u
#define CASES_UNP_ABS 25u
#define CASES_UNP_EQ 26u
#define CASES_UNP_LT 27u
#define CASES_UNP_LE 28u
#define CASES_REPACK 29u
#define CASES_CHAIN 30u
#define CASES_CHAIN_COMPARISONS 31u

// Conversions to binary64. A 32-bit operand is a.lo.
#define CASES_FROM_I32 32u
#define CASES_FROM_U32 33u
#define CASES_FROM_I64 34u
#define CASES_FROM_I64_R 35u
#define CASES_FROM_U64 36u
#define CASES_FROM_U64_R 37u
#define CASES_FROM_ORDER_KEY 38u
#define CASES_FROM_WORDS 39u
#define CASES_FROM_F32 40u
#define CASES_FROM_F32_BITS 41u

// Conversions from binary64. A 32-bit result has a zero high word.
#define CASES_TO_I32 42u
#define CASES_TO_I32_R 43u
#define CASES_TO_U32 44u
#define CASES_TO_U32_R 45u
#define CASES_TO_I64 46u
#define CASES_TO_I64_R 47u
#define CASES_TO_U64 48u
#define CASES_TO_U64_R 49u
#define CASES_TO_F32 50u
#define CASES_TO_F32_R 51u
#define CASES_TO_F32_BITS 52u
#define CASES_TO_F32_BITS_R 53u
#define CASES_ORDER_KEY 54u

// Predicates give 0 or 1.
#define CASES_EQ 55u
#define CASES_NE 56u
#define CASES_LT 57u
#define CASES_LE 58u
#define CASES_GT 59u
#define CASES_GE 60u
#define CASES_UNORDERED 61u
#define CASES_TOTAL_ORDER 62u
#define CASES_ISNAN 63u
#define CASES_ISINF 64u
#define CASES_ISFINITE 65u
#define CASES_ISNORMAL 66u
#define CASES_ISZERO 67u
#define CASES_SIGNBIT 68u

// Helpers. ldexp's exponent is b.lo. CASES_CONSTANT gives the constant that a.lo picks.
#define CASES_NEG 69u
#define CASES_ABS 70u
#define CASES_COPYSIGN 71u
#define CASES_FLOOR 72u
#define CASES_CEIL 73u
#define CASES_TRUNC 74u
#define CASES_ROUND 75u
#define CASES_RINT 76u
#define CASES_RINT_R 77u
#define CASES_MIN 78u
#define CASES_MAX 79u
#define CASES_LDEXP 80u
#define CASES_LDEXP_R 81u
#define CASES_FREXP_FRACTION 82u
#define CASES_FREXP_EXPONENT 83u
#define CASES_NEXTAFTER 84u
#define CASES_CONSTANT 85u

#define CASES_OPERATIONS 86u

// The functions of sf64_math.h follow, and math_cases.h calls them. From atan2 on, they take a and b.
#define CASES_EXP 86u
#define CASES_EXP2 87u
#define CASES_LOG 88u
#define CASES_LOG2 89u
#define CASES_LOG10 90u
#define CASES_SIN 91u
#define CASES_COS 92u
#define CASES_TAN 93u
#define CASES_ASIN 94u
#define CASES_ACOS 95u
#define CASES_ATAN 96u
#define CASES_ATAN2 97u
#define CASES_POW 98u
#define CASES_FMOD 99u
#define CASES_REMAINDER 100u

#define CASES_MATH_FIRST 86u
#define CASES_MATH_END 101u

typedef struct cases_input {
    sf64_pair a, b, c;
    uint32_t mode;
} cases_input;

SF64_INLINE sf64 cases_value(sf64_pair bits) { return sf64_from_words(bits.hi, bits.lo); }
SF64_INLINE sf64_pair cases_bits(sf64 x) { return sf64_pair_of(x.hi, x.lo); }
SF64_INLINE sf64_pair cases_packed(sf64_unp x) { return cases_bits(sf64_pack(x)); }
SF64_INLINE sf64_pair cases_word(uint32_t word) { return sf64_pair_of(0u, word); }
SF64_INLINE sf64_pair cases_truth(bool holds) { return cases_word((uint32_t)holds); }

// ---- Unpacked chains ----

// A program is four steps of one byte each, lowest first. A step's low three bits pick add, sub, mul, div,
// sqrt, fma, neg or abs, and the next three its rounding mode.
#define CASES_STEP_SWAPS 0x40u // exchanges the first two operands
#define CASES_STEP_SKIPS 0x80u

typedef struct cases_chain {
    sf64_pair bits;       // the last step's result, packed
    uint32_t comparisons; // a byte for each step: see cases_compare_step
} cases_chain;

SF64_INLINE sf64_unp cases_run_step(uint32_t code, sf64_unp x, sf64_unp y, sf64_unp z) {
    const uint32_t mode = (code >> 3u) & 7u;
    switch (code & 7u) {
    case 0u:
        return sf64_unp_add_r(x, y, mode);
    case 1u:
        return sf64_unp_sub_r(x, y, mode);
    case 2u:
        return sf64_unp_mul_r(x, y, mode);
    case 3u:
        return sf64_unp_div_r(x, y, mode);
    case 4u:
        return sf64_unp_sqrt_r(x, mode);
    case 5u:
        return sf64_unp_fma_r(x, y, z, mode);
    case 6u:
        return sf64_unp_neg(x);
    default:
        return sf64_unp_abs(x);
    }
}

SF64_INLINE uint32_t cases_compare(sf64_unp x, sf64_unp y) {
    return (uint32_t)sf64_unp_eq(x, y) | ((uint32_t)sf64_unp_lt(x, y) << 1u) |
           ((uint32_t)sf64_unp_le(x, y) << 2u);
}

// Compares a step's result with the value before it, and both ways with its own packed form. The latter shows
// a value that packs correctly but was left in a form that the comparisons misread.
SF64_INLINE uint32_t cases_compare_step(sf64_unp after, sf64_unp before) {
    const sf64_unp repacked = sf64_unpack(sf64_pack(after));
    return cases_compare(after, before) | (cases_compare(after, repacked) << 3u) |
           ((cases_compare(repacked, after) >> 1u) << 6u);
}

// Each step computes a result from (x, y, z), which then become (result, z, x).
SF64_INLINE cases_chain cases_run_chain(sf64_unp a, sf64_unp b, sf64_unp c, uint32_t program) {
    sf64_unp x = a;
    sf64_unp y = b;
    sf64_unp z = c;
    uint32_t remaining = program;
    uint32_t comparisons = 0u;
    for (uint32_t i = 0u; i < 4u; i++) {
        if ((remaining & CASES_STEP_SKIPS) == 0u) {
            sf64_unp left = x;
            sf64_unp right = y;
            if ((remaining & CASES_STEP_SWAPS) != 0u) {
                left = y;
                right = x;
            }
            const sf64_unp result = cases_run_step(remaining, left, right, z);
            comparisons = (comparisons << 8u) | cases_compare_step(result, x);
            y = z;
            z = x;
            x = result;
        }
        remaining = remaining >> 8u;
    }
    cases_chain chain;
    chain.bits = cases_packed(x);
    chain.comparisons = comparisons;
    return chain;
}

// ---- Calling an operation ----

SF64_INLINE sf64 cases_constant(uint32_t which) {
    switch (which & 15u) {
    case 0u:
        return sf64_zero();
    case 1u:
        return sf64_one();
    case 2u:
        return sf64_infinity();
    case 3u:
        return sf64_nan();
    case 4u:
        return sf64_epsilon();
    case 5u:
        return sf64_largest();
    case 6u:
        return sf64_least_normal();
    case 7u:
        return sf64_least_subnormal();
    case 8u:
        return sf64_pi();
    case 9u:
        return sf64_e();
    case 10u:
        return sf64_ln2();
    default:
        return sf64_sqrt2();
    }
}

SF64_INLINE sf64_pair cases_apply_unpacked(uint32_t operation, sf64_unp x, sf64_unp y, sf64_unp z,
                                           uint32_t mode) {
    if (operation >= CASES_CHAIN) {
        const cases_chain chain = cases_run_chain(x, y, z, mode);
        if (operation == CASES_CHAIN) {
            return chain.bits;
        }
        return cases_word(chain.comparisons);
    }
    switch (operation) {
    case CASES_UNP_ADD:
        return cases_packed(sf64_unp_add(x, y));
    case CASES_UNP_ADD_R:
        return cases_packed(sf64_unp_add_r(x, y, mode));
    case CASES_UNP_SUB:
        return cases_packed(sf64_unp_sub(x, y));
    case CASES_UNP_SUB_R:
        return cases_packed(sf64_unp_sub_r(x, y, mode));
    case CASES_UNP_MUL:
        return cases_packed(sf64_unp_mul(x, y));
    case CASES_UNP_MUL_R:
        return cases_packed(sf64_unp_mul_r(x, y, mode));
    case CASES_UNP_DIV:
        return cases_packed(sf64_unp_div(x, y));
    case CASES_UNP_DIV_R:
        return cases_packed(sf64_unp_div_r(x, y, mode));
    case CASES_UNP_SQRT:
        return cases_packed(sf64_unp_sqrt(x));
    case CASES_UNP_SQRT_R:
        return cases_packed(sf64_unp_sqrt_r(x, mode));
    case CASES_UNP_FMA:
        return cases_packed(sf64_unp_fma(x, y, z));
    case CASES_UNP_FMA_R:
        return cases_packed(sf64_unp_fma_r(x, y, z, mode));
    case CASES_UNP_NEG:
        return cases_packed(sf64_unp_neg(x));
    case CASES_UNP_ABS:
        return cases_packed(sf64_unp_abs(x));
    case CASES_UNP_EQ:
        return cases_truth(sf64_unp_eq(x, y));
    case CASES_UNP_LT:
        return cases_truth(sf64_unp_lt(x, y));
    case CASES_UNP_LE:
        return cases_truth(sf64_unp_le(x, y));
    default:
        return cases_packed(x);
    }
}

// Calls one function of the library. It ignores the operands that it does not take, and only the _R
// operations and the chains read the mode.
SF64_INLINE sf64_pair cases_apply(uint32_t operation, sf64_pair a, sf64_pair b, sf64_pair c, uint32_t mode) {
    const sf64 x = cases_value(a);
    const sf64 y = cases_value(b);
    const sf64 z = cases_value(c);
    if (operation >= CASES_UNP_ADD && operation <= CASES_CHAIN_COMPARISONS) {
        return cases_apply_unpacked(operation, sf64_unpack(x), sf64_unpack(y), sf64_unpack(z), mode);
    }
    switch (operation) {
    case CASES_ADD:
        return cases_bits(sf64_add(x, y));
    case CASES_ADD_R:
        return cases_bits(sf64_add_r(x, y, mode));
    case CASES_SUB:
        return cases_bits(sf64_sub(x, y));
    case CASES_SUB_R:
        return cases_bits(sf64_sub_r(x, y, mode));
    case CASES_MUL:
        return cases_bits(sf64_mul(x, y));
    case CASES_MUL_R:
        return cases_bits(sf64_mul_r(x, y, mode));
    case CASES_DIV:
        return cases_bits(sf64_div(x, y));
    case CASES_DIV_R:
        return cases_bits(sf64_div_r(x, y, mode));
    case CASES_SQRT:
        return cases_bits(sf64_sqrt(x));
    case CASES_SQRT_R:
        return cases_bits(sf64_sqrt_r(x, mode));
    case CASES_FMA:
        return cases_bits(sf64_fma(x, y, z));
    case CASES_FMA_R:
        return cases_bits(sf64_fma_r(x, y, z, mode));
    case CASES_FROM_I32:
        return cases_bits(sf64_from_i32((int32_t)a.lo));
    case CASES_FROM_U32:
        return cases_bits(sf64_from_u32(a.lo));
    case CASES_FROM_I64:
        return cases_bits(sf64_from_i64(sf64_pair_to_i64(a)));
    case CASES_FROM_I64_R:
        return cases_bits(sf64_from_i64_r(sf64_pair_to_i64(a), mode));
    case CASES_FROM_U64:
        return cases_bits(sf64_from_u64(sf64_pair_to_u64(a)));
    case CASES_FROM_U64_R:
        return cases_bits(sf64_from_u64_r(sf64_pair_to_u64(a), mode));
    case CASES_FROM_ORDER_KEY:
        return cases_bits(sf64_from_order_key(sf64_pair_to_u64(a)));
    case CASES_FROM_WORDS:
        return cases_bits(x);
    case CASES_FROM_F32:
        return cases_bits(sf64_from_f32(sf64_float_from_word(a.lo)));
    case CASES_FROM_F32_BITS:
        return cases_bits(sf64_from_f32_bits(a.lo));
    case CASES_TO_I32:
        return cases_word((uint32_t)sf64_to_i32(x));
    case CASES_TO_I32_R:
        return cases_word((uint32_t)sf64_to_i32_r(x, mode));
    case CASES_TO_U32:
        return cases_word(sf64_to_u32(x));
    case CASES_TO_U32_R:
        return cases_word(sf64_to_u32_r(x, mode));
    case CASES_TO_I64:
        return sf64_pair_from_i64(sf64_to_i64(x));
    case CASES_TO_I64_R:
        return sf64_pair_from_i64(sf64_to_i64_r(x, mode));
    case CASES_TO_U64:
        return sf64_pair_from_u64(sf64_to_u64(x));
    case CASES_TO_U64_R:
        return sf64_pair_from_u64(sf64_to_u64_r(x, mode));
    case CASES_TO_F32:
        return cases_word(sf64_float_to_word(sf64_to_f32(x)));
    case CASES_TO_F32_R:
        return cases_word(sf64_float_to_word(sf64_to_f32_r(x, mode)));
    case CASES_TO_F32_BITS:
        return cases_word(sf64_to_f32_bits(x));
    case CASES_TO_F32_BITS_R:
        return cases_word(sf64_to_f32_bits_r(x, mode));
    case CASES_ORDER_KEY:
        return sf64_pair_from_u64(sf64_order_key(x));
    case CASES_EQ:
        return cases_truth(sf64_eq(x, y));
    case CASES_NE:
        return cases_truth(sf64_ne(x, y));
    case CASES_LT:
        return cases_truth(sf64_lt(x, y));
    case CASES_LE:
        return cases_truth(sf64_le(x, y));
    case CASES_GT:
        return cases_truth(sf64_gt(x, y));
    case CASES_GE:
        return cases_truth(sf64_ge(x, y));
    case CASES_UNORDERED:
        return cases_truth(sf64_unordered(x, y));
    case CASES_TOTAL_ORDER:
        return cases_truth(sf64_total_order(x, y));
    case CASES_ISNAN:
        return cases_truth(sf64_isnan(x));
    case CASES_ISINF:
        return cases_truth(sf64_isinf(x));
    case CASES_ISFINITE:
        return cases_truth(sf64_isfinite(x));
    case CASES_ISNORMAL:
        return cases_truth(sf64_isnormal(x));
    case CASES_ISZERO:
        return cases_truth(sf64_iszero(x));
    case CASES_SIGNBIT:
        return cases_truth(sf64_signbit(x));
    case CASES_NEG:
        return cases_bits(sf64_neg(x));
    case CASES_ABS:
        return cases_bits(sf64_abs(x));
    case CASES_COPYSIGN:
        return cases_bits(sf64_copysign(x, y));
    case CASES_FLOOR:
        return cases_bits(sf64_floor(x));
    case CASES_CEIL:
        return cases_bits(sf64_ceil(x));
    case CASES_TRUNC:
        return cases_bits(sf64_trunc(x));
    case CASES_ROUND:
        return cases_bits(sf64_round(x));
    case CASES_RINT:
        return cases_bits(sf64_rint(x));
    case CASES_RINT_R:
        return cases_bits(sf64_rint_r(x, mode));
    case CASES_MIN:
        return cases_bits(sf64_min(x, y));
    case CASES_MAX:
        return cases_bits(sf64_max(x, y));
    case CASES_LDEXP:
        return cases_bits(sf64_ldexp(x, (int32_t)b.lo));
    case CASES_LDEXP_R:
        return cases_bits(sf64_ldexp_r(x, (int32_t)b.lo, mode));
    case CASES_FREXP_FRACTION:
        return cases_bits(sf64_frexp(x).fraction);
    case CASES_FREXP_EXPONENT:
        return cases_word((uint32_t)sf64_frexp(x).exponent);
    case CASES_NEXTAFTER:
        return cases_bits(sf64_nextafter(x, y));
    default:
        return cases_bits(cases_constant(a.lo));
    }
}

// ---- Operands ----

// A bijection in which each input bit changes about half the output bits.
SF64_INLINE uint32_t cases_scramble(uint32_t word) {
    const uint32_t once = (word ^ (word >> 16u)) * 0x85EBCA6Bu;
    const uint32_t twice = (once ^ (once >> 13u)) * 0xC2B2AE35u;
    return twice ^ (twice >> 16u);
}

// The nth random word of a key.
SF64_INLINE uint32_t cases_draw(sf64_pair key, uint32_t n) {
    return cases_scramble(cases_scramble(key.lo + n * 0x9E3779B9u) ^ key.hi);
}

// The low `count` bits set, for a count below 64.
SF64_INLINE sf64_pair cases_low_bits(uint32_t count) {
    const uint32_t partial = (1u << (count & 31u)) - 1u;
    if (count < 32u) {
        return sf64_pair_of(0u, partial);
    }
    return sf64_pair_of(partial, 0xFFFFFFFFu);
}

// Random bits half of the time, otherwise all zeros or all ones.
SF64_INLINE uint32_t cases_fill(uint32_t style, uint32_t random) {
    if ((style & 2u) == 0u) {
        return random;
    }
    return 0u - (style & 1u);
}

// Adds -3 to 3 to the low word, 0 being the likeliest.
SF64_INLINE sf64_pair cases_nudge(sf64_pair bits, uint32_t dice) {
    return sf64_pair_of(bits.hi, bits.lo + (dice & 3u) - ((dice >> 2u) & 3u));
}

// 64 bits in two runs, each random, zeros or ones, and sometimes one stray bit: the shapes that make ties and
// long carries. Uses draws n to n + 2.
SF64_INLINE sf64_pair cases_pattern(sf64_pair key, uint32_t n) {
    const uint32_t dice = cases_draw(key, n);
    const sf64_pair random = sf64_pair_of(cases_draw(key, n + 1u), cases_draw(key, n + 2u));
    const sf64_pair tail = cases_low_bits(dice & 63u);
    const uint32_t head_style = dice >> 6u;
    const uint32_t tail_style = dice >> 8u;
    sf64_pair bits;
    bits.hi = (cases_fill(head_style, random.hi) & ~tail.hi) | (cases_fill(tail_style, random.hi) & tail.hi);
    bits.lo = (cases_fill(head_style, random.lo) & ~tail.lo) | (cases_fill(tail_style, random.lo) & tail.lo);
    if (((dice >> 10u) & 3u) == 0u) {
        const uint32_t stray = 1u << ((dice >> 12u) & 31u);
        bits.hi ^= stray * ((dice >> 17u) & 1u);
        bits.lo ^= stray * (~(dice >> 17u) & 1u);
    }
    return bits;
}

// An exponent field, mostly near a place where some operation changes its behaviour.
SF64_INLINE uint32_t cases_exponent(uint32_t dice) {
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

SF64_INLINE uint32_t cases_exponent_of(sf64_pair bits) { return (bits.hi >> 20u) & 2047u; }

// Replaces the exponent field, modulo 2048.
SF64_INLINE sf64_pair cases_with_exponent(sf64_pair bits, uint32_t exponent) {
    return sf64_pair_of((bits.hi & 0x800FFFFFu) | ((exponent & 2047u) << 20u), bits.lo);
}

// Uses draws n to n + 3.
SF64_INLINE sf64_pair cases_binary64(sf64_pair key, uint32_t n) {
    const uint32_t dice = cases_draw(key, n + 3u);
    const sf64_pair bits = cases_pattern(key, n);
    return cases_with_exponent(sf64_pair_of((bits.hi & 0xFFFFFu) | (dice & 0x80000000u), bits.lo),
                               cases_exponent(dice));
}

// Half of the time, moves b to where it meets a in a sum, or to where their product or quotient leaves the
// normal range.
SF64_INLINE sf64_pair cases_second_operand(sf64_pair a, sf64_pair b, uint32_t dice) {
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
SF64_INLINE cases_input cases_binary64_operands(sf64_pair key) {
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
SF64_INLINE sf64_pair cases_integer(sf64_pair key) {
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
SF64_INLINE uint32_t cases_mode(uint32_t dice) {
    if ((dice & 15u) == 0u) {
        return 5u + ((dice >> 4u) & (0xFFFFFFFu >> (dice >> 27u)));
    }
    return ((dice >> 16u) * 5u) >> 16u;
}

// Case `index` of an operation. Each seed below 2^25 gives another 2^32 cases.
SF64_INLINE cases_input cases_seeded_operands(uint32_t operation, uint32_t index, uint32_t seed) {
    const sf64_pair key = sf64_pair_of(cases_scramble((seed << 7u) | operation), index);
    const uint32_t dice = cases_draw(key, 2u);
    cases_input operands = cases_binary64_operands(key);
    operands.mode = cases_mode(cases_draw(key, 3u));
    if (operation >= CASES_FROM_I32 && operation <= CASES_FROM_F32_BITS) {
        operands.a = cases_integer(key);
    }
    if ((operation == CASES_LDEXP || operation == CASES_LDEXP_R) && (dice & 3u) != 0u) {
        operands.b.lo = cases_exponent_of(operands.b) - 1023u;
    }
    if (operation == CASES_CHAIN || operation == CASES_CHAIN_COMPARISONS) {
        operands.mode = dice & 0xFFFF7F7Fu; // at least two steps
    }
    return operands;
}

SF64_INLINE cases_input cases_operands(uint32_t operation, uint32_t index) {
    return cases_seeded_operands(operation, index, 0u);
}

// ---- The digest ----

// The digest sums a hash of each result, word by word, over the first CASES_DIGEST_INDICES cases of every
// operation. A sum can be taken in any order, so a GPU may share the work out as it likes.
#define CASES_DIGEST_INDICES 4096u
#define CASES_DIGEST_HI 0x2420D56Du
#define CASES_DIGEST_LO 0x3C8C48F9u

SF64_INLINE sf64_pair cases_digest_sum(sf64_pair x, sf64_pair y) {
    return sf64_pair_of(x.hi + y.hi, x.lo + y.lo);
}

SF64_INLINE sf64_pair cases_digest_term(uint32_t operation, uint32_t index, sf64_pair result) {
    const uint32_t place = (index << 7u) | operation;
    return sf64_pair_of(cases_draw(result, place), cases_draw(sf64_pair_of(result.lo, result.hi), ~place));
}

// The share of `count` indices from `start`, over all operations. The whole is cases_digest(0u,
// CASES_DIGEST_INDICES).
SF64_INLINE sf64_pair cases_digest(uint32_t start, uint32_t count) {
    sf64_pair digest = sf64_pair_of(0u, 0u);
    for (uint32_t operation = 0u; operation < CASES_OPERATIONS; operation++) {
        for (uint32_t i = 0u; i < count; i++) {
            const cases_input operands = cases_operands(operation, start + i);
            const sf64_pair result =
                cases_apply(operation, operands.a, operands.b, operands.c, operands.mode);
            digest = cases_digest_sum(digest, cases_digest_term(operation, start + i, result));
        }
    }
    return digest;
}

// ---- The float loop ----

// `v += sqrt(v)` in binary32, with each operation taken through binary64 and rounded back. It takes and gives
// v's bits, so that a GPU can run the steps in several dispatches.
#define CASES_FLOAT_LOOP_STEPS 10000000u
#define CASES_FLOAT_LOOP_START 0x3F800000u // 1.0
#define CASES_FLOAT_LOOP_END 0x55B02C34u   // 24212987183104.0

SF64_INLINE uint32_t cases_float_loop(uint32_t start, uint32_t steps) {
    uint32_t v = start;
    for (uint32_t i = 0u; i < steps; i++) {
        const sf64 wide = sf64_from_f32(sf64_float_from_word(v));
        const sf64 root = sf64_from_f32(sf64_to_f32(sf64_sqrt(wide)));
        v = sf64_float_to_word(sf64_to_f32(sf64_add(wide, root)));
    }
    return v;
}

// [/translate]

#endif
