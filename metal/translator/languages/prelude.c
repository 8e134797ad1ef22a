#include "prelude.h"

#include <ctype.h>
#include <string.h>

const Override *find_override(const Prelude *prelude, const char *name) {
    const Override *override = prelude->overrides;
    while (override != NULL && !equal(override->name, name)) {
        override = override->next;
    }
    return override;
}

static bool has_word(const Text *text, const char *word) {
    const char *start = text_string(text);
    for (const char *at = strstr(start, word); at != NULL; at = strstr(at + 1, word)) {
        const char after = at[strlen(word)];
        if (after != '_' && !isalnum((uint8_t)after)) {
            return true;
        }
    }
    return false;
}

bool mentions(const Prelude *prelude, const char *name) {
    bool found = has_word(&prelude->opening, name) || has_word(&prelude->closing, name);
    for (const Override *override = prelude->overrides; override != NULL; override = override->next) {
        found = found || has_word(&override->definition, name);
    }
    return found;
}

// The call is "BUILTIN(a, b)".
static void read_builtin(Override *override, const char *call, const Item *primitive, Place place) {
    const char *rest = call + strcspn(call, "(");
    override->builtin = copy_bytes(call, (size_t)(rest - call));
    size_t *position = override->order;
    for (const Symbol *each = primitive->parameters; each != NULL; each = each->next, position++) {
        rest += strspn(rest, "(, ");
        const char *argument = copy_bytes(rest, strcspn(rest, ",)"));
        rest += strlen(argument);
        const Symbol *parameter = primitive->parameters;
        for (; parameter != NULL && !equal(parameter->name, argument); parameter = parameter->next) {
            ++*position;
        }
        if (parameter == NULL || primitive->kind != ITEM_PRIMITIVE) {
            refuse(place, "a built-in takes the parameters of a portable definition, each by its name");
        }
    }
}

// A primitive has a portable body, or is only a prototype. A prelude may also replace a constexpr function.
static const Item *find_primitive(const Item *item, const char *name) {
    while (item != NULL && !(equal(item->symbol->name, name) && is_replaceable(item))) {
        item = item->next;
    }
    return item;
}

// The heading is "NAME" or "NAME if CONDITION". Where there is a preprocessor, SF64_PORTABLE turns it off.
static const char *read_guard(const char *heading, Place place, const Language *language) {
    static const char separator[] = " if ";
    const char *condition = strstr(heading, separator);
    if (!language->has_preprocessor && condition != NULL) {
        refuse(place, "a condition needs a preprocessor");
    }
    return !language->has_preprocessor ? NULL
           : condition == NULL         ? "!defined(SF64_PORTABLE)"
                               : format("!defined(SF64_PORTABLE) && (%s)", condition + strlen(separator));
}

#define HAS "has "

const Capability *read_capabilities(const Source *source, const Language *language) {
    const Capability *first = NULL;
    for (Place place = {source->name, 1}; place.line <= source->line_count; place.line++) {
        const char *marker = marker_of(&source->lines[place.line]);
        if (marker != NULL && starts_with(marker, HAS) && !language->is_reference) {
            const char *heading = marker + strlen(HAS);
            Capability *capability = allocate(sizeof(Capability));
            *capability = (Capability){copy_bytes(heading, strcspn(heading, " ")),
                                       read_guard(heading, place, language), first};
            first = capability;
        }
    }
    return first;
}

// The heading is "NAME", "NAME if CONDITION" or "NAME is CALL".
static Override *add_override(Prelude *prelude, const char *heading, Place place, const Language *language,
                              const Item *library) {
    const char *builtin = strstr(heading, " is ");
    const char *name = copy_bytes(heading, strcspn(heading, " "));
    const Item *primitive = find_primitive(library, name);
    if (primitive == NULL) {
        refuse(place, "the header has no primitive '%s'", name);
    }
    if (find_override(prelude, name) != NULL) {
        refuse(place, "%s is already replaced", name);
    }
    if (strstr(heading, " if ") != NULL && primitive->kind != ITEM_PRIMITIVE) {
        refuse(place, "a condition needs a portable definition to fall back on");
    }
    Override *override = allocate(sizeof(Override));
    override->name = name;
    override->guard = primitive->kind == ITEM_PRIMITIVE ? read_guard(heading, place, language) : NULL;
    if (builtin != NULL) {
        read_builtin(override, builtin + strlen(" is "), primitive, place);
    }
    override->next = prelude->overrides;
    prelude->overrides = override;
    return override;
}

static void append_line(Text *section, const char *line, const Language *language) {
    if (language->joins_lines && section->length > 0 && section->bytes[section->length - 1] == '\\') {
        section->bytes[--section->length] = '\0';
        append(section, skip_spaces(line));
    } else {
        append_item(section, "\n", line);
    }
}

// The reference has no capabilities, and replaces only what has no portable body.
static bool is_left_out(const char *heading, const Language *language, const Item *library) {
    const Item *primitive = find_primitive(library, copy_bytes(heading, strcspn(heading, " ")));
    return language->is_reference && (primitive == NULL || !is_bare_prototype(primitive));
}

Prelude read_prelude(const Source *source, const Language *language, const Item *library) {
    static const char primitive[] = "primitive ";
    static const char shared[] = "shared ";
    Prelude prelude = {.overrides = NULL};
    Text reference = {0};
    Text unprinted = {0};
    Text *section = &prelude.opening;
    for (Place place = {source->name, 1}; place.line <= source->line_count; place.line++) {
        const Line *line = &source->lines[place.line];
        const char *marker = marker_of(line);
        if (marker == NULL) {
            append_line(section, line->text, language);
        } else if (equal(marker, "closing")) {
            section = &prelude.closing;
        } else if (equal(marker, "reference")) {
            section = &reference;
        } else if (equal(marker, "undefine") && section == &prelude.closing) {
            section = &prelude.after_undefine;
        } else if (starts_with(marker, shared)) {
            append_item(&prelude.shared, " ", marker + strlen(shared));
        } else if (starts_with(marker, HAS) || (starts_with(marker, primitive) &&
                                                is_left_out(marker + strlen(primitive), language, library))) {
            section = &unprinted;
        } else if (starts_with(marker, primitive)) {
            section =
                &add_override(&prelude, marker + strlen(primitive), place, language, library)->definition;
        } else {
            refuse(place, "expected [primitive NAME] or [closing], found [%s]", marker);
        }
    }
    for (const Item *item = library; item != NULL; item = item->next) {
        if (is_bare_prototype(item) && find_override(&prelude, item->symbol->name) == NULL) {
            refuse(item->symbol->place, "%s has no definition, here or in %s", item->symbol->name,
                   source->name);
        }
    }
    return language->is_reference ? (Prelude){.opening = reference, .overrides = prelude.overrides} : prelude;
}
