// sf64: exact sums, dot products and atomic addition for GLSL 3.30 to 4.60, and ES 3.00 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_sum.h and metal/preludes/prelude_sum.glsl.
// Do not edit it.
//
// Put this text between that of softfloat64.glsl and your code. That file's options apply.
// Besides the functions under "Reference", 4.30 and ES 3.10 have these macros. `s` is an sf64_acc, and `cell`
// an sf64_cell in a buffer or in shared memory. Both are evaluated many times.
//     sf64_cell_add(cell, x);    sf64_cell_add_product(cell, a, b);
//     sf64_cell_add_acc(cell, s);    sf64_acc_add_cell(s, cell);
// So many threads share the work of these, each giving its index among them:
//     sf64_cell_clear(cell, index, threads);    sf64_cell_merge(cell, other_cell, index, threads);
// These give each invocation the total of the active ones in its subgroup, and of its whole workgroup. The first
// needs GL_KHR_shader_subgroup_arithmetic. The second needs a shared cell, in any state.
//     sf64_acc_simd_sum(s);      sf64_acc_group_sum(s, cell);
#ifndef SF64_SUM_GLSL
#define SF64_SUM_GLSL

#ifndef SF64_GLSL
#error Put the text of softfloat64.glsl before that of softfloat64_sum.glsl.
#endif

// [closing]
// ==== Cells and groups =====================================================================================
//
// An atomic needs the variable itself, which no function can be given. The prelude has these macros in
// several lines each, but GLSL 3.30 allows no such thing.

#if __VERSION__ >= 430 || __VERSION__ == 310 || __VERSION__ == 320
#define sf64_cell uint[136]

#define SF64_CELL_DEPOSIT(cell, deposit) do { \
    sf64_deposit sf64_d = deposit; \
    while (sf64_deposit_pending(sf64_d)) { \
        sf64_d = sf64_deposit_next(sf64_d, atomicAdd(cell[sf64_deposit_index(sf64_d)], sf64_deposit_amount(sf64_d))); \
    } \
    if (sf64_deposit_flags(sf64_d) != 0u) { \
        atomicOr(cell[SF64_CELL_FLAGS], sf64_deposit_flags(sf64_d)); \
    } \
} while (false)

#define sf64_cell_add(cell, x) SF64_CELL_DEPOSIT(cell, sf64_deposit_of(x))
#define sf64_cell_add_product(cell, a, b) SF64_CELL_DEPOSIT(cell, sf64_deposit_of_product(a, b))

#define sf64_cell_add_acc(cell, s) \
    for (uint sf64_i = sf64_acc_first(s), sf64_end = sf64_acc_end(s); sf64_i < sf64_end; sf64_i++) \
        SF64_CELL_DEPOSIT(cell, sf64_acc_deposit(s, sf64_i))

#define sf64_cell_clear(cell, index, threads) \
    for (uint sf64_i = index; sf64_i < SF64_CELL_WORDS; sf64_i += threads) \
        cell[sf64_i] = 0u

#define sf64_cell_merge(cell, other, index, threads) do { \
    atomicOr(cell[SF64_CELL_FLAGS], SF64_SAW_MERGE); \
    bool sf64_may_be_itself = (other[SF64_CELL_FLAGS] & SF64_SAW_MERGE) != 0u; \
    uint sf64_stride = sf64_may_be_itself ? 1u : uint(threads); \
    for (uint sf64_i = sf64_merge_start(sf64_may_be_itself, index); sf64_i < SF64_CELL_WORDS; sf64_i -= sf64_stride) \
        SF64_CELL_DEPOSIT(cell, sf64_deposit_of_word(sf64_i, other[sf64_i])); \
} while (false)

#define sf64_acc_add_cell(s, cell) \
    for (uint sf64_flags = cell[SF64_CELL_FLAGS], sf64_i = sf64_cell_seek(sf64_flags, 0u); \
         sf64_i < SF64_CELL_WORDS; sf64_i = sf64_cell_seek(sf64_flags, sf64_i + 1u)) \
        sf64_acc_add_word(s, sf64_i, cell[sf64_i])

#define sf64_acc_simd_sum(s) do { \
    uint sf64_first = subgroupMin(sf64_acc_first(s)); \
    for (uint sf64_i = subgroupMax(sf64_acc_end(s)); sf64_i-- > sf64_first;) { \
        sf64_pair sf64_own = sf64_acc_halves(s, sf64_i); \
        sf64_acc_add_others(s, sf64_i, sf64_own, subgroupAdd(sf64_pair_hi(sf64_own)), subgroupAdd(sf64_pair_lo(sf64_own))); \
    } \
    sf64_acc_add_word(s, SF64_CELL_FLAGS, subgroupOr(sf64_acc_saw(s))); \
} while (false)

#define sf64_acc_group_sum(s, cell) do { \
    barrier(); \
    sf64_cell_clear(cell, gl_LocalInvocationIndex, gl_WorkGroupSize.x * gl_WorkGroupSize.y * gl_WorkGroupSize.z); \
    barrier(); \
    sf64_cell_add_acc(cell, s); \
    barrier(); \
    sf64_acc_clear(s); \
    sf64_acc_add_cell(s, cell); \
    barrier(); \
} while (false)
#endif

// glslang copies the whole accumulator at each call. So these add the usual terms in place, and call the functions
// of the same names for the rest.
#if __VERSION__ >= 430
#define sf64_acc_add(s, x) do { \
    sf64 sf64_x = x; \
    uint sf64_depth = sf64_value_depth(sf64_x, s.values_moved); \
    if (sf64_depth < SF64_VALUES_REACH) { \
        s.values = sf64_with_value(s.values, sf64_x, sf64_depth); \
        s.nonzero = SF64_SAW_NONZERO; \
    } else if (sf64_iszero(sf64_x)) { \
        s.flags |= sf64_zero_flag(sf64_hi(sf64_x)); \
    } else { \
        sf64_acc_add(s, sf64_x); \
    } \
} while (false)

#define sf64_acc_add_product(s, a, b) do { \
    sf64 sf64_a = a, sf64_b = b; \
    uint sf64_depth = sf64_product_depth(sf64_a, sf64_b, s.products_moved); \
    if (sf64_product_fits(sf64_a, sf64_b, sf64_depth)) { \
        s.products = sf64_with_product(s.products, sf64_a, sf64_b, sf64_depth); \
        s.nonzero = SF64_SAW_NONZERO; \
    } else if (sf64_product_is_zero(sf64_a, sf64_b)) { \
        s.flags |= sf64_zero_flag(sf64_hi(sf64_a) ^ sf64_hi(sf64_b)); \
    } else { \
        sf64_acc_add_product(s, sf64_a, sf64_b); \
    } \
} while (false)
#endif

#endif // SF64_SUM_GLSL
