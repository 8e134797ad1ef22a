// Part of sf64_math.h: erf and erfc.
// SPDX-License-Identifier: MIT

// [translate]
// ==== The error function and its complement ================================================================
//
// erf x is x times a function of x^2, and erfc x is e^(-x^2) times a function of 1 / (x + 6.5). The range of
// each such function is cut into segments: 16 for erf, and 7 for erfc. On a segment the function is
//
//     2^n (c0 + c1 t + ... + c15 t^15), for t in [-1, 1]
//
// and every coefficient is positive. The even and the odd terms are summed apart, as polynomials in t^2.
//
// In sf64_erf_terms and sf64_erfc_terms, a segment has eight rows of four words, highest first:
//
//     Row  hi.hi   hi.lo   lo.hi   lo.lo     The low byte of lo.lo holds
//     0    [ c12 ] [          c0         ]   bits 32 to 39 of c12
//     1    [ c14 ] [          c2         ]   32 * (n + 6) + s
//     2    [      c4     ] [      c6     ]
//     3    [      c8     ] [      c10    ]
//     4    [ c13 ] [          c1         ]   bits 32 to 39 of c13
//     5    [ c15 ] [          c3         ]   32 * e + s
//     6    [      c5     ] [      c7     ]
//     7    [      c9     ] [      c11    ]
//
// c0 to c3 are times 2^96. Their low bytes are worth too little to matter, so they hold other data. c4 to c15
// are times 2^(96 - s), and their last place is called the segment's unit. The polynomial is within 2^e - 1/2
// units of the function. c2 to c13 are each raised by one unit, to centre the error of truncation.
//
// Row i of a segment is at i * segments + segment, so that a GPU's lanes read from few cache lines.

// ---- Estimates

// Rows 0 to 3 of a segment, or rows 4 to 7.
typedef struct sf64_half_segment {
    sf64_quad first, second, third, fourth;
} sf64_half_segment;

// This reads the rows in a loop, since some shader compilers copy a whole table to each place that reads it.
SF64_INLINE sf64_half_segment sf64_read_half_segment(bool complement, uint32_t segment, uint32_t odd) {
    sf64_quad row = sf64_quad_of(sf64_pair_of(0u, 0u), sf64_pair_of(0u, 0u));
    sf64_half_segment rows;
    rows.first = row;
    rows.second = row;
    rows.third = row;
    rows.fourth = row;
    for (uint32_t i = 0u; i < 4u; i++) {
        if (complement) {
            row = sf64_erfc_terms((odd * 4u + i) * 7u + segment);
        } else {
            row = sf64_erf_terms((odd * 4u + i) * 16u + (segment & 15u));
        }
        rows.first = rows.second;
        rows.second = rows.third;
        rows.third = rows.fourth;
        rows.fourth = row;
    }
    return rows;
}

// c0 + c2 w + ... + c14 w^7 at w = t^2, or the same for the odd terms. The six steps on pairs count in the
// segment's unit. Each is within 1.5, and the last within 1 more, so the sum is within 2.5 w + 8 w^2 units.
SF64_INLINE sf64_triple sf64_sum_half_segment(sf64_half_segment rows, sf64_triple w) {
    sf64_pair tail = sf64_pair_of(0u, sf64_mul_high(w.hi, rows.second.hi.hi));
    tail = sf64_horner(sf64_pair_of(rows.first.lo.lo & 0xFFu, rows.first.hi.hi), sf64_upper(w), tail);
    tail = sf64_two_terms(rows.third, sf64_upper(w), sf64_two_terms(rows.fourth, sf64_upper(w), tail));
    const sf64_triple sum = sf64_triple_add(
        sf64_row_triple(rows.second), sf64_triple_shift_left(sf64_as_lower(tail), rows.second.lo.lo & 31u));
    return sf64_triple_add(sf64_row_triple(rows.first), sf64_triple_mul(w, sum));
}

// The tabled function, at the point `fraction` = (t + 1) / 2 of a segment. The significand is at least 2^94.
// The result's bound leaves 2^19 to spare, for the caller's own errors.
SF64_INLINE sf64_estimate sf64_segment(bool complement, uint32_t segment, sf64_triple fraction) {
    const uint32_t sign = ~fraction.hi;
    const sf64_triple t = sf64_triple_flip(sign, sf64_triple_shift_left(fraction, 1u));
    const sf64_triple w = sf64_triple_mul(t, t);
    sf64_estimate sum = sf64_estimate_of(0u, 0, w, 0u);
    for (uint32_t odd = 0u; odd < 2u; odd++) {
        const sf64_half_segment rows = sf64_read_half_segment(complement, segment, odd);
        const sf64_triple terms = sf64_sum_half_segment(rows, w);
        const uint32_t note = (rows.second.lo.lo >> 5u) & 7u;
        if (odd == 0u) {
            sum = sf64_estimate_of(0u, (int32_t)note - 6, terms, 0u);
        } else {
            const uint32_t error = (0x100000u << note) + sf64_mul_high(w.hi, 0x500000u + (w.hi >> 8u));
            sum.significand =
                sf64_triple_add(sum.significand, sf64_triple_flip(sign, sf64_triple_mul(t, terms)));
            sum.error = error << ((rows.second.lo.lo - 20u) & 31u);
        }
    }
    return sum;
}

// erf x for |x| < 6, normal.
SF64_INLINE sf64_estimate sf64_estimate_erf(sf64_estimate x) {
    const sf64_triple z = sf64_in_places(sf64_square(x), 88);
    const uint32_t whole = z.hi >> 24u;
    const uint32_t doublings = (whole + 12u) >> 4u; // of the segments' width
    const uint32_t segment = (whole + sf64_word_select(doublings == 2u, 28u, doublings * 4u)) >> doublings;
    const sf64_triple fraction = sf64_triple_flip(SF64_SIGN, sf64_triple_shift_left(z, 8u - doublings));
    return sf64_normalize(sf64_times(sf64_segment(false, segment, fraction), x));
}

// |x| + 6.5, for an exponent of x from -25 to 5. As polynomials in the reciprocal of this, those of erfc need
// few terms.
SF64_INLINE sf64_estimate sf64_erfc_divisor(sf64_estimate x) {
    const sf64_triple size = sf64_in_near_places(x, 90);
    return sf64_estimate_of(0u, 6, sf64_triple_of(size.hi + 0x1A000000u, size.mid, size.lo), 1u);
}

// x^2 times 2^84, for an exponent of x from -10 to 5.
SF64_INLINE sf64_triple sf64_erfc_square(sf64_estimate x) { return sf64_in_near_places(sf64_square(x), 84); }

// erfc x for x from -6 to 27.25, normal. For a negative x it is 2 - erfc |x|. The errors of the quotient and
// of the square come to less than the 2^19 that sf64_segment leaves to spare.
SF64_INLINE sf64_estimate sf64_estimate_erfc(sf64_estimate x) {
    sf64_estimate size = x;
    if (SF64_SELDOM(x.exponent < -10)) {
        size = sf64_estimate_of(0u, -10, sf64_in_places(x, 106), 0u);
    }
    const sf64_estimate fifty_six = sf64_scaled_word(0u, 0x70000000u, -25);
    const sf64_triple place =
        sf64_in_near_places(sf64_over(fifty_six, sf64_normalize(sf64_erfc_divisor(size))), 92);
    const sf64_triple from_start = sf64_triple_of(place.hi - 0x1A000000u, place.mid, place.lo); // 1.625
    const sf64_estimate scaled =
        sf64_segment(true, from_start.hi >> 28u, sf64_triple_shift_left(from_start, 4u));

    const sf64_estimate decay = sf64_fine_exponential(SF64_SIGN, sf64_erfc_square(size));
    sf64_estimate product = sf64_times(scaled, decay);
    product.error = sf64_mul_high(scaled.error, decay.significand.hi) + decay.error + 6u;
    if (x.sign != 0u) {
        product = sf64_minus(sf64_scaled(0u, sf64_unit(), 1), product);
    }
    return sf64_normalize(product);
}

// ---- The accurate phase

// The n that brings 2^n |x| near 1 if |x| < 2, and otherwise brings 2^n e^(-x^2) near 1.
SF64_INLINE int32_t sf64_erf_scale(sf64_estimate x) {
    return sf64_int_select(x.exponent < 2, -x.exponent, (int32_t)sf64_nearest_steps(sf64_erfc_square(x), 6u));
}

// 2^n (|result| - |m|), for that n and the midpoint m. An |x| below 2 is called inner. One long polynomial
// gives v = erf |x| there, and another gives v = erfc |x| elsewhere. |result| is then v, 1 - v, 1 + v or
// 2 - v, which is `whole` plus or minus v. The formula is within 2^12 units, plus 2^-149 for the polynomial.
SF64_INLINE sf64_formula sf64_erf_formula(sf64_formula before, sf64_estimate x, bool complement,
                                          sf64_estimate m) {
    const bool inner = x.exponent < 2;
    const bool reflected = complement & (x.sign != 0u);
    const uint32_t whole = (uint32_t)(inner == complement) + (uint32_t)(reflected & !inner) * 2u;
    const uint32_t sign = sf64_sign_if_odd((uint32_t)((inner == complement) != reflected));
    const sf64_estimate size = sf64_with_sign(0u, x);

    // Keep the polynomial's variable: 1 - x^2 / 2, or else 16 / (|x| + 6.5) - 1.1875. Eight of Newton's
    // steps, from 3/4, find that quotient.
    sf64_formula f = before;
    if (inner) {
        f = sf64_then_load(f, sf64_scaled(0u, size, -1));
        f = sf64_then_with(f, SF64_TIMES_OPERAND | SF64_NEGATED | SF64_PLUS_CONSTANT | SF64_KEEP,
                           SF64_WIDE_ONE, size);
    } else {
        f = sf64_repeat(sf64_then_with(f, SF64_PLUS_OPERAND | SF64_SAVE, 0, sf64_scaled_word(0u, 3u, -2)), 8,
                        1u);
        f = sf64_then_with(f, SF64_TIMES_OPERAND | SF64_NEGATED | SF64_PLUS_CONSTANT, SF64_WIDE_ONE,
                           sf64_scaled(0u, sf64_erfc_divisor(x), -4));
        f = sf64_then(f, SF64_TIMES_SAVED | SF64_PLUS_SAVED | SF64_SAVE, 0);
        f = sf64_then_with(f, SF64_TIMES_CONSTANT | SF64_PLUS_OPERAND | SF64_KEEP, SF64_WIDE_ONE,
                           sf64_scaled_word(SF64_SIGN, 19u, -4));
    }

    // Horner's rule takes one row a step. A row that starts a term first multiplies by the variable.
    f = sf64_repeat(sf64_then(f, 0u, 0), sf64_int_select(inner, SF64_INNER_ERF_ROWS, SF64_OUTER_ERF_ROWS),
                    0u);
    const sf64_quad row =
        sf64_precise_erf_terms((uint32_t)(f.lap + sf64_int_select(inner, 0, SF64_INNER_ERF_ROWS)));
    const uint32_t factor =
        sf64_word_select((row.hi.hi & 0x40000000u) != 0u, SF64_TIMES_KEPT, SF64_TIMES_CONSTANT);
    f = sf64_then_with(
        f, factor | SF64_PLUS_OPERAND | SF64_SAVE, SF64_WIDE_ONE,
        sf64_estimate_of(row.hi.hi & SF64_SIGN, 1 - (int32_t)(row.hi.hi & 0xFFu), sf64_row_triple(row), 0u));

    // The polynomial is now saved. Multiply it by 2^n |x| or by 2^n e^(-x^2), which gives 2^n v.
    const int32_t n = sf64_erf_scale(x);
    if (inner) {
        f = sf64_then_load(f, sf64_scaled(0u, size, n));
    } else {
        f = sf64_then_times(sf64_then_load(f, size), sf64_scaled(SF64_SIGN, size, 0));
        f = sf64_then_exp2(f, SF64_WIDE_LOG2_E, -n);
    }
    f = sf64_then_with(f,
                       SF64_TIMES_SAVED | sf64_word_select(sign != 0u, SF64_NEGATED, 0u) | SF64_PLUS_OPERAND,
                       0, sf64_scaled_word(0u, whole, n));
    return sf64_then_plus(f, sf64_scaled(m.sign ^ SF64_SIGN, m, n));
}

SF64_OUTLINE sf64 sf64_settle_erf(sf64 guess, sf64_estimate x, bool complement) {
    const sf64_estimate midpoint = sf64_midpoint(guess);
    sf64_machine m = sf64_start(false);
    for (int32_t step = 0; step >= 0; step = m.next_step) {
        m = sf64_perform(m, sf64_erf_formula(sf64_formula_at(m, step), x, complement, midpoint));
    }
    return sf64_settled(guess, sf64_verdict(m), 0u);
}

// ---- The functions

#define SF64_LEAST_CERTAIN 0x40180000u // 6: from here up, erf x rounds to 1 and erfc(-x) to 2

SF64_PUBLIC sf64 sf64_erf(sf64 x) {
    sf64_fields fields = sf64_plain_fields(x);
    if (SF64_SELDOM(sf64_is_outside(x, SF64_HIDDEN, SF64_LEAST_CERTAIN))) {
        if (sf64_iszero(x) || sf64_smaller(sf64_one(), x)) {
            return sf64_tiny_or(x, sf64_copysign(sf64_one(), x));
        }
        fields = sf64_split_normalized(x, 0u);
    }
    const sf64_estimate exact_x = sf64_exactly_from(sf64_sign_bit(x), fields);
    const sf64_guess guess = sf64_guess_anywhere(sf64_align(sf64_estimate_erf(exact_x)));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_erf(guess.value, exact_x, false);
    }
    return guess.value;
}

// Below 2^-55 in size the result rounds to 1, and from 27.25 up to 0.
SF64_PUBLIC sf64 sf64_erfc(sf64 x) {
    const uint32_t limit = sf64_word_select(sf64_signbit(x), SF64_LEAST_CERTAIN, 0x403B4000u);
    if (SF64_SELDOM(sf64_is_outside(x, 0x3C800000u, limit))) {
        const sf64 distant = sf64_from_words(sf64_sign_bit(x) >> 1u, 0u); // 2 or 0
        return sf64_select(sf64_smaller(x, sf64_one()), sf64_one(), sf64_tiny_or(x, distant));
    }
    const sf64_guess guess = sf64_guess_anywhere(sf64_align(sf64_estimate_erfc(sf64_exactly(x))));
    if (SF64_SELDOM(guess.doubtful)) {
        return sf64_settle_erf(guess.value, sf64_exactly(x), true);
    }
    return guess.value;
}
// [/translate]
