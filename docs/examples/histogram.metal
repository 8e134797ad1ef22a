// A weighted histogram. Each bin ends with the exact total of its weights, whichever thread comes first.
#include "softfloat64_sum.metal"

struct event {
    sf64 position, weight;
};

// The bins divide [0, 1) evenly, and start as zero bytes. Other positions are left out.
kernel void fill_bins(device const event *events [[buffer(0)]], device sf64_cell *bins [[buffer(1)]],
                      constant uint &bin_count [[buffer(2)]], uint index [[thread_position_in_grid]]) {
    const sf64 position = events[index].position;
    if (position >= 0 && position < 1) {
        const uint bin = sf64_to_u32(sf64_mul_r(position, sf64_from_u32(bin_count), SF64_ROUND_DOWN));
        sf64_cell_add(&bins[bin], events[index].weight);
    }
}

// A later dispatch. The CPU could call sf64_cell_round on the same bytes instead.
kernel void read_bins(device const sf64_cell *bins [[buffer(0)]], device sf64 *totals [[buffer(1)]],
                      uint bin [[thread_position_in_grid]]) {
    totals[bin] = sf64_cell_round(&bins[bin]);
}
