// How each language spells the subset. To add a language, add a row to the table in languages.c.
#ifndef LANGUAGES_H
#define LANGUAGES_H

#include "syntax/syntax.h"

// Most strings are patterns, in which $t stands for a type, $n for a name, $v for a value or a list, and $q
// for a function's qualifier. So WGSL's pattern for a parameter is "$n: $t".
typedef struct Language {
    const char *name, *title;   // the suffix of its files, and its name in messages
    const char *reserved_words; // a final # stands for any size, as in float4 or mat3x3

    // ---- Types and expressions
    const char *types[TYPE_STRUCT];      // in the order of TypeKind
    const char *signed_suffix;           // ends an int32_t literal
    const char *bool_and, *bool_or;      // replace both && and &, and both || and |; NULL keeps the source's
    const char *pointee_field, *address; // p->field, where $v is the field, and &local
    const char *word_vector;             // a vector of $v unsigned words, which only flattening needs

    // ---- Declarations
    const char *constant;
    const char *struct_opening, *field, *struct_closing;
    const char *aligned_struct_opening, *aligned_first_field; // $v is the alignment; NULL is as if unaligned
    const char *array_field;                                  // $v is its length
    const char *native_vector; // $v is its size, and $t is its prefix, or else its fields' type
    const char *vector_prefixes[TYPE_STRUCT];
    const char *table_opening, *row, *table_closing; // $v is the number of rows, and then a row's words
    const char *signature, *void_signature;
    const char *parameter, *pointer, *const_pointer; // a parameter of each kind

    // ---- Statements
    const char *variable, *unchanging_variable; // a local's declaration, up to any "="
    const char *rare_condition;                 // SF64_RARE($v)
    const char *case_separator;                 // goes between two labels of one case
    const char *rolled_loop;                    // goes before a `for` that should not be unrolled
    const char *rolled_while; // replaces `while` in a copied function, unless it is NULL: see copy.h

    // ---- What the language has
    bool is_cpp;             // it takes [metal] regions and SF64_MEMBERS
    bool has_constructors;   // T(a, b) makes a struct
    bool has_prototypes;     // if not, they are printed as comments
    bool has_preprocessor;   // so its files can have options
    bool has_bare_templates; // it reads f(a < b, c > d) as a template, unless a < b is in parentheses
    bool is_reference;       // only as_reference sets this

    // ---- Work-arounds for its compilers and drivers. A new language starts with none.
    bool has_unsigned_hex;  // FXC reads 0x7FE as unsigned, so such a literal is cast
    bool misjudges_signs;   // FXC can take int(x) < 0 for false, so that becomes an unsigned test
    bool joins_lines;       // GLSL before 4.20 cannot continue a line, so a prelude's are joined
    bool is_flattened;      // see flatten.h; the rest need this one
    bool avoids_structs;    // mobile drivers get structs and some casts wrong: see layout.h
    bool aligns_by_vectors; // only a member that is a vector can align a struct: see layout.h
    bool flattens_arrays;   // FXC cannot write by a variable index to an array in a struct: see layout.h
    bool short_circuits;    // glslang makes branches of && and ||, so those become all() and any()
    bool encloses_locals;   // Mesa is slow unless a long body is within `if (true)`: see rebuild.c
    bool promotes_truths;   // a | b becomes an int on the way to Metal, so it is cast back to bool
} Language;

extern const Language languages[];
extern const size_t language_count;

// The same language as a porter should read it: unflattened, with plain structs, with the portable body of
// every primitive, and without the C++.
const Language *as_reference(const Language *language);

// The title of a language in which this word cannot be a name, or NULL.
const char *language_reserving(const char *word);

// What $t, $n, $v and $q stand for in a language's patterns.
typedef struct Blanks {
    const char *type, *name, *value, *qualifier;
} Blanks;

const char *type_text(const Language *language, const Type *type);
Blanks blanks_of(const Language *language, const Symbol *symbol); // its type and its name
const char *fill(const char *pattern, Blanks blanks);

#endif
