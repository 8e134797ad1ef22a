// The families of cases for sf64.h. Each builds operands for several rows.
#ifndef ARITHMETIC_FAMILIES_H
#define ARITHMETIC_FAMILIES_H

#include "reference.h"

void test_known_faults(void);
void test_edges(void);
void test_every_exponent(void);
void test_ties(void);
void test_near_ties(void);
void test_chains(void);

// The whole float loop, in a thousand calls. It is for GPUs: the self-test runs it on CPUs.
void test_float_loop(void);

// Fills `values` from the first few of edges.c's exponents and fractions, in both signs, and gives their
// number.
enum { MOST_EDGES = 256 };
size_t edge_values(uint64_t values[MOST_EDGES], size_t exponent_count, size_t fraction_count);

#endif
