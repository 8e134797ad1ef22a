// The second stage, which lets a long program share one copy of each routine. It reads the lowered module.
//
// A driver inlines every call, and its time grows with the square of the result. So this stage turns long
// code into data. A region of a function becomes a table of steps, and a small loop interprets that table:
//
//     do {
//         step = table[next++];
//         a = slots[step.a], b = slots[step.b];
//         if (step.shape == 0) result = sf64_mul(a, b); else if (step.shape == 1) ...
//         slots[step.to] = result;
//     } while (there is more);
//
// A slot holds a pair of words or one 32-bit scalar. A shape is the code that a step runs: one routine, a
// move, a jump, or a run of the program's other instructions, which are called native here. Steps with the
// same code have one shape. What must stay where it is, such as a barrier, is pinned, and ends a region.
//
//     functions.c    puts functions in a normal form, and operands.c describes their instructions
//     pins.c         finds what is pinned, and promote.c which variables may live in slots
//     plan.c         chooses the regions, and takes each through the files below
//     trace.c        walks a region and inlines its calls, which gives blocks of values (graph.c)
//     blocks.c       finds their loops and dominators
//     variables.c    replaces loads and stores of variables with values and phis
//     steps.c        drops dead values, and groups the others into steps
//     shapes.c       writes the code of a step
//     slots.c        gives each value its slot
//     program.c      lists the steps with their moves and jumps
//     interpreter.c  writes the loop, with tables.c and pieces.c
//     output.c       writes the module
#ifndef SHARE_H
#define SHARE_H

#include "../module.h"

enum {
    MAX_FIELDS = 3,       // the inputs that a step can name in the table
    MAX_SLOT_PARTS = 256, // of a variable or a value that lives in slots
    LIGHT = 60,           // code that weighs no more, such as a comparison, is not worth sharing
    SCRATCH_SLOT = 0,     // which takes the result of a step that has none
    LEVEL_SHIFT = 24      // a jump leaves the level of its wait above the number of the next step
};

// ---- The lowered module

// An instruction in a function's normal form. A construct is a selection from its OpSelectionMerge, or a loop
// from the branch that enters it, up to and including the label of its merge block. An item is a construct or
// any other single line.
typedef struct Line {
    const uint32_t *words;
    uint32_t last;                  // the last line of the item that starts here
    uint32_t first_link, last_link; // the range of lines that this one branches to, or is reached from
    uint32_t instances, loop_depth; // of a loop: its copies and its greatest depth, once calls are inlined
    bool is_pinned, is_inline_loop;
    bool is_in_header;   // of a loop, which must stay one block
    bool is_in_continue; // the continue construct of a loop, which must always reach the branch back
} Line;

typedef struct Function {
    const uint32_t *definition, *end; // its OpFunction, and what follows its OpFunctionEnd
    Line *lines;                      // from its first label, or NULL until it is in normal form
    uint32_t count, returns;
    uint32_t body;      // the first line after its variables
    uint32_t routine;   // its number in library.h, or NO_ROUTINE
    uint64_t size;      // in instructions, once calls are inlined
    uint64_t weight;    // how many of those are in units
    uint32_t height;    // of the tree of its calls, or 0 until it is measured
    uint32_t visit;     // the last search that reached it
    bool is_unit;       // it is a routine that a step calls whole
    bool is_host;       // it is an entry point or holds a pinned line, so it is never inlined
    bool is_long;       // it is an entry point whose routines should be shared
    uint32_t wrapper;   // of a unit: see output.c
    bool is_elementary; // it is an elementary function such as exp, or calls one
    bool may_discard;   // it may end the invocation
    bool is_pinned;     // it holds a pinned line
    bool is_in_output;
    Section rewritten;          // the code of a host after its variables, if it is part of a long program
    Section variables;          // those that this code adds
    uint32_t slots, slot_count; // the array that its regions share, or 0, and the most that any needs
    struct Function *next, *next_measured;
} Function;

// What this stage knows of an id. A function has no recursion, so one record serves all its inlined copies.
typedef struct Fact {
    const uint32_t *definition;
    const Type *type;             // that it names
    const Note *notes;            // its own, or those of the id that it is a copy of
    Function *function;           // that it names
    uint32_t line, visit;         // of a label: its place, and the last search that reached it
    uint32_t part_count;          // of a type that can live in slots, or 0
    uint32_t first_use, last_use; // the lines of its host that mention it
    struct Value *value;          // in the region in hand, if the value's own number for the region agrees
    struct Block *block;          // of a label in the function being traced
    struct Feed *feeds, *fed_by;  // see pins.c
    const Function *copy_host;    // the last host that got a copy of this variable
    uint32_t copy;                // that copy, or the variable that stands for this phi
    bool stays_in_memory;         // it is a variable or a parameter that cannot live in slots
    bool is_unheld;               // it is a type whose values no variable may hold
    bool varies, is_needed;       // it may differ between threads; a uniform condition depends on it
    bool is_imported;             // a region loads this variable as it starts
    bool is_exported;             // a region defines it for the rest of its host
} Fact;

// ---- One region

typedef enum Origin {
    FROM_OUTSIDE, // an id that the whole region can name
    FROM_CONSTANT,
    FROM_VARIABLE,  // its address
    FROM_NATIVE,    // an instruction that runs in its place
    FROM_ROUTINE,   // a call of a unit, whose operands are pairs but for a last odd word
    FROM_REPEATING, // an instruction that is repeated at each use, since no slot can hold its result
    FROM_ELEMENTS,  // a composite of its operands
    FROM_WHOLE,     // an element of its only operand
    FROM_PHI        // with an operand for each edge into its block
} Origin;

typedef struct Value {
    Origin origin;
    uint32_t type, region;
    uint32_t id;                 // by which the output can name it, if it can
    uint32_t index;              // of an element, or of the first part that a pointer reaches
    uint32_t bits[2];            // of a constant that fits a slot
    const uint32_t *instruction; // the pattern for its code, or a constant's definition
    struct Value **operands;     // those of an instruction are at their word's index, with NULL for a literal
    uint32_t count;
    uint32_t free_operands;    // a mask of those whose constants may come from the table
    struct Value **elements;   // those that have been asked for
    struct Variable *variable; // that a pointer reaches
    struct Value *same;        // what a needless phi stands for
    struct Value *next;        // in its block
    struct Value *next_pending, *next_born, *next_dying; // in the lists of one pass each
    struct Block *block;                                 // of a phi
    struct Step *step;                                   // that computes it
    const struct Step *reader;                           // the last step that took it as an input
    struct Value *family; // which joins a phi to its operands, since they do best in one slot
    uint32_t local;       // its id in the shape being written
    uint32_t exported_id; // which it defines for the rest of the host, or 0
    uint32_t death, slot, family_slot;
    bool is_live, is_held; // a held value is read after its step, from a slot or from the variable `id`
    bool is_in_construct;  // it is part of a native construct, and not its last line
} Value;

// What a part of a variable holds in a block that loads or stores it.
typedef struct Assignment {
    struct Block *block;
    Value *value, *found; // at the block's end, and at its start if it loads before it stores
    struct Assignment *next;
} Assignment;

typedef struct Variable {
    uint32_t original, type; // its id in the lowered module, and the type of its contents
    Assignment **parts;      // a list for each part, the latest first, or NULL if it stays in memory
    Value *address;
    Value *initial;          // its contents at the start of the region, once they are asked for
    bool is_outer;           // it exists outside the region, under its own id
    bool is_stored, is_lent; // a lent variable is in memory while native code runs
    struct Variable *next, *next_lent;
} Variable;

typedef struct Edge {
    struct Block *from, *to;
    uint32_t index; // among the edges into `to`
    struct Edge *next;
} Edge;

// Blocks are numbered so that every edge goes forward, but for those back to the header of a loop.
typedef struct Block {
    uint32_t number;
    Value *first, *last, *phis;
    bool is_header, is_join; // of a loop; of several edges that go forward
    Value *condition;        // or NULL if it has only the first exit
    Edge *exits[2], *entries;
    uint32_t entry_count;
    struct Block *header;           // of the loop that this block follows
    struct Block *dominator, *leap; // the nearest dominator, and one further off that shortens searches
    uint32_t depth;                 // how many dominators it has
    struct Block *loop, *latch; // the header of the innermost loop that holds it; a header's last back edge
    struct Block *outer_loop;   // of a header
    struct Block *next, *next_waiting;
    struct Step *steps;
    uint32_t begin, end; // its positions among the steps
    uint32_t address;    // of its first step in the table
    uint32_t level;      // of the wait before it, or 0
    uint32_t part;       // the number of the last part of a variable that was resolved here
    Value *current;      // and what that part holds at the end of this block
} Block;

typedef struct Held {
    Value *value;
    struct Held *next;
} Held;

// The table names a step's first inputs and its first output. Any others have their slots in its code.
typedef struct Step {
    Value *first; // of its values, which follow each other in their block
    uint32_t size, position;
    Held *inputs, *outputs;
    bool is_outside; // it is the region's first or last step, which run outside the loop
    struct Step *next;
} Step;

typedef enum Action { RUNS_STEP, MOVES, JUMPS } Action;

typedef struct Shape {
    Action action;
    const Step *step; // any that has this shape
    uint32_t first_row;
    uint64_t weight; // a guess at how often it runs
} Shape;

typedef struct Target {
    const Block *block;
    uint32_t address; // if there is no block
} Target;

// A row of the table. An input is a slot, or the number of slots plus the index of a constant in the pool.
// A jump's second input holds two distances. It takes the one in the low word if its first input is true.
typedef struct Row {
    uint32_t shape, inputs[MAX_FIELDS], output;
    Target targets[2];
} Row;

typedef struct Table {
    const uint32_t *words;
    uint32_t count, size; // of entries, and of words in each
    uint32_t variable;    // the array, or else what takes each entry that is read
    bool is_array;
} Table;

typedef struct Region {
    uint32_t number;
    Function *host;
    uint32_t first, end;   // its lines
    Block *blocks, *block; // the first block, and the one in hand, which is the last
    uint32_t block_count;
    Block *last_block;                  // which returns and discards lead to
    bool is_reachable, is_in_construct; // these hold for the line in hand
    Variable *variables, *lent;
    uint32_t resolved_parts; // of variables so far, which gives each its number
    Step *entry, *exit;
    uint32_t fields; // how many inputs a row names, which is 2 or 3
    uint32_t slot_count;
    uint32_t levels; // the highest at which threads wait: see program.c
    Shape *shapes;
    uint32_t shape_count;
    Row *rows;
    uint32_t row_count;
    Section pool;
    uint32_t slots; // the id of their array
} Region;

typedef struct Sharing {
    Module *m;
    Fact *facts;
    uint32_t bound; // of the facts, which cover the ids that the normal form adds
    Function *functions;
    Function *measured, *last_measured; // those that entry points reach, with each after its callees
    uint32_t word, pair, truth;         // types
    uint32_t visit, value_count;
    uint32_t array_words;  // in the tables so far
    uint32_t narrow_types; // a mask of the 8-bit and 16-bit types that a variable may have
    Region r;
    Section wrappers;
    Section trial;     // takes the code of a shape that is only being examined
    uint32_t trial_id; // the next id there, or 0 while real code is written
} Sharing;

// The operands of an instruction that may be ids run from `first` up to `end`. One of them may be a literal.
typedef struct Operands {
    uint32_t first, end, literal;
} Operands;

// operands.c
INTERNAL uint32_t word_at(Sharing *s, const uint32_t *instruction, uint32_t index);
INTERNAL Fact *fact_at(Sharing *s, uint32_t id);
INTERNAL const Type *type_named(Sharing *s, uint32_t id);
INTERNAL uint32_t result_of(Sharing *s, const uint32_t *instruction); // or 0
INTERNAL const Type *type_of_result(Sharing *s, uint32_t id);         // or NULL
INTERNAL bool is_known(Sharing *s,
                       const uint32_t *instruction); // this stage knows its operands, and it may move
INTERNAL Operands operands_of(Sharing *s, const uint32_t *instruction); // all of them, unless it is known
INTERNAL bool is_value_at(Sharing *s, const uint32_t *instruction, Operands operands, uint32_t index);
INTERNAL bool has_effect(Sharing *s, const uint32_t *instruction);
INTERNAL bool is_arithmetic(uint32_t opcode);
INTERNAL bool is_chain(const uint32_t *instruction);
INTERNAL bool ends_invocation(const uint32_t *instruction);
INTERNAL bool is_opaque(const Type *type);
INTERNAL bool is_own_storage(const Type *type);          // it points to memory of one thread
INTERNAL uint32_t root_of(Sharing *s, uint32_t pointer); // what its chains start from
INTERNAL uint32_t own_variable(Sharing *s, uint32_t id);
INTERNAL Function *callee_of(Sharing *s, const uint32_t *instruction); // or NULL if it is no call

// functions.c
INTERNAL const uint32_t *made_up(Module *m, uint32_t opcode, List operands);
INTERNAL uint32_t function_pointer(Sharing *s, uint32_t pointee);
INTERNAL void find_functions(Sharing *s, const uint32_t *routine_ids);
INTERNAL void normalize(Sharing *s, Function *function);
INTERNAL uint32_t next_label(Sharing *s, const uint32_t *instruction, uint32_t index); // or 0 after the last
INTERNAL const uint32_t *parameter_of(const Function *function, uint32_t index);       // or NULL
INTERNAL bool starts_loop(const Function *function, uint32_t line);
INTERNAL bool is_closed(const Function *function, uint32_t first);

// pins.c and promote.c
INTERNAL void find_pins(Sharing *s);
INTERNAL bool is_movable(const Function *function, uint32_t first); // the item there
INTERNAL void count_parts(Sharing *s);
INTERNAL void find_variables_in_memory(Sharing *s);
INTERNAL uint32_t element_type(Sharing *s, uint32_t type, uint32_t index);
INTERNAL uint32_t parts_before(Sharing *s, uint32_t type, uint32_t index);
INTERNAL bool fits_slot(Sharing *s, uint32_t type);

// plan.c
INTERNAL bool runs_natively(Sharing *s, const Function *function, uint32_t first); // the item there

// graph.c
INTERNAL Value *new_value(Sharing *s, Origin origin, uint32_t type, uint32_t count);
INTERNAL Value *value_of(Sharing *s, uint32_t id);
INTERNAL Value *named_value(Sharing *s, uint32_t type, uint32_t id);
INTERNAL Value *zero_of(Sharing *s, uint32_t type);
INTERNAL Value *element_of(Sharing *s, Value *whole, uint32_t index);
INTERNAL Value *pair_of(Sharing *s, Value *low, Value *high);
INTERNAL Value *in_slot(Sharing *s, Value *value);
INTERNAL Value *evaluate(Sharing *s, const uint32_t *instruction);
INTERNAL Value *add_value(Sharing *s, Value *value); // to the block in hand
INTERNAL Value *make_native(Sharing *s, uint32_t opcode, uint32_t type, Value *first, Value *second);
INTERNAL Value *resolved(Value *value);

// variables.c
INTERNAL Value *new_variable(Sharing *s, uint32_t original, uint32_t type, bool is_outer);
INTERNAL bool is_promoted(const Value *pointer);
INTERNAL uint32_t pointee_of(Sharing *s, const Value *pointer);
INTERNAL bool is_in_slots(const Value *pointer);
INTERNAL Value *load_from(Sharing *s, Value *pointer, uint32_t type);
INTERNAL void store_to(Sharing *s, Value *pointer, Value *value);
INTERNAL void lend_variables(Sharing *s, const Function *function, uint32_t first);
INTERNAL void take_back_variables(Sharing *s);
INTERNAL void resolve_variables(Sharing *s);

// blocks.c
INTERNAL void relate_blocks(Region *r);
INTERNAL Block *earliest_dominator(Block *block, uint32_t number);

// trace.c, steps.c, slots.c, program.c and interpreter.c, in the order in which they run
INTERNAL void trace_region(Sharing *s);
INTERNAL void make_steps(Sharing *s);
INTERNAL void allocate_slots(Sharing *s);
INTERNAL void list_program(Sharing *s);
INTERNAL void write_interpreter(Sharing *s);
INTERNAL void declare_slots(Sharing *s, Function *host); // in slots.c, after the host's last region

// shapes.c. write_step takes the ids of the pairs that the table names, and returns that of its result, or 0.
INTERNAL void hold(Sharing *s, Value *value);
INTERNAL void find_inputs(Sharing *s, Step *step);
INTERNAL List describe_step(Sharing *s, const Step *step);
INTERNAL uint32_t write_step(Sharing *s, const Step *step, const uint32_t *fields);
INTERNAL uint32_t slot_pointer(Sharing *s, uint32_t index);
INTERNAL Step *step_of(const Value *value);
INTERNAL const Value *named_output(Sharing *s, const Step *step);

// tables.c
INTERNAL Table declare_table(Sharing *s, const Section *words, uint32_t size, const char *name);
INTERNAL uint32_t read_table(Sharing *s, const Table *table, uint32_t index);

// pieces.c
INTERNAL uint32_t with_constant(Sharing *s, uint32_t opcode, uint32_t id, uint32_t constant);
INTERNAL void begin_if(Module *m, uint32_t condition, uint32_t control, uint32_t *labels);
INTERNAL void end_arm(Module *m, const uint32_t *labels, uint32_t arm);

// output.c
INTERNAL void copy_decorations(Sharing *s, uint32_t original, uint32_t copy, Section *section);
INTERNAL void start_output(Sharing *s);
INTERNAL uint32_t declare_variable(Sharing *s, Section *section, uint32_t type);
INTERNAL uint32_t shared_routine(Sharing *s, Function *unit);
INTERNAL void write_shared(Sharing *s);

#endif
