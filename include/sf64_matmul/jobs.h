// Part of sf64_matmul.h: where a job's entries lie, and how the work is divided.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Jobs =================================================================================================
//
// An entry goes through up to three steps, each slower and surer than the last. The first two bound their
// error, and pass the entry on only if it is in doubt, which means that the bound leaves two possible
// results.
//
//   1. A threadgroup multiplies a whole tile in fixed point: see limbs.h. Thin shapes skip this step.
//   2. A thread or a team adds the entry's terms to a running sum: see running.h.
//   3. A team adds them to a cell of sf64_sum.h, which is exact.
//
// These words are used throughout:
//
//   line     A row of A or a column of B. It has k elements.
//   tile     32 by 32 entries of C.
//   run      Consecutive entries of a job that is not cut into tiles.
//   portion  A tile or a run. Threadgroups take turns with a job's portions.
//   team     64 threads that share one entry's terms. A threadgroup has four teams.

#define SF64_TILE_SIDE 32u
#define SF64_TEAMS 4u
#define SF64_TEAM_THREADS 64u
#define SF64_MOST_GROUPS 65535u

SF64_PUBLIC sf64_view sf64_view_of(uint32_t offset, uint32_t row_stride, uint32_t column_stride,
                                   uint32_t batch_stride) {
    sf64_view view;
    view.offset = offset;
    view.row_stride = row_stride;
    view.column_stride = column_stride;
    view.batch_stride = batch_stride;
    return view;
}

SF64_PUBLIC sf64_matmul_job sf64_matmul_job_of(uint32_t m, uint32_t n, uint32_t k) {
    sf64_matmul_job job;
    job.c = sf64_view_of(0u, n, 1u, m * n);
    job.a = sf64_view_of(0u, k, 1u, m * k);
    job.b = sf64_view_of(0u, n, 1u, k * n);
    job.m = m;
    job.n = n;
    job.k = k;
    job.batches = 1u;
    job.update = SF64_MATMUL_SET;
    return job;
}

// ---- Choosing a way

SF64_INLINE uint32_t sf64_word_min(uint32_t x, uint32_t y) { return sf64_word_select(x < y, x, y); }

SF64_INLINE uint32_t sf64_job_entries(sf64_matmul_job job) { return job.batches * job.m * job.n; }

SF64_INLINE uint32_t sf64_tiles_along(uint32_t side) { return (side + (SF64_TILE_SIDE - 1u)) >> 5u; }

SF64_INLINE uint32_t sf64_job_tiles(sf64_matmul_job job) {
    return job.batches * sf64_tiles_along(job.m) * sf64_tiles_along(job.n);
}

// A tile costs the same however little of it is in use. On an H100, an entry takes k + 3 units of time as a
// running sum, and a tile takes 290 * (k + 17), with k rounded up to a multiple of 16. The limits on the
// sizes prevent overflow, and hardly change the ratio.
SF64_INLINE bool sf64_tiles_are_cheaper(sf64_matmul_job job) {
    const uint32_t m = sf64_word_min(job.m, 256u);
    const uint32_t n = sf64_word_min(job.n, 256u);
    const uint32_t k = sf64_word_min(job.k, 1024u);
    const uint32_t whole_slabs = (k + 15u) & 0xFFFFFFF0u;
    return 290u * sf64_tiles_along(m) * sf64_tiles_along(n) * (whole_slabs + 17u) < m * n * (k + 3u);
}

// A few long tiles would leave most of a GPU idle, so teams do better if they have threadgroups to spread
// over. No k from 2^31 up is tiled, because a tile counts the truncated elements of two lines in one word.
SF64_INLINE bool sf64_suits_tiles(sf64_matmul_job job, uint32_t groups) {
    const uint32_t tiles = sf64_job_tiles(job);
    const bool too_few = (tiles <= 8u) & (job.k >= 256u) & (groups > 8u * tiles);
    const bool too_long = sf64_top_bit_set(job.k);
    return sf64_tiles_are_cheaper(job) & !too_few & !too_long;
}

// Teams pay if the sums are long, and too few to give every thread of a GPU its own.
SF64_INLINE bool sf64_suits_teams(sf64_matmul_job job) {
    return (job.k >= 128u) & ((sf64_job_entries(job) >> 5u) <= job.k);
}

// The same choice for `count` entries that a threadgroup has in doubt.
SF64_INLINE bool sf64_doubts_suit_teams(uint32_t count, uint32_t k) {
    return count <= sf64_word_min(k >> 3u, 64u);
}

// A threadgroup works on one entry for each of its 4 teams, or else for each of its 256 threads. This gives
// the base-2 logarithm of their number.
SF64_INLINE uint32_t sf64_width_bits(bool in_teams) { return sf64_word_select(in_teams, 2u, 8u); }

// This gives the base-2 logarithm of the length of a run. A run has one entry for each team, or else from 1
// to 32 for each thread, which is as many as sf64_doubts can hold. Long runs cost less to start, but an even
// load needs about four for each threadgroup, or 2^11 in all if that is fewer.
SF64_INLINE uint32_t sf64_run_bits(sf64_matmul_job job, uint32_t groups) {
    const int32_t even = sf64_top_bit(sf64_job_entries(job)) - sf64_int_min(sf64_top_bit(groups) + 2, 11);
    return sf64_word_select(sf64_suits_teams(job), 2u, (uint32_t)sf64_int_max(sf64_int_min(even, 13), 8));
}

SF64_INLINE uint32_t sf64_run_length(sf64_matmul_job job, uint32_t groups) {
    return 1u << sf64_run_bits(job, groups);
}

SF64_INLINE uint32_t sf64_job_portions(sf64_matmul_job job, uint32_t groups) {
    const uint32_t runs =
        (sf64_job_entries(job) + sf64_run_length(job, groups) - 1u) >> sf64_run_bits(job, groups);
    return sf64_word_select(sf64_suits_tiles(job, groups), sf64_job_tiles(job), runs);
}

SF64_PUBLIC uint32_t sf64_matmul_groups(sf64_matmul_job job) {
    const uint32_t portions = sf64_job_portions(job, SF64_MOST_GROUPS);
    return sf64_word_select(portions == 0u, 1u, sf64_word_min(portions, SF64_MOST_GROUPS));
}

// ---- Entries

// A spot names one entry of C.
typedef struct sf64_spot {
    uint32_t batch, row, column;
} sf64_spot;

SF64_INLINE sf64_spot sf64_spot_of(uint32_t batch, uint32_t row, uint32_t column) {
    sf64_spot spot;
    spot.batch = batch;
    spot.row = row;
    spot.column = column;
    return spot;
}

SF64_INLINE uint32_t sf64_index_in(sf64_view view, sf64_spot spot) {
    return view.offset + spot.batch * view.batch_stride + spot.row * view.row_stride +
           spot.column * view.column_stride;
}

// A job's entries are numbered row by row, and then batch by batch.
SF64_INLINE uint32_t sf64_entry_number(sf64_matmul_job job, sf64_spot spot) {
    return (spot.batch * job.m + spot.row) * job.n + spot.column;
}

// This gives the spot whose number is the sum of two others', without a division.
SF64_INLINE sf64_spot sf64_spot_plus(sf64_matmul_job job, sf64_spot spot, sf64_spot step) {
    const uint32_t column = spot.column + step.column;
    const uint32_t row = spot.row + step.row + (uint32_t)(column >= job.n);
    return sf64_spot_of(spot.batch + step.batch + (uint32_t)(row >= job.m), sf64_word_min(row, row - job.m),
                        sf64_word_min(column, column - job.n));
}

SF64_INLINE bool sf64_is_inside(sf64_matmul_job job, sf64_spot spot) {
    return (spot.row < job.m) & (spot.column < job.n);
}

// A tile's entries are numbered from 0 to 1023, row by row within each quarter of 16 by 16. So a thread's
// four entries are those whose numbers equal its index modulo 256.
SF64_INLINE sf64_spot sf64_spot_in_tile(sf64_spot corner, uint32_t number) {
    return sf64_spot_of(corner.batch, corner.row + ((number >> 4u) & 15u) + ((number >> 5u) & 16u),
                        corner.column + (number & 15u) + ((number >> 4u) & 16u));
}

// These are up to 32 entries that one thread has in doubt. Bit i of `bits` stands for the entry whose number
// is first + (i % 2) * odd_step + (i / 2) * pair_step. That pattern fits the quarters of a tile, and a run.
typedef struct sf64_doubts {
    uint32_t bits, first, odd_step, pair_step;
} sf64_doubts;

SF64_INLINE sf64_doubts sf64_doubts_of(uint32_t bits, uint32_t first, uint32_t odd_step, uint32_t pair_step) {
    sf64_doubts doubts;
    doubts.bits = bits;
    doubts.first = first;
    doubts.odd_step = odd_step;
    doubts.pair_step = pair_step;
    return doubts;
}

// This gives the number of the entry for the lowest bit that is set.
SF64_INLINE uint32_t sf64_first_doubt(sf64_doubts doubts) {
    const uint32_t i = (uint32_t)sf64_top_bit(doubts.bits & (0u - doubts.bits));
    return doubts.first + (i & 1u) * doubts.odd_step + (i >> 1u) * doubts.pair_step;
}

// ---- Lines

typedef struct sf64_line {
    uint32_t start, stride, count;
    uint32_t negation; // SF64_SIGN if each element is to be negated, and otherwise 0
    uint32_t is_column;
} sf64_line;

// A job subtracts its products by negating B.
SF64_INLINE uint32_t sf64_job_negation(sf64_matmul_job job) {
    return sf64_word_select(job.update == SF64_MATMUL_SUBTRACT, SF64_SIGN, 0u);
}

// This gives the column of B, or else the row of A, that an entry needs. An entry beyond the edge of C gets
// the last one.
SF64_INLINE sf64_line sf64_line_for(sf64_matmul_job job, sf64_spot spot, bool is_column) {
    const sf64_spot in_a = sf64_spot_of(spot.batch, sf64_word_min(spot.row, job.m - 1u), 0u);
    const sf64_spot in_b = sf64_spot_of(spot.batch, 0u, sf64_word_min(spot.column, job.n - 1u));
    sf64_line result;
    result.start = sf64_word_select(is_column, sf64_index_in(job.b, in_b), sf64_index_in(job.a, in_a));
    result.stride = sf64_word_select(is_column, job.b.row_stride, job.a.column_stride);
    result.count = job.k;
    result.negation = sf64_word_select(is_column, sf64_job_negation(job), 0u);
    result.is_column = (uint32_t)is_column;
    return result;
}

// Beyond the end of the line, this gives the index of its last element.
SF64_INLINE uint32_t sf64_index_along(sf64_line source, uint32_t i) {
    return source.start + sf64_word_min(i, source.count - 1u) * source.stride;
}

// A tile's lines are numbered from 0 to 63, with its rows first.
SF64_INLINE sf64_line sf64_line_of_tile(sf64_matmul_job job, sf64_spot corner, uint32_t number) {
    const uint32_t step = number & (SF64_TILE_SIDE - 1u);
    const sf64_spot spot = sf64_spot_of(corner.batch, corner.row + step, corner.column + step);
    return sf64_line_for(job, spot, number >= SF64_TILE_SIDE);
}

// Threadgroup memory has a slot for each of four parts of each line. The gap of two slots between the parts
// puts the writes of neighbouring threads in different banks.
#define SF64_PIECE_SLOTS 262u

SF64_INLINE uint32_t sf64_slot_of(uint32_t number, uint32_t part) { return number + 66u * part; }

// Elements are loaded four at a time, so that their loads overlap.
typedef struct sf64_four {
    sf64 first, second, third, fourth;
} sf64_four;

SF64_INLINE sf64_four sf64_four_of(sf64 first, sf64 second, sf64 third, sf64 fourth) {
    sf64_four four;
    four.first = first;
    four.second = second;
    four.third = third;
    four.fourth = fourth;
    return four;
}

SF64_INLINE sf64_four sf64_without_first(sf64_four four) {
    return sf64_four_of(four.second, four.third, four.fourth, four.fourth);
}

SF64_INLINE sf64_four sf64_four_zeros(void) {
    return sf64_four_of(sf64_zero(), sf64_zero(), sf64_zero(), sf64_zero());
}

// An opening is what a thread loads first for an entry: the factors of up to four products, and the old
// value.
typedef struct sf64_opening {
    sf64_four left, right;
    sf64 old;
} sf64_opening;

SF64_INLINE sf64_opening sf64_opening_of_zeros(void) {
    sf64_opening opening;
    opening.left = sf64_four_zeros();
    opening.right = sf64_four_zeros();
    opening.old = sf64_zero();
    return opening;
}

SF64_INLINE sf64 sf64_with_negation(sf64 x, uint32_t negation) {
    return sf64_from_words(x.hi ^ negation, x.lo);
}

SF64_INLINE bool sf64_same_sign(sf64 x, sf64 y) { return sf64_product_sign(x, y) == 0u; }
// [/translate]
