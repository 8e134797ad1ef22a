// A test of sf64 for any device: add self_test.c to a program, and call these functions. They need no libc.
#ifndef SELF_TEST_H
#define SELF_TEST_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

// Whether the results of every function, in every mode, have the digest that they have everywhere else.
bool self_test_digest(void);

// Whether ten million steps of the float loop `v += sqrt(v)` end at 24212987183104. This is the slower test.
bool self_test_float_loop(void);

// The same as the first for sf64_math.h. This one is in self_test_math.c.
bool self_test_math_digest(void);

#ifdef __cplusplus
}
#endif

#endif
