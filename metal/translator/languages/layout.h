// Structs as words. Some GLSL ES drivers keep only 16 bits of a struct's member, so under GL_ES each struct
// is a vector or an array of the same words, in the same order. Macros hide the difference.
#ifndef LAYOUT_H
#define LAYOUT_H

#include "languages.h"

uint32_t count_words(const Type *type);
uint32_t offset_of(const Type *type, const Symbol *field); // in words
bool has_array(const Type *type);
bool is_in_words(const Type *type); // a struct with no array

// The language's own vector, with the fields x, y, z and w. For more words, GLSL's array, with 0, 1, 2, ...
Type *words_type(const Language *language, uint32_t count);

// Whether HLSL gives this type its ES form, one array of words, for FXC.
bool is_flat_array(const Language *language, const Type *type);

// Whether desktop GLSL holds this aligned struct's two words in one uvec2, named `words`. Nothing else there
// aligns a struct to 8 bytes, and unlike a bare uvec2, a struct refuses arithmetic operators.
bool is_wrapped_vector(const Language *language, const Type *type);
const char *member_path(const Language *language, const Type *type, const Symbol *field); // after the dot

// Whether GLSL reads this type's fields through accessors.
bool is_lowered(const Language *language, const Type *type);
const char *accessor_name(const Type *type, const Symbol *field);
bool is_accessor(const Item *function); // a function that an accessor stands in for

// What builds a struct from its fields: the language's own constructor, or a function that the output
// defines.
const char *constructor_name(const Language *language, const Type *type);

// The ES form of a type, of a word of a variable, and of a field of one.
const char *es_type(const Type *type);
const char *es_word(const Type *type, const char *variable, uint32_t offset);
const char *es_field(const Language *language, const Type *type, const char *variable, const Symbol *field);

// The ES form of a struct, from variables named after its fields.
const char *es_struct(const Type *type);
bool es_takes_fields(const Type *type); // whether its own constructor takes them as they are
bool es_joins_fields(const Type *type); // whether each of its elements is two whole fields

#endif
