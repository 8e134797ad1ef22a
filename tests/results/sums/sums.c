// Adds lists of terms in random orders and splits, and holds the totals to a judge's: `sums LISTS`.
#include "judge.h"

#include "../numbers.h"

#include <err.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TERMS = 700, MOST_PARTS = 5, THREADS = 4, CONTENDED_TERMS = 50000, PASSES = 20 };

static void expect_bits(const char *what, sf64 got, sf64 wanted) {
    if (sf64_to_bits(got) != sf64_to_bits(wanted)) {
        errx(EXIT_FAILURE, "%s: got %016" PRIx64 ", not %016" PRIx64, what, sf64_to_bits(got),
             sf64_to_bits(wanted));
    }
}

// Clearing must not rely on what the memory held.
static void start(sf64_acc *s) {
    memset(s, (int)(random_bits() & 0xFF), sizeof *s);
    sf64_acc_clear(s);
}

static void shuffle(term *terms, size_t count) {
    for (size_t i = count; i > 1; i--) {
        const size_t other = random_bits() % i;
        const term last = terms[i - 1];
        terms[i - 1] = terms[other];
        terms[other] = last;
    }
}

// Splits the terms among accumulators and a cell, and then gathers those by every route there is.
static void add_in_parts(sf64_acc *total, const term *terms, size_t count) {
    sf64_acc parts[MOST_PARTS];
    sf64_cell cell = {{0}};
    const size_t part_count = 1 + random_bits() % MOST_PARTS;
    for (size_t i = 0; i < part_count; i++) {
        start(&parts[i]);
    }
    for (size_t i = 0; i < count; i++) {
        const size_t part = random_bits() % (part_count + 2);
        if (part == part_count && is_value(terms[i])) {
            sf64_cell_add(&cell, terms[i].a);
        } else if (part == part_count) {
            sf64_cell_add_product(&cell, terms[i].a, terms[i].b);
        } else {
            add_term(part < part_count ? &parts[part] : total, terms[i]);
        }
    }
    for (size_t i = 0; i < part_count; i++) {
        const size_t into = i + random_bits() % (part_count - i + 1);
        if (into == i) {
            sf64_cell_add_acc(&cell, &parts[i]);
        } else {
            sf64_acc_merge(into < part_count ? &parts[into] : total, &parts[i]);
        }
    }
    sf64_acc_add_cell(total, &cell);
}

// The threads take their turns in a random order. A number has only one set of digits in a cell.
static void check_merging_with_itself(const char *what, const sf64_acc *s) {
    sf64_acc twice = *s;
    sf64_acc_merge(&twice, &twice);
    sf64_cell cell = {{0}};
    sf64_cell_add_acc(&cell, s);
    const uint32_t threads = (uint32_t)1 << random_bits() % 9;
    const uint32_t order = (uint32_t)random_bits() % threads;
    for (uint32_t i = 0; i < threads; i++) {
        sf64_cell_merge(&cell, &cell, i ^ order, threads);
    }

    sf64_cell wanted = {{0}};
    sf64_cell from_acc = {{0}};
    sf64_cell_add_acc(&wanted, s);
    sf64_cell_add_acc(&wanted, s);
    sf64_cell_add_acc(&from_acc, &twice);
    const size_t digit_bytes = SF64_CELL_FLAGS * sizeof(uint32_t);
    if (memcmp(&cell, &wanted, digit_bytes) != 0 || memcmp(&from_acc, &wanted, digit_bytes) != 0) {
        errx(EXIT_FAILURE, "%s: merging with itself does not double it", what);
    }
    expect_bits(what, sf64_cell_round(&cell), sf64_cell_round(&wanted));
    expect_bits(what, sf64_acc_round(&twice), sf64_cell_round(&wanted));
}

static void check_totals(const char *what, term *terms, size_t count, const sf64 totals[MODES]) {
    sf64_acc in_order = {.flags = 0}; // zero bytes are empty too
    for (size_t i = 0; i < count; i++) {
        add_term(&in_order, terms[i]);
    }
    sf64_acc in_parts;
    start(&in_parts);
    shuffle(terms, count);
    add_in_parts(&in_parts, terms, count);
    for (uint32_t mode = 0; mode < MODES; mode++) {
        expect_bits(what, sf64_acc_round_r(&in_order, mode), totals[mode]);
        expect_bits(what, sf64_acc_round_r(&in_parts, mode), totals[mode]);
    }
    expect_bits(what, sf64_acc_round_r(&in_order, UINT32_MAX), totals[SF64_ROUND_NEAREST_AWAY]);
    sf64_cell cell = {{0}};
    sf64_cell copy;
    sf64_cell_add_acc(&cell, &in_order);
    sf64_cell_clear(&copy, 0, 1);
    sf64_cell_merge(&copy, &cell, 1, 2);
    sf64_cell_merge(&copy, &cell, 0, 2);
    expect_bits(what, sf64_cell_round(&copy), totals[SF64_ROUND_NEAREST]);
    check_merging_with_itself(what, &in_parts);
}

// Appends a value and, before it, a product at or near half its last place; sometimes a far smaller term too.
static size_t append_near_tie(term *terms) {
    const int exponent = random_between(0, TOP_EXPONENT - 1);
    const int power = (exponent > 0 ? exponent : 1) - BIAS - 53 - (random_bits() % 8 == 0);
    const uint64_t fraction = random_bits() % 2 == 0 ? 0 : random_pattern();
    size_t count = 0;
    if (random_bits() % 2 == 0) {
        const int tiny = random_between(-52, BIAS + power / 2 - 20);
        terms[count++] =
            (term){sf64_from_bits(random_sign() | number(tiny, 0)), sf64_from_bits(number(tiny, 0))};
    }
    terms[count++] = (term){sf64_from_bits(random_sign() | number(BIAS + power / 2, fraction)),
                            sf64_from_bits(number(BIAS + power - power / 2, 0))};
    terms[count++] = (term){sf64_from_bits(random_sign() | number(exponent, random_pattern())), sf64_one()};
    return count;
}

// Returns whether the judge knew the total.
static bool check_list(uint32_t serial) {
    static term terms[2 * MOST_TERMS + 3];
    random_restart(serial);
    const terms_kind kind = (terms_kind)(serial % TERMS_KINDS);
    size_t count = (size_t)random_between(0, MOST_TERMS) >> random_bits() % 10;
    size_t uncancelled = count;
    draw_terms(kind, terms, count);
    if (kind < TERMS_ZEROS && random_bits() % 4 != 0) {
        for (size_t i = 0; i < count; i++) {
            terms[count + i] = (term){sf64_neg(terms[i].a), terms[i].b};
        }
        count *= 2;
        if (random_bits() % 2 == 0) {
            uncancelled = append_near_tie(terms + count);
        } else {
            uncancelled = random_bits() % 4;
            draw_terms(kind, terms + count, uncancelled);
        }
        count += uncancelled;
    }

    sf64 totals[MODES];
    const bool is_known = judge(terms, count, uncancelled, totals);
    if (is_known) {
        char what[32];
        snprintf(what, sizeof what, "list %" PRIu32, serial);
        check_totals(what, terms, count, totals);
    }
    return is_known;
}

static void check_known_totals(void) {
    const sf64 zero = sf64_zero();
    const sf64 huge = sf64_from_double(1e308);
    const sf64 tiny = sf64_from_double(1e-308);
    const sf64 one = sf64_one();
    term terms[] = {{huge, one}, {huge, one}, {sf64_neg(huge), one}, {sf64_neg(huge), one}, {tiny, one}};
    check_totals("no terms", terms, 0, (sf64[]){zero, zero, zero, zero, zero});
    check_totals("terms that cancel", terms, 4, (sf64[]){zero, sf64_neg(zero), zero, zero, zero});
    check_totals("terms that pass the largest number", terms, 5, (sf64[]){tiny, tiny, tiny, tiny, tiny});

    // The least digit that there is, at the top of its block, and a borrow from it.
    sf64_acc s = {.flags = 0};
    sf64_acc_add_word(&s, 71, SF64_SIGN);
    sf64_acc_add(&s, sf64_neg(one));
    expect_bits("a borrow beyond the last digit", sf64_acc_round_r(&s, SF64_ROUND_DOWN),
                sf64_from_double(-0x1.0000000000001p153));
}

// 2^42 equal terms, which would take days to add. Doubling a window gives it the same words.
static void check_limit(term t) {
    sf64_acc s;
    sf64_acc copy;
    start(&s);
    add_term(&s, t);
    copy = s;
    const sf64 scale = sf64_ldexp(sf64_one(), 42);
    for (int i = 0; i < 42; i++) {
        s.values = sf64_shorten(sf64_window_add(sf64_lengthen(s.values), sf64_lengthen(s.values), 0));
        s.products = sf64_window_add(s.products, s.products, 0);
        sf64_acc_merge(&copy, &copy);
    }
    expect_bits("2^42 terms", sf64_acc_round(&s), sf64_mul(sf64_mul(t.a, t.b), scale));
    for (int i = 0; i < 42; i++) {
        sf64_acc minus;
        start(&minus);
        add_term(&minus, (term){sf64_neg(t.a), t.b});
        for (int j = 0; j < i; j++) {
            sf64_acc_merge(&minus, &minus);
        }
        sf64_acc_merge(&copy, &minus);
    }
    add_term(&copy, (term){sf64_neg(t.a), t.b});
    sf64_acc_add(&copy, sf64_least_subnormal());
    expect_bits("2^42 merged terms", sf64_acc_round(&copy), sf64_least_subnormal());
}

// Terms of about one size, whatever it is, must soon have the windows to themselves.
static void check_windows_settle(int centre) {
    sf64_acc values;
    sf64_acc products;
    start(&values);
    start(&products);
    for (int i = 0; i < 200; i++) {
        const sf64 x =
            sf64_from_bits(random_sign() | number(centre + random_between(-20, 20), random_pattern()));
        const sf64 y = sf64_from_bits(number(centre + random_between(-16, 16), random_pattern()));
        sf64_acc_add(&values, x);
        sf64_acc_add_product(&products, x, y);
        if (values.misses >= SF64_EAGER_MOVES || products.misses >= SF64_EAGER_MOVES ||
            !sf64_acc_keeps(&values, x) || !sf64_acc_keeps_product(&products, x, y)) {
            errx(EXIT_FAILURE, "the windows do not settle on exponents near %d", centre);
        }
    }
}

static sf64_cell contended;
static term contended_terms[CONTENDED_TERMS];

static void *contend(void *unused) {
    for (size_t i = 0; i < (size_t)PASSES * CONTENDED_TERMS; i++) {
        sf64_cell_add(&contended, contended_terms[i % CONTENDED_TERMS].a);
    }
    return unused;
}

static void check_contention(void) {
    draw_terms(TERMS_NEAR_ONE, contended_terms, CONTENDED_TERMS);
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        if (pthread_create(&threads[i], NULL, contend, NULL) != 0) {
            errx(EXIT_FAILURE, "cannot start a thread");
        }
    }
    sf64_acc rest;
    start(&rest);
    for (size_t i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
    }
    for (size_t i = 0; i < CONTENDED_TERMS; i++) {
        sf64_acc_add_product(&rest, contended_terms[i].a, sf64_from_i32(-THREADS * PASSES));
    }
    sf64_acc_add_cell(&rest, &contended);
    expect_bits("what threads lost", sf64_acc_round(&rest), sf64_zero());
}

int main(int argc, char **argv) {
    const uint32_t lists = argc == 2 ? (uint32_t)strtod(argv[1], NULL) : 0;
    if (lists == 0) {
        errx(EXIT_FAILURE, "usage: %s LISTS", argv[0]);
    }
    check_known_totals();
    check_contention();
    for (int centre = 21; centre < TOP_EXPONENT - 20; centre++) {
        check_windows_settle(centre);
    }
    const sf64 top = sf64_from_double(0x1.fffffffffffffp23); // of the first window of values
    check_limit((term){top, sf64_one()});
    check_limit((term){sf64_neg(top), sf64_ldexp(top, -3)});
    check_limit((term){sf64_largest(), sf64_one()});
    check_limit((term){sf64_neg(sf64_largest()), sf64_largest()});

    uint32_t known = 0;
    for (uint32_t serial = 0; serial < lists; serial++) {
        known += check_list(serial);
    }
    printf("%" PRIu32 " lists have the right total in every mode, order and split\n", known);
    return known > lists / 4 ? EXIT_SUCCESS : EXIT_FAILURE;
}
