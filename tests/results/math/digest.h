#ifndef DIGEST_H
#define DIGEST_H

#include "arguments.h"
#include "library.h"

// False, with a message, if all functions ran and their digest is not the recorded one.
static inline bool check_digest(arguments ran, sf64_pair digest) {
    if (ran.end - ran.first == 1) {
        return true;
    }
    const bool is_right = digest.hi == CASES_MATH_DIGEST_HI && digest.lo == CASES_MATH_DIGEST_LO;
    printf("digest %08" PRIX32 " %08" PRIX32 ": %s\n", digest.hi, digest.lo,
           is_right ? "right" : "WRONG, not the one in math_cases.h");
    return is_right;
}

#endif
