// flatten_function runs a function's code on the graph's values instead of on numbers. Its files share this.
#ifndef FRAME_H
#define FRAME_H

#include "flatten.h"
#include "languages/layout.h"

// A scope holds the value that each name stands for. Its first two entries are hidden: whether the function
// has returned, and with what. So an early return only sets a flag, which makes the rest conditional.
enum { RETURNED, RESULT };

typedef struct Scope {
    const char **names;
    Value **values;
    size_t size, capacity;
} Scope;

// One call: of the function being flattened, or of one that is inlined into it.
typedef struct Frame {
    Flattener *flattener;
    Graph *graph;
    const Item *function;
    uint32_t depth;
    Scope scope;
} Frame;

// frame.c keeps the names, and the variables in memory. A variable declared with NULL has no first value.
void suggest_name(Value *value, const char *name, uint32_t depth);
Value **binding_of(Frame *frame, const char *name);
void bind(Frame *frame, const char *name, Value *value);
void declare(Frame *frame, const Symbol *symbol, Value *value);
Value *zero_of(Graph *graph, const Type *type);
Value *load(Graph *graph, Value *place);
void store(Graph *graph, Value *place, Value *value);
Value *put_in_memory(Graph *graph, const Type *type, Value *value);

// flatten_expression.c
Value *evaluate_in(Frame *frame, const Expression *expression);
Value *locate(Frame *frame, const Expression *expression); // NULL if it is not in memory

// flatten_statement.c. For a pointer, the argument is the variable that it points to.
Value *run_function(Flattener *flattener, Graph *graph, const Item *function, Value **arguments,
                    uint32_t depth);

#endif
