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

// ==== Types ================================================================================================

// A view says where a batch of matrices lies in an array of sf64. An entry's index is
// offset + batch * batch_stride + row * row_stride + column * column_stride, modulo 2^32.
#ifdef GL_ES
#define sf64_view highp uvec4
#define sf64_view_offset(v) (v).x
#define sf64_view_row_stride(v) (v).y
#define sf64_view_column_stride(v) (v).z
#define sf64_view_batch_stride(v) (v).w
#define sf64_view_make uvec4
#else
struct sf64_view {
    uint offset;
    uint row_stride;
    uint column_stride;
    uint batch_stride;
};
#define sf64_view_offset(v_) (v_).offset
#define sf64_view_row_stride(v_) (v_).row_stride
#define sf64_view_column_stride(v_) (v_).column_stride
#define sf64_view_batch_stride(v_) (v_).batch_stride
#define sf64_view_make sf64_view
#endif

// A job is a batch of products. In each, A is m by k, B is k by n, and C is m by n. The sizes may be 0. The
// Cs must have fewer than 2^31 entries in all. A job is 17 words in every language.
#ifdef GL_ES
#define sf64_matmul_job highp uint[17]
sf64_view sf64_matmul_job_c(const sf64_matmul_job v) { return uvec4(v[0], v[1], v[2], v[3]); }
sf64_view sf64_matmul_job_a(const sf64_matmul_job v) { return uvec4(v[4], v[5], v[6], v[7]); }
sf64_view sf64_matmul_job_b(const sf64_matmul_job v) { return uvec4(v[8], v[9], v[10], v[11]); }
#define sf64_matmul_job_m(v) (v)[12]
#define sf64_matmul_job_n(v) (v)[13]
#define sf64_matmul_job_k(v) (v)[14]
#define sf64_matmul_job_batches(v) (v)[15]
#define sf64_matmul_job_update(v) (v)[16]
sf64_matmul_job sf64_matmul_job_make(const sf64_view c, const sf64_view a, const sf64_view b, const uint m,
        const uint n, const uint k, const uint batches, const uint update) {
    return uint[17](c.x, c.y, c.z, c.w, a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w, m, n, k, batches, update);
}
#else
struct sf64_matmul_job {
    sf64_view c;
    sf64_view a;
    sf64_view b;
    uint m;
    uint n;
    uint k;
    uint batches;
    uint update; // one of the next three
};
#define sf64_matmul_job_c(v_) (v_).c
#define sf64_matmul_job_a(v_) (v_).a
#define sf64_matmul_job_b(v_) (v_).b
#define sf64_matmul_job_m(v_) (v_).m
#define sf64_matmul_job_n(v_) (v_).n
#define sf64_matmul_job_k(v_) (v_).k
#define sf64_matmul_job_batches(v_) (v_).batches
#define sf64_matmul_job_update(v_) (v_).update
#define sf64_matmul_job_make sf64_matmul_job
#endif

const uint SF64_MATMUL_SET = 0u; // C = A B
const uint SF64_MATMUL_ADD = 1u; // C = C + A B
const uint SF64_MATMUL_SUBTRACT = 2u; // C = C - A B

const uint SF64_MATMUL_THREADS = 256u; // in a threadgroup

// ==== Reference ============================================================================================
//
// Each entry of C becomes the exact sum of its terms, rounded once to nearest-even. The terms are its k
// products, negated for SF64_MATMUL_SUBTRACT, and its old value unless the update is SF64_MATMUL_SET. Zeros,
// infinities and NaNs are treated as sf64_acc treats them. No entry of C may share its place with another,
// or with an entry of A or B.

sf64_view sf64_view_of(const uint offset, const uint row_stride, const uint column_stride,
        const uint batch_stride);

// This gives the job C = A B on dense row-major matrices, with one batch. Its strides suit more batches, if
// each matrix directly follows the last.
sf64_matmul_job sf64_matmul_job_of(const uint m, const uint n, const uint k);

// Any number of threadgroups can share a job. This gives the most that would all have work, but at least 1,
// and at most the 65,535 that every API can dispatch.
uint sf64_matmul_groups(const sf64_matmul_job job);

// The reference ends here. What follows is private, and may change.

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

const uint SF64_TILE_SIDE = 32u;
const uint SF64_TEAMS = 4u;
const uint SF64_TEAM_THREADS = 64u;
const uint SF64_MOST_GROUPS = 65535u;

sf64_view sf64_view_of(const uint offset, const uint row_stride, const uint column_stride,
        const uint batch_stride) {
    return sf64_view_make(offset, row_stride, column_stride, batch_stride);
}

sf64_matmul_job sf64_matmul_job_of(const uint m, const uint n, const uint k) {
    return sf64_matmul_job_make(sf64_view_make(0u, n, 1u, m * n), sf64_view_make(0u, k, 1u, m * k),
            sf64_view_make(0u, n, 1u, k * n), m, n, k, 1u, 0u);
}

// ---- Choosing a way

uint sf64_word_min(const uint x, const uint y) { return sf64_word_select(x < y, x, y); }

uint sf64_job_entries(const sf64_matmul_job job) {
    return sf64_matmul_job_batches(job) * sf64_matmul_job_m(job) * sf64_matmul_job_n(job);
}

uint sf64_tiles_along(const uint side) { return (side + 31u) >> 5u; }

// A few long tiles would leave most of a GPU idle, so teams do better if they have threadgroups to spread
// over. No k from 2^31 up is tiled, because a tile counts the truncated elements of two lines in one word.
bool sf64_suits_tiles(const sf64_matmul_job job, const uint groups) {
    uint tiles = sf64_matmul_job_batches(job) * ((sf64_matmul_job_m(job) + 31u) >> 5u) *
            ((sf64_matmul_job_n(job) + 31u) >> 5u);
    uint m = sf64_word_select(sf64_matmul_job_m(job) < 0x100u, sf64_matmul_job_m(job), 0x100u);
    uint n = sf64_word_select(sf64_matmul_job_n(job) < 0x100u, sf64_matmul_job_n(job), 0x100u);
    uint k = sf64_word_select(sf64_matmul_job_k(job) < 0x400u, sf64_matmul_job_k(job), 0x400u);
    bool t1 = ((m + 31u) >> 5u) * 0x122u * ((n + 31u) >> 5u) * (((k + 15u) & 0xFFFFFFF0u) + 17u) < m * n *
            (k + 3u);
    bool t2 = all(bvec2(!all(bvec2(sf64_matmul_job_k(job) >= 0x100u && tiles <= 8u, groups > tiles * 8u)) &&
            t1, !(int(sf64_matmul_job_k(job)) < 0)));
    return t2;
}

// Teams pay if the sums are long, and too few to give every thread of a GPU its own.
bool sf64_suits_teams(const sf64_matmul_job job) {
    return all(bvec2(sf64_matmul_job_k(job) >= 0x80u,
            ((sf64_matmul_job_batches(job) * sf64_matmul_job_m(job) * sf64_matmul_job_n(job)) >> 5u) <=
            sf64_matmul_job_k(job)));
}

// The same choice for `count` entries that a threadgroup has in doubt.
bool sf64_doubts_suit_teams(const uint count, const uint k) {
    uint x = k >> 3u;
    return count <= sf64_word_select(x < 64u, x, 64u);
}

// A threadgroup works on one entry for each of its 4 teams, or else for each of its 256 threads. This gives
// the base-2 logarithm of their number.
uint sf64_width_bits(const bool in_teams) {
    uint t1 = sf64_word_select(in_teams, 2u, 8u);
    return t1;
}

uint sf64_run_length(const sf64_matmul_job job, const uint groups) {
    uint t1 = sf64_matmul_job_batches(job) * sf64_matmul_job_m(job) * sf64_matmul_job_n(job);
    uint t2 = sf64_word_select(all(bvec2(sf64_matmul_job_k(job) >= 0x80u,
            (t1 >> 5u) <= sf64_matmul_job_k(job))), 2u,
            uint(sf64_int_max(sf64_int_min(sf64_top_bit(t1) - sf64_int_min(sf64_top_bit(groups) + 2, 11), 13),
            8)));
    uint t3 = 1u << t2;
    return t3;
}

uint sf64_job_portions(const sf64_matmul_job job, const uint groups) {
    uint t1 = sf64_matmul_job_batches(job) * sf64_matmul_job_m(job) * sf64_matmul_job_n(job);
    uint t2 = sf64_word_select(all(bvec2(sf64_matmul_job_k(job) >= 0x80u,
            (t1 >> 5u) <= sf64_matmul_job_k(job))), 2u,
            uint(sf64_int_max(sf64_int_min(sf64_top_bit(t1) - sf64_int_min(sf64_top_bit(groups) + 2, 11), 13),
            8)));
    uint t3 = 1u << t2;
    uint tiles = sf64_matmul_job_batches(job) * ((sf64_matmul_job_m(job) + 31u) >> 5u) *
            ((sf64_matmul_job_n(job) + 31u) >> 5u);
    uint m = sf64_word_select(sf64_matmul_job_m(job) < 0x100u, sf64_matmul_job_m(job), 0x100u);
    uint n = sf64_word_select(sf64_matmul_job_n(job) < 0x100u, sf64_matmul_job_n(job), 0x100u);
    uint k = sf64_word_select(sf64_matmul_job_k(job) < 0x400u, sf64_matmul_job_k(job), 0x400u);
    bool t4 = ((m + 31u) >> 5u) * 0x122u * ((n + 31u) >> 5u) * (((k + 15u) & 0xFFFFFFF0u) + 17u) < m * n *
            (k + 3u);
    bool t5 = all(bvec2(!all(bvec2(sf64_matmul_job_k(job) >= 0x100u && tiles <= 8u, groups > tiles * 8u)) &&
            t4, !(int(sf64_matmul_job_k(job)) < 0)));
    return sf64_word_select(t5, tiles, (t1 + t3 - 1u) >> t2);
}

uint sf64_matmul_groups(const sf64_matmul_job job) {
    uint outcome;
    if (true) {
        uint t1 = sf64_matmul_job_batches(job) * sf64_matmul_job_m(job) * sf64_matmul_job_n(job);
        uint t2 = sf64_word_select(all(bvec2(sf64_matmul_job_k(job) >= 0x80u,
                (t1 >> 5u) <= sf64_matmul_job_k(job))), 2u,
                uint(sf64_int_max(sf64_int_min(sf64_top_bit(t1) - 11, 13), 8)));
        uint t3 = 1u << t2;
        uint tiles = sf64_matmul_job_batches(job) * ((sf64_matmul_job_m(job) + 31u) >> 5u) *
                ((sf64_matmul_job_n(job) + 31u) >> 5u);
        uint m = sf64_word_select(sf64_matmul_job_m(job) < 0x100u, sf64_matmul_job_m(job), 0x100u);
        uint n = sf64_word_select(sf64_matmul_job_n(job) < 0x100u, sf64_matmul_job_n(job), 0x100u);
        uint k = sf64_word_select(sf64_matmul_job_k(job) < 0x400u, sf64_matmul_job_k(job), 0x400u);
        bool t4 = ((m + 31u) >> 5u) * 0x122u * ((n + 31u) >> 5u) * (((k + 15u) & 0xFFFFFFF0u) + 17u) < m * n *
                (k + 3u);
        bool t5 = all(bvec2(!all(bvec2(sf64_matmul_job_k(job) >= 0x100u && tiles <= 8u,
                SF64_MOST_GROUPS > tiles * 8u)) && t4, !(int(sf64_matmul_job_k(job)) < 0)));
        uint portions = sf64_word_select(t5, tiles, (t1 + t3 - 1u) >> t2);
        outcome = sf64_word_select(portions == 0u, 1u,
                sf64_word_select(portions < SF64_MOST_GROUPS, portions, SF64_MOST_GROUPS));
    }
    return outcome;
}

// ---- Entries

// A spot names one entry of C.
#ifdef GL_ES
#define sf64_spot highp uvec3
#define sf64_spot_batch(v) (v).x
#define sf64_spot_row(v) (v).y
#define sf64_spot_column(v) (v).z
#define sf64_spot_make uvec3
#else
struct sf64_spot {
    uint batch;
    uint row;
    uint column;
};
#define sf64_spot_batch(v_) (v_).batch
#define sf64_spot_row(v_) (v_).row
#define sf64_spot_column(v_) (v_).column
#define sf64_spot_make sf64_spot
#endif

sf64_spot sf64_spot_of(const uint batch, const uint row, const uint column) {
    return sf64_spot_make(batch, row, column);
}

uint sf64_index_in(const sf64_view view, const sf64_spot spot) {
    return sf64_view_offset(view) + sf64_spot_batch(spot) * sf64_view_batch_stride(view) +
            sf64_spot_row(spot) * sf64_view_row_stride(view) + sf64_spot_column(spot) *
            sf64_view_column_stride(view);
}

// A job's entries are numbered row by row, and then batch by batch.
uint sf64_entry_number(const sf64_matmul_job job, const sf64_spot spot) {
    return (sf64_spot_batch(spot) * sf64_matmul_job_m(job) + sf64_spot_row(spot)) * sf64_matmul_job_n(job) +
            sf64_spot_column(spot);
}

// This gives the spot whose number is the sum of two others', without a division.
sf64_spot sf64_spot_plus(const sf64_matmul_job job, const sf64_spot spot, const sf64_spot step) {
    uint column = sf64_spot_column(spot) + sf64_spot_column(step);
    uint row = sf64_spot_row(spot) + sf64_spot_row(step) + (column >= sf64_matmul_job_n(job) ? 1u : 0u);
    uint y = row - sf64_matmul_job_m(job);
    uint y_2 = column - sf64_matmul_job_n(job);
    return sf64_spot_make(sf64_spot_batch(spot) + sf64_spot_batch(step) +
            (row >= sf64_matmul_job_m(job) ? 1u : 0u), sf64_word_select(row < y, row, y),
            sf64_word_select(column < y_2, column, y_2));
}

bool sf64_is_inside(const sf64_matmul_job job, const sf64_spot spot) {
    return all(bvec2(sf64_spot_row(spot) < sf64_matmul_job_m(job),
            sf64_spot_column(spot) < sf64_matmul_job_n(job)));
}

// A tile's entries are numbered from 0 to 1023, row by row within each quarter of 16 by 16. So a thread's
// four entries are those whose numbers equal its index modulo 256.
sf64_spot sf64_spot_in_tile(const sf64_spot corner, const uint number) {
    uint t1 = number >> 4u;
    return sf64_spot_make(sf64_spot_batch(corner),
            sf64_spot_row(corner) + (t1 & 15u) + ((number >> 5u) & 16u),
            sf64_spot_column(corner) + (number & 15u) + (t1 & 16u));
}

// These are up to 32 entries that one thread has in doubt. Bit i of `bits` stands for the entry whose number
// is first + (i % 2) * odd_step + (i / 2) * pair_step. That pattern fits the quarters of a tile, and a run.
#ifdef GL_ES
#define sf64_doubts highp uvec4
#define sf64_doubts_bits(v) (v).x
#define sf64_doubts_first(v) (v).y
#define sf64_doubts_odd_step(v) (v).z
#define sf64_doubts_pair_step(v) (v).w
#define sf64_doubts_make uvec4
#else
struct sf64_doubts {
    uint bits;
    uint first;
    uint odd_step;
    uint pair_step;
};
#define sf64_doubts_bits(v_) (v_).bits
#define sf64_doubts_first(v_) (v_).first
#define sf64_doubts_odd_step(v_) (v_).odd_step
#define sf64_doubts_pair_step(v_) (v_).pair_step
#define sf64_doubts_make sf64_doubts
#endif

sf64_doubts sf64_doubts_of(const uint bits, const uint first, const uint odd_step, const uint pair_step) {
    return sf64_doubts_make(bits, first, odd_step, pair_step);
}

// This gives the number of the entry for the lowest bit that is set.
uint sf64_first_doubt(const sf64_doubts doubts) {
    uint i = uint(sf64_top_bit(sf64_doubts_bits(doubts) & (0u - sf64_doubts_bits(doubts))));
    return sf64_doubts_first(doubts) + (i & 1u) * sf64_doubts_odd_step(doubts) + (i >> 1u) *
            sf64_doubts_pair_step(doubts);
}

// ---- Lines

#ifdef GL_ES
#define sf64_line highp uint[5]
#define sf64_line_start(v) (v)[0]
#define sf64_line_stride(v) (v)[1]
#define sf64_line_count(v) (v)[2]
#define sf64_line_negation(v) (v)[3]
#define sf64_line_is_column(v) (v)[4]
#define sf64_line_make uint[5]
#else
struct sf64_line {
    uint start;
    uint stride;
    uint count;
    uint negation; // SF64_SIGN if each element is to be negated, and otherwise 0
    uint is_column;
};
#define sf64_line_start(v_) (v_).start
#define sf64_line_stride(v_) (v_).stride
#define sf64_line_count(v_) (v_).count
#define sf64_line_negation(v_) (v_).negation
#define sf64_line_is_column(v_) (v_).is_column
#define sf64_line_make sf64_line
#endif

// A job subtracts its products by negating B.
uint sf64_job_negation(const sf64_matmul_job job) {
    uint t1 = sf64_word_select(sf64_matmul_job_update(job) == SF64_MATMUL_SUBTRACT, SF64_SIGN, 0u);
    return t1;
}

// This gives the column of B, or else the row of A, that an entry needs. An entry beyond the edge of C gets
// the last one.
sf64_line sf64_line_for(const sf64_matmul_job job, const sf64_spot spot, const bool is_column) {
    uint y = sf64_matmul_job_m(job) - 1u;
    uint y_2 = sf64_matmul_job_n(job) - 1u;
    uint result_start = sf64_word_select(is_column,
            sf64_view_offset(sf64_matmul_job_b(job)) + sf64_spot_batch(spot) *
            sf64_view_batch_stride(sf64_matmul_job_b(job)) +
            sf64_word_select(sf64_spot_column(spot) < y_2, sf64_spot_column(spot), y_2) *
            sf64_view_column_stride(sf64_matmul_job_b(job)),
            sf64_view_offset(sf64_matmul_job_a(job)) + sf64_spot_batch(spot) *
            sf64_view_batch_stride(sf64_matmul_job_a(job)) +
            sf64_word_select(sf64_spot_row(spot) < y, sf64_spot_row(spot), y) *
            sf64_view_row_stride(sf64_matmul_job_a(job)));
    uint t1 = sf64_word_select(sf64_matmul_job_update(job) == SF64_MATMUL_SUBTRACT, SF64_SIGN, 0u);
    return sf64_line_make(result_start,
            sf64_word_select(is_column, sf64_view_row_stride(sf64_matmul_job_b(job)),
            sf64_view_column_stride(sf64_matmul_job_a(job))), sf64_matmul_job_k(job),
            sf64_word_select(is_column, t1, 0u), (is_column ? 1u : 0u));
}

// Beyond the end of the line, this gives the index of its last element.
uint sf64_index_along(const sf64_line source, const uint i) {
    uint y = sf64_line_count(source) - 1u;
    return sf64_line_start(source) + sf64_word_select(i < y, i, y) * sf64_line_stride(source);
}

// A tile's lines are numbered from 0 to 63, with its rows first.
sf64_line sf64_line_of_tile(const sf64_matmul_job job, const sf64_spot corner, const uint number) {
    uint step = number & 31u;
    uint spot_row = sf64_spot_row(corner) + step;
    uint spot_column = sf64_spot_column(corner) + step;
    bool is_column = number >= SF64_TILE_SIDE;
    uint y = sf64_matmul_job_m(job) - 1u;
    uint y_2 = sf64_matmul_job_n(job) - 1u;
    uint result_start = sf64_word_select(is_column,
            sf64_view_offset(sf64_matmul_job_b(job)) + sf64_spot_batch(corner) *
            sf64_view_batch_stride(sf64_matmul_job_b(job)) +
            sf64_word_select(spot_column < y_2, spot_column, y_2) *
            sf64_view_column_stride(sf64_matmul_job_b(job)),
            sf64_view_offset(sf64_matmul_job_a(job)) + sf64_spot_batch(corner) *
            sf64_view_batch_stride(sf64_matmul_job_a(job)) + sf64_word_select(spot_row < y, spot_row, y) *
            sf64_view_row_stride(sf64_matmul_job_a(job)));
    uint t1 = sf64_word_select(sf64_matmul_job_update(job) == SF64_MATMUL_SUBTRACT, SF64_SIGN, 0u);
    return sf64_line_make(result_start,
            sf64_word_select(is_column, sf64_view_row_stride(sf64_matmul_job_b(job)),
            sf64_view_column_stride(sf64_matmul_job_a(job))), sf64_matmul_job_k(job),
            sf64_word_select(is_column, t1, 0u), (is_column ? 1u : 0u));
}

// Threadgroup memory has a slot for each of four parts of each line. The gap of two slots between the parts
// puts the writes of neighbouring threads in different banks.
const uint SF64_PIECE_SLOTS = 262u;

uint sf64_slot_of(const uint number, const uint part) { return number + part * 66u; }

// Elements are loaded four at a time, so that their loads overlap.
#ifdef GL_ES
#define sf64_four highp uvec2[4]
#define sf64_four_first(v) (v)[0]
#define sf64_four_second(v) (v)[1]
#define sf64_four_third(v) (v)[2]
#define sf64_four_fourth(v) (v)[3]
#define sf64_four_make uvec2[4]
#else
struct sf64_four {
    sf64 first;
    sf64 second;
    sf64 third;
    sf64 fourth;
};
#define sf64_four_first(v_) (v_).first
#define sf64_four_second(v_) (v_).second
#define sf64_four_third(v_) (v_).third
#define sf64_four_fourth(v_) (v_).fourth
#define sf64_four_make sf64_four
#endif

sf64_four sf64_four_of(const sf64 first, const sf64 second, const sf64 third, const sf64 fourth) {
    return sf64_four_make(first, second, third, fourth);
}

sf64_four sf64_without_first(const sf64_four four) {
    return sf64_four_make(sf64_four_second(four), sf64_four_third(four), sf64_four_fourth(four),
            sf64_four_fourth(four));
}

sf64_four sf64_four_zeros() {
    return sf64_four_make(sf64_make(uvec2(0u, 0u)), sf64_make(uvec2(0u, 0u)), sf64_make(uvec2(0u, 0u)),
            sf64_make(uvec2(0u, 0u)));
}

// An opening is what a thread loads first for an entry: the factors of up to four products, and the old
// value.
#ifdef GL_ES
#define sf64_opening highp uvec2[9]
sf64_four sf64_opening_left(const sf64_opening v) { return uvec2[4](v[0], v[1], v[2], v[3]); }
sf64_four sf64_opening_right(const sf64_opening v) { return uvec2[4](v[4], v[5], v[6], v[7]); }
#define sf64_opening_old(v) (v)[8]
sf64_opening sf64_opening_make(const sf64_four left, const sf64_four right, const sf64 old) {
    return uvec2[9](left[0], left[1], left[2], left[3], right[0], right[1], right[2], right[3], old);
}
#else
struct sf64_opening {
    sf64_four left;
    sf64_four right;
    sf64 old;
};
#define sf64_opening_left(v_) (v_).left
#define sf64_opening_right(v_) (v_).right
#define sf64_opening_old(v_) (v_).old
#define sf64_opening_make sf64_opening
#endif

sf64_opening sf64_opening_of_zeros() {
    return sf64_opening_make(sf64_four_make(sf64_make(uvec2(0u, 0u)), sf64_make(uvec2(0u, 0u)),
            sf64_make(uvec2(0u, 0u)), sf64_make(uvec2(0u, 0u))),
            sf64_four_make(sf64_make(uvec2(0u, 0u)), sf64_make(uvec2(0u, 0u)), sf64_make(uvec2(0u, 0u)),
            sf64_make(uvec2(0u, 0u))), sf64_make(uvec2(0u, 0u)));
}

sf64 sf64_with_negation(const sf64 x, const uint negation) {
    return sf64_make(uvec2(sf64_lo(x), sf64_hi(x) ^ negation));
}

bool sf64_same_sign(const sf64 x, const sf64 y) { return ((sf64_hi(x) ^ sf64_hi(y)) & SF64_SIGN) == 0u; }

// ==== Windows ==============================================================================================

uint[8] sf64_window_minus(const uint x_a, const uint x_b, const uint x_c, const uint x_d, const uint x_e,
        const uint x_f, const uint x_g, const uint x_h, const uint y_a, const uint y_b, const uint y_c,
        const uint y_d, const uint y_e, const uint y_f, const uint y_g, const uint y_h) {
    uint x_a_2 = ~y_a;
    uint x_b_2 = ~y_b;
    uint x_c_2 = ~y_c;
    uint x_d_2 = ~y_d;
    uint x_e_2 = ~y_e;
    uint x_f_2 = ~y_f;
    uint x_g_2 = ~y_g;
    uint sum_a = x_a + x_a_2 + 1u;
    uint sum_b = x_b + x_b_2 + (((x_a & x_a_2) | ((x_a | x_a_2) & ~sum_a)) >> 31u);
    uint sum_c = x_c + x_c_2 + (((x_b & x_b_2) | ((x_b | x_b_2) & ~sum_b)) >> 31u);
    uint sum_d = x_d + x_d_2 + (((x_c & x_c_2) | ((x_c | x_c_2) & ~sum_c)) >> 31u);
    uint sum_e = x_e + x_e_2 + (((x_d & x_d_2) | ((x_d | x_d_2) & ~sum_d)) >> 31u);
    uint sum_f = x_f + x_f_2 + (((x_e & x_e_2) | ((x_e | x_e_2) & ~sum_e)) >> 31u);
    uint sum_g = x_g + x_g_2 + (((x_f & x_f_2) | ((x_f | x_f_2) & ~sum_f)) >> 31u);
    return uint[8](sum_a, sum_b, sum_c, sum_d, sum_e, sum_f, sum_g,
            x_h + ~y_h + (((x_g & x_g_2) | ((x_g | x_g_2) & ~sum_g)) >> 31u));
}

// ---- Shifting

// This gives x / 2^count, rounded down, for count < 256. It moves four words, two words, one word and then
// the remaining bits.
uint[9] sf64_window_shift_right(const uint x_a, const uint x_b, const uint x_c, const uint x_d,
        const uint x_e, const uint x_f, const uint x_g, const uint x_h, const uint count) {
    int fill = int(x_h) >> 31u;
    bool by_four = (count & 0x80u) != 0u;
    bool by_two = (count & 64u) != 0u;
    bool by_one = (count & 32u) != 0u;
    uint y_a = sf64_word_select(by_four, x_e, x_a);
    uint y_b = sf64_word_select(by_four, x_f, x_b);
    uint y_c = sf64_word_select(by_four, x_g, x_c);
    uint y_d = sf64_word_select(by_four, x_h, x_d);
    uint y_e = sf64_word_select(by_four, uint(fill), x_e);
    uint y_f = sf64_word_select(by_four, uint(fill), x_f);
    uint y_g = sf64_word_select(by_four, uint(fill), x_g);
    uint y_h = sf64_word_select(by_four, uint(fill), x_h);
    uint z_a = sf64_word_select(by_two, y_c, y_a);
    uint z_b = sf64_word_select(by_two, y_d, y_b);
    uint z_c = sf64_word_select(by_two, y_e, y_c);
    uint z_d = sf64_word_select(by_two, y_f, y_d);
    uint z_e = sf64_word_select(by_two, y_g, y_e);
    uint z_f = sf64_word_select(by_two, y_h, y_f);
    uint z_g = sf64_word_select(by_two, uint(fill), y_g);
    uint z_h = sf64_word_select(by_two, uint(fill), y_h);
    uint w_a = sf64_word_select(by_one, z_b, z_a);
    uint w_b = sf64_word_select(by_one, z_c, z_b);
    uint w_c = sf64_word_select(by_one, z_d, z_c);
    uint w_d = sf64_word_select(by_one, z_e, z_d);
    uint w_e = sf64_word_select(by_one, z_f, z_e);
    uint w_f = sf64_word_select(by_one, z_g, z_f);
    uint w_g = sf64_word_select(by_one, z_h, z_g);
    uint w_h = sf64_word_select(by_one, uint(fill), z_h);
    uint t1 = ~count & 31u;
    uint t2 = count & 31u;
    uint result_lost = sf64_word_select(by_four, x_a | x_b | x_c | x_d, 0u) |
            sf64_word_select(by_two, y_a | y_b, 0u) | sf64_word_select(by_one, z_a, 0u) | ((w_a * 2u) << t1);
    return uint[9](((w_b * 2u) << t1) + (w_a >> t2), ((w_c * 2u) << t1) + (w_b >> t2),
            ((w_d * 2u) << t1) + (w_c >> t2), ((w_e * 2u) << t1) + (w_d >> t2),
            ((w_f * 2u) << t1) + (w_e >> t2), ((w_g * 2u) << t1) + (w_f >> t2),
            ((w_h * 2u) << t1) + (w_g >> t2), ((uint(fill) * 2u) << t1) + (w_h >> t2), result_lost);
}

// ---- Rounding

// This rounds a window whose last bit is at `place`. The places and the flags are those of sf64_sum.h.
sf64 sf64_round_window(const uint x_a, const uint x_b, const uint x_c, const uint x_d, const uint x_e,
        const uint x_f, const uint x_g, const uint x_h, const uint place, const uint flags) {
    bool leads = x_a != 0u;
    bool leads_2 = x_b != uint(int(x_a) >> 31u);
    bool leads_3 = x_c != uint(int(x_b) >> 31u);
    bool leads_4 = x_d != uint(int(x_c) >> 31u);
    bool leads_5 = x_e != uint(int(x_d) >> 31u);
    uint scan_latest_lo_lo = x_b | x_a;
    bool leads_6 = x_f != uint(int(x_e) >> 31u);
    uint scan_latest_lo_lo_2 = x_c | scan_latest_lo_lo;
    uint scan_leading_place = sf64_word_select(leads_6, place + 0xA0u,
            sf64_word_select(leads_5, place + 0x80u,
            sf64_word_select(leads_4, place + 96u,
            sf64_word_select(leads_3, place + 64u,
            sf64_word_select(leads_2, place + 32u, sf64_word_select(leads, place, 0u))))));
    bool leads_7 = x_g != uint(int(x_f) >> 31u);
    uint scan_latest_lo_lo_3 = x_d | scan_latest_lo_lo_2;
    bool leads_8 = x_h != uint(int(x_g) >> 31u);
    uint scan_latest_lo_lo_4 = x_e | scan_latest_lo_lo_3;
    sf64 t1 = sf64_scan_round(scan_latest_lo_lo_4, x_f, x_g, x_h,
            sf64_word_select(leads_8, scan_latest_lo_lo_4,
            sf64_word_select(leads_7, scan_latest_lo_lo_3,
            sf64_word_select(leads_6, scan_latest_lo_lo_2,
            sf64_word_select(leads_5, scan_latest_lo_lo, sf64_word_select(leads_4, x_a, 0u))))),
            sf64_word_select(leads_8, x_f,
            sf64_word_select(leads_7, x_e,
            sf64_word_select(leads_6, x_d,
            sf64_word_select(leads_5, x_c,
            sf64_word_select(leads_4, x_b, sf64_word_select(leads_3, x_a, 0u)))))),
            sf64_word_select(leads_8, x_g,
            sf64_word_select(leads_7, x_f,
            sf64_word_select(leads_6, x_e,
            sf64_word_select(leads_5, x_d,
            sf64_word_select(leads_4, x_c,
            sf64_word_select(leads_3, x_b, sf64_word_select(leads_2, x_a, 0u))))))),
            sf64_word_select(leads_8, x_h,
            sf64_word_select(leads_7, x_g,
            sf64_word_select(leads_6, x_f,
            sf64_word_select(leads_5, x_e,
            sf64_word_select(leads_4, x_d,
            sf64_word_select(leads_3, x_c,
            sf64_word_select(leads_2, x_b, sf64_word_select(leads, x_a, 0u)))))))),
            sf64_word_select(leads_8, place + 0xE0u,
            sf64_word_select(leads_7, place + 0xC0u, scan_leading_place)), 0u, flags, SF64_ROUND_NEAREST);
    return t1;
}

bool sf64_is_doubt(const sf64 x) { return sf64_pair_equal(sf64_lo(x), sf64_hi(x), 1u, SF64_NAN); }

// This rounds a number that is within `bound` of x. Rounding is monotonic, so if both ends of that range give
// the same bits, the number does too. With no bound, even a tie or a zero is in no doubt.
sf64 sf64_round_within(const uint x_a, const uint x_b, const uint x_c, const uint x_d, const uint x_e,
        const uint x_f, const uint x_g, const uint x_h, const uint bound_a, const uint bound_b,
        const uint bound_c, const uint bound_d, const uint bound_e, const uint bound_f, const uint bound_g,
        const uint bound_h, const uint place, const uint flags) {
    uint fill = uint(int(x_h) >> 31u);
    bool in_f = x_f != fill;
    uint words_hi_hi = sf64_word_select(in_f, x_f, x_e);
    int top = sf64_top_bit(words_hi_hi ^ fill);
    uint t1 = sf64_word_select(in_f, 0xA0u, 0x80u);
    uint shift = uint(31 - top) & 31u;
    uvec2 low = sf64_pair_shift_left(sf64_word_select(in_f, x_d, x_c), 0u, shift);
    uvec2 high_hi = sf64_pair_shift_left(sf64_word_select(in_f, x_e, x_d), words_hi_hi, shift);
    uint high_lo = high_hi.x | low.y;
    uint fraction_hi = high_lo << 21u;
    uvec2 rounded_hi = sf64_pair_add((high_hi.y << 21u) | (high_lo >> 11u),
            (fill << 21u) | (high_hi.y >> 11u), (int(fraction_hi) < 0 ? 1u : 0u), 0u);
    uvec2 result_lo = sf64_pair_scale_signed(sf64_word_select(sf64_pair_equal(low.x |
            sf64_word_select(in_f, x_c, 0u) | x_b | x_a, fraction_hi, 0u, 0x80000000u),
            rounded_hi.x & 0xFFFFFFFEu, rounded_hi.x), rounded_hi.y, 0u, fill);
    uint t2 = uint(int(place + t1) + top - 1128);
    bool is_usual = all(bvec2(((x_g ^ fill) | (x_h ^ fill)) == 0u && top >= 0, !(t2 >= 0x7FDu)));
    uint usual_hi = sf64_word_select(is_usual, result_lo.y + ((fill & SF64_SIGN) + (t2 << 20u)), SF64_NAN);
    uint usual_lo = sf64_word_select(is_usual, result_lo.x, 1u);
    uint t3 = bound_a | bound_b | bound_c | bound_d | bound_e | bound_f | bound_g | bound_h;
    uint result_lo_2 = usual_lo;
    uint result_hi = usual_hi;
    if (!(!any(bvec2(sf64_pair_equal(usual_lo, usual_hi, 1u, SF64_NAN) || t3 != 0u,
            (flags & SF64_SAW_NAN) != 0u)))) {
        uint sum_a = x_a + bound_a;
        uint sum_b = x_b + bound_b + (((x_a & bound_a) | ((x_a | bound_a) & ~sum_a)) >> 31u);
        uint sum_c = x_c + bound_c + (((x_b & bound_b) | ((x_b | bound_b) & ~sum_b)) >> 31u);
        uint sum_d = x_d + bound_d + (((x_c & bound_c) | ((x_c | bound_c) & ~sum_c)) >> 31u);
        uint sum_e = x_e + bound_e + (((x_d & bound_d) | ((x_d | bound_d) & ~sum_d)) >> 31u);
        uint sum_f = x_f + bound_f + (((x_e & bound_e) | ((x_e | bound_e) & ~sum_e)) >> 31u);
        uint sum_g = x_g + bound_g + (((x_f & bound_f) | ((x_f | bound_f) & ~sum_f)) >> 31u);
        sf64 most = sf64_round_window(sum_a, sum_b, sum_c, sum_d, sum_e, sum_f, sum_g,
                x_h + bound_h + (((x_g & bound_g) | ((x_g | bound_g) & ~sum_g)) >> 31u), place, flags);
        result_lo_2 = sf64_lo(most);
        result_hi = sf64_hi(most);
        if (!(t3 == 0u)) {
            uint[8] t4 = sf64_window_minus(x_a, x_b, x_c, x_d, x_e, x_f, x_g, x_h, bound_a, bound_b, bound_c,
                    bound_d, bound_e, bound_f, bound_g, bound_h);
            sf64 least = sf64_round_window(t4[0], t4[1], t4[2], t4[3], t4[4], t4[5], t4[6], t4[7], place,
                    flags);
            bool condition = sf64_pair_equal(sf64_lo(least), sf64_hi(least), sf64_lo(most), sf64_hi(most));
            result_lo_2 = sf64_word_select(condition, sf64_lo(most), 1u);
            result_hi = sf64_word_select(condition, sf64_hi(most), SF64_NAN);
        }
    }
    return sf64_make(uvec2(result_lo_2, result_hi));
}

// ==== Fixed point ==========================================================================================
//
// Each line has a unit, which is 2^-24 of the last place of its largest element. In that unit every element
// is below 2^77 in magnitude. To cut an element is to truncate it to an integer, add the bias 2^77, and split
// it into three limbs of 26 bits. That loses nothing unless the element has bits below the unit, so it is
// exact for zeros, and for any element within 2^24 of the largest. Everything after the cut is exact.
//
// Winograd's identity halves the multiplications. For two elements of a row, x and y, and the two of a
// column that they meet, u and v, let
//
//     F(x, y; u, v) = (x + v + 2^78) * (y + u + 2^78).
//
// Each factor is the sum of two cut elements, biases included. Multiplying out gives
//
//     x * u + y * v = F(x, y; u, v) - F(x, y; 0, 0) - F(0, 0; u, v) + 2^156.
//
// Only the first term belongs to one entry. The others are a correction for each line, which 32 entries
// share. Karatsuba's identity then gives F with six multiplications of words instead of nine. So a product
// costs three of those and six additions, with no signs, shifts or carries.

const uint SF64_LIMB_MASK = 0x03FFFFFFu;
const uint SF64_LIMB_BIAS = 0x02000000u; // 2^77, in the high limb
const int SF64_GUARD_BITS = 24;    // between a line's unit and the last place of its largest element

// These stand for low + middle * 2^26 + high * 2^52. In a cut element each is at most 2^26.
#ifdef GL_ES
#define sf64_limbs highp uvec3
#define sf64_limbs_low(v) (v).x
#define sf64_limbs_middle(v) (v).y
#define sf64_limbs_high(v) (v).z
#define sf64_limbs_make uvec3
#else
struct sf64_limbs {
    uint low;
    uint middle;
    uint high;
};
#define sf64_limbs_low(v_) (v_).low
#define sf64_limbs_middle(v_) (v_).middle
#define sf64_limbs_high(v_) (v_).high
#define sf64_limbs_make sf64_limbs
#endif

// A piece is four cut elements of one line.
#ifdef GL_ES
#define sf64_piece highp uint[12]
sf64_limbs sf64_piece_first(const sf64_piece v) { return uvec3(v[0], v[1], v[2]); }
sf64_limbs sf64_piece_second(const sf64_piece v) { return uvec3(v[3], v[4], v[5]); }
sf64_limbs sf64_piece_third(const sf64_piece v) { return uvec3(v[6], v[7], v[8]); }
sf64_limbs sf64_piece_fourth(const sf64_piece v) { return uvec3(v[9], v[10], v[11]); }
sf64_piece sf64_piece_make(const sf64_limbs first, const sf64_limbs second, const sf64_limbs third,
        const sf64_limbs fourth) {
    return uint[12](first.x, first.y, first.z, second.x, second.y, second.z, third.x, third.y, third.z,
            fourth.x, fourth.y, fourth.z);
}
#else
struct sf64_piece {
    sf64_limbs first;
    sf64_limbs second;
    sf64_limbs third;
    sf64_limbs fourth;
};
#define sf64_piece_first(v_) (v_).first
#define sf64_piece_second(v_) (v_).second
#define sf64_piece_third(v_) (v_).third
#define sf64_piece_fourth(v_) (v_).fourth
#define sf64_piece_make sf64_piece
#endif

// ---- Cutting

uint sf64_larger_size(const uint x, const uint y) { return uint(sf64_int_max(int(x), int(y))); }

uint sf64_size_with(const uint size, const sf64_four x) {
    int y = sf64_int_max(sf64_int_max(int((sf64_hi(sf64_four_first(x)) & SF64_MAGNITUDE) |
            (sf64_lo(sf64_four_first(x)) != 0u ? 1u : 0u)),
            int((sf64_hi(sf64_four_second(x)) & SF64_MAGNITUDE) |
            (sf64_lo(sf64_four_second(x)) != 0u ? 1u : 0u))),
            sf64_int_max(int((sf64_hi(sf64_four_third(x)) & SF64_MAGNITUDE) |
            (sf64_lo(sf64_four_third(x)) != 0u ? 1u : 0u)),
            int((sf64_hi(sf64_four_fourth(x)) & SF64_MAGNITUDE) |
            (sf64_lo(sf64_four_fourth(x)) != 0u ? 1u : 0u))));
    return uint(sf64_int_max(int(size), y));
}

// This gives the magnitude of x, with the unit of a line of this size at bit 44. All that matters of the bits
// below that is whether any is set, so a shift of more than 63 places may begin by jamming 32 of them.
uvec4 sf64_in_units(const sf64 x, const uint size) {
    uint a_hi = sf64_hi(x) & SF64_MAGNITUDE;
    int steps = sf64_int_max(int((a_hi * 2u) >> 21u) - 1, 0);
    uint raised_hi = ((a_hi + uint(steps) * 0xFFF00000u) << 4u) | (sf64_lo(x) >> 28u);
    uint raised_lo = sf64_lo(x) << 4u;
    int depth = sf64_int_max(int(size >> 20u), 1) - (steps + 1);
    bool condition = depth > 63;
    uvec4 t1 = sf64_pair_shift_right(sf64_word_select(condition, raised_hi | (raised_lo != 0u ? 1u : 0u),
            raised_lo), sf64_word_select(condition, 0u, raised_hi),
            sf64_word_select(condition, uint(sf64_int_min(depth - 32, 63)), uint(depth)));
    return uvec4(t1.x, t1.y, t1.z, t1.w);
}

#ifdef GL_ES
#define sf64_cut highp uint[13]
sf64_piece sf64_cut_piece(const sf64_cut v) { return uint[12](v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7],
        v[8], v[9], v[10], v[11]); }
#define sf64_cut_truncated(v) (v)[12]
sf64_cut sf64_cut_make(const sf64_piece piece, const uint truncated) {
    return uint[13](piece[0], piece[1], piece[2], piece[3], piece[4], piece[5], piece[6], piece[7], piece[8],
            piece[9], piece[10], piece[11], truncated);
}
#else
struct sf64_cut {
    sf64_piece piece;
    uint truncated; // how many of its elements lost bits
};
#define sf64_cut_piece(v_) (v_).piece
#define sf64_cut_truncated(v_) (v_).truncated
#define sf64_cut_make sf64_cut
#endif

// This cuts the elements i, i + 4, i + 8 and i + 12 of a line. Any beyond its end count as zeros.
sf64_cut sf64_cut_four(const sf64_four x, const sf64_line source, const uint i, const uint size) {
    bool condition = i < sf64_line_count(source);
    uvec4 first = sf64_in_units(sf64_make(uvec2(sf64_word_select(condition, sf64_lo(sf64_four_first(x)), 0u),
            sf64_word_select(condition, sf64_hi(sf64_four_first(x)), 0u))), size);
    bool condition_2 = i + 4u < sf64_line_count(source);
    uvec4 second = sf64_in_units(sf64_make(uvec2(sf64_word_select(condition_2, sf64_lo(sf64_four_second(x)),
            0u), sf64_word_select(condition_2, sf64_hi(sf64_four_second(x)), 0u))), size);
    bool condition_3 = i + 8u < sf64_line_count(source);
    uvec4 third = sf64_in_units(sf64_make(uvec2(sf64_word_select(condition_3, sf64_lo(sf64_four_third(x)),
            0u), sf64_word_select(condition_3, sf64_hi(sf64_four_third(x)), 0u))), size);
    bool condition_4 = i + 12u < sf64_line_count(source);
    uvec4 fourth = sf64_in_units(sf64_make(uvec2(sf64_word_select(condition_4, sf64_lo(sf64_four_fourth(x)),
            0u), sf64_word_select(condition_4, sf64_hi(sf64_four_fourth(x)), 0u))), size);
    int fill = int(sf64_hi(sf64_four_first(x)) ^ sf64_line_negation(source)) >> 31u;
    int fill_2 = int(sf64_hi(sf64_four_second(x)) ^ sf64_line_negation(source)) >> 31u;
    int fill_3 = int(sf64_hi(sf64_four_third(x)) ^ sf64_line_negation(source)) >> 31u;
    int fill_4 = int(sf64_hi(sf64_four_fourth(x)) ^ sf64_line_negation(source)) >> 31u;
    uint t1 = (((first.y & 0xFFFu) | first.x) != 0u ? 1u : 0u) +
            (((second.y & 0xFFFu) | second.x) != 0u ? 1u : 0u) +
            (((third.y & 0xFFFu) | third.x) != 0u ? 1u : 0u);
    return sf64_cut_make(sf64_piece_make(sf64_limbs_make(((((first.z << 20u) | (first.y >> 12u)) ^
            uint(fill)) & SF64_LIMB_MASK) - uint(fill), (first.z ^ uint(fill)) >> 6u,
            ((first.w | SF64_LIMB_BIAS) ^ uint(fill)) & SF64_LIMB_MASK),
            sf64_limbs_make(((((second.z << 20u) | (second.y >> 12u)) ^ uint(fill_2)) & SF64_LIMB_MASK) -
            uint(fill_2), (second.z ^ uint(fill_2)) >> 6u,
            ((second.w | SF64_LIMB_BIAS) ^ uint(fill_2)) & SF64_LIMB_MASK),
            sf64_limbs_make(((((third.z << 20u) | (third.y >> 12u)) ^ uint(fill_3)) & SF64_LIMB_MASK) -
            uint(fill_3), (third.z ^ uint(fill_3)) >> 6u,
            ((third.w | SF64_LIMB_BIAS) ^ uint(fill_3)) & SF64_LIMB_MASK),
            sf64_limbs_make(((((fourth.z << 20u) | (fourth.y >> 12u)) ^ uint(fill_4)) & SF64_LIMB_MASK) -
            uint(fill_4), (fourth.z ^ uint(fill_4)) >> 6u,
            ((fourth.w | SF64_LIMB_BIAS) ^ uint(fill_4)) & SF64_LIMB_MASK)),
            t1 + (((fourth.y & 0xFFFu) | fourth.x) != 0u ? 1u : 0u));
}

// ---- Multiplying

// This gives sum + x * y + u * v modulo 2^64, for factors of at most 2^28.
#if !defined(SF64_PORTABLE) && (SF64_GLSL_EXTENDED)
uvec2 sf64_add_two_products(const uint sum_lo, const uint sum_hi, const uint x, const uint y, const uint u,
        const uint v) {
    uvec2 t1 = sf64_mul_wide(x, y);
    uvec2 t2 = sf64_pair_add(sum_lo, sum_hi, t1.x, t1.y);
    uvec2 t3 = sf64_mul_wide(u, v);
    uvec2 t4 = sf64_pair_add(t2.x, t2.y, t3.x, t3.y);
    return uvec2(t4.x, t4.y);
}
#else
uvec2 sf64_add_two_products(const uint sum_lo, const uint sum_hi, const uint x, const uint y, const uint u,
        const uint v) {
    uint t1 = x >> 14u;
    uint t2 = y >> 14u;
    uint t3 = u >> 14u;
    uint t4 = v >> 14u;
    uint upper = t1 * t2 + t3 * t4;
    uint lo = sum_lo + x * y + u * v;
    uint t5 = upper + ((t1 * y + x * t2 + t3 * v + u * t4 - upper * 0x8000u) >> 14u);
    return uvec2(lo, sum_hi + ((t5 + (sum_lo >> 28u) + (~lo >> 28u)) >> 4u));
}
#endif

// These are sums of products of like limbs, modulo 2^64.
#ifdef GL_ES
#define sf64_limb_sums highp uvec2[3]
#define sf64_limb_sums_low(v) (v)[0]
#define sf64_limb_sums_middle(v) (v)[1]
#define sf64_limb_sums_high(v) (v)[2]
#define sf64_limb_sums_make uvec2[3]
#else
struct sf64_limb_sums {
    sf64_pair low;
    sf64_pair middle;
    sf64_pair high;
};
#define sf64_limb_sums_low(v_) (v_).low
#define sf64_limb_sums_middle(v_) (v_).middle
#define sf64_limb_sums_high(v_) (v_).high
#define sf64_limb_sums_make sf64_limb_sums
#endif

// A tally is a sum of values of F. A line of fewer than 2^31 elements keeps it below 2^188.
#ifdef GL_ES
#define sf64_tally highp uint[13]
sf64_limb_sums sf64_tally_own(const sf64_tally v) { return uvec2[3](uvec2(v[0], v[1]), uvec2(v[2], v[3]),
        uvec2(v[4], v[5])); }
sf64_limb_sums sf64_tally_without(const sf64_tally v) { return uvec2[3](uvec2(v[6], v[7]), uvec2(v[8], v[9]),
        uvec2(v[10], v[11])); }
#define sf64_tally_beyond(v) (v)[12]
sf64_tally sf64_tally_make(const sf64_limb_sums own, const sf64_limb_sums without, const uint beyond) {
    return uint[13](own[0].x, own[0].y, own[1].x, own[1].y, own[2].x, own[2].y, without[0].x, without[0].y,
            without[1].x, without[1].y, without[2].x, without[2].y, beyond);
}
#else
struct sf64_tally {
    sf64_limb_sums own;     // from the factors' limbs
    sf64_limb_sums without; // from their sf64_limbs_without
    uint beyond;            // what has been carried out of those, in units of 2^160
};
#define sf64_tally_own(v_) (v_).own
#define sf64_tally_without(v_) (v_).without
#define sf64_tally_beyond(v_) (v_).beyond
#define sf64_tally_make sf64_tally
#endif

sf64_tally sf64_tally_of_nothing() {
    return sf64_tally_make(sf64_limb_sums_make(sf64_pair_make(0u, 0u), sf64_pair_make(0u, 0u),
            sf64_pair_make(0u, 0u)),
            sf64_limb_sums_make(sf64_pair_make(0u, 0u), sf64_pair_make(0u, 0u), sf64_pair_make(0u, 0u)), 0u);
}

// This adds the two values of F for a piece of a row and a piece of a column.
sf64_tally sf64_tally_pieces(const sf64_tally tally, const sf64_piece row, const sf64_piece column) {
    uint x_low = sf64_limbs_low(sf64_piece_first(row)) + sf64_limbs_low(sf64_piece_second(column));
    uint x_middle = sf64_limbs_middle(sf64_piece_first(row)) + sf64_limbs_middle(sf64_piece_second(column));
    uint x_high = sf64_limbs_high(sf64_piece_first(row)) + sf64_limbs_high(sf64_piece_second(column));
    uint y_low = sf64_limbs_low(sf64_piece_second(row)) + sf64_limbs_low(sf64_piece_first(column));
    uint y_middle = sf64_limbs_middle(sf64_piece_second(row)) + sf64_limbs_middle(sf64_piece_first(column));
    uint y_high = sf64_limbs_high(sf64_piece_second(row)) + sf64_limbs_high(sf64_piece_first(column));
    uint u_low = sf64_limbs_low(sf64_piece_third(row)) + sf64_limbs_low(sf64_piece_fourth(column));
    uint u_middle = sf64_limbs_middle(sf64_piece_third(row)) + sf64_limbs_middle(sf64_piece_fourth(column));
    uint u_high = sf64_limbs_high(sf64_piece_third(row)) + sf64_limbs_high(sf64_piece_fourth(column));
    uint v_low = sf64_limbs_low(sf64_piece_fourth(row)) + sf64_limbs_low(sf64_piece_third(column));
    uint v_middle = sf64_limbs_middle(sf64_piece_fourth(row)) + sf64_limbs_middle(sf64_piece_third(column));
    uint v_high = sf64_limbs_high(sf64_piece_fourth(row)) + sf64_limbs_high(sf64_piece_third(column));
    uvec2 tally_own_low = sf64_add_two_products(sf64_pair_lo(sf64_limb_sums_low(sf64_tally_own(tally))),
            sf64_pair_hi(sf64_limb_sums_low(sf64_tally_own(tally))), x_low, y_low, u_low, v_low);
    uvec2 tally_own_middle = sf64_add_two_products(sf64_pair_lo(sf64_limb_sums_middle(sf64_tally_own(tally))),
            sf64_pair_hi(sf64_limb_sums_middle(sf64_tally_own(tally))), x_middle, y_middle, u_middle,
            v_middle);
    uvec2 tally_own_high = sf64_add_two_products(sf64_pair_lo(sf64_limb_sums_high(sf64_tally_own(tally))),
            sf64_pair_hi(sf64_limb_sums_high(sf64_tally_own(tally))), x_high, y_high, u_high, v_high);
    uvec2 tally_without_low = sf64_add_two_products(sf64_pair_lo(sf64_limb_sums_low(sf64_tally_without(tally))), sf64_pair_hi(sf64_limb_sums_low(sf64_tally_without(tally))), x_middle + x_high, y_middle + y_high, u_middle + u_high, v_middle + v_high);
    uvec2 tally_without_middle = sf64_add_two_products(sf64_pair_lo(sf64_limb_sums_middle(sf64_tally_without(tally))), sf64_pair_hi(sf64_limb_sums_middle(sf64_tally_without(tally))), x_low + x_high, y_low + y_high, u_low + u_high, v_low + v_high);
    uvec2 tally_without_high = sf64_add_two_products(sf64_pair_lo(sf64_limb_sums_high(sf64_tally_without(tally))), sf64_pair_hi(sf64_limb_sums_high(sf64_tally_without(tally))), x_low + x_middle, y_low + y_middle, u_low + u_middle, v_low + v_middle);
    return sf64_tally_make(sf64_limb_sums_make(sf64_pair_make(tally_own_low.x, tally_own_low.y),
            sf64_pair_make(tally_own_middle.x, tally_own_middle.y),
            sf64_pair_make(tally_own_high.x, tally_own_high.y)),
            sf64_limb_sums_make(sf64_pair_make(tally_without_low.x, tally_without_low.y),
            sf64_pair_make(tally_without_middle.x, tally_without_middle.y),
            sf64_pair_make(tally_without_high.x, tally_without_high.y)), sf64_tally_beyond(tally));
}

// This adds the values of F for one piece against zeros, toward its line's correction.
sf64_tally sf64_tally_alone(const sf64_tally tally, const sf64_piece piece) {
    uint x_high = sf64_limbs_high(sf64_piece_first(piece)) + SF64_LIMB_BIAS;
    uint y_high = sf64_limbs_high(sf64_piece_second(piece)) + SF64_LIMB_BIAS;
    uint u_high = sf64_limbs_high(sf64_piece_third(piece)) + SF64_LIMB_BIAS;
    uint v_high = sf64_limbs_high(sf64_piece_fourth(piece)) + SF64_LIMB_BIAS;
    uvec2 tally_own_low = sf64_add_two_products(sf64_pair_lo(sf64_limb_sums_low(sf64_tally_own(tally))),
            sf64_pair_hi(sf64_limb_sums_low(sf64_tally_own(tally))), sf64_limbs_low(sf64_piece_first(piece)),
            sf64_limbs_low(sf64_piece_second(piece)), sf64_limbs_low(sf64_piece_third(piece)),
            sf64_limbs_low(sf64_piece_fourth(piece)));
    uvec2 tally_own_middle = sf64_add_two_products(sf64_pair_lo(sf64_limb_sums_middle(sf64_tally_own(tally))),
            sf64_pair_hi(sf64_limb_sums_middle(sf64_tally_own(tally))),
            sf64_limbs_middle(sf64_piece_first(piece)), sf64_limbs_middle(sf64_piece_second(piece)),
            sf64_limbs_middle(sf64_piece_third(piece)), sf64_limbs_middle(sf64_piece_fourth(piece)));
    uvec2 tally_own_high = sf64_add_two_products(sf64_pair_lo(sf64_limb_sums_high(sf64_tally_own(tally))),
            sf64_pair_hi(sf64_limb_sums_high(sf64_tally_own(tally))), x_high, y_high, u_high, v_high);
    uvec2 tally_without_low = sf64_add_two_products(sf64_pair_lo(sf64_limb_sums_low(sf64_tally_without(tally))), sf64_pair_hi(sf64_limb_sums_low(sf64_tally_without(tally))), sf64_limbs_middle(sf64_piece_first(piece)) + x_high, sf64_limbs_middle(sf64_piece_second(piece)) + y_high, sf64_limbs_middle(sf64_piece_third(piece)) + u_high, sf64_limbs_middle(sf64_piece_fourth(piece)) + v_high);
    uvec2 tally_without_middle = sf64_add_two_products(sf64_pair_lo(sf64_limb_sums_middle(sf64_tally_without(tally))), sf64_pair_hi(sf64_limb_sums_middle(sf64_tally_without(tally))), sf64_limbs_low(sf64_piece_first(piece)) + x_high, sf64_limbs_low(sf64_piece_second(piece)) + y_high, sf64_limbs_low(sf64_piece_third(piece)) + u_high, sf64_limbs_low(sf64_piece_fourth(piece)) + v_high);
    uvec2 tally_without_high = sf64_add_two_products(sf64_pair_lo(sf64_limb_sums_high(sf64_tally_without(tally))), sf64_pair_hi(sf64_limb_sums_high(sf64_tally_without(tally))), sf64_limbs_low(sf64_piece_first(piece)) + sf64_limbs_middle(sf64_piece_first(piece)), sf64_limbs_low(sf64_piece_second(piece)) + sf64_limbs_middle(sf64_piece_second(piece)), sf64_limbs_low(sf64_piece_third(piece)) + sf64_limbs_middle(sf64_piece_third(piece)), sf64_limbs_low(sf64_piece_fourth(piece)) + sf64_limbs_middle(sf64_piece_fourth(piece)));
    return sf64_tally_make(sf64_limb_sums_make(sf64_pair_make(tally_own_low.x, tally_own_low.y),
            sf64_pair_make(tally_own_middle.x, tally_own_middle.y),
            sf64_pair_make(tally_own_high.x, tally_own_high.y)),
            sf64_limb_sums_make(sf64_pair_make(tally_without_low.x, tally_without_low.y),
            sf64_pair_make(tally_without_middle.x, tally_without_middle.y),
            sf64_pair_make(tally_without_high.x, tally_without_high.y)), sf64_tally_beyond(tally));
}

// ---- Carrying
//
// Long multiplication would give five columns, which are worth 1, 2^26, 2^52, 2^78 and 2^104. A tally's sums
// may wrap, but they give each column modulo 2^64, which is enough while the column itself stays below that.

// So many elements of a line make 256 values of F. Each adds at most 3 * 2^54 to a column, and a column
// starts below 2^56. So it stays below 0.76 * 2^64, which leaves room for a carry from the one below.
const uint SF64_CARRY_PERIOD = 512u;

uint[7] sf64_carried_columns(const uint tally_own_low_lo, const uint tally_own_low_hi,
        const uint tally_own_middle_lo, const uint tally_own_middle_hi, const uint tally_own_high_lo,
        const uint tally_own_high_hi, const uint tally_without_low_lo, const uint tally_without_low_hi,
        const uint tally_without_middle_lo, const uint tally_without_middle_hi,
        const uint tally_without_high_lo, const uint tally_without_high_hi, const uint tally_beyond) {
    uvec2 t1 = sf64_pair_sub(tally_without_middle_lo, tally_without_middle_hi, tally_own_low_lo,
            tally_own_low_hi);
    uvec2 outer = sf64_pair_sub(t1.x, t1.y, tally_own_high_lo, tally_own_high_hi);
    uvec2 t2 = sf64_pair_sub(tally_without_high_lo, tally_without_high_hi, tally_own_low_lo,
            tally_own_low_hi);
    uvec2 column = sf64_pair_sub(t2.x, t2.y, tally_own_middle_lo, tally_own_middle_hi);
    uvec2 b = sf64_pair_add(column.x, column.y, (tally_own_low_hi << 6u) | (tally_own_low_lo >> 26u),
            tally_own_low_hi >> 26u);
    uvec2 column_2 = sf64_pair_add(outer.x, outer.y, tally_own_middle_lo, tally_own_middle_hi);
    uvec2 c = sf64_pair_add(column_2.x, column_2.y, (b.y << 6u) | (b.x >> 26u), b.y >> 26u);
    uvec2 t3 = sf64_pair_sub(tally_without_low_lo, tally_without_low_hi, tally_own_middle_lo,
            tally_own_middle_hi);
    uvec2 column_3 = sf64_pair_sub(t3.x, t3.y, tally_own_high_lo, tally_own_high_hi);
    uvec2 d = sf64_pair_add(column_3.x, column_3.y, (c.y << 6u) | (c.x >> 26u), c.y >> 26u);
    uvec2 e = sf64_pair_add(tally_own_high_lo, tally_own_high_hi, (d.y << 6u) | (d.x >> 26u), d.y >> 26u);
    return uint[7](tally_own_low_lo & SF64_LIMB_MASK, b.x & SF64_LIMB_MASK, c.x & SF64_LIMB_MASK,
            d.x & SF64_LIMB_MASK, e.x, e.y & 0xFFFFFFu, tally_beyond + (e.y >> 24u));
}

// This gives a tally of the same value, whose columns are the carried ones.
sf64_tally sf64_tally_carried(const sf64_tally tally) {
    uint[7] x = sf64_carried_columns(sf64_pair_lo(sf64_limb_sums_low(sf64_tally_own(tally))),
            sf64_pair_hi(sf64_limb_sums_low(sf64_tally_own(tally))),
            sf64_pair_lo(sf64_limb_sums_middle(sf64_tally_own(tally))),
            sf64_pair_hi(sf64_limb_sums_middle(sf64_tally_own(tally))),
            sf64_pair_lo(sf64_limb_sums_high(sf64_tally_own(tally))),
            sf64_pair_hi(sf64_limb_sums_high(sf64_tally_own(tally))),
            sf64_pair_lo(sf64_limb_sums_low(sf64_tally_without(tally))),
            sf64_pair_hi(sf64_limb_sums_low(sf64_tally_without(tally))),
            sf64_pair_lo(sf64_limb_sums_middle(sf64_tally_without(tally))),
            sf64_pair_hi(sf64_limb_sums_middle(sf64_tally_without(tally))),
            sf64_pair_lo(sf64_limb_sums_high(sf64_tally_without(tally))),
            sf64_pair_hi(sf64_limb_sums_high(sf64_tally_without(tally))), sf64_tally_beyond(tally));
    uvec2 without_low = sf64_pair_add(x[4], x[5], x[3], 0u);
    uvec2 without_middle = sf64_pair_add(x[4], x[5], x[0] + x[2], 0u);
    return sf64_tally_make(sf64_limb_sums_make(sf64_pair_make(x[0], 0u), sf64_pair_make(0u, 0u),
            sf64_pair_make(x[4], x[5])),
            sf64_limb_sums_make(sf64_pair_make(without_low.x, without_low.y),
            sf64_pair_make(without_middle.x, without_middle.y), sf64_pair_make(x[0] + x[1], 0u)), x[6]);
}

sf64_window sf64_tally_value(const sf64_tally tally) {
    uint[7] x = sf64_carried_columns(sf64_pair_lo(sf64_limb_sums_low(sf64_tally_own(tally))),
            sf64_pair_hi(sf64_limb_sums_low(sf64_tally_own(tally))),
            sf64_pair_lo(sf64_limb_sums_middle(sf64_tally_own(tally))),
            sf64_pair_hi(sf64_limb_sums_middle(sf64_tally_own(tally))),
            sf64_pair_lo(sf64_limb_sums_high(sf64_tally_own(tally))),
            sf64_pair_hi(sf64_limb_sums_high(sf64_tally_own(tally))),
            sf64_pair_lo(sf64_limb_sums_low(sf64_tally_without(tally))),
            sf64_pair_hi(sf64_limb_sums_low(sf64_tally_without(tally))),
            sf64_pair_lo(sf64_limb_sums_middle(sf64_tally_without(tally))),
            sf64_pair_hi(sf64_limb_sums_middle(sf64_tally_without(tally))),
            sf64_pair_lo(sf64_limb_sums_high(sf64_tally_without(tally))),
            sf64_pair_hi(sf64_limb_sums_high(sf64_tally_without(tally))), sf64_tally_beyond(tally));
    return sf64_window_make(x[0] | (x[1] << 26u), (x[1] >> 6u) | (x[2] << 20u), (x[2] >> 12u) | (x[3] << 14u),
            (x[3] >> 18u) | (x[4] << 8u), (x[5] << 8u) | (x[4] >> 24u), x[6], 0u, 0u);
}

// ==== Totals ===============================================================================================
//
// An entry's total is its tally plus the corrections of its two lines. That is the exact sum of the products
// of their truncated elements, in the product of their units. It is below 2^185 in magnitude.
//
// The bound on its error. Let x and y be two elements in their lines' units, and X and Y their truncations.
// Then x * y - X * Y = (x - X) * y + X * (y - Y). Both y and X are below 2^77 in magnitude, and each
// difference is below 1, or 0 if that element lost no bits. So if t elements of the two lines lost bits, the
// true sum is within t * 2^77 of the total. Mostly t is 0.

// This is all that an entry needs to know of a line, or of a part of one.
#ifdef GL_ES
#define sf64_summary highp uint[10]
sf64_window sf64_summary_correction(const sf64_summary v) { return uint[8](v[0], v[1], v[2], v[3], v[4], v[5],
        v[6], v[7]); }
#define sf64_summary_truncated(v) (v)[8]
#define sf64_summary_size(v) (v)[9]
sf64_summary sf64_summary_make(const sf64_window correction, const uint truncated, const uint size) {
    return uint[10](correction[0], correction[1], correction[2], correction[3], correction[4], correction[5],
            correction[6], correction[7], truncated, size);
}
#else
struct sf64_summary {
    sf64_window correction;
    uint truncated; // how many elements lost bits
    uint size;
};
#define sf64_summary_correction(v_) (v_).correction
#define sf64_summary_truncated(v_) (v_).truncated
#define sf64_summary_size(v_) (v_).size
#define sf64_summary_make sf64_summary
#endif

// `alone` is the tally of so many pieces against zeros. The identity adds 2^156 twice for each piece,
// and the row and the column supply one each.
sf64_summary sf64_summary_of(const sf64_tally alone, const uint pieces, const uint truncated,
        const uint size) {
    uint[7] x = sf64_carried_columns(sf64_pair_lo(sf64_limb_sums_low(sf64_tally_own(alone))),
            sf64_pair_hi(sf64_limb_sums_low(sf64_tally_own(alone))),
            sf64_pair_lo(sf64_limb_sums_middle(sf64_tally_own(alone))),
            sf64_pair_hi(sf64_limb_sums_middle(sf64_tally_own(alone))),
            sf64_pair_lo(sf64_limb_sums_high(sf64_tally_own(alone))),
            sf64_pair_hi(sf64_limb_sums_high(sf64_tally_own(alone))),
            sf64_pair_lo(sf64_limb_sums_low(sf64_tally_without(alone))),
            sf64_pair_hi(sf64_limb_sums_low(sf64_tally_without(alone))),
            sf64_pair_lo(sf64_limb_sums_middle(sf64_tally_without(alone))),
            sf64_pair_hi(sf64_limb_sums_middle(sf64_tally_without(alone))),
            sf64_pair_lo(sf64_limb_sums_high(sf64_tally_without(alone))),
            sf64_pair_hi(sf64_limb_sums_high(sf64_tally_without(alone))), sf64_tally_beyond(alone));
    uint[8] summary_correction = sf64_window_minus(0u, 0u, 0u, 0u, pieces << 28u, pieces >> 4u, 0u, 0u,
            x[0] | (x[1] << 26u), (x[1] >> 6u) | (x[2] << 20u), (x[2] >> 12u) | (x[3] << 14u),
            (x[3] >> 18u) | (x[4] << 8u), (x[5] << 8u) | (x[4] >> 24u), x[6], 0u, 0u);
    return sf64_summary_make(sf64_window_make(summary_correction[0], summary_correction[1],
            summary_correction[2], summary_correction[3], summary_correction[4], summary_correction[5],
            summary_correction[6], summary_correction[7]), truncated, size);
}

// This joins the summaries of two parts of a line.
sf64_summary sf64_summary_join(const sf64_summary x, const sf64_summary y) {
    uint both_correction_a = sf64_window_a(sf64_summary_correction(x)) +
            sf64_window_a(sf64_summary_correction(y));
    uint both_correction_b = sf64_window_b(sf64_summary_correction(x)) +
            sf64_window_b(sf64_summary_correction(y)) +
            (((sf64_window_a(sf64_summary_correction(x)) & sf64_window_a(sf64_summary_correction(y))) |
            ((sf64_window_a(sf64_summary_correction(x)) | sf64_window_a(sf64_summary_correction(y))) &
            ~both_correction_a)) >> 31u);
    uint both_correction_c = sf64_window_c(sf64_summary_correction(x)) +
            sf64_window_c(sf64_summary_correction(y)) +
            (((sf64_window_b(sf64_summary_correction(x)) & sf64_window_b(sf64_summary_correction(y))) |
            ((sf64_window_b(sf64_summary_correction(x)) | sf64_window_b(sf64_summary_correction(y))) &
            ~both_correction_b)) >> 31u);
    uint both_correction_d = sf64_window_d(sf64_summary_correction(x)) +
            sf64_window_d(sf64_summary_correction(y)) +
            (((sf64_window_c(sf64_summary_correction(x)) & sf64_window_c(sf64_summary_correction(y))) |
            ((sf64_window_c(sf64_summary_correction(x)) | sf64_window_c(sf64_summary_correction(y))) &
            ~both_correction_c)) >> 31u);
    uint both_correction_e = sf64_window_e(sf64_summary_correction(x)) +
            sf64_window_e(sf64_summary_correction(y)) +
            (((sf64_window_d(sf64_summary_correction(x)) & sf64_window_d(sf64_summary_correction(y))) |
            ((sf64_window_d(sf64_summary_correction(x)) | sf64_window_d(sf64_summary_correction(y))) &
            ~both_correction_d)) >> 31u);
    uint both_correction_f = sf64_window_f(sf64_summary_correction(x)) +
            sf64_window_f(sf64_summary_correction(y)) +
            (((sf64_window_e(sf64_summary_correction(x)) & sf64_window_e(sf64_summary_correction(y))) |
            ((sf64_window_e(sf64_summary_correction(x)) | sf64_window_e(sf64_summary_correction(y))) &
            ~both_correction_e)) >> 31u);
    uint both_correction_g = sf64_window_g(sf64_summary_correction(x)) +
            sf64_window_g(sf64_summary_correction(y)) +
            (((sf64_window_f(sf64_summary_correction(x)) & sf64_window_f(sf64_summary_correction(y))) |
            ((sf64_window_f(sf64_summary_correction(x)) | sf64_window_f(sf64_summary_correction(y))) &
            ~both_correction_f)) >> 31u);
    return sf64_summary_make(sf64_window_make(both_correction_a, both_correction_b, both_correction_c,
            both_correction_d, both_correction_e, both_correction_f, both_correction_g,
            sf64_window_h(sf64_summary_correction(x)) + sf64_window_h(sf64_summary_correction(y)) +
            (((sf64_window_g(sf64_summary_correction(x)) & sf64_window_g(sf64_summary_correction(y))) |
            ((sf64_window_g(sf64_summary_correction(x)) | sf64_window_g(sf64_summary_correction(y))) &
            ~both_correction_g)) >> 31u)), sf64_summary_truncated(x) + sf64_summary_truncated(y),
            sf64_summary_size(x));
}

// A summary passes between threads in the place of a piece.
sf64_piece sf64_summary_to_piece(const sf64_summary summary) {
    return sf64_piece_make(sf64_limbs_make(sf64_window_a(sf64_summary_correction(summary)),
            sf64_window_b(sf64_summary_correction(summary)), sf64_window_c(sf64_summary_correction(summary))),
            sf64_limbs_make(sf64_window_d(sf64_summary_correction(summary)),
            sf64_window_e(sf64_summary_correction(summary)), sf64_window_f(sf64_summary_correction(summary))),
            sf64_limbs_make(sf64_window_g(sf64_summary_correction(summary)),
            sf64_window_h(sf64_summary_correction(summary)), 0u),
            sf64_limbs_make(sf64_summary_truncated(summary), sf64_summary_size(summary), 0u));
}

sf64_summary sf64_summary_from_piece(const sf64_piece piece) {
    return sf64_summary_make(sf64_window_make(sf64_limbs_low(sf64_piece_first(piece)),
            sf64_limbs_middle(sf64_piece_first(piece)), sf64_limbs_high(sf64_piece_first(piece)),
            sf64_limbs_low(sf64_piece_second(piece)), sf64_limbs_middle(sf64_piece_second(piece)),
            sf64_limbs_high(sf64_piece_second(piece)), sf64_limbs_low(sf64_piece_third(piece)),
            sf64_limbs_middle(sf64_piece_third(piece))), sf64_limbs_low(sf64_piece_fourth(piece)),
            sf64_limbs_middle(sf64_piece_fourth(piece)));
}

// This gives an entry, from the value of its tally, its lines and its old value c. It is in doubt if any term
// may be infinite or NaN. An exact zero comes out as +0, and sf64_signed_zero then finds its true sign.
sf64 sf64_tile_entry(const sf64_window tally, const sf64_summary row, const sf64_summary column,
        const sf64 c) {
    uint t1 = sf64_hi(c) * 2u;
    uint result_lo = 1u;
    uint result_hi = SF64_NAN;
    if (!any(bvec2(uint(sf64_int_max(int(sf64_summary_size(row)), int(sf64_summary_size(column)))) >=
            SF64_EXPONENT, !(t1 < 0xFFE00000u)))) {
        uint sum_a = sf64_window_a(tally) + sf64_window_a(sf64_summary_correction(row));
        uint sum_b = sf64_window_b(tally) + sf64_window_b(sf64_summary_correction(row)) +
                (((sf64_window_a(tally) & sf64_window_a(sf64_summary_correction(row))) |
                ((sf64_window_a(tally) | sf64_window_a(sf64_summary_correction(row))) & ~sum_a)) >> 31u);
        uint sum_c = sf64_window_c(tally) + sf64_window_c(sf64_summary_correction(row)) +
                (((sf64_window_b(tally) & sf64_window_b(sf64_summary_correction(row))) |
                ((sf64_window_b(tally) | sf64_window_b(sf64_summary_correction(row))) & ~sum_b)) >> 31u);
        uint sum_d = sf64_window_d(tally) + sf64_window_d(sf64_summary_correction(row)) +
                (((sf64_window_c(tally) & sf64_window_c(sf64_summary_correction(row))) |
                ((sf64_window_c(tally) | sf64_window_c(sf64_summary_correction(row))) & ~sum_c)) >> 31u);
        uint sum_e = sf64_window_e(tally) + sf64_window_e(sf64_summary_correction(row)) +
                (((sf64_window_d(tally) & sf64_window_d(sf64_summary_correction(row))) |
                ((sf64_window_d(tally) | sf64_window_d(sf64_summary_correction(row))) & ~sum_d)) >> 31u);
        uint sum_f = sf64_window_f(tally) + sf64_window_f(sf64_summary_correction(row)) +
                (((sf64_window_e(tally) & sf64_window_e(sf64_summary_correction(row))) |
                ((sf64_window_e(tally) | sf64_window_e(sf64_summary_correction(row))) & ~sum_e)) >> 31u);
        uint sum_g = sf64_window_g(tally) + sf64_window_g(sf64_summary_correction(row)) +
                (((sf64_window_f(tally) & sf64_window_f(sf64_summary_correction(row))) |
                ((sf64_window_f(tally) | sf64_window_f(sf64_summary_correction(row))) & ~sum_f)) >> 31u);
        uint total_a = sum_a + sf64_window_a(sf64_summary_correction(column));
        uint total_b = sum_b + sf64_window_b(sf64_summary_correction(column)) +
                (((sum_a & sf64_window_a(sf64_summary_correction(column))) |
                ((sum_a | sf64_window_a(sf64_summary_correction(column))) & ~total_a)) >> 31u);
        uint total_c = sum_c + sf64_window_c(sf64_summary_correction(column)) +
                (((sum_b & sf64_window_b(sf64_summary_correction(column))) |
                ((sum_b | sf64_window_b(sf64_summary_correction(column))) & ~total_b)) >> 31u);
        uint total_d = sum_d + sf64_window_d(sf64_summary_correction(column)) +
                (((sum_c & sf64_window_c(sf64_summary_correction(column))) |
                ((sum_c | sf64_window_c(sf64_summary_correction(column))) & ~total_c)) >> 31u);
        uint total_e = sum_e + sf64_window_e(sf64_summary_correction(column)) +
                (((sum_d & sf64_window_d(sf64_summary_correction(column))) |
                ((sum_d | sf64_window_d(sf64_summary_correction(column))) & ~total_d)) >> 31u);
        uint total_f = sum_f + sf64_window_f(sf64_summary_correction(column)) +
                (((sum_e & sf64_window_e(sf64_summary_correction(column))) |
                ((sum_e | sf64_window_e(sf64_summary_correction(column))) & ~total_e)) >> 31u);
        uint total_g = sum_g + sf64_window_g(sf64_summary_correction(column)) +
                (((sum_f & sf64_window_f(sf64_summary_correction(column))) |
                ((sum_f | sf64_window_f(sf64_summary_correction(column))) & ~total_f)) >> 31u);
        uint total_h = sf64_window_h(tally) + sf64_window_h(sf64_summary_correction(row)) +
                (((sf64_window_g(tally) & sf64_window_g(sf64_summary_correction(row))) |
                ((sf64_window_g(tally) | sf64_window_g(sf64_summary_correction(row))) & ~sum_g)) >> 31u) +
                sf64_window_h(sf64_summary_correction(column)) +
                (((sum_g & sf64_window_g(sf64_summary_correction(column))) |
                ((sum_g | sf64_window_g(sf64_summary_correction(column))) & ~total_g)) >> 31u);
        int place = sf64_int_max(int(sf64_summary_size(row) >> 20u), 1) - SF64_GUARD_BITS +
                (sf64_int_max(int(sf64_summary_size(column) >> 20u), 1) - SF64_GUARD_BITS);
        uint errors = sf64_word_select(any(bvec2(sf64_summary_size(row) == 0u,
                sf64_summary_size(column) == 0u)), 0u,
                sf64_summary_truncated(row) + sf64_summary_truncated(column));
        uint x_hi = sf64_hi(c) & SF64_MAGNITUDE;
        bool returned = false;
        uint result_lo_2 = 0u;
        uint result_hi_2 = 0u;
        uint total_a_2 = total_a;
        uint total_b_2 = total_b;
        uint total_c_2 = total_c;
        uint total_d_2 = total_d;
        uint total_e_2 = total_e;
        uint total_f_2 = total_f;
        uint total_g_2 = total_g;
        uint total_h_2 = total_h;
        uint errors_2 = errors;
        if ((x_hi | sf64_lo(c)) != 0u) {
            uint height = uint(sf64_int_max(int(t1 >> 21u) - 1, 0) + 1076) - uint(place);
            bool returned_2 = int(height) > 192;
            if (returned_2) {
                result_lo_2 = sf64_lo(c);
                result_hi_2 = sf64_hi(c);
            } else if (int(height) > 0) {
                uint depth = 0u - height;
                uint addend_d = uint(int(sf64_hi(c)) >> 31u);
                uint low_hi = (x_hi + uint(sf64_int_max(int((x_hi * 2u) >> 21u) - 1, 0)) * 0xFFF00000u) ^
                        addend_d;
                uint low_lo = sf64_lo(c) ^ addend_d;
                uint t2 = ~depth & 31u;
                uint t3 = depth & 31u;
                uint addend_a = ((low_lo * 2u) << t2) + (addend_d >> t3);
                uint addend_b = ((low_hi * 2u) << t2) + (low_lo >> t3);
                uint addend_c = ((addend_d * 2u) << t2) + (low_hi >> t3);
                uint addend_d_2 = addend_d;
                uint addend_e = addend_d;
                uint addend_f = addend_d;
                uint addend_g = addend_d;
                uint addend_h = addend_d;
                for (uint moved = 32u; moved < height; moved = moved + 32u) {
                    uint next_addend_b = addend_a;
                    uint next_addend_c = addend_b;
                    uint next_addend_d_2 = addend_c;
                    uint next_addend_e = addend_d_2;
                    uint next_addend_f = addend_e;
                    uint next_addend_g = addend_f;
                    uint next_addend_h = addend_g;
                    addend_a = addend_d;
                    addend_b = next_addend_b;
                    addend_c = next_addend_c;
                    addend_d_2 = next_addend_d_2;
                    addend_e = next_addend_e;
                    addend_f = next_addend_f;
                    addend_g = next_addend_g;
                    addend_h = next_addend_h;
                }
                uint total_a_3 = total_a + addend_a + (sf64_hi(c) >> 31u);
                uint total_b_3 = total_b + addend_b +
                        (((total_a & addend_a) | ((total_a | addend_a) & ~total_a_3)) >> 31u);
                uint total_c_3 = total_c + addend_c +
                        (((total_b & addend_b) | ((total_b | addend_b) & ~total_b_3)) >> 31u);
                uint total_d_3 = total_d + addend_d_2 +
                        (((total_c & addend_c) | ((total_c | addend_c) & ~total_c_3)) >> 31u);
                uint total_e_3 = total_e + addend_e +
                        (((total_d & addend_d_2) | ((total_d | addend_d_2) & ~total_d_3)) >> 31u);
                uint total_f_3 = total_f + addend_f +
                        (((total_e & addend_e) | ((total_e | addend_e) & ~total_e_3)) >> 31u);
                uint total_g_3 = total_g + addend_g +
                        (((total_f & addend_f) | ((total_f | addend_f) & ~total_f_3)) >> 31u);
                total_a_2 = total_a_3;
                total_b_2 = total_b_3;
                total_c_2 = total_c_3;
                total_d_2 = total_d_3;
                total_e_2 = total_e_3;
                total_f_2 = total_f_3;
                total_g_2 = total_g_3;
                total_h_2 = total_h + addend_h +
                        (((total_g & addend_g) | ((total_g | addend_g) & ~total_g_3)) >> 31u);
            } else {
                errors_2 = errors + 1u;
            }
            returned = returned_2;
        }
        result_lo = result_lo_2;
        result_hi = result_hi_2;
        if (!returned) {
            sf64 t4 = sf64_round_within(total_a_2, total_b_2, total_c_2, total_d_2, total_e_2, total_f_2,
                    total_g_2, total_h_2, 0u, 0u, errors_2 << 13u, errors_2 >> 19u, 0u, 0u, 0u, 0u,
                    uint(place), SF64_SAW_NONZERO);
            result_lo = sf64_lo(t4);
            result_hi = sf64_hi(t4);
        }
    }
    return sf64_make(uvec2(result_lo, result_hi));
}

// ==== Running sums =========================================================================================
//
// A running sum is like an accumulator's window of products without its long number, so it needs no memory.
// A product's depth is base + 64 - the place of its last bit, as a signed number. A depth from 0 to 63 is the
// quick case. For a larger product the window moves up, and a smaller one may hang off its bottom. Either
// step counts as one error if it drops any bits that are set. Each error is less than the window's last bit,
// then and after any later move, so the true sum is within `errors` of the window.
//
// A term or a join makes at most one error, and a thread's first product makes none. So k products and an old
// value make at most k, however they are shared, and the count cannot wrap.

const uint SF64_RUNNING_REACH = 64u;

// The window moves so that a new largest product has this depth, with its leading bit 144 or 145 places above
// the base. Products whose last bit is from 39 places below that one's to 24 above are then quick.
const uint SF64_RUNNING_DEPTH = 24u;

// Every product is too large for a window with this base, which is -128.
const uint SF64_LOWEST_BASE = 0xFFFFFF80u;

#ifdef GL_ES
#define sf64_running highp uint[11]
sf64_window sf64_running_window(const sf64_running v) { return uint[8](v[0], v[1], v[2], v[3], v[4], v[5],
        v[6], v[7]); }
#define sf64_running_base(v) (v)[8]
#define sf64_running_errors(v) (v)[9]
#define sf64_running_flags(v) (v)[10]
sf64_running sf64_running_make(const sf64_window window, const uint base, const uint errors,
        const uint flags) {
    return uint[11](window[0], window[1], window[2], window[3], window[4], window[5], window[6], window[7],
            base, errors, flags);
}
#else
struct sf64_running {
    sf64_window window;
    uint base; // the place of the window's last bit, as a signed number
    uint errors;
    uint flags; // the SF64_SAW_TERMS
};
#define sf64_running_window(v_) (v_).window
#define sf64_running_base(v_) (v_).base
#define sf64_running_errors(v_) (v_).errors
#define sf64_running_flags(v_) (v_).flags
#define sf64_running_make sf64_running
#endif

sf64_running sf64_running_of_nothing() {
    return sf64_running_make(sf64_window_make(0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u), SF64_LOWEST_BASE, 0u, 0u);
}

// This gives an empty sum that is ready for a * b. That product must be zero or one of the entry's terms,
// because SF64_SAW_NONZERO may be set for it even if another thread adds it. No term is quick until the
// window has moved for one that is not zero, so a quick one need not set that flag.
sf64_running sf64_running_before(const sf64 a, const sf64 b) {
    uint t1 = (0x7FEFFFFFu - sf64_hi(a)) * 2u;
    uint t2 = (0x7FEFFFFFu - sf64_hi(b)) * 2u;
    bool moves = t1 < 0xFFC00000u && t2 < 0xFFC00000u;
    uint sum_flags = sf64_word_select(moves, SF64_SAW_NONZERO, 0u);
    return sf64_running_make(sf64_window_make(0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u),
            sf64_word_select(moves, SF64_RUNNING_DEPTH - ((t1 >> 21u) + 0xFFFFF044u + (t2 >> 21u)),
            SF64_LOWEST_BASE), 0u, sum_flags);
}

// ---- Adding

// The result has the higher base of the two, but a sum that is exactly zero has no say.
sf64_running sf64_running_join(const sf64_running x, const sf64_running y) {
    bool t1 = !all(bvec2((sf64_window_a(sf64_running_window(y)) | sf64_window_b(sf64_running_window(y)) |
            sf64_window_c(sf64_running_window(y)) | sf64_window_d(sf64_running_window(y)) |
            sf64_window_e(sf64_running_window(y)) | sf64_window_f(sf64_running_window(y)) |
            sf64_window_g(sf64_running_window(y)) | sf64_window_h(sf64_running_window(y))) == 0u,
            sf64_running_errors(y) == 0u));
    bool x_is_lower = any(bvec2(all(bvec2((sf64_window_a(sf64_running_window(x)) |
            sf64_window_b(sf64_running_window(x)) | sf64_window_c(sf64_running_window(x)) |
            sf64_window_d(sf64_running_window(x)) | sf64_window_e(sf64_running_window(x)) |
            sf64_window_f(sf64_running_window(x)) | sf64_window_g(sf64_running_window(x)) |
            sf64_window_h(sf64_running_window(x))) == 0u, sf64_running_errors(x) == 0u)),
            int(sf64_running_base(x)) < int(sf64_running_base(y)) && t1));
    uint lower_window_a = sf64_window_a(sf64_running_window(y));
    uint lower_window_b = sf64_window_b(sf64_running_window(y));
    uint lower_window_c = sf64_window_c(sf64_running_window(y));
    uint lower_window_d = sf64_window_d(sf64_running_window(y));
    uint lower_window_e = sf64_window_e(sf64_running_window(y));
    uint lower_window_f = sf64_window_f(sf64_running_window(y));
    uint lower_window_g = sf64_window_g(sf64_running_window(y));
    uint lower_window_h = sf64_window_h(sf64_running_window(y));
    uint lower_base = sf64_running_base(y);
    uint lower_errors = sf64_running_errors(y);
    uint higher_window_a = sf64_window_a(sf64_running_window(x));
    uint higher_window_b = sf64_window_b(sf64_running_window(x));
    uint higher_window_c = sf64_window_c(sf64_running_window(x));
    uint higher_window_d = sf64_window_d(sf64_running_window(x));
    uint higher_window_e = sf64_window_e(sf64_running_window(x));
    uint higher_window_f = sf64_window_f(sf64_running_window(x));
    uint higher_window_g = sf64_window_g(sf64_running_window(x));
    uint higher_window_h = sf64_window_h(sf64_running_window(x));
    uint higher_base = sf64_running_base(x);
    uint higher_errors = sf64_running_errors(x);
    if (x_is_lower) {
        lower_window_a = sf64_window_a(sf64_running_window(x));
        lower_window_b = sf64_window_b(sf64_running_window(x));
        lower_window_c = sf64_window_c(sf64_running_window(x));
        lower_window_d = sf64_window_d(sf64_running_window(x));
        lower_window_e = sf64_window_e(sf64_running_window(x));
        lower_window_f = sf64_window_f(sf64_running_window(x));
        lower_window_g = sf64_window_g(sf64_running_window(x));
        lower_window_h = sf64_window_h(sf64_running_window(x));
        lower_base = sf64_running_base(x);
        lower_errors = sf64_running_errors(x);
        higher_window_a = sf64_window_a(sf64_running_window(y));
        higher_window_b = sf64_window_b(sf64_running_window(y));
        higher_window_c = sf64_window_c(sf64_running_window(y));
        higher_window_d = sf64_window_d(sf64_running_window(y));
        higher_window_e = sf64_window_e(sf64_running_window(y));
        higher_window_f = sf64_window_f(sf64_running_window(y));
        higher_window_g = sf64_window_g(sf64_running_window(y));
        higher_window_h = sf64_window_h(sf64_running_window(y));
        higher_base = sf64_running_base(y);
        higher_errors = sf64_running_errors(y);
    }
    uint places = higher_base - lower_base;
    uint[9] x_2 = sf64_window_shift_right(lower_window_a, lower_window_b, lower_window_c, lower_window_d,
            lower_window_e, lower_window_f, lower_window_g, lower_window_h,
            sf64_word_select(places < 0xFFu, places, 0xFFu));
    uint sum_a = higher_window_a + x_2[0];
    uint sum_b = higher_window_b + x_2[1] +
            (((higher_window_a & x_2[0]) | ((higher_window_a | x_2[0]) & ~sum_a)) >> 31u);
    uint sum_c = higher_window_c + x_2[2] +
            (((higher_window_b & x_2[1]) | ((higher_window_b | x_2[1]) & ~sum_b)) >> 31u);
    uint sum_d = higher_window_d + x_2[3] +
            (((higher_window_c & x_2[2]) | ((higher_window_c | x_2[2]) & ~sum_c)) >> 31u);
    uint sum_e = higher_window_e + x_2[4] +
            (((higher_window_d & x_2[3]) | ((higher_window_d | x_2[3]) & ~sum_d)) >> 31u);
    uint sum_f = higher_window_f + x_2[5] +
            (((higher_window_e & x_2[4]) | ((higher_window_e | x_2[4]) & ~sum_e)) >> 31u);
    uint sum_g = higher_window_g + x_2[6] +
            (((higher_window_f & x_2[5]) | ((higher_window_f | x_2[5]) & ~sum_f)) >> 31u);
    return sf64_running_make(sf64_window_make(sum_a, sum_b, sum_c, sum_d, sum_e, sum_f, sum_g,
            higher_window_h + x_2[7] +
            (((higher_window_g & x_2[6]) | ((higher_window_g | x_2[6]) & ~sum_g)) >> 31u)), higher_base,
            higher_errors + (lower_errors + (x_2[8] != 0u ? 1u : 0u)),
            sf64_running_flags(x) | sf64_running_flags(y));
}

// This and the next function add a * b, negated if `negation` is SF64_SIGN. Here the product must be quick.
uint[11] sf64_running_plus_quick(const uint sum_window_a, const uint sum_window_b, const uint sum_window_c,
        const uint sum_window_d, const uint sum_window_e, const uint sum_window_f, const uint sum_window_g,
        const uint sum_window_h, const uint sum_base, const uint sum_errors, const uint sum_flags,
        const sf64 a, const sf64 b, const uint negation) {
    uint sign = sf64_hi(a) ^ sf64_hi(b) ^ negation;
    uint depth = sum_base - 0xFBCu + (((0x7FEFFFFFu - sf64_hi(a)) * 2u) >> 21u) +
            (((0x7FEFFFFFu - sf64_hi(b)) * 2u) >> 21u);
    uint x_hi = (sf64_hi(a) & SF64_FRACTION) | SF64_HIDDEN;
    uint x_hi_2 = (sf64_hi(b) & SF64_FRACTION) | SF64_HIDDEN;
    uvec2 low = sf64_mul_wide(sf64_lo(a), sf64_lo(b));
    uvec2 t1 = sf64_mul_wide(sf64_lo(a), x_hi_2);
    uvec2 first = sf64_pair_add(t1.x, t1.y, low.y, 0u);
    uvec2 t2 = sf64_mul_wide(x_hi, sf64_lo(b));
    uvec2 second = sf64_pair_add(t2.x, t2.y, first.x, 0u);
    uvec2 t3 = sf64_mul_wide(x_hi, x_hi_2);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, first.y, 0u);
    uvec2 x_hi_3 = sf64_pair_add(t4.x, t4.y, second.y, 0u);
    uint aligned_f = uint(int(sign) >> 31u);
    uint low_hi = second.x ^ aligned_f;
    uint low_lo = low.x ^ aligned_f;
    uint high_hi = x_hi_3.y ^ aligned_f;
    uint high_lo = x_hi_3.x ^ aligned_f;
    uint t5 = ~depth & 31u;
    uint t6 = depth & 31u;
    uint aligned_a = ((low_lo * 2u) << t5) + (aligned_f >> t6);
    uint aligned_b = ((low_hi * 2u) << t5) + (low_lo >> t6);
    uint aligned_c = ((high_lo * 2u) << t5) + (low_hi >> t6);
    uint aligned_d = ((high_hi * 2u) << t5) + (high_lo >> t6);
    uint aligned_e = ((aligned_f * 2u) << t5) + (high_hi >> t6);
    bool condition = depth < 32u;
    uint y_a = sf64_word_select(condition, aligned_f, aligned_a);
    uint y_b = sf64_word_select(condition, aligned_a, aligned_b);
    uint y_c = sf64_word_select(condition, aligned_b, aligned_c);
    uint y_d = sf64_word_select(condition, aligned_c, aligned_d);
    uint y_e = sf64_word_select(condition, aligned_d, aligned_e);
    uint y_f = sf64_word_select(condition, aligned_e, aligned_f);
    uint next_window_a = sum_window_a + y_a + (sign >> 31u);
    uint next_window_b = sum_window_b + y_b +
            (((sum_window_a & y_a) | ((sum_window_a | y_a) & ~next_window_a)) >> 31u);
    uint next_window_c = sum_window_c + y_c +
            (((sum_window_b & y_b) | ((sum_window_b | y_b) & ~next_window_b)) >> 31u);
    uint next_window_d = sum_window_d + y_d +
            (((sum_window_c & y_c) | ((sum_window_c | y_c) & ~next_window_c)) >> 31u);
    uint next_window_e = sum_window_e + y_e +
            (((sum_window_d & y_d) | ((sum_window_d | y_d) & ~next_window_d)) >> 31u);
    uint next_window_f = sum_window_f + y_f +
            (((sum_window_e & y_e) | ((sum_window_e | y_e) & ~next_window_e)) >> 31u);
    uint next_window_g = sum_window_g + aligned_f +
            (((sum_window_f & y_f) | ((sum_window_f | y_f) & ~next_window_f)) >> 31u);
    return uint[11](next_window_a, next_window_b, next_window_c, next_window_d, next_window_e, next_window_f,
            next_window_g, sum_window_h + aligned_f +
            (((sum_window_g & aligned_f) | ((sum_window_g | aligned_f) & ~next_window_g)) >> 31u), sum_base,
            sum_errors, sum_flags);
}

sf64_running sf64_running_plus(const sf64_running sum, const sf64 a, const sf64 b, const uint negation) {
    uint t1 = (0x7FEFFFFFu - sf64_hi(a)) * 2u;
    uint t2 = (0x7FEFFFFFu - sf64_hi(b)) * 2u;
    bool both_normal = t1 < 0xFFC00000u && t2 < 0xFFC00000u;
    uint depth = sf64_running_base(sum) - 0xFBCu + (t1 >> 21u) + (t2 >> 21u);
    uint result_window_a;
    uint result_window_b;
    uint result_window_c;
    uint result_window_d;
    uint result_window_e;
    uint result_window_f;
    uint result_window_g;
    uint result_window_h;
    uint result_base;
    uint result_errors;
    uint result_flags;
    if (both_normal && depth < SF64_RUNNING_REACH) {
        uint[11] t3 = sf64_running_plus_quick(sf64_window_a(sf64_running_window(sum)),
                sf64_window_b(sf64_running_window(sum)), sf64_window_c(sf64_running_window(sum)),
                sf64_window_d(sf64_running_window(sum)), sf64_window_e(sf64_running_window(sum)),
                sf64_window_f(sf64_running_window(sum)), sf64_window_g(sf64_running_window(sum)),
                sf64_window_h(sf64_running_window(sum)), sf64_running_base(sum), sf64_running_errors(sum),
                sf64_running_flags(sum), a, b, negation);
        result_window_a = t3[0];
        result_window_b = t3[1];
        result_window_c = t3[2];
        result_window_d = t3[3];
        result_window_e = t3[4];
        result_window_f = t3[5];
        result_window_g = t3[6];
        result_window_h = t3[7];
        result_base = t3[8];
        result_errors = t3[9];
        result_flags = t3[10];
    } else {
        uint sign = sf64_hi(a) ^ sf64_hi(b) ^ negation;
        uint x_hi = (sf64_hi(a) & SF64_FRACTION) | SF64_HIDDEN;
        uint x_hi_2 = (sf64_hi(b) & SF64_FRACTION) | SF64_HIDDEN;
        uvec2 low = sf64_mul_wide(sf64_lo(a), sf64_lo(b));
        uvec2 t4 = sf64_mul_wide(sf64_lo(a), x_hi_2);
        uvec2 first = sf64_pair_add(t4.x, t4.y, low.y, 0u);
        uvec2 t5 = sf64_mul_wide(x_hi, sf64_lo(b));
        uvec2 second = sf64_pair_add(t5.x, t5.y, first.x, 0u);
        uvec2 t6 = sf64_mul_wide(x_hi, x_hi_2);
        uvec2 t7 = sf64_pair_add(t6.x, t6.y, first.y, 0u);
        uvec2 magnitude_hi = sf64_pair_add(t7.x, t7.y, second.y, 0u);
        bool returned = false;
        uint result_window_a_2 = 0u;
        uint result_window_b_2 = 0u;
        uint result_window_c_2 = 0u;
        uint result_window_d_2 = 0u;
        uint result_window_e_2 = 0u;
        uint result_window_f_2 = 0u;
        uint result_window_g_2 = 0u;
        uint result_window_h_2 = 0u;
        uint result_base_2 = 0u;
        uint result_errors_2 = 0u;
        uint result_flags_2 = 0u;
        uint depth_2 = depth;
        uint magnitude_lo_hi = second.x;
        uint magnitude_hi_lo = magnitude_hi.x;
        uint magnitude_hi_hi = magnitude_hi.y;
        if (!both_normal) {
            uint magnitude_hi_2 = sf64_hi(a) & SF64_MAGNITUDE;
            uint magnitude_hi_3 = sf64_hi(b) & SF64_MAGNITUDE;
            bool kind_zero = any(bvec2(sf64_pair_sub(sf64_lo(a), magnitude_hi_2, 1u, 0u).y >= SF64_EXPONENT,
                    sf64_pair_sub(sf64_lo(b), magnitude_hi_3, 1u, 0u).y >= SF64_EXPONENT));
            bool kind_infinite = magnitude_hi_2 >= SF64_EXPONENT || magnitude_hi_3 >= SF64_EXPONENT;
            bool returned_2 = kind_zero || kind_infinite;
            if (returned_2) {
                uint t8 = sign >> 31u;
                uint t9 = SF64_SAW_PLUS_INFINITY << t8;
                uint t10 = SF64_SAW_PLUS_ZERO << t8;
                result_window_a_2 = sf64_window_a(sf64_running_window(sum));
                result_window_b_2 = sf64_window_b(sf64_running_window(sum));
                result_window_c_2 = sf64_window_c(sf64_running_window(sum));
                result_window_d_2 = sf64_window_d(sf64_running_window(sum));
                result_window_e_2 = sf64_window_e(sf64_running_window(sum));
                result_window_f_2 = sf64_window_f(sf64_running_window(sum));
                result_window_g_2 = sf64_window_g(sf64_running_window(sum));
                result_window_h_2 = sf64_window_h(sf64_running_window(sum));
                result_base_2 = sf64_running_base(sum);
                result_errors_2 = sf64_running_errors(sum);
                result_flags_2 = sf64_running_flags(sum) |
                        sf64_word_select(kind_infinite, sf64_word_select(kind_zero, SF64_SAW_NAN, t9), t10);
            } else {
                int steps = sf64_int_max(int((magnitude_hi_2 * 2u) >> 21u) - 1, 0);
                uint x_significand_hi = magnitude_hi_2 + uint(steps) * 0xFFF00000u;
                int steps_2 = sf64_int_max(int((magnitude_hi_3 * 2u) >> 21u) - 1, 0);
                uint y_significand_hi = magnitude_hi_3 + uint(steps_2) * 0xFFF00000u;
                uvec2 t11 = sf64_mul_wide(sf64_lo(a), y_significand_hi);
                uvec2 first_2 = sf64_pair_add(t11.x, t11.y, low.y, 0u);
                uvec2 t12 = sf64_mul_wide(x_significand_hi, sf64_lo(b));
                uvec2 second_2 = sf64_pair_add(t12.x, t12.y, first_2.x, 0u);
                uvec2 t13 = sf64_mul_wide(x_significand_hi, y_significand_hi);
                uvec2 t14 = sf64_pair_add(t13.x, t13.y, first_2.y, 0u);
                uvec2 magnitude_hi_4 = sf64_pair_add(t14.x, t14.y, second_2.y, 0u);
                depth_2 = sf64_running_base(sum) + 64u - uint(steps + 1 + (steps_2 + 1));
                magnitude_lo_hi = second_2.x;
                magnitude_hi_lo = magnitude_hi_4.x;
                magnitude_hi_hi = magnitude_hi_4.y;
            }
            returned = returned_2;
        }
        result_window_a = result_window_a_2;
        result_window_b = result_window_b_2;
        result_window_c = result_window_c_2;
        result_window_d = result_window_d_2;
        result_window_e = result_window_e_2;
        result_window_f = result_window_f_2;
        result_window_g = result_window_g_2;
        result_window_h = result_window_h_2;
        result_base = result_base_2;
        result_errors = result_errors_2;
        result_flags = result_flags_2;
        if (!returned) {
            bool t15 = any(bvec2(int(depth_2) < 0,
                    all(bvec2((sf64_window_a(sf64_running_window(sum)) |
                    sf64_window_b(sf64_running_window(sum)) | sf64_window_c(sf64_running_window(sum)) |
                    sf64_window_d(sf64_running_window(sum)) | sf64_window_e(sf64_running_window(sum)) |
                    sf64_window_f(sf64_running_window(sum)) | sf64_window_g(sf64_running_window(sum)) |
                    sf64_window_h(sf64_running_window(sum))) == 0u, sf64_running_errors(sum) == 0u))));
            uint next_window_a = sf64_window_a(sf64_running_window(sum));
            uint next_window_b = sf64_window_b(sf64_running_window(sum));
            uint next_window_c = sf64_window_c(sf64_running_window(sum));
            uint next_window_d = sf64_window_d(sf64_running_window(sum));
            uint next_window_e = sf64_window_e(sf64_running_window(sum));
            uint next_window_f = sf64_window_f(sf64_running_window(sum));
            uint next_window_g = sf64_window_g(sf64_running_window(sum));
            uint next_window_h = sf64_window_h(sf64_running_window(sum));
            result_base = sf64_running_base(sum);
            uint next_errors = sf64_running_errors(sum);
            uint count = depth_2;
            if (t15) {
                uint places = SF64_RUNNING_DEPTH - depth_2;
                uint[9] x = sf64_window_shift_right(sf64_window_a(sf64_running_window(sum)),
                        sf64_window_b(sf64_running_window(sum)), sf64_window_c(sf64_running_window(sum)),
                        sf64_window_d(sf64_running_window(sum)), sf64_window_e(sf64_running_window(sum)),
                        sf64_window_f(sf64_running_window(sum)), sf64_window_g(sf64_running_window(sum)),
                        sf64_window_h(sf64_running_window(sum)),
                        sf64_word_select(places < 0xFFu, places, 0xFFu));
                next_window_a = x[0];
                next_window_b = x[1];
                next_window_c = x[2];
                next_window_d = x[3];
                next_window_e = x[4];
                next_window_f = x[5];
                next_window_g = x[6];
                next_window_h = x[7];
                result_base = sf64_running_base(sum) + places;
                next_errors = sf64_running_errors(sum) + (x[8] != 0u ? 1u : 0u);
                count = SF64_RUNNING_DEPTH;
            }
            uint[9] x_2 = sf64_window_shift_right(0u, 0u, low.x, magnitude_lo_hi, magnitude_hi_lo,
                    magnitude_hi_hi, 0u, 0u, sf64_word_select(count < 0xFFu, count, 0xFFu));
            int t16 = int(sign) >> 31u;
            uint x_a = x_2[0] ^ uint(t16);
            uint x_b = x_2[1] ^ uint(t16);
            uint x_c = x_2[2] ^ uint(t16);
            uint x_d = x_2[3] ^ uint(t16);
            uint x_e = x_2[4] ^ uint(t16);
            uint x_f = x_2[5] ^ uint(t16);
            uint x_g = x_2[6] ^ uint(t16);
            uint sum_a = next_window_a + x_a + (sign >> 31u);
            uint sum_b = next_window_b + x_b +
                    (((next_window_a & x_a) | ((next_window_a | x_a) & ~sum_a)) >> 31u);
            uint sum_c = next_window_c + x_c +
                    (((next_window_b & x_b) | ((next_window_b | x_b) & ~sum_b)) >> 31u);
            uint sum_d = next_window_d + x_d +
                    (((next_window_c & x_c) | ((next_window_c | x_c) & ~sum_c)) >> 31u);
            uint sum_e = next_window_e + x_e +
                    (((next_window_d & x_d) | ((next_window_d | x_d) & ~sum_d)) >> 31u);
            uint sum_f = next_window_f + x_f +
                    (((next_window_e & x_e) | ((next_window_e | x_e) & ~sum_e)) >> 31u);
            uint sum_g = next_window_g + x_g +
                    (((next_window_f & x_f) | ((next_window_f | x_f) & ~sum_f)) >> 31u);
            result_window_a = sum_a;
            result_window_b = sum_b;
            result_window_c = sum_c;
            result_window_d = sum_d;
            result_window_e = sum_e;
            result_window_f = sum_f;
            result_window_g = sum_g;
            result_window_h = next_window_h + (x_2[7] ^ uint(t16)) +
                    (((next_window_g & x_g) | ((next_window_g | x_g) & ~sum_g)) >> 31u);
            result_errors = next_errors + (x_2[8] != 0u ? 1u : 0u);
            result_flags = sf64_running_flags(sum) | SF64_SAW_NONZERO;
        }
    }
    return sf64_running_make(sf64_window_make(result_window_a, result_window_b, result_window_c,
            result_window_d, result_window_e, result_window_f, result_window_g, result_window_h), result_base,
            result_errors, result_flags);
}

// Four quick products need no branch between them, which lets a GPU overlap their steps.
bool sf64_are_quick(const sf64_running sum, const sf64_four left, const sf64_four right) {
    uint t1 = (0x7FEFFFFFu - sf64_hi(sf64_four_first(left))) * 2u;
    uint t2 = (0x7FEFFFFFu - sf64_hi(sf64_four_first(right))) * 2u;
    uint of_largest = sf64_running_base(sum) - 0xFBCu;
    uint t3 = (0x7FEFFFFFu - sf64_hi(sf64_four_second(left))) * 2u;
    uint t4 = (0x7FEFFFFFu - sf64_hi(sf64_four_second(right))) * 2u;
    uint t5 = (0x7FEFFFFFu - sf64_hi(sf64_four_third(left))) * 2u;
    uint t6 = (0x7FEFFFFFu - sf64_hi(sf64_four_third(right))) * 2u;
    uint t7 = (0x7FEFFFFFu - sf64_hi(sf64_four_fourth(left))) * 2u;
    uint t8 = (0x7FEFFFFFu - sf64_hi(sf64_four_fourth(right))) * 2u;
    bool t9 = all(bvec2(all(bvec2(t1 < 0xFFC00000u && t2 < 0xFFC00000u,
            of_largest + (t1 >> 21u) + (t2 >> 21u) < SF64_RUNNING_REACH)),
            all(bvec2(t3 < 0xFFC00000u && t4 < 0xFFC00000u,
            of_largest + (t3 >> 21u) + (t4 >> 21u) < SF64_RUNNING_REACH))));
    bool t10 = all(bvec2(all(bvec2(t5 < 0xFFC00000u && t6 < 0xFFC00000u,
            of_largest + (t5 >> 21u) + (t6 >> 21u) < SF64_RUNNING_REACH)),
            all(bvec2(t7 < 0xFFC00000u && t8 < 0xFFC00000u,
            of_largest + (t7 >> 21u) + (t8 >> 21u) < SF64_RUNNING_REACH))));
    return t9 && t10;
}

sf64_running sf64_running_plus_four(const sf64_running sum, const sf64_four left, const sf64_four right,
        const uint negation) {
    uint[11] next = sf64_running_plus_quick(sf64_window_a(sf64_running_window(sum)),
            sf64_window_b(sf64_running_window(sum)), sf64_window_c(sf64_running_window(sum)),
            sf64_window_d(sf64_running_window(sum)), sf64_window_e(sf64_running_window(sum)),
            sf64_window_f(sf64_running_window(sum)), sf64_window_g(sf64_running_window(sum)),
            sf64_window_h(sf64_running_window(sum)), sf64_running_base(sum), sf64_running_errors(sum),
            sf64_running_flags(sum), sf64_four_first(left), sf64_four_first(right), negation);
    uint[11] next_2 = sf64_running_plus_quick(next[0], next[1], next[2], next[3], next[4], next[5], next[6],
            next[7], next[8], next[9], next[10], sf64_four_second(left), sf64_four_second(right), negation);
    uint[11] next_3 = sf64_running_plus_quick(next_2[0], next_2[1], next_2[2], next_2[3], next_2[4],
            next_2[5], next_2[6], next_2[7], next_2[8], next_2[9], next_2[10], sf64_four_third(left),
            sf64_four_third(right), negation);
    uint[11] t1 = sf64_running_plus_quick(next_3[0], next_3[1], next_3[2], next_3[3], next_3[4], next_3[5],
            next_3[6], next_3[7], next_3[8], next_3[9], next_3[10], sf64_four_fourth(left),
            sf64_four_fourth(right), negation);
    return sf64_running_make(sf64_window_make(t1[0], t1[1], t1[2], t1[3], t1[4], t1[5], t1[6], t1[7]), t1[8],
            t1[9], t1[10]);
}

// A running sum passes between threads in the place of a piece.
sf64_piece sf64_running_to_piece(const sf64_running sum) {
    return sf64_piece_make(sf64_limbs_make(sf64_window_a(sf64_running_window(sum)),
            sf64_window_b(sf64_running_window(sum)), sf64_window_c(sf64_running_window(sum))),
            sf64_limbs_make(sf64_window_d(sf64_running_window(sum)), sf64_window_e(sf64_running_window(sum)),
            sf64_window_f(sf64_running_window(sum))),
            sf64_limbs_make(sf64_window_g(sf64_running_window(sum)), sf64_window_h(sf64_running_window(sum)),
            0u), sf64_limbs_make(sf64_running_base(sum), sf64_running_errors(sum), sf64_running_flags(sum)));
}

sf64_running sf64_running_from_piece(const sf64_piece piece) {
    return sf64_running_make(sf64_window_make(sf64_limbs_low(sf64_piece_first(piece)),
            sf64_limbs_middle(sf64_piece_first(piece)), sf64_limbs_high(sf64_piece_first(piece)),
            sf64_limbs_low(sf64_piece_second(piece)), sf64_limbs_middle(sf64_piece_second(piece)),
            sf64_limbs_high(sf64_piece_second(piece)), sf64_limbs_low(sf64_piece_third(piece)),
            sf64_limbs_middle(sf64_piece_third(piece))), sf64_limbs_low(sf64_piece_fourth(piece)),
            sf64_limbs_middle(sf64_piece_fourth(piece)), sf64_limbs_high(sf64_piece_fourth(piece)));
}

// ---- Rounding

// This adds an entry's old value, if it has one. That comes last, so that a large one does not leave every
// product far below.
sf64 sf64_running_entry(const sf64_running products, const sf64 old, const uint update) {
    uint sum_window_a = sf64_window_a(sf64_running_window(products));
    uint sum_window_b = sf64_window_b(sf64_running_window(products));
    uint sum_window_c = sf64_window_c(sf64_running_window(products));
    uint sum_window_d = sf64_window_d(sf64_running_window(products));
    uint sum_window_e = sf64_window_e(sf64_running_window(products));
    uint sum_window_f = sf64_window_f(sf64_running_window(products));
    uint sum_window_g = sf64_window_g(sf64_running_window(products));
    uint sum_window_h = sf64_window_h(sf64_running_window(products));
    uint sum_base = sf64_running_base(products);
    uint sum_errors = sf64_running_errors(products);
    uint sum_flags = sf64_running_flags(products);
    if (update != SF64_MATMUL_SET) {
        uint t1 = (0x7FEFFFFFu - sf64_hi(old)) * 2u;
        bool both_normal = t1 < 0xFFC00000u;
        uint depth = sf64_running_base(products) - 0xFBCu + (t1 >> 21u) + 0x3FFu;
        if (both_normal && depth < SF64_RUNNING_REACH) {
            uint[11] t2 = sf64_running_plus_quick(sf64_window_a(sf64_running_window(products)),
                    sf64_window_b(sf64_running_window(products)),
                    sf64_window_c(sf64_running_window(products)),
                    sf64_window_d(sf64_running_window(products)),
                    sf64_window_e(sf64_running_window(products)),
                    sf64_window_f(sf64_running_window(products)),
                    sf64_window_g(sf64_running_window(products)),
                    sf64_window_h(sf64_running_window(products)), sf64_running_base(products),
                    sf64_running_errors(products), sf64_running_flags(products), old,
                    sf64_make(uvec2(0u, SF64_ONE)), 0u);
            sum_window_a = t2[0];
            sum_window_b = t2[1];
            sum_window_c = t2[2];
            sum_window_d = t2[3];
            sum_window_e = t2[4];
            sum_window_f = t2[5];
            sum_window_g = t2[6];
            sum_window_h = t2[7];
            sum_base = t2[8];
            sum_errors = t2[9];
            sum_flags = t2[10];
        } else {
            uint sign = sf64_hi(old) ^ SF64_ONE;
            uvec2 first = sf64_mul_wide(sf64_lo(old), SF64_HIDDEN);
            uvec2 t3 = sf64_mul_wide((sf64_hi(old) & SF64_FRACTION) | SF64_HIDDEN, SF64_HIDDEN);
            uvec2 magnitude_hi = sf64_pair_add(t3.x, t3.y, first.y, 0u);
            bool returned = false;
            uint result_window_a = 0u;
            uint result_window_b = 0u;
            uint result_window_c = 0u;
            uint result_window_d = 0u;
            uint result_window_e = 0u;
            uint result_window_f = 0u;
            uint result_window_g = 0u;
            uint result_window_h = 0u;
            uint result_base = 0u;
            uint result_errors = 0u;
            uint result_flags = 0u;
            uint depth_2 = depth;
            uint magnitude_hi_lo = magnitude_hi.x;
            uint magnitude_hi_hi = magnitude_hi.y;
            if (!both_normal) {
                uint magnitude_hi_2 = sf64_hi(old) & SF64_MAGNITUDE;
                bool kind_zero = sf64_pair_sub(sf64_lo(old), magnitude_hi_2, 1u, 0u).y >= SF64_EXPONENT;
                bool kind_infinite = magnitude_hi_2 >= SF64_EXPONENT;
                bool returned_2 = kind_zero || kind_infinite;
                if (returned_2) {
                    uint t4 = sign >> 31u;
                    uint t5 = SF64_SAW_PLUS_INFINITY << t4;
                    uint t6 = SF64_SAW_PLUS_ZERO << t4;
                    result_window_a = sf64_window_a(sf64_running_window(products));
                    result_window_b = sf64_window_b(sf64_running_window(products));
                    result_window_c = sf64_window_c(sf64_running_window(products));
                    result_window_d = sf64_window_d(sf64_running_window(products));
                    result_window_e = sf64_window_e(sf64_running_window(products));
                    result_window_f = sf64_window_f(sf64_running_window(products));
                    result_window_g = sf64_window_g(sf64_running_window(products));
                    result_window_h = sf64_window_h(sf64_running_window(products));
                    result_base = sf64_running_base(products);
                    result_errors = sf64_running_errors(products);
                    result_flags = sf64_running_flags(products) |
                            sf64_word_select(kind_infinite, sf64_word_select(kind_zero, SF64_SAW_NAN, t5),
                            t6);
                } else {
                    int steps = sf64_int_max(int((magnitude_hi_2 * 2u) >> 21u) - 1, 0);
                    uvec2 t7 = sf64_mul_wide(magnitude_hi_2 + uint(steps) * 0xFFF00000u, SF64_HIDDEN);
                    uvec2 magnitude_hi_3 = sf64_pair_add(t7.x, t7.y, first.y, 0u);
                    depth_2 = sf64_running_base(products) + 64u - uint(steps + 1024);
                    magnitude_hi_lo = magnitude_hi_3.x;
                    magnitude_hi_hi = magnitude_hi_3.y;
                }
                returned = returned_2;
            }
            sum_window_a = result_window_a;
            sum_window_b = result_window_b;
            sum_window_c = result_window_c;
            sum_window_d = result_window_d;
            sum_window_e = result_window_e;
            sum_window_f = result_window_f;
            sum_window_g = result_window_g;
            sum_window_h = result_window_h;
            sum_base = result_base;
            sum_errors = result_errors;
            sum_flags = result_flags;
            if (!returned) {
                bool t8 = any(bvec2(int(depth_2) < 0,
                        all(bvec2((sf64_window_a(sf64_running_window(products)) |
                        sf64_window_b(sf64_running_window(products)) |
                        sf64_window_c(sf64_running_window(products)) |
                        sf64_window_d(sf64_running_window(products)) |
                        sf64_window_e(sf64_running_window(products)) |
                        sf64_window_f(sf64_running_window(products)) |
                        sf64_window_g(sf64_running_window(products)) |
                        sf64_window_h(sf64_running_window(products))) == 0u,
                        sf64_running_errors(products) == 0u))));
                uint next_window_a = sf64_window_a(sf64_running_window(products));
                uint next_window_b = sf64_window_b(sf64_running_window(products));
                uint next_window_c = sf64_window_c(sf64_running_window(products));
                uint next_window_d = sf64_window_d(sf64_running_window(products));
                uint next_window_e = sf64_window_e(sf64_running_window(products));
                uint next_window_f = sf64_window_f(sf64_running_window(products));
                uint next_window_g = sf64_window_g(sf64_running_window(products));
                uint next_window_h = sf64_window_h(sf64_running_window(products));
                sum_base = sf64_running_base(products);
                uint next_errors = sf64_running_errors(products);
                uint count = depth_2;
                if (t8) {
                    uint places = SF64_RUNNING_DEPTH - depth_2;
                    uint[9] x = sf64_window_shift_right(sf64_window_a(sf64_running_window(products)),
                            sf64_window_b(sf64_running_window(products)),
                            sf64_window_c(sf64_running_window(products)),
                            sf64_window_d(sf64_running_window(products)),
                            sf64_window_e(sf64_running_window(products)),
                            sf64_window_f(sf64_running_window(products)),
                            sf64_window_g(sf64_running_window(products)),
                            sf64_window_h(sf64_running_window(products)),
                            sf64_word_select(places < 0xFFu, places, 0xFFu));
                    next_window_a = x[0];
                    next_window_b = x[1];
                    next_window_c = x[2];
                    next_window_d = x[3];
                    next_window_e = x[4];
                    next_window_f = x[5];
                    next_window_g = x[6];
                    next_window_h = x[7];
                    sum_base = sf64_running_base(products) + places;
                    next_errors = sf64_running_errors(products) + (x[8] != 0u ? 1u : 0u);
                    count = SF64_RUNNING_DEPTH;
                }
                uint[9] x_2 = sf64_window_shift_right(0u, 0u, 0u, first.x, magnitude_hi_lo, magnitude_hi_hi,
                        0u, 0u, sf64_word_select(count < 0xFFu, count, 0xFFu));
                int t9 = int(sign) >> 31u;
                uint x_a = x_2[0] ^ uint(t9);
                uint x_b = x_2[1] ^ uint(t9);
                uint x_c = x_2[2] ^ uint(t9);
                uint x_d = x_2[3] ^ uint(t9);
                uint x_e = x_2[4] ^ uint(t9);
                uint x_f = x_2[5] ^ uint(t9);
                uint x_g = x_2[6] ^ uint(t9);
                uint sum_a = next_window_a + x_a + (sign >> 31u);
                uint sum_b = next_window_b + x_b +
                        (((next_window_a & x_a) | ((next_window_a | x_a) & ~sum_a)) >> 31u);
                uint sum_c = next_window_c + x_c +
                        (((next_window_b & x_b) | ((next_window_b | x_b) & ~sum_b)) >> 31u);
                uint sum_d = next_window_d + x_d +
                        (((next_window_c & x_c) | ((next_window_c | x_c) & ~sum_c)) >> 31u);
                uint sum_e = next_window_e + x_e +
                        (((next_window_d & x_d) | ((next_window_d | x_d) & ~sum_d)) >> 31u);
                uint sum_f = next_window_f + x_f +
                        (((next_window_e & x_e) | ((next_window_e | x_e) & ~sum_e)) >> 31u);
                uint sum_g = next_window_g + x_g +
                        (((next_window_f & x_f) | ((next_window_f | x_f) & ~sum_f)) >> 31u);
                sum_window_a = sum_a;
                sum_window_b = sum_b;
                sum_window_c = sum_c;
                sum_window_d = sum_d;
                sum_window_e = sum_e;
                sum_window_f = sum_f;
                sum_window_g = sum_g;
                sum_window_h = next_window_h + (x_2[7] ^ uint(t9)) +
                        (((next_window_g & x_g) | ((next_window_g | x_g) & ~sum_g)) >> 31u);
                sum_errors = next_errors + (x_2[8] != 0u ? 1u : 0u);
                sum_flags = sf64_running_flags(products) | SF64_SAW_NONZERO;
            }
        }
    }
    return sf64_round_within(sum_window_a, sum_window_b, sum_window_c, sum_window_d, sum_window_e,
            sum_window_f, sum_window_g, sum_window_h, sum_errors, 0u, 0u, 0u, 0u, 0u, 0u, 0u, sum_base,
            sum_flags);
}

// These two round a cell. Its digits must come from the lowest up, and each that is not zero becomes word f
// of the window. So the window is the cell's total rounded down, and has more than 128 bits. Any error then
// only means that the total is a little more, which one sticky bit can say.
sf64_running sf64_running_with_digit(const sf64_running sum, const uint index, const uint digit) {
    int fill = int(digit) >> 31u;
    uint sum_base = (index - 5u) * 32u;
    bool x_is_lower = any(bvec2(all(bvec2((sf64_window_a(sf64_running_window(sum)) |
            sf64_window_b(sf64_running_window(sum)) | sf64_window_c(sf64_running_window(sum)) |
            sf64_window_d(sf64_running_window(sum)) | sf64_window_e(sf64_running_window(sum)) |
            sf64_window_f(sf64_running_window(sum)) | sf64_window_g(sf64_running_window(sum)) |
            sf64_window_h(sf64_running_window(sum))) == 0u, sf64_running_errors(sum) == 0u)),
            all(bvec2((digit | uint(fill) | uint(fill)) != 0u,
            int(sf64_running_base(sum)) < int(sum_base)))));
    uint lower_window_a = 0u;
    uint lower_window_b = 0u;
    uint lower_window_c = 0u;
    uint lower_window_d = 0u;
    uint lower_window_e = 0u;
    uint lower_window_f = digit;
    uint lower_window_g = uint(fill);
    uint lower_window_h = uint(fill);
    uint lower_base = sum_base;
    uint lower_errors = 0u;
    uint higher_window_a = sf64_window_a(sf64_running_window(sum));
    uint higher_window_b = sf64_window_b(sf64_running_window(sum));
    uint higher_window_c = sf64_window_c(sf64_running_window(sum));
    uint higher_window_d = sf64_window_d(sf64_running_window(sum));
    uint higher_window_e = sf64_window_e(sf64_running_window(sum));
    uint higher_window_f = sf64_window_f(sf64_running_window(sum));
    uint higher_window_g = sf64_window_g(sf64_running_window(sum));
    uint higher_window_h = sf64_window_h(sf64_running_window(sum));
    uint higher_base = sf64_running_base(sum);
    uint higher_errors = sf64_running_errors(sum);
    if (x_is_lower) {
        lower_window_a = sf64_window_a(sf64_running_window(sum));
        lower_window_b = sf64_window_b(sf64_running_window(sum));
        lower_window_c = sf64_window_c(sf64_running_window(sum));
        lower_window_d = sf64_window_d(sf64_running_window(sum));
        lower_window_e = sf64_window_e(sf64_running_window(sum));
        lower_window_f = sf64_window_f(sf64_running_window(sum));
        lower_window_g = sf64_window_g(sf64_running_window(sum));
        lower_window_h = sf64_window_h(sf64_running_window(sum));
        lower_base = sf64_running_base(sum);
        lower_errors = sf64_running_errors(sum);
        higher_window_a = 0u;
        higher_window_b = 0u;
        higher_window_c = 0u;
        higher_window_d = 0u;
        higher_window_e = 0u;
        higher_window_f = digit;
        higher_window_g = uint(fill);
        higher_window_h = uint(fill);
        higher_base = sum_base;
        higher_errors = 0u;
    }
    uint places = higher_base - lower_base;
    uint[9] x = sf64_window_shift_right(lower_window_a, lower_window_b, lower_window_c, lower_window_d,
            lower_window_e, lower_window_f, lower_window_g, lower_window_h,
            sf64_word_select(places < 0xFFu, places, 0xFFu));
    uint sum_a = higher_window_a + x[0];
    uint sum_b = higher_window_b + x[1] +
            (((higher_window_a & x[0]) | ((higher_window_a | x[0]) & ~sum_a)) >> 31u);
    uint sum_c = higher_window_c + x[2] +
            (((higher_window_b & x[1]) | ((higher_window_b | x[1]) & ~sum_b)) >> 31u);
    uint sum_d = higher_window_d + x[3] +
            (((higher_window_c & x[2]) | ((higher_window_c | x[2]) & ~sum_c)) >> 31u);
    uint sum_e = higher_window_e + x[4] +
            (((higher_window_d & x[3]) | ((higher_window_d | x[3]) & ~sum_d)) >> 31u);
    uint sum_f = higher_window_f + x[5] +
            (((higher_window_e & x[4]) | ((higher_window_e | x[4]) & ~sum_e)) >> 31u);
    uint sum_g = higher_window_g + x[6] +
            (((higher_window_f & x[5]) | ((higher_window_f | x[5]) & ~sum_f)) >> 31u);
    return sf64_running_make(sf64_window_make(sum_a, sum_b, sum_c, sum_d, sum_e, sum_f, sum_g,
            higher_window_h + x[7] +
            (((higher_window_g & x[6]) | ((higher_window_g | x[6]) & ~sum_g)) >> 31u)), higher_base,
            higher_errors + (lower_errors + (x[8] != 0u ? 1u : 0u)), sf64_running_flags(sum));
}

sf64 sf64_round_digits(const sf64_running sum, const uint flags) {
    return sf64_round_window(sf64_window_a(sf64_running_window(sum)) |
            (sf64_running_errors(sum) != 0u ? 1u : 0u), sf64_window_b(sf64_running_window(sum)),
            sf64_window_c(sf64_running_window(sum)), sf64_window_d(sf64_running_window(sum)),
            sf64_window_e(sf64_running_window(sum)), sf64_window_f(sf64_running_window(sum)),
            sf64_window_g(sf64_running_window(sum)), sf64_window_h(sf64_running_window(sum)),
            sf64_running_base(sum), flags & SF64_SAW_TERMS);
}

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

// This gives the elements i, i + spacing and so on of a line, as they are stored.
sf64_four sf64_load_four(const sf64_line line, const uint i, const uint spacing) {
    uint first = sf64_index_along(line, i);
    uint second = sf64_index_along(line, i + spacing);
    uint third = sf64_index_along(line, i + 2u * spacing);
    uint fourth = sf64_index_along(line, i + 3u * spacing);
    if (sf64_line_is_column(line) != 0u) {
        return sf64_four_of(sf64_matmul_b(first), sf64_matmul_b(second),
                            sf64_matmul_b(third), sf64_matmul_b(fourth));
    }
    return sf64_four_of(sf64_matmul_a(first), sf64_matmul_a(second),
                        sf64_matmul_a(third), sf64_matmul_a(fourth));
}

// These give the two factors of an entry's product number i. The second is negated if the job subtracts.
sf64 sf64_left_factor(const sf64_matmul_job job, const sf64_spot spot, const uint i) {
    return sf64_matmul_a(sf64_index_along(sf64_line_for(job, spot, false), i));
}

sf64 sf64_right_factor(const sf64_matmul_job job, const sf64_spot spot, const uint i) {
    sf64_line column = sf64_line_for(job, spot, true);
    return sf64_with_negation(sf64_matmul_b(sf64_index_along(column, i)), sf64_line_negation(column));
}

// This gives the term that an entry's old value makes. If there is none, it gives -0, which changes no sum of
// other terms.
sf64 sf64_old_value(const sf64_matmul_job job, const sf64_spot spot) {
    if (sf64_matmul_job_update(job) == SF64_MATMUL_SET) {
        return sf64_from_words(SF64_SIGN, 0u);
    }
    return sf64_matmul_c(sf64_index_in(sf64_matmul_job_c(job), spot));
}

// This finds item `number` in a batch of grids, where the items are counted row by row.
sf64_spot sf64_spot_in_grids(const uint number, const uint rows, const uint columns) {
    uint row_of_all = number / columns;
    uint batch = row_of_all / rows;
    return sf64_spot_of(batch, row_of_all - batch * rows, number - row_of_all * columns);
}

// This loads only the terms that exist. The other fields are copied from `last`, which must be zeros or an
// opening for the same job. That costs less than clearing them.
sf64_opening sf64_open_entry(const sf64_matmul_job job, const sf64_spot spot, const sf64_opening last) {
    sf64_line row = sf64_line_for(job, spot, false);
    sf64_line column = sf64_line_for(job, spot, true);
    sf64_opening opening = last;
    if (sf64_matmul_job_k(job) > 0u) {
        sf64_opening_left(opening).first = sf64_matmul_a(sf64_line_start(row));
        sf64_opening_right(opening).first = sf64_matmul_b(sf64_line_start(column));
    }
    if (sf64_matmul_job_k(job) > 1u) {
        sf64_opening_left(opening).second = sf64_matmul_a(sf64_line_start(row) + sf64_line_stride(row));
        sf64_opening_right(opening).second = sf64_matmul_b(sf64_line_start(column) + sf64_line_stride(column));
    }
    if (sf64_matmul_job_k(job) > 2u) {
        sf64_opening_left(opening).third = sf64_matmul_a(sf64_line_start(row) + 2u * sf64_line_stride(row));
        sf64_opening_right(opening).third = sf64_matmul_b(sf64_line_start(column) + 2u * sf64_line_stride(column));
    }
    if (sf64_matmul_job_k(job) > 3u) {
        sf64_opening_left(opening).fourth = sf64_matmul_a(sf64_line_start(row) + 3u * sf64_line_stride(row));
        sf64_opening_right(opening).fourth = sf64_matmul_b(sf64_line_start(column) + 3u * sf64_line_stride(column));
    }
    sf64_opening_old(opening) = sf64_old_value(job, spot);
    return opening;
}

// This sums a thread's share of an entry, which is the products member, member + members and so on. The
// opening has the first four, and each further four are loaded while the last are being added. `rest` is how
// many elements of the lines lie ahead. It counts down, so that the loop ends for any k.
sf64_running sf64_run_along(const sf64_matmul_job job, const sf64_spot spot, const sf64_opening opening, const uint member, const uint members) {
    sf64_line row = sf64_line_for(job, spot, false);
    sf64_line column = sf64_line_for(job, spot, true);
    uint step = 4u * members;
    sf64_four left = sf64_opening_left(opening);
    sf64_four right = sf64_opening_right(opening);
    sf64_running sum = sf64_running_before(sf64_four_first(left), sf64_four_first(right));
    for (uint rest = sf64_matmul_job_k(job) - sf64_word_min(member, sf64_matmul_job_k(job)); rest != 0u; rest -= step) {
        sf64_four next_left = sf64_four_zeros();
        sf64_four next_right = sf64_four_zeros();
        if (rest > step) {
            next_left = sf64_load_four(row, sf64_matmul_job_k(job) - rest + step, members);
            next_right = sf64_load_four(column, sf64_matmul_job_k(job) - rest + step, members);
        }
        if (rest > 3u * members && sf64_are_quick(sum, left, right)) {
            sum = sf64_running_plus_four(sum, left, right, sf64_line_negation(column));
        } else {
            for (uint turn = 0u; turn < 4u; turn++) {
                sum = sf64_running_plus(sum, sf64_four_first(left), sf64_four_first(right), sf64_line_negation(column));
                if (rest <= (turn + 1u) * members) {
                    break;
                }
                left = sf64_without_first(left);
                right = sf64_without_first(right);
            }
        }
        if (rest <= step) {
            break;
        }
        left = next_left;
        right = next_right;
    }
    return sum;
}

// This is sf64_run_along for a thread that has no opening yet. Unlike sf64_open_entry, it skips the old
// value, and loads the factors of the first four products in one batch. Otherwise an NVIDIA GPU would wait
// for them inside the loop, and so for each further four as well.
sf64_running sf64_run_share(const sf64_matmul_job job, const sf64_spot spot, const uint member, const uint members) {
    sf64_opening opening = sf64_opening_of_zeros();
    if (sf64_matmul_job_k(job) != 0u) {
        sf64_opening_left(opening) = sf64_load_four(sf64_line_for(job, spot, false), member, members);
        sf64_opening_right(opening) = sf64_load_four(sf64_line_for(job, spot, true), member, members);
    }
    return sf64_run_along(job, spot, opening, member, members);
}

// This lists the numbers of some entries in the shared words, upward if `first` is 0, and downward if it is
// 255. It returns how many there are. The counter is 0 before and after.
uint sf64_list_entries(const bool has_entry, const uint number, const uint first, const uint index) {
    if (has_entry) {
        uint ticket = sf64_take_ticket();
        sf64_share_word(first ^ ticket, number);
    }
    uint count = sf64_count_tickets(index);
    sf64_barrier();
    if (count != 0u) {
        if (index == 0u) {
            sf64_reset_tickets();
        }
        sf64_barrier();
    }
    return count;
}

// This is the last resort, which leaves no doubt. Each team that has work adds its entry's terms to its cell.
void sf64_settle_in_cell(const sf64_matmul_job job, const bool has_work, const uint number, const uint index) {
    uint team = index % SF64_TEAMS;
    uint member = index / SF64_TEAMS;
    sf64_spot spot = sf64_spot_in_grids(number, sf64_matmul_job_m(job), sf64_matmul_job_n(job));
    sf64_team_clear(team, member);
    sf64_barrier();
    for (uint rest = sf64_matmul_job_k(job); has_work && rest > member; rest -= sf64_word_min(rest, SF64_TEAM_THREADS)) {
        sf64 left = sf64_left_factor(job, spot, sf64_matmul_job_k(job) - rest + member);
        sf64 right = sf64_right_factor(job, spot, sf64_matmul_job_k(job) - rest + member);
        sf64_team_deposit(team, sf64_deposit_of_product(left, right));
    }
    if (has_work && member == 0u && sf64_matmul_job_update(job) != SF64_MATMUL_SET) {
        sf64 old = sf64_old_value(job, spot);
        sf64_team_deposit(team, sf64_deposit_of(old));
    }
    sf64_barrier();
    if (has_work && member == 0u) {
        uint flags = sf64_team_word(team, SF64_CELL_FLAGS);
        sf64_running sum = sf64_running_of_nothing();
        for (uint i = sf64_cell_seek(flags, 0u); i < SF64_CELL_FLAGS; i = sf64_cell_seek(flags, i + 1u)) {
            sum = sf64_running_with_digit(sum, i, sf64_team_word(team, i));
        }
        sf64_matmul_store(sf64_index_in(sf64_matmul_job_c(job), spot), sf64_round_digits(sum, flags));
    }
    sf64_barrier();
}

// This gives the first member of each team the sum of all. No slot is written twice.
sf64_running sf64_team_sum(const sf64_running own, const uint index) {
    sf64_running sum = own;
    for (uint left = SF64_MATMUL_THREADS / 2u; left >= SF64_TEAMS; left /= 2u) {
        if (index >= left && index < 2u * left) {
            sf64_share_piece(index, sf64_running_to_piece(sum));
        }
        sf64_barrier();
        if (index < left) {
            sum = sf64_running_join(sum, sf64_running_from_piece(sf64_shared_piece(index + left)));
        }
    }
    return sum;
}

// This stores an entry and returns true, unless it is in doubt.
bool sf64_store_running(const sf64_matmul_job job, const sf64_spot spot, const sf64_running sum, const sf64 old) {
    sf64 entry = sf64_running_entry(sum, old, sf64_matmul_job_update(job));
    if (sf64_is_doubt(entry) || SF64_DOUBT_EVERY_ENTRY != 0) {
        return false;
    }
    sf64_matmul_store(sf64_index_in(sf64_matmul_job_c(job), spot), entry);
    return true;
}

// Each thread or team that has work takes a running sum along entry `number`. Any entries that this leaves in
// doubt are then listed downward, and settled.
void sf64_work_out(const sf64_matmul_job job, const bool in_teams, const bool has_work, const uint number, const uint index) {
    sf64_spot spot = sf64_spot_in_grids(number, sf64_matmul_job_m(job), sf64_matmul_job_n(job));
    uint member = index >> sf64_width_bits(in_teams);
    uint members = SF64_MATMUL_THREADS >> sf64_width_bits(in_teams);
    sf64_running sum = sf64_running_of_nothing();
    if (has_work) {
        sum = sf64_run_share(job, spot, member, members);
    }
    if (in_teams) {
        sum = sf64_team_sum(sum, index);
    }
    bool in_doubt = false;
    if (has_work && member == 0u) {
        in_doubt = !sf64_store_running(job, spot, sum, sf64_old_value(job, spot));
    }
    uint count = sf64_list_entries(in_doubt, number, 255u, index);
    for (uint start = 0u; start < count; start += SF64_TEAMS) {
        uint i = start + index % SF64_TEAMS;
        sf64_settle_in_cell(job, i < count, sf64_shared_word(255u - i), index);
    }
}

// In each turn, every thread that has an entry left in doubt puts one on a list, and the threadgroup shares
// out the list.
//
// sf64_work_out makes a list of its own in the same words, from the other end. That spoils nothing. Single
// threads have read the whole of this list by then. Teams read it four entries at a time, but it then has at
// most 64, and the other list at most four.
void sf64_share_doubts(const sf64_matmul_job job, const sf64_doubts doubts, const uint index) {
    sf64_doubts unlisted = doubts;
    uint count = 1u;
    while (count != 0u) {
        count = sf64_list_entries(sf64_doubts_bits(unlisted) != 0u, sf64_first_doubt(unlisted), 0u, index);
        sf64_doubts_bits(unlisted) &= sf64_doubts_bits(unlisted) - 1u;
        bool in_teams = sf64_doubts_suit_teams(count, sf64_matmul_job_k(job));
        uint width = 1u << sf64_width_bits(in_teams);
        for (uint start = 0u; start < count; start += width) {
            uint i = start + (index & (width - 1u));
            uint number = sf64_shared_word(i);
            sf64_barrier();
            sf64_work_out(job, in_teams, i < count, number, index);
        }
    }
}

// An entry with only one product needs no sum.
sf64 sf64_entry_of_one_product(const sf64_matmul_job job, const sf64_opening opening) {
    if (sf64_matmul_job_update(job) == SF64_MATMUL_SET) {
        return sf64_mul(sf64_opening_left(opening).first, sf64_opening_right(opening).first);
    }
    return sf64_fma(sf64_opening_left(opening).first, sf64_with_negation(sf64_opening_right(opening).first, sf64_job_negation(job)),
                    sf64_opening_old(opening));
}

// Each thread works out every 256th entry of a run, without waiting for any other, and loads the next one's
// opening meanwhile. If the job suits teams, the entries are all left in doubt instead, and sf64_share_doubts
// gives them to teams.
sf64_doubts sf64_multiply_run(const sf64_matmul_job job, const uint run, const uint length, const uint index) {
    uint first = run * length + index;
    uint end = sf64_word_min(run * length + length, sf64_job_entries(job));
    sf64_doubts doubts = sf64_doubts_of(0u, first, SF64_MATMUL_THREADS, 2u * SF64_MATMUL_THREADS);
    if (first >= end) {
        return doubts;
    }
    if (sf64_suits_teams(job)) {
        sf64_doubts_bits(doubts) = 1u;
        return doubts;
    }
    sf64_spot step = sf64_spot_in_grids(SF64_MATMUL_THREADS, sf64_matmul_job_m(job), sf64_matmul_job_n(job));
    sf64_spot next_spot = sf64_spot_in_grids(first, sf64_matmul_job_m(job), sf64_matmul_job_n(job));
    sf64_opening next_opening = sf64_open_entry(job, next_spot, sf64_opening_of_zeros());
    uint bit = 1u;
    for (uint number = first; number < end; number += SF64_MATMUL_THREADS) {
        sf64_spot spot = next_spot;
        sf64_opening opening = next_opening;
        if (number + SF64_MATMUL_THREADS < end) {
            next_spot = sf64_spot_plus(job, spot, step);
            next_opening = sf64_open_entry(job, next_spot, opening);
        }
        if (sf64_matmul_job_k(job) == 1u) {
            sf64_matmul_store(sf64_index_in(sf64_matmul_job_c(job), spot), sf64_entry_of_one_product(job, opening));
        } else if (!sf64_store_running(job, spot, sf64_run_along(job, spot, opening, 0u, 1u),
                                       sf64_opening_old(opening))) {
            sf64_doubts_bits(doubts) |= bit;
        }
        bit *= 2u;
    }
    return doubts;
}

// A sum that is exactly zero is -0 only if all its terms have that sign. The search seldom takes two steps.
sf64 sf64_signed_zero(const sf64_matmul_job job, const sf64_spot spot, const sf64 old) {
    bool all_negative = sf64_signbit(old);
    for (uint i = 0u; all_negative && i < sf64_matmul_job_k(job); i++) {
        all_negative =
            !sf64_same_sign(sf64_left_factor(job, spot, i), sf64_right_factor(job, spot, i));
    }
    return sf64_select(all_negative, sf64_from_words(SF64_SIGN, 0u), sf64_zero());
}

// This stores entry `number` of a tile and returns true, unless it is in doubt. The lines' summaries must be
// in their first slots.
bool sf64_store_if_sure(const sf64_matmul_job job, const sf64_spot corner, const uint number, const sf64_window tally) {
    sf64_spot spot = sf64_spot_in_tile(corner, number);
    if (!sf64_is_inside(job, spot)) {
        return true;
    }
    sf64_piece row = sf64_shared_piece(sf64_spot_row(spot) - sf64_spot_row(corner));
    sf64_piece column = sf64_shared_piece(sf64_spot_column(spot) - sf64_spot_column(corner) + SF64_TILE_SIDE);
    sf64 old = sf64_old_value(job, spot);
    sf64 entry = sf64_tile_entry(tally, sf64_summary_from_piece(row), sf64_summary_from_piece(column), old);
    if (sf64_is_doubt(entry) || SF64_DOUBT_EVERY_ENTRY != 0) {
        return false;
    }
    if (sf64_iszero(entry) && !sf64_signbit(entry)) {
        entry = sf64_signed_zero(job, spot, old);
    }
    sf64_matmul_store(sf64_index_in(sf64_matmul_job_c(job), spot), entry);
    return true;
}

// Four neighbouring threads share a line. Each looks at its part, and then all get the line's size.
uint sf64_measure_line(const sf64_line line, const uint index) {
    uint part = index % 4u;
    uint size = 0u;
    for (uint i = part; i < sf64_line_count(line); i += 16u) {
        size = sf64_size_with(size, sf64_load_four(line, i, 4u));
    }
    sf64_share_word(index, size);
    sf64_barrier();
    for (uint other = 1u; other < 4u; other++) {
        size = sf64_larger_size(size, sf64_shared_word(index ^ other));
    }
    return size;
}

// The same four threads join their summaries, and leave the result in the line's first slot.
void sf64_share_summary(const sf64_summary own, const uint index) {
    uint part = index % 4u;
    uint line = index / 4u;
    sf64_share_piece(sf64_slot_of(line, part), sf64_summary_to_piece(own));
    sf64_barrier();
    if (part == 0u) {
        sf64_summary whole = own;
        for (uint other = 1u; other < 4u; other++) {
            sf64_piece piece = sf64_shared_piece(sf64_slot_of(line, other));
            whole = sf64_summary_join(whole, sf64_summary_from_piece(piece));
        }
        sf64_share_piece(line, sf64_summary_to_piece(whole));
    }
    sf64_barrier();
}

// Each thread has two tasks. It cuts one part of one line, and it tallies one entry in each quarter of the
// tile. The lines go by in slabs of 16 elements, and each slab is loaded while the last is being tallied.
sf64_doubts sf64_multiply_tile(const sf64_matmul_job job, const uint tile, const uint index) {
    sf64_spot at = sf64_spot_in_grids(tile, sf64_tiles_along(sf64_matmul_job_m(job)), sf64_tiles_along(sf64_matmul_job_n(job)));
    sf64_spot corner = sf64_spot_of(sf64_spot_batch(at), SF64_TILE_SIDE * sf64_spot_row(at), SF64_TILE_SIDE * sf64_spot_column(at));
    uint part = index % 4u;
    sf64_line line = sf64_line_of_tile(job, corner, index / 4u);
    uint size = sf64_measure_line(line, index);
    sf64_tally alone = sf64_tally_of_nothing();
    sf64_tally upper_left = alone;
    sf64_tally upper_right = alone;
    sf64_tally lower_left = alone;
    sf64_tally lower_right = alone;
    uint truncated = 0u;
    sf64_four elements = sf64_load_four(line, part, 4u);
    for (uint slab = 0u; slab < sf64_matmul_job_k(job); slab += 16u) {
        if (slab != 0u && slab % SF64_CARRY_PERIOD == 0u) {
            alone = sf64_tally_carried(alone);
            upper_left = sf64_tally_carried(upper_left);
            upper_right = sf64_tally_carried(upper_right);
            lower_left = sf64_tally_carried(lower_left);
            lower_right = sf64_tally_carried(lower_right);
        }
        sf64_cut cut = sf64_cut_four(elements, line, slab + part, size);
        sf64_share_piece(sf64_slot_of(index / 4u, part), sf64_cut_piece(cut));
        alone = sf64_tally_alone(alone, sf64_cut_piece(cut));
        truncated += sf64_cut_truncated(cut);
        elements = sf64_load_four(line, slab + 16u + part, 4u);
        sf64_barrier();
        for (uint turn = 0u; turn < 4u; turn++) {
            sf64_piece upper = sf64_shared_piece(sf64_slot_of(index / 16u, turn));
            sf64_piece left = sf64_shared_piece(sf64_slot_of(index % 16u + 32u, turn));
            upper_left = sf64_tally_pieces(upper_left, upper, left);
            sf64_piece right = sf64_shared_piece(sf64_slot_of(index % 16u + 48u, turn));
            upper_right = sf64_tally_pieces(upper_right, upper, right);
            sf64_piece lower = sf64_shared_piece(sf64_slot_of(index / 16u + 16u, turn));
            lower_left = sf64_tally_pieces(lower_left, lower, left);
            lower_right = sf64_tally_pieces(lower_right, lower, right);
        }
        sf64_barrier();
    }
    sf64_share_summary(sf64_summary_of(alone, (sf64_matmul_job_k(job) + 15u) / 16u, truncated, size), index);
    uint doubts = 0u;
    for (uint quarter = 0u; quarter < 4u; quarter++) {
        if (!sf64_store_if_sure(job, corner, index + 256u * quarter, sf64_tally_value(upper_left))) {
            doubts |= 1u << quarter;
        }
        upper_left = upper_right;
        upper_right = lower_left;
        lower_left = lower_right;
    }
    return sf64_doubts_of(doubts, sf64_entry_number(job, sf64_spot_in_tile(corner, index)), 16u, 16u * sf64_matmul_job_n(job));
}

// This does the share of a threadgroup of SF64_MATMUL_THREADS.
void sf64_share_job(const sf64_matmul_job job, const uint group, const uint groups, const uint index) {
    if (index == 0u) {
        sf64_reset_tickets();
    }
    sf64_barrier();
    uint portions = sf64_job_portions(job, groups);
    for (uint portion = group; portion < portions; portion += sf64_word_min(groups, portions)) {
        sf64_doubts doubts = sf64_doubts_of(0u, 0u, 0u, 0u);
        if (sf64_suits_tiles(job, groups)) {
            doubts = sf64_multiply_tile(job, portion, index);
        } else {
            doubts = sf64_multiply_run(job, portion, sf64_run_length(job, groups), index);
        }
        sf64_share_doubts(job, doubts, index);
    }
}

void sf64_matmul_group(const sf64_matmul_job job, const uint group, const uint groups) {
    sf64_share_job(job, group, groups, gl_LocalInvocationIndex);
}

#endif // SF64_MATMUL_GLSL
