// Writes the module again, with its hosts rewritten, and without the functions that nothing calls any more.
#include "share.h"

#include <stdio.h>
#include <string.h>

void start_output(Sharing *s) {
    Module *const m = s->m;
    append(m, &m->globals, (List){m->declarations, (uint32_t)(m->functions - m->declarations)});
    for (const uint32_t *at = m->declarations; at < m->functions; at += length_of(at)) {
        if (opcode_of(at) >= OpTypeBool && opcode_of(at) <= OpTypeVector) {
            entry_for(m, opcode_of(at), (List){at + 2, length_of(at) - 2})->is_declared = true;
        }
    }
    s->truth = words_type(m, 0);
    s->word = words_type(m, 1);
    s->pair = words_type(m, 2);
    for (const uint32_t *at = m->declarations; at < m->functions; at += length_of(at)) {
        if (opcode_of(at) == OpTypeArray) { // unused_length must avoid its length
            entry_for(m, OpTypeArray, LIST(at[2], word_constant(m, type_at(m, at[1])->count)))->is_declared =
                true;
        }
    }
}

void copy_decorations(Sharing *s, uint32_t original, uint32_t copy, Section *section) {
    for (const Note *note = s->facts[original].notes; note != NULL; note = note->next) {
        const uint32_t *words = note->instruction;
        if (opcode_of(words) == OpDecorate) {
            emit_to(s->m, section, OpDecorate, LIST(copy), (List){words + 2, length_of(words) - 2});
        }
    }
}

// A variable that holds buffer references must say that they may alias.
uint32_t declare_variable(Sharing *s, Section *section, uint32_t type) {
    const uint32_t pointer = function_pointer(s, type);
    const uint32_t id = new_id(s->m);
    emit_to(s->m, section, OpVariable, LIST(pointer, id, StorageFunction), NOTHING);
    const Type *held = type < s->bound ? s->facts[type].type : NULL;
    while (held != NULL && held->opcode == OpTypeArray) {
        held = s->facts[held->element].type;
    }
    if (held != NULL && held->opcode == OpTypePointer && held->storage == StoragePhysical) {
        emit_to(s->m, &s->m->decorations, OpDecorate, LIST(id, DecorationAliasedPointer), NOTHING);
    }
    return id;
}

// In Metal, all the interpreters should call one copy of a routine, while other code still inlines it. So
// they call it through a wrapper, whose name marks it as out of line.
uint32_t shared_routine(Sharing *s, Function *unit) {
    Module *const m = s->m;
    const uint32_t *definition = unit->definition;
    const Routine *routine = routine_at(m, unit->routine);
    if (unit->weight <= LIGHT || strstr(routine->name, OUT_OF_LINE) != NULL) {
        return definition[2];
    }
    if (unit->wrapper == 0) {
        Section *const section = m->section;
        char name[64];
        (void)snprintf(name, sizeof name, "%s" OUT_OF_LINE, routine->name);
        emit_name(m, id_in(m, &unit->wrapper), name);
        m->section = &s->wrappers;
        emit(m, OpFunction, LIST(definition[1], unit->wrapper, 0, definition[4]));
        uint32_t operands[1 + 2 * MAX_FIELDS] = {definition[2]};
        for (uint32_t i = 1; i <= routine->parameters; i++) {
            operands[i] = compute(m, OpFunctionParameter, s->word, NOTHING);
        }
        emit(m, OpLabel, LIST(new_id(m)));
        const List arguments = {operands, 1 + routine->parameters};
        emit(m, OpReturnValue, LIST(compute(m, OpFunctionCall, definition[1], arguments)));
        emit(m, OpFunctionEnd, NOTHING);
        m->section = section;
    }
    return unit->wrapper;
}

// ---- The module

static List original_code(const Function *function) {
    return (List){function->definition, (uint32_t)(function->end - function->definition)};
}

static void write_function(Sharing *s, const Function *function) {
    Module *const m = s->m;
    if (function->rewritten.count == 0) {
        append(m, &m->code, original_code(function));
        return;
    }
    append(m, &m->code, words_of(function->definition));
    for (uint32_t i = 0; parameter_of(function, i) != NULL; i++) {
        append(m, &m->code, words_of(parameter_of(function, i)));
    }
    for (const Line *line = function->lines; line < function->lines + function->body; line++) {
        const uint32_t *words = line->words;
        if (opcode_of(words) == OpVariable && length_of(words) == 4 && s->facts[words[2]].is_imported) {
            // The region may load it before anything is stored, which FXC would refuse.
            const uint32_t zero =
                declare_constant(m, OpConstantNull, type_named(s, words[1])->element, NOTHING);
            emit_to(m, &m->code, OpVariable, (List){words + 1, 3}, LIST(zero));
        } else {
            append(m, &m->code, words_of(words));
        }
    }
    append(m, &m->code, contents_of(&function->variables));
    append(m, &m->code, contents_of(&function->rewritten));
    emit_to(m, &m->code, OpFunctionEnd, NOTHING, NOTHING);
}

// Adds each function that this code calls, or that its debug information names, to those that are pending.
static void reach_functions(Sharing *s, List code) {
    for (uint32_t start = 0; start < code.count; start += length_of(code.words + start)) {
        const uint32_t *at = code.words + start;
        const uint32_t opcode = opcode_of(at);
        const uint32_t end = opcode == OpExtInst ? length_of(at) : opcode == OpFunctionCall ? 4 : 0;
        for (uint32_t i = opcode == OpExtInst ? 5 : 3; i < end; i++) {
            append(s->m, &s->m->pending, LIST(word_at(s, at, i)));
        }
    }
}

static void find_called(Sharing *s) {
    Section *const pending = &s->m->pending;
    pending->count = 0;
    for (const Function *function = s->functions; function != NULL; function = function->next) {
        if (function->is_host || s->m->is_library) {
            append(s->m, pending, LIST(function->definition[2]));
        }
    }
    reach_functions(s, contents_of(&s->m->globals));
    reach_functions(s, contents_of(&s->wrappers));
    while (pending->count > 0) {
        const uint32_t id = pending->words[--pending->count];
        Function *const function = id < s->bound ? s->facts[id].function : NULL;
        if (function != NULL && !function->is_in_output) {
            function->is_in_output = true;
            reach_functions(s, function->rewritten.count > 0 ? contents_of(&function->rewritten)
                                                             : original_code(function));
        }
    }
}

// Gives a flag for each id that may keep its names and decorations. An exported id has got its own anew.
static const bool *find_defined(Sharing *s) {
    Module *const m = s->m;
    bool *const is_defined = allocate(m, m->next_id * sizeof(bool));
    for (uint32_t id = 1; id < m->bound; id++) {
        is_defined[id] = m->ids[id].definition != NULL && m->ids[id].definition < m->functions;
    }
    for (const uint32_t *at = m->code.words; at < m->code.words + m->code.count; at += length_of(at)) {
        const uint32_t opcode = opcode_of(at);
        const bool may_have_new_type = opcode == OpVariable || opcode == OpAccessChain;
        const uint32_t id = may_have_new_type ? word_at(s, at, 2) : result_of(s, at);
        require(m, id < m->next_id);
        is_defined[id] = true;
    }
    return is_defined;
}

static void append_notes(Sharing *s, Section *notes, const bool *is_defined) {
    for (size_t i = 0; i < notes->count; i += length_of(notes->words + i)) {
        if (is_defined[notes->words[i + 1]]) {
            append(s->m, &s->m->output, words_of(notes->words + i));
        }
    }
    notes->count = 0;
}

void write_shared(Sharing *s) {
    Module *const m = s->m;
    find_called(s);
    for (const Function *function = s->functions; function != NULL; function = function->next) {
        if (function->is_in_output) {
            write_function(s, function);
        }
    }
    append(m, &m->code, contents_of(&s->wrappers));
    const bool *is_defined = find_defined(s);
    append(m, &m->output, (List){m->words, HEADER_WORDS});
    for (const uint32_t *at = m->words + HEADER_WORDS; at < m->declarations; at += length_of(at)) {
        const uint32_t opcode = opcode_of(at);
        if (opcode == OpModuleProcessed || is_decoration(opcode)) {
            append_notes(s, &m->names, is_defined);
        }
        const bool is_note = opcode == OpName || is_decoration(opcode);
        if (!is_note || (is_defined[at[1]] && !s->facts[at[1]].is_exported)) {
            append(m, &m->output, words_of(at));
        }
    }
    append_notes(s, &m->names, is_defined);
    append_notes(s, &m->decorations, is_defined);
    append(m, &m->output, contents_of(&m->globals));
    append(m, &m->output, contents_of(&m->code));
    m->output.words[BOUND_WORD] = m->next_id;
}
