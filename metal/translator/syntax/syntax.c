#include "syntax.h"

#include <string.h>

const Type basic_types[TYPE_STRUCT] = {
    {.kind = TYPE_UINT32, .name = "uint32_t"}, {.kind = TYPE_INT32, .name = "int32_t"},
    {.kind = TYPE_BOOL, .name = "bool"},       {.kind = TYPE_FLOAT, .name = "float"},
    {.kind = TYPE_UINT64, .name = "uint64_t"}, {.kind = TYPE_INT64, .name = "int64_t"},
    {.kind = TYPE_VOID, .name = "void"},
};

const Type *const uint32_type = &basic_types[TYPE_UINT32];
const Type *const int32_type = &basic_types[TYPE_INT32];
const Type *const bool_type = &basic_types[TYPE_BOOL];

bool is_integer(const Type *type) { return type->kind == TYPE_UINT32 || type->kind == TYPE_INT32; }

const Symbol *find_member(const Symbol *list, const char *name) {
    while (list != NULL && !equal(list->name, name)) {
        list = list->next;
    }
    return list;
}

Expression *new_expression(ExpressionKind kind, const char *text, const Type *type, Expression *left) {
    Expression *expression = allocate(sizeof(Expression));
    *expression = (Expression){.kind = kind, .text = text, .type = type, .left = left};
    return expression;
}

Expression *make_number(const Type *type, const char *digits, uint32_t value) {
    Expression *number = new_expression(EXPRESSION_NUMBER, digits, type, NULL);
    number->is_constant = true;
    number->value = value;
    return number;
}

Statement *new_statement(Statement model) {
    return memcpy(allocate(sizeof(Statement)), &model, sizeof(Statement));
}

bool always_returns(Block block) {
    const Statement *last = block.first;
    while (last != NULL && last->next != NULL) {
        last = last->next;
    }
    return last != NULL &&
           (last->kind == STATEMENT_RETURN || last->kind == STATEMENT_SWITCH ||
            (last->kind == STATEMENT_IF && always_returns(last->body) && always_returns(last->otherwise)));
}

uint64_t exact_binary(char symbol, uint64_t a, uint64_t b) {
    switch (symbol) {
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return a * b;
    case '&':
        return a & b;
    case '|':
        return a | b;
    case '^':
        return a ^ b;
    case '<':
        return a << b;
    default:
        return a >> b;
    }
}
