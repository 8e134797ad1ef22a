// The workloads, defined once for C, CUDA and Metal.
//
// A lane makes BENCH_STEPS steps of a kernel, over its own window into three columns of operands. The
// arithmetic comes from an adapter (adapters/packed.h describes them): name it with -DADAPTER='"path"', or
// put its text before this file's. Without one, only the sizes are defined.
#ifndef BENCH_WORKLOADS_H
#define BENCH_WORKLOADS_H

// A column is BENCH_TABLES tables end to end. The BENCH_GROUP lanes of a group share one table of each
// column, each starting one operand after the last, so that neighbouring lanes never see the same operands.
enum {
    BENCH_STEPS = 1024,
    BENCH_GROUP = 256,
    BENCH_TABLE = BENCH_GROUP + BENCH_STEPS,
    BENCH_TABLES = 64,
    BENCH_COLUMN = BENCH_TABLES * BENCH_TABLE,
};

#ifdef __METAL_VERSION__
#define BENCH_MEMORY device
#else
#include <stdint.h>
#define BENCH_MEMORY
#endif

#ifdef __CUDACC__
#define BENCH_INLINE static __device__ __forceinline__
#define BENCH_PRAGMA(text) _Pragma(#text)
#define BENCH_UNROLL(operations) BENCH_PRAGMA(unroll(operations > 20 ? 1 : 2))
#else
#define BENCH_INLINE static inline __attribute__((always_inline, unused))
#define BENCH_UNROLL(operations)
#endif

#ifdef ADAPTER
#include ADAPTER
#ifndef bench_add
#error "An adapter must define bench_add and the other macros of bench/adapters/packed.h"
#endif
#endif

#ifdef bench_add

// ---- The catalogue, less what the adapter lacks ----

// BENCH_FUNCTIONS has ROW(X, name, its first operands, its second, the call) for each ELEMENTARY row of the
// tests' table. functions.awk writes it.
#ifndef BENCH_FUNCTIONS
#include "functions.h"
#endif

#ifdef bench_sqrt
#define BENCH_WITH_SQRT(...) __VA_ARGS__
#else
#define BENCH_WITH_SQRT(...)
#endif

#ifdef bench_fma
#define BENCH_WITH_FMA(...) __VA_ARGS__
#else
#define BENCH_WITH_FMA(...)
#endif

#ifdef bench_add_r
#define BENCH_WITH_MODES(...) __VA_ARGS__
#else
#define BENCH_WITH_MODES(...)
#endif

#ifdef bench_exp
#define BENCH_WITH_MATH(...) __VA_ARGS__
#else
#define BENCH_WITH_MATH(...)
#endif

// clang-format off
// ROW(X, name, how its chain feeds back, its operands, whether it also has a `wild` row, the call).
#ifdef BENCH_PROGRAMS_ONLY
#define BENCH_OPERATIONS(ROW, X)
#else
#define BENCH_OPERATIONS(ROW, X) \
    ROW(X, add, result, MIXED, true, bench_add(a, b)) \
    ROW(X, sub, result, MIXED, true, bench_sub(a, b)) \
    ROW(X, mul, result, MIXED, true, bench_mul(a, b)) \
    ROW(X, div, result, MIXED, true, bench_div(a, b)) \
    BENCH_WITH_SQRT(ROW(X, sqrt, stirred, POSITIVE, true, bench_sqrt(a))) \
    BENCH_WITH_FMA(ROW(X, fma, result, MIXED, true, bench_fma(a, b, c))) \
    BENCH_WITH_MODES(ROW(X, add_r, result, MIXED, false, bench_add_r(a, b, mode))) \
    BENCH_WITH_MODES(ROW(X, mul_r, result, MIXED, false, bench_mul_r(a, b, mode))) \
    ROW(X, eq, nudged, MIXED, false, bench_load((uint64_t)bench_eq(a, b))) \
    ROW(X, lt, nudged, MIXED, false, bench_load((uint64_t)bench_lt(a, b))) \
    ROW(X, le, nudged, MIXED, false, bench_load((uint64_t)bench_le(a, b))) \
    ROW(X, from_i64, nudged, INTEGERS, false, bench_from_i64((int64_t)bench_store(a))) \
    ROW(X, to_i64, nudged, MIXED, false, bench_load((uint64_t)bench_to_i64(a))) \
    ROW(X, from_f32, nudged, MIXED, false, bench_from_f32_bits((uint32_t)(bench_store(a) >> 32))) \
    ROW(X, to_f32, nudged, MIXED, false, bench_load((uint64_t)bench_to_f32_bits(a)))
#endif

// ROW(X, name, operations in a step, its operands).
#define BENCH_PROGRAMS(ROW, X) \
    ROW(X, kahan, 4, MIXED) \
    BENCH_WITH_FMA(ROW(X, dot, 1, MIXED)) \
    ROW(X, welford, 7, MIXED) \
    ROW(X, mandelbrot, 7, SMALL) \
    BENCH_WITH_SQRT(ROW(X, gravity, 12, MIXED)) \
    ROW(X, sparse, 2, SPARSE) \
    ROW(X, horner, 17, SMALL) \
    ROW(X, inlined200, 200, SMALL)

// X(kernel, operations in a step) for each kernel. Its functions are bench_step_KERNEL and bench_lane_KERNEL.
#define BENCH_KERNELS(X) \
    BENCH_OPERATIONS(BENCH_OPERATION_KERNELS, X) BENCH_PROGRAMS(BENCH_PROGRAM_KERNEL, X) BENCH_MATH_KERNELS(X)
#define BENCH_MATH_KERNELS(X) \
    BENCH_FUNCTIONS(BENCH_FUNCTION_KERNEL, X) BENCH_WITH_MATH(X(math_softmax, BENCH_SOFTMAX_OPERATIONS))
#define BENCH_FUNCTION_KERNEL(X, name, ...) X(math_##name, 1)
#define BENCH_OPERATION_KERNELS(X, name, ...) X(name##_stream, 1) X(name##_chain, 1)
#define BENCH_PROGRAM_KERNEL(X, name, operations, operands) X(name, operations)
// clang-format on

// ---- A lane's state ----

typedef struct bench_operands {
    uint64_t a, b, c;
} bench_operands;

typedef struct bench_state {
    bench_real x, y, z; // start as three operands
    bench_real u, v;    // start at zero
    uint32_t checksum;
} bench_state;

BENCH_INLINE bench_state bench_start(bench_operands in) {
    const bench_real zero = bench_load(0u);
    const bench_state state = {bench_load(in.a), bench_load(in.b), bench_load(in.c), zero, zero, 0u};
    return state;
}

// The sum of a value's two words, so that the compiler can drop neither.
BENCH_INLINE uint32_t bench_fold(bench_real value) {
    const uint64_t bits = bench_store(value);
    return (uint32_t)bits + (uint32_t)(bits >> 32);
}

BENCH_INLINE uint32_t bench_finish(bench_state s) {
    return bench_fold(s.x) + bench_fold(s.y) + bench_fold(s.u) + bench_fold(s.v) + s.checksum;
}

// ---- Single operations ----

// Flips the low byte of `value` by that of `source`.
BENCH_INLINE bench_real bench_stir(bench_real value, bench_real source) {
    return bench_load(bench_store(value) ^ (bench_store(source) & 0xFFu));
}

// One of the four hardware rounding modes.
BENCH_INLINE uint32_t bench_mode(bench_real source) { return (uint32_t)bench_store(source) & 3u; }

// A chain's next operand. Roots would settle at 1, and a result of another type can only nudge it.
#define BENCH_NEXT_result(s, value) (value)
#define BENCH_NEXT_stirred(s, value) bench_stir(value, (s).y)
#define BENCH_NEXT_nudged(s, value) bench_load(bench_store((s).x) + bench_fold(value))

#define BENCH_DEFINE_CALL(name, call)                                                                        \
    BENCH_INLINE bench_real bench_call_##name(bench_real a, bench_real b, bench_real c, uint32_t mode) {     \
        (void)b, (void)c, (void)mode;                                                                        \
        return call;                                                                                         \
    }

// A stream sums independent results. In a chain each operation waits for the one before.
#define BENCH_DEFINE_OPERATION(X, name, feedback, operands, wild, call)                                      \
    BENCH_DEFINE_CALL(name, call)                                                                            \
    BENCH_INLINE bench_state bench_step_##name##_stream(bench_state s, bench_operands in) {                  \
        const bench_real a = bench_load(in.a), b = bench_load(in.b), c = bench_load(in.c);                   \
        s.checksum += bench_fold(bench_call_##name(a, b, c, bench_mode(s.z)));                               \
        return s;                                                                                            \
    }                                                                                                        \
    BENCH_INLINE bench_state bench_step_##name##_chain(bench_state s, bench_operands in) {                   \
        (void)in;                                                                                            \
        s.x = BENCH_NEXT_##feedback(s, bench_call_##name(s.x, s.y, s.z, bench_mode(s.z)));                   \
        s.y = bench_stir(s.y, s.x);                                                                          \
        return s;                                                                                            \
    }
BENCH_OPERATIONS(BENCH_DEFINE_OPERATION, )

// ---- Programs ----

BENCH_INLINE bench_real bench_one(void) { return bench_load(0x3FF0000000000000u); }

// a * b + c, rounded twice.
BENCH_INLINE bench_real bench_mul_add(bench_real a, bench_real b, bench_real c) {
    return bench_add(bench_mul(a, b), c);
}

// Compensated summation: u is the sum and v what it has lost.
BENCH_INLINE bench_state bench_step_kahan(bench_state s, bench_operands in) {
    const bench_real term = bench_sub(bench_load(in.a), s.v);
    const bench_real sum = bench_add(s.u, term);
    s.v = bench_sub(bench_sub(sum, s.u), term);
    s.u = sum;
    return s;
}

#ifdef bench_fma
// A fused dot product, in x.
BENCH_INLINE bench_state bench_step_dot(bench_state s, bench_operands in) {
    s.x = bench_fma(bench_load(in.a), bench_load(in.b), s.x);
    return s;
}
#endif

// Running variance: u is the count, x the mean and v the sum of squared deviations.
BENCH_INLINE bench_state bench_step_welford(bench_state s, bench_operands in) {
    const bench_real sample = bench_load(in.a);
    const bench_real deviation = bench_sub(sample, s.x);
    s.u = bench_add(s.u, bench_one());
    s.x = bench_add(s.x, bench_div(deviation, s.u));
    s.v = bench_add(s.v, bench_mul(deviation, bench_sub(sample, s.x)));
    return s;
}

// The orbit u + vi of the point x + yi, which lies inside the set.
BENCH_INLINE bench_state bench_step_mandelbrot(bench_state s, bench_operands in) {
    const bench_real cross = bench_mul(s.u, s.v);
    (void)in;
    s.u = bench_add(bench_sub(bench_mul(s.u, s.u), bench_mul(s.v, s.v)), s.x);
    s.v = bench_add(bench_add(cross, cross), s.y);
    return s;
}

#ifdef bench_sqrt
// The pull (u, v) of unit masses on a body at (x, y).
BENCH_INLINE bench_state bench_step_gravity(bench_state s, bench_operands in) {
    const bench_real dx = bench_sub(bench_load(in.a), s.x);
    const bench_real dy = bench_sub(bench_load(in.b), s.y);
    const bench_real square = bench_mul_add(dx, dx, bench_mul(dy, dy));
    const bench_real strength = bench_div(bench_one(), bench_mul(square, bench_sqrt(square)));
    s.u = bench_add(s.u, bench_mul(dx, strength));
    s.v = bench_add(s.v, bench_mul(dy, strength));
    return s;
}
#endif

// One entry, u, of the product of two matrices stored with their zeros.
BENCH_INLINE bench_state bench_step_sparse(bench_state s, bench_operands in) {
    s.u = bench_mul_add(bench_load(in.a), bench_load(in.b), s.u);
    return s;
}

// Sums into u the Taylor polynomial of exp, of degree 8, at each operand.
BENCH_INLINE bench_state bench_step_horner(bench_state s, bench_operands in) {
    const bench_real t = bench_load(in.a);
    bench_real p = bench_load(0x3EFA01A01A01A01Au); // 1 / 8!
    p = bench_mul_add(p, t, bench_load(0x3F2A01A01A01A01Au));
    p = bench_mul_add(p, t, bench_load(0x3F56C16C16C16C17u));
    p = bench_mul_add(p, t, bench_load(0x3F81111111111111u));
    p = bench_mul_add(p, t, bench_load(0x3FA5555555555555u));
    p = bench_mul_add(p, t, bench_load(0x3FC5555555555555u));
    p = bench_mul_add(p, t, bench_load(0x3FE0000000000000u));
    p = bench_mul_add(p, t, bench_one());
    p = bench_mul_add(p, t, bench_one());
    s.u = bench_add(s.u, p);
    return s;
}

// A map that keeps u and v below 1: five multiplications, four additions and a division.
BENCH_INLINE bench_state bench_ten_operations(bench_state s, bench_operands in) {
    const bench_real p = bench_mul_add(s.u, s.v, bench_load(in.a));
    const bench_real q = bench_sub(bench_mul_add(s.u, s.u, bench_load(in.b)), bench_mul(s.v, s.v));
    s.u = bench_div(p, bench_mul_add(p, p, bench_one()));
    s.v = bench_mul(q, s.x);
    return s;
}

BENCH_INLINE bench_state bench_forty_operations(bench_state s, bench_operands in) {
    s = bench_ten_operations(bench_ten_operations(s, in), in);
    return bench_ten_operations(bench_ten_operations(s, in), in);
}

// Straight-line code far larger than a GPU's first instruction cache.
BENCH_INLINE bench_state bench_step_inlined200(bench_state s, bench_operands in) {
    s = bench_forty_operations(bench_forty_operations(s, in), in);
    s = bench_forty_operations(bench_forty_operations(s, in), in);
    s = bench_forty_operations(s, in);
    s.checksum += bench_fold(s.u); // the map forgets, so the last step alone would not show an error
    return s;
}

// ---- Elementary functions ----

// The first operand, with its low word flipped by the lane's own z. A column alone has too few operands to
// show what a path costs that one call in 2^16 takes. Rows whose operands must stay as drawn make z zero.
BENCH_INLINE bench_real bench_vary(bench_state s, bench_operands in) {
    return bench_load(in.a ^ (uint32_t)bench_store(s.z));
}

#ifdef bench_sine_and_cosine
BENCH_INLINE bench_real bench_call_both(bench_real a) {
    bench_real sine, cosine;
    bench_sine_and_cosine(a, sine, cosine);
    return bench_load((uint64_t)(uint32_t)(bench_fold(sine) + bench_fold(cosine)));
}
#endif

#define BENCH_DEFINE_FUNCTION(X, name, first, second, call)                                                  \
    BENCH_DEFINE_CALL(name, call)                                                                            \
    BENCH_INLINE bench_state bench_step_math_##name(bench_state s, bench_operands in) {                      \
        s.checksum += bench_fold(bench_call_##name(bench_vary(s, in), bench_load(in.b), s.z, 0u));           \
        return s;                                                                                            \
    }
BENCH_FUNCTIONS(BENCH_DEFINE_FUNCTION, )

#ifdef bench_exp
#define BENCH_SOFTMAX_OPERATIONS 5 // without the few steps that find a new maximum

// One-pass softmax: x is the greatest logit so far and u the sum of weights. A step finds its logit's share.
BENCH_INLINE bench_state bench_step_math_softmax(bench_state s, bench_operands in) {
    const bench_real logit = bench_vary(s, in);
    if (bench_lt(s.x, logit)) {
        s.u = bench_mul(s.u, bench_exp(bench_sub(s.x, logit)));
        s.x = logit;
    }
    const bench_real weight = bench_exp(bench_sub(logit, s.x));
    s.u = bench_add(s.u, weight);
    s.checksum += bench_fold(bench_div(weight, s.u));
    return s;
}
#endif

// ---- A whole lane ----

typedef const BENCH_MEMORY uint64_t *bench_window; // BENCH_STEPS + 1 operands; the last starts the state

BENCH_INLINE bench_operands bench_read(bench_window a, bench_window b, bench_window c, int32_t index) {
    const bench_operands operands = {a[index], b[index], c[index]};
    return operands;
}

#define BENCH_DEFINE_LANE(name, operations)                                                                  \
    BENCH_INLINE uint64_t bench_lane_##name(bench_window a, bench_window b, bench_window c) {                \
        bench_state state = bench_start(bench_read(a, b, c, BENCH_STEPS));                                   \
        BENCH_UNROLL(operations)                                                                             \
        for (int32_t step = 0; step < BENCH_STEPS; step++)                                                   \
            state = bench_step_##name(state, bench_read(a, b, c, step));                                     \
        return bench_finish(state);                                                                          \
    }
BENCH_KERNELS(BENCH_DEFINE_LANE)

#endif // bench_add
#endif // BENCH_WORKLOADS_H
