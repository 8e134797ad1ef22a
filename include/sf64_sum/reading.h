// Part of sf64_sum.h: reading an accumulator or a cell, column by column.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Reading ==============================================================================================
//
// An accumulator's total is the sum of its long number and its two windows. It is read as one column for each
// digit, which adds up all three. Such a column is at most 3 * 2^31 in magnitude.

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

// A span is a range of digits, which includes `first` and excludes `end`.
typedef struct sf64_span {
    int32_t first, end;
} sf64_span;

// A span that is not in use starts above all others and ends below them, so it adds nothing to a union.
SF64_INLINE sf64_span sf64_span_if(bool in_use, int32_t first, int32_t end) {
    sf64_span span;
    span.first = sf64_int_select(in_use, first, (int32_t)SF64_CELL_FLAGS);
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
    return sf64_span_if(!sf64_window_is_zero(x), (int32_t)(base >> 5u), (int32_t)(base >> 5u) + words + 1);
}

// This returns a span that holds every column that is not zero. It is never empty, so that an accumulator
// always makes at least one deposit, which carries its flags.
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

// This goes from the top column down. Carries then reach only columns that have been read, so an accumulator
// can merge with itself.
SF64_PUBLIC void sf64_acc_merge(sf64_acc *s, const sf64_acc *other) {
    const sf64_span span = sf64_acc_span(other);
    for (int32_t i = span.end - 1; i >= span.first; i--) {
        sf64_acc_spill(s, sf64_column_deposit(sf64_acc_column(other, (uint32_t)i), (uint32_t)i, 0u));
    }
    s->flags |= sf64_acc_saw(other);
}

// ---- What the loops on cells and groups call --------------------------------------------------------------

SF64_PUBLIC sf64_deposit sf64_deposit_of_word(uint32_t index, uint32_t word) {
    const uint32_t flags = sf64_word_select(index == SF64_CELL_FLAGS, word & SF64_SAW_TERMS, 0u);
    return sf64_column_deposit(sf64_pair_from_signed(word), index, flags);
}

SF64_PUBLIC void sf64_acc_add_word(sf64_acc *s, uint32_t index, uint32_t word) {
    sf64_acc_spill(s, sf64_deposit_of_word(index, word));
}

// This returns the first index from `index` up that is worth reading in a cell with these flags. It skips the
// digits outside the marked span, but never the word of flags.
SF64_INLINE uint32_t sf64_cell_seek(uint32_t flags, uint32_t index) {
    const sf64_span span = sf64_marked_span(flags);
    return (uint32_t)sf64_int_max(
        (int32_t)index, sf64_int_select((int32_t)index < span.end, span.first, (int32_t)SF64_CELL_FLAGS));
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
    return sf64_pair_add(sf64_pair_of((uint32_t)((int32_t)hi >> 16u), hi << 16u), sf64_pair_of(0u, lo));
}

SF64_INLINE sf64_pair sf64_acc_halves(const sf64_acc *s, uint32_t index) {
    return sf64_halves(sf64_acc_column(s, index));
}

// This adds what the other lanes hold in one column. `own` has this lane's halves, and hi and lo are the sums
// of the halves of all lanes.
SF64_INLINE void sf64_acc_add_others(sf64_acc *s, uint32_t index, sf64_pair own, uint32_t hi, uint32_t lo) {
    sf64_acc_spill(s, sf64_column_deposit(sf64_from_halves(hi - own.hi, lo - own.lo), index, 0u));
}
// [/translate]
