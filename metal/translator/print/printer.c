// Items, written to the page.
#include "printer.h"

#include <inttypes.h>

static void print_constant(Printer *printer, const Item *item) {
    Blanks constant = blanks_of(printer->language, item->symbol);
    constant.value = format(item->value->kind == EXPRESSION_UNARY ? "(%s)" : "%s",
                            expression_text(printer->language, item->value));
    write_code(&printer->page, item->line, fill(printer->language->constant, constant));
}

static void print_table(Printer *printer, const Item *item) {
    const Language *language = printer->language;
    const Blanks table = {.name = item->symbol->name, .value = format("%" PRIu32, item->symbol->value)};
    write_code(&printer->page, item->line, fill(language->table_opening, table));
    printer->page.depth++;
    for (const Row *row = item->rows; row != NULL; row = row->next) {
        Text words = {0};
        for (size_t i = 0; i < WORDS_IN_ROW; i++) {
            append_item(&words, ", ", expression_text(language, row->words[i]));
        }
        const char *vector = fill(language->row, (Blanks){.value = text_string(&words)});
        write_code(&printer->page, row->line, format(row->next != NULL ? "%s," : "%s", vector));
    }
    printer->page.depth--;
    write_code(&printer->page, 0, language->table_closing);
}

static const char *signature_text(const Printer *printer, const Item *item) {
    const Language *language = printer->language;
    Text parameters = {0};
    for (const Symbol *parameter = item->parameters; parameter != NULL; parameter = parameter->next) {
        const char *pattern = parameter->kind == SYMBOL_POINTER         ? language->pointer
                              : parameter->kind == SYMBOL_CONST_POINTER ? language->const_pointer
                                                                        : language->parameter;
        append_item(&parameters, ", ", fill(pattern, blanks_of(language, parameter)));
    }
    Blanks function = blanks_of(language, item->symbol);
    function.value = text_string(&parameters);
    const bool is_shared = is_among(item->symbol->name, text_string(&printer->prelude.shared));
    function.qualifier = language->is_reference ? "SF64_INLINE" : is_shared ? "SF64_SHARED" : item->qualifier;
    return fill(item->symbol->type->kind == TYPE_VOID ? language->void_signature : language->signature,
                function);
}

static void print_prototype(Printer *printer, const Item *item) {
    const char *signature = signature_text(printer, item);
    if (printer->language->has_prototypes) {
        write_code(&printer->page, item->line, format("%s;", signature));
    } else {
        write_as_comment(&printer->page, item->line, signature);
    }
}

static void print_function(Printer *printer, const Item *item) {
    const char *signature = signature_text(printer, item);
    const Statement *first = item->body.first;
    if (first != NULL && first->kind == STATEMENT_RETURN &&
        (item->is_flat || item->line == item->body.closing_line)) {
        const char *whole = format("%s { %s }", signature, statement_text(printer->language, first));
        if (fits_on_a_line(&printer->page, whole)) {
            write_code(&printer->page, item->line, whole);
            skip_to(&printer->page, item->body.closing_line);
            return;
        }
    }
    // The functions that one macro defines share a line of the source, so no blank line parts them there.
    const bool stands_apart = printer->language->is_reference && item->line == item->body.closing_line;
    printer->page.wants_blank |= stands_apart;
    write_code(&printer->page, item->line, format("%s {", signature));
    if (item->is_flat) {
        skip_to(&printer->page, item->body.closing_line); // the body's comments are of other statements
    }
    print_block(printer, item->body);
    write_code(&printer->page, item->body.closing_line, "}");
    printer->page.wants_blank |= stands_apart;
}

static uint32_t last_line_of(const Item *item) {
    return item->body.closing_line > item->line ? item->body.closing_line : item->line;
}

// This prints the prelude's definition, if any, and then each of the header's bodies, as far as the first
// that has no guard.
static void print_choice(Printer *printer, const Item *item, const Override *override) {
    Page *page = &printer->page;
    catch_up(page, item->line);
    if (override != NULL && override->guard == NULL) {
        write_verbatim(page, text_string(&override->definition));
        skip_to(page, last_line_of(item)); // The portable body's comments go with it.
        return;
    }
    const char *directive = "#if";
    if (override != NULL) {
        write_verbatim(page, format("#if %s\n%s", override->guard, text_string(&override->definition)));
        directive = "#elif";
    }
    for (const Item *faster = item->faster; faster != NULL; faster = faster->faster) {
        write_verbatim(page, format("%s %s", directive, faster->guard));
        print_function(printer, faster);
        directive = "#elif";
    }
    write_verbatim(page, "#else");
    print_function(printer, item);
    write_verbatim(page, "#endif");
}

static void print_item(Printer *printer, const Item *item) {
    const Override *override = find_override(&printer->prelude, item->symbol->name);
    if (item->is_dropped) {
        skip_item(&printer->page, item->line, last_line_of(item));
    } else if ((override != NULL && is_replaceable(item)) || item->faster != NULL) {
        print_choice(printer, item, override);
    } else if (item->kind == ITEM_CONSTANT) {
        print_constant(printer, item);
    } else if (item->kind == ITEM_STRUCT) {
        print_struct(printer, item);
    } else if (item->kind == ITEM_TABLE) {
        print_table(printer, item);
    } else if (item->kind == ITEM_PROTOTYPE) {
        print_prototype(printer, item);
    } else {
        print_function(printer, item);
    }
}

// Prints the items that one #include stands for, and returns the item after them.
static const Item *print_inclusion(Printer *printer, const Item *item) {
    const Inclusion *inclusion = item->inclusion;
    Page *page = &printer->page;
    const Source *outer = page->source;
    catch_up(page, inclusion->line);
    turn_to(page, &inclusion->source, 0);
    for (; item != NULL && item->inclusion == inclusion; item = item->next) {
        print_item(printer, item);
    }
    catch_up(page, inclusion->source.line_count + 1);
    turn_to(page, outer, inclusion->line);
    return item;
}

void print_file(Printer *printer, const Source *source, const Item *items) {
    printer->page.takes_metal = printer->language->is_cpp;
    turn_to(&printer->page, source, 0);
    for (const Item *item = items; item != NULL;) {
        if (item->inclusion != NULL) {
            item = print_inclusion(printer, item);
        } else {
            print_item(printer, item);
            item = item->next;
        }
    }
    catch_up(&printer->page, source->line_count + 1);
}
