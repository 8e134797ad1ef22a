// Lists the rows of the table: each step, the moves that give phis their values, and the jumps.
//
// Threads that take different branches would come out of them at different rows, and from then on a group of
// threads would run several shapes for each step. So they wait for each other where branches join. The
// interpreter is a nest of loops, and a thread waits at level n by leaving the n innermost ones, since
// hardware gathers its threads at the end of a loop. A join's level is one more than that of any join within
// it. Waiting never changes a result.
#include "share.h"

enum { MAX_LEVEL = 6, MAX_HOPS = 16, MAX_LOOP_WEIGHT = 1 << 8 };

// The state of the moves on one edge, for one slot.
typedef struct Move {
    uint32_t source, readers;
    bool is_pending;
} Move;

typedef struct Lister {
    Sharing *s;
    Move *moves;
    uint32_t weight; // a guess at how often the block in hand runs
} Lister;

// ---- Waiting

static void find_levels(Region *r) {
    Block *waiting = NULL; // the joins that are not yet known to lie within another, the latest first
    for (Block *block = r->blocks->next; block != NULL && block->next != NULL; block = block->next) {
        if (!block->is_join && block->header == NULL) {
            continue;
        }
        const uint32_t start = (block->header != NULL ? block->header : block->dominator)->number;
        block->level = 1;
        for (; waiting != NULL && waiting->number > start; waiting = waiting->next_waiting) {
            block->level = waiting->level >= block->level ? waiting->level + 1 : block->level;
        }
        block->level = block->level < MAX_LEVEL ? block->level : MAX_LEVEL;
        r->levels = block->level > r->levels ? block->level : r->levels;
        block->next_waiting = waiting;
        waiting = block;
    }
    // The last block only ends the program, unless it has steps in the loop.
    r->block->level = r->block != r->blocks && r->block->steps != r->exit ? ++r->levels : 0;
}

// ---- Rows

static uint32_t pool_input(Sharing *s, uint32_t low, uint32_t high) {
    Entry *const entry = entry_for(s->m, OpConstantNull, LIST(s->r.number, low, high));
    if (entry->id == 0) {
        entry->id = s->r.slot_count + (uint32_t)s->r.pool.count / 2;
        append(s->m, &s->r.pool, LIST(low, high));
    }
    return entry->id;
}

static uint32_t input_of(Sharing *s, const Value *value) {
    return value->origin == FROM_CONSTANT ? pool_input(s, value->bits[0], value->bits[1]) : value->slot;
}

static Row *add_row(const Lister *l, Action action, const Step *step) {
    Region *const r = &l->s->r;
    const uint32_t kind = OpLabel | r->number << 8u;
    Entry *const entry =
        entry_for(l->s->m, kind, step != NULL ? describe_step(l->s, step) : LIST(action, action));
    if (entry->id == 0) {
        r->shapes[r->shape_count] = (Shape){.action = action, .step = step, .first_row = r->row_count};
        entry->id = ++r->shape_count;
    }
    r->shapes[entry->id - 1].weight += l->weight;
    r->rows[r->row_count] = (Row){.shape = entry->id - 1};
    return &r->rows[r->row_count++];
}

static void add_step(const Lister *l, const Step *step) {
    Row *const row = add_row(l, RUNS_STEP, step);
    const Held *input = step->inputs;
    for (uint32_t i = 0; i < l->s->r.fields && input != NULL; i++, input = input->next) {
        row->inputs[i] = input_of(l->s, input->value);
    }
    const Value *output = named_output(l->s, step);
    row->output = output != NULL ? output->slot : SCRATCH_SLOT;
}

static void add_move(const Lister *l, uint32_t to, uint32_t from) {
    Row *const row = add_row(l, MOVES, NULL);
    row->output = to;
    row->inputs[0] = from;
    l->moves[to] = (Move){0};
}

// The moves of an edge act at once. So a slot is written only when no move still reads it, and what then
// remains are cycles, each of which is opened through the scratch slot.
static void add_moves(const Lister *l, const Edge *edge) {
    Move *const moves = l->moves;
    const uint32_t slots = l->s->r.slot_count;
    for (const Value *phi = edge->to->phis; phi != NULL; phi = phi->next) {
        const uint32_t source = input_of(l->s, phi->operands[edge->index]);
        moves[phi->slot].source = source;
        moves[phi->slot].is_pending = source != phi->slot;
        moves[source < slots ? source : SCRATCH_SLOT].readers += source != phi->slot;
    }
    for (const Value *phi = edge->to->phis; phi != NULL; phi = phi->next) {
        for (uint32_t to = phi->slot; moves[to].is_pending && moves[to].readers == 0;) {
            const uint32_t source = moves[to].source;
            add_move(l, to, source);
            to = source < slots ? source : SCRATCH_SLOT;
            moves[to].readers--;
        }
    }
    for (const Value *phi = edge->to->phis; phi != NULL; phi = phi->next) {
        if (moves[phi->slot].is_pending) {
            add_move(l, SCRATCH_SLOT, phi->slot);
        }
        for (uint32_t to = phi->slot; moves[to].is_pending;) {
            const uint32_t source = moves[to].source;
            add_move(l, to, source == phi->slot ? SCRATCH_SLOT : source);
            to = source;
        }
    }
}

static void add_jump(const Lister *l, Target target) {
    Row *const row = add_row(l, JUMPS, NULL);
    row->targets[0] = row->targets[1] = target;
}

static void add_exits(const Lister *l, const Block *block) {
    Region *const r = &l->s->r;
    if (block->condition == NULL) {
        add_moves(l, block->exits[0]);
        if (block->exits[0]->to != block->next || block->next->level != 0) {
            add_jump(l, (Target){block->exits[0]->to, 0});
        }
        return;
    }
    Row *const branch = add_row(l, JUMPS, NULL);
    branch->inputs[0] = input_of(l->s, block->condition);
    for (uint32_t i = 0; i < 2; i++) {
        const uint32_t start = r->row_count;
        add_moves(l, block->exits[i]);
        branch->targets[i] = (Target){r->row_count == start ? block->exits[i]->to : NULL, start};
        if (r->row_count != start) {
            add_jump(l, (Target){block->exits[i]->to, 0});
        }
    }
}

// A jump to an unconditional jump goes straight on, and waits at the higher of their levels. The result
// is what the jump adds to the address of the next row, so that inlined copies of a function share constants.
static uint32_t distance_to(const Region *r, const Row *jump, Target target) {
    uint32_t level = 0;
    for (uint32_t hops = 0;; hops++) {
        const uint32_t address = target.block != NULL ? target.block->address : target.address;
        level = target.block != NULL && target.block->level > level ? target.block->level : level;
        if (address + 1 == r->row_count) {
            return (r->levels + 1) << LEVEL_SHIFT;
        }
        const Row *row = &r->rows[address];
        if (hops == MAX_HOPS || r->shapes[row->shape].action != JUMPS || row->inputs[0] != SCRATCH_SLOT) {
            return (level << LEVEL_SHIFT) + address - (uint32_t)(jump + 1 - r->rows);
        }
        target = row->targets[0];
    }
}

// Each edge may need a jump, a move for each phi, and half as many again to open cycles.
static size_t most_rows(const Region *r) {
    size_t count = 0;
    for (const Block *block = r->blocks; block != NULL; block = block->next) {
        count += block->end - block->begin + block->entry_count;
        for (const Value *phi = block->phis; phi != NULL; phi = phi->next) {
            count += 2 * (size_t)block->entry_count;
        }
    }
    return count;
}

void list_program(Sharing *s) {
    Region *const r = &s->r;
    Lister lister = {s, allocate(s->m, r->slot_count * sizeof(Move)), 1};
    r->rows = allocate(s->m, most_rows(r) * sizeof(Row));
    r->shapes = allocate(s->m, (r->block->end + 2) * sizeof(Shape));
    find_levels(r);
    for (Block *block = r->blocks; block != NULL; block = block->next) {
        lister.weight = 1;
        for (const Block *loop = block->loop; loop != NULL && lister.weight < MAX_LOOP_WEIGHT;
             loop = loop->outer_loop) {
            lister.weight *= 4;
        }
        block->address = r->row_count;
        for (const Step *step = block->steps; step != NULL; step = step->next) {
            if (!step->is_outside) {
                add_step(&lister, step);
            }
        }
        if (block->next != NULL) {
            add_exits(&lister, block);
        }
    }
    add_jump(&lister, (Target){NULL, r->row_count}); // the last row, which leaves every loop
    for (Row *row = r->rows; row < r->rows + r->row_count; row++) {
        if (r->shapes[row->shape].action == JUMPS) {
            row->inputs[1] =
                pool_input(s, distance_to(r, row, row->targets[0]), distance_to(r, row, row->targets[1]));
        }
    }
}
