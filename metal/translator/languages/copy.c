#include "copy.h"

#include <string.h>

static const char word_characters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";

// A parameter or a local of the function that is being copied.
typedef struct Variable {
    const char *name, *type, *spelling;
    const struct Variable *next;
} Variable;

typedef struct Copier {
    const Language *language;
    bool makes_macros;
    const char *rest; // the part of the function's text that is still to be copied
    const Variable *variables;
} Copier;

// ---- Reading

static const char *word_at(const char *text) { return copy_bytes(text, strspn(text, word_characters)); }

// This steps over the next word, and over whatever stands before it.
static const char *take_word(Copier *copier) {
    copier->rest += strcspn(copier->rest, word_characters);
    const char *word = word_at(copier->rest);
    copier->rest += strlen(word);
    return word;
}

// This drops each parameter or argument that holds one of the words, together with one comma.
static const char *without_words(const char *code, const char *words) {
    Text kept = {0};
    while (*code != '\0') {
        const size_t length = strspn(code, word_characters);
        if (length == 0 || !is_among(word_at(code), words)) {
            append_bytes(&kept, code, length > 0 ? length : 1);
            code += length > 0 ? length : 1;
            continue;
        }
        while (kept.length > 0 && strchr("(,", kept.bytes[kept.length - 1]) == NULL) {
            kept.length--;
        }
        code += strcspn(code, ",)");
        if (kept.length > 0 && kept.bytes[kept.length - 1] == ',') {
            kept.length--;
        } else {
            code += strspn(code, ", \n");
        }
    }
    return copy_bytes(text_string(&kept), kept.length);
}

// ---- Writing

static const char *spell_type(const Language *language, const char *type) {
    return equal(type, "uint32_t") ? language->types[TYPE_UINT32] : type;
}

// This reads a declaration, records its variable, and returns the type and name to print. The copier has just
// taken `word`, which is the type or the `const` before it.
static Blanks declare(Copier *copier, const char *word, bool is_local) {
    const char *type = equal(word, "const") ? take_word(copier) : word;
    const char *name = take_word(copier);
    const bool is_word = equal(type, "uint32_t");
    const char *spelled_type = spell_type(copier->language, type);

    // A macro's locals must not hide the caller's, and its integer arguments may be any expression.
    const char *spelling = name;
    if (copier->makes_macros && (is_local || is_word)) {
        spelling = is_local ? format("sf64_%s", name) : format("%s(%s)", spelled_type, name);
    }
    Variable *variable = allocate(sizeof(Variable));
    *variable = (Variable){name, type, spelling, copier->variables};
    copier->variables = variable;
    return (Blanks){.type = spelled_type, .name = is_local ? spelling : name};
}

// This reads a function's signature, and returns the start of its copy: a macro, a template or a function.
static const char *copy_signature(Copier *copier) {
    const Language *language = copier->language;
    take_word(copier); // the qualifier
    const char *result = spell_type(language, take_word(copier));
    const char *name = take_word(copier);
    Text parameters = {0};
    Text templates = {0};
    while (*copier->rest == '(' || *copier->rest == ',') {
        const bool is_pointer = strcspn(copier->rest, "*") < strcspn(copier->rest + 1, ",)");
        const char *word = take_word(copier);
        Blanks parameter = declare(copier, word, false);
        const char *pointer = equal(word, "const") ? language->const_pointer : language->pointer;
        const char *pattern = is_pointer ? pointer : language->parameter;
        if (language->is_cpp && is_among(parameter.type, "sf64_cell sf64_matmul_memory")) {
            parameter.type = format("%s_pointer", parameter.name);
            pattern = language->parameter;
            append_item(&templates, ", ", format("class %s", parameter.type));
        }
        append_item(&parameters, ", ", copier->makes_macros ? parameter.name : fill(pattern, parameter));
    }
    copier->rest += strspn(copier->rest, ") ");
    if (copier->makes_macros) {
        return format("#define %s(%s) do", name, text_string(&parameters));
    }
    const char *signature = fill(equal(result, "void") ? language->void_signature : language->signature,
                                 (Blanks){result, name, text_string(&parameters), "SF64_INLINE"});
    return templates.length > 0 ? format("template <%s>\n%s", templates.bytes, signature) : signature;
}

// This copies the next word of the body. If the word starts a declaration or has a field, that is copied too.
static const char *copy_word(Copier *copier) {
    const Language *language = copier->language;
    const char *word = take_word(copier);
    if (*copier->rest == ' ' && (is_among(word, "const bool uint32_t") || starts_with(word, "sf64"))) {
        const char *pattern = equal(word, "const") ? language->unchanging_variable : language->variable;
        return fill(pattern, declare(copier, word, true));
    }
    if (equal(word, "SF64_UNROLL")) { // which is for CUDA alone
        return take_word(copier);
    }
    if (equal(word, "while") && language->rolled_while != NULL) {
        return language->rolled_while;
    }
    const Variable *variable = copier->variables;
    while (variable != NULL && !equal(variable->name, word)) {
        variable = variable->next;
    }
    if (variable == NULL || *copier->rest != '.') {
        return variable != NULL ? variable->spelling : word;
    }
    const char *field = take_word(copier);
    return language->avoids_structs ? format("%s_%s(%s)", variable->type, field, variable->spelling)
                                    : format("%s.%s", variable->spelling, field);
}

static const char *copy_function(const char *code, const Language *language, bool makes_macros) {
    Copier copier = {language, makes_macros, code, NULL};
    Text copy = {0};
    append(&copy, format("%s ", copy_signature(&copier)));
    while (*copier.rest != '\0') {
        if (strchr(word_characters, *copier.rest) != NULL) {
            append(&copy, copy_word(&copier));
        } else if (copier.makes_macros && *copier.rest == '\n') {
            append(&copy, language->joins_lines ? " " : " \\\n");
            copier.rest = language->joins_lines ? skip_spaces(copier.rest + 1) : copier.rest + 1;
        } else if (*copier.rest == '&' && *word_at(copier.rest + 1) != '\0') {
            copier.rest++;
            append(&copy, fill(language->address, (Blanks){.name = copy_word(&copier)}));
        } else {
            append_bytes(&copy, copier.rest++, 1);
        }
    }
    append(&copy, copier.makes_macros ? " while (false)" : "");
    return copy.bytes;
}

// ---- Files

// This reads the function that starts at `place`, and leaves `place` at its last line.
static const char *read_function(const Source *source, Place *place) {
    const Place start = *place;
    Text code = {0};
    bool is_for_c = false;
    for (; place->line <= source->line_count; place->line++) {
        const char *line = source->lines[place->line].text;
        if (*line == '#') {
            is_for_c = equal(line, "#ifndef SF64_TRANSLATING");
            if (!is_for_c && !is_among(line, "#else #endif")) {
                refuse(*place, "a copied function may have no condition but #ifndef SF64_TRANSLATING");
            }
        } else if (!is_for_c && *line != '\0' && !starts_with(skip_spaces(line), "//")) {
            append_item(&code, "\n", line);
            if (*line != ' ' && line[strlen(line) - 1] == '}') {
                return code.bytes;
            }
        }
    }
    refuse(start, "this function never ends");
}

static const char *copy_file(const File *file, const char *omitted, const Language *language) {
    // Where there are no pointers, only a macro can be given a cell.
    const bool makes_macros =
        language->has_preprocessor && !language->is_cpp && !starts_with(omitted, "as functions");
    omitted = strstr(omitted, "without") != NULL ? strstr(omitted, "without") : "";
    const Source source = split_lines(file);
    Text copies = {0};
    Text comment = {0};
    for (Place place = {source.name, 1}; place.line <= source.line_count; place.line++) {
        const char *line = source.lines[place.line].text;
        if (starts_with(line, "//")) {
            append(&comment, format("%s\n", line));
            continue;
        }
        if (starts_with(line, "SF64_")) {
            const char *code = read_function(&source, &place);
            if (!is_among(strrchr(format(" %.*s", (int)strcspn(code, "("), code), ' ') + 1, omitted)) {
                append_item(&copies, "\n\n", text_string(&comment));
                append(&copies, copy_function(without_words(code, omitted), language, makes_macros));
            }
        }
        comment = (Text){0};
    }
    return text_string(&copies);
}

Source with_copies(const File *prelude, const Language *language, Reader *read_included) {
    const Source source = split_lines(prelude);
    for (Place place = {source.name, 1}; place.line <= source.line_count; place.line++) {
        const char *marker = marker_of(&source.lines[place.line]);
        if (marker != NULL && starts_with(marker, "copy ")) {
            const char *name = marker + strlen("copy ");
            const size_t length = strcspn(name, " ");
            const File file = read_included(beside(source.name, copy_bytes(name, length)));
            if (file.bytes == NULL) {
                refuse(place, "cannot read %s", file.name);
            }
            source.lines[place.line].text = copy_file(&file, skip_spaces(name + length), language);
        }
    }
    return source;
}
