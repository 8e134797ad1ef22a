// Types, constants and global variables.
#include "module.h"

static List renamed_list(Module *m, List types) {
    uint32_t *words = allocate(m, types.count * sizeof(uint32_t));
    for (uint32_t i = 0; i < types.count; i++) {
        words[i] = renamed(m, types.words[i]);
    }
    return (List){words, types.count};
}

static void rename_type(Id *id, uint32_t name) {
    id->renamed = name;
    id->is_dropped = name != id->type->id;
}

static void lower_aggregate(Module *m, const Type *type) {
    const uint32_t element = renamed(m, type->element);
    if (type->is_unsized) {
        m->ids[type->id].is_dropped = true; // no value has this type
    } else if (type->opcode == OpTypeStruct) {
        emit_to(m, m->section, OpTypeStruct, LIST(type->id), renamed_list(m, operands_from(m, 2)));
    } else {
        const uint32_t length = type->opcode == OpTypeArray ? operand(m, 3) : word_constant(m, type->count);
        emit(m, OpTypeArray, LIST(type->id, element, length));
        append(m, &m->new_arrays, LIST(type->id));
    }
}

static void lower_type(Module *m, Id *id) {
    const Type *type = id->type;
    const uint32_t opcode = opcode_of(m->at);
    if (type->is_lowered && opcode == OpTypeFloat) {
        rename_type(id, words_type(m, 2));
    } else if (type->is_lowered) {
        lower_aggregate(m, type);
    } else if (opcode >= OpTypeBool && opcode <= OpTypeVector) {
        rename_type(id, declare_type(m, opcode, operands_from(m, 2)));
    } else if (opcode == OpTypeFunction) { // two may now be the same
        rename_type(id, declare_type(m, opcode, renamed_list(m, operands_from(m, 2))));
    } else if (opcode == OpTypePointer) {
        emit(m, opcode, LIST(type->id, type->storage, pointee_type(m, type)));
    } else if (opcode != OpTypeForwardPointer && opcode != OpTypeUntypedPointerKHR && length_of(m->at) > 2 &&
               is_lowered(m, m->at[2])) {
        refuse(m, "is made of doubles, which cannot be lowered");
    } else {
        keep(m);
    }
}

static void lower_constant(Module *m) {
    const uint32_t id = operand(m, 2);
    uint32_t *const words = id_at(m, id)->words;
    words[0] = word_constant(m, operand(m, 3));
    words[1] = word_constant(m, operand(m, 4));
    const bool is_special = opcode_of(m->at) == OpSpecConstant;
    if (is_special && decoration_of(m, id, DecorationSpecId) != NULL) {
        const uint32_t low_id = decoration_value(m, id, DecorationSpecId);
        if (entry_for(m, OpSpecConstant, LIST(low_id + SF64_SPIRV_HIGH_WORD))->id != 0) {
            refuse(m, "needs its ID plus 1000 for its high word, and that is taken");
        }
        for (uint32_t i = 0; i < 2; i++) {
            words[i] = compute(m, OpSpecConstant, words_type(m, 1), LIST(m->at[3 + i]));
            emit_to(m, &m->decorations, OpDecorate,
                    LIST(words[i], DecorationSpecId, low_id + i * SF64_SPIRV_HIGH_WORD), NOTHING);
        }
        m->result.split_constants++;
    }
    if (is_special && (m->options & SF64_SPIRV_PORTABLE) != 0) {
        defer(m); // naga has no composites of specialisation constants
        return;
    }
    emit(m, is_special ? OpSpecConstantComposite : OpConstantComposite,
         LIST(words_type(m, 2), id, words[0], words[1]));
}

static void check_variable(Module *m) {
    Layout layout;
    const Type *pointer = result_type(m);
    if (pointer->storage == StorageUniformConstant && is_lowered(m, pointer->element)) {
        refuse(m, "is an OpenGL uniform of doubles: put it in a block");
    }
    if (length_of(m->at) > 4 && pointer_layout(m, pointer, &layout)) {
        refuse(m, "initialises an output of doubles, which cannot be lowered");
    }
}

// Whether an instruction only gathers or picks values, and so works unchanged on the lowered types.
static bool only_gathers(uint32_t opcode) {
    return opcode == OpUndef || opcode == OpConstantNull || is_composite_constant(opcode) ||
           opcode == OpSpecConstantOp; // an extraction or an insertion
}

// The type of what the instruction in hand declares, or 0.
static uint32_t declared_type(const Module *m) {
    const uint32_t index = opcode_of(m->at) == OpUntypedVariableKHR ? 4 : 1;
    return index < length_of(m->at) ? m->at[index] : 0;
}

void lower_declaration(Module *m) {
    const uint32_t opcode = opcode_of(m->at);
    Id *first = length_of(m->at) > 1 ? id_at(m, m->at[1]) : NULL;
    if (first != NULL && first->is_type && (first->definition == m->at || opcode == OpTypeForwardPointer)) {
        lower_type(m, first);
    } else if ((opcode == OpConstant || opcode == OpSpecConstant) && result_type(m)->is_lowered) {
        lower_constant(m);
    } else if (is_lowered(m, declared_type(m)) && !only_gathers(opcode)) {
        refuse(m, "cannot be lowered for doubles");
    } else {
        if (opcode == OpVariable) {
            check_variable(m);
        }
        keep(m);
    }
}
