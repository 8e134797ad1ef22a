// Expressions and their types. Nothing converts implicitly.
#include "parser.h"

#include "languages/languages.h"

#include <inttypes.h>
#include <stdlib.h>

// Records that child hangs below parent, and returns it. The printer recurses as deep as the tree is high.
static Expression *adopt(const Parser *parser, Expression *parent, Expression *child) {
    if (parent->height <= child->height) {
        parent->height = child->height + 1;
    }
    check_nesting(parser, parent->height);
    return child;
}

static Expression *make_cast(const Parser *parser, const Type *type, Expression *operand) {
    const bool widens = parser->in_faster_body && type->kind == TYPE_UINT64 && operand->type == uint32_type &&
                        !operand->is_constant;
    if (!widens && (!is_integer(type) || !(is_integer(operand->type) || operand->type == bool_type))) {
        refuse(here(parser), "there is no cast from %s to %s", operand->type->name, type->name);
    }
    if (operand->kind == EXPRESSION_NUMBER && operand->value <= INT32_MAX) {
        return make_number(type, operand->text, operand->value);
    }
    Expression *cast = new_expression(EXPRESSION_CAST, "", type, NULL);
    cast->left = adopt(parser, cast, operand);
    cast->is_constant = operand->is_constant;
    cast->value = operand->value;
    return cast;
}

static Expression *make_unary(const Parser *parser, const char *symbol, Expression *operand) {
    const Type *type = operand->type;
    if (!(equal(symbol, "-")   ? type == int32_type
          : equal(symbol, "!") ? type == bool_type
                               : is_integer(type))) {
        refuse(here(parser), "unary %s does not apply to %s", symbol, type->name);
    }
    Expression *unary = new_expression(EXPRESSION_UNARY, symbol, type, NULL);
    unary->left = adopt(parser, unary, operand);
    return operand->is_constant ? evaluate(parser, unary) : unary;
}

// Languages disagree on counts above 31, so in the library only primitives may shift by a variable.
static Expression *shift_count(const Parser *parser, Expression *count) {
    if (count->is_constant) {
        if (count->value > 31) {
            refuse(here(parser), "a shift count must be 0 to 31");
        }
        return count->type == uint32_type ? count : make_cast(parser, uint32_type, count);
    }
    if (count->type != uint32_type) {
        refuse(here(parser), "a shift count must be uint32_t, not %s", count->type->name);
    }
    if (parser->dialect == DIALECT_LIBRARY && !parser->in_primitive) {
        refuse(here(parser), "only a primitive may shift by a variable count");
    }
    return count;
}

Expression *make_binary(const Parser *parser, const char *symbol, Expression *left, Expression *right) {
    const Type *type = left->type;
    if (is_among(symbol, "<< >>")) {
        right = shift_count(parser, right);
    } else if (right->type != type) {
        refuse(here(parser), "%s mixes %s and %s: add a cast or a u suffix", symbol, type->name,
               right->type->name);
    }
    const bool is_wide = parser->in_faster_body && type->kind == TYPE_UINT64 && is_among(symbol, "+ - * <");
    if (type == bool_type ? !is_among(symbol, "&& || & | == !=")
                          : !(is_integer(type) || is_wide) || is_among(symbol, "&& ||")) {
        refuse(here(parser), "%s does not apply to %s", symbol, type->name);
    }
    Expression *binary =
        new_expression(EXPRESSION_BINARY, symbol, is_among(symbol, COMPARISONS) ? bool_type : type, NULL);
    binary->left = adopt(parser, binary, left);
    binary->right = adopt(parser, binary, right);
    return left->is_constant && right->is_constant && is_integer(binary->type) ? evaluate(parser, binary)
                                                                               : binary;
}

static Expression *parse_number(Parser *parser) {
    const char *text = advance(parser);
    const bool is_hexadecimal = starts_with(text, "0x");
    char *suffix = NULL;
    const uint64_t value = strtoull(text, &suffix, is_hexadecimal ? 16 : 10);
    const size_t length = (size_t)(suffix - text);
    const bool is_unsigned = is_among(suffix, "u U");
    const bool is_octal = !is_hexadecimal && text[0] == '0' && length > 1;
    if (is_octal || (!is_unsigned && *suffix != '\0') || sees(parser, ".")) {
        refuse(here(parser), "a number is a decimal or hexadecimal integer, with no suffix but u");
    }
    const Type *type = is_unsigned ? uint32_type : int32_type;
    if (value > (is_unsigned ? UINT32_MAX : INT32_MAX)) {
        refuse(here(parser), "%s does not fit in %s", text, type->name);
    }
    return make_number(type, copy_bytes(text, length), (uint32_t)value);
}

// The argument for a pointer is &local, or another pointer, since WGSL takes no address of a part. GLSL and
// HLSL copy arguments in and out, so no variable may be passed twice.
static Expression *parse_address(Parser *parser, const Symbol *parameter, const Expression *earlier) {
    const bool is_local = accept(parser, "&");
    Symbol *variable = find_symbol(parser, parser->token->text);
    if (variable == NULL || variable->type != parameter->type ||
        (is_local ? variable->kind != SYMBOL_LOCAL : !is_pointer(variable))) {
        refuse_token(parser,
                     format("a pointer to %s, or & and a local without const", parameter->type->name));
    }
    advance(parser);
    if (variable->kind == SYMBOL_CONST_POINTER && parameter->kind == SYMBOL_POINTER) {
        refuse(here(parser), "'%s' points to const", variable->name);
    }
    for (; earlier != NULL; earlier = earlier->next) {
        if (earlier->kind == EXPRESSION_ADDRESS && equal(earlier->left->text, variable->name)) {
            refuse(here(parser), "'%s' is passed twice", variable->name);
        }
    }
    variable->is_assigned = true;
    Expression *address = new_expression(EXPRESSION_ADDRESS, "", variable->type, NULL);
    Expression *whole =
        new_expression(is_local ? EXPRESSION_NAME : EXPRESSION_POINTEE, variable->name, variable->type, NULL);
    address->left = adopt(parser, address, whole);
    return address;
}

Expression *parse_call(Parser *parser, Symbol *function) {
    if (!function->is_defined && function->early_call.line == 0) {
        function->early_call = here(parser);
    }
    Expression *call = new_expression(EXPRESSION_CALL, function->name, function->type, NULL);
    Expression **tail = &call->left;
    expect(parser, "(");
    for (const Symbol *parameter = function->parameters; parameter != NULL; parameter = parameter->next) {
        if (sees(parser, ")")) {
            refuse(here(parser), "%s lacks its argument '%s'", function->name, parameter->name);
        }
        if (parameter != function->parameters) {
            expect(parser, ",");
        }
        Expression *argument = is_pointer(parameter) ? parse_address(parser, parameter, call->left)
                                                     : parse_expression_of(parser, parameter->type);
        *tail = adopt(parser, call, argument);
        tail = &argument->next;
    }
    expect(parser, ")");
    return call;
}

// Reads a value of this type in parentheses.
static Expression *parse_enclosed(Parser *parser, const Type *type) {
    expect(parser, "(");
    Expression *value = parse_expression_of(parser, type);
    expect(parser, ")");
    return value;
}

static Expression *parse_row(Parser *parser, const Symbol *table) {
    Expression *row = new_expression(EXPRESSION_ROW, table->name, table->type, NULL);
    row->left = adopt(parser, row, parse_enclosed(parser, uint32_type));
    if (row->left->is_constant && row->left->value >= table->value) {
        refuse(here(parser), "%s has no row %" PRIu32, table->name, row->left->value);
    }
    return row;
}

static Expression *parse_name(Parser *parser) {
    const char *name = advance(parser);
    if (is_among(name, "true false")) {
        return new_expression(EXPRESSION_NAME, name, bool_type, NULL);
    }
    if (parser->dialect == DIALECT_COMPANION && equal(name, "SF64_SELDOM")) {
        return parse_enclosed(parser, bool_type); // the hint is for C alone
    }
    if (parser->dialect == DIALECT_COMPANION && equal(name, "SF64_DOUBT_EVERY_ESTIMATE")) {
        return new_expression(EXPRESSION_NAME, name, int32_type,
                              NULL); // an option, so its value is not known yet
    }
    Symbol *symbol = find_symbol(parser, name);
    if (symbol == NULL || symbol->kind == SYMBOL_TYPE) {
        refuse(here(parser),
               language_reserving(name) != NULL ? "'%s' is outside the subset here"
                                                : "'%s' is not a declared value or function",
               name);
    }
    if (symbol->type->kind == TYPE_VOID) {
        refuse(here(parser), "%s returns nothing", name);
    }
    if (is_pointer(symbol)) {
        if (!sees(parser, "->")) {
            refuse_token(parser, "'->'");
        }
        return new_expression(EXPRESSION_POINTEE, name, symbol->type, NULL);
    }
    if (symbol->kind == SYMBOL_FUNCTION) {
        return parse_call(parser, symbol);
    }
    if (symbol->kind == SYMBOL_TABLE) {
        return parse_row(parser, symbol);
    }
    Expression *expression = new_expression(EXPRESSION_NAME, name, symbol->type, NULL);
    expression->is_constant = symbol->kind == SYMBOL_CONSTANT;
    expression->value = symbol->value;
    return expression;
}

// An array is only ever indexed.
static Expression *parse_element(Parser *parser, Expression *array, uint32_t length) {
    Expression *element = new_expression(EXPRESSION_ELEMENT, "", array->type, NULL);
    element->left = adopt(parser, element, array);
    expect(parser, "[");
    element->right = adopt(parser, element, parse_expression_of(parser, uint32_type));
    if (element->right->is_constant && element->right->value >= length) {
        refuse(here(parser), "%s has no element %" PRIu32, array->text, element->right->value);
    }
    expect(parser, "]");
    return element;
}

static Expression *parse_fields(Parser *parser, Expression *whole) {
    while (accept(parser, whole->kind == EXPRESSION_POINTEE ? "->" : ".")) {
        const Symbol *field = find_member(whole->type->fields, parser->token->text);
        if (field == NULL) {
            refuse_token(parser, format("a field of %s", whole->type->name));
        }
        Expression *part = new_expression(EXPRESSION_FIELD, advance(parser), field->type, NULL);
        part->left = adopt(parser, part, whole);
        whole = field->value != 0 ? parse_element(parser, part, field->value) : part;
    }
    return whole;
}

// What follows an opening parenthesis: a cast, or a group.
static Expression *parse_parenthesised(Parser *parser) {
    const Type *type = accept_type(parser);
    if (type != NULL) {
        expect(parser, ")");
        return make_cast(parser, type, parse_operand(parser));
    }
    Expression *group = parse_expression(parser);
    expect(parser, ")");
    return parse_fields(parser, group);
}

Expression *parse_operand(Parser *parser) {
    check_nesting(parser, ++parser->nesting);
    Expression *operand = NULL;
    if (parser->token->kind == TOKEN_NUMBER) {
        operand = parse_number(parser);
    } else if (parser->token->kind == TOKEN_NAME) {
        operand = parse_fields(parser, parse_name(parser));
    } else if (is_among(parser->token->text, "- ~ !")) {
        const char *symbol = advance(parser);
        operand = make_unary(parser, symbol, parse_operand(parser));
    } else if (accept(parser, "(")) {
        operand = parse_parenthesised(parser);
    } else {
        refuse_token(parser, "an expression");
    }
    parser->nesting--;
    return operand;
}

// C's binary operators, from the loosest to the tightest.
static const char *const precedence[] = {"||",    "&&",        "|",     "^",   "&",
                                         "== !=", "< > <= >=", "<< >>", "+ -", "*"};

static Expression *parse_level(Parser *parser, size_t level) {
    if (level == LENGTH(precedence)) {
        return parse_operand(parser);
    }
    Expression *left = parse_level(parser, level + 1);
    while (is_among(parser->token->text, precedence[level])) {
        const char *symbol = advance(parser);
        left = make_binary(parser, symbol, left, parse_level(parser, level + 1));
    }
    return left;
}

Expression *parse_expression(Parser *parser) { return parse_level(parser, 0); }

Expression *parse_expression_of(Parser *parser, const Type *type) {
    Expression *expression = parse_expression(parser);
    if (expression->type != type) {
        refuse(here(parser), "expected a value of type %s, found %s", type->name, expression->type->name);
    }
    return expression;
}
