// The Kahan sum and Welford variance of each row of a matrix, one threadgroup a row. Each thread summarises
// a share of the row in unpacked form; shuffles merge each SIMD-group, and threadgroup memory the rest.
// A threadgroup must be 1 to 32 whole SIMD-groups. Its size sets the order of the additions.
#include "softfloat64.metal"
using namespace metal;

struct summary {
    sf64_unp sum, excess;   // Kahan: the rounded sum is too large by `excess`
    sf64_unp mean, squares; // Welford: `squares` sums the squared distances from the mean
    uint count;
};

struct row_statistics {
    sf64 sum, variance;
};

static summary add_to_sum(summary s, sf64_unp x) {
    const sf64_unp term = x - s.excess;
    const sf64_unp sum = s.sum + term;
    s.excess = (sum - s.sum) - term;
    s.sum = sum;
    return s;
}

static summary add_value(summary s, sf64_unp x) {
    const sf64_unp distance = x - s.mean;
    s.count += 1;
    s.mean += distance / s.count;
    s.squares += distance * (x - s.mean);
    return add_to_sum(s, x);
}

static summary merge(summary s, summary other) {
    if (other.count == 0) {
        return s;
    }
    const sf64_unp distance = other.mean - s.mean;
    const sf64_unp move = distance * other.count / (s.count + other.count);
    s.mean += move;
    s.squares += other.squares + distance * move * s.count;
    s.count += other.count;
    return add_to_sum(add_to_sum(s, other.sum), -other.excess);
}

static summary shuffle_down(summary s, ushort delta) {
    return {simd_shuffle_down(s.sum, delta), simd_shuffle_down(s.excess, delta),
            simd_shuffle_down(s.mean, delta), simd_shuffle_down(s.squares, delta),
            simd_shuffle_down(s.count, delta)};
}

kernel void summarize_rows(device const sf64 *matrix [[buffer(0)]], constant uint &columns [[buffer(1)]],
                           device row_statistics *results [[buffer(2)]],
                           uint row [[threadgroup_position_in_grid]],
                           uint index [[thread_position_in_threadgroup]],
                           uint threads [[threads_per_threadgroup]], uint lanes [[threads_per_simdgroup]],
                           uint lane [[thread_index_in_simdgroup]],
                           uint simdgroup [[simdgroup_index_in_threadgroup]]) {
    threadgroup summary partial[32];

    summary s = {0, 0, 0, 0, 0};
    for (uint column = index; column < columns; column += threads) {
        s = add_value(s, sf64_unpack(matrix[row * columns + column]));
    }

    for (uint delta = lanes / 2; delta > 0; delta /= 2) {
        s = merge(s, shuffle_down(s, ushort(delta)));
    }
    if (lane == 0) {
        partial[simdgroup] = s;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);

    if (index == 0) {
        s = partial[0];
        for (uint i = 1; i < threads / lanes; i++) {
            s = merge(s, partial[i]);
        }
        results[row] = row_statistics{sf64_pack(s.sum), sf64_pack(s.squares / s.count)};
    }
}
