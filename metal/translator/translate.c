#include "translate.h"

#include "list.h"
#include "parser.h"
#include "printer.h"

static void print_library(const Request *request, Printer *printer, const Source *header,
                          const Item *library) {
    const Source prelude = split_lines(request->prelude);
    printer->prelude = read_prelude(&prelude, request->language, library);
    write_verbatim(&printer->page, text_string(&printer->prelude.opening));
    print_file(printer, header, library);
    for (size_t i = 0; i < request->other_count; i++) {
        const Source appendix = split_lines(&request->others[i]);
        for (uint32_t line = 1; line <= appendix.line_count; line++) {
            write_verbatim(&printer->page, appendix.lines[line].text);
        }
        printer->page.wants_blank = true;
    }
    write_verbatim(&printer->page, text_string(&printer->prelude.closing));
}

static const char *translate_or_refuse(const Request *request) {
    Parser *parser = allocate(sizeof(Parser));
    Printer printer = {.language = request->language};
    parser->read_included = request->read_included;
    if (request->base != NULL) {
        Source base = split_lines(request->base);
        parse_file(parser, &base, DIALECT_LIBRARY);
    }
    Source header = split_lines(request->header);
    const Item *library =
        parse_file(parser, &header, request->base != NULL ? DIALECT_COMPANION : DIALECT_LIBRARY);
    if (request->list != NULL) {
        return list_text(library, request->list);
    }
    if (request->prelude != NULL) {
        print_library(request, &printer, &header, library);
    } else {
        for (size_t i = 0; i < request->other_count; i++) {
            Source program = split_lines(&request->others[i]);
            print_file(&printer, &program, parse_file(parser, &program, DIALECT_PROGRAM));
        }
    }
    return text_string(&printer.page.text);
}

const char *translate(const Request *request) {
    if (setjmp(on_refusal) != 0) {
        return NULL;
    }
    return translate_or_refuse(request);
}
