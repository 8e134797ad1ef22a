// The code of a step. It is written up to three times: to find the step's inputs, to compare it with other
// steps, and into the output. The first two go to the trial section, with ids that start afresh for each
// step, so that steps of one shape give the same words.
#include "share.h"

enum { SMALL_STEP = 8 }; // a longer one is unlikely to recur, so its constants stay in its code

typedef struct Writer {
    Sharing *s;
    const Step *step;
    Held **last_input;            // while inputs are being found, and else NULL
    Value *constants[MAX_FIELDS]; // the first that could be inputs
    uint32_t constant_count;
} Writer;

static uint32_t local_id(Sharing *s) { return s->trial_id != 0 ? s->trial_id++ : new_id(s->m); }

static uint32_t put(Sharing *s, uint32_t opcode, uint32_t type, List operands) {
    const uint32_t id = local_id(s);
    emit_to(s->m, s->m->section, opcode, LIST(type, id), operands);
    return id;
}

// ---- Slots

uint32_t slot_pointer(Sharing *s, uint32_t index) {
    return put(s, OpAccessChain, function_pointer(s, s->pair), LIST(s->r.slots, index));
}

static uint32_t from_pair(Sharing *s, uint32_t type, uint32_t pair) {
    if (type == s->pair) {
        return pair;
    }
    const uint32_t word = put(s, OpCompositeExtract, s->word, LIST(pair, 0));
    if (type == s->truth) {
        return put(s, OpINotEqual, type, LIST(word, word_constant(s->m, 0)));
    }
    return type == s->word ? word : put(s, OpBitcast, type, LIST(word));
}

static uint32_t to_pair(Sharing *s, uint32_t type, uint32_t id) {
    if (type == s->pair) {
        return id;
    }
    if (type == s->truth) {
        id = put(s, OpSelect, s->word, LIST(id, word_constant(s->m, 1), word_constant(s->m, 0)));
    } else if (type != s->word) {
        id = put(s, OpBitcast, s->word, LIST(id));
    }
    return put(s, OpCompositeConstruct, s->pair, LIST(id, word_constant(s->m, 0)));
}

// ---- Values that outlive their step

static Held **add_held(Sharing *s, Held **link, Value *value) {
    Held *held = allocate(s->m, sizeof(Held));
    *held = (Held){value, *link};
    *link = held;
    return &held->next;
}

Step *step_of(const Value *value) {
    while (value->origin == FROM_WHOLE) {
        value = value->operands[0];
    }
    return value->step;
}

// A value that fits no slot gets a variable of its own.
void hold(Sharing *s, Value *value) {
    if (value->is_held || value->origin == FROM_CONSTANT) {
        return;
    }
    value->is_held = true;
    require(s->m, value->origin == FROM_PHI || step_of(value) != NULL);
    if (value->origin != FROM_PHI) {
        add_held(s, &step_of(value)->outputs, value);
    }
    if (!fits_slot(s, value->type)) {
        value->id = declare_variable(s, &s->r.host->variables, value->type);
    }
}

// ---- Values

static uint32_t write_value(Writer *w, Value *value);

static uint32_t write_elements(Writer *w, Value *whole) {
    uint32_t ids[MAX_SLOT_PARTS];
    const uint32_t count = type_named(w->s, whole->type)->count;
    for (uint32_t i = 0; i < count; i++) {
        ids[i] = write_value(w, element_of(w->s, whole, i));
    }
    return put(w->s, OpCompositeConstruct, whole->type, (List){ids, count});
}

// A value of another step comes in as its parts, if it has any.
static uint32_t write_input(Writer *w, Value *value) {
    Sharing *const s = w->s;
    if (fact_at(s, value->type)->part_count != 0 && !fits_slot(s, value->type)) {
        return write_elements(w, value);
    }
    hold(s, value);
    if (!fits_slot(s, value->type)) {
        return put(s, OpLoad, value->type, LIST(value->id));
    }
    if (w->last_input != NULL && value->reader != w->step) {
        value->reader = w->step;
        w->last_input = add_held(s, w->last_input, value);
    }
    return value->local;
}

static uint32_t write_constant(Sharing *s, const Value *value) {
    if (value->id != 0) {
        return value->id;
    }
    if (value->type == s->pair) {
        return pair_constant(s->m, value->bits[1], value->bits[0]);
    }
    const bool is_number = fits_slot(s, value->type) && value->type != s->truth;
    return is_number ? declare_constant(s->m, OpConstant, value->type, LIST(value->bits[0]))
                     : declare_constant(s->m, OpConstantNull, value->type, NOTHING);
}

// All the inlined copies of a function use one variable in memory for each of its own.
static uint32_t write_variable(Sharing *s, const Variable *variable) {
    Fact *const fact = &s->facts[variable->original];
    if (!variable->is_outer && fact->copy_host != s->r.host) {
        fact->copy_host = s->r.host;
        const size_t start = s->r.host->variables.count;
        fact->copy = declare_variable(s, &s->r.host->variables, variable->type);
        if (opcode_of(fact->definition) == OpVariable) { // a call needs the very same pointer type
            s->r.host->variables.words[start + 1] = fact->definition[1];
        }
    }
    return variable->is_outer ? variable->original : fact->copy;
}

static uint32_t write_operand(Writer *w, const Value *user, uint32_t index) {
    Value *const value = user->operands[index];
    const bool is_free = index < 32 && (user->free_operands >> index & 1) != 0;
    if (value->origin == FROM_CONSTANT && is_free && fits_slot(w->s, value->type)) {
        if (w->last_input == NULL && value->reader == w->step) {
            return value->local;
        }
        if (w->constant_count < MAX_FIELDS) {
            w->constants[w->constant_count++] = value;
        }
    }
    return write_value(w, value);
}

// Writes the operands, and gives the instruction's words with their ids, but for that of its result.
static uint32_t *fill_instruction(Writer *w, const Value *value) {
    uint32_t *words = allocate(w->s->m, value->count * sizeof(uint32_t));
    for (uint32_t i = 0; i < value->count; i++) {
        words[i] = value->operands[i] != NULL ? write_operand(w, value, i) : value->instruction[i];
    }
    return words;
}

static void finish_instruction(Sharing *s, const Value *value, uint32_t *words, uint32_t id) {
    if (value->type != 0) {
        copy_decorations(s, words[2], id, s->trial_id != 0 ? &s->trial : &s->m->decorations);
        words[2] = id;
    } else if (opcode_of(words) == OpLabel) {
        words[1] = id;
    }
    append(s->m, s->m->section, (List){words, value->count});
}

static uint32_t write_value(Writer *w, Value *value) {
    Sharing *const s = w->s;
    switch (value->origin) {
    case FROM_OUTSIDE:
        return value->id;
    case FROM_CONSTANT:
        return write_constant(s, value);
    case FROM_VARIABLE:
        return write_variable(s, value->variable);
    case FROM_ELEMENTS:
        return write_elements(w, value);
    case FROM_REPEATING: {
        const uint32_t id = local_id(s);
        finish_instruction(s, value, fill_instruction(w, value), id);
        return id;
    }
    case FROM_WHOLE:
        if (value->operands[0]->type != s->pair && step_of(value) != NULL && step_of(value) != w->step) {
            return write_input(w, value);
        }
        return put(s, OpCompositeExtract, value->type,
                   LIST(write_value(w, value->operands[0]), value->index));
    default:
        return value->step == w->step ? value->local : write_input(w, value);
    }
}

// ---- Steps

static void write_natives(Writer *w) {
    Sharing *const s = w->s;
    Value *value = w->step->first;
    for (uint32_t i = 0; i < w->step->size; i++, value = value->next) {
        value->local = value->exported_id != 0 ? value->exported_id : local_id(s);
    }
    const uint32_t *merge = NULL; // which must come after the code for its branch's condition
    value = w->step->first;
    for (uint32_t i = 0; i < w->step->size; i++, value = value->next) {
        if (value->instruction == NULL) {
            continue;
        }
        const bool is_repeated = value->exported_id != 0 && value->operands[3]->origin == FROM_REPEATING;
        const Value *pattern = is_repeated ? value->operands[3] : value;
        uint32_t *words = fill_instruction(w, pattern);
        if (opcode_of(words) == OpSelectionMerge || opcode_of(words) == OpLoopMerge) {
            merge = words;
            continue;
        }
        if (merge != NULL) {
            append(s->m, s->m->section, words_of(merge));
            merge = NULL;
        }
        finish_instruction(s, pattern, words, value->local);
    }
}

// A routine takes each operand from a field of its own, even if two are the same.
static uint32_t write_routine(Sharing *s, const uint32_t *call, const uint32_t *fields) {
    uint32_t words[1 + 2 * MAX_FIELDS] = {shared_routine(s, callee_of(s, call))};
    const uint32_t count = length_of(call) - 4;
    for (uint32_t i = 0; i < count; i++) {
        words[1 + i] = put(s, OpCompositeExtract, s->word, LIST(fields[i / 2], i % 2));
    }
    return to_pair(s, call[1], put(s, OpFunctionCall, call[1], (List){words, 1 + count}));
}

static bool is_routine_step(const Step *step) {
    return step->size > 0 && step->first->origin == FROM_ROUTINE;
}

const Value *named_output(Sharing *s, const Step *step) {
    const Held *output = step->is_outside ? NULL : step->outputs;
    while (output != NULL && !fits_slot(s, output->value->type)) {
        output = output->next;
    }
    return output != NULL ? output->value : NULL;
}

uint32_t write_step(Sharing *s, const Step *step, const uint32_t *fields) {
    if (is_routine_step(step)) {
        return write_routine(s, step->first->instruction, fields);
    }
    uint32_t field = step->is_outside ? s->r.fields : 0;
    for (const Held *input = step->inputs; input != NULL; input = input->next, field++) {
        const uint32_t pair =
            field < s->r.fields
                ? fields[field]
                : put(s, OpLoad, s->pair, LIST(slot_pointer(s, word_constant(s->m, input->value->slot))));
        input->value->local = from_pair(s, input->value->type, pair);
        input->value->reader = step;
    }
    Writer writer = {.s = s, .step = step};
    write_natives(&writer);
    uint32_t result = 0;
    for (const Held *output = step->outputs; output != NULL; output = output->next) {
        Value *const value = output->value;
        const uint32_t id = write_value(&writer, value);
        if (!fits_slot(s, value->type)) {
            emit(s->m, OpStore, LIST(value->id, id));
        } else if (value == named_output(s, step)) {
            result = to_pair(s, value->type, id);
        } else {
            const uint32_t pair = to_pair(s, value->type, id);
            emit(s->m, OpStore, LIST(slot_pointer(s, word_constant(s->m, value->slot)), pair));
        }
    }
    return result;
}

// Returns the section that was in use.
static Section *start_trial(Sharing *s) {
    Section *const section = s->m->section;
    s->m->section = &s->trial;
    s->trial.count = 0;
    s->trial_id = MAX_BOUND + 1;
    return section;
}

static void end_trial(Sharing *s, Section *section) {
    s->m->section = section;
    s->trial_id = 0;
}

List describe_step(Sharing *s, const Step *step) {
    Section *const section = start_trial(s);
    const uint32_t first = s->trial_id;
    s->trial_id += MAX_FIELDS;
    append(s->m, &s->trial,
           LIST(write_step(s, step, (const uint32_t[MAX_FIELDS]){first, first + 1, first + 2})));
    end_trial(s, section);
    return contents_of(&s->trial);
}

// Constants fill the fields that are left, so that steps which differ only in those have one shape.
void find_inputs(Sharing *s, Step *step) {
    Writer writer = {.s = s, .step = step, .last_input = &step->inputs};
    if (is_routine_step(step)) {
        for (uint32_t i = 0; i < step->first->count; i++) {
            hold(s, step->first->operands[i]);
            writer.last_input = add_held(s, writer.last_input, step->first->operands[i]);
        }
        return;
    }
    Section *const section = start_trial(s);
    write_natives(&writer);
    end_trial(s, section);
    uint32_t count = 0;
    for (const Held *input = step->inputs; input != NULL; input = input->next) {
        count++;
    }
    const uint32_t constants = step->is_outside || step->size > SMALL_STEP ? 0 : writer.constant_count;
    for (uint32_t i = 0; i < constants && count < s->r.fields; i++, count++) {
        writer.last_input = add_held(s, writer.last_input, writer.constants[i]);
    }
}
