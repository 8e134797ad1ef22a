// Decides what stays a function: the public ones, the large stages, and what a prelude defines or names.
#include "flatten.h"

#include "languages/layout.h"
#include "syntax/list.h"

#include <inttypes.h>

// The most operations in a function that is inlined, once its constant arguments are folded in.
enum { SMALL_PRIMITIVE = 1, SMALL_PUBLIC = 8, SMALL_HELPER = 16 };

// Programs call these two most, so all that they call is inlined, which folds their rounding mode in.
#define COMMONEST "sf64_add sf64_mul"

static size_t bucket_of(const char *name) {
    size_t hash = 0;
    for (; *name != '\0'; name++) {
        hash = hash * 31 + (uint8_t)*name;
    }
    return hash % BUCKETS;
}

Global *find_global(const Flattener *flattener, const char *name) {
    Global *global = flattener->globals[bucket_of(name)];
    while (global != NULL && !equal(global->item->symbol->name, name)) {
        global = global->next;
    }
    return global;
}

// A stage is a large function that the header keeps out of line. It is always printed, so that any later file
// may call it.
static bool is_stage(const Item *function) {
    return function->qualifier != NULL && is_among(function->qualifier, "SF64_COLD SF64_OUTLINE");
}

void add_file(Flattener *flattener, const Item *items, const Prelude *prelude, bool is_program) {
    flattener->file = items;
    flattener->row_type = words_type(flattener->language, WORDS_IN_ROW);
    for (const Item *item = items; item != NULL; item = item->next) {
        const char *name = item->symbol->name;
        Global *global = find_global(flattener, name);
        if (global == NULL) {
            Global **bucket = &flattener->globals[bucket_of(name)];
            global = allocate(sizeof(Global));
            *global = (Global){.file = items,
                               .override = find_override(prelude, name),
                               .is_public =
                                   is_program || is_public_function(items, item) ||
                                   (item->kind == ITEM_STRUCT && is_public_type(items, item->symbol->type)),
                               .next = *bucket};
            *bucket = global;
        }
        global->item = item;
        if (item->kind == ITEM_STRUCT && count_words(item->symbol->type) > MAX_WORDS &&
            !has_array(item->symbol->type)) {
            refuse(item->symbol->place, "%s has more than %d words", name, MAX_WORDS);
        }
        if (item->symbol->kind == SYMBOL_FUNCTION) {
            const bool is_named = global->override == NULL && mentions(prelude, name);
            const bool is_fixed = global->is_public || is_bare_prototype(item) ||
                                  (is_named && !is_stage(item) && item->kind != ITEM_PRIMITIVE);
            choose_signature(flattener, global, !is_fixed);
        }
    }
}

void need_type(const Flattener *flattener, const Type *type) {
    Global *global = find_global(flattener, type_text(flattener->language, type));
    if (global != NULL && !global->is_needed) {
        global->is_needed = true;
        for (const Symbol *field = type->fields; field != NULL; field = field->next) {
            need_type(flattener, field->type);
        }
    }
}

static void append_constants(Text *text, const Value *value) {
    append(text, value->kind == VALUE_CONSTANT ? format("%" PRIu32 "(", value->number) : "(");
    for (size_t i = 0; value->kind == VALUE_STRUCT && i < value->count; i++) {
        append_constants(text, value->operands[i]);
    }
    append(text, ")");
}

static uint32_t size_with(Flattener *flattener, Global *function, Value **arguments) {
    Text constants = {0};
    Value **argument = arguments;
    for (const Symbol *parameter = function->item->parameters; parameter != NULL;
         parameter = parameter->next) {
        append_constants(&constants, *argument++);
    }
    for (const Trial *trial = function->trials; trial != NULL; trial = trial->next) {
        if (equal(trial->constants, text_string(&constants))) {
            return trial->size;
        }
    }
    Trial *trial = allocate(sizeof(Trial));
    trial->size = count_uses(flatten_function(flattener, function, arguments));
    trial->constants = text_string(&constants);
    trial->next = function->trials;
    function->trials = trial;
    return trial->size;
}

static uint32_t count_calls(const Flattener *flattener, Global *function) {
    const bool is_counted = function->calls > 0;
    for (const Item *item = flattener->file; item != NULL && !is_counted; item = item->next) {
        function->calls += count_mentions(item->body.first, MENTION_CALL, function->item->symbol->name);
    }
    return function->calls;
}

static bool takes_pointer(const Item *function) {
    const Symbol *parameter = function->parameters;
    while (parameter != NULL && !is_pointer(parameter)) {
        parameter = parameter->next;
    }
    return parameter != NULL;
}

bool should_inline(Flattener *flattener, const Item *caller, Global *callee, Value **arguments) {
    const Item *function = callee->item;
    if (is_bare_prototype(function) || callee->stays_call) {
        return false;
    }
    if (callee->override != NULL || function->faster != NULL) {
        return size_with(flattener, callee, arguments) <= SMALL_PRIMITIVE;
    }
    // A helper of another file is inlined, since that file may not have printed it. So is one that takes a
    // pointer, since GLSL and HLSL would copy the whole struct at each call.
    const bool is_helper = !callee->is_public && !is_stage(function);
    if (is_helper && (callee->file != flattener->file || takes_pointer(function))) {
        return true;
    }
    if (is_among(caller->symbol->name, COMMONEST)) {
        return true;
    }
    return size_with(flattener, callee, arguments) <= (is_helper ? SMALL_HELPER : SMALL_PUBLIC) ||
           (is_helper && count_calls(flattener, callee) == 1);
}

static bool is_printed(const Flattener *flattener, const Prelude *prelude, const Item *item) {
    const Global *global = find_global(flattener, item->symbol->name);
    if (item->kind == ITEM_CONSTANT || (item->kind == ITEM_STRUCT && !flattener->language->avoids_structs)) {
        return true;
    }
    if (global->override != NULL) {
        return item == global->item && global->override->builtin == NULL;
    }
    if (item->faster != NULL) {
        return true;
    }
    if (item->kind == ITEM_PROTOTYPE) {
        return global->is_public || is_bare_prototype(item);
    }
    return global->is_needed || mentions(prelude, item->symbol->name) ||
           (item->kind != ITEM_TABLE && global->is_public) || is_stage(item);
}

static void flatten_item(Flattener *flattener, Item *item, const Item *original) {
    if (item->kind == ITEM_STRUCT) {
        need_type(flattener, item->symbol->type);
    }
    if (item->kind != ITEM_FUNCTION && item->kind != ITEM_PRIMITIVE) {
        return;
    }
    if (item->faster != NULL) {
        Item *faster = allocate(sizeof(Item));
        *faster = *item->faster;
        flatten_item(flattener, faster, item->faster);
        item->faster = faster;
    }
    Global *function = allocate(sizeof(Global));
    *function = *find_global(flattener, item->symbol->name);
    function->item = original;
    Symbol *symbol = allocate(sizeof(Symbol));
    *symbol = *item->symbol;
    symbol->type = function->result;
    item->symbol = symbol;
    item->parameters = function->parameters;
    item->body.first = rebuild(flattener, function, flatten_function(flattener, function, NULL));
    item->is_flat = true;
}

const Item *flatten_file(Flattener *flattener, const Prelude *prelude) {
    size_t count = 0;
    for (const Item *item = flattener->file; item != NULL; item = item->next) {
        count++;
    }
    Item *items = allocate(count * sizeof(Item));
    const Item **originals = allocate(count * sizeof(Item *));
    size_t i = 0;
    for (const Item *item = flattener->file; item != NULL; item = item->next) {
        originals[i++] = item;
    }
    while (i-- > 0) { // backward, since all that needs a function comes after it
        const Item *item = originals[i];
        items[i] = *item;
        items[i].next = item->next != NULL ? &items[i + 1] : NULL;
        items[i].is_dropped = !is_printed(flattener, prelude, item) ||
                              (flattener->language->avoids_structs && is_accessor(item));
        if (!items[i].is_dropped) {
            flatten_item(flattener, &items[i], item);
        }
    }
    return items;
}
