// The second pass, which hands each instruction that touches a double to the file for its kind.
#include "module.h"

#include <stdlib.h>
#include <string.h>

static void follow_source(Module *m) {
    const uint32_t opcode = opcode_of(m->at);
    if (opcode == OpLine) {
        m->file = operand(m, 1);
        m->line = operand(m, 2);
    } else if (opcode == OpNoLine) {
        m->line = 0;
    } else if (opcode == OpExtInst && operand(m, 4) == DebugLine && is_in_set(m, m->at, "Shader.DebugInfo")) {
        const uint32_t *source = defined_by(m, operand(m, 5), OpExtInst, 6);
        const uint32_t *line = defined_by(m, operand(m, 6), OpConstant, 4);
        m->file = source != NULL ? source[5] : 0;
        m->line = line != NULL ? line[3] : 0;
    }
}

static bool has_lowered_operand(const Module *m, uint32_t first, uint32_t end) {
    bool found = false;
    for (uint32_t i = first; i < end && i < length_of(m->at); i++) {
        found = found || is_lowered(m, m->at[i]);
    }
    return found;
}

// Whether the instruction does more with a double than to pass it on. This looks only at operands that are
// ids, since a literal could look like any id. In an unknown extension the two cannot be told apart, so there
// it looks at every operand.
static bool works_on_doubles(Module *m) {
    const uint32_t opcode = opcode_of(m->at);
    switch (opcode) {
    case OpUndef:
    case OpFunctionParameter:
    case OpFunctionCall:
    case OpLoad:
    case OpCompositeExtract:
    case OpCompositeInsert:
    case OpCompositeConstructReplicateEXT:
    case OpCopyObject:
    case OpCopyLogical:
    case OpPhi:
    case OpReturnValue:
        return false;
    case OpCompositeConstruct:
    case OpSelect:
        return result_type(m)->is_lowered && result_type(m)->opcode <= OpTypeVector;
    case OpExtInst:
        return (is_lowered(m, operand(m, 1)) || has_lowered_operand(m, 5, MAX_OPERANDS)) &&
               !is_in_set(m, m->at, "DebugInfo");
    case OpAtomicStore:
    case OpGroupNonUniformAllEqual:
        return is_lowered(m, operand(m, 4));
    default:
        if (opcode >= OpConvertFToU && opcode <= OpFUnordGreaterThanEqual) {
            return has_lowered_operand(m, 1, 4);
        }
        return has_lowered_operand(m, 1, opcode > LAST_CORE_OPCODE ? MAX_OPERANDS : 2);
    }
}

static uint32_t lower_operation(Module *m) {
    static uint32_t (*const kinds[])(Module *) = {lower_arithmetic, lower_conversion, lower_shuffling,
                                                  lower_subgroup};
    if (opcode_of(m->at) == OpExtInst && is_in_set(m, m->at, "GLSL.std.450")) {
        return lower_extended(m);
    }
    for (uint32_t i = 0; i < COUNT(kinds); i++) {
        const uint32_t result = kinds[i](m);
        if (result != 0) {
            return result;
        }
    }
    refuse(m, "cannot be lowered for doubles");
}

// A DebugDeclare or DebugValue may describe an access chain that is gone.
static bool describes_dropped(Module *m) {
    return opcode_of(m->at) == OpExtInst && length_of(m->at) > 6 && m->at[6] < m->bound &&
           m->ids[m->at[6]].place != NULL && is_in_set(m, m->at, "Shader.DebugInfo");
}

void lower_instruction(Module *m) {
    if (opcode_of(m->at) == OpFunction) {
        emit(m, OpFunction,
             LIST(renamed(m, operand(m, 1)), operand(m, 2), operand(m, 3), renamed(m, operand(m, 4))));
    } else if (lower_access(m) || describes_dropped(m)) {
        return;
    } else if (works_on_doubles(m)) {
        finish(m, lower_operation(m));
    } else {
        keep(m);
    }
}

static void lower_function(Module *m) {
    const size_t start = m->code.count;
    m->controls = id_at(m, operand(m, 2))->controls;
    const uint32_t *body = NULL; // after the last variable, which may follow debug information
    for (const uint32_t *at = m->at; opcode_of(at) != OpFunctionEnd; at += length_of(at)) {
        if (opcode_of(at) == OpVariable || (opcode_of(at) == OpLabel && body == NULL)) {
            body = at + length_of(at);
        }
    }
    for (; opcode_of(m->at) != OpFunctionEnd; m->at += length_of(m->at)) {
        follow_source(m);
        if (m->at == body) {
            compute_deferred(m);
        }
        lower_instruction(m);
    }
    keep(m);
    rename_deferred(m, start);
    m->line = 0;
}

static void lower_module(Module *m) {
    spread_controls(m);
    m->section = &m->globals;
    for (m->at = m->declarations; m->at < m->functions; m->at += length_of(m->at)) {
        follow_source(m);
        if (!defer_constant(m)) {
            lower_declaration(m);
        }
    }
    m->section = &m->code;
    for (; m->at < m->end; m->at += length_of(m->at)) {
        follow_source(m);
        (opcode_of(m->at) == OpFunction ? lower_function : keep)(m);
    }
    m->at = NULL;
    link_makers(m);
    link_scans(m);
    link_routines(m);
    write_module(m);

    uint32_t routine_ids[MAX_ROUTINES];
    memcpy(routine_ids, m->routine_ids, sizeof routine_ids);
    if (m->draws && (m->options & SF64_SPIRV_PORTABLE) != 0) {
        box_inner_arrays(m);
    }
    if ((m->options & SF64_SPIRV_INLINE) == 0) {
        share_routines(m, routine_ids);
    }
}

static void lower_or_copy(Module *m, const uint32_t *words, size_t count) {
    if ((m->options & ~(SF64_SPIRV_PORTABLE | SF64_SPIRV_INLINE)) != 0) {
        refuse(m, "an option is unknown");
    }
    read_module(m, words, count);
    if (m->has_doubles) {
        lower_module(m);
    } else {
        append(m, &m->output, (List){words, (uint32_t)count});
    }
    m->result.words = malloc(m->output.count * sizeof(uint32_t));
    if (m->result.words == NULL) {
        refuse(m, "the output needs more memory than there is");
    }
    m->result.count = m->output.count;
    memcpy(m->result.words, m->output.words, m->output.count * sizeof(uint32_t));
}

static void lower_or_refuse(Module *m, const uint32_t *words, size_t count) {
    if (setjmp(m->on_refusal) == 0) {
        lower_or_copy(m, words, count);
    }
}

sf64_spirv_result sf64_spirv_lower_with(const uint32_t *words, size_t count, uint32_t options) {
    Module module = {.options = options};
    lower_or_refuse(&module, words, count);
    release(&module);
    return module.result;
}

sf64_spirv_result sf64_spirv_lower(const uint32_t *words, size_t count) {
    return sf64_spirv_lower_with(words, count, 0);
}
