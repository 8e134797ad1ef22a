// Finds the values that the result or an effect depends on, and how often. The rest are dead.
#include "graph.h"

// A loop's condition is one expression, since no language has room there for a statement.
static bool is_in_loop_condition(const Value *value) {
    const Value *loop = value->region->loop;
    return loop != NULL && value->region == loop->arms[1];
}

bool is_spelled_out(const Value *value) {
    switch (value->kind) {
    case VALUE_CONSTANT:
    case VALUE_INPUT:
    case VALUE_UNSET:
    case VALUE_FIELD:
    case VALUE_STRUCT:
    case VALUE_ELEMENT:
    case VALUE_ADDRESS:
        return true;
    default:
        return is_in_loop_condition(value) ||
               (value->kind == VALUE_CAST && value->operands[0]->type->kind != TYPE_BOOL &&
                !value->is_pinned);
    }
}

// Counts one use of a value by code in the region `from`. Returns the number of operations that were dead
// until now.
static uint32_t use(const Graph *graph, Value *value, const Region *from) {
    take_step(graph);
    uint32_t size = 0;
    if (!is_spelled_out(value)) {
        value->is_pinned = value->is_pinned || value->is_ordered || value->region->loop != from->loop;
        if (value->uses++ > 0) {
            return 0;
        }
        from = value->region;
        size = value->kind == VALUE_CAST ? 0 : 1;
    }
    if (value->kind == VALUE_MERGE) {
        const bool repeats = value->owner->kind == VALUE_LOOP;
        size += use(graph, value->operands[0], repeats ? from : value->owner->arms[0]);
        size += use(graph, value->operands[1], value->owner->arms[repeats ? 0 : 1]);
        return size + use(graph, value->owner, from);
    }
    for (size_t i = 0; i < value->count; i++) {
        size += use(graph, value->operands[i], value->kind == VALUE_LOOP ? value->arms[1] : from);
    }
    return size;
}

static uint32_t use_effects(const Graph *graph, const Region *region) {
    uint32_t size = 0;
    for (Value *value = region != NULL ? region->first : NULL; value != NULL; value = value->next) {
        const uint32_t inside = use_effects(graph, value->arms[0]) + use_effects(graph, value->arms[1]);
        if (value->has_effect || inside > 0) {
            size += inside + use(graph, value, region) + 1;
        }
    }
    return size;
}

uint32_t count_uses(Graph *graph) {
    const uint32_t size = use_effects(graph, &graph->body);
    return size + (graph->result != NULL ? use(graph, graph->result, &graph->body) : 0);
}
