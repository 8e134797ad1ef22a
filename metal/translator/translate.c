#include "translate.h"

#include "flatten/flatten.h"
#include "languages/copy.h"
#include "parse/parser.h"
#include "print/printer.h"
#include "syntax/list.h"

#include <string.h>

static const Prelude no_prelude = {.overrides = NULL};

// Gives the items as the language prints them.
static const Item *prepared(Flattener *flattener, const Item *items, const Prelude *prelude,
                            bool is_program) {
    if (!flattener->language->is_flattened) {
        return items;
    }
    add_file(flattener, items, prelude, is_program);
    return flatten_file(flattener, prelude);
}

// The base's prelude is the request's own, or is beside a companion's and has the same suffix.
static Source read_base_prelude(const Request *request) {
    if (request->base_count == 0) {
        return split_lines(request->prelude);
    }
    const char *name = request->prelude->name;
    const char *suffix = strrchr(name, '.');
    const File file = request->read_included(beside(name, format("prelude%s", suffix != NULL ? suffix : "")));
    if (file.bytes == NULL) {
        refuse((Place){name, 1}, "cannot read the base's prelude, %s", file.name);
    }
    return split_lines(&file);
}

// Writes an #undef for each SF64_ macro that the page has defined so far.
static void undefine_macros(Page *page) {
    static const char directive[] = "\n#define ";
    const char *text = format("%s", text_string(&page->text)); // a copy, since the page grows
    Text names = {0};
    for (const char *at = strstr(text, directive); at != NULL; at = strstr(at, directive)) {
        at += strlen(directive);
        const char *name = copy_bytes(at, strcspn(at, " (\n"));
        if (starts_with(name, "SF64_") && !is_among(name, text_string(&names))) {
            append_item(&names, " ", name);
            write_verbatim(page, format("#undef %s", name));
        }
    }
}

// The comment that opens a header is outside its regions, but a porter needs its overview.
static void introduce_reference(Page *page, const Language *language, const Source *header) {
    write_verbatim(page, format("// This is %s in %s, as `make reference` prints it for docs/porting.md.\n"
                                "// It gives the same bits as the files in metal/, but has no options and no "
                                "fast primitives.\n//",
                                header->name, language->title));
    for (uint32_t i = 1; i <= header->line_count; i++) {
        const Line *line = &header->lines[i];
        if (!starts_with(line->text, "//") || marker_of(line) != NULL) {
            break;
        }
        write_verbatim(page, line->text);
    }
    page->wants_blank = true;
}

static void print_library(const Request *request, Printer *printer, Flattener *flattener,
                          const Source *header, const Item *library) {
    const Source prelude = with_copies(request->prelude, request->language, request->read_included);
    printer->prelude = read_prelude(&prelude, request->language, library);
    if (request->language->is_reference) {
        introduce_reference(&printer->page, request->language, header);
    }
    write_verbatim(&printer->page, text_string(&printer->prelude.opening));
    print_file(printer, header, prepared(flattener, library, &printer->prelude, false));
    for (size_t i = 0; i < request->other_count; i++) {
        const Source appendix = split_lines(&request->others[i]);
        for (uint32_t line = 1; line <= appendix.line_count; line++) {
            write_verbatim(&printer->page, appendix.lines[line].text);
        }
        printer->page.wants_blank = true;
    }
    write_verbatim(&printer->page, text_string(&printer->prelude.closing));
    if (printer->prelude.after_undefine.length > 0) {
        undefine_macros(&printer->page);
        write_verbatim(&printer->page, text_string(&printer->prelude.after_undefine));
    }
}

static const char *prelude_alone(const Request *request) {
    const Source source = with_copies(request->prelude, request->language, request->read_included);
    const Prelude prelude = read_prelude(&source, request->language, NULL);
    return format("%s\n", text_string(&prelude.opening));
}

static const char *translate_or_refuse(const Request *request) {
    Parser *parser = allocate(sizeof(Parser));
    Printer printer = {.language = request->language};
    Flattener flattener = {.language = request->language};
    const bool is_flattened = request->language != NULL && request->language->is_flattened;
    parser->read_included = request->read_included;
    Source base_prelude = {.name = NULL};
    if (request->prelude != NULL) {
        base_prelude = read_base_prelude(request);
        parser->capabilities = read_capabilities(&base_prelude, request->language);
    }
    for (size_t i = 0; i < request->base_count; i++) {
        Source source = split_lines(&request->bases[i]);
        const Item *base = parse_file(parser, &source, i == 0 ? DIALECT_LIBRARY : DIALECT_COMPANION);
        if (is_flattened) {
            const bool has_prelude = i == 0 && request->prelude != NULL;
            const Prelude prelude =
                has_prelude ? read_prelude(&base_prelude, request->language, base) : no_prelude;
            add_file(&flattener, base, &prelude, false);
        }
    }
    Source header = split_lines(request->header);
    const Item *library =
        parse_file(parser, &header, request->base_count > 0 ? DIALECT_COMPANION : DIALECT_LIBRARY);
    if (request->list != NULL) {
        return list_text(library, request->list);
    }
    if (request->prelude != NULL) {
        print_library(request, &printer, &flattener, &header, library);
        return text_string(&printer.page.text);
    }
    if (is_flattened) {
        add_file(&flattener, library, &no_prelude, false);
    }
    for (size_t i = 0; i < request->other_count; i++) {
        Source program = split_lines(&request->others[i]);
        const Item *items = parse_file(parser, &program, DIALECT_PROGRAM);
        print_file(&printer, &program, prepared(&flattener, items, &no_prelude, true));
    }
    return text_string(&printer.page.text);
}

const char *translate(const Request *request) {
    if (setjmp(on_refusal) != 0) {
        return NULL;
    }
    return request->header != NULL ? translate_or_refuse(request) : prelude_alone(request);
}
