// sf64_sum: exact sums, dot products and atomic addition on top of sf64.h, for C99, C++11 and CUDA.
// SPDX-License-Identifier: MIT
//
// sf64.h's options apply, but this header branches and indexes in every build. docs/sum.md has examples.
//
// This file has the types and the reference, and the folder sf64_sum/ has the code. `make metal` prints the
// marked regions in the shading languages, as it does for sf64.h.

#ifndef SF64_SUM_H
#define SF64_SUM_H

#include "sf64.h"

#if defined(_MSC_VER) && !defined(__ATOMIC_RELAXED)
#include <intrin.h>
#endif

#ifdef __cplusplus
extern "C++" { // even if included within extern "C"
#endif

#ifdef SF64_TARGET_CUDA
#include "sf64_sum/cuda_digits.h"
#endif

// [translate]
// ==== Types ================================================================================================
//
// A term is a value or a product of two values. Terms are added as integers, so nothing is rounded until the
// end, and neither their order nor their split among threads changes a bit. These words are used throughout:
//
//   long number  An integer of 135 words, called digits, which is wide enough for every product of doubles.
//   window       A few words that cover part of that range, and are small enough to stay in registers.
//   accumulator  A total that belongs to one thread. Terms of about one size go to its windows, and the
//                others to its long number.
//   cell         A total that many threads add to at once. It is a long number and one word of flags.
//   deposit      An addition to a long number, which goes one digit at a time from the lowest up.

#define SF64_CELL_WORDS 136u
#define SF64_CELL_FLAGS 135u // the index of a cell's flags, which follow its digits

// The windows are integers of 160 and 256 bits in two's complement. Their lowest word is `a`.
typedef struct sf64_short_window {
    uint32_t a, b, c, d, e;
} sf64_short_window;

typedef struct sf64_window {
    uint32_t a, b, c, d, e, f, g, h;
} sf64_window;

// An accumulator holds the exact total of up to 2^42 terms. It is empty if all its bytes are zero. Its fields
// are private and may change, so it is not a storage format. A digit has no meaning until the flags mark its
// block as in use.
// clang-format off
typedef struct sf64_acc {
// [/translate]
#ifdef SF64_TARGET_CUDA
    sf64_cuda_digits digits;
#else
// [translate]
    uint32_t digits[SF64_CELL_WORDS];
// [/translate]
#endif
// [translate]
    sf64_short_window values;
    sf64_window products;
    uint32_t values_moved;   // how many places that window has moved up, modulo 2^32
    uint32_t products_moved; // the same for the other window
    uint32_t misses;         // how many terms have missed their window
    uint32_t flags;          // the SF64_SAW_ bits
    uint32_t nonzero;        // SF64_SAW_NONZERO, kept apart so that a term can set it without a load
} sf64_acc;
// clang-format on

// A deposit holds what is still to be added, as a signed integer of five words. The lowest, `amount`, is for
// the digit at `index`. `upper` is for the next two digits, and `rest` for all those above.
typedef struct sf64_deposit {
    sf64_pair upper, rest;
    uint32_t amount, index;
    uint32_t flags; // these are set in the total once the digits are done
} sf64_deposit;

// ==== Reference ============================================================================================
//
// A total is infinite if a term is, and NaN if a term is NaN or the terms hold both infinities. If all terms
// are zeros of one sign, it has that sign; if there is none, it is +0. Any other zero is +0, or -0 when
// rounding down. A product of finite numbers neither overflows nor underflows.

SF64_PUBLIC void sf64_acc_clear(sf64_acc *s);
SF64_PUBLIC void sf64_acc_add(sf64_acc *s, sf64 x);
SF64_PUBLIC void sf64_acc_add_product(sf64_acc *s, sf64 a, sf64 b);
SF64_PUBLIC void sf64_acc_merge(sf64_acc *s, const sf64_acc *other);
SF64_PUBLIC sf64 sf64_acc_round(const sf64_acc *s);
SF64_PUBLIC sf64 sf64_acc_round_r(const sf64_acc *s, uint32_t mode);

// These say whether the accumulator would add a term quickly. On a GPU, it pays to send any other term to a
// cell in threadgroup memory.
SF64_PUBLIC bool sf64_acc_keeps(const sf64_acc *s, sf64 x);
SF64_PUBLIC bool sf64_acc_keeps_product(const sf64_acc *s, sf64 a, sf64 b);

// The remaining functions are the steps of the loops on a cell. They are public for WGSL, where you write
// those loops yourself. A term makes one deposit, and so does each word of another cell. An accumulator makes
// one for each index from sf64_acc_first up to, but not including, sf64_acc_end.
SF64_PUBLIC sf64_deposit sf64_deposit_of(sf64 x);
SF64_PUBLIC sf64_deposit sf64_deposit_of_product(sf64 a, sf64 b);
SF64_PUBLIC sf64_deposit sf64_deposit_of_word(uint32_t index, uint32_t word);
SF64_PUBLIC sf64_deposit sf64_acc_deposit(const sf64_acc *s, uint32_t index);
SF64_PUBLIC uint32_t sf64_acc_first(const sf64_acc *s);
SF64_PUBLIC uint32_t sf64_acc_end(const sf64_acc *s);

// While a deposit is pending, atomically add its amount to the cell's word at its index, and give what that
// word held before to sf64_deposit_next. Then set the deposit's flags in the cell.
SF64_PUBLIC bool sf64_deposit_pending(sf64_deposit d);
SF64_PUBLIC sf64_deposit sf64_deposit_next(sf64_deposit d, uint32_t before);

// To read a cell, add each of its words to an accumulator.
SF64_PUBLIC void sf64_acc_add_word(sf64_acc *s, uint32_t index, uint32_t word);
// [/translate]

// A cell takes 544 bytes, and is empty if all of them are zero. Read it only after every thread has finished
// adding. Its bytes are the same in every language, but may change with the version. A compiler that has no
// atomics can clear and read a cell, but cannot add to one.
typedef struct sf64_cell {
    uint32_t words[SF64_CELL_WORDS];
} sf64_cell;

// sf64_sum/cells.h defines the functions on a cell. The first three add to it atomically, and the other two
// read it.
//     void sf64_cell_add(sf64_cell *cell, sf64 x);
//     void sf64_cell_add_product(sf64_cell *cell, sf64 a, sf64 b);
//     void sf64_cell_add_acc(sf64_cell *cell, const sf64_acc *s);
//     void sf64_acc_add_cell(sf64_acc *s, const sf64_cell *cell);
//     sf64 sf64_cell_round(const sf64_cell *cell);
//
// Several threads can share the work of the next two. Each passes their number as `threads`, and its own
// `index` among them. A thread that works alone passes 0 and 1. A cell may merge with itself, as an
// accumulator may.
//     void sf64_cell_clear(sf64_cell *cell, uint32_t index, uint32_t threads);
//     void sf64_cell_merge(sf64_cell *cell, const sf64_cell *other, uint32_t index, uint32_t threads);
//
// In CUDA, these replace each thread's accumulator with the total of all. The first sums over the lanes of a
// warp that the mask `lanes` names, and the second over a whole block. All of those threads must make the
// call.
//     void sf64_acc_simd_sum(sf64_acc *s, uint32_t lanes);
//     void sf64_acc_group_sum(sf64_acc *s);

// [translate]
// The reference ends here. What follows is private, and may change.

// clang-format off
#include "sf64_sum/primitives.h"
#include "sf64_sum/terms.h"
#include "sf64_sum/digits.h"
#include "sf64_sum/windows.h"
#include "sf64_sum/adding.h"
#include "sf64_sum/reading.h"
#include "sf64_sum/rounding.h"
// [/translate]

#include "sf64_sum/intrinsics.h"
#include "sf64_sum/cells.h"
// clang-format on

#ifdef __CUDACC__
#include "sf64_sum/groups.h"

SF64_DEVICE void sf64_acc_group_sum(sf64_acc *s) {
    __shared__ sf64_cell cell;
    sf64_group_total(s, &cell, threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z),
                     blockDim.x * blockDim.y * blockDim.z);
}
#endif

#ifdef __cplusplus
} // extern "C++"
#endif

#endif // SF64_SUM_H
