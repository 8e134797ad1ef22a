// How each language spells the subset. To add a language, add a row to the table in languages.c.
#ifndef LANGUAGES_H
#define LANGUAGES_H

#include "syntax/syntax.h"

// In a pattern, $t stands for a type, $n for a name, $v for a value or a list, and $q for a qualifier.
typedef struct Language {
    const char *name, *title;
    const char *types[TYPE_STRUCT];
    const char *signed_suffix;      // of an int32_t literal
    const char *bool_and, *bool_or; // for both && and &, and for both || and |; NULL keeps the source's

    const char *constant;
    const char *struct_opening, *field, *struct_closing;
    const char *aligned_struct_opening, *aligned_first_field; // $v is the alignment
    const char *native_vector; // $v is its size, and $t its prefix or else its fields' type
    const char *vector_prefixes[TYPE_STRUCT];
    const char *array_field; // $v is its length
    const char *signature, *void_signature, *parameter;
    const char *pointer, *const_pointer;             // parameters
    const char *pointee_field, *address;             // p->field, where $v is the field, and &local
    const char *variable, *unchanging_variable;      // a local's declaration, before any "="
    const char *table_opening, *row, *table_closing; // $v is the number of rows, and then a row's words
    const char *case_separator;                      // goes between two labels of one case
    const char *rare_condition;
    const char *rolled_loop;  // goes before a `for` that should not be unrolled
    const char *rolled_while; // replaces `while` in a copied function, unless it is NULL: see copy.h

    const char *word_vector; // of $v unsigned words
    bool is_reference;       // see as_reference
    bool is_flattened;       // see flatten.h
    bool has_constructors;   // T(a, b) makes a struct
    bool joins_lines;        // that a prelude continues with a backslash, which GLSL before 4.20 refuses
    bool flattens_arrays;    // FXC writes by a variable index to no array that is in a struct: see layout.h
    bool aligns_by_vectors;  // a struct takes no alignment but that of its members: see layout.h
    bool avoids_structs;     // and casts that mobile drivers get wrong: see layout.h
    bool short_circuits;     // so && and || become all() and any() where they would be branches
    bool encloses_locals;    // in `if (true)`, where a function has many: see rebuild.c
    bool is_cpp;             // takes [metal] regions and SF64_MEMBERS
    bool has_prototypes;     // without, they are printed as comments
    bool has_preprocessor;   // so a prelude's primitive can give way to the portable one
    bool has_bare_templates; // reads f(a < b, c > d) as a template, unless a < b is in parentheses
    bool has_unsigned_hex;   // reads 0x7FE as unsigned, unless it is cast
    bool misjudges_signs;    // takes int(x) < 0 for false, once an unsigned test has bounded x below
    bool promotes_truths;    // once it is made Metal, a | b on bool is an int: see rebuild_expression.c

    const char *reserved_words; // a final # stands for any size, as in float4 or mat3x3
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
