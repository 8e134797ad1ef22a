layout(std430, binding = 0) readonly buffer Tasks { port_task tasks[]; };
layout(std430, binding = 1) writeonly buffer Results { sf64_pair results[]; };
layout(local_size_x = 256) in; // TASK_GROUP, but ES wants a literal

void main() {
    results[gl_GlobalInvocationID.x] = task_run(tasks[gl_GlobalInvocationID.x]);
}
