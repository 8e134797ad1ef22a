#include "list.h"

#include <inttypes.h>

static bool has_body(const Item *item) { return item->kind == ITEM_FUNCTION || item->kind == ITEM_PRIMITIVE; }

// The reference is all that stands before the first function's body.
static bool is_in_reference(const Item *items, const Item *item) {
    while (items != item && !has_body(items)) {
        items = items->next;
    }
    return !has_body(items);
}

// Only a function's first declaration counts, so that it is listed once.
bool is_public_function(const Item *items, const Item *item) {
    if (item->kind != ITEM_PROTOTYPE && item->kind != ITEM_FUNCTION) {
        return false;
    }
    const Item *first = items;
    while (first->symbol != item->symbol) {
        first = first->next;
    }
    return first == item && is_among(item->qualifier, "SF64_PUBLIC SF64_COMPOUND SF64_CONSTEXPR");
}

bool is_public_type(const Item *items, const Type *type) {
    for (const Item *item = items; item != NULL; item = item->next) {
        bool uses_type = item->symbol->type == type;
        for (const Symbol *parameter = item->parameters; parameter != NULL; parameter = parameter->next) {
            uses_type |= parameter->type == type;
        }
        if (uses_type && is_public_function(items, item)) {
            return true;
        }
    }
    return false;
}

static bool is_public(const Item *items, const Item *item) {
    return (item->kind == ITEM_CONSTANT && item->inclusion == NULL && is_in_reference(items, item)) ||
           (item->kind == ITEM_STRUCT && is_public_type(items, item->symbol->type)) ||
           is_public_function(items, item);
}

static const char *signature_of(const Item *function) {
    Text parameters = {0};
    Text arguments = {0};
    for (const Symbol *parameter = function->parameters; parameter != NULL; parameter = parameter->next) {
        append_item(&parameters, ", ",
                    format("%s%s %s%s", parameter->kind == SYMBOL_CONST_POINTER ? "const " : "",
                           parameter->type->name, is_pointer(parameter) ? "*" : "", parameter->name));
        append_item(&arguments, ", ", parameter->name);
    }
    return format(", %s, (%s), (%s)", function->symbol->type->name,
                  function->parameters != NULL ? text_string(&parameters) : "void", text_string(&arguments));
}

static const char *words_of(const Item *table) {
    Text words = {0};
    append(&words, format(", %" PRIu32, table->symbol->value));
    for (const Row *row = table->rows; row != NULL; row = row->next) {
        for (size_t i = 0; i < WORDS_IN_ROW; i++) {
            append(&words, format(", 0x%08" PRIX32, row->words[i]->value));
        }
    }
    return text_string(&words);
}

// What follows the item's name on its line, or NULL if this list leaves it out.
static const char *details_of(const Item *items, const Item *item, const char *kind) {
    if (equal(kind, "public")) {
        return is_public_function(items, item) ? signature_of(item) : NULL;
    }
    if (equal(kind, "primitives")) {
        return item->kind == ITEM_PRIMITIVE ? signature_of(item) : NULL;
    }
    if (equal(kind, "names")) {
        return is_public(items, item) ? "" : NULL;
    }
    return item->kind == ITEM_TABLE ? words_of(item) : NULL;
}

const char *list_text(const Item *items, const char *kind) {
    Text lines = {0};
    for (const Item *item = items; item != NULL; item = item->next) {
        const char *details = details_of(items, item, kind);
        if (details != NULL) {
            append(&lines, format("X(%s%s)\n", item->symbol->name, details));
        }
    }
    return text_string(&lines);
}
