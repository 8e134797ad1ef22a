// Part of sf64_sum.h: rounding a total to binary64.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Rounding =============================================================================================
//
// A scan takes the columns from the lowest up and passes on their carries, which turns them into the words of
// one number in two's complement. It keeps only what rounding needs: the three leading words, and whether any
// bit below them is set.

// Each quad holds three consecutive words of the number. Its fourth and lowest word is zero only if all the
// words below those are.
typedef struct sf64_scan {
    sf64_quad latest;       // its top word is the one scanned last
    sf64_quad leading;      // its top word is the highest that does not just repeat the sign
    uint32_t leading_place; // of that word's last bit
    uint32_t carry;         // a signed amount for the next column
} sf64_scan;

SF64_INLINE sf64_scan sf64_scan_start(void) {
    sf64_scan scan;
    scan.latest = sf64_quad_of(sf64_pair_of(0u, 0u), sf64_pair_of(0u, 0u));
    scan.leading = scan.latest;
    scan.leading_place = 0u;
    scan.carry = 0u;
    return scan;
}

// This takes the next column, whose last bit is at `place`. The last column of a scan must have room for the
// final carry, as a zero has.
SF64_INLINE sf64_scan sf64_scan_column(sf64_scan scan, sf64_pair column, uint32_t place) {
    const sf64_pair sum = sf64_pair_add(column, sf64_pair_from_signed(scan.carry));
    const sf64_quad x = scan.latest;
    const bool leads = sum.lo != sf64_sign_fill(x.hi.hi);
    sf64_scan next;
    next.latest = sf64_quad_of(sf64_pair_of(sum.lo, x.hi.hi), sf64_pair_of(x.hi.lo, x.lo.hi | x.lo.lo));
    next.leading = sf64_quad_select(leads, next.latest, scan.leading);
    next.leading_place = sf64_word_select(leads, place, scan.leading_place);
    next.carry = sum.hi;
    return next;
}

// This rounds the scanned number. The flags decide the sign of a zero, and whether the total is an infinity
// or a NaN.
SF64_COLD sf64 sf64_scan_round(sf64_scan scan, uint32_t flags, uint32_t mode) {
    // The high half of the magnitude is at least 2^31, or else the total is zero.
    const sf64_quad x = sf64_quad_abs(scan.leading);
    const uint32_t shift = sf64_pair_leading_zeros(x.hi, 32u);
    const sf64_pair low = sf64_pair_shift_left(sf64_pair_of(0u, x.lo.hi), shift);
    const sf64_pair high = sf64_pair_or(sf64_pair_shift_left(x.hi, shift), sf64_pair_of(0u, low.hi));
    const sf64_quad significand =
        sf64_with_sticky(sf64_pair_shift_right_short(high, 11u), sf64_pair_of(low.lo, x.lo.lo));
    const int32_t top_place = (int32_t)scan.leading_place + 31 - (int32_t)shift;

    const uint32_t infinities = flags & SF64_SAW_NAN;
    const bool is_zero = sf64_pair_is_zero(x.hi);
    const uint32_t not_plus_zero =
        sf64_word_select((flags & (SF64_SAW_NONZERO | SF64_SAW_MINUS_ZERO)) != 0u, SF64_SIGN, 0u);
    const uint32_t all_minus_zero = sf64_word_select(flags == SF64_SAW_MINUS_ZERO, SF64_SIGN, 0u);
    const uint32_t zero_sign = sf64_word_select(mode == SF64_ROUND_DOWN, not_plus_zero, all_minus_zero);
    const uint32_t finite_sign = sf64_word_select(is_zero, zero_sign, scan.leading.hi.hi & SF64_SIGN);
    const uint32_t sign =
        sf64_word_select(infinities == 0u, finite_sign,
                         sf64_word_select(infinities == SF64_SAW_MINUS_INFINITY, SF64_SIGN, 0u));
    const sf64_kind kind =
        sf64_kind_of((infinities == SF64_SAW_NAN) | ((infinities == 0u) & is_zero), infinities != 0u);
    return sf64_round_any(sf64_unrounded_of(sign, top_place - SF64_PLACE_OF_ONE + SF64_BIAS, significand),
                          kind, mode);
}

SF64_PUBLIC sf64 sf64_acc_round_r(const sf64_acc *s, uint32_t mode) {
    const sf64_span span = sf64_acc_span(s);
    sf64_scan scan = sf64_scan_start();
    for (uint32_t i = (uint32_t)span.first; i <= (uint32_t)span.end; i++) {
        scan = sf64_scan_column(scan, sf64_acc_column(s, i), 32u * i);
    }
    return sf64_scan_round(scan, sf64_acc_saw(s), mode);
}

SF64_PUBLIC sf64 sf64_acc_round(const sf64_acc *s) { return sf64_acc_round_r(s, SF64_ROUND_NEAREST); }
// [/translate]
