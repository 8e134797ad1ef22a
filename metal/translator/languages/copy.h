// This file copies C functions into a prelude, word by word. It serves the loops of sf64_sum.h and
// sf64_matmul.h, which cannot be parsed and printed like the rest, because no shading language can pass a
// cell or a buffer to an ordinary function. A prelude asks with the line
//
//     // [copy FILE [as functions] [without NAME...]]
//
// and gets each function of FILE, with the comment above it. In Metal a function becomes a template, which
// takes such memory in any address space. In GLSL and HLSL it becomes a macro, unless the line says "as
// functions". In WGSL it always stays a function. A function cannot take the memory, so the prelude must then
// leave that out. Each NAME leaves out a function, or each parameter and argument that holds that word.
//
// Only the spelling changes, and the target's compiler checks the rest. A function starts at a line that
// begins with SF64_, and ends at the first line that is not indented and ends with a brace. Within it, the
// lines under `#ifndef SF64_TRANSLATING` are for C alone, and those under its `#else` for the copies alone.
// The word SF64_UNROLL is dropped.
#ifndef COPY_H
#define COPY_H

#include "languages.h"

// This returns the prelude's lines, with the functions in place of each [copy] marker.
Source with_copies(const File *prelude, const Language *language, Reader *read_included);

#endif
