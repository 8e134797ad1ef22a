// Adds threadgroups to the stand-in: a host thread for each GPU thread, barriers and SIMD-group functions.
// Include it in place of kernel_test.h. A kernel may then declare threadgroup variables, but not pointers.
#ifndef THREADGROUP_H
#define THREADGROUP_H

#include <algorithm>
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

static bool is_active[max_threads];

// Runs body(index in the threadgroup). The threads for which `joins` is false may call no SIMD-group
// function.
inline void run_threadgroup(unsigned size, const std::function<void(unsigned)> &body,
                            const std::function<bool(unsigned)> &joins = nullptr) {
    group_size = size;
    for (unsigned index = 0; index < max_threads; index++) {
        is_active[index] = index < size && (!joins || joins(index));
    }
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

// Shows `read` what each thread of the group offers, once all active lanes of this SIMD-group have. Calls use
// two arrays in turn, so that no lane overwrites what another has yet to read.
template <typename T, typename Read> T exchange(T value, Read read) {
    static T offered[2][max_threads];
    static thread_local unsigned turn;
    const bool *const first = &is_active[own_index - own_index % lanes];
    turn ^= 1;
    offered[turn][own_index] = value;
    simdgroups[own_index / lanes].wait_for(static_cast<unsigned>(std::count(first, first + lanes, true)));
    return read(offered[turn]);
}

// Combines the words of the active lanes, up to the last one given.
template <typename Combine> unsigned reduce(unsigned word, Combine combine, unsigned last_lane = lanes - 1) {
    return exchange(word, [=](const unsigned *offered) {
        const unsigned first = own_index - own_index % lanes;
        unsigned result = word;
        for (unsigned index = first; index <= first + last_lane; index++) {
            result = is_active[index] && index != own_index ? combine(result, offered[index]) : result;
        }
        return result;
    });
}

} // namespace stand_in

#include "kernel_test.h"

// One threadgroup runs at a time, so its memory can be static.
#undef threadgroup
#define threadgroup static

namespace metal {

inline uint simd_sum(uint word) { return stand_in::reduce(word, std::plus<>()); }
inline uint simd_prefix_inclusive_sum(uint word) {
    return stand_in::reduce(word, std::plus<>(), stand_in::own_index % stand_in::lanes);
}
inline uint simd_or(uint word) { return stand_in::reduce(word, std::bit_or<>()); }
inline uint simd_min(uint word) {
    return stand_in::reduce(word, [](uint a, uint b) { return min(a, b); });
}
inline uint simd_max(uint word) {
    return stand_in::reduce(word, [](uint a, uint b) { return max(a, b); });
}

inline void threadgroup_barrier(mem_flags /*flags*/) { stand_in::whole_group.wait_for(stand_in::group_size); }

inline uint own_lane() { return stand_in::own_index % stand_in::lanes; }

// A lane that does not exist gives the caller its own word.
inline uint simd_shuffle(uint word, ushort lane) {
    using namespace stand_in;
    return exchange(word, [=](const uint *offered) {
        return lane < lanes ? offered[own_index - own_lane() + lane] : word;
    });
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
