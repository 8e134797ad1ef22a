#ifndef GROUP_H
#define GROUP_H

// A job counts groups of this size: TASK_GROUP in the tests, and BENCH_GROUP in the benchmark.
#ifndef THREADS_PER_GROUP
#define THREADS_PER_GROUP 256
#endif

#endif
