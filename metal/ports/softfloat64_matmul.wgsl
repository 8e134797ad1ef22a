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

// ==== Types ================================================================================================

// A view says where a batch of matrices lies in an array of sf64. An entry's index is
// offset + batch * batch_stride + row * row_stride + column * column_stride, modulo 2^32.
struct sf64_view {
    offset: u32,
    row_stride: u32,
    column_stride: u32,
    batch_stride: u32,
}

// A job is a batch of products. In each, A is m by k, B is k by n, and C is m by n. The sizes may be 0. The
// Cs must have fewer than 2^31 entries in all. A job is 17 words in every language.
struct sf64_matmul_job {
    c: sf64_view,
    a: sf64_view,
    b: sf64_view,
    m: u32,
    n: u32,
    k: u32,
    batches: u32,
    update: u32, // one of the next three
}

const SF64_MATMUL_SET: u32 = 0u; // C = A B
const SF64_MATMUL_ADD: u32 = 1u; // C = C + A B
const SF64_MATMUL_SUBTRACT: u32 = 2u; // C = C - A B

const SF64_MATMUL_THREADS: u32 = 256u; // in a threadgroup

// ==== Reference ============================================================================================
//
// Each entry of C becomes the exact sum of its terms, rounded once to nearest-even. The terms are its k
// products, negated for SF64_MATMUL_SUBTRACT, and its old value unless the update is SF64_MATMUL_SET. Zeros,
// infinities and NaNs are treated as sf64_acc treats them. No entry of C may share its place with another,
// or with an entry of A or B.

//     fn sf64_view_of(offset: u32, row_stride: u32, column_stride: u32, batch_stride: u32) -> sf64_view

// This gives the job C = A B on dense row-major matrices, with one batch. Its strides suit more batches, if
// each matrix directly follows the last.
//     fn sf64_matmul_job_of(m: u32, n: u32, k: u32) -> sf64_matmul_job

// Any number of threadgroups can share a job. This gives the most that would all have work, but at least 1,
// and at most the 65,535 that every API can dispatch.
//     fn sf64_matmul_groups(job: sf64_matmul_job) -> u32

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

const SF64_TILE_SIDE: u32 = 32u;
const SF64_TEAMS: u32 = 4u;
const SF64_TEAM_THREADS: u32 = 64u;
const SF64_MOST_GROUPS: u32 = 65535u;

fn sf64_view_of(offset: u32, row_stride: u32, column_stride: u32, batch_stride: u32) -> sf64_view {
    return sf64_view(offset, row_stride, column_stride, batch_stride);
}

fn sf64_matmul_job_of(m: u32, n: u32, k: u32) -> sf64_matmul_job {
    return sf64_matmul_job(sf64_view(0u, n, 1u, m * n), sf64_view(0u, k, 1u, m * k),
            sf64_view(0u, n, 1u, k * n), m, n, k, 1u, 0u);
}

// ---- Choosing a way

fn sf64_word_min(x: u32, y: u32) -> u32 { return select(y, x, x < y); }

fn sf64_job_entries(job: sf64_matmul_job) -> u32 { return job.batches * job.m * job.n; }

fn sf64_tiles_along(side: u32) -> u32 { return (side + 31u) >> 5u; }

// A few long tiles would leave most of a GPU idle, so teams do better if they have threadgroups to spread
// over. No k from 2^31 up is tiled, because a tile counts the truncated elements of two lines in one word.
fn sf64_suits_tiles(job: sf64_matmul_job, groups: u32) -> bool {
    let tiles: u32 = job.batches * ((job.m + 31u) >> 5u) * ((job.n + 31u) >> 5u);
    let m: u32 = select(0x100u, job.m, job.m < 0x100u);
    let n: u32 = select(0x100u, job.n, job.n < 0x100u);
    let k: u32 = select(0x400u, job.k, job.k < 0x400u);
    let t1: bool = ((m + 31u) >> 5u) * 0x122u * ((n + 31u) >> 5u) * (((k + 15u) & 0xFFFFFFF0u) + 17u) < m *
            n * (k + 3u);
    let t2: bool = t1 & !((tiles <= 8u) & (job.k >= 0x100u) & (groups > tiles * 8u)) & !(i32(job.k) < 0i);
    return t2;
}

// Teams pay if the sums are long, and too few to give every thread of a GPU its own.
fn sf64_suits_teams(job: sf64_matmul_job) -> bool {
    return (job.k >= 0x80u) & (((job.batches * job.m * job.n) >> 5u) <= job.k);
}

// The same choice for `count` entries that a threadgroup has in doubt.
fn sf64_doubts_suit_teams(count: u32, k: u32) -> bool {
    let x: u32 = k >> 3u;
    return count <= select(64u, x, x < 64u);
}

// A threadgroup works on one entry for each of its 4 teams, or else for each of its 256 threads. This gives
// the base-2 logarithm of their number.
fn sf64_width_bits(in_teams: bool) -> u32 { return select(8u, 2u, in_teams); }

fn sf64_run_length(job: sf64_matmul_job, groups: u32) -> u32 {
    let t1: u32 = job.batches * job.m * job.n;
    let t2: u32 = select(u32(max(min(sf64_top_bit(t1) - min(sf64_top_bit(groups) + 2i, 11i), 13i), 8i)), 2u,
            (job.k >= 0x80u) & ((t1 >> 5u) <= job.k));
    return 1u << t2;
}

fn sf64_job_portions(job: sf64_matmul_job, groups: u32) -> u32 {
    let t1: u32 = job.batches * job.m * job.n;
    let t2: u32 = select(u32(max(min(sf64_top_bit(t1) - min(sf64_top_bit(groups) + 2i, 11i), 13i), 8i)), 2u,
            (job.k >= 0x80u) & ((t1 >> 5u) <= job.k));
    let tiles: u32 = job.batches * ((job.m + 31u) >> 5u) * ((job.n + 31u) >> 5u);
    let m: u32 = select(0x100u, job.m, job.m < 0x100u);
    let n: u32 = select(0x100u, job.n, job.n < 0x100u);
    let k: u32 = select(0x400u, job.k, job.k < 0x400u);
    let t3: bool = ((m + 31u) >> 5u) * 0x122u * ((n + 31u) >> 5u) * (((k + 15u) & 0xFFFFFFF0u) + 17u) < m *
            n * (k + 3u);
    let t4: bool = t3 & !((tiles <= 8u) & (job.k >= 0x100u) & (groups > tiles * 8u)) & !(i32(job.k) < 0i);
    return select((t1 + (1u << t2) - 1u) >> t2, tiles, t4);
}

fn sf64_matmul_groups(job: sf64_matmul_job) -> u32 {
    let t1: u32 = job.batches * job.m * job.n;
    let t2: u32 = select(u32(max(min(sf64_top_bit(t1) - 11i, 13i), 8i)), 2u,
            (job.k >= 0x80u) & ((t1 >> 5u) <= job.k));
    let tiles: u32 = job.batches * ((job.m + 31u) >> 5u) * ((job.n + 31u) >> 5u);
    let m: u32 = select(0x100u, job.m, job.m < 0x100u);
    let n: u32 = select(0x100u, job.n, job.n < 0x100u);
    let k: u32 = select(0x400u, job.k, job.k < 0x400u);
    let t3: bool = ((m + 31u) >> 5u) * 0x122u * ((n + 31u) >> 5u) * (((k + 15u) & 0xFFFFFFF0u) + 17u) < m *
            n * (k + 3u);
    let t4: bool = t3 & !((tiles <= 8u) & (job.k >= 0x100u) & (SF64_MOST_GROUPS > tiles * 8u)) &
            !(i32(job.k) < 0i);
    let portions: u32 = select((t1 + (1u << t2) - 1u) >> t2, tiles, t4);
    return select(select(SF64_MOST_GROUPS, portions, portions < SF64_MOST_GROUPS), 1u, portions == 0u);
}

// ---- Entries

// A spot names one entry of C.
struct sf64_spot {
    batch: u32,
    row: u32,
    column: u32,
}

fn sf64_spot_of(batch: u32, row: u32, column: u32) -> sf64_spot { return sf64_spot(batch, row, column); }

fn sf64_index_in(view: sf64_view, spot: sf64_spot) -> u32 {
    return view.offset + spot.batch * view.batch_stride + spot.row * view.row_stride + spot.column *
            view.column_stride;
}

// A job's entries are numbered row by row, and then batch by batch.
fn sf64_entry_number(job: sf64_matmul_job, spot: sf64_spot) -> u32 {
    return (spot.batch * job.m + spot.row) * job.n + spot.column;
}

// This gives the spot whose number is the sum of two others', without a division.
fn sf64_spot_plus(job: sf64_matmul_job, spot: sf64_spot, step: sf64_spot) -> sf64_spot {
    let column: u32 = spot.column + step.column;
    let row: u32 = spot.row + step.row + u32(column >= job.n);
    let y: u32 = row - job.m;
    let y_2: u32 = column - job.n;
    return sf64_spot(spot.batch + step.batch + u32(row >= job.m), select(y, row, row < y),
            select(y_2, column, column < y_2));
}

fn sf64_is_inside(job: sf64_matmul_job, spot: sf64_spot) -> bool {
    return (spot.row < job.m) & (spot.column < job.n);
}

// A tile's entries are numbered from 0 to 1023, row by row within each quarter of 16 by 16. So a thread's
// four entries are those whose numbers equal its index modulo 256.
fn sf64_spot_in_tile(corner: sf64_spot, number: u32) -> sf64_spot {
    let t1: u32 = number >> 4u;
    return sf64_spot(corner.batch, corner.row + (t1 & 15u) + ((number >> 5u) & 16u),
            corner.column + (number & 15u) + (t1 & 16u));
}

// These are up to 32 entries that one thread has in doubt. Bit i of `bits` stands for the entry whose number
// is first + (i % 2) * odd_step + (i / 2) * pair_step. That pattern fits the quarters of a tile, and a run.
struct sf64_doubts {
    bits: u32,
    first: u32,
    odd_step: u32,
    pair_step: u32,
}

fn sf64_doubts_of(bits: u32, first: u32, odd_step: u32, pair_step: u32) -> sf64_doubts {
    return sf64_doubts(bits, first, odd_step, pair_step);
}

// This gives the number of the entry for the lowest bit that is set.
fn sf64_first_doubt(doubts: sf64_doubts) -> u32 {
    let i: i32 = sf64_top_bit(doubts.bits & (0u - doubts.bits));
    return doubts.first + (u32(i) & 1u) * doubts.odd_step + (u32(i) >> 1u) * doubts.pair_step;
}

// ---- Lines

struct sf64_line {
    start: u32,
    stride: u32,
    count: u32,
    negation: u32, // SF64_SIGN if each element is to be negated, and otherwise 0
    is_column: u32,
}

// A job subtracts its products by negating B.
fn sf64_job_negation(job: sf64_matmul_job) -> u32 {
    return select(0u, SF64_SIGN, job.update == SF64_MATMUL_SUBTRACT);
}

// This gives the column of B, or else the row of A, that an entry needs. An entry beyond the edge of C gets
// the last one.
fn sf64_line_for(job: sf64_matmul_job, spot: sf64_spot, is_column: bool) -> sf64_line {
    let y: u32 = job.m - 1u;
    let y_2: u32 = job.n - 1u;
    let result_start: u32 = select(job.a.offset + spot.batch * job.a.batch_stride +
            select(y, spot.row, spot.row < y) * job.a.row_stride,
            job.b.offset + spot.batch * job.b.batch_stride + select(y_2, spot.column, spot.column < y_2) *
            job.b.column_stride, is_column);
    return sf64_line(result_start, select(job.a.column_stride, job.b.row_stride, is_column), job.k,
            select(0u, select(0u, SF64_SIGN, job.update == SF64_MATMUL_SUBTRACT), is_column), u32(is_column));
}

// Beyond the end of the line, this gives the index of its last element.
fn sf64_index_along(source: sf64_line, i: u32) -> u32 {
    let y: u32 = source.count - 1u;
    return source.start + select(y, i, i < y) * source.stride;
}

// A tile's lines are numbered from 0 to 63, with its rows first.
fn sf64_line_of_tile(job: sf64_matmul_job, corner: sf64_spot, number: u32) -> sf64_line {
    let step: u32 = number & 31u;
    let spot_row: u32 = corner.row + step;
    let spot_column: u32 = corner.column + step;
    let is_column: bool = number >= SF64_TILE_SIDE;
    let y: u32 = job.m - 1u;
    let y_2: u32 = job.n - 1u;
    let result_start: u32 = select(job.a.offset + corner.batch * job.a.batch_stride +
            select(y, spot_row, spot_row < y) * job.a.row_stride,
            job.b.offset + corner.batch * job.b.batch_stride + select(y_2, spot_column, spot_column < y_2) *
            job.b.column_stride, is_column);
    return sf64_line(result_start, select(job.a.column_stride, job.b.row_stride, is_column), job.k,
            select(0u, select(0u, SF64_SIGN, job.update == SF64_MATMUL_SUBTRACT), is_column), u32(is_column));
}

// Threadgroup memory has a slot for each of four parts of each line. The gap of two slots between the parts
// puts the writes of neighbouring threads in different banks.
const SF64_PIECE_SLOTS: u32 = 262u;

fn sf64_slot_of(number: u32, part: u32) -> u32 { return number + part * 66u; }

// Elements are loaded four at a time, so that their loads overlap.
struct sf64_four {
    first: sf64,
    second: sf64,
    third: sf64,
    fourth: sf64,
}

fn sf64_four_of(first: sf64, second: sf64, third: sf64, fourth: sf64) -> sf64_four {
    return sf64_four(first, second, third, fourth);
}

fn sf64_without_first(four: sf64_four) -> sf64_four {
    return sf64_four(four.second, four.third, four.fourth, four.fourth);
}

fn sf64_four_zeros() -> sf64_four {
    return sf64_four(sf64(0u, 0u), sf64(0u, 0u), sf64(0u, 0u), sf64(0u, 0u));
}

// An opening is what a thread loads first for an entry: the factors of up to four products, and the old
// value.
struct sf64_opening {
    left: sf64_four,
    right: sf64_four,
    old: sf64,
}

fn sf64_opening_of_zeros() -> sf64_opening {
    return sf64_opening(sf64_four(sf64(0u, 0u), sf64(0u, 0u), sf64(0u, 0u), sf64(0u, 0u)),
            sf64_four(sf64(0u, 0u), sf64(0u, 0u), sf64(0u, 0u), sf64(0u, 0u)), sf64(0u, 0u));
}

fn sf64_with_negation(x: sf64, negation: u32) -> sf64 { return sf64(x.lo, x.hi ^ negation); }

fn sf64_same_sign(x: sf64, y: sf64) -> bool { return ((x.hi ^ y.hi) & SF64_SIGN) == 0u; }

// ==== Windows ==============================================================================================

fn sf64_window_minus(x_a: u32, x_b: u32, x_c: u32, x_d: u32, x_e: u32, x_f: u32, x_g: u32, x_h: u32, y_a: u32,
        y_b: u32, y_c: u32, y_d: u32, y_e: u32, y_f: u32, y_g: u32, y_h: u32) -> sf64_window {
    let x_a_2: u32 = ~y_a;
    let x_b_2: u32 = ~y_b;
    let x_c_2: u32 = ~y_c;
    let x_d_2: u32 = ~y_d;
    let x_e_2: u32 = ~y_e;
    let x_f_2: u32 = ~y_f;
    let x_g_2: u32 = ~y_g;
    let sum_a: u32 = x_a + x_a_2 + 1u;
    let sum_b: u32 = x_b + x_b_2 + (((x_a & x_a_2) | ((x_a | x_a_2) & ~sum_a)) >> 31u);
    let sum_c: u32 = x_c + x_c_2 + (((x_b & x_b_2) | ((x_b | x_b_2) & ~sum_b)) >> 31u);
    let sum_d: u32 = x_d + x_d_2 + (((x_c & x_c_2) | ((x_c | x_c_2) & ~sum_c)) >> 31u);
    let sum_e: u32 = x_e + x_e_2 + (((x_d & x_d_2) | ((x_d | x_d_2) & ~sum_d)) >> 31u);
    let sum_f: u32 = x_f + x_f_2 + (((x_e & x_e_2) | ((x_e | x_e_2) & ~sum_e)) >> 31u);
    let sum_g: u32 = x_g + x_g_2 + (((x_f & x_f_2) | ((x_f | x_f_2) & ~sum_f)) >> 31u);
    return sf64_window(sum_a, sum_b, sum_c, sum_d, sum_e, sum_f, sum_g,
            x_h + ~y_h + (((x_g & x_g_2) | ((x_g | x_g_2) & ~sum_g)) >> 31u));
}

// ---- Shifting

struct sf64_shifted {
    kept: sf64_window,
    lost: u32, // zero only if all the bits that fell off were
}

// This gives x / 2^count, rounded down, for count < 256. It moves four words, two words, one word and then
// the remaining bits.
fn sf64_window_shift_right(x_a: u32, x_b: u32, x_c: u32, x_d: u32, x_e: u32, x_f: u32, x_g: u32, x_h: u32,
        count: u32) -> sf64_shifted {
    let fill: i32 = i32(x_h) >> 31u;
    let by_four: bool = (count & 0x80u) != 0u;
    let by_two: bool = (count & 64u) != 0u;
    let by_one: bool = (count & 32u) != 0u;
    let y_a: u32 = select(x_a, x_e, by_four);
    let y_b: u32 = select(x_b, x_f, by_four);
    let y_c: u32 = select(x_c, x_g, by_four);
    let y_d: u32 = select(x_d, x_h, by_four);
    let y_e: u32 = select(x_e, u32(fill), by_four);
    let y_f: u32 = select(x_f, u32(fill), by_four);
    let y_g: u32 = select(x_g, u32(fill), by_four);
    let y_h: u32 = select(x_h, u32(fill), by_four);
    let z_a: u32 = select(y_a, y_c, by_two);
    let z_b: u32 = select(y_b, y_d, by_two);
    let z_c: u32 = select(y_c, y_e, by_two);
    let z_d: u32 = select(y_d, y_f, by_two);
    let z_e: u32 = select(y_e, y_g, by_two);
    let z_f: u32 = select(y_f, y_h, by_two);
    let z_g: u32 = select(y_g, u32(fill), by_two);
    let z_h: u32 = select(y_h, u32(fill), by_two);
    let w_a: u32 = select(z_a, z_b, by_one);
    let w_b: u32 = select(z_b, z_c, by_one);
    let w_c: u32 = select(z_c, z_d, by_one);
    let w_d: u32 = select(z_d, z_e, by_one);
    let w_e: u32 = select(z_e, z_f, by_one);
    let w_f: u32 = select(z_f, z_g, by_one);
    let w_g: u32 = select(z_g, z_h, by_one);
    let w_h: u32 = select(z_h, u32(fill), by_one);
    let t1: u32 = ~count & 31u;
    let t2: u32 = count & 31u;
    let result_lost: u32 = select(0u, x_a | x_b | x_c | x_d, by_four) | select(0u, y_a | y_b, by_two) |
            select(0u, z_a, by_one) | ((w_a * 2u) << t1);
    return sf64_shifted(sf64_window(((w_b * 2u) << t1) + (w_a >> t2), ((w_c * 2u) << t1) + (w_b >> t2),
            ((w_d * 2u) << t1) + (w_c >> t2), ((w_e * 2u) << t1) + (w_d >> t2),
            ((w_f * 2u) << t1) + (w_e >> t2), ((w_g * 2u) << t1) + (w_f >> t2),
            ((w_h * 2u) << t1) + (w_g >> t2), ((u32(fill) * 2u) << t1) + (w_h >> t2)), result_lost);
}

// ---- Rounding

// This rounds a window whose last bit is at `place`. The places and the flags are those of sf64_sum.h.
fn sf64_round_window(x_a: u32, x_b: u32, x_c: u32, x_d: u32, x_e: u32, x_f: u32, x_g: u32, x_h: u32,
        place: u32, flags: u32) -> sf64 {
    let leads: bool = x_a != 0u;
    let leads_2: bool = x_b != u32(i32(x_a) >> 31u);
    let leads_3: bool = x_c != u32(i32(x_b) >> 31u);
    let leads_4: bool = x_d != u32(i32(x_c) >> 31u);
    let leads_5: bool = x_e != u32(i32(x_d) >> 31u);
    let scan_latest_lo_lo: u32 = x_b | x_a;
    let leads_6: bool = x_f != u32(i32(x_e) >> 31u);
    let scan_latest_lo_lo_2: u32 = x_c | scan_latest_lo_lo;
    let scan_leading_place: u32 = select(select(select(select(select(select(0u, place, leads), place + 32u,
            leads_2), place + 64u, leads_3), place + 96u, leads_4), place + 0x80u, leads_5), place + 0xA0u,
            leads_6);
    let leads_7: bool = x_g != u32(i32(x_f) >> 31u);
    let scan_latest_lo_lo_3: u32 = x_d | scan_latest_lo_lo_2;
    let leads_8: bool = x_h != u32(i32(x_g) >> 31u);
    let scan_latest_lo_lo_4: u32 = x_e | scan_latest_lo_lo_3;
    let t1: sf64 = sf64_scan_round(scan_latest_lo_lo_4, x_f, x_g, x_h,
            select(select(select(select(select(0u, x_a, leads_4), scan_latest_lo_lo, leads_5),
            scan_latest_lo_lo_2, leads_6), scan_latest_lo_lo_3, leads_7), scan_latest_lo_lo_4, leads_8),
            select(select(select(select(select(select(0u, x_a, leads_3), x_b, leads_4), x_c, leads_5), x_d,
            leads_6), x_e, leads_7), x_f, leads_8),
            select(select(select(select(select(select(select(0u, x_a, leads_2), x_b, leads_3), x_c, leads_4),
            x_d, leads_5), x_e, leads_6), x_f, leads_7), x_g, leads_8),
            select(select(select(select(select(select(select(select(0u, x_a, leads), x_b, leads_2), x_c,
            leads_3), x_d, leads_4), x_e, leads_5), x_f, leads_6), x_g, leads_7), x_h, leads_8),
            select(select(scan_leading_place, place + 0xC0u, leads_7), place + 0xE0u, leads_8), 0u, flags,
            SF64_ROUND_NEAREST);
    return t1;
}

fn sf64_is_doubt(x: sf64) -> bool { return (x.hi == SF64_NAN) & (x.lo == 1u); }

// This rounds a number that is within `bound` of x. Rounding is monotonic, so if both ends of that range give
// the same bits, the number does too. With no bound, even a tie or a zero is in no doubt.
fn sf64_round_within(x_a: u32, x_b: u32, x_c: u32, x_d: u32, x_e: u32, x_f: u32, x_g: u32, x_h: u32,
        bound_a: u32, bound_b: u32, bound_c: u32, bound_d: u32, bound_e: u32, bound_f: u32, bound_g: u32,
        bound_h: u32, place: u32, flags: u32) -> sf64 {
    let fill: i32 = i32(x_h) >> 31u;
    let in_f: bool = x_f != u32(fill);
    let words_hi_hi: u32 = select(x_e, x_f, in_f);
    let words_hi_lo: u32 = select(x_d, x_e, in_f);
    let words_lo_hi: u32 = select(x_c, x_d, in_f);
    let top: i32 = sf64_top_bit(words_hi_hi ^ u32(fill));
    let shift: u32 = u32(31i - top) & 31u;
    let t1: u32 = shift ^ 31u;
    let high_hi: u32 = (words_hi_hi << shift) | ((words_hi_lo >> 1u) >> t1);
    let high_lo: u32 = (words_hi_lo << shift) | ((words_lo_hi >> 1u) >> t1);
    let whole_lo: u32 = (high_hi << 21u) | (high_lo >> 11u);
    let fraction_hi: u32 = high_lo << 21u;
    let lo: u32 = whole_lo + u32(i32(fraction_hi) < 0i);
    let rounded_hi: u32 = ((u32(fill) << 21u) | (high_hi >> 11u)) + u32(lo < whole_lo);
    let rounded_lo: u32 = select(lo, lo & 0xFFFFFFFEu,
            (fraction_hi == 0x80000000u) &
            (((words_lo_hi << shift) | select(0u, x_c, in_f) | x_b | x_a) == 0u));
    let condition: bool = fill < 0i;
    let t2: i32 = i32(place + select(0x80u, 0xA0u, in_f)) + top - 1128i;
    let is_usual: bool = (top >= 0i) & (((x_g ^ u32(fill)) | (x_h ^ u32(fill))) == 0u) & !(u32(t2) >= 0x7FDu);
    let usual_hi: u32 = select(SF64_NAN,
            select(rounded_hi, 0u - rounded_hi - u32(0u < rounded_lo), condition) +
            ((u32(fill) & SF64_SIGN) + (u32(t2) << 20u)), is_usual);
    let usual_lo: u32 = select(1u, select(rounded_lo, 0u - rounded_lo, condition), is_usual);
    let t3: u32 = bound_a | bound_b | bound_c | bound_d | bound_e | bound_f | bound_g | bound_h;
    var result_lo: u32 = usual_lo;
    var result_hi: u32 = usual_hi;
    if (!(!(((usual_hi == SF64_NAN) & (usual_lo == 1u)) | (t3 != 0u) | ((flags & SF64_SAW_NAN) != 0u)))) {
        let sum_a: u32 = x_a + bound_a;
        let sum_b: u32 = x_b + bound_b + (((x_a & bound_a) | ((x_a | bound_a) & ~sum_a)) >> 31u);
        let sum_c: u32 = x_c + bound_c + (((x_b & bound_b) | ((x_b | bound_b) & ~sum_b)) >> 31u);
        let sum_d: u32 = x_d + bound_d + (((x_c & bound_c) | ((x_c | bound_c) & ~sum_c)) >> 31u);
        let sum_e: u32 = x_e + bound_e + (((x_d & bound_d) | ((x_d | bound_d) & ~sum_d)) >> 31u);
        let sum_f: u32 = x_f + bound_f + (((x_e & bound_e) | ((x_e | bound_e) & ~sum_e)) >> 31u);
        let sum_g: u32 = x_g + bound_g + (((x_f & bound_f) | ((x_f | bound_f) & ~sum_f)) >> 31u);
        let most: sf64 = sf64_round_window(sum_a, sum_b, sum_c, sum_d, sum_e, sum_f, sum_g,
                x_h + bound_h + (((x_g & bound_g) | ((x_g | bound_g) & ~sum_g)) >> 31u), place, flags);
        result_lo = most.lo;
        result_hi = most.hi;
        if (!(t3 == 0u)) {
            let t4: sf64_window = sf64_window_minus(x_a, x_b, x_c, x_d, x_e, x_f, x_g, x_h, bound_a, bound_b,
                    bound_c, bound_d, bound_e, bound_f, bound_g, bound_h);
            let least: sf64 = sf64_round_window(t4.a, t4.b, t4.c, t4.d, t4.e, t4.f, t4.g, t4.h, place, flags);
            let condition_2: bool = (least.hi == most.hi) & (least.lo == most.lo);
            result_lo = select(1u, most.lo, condition_2);
            result_hi = select(SF64_NAN, most.hi, condition_2);
        }
    }
    return sf64(result_lo, result_hi);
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

const SF64_LIMB_MASK: u32 = 0x03FFFFFFu;
const SF64_LIMB_BIAS: u32 = 0x02000000u; // 2^77, in the high limb
const SF64_GUARD_BITS: i32 = 24i;  // between a line's unit and the last place of its largest element

// These stand for low + middle * 2^26 + high * 2^52. In a cut element each is at most 2^26.
struct sf64_limbs {
    low: u32,
    middle: u32,
    high: u32,
}

// A piece is four cut elements of one line.
struct sf64_piece {
    @align(16) first: sf64_limbs,
    second: sf64_limbs,
    third: sf64_limbs,
    fourth: sf64_limbs,
}

// ---- Cutting

fn sf64_larger_size(x: u32, y: u32) -> u32 { return u32(max(i32(x), i32(y))); }

fn sf64_size_with(size: u32, x: sf64_four) -> u32 {
    let y: i32 = max(max(i32((x.first.hi & SF64_MAGNITUDE) | u32(x.first.lo != 0u)),
            i32((x.second.hi & SF64_MAGNITUDE) | u32(x.second.lo != 0u))),
            max(i32((x.third.hi & SF64_MAGNITUDE) | u32(x.third.lo != 0u)),
            i32((x.fourth.hi & SF64_MAGNITUDE) | u32(x.fourth.lo != 0u))));
    return u32(max(i32(size), y));
}

// This gives the magnitude of x, with the unit of a line of this size at bit 44. All that matters of the bits
// below that is whether any is set, so a shift of more than 63 places may begin by jamming 32 of them.
fn sf64_in_units(x: sf64, size: u32) -> sf64_quad {
    let a_hi: u32 = x.hi & SF64_MAGNITUDE;
    let steps: i32 = max(i32((a_hi * 2u) >> 21u) - 1i, 0i);
    let raised_hi: u32 = ((a_hi + u32(steps) * 0xFFF00000u) << 4u) | (x.lo >> 28u);
    let raised_lo: u32 = x.lo << 4u;
    let depth: i32 = max(i32(size >> 20u), 1i) - (steps + 1i);
    let condition: bool = depth > 63i;
    let count: u32 = select(u32(depth), u32(min(depth - 32i, 63i)), condition);
    let x_hi: u32 = select(raised_hi, 0u, condition);
    let x_lo: u32 = select(raised_lo, raised_hi | u32(raised_lo != 0u), condition);
    let right: u32 = count & 31u;
    let top: i32 = i32(x_hi) >> right;
    let t1: u32 = right ^ 31u;
    let middle: u32 = ((x_hi * 2u) << t1) | (x_lo >> right);
    let bottom: u32 = (x_lo * 2u) << t1;
    let condition_2: bool = count < 32u;
    return sf64_quad(sf64_pair(select(bottom, 0u, condition_2), select(middle, bottom, condition_2)),
            sf64_pair(select(u32(top), middle, condition_2),
            select(u32(i32(x_hi) >> 31u), u32(top), condition_2)));
}

struct sf64_cut {
    piece: sf64_piece,
    truncated: u32, // how many of its elements lost bits
}

// This cuts the elements i, i + 4, i + 8 and i + 12 of a line. Any beyond its end count as zeros.
fn sf64_cut_four(x: sf64_four, source: sf64_line, i: u32, size: u32) -> sf64_cut {
    let condition: bool = i < source.count;
    let first: sf64_quad =
            sf64_in_units(sf64(select(0u, x.first.lo, condition), select(0u, x.first.hi, condition)), size);
    let condition_2: bool = i + 4u < source.count;
    let second: sf64_quad = sf64_in_units(sf64(select(0u, x.second.lo, condition_2),
            select(0u, x.second.hi, condition_2)), size);
    let condition_3: bool = i + 8u < source.count;
    let third: sf64_quad = sf64_in_units(sf64(select(0u, x.third.lo, condition_3),
            select(0u, x.third.hi, condition_3)), size);
    let condition_4: bool = i + 12u < source.count;
    let fourth: sf64_quad = sf64_in_units(sf64(select(0u, x.fourth.lo, condition_4),
            select(0u, x.fourth.hi, condition_4)), size);
    let fill: i32 = i32(x.first.hi ^ source.negation) >> 31u;
    let fill_2: i32 = i32(x.second.hi ^ source.negation) >> 31u;
    let fill_3: i32 = i32(x.third.hi ^ source.negation) >> 31u;
    let fill_4: i32 = i32(x.fourth.hi ^ source.negation) >> 31u;
    let t1: u32 = u32(((first.lo.hi & 0xFFFu) | first.lo.lo) != 0u) +
            u32(((second.lo.hi & 0xFFFu) | second.lo.lo) != 0u) +
            u32(((third.lo.hi & 0xFFFu) | third.lo.lo) != 0u);
    return sf64_cut(sf64_piece(sf64_limbs(((((first.hi.lo << 20u) | (first.lo.hi >> 12u)) ^ u32(fill)) &
            SF64_LIMB_MASK) - u32(fill), (first.hi.lo ^ u32(fill)) >> 6u,
            ((first.hi.hi | SF64_LIMB_BIAS) ^ u32(fill)) & SF64_LIMB_MASK),
            sf64_limbs(((((second.hi.lo << 20u) | (second.lo.hi >> 12u)) ^ u32(fill_2)) & SF64_LIMB_MASK) -
            u32(fill_2), (second.hi.lo ^ u32(fill_2)) >> 6u,
            ((second.hi.hi | SF64_LIMB_BIAS) ^ u32(fill_2)) & SF64_LIMB_MASK),
            sf64_limbs(((((third.hi.lo << 20u) | (third.lo.hi >> 12u)) ^ u32(fill_3)) & SF64_LIMB_MASK) -
            u32(fill_3), (third.hi.lo ^ u32(fill_3)) >> 6u,
            ((third.hi.hi | SF64_LIMB_BIAS) ^ u32(fill_3)) & SF64_LIMB_MASK),
            sf64_limbs(((((fourth.hi.lo << 20u) | (fourth.lo.hi >> 12u)) ^ u32(fill_4)) & SF64_LIMB_MASK) -
            u32(fill_4), (fourth.hi.lo ^ u32(fill_4)) >> 6u,
            ((fourth.hi.hi | SF64_LIMB_BIAS) ^ u32(fill_4)) & SF64_LIMB_MASK)),
            t1 + u32(((fourth.lo.hi & 0xFFFu) | fourth.lo.lo) != 0u));
}

// ---- Multiplying

// This gives sum + x * y + u * v modulo 2^64, for factors of at most 2^28.
fn sf64_add_two_products(sum_lo: u32, sum_hi: u32, x: u32, y: u32, u: u32, v: u32) -> sf64_pair {
    let t1: u32 = x >> 14u;
    let t2: u32 = y >> 14u;
    let t3: u32 = u >> 14u;
    let t4: u32 = v >> 14u;
    let upper: u32 = t1 * t2 + t3 * t4;
    let lo: u32 = sum_lo + x * y + u * v;
    let t5: u32 = upper + ((t1 * y + x * t2 + t3 * v + u * t4 - upper * 0x8000u) >> 14u);
    return sf64_pair(lo, sum_hi + ((t5 + (sum_lo >> 28u) + (~lo >> 28u)) >> 4u));
}

// These are sums of products of like limbs, modulo 2^64.
struct sf64_limb_sums {
    low: sf64_pair,
    middle: sf64_pair,
    high: sf64_pair,
}

// A tally is a sum of values of F. A line of fewer than 2^31 elements keeps it below 2^188.
struct sf64_tally {
    own: sf64_limb_sums,    // from the factors' limbs
    without: sf64_limb_sums, // from their sf64_limbs_without
    beyond: u32,            // what has been carried out of those, in units of 2^160
}

fn sf64_tally_of_nothing() -> sf64_tally {
    return sf64_tally(sf64_limb_sums(sf64_pair(0u, 0u), sf64_pair(0u, 0u), sf64_pair(0u, 0u)),
            sf64_limb_sums(sf64_pair(0u, 0u), sf64_pair(0u, 0u), sf64_pair(0u, 0u)), 0u);
}

// This adds the two values of F for a piece of a row and a piece of a column.
fn sf64_tally_pieces(tally: sf64_tally, row: sf64_piece, column: sf64_piece) -> sf64_tally {
    let x_low: u32 = row.first.low + column.second.low;
    let x_middle: u32 = row.first.middle + column.second.middle;
    let x_high: u32 = row.first.high + column.second.high;
    let y_low: u32 = row.second.low + column.first.low;
    let y_middle: u32 = row.second.middle + column.first.middle;
    let y_high: u32 = row.second.high + column.first.high;
    let u_low: u32 = row.third.low + column.fourth.low;
    let u_middle: u32 = row.third.middle + column.fourth.middle;
    let u_high: u32 = row.third.high + column.fourth.high;
    let v_low: u32 = row.fourth.low + column.third.low;
    let v_middle: u32 = row.fourth.middle + column.third.middle;
    let v_high: u32 = row.fourth.high + column.third.high;
    return sf64_tally(sf64_limb_sums(sf64_add_two_products(tally.own.low.lo, tally.own.low.hi, x_low, y_low,
            u_low, v_low), sf64_add_two_products(tally.own.middle.lo, tally.own.middle.hi, x_middle, y_middle,
            u_middle, v_middle),
            sf64_add_two_products(tally.own.high.lo, tally.own.high.hi, x_high, y_high, u_high, v_high)),
            sf64_limb_sums(sf64_add_two_products(tally.without.low.lo, tally.without.low.hi,
            x_middle + x_high, y_middle + y_high, u_middle + u_high, v_middle + v_high),
            sf64_add_two_products(tally.without.middle.lo, tally.without.middle.hi, x_low + x_high,
            y_low + y_high, u_low + u_high, v_low + v_high),
            sf64_add_two_products(tally.without.high.lo, tally.without.high.hi, x_low + x_middle,
            y_low + y_middle, u_low + u_middle, v_low + v_middle)), tally.beyond);
}

// This adds the values of F for one piece against zeros, toward its line's correction.
fn sf64_tally_alone(tally: sf64_tally, piece: sf64_piece) -> sf64_tally {
    let x_high: u32 = piece.first.high + SF64_LIMB_BIAS;
    let y_high: u32 = piece.second.high + SF64_LIMB_BIAS;
    let u_high: u32 = piece.third.high + SF64_LIMB_BIAS;
    let v_high: u32 = piece.fourth.high + SF64_LIMB_BIAS;
    return sf64_tally(sf64_limb_sums(sf64_add_two_products(tally.own.low.lo, tally.own.low.hi,
            piece.first.low, piece.second.low, piece.third.low, piece.fourth.low),
            sf64_add_two_products(tally.own.middle.lo, tally.own.middle.hi, piece.first.middle,
            piece.second.middle, piece.third.middle, piece.fourth.middle),
            sf64_add_two_products(tally.own.high.lo, tally.own.high.hi, x_high, y_high, u_high, v_high)),
            sf64_limb_sums(sf64_add_two_products(tally.without.low.lo, tally.without.low.hi,
            piece.first.middle + x_high, piece.second.middle + y_high, piece.third.middle + u_high,
            piece.fourth.middle + v_high),
            sf64_add_two_products(tally.without.middle.lo, tally.without.middle.hi, piece.first.low + x_high,
            piece.second.low + y_high, piece.third.low + u_high, piece.fourth.low + v_high),
            sf64_add_two_products(tally.without.high.lo, tally.without.high.hi,
            piece.first.low + piece.first.middle, piece.second.low + piece.second.middle,
            piece.third.low + piece.third.middle, piece.fourth.low + piece.fourth.middle)), tally.beyond);
}

// ---- Carrying
//
// Long multiplication would give five columns, which are worth 1, 2^26, 2^52, 2^78 and 2^104. A tally's sums
// may wrap, but they give each column modulo 2^64, which is enough while the column itself stays below that.

// So many elements of a line make 256 values of F. Each adds at most 3 * 2^54 to a column, and a column
// starts below 2^56. So it stays below 0.76 * 2^64, which leaves room for a carry from the one below.
const SF64_CARRY_PERIOD: u32 = 512u;

// After the carries, the last column is below 2^56 and the others are below 2^26.
struct sf64_columns {
    a: u32,
    b: u32,
    c: u32,
    d: u32,
    e: sf64_pair,
    beyond: u32,
}

fn sf64_carried_columns(tally_own_low_lo: u32, tally_own_low_hi: u32, tally_own_middle_lo: u32,
        tally_own_middle_hi: u32, tally_own_high_lo: u32, tally_own_high_hi: u32, tally_without_low_lo: u32,
        tally_without_low_hi: u32, tally_without_middle_lo: u32, tally_without_middle_hi: u32,
        tally_without_high_lo: u32, tally_without_high_hi: u32, tally_beyond: u32) -> sf64_columns {
    let x_lo: u32 = tally_without_middle_lo - tally_own_low_lo;
    let outer_lo: u32 = x_lo - tally_own_high_lo;
    let x_lo_2: u32 = tally_without_high_lo - tally_own_low_lo;
    let x_lo_3: u32 = x_lo_2 - tally_own_middle_lo;
    let b_lo: u32 = x_lo_3 + ((tally_own_low_hi << 6u) | (tally_own_low_lo >> 26u));
    let b_hi: u32 = tally_without_high_hi - tally_own_low_hi - u32(tally_without_high_lo < tally_own_low_lo) -
            tally_own_middle_hi - u32(x_lo_2 < tally_own_middle_lo) + (tally_own_low_hi >> 26u) +
            u32(b_lo < x_lo_3);
    let lo: u32 = outer_lo + tally_own_middle_lo;
    let x_hi: u32 = tally_without_middle_hi - tally_own_low_hi -
            u32(tally_without_middle_lo < tally_own_low_lo) - tally_own_high_hi -
            u32(x_lo < tally_own_high_lo) + tally_own_middle_hi + u32(lo < outer_lo);
    let c_lo: u32 = lo + ((b_hi << 6u) | (b_lo >> 26u));
    let c_hi: u32 = x_hi + (b_hi >> 26u) + u32(c_lo < lo);
    let x_lo_4: u32 = tally_without_low_lo - tally_own_middle_lo;
    let x_lo_5: u32 = x_lo_4 - tally_own_high_lo;
    let d_lo: u32 = x_lo_5 + ((c_hi << 6u) | (c_lo >> 26u));
    let d_hi: u32 = tally_without_low_hi - tally_own_middle_hi -
            u32(tally_without_low_lo < tally_own_middle_lo) - tally_own_high_hi -
            u32(x_lo_4 < tally_own_high_lo) + (c_hi >> 26u) + u32(d_lo < x_lo_5);
    let e_lo: u32 = tally_own_high_lo + ((d_hi << 6u) | (d_lo >> 26u));
    let e_hi: u32 = tally_own_high_hi + (d_hi >> 26u) + u32(e_lo < tally_own_high_lo);
    return sf64_columns(tally_own_low_lo & SF64_LIMB_MASK, b_lo & SF64_LIMB_MASK, c_lo & SF64_LIMB_MASK,
            d_lo & SF64_LIMB_MASK, sf64_pair(e_lo, e_hi & 0xFFFFFFu), tally_beyond + (e_hi >> 24u));
}

// This gives a tally of the same value, whose columns are the carried ones.
fn sf64_tally_carried(tally: sf64_tally) -> sf64_tally {
    let x: sf64_columns = sf64_carried_columns(tally.own.low.lo, tally.own.low.hi, tally.own.middle.lo,
            tally.own.middle.hi, tally.own.high.lo, tally.own.high.hi, tally.without.low.lo,
            tally.without.low.hi, tally.without.middle.lo, tally.without.middle.hi, tally.without.high.lo,
            tally.without.high.hi, tally.beyond);
    let without_low_lo: u32 = x.e.lo + x.d;
    let without_middle_lo: u32 = x.e.lo + (x.a + x.c);
    return sf64_tally(sf64_limb_sums(sf64_pair(x.a, 0u), sf64_pair(0u, 0u), x.e),
            sf64_limb_sums(sf64_pair(without_low_lo, x.e.hi + u32(without_low_lo < x.e.lo)),
            sf64_pair(without_middle_lo, x.e.hi + u32(without_middle_lo < x.e.lo)), sf64_pair(x.a + x.b, 0u)),
            x.beyond);
}

fn sf64_tally_value(tally: sf64_tally) -> sf64_window {
    let x: sf64_columns = sf64_carried_columns(tally.own.low.lo, tally.own.low.hi, tally.own.middle.lo,
            tally.own.middle.hi, tally.own.high.lo, tally.own.high.hi, tally.without.low.lo,
            tally.without.low.hi, tally.without.middle.lo, tally.without.middle.hi, tally.without.high.lo,
            tally.without.high.hi, tally.beyond);
    return sf64_window(x.a | (x.b << 26u), (x.b >> 6u) | (x.c << 20u), (x.c >> 12u) | (x.d << 14u),
            (x.d >> 18u) | (x.e.lo << 8u), (x.e.hi << 8u) | (x.e.lo >> 24u), x.beyond, 0u, 0u);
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
    correction: sf64_window,
    truncated: u32, // how many elements lost bits
    size: u32,
}

// `alone` is the tally of so many pieces against zeros. The identity adds 2^156 twice for each piece,
// and the row and the column supply one each.
fn sf64_summary_of(alone: sf64_tally, pieces: u32, truncated: u32, size: u32) -> sf64_summary {
    let x: sf64_columns = sf64_carried_columns(alone.own.low.lo, alone.own.low.hi, alone.own.middle.lo,
            alone.own.middle.hi, alone.own.high.lo, alone.own.high.hi, alone.without.low.lo,
            alone.without.low.hi, alone.without.middle.lo, alone.without.middle.hi, alone.without.high.lo,
            alone.without.high.hi, alone.beyond);
    let summary_correction: sf64_window = sf64_window_minus(0u, 0u, 0u, 0u, pieces << 28u, pieces >> 4u, 0u,
            0u, x.a | (x.b << 26u), (x.b >> 6u) | (x.c << 20u), (x.c >> 12u) | (x.d << 14u),
            (x.d >> 18u) | (x.e.lo << 8u), (x.e.hi << 8u) | (x.e.lo >> 24u), x.beyond, 0u, 0u);
    return sf64_summary(summary_correction, truncated, size);
}

// This joins the summaries of two parts of a line.
fn sf64_summary_join(x: sf64_summary, y: sf64_summary) -> sf64_summary {
    let both_correction_a: u32 = x.correction.a + y.correction.a;
    let both_correction_b: u32 = x.correction.b + y.correction.b +
            (((x.correction.a & y.correction.a) | ((x.correction.a | y.correction.a) & ~both_correction_a)) >>
            31u);
    let both_correction_c: u32 = x.correction.c + y.correction.c +
            (((x.correction.b & y.correction.b) | ((x.correction.b | y.correction.b) & ~both_correction_b)) >>
            31u);
    let both_correction_d: u32 = x.correction.d + y.correction.d +
            (((x.correction.c & y.correction.c) | ((x.correction.c | y.correction.c) & ~both_correction_c)) >>
            31u);
    let both_correction_e: u32 = x.correction.e + y.correction.e +
            (((x.correction.d & y.correction.d) | ((x.correction.d | y.correction.d) & ~both_correction_d)) >>
            31u);
    let both_correction_f: u32 = x.correction.f + y.correction.f +
            (((x.correction.e & y.correction.e) | ((x.correction.e | y.correction.e) & ~both_correction_e)) >>
            31u);
    let both_correction_g: u32 = x.correction.g + y.correction.g +
            (((x.correction.f & y.correction.f) | ((x.correction.f | y.correction.f) & ~both_correction_f)) >>
            31u);
    return sf64_summary(sf64_window(both_correction_a, both_correction_b, both_correction_c,
            both_correction_d, both_correction_e, both_correction_f, both_correction_g,
            x.correction.h + y.correction.h +
            (((x.correction.g & y.correction.g) | ((x.correction.g | y.correction.g) & ~both_correction_g)) >>
            31u)), x.truncated + y.truncated, x.size);
}

// A summary passes between threads in the place of a piece.
fn sf64_summary_to_piece(summary: sf64_summary) -> sf64_piece {
    return sf64_piece(sf64_limbs(summary.correction.a, summary.correction.b, summary.correction.c),
            sf64_limbs(summary.correction.d, summary.correction.e, summary.correction.f),
            sf64_limbs(summary.correction.g, summary.correction.h, 0u),
            sf64_limbs(summary.truncated, summary.size, 0u));
}

fn sf64_summary_from_piece(piece: sf64_piece) -> sf64_summary {
    return sf64_summary(sf64_window(piece.first.low, piece.first.middle, piece.first.high, piece.second.low,
            piece.second.middle, piece.second.high, piece.third.low, piece.third.middle), piece.fourth.low,
            piece.fourth.middle);
}

// This gives an entry, from the value of its tally, its lines and its old value c. It is in doubt if any term
// may be infinite or NaN. An exact zero comes out as +0, and sf64_signed_zero then finds its true sign.
fn sf64_tile_entry(tally: sf64_window, row: sf64_summary, column: sf64_summary, c: sf64) -> sf64 {
    let t1: u32 = c.hi * 2u;
    var result_lo: u32 = 1u;
    var result_hi: u32 = SF64_NAN;
    if (!((u32(max(i32(row.size), i32(column.size))) >= SF64_EXPONENT) | !(t1 < 0xFFE00000u))) {
        let sum_a: u32 = tally.a + row.correction.a;
        let sum_b: u32 = tally.b + row.correction.b +
                (((tally.a & row.correction.a) | ((tally.a | row.correction.a) & ~sum_a)) >> 31u);
        let sum_c: u32 = tally.c + row.correction.c +
                (((tally.b & row.correction.b) | ((tally.b | row.correction.b) & ~sum_b)) >> 31u);
        let sum_d: u32 = tally.d + row.correction.d +
                (((tally.c & row.correction.c) | ((tally.c | row.correction.c) & ~sum_c)) >> 31u);
        let sum_e: u32 = tally.e + row.correction.e +
                (((tally.d & row.correction.d) | ((tally.d | row.correction.d) & ~sum_d)) >> 31u);
        let sum_f: u32 = tally.f + row.correction.f +
                (((tally.e & row.correction.e) | ((tally.e | row.correction.e) & ~sum_e)) >> 31u);
        let sum_g: u32 = tally.g + row.correction.g +
                (((tally.f & row.correction.f) | ((tally.f | row.correction.f) & ~sum_f)) >> 31u);
        let total_a: u32 = sum_a + column.correction.a;
        let total_b: u32 = sum_b + column.correction.b +
                (((sum_a & column.correction.a) | ((sum_a | column.correction.a) & ~total_a)) >> 31u);
        let total_c: u32 = sum_c + column.correction.c +
                (((sum_b & column.correction.b) | ((sum_b | column.correction.b) & ~total_b)) >> 31u);
        let total_d: u32 = sum_d + column.correction.d +
                (((sum_c & column.correction.c) | ((sum_c | column.correction.c) & ~total_c)) >> 31u);
        let total_e: u32 = sum_e + column.correction.e +
                (((sum_d & column.correction.d) | ((sum_d | column.correction.d) & ~total_d)) >> 31u);
        let total_f: u32 = sum_f + column.correction.f +
                (((sum_e & column.correction.e) | ((sum_e | column.correction.e) & ~total_e)) >> 31u);
        let total_g: u32 = sum_g + column.correction.g +
                (((sum_f & column.correction.f) | ((sum_f | column.correction.f) & ~total_f)) >> 31u);
        let total_h: u32 = tally.h + row.correction.h +
                (((tally.g & row.correction.g) | ((tally.g | row.correction.g) & ~sum_g)) >> 31u) +
                column.correction.h +
                (((sum_g & column.correction.g) | ((sum_g | column.correction.g) & ~total_g)) >> 31u);
        let place: i32 = max(i32(row.size >> 20u), 1i) - SF64_GUARD_BITS +
                (max(i32(column.size >> 20u), 1i) - SF64_GUARD_BITS);
        let errors: u32 = select(row.truncated + column.truncated, 0u,
                (row.size == 0u) | (column.size == 0u));
        let x_hi: u32 = c.hi & SF64_MAGNITUDE;
        var returned: bool = false;
        var result_lo_2: u32 = 0u;
        var result_hi_2: u32 = 0u;
        var total_a_2: u32 = total_a;
        var total_b_2: u32 = total_b;
        var total_c_2: u32 = total_c;
        var total_d_2: u32 = total_d;
        var total_e_2: u32 = total_e;
        var total_f_2: u32 = total_f;
        var total_g_2: u32 = total_g;
        var total_h_2: u32 = total_h;
        var errors_2: u32 = errors;
        if ((x_hi | c.lo) != 0u) {
            let height: u32 = u32(max(i32(t1 >> 21u) - 1i, 0i) + 1076i) - u32(place);
            let returned_2: bool = i32(height) > 192i;
            if (returned_2) {
                result_lo_2 = c.lo;
                result_hi_2 = c.hi;
            } else if (i32(height) > 0i) {
                let depth: u32 = 0u - height;
                let addend_d: i32 = i32(c.hi) >> 31u;
                let low_hi: u32 = (x_hi + u32(max(i32((x_hi * 2u) >> 21u) - 1i, 0i)) * 0xFFF00000u) ^
                        u32(addend_d);
                let low_lo: u32 = c.lo ^ u32(addend_d);
                let t2: u32 = ~depth & 31u;
                let t3: u32 = depth & 31u;
                var addend_a: u32 = ((low_lo * 2u) << t2) + (u32(addend_d) >> t3);
                var addend_b: u32 = ((low_hi * 2u) << t2) + (low_lo >> t3);
                var addend_c: u32 = ((u32(addend_d) * 2u) << t2) + (low_hi >> t3);
                var addend_d_2: u32 = u32(addend_d);
                var addend_e: u32 = u32(addend_d);
                var addend_f: u32 = u32(addend_d);
                var addend_g: u32 = u32(addend_d);
                var addend_h: u32 = u32(addend_d);
                for (var moved: u32 = 32u; moved < height; moved = moved + 32u) {
                    let next_addend_b: u32 = addend_a;
                    let next_addend_c: u32 = addend_b;
                    let next_addend_d_2: u32 = addend_c;
                    let next_addend_e: u32 = addend_d_2;
                    let next_addend_f: u32 = addend_e;
                    let next_addend_g: u32 = addend_f;
                    let next_addend_h: u32 = addend_g;
                    addend_a = u32(addend_d);
                    addend_b = next_addend_b;
                    addend_c = next_addend_c;
                    addend_d_2 = next_addend_d_2;
                    addend_e = next_addend_e;
                    addend_f = next_addend_f;
                    addend_g = next_addend_g;
                    addend_h = next_addend_h;
                }
                let total_a_3: u32 = total_a + addend_a + (c.hi >> 31u);
                let total_b_3: u32 = total_b + addend_b +
                        (((total_a & addend_a) | ((total_a | addend_a) & ~total_a_3)) >> 31u);
                let total_c_3: u32 = total_c + addend_c +
                        (((total_b & addend_b) | ((total_b | addend_b) & ~total_b_3)) >> 31u);
                let total_d_3: u32 = total_d + addend_d_2 +
                        (((total_c & addend_c) | ((total_c | addend_c) & ~total_c_3)) >> 31u);
                let total_e_3: u32 = total_e + addend_e +
                        (((total_d & addend_d_2) | ((total_d | addend_d_2) & ~total_d_3)) >> 31u);
                let total_f_3: u32 = total_f + addend_f +
                        (((total_e & addend_e) | ((total_e | addend_e) & ~total_e_3)) >> 31u);
                let total_g_3: u32 = total_g + addend_g +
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
            let t4: sf64 = sf64_round_within(total_a_2, total_b_2, total_c_2, total_d_2, total_e_2, total_f_2,
                    total_g_2, total_h_2, 0u, 0u, errors_2 << 13u, errors_2 >> 19u, 0u, 0u, 0u, 0u,
                    u32(place), SF64_SAW_NONZERO);
            result_lo = t4.lo;
            result_hi = t4.hi;
        }
    }
    return sf64(result_lo, result_hi);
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

const SF64_RUNNING_REACH: u32 = 64u;

// The window moves so that a new largest product has this depth, with its leading bit 144 or 145 places above
// the base. Products whose last bit is from 39 places below that one's to 24 above are then quick.
const SF64_RUNNING_DEPTH: u32 = 24u;

// Every product is too large for a window with this base, which is -128.
const SF64_LOWEST_BASE: u32 = 0xFFFFFF80u;

struct sf64_running {
    window: sf64_window,
    base: u32, // the place of the window's last bit, as a signed number
    errors: u32,
    flags: u32, // the SF64_SAW_TERMS
}

fn sf64_running_of_nothing() -> sf64_running {
    return sf64_running(sf64_window(0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u), SF64_LOWEST_BASE, 0u, 0u);
}

// This gives an empty sum that is ready for a * b. That product must be zero or one of the entry's terms,
// because SF64_SAW_NONZERO may be set for it even if another thread adds it. No term is quick until the
// window has moved for one that is not zero, so a quick one need not set that flag.
fn sf64_running_before(a: sf64, b: sf64) -> sf64_running {
    let t1: u32 = (0x7FEFFFFFu - a.hi) * 2u;
    let t2: u32 = (0x7FEFFFFFu - b.hi) * 2u;
    let moves: bool = (t1 < 0xFFC00000u) & (t2 < 0xFFC00000u);
    return sf64_running(sf64_window(0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u),
            select(SF64_LOWEST_BASE, SF64_RUNNING_DEPTH - ((t1 >> 21u) + 0xFFFFF044u + (t2 >> 21u)), moves),
            0u, select(0u, SF64_SAW_NONZERO, moves));
}

// ---- Adding

// The result has the higher base of the two, but a sum that is exactly zero has no say.
fn sf64_running_join(x: sf64_running, y: sf64_running) -> sf64_running {
    let t1: bool = !(((y.window.a | y.window.b | y.window.c | y.window.d | y.window.e | y.window.f |
            y.window.g | y.window.h) == 0u) & (y.errors == 0u));
    let x_is_lower: bool = (((x.window.a | x.window.b | x.window.c | x.window.d | x.window.e | x.window.f |
            x.window.g | x.window.h) == 0u) & (x.errors == 0u)) | (t1 & (i32(x.base) < i32(y.base)));
    var lower_window_a: u32 = y.window.a;
    var lower_window_b: u32 = y.window.b;
    var lower_window_c: u32 = y.window.c;
    var lower_window_d: u32 = y.window.d;
    var lower_window_e: u32 = y.window.e;
    var lower_window_f: u32 = y.window.f;
    var lower_window_g: u32 = y.window.g;
    var lower_window_h: u32 = y.window.h;
    var lower_base: u32 = y.base;
    var lower_errors: u32 = y.errors;
    var higher_window_a: u32 = x.window.a;
    var higher_window_b: u32 = x.window.b;
    var higher_window_c: u32 = x.window.c;
    var higher_window_d: u32 = x.window.d;
    var higher_window_e: u32 = x.window.e;
    var higher_window_f: u32 = x.window.f;
    var higher_window_g: u32 = x.window.g;
    var higher_window_h: u32 = x.window.h;
    var higher_base: u32 = x.base;
    var higher_errors: u32 = x.errors;
    if (x_is_lower) {
        lower_window_a = x.window.a;
        lower_window_b = x.window.b;
        lower_window_c = x.window.c;
        lower_window_d = x.window.d;
        lower_window_e = x.window.e;
        lower_window_f = x.window.f;
        lower_window_g = x.window.g;
        lower_window_h = x.window.h;
        lower_base = x.base;
        lower_errors = x.errors;
        higher_window_a = y.window.a;
        higher_window_b = y.window.b;
        higher_window_c = y.window.c;
        higher_window_d = y.window.d;
        higher_window_e = y.window.e;
        higher_window_f = y.window.f;
        higher_window_g = y.window.g;
        higher_window_h = y.window.h;
        higher_base = y.base;
        higher_errors = y.errors;
    }
    let places: u32 = higher_base - lower_base;
    let x_2: sf64_shifted = sf64_window_shift_right(lower_window_a, lower_window_b, lower_window_c,
            lower_window_d, lower_window_e, lower_window_f, lower_window_g, lower_window_h,
            select(0xFFu, places, places < 0xFFu));
    let sum_a: u32 = higher_window_a + x_2.kept.a;
    let sum_b: u32 = higher_window_b + x_2.kept.b +
            (((higher_window_a & x_2.kept.a) | ((higher_window_a | x_2.kept.a) & ~sum_a)) >> 31u);
    let sum_c: u32 = higher_window_c + x_2.kept.c +
            (((higher_window_b & x_2.kept.b) | ((higher_window_b | x_2.kept.b) & ~sum_b)) >> 31u);
    let sum_d: u32 = higher_window_d + x_2.kept.d +
            (((higher_window_c & x_2.kept.c) | ((higher_window_c | x_2.kept.c) & ~sum_c)) >> 31u);
    let sum_e: u32 = higher_window_e + x_2.kept.e +
            (((higher_window_d & x_2.kept.d) | ((higher_window_d | x_2.kept.d) & ~sum_d)) >> 31u);
    let sum_f: u32 = higher_window_f + x_2.kept.f +
            (((higher_window_e & x_2.kept.e) | ((higher_window_e | x_2.kept.e) & ~sum_e)) >> 31u);
    let sum_g: u32 = higher_window_g + x_2.kept.g +
            (((higher_window_f & x_2.kept.f) | ((higher_window_f | x_2.kept.f) & ~sum_f)) >> 31u);
    return sf64_running(sf64_window(sum_a, sum_b, sum_c, sum_d, sum_e, sum_f, sum_g,
            higher_window_h + x_2.kept.h +
            (((higher_window_g & x_2.kept.g) | ((higher_window_g | x_2.kept.g) & ~sum_g)) >> 31u)),
            higher_base, higher_errors + (lower_errors + u32(x_2.lost != 0u)), x.flags | y.flags);
}

// This and the next function add a * b, negated if `negation` is SF64_SIGN. Here the product must be quick.
fn sf64_running_plus_quick(sum_window_a: u32, sum_window_b: u32, sum_window_c: u32, sum_window_d: u32,
        sum_window_e: u32, sum_window_f: u32, sum_window_g: u32, sum_window_h: u32, sum_base: u32,
        sum_errors: u32, sum_flags: u32, a: sf64, b: sf64, negation: u32) -> sf64_running {
    let sign: u32 = a.hi ^ b.hi ^ negation;
    let depth: u32 = sum_base - 0xFBCu + (((0x7FEFFFFFu - a.hi) * 2u) >> 21u) +
            (((0x7FEFFFFFu - b.hi) * 2u) >> 21u);
    let x_hi: u32 = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    let x_hi_2: u32 = (b.hi & SF64_FRACTION) | SF64_HIDDEN;
    let t1: u32 = a.lo >> 16u;
    let t2: u32 = b.lo & 0xFFFFu;
    let t3: u32 = a.lo & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = b.lo >> 16u;
    let t5: u32 = x_hi_2 & 0xFFFFu;
    let first_2: u32 = t1 * t5 + ((t3 * t5) >> 16u);
    let t6: u32 = x_hi_2 >> 16u;
    let x_lo: u32 = a.lo * x_hi_2;
    let first_lo: u32 = x_lo + (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
    let first_hi: u32 = t1 * t6 + (first_2 >> 16u) + ((t3 * t6 + (first_2 & 0xFFFFu)) >> 16u) +
            u32(first_lo < x_lo);
    let t7: u32 = x_hi >> 16u;
    let t8: u32 = x_hi & 0xFFFFu;
    let first_3: u32 = t7 * t2 + ((t8 * t2) >> 16u);
    let x_lo_2: u32 = x_hi * b.lo;
    let second_lo: u32 = x_lo_2 + first_lo;
    let second_hi: u32 = t7 * t4 + (first_3 >> 16u) + ((t8 * t4 + (first_3 & 0xFFFFu)) >> 16u) +
            u32(second_lo < x_lo_2);
    let first_4: u32 = t7 * t5 + ((t8 * t5) >> 16u);
    let x_lo_3: u32 = x_hi * x_hi_2;
    let lo: u32 = x_lo_3 + first_hi;
    let x_hi_3: u32 = t7 * t6 + (first_4 >> 16u) + ((t8 * t6 + (first_4 & 0xFFFFu)) >> 16u) +
            u32(lo < x_lo_3);
    let x_hi_lo: u32 = lo + second_hi;
    let aligned_f: i32 = i32(sign) >> 31u;
    let low_hi: u32 = second_lo ^ u32(aligned_f);
    let low_lo: u32 = (a.lo * b.lo) ^ u32(aligned_f);
    let high_hi: u32 = (x_hi_3 + u32(x_hi_lo < lo)) ^ u32(aligned_f);
    let high_lo: u32 = x_hi_lo ^ u32(aligned_f);
    let t9: u32 = ~depth & 31u;
    let t10: u32 = depth & 31u;
    let aligned_a: u32 = ((low_lo * 2u) << t9) + (u32(aligned_f) >> t10);
    let aligned_b: u32 = ((low_hi * 2u) << t9) + (low_lo >> t10);
    let aligned_c: u32 = ((high_lo * 2u) << t9) + (low_hi >> t10);
    let aligned_d: u32 = ((high_hi * 2u) << t9) + (high_lo >> t10);
    let aligned_e: u32 = ((u32(aligned_f) * 2u) << t9) + (high_hi >> t10);
    let condition: bool = depth < 32u;
    let y_a: u32 = select(aligned_a, u32(aligned_f), condition);
    let y_b: u32 = select(aligned_b, aligned_a, condition);
    let y_c: u32 = select(aligned_c, aligned_b, condition);
    let y_d: u32 = select(aligned_d, aligned_c, condition);
    let y_e: u32 = select(aligned_e, aligned_d, condition);
    let y_f: u32 = select(u32(aligned_f), aligned_e, condition);
    let next_window_a: u32 = sum_window_a + y_a + (sign >> 31u);
    let next_window_b: u32 = sum_window_b + y_b +
            (((sum_window_a & y_a) | ((sum_window_a | y_a) & ~next_window_a)) >> 31u);
    let next_window_c: u32 = sum_window_c + y_c +
            (((sum_window_b & y_b) | ((sum_window_b | y_b) & ~next_window_b)) >> 31u);
    let next_window_d: u32 = sum_window_d + y_d +
            (((sum_window_c & y_c) | ((sum_window_c | y_c) & ~next_window_c)) >> 31u);
    let next_window_e: u32 = sum_window_e + y_e +
            (((sum_window_d & y_d) | ((sum_window_d | y_d) & ~next_window_d)) >> 31u);
    let next_window_f: u32 = sum_window_f + y_f +
            (((sum_window_e & y_e) | ((sum_window_e | y_e) & ~next_window_e)) >> 31u);
    let next_window_g: u32 = sum_window_g + u32(aligned_f) +
            (((sum_window_f & y_f) | ((sum_window_f | y_f) & ~next_window_f)) >> 31u);
    return sf64_running(sf64_window(next_window_a, next_window_b, next_window_c, next_window_d, next_window_e,
            next_window_f, next_window_g,
            sum_window_h + u32(aligned_f) +
            (((sum_window_g & u32(aligned_f)) | ((sum_window_g | u32(aligned_f)) & ~next_window_g)) >> 31u)),
            sum_base, sum_errors, sum_flags);
}

fn sf64_running_plus(sum: sf64_running, a: sf64, b: sf64, negation: u32) -> sf64_running {
    let t1: u32 = (0x7FEFFFFFu - a.hi) * 2u;
    let t2: u32 = (0x7FEFFFFFu - b.hi) * 2u;
    let both_normal: bool = (t1 < 0xFFC00000u) & (t2 < 0xFFC00000u);
    let depth: u32 = sum.base - 0xFBCu + (t1 >> 21u) + (t2 >> 21u);
    var result_window_a: u32;
    var result_window_b: u32;
    var result_window_c: u32;
    var result_window_d: u32;
    var result_window_e: u32;
    var result_window_f: u32;
    var result_window_g: u32;
    var result_window_h: u32;
    var result_base: u32;
    var result_errors: u32;
    var result_flags: u32;
    if (both_normal & (depth < SF64_RUNNING_REACH)) {
        let t3: sf64_running = sf64_running_plus_quick(sum.window.a, sum.window.b, sum.window.c, sum.window.d,
                sum.window.e, sum.window.f, sum.window.g, sum.window.h, sum.base, sum.errors, sum.flags, a, b,
                negation);
        result_window_a = t3.window.a;
        result_window_b = t3.window.b;
        result_window_c = t3.window.c;
        result_window_d = t3.window.d;
        result_window_e = t3.window.e;
        result_window_f = t3.window.f;
        result_window_g = t3.window.g;
        result_window_h = t3.window.h;
        result_base = t3.base;
        result_errors = t3.errors;
        result_flags = t3.flags;
    } else {
        let sign: u32 = a.hi ^ b.hi ^ negation;
        let x_hi: u32 = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
        let x_hi_2: u32 = (b.hi & SF64_FRACTION) | SF64_HIDDEN;
        let t4: u32 = a.lo >> 16u;
        let t5: u32 = b.lo & 0xFFFFu;
        let t6: u32 = a.lo & 0xFFFFu;
        let first: u32 = t4 * t5 + ((t6 * t5) >> 16u);
        let t7: u32 = b.lo >> 16u;
        let low_hi: u32 = t4 * t7 + (first >> 16u) + ((t6 * t7 + (first & 0xFFFFu)) >> 16u);
        let t8: u32 = x_hi_2 & 0xFFFFu;
        let first_2: u32 = t4 * t8 + ((t6 * t8) >> 16u);
        let t9: u32 = x_hi_2 >> 16u;
        let x_lo: u32 = a.lo * x_hi_2;
        let first_lo: u32 = x_lo + low_hi;
        let first_hi: u32 = t4 * t9 + (first_2 >> 16u) + ((t6 * t9 + (first_2 & 0xFFFFu)) >> 16u) +
                u32(first_lo < x_lo);
        let t10: u32 = x_hi >> 16u;
        let t11: u32 = x_hi & 0xFFFFu;
        let first_3: u32 = t10 * t5 + ((t11 * t5) >> 16u);
        let x_lo_2: u32 = x_hi * b.lo;
        let magnitude_lo_hi: u32 = x_lo_2 + first_lo;
        let second_hi: u32 = t10 * t7 + (first_3 >> 16u) + ((t11 * t7 + (first_3 & 0xFFFFu)) >> 16u) +
                u32(magnitude_lo_hi < x_lo_2);
        let first_4: u32 = t10 * t8 + ((t11 * t8) >> 16u);
        let x_lo_3: u32 = x_hi * x_hi_2;
        let lo: u32 = x_lo_3 + first_hi;
        let x_hi_3: u32 = t10 * t9 + (first_4 >> 16u) + ((t11 * t9 + (first_4 & 0xFFFFu)) >> 16u) +
                u32(lo < x_lo_3);
        let magnitude_hi_lo: u32 = lo + second_hi;
        let magnitude_hi_hi: u32 = x_hi_3 + u32(magnitude_hi_lo < lo);
        var returned: bool = false;
        var result_window_a_2: u32 = 0u;
        var result_window_b_2: u32 = 0u;
        var result_window_c_2: u32 = 0u;
        var result_window_d_2: u32 = 0u;
        var result_window_e_2: u32 = 0u;
        var result_window_f_2: u32 = 0u;
        var result_window_g_2: u32 = 0u;
        var result_window_h_2: u32 = 0u;
        var result_base_2: u32 = 0u;
        var result_errors_2: u32 = 0u;
        var result_flags_2: u32 = 0u;
        var depth_2: u32 = depth;
        var magnitude_lo_hi_2: u32 = magnitude_lo_hi;
        var magnitude_hi_lo_2: u32 = magnitude_hi_lo;
        var magnitude_hi_hi_2: u32 = magnitude_hi_hi;
        if (!both_normal) {
            let magnitude_hi: u32 = a.hi & SF64_MAGNITUDE;
            let magnitude_hi_2: u32 = b.hi & SF64_MAGNITUDE;
            let kind_zero: bool = (magnitude_hi - u32(a.lo < 1u) >= SF64_EXPONENT) |
                    (magnitude_hi_2 - u32(b.lo < 1u) >= SF64_EXPONENT);
            let kind_infinite: bool = (magnitude_hi >= SF64_EXPONENT) | (magnitude_hi_2 >= SF64_EXPONENT);
            let returned_2: bool = kind_zero | kind_infinite;
            if (returned_2) {
                let t12: u32 = sign >> 31u;
                result_window_a_2 = sum.window.a;
                result_window_b_2 = sum.window.b;
                result_window_c_2 = sum.window.c;
                result_window_d_2 = sum.window.d;
                result_window_e_2 = sum.window.e;
                result_window_f_2 = sum.window.f;
                result_window_g_2 = sum.window.g;
                result_window_h_2 = sum.window.h;
                result_base_2 = sum.base;
                result_errors_2 = sum.errors;
                result_flags_2 = sum.flags |
                        select(SF64_SAW_PLUS_ZERO << t12,
                        select(SF64_SAW_PLUS_INFINITY << t12, SF64_SAW_NAN, kind_zero), kind_infinite);
            } else {
                let steps: i32 = max(i32((magnitude_hi * 2u) >> 21u) - 1i, 0i);
                let x_significand_hi: u32 = magnitude_hi + u32(steps) * 0xFFF00000u;
                let steps_2: i32 = max(i32((magnitude_hi_2 * 2u) >> 21u) - 1i, 0i);
                let y_significand_hi: u32 = magnitude_hi_2 + u32(steps_2) * 0xFFF00000u;
                let t13: u32 = y_significand_hi & 0xFFFFu;
                let first_5: u32 = t4 * t13 + ((t6 * t13) >> 16u);
                let t14: u32 = y_significand_hi >> 16u;
                let x_lo_4: u32 = a.lo * y_significand_hi;
                let first_lo_2: u32 = x_lo_4 + low_hi;
                let first_hi_2: u32 = t4 * t14 + (first_5 >> 16u) +
                        ((t6 * t14 + (first_5 & 0xFFFFu)) >> 16u) + u32(first_lo_2 < x_lo_4);
                let t15: u32 = x_significand_hi >> 16u;
                let t16: u32 = x_significand_hi & 0xFFFFu;
                let first_6: u32 = t15 * t5 + ((t16 * t5) >> 16u);
                let x_lo_5: u32 = x_significand_hi * b.lo;
                let magnitude_lo_hi_3: u32 = x_lo_5 + first_lo_2;
                let second_hi_2: u32 = t15 * t7 + (first_6 >> 16u) +
                        ((t16 * t7 + (first_6 & 0xFFFFu)) >> 16u) + u32(magnitude_lo_hi_3 < x_lo_5);
                let first_7: u32 = t15 * t13 + ((t16 * t13) >> 16u);
                let x_lo_6: u32 = x_significand_hi * y_significand_hi;
                let lo_2: u32 = x_lo_6 + first_hi_2;
                let x_hi_4: u32 = t15 * t14 + (first_7 >> 16u) + ((t16 * t14 + (first_7 & 0xFFFFu)) >> 16u) +
                        u32(lo_2 < x_lo_6);
                let magnitude_hi_lo_3: u32 = lo_2 + second_hi_2;
                depth_2 = sum.base + 64u - u32(steps + 1i + (steps_2 + 1i));
                magnitude_lo_hi_2 = magnitude_lo_hi_3;
                magnitude_hi_lo_2 = magnitude_hi_lo_3;
                magnitude_hi_hi_2 = x_hi_4 + u32(magnitude_hi_lo_3 < lo_2);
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
            let t17: bool = (i32(depth_2) < 0i) |
                    (((sum.window.a | sum.window.b | sum.window.c | sum.window.d | sum.window.e |
                    sum.window.f | sum.window.g | sum.window.h) == 0u) & (sum.errors == 0u));
            var next_window_a: u32 = sum.window.a;
            var next_window_b: u32 = sum.window.b;
            var next_window_c: u32 = sum.window.c;
            var next_window_d: u32 = sum.window.d;
            var next_window_e: u32 = sum.window.e;
            var next_window_f: u32 = sum.window.f;
            var next_window_g: u32 = sum.window.g;
            var next_window_h: u32 = sum.window.h;
            result_base = sum.base;
            var next_errors: u32 = sum.errors;
            var count: u32 = depth_2;
            if (t17) {
                let places: u32 = SF64_RUNNING_DEPTH - depth_2;
                let x: sf64_shifted = sf64_window_shift_right(sum.window.a, sum.window.b, sum.window.c,
                        sum.window.d, sum.window.e, sum.window.f, sum.window.g, sum.window.h,
                        select(0xFFu, places, places < 0xFFu));
                next_window_a = x.kept.a;
                next_window_b = x.kept.b;
                next_window_c = x.kept.c;
                next_window_d = x.kept.d;
                next_window_e = x.kept.e;
                next_window_f = x.kept.f;
                next_window_g = x.kept.g;
                next_window_h = x.kept.h;
                result_base = sum.base + places;
                next_errors = sum.errors + u32(x.lost != 0u);
                count = SF64_RUNNING_DEPTH;
            }
            let x_2: sf64_shifted = sf64_window_shift_right(0u, 0u, a.lo * b.lo, magnitude_lo_hi_2,
                    magnitude_hi_lo_2, magnitude_hi_hi_2, 0u, 0u, select(0xFFu, count, count < 0xFFu));
            let t18: i32 = i32(sign) >> 31u;
            let x_a: u32 = x_2.kept.a ^ u32(t18);
            let x_b: u32 = x_2.kept.b ^ u32(t18);
            let x_c: u32 = x_2.kept.c ^ u32(t18);
            let x_d: u32 = x_2.kept.d ^ u32(t18);
            let x_e: u32 = x_2.kept.e ^ u32(t18);
            let x_f: u32 = x_2.kept.f ^ u32(t18);
            let x_g: u32 = x_2.kept.g ^ u32(t18);
            let sum_a: u32 = next_window_a + x_a + (sign >> 31u);
            let sum_b: u32 = next_window_b + x_b +
                    (((next_window_a & x_a) | ((next_window_a | x_a) & ~sum_a)) >> 31u);
            let sum_c: u32 = next_window_c + x_c +
                    (((next_window_b & x_b) | ((next_window_b | x_b) & ~sum_b)) >> 31u);
            let sum_d: u32 = next_window_d + x_d +
                    (((next_window_c & x_c) | ((next_window_c | x_c) & ~sum_c)) >> 31u);
            let sum_e: u32 = next_window_e + x_e +
                    (((next_window_d & x_d) | ((next_window_d | x_d) & ~sum_d)) >> 31u);
            let sum_f: u32 = next_window_f + x_f +
                    (((next_window_e & x_e) | ((next_window_e | x_e) & ~sum_e)) >> 31u);
            let sum_g: u32 = next_window_g + x_g +
                    (((next_window_f & x_f) | ((next_window_f | x_f) & ~sum_f)) >> 31u);
            result_window_a = sum_a;
            result_window_b = sum_b;
            result_window_c = sum_c;
            result_window_d = sum_d;
            result_window_e = sum_e;
            result_window_f = sum_f;
            result_window_g = sum_g;
            result_window_h = next_window_h + (x_2.kept.h ^ u32(t18)) +
                    (((next_window_g & x_g) | ((next_window_g | x_g) & ~sum_g)) >> 31u);
            result_errors = next_errors + u32(x_2.lost != 0u);
            result_flags = sum.flags | SF64_SAW_NONZERO;
        }
    }
    return sf64_running(sf64_window(result_window_a, result_window_b, result_window_c, result_window_d,
            result_window_e, result_window_f, result_window_g, result_window_h), result_base, result_errors,
            result_flags);
}

// Four quick products need no branch between them, which lets a GPU overlap their steps.
fn sf64_are_quick(sum: sf64_running, left: sf64_four, right: sf64_four) -> bool {
    let t1: u32 = (0x7FEFFFFFu - left.first.hi) * 2u;
    let t2: u32 = (0x7FEFFFFFu - right.first.hi) * 2u;
    let of_largest: u32 = sum.base - 0xFBCu;
    let t3: u32 = (0x7FEFFFFFu - left.second.hi) * 2u;
    let t4: u32 = (0x7FEFFFFFu - right.second.hi) * 2u;
    let t5: u32 = (0x7FEFFFFFu - left.third.hi) * 2u;
    let t6: u32 = (0x7FEFFFFFu - right.third.hi) * 2u;
    let t7: u32 = (0x7FEFFFFFu - left.fourth.hi) * 2u;
    let t8: u32 = (0x7FEFFFFFu - right.fourth.hi) * 2u;
    let t9: bool = (t1 < 0xFFC00000u) & (t2 < 0xFFC00000u) &
            (of_largest + (t1 >> 21u) + (t2 >> 21u) < SF64_RUNNING_REACH) &
            ((t3 < 0xFFC00000u) & (t4 < 0xFFC00000u) &
            (of_largest + (t3 >> 21u) + (t4 >> 21u) < SF64_RUNNING_REACH));
    let t10: bool = (t5 < 0xFFC00000u) & (t6 < 0xFFC00000u) &
            (of_largest + (t5 >> 21u) + (t6 >> 21u) < SF64_RUNNING_REACH) &
            ((t7 < 0xFFC00000u) & (t8 < 0xFFC00000u) &
            (of_largest + (t7 >> 21u) + (t8 >> 21u) < SF64_RUNNING_REACH));
    return t9 & t10;
}

fn sf64_running_plus_four(sum: sf64_running, left: sf64_four, right: sf64_four, negation: u32) ->
        sf64_running {
    let next: sf64_running = sf64_running_plus_quick(sum.window.a, sum.window.b, sum.window.c, sum.window.d,
            sum.window.e, sum.window.f, sum.window.g, sum.window.h, sum.base, sum.errors, sum.flags,
            left.first, right.first, negation);
    let next_2: sf64_running = sf64_running_plus_quick(next.window.a, next.window.b, next.window.c,
            next.window.d, next.window.e, next.window.f, next.window.g, next.window.h, next.base, next.errors,
            next.flags, left.second, right.second, negation);
    let next_3: sf64_running = sf64_running_plus_quick(next_2.window.a, next_2.window.b, next_2.window.c,
            next_2.window.d, next_2.window.e, next_2.window.f, next_2.window.g, next_2.window.h, next_2.base,
            next_2.errors, next_2.flags, left.third, right.third, negation);
    return sf64_running_plus_quick(next_3.window.a, next_3.window.b, next_3.window.c, next_3.window.d,
            next_3.window.e, next_3.window.f, next_3.window.g, next_3.window.h, next_3.base, next_3.errors,
            next_3.flags, left.fourth, right.fourth, negation);
}

// A running sum passes between threads in the place of a piece.
fn sf64_running_to_piece(sum: sf64_running) -> sf64_piece {
    return sf64_piece(sf64_limbs(sum.window.a, sum.window.b, sum.window.c),
            sf64_limbs(sum.window.d, sum.window.e, sum.window.f), sf64_limbs(sum.window.g, sum.window.h, 0u),
            sf64_limbs(sum.base, sum.errors, sum.flags));
}

fn sf64_running_from_piece(piece: sf64_piece) -> sf64_running {
    return sf64_running(sf64_window(piece.first.low, piece.first.middle, piece.first.high, piece.second.low,
            piece.second.middle, piece.second.high, piece.third.low, piece.third.middle), piece.fourth.low,
            piece.fourth.middle, piece.fourth.high);
}

// ---- Rounding

// This adds an entry's old value, if it has one. That comes last, so that a large one does not leave every
// product far below.
fn sf64_running_entry(products: sf64_running, old: sf64, update: u32) -> sf64 {
    var sum_window_a: u32 = products.window.a;
    var sum_window_b: u32 = products.window.b;
    var sum_window_c: u32 = products.window.c;
    var sum_window_d: u32 = products.window.d;
    var sum_window_e: u32 = products.window.e;
    var sum_window_f: u32 = products.window.f;
    var sum_window_g: u32 = products.window.g;
    var sum_window_h: u32 = products.window.h;
    var sum_base: u32 = products.base;
    var sum_errors: u32 = products.errors;
    var sum_flags: u32 = products.flags;
    if (update != SF64_MATMUL_SET) {
        let t1: u32 = (0x7FEFFFFFu - old.hi) * 2u;
        let both_normal: bool = t1 < 0xFFC00000u;
        let depth: u32 = products.base - 0xFBCu + (t1 >> 21u) + 0x3FFu;
        if (both_normal & (depth < SF64_RUNNING_REACH)) {
            let t2: sf64_running = sf64_running_plus_quick(products.window.a, products.window.b,
                    products.window.c, products.window.d, products.window.e, products.window.f,
                    products.window.g, products.window.h, products.base, products.errors, products.flags, old,
                    sf64(0u, SF64_ONE), 0u);
            sum_window_a = t2.window.a;
            sum_window_b = t2.window.b;
            sum_window_c = t2.window.c;
            sum_window_d = t2.window.d;
            sum_window_e = t2.window.e;
            sum_window_f = t2.window.f;
            sum_window_g = t2.window.g;
            sum_window_h = t2.window.h;
            sum_base = t2.base;
            sum_errors = t2.errors;
            sum_flags = t2.flags;
        } else {
            let sign: u32 = old.hi ^ SF64_ONE;
            let x_hi: u32 = (old.hi & SF64_FRACTION) | SF64_HIDDEN;
            let first_hi: u32 = (old.lo >> 16u) * 16u + (((old.lo & 0xFFFFu) * 16u) >> 16u);
            let x_lo: u32 = x_hi * SF64_HIDDEN;
            let magnitude_hi_lo: u32 = x_lo + first_hi;
            let magnitude_hi_hi: u32 = (x_hi >> 16u) * 16u + (((x_hi & 0xFFFFu) * 16u) >> 16u) +
                    u32(magnitude_hi_lo < x_lo);
            var returned: bool = false;
            var result_window_a: u32 = 0u;
            var result_window_b: u32 = 0u;
            var result_window_c: u32 = 0u;
            var result_window_d: u32 = 0u;
            var result_window_e: u32 = 0u;
            var result_window_f: u32 = 0u;
            var result_window_g: u32 = 0u;
            var result_window_h: u32 = 0u;
            var result_base: u32 = 0u;
            var result_errors: u32 = 0u;
            var result_flags: u32 = 0u;
            var depth_2: u32 = depth;
            var magnitude_hi_lo_2: u32 = magnitude_hi_lo;
            var magnitude_hi_hi_2: u32 = magnitude_hi_hi;
            if (!both_normal) {
                let magnitude_hi: u32 = old.hi & SF64_MAGNITUDE;
                let kind_zero: bool = magnitude_hi - u32(old.lo < 1u) >= SF64_EXPONENT;
                let kind_infinite: bool = magnitude_hi >= SF64_EXPONENT;
                let returned_2: bool = kind_zero | kind_infinite;
                if (returned_2) {
                    let t3: u32 = sign >> 31u;
                    result_window_a = products.window.a;
                    result_window_b = products.window.b;
                    result_window_c = products.window.c;
                    result_window_d = products.window.d;
                    result_window_e = products.window.e;
                    result_window_f = products.window.f;
                    result_window_g = products.window.g;
                    result_window_h = products.window.h;
                    result_base = products.base;
                    result_errors = products.errors;
                    result_flags = products.flags |
                            select(SF64_SAW_PLUS_ZERO << t3,
                            select(SF64_SAW_PLUS_INFINITY << t3, SF64_SAW_NAN, kind_zero), kind_infinite);
                } else {
                    let steps: i32 = max(i32((magnitude_hi * 2u) >> 21u) - 1i, 0i);
                    let x_significand_hi: u32 = magnitude_hi + u32(steps) * 0xFFF00000u;
                    let x_lo_2: u32 = x_significand_hi * SF64_HIDDEN;
                    let magnitude_hi_lo_3: u32 = x_lo_2 + first_hi;
                    depth_2 = products.base + 64u - u32(steps + 1024i);
                    magnitude_hi_lo_2 = magnitude_hi_lo_3;
                    magnitude_hi_hi_2 = (x_significand_hi >> 16u) * 16u +
                            (((x_significand_hi & 0xFFFFu) * 16u) >> 16u) + u32(magnitude_hi_lo_3 < x_lo_2);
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
                let t4: bool = (i32(depth_2) < 0i) |
                        (((products.window.a | products.window.b | products.window.c | products.window.d |
                        products.window.e | products.window.f | products.window.g | products.window.h) ==
                        0u) & (products.errors == 0u));
                var next_window_a: u32 = products.window.a;
                var next_window_b: u32 = products.window.b;
                var next_window_c: u32 = products.window.c;
                var next_window_d: u32 = products.window.d;
                var next_window_e: u32 = products.window.e;
                var next_window_f: u32 = products.window.f;
                var next_window_g: u32 = products.window.g;
                var next_window_h: u32 = products.window.h;
                sum_base = products.base;
                var next_errors: u32 = products.errors;
                var count: u32 = depth_2;
                if (t4) {
                    let places: u32 = SF64_RUNNING_DEPTH - depth_2;
                    let x: sf64_shifted = sf64_window_shift_right(products.window.a, products.window.b,
                            products.window.c, products.window.d, products.window.e, products.window.f,
                            products.window.g, products.window.h, select(0xFFu, places, places < 0xFFu));
                    next_window_a = x.kept.a;
                    next_window_b = x.kept.b;
                    next_window_c = x.kept.c;
                    next_window_d = x.kept.d;
                    next_window_e = x.kept.e;
                    next_window_f = x.kept.f;
                    next_window_g = x.kept.g;
                    next_window_h = x.kept.h;
                    sum_base = products.base + places;
                    next_errors = products.errors + u32(x.lost != 0u);
                    count = SF64_RUNNING_DEPTH;
                }
                let x_2: sf64_shifted = sf64_window_shift_right(0u, 0u, 0u, old.lo * SF64_HIDDEN,
                        magnitude_hi_lo_2, magnitude_hi_hi_2, 0u, 0u, select(0xFFu, count, count < 0xFFu));
                let t5: i32 = i32(sign) >> 31u;
                let x_a: u32 = x_2.kept.a ^ u32(t5);
                let x_b: u32 = x_2.kept.b ^ u32(t5);
                let x_c: u32 = x_2.kept.c ^ u32(t5);
                let x_d: u32 = x_2.kept.d ^ u32(t5);
                let x_e: u32 = x_2.kept.e ^ u32(t5);
                let x_f: u32 = x_2.kept.f ^ u32(t5);
                let x_g: u32 = x_2.kept.g ^ u32(t5);
                let sum_a: u32 = next_window_a + x_a + (sign >> 31u);
                let sum_b: u32 = next_window_b + x_b +
                        (((next_window_a & x_a) | ((next_window_a | x_a) & ~sum_a)) >> 31u);
                let sum_c: u32 = next_window_c + x_c +
                        (((next_window_b & x_b) | ((next_window_b | x_b) & ~sum_b)) >> 31u);
                let sum_d: u32 = next_window_d + x_d +
                        (((next_window_c & x_c) | ((next_window_c | x_c) & ~sum_c)) >> 31u);
                let sum_e: u32 = next_window_e + x_e +
                        (((next_window_d & x_d) | ((next_window_d | x_d) & ~sum_d)) >> 31u);
                let sum_f: u32 = next_window_f + x_f +
                        (((next_window_e & x_e) | ((next_window_e | x_e) & ~sum_e)) >> 31u);
                let sum_g: u32 = next_window_g + x_g +
                        (((next_window_f & x_f) | ((next_window_f | x_f) & ~sum_f)) >> 31u);
                sum_window_a = sum_a;
                sum_window_b = sum_b;
                sum_window_c = sum_c;
                sum_window_d = sum_d;
                sum_window_e = sum_e;
                sum_window_f = sum_f;
                sum_window_g = sum_g;
                sum_window_h = next_window_h + (x_2.kept.h ^ u32(t5)) +
                        (((next_window_g & x_g) | ((next_window_g | x_g) & ~sum_g)) >> 31u);
                sum_errors = next_errors + u32(x_2.lost != 0u);
                sum_flags = products.flags | SF64_SAW_NONZERO;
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
fn sf64_running_with_digit(sum: sf64_running, index: u32, digit: u32) -> sf64_running {
    let fill: i32 = i32(digit) >> 31u;
    let sum_base: u32 = (index - 5u) * 32u;
    let x_is_lower: bool = (((sum.window.a | sum.window.b | sum.window.c | sum.window.d | sum.window.e |
            sum.window.f | sum.window.g | sum.window.h) == 0u) & (sum.errors == 0u)) |
            (((digit | u32(fill) | u32(fill)) != 0u) & (i32(sum.base) < i32(sum_base)));
    var lower_window_a: u32 = 0u;
    var lower_window_b: u32 = 0u;
    var lower_window_c: u32 = 0u;
    var lower_window_d: u32 = 0u;
    var lower_window_e: u32 = 0u;
    var lower_window_f: u32 = digit;
    var lower_window_g: u32 = u32(fill);
    var lower_window_h: u32 = u32(fill);
    var lower_base: u32 = sum_base;
    var lower_errors: u32 = 0u;
    var higher_window_a: u32 = sum.window.a;
    var higher_window_b: u32 = sum.window.b;
    var higher_window_c: u32 = sum.window.c;
    var higher_window_d: u32 = sum.window.d;
    var higher_window_e: u32 = sum.window.e;
    var higher_window_f: u32 = sum.window.f;
    var higher_window_g: u32 = sum.window.g;
    var higher_window_h: u32 = sum.window.h;
    var higher_base: u32 = sum.base;
    var higher_errors: u32 = sum.errors;
    if (x_is_lower) {
        lower_window_a = sum.window.a;
        lower_window_b = sum.window.b;
        lower_window_c = sum.window.c;
        lower_window_d = sum.window.d;
        lower_window_e = sum.window.e;
        lower_window_f = sum.window.f;
        lower_window_g = sum.window.g;
        lower_window_h = sum.window.h;
        lower_base = sum.base;
        lower_errors = sum.errors;
        higher_window_a = 0u;
        higher_window_b = 0u;
        higher_window_c = 0u;
        higher_window_d = 0u;
        higher_window_e = 0u;
        higher_window_f = digit;
        higher_window_g = u32(fill);
        higher_window_h = u32(fill);
        higher_base = sum_base;
        higher_errors = 0u;
    }
    let places: u32 = higher_base - lower_base;
    let x: sf64_shifted = sf64_window_shift_right(lower_window_a, lower_window_b, lower_window_c,
            lower_window_d, lower_window_e, lower_window_f, lower_window_g, lower_window_h,
            select(0xFFu, places, places < 0xFFu));
    let sum_a: u32 = higher_window_a + x.kept.a;
    let sum_b: u32 = higher_window_b + x.kept.b +
            (((higher_window_a & x.kept.a) | ((higher_window_a | x.kept.a) & ~sum_a)) >> 31u);
    let sum_c: u32 = higher_window_c + x.kept.c +
            (((higher_window_b & x.kept.b) | ((higher_window_b | x.kept.b) & ~sum_b)) >> 31u);
    let sum_d: u32 = higher_window_d + x.kept.d +
            (((higher_window_c & x.kept.c) | ((higher_window_c | x.kept.c) & ~sum_c)) >> 31u);
    let sum_e: u32 = higher_window_e + x.kept.e +
            (((higher_window_d & x.kept.d) | ((higher_window_d | x.kept.d) & ~sum_d)) >> 31u);
    let sum_f: u32 = higher_window_f + x.kept.f +
            (((higher_window_e & x.kept.e) | ((higher_window_e | x.kept.e) & ~sum_e)) >> 31u);
    let sum_g: u32 = higher_window_g + x.kept.g +
            (((higher_window_f & x.kept.f) | ((higher_window_f | x.kept.f) & ~sum_f)) >> 31u);
    return sf64_running(sf64_window(sum_a, sum_b, sum_c, sum_d, sum_e, sum_f, sum_g,
            higher_window_h + x.kept.h +
            (((higher_window_g & x.kept.g) | ((higher_window_g | x.kept.g) & ~sum_g)) >> 31u)), higher_base,
            higher_errors + (lower_errors + u32(x.lost != 0u)), sum.flags);
}

fn sf64_round_digits(sum: sf64_running, flags: u32) -> sf64 {
    return sf64_round_window(sum.window.a | u32(sum.errors != 0u), sum.window.b, sum.window.c, sum.window.d,
            sum.window.e, sum.window.f, sum.window.g, sum.window.h, sum.base, flags & SF64_SAW_TERMS);
}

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

// This gives the elements i, i + spacing and so on of a line, as they are stored.
fn sf64_load_four(line: sf64_line, i: u32, spacing: u32) -> sf64_four {
    let first: u32 = sf64_index_along(line, i);
    let second: u32 = sf64_index_along(line, i + spacing);
    let third: u32 = sf64_index_along(line, i + 2u * spacing);
    let fourth: u32 = sf64_index_along(line, i + 3u * spacing);
    if (line.is_column != 0u) {
        return sf64_four_of(sf64_matmul_b(first), sf64_matmul_b(second),
                            sf64_matmul_b(third), sf64_matmul_b(fourth));
    }
    return sf64_four_of(sf64_matmul_a(first), sf64_matmul_a(second),
                        sf64_matmul_a(third), sf64_matmul_a(fourth));
}

// These give the two factors of an entry's product number i. The second is negated if the job subtracts.
fn sf64_left_factor(job: sf64_matmul_job, spot: sf64_spot, i: u32) -> sf64 {
    return sf64_matmul_a(sf64_index_along(sf64_line_for(job, spot, false), i));
}

fn sf64_right_factor(job: sf64_matmul_job, spot: sf64_spot, i: u32) -> sf64 {
    let column: sf64_line = sf64_line_for(job, spot, true);
    return sf64_with_negation(sf64_matmul_b(sf64_index_along(column, i)), column.negation);
}

// This gives the term that an entry's old value makes. If there is none, it gives -0, which changes no sum of
// other terms.
fn sf64_old_value(job: sf64_matmul_job, spot: sf64_spot) -> sf64 {
    if (job.update == SF64_MATMUL_SET) {
        return sf64_from_words(SF64_SIGN, 0u);
    }
    return sf64_matmul_c(sf64_index_in(job.c, spot));
}

// This finds item `number` in a batch of grids, where the items are counted row by row.
fn sf64_spot_in_grids(number: u32, rows: u32, columns: u32) -> sf64_spot {
    let row_of_all: u32 = number / columns;
    let batch: u32 = row_of_all / rows;
    return sf64_spot_of(batch, row_of_all - batch * rows, number - row_of_all * columns);
}

// This loads only the terms that exist. The other fields are copied from `last`, which must be zeros or an
// opening for the same job. That costs less than clearing them.
fn sf64_open_entry(job: sf64_matmul_job, spot: sf64_spot, last: sf64_opening) -> sf64_opening {
    let row: sf64_line = sf64_line_for(job, spot, false);
    let column: sf64_line = sf64_line_for(job, spot, true);
    var opening: sf64_opening = last;
    if (job.k > 0u) {
        opening.left.first = sf64_matmul_a(row.start);
        opening.right.first = sf64_matmul_b(column.start);
    }
    if (job.k > 1u) {
        opening.left.second = sf64_matmul_a(row.start + row.stride);
        opening.right.second = sf64_matmul_b(column.start + column.stride);
    }
    if (job.k > 2u) {
        opening.left.third = sf64_matmul_a(row.start + 2u * row.stride);
        opening.right.third = sf64_matmul_b(column.start + 2u * column.stride);
    }
    if (job.k > 3u) {
        opening.left.fourth = sf64_matmul_a(row.start + 3u * row.stride);
        opening.right.fourth = sf64_matmul_b(column.start + 3u * column.stride);
    }
    opening.old = sf64_old_value(job, spot);
    return opening;
}

// This sums a thread's share of an entry, which is the products member, member + members and so on. The
// opening has the first four, and each further four are loaded while the last are being added. `rest` is how
// many elements of the lines lie ahead. It counts down, so that the loop ends for any k.
fn sf64_run_along(job: sf64_matmul_job, spot: sf64_spot, opening: sf64_opening, member: u32, members: u32) -> sf64_running {
    let row: sf64_line = sf64_line_for(job, spot, false);
    let column: sf64_line = sf64_line_for(job, spot, true);
    let step: u32 = 4u * members;
    var left: sf64_four = opening.left;
    var right: sf64_four = opening.right;
    var sum: sf64_running = sf64_running_before(left.first, right.first);
    for (var rest: u32 = job.k - sf64_word_min(member, job.k); rest != 0u; rest -= step) {
        var next_left: sf64_four = sf64_four_zeros();
        var next_right: sf64_four = sf64_four_zeros();
        if (rest > step) {
            next_left = sf64_load_four(row, job.k - rest + step, members);
            next_right = sf64_load_four(column, job.k - rest + step, members);
        }
        if (rest > 3u * members && sf64_are_quick(sum, left, right)) {
            sum = sf64_running_plus_four(sum, left, right, column.negation);
        } else {
            for (var turn: u32 = 0u; turn < 4u; turn++) {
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
fn sf64_run_share(job: sf64_matmul_job, spot: sf64_spot, member: u32, members: u32) -> sf64_running {
    var opening: sf64_opening = sf64_opening_of_zeros();
    if (job.k != 0u) {
        opening.left = sf64_load_four(sf64_line_for(job, spot, false), member, members);
        opening.right = sf64_load_four(sf64_line_for(job, spot, true), member, members);
    }
    return sf64_run_along(job, spot, opening, member, members);
}

// This lists the numbers of some entries in the shared words, upward if `first` is 0, and downward if it is
// 255. It returns how many there are. The counter is 0 before and after.
fn sf64_list_entries(has_entry: bool, number: u32, first: u32, index: u32) -> u32 {
    if (has_entry) {
        let ticket: u32 = sf64_take_ticket();
        sf64_share_word(first ^ ticket, number);
    }
    let count: u32 = sf64_count_tickets(index);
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
fn sf64_settle_in_cell(job: sf64_matmul_job, has_work: bool, number: u32, index: u32) {
    let team: u32 = index % SF64_TEAMS;
    let member: u32 = index / SF64_TEAMS;
    let spot: sf64_spot = sf64_spot_in_grids(number, job.m, job.n);
    sf64_team_clear(team, member);
    sf64_barrier();
    for (var rest: u32 = job.k; has_work && rest > member; rest -= sf64_word_min(rest, SF64_TEAM_THREADS)) {
        let left: sf64 = sf64_left_factor(job, spot, job.k - rest + member);
        let right: sf64 = sf64_right_factor(job, spot, job.k - rest + member);
        sf64_team_deposit(team, sf64_deposit_of_product(left, right));
    }
    if (has_work && member == 0u && job.update != SF64_MATMUL_SET) {
        let old: sf64 = sf64_old_value(job, spot);
        sf64_team_deposit(team, sf64_deposit_of(old));
    }
    sf64_barrier();
    if (has_work && member == 0u) {
        let flags: u32 = sf64_team_word(team, SF64_CELL_FLAGS);
        var sum: sf64_running = sf64_running_of_nothing();
        for (var i: u32 = sf64_cell_seek(flags, 0u); i < SF64_CELL_FLAGS; i = sf64_cell_seek(flags, i + 1u)) {
            sum = sf64_running_with_digit(sum, i, sf64_team_word(team, i));
        }
        sf64_matmul_store(sf64_index_in(job.c, spot), sf64_round_digits(sum, flags));
    }
    sf64_barrier();
}

// This gives the first member of each team the sum of all. No slot is written twice.
fn sf64_team_sum(own: sf64_running, index: u32) -> sf64_running {
    var sum: sf64_running = own;
    for (var left: u32 = SF64_MATMUL_THREADS / 2u; left >= SF64_TEAMS; left /= 2u) {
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
fn sf64_store_running(job: sf64_matmul_job, spot: sf64_spot, sum: sf64_running, old: sf64) -> bool {
    let entry: sf64 = sf64_running_entry(sum, old, job.update);
    if (sf64_is_doubt(entry) || SF64_DOUBT_EVERY_ENTRY != 0) {
        return false;
    }
    sf64_matmul_store(sf64_index_in(job.c, spot), entry);
    return true;
}

// Each thread or team that has work takes a running sum along entry `number`. Any entries that this leaves in
// doubt are then listed downward, and settled.
fn sf64_work_out(job: sf64_matmul_job, in_teams: bool, has_work: bool, number: u32, index: u32) {
    let spot: sf64_spot = sf64_spot_in_grids(number, job.m, job.n);
    let member: u32 = index >> sf64_width_bits(in_teams);
    let members: u32 = SF64_MATMUL_THREADS >> sf64_width_bits(in_teams);
    var sum: sf64_running = sf64_running_of_nothing();
    if (has_work) {
        sum = sf64_run_share(job, spot, member, members);
    }
    if (in_teams) {
        sum = sf64_team_sum(sum, index);
    }
    var in_doubt: bool = false;
    if (has_work && member == 0u) {
        in_doubt = !sf64_store_running(job, spot, sum, sf64_old_value(job, spot));
    }
    let count: u32 = sf64_list_entries(in_doubt, number, 255u, index);
    for (var start: u32 = 0u; start < count; start += SF64_TEAMS) {
        let i: u32 = start + index % SF64_TEAMS;
        sf64_settle_in_cell(job, i < count, sf64_shared_word(255u - i), index);
    }
}

// In each turn, every thread that has an entry left in doubt puts one on a list, and the threadgroup shares
// out the list.
//
// sf64_work_out makes a list of its own in the same words, from the other end. That spoils nothing. Single
// threads have read the whole of this list by then. Teams read it four entries at a time, but it then has at
// most 64, and the other list at most four.
fn sf64_share_doubts(job: sf64_matmul_job, doubts: sf64_doubts, index: u32) {
    var unlisted: sf64_doubts = doubts;
    var count: u32 = 1u;
    while (count != 0u) {
        count = sf64_list_entries(unlisted.bits != 0u, sf64_first_doubt(unlisted), 0u, index);
        unlisted.bits &= unlisted.bits - 1u;
        let in_teams: bool = sf64_doubts_suit_teams(count, job.k);
        let width: u32 = 1u << sf64_width_bits(in_teams);
        for (var start: u32 = 0u; start < count; start += width) {
            let i: u32 = start + (index & (width - 1u));
            let number: u32 = sf64_shared_word(i);
            sf64_barrier();
            sf64_work_out(job, in_teams, i < count, number, index);
        }
    }
}

// An entry with only one product needs no sum.
fn sf64_entry_of_one_product(job: sf64_matmul_job, opening: sf64_opening) -> sf64 {
    if (job.update == SF64_MATMUL_SET) {
        return sf64_mul(opening.left.first, opening.right.first);
    }
    return sf64_fma(opening.left.first, sf64_with_negation(opening.right.first, sf64_job_negation(job)),
                    opening.old);
}

// Each thread works out every 256th entry of a run, without waiting for any other, and loads the next one's
// opening meanwhile. If the job suits teams, the entries are all left in doubt instead, and sf64_share_doubts
// gives them to teams.
fn sf64_multiply_run(job: sf64_matmul_job, run: u32, length: u32, index: u32) -> sf64_doubts {
    let first: u32 = run * length + index;
    let end: u32 = sf64_word_min(run * length + length, sf64_job_entries(job));
    var doubts: sf64_doubts = sf64_doubts_of(0u, first, SF64_MATMUL_THREADS, 2u * SF64_MATMUL_THREADS);
    if (first >= end) {
        return doubts;
    }
    if (sf64_suits_teams(job)) {
        doubts.bits = 1u;
        return doubts;
    }
    let step: sf64_spot = sf64_spot_in_grids(SF64_MATMUL_THREADS, job.m, job.n);
    var next_spot: sf64_spot = sf64_spot_in_grids(first, job.m, job.n);
    var next_opening: sf64_opening = sf64_open_entry(job, next_spot, sf64_opening_of_zeros());
    var bit: u32 = 1u;
    for (var number: u32 = first; number < end; number += SF64_MATMUL_THREADS) {
        let spot: sf64_spot = next_spot;
        let opening: sf64_opening = next_opening;
        if (number + SF64_MATMUL_THREADS < end) {
            next_spot = sf64_spot_plus(job, spot, step);
            next_opening = sf64_open_entry(job, next_spot, opening);
        }
        if (job.k == 1u) {
            sf64_matmul_store(sf64_index_in(job.c, spot), sf64_entry_of_one_product(job, opening));
        } else if (!sf64_store_running(job, spot, sf64_run_along(job, spot, opening, 0u, 1u),
                                       opening.old)) {
            doubts.bits |= bit;
        }
        bit *= 2u;
    }
    return doubts;
}

// A sum that is exactly zero is -0 only if all its terms have that sign. The search seldom takes two steps.
fn sf64_signed_zero(job: sf64_matmul_job, spot: sf64_spot, old: sf64) -> sf64 {
    var all_negative: bool = sf64_signbit(old);
    for (var i: u32 = 0u; all_negative && i < job.k; i++) {
        all_negative =
            !sf64_same_sign(sf64_left_factor(job, spot, i), sf64_right_factor(job, spot, i));
    }
    return sf64_select(all_negative, sf64_from_words(SF64_SIGN, 0u), sf64_zero());
}

// This stores entry `number` of a tile and returns true, unless it is in doubt. The lines' summaries must be
// in their first slots.
fn sf64_store_if_sure(job: sf64_matmul_job, corner: sf64_spot, number: u32, tally: sf64_window) -> bool {
    let spot: sf64_spot = sf64_spot_in_tile(corner, number);
    if (!sf64_is_inside(job, spot)) {
        return true;
    }
    let row: sf64_piece = sf64_shared_piece(spot.row - corner.row);
    let column: sf64_piece = sf64_shared_piece(spot.column - corner.column + SF64_TILE_SIDE);
    let old: sf64 = sf64_old_value(job, spot);
    var entry: sf64 = sf64_tile_entry(tally, sf64_summary_from_piece(row), sf64_summary_from_piece(column), old);
    if (sf64_is_doubt(entry) || SF64_DOUBT_EVERY_ENTRY != 0) {
        return false;
    }
    if (sf64_iszero(entry) && !sf64_signbit(entry)) {
        entry = sf64_signed_zero(job, spot, old);
    }
    sf64_matmul_store(sf64_index_in(job.c, spot), entry);
    return true;
}

// Four neighbouring threads share a line. Each looks at its part, and then all get the line's size.
fn sf64_measure_line(line: sf64_line, index: u32) -> u32 {
    let part: u32 = index % 4u;
    var size: u32 = 0u;
    for (var i: u32 = part; i < line.count; i += 16u) {
        size = sf64_size_with(size, sf64_load_four(line, i, 4u));
    }
    sf64_share_word(index, size);
    sf64_barrier();
    for (var other: u32 = 1u; other < 4u; other++) {
        size = sf64_larger_size(size, sf64_shared_word(index ^ other));
    }
    return size;
}

// The same four threads join their summaries, and leave the result in the line's first slot.
fn sf64_share_summary(own: sf64_summary, index: u32) {
    let part: u32 = index % 4u;
    let line: u32 = index / 4u;
    sf64_share_piece(sf64_slot_of(line, part), sf64_summary_to_piece(own));
    sf64_barrier();
    if (part == 0u) {
        var whole: sf64_summary = own;
        for (var other: u32 = 1u; other < 4u; other++) {
            let piece: sf64_piece = sf64_shared_piece(sf64_slot_of(line, other));
            whole = sf64_summary_join(whole, sf64_summary_from_piece(piece));
        }
        sf64_share_piece(line, sf64_summary_to_piece(whole));
    }
    sf64_barrier();
}

// Each thread has two tasks. It cuts one part of one line, and it tallies one entry in each quarter of the
// tile. The lines go by in slabs of 16 elements, and each slab is loaded while the last is being tallied.
fn sf64_multiply_tile(job: sf64_matmul_job, tile: u32, index: u32) -> sf64_doubts {
    let at: sf64_spot = sf64_spot_in_grids(tile, sf64_tiles_along(job.m), sf64_tiles_along(job.n));
    let corner: sf64_spot = sf64_spot_of(at.batch, SF64_TILE_SIDE * at.row, SF64_TILE_SIDE * at.column);
    let part: u32 = index % 4u;
    let line: sf64_line = sf64_line_of_tile(job, corner, index / 4u);
    let size: u32 = sf64_measure_line(line, index);
    var alone: sf64_tally = sf64_tally_of_nothing();
    var upper_left: sf64_tally = alone;
    var upper_right: sf64_tally = alone;
    var lower_left: sf64_tally = alone;
    var lower_right: sf64_tally = alone;
    var truncated: u32 = 0u;
    var elements: sf64_four = sf64_load_four(line, part, 4u);
    for (var slab: u32 = 0u; slab < job.k; slab += 16u) {
        if (slab != 0u && slab % SF64_CARRY_PERIOD == 0u) {
            alone = sf64_tally_carried(alone);
            upper_left = sf64_tally_carried(upper_left);
            upper_right = sf64_tally_carried(upper_right);
            lower_left = sf64_tally_carried(lower_left);
            lower_right = sf64_tally_carried(lower_right);
        }
        let cut: sf64_cut = sf64_cut_four(elements, line, slab + part, size);
        sf64_share_piece(sf64_slot_of(index / 4u, part), cut.piece);
        alone = sf64_tally_alone(alone, cut.piece);
        truncated += cut.truncated;
        elements = sf64_load_four(line, slab + 16u + part, 4u);
        sf64_barrier();
        for (var turn: u32 = 0u; turn < 4u; turn++) {
            let upper: sf64_piece = sf64_shared_piece(sf64_slot_of(index / 16u, turn));
            let left: sf64_piece = sf64_shared_piece(sf64_slot_of(index % 16u + 32u, turn));
            upper_left = sf64_tally_pieces(upper_left, upper, left);
            let right: sf64_piece = sf64_shared_piece(sf64_slot_of(index % 16u + 48u, turn));
            upper_right = sf64_tally_pieces(upper_right, upper, right);
            let lower: sf64_piece = sf64_shared_piece(sf64_slot_of(index / 16u + 16u, turn));
            lower_left = sf64_tally_pieces(lower_left, lower, left);
            lower_right = sf64_tally_pieces(lower_right, lower, right);
        }
        sf64_barrier();
    }
    sf64_share_summary(sf64_summary_of(alone, (job.k + 15u) / 16u, truncated, size), index);
    var doubts: u32 = 0u;
    for (var quarter: u32 = 0u; quarter < 4u; quarter++) {
        if (!sf64_store_if_sure(job, corner, index + 256u * quarter, sf64_tally_value(upper_left))) {
            doubts |= 1u << quarter;
        }
        upper_left = upper_right;
        upper_right = lower_left;
        lower_left = lower_right;
    }
    return sf64_doubts_of(doubts, sf64_entry_number(job, sf64_spot_in_tile(corner, index)), 16u, 16u * job.n);
}

// This does the share of a threadgroup of SF64_MATMUL_THREADS.
fn sf64_share_job(job: sf64_matmul_job, group: u32, groups: u32, index: u32) {
    if (index == 0u) {
        sf64_reset_tickets();
    }
    sf64_barrier();
    let portions: u32 = sf64_job_portions(job, groups);
    for (var portion: u32 = group; portion < portions; portion += sf64_word_min(groups, portions)) {
        var doubts: sf64_doubts = sf64_doubts_of(0u, 0u, 0u, 0u);
        if (sf64_suits_tiles(job, groups)) {
            doubts = sf64_multiply_tile(job, portion, index);
        } else {
            doubts = sf64_multiply_run(job, portion, sf64_run_length(job, groups), index);
        }
        sf64_share_doubts(job, doubts, index);
    }
}

fn sf64_matmul_group(job: sf64_matmul_job, group: u32, groups: u32, local_invocation_index: u32) {
    sf64_share_job(job, group, groups, local_invocation_index);
}
