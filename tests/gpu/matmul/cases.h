// Random jobs for the matrix product, with data that is hard to round.
#ifndef MATMUL_CASES_H
#define MATMUL_CASES_H

#include "sf64_matmul.h"

#include "layout.h"

// No entry of the kinds before DATA_WIDE may be in doubt, unless its old value is one of its terms.
typedef enum data_kind {
    DATA_ORDINARY,   // with a scale for each line, which may make the entries overflow or underflow
    DATA_INTEGERS,   // small ones, whose sums are often zero
    DATA_TRIANGULAR, // and sparse, with zeros of both signs
    DATA_ZEROS,      // whose products are nearly all -0
    DATA_TIES,       // sums of 54 or 55 bits
    DATA_FULL,       // all the bits set and all the signs alike, which fills the limbs and the tallies
    DATA_CANCELLING, // the products cancel in pairs, but for a few last bits
    DATA_WIDE,       // with many elements that lose bits
    DATA_NEAR_TIES,  // ties that one far smaller product breaks
    DATA_AT_BOUND,   // where the error is nearly its bound, and about one last place
    DATA_BURIED,     // tiny products between large ones that cancel, which only a cell can sum
    DATA_ANY,        // of every exponent
    DATA_NONFINITE,  // an infinity or a NaN now and then
    DATA_KINDS
} data_kind;

// This lays out case `number` from elements[*used] on, and raises *used. The old values of C come first, with
// gaps among them. No case takes more than CASE_ELEMENTS.
enum { CASE_ELEMENTS = 1 << 18 };
matmul_task draw_case(uint32_t number, sf64 *elements, uint32_t *used);

static inline data_kind kind_of_case(uint32_t number) { return (data_kind)(number % DATA_KINDS); }

#endif
