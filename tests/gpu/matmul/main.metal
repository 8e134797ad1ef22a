kernel void run(device const matmul_task *tasks [[buffer(0)]], device sf64 *entries [[buffer(1)]],
                uint group [[threadgroup_position_in_grid]], uint index [[thread_index_in_threadgroup]]) {
    threadgroup sf64_matmul_scratch scratch;
    device const sf64 *elements = reinterpret_cast<device const sf64 *>(tasks + MATMUL_MOST_TASKS);
#ifdef BENCHMARK
    sf64_matmul_group(entries, elements, elements, tasks->job, group, tasks->shares, &scratch, index,
                      SF64_MATMUL_THREADS);
#else
    const matmul_task task = tasks[group];
    for (uint i = index; i < task.old_count; i += SF64_MATMUL_THREADS) {
        entries[task.old_start + i] = elements[task.old_start + i];
    }
    metal::threadgroup_barrier(metal::mem_flags::mem_device);
    for (uint share = 0; share < task.shares; share++) {
        sf64_matmul_group(entries, elements, elements, task.job, share, task.shares, &scratch, index,
                          SF64_MATMUL_THREADS);
    }
#endif
}
