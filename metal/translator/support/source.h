// A file as a list of lines, the same whether it was saved with CRLF, a byte order mark or trailing spaces.
#ifndef SOURCE_H
#define SOURCE_H

#include "support.h"

typedef struct File {
    const char *name;
    const char *bytes;
    size_t size;
} File;

// If the file cannot be read, its bytes are NULL and errno says why.
File try_to_read_file(const char *name);

// This one exits with a message if the file cannot be read.
File read_file(const char *name);

// The path of a file in the same folder as another.
const char *beside(const char *other, const char *name);

// How a translation gets the files that are included: try_to_read_file, or a stand-in for it.
typedef File Reader(const char *name);

// Set by the lexer, so that the printer can put comments and spacing back around the code.
typedef enum LineKind {
    LINE_DROPPED, // for C only
    LINE_BLANK,
    LINE_CODE,    // of the subset, perhaps with a comment at its end
    LINE_COMMENT, // a comment alone
    LINE_METAL    // of a [metal] region
} LineKind;

typedef struct Line {
    const char *text;
    LineKind kind;
    const char *comment; // points into text, or NULL
} Line;

typedef struct Source {
    const char *name;
    Line *lines; // 1 to line_count, with an empty line on either side
    uint32_t line_count;
} Source;

Source split_lines(const File *file);

// The text between the brackets of a line like "// [translate]", or NULL for any other line.
const char *marker_of(const Line *line);

#endif
