@group(0) @binding(0) var<storage> tasks: array<port_task>;
@group(0) @binding(1) var<storage, read_write> results: array<sf64_pair>;

@compute @workgroup_size(TASK_GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
    results[id.x] = task_run(tasks[id.x]);
}
