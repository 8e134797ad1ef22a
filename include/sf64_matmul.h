// sf64_matmul: matrix products with every entry correctly rounded, for C99, C++11 and CUDA.
// SPDX-License-Identifier: MIT
//
// The options of sf64.h apply, but this header branches and indexes in every build. For tests, defining
// SF64_DOUBT_EVERY_ENTRY as 1 has a GPU work out every entry the slow way; it changes no result.
// docs/matmul.md has examples.
//
// This file has the types and the reference, and the folder sf64_matmul/ has the code. `make metal` prints
// the marked regions in Metal, GLSL and WGSL, as it does for sf64.h.

#ifndef SF64_MATMUL_H
#define SF64_MATMUL_H

#include "sf64_sum.h"

#include <stddef.h>

#ifndef SF64_DOUBT_EVERY_ENTRY
#define SF64_DOUBT_EVERY_ENTRY 0
#endif

#ifdef __cplusplus
extern "C++" { // even if included within extern "C"
#endif

// [translate]
// ==== Types ================================================================================================

// A view says where a batch of matrices lies in an array of sf64. An entry's index is
// offset + batch * batch_stride + row * row_stride + column * column_stride, modulo 2^32.
typedef struct sf64_view {
    uint32_t offset, row_stride, column_stride, batch_stride;
} sf64_view;

// A job is a batch of products. In each, A is m by k, B is k by n, and C is m by n. The sizes may be 0. The
// Cs must have fewer than 2^31 entries in all. A job is 17 words in every language.
typedef struct sf64_matmul_job {
    sf64_view c, a, b;
    uint32_t m, n, k, batches;
    uint32_t update; // one of the next three
} sf64_matmul_job;

#define SF64_MATMUL_SET 0u      // C = A B
#define SF64_MATMUL_ADD 1u      // C = C + A B
#define SF64_MATMUL_SUBTRACT 2u // C = C - A B

#define SF64_MATMUL_THREADS 256u // in a threadgroup

// ==== Reference ============================================================================================
//
// Each entry of C becomes the exact sum of its terms, rounded once to nearest-even. The terms are its k
// products, negated for SF64_MATMUL_SUBTRACT, and its old value unless the update is SF64_MATMUL_SET. Zeros,
// infinities and NaNs are treated as sf64_acc treats them. No entry of C may share its place with another,
// or with an entry of A or B.

SF64_PUBLIC sf64_view sf64_view_of(uint32_t offset, uint32_t row_stride, uint32_t column_stride,
                                   uint32_t batch_stride);

// This gives the job C = A B on dense row-major matrices, with one batch. Its strides suit more batches, if
// each matrix directly follows the last.
SF64_PUBLIC sf64_matmul_job sf64_matmul_job_of(uint32_t m, uint32_t n, uint32_t k);

// Any number of threadgroups can share a job. This gives the most that would all have work, but at least 1,
// and at most the 65,535 that every API can dispatch.
SF64_PUBLIC uint32_t sf64_matmul_groups(sf64_matmul_job job);
// [/translate]

// These run on one thread. The first takes dense row-major matrices of any size.
SF64_PUBLIC void sf64_matmul(sf64 *c, const sf64 *a, const sf64 *b, uint32_t m, uint32_t n, uint32_t k);
SF64_PUBLIC void sf64_matmul_strided(sf64 *c, const sf64 *a, const sf64 *b, sf64_matmul_job job);

// In CUDA, every thread of a block calls the first of these, with the same arguments. The block does share
// number `group` of a job that is split into `groups`. The second is a kernel that makes that call.
//     void sf64_matmul_group(sf64 *c, const sf64 *a, const sf64 *b, sf64_matmul_job job, uint32_t group,
//                            uint32_t groups);
//     sf64_matmul_kernel<<<sf64_matmul_groups(job), SF64_MATMUL_THREADS>>>(c, a, b, job);

// [translate]
// The reference ends here. What follows is private, and may change.

// clang-format off
#include "sf64_matmul/jobs.h"
#include "sf64_matmul/windows.h"
#include "sf64_matmul/limbs.h"
#include "sf64_matmul/totals.h"
#include "sf64_matmul/running.h"
// [/translate]

#include "sf64_matmul/intrinsics.h"
#include "sf64_matmul/entries.h"
// clang-format on

SF64_PUBLIC void sf64_matmul(sf64 *c, const sf64 *a, const sf64 *b, uint32_t m, uint32_t n, uint32_t k) {
    for (size_t row = 0; row < m; row++) {
        for (size_t column = 0; column < n; column++) {
            sf64_acc s;
            sf64_acc_clear(&s);
            for (size_t i = 0; i < k; i++) {
                sf64_acc_add_product(&s, a[row * k + i], b[i * n + column]);
            }
            c[row * n + column] = sf64_acc_round(&s);
        }
    }
}

SF64_PUBLIC void sf64_matmul_strided(sf64 *c, const sf64 *a, const sf64 *b, sf64_matmul_job job) {
    const sf64_matmul_memory memory = {c, a, b, NULL};
    sf64_accumulate_entries(&memory, job, 0u, 1u);
}

#ifdef __CUDACC__
#include "sf64_matmul/groups.h"
#include "sf64_matmul/tiles.h"

SF64_DEVICE void sf64_matmul_group(sf64 *c, const sf64 *a, const sf64 *b, sf64_matmul_job job, uint32_t group,
                                   uint32_t groups) {
    __shared__ sf64_matmul_scratch scratch;
    const sf64_matmul_memory memory = {c, a, b, &scratch};
    const uint32_t index = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
    const uint32_t threads = blockDim.x * blockDim.y * blockDim.z;
    if (threads == SF64_MATMUL_THREADS) {
        sf64_share_job(&memory, job, group, groups, index);
    } else {
        sf64_accumulate_share(&memory, job, group, groups, index, threads);
    }
}

// This is a template so that only a program that launches it has to compile it.
template <class = void>
__global__ void __launch_bounds__(SF64_MATMUL_THREADS, 2)
    sf64_matmul_kernel(sf64 *c, const sf64 *a, const sf64 *b, sf64_matmul_job job) {
    sf64_matmul_group(c, a, b, job, blockIdx.x, gridDim.x);
}
#endif

#ifdef __cplusplus
} // extern "C++"
#endif

#endif // SF64_MATMUL_H
