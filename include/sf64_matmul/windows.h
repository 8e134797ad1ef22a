// Part of sf64_matmul.h: shifting a window, and rounding one whose error has a known bound.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Windows ==============================================================================================

SF64_INLINE sf64_window sf64_window_of(uint32_t a, uint32_t b, uint32_t c, uint32_t d, uint32_t e, uint32_t f,
                                       uint32_t g, uint32_t h) {
    sf64_window x;
    x.a = a;
    x.b = b;
    x.c = c;
    x.d = d;
    x.e = e;
    x.f = f;
    x.g = g;
    x.h = h;
    return x;
}

// This inverts every bit if bit 31 of `sign` is set.
SF64_INLINE sf64_window sf64_window_inverted(sf64_window x, uint32_t sign) {
    return sf64_window_of(sf64_invert(x.a, sign), sf64_invert(x.b, sign), sf64_invert(x.c, sign),
                          sf64_invert(x.d, sign), sf64_invert(x.e, sign), sf64_invert(x.f, sign),
                          sf64_invert(x.g, sign), sf64_invert(x.h, sign));
}

SF64_INLINE sf64_window sf64_window_minus(sf64_window x, sf64_window y) {
    return sf64_window_add(x, sf64_window_of(~y.a, ~y.b, ~y.c, ~y.d, ~y.e, ~y.f, ~y.g, ~y.h), SF64_SIGN);
}

SF64_INLINE sf64_window sf64_window_select(bool condition, sf64_window x, sf64_window y) {
    return sf64_window_of(sf64_word_select(condition, x.a, y.a), sf64_word_select(condition, x.b, y.b),
                          sf64_word_select(condition, x.c, y.c), sf64_word_select(condition, x.d, y.d),
                          sf64_word_select(condition, x.e, y.e), sf64_word_select(condition, x.f, y.f),
                          sf64_word_select(condition, x.g, y.g), sf64_word_select(condition, x.h, y.h));
}

// ---- Shifting

typedef struct sf64_shifted {
    sf64_window kept;
    uint32_t lost; // zero only if all the bits that fell off were
} sf64_shifted;

// This gives x / 2^count, rounded down, for count < 256. It moves four words, two words, one word and then
// the remaining bits.
SF64_INLINE sf64_shifted sf64_window_shift_right(sf64_window x, uint32_t count) {
    const uint32_t fill = sf64_sign_fill(x.h);
    const bool by_four = (count & 128u) != 0u;
    const bool by_two = (count & 64u) != 0u;
    const bool by_one = (count & 32u) != 0u;
    const sf64_window y =
        sf64_window_select(by_four, sf64_window_of(x.e, x.f, x.g, x.h, fill, fill, fill, fill), x);
    const sf64_window z =
        sf64_window_select(by_two, sf64_window_of(y.c, y.d, y.e, y.f, y.g, y.h, fill, fill), y);
    const sf64_window w =
        sf64_window_select(by_one, sf64_window_of(z.b, z.c, z.d, z.e, z.f, z.g, z.h, fill), z);
    sf64_shifted result;
    result.kept = sf64_window_of(
        sf64_funnel(sf64_pair_of(w.b, w.a), count), sf64_funnel(sf64_pair_of(w.c, w.b), count),
        sf64_funnel(sf64_pair_of(w.d, w.c), count), sf64_funnel(sf64_pair_of(w.e, w.d), count),
        sf64_funnel(sf64_pair_of(w.f, w.e), count), sf64_funnel(sf64_pair_of(w.g, w.f), count),
        sf64_funnel(sf64_pair_of(w.h, w.g), count), sf64_funnel(sf64_pair_of(fill, w.h), count));
    result.lost = sf64_word_select(by_four, x.a | x.b | x.c | x.d, 0u) |
                  sf64_word_select(by_two, y.a | y.b, 0u) | sf64_word_select(by_one, z.a, 0u) |
                  sf64_funnel(sf64_pair_of(w.a, 0u), count);
    return result;
}

// ---- Rounding

// This rounds a window whose last bit is at `place`. The places and the flags are those of sf64_sum.h.
SF64_COLD sf64 sf64_round_window(sf64_window x, uint32_t place, uint32_t flags) {
    sf64_scan scan = sf64_scan_column(sf64_scan_start(), sf64_pair_of(0u, x.a), place);
    scan = sf64_scan_column(scan, sf64_pair_of(0u, x.b), place + 32u);
    scan = sf64_scan_column(scan, sf64_pair_of(0u, x.c), place + 64u);
    scan = sf64_scan_column(scan, sf64_pair_of(0u, x.d), place + 96u);
    scan = sf64_scan_column(scan, sf64_pair_of(0u, x.e), place + 128u);
    scan = sf64_scan_column(scan, sf64_pair_of(0u, x.f), place + 160u);
    scan = sf64_scan_column(scan, sf64_pair_of(0u, x.g), place + 192u);
    scan = sf64_scan_column(scan, sf64_pair_of(0u, x.h), place + 224u);
    return sf64_scan_round(scan, flags, SF64_ROUND_NEAREST);
}

// A NaN with a payload, which no rounding gives, stands for a result that is in doubt.
SF64_INLINE sf64 sf64_doubt(void) { return sf64_from_words(SF64_NAN, 1u); }
SF64_INLINE bool sf64_is_doubt(sf64 x) {
    return sf64_pair_equal(sf64_to_pair(x), sf64_to_pair(sf64_doubt()));
}

// This is the quick way for most sums, whose leading bit is in word e or f, and which are far from overflow
// and underflow. It leaves any other in doubt.
SF64_INLINE sf64 sf64_round_usual(sf64_window x, uint32_t place) {
    const uint32_t fill = sf64_sign_fill(x.h);
    const bool in_f = x.f != fill;
    const sf64_quad words =
        sf64_quad_select(in_f, sf64_quad_of(sf64_pair_of(x.f, x.e), sf64_pair_of(x.d, x.c)),
                         sf64_quad_of(sf64_pair_of(x.e, x.d), sf64_pair_of(x.c, 0u)));
    const int32_t top = sf64_top_bit(words.hi.hi ^ fill);
    const int32_t exponent =
        (int32_t)(place + sf64_word_select(in_f, 160u, 128u)) + top - SF64_PLACE_OF_ONE + SF64_BIAS;

    // The leading bit moves to the top of `high`, and then to bit 52. Rounding to nearest-even is symmetric,
    // so it can be done in two's complement.
    const uint32_t shift = (uint32_t)(31 - top) & 31u;
    const sf64_pair low = sf64_widen(words.lo.hi, shift);
    const sf64_pair high = sf64_pair_or(sf64_pair_shift_left(words.hi, shift), sf64_pair_of(0u, low.hi));
    const sf64_pair whole =
        sf64_pair_of(sf64_pair_word(sf64_pair_of(fill, high.hi), 11u), sf64_pair_word(high, 11u));
    const sf64_pair fraction = sf64_pair_of(high.lo << 21u, low.lo | words.lo.lo | x.b | x.a);
    const sf64_pair rounded = sf64_round_magnitude(sf64_quad_of(whole, fraction), 0u, SF64_ROUND_NEAREST);
    const sf64 result = sf64_assemble(fill & SF64_SIGN, exponent, sf64_pair_scale_signed(rounded, 0u, fill));

    const bool is_usual = (top >= 0) & (((x.g ^ fill) | (x.h ^ fill)) == 0u) & !sf64_is_extreme(exponent);
    return sf64_select(is_usual, result, sf64_doubt());
}

// This rounds a number that is within `bound` of x. Rounding is monotonic, so if both ends of that range give
// the same bits, the number does too. With no bound, even a tie or a zero is in no doubt.
SF64_INLINE sf64 sf64_round_within(sf64_window x, sf64_window bound, uint32_t place, uint32_t flags) {
    const sf64 usual = sf64_round_usual(x, place);
    const bool in_doubt = sf64_is_doubt(usual);
    const bool is_exact = sf64_window_is_zero(bound);
    if (!SF64_SELDOM(in_doubt | !is_exact | ((flags & SF64_SAW_NAN) != 0u))) {
        return usual;
    }
    const sf64 most = sf64_round_window(sf64_window_add(x, bound, 0u), place, flags);
    if (is_exact) {
        return most;
    }
    const sf64 least = sf64_round_window(sf64_window_minus(x, bound), place, flags);
    return sf64_select(sf64_pair_equal(sf64_to_pair(least), sf64_to_pair(most)), most, sf64_doubt());
}
// [/translate]
