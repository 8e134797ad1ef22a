// Vectors and matrices as their scalars, and the instructions that only rearrange those.
#include "module.h"

Parts one_part(uint32_t id, bool is_pair) { return (Parts){1, is_pair, {id}}; }

static void add_parts(Module *m, Parts *parts, const Type *type, uint32_t value) {
    require(m, type->opcode >= OpTypeBool && type->opcode <= OpTypeMatrix && parts->count < MAX_PARTS);
    if (type->element == 0) {
        parts->ids[parts->count++] = value;
        parts->are_pairs = type->is_lowered;
        return;
    }
    for (uint32_t i = 0; i < type->count; i++) {
        const uint32_t part = compute(m, OpCompositeExtract, type->element, LIST(value, i));
        add_parts(m, parts, type_at(m, type->element), part);
    }
}

Parts split(Module *m, uint32_t value) {
    Parts parts = {0};
    add_parts(m, &parts, type_of(m, value), value);
    return parts;
}

uint32_t join(Module *m, const Type *type, Parts parts) {
    if (type->opcode == OpTypeMatrix) {
        const uint32_t rows = type_at(m, type->element)->count;
        require(m, parts.count == (uint64_t)rows * type->count);
        parts.count = type->count;
        for (uint32_t i = 0, first = 0; i < parts.count; i++, first += rows) {
            parts.ids[i] = compute(m, OpCompositeConstruct, type->element, (List){parts.ids + first, rows});
        }
    }
    require(m, parts.count == type->count && parts.count > 0);
    return parts.count == 1 ? parts.ids[0]
                            : compute(m, OpCompositeConstruct, type->id, (List){parts.ids, parts.count});
}

uint32_t select_pair(Module *m, uint32_t condition, uint32_t if_true, uint32_t if_false) {
    const uint32_t twice =
        compute(m, OpCompositeConstruct, vector_type(m, words_type(m, 0), 2), LIST(condition, condition));
    return compute(m, OpSelect, words_type(m, 2), LIST(twice, if_true, if_false));
}

uint32_t index_word(Module *m, uint32_t index) {
    const Type *type = type_of(m, index);
    const uint32_t word = words_type(m, 1);
    return type->id == word ? index
                            : compute(m, type->width == 32 ? OpBitcast : OpUConvert, word, LIST(index));
}

static uint32_t is_index(Module *m, uint32_t index, uint32_t number) {
    return compute(m, OpIEqual, words_type(m, 0), LIST(index, word_constant(m, number)));
}

uint32_t choose_part(Module *m, Parts parts, uint32_t index) {
    uint32_t chosen = parts.ids[0];
    for (uint32_t i = 1; i < parts.count; i++) {
        chosen = select_pair(m, is_index(m, index, i), parts.ids[i], chosen);
    }
    return chosen;
}

static Parts concatenate(Module *m, uint32_t first, uint32_t end) {
    Parts parts = {0};
    for (uint32_t i = first; i < end; i++) {
        add_parts(m, &parts, type_of(m, operand(m, i)), operand(m, i));
    }
    return parts;
}

static Parts shuffle(Module *m) {
    const Parts both = concatenate(m, 3, 5);
    const List indices = operands_from(m, 5);
    require(m, indices.count <= MAX_PARTS);
    Parts parts = {indices.count, true, {0}};
    for (uint32_t i = 0; i < parts.count; i++) {
        parts.ids[i] = both.ids[indices.words[i] < both.count ? indices.words[i] : 0]; // else undefined
    }
    return parts;
}

static Parts insert(Module *m) {
    Parts parts = split(m, operand(m, 3));
    const uint32_t index = index_word(m, operand(m, 5));
    for (uint32_t i = 0; i < parts.count; i++) {
        parts.ids[i] = select_pair(m, is_index(m, index, i), operand(m, 4), parts.ids[i]);
    }
    return parts;
}

static Parts select_parts(Module *m) {
    const Parts conditions = split(m, operand(m, 3));
    const Parts if_true = split(m, operand(m, 4));
    Parts parts = split(m, operand(m, 5));
    for (uint32_t i = 0; i < parts.count; i++) {
        parts.ids[i] =
            select_pair(m, conditions.ids[conditions.count > 1 ? i : 0], if_true.ids[i], parts.ids[i]);
    }
    return parts;
}

static Parts transpose(Module *m) {
    const Parts matrix = split(m, operand(m, 3));
    const uint32_t columns = type_of(m, operand(m, 3))->count;
    Parts parts = matrix;
    for (uint32_t i = 0; i < parts.count; i++) {
        parts.ids[i] = matrix.ids[i % columns * (parts.count / columns) + i / columns];
    }
    return parts;
}

uint32_t lower_shuffling(Module *m) {
    switch (opcode_of(m->at)) {
    case OpCompositeConstruct:
        return join(m, result_type(m), concatenate(m, 3, length_of(m->at)));
    case OpVectorShuffle:
        return join(m, result_type(m), shuffle(m));
    case OpVectorExtractDynamic: {
        const Parts parts = split(m, operand(m, 3));
        return choose_part(m, parts, index_word(m, operand(m, 4)));
    }
    case OpVectorInsertDynamic:
        return join(m, result_type(m), insert(m));
    case OpSelect:
        return join(m, result_type(m), select_parts(m));
    case OpTranspose:
        return join(m, result_type(m), transpose(m));
    default:
        return 0;
    }
}
