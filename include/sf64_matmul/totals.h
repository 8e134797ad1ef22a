// Part of sf64_matmul.h: from a sum in fixed point to a rounded entry, or to doubt.
// SPDX-License-Identifier: MIT

// [translate]
// ==== Totals ===============================================================================================
//
// An entry's total is its tally plus the corrections of its two lines. That is the exact sum of the products
// of their truncated elements, in the product of their units. It is below 2^185 in magnitude.
//
// The bound on its error. Let x and y be two elements in their lines' units, and X and Y their truncations.
// Then x * y - X * Y = (x - X) * y + X * (y - Y). Both y and X are below 2^77 in magnitude, and each
// difference is below 1, or 0 if that element lost no bits. So if t elements of the two lines lost bits, the
// true sum is within t * 2^77 of the total. Mostly t is 0.

// This is all that an entry needs to know of a line, or of a part of one.
typedef struct sf64_summary {
    sf64_window correction;
    uint32_t truncated; // how many elements lost bits
    uint32_t size;
} sf64_summary;

// `alone` is the tally of so many pieces against zeros. The identity adds 2^156 twice for each piece,
// and the row and the column supply one each.
SF64_INLINE sf64_summary sf64_summary_of(sf64_tally alone, uint32_t pieces, uint32_t truncated,
                                         uint32_t size) {
    const sf64_window biases = sf64_window_of(0u, 0u, 0u, 0u, pieces << 28u, pieces >> 4u, 0u, 0u);
    sf64_summary summary;
    summary.correction = sf64_window_minus(biases, sf64_tally_value(alone));
    summary.truncated = truncated;
    summary.size = size;
    return summary;
}

// This joins the summaries of two parts of a line.
SF64_INLINE sf64_summary sf64_summary_join(sf64_summary x, sf64_summary y) {
    sf64_summary both = x;
    both.correction = sf64_window_add(x.correction, y.correction, 0u);
    both.truncated = x.truncated + y.truncated;
    return both;
}

// A summary passes between threads in the place of a piece.
SF64_INLINE sf64_piece sf64_summary_to_piece(sf64_summary summary) {
    return sf64_piece_holding(summary.correction, summary.truncated, summary.size, 0u);
}

SF64_INLINE sf64_summary sf64_summary_from_piece(sf64_piece piece) {
    sf64_summary summary;
    summary.correction = sf64_window_held(piece);
    summary.truncated = piece.fourth.low;
    summary.size = piece.fourth.middle;
    return summary;
}

// This adds c to a total. The last bit of c is `height` places above the total's, which is from 1 to 192.
SF64_INLINE sf64_window sf64_total_plus(sf64_window total, sf64 c, uint32_t height) {
    sf64_window addend = sf64_align_value(sf64_split(sf64_abs(c)).significand, c.hi, 0u - height);
    for (uint32_t moved = 32u; moved < height; moved += 32u) {
        addend = sf64_window_up_if(true, addend, sf64_sign_fill(c.hi));
    }
    return sf64_window_add(total, addend, c.hi);
}

// This gives an entry, from the value of its tally, its lines and its old value c. It is in doubt if any term
// may be infinite or NaN. An exact zero comes out as +0, and sf64_signed_zero then finds its true sign.
SF64_INLINE sf64 sf64_tile_entry(sf64_window tally, sf64_summary row, sf64_summary column, sf64 c) {
    if ((sf64_larger_size(row.size, column.size) >= SF64_EXPONENT) || !sf64_isfinite(c)) {
        return sf64_doubt();
    }
    sf64_window total = sf64_window_add(sf64_window_add(tally, row.correction, 0u), column.correction, 0u);
    const uint32_t place = sf64_product_place(sf64_size_exponent(row.size) - SF64_GUARD_BITS,
                                              sf64_size_exponent(column.size) - SF64_GUARD_BITS);

    // Against a line of zeros, the bits that were lost do not matter.
    const bool all_zeros = (row.size == 0u) | (column.size == 0u);
    uint32_t errors = sf64_word_select(all_zeros, 0u, row.truncated + column.truncated);

    if (!sf64_iszero(c)) {
        const int32_t height = (int32_t)(sf64_value_place(sf64_split(c).exponent) - place);
        if (height > 192) { // The products come to less than a quarter of c's last place.
            return c;
        }
        if (height > 0) {
            total = sf64_total_plus(total, c, (uint32_t)height);
        } else { // c is below 2^53, so it may be left out and counted as one more error.
            errors++;
        }
    }
    // This is errors * 2^77.
    const sf64_window bound = sf64_window_of(0u, 0u, errors << 13u, errors >> 19u, 0u, 0u, 0u, 0u);
    return sf64_round_within(total, bound, place, SF64_SAW_NONZERO);
}
// [/translate]
