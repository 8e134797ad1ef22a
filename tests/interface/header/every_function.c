// Makes the compiler emit each public function, and nothing else. header.mk lists them from the references.
// They are those of sf64.h; WITH_MATH adds those of sf64_math.h, and MATH_ALONE has only those.
#if defined(WITH_MATH) || defined(MATH_ALONE)
#include "sf64_math.h"
#else
#include "sf64.h"
#endif

typedef void any_function(void);

#define PUBLIC(name) (any_function *)(name),

extern any_function *const every_function[];
any_function *const every_function[] = {
#ifdef SF64_MATH_H
#include "math_functions.inc"
#endif
#ifndef MATH_ALONE
#include "public_functions.inc"
    PUBLIC(sf64_from_double) PUBLIC(sf64_to_double)
#endif
};
