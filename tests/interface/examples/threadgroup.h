// Adds threadgroups to the stand-in: a host thread for each GPU thread, barriers and SIMD-group shuffles.
// Include it in place of kernel_test.h. A kernel may then declare threadgroup variables, but not pointers.
#ifndef THREADGROUP_H
#define THREADGROUP_H

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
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

namespace metal {

enum class mem_flags { mem_threadgroup };

inline void threadgroup_barrier(mem_flags /*flags*/) { stand_in::whole_group.wait_for(stand_in::group_size); }

inline uint own_lane() { return stand_in::own_index % stand_in::lanes; }

// A lane that does not exist gives the caller its own word.
inline uint simd_shuffle(uint word, ushort lane) {
    using namespace stand_in;
    static uint offered[max_threads];
    barrier &simdgroup = simdgroups[own_index / lanes];
    offered[own_index] = word;
    simdgroup.wait_for(lanes);
    const uint taken = lane < lanes ? offered[own_index - own_lane() + lane] : word;
    simdgroup.wait_for(lanes);
    return taken;
}

inline uint from_lane(uint word, uint lane) { return simd_shuffle(word, ushort(lane)); }
inline uint simd_broadcast(uint word, ushort lane) { return from_lane(word, lane); }
inline uint simd_broadcast_first(uint word) { return from_lane(word, 0); }
inline uint simd_shuffle_up(uint word, ushort delta) { return from_lane(word, own_lane() - delta); }
inline uint simd_shuffle_down(uint word, ushort delta) { return from_lane(word, own_lane() + delta); }
inline uint simd_shuffle_xor(uint word, ushort mask) { return from_lane(word, own_lane() ^ mask); }
inline uint simd_shuffle_rotate_up(uint word, ushort delta) {
    return from_lane(word, (own_lane() - delta) % 32);
}
inline uint simd_shuffle_rotate_down(uint word, ushort delta) {
    return from_lane(word, (own_lane() + delta) % 32);
}

// Moves words within runs of `modulo` lanes. What would come from beyond the run is filling from its other
// end.
inline uint shift_and_fill(uint word, uint fill, uint step, uint modulo) {
    const uint place = own_lane() % modulo + step;
    const uint lane = own_lane() - own_lane() % modulo + place % modulo;
    const uint moved = from_lane(word, lane);
    const uint filling = from_lane(fill, lane);
    return place < modulo ? moved : filling;
}

inline uint simd_shuffle_and_fill_up(uint word, uint fill, ushort delta, ushort modulo) {
    return shift_and_fill(word, fill, 0U - delta, modulo);
}

inline uint simd_shuffle_and_fill_down(uint word, uint fill, ushort delta, ushort modulo) {
    return shift_and_fill(word, fill, delta, modulo);
}

} // namespace metal

#endif
