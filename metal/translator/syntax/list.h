// `translate list`: what a header declares, so that no script or test has to parse one.
#ifndef LIST_H
#define LIST_H

#include "syntax.h"

// Each line is a call of a macro X, with the name first:
//   public      X(sf64_add, sf64, (sf64 a, sf64 b), (a, b))
//   primitives  the same, for those that a target may replace
//   names       X(sf64_unp), for every public function, type and constant
//   tables      X(sf64_steps, rows, 0x00000001, ...), with every word
#define LIST_KINDS "public primitives names tables"

bool is_public_type(const Item *items, const Type *type);
bool is_public_function(const Item *items, const Item *item);
const char *list_text(const Item *items, const char *kind);

#endif
