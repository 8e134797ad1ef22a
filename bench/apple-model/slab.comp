#version 450
// One thread's arithmetic for one slab of a tile, as in include/sf64_matmul/tiles.h: it measures and cuts four
// elements, and tallies 64 products. Addresses and barriers are left out.
#extension GL_GOOGLE_include_directive : require
#include "softfloat64.glsl"
#include "softfloat64_sum.glsl"
#include "softfloat64_matmul.glsl"

struct Lane {
    sf64_four elements;
    sf64_line line;
    sf64_piece pieces[16];
    sf64_cut cut;
    sf64_tally alone, tallies[4];
    uint slab, size;
};

layout(local_size_x = 32) in;
layout(std430, binding = 0) readonly buffer Before { Lane before[]; };
layout(std430, binding = 1) writeonly buffer After { Lane after[]; };

// The library asks for these, but nothing here calls them.
sf64 sf64_matmul_a(uint i) { return sf64_zero(); }
sf64 sf64_matmul_b(uint i) { return sf64_zero(); }
sf64 sf64_matmul_c(uint i) { return sf64_zero(); }
void sf64_matmul_store(uint i, sf64 x) {}

#define TURN(tally, entry, turn) \
    sf64_tally_pieces(tally, own.pieces[4 * turn + entry / 2], own.pieces[4 * turn + 2 + entry % 2])
#define SLAB(entry) \
    after[i].tallies[entry] = TURN(TURN(TURN(TURN(own.tallies[entry], entry, 0), entry, 1), entry, 2), entry, 3)

void main() {
    uint i = gl_GlobalInvocationID.x;
    Lane own = before[i];
    sf64_cut cut = sf64_cut_four(own.elements, own.line, own.slab, own.size);
    after[i].size = sf64_size_with(own.size, own.elements);
    after[i].cut = cut;
    after[i].alone = sf64_tally_alone(own.alone, cut.piece);
    SLAB(0);
    SLAB(1);
    SLAB(2);
    SLAB(3);
}
