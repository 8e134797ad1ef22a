// Solves A x = b in one threadgroup, for a dense, symmetric, positive definite A, by factoring it as L L'.
// Nearly all the work is in matrix products, whose entries are rounded once. Every other value comes from one
// thread in one order, so the solution has the same bits for any size of threadgroup. 256 threads are fastest.
#include "softfloat64_matmul.metal"
using namespace metal;

constant uint cholesky_block = 32;

// Factors the columns from `first` up to `end`, which have had all earlier columns' products subtracted.
inline void factor_columns(device sf64 *rows, uint n, uint first, uint end, uint index, uint threads) {
    for (uint column = first; column < end; column++) {
        const sf64 pivot = sqrt(sf64(rows[column * n + column]));
        threadgroup_barrier(mem_flags::mem_device);
        for (uint row = column + index; row <= n; row += threads) {
            rows[row * n + column] = sf64_select(row == column, pivot, rows[row * n + column] / pivot);
        }
        threadgroup_barrier(mem_flags::mem_device);
        for (uint row = column + 1 + index; row <= n; row += threads) {
            for (uint later = column + 1; later < end && later <= row; later++) {
                rows[row * n + later] -= rows[row * n + column] * rows[later * n + column];
            }
        }
        threadgroup_barrier(mem_flags::mem_device);
    }
}

// `rows` holds the n rows of A, and then b. A's lower triangle becomes L, and some of the rest is spoiled.
// Factoring b as one more row solves L y = b on the way.
kernel void cholesky_solve(device sf64 *rows [[buffer(0)]], device sf64 *x [[buffer(1)]],
                           constant uint &n [[buffer(2)]], uint index [[thread_index_in_threadgroup]],
                           uint threads [[threads_per_threadgroup]]) {
    threadgroup sf64_matmul_scratch scratch;
    for (uint first = 0; first < n; first += cholesky_block) {
        const uint end = min(first + cholesky_block, uint(n));

        // The three matrices are slices of one array, and the views need no copy of any.
        sf64_matmul_job job = sf64_matmul_job_of(n + 1 - first, end - first, first);
        job.c = sf64_view_of(first * n + first, n, 1, 0); // this block of columns, from the diagonal down
        job.a = sf64_view_of(first * n, n, 1, 0);         // the part of L to its left
        job.b = sf64_view_of(first * n, 1, n, 0);         // the top of that part, transposed
        job.update = SF64_MATMUL_SUBTRACT;
        sf64_matmul_group(rows, rows, rows, job, 0, 1, &scratch, index, threads);
        threadgroup_barrier(mem_flags::mem_device);

        factor_columns(rows, n, first, end, index, threads);
    }

    // This solves L' x = y, from the last unknown back.
    device sf64 *y = rows + n * n;
    for (uint left = n; left > 0; left--) {
        const uint row = left - 1;
        const sf64 solved = y[row] / rows[row * n + row];
        for (uint i = index; i < row; i += threads) {
            y[i] -= rows[row * n + i] * solved;
        }
        if (index == 0) {
            x[row] = solved;
        }
        threadgroup_barrier(mem_flags::mem_device);
    }
}
