// What passes between f64 and naga's 64-bit integers, which no browser has. See common.glsl for the buffers.
@group(0) @binding(0) var<storage> operands: array<array<f64, 32>>;
@group(0) @binding(1) var<storage, read_write> results: array<array<f64, 256>>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let x = operands[id.x][2];
    results[id.x][0] = bitcast<f64>(bitcast<u64>(x) + 0x180000000lu);
    results[id.x][1] = f64(i64(x * 1e15) + 12345li);
    results[id.x][2] = frexp(x).fract;
}
