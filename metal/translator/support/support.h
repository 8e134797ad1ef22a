// What every stage uses: memory that lasts for one translation, strings, and refusal.
#ifndef SUPPORT_H
#define SUPPORT_H

#include <setjmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Input past these limits is refused. They bound the time and the stack that any input can take.
enum {
    MAX_FILE_BYTES = 256 * 1024,
    MAX_NESTING = 64,    // of expressions, and of statements
    MAX_NAMES = 2048,    // in scope at once
    MAX_MEMBERS = 32,    // fields of a struct, or parameters of a function
    MAX_ELEMENTS = 1024, // of an array
    MAX_WORD_LENGTH = 64,
    MAX_EXPANDED_TOKENS = 128 * 1024,
    MAX_INCLUDES = 64
};

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

// Zeroed memory, which lasts until release_all().
void *allocate(size_t size);
void *grown(const void *old, size_t old_size, size_t size); // starts with a copy of the old
void release_all(void);

// A string that grows. It starts as {0}.
typedef struct Text {
    char *bytes;
    size_t length, capacity;
} Text;

void append_bytes(Text *text, const char *bytes, size_t length);
void append(Text *text, const char *string);
void append_item(Text *list, const char *separator, const char *item);
const char *text_string(const Text *text);

char *copy_bytes(const char *bytes, size_t length);
const char *format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
bool equal(const char *a, const char *b);
bool starts_with(const char *string, const char *prefix);
const char *skip_spaces(const char *string);

// Whether a list of words, with a space between each two, holds this one.
bool is_among(const char *word, const char *list);

typedef struct Place {
    const char *file;
    uint32_t line; // from 1
} Place;

// refuse() ends a translation: it sets refusal to "file:line: reason" and jumps to on_refusal.
extern jmp_buf on_refusal;
extern const char *refusal;
void refuse(Place place, const char *pattern, ...) __attribute__((noreturn, format(printf, 2, 3)));

#endif
