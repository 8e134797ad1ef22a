// Macros with parameters, which let a companion write one definition for several types.
#ifndef MACRO_H
#define MACRO_H

#include "lexer.h"

// Takes the definitions out of a file's tokens and expands their uses, as C does. What a use expands to has
// the line of that use.
Token *expand_macros(Token *tokens);

#endif
