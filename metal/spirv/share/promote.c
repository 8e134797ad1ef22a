// Which types and variables can live in slots. Such a type is made of parts, each of which fits one slot.
#include "share.h"

bool fits_slot(Sharing *s, uint32_t type) {
    const Type *named = type_named(s, type);
    return type == s->pair || type == s->truth ||
           ((named->opcode == OpTypeInt || named->opcode == OpTypeFloat) && named->width == 32);
}

uint32_t element_type(Sharing *s, uint32_t type, uint32_t index) {
    const Type *whole = type_named(s, type);
    require(s->m, whole->members == NULL || index < whole->count);
    return type_named(s, whole->members != NULL ? whole->members[index].type : whole->element)->id;
}

uint32_t parts_before(Sharing *s, uint32_t type, uint32_t index) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < index; i++) {
        count += s->facts[element_type(s, type, i)].part_count;
    }
    return count;
}

static uint32_t part_count_of(Sharing *s, const Type *type) {
    if (fits_slot(s, type->id)) {
        return 1;
    }
    const bool is_composite = type->opcode == OpTypeVector || type->opcode == OpTypeMatrix ||
                              type->opcode == OpTypeArray || type->opcode == OpTypeStruct;
    if (!is_composite || type->count > MAX_SLOT_PARTS || type->depth > MAX_DEPTH) {
        return 0;
    }
    for (uint32_t i = 0; i < type->count; i++) {
        if (s->facts[element_type(s, type->id, i)].part_count == 0) {
            return 0;
        }
    }
    const uint32_t count = parts_before(s, type->id, type->count);
    return count <= MAX_SLOT_PARTS ? count : 0;
}

void count_parts(Sharing *s) {
    for (const uint32_t *at = s->m->declarations; at < s->m->functions; at += length_of(at)) {
        if (opcode_of(at) >= OpTypeBool && opcode_of(at) <= OpTypeStruct) {
            s->facts[at[1]].part_count = part_count_of(s, type_named(s, at[1]));
        }
    }
}

// Whether a chain has constant indices, all in range, and stops short of the words within a pair.
static bool reaches_whole_parts(Sharing *s, const uint32_t *chain) {
    uint32_t type = type_of_result(s, chain[3])->element;
    for (uint32_t i = 4; i < length_of(chain); i++) {
        const uint32_t *index = defined_by(s->m, chain[i], OpConstant, 4);
        if (index == NULL || fact_at(s, type)->part_count == 0 || fits_slot(s, type) ||
            index[3] >= type_named(s, type)->count) {
            return false;
        }
        type = element_type(s, type, index[3]);
    }
    return opcode_of(chain) != OpPtrAccessChain && type == type_named(s, chain[1])->element;
}

// Whether the tracing can follow this use of a pointer.
static bool is_traceable(Sharing *s, const uint32_t *words, uint32_t index) {
    const Function *callee = callee_of(s, words);
    if (callee != NULL) {
        const uint32_t *parameter = parameter_of(callee, index - 4);
        // A host is not inlined, so it could not tell that its parameter is a global that it also names.
        if (callee->is_host && type_of_result(s, words[index])->storage == StoragePrivate) {
            return false;
        }
        return parameter != NULL && !fact_at(s, word_at(s, parameter, 2))->stays_in_memory;
    }
    if (is_chain(words)) {
        return index == 3 && reaches_whole_parts(s, words);
    }
    return opcode_of(words) == OpLoad || opcode_of(words) == OpCopyObject ||
           (opcode_of(words) == OpStore && index == 1);
}

// Callees come first, so that a parameter is judged before the arguments for it.
void find_variables_in_memory(Sharing *s) {
    for (const Function *function = s->measured; function != NULL; function = function->next_measured) {
        for (const Line *line = function->lines; line < function->lines + function->count; line++) {
            const Operands operands = operands_of(s, line->words);
            for (uint32_t i = operands.first; i < operands.end; i++) {
                const Type *type =
                    is_value_at(s, line->words, operands, i) ? type_of_result(s, line->words[i]) : NULL;
                if (type != NULL && type->opcode == OpTypePointer && !is_traceable(s, line->words, i)) {
                    s->facts[root_of(s, line->words[i])].stays_in_memory = true;
                }
            }
        }
    }
}
