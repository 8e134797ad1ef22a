// Part of sf64_matmul.h: rounding a window whose error has a known bound.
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
