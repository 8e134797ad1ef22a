// Turns a graph back into statements. A value with one use is written where it is used, and any other gets a
// variable, with the name that it had in the source.
#include "builder.h"

#include <inttypes.h>
#include <string.h>

enum {
    HEAVIEST = 10, // operations in one expression
    LONG_BODY = 6  // statements
};

// ---- Variables

static Symbol *add_variable(Builder *builder, const char *name, const Type *type) {
    Symbol *variable = allocate(sizeof(Symbol));
    need_type(builder->flattener, type);
    *variable = (Symbol){.kind = SYMBOL_LOCAL, .name = name, .type = type, .next = builder->variables};
    return builder->variables = variable;
}

static bool is_free(const Builder *builder, const char *name) {
    return find_member(builder->variables, name) == NULL && find_global(builder->flattener, name) == NULL &&
           language_reserving(name) == NULL && !is_among(name, "all any max min mix select");
}

static Symbol *new_variable(Builder *builder, const Value *value) {
    const char *stem = value->name != NULL && strstr(value->name, "__") == NULL ? value->name : NULL;
    const char *name = stem;
    for (uint32_t i = 2; name == NULL || !is_free(builder, name); i++) {
        take_step(builder->graph);
        name = stem != NULL ? format(stem[strlen(stem) - 1] == '_' ? "%s%" PRIu32 : "%s_%" PRIu32, stem, i)
                            : format("t%" PRIu32, ++builder->unnamed);
    }
    return add_variable(builder, name, value->type);
}

static Statement *emit(Builder *builder, Statement *statement) {
    *builder->tail = statement;
    builder->tail = &statement->next;
    return statement;
}

// Gives a value a variable, and declares it with `first`, or with no value if that is NULL.
static Statement *declaration_of(Builder *builder, Value *value, Expression *first, bool is_assigned) {
    value->variable = new_variable(builder, value);
    value->variable->is_assigned = is_assigned;
    return new_statement(
        (Statement){.kind = STATEMENT_DECLARATION, .variable = value->variable, .value = first});
}

static Statement *assignment_of(Expression *target, Expression *value) {
    return new_statement(
        (Statement){.kind = STATEMENT_ASSIGNMENT, .target = target, .symbol = "=", .value = value});
}

// The number of operations that are written out wherever this value is used.
static uint32_t weight_of(const Value *value) {
    if (value->variable != NULL || !is_spelled_out(value)) {
        return value->variable != NULL ? 0 : value->weight;
    }
    uint32_t weight = 0;
    for (size_t i = 0; i < value->count; i++) {
        weight += weight_of(value->operands[i]);
    }
    return weight;
}

static void build_operation(Builder *builder, Value *value) {
    value->weight = 1;
    for (size_t i = 0; i < value->count; i++) {
        value->weight += weight_of(value->operands[i]);
    }
    if (value->uses > 1 || value->is_pinned || value->weight > HEAVIEST) {
        emit(builder, declaration_of(builder, value, computation_of(builder, value), false));
    }
}

// ---- Statements

static void build_region(Builder *builder, const Region *region);

// Whether the value is computed from this one, without a variable between them.
static bool reads(const Value *value, const Value *merge) {
    bool found = value == merge;
    for (size_t i = 0; !found && value->variable == NULL && i < value->count; i++) {
        found = reads(value->operands[i], merge);
    }
    return found;
}

// Builds an arm, and ends it with an assignment to each merge's variable. A loop's merges must seem to change
// all at once, so a new value that reads an earlier merge is first saved in a variable.
static Block build_arm(Builder *builder, const Value *owner, size_t arm, const Value *skipped) {
    Statement **outer_tail = builder->tail;
    const size_t operand = owner->kind == VALUE_LOOP ? 1 : arm;
    Block block = {NULL, 0};
    builder->tail = &block.first;
    for (Value *merge = owner->merges; merge != NULL && owner->kind == VALUE_IF; merge = merge->next) {
        Value *given = merge->operands[arm];
        if (merge->uses > 0 && given->kind == VALUE_MERGE && given->uses == 1 &&
            given->region == owner->arms[arm]) {
            given->variable = merge->variable;
            given->held = merge->held;
        }
    }
    build_region(builder, owner->arms[arm]);
    Statement *assignments = NULL;
    Statement **end = &assignments;
    for (const Value *merge = owner->merges; merge != NULL; merge = merge->next) {
        const Value *given = merge->operands[operand];
        if (merge->uses == 0 || merge == skipped || given->variable == merge->variable ||
            given->kind == VALUE_UNSET || (merge->held != NULL && same_value(given, merge->held))) {
            continue;
        }
        Expression *value = expression_of(builder, given);
        for (const Value *earlier = owner->merges; earlier != merge; earlier = earlier->next) {
            if (earlier->uses > 0 && reads(given, earlier)) {
                Value saved = {.type = merge->type, .name = format("next_%s", merge->variable->name)};
                emit(builder, declaration_of(builder, &saved, value, false));
                value = expression_of(builder, &saved);
                break;
            }
        }
        *end = assignment_of(expression_of(builder, merge), value);
        end = &(*end)->next;
    }
    *builder->tail = assignments;
    builder->tail = outer_tail;
    return block;
}

// Gives a merge its variable and its first value, which may be NULL. Two merges share a variable if one of
// them is used only by the other.
static void start_merge(Builder *builder, Value *merge, const Value *first) {
    Expression *value = first != NULL && first->kind != VALUE_UNSET ? expression_of(builder, first) : NULL;
    if (merge->variable != NULL) {
        if (value != NULL && (merge->held == NULL || !same_value(first, merge->held))) {
            emit(builder, assignment_of(expression_of(builder, merge), value));
        }
    } else if (first != NULL && first->kind == VALUE_MERGE && first->uses == 1 &&
               first->region->loop == merge->region->loop) {
        merge->variable = first->variable;
    } else {
        emit(builder, declaration_of(builder, merge, value, true));
    }
    merge->held = merge->owner->kind == VALUE_IF ? first : NULL;
}

// Whether a value needs none of the work in this arm.
static bool is_known_before(const Value *value, const Region *arm) {
    bool is_known = is_spelled_out(value) || value->region != arm;
    for (size_t i = 0; is_spelled_out(value) && i < value->count; i++) {
        is_known = is_known && is_known_before(value->operands[i], arm);
    }
    return is_known;
}

static void build_if(Builder *builder, const Value *owner) {
    for (Value *merge = owner->merges; merge != NULL; merge = merge->next) {
        const size_t arm = is_known_before(merge->operands[1], owner->arms[1]) ? 1 : 0;
        if (merge->uses > 0) {
            start_merge(builder, merge,
                        is_known_before(merge->operands[arm], owner->arms[arm]) ? merge->operands[arm]
                                                                                : NULL);
        }
    }
    Statement *branch = new_statement((Statement){.kind = STATEMENT_IF,
                                                  .value = expression_of(builder, owner->operands[0]),
                                                  .is_rare = owner->is_rare});
    emit(builder, branch)->body = build_arm(builder, owner, 0, NULL);
    branch->otherwise = build_arm(builder, owner, 1, NULL);
    if (branch->body.first == NULL && !owner->is_rare) {
        branch->value = new_expression(EXPRESSION_UNARY, "!", branch->value->type, branch->value);
        branch->body = branch->otherwise;
        branch->otherwise.first = NULL;
    }
}

static void build_loop(Builder *builder, const Value *owner) {
    Statement *loop = new_statement((Statement){.kind = STATEMENT_FOR, .stays_rolled = owner->stays_rolled});
    for (Value *merge = owner->merges; merge != NULL; merge = merge->next) {
        if (merge->uses > 0 && merge != owner->counter) {
            start_merge(builder, merge, merge->operands[0]);
        }
    }
    Value *counter = owner->counter != NULL && owner->counter->uses > 0 ? owner->counter : NULL;
    if (counter != NULL) {
        loop->start = declaration_of(builder, counter, expression_of(builder, counter->operands[0]), true);
        loop->step =
            assignment_of(expression_of(builder, counter), computation_of(builder, counter->operands[1]));
    }
    loop->value = expression_of(builder, owner->operands[0]);
    emit(builder, loop)->body = build_arm(builder, owner, 0, counter);
}

static void build_store(Builder *builder, const Value *place, const Value *value) {
    if (!has_es_form(builder, place)) {
        emit(builder, assignment_of(place_of(builder, place), expression_of(builder, value)));
        return;
    }
    Expression *call = new_expression(EXPRESSION_CALL, "SF64_STORE", value->type, both_forms(builder, place));
    call->left->next->next = expression_of(builder, value);
    emit(builder, new_statement((Statement){.kind = STATEMENT_CALL, .value = call}));
}

static void build_region(Builder *builder, const Region *region) {
    for (Value *value = region->first; value != NULL; value = value->next) {
        if (value->uses == 0 || (value->kind == VALUE_VARIABLE && value->symbol != NULL)) {
            continue;
        }
        if (value->kind == VALUE_IF) {
            build_if(builder, value);
        } else if (value->kind == VALUE_LOOP) {
            build_loop(builder, value);
        } else if (value->kind == VALUE_VARIABLE) {
            emit(builder, declaration_of(builder, value, NULL, true));
        } else if (value->kind == VALUE_STORE) {
            build_store(builder, value->operands[0], value->operands[1]);
        } else if (value->has_effect) {
            emit(builder,
                 new_statement((Statement){.kind = STATEMENT_CALL, .value = computation_of(builder, value)}));
        } else {
            build_operation(builder, value);
        }
    }
}

static bool is_constant(const Value *value) { return value->kind == VALUE_CONSTANT; }

// Adreno's compiler goes wrong on a shift of a cast, and on an expression whose precision must come from its
// context, since literals and truth values have none. A variable gives each a definite type.
static void pin_for_mobile(const Region *region) {
    for (Value *value = region != NULL ? region->first : NULL; value != NULL; value = value->next) {
        pin_for_mobile(value->arms[0]);
        pin_for_mobile(value->arms[1]);
        Value **operands = value->operands;
        const bool is_shift = value->kind == VALUE_BINARY && is_among(value->text, "<< >>");
        const bool is_select = value->kind == VALUE_CALL && equal(value->text, SELECT) && value->count == 3;
        value->is_pinned |= (is_shift && is_constant(operands[0])) ||
                            (is_select && is_constant(operands[1]) && is_constant(operands[2]));
        for (size_t i = 0; value->kind == VALUE_BINARY && i < 2; i++) {
            if (operands[i]->kind == VALUE_CAST && operands[i]->operands[0]->type->kind == TYPE_BOOL) {
                operands[i]->is_pinned |= is_shift || is_constant(operands[1 - i]);
            } else if (operands[i]->kind == VALUE_CAST) {
                operands[i]->is_pinned |= is_shift && operands[i]->type->kind == TYPE_UINT32;
            }
        }
    }
}

// Mesa 22 compares each access to a variable with every earlier store in the blocks around it, which takes
// time quadratic in the number of inlined calls. A block around a function's locals ends that.
static Statement *enclosed(Builder *builder, Statement *body, Expression *result) {
    Statement *block =
        new_statement((Statement){.kind = STATEMENT_IF, .value = literal(bool_type, true, NULL)});
    Value outcome = {.type = result->type, .name = "outcome"};
    Statement *declaration = declaration_of(builder, &outcome, NULL, true);
    emit(builder, assignment_of(expression_of(builder, &outcome), result));
    declaration->next = block;
    block->body.first = body;
    block->next =
        new_statement((Statement){.kind = STATEMENT_RETURN, .value = expression_of(builder, &outcome)});
    return declaration;
}

Statement *rebuild(const Flattener *flattener, const Global *function, Graph *graph) {
    Statement *first = NULL;
    Builder builder = {flattener, flattener->language, graph, NULL, 0, &first};
    for (const Symbol *parameter = function->parameters; parameter != NULL; parameter = parameter->next) {
        add_variable(&builder, parameter->name, parameter->type);
    }
    need_type(flattener, function->result);
    if (builder.language->avoids_structs) {
        pin_for_mobile(&graph->body);
    }
    count_uses(graph);
    build_region(&builder, &graph->body);
    if (graph->result == NULL) {
        return first;
    }
    uint32_t length = 0;
    for (const Statement *statement = first; statement != NULL; statement = statement->next) {
        length++;
    }
    Expression *result = expression_of(&builder, graph->result);
    if (builder.language->encloses_locals && function->is_public && length >= LONG_BODY) {
        return enclosed(&builder, first, result);
    }
    emit(&builder, new_statement((Statement){.kind = STATEMENT_RETURN, .value = result}));
    return first;
}
