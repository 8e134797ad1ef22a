// What naga makes of f64. The operands and results are those of common.glsl. No result takes more than one
// rounding, since naga cannot forbid the driver to fuse operations on real doubles.
struct Thread { special: vec2<f64>, pair: vec2<f64>, triple: vec3<f64>, matrix: mat2x2<f64>, rest: array<f64, 20> }

@group(0) @binding(0) var<storage> threads: array<Thread>;
@group(0) @binding(1) var<storage, read_write> results: array<array<f64, 256>>;
var<workgroup> neighbours: array<f64, 64>;
var<private> thread: u32;
var<private> written: u32;

const TENTH = 0.1;
const TABLE = array<f64, 3>(TENTH, 1e300, sqrt(2.0));

fn put(x: f64) {
    results[thread][written] = x;
    written++;
}

fn halve(x: ptr<function, f64>) { *x *= 0.5; }

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
    thread = id.x;
    let own = threads[thread];
    let s = own.special.x;
    let t = own.special.y;
    var x = own.pair.x;
    put(s - t);
    put(s * TENTH);
    put(sqrt(s));
    put(f64(s < t) + f64(s == t));
    put(f64(s != t));
    put(select(own.triple, -own.triple, own.triple > vec3(x))[thread % 3]);
    put(transpose(own.matrix)[thread % 2].y / TABLE[thread % 3]);
    put(x % 0.25);
    put(round(x) + saturate(x));
    put(modf(x).fract);
    put(f64(i32(x * 1e9)) + f64(u32(x * 1e9)));
    put(f64(bitcast<u32>(f32(x))));

    while (abs(x) > 0.01) {
        halve(&x);
    }
    neighbours[lane] = x;
    workgroupBarrier();
    put(neighbours[63 - lane]);
}
