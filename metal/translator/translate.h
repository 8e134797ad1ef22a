// One whole translation, from files in memory to text in memory. It has three stages, each in a folder:
//
//     parse/      reads the [translate] regions of a C file into a typed tree, and refuses all else
//     flatten/    rewrites the tree for GLSL, HLSL and WGSL, whose compilers are slow to simplify it
//     print/      writes the tree in one language, with the source's comments and the prelude's text
//
// No stage includes another, so sf64-spirv and the proofs can put printers of their own after the first one
// or two. The stages share three more folders, each of which may include only those below it:
//
//     languages/  how each language spells the subset and lays out a struct; the reader of preludes
//     syntax/     the tree
//     support/    memory, strings, files and refusal
//
// `make check-translator` holds the includes to this order.
#ifndef TRANSLATE_H
#define TRANSLATE_H

#include "languages/languages.h"
#include "support/source.h"

typedef struct Request {
    const Language *language;
    const File *bases; // if the header is a companion: the library, and then any companions that it needs
    size_t base_count;
    const File *header; // or NULL, if the output is the prelude alone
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
