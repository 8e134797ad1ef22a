// The pass for GLSL, HLSL and WGSL. Their compilers inline every call first and simplify afterwards, so they
// would see each helper, struct and constant argument once for every operation in a shader. This pass does
// that work once: it inlines small helpers, turns structs into words, folds constants and drops dead code.
#ifndef FLATTEN_H
#define FLATTEN_H

#include "graph.h"
#include "languages/prelude.h"

#define SELECT "sf64_word_select"

enum { MAX_FLAT_NESTING = 256, MAX_WORDS = 255 /* in a struct, or in a call */ };

// What a function costs if some words of its arguments are constants.
typedef struct Trial {
    const char *constants;
    uint32_t size;
    struct Trial *next;
} Trial;

// A name at the top level of any file read so far.
typedef struct Global {
    const Item *item;         // its definition, if it has one
    const Item *file;         // the first item of its file
    const Override *override; // or NULL
    bool is_public;
    // How a function is printed. A private one takes the words of private structs, and in GLSL returns them.
    const Symbol *parameters;
    const Type *result;
    bool is_needed; // by printed code
    uint32_t calls; // in the text of its file; 0 until they are counted
    Trial *trials;
    struct Global *next;
} Global;

typedef struct Flattener {
    const Language *language;
    Global *globals[BUCKETS];
    const Type *row_type;
    const Item *file;               // the one being flattened
    uint32_t steps, depth, nesting; // so far: of calls, and of blocks
} Flattener;

// plan.c: which functions are printed, and which are inlined. Each file is added, in order, with its prelude
// or NULL. flatten_file gives the items of the last one, as they are to be printed.
void add_file(Flattener *flattener, const Item *items, const Prelude *prelude, bool is_program);
const Item *flatten_file(Flattener *flattener, const Prelude *prelude);
Global *find_global(const Flattener *flattener, const char *name);
bool should_inline(Flattener *flattener, const Item *caller, Global *callee, Value **arguments);

// signature.c. The first of these sets a function's printed parameters and result, and the others convert
// between those and the source's.
void choose_signature(const Flattener *flattener, Global *function, bool takes_words);
size_t pass_arguments(Graph *graph, const Global *function, Value **arguments, Value **passed);
void receive_arguments(Graph *graph, const Global *function, Value **arguments);
Value *convert(Graph *graph, Value *value, const Type *type);      // to a type with the same words
Value *from_words(Graph *graph, const Type *type, Value ***words); // and steps past them

// flatten_statement.c. Of the arguments, which may be NULL, only the constant words count.
Graph *flatten_function(Flattener *flattener, const Global *function, Value **arguments);

// rebuild.c. Marks the functions and tables that the statements need.
Statement *rebuild(const Flattener *flattener, const Global *function, Graph *graph);

void need_type(const Flattener *flattener, const Type *type);

// search.c: how often a block calls a function, assigns to a variable, takes its address, or returns.
typedef enum Mention { MENTION_CALL, MENTION_ASSIGNMENT, MENTION_ADDRESS, MENTION_RETURN } Mention;
uint32_t count_mentions(const Statement *first, Mention mention, const char *name);

#endif
