// Part of sf64_matmul.h: sums of products in fixed point.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Fixed point ==========================================================================================
//
// Each line has a unit, which is 2^-24 of the last place of its largest element. In that unit every element
// is below 2^77 in magnitude. To cut an element is to truncate it to an integer, add the bias 2^77, and split
// it into three limbs of 26 bits. That loses nothing unless the element has bits below the unit, so it is
// exact for zeros, and for any element within 2^24 of the largest. Everything after the cut is exact.
//
// Winograd's identity halves the multiplications. For two elements of a row, x and y, and the two of a
// column that they meet, u and v, let
//
//     F(x, y; u, v) = (x + v + 2^78) * (y + u + 2^78).
//
// Each factor is the sum of two cut elements, biases included. Multiplying out gives
//
//     x * u + y * v = F(x, y; u, v) - F(x, y; 0, 0) - F(0, 0; u, v) + 2^156.
//
// Only the first term belongs to one entry. The others are a correction for each line, which 32 entries
// share. Karatsuba's identity then gives F with six multiplications of words instead of nine. So a product
// costs three of those and six additions, with no signs, shifts or carries.

#define SF64_LIMB_MASK 0x03FFFFFFu
#define SF64_LIMB_BIAS 0x02000000u // 2^77, in the high limb
#define SF64_GUARD_BITS 24         // between a line's unit and the last place of its largest element

// These stand for low + middle * 2^26 + high * 2^52. In a cut element each is at most 2^26.
typedef struct sf64_limbs {
    uint32_t low, middle, high;
} sf64_limbs;

SF64_INLINE sf64_limbs sf64_limbs_of(uint32_t low, uint32_t middle, uint32_t high) {
    sf64_limbs x;
    x.low = low;
    x.middle = middle;
    x.high = high;
    return x;
}

// A piece is four cut elements of one line.
typedef struct SF64_ALIGNED_16 sf64_piece {
    sf64_limbs first, second, third, fourth;
} sf64_piece;

SF64_INLINE sf64_piece sf64_piece_of(sf64_limbs first, sf64_limbs second, sf64_limbs third,
                                     sf64_limbs fourth) {
    sf64_piece piece;
    piece.first = first;
    piece.second = second;
    piece.third = third;
    piece.fourth = fourth;
    return piece;
}

// Threadgroup memory is scarce, so the place of a piece may also hold a window and three more words.
SF64_INLINE sf64_piece sf64_piece_holding(sf64_window x, uint32_t low, uint32_t middle, uint32_t high) {
    return sf64_piece_of(sf64_limbs_of(x.a, x.b, x.c), sf64_limbs_of(x.d, x.e, x.f),
                         sf64_limbs_of(x.g, x.h, 0u), sf64_limbs_of(low, middle, high));
}

SF64_INLINE sf64_window sf64_window_held(sf64_piece piece) {
    return sf64_window_of(piece.first.low, piece.first.middle, piece.first.high, piece.second.low,
                          piece.second.middle, piece.second.high, piece.third.low, piece.third.middle);
}

// ---- Cutting

// An element's size is the high word of its magnitude, but is 0 only for a zero. A line's size is that of
// its largest element.
SF64_INLINE uint32_t sf64_size_of(sf64 x) { return (x.hi & SF64_MAGNITUDE) | (uint32_t)(x.lo != 0u); }

SF64_INLINE uint32_t sf64_larger_size(uint32_t x, uint32_t y) {
    return (uint32_t)sf64_int_max((int32_t)x, (int32_t)y);
}

SF64_INLINE uint32_t sf64_size_with(uint32_t size, sf64_four x) {
    const uint32_t early = sf64_larger_size(sf64_size_of(x.first), sf64_size_of(x.second));
    const uint32_t late = sf64_larger_size(sf64_size_of(x.third), sf64_size_of(x.fourth));
    return sf64_larger_size(size, sf64_larger_size(early, late));
}

// A subnormal's exponent field counts as 1.
SF64_INLINE int32_t sf64_size_exponent(uint32_t size) { return sf64_int_max((int32_t)(size >> 20u), 1); }

// This gives the magnitude of x, with the unit of a line of this size at bit 44. All that matters of the bits
// below that is whether any is set, so a shift of more than 63 places may begin by jamming 32 of them.
SF64_INLINE sf64_quad sf64_in_units(sf64 x, uint32_t size) {
    const sf64_fields fields = sf64_split(sf64_abs(x));
    const sf64_pair raised =
        sf64_pair_of(sf64_pair_word(fields.significand, 28u), fields.significand.lo << 4u);
    const sf64_pair jammed = sf64_pair_of(0u, raised.hi | (uint32_t)(raised.lo != 0u));
    const int32_t depth = sf64_size_exponent(size) - fields.exponent;
    const int32_t count = sf64_int_select(depth > 63, sf64_int_min(depth - 32, 63), depth);
    return sf64_pair_shift_right(sf64_pair_select(depth > 63, jammed, raised), (uint32_t)count);
}

// Inverting the limbs of 2^77 + x gives 2^77 - x - 1, and the low limb has room for the missing 1.
SF64_INLINE sf64_limbs sf64_cut_limbs(sf64_quad magnitude, uint32_t sign) {
    const uint32_t fill = sf64_sign_fill(sign);
    const uint32_t low = sf64_pair_word(sf64_pair_of(magnitude.hi.lo, magnitude.lo.hi), 12u);
    return sf64_limbs_of(((low ^ fill) & SF64_LIMB_MASK) - fill, (magnitude.hi.lo ^ fill) >> 6u,
                         ((magnitude.hi.hi | SF64_LIMB_BIAS) ^ fill) & SF64_LIMB_MASK);
}

SF64_INLINE uint32_t sf64_is_truncated(sf64_quad magnitude) {
    return (uint32_t)(((magnitude.lo.hi & 0xFFFu) | magnitude.lo.lo) != 0u);
}

typedef struct sf64_cut {
    sf64_piece piece;
    uint32_t truncated; // how many of its elements lost bits
} sf64_cut;

// This cuts the elements i, i + 4, i + 8 and i + 12 of a line. Any beyond its end count as zeros.
SF64_INLINE sf64_cut sf64_cut_four(sf64_four x, sf64_line source, uint32_t i, uint32_t size) {
    const sf64_quad first = sf64_in_units(sf64_select(i < source.count, x.first, sf64_zero()), size);
    const sf64_quad second = sf64_in_units(sf64_select(i + 4u < source.count, x.second, sf64_zero()), size);
    const sf64_quad third = sf64_in_units(sf64_select(i + 8u < source.count, x.third, sf64_zero()), size);
    const sf64_quad fourth = sf64_in_units(sf64_select(i + 12u < source.count, x.fourth, sf64_zero()), size);
    sf64_cut cut;
    cut.piece = sf64_piece_of(sf64_cut_limbs(first, x.first.hi ^ source.negation),
                              sf64_cut_limbs(second, x.second.hi ^ source.negation),
                              sf64_cut_limbs(third, x.third.hi ^ source.negation),
                              sf64_cut_limbs(fourth, x.fourth.hi ^ source.negation));
    cut.truncated = sf64_is_truncated(first) + sf64_is_truncated(second) + sf64_is_truncated(third) +
                    sf64_is_truncated(fourth);
    return cut;
}

// ---- Multiplying

// This gives x + y, which must be at most 2^28.
SF64_PRIMITIVE uint32_t sf64_limb_add(uint32_t x, uint32_t y) {
#if defined(SF64_TARGET_CUDA) && __CUDA_ARCH__ == 900
    // A plain addition would go to the pipe that multiplies, which is full. This is one instruction on
    // another.
    return umin(x + y, 0x10000000u);
#else
    return x + y;
#endif
}

SF64_INLINE sf64_limbs sf64_limbs_add(sf64_limbs x, sf64_limbs y) {
    return sf64_limbs_of(sf64_limb_add(x.low, y.low), sf64_limb_add(x.middle, y.middle),
                         sf64_limb_add(x.high, y.high));
}

// This gives, in the place of each limb, the sum of the other two. With one plain addition among the three,
// an H100's pipes are best balanced.
SF64_INLINE sf64_limbs sf64_limbs_without(sf64_limbs x) {
    return sf64_limbs_of(x.middle + x.high, sf64_limb_add(x.low, x.high), sf64_limb_add(x.low, x.middle));
}

// This gives sum + x * y + u * v modulo 2^64, for factors of at most 2^28.
SF64_PRIMITIVE sf64_pair sf64_add_two_products(sf64_pair sum, uint32_t x, uint32_t y, uint32_t u,
                                               uint32_t v) {
#ifdef SF64_TARGET_CUDA // Given the next body, ptxas moves the sums from one pair of registers to another.
    asm("{ .reg .b32 l, h; mad.lo.cc.u32 l, %2, %3, %0; madc.hi.u32 h, %2, %3, %1;"
        "mad.lo.cc.u32 l, %4, %5, l; madc.hi.u32 %1, %4, %5, h; mov.b32 %0, l; }"
        : "+r"(sum.lo), "+r"(sum.hi)
        : "r"(x), "r"(y), "r"(u), "r"(v));
    return sum;
#elif defined(SF64_HAS_WIDE_MULTIPLY)
    return sf64_pair_add(sf64_pair_add(sum, sf64_mul_wide(x, y)), sf64_mul_wide(u, v));
#else
    // With each factor split at bit 14, the products come to upper * 2^28 + mixed * 2^14 + less than 2^29.
    const uint32_t upper = (x >> 14u) * (y >> 14u) + (u >> 14u) * (v >> 14u);
    const uint32_t mixed =
        (x >> 14u) * y + x * (y >> 14u) + (u >> 14u) * v + u * (v >> 14u) - upper * 0x8000u;

    // So `rough` is (sum.lo + the products) / 2^28, but up to 3 too low. The true quotient ends in the top
    // four bits of `lo`. Adding their inverse would make those 1111, so the shortfall borrows nothing from
    // the rest.
    const uint32_t lo = sum.lo + x * y + u * v;
    const uint32_t rough = upper + (mixed >> 14u) + (sum.lo >> 28u);
    return sf64_pair_of(sum.hi + ((rough + (~lo >> 28u)) >> 4u), lo);
#endif
}

// These are sums of products of like limbs, modulo 2^64.
typedef struct sf64_limb_sums {
    sf64_pair low, middle, high;
} sf64_limb_sums;

SF64_INLINE sf64_limb_sums sf64_limb_sums_of(sf64_pair low, sf64_pair middle, sf64_pair high) {
    sf64_limb_sums sums;
    sums.low = low;
    sums.middle = middle;
    sums.high = high;
    return sums;
}

SF64_INLINE sf64_limb_sums sf64_add_like_limbs(sf64_limb_sums sums, sf64_limbs x, sf64_limbs y, sf64_limbs u,
                                               sf64_limbs v) {
    return sf64_limb_sums_of(sf64_add_two_products(sums.low, x.low, y.low, u.low, v.low),
                             sf64_add_two_products(sums.middle, x.middle, y.middle, u.middle, v.middle),
                             sf64_add_two_products(sums.high, x.high, y.high, u.high, v.high));
}

// A tally is a sum of values of F. A line of fewer than 2^31 elements keeps it below 2^188.
typedef struct sf64_tally {
    sf64_limb_sums own;     // from the factors' limbs
    sf64_limb_sums without; // from their sf64_limbs_without
    uint32_t beyond;        // what has been carried out of those, in units of 2^160
} sf64_tally;

SF64_INLINE sf64_tally sf64_tally_of(sf64_limb_sums own, sf64_limb_sums without, uint32_t beyond) {
    sf64_tally tally;
    tally.own = own;
    tally.without = without;
    tally.beyond = beyond;
    return tally;
}

SF64_INLINE sf64_tally sf64_tally_of_nothing(void) {
    const sf64_pair zero = sf64_pair_of(0u, 0u);
    return sf64_tally_of(sf64_limb_sums_of(zero, zero, zero), sf64_limb_sums_of(zero, zero, zero), 0u);
}

// This adds the two values of F for a piece of a row and a piece of a column.
SF64_INLINE sf64_tally sf64_tally_pieces(sf64_tally tally, sf64_piece row, sf64_piece column) {
    const sf64_limbs x = sf64_limbs_add(row.first, column.second);
    const sf64_limbs y = sf64_limbs_add(row.second, column.first);
    const sf64_limbs u = sf64_limbs_add(row.third, column.fourth);
    const sf64_limbs v = sf64_limbs_add(row.fourth, column.third);
    return sf64_tally_of(sf64_add_like_limbs(tally.own, x, y, u, v),
                         sf64_add_like_limbs(tally.without, sf64_limbs_without(x), sf64_limbs_without(y),
                                             sf64_limbs_without(u), sf64_limbs_without(v)),
                         tally.beyond);
}

// This adds the values of F for one piece against zeros, toward its line's correction.
SF64_INLINE sf64_tally sf64_tally_alone(sf64_tally tally, sf64_piece piece) {
    const sf64_limbs zero = sf64_limbs_of(0u, 0u, SF64_LIMB_BIAS);
    return sf64_tally_pieces(tally, piece, sf64_piece_of(zero, zero, zero, zero));
}

// ---- Carrying
//
// Long multiplication would give five columns, which are worth 1, 2^26, 2^52, 2^78 and 2^104. A tally's sums
// may wrap, but they give each column modulo 2^64, which is enough while the column itself stays below that.

// So many elements of a line make 256 values of F. Each adds at most 3 * 2^54 to a column, and a column
// starts below 2^56. So it stays below 0.76 * 2^64, which leaves room for a carry from the one below.
#define SF64_CARRY_PERIOD 512u

// After the carries, the last column is below 2^56 and the others are below 2^26.
typedef struct sf64_columns {
    uint32_t a, b, c, d;
    sf64_pair e;
    uint32_t beyond;
} sf64_columns;

// This is Karatsuba's identity: (x + u) * (y + v) - x * y - u * v = x * v + u * y.
SF64_INLINE sf64_pair sf64_cross_products(sf64_pair of_sums, sf64_pair first, sf64_pair second) {
    return sf64_pair_sub(sf64_pair_sub(of_sums, first), second);
}

SF64_INLINE sf64_pair sf64_with_carry_from(sf64_pair below, sf64_pair column) {
    return sf64_pair_add(column, sf64_pair_of(below.hi >> 26u, sf64_pair_word(below, 26u)));
}

SF64_INLINE sf64_columns sf64_carried_columns(sf64_tally tally) {
    const sf64_limb_sums own = tally.own;
    const sf64_pair outer = sf64_cross_products(tally.without.middle, own.low, own.high);
    const sf64_pair b =
        sf64_with_carry_from(own.low, sf64_cross_products(tally.without.high, own.low, own.middle));
    const sf64_pair c = sf64_with_carry_from(b, sf64_pair_add(outer, own.middle));
    const sf64_pair d = sf64_with_carry_from(c, sf64_cross_products(tally.without.low, own.middle, own.high));
    const sf64_pair e = sf64_with_carry_from(d, own.high);
    sf64_columns columns;
    columns.a = own.low.lo & SF64_LIMB_MASK;
    columns.b = b.lo & SF64_LIMB_MASK;
    columns.c = c.lo & SF64_LIMB_MASK;
    columns.d = d.lo & SF64_LIMB_MASK;
    columns.e = sf64_pair_of(e.hi & 0x00FFFFFFu, e.lo);
    columns.beyond = tally.beyond + (e.hi >> 24u);
    return columns;
}

// This gives a tally of the same value, whose columns are the carried ones.
SF64_INLINE sf64_tally sf64_tally_carried(sf64_tally tally) {
    const sf64_columns x = sf64_carried_columns(tally);
    const sf64_limb_sums own = sf64_limb_sums_of(sf64_pair_of(0u, x.a), sf64_pair_of(0u, 0u), x.e);
    const sf64_limb_sums without =
        sf64_limb_sums_of(sf64_pair_add(x.e, sf64_pair_of(0u, x.d)),
                          sf64_pair_add(x.e, sf64_pair_of(0u, x.a + x.c)), sf64_pair_of(0u, x.a + x.b));
    return sf64_tally_of(own, without, x.beyond);
}

SF64_INLINE sf64_window sf64_tally_value(sf64_tally tally) {
    const sf64_columns x = sf64_carried_columns(tally);
    return sf64_window_of(x.a | (x.b << 26u), (x.b >> 6u) | (x.c << 20u), (x.c >> 12u) | (x.d << 14u),
                          (x.d >> 18u) | (x.e.lo << 8u), sf64_pair_word(x.e, 24u), x.beyond, 0u, 0u);
}
// [/translate]
