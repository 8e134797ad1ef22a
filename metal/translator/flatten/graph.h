// A function as a graph of values, each computed once and never changed. Variables are gone, and a struct is
// only a bundle of its fields' values. flatten_function builds the graph, and rebuild makes statements of it.
#ifndef GRAPH_H
#define GRAPH_H

#include "syntax/syntax.h"

typedef enum ValueKind {
    VALUE_CONSTANT, // number, which the source may have spelled as text
    VALUE_INPUT,    // the parameter or option named text
    VALUE_UNSET,    // the result, before any return
    VALUE_FIELD,    // operand.text
    VALUE_STRUCT,   // one operand for each field
    VALUE_CAST,
    VALUE_UNARY,  // text operand
    VALUE_BINARY, // operand text operand
    VALUE_CALL,   // text(operands)
    VALUE_ROW,    // text[operand], as a vector
    VALUE_IF,     // runs the first arm if its operand is true, and otherwise the second
    VALUE_LOOP,   // runs the first arm while its operand, which is in the second, is true
    VALUE_MERGE,  // after an if, the operand of the arm that ran; in a loop, the first and then the second

    // A variable stays in memory if it holds an array or its address is taken. A place is such a variable, or
    // its field or element.
    VALUE_VARIABLE, // a local, or what the parameter named text holds or points to
    VALUE_ELEMENT,  // operand[operand]
    VALUE_ADDRESS,
    VALUE_LOAD,
    VALUE_STORE // place = operand
} ValueKind;

typedef struct Value Value;

// Values in the order of their computing: a function's body, or an arm of an if or a loop.
typedef struct Region {
    Value *first, *last;
    struct Region *outer;
    Value *owner;      // the if or loop; NULL for the body
    const Value *loop; // the innermost one around it
    bool is_closed;    // so later code cannot see its values
} Region;

struct Value {
    ValueKind kind;
    const Type *type;
    const char *text;
    uint32_t number;
    uint32_t bits; // a mask of the bits that may be set
    Value **operands;
    size_t count;
    const Symbol *symbol; // of a field, or of a variable that is a parameter

    Region *region, *arms[2];
    Value *next, *next_alike; // in its region, and in its bucket
    Value *counter;           // the merge that a loop's heading declares and steps, or NULL
    Value *owner, *merges;    // a merge's if or loop; an if's or a loop's merges, linked through `next`
    bool is_rare, stays_rolled;
    bool is_ordered; // it reads or writes memory, so it may not move
    bool has_effect; // so it is needed even if its value is not

    const char *name;    // from the source, or NULL
    uint32_t name_depth; // the number of inlined calls around that name

    uint32_t uses;     // set by count_uses; 0 if it is dead
    bool is_pinned;    // it must have a variable, however few its uses
    Symbol *variable;  // set by rebuild
    const Value *held; // what a merge's variable holds as its arms begin, or NULL
    uint32_t weight;   // the operations that are written out where it is used
};

enum { BUCKETS = 256 };

typedef struct Graph {
    const Item *function;
    uint32_t *steps;         // taken so far by the whole translation
    Region body, *region;    // new values go to `region`
    Value *buckets[BUCKETS]; // the hash table in which shared_value looks
    Value *result;           // NULL for a void function
} Graph;

// graph.c. new_value adds a value to the end of the current region. shared_value does so only if no equal
// value is in sight.
Graph *new_graph(const Item *function, uint32_t *steps);
void take_step(const Graph *graph); // refuses a function that grows without bound
Value *new_value(Graph *graph, Value model);
Value *shared_value(Graph *graph, Value model);
Value *constant(const Type *type, uint32_t number, const char *text);
Value *merge_of(Graph *graph, Value *owner, Value *first, Value *second);
bool same_value(const Value *a, const Value *b);
void open_arm(Graph *graph, Value *owner, size_t arm);
void close_arm(Graph *graph);

// uses.c. count_uses sets each value's `uses`, and returns the number of operations that are not dead.
uint32_t count_uses(Graph *graph);
bool is_spelled_out(const Value *value); // written at each use, and never given a variable

// fold.c. Each of these builds an operation, or gives a simpler value that it knows to be equal.
Value *field_of(Graph *graph, Value *whole, const Symbol *field);
Value *struct_of(Graph *graph, const Type *type, Value **fields);
Value *cast_to(Graph *graph, const Type *type, Value *operand);
Value *unary(Graph *graph, const char *symbol, Value *operand);
Value *binary(Graph *graph, const char *symbol, Value *left, Value *right);
Value *fold_select(Value *condition, Value *if_true, Value *if_false); // NULL if the select must stay

#endif
