// A long program on 16 doubles: 16 rounds of 32 turns, with 8 operations in each. With DIVERGENT, each thread takes its own way
// through two branches in every four turns. SHORT does the same work in a loop of 8 turns.
#version 450
layout(local_size_x = 64) in;
layout(std430, binding = 0) readonly buffer Before { double before[][8]; };
layout(std430, binding = 1) buffer After { double after[][8]; };

// No value leaves [-1, 1].
#define TURN(W, X, Y, Z) W = (W - X * Y) * 0.25lf + Z * own, X = (X + W) * 0.25lf + own;
#define OTHER_TURN(W, X, Y, Z) W = (W + X + Y) / (Z * Z + 3), X = X * 0.5lf - W * own;
#ifdef DIVERGENT
#define EITHER_TURN(W, X, Y, Z) if ((unpackDouble2x32(W).x & 16) != 0) TURN(W, X, Y, Z) else OTHER_TURN(W, X, Y, Z)
#else
#define EITHER_TURN OTHER_TURN
#endif

#define FOUR_TURNS(p, q, r, s) TURN(p.x, q.y, r.z, s.w) EITHER_TURN(p.y, q.z, r.w, s.x) \
    EITHER_TURN(p.z, q.w, r.x, s.y) TURN(p.w, q.x, r.y, s.z)
#define EIGHT_TURNS FOUR_TURNS(a, b, c, d) FOUR_TURNS(c, d, b, a)

void main() {
    const uint i = gl_GlobalInvocationID.x;
    const double own = before[i][0] / 2;
    precise dvec4 a = dvec4(before[i][0], before[i][1], before[i][2], before[i][3]);
    precise dvec4 b = dvec4(before[i][4], before[i][5], before[i][6], before[i][7]);
    precise dvec4 c = a.wzyx, d = -b;
#ifdef SHORT
    for (uint round = 0; round < 64; round++) {
        EIGHT_TURNS
    }
#else
    for (uint round = 0; round < 16; round++) {
        EIGHT_TURNS EIGHT_TURNS EIGHT_TURNS EIGHT_TURNS
    }
#endif
    after[i] = double[](a.x, a.y, b.x, b.y, c.z, c.w, d.z, d.w);
}
