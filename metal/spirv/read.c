// The first pass. It checks the module's frame, and finds what defines each id. It is no validator.
#include "module.h"

#include <string.h>

static uint32_t swapped(uint32_t word) {
    return word << 24u | (word & 0xFF00u) << 8u | (word >> 8u & 0xFF00u) | word >> 24u;
}

static void read_header(Module *m, const uint32_t *words, size_t count) {
    if (count == 0 || (words[0] != MAGIC && swapped(words[0]) != MAGIC)) {
        refuse(m, "this is not a SPIR-V binary: it lacks the magic number");
    }
    if (count > SF64_SPIRV_MAX_WORDS) {
        refuse(m, "the module is larger than 64 MiB");
    }
    if (count < HEADER_WORDS) {
        refuse(m, "the module is truncated");
    }
    if (words[0] != MAGIC) {
        uint32_t *copy = allocate(m, count * sizeof(uint32_t));
        for (size_t i = 0; i < count; i++) {
            copy[i] = swapped(words[i]);
        }
        words = copy;
    }
    m->words = words;
    m->end = words + count;
    if (words[BOUND_WORD] > MAX_BOUND) {
        refuse(m, "the module has more than SPIR-V's 4,194,303 ids");
    }
    m->ids = allocate(m, words[BOUND_WORD] * sizeof(Id));
    m->next_id = m->bound = words[BOUND_WORD];
    m->entry_buckets = (uint32_t)count / 8 + 1021;
    m->entries = allocate(m, m->entry_buckets * sizeof(Entry *));
}

static Id *define(Module *m, uint32_t number) {
    Id *id = id_at(m, number);
    require(m, id->definition == NULL ||
                   (opcode_of(id->definition) == OpTypeForwardPointer && opcode_of(m->at) == OpTypePointer));
    id->definition = m->at;
    return id;
}

static void read_note(Module *m) {
    require(m, length_of(m->at) > 2);
    Id *target = id_at(m, m->at[1]);
    Note *note = allocate(m, sizeof(Note));
    *note = (Note){m->at, target->notes};
    target->notes = note;
}

// The decoration's number, and any value, start at this operand.
static void read_decoration(Module *m, uint32_t index) {
    read_note(m);
    m->packs_locations |= operand(m, index) == DecorationComponent && operand(m, index + 1) >= 2;
    if (opcode_of(m->at) == OpDecorate) {
        entry_for(m, OpDecorate, LIST(m->at[1], m->at[2]))->id = (uint32_t)(m->at - m->words);
    }
    if (opcode_of(m->at) == OpDecorate && m->at[2] == DecorationSpecId) {
        entry_for(m, OpSpecConstant, LIST(operand(m, 3)))->id = m->at[1];
    }
}

// False for the first instruction after the preamble.
static bool read_preamble(Module *m) {
    char name[16];
    switch (opcode_of(m->at)) {
    case OpCapability:
        m->has_doubles |= operand(m, 1) == CapabilityFloat64;
        m->is_kernel |= operand(m, 1) == CapabilityKernel;
        m->is_library |= operand(m, 1) == CapabilityLinkage;
        m->packs_locations |= operand(m, 1) == CapabilityTransformFeedback;
        if (m->is_kernel && m->has_doubles) {
            refuse(m, "shows this to be an OpenCL kernel with doubles, and only shaders can be lowered");
        }
        return true;
    case OpEntryPoint:
        m->draws |= operand(m, 1) == ModelVertex || operand(m, 1) == ModelFragment;
        return true;
    case OpString:
    case OpExtInstImport:
        define(m, operand(m, 1));
        if (strcmp(string_of(m, m->at[1], OpExtInstImport, name, sizeof name), "GLSL.std.450") == 0) {
            m->glsl = m->at[1];
        }
        return true;
    case OpName:
    case OpMemberName:
        read_note(m);
        return true;
    case OpDecorate:
    case OpDecorateId:
    case OpDecorateString:
        read_decoration(m, 2);
        return true;
    case OpMemberDecorate:
    case OpMemberDecorateString:
        read_decoration(m, 3);
        return true;
    default:
        return opcode_of(m->at) != OpUndef && opcode_of(m->at) != OpLine &&
               (opcode_of(m->at) < OpTypeVoid || opcode_of(m->at) == OpModuleProcessed ||
                opcode_of(m->at) == OpExecutionModeId || opcode_of(m->at) == OpSamplerImageAddressingModeNV ||
                (opcode_of(m->at) >= OpDecorationGroup && opcode_of(m->at) < OpVectorExtractDynamic));
    }
}

static void mark_escapes(Module *m) {
    uint32_t first = 3;
    switch (opcode_of(m->at)) {
    case OpReturnValue:
        first = 1;
        break;
    case OpStore:
    case OpPtrAccessChain:
    case OpArrayLength:
        id_at(m, operand(m, opcode_of(m->at) == OpStore ? 2 : 3))->escapes = true;
        return;
    case OpFunctionCall:
    case OpPhi:
    case OpSelect:
    case OpCopyObject:
    case OpCompositeConstruct:
    case OpCompositeInsert:
    case OpBitcast:
    case OpConvertPtrToU:
    case OpPtrEqual:
    case OpPtrNotEqual:
    case OpPtrDiff:
        break;
    default:
        if (opcode_of(m->at) <= LAST_CORE_OPCODE) {
            return;
        }
        first = 1;
    }
    for (uint32_t i = first; i < length_of(m->at); i++) {
        if (m->at[i] < m->bound) {
            m->ids[m->at[i]].escapes = true;
        }
    }
}

// An instruction has a typed result just if its first operand is a type. That holds for extensions too.
static void read_definition(Module *m) {
    const uint32_t opcode = opcode_of(m->at);
    const bool starts_with_type = length_of(m->at) > 1 && m->at[1] < m->bound && m->ids[m->at[1]].is_type;
    const bool is_core_type = opcode >= OpTypeVoid && opcode <= OpTypeForwardPointer;
    if (is_core_type || (m->functions == NULL && opcode > LAST_CORE_OPCODE && !starts_with_type)) {
        require(m, m->functions == NULL);
        Id *id = define(m, operand(m, 1));
        Type *type = id->is_type ? id->type : allocate(m, sizeof(Type));
        read_type(m, type);
        id->type = type;
        id->is_type = true;
    } else if (starts_with_type) {
        define(m, operand(m, 2))->type = m->ids[m->at[1]].type;
    }
}

static void note_extensions(Module *m) {
    const uint32_t opcode = opcode_of(m->at);
    const bool may_be_partitioned =
        (opcode >= OpGroupNonUniformIAdd && opcode < OpGroupNonUniformQuadBroadcast) ||
        opcode == OpGroupNonUniformPartitionNV;
    m->keeps_fma |= opcode == OpFmaKHR && !is_lowered(m, operand(m, 1));
    m->keeps_partitions |= may_be_partitioned && !is_lowered(m, operand(m, 1));
}

// A module that is cut between two instructions lacks a function's end, or a function.
static void check_whole(Module *m) {
    uint32_t memory_models = 0;
    bool is_in_function = false;
    bool has_entry = m->is_library; // which may hold only variables
    for (m->at = m->words + HEADER_WORDS; m->at < m->end; m->at += length_of(m->at)) {
        const uint32_t opcode = opcode_of(m->at);
        memory_models += opcode == OpMemoryModel;
        has_entry |= opcode == OpEntryPoint || opcode == OpFunction;
        if (opcode == OpFunction || opcode == OpFunctionEnd) {
            require(m, is_in_function == (opcode == OpFunctionEnd));
            is_in_function = !is_in_function;
        }
        if ((opcode == OpEntryPoint || opcode == OpFunctionCall) &&
            defined_by(m, operand(m, opcode == OpEntryPoint ? 2 : 3), OpFunction, 5) == NULL) {
            refuse(m, "names a function that is missing: the module may be truncated");
        }
    }
    m->at = NULL;
    if (memory_models == 0 || !has_entry || is_in_function) {
        refuse(m, "the module is truncated");
    }
    require(m, memory_models == 1);
    m->declarations = m->declarations != NULL ? m->declarations : m->end;
    m->functions = m->functions != NULL ? m->functions : m->end;
}

void read_module(Module *m, const uint32_t *words, size_t count) {
    read_header(m, words, count);
    for (m->at = m->words + HEADER_WORDS; m->at < m->end; m->at += length_of(m->at)) {
        require(m, length_of(m->at) > 0);
        if (length_of(m->at) > (size_t)(m->end - m->at)) {
            refuse(m, "runs past the end: the module is truncated");
        }
        if (m->declarations == NULL && read_preamble(m)) {
            continue;
        }
        m->declarations = m->declarations != NULL ? m->declarations : m->at;
        m->functions = m->functions == NULL && opcode_of(m->at) == OpFunction ? m->at : m->functions;
        read_definition(m);
        note_extensions(m);
        mark_escapes(m);
    }
    check_whole(m);
}

// Makes the output the input. What was allocated lasts, and so does the way to refuse.
void read_output(Module *m) {
    const List words = contents_of(&m->output);
    Module fresh = {.options = m->options, .allocations = m->allocations, .result = m->result};
    memcpy(fresh.on_refusal, m->on_refusal, sizeof(jmp_buf));
    *m = fresh;
    read_module(m, words.words, words.count);
}
