// Runs a kernel of this folder, and holds each cell that it filled to the CPU's: `driver HOST SHADER GROUPS`.
#include "../../results/sums/terms.h"
#include "../hosts/job.h"

#include "layout.h"

#include <err.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GROUP_TERMS = SUMS_GROUP * SUMS_TERMS };
_Static_assert(SUMS_KINDS == TERMS_KINDS, "each kind has its own cells");

static const term *terms;
static const sf64_cell *cells;

// A number has only one set of digits, but which flags get set depends on the order.
static void expect_total(const char *what, uint32_t cell, const sf64_acc *s) {
    sf64_cell wanted = {{0}};
    sf64_cell_add_acc(&wanted, s);
    sf64_acc got = {.flags = 0};
    sf64_acc_add_cell(&got, &cells[cell]);
    bool agrees = memcmp(&wanted, &cells[cell], SF64_CELL_FLAGS * sizeof(uint32_t)) == 0;
    for (uint32_t mode = SF64_ROUND_NEAREST; mode <= SF64_ROUND_DOWN; mode++) {
        agrees &= sf64_to_bits(sf64_acc_round_r(&got, mode)) == sf64_to_bits(sf64_acc_round_r(s, mode));
    }
    if (!agrees) {
        errx(EXIT_FAILURE, "%s is wrong, in cell %" PRIu32 ": %a, not %a", what, cell,
             sf64_to_double(sf64_acc_round(&got)), sf64_to_double(sf64_acc_round(s)));
    }
}

static void expect_value(const char *what, uint32_t cell, sf64 x) {
    sf64_acc s = {.flags = 0};
    sf64_acc_add(&s, x);
    expect_total(what, cell, &s);
}

static const term *terms_of(uint32_t id) { return &terms[(size_t)SUMS_TERMS * id]; }

static void add_thread(sf64_acc *s, uint32_t id) {
    for (uint32_t i = 0; i < SUMS_TERMS; i++) {
        add_term(s, terms_of(id)[i]);
    }
}

static uint32_t leader_of(uint32_t id) {
    return sf64_to_u32(sf64_cell_round(&cells[sums_own_cell(id, SUMS_LEADER)]));
}

// Returns the number of active lanes. Metal numbers the lanes of a SIMD group in the order of their threads.
static uint32_t check_simd_group(uint32_t leader, uint32_t end, bool is_metal) {
    sf64_acc total = {.flags = 0};
    sf64_acc plain = {.flags = 0};
    sf64 least = sf64_nan();
    sf64 most = sf64_nan();
    uint32_t lanes[SUMS_GROUP];
    uint32_t count = 0;
    for (uint32_t id = leader; id < end; id++) {
        if (sums_is_active(id) && leader_of(id) == leader) {
            lanes[count++] = id;
            add_thread(&total, id);
        }
    }
    for (uint32_t i = 0; i < count && is_metal; i++) {
        const sf64 x = terms_of(lanes[i])->a;
        expect_value("an exclusive prefix sum", sums_own_cell(lanes[i], SUMS_PLAIN + 2),
                     sf64_acc_round(&plain));
        sf64_acc_add(&plain, x);
        expect_value("an inclusive prefix sum", sums_own_cell(lanes[i], SUMS_PLAIN + 1),
                     sf64_acc_round(&plain));
        least = sf64_min(least, x);
        most = sf64_max(most, x);
    }
    for (uint32_t i = 0; i < count; i++) {
        expect_total("a SIMD group's total", sums_own_cell(lanes[i], SUMS_SIMD), &total);
        if (is_metal) {
            expect_value("simd_sum", sums_own_cell(lanes[i], SUMS_PLAIN), sf64_acc_round(&plain));
            expect_value("simd_min", sums_own_cell(lanes[i], SUMS_PLAIN + 3), least);
            expect_value("simd_max", sums_own_cell(lanes[i], SUMS_PLAIN + 4), most);
        }
    }
    return count;
}

// Returns the most lanes that any of its SIMD groups had.
static uint32_t check_group(uint32_t group, bool is_metal) {
    const uint32_t first = group * SUMS_GROUP;
    const uint32_t end = first + SUMS_GROUP;
    sf64_acc total = {.flags = 0};
    uint32_t unchecked = 0;
    uint32_t widest = 0;
    for (uint32_t id = first; id < end; id++) {
        add_thread(&total, id);
        const uint32_t lanes =
            sums_is_active(id) && leader_of(id) == id ? check_simd_group(id, end, is_metal) : 0;
        unchecked += sums_is_active(id) - lanes;
        widest = lanes > widest ? lanes : widest;
    }
    if (unchecked != 0) {
        errx(EXIT_FAILURE, "in group %" PRIu32 ", some active threads are in no SIMD group", group);
    }
    sf64_acc fourfold = {.flags = 0};
    for (uint32_t i = 0; i < 4; i++) {
        sf64_acc_merge(&fourfold, &total);
    }
    for (uint32_t id = first; id < end; id++) {
        expect_total("a total merged with itself", sums_own_cell(id, SUMS_FOURFOLD), &fourfold);
        expect_total("a threadgroup's total", sums_own_cell(id, SUMS_THREADGROUP), &total);
        expect_value("a rounded total", sums_own_cell(id, SUMS_ROUNDED), sf64_acc_round_r(&total, id & 7));
    }
    return widest;
}

static void check_shared_cells(uint32_t kind, uint32_t groups) {
    sf64_acc factors = {.flags = 0};
    sf64_acc threads = {.flags = 0};
    for (size_t group = kind; group < groups; group += SUMS_KINDS) {
        for (size_t i = group * GROUP_TERMS; i < (group + 1) * GROUP_TERMS; i++) {
            sf64_acc_add(&factors, terms[i].a);
            add_term(&threads, terms[i]);
        }
    }
    expect_total("an atomic sum of values", sums_shared_cell(kind, SUMS_OF_FACTORS), &factors);
    expect_total("an atomic sum of accumulators", sums_shared_cell(kind, SUMS_OF_THREADS), &threads);
    expect_total("an atomic sum of cells", sums_shared_cell(kind, SUMS_OF_GROUPS), &threads);
}

int main(int argc, char **argv) {
    const uint32_t groups = argc == 4 ? (uint32_t)strtoul(argv[3], NULL, 10) : 0;
    if (groups == 0) {
        errx(EXIT_FAILURE, "usage: %s HOST SHADER GROUPS", argv[0]);
    }
    const job_header job = {groups, 1, sums_own_cell(groups * SUMS_GROUP, 0) * (uint32_t)sizeof(sf64_cell)};
    term *const drawn = calloc(groups, GROUP_TERMS * sizeof(term));
    sf64_cell *const results = malloc(job.result_size);
    if (drawn == NULL || results == NULL) {
        err(EXIT_FAILURE, "memory");
    }
    for (size_t group = 0; group < groups; group++) {
        draw_terms((terms_kind)(group % TERMS_KINDS), drawn + group * GROUP_TERMS, GROUP_TERMS);
    }
    const reply_header reply =
        job_run(argv[1], argv[2], job, drawn, (size_t)groups * GROUP_TERMS * sizeof(term), results);

    terms = drawn;
    cells = results;
    uint32_t widest = 0;
    for (uint32_t group = 0; group < groups; group++) {
        const uint32_t lanes = check_group(group, strstr(argv[2], ".metal") != NULL);
        widest = lanes > widest ? lanes : widest;
    }
    for (uint32_t kind = 0; kind < SUMS_KINDS; kind++) {
        check_shared_cells(kind, groups);
    }
    printf("%s on %s: %" PRIu32 " groups have the CPU's totals, with up to %" PRIu32 " active lanes\n",
           argv[2], reply.device, groups, widest);
    return widest > 1 || strstr(argv[2], ".fxc") != NULL ? EXIT_SUCCESS : EXIT_FAILURE;
}
