// Lays code out: indents it, wraps long lines, and puts the source's comments and blank lines back.
#ifndef PAGE_H
#define PAGE_H

#include "support/source.h"

typedef struct Page {
    Text text;
    uint32_t depth;   // of indentation
    bool wants_blank; // before the next line; runs of blank lines become one
    bool takes_metal; // copies [metal] regions
    const Source *source;
    uint32_t lines_done; // the source's comments have been written up to here
} Page;

// Takes comments from this source from now on, starting after the given line, and leaves a blank line.
void turn_to(Page *page, const Source *source, uint32_t line);

// Writes the comments, blank lines and [metal] regions that come before this line of the source.
void catch_up(Page *page, uint32_t line);

// Leaves out the comments up to this line.
void skip_to(Page *page, uint32_t line);

// Leaves out an item and the comment above it. Its heading ends on `line`, and its body on `last_line`.
void skip_item(Page *page, uint32_t line, uint32_t last_line);

// Writes code that ended on this line of the source, with its comments. Line 0 has none.
void write_code(Page *page, uint32_t line, const char *code);

// Does the same, but as a comment. A language without prototypes shows them in this way.
void write_as_comment(Page *page, uint32_t line, const char *code);

// Writes lines as they are, less the blank ones at their end.
void write_verbatim(Page *page, const char *lines);

bool fits_on_a_line(const Page *page, const char *code);

#endif
