// What the parts of the parser share: reading tokens, and the names in scope.
#include "parser.h"

#include "languages/languages.h"

Place here(const Parser *parser) { return parser->previous->place; }

bool sees(const Parser *parser, const char *text) { return equal(parser->token->text, text); }

const char *advance(Parser *parser) {
    parser->previous = parser->token;
    parser->token = parser->token->next;
    return parser->previous->text;
}

bool accept(Parser *parser, const char *text) {
    const bool found = sees(parser, text);
    if (found) {
        advance(parser);
    }
    return found;
}

void expect(Parser *parser, const char *text) {
    if (!accept(parser, text)) {
        refuse_token(parser, format("'%s'", text));
    }
}

void refuse_token(const Parser *parser, const char *expected) {
    const Token *token = parser->token;
    refuse(token->place, "expected %s, found %s", expected,
           token->kind == TOKEN_END ? token->text : format("'%s'", token->text));
}

void check_nesting(const Parser *parser, uint32_t depth) {
    if (depth > MAX_NESTING) {
        refuse(here(parser), "nested more than %d deep", MAX_NESTING);
    }
}

void refuse_in_library(const Parser *parser, const char *construct) {
    if (parser->dialect == DIALECT_LIBRARY) {
        refuse(here(parser), "the library is straight-line code, and may not use %s", construct);
    }
}

const Type *accept_type(Parser *parser) {
    for (size_t i = 0; i < TYPE_VOID; i++) {
        if (accept(parser, basic_types[i].name)) {
            return &basic_types[i];
        }
    }
    const Symbol *symbol = find_symbol(parser, parser->token->text);
    if (symbol == NULL || symbol->kind != SYMBOL_TYPE) {
        return NULL;
    }
    advance(parser);
    return symbol->type;
}

const Type *parse_type(Parser *parser) {
    const Type *type = accept_type(parser);
    if (type == NULL) {
        refuse_token(parser, "a type of the subset");
    }
    return type;
}

Symbol *find_symbol(const Parser *parser, const char *name) {
    for (size_t i = parser->scope_size; i > 0; i--) {
        if (equal(parser->scope[i - 1]->name, name)) {
            return parser->scope[i - 1];
        }
    }
    return NULL;
}

Symbol *parse_new_name(Parser *parser, SymbolKind kind, const Type *type) {
    if (parser->token->kind != TOKEN_NAME) {
        refuse_token(parser, "a name");
    }
    const char *name = advance(parser);
    const char *language = language_reserving(name);
    if (language != NULL) {
        refuse(here(parser), "'%s' is reserved in %s", name, language);
    }
    Symbol *symbol = allocate(sizeof(Symbol));
    *symbol = (Symbol){.kind = kind, .name = name, .place = here(parser), .type = type};
    return symbol;
}

void add_to_scope(Parser *parser, Symbol *symbol) {
    if (find_symbol(parser, symbol->name) != NULL) {
        refuse(symbol->place, "'%s' is already declared", symbol->name);
    }
    if (parser->scope_size == MAX_NAMES) {
        refuse(symbol->place, "more than %d names are in scope", MAX_NAMES);
    }
    parser->scope[parser->scope_size++] = symbol;
}

void declare_globally(Parser *parser, Symbol *symbol) {
    if (parser->dialect != DIALECT_PROGRAM && !starts_with(symbol->name, "sf64") &&
        !starts_with(symbol->name, "SF64_")) {
        refuse(symbol->place, "'%s' lacks the prefix sf64 or SF64_", symbol->name);
    }
    add_to_scope(parser, symbol);
}
