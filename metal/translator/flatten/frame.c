#include "frame.h"

// ---- Names

// The call or row whose words make up all of this struct, or NULL.
static Value *source_of(Value *value) {
    if (value->kind == VALUE_CALL || value->kind == VALUE_ROW) {
        return value->type->kind == TYPE_STRUCT ? value : NULL;
    }
    const bool is_part =
        value->kind == VALUE_STRUCT || value->kind == VALUE_FIELD || value->kind == VALUE_CAST;
    Value *source = is_part ? source_of(value->operands[0]) : NULL;
    for (size_t i = 1; source != NULL && i < value->count; i++) {
        source = source_of(value->operands[i]) == source ? source : NULL;
    }
    return source;
}

// A value may pass through several variables as calls are inlined. It takes the name of the one inside the
// fewest calls.
void suggest_name(Value *value, const char *name, uint32_t depth) {
    if (value->kind == VALUE_CAST && value->operands[0]->type != bool_type) {
        suggest_name(value->operands[0], name, depth);
    }
    if (value->kind == VALUE_STRUCT) {
        Value **part = value->operands;
        Value *source = source_of(value);
        if (source != NULL && count_words(source->type) == count_words(value->type)) {
            suggest_name(source, name, depth);
        }
        for (const Symbol *field = value->type->fields; field != NULL; field = field->next) {
            suggest_name(*part++, format("%s_%s", name, field->name), depth);
        }
    } else if (value->kind == VALUE_FIELD) {
        suggest_name(value->operands[0], name, depth + MAX_NESTING); // only if the whole gets no name
    } else if (value->name == NULL || depth < value->name_depth) {
        value->name = name;
        value->name_depth = depth;
    }
}

Value **binding_of(Frame *frame, const char *name) {
    for (size_t i = frame->scope.size; i > RESULT + 1; i--) {
        if (equal(frame->scope.names[i - 1], name)) {
            return &frame->scope.values[i - 1];
        }
    }
    return NULL;
}

void bind(Frame *frame, const char *name, Value *value) {
    Scope *scope = &frame->scope;
    if (scope->size == scope->capacity) {
        scope->capacity = 2 * scope->size + 8;
        scope->names = grown(scope->names, scope->size * sizeof(char *), scope->capacity * sizeof(char *));
        scope->values =
            grown(scope->values, scope->size * sizeof(Value *), scope->capacity * sizeof(Value *));
    }
    scope->names[scope->size] = name;
    scope->values[scope->size++] = value;
}

// ---- Memory

Value *load(Graph *graph, Value *place) {
    if (!is_in_words(place->type)) {
        return new_value(
            graph,
            (Value){
                .kind = VALUE_LOAD, .type = place->type, .operands = &place, .count = 1, .is_ordered = true});
    }
    Value *fields[MAX_MEMBERS] = {NULL};
    Value **part = fields;
    for (const Symbol *field = place->type->fields; field != NULL; field = field->next) {
        *part++ = load(graph, field_of(graph, place, field));
    }
    return struct_of(graph, place->type, fields);
}

void store(Graph *graph, Value *place, Value *value) {
    if (!is_in_words(place->type)) {
        new_value(graph, (Value){.kind = VALUE_STORE,
                                 .type = place->type,
                                 .operands = (Value *[]){place, value},
                                 .count = 2,
                                 .has_effect = true});
        return;
    }
    for (const Symbol *field = place->type->fields; field != NULL; field = field->next) {
        store(graph, field_of(graph, place, field), field_of(graph, value, field));
    }
}

Value *put_in_memory(Graph *graph, const Type *type, Value *value) {
    Value *variable = new_value(graph, (Value){.kind = VALUE_VARIABLE, .type = type, .is_ordered = true});
    if (value != NULL) {
        store(graph, variable, value);
    }
    return variable;
}

// ---- Declarations

Value *zero_of(Graph *graph, const Type *type) {
    if (!is_in_words(type)) {
        const bool has_zero = type->kind <= TYPE_FLOAT;
        return has_zero ? constant(type, 0, NULL)
                        : new_value(graph, (Value){.kind = VALUE_UNSET, .type = type});
    }
    Value *fields[MAX_MEMBERS] = {NULL};
    Value **part = fields;
    for (const Symbol *field = type->fields; field != NULL; field = field->next) {
        *part++ = zero_of(graph, field->type);
    }
    return struct_of(graph, type, fields);
}

void declare(Frame *frame, const Symbol *symbol, Value *value) {
    const bool has_address = symbol->kind == SYMBOL_LOCAL && symbol->type->kind == TYPE_STRUCT &&
                             count_mentions(frame->function->body.first, MENTION_ADDRESS, symbol->name) > 0;
    if (has_address || has_array(symbol->type)) {
        value = put_in_memory(frame->graph, symbol->type, value);
    } else if (value == NULL) {
        value = zero_of(frame->graph, symbol->type);
    }
    suggest_name(value, symbol->name, frame->depth + (symbol->kind == SYMBOL_PARAMETER ? MAX_NESTING : 0));
    bind(frame, symbol->name, value);
}
