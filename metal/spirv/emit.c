// New instructions, and the types and constants that they need.
#include "module.h"

#include <string.h>

void append(Module *m, Section *section, List words) {
    if (section->count + words.count > section->capacity) {
        const size_t capacity = 2 * (section->count + words.count);
        uint32_t *grown = allocate(m, capacity * sizeof(uint32_t));
        for (size_t i = 0; i < section->count; i++) {
            grown[i] = section->words[i];
        }
        section->words = grown;
        section->capacity = capacity;
    }
    for (uint32_t i = 0; i < words.count; i++) {
        section->words[section->count++] = words.words[i];
    }
}

void emit_to(Module *m, Section *section, uint32_t opcode, List first, List rest) {
    if (first.count + rest.count > MAX_OPERANDS) {
        refuse(m, "would have too many operands");
    }
    append(m, section, LIST((1 + first.count + rest.count) << 16u | opcode));
    append(m, section, first);
    append(m, section, rest);
}

void emit(Module *m, uint32_t opcode, List operands) { emit_to(m, m->section, opcode, operands, NOTHING); }

void emit_name(Module *m, uint32_t id, const char *name) {
    uint32_t words[16] = {0};
    uint32_t i = 0;
    for (; name[i] != '\0' && i + 1 < sizeof words; i++) {
        words[i / 4] |= (uint32_t)name[i] << (i % 4 * 8);
    }
    emit_to(m, &m->names, OpName, LIST(id), (List){words, i / 4 + 1});
}

void keep(Module *m) {
    const size_t start = m->section->count;
    append(m, m->section, operands_from(m, 0));
    if (length_of(m->at) > 1) {
        m->section->words[start + 1] = renamed(m, m->at[1]);
    }
}

uint32_t new_id(Module *m) {
    if (m->next_id >= MAX_BOUND) {
        refuse(m, "would take the module past SPIR-V's 4,194,303 ids");
    }
    return m->next_id++;
}

uint32_t id_in(Module *m, uint32_t *slot) {
    if (*slot == 0) {
        *slot = new_id(m);
    }
    return *slot;
}

uint32_t renamed(const Module *m, uint32_t id) {
    return id < m->bound && m->ids[id].renamed != 0 ? m->ids[id].renamed : id;
}

uint32_t compute(Module *m, uint32_t opcode, uint32_t type, List operands) {
    const uint32_t id = new_id(m);
    emit_to(m, m->section, opcode, LIST(renamed(m, type), id), operands);
    return id;
}

void finish(Module *m, uint32_t value) {
    id_at(m, operand(m, 2))->is_rewritten = true;
    emit(m, OpCopyObject, LIST(renamed(m, m->at[1]), m->at[2], value));
}

Entry *entry_for(Module *m, uint32_t kind, List key) {
    uint32_t hash = kind;
    for (uint32_t i = 0; i < key.count; i++) {
        hash = (hash ^ hash >> 15u) * 0x9E3779B1u + key.words[i];
    }
    Entry **bucket = &m->entries[hash % m->entry_buckets];
    const size_t size = key.count * sizeof(uint32_t);
    for (Entry *entry = *bucket; entry != NULL; entry = entry->next) {
        if (entry->key.count == key.count && entry->key.words[key.count] == kind &&
            (size == 0 || memcmp(entry->key.words, key.words, size) == 0)) {
            return entry;
        }
    }
    Entry *entry = allocate(m, sizeof(Entry) + size + sizeof kind);
    uint32_t *words = (uint32_t *)(entry + 1); // the key, and then the kind
    for (uint32_t i = 0; i < key.count; i++) {
        words[i] = key.words[i];
    }
    words[key.count] = kind;
    *entry = (Entry){.key = {words, key.count}, .next = *bucket};
    return *bucket = entry;
}

uint32_t declare_type(Module *m, uint32_t opcode, List operands) {
    Entry *entry = entry_for(m, opcode, operands);
    if (!entry->is_declared) {
        entry->is_declared = true;
        emit_to(m, &m->globals, opcode, LIST(id_in(m, &entry->id)), operands);
    }
    return entry->id;
}

// The entry's kind holds the type, which is below 2^22, above the opcode, which is below 2^8.
uint32_t declare_constant(Module *m, uint32_t opcode, uint32_t type, List operands) {
    Entry *entry = entry_for(m, type << 8u | opcode, operands);
    if (entry->id == 0) {
        entry->id = new_id(m);
        emit_to(m, &m->globals, opcode, LIST(type, entry->id), operands);
    }
    return entry->id;
}

uint32_t vector_type(Module *m, uint32_t component, uint32_t count) {
    return count == 1 ? component : declare_type(m, OpTypeVector, LIST(component, count));
}

uint32_t integer_type(Module *m, bool is_signed) { return declare_type(m, OpTypeInt, LIST(32, is_signed)); }

uint32_t words_type(Module *m, uint32_t count) {
    if (count == 0) {
        return declare_type(m, OpTypeBool, NOTHING);
    }
    const uint32_t word = integer_type(m, false);
    return count <= 4 ? vector_type(m, word, count)
                      : declare_type(m, OpTypeArray, LIST(word, word_constant(m, count)));
}

uint32_t word_constant(Module *m, uint32_t value) {
    return declare_constant(m, OpConstant, words_type(m, 1), LIST(value));
}

uint32_t pair_constant(Module *m, uint32_t high, uint32_t low) {
    return declare_constant(m, OpConstantComposite, words_type(m, 2),
                            LIST(word_constant(m, low), word_constant(m, high)));
}
