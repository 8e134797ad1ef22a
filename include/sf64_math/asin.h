// Part of sf64_math.h: asin and acos.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Arcsine and arccosine ================================================================================
//
// Polynomials give asin s for s up to 1/2. An |x| below 1/2 is its own s. A larger one is called outer, and
// uses acos |x| = 2 * asin s, for s = sqrt((1 - |x|) / 2). Either way this gives an arc, which is asin |x| or
// acos |x|. The result is that arc, added to or taken from a multiple of pi / 2.

// This bounds the relative error, in units of 2^-96. The series adds 2^25 to the arc's relative error and the
// root adds 2^17, and the arc is at most twice the result.
#define SF64_ARC_ERROR 0x4100000u

// Two steps of Horner's rule, for a row that holds two terms. The higher power's is in the low half.
SF64_INLINE sf64_pair sf64_two_terms(sf64_quad terms, sf64_pair t, sf64_pair sum) {
    return sf64_horner(terms.hi, t, sf64_horner(terms.lo, t, sum));
}

// asin(s) / s - 1 from w = 4 s^2 < 1. Both are times 2^96, and the result is within 2^25.
SF64_INLINE sf64_triple sf64_arcsine_series(sf64_triple w) {
    const uint32_t row = (w.hi >> 29u) * 6u;
    const sf64_triple t = sf64_triple_shift_left(w, 3u);
    const sf64_pair rough_t = sf64_upper(t);
    const sf64_quad outer_terms = sf64_arcsine_terms(row + 1u);
    sf64_pair tail = sf64_pair_of(0u, sf64_mul_high(t.hi, outer_terms.hi.hi));
    tail = sf64_two_terms(sf64_arcsine_terms(row + 5u), rough_t, tail);
    tail = sf64_two_terms(sf64_arcsine_terms(row + 4u), rough_t, tail);
    tail = sf64_two_terms(sf64_arcsine_terms(row + 3u), rough_t, tail);
    tail = sf64_two_terms(sf64_arcsine_terms(row + 2u), rough_t, tail);
    const sf64_triple sum =
        sf64_triple_add(sf64_row_triple(outer_terms), sf64_triple_shift_left(sf64_as_lower(tail), 20u));
    return sf64_triple_add(sf64_row_triple(sf64_arcsine_terms(row)), sf64_triple_mul(t, sum));
}

// asin x or acos x, for |x| < 1.
SF64_INLINE sf64_estimate sf64_estimate_arc(sf64_estimate x, bool cosine) {
    const bool outer = x.exponent == 0;

    // For an outer x, `square` is s^2 times 2^64. The series needs only that, and need not wait for the root.
    const sf64_pair minus_x = sf64_pair_sub(sf64_pair_of(0u, 0u), sf64_upper(x.significand));
    const sf64_pair square = sf64_pair_shift_right_short(minus_x, 1u).hi;
    const uint32_t zoom = sf64_pair_zeros(square) >> 1u;
    const sf64_triple root = sf64_triple_root(sf64_as_upper(sf64_pair_shift_left(square, zoom * 2u)));

    const sf64_triple twice_x = sf64_triple_shift_right(x.significand, (uint32_t)(-1 - x.exponent));
    const sf64_triple w =
        sf64_triple_select(outer, sf64_triple_flip(SF64_SIGN, sf64_triple_shift_left(x.significand, 1u)),
                           sf64_triple_mul(twice_x, twice_x));

    // `arc` is times 2^(96 - exponent).
    const int32_t exponent = sf64_int_select(outer, 2 - (int32_t)zoom, x.exponent + 1);
    const sf64_triple s = sf64_triple_shift_right(sf64_triple_select(outer, root, x.significand), 1u);
    const sf64_triple arc = sf64_triple_add(s, sf64_triple_mul(s, sf64_arcsine_series(w)));

    // If nothing is to be added to the arc, it keeps its scale, and so its precision.
    const uint32_t quarter_turns =
        sf64_word_select(outer != cosine, 1u, sf64_word_select(cosine, x.sign >> 30u, 0u));
    const uint32_t backward = sf64_word_select(cosine, x.sign, 0u) ^ sf64_sign_if_odd(quarter_turns);
    const int32_t scale = sf64_int_select(quarter_turns == 0u, exponent, 2);
    const sf64_triple angle =
        sf64_from_axis(quarter_turns, backward, sf64_triple_shift_right(arc, (uint32_t)(scale - exponent)));
    return sf64_normalize_within(sf64_estimate_of(sf64_word_select(cosine, 0u, x.sign), scale, angle, 0u),
                                 SF64_ARC_ERROR);
}

// asin |x| is beyond the midpoint m if |x| > sin m, and acos x if x < cos m.
SF64_OUTLINE sf64 sf64_settle_arc(sf64 guess, sf64 x, uint32_t quarter_turns) {
    const int32_t verdict = sf64_compare_sine(sf64_midpoint(guess), quarter_turns, sf64_exactly(x));
    return sf64_settled(guess, verdict, guess.hi ^ sf64_sign_if_odd(~quarter_turns));
}

SF64_PUBLIC sf64 sf64_asin(sf64 x) {
    if (SF64_SELDOM(sf64_is_outside(x, SF64_LEAST_CURVED, SF64_ONE))) {
        const bool inside = sf64_smaller(x, sf64_one());
        const sf64 edge = sf64_select(inside, x, sf64_right_angle(x));
        return sf64_select(sf64_smaller(sf64_one(), x), sf64_nan(), edge);
    }
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_arc(sf64_exactly(x), false));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_arc(guess.value, x, 0u);
    }
    return guess.value;
}

SF64_PUBLIC sf64 sf64_acos(sf64 x) {
    if (SF64_SELDOM(sf64_exponent_field(x) >= SF64_BIAS)) {
        const sf64 edge = sf64_select(sf64_signbit(x), sf64_pi(), sf64_zero());
        return sf64_select(sf64_smaller(sf64_one(), x), sf64_nan(), edge);
    }
    const sf64_guess guess = sf64_guess_normal(sf64_estimate_arc(sf64_exactly(x), true));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_arc(guess.value, x, 1u);
    }
    return guess.value;
}
// [/translate]
