__attribute__((reqd_work_group_size(256, 1, 1)))
kernel void run(global const sf64 *words, global sf64 *results) {
    const uint index = get_global_id(0);
#define LOCAL(type) const type
#include "body.inc"
}
