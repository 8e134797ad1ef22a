// naga needs each member's alignment repeated, as docs/shaders.md says.
struct WithVectors { before: f32, @align(16) direction: sf64x3, between: f32, @align(16) turn: sf64x2x2 }
struct WithNumber { before: f32, @align(8) number: sf64, after: f32 }

struct Shapes {
    a: array<sf64x4x4, 2>,
    b: array<sf64x3x3, 2>,
    c: array<sf64x2x2, 2>,
    d: array<sf64x4, 2>,
    e: array<sf64x3, 2>,
    f: array<sf64x2, 2>,
    g: array<sf64_complex, 2>,
    h: array<WithVectors, 2>,
    i: array<WithNumber, 2>,
    before: f32,
    @align(8) j: sf64,
}
@group(0) @binding(0) var<storage> shapes: Shapes;
@group(0) @binding(1) var<storage, read_write> picks: array<sf64>;

@compute @workgroup_size(1)
fn main() {
    picks[0] = shapes.a[1].w.z;
    picks[1] = shapes.b[1].z.y;
    picks[2] = shapes.c[1].y.x;
    picks[3] = shapes.d[1].w;
    picks[4] = shapes.e[1].z;
    picks[5] = shapes.f[1].y;
    picks[6] = shapes.g[1].im;
    picks[7] = shapes.h[1].direction.z;
    picks[8] = shapes.h[1].turn.y.x;
    picks[9] = shapes.i[1].number;
    picks[10] = shapes.j;
}
