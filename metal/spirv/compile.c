// compile TARGET sf64.h sf64_vector.h sf64_math.h routines.h
// Prints library.h's routines as C tables, from the translator's graphs. It runs when the tool is built.
// The target is `default`, or `portable`, which has no wide multiply and no findMSB.
#include "flatten/flatten.h"
#include "library.h"
#include "numbers.h"
#include "parse/parser.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROUTINE_NAME(name) #name,
#define PRINT(opcode, ...) print_instruction(opcode, (const Operand[]){__VA_ARGS__, NULL})

// What every target has an instruction for, and what changes only a type.
#define INSTRUCTIONS SELECT " sf64_int_min sf64_int_max sf64_top_bit"
#define RETYPINGS                                                                                            \
    "sf64_float_to_word sf64_float_from_word sf64_pair_from_u64 sf64_pair_from_i64 sf64_pair_to_u64 "        \
    "sf64_pair_to_i64"

// These stay calls within a routine such as normalize, so that a long program has one copy of each.
#define OPERATIONS "sf64_sub sf64_div sf64_sqrt sf64_floor sf64_trunc sf64_min sf64_max"

typedef const char *Operand; // as it is printed

// These make two lists of capabilities: `default` has all three, and `portable` has only the estimates.
static const Capability float_estimates = {"SF64_HAS_FLOAT_ESTIMATES", NULL, NULL};
static const Capability wide_multiply = {"SF64_HAS_WIDE_MULTIPLY", NULL, &float_estimates};
static const Capability cheap_multiply = {"SF64_HAS_CHEAP_MULTIPLY", NULL, &wide_multiply};

// Apple GPUs are reported to corrupt anything above 128 bytes that is passed by value.
enum { MOST_RESULT_WORDS = 32 };

static const char *target;
static const Item *math_header;
static Flattener flattener;
static const char *routine_names[MAX_ROUTINES] = {"", ROUTINES(ROUTINE_NAME)};
static uint32_t routine_count = FIRST_HELPER;

// Of the function being printed. A value's `number` is the first of the locals that hold its words.
static const Global *function;
static uint32_t locals;
static Operand block;
static Text code;

static bool has_wide_multiply(void) { return !equal(target, "portable"); }

static bool is_instruction(const char *name) {
    return is_among(name, INSTRUCTIONS) || (has_wide_multiply() && equal(name, "sf64_mul_wide"));
}

static bool is_cold(const Item *item) {
    return item->kind == ITEM_FUNCTION && equal(item->qualifier, "SF64_COLD");
}

// ---- Operands

static Operand operand(OperandKind kind, uint32_t number) {
    return format("0x%" PRIX32, (uint32_t)kind << KIND_SHIFT | number);
}

static Operand literal(uint32_t number) { return operand(OPERAND_LITERAL, number); }
static Operand local(uint32_t number) { return operand(OPERAND_LOCAL, number); }
static Operand words(uint32_t count) { return operand(OPERAND_WORDS_TYPE, count); }

static Operand integer(uint32_t value, bool is_signed) {
    return format("%s,0x%" PRIX32, operand(OPERAND_CONSTANT, is_signed), value);
}

static Operand word(uint32_t value) { return integer(value, false); }

static Operand routine(const char *name) {
    uint32_t number = 0;
    while (number < routine_count && !equal(routine_names[number], name)) {
        number++;
    }
    if (number == MAX_ROUTINES) {
        refuse(function->item->symbol->place, "there are more than %d routines", MAX_ROUTINES);
    }
    routine_names[number] = name;
    routine_count += number == routine_count;
    return operand(OPERAND_ROUTINE, number);
}

// The operands end with NULL. Returns the second, which is the result if there is one.
static Operand print_instruction(uint32_t opcode, const Operand *operands) {
    Text text = {0};
    uint32_t count = 0;
    for (; operands[count] != NULL; count++) {
        append_item(&text, ",", operands[count]);
    }
    append(&code, format("0x%" PRIX32 ",%s,\n", count << 16 | opcode, text_string(&text)));
    return operands[1];
}

// ---- Values as words

static uint32_t size_of(const Type *type);

static uint32_t size_of_member(const Symbol *member) {
    return equal(member->name, "padding") ? 0 : size_of(member->type);
}

// The words before a field or a parameter, or with NULL in the whole list.
static uint32_t words_before(const Symbol *list, const Symbol *member) {
    return list == member || list == NULL ? 0 : size_of_member(list) + words_before(list->next, member);
}

static uint32_t size_of(const Type *type) {
    if (type->kind == TYPE_STRUCT) {
        return words_before(type->fields, NULL);
    }
    return type->kind == TYPE_UINT64 || type->kind == TYPE_INT64 ? 2 : 1;
}

static uint32_t result_words(const Type *type) { return type->kind == TYPE_BOOL ? 0 : size_of(type); }

static Operand word_of(Value *value, uint32_t index);
static void print_value(Value *value);

// A truth is 0 or 1 in a call or a struct.
static Operand number_of(Value *value, uint32_t index) {
    if (value->type->kind != TYPE_BOOL) {
        return word_of(value, index);
    }
    return PRINT(OpSelect, words(1), local(locals++), word_of(value, 0), word(1), word(0));
}

static Operand typed(const Type *type, Operand number) {
    return type->kind == TYPE_BOOL ? PRINT(OpINotEqual, words(0), local(locals++), number, word(0)) : number;
}

static Operand word_of(Value *value, uint32_t index) {
    Value *const *operands = value->operands;
    switch (value->kind) {
    case VALUE_CONSTANT:
    case VALUE_UNSET:
        return value->type->kind == TYPE_BOOL ? operand(OPERAND_TRUTH, value->number) : word(value->number);
    case VALUE_INPUT:
        if (value->symbol == NULL) {
            return word(0); // an option of the header, such as SF64_DOUBT_EVERY_ESTIMATE
        }
        return typed(value->type, local(words_before(function->parameters, value->symbol) + index));
    case VALUE_FIELD:
        if (size_of_member(value->symbol) == 0) {
            return word(0);
        }
        return typed(value->type,
                     word_of(operands[0], words_before(operands[0]->type->fields, value->symbol) + index));
    case VALUE_STRUCT:
        for (const Symbol *field = value->type->fields; index >= size_of_member(field); field = field->next) {
            index -= size_of_member(field);
            operands++;
        }
        return number_of(*operands, index);
    case VALUE_CAST:
        return number_of(operands[0], index);
    default:
        if (value->kind == VALUE_CALL && is_among(value->text, RETYPINGS)) {
            return word_of(operands[0], index);
        }
        if (is_spelled_out(value)) {
            print_value(value); // It is part of a loop's condition, whose uses are not counted.
        }
        return local(value->number + index);
    }
}

// Every word is held as a uint. SPIR-V lets a signed instruction work on that type, but naga goes by the type
// and not by the opcode. So such an instruction takes its operands as ints, and gives an int.
static Operand int_of(Value *value) {
    if (value->kind == VALUE_CONSTANT) {
        return integer(value->number, true);
    }
    const Operand bits = word_of(value, 0);
    return PRINT(OpBitcast, operand(OPERAND_INT_TYPE, 0), local(locals++), bits);
}

// ---- Instructions

static uint32_t opcode_of(const Value *value, TypeKind kind) {
    static const struct {
        const char *symbol;
        uint32_t opcodes[TYPE_BOOL + 1];
    } operators[] = {{"+", {OpIAdd, OpIAdd}},
                     {"-", {OpISub, OpISub}},
                     {"*", {OpIMul, OpIMul}},
                     {"&", {OpBitwiseAnd, OpBitwiseAnd}},
                     {"|", {OpBitwiseOr, OpBitwiseOr}},
                     {"^", {OpBitwiseXor, OpBitwiseXor}},
                     {"~", {OpNot, OpNot}},
                     {"<<", {OpShiftLeftLogical, OpShiftLeftLogical}},
                     {">>", {OpShiftRightLogical, OpShiftRightArithmetic}},
                     {"==", {OpIEqual, OpIEqual, OpLogicalEqual}},
                     {"!=", {OpINotEqual, OpINotEqual, OpLogicalNotEqual}},
                     {"<", {OpULessThan, OpSLessThan}},
                     {">", {OpUGreaterThan, OpSGreaterThan}},
                     {"<=", {OpULessThanEqual, OpSLessThanEqual}},
                     {">=", {OpUGreaterThanEqual, OpSGreaterThanEqual}},
                     {"!", {[TYPE_BOOL] = OpLogicalNot}},
                     {"&&", {[TYPE_BOOL] = OpLogicalAnd}},
                     {"||", {[TYPE_BOOL] = OpLogicalOr}}};
    size_t i = 0;
    while (!equal(operators[i].symbol, value->text)) {
        i++;
    }
    return operators[i].opcodes[kind];
}

static void print_operation(const Value *value) {
    Value *first = value->operands[0];
    Value *last = value->operands[value->count - 1];
    const uint32_t opcode = opcode_of(value, first->type->kind);
    const Operand type = words(result_words(value->type));
    const Operand result = local(value->number);
    if (value->kind == VALUE_UNARY && opcode == OpISub) {
        PRINT(OpISub, type, result, word(0), word_of(first, 0));
    } else if (opcode == OpShiftRightArithmetic) {
        const Operand x = int_of(first);
        const Operand count = word_of(last, 0);
        PRINT(OpBitcast, type, result,
              PRINT(opcode, operand(OPERAND_INT_TYPE, 0), local(locals++), x, count));
    } else if (first->type->kind == TYPE_INT32 && opcode != opcode_of(value, TYPE_UINT32)) {
        const Operand x = int_of(first);
        PRINT(opcode, type, result, x, int_of(last));
    } else {
        const Operand x = word_of(first, 0);
        PRINT(opcode, type, result, x, value->count > 1 ? word_of(last, 0) : NULL);
    }
}

static void take_apart(Value *value, Operand whole) {
    value->number = locals;
    for (uint32_t i = 0; i < size_of(value->type); i++) {
        PRINT(OpCompositeExtract, words(1), local(locals++), whole, literal(i));
    }
}

static void print_estimate(const Value *call) {
    const Operand type = operand(OPERAND_FLOAT_TYPE, 0);
    const Operand x = PRINT(OpBitcast, type, local(locals++), word_of(call->operands[0], 0));
    const Operand estimate = local(locals++);
    if (equal(call->text, "sf64_float_reciprocal")) {
        const Operand one = PRINT(OpBitcast, type, local(locals++), word(0x3F800000));
        PRINT(OpFDiv, type, estimate, one, x);
    } else {
        PRINT(OpExtInst, type, estimate, operand(OPERAND_GLSL, 0), literal(GlslInverseSqrt), x);
    }
    PRINT(OpBitcast, words(1), local(call->number), estimate);
}

static void print_extreme(const Value *call) {
    const Operand x = int_of(call->operands[0]);
    const Operand y = int_of(call->operands[1]);
    const Operand extreme =
        PRINT(OpExtInst, operand(OPERAND_INT_TYPE, 0), local(locals++), operand(OPERAND_GLSL, 0),
              literal(equal(call->text, "sf64_int_min") ? GlslSMin : GlslSMax), x, y);
    PRINT(OpBitcast, words(1), local(call->number), extreme);
}

// WebGL 2 has no findMSB, so this reads the exponent of a float. Clearing each bit that follows a set one
// keeps the rounding from carrying into the exponent, and adding a half gives -1 for zero.
static void print_portable_top_bit(Operand result, Operand x) {
    const Operand type = operand(OPERAND_FLOAT_TYPE, 0);
    const Operand followers = PRINT(OpShiftRightLogical, words(1), local(locals++), x, word(1));
    const Operand others = PRINT(OpNot, words(1), local(locals++), followers);
    const Operand sparse = PRINT(OpBitwiseAnd, words(1), local(locals++), x, others);
    const Operand rounded = PRINT(OpConvertUToF, type, local(locals++), sparse);
    const Operand half = PRINT(OpBitcast, type, local(locals++), word(0x3F000000));
    const Operand sum = PRINT(OpFAdd, type, local(locals++), rounded, half);
    const Operand bits = PRINT(OpBitcast, words(1), local(locals++), sum);
    const Operand exponent = PRINT(OpShiftRightLogical, words(1), local(locals++), bits, word(23));
    PRINT(OpISub, words(1), result, exponent, word(127));
}

static void print_primitive(Value *call) {
    if (starts_with(call->text, "sf64_int_")) {
        print_extreme(call);
        return;
    }
    const Operand result = local(call->number);
    const Operand x = word_of(call->operands[0], 0);
    const Operand y = call->count > 1 ? word_of(call->operands[1], 0) : NULL;
    if (equal(call->text, SELECT)) {
        PRINT(OpSelect, words(1), result, x, y, word_of(call->operands[2], 0));
    } else if (equal(call->text, "sf64_mul_wide")) {
        take_apart(call, PRINT(OpUMulExtended, operand(OPERAND_PRODUCT_TYPE, 0), result, x, y));
    } else if (equal(target, "portable")) {
        print_portable_top_bit(result, x);
    } else {
        PRINT(OpExtInst, words(1), result, operand(OPERAND_GLSL, 0), literal(GlslFindUMsb), x);
    }
}

// A table is a routine too, which gives the row whose number it is passed.
static void print_call(Value *call) {
    Operand operands[MAX_WORDS] = {words(result_words(call->type)), local(call->number), routine(call->text)};
    size_t count = 3;
    for (size_t i = 0; i < call->count; i++) {
        for (uint32_t j = 0; j < size_of(call->operands[i]->type); j++) {
            operands[count++] = number_of(call->operands[i], j);
        }
    }
    const Operand result = print_instruction(OpFunctionCall, operands);
    if (size_of(call->type) > 1) {
        take_apart(call, result);
    }
}

static void begin_block(Operand label) {
    block = label;
    PRINT(OpLabel, label);
}

static void print_region(const Region *region);

// The next three walk the merges of an if or a loop that are in use. This one finds what one side gives them.
static void give_merges(const Value *owner, size_t side, Operand *given) {
    for (const Value *merge = owner->merges; merge != NULL; merge = merge->next) {
        *given++ = merge->uses > 0 ? word_of(merge->operands[side], 0) : NULL;
    }
}

static void number_merges(const Value *owner) {
    for (Value *merge = owner->merges; merge != NULL; merge = merge->next) {
        merge->number = merge->uses > 0 ? locals++ : 0;
    }
}

static void print_phis(const Value *owner, Operand given[2][MAX_WORDS], Operand first, Operand second) {
    size_t i = 0;
    for (const Value *merge = owner->merges; merge != NULL; merge = merge->next, i++) {
        if (merge->uses > 0) {
            PRINT(OpPhi, words(result_words(merge->type)), local(merge->number), given[0][i], first,
                  given[1][i], second);
        }
    }
}

static void print_if(const Value *branch) {
    const Operand arms[] = {local(locals), local(locals + 1)};
    const Operand after = local(locals + 2);
    locals += 3;
    const Operand condition = word_of(branch->operands[0], 0);
    PRINT(OpSelectionMerge, after, literal(0));
    PRINT(OpBranchConditional, condition, arms[0], arms[1]);
    Operand ends[2];
    Operand given[2][MAX_WORDS] = {{NULL}};
    for (size_t arm = 0; arm < 2; arm++) {
        begin_block(arms[arm]);
        print_region(branch->arms[arm]);
        give_merges(branch, arm, given[arm]);
        ends[arm] = block;
        PRINT(OpBranch, after);
    }
    begin_block(after);
    number_merges(branch);
    print_phis(branch, given, ends[0], ends[1]);
}

// The header's phis name what the body computes, so the body is printed first, and set aside.
static void print_loop(const Value *loop) {
    const Operand header = local(locals++);
    const Operand test = local(locals++);
    const Operand body = local(locals++);
    const Operand again = local(locals++);
    const Operand after = local(locals++);
    const Operand before = block;
    Operand given[2][MAX_WORDS] = {{NULL}};
    give_merges(loop, 0, given[0]);
    number_merges(loop);
    PRINT(OpBranch, header);
    const Text earlier = code;
    code = (Text){0};

    begin_block(test);
    PRINT(OpBranchConditional, word_of(loop->operands[0], 0), body, after);
    begin_block(body);
    print_region(loop->arms[0]);
    give_merges(loop, 1, given[1]);
    PRINT(OpBranch, again);
    begin_block(again);
    PRINT(OpBranch, header);
    const char *rest = text_string(&code);

    code = earlier;
    begin_block(header);
    print_phis(loop, given, before, again);
    PRINT(OpLoopMerge, after, again, literal(loop->stays_rolled ? LoopDontUnroll : 0));
    PRINT(OpBranch, test);
    append(&code, rest);
    begin_block(after);
}

static void print_value(Value *value) {
    value->number = locals++;
    if (value->kind == VALUE_UNARY || value->kind == VALUE_BINARY) {
        print_operation(value);
    } else if (value->kind == VALUE_IF) {
        print_if(value);
    } else if (value->kind == VALUE_LOOP) {
        print_loop(value);
    } else if (value->kind != VALUE_CALL && value->kind != VALUE_ROW) {
        refuse(function->item->symbol->place, "a routine can keep no variable in memory");
    } else if (is_instruction(value->text)) {
        print_primitive(value);
    } else if (starts_with(value->text, "sf64_float_reciprocal")) {
        print_estimate(value);
    } else {
        print_call(value);
    }
}

static void print_region(const Region *region) {
    for (Value *value = region->first; value != NULL; value = value->next) {
        const bool is_retyping =
            value->kind == VALUE_CAST || (value->kind == VALUE_CALL && is_among(value->text, RETYPINGS));
        if (value->uses > 0 && !is_retyping) {
            print_value(value);
        }
    }
}

// ---- Routines. Each of these two fills `code`, and gives what else the routine's row says.

static Routine print_table(void) {
    for (const Row *row = function->item->rows; row != NULL; row = row->next) {
        for (size_t i = 0; i < WORDS_IN_ROW; i++) {
            append(&code, format("0x%" PRIX32 ",", row->words[i]->value));
        }
        append(&code, "\n");
    }
    const uint32_t rows = function->item->symbol->value;
    return (Routine){.parameters = 1, .result_words = WORDS_IN_ROW, .locals = 1, .rows = rows};
}

static Routine print_function(void) {
    flattener.file = function->file;
    Graph *graph = flatten_function(&flattener, function, NULL);
    count_uses(graph);
    const uint32_t parameters = locals = words_before(function->parameters, NULL);
    const uint32_t size = result_words(function->result);
    if (parameters > MAX_PARAMETERS || size > MOST_RESULT_WORDS) {
        refuse(function->item->symbol->place, "a routine takes or gives too many words");
    }
    begin_block(local(locals++));
    print_region(&graph->body);
    Operand operands[MAX_WORDS] = {words(size), local(locals++)};
    for (uint32_t i = 0; i < size_of(function->result); i++) {
        operands[2 + i] = word_of(graph->result, i);
    }
    PRINT(OpReturnValue, size > 1 ? print_instruction(OpCompositeConstruct, operands) : operands[2]);
    // These are the functions that softfloat64_math.metal keeps out of line.
    const bool stays_out_of_line =
        function->file == math_header && is_among(function->item->qualifier, "SF64_PUBLIC SF64_OUTLINE");
    return (Routine){.parameters = parameters,
                     .result_words = size,
                     .locals = locals,
                     .control = stays_out_of_line ? FunctionDontInline : 0};
}

// Returns its row of the table.
static const char *print_routine(const char *name) {
    function = find_global(&flattener, name);
    if (function == NULL) {
        refuse((Place){"library.h", 1}, "there is no function %s", name);
    }
    code = (Text){0};
    const Routine row = function->item->kind == ITEM_TABLE ? print_table() : print_function();
    printf("static const uint32_t %s_%s[] = {\n%s0};\n", target, name, text_string(&code));
    const char *suffix = row.control == FunctionDontInline || is_cold(function->item) ? OUT_OF_LINE : "";
    return format("{\"%s%s\", %" PRIu32 ", %" PRIu32 ", %" PRIu32 ", %s_%s, %" PRIu32 ", %" PRIu32 "},\n",
                  name, suffix, row.parameters, row.result_words, row.locals, target, name, row.control,
                  row.rows);
}

// ---- The headers

static const Item *read_header(Parser *parser, const char *name, Dialect dialect) {
    const File file = read_file(name);
    Source *source = allocate(sizeof(Source));
    *source = split_lines(&file);
    const Item *items = parse_file(parser, source, dialect);
    add_file(&flattener, items, &(Prelude){.overrides = NULL}, dialect == DIALECT_PROGRAM);
    return items;
}

// An override keeps a primitive or a cold stage from being inlined, unless its operands are constants.
static void keep_calls(const Item *library) {
    static const Override kept;
    for (const Item *item = library; item != NULL; item = item->next) {
        if (is_instruction(item->symbol->name) || is_cold(item)) {
            find_global(&flattener, item->symbol->name)->override = &kept;
        }
        find_global(&flattener, item->symbol->name)->stays_call = is_among(item->symbol->name, OPERATIONS);
    }
}

int main(int argc, char **argv) {
    refusal = "usage: compile TARGET sf64.h sf64_vector.h sf64_math.h routines.h";
    if (argc != 6 || setjmp(on_refusal) != 0) {
        (void)fprintf(stderr, "%s\n", refusal);
        return EXIT_FAILURE;
    }
    target = argv[1];
    flattener.language = languages;
    while (!equal(flattener.language->name, "glsl")) {
        flattener.language++;
    }
    Parser *parser = allocate(sizeof(Parser));
    parser->read_included = try_to_read_file;
    parser->capabilities = has_wide_multiply() ? &cheap_multiply : &float_estimates;
    const Item *library = read_header(parser, argv[2], DIALECT_LIBRARY);
    read_header(parser, argv[3], DIALECT_COMPANION);
    math_header = read_header(parser, argv[4], DIALECT_COMPANION);
    read_header(parser, argv[5], DIALECT_PROGRAM);
    keep_calls(library);

    Text rows = {0};
    for (uint32_t i = 1; i < routine_count; i++) {
        append(&rows, print_routine(routine_names[i]));
    }
    printf("static const Routine %s_routines[] = {{NULL, 0, 0, 0, NULL, 0, 0},\n%s};\n", target,
           text_string(&rows));
    printf("const Routine *%s_routine(uint32_t number) { return &%s_routines[number]; }\n", target, target);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
