// What the kernels here and their driver agree on. Each thread adds SUMS_TERMS terms, and reports by adding
// to cells: its own SUMS_REPORTS, and three that it shares with all threads whose terms are of the same kind.
#ifndef LAYOUT_H
#define LAYOUT_H

// [translate]
#define SUMS_GROUP 75u // no whole number of SIMD groups
#define SUMS_TERMS 6u
#define SUMS_KINDS 8u

#define SUMS_OF_FACTORS 0u // from each term's first factor
#define SUMS_OF_THREADS 1u // from each thread's accumulator
#define SUMS_OF_GROUPS 2u  // from a cell of each threadgroup, to which every term went as a product

#define SUMS_LEADER 0u // the least thread among the active ones of its SIMD group
#define SUMS_SIMD 1u
#define SUMS_THREADGROUP 2u
#define SUMS_ROUNDED 3u  // the threadgroup's total, in the mode that is the thread's lowest three bits
#define SUMS_FOURFOLD 4u // the threadgroup's cell, merged with itself, read, and merged with itself again
#define SUMS_PLAIN 5u    // Metal's five functions of the first factor
#define SUMS_REPORTS 10u

SF64_PUBLIC uint32_t sums_shared_cell(uint32_t group, uint32_t which) {
    return 3u * (group & (SUMS_KINDS - 1u)) + which;
}
SF64_PUBLIC uint32_t sums_own_cell(uint32_t id, uint32_t which) {
    return 3u * SUMS_KINDS + SUMS_REPORTS * id + which;
}

// Whether a thread takes part in the SIMD group's sums.
SF64_PUBLIC bool sums_is_active(uint32_t id) { return (id * 0x9E3779B9u) >> 30u != 0u; }

SF64_PUBLIC void sums_add_term(sf64_acc *s, sf64 a, sf64 b) {
    if (sf64_eq(b, sf64_one())) {
        sf64_acc_add(s, a);
    } else {
        sf64_acc_add_product(s, a, b);
    }
}
// [/translate]

#endif
