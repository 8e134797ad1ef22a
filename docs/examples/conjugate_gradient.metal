// Solves A x = b by conjugate gradients in one threadgroup, for a sparse, symmetric, positive definite A.
// Every dot product is exact, so every iterate has the same bits for any size of threadgroup.
#include "softfloat64_sum.metal"
using namespace metal;

// Row i of A has the entries from starts[i] up to starts[i + 1].
struct matrix_entry {
    sf64 value;
    uint column;
};

// Start with b as the residual, and zeros in the rest.
struct unknown {
    sf64 x, residual;
    sf64 direction, image; // the image is that of the direction under A
};

kernel void solve(device const matrix_entry *entries [[buffer(0)]], device const uint *starts [[buffer(1)]],
                  device unknown *unknowns [[buffer(2)]], constant uint &rows [[buffer(3)]],
                  constant uint &steps [[buffer(4)]], uint index [[thread_index_in_threadgroup]],
                  uint threads [[threads_per_threadgroup]]) {
    threadgroup sf64_cell scratch;
    sf64_acc total;
    sf64 last_norm = 0;
    for (uint done = 0; done < steps; done++) {
        sf64_acc_clear(&total);
        for (uint i = index; i < rows; i += threads) {
            sf64_acc_add_product(&total, unknowns[i].residual, unknowns[i].residual);
        }
        sf64_acc_group_sum(&total, &scratch, index);
        const sf64 norm = sf64_acc_round(&total);
        if (norm == 0) { // in every thread, or in none
            return;
        }

        const sf64 keep = done == 0 ? sf64(0) : norm / last_norm;
        for (uint i = index; i < rows; i += threads) {
            unknowns[i].direction = unknowns[i].residual + keep * unknowns[i].direction;
        }
        threadgroup_barrier(mem_flags::mem_device);

        sf64_acc_clear(&total);
        for (uint i = index; i < rows; i += threads) {
            sf64 image = 0; // one thread adds these in one order
            for (uint k = starts[i]; k < starts[i + 1]; k++) {
                image += entries[k].value * unknowns[entries[k].column].direction;
            }
            unknowns[i].image = image;
            sf64_acc_add_product(&total, unknowns[i].direction, image);
        }
        sf64_acc_group_sum(&total, &scratch, index);

        const sf64 distance = norm / sf64_acc_round(&total);
        for (uint i = index; i < rows; i += threads) {
            unknowns[i].x += distance * unknowns[i].direction;
            unknowns[i].residual -= distance * unknowns[i].image;
        }
        last_norm = norm;
        threadgroup_barrier(mem_flags::mem_device);
    }
}
