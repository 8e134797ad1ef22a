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

// [closing]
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

// [copy ../../include/sf64_sum/cells.h without usual]

// [copy ../../include/sf64_sum/groups.h without lanes]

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
