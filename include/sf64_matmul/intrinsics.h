// Part of sf64_matmul.h: the intrinsics that entries.h and groups.h list, for C and CUDA.
// SPDX-License-Identifier: MIT

#ifdef __CUDA_ARCH__
#define SF64_UNROLL _Pragma("unroll")
#else
#define SF64_UNROLL
#endif

typedef struct sf64_matmul_scratch {
    sf64_piece pieces[SF64_PIECE_SLOTS];
    uint32_t words[SF64_MATMUL_THREADS];
    sf64_cell cells[SF64_TEAMS];
    uint32_t tickets;
} sf64_matmul_scratch;

typedef struct sf64_matmul_memory {
    sf64 *c;
    const sf64 *a, *b;
    sf64_matmul_scratch *scratch; // only a threadgroup needs it
} sf64_matmul_memory;

#define sf64_matmul_a(memory, i) ((memory)->a[i])
#define sf64_matmul_b(memory, i) ((memory)->b[i])
#define sf64_matmul_c(memory, i) ((memory)->c[i])
#define sf64_matmul_store(memory, i, x) ((memory)->c[i] = (x))

#ifdef __CUDACC__
#define sf64_shared_piece(memory, slot) ((memory)->scratch->pieces[slot])
#define sf64_share_piece(memory, slot, piece) ((memory)->scratch->pieces[slot] = (piece))
#define sf64_shared_word(memory, i) ((memory)->scratch->words[i])
#define sf64_share_word(memory, i, word) ((memory)->scratch->words[i] = (word))

#define sf64_reset_tickets(memory) ((memory)->scratch->tickets = 0u)
#define sf64_take_ticket(memory) atomicAdd(&(memory)->scratch->tickets, 1u)
#define sf64_count_tickets(memory, index) (sf64_barrier(), (memory)->scratch->tickets)

#define sf64_team_clear(memory, team, member)                                                                \
    sf64_cell_clear(&(memory)->scratch->cells[team], member, SF64_TEAM_THREADS)
#define sf64_team_word(memory, team, i) sf64_atomic_load(&(memory)->scratch->cells[team], i)
#define sf64_team_deposit(memory, team, deposit)                                                             \
    sf64_cell_deposit(&(memory)->scratch->cells[team], deposit, 6u)
#endif
