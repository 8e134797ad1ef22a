// Part of sf64_sum.h: the windows, which hold the terms of about one size.
// SPDX-License-Identifier: MIT

// [translate]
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
    return moved + (uint32_t)(SF64_PLACE_OF_ONE - 53 - 40);
}
SF64_INLINE uint32_t sf64_products_base(uint32_t moved) {
    return moved + (uint32_t)(SF64_PLACE_OF_ONE - 105 - 52);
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
    const uint32_t low =
        sf64_word_select(upper, sf64_word_select(odd, x.d, x.c), sf64_word_select(odd, x.b, x.a));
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
    const int32_t wanted = (int32_t)place - (int32_t)offset;
    return (uint32_t)sf64_int_max(sf64_int_min(wanted, (int32_t)(most - reach)), (int32_t)least);
}
// [/translate]
