// A language's handwritten text, in sections that each run to the next marker line:
//
//     (no marker)                          opens the generated file
//     // [has CAPABILITY]                  the header's primitives take their bodies for this capability
//     // [has CAPABILITY if CONDITION]     the same, under a preprocessor condition
//     // [primitive NAME]                  a definition that stands in for the header's
//     // [primitive NAME if CONDITION]     the same, under a preprocessor condition
//     // [primitive NAME is BUILTIN(...)]  a built-in function, with the parameters in its order
//     // [shared NAME...]                  these functions get the qualifier SF64_SHARED
//     // [copy FILE ...]                   stands for the functions of a C file: see copy.h
//     // [closing]                         ends the generated file
//     // [undefine]                        within that, stands for an #undef of each SF64_ macro above it
//     // [reference]                       opens the reference, in place of the opening and the closing
//
// Text after a [has] line is only a comment on it, and is not printed. The reference (see as_reference) takes
// only the [reference] section, and the primitives that have no portable body.
#ifndef PRELUDE_H
#define PRELUDE_H

#include "languages.h"
#include "syntax/syntax.h"

typedef struct Override {
    const char *name;
    const char *guard;         // a preprocessor condition, or NULL if it always holds
    const char *builtin;       // or NULL
    size_t order[MAX_MEMBERS]; // the parameter for each of its arguments
    Text definition;
    struct Override *next;
} Override;

typedef struct Prelude {
    Text opening, closing;
    Text after_undefine; // the rest of the closing; it is empty if that has no [undefine]
    Text shared;         // names, with a space between each two
    Override *overrides;
} Prelude;

// Only a base's prelude names capabilities. They are needed first, to read the header.
const Capability *read_capabilities(const Source *source, const Language *language);

// Refuses an override of anything but one of the library's primitives, and a prelude that leaves one
// undefined.
Prelude read_prelude(const Source *source, const Language *language, const Item *library);

// Whether any handwritten text has this word.
bool mentions(const Prelude *prelude, const char *name);

const Override *find_override(const Prelude *prelude, const char *name);

#endif
