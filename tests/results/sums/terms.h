// Lists of terms for the exact sums. A term is a product, or a value if its second factor is 1.
#ifndef TERMS_H
#define TERMS_H

#include "sf64_sum.h"

#include <stddef.h>

typedef struct term {
    sf64 a, b;
} term;

typedef enum terms_kind {
    TERMS_NEAR_ONE,  // all in the first windows
    TERMS_BAND,      // about as wide as a window, at any exponent
    TERMS_DRIFTING,  // up or down, so that the windows move
    TERMS_ANY,       // of every exponent
    TERMS_EXTREME,   // the least and the greatest
    TERMS_CARRIES,   // at the edges of neighbouring digits, so that carries run far
    TERMS_ZEROS,     // of one sign, or both
    TERMS_NONFINITE, // an infinity or a NaN now and then
    TERMS_KINDS
} terms_kind;

void draw_terms(terms_kind kind, term *terms, size_t count);

static inline bool is_value(term t) { return t.b.hi == SF64_ONE && t.b.lo == 0; }

static inline void add_term(sf64_acc *s, term t) {
    if (is_value(t)) {
        sf64_acc_add(s, t.a);
    } else {
        sf64_acc_add_product(s, t.a, t.b);
    }
}

#endif
