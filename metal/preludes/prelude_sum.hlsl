// sf64: exact sums, dot products and atomic addition for HLSL, Shader Model 5.0 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_sum.h and metal/preludes/prelude_sum.hlsl.
// Do not edit it.
//
// Include it, or put its text between that of softfloat64.hlsl and yours. That file's options apply.
// Besides the functions under "Reference", it has these macros. `s` is an sf64_acc, and `cell` an sf64_cell in
// a RWStructuredBuffer or in groupshared memory. Both are evaluated many times.
//     sf64_cell_add(cell, x);    sf64_cell_add_product(cell, a, b);
//     sf64_cell_add_acc(cell, s);    sf64_acc_add_cell(s, cell);
// So many threads share the work of these, each giving its index among them:
//     sf64_cell_clear(cell, index, threads);    sf64_cell_merge(cell, other_cell, index, threads);
// These give each thread the total of the active lanes of its wave, and of its whole group. The first needs
// Shader Model 6. The second needs a groupshared cell, in any state.
//     sf64_acc_simd_sum(s);      sf64_acc_group_sum(s, cell, SV_GroupIndex);
#ifndef SF64_SUM_HLSL
#define SF64_SUM_HLSL

#ifndef SF64_HLSL
#include "softfloat64.hlsl"
#endif

// FXC warns about two loops whose counters share a name, a loop that a constant argument empties or cuts short,
// and the number of an accumulator's words. It does so after reading your code, so these stay off there too.
#pragma warning(disable : 3078 3551 3557 4714)

// [closing]
// FXC refuses to pass an accumulator whose digits have never been set.
#ifdef SF64_FLAT_ARRAYS
#define sf64_acc_clear(s) s = (sf64_acc)0
#endif

// ==== Cells and groups =====================================================================================
//
// An atomic needs the variable itself, which no function can be given.

struct sf64_cell {
    uint words[SF64_CELL_WORDS];
};

#define SF64_CELL_DEPOSIT(cell, deposit) do { \
    sf64_deposit sf64_d = deposit; \
    [loop] while (sf64_deposit_pending(sf64_d)) { \
        uint sf64_before; \
        InterlockedAdd(cell.words[sf64_d.index], sf64_d.amount, sf64_before); \
        sf64_d = sf64_deposit_next(sf64_d, sf64_before); \
    } \
    if (sf64_d.flags != 0u) { \
        InterlockedOr(cell.words[SF64_CELL_FLAGS], sf64_d.flags); \
    } \
} while (false)

#define sf64_cell_add(cell, x) SF64_CELL_DEPOSIT(cell, sf64_deposit_of(x))
#define sf64_cell_add_product(cell, a, b) SF64_CELL_DEPOSIT(cell, sf64_deposit_of_product(a, b))

#define sf64_cell_add_acc(cell, s) \
    for (uint sf64_i = sf64_acc_first(s), sf64_end = sf64_acc_end(s); sf64_i < sf64_end; sf64_i++) \
        SF64_CELL_DEPOSIT(cell, sf64_acc_deposit(s, sf64_i))

#define sf64_cell_clear(cell, index, threads) \
    for (uint sf64_i = index; sf64_i < SF64_CELL_WORDS; sf64_i += threads) \
        cell.words[sf64_i] = 0u

#define sf64_cell_merge(cell, other, index, threads) do { \
    InterlockedOr(cell.words[SF64_CELL_FLAGS], SF64_SAW_MERGE); \
    bool sf64_may_be_itself = (other.words[SF64_CELL_FLAGS] & SF64_SAW_MERGE) != 0u; \
    uint sf64_stride = sf64_may_be_itself ? 1u : uint(threads); \
    for (uint sf64_i = sf64_merge_start(sf64_may_be_itself, index); sf64_i < SF64_CELL_WORDS; sf64_i -= sf64_stride) \
        SF64_CELL_DEPOSIT(cell, sf64_deposit_of_word(sf64_i, other.words[sf64_i])); \
} while (false)

#define sf64_acc_add_cell(s, cell) \
    for (uint sf64_flags = cell.words[SF64_CELL_FLAGS], sf64_i = sf64_cell_seek(sf64_flags, 0u); \
         sf64_i < SF64_CELL_WORDS; sf64_i = sf64_cell_seek(sf64_flags, sf64_i + 1u)) \
        sf64_acc_add_word(s, sf64_i, cell.words[sf64_i])

#define sf64_acc_simd_sum(s) do { \
    const uint sf64_first = WaveActiveMin(sf64_acc_first(s)); \
    for (uint sf64_i = WaveActiveMax(sf64_acc_end(s)); sf64_i-- > sf64_first;) { \
        const sf64_pair sf64_own = sf64_acc_halves(s, sf64_i); \
        sf64_acc_add_others(s, sf64_i, sf64_own, WaveActiveSum(sf64_own.hi), WaveActiveSum(sf64_own.lo)); \
    } \
    sf64_acc_add_word(s, SF64_CELL_FLAGS, WaveActiveBitOr(sf64_acc_saw(s))); \
} while (false)

#define sf64_acc_group_sum(s, cell, thread_index) do { \
    GroupMemoryBarrierWithGroupSync(); \
    if ((thread_index) == 0u) { \
        sf64_cell_clear(cell, 0u, 1u); \
    } \
    GroupMemoryBarrierWithGroupSync(); \
    sf64_cell_add_acc(cell, s); \
    GroupMemoryBarrierWithGroupSync(); \
    sf64_acc_clear(s); \
    sf64_acc_add_cell(s, cell); \
    GroupMemoryBarrierWithGroupSync(); \
} while (false)

#endif // SF64_SUM_HLSL
