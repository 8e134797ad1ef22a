// Memory that lasts for one lowering, refusal, and checked access to the input.
#include "module.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Allocation {
    struct Allocation *next;
} Allocation;

void refuse(Module *m, const char *reason) {
    char file[96];
    char source[112] = "";
    char name[NAME_SIZE];
    if (m->line != 0) {
        (void)snprintf(source, sizeof source, "%s:%u: ", string_of(m, m->file, OpString, file, sizeof file),
                       (unsigned)m->line);
    }
    if (m->at == NULL) {
        (void)snprintf(m->result.error, sizeof m->result.error, "%s", reason);
    } else {
        (void)snprintf(m->result.error, sizeof m->result.error, "%s%s at word %u %s", source,
                       name_of_instruction(m, name),
                       (unsigned)((m->stands_for != NULL ? m->stands_for : m->at) - m->words), reason);
    }
    longjmp(m->on_refusal, 1);
}

void *allocate(Module *m, size_t size) {
    Allocation *allocation = calloc(1, sizeof(Allocation) + size);
    if (allocation == NULL) {
        refuse(m, "needs more memory than there is");
    }
    allocation->next = m->allocations;
    m->allocations = allocation;
    return allocation + 1;
}

void release(Module *m) {
    while (m->allocations != NULL) {
        Allocation *allocation = m->allocations;
        m->allocations = allocation->next;
        free(allocation);
    }
}

uint32_t operand(Module *m, uint32_t index) {
    require(m, index < length_of(m->at));
    return m->at[index];
}

List operands_from(Module *m, uint32_t index) {
    require(m, index <= length_of(m->at));
    return (List){m->at + index, length_of(m->at) - index};
}

Id *id_at(Module *m, uint32_t id) {
    require(m, id != 0 && id < m->bound);
    return &m->ids[id];
}

const Type *type_at(Module *m, uint32_t id) {
    require(m, id_at(m, id)->is_type);
    return m->ids[id].type;
}

const Type *type_of(Module *m, uint32_t value) {
    const Id *id = id_at(m, value);
    require(m, id->type != NULL && !id->is_type);
    return id->type;
}

const Type *result_type(Module *m) { return type_at(m, operand(m, 1)); }

bool is_lowered(const Module *m, uint32_t word) {
    return word < m->bound && m->ids[word].type != NULL && m->ids[word].type->is_lowered;
}

const uint32_t *defined_by(const Module *m, uint32_t id, uint32_t opcode, uint32_t least_length) {
    const uint32_t *definition = id < m->bound ? m->ids[id].definition : NULL;
    const bool matches =
        definition != NULL && opcode_of(definition) == opcode && length_of(definition) >= least_length;
    return matches ? definition : NULL;
}

// The text that starts at this operand, cut to fit, and with ? for a control character. NULL has none.
const char *text_of(const uint32_t *instruction, uint32_t index, char *buffer, size_t size) {
    size_t i = 0;
    for (; instruction != NULL && i + 1 < size && index + i / 4 < length_of(instruction); i++) {
        const uint8_t byte = (uint8_t)(instruction[index + i / 4] >> (i % 4 * 8));
        buffer[i] = (char)(byte != 0 && byte < ' ' ? '?' : byte);
    }
    buffer[i] = '\0';
    return buffer;
}

// The opcode is OpString or OpExtInstImport.
const char *string_of(const Module *m, uint32_t id, uint32_t opcode, char *buffer, size_t size) {
    return text_of(defined_by(m, id, opcode, 2), 2, buffer, size);
}

// Whether an OpExtInst belongs to a set that has this in its name.
bool is_in_set(Module *m, const uint32_t *instruction, const char *part_of_name) {
    char name[40];
    require(m, length_of(instruction) > 3);
    return strstr(string_of(m, instruction[3], OpExtInstImport, name, sizeof name), part_of_name) != NULL;
}

const uint32_t *decoration_of(Module *m, uint32_t id, uint32_t decoration) {
    const uint32_t place =
        id_at(m, id)->notes != NULL ? entry_for(m, OpDecorate, LIST(id, decoration))->id : 0;
    return place != 0 ? m->words + place : NULL;
}

uint32_t decoration_value(Module *m, uint32_t id, uint32_t decoration) {
    const uint32_t *found = decoration_of(m, id, decoration);
    return found != NULL && length_of(found) > 3 ? found[3] : 0;
}
