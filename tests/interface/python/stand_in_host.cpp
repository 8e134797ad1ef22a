// Dispatches one kernel through the stand-in. stand_in.py compiles this file with KERNEL_TEXT naming the
// Metal file, and with KERNEL_CALL as the call, whose arguments are the variables below.
#include "threadgroup.h"

struct uint3 {
    uint x, y, z;
};

#include KERNEL_TEXT

// It converts to whichever pointer the kernel takes.
struct untyped_buffer {
    void *bytes;
    template <typename T> operator T *() const { return static_cast<T *>(bytes); }
};

// A kernel takes a position or a size as one number or as three.
struct coordinate {
    uint x, others;
    operator uint() const { return x; }
    operator uint3() const { return {x, others, others}; }
};

// As in Metal's dispatchThreads, the last threadgroup may be smaller than the rest.
extern "C" void dispatch(const untyped_buffer *buffers, uint threads, uint group_size) {
    const auto buffer = [=](uint index) { return buffers[index]; };
    const coordinate threadgroups_per_grid = {(threads + group_size - 1) / group_size, 1};
    for (uint group = 0; group < threadgroups_per_grid.x; group++) {
        const coordinate threadgroup_position_in_grid = {group, 0};
        const coordinate threads_per_threadgroup = {metal::min(group_size, threads - group * group_size), 1};
        stand_in::run_threadgroup(threads_per_threadgroup.x, [&](uint thread_index_in_threadgroup) {
            const coordinate thread_position_in_grid = {group * group_size + thread_index_in_threadgroup, 0};
            KERNEL_CALL;
        });
    }
}
