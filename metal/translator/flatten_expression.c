// Expressions as values. A call becomes its function's body, if the plan says so.
#include "frame.h"

static const Type *const bool_type = &basic_types[TYPE_BOOL];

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

static Value *read_row(Frame *frame, const Expression *expression) {
    Graph *graph = frame->graph;
    const Item *table = find_global(frame->flattener, expression->text)->item;
    if (count_words(expression->type) != WORDS_IN_ROW || has_array(expression->type)) {
        refuse(table->symbol->place, "a row needs %d words in %s", WORDS_IN_ROW, expression->type->name);
    }
    Value *number = evaluate_in(frame, expression->left);
    const Row *row = number->kind == VALUE_CONSTANT ? table->rows : NULL;
    for (uint32_t i = 0; row != NULL && row->next != NULL && i < number->number; i++) {
        row = row->next;
    }
    const Type *type = frame->flattener->row_type;
    Value *vector = shared_value(
        graph,
        (Value){.kind = VALUE_ROW, .type = type, .text = expression->text, .operands = &number, .count = 1});
    suggest_name(vector, "row", frame->depth);
    Value *words[WORDS_IN_ROW]; // a row has its highest word first, and a quad its lowest
    Value **word = words + WORDS_IN_ROW;
    size_t i = 0;
    for (const Symbol *field = type->fields; field != NULL; field = field->next, i++) {
        *--word =
            row != NULL ? constant(field->type, row->words[i]->value, NULL) : field_of(graph, vector, field);
    }
    return from_words(graph, expression->type, &word);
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
