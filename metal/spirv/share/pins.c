// The lines that must stay where they are, and with them each construct and call around them.
//
// In the interpreter, threads at different steps run one shape together. So an instruction is pinned if it
// depends on which threads run it: a barrier, a derivative, a subgroup operation, or an index that Vulkan
// wants the same in all threads. So is any instruction that this stage does not know, and any on a value that
// could not wait in a variable between two steps.
//
// WGSL and HLSL also need to prove that the branches around a barrier are uniform, and they can prove that of
// nothing that has been in a slot. So if the condition of such a branch does not vary between threads, the
// lines that compute it are pinned too.
#include "share.h"

// An edge of the graph in which an id feeds those that are computed from it. A store feeds its variable.
typedef struct Feed {
    uint32_t id;
    struct Feed *next;
} Feed;

bool is_movable(const Function *function, uint32_t first) {
    for (uint32_t i = first; i <= function->lines[first].last; i++) {
        if (function->lines[i].is_pinned) {
            return false;
        }
    }
    return is_closed(function, first);
}

// ---- What is pinned for its own sake

static uint32_t narrow_bit(uint32_t opcode, uint32_t width) { return opcode == OpTypeFloat ? 1 : width; }

static void find_narrow_types(Sharing *s) {
    for (const uint32_t *at = s->m->words + HEADER_WORDS; opcode_of(at) == OpCapability;
         at += length_of(at)) {
        s->narrow_types |= at[1] == CapabilityFloat16 ? narrow_bit(OpTypeFloat, 16) : 0;
        s->narrow_types |= at[1] == CapabilityInt16 ? narrow_bit(OpTypeInt, 16) : 0;
        s->narrow_types |= at[1] == CapabilityInt8 ? narrow_bit(OpTypeInt, 8) : 0;
    }
}

// A module may be able to load and store a narrow type, and yet not to have a variable of it.
static bool is_storage_only(Sharing *s, const Type *scalar) {
    return scalar->width != 0 && scalar->width < 32 &&
           (s->narrow_types & narrow_bit(scalar->opcode, scalar->width)) == 0;
}

// An extension's type, such as an acceleration structure or a cooperative matrix, has rules of its own, which
// hold for a thread's variables of it too. A single image needs no variable, since its load is repeated.
static bool is_unheld_type(Sharing *s, const Type *type) {
    if (type->opcode == OpTypePointer) {
        return is_own_storage(type) && s->facts[type->element].is_unheld;
    }
    if (type->members == NULL && type->element == 0) {
        return type->opcode > OpTypeForwardPointer || is_storage_only(s, type);
    }
    for (uint32_t i = 0; i < (type->members != NULL ? type->count : 1); i++) {
        const uint32_t element = element_type(s, type->id, i);
        if (s->facts[element].is_unheld || is_opaque(type_named(s, element))) {
            return true;
        }
    }
    return false;
}

static void find_unheld_types(Sharing *s) {
    find_narrow_types(s);
    for (const uint32_t *at = s->m->declarations; at < s->m->functions; at += length_of(at)) {
        Fact *const fact = length_of(at) > 1 && at[1] < s->m->bound ? &s->facts[at[1]] : NULL;
        if (fact != NULL && fact->type != NULL && s->m->ids[at[1]].definition == at) {
            fact->is_unheld = is_unheld_type(s, fact->type);
        }
    }
}

static bool has_unheld_type(Sharing *s, uint32_t id) {
    const Type *type = type_of_result(s, id);
    return type != NULL && s->facts[type->id].is_unheld;
}

static bool is_global(Sharing *s, uint32_t id) {
    return id < s->m->bound && defined_by(s->m, id, OpFunctionParameter, 3) == NULL &&
           s->m->ids[id].definition != NULL && s->m->ids[id].definition < s->m->functions;
}

// Whether a chain computes an index into an array of descriptors, or into push constants.
static bool needs_uniform_index(Sharing *s, const uint32_t *chain) {
    require(s->m, type_of_result(s, word_at(s, chain, 3)) != NULL);
    const Type *pointer = type_named(s, s->facts[chain[3]].definition[1]);
    const uint32_t pointee = type_named(s, pointer->element)->opcode;
    const bool has_descriptors = (pointee == OpTypeArray || pointee == OpTypeRuntimeArray) &&
                                 root_of(s, chain[3]) == chain[3] &&
                                 (pointer->storage == StorageUniformConstant ||
                                  pointer->storage == StorageUniform || pointer->storage == StorageBuffer);
    for (uint32_t i = 4; i < length_of(chain); i++) {
        if (!is_global(s, chain[i]) &&
            (pointer->storage == StoragePushConstant || (has_descriptors && i == 4))) {
            return true;
        }
    }
    return false;
}

static bool must_stay(Sharing *s, const uint32_t *words) {
    const Function *callee = callee_of(s, words);
    if (!is_known(s, words) || has_unheld_type(s, result_of(s, words)) ||
        (is_chain(words) && needs_uniform_index(s, words)) ||
        (callee != NULL && (callee->is_pinned || is_opaque(type_named(s, words[1]))))) {
        return true;
    }
    const Operands operands = operands_of(s, words);
    for (uint32_t i = operands.first; i < operands.end; i++) {
        if (is_value_at(s, words, operands, i) && has_unheld_type(s, words[i])) {
            return true;
        }
    }
    return false;
}

// ---- Uniform conditions

static void add_feed(Sharing *s, uint32_t from, uint32_t to) {
    Feed *feeds = allocate(s->m, 2 * sizeof(Feed));
    feeds[0] = (Feed){to, fact_at(s, from)->feeds};
    feeds[1] = (Feed){from, fact_at(s, to)->fed_by};
    s->facts[from].feeds = &feeds[0];
    s->facts[to].fed_by = &feeds[1];
}

// Gives the id that a line computes through this operand, where operand 0 stands for the line's result.
static uint32_t computed_by(Sharing *s, const Function *function, const uint32_t *words, uint32_t index) {
    if (index == 0) {
        return opcode_of(words) == OpReturnValue ? function->definition[2] : result_of(s, words);
    }
    return has_effect(s, words) ? own_variable(s, words[index]) : 0;
}

static void add_feeds(Sharing *s, const Function *function, const uint32_t *words) {
    const Operands operands = operands_of(s, words);
    for (uint32_t output = 0; output < operands.end; output = output == 0 ? operands.first : output + 1) {
        const uint32_t computed = computed_by(s, function, words, output);
        for (uint32_t i = operands.first; computed != 0 && i < operands.end; i++) {
            if (is_value_at(s, words, operands, i)) {
                add_feed(s, words[i], computed);
            }
        }
    }
    // Any other function may be called both with arguments that vary and with ones that do not.
    const Function *callee = callee_of(s, words);
    for (uint32_t i = 0; callee != NULL && callee->is_host && parameter_of(callee, i) != NULL; i++) {
        add_feed(s, word_at(s, words, 4 + i), parameter_of(callee, i)[2]);
    }
}

static bool is_source_of_variation(Sharing *s, uint32_t id) {
    const uint32_t *definition = s->facts[id].definition;
    const uint32_t opcode = opcode_of(definition);
    if (opcode != OpVariable) {
        return (opcode >= OpAtomicLoad && opcode <= OpAtomicXor) ||
               (!is_global(s, id) && opcode != OpFunction && opcode != OpFunctionParameter &&
                opcode != OpPhi && !is_known(s, definition));
    }
    const uint32_t storage = word_at(s, definition, 3);
    const uint32_t built_in = storage == StorageInput ? decoration_value(s->m, id, DecorationBuiltIn) : 0;
    return storage == StorageWorkgroup ||
           (storage == StorageInput && built_in != BuiltInNumWorkgroups && built_in != BuiltInWorkgroupId);
}

// Marks all that varies with this id, or else all that it needs.
static void spread(Sharing *s, uint32_t id, bool is_variation) {
    Section *const pending = &s->m->pending;
    pending->count = 0;
    append(s->m, pending, LIST(id));
    while (pending->count > 0) {
        Fact *const fact = fact_at(s, pending->words[--pending->count]);
        bool *const mark = is_variation ? &fact->varies : &fact->is_needed;
        if (*mark) {
            continue;
        }
        *mark = true;
        for (const Feed *feed = is_variation ? fact->feeds : fact->fed_by; feed != NULL; feed = feed->next) {
            append(s->m, pending, LIST(feed->id));
        }
    }
}

static bool computes_needed(Sharing *s, const Function *function, const uint32_t *words) {
    const Operands operands = operands_of(s, words);
    for (uint32_t output = 0; output < operands.end; output = output == 0 ? operands.first : output + 1) {
        const uint32_t computed = computed_by(s, function, words, output);
        if (computed != 0 && fact_at(s, computed)->is_needed) {
            return true;
        }
    }
    return false;
}

// Returns whether it found a new condition. Pinning its lines may keep further constructs in place.
static bool pin_conditions(Sharing *s, Function *host) {
    bool has_found = false;
    for (uint32_t i = 0; i < host->count; i++) {
        host->lines[i].is_pinned |= computes_needed(s, host, host->lines[i].words);
    }
    for (uint32_t i = 0; i < host->count; i = is_movable(host, i) ? host->lines[i].last + 1 : i + 1) {
        const uint32_t *words = host->lines[i].words;
        if (opcode_of(words) == OpBranchConditional || opcode_of(words) == OpSwitch) {
            const Fact *condition = fact_at(s, words[1]);
            if (!condition->varies && !condition->is_needed) {
                spread(s, words[1], false);
                has_found = true;
            }
        }
    }
    return has_found;
}

static void pin_uniform_conditions(Sharing *s) {
    for (const Function *function = s->measured; function != NULL; function = function->next_measured) {
        for (uint32_t i = 0; i < function->count; i++) {
            add_feeds(s, function, function->lines[i].words);
        }
    }
    for (uint32_t id = 1; id < s->bound; id++) {
        if (s->facts[id].feeds != NULL && s->facts[id].definition != NULL && is_source_of_variation(s, id)) {
            spread(s, id, true);
        }
    }
    for (bool has_found = true; has_found;) {
        has_found = false;
        for (Function *function = s->measured; function != NULL; function = function->next_measured) {
            has_found |= function->is_pinned && pin_conditions(s, function);
        }
    }
}

void find_pins(Sharing *s) {
    bool has_pins = false;
    find_unheld_types(s);
    for (Function *function = s->measured; function != NULL; function = function->next_measured) {
        for (Line *line = function->lines; line < function->lines + function->count; line++) {
            line->is_pinned = must_stay(s, line->words);
            function->is_pinned |= line->is_pinned;
        }
        function->is_host |= function->is_pinned;
        has_pins |= function->is_pinned;
    }
    if (has_pins) {
        pin_uniform_conditions(s);
    }
}
