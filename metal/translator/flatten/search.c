#include "flatten.h"

static uint32_t count_in_expressions(const Expression *expression, Mention mention, const char *name) {
    uint32_t count = 0;
    for (; expression != NULL; expression = expression->next) {
        count +=
            mention == MENTION_CALL && expression->kind == EXPRESSION_CALL && equal(expression->text, name);
        count += mention == MENTION_ADDRESS && expression->kind == EXPRESSION_ADDRESS &&
                 equal(expression->left->text, name);
        count += count_in_expressions(expression->left, mention, name) +
                 count_in_expressions(expression->right, mention, name);
    }
    return count;
}

uint32_t count_mentions(const Statement *first, Mention mention, const char *name) {
    uint32_t count = 0;
    for (const Statement *statement = first; statement != NULL; statement = statement->next) {
        count += mention == MENTION_ASSIGNMENT && statement->kind == STATEMENT_ASSIGNMENT &&
                 equal(whole_of(statement->target)->text, name);
        count += mention == MENTION_RETURN && statement->kind == STATEMENT_RETURN;
        count += count_in_expressions(statement->target, mention, name) +
                 count_in_expressions(statement->value, mention, name);
        const Statement *const parts[] = {statement->start, statement->step, statement->body.first,
                                          statement->otherwise.first};
        for (size_t i = 0; i < LENGTH(parts); i++) {
            count += count_mentions(parts[i], mention, name);
        }
    }
    return count;
}
