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

// ==== Types ================================================================================================

// A view says where a batch of matrices lies in an array of sf64. An entry's index is
// offset + batch * batch_stride + row * row_stride + column * column_stride, modulo 2^32.
struct sf64_view {
    uint32_t offset;
    uint32_t row_stride;
    uint32_t column_stride;
    uint32_t batch_stride;
};

// A job is a batch of products. In each, A is m by k, B is k by n, and C is m by n. The sizes may be 0. The
// Cs must have fewer than 2^31 entries in all. A job is 17 words in every language.
struct sf64_matmul_job {
    sf64_view c;
    sf64_view a;
    sf64_view b;
    uint32_t m;
    uint32_t n;
    uint32_t k;
    uint32_t batches;
    uint32_t update; // one of the next three
};

#define SF64_MATMUL_SET 0u      // C = A B
#define SF64_MATMUL_ADD 1u      // C = C + A B
#define SF64_MATMUL_SUBTRACT 2u // C = C - A B

#define SF64_MATMUL_THREADS 256u // in a threadgroup

// ==== Reference ============================================================================================
//
// Each entry of C becomes the exact sum of its terms, rounded once to nearest-even. The terms are its k
// products, negated for SF64_MATMUL_SUBTRACT, and its old value unless the update is SF64_MATMUL_SET. Zeros,
// infinities and NaNs are treated as sf64_acc treats them. No entry of C may share its place with another,
// or with an entry of A or B.

SF64_PUBLIC sf64_view sf64_view_of(uint32_t offset, uint32_t row_stride, uint32_t column_stride,
        uint32_t batch_stride);

// This gives the job C = A B on dense row-major matrices, with one batch. Its strides suit more batches, if
// each matrix directly follows the last.
SF64_PUBLIC sf64_matmul_job sf64_matmul_job_of(uint32_t m, uint32_t n, uint32_t k);

// Any number of threadgroups can share a job. This gives the most that would all have work, but at least 1,
// and at most the 65,535 that every API can dispatch.
SF64_PUBLIC uint32_t sf64_matmul_groups(sf64_matmul_job job);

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
    return sf64_word_select(sf64_suits_teams(job), 2u, uint32_t(sf64_int_max(sf64_int_min(even, 13), 8)));
}

SF64_INLINE uint32_t sf64_run_length(sf64_matmul_job job, uint32_t groups) {
    return 1u << sf64_run_bits(job, groups);
}

SF64_INLINE uint32_t sf64_job_portions(sf64_matmul_job job, uint32_t groups) {
    const uint32_t runs = (sf64_job_entries(job) + sf64_run_length(job, groups) - 1u) >>
            sf64_run_bits(job, groups);
    return sf64_word_select(sf64_suits_tiles(job, groups), sf64_job_tiles(job), runs);
}

SF64_PUBLIC uint32_t sf64_matmul_groups(sf64_matmul_job job) {
    const uint32_t portions = sf64_job_portions(job, SF64_MOST_GROUPS);
    return sf64_word_select(portions == 0u, 1u, sf64_word_min(portions, SF64_MOST_GROUPS));
}

// ---- Entries

// A spot names one entry of C.
struct sf64_spot {
    uint32_t batch;
    uint32_t row;
    uint32_t column;
};

SF64_INLINE sf64_spot sf64_spot_of(uint32_t batch, uint32_t row, uint32_t column) {
    sf64_spot spot;
    spot.batch = batch;
    spot.row = row;
    spot.column = column;
    return spot;
}

SF64_INLINE uint32_t sf64_index_in(sf64_view view, sf64_spot spot) {
    return view.offset + spot.batch * view.batch_stride + spot.row * view.row_stride + spot.column *
            view.column_stride;
}

// A job's entries are numbered row by row, and then batch by batch.
SF64_INLINE uint32_t sf64_entry_number(sf64_matmul_job job, sf64_spot spot) {
    return (spot.batch * job.m + spot.row) * job.n + spot.column;
}

// This gives the spot whose number is the sum of two others', without a division.
SF64_INLINE sf64_spot sf64_spot_plus(sf64_matmul_job job, sf64_spot spot, sf64_spot step) {
    const uint32_t column = spot.column + step.column;
    const uint32_t row = spot.row + step.row + uint32_t(column >= job.n);
    return sf64_spot_of(spot.batch + step.batch + uint32_t(row >= job.m), sf64_word_min(row, row - job.m),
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
struct sf64_doubts {
    uint32_t bits;
    uint32_t first;
    uint32_t odd_step;
    uint32_t pair_step;
};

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
    const uint32_t i = uint32_t(sf64_top_bit(doubts.bits & (0u - doubts.bits)));
    return doubts.first + (i & 1u) * doubts.odd_step + (i >> 1u) * doubts.pair_step;
}

// ---- Lines

struct sf64_line {
    uint32_t start;
    uint32_t stride;
    uint32_t count;
    uint32_t negation; // SF64_SIGN if each element is to be negated, and otherwise 0
    uint32_t is_column;
};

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
    result.is_column = uint32_t(is_column);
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
struct sf64_four {
    sf64 first;
    sf64 second;
    sf64 third;
    sf64 fourth;
};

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

SF64_INLINE sf64_four sf64_four_zeros() {
    return sf64_four_of(sf64_zero(), sf64_zero(), sf64_zero(), sf64_zero());
}

// An opening is what a thread loads first for an entry: the factors of up to four products, and the old
// value.
struct sf64_opening {
    sf64_four left;
    sf64_four right;
    sf64 old;
};

SF64_INLINE sf64_opening sf64_opening_of_zeros() {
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

// ==== Windows ==============================================================================================

SF64_INLINE sf64_window sf64_window_of(uint32_t a, uint32_t b, uint32_t c, uint32_t d, uint32_t e, uint32_t f,
        uint32_t g, uint32_t h) {
    sf64_window x;
    x.a = a;
    x.b = b;
    x.c = c;
    x.d = d;
    x.e = e;
    x.f = f;
    x.g = g;
    x.h = h;
    return x;
}

// This inverts every bit if bit 31 of `sign` is set.
SF64_INLINE sf64_window sf64_window_inverted(sf64_window x, uint32_t sign) {
    return sf64_window_of(sf64_invert(x.a, sign), sf64_invert(x.b, sign), sf64_invert(x.c, sign),
            sf64_invert(x.d, sign), sf64_invert(x.e, sign), sf64_invert(x.f, sign), sf64_invert(x.g, sign),
            sf64_invert(x.h, sign));
}

SF64_INLINE sf64_window sf64_window_minus(sf64_window x, sf64_window y) {
    return sf64_window_add(x, sf64_window_of(~y.a, ~y.b, ~y.c, ~y.d, ~y.e, ~y.f, ~y.g, ~y.h), SF64_SIGN);
}

SF64_INLINE sf64_window sf64_window_select(bool condition, sf64_window x, sf64_window y) {
    return sf64_window_of(sf64_word_select(condition, x.a, y.a), sf64_word_select(condition, x.b, y.b),
            sf64_word_select(condition, x.c, y.c), sf64_word_select(condition, x.d, y.d),
            sf64_word_select(condition, x.e, y.e), sf64_word_select(condition, x.f, y.f),
            sf64_word_select(condition, x.g, y.g), sf64_word_select(condition, x.h, y.h));
}

// ---- Shifting

struct sf64_shifted {
    sf64_window kept;
    uint32_t lost; // zero only if all the bits that fell off were
};

// This gives x / 2^count, rounded down, for count < 256. It moves four words, two words, one word and then
// the remaining bits.
SF64_INLINE sf64_shifted sf64_window_shift_right(sf64_window x, uint32_t count) {
    const uint32_t fill = sf64_sign_fill(x.h);
    const bool by_four = (count & 128u) != 0u;
    const bool by_two = (count & 64u) != 0u;
    const bool by_one = (count & 32u) != 0u;
    const sf64_window y =
            sf64_window_select(by_four, sf64_window_of(x.e, x.f, x.g, x.h, fill, fill, fill, fill), x);
    const sf64_window z =
            sf64_window_select(by_two, sf64_window_of(y.c, y.d, y.e, y.f, y.g, y.h, fill, fill), y);
    const sf64_window w =
            sf64_window_select(by_one, sf64_window_of(z.b, z.c, z.d, z.e, z.f, z.g, z.h, fill), z);
    sf64_shifted result;
    result.kept = sf64_window_of(sf64_funnel(sf64_pair_of(w.b, w.a), count),
            sf64_funnel(sf64_pair_of(w.c, w.b), count), sf64_funnel(sf64_pair_of(w.d, w.c), count),
            sf64_funnel(sf64_pair_of(w.e, w.d), count), sf64_funnel(sf64_pair_of(w.f, w.e), count),
            sf64_funnel(sf64_pair_of(w.g, w.f), count), sf64_funnel(sf64_pair_of(w.h, w.g), count),
            sf64_funnel(sf64_pair_of(fill, w.h), count));
    result.lost = sf64_word_select(by_four, x.a | x.b | x.c | x.d, 0u) |
            sf64_word_select(by_two, y.a | y.b, 0u) | sf64_word_select(by_one, z.a, 0u) |
            sf64_funnel(sf64_pair_of(w.a, 0u), count);
    return result;
}

// ---- Rounding

// This rounds a window whose last bit is at `place`. The places and the flags are those of sf64_sum.h.
SF64_COLD sf64 sf64_round_window(sf64_window x, uint32_t place, uint32_t flags) {
    sf64_scan scan = sf64_scan_column(sf64_scan_start(), sf64_pair_of(0u, x.a), place);
    scan = sf64_scan_column(scan, sf64_pair_of(0u, x.b), place + 32u);
    scan = sf64_scan_column(scan, sf64_pair_of(0u, x.c), place + 64u);
    scan = sf64_scan_column(scan, sf64_pair_of(0u, x.d), place + 96u);
    scan = sf64_scan_column(scan, sf64_pair_of(0u, x.e), place + 128u);
    scan = sf64_scan_column(scan, sf64_pair_of(0u, x.f), place + 160u);
    scan = sf64_scan_column(scan, sf64_pair_of(0u, x.g), place + 192u);
    scan = sf64_scan_column(scan, sf64_pair_of(0u, x.h), place + 224u);
    return sf64_scan_round(scan, flags, SF64_ROUND_NEAREST);
}

// A NaN with a payload, which no rounding gives, stands for a result that is in doubt.
SF64_INLINE sf64 sf64_doubt() { return sf64_from_words(SF64_NAN, 1u); }
SF64_INLINE bool sf64_is_doubt(sf64 x) {
    return sf64_pair_equal(sf64_to_pair(x), sf64_to_pair(sf64_doubt()));
}

// This is the quick way for most sums, whose leading bit is in word e or f, and which are far from overflow
// and underflow. It leaves any other in doubt.
SF64_INLINE sf64 sf64_round_usual(sf64_window x, uint32_t place) {
    const uint32_t fill = sf64_sign_fill(x.h);
    const bool in_f = x.f != fill;
    const sf64_quad words = sf64_quad_select(in_f,
            sf64_quad_of(sf64_pair_of(x.f, x.e), sf64_pair_of(x.d, x.c)),
            sf64_quad_of(sf64_pair_of(x.e, x.d), sf64_pair_of(x.c, 0u)));
    const int32_t top = sf64_top_bit(words.hi.hi ^ fill);
    const int32_t exponent = int32_t(place + sf64_word_select(in_f, 160u, 128u)) + top - SF64_PLACE_OF_ONE +
            SF64_BIAS;

    // The leading bit moves to the top of `high`, and then to bit 52. Rounding to nearest-even is symmetric,
    // so it can be done in two's complement.
    const uint32_t shift = uint32_t(31 - top) & 31u;
    const sf64_pair low = sf64_widen(words.lo.hi, shift);
    const sf64_pair high = sf64_pair_or(sf64_pair_shift_left(words.hi, shift), sf64_pair_of(0u, low.hi));
    const sf64_pair whole =
            sf64_pair_of(sf64_pair_word(sf64_pair_of(fill, high.hi), 11u), sf64_pair_word(high, 11u));
    const sf64_pair fraction = sf64_pair_of(high.lo << 21u, low.lo | words.lo.lo | x.b | x.a);
    const sf64_pair rounded = sf64_round_magnitude(sf64_quad_of(whole, fraction), 0u, SF64_ROUND_NEAREST);
    const sf64 result = sf64_assemble(fill & SF64_SIGN, exponent, sf64_pair_scale_signed(rounded, 0u, fill));

    const bool is_usual = (top >= 0) & (((x.g ^ fill) | (x.h ^ fill)) == 0u) & !sf64_is_extreme(exponent);
    return sf64_select(is_usual, result, sf64_doubt());
}

// This rounds a number that is within `bound` of x. Rounding is monotonic, so if both ends of that range give
// the same bits, the number does too. With no bound, even a tie or a zero is in no doubt.
SF64_INLINE sf64 sf64_round_within(sf64_window x, sf64_window bound, uint32_t place, uint32_t flags) {
    const sf64 usual = sf64_round_usual(x, place);
    const bool in_doubt = sf64_is_doubt(usual);
    const bool is_exact = sf64_window_is_zero(bound);
    if (!(in_doubt | !is_exact | ((flags & SF64_SAW_NAN) != 0u))) {
        return usual;
    }
    const sf64 most = sf64_round_window(sf64_window_add(x, bound, 0u), place, flags);
    if (is_exact) {
        return most;
    }
    const sf64 least = sf64_round_window(sf64_window_minus(x, bound), place, flags);
    return sf64_select(sf64_pair_equal(sf64_to_pair(least), sf64_to_pair(most)), most, sf64_doubt());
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

#define SF64_LIMB_MASK 0x03FFFFFFu
#define SF64_LIMB_BIAS 0x02000000u // 2^77, in the high limb
#define SF64_GUARD_BITS 24         // between a line's unit and the last place of its largest element

// These stand for low + middle * 2^26 + high * 2^52. In a cut element each is at most 2^26.
struct sf64_limbs {
    uint32_t low;
    uint32_t middle;
    uint32_t high;
};

SF64_INLINE sf64_limbs sf64_limbs_of(uint32_t low, uint32_t middle, uint32_t high) {
    sf64_limbs x;
    x.low = low;
    x.middle = middle;
    x.high = high;
    return x;
}

// A piece is four cut elements of one line.
struct alignas(16) sf64_piece {
    sf64_limbs first;
    sf64_limbs second;
    sf64_limbs third;
    sf64_limbs fourth;
};

SF64_INLINE sf64_piece sf64_piece_of(sf64_limbs first, sf64_limbs second, sf64_limbs third,
        sf64_limbs fourth) {
    sf64_piece piece;
    piece.first = first;
    piece.second = second;
    piece.third = third;
    piece.fourth = fourth;
    return piece;
}

// Threadgroup memory is scarce, so the place of a piece may also hold a window and three more words.
SF64_INLINE sf64_piece sf64_piece_holding(sf64_window x, uint32_t low, uint32_t middle, uint32_t high) {
    return sf64_piece_of(sf64_limbs_of(x.a, x.b, x.c), sf64_limbs_of(x.d, x.e, x.f),
            sf64_limbs_of(x.g, x.h, 0u), sf64_limbs_of(low, middle, high));
}

SF64_INLINE sf64_window sf64_window_held(sf64_piece piece) {
    return sf64_window_of(piece.first.low, piece.first.middle, piece.first.high, piece.second.low,
            piece.second.middle, piece.second.high, piece.third.low, piece.third.middle);
}

// ---- Cutting

// An element's size is the high word of its magnitude, but is 0 only for a zero. A line's size is that of
// its largest element.
SF64_INLINE uint32_t sf64_size_of(sf64 x) { return (x.hi & SF64_MAGNITUDE) | uint32_t(x.lo != 0u); }

SF64_INLINE uint32_t sf64_larger_size(uint32_t x, uint32_t y) {
    return uint32_t(sf64_int_max(int32_t(x), int32_t(y)));
}

SF64_INLINE uint32_t sf64_size_with(uint32_t size, sf64_four x) {
    const uint32_t early = sf64_larger_size(sf64_size_of(x.first), sf64_size_of(x.second));
    const uint32_t late = sf64_larger_size(sf64_size_of(x.third), sf64_size_of(x.fourth));
    return sf64_larger_size(size, sf64_larger_size(early, late));
}

// A subnormal's exponent field counts as 1.
SF64_INLINE int32_t sf64_size_exponent(uint32_t size) { return sf64_int_max(int32_t(size >> 20u), 1); }

// This gives the magnitude of x, with the unit of a line of this size at bit 44. All that matters of the bits
// below that is whether any is set, so a shift of more than 63 places may begin by jamming 32 of them.
SF64_INLINE sf64_quad sf64_in_units(sf64 x, uint32_t size) {
    const sf64_fields fields = sf64_split(sf64_abs(x));
    const sf64_pair raised =
            sf64_pair_of(sf64_pair_word(fields.significand, 28u), fields.significand.lo << 4u);
    const sf64_pair jammed = sf64_pair_of(0u, raised.hi | uint32_t(raised.lo != 0u));
    const int32_t depth = sf64_size_exponent(size) - fields.exponent;
    const int32_t count = sf64_int_select(depth > 63, sf64_int_min(depth - 32, 63), depth);
    return sf64_pair_shift_right(sf64_pair_select(depth > 63, jammed, raised), uint32_t(count));
}

// Inverting the limbs of 2^77 + x gives 2^77 - x - 1, and the low limb has room for the missing 1.
SF64_INLINE sf64_limbs sf64_cut_limbs(sf64_quad magnitude, uint32_t sign) {
    const uint32_t fill = sf64_sign_fill(sign);
    const uint32_t low = sf64_pair_word(sf64_pair_of(magnitude.hi.lo, magnitude.lo.hi), 12u);
    return sf64_limbs_of(((low ^ fill) & SF64_LIMB_MASK) - fill, (magnitude.hi.lo ^ fill) >> 6u,
            ((magnitude.hi.hi | SF64_LIMB_BIAS) ^ fill) & SF64_LIMB_MASK);
}

SF64_INLINE uint32_t sf64_is_truncated(sf64_quad magnitude) {
    return uint32_t(((magnitude.lo.hi & 0xFFFu) | magnitude.lo.lo) != 0u);
}

struct sf64_cut {
    sf64_piece piece;
    uint32_t truncated; // how many of its elements lost bits
};

// This cuts the elements i, i + 4, i + 8 and i + 12 of a line. Any beyond its end count as zeros.
SF64_INLINE sf64_cut sf64_cut_four(sf64_four x, sf64_line source, uint32_t i, uint32_t size) {
    const sf64_quad first = sf64_in_units(sf64_select(i < source.count, x.first, sf64_zero()), size);
    const sf64_quad second = sf64_in_units(sf64_select(i + 4u < source.count, x.second, sf64_zero()), size);
    const sf64_quad third = sf64_in_units(sf64_select(i + 8u < source.count, x.third, sf64_zero()), size);
    const sf64_quad fourth = sf64_in_units(sf64_select(i + 12u < source.count, x.fourth, sf64_zero()), size);
    sf64_cut cut;
    cut.piece = sf64_piece_of(sf64_cut_limbs(first, x.first.hi ^ source.negation),
            sf64_cut_limbs(second, x.second.hi ^ source.negation),
            sf64_cut_limbs(third, x.third.hi ^ source.negation),
            sf64_cut_limbs(fourth, x.fourth.hi ^ source.negation));
    cut.truncated = sf64_is_truncated(first) + sf64_is_truncated(second) + sf64_is_truncated(third) +
            sf64_is_truncated(fourth);
    return cut;
}

// ---- Multiplying

// This gives x + y, which must be at most 2^28.
SF64_PRIMITIVE uint32_t sf64_limb_add(uint32_t x, uint32_t y) {
    return x + y;
}

SF64_INLINE sf64_limbs sf64_limbs_add(sf64_limbs x, sf64_limbs y) {
    return sf64_limbs_of(sf64_limb_add(x.low, y.low), sf64_limb_add(x.middle, y.middle),
            sf64_limb_add(x.high, y.high));
}

// This gives, in the place of each limb, the sum of the other two. With one plain addition among the three,
// an H100's pipes are best balanced.
SF64_INLINE sf64_limbs sf64_limbs_without(sf64_limbs x) {
    return sf64_limbs_of(x.middle + x.high, sf64_limb_add(x.low, x.high), sf64_limb_add(x.low, x.middle));
}

// This gives sum + x * y + u * v modulo 2^64, for factors of at most 2^28.
#if !defined(SF64_PORTABLE)
SF64_PRIMITIVE sf64_pair sf64_add_two_products(sf64_pair sum, uint32_t x, uint32_t y, uint32_t u,
        uint32_t v) {
    return sf64_pair_add(sf64_pair_add(sum, sf64_mul_wide(x, y)), sf64_mul_wide(u, v));
}
#else
SF64_PRIMITIVE sf64_pair sf64_add_two_products(sf64_pair sum, uint32_t x, uint32_t y, uint32_t u,
        uint32_t v) {
    // With each factor split at bit 14, the products come to upper * 2^28 + mixed * 2^14 + less than 2^29.
    const uint32_t upper = (x >> 14u) * (y >> 14u) + (u >> 14u) * (v >> 14u);
    const uint32_t mixed = (x >> 14u) * y + x * (y >> 14u) + (u >> 14u) * v + u * (v >> 14u) - upper *
            0x8000u;

    // So `rough` is (sum.lo + the products) / 2^28, but up to 3 too low. The true quotient ends in the top
    // four bits of `lo`. Adding their inverse would make those 1111, so the shortfall borrows nothing from
    // the rest.
    const uint32_t lo = sum.lo + x * y + u * v;
    const uint32_t rough = upper + (mixed >> 14u) + (sum.lo >> 28u);
    return sf64_pair_of(sum.hi + ((rough + (~lo >> 28u)) >> 4u), lo);
}
#endif

// These are sums of products of like limbs, modulo 2^64.
struct sf64_limb_sums {
    sf64_pair low;
    sf64_pair middle;
    sf64_pair high;
};

SF64_INLINE sf64_limb_sums sf64_limb_sums_of(sf64_pair low, sf64_pair middle, sf64_pair high) {
    sf64_limb_sums sums;
    sums.low = low;
    sums.middle = middle;
    sums.high = high;
    return sums;
}

SF64_INLINE sf64_limb_sums sf64_add_like_limbs(sf64_limb_sums sums, sf64_limbs x, sf64_limbs y, sf64_limbs u,
        sf64_limbs v) {
    return sf64_limb_sums_of(sf64_add_two_products(sums.low, x.low, y.low, u.low, v.low),
            sf64_add_two_products(sums.middle, x.middle, y.middle, u.middle, v.middle),
            sf64_add_two_products(sums.high, x.high, y.high, u.high, v.high));
}

// A tally is a sum of values of F. A line of fewer than 2^31 elements keeps it below 2^188.
struct sf64_tally {
    sf64_limb_sums own;     // from the factors' limbs
    sf64_limb_sums without; // from their sf64_limbs_without
    uint32_t beyond;        // what has been carried out of those, in units of 2^160
};

SF64_INLINE sf64_tally sf64_tally_of(sf64_limb_sums own, sf64_limb_sums without, uint32_t beyond) {
    sf64_tally tally;
    tally.own = own;
    tally.without = without;
    tally.beyond = beyond;
    return tally;
}

SF64_INLINE sf64_tally sf64_tally_of_nothing() {
    const sf64_pair zero = sf64_pair_of(0u, 0u);
    return sf64_tally_of(sf64_limb_sums_of(zero, zero, zero), sf64_limb_sums_of(zero, zero, zero), 0u);
}

// This adds the two values of F for a piece of a row and a piece of a column.
SF64_INLINE sf64_tally sf64_tally_pieces(sf64_tally tally, sf64_piece row, sf64_piece column) {
    const sf64_limbs x = sf64_limbs_add(row.first, column.second);
    const sf64_limbs y = sf64_limbs_add(row.second, column.first);
    const sf64_limbs u = sf64_limbs_add(row.third, column.fourth);
    const sf64_limbs v = sf64_limbs_add(row.fourth, column.third);
    return sf64_tally_of(sf64_add_like_limbs(tally.own, x, y, u, v),
            sf64_add_like_limbs(tally.without, sf64_limbs_without(x), sf64_limbs_without(y),
            sf64_limbs_without(u), sf64_limbs_without(v)), tally.beyond);
}

// This adds the values of F for one piece against zeros, toward its line's correction.
SF64_INLINE sf64_tally sf64_tally_alone(sf64_tally tally, sf64_piece piece) {
    const sf64_limbs zero = sf64_limbs_of(0u, 0u, SF64_LIMB_BIAS);
    return sf64_tally_pieces(tally, piece, sf64_piece_of(zero, zero, zero, zero));
}

// ---- Carrying
//
// Long multiplication would give five columns, which are worth 1, 2^26, 2^52, 2^78 and 2^104. A tally's sums
// may wrap, but they give each column modulo 2^64, which is enough while the column itself stays below that.

// So many elements of a line make 256 values of F. Each adds at most 3 * 2^54 to a column, and a column
// starts below 2^56. So it stays below 0.76 * 2^64, which leaves room for a carry from the one below.
#define SF64_CARRY_PERIOD 512u

// After the carries, the last column is below 2^56 and the others are below 2^26.
struct sf64_columns {
    uint32_t a;
    uint32_t b;
    uint32_t c;
    uint32_t d;
    sf64_pair e;
    uint32_t beyond;
};

// This is Karatsuba's identity: (x + u) * (y + v) - x * y - u * v = x * v + u * y.
SF64_INLINE sf64_pair sf64_cross_products(sf64_pair of_sums, sf64_pair first, sf64_pair second) {
    return sf64_pair_sub(sf64_pair_sub(of_sums, first), second);
}

SF64_INLINE sf64_pair sf64_with_carry_from(sf64_pair below, sf64_pair column) {
    return sf64_pair_add(column, sf64_pair_of(below.hi >> 26u, sf64_pair_word(below, 26u)));
}

SF64_INLINE sf64_columns sf64_carried_columns(sf64_tally tally) {
    const sf64_limb_sums own = tally.own;
    const sf64_pair outer = sf64_cross_products(tally.without.middle, own.low, own.high);
    const sf64_pair b = sf64_with_carry_from(own.low,
            sf64_cross_products(tally.without.high, own.low, own.middle));
    const sf64_pair c = sf64_with_carry_from(b, sf64_pair_add(outer, own.middle));
    const sf64_pair d = sf64_with_carry_from(c, sf64_cross_products(tally.without.low, own.middle, own.high));
    const sf64_pair e = sf64_with_carry_from(d, own.high);
    sf64_columns columns;
    columns.a = own.low.lo & SF64_LIMB_MASK;
    columns.b = b.lo & SF64_LIMB_MASK;
    columns.c = c.lo & SF64_LIMB_MASK;
    columns.d = d.lo & SF64_LIMB_MASK;
    columns.e = sf64_pair_of(e.hi & 0x00FFFFFFu, e.lo);
    columns.beyond = tally.beyond + (e.hi >> 24u);
    return columns;
}

// This gives a tally of the same value, whose columns are the carried ones.
SF64_INLINE sf64_tally sf64_tally_carried(sf64_tally tally) {
    const sf64_columns x = sf64_carried_columns(tally);
    const sf64_limb_sums own = sf64_limb_sums_of(sf64_pair_of(0u, x.a), sf64_pair_of(0u, 0u), x.e);
    const sf64_limb_sums without = sf64_limb_sums_of(sf64_pair_add(x.e, sf64_pair_of(0u, x.d)),
            sf64_pair_add(x.e, sf64_pair_of(0u, x.a + x.c)), sf64_pair_of(0u, x.a + x.b));
    return sf64_tally_of(own, without, x.beyond);
}

SF64_INLINE sf64_window sf64_tally_value(sf64_tally tally) {
    const sf64_columns x = sf64_carried_columns(tally);
    return sf64_window_of(x.a | (x.b << 26u), (x.b >> 6u) | (x.c << 20u), (x.c >> 12u) | (x.d << 14u),
            (x.d >> 18u) | (x.e.lo << 8u), sf64_pair_word(x.e, 24u), x.beyond, 0u, 0u);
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
struct sf64_summary {
    sf64_window correction;
    uint32_t truncated; // how many elements lost bits
    uint32_t size;
};

// `alone` is the tally of so many pieces against zeros. The identity adds 2^156 twice for each piece,
// and the row and the column supply one each.
SF64_INLINE sf64_summary sf64_summary_of(sf64_tally alone, uint32_t pieces, uint32_t truncated,
        uint32_t size) {
    const sf64_window biases = sf64_window_of(0u, 0u, 0u, 0u, pieces << 28u, pieces >> 4u, 0u, 0u);
    sf64_summary summary;
    summary.correction = sf64_window_minus(biases, sf64_tally_value(alone));
    summary.truncated = truncated;
    summary.size = size;
    return summary;
}

// This joins the summaries of two parts of a line.
SF64_INLINE sf64_summary sf64_summary_join(sf64_summary x, sf64_summary y) {
    sf64_summary both = x;
    both.correction = sf64_window_add(x.correction, y.correction, 0u);
    both.truncated = x.truncated + y.truncated;
    return both;
}

// A summary passes between threads in the place of a piece.
SF64_INLINE sf64_piece sf64_summary_to_piece(sf64_summary summary) {
    return sf64_piece_holding(summary.correction, summary.truncated, summary.size, 0u);
}

SF64_INLINE sf64_summary sf64_summary_from_piece(sf64_piece piece) {
    sf64_summary summary;
    summary.correction = sf64_window_held(piece);
    summary.truncated = piece.fourth.low;
    summary.size = piece.fourth.middle;
    return summary;
}

// This adds c to a total. The last bit of c is `height` places above the total's, which is from 1 to 192.
SF64_INLINE sf64_window sf64_total_plus(sf64_window total, sf64 c, uint32_t height) {
    sf64_window addend = sf64_align_value(sf64_split(sf64_abs(c)).significand, c.hi, 0u - height);
    for (uint32_t moved = 32u; moved < height; moved += 32u) {
        addend = sf64_window_up_if(true, addend, sf64_sign_fill(c.hi));
    }
    return sf64_window_add(total, addend, c.hi);
}

// This gives an entry, from the value of its tally, its lines and its old value c. It is in doubt if any term
// may be infinite or NaN. An exact zero comes out as +0, and sf64_signed_zero then finds its true sign.
SF64_INLINE sf64 sf64_tile_entry(sf64_window tally, sf64_summary row, sf64_summary column, sf64 c) {
    if (sf64_larger_size(row.size, column.size) >= SF64_EXPONENT || !sf64_isfinite(c)) {
        return sf64_doubt();
    }
    sf64_window total = sf64_window_add(sf64_window_add(tally, row.correction, 0u), column.correction, 0u);
    const uint32_t place = sf64_product_place(sf64_size_exponent(row.size) - SF64_GUARD_BITS,
            sf64_size_exponent(column.size) - SF64_GUARD_BITS);

    // Against a line of zeros, the bits that were lost do not matter.
    const bool all_zeros = (row.size == 0u) | (column.size == 0u);
    uint32_t errors = sf64_word_select(all_zeros, 0u, row.truncated + column.truncated);

    if (!sf64_iszero(c)) {
        const int32_t height = int32_t(sf64_value_place(sf64_split(c).exponent) - place);
        if (height > 192) { // The products come to less than a quarter of c's last place.
            return c;
        }
        if (height > 0) {
            total = sf64_total_plus(total, c, uint32_t(height));
        } else { // c is below 2^53, so it may be left out and counted as one more error.
            errors += 1u;
        }
    }
    // This is errors * 2^77.
    const sf64_window bound = sf64_window_of(0u, 0u, errors << 13u, errors >> 19u, 0u, 0u, 0u, 0u);
    return sf64_round_within(total, bound, place, SF64_SAW_NONZERO);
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

#define SF64_RUNNING_REACH 64u

// The window moves so that a new largest product has this depth, with its leading bit 144 or 145 places above
// the base. Products whose last bit is from 39 places below that one's to 24 above are then quick.
#define SF64_RUNNING_DEPTH 24u

// Every product is too large for a window with this base, which is -128.
#define SF64_LOWEST_BASE 0xFFFFFF80u

struct sf64_running {
    sf64_window window;
    uint32_t base; // the place of the window's last bit, as a signed number
    uint32_t errors;
    uint32_t flags; // the SF64_SAW_TERMS
};

SF64_INLINE sf64_running sf64_running_of(sf64_window window, uint32_t base, uint32_t errors, uint32_t flags) {
    sf64_running sum;
    sum.window = window;
    sum.base = base;
    sum.errors = errors;
    sum.flags = flags;
    return sum;
}

SF64_INLINE sf64_running sf64_running_of_nothing() {
    return sf64_running_of(sf64_window_filled(0u), SF64_LOWEST_BASE, 0u, 0u);
}

// The result has a meaning only if both factors are normal.
SF64_INLINE uint32_t sf64_running_depth(uint32_t base, sf64 a, sf64 b) {
    return sf64_product_depth(a, b, base - sf64_products_base(SF64_PRODUCTS_REACH - SF64_RUNNING_REACH));
}

SF64_INLINE bool sf64_both_normal(sf64 a, sf64 b) { return sf64_product_fits(a, b, 0u); }

// This gives an empty sum that is ready for a * b. That product must be zero or one of the entry's terms,
// because SF64_SAW_NONZERO may be set for it even if another thread adds it. No term is quick until the
// window has moved for one that is not zero, so a quick one need not set that flag.
SF64_INLINE sf64_running sf64_running_before(sf64 a, sf64 b) {
    const bool moves = sf64_both_normal(a, b);
    const uint32_t base =
            sf64_word_select(moves, SF64_RUNNING_DEPTH - sf64_running_depth(0u, a, b), SF64_LOWEST_BASE);
    return sf64_running_of(sf64_window_filled(0u), base, 0u, sf64_word_select(moves, SF64_SAW_NONZERO, 0u));
}

// ---- Adding

// This moves the window up by so many places, and rounds it down. After 255, only its sign is left. A window
// of zeros may also move down.
SF64_INLINE sf64_running sf64_running_raised(sf64_running sum, uint32_t places) {
    const sf64_shifted x = sf64_window_shift_right(sum.window, sf64_word_min(places, 255u));
    return sf64_running_of(x.kept, sum.base + places, sum.errors + uint32_t(x.lost != 0u), sum.flags);
}

SF64_INLINE bool sf64_running_is_zero(sf64_running sum) {
    return sf64_window_is_zero(sum.window) & (sum.errors == 0u);
}

// The result has the higher base of the two, but a sum that is exactly zero has no say.
SF64_INLINE sf64_running sf64_running_join(sf64_running x, sf64_running y) {
    const bool x_is_zero = sf64_running_is_zero(x);
    const bool y_is_zero = sf64_running_is_zero(y);
    const bool x_is_lower = x_is_zero | (!y_is_zero & (int32_t(x.base) < int32_t(y.base)));
    sf64_running lower = y;
    sf64_running higher = x;
    if (x_is_lower) {
        lower = x;
        higher = y;
    }
    const sf64_running raised = sf64_running_raised(lower, higher.base - lower.base);
    return sf64_running_of(sf64_window_add(higher.window, raised.window, 0u), higher.base,
            higher.errors + raised.errors, x.flags | y.flags);
}

// This adds a product of any depth. Its sign is bit 31 of `sign`. A sum that is exactly zero moves to the
// product even if that is lower.
SF64_INLINE sf64_running sf64_running_plus_far(sf64_running sum, sf64_quad magnitude, uint32_t sign,
        uint32_t depth) {
    sf64_running next = sum;
    uint32_t count = depth;
    const bool too_large = sf64_top_bit_set(depth);
    if (too_large | sf64_running_is_zero(sum)) {
        next = sf64_running_raised(sum, SF64_RUNNING_DEPTH - depth);
        count = SF64_RUNNING_DEPTH;
    }
    const sf64_window at_top = sf64_window_of(0u, 0u, magnitude.lo.lo, magnitude.lo.hi, magnitude.hi.lo,
            magnitude.hi.hi, 0u, 0u);
    const sf64_shifted x = sf64_window_shift_right(at_top, sf64_word_min(count, 255u));
    return sf64_running_of(sf64_window_add(next.window, sf64_window_inverted(x.kept, sign), sign), next.base,
            next.errors + uint32_t(x.lost != 0u), next.flags | SF64_SAW_NONZERO);
}

SF64_INLINE bool sf64_is_quick(sf64_running sum, sf64 a, sf64 b) {
    const bool both_normal = sf64_both_normal(a, b);
    return both_normal & (sf64_running_depth(sum.base, a, b) < SF64_RUNNING_REACH);
}

// This and the next function add a * b, negated if `negation` is SF64_SIGN. Here the product must be quick.
SF64_INLINE sf64_running sf64_running_plus_quick(sf64_running sum, sf64 a, sf64 b, uint32_t negation) {
    const uint32_t sign = a.hi ^ b.hi ^ negation;
    const uint32_t depth = sf64_running_depth(sum.base, a, b);
    const sf64_window aligned =
            sf64_align_term(sf64_pair_mul(sf64_significand(a), sf64_significand(b)), sign, depth);
    sf64_running next = sum;
    next.window = sf64_window_add(sum.window, sf64_window_up_if(depth < 32u, aligned, sf64_sign_fill(sign)),
            sign);
    return next;
}

SF64_INLINE sf64_running sf64_running_plus(sf64_running sum, sf64 a, sf64 b, uint32_t negation) {
    if (!(!sf64_is_quick(sum, a, b))) {
        return sf64_running_plus_quick(sum, a, b, negation);
    }
    const uint32_t sign = a.hi ^ b.hi ^ negation;
    uint32_t depth = sf64_running_depth(sum.base, a, b);
    sf64_quad magnitude = sf64_pair_mul(sf64_significand(a), sf64_significand(b));
    if (!sf64_both_normal(a, b)) {
        const sf64_kind kind = sf64_product_kind(sf64_classify(a), sf64_classify(b));
        if (sf64_is_special(kind)) {
            return sf64_running_of(sum.window, sum.base, sum.errors,
                    sum.flags | sf64_special_flags(kind, sign));
        }
        const sf64_fields x = sf64_split(sf64_abs(a));
        const sf64_fields y = sf64_split(sf64_abs(b));
        magnitude = sf64_pair_mul(x.significand, y.significand);
        depth = sum.base + SF64_RUNNING_REACH - sf64_product_place(x.exponent, y.exponent);
    }
    return sf64_running_plus_far(sum, magnitude, sign, depth);
}

// Four quick products need no branch between them, which lets a GPU overlap their steps.
SF64_INLINE bool sf64_are_quick(sf64_running sum, sf64_four left, sf64_four right) {
    const bool first = sf64_is_quick(sum, left.first, right.first);
    const bool second = sf64_is_quick(sum, left.second, right.second);
    const bool third = sf64_is_quick(sum, left.third, right.third);
    const bool fourth = sf64_is_quick(sum, left.fourth, right.fourth);
    return first & second & (third & fourth);
}

SF64_INLINE sf64_running sf64_running_plus_four(sf64_running sum, sf64_four left, sf64_four right,
        uint32_t negation) {
    sf64_running next = sf64_running_plus_quick(sum, left.first, right.first, negation);
    next = sf64_running_plus_quick(next, left.second, right.second, negation);
    next = sf64_running_plus_quick(next, left.third, right.third, negation);
    return sf64_running_plus_quick(next, left.fourth, right.fourth, negation);
}

// A running sum passes between threads in the place of a piece.
SF64_INLINE sf64_piece sf64_running_to_piece(sf64_running sum) {
    return sf64_piece_holding(sum.window, sum.base, sum.errors, sum.flags);
}

SF64_INLINE sf64_running sf64_running_from_piece(sf64_piece piece) {
    return sf64_running_of(sf64_window_held(piece), piece.fourth.low, piece.fourth.middle, piece.fourth.high);
}

// ---- Rounding

// This adds an entry's old value, if it has one. That comes last, so that a large one does not leave every
// product far below.
SF64_INLINE sf64 sf64_running_entry(sf64_running products, sf64 old, uint32_t update) {
    sf64_running sum = products;
    if (update != SF64_MATMUL_SET) {
        sum = sf64_running_plus(products, old, sf64_one(), 0u);
    }
    const sf64_window bound = sf64_window_of(sum.errors, 0u, 0u, 0u, 0u, 0u, 0u, 0u);
    return sf64_round_within(sum.window, bound, sum.base, sum.flags);
}

// These two round a cell. Its digits must come from the lowest up, and each that is not zero becomes word f
// of the window. So the window is the cell's total rounded down, and has more than 128 bits. Any error then
// only means that the total is a little more, which one sticky bit can say.
SF64_INLINE sf64_running sf64_running_with_digit(sf64_running sum, uint32_t index, uint32_t digit) {
    const uint32_t fill = sf64_sign_fill(digit);
    const sf64_window x = sf64_window_of(0u, 0u, 0u, 0u, 0u, digit, fill, fill);
    return sf64_running_join(sum, sf64_running_of(x, 32u * (index - 5u), 0u, 0u));
}

SF64_INLINE sf64 sf64_round_digits(sf64_running sum, uint32_t flags) {
    sf64_window x = sum.window;
    x.a |= uint32_t(sum.errors != 0u);
    return sf64_round_window(x, sum.base, flags & SF64_SAW_TERMS);
}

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

// This gives the elements i, i + spacing and so on of a line, as they are stored.
template <class memory_pointer>
SF64_INLINE sf64_four sf64_load_four(memory_pointer memory, sf64_line line, uint32_t i, uint32_t spacing) {
    const uint32_t first = sf64_index_along(line, i);
    const uint32_t second = sf64_index_along(line, i + spacing);
    const uint32_t third = sf64_index_along(line, i + 2u * spacing);
    const uint32_t fourth = sf64_index_along(line, i + 3u * spacing);
    if (line.is_column != 0u) {
        return sf64_four_of(sf64_matmul_b(memory, first), sf64_matmul_b(memory, second),
                            sf64_matmul_b(memory, third), sf64_matmul_b(memory, fourth));
    }
    return sf64_four_of(sf64_matmul_a(memory, first), sf64_matmul_a(memory, second),
                        sf64_matmul_a(memory, third), sf64_matmul_a(memory, fourth));
}

// These give the two factors of an entry's product number i. The second is negated if the job subtracts.
template <class memory_pointer>
SF64_INLINE sf64 sf64_left_factor(memory_pointer memory, sf64_matmul_job job, sf64_spot spot, uint32_t i) {
    return sf64_matmul_a(memory, sf64_index_along(sf64_line_for(job, spot, false), i));
}

template <class memory_pointer>
SF64_INLINE sf64 sf64_right_factor(memory_pointer memory, sf64_matmul_job job, sf64_spot spot, uint32_t i) {
    const sf64_line column = sf64_line_for(job, spot, true);
    return sf64_with_negation(sf64_matmul_b(memory, sf64_index_along(column, i)), column.negation);
}

// This gives the term that an entry's old value makes. If there is none, it gives -0, which changes no sum of
// other terms.
template <class memory_pointer>
SF64_INLINE sf64 sf64_old_value(memory_pointer memory, sf64_matmul_job job, sf64_spot spot) {
    if (job.update == SF64_MATMUL_SET) {
        return sf64_from_words(SF64_SIGN, 0u);
    }
    return sf64_matmul_c(memory, sf64_index_in(job.c, spot));
}

// This finds item `number` in a batch of grids, where the items are counted row by row.
SF64_INLINE sf64_spot sf64_spot_in_grids(uint32_t number, uint32_t rows, uint32_t columns) {
    const uint32_t row_of_all = number / columns;
    const uint32_t batch = row_of_all / rows;
    return sf64_spot_of(batch, row_of_all - batch * rows, number - row_of_all * columns);
}

// This loads only the terms that exist. The other fields are copied from `last`, which must be zeros or an
// opening for the same job. That costs less than clearing them.
template <class memory_pointer>
SF64_INLINE sf64_opening sf64_open_entry(memory_pointer memory, sf64_matmul_job job, sf64_spot spot, sf64_opening last) {
    const sf64_line row = sf64_line_for(job, spot, false);
    const sf64_line column = sf64_line_for(job, spot, true);
    sf64_opening opening = last;
    if (job.k > 0u) {
        opening.left.first = sf64_matmul_a(memory, row.start);
        opening.right.first = sf64_matmul_b(memory, column.start);
    }
    if (job.k > 1u) {
        opening.left.second = sf64_matmul_a(memory, row.start + row.stride);
        opening.right.second = sf64_matmul_b(memory, column.start + column.stride);
    }
    if (job.k > 2u) {
        opening.left.third = sf64_matmul_a(memory, row.start + 2u * row.stride);
        opening.right.third = sf64_matmul_b(memory, column.start + 2u * column.stride);
    }
    if (job.k > 3u) {
        opening.left.fourth = sf64_matmul_a(memory, row.start + 3u * row.stride);
        opening.right.fourth = sf64_matmul_b(memory, column.start + 3u * column.stride);
    }
    opening.old = sf64_old_value(memory, job, spot);
    return opening;
}

// This sums a thread's share of an entry, which is the products member, member + members and so on. The
// opening has the first four, and each further four are loaded while the last are being added. `rest` is how
// many elements of the lines lie ahead. It counts down, so that the loop ends for any k.
template <class memory_pointer>
SF64_INLINE sf64_running sf64_run_along(memory_pointer memory, sf64_matmul_job job, sf64_spot spot, sf64_opening opening, uint32_t member, uint32_t members) {
    const sf64_line row = sf64_line_for(job, spot, false);
    const sf64_line column = sf64_line_for(job, spot, true);
    const uint32_t step = 4u * members;
    sf64_four left = opening.left;
    sf64_four right = opening.right;
    sf64_running sum = sf64_running_before(left.first, right.first);
    for (uint32_t rest = job.k - sf64_word_min(member, job.k); rest != 0u; rest -= step) {
        sf64_four next_left = sf64_four_zeros();
        sf64_four next_right = sf64_four_zeros();
        if (rest > step) {
            next_left = sf64_load_four(memory, row, job.k - rest + step, members);
            next_right = sf64_load_four(memory, column, job.k - rest + step, members);
        }
        if (rest > 3u * members && sf64_are_quick(sum, left, right)) {
            sum = sf64_running_plus_four(sum, left, right, column.negation);
        } else {
            for (uint32_t turn = 0u; turn < 4u; turn++) {
                sum = sf64_running_plus(sum, left.first, right.first, column.negation);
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
template <class memory_pointer>
SF64_INLINE sf64_running sf64_run_share(memory_pointer memory, sf64_matmul_job job, sf64_spot spot, uint32_t member, uint32_t members) {
    sf64_opening opening = sf64_opening_of_zeros();
    if (job.k != 0u) {
        opening.left = sf64_load_four(memory, sf64_line_for(job, spot, false), member, members);
        opening.right = sf64_load_four(memory, sf64_line_for(job, spot, true), member, members);
    }
    return sf64_run_along(memory, job, spot, opening, member, members);
}

// This is the plain way, for a CPU or for a threadgroup of another size. The thread works out the entries
// first, first + spacing and so on, with an accumulator.
template <class memory_pointer>
SF64_INLINE void sf64_accumulate_entries(memory_pointer memory, sf64_matmul_job job, uint32_t first, uint32_t spacing) {
    for (uint32_t number = first; number < sf64_job_entries(job); number += spacing) {
        const sf64_spot spot = sf64_spot_in_grids(number, job.m, job.n);
        sf64_acc s;
        sf64_acc_clear(&s);
        if (job.update != SF64_MATMUL_SET) {
            sf64_acc_add(&s, sf64_old_value(memory, job, spot));
        }
        for (uint32_t i = 0u; i < job.k; i++) {
            sf64_acc_add_product(&s, sf64_left_factor(memory, job, spot, i),
                                 sf64_right_factor(memory, job, spot, i));
        }
        sf64_matmul_store(memory, sf64_index_in(job.c, spot), sf64_acc_round(&s));
    }
}

// This is a threadgroup's share of that. Only the first `busy` groups have work. Leaving out the others, and
// stepping by no more than the number of entries, keeps every entry's number below 2^32.
template <class memory_pointer>
SF64_INLINE void sf64_accumulate_share(memory_pointer memory, sf64_matmul_job job, uint32_t group, uint32_t groups, uint32_t index, uint32_t threads) {
    const uint32_t busy = sf64_word_min(groups, sf64_job_entries(job) / threads + 1u);
    if (group < busy) {
        const uint32_t spacing = sf64_word_min(threads * busy, sf64_job_entries(job));
        sf64_accumulate_entries(memory, job, threads * group + index, spacing);
    }
}

// This lists the numbers of some entries in the shared words, upward if `first` is 0, and downward if it is
// 255. It returns how many there are. The counter is 0 before and after.
template <class memory_pointer>
SF64_INLINE uint32_t sf64_list_entries(memory_pointer memory, bool has_entry, uint32_t number, uint32_t first, uint32_t index) {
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
template <class memory_pointer>
SF64_INLINE void sf64_settle_in_cell(memory_pointer memory, sf64_matmul_job job, bool has_work, uint32_t number, uint32_t index) {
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
template <class memory_pointer>
SF64_INLINE sf64_running sf64_team_sum(memory_pointer memory, sf64_running own, uint32_t index) {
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
template <class memory_pointer>
SF64_INLINE bool sf64_store_running(memory_pointer memory, sf64_matmul_job job, sf64_spot spot, sf64_running sum, sf64 old) {
    const sf64 entry = sf64_running_entry(sum, old, job.update);
    if (sf64_is_doubt(entry) || SF64_DOUBT_EVERY_ENTRY != 0) {
        return false;
    }
    sf64_matmul_store(memory, sf64_index_in(job.c, spot), entry);
    return true;
}

// Each thread or team that has work takes a running sum along entry `number`. Any entries that this leaves in
// doubt are then listed downward, and settled.
template <class memory_pointer>
SF64_INLINE void sf64_work_out(memory_pointer memory, sf64_matmul_job job, bool in_teams, bool has_work, uint32_t number, uint32_t index) {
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
template <class memory_pointer>
SF64_INLINE void sf64_share_doubts(memory_pointer memory, sf64_matmul_job job, sf64_doubts doubts, uint32_t index) {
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
SF64_INLINE sf64 sf64_entry_of_one_product(sf64_matmul_job job, sf64_opening opening) {
    if (job.update == SF64_MATMUL_SET) {
        return sf64_mul(opening.left.first, opening.right.first);
    }
    return sf64_fma(opening.left.first, sf64_with_negation(opening.right.first, sf64_job_negation(job)),
                    opening.old);
}

// Each thread works out every 256th entry of a run, without waiting for any other, and loads the next one's
// opening meanwhile. If the job suits teams, the entries are all left in doubt instead, and sf64_share_doubts
// gives them to teams.
template <class memory_pointer>
SF64_INLINE sf64_doubts sf64_multiply_run(memory_pointer memory, sf64_matmul_job job, uint32_t run, uint32_t length, uint32_t index) {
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

// A sum that is exactly zero is -0 only if all its terms have that sign. The search seldom takes two steps.
template <class memory_pointer>
SF64_INLINE sf64 sf64_signed_zero(memory_pointer memory, sf64_matmul_job job, sf64_spot spot, sf64 old) {
    bool all_negative = sf64_signbit(old);
    for (uint32_t i = 0u; all_negative && i < job.k; i++) {
        all_negative =
            !sf64_same_sign(sf64_left_factor(memory, job, spot, i), sf64_right_factor(memory, job, spot, i));
    }
    return sf64_select(all_negative, sf64_from_words(SF64_SIGN, 0u), sf64_zero());
}

// This stores entry `number` of a tile and returns true, unless it is in doubt. The lines' summaries must be
// in their first slots.
template <class memory_pointer>
SF64_INLINE bool sf64_store_if_sure(memory_pointer memory, sf64_matmul_job job, sf64_spot corner, uint32_t number, sf64_window tally) {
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
template <class memory_pointer>
SF64_INLINE uint32_t sf64_measure_line(memory_pointer memory, sf64_line line, uint32_t index) {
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
template <class memory_pointer>
SF64_INLINE void sf64_share_summary(memory_pointer memory, sf64_summary own, uint32_t index) {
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
template <class memory_pointer>
SF64_INLINE sf64_doubts sf64_multiply_tile(memory_pointer memory, sf64_matmul_job job, uint32_t tile, uint32_t index) {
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
        for (uint32_t turn = 0u; turn < 4u; turn++) {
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
template <class memory_pointer>
SF64_INLINE void sf64_share_job(memory_pointer memory, sf64_matmul_job job, uint32_t group, uint32_t groups, uint32_t index) {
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
