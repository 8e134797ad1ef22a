// A libFuzzer target: any input gives output or "file:line: reason".
// The input is a header, a prelude, a program, a companion and the file that it may include as "included",
// with a form feed between each two.
#include "translate.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER, PRELUDE, PROGRAM, COMPANION, INCLUDED, FILE_COUNT };

static const char *const names[FILE_COUNT] = {"header", "prelude", "program", "companion", "included"};
static File files[FILE_COUNT];

static File read_included(const char *name) {
    errno = ENOENT;
    return equal(name, names[INCLUDED])  ? files[INCLUDED]
           : equal(name, names[PRELUDE]) ? files[PRELUDE]
                                         : (File){name, NULL, 0};
}

static bool names_a_line_of(const char *message, const File *file) {
    const char *prefix = format("%s:", file->name);
    if (!starts_with(message, prefix)) {
        return false;
    }
    size_t line_count = 1;
    for (size_t i = 0; i < file->size; i++) {
        line_count += file->bytes[i] == '\n';
    }
    char *rest = NULL;
    const size_t line = strtoul(message + strlen(prefix), &rest, 10);
    return line >= 1 && line <= line_count && starts_with(rest, ": ") && rest[2] != '\0' &&
           strchr(rest, '\n') == NULL;
}

static void check(Request request) {
    request.read_included = read_included;
    const char *output = translate(&request);
    bool is_sound = output != NULL && *output != '\0';
    for (size_t i = 0; i < FILE_COUNT && output == NULL; i++) {
        is_sound |= names_a_line_of(refusal, &files[i]);
    }
    if (!is_sound) {
        (void)fprintf(stderr, "%s\n", output == NULL ? refusal : "the output is empty");
        abort();
    }
    release_all();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (size_t i = 0; i < FILE_COUNT; i++) {
        files[i] = (File){names[i], "", 0};
    }
    size_t start = 0;
    for (size_t i = 0; i < FILE_COUNT && start < size; i++) {
        const uint8_t *end = memchr(data + start, '\f', size - start);
        files[i].bytes = (const char *)data + start;
        files[i].size = end != NULL ? (size_t)(end - data) - start : size - start;
        start += files[i].size + 1;
    }
    const Language *chosen = &languages[size % language_count];
    const Language reference = *as_reference(chosen); // a copy, which outlives release_all()
    const Language *language = size / language_count % 4 == 0 ? &reference : chosen;
    const File *program = &files[PROGRAM];
    const File empty_prelude = {names[PRELUDE], "", 0};
    const File *header = &files[HEADER];
    check((Request){.language = language,
                    .header = header,
                    .prelude = &files[PRELUDE],
                    .others = program,
                    .other_count = 1});
    check((Request){.language = language, .header = header, .others = program, .other_count = 1});
    check((Request){.language = language,
                    .bases = header,
                    .base_count = 1,
                    .header = &files[COMPANION],
                    .prelude = &empty_prelude});
    return 0;
}
