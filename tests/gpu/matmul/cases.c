#include "cases.h"

#include "../../results/numbers.h"

typedef struct shape {
    uint32_t m, n, k, batches;
    bool is_tiled;
} shape;

// This case takes the place of the one in which the shape "short sums" meets DATA_BURIED. It has one share,
// and so many entries that its runs are the longest. Column 0 has the buried data, so thread 0's doubts use
// all 32 bits. The other columns are easy, which keeps the case quick.
enum { LONGEST_RUN_CASE = 10 };
static_assert(LONGEST_RUN_CASE == (int)DATA_BURIED, "the longest run needs data that leaves doubts");

// There are 14 of these, and 13 kinds of data, so 182 cases meet every pair.
static shape draw_shape(uint32_t number) {
    const uint32_t side = (uint32_t)random_between(17, 40);
    const uint32_t few = (uint32_t)random_between(1, 5);
    const uint32_t length = (uint32_t)random_between(8, 50);
    const uint32_t empty = (uint32_t)random_between(0, 5); // which size is 0, if any
    const shape shapes[] = {
        {32, 32, 16, 1, true},                     // one whole tile
        {64 - few, 26 + few, 6 + length, 1, true}, // ragged tiles
        {26 + few, 65, 15, 2, true},               // a batch of them
        {20, 19, 900 + 4 * side, 1, true},         // more than one period between carries
        {21 + few, 24, 130, 1, true},              // long enough to leave doubts to teams
        {few, 2, 100 * side, 1, false},            // teams
        {side, 1, 127 + few, 1, false},            // a matrix times a vector
        {1, side, length, few, false},             // a vector times a matrix
        {16, 16, 16, 2, false},                    // too small for tiles
        {side, side, 1, 1, false},                 // an outer product
        {few, side, 1 + few, 3, false},            // short sums
        {empty == 0 ? 0 : few, empty == 1 ? 0 : side, empty >= 3 ? 0 : length, empty == 2 ? 0 : 1, false},
        {32, 32, 8, 1, true},        // less than one slab
        {4, 5, 1 + few, 230, false}, // a batch of small ones, with several for a thread if shares are few
    };
    const shape longest_run = {128, SF64_MATMUL_THREADS, 4, 1, false};
    return number == LONGEST_RUN_CASE ? longest_run : shapes[number % COUNT_OF(shapes)];
}

// A matrix is stored by rows or by columns, with or without gaps, and sometimes with its rows in reverse.
static sf64_view draw_view(uint32_t rows, uint32_t columns, uint32_t batches, uint32_t *used) {
    const bool by_rows = one_in(2);
    const uint32_t near = one_in(4) ? 2 : 1;
    const uint32_t far = near * (by_rows ? columns : rows) + (uint32_t)random_between(0, 2);
    sf64_view view = sf64_view_of(*used + 1, by_rows ? far : near, by_rows ? near : far,
                                  far * (by_rows ? rows : columns) + 1);
    *used += 1 + batches * view.batch_stride;
    if (rows > 0 && one_in(4)) {
        view.offset += (rows - 1) * view.row_stride;
        view.row_stride = 0 - view.row_stride;
    }
    return view;
}

static double signed_at_random(double x) { return one_in(2) ? x : -x; }

static double any_finite(void) {
    return double_of(random_sign() | number(random_between(-52, 2046), random_pattern()));
}

static double any_nonfinite(void) {
    return double_of(random_sign() | number(TOP_EXPONENT, one_in(2) ? 0 : random_bits()));
}

// Where an element stands: at place i of k, in line `number` of A or of B.
typedef struct position {
    bool in_b;
    uint32_t number, i, k;
} position;

// The first element of a row is far larger than the rest, which then lose nearly a whole unit each.
static double element_at_bound(position at) {
    if (at.i == 0) {
        return at.in_b ? random_sized(-30, -1) : 1;
    }
    const double lossy = double_of(bits_of(random_sized(-34, -32)) | 0xFF);
    return at.in_b ? random_real(1.9, 2) : lossy;
}

static double element_buried(position at) {
    if (at.i % 4 == 0 && at.i + 2 < at.k) {
        return at.number + M_PI;
    }
    if (at.i % 4 == 2) {
        return at.in_b ? at.number + M_PI : -(at.number + M_PI);
    }
    return signed_at_random(random_sized(-160, -100));
}

static double element_of_tie(position at, bool is_broken) {
    if (is_broken && at.i == 1) {
        const double tiny = one_in(4) ? double_of(random_up_to(52)) : random_sized(-200, -20);
        return signed_at_random(at.in_b ? random_sized(-20, 20) : tiny);
    }
    const int most = at.i == 0 ? 1 << 27 : 1 << 10;
    return signed_at_random(random_between(most / 2, most + most / 2));
}

// `before` is the element at i - 1.
static double draw_element(data_kind kind, position at, double before) {
    switch (kind) {
    case DATA_INTEGERS:
        return signed_at_random(random_between(0, 2));
    case DATA_TRIANGULAR:
        return signed_at_random((at.i < at.number) == at.in_b || one_in(2) ? 0 : random_sized(-4, 4));
    case DATA_ZEROS:
        return (at.in_b == one_in(4 * (uint64_t)at.k) ? 1 : -1) * (at.in_b ? random_sized(0, 1) : 0);
    case DATA_TIES:
    case DATA_NEAR_TIES:
        return element_of_tie(at, kind == DATA_NEAR_TIES);
    case DATA_FULL:
        return (at.number % 3 == 2 ? -1 : 1) * nextafter(2, 0);
    case DATA_CANCELLING:
        if (at.i % 2 == 0) {
            return at.i + 1 == at.k ? 0 : signed_at_random(random_sized(-8, 8));
        }
        return at.in_b ? double_of(bits_of(before) + one_in(at.k)) : -before;
    case DATA_WIDE:
        return signed_at_random(random_sized(at.number % 2 == 0 ? -90 : -35, 0));
    case DATA_AT_BOUND:
        return element_at_bound(at);
    case DATA_BURIED:
        return element_buried(at);
    case DATA_ANY:
        return any_finite();
    case DATA_NONFINITE:
        return one_in(8 * (uint64_t)at.k) ? any_nonfinite()
                                          : signed_at_random(one_in(4) ? 0 : random_sized(-2, 2));
    default:
        return signed_at_random(random_sized(-24, 0));
    }
}

// The lines of a job have scales near one of these, for A and for B. So its entries may be near either end
// of the range, and its elements subnormal.
static const int SCALES[][2] = {{0, 0}, {0, 0}, {0, 0}, {200, -300}, {-520, -530}, {500, 510}, {-1030, 960}};

static void fill_line(data_kind kind, sf64 *elements, sf64_line line, uint32_t number, int scale) {
    const int power = scale == 0 || kind == DATA_ANY ? 0 : scale + random_between(-20, 20);
    const double sign = kind == DATA_AT_BOUND ? signed_at_random(1) : 1;
    double x = 0;
    for (uint32_t i = 0; i < line.count; i++) {
        x = draw_element(kind, (position){line.is_column != 0, number, i, line.count}, x);
        elements[sf64_index_along(line, i)] = sf64_from_double(sign * ldexp(x, power));
    }
}

// An old value often cancels the rounded sum of the products, or lies at any height above or below it.
static sf64 draw_old_value(sf64_matmul_job job, sf64_spot spot, const sf64 *elements) {
    const sf64_line row = sf64_line_for(job, spot, false);
    const sf64_line column = sf64_line_for(job, spot, true);
    double sum = 0;
    for (uint32_t i = 0; i < job.k; i++) {
        sum += sf64_to_double(elements[sf64_index_along(row, i)]) *
               sf64_to_double(elements[sf64_index_along(column, i)]);
    }
    const double choices[] = {
        job.update == SF64_MATMUL_ADD ? -sum : sum,
        signed_at_random(0),
        signed_at_random(sum * random_sized(-3, 3)),
        signed_at_random(sum * random_sized(-140, 130)),
        signed_at_random(ldexp(1, isnormal(sum) ? ilogb(sum) + random_between(50, 56) : 0)),
        one_in(16) ? any_nonfinite() : any_finite()};
    return sf64_from_double(choices[random_bits() % COUNT_OF(choices)]);
}

matmul_task draw_case(uint32_t number, sf64 *elements, uint32_t *used) {
    random_restart(number);
    const shape size = draw_shape(number);
    sf64_matmul_job job = sf64_matmul_job_of(size.m, size.n, size.k);
    job.batches = size.batches;
    job.update = (uint32_t)random_between(0, 3) % 3;
    const uint32_t start = *used;
    job.c = draw_view(job.m, job.n, job.batches, used);
    const uint32_t old_count = *used - start;
    job.a = draw_view(job.m, job.k, job.batches, used);
    job.b = draw_view(job.k, job.n, job.batches, used);
    assert(*used - start <= CASE_ELEMENTS);

    // A gap holds a NaN with a payload, which spoils any sum that reads it, and which no result equals.
    for (uint32_t i = start; i < *used; i++) {
        elements[i] = sf64_from_words(SF64_NAN, 1);
    }
    const int *const scales = SCALES[random_bits() % COUNT_OF(SCALES)];
    for (uint32_t i = 0; i < sf64_job_entries(job); i++) {
        const sf64_spot spot = sf64_spot_in_grids(i, job.m, job.n);
        if (spot.column == 0) {
            fill_line(kind_of_case(number), elements, sf64_line_for(job, spot, false), spot.row, scales[0]);
        }
        if (spot.row == 0) {
            const bool is_easy = number == LONGEST_RUN_CASE && spot.column != 0;
            fill_line(is_easy ? DATA_INTEGERS : kind_of_case(number), elements,
                      sf64_line_for(job, spot, true), spot.column, scales[1]);
        }
        elements[sf64_index_in(job.c, spot)] = draw_old_value(job, spot, elements);
    }

    // With many shares, a few long tiles would go to teams instead.
    const uint32_t most = sf64_matmul_groups(job);
    const bool takes_most = one_in(2) && sf64_suits_tiles(job, most) == size.is_tiled;
    const uint32_t drawn = takes_most ? most : (uint32_t)random_between(1, 3);
    const uint32_t shares = number == LONGEST_RUN_CASE ? 1 : drawn;
    assert(sf64_suits_tiles(job, shares) == size.is_tiled || sf64_job_entries(job) == 0);
    return (matmul_task){job, shares, start, old_count};
}
