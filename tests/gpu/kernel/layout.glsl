#ifdef GL_ES
struct WithVectors { float before; sf64x3 direction; float between; sf64x2x2 turn; };
#else // here a vector is only 8-aligned, so it is padded by hand, as docs/shaders.md says
struct WithVectors { float before[4]; sf64x3 direction; float between[4]; sf64x2x2 turn; };
#endif
struct WithNumber { float before; sf64 number; float after; };

layout(std430, binding = 0) readonly buffer Shapes {
    sf64x4x4 a[2];
    sf64x3x3 b[2];
    sf64x2x2 c[2];
    sf64x4 d[2];
    sf64x3 e[2];
    sf64x2 f[2];
    sf64_complex g[2];
    WithVectors h[2];
    WithNumber i[2];
    float before;
    sf64 j;
};
layout(std430, binding = 1) writeonly buffer Picks { sf64 picks[]; };
layout(local_size_x = 1) in;

void main() {
    picks[0] = sf64x4_z(sf64x4x4_w(a[1]));
    picks[1] = sf64x3_y(sf64x3x3_z(b[1]));
    picks[2] = sf64x2_x(sf64x2x2_y(c[1]));
    picks[3] = sf64x4_w(d[1]);
    picks[4] = sf64x3_z(e[1]);
    picks[5] = sf64x2_y(f[1]);
    picks[6] = sf64_complex_im(g[1]);
    picks[7] = sf64x3_z(h[1].direction);
    picks[8] = sf64x2_x(sf64x2x2_y(h[1].turn));
    picks[9] = i[1].number;
    picks[10] = j;
}
