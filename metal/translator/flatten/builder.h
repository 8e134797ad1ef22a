// What the two halves of rebuild share.
#ifndef BUILDER_H
#define BUILDER_H

#include "flatten.h"
#include "languages/layout.h"

typedef struct Builder {
    const Flattener *flattener;
    const Language *language;
    const Graph *graph;
    Symbol *variables; // the function's so far, with its parameters
    uint32_t unnamed;
    Statement **tail;
} Builder;

// rebuild_expression.c. expression_of gives a value's variable if it has one, and computation_of never does.
Expression *expression_of(const Builder *builder, const Value *value);
Expression *computation_of(const Builder *builder, const Value *value);
Expression *literal(const Type *type, uint32_t number, const char *name); // the name may be NULL

// A place in memory: as the source writes it, and as the arguments of GLSL's SF64_LOAD and SF64_STORE.
Expression *place_of(const Builder *builder, const Value *place);
bool has_es_form(const Builder *builder, const Value *place);
Expression *both_forms(const Builder *builder, const Value *place);

#endif
