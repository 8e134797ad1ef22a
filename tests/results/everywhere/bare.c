// The self-test as a program with no libc, for Linux under qemu and for WebAssembly.
// Its status is 0 if all is right, 10 for a wrong digest, and 11 for a wrong float loop.
#include "self_test.h"

int status(void) { return self_test_wrong_function() ? 10 : self_test_float_loop() ? 0 : 11; }
