// sf64: exact sums, dot products and atomic addition for Metal 2.3 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_sum.h and metal/preludes/prelude_sum.metal.
// Do not edit it.
//
// Include it, or put its text between that of softfloat64.metal and yours. That file's options apply.
// Besides the functions under "Reference", it has these. A `cell` points to device or threadgroup memory.
//     void sf64_cell_add(cell, sf64 x);
//     void sf64_cell_add_product(cell, sf64 a, sf64 b);
//     void sf64_cell_add_acc(cell, const thread sf64_acc *s);
//     void sf64_acc_add_cell(thread sf64_acc *s, cell);
//     sf64 sf64_cell_round(cell);
// So many threads share the work of these, each giving its index among them:
//     void sf64_cell_clear(cell, uint index, uint threads);
//     void sf64_cell_merge(cell, other_cell, uint index, uint threads);
// These give each thread the total of the active lanes of its SIMD-group, and of its whole threadgroup:
//     void sf64_acc_simd_sum(thread sf64_acc *s);
//     void sf64_acc_group_sum(thread sf64_acc *s, cell, uint thread_index_in_threadgroup);
// And simd_sum, simd_prefix_inclusive_sum, simd_prefix_exclusive_sum, simd_min and simd_max take an sf64.
#ifndef SF64_SUM_METAL
#define SF64_SUM_METAL

#ifdef SF64_COMPAT_ONLY
#error "SF64_COMPAT_ONLY hides the names that this file needs"
#endif
#ifndef SF64_METAL
#include "softfloat64.metal"
#endif

struct sf64_cell {
    metal::atomic_uint words[136];
};

#define SF64_FOR_CELLS template <class Cell>
#define SF64_FOR_CONST_CELLS template <class ConstCell>
#define SF64_FOR_TWO_CELLS template <class Cell, class ConstCell>
#define SF64_CELL Cell
#define SF64_CONST_CELL ConstCell
#define SF64_ATOMIC_LOAD(word) metal::atomic_load_explicit(&(word), metal::memory_order_relaxed)
#define SF64_ATOMIC_STORE(word, value) metal::atomic_store_explicit(&(word), value, metal::memory_order_relaxed)
#define SF64_ATOMIC_ADD(word, amount) metal::atomic_fetch_add_explicit(&(word), amount, metal::memory_order_relaxed)
#define SF64_ATOMIC_OR(word, bits) metal::atomic_fetch_or_explicit(&(word), bits, metal::memory_order_relaxed)

// Pointers to two address spaces cannot be compared. SF64_SAW_MERGE explains this way around that.
#define SF64_MAY_BE_ONE_CELL(cell, other)                                                                    \
    (SF64_ATOMIC_OR((cell)->words[SF64_CELL_FLAGS], SF64_SAW_MERGE),                                         \
     (SF64_ATOMIC_LOAD((other)->words[SF64_CELL_FLAGS]) & SF64_SAW_MERGE) != 0u)

// [closing]
// ==== Groups ===============================================================================================
//
// Only reductions of words cross lanes. Unlike shuffles, those know which lanes are active.

SF64_PUBLIC void sf64_acc_simd_sum(thread sf64_acc *s) {
    const uint32_t first = metal::simd_min(sf64_acc_first(s));
    for (uint32_t i = metal::simd_max(sf64_acc_end(s)); i-- > first;) {
        const sf64_pair own = sf64_acc_halves(s, i);
        sf64_acc_add_others(s, i, own, metal::simd_sum(own.hi), metal::simd_sum(own.lo));
    }
    sf64_acc_add_word(s, SF64_CELL_FLAGS, metal::simd_or(sf64_acc_saw(s)));
}

// The cell is in threadgroup memory. Threads may use it right up to the call, and again straight after.
SF64_FOR_CELLS SF64_PUBLIC void sf64_acc_group_sum(thread sf64_acc *s, SF64_CELL cell, uint32_t index) {
    metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
    if (index == 0u) {
        sf64_cell_clear(cell, 0u, 1u);
    }
    metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
    sf64_cell_add_acc(cell, s);
    metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
    sf64_acc_clear(s);
    sf64_acc_add_cell(s, cell);
    metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
}

enum sf64_lanes { sf64_all_lanes, sf64_lanes_to_here, sf64_lanes_before };

SF64_INLINE uint32_t sf64_lanes_sum(sf64_lanes lanes, uint32_t word) {
    if (lanes == sf64_all_lanes) {
        return metal::simd_sum(word);
    }
    return metal::simd_prefix_inclusive_sum(word) - (lanes == sf64_lanes_before ? word : 0u);
}

// Exact, and rounded once. Each column goes straight to the scan, so there is no accumulator.
SF64_INLINE sf64 sf64_lanes_total(sf64_lanes lanes, sf64 x) {
    sf64_deposit d = sf64_deposit_of(x);
    const bool ordinary = sf64_deposit_pending(d);
    const uint32_t own_flags = ordinary ? SF64_SAW_NONZERO : d.flags;
    uint32_t flags = 0u;
    for (uint32_t flag = SF64_SAW_NONZERO; flag < SF64_SAW_TERMS; flag <<= 1u) {
        flags |= sf64_lanes_sum(lanes, own_flags & flag) != 0u ? flag : 0u;
    }

    sf64_scan scan = sf64_scan_start();
    const uint32_t end = metal::simd_max(ordinary ? d.index + 4u : 0u);
    for (uint32_t i = metal::simd_min(ordinary ? d.index : SF64_CELL_FLAGS); i < end; i++) {
        const sf64_pair own = sf64_halves(sf64_pair_of(0u, i == d.index ? d.amount : 0u));
        scan = sf64_scan_column(scan, sf64_from_halves(sf64_lanes_sum(lanes, own.hi), sf64_lanes_sum(lanes, own.lo)), i);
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
