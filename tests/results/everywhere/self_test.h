// A test of sf64 for any device. Run `make build/results/digests.h`, and add self_test.c to a program, with
// that file's folder on the include path. It needs no libc.
#ifndef SELF_TEST_H
#define SELF_TEST_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

// The name of the first function whose results have the wrong digest, or a null pointer.
const char *self_test_wrong_function(void);

// Whether ten million steps of the float loop `v += sqrt(v)` end at 24212987183104.
bool self_test_float_loop(void);

#ifdef __cplusplus
}
#endif

#endif
