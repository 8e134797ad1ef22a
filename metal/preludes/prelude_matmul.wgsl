// sf64: matrix products with every entry correctly rounded, for WGSL.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_matmul.h and metal/preludes/prelude_matmul.wgsl.
// Do not edit it.
//
// Join this text, that of softfloat64.wgsl and softfloat64_sum.wgsl, and yours, in any order.
// Every invocation of a workgroup of exactly SF64_MATMUL_THREADS calls this, with the same arguments but for
// its own index. The workgroup does share number `group` of a job that is split into `groups`.
//     fn sf64_matmul_group(job: sf64_matmul_job, group: u32, groups: u32, local_invocation_index: u32)
// A function cannot be given a buffer, so your code defines these four. The last writes to C.
//     fn sf64_matmul_a(i: u32) -> sf64    fn sf64_matmul_b(i: u32) -> sf64    fn sf64_matmul_c(i: u32) -> sf64
//     fn sf64_matmul_store(i: u32, x: sf64)
// softfloat64_matmul_kernel.wgsl is such code, ready to use.

// 1 works out every entry the slow way, to test it. The results are the same.
// Choose when you create the pipeline, with `constants: { SF64_DOUBT_EVERY_ENTRY: 1 }`.
override SF64_DOUBT_EVERY_ENTRY: i32 = 0;

// [closing]
// ==== Memory ===============================================================================================

var<workgroup> sf64_pieces: array<sf64_piece, SF64_PIECE_SLOTS>;
var<workgroup> sf64_words: array<u32, SF64_MATMUL_THREADS>;
var<workgroup> sf64_team_cells: array<sf64_cell, SF64_TEAMS>;
var<workgroup> sf64_tickets: atomic<u32>;
var<workgroup> sf64_tickets_copy: u32;

fn sf64_shared_piece(slot: u32) -> sf64_piece { return sf64_pieces[slot]; }
fn sf64_share_piece(slot: u32, piece: sf64_piece) { sf64_pieces[slot] = piece; }
fn sf64_shared_word(i: u32) -> u32 { return sf64_words[i]; }
fn sf64_share_word(i: u32, word: u32) { sf64_words[i] = word; }

fn sf64_reset_tickets() { atomicStore(&sf64_tickets, 0u); }
fn sf64_take_ticket() -> u32 { return atomicAdd(&sf64_tickets, 1u); }

// A barrier may depend on the count only if that comes from workgroupUniformLoad, and not every compiler lets
// that read an atomic.
fn sf64_count_tickets(index: u32) -> u32 {
    workgroupBarrier();
    if (index == 0u) { sf64_tickets_copy = atomicLoad(&sf64_tickets); }
    return workgroupUniformLoad(&sf64_tickets_copy);
}

// WGSL cannot pass a cell to a function, so these cells need loops of their own.
fn sf64_team_clear(team: u32, member: u32) {
    for (var i = member; i < SF64_CELL_WORDS; i += SF64_TEAM_THREADS) { atomicStore(&sf64_team_cells[team][i], 0u); }
}

fn sf64_team_word(team: u32, i: u32) -> u32 { return atomicLoad(&sf64_team_cells[team][i]); }

fn sf64_team_deposit(team: u32, deposit: sf64_deposit) {
    var d = deposit;
    while (sf64_deposit_pending(d)) { d = sf64_deposit_next(d, atomicAdd(&sf64_team_cells[team][d.index], d.amount)); }
    if (d.flags != 0u) { atomicOr(&sf64_team_cells[team][SF64_CELL_FLAGS], d.flags); }
}

// ==== Loops ================================================================================================

// [copy ../../include/sf64_matmul/entries.h without memory sf64_accumulate_entries sf64_accumulate_share]

// [copy ../../include/sf64_matmul/groups.h without memory]

// [copy ../../include/sf64_matmul/tiles.h without memory]

fn sf64_matmul_group(job: sf64_matmul_job, group: u32, groups: u32, local_invocation_index: u32) {
    sf64_share_job(job, group, groups, local_invocation_index);
}
