#include "macro.h"

#include <string.h>

// The tokens from `first` up to `end`, which is not among them.
typedef struct Span {
    Token *first, *end;
} Span;

typedef struct Macro {
    const char *name;
    Span parameters[MAX_MEMBERS];
    size_t parameter_count;
    Span body;
    const struct Macro *next;
} Macro;

// Fills `parts` from the list whose ( is given, and returns their number. The last ends at the ).
static size_t read_list(const Token *opening, Span *parts) {
    size_t count = 0;
    int32_t depth = 0;
    parts[0].first = opening->next;
    for (Token *token = opening->next; depth >= 0; token = token->next) {
        if (token->kind == TOKEN_END || token->kind == TOKEN_MACRO || token->kind == TOKEN_MACRO_END) {
            refuse(opening->place, "a macro's ( is never closed");
        }
        depth += equal(token->text, "(") - equal(token->text, ")");
        if (depth < 0 || (depth == 0 && equal(token->text, ","))) {
            parts[count++].end = token;
            if (count == MAX_MEMBERS) {
                refuse(opening->place, "a macro's list is too long");
            }
            parts[count].first = token->next;
        }
    }
    return count;
}

static const Macro *find_macro(const Macro *macro, const char *name) {
    while (macro != NULL && !equal(macro->name, name)) {
        macro = macro->next;
    }
    return macro;
}

static const Macro *read_macro(const Token *name, const Macro *earlier) {
    if (find_macro(earlier, name->text) != NULL) {
        refuse(name->place, "'%s' is already declared", name->text);
    }
    Macro *macro = allocate(sizeof(Macro));
    macro->name = name->text;
    macro->next = earlier;
    macro->parameter_count = read_list(name->next, macro->parameters);
    for (size_t i = 0; i < macro->parameter_count; i++) {
        const Span parameter = macro->parameters[i];
        if (parameter.first->kind != TOKEN_NAME || parameter.first->next != parameter.end) {
            refuse(parameter.first->place, "a macro's parameter is one name");
        }
    }
    macro->body.first = macro->body.end = macro->parameters[macro->parameter_count - 1].end->next;
    while (macro->body.end->kind != TOKEN_MACRO_END) {
        macro->body.end = macro->body.end->next;
    }
    return macro;
}

// What a token of the body stands for: an argument, or itself.
static Span substitute(const Macro *macro, const Span *arguments, Token *token) {
    for (size_t i = 0; i < macro->parameter_count; i++) {
        if (equal(macro->parameters[i].first->text, token->text)) {
            return arguments[i];
        }
    }
    return (Span){token, token->next};
}

// Replaces `last`, at the end of a list, with the name that ## makes of it and the token after.
static void paste(Token *last, const Token *after, Place place) {
    if (last->kind != TOKEN_NAME || (after->kind != TOKEN_NAME && after->kind != TOKEN_NUMBER) ||
        strlen(last->text) + strlen(after->text) > MAX_WORD_LENGTH) {
        refuse(place, "## must make a name of at most %d characters", MAX_WORD_LENGTH);
    }
    last->text = format("%s%s", last->text, after->text);
}

// The tokens that replace a use, followed by the rest of the file. Each one made counts in `total`.
static Token *expand(const Macro *macro, const Token *use, size_t *total) {
    Span arguments[MAX_MEMBERS];
    if (read_list(use->next, arguments) != macro->parameter_count) {
        refuse(use->place, "%s takes %zu arguments", macro->name, macro->parameter_count);
    }
    Token start = {.kind = TOKEN_SYMBOL};
    Token *last = &start;
    bool pastes = false;
    for (Token *token = macro->body.first; token != macro->body.end; token = token->next) {
        const Span span = substitute(macro, arguments, token);
        if (span.first == span.end) {
            refuse(use->place, "an argument of %s is empty", macro->name);
        }
        for (const Token *part = span.first; part != span.end; part = part->next) {
            if (++*total > MAX_EXPANDED_TOKENS) {
                refuse(use->place, "macros expand to more than %d tokens", MAX_EXPANDED_TOKENS);
            }
            if (pastes) {
                paste(last, part, use->place);
            } else if (!equal(part->text, "##")) {
                last = last->next = allocate(sizeof(Token));
                *last = (Token){part->kind, part->text, use->place, NULL};
            }
            pastes = equal(part->text, "##");
        }
    }
    last->next = arguments[macro->parameter_count - 1].end->next;
    return start.next;
}

Token *expand_macros(Token *tokens) {
    const Macro *macros = NULL;
    size_t total = 0;
    for (Token **link = &tokens; (*link)->kind != TOKEN_END;) {
        Token *token = *link;
        const Macro *used = equal(token->next->text, "(") ? find_macro(macros, token->text) : NULL;
        if (token->kind == TOKEN_MACRO) {
            macros = read_macro(token, macros);
            *link = macros->body.end->next;
        } else if (used != NULL) {
            *link = expand(used, token, &total);
        } else {
            link = &token->next;
        }
    }
    return tokens;
}
