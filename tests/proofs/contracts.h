// What must hold at every call of a primitive, as the headers' comments say. One that is not named here
// takes any operands. The proofs read these too, so they are in the translator's subset.

#define DOMAIN_sf64_pair_leading_zeros(x, limit) (limit < 0x40000000u)
#define DOMAIN_sf64_pair_shift_left(x, count) (count < 64u || (x.hi | x.lo) == 0u)
#define DOMAIN_sf64_pair_shift_right(x, count) (count < 64u)
#define DOMAIN_sf64_pair_shift_right_short(x, count) true
#define DOMAIN_sf64_pair_word(x, place) (place > 0u && place < 32u)
#define DOMAIN_sf64_widen(x, count) (count < 32u)
#define DOMAIN_sf64_pair_scale_add(x, count, addend) (count < 32u)
#define DOMAIN_sf64_pair_scale_signed(x, count, sign) (count < 31u)
#define DOMAIN_sf64_quad_double_if_low(x) (x.hi.hi < 0x200000u)
#define DOMAIN_sf64_mul_factors(x, y) (x.hi < 0x200000u && (y.lo & 0x7FFu) == 0u)
#define DOMAIN_sf64_add_across_gap(x, y, gap) (gap <= 63 && gap > -0x40000000)
#define DOMAIN_sf64_pair_divide(x, y) (x.hi < 0x200000u)
#define DOMAIN_sf64_pair_root(significand, doubled) (doubled <= 1u)
#define DOMAIN_sf64_reciprocal_root_seed(high, doubled) (doubled <= 1u)

#define DOMAIN_sf64_leading_zeros(x) (x != 0u)
#define DOMAIN_sf64_pair_zeros(x) ((x.hi | x.lo) != 0u)
#define DOMAIN_sf64_top_reciprocal(x) (x >= 0x80000000u)
#define DOMAIN_sf64_quad_after(x, count) (count < 32u)
#define DOMAIN_sf64_triple_shift_right(x, count) true
