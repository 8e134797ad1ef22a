// Part of sf64_sum.h: the intrinsics that cells.h lists, for C and CUDA.
// SPDX-License-Identifier: MIT

// ---- Atomics ----------------------------------------------------------------------------------------------

// A cell is read or cleared only while no thread adds to it, so plain loads and stores will do.
#define sf64_atomic_load(cell, i) ((cell)->words[i])
#define sf64_atomic_store(cell, i, word) ((cell)->words[i] = (word))

#if defined(__CUDA_ARCH__)
#define sf64_atomic_add(cell, i, amount, before) (*(before) = atomicAdd(&(cell)->words[i], amount))
#define sf64_atomic_or(cell, i, bits) atomicOr(&(cell)->words[i], bits)
#elif defined(__ATOMIC_RELAXED)
#define sf64_atomic_add(cell, i, amount, before)                                                             \
    (*(before) = __atomic_fetch_add(&(cell)->words[i], amount, __ATOMIC_RELAXED))
#define sf64_atomic_or(cell, i, bits) __atomic_fetch_or(&(cell)->words[i], bits, __ATOMIC_RELAXED)
#elif defined(_MSC_VER)
#define sf64_atomic_add(cell, i, amount, before)                                                             \
    (*(before) = (uint32_t)_InterlockedExchangeAdd((volatile long *)&(cell)->words[i], (long)(amount)))
#define sf64_atomic_or(cell, i, bits) _InterlockedOr((volatile long *)&(cell)->words[i], (long)(bits))
#endif

// A deposit almost never needs more than `usual` steps, and CUDA takes those before it enters a loop. Its
// compiler treats a loop around an atomic as a possible lock. It then lets the warp's other lanes run ahead,
// and they never rejoin.
SF64_INLINE sf64_deposit sf64_take_usual_steps(sf64_cell *cell, sf64_deposit d, uint32_t usual) {
#ifdef __CUDA_ARCH__
#pragma unroll
    for (uint32_t step = 0u; step < usual; step++) {
        if (sf64_deposit_pending(d)) {
            d = sf64_deposit_next(d, atomicAdd(&cell->words[d.index], d.amount));
        }
    }
#endif
    (void)cell;
    (void)usual;
    return d;
}

#ifdef __CUDACC__
// ---- Barriers and lanes -----------------------------------------------------------------------------------

#define SF64_DEVICE __device__ __forceinline__

SF64_DEVICE void sf64_barrier() { __syncthreads(); }

SF64_DEVICE uint32_t sf64_lanes_sum(uint32_t lanes, uint32_t word) {
#if __CUDA_ARCH__ >= 800
    return __reduce_add_sync(lanes, word);
#else
    uint32_t sum = 0u;
    for (uint32_t rest = lanes; rest != 0u; rest &= rest - 1u) {
        sum += __shfl_sync(lanes, word, sf64_top_bit(rest & (0u - rest)));
    }
    return sum;
#endif
}

// The other three find their result bit by bit, with votes, which every GPU has. They take only what
// sf64_acc_simd_sum gives them: an index below 256, or the flags in SF64_SAW_TERMS.
SF64_DEVICE uint32_t sf64_lanes_max(uint32_t lanes, uint32_t index) {
    uint32_t most = 0u;
    for (uint32_t bit = 128u; bit != 0u; bit >>= 1u) {
        most += __any_sync(lanes, index >= most + bit) ? bit : 0u;
    }
    return most;
}

SF64_DEVICE uint32_t sf64_lanes_min(uint32_t lanes, uint32_t index) {
    return 255u - sf64_lanes_max(lanes, 255u - index);
}

SF64_DEVICE uint32_t sf64_lanes_or(uint32_t lanes, uint32_t flags) {
    uint32_t all = 0u;
    for (uint32_t flag = SF64_SAW_NONZERO; flag < SF64_SAW_TERMS; flag <<= 1u) {
        all |= __any_sync(lanes, (flags & flag) != 0u) ? flag : 0u;
    }
    return all;
}
#endif
