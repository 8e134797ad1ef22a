#define AT(x) &x
#define SIMD_SUM(s) sf64_acc_simd_sum(&s)
#define GROUP_SUM(s) sf64_acc_group_sum(&s, &scratch, index)
#define LEAST_ACTIVE_ID metal::simd_min(id)

kernel void run(device const sf64 *factors [[buffer(0)]], device sf64_cell *cells [[buffer(1)]],
                uint group [[threadgroup_position_in_grid]], uint index [[thread_index_in_threadgroup]]) {
    threadgroup sf64_cell scratch;
    const uint id = group * SUMS_GROUP + index;
#include "steps.inc"
    if (sums_is_active(id)) {
        const sf64 x = factors[2u * SUMS_TERMS * id];
        device sf64_cell *plain = &cells[sums_own_cell(id, SUMS_PLAIN)];
        sf64_cell_add(plain, simd_sum(x));
        sf64_cell_add(plain + 1, simd_prefix_inclusive_sum(x));
        sf64_cell_add(plain + 2, simd_prefix_exclusive_sum(x));
        sf64_cell_add(plain + 3, simd_min(x));
        sf64_cell_add(plain + 4, simd_max(x));
    }
}
