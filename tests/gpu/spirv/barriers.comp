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
    double kept;     // only one stretch between barriers uses this, but in each round
    double late = 1; // only the next round reads what is stored here
    for (uint round = 0; round < 2; round++) {
        kept = blend(blend(round > 0 ? kept : d(8), x), late);
        x = exchange(blend(x, kept), round + 1);
        for (precise double time = 0; time < 1; time += 0.75) {
            x = blend(blend(x, time), d(10));
            x = blend(x, exchange(x, 9));
        }
        put(x);
        late = blend(blend(x, d(9)), x);
    }
    // An optimiser puts this whole body in the loop's header.
    uint turns = 0;
    do {
        precise double y = x * d(12) * d(13) * d(14);
        barrier();
        x = y;
    } while (++turns < 3);
    put(blend(blend(x, carried), d(11)));
}
