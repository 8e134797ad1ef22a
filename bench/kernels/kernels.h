// Whole kernels on large arrays, written once for CUDA and for the CPU that checks it. Their arithmetic comes
// from an adapter, as the workloads' does.
//
// Each is a function of a group of BENCH_GROUP lanes. It reads three arrays of BENCH_ARRAY numbers, which are
// the columns of operands over and over. Each group writes the next part of the results.
#ifndef BENCH_KERNELS_H
#define BENCH_KERNELS_H

#include "../workloads.h"

enum {
    BENCH_ARRAY = 1 << 25,
    BENCH_CHECKED = BENCH_TABLES * BENCH_GROUP, // results, from the first
    BENCH_FFT_POINTS = 2 * BENCH_GROUP,
};

#ifdef bench_add

typedef struct bench_arrays {
    const uint64_t *a, *b, *c;
    uint64_t *results;
} bench_arrays;

// A GPU runs a group's lanes together, and a CPU one after another.
#ifdef __CUDACC__
#define BENCH_EACH_LANE for (uint32_t lane = threadIdx.x, once = 1; once; once = 0)
#define BENCH_BARRIER() __syncthreads()
#define BENCH_SHARED __shared__
#define BENCH_ROLLED BENCH_PRAGMA(unroll 1)
#define BENCH_UNROLLED BENCH_PRAGMA(unroll)
#define BENCH_READ(array, index) bench_load(__ldg(&in.array[index]))
#else
#define BENCH_EACH_LANE for (uint32_t lane = 0; lane < BENCH_GROUP; lane++)
#define BENCH_BARRIER()
#define BENCH_SHARED
#define BENCH_ROLLED
#define BENCH_UNROLLED
#define BENCH_READ(array, index) bench_load(in.array[(index) % BENCH_COLUMN])
#endif
#define BENCH_WRITE(index, value) (in.results[index] = bench_store(value))
#define BENCH_NUMBER(high) bench_load((uint64_t)(high) << 32u) // from its high word
#define BENCH_THREAD (group * BENCH_GROUP + lane)
#define BENCH_WHOLE(name) BENCH_INLINE void bench_whole_##name(bench_arrays in, uint32_t group)

// clang-format off
// ROW(name, groups, results of a lane, operations of a lane, the three columns' operands).
#define BENCH_WHOLE_KERNELS(ROW) \
    ROW(sum, 8192, 1, 48, WITHIN_1, WITHIN_1, WITHIN_1) \
    ROW(triad, 131072, 1, 2, WITHIN_1, WITHIN_1, WITHIN_1) \
    ROW(transform, 32768, 3, 27, WITHIN_1024, WITHIN_1024, SPARSE) \
    ROW(fft, 32768, 4, 90, WITHIN_1, WITHIN_1, TWIDDLES) \
    BENCH_WITH_FMA(ROW(gemm, 1056, 16, 16 * 512, WITHIN_1, WITHIN_1, ZEROS)) \
    BENCH_WITH_SQRT(ROW(nbody, 1056, 3, 18 * 512, WITHIN_1024, ABOVE_ONE, ZEROS)) \
    ROW(lorenz, 4224, 1, 74 * 64, WITHIN_16, WITHIN_16, WITHIN_16) \
    BENCH_WITH_SQRT(ROW(raycast, 4224, 1, 16 * 256, WITHIN_1, WITHIN_16, WITHIN_4))
// clang-format on

// ---- Bound by memory ----

// The first pass of a reduction.
BENCH_WHOLE(sum) {
    BENCH_EACH_LANE {
        bench_real sum = BENCH_NUMBER(0u);
        BENCH_UNROLL(3)
        for (uint32_t row = 0; row < 16; row++) {
            const uint32_t i = (group * 16 + row) * BENCH_GROUP + lane;
            sum = bench_add(bench_add(bench_add(sum, BENCH_READ(a, i)), BENCH_READ(b, i)), BENCH_READ(c, i));
        }
        BENCH_WRITE(BENCH_THREAD, sum);
    }
}

BENCH_WHOLE(triad) {
    BENCH_EACH_LANE {
        const uint32_t i = BENCH_THREAD;
        BENCH_WRITE(i, bench_mul_add(BENCH_READ(a, i), BENCH_READ(b, i), BENCH_READ(c, i)));
    }
}

// ---- In between ----

// Points in a, through the projective 4 by 4 matrix in c, which has zeros.
BENCH_WHOLE(transform) {
    BENCH_EACH_LANE {
        const uint32_t point = 3 * BENCH_THREAD;
        bench_real image[4];
        BENCH_UNROLLED
        for (uint32_t row = 0; row < 4; row++) {
            image[row] = BENCH_READ(c, 12 + row);
            BENCH_UNROLLED
            for (uint32_t axis = 0; axis < 3; axis++)
                image[row] =
                    bench_mul_add(BENCH_READ(c, 4 * axis + row), BENCH_READ(a, point + axis), image[row]);
        }
        BENCH_UNROLLED
        for (uint32_t axis = 0; axis < 3; axis++)
            BENCH_WRITE(point + axis, bench_div(image[axis], image[3]));
    }
}

// Stockham's radix-2 transform of a + bi, BENCH_FFT_POINTS to a group. A lane has one butterfly in each
// stage.
BENCH_WHOLE(fft) {
    BENCH_SHARED bench_real re[2][BENCH_FFT_POINTS], im[2][BENCH_FFT_POINTS];
    const uint32_t start = group * BENCH_FFT_POINTS;
    uint32_t from = 0;
    BENCH_EACH_LANE {
        for (uint32_t i = lane; i < BENCH_FFT_POINTS; i += BENCH_GROUP) {
            re[0][i] = BENCH_READ(a, start + i);
            im[0][i] = BENCH_READ(b, start + i);
        }
    }
    BENCH_BARRIER();
    BENCH_ROLLED
    for (uint32_t stride = 1; stride < BENCH_FFT_POINTS; stride *= 2, from ^= 1) {
        BENCH_EACH_LANE {
            const uint32_t turn = lane & ~(stride - 1);
            const bench_real cosine = BENCH_READ(c, 2 * turn), sine = BENCH_READ(c, 2 * turn + 1);
            const bench_real x = bench_sub(re[from][lane], re[from][lane + BENCH_GROUP]);
            const bench_real y = bench_sub(im[from][lane], im[from][lane + BENCH_GROUP]);
            re[from ^ 1][lane + turn] = bench_add(re[from][lane], re[from][lane + BENCH_GROUP]);
            im[from ^ 1][lane + turn] = bench_add(im[from][lane], im[from][lane + BENCH_GROUP]);
            re[from ^ 1][lane + turn + stride] = bench_mul_add(x, cosine, bench_mul(y, sine));
            im[from ^ 1][lane + turn + stride] = bench_sub(bench_mul(y, cosine), bench_mul(x, sine));
        }
        BENCH_BARRIER();
    }
    BENCH_EACH_LANE {
        for (uint32_t i = lane; i < BENCH_FFT_POINTS; i += BENCH_GROUP) {
            BENCH_WRITE(2 * start + i, re[from][i]);
            BENCH_WRITE(2 * start + BENCH_FFT_POINTS + i, im[from][i]);
        }
    }
}

// ---- Bound by arithmetic ----

#ifdef bench_fma
// The product of a, which has 512 columns, and b, which has 256. A group has 16 rows, and a lane 4 by 4
// entries.
BENCH_WHOLE(gemm) {
    BENCH_EACH_LANE {
        const uint32_t top = group * 16 + lane / 64 * 4;
        const uint32_t left = lane % 64;
        bench_real tile[16];
        BENCH_UNROLLED
        for (uint32_t i = 0; i < 16; i++)
            tile[i] = BENCH_NUMBER(0u);
        BENCH_ROLLED
        for (uint32_t k = 0; k < 512; k++) {
            bench_real column[4], row[4];
            BENCH_UNROLLED
            for (uint32_t i = 0; i < 4; i++) {
                column[i] = BENCH_READ(a, (top + i) * 512 + k);
                row[i] = BENCH_READ(b, k * 256 + left + 64 * i);
            }
            BENCH_UNROLLED
            for (uint32_t i = 0; i < 16; i++)
                tile[i] = bench_fma(column[i / 4], row[i % 4], tile[i]);
        }
        BENCH_UNROLLED
        for (uint32_t i = 0; i < 16; i++)
            BENCH_WRITE((top + i / 4) * 256 + left + 64 * (i % 4), tile[i]);
    }
}
#endif

#ifdef bench_sqrt
// The softened pull on each body of the first 512. Places are in a, and masses in b.
BENCH_WHOLE(nbody) {
    BENCH_EACH_LANE {
        bench_real place[3], pull[3];
        BENCH_UNROLLED
        for (uint32_t axis = 0; axis < 3; axis++) {
            place[axis] = BENCH_READ(a, 3 * BENCH_THREAD + axis);
            pull[axis] = BENCH_NUMBER(0u);
        }
        BENCH_ROLLED
        for (uint32_t other = 0; other < 512; other++) {
            bench_real way[3], square = BENCH_NUMBER(0x3F500000u);
            BENCH_UNROLLED
            for (uint32_t axis = 0; axis < 3; axis++) {
                way[axis] = bench_sub(BENCH_READ(a, 3 * other + axis), place[axis]);
                square = bench_mul_add(way[axis], way[axis], square);
            }
            const bench_real strength =
                bench_div(BENCH_READ(b, other), bench_mul(square, bench_sqrt(square)));
            BENCH_UNROLLED
            for (uint32_t axis = 0; axis < 3; axis++)
                pull[axis] = bench_mul_add(way[axis], strength, pull[axis]);
        }
        BENCH_UNROLLED
        for (uint32_t axis = 0; axis < 3; axis++)
            BENCH_WRITE(3 * BENCH_THREAD + axis, pull[axis]);
    }
}
#endif

// ---- Those whose bodies are WGSL too: see kernel.wgsl ----

BENCH_WHOLE(lorenz) {
    BENCH_EACH_LANE {
#include "lorenz.inc"
    }
}

#ifdef bench_sqrt
BENCH_WHOLE(raycast) {
    BENCH_EACH_LANE {
#include "raycast.inc"
    }
}
#endif

#endif // bench_add
#endif // BENCH_KERNELS_H
