// The library that arithmetic.inc calls, and the rows that are short programs.
#ifdef SUBJECT_IS_METAL
#include "softfloat64.metal"
#else
#include "sf64.h"
#endif

// [translate]
// ---- Unpacked chains ----

// A program is four steps of one byte each, lowest first. A step's low three bits pick add, sub, mul, div,
// sqrt, fma, neg or abs, and the next three its rounding mode. Bit 6 exchanges the first two operands, and
// bit 7 skips the step.

typedef struct cases_chain {
    sf64 last;        // the last step's result
    sf64 comparisons; // a byte for each step: see cases_compare_step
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
SF64_PUBLIC cases_chain cases_run_chain(sf64_unp a, sf64_unp b, sf64_unp c, uint32_t program) {
    sf64_unp x = a;
    sf64_unp y = b;
    sf64_unp z = c;
    uint32_t remaining = program;
    uint32_t comparisons = 0u;
    for (uint32_t i = 0u; i < 4u; i++) {
        if ((remaining & 0x80u) == 0u) {
            sf64_unp left = x;
            sf64_unp right = y;
            if ((remaining & 0x40u) != 0u) {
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
    chain.last = sf64_pack(x);
    chain.comparisons = sf64_from_words(0u, comparisons);
    return chain;
}

// ---- Loops ----

// A compensated sum that starts from sf64_unpack(0) and stays unpacked.
SF64_PUBLIC sf64_unp cases_kahan_sum(sf64_unp a, sf64_unp b, sf64_unp c, uint32_t mode) {
    sf64_unp sum = sf64_unpack(sf64_zero());
    sf64_unp lost = sum;
    sf64_unp term = a;
    sf64_unp next_term = b;
    for (uint32_t i = 0u; i < 3u; i++) {
        const sf64_unp corrected = sf64_unp_sub_r(term, lost, mode);
        const sf64_unp next_sum = sf64_unp_add_r(sum, corrected, mode);
        lost = sf64_unp_sub_r(sf64_unp_sub_r(next_sum, sum, mode), corrected, mode);
        sum = next_sum;
        term = next_term;
        next_term = c;
    }
    return sum;
}

// `v += sqrt(v)` in binary32, with each operation taken through binary64 and rounded back.
SF64_PUBLIC float cases_float_loop(float start, uint32_t steps) {
    float v = start;
    for (uint32_t i = 0u; i < steps; i++) {
        const sf64 wide = sf64_from_f32(v);
        v = sf64_to_f32(sf64_add(wide, sf64_from_f32(sf64_to_f32(sf64_sqrt(wide)))));
    }
    return v;
}
// [/translate]
