// Gives a slot to each value that outlives its step. Steps and the two ends of each block have positions, in
// the order of the blocks. A value keeps its slot from its birth to its last use, and to the end of any loop
// that uses it from outside. A step reads all its inputs before it writes, so an output may take their slots.
#include "share.h"

// The values that are born, and those that die, at one position.
typedef struct Moment {
    Value *born, *dying;
} Moment;

static uint32_t number_positions(Region *r) {
    uint32_t position = 0;
    for (Block *block = r->blocks; block != NULL; block = block->next) {
        block->begin = position++;
        for (Step *step = block->steps; step != NULL; step = step->next) {
            step->position = position++;
        }
        block->end = position++;
    }
    return position;
}

static uint32_t birth_of(const Value *value) {
    return value->origin == FROM_PHI ? value->block->begin : step_of(value)->position;
}

static void note_use(Value *value, const Block *block, uint32_t position) {
    if (value->origin == FROM_CONSTANT) {
        return;
    }
    for (const Block *loop = block->loop; loop != NULL && loop->begin > birth_of(value);
         loop = loop->outer_loop) {
        position = loop->latch->end;
    }
    value->death = position > value->death ? position : value->death;
}

static Value *family_of(Value *value) {
    while (value->family != NULL) {
        value->family = value->family->family != NULL ? value->family->family : value->family;
        value = value->family;
    }
    return value;
}

static void note_block(const Block *block) {
    for (const Step *step = block->steps; step != NULL; step = step->next) {
        for (const Held *input = step->inputs; input != NULL; input = input->next) {
            note_use(input->value, block, step->position);
        }
    }
    if (block->condition != NULL) {
        note_use(block->condition, block, block->end);
    }
    for (Value *phi = block->phis; phi != NULL; phi = phi->next) {
        for (const Edge *edge = block->entries; edge != NULL; edge = edge->next) {
            Value *const given = phi->operands[edge->index];
            note_use(given, edge->from, edge->from->end);
            if (given->origin != FROM_CONSTANT && family_of(given) != family_of(phi)) {
                family_of(given)->family = family_of(phi);
            }
        }
    }
}

static void schedule(Moment *moments, Value *value) {
    const uint32_t birth = birth_of(value);
    const uint32_t death = value->death > birth ? value->death : birth + 1;
    value->next_born = moments[birth].born;
    value->next_dying = moments[death].dying;
    moments[birth].born = moments[death].dying = value;
}

// Returns how many values need slots.
static uint32_t schedule_block(Sharing *s, Moment *moments, const Block *block) {
    uint32_t count = 0;
    for (Value *phi = block->phis; phi != NULL; phi = phi->next, count++) {
        schedule(moments, phi);
    }
    for (const Step *step = block->steps; step != NULL; step = step->next) {
        for (const Held *output = step->outputs; output != NULL; output = output->next) {
            if (fits_slot(s, output->value->type)) {
                schedule(moments, output->value);
                count++;
            }
        }
    }
    return count;
}

// A value takes the slot that its family last had, which saves a move, or else the lowest that is free.
static void give_slots(Region *r, Value *born, bool *is_taken, uint32_t *lowest) {
    for (Value *value = born; value != NULL; value = value->next_born) {
        const uint32_t wanted = family_of(value)->family_slot;
        value->slot = is_taken[wanted] ? SCRATCH_SLOT : wanted;
        is_taken[value->slot] = true;
    }
    for (Value *value = born; value != NULL; value = value->next_born) {
        while (value->slot == SCRATCH_SLOT) {
            value->slot = is_taken[*lowest] ? SCRATCH_SLOT : *lowest;
            is_taken[(*lowest)++] = true;
        }
        family_of(value)->family_slot = value->slot;
        r->slot_count = value->slot < r->slot_count ? r->slot_count : value->slot + 1;
    }
}

void allocate_slots(Sharing *s) {
    Region *const r = &s->r;
    const uint32_t positions = number_positions(r);
    Moment *const moments = allocate(s->m, positions * sizeof(Moment));
    uint32_t count = 0;
    for (const Block *block = r->blocks; block != NULL; block = block->next) {
        note_block(block);
    }
    for (const Block *block = r->blocks; block != NULL; block = block->next) {
        count += schedule_block(s, moments, block);
    }
    bool *const is_taken = allocate(s->m, (count + 1) * sizeof(bool));
    is_taken[SCRATCH_SLOT] = true;
    uint32_t lowest = r->slot_count = SCRATCH_SLOT + 1; // no slot below it is free
    for (uint32_t position = 0; position < positions; position++) {
        for (const Value *value = moments[position].dying; value != NULL; value = value->next_dying) {
            is_taken[value->slot] = false;
            lowest = value->slot < lowest ? value->slot : lowest;
        }
        give_slots(r, moments[position].born, is_taken, &lowest);
    }
    r->slots = id_in(s->m, &r->host->slots);
    r->host->slot_count = r->slot_count > r->host->slot_count ? r->slot_count : r->host->slot_count;
}

// No slot outlives its region, so one array serves all those of a host. With an array each, and a length of
// its own for each array, a thread's memory would grow with the square of their number.
void declare_slots(Sharing *s, Function *host) {
    if (host->slots == 0) {
        return;
    }
    const uint32_t length = word_constant(s->m, unused_length(s->m, s->pair, host->slot_count));
    const uint32_t pointer = function_pointer(s, declare_type(s->m, OpTypeArray, LIST(s->pair, length)));

    // The array goes before the tables. After them, lavapipe takes twice as long on a long program from wgpu.
    const Section others = host->variables;
    host->variables = (Section){0};
    emit_to(s->m, &host->variables, OpVariable, LIST(pointer, host->slots, StorageFunction), NOTHING);
    append(s->m, &host->variables, contents_of(&others));
    emit_name(s->m, host->slots, "sf64_slots");
}
