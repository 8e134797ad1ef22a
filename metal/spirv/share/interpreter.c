// Writes a region's tables, and the loops that interpret them.
#include "share.h"

#include <stdlib.h>

enum { OUTPUT_FIELD = MAX_FIELDS, SHAPE_FIELD, FIELDS };

// A row has up to four words, and no field crosses from one word to the next.
typedef struct Field {
    uint32_t word, shift, width;
    uint32_t largest;
} Field;

typedef struct Interpreter {
    Sharing *s;
    Field fields[FIELDS];
    uint32_t row_words;
    Table rows, pool;
    uint32_t next, result, fetched;     // variables
    uint32_t words[4];                  // those of the row in hand
    uint32_t shape, inputs[MAX_FIELDS]; // and what they name
} Interpreter;

// ---- The tables

static int compare_weights(const void *first, const void *second) {
    const Shape *a = first;
    const Shape *b = second;
    return a->weight != b->weight ? (a->weight < b->weight ? 1 : -1) : (a->first_row > b->first_row ? 1 : -1);
}

// The shapes that run most often come first, where the tree of selections is shallowest.
static void sort_shapes(Sharing *s) {
    Region *const r = &s->r;
    uint32_t *const numbers = allocate(s->m, r->shape_count * sizeof(uint32_t));
    qsort(r->shapes, r->shape_count, sizeof(Shape), compare_weights);
    for (uint32_t i = 0; i < r->shape_count; i++) {
        numbers[r->rows[r->shapes[i].first_row].shape] = i;
    }
    for (Row *row = r->rows; row < r->rows + r->row_count; row++) {
        row->shape = numbers[row->shape];
    }
}

static uint32_t field_of(const Row *row, uint32_t field) {
    if (field < MAX_FIELDS) {
        return row->inputs[field];
    }
    return field == OUTPUT_FIELD ? row->output : row->shape;
}

static void lay_out_fields(Interpreter *in) {
    const Region *r = &in->s->r;
    uint32_t used = 0; // bits of the last word
    in->row_words = 1;
    for (uint32_t i = 0; i < FIELDS; i++) {
        Field *const field = &in->fields[i];
        for (const Row *row = r->rows; row < r->rows + r->row_count; row++) {
            field->largest = field_of(row, i) > field->largest ? field_of(row, i) : field->largest;
        }
        while (field->largest >> field->width != 0) {
            field->width++;
        }
        if (used + field->width > 32) {
            in->row_words++;
            used = 0;
        }
        field->word = in->row_words - 1;
        field->shift = used % 32;
        used += field->width;
    }
    if (in->row_words > 4 || r->row_count >> LEVEL_SHIFT != 0) {
        refuse(in->s->m, "the program is too long once its calls are inlined");
    }
}

static Table declare_rows(const Interpreter *in) {
    const Region *r = &in->s->r;
    Section table = {0};
    for (const Row *row = r->rows; row < r->rows + r->row_count; row++) {
        uint32_t words[4] = {0};
        for (uint32_t i = 0; i < FIELDS; i++) {
            words[in->fields[i].word] |= field_of(row, i) << in->fields[i].shift;
        }
        append(in->s->m, &table, (List){words, in->row_words});
    }
    return declare_table(in->s, &table, in->row_words, "sf64_steps");
}

// ---- One step

static uint32_t read_field(const Interpreter *in, uint32_t index) {
    const Field *field = &in->fields[index];
    const uint32_t shifted = with_constant(in->s, OpShiftRightLogical, in->words[field->word], field->shift);
    return with_constant(in->s, OpBitwiseAnd, shifted, (1u << field->width) - 1);
}

static bool reads_pool(const Interpreter *in, uint32_t index) {
    return in->fields[index].largest >= in->s->r.slot_count;
}

static uint32_t fetch_input(const Interpreter *in, uint32_t index) {
    Sharing *const s = in->s;
    const uint32_t input = read_field(in, index);
    if (!reads_pool(in, index)) {
        return compute(s->m, OpLoad, s->pair, LIST(slot_pointer(s, input)));
    }
    uint32_t labels[2];
    begin_if(s->m, with_constant(s, OpULessThan, input, s->r.slot_count), 0, labels);
    emit(s->m, OpStore, LIST(in->fetched, compute(s->m, OpLoad, s->pair, LIST(slot_pointer(s, input)))));
    end_arm(s->m, labels, 0);
    emit(s->m, OpStore,
         LIST(in->fetched, read_table(s, &in->pool, with_constant(s, OpISub, input, s->r.slot_count))));
    end_arm(s->m, labels, 1);
    return compute(s->m, OpLoad, s->pair, LIST(in->fetched));
}

static void write_jump(const Interpreter *in) {
    Sharing *const s = in->s;
    const uint32_t condition = compute(s->m, OpCompositeExtract, s->word, LIST(in->inputs[0], 0));
    const uint32_t is_true = with_constant(s, OpINotEqual, condition, 0);
    const uint32_t if_true = compute(s->m, OpCompositeExtract, s->word, LIST(in->inputs[1], 0));
    const uint32_t if_false = compute(s->m, OpCompositeExtract, s->word, LIST(in->inputs[1], 1));
    const uint32_t distance = compute(s->m, OpSelect, s->word, LIST(is_true, if_true, if_false));
    const uint32_t next = compute(s->m, OpLoad, s->word, LIST(in->next));
    emit(s->m, OpStore, LIST(in->next, compute(s->m, OpIAdd, s->word, LIST(next, distance))));
}

// Few shapes have a third input, so each fetches its own, unless that would give each a copy of the pool.
static bool shapes_fetch_third(const Interpreter *in) { return in->pool.is_array || !reads_pool(in, 2); }

// A move needs no code: the result starts as the first input.
static void write_shape(Interpreter *in, const Shape *shape) {
    Sharing *const s = in->s;
    if (shape->action == JUMPS) {
        write_jump(in);
    } else if (shape->action == RUNS_STEP) {
        const Held *inputs = shape->step->inputs;
        const bool has_third =
            s->r.fields > 2 && inputs != NULL && inputs->next != NULL && inputs->next->next != NULL;
        if (has_third && shapes_fetch_third(in)) {
            in->inputs[2] = fetch_input(in, 2);
        }
        const uint32_t result = write_step(s, shape->step, in->inputs);
        if (result != 0) {
            emit(s->m, OpStore, LIST(in->result, result));
        }
    }
}

// Each selection halves the weight of the shapes that are left. Some drivers would test the cases of an
// OpSwitch one by one.
static void write_tree(Interpreter *in, uint32_t first, uint32_t end) {
    const Shape *shapes = in->s->r.shapes;
    if (end - first == 1) {
        write_shape(in, &shapes[first]);
        return;
    }
    uint32_t middle = first;
    uint64_t weights[2] = {0, 0};
    for (uint32_t last = end; middle < last;) {
        const bool takes_first = weights[0] <= weights[1] && middle + 1 < end;
        weights[!takes_first] += takes_first ? shapes[middle++].weight : shapes[--last].weight;
    }
    uint32_t labels[2];
    begin_if(in->s->m, with_constant(in->s, OpULessThan, in->shape, middle), SelectionDontFlatten, labels);
    write_tree(in, first, middle);
    end_arm(in->s->m, labels, 0);
    write_tree(in, middle, end);
    end_arm(in->s->m, labels, 1);
}

static void write_body(Interpreter *in) {
    Sharing *const s = in->s;
    const uint32_t address = compute(s->m, OpLoad, s->word, LIST(in->next));
    emit(s->m, OpStore, LIST(in->next, with_constant(s, OpIAdd, address, 1)));
    const uint32_t row = in->words[0] = read_table(s, &in->rows, address);
    for (uint32_t i = 0; in->row_words > 1 && i < in->row_words; i++) {
        in->words[i] = compute(s->m, OpCompositeExtract, s->word, LIST(row, i));
    }
    in->inputs[0] = fetch_input(in, 0);
    in->inputs[1] = fetch_input(in, 1);
    if (!shapes_fetch_third(in)) {
        in->inputs[2] = fetch_input(in, 2);
    }
    in->shape = read_field(in, SHAPE_FIELD);
    emit(s->m, OpStore, LIST(in->result, in->inputs[0]));
    write_tree(in, 0, s->r.shape_count);
    const uint32_t output = slot_pointer(s, read_field(in, OUTPUT_FIELD));
    emit(s->m, OpStore, LIST(output, compute(s->m, OpLoad, s->pair, LIST(in->result))));
}

// ---- The loops

// Writes the loop that goes on until a jump waits at a higher level than this, and all the loops within it.
static void write_loop(Interpreter *in, uint32_t level) {
    Sharing *const s = in->s;
    Module *const m = s->m;
    enum { HEADER, BODY, CONTINUE, MERGE, LABELS };
    uint32_t labels[LABELS];
    for (uint32_t i = 0; i < LABELS; i++) {
        labels[i] = new_id(m);
    }
    emit(m, OpBranch, LIST(labels[HEADER]));
    emit(m, OpLabel, LIST(labels[HEADER]));
    emit(m, OpLoopMerge, LIST(labels[MERGE], labels[CONTINUE], LoopDontUnroll));
    emit(m, OpBranch, LIST(labels[BODY]));
    emit(m, OpLabel, LIST(labels[BODY]));
    if (level == 0) {
        write_body(in);
    } else {
        const uint32_t target = compute(m, OpLoad, s->word, LIST(in->next));
        emit(m, OpStore, LIST(in->next, with_constant(s, OpBitwiseAnd, target, (1u << LEVEL_SHIFT) - 1)));
        write_loop(in, level - 1);
    }
    const uint32_t next = compute(m, OpLoad, s->word, LIST(in->next));
    const uint32_t goes_on = with_constant(s, OpULessThan, next, (level + 1) << LEVEL_SHIFT);
    emit(m, OpBranchConditional, LIST(goes_on, labels[CONTINUE], labels[MERGE]));
    emit(m, OpLabel, LIST(labels[CONTINUE]));
    emit(m, OpBranch, LIST(labels[HEADER]));
    emit(m, OpLabel, LIST(labels[MERGE]));
}

void write_interpreter(Sharing *s) {
    Module *const m = s->m;
    Section *const variables = &s->r.host->variables;
    Interpreter interpreter = {.s = s};
    sort_shapes(s);
    lay_out_fields(&interpreter);
    interpreter.pool = declare_table(s, &s->r.pool, 2, "sf64_constants");
    interpreter.rows = declare_rows(&interpreter);
    interpreter.next = declare_variable(s, variables, s->word);
    interpreter.result = declare_variable(s, variables, s->pair);
    interpreter.fetched = declare_variable(s, variables, s->pair);

    write_step(s, s->r.entry, NULL);
    emit(m, OpStore, LIST(slot_pointer(s, word_constant(m, SCRATCH_SLOT)), pair_constant(m, 0, 0)));
    emit(m, OpStore, LIST(interpreter.next, word_constant(m, 0)));
    write_loop(&interpreter, s->r.levels);
    write_step(s, s->r.exit, NULL);
    if (s->r.end == s->r.host->count) {
        emit(m, OpReturn, NOTHING);
    }
}
