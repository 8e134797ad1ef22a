// A private function takes and gives private structs as words. This file chooses such signatures, and
// converts values at each call and return.
#include "flatten.h"

#include "languages/layout.h"

#include <assert.h>

// sf64_pair counts as private, since a public function takes one only where it stands for a 64-bit integer.
static bool is_private_struct(const Flattener *flattener, const Type *type) {
    const bool is_pair = equal(type->name, flattener->language->types[TYPE_UINT64]);
    return type->kind == TYPE_STRUCT && type->native_size == 0 && !has_array(type) &&
           (is_pair || !find_global(flattener, type->name)->is_public);
}

// Adds a parameter for each word, and returns the new end of the list.
static Symbol **add_words(Symbol **tail, const char *name, const Type *type) {
    for (const Symbol *field = type->fields; field != NULL; field = field->next) {
        tail = add_words(tail, format("%s_%s", name, field->name), field->type);
    }
    if (type->kind == TYPE_STRUCT) {
        return tail;
    }
    *tail = allocate(sizeof(Symbol));
    **tail = (Symbol){.kind = SYMBOL_PARAMETER, .name = name, .type = type};
    return &(*tail)->next;
}

void choose_signature(const Flattener *flattener, Global *function, bool takes_words) {
    const Symbol *symbol = function->item->symbol;
    Symbol *first = NULL;
    Symbol **tail = &first;
    for (const Symbol *parameter = function->item->parameters; parameter != NULL;
         parameter = parameter->next) {
        if (takes_words && !is_pointer(parameter) && is_private_struct(flattener, parameter->type)) {
            tail = add_words(tail, parameter->name, parameter->type);
        } else {
            *tail = allocate(sizeof(Symbol));
            **tail = *parameter;
            (*tail)->next = NULL;
            tail = &(*tail)->next;
        }
    }
    uint32_t count = 0;
    for (Symbol *parameter = first; parameter != NULL; parameter = parameter->next) {
        if (++count > MAX_WORDS) {
            refuse(symbol->place, "%s takes more than %d words", symbol->name, MAX_WORDS);
        }
        while (find_member(parameter->next, parameter->name) != NULL) {
            parameter->name = format("%s0", parameter->name);
        }
    }
    function->parameters = first;
    const bool gives_words =
        takes_words && flattener->language->avoids_structs && is_private_struct(flattener, symbol->type);
    function->result =
        gives_words ? words_type(flattener->language, count_words(symbol->type)) : symbol->type;
}

// Puts a value's words in `words`, and returns their end.
static Value **to_words(Graph *graph, Value *value, Value **words) {
    for (const Symbol *field = value->type->fields; field != NULL; field = field->next) {
        words = to_words(graph, field_of(graph, value, field), words);
    }
    if (value->type->kind != TYPE_STRUCT) {
        *words++ = value;
    }
    return words;
}

Value *from_words(Graph *graph, const Type *type, Value ***words) {
    if (type->kind != TYPE_STRUCT) {
        Value *word = *(*words)++;
        const bool becomes_truth = type->kind == TYPE_BOOL && word->type != type;
        return becomes_truth ? binary(graph, "!=", word, constant(word->type, 0, NULL))
                             : cast_to(graph, type, word);
    }
    Value *fields[MAX_WORDS] = {NULL};
    Value **part = fields;
    for (const Symbol *field = type->fields; field != NULL; field = field->next) {
        *part++ = from_words(graph, field->type, words);
    }
    return struct_of(graph, type, fields);
}

Value *convert(Graph *graph, Value *value, const Type *type) {
    if (value->type == type) {
        return value;
    }
    Value *words[MAX_WORDS] = {NULL};
    Value **first = words;
    to_words(graph, value, words);
    return from_words(graph, type, &first);
}

size_t pass_arguments(Graph *graph, const Global *function, Value **arguments, Value **passed) {
    size_t count = 0;
    for (const Symbol *parameter = function->parameters; parameter != NULL; arguments++) {
        Value *argument = *arguments;
        size_t end = count + 1;
        if (argument->kind == VALUE_VARIABLE) {
            passed[count] = new_value(
                graph,
                (Value){.kind = VALUE_ADDRESS, .type = argument->type, .operands = &argument, .count = 1});
        } else if (argument->type == parameter->type) {
            passed[count] = argument;
        } else {
            end = (size_t)(to_words(graph, argument, passed + count) - passed);
        }
        for (; count < end && parameter != NULL; count++) {
            parameter = parameter->next;
        }
    }
    return count;
}

void receive_arguments(Graph *graph, const Global *function, Value **arguments) {
    Value *inputs[MAX_WORDS] = {NULL};
    Value **input = inputs;
    for (const Symbol *parameter = function->parameters; parameter != NULL; parameter = parameter->next) {
        const ValueKind kind =
            is_pointer(parameter) || has_array(parameter->type) ? VALUE_VARIABLE : VALUE_INPUT;
        *input++ = new_value(
            graph,
            (Value){.kind = kind, .type = parameter->type, .text = parameter->name, .symbol = parameter});
    }
    input = inputs;
    for (const Symbol *parameter = function->item->parameters; parameter != NULL;
         parameter = parameter->next) {
        assert(*input != NULL);
        *arguments++ =
            (*input)->type == parameter->type ? *input++ : from_words(graph, parameter->type, &input);
    }
}
