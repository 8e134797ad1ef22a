// Part of sf64_matmul.h: sums of products in a window that follows their size.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Running sums =========================================================================================
//
// A running sum is an accumulator's window of products without its long number, so it needs no memory. When a
// larger term arrives, the window moves up by whole words. Whatever falls off its bottom is dropped, and
// counted as one error. Each error is less than the window's last bit, then and after any later move, so the
// true sum is within `errors` of the window.

typedef struct sf64_running {
    sf64_window window;
    uint32_t base; // the place of the window's last bit, as a signed multiple of 32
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
    return sf64_running_of(sf64_window_filled(0u), 0u, 0u, 0u);
}

// This gives the base that is from 33 to 64 places below a product's last bit. So the window also reaches any
// product within 2^32 of that one.
SF64_INLINE uint32_t sf64_base_below(uint32_t place) { return (place - 33u) & 0xFFFFFFE0u; }

// This gives an empty sum whose window is ready for a * b.
SF64_INLINE sf64_running sf64_running_before(sf64 a, sf64 b) {
    const uint32_t place = sf64_product_place(sf64_exponent_field(a), sf64_exponent_field(b));
    return sf64_running_of(sf64_window_filled(0u), sf64_base_below(place), 0u, 0u);
}

// ---- Adding

// This moves the window up by so many words, and rounds it down. After eight, only its sign is left.
SF64_INLINE sf64_running sf64_running_raised(sf64_running sum, uint32_t words) {
    sf64_window x = sum.window;
    uint32_t lost = 0u;
    for (uint32_t left = sf64_word_min(words, 8u); left != 0u; left--) {
        lost |= x.a;
        x = sf64_window_of(x.b, x.c, x.d, x.e, x.f, x.g, x.h, sf64_sign_fill(x.h));
    }
    return sf64_running_of(x, sum.base + 32u * words, sum.errors + (uint32_t)(lost != 0u), sum.flags);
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
    const uint32_t words = sf64_word_select(x_is_zero | y_is_zero, 0u, (higher.base - lower.base) >> 5u);
    const sf64_running raised = sf64_running_raised(lower, words);
    return sf64_running_of(sf64_window_add(higher.window, raised.window, 0u), higher.base,
                           higher.errors + raised.errors, x.flags | y.flags);
}

// The factors must be finite.
SF64_INLINE sf64_running sf64_running_product(sf64 a, sf64 b) {
    const sf64_fields x = sf64_split(sf64_abs(a));
    const sf64_fields y = sf64_split(sf64_abs(b));
    const uint32_t place = sf64_product_place(x.exponent, y.exponent);
    const uint32_t sign = a.hi ^ b.hi;
    const sf64_window aligned =
        sf64_align_term(sf64_pair_mul(x.significand, y.significand), sign, 0u - place);
    const sf64_window moved = sf64_window_up_if(true, aligned, sf64_sign_fill(sign));
    return sf64_running_of(sf64_window_add(moved, sf64_window_filled(0u), sign), sf64_base_below(place), 0u,
                           SF64_SAW_NONZERO);
}

SF64_INLINE sf64_running sf64_running_plus(sf64_running sum, sf64 a, sf64 b) {
    const uint32_t depth = sf64_product_depth(a, b, sum.base - sf64_products_base(0u));
    sf64_running next = sum;
    if (sf64_product_fits(a, b, depth)) {
        next.window = sf64_with_product(sum.window, a, b, depth);
        next.flags |= SF64_SAW_NONZERO;
    } else {
        const sf64_kind kind = sf64_product_kind(sf64_classify(a), sf64_classify(b));
        if (sf64_is_special(kind)) {
            next.flags |= sf64_special_flags(kind, a.hi ^ b.hi);
        } else {
            next = sf64_running_join(sum, sf64_running_product(a, b));
        }
    }
    return next;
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
