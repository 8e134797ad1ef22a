// What the headers' comments promise of their primitives, in terms of their parameters.
//
//   DOMAIN_name     must hold at every call; required of a primitive with an unsigned count
//   AGREEMENT_name  where the native and portable bodies must agree, if not on the whole domain
//   RESULT_name     the part of the result on which they must agree, if not all of it
//   SIZE_type       the bytes of a padded type that hold its value
#ifndef CONTRACTS_H
#define CONTRACTS_H

#include <assert.h>

#define DOMAIN_sf64_pair_leading_zeros (limit < 1u << 30)
#define DOMAIN_sf64_pair_shift_left (count < 64 || (x.hi | x.lo) == 0)
#define DOMAIN_sf64_pair_shift_right (count < 64)
#define DOMAIN_sf64_pair_word (place > 0 && place < 32)
#define DOMAIN_sf64_widen (count < 32)
#define DOMAIN_sf64_pair_scale_add (count < 32)
#define DOMAIN_sf64_pair_scale_signed (count < 31)
#define DOMAIN_sf64_quad_double_if_low (x.hi.hi < 1u << 21)
#define DOMAIN_sf64_reciprocal_root_seed (doubled <= 1)
#define DOMAIN_sf64_leading_zeros (x != 0)
#define DOMAIN_sf64_pair_zeros ((x.hi | x.lo) != 0)
#define DOMAIN_sf64_top_reciprocal (x >= 1u << 31)
#define DOMAIN_sf64_quad_after (count < 32)
#define DOMAIN_sf64_triple_shift_right true

#define DOMAIN_sf64_pair_shift_right_short true
#define AGREEMENT_sf64_pair_shift_right_short (count > 0 && count < 32)
#define AGREEMENT_sf64_mul_high_short (y < 1u << 16)

#define RESULT_sf64_quad_double_if_low as_rounding_sees

#define SIZE_sf64_triple 12

// The two may differ, but each must be in its bounds for every divisor from x to x + 1.
#define RESULT_sf64_top_reciprocal(r)                                                                        \
    (assert((r) * (x + UINT64_C(1)) <= UINT64_C(1) << 63 &&                                                  \
            (uint64_t)(r)*x > (UINT64_C(1) << 63) - (UINT64_C(12) << 31)),                                   \
     0u)

#endif
