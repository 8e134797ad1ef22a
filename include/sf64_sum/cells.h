// Part of sf64_sum.h: the loops on a cell, for every language.
// SPDX-License-Identifier: MIT
//
// C and CUDA compile this file and groups.h as they stand, and the translator copies their functions into
// each shading language: see metal/translator/languages/copy.h. A language supplies only these intrinsics,
// which C and CUDA have in intrinsics.h. The first four act on word i of a cell, and need no more than
// relaxed ordering.
//
//     sf64_atomic_load(cell, i)                  returns the word
//     sf64_atomic_store(cell, i, word)           sets it
//     sf64_atomic_or(cell, i, bits)              sets some of its bits
//     sf64_atomic_add(cell, i, amount, &before)  adds to it modulo 2^32, and gives what it held before
//     sf64_barrier()                             waits for the threadgroup, and for its writes to a cell
//     sf64_lanes_sum(lanes, word)                returns the sum of a word from each lane of a SIMD group
//     sf64_lanes_min, _max and _or               do the same with those operations
//
// Only CUDA needs the arguments `lanes`, a mask of the lanes that take part, and `usual`, the number of
// digits that a deposit seldom exceeds. The shading languages leave them out. Nothing defines
// SF64_TRANSLATING: the translator drops the lines under its #ifndef, and takes those under the #else.

#ifdef sf64_atomic_add
// This adds a deposit to a cell, one digit at a time.
SF64_INLINE void sf64_cell_deposit(sf64_cell *cell, sf64_deposit deposit, uint32_t usual) {
    sf64_deposit d = deposit;
#ifndef SF64_TRANSLATING
    d = sf64_take_usual_steps(cell, d, usual);
#endif
    while (sf64_deposit_pending(d)) {
        uint32_t before = 0u;
        sf64_atomic_add(cell, d.index, d.amount, &before);
        d = sf64_deposit_next(d, before);
    }
    if (d.flags != 0u) {
        sf64_atomic_or(cell, SF64_CELL_FLAGS, d.flags);
    }
}

SF64_PUBLIC void sf64_cell_add(sf64_cell *cell, sf64 x) {
    sf64_cell_deposit(cell, sf64_deposit_of(x), /* usual */ 4u);
}

SF64_PUBLIC void sf64_cell_add_product(sf64_cell *cell, sf64 a, sf64 b) {
    sf64_cell_deposit(cell, sf64_deposit_of_product(a, b), /* usual */ 6u);
}

SF64_PUBLIC void sf64_cell_add_acc(sf64_cell *cell, const sf64_acc *s) {
    const uint32_t end = sf64_acc_end(s);
    for (uint32_t i = sf64_acc_first(s); i < end; i++) {
        sf64_cell_deposit(cell, sf64_acc_deposit(s, i), /* usual */ 2u);
    }
}

// If a cell merges with itself, one thread must do all the work, from the top word down. Otherwise a carry
// from below could change a word before it is read.
//
// A shader cannot compare the addresses of two cells. So there each thread sets a flag in `cell` and looks
// for it in `other`, which has it if the two are the same. `other` may also have the flag from an earlier
// merge. That only costs time, because all the threads then see it and agree.
SF64_PUBLIC void sf64_cell_merge(sf64_cell *cell, const sf64_cell *other, uint32_t index, uint32_t threads) {
#ifndef SF64_TRANSLATING
    const bool may_be_itself = cell == other;
#else
    sf64_atomic_or(cell, SF64_CELL_FLAGS, SF64_SAW_MERGE);
    const bool may_be_itself = (sf64_atomic_load(other, SF64_CELL_FLAGS) & SF64_SAW_MERGE) != 0u;
#endif
    const uint32_t stride = may_be_itself ? 1u : threads;
    for (uint32_t turn = sf64_merge_start(may_be_itself, index); turn < SF64_CELL_WORDS; turn += stride) {
        const uint32_t i = SF64_CELL_FLAGS - turn;
        sf64_cell_deposit(cell, sf64_deposit_of_word(i, sf64_atomic_load(other, i)), /* usual */ 0u);
    }
}
#endif

SF64_PUBLIC void sf64_cell_clear(sf64_cell *cell, uint32_t index, uint32_t threads) {
    for (uint32_t i = index; i < SF64_CELL_WORDS; i += threads) {
        sf64_atomic_store(cell, i, 0u);
    }
}

SF64_PUBLIC void sf64_acc_add_cell(sf64_acc *s, const sf64_cell *cell) {
    const uint32_t flags = sf64_atomic_load(cell, SF64_CELL_FLAGS);
    for (uint32_t i = sf64_cell_seek(flags, 0u); i < SF64_CELL_WORDS; i = sf64_cell_seek(flags, i + 1u)) {
        sf64_acc_add_word(s, i, sf64_atomic_load(cell, i));
    }
}

SF64_PUBLIC sf64 sf64_cell_round(const sf64_cell *cell) {
    sf64_acc s;
    sf64_acc_clear(&s);
    sf64_acc_add_cell(&s, cell);
    return sf64_acc_round(&s);
}
