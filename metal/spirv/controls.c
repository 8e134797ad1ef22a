// Float controls. An entry point sets them for each width, and they hold in every function that it reaches.
// The driver applies those for 16 and 32 bits, but it cannot see a conversion that has been lowered.
#include "module.h"

#include <string.h>

// ---- Which hold in each function

// The bit for a mode that changes a lowered conversion, or 0.
static uint32_t control_bit(uint32_t mode, uint32_t width) {
    const uint32_t for_floats =
        (mode == ModeDenormFlushToZero ? 1u : 0u) | (mode == ModeRoundingRTZ ? 2u : 0u);
    if (width == 16) {
        return for_floats << 2u;
    }
    return width == 32 ? for_floats : 0;
}

enum { ALL_CONTROLS = 15 };

static bool is_mode_with_width(Module *m) {
    return opcode_of(m->at) == OpExecutionMode && operand(m, 2) >= ModeDenormPreserve &&
           operand(m, 2) <= ModeRoundingRTZ;
}

// Adds controls to a function's. It is visited again only if it gains a bit, which happens at most eight
// times.
static void reach(Module *m, uint32_t function, Controls controls) {
    Controls *known = &id_at(m, function)->controls;
    if ((controls.set & ~known->set) != 0 || (controls.clear & ~known->clear) != 0) {
        known->set |= controls.set;
        known->clear |= controls.clear;
        append(m, &m->pending, LIST(function));
    }
}

void spread_controls(Module *m) {
    for (m->at = m->words + HEADER_WORDS; m->at < m->declarations; m->at += length_of(m->at)) {
        if (is_mode_with_width(m)) {
            entry_for(m, OpEntryPoint, LIST(m->at[1]))->id |= control_bit(m->at[2], operand(m, 3));
        }
    }
    for (m->at = m->words + HEADER_WORDS; m->at < m->declarations; m->at += length_of(m->at)) {
        if (opcode_of(m->at) == OpEntryPoint) {
            const uint32_t set = entry_for(m, OpEntryPoint, LIST(m->at[2]))->id;
            reach(m, m->at[2], (Controls){(uint8_t)set, (uint8_t)(ALL_CONTROLS & ~set)});
        }
    }
    while (m->pending.count > 0) {
        const Id *caller = &m->ids[m->pending.words[--m->pending.count]];
        for (m->at = caller->definition; opcode_of(m->at) != OpFunctionEnd; m->at += length_of(m->at)) {
            if (opcode_of(m->at) == OpFunctionCall) {
                reach(m, m->at[3], caller->controls);
            }
        }
    }
}

bool has_control(Module *m, uint32_t mode, uint32_t width) {
    const uint32_t bit = control_bit(mode, width);
    if ((m->controls.set & m->controls.clear & bit) != 0) {
        refuse(m, "converts a double for entry points whose float controls differ: give each its own module");
    }
    return (m->controls.set & bit) != 0;
}

// ---- Which the output still asks of the device

// The first five bits of `needed_controls` follow the order of the modes, which is also their capabilities'.
enum { NEEDS_MODE_WITH_WIDTH = 31, NEEDS_FLOAT_CONTROLS_2 = 32 };

static bool is_fast_math_default(Module *m) {
    return opcode_of(m->at) == OpExecutionModeId && operand(m, 2) == ModeFPFastMathDefault;
}

static Entry *default_of_entry_point(Module *m) { return entry_for(m, OpExecutionModeId, LIST(m->at[1])); }

void count_control(Module *m) {
    if (is_mode_with_width(m)) {
        m->needed_controls |= 1u << (m->at[2] - ModeDenormPreserve);
    } else if (is_fast_math_default(m)) {
        m->needed_controls |= NEEDS_FLOAT_CONTROLS_2;
        default_of_entry_point(m)->is_declared |= !is_lowered(m, operand(m, 3));
    } else if (opcode_of(m->at) == OpDecorate && m->at[2] == DecorationFPFastMathMode) {
        m->needed_controls |= NEEDS_FLOAT_CONTROLS_2;
    }
}

// Gives the needs that would keep the capability or extension in hand, or 0 if it is not of float controls.
static uint32_t needs_served(Module *m) {
    char name[32];
    if (opcode_of(m->at) == OpExtension) {
        text_of(m->at, 1, name, sizeof name);
        return (strcmp(name, "SPV_KHR_float_controls") == 0 ? NEEDS_MODE_WITH_WIDTH : 0u) |
               (strcmp(name, "SPV_KHR_float_controls2") == 0 ? NEEDS_FLOAT_CONTROLS_2 : 0u);
    }
    const uint32_t capability = opcode_of(m->at) == OpCapability ? operand(m, 1) : 0;
    if (capability >= CapabilityDenormPreserve && capability <= CapabilityRoundingRTZ) {
        return 1u << (capability - CapabilityDenormPreserve);
    }
    return capability == CapabilityFloatControls2 ? NEEDS_FLOAT_CONTROLS_2 : 0;
}

// A mode for 64 bits is needless, since sf64 meets it without being asked. Two modes that it cannot meet are
// refused.
bool is_needless_control(Module *m) {
    if (!is_mode_with_width(m)) {
        const uint32_t served = needs_served(m);
        return served != 0 && (served & m->needed_controls) == 0;
    }
    if (operand(m, 3) == 64 && (m->at[2] == ModeDenormFlushToZero || m->at[2] == ModeRoundingRTZ)) {
        refuse(m, "flushes or truncates doubles, which cannot be lowered");
    }
    return operand(m, 3) == 64;
}

// A default for one type also denies fast math to the types that have none. So if that for doubles is an
// entry point's only one, it becomes a default for floats that allows nothing.
bool replace_fast_math_default(Module *m) {
    if (!is_fast_math_default(m) || !is_lowered(m, operand(m, 3))) {
        return false;
    }
    if (!default_of_entry_point(m)->is_declared) {
        const uint32_t type = declare_type(m, OpTypeFloat, LIST(32));
        emit(m, OpExecutionModeId, LIST(m->at[1], ModeFPFastMathDefault, type, word_constant(m, 0)));
    }
    return true;
}
