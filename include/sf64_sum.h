// sf64_sum: exact sums, dot products and atomic addition on top of sf64.h, for C99, C++11 and CUDA.
// SPDX-License-Identifier: MIT
//
// Terms are added as integers, so nothing is rounded until the end, and neither their order nor their split
// among threads changes a bit. Terms of about one size go to a window, which is a few words in registers. The
// rest go to a long number in memory, whose digits span every product of two doubles.
//
// sf64.h's options apply, but this header branches and indexes in every build. docs/sum.md has examples.
//
// Start at "Reference". Below it come primitives, terms, the long number, windows, adding, reading, rounding,
// cells and each target. `make metal` prints the marked regions in the shading languages, as it does for
// sf64.h.

#ifndef SF64_SUM_H
#define SF64_SUM_H

#include "sf64.h"

#if defined(_MSC_VER) && !defined(__ATOMIC_RELAXED)
#include <intrin.h>
#endif

#ifdef __cplusplus
extern "C++" { // even if included within extern "C"
#endif

#ifdef SF64_TARGET_CUDA // an array with its own way of indexing: see "cuda" below
struct sf64_cuda_digits {
    mutable uint32_t words[136];
    __device__ __forceinline__ uint32_t &operator[](uint32_t index) const;
};
#endif

// [translate]
// ==== Types ================================================================================================

// A cell's words are digits, and then one of flags.
#define SF64_CELL_WORDS 136u
#define SF64_CELL_FLAGS 135u

// Integers of 160 and 256 bits in two's complement, with `a` lowest.
typedef struct sf64_short_window {
    uint32_t a, b, c, d, e;
} sf64_short_window;

typedef struct sf64_window {
    uint32_t a, b, c, d, e, f, g, h;
} sf64_window;

// An exact total of up to 2^42 terms. It is empty if all its bytes are zero. Not for storage: the fields are
// private, and may change. The digits are junk in the blocks that the flags do not mark.
// clang-format off
typedef struct sf64_acc {
// [/translate]
#ifdef SF64_TARGET_CUDA
    sf64_cuda_digits digits;
#else
// [translate]
    uint32_t digits[SF64_CELL_WORDS];
// [/translate]
#endif
// [translate]
    sf64_short_window values;
    sf64_window products;
    uint32_t values_moved, products_moved; // how many places each window has moved up, modulo 2^32
    uint32_t misses;                       // terms that fitted neither
    uint32_t flags;
    uint32_t nonzero; // one more flag, apart so that a usual term can set it without reading it
} sf64_acc;
// clang-format on

// An addition to a long number, under way. `amount` is for the digit at `index`, `upper` for the two
// above it, and `rest`, which is signed, for those above them.
typedef struct sf64_deposit {
    sf64_pair upper, rest;
    uint32_t amount, index;
    uint32_t flags; // to be set at the end
} sf64_deposit;

// ==== Reference ============================================================================================
//
// A total is infinite if a term is, and NaN if a term is NaN or the terms hold both infinities. If all terms
// are zeros of one sign, it has that sign; if there is none, it is +0. Any other zero is +0, or -0 when
// rounding down. A product of finite numbers neither overflows nor underflows.

SF64_PUBLIC void sf64_acc_clear(sf64_acc *s);
SF64_PUBLIC void sf64_acc_add(sf64_acc *s, sf64 x);
SF64_PUBLIC void sf64_acc_add_product(sf64_acc *s, sf64 a, sf64 b);
SF64_PUBLIC void sf64_acc_merge(sf64_acc *s, const sf64_acc *other);
SF64_PUBLIC sf64 sf64_acc_round(const sf64_acc *s);
SF64_PUBLIC sf64 sf64_acc_round_r(const sf64_acc *s, uint32_t mode);

// Whether this term is quick to add. On a GPU, send the others to a cell in threadgroup memory.
SF64_PUBLIC bool sf64_acc_keeps(const sf64_acc *s, sf64 x);
SF64_PUBLIC bool sf64_acc_keeps_product(const sf64_acc *s, sf64 a, sf64 b);

// The steps of a cell's functions, for WGSL, which cannot pass a cell to a function.
// A term is one deposit, and so is a word of another cell. An accumulator is one for each index from its
// first, up to but not at its end.
SF64_PUBLIC sf64_deposit sf64_deposit_of(sf64 x);
SF64_PUBLIC sf64_deposit sf64_deposit_of_product(sf64 a, sf64 b);
SF64_PUBLIC sf64_deposit sf64_deposit_of_word(uint32_t index, uint32_t word);
SF64_PUBLIC sf64_deposit sf64_acc_deposit(const sf64_acc *s, uint32_t index);
SF64_PUBLIC uint32_t sf64_acc_first(const sf64_acc *s);
SF64_PUBLIC uint32_t sf64_acc_end(const sf64_acc *s);
// While a deposit is pending, add its amount to the word at its index, and pass on what was there before.
SF64_PUBLIC bool sf64_deposit_pending(sf64_deposit d);
SF64_PUBLIC sf64_deposit sf64_deposit_next(sf64_deposit d, uint32_t before);
// To read a cell, add each of its words.
SF64_PUBLIC void sf64_acc_add_word(sf64_acc *s, uint32_t index, uint32_t word);
// [/translate]

// A total that any number of threads may add to at once: 544 bytes, and empty if all are zero. Read it only
// when they have finished. Its bytes are the same in every language, but may change with the version. A
// compiler that has no atomics can only read one.
typedef struct sf64_cell {
    uint32_t words[SF64_CELL_WORDS];
} sf64_cell;

//     void sf64_cell_add(sf64_cell *cell, sf64 x);
//     void sf64_cell_add_product(sf64_cell *cell, sf64 a, sf64 b);
//     void sf64_cell_add_acc(sf64_cell *cell, const sf64_acc *s);
//     void sf64_acc_add_cell(sf64_acc *s, const sf64_cell *cell);
//     sf64 sf64_cell_round(const sf64_cell *cell);
// So many threads share the work of these, each giving its index among them. One alone gives 0 and 1. A cell
// may merge with itself, as an accumulator may.
//     void sf64_cell_clear(sf64_cell *cell, uint32_t index, uint32_t threads);
//     void sf64_cell_merge(sf64_cell *cell, const sf64_cell *other, uint32_t index, uint32_t threads);
//
// In CUDA, each of these gives every thread the total of all. The first is for the lanes of a warp that a
// mask names, and the second for a whole block. All of those must make the call.
//     void sf64_acc_simd_sum(sf64_acc *s, uint32_t lanes);
//     void sf64_acc_group_sum(sf64_acc *s);

// [translate]
// The reference ends here. What follows is private, and may change.

// ==== Primitives ===========================================================================================

// ~x if bit 31 of `sign` is set, else x.
SF64_PRIMITIVE uint32_t sf64_invert(uint32_t x, uint32_t sign);
// x + y + bit 31 of `carry`.
SF64_PRIMITIVE sf64_window sf64_window_add(sf64_window x, sf64_window y, uint32_t carry);

SF64_INLINE uint32_t sf64_portable_invert(uint32_t x, uint32_t sign) { return x ^ sf64_sign_fill(sign); }

// The carry out of x + y + a carry, given their sum.
SF64_INLINE uint32_t sf64_carry_of(uint32_t x, uint32_t y, uint32_t sum) {
    return ((x & y) | ((x | y) & ~sum)) >> 31u;
}

SF64_INLINE sf64_window sf64_portable_window_add(sf64_window x, sf64_window y, uint32_t carry) {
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

// ==== Terms ================================================================================================
//
// A bit's place counts up from 2^-2150, so the last bit of a product is at the sum of its factors' exponents.

#define SF64_PLACE_OF_ONE 2150
#define SF64_MOST_PRODUCT_PLACE 4092u

// Of the last bit, given the exponent field, or 1 for a subnormal.
SF64_INLINE uint32_t sf64_value_place(int32_t exponent) {
    return (uint32_t)(exponent + (SF64_PLACE_OF_ONE - SF64_BIAS - 52));
}
SF64_INLINE uint32_t sf64_product_place(int32_t a, int32_t b) { return (uint32_t)(a + b); }

// A magnitude times 2^(32 - depth modulo 32). If bit 31 of `sign` is set, every bit is inverted, and whoever
// adds the term must add 1 to complete its negation.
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

SF64_INLINE sf64_window sf64_align_value(sf64_pair magnitude, uint32_t sign, uint32_t depth) {
    sf64_window term = sf64_align_term(sf64_quad_of(sf64_pair_of(0u, 0u), magnitude), sign, depth);
    term.d = term.h; // as they are, but no compiler sees it
    term.e = term.h;
    return term;
}

// Flags say what a total has seen. They only ever get set, so their order does not matter.
#define SF64_SAW_BLOCKS 0x0001FFFFu // a bit for each block of 8 digits that is in use
#define SF64_SAW_NONZERO 0x00100000u
#define SF64_SAW_PLUS_ZERO 0x00200000u
#define SF64_SAW_MINUS_ZERO 0x00400000u
#define SF64_SAW_PLUS_INFINITY 0x00800000u
#define SF64_SAW_MINUS_INFINITY 0x01000000u
#define SF64_SAW_NAN 0x01800000u   // both infinities
#define SF64_SAW_TERMS 0x01F00000u // all but the blocks

// A sign is in bit 31.
SF64_INLINE uint32_t sf64_zero_flag(uint32_t sign) { return SF64_SAW_PLUS_ZERO << (sign >> 31u); }

// For a kind that is special.
SF64_INLINE uint32_t sf64_special_flags(sf64_kind kind, uint32_t sign) {
    const uint32_t nonfinite =
        sf64_word_select(kind.zero, SF64_SAW_NAN, SF64_SAW_PLUS_INFINITY << (sign >> 31u));
    return sf64_word_select(kind.infinite, nonfinite, sf64_zero_flag(sign));
}

// ==== The long number ======================================================================================
//
// The digit at index i is worth place 32 * i, and is signed: from -2^31 to 2^31 - 1. So a zero digit stops a
// borrow as well as a carry, and a total that changes sign rewrites no run of digits.

#define SF64_INDEX_OF_ONE 67

SF64_INLINE uint32_t sf64_block_flag(uint32_t index) { return (uint32_t)1 << (index >> 3u); }

// Of a number in two's complement, whose lowest word is for the digit at `index`.
SF64_INLINE sf64_deposit sf64_quad_deposit(sf64_quad x, uint32_t index, uint32_t flags) {
    sf64_deposit d;
    d.upper = sf64_pair_of(x.hi.lo, x.lo.hi);
    d.rest = sf64_pair_from_signed(x.hi.hi);
    d.amount = x.lo.lo;
    d.index = index;
    d.flags = flags;
    return d;
}

// A column is a pair in two's complement, worth the digit at its index.
SF64_INLINE sf64_deposit sf64_column_deposit(sf64_pair column, uint32_t index, uint32_t flags) {
    const uint32_t fill = sf64_sign_fill(column.hi);
    return sf64_quad_deposit(sf64_quad_of(sf64_pair_of(fill, fill), column), index, flags);
}

// Of a term that has been aligned to the depth 0 - place.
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

// Only a total far beyond the limit on terms could carry out of the last digit.
SF64_PUBLIC bool sf64_deposit_pending(sf64_deposit d) {
    const sf64_pair rest = sf64_pair_or(d.rest, d.upper);
    return ((d.amount | rest.hi | rest.lo) != 0u) & (d.index < SF64_CELL_FLAGS);
}

// A digit that wraps has lost 2^32, which whoever wrapped it carries on. That holds whatever other threads do
// in between, so nobody waits. Only a thread that finds a digit zero need set its flags: the first one does.
SF64_PUBLIC sf64_deposit sf64_deposit_next(sf64_deposit d, uint32_t before) {
    const bool wrapped = (int32_t)(before + d.amount) < (int32_t)before;
    const sf64_quad carry = sf64_quad_of(sf64_pair_of(0u, 0u), sf64_pair_of(0u, (uint32_t)wrapped));
    const uint32_t flags = sf64_word_select(before == 0u, SF64_SAW_NONZERO | sf64_block_flag(d.index), 0u);
    return sf64_quad_deposit(sf64_quad_add(sf64_quad_of(d.rest, d.upper), carry), d.index + 1u,
                             d.flags | flags);
}

// A block is zeroed when first used, so most accumulators never touch their memory.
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

// ==== Windows ==============================================================================================
//
// A window's own last bit is at its base. It reaches the normal terms whose last bit is 1 to so many places
// above that. A value then needs 53 + 64 bits and a product 106 + 96, and the rest of the window is for
// carries.

#define SF64_VALUES_REACH 64u
#define SF64_PRODUCTS_REACH 96u

// They start around 1: values from 2^-40 to 2^24, and products from 2^-52 to 2^44.
SF64_INLINE uint32_t sf64_values_base(uint32_t moved) {
    return moved + (uint32_t)(SF64_PLACE_OF_ONE - 53 - 40);
}
SF64_INLINE uint32_t sf64_products_base(uint32_t moved) {
    return moved + (uint32_t)(SF64_PLACE_OF_ONE - 105 - 52);
}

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

// If the condition holds, moves each word up by one, with `fill` coming in.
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

// These add a term that the window reaches. Its depth is how far its last bit is below the highest place
// reached.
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

// Word k of x, for any k. An index would take the window out of registers.
SF64_INLINE uint32_t sf64_window_word(sf64_window x, int32_t k) {
    const bool odd = (k & 1) != 0;
    const bool upper = (k & 2) != 0;
    const uint32_t low =
        sf64_word_select(upper, sf64_word_select(odd, x.d, x.c), sf64_word_select(odd, x.b, x.a));
    const uint32_t high =
        sf64_word_select(upper, sf64_word_select(odd, x.h, x.g), sf64_word_select(odd, x.f, x.e));
    return sf64_word_select(k < 4, sf64_word_select(k < 0, 0u, low),
                            sf64_word_select(k < 8, high, sf64_sign_fill(x.h)));
}

// A window's share of a column: its 32 bits there, as signed, and the bit below them, which was taken as a
// sign too. So the columns beyond its highest bit are zero.
SF64_INLINE sf64_pair sf64_window_column(sf64_window x, uint32_t base, uint32_t index) {
    const int32_t k = (int32_t)index - (int32_t)(base >> 5u);
    const sf64_pair words = sf64_pair_of(sf64_window_word(x, k), sf64_window_word(x, k - 1));
    const sf64_pair moved = sf64_pair_shift_left(words, base & 31u);
    return sf64_pair_add(sf64_pair_from_signed(moved.hi), sf64_pair_of(0u, moved.lo >> 31u));
}

SF64_INLINE void sf64_acc_spill_window(sf64_acc *s, sf64_window x, uint32_t base) {
    if (!sf64_window_is_zero(x)) {
        for (uint32_t i = base >> 5u; i <= (base >> 5u) + 8u; i++) {
            sf64_acc_spill(s, sf64_column_deposit(sf64_window_column(x, base, i), i, 0u));
        }
    }
}

// A window follows the first few terms that miss it, and then only now and then: a move costs several spills,
// and is no help if the terms are of all sizes.
#define SF64_EAGER_MOVES 4u

SF64_INLINE bool sf64_time_to_move(uint32_t misses) {
    return (misses < SF64_EAGER_MOVES) | ((misses & 63u) == 0u);
}

// A base that reaches `place`, but only places above `least` and up to `most`. The window is centred on its
// first miss, and on a far one. For the others it slides, keeping most of what it reached.
SF64_INLINE uint32_t sf64_next_base(uint32_t base, uint32_t reach, uint32_t misses, uint32_t place,
                                    uint32_t least, uint32_t most) {
    const bool slides = (misses != 0u) & (place - base + (reach >> 1u) < 2u * reach);
    const uint32_t offset =
        sf64_word_select(slides, sf64_word_select(place <= base, 12u, reach - 12u), reach >> 1u);
    const int32_t wanted = (int32_t)place - (int32_t)offset;
    return (uint32_t)sf64_int_max(sf64_int_min(wanted, (int32_t)(most - reach)), (int32_t)least);
}

// ==== Adding ===============================================================================================

SF64_PUBLIC void sf64_acc_clear(sf64_acc *s) {
    s->values = sf64_shorten(sf64_window_filled(0u));
    s->products = sf64_window_filled(0u);
    s->values_moved = 0u;
    s->products_moved = 0u;
    s->misses = 0u;
    s->flags = 0u;
    s->nonzero = 0u;
}

// No window reaches a zero, a subnormal, an infinity or a NaN.
SF64_INLINE uint32_t sf64_value_depth(sf64 x, uint32_t moved) {
    return sf64_values_base(moved) + SF64_VALUES_REACH - sf64_value_place(sf64_exponent_field(x));
}

SF64_PUBLIC bool sf64_acc_keeps(const sf64_acc *s, sf64 x) {
    const bool fits = sf64_value_depth(x, s->values_moved) < SF64_VALUES_REACH;
    return fits | sf64_iszero(x) | (s->misses < SF64_EAGER_MOVES);
}

// Either moves the window to x, or spills x.
SF64_INLINE void sf64_acc_miss(sf64_acc *s, sf64 x) {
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
    s->misses++;
}

SF64_PUBLIC void sf64_acc_add(sf64_acc *s, sf64 x) {
    const sf64_pair nothing = sf64_pair_of(0u, 0u);
    sf64_pair magnitude = sf64_significand(x);
    uint32_t depth = sf64_value_depth(x, s->values_moved);
    uint32_t nonzero = SF64_SAW_NONZERO;
    if (SF64_SELDOM(depth >= SF64_VALUES_REACH)) {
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

// How far the exponent is below the largest, in the top 11 bits. That is 2046 or more unless x is normal.
SF64_INLINE uint32_t sf64_below_largest(sf64 x) { return (0x7FEFFFFFu - x.hi) * 2u; }

// Meaningless unless both are normal.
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

SF64_PUBLIC bool sf64_acc_keeps_product(const sf64_acc *s, sf64 a, sf64 b) {
    const bool fits = sf64_product_fits(a, b, sf64_product_depth(a, b, s->products_moved));
    return fits | sf64_product_is_zero(a, b) | (s->misses < SF64_EAGER_MOVES);
}

// Either moves the window to a * b, or spills that.
SF64_INLINE void sf64_acc_miss_product(sf64_acc *s, sf64 a, sf64 b) {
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
    s->misses++;
}

SF64_PUBLIC void sf64_acc_add_product(sf64_acc *s, sf64 a, sf64 b) {
    const sf64_pair nothing = sf64_pair_of(0u, 0u);
    sf64_pair factor = sf64_significand(a);
    uint32_t depth = sf64_product_depth(a, b, s->products_moved);
    uint32_t nonzero = SF64_SAW_NONZERO;
    if (SF64_SELDOM(!sf64_product_fits(a, b, depth))) {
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
    s->products =
        sf64_products_plus(s->products, sf64_pair_mul(factor, sf64_significand(b)), a.hi ^ b.hi, depth);
}

// GLSL's macros call these, to add without passing the accumulator.
SF64_INLINE sf64_short_window sf64_with_value(sf64_short_window values, sf64 x, uint32_t depth) {
    return sf64_values_plus(values, sf64_significand(x), x.hi, depth);
}

SF64_INLINE sf64_window sf64_with_product(sf64_window products, sf64 a, sf64 b, uint32_t depth) {
    return sf64_products_plus(products, sf64_pair_mul(sf64_significand(a), sf64_significand(b)), a.hi ^ b.hi,
                              depth);
}

// ==== Reading ==============================================================================================
//
// An accumulator is read in columns, each the sum of a digit and the two windows' shares: at most 3 * 2^31.

SF64_INLINE sf64_pair sf64_acc_column(const sf64_acc *s, uint32_t index) {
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

// The indices from `first` up to but not at `end`.
typedef struct sf64_span {
    int32_t first, end;
} sf64_span;

// One that is not in use starts above all others, and ends below them.
SF64_INLINE sf64_span sf64_span_if(bool in_use, int32_t first, int32_t end) {
    sf64_span span;
    span.first = sf64_int_select(in_use, first, (int32_t)SF64_CELL_FLAGS);
    span.end = sf64_int_select(in_use, end, 0);
    return span;
}

SF64_INLINE sf64_span sf64_span_union(sf64_span a, sf64_span b) {
    return sf64_span_if(true, sf64_int_min(a.first, b.first), sf64_int_max(a.end, b.end));
}

SF64_INLINE sf64_span sf64_marked_span(uint32_t flags) {
    const uint32_t blocks = flags & SF64_SAW_BLOCKS;
    return sf64_span_if(blocks != 0u, 8 * sf64_top_bit(blocks & (0u - blocks)), 8 * sf64_top_bit(blocks) + 8);
}

SF64_INLINE sf64_span sf64_window_span(sf64_window x, uint32_t base, int32_t words) {
    return sf64_span_if(!sf64_window_is_zero(x), (int32_t)(base >> 5u), (int32_t)(base >> 5u) + words + 1);
}

// Never empty, so that there is a deposit to take the flags.
SF64_INLINE sf64_span sf64_acc_span(const sf64_acc *s) {
    const sf64_span values = sf64_window_span(sf64_lengthen(s->values), sf64_values_base(s->values_moved), 5);
    const sf64_span products = sf64_window_span(s->products, sf64_products_base(s->products_moved), 8);
    const sf64_span all = sf64_span_union(sf64_marked_span(s->flags), sf64_span_union(values, products));
    return sf64_span_union(all, sf64_span_if(all.end == 0, SF64_INDEX_OF_ONE, SF64_INDEX_OF_ONE + 1));
}

SF64_INLINE uint32_t sf64_acc_saw(const sf64_acc *s) { return (s->flags & SF64_SAW_TERMS) | s->nonzero; }

SF64_PUBLIC uint32_t sf64_acc_first(const sf64_acc *s) { return (uint32_t)sf64_acc_span(s).first; }
SF64_PUBLIC uint32_t sf64_acc_end(const sf64_acc *s) { return (uint32_t)sf64_acc_span(s).end; }

SF64_PUBLIC sf64_deposit sf64_acc_deposit(const sf64_acc *s, uint32_t index) {
    const uint32_t flags = sf64_word_select(index == sf64_acc_first(s), sf64_acc_saw(s), 0u);
    return sf64_column_deposit(sf64_acc_column(s, index), index, flags);
}

// From the top down, so that an accumulator can merge with itself: carries reach only columns already read.
SF64_PUBLIC void sf64_acc_merge(sf64_acc *s, const sf64_acc *other) {
    const sf64_span span = sf64_acc_span(other);
    for (int32_t i = span.end - 1; i >= span.first; i--) {
        sf64_acc_spill(s, sf64_column_deposit(sf64_acc_column(other, (uint32_t)i), (uint32_t)i, 0u));
    }
    s->flags |= sf64_acc_saw(other);
}

// ==== Rounding =============================================================================================

// The columns so far, from the lowest up, as a number in two's complement. Each quad holds three words of it,
// over a fourth that is zero only if all the words below are.
typedef struct sf64_scan {
    sf64_quad latest;
    sf64_quad leading; // ends with the last word that was more than a sign
    uint32_t leading_index;
    uint32_t carry; // signed
} sf64_scan;

SF64_INLINE sf64_scan sf64_scan_start(void) {
    sf64_scan scan;
    scan.latest = sf64_quad_of(sf64_pair_of(0u, 0u), sf64_pair_of(0u, 0u));
    scan.leading = scan.latest;
    scan.leading_index = 0u;
    scan.carry = 0u;
    return scan;
}

// The last column must be zero, to take the carry.
SF64_INLINE sf64_scan sf64_scan_column(sf64_scan scan, sf64_pair column, uint32_t index) {
    const sf64_pair sum = sf64_pair_add(column, sf64_pair_from_signed(scan.carry));
    const sf64_quad x = scan.latest;
    const bool leads = sum.lo != sf64_sign_fill(x.hi.hi);
    sf64_scan next;
    next.latest = sf64_quad_of(sf64_pair_of(sum.lo, x.hi.hi), sf64_pair_of(x.hi.lo, x.lo.hi | x.lo.lo));
    next.leading = sf64_quad_select(leads, next.latest, scan.leading);
    next.leading_index = sf64_word_select(leads, index, scan.leading_index);
    next.carry = sum.hi;
    return next;
}

SF64_COLD sf64 sf64_scan_round(sf64_scan scan, uint32_t flags, uint32_t mode) {
    // The high half of the magnitude is at least 2^31, or else the total is zero.
    const sf64_quad x = sf64_quad_abs(scan.leading);
    const uint32_t shift = sf64_pair_leading_zeros(x.hi, 32u);
    const sf64_pair low = sf64_pair_shift_left(sf64_pair_of(0u, x.lo.hi), shift);
    const sf64_pair high = sf64_pair_or(sf64_pair_shift_left(x.hi, shift), sf64_pair_of(0u, low.hi));
    const sf64_quad significand =
        sf64_with_sticky(sf64_pair_shift_right_short(high, 11u), sf64_pair_of(low.lo, x.lo.lo));
    const int32_t top_place = 32 * (int32_t)scan.leading_index + 31 - (int32_t)shift;

    const uint32_t infinities = flags & SF64_SAW_NAN;
    const bool is_zero = sf64_pair_is_zero(x.hi);
    const uint32_t not_plus_zero =
        sf64_word_select((flags & (SF64_SAW_NONZERO | SF64_SAW_MINUS_ZERO)) != 0u, SF64_SIGN, 0u);
    const uint32_t all_minus_zero = sf64_word_select(flags == SF64_SAW_MINUS_ZERO, SF64_SIGN, 0u);
    const uint32_t zero_sign = sf64_word_select(mode == SF64_ROUND_DOWN, not_plus_zero, all_minus_zero);
    const uint32_t finite_sign = sf64_word_select(is_zero, zero_sign, scan.leading.hi.hi & SF64_SIGN);
    const uint32_t sign =
        sf64_word_select(infinities == 0u, finite_sign,
                         sf64_word_select(infinities == SF64_SAW_MINUS_INFINITY, SF64_SIGN, 0u));
    const sf64_kind kind =
        sf64_kind_of((infinities == SF64_SAW_NAN) | ((infinities == 0u) & is_zero), infinities != 0u);
    return sf64_round_any(sf64_unrounded_of(sign, top_place - SF64_PLACE_OF_ONE + SF64_BIAS, significand),
                          kind, mode);
}

SF64_PUBLIC sf64 sf64_acc_round_r(const sf64_acc *s, uint32_t mode) {
    const sf64_span span = sf64_acc_span(s);
    sf64_scan scan = sf64_scan_start();
    for (uint32_t i = (uint32_t)span.first; i <= (uint32_t)span.end; i++) {
        scan = sf64_scan_column(scan, sf64_acc_column(s, i), i);
    }
    return sf64_scan_round(scan, sf64_acc_saw(s), mode);
}

SF64_PUBLIC sf64 sf64_acc_round(const sf64_acc *s) { return sf64_acc_round_r(s, SF64_ROUND_NEAREST); }

// ==== Steps for cells and SIMD groups ======================================================================

SF64_PUBLIC sf64_deposit sf64_deposit_of_word(uint32_t index, uint32_t word) {
    const uint32_t flags = sf64_word_select(index == SF64_CELL_FLAGS, word & SF64_SAW_TERMS, 0u);
    return sf64_column_deposit(sf64_pair_from_signed(word), index, flags);
}

SF64_PUBLIC void sf64_acc_add_word(sf64_acc *s, uint32_t index, uint32_t word) {
    sf64_acc_spill(s, sf64_deposit_of_word(index, word));
}

// The first index from this one up that is worth reading in a cell with these flags. That of the flags is.
SF64_INLINE uint32_t sf64_cell_seek(uint32_t flags, uint32_t index) {
    const sf64_span span = sf64_marked_span(flags);
    return (uint32_t)sf64_int_max(
        (int32_t)index, sf64_int_select((int32_t)index < span.end, span.first, (int32_t)SF64_CELL_FLAGS));
}

// A cell that merges with itself needs one thread to do it all, from the top down: a carry from below would
// otherwise change a word before it is read. The shading languages cannot compare addresses. So there each
// thread sets this flag in the cell and looks for it in the other, which has it if the two are one. It may
// also have it from an earlier merge, which only costs time, since all the threads then see it too.
#define SF64_SAW_MERGE 0x02000000u

// A thread's first word in a merge, counting down. It is beyond the cell if the thread has none.
SF64_INLINE uint32_t sf64_merge_start(bool may_be_itself, uint32_t index) {
    return sf64_word_select(may_be_itself & (index != 0u), SF64_CELL_WORDS, SF64_CELL_FLAGS - index);
}

// A column as 2^16 * hi + lo, both signed. Then each can be summed over 2^14 lanes in 32 bits.
SF64_INLINE sf64_pair sf64_halves(sf64_pair column) {
    return sf64_pair_of(sf64_pair_word(column, 16u), column.lo & 0xFFFFu);
}

SF64_INLINE sf64_pair sf64_from_halves(uint32_t hi, uint32_t lo) {
    return sf64_pair_add(sf64_pair_of((uint32_t)((int32_t)hi >> 16u), hi << 16u), sf64_pair_of(0u, lo));
}

SF64_INLINE sf64_pair sf64_acc_halves(const sf64_acc *s, uint32_t index) {
    return sf64_halves(sf64_acc_column(s, index));
}

// Adds the other lanes' share of a column, given the sums of all lanes' halves. As in a merge, the columns
// must come from the top down.
SF64_INLINE void sf64_acc_add_others(sf64_acc *s, uint32_t index, sf64_pair own, uint32_t hi, uint32_t lo) {
    sf64_acc_spill(s, sf64_column_deposit(sf64_from_halves(hi - own.hi, lo - own.lo), index, 0u));
}
// [/translate]

// ==== Cells ================================================================================================

// Metal has its own of these. There a cell's functions are templates, which take either address space.
#define SF64_FOR_CELLS
#define SF64_FOR_CONST_CELLS
#define SF64_FOR_TWO_CELLS
#define SF64_CELL sf64_cell *
#define SF64_CONST_CELL const sf64_cell *

#define SF64_MAY_BE_ONE_CELL(cell, other) ((cell) == (other))
#define SF64_ATOMIC_LOAD(word) (word)
#define SF64_ATOMIC_STORE(word, value) ((word) = (value))
#if defined(__CUDA_ARCH__)
#define SF64_ATOMIC_ADD(word, amount) atomicAdd(&(word), amount)
#define SF64_ATOMIC_OR(word, bits) atomicOr(&(word), bits)
#elif defined(__ATOMIC_RELAXED)
#define SF64_ATOMIC_ADD(word, amount) __atomic_fetch_add(&(word), amount, __ATOMIC_RELAXED)
#define SF64_ATOMIC_OR(word, bits) __atomic_fetch_or(&(word), bits, __ATOMIC_RELAXED)
#elif defined(_MSC_VER)
#define SF64_ATOMIC_ADD(word, amount)                                                                        \
    (uint32_t) _InterlockedExchangeAdd((volatile long *)&(word), (long)(amount))
#define SF64_ATOMIC_OR(word, bits) _InterlockedOr((volatile long *)&(word), (long)(bits))
#endif

// [metal]
#ifdef SF64_ATOMIC_ADD
// A deposit almost never needs more than `usual` steps. CUDA takes those outside the loop: it treats a loop
// on an atomic as a possible lock, and would let the warp's other lanes run ahead for good.
SF64_FOR_CELLS SF64_INLINE void sf64_cell_deposit(SF64_CELL cell, sf64_deposit d, uint32_t usual) {
#ifdef __CUDA_ARCH__
#pragma unroll
    for (uint32_t step = 0u; step < usual; step++) {
        if (sf64_deposit_pending(d)) {
            d = sf64_deposit_next(d, SF64_ATOMIC_ADD(cell->words[d.index], d.amount));
        }
    }
#endif
    (void)usual;
    while (sf64_deposit_pending(d)) {
        d = sf64_deposit_next(d, SF64_ATOMIC_ADD(cell->words[d.index], d.amount));
    }
    if (d.flags != 0u) {
        SF64_ATOMIC_OR(cell->words[SF64_CELL_FLAGS], d.flags);
    }
}

SF64_FOR_CELLS SF64_PUBLIC void sf64_cell_add(SF64_CELL cell, sf64 x) {
    sf64_cell_deposit(cell, sf64_deposit_of(x), 4u);
}

SF64_FOR_CELLS SF64_PUBLIC void sf64_cell_add_product(SF64_CELL cell, sf64 a, sf64 b) {
    sf64_cell_deposit(cell, sf64_deposit_of_product(a, b), 6u);
}

SF64_FOR_CELLS SF64_PUBLIC void sf64_cell_add_acc(SF64_CELL cell, const SF64_THREAD sf64_acc *s) {
    for (uint32_t i = sf64_acc_first(s); i < sf64_acc_end(s); i++) {
        sf64_cell_deposit(cell, sf64_acc_deposit(s, i), 2u);
    }
}

SF64_FOR_TWO_CELLS SF64_PUBLIC void sf64_cell_merge(SF64_CELL cell, SF64_CONST_CELL other, uint32_t index,
                                                    uint32_t threads) {
    const bool may_be_itself = SF64_MAY_BE_ONE_CELL(cell, other);
    const uint32_t step = may_be_itself ? 1u : threads;
    for (uint32_t i = sf64_merge_start(may_be_itself, index); i < SF64_CELL_WORDS; i -= step) {
        sf64_cell_deposit(cell, sf64_deposit_of_word(i, SF64_ATOMIC_LOAD(other->words[i])), 0u);
    }
}
#endif

SF64_FOR_CELLS SF64_PUBLIC void sf64_cell_clear(SF64_CELL cell, uint32_t index, uint32_t threads) {
    for (uint32_t i = index; i < SF64_CELL_WORDS; i += threads) {
        SF64_ATOMIC_STORE(cell->words[i], 0u);
    }
}

SF64_FOR_CONST_CELLS SF64_PUBLIC void sf64_acc_add_cell(SF64_THREAD sf64_acc *s, SF64_CONST_CELL cell) {
    const uint32_t flags = SF64_ATOMIC_LOAD(cell->words[SF64_CELL_FLAGS]);
    for (uint32_t i = sf64_cell_seek(flags, 0u); i < SF64_CELL_WORDS; i = sf64_cell_seek(flags, i + 1u)) {
        sf64_acc_add_word(s, i, SF64_ATOMIC_LOAD(cell->words[i]));
    }
}

SF64_FOR_CONST_CELLS SF64_PUBLIC sf64 sf64_cell_round(SF64_CONST_CELL cell) {
    sf64_acc s;
    sf64_acc_clear(&s);
    sf64_acc_add_cell(&s, cell);
    return sf64_acc_round(&s);
}
// [/metal]

// ==== Targets ==============================================================================================

#ifdef SF64_TARGET_CUDA
// ---- cuda -------------------------------------------------------------------------------------------------

// A compiler keeps the windows in registers only if it sees that no digit overlaps them. Otherwise it stores
// them at every term, which is three times slower. A new LLVM needs a bound on the index. nvcc's LLVM 7 needs
// an address that is chosen by ?: and is a negative multiple of an unsigned number from a known one. So the
// digits come first, and the factor is -1 only modulo 2^62, since a plain -1 would become a subtraction.
__device__ __forceinline__ uint32_t &sf64_cuda_digits::operator[](uint32_t index) const {
    uint32_t back;
    asm("sub.u32 %0, 135, %1;" : "=r"(back) : "r"(index));
#if defined(__NVCC__) && __CUDA_ARCH__ < 1000
    return *(index < 135u ? &words[135] + (int64_t)(back * UINT64_C(0x3FFFFFFFFFFFFFFF)) : &words[135]);
#else
    return words[umin(135u - back, 135u)];
#endif
}

// x * -1 - 1, or x * 1, since the pipe that multiplies has less to do. 2 * fill + 1 would go to the other.
SF64_INLINE uint32_t sf64_cuda_invert(uint32_t x, uint32_t sign) {
    const uint32_t fill = sf64_sign_fill(sign);
    return x * sf64_cuda_mul_add(fill, fill + 3u, 1u) + fill;
}

// An output may share an input's register, so none is written before the last input has been read.
SF64_INLINE sf64_window sf64_cuda_window_add(sf64_window x, sf64_window y, uint32_t carry) {
    asm("{ .reg .b32 t<7>; add.cc.u32 t0, %16, %16;"
        "addc.cc.u32 t0, %0, %8; addc.cc.u32 t1, %1, %9; addc.cc.u32 t2, %2, %10; addc.cc.u32 t3, %3, %11;"
        "addc.cc.u32 t4, %4, %12; addc.cc.u32 t5, %5, %13; addc.cc.u32 t6, %6, %14; addc.u32 %7, %7, %15;"
        "mov.b32 %0, t0; mov.b32 %1, t1; mov.b32 %2, t2; mov.b32 %3, t3;"
        "mov.b32 %4, t4; mov.b32 %5, t5; mov.b32 %6, t6; }"
        : "+r"(x.a), "+r"(x.b), "+r"(x.c), "+r"(x.d), "+r"(x.e), "+r"(x.f), "+r"(x.g), "+r"(x.h)
        : "r"(y.a), "r"(y.b), "r"(y.c), "r"(y.d), "r"(y.e), "r"(y.f), "r"(y.g), "r"(y.h), "r"(carry));
    return x;
}
#endif

// clang-format off
//         cuda      branching cpu       lanes     branch32  cpu32     result, name, arguments
SF64_BIND2(cuda,     portable, portable, portable, portable, portable, uint32_t, invert, uint32_t, uint32_t)
SF64_BIND3(cuda,     portable, portable, portable, portable, portable, sf64_window, window_add, sf64_window, sf64_window, uint32_t)
// clang-format on

#ifdef __CUDACC__
// ---- Groups in CUDA ---------------------------------------------------------------------------------------

__device__ __forceinline__ uint32_t sf64_lanes_sum(uint32_t lanes, uint32_t word) {
#if __CUDA_ARCH__ >= 800
    return __reduce_add_sync(lanes, word);
#else
    uint32_t sum = 0u;
    for (uint32_t rest = lanes; rest != 0u; rest &= rest - 1u) {
        sum += __shfl_sync(lanes, word, sf64_top_bit(rest & (0u - rest)));
    }
    return sum;
#endif
}

// The lanes agree on their span and flags by votes, which every GPU has.
__device__ __forceinline__ void sf64_acc_simd_sum(sf64_acc *s, uint32_t lanes) {
    uint32_t first = 0u;
    uint32_t end = 0u;
    for (uint32_t bit = 128u; bit != 0u; bit >>= 1u) {
        first += __all_sync(lanes, sf64_acc_first(s) >= first + bit) ? bit : 0u;
        end += __any_sync(lanes, sf64_acc_end(s) >= end + bit) ? bit : 0u;
    }
    for (uint32_t i = end; i-- > first;) {
        const sf64_pair own = sf64_acc_halves(s, i);
        sf64_acc_add_others(s, i, own, sf64_lanes_sum(lanes, own.hi), sf64_lanes_sum(lanes, own.lo));
    }
    for (uint32_t flag = SF64_SAW_NONZERO; flag < SF64_SAW_TERMS; flag <<= 1u) {
        s->flags |= __any_sync(lanes, (sf64_acc_saw(s) & flag) != 0u) ? flag : 0u;
    }
}

__device__ __forceinline__ void sf64_acc_group_sum(sf64_acc *s) {
    __shared__ sf64_cell cell;
    sf64_cell_clear(&cell, threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z),
                    blockDim.x * blockDim.y * blockDim.z);
    __syncthreads();
    sf64_cell_add_acc(&cell, s);
    __syncthreads();
    sf64_acc_clear(s);
    sf64_acc_add_cell(s, &cell);
    __syncthreads(); // before the next call clears the cell
}
#endif

#ifdef __cplusplus
} // extern "C++"
#endif

#endif // SF64_SUM_H
