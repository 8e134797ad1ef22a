// The self-test as a program with no libc, for Linux under qemu and for WebAssembly.
// Its status is 0 if all is right, 10 for a wrong digest, and 11 for a wrong float loop.
#include "self_test.h"

int status(void) { return self_test_wrong_function() ? 10 : self_test_float_loop() ? 0 : 11; }

#ifndef __wasm__
// Makes Linux's exit call.
void start(void) {
    const int code = status();
#if defined(__aarch64__)
    __asm__ volatile("mov w0, %w0; mov x8, #93; svc #0" : : "r"(code));
#elif defined(__arm__)
    __asm__ volatile("mov r0, %0; movs r7, #1; svc #0" : : "r"(code));
#else
    __asm__ volatile("int $0x80" : : "a"(1), "b"(code));
#endif
}
#endif
