// Part of sf64_sum.h: faster primitives for CUDA, and the choice of primitives for each target.
// SPDX-License-Identifier: MIT

#ifdef SF64_TARGET_CUDA
// A compiler keeps an accumulator's windows in registers only if it can prove that no indexed digit overlaps
// them. Otherwise it stores them to memory at every term, which makes a sum three times slower.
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

// This computes x * -1 - 1 or x * 1, because the pipe that multiplies is less busy than the one for logic.
// The factor is fill * (fill + 3) + 1 for the same reason: 2 * fill + 1 would go to the busy pipe.
SF64_INLINE uint32_t sf64_cuda_invert(uint32_t x, uint32_t sign) {
    const uint32_t fill = sf64_sign_fill(sign);
    return x * sf64_cuda_mul_add(fill, fill + 3u, 1u) + fill;
}

// An output may share an input's register, so none is written before the last input has been read.
SF64_INLINE sf64_window sf64_cuda_window_add(sf64_window x, sf64_window y, uint32_t carry) {
    asm("{ .reg .b32 t<7>; add.cc.u32 t0, %16, %16;"
        "addc.cc.u32 t0, %0, %8; addc.cc.u32 t1, %1, %9; addc.cc.u32 t2, %2, %10; addc.cc.u32 t3, %3, %11;"
        "addc.cc.u32 t4, %4, %12; addc.cc.u32 t5, %5, %13; addc.cc.u32 t6, %6, %14; addc.u32 %7, %7, %15;"
        "mov.b32 %0, t0; mov.b32 %1, t1; mov.b32 %2, t2; mov.b32 %3, t3;"
        "mov.b32 %4, t4; mov.b32 %5, t5; mov.b32 %6, t6; }"
        : "+r"(x.a), "+r"(x.b), "+r"(x.c), "+r"(x.d), "+r"(x.e), "+r"(x.f), "+r"(x.g), "+r"(x.h)
        : "r"(y.a), "r"(y.b), "r"(y.c), "r"(y.d), "r"(y.e), "r"(y.f), "r"(y.g), "r"(y.h), "r"(carry));
    return x;
}
#endif

// clang-format off
//         cuda      cpu64     lanes64   lanes32   branch32  cpu32     result, name, arguments
SF64_BIND2(cuda,     portable, portable, portable, portable, portable, uint32_t, invert, uint32_t, uint32_t)
SF64_BIND3(cuda,     portable, portable, portable, portable, portable, sf64_window, window_add, sf64_window, sf64_window, uint32_t)
// clang-format on
