// Walks a region, and inlines its calls. That leaves blocks of values, joined by edges.
#include "share.h"

// A function that is being inlined, or the host.
typedef struct Frame {
    const Function *function;
    Block *exit;   // which its returns lead to
    Value *result; // a variable for what they return, or NULL
} Frame;

static void trace_lines(Sharing *s, const Frame *frame, uint32_t first, uint32_t end);

// ---- Blocks

static Block *new_block(Sharing *s) { return allocate(s->m, sizeof(Block)); }

static void add_edge(Sharing *s, uint32_t exit, Block *to) {
    Edge *edge = allocate(s->m, sizeof(Edge));
    *edge = (Edge){s->r.block, to, to->entry_count++, to->entries};
    s->r.block->exits[exit] = to->entries = edge;
    require(s->m, to->number == 0 || to->is_header);
    to->latch = to->number != 0 ? s->r.block : NULL;
}

static void jump_to(Sharing *s, Block *target) {
    add_edge(s, 0, target);
    s->r.is_reachable = false;
}

static void branch_to(Sharing *s, Value *condition, Block *if_true, Block *if_false) {
    require(s->m, condition->type == s->truth);
    s->r.block->condition = in_slot(s, condition);
    add_edge(s, 1, if_false);
    jump_to(s, if_true);
}

static void append_block(Sharing *s, Block *block) {
    *(s->r.blocks != NULL ? &s->r.block->next : &s->r.blocks) = block;
    s->r.block = block;
    block->number = ++s->r.block_count;
    s->r.is_reachable = true;
}

// A block that can only follow the one in hand continues it. One that nothing leads to is skipped.
static void enter_block(Sharing *s, Block *block) {
    Block *const previous = s->r.block;
    if (block->entry_count == 1 && block->entries->from == previous && previous->condition == NULL &&
        !block->is_header && block->header == NULL) {
        previous->exits[0] = NULL;
        s->r.is_reachable = true;
    } else if (block->entry_count > 0) {
        append_block(s, block);
    }
}

static Block *block_at(Sharing *s, uint32_t label) {
    require(s->m, fact_at(s, label)->block != NULL);
    return s->facts[label].block;
}

// A switch becomes a chain of comparisons.
static void trace_switch(Sharing *s, const uint32_t *words) {
    Value *const selector = value_of(s, words[1]);
    for (uint32_t before = 2, i = next_label(s, words, 2); i != 0; before = i, i = next_label(s, words, i)) {
        const List literal = {words + before + 1, i - before - 1};
        Value *const number =
            named_value(s, selector->type, declare_constant(s->m, OpConstant, selector->type, literal));
        Block *const rest = new_block(s);
        branch_to(s, add_value(s, make_native(s, OpIEqual, s->truth, selector, number)),
                  block_at(s, words[i]), rest);
        enter_block(s, rest);
    }
    jump_to(s, block_at(s, words[2]));
}

static Value *new_label(Sharing *s) {
    Value *label = new_value(s, FROM_NATIVE, 0, 2);
    label->instruction = made_up(s->m, OpLabel, LIST(0));
    return label;
}

// An instruction that ends the invocation goes in a selection of its own, since a shape must be able to go
// on.
static void trace_ending(Sharing *s, const uint32_t *words) {
    Value *const labels[] = {new_label(s), new_label(s)};
    Value *const merge = new_value(s, FROM_NATIVE, 0, 3);
    Value *const branch = new_value(s, FROM_NATIVE, 0, 4);
    merge->instruction = made_up(s->m, OpSelectionMerge, LIST(0, 0));
    branch->instruction = made_up(s->m, OpBranchConditional, LIST(0, 0, 0));
    branch->operands[1] = named_value(s, s->truth, declare_constant(s->m, OpConstantTrue, s->truth, NOTHING));
    branch->operands[2] = labels[0];
    branch->operands[3] = merge->operands[1] = labels[1];
    s->r.is_in_construct = true;
    add_value(s, merge);
    add_value(s, branch);
    add_value(s, labels[0]);
    evaluate(s, words);
    s->r.is_in_construct = false;
    add_value(s, labels[1]);
    jump_to(s, s->r.last_block);
}

// Returns false unless the instruction belongs to the flow of control.
static bool trace_control(Sharing *s, const Frame *frame, const uint32_t *words) {
    switch (opcode_of(words)) {
    case OpLoopMerge:
        block_at(s, words[1])->header = s->r.block;
        return true;
    case OpSelectionMerge:
        return true;
    case OpBranch:
        jump_to(s, block_at(s, words[1]));
        return true;
    case OpBranchConditional:
        branch_to(s, value_of(s, words[1]), block_at(s, words[2]), block_at(s, words[3]));
        return true;
    case OpSwitch:
        trace_switch(s, words);
        return true;
    case OpReturnValue:
        require(s->m, frame->result != NULL);
        store_to(s, frame->result, value_of(s, words[1]));
        jump_to(s, frame->exit);
        return true;
    case OpReturn:
    case OpUnreachable:
        jump_to(s, frame->exit);
        return true;
    default:
        if (ends_invocation(words)) {
            trace_ending(s, words);
        }
        return ends_invocation(words);
    }
}

// ---- Calls

// A unit's arguments are words, of which each two are one double or one 64-bit integer.
static Value *call_unit(Sharing *s, const uint32_t *words) {
    const uint32_t count = length_of(words) - 4;
    require(s->m, count <= 2 * MAX_FIELDS && fits_slot(s, words[1]));
    Value *const value = new_value(s, FROM_ROUTINE, words[1], (count + 1) / 2);
    value->instruction = words;
    for (uint32_t i = 0; i < count; i += 2) {
        Value *const low = value_of(s, words[4 + i]);
        Value *const given = i + 1 < count ? pair_of(s, low, value_of(s, words[5 + i])) : low;
        require(s->m, fits_slot(s, given->type));
        value->operands[i / 2] = in_slot(s, given);
    }
    return add_value(s, value);
}

static Value *inline_call(Sharing *s, const uint32_t *words, const Function *callee) {
    for (uint32_t i = 0; parameter_of(callee, i) != NULL; i++) {
        fact_at(s, parameter_of(callee, i)[2])->value = value_of(s, word_at(s, words, 4 + i));
    }
    const bool has_result = type_named(s, words[1])->opcode != OpTypeVoid;
    const Frame frame = {callee, new_block(s),
                         has_result ? new_variable(s, words[3], words[1], false) : NULL};
    trace_lines(s, &frame, 1, callee->count);
    enter_block(s, frame.exit);
    return has_result && s->r.is_reachable ? load_from(s, frame.result, words[1]) : NULL;
}

// ---- Lines

static void define_result(Sharing *s, const uint32_t *words, Value *value) {
    if (result_of(s, words) != 0) {
        fact_at(s, result_of(s, words))->value = value;
    }
}

static void trace_natively(Sharing *s, const Function *function, uint32_t first) {
    const Line *const last = &function->lines[function->lines[first].last];
    s->r.is_in_construct = true;
    lend_variables(s, function, first);
    for (const Line *line = &function->lines[first]; line <= last; line++) {
        if (opcode_of(line->words) == OpLabel) {
            define_result(s, line->words, new_label(s));
        }
    }
    for (const Line *line = &function->lines[first]; line <= last; line++) {
        if (opcode_of(line->words) == OpLabel) {
            add_value(s, value_of(s, line->words[1]));
        } else {
            define_result(s, line->words, evaluate(s, line->words));
        }
    }
    take_back_variables(s);
    s->r.is_in_construct = false;
    add_value(s, new_value(s, FROM_NATIVE, 0, 0)); // which has no code, and lets the step end
}

static Value *trace_instruction(Sharing *s, const uint32_t *words) {
    const Function *callee = callee_of(s, words);
    if (callee != NULL) {
        return callee->is_unit ? call_unit(s, words) : inline_call(s, words, callee);
    }
    if (opcode_of(words) != OpVariable) {
        return evaluate(s, words);
    }
    Value *const variable = new_variable(s, words[2], type_named(s, words[1])->element, false);
    if (length_of(words) > 4) {
        store_to(s, variable, value_of(s, words[4]));
    }
    return variable;
}

static void trace_lines(Sharing *s, const Frame *frame, uint32_t first, uint32_t end) {
    const Line *const lines = frame->function->lines;
    for (uint32_t i = first; i < end; i++) {
        if (opcode_of(lines[i].words) == OpLabel) {
            s->facts[lines[i].words[1]].block = new_block(s);
            s->facts[lines[i].words[1]].block->is_header = starts_loop(frame->function, i - 1);
        }
    }
    for (uint32_t i = first; i < end; i++) {
        const uint32_t *words = lines[i].words;
        if (opcode_of(words) == OpLabel) {
            require(s->m, !s->r.is_reachable);
            enter_block(s, block_at(s, words[1]));
        } else if (!s->r.is_reachable) {
            define_result(s, words, NULL);
        } else if (runs_natively(s, frame->function, i)) {
            trace_natively(s, frame->function, i);
            i = lines[i].last;
        } else if (!trace_control(s, frame, words)) {
            define_result(s, words, trace_instruction(s, words));
        }
    }
}

// Whether some way through the host's item that starts at `first` goes round this line. Each label of the
// item that such a way reaches gets the number of this search.
static bool can_be_avoided(Sharing *s, uint32_t first, uint32_t line) {
    const Line *const lines = s->r.host->lines;
    bool is_reached = true;
    s->visit++;
    for (uint32_t i = first; i <= lines[first].last; i++) {
        const uint32_t *words = lines[i].words;
        const bool is_merge = opcode_of(words) == OpSelectionMerge || opcode_of(words) == OpLoopMerge;
        is_reached =
            opcode_of(words) == OpLabel ? s->facts[words[1]].visit == s->visit : is_reached && i != line;
        for (uint32_t j = next_label(s, words, 0); j != 0 && is_reached && !is_merge;
             j = next_label(s, words, j)) {
            s->facts[words[j]].visit = s->visit;
        }
    }
    return is_reached;
}

// What seems to be a use may be a literal. It is one if the line has no value, or need not have run.
static bool is_used_later(Sharing *s, uint32_t item, uint32_t line) {
    const uint32_t *words = s->r.host->lines[line].words;
    const uint32_t id = opcode_of(words) != OpLabel ? result_of(s, words) : 0;
    return id != 0 && s->facts[id].last_use >= s->r.end && type_named(s, words[1])->opcode != OpTypeVoid &&
           !can_be_avoided(s, item, line);
}

// Each id that the host uses after the region is defined again, as a copy in the region's last block. A
// pointer or an image cannot be copied from a slot, so its own instruction is repeated there.
static void export_results(Sharing *s) {
    const Line *const lines = s->r.host->lines;
    for (uint32_t i = s->r.first, item = i; i < s->r.end; i++) {
        item = i > lines[item].last ? i : item;
        if (!is_used_later(s, item, i)) {
            continue;
        }
        const uint32_t *words = lines[i].words;
        const uint32_t id = words[2];
        Value *given = s->facts[id].value;
        if (given == NULL) { // nothing reaches it, and so nothing reaches its use
            given = named_value(s, words[1], declare_constant(s->m, OpUndef, words[1], NOTHING));
        }
        Value *const copy = add_value(s, make_native(s, OpCopyObject, words[1], given, NULL));
        copy->exported_id = id;
        s->facts[id].is_exported = true;
    }
}

void trace_region(Sharing *s) {
    Region *const r = &s->r;
    const Frame frame = {r->host, r->last_block = new_block(s), NULL};
    append_block(s, new_block(s));
    trace_lines(s, &frame, r->first, r->end);
    if (r->is_reachable) {
        jump_to(s, frame.exit);
    }
    enter_block(s, frame.exit);
    if (!r->is_reachable) {
        append_block(s, frame.exit);
    }
    export_results(s);
}
