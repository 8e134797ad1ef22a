// A recursive-descent parser that checks types as it goes, and refuses all that is outside the subset.
#ifndef PARSER_H
#define PARSER_H

#include "lexer.h"
#include "syntax/syntax.h"

typedef enum Dialect {
    DIALECT_LIBRARY,   // straight-line code, whose names carry the prefix
    DIALECT_COMPANION, // a header on top of the library, which may also branch, loop, include and have tables
    DIALECT_PROGRAM    // a user of either, with any names
} Dialect;

// One parser reads the library, any companion and then any programs. Each sees the names declared before it.
typedef struct Parser {
    const Token *token, *previous;
    Symbol *scope[MAX_NAMES]; // outermost first; no name hides another
    size_t scope_size;
    uint32_t nesting;
    const Type *result_type; // of the function being read
    Dialect dialect;
    bool in_primitive, in_outline; // whether that is a primitive, and whether it is SF64_OUTLINE
    const char *file;              // the file being read, or the one that includes it
    bool in_faster_body;           // of a primitive, where uint64_t has a few operators
    const Capability *capabilities;
    Reader *read_included;
    uint32_t include_count;
} Parser;

// parse_item.c
const Item *parse_file(Parser *parser, Source *source, Dialect dialect);

// parse_table.c. This starts after the word SF64_TABLE.
void parse_table(Parser *parser, Item *item);

// parse_statement.c. The body runs up to a }, which is left unread.
Block parse_function_body(Parser *parser);

// parse_expression.c
Expression *parse_expression(Parser *parser);
Expression *parse_expression_of(Parser *parser, const Type *type);
Expression *parse_operand(Parser *parser);
Expression *parse_call(Parser *parser, Symbol *function); // starts after the function's name
Expression *make_binary(const Parser *parser, const char *symbol, Expression *left, Expression *right);

// evaluate.c. Works out an operation on integer constants. Returns the operation, or a literal if it wraps.
Expression *evaluate(const Parser *parser, Expression *operation);

// parser.c reads tokens. A refusal names the line of the token just read, which here() gives, but
// refuse_token names that of the next.
Place here(const Parser *parser);
bool sees(const Parser *parser, const char *text);
const char *advance(Parser *parser);
bool accept(Parser *parser, const char *text);
void expect(Parser *parser, const char *text);
void refuse_token(const Parser *parser, const char *expected) __attribute__((noreturn));
void check_nesting(const Parser *parser, uint32_t depth);
void refuse_in_library(const Parser *parser, const char *construct);

// parser.c: types and names.
const Type *accept_type(Parser *parser); // NULL if the next token names no type
const Type *parse_type(Parser *parser);
Symbol *find_symbol(const Parser *parser, const char *name);
Symbol *parse_new_name(Parser *parser, SymbolKind kind, const Type *type);
void add_to_scope(Parser *parser, Symbol *symbol);
void declare_globally(Parser *parser, Symbol *symbol);

#endif
