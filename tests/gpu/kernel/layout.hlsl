struct Shapes {
    sf64x4x4 a[2];
    sf64x3x3 b[2];
    sf64x2x2 c[2];
    sf64x4 d[2];
    sf64x3 e[2];
    sf64x2 f[2];
    sf64_complex g[2];
};
RWStructuredBuffer<Shapes> shapes : register(u0);
RWStructuredBuffer<sf64> picks : register(u1);

[numthreads(1, 1, 1)]
void main() {
    picks[0] = shapes[0].a[1].w.z;
    picks[1] = shapes[0].b[1].z.y;
    picks[2] = shapes[0].c[1].y.x;
    picks[3] = shapes[0].d[1].w;
    picks[4] = shapes[0].e[1].z;
    picks[5] = shapes[0].f[1].y;
    picks[6] = shapes[0].g[1].im;
}
