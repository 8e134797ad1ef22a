// Runs generic.metal through the stand-in.
#include "threadgroup.h"

#undef threadgroup
#define threadgroup

#include "generic.metal"

static void check_memory() {
    sf64 buffer[8] = {3, 4}, tile[3];
    sf64x3 point(1, 2, 3);
    sf64x3x3 frame;
    sf64_complex waves[2] = {{2, 3}, {0, 0}};
    float3 narrow = {0, 0, 1};
    use_memory(buffer, tile, &point, &frame, waves, &narrow);
    expect_same("a float's total", buffer[3], 13);
    expect_same("an integer in each component", buffer[4], 16777217);
    expect_same("an unpacked limit", buffer[5], 0.5);
    expect_same("the result by qualified names", buffer[6], 30.5);
    expect_same("any and all", buffer[7], 5);
    expect_same("x", narrow.x, 9);
    expect_same("y", narrow.y, -2);
    expect_same("z", narrow.z, 5);
    expect_same("the wave", waves[0].re * waves[0].im, 9);
    expect_same("the constants", (quarter_turn * sf64x2(2, 3)).x + up[2], -2);
}

static void check_lane(uint lane) {
    sf64 results[10];
    use_lanes(results, lane);
    const uint sources[] = {3,
                            0,
                            31 - lane,
                            lane > 0 ? lane - 1 : 0,
                            lane < 30 ? lane + 2 : lane,
                            lane ^ 4,
                            (lane - 5) % 32,
                            (lane + 6) % 32};
    for (int i = 0; i < 8; i++) {
        expect_same("a shuffle", results[i], sources[i] + 0.1);
    }
    expect_same("filling up", results[8], lane > 0 ? lane - 1 + 0.1 : -31.1);
    expect_same("filling down", results[9], lane % 8 < 7 ? lane + 1 + 0.1 : -(lane - 7 + 0.1));
}

int main() {
    check_memory();
    stand_in::run_threadgroup(32, check_lane);
}
