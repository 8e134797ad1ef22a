[[max_total_threads_per_threadgroup(256)]] kernel void run(device const sf64 *words [[buffer(0)]],
                                                           device sf64 *results [[buffer(1)]],
                                                           uint index [[thread_position_in_grid]]) {
#define LOCAL(type) const type
#include "body.inc"
}
