// Constants that an operation on doubles makes from specialisation constants. SPIR-V cannot call a function
// for a constant, so each function that uses one works it out as it starts, and the driver folds that.
#include "module.h"

#include <string.h>

static bool is_deferred(const Module *m, uint32_t word) {
    return word < m->bound && m->ids[word].is_deferred;
}

static bool mentions_deferred(const Module *m, const uint32_t *first, const uint32_t *end) {
    while (first < end && !is_deferred(m, *first)) {
        first++;
    }
    return first < end;
}

// Where a value may stand in an instruction, and no literal does.
static bool holds_value(uint32_t opcode, uint32_t index) {
    switch (opcode) {
    case OpStore:
        return index == 2;
    case OpCompositeExtract:
        return index <= 3;
    case OpCompositeInsert:
    case OpVectorShuffle:
        return index <= 4;
    case OpExtInst:
    case OpGroupNonUniformFAdd:
    case OpGroupNonUniformFMul:
    case OpGroupNonUniformFMin:
    case OpGroupNonUniformFMax:
        return index != 4;
    default:
        return opcode == OpFunctionCall || opcode == OpPhi || opcode == OpReturnValue ||
               (opcode >= OpVectorExtractDynamic && opcode <= OpTranspose) ||
               (opcode >= OpConvertFToU && opcode <= OpNot);
    }
}

// Any other instruction might hold a float where this file cannot tell it from a literal.
static bool is_understood(uint32_t opcode) {
    return holds_value(opcode, 2) || opcode == OpLine || (opcode >= OpLoad && opcode <= OpArrayLength) ||
           (opcode >= OpLoopMerge && opcode <= OpSwitch);
}

bool defer_constant(Module *m) {
    const uint32_t opcode = opcode_of(m->at);
    const uint32_t *const end = m->at + length_of(m->at);
    bool is_late = false;
    if (opcode == OpSpecConstantOp) {
        const uint32_t operation = operand(m, 3);
        is_late = operation != OpCompositeExtract && operation != OpCompositeInsert &&
                  (is_lowered(m, m->at[1]) || is_lowered(m, operand(m, 4)));
        for (uint32_t i = 4; i < length_of(m->at); i++) {
            is_late = is_late || (holds_value(operation, i - 1) && is_deferred(m, m->at[i]));
        }
    } else if (opcode == OpSpecConstantComposite || opcode == OpConstantComposite) {
        is_late = mentions_deferred(m, operands_from(m, 3).words, end);
    } else if (opcode == OpExtInst    ? mentions_deferred(m, operands_from(m, 5).words, end)
               : opcode == OpVariable ? mentions_deferred(m, operands_from(m, 4).words, end)
                                      : opcode == OpTypeArray && is_deferred(m, operand(m, 3))) {
        refuse(m, "needs a constant that is converted from or to a double");
    }
    if (is_late) {
        Id *id = id_at(m, m->at[2]);
        id->is_deferred = id->is_dropped = true;
        append(m, &m->deferred, LIST((uint32_t)(m->at - m->words)));
    }
    return is_late;
}

static void compute_constant(Module *m, const uint32_t *definition) {
    const bool is_operation = opcode_of(definition) == OpSpecConstantOp;
    const uint32_t length = length_of(definition) - is_operation;
    uint32_t *instruction = allocate(m, length * sizeof(uint32_t));
    instruction[0] = length << 16u | (is_operation ? definition[3] & 0xFFFFu : OpCompositeConstruct);
    memcpy(instruction + 1, definition + 1, 2 * sizeof(uint32_t));
    memcpy(instruction + 3, definition + 3 + is_operation, (length - 3) * sizeof(uint32_t));
    const uint32_t *const at = m->at;
    m->at = instruction;
    m->stands_for = definition;
    lower_instruction(m);
    m->stands_for = NULL;
    m->at = at;
    m->ids[definition[2]].local_copy = new_id(m);
}

void compute_deferred(Module *m) {
    const uint32_t *end = m->at;
    while (m->deferred.count > 0 && opcode_of(end) != OpFunctionEnd) {
        end += length_of(end);
    }
    const bool is_needed = mentions_deferred(m, m->at, end);
    for (size_t i = 0; is_needed && i < m->deferred.count; i++) {
        compute_constant(m, m->words + m->deferred.words[i]);
    }
}

void rename_deferred(Module *m, size_t function_start) {
    uint32_t *const end = m->code.words + m->code.count;
    for (uint32_t *at = m->code.words + function_start; m->deferred.count > 0 && at < end;
         at += length_of(at)) {
        const uint32_t opcode = opcode_of(at);
        for (uint32_t i = opcode == OpVariable ? 4 : 1; opcode != OpFunction && i < length_of(at); i++) {
            if (is_deferred(m, at[i]) && holds_value(opcode, i)) {
                at[i] = m->ids[at[i]].local_copy;
            } else if (is_deferred(m, at[i]) && !is_understood(opcode)) {
                refuse(
                    m,
                    "ends a function that must first copy a constant converted from a double to a variable");
            }
        }
    }
}
