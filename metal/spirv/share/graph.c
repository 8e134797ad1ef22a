// The values of a region. Whatever only rearranges values makes no code: a composite is a list of its
// elements, and an element is taken from that list.
#include "share.h"

enum { MAX_VALUES = 1 << 23 };

Value *new_value(Sharing *s, Origin origin, uint32_t type, uint32_t count) {
    if (++s->value_count > MAX_VALUES) {
        refuse(s->m, "the program is too long once its calls are inlined");
    }
    Value *value = allocate(s->m, sizeof(Value) + count * sizeof(Value *));
    *value = (Value){.origin = origin, .type = type, .region = s->r.number, .count = count};
    value->operands = (Value **)(value + 1);
    return value;
}

Value *add_value(Sharing *s, Value *value) {
    Block *const block = s->r.block;
    value->is_in_construct = s->r.is_in_construct;
    *(block->first != NULL ? &block->last->next : &block->first) = value;
    return block->last = value;
}

Value *resolved(Value *value) {
    Value *found = value;
    while (found->same != NULL) {
        found = found->same;
    }
    while (value->same != NULL) {
        Value *const next = value->same;
        value->same = found;
        value = next;
    }
    return found;
}

// ---- Constants, and other values from outside

Value *named_value(Sharing *s, uint32_t type, uint32_t id) {
    Value *value = new_value(s, FROM_OUTSIDE, type, 0);
    value->id = id;
    return value;
}

Value *zero_of(Sharing *s, uint32_t type) { return new_value(s, FROM_CONSTANT, type, 0); }

static Value *constant_of(Sharing *s, uint32_t type, uint32_t low, uint32_t high) {
    Value *value = zero_of(s, type);
    value->bits[0] = low;
    value->bits[1] = high;
    return value;
}

// A constant's elements come before it, which keeps a malformed one from holding itself.
static Value *constant_element(Sharing *s, const uint32_t *definition, uint32_t index) {
    const uint32_t id = word_at(s, definition, 3 + index);
    require(s->m,
            id < s->m->bound && s->m->ids[id].definition != NULL && s->m->ids[id].definition < definition);
    return value_of(s, id);
}

static Value *outer_value(Sharing *s, uint32_t id) {
    const uint32_t *definition = s->facts[id].definition;
    if (definition == NULL || opcode_of(definition) == OpLabel) {
        refuse(s->m, "the module is malformed");
    }
    const uint32_t opcode = opcode_of(definition);
    const Type *type = type_named(s, definition[1]);
    if (opcode == OpVariable && is_own_storage(type)) {
        return new_variable(s, id, type->element, true);
    }
    if (type->opcode == OpTypePointer && root_of(s, id) != id && is_promoted(value_of(s, root_of(s, id)))) {
        return evaluate(s, definition);
    }
    Value *value = named_value(s, type->id, id);
    if ((opcode >= OpConstantTrue && opcode <= OpConstantComposite) || opcode == OpConstantNull) {
        value->origin = FROM_CONSTANT;
        value->bits[0] = opcode == OpConstant ? word_at(s, definition, 3) : opcode == OpConstantTrue;
        value->instruction = opcode == OpConstantComposite ? definition : NULL;
    }
    for (uint32_t i = 0; value->instruction != NULL && type->id == s->pair && i < 2; i++) {
        value->bits[i] = constant_element(s, definition, i)->bits[0];
    }
    return value;
}

Value *value_of(Sharing *s, uint32_t id) {
    Fact *const fact = fact_at(s, id);
    if (fact->value == NULL || fact->value->region != s->r.number) {
        fact->value = outer_value(s, id);
    }
    return fact->value;
}

// ---- Composites

Value *element_of(Sharing *s, Value *whole, uint32_t index) {
    const uint32_t type = element_type(s, whole->type, index);
    const uint32_t count = type_named(s, whole->type)->count;
    if (whole->origin == FROM_ELEMENTS) {
        require(s->m, index < whole->count);
        return whole->operands[index];
    }
    if (whole->origin == FROM_CONSTANT) {
        return whole->instruction != NULL ? constant_element(s, whole->instruction, index)
                                          : constant_of(s, type, index < 2 ? whole->bits[index] : 0, 0);
    }
    const bool is_remembered = index < count && count <= MAX_SLOT_PARTS;
    if (is_remembered && whole->elements == NULL) {
        whole->elements = allocate(s->m, count * sizeof(Value *));
    }
    if (is_remembered && whole->elements[index] != NULL) {
        return whole->elements[index];
    }
    Value *element = new_value(s, FROM_WHOLE, type, 1);
    element->operands[0] = whole;
    element->index = index;
    if (is_remembered) {
        whole->elements[index] = element;
    }
    return element;
}

Value *pair_of(Sharing *s, Value *low, Value *high) {
    if (low->origin == FROM_CONSTANT && high->origin == FROM_CONSTANT) {
        return constant_of(s, s->pair, low->bits[0], high->bits[0]);
    }
    if (low->origin == FROM_WHOLE && high->origin == FROM_WHOLE && low->operands[0] == high->operands[0] &&
        low->operands[0]->type == s->pair && low->index == 0 && high->index == 1) {
        return low->operands[0];
    }
    Value *pair = new_value(s, FROM_ELEMENTS, s->pair, 2);
    pair->operands[0] = low;
    pair->operands[1] = high;
    return pair;
}

static Value *construct(Sharing *s, const uint32_t *instruction) {
    const Type *type = type_named(s, instruction[1]);
    Value *value = new_value(s, FROM_ELEMENTS, type->id, type->count);
    uint32_t count = 0;
    for (uint32_t i = 3; i < length_of(instruction); i++) {
        Value *const given = value_of(s, instruction[i]);
        const Type *given_type = type_named(s, given->type);
        const bool is_spread = type->opcode == OpTypeVector && given_type->opcode == OpTypeVector;
        for (uint32_t j = 0; j < (is_spread ? given_type->count : 1); j++, count++) {
            require(s->m, count < type->count);
            value->operands[count] = is_spread ? element_of(s, given, j) : given;
            require(s->m, value->operands[count]->type == element_type(s, type->id, count));
        }
    }
    require(s->m, count == type->count);
    return type->id == s->pair ? pair_of(s, value->operands[0], value->operands[1]) : value;
}

static Value *inserted(Sharing *s, Value *whole, Value *element, List indices) {
    if (indices.count == 0) {
        require(s->m, whole->type == element->type);
        return element;
    }
    Value *value = new_value(s, FROM_ELEMENTS, whole->type, type_named(s, whole->type)->count);
    require(s->m, indices.words[0] < value->count);
    for (uint32_t i = 0; i < value->count; i++) {
        value->operands[i] = element_of(s, whole, i);
    }
    Value **const changed = &value->operands[indices.words[0]];
    *changed = inserted(s, *changed, element, (List){indices.words + 1, indices.count - 1});
    return value;
}

// ---- Instructions

static Value *copy_of(Sharing *s, Origin origin, const uint32_t *instruction) {
    const bool has_type = result_of(s, instruction) != 0 && opcode_of(instruction) != OpLabel;
    Value *value = new_value(s, origin, has_type ? instruction[1] : 0, length_of(instruction));
    value->instruction = instruction;
    const Operands operands = operands_of(s, instruction);
    for (uint32_t i = operands.first; i < operands.end; i++) {
        const bool is_string =
            opcode_of(instruction) == OpExtInst && !is_value_at(s, instruction, operands, i);
        value->operands[i] = i != operands.literal && !is_string ? value_of(s, instruction[i]) : NULL;
    }
    for (uint32_t i = next_label(s, instruction, 0); i != 0; i = next_label(s, instruction, i)) {
        value->operands[i] = value_of(s, instruction[i]);
    }
    return value;
}

// The instruction has no result if the type is 0, and one operand if `second` is NULL.
Value *make_native(Sharing *s, uint32_t opcode, uint32_t type, Value *first, Value *second) {
    const uint32_t start = type != 0 ? 3 : 1;
    const uint32_t length = start + 1 + (second != NULL);
    Value *value = new_value(s, FROM_NATIVE, type, length);
    value->instruction = made_up(s->m, opcode, (List){(const uint32_t[]){type, 0, 0, 0}, length - 1});
    value->operands[start] = first;
    value->operands[length - 1] = second != NULL ? second : first;
    value->free_operands = 1u << (length - 1);
    return value;
}

Value *in_slot(Sharing *s, Value *value) {
    const Value *root = value;
    while (root->origin == FROM_WHOLE && root->operands[0]->type != s->pair) {
        root = root->operands[0];
    }
    const bool has_home = root->origin == FROM_CONSTANT || root->origin == FROM_NATIVE ||
                          root->origin == FROM_ROUTINE || root->origin == FROM_PHI;
    return has_home ? value : add_value(s, make_native(s, OpCopyObject, value->type, value, NULL));
}

// An index into an array in a buffer may come from the table, so that all the elements share one shape.
static Value *follow_chain(Sharing *s, const uint32_t *instruction) {
    Value *const pointer = copy_of(s, FROM_REPEATING, instruction);
    const Value *base = pointer->operands[3];
    const uint32_t storage = type_named(s, pointer->type)->storage;
    uint32_t type = pointee_of(s, base);
    pointer->variable = base->variable;
    pointer->index = base->index;
    for (uint32_t i = opcode_of(instruction) == OpPtrAccessChain ? 5 : 4; i < pointer->count; i++) {
        const uint32_t index = pointer->operands[i]->bits[0];
        const bool is_in_buffer = type_named(s, type)->stride != 0 && storage != StoragePushConstant &&
                                  storage != StorageFunction && storage != StoragePrivate;
        pointer->free_operands |= is_in_buffer && i < 32 ? 1u << i : 0;
        pointer->index += is_promoted(base) ? parts_before(s, type, index) : 0;
        type = element_type(s, type, index);
    }
    return pointer;
}

static Value *compute_natively(Sharing *s, const uint32_t *instruction) {
    const uint32_t opcode = opcode_of(instruction);
    const bool has_type = result_of(s, instruction) != 0 && opcode != OpLabel;
    if (opcode == OpImageTexelPointer ||
        (has_type && opcode != OpFunctionCall && is_opaque(type_named(s, instruction[1])))) {
        return copy_of(s, FROM_REPEATING, instruction);
    }
    Value *const value = copy_of(s, FROM_NATIVE, instruction);
    if (opcode == OpIAdd || opcode == OpISub || (opcode >= OpSelect && opcode <= OpSLessThanEqual)) {
        value->free_operands = UINT32_MAX;
    } else if (opcode == OpStore) {
        value->free_operands = 1u << 2;
    }
    return add_value(s, value);
}

// Gives the value of any instruction but a variable, a label, and a call or branch that the tracing follows.
Value *evaluate(Sharing *s, const uint32_t *instruction) {
    const uint32_t opcode = opcode_of(instruction);
    const bool makes_parts = result_of(s, instruction) != 0 && s->facts[instruction[1]].part_count != 0;
    if (opcode == OpLoad && is_in_slots(value_of(s, instruction[3]))) {
        return load_from(s, value_of(s, instruction[3]), instruction[1]);
    }
    if (opcode == OpStore && is_in_slots(value_of(s, instruction[1]))) {
        store_to(s, value_of(s, instruction[1]), value_of(s, instruction[2]));
        return NULL;
    }
    if (opcode == OpCopyObject &&
        !is_opaque(type_named(s, instruction[1]))) { // an image's may say NonUniform
        return value_of(s, word_at(s, instruction, 3));
    }
    if (opcode == OpUndef) {
        return named_value(s, instruction[1], declare_constant(s->m, OpUndef, instruction[1], NOTHING));
    }
    if (opcode == OpCompositeExtract) {
        Value *value = value_of(s, instruction[3]);
        require(s->m, length_of(instruction) <= 4 + MAX_DEPTH);
        for (uint32_t i = 4; i < length_of(instruction); i++) {
            value = element_of(s, value, instruction[i]);
        }
        return value;
    }
    if (opcode == OpCompositeConstruct && makes_parts) {
        return construct(s, instruction);
    }
    if (opcode == OpCompositeInsert && makes_parts) {
        require(s->m, value_of(s, instruction[4])->type == instruction[1]);
        return inserted(s, value_of(s, instruction[4]), value_of(s, instruction[3]),
                        (List){instruction + 5, length_of(instruction) - 5});
    }
    return is_chain(instruction) ? follow_chain(s, instruction) : compute_natively(s, instruction);
}
