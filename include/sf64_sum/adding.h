// Part of sf64_sum.h: adding a value or a product to an accumulator.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Adding ===============================================================================================

SF64_PUBLIC void sf64_acc_clear(sf64_acc *s) {
    s->values = sf64_shorten(sf64_window_filled(0u));
    s->products = sf64_window_filled(0u);
    s->values_moved = 0u;
    s->products_moved = 0u;
    s->misses = 0u;
    s->flags = 0u;
    s->nonzero = 0u;
}

// The window never reaches the exponent fields 0 and 2047. So one test of this depth also turns away zeros,
// subnormals, infinities and NaNs.
SF64_INLINE uint32_t sf64_value_depth(sf64 x, uint32_t moved) {
    return sf64_values_base(moved) + SF64_VALUES_REACH - sf64_value_place(sf64_exponent_field(x));
}

SF64_PUBLIC bool sf64_acc_keeps(const sf64_acc *s, sf64 x) {
    const bool fits = sf64_value_depth(x, s->values_moved) < SF64_VALUES_REACH;
    return fits | sf64_iszero(x) | (s->misses < SF64_EAGER_MOVES);
}

// This handles a value that the window does not reach. Either the window is emptied and moves so that it
// reaches x, which the caller then adds, or x is spilled.
SF64_INLINE void sf64_acc_miss(sf64_acc *s, sf64 x) {
    if (sf64_isnormal(x) && sf64_time_to_move(s->misses)) {
        const uint32_t base = sf64_values_base(s->values_moved);
        const uint32_t place = sf64_value_place(sf64_exponent_field(x));
        sf64_acc_spill_window(s, sf64_lengthen(s->values), base);
        s->values = sf64_shorten(sf64_window_filled(0u));
        const uint32_t next = sf64_next_base(base, SF64_VALUES_REACH, s->misses, place, sf64_value_place(0),
                                             sf64_value_place(SF64_LARGEST_EXPONENT));
        s->values_moved += next - base;
    } else {
        sf64_acc_spill(s, sf64_deposit_of(x));
    }
    s->misses++;
}

// Every path ends in the same addition to the window. A term that has been dealt with in another way adds a
// magnitude of zero.
SF64_PUBLIC void sf64_acc_add(sf64_acc *s, sf64 x) {
    const sf64_pair nothing = sf64_pair_of(0u, 0u);
    sf64_pair magnitude = sf64_significand(x);
    uint32_t depth = sf64_value_depth(x, s->values_moved);
    uint32_t nonzero = SF64_SAW_NONZERO;
    if (SF64_SELDOM(depth >= SF64_VALUES_REACH)) {
        if (sf64_iszero(x)) {
            s->flags |= sf64_zero_flag(x.hi);
            nonzero = s->nonzero;
            magnitude = nothing;
        } else {
            sf64_acc_miss(s, x);
            depth = sf64_value_depth(x, s->values_moved);
            magnitude = sf64_pair_select(depth < SF64_VALUES_REACH, magnitude, nothing);
        }
    }
    s->nonzero = nonzero;
    s->values = sf64_values_plus(s->values, magnitude, x.hi, depth);
}

// The top 11 bits of the result are 2046 - the exponent field, modulo 2048. They are below 2046 exactly when
// x is normal.
SF64_INLINE uint32_t sf64_below_largest(sf64 x) { return (0x7FEFFFFFu - x.hi) * 2u; }

// The result has a meaning only if both factors are normal, which sf64_product_fits tests.
SF64_INLINE uint32_t sf64_product_depth(sf64 a, sf64 b, uint32_t moved) {
    const uint32_t of_largest = sf64_products_base(moved) + SF64_PRODUCTS_REACH - SF64_MOST_PRODUCT_PLACE;
    return of_largest + (sf64_below_largest(a) >> 21u) + (sf64_below_largest(b) >> 21u);
}

SF64_INLINE bool sf64_product_fits(sf64 a, sf64 b, uint32_t depth) {
    const bool a_is_normal = sf64_below_largest(a) < 0xFFC00000u;
    const bool b_is_normal = sf64_below_largest(b) < 0xFFC00000u;
    return a_is_normal & b_is_normal & (depth < SF64_PRODUCTS_REACH);
}

SF64_INLINE bool sf64_product_is_zero(sf64 a, sf64 b) {
    const bool a_is_zero = sf64_iszero(a);
    const bool a_is_finite = sf64_isfinite(a);
    const bool b_is_finite = sf64_isfinite(b);
    return (a_is_zero | sf64_iszero(b)) & a_is_finite & b_is_finite;
}

SF64_PUBLIC bool sf64_acc_keeps_product(const sf64_acc *s, sf64 a, sf64 b) {
    const bool fits = sf64_product_fits(a, b, sf64_product_depth(a, b, s->products_moved));
    return fits | sf64_product_is_zero(a, b) | (s->misses < SF64_EAGER_MOVES);
}

// This and the next function do for a product what sf64_acc_miss and sf64_acc_add do for a value.
SF64_INLINE void sf64_acc_miss_product(sf64_acc *s, sf64 a, sf64 b) {
    if (sf64_product_fits(a, b, 0u) && sf64_time_to_move(s->misses)) {
        const uint32_t base = sf64_products_base(s->products_moved);
        const uint32_t place = sf64_product_place(sf64_exponent_field(a), sf64_exponent_field(b));
        sf64_acc_spill_window(s, s->products, base);
        s->products = sf64_window_filled(0u);
        const uint32_t next =
            sf64_next_base(base, SF64_PRODUCTS_REACH, s->misses, place, 0u, SF64_MOST_PRODUCT_PLACE);
        s->products_moved += next - base;
    } else {
        sf64_acc_spill(s, sf64_deposit_of_product(a, b));
    }
    s->misses++;
}

SF64_PUBLIC void sf64_acc_add_product(sf64_acc *s, sf64 a, sf64 b) {
    const sf64_pair nothing = sf64_pair_of(0u, 0u);
    sf64_pair factor = sf64_significand(a);
    uint32_t depth = sf64_product_depth(a, b, s->products_moved);
    uint32_t nonzero = SF64_SAW_NONZERO;
    if (SF64_SELDOM(!sf64_product_fits(a, b, depth))) {
        if (sf64_product_is_zero(a, b)) {
            s->flags |= sf64_zero_flag(a.hi ^ b.hi);
            nonzero = s->nonzero;
            factor = nothing;
        } else {
            sf64_acc_miss_product(s, a, b);
            depth = sf64_product_depth(a, b, s->products_moved);
            factor = sf64_pair_select(sf64_product_fits(a, b, depth), factor, nothing);
        }
    }
    s->nonzero = nonzero;
    s->products =
        sf64_products_plus(s->products, sf64_pair_mul(factor, sf64_significand(b)), a.hi ^ b.hi, depth);
}

// GLSL's macros call these two, so that they can add a term without passing the whole accumulator.
SF64_INLINE sf64_short_window sf64_with_value(sf64_short_window values, sf64 x, uint32_t depth) {
    return sf64_values_plus(values, sf64_significand(x), x.hi, depth);
}

SF64_INLINE sf64_window sf64_with_product(sf64_window products, sf64 a, sf64 b, uint32_t depth) {
    return sf64_products_plus(products, sf64_pair_mul(sf64_significand(a), sf64_significand(b)), a.hi ^ b.hi,
                              depth);
}
// [/translate]
