// Expressions as text. One rule for parentheses serves every language: that of the strictest, WGSL.
#include "printer.h"

static const char *number_text(const Language *language, const Expression *number) {
    if (number->type->kind == TYPE_UINT32) {
        return format("%su", number->text);
    }
    if (language->has_unsigned_hex && starts_with(number->text, "0x")) {
        return format("%s(%s)", type_text(language, number->type), number->text);
    }
    return format("%s%s", number->text, language->signed_suffix);
}

static const char *operator_text(const Language *language, const Expression *binary) {
    if (binary->type->kind != TYPE_BOOL || is_among(binary->text, COMPARISONS) ||
        language->bool_and == NULL) {
        return binary->text;
    }
    return binary->text[0] == '&' ? language->bool_and : language->bool_or;
}

// Whether an operation can stand without parentheses as an operand of another.
static bool can_stand_bare(const char *inner, const char *outer, bool is_left) {
    if (is_left && equal(inner, outer) && is_among(outer, "* & | ^ && ||")) {
        return true;
    }
    if (is_among(outer, "+ -")) {
        return equal(inner, "*") || (is_left && is_among(inner, "+ -"));
    }
    if (is_among(outer, COMPARISONS)) {
        return is_among(inner, "+ - *");
    }
    return is_among(outer, "&& ||") && is_among(inner, COMPARISONS);
}

static const char *enclosed_text(const Language *language, const Expression *expression, bool parenthesised) {
    const char *text = expression_text(language, expression);
    return parenthesised ? format("(%s)", text) : text;
}

static const char *operand_text(const Language *language, const Expression *operand, const char *outer,
                                bool is_left) {
    return enclosed_text(language, operand,
                         operand->kind == EXPRESSION_BINARY &&
                             !can_stand_bare(operator_text(language, operand), outer, is_left));
}

// Whether this is `(int32_t)word < 0` or its opposite.
static bool is_sign_test(const Expression *binary) {
    return is_among(binary->text, "< >=") && binary->left->kind == EXPRESSION_CAST &&
           binary->left->type->kind == TYPE_INT32 && binary->left->left->type->kind == TYPE_UINT32 &&
           binary->right->kind == EXPRESSION_NUMBER && equal(binary->right->text, "0");
}

static const char *binary_text(const Language *language, const Expression *binary) {
    if (language->misjudges_signs && is_sign_test(binary)) {
        return format("%s %s 0x80000000u", operand_text(language, binary->left->left, binary->text, true),
                      equal(binary->text, "<") ? ">=" : "<");
    }
    const char *symbol = operator_text(language, binary);
    return format("%s %s %s", operand_text(language, binary->left, symbol, true), symbol,
                  operand_text(language, binary->right, symbol, false));
}

static const char *call_text(const Language *language, const Expression *call) {
    Text arguments = {0};
    for (const Expression *argument = call->left; argument != NULL; argument = argument->next) {
        const bool opens_template =
            language->has_bare_templates && equal(argument->text, "<") && argument->next != NULL;
        append_item(&arguments, ", ", enclosed_text(language, argument, opens_template));
    }
    return format("%s(%s)", call->text, text_string(&arguments));
}

const char *expression_text(const Language *language, const Expression *expression) {
    const Expression *left = expression->left;
    switch (expression->kind) {
    case EXPRESSION_NUMBER:
        return number_text(language, expression);
    case EXPRESSION_FIELD:
        return left->kind == EXPRESSION_POINTEE
                   ? fill(language->pointee_field, (Blanks){.name = left->text, .value = expression->text})
                   : format("%s.%s", expression_text(language, left), expression->text);
    case EXPRESSION_ELEMENT:
        return format("%s[%s]", expression_text(language, left),
                      expression_text(language, expression->right));
    case EXPRESSION_ADDRESS:
        return left->kind == EXPRESSION_POINTEE ? left->text
                                                : fill(language->address, (Blanks){.name = left->text});
    case EXPRESSION_CALL:
        return call_text(language, expression);
    case EXPRESSION_ROW:
        return format("sf64_quad_from_vector(%s[%s])", expression->text, expression_text(language, left));
    case EXPRESSION_CAST:
        if (language->avoids_structs && left->type->kind == TYPE_BOOL) { // Adreno mishandles int(bool)
            const bool is_signed = expression->type->kind == TYPE_INT32;
            return format(is_signed ? "(%s ? 1 : 0)" : "(%s ? 1u : 0u)", expression_text(language, left));
        }
        return format("%s(%s)", type_text(language, expression->type), expression_text(language, left));
    case EXPRESSION_UNARY:
        return format(
            "%s%s", expression->text,
            enclosed_text(language, left, left->kind == EXPRESSION_UNARY || left->kind == EXPRESSION_BINARY));
    case EXPRESSION_BINARY:
        return binary_text(language, expression);
    case EXPRESSION_NAME:
    case EXPRESSION_POINTEE:
        break;
    }
    return expression->text;
}
