// What the table's rows may name: each library's references, sweeps and draws.
#ifndef FAMILIES_H
#define FAMILIES_H

#include "check.h"

// sized.c: the families of every row of one or two operands that has a range of sizes.
sweep_family sweep_special_operands, sweep_exponents;
draw_family draw_ordinary, draw_any_size;

// Gives random signs to the operands that may have them.
test_case with_signs(uint32_t operation, uint64_t a, uint64_t b);

static inline test_case call_of(uint32_t operation, uint64_t a, uint64_t b) {
    return case_of(operation, a, b, 0, SF64_ROUND_NEAREST);
}

#include "arithmetic/families.h"
#include "math/families.h"
#include "vector/families.h"

#endif
