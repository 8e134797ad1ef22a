// The portable primitives, in a build where they call nothing but each other.
#define SF64_PORTABLE
#include "all.h"

#include <stddef.h>

bool plants_faults; // in one call of a thousand, to show that the comparison can fail

static void spoil(void *result, size_t size) {
    static uint32_t calls;
    if (plants_faults && ++calls % 1000 == 0) {
        for (size_t i = 0; i < size; i++) {
            ((unsigned char *)result)[i] ^= 1u;
        }
    }
}

#define X(name, R, parameters, arguments)                                                                    \
    R portable_##name parameters {                                                                           \
        R result = name arguments;                                                                           \
        spoil(&result, sizeof result);                                                                       \
        return result;                                                                                       \
    }
#include "all.primitives"
