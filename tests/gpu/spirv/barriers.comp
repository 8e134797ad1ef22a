// Barriers in a shared program. WGSL and HLSL must still be able to prove that the loops around them are uniform.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"
layout(local_size_x = 64) in;

shared double board[64];
double carried;

double blend(double x, double y) {
    precise double z = x < y ? x * 0.375 + y * 0.5 : (x - y) / 3 + y * d(3);
    return z;
}

double exchange(double x, uint distance) {
    board[thread % 64] = blend(blend(x, carried), d(4));
    barrier();
    const double other = board[(thread + distance) % 64];
    carried = blend(blend(other, x), carried);
    barrier();
    return other;
}

void main() {
    thread = gl_GlobalInvocationID.x;
    carried = d(5);
    double x = blend(d(6), d(7));
    double kept = blend(x, d(8)); // only one stretch between barriers uses this, but in each round
    for (uint round = 0; round < 2; round++) {
        kept = blend(blend(kept, x), d(9));
        x = exchange(blend(x, kept), round + 1);
        for (precise double time = 0; time < 1; time += 0.75) {
            x = blend(blend(x, time), d(10));
            x = blend(x, exchange(x, 9));
        }
        put(x);
    }
    // An optimiser puts this whole body in the loop's header.
    uint turns = 0;
    do {
        precise double y = x * d(12) * d(13) * d(14);
        barrier();
        x = y;
    } while (++turns < 2);
    put(blend(blend(x, carried), d(11)));
}
