// Operations on values, with constants folded and identities applied.
#include "graph.h"

static bool is_number(const Value *value, uint32_t number) {
    return value->kind == VALUE_CONSTANT && value->number == number;
}

static bool is_operation(const Value *value, const char *symbols) {
    return (value->kind == VALUE_UNARY || value->kind == VALUE_BINARY) && is_among(value->text, symbols);
}

static Value *operation(Graph *graph, const char *symbol, const Type *type, uint32_t bits, Value *left,
                        Value *right) {
    if (bits == 0) {
        return constant(type, 0, NULL);
    }
    return shared_value(graph, (Value){.kind = right != NULL ? VALUE_BINARY : VALUE_UNARY,
                                       .type = type,
                                       .text = symbol,
                                       .bits = bits,
                                       .operands = (Value *[]){left, right},
                                       .count = right != NULL ? 2 : 1});
}

Value *field_of(Graph *graph, Value *whole, const Symbol *field) {
    if (whole->kind == VALUE_STRUCT) {
        Value **part = whole->operands;
        for (const Symbol *earlier = whole->type->fields; earlier != field; earlier = earlier->next) {
            part++;
        }
        return *part;
    }
    return shared_value(graph, (Value){.kind = VALUE_FIELD,
                                       .type = field->type,
                                       .text = field->name,
                                       .symbol = field,
                                       .operands = &whole,
                                       .count = 1});
}

Value *struct_of(Graph *graph, const Type *type, Value **fields) {
    Value *whole = fields[0]->kind == VALUE_FIELD ? fields[0]->operands[0] : NULL;
    size_t count = 0;
    for (const Symbol *field = type->fields; field != NULL; field = field->next, count++) {
        const Value *part = fields[count];
        if (part->kind != VALUE_FIELD || part->symbol != field || part->operands[0] != whole) {
            whole = NULL;
        }
    }
    const Value model = {.kind = VALUE_STRUCT, .type = type, .text = "", .operands = fields, .count = count};
    return whole != NULL ? whole : shared_value(graph, model);
}

Value *cast_to(Graph *graph, const Type *type, Value *operand) {
    if (operand->type == type) {
        return operand;
    }
    if (operand->kind == VALUE_CONSTANT) {
        return constant(type, operand->number, NULL);
    }
    if (operand->kind == VALUE_CAST) {
        return cast_to(graph, type, operand->operands[0]);
    }
    const uint32_t bits = operand->type == bool_type ? 1 : operand->bits;
    return shared_value(
        graph,
        (Value){
            .kind = VALUE_CAST, .type = type, .text = "", .bits = bits, .operands = &operand, .count = 1});
}

// The comparison that is true when this one is false.
static const char *opposite(const char *comparison) {
    static const char *const symbols[] = {"==", "!=", "<", ">=", ">", "<="};
    size_t i = 0;
    while (!equal(symbols[i], comparison)) {
        i++;
    }
    return symbols[i ^ 1];
}

Value *unary(Graph *graph, const char *symbol, Value *operand) {
    if (operand->kind == VALUE_CONSTANT) {
        const uint32_t x = operand->number;
        return constant(operand->type, *symbol == '-' ? 0 - x : *symbol == '~' ? ~x : x ^ 1, NULL);
    }
    if (operand->kind == VALUE_UNARY && equal(operand->text, symbol)) {
        return operand->operands[0];
    }
    if (*symbol == '!' && is_operation(operand, "== !=")) {
        return binary(graph, opposite(operand->text), operand->operands[0], operand->operands[1]);
    }
    return operation(graph, symbol, operand->type, UINT32_MAX, operand, NULL);
}

// ---- Comparisons

// These two bound a value from its possible bits, as a number of its own type.
static int64_t least(const Value *value) {
    const bool is_signed = value->type->kind == TYPE_INT32;
    if (value->kind == VALUE_CONSTANT) {
        return is_signed ? (int32_t)value->number : (int64_t)value->number;
    }
    return is_signed && value->bits > INT32_MAX ? INT32_MIN : 0;
}

static int64_t greatest(const Value *value) {
    if (value->kind == VALUE_CONSTANT) {
        return least(value);
    }
    return value->type->kind == TYPE_INT32 ? value->bits & INT32_MAX : value->bits;
}

// The left operand is less than, equal to or greater than the right. A comparison is a constant if it gives
// the same answer in each of those three cases that the bounds allow.
static Value *compare(Graph *graph, const char *symbol, Value *left, Value *right) {
    const bool differ = !same_value(left, right);
    const bool may_be[] = {differ && least(left) < greatest(right),
                           least(left) <= greatest(right) && least(right) <= greatest(left),
                           differ && greatest(left) > least(right)};
    const bool holds[] = {is_among(symbol, "< <= !="), is_among(symbol, "== <= >="),
                          is_among(symbol, "> >= !=")};
    bool may_give[2] = {false, false};
    for (size_t i = 0; i < LENGTH(holds); i++) {
        may_give[holds[i]] = may_give[holds[i]] || may_be[i];
    }
    if (may_give[false] != may_give[true]) {
        return constant(bool_type, may_give[true], NULL);
    }
    Value *truth = left->kind == VALUE_CAST ? left->operands[0] : left;
    if (truth->type == bool_type && right->kind == VALUE_CONSTANT && is_among(symbol, "== !=") &&
        right->number <= 1) {
        return (*symbol == '=') == (right->number == 1) ? truth : unary(graph, "!", truth);
    }
    return operation(graph, symbol, bool_type, UINT32_MAX, left, right);
}

// ---- Arithmetic

static uint32_t calculate(char symbol, const Type *type, uint32_t a, uint32_t b) {
    const bool is_negative = type->kind == TYPE_INT32 && a > INT32_MAX;
    return (uint32_t)exact_binary(symbol, a | (is_negative ? ~(uint64_t)UINT32_MAX : 0), b);
}

// The bits that may be set in a number of at most this size.
static uint32_t bits_up_to(uint64_t most) {
    uint32_t bits = 0;
    while (bits < most && bits < UINT32_MAX) {
        bits = bits * 2 + 1;
    }
    return bits;
}

static uint32_t possible_bits(char symbol, const Value *left, const Value *right) {
    if (symbol == '+' || symbol == '*') {
        return bits_up_to(exact_binary(symbol, left->bits, right->bits));
    }
    if (symbol == '&' || symbol == '|' || symbol == '^') {
        return symbol == '&' ? left->bits & right->bits : left->bits | right->bits;
    }
    if (symbol != '-' && (right->kind == VALUE_CONSTANT || left->bits == 0)) {
        return calculate(symbol, left->type, left->bits, right->number);
    }
    return UINT32_MAX;
}

// Simplifies an operation whose right operand is a constant. Returns NULL if nothing is gained.
static Value *fold_constant(Graph *graph, const char *symbol, Value *left, Value *right) {
    const Type *type = left->type;
    const uint32_t n = right->number;
    if (left->kind == VALUE_CONSTANT) {
        return constant(type, calculate(*symbol, type, left->number, n), NULL);
    }
    if (*symbol == '&' ? (left->bits & ~n) == 0 : n == (*symbol == '*' ? 1 : 0)) {
        return left;
    }
    if (*symbol == '+' && type->kind == TYPE_INT32 && n > 0x80000000u) {
        return binary(graph, "-", left, constant(type, 0 - n, NULL));
    }
    if (left->kind != VALUE_BINARY || left->operands[1]->kind != VALUE_CONSTANT) {
        return NULL;
    }
    const uint32_t inner = left->operands[1]->number;
    if (is_among(symbol, "+ -") && is_operation(left, "+ -")) {
        const uint32_t sum = (*left->text == '+' ? inner : 0 - inner) + (*symbol == '+' ? n : 0 - n);
        const bool is_negative = sum > 0x80000000u;
        return binary(graph, is_negative ? "-" : "+", left->operands[0],
                      constant(type, is_negative ? 0 - sum : sum, NULL));
    }
    if (is_among(symbol, "* & | ^") && is_operation(left, symbol)) {
        return binary(graph, symbol, left->operands[0],
                      constant(type, calculate(*symbol, type, inner, n), NULL));
    }
    if (is_among(symbol, "<< >>") && is_operation(left, symbol) && inner + n < 32) {
        return binary(graph, symbol, left->operands[0], constant(right->type, inner + n, NULL));
    }
    return NULL;
}

static Value *logical(Graph *graph, bool is_and, Value *left, Value *right) {
    if (left->kind == VALUE_CONSTANT || left == right) {
        return is_number(left, is_and) ? right : left;
    }
    if (right->kind == VALUE_CONSTANT) {
        return logical(graph, is_and, right, left);
    }
    return operation(graph, is_and ? "&&" : "||", bool_type, UINT32_MAX, left, right);
}

Value *binary(Graph *graph, const char *symbol, Value *left, Value *right) {
    if (is_among(symbol, COMPARISONS)) {
        return compare(graph, symbol, left, right);
    }
    if (left->type == bool_type) {
        return logical(graph, *symbol == '&', left, right);
    }
    if (left->kind == VALUE_CONSTANT && right->kind != VALUE_CONSTANT && is_among(symbol, "+ * & | ^")) {
        return binary(graph, symbol, right, left);
    }
    if (is_among(symbol, "<< >>") && right->kind == VALUE_CONSTANT && right->number > 31) {
        right = constant(right->type, right->number % 32, NULL); // C leaves it undefined, and WGSL refuses it
    }
    if (left == right && is_among(symbol, "& | ^ -")) {
        return is_among(symbol, "& |") ? left : constant(left->type, 0, NULL);
    }
    Value *folded = right->kind == VALUE_CONSTANT ? fold_constant(graph, symbol, left, right) : NULL;
    return folded != NULL
               ? folded
               : operation(graph, symbol, left->type, possible_bits(*symbol, left, right), left, right);
}

Value *fold_select(Value *condition, Value *if_true, Value *if_false) {
    if (condition->kind == VALUE_CONSTANT || same_value(if_true, if_false)) {
        return is_number(condition, 0) ? if_false : if_true;
    }
    return NULL;
}
