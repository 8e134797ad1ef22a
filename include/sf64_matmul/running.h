// Part of sf64_matmul.h: sums of products in a window that follows their size.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Running sums =========================================================================================
//
// A running sum is like an accumulator's window of products without its long number, so it needs no memory.
// A product's depth is base + 64 - the place of its last bit, as a signed number. A depth from 0 to 63 is the
// quick case. For a larger product the window moves up, and a smaller one may hang off its bottom. Either
// step counts as one error if it drops any bits that are set. Each error is less than the window's last bit,
// then and after any later move, so the true sum is within `errors` of the window.
//
// A term or a join makes at most one error, and a thread's first product makes none. So k products and an old
// value make at most k, however they are shared, and the count cannot wrap.

#define SF64_RUNNING_REACH 64u

// The window moves so that a new largest product has this depth, with its leading bit 144 or 145 places above
// the base. Products whose last bit is from 39 places below that one's to 24 above are then quick.
#define SF64_RUNNING_DEPTH 24u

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

// The result has a meaning only if both factors are normal.
SF64_INLINE uint32_t sf64_running_depth(uint32_t base, sf64 a, sf64 b) {
    return sf64_product_depth(a, b, base - sf64_products_base(SF64_PRODUCTS_REACH - SF64_RUNNING_REACH));
}

SF64_INLINE bool sf64_both_normal(sf64 a, sf64 b) { return sf64_product_fits(a, b, 0u); }

// This gives an empty sum that is ready for a * b. That product must be zero or one of the entry's terms,
// because SF64_SAW_NONZERO may be set for it even if another thread adds it. No term is quick until the
// window has moved for one that is not zero, so a quick one need not set that flag.
SF64_INLINE sf64_running sf64_running_before(sf64 a, sf64 b) {
    const bool moves = sf64_both_normal(a, b);
    const uint32_t base =
        sf64_word_select(moves, SF64_RUNNING_DEPTH - sf64_running_depth(0u, a, b), SF64_LOWEST_BASE);
    return sf64_running_of(sf64_window_filled(0u), base, 0u, sf64_word_select(moves, SF64_SAW_NONZERO, 0u));
}

// ---- Adding

// This moves the window up by so many places, and rounds it down. After 255, only its sign is left. A window
// of zeros may also move down.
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

// This adds a product of any depth. Its sign is bit 31 of `sign`. A sum that is exactly zero moves to the
// product even if that is lower.
SF64_INLINE sf64_running sf64_running_plus_far(sf64_running sum, sf64_quad magnitude, uint32_t sign,
                                               uint32_t depth) {
    sf64_running next = sum;
    uint32_t count = depth;
    const bool too_large = sf64_top_bit_set(depth);
    if (too_large | sf64_running_is_zero(sum)) {
        next = sf64_running_raised(sum, SF64_RUNNING_DEPTH - depth);
        count = SF64_RUNNING_DEPTH;
    }
    const sf64_window at_top =
        sf64_window_of(0u, 0u, magnitude.lo.lo, magnitude.lo.hi, magnitude.hi.lo, magnitude.hi.hi, 0u, 0u);
    const sf64_shifted x = sf64_window_shift_right(at_top, sf64_word_min(count, 255u));
    return sf64_running_of(sf64_window_add(next.window, sf64_window_inverted(x.kept, sign), sign), next.base,
                           next.errors + (uint32_t)(x.lost != 0u), next.flags | SF64_SAW_NONZERO);
}

SF64_INLINE bool sf64_is_quick(sf64_running sum, sf64 a, sf64 b) {
    const bool both_normal = sf64_both_normal(a, b);
    return both_normal & (sf64_running_depth(sum.base, a, b) < SF64_RUNNING_REACH);
}

// This and the next function add a * b, negated if `negation` is SF64_SIGN. Here the product must be quick.
SF64_INLINE sf64_running sf64_running_plus_quick(sf64_running sum, sf64 a, sf64 b, uint32_t negation) {
    const uint32_t sign = a.hi ^ b.hi ^ negation;
    const uint32_t depth = sf64_running_depth(sum.base, a, b);
    const sf64_window aligned =
        sf64_align_term(sf64_pair_mul(sf64_significand(a), sf64_significand(b)), sign, depth);
    sf64_running next = sum;
    next.window =
        sf64_window_add(sum.window, sf64_window_up_if(depth < 32u, aligned, sf64_sign_fill(sign)), sign);
    return next;
}

SF64_INLINE sf64_running sf64_running_plus(sf64_running sum, sf64 a, sf64 b, uint32_t negation) {
    if (!SF64_SELDOM(!sf64_is_quick(sum, a, b))) {
        return sf64_running_plus_quick(sum, a, b, negation);
    }
    const uint32_t sign = a.hi ^ b.hi ^ negation;
    uint32_t depth = sf64_running_depth(sum.base, a, b);
    sf64_quad magnitude = sf64_pair_mul(sf64_significand(a), sf64_significand(b));
    if (!sf64_both_normal(a, b)) {
        const sf64_kind kind = sf64_product_kind(sf64_classify(a), sf64_classify(b));
        if (sf64_is_special(kind)) {
            return sf64_running_of(sum.window, sum.base, sum.errors,
                                   sum.flags | sf64_special_flags(kind, sign));
        }
        const sf64_fields x = sf64_split(sf64_abs(a));
        const sf64_fields y = sf64_split(sf64_abs(b));
        magnitude = sf64_pair_mul(x.significand, y.significand);
        depth = sum.base + SF64_RUNNING_REACH - sf64_product_place(x.exponent, y.exponent);
    }
    return sf64_running_plus_far(sum, magnitude, sign, depth);
}

// Four quick products need no branch between them, which lets a GPU overlap their steps.
SF64_INLINE bool sf64_are_quick(sf64_running sum, sf64_four left, sf64_four right) {
    const bool first = sf64_is_quick(sum, left.first, right.first);
    const bool second = sf64_is_quick(sum, left.second, right.second);
    const bool third = sf64_is_quick(sum, left.third, right.third);
    const bool fourth = sf64_is_quick(sum, left.fourth, right.fourth);
    return (first & second) & (third & fourth);
}

SF64_INLINE sf64_running sf64_running_plus_four(sf64_running sum, sf64_four left, sf64_four right,
                                                uint32_t negation) {
    sf64_running next = sf64_running_plus_quick(sum, left.first, right.first, negation);
    next = sf64_running_plus_quick(next, left.second, right.second, negation);
    next = sf64_running_plus_quick(next, left.third, right.third, negation);
    return sf64_running_plus_quick(next, left.fourth, right.fourth, negation);
}

// A running sum passes between threads in the place of a piece.
SF64_INLINE sf64_piece sf64_running_to_piece(sf64_running sum) {
    return sf64_piece_holding(sum.window, sum.base, sum.errors, sum.flags);
}

SF64_INLINE sf64_running sf64_running_from_piece(sf64_piece piece) {
    return sf64_running_of(sf64_window_held(piece), piece.fourth.low, piece.fourth.middle, piece.fourth.high);
}

// ---- Rounding

// This adds an entry's old value, if it has one. That comes last, so that a large one does not leave every
// product far below.
SF64_INLINE sf64 sf64_running_entry(sf64_running products, sf64 old, uint32_t update) {
    sf64_running sum = products;
    if (update != SF64_MATMUL_SET) {
        sum = sf64_running_plus(products, old, sf64_one(), 0u);
    }
    const sf64_window bound = sf64_window_of(sum.errors, 0u, 0u, 0u, 0u, 0u, 0u, 0u);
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
