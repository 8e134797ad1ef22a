// sf64: matrix products with every entry correctly rounded, for compute shaders in GLSL 4.30 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_matmul.h and metal/preludes/prelude_matmul.glsl.
// Do not edit it.
//
// Put this text between that of softfloat64_sum.glsl and your code. The options of softfloat64.glsl apply, and:
//   SF64_DOUBT_EVERY_ENTRY  1 works out every entry the slow way, to test it; the results are the same
//
// Every invocation of a workgroup of exactly SF64_MATMUL_THREADS calls this, with the same arguments. The
// workgroup does share number `group` of a job that is split into `groups`.
//     void sf64_matmul_group(sf64_matmul_job job, uint group, uint groups);
// A function cannot be given a buffer, so your code defines the four functions that are declared next.
// softfloat64_matmul_kernel.glsl is such code, ready to use.
#ifndef SF64_MATMUL_GLSL
#define SF64_MATMUL_GLSL

#ifndef SF64_SUM_GLSL
#error Put the text of softfloat64_sum.glsl before that of softfloat64_matmul.glsl.
#endif

sf64 sf64_matmul_a(uint i);
sf64 sf64_matmul_b(uint i);
sf64 sf64_matmul_c(uint i);
void sf64_matmul_store(uint i, sf64 x); // into C

#ifndef SF64_DOUBT_EVERY_ENTRY
#define SF64_DOUBT_EVERY_ENTRY 0
#endif

// [closing]
// ==== Memory ===============================================================================================

shared sf64_piece sf64_pieces[SF64_PIECE_SLOTS];
shared uint sf64_words[SF64_MATMUL_THREADS];
shared sf64_cell sf64_team_cells[SF64_TEAMS];
shared uint sf64_tickets;

#define sf64_shared_piece(slot) sf64_pieces[slot]
#define sf64_share_piece(slot, piece) sf64_pieces[slot] = piece
#define sf64_shared_word(i) sf64_words[i]
#define sf64_share_word(i, word) sf64_words[i] = word

#define sf64_reset_tickets() sf64_tickets = 0u
#define sf64_take_ticket() atomicAdd(sf64_tickets, 1u)
#define sf64_count_tickets(index) (barrier(), sf64_tickets)

#define sf64_team_clear(team, member) sf64_cell_clear(sf64_team_cells[team], member, SF64_TEAM_THREADS)
#define sf64_team_word(team, i) sf64_team_cells[team][i]
#define sf64_team_deposit(team, deposit) sf64_cell_deposit(sf64_team_cells[team], deposit)

// ==== Loops ================================================================================================

// [copy ../../include/sf64_matmul/entries.h as functions without memory sf64_accumulate_entries sf64_accumulate_share]

// [copy ../../include/sf64_matmul/groups.h as functions without memory]

// [copy ../../include/sf64_matmul/tiles.h as functions without memory]

void sf64_matmul_group(const sf64_matmul_job job, const uint group, const uint groups) {
    sf64_share_job(job, group, groups, gl_LocalInvocationIndex);
}

#endif // SF64_MATMUL_GLSL
