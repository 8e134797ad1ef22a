// Structs, with the constructors and accessors that flattened code needs.
#include "languages/layout.h"
#include "printer.h"

#include <inttypes.h>
#include <string.h>

static void print_native_vector(Printer *printer, const Item *item) {
    const Language *language = printer->language;
    const Type *type = item->symbol->type;
    const char *prefix = language->vector_prefixes[type->fields->type->kind];
    const Blanks vector = {.type = prefix != NULL ? prefix : type_text(language, type->fields->type),
                           .name = type->name,
                           .value = format("%" PRIu32, type->native_size)};
    write_code(&printer->page, item->line, fill(language->native_vector, vector));
}

static const char *pattern_for(const Type *type, const char *aligned, const char *plain) {
    return type->alignment != NULL && aligned != NULL ? aligned : plain;
}

static void print_definition(Printer *printer, const Item *item) {
    const Language *language = printer->language;
    const char *alignment = item->symbol->type->alignment;
    const char *opening =
        pattern_for(item->symbol->type, language->aligned_struct_opening, language->struct_opening);
    const bool has_members = item->has_members && language->is_cpp;
    if (has_members) {
        write_code(&printer->page, 0, "SF64_TYPES_BEGIN");
    }
    write_code(&printer->page, item->line,
               fill(opening, (Blanks){.name = item->symbol->name, .value = alignment}));
    printer->page.depth++;
    const char *pattern = pattern_for(item->symbol->type, language->aligned_first_field, language->field);
    for (const Symbol *field = item->symbol->type->fields; field != NULL; field = field->next) {
        Blanks blanks = blanks_of(language, field);
        blanks.value = field->value != 0 ? format("%" PRIu32, field->value) : alignment;
        write_code(&printer->page, field->place.line,
                   fill(field->value != 0 ? language->array_field : pattern, blanks));
        pattern = language->field;
    }
    catch_up(&printer->page, item->body.closing_line);
    if (has_members) {
        write_code(&printer->page, 0, format("SF64_MEMBERS(%s)", item->symbol->name));
    }
    printer->page.depth--;
    write_code(&printer->page, item->body.closing_line, language->struct_closing);
    if (has_members) {
        write_code(&printer->page, 0, "SF64_TYPES_END");
    }
}

static const char *field_names(const Type *type) {
    Text names = {0};
    for (const Symbol *field = type->fields; field != NULL; field = field->next) {
        append_item(&names, ", ", field->name);
    }
    return text_string(&names);
}

static void print_constructor(Printer *printer, const Type *type) {
    const Language *language = printer->language;
    Text parameters = {0};
    for (const Symbol *field = type->fields; field != NULL; field = field->next) {
        append_item(&parameters, ", ", fill(language->parameter, blanks_of(language, field)));
    }
    Page *page = &printer->page;
    write_code(page, 0,
               format("%s %s(%s) {", type->name, constructor_name(language, type), text_string(&parameters)));
    page->depth++;
    if (language->avoids_structs) {
        write_code(page, 0, format("return %s;", es_struct(type)));
    } else {
        write_code(page, 0, format("const %s whole = {%s};", type->name, field_names(type)));
        write_code(page, 0, "return whole;");
    }
    page->depth--;
    write_code(page, 0, "}");
}

// A field that spans several elements is read by a function, which evaluates its argument only once.
static void print_es_accessor(Printer *printer, const Type *type, const Symbol *field) {
    const char *name = accessor_name(type, field);
    const char *part = es_field(printer->language, type, "(v)", field);
    if (strchr(part, ',') == NULL) {
        write_verbatim(&printer->page, format("#define %s(v) %s", name, part));
        return;
    }
    write_code(&printer->page, 0,
               format("%s %s(const %s v) { return %s; }", field->type->name, name, type->name,
                      es_field(printer->language, type, "v", field)));
}

static void print_es_form(Printer *printer, const Type *type) {
    Page *page = &printer->page;
    write_verbatim(page, format("#define %s highp %s", type->name, es_type(type)));
    if (!is_in_words(type)) {
        return;
    }
    for (const Symbol *field = type->fields; field != NULL; field = field->next) {
        print_es_accessor(printer, type, field);
    }
    const char *constructor = constructor_name(printer->language, type);
    if (es_takes_fields(type)) {
        write_verbatim(page, format("#define %s %s", constructor, es_type(type)));
    } else if (es_joins_fields(type)) { // a macro gives a constant expression, and reads each field once
        write_verbatim(page, format("#define %s(%s) %s", constructor, field_names(type), es_struct(type)));
    } else {
        print_constructor(printer, type);
    }
}

// Desktop GLSL has a true struct, behind the same accessors and constructor as the ES form.
static void print_desktop_form(Printer *printer, const Item *item) {
    const Language *language = printer->language;
    const Type *type = item->symbol->type;
    Page *page = &printer->page;
    if (is_wrapped_vector(language, type)) {
        write_code(page, 0,
                   format("struct %s { uvec2 words; }; // the vector aligns it to 8 bytes", type->name));
        skip_to(page, item->body.closing_line);
    } else {
        print_definition(printer, item);
    }
    if (is_in_words(type)) {
        for (const Symbol *field = type->fields; field != NULL; field = field->next) {
            write_verbatim(page, format("#define %s(v_) (v_).%s", accessor_name(type, field),
                                        member_path(language, type, field)));
        }
        write_verbatim(page, format("#define %s %s", constructor_name(language, type), type->name));
    }
}

void print_struct(Printer *printer, const Item *item) {
    const Language *language = printer->language;
    const Type *type = item->symbol->type;
    Page *page = &printer->page;
    catch_up(page, item->line);
    if (type->native_size != 0) {
        print_native_vector(printer, item);
    } else if (is_flat_array(language, type)) {
        write_verbatim(page, format("#ifdef SF64_FLAT_ARRAYS\ntypedef uint %s[%" PRIu32 "];\n#else",
                                    type->name, count_words(type)));
        print_definition(printer, item);
        write_verbatim(page, "#endif");
    } else if (is_lowered(language, type)) {
        write_verbatim(page, "#ifdef GL_ES");
        print_es_form(printer, type);
        write_verbatim(page, "#else");
        print_desktop_form(printer, item);
        write_verbatim(page, "#endif");
    } else {
        print_definition(printer, item);
        if (language->is_flattened && !language->has_constructors && is_in_words(type)) {
            print_constructor(printer, type);
        }
    }
}
