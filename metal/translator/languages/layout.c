#include "layout.h"

#include <inttypes.h>
#include <string.h>

static uint32_t words_in_field(const Symbol *field) {
    return field->value != 0 ? field->value : count_words(field->type);
}

uint32_t offset_of(const Type *type, const Symbol *field) {
    uint32_t offset = 0;
    for (const Symbol *earlier = type->fields; earlier != field; earlier = earlier->next) {
        offset += words_in_field(earlier);
    }
    return offset;
}

uint32_t count_words(const Type *type) { return type->kind == TYPE_STRUCT ? offset_of(type, NULL) : 1; }

bool has_array(const Type *type) {
    const Symbol *field = type->fields;
    while (field != NULL && field->value == 0 && !has_array(field->type)) {
        field = field->next;
    }
    return field != NULL;
}

bool is_in_words(const Type *type) { return type->kind == TYPE_STRUCT && !has_array(type); }

Type *words_type(const Language *language, uint32_t count) {
    Type *type = allocate(sizeof(Type));
    const char *name = format("%" PRIu32, count);
    const bool is_array = count < 2 || count > 4;
    Symbol *fields = allocate(count * sizeof(Symbol));
    for (uint32_t i = 0; i < count; i++) {
        fields[i] = (Symbol){.kind = SYMBOL_FIELD,
                             .name = is_array ? format("%" PRIu32, i) : copy_bytes(&"xyzw"[i], 1),
                             .type = uint32_type,
                             .next = i + 1 < count ? &fields[i + 1] : NULL};
    }
    name = fill(is_array ? "uint[$v]" : language->word_vector, (Blanks){.value = name});
    *type = (Type){TYPE_STRUCT, name, fields, count, NULL};
    return type;
}

static bool is_aligned_to(const Type *type, const char *bytes) {
    return type->alignment != NULL && equal(type->alignment, bytes);
}

bool is_flat_array(const Language *language, const Type *type) {
    return language->flattens_arrays && has_array(type);
}

bool is_wrapped_vector(const Language *language, const Type *type) {
    return language->aligns_by_vectors && is_aligned_to(type, "8") && is_in_words(type) &&
           count_words(type) == 2 && type->fields->type == uint32_type &&
           type->fields->next->type == uint32_type;
}

const char *member_path(const Language *language, const Type *type, const Symbol *field) {
    return is_wrapped_vector(language, type) ? format("words.%c", "xy"[offset_of(type, field)]) : field->name;
}

bool is_lowered(const Language *language, const Type *type) {
    return language->avoids_structs && type->kind == TYPE_STRUCT && type->native_size == 0;
}

const char *accessor_name(const Type *type, const Symbol *field) {
    return format("%s_%s", type->name, field->name);
}

bool is_accessor(const Item *function) {
    const Symbol *parameter = function->parameters;
    if (parameter == NULL || parameter->next != NULL || parameter->type->native_size != 0 ||
        has_array(parameter->type)) {
        return false;
    }
    const Symbol *field = parameter->type->fields;
    while (field != NULL && !equal(accessor_name(parameter->type, field), function->symbol->name)) {
        field = field->next;
    }
    return field != NULL;
}

// ---- The ES forms

static bool is_vector(const Type *type) {
    return type->kind == TYPE_STRUCT && count_words(type) <= 4 && !has_array(type);
}

static bool is_made_of_pairs(const Type *type) {
    bool pairs = type->kind == TYPE_STRUCT && !has_array(type);
    for (const Symbol *field = type->fields; pairs && count_words(type) != 2 && field != NULL;
         field = field->next) {
        pairs = is_made_of_pairs(field->type);
    }
    return pairs;
}

// Only elements of four words give an array the host's alignment of 16 bytes.
static bool is_made_of_quads(const Type *type) {
    bool quads = is_aligned_to(type, "16") && is_made_of_pairs(type) && count_words(type) % 4 == 0;
    for (const Symbol *field = type->fields; quads && field != NULL; field = field->next) {
        const uint32_t count = count_words(field->type);
        quads = count == count_words(type->fields->type) && (count == 2 || is_made_of_quads(field->type));
    }
    return quads;
}

// Counts the words in one element of the type's ES form. A form that is a vector has one element.
static uint32_t element_size(const Type *type) {
    return is_vector(type) ? count_words(type) : is_made_of_quads(type) ? 4 : is_made_of_pairs(type) ? 2 : 1;
}

const char *es_type(const Type *type) {
    const uint32_t size = element_size(type);
    const char *element = size == 1 ? "uint" : format("uvec%" PRIu32, size);
    return is_vector(type) ? element : format("%s[%" PRIu32 "]", element, count_words(type) / size);
}

// Spells `count` words of a variable, which must lie in one element.
static const char *es_words(const Type *type, const char *variable, uint32_t offset, uint32_t count) {
    const uint32_t size = element_size(type);
    const char *element = is_vector(type) ? variable : format("%s[%" PRIu32 "]", variable, offset / size);
    return count == size ? element : format("%s.%.*s", element, (int)count, &"xyzw"[offset % size]);
}

const char *es_word(const Type *type, const char *variable, uint32_t offset) {
    return es_words(type, variable, offset, 1);
}

// Spells `count` words as one vector, which is put together from pieces if they lie in several elements.
static const char *es_run(const Type *type, const char *variable, uint32_t offset, uint32_t count) {
    const uint32_t size = element_size(type);
    if (offset % size + count <= size) {
        return es_words(type, variable, offset, count);
    }
    Text pieces = {0};
    for (const uint32_t end = offset + count; offset < end;) {
        const uint32_t in_element = size - offset % size;
        const uint32_t length = in_element < end - offset ? in_element : end - offset;
        append_item(&pieces, ", ", es_words(type, variable, offset, length));
        offset += length;
    }
    return format("uvec%" PRIu32 "(%s)", count, text_string(&pieces));
}

// Adds words of a variable to an array's constructor, as whole elements of that array.
static void append_elements(Text *list, const Type *array, const Type *type, const char *variable,
                            uint32_t offset, uint32_t count) {
    for (uint32_t done = 0; done < count; done += element_size(array)) {
        append_item(list, ", ", es_run(type, variable, offset + done, element_size(array)));
    }
}

const char *es_field(const Language *language, const Type *type, const char *variable, const Symbol *field) {
    const uint32_t offset = offset_of(type, field);
    const uint32_t count = count_words(field->type);
    if (count <= element_size(field->type)) {
        const char *words = es_run(type, variable, offset, count);
        const bool needs_cast = field->type->kind == TYPE_INT32 || field->type->kind == TYPE_BOOL;
        return needs_cast ? format("%s(%s)", type_text(language, field->type), words) : words;
    }
    Text list = {0};
    append_elements(&list, field->type, type, variable, offset, count);
    return format("%s(%s)", es_type(field->type), text_string(&list));
}

bool es_joins_fields(const Type *type) {
    return is_made_of_quads(type) && !is_vector(type) && count_words(type->fields->type) == 2;
}

const char *es_struct(const Type *type) {
    Text list = {0};
    for (const Symbol *field = type->fields; field != NULL; field = field->next) {
        const TypeKind kind = field->type->kind;
        if (es_joins_fields(type)) {
            append_item(&list, ", ", format("uvec4(%s, %s)", field->name, field->next->name));
            field = field->next;
        } else if (kind == TYPE_STRUCT && !is_vector(type)) {
            append_elements(&list, type, field->type, field->name, 0, count_words(field->type));
        } else {
            const char *pattern = kind == TYPE_BOOL ? "$n ? 1u : 0u" : kind == TYPE_INT32 ? "uint($n)" : "$n";
            append_item(&list, ", ", fill(pattern, (Blanks){.name = field->name}));
        }
    }
    return format("%s(%s)", es_type(type), text_string(&list));
}

bool es_takes_fields(const Type *type) {
    bool takes = true;
    for (const Symbol *field = type->fields; field != NULL; field = field->next) {
        const bool is_element =
            count_words(field->type) == element_size(type) && field->type->kind != TYPE_INT32;
        takes = takes && field->type->kind != TYPE_BOOL && (is_vector(type) || is_element);
    }
    return takes;
}

const char *constructor_name(const Language *language, const Type *type) {
    if (type->native_size != 0) {
        const char *prefix = language->vector_prefixes[type->fields->type->kind];
        const char *precision_end = prefix != NULL ? strchr(prefix, ' ') : NULL; // a constructor takes none
        return precision_end != NULL ? format("%s%" PRIu32, precision_end + 1, type->native_size)
                                     : type->name;
    }
    return language->has_constructors ? type->name : format("%s_make", type->name);
}
