// sf64: exact sums, dot products and atomic addition for Metal 2.3 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_sum.h and metal/preludes/prelude_sum.metal.
// Do not edit it.
//
// Include it, or put its text between that of softfloat64.metal and yours. That file's options apply.
// Besides the functions under "Reference", this file has those below. A `cell` points to an sf64_cell in
// device or threadgroup memory.
//     void sf64_cell_add(cell, sf64 x);
//     void sf64_cell_add_product(cell, sf64 a, sf64 b);
//     void sf64_cell_add_acc(cell, const thread sf64_acc *s);
//     void sf64_acc_add_cell(thread sf64_acc *s, cell);
//     sf64 sf64_cell_round(cell);
// Several threads can share the work of the next two. Each passes their number, and its own index among them.
//     void sf64_cell_clear(cell, uint index, uint threads);
//     void sf64_cell_merge(cell, other_cell, uint index, uint threads);
// The last two give each thread the total of the active lanes of its SIMD-group, and of its whole
// threadgroup.
//     void sf64_acc_simd_sum(thread sf64_acc *s);
//     void sf64_acc_group_sum(thread sf64_acc *s, cell, uint thread_index_in_threadgroup);
// simd_sum, simd_prefix_inclusive_sum, simd_prefix_exclusive_sum, simd_min and simd_max also take an sf64.
#ifndef SF64_SUM_METAL
#define SF64_SUM_METAL

#ifdef SF64_COMPAT_ONLY
#error "SF64_COMPAT_ONLY hides the names that this file needs"
#endif
#ifndef SF64_METAL
#include "softfloat64.metal"
#endif

// ==== Types ================================================================================================
//
// A term is a value or a product of two values. Terms are added as integers, so nothing is rounded until the
// end, and neither their order nor their split among threads changes a bit. These words are used throughout:
//
//   long number  An integer of 135 words, called digits, which is wide enough for every product of doubles.
//   window       A few words that cover part of that range, and are small enough to stay in registers.
//   accumulator  A total that belongs to one thread. Terms of about one size go to its windows, and the
//                others to its long number.
//   cell         A total that many threads add to at once. It is a long number and one word of flags.
//   deposit      An addition to a long number, which goes one digit at a time from the lowest up.

#define SF64_CELL_WORDS 136u
#define SF64_CELL_FLAGS 135u // the index of a cell's flags, which follow its digits

// The windows are integers of 160 and 256 bits in two's complement. Their lowest word is `a`.
struct sf64_short_window {
    uint32_t a;
    uint32_t b;
    uint32_t c;
    uint32_t d;
    uint32_t e;
};

struct sf64_window {
    uint32_t a;
    uint32_t b;
    uint32_t c;
    uint32_t d;
    uint32_t e;
    uint32_t f;
    uint32_t g;
    uint32_t h;
};

// An accumulator holds the exact total of up to 2^42 terms. It is empty if all its bytes are zero. Its fields
// are private and may change, so it is not a storage format. A digit has no meaning until the flags mark its
// block as in use.
struct sf64_acc {

    sf64_short_window values;
    sf64_window products;
    uint32_t values_moved;   // how many places that window has moved up, modulo 2^32
    uint32_t products_moved; // the same for the other window
    uint32_t misses;         // how many terms have missed their window
    uint32_t flags;          // the SF64_SAW_ bits
    uint32_t nonzero;        // SF64_SAW_NONZERO, kept apart so that a term can set it without a load
    uint32_t digits[136];
};

// A deposit holds what is still to be added, as a signed integer of five words. The lowest, `amount`, is for
// the digit at `index`. `upper` is for the next two digits, and `rest` for all those above.
struct sf64_deposit {
    sf64_pair upper;
    sf64_pair rest;
    uint32_t amount;
    uint32_t index;
    uint32_t flags; // these are set in the total once the digits are done
};

// ==== Reference ============================================================================================
//
// A total is infinite if a term is, and NaN if a term is NaN or the terms hold both infinities. If all terms
// are zeros of one sign, it has that sign; if there is none, it is +0. Any other zero is +0, or -0 when
// rounding down. A product of finite numbers neither overflows nor underflows.

SF64_PUBLIC void sf64_acc_clear(thread sf64_acc *s);
SF64_PUBLIC void sf64_acc_add(thread sf64_acc *s, sf64 x);
SF64_PUBLIC void sf64_acc_add_product(thread sf64_acc *s, sf64 a, sf64 b);
SF64_PUBLIC void sf64_acc_merge(thread sf64_acc *s, const thread sf64_acc *other);
SF64_PUBLIC sf64 sf64_acc_round(const thread sf64_acc *s);
SF64_PUBLIC sf64 sf64_acc_round_r(const thread sf64_acc *s, uint32_t mode);

// These say whether the accumulator would add a term quickly. On a GPU, it pays to send any other term to a
// cell in threadgroup memory.
SF64_PUBLIC bool sf64_acc_keeps(const thread sf64_acc *s, sf64 x);
SF64_PUBLIC bool sf64_acc_keeps_product(const thread sf64_acc *s, sf64 a, sf64 b);

// The remaining functions are the steps of the loops on a cell. They are public for WGSL, where you write
// those loops yourself. A term makes one deposit, and so does each word of another cell. An accumulator makes
// one for each index from sf64_acc_first up to, but not including, sf64_acc_end.
SF64_PUBLIC sf64_deposit sf64_deposit_of(sf64 x);
SF64_PUBLIC sf64_deposit sf64_deposit_of_product(sf64 a, sf64 b);
SF64_PUBLIC sf64_deposit sf64_deposit_of_word(uint32_t index, uint32_t word);
SF64_PUBLIC sf64_deposit sf64_acc_deposit(const thread sf64_acc *s, uint32_t index);
SF64_PUBLIC uint32_t sf64_acc_first(const thread sf64_acc *s);
SF64_PUBLIC uint32_t sf64_acc_end(const thread sf64_acc *s);

// While a deposit is pending, atomically add its amount to the cell's word at its index, and give what that
// word held before to sf64_deposit_next. Then set the deposit's flags in the cell.
SF64_PUBLIC bool sf64_deposit_pending(sf64_deposit d);
SF64_PUBLIC sf64_deposit sf64_deposit_next(sf64_deposit d, uint32_t before);

// To read a cell, add each of its words to an accumulator.
SF64_PUBLIC void sf64_acc_add_word(thread sf64_acc *s, uint32_t index, uint32_t word);

// The reference ends here. What follows is private, and may change.

// ==== Primitives ===========================================================================================

// This returns ~x if bit 31 of `sign` is set, and otherwise x.
SF64_PRIMITIVE uint32_t sf64_invert(uint32_t x, uint32_t sign) {
    return x ^ sf64_sign_fill(sign);
}

// This returns the carry out of x + y + a carry in, given the low 32 bits of that sum.
SF64_INLINE uint32_t sf64_carry_of(uint32_t x, uint32_t y, uint32_t sum) {
    return ((x & y) | ((x | y) & ~sum)) >> 31u;
}

// This returns x + y + bit 31 of `carry`, modulo 2^256.
SF64_PRIMITIVE sf64_window sf64_window_add(sf64_window x, sf64_window y, uint32_t carry) {
    sf64_window sum;
    sum.a = x.a + y.a + (carry >> 31u);
    sum.b = x.b + y.b + sf64_carry_of(x.a, y.a, sum.a);
    sum.c = x.c + y.c + sf64_carry_of(x.b, y.b, sum.b);
    sum.d = x.d + y.d + sf64_carry_of(x.c, y.c, sum.c);
    sum.e = x.e + y.e + sf64_carry_of(x.d, y.d, sum.d);
    sum.f = x.f + y.f + sf64_carry_of(x.e, y.e, sum.e);
    sum.g = x.g + y.g + sf64_carry_of(x.f, y.f, sum.f);
    sum.h = x.h + y.h + sf64_carry_of(x.g, y.g, sum.g);
    return sum;
}

SF64_INLINE sf64_pair sf64_pair_from_signed(uint32_t x) { return sf64_pair_of(sf64_sign_fill(x), x); }

SF64_INLINE sf64_window sf64_window_filled(uint32_t fill) {
    sf64_window x;
    x.a = fill;
    x.b = fill;
    x.c = fill;
    x.d = fill;
    x.e = fill;
    x.f = fill;
    x.g = fill;
    x.h = fill;
    return x;
}

// Both sizes of window share one set of operations, and a compiler drops the work on unused words.
SF64_INLINE sf64_window sf64_lengthen(sf64_short_window x) {
    sf64_window y = sf64_window_filled(sf64_sign_fill(x.e));
    y.a = x.a;
    y.b = x.b;
    y.c = x.c;
    y.d = x.d;
    y.e = x.e;
    return y;
}

SF64_INLINE sf64_short_window sf64_shorten(sf64_window x) {
    sf64_short_window y;
    y.a = x.a;
    y.b = x.b;
    y.c = x.c;
    y.d = x.d;
    y.e = x.e;
    return y;
}

SF64_INLINE bool sf64_window_is_zero(sf64_window x) {
    return (x.a | x.b | x.c | x.d | x.e | x.f | x.g | x.h) == 0u;
}

// If the condition holds, this moves each word up by one, and the lowest word becomes `fill`.
SF64_INLINE sf64_window sf64_window_up_if(bool condition, sf64_window x, uint32_t fill) {
    sf64_window y;
    y.a = sf64_word_select(condition, fill, x.a);
    y.b = sf64_word_select(condition, x.a, x.b);
    y.c = sf64_word_select(condition, x.b, x.c);
    y.d = sf64_word_select(condition, x.c, x.d);
    y.e = sf64_word_select(condition, x.d, x.e);
    y.f = sf64_word_select(condition, x.e, x.f);
    y.g = sf64_word_select(condition, x.f, x.g);
    y.h = sf64_word_select(condition, x.g, x.h);
    return y;
}

// ==== Terms ================================================================================================
//
// The place of a bit says what it is worth: the bit at place p is worth 2^(p - 2150). With that origin, the
// last bit of a product is at the sum of its factors' exponent fields, from 2 to 4092. A subnormal's field
// counts as 1.

#define SF64_PLACE_OF_ONE 2150
#define SF64_MOST_PRODUCT_PLACE 4092u

// These return the place of the last bit of a value, and of a product, given the exponent fields.
SF64_INLINE uint32_t sf64_value_place(int32_t exponent) {
    return uint32_t(exponent + (SF64_PLACE_OF_ONE - SF64_BIAS - 52));
}
SF64_INLINE uint32_t sf64_product_place(int32_t a, int32_t b) { return uint32_t(a + b); }

// This shifts a magnitude left by 32 - depth % 32 places, which is from 1 to 32, to line it up with the words
// that it will be added to. If bit 31 of `sign` is set, every bit is also inverted. The caller must then add
// 1 to complete the negation, and does so through the carry of its addition.
SF64_INLINE sf64_window sf64_align_term(sf64_quad magnitude, uint32_t sign, uint32_t depth) {
    const uint32_t fill = sf64_sign_fill(sign);
    const sf64_pair low =
            sf64_pair_of(sf64_invert(magnitude.lo.hi, sign), sf64_invert(magnitude.lo.lo, sign));
    const sf64_pair high =
            sf64_pair_of(sf64_invert(magnitude.hi.hi, sign), sf64_invert(magnitude.hi.lo, sign));
    sf64_window term = sf64_window_filled(fill);
    term.a = sf64_funnel(sf64_pair_of(low.lo, fill), depth);
    term.b = sf64_funnel(low, depth);
    term.c = sf64_funnel(sf64_pair_of(high.lo, low.hi), depth);
    term.d = sf64_funnel(high, depth);
    term.e = sf64_funnel(sf64_pair_of(fill, high.hi), depth);
    return term;
}

// A value's 53 bits end within word c, so words d and e hold only the sign. A compiler cannot work that out
// from the shifts, so this function assigns them, which saves two shifts.
SF64_INLINE sf64_window sf64_align_value(sf64_pair magnitude, uint32_t sign, uint32_t depth) {
    sf64_window term = sf64_align_term(sf64_quad_of(sf64_pair_of(0u, 0u), magnitude), sign, depth);
    term.d = term.h;
    term.e = term.h;
    return term;
}

// A total has a word of flags, which record what it has seen. A flag is never cleared, so threads may set
// them in any order.
#define SF64_SAW_BLOCKS 0x0001FFFFu // bit i is set once digits 8 * i to 8 * i + 7 are in use
#define SF64_SAW_NONZERO 0x00100000u
#define SF64_SAW_PLUS_ZERO 0x00200000u
#define SF64_SAW_MINUS_ZERO 0x00400000u
#define SF64_SAW_PLUS_INFINITY 0x00800000u
#define SF64_SAW_MINUS_INFINITY 0x01000000u
#define SF64_SAW_NAN 0x01800000u   // a NaN sets the flags of both infinities
#define SF64_SAW_TERMS 0x01F00000u // the five flags from SF64_SAW_NONZERO up

// Here and below, a sign is bit 31 of its word.
SF64_INLINE uint32_t sf64_zero_flag(uint32_t sign) { return SF64_SAW_PLUS_ZERO << (sign >> 31u); }

// This returns the flags for a term that is a zero, an infinity or a NaN.
SF64_INLINE uint32_t sf64_special_flags(sf64_kind kind, uint32_t sign) {
    const uint32_t nonfinite =
            sf64_word_select(kind.zero, SF64_SAW_NAN, SF64_SAW_PLUS_INFINITY << (sign >> 31u));
    return sf64_word_select(kind.infinite, nonfinite, sf64_zero_flag(sign));
}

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
SF64_INLINE uint32_t sf64_block_flag(uint32_t index) { return 1u << (index >> 3u); }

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
    if (sf64_is_special(sf64_classify(x))) {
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
    if (sf64_is_special(kind)) {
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
    const bool wrapped = int32_t(before + d.amount) < int32_t(before);
    const sf64_quad carry = sf64_quad_of(sf64_pair_of(0u, 0u), sf64_pair_of(0u, uint32_t(wrapped)));
    const uint32_t flags = sf64_word_select(before == 0u, SF64_SAW_NONZERO | sf64_block_flag(d.index), 0u);
    return sf64_quad_deposit(sf64_quad_add(sf64_quad_of(d.rest, d.upper), carry), d.index + 1u,
            d.flags | flags);
}

// To spill is to add a deposit to an accumulator's own digits. A block is zeroed only when it is first used,
// so most accumulators never touch that memory.
SF64_INLINE void sf64_acc_spill(thread sf64_acc *s, sf64_deposit deposit) {
    s->flags |= deposit.flags;
    sf64_deposit d = deposit;
    for (uint32_t before = 0u; sf64_deposit_pending(d); d = sf64_deposit_next(d, before)) {
        if ((s->flags & sf64_block_flag(d.index)) == 0u) {
            s->flags |= SF64_SAW_NONZERO | sf64_block_flag(d.index);
            for (uint32_t i = 0u; i < 8u; i += 1u) {
                s->digits[(d.index & 0xF8u) + i] = 0u;
            }
        }
        before = s->digits[d.index];
        s->digits[d.index] = before + d.amount;
    }
}

// ==== Windows ==============================================================================================
//
// A window's base is the place of its own last bit. The window reaches a normal term if the term's last bit
// is from 1 to REACH places above the base. A value then needs 53 + 64 bits of its window, and a product
// needs 106 + 96. The other bits hold the sign and the carries of 2^42 terms.
//
// A term's depth is base + REACH - the place of its last bit, as an unsigned number. So the window reaches
// the term exactly when its depth is below REACH. A term that it does not reach is a miss.

#define SF64_VALUES_REACH 64u
#define SF64_PRODUCTS_REACH 96u

// At first the windows reach the values from 2^-40 to 2^24, and the products from 2^-52 to 2^44.
SF64_INLINE uint32_t sf64_values_base(uint32_t moved) {
    return moved + uint32_t(SF64_PLACE_OF_ONE - 53 - 40);
}
SF64_INLINE uint32_t sf64_products_base(uint32_t moved) {
    return moved + uint32_t(SF64_PLACE_OF_ONE - 105 - 52);
}

// These add a term that the window reaches. They shift it left by REACH - depth: first by bits, and then by
// whole words.
SF64_INLINE sf64_short_window sf64_values_plus(sf64_short_window values, sf64_pair magnitude, uint32_t sign,
        uint32_t depth) {
    const sf64_window term =
            sf64_window_up_if(depth < 32u, sf64_align_value(magnitude, sign, depth), sf64_sign_fill(sign));
    return sf64_shorten(sf64_window_add(sf64_lengthen(values), term, sign));
}

SF64_INLINE sf64_window sf64_products_plus(sf64_window products, sf64_quad magnitude, uint32_t sign,
        uint32_t depth) {
    const sf64_window term =
            sf64_window_up_if(depth < 64u, sf64_align_term(magnitude, sign, depth), sf64_sign_fill(sign));
    return sf64_window_add(products, sf64_window_up_if(depth < 32u, term, term.a), sign);
}

// This returns word k of x, which is 0 below the window and the sign above it. Selects do the work, because
// an array index would force the window out of registers.
SF64_INLINE uint32_t sf64_window_word(sf64_window x, int32_t k) {
    const bool odd = (k & 1) != 0;
    const bool upper = (k & 2) != 0;
    const uint32_t low = sf64_word_select(upper, sf64_word_select(odd, x.d, x.c),
            sf64_word_select(odd, x.b, x.a));
    const uint32_t high =
            sf64_word_select(upper, sf64_word_select(odd, x.h, x.g), sf64_word_select(odd, x.f, x.e));
    return sf64_word_select(k < 4, sf64_word_select(k < 0, 0u, low),
            sf64_word_select(k < 8, high, sf64_sign_fill(x.h)));
}

// This returns the column that a window contributes to the digit at `index`. The window's 32 bits at that
// digit are read as signed. If their top bit is set, that loses 2^32, so each column adds the bit just below
// it to make up. As a result, the columns above a window's highest bit are zero even if the window is
// negative.
SF64_INLINE sf64_pair sf64_window_column(sf64_window x, uint32_t base, uint32_t index) {
    const int32_t k = int32_t(index) - int32_t(base >> 5u);
    const sf64_pair words = sf64_pair_of(sf64_window_word(x, k), sf64_window_word(x, k - 1));
    const sf64_pair moved = sf64_pair_shift_left(words, base & 31u);
    return sf64_pair_add(sf64_pair_from_signed(moved.hi), sf64_pair_of(0u, moved.lo >> 31u));
}

SF64_INLINE void sf64_acc_spill_window(thread sf64_acc *s, sf64_window x, uint32_t base) {
    if (!sf64_window_is_zero(x)) {
        for (uint32_t i = base >> 5u; i <= (base >> 5u) + 8u; i += 1u) {
            sf64_acc_spill(s, sf64_column_deposit(sf64_window_column(x, base, i), i, 0u));
        }
    }
}

// A window moves to each of the first few terms that miss, and after that only to every 64th. A move costs as
// much as several spills, and does not help if the terms are of all sizes.
#define SF64_EAGER_MOVES 4u

SF64_INLINE bool sf64_time_to_move(uint32_t misses) {
    return (misses < SF64_EAGER_MOVES) | ((misses & 63u) == 0u);
}

// This returns a new base for a window that has missed a term at `place`. After the first miss, or one that
// is more than half a reach away, the term will be in the middle of the window. Otherwise the window slides
// only until the term is 12 places inside, so it keeps most of what it reached. It never reaches `least`, or
// a place above `most`.
SF64_INLINE uint32_t sf64_next_base(uint32_t base, uint32_t reach, uint32_t misses, uint32_t place,
        uint32_t least, uint32_t most) {
    const bool slides = (misses != 0u) & (place - base + (reach >> 1u) < 2u * reach);
    const uint32_t offset =
            sf64_word_select(slides, sf64_word_select(place <= base, 12u, reach - 12u), reach >> 1u);
    const int32_t wanted = int32_t(place) - int32_t(offset);
    return uint32_t(sf64_int_max(sf64_int_min(wanted, int32_t(most - reach)), int32_t(least)));
}

// ==== Adding ===============================================================================================

SF64_PUBLIC void sf64_acc_clear(thread sf64_acc *s) {
    s->values = sf64_shorten(sf64_window_filled(0u));
    s->products = sf64_window_filled(0u);
    s->values_moved = 0u;
    s->products_moved = 0u;
    s->misses = 0u;
    s->flags = 0u;
    s->nonzero = 0u;
}

// The window never reaches the exponent fields 0 and 2047. So one test of this depth also turns away zeros,
// subnormals, infinities and NaNs.
SF64_INLINE uint32_t sf64_value_depth(sf64 x, uint32_t moved) {
    return sf64_values_base(moved) + SF64_VALUES_REACH - sf64_value_place(sf64_exponent_field(x));
}

SF64_PUBLIC bool sf64_acc_keeps(const thread sf64_acc *s, sf64 x) {
    const bool fits = sf64_value_depth(x, s->values_moved) < SF64_VALUES_REACH;
    return fits | sf64_iszero(x) | (s->misses < SF64_EAGER_MOVES);
}

// This handles a value that the window does not reach. Either the window is emptied and moves so that it
// reaches x, which the caller then adds, or x is spilled.
SF64_INLINE void sf64_acc_miss(thread sf64_acc *s, sf64 x) {
    if (sf64_isnormal(x) && sf64_time_to_move(s->misses)) {
        const uint32_t base = sf64_values_base(s->values_moved);
        const uint32_t place = sf64_value_place(sf64_exponent_field(x));
        sf64_acc_spill_window(s, sf64_lengthen(s->values), base);
        s->values = sf64_shorten(sf64_window_filled(0u));
        const uint32_t next = sf64_next_base(base, SF64_VALUES_REACH, s->misses, place, sf64_value_place(0),
                sf64_value_place(SF64_LARGEST_EXPONENT));
        s->values_moved += next - base;
    } else {
        sf64_acc_spill(s, sf64_deposit_of(x));
    }
    s->misses += 1u;
}

// Every path ends in the same addition to the window. A term that has been dealt with in another way adds a
// magnitude of zero.
SF64_PUBLIC void sf64_acc_add(thread sf64_acc *s, sf64 x) {
    const sf64_pair nothing = sf64_pair_of(0u, 0u);
    sf64_pair magnitude = sf64_significand(x);
    uint32_t depth = sf64_value_depth(x, s->values_moved);
    uint32_t nonzero = SF64_SAW_NONZERO;
    if (depth >= SF64_VALUES_REACH) {
        if (sf64_iszero(x)) {
            s->flags |= sf64_zero_flag(x.hi);
            nonzero = s->nonzero;
            magnitude = nothing;
        } else {
            sf64_acc_miss(s, x);
            depth = sf64_value_depth(x, s->values_moved);
            magnitude = sf64_pair_select(depth < SF64_VALUES_REACH, magnitude, nothing);
        }
    }
    s->nonzero = nonzero;
    s->values = sf64_values_plus(s->values, magnitude, x.hi, depth);
}

// The top 11 bits of the result are 2046 - the exponent field, modulo 2048. They are below 2046 exactly when
// x is normal.
SF64_INLINE uint32_t sf64_below_largest(sf64 x) { return (0x7FEFFFFFu - x.hi) * 2u; }

// The result has a meaning only if both factors are normal, which sf64_product_fits tests.
SF64_INLINE uint32_t sf64_product_depth(sf64 a, sf64 b, uint32_t moved) {
    const uint32_t of_largest = sf64_products_base(moved) + SF64_PRODUCTS_REACH - SF64_MOST_PRODUCT_PLACE;
    return of_largest + (sf64_below_largest(a) >> 21u) + (sf64_below_largest(b) >> 21u);
}

SF64_INLINE bool sf64_product_fits(sf64 a, sf64 b, uint32_t depth) {
    const bool a_is_normal = sf64_below_largest(a) < 0xFFC00000u;
    const bool b_is_normal = sf64_below_largest(b) < 0xFFC00000u;
    return a_is_normal & b_is_normal & (depth < SF64_PRODUCTS_REACH);
}

SF64_INLINE bool sf64_product_is_zero(sf64 a, sf64 b) {
    const bool a_is_zero = sf64_iszero(a);
    const bool a_is_finite = sf64_isfinite(a);
    const bool b_is_finite = sf64_isfinite(b);
    return (a_is_zero | sf64_iszero(b)) & a_is_finite & b_is_finite;
}

SF64_PUBLIC bool sf64_acc_keeps_product(const thread sf64_acc *s, sf64 a, sf64 b) {
    const bool fits = sf64_product_fits(a, b, sf64_product_depth(a, b, s->products_moved));
    return fits | sf64_product_is_zero(a, b) | (s->misses < SF64_EAGER_MOVES);
}

// This and the next function do for a product what sf64_acc_miss and sf64_acc_add do for a value.
SF64_INLINE void sf64_acc_miss_product(thread sf64_acc *s, sf64 a, sf64 b) {
    if (sf64_product_fits(a, b, 0u) && sf64_time_to_move(s->misses)) {
        const uint32_t base = sf64_products_base(s->products_moved);
        const uint32_t place = sf64_product_place(sf64_exponent_field(a), sf64_exponent_field(b));
        sf64_acc_spill_window(s, s->products, base);
        s->products = sf64_window_filled(0u);
        const uint32_t next =
                sf64_next_base(base, SF64_PRODUCTS_REACH, s->misses, place, 0u, SF64_MOST_PRODUCT_PLACE);
        s->products_moved += next - base;
    } else {
        sf64_acc_spill(s, sf64_deposit_of_product(a, b));
    }
    s->misses += 1u;
}

SF64_PUBLIC void sf64_acc_add_product(thread sf64_acc *s, sf64 a, sf64 b) {
    const sf64_pair nothing = sf64_pair_of(0u, 0u);
    sf64_pair factor = sf64_significand(a);
    uint32_t depth = sf64_product_depth(a, b, s->products_moved);
    uint32_t nonzero = SF64_SAW_NONZERO;
    if (!sf64_product_fits(a, b, depth)) {
        if (sf64_product_is_zero(a, b)) {
            s->flags |= sf64_zero_flag(a.hi ^ b.hi);
            nonzero = s->nonzero;
            factor = nothing;
        } else {
            sf64_acc_miss_product(s, a, b);
            depth = sf64_product_depth(a, b, s->products_moved);
            factor = sf64_pair_select(sf64_product_fits(a, b, depth), factor, nothing);
        }
    }
    s->nonzero = nonzero;
    s->products = sf64_products_plus(s->products, sf64_pair_mul(factor, sf64_significand(b)), a.hi ^ b.hi,
            depth);
}

// GLSL's macros call these two, so that they can add a term without passing the whole accumulator.
SF64_INLINE sf64_short_window sf64_with_value(sf64_short_window values, sf64 x, uint32_t depth) {
    return sf64_values_plus(values, sf64_significand(x), x.hi, depth);
}

SF64_INLINE sf64_window sf64_with_product(sf64_window products, sf64 a, sf64 b, uint32_t depth) {
    return sf64_products_plus(products, sf64_pair_mul(sf64_significand(a), sf64_significand(b)), a.hi ^ b.hi,
            depth);
}

// ==== Reading ==============================================================================================
//
// An accumulator's total is the sum of its long number and its two windows. It is read as one column for each
// digit, which adds up all three. Such a column is at most 3 * 2^31 in magnitude.

SF64_INLINE sf64_pair sf64_acc_column(const thread sf64_acc *s, uint32_t index) {
    sf64_pair column = sf64_pair_of(0u, 0u);
    if ((s->flags & sf64_block_flag(index)) != 0u) {
        column = sf64_pair_from_signed(s->digits[index]);
    }
    const sf64_window values = sf64_lengthen(s->values);
    if (!sf64_window_is_zero(values)) {
        column = sf64_pair_add(column, sf64_window_column(values, sf64_values_base(s->values_moved), index));
    }
    if (!sf64_window_is_zero(s->products)) {
        column = sf64_pair_add(column,
                sf64_window_column(s->products, sf64_products_base(s->products_moved), index));
    }
    return column;
}

// A span is a range of digits, which includes `first` and excludes `end`.
struct sf64_span {
    int32_t first;
    int32_t end;
};

// A span that is not in use starts above all others and ends below them, so it adds nothing to a union.
SF64_INLINE sf64_span sf64_span_if(bool in_use, int32_t first, int32_t end) {
    sf64_span span;
    span.first = sf64_int_select(in_use, first, int32_t(SF64_CELL_FLAGS));
    span.end = sf64_int_select(in_use, end, 0);
    return span;
}

SF64_INLINE sf64_span sf64_span_union(sf64_span a, sf64_span b) {
    return sf64_span_if(true, sf64_int_min(a.first, b.first), sf64_int_max(a.end, b.end));
}

// This returns the span from the lowest block that the flags mark to the highest.
SF64_INLINE sf64_span sf64_marked_span(uint32_t flags) {
    const uint32_t blocks = flags & SF64_SAW_BLOCKS;
    return sf64_span_if(blocks != 0u, 8 * sf64_top_bit(blocks & (0u - blocks)), 8 * sf64_top_bit(blocks) + 8);
}

SF64_INLINE sf64_span sf64_window_span(sf64_window x, uint32_t base, int32_t words) {
    return sf64_span_if(!sf64_window_is_zero(x), int32_t(base >> 5u), int32_t(base >> 5u) + words + 1);
}

// This returns a span that holds every column that is not zero. It is never empty, so that an accumulator
// always makes at least one deposit, which carries its flags.
SF64_INLINE sf64_span sf64_acc_span(const thread sf64_acc *s) {
    const sf64_span values = sf64_window_span(sf64_lengthen(s->values), sf64_values_base(s->values_moved), 5);
    const sf64_span products = sf64_window_span(s->products, sf64_products_base(s->products_moved), 8);
    const sf64_span all = sf64_span_union(sf64_marked_span(s->flags), sf64_span_union(values, products));
    return sf64_span_union(all, sf64_span_if(all.end == 0, SF64_INDEX_OF_ONE, SF64_INDEX_OF_ONE + 1));
}

SF64_INLINE uint32_t sf64_acc_saw(const thread sf64_acc *s) {
    return (s->flags & SF64_SAW_TERMS) | s->nonzero;
}

SF64_PUBLIC uint32_t sf64_acc_first(const thread sf64_acc *s) { return uint32_t(sf64_acc_span(s).first); }
SF64_PUBLIC uint32_t sf64_acc_end(const thread sf64_acc *s) { return uint32_t(sf64_acc_span(s).end); }

SF64_PUBLIC sf64_deposit sf64_acc_deposit(const thread sf64_acc *s, uint32_t index) {
    const uint32_t flags = sf64_word_select(index == sf64_acc_first(s), sf64_acc_saw(s), 0u);
    return sf64_column_deposit(sf64_acc_column(s, index), index, flags);
}

// This goes from the top column down. Carries then reach only columns that have been read, so an accumulator
// can merge with itself.
SF64_PUBLIC void sf64_acc_merge(thread sf64_acc *s, const thread sf64_acc *other) {
    const sf64_span span = sf64_acc_span(other);
    for (int32_t i = span.end - 1; i >= span.first; i -= 1) {
        sf64_acc_spill(s, sf64_column_deposit(sf64_acc_column(other, uint32_t(i)), uint32_t(i), 0u));
    }
    s->flags |= sf64_acc_saw(other);
}

// ---- What the loops on cells and groups call --------------------------------------------------------------

SF64_PUBLIC sf64_deposit sf64_deposit_of_word(uint32_t index, uint32_t word) {
    const uint32_t flags = sf64_word_select(index == SF64_CELL_FLAGS, word & SF64_SAW_TERMS, 0u);
    return sf64_column_deposit(sf64_pair_from_signed(word), index, flags);
}

SF64_PUBLIC void sf64_acc_add_word(thread sf64_acc *s, uint32_t index, uint32_t word) {
    sf64_acc_spill(s, sf64_deposit_of_word(index, word));
}

// This returns the first index from `index` up that is worth reading in a cell with these flags. It skips the
// digits outside the marked span, but never the word of flags.
SF64_INLINE uint32_t sf64_cell_seek(uint32_t flags, uint32_t index) {
    const sf64_span span = sf64_marked_span(flags);
    return uint32_t(sf64_int_max(int32_t(index),
            sf64_int_select(int32_t(index) < span.end, span.first, int32_t(SF64_CELL_FLAGS))));
}

// A shader sets this flag in each cell that it merges into. sf64_cell_merge says why.
#define SF64_SAW_MERGE 0x02000000u

// A merge takes a cell's words in turn from the top down, and this returns a thread's first turn. If the cell
// may be merging with itself, thread 0 takes every turn, and the others start beyond the last.
SF64_INLINE uint32_t sf64_merge_start(bool may_be_itself, uint32_t index) {
    return sf64_word_select(may_be_itself & (index != 0u), SF64_CELL_WORDS, index);
}

// This splits a column into 2^16 * hi + lo, where hi is signed and lo is below 2^16. Each half can then be
// summed over 2^14 lanes without leaving 32 bits.
SF64_INLINE sf64_pair sf64_halves(sf64_pair column) {
    return sf64_pair_of(sf64_pair_word(column, 16u), column.lo & 0xFFFFu);
}

SF64_INLINE sf64_pair sf64_from_halves(uint32_t hi, uint32_t lo) {
    return sf64_pair_add(sf64_pair_of(uint32_t(int32_t(hi) >> 16u), hi << 16u), sf64_pair_of(0u, lo));
}

SF64_INLINE sf64_pair sf64_acc_halves(const thread sf64_acc *s, uint32_t index) {
    return sf64_halves(sf64_acc_column(s, index));
}

// This adds what the other lanes hold in one column. `own` has this lane's halves, and hi and lo are the sums
// of the halves of all lanes.
SF64_INLINE void sf64_acc_add_others(thread sf64_acc *s, uint32_t index, sf64_pair own, uint32_t hi,
        uint32_t lo) {
    sf64_acc_spill(s, sf64_column_deposit(sf64_from_halves(hi - own.hi, lo - own.lo), index, 0u));
}

// ==== Rounding =============================================================================================
//
// A scan takes the columns from the lowest up and passes on their carries, which turns them into the words of
// one number in two's complement. It keeps only what rounding needs: the three leading words, and whether any
// bit below them is set.

// Each quad holds three consecutive words of the number. Its fourth and lowest word is zero only if all the
// words below those are.
struct sf64_scan {
    sf64_quad latest;       // its top word is the one scanned last
    sf64_quad leading;      // its top word is the highest that does not just repeat the sign
    uint32_t leading_place; // of that word's last bit
    uint32_t carry;         // a signed amount for the next column
};

SF64_INLINE sf64_scan sf64_scan_start() {
    sf64_scan scan;
    scan.latest = sf64_quad_of(sf64_pair_of(0u, 0u), sf64_pair_of(0u, 0u));
    scan.leading = scan.latest;
    scan.leading_place = 0u;
    scan.carry = 0u;
    return scan;
}

// This takes the next column, whose last bit is at `place`. The last column of a scan must have room for the
// final carry, as a zero has.
SF64_INLINE sf64_scan sf64_scan_column(sf64_scan scan, sf64_pair column, uint32_t place) {
    const sf64_pair sum = sf64_pair_add(column, sf64_pair_from_signed(scan.carry));
    const sf64_quad x = scan.latest;
    const bool leads = sum.lo != sf64_sign_fill(x.hi.hi);
    sf64_scan next;
    next.latest = sf64_quad_of(sf64_pair_of(sum.lo, x.hi.hi), sf64_pair_of(x.hi.lo, x.lo.hi | x.lo.lo));
    next.leading = sf64_quad_select(leads, next.latest, scan.leading);
    next.leading_place = sf64_word_select(leads, place, scan.leading_place);
    next.carry = sum.hi;
    return next;
}

// This rounds the scanned number. The flags decide the sign of a zero, and whether the total is an infinity
// or a NaN.
SF64_COLD sf64 sf64_scan_round(sf64_scan scan, uint32_t flags, uint32_t mode) {
    // The high half of the magnitude is at least 2^31, or else the total is zero.
    const sf64_quad x = sf64_quad_abs(scan.leading);
    const uint32_t shift = sf64_pair_leading_zeros(x.hi, 32u);
    const sf64_pair low = sf64_pair_shift_left(sf64_pair_of(0u, x.lo.hi), shift);
    const sf64_pair high = sf64_pair_or(sf64_pair_shift_left(x.hi, shift), sf64_pair_of(0u, low.hi));
    const sf64_quad significand =
            sf64_with_sticky(sf64_pair_shift_right_short(high, 11u), sf64_pair_of(low.lo, x.lo.lo));
    const int32_t top_place = int32_t(scan.leading_place) + 31 - int32_t(shift);

    const uint32_t infinities = flags & SF64_SAW_NAN;
    const bool is_zero = sf64_pair_is_zero(x.hi);
    const uint32_t not_plus_zero =
            sf64_word_select((flags & (SF64_SAW_NONZERO | SF64_SAW_MINUS_ZERO)) != 0u, SF64_SIGN, 0u);
    const uint32_t all_minus_zero = sf64_word_select(flags == SF64_SAW_MINUS_ZERO, SF64_SIGN, 0u);
    const uint32_t zero_sign = sf64_word_select(mode == SF64_ROUND_DOWN, not_plus_zero, all_minus_zero);
    const uint32_t finite_sign = sf64_word_select(is_zero, zero_sign, scan.leading.hi.hi & SF64_SIGN);
    const uint32_t sign = sf64_word_select(infinities == 0u, finite_sign,
            sf64_word_select(infinities == SF64_SAW_MINUS_INFINITY, SF64_SIGN, 0u));
    const sf64_kind kind =
            sf64_kind_of((infinities == SF64_SAW_NAN) | ((infinities == 0u) & is_zero), infinities != 0u);
    return sf64_round_any(sf64_unrounded_of(sign, top_place - SF64_PLACE_OF_ONE + SF64_BIAS, significand),
            kind, mode);
}

SF64_PUBLIC sf64 sf64_acc_round_r(const thread sf64_acc *s, uint32_t mode) {
    const sf64_span span = sf64_acc_span(s);
    sf64_scan scan = sf64_scan_start();
    for (uint32_t i = uint32_t(span.first); i <= uint32_t(span.end); i += 1u) {
        scan = sf64_scan_column(scan, sf64_acc_column(s, i), 32u * i);
    }
    return sf64_scan_round(scan, sf64_acc_saw(s), mode);
}

SF64_PUBLIC sf64 sf64_acc_round(const thread sf64_acc *s) { return sf64_acc_round_r(s, SF64_ROUND_NEAREST); }

// ==== Cells and groups =====================================================================================

struct sf64_cell {
    metal::atomic_uint words[SF64_CELL_WORDS];
};

#define sf64_atomic_load(cell, i) metal::atomic_load_explicit(&cell->words[i], metal::memory_order_relaxed)
#define sf64_atomic_store(cell, i, word) metal::atomic_store_explicit(&cell->words[i], word, metal::memory_order_relaxed)
#define sf64_atomic_or(cell, i, bits) metal::atomic_fetch_or_explicit(&cell->words[i], bits, metal::memory_order_relaxed)
#define sf64_atomic_add(cell, i, amount, before)                                                             \
    *before = metal::atomic_fetch_add_explicit(&cell->words[i], amount, metal::memory_order_relaxed)
#define sf64_barrier() metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup)
#define sf64_lanes_sum metal::simd_sum
#define sf64_lanes_min metal::simd_min
#define sf64_lanes_max metal::simd_max
#define sf64_lanes_or metal::simd_or

// This adds a deposit to a cell, one digit at a time.
template <class cell_pointer>
SF64_INLINE void sf64_cell_deposit(cell_pointer cell, sf64_deposit deposit) {
    sf64_deposit d = deposit;
    while (sf64_deposit_pending(d)) {
        uint32_t before = 0u;
        sf64_atomic_add(cell, d.index, d.amount, &before);
        d = sf64_deposit_next(d, before);
    }
    if (d.flags != 0u) {
        sf64_atomic_or(cell, SF64_CELL_FLAGS, d.flags);
    }
}

template <class cell_pointer>
SF64_INLINE void sf64_cell_add(cell_pointer cell, sf64 x) {
    sf64_cell_deposit(cell, sf64_deposit_of(x));
}

template <class cell_pointer>
SF64_INLINE void sf64_cell_add_product(cell_pointer cell, sf64 a, sf64 b) {
    sf64_cell_deposit(cell, sf64_deposit_of_product(a, b));
}

template <class cell_pointer>
SF64_INLINE void sf64_cell_add_acc(cell_pointer cell, const thread sf64_acc *s) {
    const uint32_t end = sf64_acc_end(s);
    for (uint32_t i = sf64_acc_first(s); i < end; i++) {
        sf64_cell_deposit(cell, sf64_acc_deposit(s, i));
    }
}

// If a cell merges with itself, one thread must do all the work, from the top word down. Otherwise a carry
// from below could change a word before it is read.
//
// A shader cannot compare the addresses of two cells. So there each thread sets a flag in `cell` and looks
// for it in `other`, which has it if the two are the same. `other` may also have the flag from an earlier
// merge. That only costs time, because all the threads then see it and agree.
template <class cell_pointer, class other_pointer>
SF64_INLINE void sf64_cell_merge(cell_pointer cell, other_pointer other, uint32_t index, uint32_t threads) {
    sf64_atomic_or(cell, SF64_CELL_FLAGS, SF64_SAW_MERGE);
    const bool may_be_itself = (sf64_atomic_load(other, SF64_CELL_FLAGS) & SF64_SAW_MERGE) != 0u;
    const uint32_t stride = may_be_itself ? 1u : threads;
    for (uint32_t turn = sf64_merge_start(may_be_itself, index); turn < SF64_CELL_WORDS; turn += stride) {
        const uint32_t i = SF64_CELL_FLAGS - turn;
        sf64_cell_deposit(cell, sf64_deposit_of_word(i, sf64_atomic_load(other, i)));
    }
}

template <class cell_pointer>
SF64_INLINE void sf64_cell_clear(cell_pointer cell, uint32_t index, uint32_t threads) {
    for (uint32_t i = index; i < SF64_CELL_WORDS; i += threads) {
        sf64_atomic_store(cell, i, 0u);
    }
}

template <class cell_pointer>
SF64_INLINE void sf64_acc_add_cell(thread sf64_acc *s, cell_pointer cell) {
    const uint32_t flags = sf64_atomic_load(cell, SF64_CELL_FLAGS);
    for (uint32_t i = sf64_cell_seek(flags, 0u); i < SF64_CELL_WORDS; i = sf64_cell_seek(flags, i + 1u)) {
        sf64_acc_add_word(s, i, sf64_atomic_load(cell, i));
    }
}

template <class cell_pointer>
SF64_INLINE sf64 sf64_cell_round(cell_pointer cell) {
    sf64_acc s;
    sf64_acc_clear(&s);
    sf64_acc_add_cell(&s, cell);
    return sf64_acc_round(&s);
}

// This gives each active lane the total of all of them. Only reductions of words cross between lanes, because
// those know which lanes are active and shuffles do not. The columns go from the top down, so that a carry
// never changes a column that is still to be read.
SF64_INLINE void sf64_acc_simd_sum(thread sf64_acc *s) {
    const uint32_t first = sf64_lanes_min(sf64_acc_first(s));
    for (uint32_t end = sf64_lanes_max(sf64_acc_end(s)); end > first; end--) {
        const sf64_pair own = sf64_acc_halves(s, end - 1u);
        sf64_acc_add_others(s, end - 1u, own, sf64_lanes_sum(own.hi), sf64_lanes_sum(own.lo));
    }
    sf64_acc_add_word(s, SF64_CELL_FLAGS, sf64_lanes_or(sf64_acc_saw(s)));
}

// This empties a cell in threadgroup memory. Every thread must call this, and those whose index is below
// `threads` do the work. The first barrier waits for any thread that is still using the old total.
template <class cell_pointer>
SF64_INLINE void sf64_group_empty(cell_pointer cell, uint32_t index, uint32_t threads) {
    sf64_barrier();
    if (index < threads) {
        sf64_cell_clear(cell, index, threads);
    }
    sf64_barrier();
}

// This gives each thread the total of its threadgroup. After the last barrier, the cell is free for another
// use.
template <class cell_pointer>
SF64_INLINE void sf64_group_total(thread sf64_acc *s, cell_pointer cell, uint32_t index, uint32_t threads) {
    sf64_group_empty(cell, index, threads);
    sf64_cell_add_acc(cell, s);
    sf64_barrier();
    sf64_acc_clear(s);
    sf64_acc_add_cell(s, cell);
    sf64_barrier();
}

// The size of the group is not known here, so thread 0 empties the cell alone.
template <class cell_pointer>
SF64_PUBLIC void sf64_acc_group_sum(thread sf64_acc *s, cell_pointer cell, uint32_t index) {
    sf64_group_total(s, cell, index, 1u);
}

// ==== Reductions of one sf64 from each lane ================================================================

enum sf64_lanes { sf64_all_lanes, sf64_lanes_to_here, sf64_lanes_before };

SF64_INLINE uint32_t sf64_sum_over(sf64_lanes lanes, uint32_t word) {
    if (lanes == sf64_all_lanes) {
        return metal::simd_sum(word);
    }
    return metal::simd_prefix_inclusive_sum(word) - (lanes == sf64_lanes_before ? word : 0u);
}

// This returns the exact sum of x over the chosen lanes, rounded once. Each lane makes a deposit of its x.
// The lanes sum those one digit at a time, and each such column goes straight into a scan, so no accumulator
// is needed.
SF64_INLINE sf64 sf64_lanes_total(sf64_lanes lanes, sf64 x) {
    sf64_deposit d = sf64_deposit_of(x);
    const bool ordinary = sf64_deposit_pending(d);
    const uint32_t own_flags = ordinary ? SF64_SAW_NONZERO : d.flags;
    uint32_t flags = 0u;
    for (uint32_t flag = SF64_SAW_NONZERO; flag < SF64_SAW_TERMS; flag <<= 1u) {
        flags |= sf64_sum_over(lanes, own_flags & flag) != 0u ? flag : 0u;
    }

    sf64_scan scan = sf64_scan_start();
    const uint32_t end = metal::simd_max(ordinary ? d.index + 4u : 0u);
    for (uint32_t i = metal::simd_min(ordinary ? d.index : SF64_CELL_FLAGS); i < end; i++) {
        const sf64_pair own = sf64_halves(sf64_pair_of(0u, i == d.index ? d.amount : 0u));
        scan = sf64_scan_column(scan, sf64_from_halves(sf64_sum_over(lanes, own.hi), sf64_sum_over(lanes, own.lo)), 32u * i);
        if (i == d.index) {
            d = sf64_column_deposit(d.upper, i + 1u, 0u);
        }
    }
    return sf64_scan_round(scan, flags, SF64_ROUND_NEAREST);
}

SF64_PUBLIC sf64 sf64_simd_sum(sf64 x) { return sf64_lanes_total(sf64_all_lanes, x); }
SF64_PUBLIC sf64 sf64_simd_prefix_inclusive_sum(sf64 x) { return sf64_lanes_total(sf64_lanes_to_here, x); }
SF64_PUBLIC sf64 sf64_simd_prefix_exclusive_sum(sf64 x) { return sf64_lanes_total(sf64_lanes_before, x); }

// As in sf64_min and sf64_max, a NaN loses, and -0 < +0.
SF64_PUBLIC sf64 sf64_simd_min(sf64 x) {
    const sf64_pair key = sf64_pair_from_u64(sf64_order_key(sf64_select(sf64_isnan(x), sf64_nan(), x)));
    const uint32_t hi = metal::simd_min(key.hi);
    const uint32_t lo = metal::simd_min(key.hi == hi ? key.lo : 0xFFFFFFFFu);
    return sf64_from_order_key(sf64_pair_to_u64(sf64_pair_of(hi, lo)));
}

SF64_PUBLIC sf64 sf64_simd_max(sf64 x) {
    const sf64 least = sf64_simd_min(sf64_neg(x));
    return sf64_select(sf64_isnan(least), least, sf64_neg(least));
}

#ifndef SF64_PLAIN
#define SF64_REDUCTION(name)                                                                                 \
    SF64_COMMON_CALL(sf64, name, (sf64 x), sf64_##name(x))                                                   \
    SF64_COMMON_CALL(sf64_unp, name, (sf64_unp x), sf64_##name(sf64(x)))
SF64_REDUCTION(simd_sum)
SF64_REDUCTION(simd_prefix_inclusive_sum)
SF64_REDUCTION(simd_prefix_exclusive_sum)
SF64_REDUCTION(simd_min)
SF64_REDUCTION(simd_max)
#endif

#endif // SF64_SUM_METAL
