// The entry of a program with no libc, for Linux under qemu: it exits with what status() returns.
int status(void);

#ifndef __wasm__ // whose host calls that itself
void start(void) {
#ifdef __riscv // the linker shortens addresses that lie near this register
    __asm__ volatile(".option push; .option norelax; la gp, __global_pointer$; .option pop");
#endif
    const int code = status();
#if defined(__aarch64__)
    __asm__ volatile("mov w0, %w0; mov x8, #93; svc #0" : : "r"(code));
#elif defined(__arm__)
    __asm__ volatile("mov r0, %0; movs r7, #1; svc #0" : : "r"(code));
#elif defined(__riscv)
    __asm__ volatile("mv a0, %0; li a7, 93; ecall" : : "r"(code));
#else
    __asm__ volatile("int $0x80" : : "a"(1), "b"(code));
#endif
}
#endif
