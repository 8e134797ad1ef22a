// Part of sf64_sum.h: the array of an accumulator's digits in CUDA.
// SPDX-License-Identifier: MIT

struct sf64_cuda_digits {
    mutable uint32_t words[136];
    __device__ __forceinline__ uint32_t &operator[](uint32_t index) const;
};

// A compiler keeps an accumulator's windows in registers only if it can prove that no indexed digit overlaps
// them. Otherwise it stores them to memory at every term, which makes a sum three to five times slower:
// with only the plain bound below, an H200 adds 176 billion values a second from shared memory, not 850.
//
// The asm hides that `back` is 135 - index, so that no compiler simplifies the address. A recent LLVM then
// needs only a bound on the index. nvcc uses LLVM 7 below sm_100, which needs an address that is chosen by ?:
// and lies a negative multiple of an unsigned number away from a known one. That is why the digits come first
// in sf64_acc, and why the address counts back from the last digit. The factor acts as -1, because the
// scaling by 4 bytes reduces it modulo 2^62. A plain -1 would be turned into a subtraction, which hides the
// sign.
__device__ __forceinline__ uint32_t &sf64_cuda_digits::operator[](uint32_t index) const {
    uint32_t back;
    asm("sub.u32 %0, 135, %1;" : "=r"(back) : "r"(index));
#if defined(__NVCC__) && __CUDA_ARCH__ < 1000
    return *(index < 135u ? &words[135] + (int64_t)(back * UINT64_C(0x3FFFFFFFFFFFFFFF)) : &words[135]);
#else
    return words[umin(135u - back, 135u)];
#endif
}
