// HLSL aligns nothing beyond 4 bytes, so these are padded by hand, as docs/shaders.md says.
struct WithVectors { float before[4]; sf64x3 direction; float between[4]; sf64x2x2 turn; };
struct WithNumber { float before[2]; sf64 number; float after[2]; };

struct Shapes {
    sf64x4x4 a[2];
    sf64x3x3 b[2];
    sf64x2x2 c[2];
    sf64x4 d[2];
    sf64x3 e[2];
    sf64x2 f[2];
    sf64_complex g[2];
    WithVectors h[2];
    WithNumber i[2];
    float before[2];
    sf64 j;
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
    picks[7] = shapes[0].h[1].direction.z;
    picks[8] = shapes[0].h[1].turn.y.x;
    picks[9] = shapes[0].i[1].number;
    picks[10] = shapes[0].j;
}
