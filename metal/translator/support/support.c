#include "support.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

jmp_buf on_refusal;
const char *refusal;

typedef struct Allocation {
    struct Allocation *previous;
    uint64_t contents[];
} Allocation;

static Allocation *newest;

void *allocate(size_t size) {
    Allocation *allocation = calloc(1, sizeof(Allocation) + size);
    if (allocation == NULL) {
        perror("translate");
        exit(EXIT_FAILURE);
    }
    allocation->previous = newest;
    newest = allocation;
    return allocation->contents;
}

void *grown(const void *old, size_t old_size, size_t size) {
    return old_size > 0 ? memcpy(allocate(size), old, old_size) : allocate(size);
}

void release_all(void) {
    while (newest != NULL) {
        Allocation *previous = newest->previous;
        free(newest);
        newest = previous;
    }
}

void append_bytes(Text *text, const char *bytes, size_t length) {
    if (text->length + length >= text->capacity) {
        text->capacity = 2 * (text->length + length) + 1;
        text->bytes = grown(text->bytes, text->length, text->capacity);
    }
    memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
}

void append(Text *text, const char *string) { append_bytes(text, string, strlen(string)); }

void append_item(Text *list, const char *separator, const char *item) {
    append(list, list->length > 0 ? separator : "");
    append(list, item);
}

const char *text_string(const Text *text) { return text->bytes != NULL ? text->bytes : ""; }

char *copy_bytes(const char *bytes, size_t length) { return memcpy(allocate(length + 1), bytes, length); }

static const char *format_arguments(const char *pattern, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    const size_t size = (size_t)vsnprintf(NULL, 0, pattern, measured) + 1;
    va_end(measured);
    char *string = allocate(size);
    (void)vsnprintf(string, size, pattern, arguments);
    return string;
}

const char *format(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    const char *string = format_arguments(pattern, arguments);
    va_end(arguments);
    return string;
}

bool equal(const char *a, const char *b) { return strcmp(a, b) == 0; }

bool starts_with(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

const char *skip_spaces(const char *string) { return string + strspn(string, " \t"); }

bool is_among(const char *word, const char *list) {
    const size_t length = strlen(word);
    for (const char *at = strstr(list, word); at != NULL && *at != '\0'; at = strstr(at + 1, word)) {
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

void refuse(Place place, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    refusal = format("%s:%" PRIu32 ": %s", place.file, place.line, format_arguments(pattern, arguments));
    va_end(arguments);
    longjmp(on_refusal, 1);
}
