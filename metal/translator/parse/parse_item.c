// The top level of a file: constants, structs, functions and included files.
#include "parser.h"

#include <errno.h>
#include <string.h>

static void add_member(Symbol **list, Symbol *member) {
    uint32_t count = 1;
    for (; *list != NULL; list = &(*list)->next, count++) {
        if (equal((*list)->name, member->name)) {
            refuse(member->place, "'%s' is already declared", member->name);
        }
    }
    if (count > MAX_MEMBERS) {
        refuse(member->place, "more than %d fields or parameters", MAX_MEMBERS);
    }
    *list = member;
}

// C pastes a macro's text where the other languages use its value, so it must be one operand.
static void parse_constant(Parser *parser, Item *item) {
    const Place start = here(parser);
    Symbol *constant = parse_new_name(parser, SYMBOL_CONSTANT, NULL);
    const Expression *value = parse_operand(parser);
    const Expression *magnitude = value->kind == EXPRESSION_UNARY && value->is_constant ? value->left : value;
    if (magnitude->kind != EXPRESSION_NUMBER || here(parser).line != start.line ||
        parser->token->place.line == start.line) {
        refuse(start, "a #define must hold one literal, like 0x7FFu, 1023 or (-51)");
    }
    constant->type = value->type;
    constant->value = value->value;
    declare_globally(parser, constant);
    *item = (Item){.kind = ITEM_CONSTANT, .symbol = constant, .line = start.line, .value = value};
}

// Reads an array's length, after the [.
static void parse_length(Parser *parser, Symbol *field) {
    refuse_in_library(parser, "an array");
    const Expression *length = parse_expression(parser);
    if (!is_integer(field->type) || !length->is_constant || length->value - 1 >= MAX_ELEMENTS) {
        refuse(here(parser), "an array holds a constant number of integers, from 1 to %d", MAX_ELEMENTS);
    }
    expect(parser, "]");
    field->value = length->value;
}

// Compilers see that an index cannot reach a field before its array, and so keep that field in a register.
static Symbol *with_arrays_last(Symbol *fields) {
    Symbol *arrays = NULL;
    Symbol **last_array = &arrays;
    Symbol **next = &fields;
    while (*next != NULL) {
        if ((*next)->value == 0) {
            next = &(*next)->next;
        } else {
            *last_array = *next;
            last_array = &(*next)->next;
            *next = *last_array;
        }
    }
    *last_array = NULL;
    *next = arrays;
    return fields;
}

static const Symbol *parse_fields(Parser *parser) {
    Symbol *fields = NULL;
    do {
        const Type *type = parse_type(parser);
        if (type->native_size != 0 || type->kind == TYPE_UINT64 || type->kind == TYPE_INT64) {
            refuse(here(parser), "a field cannot be %s", type->name);
        }
        do {
            Symbol *field = parse_new_name(parser, SYMBOL_FIELD, type);
            add_member(&fields, field);
            if (accept(parser, "[")) {
                parse_length(parser, field);
            }
        } while (accept(parser, ","));
        expect(parser, ";");
    } while (!is_among(parser->token->text, "SF64_MEMBERS }"));
    return with_arrays_last(fields);
}

// A struct is a native vector if its fields are x, y and so on, and all bool or all float. This gives its
// size, or 0 for any other struct.
static uint32_t native_size(const Symbol *fields) {
    const Type *type = fields->type;
    Text names = {0};
    bool is_native = true;
    const Symbol *real = NULL;
    for (const Symbol *field = fields; field != NULL; field = field->next) {
        append_item(&names, ",", field->name);
        real = field->type->kind == TYPE_FLOAT ? field : real;
        is_native &= field->type == type;
    }
    is_native &= (real != NULL || type->kind == TYPE_BOOL) && is_among(names.bytes, "x,y x,y,z x,y,z,w");
    if (real != NULL && !is_native) {
        refuse(real->place, "a field cannot be float, except in a vector of x, y, z and w");
    }
    return is_native ? (uint32_t)(names.length + 1) / 2 : 0;
}

// Steps over MACRO(name), which only C++ has a use for, and says whether it was there.
static bool accept_cpp_hook(Parser *parser, const char *macro, const Symbol *type) {
    if (!accept(parser, macro)) {
        return false;
    }
    expect(parser, "(");
    expect(parser, type->name);
    expect(parser, ")");
    return true;
}

static void parse_struct(Parser *parser, Item *item) {
    expect(parser, "struct");
    accept(parser, "SF64_PADDED"); // only C needs it
    const char *alignment = accept(parser, "SF64_ALIGNED")      ? "8"
                            : accept(parser, "SF64_ALIGNED_16") ? "16"
                                                                : NULL;
    accept(parser, "SF64_NAMED_WORDS"); // likewise
    Type *type = allocate(sizeof(Type));
    Symbol *symbol = parse_new_name(parser, SYMBOL_TYPE, type);
    accept_cpp_hook(parser, "SF64_BASE", symbol);
    expect(parser, "{");
    *item = (Item){.kind = ITEM_STRUCT, .symbol = symbol, .line = here(parser).line};
    const Symbol *fields = parse_fields(parser);
    *type = (Type){TYPE_STRUCT, symbol->name, fields, native_size(fields), alignment};
    item->has_members = accept_cpp_hook(parser, "SF64_MEMBERS", symbol);
    expect(parser, "}");
    expect(parser, symbol->name);
    expect(parser, ";");
    item->body.closing_line = here(parser).line;
    declare_globally(parser, symbol);
}

// Since only a void function may write through a pointer, no expression has a side effect.
static Symbol *parse_parameter(Parser *parser) {
    const bool is_const = accept(parser, "const");
    const Type *type = parse_type(parser);
    if (!is_const && !sees(parser, "*")) {
        return parse_new_name(parser, SYMBOL_PARAMETER, type);
    }
    expect(parser, "*");
    refuse_in_library(parser, "a pointer");
    if (type->kind != TYPE_STRUCT) {
        refuse(here(parser), "a pointer must point to a struct");
    }
    if (!is_const && parser->result_type->kind != TYPE_VOID) {
        refuse(here(parser), "only a void function may take a pointer without const");
    }
    return parse_new_name(parser, is_const ? SYMBOL_CONST_POINTER : SYMBOL_POINTER, type);
}

static Symbol *parse_parameters(Parser *parser) {
    Symbol *parameters = NULL;
    expect(parser, "(");
    if (!accept(parser, "void")) {
        do {
            add_member(&parameters, parse_parameter(parser));
        } while (accept(parser, ","));
    }
    expect(parser, ")");
    return parameters;
}

static bool have_same_types(const Symbol *a, const Symbol *b) {
    return a == NULL || b == NULL
               ? a == b
               : a->type == b->type && a->kind == b->kind && have_same_types(a->next, b->next);
}

// Returns the symbol that stands for a function from now on, which is its prototype's if it had one.
static Symbol *declare_function(Parser *parser, Symbol *function) {
    Symbol *prototype = find_symbol(parser, function->name);
    if (prototype == NULL || prototype->kind != SYMBOL_FUNCTION || prototype->is_defined ||
        sees(parser, ";") ||
        (prototype->place.file != function->place.file && prototype->place.file != parser->file)) {
        declare_globally(parser, function);
        return function;
    }
    if (prototype->type != function->type || !have_same_types(prototype->parameters, function->parameters)) {
        refuse(function->place, "%s differs from its prototype", function->name);
    }
    return prototype;
}

// This reads the bodies that a primitive has for capabilities with a guard, and then its portable body.
static void parse_bodies(Parser *parser, Item *item) {
    const Item heading = *item;
    parser->in_faster_body = true;
    for (Item *last = item; parser->in_primitive && accept(parser, "#if");) {
        Item *faster = allocate(sizeof(Item));
        *faster = heading;
        faster->guard = advance(parser);
        faster->body = parse_function_body(parser);
        faster->body.closing_line = parser->token->place.line;
        last->faster = faster;
        last = faster;
    }
    parser->in_faster_body = false;
    if (item->faster != NULL) {
        expect(parser, "#else");
    }
    item->body = parse_function_body(parser);
    if (item->faster != NULL) {
        expect(parser, "#endif");
    }
}

static void parse_function(Parser *parser, Item *item) {
    const char *qualifier = advance(parser);
    const bool is_void = parser->dialect != DIALECT_LIBRARY && accept(parser, "void");
    parser->result_type = is_void ? &basic_types[TYPE_VOID] : parse_type(parser);
    Symbol *function = parse_new_name(parser, SYMBOL_FUNCTION, parser->result_type);
    Symbol *parameters = parse_parameters(parser);
    function->parameters = parameters;
    function->is_constexpr = equal(qualifier, "SF64_CONSTEXPR");
    function = declare_function(parser, function);
    *item = (Item){.kind = ITEM_PROTOTYPE,
                   .symbol = function,
                   .line = here(parser).line,
                   .qualifier = qualifier,
                   .parameters = parameters};
    if (accept(parser, ";")) {
        return;
    }

    const size_t outer_scope = parser->scope_size;
    for (Symbol *parameter = parameters; parameter != NULL; parameter = parameter->next) {
        add_to_scope(parser, parameter);
    }
    expect(parser, "{");
    parser->in_primitive = equal(qualifier, "SF64_PRIMITIVE");
    parser->in_outline = equal(qualifier, "SF64_OUTLINE");
    item->kind = parser->in_primitive ? ITEM_PRIMITIVE : ITEM_FUNCTION;
    parse_bodies(parser, item);
    expect(parser, "}");
    item->body.closing_line = here(parser).line;
    parser->scope_size = outer_scope;

    if (function->early_call.line != 0) { // which rules out recursion too
        refuse(function->early_call, "%s is called before its definition is complete", function->name);
    }
    function->is_defined = true;
}

static void parse_item(Parser *parser, Item *item) {
    const bool is_library = parser->dialect == DIALECT_LIBRARY;
    if (accept(parser, "#define")) {
        parse_constant(parser, item);
    } else if (accept(parser, "typedef")) {
        parse_struct(parser, item);
    } else if (is_among(parser->token->text,
                        "SF64_PUBLIC SF64_COMPOUND SF64_CONSTEXPR SF64_INLINE SF64_COLD SF64_PRIMITIVE") ||
               (!is_library && sees(parser, "SF64_OUTLINE"))) {
        parse_function(parser, item);
    } else if (parser->dialect == DIALECT_COMPANION && accept(parser, "SF64_TABLE")) {
        parse_table(parser, item);
    } else {
        refuse_token(parser, parser->dialect == DIALECT_COMPANION
                                 ? "#define, #include, typedef struct, SF64_TABLE or a function's qualifier"
                                 : "#define, typedef struct, SF64_INLINE or SF64_COLD");
    }
}

// Reads the file that the next token names, from the folder of the file that includes it.
static Inclusion *read_inclusion(Parser *parser) {
    const char *quoted = advance(parser);
    const Place place = here(parser);
    if (++parser->include_count > MAX_INCLUDES) {
        refuse(place, "more than %d files are included", MAX_INCLUDES);
    }
    const File file = parser->read_included(beside(place.file, copy_bytes(quoted + 1, strlen(quoted) - 2)));
    if (file.bytes == NULL) {
        refuse(place, "cannot read %s: %s", file.name, strerror(errno));
    }
    Inclusion *inclusion = allocate(sizeof(Inclusion));
    *inclusion = (Inclusion){split_lines(&file), place.line};
    return inclusion;
}

// Adds a file's items to the end of a list, and returns the new end.
static Item **parse_items(Parser *parser, Source *source, const Inclusion *inclusion, Item **tail) {
    parser->token = parser->previous = tokenize(source, parser->capabilities);
    while (parser->token->kind != TOKEN_END) {
        if (parser->dialect == DIALECT_COMPANION && accept(parser, "#include")) {
            if (inclusion != NULL) {
                refuse(here(parser), "an included file may not include another");
            }
            Inclusion *included = read_inclusion(parser);
            const Token *rest = parser->token;
            tail = parse_items(parser, &included->source, included, tail);
            parser->token = parser->previous = rest;
        } else if (accept(parser, "#if")) { // What only a faster body needs is printed without its guard.
            advance(parser);
        } else if (!accept(parser, "#endif")) {
            *tail = allocate(sizeof(Item));
            parse_item(parser, *tail);
            (*tail)->inclusion = inclusion;
            tail = &(*tail)->next;
        }
    }
    return tail;
}

const Item *parse_file(Parser *parser, Source *source, Dialect dialect) {
    parser->dialect = dialect;
    parser->file = source->name;
    Item *first = NULL;
    parse_items(parser, source, NULL, &first);
    return first;
}
