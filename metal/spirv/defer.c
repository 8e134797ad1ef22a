// Constants that an operation on doubles makes from specialisation constants. SPIR-V cannot call a function
// for a constant. So each one that the code uses gets a maker: a function that works it out from the
// constants that it depends on. A function that uses it calls the maker as it starts, and the driver folds
// that call.
#include "module.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// `makers` holds these words for each. Float controls can change a conversion, so each set has its own maker.
enum { MAKER_ID, MAKER_CONSTANT, MAKER_CONTROLS_SET, MAKER_CONTROLS_CLEAR, MAKER_WORDS };

static bool is_deferred(const Module *m, uint32_t word) {
    return word < m->bound && m->ids[word].is_deferred;
}

static bool mentions_deferred(const Module *m, const uint32_t *first, const uint32_t *end) {
    while (first < end && !is_deferred(m, *first)) {
        first++;
    }
    return first < end;
}

// Whether this operand of an instruction is always a value, and never a literal.
static bool holds_value(uint32_t opcode, uint32_t index) {
    switch (opcode) {
    case OpBranchConditional:
    case OpSwitch:
        return index == 1;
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
               opcode == OpCompositeConstructReplicateEXT || opcode == OpFmaKHR ||
               (opcode >= OpAccessChain && opcode <= OpPtrAccessChain) ||
               (opcode >= OpVectorExtractDynamic && opcode <= OpTranspose) ||
               (opcode >= OpConvertFToU && opcode <= OpNot);
    }
}

// Whether holds_value finds every operand of this instruction that could be a float. In any other
// instruction, this file cannot tell such an operand from a literal.
static bool is_understood(uint32_t opcode) {
    return holds_value(opcode, 2) || opcode == OpLine || (opcode >= OpLoad && opcode <= OpArrayLength) ||
           (opcode >= OpLoopMerge && opcode <= OpSwitch);
}

// Whether this operand of a constant's definition is a deferred constant.
static bool is_dependency(const Module *m, const uint32_t *definition, uint32_t index) {
    const bool is_value = opcode_of(definition) == OpSpecConstantOp
                              ? index > 3 && holds_value(definition[3], index - 1)
                              : opcode_of(definition) != OpSpecConstant;
    return is_value && is_deferred(m, definition[index]);
}

void defer(Module *m) {
    Id *id = id_at(m, operand(m, 2));
    require(m, id->definition == m->at);
    m->has_deferred = id->is_deferred = id->is_dropped = true;
}

bool defer_constant(Module *m) {
    const uint32_t opcode = opcode_of(m->at);
    const uint32_t *const end = m->at + length_of(m->at);
    bool is_late = false;
    if (opcode == OpSpecConstantOp) {
        const uint32_t operation = operand(m, 3);
        is_late = operation != OpCompositeExtract && operation != OpCompositeInsert &&
                  (is_lowered(m, m->at[1]) || is_lowered(m, operand(m, 4)));
    }
    if (opcode == OpSpecConstantOp || is_composite_constant(opcode)) {
        for (uint32_t i = 3; i < length_of(m->at); i++) {
            is_late = is_late || is_dependency(m, m->at, i);
        }
    } else if (opcode == OpExtInst    ? mentions_deferred(m, operands_from(m, 5).words, end)
               : opcode == OpVariable ? mentions_deferred(m, operands_from(m, 4).words, end)
                                      : opcode == OpTypeArray && is_deferred(m, operand(m, 3))) {
        refuse(m, "needs a specialisation constant that is worked out from or into a double, which only a "
                  "function can do");
    }
    if (is_late) {
        defer(m);
    }
    return is_late;
}

// ---- In the input's functions

static uint32_t maker_of(Module *m, uint32_t constant) {
    const List key = LIST(constant, m->controls.set, m->controls.clear);
    Entry *entry = entry_for(m, OpSpecConstantOp, key);
    if (entry->id == 0) {
        entry->id = new_id(m);
        append(m, &m->makers, LIST(entry->id));
        append(m, &m->makers, key);
    }
    return entry->id;
}

// Calls the maker of each deferred constant that the function in hand uses. Ids only grow, so a local copy
// below `first_id` belongs to an earlier function.
void compute_deferred(Module *m) {
    const uint32_t first_id = m->next_id;
    for (const uint32_t *at = m->at; m->has_deferred && opcode_of(at) != OpFunctionEnd; at += length_of(at)) {
        for (uint32_t i = 1; i < length_of(at); i++) {
            if (is_deferred(m, at[i]) && m->ids[at[i]].local_copy < first_id) {
                m->ids[at[i]].local_copy =
                    compute(m, OpFunctionCall, type_of(m, at[i])->id, LIST(maker_of(m, at[i])));
            }
        }
    }
}

static NO_RETURN void refuse_use(Module *m, uint32_t opcode) {
    char name[NAME_SIZE];
    char reason[NAME_SIZE + 96];
    (void)snprintf(reason, sizeof reason,
                   "ends a function that gives %s a specialisation constant: copy that to a variable first",
                   name_of_opcode(opcode, name));
    refuse(m, reason);
}

void rename_deferred(Module *m, size_t function_start) {
    uint32_t *const end = m->code.words + m->code.count;
    for (uint32_t *at = m->code.words + function_start; m->has_deferred && at < end; at += length_of(at)) {
        const uint32_t opcode = opcode_of(at);
        for (uint32_t i = opcode == OpVariable ? 4 : 1; opcode != OpFunction && i < length_of(at); i++) {
            if (is_deferred(m, at[i]) && holds_value(opcode, i)) {
                at[i] = m->ids[at[i]].local_copy;
            } else if (is_deferred(m, at[i]) && !is_understood(opcode)) {
                refuse_use(m, opcode);
            }
        }
    }
}

// ---- The makers

static void compute_constant(Module *m, const uint32_t *definition) {
    if (opcode_of(definition) == OpSpecConstant) {
        emit_to(m, m->section, OpCompositeConstruct, LIST(words_type(m, 2), definition[2]),
                (List){m->ids[definition[2]].words, 2});
        return;
    }
    const bool is_operation = opcode_of(definition) == OpSpecConstantOp;
    const uint32_t length = length_of(definition) - is_operation;
    uint32_t *instruction = allocate(m, length * sizeof(uint32_t));
    const uint32_t construct = is_replicated_constant(opcode_of(definition))
                                   ? OpCompositeConstructReplicateEXT
                                   : OpCompositeConstruct;
    instruction[0] = length << 16u | (is_operation ? definition[3] & 0xFFFFu : construct);
    memcpy(instruction + 1, definition + 1, 2 * sizeof(uint32_t));
    memcpy(instruction + 3, definition + 3 + is_operation, (length - 3) * sizeof(uint32_t));
    m->at = instruction;
    m->stands_for = definition;
    lower_instruction(m);
    m->stands_for = NULL;
    m->at = NULL;
}

static void add_dependency(Module *m, uint32_t constant) {
    m->ids[constant].local_copy = new_id(m);
    append(m, &m->pending, LIST((uint32_t)(m->ids[constant].definition - m->words)));
}

static int compare_places(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) - (*(const uint32_t *)a < *(const uint32_t *)b);
}

// Leaves in `pending` the places in the input of the constant and of all that it depends on, in their order.
static void find_dependencies(Module *m, uint32_t constant) {
    const uint32_t first_id = m->next_id;
    m->pending.count = 0;
    add_dependency(m, constant);
    for (size_t next = 0; next < m->pending.count; next++) {
        const uint32_t *definition = m->words + m->pending.words[next];
        for (uint32_t i = 3; i < length_of(definition); i++) {
            if (is_dependency(m, definition, i) && m->ids[definition[i]].local_copy < first_id) {
                add_dependency(m, definition[i]);
            }
        }
    }
    qsort(m->pending.words, m->pending.count, sizeof(uint32_t), compare_places);
}

void link_makers(Module *m) {
    for (size_t first = 0; first < m->makers.count; first += MAKER_WORDS) {
        const uint32_t *maker = m->makers.words + first;
        const uint32_t type = renamed(m, type_of(m, maker[MAKER_CONSTANT])->id);
        const size_t start = m->code.count;
        m->controls = (Controls){(uint8_t)maker[MAKER_CONTROLS_SET], (uint8_t)maker[MAKER_CONTROLS_CLEAR]};
        emit(m, OpFunction, LIST(type, maker[MAKER_ID], 0, declare_type(m, OpTypeFunction, LIST(type))));
        emit(m, OpLabel, LIST(new_id(m)));
        find_dependencies(m, maker[MAKER_CONSTANT]);
        for (size_t i = 0; i < m->pending.count; i++) {
            compute_constant(m, m->words + m->pending.words[i]);
        }
        emit(m, OpReturnValue, LIST(maker[MAKER_CONSTANT]));
        emit(m, OpFunctionEnd, NOTHING);
        rename_deferred(m, start);
    }
}
