// Statements as changes to what each name stands for. Where two paths meet, their values are merged.
#include "frame.h"

#include <string.h>

static void run(Frame *frame, const Statement *statement);

// Gives the new value of a whole variable, once the part that `target` names has been assigned `value`.
static Value *replaced(Frame *frame, const Expression *target, Value *value) {
    if (target->kind != EXPRESSION_FIELD) {
        return value;
    }
    Value *whole = evaluate_in(frame, target->left);
    Value *fields[MAX_MEMBERS] = {NULL};
    Value **part = fields;
    for (const Symbol *field = whole->type->fields; field != NULL; field = field->next) {
        *part++ = equal(field->name, target->text) ? value : field_of(frame->graph, whole, field);
    }
    return replaced(frame, target->left, struct_of(frame->graph, whole->type, fields));
}

// Merges the values that two arms give, word by word. For a loop, `second` is NULL, since the body has not
// run yet, and carry_over supplies it later.
static Value *merged(Graph *graph, Value *owner, Value *first, Value *second) {
    if (second != NULL && same_value(first, second)) {
        return first;
    }
    if (!is_in_words(first->type)) {
        const bool is_condition = second != NULL && first->type == bool_type && !owner->is_rare &&
                                  first->kind == VALUE_CONSTANT && second->kind == VALUE_CONSTANT;
        if (is_condition) {
            return first->number != 0 ? owner->operands[0] : unary(graph, "!", owner->operands[0]);
        }
        return merge_of(graph, owner, first, second);
    }
    Value *fields[MAX_MEMBERS] = {NULL};
    Value **part = fields;
    for (const Symbol *field = first->type->fields; field != NULL; field = field->next) {
        *part++ = merged(graph, owner, field_of(graph, first, field),
                         second != NULL ? field_of(graph, second, field) : NULL);
    }
    return struct_of(graph, first->type, fields);
}

// Tells a loop's merges what the next round starts with.
static void carry_over(Graph *graph, Value *merge, Value *next) {
    if (merge->kind == VALUE_MERGE) {
        merge->operands[1] = next;
        return;
    }
    for (const Symbol *field = merge->type->fields; field != NULL; field = field->next) {
        carry_over(graph, field_of(graph, merge, field), field_of(graph, next, field));
    }
}

static void assign(Frame *frame, const Statement *assignment) {
    const Expression *target = assignment->target;
    Value *value = evaluate_in(frame, assignment->value);
    if (!equal(assignment->symbol, "=")) {
        const char *symbol = copy_bytes(assignment->symbol, strlen(assignment->symbol) - 1);
        value = binary(frame->graph, symbol, evaluate_in(frame, target), value);
    }
    Value *place = locate(frame, target);
    if (place != NULL) {
        store(frame->graph, place, value);
        return;
    }
    const char *name = whole_of(target)->text;
    value = replaced(frame, target, value);
    suggest_name(value, name, frame->depth);
    *binding_of(frame, name) = value;
}

// An arm is two blocks that run one after the other, each in a scope of its own. Either may be NULL.
typedef struct Arm {
    const Statement *block, *rest;
} Arm;

static void run_arm(Frame *frame, Arm arm) {
    run(frame, arm.block);
    run(frame, arm.rest);
}

static void branch(Frame *frame, Value *condition, bool is_rare, Arm taken, Arm otherwise) {
    if (condition->kind == VALUE_CONSTANT) {
        run_arm(frame, condition->number != 0 ? taken : otherwise);
        return;
    }
    Graph *graph = frame->graph;
    Scope *scope = &frame->scope;
    Value *owner = new_value(
        graph,
        (Value){.kind = VALUE_IF, .type = bool_type, .operands = &condition, .count = 1, .is_rare = is_rare});
    Value **other =
        memcpy(allocate(scope->size * sizeof(Value *)), scope->values, scope->size * sizeof(Value *));
    for (size_t arm = 0; arm < 2; arm++) {
        if (scope->values[RETURNED]->kind != VALUE_CONSTANT &&
            condition == unary(graph, "!", scope->values[RETURNED])) {
            scope->values[RETURNED] = constant(bool_type, arm == 1, NULL);
        }
        open_arm(graph, owner, arm);
        run_arm(frame, arm == 0 ? taken : otherwise);
        close_arm(graph);
        for (size_t i = 0; i < scope->size; i++) {
            Value *given = scope->values[i];
            scope->values[i] = arm == 0 ? other[i] : merged(graph, owner, other[i], given);
            other[i] = given;
            suggest_name(scope->values[i], scope->names[i], frame->depth + (i == RESULT ? 1 : 0));
        }
    }
}

static void run_loop(Frame *frame, const Statement *loop) {
    Graph *graph = frame->graph;
    Scope *scope = &frame->scope;
    const size_t outer_size = scope->size;
    declare(frame, loop->start->variable,
            loop->start->value != NULL ? evaluate_in(frame, loop->start->value) : NULL);
    Value *owner = new_value(graph, (Value){.kind = VALUE_LOOP,
                                            .type = bool_type,
                                            .operands = (Value *[]){NULL},
                                            .count = 1,
                                            .stays_rolled = loop->stays_rolled});
    Value **merges = allocate(scope->size * sizeof(Value *));
    for (size_t i = 0; i < scope->size; i++) {
        const Mention change = i <= RESULT ? MENTION_RETURN : MENTION_ASSIGNMENT;
        const uint32_t changes = count_mentions(loop->body.first, change, scope->names[i]) +
                                 count_mentions(loop->step, change, scope->names[i]);
        if (changes > 0 && scope->values[i]->kind != VALUE_VARIABLE) {
            merges[i] = scope->values[i] = merged(graph, owner, scope->values[i], NULL);
            suggest_name(merges[i], scope->names[i], frame->depth);
        }
    }

    open_arm(graph, owner, 1);
    Value *goes_on = unary(graph, "!", scope->values[RETURNED]);
    owner->operands[0] = binary(graph, "&&", evaluate_in(frame, loop->value), goes_on);
    close_arm(graph);

    open_arm(graph, owner, 0);
    scope->values[RETURNED] = constant(bool_type, false, NULL);
    run(frame, loop->body.first);
    assign(frame, loop->step);
    for (size_t i = 0; i < scope->size; i++) {
        if (merges[i] != NULL) {
            carry_over(graph, merges[i], scope->values[i]);
            scope->values[i] = merges[i];
        }
    }
    close_arm(graph);
    Value *counter = merges[outer_size];
    const Value *next = counter != NULL && counter->kind == VALUE_MERGE ? counter->operands[1] : NULL;
    if (next != NULL && next->kind == VALUE_BINARY && next->operands[0] == counter &&
        next->operands[1]->region != owner->arms[0] && next->operands[1]->owner != owner) {
        owner->counter = counter;
    }
    scope->size = outer_size;
}

// Every case returns, so the cases can be tried one after another. That keeps a long switch shallow.
static void run_switch(Frame *frame, const Statement *choices) {
    Graph *graph = frame->graph;
    Value *selector = evaluate_in(frame, choices->value);
    Value *matched = constant(bool_type, false, NULL);
    for (const Statement *choice = choices->body.first; choice != NULL; choice = choice->next) {
        Value *matches = constant(bool_type, false, NULL);
        for (const Expression *label = choice->value; label != NULL; label = label->next) {
            matches = binary(graph, "||", matches, binary(graph, "==", selector, evaluate_in(frame, label)));
        }
        frame->scope.values[RETURNED] = constant(bool_type, false, NULL);
        branch(frame, choice->is_default ? unary(graph, "!", matched) : matches, false,
               (Arm){choice->body.first, NULL}, (Arm){NULL, NULL});
        matched = binary(graph, "||", matched, matches);
    }
    frame->scope.values[RETURNED] = constant(bool_type, true, NULL);
}

// Returns the next statement to run. What follows an arm that always returns becomes part of the other arm.
static const Statement *run_statement(Frame *frame, const Statement *statement) {
    const Statement *next = statement->next;
    switch (statement->kind) {
    case STATEMENT_DECLARATION:
        declare(frame, statement->variable,
                statement->value != NULL ? evaluate_in(frame, statement->value) : NULL);
        break;
    case STATEMENT_ASSIGNMENT:
        assign(frame, statement);
        break;
    case STATEMENT_CALL:
        evaluate_in(frame, statement->value);
        break;
    case STATEMENT_RETURN:
        frame->scope.values[RESULT] = evaluate_in(frame, statement->value);
        frame->scope.values[RETURNED] = constant(bool_type, true, NULL);
        break;
    case STATEMENT_IF: {
        const bool ends = always_returns(statement->body);
        branch(frame, evaluate_in(frame, statement->value), statement->is_rare,
               (Arm){statement->body.first, NULL}, (Arm){statement->otherwise.first, ends ? next : NULL});
        return ends ? NULL : next;
    }
    case STATEMENT_FOR:
        run_loop(frame, statement);
        break;
    default:
        run_switch(frame, statement);
    }
    return next;
}

// Runs a statement and those after it, in a scope of their own.
static void run(Frame *frame, const Statement *statement) {
    const size_t outer_size = frame->scope.size;
    if (++frame->flattener->nesting > MAX_FLAT_NESTING) {
        refuse(frame->graph->function->symbol->place, "blocks are nested more than %d deep once inlined",
               MAX_FLAT_NESTING);
    }
    while (statement != NULL) {
        Value *returned = frame->scope.values[RETURNED];
        if (returned->kind != VALUE_CONSTANT || returned->number != 0) {
            branch(frame, unary(frame->graph, "!", returned), false, (Arm){statement, NULL},
                   (Arm){NULL, NULL});
            break;
        }
        statement = run_statement(frame, statement);
    }
    frame->flattener->nesting--;
    frame->scope.size = outer_size;
}

Value *run_function(Flattener *flattener, Graph *graph, const Item *function, Value **arguments,
                    uint32_t depth) {
    if (++flattener->depth > MAX_NESTING) {
        refuse(function->symbol->place, "calls are nested more than %d deep", MAX_NESTING);
    }
    Frame frame = {flattener, graph, function, depth, {NULL, NULL, 0, 0}};
    bind(&frame, "returned", constant(bool_type, false, NULL));
    bind(&frame, "result", zero_of(graph, function->symbol->type));
    for (const Symbol *parameter = function->parameters; parameter != NULL; parameter = parameter->next) {
        Value *argument = *arguments++;
        if (argument->kind == VALUE_VARIABLE) {
            bind(&frame, parameter->name, argument);
        } else {
            declare(&frame, parameter, argument);
        }
    }
    run(&frame, function->body.first);
    flattener->depth--;
    return frame.scope.values[RESULT];
}

// Replaces each word of `input` for which `argument`, a value of the caller's graph, has a constant.
static Value *with_constants(Graph *graph, Value *input, const Value *argument) {
    if (argument->kind != VALUE_STRUCT) {
        return argument->kind == VALUE_CONSTANT ? constant(input->type, argument->number, NULL) : input;
    }
    Value *fields[MAX_MEMBERS] = {NULL};
    size_t i = 0;
    for (const Symbol *field = input->type->fields; field != NULL; field = field->next, i++) {
        fields[i] = with_constants(graph, field_of(graph, input, field), argument->operands[i]);
    }
    return struct_of(graph, input->type, fields);
}

Graph *flatten_function(Flattener *flattener, const Global *function, Value **arguments) {
    Graph *graph = new_graph(function->item, &flattener->steps);
    Value *inputs[MAX_MEMBERS] = {NULL};
    receive_arguments(graph, function, inputs);
    for (size_t i = 0; arguments != NULL && i < MAX_MEMBERS && inputs[i] != NULL; i++) {
        inputs[i] = with_constants(graph, inputs[i], arguments[i]);
    }
    Value *result = run_function(flattener, graph, function->item, inputs, 0);
    graph->result = result->type->kind != TYPE_VOID ? convert(graph, result, function->result) : NULL;
    return graph;
}
