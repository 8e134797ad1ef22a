// Drops the values that nothing needs, and groups the others into steps.
#include "share.h"

static void mark_live(Value *root) {
    Value *pending = root->is_live ? NULL : root;
    root->is_live = true;
    root->next_pending = NULL;
    while (pending != NULL) {
        Value *const value = pending;
        pending = value->next_pending;
        for (uint32_t i = 0; i < value->count; i++) {
            Value *const given = value->operands[i] != NULL ? resolved(value->operands[i]) : NULL;
            value->operands[i] = given;
            if (given != NULL && !given->is_live) {
                given->is_live = true;
                given->next_pending = pending;
                pending = given;
            }
        }
    }
}

static void mark_block(Sharing *s, Block *block) {
    for (Value *value = block->first; value != NULL; value = value->next) {
        if (value->origin == FROM_NATIVE &&
            (value->instruction == NULL || value->exported_id != 0 || has_effect(s, value->instruction))) {
            mark_live(value);
        }
    }
    if (block->condition != NULL) {
        block->condition = resolved(block->condition);
        mark_live(block->condition);
    }
}

static void drop_dead(Value **link) {
    while (*link != NULL) {
        if ((*link)->is_live) {
            link = &(*link)->next;
        } else {
            *link = (*link)->next;
        }
    }
}

// A step ends where it loads, makes or stores a pair. Long programs do that again and again in a few ways, so
// such small steps have few shapes. Other native code runs fastest in one piece.
static bool ends_step(Sharing *s, const Value *value) {
    const bool is_store = value->instruction != NULL && opcode_of(value->instruction) == OpStore;
    return !value->is_in_construct && (is_store ? value->operands[2] : value)->type == s->pair;
}

// Takes values from `*next` up to `end` or to a routine. Only a step within the loop stops before that.
static Step *take_step(Sharing *s, Value **next, const Value *end, bool is_outside) {
    Step *step = allocate(s->m, sizeof(Step));
    *step = (Step){.first = *next, .is_outside = is_outside};
    for (bool has_ended = false; !has_ended && *next != end; *next = (*next)->next) {
        const bool is_routine = (*next)->origin == FROM_ROUTINE;
        if (is_routine && (is_outside || step->size > 0)) {
            break;
        }
        has_ended = is_routine || (!is_outside && ends_step(s, *next));
        s->r.fields = is_routine && (*next)->count > s->r.fields ? (*next)->count : s->r.fields;
        (*next)->step = step;
        step->size++;
    }
    return step;
}

// The native code before the region's first routine and after its last needs no interpreter.
static void group_block(Sharing *s, Block *block) {
    Step **link = &block->steps;
    Value *next = block->first;
    if (block == s->r.blocks) {
        *link = s->r.entry = take_step(s, &next, NULL, true);
        link = &(*link)->next;
    }
    const Value *end = block->next == NULL ? next : NULL;
    for (const Value *value = end; value != NULL; value = value->next) {
        end = value->origin == FROM_ROUTINE ? value->next : end;
    }
    for (; next != end; link = &(*link)->next) {
        *link = take_step(s, &next, end, false);
    }
    if (block->next == NULL) {
        *link = s->r.exit = take_step(s, &next, NULL, true);
    }
}

void make_steps(Sharing *s) {
    s->r.fields = 2;
    for (Block *block = s->r.blocks; block != NULL; block = block->next) {
        mark_block(s, block);
    }
    for (Block *block = s->r.blocks; block != NULL; block = block->next) {
        drop_dead(&block->first);
        drop_dead(&block->phis);
        group_block(s, block);
    }
    for (const Block *block = s->r.blocks; block != NULL; block = block->next) {
        for (Step *step = block->steps; step != NULL; step = step->next) {
            find_inputs(s, step);
        }
        for (Value *phi = block->phis; phi != NULL; phi = phi->next) {
            hold(s, phi);
            for (uint32_t i = 0; i < phi->count; i++) {
                hold(s, phi->operands[i]);
            }
        }
        if (block->condition != NULL) {
            hold(s, block->condition);
        }
    }
}
