// Prints the tree in any language of the table.
#ifndef PRINTER_H
#define PRINTER_H

#include "languages/prelude.h"
#include "page.h"

typedef struct Printer {
    const Language *language;
    Prelude prelude;
    Page page;
} Printer;

// printer.c
void print_file(Printer *printer, const Source *source, const Item *items);

// print_struct.c
void print_struct(Printer *printer, const Item *item);

// print_statement.c. statement_text gives all of a simple statement, or a compound one up to its brace.
const char *statement_text(const Language *language, const Statement *statement);
void print_block(Printer *printer, Block block); // without its braces

// print_expression.c
const char *expression_text(const Language *language, const Expression *expression);

#endif
