// The state of one lowering, and the map of its stages.
//
// A double becomes a uvec2, and its vectors and matrices become arrays under their old ids. So what only
// moves values about stays as it is, and no block is ever split. Buffers and stage interfaces get types of
// their own, which keep the host's layout, and are read and written one double at a time.
//
// lower.c drives three steps. read.c finds what defines each id. Then each instruction in turn is "in hand",
// and is either kept, or rewritten by the file for its kind, mostly as calls of the library's routines.
// Last, link.c adds the routines that were called, and write.c joins the sections of the output.
// Two stages may then go over that output: boxes.c for WebGL 2, and share/ for a long program.
#ifndef MODULE_H
#define MODULE_H

#include "library.h"
#include "numbers.h"
#include "sf64_spirv.h"

#include <setjmp.h>
#include <stdbool.h>

// `make spirv` joins these files into one, where this is `static`.
#ifndef INTERNAL
#define INTERNAL
#endif

#ifdef _MSC_VER
#define NO_RETURN __declspec(noreturn)
#else
#define NO_RETURN __attribute__((noreturn))
#endif

#define COUNT(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))

enum { MAX_DEPTH = 32 /* of a type that holds a double */, MAX_PARTS = 16 };

typedef struct List {
    const uint32_t *words;
    uint32_t count;
} List;

#define LIST(...) ((List){(const uint32_t[]){__VA_ARGS__}, COUNT(((const uint32_t[]){__VA_ARGS__}))})

typedef struct Section {
    uint32_t *words;
    size_t count, capacity;
} Section;

// Where a value lies, which decides the type that holds it there.
typedef enum Home { IN_STORAGE, IN_UNIFORM, IN_INTERFACE, HOMES } Home;

typedef struct Member {
    uint32_t type, offset, matrix_stride;
    bool is_row_major;
    bool is_tight;             // another member may lie in the padding that ends it, as Direct3D packs them
    uint32_t positions[HOMES]; // its index in the struct for each home, which has more members
} Member;

// A type of the input.
typedef struct Type {
    uint32_t id, opcode;
    uint32_t element;         // the type of its component, column, element or pointee
    uint32_t count;           // how many of those it has, or of members; 1 for a scalar
    uint32_t width;           // of a scalar or its vector, in bits
    uint32_t stride, storage; // an array's stride, and a pointer's storage class
    uint32_t size, alignment; // in a buffer, once lowered
    uint32_t scalar_size;     // of the largest scalar within it
    uint32_t depth;           // of the types nested in it
    Member *members;
    bool is_lowered;                 // it holds a double, and not through a pointer
    bool is_tight;                   // it is a struct that ends a tight member
    bool is_ordered;                 // it is a struct whose offsets rise
    bool is_unsized, is_specialized; // it holds a runtime array, or one whose length is no plain constant
} Type;

// A name or a decoration.
typedef struct Note {
    const uint32_t *instruction;
    struct Note *next;
} Note;

// Several entry points may reach one function. These masks hold the float controls that at least one of them
// sets, and those that at least one leaves clear.
typedef struct Controls {
    uint8_t set, clear;
} Controls;

typedef struct Id {
    const uint32_t *definition;
    Type *type; // the type that this id names, or that its value has
    Note *notes;
    struct Place *place; // of an access chain: see memory.c
    uint32_t renamed;    // the id in the output, or 0 for the same
    uint32_t local_copy; // of a deferred constant, in the present function
    uint32_t words[2];   // the halves of a double constant
    Controls controls;   // of a function
    bool is_type, is_deferred;
    bool escapes;                  // if it is a pointer, it is used as a value
    bool is_dropped, is_rewritten; // the output lacks it, or computes it in another way
} Id;

// An entry of the hash table. Most stand for something that the output declares at most once.
typedef struct Entry {
    List key;
    uint32_t id;
    bool is_declared;
    struct Entry *next;
} Entry;

typedef struct Module {
    uint32_t options;
    const uint32_t *words, *declarations, *functions, *end; // the input, and where its parts begin
    const uint32_t *at;                                     // the instruction in hand, or NULL
    const uint32_t *stands_for; // if that was made up, the input's instruction that errors name
    uint32_t file, line;        // in the shader's source, or 0
    Id *ids;
    uint32_t bound, next_id;
    bool has_doubles, has_deferred;
    bool is_kernel, is_library;       // it has the capability Kernel, or Linkage
    bool keeps_fma, keeps_partitions; // it has an instruction of that extension which is not lowered
    bool draws;                       // it has a vertex or a fragment shader
    bool packs_locations;             // it has components or transform feedback
    Controls controls;                // of the function in hand
    uint32_t needed_controls;         // those that the output still asks of the device

    Section names, decorations, globals, code, output;
    Section makers;     // of deferred constants: see defer.c
    Section pending;    // what a search has still to visit
    Section new_arrays; // the types that boxes.c may change
    Section *section;   // the one that takes new instructions
    Entry **entries;
    uint32_t entry_buckets;
    uint32_t glsl; // the id of the instruction set GLSL.std.450, or 0
    bool adds_glsl, adds_ballots;
    uint32_t routine_ids[MAX_ROUTINES], scan_ids[FIRST_HELPER];

    struct Allocation *allocations;
    jmp_buf on_refusal;
    sf64_spirv_result result;
} Module;

// The scalars of a value, column by column. Each is one word, or else a pair: a uvec2 that holds 64 bits.
typedef struct Parts {
    uint32_t count;
    bool are_pairs;
    uint32_t ids[MAX_PARTS];
} Parts;

// How a vector lies in memory: as an array of uvec2, as one or two uvec4, or as members of its struct.
typedef enum Packing { AS_PAIRS, AS_QUADS, AS_MEMBERS } Packing;

typedef struct Layout {
    Home home;
    Packing packing;
    uint32_t room; // the bytes that it may fill, such as the stride of its array, or 0
    uint32_t matrix_stride;
    bool is_row_major;
    bool is_tight; // it may fill no more than its doubles do, whatever its room
} Layout;

static inline uint32_t opcode_of(const uint32_t *instruction) { return instruction[0] & 0xFFFFu; }
static inline uint32_t length_of(const uint32_t *instruction) { return instruction[0] >> 16u; }

static inline List words_of(const uint32_t *instruction) {
    return (List){instruction, length_of(instruction)};
}
static inline List contents_of(const Section *section) {
    return (List){section->words, (uint32_t)section->count};
}

static inline bool is_decoration(uint32_t opcode) {
    return opcode == OpDecorate || opcode == OpMemberDecorate || opcode == OpDecorateId ||
           opcode == OpDecorateString || opcode == OpMemberDecorateString;
}

static inline bool is_replicated_constant(uint32_t opcode) {
    return opcode == OpConstantCompositeReplicateEXT || opcode == OpSpecConstantCompositeReplicateEXT;
}

static inline bool is_composite_constant(uint32_t opcode) {
    return opcode == OpConstantComposite || opcode == OpSpecConstantComposite ||
           is_replicated_constant(opcode);
}

// module.c: memory, refusal, and checked access to the input. An operand's index counts the opcode's word.
INTERNAL NO_RETURN void refuse(Module *m, const char *reason);
INTERNAL void *allocate(Module *m, size_t size);
INTERNAL void release(Module *m);
INTERNAL uint32_t operand(Module *m, uint32_t index);
INTERNAL List operands_from(Module *m, uint32_t index);
INTERNAL Id *id_at(Module *m, uint32_t id);
INTERNAL const Type *type_at(Module *m, uint32_t id);
INTERNAL const Type *type_of(Module *m, uint32_t value);
INTERNAL const Type *result_type(Module *m);
INTERNAL bool is_lowered(const Module *m, uint32_t word); // whether it is the id of such a type or value
INTERNAL const uint32_t *defined_by(const Module *m, uint32_t id, uint32_t opcode, uint32_t least_length);
INTERNAL const char *text_of(const uint32_t *instruction, uint32_t index, char *buffer, size_t size);
INTERNAL const char *string_of(const Module *m, uint32_t id, uint32_t opcode, char *buffer, size_t size);
INTERNAL bool is_in_set(Module *m, const uint32_t *instruction, const char *part_of_name);
INTERNAL const uint32_t *decoration_of(Module *m, uint32_t id, uint32_t decoration); // or NULL
INTERNAL uint32_t decoration_value(Module *m, uint32_t id, uint32_t decoration);     // or 0

static inline void require(Module *m, bool is_well_formed) {
    if (!is_well_formed) {
        refuse(m, m->at != NULL ? "is malformed" : "the module is malformed");
    }
}

// name.c. Each of these fills a buffer of NAME_SIZE bytes with words for an error, and returns it.
enum { NAME_SIZE = 80 };
INTERNAL const char *name_of_opcode(uint32_t opcode, char *buffer);
INTERNAL const char *name_of_instruction(const Module *m, char *buffer); // the one in hand

// read.c and read_type.c
INTERNAL void read_module(Module *m, const uint32_t *words, size_t count);
INTERNAL void read_output(Module *m);
INTERNAL void read_type(Module *m, Type *type);
INTERNAL uint32_t size_of_member(Module *m, const Member *member);

// emit.c. A type here is an id of the output, but `compute` and `renamed` also take one of the input.
// `compute` emits an instruction and returns the new id of its result.
INTERNAL void append(Module *m, Section *section, List words);
INTERNAL void emit_to(Module *m, Section *section, uint32_t opcode, List first, List rest);
INTERNAL void emit(Module *m, uint32_t opcode, List operands);
INTERNAL void emit_name(Module *m, uint32_t id, const char *name);
INTERNAL void keep(Module *m); // copies the instruction in hand to the output
INTERNAL uint32_t new_id(Module *m);
INTERNAL uint32_t id_in(Module *m, uint32_t *slot); // gives the slot a new id if it holds 0
INTERNAL uint32_t renamed(const Module *m, uint32_t id);
INTERNAL uint32_t compute(Module *m, uint32_t opcode, uint32_t type, List operands);
INTERNAL void finish(Module *m, uint32_t value); // gives the instruction in hand its result
INTERNAL Entry *entry_for(Module *m, uint32_t kind, List key);
INTERNAL uint32_t declare_type(Module *m, uint32_t opcode, List operands);
INTERNAL uint32_t declare_constant(Module *m, uint32_t opcode, uint32_t type, List operands);
INTERNAL uint32_t integer_type(Module *m, bool is_signed); // of 32 bits
INTERNAL uint32_t words_type(Module *m, uint32_t count);   // see OPERAND_WORDS_TYPE
INTERNAL uint32_t vector_type(Module *m, uint32_t component, uint32_t count);
INTERNAL uint32_t word_constant(Module *m, uint32_t value);
INTERNAL uint32_t pair_constant(Module *m, uint32_t high, uint32_t low);

#define NOTHING ((List){NULL, 0})

// compile.c writes these, one for each target.
INTERNAL const Routine *default_routine(uint32_t number);
INTERNAL const Routine *portable_routine(uint32_t number);

// link.c. `call` passes all the parts of its arguments in one call. `call_each` makes a call for each
// component, and repeats an argument that is a scalar.
INTERNAL const Routine *routine_at(const Module *m, uint32_t number);
INTERNAL Parts call(Module *m, uint32_t routine, const Parts *arguments, uint32_t count);
INTERNAL Parts call_each(Module *m, uint32_t routine, const Parts *arguments, uint32_t count);
INTERNAL uint32_t unused_length(Module *m, uint32_t row_type, uint32_t length);
INTERNAL uint32_t table_variable(Module *m, const uint32_t *words, uint32_t count, uint32_t size);
INTERNAL uint32_t table_row(Module *m, uint32_t variable, uint32_t index, uint32_t size);
INTERNAL void link_routines(Module *m);

// values.c
INTERNAL Parts one_part(uint32_t id, bool is_pair);
INTERNAL Parts split(Module *m, uint32_t value);
INTERNAL uint32_t join(Module *m, const Type *type, Parts parts);
INTERNAL uint32_t select_pair(Module *m, uint32_t condition, uint32_t if_true, uint32_t if_false);
INTERNAL uint32_t index_word(Module *m, uint32_t index);
INTERNAL uint32_t choose_part(Module *m, Parts parts, uint32_t index);

// convert.c turns numbers of any type into words or pairs, and back.
INTERNAL Parts to_words(Module *m, uint32_t value, bool is_signed);
INTERNAL uint32_t from_words(Module *m, const Type *type, Parts parts, bool is_signed);
INTERNAL Parts widen(Module *m, uint32_t floats);
INTERNAL uint32_t reinterpret(Module *m, const Type *type, uint32_t value);

// controls.c. The last three look at the instruction in hand, which is in the preamble. count_control must
// see every instruction that is kept there, before the other two decide. replace_fast_math_default returns
// false unless the instruction sets the default fast math for doubles.
INTERNAL void spread_controls(Module *m);
INTERNAL bool has_control(Module *m, uint32_t mode, uint32_t width); // in the function in hand
INTERNAL void count_control(Module *m);
INTERNAL bool is_needless_control(Module *m);
INTERNAL bool replace_fast_math_default(Module *m);

// arithmetic.c
INTERNAL Parts dot(Module *m, Parts a, Parts b);
INTERNAL uint32_t sized_routine(Module *m, uint32_t of_size_2, uint32_t size);

// extended.c. For a GLSL.std.450 function that works on each component, this gives its routine, or
// NO_ROUTINE.
INTERNAL uint32_t scalar_routine(uint32_t function);

// Each of these gives the result of an instruction on doubles, or 0 if it is not of that file's kind.
INTERNAL uint32_t lower_shuffling(Module *m);
INTERNAL uint32_t lower_conversion(Module *m);
INTERNAL uint32_t lower_arithmetic(Module *m);
INTERNAL uint32_t lower_extended(Module *m);
INTERNAL uint32_t lower_request(Module *m);
INTERNAL uint32_t lower_subgroup(Module *m);
INTERNAL void link_scans(Module *m);

// layout.c. pointer_layout returns false for memory that only shaders see, which needs no type of its own.
INTERNAL bool pointer_layout(Module *m, const Type *pointer, Layout *layout);
INTERNAL Layout member_layout(Module *m, const Member *member, Home home);
INTERNAL uint32_t stored_type(Module *m, const Type *type, Layout layout);
INTERNAL uint32_t pointee_type(Module *m, const Type *pointer);

// memory.c. lower_access returns false unless the instruction in hand reaches doubles in a buffer or a stage
// interface.
INTERNAL bool lower_access(Module *m);
INTERNAL void store_result(Module *m, uint32_t pointer, uint32_t value); // of Modf or Frexp

// defer.c. defer_constant returns false if the declaration in hand can stay a declaration.
INTERNAL void defer(Module *m); // the constant in hand
INTERNAL bool defer_constant(Module *m);
INTERNAL void compute_deferred(Module *m);
INTERNAL void rename_deferred(Module *m, size_t function_start);
INTERNAL void link_makers(Module *m);

// Each of these reads the finished output, and writes it again.
INTERNAL void box_inner_arrays(Module *m);
INTERNAL void share_routines(Module *m, const uint32_t *routine_ids);

// declare.c, lower.c and write.c
INTERNAL void lower_declaration(Module *m);
INTERNAL void lower_instruction(Module *m);
INTERNAL void write_module(Module *m);

#endif
