// Part of sf64_sum.h: totals over a SIMD group and over a threadgroup, for CUDA and every shading language.
// SPDX-License-Identifier: MIT
//
// cells.h says how these functions reach each language, and which intrinsics they need.

// This gives each active lane the total of all of them. Only reductions of words cross between lanes, because
// those know which lanes are active and shuffles do not. The columns go from the top down, so that a carry
// never changes a column that is still to be read.
SF64_DEVICE void sf64_acc_simd_sum(sf64_acc *s, uint32_t lanes) {
    const uint32_t first = sf64_lanes_min(lanes, sf64_acc_first(s));
    for (uint32_t end = sf64_lanes_max(lanes, sf64_acc_end(s)); end > first; end--) {
        const sf64_pair own = sf64_acc_halves(s, end - 1u);
        sf64_acc_add_others(s, end - 1u, own, sf64_lanes_sum(lanes, own.hi), sf64_lanes_sum(lanes, own.lo));
    }
    sf64_acc_add_word(s, SF64_CELL_FLAGS, sf64_lanes_or(lanes, sf64_acc_saw(s)));
}

// This empties a cell in threadgroup memory. Every thread must call this, and those whose index is below
// `threads` do the work. The first barrier waits for any thread that is still using the old total.
SF64_DEVICE void sf64_group_empty(sf64_cell *cell, uint32_t index, uint32_t threads) {
    sf64_barrier();
    if (index < threads) {
        sf64_cell_clear(cell, index, threads);
    }
    sf64_barrier();
}

// This gives each thread the total of its threadgroup. After the last barrier, the cell is free for another
// use.
SF64_DEVICE void sf64_group_total(sf64_acc *s, sf64_cell *cell, uint32_t index, uint32_t threads) {
    sf64_group_empty(cell, index, threads);
    sf64_cell_add_acc(cell, s);
    sf64_barrier();
    sf64_acc_clear(s);
    sf64_acc_add_cell(s, cell);
    sf64_barrier();
}
