// Values as expressions, in the forms that cost each language least.
#include "builder.h"

#include <ctype.h>
#include <inttypes.h>

static Expression *verbatim(const char *text, const Type *type) {
    return new_expression(EXPRESSION_NAME, text, type, NULL);
}

static Expression *element_of(Expression *array, Expression *index, const Type *type) {
    Expression *element = new_expression(EXPRESSION_ELEMENT, "", type, array);
    element->right = index;
    return element;
}

Expression *literal(const Type *type, uint32_t number, const char *name) {
    if (name != NULL || !is_integer(type)) {
        return verbatim(name != NULL               ? name
                        : type->kind == TYPE_FLOAT ? "0.0"
                        : number != 0              ? "true"
                                                   : "false",
                        type);
    }
    if (type->kind == TYPE_UINT32) {
        return make_number(type, format(number > 99 ? "0x%" PRIX32 : "%" PRIu32, number), number);
    }
    if (number == 0x80000000u) {
        return new_expression(EXPRESSION_CAST, "", type, literal(uint32_type, number, NULL));
    }
    return number > INT32_MAX ? new_expression(EXPRESSION_UNARY, "-", type, literal(type, 0 - number, NULL))
                              : make_number(type, format("%" PRIu32, number), number);
}

// Makes a call whose arguments are the value's operands, in the given order unless that is NULL.
static Expression *call_of(const Builder *builder, const char *name, const Value *value,
                           const size_t *order) {
    Expression *call = new_expression(EXPRESSION_CALL, name, value->type, NULL);
    Expression **tail = &call->left;
    for (size_t i = 0; i < value->count; i++, tail = &(*tail)->next) {
        *tail = expression_of(builder, value->operands[order != NULL ? order[i] : i]);
    }
    return call;
}

static Expression *construction_of(const Builder *builder, const Value *value) {
    const char *constructor = constructor_name(builder->language, value->type);
    if (is_wrapped_vector(builder->language, value->type)) {
        return new_expression(EXPRESSION_CALL, constructor, value->type,
                              call_of(builder, "uvec2", value, NULL));
    }
    // naga and WebKit print WGSL's `S(a | b)` as `S{a | b}` for Metal. There `a | b` is an int, and braces
    // refuse to narrow it, so it is cast back. Every other operation of the subset has one type in both
    // languages.
    Expression *call = call_of(builder, constructor, value, NULL);
    for (Expression **field = &call->left; *field != NULL; field = &(*field)->next) {
        Expression *part = *field;
        if (builder->language->promotes_truths && is_among(part->text, "&& ||")) {
            *field = new_expression(EXPRESSION_CAST, "", part->type, part);
            (*field)->next = part->next;
            part->next = NULL;
        }
    }
    return call;
}

static bool is_leaf(const Expression *expression) {
    return expression->kind == EXPRESSION_NAME || expression->kind == EXPRESSION_NUMBER;
}

// glslang makes a branch of && and || unless their right side is this simple.
static bool is_simple(const Expression *condition) {
    return is_leaf(condition) || (equal(condition->text, "!") && is_leaf(condition->left)) ||
           (is_among(condition->text, COMPARISONS) && is_leaf(condition->left) && is_leaf(condition->right));
}

static Expression *binary_of(const Builder *builder, const Value *value) {
    Expression *left = expression_of(builder, value->operands[0]);
    Expression *right = expression_of(builder, value->operands[1]);
    const bool would_branch =
        builder->language->short_circuits && is_among(value->text, "&& ||") && !is_simple(right);
    if (would_branch && !is_simple(left)) {
        left->next = right;
        return new_expression(EXPRESSION_CALL, equal(value->text, "&&") ? "all" : "any", value->type,
                              new_expression(EXPRESSION_CALL, "bvec2", value->type, left));
    }
    Expression *binary =
        new_expression(EXPRESSION_BINARY, value->text, value->type, would_branch ? right : left);
    binary->right = would_branch ? left : right;
    return binary;
}

Expression *place_of(const Builder *builder, const Value *place) {
    if (place->kind == VALUE_VARIABLE) {
        const bool is_pointee = place->symbol != NULL && is_pointer(place->symbol);
        return new_expression(is_pointee ? EXPRESSION_POINTEE : EXPRESSION_NAME,
                              place->symbol != NULL ? place->text : place->variable->name, place->type, NULL);
    }
    Expression *whole = place_of(builder, place->operands[0]);
    if (place->kind == VALUE_ELEMENT) {
        return element_of(whole, expression_of(builder, place->operands[1]), place->type);
    }
    const char *member = member_path(builder->language, whole->type, place->symbol);
    return new_expression(EXPRESSION_FIELD, member, place->type, whole);
}

bool has_es_form(const Builder *builder, const Value *place) {
    const Value *whole = place;
    while (whole->kind != VALUE_VARIABLE) {
        whole = whole->operands[0];
    }
    const bool has_both = whole != place && (is_lowered(builder->language, whole->type) ||
                                             is_flat_array(builder->language, whole->type));
    if (has_both && place->type->kind == TYPE_STRUCT) {
        refuse(builder->graph->function->symbol->place, "a field that holds an array cannot be copied whole");
    }
    return has_both;
}

// The arguments of SF64_LOAD and SF64_STORE: a word's place in the struct, and in its ES form.
Expression *both_forms(const Builder *builder, const Value *place) {
    const Value *index = place->kind == VALUE_ELEMENT ? place->operands[1] : NULL;
    const Value *whole = index != NULL ? place->operands[0] : place;
    uint32_t offset = 0;
    for (; whole->kind == VALUE_FIELD; whole = whole->operands[0]) {
        offset += offset_of(whole->operands[0]->type, whole->symbol);
    }
    const char *variable = place_of(builder, whole)->text;
    Expression *forms = place_of(builder, place);
    if (index == NULL) {
        forms->next = verbatim(es_word(whole->type, variable, offset), place->type);
        return forms;
    }
    Expression *sum = new_expression(EXPRESSION_BINARY, "+", index->type, expression_of(builder, index));
    sum->right = literal(index->type, offset, NULL);
    forms->next = element_of(verbatim(variable, whole->type), sum, place->type);
    return forms;
}

static Expression *load_of(const Builder *builder, const Value *place) {
    if (!has_es_form(builder, place)) {
        return place_of(builder, place);
    }
    Expression *word = new_expression(EXPRESSION_CALL, "SF64_LOAD", uint32_type, both_forms(builder, place));
    return place->type == word->type ? word : new_expression(EXPRESSION_CAST, "", place->type, word);
}

static Expression *field_in(const Builder *builder, const Value *field) {
    const Value *whole = field->operands[0];
    if (is_lowered(builder->language, whole->type)) {
        return call_of(builder, accessor_name(whole->type, field->symbol), field, NULL);
    }
    Expression *left = expression_of(builder, whole);
    return isdigit((uint8_t)field->text[0]) // as words_type names the words of an array
               ? element_of(left, verbatim(field->text, uint32_type), field->type)
               : new_expression(EXPRESSION_FIELD, field->text, field->type, left);
}

// Makes a call, or a read of a table, and marks the function or the table to be printed.
static Expression *use_of(const Builder *builder, const Value *value) {
    Global *global = find_global(builder->flattener, value->text);
    global->is_needed = true;
    if (value->kind == VALUE_ROW) {
        return element_of(verbatim(value->text, value->type), expression_of(builder, value->operands[0]),
                          value->type);
    }
    const Override *override = global->override;
    return override != NULL && override->builtin != NULL
               ? call_of(builder, override->builtin, value, override->order)
               : call_of(builder, value->text, value, NULL);
}

Expression *computation_of(const Builder *builder, const Value *value) {
    switch (value->kind) {
    case VALUE_CONSTANT:
        return literal(value->type, value->number, value->text);
    case VALUE_INPUT:
        return verbatim(value->text, value->type);
    case VALUE_FIELD:
        return field_in(builder, value);
    case VALUE_STRUCT:
        return construction_of(builder, value);
    case VALUE_CAST:
        return new_expression(EXPRESSION_CAST, "", value->type, expression_of(builder, value->operands[0]));
    case VALUE_UNARY:
        return new_expression(EXPRESSION_UNARY, value->text, value->type,
                              expression_of(builder, value->operands[0]));
    case VALUE_BINARY:
        return binary_of(builder, value);
    case VALUE_CALL:
    case VALUE_ROW:
        return use_of(builder, value);
    case VALUE_ADDRESS:
        return new_expression(EXPRESSION_ADDRESS, "", value->type, place_of(builder, value->operands[0]));
    case VALUE_LOAD:
        return load_of(builder, value->operands[0]);
    default:
        refuse(builder->graph->function->symbol->place,
               "a loop's condition may not call a function that branches or loops");
    }
}

Expression *expression_of(const Builder *builder, const Value *value) {
    take_step(builder->graph);
    return value->variable != NULL ? verbatim(value->variable->name, value->type)
                                   : computation_of(builder, value);
}
