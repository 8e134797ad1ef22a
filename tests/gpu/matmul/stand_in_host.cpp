// The kernel for Metal, as a host that ignores its shader. It runs on the CPU's threads, through the
// stand-in.
#include "../../interface/examples/threadgroup.h"

#include "softfloat64_matmul.metal"

#include "layout.h"
#include "main.metal"

extern "C" {
#include "../hosts/host.h"
}

static std::vector<sf64> input, output;

void open_device(char *name, size_t name_size) { snprintf(name, name_size, "the stand-in, not Metal"); }

void load_kernel(bytes /*shader*/, bytes operands, size_t result_size) {
    const sf64 *const first = reinterpret_cast<const sf64 *>(operands.data);
    input.assign(first, first + operands.size / sizeof(sf64));
    output.resize(result_size / sizeof(sf64));
}

void dispatch_and_wait(uint32_t groups) {
    for (uint group = 0; group < groups; group++) {
        stand_in::run_threadgroup(SF64_MATMUL_THREADS, [=](uint index) {
            run(reinterpret_cast<const matmul_task *>(input.data()), output.data(), group, index);
        });
    }
}

const void *read_results(size_t /*size*/) { return output.data(); }
