// Part of sf64_matmul.h: how a threadgroup works out entries one by one, for CUDA and every shading language.
// SPDX-License-Identifier: MIT
//
// entries.h says how these functions reach each language. Besides its intrinsics and sf64_barrier, they need
// these, on threadgroup memory:
//
//     sf64_shared_piece(memory, slot)           returns one of SF64_PIECE_SLOTS pieces
//     sf64_share_piece(memory, slot, piece)     sets it
//     sf64_shared_word, sf64_share_word         do the same with one of 256 words
//     sf64_reset_tickets(memory)                sets a counter to 0
//     sf64_take_ticket(memory)                  adds 1 to it atomically, and returns what it held before
//     sf64_count_tickets(memory, index)         waits at a barrier, and then returns it
//     sf64_team_word(memory, team, i)           returns word i of that team's cell
//     sf64_team_clear(memory, team, member)     is sf64_cell_clear on that cell
//     sf64_team_deposit(memory, team, deposit)  is sf64_cell_deposit
//
// The teams' threads alternate, so that neighbours load from the same stretch of memory whether a matrix is
// stored by rows or by columns.

// This lists the numbers of some entries in the shared words, upward if `first` is 0, and downward if it is
// 255. It returns how many there are. The counter is 0 before and after.
SF64_DEVICE uint32_t sf64_list_entries(const sf64_matmul_memory *memory, bool has_entry, uint32_t number,
                                       uint32_t first, uint32_t index) {
    if (has_entry) {
        const uint32_t ticket = sf64_take_ticket(memory);
        sf64_share_word(memory, first ^ ticket, number);
    }
    const uint32_t count = sf64_count_tickets(memory, index);
    sf64_barrier();
    if (count != 0u) {
        if (index == 0u) {
            sf64_reset_tickets(memory);
        }
        sf64_barrier();
    }
    return count;
}

// This is the last resort, which leaves no doubt. Each team that has work adds its entry's terms to its cell.
SF64_DEVICE void sf64_settle_in_cell(const sf64_matmul_memory *memory, sf64_matmul_job job, bool has_work,
                                     uint32_t number, uint32_t index) {
    const uint32_t team = index % SF64_TEAMS;
    const uint32_t member = index / SF64_TEAMS;
    const sf64_spot spot = sf64_spot_in_grids(number, job.m, job.n);
    sf64_team_clear(memory, team, member);
    sf64_barrier();
    for (uint32_t rest = job.k; has_work && rest > member; rest -= sf64_word_min(rest, SF64_TEAM_THREADS)) {
        const sf64 left = sf64_left_factor(memory, job, spot, job.k - rest + member);
        const sf64 right = sf64_right_factor(memory, job, spot, job.k - rest + member);
        sf64_team_deposit(memory, team, sf64_deposit_of_product(left, right));
    }
    if (has_work && member == 0u && job.update != SF64_MATMUL_SET) {
        const sf64 old = sf64_old_value(memory, job, spot);
        sf64_team_deposit(memory, team, sf64_deposit_of(old));
    }
    sf64_barrier();
    if (has_work && member == 0u) {
        const uint32_t flags = sf64_team_word(memory, team, SF64_CELL_FLAGS);
        sf64_running sum = sf64_running_of_nothing();
        for (uint32_t i = sf64_cell_seek(flags, 0u); i < SF64_CELL_FLAGS; i = sf64_cell_seek(flags, i + 1u)) {
            sum = sf64_running_with_digit(sum, i, sf64_team_word(memory, team, i));
        }
        sf64_matmul_store(memory, sf64_index_in(job.c, spot), sf64_round_digits(sum, flags));
    }
    sf64_barrier();
}

// This gives the first member of each team the sum of all. No slot is written twice.
SF64_DEVICE sf64_running sf64_team_sum(const sf64_matmul_memory *memory, sf64_running own, uint32_t index) {
    sf64_running sum = own;
    for (uint32_t left = SF64_MATMUL_THREADS / 2u; left >= SF64_TEAMS; left /= 2u) {
        if (index >= left && index < 2u * left) {
            sf64_share_piece(memory, index, sf64_running_to_piece(sum));
        }
        sf64_barrier();
        if (index < left) {
            sum = sf64_running_join(sum, sf64_running_from_piece(sf64_shared_piece(memory, index + left)));
        }
    }
    return sum;
}

// This stores an entry and returns true, unless it is in doubt.
SF64_DEVICE bool sf64_store_running(const sf64_matmul_memory *memory, sf64_matmul_job job, sf64_spot spot,
                                    sf64_running sum, sf64 old) {
    const sf64 entry = sf64_running_entry(sum, old, job.update);
    if (sf64_is_doubt(entry) || SF64_DOUBT_EVERY_ENTRY != 0) {
        return false;
    }
    sf64_matmul_store(memory, sf64_index_in(job.c, spot), entry);
    return true;
}

// Each thread or team that has work takes a running sum along entry `number`. Any entries that this leaves in
// doubt are then listed downward, and settled.
SF64_DEVICE void sf64_work_out(const sf64_matmul_memory *memory, sf64_matmul_job job, bool in_teams,
                               bool has_work, uint32_t number, uint32_t index) {
    const sf64_spot spot = sf64_spot_in_grids(number, job.m, job.n);
    const uint32_t member = index >> sf64_width_bits(in_teams);
    const uint32_t members = SF64_MATMUL_THREADS >> sf64_width_bits(in_teams);
    sf64_running sum = sf64_running_of_nothing();
    if (has_work) {
        sum = sf64_run_share(memory, job, spot, member, members);
    }
    if (in_teams) {
        sum = sf64_team_sum(memory, sum, index);
    }
    bool in_doubt = false;
    if (has_work && member == 0u) {
        in_doubt = !sf64_store_running(memory, job, spot, sum, sf64_old_value(memory, job, spot));
    }

    const uint32_t count = sf64_list_entries(memory, in_doubt, number, 255u, index);
    for (uint32_t start = 0u; start < count; start += SF64_TEAMS) {
        const uint32_t i = start + index % SF64_TEAMS;
        sf64_settle_in_cell(memory, job, i < count, sf64_shared_word(memory, 255u - i), index);
    }
}

// In each turn, every thread that has an entry left in doubt puts one on a list, and the threadgroup shares
// out the list.
//
// sf64_work_out makes a list of its own in the same words, from the other end. That spoils nothing. Single
// threads have read the whole of this list by then. Teams read it four entries at a time, but it then has at
// most 64, and the other list at most four.
SF64_DEVICE void sf64_share_doubts(const sf64_matmul_memory *memory, sf64_matmul_job job, sf64_doubts doubts,
                                   uint32_t index) {
    sf64_doubts unlisted = doubts;
    uint32_t count = 1u;
    while (count != 0u) {
        count = sf64_list_entries(memory, unlisted.bits != 0u, sf64_first_doubt(unlisted), 0u, index);
        unlisted.bits &= unlisted.bits - 1u;
        const bool in_teams = sf64_doubts_suit_teams(count, job.k);
        const uint32_t width = 1u << sf64_width_bits(in_teams);
        for (uint32_t start = 0u; start < count; start += width) {
            const uint32_t i = start + (index & (width - 1u));
            const uint32_t number = sf64_shared_word(memory, i);
            sf64_barrier();
            sf64_work_out(memory, job, in_teams, i < count, number, index);
        }
    }
}

// An entry with only one product needs no sum.
SF64_DEVICE sf64 sf64_entry_of_one_product(sf64_matmul_job job, sf64_opening opening) {
    if (job.update == SF64_MATMUL_SET) {
        return sf64_mul(opening.left.first, opening.right.first);
    }
    return sf64_fma(opening.left.first, sf64_with_negation(opening.right.first, sf64_job_negation(job)),
                    opening.old);
}

// Each thread works out every 256th entry of a run, without waiting for any other, and loads the next one's
// opening meanwhile. If the job suits teams, the entries are all left in doubt instead, and sf64_share_doubts
// gives them to teams.
SF64_DEVICE sf64_doubts sf64_multiply_run(const sf64_matmul_memory *memory, sf64_matmul_job job, uint32_t run,
                                          uint32_t length, uint32_t index) {
    const uint32_t first = run * length + index;
    const uint32_t end = sf64_word_min(run * length + length, sf64_job_entries(job));
    sf64_doubts doubts = sf64_doubts_of(0u, first, SF64_MATMUL_THREADS, 2u * SF64_MATMUL_THREADS);
    if (first >= end) {
        return doubts;
    }
    if (sf64_suits_teams(job)) {
        doubts.bits = 1u;
        return doubts;
    }
    const sf64_spot step = sf64_spot_in_grids(SF64_MATMUL_THREADS, job.m, job.n);
    sf64_spot next_spot = sf64_spot_in_grids(first, job.m, job.n);
    sf64_opening next_opening = sf64_open_entry(memory, job, next_spot, sf64_opening_of_zeros());
    uint32_t bit = 1u;
    for (uint32_t number = first; number < end; number += SF64_MATMUL_THREADS) {
        const sf64_spot spot = next_spot;
        const sf64_opening opening = next_opening;
        if (number + SF64_MATMUL_THREADS < end) {
            next_spot = sf64_spot_plus(job, spot, step);
            next_opening = sf64_open_entry(memory, job, next_spot, opening);
        }
        if (job.k == 1u) {
            sf64_matmul_store(memory, sf64_index_in(job.c, spot), sf64_entry_of_one_product(job, opening));
        } else if (!sf64_store_running(memory, job, spot, sf64_run_along(memory, job, spot, opening, 0u, 1u),
                                       opening.old)) {
            doubts.bits |= bit;
        }
        bit *= 2u;
    }
    return doubts;
}
