// Finds a file's [translate] and [metal] regions, and cuts the former into tokens.
#ifndef LEXER_H
#define LEXER_H

#include "syntax/syntax.h"

typedef enum TokenKind {
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_SYMBOL,
    TOKEN_FILE,
    TOKEN_MACRO, // the name in the #define of a macro with parameters, which runs to a TOKEN_MACRO_END
    TOKEN_MACRO_END,
    TOKEN_END
} TokenKind;

// Preprocessor lines come as two symbols: "#define"; and "#include", with the quoted name as the next token.
// A conditional leaves no token unless it chooses by a capability with a guard. Then each such branch starts
// with the symbol "#if" and the guard, and the symbols "#else" and "#endif" follow.
typedef struct Token {
    TokenKind kind;
    const char *text;
    Place place;
    struct Token *next;
} Token;

// Also sets the kind and comment of each line. The last token is a TOKEN_END.
const Token *tokenize(Source *source, const Capability *capabilities);

#endif
