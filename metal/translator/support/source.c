#include "source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Reads one byte past the limit at most, which is enough for the file to be refused.
File try_to_read_file(const char *name) {
    char *bytes = allocate(MAX_FILE_BYTES + 1);
    FILE *stream = fopen(name, "rb");
    const size_t size = stream != NULL ? fread(bytes, 1, MAX_FILE_BYTES + 1, stream) : 0;
    const bool failed = stream == NULL || ferror(stream) || fclose(stream) != 0;
    return (File){name, failed ? NULL : bytes, size};
}

File read_file(const char *name) {
    const File file = try_to_read_file(name);
    if (file.bytes == NULL) {
        perror(name);
        exit(EXIT_FAILURE);
    }
    return file;
}

static const char *clean_line(const char *bytes, size_t length, Place place) {
    while (length > 0 &&
           (bytes[length - 1] == '\r' || bytes[length - 1] == ' ' || bytes[length - 1] == '\t')) {
        length--;
    }
    for (size_t i = 0; i < length; i++) {
        const uint8_t byte = (uint8_t)bytes[i];
        if (byte < ' ' && byte != '\t') {
            refuse(place, "control character 0x%02X: save the file as UTF-8, with LF or CRLF line ends",
                   byte);
        }
    }
    return copy_bytes(bytes, length);
}

Source split_lines(const File *file) {
    if (file->size > MAX_FILE_BYTES) {
        refuse((Place){file->name, 1}, "the file is larger than %d bytes", MAX_FILE_BYTES);
    }
    Source source = {file->name, NULL, 1};
    for (size_t i = 0; i + 1 < file->size; i++) {
        source.line_count += file->bytes[i] == '\n';
    }
    source.lines = allocate((source.line_count + 2) * sizeof(Line));

    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const size_t mark_size = strlen(byte_order_mark);
    size_t start =
        file->size >= mark_size && memcmp(file->bytes, byte_order_mark, mark_size) == 0 ? mark_size : 0;
    for (uint32_t line = 1; line <= source.line_count; line++) {
        size_t end = start;
        while (end < file->size && file->bytes[end] != '\n') {
            end++;
        }
        source.lines[line].text = clean_line(file->bytes + start, end - start, (Place){file->name, line});
        start = end + 1;
    }
    return source;
}

const char *marker_of(const Line *line) {
    static const char opening[] = "// [";
    const char *text = skip_spaces(line->text);
    if (!starts_with(text, opening)) {
        return NULL;
    }
    text += strlen(opening);
    const size_t length = strcspn(text, "]");
    return equal(text + length, "]") ? copy_bytes(text, length) : NULL;
}

const char *beside(const char *other, const char *name) {
    const char *slash = strrchr(other, '/');
    return format("%s%s", copy_bytes(other, slash != NULL ? (size_t)(slash + 1 - other) : 0), name);
}
