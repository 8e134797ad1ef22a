// The pass for GLSL, HLSL and WGSL. Their compilers inline every call first and simplify afterwards, so they
// would see each helper, struct and constant argument once for every operation in a shader. This pass does
// that work once: it inlines small helpers, turns structs into words, folds constants and drops dead code.
//
// Each function goes through three steps. flatten_function runs its code on symbolic values, which leaves a
// graph (graph.h). count_uses finds the values that are needed. rebuild turns those back into statements.
#ifndef FLATTEN_H
#define FLATTEN_H

#include "graph.h"
#include "languages/prelude.h"

#define SELECT "sf64_word_select"

enum { MAX_FLAT_NESTING = 256, MAX_WORDS = 255 /* in a struct, or in a call */ };

// A trial remembers how many operations a function has, once some words of its arguments are given constants.
typedef struct Trial {
    const char *constants;
    uint32_t size;
    struct Trial *next;
} Trial;

// A name at the top level of any file read so far.
typedef struct Global {
    const Item *item;         // its definition, or else its prototype
    const Item *file;         // the first item of its file
    const Override *override; // the prelude's definition, or NULL
    bool is_public;
    bool stays_call; // however small it is
    // The printed signature. A private function takes a private struct as separate words. In GLSL it returns
    // one as a vector or an array.
    const Symbol *parameters;
    const Type *result;
    bool is_needed; // printed code refers to it
    uint32_t calls; // in the text of its file; 0 until they are counted
    Trial *trials;
    struct Global *next;
} Global;

typedef struct Flattener {
    const Language *language;
    Global *globals[BUCKETS];
    const Type *row_type;
    const Item *file;        // the one being flattened
    uint32_t steps;          // taken so far: see take_step
    uint32_t depth, nesting; // of the inlined calls, and of the blocks, around the code being run
} Flattener;

// plan.c decides which functions are printed, and which are inlined. The caller adds each file in order, with
// its prelude, which may be empty. flatten_file then gives the items of the last file, ready to print.
void add_file(Flattener *flattener, const Item *items, const Prelude *prelude, bool is_program);
const Item *flatten_file(Flattener *flattener, const Prelude *prelude);
Global *find_global(const Flattener *flattener, const char *name);
bool should_inline(Flattener *flattener, const Item *caller, Global *callee, Value **arguments);

// signature.c. choose_signature sets a function's printed parameters and result. The other four convert
// values between that signature and the source's.
void choose_signature(const Flattener *flattener, Global *function, bool takes_words);
size_t pass_arguments(Graph *graph, const Global *function, Value **arguments, Value **passed);
void receive_arguments(Graph *graph, const Global *function, Value **arguments);
Value *convert(Graph *graph, Value *value, const Type *type);      // to another type with the same words
Value *from_words(Graph *graph, const Type *type, Value ***words); // steps past the words that it takes

// flatten_statement.c. If `arguments` is not NULL, their constant words are folded into the graph.
Graph *flatten_function(Flattener *flattener, const Global *function, Value **arguments);

// rebuild.c. Gives the new body of a function, and marks the functions and tables that it needs.
Statement *rebuild(const Flattener *flattener, const Global *function, Graph *graph);

// plan.c. Marks a struct, and those within it, to be printed.
void need_type(const Flattener *flattener, const Type *type);

// search.c counts how often a block calls a function, assigns to a variable, takes its address, or returns.
typedef enum Mention { MENTION_CALL, MENTION_ASSIGNMENT, MENTION_ADDRESS, MENTION_RETURN } Mention;
uint32_t count_mentions(const Statement *first, Mention mention, const char *name);

#endif
