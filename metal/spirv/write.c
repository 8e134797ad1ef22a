// The output. The preamble is written last, when it is known what was added and what is gone.
#include "module.h"

#include <string.h>

static void append_section(Module *m, Section *section) {
    append(m, &m->output, contents_of(section));
    section->count = 0;
}

static bool keeps_capability(const Module *m, uint32_t capability) {
    switch (capability) {
    case CapabilityFloat64:
    case CapabilityAtomicFloat64Add:
    case CapabilityAtomicFloat64MinMax:
        return false;
    case CapabilityBallot:
    case CapabilityShuffle:
        return !m->adds_ballots;
    case CapabilityFma:
        return m->keeps_fma;
    case CapabilityPartitioned: // It implies the capability for subgroups, as that for ballots does.
        return m->keeps_partitions || !m->adds_ballots;
    default:
        return true;
    }
}

static bool keeps_extension(const Module *m) {
    char name[48];
    text_of(m->at, 1, name, sizeof name);
    if (strstr(name, "_shader_subgroup_partitioned") != NULL) { // NVIDIA's, or the EXT that followed it
        return keeps_capability(m, CapabilityPartitioned);
    }
    return strcmp(name, "SPV_KHR_fma") != 0 || keeps_capability(m, CapabilityFma);
}

// A lowered type's decorations have gone to its stored forms.
static bool keeps_decoration(Module *m, uint32_t id) {
    const Id *target = id_at(m, id);
    if (target->is_dropped || (target->is_type && is_lowered(m, id))) {
        return false;
    }
    const bool holds_doubles =
        is_lowered(m, id) || (target->type != NULL && is_lowered(m, target->type->element));
    switch (opcode_of(m->at) == OpDecorate ? operand(m, 2) : UINT32_MAX) {
    case DecorationRelaxedPrecision:
    case DecorationSpecId:
    case DecorationFPRoundingMode:
    case DecorationFPFastMathMode:
    case DecorationNoContraction:
        return !target->is_rewritten && !holds_doubles;
    default:
        return true;
    }
}

static bool is_kept(Module *m) {
    if (is_needless_control(m)) {
        return false;
    }
    switch (opcode_of(m->at)) {
    case OpCapability:
        return keeps_capability(m, operand(m, 1));
    case OpExtension:
        return keeps_extension(m);
    case OpName:
        // A struct's name goes to its stored forms alone. SPIRV-Cross merges like structs of one name, and in
        // Metal then gives a local one the stored one's arrays, which cannot be assigned.
        return !id_at(m, operand(m, 1))->is_dropped && !is_lowered(m, m->at[1]);
    case OpMemberName: // so do those of a block's members
        return !id_at(m, operand(m, 1))->is_dropped &&
               !(is_lowered(m, m->at[1]) && decoration_of(m, m->at[1], DecorationBlock) != NULL);
    default:
        return !is_decoration(opcode_of(m->at)) || keeps_decoration(m, operand(m, 1));
    }
}

void write_module(Module *m) {
    for (m->at = m->words + HEADER_WORDS; m->at < m->declarations; m->at += length_of(m->at)) {
        if (is_kept(m)) {
            count_control(m);
        }
    }
    m->section = &m->output;
    append(m, m->section, (List){m->words, HEADER_WORDS});
    if (m->adds_ballots) {
        emit(m, OpCapability, LIST(CapabilityBallot));
        emit(m, OpCapability, LIST(CapabilityShuffle));
    }
    for (m->at = m->words + HEADER_WORDS; m->at < m->declarations; m->at += length_of(m->at)) {
        const uint32_t opcode = opcode_of(m->at);
        if (opcode == OpDecorationGroup) {
            refuse(m, "cannot be lowered: spirv-opt --flatten-decorations removes it");
        }
        if (opcode == OpMemoryModel && m->adds_glsl) {
            emit(m, OpExtInstImport, LIST(m->glsl, 0x4C534C47, 0x6474732E, 0x3035342E, 0)); // GLSL.std.450
        }
        if (opcode == OpModuleProcessed || is_decoration(opcode)) {
            append_section(m, &m->names);
        }
        if (is_kept(m) && !replace_fast_math_default(m)) {
            append(m, m->section, operands_from(m, 0));
        }
    }
    m->at = NULL;
    append_section(m, &m->names);
    append_section(m, &m->decorations);
    append_section(m, &m->globals);
    append_section(m, &m->code);
    m->output.words[BOUND_WORD] = m->next_id;
}
