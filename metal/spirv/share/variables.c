// Variables whose parts become values. A load takes what its block last stored. If there is nothing, it takes
// a phi, and once all blocks are known, resolve_variables gives the phis their operands and drops the
// needless ones.
//
// Native code cannot use such a variable, so it borrows it: the parts are stored to the variable in memory
// before that code, and are loaded again after it.
#include "share.h"

Value *new_variable(Sharing *s, uint32_t original, uint32_t type, bool is_outer) {
    Variable *variable = allocate(s->m, sizeof(Variable));
    *variable = (Variable){.original = original, .type = type, .is_outer = is_outer, .next = s->r.variables};
    s->r.variables = variable;
    const uint32_t count = fact_at(s, type)->part_count;
    if (count != 0 && !s->facts[original].stays_in_memory) {
        variable->parts = allocate(s->m, count * sizeof(Assignment *));
    }
    variable->address = new_value(s, FROM_VARIABLE, 0, 0);
    variable->address->variable = variable;
    if (variable->parts != NULL && !is_outer) { // nothing from before the call may reach a load
        store_to(s, variable->address, zero_of(s, type));
    }
    return variable->address;
}

bool is_promoted(const Value *pointer) {
    return pointer->variable != NULL && pointer->variable->parts != NULL;
}

bool is_in_slots(const Value *pointer) { return is_promoted(pointer) && !pointer->variable->is_lent; }

uint32_t pointee_of(Sharing *s, const Value *pointer) {
    return pointer->origin == FROM_VARIABLE ? pointer->variable->type : type_named(s, pointer->type)->element;
}

// ---- Loads and stores

static Assignment *assignment_of(Sharing *s, const Variable *variable, uint32_t part) {
    require(s->m, part < s->facts[variable->type].part_count);
    Assignment **const latest = &variable->parts[part];
    if (*latest == NULL || (*latest)->block != s->r.block) {
        Assignment *assignment = allocate(s->m, sizeof(Assignment));
        *assignment = (Assignment){.block = s->r.block, .next = *latest};
        *latest = assignment;
    }
    return *latest;
}

static Value *new_phi(Sharing *s, Block *block, uint32_t type) {
    Value *phi = new_value(s, FROM_PHI, type, 0);
    phi->block = block;
    phi->next = block->phis;
    return block->phis = phi;
}

static Value *load_parts(Sharing *s, const Variable *variable, uint32_t part, uint32_t type) {
    if (fits_slot(s, type)) {
        Assignment *const assignment = assignment_of(s, variable, part);
        if (assignment->value == NULL) {
            assignment->value = assignment->found = new_phi(s, s->r.block, type);
        }
        return assignment->value;
    }
    Value *whole = new_value(s, FROM_ELEMENTS, type, type_named(s, type)->count);
    for (uint32_t i = 0; i < whole->count; i++) {
        whole->operands[i] = load_parts(s, variable, part, element_type(s, type, i));
        part += s->facts[element_type(s, type, i)].part_count;
    }
    return whole;
}

static void store_parts(Sharing *s, const Variable *variable, uint32_t part, Value *value) {
    if (fits_slot(s, value->type)) {
        Value *const stored = in_slot(s, value);
        assignment_of(s, variable, part)->value = stored;
        return;
    }
    for (uint32_t i = 0; i < type_named(s, value->type)->count; i++) {
        Value *const element = element_of(s, value, i);
        store_parts(s, variable, part, element);
        part += fact_at(s, element->type)->part_count;
    }
}

Value *load_from(Sharing *s, Value *pointer, uint32_t type) {
    if (!is_in_slots(pointer)) {
        return add_value(s, make_native(s, OpLoad, type, pointer, NULL));
    }
    require(s->m, type == pointee_of(s, pointer) && s->facts[type].part_count != 0);
    return load_parts(s, pointer->variable, pointer->index, type);
}

void store_to(Sharing *s, Value *pointer, Value *value) {
    if (!is_in_slots(pointer)) {
        add_value(s, make_native(s, OpStore, 0, pointer, value));
        return;
    }
    require(s->m, value->type == pointee_of(s, pointer) && s->facts[value->type].part_count != 0);
    pointer->variable->is_stored = true;
    store_parts(s, pointer->variable, pointer->index, value);
}

// ---- Lending

static void lend(Sharing *s, uint32_t pointer) {
    const Value *root = value_of(s, root_of(s, pointer));
    if (is_in_slots(root)) {
        Variable *const variable = root->variable;
        Value *const contents = load_from(s, variable->address, variable->type);
        variable->is_lent = true;
        variable->next_lent = s->r.lent;
        s->r.lent = variable;
        store_to(s, variable->address, contents);
    }
}

static bool points_into(Sharing *s, uint32_t id, uint32_t storage) {
    const Type *type = type_of_result(s, id);
    return type != NULL && type->opcode == OpTypePointer && type->storage == storage;
}

static void lend_globals(Sharing *s, Function *function) {
    if (function == NULL || function->lines == NULL || function->visit == s->visit) {
        return;
    }
    function->visit = s->visit;
    for (const Line *line = function->lines; line < function->lines + function->count; line++) {
        const Operands operands = operands_of(s, line->words);
        for (uint32_t i = operands.first; i < operands.end; i++) {
            if (is_value_at(s, line->words, operands, i) && points_into(s, line->words[i], StoragePrivate) &&
                opcode_of(s->facts[line->words[i]].definition) == OpVariable) {
                lend(s, line->words[i]);
            }
        }
        lend_globals(s, callee_of(s, line->words));
    }
}

// The item that starts at this line borrows what it stores to, and what the functions that it calls can
// reach.
void lend_variables(Sharing *s, const Function *function, uint32_t first) {
    s->visit++;
    for (uint32_t i = first; i <= function->lines[first].last; i++) {
        const uint32_t *words = function->lines[i].words;
        Function *const callee = callee_of(s, words);
        const uint32_t end = callee != NULL ? length_of(words) : opcode_of(words) == OpStore ? 2 : 0;
        for (uint32_t j = callee != NULL ? 4 : 1; j < end; j++) {
            if (own_variable(s, words[j]) != 0) {
                lend(s, words[j]);
            }
        }
        lend_globals(s, callee);
    }
}

// The loads belong to the step of the native code, so that the variables in memory outlive no step.
void take_back_variables(Sharing *s) {
    for (; s->r.lent != NULL; s->r.lent = s->r.lent->next_lent) {
        Variable *const variable = s->r.lent;
        Value *const contents = load_from(s, variable->address, variable->type);
        variable->is_lent = false;
        store_to(s, variable->address, contents);
    }
}

// ---- Resolving

// What a part holds as the region starts. The load goes before all else in the first block.
static Value *initial_part(Sharing *s, Variable *variable, uint32_t part) {
    Block *const entry = s->r.blocks;
    if (variable->initial == NULL) {
        variable->initial = make_native(s, OpLoad, variable->type, variable->address, NULL);
        s->facts[variable->original].is_imported = true;
        variable->initial->next = entry->first;
        entry->last = entry->first != NULL ? entry->last : variable->initial;
        entry->first = variable->initial;
    }
    Value *value = variable->initial;
    while (!fits_slot(s, value->type)) {
        uint32_t i = 0;
        for (; part >= s->facts[element_type(s, value->type, i)].part_count; i++) {
            part -= s->facts[element_type(s, value->type, i)].part_count;
        }
        value = element_of(s, value, i);
    }
    return value;
}

// The numbers of the blocks that load or store one part, in falling order.
static List numbers_of_blocks(Sharing *s, const Assignment *latest) {
    Section *const numbers = &s->m->pending;
    numbers->count = 0;
    for (const Assignment *assignment = latest; assignment != NULL; assignment = assignment->next) {
        append(s->m, numbers, LIST(assignment->block->number));
    }
    return contents_of(numbers);
}

// Gives the earliest dominator at whose end the part holds what it does at the end of this block. Without
// this short cut, each variable would need a phi in each block that it lives through. The search stops at the
// last of the part's blocks up to here, and at the header of a loop that holds a later one.
static Block *skip_back(Block *block, List numbers) {
    uint32_t later = 0; // how many of them come after this block
    for (uint32_t end = numbers.count; later < end;) {
        const uint32_t middle = (later + end) / 2;
        if (numbers.words[middle] > block->number) {
            later = middle + 1;
        } else {
            end = middle;
        }
    }
    const Block *loop = later > 0 ? block->loop : NULL;
    while (loop != NULL && loop->latch->number < numbers.words[later - 1]) {
        loop = loop->outer_loop;
    }
    const uint32_t earlier = later < numbers.count ? numbers.words[later] : 0;
    return earliest_dominator(block, loop != NULL && loop->number > earlier ? loop->number : earlier);
}

// A block that neither stores the part nor loads it may get a phi that passes the part on.
static void resolve_part(Sharing *s, Variable *variable, uint32_t part) {
    const uint32_t number = ++s->r.resolved_parts;
    const List numbers = numbers_of_blocks(s, variable->parts[part]);
    Value *pending = NULL;
    for (const Assignment *assignment = variable->parts[part]; assignment != NULL;
         assignment = assignment->next) {
        assignment->block->part = number;
        assignment->block->current = assignment->value;
        if (assignment->found != NULL) {
            assignment->found->next_pending = pending;
            pending = assignment->found;
        }
    }
    while (pending != NULL) {
        Value *const phi = pending;
        pending = phi->next_pending;
        phi->count = phi->block->entry_count;
        phi->operands = allocate(s->m, phi->count * sizeof(Value *));
        phi->same = phi->count == 0 ? initial_part(s, variable, part) : NULL;
        for (const Edge *edge = phi->block->entries; edge != NULL; edge = edge->next) {
            Block *const from = skip_back(edge->from, numbers);
            if (from->part != number) {
                from->part = number;
                from->current = new_phi(s, from, phi->type);
                from->current->next_pending = pending;
                pending = from->current;
            }
            phi->operands[edge->index] = from->current;
        }
    }
}

// A region in a loop may load what it stored itself, the time before.
static bool outlives_region(Sharing *s, const Variable *variable) {
    const Fact *fact = &s->facts[variable->original];
    return s->r.host->is_pinned && variable->is_outer && variable->is_stored &&
           (points_into(s, variable->original, StoragePrivate) || fact->first_use < s->r.first ||
            fact->last_use >= s->r.end || variable->initial != NULL);
}

// A phi is needless if it has only one operand other than itself. Returns whether it found any.
static bool drop_needless_phis(Block *block) {
    bool has_dropped = false;
    for (Value **link = &block->phis; *link != NULL;) {
        Value *const phi = *link;
        Value *only = NULL;
        bool is_needless = true;
        for (uint32_t i = 0; i < phi->count; i++) {
            Value *const given = resolved(phi->operands[i]);
            is_needless &= given == phi || only == NULL || given == only;
            only = given != phi ? given : only;
        }
        phi->same = phi->same == NULL && is_needless ? only : phi->same;
        has_dropped |= phi->same != NULL;
        *link = phi->same != NULL ? phi->next : phi;
        link = phi->same != NULL ? link : &phi->next;
    }
    return has_dropped;
}

static void resolve_parts(Sharing *s, Variable *variable) {
    for (uint32_t part = 0; part < s->facts[variable->type].part_count; part++) {
        resolve_part(s, variable, part);
    }
}

void resolve_variables(Sharing *s) {
    for (Variable *variable = s->r.variables; variable != NULL; variable = variable->next) {
        if (variable->parts == NULL) {
            continue;
        }
        resolve_parts(s, variable);
        if (outlives_region(s, variable)) {
            Value *const contents = load_from(s, variable->address, variable->type);
            add_value(s, make_native(s, OpStore, 0, variable->address, contents));
            resolve_parts(s, variable);
        }
    }
    for (bool has_dropped = true; has_dropped;) {
        has_dropped = false;
        for (Block *block = s->r.blocks; block != NULL; block = block->next) {
            has_dropped |= drop_needless_phis(block);
        }
    }
}
