// rebuild.c makes statements of a graph, and rebuild_expression.c makes their expressions. They share this.
#ifndef BUILDER_H
#define BUILDER_H

#include "flatten.h"
#include "languages/layout.h"

typedef struct Builder {
    const Flattener *flattener;
    const Language *language;
    const Graph *graph;
    Symbol *variables; // those that the function has so far, with its parameters
    uint32_t unnamed;  // how many of them are called t1, t2 and so on
    Statement **tail;  // where the next statement goes
} Builder;

// expression_of names a value's variable if it has one. computation_of always writes the operation out.
Expression *expression_of(const Builder *builder, const Value *value);
Expression *computation_of(const Builder *builder, const Value *value);
Expression *literal(const Type *type, uint32_t number, const char *name); // by its name, unless that is NULL

// place_of writes a place in memory as the source does. If its struct also has an ES form (layout.h), the
// output reaches it through SF64_LOAD or SF64_STORE, whose first two arguments both_forms gives.
Expression *place_of(const Builder *builder, const Value *place);
bool has_es_form(const Builder *builder, const Value *place);
Expression *both_forms(const Builder *builder, const Value *place);

#endif
