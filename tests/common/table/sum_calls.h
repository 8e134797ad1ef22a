// The library that sum.inc calls, and its rows' functions.
#ifdef SUBJECT_IS_METAL
#include "softfloat64_sum.metal"
#else
#include "sf64_sum.h"
#endif

// [translate]
SF64_PUBLIC sf64 cases_acc_product(sf64 a, sf64 b) {
    sf64_acc s;
    sf64_acc_clear(&s);
    sf64_acc_add_product(&s, a, b);
    return sf64_acc_round(&s);
}

// a * b + c, among terms of many sizes that go to two accumulators and cancel. They move the windows, and
// spill. They are left out where they could change a zero's sign.
SF64_PUBLIC sf64 cases_acc_fma(sf64 a, sf64 b, sf64 c, sf64 noise, uint32_t mode) {
    sf64_acc s;
    sf64_acc other;
    sf64_acc_clear(&s);
    sf64_acc_clear(&other);
    const uint32_t last = sf64_word_select(sf64_iszero(c), 0u, noise.lo & 3u);
    for (uint32_t i = 0u; i <= 2u * last; i++) {
        const uint32_t k = sf64_word_select(i > last, i - last - 1u, i);
        const sf64 x = sf64_from_words((noise.hi + k * (noise.lo >> 4u)) & 0xBFFFFFFFu, noise.lo);
        const sf64 y = sf64_from_words((x.hi ^ (noise.hi << 30u)) & 0xFFEFFFFFu, ~x.lo);
        sf64_acc_add(&s, sf64_select(i == last, c, sf64_select(i < last, x, sf64_neg(x))));
        sf64_acc_add_product(&other, sf64_select(i == last, a, sf64_select(i < last, x, sf64_neg(x))),
                             sf64_select(i == last, b, y));
    }
    sf64_acc_merge(&s, &other);
    return sf64_acc_round_r(&s, mode);
}

// A cell without atomics.
typedef struct cases_cell {
    uint32_t words[SF64_CELL_WORDS];
} cases_cell;

SF64_INLINE void cases_deposit(cases_cell *cell, sf64_deposit deposit) {
    sf64_deposit d = deposit;
    for (uint32_t before = 0u; sf64_deposit_pending(d); d = sf64_deposit_next(d, before)) {
        before = cell->words[d.index];
        cell->words[d.index] = before + d.amount;
    }
    cell->words[SF64_CELL_FLAGS] |= d.flags;
}

// a * b + c, of which each term reaches the cell by itself or in an accumulator.
SF64_PUBLIC sf64 cases_cell_fma(sf64 a, sf64 b, sf64 c, uint32_t mode) {
    cases_cell cell;
    for (uint32_t i = 0u; i < SF64_CELL_WORDS; i++) {
        cell.words[i] = 0u;
    }
    sf64_acc s;
    sf64_acc_clear(&s);
    if (sf64_acc_keeps_product(&s, a, b) && (a.lo & 1u) == 0u) {
        sf64_acc_add_product(&s, a, b);
    } else {
        cases_deposit(&cell, sf64_deposit_of_product(a, b));
    }
    if (sf64_acc_keeps(&s, c) && (c.lo & 1u) == 0u) {
        sf64_acc_add(&s, c);
    } else {
        cases_deposit(&cell, sf64_deposit_of(c));
    }
    for (uint32_t i = sf64_acc_first(&s); i < sf64_acc_end(&s); i++) {
        cases_deposit(&cell, sf64_acc_deposit(&s, i));
    }
    // A digit that is taken out and put back changes nothing.
    const uint32_t digit = cell.words[sf64_acc_first(&s) & 127u];
    cell.words[sf64_acc_first(&s) & 127u] = 0u;
    cases_deposit(&cell, sf64_deposit_of_word(sf64_acc_first(&s) & 127u, digit));

    sf64_acc_clear(&s);
    for (uint32_t i = 0u; i < SF64_CELL_WORDS; i++) {
        sf64_acc_add_word(&s, i, cell.words[i]);
    }
    return sf64_acc_round_r(&s, mode);
}
// [/translate]
