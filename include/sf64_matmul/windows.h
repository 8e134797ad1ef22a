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

// This tells whether two words only repeat the sign of the word `below`.
SF64_INLINE bool sf64_repeat_sign(uint32_t first, uint32_t second, uint32_t below) {
    return ((first ^ sf64_sign_fill(below)) | (second ^ sf64_sign_fill(below))) == 0u;
}

// This gives what a scan of the window's words would leave for sf64_scan_round. It moves the leading word to
// the top in three steps, and each step merges the words that can only be sticky.
SF64_INLINE sf64_scan sf64_scan_window(sf64_window x, uint32_t place) {
    const bool by_four = sf64_repeat_sign(x.h, x.g, x.d) & sf64_repeat_sign(x.f, x.e, x.d);
    const sf64_window y = sf64_window_select(by_four, sf64_window_of(0u, 0u, 0u, 0u, x.a, x.b, x.c, x.d),
                                             sf64_window_of(0u, x.a | x.b, x.c, x.d, x.e, x.f, x.g, x.h));
    const bool by_two = sf64_repeat_sign(y.h, y.g, y.f);
    const sf64_window z = sf64_window_select(by_two, sf64_window_of(0u, 0u, 0u, y.b, y.c, y.d, y.e, y.f),
                                             sf64_window_of(0u, 0u, 0u, y.b | y.c | y.d, y.e, y.f, y.g, y.h));
    const bool by_one = z.h == sf64_sign_fill(z.g);
    sf64_scan scan = sf64_scan_start();
    scan.leading = sf64_quad_select(by_one, sf64_quad_of(sf64_pair_of(z.g, z.f), sf64_pair_of(z.e, z.d)),
                                    sf64_quad_of(sf64_pair_of(z.h, z.g), sf64_pair_of(z.f, z.e | z.d)));
    scan.leading_place = place + sf64_word_select(by_four, 0u, 128u) + sf64_word_select(by_two, 0u, 64u) +
                         sf64_word_select(by_one, 0u, 32u);
    return scan;
}

// This rounds a window whose last bit is at `place`. The places and the flags are those of sf64_sum.h. Only
// zeros and results near either end of the range need all the work of sf64_scan_round.
SF64_COLD sf64 sf64_round_window(sf64_window x, uint32_t place, uint32_t flags) {
    const sf64_scan scan = sf64_scan_window(x, place);
    const sf64_quad words = scan.leading;
    const uint32_t sign = words.hi.hi & SF64_SIGN;

    // The shift leaves one copy of the sign, so the magnitude is from 2^62 to 2^63. Jamming rounds to odd,
    // which gives the same before and after a negation.
    const uint32_t shift = (uint32_t)(30 - sf64_top_bit(words.hi.hi ^ sf64_sign_fill(sign)));
    const sf64_pair low = sf64_widen(words.lo.hi, shift);
    const sf64_pair high = sf64_pair_or(sf64_pair_shift_left(words.hi, shift), sf64_pair_of(0u, low.hi));
    const sf64_pair jammed = sf64_quad_jam(sf64_quad_of(high, sf64_pair_of(low.lo, words.lo.lo)));
    const sf64_quad significand = sf64_pair_shift_right_short(sf64_pair_negate_if(sign != 0u, jammed), 10u);
    const int32_t exponent = (int32_t)(scan.leading_place + 30u - shift) - SF64_PLACE_OF_ONE + SF64_BIAS;
    if (SF64_SELDOM(sf64_is_extreme(exponent) | (high.hi == 0u) | ((flags & SF64_SAW_NAN) != 0u))) {
        return sf64_scan_round(scan, flags, SF64_ROUND_NEAREST);
    }
    return sf64_round_normal(sign, sf64_unrounded_of(sign, exponent, significand), SF64_ROUND_NEAREST);
}

// A NaN with a payload, which no rounding gives, stands for a result that is in doubt.
SF64_INLINE sf64 sf64_doubt(void) { return sf64_from_words(SF64_NAN, 1u); }
SF64_INLINE bool sf64_is_doubt(sf64 x) {
    return sf64_pair_equal(sf64_to_pair(x), sf64_to_pair(sf64_doubt()));
}

// This rounds a number that is within `bound` of x. Rounding is monotonic, so if both ends of that range give
// the same bits, the number does too. With no bound, even a tie or a zero is in no doubt.
SF64_INLINE sf64 sf64_round_within(sf64_window x, sf64_window bound, uint32_t place, uint32_t flags) {
    const sf64 most = sf64_round_window(sf64_window_add(x, bound, 0u), place, flags);
    if (sf64_window_is_zero(bound)) {
        return most;
    }
    const sf64 least = sf64_round_window(sf64_window_minus(x, bound), place, flags);
    return sf64_select(sf64_pair_equal(sf64_to_pair(least), sf64_to_pair(most)), most, sf64_doubt());
}
// [/translate]
