// The interpreter's constant tables. A short table is an array. It is a variable of the host, since a driver
// that does not see that an array is constant fills it whenever its function starts.
//
// A long table cannot be one. NVIDIA's driver took 16 KB of arrays but refused 26 KB, FXC takes 4,096
// elements, and Mesa's time grows with the square of their number. So it becomes code, which branches to a
// leaf of a few entries, and selects a constant there.
#include "share.h"

enum {
    ARRAY_WORDS = 2048, // in all the padded arrays. That leaves room for the elementary functions' 7 KB.
    LEAF = 32           // entries
};

Table declare_table(Sharing *s, const Section *words, uint32_t size, const char *name) {
    Module *const m = s->m;
    Table table = {.words = words->words, .size = size, .count = (uint32_t)words->count / size};
    const uint64_t padded_words = (uint64_t)size * unused_length(m, words_type(m, size), table.count);
    table.is_array = s->array_words + padded_words <= ARRAY_WORDS;
    if (table.is_array) {
        Section *const section = m->section;
        m->section = &s->r.host->variables;
        table.variable = table_variable(m, table.words, table.count, size);
        m->section = section;
        s->array_words += (uint32_t)padded_words;
    } else {
        table.variable = declare_variable(s, &s->r.host->variables, words_type(m, size));
    }
    emit_name(m, table.variable, name);
    return table;
}

// One read of a table that is code.
typedef struct Lookup {
    Sharing *s;
    const Table *table;
    uint32_t index;
    uint32_t has_bit[LEAF]; // at each power of two, whether the index has that bit
} Lookup;

// Here and below, the index lies in a span of entries from `first`, which is a multiple of that power of two.
static uint32_t select_word(const Lookup *l, uint32_t first, uint32_t span, uint32_t word) {
    if (span == 1) {
        return word_constant(l->s->m, l->table->words[(size_t)first * l->table->size + word]);
    }
    const uint32_t half = span / 2;
    const uint32_t lower = select_word(l, first, half, word);
    const uint32_t upper = first + half < l->table->count ? select_word(l, first + half, half, word) : lower;
    return upper == lower ? lower
                          : compute(l->s->m, OpSelect, l->s->word, LIST(l->has_bit[half], upper, lower));
}

static void read_leaf(const Lookup *l, uint32_t first) {
    Module *const m = l->s->m;
    const uint32_t size = l->table->size;
    uint32_t words[4] = {0};
    for (uint32_t i = 0; i < size; i++) {
        words[i] = select_word(l, first, LEAF, i);
    }
    const uint32_t entry =
        size == 1 ? words[0] : compute(m, OpCompositeConstruct, words_type(m, size), (List){words, size});
    emit(m, OpStore, LIST(l->table->variable, entry));
}

static void find_leaf(const Lookup *l, uint32_t first, uint32_t span) {
    Module *const m = l->s->m;
    const uint32_t half = span / 2;
    if (span == LEAF) {
        read_leaf(l, first);
    } else if (first + half >= l->table->count) {
        find_leaf(l, first, half);
    } else {
        uint32_t labels[2];
        begin_if(m, with_constant(l->s, OpULessThan, l->index, first + half), SelectionDontFlatten, labels);
        find_leaf(l, first, half);
        end_arm(m, labels, 0);
        find_leaf(l, first + half, half);
        end_arm(m, labels, 1);
    }
}

uint32_t read_table(Sharing *s, const Table *table, uint32_t index) {
    if (table->is_array) {
        return table_row(s->m, table->variable, index, table->size);
    }
    Lookup lookup = {.s = s, .table = table, .index = index};
    for (uint32_t bit = 1; bit < LEAF; bit *= 2) {
        lookup.has_bit[bit] = with_constant(s, OpINotEqual, with_constant(s, OpBitwiseAnd, index, bit), 0);
    }
    find_leaf(&lookup, 0, 1u << LEVEL_SHIFT);
    return compute(s->m, OpLoad, words_type(s->m, table->size), LIST(table->variable));
}
