// A companion's tables: SF64_TABLE(name, count, {four words}, ...), whose rows are read as name(row).
#include "parser.h"

#include <inttypes.h>

static const Expression *parse_literal(Parser *parser, const char *expected) {
    if (parser->token->kind != TOKEN_NUMBER) {
        refuse_token(parser, expected);
    }
    return parse_operand(parser);
}

static Row *parse_row(Parser *parser) {
    Row *row = allocate(sizeof(Row));
    for (size_t i = 0; i < WORDS_IN_ROW; i++) {
        expect(parser, i == 0 ? "{" : ",");
        row->words[i] = parse_literal(parser, "a word, like 0x7FFu");
        if (row->words[i]->type != uint32_type) {
            refuse(here(parser), "a table's words need the suffix u");
        }
    }
    expect(parser, "}");
    row->line = here(parser).line;
    return row;
}

void parse_table(Parser *parser, Item *item) {
    const Symbol *quad = find_symbol(parser, "sf64_quad");
    if (quad == NULL || quad->kind != SYMBOL_TYPE) {
        refuse(here(parser), "a table needs the type sf64_quad");
    }
    expect(parser, "(");
    Symbol *table = parse_new_name(parser, SYMBOL_TABLE, quad->type);
    expect(parser, ",");
    table->value = parse_literal(parser, "the number of rows")->value;
    const uint32_t line = here(parser).line;
    expect(parser, ",");

    Row *first = parse_row(parser);
    uint32_t count = 1;
    for (Row *last = first; accept(parser, ","); last = last->next, count++) {
        last->next = parse_row(parser);
    }
    expect(parser, ")");
    if (count != table->value) {
        refuse(here(parser), "%s should have %" PRIu32 " rows, and has %" PRIu32, table->name, table->value,
               count);
    }
    declare_globally(parser, table);
    *item = (Item){.kind = ITEM_TABLE, .symbol = table, .line = line, .rows = first};
    item->body.closing_line = here(parser).line;
}
