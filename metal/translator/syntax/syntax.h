// The typed tree that the parser builds and the printer walks. Lists are linked through `next`.
#ifndef SYNTAX_H
#define SYNTAX_H

#include "support/source.h"

typedef enum TypeKind {
    TYPE_UINT32,
    TYPE_INT32,
    TYPE_BOOL,
    TYPE_FLOAT, // this and the 64-bit types are opaque: they have no operators
    TYPE_UINT64,
    TYPE_INT64,
    TYPE_VOID, // only of a function's result
    TYPE_STRUCT
} TypeKind;

typedef struct Symbol Symbol;

// Two types are the same if their addresses are.
typedef struct Type {
    TypeKind kind;
    const char *name;
    const Symbol *fields;
    uint32_t native_size;  // 2 to 4 if shaders have it as their own vector of bool or float; else 0
    const char *alignment; // of a struct, in bytes; NULL for that of its fields
} Type;

typedef enum SymbolKind {
    SYMBOL_TYPE,
    SYMBOL_FIELD,
    SYMBOL_CONSTANT,
    SYMBOL_FUNCTION,
    SYMBOL_TABLE,
    SYMBOL_PARAMETER,
    SYMBOL_POINTER, // this and the next are parameters, whose type is the struct that they point to
    SYMBOL_CONST_POINTER,
    SYMBOL_CONST_LOCAL,
    SYMBOL_LOCAL
} SymbolKind;

struct Symbol {
    SymbolKind kind;
    const char *name;
    Place place;
    const Type *type;         // for a function, that of its result; for a table, of a row
    Symbol *next;             // field or parameter
    uint32_t value;           // of a constant; for a table, its rows; for a field, 0 or an array's length
    const Symbol *parameters; // of a function
    bool is_constexpr;        // a public function that C++ can call in a constant
    bool is_defined;          // a function whose body has been read
    Place early_call;         // a call of a function not yet defined; line 0 if there is none
    bool is_assigned;         // a local that is written after its declaration
};

typedef enum ExpressionKind {
    EXPRESSION_NUMBER,  // text, without a suffix
    EXPRESSION_NAME,    // text
    EXPRESSION_FIELD,   // left.text
    EXPRESSION_ELEMENT, // left[right], where left is a field
    EXPRESSION_POINTEE, // *text, where text names a pointer
    EXPRESSION_ADDRESS, // &left, an argument, where left is a local or a pointee
    EXPRESSION_CALL,    // text(left, left->next, ...)
    EXPRESSION_ROW,     // text(left), where text names a table
    EXPRESSION_CAST,    // (type)left
    EXPRESSION_UNARY,   // text left
    EXPRESSION_BINARY   // left text right
} ExpressionKind;

#define COMPARISONS "== != < > <= >="

typedef struct Expression {
    ExpressionKind kind;
    const char *text;
    const Type *type;
    struct Expression *left, *right, *next;
    uint32_t height;  // of the tree below it
    bool is_constant; // an integer made of literals and constants alone
    uint32_t value;   // if is_constant
} Expression;

typedef enum StatementKind {
    STATEMENT_DECLARATION, // variable [= value]
    STATEMENT_ASSIGNMENT,  // target symbol value
    STATEMENT_CALL,        // value, of a void function: only those write through pointers
    STATEMENT_RETURN,      // value
    STATEMENT_IF,          // (value) body [else otherwise]
    STATEMENT_FOR,         // (start; value; step) body
    STATEMENT_SWITCH,      // (value) body, which holds only cases
    STATEMENT_CASE         // value, value->next, ... [default]: body
} StatementKind;

typedef struct Statement Statement;

typedef struct Block {
    Statement *first;
    uint32_t closing_line; // of its brace; 0 if it has none
} Block;

struct Statement {
    StatementKind kind;
    uint32_t line; // where the statement, or the part before its body, ends
    const Symbol *variable;
    const char *symbol;
    Expression *target, *value;
    const Statement *start, *step;
    Block body, otherwise;
    bool is_rare, is_default;
    bool stays_rolled; // a loop that no compiler should unroll
    Statement *next;
};

enum { WORDS_IN_ROW = 4 };

typedef struct Row {
    const Expression *words[WORDS_IN_ROW]; // highest first
    uint32_t line;
    struct Row *next;
} Row;

typedef enum ItemKind {
    ITEM_CONSTANT,
    ITEM_STRUCT,
    ITEM_PROTOTYPE,
    ITEM_FUNCTION,
    ITEM_PRIMITIVE,
    ITEM_TABLE
} ItemKind;

// Something that a language's machine can do, such as SF64_HAS_WIDE_MULTIPLY. The header's bodies for it are
// read, and those for any other capability are not.
typedef struct Capability {
    const char *name;
    const char *guard; // a preprocessor condition in that language, or NULL if it always holds
    const struct Capability *next;
} Capability;

// A file that another includes. Its items stand in the list where the #include does.
typedef struct Inclusion {
    Source source;
    uint32_t line; // of the #include
} Inclusion;

// A declaration at the top level of a file.
typedef struct Item {
    ItemKind kind;
    const Symbol *symbol;
    uint32_t line;            // where the item, or the part before its body, ends
    const Expression *value;  // of a constant
    const char *qualifier;    // of a function, such as SF64_INLINE
    const Symbol *parameters; // as this prototype or definition names them
    const Row *rows;          // of a table
    Block body;
    const struct Item *faster;  // A primitive lists here its bodies for capabilities that have a guard.
    const char *guard;          // Each item in that list has one.
    bool has_members;           // a struct with SF64_MEMBERS
    bool is_flat, is_dropped;   // by flatten_file: it has a new body, or is not to be printed
    const Inclusion *inclusion; // NULL unless the item is in an included file
    struct Item *next;
} Item;

// ---- Making and reading the tree

extern const Type basic_types[TYPE_STRUCT];
extern const Type *const uint32_type, *const int32_type, *const bool_type;

bool is_integer(const Type *type);

// Returns the field or parameter of this name, or NULL.
const Symbol *find_member(const Symbol *list, const char *name);

Expression *new_expression(ExpressionKind kind, const char *text, const Type *type, Expression *left);
Expression *make_number(const Type *type, const char *digits, uint32_t value);
Statement *new_statement(Statement model);

bool always_returns(Block block);

// Applies an integer operator, given by its first character, so that < and > stand for the shifts.
uint64_t exact_binary(char symbol, uint64_t a, uint64_t b);

// The variable, or other expression, of which this is a field or an element.
static inline const Expression *whole_of(const Expression *part) {
    return part->kind == EXPRESSION_FIELD || part->kind == EXPRESSION_ELEMENT ? whole_of(part->left) : part;
}

static inline bool is_pointer(const Symbol *symbol) {
    return symbol->kind == SYMBOL_POINTER || symbol->kind == SYMBOL_CONST_POINTER;
}

// A function that the subset declares and never defines, so that handwritten text must.
static inline bool is_bare_prototype(const Item *item) {
    return item->kind == ITEM_PROTOTYPE && !item->symbol->is_defined;
}

// A prelude may define such a function. It may replace a constexpr one, which the subset cannot write as
// such.
static inline bool is_replaceable(const Item *item) {
    return item->kind == ITEM_PRIMITIVE || is_bare_prototype(item) ||
           (item->kind == ITEM_FUNCTION && item->symbol->is_constexpr);
}

#endif
