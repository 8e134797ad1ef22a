// sf64: exact sums, dot products and atomic addition for WGSL.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_sum.h and metal/preludes/prelude_sum.wgsl.
// Do not edit it.
//
// Join this text, that of softfloat64.wgsl and yours, in any order.
// Besides the functions under "Reference", this gives each invocation the total of its whole workgroup:
//     fn sf64_acc_group_sum(s: ptr<function, sf64_acc>, local_invocation_index: u32)
// It works in sf64_group_cell, which you may use at other times, with sf64_group_clear and sf64_group_deposit.
// WGSL cannot pass a cell to a function, so for cells of your own, copy those two from the end of this file.

// [closing]
// ==== Cells and groups =====================================================================================
//
// sf64_acc_halves, sf64_acc_add_others and sf64_acc_saw are here for softfloat64_sum_simd.wgsl.

alias sf64_cell = array<atomic<u32>, SF64_CELL_WORDS>;

var<workgroup> sf64_group_cell: sf64_cell;

// Every invocation must call this. WGSL starts the cell empty, but not every implementation does.
// The first barrier waits for those that still use the old total.
fn sf64_group_clear(local_invocation_index: u32) {
    workgroupBarrier();
    for (var i = 0u; local_invocation_index == 0u && i < SF64_CELL_WORDS; i++) {
        atomicStore(&sf64_group_cell[i], 0u);
    }
    workgroupBarrier();
}

fn sf64_group_deposit(deposit: sf64_deposit) {
    var d = deposit;
    while (sf64_deposit_pending(d)) {
        d = sf64_deposit_next(d, atomicAdd(&sf64_group_cell[d.index], d.amount));
    }
    if (d.flags != 0u) {
        atomicOr(&sf64_group_cell[SF64_CELL_FLAGS], d.flags);
    }
}

fn sf64_acc_group_sum(s: ptr<function, sf64_acc>, local_invocation_index: u32) {
    sf64_group_clear(local_invocation_index);
    for (var i = sf64_acc_first(s); i < sf64_acc_end(s); i++) {
        sf64_group_deposit(sf64_acc_deposit(s, i));
    }
    workgroupBarrier();
    sf64_acc_clear(s);
    let flags = atomicLoad(&sf64_group_cell[SF64_CELL_FLAGS]);
    for (var i = sf64_cell_seek(flags, 0u); i < SF64_CELL_WORDS; i = sf64_cell_seek(flags, i + 1u)) {
        sf64_acc_add_word(s, i, atomicLoad(&sf64_group_cell[i]));
    }
    workgroupBarrier();
}
