// How structs are laid out as 32-bit words. Some GLSL ES drivers keep only 16 bits of a struct's member. So
// each struct also has an "ES form", a vector or an array of the same words in the same order, which stands
// for it under GL_ES. Macros in the output hide the difference.
#ifndef LAYOUT_H
#define LAYOUT_H

#include "languages.h"

uint32_t count_words(const Type *type);
uint32_t offset_of(const Type *type, const Symbol *field); // in words
bool has_array(const Type *type);
bool is_in_words(const Type *type); // a struct with no array

// Gives the language's own vector of 2 to 4 words, with the fields x, y, z and w. For any other count it
// gives GLSL's array, with the fields 0, 1, 2 and so on.
Type *words_type(const Language *language, uint32_t count);

// Whether HLSL gives this type its ES form, one array of words, for FXC.
bool is_flat_array(const Language *language, const Type *type);

// Whether desktop GLSL holds this aligned struct's two words in one uvec2, named `words`. Nothing else there
// aligns a struct to 8 bytes, and unlike a bare uvec2, a struct refuses arithmetic operators.
bool is_wrapped_vector(const Language *language, const Type *type);
const char *member_path(const Language *language, const Type *type, const Symbol *field); // after the dot

// Whether this type has an ES form in GLSL, so that its fields are read through accessors such as sf64_hi.
bool is_lowered(const Language *language, const Type *type);
const char *accessor_name(const Type *type, const Symbol *field);
bool is_accessor(const Item *function); // whether it has an accessor's name, and so gives way to it

// Names what builds a struct from its fields: the language's own constructor, or the output's TYPE_make.
const char *constructor_name(const Language *language, const Type *type);

// These spell a type's ES form, and one word or one field of a variable that has that form.
const char *es_type(const Type *type);
const char *es_word(const Type *type, const char *variable, uint32_t offset);
const char *es_field(const Language *language, const Type *type, const char *variable, const Symbol *field);

// es_struct builds a struct's ES form from variables that are named after its fields.
const char *es_struct(const Type *type);
bool es_takes_fields(const Type *type); // whether the ES form's constructor takes the fields unchanged
bool es_joins_fields(const Type *type); // whether each of its elements is two whole fields

#endif
