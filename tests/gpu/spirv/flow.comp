// Control flow, variables and calls, which a shared program must follow step by step.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"
layout(local_size_x = 64) in;

struct State {
    dvec2 place;
    int turns;
    bool is_odd;
    vec3 colour;
};

double total = 0.25;
uint seed;

// This is too light to share, and yet it changes a global, and returns from within a loop.
uint draw(uint limit) {
    for (uint tries = 0; tries < 3; tries++) {
        seed = seed * 747796405u + 2891336453u;
        if (seed >> 28 < limit)
            return seed >> 28;
    }
    return 0;
}

double first_above(double limit, inout State state) {
    for (uint i = 2; i < 12; i++) {
        precise double x = d(i) * d(i + 1) + state.place.x;
        if (x < -limit)
            continue;
        for (uint j = draw(3); j > 0; j--) {
            state.turns++;
            if (x / d(j + 12) > limit)
                return x;
        }
        state.place.y += x;
    }
    return limit;
}

// The three values go round, which takes a cycle of moves.
dvec3 rotate(double a, double b, double c) {
    for (uint i = thread % 5; i > 0; i--) {
        total += a;
        const double first = a;
        a = b, b = c, c = first;
    }
    return dvec3(a, b, c);
}

// The factor's last use is early in the loop, and yet the later values must not take its slot.
double grow(double factor) {
    precise double y = 1;
    for (uint i = 0; i < 3; i++) {
        y *= factor;
        y = (y + d(11)) / (y - d(12)) + (y + d(13)) / (y - d(14));
    }
    return y;
}

double choose(uint which, double x) {
    precise double y = x;
    switch (which) {
    case 0:
        y *= d(3);
    case 5:
        y += d(4);
        break;
    case 2:
        return y / d(5);
    case 3:
        break;
    default:
        y -= d(6) * y;
    }
    return y + 1;
}

void main() {
    thread = gl_GlobalInvocationID.x;
    seed = thread;
    precise State state = State(d2(20), 0, thread % 2 == 1, vec3(thread, 1, 2));
    double history[6]; // which is indexed at run time, and so stays in memory
    for (uint i = 0; i < 6; i++) {
        history[i] = first_above(0.125 * i, state);
        if ((state.turns & 3) == 1)
            state.is_odd = !state.is_odd, state.colour = state.colour.yzx + 1;
        put(choose(draw(7), history[draw(i + 1)]));
    }
    put(rotate(d(7), d(8), d(9))), put(state.place), put(dvec3(state.colour));
    put(grow(d(15)));
    if (state.is_odd && total * d(10) > 0)
        return;
    do {
        total = total / 2 - 1;
    } while (total > 0 && draw(4) != 0);
    put(total), put_bits(uvec2(seed, state.turns));
}
