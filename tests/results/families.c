// Which cases a row gets. They are the same whether it runs alone or with others.
#include "families.h"

#include "vectors.h"

static bool has_draws(uint32_t operation) {
    return functions[operation].shape.range >= CASES_SIZED && functions[operation].shape.operands <= 2;
}

uint32_t check_seeded(uint32_t operation, uint32_t start, uint64_t count) {
    const function *row = &functions[operation];
    uint32_t digest = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t words[MOST_OPERANDS];
        const uint32_t mode = cases_operands(&row->shape, row->seed, start + i, words);
        digest = cases_digest(digest, check_words(operation, words, mode, NULL), row->shape.results);
    }
    return digest;
}

uint32_t check_digest_cases(uint32_t operation) {
    return check_seeded(operation, 0, cases_in_digest(&functions[operation].shape));
}

test_case draw(uint32_t operation) {
    for (;;) {
        const uint64_t i = random_bits() % (MOST_FAMILIES + 2);
        draw_family *family = i < MOST_FAMILIES ? functions[operation].draws[i]
                              : i % 2           ? draw_ordinary
                                                : draw_any_size;
        if (family) {
            return family(operation);
        }
    }
}

void check_function(uint32_t operation, uint64_t cases) {
    const function *row = &functions[operation];
    const uint32_t digest = check_digest_cases(operation);
    random_restart(row->seed);
    if (has_hard_cases(operation) && digest != replay_recorded(operation, NULL)) {
        fail(operation,
             "its digest is not the recorded one. If the row is new or changed, run `make record`");
    }
    if (has_draws(operation)) {
        sweep_annex_f(operation);
        sweep_special_operands(operation);
        sweep_exponents(operation);
    }
    for (size_t i = 0; i < MOST_FAMILIES && row->sweeps[i]; i++) {
        row->sweeps[i](operation);
    }
    for (uint64_t i = 0; has_draws(operation) && i < cases; i++) {
        check_call(draw(operation));
    }
    if (!has_draws(operation)) {
        check_seeded(operation, cases_in_digest(&row->shape), cases * cases_in_digest(&row->shape) / 4096);
    }
}

void check_everything(uint64_t cases) {
    bool has_arithmetic = false;
    FOR_SELECTED(operation) {
        check_function(operation, cases);
        has_arithmetic |= is_listed(operation, "arithmetic");
    }
    void (*const families[])(void) = {test_known_faults, test_edges,          test_ties,
                                      test_near_ties,    test_every_exponent, test_chains};
    for (uint32_t i = 0; has_arithmetic && i < COUNT_OF(families); i++) {
        random_restart(i);
        families[i]();
    }
}
