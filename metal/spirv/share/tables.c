// The interpreter's constant tables. Drivers set three limits, which give a table three forms.
// - A driver that does not see that an array is constant fills it whenever its function starts. So a short
//   table is a variable of the host.
// - Mesa takes time for each pair of elements in an array, and Mesa 22 also for each element at each later
//   branch. So a longer table is cut into pages, each in a function of its own.
// - NVIDIA's driver and FXC allow 64 KB of constant arrays. What does not fit is code that selects a
// constant.
#include "share.h"

// The words in all the arrays. The rest of the 64 KB is left to the program and to the elementary functions.
// The tests define it lower.
#ifndef SF64_SPIRV_ARRAY_WORDS
#define SF64_SPIRV_ARRAY_WORDS 10240
#endif

enum { PAGE = 1024, LEAF = 32 }; // entries; those of a leaf are selected with no further branch

// A driver may copy a page for each of the places that read the table.
Table declare_table(Sharing *s, const Section *words, uint32_t size, uint32_t readers, const char *name) {
    Module *const m = s->m;
    Section *const section = m->section;
    Table table = {.words = words->words, .size = size, .count = (uint32_t)words->count / size};
    if (table.count <= PAGE && s->array_words + words->count <= SF64_SPIRV_ARRAY_WORDS) {
        m->section = &s->r.host->variables;
        table.variable = table_variable(m, table.words, table.count, size);
        emit_name(m, table.variable, name);
        s->array_words += (uint32_t)words->count;
        m->section = section;
        return table;
    }
    table.entry = declare_variable(s, &s->r.host->variables, words_type(m, size));
    table.pages = allocate(m, (table.count / PAGE + 1) * sizeof(uint32_t));
    m->section = &s->new_functions;
    for (uint32_t first = 0; first < table.count; first += PAGE) {
        const Routine page = {.name = name,
                              .parameters = 1,
                              .result_words = size,
                              .locals = 1,
                              .code = table.words + (size_t)first * size,
                              .rows = table.count - first < PAGE ? table.count - first : PAGE};
        if (s->array_words + page.rows * size * readers <= SF64_SPIRV_ARRAY_WORDS) {
            s->array_words += page.rows * size * readers;
            link_routine(m, &page, id_in(m, &table.pages[first / PAGE]));
        }
    }
    m->section = section;
    return table;
}

// One read of a table that has pages.
typedef struct Lookup {
    Sharing *s;
    const Table *table;
    uint32_t index;
    uint32_t has_bit[LEAF]; // at each power of two, whether the index has that bit
} Lookup;

// Here and below, the index lies in a span of entries from `first`. The span is a power of two that divides
// it.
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

static uint32_t select_entry(const Lookup *l, uint32_t first) {
    const uint32_t size = l->table->size;
    uint32_t words[4] = {0};
    for (uint32_t i = 0; i < size; i++) {
        words[i] = select_word(l, first, LEAF, i);
    }
    return size == 1 ? words[0]
                     : compute(l->s->m, OpCompositeConstruct, words_type(l->s->m, size), (List){words, size});
}

static void find_entry(const Lookup *l, uint32_t first, uint32_t span) {
    Module *const m = l->s->m;
    const Table *table = l->table;
    const uint32_t half = span / 2;
    if (span == PAGE && table->pages[first / PAGE] != 0) {
        const List call = LIST(table->pages[first / PAGE], with_constant(l->s, OpISub, l->index, first));
        emit(m, OpStore, LIST(table->entry, compute(m, OpFunctionCall, words_type(m, table->size), call)));
    } else if (span == LEAF) {
        emit(m, OpStore, LIST(table->entry, select_entry(l, first)));
    } else if (first + half >= table->count) {
        find_entry(l, first, half);
    } else {
        uint32_t labels[2];
        begin_if(m, with_constant(l->s, OpULessThan, l->index, first + half), SelectionDontFlatten, labels);
        find_entry(l, first, half);
        end_arm(m, labels, 0);
        find_entry(l, first + half, half);
        end_arm(m, labels, 1);
    }
}

uint32_t read_table(Sharing *s, const Table *table, uint32_t index) {
    if (table->variable != 0) {
        return table_row(s->m, table->variable, index, table->size);
    }
    Lookup lookup = {.s = s, .table = table, .index = index};
    for (uint32_t bit = 1; bit < LEAF; bit *= 2) {
        lookup.has_bit[bit] = with_constant(s, OpINotEqual, with_constant(s, OpBitwiseAnd, index, bit), 0);
    }
    find_entry(&lookup, 0, 1u << LEVEL_SHIFT);
    return compute(s->m, OpLoad, words_type(s->m, table->size), LIST(table->entry));
}
