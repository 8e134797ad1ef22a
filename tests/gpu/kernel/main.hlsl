#pragma warning(disable : 4000) // FXC takes the early returns of cases.h for uninitialised variables

RWStructuredBuffer<port_task> tasks : register(u0); // only read, but vkd3d would make a texture of t0
RWStructuredBuffer<sf64_pair> results : register(u1);

[numthreads(TASK_GROUP, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
    results[id.x] = task_run(tasks[id.x]);
}
