// Holds the matrix product to a judge of sums: `driver CASES [HOST SHADER]...`. It tests the functions for C,
// the two bounded steps by themselves, and then each kernel of this folder that it is given.
#include "../../results/sums/judge.h"
#include "../hosts/job.h"
#include "cases.h"

#include <err.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct input {
    matmul_task tasks[MATMUL_MOST_TASKS];
    sf64 elements[];
} input;

static input *given;
static sf64 *wanted; // the elements, with each C as it should end up
static uint32_t cases, used;

static void *allocate(size_t count, size_t size) {
    void *const memory = calloc(count + 1, size);
    if (memory == NULL) {
        err(EXIT_FAILURE, "no memory");
    }
    return memory;
}

// This states a view's meaning again, apart from the library's code.
static uint32_t index_of(sf64_view view, uint32_t batch, uint32_t row, uint32_t column) {
    return view.offset + batch * view.batch_stride + row * view.row_stride + column * view.column_stride;
}

static void judge_job(sf64_matmul_job job) {
    term *const terms = allocate(job.k + 1, sizeof(term));
    for (uint32_t entry = 0; entry < job.batches * job.m * job.n; entry++) {
        const uint32_t batch = entry / job.n / job.m;
        const uint32_t row = entry / job.n % job.m;
        const uint32_t column = entry % job.n;
        for (uint32_t i = 0; i < job.k; i++) {
            const sf64 a = given->elements[index_of(job.a, batch, row, i)];
            terms[i].a = job.update == SF64_MATMUL_SUBTRACT ? sf64_neg(a) : a;
            terms[i].b = given->elements[index_of(job.b, batch, i, column)];
        }
        sf64 *const result = &wanted[index_of(job.c, batch, row, column)];
        terms[job.k] = (term){*result, sf64_one()};
        const size_t count = job.k + (job.update != SF64_MATMUL_SET);
        sf64 totals[MODES];
        if (!judge(terms, count, count, totals)) {
            errx(EXIT_FAILURE, "the judge does not know a total");
        }
        *result = totals[SF64_ROUND_NEAREST];
    }
    free(terms);
}

static void expect(const char *route, uint32_t number, uint32_t i, sf64 got) {
    if (sf64_to_bits(got) != sf64_to_bits(wanted[i])) {
        errx(EXIT_FAILURE, "%s is wrong in case %" PRIu32 ", at index %" PRIu32 ": %a, not %a", route, number,
             i, sf64_to_double(got), sf64_to_double(wanted[i]));
    }
}

// The gaps in each C must be as they were.
static void expect_all(const char *route, const sf64 *got) {
    for (uint32_t number = 0; number < cases; number++) {
        const matmul_task task = given->tasks[number];
        for (uint32_t i = task.old_start; i < task.old_start + task.old_count; i++) {
            expect(route, number, i, got[i]);
        }
    }
}

// ---- The functions for C

static void check_strided(void) {
    sf64 *const got = memcpy(allocate(used, sizeof(sf64)), given->elements, used * sizeof(sf64));
    for (uint32_t number = 0; number < cases; number++) {
        sf64_matmul_strided(got, given->elements, given->elements, given->tasks[number].job);
    }
    expect_all("sf64_matmul_strided", got);
    free(got);
}

static sf64 *dense_copy(sf64_view view, uint32_t rows, uint32_t columns) {
    sf64 *const copy = allocate((size_t)rows * columns, sizeof(sf64));
    for (uint32_t i = 0; i < rows * columns; i++) {
        copy[i] = given->elements[index_of(view, 0, i / columns, i % columns)];
    }
    return copy;
}

// sf64_matmul_job_of describes the same dense matrices.
static void check_dense(uint32_t number) {
    const sf64_matmul_job job = given->tasks[number].job;
    if (job.update != SF64_MATMUL_SET || sf64_job_entries(job) == 0) {
        return;
    }
    sf64 *const a = dense_copy(job.a, job.m, job.k);
    sf64 *const b = dense_copy(job.b, job.k, job.n);
    sf64 *const c = dense_copy(job.c, job.m, job.n);
    sf64 *const again = dense_copy(job.c, job.m, job.n);
    sf64_matmul(c, a, b, job.m, job.n, job.k);
    sf64_matmul_strided(again, a, b, sf64_matmul_job_of(job.m, job.n, job.k));
    for (uint32_t i = 0; i < job.m * job.n; i++) {
        expect("sf64_matmul", number, index_of(job.c, 0, i / job.n, i % job.n), c[i]);
        expect("sf64_matmul_job_of", number, index_of(job.c, 0, i / job.n, i % job.n), again[i]);
    }
    free(a);
    free(b);
    free(c);
    free(again);
}

// The last threadgroup of the largest job has its last entries, and must not count on past 2^32 to the first.
// C's indices wrap, so that any such entry would lie in the array too.
static void check_last_group(void) {
    enum { THREADS = 75, LAST_GROUP = INT32_MAX / THREADS, OWN = INT32_MAX % THREADS, ROOM = 4 * THREADS };
    sf64_matmul_job job = sf64_matmul_job_of(1, INT32_MAX, 1);
    job.c = sf64_view_of(0U - 2U * LAST_GROUP * THREADS, 0, 2, 0);
    job.b = sf64_view_of(0, 0, 0, 0);
    const sf64 one = sf64_one();
    sf64 c[ROOM] = {0};
    const sf64_matmul_memory memory = {c, &one, &one, NULL};
    for (uint32_t index = 0; index < THREADS; index++) {
        sf64_accumulate_share(&memory, job, LAST_GROUP, LAST_GROUP + 1, index, THREADS);
    }
    for (size_t i = 0; i < ROOM; i += 2) {
        if (sf64_eq(c[i], one) != (i / 2 < OWN)) {
            errx(EXIT_FAILURE, "the last threadgroup does the wrong entries, at index %zu", i);
        }
    }
}

// ---- The fixed-point arithmetic, on one thread. Unlike a kernel, this shows which entries are in doubt

static void expect_reason_for_doubt(uint32_t number) {
    if (kind_of_case(number) < DATA_WIDE && given->tasks[number].job.update == SF64_MATMUL_SET) {
        errx(EXIT_FAILURE, "case %" PRIu32 " has an entry in doubt, but its data is exact", number);
    }
}

typedef struct cut_line {
    sf64_piece *pieces;
    uint32_t count;
    sf64_summary summary;
} cut_line;

// Against no second line, this gives the first one's tally alone.
static sf64_tally tally_of(const cut_line *first, const cut_line *second) {
    sf64_tally tally = sf64_tally_of_nothing();
    for (uint32_t i = 0; i < first->count; i++) {
        tally = second != NULL ? sf64_tally_pieces(tally, first->pieces[i], second->pieces[i])
                               : sf64_tally_alone(tally, first->pieces[i]);
        tally = (i + 1) % (SF64_CARRY_PERIOD / 4) == 0 ? sf64_tally_carried(tally) : tally;
    }
    return tally;
}

static cut_line cut_whole(sf64_line line) {
    const sf64_matmul_memory memory = {NULL, given->elements, given->elements, NULL};
    cut_line result = {.count = (line.count + 15) / 16 * 4};
    result.pieces = allocate(result.count, sizeof(sf64_piece));
    uint32_t size = 0;
    uint32_t truncated = 0;
    for (uint32_t i = 0; i < line.count; i += 4) {
        size = sf64_size_with(size, sf64_load_four(&memory, line, i, 1));
    }
    for (uint32_t piece = 0; piece < result.count; piece++) {
        const uint32_t i = piece / 4 * 16 + piece % 4;
        const sf64_cut cut = sf64_cut_four(sf64_load_four(&memory, line, i, 4), line, i, size);
        result.pieces[piece] = cut.piece;
        truncated += cut.truncated;
    }
    result.summary = sf64_summary_of(tally_of(&result, NULL), result.count, truncated, size);
    return result;
}

// This returns how many entries are sure although some of their elements lost bits.
static uint32_t check_fixed_point(uint32_t number) {
    const sf64_matmul_job job = given->tasks[number].job;
    uint32_t bounded = 0;
    for (uint32_t entry = 0; entry < sf64_job_entries(job); entry++) {
        const sf64_spot spot = sf64_spot_in_grids(entry, job.m, job.n);
        const uint32_t i = sf64_index_in(job.c, spot);
        const cut_line row = cut_whole(sf64_line_for(job, spot, false));
        const cut_line column = cut_whole(sf64_line_for(job, spot, true));
        const sf64 old = job.update == SF64_MATMUL_SET ? sf64_zero() : given->elements[i];
        const sf64 got =
            sf64_tile_entry(sf64_tally_value(tally_of(&row, &column)), row.summary, column.summary, old);
        if (sf64_is_doubt(got)) {
            expect_reason_for_doubt(number);
        } else { // A kernel finds the sign of an exact zero afterward.
            expect("fixed point", number, i, sf64_to_bits(got) == 0 ? sf64_copysign(got, wanted[i]) : got);
            bounded += row.summary.truncated > 0;
        }
        free(row.pieces);
        free(column.pieces);
    }
    return bounded;
}

// In these lines all but two elements lose every bit: 1, 0, tiny, tiny... meets 0, 1, tiny, tiny... So the
// total is 0 and the entry is not. However long the lines are, a tile must doubt that total or leave the job.
static void check_longest_tiles(void) {
    const sf64_window zero = sf64_window_filled(0);
    for (uint32_t k = INT32_MAX - 2U; k < INT32_MAX + 5U; k++) {
        const sf64_summary line = {zero, k - 2, sf64_size_of(sf64_one())};
        const bool is_tiled = sf64_suits_tiles(sf64_matmul_job_of(SF64_TILE_SIDE, SF64_TILE_SIDE, k), 1);
        if (is_tiled && !sf64_is_doubt(sf64_tile_entry(zero, line, line, sf64_zero()))) {
            errx(EXIT_FAILURE, "a tile loses count of its errors when k is %" PRIu32, k);
        }
    }
}

// ---- The running sums, likewise. Every other entry joins two threads' shares, as in a team

static void check_running(uint32_t number) {
    const sf64_matmul_job job = given->tasks[number].job;
    const sf64_matmul_memory memory = {given->elements, given->elements, given->elements, NULL};
    for (uint32_t entry = 0; entry < sf64_job_entries(job); entry++) {
        const sf64_spot spot = sf64_spot_in_grids(entry, job.m, job.n);
        const sf64_opening opening = sf64_open_entry(&memory, job, spot, sf64_opening_of_zeros());
        const sf64_running sum = entry % 2 == 0 ? sf64_run_along(&memory, job, spot, opening, 0, 1)
                                                : sf64_running_join(sf64_run_share(&memory, job, spot, 0, 2),
                                                                    sf64_run_share(&memory, job, spot, 1, 2));
        const sf64 got = sf64_running_entry(sum, opening.old, job.update);
        if (sf64_is_doubt(got)) {
            expect_reason_for_doubt(number);
        } else {
            expect("a running sum", number, sf64_index_in(job.c, spot), got);
        }
    }
}

static void require(bool holds, const char *otherwise) {
    if (!holds) {
        errx(EXIT_FAILURE, "%s", otherwise);
    }
}

static uint64_t share_of_dot(const sf64 *a, const sf64 *b, sf64_matmul_job job, uint32_t member,
                             uint32_t members) {
    const sf64_matmul_memory memory = {NULL, a, b, NULL};
    const sf64_running sum = sf64_run_share(&memory, job, sf64_spot_of(0, 0, 0), member, members);
    return sf64_to_bits(sf64_running_entry(sum, sf64_zero(), job.update));
}

// Random cases do not reach these.
static void check_running_corners(void) {
    const sf64_matmul_job three = sf64_matmul_job_of(1, 1, 3);
    const sf64 least = sf64_least_normal();
    const sf64 pi = sf64_pi();
    const sf64 tiny = sf64_from_double(0x1p-200);
    require(share_of_dot((sf64[]){sf64_neg(sf64_zero()), least, sf64_neg(least)},
                         (sf64[]){least, least, least}, three, 0, 1) == 0,
            "the least products pass for zeros");
    require(share_of_dot((sf64[]){pi, sf64_neg(pi), tiny}, (sf64[]){pi, pi, pi}, three, 0, 1) ==
                sf64_to_bits(sf64_mul(tiny, pi)),
            "a sum that has cancelled does not follow a smaller term");
    require(share_of_dot(NULL, NULL, sf64_matmul_job_of(1, 1, 0), 0, 1) == 0, "an empty sum is not +0");

    sf64_matmul_job longest = sf64_matmul_job_of(1, 1, UINT32_MAX);
    longest.a = longest.b = sf64_view_of(0, 0, 0, 0);
    const sf64 one = sf64_one();
    require(share_of_dot(&one, &one, longest, 1023, 1024) == sf64_to_bits(sf64_from_u32(UINT32_MAX / 1024)),
            "a share of the longest sum has the wrong number of terms");

    const sf64 ones[] = {one, one, one, one};
    const sf64_matmul_memory memory = {NULL, ones, ones, NULL};
    for (uint32_t k = 0; k < 4; k++) {
        const sf64_four x = sf64_open_entry(&memory, sf64_matmul_job_of(1, 1, k), sf64_spot_of(0, 0, 0),
                                            sf64_opening_of_zeros())
                                .left;
        require(sf64_iszero((sf64[]){x.first, x.second, x.third, x.fourth}[k]),
                "an opening reads past the end of a line");
    }
    require(sf64_run_length(sf64_matmul_job_of(1, INT32_MAX, 2), 1) == 32 * SF64_MATMUL_THREADS,
            "the longest run does not match a thread's 32 bits of doubts");
}

// Any one bit below the half breaks a tie, wherever the leading bit is.
static void check_broken_ties(void) {
    const sf64_window zero = sf64_window_filled(0);
    const sf64_window highest = sf64_window_of(0, 0, 0, 0, 0, 0, 0, 1U << 30U);
    for (uint32_t top = 54; top < 255; top++) {
        const sf64_window tie = sf64_window_add(sf64_window_shift_right(highest, 254 - top).kept,
                                                sf64_window_shift_right(highest, 254 - top + 53).kept, 0);
        for (uint32_t bit = 0; bit < top - 53; bit++) {
            const sf64_window x = sf64_window_add(tie, sf64_window_shift_right(highest, 254 - bit).kept, 0);
            const uint32_t place = SF64_PLACE_OF_ONE - top;
            const sf64 above = sf64_round_within(x, zero, place, SF64_SAW_NONZERO);
            const sf64 below = sf64_round_within(sf64_window_minus(zero, x), zero, place, SF64_SAW_NONZERO);
            require(sf64_to_double(above) == 1 + 0x1p-52 && sf64_to_double(below) == -1 - 0x1p-52,
                    "a window loses a sticky bit");
        }
    }
}

int main(int argc, char **argv) {
    cases = argc % 2 == 0 ? (uint32_t)strtoul(argv[1], NULL, 10) : 0;
    if (cases < DATA_KINDS || cases > MATMUL_MOST_TASKS) {
        errx(EXIT_FAILURE, "usage: %s CASES [HOST SHADER]..., with %d to %u cases", argv[0], DATA_KINDS,
             MATMUL_MOST_TASKS);
    }
    given = allocate(1, sizeof(input) + sizeof(sf64) * cases * CASE_ELEMENTS);
    for (uint32_t number = 0; number < cases; number++) {
        given->tasks[number] = draw_case(number, given->elements, &used);
    }
    const size_t size = used * sizeof(sf64);
    wanted = memcpy(allocate(1, size), given->elements, size);
    uint32_t bounded = 0;
    for (uint32_t number = 0; number < cases; number++) {
        judge_job(given->tasks[number].job);
        check_dense(number);
        check_running(number);
        bounded += check_fixed_point(number);
    }
    if (bounded == 0) {
        errx(EXIT_FAILURE, "the bound on the error settled no entry");
    }
    check_strided();
    check_last_group();
    check_longest_tiles();
    check_running_corners();
    check_broken_ties();
    printf("C is right in %" PRIu32 " cases\n", cases);

    sf64 *const got = allocate(1, size);
    for (int i = 2; i < argc; i += 2) {
        const job_header job = {.groups = cases, .dispatches = 1, .result_size = (uint32_t)size};
        const reply_header reply = job_run(argv[i], argv[i + 1], job, given, sizeof(input) + size, got);
        expect_all(argv[i + 1], got);
        printf("%s is right on %s, through %s\n", argv[i + 1], reply.device, argv[i]);
    }
    free(got);
    return EXIT_SUCCESS;
}
