// stream.glsl in WGSL.
const STEPS = 1024u;
const GROUP = 256u;
const TABLE = GROUP + STEPS;
const TABLES = 64u;
const THREADS = 4u * GROUP;

@group(0) @binding(0) var<storage> columns: array<vec2u>;
@group(0) @binding(1) var<storage, read_write> results: array<vec2u>;

var<workgroup> tables: array<vec2u, 3u * TABLE>;

fn operand(column: u32, index: u32, flip: u32) -> sf64 {
    let words = tables[column * TABLE + index];
    return sf64_from_words(words.y, words.x ^ flip);
}

fn fold(value: sf64) -> u32 { return value.lo + value.hi; }

fn result(index: u32, z: u32) -> u32 {
#define LOCAL(type) let
#define FIELD_OF(type, whole, field) whole.field
#define uint u32
    var sum = 0u;
#include "call.inc"
    return sum;
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let table = group.x % TABLES;
    let lane = thread % GROUP;
    for (var i = thread; i < 3u * TABLE; i += THREADS) {
        tables[i] = columns[(i / TABLE * TABLES + table) * TABLE + i % TABLE];
    }
    workgroupBarrier();
    var checksum = fold(operand(0u, lane + STEPS, 0u)) + fold(operand(1u, lane + STEPS, 0u));
    let z = operand(2u, lane + STEPS, 0u).lo;
    for (var i = 0u; i < STEPS; i += 2u) {
        checksum += result(lane + i, z) + result(lane + i + 1u, z);
    }
    results[table * GROUP + lane] = vec2u(checksum, 0u);
}
