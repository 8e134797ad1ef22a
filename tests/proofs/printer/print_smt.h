// Prints the library in SMT-LIB, a command to a line: constants and types, "; [functions]", and functions.
//
// A struct T is a bit-vector with its first field lowest, and has a function T.field for each field.
// A function F has a twin F.defined, which says whether C defines the call: no int32_t overflows, no
// shift count is above 31, and each primitive stays in its domain. A primitive has its portable body.
// What C leaves open is a free constant: F.anyway.N runs the rare block at line N although its condition is
// false, and T.unset is the first value of a struct. Blocks whose condition is the same variable are one
// block in parts, and N is that variable.
#ifndef PRINT_SMT_H
#define PRINT_SMT_H

#include "syntax/syntax.h"

// For each primitive F, `domains` defines domain_F, with the same parameters.
const char *smt_text(const Item *library, const Item *domains);

#endif
