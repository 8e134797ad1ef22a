// What the families of cases share. Each family builds operands and hands them to a check_ function.
#ifndef SUITE_H
#define SUITE_H

#include "../common/numbers.h"

enum { MODES = 5, MOST_EDGES = 256 };

void test_known_faults(void);
void test_edges(void);
void test_every_exponent(void);
void test_ties(void);
void test_near_ties(void);
void test_chains(void);

// Counts one result, and reports it if it is wrong.
void expect(test_case call, uint64_t result, uint64_t expected);

// These hold the subject to the reference: on one call; on a call and its unpacked twin, if it has one; and
// on an operation and all its twins, in every mode.
void check_call(test_case call);
void check_with_unpacked(test_case call);
void check(uint32_t operation, uint64_t a, uint64_t b, uint64_t c);

// Fills `values` from the first few of edges.c's exponents and fractions, in both signs, and gives their
// number.
size_t edge_values(uint64_t values[MOST_EDGES], size_t exponent_count, size_t fraction_count);

#endif
