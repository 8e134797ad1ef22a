@group(0) @binding(0) var<storage> words: array<sf64>;
@group(0) @binding(1) var<storage, read_write> results: array<sf64>;

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let index = id.x;
#define LOCAL(type) let
#include "body.inc"
}
