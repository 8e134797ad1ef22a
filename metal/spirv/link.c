// Calls of the library's routines, and a copy of each one that is called.
#include "module.h"

const Routine *routine_at(const Module *m, uint32_t number) {
    return (m->options & SF64_SPIRV_PORTABLE) != 0 ? portable_routine(number) : default_routine(number);
}

static uint32_t extract_word(Module *m, uint32_t whole, uint32_t index) {
    return compute(m, OpCompositeExtract, words_type(m, 1), LIST(whole, index));
}

Parts call(Module *m, uint32_t routine, const Parts *arguments, uint32_t count) {
    uint32_t operands[1 + MAX_PARAMETERS] = {id_in(m, &m->routine_ids[routine])};
    uint32_t words = 0;
    for (const Parts *argument = arguments; argument < arguments + count; argument++) {
        for (uint32_t i = 0; i < argument->count; i++) {
            require(m, words + 2 <= MAX_PARAMETERS);
            operands[++words] = argument->are_pairs ? extract_word(m, argument->ids[i], 0) : argument->ids[i];
            if (argument->are_pairs) {
                operands[++words] = extract_word(m, argument->ids[i], 1);
            }
        }
    }
    if (words != routine_at(m, routine)->parameters) {
        refuse(m, "has an operand of a size that cannot be lowered");
    }
    const uint32_t size = routine_at(m, routine)->result_words;
    const uint32_t result = compute(m, OpFunctionCall, words_type(m, size), (List){operands, 1 + words});
    Parts parts = one_part(result, size >= 2);
    for (uint32_t i = 0; size > 2 && i < size / 2; i++) {
        const uint32_t low = extract_word(m, result, 2 * i);
        const uint32_t high = extract_word(m, result, 2 * i + 1);
        parts.ids[i] = compute(m, OpCompositeConstruct, words_type(m, 2), LIST(low, high));
        parts.count = i + 1;
    }
    return parts;
}

Parts call_each(Module *m, uint32_t routine, const Parts *arguments, uint32_t count) {
    Parts results = {.count = arguments[0].count};
    for (uint32_t i = 0; i < results.count; i++) {
        Parts scalars[4];
        for (uint32_t j = 0; j < count; j++) {
            require(m, arguments[j].count == results.count || arguments[j].count == 1);
            scalars[j] = one_part(arguments[j].ids[arguments[j].count > 1 ? i : 0], arguments[j].are_pairs);
        }
        const Parts result = call(m, routine, scalars, count);
        results.ids[i] = result.ids[0];
        results.are_pairs = result.are_pairs;
    }
    return results;
}

// Gives the output's word for a routine's next operand, and steps `code` past that operand.
static uint32_t link_operand(Module *m, const uint32_t **code, uint32_t *locals) {
    const uint32_t word = *(*code)++;
    const uint32_t number = word & ((1u << KIND_SHIFT) - 1);
    switch ((OperandKind)(word >> KIND_SHIFT)) {
    case OPERAND_LOCAL:
        return id_in(m, &locals[number]);
    case OPERAND_CONSTANT:
        return declare_constant(m, OpConstant, integer_type(m, number != 0), LIST(*(*code)++));
    case OPERAND_TRUTH:
        return declare_constant(m, number != 0 ? OpConstantTrue : OpConstantFalse, words_type(m, 0), NOTHING);
    case OPERAND_ROUTINE:
        return id_in(m, &m->routine_ids[number]);
    case OPERAND_GLSL:
        m->adds_glsl |= m->glsl == 0;
        return id_in(m, &m->glsl);
    case OPERAND_WORDS_TYPE:
        return words_type(m, number);
    case OPERAND_INT_TYPE:
        return integer_type(m, true);
    case OPERAND_FLOAT_TYPE:
        return declare_type(m, OpTypeFloat, LIST(32));
    case OPERAND_PRODUCT_TYPE:
        return declare_type(m, OpTypeStruct, LIST(words_type(m, 1), words_type(m, 1)));
    default:
        return number;
    }
}

// NVIDIA's driver reads local arrays 20 times more slowly if two of one type differ in their contents. So
// each array gets a length of its own, and a table repeats its last row to fill it.
uint32_t unused_length(Module *m, uint32_t row_type, uint32_t length) {
    while (entry_for(m, OpTypeArray, LIST(row_type, word_constant(m, length)))->is_declared) {
        length++;
    }
    return length;
}

static uint32_t row_constant(Module *m, const uint32_t *words, uint32_t size) {
    uint32_t ids[4];
    for (uint32_t i = 0; i < size; i++) {
        ids[i] = word_constant(m, words[i]);
    }
    return size == 1 ? ids[0]
                     : declare_constant(m, OpConstantComposite, words_type(m, size), (List){ids, size});
}

// Emits a variable that holds this many rows, of one to four words each. It is local and is never written, so
// that SPIRV-Cross makes a constant of it. A private one would be copied to each thread's stack in Metal.
uint32_t table_variable(Module *m, const uint32_t *words, uint32_t count, uint32_t size) {
    const uint32_t row_type = words_type(m, size);
    const uint32_t length = unused_length(m, row_type, count);
    uint32_t *rows = allocate(m, length * sizeof(uint32_t));
    for (uint32_t i = 0; i < length; i++) {
        rows[i] = row_constant(m, words + (size_t)size * (i < count ? i : count - 1), size);
    }
    const uint32_t type = declare_type(m, OpTypeArray, LIST(row_type, word_constant(m, length)));
    const uint32_t contents = declare_constant(m, OpConstantComposite, type, (List){rows, length});
    const uint32_t pointer = declare_type(m, OpTypePointer, LIST(StorageFunction, type));
    return compute(m, OpVariable, pointer, LIST(StorageFunction, contents));
}

uint32_t table_row(Module *m, uint32_t variable, uint32_t index, uint32_t size) {
    const uint32_t pointer = declare_type(m, OpTypePointer, LIST(StorageFunction, words_type(m, size)));
    return compute(m, OpLoad, words_type(m, size),
                   LIST(compute(m, OpAccessChain, pointer, LIST(variable, index))));
}

static void link_code(Module *m, const uint32_t *code, uint32_t *locals) {
    while (*code != 0) {
        uint32_t words[3 + MAX_PARAMETERS];
        const uint32_t *instruction = code++;
        for (uint32_t i = 0; i < length_of(instruction); i++) {
            words[i] = link_operand(m, &code, locals);
        }
        emit(m, opcode_of(instruction), (List){words, length_of(instruction)});
    }
}

static void link_routine(Module *m, const Routine *routine, uint32_t id) {
    uint32_t *locals = allocate(m, routine->locals * sizeof(uint32_t));
    uint32_t words[1 + MAX_PARAMETERS] = {words_type(m, routine->result_words)};
    for (uint32_t i = 1; i <= routine->parameters; i++) {
        words[i] = words_type(m, 1);
    }
    const uint32_t signature = declare_type(m, OpTypeFunction, (List){words, 1 + routine->parameters});
    emit_name(m, id, routine->name);
    emit(m, OpFunction, LIST(words[0], id, routine->control, signature));
    for (uint32_t i = 0; i < routine->parameters; i++) {
        locals[i] = compute(m, OpFunctionParameter, words_type(m, 1), NOTHING);
    }
    if (routine->rows != 0) {
        emit(m, OpLabel, LIST(new_id(m)));
        const uint32_t table = table_variable(m, routine->code, routine->rows, routine->result_words);
        emit(m, OpReturnValue, LIST(table_row(m, table, locals[0], routine->result_words)));
    } else {
        link_code(m, routine->code, locals);
    }
    emit(m, OpFunctionEnd, NOTHING);
}

void link_routines(Module *m) {
    bool is_linked[MAX_ROUTINES] = {false};
    for (uint32_t i = 0; i < MAX_ROUTINES; i++) {
        if (m->routine_ids[i] != 0 && !is_linked[i]) {
            is_linked[i] = true;
            link_routine(m, routine_at(m, i), m->routine_ids[i]);
            i = NO_ROUTINE; // it may have called an earlier one
        }
    }
}
