// pipeline < KERNEL.spv
// Has the Vulkan driver compile a kernel, and never runs it. Prints the device's name, and then the CPU
// seconds that the pipeline took.
#include "../tests/gpu/hosts/host.h"
#include "clock.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    static _Alignas(uint32_t) char code[1 << 24];
    const bytes kernel = {code, fread(code, 1, sizeof code, stdin)};
    if (kernel.size == 0 || !feof(stdin))
        errx(EXIT_FAILURE, "standard input must be SPIR-V of less than %zu bytes", sizeof code);
    char device[256];
    open_device(device, sizeof device);
    const double start = bench_seconds(CLOCK_PROCESS_CPUTIME_ID);
    create_pipeline(kernel);
    printf("%s\n%.2f\n", device, bench_seconds(CLOCK_PROCESS_CPUTIME_ID) - start);
    return EXIT_SUCCESS;
}
