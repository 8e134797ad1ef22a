#include "lexer.h"

#include "macro.h"

#include <ctype.h>
#include <string.h>

typedef struct Lexer {
    Source *source;
    Place place;
    Token **tail;
    const Capability *capabilities;
    uint32_t depth; // of conditionals
} Lexer;

static Line *current_line(const Lexer *lexer) { return &lexer->source->lines[lexer->place.line]; }

// Steps to the next line, if there is one.
static bool next_line(Lexer *lexer) {
    if (lexer->place.line == lexer->source->line_count) {
        return false;
    }
    lexer->place.line++;
    return true;
}

static void add_token(Lexer *lexer, TokenKind kind, const char *text) {
    Token *token = allocate(sizeof(Token));
    *token = (Token){kind, text, lexer->place, NULL};
    *lexer->tail = token;
    lexer->tail = &token->next;
}

static size_t word_length(const char *text) {
    size_t length = 0;
    while (isalnum((uint8_t)text[length]) || text[length] == '_') {
        length++;
    }
    return length;
}

static size_t symbol_length(const Lexer *lexer, const char *text) {
    static const char *const long_symbols[] = {"<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||",
                                               "+=",  "-=",  "*=", "&=", "|=", "^=", "++", "--", "->", "##"};
    for (size_t i = 0; i < LENGTH(long_symbols); i++) {
        if (starts_with(text, long_symbols[i])) {
            return strlen(long_symbols[i]);
        }
    }
    if (strchr("(){}[],.:;=<>+-*&|^~!", *text) != NULL) {
        return 1;
    }
    if (starts_with(text, "/*")) {
        refuse(lexer->place, "write comments with //");
    }
    if (*text == '?') {
        refuse(lexer->place, "?: is outside the subset: call a select");
    }
    if (isprint((uint8_t)*text)) {
        refuse(lexer->place, "'%c' is outside the subset", *text);
    }
    refuse(lexer->place, "only comments may hold characters outside ASCII");
}

static void keep_comment(const Lexer *lexer, const char *comment) {
    if (comment[strlen(comment) - 1] == '\\') {
        refuse(lexer->place, "a comment ends in a backslash, which hides the next line from C");
    }
    const bool is_for_c_tools = starts_with(comment, "// NOLINT") || starts_with(comment, "// clang-format");
    current_line(lexer)->comment = is_for_c_tools ? NULL : comment;
}

static void read_code(Lexer *lexer, const char *text) {
    for (text = skip_spaces(text); *text != '\0'; text = skip_spaces(text)) {
        if (starts_with(text, "//")) {
            keep_comment(lexer, text);
            return;
        }
        size_t length = word_length(text);
        TokenKind kind = isdigit((uint8_t)*text) ? TOKEN_NUMBER : TOKEN_NAME;
        if (length > MAX_WORD_LENGTH) {
            refuse(lexer->place, "a word is longer than %d characters", MAX_WORD_LENGTH);
        }
        if (length == 0) {
            length = symbol_length(lexer, text);
            kind = TOKEN_SYMBOL;
        }
        add_token(lexer, kind, copy_bytes(text, length));
        text += length;
    }
}

// What follows the # of a preprocessor line; "" for any other line.
static const char *directive_of(const Line *line) {
    const char *text = skip_spaces(line->text);
    return *text == '#' ? skip_spaces(text + 1) : "";
}

// The text starts at the opening quote.
static void read_include(Lexer *lexer, const char *text) {
    const size_t length = strcspn(text + 1, "\"");
    const char *rest = text + 1 + length;
    if (length == 0 || !(equal(rest, "\"") || (*rest == '"' && starts_with(skip_spaces(rest + 1), "//")))) {
        refuse(lexer->place, "expected #include \"FILE\", alone on its line");
    }
    add_token(lexer, TOKEN_SYMBOL, "#include");
    add_token(lexer, TOKEN_FILE, format("\"%s\"", copy_bytes(text + 1, length)));
}

// A macro's definition is for C only, and so is the comment above it. The text starts at its name.
static void read_macro_lines(Lexer *lexer, const char *text) {
    for (Line *above = current_line(lexer) - 1; above->kind == LINE_COMMENT; above--) {
        above->comment = NULL;
    }
    add_token(lexer, TOKEN_MACRO, copy_bytes(text, word_length(text)));
    text += word_length(text);
    while (*text != '\0' && text[strlen(text) - 1] == '\\' && lexer->place.line < lexer->source->line_count) {
        if (strstr(text, "//") != NULL) {
            keep_comment(lexer, text); // which refuses it
        }
        read_code(lexer, copy_bytes(text, strlen(text) - 1));
        next_line(lexer);
        text = current_line(lexer)->text;
    }
    read_code(lexer, text);
    current_line(lexer)->comment = NULL;
    add_token(lexer, TOKEN_MACRO_END, "the end of the macro");
}

static void read_define(Lexer *lexer, const char *text) {
    if (text[word_length(text)] == '(') {
        read_macro_lines(lexer, text);
    } else {
        current_line(lexer)->kind = LINE_CODE;
        add_token(lexer, TOKEN_SYMBOL, "#define");
        read_code(lexer, text);
    }
}

// Whether the current line is one of these directives, whose names have a space between each two.
static bool is_directive(const Lexer *lexer, const char *names) {
    const char *text = directive_of(current_line(lexer));
    return word_length(text) > 0 && is_among(copy_bytes(text, word_length(text)), names);
}

// This finds the capability that makes the current line's condition true, or gives NULL. The line must be
// `#ifdef NAME`, or have `defined(NAME)` as one of its alternatives. Any other condition is for C only.
static const Capability *chosen_capability(const Lexer *lexer) {
    const char *directive = directive_of(current_line(lexer));
    const char *condition = skip_spaces(directive + word_length(directive));
    const char *comment = strstr(condition, " //");
    const size_t length = comment != NULL ? (size_t)(comment - condition) : strlen(condition);
    const char *alternatives =
        is_directive(lexer, "ifdef")
            ? format("|| defined(%s) ||", copy_bytes(condition, word_length(condition)))
            : format("|| %s ||", copy_bytes(condition, length));
    const Capability *capability = lexer->capabilities;
    while (capability != NULL &&
           strstr(alternatives, format("|| defined(%s) ||", capability->name)) == NULL) {
        capability = capability->next;
    }
    return capability;
}

static void read_subset_line(Lexer *lexer);

// This reads or skips the lines of one branch, and stops on the directive that ends it.
static void read_branch(Lexer *lexer, Place start, bool is_read) {
    for (uint32_t skipped_depth = 0; next_line(lexer) && marker_of(current_line(lexer)) == NULL;) {
        if (skipped_depth == 0 && is_directive(lexer, "elif else endif")) {
            return;
        }
        if (is_read) {
            read_subset_line(lexer);
        } else {
            skipped_depth += is_directive(lexer, "if ifdef ifndef");
            skipped_depth -= is_directive(lexer, "endif");
        }
    }
    refuse(start, "this conditional is never closed");
}

// This reads each branch that the language may take, up to the first that it is sure to take.
static void read_conditional(Lexer *lexer) {
    const Place start = lexer->place;
    if (++lexer->depth > MAX_NESTING) {
        refuse(start, "nested more than %d deep", MAX_NESTING);
    }
    bool is_settled = false;
    bool is_guarded = false;
    while (!is_directive(lexer, "endif")) {
        const Capability *capability = chosen_capability(lexer);
        const bool is_read = !is_settled && (capability != NULL || is_directive(lexer, "else"));
        if (is_read && capability != NULL && capability->guard != NULL) {
            add_token(lexer, TOKEN_SYMBOL, "#if");
            add_token(lexer, TOKEN_SYMBOL, capability->guard);
            is_guarded = true;
        } else if (is_read) {
            is_settled = true;
            if (is_guarded) {
                add_token(lexer, TOKEN_SYMBOL, "#else");
            }
        }
        read_branch(lexer, start, is_read);
    }
    if (is_guarded) {
        add_token(lexer, TOKEN_SYMBOL, "#endif");
    }
    lexer->depth--;
}

static void read_subset_line(Lexer *lexer) {
    Line *line = current_line(lexer);
    const char *text = skip_spaces(line->text);
    const char *directive = directive_of(line);
    if (*text != '#') {
        line->kind = *text == '\0' ? LINE_BLANK : starts_with(text, "//") ? LINE_COMMENT : LINE_CODE;
        read_code(lexer, text);
    } else if (starts_with(directive, "define ") || starts_with(directive, "define\t")) {
        read_define(lexer, skip_spaces(directive + strlen("define")));
    } else if (starts_with(directive, "include") && *skip_spaces(directive + strlen("include")) == '"') {
        read_include(lexer, skip_spaces(directive + strlen("include")));
    } else if (is_directive(lexer, "if ifdef")) {
        read_conditional(lexer);
    } else {
        refuse(lexer->place, "this preprocessor line is outside the subset");
    }
}

// The region marker on the current line, or NULL.
static const char *region_marker(const Lexer *lexer) {
    const char *marker = marker_of(current_line(lexer));
    return marker != NULL && is_among(marker, "translate /translate metal /metal") ? marker : NULL;
}

static void read_region(Lexer *lexer, const char *name) {
    const Place start = lexer->place;
    if (*name == '/') {
        refuse(start, "[%s] closes no region", name);
    }
    while (next_line(lexer)) {
        const char *marker = region_marker(lexer);
        if (marker != NULL) {
            if (!equal(marker, format("/%s", name))) {
                refuse(lexer->place, "expected [/%s] before [%s]", name, marker);
            }
            current_line(lexer)->kind = LINE_BLANK;
            return;
        }
        if (equal(name, "metal")) {
            current_line(lexer)->kind = LINE_METAL;
        } else {
            read_subset_line(lexer);
        }
    }
    refuse(start, "[%s] is never closed", name);
}

const Token *tokenize(Source *source, const Capability *capabilities) {
    Token *first = NULL;
    Lexer lexer = {source, {source->name, 0}, &first, capabilities, 0};
    while (next_line(&lexer)) {
        const char *marker = region_marker(&lexer);
        if (marker != NULL) {
            read_region(&lexer, marker);
        }
    }
    if (first == NULL) {
        refuse((Place){source->name, 1}, "no code stands between // [translate] and // [/translate] lines");
    }
    add_token(&lexer, TOKEN_END, "the end of the file");
    return expand_macros(first);
}
