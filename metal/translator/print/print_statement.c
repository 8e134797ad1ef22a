// Statements, written to the page.
#include "printer.h"

static const char *declaration_text(const Language *language, const Statement *declaration) {
    const Blanks variable = blanks_of(language, declaration->variable);
    if (declaration->value == NULL) {
        return fill(language->variable, variable);
    }
    const char *pattern =
        declaration->variable->is_assigned ? language->variable : language->unchanging_variable;
    return format("%s = %s", fill(pattern, variable), expression_text(language, declaration->value));
}

static const char *assignment_text(const Language *language, const Statement *assignment) {
    return format("%s %s %s", expression_text(language, assignment->target), assignment->symbol,
                  expression_text(language, assignment->value));
}

// The default needs no labels besides, and WGSL would spell them in another way.
static const char *case_text(const Language *language, const Statement *choice) {
    Text labels = {0};
    for (const Expression *label = choice->value; label != NULL; label = label->next) {
        append_item(&labels, language->case_separator, expression_text(language, label));
    }
    return choice->is_default ? "default: {" : format("case %s: {", text_string(&labels));
}

const char *statement_text(const Language *language, const Statement *statement) {
    switch (statement->kind) {
    case STATEMENT_DECLARATION:
        return format("%s;", declaration_text(language, statement));
    case STATEMENT_ASSIGNMENT:
        return format("%s;", assignment_text(language, statement));
    case STATEMENT_CALL:
        return format("%s;", expression_text(language, statement->value));
    case STATEMENT_RETURN:
        return format("return %s;", expression_text(language, statement->value));
    case STATEMENT_IF:
        return format("if (%s) {", fill(statement->is_rare ? language->rare_condition : "$v",
                                        (Blanks){.value = expression_text(language, statement->value)}));
    case STATEMENT_FOR:
        return format("%sfor (%s; %s; %s) {", statement->stays_rolled ? language->rolled_loop : "",
                      statement->start != NULL ? declaration_text(language, statement->start) : "",
                      expression_text(language, statement->value),
                      statement->step != NULL ? assignment_text(language, statement->step) : "");
    case STATEMENT_SWITCH:
        return format("switch (%s) {", expression_text(language, statement->value));
    case STATEMENT_CASE:
        break;
    }
    return case_text(language, statement);
}

static void print_statement(Printer *printer, const Statement *statement, const char *prefix);

void print_block(Printer *printer, Block block) {
    printer->page.depth++;
    for (const Statement *statement = block.first; statement != NULL; statement = statement->next) {
        print_statement(printer, statement, "");
    }
    catch_up(&printer->page, block.closing_line);
    printer->page.depth--;
}

static void print_statement(Printer *printer, const Statement *statement, const char *prefix) {
    write_code(&printer->page, statement->line,
               format("%s%s", prefix, statement_text(printer->language, statement)));
    if (statement->kind == STATEMENT_DECLARATION || statement->kind == STATEMENT_ASSIGNMENT ||
        statement->kind == STATEMENT_CALL || statement->kind == STATEMENT_RETURN) {
        return;
    }
    print_block(printer, statement->body);
    const Block otherwise = statement->otherwise;
    if (otherwise.first == NULL) {
        write_code(&printer->page, statement->body.closing_line, "}");
    } else if (otherwise.first->kind == STATEMENT_IF && otherwise.first->next == NULL &&
               otherwise.closing_line == 0) {
        print_statement(printer, otherwise.first, "} else ");
    } else {
        write_code(&printer->page, statement->body.closing_line, "} else {");
        print_block(printer, otherwise);
        write_code(&printer->page, otherwise.closing_line, "}");
    }
}
