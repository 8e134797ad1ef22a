// This file copies C functions into a prelude, word by word. It serves sf64_sum.h's loops on a cell, which
// cannot be parsed and printed like the rest, because no shading language can pass a cell to an ordinary
// function. A prelude asks with the line
//
//     // [copy FILE without NAME...]
//
// and gets each function of FILE, with the comment above it. In Metal a function becomes a template, which
// takes a cell in any address space. In GLSL and HLSL it becomes a macro. In WGSL it stays a function, so the
// prelude must leave out the cell. Each NAME leaves out a function, or each parameter and argument that holds
// that word.
//
// Only the spelling changes, and the target's compiler checks the rest. A function starts at a line that
// begins with SF64_, and ends at the first line that is not indented and ends with a brace. Within it, the
// lines under `#ifndef SF64_TRANSLATING` are for C alone, and those under its `#else` for the copies alone.
#ifndef COPY_H
#define COPY_H

#include "languages.h"

// This returns the prelude's lines, with the functions in place of each [copy] marker.
Source with_copies(const File *prelude, const Language *language, Reader *read_included);

#endif
