// The kernel of `make test-metal`. It follows the library, cases.h and tests/gpu/kernel/tasks.h.
[[max_total_threads_per_threadgroup(TASK_GROUP)]] kernel void run(device const port_task *tasks [[buffer(0)]],
                                                                  device sf64_pair *results [[buffer(1)]],
                                                                  uint index [[thread_position_in_grid]]) {
    results[index] = task_run(tasks[index]);
}
