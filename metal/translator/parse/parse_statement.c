// Statements. The library has only declarations, assignments, rare blocks and a final return, which makes
// it straight-line code by grammar. The other dialects also have if, else, for, switch and early returns.
#include "parser.h"

#include <string.h>

static Statement *parse_statement(Parser *parser);

// Gives a statement its line. The parser calls this where the statement, or the part before its body, ends.
static Statement *finish(const Parser *parser, Statement statement) {
    statement.line = here(parser).line;
    return new_statement(statement);
}

// Statements in a scope of their own, up to one of the closing tokens.
static Block parse_statements(Parser *parser, const char *closings) {
    const size_t outer_scope = parser->scope_size;
    Block block = {NULL, 0};
    for (Statement **tail = &block.first; !is_among(parser->token->text, closings); tail = &(*tail)->next) {
        *tail = parse_statement(parser);
        if ((*tail)->kind == STATEMENT_RETURN && !is_among(parser->token->text, closings)) {
            refuse_token(parser, "the end of the block after a return");
        }
    }
    parser->scope_size = outer_scope;
    return block;
}

// Statements in braces, or one without.
static Block parse_block(Parser *parser) {
    if (accept(parser, "{")) {
        Block block = parse_statements(parser, "}");
        expect(parser, "}");
        block.closing_line = here(parser).line;
        return block;
    }
    const Block block = {parse_statement(parser), 0};
    if (block.first->kind == STATEMENT_DECLARATION) {
        refuse(here(parser), "a declaration needs braces around it here");
    }
    return block;
}

// Returns NULL if no declaration starts here.
static Statement *accept_declaration(Parser *parser) {
    const bool is_const = accept(parser, "const");
    const Type *type = is_const ? parse_type(parser) : accept_type(parser);
    if (type == NULL) {
        return NULL;
    }
    Symbol *variable = parse_new_name(parser, is_const ? SYMBOL_CONST_LOCAL : SYMBOL_LOCAL, type);
    Expression *value = NULL;
    if (is_const || type->kind != TYPE_STRUCT || sees(parser, "=")) {
        expect(parser, "=");
        value = parse_expression_of(parser, type);
    }
    add_to_scope(parser, variable);
    return finish(parser, (Statement){.kind = STATEMENT_DECLARATION, .variable = variable, .value = value});
}

static Expression *parse_target(Parser *parser) {
    Symbol *variable = find_symbol(parser, parser->token->text);
    if (variable == NULL) {
        refuse_token(parser, "a statement of the subset");
    }
    if (variable->kind != SYMBOL_LOCAL && variable->kind != SYMBOL_POINTER) {
        refuse(parser->token->place,
               "'%s' cannot be assigned: only a local or a pointer's field can, without const",
               variable->name);
    }
    variable->is_assigned = true;
    return parse_operand(parser);
}

static const char *accept_increment(Parser *parser) {
    return accept(parser, "++") ? "+=" : accept(parser, "--") ? "-=" : NULL;
}

static Statement *parse_assignment(Parser *parser) {
    const char *symbol = accept_increment(parser);
    Expression *target = parse_target(parser);
    symbol = symbol != NULL ? symbol : accept_increment(parser);
    Expression *value = NULL;
    if (symbol != NULL) {
        value = make_number(target->type, "1", 1);
    } else if (is_among(parser->token->text, "= += -= *= &= |= ^= <<= >>=")) {
        symbol = advance(parser);
        value = equal(symbol, "=") ? parse_expression_of(parser, target->type) : parse_expression(parser);
    } else {
        refuse_token(parser, "an assignment");
    }
    if (!equal(symbol, "=")) {
        if (!is_integer(target->type)) {
            refuse(here(parser), "%s does not apply to %s", symbol, target->type->name);
        }
        value = make_binary(parser, copy_bytes(symbol, strlen(symbol) - 1), target, value)->right;
    }
    return finish(
        parser,
        (Statement){.kind = STATEMENT_ASSIGNMENT, .target = target, .symbol = symbol, .value = value});
}

// Returns NULL if no call of a void function starts here.
static Statement *accept_call(Parser *parser) {
    Symbol *function = find_symbol(parser, parser->token->text);
    if (function == NULL || function->type->kind != TYPE_VOID) {
        return NULL;
    }
    advance(parser);
    Expression *call = parse_call(parser, function);
    return finish(parser, (Statement){.kind = STATEMENT_CALL, .value = call});
}

static Statement *parse_return(Parser *parser) {
    if (parser->result_type->kind == TYPE_VOID) {
        refuse(here(parser), "a void function may not use return");
    }
    if (parser->nesting > 1) {
        refuse_in_library(parser, "an early return");
    }
    Expression *value = parse_expression_of(parser, parser->result_type);
    return finish(parser, (Statement){.kind = STATEMENT_RETURN, .value = value});
}

static Statement *parse_if(Parser *parser) {
    expect(parser, "(");
    const bool is_rare = accept(parser, "SF64_RARE");
    if (is_rare) {
        expect(parser, "(");
    } else {
        refuse_in_library(parser, "an if without SF64_RARE");
    }
    Expression *condition = parse_expression_of(parser, bool_type);
    if (is_rare) {
        expect(parser, ")");
    }
    expect(parser, ")");
    Statement *branch =
        finish(parser, (Statement){.kind = STATEMENT_IF, .value = condition, .is_rare = is_rare});
    branch->body = parse_block(parser);
    if (accept(parser, "else")) {
        refuse_in_library(parser, "else");
        branch->otherwise = parse_block(parser);
    }
    return branch;
}

static Statement *parse_for(Parser *parser) {
    refuse_in_library(parser, "for");
    const size_t outer_scope = parser->scope_size;
    expect(parser, "(");
    const Statement *start = accept_declaration(parser);
    if (start == NULL) {
        refuse_token(parser, "the declaration of a counter");
    }
    expect(parser, ";");
    Expression *condition = parse_expression_of(parser, bool_type);
    expect(parser, ";");
    const Statement *step = parse_assignment(parser);
    expect(parser, ")");
    Statement *loop =
        finish(parser, (Statement){.kind = STATEMENT_FOR, .start = start, .value = condition, .step = step});
    loop->stays_rolled = parser->in_outline;
    loop->body = parse_block(parser);
    parser->scope_size = outer_scope;
    return loop;
}

static Statement *parse_case(Parser *parser, const Type *type) {
    Statement labels = {.kind = STATEMENT_CASE};
    Expression **tail = &labels.value;
    do {
        if (accept(parser, "default")) {
            labels.is_default = true;
        } else if (accept(parser, "case")) {
            *tail = parse_expression_of(parser, type);
            if (!(*tail)->is_constant) {
                refuse(here(parser), "a case label must be a constant");
            }
            tail = &(*tail)->next;
        } else {
            refuse_token(parser, "a case, or the default that every switch needs");
        }
        expect(parser, ":");
    } while (is_among(parser->token->text, "case default"));
    Statement *choice = finish(parser, labels);
    choice->body = sees(parser, "{") ? parse_block(parser) : parse_statements(parser, "case default }");
    if (!always_returns(choice->body)) {
        refuse(here(parser), "every case must end in a return");
    }
    return choice;
}

static Statement *parse_switch(Parser *parser) {
    refuse_in_library(parser, "switch");
    expect(parser, "(");
    Expression *selector = parse_expression(parser);
    if (!is_integer(selector->type)) {
        refuse(here(parser), "switch does not apply to %s", selector->type->name);
    }
    expect(parser, ")");
    expect(parser, "{");
    Statement *choices = finish(parser, (Statement){.kind = STATEMENT_SWITCH, .value = selector});
    Statement *last = choices->body.first = parse_case(parser, selector->type);
    while (!last->is_default) {
        last = last->next = parse_case(parser, selector->type);
    }
    expect(parser, "}");
    choices->body.closing_line = here(parser).line;
    return choices;
}

static Statement *parse_statement(Parser *parser) {
    check_nesting(parser, ++parser->nesting);
    Statement *statement = NULL;
    if (accept(parser, "if")) {
        statement = parse_if(parser);
    } else if (accept(parser, "for")) {
        statement = parse_for(parser);
    } else if (accept(parser, "switch")) {
        statement = parse_switch(parser);
    } else {
        statement = accept(parser, "return") ? parse_return(parser) : accept_declaration(parser);
        statement = statement != NULL ? statement : accept_call(parser);
        statement = statement != NULL ? statement : parse_assignment(parser);
        expect(parser, ";");
    }
    parser->nesting--;
    return statement;
}

Block parse_function_body(Parser *parser) {
    const Block body = parse_statements(parser, "} #if #else #endif");
    if (parser->result_type->kind != TYPE_VOID && !always_returns(body)) {
        refuse(parser->token->place, "a function must end in a return");
    }
    return body;
}
