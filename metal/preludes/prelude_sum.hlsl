// sf64: exact sums, dot products and atomic addition for HLSL, Shader Model 5.0 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_sum.h and metal/preludes/prelude_sum.hlsl.
// Do not edit it.
//
// Include it, or put its text between that of softfloat64.hlsl and yours. That file's options apply.
// Besides the functions under "Reference", this file has the macros below. `s` is an sf64_acc, and `cell` is
// an sf64_cell in a RWStructuredBuffer or in groupshared memory. A macro may evaluate either of them many
// times.
//     sf64_cell_add(cell, x);    sf64_cell_add_product(cell, a, b);
//     sf64_cell_add_acc(cell, s);    sf64_acc_add_cell(s, cell);
// Several threads can share the work of the next two. Each passes their number, and its own index among them.
//     sf64_cell_clear(cell, index, threads);    sf64_cell_merge(cell, other_cell, index, threads);
// The last two give each thread the total of the active lanes of its wave, and of its whole group. The first
// needs Shader Model 6. The second needs a groupshared cell, whose contents it replaces.
//     sf64_acc_simd_sum(s);      sf64_acc_group_sum(s, cell, SV_GroupIndex);
#ifndef SF64_SUM_HLSL
#define SF64_SUM_HLSL

#ifndef SF64_HLSL
#include "softfloat64.hlsl"
#endif

// FXC warns about two loops whose counters share a name, a loop that a constant argument empties or cuts short,
// and the number of an accumulator's words. It does so after reading your code, so they stay off there too.
#pragma warning(disable : 3078 3551 3557 4714)

// [closing]
// FXC refuses to pass an accumulator whose digits have never been set.
#ifdef SF64_FLAT_ARRAYS
#define sf64_acc_clear(s) s = (sf64_acc)0
#endif

// ==== Cells and groups =====================================================================================
//
// An atomic operation needs the variable itself, which a function cannot be given, so these are macros.

struct sf64_cell {
    uint words[SF64_CELL_WORDS];
};

#define sf64_atomic_load(cell, i) cell.words[i]
#define sf64_atomic_store(cell, i, word) cell.words[i] = word
#define sf64_atomic_or(cell, i, bits) InterlockedOr(cell.words[i], bits)
#define sf64_atomic_add(cell, i, amount, before) InterlockedAdd(cell.words[i], amount, before)
#define sf64_barrier GroupMemoryBarrierWithGroupSync
#define sf64_lanes_sum(word) WaveActiveSum(word)
#define sf64_lanes_min(word) WaveActiveMin(word)
#define sf64_lanes_max(word) WaveActiveMax(word)
#define sf64_lanes_or(word) WaveActiveBitOr(word)

// [copy ../../include/sf64_sum/cells.h without usual sf64_cell_round]

// [copy ../../include/sf64_sum/groups.h without lanes]

// The size of the group is not known here, so thread 0 empties the cell alone.
#define sf64_acc_group_sum(s, cell, index) sf64_group_total(s, cell, index, 1u)

#endif // SF64_SUM_HLSL
