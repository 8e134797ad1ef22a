// WebGL 2 has no arrays of arrays, which is what matrices of doubles and arrays of their vectors become. So
// for portable drawing, a further pass puts each inner array in a box: a struct with that one member. No
// offset changes.
#include "module.h"

// The box for the elements of this type, whose id is 0 if they have none.
static Entry *box_in(Module *m, uint32_t array) { return entry_for(m, OpTypeRuntimeArray, LIST(array)); }

static bool is_array_of_word_arrays(Module *m, const Type *type) {
    uint32_t depth = 0;
    for (; type->opcode == OpTypeArray; depth++) {
        type = type_at(m, type->element);
    }
    return depth >= 2 && type->opcode == OpTypeVector;
}

static void declare_boxed_array(Module *m, const Type *array, uint32_t box) {
    emit(m, OpTypeStruct, LIST(box, array->element));
    emit(m, OpTypeArray, LIST(array->id, box, operand(m, 3)));
    if (array->stride != 0) {
        emit_to(m, &m->decorations, OpMemberDecorate, LIST(box, 0, DecorationOffset, 0), NOTHING);
    }
}

static void gather_boxes(Module *m, uint32_t box) {
    const List elements = operands_from(m, 3);
    uint32_t *boxes = allocate(m, elements.count * sizeof(uint32_t));
    for (uint32_t i = 0; i < elements.count; i++) {
        boxes[i] = compute(m, opcode_of(m->at), box, LIST(elements.words[i]));
    }
    emit_to(m, m->section, opcode_of(m->at), LIST(m->at[1], m->at[2]), (List){boxes, elements.count});
}

// The operands from `first` on are indices into `type`, as ids or as literals. Each that reaches a box gets
// a zero after it.
static void open_boxes(Module *m, const Type *type, uint32_t first, bool are_ids) {
    const List indices = operands_from(m, first);
    uint32_t *path = allocate(m, indices.count * sizeof(uint32_t[2]));
    uint32_t depth = 0;
    for (uint32_t i = 0; i < indices.count; i++) {
        path[depth++] = indices.words[i];
        if (box_in(m, type->id)->id != 0) {
            path[depth++] = are_ids ? word_constant(m, 0) : 0;
        }
        if (type->opcode == OpTypeStruct) {
            const uint32_t *constant = defined_by(m, indices.words[i], OpConstant, 4);
            const uint32_t number = !are_ids ? indices.words[i] : constant != NULL ? constant[3] : 0;
            require(m, number < type->count);
            type = type_at(m, type->members[number].type);
        } else if (type->element != 0) {
            type = type_at(m, type->element);
        }
    }
    emit_to(m, m->section, opcode_of(m->at), (List){m->at + 1, first - 1}, (List){path, depth});
}

// Returns false if the instruction in hand neither declares, makes nor opens a box.
static bool box_instruction(Module *m) {
    const bool is_specialized = opcode_of(m->at) == OpSpecConstantOp;
    const uint32_t opcode = is_specialized ? operand(m, 3) : opcode_of(m->at);
    const uint32_t first = is_specialized ? 4 : 3;
    switch (opcode) {
    case OpTypeArray:
    case OpConstantComposite:
    case OpSpecConstantComposite:
    case OpCompositeConstruct: {
        const uint32_t box = box_in(m, operand(m, 1))->id;
        if (box != 0 && opcode == OpTypeArray) {
            declare_boxed_array(m, result_type(m), box);
        } else if (box != 0) {
            gather_boxes(m, box);
        }
        return box != 0;
    }
    case OpCompositeExtract:
        open_boxes(m, type_of(m, operand(m, first)), first + 1, false);
        return true;
    case OpCompositeInsert:
        open_boxes(m, result_type(m), first + 2, false);
        return true;
    case OpAccessChain:
    case OpInBoundsAccessChain:
    case OpPtrAccessChain:
        open_boxes(m, type_at(m, type_of(m, operand(m, first))->element),
                   first + 1 + (opcode == OpPtrAccessChain), true);
        return true;
    default:
        return false;
    }
}

void box_inner_arrays(Module *m) {
    const List arrays = contents_of(&m->new_arrays);
    read_output(m);
    for (uint32_t i = 0; i < arrays.count; i++) {
        if (is_array_of_word_arrays(m, type_at(m, arrays.words[i]))) {
            box_in(m, arrays.words[i])->id = new_id(m);
        }
    }
    for (m->at = m->declarations; m->at < m->end; m->at += length_of(m->at)) {
        m->section = m->at < m->functions ? &m->globals : &m->code;
        if (!box_instruction(m)) {
            (m->at < m->functions ? lower_declaration : lower_instruction)(m);
        }
    }
    write_module(m);
}
