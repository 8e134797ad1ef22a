// sf64: exact sums, dot products and atomic addition for GLSL 3.30 to 4.60, and ES 3.00 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_sum.h and metal/preludes/prelude_sum.glsl.
// Do not edit it.
//
// Put this text between that of softfloat64.glsl and your code. That file's options apply.
// Besides the functions under "Reference", GLSL 4.30 and ES 3.10 have the macros below. `s` is an sf64_acc,
// and `cell` is an sf64_cell in a buffer or in shared memory. A macro may evaluate either of them many times.
//     sf64_cell_add(cell, x);    sf64_cell_add_product(cell, a, b);
//     sf64_cell_add_acc(cell, s);    sf64_acc_add_cell(s, cell);
// Several threads can share the work of the next two. Each passes their number, and its own index among them.
//     sf64_cell_clear(cell, index, threads);    sf64_cell_merge(cell, other_cell, index, threads);
// The last two give each invocation the total of the active ones in its subgroup, and of its whole workgroup.
// The first needs GL_KHR_shader_subgroup_arithmetic. The second needs a shared cell, whose contents it
// replaces.
//     sf64_acc_simd_sum(s);      sf64_acc_group_sum(s, cell);
#ifndef SF64_SUM_GLSL
#define SF64_SUM_GLSL

#ifndef SF64_GLSL
#error Put the text of softfloat64.glsl before that of softfloat64_sum.glsl.
#endif

// [closing]
// ==== Cells and groups =====================================================================================
//
// An atomic operation needs the variable itself, which a function cannot be given, so these are macros. Each
// is printed on one line, because GLSL 3.30 cannot continue a line. include/sf64_sum/cells.h and groups.h
// have them as functions.

#if __VERSION__ >= 430 || __VERSION__ == 310 || __VERSION__ == 320
#define sf64_cell uint[136]

#define sf64_atomic_load(cell, i) cell[i]
#define sf64_atomic_store(cell, i, word) cell[i] = word
#define sf64_atomic_or(cell, i, bits) atomicOr(cell[i], bits)
#define sf64_atomic_add(cell, i, amount, before) before = atomicAdd(cell[i], amount)
#define sf64_barrier barrier
#define sf64_lanes_sum subgroupAdd
#define sf64_lanes_min subgroupMin
#define sf64_lanes_max subgroupMax
#define sf64_lanes_or subgroupOr

// [copy ../../include/sf64_sum/cells.h without usual sf64_cell_round]

// [copy ../../include/sf64_sum/groups.h without lanes]

#define sf64_acc_group_sum(s, cell) \
    sf64_group_total(s, cell, gl_LocalInvocationIndex, gl_WorkGroupSize.x * gl_WorkGroupSize.y * gl_WorkGroupSize.z)
#endif

// glslang copies the whole accumulator at each call. So these macros add a usual term in place. For any other
// term they call the function of the same name, which works because a macro is not expanded within itself.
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
