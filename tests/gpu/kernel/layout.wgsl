struct Shapes {
    a: array<sf64x4x4, 2>,
    b: array<sf64x3x3, 2>,
    c: array<sf64x2x2, 2>,
    d: array<sf64x4, 2>,
    e: array<sf64x3, 2>,
    f: array<sf64x2, 2>,
    g: array<sf64_complex, 2>,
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
}
