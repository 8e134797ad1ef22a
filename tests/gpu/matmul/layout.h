// What the kernels of the matrix product read, in the tests and in the benchmark. The input is a table of
// tasks, and then an array of sf64 that holds every A and B. The output is an array that holds every C.
#ifndef MATMUL_LAYOUT_H
#define MATMUL_LAYOUT_H

// [translate]
#define MATMUL_MOST_TASKS 512u

// Threadgroup i does task i. It copies `old_count` elements from the input to the same indices in the output,
// starting at `old_start`, and then does each of the job's shares in turn.
//
// In the benchmark, all threadgroups share the job of task 0 instead, and `shares` is their number.
typedef struct matmul_task {
    sf64_matmul_job job;
    uint32_t shares, old_start, old_count;
} matmul_task;
// [/translate]

#endif
