// Expressions as values. A call becomes its function's body, if the plan says so.
#include "frame.h"

Value *locate(Frame *frame, const Expression *expression) {
    Graph *graph = frame->graph;
    if (expression->kind == EXPRESSION_NAME || expression->kind == EXPRESSION_POINTEE) {
        Value **binding = binding_of(frame, expression->text);
        return binding != NULL && (*binding)->kind == VALUE_VARIABLE ? *binding : NULL;
    }
    if (expression->kind != EXPRESSION_FIELD && expression->kind != EXPRESSION_ELEMENT) {
        return NULL;
    }
    const Expression *left = expression->left;
    Value *whole = locate(frame, left);
    if (whole == NULL && has_array(left->type)) {
        whole = put_in_memory(graph, left->type, evaluate_in(frame, left));
    }
    if (whole == NULL) {
        return NULL;
    }
    if (expression->kind == EXPRESSION_FIELD) {
        return field_of(graph, whole, find_member(whole->type->fields, expression->text));
    }
    Value *operands[] = {whole, evaluate_in(frame, expression->right)};
    return new_value(
        graph, (Value){.kind = VALUE_ELEMENT, .type = expression->type, .operands = operands, .count = 2});
}

static Value *call(Frame *frame, const Expression *expression) {
    Graph *graph = frame->graph;
    Value *arguments[MAX_MEMBERS] = {NULL};
    Value model = {
        .kind = VALUE_CALL, .type = expression->type, .text = expression->text, .operands = arguments};
    for (const Expression *argument = expression->left; argument != NULL; argument = argument->next) {
        arguments[model.count++] = evaluate_in(frame, argument);
    }
    Value *chosen = equal(model.text, SELECT) && model.count == 3 && arguments[0]->type == bool_type
                        ? fold_select(arguments[0], arguments[1], arguments[2])
                        : NULL;
    if (chosen != NULL && chosen->type == model.type) {
        return chosen;
    }
    Global *callee = find_global(frame->flattener, model.text);
    if (should_inline(frame->flattener, graph->function, callee, arguments)) {
        return run_function(frame->flattener, graph, callee->item, arguments, frame->depth + 1);
    }
    Value *passed[MAX_WORDS] = {NULL};
    model.count = pass_arguments(graph, callee, arguments, passed);
    model.operands = passed;
    model.type = callee->result;
    model.has_effect = model.type->kind == TYPE_VOID;
    for (size_t i = 0; i < model.count; i++) {
        model.is_ordered = model.is_ordered || passed[i]->kind == VALUE_ADDRESS;
    }
    Value *result =
        model.is_ordered || model.has_effect ? new_value(graph, model) : shared_value(graph, model);
    return convert(graph, result, expression->type);
}

// If a row's number is a select between two constants, perhaps plus an offset, this gives that select and
// sets the offset. Otherwise it gives NULL.
static const Value *choice_of_rows(const Value *number, uint32_t *offset) {
    if (number->kind == VALUE_BINARY && equal(number->text, "+") &&
        number->operands[1]->kind == VALUE_CONSTANT) {
        *offset = number->operands[1]->number;
        number = number->operands[0];
    }
    const bool is_choice = number->kind == VALUE_CALL && equal(number->text, SELECT) && number->count == 3 &&
                           number->operands[1]->kind == VALUE_CONSTANT &&
                           number->operands[2]->kind == VALUE_CONSTANT;
    return is_choice ? number : NULL;
}

static Value *constant_word(const Item *table, uint32_t number, size_t column) {
    const Row *row = table->rows;
    for (uint32_t i = 0; row->next != NULL && i < number; i++) {
        row = row->next;
    }
    return constant(uint32_type, row->words[column]->value, NULL);
}

// Compilers copy a whole table for each place that reads it. So if only one or two rows can be meant, their
// words become constants.
static Value *table_word(Frame *frame, const Item *table, Value *number, size_t column) {
    if (number->kind == VALUE_CONSTANT) {
        return constant_word(table, number->number, column);
    }
    uint32_t offset = 0;
    const Value *choice = choice_of_rows(number, &offset);
    if (choice != NULL) {
        Value *operands[] = {choice->operands[0],
                             constant_word(table, choice->operands[1]->number + offset, column),
                             constant_word(table, choice->operands[2]->number + offset, column)};
        Value *chosen = fold_select(operands[0], operands[1], operands[2]);
        const Value model = {
            .kind = VALUE_CALL, .type = choice->type, .text = SELECT, .operands = operands, .count = 3};
        return chosen != NULL ? chosen : shared_value(frame->graph, model);
    }
    const Type *type = frame->flattener->row_type;
    Value *row = shared_value(
        frame->graph,
        (Value){
            .kind = VALUE_ROW, .type = type, .text = table->symbol->name, .operands = &number, .count = 1});
    suggest_name(row, "row", frame->depth);
    return field_of(frame->graph, row, &type->fields[column]);
}

static Value *read_row(Frame *frame, const Expression *expression) {
    const Item *table = find_global(frame->flattener, expression->text)->item;
    if (count_words(expression->type) != WORDS_IN_ROW || has_array(expression->type)) {
        refuse(table->symbol->place, "a row needs %d words in %s", WORDS_IN_ROW, expression->type->name);
    }
    Value *number = evaluate_in(frame, expression->left);
    Value *words[WORDS_IN_ROW]; // a row has its highest word first, and a quad its lowest
    for (size_t column = 0; column < WORDS_IN_ROW; column++) {
        words[WORDS_IN_ROW - 1 - column] = table_word(frame, table, number, column);
    }
    Value **first = words;
    return from_words(frame->graph, expression->type, &first);
}

static Value *read_name(Frame *frame, const Expression *name) {
    Value **binding = binding_of(frame, name->text);
    if (binding != NULL) {
        return *binding;
    }
    if (name->type == bool_type) {
        return constant(bool_type, equal(name->text, "true"), NULL);
    }
    return shared_value(frame->graph, (Value){.kind = VALUE_INPUT, .type = name->type, .text = name->text});
}

Value *evaluate_in(Frame *frame, const Expression *expression) {
    Graph *graph = frame->graph;
    take_step(graph);
    if (expression->is_constant) {
        return constant(expression->type, expression->value,
                        expression->kind == EXPRESSION_NAME ? expression->text : NULL);
    }
    Value *place = locate(frame, expression);
    if (place != NULL) {
        return load(graph, place);
    }
    switch (expression->kind) {
    case EXPRESSION_ADDRESS:
        return locate(frame, expression->left);
    case EXPRESSION_CALL:
        return call(frame, expression);
    case EXPRESSION_ROW:
        return read_row(frame, expression);
    case EXPRESSION_NAME:
        return read_name(frame, expression);
    default:
        break;
    }
    Value *left = evaluate_in(frame, expression->left);
    switch (expression->kind) {
    case EXPRESSION_FIELD:
        return field_of(graph, left, find_member(left->type->fields, expression->text));
    case EXPRESSION_CAST:
        return cast_to(graph, expression->type, left);
    case EXPRESSION_UNARY:
        return unary(graph, expression->text, left);
    default:
        return binary(graph, expression->text, left, evaluate_in(frame, expression->right));
    }
}
