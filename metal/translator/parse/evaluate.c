// Arithmetic on constants. C lets unsigned constants wrap, but WGSL compilers refuse them, so the result of
// an operation that wraps is printed in its place.
#include "parser.h"

#include <inttypes.h>

// A constant in 64-bit two's complement, where no operation on two of them loses a bit.
static uint64_t widened(const Expression *constant) {
    const bool is_negative = constant->type->kind == TYPE_INT32 && constant->value > INT32_MAX;
    return constant->value | (is_negative ? ~(uint64_t)UINT32_MAX : 0);
}

static uint64_t exact_result(const Expression *operation) {
    const uint64_t a = widened(operation->left);
    if (operation->kind == EXPRESSION_UNARY) {
        return equal(operation->text, "-") ? 0 - a : ~a;
    }
    return exact_binary(operation->text[0], a, widened(operation->right));
}

Expression *evaluate(const Parser *parser, Expression *operation) {
    const uint64_t result = exact_result(operation);
    operation->is_constant = true;
    operation->value = (uint32_t)result;
    if (widened(operation) == result || is_among(operation->text, "~ >>")) { // these two cannot overflow
        return operation;
    }
    if (operation->type->kind == TYPE_INT32) {
        refuse(here(parser), "this constant overflows int32_t");
    }
    return make_number(operation->type, format("0x%08" PRIX32, operation->value), operation->value);
}
