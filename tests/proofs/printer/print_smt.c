#include "print_smt.h"

#include <inttypes.h>
#include <string.h>

// ---- Types

static uint32_t width_of(const Type *type) {
    static const uint32_t basic_widths[TYPE_STRUCT + 1] = {
        [TYPE_UINT32] = 32, [TYPE_INT32] = 32,  [TYPE_BOOL] = 1,
        [TYPE_FLOAT] = 32,  [TYPE_UINT64] = 64, [TYPE_INT64] = 64};
    uint32_t width = basic_widths[type->kind];
    for (const Symbol *field = type->fields; field != NULL; field = field->next) {
        width += width_of(field->type);
    }
    return width;
}

static const char *sort_of(const Type *type) {
    return type->kind == TYPE_BOOL ? "Bool" : format("(_ BitVec %" PRIu32 ")", width_of(type));
}

static const char *as_bits(const Type *type, const char *value) {
    return type->kind == TYPE_BOOL ? format("(ite %s #b1 #b0)", value) : value;
}

static void print_struct(Text *output, const Type *type) {
    append(output, format("(define-sort %s () %s)\n", type->name, sort_of(type)));
    append(output, format("(declare-const %s.unset %s)\n", type->name, type->name));
    uint32_t low = 0;
    for (const Symbol *field = type->fields; field != NULL; field = field->next) {
        const uint32_t high = low + width_of(field->type) - 1;
        const char *bits = format("((_ extract %" PRIu32 " %" PRIu32 ") x)", high, low);
        append(output, format("(define-fun %s.%s ((x %s)) %s %s)\n", type->name, field->name, type->name,
                              sort_of(field->type),
                              field->type->kind == TYPE_BOOL ? format("(= %s #b1)", bits) : bits));
        low = high + 1;
    }
}

// ---- Expressions

static const char *operator_of(const char *symbol, const Type *operand) {
    static const struct {
        const char *symbols, *by_kind[TYPE_BOOL + 1];
    } operators[] = {{"+", {"bvadd", "bvadd"}},
                     {"-", {"bvsub", "bvsub"}},
                     {"*", {"bvmul", "bvmul"}},
                     {"^", {"bvxor", "bvxor"}},
                     {"& &&", {"bvand", "bvand", "and"}},
                     {"| ||", {"bvor", "bvor", "or"}},
                     {"<<", {"bvshl", "bvshl"}},
                     {">>", {"bvlshr", "bvashr"}},
                     {"<", {"bvult", "bvslt"}},
                     {"<=", {"bvule", "bvsle"}},
                     {">", {"bvugt", "bvsgt"}},
                     {">=", {"bvuge", "bvsge"}},
                     {"==", {"=", "=", "="}},
                     {"!=", {"distinct", "distinct", "distinct"}},
                     {"~ !", {"bvnot", "bvnot", "not"}}};
    size_t i = 0;
    while (!is_among(symbol, operators[i].symbols)) {
        i++;
    }
    return operators[i].by_kind[operand->kind];
}

static const char *term(const Expression *expression);

static const char *call_term(const Expression *call, const char *suffix) {
    Text arguments = {0};
    for (const Expression *argument = call->left; argument != NULL; argument = argument->next) {
        append_item(&arguments, " ", term(argument));
    }
    return call->left == NULL ? format("%s%s", call->text, suffix)
                              : format("(%s%s %s)", call->text, suffix, text_string(&arguments));
}

// A variable's name gets a $, so that it hides nothing of SMT-LIB's.
static const char *term(const Expression *expression) {
    const Expression *left = expression->left;
    if (expression->is_constant) {
        return format("#x%08" PRIX32, expression->value);
    }
    switch (expression->kind) {
    case EXPRESSION_FIELD:
        return format("(%s.%s %s)", left->type->name, expression->text, term(left));
    case EXPRESSION_CALL:
        return call_term(expression, "");
    case EXPRESSION_CAST:
        return left->type->kind == TYPE_BOOL ? format("(ite %s #x00000001 #x00000000)", term(left))
                                             : term(left);
    case EXPRESSION_UNARY:
        return format("(%s %s)",
                      equal(expression->text, "-") ? "bvneg" : operator_of(expression->text, left->type),
                      term(left));
    case EXPRESSION_BINARY:
        return format("(%s %s %s)", operator_of(expression->text, left->type), term(left),
                      term(expression->right));
    default:
        return is_among(expression->text, "true false") ? expression->text : format("$%s", expression->text);
    }
}

static const char *both(const char *first, const char *second) {
    if (equal(first, "true") || equal(second, "true")) {
        return equal(first, "true") ? second : first;
    }
    return format("(and %s %s)", first, second);
}

// Whether C defines the operator at the top of this expression.
static const char *operation_defined(const Expression *operation) {
    const bool is_unary = operation->kind == EXPRESSION_UNARY;
    const char *left = is_unary ? "#x00000000" : term(operation->left);
    const char *right = term(is_unary ? operation->left : operation->right);
    const char *defined =
        is_among(operation->text, "<< >>") ? format("(bvult %s #x00000020)", right) : "true";
    if (operation->type->kind == TYPE_INT32 && is_among(operation->text, "+ - * <<")) {
        const char *widen = "(_ sign_extend 32)";
        defined =
            both(defined, format("(= (%s %s) (%s (%s %s) (%s %s)))", widen, term(operation), // exact
                                 operator_of(operation->text, operation->type), widen, left, widen, right));
        defined =
            both(defined, equal(operation->text, "<<") ? format("(bvsge %s #x00000000)", left) : "true");
    }
    return defined;
}

// Both sides of && and || count, as in the languages that run both.
static const char *expression_defined(const Expression *expression) {
    if (expression == NULL || expression->is_constant) {
        return "true";
    }
    const char *defined = "true";
    if (expression->kind == EXPRESSION_CALL) {
        for (const Expression *argument = expression->left; argument != NULL; argument = argument->next) {
            defined = both(defined, expression_defined(argument));
        }
        return both(defined, call_term(expression, ".defined"));
    }
    if (expression->kind == EXPRESSION_UNARY || expression->kind == EXPRESSION_BINARY) {
        defined = operation_defined(expression);
    }
    return both(defined, both(expression_defined(expression->left), expression_defined(expression->right)));
}

// ---- Statements. Each becomes a `let` around all that follows it.

// A list of `let` bindings, and the condition under which C defines the statement that makes them.
typedef struct Effect {
    const char *bindings, *defined;
} Effect;

static const Expression *variable_of(const Expression *target) {
    return target->kind == EXPRESSION_FIELD ? variable_of(target->left) : target;
}

// The value of a target's whole variable, once the target holds `value`.
static const char *with_target(const Expression *target, const char *value) {
    if (target->kind != EXPRESSION_FIELD) {
        return value;
    }
    const Type *type = target->left->type;
    const char *whole = NULL;
    for (const Symbol *field = type->fields; field != NULL; field = field->next) {
        const char *kept = format("(%s.%s %s)", type->name, field->name, term(target->left));
        const char *bits = as_bits(field->type, equal(field->name, target->text) ? value : kept);
        whole = whole == NULL ? bits : format("(concat %s %s)", bits, whole);
    }
    return with_target(target->left, whole);
}

static Effect assignment_effect(const Statement *assignment) {
    const Expression compound = {.kind = EXPRESSION_BINARY,
                                 .text = copy_bytes(assignment->symbol, strlen(assignment->symbol) - 1),
                                 .type = assignment->target->type,
                                 .left = assignment->target,
                                 .right = assignment->value};
    const Expression *value = equal(assignment->symbol, "=") ? assignment->value : &compound;
    return (Effect){format("(%s %s)", term(variable_of(assignment->target)),
                           with_target(assignment->target, term(value))),
                    expression_defined(value)};
}

static bool assigns(const Statement *statement, const char *name) {
    return statement != NULL &&
           ((statement->kind == STATEMENT_ASSIGNMENT && equal(variable_of(statement->target)->text, name)) ||
            assigns(statement->body.first, name) || assigns(statement->next, name));
}

// The function being printed, and the variables in scope.
typedef struct Scope {
    const char *function, *variables;
} Scope;

// The value of `result` after these statements, and whether C defines them.
typedef struct Outcome {
    const char *value, *defined;
} Outcome;

static Outcome outcome_of(const Statement *statement, Scope scope, const char *result);

static const char *anyway(const char *function, const Statement *rare) {
    return rare->value->kind == EXPRESSION_NAME ? format("%s.anyway.%s", function, rare->value->text)
                                                : format("%s.anyway.%" PRIu32, function, rare->line);
}

static Effect rare_effect(const Statement *rare, Scope scope) {
    const char *runs = format("(or %s %s)", anyway(scope.function, rare), term(rare->value));
    Text bindings = {0};
    for (const char *rest = scope.variables; *rest != '\0'; rest = strchr(rest, ' ') + 1) {
        const char *name = copy_bytes(rest, strcspn(rest, " "));
        if (assigns(rare->body.first, name)) {
            const char *changed = outcome_of(rare->body.first, scope, format("$%s", name)).value;
            append(&bindings, format("($%s (ite %s %s $%s))", name, runs, changed, name));
        }
    }
    const char *defined = format("(=> %s %s)", runs, outcome_of(rare->body.first, scope, "true").defined);
    return (Effect){text_string(&bindings), both(expression_defined(rare->value), defined)};
}

static const char *let(const char *bindings, const char *body) {
    return *bindings == '\0' || equal(body, "true") ? body : format("(let (%s) %s)", bindings, body);
}

static Outcome outcome_of(const Statement *statement, Scope scope, const char *result) {
    if (statement == NULL) {
        return (Outcome){result, "true"};
    }
    const Expression *value = statement->value;
    if (statement->kind == STATEMENT_RETURN) {
        return (Outcome){term(value), expression_defined(value)};
    }
    Effect effect;
    if (statement->kind == STATEMENT_DECLARATION) {
        const Symbol *variable = statement->variable;
        const char *first = value != NULL ? term(value) : format("%s.unset", variable->type->name);
        effect = (Effect){format("($%s %s)", variable->name, first), expression_defined(value)};
        scope.variables = format("%s%s ", scope.variables, variable->name);
    } else {
        effect =
            statement->kind == STATEMENT_IF ? rare_effect(statement, scope) : assignment_effect(statement);
    }
    const Outcome rest = outcome_of(statement->next, scope, result);
    return (Outcome){let(effect.bindings, rest.value),
                     both(effect.defined, let(effect.bindings, rest.defined))};
}

// ---- Functions

static void declare_rare_blocks(Text *output, const char *function, const Statement *first) {
    for (const Statement *statement = first; statement != NULL; statement = statement->next) {
        if (statement->kind == STATEMENT_IF) {
            const char *declaration = format("(declare-const %s Bool)\n", anyway(function, statement));
            append(output, strstr(text_string(output), declaration) == NULL ? declaration : "");
            declare_rare_blocks(output, function, statement->body.first);
        }
    }
}

// A bare prototype has no statements. It moves the bits of its one parameter into another type.
static void print_function(Text *output, const Item *item) {
    const char *name = item->symbol->name;
    Text parameters = {0};
    Text arguments = {0};
    for (const Symbol *parameter = item->parameters; parameter != NULL; parameter = parameter->next) {
        append_item(&parameters, " ", format("($%s %s)", parameter->name, sort_of(parameter->type)));
        append(&arguments, format(" $%s", parameter->name));
    }
    const char *moved = item->parameters != NULL ? format("$%s", item->parameters->name) : "";
    const Outcome outcome = outcome_of(item->body.first, (Scope){name, ""}, moved);
    declare_rare_blocks(output, name, item->body.first);
    append(output, format("(define-fun %s (%s) %s %s)\n", name, text_string(&parameters),
                          sort_of(item->symbol->type), outcome.value));
    const char *domain =
        item->kind == ITEM_PRIMITIVE ? format("(domain_%s%s)", name, text_string(&arguments)) : "true";
    append(output, format("(define-fun %s.defined (%s) Bool %s)\n", name, text_string(&parameters),
                          both(domain, outcome.defined)));
}

const char *smt_text(const Item *library, const Item *domains) {
    Text types = {0};
    Text functions = {0};
    for (const Item *item = library; item != NULL; item = item->next) {
        if (item->kind == ITEM_CONSTANT) {
            append(&types,
                   format("(define-fun %s () (_ BitVec 32) %s)\n", item->symbol->name, term(item->value)));
        } else if (item->kind == ITEM_STRUCT) {
            print_struct(&types, item->symbol->type);
        } else if (item->kind != ITEM_PROTOTYPE || is_bare_prototype(item)) {
            print_function(&functions, item);
        }
    }
    for (const Item *domain = domains; domain != NULL; domain = domain->next) {
        print_function(&types, domain);
    }
    return format("%s; [functions]\n%s", text_string(&types), text_string(&functions));
}
