#include "graph.h"

enum { MAX_STEPS = 20 * 1000 * 1000 };

Graph *new_graph(const Item *function, uint32_t *steps) {
    Graph *graph = allocate(sizeof(Graph));
    graph->function = function;
    graph->steps = steps;
    graph->region = &graph->body;
    return graph;
}

void take_step(const Graph *graph) {
    if (++*graph->steps > MAX_STEPS) {
        refuse(graph->function->symbol->place, "there is too much code to flatten");
    }
}

static Value *copy_value(const Graph *graph, Value model) {
    take_step(graph);
    Value *value = allocate(sizeof(Value) + model.count * sizeof(Value *));
    *value = model;
    value->operands = (Value **)(value + 1);
    for (size_t i = 0; i < model.count; i++) {
        value->operands[i] = model.operands[i];
    }
    value->bits = model.bits != 0 ? model.bits : UINT32_MAX;
    value->region = graph->region;
    return value;
}

Value *new_value(Graph *graph, Value model) {
    Value *value = copy_value(graph, model);
    Region *region = graph->region;
    *(region->last != NULL ? &region->last->next : &region->first) = value;
    region->last = value;
    return value;
}

Value *constant(const Type *type, uint32_t number, const char *text) {
    Value *value = allocate(sizeof(Value));
    *value = (Value){.kind = VALUE_CONSTANT, .type = type, .text = text, .number = number, .bits = number};
    return value;
}

Value *merge_of(Graph *graph, Value *owner, Value *first, Value *second) {
    Value *merge = copy_value(graph, (Value){.kind = VALUE_MERGE,
                                             .type = first->type,
                                             .operands = (Value *[]){first, second},
                                             .count = 2});
    merge->owner = owner;
    Value **tail = &owner->merges;
    while (*tail != NULL) {
        tail = &(*tail)->next;
    }
    return *tail = merge;
}

bool same_value(const Value *a, const Value *b) {
    if (a->kind == VALUE_FIELD && b->kind == VALUE_FIELD) {
        return a->symbol == b->symbol && same_value(a->operands[0], b->operands[0]);
    }
    return a == b || (a->kind == VALUE_CONSTANT && b->kind == VALUE_CONSTANT && a->number == b->number);
}

static bool are_alike(const Value *a, const Value *b) {
    bool alike = a->kind == b->kind && a->type == b->type && a->count == b->count && equal(a->text, b->text);
    for (size_t i = 0; alike && i < a->count; i++) {
        alike = same_value(a->operands[i], b->operands[i]);
    }
    return alike;
}

Value *shared_value(Graph *graph, Value model) {
    uintptr_t hash = model.kind;
    for (size_t i = 0; i < model.count; i++) {
        const Value *operand = model.operands[i];
        hash = hash * 31 + (operand->kind == VALUE_CONSTANT ? operand->number : (uintptr_t)operand / 16);
    }
    Value **bucket = &graph->buckets[hash % BUCKETS];
    for (Value *earlier = *bucket; earlier != NULL; earlier = earlier->next_alike) {
        if (!earlier->region->is_closed && are_alike(earlier, &model)) {
            return earlier;
        }
    }
    model.next_alike = *bucket;
    return *bucket = new_value(graph, model);
}

void open_arm(Graph *graph, Value *owner, size_t arm) {
    Region *region = allocate(sizeof(Region));
    *region = (Region){.outer = graph->region,
                       .owner = owner,
                       .loop = owner->kind == VALUE_LOOP ? owner : graph->region->loop};
    graph->region = owner->arms[arm] = region;
}

void close_arm(Graph *graph) {
    graph->region->is_closed = true;
    graph->region = graph->region->outer;
}
