struct Input {
    tasks: array<matmul_task, MATMUL_MOST_TASKS>,
    elements: array<sf64>,
}
@group(0) @binding(0) var<storage> input: Input;
@group(0) @binding(1) var<storage, read_write> entries: array<sf64>;

fn sf64_matmul_a(i: u32) -> sf64 { return input.elements[i]; }
fn sf64_matmul_b(i: u32) -> sf64 { return input.elements[i]; }
fn sf64_matmul_c(i: u32) -> sf64 { return entries[i]; }
fn sf64_matmul_store(i: u32, x: sf64) { entries[i] = x; }

@compute @workgroup_size(SF64_MATMUL_THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u,
        @builtin(local_invocation_index) index: u32) {
#if defined(FMA_LOOP)
    let job = input.tasks[0].job;
    for (var number = 256u * group.x + index; number < sf64_job_entries(job); number += 256u * groups.x) {
        let spot = sf64_spot_in_grids(number, job.m, job.n);
        let row = sf64_line_for(job, spot, false);
        let column = sf64_line_for(job, spot, true);
        var sum = sf64_zero();
        if (job.update == SF64_MATMUL_ADD) { sum = entries[sf64_index_in(job.c, spot)]; }
        for (var i = 0u; i < job.k; i++) {
            sum = sf64_fma(sf64_matmul_a(row.start + i * row.stride), sf64_matmul_b(column.start + i * column.stride), sum);
        }
        entries[sf64_index_in(job.c, spot)] = sum;
    }
#elif defined(BENCHMARK)
    sf64_matmul_group(input.tasks[0].job, group.x, input.tasks[0].shares, index);
#else
    let task = input.tasks[group.x];
    for (var i = index; i < task.old_count; i += SF64_MATMUL_THREADS) {
        entries[task.old_start + i] = input.elements[task.old_start + i];
    }
    storageBarrier();
    for (var share = 0u; share < task.shares; share++) {
        sf64_matmul_group(task.job, share, task.shares, index);
    }
#endif
}
