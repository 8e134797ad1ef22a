// Takes the place of metal_host.m where there is no Mac. The script stand-in-host compiles it after a shader.
#include <stdio.h>
#include <stdlib.h>

extern "C" {
#include "../hosts/host.h"
}
#include "group.h"

static void *operand_buffer, *result_buffer;

template <typename Operand, typename Result>
static void run_threads(void (*function)(const Operand *, Result *, uint), uint threads) {
    for (uint index = 0; index < threads; index++) {
        function(static_cast<const Operand *>(operand_buffer), static_cast<Result *>(result_buffer), index);
    }
}

void open_device(char *name, size_t name_size) { snprintf(name, name_size, "the stand-in, not Metal"); }

void load_kernel(bytes, bytes operands, size_t result_size) {
    operand_buffer = malloc(operands.size);
    result_buffer = calloc(result_size, 1);
    if (!operand_buffer || !result_buffer) {
        abort();
    }
    memcpy(operand_buffer, operands.data, operands.size);
}

void dispatch_and_wait(uint32_t groups) { run_threads(run, groups * THREADS_PER_GROUP); }

const void *read_results(size_t) { return result_buffer; }
