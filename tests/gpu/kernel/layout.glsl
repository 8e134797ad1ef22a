layout(std430, binding = 0) readonly buffer Shapes {
    sf64x4x4 a[2];
    sf64x3x3 b[2];
    sf64x2x2 c[2];
    sf64x4 d[2];
    sf64x3 e[2];
    sf64x2 f[2];
    sf64_complex g[2];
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
}
