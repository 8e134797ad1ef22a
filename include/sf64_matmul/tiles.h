// Part of sf64_matmul.h: how a threadgroup works out a tile, for CUDA and every shading language.
// SPDX-License-Identifier: MIT
//
// entries.h and groups.h list the intrinsics.

// A sum that is exactly zero is -0 only if all its terms have that sign. The search seldom takes two steps.
SF64_DEVICE sf64 sf64_signed_zero(const sf64_matmul_memory *memory, sf64_matmul_job job, sf64_spot spot,
                                  sf64 old) {
    bool all_negative = sf64_signbit(old);
    for (uint32_t i = 0u; all_negative && i < job.k; i++) {
        all_negative =
            !sf64_same_sign(sf64_left_factor(memory, job, spot, i), sf64_right_factor(memory, job, spot, i));
    }
    return sf64_select(all_negative, sf64_from_words(SF64_SIGN, 0u), sf64_zero());
}

// This stores entry `number` of a tile and returns true, unless it is in doubt. The lines' summaries must be
// in their first slots.
SF64_DEVICE bool sf64_store_if_sure(const sf64_matmul_memory *memory, sf64_matmul_job job, sf64_spot corner,
                                    uint32_t number, sf64_window tally) {
    const sf64_spot spot = sf64_spot_in_tile(corner, number);
    if (!sf64_is_inside(job, spot)) {
        return true;
    }
    const sf64_piece row = sf64_shared_piece(memory, spot.row - corner.row);
    const sf64_piece column = sf64_shared_piece(memory, spot.column - corner.column + SF64_TILE_SIDE);
    const sf64 old = sf64_old_value(memory, job, spot);
    sf64 entry = sf64_tile_entry(tally, sf64_summary_from_piece(row), sf64_summary_from_piece(column), old);
    if (sf64_is_doubt(entry) || SF64_DOUBT_EVERY_ENTRY != 0) {
        return false;
    }
    if (sf64_iszero(entry) && !sf64_signbit(entry)) {
        entry = sf64_signed_zero(memory, job, spot, old);
    }
    sf64_matmul_store(memory, sf64_index_in(job.c, spot), entry);
    return true;
}

// Four neighbouring threads share a line. Each looks at its part, and then all get the line's size.
SF64_DEVICE uint32_t sf64_measure_line(const sf64_matmul_memory *memory, sf64_line line, uint32_t index) {
    const uint32_t part = index % 4u;
    uint32_t size = 0u;
    for (uint32_t i = part; i < line.count; i += 16u) {
        size = sf64_size_with(size, sf64_load_four(memory, line, i, 4u));
    }
    sf64_share_word(memory, index, size);
    sf64_barrier();
    for (uint32_t other = 1u; other < 4u; other++) {
        size = sf64_larger_size(size, sf64_shared_word(memory, index ^ other));
    }
    return size;
}

// The same four threads join their summaries, and leave the result in the line's first slot.
SF64_DEVICE void sf64_share_summary(const sf64_matmul_memory *memory, sf64_summary own, uint32_t index) {
    const uint32_t part = index % 4u;
    const uint32_t line = index / 4u;
    sf64_share_piece(memory, sf64_slot_of(line, part), sf64_summary_to_piece(own));
    sf64_barrier();
    if (part == 0u) {
        sf64_summary whole = own;
        for (uint32_t other = 1u; other < 4u; other++) {
            const sf64_piece piece = sf64_shared_piece(memory, sf64_slot_of(line, other));
            whole = sf64_summary_join(whole, sf64_summary_from_piece(piece));
        }
        sf64_share_piece(memory, line, sf64_summary_to_piece(whole));
    }
    sf64_barrier();
}

// Each thread has two tasks. It cuts one part of one line, and it tallies one entry in each quarter of the
// tile. The lines go by in slabs of 16 elements, and each slab is loaded while the last is being tallied.
SF64_DEVICE sf64_doubts sf64_multiply_tile(const sf64_matmul_memory *memory, sf64_matmul_job job,
                                           uint32_t tile, uint32_t index) {
    const sf64_spot at = sf64_spot_in_grids(tile, sf64_tiles_along(job.m), sf64_tiles_along(job.n));
    const sf64_spot corner = sf64_spot_of(at.batch, SF64_TILE_SIDE * at.row, SF64_TILE_SIDE * at.column);
    const uint32_t part = index % 4u;
    const sf64_line line = sf64_line_of_tile(job, corner, index / 4u);
    const uint32_t size = sf64_measure_line(memory, line, index);

    sf64_tally alone = sf64_tally_of_nothing();
    sf64_tally upper_left = alone;
    sf64_tally upper_right = alone;
    sf64_tally lower_left = alone;
    sf64_tally lower_right = alone;
    uint32_t truncated = 0u;
    sf64_four elements = sf64_load_four(memory, line, part, 4u);
    for (uint32_t slab = 0u; slab < job.k; slab += 16u) {
        if (slab != 0u && slab % SF64_CARRY_PERIOD == 0u) {
            alone = sf64_tally_carried(alone);
            upper_left = sf64_tally_carried(upper_left);
            upper_right = sf64_tally_carried(upper_right);
            lower_left = sf64_tally_carried(lower_left);
            lower_right = sf64_tally_carried(lower_right);
        }
        const sf64_cut cut = sf64_cut_four(elements, line, slab + part, size);
        sf64_share_piece(memory, sf64_slot_of(index / 4u, part), cut.piece);
        alone = sf64_tally_alone(alone, cut.piece);
        truncated += cut.truncated;
        elements = sf64_load_four(memory, line, slab + 16u + part, 4u);
        sf64_barrier();
        SF64_UNROLL for (uint32_t turn = 0u; turn < 4u; turn++) {
            const sf64_piece upper = sf64_shared_piece(memory, sf64_slot_of(index / 16u, turn));
            const sf64_piece left = sf64_shared_piece(memory, sf64_slot_of(index % 16u + 32u, turn));
            upper_left = sf64_tally_pieces(upper_left, upper, left);
            const sf64_piece right = sf64_shared_piece(memory, sf64_slot_of(index % 16u + 48u, turn));
            upper_right = sf64_tally_pieces(upper_right, upper, right);
            const sf64_piece lower = sf64_shared_piece(memory, sf64_slot_of(index / 16u + 16u, turn));
            lower_left = sf64_tally_pieces(lower_left, lower, left);
            lower_right = sf64_tally_pieces(lower_right, lower, right);
        }
        sf64_barrier();
    }
    sf64_share_summary(memory, sf64_summary_of(alone, (job.k + 15u) / 16u, truncated, size), index);

    // The tallies take turns in the first variable, so that there is one copy of the code that rounds.
    uint32_t doubts = 0u;
    for (uint32_t quarter = 0u; quarter < 4u; quarter++) {
        if (!sf64_store_if_sure(memory, job, corner, index + 256u * quarter, sf64_tally_value(upper_left))) {
            doubts |= 1u << quarter;
        }
        upper_left = upper_right;
        upper_right = lower_left;
        lower_left = lower_right;
    }
    return sf64_doubts_of(doubts, sf64_entry_number(job, sf64_spot_in_tile(corner, index)), 16u, 16u * job.n);
}

// This does the share of a threadgroup of SF64_MATMUL_THREADS.
SF64_DEVICE void sf64_share_job(const sf64_matmul_memory *memory, sf64_matmul_job job, uint32_t group,
                                uint32_t groups, uint32_t index) {
    if (index == 0u) {
        sf64_reset_tickets(memory);
    }
    sf64_barrier();
    const uint32_t portions = sf64_job_portions(job, groups);
    for (uint32_t portion = group; portion < portions; portion += sf64_word_min(groups, portions)) {
        sf64_doubts doubts = sf64_doubts_of(0u, 0u, 0u, 0u);
        if (sf64_suits_tiles(job, groups)) {
            doubts = sf64_multiply_tile(memory, job, portion, index);
        } else {
            doubts = sf64_multiply_run(memory, job, portion, sf64_run_length(job, groups), index);
        }
        sf64_share_doubts(memory, job, doubts, index);
    }
}
