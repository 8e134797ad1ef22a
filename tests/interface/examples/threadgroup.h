// Adds threadgroups to the stand-in: a host thread for each GPU thread, barriers and SIMD-group shuffles.
// Include it in place of kernel_test.h. A kernel may then declare threadgroup variables, but not pointers.
#ifndef THREADGROUP_H
#define THREADGROUP_H

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <type_traits>
#include <vector>

namespace stand_in {

constexpr unsigned lanes = 32;
constexpr unsigned max_threads = 1024;

class barrier {
  public:
    void wait_for(unsigned threads) {
        std::unique_lock<std::mutex> lock(mutex);
        const unsigned arrival_round = round;
        if (++waiting == threads) {
            waiting = 0;
            round++;
            released.notify_all();
        }
        released.wait(lock, [&] { return round != arrival_round; });
    }

  private:
    std::mutex mutex;
    std::condition_variable released;
    unsigned waiting = 0, round = 0;
};

static barrier whole_group, simdgroups[max_threads / lanes];
static unsigned group_size;
static thread_local unsigned own_index;

// Runs body(index in the threadgroup) on whole SIMD-groups.
inline void run_threadgroup(unsigned size, const std::function<void(unsigned)> &body) {
    group_size = size;
    std::vector<std::thread> threads;
    for (unsigned index = 0; index < size; index++) {
        threads.emplace_back([&body, index] {
            own_index = index;
            body(index);
        });
    }
    for (std::thread &each : threads) {
        each.join();
    }
}

} // namespace stand_in

#include "kernel_test.h"

// One threadgroup runs at a time, so its memory can be static.
#undef threadgroup
#define threadgroup static

struct uint2 {
    uint x, y;
    uint2() = default;
    uint2(uint first, uint second) : x(first), y(second) {}
};

namespace metal {

enum class mem_flags { mem_threadgroup };

inline void threadgroup_barrier(mem_flags /*flags*/) { stand_in::whole_group.wait_for(stand_in::group_size); }

// The top `delta` lanes keep their own value.
template <typename T> T simd_shuffle_down(T value, ushort delta) {
    static_assert(std::is_same<T, uint2>::value ||
                      (std::is_arithmetic<T>::value && sizeof(T) <= 4 && !std::is_same<T, bool>::value),
                  "Metal shuffles scalars of up to 32 bits and their vectors: no bool, ulong or struct");
    using namespace stand_in;
    static T offered[max_threads];
    barrier &simdgroup = simdgroups[own_index / lanes];
    offered[own_index] = value;
    simdgroup.wait_for(lanes);
    const T taken = own_index % lanes + delta < lanes ? offered[own_index + delta] : value;
    simdgroup.wait_for(lanes);
    return taken;
}

} // namespace metal

#endif
