// What this stage must know of an instruction to copy it: which operands are values, and whether it may move.
#include "share.h"

uint32_t word_at(Sharing *s, const uint32_t *instruction, uint32_t index) {
    require(s->m, index < length_of(instruction));
    return instruction[index];
}

Fact *fact_at(Sharing *s, uint32_t id) {
    require(s->m, id != 0 && id < s->bound);
    return &s->facts[id];
}

const Type *type_named(Sharing *s, uint32_t id) {
    require(s->m, fact_at(s, id)->type != NULL);
    return s->facts[id].type;
}

uint32_t result_of(Sharing *s, const uint32_t *instruction) {
    if (opcode_of(instruction) == OpLabel) {
        return word_at(s, instruction, 1);
    }
    const bool starts_with_type =
        length_of(instruction) > 2 && instruction[1] < s->bound && s->facts[instruction[1]].type != NULL;
    return starts_with_type ? instruction[2] : 0;
}

const Type *type_of_result(Sharing *s, uint32_t id) {
    const uint32_t *definition = id < s->bound ? s->facts[id].definition : NULL;
    return definition != NULL && opcode_of(definition) != OpLabel ? type_named(s, definition[1]) : NULL;
}

bool is_chain(const uint32_t *instruction) {
    return opcode_of(instruction) >= OpAccessChain && opcode_of(instruction) <= OpPtrAccessChain;
}

bool ends_invocation(const uint32_t *instruction) {
    return opcode_of(instruction) == OpKill || opcode_of(instruction) == OpTerminateInvocation;
}

bool is_opaque(const Type *type) { return type->opcode >= OpTypeImage && type->opcode <= OpTypeSampledImage; }

bool is_own_storage(const Type *type) {
    return type->opcode == OpTypePointer &&
           (type->storage == StorageFunction || type->storage == StoragePrivate);
}

bool is_arithmetic(uint32_t opcode) { return opcode >= OpConvertFToU && opcode <= OpBitCount; }

// The instructions that take derivatives are left out, as are all of barriers, subgroups and extensions.
static Operands known_operands(Sharing *s, const uint32_t *instruction) {
    const uint32_t opcode = opcode_of(instruction);
    const uint32_t end = length_of(instruction);
    switch (opcode) {
    case OpLoad:
    case OpArrayLength:
    case OpCompositeExtract:
        return (Operands){3, 4, 0};
    case OpVectorShuffle:
    case OpCompositeInsert:
        return (Operands){3, 5, 0};
    case OpStore:
    case OpCopyMemory:
    case OpLoopMerge:
        return (Operands){1, 3, 0};
    case OpBranchConditional:
        return (Operands){1, 4, 0};
    case OpVariable:
        return (Operands){4, end, 0};
    case OpExtInst: {
        const uint32_t function = word_at(s, instruction, 4);
        const bool interpolates =
            function >= GlslInterpolateAtCentroid && function <= GlslInterpolateAtOffset;
        const bool may_move =
            instruction[3] == s->m->glsl ? !interpolates : is_in_set(s->m, instruction, "NonSemantic.");
        return (Operands){may_move ? 5 : 0, end, 0};
    }
    case OpImageSampleExplicitLod:
    case OpImageFetch:
    case OpImageRead:
        return (Operands){3, end, 5};
    case OpImageSampleDrefExplicitLod:
    case OpImageGather:
    case OpImageDrefGather:
        return (Operands){3, end, 6};
    case OpImageWrite:
        return (Operands){1, end, 4};
    case OpSelectionMerge:
        return (Operands){1, end, 2};
    case OpSwitch: // whose labels next_label finds
    case OpReturnValue:
    case OpBranch:
        return (Operands){1, 2, 0};
    case OpLabel:
    case OpReturn:
    case OpUnreachable:
    case OpKill:
    case OpTerminateInvocation:
    case OpDemoteToHelperInvocation:
        return (Operands){1, 1, 0};
    case OpAtomicStore:
        return (Operands){1, end, 0};
    case OpUndef:
    case OpFunctionCall:
    case OpImageTexelPointer:
    case OpSampledImage:
    case OpImage:
    case OpImageQuerySizeLod:
    case OpImageQuerySize:
    case OpImageQueryLevels:
    case OpImageQuerySamples:
    case OpCopyLogical:
    case OpAtomicFAddEXT:
        return (Operands){3, end, 0};
    default: {
        const bool takes_only_ids = is_chain(instruction) || is_arithmetic(opcode) ||
                                    (opcode >= OpVectorExtractDynamic && opcode <= OpTranspose) ||
                                    (opcode >= OpAtomicLoad && opcode <= OpAtomicXor);
        return (Operands){takes_only_ids ? 3 : 0, end, 0};
    }
    }
}

bool is_known(Sharing *s, const uint32_t *instruction) { return known_operands(s, instruction).first != 0; }

Operands operands_of(Sharing *s, const uint32_t *instruction) {
    const Operands known = known_operands(s, instruction);
    require(s->m, known.end <= length_of(instruction) && known.first <= known.end);
    if (known.first == 0) {
        return (Operands){result_of(s, instruction) != 0 ? 3 : 1, known.end, 0};
    }
    require(s->m,
            (known.first >= 3) == (result_of(s, instruction) != 0) || opcode_of(instruction) == OpLabel);
    return known;
}

// In an instruction that is not known, this may take a literal for a value. Callers must allow for that.
bool is_value_at(Sharing *s, const uint32_t *instruction, Operands operands, uint32_t index) {
    return index != operands.literal && instruction[index] < s->bound &&
           s->facts[instruction[index]].definition != NULL;
}

bool has_effect(Sharing *s, const uint32_t *instruction) {
    const uint32_t opcode = opcode_of(instruction);
    if (opcode == OpExtInst) {
        return instruction[3] != s->m->glsl || instruction[4] == GlslModf || instruction[4] == GlslFrexp;
    }
    return !(opcode == OpLoad || opcode == OpCopyLogical || is_chain(instruction) || is_arithmetic(opcode) ||
             (opcode >= OpArrayLength && opcode <= OpImageRead));
}

uint32_t root_of(Sharing *s, uint32_t pointer) {
    for (uint32_t steps = 0;; steps++) {
        const uint32_t *definition = fact_at(s, pointer)->definition;
        if (definition == NULL || !(is_chain(definition) || opcode_of(definition) == OpCopyObject)) {
            return pointer;
        }
        require(s->m, steps < s->bound);
        pointer = word_at(s, definition, 3);
    }
}

// Gives the variable of this thread alone that an operand points into, or 0.
uint32_t own_variable(Sharing *s, uint32_t id) {
    const Type *type = type_of_result(s, id);
    return type != NULL && is_own_storage(type) ? root_of(s, id) : 0;
}

Function *callee_of(Sharing *s, const uint32_t *instruction) {
    if (opcode_of(instruction) != OpFunctionCall) {
        return NULL;
    }
    Function *callee = fact_at(s, word_at(s, instruction, 3))->function;
    require(s->m, callee != NULL);
    return callee;
}
