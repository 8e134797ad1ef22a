// sf64: exact sums, dot products and atomic addition for WGSL.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_sum.h and metal/preludes/prelude_sum.wgsl.
// Do not edit it.
//
// Join this text, that of softfloat64.wgsl and yours, in any order.
// Besides the functions under "Reference", this file has one cell in workgroup memory, sf64_group_cell, and
// three functions that work on it. The last gives each invocation the total of its whole workgroup, and
// replaces the cell's contents.
//     fn sf64_group_clear(local_invocation_index: u32)
//     fn sf64_group_deposit(deposit: sf64_deposit)
//     fn sf64_acc_group_sum(s: ptr<function, sf64_acc>, local_invocation_index: u32)
// WGSL cannot pass a cell to a function. docs/sum.md has the loops to write for cells of your own.

// [closing]
// ==== Cells and groups =====================================================================================
//
// softfloat64_sum_simd.wgsl calls sf64_acc_halves, sf64_acc_add_others and sf64_acc_saw, so they are kept.

alias sf64_cell = array<atomic<u32>, SF64_CELL_WORDS>;

// WGSL promises that this starts empty, but not every implementation clears it.
var<workgroup> sf64_group_cell: sf64_cell;

fn sf64_atomic_load(i: u32) -> u32 { return atomicLoad(&sf64_group_cell[i]); }
fn sf64_atomic_store(i: u32, word: u32) { atomicStore(&sf64_group_cell[i], word); }
fn sf64_atomic_or(i: u32, bits: u32) { atomicOr(&sf64_group_cell[i], bits); }
fn sf64_atomic_add(i: u32, amount: u32, before: ptr<function, u32>) { *before = atomicAdd(&sf64_group_cell[i], amount); }
fn sf64_barrier() { workgroupBarrier(); }

// [copy ../../include/sf64_sum/cells.h without cell usual sf64_cell_add sf64_cell_add_product sf64_cell_merge sf64_cell_round]

// [copy ../../include/sf64_sum/groups.h without cell sf64_acc_simd_sum]

// The size of the group is not known here, so invocation 0 empties the cell alone. All must make the call.
fn sf64_group_clear(local_invocation_index: u32) { sf64_group_empty(local_invocation_index, 1u); }

fn sf64_group_deposit(deposit: sf64_deposit) { sf64_cell_deposit(deposit); }

fn sf64_acc_group_sum(s: ptr<function, sf64_acc>, local_invocation_index: u32) {
    sf64_group_total(s, local_invocation_index, 1u);
}
