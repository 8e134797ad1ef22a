layout(std430, binding = 0) readonly buffer Input {
    matmul_task tasks[MATMUL_MOST_TASKS];
    sf64 elements[];
};
layout(std430, binding = 1) buffer Output { sf64 entries[]; };
layout(local_size_x = 256) in;

sf64 sf64_matmul_a(uint i) { return elements[i]; }
sf64 sf64_matmul_b(uint i) { return elements[i]; }
sf64 sf64_matmul_c(uint i) { return entries[i]; }
void sf64_matmul_store(uint i, sf64 x) { entries[i] = x; }

void main() {
#if defined(FMA_LOOP)
    sf64_matmul_job job = tasks[0].job;
    for (uint number = gl_GlobalInvocationID.x; number < sf64_job_entries(job); number += 256u * gl_NumWorkGroups.x) {
        sf64_spot spot = sf64_spot_in_grids(number, job.m, job.n);
        sf64_line row = sf64_line_for(job, spot, false), column = sf64_line_for(job, spot, true);
        sf64 sum = job.update == SF64_MATMUL_ADD ? entries[sf64_index_in(job.c, spot)] : sf64_zero();
        for (uint i = 0u; i < job.k; i++) {
            sum = sf64_fma(elements[row.start + i * row.stride], elements[column.start + i * column.stride], sum);
        }
        entries[sf64_index_in(job.c, spot)] = sum;
    }
#elif defined(BENCHMARK)
    sf64_matmul_group(tasks[0].job, gl_WorkGroupID.x, tasks[0].shares);
#else
    matmul_task task = tasks[gl_WorkGroupID.x];
    for (uint i = gl_LocalInvocationIndex; i < task.old_count; i += SF64_MATMUL_THREADS) {
        entries[task.old_start + i] = elements[task.old_start + i];
    }
    memoryBarrierBuffer();
    barrier();
    for (uint share = 0u; share < task.shares; share++) {
        sf64_matmul_group(task.job, share, task.shares);
    }
#endif
}
