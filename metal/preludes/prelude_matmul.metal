// sf64: matrix products with every entry correctly rounded, for Metal 2.3 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_matmul.h and metal/preludes/prelude_matmul.metal.
// Do not edit it.
//
// Include it, or put its text between that of softfloat64_sum.metal and yours. The options of
// softfloat64.metal apply, and:
//   SF64_DOUBT_EVERY_ENTRY  1 works out every entry the slow way, to test it; the results are the same
//
// Every thread of a threadgroup calls this, with the same arguments but for its own index. The threadgroup
// does share number `group` of a job that is split into `groups`. `scratch` points to an sf64_matmul_scratch
// in threadgroup memory. Any number of threads gives the same bits, but SF64_MATMUL_THREADS is fastest.
//     void sf64_matmul_group(device sf64 *c, device const sf64 *a, device const sf64 *b, sf64_matmul_job job,
//                            uint group, uint groups, scratch, uint index, uint threads);
// SF64_MATMUL_KERNEL(name) defines a kernel that makes that call, with c, a, b and the job in buffers 0 to 3.
#ifndef SF64_MATMUL_METAL
#define SF64_MATMUL_METAL

#ifndef SF64_SUM_METAL
#include "softfloat64_sum.metal"
#endif

#ifndef SF64_DOUBT_EVERY_ENTRY
#define SF64_DOUBT_EVERY_ENTRY 0
#endif

// [closing]
// ==== Memory ===============================================================================================

struct sf64_matmul_scratch {
    sf64_piece pieces[SF64_PIECE_SLOTS];
    uint32_t words[SF64_MATMUL_THREADS];
    sf64_cell cells[SF64_TEAMS];
    metal::atomic_uint tickets;
};

template <class scratch_pointer> struct sf64_matmul_memory {
    device sf64 *c;
    device const sf64 *a;
    device const sf64 *b;
    scratch_pointer scratch;
};

#define sf64_matmul_a(memory, i) memory->a[i]
#define sf64_matmul_b(memory, i) memory->b[i]
#define sf64_matmul_c(memory, i) memory->c[i]
#define sf64_matmul_store(memory, i, x) memory->c[i] = x

#define sf64_shared_piece(memory, slot) memory->scratch->pieces[slot]
#define sf64_share_piece(memory, slot, piece) memory->scratch->pieces[slot] = piece
#define sf64_shared_word(memory, i) memory->scratch->words[i]
#define sf64_share_word(memory, i, word) memory->scratch->words[i] = word

#define sf64_reset_tickets(memory) metal::atomic_store_explicit(&memory->scratch->tickets, 0u, metal::memory_order_relaxed)
#define sf64_take_ticket(memory) metal::atomic_fetch_add_explicit(&memory->scratch->tickets, 1u, metal::memory_order_relaxed)
#define sf64_count_tickets(memory, index)                                                                    \
    (sf64_barrier(), metal::atomic_load_explicit(&memory->scratch->tickets, metal::memory_order_relaxed))

#define sf64_team_clear(memory, team, member) sf64_cell_clear(&memory->scratch->cells[team], member, SF64_TEAM_THREADS)
#define sf64_team_word(memory, team, i) sf64_atomic_load((&memory->scratch->cells[team]), i)
#define sf64_team_deposit(memory, team, deposit) sf64_cell_deposit(&memory->scratch->cells[team], deposit)

// ==== Loops ================================================================================================

// [copy ../../include/sf64_matmul/entries.h]

// [copy ../../include/sf64_matmul/groups.h]

// [copy ../../include/sf64_matmul/tiles.h]

template <class scratch_pointer>
SF64_PUBLIC void sf64_matmul_group(device sf64 *c, device const sf64 *a, device const sf64 *b, sf64_matmul_job job,
                                   uint32_t group, uint32_t groups, scratch_pointer scratch, uint32_t index,
                                   uint32_t threads) {
    const sf64_matmul_memory<scratch_pointer> memory = {c, a, b, scratch};
    if (threads == SF64_MATMUL_THREADS) {
        sf64_share_job(&memory, job, group, groups, index);
    } else {
        sf64_accumulate_share(&memory, job, group, groups, index, threads);
    }
}

// A kernel in a header would be defined twice in a library, if two of its files included that.
#define SF64_MATMUL_KERNEL(name)                                                                             \
    kernel void name(device sf64 *c [[buffer(0)]], device const sf64 *a [[buffer(1)]],                       \
                     device const sf64 *b [[buffer(2)]], device const sf64_matmul_job *job [[buffer(3)]],    \
                     uint group [[threadgroup_position_in_grid]], uint groups [[threadgroups_per_grid]],     \
                     uint index [[thread_index_in_threadgroup]], uint threads [[threads_per_threadgroup]]) { \
        threadgroup sf64_matmul_scratch scratch;                                                             \
        sf64_matmul_group(c, a, b, *job, group, groups, &scratch, index, threads);                           \
    }

#endif // SF64_MATMUL_METAL
