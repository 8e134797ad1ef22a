// One whole translation, from files in memory to text in memory.
#ifndef TRANSLATE_H
#define TRANSLATE_H

#include "languages/languages.h"
#include "support/source.h"

typedef struct Request {
    const Language *language;
    const File *base; // the library, if the header is a companion of it; otherwise NULL
    const File *header;
    Reader *read_included;
    const char *list; // one of LIST_KINDS, if the output is that list and no translation; otherwise NULL
    // With a prelude, the output is the header, and the other files are copied to its end.
    // Without, the other files are programs that use the header, and the output is their translation.
    const File *prelude;
    const File *others;
    size_t other_count;
} Request;

// The output, or NULL with the reason in `refusal`. Both last until release_all().
const char *translate(const Request *request);

#endif
