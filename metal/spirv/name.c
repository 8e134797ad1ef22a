// The names of instructions and functions, for errors. numbers.h lists all that are known to take a double.
#include "module.h"

#include <stdio.h>
#include <string.h>

#define OPCODE_NAME(name, number) {number, "Op" #name},
#define GLSL_NAME(name, number) {"GLSL.std.450", number, #name},

const char *name_of_opcode(uint32_t opcode, char *buffer) {
    static const struct {
        uint32_t opcode;
        const char *name;
    } names[] = {OPCODES(OPCODE_NAME)};
    (void)snprintf(buffer, NAME_SIZE, "the instruction with opcode %u", (unsigned)opcode);
    for (uint32_t i = 0; i < COUNT(names); i++) {
        if (names[i].opcode == opcode) {
            (void)snprintf(buffer, NAME_SIZE, "%s", names[i].name);
        }
    }
    return buffer;
}

const char *name_of_instruction(const Module *m, char *buffer) {
    static const struct {
        const char *set;
        uint32_t number;
        const char *name;
    } names[] = {{"NonSemantic.DebugPrintf", 1, "DebugPrintf"},
                 {"SPV_AMD_shader_ballot", 1, "SwizzleInvocationsAMD"},
                 {"SPV_AMD_shader_ballot", 2, "SwizzleInvocationsMaskedAMD"},
                 {"SPV_AMD_shader_ballot", 3, "WriteInvocationAMD"},
                 {"SPV_AMD_shader_trinary_minmax", 1, "FMin3AMD"},
                 {"SPV_AMD_shader_trinary_minmax", 4, "FMax3AMD"},
                 {"SPV_AMD_shader_trinary_minmax", 7, "FMid3AMD"},
                 GLSL_FUNCTIONS(GLSL_NAME)};
    // An instruction that was made up is whole, but one of the input may run past its end.
    const bool is_whole = m->stands_for != NULL || length_of(m->at) <= (size_t)(m->end - m->at);
    if (opcode_of(m->at) != OpExtInst || length_of(m->at) < 5 || !is_whole) {
        return name_of_opcode(opcode_of(m->at), buffer);
    }
    char set[48];
    string_of(m, m->at[3], OpExtInstImport, set, sizeof set);
    (void)snprintf(buffer, NAME_SIZE, "function %u of %s", (unsigned)m->at[4], set);
    for (uint32_t i = 0; i < COUNT(names); i++) {
        if (names[i].number == m->at[4] && strcmp(names[i].set, set) == 0) {
            (void)snprintf(buffer, NAME_SIZE, "%s of %s", names[i].name, set);
        }
    }
    return buffer;
}
