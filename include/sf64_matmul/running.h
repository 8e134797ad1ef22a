// Part of sf64_matmul.h: sums of products in a window that follows their size.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Running sums =========================================================================================
//
// A running sum is like an accumulator's window of products without its long number, so it needs no memory.
// The window reaches a product whose last bit is from 1 to 64 places above its base, and depths count down
// from there as in sf64_sum.h. For a larger product the window moves up, and a smaller one is shortened.
// Either step counts as one error if it drops any bits that are set. Each error is less than twice the
// window's last bit, then and after any later move, so the true sum is within 2 * errors of the window.
//
// A term or a join makes at most one error, and each thread's share has a term that makes none. So k products
// and an old value make at most k, however they are shared, and the count cannot wrap.

#define SF64_RUNNING_REACH 64u

// The window moves so that a new largest product has this depth. Terms up to 2^16 times as large then fit
// too, and that product has 152 bits or more above the base.
#define SF64_RUNNING_DEPTH 16u

// Every product is too large for a window with this base, which is -128.
#define SF64_LOWEST_BASE 0xFFFFFF80u

typedef struct sf64_running {
    sf64_window window;
    uint32_t base; // the place of the window's last bit, as a signed number
    uint32_t errors;
    uint32_t flags; // the SF64_SAW_TERMS
} sf64_running;

SF64_INLINE sf64_running sf64_running_of(sf64_window window, uint32_t base, uint32_t errors, uint32_t flags) {
    sf64_running sum;
    sum.window = window;
    sum.base = base;
    sum.errors = errors;
    sum.flags = flags;
    return sum;
}

SF64_INLINE sf64_running sf64_running_of_nothing(void) {
    return sf64_running_of(sf64_window_filled(0u), SF64_LOWEST_BASE, 0u, 0u);
}

// The result has a meaning only if both factors are normal. It is negative if the product is too large.
SF64_INLINE uint32_t sf64_running_depth(uint32_t base, sf64 a, sf64 b) {
    return sf64_product_depth(a, b, base - sf64_products_base(SF64_PRODUCTS_REACH - SF64_RUNNING_REACH));
}

SF64_INLINE bool sf64_both_normal(sf64 a, sf64 b) { return sf64_product_fits(a, b, 0u); }

// This gives an empty sum whose window will not have to move for a * b, if the factors are normal.
SF64_INLINE sf64_running sf64_running_before(sf64 a, sf64 b) {
    sf64_running sum = sf64_running_of_nothing();
    sum.base =
        sf64_word_select(sf64_both_normal(a, b), SF64_RUNNING_DEPTH - sf64_running_depth(0u, a, b), sum.base);
    return sum;
}

// ---- Adding

// This moves the window up by so many places, and rounds it down. After 255, only its sign is left.
SF64_INLINE sf64_running sf64_running_raised(sf64_running sum, uint32_t places) {
    const sf64_shifted x = sf64_window_shift_right(sum.window, sf64_word_min(places, 255u));
    return sf64_running_of(x.kept, sum.base + places, sum.errors + (uint32_t)(x.lost != 0u), sum.flags);
}

SF64_INLINE bool sf64_running_is_zero(sf64_running sum) {
    return sf64_window_is_zero(sum.window) & (sum.errors == 0u);
}

// The result has the higher base of the two, but a sum that is exactly zero has no say.
SF64_INLINE sf64_running sf64_running_join(sf64_running x, sf64_running y) {
    const bool x_is_zero = sf64_running_is_zero(x);
    const bool y_is_zero = sf64_running_is_zero(y);
    const bool x_is_lower = x_is_zero | (!y_is_zero & ((int32_t)x.base < (int32_t)y.base));
    sf64_running lower = y;
    sf64_running higher = x;
    if (x_is_lower) {
        lower = x;
        higher = y;
    }
    const sf64_running raised = sf64_running_raised(lower, higher.base - lower.base);
    return sf64_running_of(sf64_window_add(higher.window, raised.window, 0u), higher.base,
                           higher.errors + raised.errors, x.flags | y.flags);
}

// This is a sum, and a term that has yet to be added to its window.
typedef struct sf64_pending {
    sf64_running sum;
    sf64_quad magnitude;
    uint32_t depth;
} sf64_pending;

// This works a term out again, for factors that are not both normal. A zero, an infinity or a NaN only sets
// flags, and adds zero.
SF64_INLINE sf64_pending sf64_unusual_term(sf64_running sum, sf64 a, sf64 b) {
    const sf64_kind kind = sf64_product_kind(sf64_classify(a), sf64_classify(b));
    sf64_pending pending;
    pending.sum = sum;
    if (sf64_is_special(kind)) {
        pending.sum.flags |= sf64_special_flags(kind, a.hi ^ b.hi);
        pending.magnitude = sf64_quad_of(sf64_pair_of(0u, 0u), sf64_pair_of(0u, 0u));
        pending.depth = 0u;
    } else {
        const sf64_fields x = sf64_split(sf64_abs(a));
        const sf64_fields y = sf64_split(sf64_abs(b));
        pending.sum.flags |= SF64_SAW_NONZERO;
        pending.magnitude = sf64_pair_mul(x.significand, y.significand);
        pending.depth = sum.base + SF64_RUNNING_REACH - sf64_product_place(x.exponent, y.exponent);
    }
    return pending;
}

// This moves the window up to a large term, or shortens a small one until the window reaches it.
SF64_INLINE sf64_pending sf64_term_within_reach(sf64_pending pending) {
    sf64_pending next = pending;
    if (sf64_top_bit_set(pending.depth)) {
        next.sum = sf64_running_raised(pending.sum, SF64_RUNNING_DEPTH - pending.depth);
        next.depth = SF64_RUNNING_DEPTH;
    } else if (pending.depth >= SF64_RUNNING_REACH) {
        const sf64_quad x = pending.magnitude;
        next.depth = SF64_RUNNING_REACH - 1u;
        const sf64_shifted y =
            sf64_window_shift_right(sf64_window_of(x.lo.lo, x.lo.hi, x.hi.lo, x.hi.hi, 0u, 0u, 0u, 0u),
                                    sf64_word_min(pending.depth - next.depth, 127u));
        next.magnitude = sf64_quad_of(sf64_pair_of(y.kept.d, y.kept.c), sf64_pair_of(y.kept.b, y.kept.a));
        next.sum.errors += (uint32_t)(y.lost != 0u);
    }
    return next;
}

// Every path ends in the same addition, so threads that take different ones soon meet again.
SF64_INLINE sf64_running sf64_running_plus(sf64_running sum, sf64 a, sf64 b) {
    sf64_pending pending;
    pending.sum = sum;
    pending.sum.flags |= SF64_SAW_NONZERO;
    pending.magnitude = sf64_pair_mul(sf64_significand(a), sf64_significand(b));
    pending.depth = sf64_running_depth(sum.base, a, b);
    if (SF64_SELDOM(!sf64_both_normal(a, b) | (pending.depth >= SF64_RUNNING_REACH))) {
        if (!sf64_both_normal(a, b)) {
            pending = sf64_unusual_term(sum, a, b);
        }
        pending = sf64_term_within_reach(pending);
    }
    const uint32_t sign = a.hi ^ b.hi;
    const sf64_window aligned = sf64_window_up_if(
        pending.depth < 32u, sf64_align_term(pending.magnitude, sign, pending.depth), sf64_sign_fill(sign));
    pending.sum.window = sf64_window_add(pending.sum.window, aligned, sign);
    return pending.sum;
}

// A running sum passes between threads in the place of a piece.
SF64_INLINE sf64_piece sf64_running_to_piece(sf64_running sum) {
    return sf64_piece_holding(sum.window, sum.base, sum.errors, sum.flags);
}

SF64_INLINE sf64_running sf64_running_from_piece(sf64_piece piece) {
    return sf64_running_of(sf64_window_held(piece), piece.fourth.low, piece.fourth.middle, piece.fourth.high);
}

// ---- Rounding

SF64_INLINE sf64 sf64_running_round(sf64_running sum) {
    const sf64_window bound = sf64_window_of(sum.errors << 1u, sum.errors >> 31u, 0u, 0u, 0u, 0u, 0u, 0u);
    return sf64_round_within(sum.window, bound, sum.base, sum.flags);
}

// These two round a cell. Its digits must come from the lowest up, and each that is not zero becomes word f
// of the window. So the window is the cell's total rounded down, and has more than 128 bits. Any error then
// only means that the total is a little more, which one sticky bit can say.
SF64_INLINE sf64_running sf64_running_with_digit(sf64_running sum, uint32_t index, uint32_t digit) {
    const uint32_t fill = sf64_sign_fill(digit);
    const sf64_window x = sf64_window_of(0u, 0u, 0u, 0u, 0u, digit, fill, fill);
    return sf64_running_join(sum, sf64_running_of(x, 32u * (index - 5u), 0u, 0u));
}

SF64_INLINE sf64 sf64_round_digits(sf64_running sum, uint32_t flags) {
    sf64_window x = sum.window;
    x.a |= (uint32_t)(sum.errors != 0u);
    return sf64_round_window(x, sum.base, flags & SF64_SAW_TERMS);
}
// [/translate]
