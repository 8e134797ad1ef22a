// Part of sf64_sum.h: the long number, and the deposits that add to it.
// SPDX-License-Identifier: MIT

// [translate]
// ==== The long number ======================================================================================
//
// The long number has 135 digits of 32 bits. The last bit of the digit at index i is at place 32 * i. Each
// digit is signed, from -2^31 to 2^31 - 1. A zero digit therefore stops a borrow as well as a carry, and a
// total that changes sign does not have to rewrite all the digits above it.
//
// A column is a signed 64-bit amount that counts in the units of one digit. It may be too large for that
// digit.

#define SF64_INDEX_OF_ONE 67 // the digit that holds the bit worth 1

// A block is a run of 8 digits. This returns the flag of the block that holds a digit.
SF64_INLINE uint32_t sf64_block_flag(uint32_t index) { return (uint32_t)1 << (index >> 3u); }

// This makes a deposit of the signed number x, whose lowest word is for the digit at `index`.
SF64_INLINE sf64_deposit sf64_quad_deposit(sf64_quad x, uint32_t index, uint32_t flags) {
    sf64_deposit d;
    d.upper = sf64_pair_of(x.hi.lo, x.lo.hi);
    d.rest = sf64_pair_from_signed(x.hi.hi);
    d.amount = x.lo.lo;
    d.index = index;
    d.flags = flags;
    return d;
}

SF64_INLINE sf64_deposit sf64_column_deposit(sf64_pair column, uint32_t index, uint32_t flags) {
    const uint32_t fill = sf64_sign_fill(column.hi);
    return sf64_quad_deposit(sf64_quad_of(sf64_pair_of(fill, fill), column), index, flags);
}

// This makes a deposit of a term whose last bit is at `place`. The term must come from sf64_align_term with a
// depth of 0 - place. If it is negative, the addition here supplies the 1 that completes its negation.
SF64_INLINE sf64_deposit sf64_term_deposit(sf64_window term, uint32_t place) {
    const sf64_window x = sf64_window_add(term, sf64_window_filled(0u), term.h);
    sf64_deposit d = sf64_column_deposit(sf64_pair_of(0u, x.a), (place - 1u) >> 5u, 0u);
    d.upper = sf64_pair_of(x.c, x.b);
    d.rest = sf64_pair_of(x.e, x.d);
    return d;
}

SF64_PUBLIC sf64_deposit sf64_deposit_of(sf64 x) {
    const sf64_fields fields = sf64_split(sf64_abs(x));
    const uint32_t place = sf64_value_place(fields.exponent);
    sf64_deposit d = sf64_term_deposit(sf64_align_value(fields.significand, x.hi, 0u - place), place);
    if (SF64_SELDOM(sf64_is_special(sf64_classify(x)))) {
        d = sf64_column_deposit(sf64_pair_of(0u, 0u), 0u, sf64_special_flags(sf64_classify(x), x.hi));
    }
    return d;
}

SF64_PUBLIC sf64_deposit sf64_deposit_of_product(sf64 a, sf64 b) {
    const sf64_fields x = sf64_split(sf64_abs(a));
    const sf64_fields y = sf64_split(sf64_abs(b));
    const uint32_t place = sf64_product_place(x.exponent, y.exponent);
    const sf64_quad magnitude = sf64_pair_mul(x.significand, y.significand);
    sf64_deposit d = sf64_term_deposit(sf64_align_term(magnitude, a.hi ^ b.hi, 0u - place), place);
    const sf64_kind kind = sf64_product_kind(sf64_classify(a), sf64_classify(b));
    if (SF64_SELDOM(sf64_is_special(kind))) {
        d = sf64_column_deposit(sf64_pair_of(0u, 0u), 0u, sf64_special_flags(kind, a.hi ^ b.hi));
    }
    return d;
}

// The test of the index keeps a deposit out of the flags. Only a total far beyond the limit on terms could
// carry out of the last digit.
SF64_PUBLIC bool sf64_deposit_pending(sf64_deposit d) {
    const sf64_pair rest = sf64_pair_or(d.rest, d.upper);
    return ((d.amount | rest.hi | rest.lo) != 0u) & (d.index < SF64_CELL_FLAGS);
}

// The amount is unsigned, so a digit that has gone down has wrapped, and lost 2^32. The thread that wrapped
// it carries 1 to the next digit. That is right whatever other threads add in between, so no thread ever
// waits for another.
//
// A thread sets flags only if it finds the digit zero. That is enough, because the first thread to arrive
// always does.
SF64_PUBLIC sf64_deposit sf64_deposit_next(sf64_deposit d, uint32_t before) {
    const bool wrapped = (int32_t)(before + d.amount) < (int32_t)before;
    const sf64_quad carry = sf64_quad_of(sf64_pair_of(0u, 0u), sf64_pair_of(0u, (uint32_t)wrapped));
    const uint32_t flags = sf64_word_select(before == 0u, SF64_SAW_NONZERO | sf64_block_flag(d.index), 0u);
    return sf64_quad_deposit(sf64_quad_add(sf64_quad_of(d.rest, d.upper), carry), d.index + 1u,
                             d.flags | flags);
}

// To spill is to add a deposit to an accumulator's own digits. A block is zeroed only when it is first used,
// so most accumulators never touch that memory.
SF64_INLINE void sf64_acc_spill(sf64_acc *s, sf64_deposit deposit) {
    s->flags |= deposit.flags;
    sf64_deposit d = deposit;
    for (uint32_t before = 0u; sf64_deposit_pending(d); d = sf64_deposit_next(d, before)) {
        if (SF64_SELDOM((s->flags & sf64_block_flag(d.index)) == 0u)) {
            s->flags |= SF64_SAW_NONZERO | sf64_block_flag(d.index);
            for (uint32_t i = 0u; i < 8u; i++) {
                s->digits[(d.index & 0xF8u) + i] = 0u;
            }
        }
        before = s->digits[d.index];
        s->digits[d.index] = before + d.amount;
    }
}
// [/translate]
