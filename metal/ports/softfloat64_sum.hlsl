// sf64: exact sums, dot products and atomic addition for HLSL, Shader Model 5.0 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_sum.h and metal/preludes/prelude_sum.hlsl.
// Do not edit it.
//
// Include it, or put its text between that of softfloat64.hlsl and yours. That file's options apply.
// Besides the functions under "Reference", this file has the macros below. `s` is an sf64_acc, and `cell` is
// an sf64_cell in a RWStructuredBuffer or in groupshared memory. A macro may evaluate either of them many
// times.
//     sf64_cell_add(cell, x);    sf64_cell_add_product(cell, a, b);
//     sf64_cell_add_acc(cell, s);    sf64_acc_add_cell(s, cell);
// Several threads can share the work of the next two. Each passes their number, and its own index among them.
//     sf64_cell_clear(cell, index, threads);    sf64_cell_merge(cell, other_cell, index, threads);
// The last two give each thread the total of the active lanes of its wave, and of its whole group. The first
// needs Shader Model 6. The second needs a groupshared cell, whose contents it replaces.
//     sf64_acc_simd_sum(s);      sf64_acc_group_sum(s, cell, SV_GroupIndex);
#ifndef SF64_SUM_HLSL
#define SF64_SUM_HLSL

#ifndef SF64_HLSL
#include "softfloat64.hlsl"
#endif

// FXC warns about two loops whose counters share a name, a loop that a constant argument empties or cuts short,
// and the number of an accumulator's words. It does so after reading your code, so they stay off there too.
#pragma warning(disable : 3078 3551 3557 4714)

// ==== Types ================================================================================================
//
// A term is a value or a product of two values. Terms are added as integers, so nothing is rounded until the
// end, and neither their order nor their split among threads changes a bit. These words are used throughout:
//
//   long number  An integer of 135 words, called digits, which is wide enough for every product of doubles.
//   window       A few words that cover part of that range, and are small enough to stay in registers.
//   accumulator  A total that belongs to one thread. Terms of about one size go to its windows, and the
//                others to its long number.
//   cell         A total that many threads add to at once. It is a long number and one word of flags.
//   deposit      An addition to a long number, which goes one digit at a time from the lowest up.

static const uint SF64_CELL_WORDS = 136u;
static const uint SF64_CELL_FLAGS = 135u; // the index of a cell's flags, which follow its digits

// The windows are integers of 160 and 256 bits in two's complement. Their lowest word is `a`.
struct sf64_short_window {
    uint a;
    uint b;
    uint c;
    uint d;
    uint e;
};
sf64_short_window sf64_short_window_make(uint a, uint b, uint c, uint d, uint e) {
    const sf64_short_window whole = {a, b, c, d, e};
    return whole;
}

struct sf64_window {
    uint a;
    uint b;
    uint c;
    uint d;
    uint e;
    uint f;
    uint g;
    uint h;
};
sf64_window sf64_window_make(uint a, uint b, uint c, uint d, uint e, uint f, uint g, uint h) {
    const sf64_window whole = {a, b, c, d, e, f, g, h};
    return whole;
}

// An accumulator holds the exact total of up to 2^42 terms. It is empty if all its bytes are zero. Its fields
// are private and may change, so it is not a storage format. A digit has no meaning until the flags mark its
// block as in use.
#ifdef SF64_FLAT_ARRAYS
typedef uint sf64_acc[154];
#else
struct sf64_acc {

    sf64_short_window values;
    sf64_window products;
    uint values_moved;       // how many places that window has moved up, modulo 2^32
    uint products_moved;     // the same for the other window
    uint misses;             // how many terms have missed their window
    uint flags;              // the SF64_SAW_ bits
    uint nonzero;            // SF64_SAW_NONZERO, kept apart so that a term can set it without a load
    uint digits[136];
};
#endif

// A deposit holds what is still to be added, as a signed integer of five words. The lowest, `amount`, is for
// the digit at `index`. `upper` is for the next two digits, and `rest` for all those above.
struct sf64_deposit {
    sf64_pair upper;
    sf64_pair rest;
    uint amount;
    uint index;
    uint flags; // these are set in the total once the digits are done
};
sf64_deposit sf64_deposit_make(sf64_pair upper, sf64_pair rest, uint amount, uint index, uint flags) {
    const sf64_deposit whole = {upper, rest, amount, index, flags};
    return whole;
}

// ==== Reference ============================================================================================
//
// A total is infinite if a term is, and NaN if a term is NaN or the terms hold both infinities. If all terms
// are zeros of one sign, it has that sign; if there is none, it is +0. Any other zero is +0, or -0 when
// rounding down. A product of finite numbers neither overflows nor underflows.

void sf64_acc_clear(inout sf64_acc s);
void sf64_acc_add(inout sf64_acc s, sf64 x);
void sf64_acc_add_product(inout sf64_acc s, sf64 a, sf64 b);
void sf64_acc_merge(inout sf64_acc s, sf64_acc other);
sf64 sf64_acc_round(sf64_acc s);
sf64 sf64_acc_round_r(sf64_acc s, uint mode);

// These say whether the accumulator would add a term quickly. On a GPU, it pays to send any other term to a
// cell in threadgroup memory.
bool sf64_acc_keeps(sf64_acc s, sf64 x);
bool sf64_acc_keeps_product(sf64_acc s, sf64 a, sf64 b);

// The remaining functions are the steps of the loops on a cell. They are public for WGSL, where you write
// those loops yourself. A term makes one deposit, and so does each word of another cell. An accumulator makes
// one for each index from sf64_acc_first up to, but not including, sf64_acc_end.
sf64_deposit sf64_deposit_of(sf64 x);
sf64_deposit sf64_deposit_of_product(sf64 a, sf64 b);
sf64_deposit sf64_deposit_of_word(uint index, uint word);
sf64_deposit sf64_acc_deposit(sf64_acc s, uint index);
uint sf64_acc_first(sf64_acc s);
uint sf64_acc_end(sf64_acc s);

// While a deposit is pending, atomically add its amount to the cell's word at its index, and give what that
// word held before to sf64_deposit_next. Then set the deposit's flags in the cell.
bool sf64_deposit_pending(sf64_deposit d);
sf64_deposit sf64_deposit_next(sf64_deposit d, uint before);

// To read a cell, add each of its words to an accumulator.
void sf64_acc_add_word(inout sf64_acc s, uint index, uint word);

// The reference ends here. What follows is private, and may change.

// ==== Primitives ===========================================================================================

// This returns x + y + bit 31 of `carry`, modulo 2^256.
sf64_window sf64_window_add(uint x_a, uint x_b, uint x_c, uint x_d, uint x_e, uint x_f, uint x_g, uint x_h,
        uint y_a, uint y_b, uint y_c, uint y_d, uint y_e, uint y_f, uint y_g, uint y_h, uint carry) {
    const uint sum_a = x_a + y_a + (carry >> 31u);
    const uint sum_b = x_b + y_b + (((x_a & y_a) | ((x_a | y_a) & ~sum_a)) >> 31u);
    const uint sum_c = x_c + y_c + (((x_b & y_b) | ((x_b | y_b) & ~sum_b)) >> 31u);
    const uint sum_d = x_d + y_d + (((x_c & y_c) | ((x_c | y_c) & ~sum_c)) >> 31u);
    const uint sum_e = x_e + y_e + (((x_d & y_d) | ((x_d | y_d) & ~sum_d)) >> 31u);
    const uint sum_f = x_f + y_f + (((x_e & y_e) | ((x_e | y_e) & ~sum_e)) >> 31u);
    const uint sum_g = x_g + y_g + (((x_f & y_f) | ((x_f | y_f) & ~sum_f)) >> 31u);
    return sf64_window_make(sum_a, sum_b, sum_c, sum_d, sum_e, sum_f, sum_g,
            x_h + y_h + (((x_g & y_g) | ((x_g | y_g) & ~sum_g)) >> 31u));
}

// ==== Terms ================================================================================================
//
// The place of a bit says what it is worth: the bit at place p is worth 2^(p - 2150). With that origin, the
// last bit of a product is at the sum of its factors' exponent fields, from 2 to 4092. A subnormal's field
// counts as 1.

static const int SF64_PLACE_OF_ONE = 2150;
static const uint SF64_MOST_PRODUCT_PLACE = 4092u;

// This shifts a magnitude left by 32 - depth % 32 places, which is from 1 to 32, to line it up with the words
// that it will be added to. If bit 31 of `sign` is set, every bit is also inverted. The caller must then add
// 1 to complete the negation, and does so through the carry of its addition.
sf64_window sf64_align_term(uint magnitude_lo_lo, uint magnitude_lo_hi, uint magnitude_hi_lo,
        uint magnitude_hi_hi, uint sign, uint depth) {
    const int fill = int(sign) >> 31u;
    const uint low_hi = magnitude_lo_hi ^ uint(fill);
    const uint low_lo = magnitude_lo_lo ^ uint(fill);
    const uint high_hi = magnitude_hi_hi ^ uint(fill);
    const uint high_lo = magnitude_hi_lo ^ uint(fill);
    const uint t1 = ~depth & 31u;
    const uint t2 = depth & 31u;
    return sf64_window_make(((low_lo * 2u) << t1) + (uint(fill) >> t2),
            ((low_hi * 2u) << t1) + (low_lo >> t2), ((high_lo * 2u) << t1) + (low_hi >> t2),
            ((high_hi * 2u) << t1) + (high_lo >> t2), ((uint(fill) * 2u) << t1) + (high_hi >> t2), uint(fill),
            uint(fill), uint(fill));
}

// A total has a word of flags, which record what it has seen. A flag is never cleared, so threads may set
// them in any order.
static const uint SF64_SAW_BLOCKS = 0x0001FFFFu; // bit i is set once digits 8 * i to 8 * i + 7 are in use
static const uint SF64_SAW_NONZERO = 0x00100000u;
static const uint SF64_SAW_PLUS_ZERO = 0x00200000u;
static const uint SF64_SAW_MINUS_ZERO = 0x00400000u;
static const uint SF64_SAW_PLUS_INFINITY = 0x00800000u;
static const uint SF64_SAW_MINUS_INFINITY = 0x01000000u;
static const uint SF64_SAW_NAN = 0x01800000u; // a NaN sets the flags of both infinities
static const uint SF64_SAW_TERMS = 0x01F00000u; // the five flags from SF64_SAW_NONZERO up

// ==== The long number ======================================================================================
//
// The long number has 135 digits of 32 bits. The last bit of the digit at index i is at place 32 * i. Each
// digit is signed, from -2^31 to 2^31 - 1. A zero digit therefore stops a borrow as well as a carry, and a
// total that changes sign does not have to rewrite all the digits above it.
//
// A column is a signed 64-bit amount that counts in the units of one digit. It may be too large for that
// digit.

static const int SF64_INDEX_OF_ONE = 67; // the digit that holds the bit worth 1

sf64_deposit sf64_deposit_of(sf64 x) {
    const uint magnitude_hi = x.hi & SF64_MAGNITUDE;
    const int steps = sf64_int_max(int((magnitude_hi * 2u) >> 21u) - 1, 0);
    const int place = steps + 1076;
    const sf64_window term =
            sf64_align_term(x.lo, magnitude_hi + uint(steps) * 0xFFF00000u, 0u, 0u, x.hi, 0u - uint(place));
    const sf64_window x_2 = sf64_window_add(term.a, term.b, term.c, term.h, term.h, term.f, term.g, term.h,
            0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, term.h);
    const bool kind_zero = magnitude_hi - uint(x.lo < 1u) >= SF64_EXPONENT;
    const bool kind_infinite = magnitude_hi >= SF64_EXPONENT;
    uint d_upper_lo = x_2.b;
    uint d_upper_hi = x_2.c;
    uint d_rest_lo = x_2.d;
    uint d_rest_hi = x_2.e;
    uint d_amount = x_2.a;
    uint d_index = (uint(place) - 1u) >> 5u;
    uint d_flags = 0u;
    if (kind_zero || kind_infinite) {
        const uint t1 = x.hi >> 31u;
        d_upper_lo = 0u;
        d_upper_hi = 0u;
        d_rest_lo = 0u;
        d_rest_hi = 0u;
        d_amount = 0u;
        d_index = 0u;
        d_flags = sf64_word_select(kind_infinite,
                sf64_word_select(kind_zero, SF64_SAW_NAN, SF64_SAW_PLUS_INFINITY << t1),
                SF64_SAW_PLUS_ZERO << t1);
    }
    return sf64_deposit_make(sf64_pair_make(d_upper_lo, d_upper_hi), sf64_pair_make(d_rest_lo, d_rest_hi),
            d_amount, d_index, d_flags);
}

sf64_deposit sf64_deposit_of_product(sf64 a, sf64 b) {
    const uint magnitude_hi = a.hi & SF64_MAGNITUDE;
    const int steps = sf64_int_max(int((magnitude_hi * 2u) >> 21u) - 1, 0);
    const uint x_significand_hi = magnitude_hi + uint(steps) * 0xFFF00000u;
    const uint magnitude_hi_2 = b.hi & SF64_MAGNITUDE;
    const int steps_2 = sf64_int_max(int((magnitude_hi_2 * 2u) >> 21u) - 1, 0);
    const uint y_significand_hi = magnitude_hi_2 + uint(steps_2) * 0xFFF00000u;
    const int place = steps + 1 + (steps_2 + 1);
    const uint t1 = a.lo >> 16u;
    const uint t2 = b.lo & 0xFFFFu;
    const uint t3 = a.lo & 0xFFFFu;
    const uint first = t1 * t2 + ((t3 * t2) >> 16u);
    const uint t4 = b.lo >> 16u;
    const uint t5 = y_significand_hi & 0xFFFFu;
    const uint first_2 = t1 * t5 + ((t3 * t5) >> 16u);
    const uint t6 = y_significand_hi >> 16u;
    const uint x_lo = a.lo * y_significand_hi;
    const uint first_lo = x_lo + (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
    const uint first_hi = t1 * t6 + (first_2 >> 16u) + ((t3 * t6 + (first_2 & 0xFFFFu)) >> 16u) +
            uint(first_lo < x_lo);
    const uint t7 = x_significand_hi >> 16u;
    const uint t8 = x_significand_hi & 0xFFFFu;
    const uint first_3 = t7 * t2 + ((t8 * t2) >> 16u);
    const uint x_lo_2 = x_significand_hi * b.lo;
    const uint magnitude_lo_hi = x_lo_2 + first_lo;
    const uint second_hi = t7 * t4 + (first_3 >> 16u) + ((t8 * t4 + (first_3 & 0xFFFFu)) >> 16u) +
            uint(magnitude_lo_hi < x_lo_2);
    const uint first_4 = t7 * t5 + ((t8 * t5) >> 16u);
    const uint x_lo_3 = x_significand_hi * y_significand_hi;
    const uint lo = x_lo_3 + first_hi;
    const uint x_hi = t7 * t6 + (first_4 >> 16u) + ((t8 * t6 + (first_4 & 0xFFFFu)) >> 16u) +
            uint(lo < x_lo_3);
    const uint magnitude_hi_lo = lo + second_hi;
    const uint sign = a.hi ^ b.hi;
    const sf64_window term = sf64_align_term(a.lo * b.lo, magnitude_lo_hi, magnitude_hi_lo,
            x_hi + uint(magnitude_hi_lo < lo), sign, 0u - uint(place));
    const sf64_window x = sf64_window_add(term.a, term.b, term.c, term.d, term.e, term.f, term.g, term.h, 0u,
            0u, 0u, 0u, 0u, 0u, 0u, 0u, term.h);
    const bool kind_zero = magnitude_hi - uint(a.lo < 1u) >= SF64_EXPONENT || magnitude_hi_2 -
            uint(b.lo < 1u) >= SF64_EXPONENT;
    const bool kind_infinite = magnitude_hi >= SF64_EXPONENT || magnitude_hi_2 >= SF64_EXPONENT;
    uint d_upper_lo = x.b;
    uint d_upper_hi = x.c;
    uint d_rest_lo = x.d;
    uint d_rest_hi = x.e;
    uint d_amount = x.a;
    uint d_index = (uint(place) - 1u) >> 5u;
    uint d_flags = 0u;
    if (kind_zero || kind_infinite) {
        const uint t9 = sign >> 31u;
        d_upper_lo = 0u;
        d_upper_hi = 0u;
        d_rest_lo = 0u;
        d_rest_hi = 0u;
        d_amount = 0u;
        d_index = 0u;
        d_flags = sf64_word_select(kind_infinite,
                sf64_word_select(kind_zero, SF64_SAW_NAN, SF64_SAW_PLUS_INFINITY << t9),
                SF64_SAW_PLUS_ZERO << t9);
    }
    return sf64_deposit_make(sf64_pair_make(d_upper_lo, d_upper_hi), sf64_pair_make(d_rest_lo, d_rest_hi),
            d_amount, d_index, d_flags);
}

// The test of the index keeps a deposit out of the flags. Only a total far beyond the limit on terms could
// carry out of the last digit.
bool sf64_deposit_pending(sf64_deposit d) {
    return (d.amount | (d.rest.hi | d.upper.hi) | (d.rest.lo | d.upper.lo)) != 0u && d.index <
            SF64_CELL_FLAGS;
}

// The amount is unsigned, so a digit that has gone down has wrapped, and lost 2^32. The thread that wrapped
// it carries 1 to the next digit. That is right whatever other threads add in between, so no thread ever
// waits for another.
//
// A thread sets flags only if it finds the digit zero. That is enough, because the first thread to arrive
// always does.
sf64_deposit sf64_deposit_next(sf64_deposit d, uint before) {
    const uint lo_lo = d.upper.lo + uint(int(before + d.amount) < int(before));
    const bool t1 = lo_lo < d.upper.lo;
    const uint lo_hi = d.upper.hi + uint(t1);
    const uint d_upper_hi = d.rest.lo + uint(lo_hi < d.upper.hi || (lo_hi == d.upper.hi && t1));
    const uint d_rest_lo = d.rest.hi + uint(d_upper_hi < d.rest.lo);
    return sf64_deposit_make(sf64_pair_make(lo_hi, d_upper_hi),
            sf64_pair_make(d_rest_lo, uint(int(d_rest_lo) >> 31u)), lo_lo, d.index + 1u,
            d.flags | sf64_word_select(before == 0u, (1u << (d.index >> 3u)) | SF64_SAW_NONZERO, 0u));
}

// ==== Windows ==============================================================================================
//
// A window's base is the place of its own last bit. The window reaches a normal term if the term's last bit
// is from 1 to REACH places above the base. A value then needs 53 + 64 bits of its window, and a product
// needs 106 + 96. The other bits hold the sign and the carries of 2^42 terms.
//
// A term's depth is base + REACH - the place of its last bit, as an unsigned number. So the window reaches
// the term exactly when its depth is below REACH. A term that it does not reach is a miss.

static const uint SF64_VALUES_REACH = 64u;
static const uint SF64_PRODUCTS_REACH = 96u;

sf64_window sf64_products_plus(uint products_a, uint products_b, uint products_c, uint products_d,
        uint products_e, uint products_f, uint products_g, uint products_h, uint magnitude_lo_lo,
        uint magnitude_lo_hi, uint magnitude_hi_lo, uint magnitude_hi_hi, uint sign, uint depth) {
    const bool condition = depth < 64u;
    const sf64_window x =
            sf64_align_term(magnitude_lo_lo, magnitude_lo_hi, magnitude_hi_lo, magnitude_hi_hi, sign, depth);
    const uint term_a = sf64_word_select(condition, uint(int(sign) >> 31u), x.a);
    const uint term_b = sf64_word_select(condition, x.a, x.b);
    const uint term_c = sf64_word_select(condition, x.b, x.c);
    const uint term_d = sf64_word_select(condition, x.c, x.d);
    const uint term_e = sf64_word_select(condition, x.d, x.e);
    const uint term_f = sf64_word_select(condition, x.e, x.f);
    const uint term_g = sf64_word_select(condition, x.f, x.g);
    const bool condition_2 = depth < 32u;
    return sf64_window_add(products_a, products_b, products_c, products_d, products_e, products_f, products_g,
            products_h, term_a, sf64_word_select(condition_2, term_a, term_b),
            sf64_word_select(condition_2, term_b, term_c), sf64_word_select(condition_2, term_c, term_d),
            sf64_word_select(condition_2, term_d, term_e), sf64_word_select(condition_2, term_e, term_f),
            sf64_word_select(condition_2, term_f, term_g),
            sf64_word_select(condition_2, term_g, sf64_word_select(condition, x.g, x.h)), sign);
}

// This returns word k of x, which is 0 below the window and the sign above it. Selects do the work, because
// an array index would force the window out of registers.
uint sf64_window_word(uint x_a, uint x_b, uint x_c, uint x_d, uint x_e, uint x_f, uint x_g, uint x_h, int k) {
    const bool odd = (k & 1) != 0;
    const bool upper = (k & 2) != 0;
    const uint t1 = sf64_word_select(k < 4,
            sf64_word_select(k < 0, 0u,
            sf64_word_select(upper, sf64_word_select(odd, x_d, x_c), sf64_word_select(odd, x_b, x_a))),
            sf64_word_select(k < 8,
            sf64_word_select(upper, sf64_word_select(odd, x_h, x_g), sf64_word_select(odd, x_f, x_e)),
            uint(int(x_h) >> 31u)));
    return t1;
}

// This returns the column that a window contributes to the digit at `index`. The window's 32 bits at that
// digit are read as signed. If their top bit is set, that loses 2^32, so each column adds the bit just below
// it to make up. As a result, the columns above a window's highest bit are zero even if the window is
// negative.
sf64_pair sf64_window_column(uint x_a, uint x_b, uint x_c, uint x_d, uint x_e, uint x_f, uint x_g, uint x_h,
        uint base, uint index) {
    const int k = int(index) - int(base >> 5u);
    const uint words_lo = sf64_window_word(x_a, x_b, x_c, x_d, x_e, x_f, x_g, x_h, k - 1);
    const uint left = base & 31u;
    const uint moved_hi = (sf64_window_word(x_a, x_b, x_c, x_d, x_e, x_f, x_g, x_h, k) << left) |
            ((words_lo >> 1u) >> (left ^ 31u));
    const uint lo = moved_hi + ((words_lo << left) >> 31u);
    return sf64_pair_make(lo, uint(int(moved_hi) >> 31u) + uint(lo < moved_hi));
}

// A window moves to each of the first few terms that miss, and after that only to every 64th. A move costs as
// much as several spills, and does not help if the terms are of all sizes.
static const uint SF64_EAGER_MOVES = 4u;

// ==== Adding ===============================================================================================

void sf64_acc_clear(inout sf64_acc s) {
    SF64_STORE(s.values.a, s[0], 0u);
    SF64_STORE(s.values.b, s[1], 0u);
    SF64_STORE(s.values.c, s[2], 0u);
    SF64_STORE(s.values.d, s[3], 0u);
    SF64_STORE(s.values.e, s[4], 0u);
    SF64_STORE(s.products.a, s[5], 0u);
    SF64_STORE(s.products.b, s[6], 0u);
    SF64_STORE(s.products.c, s[7], 0u);
    SF64_STORE(s.products.d, s[8], 0u);
    SF64_STORE(s.products.e, s[9], 0u);
    SF64_STORE(s.products.f, s[10], 0u);
    SF64_STORE(s.products.g, s[11], 0u);
    SF64_STORE(s.products.h, s[12], 0u);
    SF64_STORE(s.values_moved, s[13], 0u);
    SF64_STORE(s.products_moved, s[14], 0u);
    SF64_STORE(s.misses, s[15], 0u);
    SF64_STORE(s.flags, s[16], 0u);
    SF64_STORE(s.nonzero, s[17], 0u);
}

bool sf64_acc_keeps(sf64_acc s, sf64 x) {
    const uint moved = SF64_LOAD(s.values_moved, s[13]);
    const uint t1 = SF64_LOAD(s.misses, s[15]);
    const bool t2 = moved + 0x849u - uint(int((x.hi * 2u) >> 21u) + 1075) < SF64_VALUES_REACH ||
            ((x.hi & SF64_MAGNITUDE) | x.lo) == 0u || t1 < SF64_EAGER_MOVES;
    return t2;
}

// Every path ends in the same addition to the window. A term that has been dealt with in another way adds a
// magnitude of zero.
void sf64_acc_add(inout sf64_acc s, sf64 x) {
    const uint magnitude_hi = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    const uint moved = SF64_LOAD(s.values_moved, s[13]);
    const int place = int((x.hi * 2u) >> 21u) + 1075;
    const uint depth = moved + 0x849u - uint(place);
    uint magnitude_lo = x.lo;
    uint magnitude_hi_2 = magnitude_hi;
    uint depth_2 = depth;
    uint nonzero = SF64_SAW_NONZERO;
    if (depth >= SF64_VALUES_REACH) {
        magnitude_lo = 0u;
        magnitude_hi_2 = 0u;
        if (((x.hi & SF64_MAGNITUDE) | x.lo) == 0u) {
            const uint t1 = SF64_LOAD(s.flags, s[16]);
            SF64_STORE(s.flags, s[16], t1 | (SF64_SAW_PLUS_ZERO << (x.hi >> 31u)));
            const uint nonzero_2 = SF64_LOAD(s.nonzero, s[17]);
            nonzero = nonzero_2;
        } else {
            const uint misses = SF64_LOAD(s.misses, s[15]);
            if ((x.hi - SF64_HIDDEN) * 2u < 0xFFC00000u &&
                    (misses < SF64_EAGER_MOVES || (misses & 63u) == 0u)) {
                const uint moved_2 = SF64_LOAD(s.values_moved, s[13]);
                const uint base = moved_2 + 0x809u;
                const uint y_a = SF64_LOAD(s.values.a, s[0]);
                const uint y_b = SF64_LOAD(s.values.b, s[1]);
                const uint y_c = SF64_LOAD(s.values.c, s[2]);
                const uint y_d = SF64_LOAD(s.values.d, s[3]);
                const uint y_e = SF64_LOAD(s.values.e, s[4]);
                const int y_a_2 = int(y_e) >> 31u;
                if ((y_a | y_b | y_c | y_d | y_e | uint(y_a_2) | uint(y_a_2) | uint(y_a_2)) != 0u) {
                    const uint i = base >> 5u;
                    for (uint i_2 = i; i_2 <= i + 8u; i_2 = i_2 + 1u) {
                        const sf64_pair x_lo = sf64_window_column(y_a, y_b, y_c, y_d, y_e, uint(y_a_2),
                                uint(y_a_2), uint(y_a_2), base, i_2);
                        const int fill = int(x_lo.hi) >> 31u;
                        const uint t2 = SF64_LOAD(s.flags, s[16]);
                        SF64_STORE(s.flags, s[16], t2);
                        uint d_upper_lo = x_lo.hi;
                        uint d_upper_hi = uint(fill);
                        uint d_rest_lo = uint(fill);
                        uint d_rest_hi = uint(fill >> 31u);
                        uint d_amount = x_lo.lo;
                        uint d_index = i_2;
                        uint d_flags = 0u;
                        for (; (d_amount | (d_rest_hi | d_upper_hi) | (d_rest_lo | d_upper_lo)) != 0u &&
                                d_index < SF64_CELL_FLAGS; ) {
                            const uint t3 = SF64_LOAD(s.flags, s[16]);
                            const uint t4 = 1u << (d_index >> 3u);
                            if ((t3 & t4) == 0u) {
                                const uint t5 = SF64_LOAD(s.flags, s[16]);
                                SF64_STORE(s.flags, s[16], t5 | (t4 | SF64_SAW_NONZERO));
                                for (uint i_3 = 0u; i_3 < 8u; i_3 = i_3 + 1u) {
                                    SF64_STORE(s.digits[(d_index & 0xF8u) + i_3],
                                            s[(d_index & 0xF8u) + i_3 + 18u], 0u);
                                }
                            }
                            const uint before = SF64_LOAD(s.digits[d_index], s[d_index + 18u]);
                            SF64_STORE(s.digits[d_index], s[d_index + 18u], before + d_amount);
                            const sf64_deposit d = sf64_deposit_next(sf64_deposit_make(sf64_pair_make(d_upper_lo, d_upper_hi), sf64_pair_make(d_rest_lo, d_rest_hi), d_amount, d_index, d_flags), before);
                            d_upper_lo = d.upper.lo;
                            d_upper_hi = d.upper.hi;
                            d_rest_lo = d.rest.lo;
                            d_rest_hi = d.rest.hi;
                            d_amount = d.amount;
                            d_index = d.index;
                            d_flags = d.flags;
                        }
                    }
                }
                SF64_STORE(s.values.a, s[0], 0u);
                SF64_STORE(s.values.b, s[1], 0u);
                SF64_STORE(s.values.c, s[2], 0u);
                SF64_STORE(s.values.d, s[3], 0u);
                SF64_STORE(s.values.e, s[4], 0u);
                const uint misses_2 = SF64_LOAD(s.misses, s[15]);
                const int next = sf64_int_max(sf64_int_min(place -
                        int(sf64_word_select(misses_2 != 0u && uint(place) - base + 32u < 0x80u,
                        sf64_word_select(uint(place) <= base, 12u, 52u), 32u)), 3057), 1075);
                const uint t6 = SF64_LOAD(s.values_moved, s[13]);
                SF64_STORE(s.values_moved, s[13], t6 + (uint(next) - base));
            } else {
                const sf64_deposit d_2 = sf64_deposit_of(x);
                const uint t7 = SF64_LOAD(s.flags, s[16]);
                SF64_STORE(s.flags, s[16], t7 | d_2.flags);
                uint d_upper_lo_2 = d_2.upper.lo;
                uint d_upper_hi_2 = d_2.upper.hi;
                uint d_rest_lo_2 = d_2.rest.lo;
                uint d_rest_hi_2 = d_2.rest.hi;
                uint d_amount_2 = d_2.amount;
                uint d_index_2 = d_2.index;
                uint d_flags_2 = d_2.flags;
                for (; (d_amount_2 | (d_rest_hi_2 | d_upper_hi_2) | (d_rest_lo_2 | d_upper_lo_2)) != 0u &&
                        d_index_2 < SF64_CELL_FLAGS; ) {
                    const uint t8 = SF64_LOAD(s.flags, s[16]);
                    const uint t9 = 1u << (d_index_2 >> 3u);
                    if ((t8 & t9) == 0u) {
                        const uint t10 = SF64_LOAD(s.flags, s[16]);
                        SF64_STORE(s.flags, s[16], t10 | (t9 | SF64_SAW_NONZERO));
                        for (uint i_4 = 0u; i_4 < 8u; i_4 = i_4 + 1u) {
                            SF64_STORE(s.digits[(d_index_2 & 0xF8u) + i_4],
                                    s[(d_index_2 & 0xF8u) + i_4 + 18u], 0u);
                        }
                    }
                    const uint before_2 = SF64_LOAD(s.digits[d_index_2], s[d_index_2 + 18u]);
                    SF64_STORE(s.digits[d_index_2], s[d_index_2 + 18u], before_2 + d_amount_2);
                    const sf64_deposit d_3 = sf64_deposit_next(sf64_deposit_make(sf64_pair_make(d_upper_lo_2,
                            d_upper_hi_2), sf64_pair_make(d_rest_lo_2, d_rest_hi_2), d_amount_2, d_index_2,
                            d_flags_2), before_2);
                    d_upper_lo_2 = d_3.upper.lo;
                    d_upper_hi_2 = d_3.upper.hi;
                    d_rest_lo_2 = d_3.rest.lo;
                    d_rest_hi_2 = d_3.rest.hi;
                    d_amount_2 = d_3.amount;
                    d_index_2 = d_3.index;
                    d_flags_2 = d_3.flags;
                }
            }
            const uint t11 = SF64_LOAD(s.misses, s[15]);
            SF64_STORE(s.misses, s[15], t11 + 1u);
            const uint moved_3 = SF64_LOAD(s.values_moved, s[13]);
            const uint depth_3 = moved_3 + 0x849u - uint(place);
            const bool condition = depth_3 < SF64_VALUES_REACH;
            magnitude_lo = sf64_word_select(condition, x.lo, 0u);
            magnitude_hi_2 = sf64_word_select(condition, magnitude_hi, 0u);
            depth_2 = depth_3;
        }
    }
    SF64_STORE(s.nonzero, s[17], nonzero);
    const uint y_a_3 = SF64_LOAD(s.values.a, s[0]);
    const uint y_b_2 = SF64_LOAD(s.values.b, s[1]);
    const uint y_c_2 = SF64_LOAD(s.values.c, s[2]);
    const uint y_d_2 = SF64_LOAD(s.values.d, s[3]);
    const uint y_e_2 = SF64_LOAD(s.values.e, s[4]);
    const bool condition_2 = depth_2 < 32u;
    const sf64_window term = sf64_align_term(magnitude_lo, magnitude_hi_2, 0u, 0u, x.hi, depth_2);
    const int y_a_4 = int(y_e_2) >> 31u;
    const sf64_window x_2 = sf64_window_add(y_a_3, y_b_2, y_c_2, y_d_2, y_e_2, uint(y_a_4), uint(y_a_4),
            uint(y_a_4), sf64_word_select(condition_2, uint(int(x.hi) >> 31u), term.a),
            sf64_word_select(condition_2, term.a, term.b), sf64_word_select(condition_2, term.b, term.c),
            sf64_word_select(condition_2, term.c, term.h), term.h,
            sf64_word_select(condition_2, term.h, term.f), sf64_word_select(condition_2, term.f, term.g),
            sf64_word_select(condition_2, term.g, term.h), x.hi);
    SF64_STORE(s.values.a, s[0], x_2.a);
    SF64_STORE(s.values.b, s[1], x_2.b);
    SF64_STORE(s.values.c, s[2], x_2.c);
    SF64_STORE(s.values.d, s[3], x_2.d);
    SF64_STORE(s.values.e, s[4], x_2.e);
}

bool sf64_acc_keeps_product(sf64_acc s, sf64 a, sf64 b) {
    const uint moved = SF64_LOAD(s.products_moved, s[14]);
    const uint t1 = (0x7FEFFFFFu - a.hi) * 2u;
    const uint t2 = (0x7FEFFFFFu - b.hi) * 2u;
    const bool t3 = (((a.hi & SF64_MAGNITUDE) | a.lo) == 0u || ((b.hi & SF64_MAGNITUDE) | b.lo) == 0u) &&
            a.hi * 2u < 0xFFE00000u && b.hi * 2u < 0xFFE00000u;
    const bool t4 = (t1 < 0xFFC00000u && t2 < 0xFFC00000u && moved - 0x7D3u + (t1 >> 21u) + (t2 >> 21u) <
            SF64_PRODUCTS_REACH) || t3;
    const uint t5 = SF64_LOAD(s.misses, s[15]);
    return t4 || t5 < SF64_EAGER_MOVES;
}

void sf64_acc_add_product(inout sf64_acc s, sf64 a, sf64 b) {
    const uint factor_hi = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    const uint moved = SF64_LOAD(s.products_moved, s[14]);
    const uint t1 = (0x7FEFFFFFu - a.hi) * 2u;
    const uint t2 = t1 >> 21u;
    const uint t3 = (0x7FEFFFFFu - b.hi) * 2u;
    const uint t4 = t3 >> 21u;
    const uint depth = moved - 0x7D3u + t2 + t4;
    const bool t5 = t1 < 0xFFC00000u && t3 < 0xFFC00000u;
    uint factor_lo = a.lo;
    uint factor_hi_2 = factor_hi;
    uint depth_2 = depth;
    uint nonzero = SF64_SAW_NONZERO;
    if (!(t5 && depth < SF64_PRODUCTS_REACH)) {
        const uint t6 = a.hi * 2u;
        const uint t7 = b.hi * 2u;
        const bool t8 = (((a.hi & SF64_MAGNITUDE) | a.lo) == 0u || ((b.hi & SF64_MAGNITUDE) | b.lo) == 0u) &&
                t6 < 0xFFE00000u && t7 < 0xFFE00000u;
        factor_lo = 0u;
        factor_hi_2 = 0u;
        if (t8) {
            const uint t9 = SF64_LOAD(s.flags, s[16]);
            SF64_STORE(s.flags, s[16], t9 | (SF64_SAW_PLUS_ZERO << ((a.hi ^ b.hi) >> 31u)));
            const uint nonzero_2 = SF64_LOAD(s.nonzero, s[17]);
            nonzero = nonzero_2;
        } else {
            const uint misses = SF64_LOAD(s.misses, s[15]);
            if (t5 && (misses < SF64_EAGER_MOVES || (misses & 63u) == 0u)) {
                const uint moved_2 = SF64_LOAD(s.products_moved, s[14]);
                const uint base = moved_2 + 0x7C9u;
                const int place = int(t6 >> 21u) + int(t7 >> 21u);
                const uint x_a = SF64_LOAD(s.products.a, s[5]);
                const uint x_b = SF64_LOAD(s.products.b, s[6]);
                const uint x_c = SF64_LOAD(s.products.c, s[7]);
                const uint x_d = SF64_LOAD(s.products.d, s[8]);
                const uint x_e = SF64_LOAD(s.products.e, s[9]);
                const uint x_f = SF64_LOAD(s.products.f, s[10]);
                const uint x_g = SF64_LOAD(s.products.g, s[11]);
                const uint x_h = SF64_LOAD(s.products.h, s[12]);
                if ((x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u) {
                    const uint i = base >> 5u;
                    for (uint i_2 = i; i_2 <= i + 8u; i_2 = i_2 + 1u) {
                        const sf64_pair x_lo =
                                sf64_window_column(x_a, x_b, x_c, x_d, x_e, x_f, x_g, x_h, base, i_2);
                        const int fill = int(x_lo.hi) >> 31u;
                        const uint t10 = SF64_LOAD(s.flags, s[16]);
                        SF64_STORE(s.flags, s[16], t10);
                        uint d_upper_lo = x_lo.hi;
                        uint d_upper_hi = uint(fill);
                        uint d_rest_lo = uint(fill);
                        uint d_rest_hi = uint(fill >> 31u);
                        uint d_amount = x_lo.lo;
                        uint d_index = i_2;
                        uint d_flags = 0u;
                        for (; (d_amount | (d_rest_hi | d_upper_hi) | (d_rest_lo | d_upper_lo)) != 0u &&
                                d_index < SF64_CELL_FLAGS; ) {
                            const uint t11 = SF64_LOAD(s.flags, s[16]);
                            const uint t12 = 1u << (d_index >> 3u);
                            if ((t11 & t12) == 0u) {
                                const uint t13 = SF64_LOAD(s.flags, s[16]);
                                SF64_STORE(s.flags, s[16], t13 | (t12 | SF64_SAW_NONZERO));
                                for (uint i_3 = 0u; i_3 < 8u; i_3 = i_3 + 1u) {
                                    SF64_STORE(s.digits[(d_index & 0xF8u) + i_3],
                                            s[(d_index & 0xF8u) + i_3 + 18u], 0u);
                                }
                            }
                            const uint before = SF64_LOAD(s.digits[d_index], s[d_index + 18u]);
                            SF64_STORE(s.digits[d_index], s[d_index + 18u], before + d_amount);
                            const sf64_deposit d = sf64_deposit_next(sf64_deposit_make(sf64_pair_make(d_upper_lo, d_upper_hi), sf64_pair_make(d_rest_lo, d_rest_hi), d_amount, d_index, d_flags), before);
                            d_upper_lo = d.upper.lo;
                            d_upper_hi = d.upper.hi;
                            d_rest_lo = d.rest.lo;
                            d_rest_hi = d.rest.hi;
                            d_amount = d.amount;
                            d_index = d.index;
                            d_flags = d.flags;
                        }
                    }
                }
                SF64_STORE(s.products.a, s[5], 0u);
                SF64_STORE(s.products.b, s[6], 0u);
                SF64_STORE(s.products.c, s[7], 0u);
                SF64_STORE(s.products.d, s[8], 0u);
                SF64_STORE(s.products.e, s[9], 0u);
                SF64_STORE(s.products.f, s[10], 0u);
                SF64_STORE(s.products.g, s[11], 0u);
                SF64_STORE(s.products.h, s[12], 0u);
                const uint misses_2 = SF64_LOAD(s.misses, s[15]);
                const int next = sf64_int_max(sf64_int_min(place -
                        int(sf64_word_select(misses_2 != 0u && uint(place) - base + 48u < 0xC0u,
                        sf64_word_select(uint(place) <= base, 12u, 84u), 48u)), 3996), 0);
                const uint t14 = SF64_LOAD(s.products_moved, s[14]);
                SF64_STORE(s.products_moved, s[14], t14 + (uint(next) - base));
            } else {
                const sf64_deposit d_2 = sf64_deposit_of_product(a, b);
                const uint t15 = SF64_LOAD(s.flags, s[16]);
                SF64_STORE(s.flags, s[16], t15 | d_2.flags);
                uint d_upper_lo_2 = d_2.upper.lo;
                uint d_upper_hi_2 = d_2.upper.hi;
                uint d_rest_lo_2 = d_2.rest.lo;
                uint d_rest_hi_2 = d_2.rest.hi;
                uint d_amount_2 = d_2.amount;
                uint d_index_2 = d_2.index;
                uint d_flags_2 = d_2.flags;
                for (; (d_amount_2 | (d_rest_hi_2 | d_upper_hi_2) | (d_rest_lo_2 | d_upper_lo_2)) != 0u &&
                        d_index_2 < SF64_CELL_FLAGS; ) {
                    const uint t16 = SF64_LOAD(s.flags, s[16]);
                    const uint t17 = 1u << (d_index_2 >> 3u);
                    if ((t16 & t17) == 0u) {
                        const uint t18 = SF64_LOAD(s.flags, s[16]);
                        SF64_STORE(s.flags, s[16], t18 | (t17 | SF64_SAW_NONZERO));
                        for (uint i_4 = 0u; i_4 < 8u; i_4 = i_4 + 1u) {
                            SF64_STORE(s.digits[(d_index_2 & 0xF8u) + i_4],
                                    s[(d_index_2 & 0xF8u) + i_4 + 18u], 0u);
                        }
                    }
                    const uint before_2 = SF64_LOAD(s.digits[d_index_2], s[d_index_2 + 18u]);
                    SF64_STORE(s.digits[d_index_2], s[d_index_2 + 18u], before_2 + d_amount_2);
                    const sf64_deposit d_3 = sf64_deposit_next(sf64_deposit_make(sf64_pair_make(d_upper_lo_2,
                            d_upper_hi_2), sf64_pair_make(d_rest_lo_2, d_rest_hi_2), d_amount_2, d_index_2,
                            d_flags_2), before_2);
                    d_upper_lo_2 = d_3.upper.lo;
                    d_upper_hi_2 = d_3.upper.hi;
                    d_rest_lo_2 = d_3.rest.lo;
                    d_rest_hi_2 = d_3.rest.hi;
                    d_amount_2 = d_3.amount;
                    d_index_2 = d_3.index;
                    d_flags_2 = d_3.flags;
                }
            }
            const uint t19 = SF64_LOAD(s.misses, s[15]);
            SF64_STORE(s.misses, s[15], t19 + 1u);
            const uint moved_3 = SF64_LOAD(s.products_moved, s[14]);
            const uint depth_3 = moved_3 - 0x7D3u + t2 + t4;
            const bool condition = t5 && depth_3 < SF64_PRODUCTS_REACH;
            factor_lo = sf64_word_select(condition, a.lo, 0u);
            factor_hi_2 = sf64_word_select(condition, factor_hi, 0u);
            depth_2 = depth_3;
        }
    }
    SF64_STORE(s.nonzero, s[17], nonzero);
    const uint t20 = SF64_LOAD(s.products.a, s[5]);
    const uint t21 = SF64_LOAD(s.products.b, s[6]);
    const uint t22 = SF64_LOAD(s.products.c, s[7]);
    const uint t23 = SF64_LOAD(s.products.d, s[8]);
    const uint t24 = SF64_LOAD(s.products.e, s[9]);
    const uint t25 = SF64_LOAD(s.products.f, s[10]);
    const uint t26 = SF64_LOAD(s.products.g, s[11]);
    const uint t27 = SF64_LOAD(s.products.h, s[12]);
    const uint x_hi = (b.hi & SF64_FRACTION) | SF64_HIDDEN;
    const uint t28 = factor_lo >> 16u;
    const uint t29 = b.lo & 0xFFFFu;
    const uint t30 = factor_lo & 0xFFFFu;
    const uint first = t28 * t29 + ((t30 * t29) >> 16u);
    const uint t31 = b.lo >> 16u;
    const uint t32 = x_hi & 0xFFFFu;
    const uint first_2 = t28 * t32 + ((t30 * t32) >> 16u);
    const uint t33 = x_hi >> 16u;
    const uint x_lo_2 = factor_lo * x_hi;
    const uint first_lo = x_lo_2 + (t28 * t31 + (first >> 16u) + ((t30 * t31 + (first & 0xFFFFu)) >> 16u));
    const uint first_hi = t28 * t33 + (first_2 >> 16u) + ((t30 * t33 + (first_2 & 0xFFFFu)) >> 16u) +
            uint(first_lo < x_lo_2);
    const uint t34 = factor_hi_2 >> 16u;
    const uint t35 = factor_hi_2 & 0xFFFFu;
    const uint first_3 = t34 * t29 + ((t35 * t29) >> 16u);
    const uint x_lo_3 = factor_hi_2 * b.lo;
    const uint second_lo = x_lo_3 + first_lo;
    const uint second_hi = t34 * t31 + (first_3 >> 16u) + ((t35 * t31 + (first_3 & 0xFFFFu)) >> 16u) +
            uint(second_lo < x_lo_3);
    const uint first_4 = t34 * t32 + ((t35 * t32) >> 16u);
    const uint x_lo_4 = factor_hi_2 * x_hi;
    const uint lo = x_lo_4 + first_hi;
    const uint x_hi_2 = t34 * t33 + (first_4 >> 16u) + ((t35 * t33 + (first_4 & 0xFFFFu)) >> 16u) +
            uint(lo < x_lo_4);
    const uint x_hi_lo = lo + second_hi;
    const sf64_window t36 = sf64_products_plus(t20, t21, t22, t23, t24, t25, t26, t27, factor_lo * b.lo,
            second_lo, x_hi_lo, x_hi_2 + uint(x_hi_lo < lo), a.hi ^ b.hi, depth_2);
    SF64_STORE(s.products.a, s[5], t36.a);
    SF64_STORE(s.products.b, s[6], t36.b);
    SF64_STORE(s.products.c, s[7], t36.c);
    SF64_STORE(s.products.d, s[8], t36.d);
    SF64_STORE(s.products.e, s[9], t36.e);
    SF64_STORE(s.products.f, s[10], t36.f);
    SF64_STORE(s.products.g, s[11], t36.g);
    SF64_STORE(s.products.h, s[12], t36.h);
}

// ==== Reading ==============================================================================================
//
// An accumulator's total is the sum of its long number and its two windows. It is read as one column for each
// digit, which adds up all three. Such a column is at most 3 * 2^31 in magnitude.

// A span is a range of digits, which includes `first` and excludes `end`.
struct sf64_span {
    int first;
    int end;
};
sf64_span sf64_span_make(int first, int end) {
    const sf64_span whole = {first, end};
    return whole;
}

uint sf64_acc_saw(sf64_acc s) {
    const uint t1 = SF64_LOAD(s.flags, s[16]);
    const uint t2 = SF64_LOAD(s.nonzero, s[17]);
    return (t1 & SF64_SAW_TERMS) | t2;
}

uint sf64_acc_first(sf64_acc s) {
    const uint y_a = SF64_LOAD(s.values.a, s[0]);
    const uint y_b = SF64_LOAD(s.values.b, s[1]);
    const uint y_c = SF64_LOAD(s.values.c, s[2]);
    const uint y_d = SF64_LOAD(s.values.d, s[3]);
    const uint y_e = SF64_LOAD(s.values.e, s[4]);
    const int y_a_2 = int(y_e) >> 31u;
    const uint moved = SF64_LOAD(s.values_moved, s[13]);
    const bool in_use = (y_a | y_b | y_c | y_d | y_e | uint(y_a_2) | uint(y_a_2) | uint(y_a_2)) != 0u;
    const uint first = (moved + 0x809u) >> 5u;
    const uint x_a = SF64_LOAD(s.products.a, s[5]);
    const uint x_b = SF64_LOAD(s.products.b, s[6]);
    const uint x_c = SF64_LOAD(s.products.c, s[7]);
    const uint x_d = SF64_LOAD(s.products.d, s[8]);
    const uint x_e = SF64_LOAD(s.products.e, s[9]);
    const uint x_f = SF64_LOAD(s.products.f, s[10]);
    const uint x_g = SF64_LOAD(s.products.g, s[11]);
    const uint x_h = SF64_LOAD(s.products.h, s[12]);
    const uint moved_2 = SF64_LOAD(s.products_moved, s[14]);
    const bool in_use_2 = (x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u;
    const uint first_2 = (moved_2 + 0x7C9u) >> 5u;
    const uint flags = SF64_LOAD(s.flags, s[16]);
    const uint blocks = flags & SF64_SAW_BLOCKS;
    const bool in_use_3 = blocks != 0u;
    const bool in_use_4 = sf64_int_max(int(sf64_word_select(in_use_3, uint(sf64_top_bit(blocks) * 8 + 8),
            0u)), sf64_int_max(int(sf64_word_select(in_use, uint(int(first) + 6), 0u)),
            int(sf64_word_select(in_use_2, uint(int(first_2) + 9), 0u)))) == 0;
    const int span_first = sf64_int_min(sf64_int_min(int(sf64_word_select(in_use_3,
            uint(sf64_top_bit(blocks & (0u - blocks)) * 8), 0x87u)),
            sf64_int_min(int(sf64_word_select(in_use, first, 0x87u)),
            int(sf64_word_select(in_use_2, first_2, 0x87u)))), int(sf64_word_select(in_use_4, 67u, 0x87u)));
    return uint(span_first);
}
uint sf64_acc_end(sf64_acc s) {
    const uint y_a = SF64_LOAD(s.values.a, s[0]);
    const uint y_b = SF64_LOAD(s.values.b, s[1]);
    const uint y_c = SF64_LOAD(s.values.c, s[2]);
    const uint y_d = SF64_LOAD(s.values.d, s[3]);
    const uint y_e = SF64_LOAD(s.values.e, s[4]);
    const int y_a_2 = int(y_e) >> 31u;
    const uint moved = SF64_LOAD(s.values_moved, s[13]);
    const uint values_end = sf64_word_select((y_a | y_b | y_c | y_d | y_e | uint(y_a_2) | uint(y_a_2) |
            uint(y_a_2)) != 0u, uint(int((moved + 0x809u) >> 5u) + 6), 0u);
    const uint x_a = SF64_LOAD(s.products.a, s[5]);
    const uint x_b = SF64_LOAD(s.products.b, s[6]);
    const uint x_c = SF64_LOAD(s.products.c, s[7]);
    const uint x_d = SF64_LOAD(s.products.d, s[8]);
    const uint x_e = SF64_LOAD(s.products.e, s[9]);
    const uint x_f = SF64_LOAD(s.products.f, s[10]);
    const uint x_g = SF64_LOAD(s.products.g, s[11]);
    const uint x_h = SF64_LOAD(s.products.h, s[12]);
    const uint moved_2 = SF64_LOAD(s.products_moved, s[14]);
    const uint products_end = sf64_word_select((x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u,
            uint(int((moved_2 + 0x7C9u) >> 5u) + 9), 0u);
    const uint flags = SF64_LOAD(s.flags, s[16]);
    const uint blocks = flags & SF64_SAW_BLOCKS;
    const int all_end = sf64_int_max(int(sf64_word_select(blocks != 0u, uint(sf64_top_bit(blocks) * 8 + 8),
            0u)), sf64_int_max(int(values_end), int(products_end)));
    return uint(sf64_int_max(all_end, int(sf64_word_select(all_end == 0, 68u, 0u))));
}

sf64_deposit sf64_acc_deposit(sf64_acc s, uint index) {
    const uint t1 = sf64_acc_first(s);
    const uint t2 = SF64_LOAD(s.flags, s[16]);
    const uint t3 = SF64_LOAD(s.nonzero, s[17]);
    const uint t4 = SF64_LOAD(s.flags, s[16]);
    uint column_lo = 0u;
    uint column_hi = 0u;
    if ((t4 & (1u << (index >> 3u))) != 0u) {
        const uint column_lo_2 = SF64_LOAD(s.digits[index], s[index + 18u]);
        column_lo = column_lo_2;
        column_hi = uint(int(column_lo_2) >> 31u);
    }
    const uint values_a = SF64_LOAD(s.values.a, s[0]);
    const uint values_b = SF64_LOAD(s.values.b, s[1]);
    const uint values_c = SF64_LOAD(s.values.c, s[2]);
    const uint values_d = SF64_LOAD(s.values.d, s[3]);
    const uint values_e = SF64_LOAD(s.values.e, s[4]);
    const int values_f = int(values_e) >> 31u;
    uint column_lo_3 = column_lo;
    uint column_hi_2 = column_hi;
    if ((values_a | values_b | values_c | values_d | values_e | uint(values_f) | uint(values_f) |
            uint(values_f)) != 0u) {
        const uint moved = SF64_LOAD(s.values_moved, s[13]);
        const sf64_pair y = sf64_window_column(values_a, values_b, values_c, values_d, values_e,
                uint(values_f), uint(values_f), uint(values_f), moved + 0x809u, index);
        const uint column_lo_4 = column_lo + y.lo;
        column_lo_3 = column_lo_4;
        column_hi_2 = column_hi + y.hi + uint(column_lo_4 < column_lo);
    }
    const uint x_a = SF64_LOAD(s.products.a, s[5]);
    const uint x_b = SF64_LOAD(s.products.b, s[6]);
    const uint x_c = SF64_LOAD(s.products.c, s[7]);
    const uint x_d = SF64_LOAD(s.products.d, s[8]);
    const uint x_e = SF64_LOAD(s.products.e, s[9]);
    const uint x_f = SF64_LOAD(s.products.f, s[10]);
    const uint x_g = SF64_LOAD(s.products.g, s[11]);
    const uint x_h = SF64_LOAD(s.products.h, s[12]);
    uint column_lo_5 = column_lo_3;
    uint column_hi_3 = column_hi_2;
    if ((x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u) {
        const uint t5 = SF64_LOAD(s.products.a, s[5]);
        const uint t6 = SF64_LOAD(s.products.b, s[6]);
        const uint t7 = SF64_LOAD(s.products.c, s[7]);
        const uint t8 = SF64_LOAD(s.products.d, s[8]);
        const uint t9 = SF64_LOAD(s.products.e, s[9]);
        const uint t10 = SF64_LOAD(s.products.f, s[10]);
        const uint t11 = SF64_LOAD(s.products.g, s[11]);
        const uint t12 = SF64_LOAD(s.products.h, s[12]);
        const uint moved_2 = SF64_LOAD(s.products_moved, s[14]);
        const sf64_pair y_2 = sf64_window_column(t5, t6, t7, t8, t9, t10, t11, t12, moved_2 + 0x7C9u, index);
        const uint column_lo_6 = column_lo_3 + y_2.lo;
        column_lo_5 = column_lo_6;
        column_hi_3 = column_hi_2 + y_2.hi + uint(column_lo_6 < column_lo_3);
    }
    const int fill = int(column_hi_3) >> 31u;
    return sf64_deposit_make(sf64_pair_make(column_hi_3, uint(fill)),
            sf64_pair_make(uint(fill), uint(fill >> 31u)), column_lo_5, index,
            sf64_word_select(index == t1, (t2 & SF64_SAW_TERMS) | t3, 0u));
}

// This goes from the top column down. Carries then reach only columns that have been read, so an accumulator
// can merge with itself.
void sf64_acc_merge(inout sf64_acc s, sf64_acc other) {
    const uint y_a = SF64_LOAD(other.values.a, other[0]);
    const uint y_b = SF64_LOAD(other.values.b, other[1]);
    const uint y_c = SF64_LOAD(other.values.c, other[2]);
    const uint y_d = SF64_LOAD(other.values.d, other[3]);
    const uint y_e = SF64_LOAD(other.values.e, other[4]);
    const int y_a_2 = int(y_e) >> 31u;
    const uint moved = SF64_LOAD(other.values_moved, other[13]);
    const bool in_use = (y_a | y_b | y_c | y_d | y_e | uint(y_a_2) | uint(y_a_2) | uint(y_a_2)) != 0u;
    const uint first = (moved + 0x809u) >> 5u;
    const uint x_a = SF64_LOAD(other.products.a, other[5]);
    const uint x_b = SF64_LOAD(other.products.b, other[6]);
    const uint x_c = SF64_LOAD(other.products.c, other[7]);
    const uint x_d = SF64_LOAD(other.products.d, other[8]);
    const uint x_e = SF64_LOAD(other.products.e, other[9]);
    const uint x_f = SF64_LOAD(other.products.f, other[10]);
    const uint x_g = SF64_LOAD(other.products.g, other[11]);
    const uint x_h = SF64_LOAD(other.products.h, other[12]);
    const uint moved_2 = SF64_LOAD(other.products_moved, other[14]);
    const bool in_use_2 = (x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u;
    const uint first_2 = (moved_2 + 0x7C9u) >> 5u;
    const uint flags = SF64_LOAD(other.flags, other[16]);
    const uint blocks = flags & SF64_SAW_BLOCKS;
    const bool in_use_3 = blocks != 0u;
    const int all_end = sf64_int_max(int(sf64_word_select(in_use_3, uint(sf64_top_bit(blocks) * 8 + 8), 0u)),
            sf64_int_max(int(sf64_word_select(in_use, uint(int(first) + 6), 0u)),
            int(sf64_word_select(in_use_2, uint(int(first_2) + 9), 0u))));
    const bool in_use_4 = all_end == 0;
    const int span_first = sf64_int_min(sf64_int_min(int(sf64_word_select(in_use_3,
            uint(sf64_top_bit(blocks & (0u - blocks)) * 8), 0x87u)),
            sf64_int_min(int(sf64_word_select(in_use, first, 0x87u)),
            int(sf64_word_select(in_use_2, first_2, 0x87u)))), int(sf64_word_select(in_use_4, 67u, 0x87u)));
    for (int i = sf64_int_max(all_end, int(sf64_word_select(in_use_4, 68u, 0u))) - 1; i >= span_first; i = i -
            1) {
        const uint t1 = SF64_LOAD(other.flags, other[16]);
        uint column_lo = 0u;
        uint column_hi = 0u;
        if ((t1 & (1u << (uint(i) >> 3u))) != 0u) {
            const uint column_lo_2 = SF64_LOAD(other.digits[uint(i)], other[uint(i) + 18u]);
            column_lo = column_lo_2;
            column_hi = uint(int(column_lo_2) >> 31u);
        }
        const uint values_a = SF64_LOAD(other.values.a, other[0]);
        const uint values_b = SF64_LOAD(other.values.b, other[1]);
        const uint values_c = SF64_LOAD(other.values.c, other[2]);
        const uint values_d = SF64_LOAD(other.values.d, other[3]);
        const uint values_e = SF64_LOAD(other.values.e, other[4]);
        const int values_f = int(values_e) >> 31u;
        uint column_lo_3 = column_lo;
        uint column_hi_2 = column_hi;
        if ((values_a | values_b | values_c | values_d | values_e | uint(values_f) | uint(values_f) |
                uint(values_f)) != 0u) {
            const uint moved_3 = SF64_LOAD(other.values_moved, other[13]);
            const sf64_pair y = sf64_window_column(values_a, values_b, values_c, values_d, values_e,
                    uint(values_f), uint(values_f), uint(values_f), moved_3 + 0x809u, uint(i));
            const uint column_lo_4 = column_lo + y.lo;
            column_lo_3 = column_lo_4;
            column_hi_2 = column_hi + y.hi + uint(column_lo_4 < column_lo);
        }
        const uint x_a_2 = SF64_LOAD(other.products.a, other[5]);
        const uint x_b_2 = SF64_LOAD(other.products.b, other[6]);
        const uint x_c_2 = SF64_LOAD(other.products.c, other[7]);
        const uint x_d_2 = SF64_LOAD(other.products.d, other[8]);
        const uint x_e_2 = SF64_LOAD(other.products.e, other[9]);
        const uint x_f_2 = SF64_LOAD(other.products.f, other[10]);
        const uint x_g_2 = SF64_LOAD(other.products.g, other[11]);
        const uint x_h_2 = SF64_LOAD(other.products.h, other[12]);
        uint column_lo_5 = column_lo_3;
        uint column_hi_3 = column_hi_2;
        if ((x_a_2 | x_b_2 | x_c_2 | x_d_2 | x_e_2 | x_f_2 | x_g_2 | x_h_2) != 0u) {
            const uint t2 = SF64_LOAD(other.products.a, other[5]);
            const uint t3 = SF64_LOAD(other.products.b, other[6]);
            const uint t4 = SF64_LOAD(other.products.c, other[7]);
            const uint t5 = SF64_LOAD(other.products.d, other[8]);
            const uint t6 = SF64_LOAD(other.products.e, other[9]);
            const uint t7 = SF64_LOAD(other.products.f, other[10]);
            const uint t8 = SF64_LOAD(other.products.g, other[11]);
            const uint t9 = SF64_LOAD(other.products.h, other[12]);
            const uint moved_4 = SF64_LOAD(other.products_moved, other[14]);
            const sf64_pair y_2 =
                    sf64_window_column(t2, t3, t4, t5, t6, t7, t8, t9, moved_4 + 0x7C9u, uint(i));
            const uint column_lo_6 = column_lo_3 + y_2.lo;
            column_lo_5 = column_lo_6;
            column_hi_3 = column_hi_2 + y_2.hi + uint(column_lo_6 < column_lo_3);
        }
        const int fill = int(column_hi_3) >> 31u;
        const uint t10 = SF64_LOAD(s.flags, s[16]);
        SF64_STORE(s.flags, s[16], t10);
        uint d_upper_lo = column_hi_3;
        uint d_upper_hi = uint(fill);
        uint d_rest_lo = uint(fill);
        uint d_rest_hi = uint(fill >> 31u);
        uint d_index = uint(i);
        uint d_flags = 0u;
        for (; (column_lo_5 | (d_rest_hi | d_upper_hi) | (d_rest_lo | d_upper_lo)) != 0u && d_index <
                SF64_CELL_FLAGS; ) {
            const uint t11 = SF64_LOAD(s.flags, s[16]);
            const uint t12 = 1u << (d_index >> 3u);
            if ((t11 & t12) == 0u) {
                const uint t13 = SF64_LOAD(s.flags, s[16]);
                SF64_STORE(s.flags, s[16], t13 | (t12 | SF64_SAW_NONZERO));
                for (uint i_2 = 0u; i_2 < 8u; i_2 = i_2 + 1u) {
                    SF64_STORE(s.digits[(d_index & 0xF8u) + i_2], s[(d_index & 0xF8u) + i_2 + 18u], 0u);
                }
            }
            const uint before = SF64_LOAD(s.digits[d_index], s[d_index + 18u]);
            SF64_STORE(s.digits[d_index], s[d_index + 18u], before + column_lo_5);
            const sf64_deposit d = sf64_deposit_next(sf64_deposit_make(sf64_pair_make(d_upper_lo, d_upper_hi),
                    sf64_pair_make(d_rest_lo, d_rest_hi), column_lo_5, d_index, d_flags), before);
            d_upper_lo = d.upper.lo;
            d_upper_hi = d.upper.hi;
            d_rest_lo = d.rest.lo;
            d_rest_hi = d.rest.hi;
            column_lo_5 = d.amount;
            d_index = d.index;
            d_flags = d.flags;
        }
    }
    const uint t14 = SF64_LOAD(other.flags, other[16]);
    const uint t15 = SF64_LOAD(other.nonzero, other[17]);
    const uint t16 = SF64_LOAD(s.flags, s[16]);
    SF64_STORE(s.flags, s[16], t16 | ((t14 & SF64_SAW_TERMS) | t15));
}

// ---- What the loops on cells and groups call --------------------------------------------------------------

sf64_deposit sf64_deposit_of_word(uint index, uint word) {
    const int x_hi = int(word) >> 31u;
    const int fill = x_hi >> 31u;
    return sf64_deposit_make(sf64_pair_make(uint(x_hi), uint(fill)),
            sf64_pair_make(uint(fill), uint(fill >> 31u)), word, index,
            sf64_word_select(index == SF64_CELL_FLAGS, word & SF64_SAW_TERMS, 0u));
}

void sf64_acc_add_word(inout sf64_acc s, uint index, uint word) {
    const uint flags = sf64_word_select(index == SF64_CELL_FLAGS, word & SF64_SAW_TERMS, 0u);
    const int d_upper_lo = int(word) >> 31u;
    const int d_upper_hi = d_upper_lo >> 31u;
    const uint t1 = SF64_LOAD(s.flags, s[16]);
    SF64_STORE(s.flags, s[16], t1 | flags);
    uint d_upper_lo_2 = uint(d_upper_lo);
    uint d_upper_hi_2 = uint(d_upper_hi);
    uint d_rest_lo = uint(d_upper_hi);
    uint d_rest_hi = uint(d_upper_hi >> 31u);
    uint d_amount = word;
    uint d_index = index;
    uint d_flags = flags;
    for (; (d_amount | (d_rest_hi | d_upper_hi_2) | (d_rest_lo | d_upper_lo_2)) != 0u && d_index <
            SF64_CELL_FLAGS; ) {
        const uint t2 = SF64_LOAD(s.flags, s[16]);
        const uint t3 = 1u << (d_index >> 3u);
        if ((t2 & t3) == 0u) {
            const uint t4 = SF64_LOAD(s.flags, s[16]);
            SF64_STORE(s.flags, s[16], t4 | (t3 | SF64_SAW_NONZERO));
            for (uint i = 0u; i < 8u; i = i + 1u) {
                SF64_STORE(s.digits[(d_index & 0xF8u) + i], s[(d_index & 0xF8u) + i + 18u], 0u);
            }
        }
        const uint before = SF64_LOAD(s.digits[d_index], s[d_index + 18u]);
        SF64_STORE(s.digits[d_index], s[d_index + 18u], before + d_amount);
        const sf64_deposit d = sf64_deposit_next(sf64_deposit_make(sf64_pair_make(d_upper_lo_2, d_upper_hi_2),
                sf64_pair_make(d_rest_lo, d_rest_hi), d_amount, d_index, d_flags), before);
        d_upper_lo_2 = d.upper.lo;
        d_upper_hi_2 = d.upper.hi;
        d_rest_lo = d.rest.lo;
        d_rest_hi = d.rest.hi;
        d_amount = d.amount;
        d_index = d.index;
        d_flags = d.flags;
    }
}

// This returns the first index from `index` up that is worth reading in a cell with these flags. It skips the
// digits outside the marked span, but never the word of flags.
uint sf64_cell_seek(uint flags, uint index) {
    const uint blocks = flags & SF64_SAW_BLOCKS;
    const bool in_use = blocks != 0u;
    const uint t1 = sf64_word_select(int(index) <
            int(sf64_word_select(in_use, uint(sf64_top_bit(blocks) * 8 + 8), 0u)),
            sf64_word_select(in_use, uint(sf64_top_bit(blocks & (0u - blocks)) * 8), 0x87u), 0x87u);
    return uint(sf64_int_max(int(index), int(t1)));
}

// A shader sets this flag in each cell that it merges into. sf64_cell_merge says why.
static const uint SF64_SAW_MERGE = 0x02000000u;

// A merge takes a cell's words in turn from the top down, and this returns a thread's first turn. If the cell
// may be merging with itself, thread 0 takes every turn, and the others start beyond the last.
uint sf64_merge_start(bool may_be_itself, uint index) {
    return sf64_word_select(may_be_itself && index != 0u, SF64_CELL_WORDS, index);
}

sf64_pair sf64_acc_halves(sf64_acc s, uint index) {
    const uint t1 = SF64_LOAD(s.flags, s[16]);
    uint column_lo = 0u;
    uint column_hi = 0u;
    if ((t1 & (1u << (index >> 3u))) != 0u) {
        const uint column_lo_2 = SF64_LOAD(s.digits[index], s[index + 18u]);
        column_lo = column_lo_2;
        column_hi = uint(int(column_lo_2) >> 31u);
    }
    const uint values_a = SF64_LOAD(s.values.a, s[0]);
    const uint values_b = SF64_LOAD(s.values.b, s[1]);
    const uint values_c = SF64_LOAD(s.values.c, s[2]);
    const uint values_d = SF64_LOAD(s.values.d, s[3]);
    const uint values_e = SF64_LOAD(s.values.e, s[4]);
    const int values_f = int(values_e) >> 31u;
    uint column_lo_3 = column_lo;
    uint column_hi_2 = column_hi;
    if ((values_a | values_b | values_c | values_d | values_e | uint(values_f) | uint(values_f) |
            uint(values_f)) != 0u) {
        const uint moved = SF64_LOAD(s.values_moved, s[13]);
        const sf64_pair y = sf64_window_column(values_a, values_b, values_c, values_d, values_e,
                uint(values_f), uint(values_f), uint(values_f), moved + 0x809u, index);
        const uint column_lo_4 = column_lo + y.lo;
        column_lo_3 = column_lo_4;
        column_hi_2 = column_hi + y.hi + uint(column_lo_4 < column_lo);
    }
    const uint x_a = SF64_LOAD(s.products.a, s[5]);
    const uint x_b = SF64_LOAD(s.products.b, s[6]);
    const uint x_c = SF64_LOAD(s.products.c, s[7]);
    const uint x_d = SF64_LOAD(s.products.d, s[8]);
    const uint x_e = SF64_LOAD(s.products.e, s[9]);
    const uint x_f = SF64_LOAD(s.products.f, s[10]);
    const uint x_g = SF64_LOAD(s.products.g, s[11]);
    const uint x_h = SF64_LOAD(s.products.h, s[12]);
    uint column_lo_5 = column_lo_3;
    uint column_hi_3 = column_hi_2;
    if ((x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u) {
        const uint t2 = SF64_LOAD(s.products.a, s[5]);
        const uint t3 = SF64_LOAD(s.products.b, s[6]);
        const uint t4 = SF64_LOAD(s.products.c, s[7]);
        const uint t5 = SF64_LOAD(s.products.d, s[8]);
        const uint t6 = SF64_LOAD(s.products.e, s[9]);
        const uint t7 = SF64_LOAD(s.products.f, s[10]);
        const uint t8 = SF64_LOAD(s.products.g, s[11]);
        const uint t9 = SF64_LOAD(s.products.h, s[12]);
        const uint moved_2 = SF64_LOAD(s.products_moved, s[14]);
        const sf64_pair y_2 = sf64_window_column(t2, t3, t4, t5, t6, t7, t8, t9, moved_2 + 0x7C9u, index);
        const uint column_lo_6 = column_lo_3 + y_2.lo;
        column_lo_5 = column_lo_6;
        column_hi_3 = column_hi_2 + y_2.hi + uint(column_lo_6 < column_lo_3);
    }
    return sf64_pair_make(column_lo_5 & 0xFFFFu, (column_hi_3 << 16u) | (column_lo_5 >> 16u));
}

// This adds what the other lanes hold in one column. `own` has this lane's halves, and hi and lo are the sums
// of the halves of all lanes.
void sf64_acc_add_others(inout sf64_acc s, uint index, sf64_pair own, uint hi, uint lo) {
    const uint hi_2 = hi - own.hi;
    const uint x_lo = hi_2 << 16u;
    const uint d_amount = x_lo + (lo - own.lo);
    const uint d_upper_lo = uint(int(hi_2) >> 16u) + uint(d_amount < x_lo);
    const int fill = int(d_upper_lo) >> 31u;
    const uint t1 = SF64_LOAD(s.flags, s[16]);
    SF64_STORE(s.flags, s[16], t1);
    uint d_upper_lo_2 = d_upper_lo;
    uint d_upper_hi = uint(fill);
    uint d_rest_lo = uint(fill);
    uint d_rest_hi = uint(fill >> 31u);
    uint d_amount_2 = d_amount;
    uint d_index = index;
    uint d_flags = 0u;
    for (; (d_amount_2 | (d_rest_hi | d_upper_hi) | (d_rest_lo | d_upper_lo_2)) != 0u && d_index <
            SF64_CELL_FLAGS; ) {
        const uint t2 = SF64_LOAD(s.flags, s[16]);
        const uint t3 = 1u << (d_index >> 3u);
        if ((t2 & t3) == 0u) {
            const uint t4 = SF64_LOAD(s.flags, s[16]);
            SF64_STORE(s.flags, s[16], t4 | (t3 | SF64_SAW_NONZERO));
            for (uint i = 0u; i < 8u; i = i + 1u) {
                SF64_STORE(s.digits[(d_index & 0xF8u) + i], s[(d_index & 0xF8u) + i + 18u], 0u);
            }
        }
        const uint before = SF64_LOAD(s.digits[d_index], s[d_index + 18u]);
        SF64_STORE(s.digits[d_index], s[d_index + 18u], before + d_amount_2);
        const sf64_deposit d = sf64_deposit_next(sf64_deposit_make(sf64_pair_make(d_upper_lo_2, d_upper_hi),
                sf64_pair_make(d_rest_lo, d_rest_hi), d_amount_2, d_index, d_flags), before);
        d_upper_lo_2 = d.upper.lo;
        d_upper_hi = d.upper.hi;
        d_rest_lo = d.rest.lo;
        d_rest_hi = d.rest.hi;
        d_amount_2 = d.amount;
        d_index = d.index;
        d_flags = d.flags;
    }
}

// ==== Rounding =============================================================================================
//
// A scan takes the columns from the lowest up and passes on their carries, which turns them into the words of
// one number in two's complement. It keeps only what rounding needs: the three leading words, and whether any
// bit below them is set.

// Each quad holds three consecutive words of the number. Its fourth and lowest word is zero only if all the
// words below those are.
struct sf64_scan {
    sf64_quad latest;       // its top word is the one scanned last
    sf64_quad leading;      // its top word is the highest that does not just repeat the sign
    uint leading_place;     // of that word's last bit
    uint carry;             // a signed amount for the next column
};
sf64_scan sf64_scan_make(sf64_quad latest, sf64_quad leading, uint leading_place, uint carry) {
    const sf64_scan whole = {latest, leading, leading_place, carry};
    return whole;
}

// This rounds the scanned number. The flags decide the sign of a zero, and whether the total is an infinity
// or a NaN.
sf64 sf64_scan_round(uint scan_latest_lo_lo, uint scan_latest_lo_hi, uint scan_latest_hi_lo,
        uint scan_latest_hi_hi, uint scan_leading_lo_lo, uint scan_leading_lo_hi, uint scan_leading_hi_lo,
        uint scan_leading_hi_hi, uint scan_leading_place, uint scan_carry, uint flags, uint mode) {
    const bool negative = scan_leading_hi_hi >= 0x80000000u;
    const uint hi_lo = scan_leading_hi_lo + uint((scan_leading_lo_hi | scan_leading_lo_lo) != 0u && negative);
    const uint hi_hi = scan_leading_hi_hi + uint(hi_lo < scan_leading_hi_lo);
    const uint x_hi_hi = sf64_word_select(negative, 0u - hi_hi - uint(0u < hi_lo), hi_hi);
    const uint x_hi_lo = sf64_word_select(negative, 0u - hi_lo, hi_lo);
    const uint x_lo_hi = sf64_word_select(negative, 0u - scan_leading_lo_hi - uint(0u < scan_leading_lo_lo),
            scan_leading_lo_hi);
    const bool condition = x_hi_hi == 0u;
    const int shift = sf64_int_min(int(sf64_word_select(condition, 63u, 31u)) -
            sf64_top_bit(sf64_word_select(condition, x_hi_lo, x_hi_hi)), 32);
    const uint left = uint(shift) & 31u;
    const uint t1 = left ^ 31u;
    const uint moved_lo = x_lo_hi << left;
    const bool condition_2 = uint(shift) < 32u;
    const uint moved_lo_2 = x_hi_lo << left;
    const uint high_hi = sf64_word_select(condition_2, (x_hi_hi << left) | ((x_hi_lo >> 1u) >> t1),
            moved_lo_2);
    const uint high_lo = sf64_word_select(condition_2, moved_lo_2, 0u) |
            sf64_word_select(condition_2, (x_lo_hi >> 1u) >> t1, moved_lo);
    const uint infinities = flags & SF64_SAW_NAN;
    const bool is_zero = (x_hi_hi | x_hi_lo) == 0u;
    const bool t2 = infinities == 0u;
    const uint sign = sf64_word_select(t2,
            sf64_word_select(is_zero,
            sf64_word_select(mode == SF64_ROUND_DOWN,
            sf64_word_select((flags & 0x500000u) != 0u, SF64_SIGN, 0u),
            sf64_word_select(flags == SF64_SAW_MINUS_ZERO, SF64_SIGN, 0u)), scan_leading_hi_hi & SF64_SIGN),
            sf64_word_select(infinities == SF64_SAW_MINUS_INFINITY, SF64_SIGN, 0u));
    const sf64 t3 = sf64_round_any(sf64_word_select(condition_2, moved_lo, 0u) |
            sf64_word_select(negative, 0u - scan_leading_lo_lo, scan_leading_lo_lo), high_lo << 21u,
            (high_hi << 21u) | (high_lo >> 11u), high_hi >> 11u, int(scan_leading_place) + 31 - shift - 1127,
            sign, infinities == SF64_SAW_NAN || (t2 && is_zero), infinities != 0u, mode);
    return t3;
}

sf64 sf64_acc_round_r(sf64_acc s, uint mode) {
    const uint y_a = SF64_LOAD(s.values.a, s[0]);
    const uint y_b = SF64_LOAD(s.values.b, s[1]);
    const uint y_c = SF64_LOAD(s.values.c, s[2]);
    const uint y_d = SF64_LOAD(s.values.d, s[3]);
    const uint y_e = SF64_LOAD(s.values.e, s[4]);
    const int y_a_2 = int(y_e) >> 31u;
    const uint moved = SF64_LOAD(s.values_moved, s[13]);
    const bool in_use = (y_a | y_b | y_c | y_d | y_e | uint(y_a_2) | uint(y_a_2) | uint(y_a_2)) != 0u;
    const uint first = (moved + 0x809u) >> 5u;
    const uint x_a = SF64_LOAD(s.products.a, s[5]);
    const uint x_b = SF64_LOAD(s.products.b, s[6]);
    const uint x_c = SF64_LOAD(s.products.c, s[7]);
    const uint x_d = SF64_LOAD(s.products.d, s[8]);
    const uint x_e = SF64_LOAD(s.products.e, s[9]);
    const uint x_f = SF64_LOAD(s.products.f, s[10]);
    const uint x_g = SF64_LOAD(s.products.g, s[11]);
    const uint x_h = SF64_LOAD(s.products.h, s[12]);
    const uint moved_2 = SF64_LOAD(s.products_moved, s[14]);
    const bool in_use_2 = (x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u;
    const uint first_2 = (moved_2 + 0x7C9u) >> 5u;
    const uint flags = SF64_LOAD(s.flags, s[16]);
    const uint blocks = flags & SF64_SAW_BLOCKS;
    const bool in_use_3 = blocks != 0u;
    const int all_end = sf64_int_max(int(sf64_word_select(in_use_3, uint(sf64_top_bit(blocks) * 8 + 8), 0u)),
            sf64_int_max(int(sf64_word_select(in_use, uint(int(first) + 6), 0u)),
            int(sf64_word_select(in_use_2, uint(int(first_2) + 9), 0u))));
    const bool in_use_4 = all_end == 0;
    const int span_first = sf64_int_min(sf64_int_min(int(sf64_word_select(in_use_3,
            uint(sf64_top_bit(blocks & (0u - blocks)) * 8), 0x87u)),
            sf64_int_min(int(sf64_word_select(in_use, first, 0x87u)),
            int(sf64_word_select(in_use_2, first_2, 0x87u)))), int(sf64_word_select(in_use_4, 67u, 0x87u)));
    const int span_end = sf64_int_max(all_end, int(sf64_word_select(in_use_4, 68u, 0u)));
    uint scan_latest_lo_lo = 0u;
    uint scan_latest_lo_hi = 0u;
    uint scan_latest_hi_lo = 0u;
    uint scan_latest_hi_hi = 0u;
    uint scan_leading_lo_lo = 0u;
    uint scan_leading_lo_hi = 0u;
    uint scan_leading_hi_lo = 0u;
    uint scan_leading_hi_hi = 0u;
    uint scan_leading_place = 0u;
    uint scan_carry = 0u;
    for (uint i = uint(span_first); i <= uint(span_end); i = i + 1u) {
        const uint t1 = SF64_LOAD(s.flags, s[16]);
        uint column_lo = 0u;
        uint column_hi = 0u;
        if ((t1 & (1u << (i >> 3u))) != 0u) {
            const uint column_lo_2 = SF64_LOAD(s.digits[i], s[i + 18u]);
            column_lo = column_lo_2;
            column_hi = uint(int(column_lo_2) >> 31u);
        }
        const uint values_a = SF64_LOAD(s.values.a, s[0]);
        const uint values_b = SF64_LOAD(s.values.b, s[1]);
        const uint values_c = SF64_LOAD(s.values.c, s[2]);
        const uint values_d = SF64_LOAD(s.values.d, s[3]);
        const uint values_e = SF64_LOAD(s.values.e, s[4]);
        const int values_f = int(values_e) >> 31u;
        uint column_lo_3 = column_lo;
        uint column_hi_2 = column_hi;
        if ((values_a | values_b | values_c | values_d | values_e | uint(values_f) | uint(values_f) |
                uint(values_f)) != 0u) {
            const uint moved_3 = SF64_LOAD(s.values_moved, s[13]);
            const sf64_pair y = sf64_window_column(values_a, values_b, values_c, values_d, values_e,
                    uint(values_f), uint(values_f), uint(values_f), moved_3 + 0x809u, i);
            const uint column_lo_4 = column_lo + y.lo;
            column_lo_3 = column_lo_4;
            column_hi_2 = column_hi + y.hi + uint(column_lo_4 < column_lo);
        }
        const uint x_a_2 = SF64_LOAD(s.products.a, s[5]);
        const uint x_b_2 = SF64_LOAD(s.products.b, s[6]);
        const uint x_c_2 = SF64_LOAD(s.products.c, s[7]);
        const uint x_d_2 = SF64_LOAD(s.products.d, s[8]);
        const uint x_e_2 = SF64_LOAD(s.products.e, s[9]);
        const uint x_f_2 = SF64_LOAD(s.products.f, s[10]);
        const uint x_g_2 = SF64_LOAD(s.products.g, s[11]);
        const uint x_h_2 = SF64_LOAD(s.products.h, s[12]);
        uint column_lo_5 = column_lo_3;
        uint column_hi_3 = column_hi_2;
        if ((x_a_2 | x_b_2 | x_c_2 | x_d_2 | x_e_2 | x_f_2 | x_g_2 | x_h_2) != 0u) {
            const uint t2 = SF64_LOAD(s.products.a, s[5]);
            const uint t3 = SF64_LOAD(s.products.b, s[6]);
            const uint t4 = SF64_LOAD(s.products.c, s[7]);
            const uint t5 = SF64_LOAD(s.products.d, s[8]);
            const uint t6 = SF64_LOAD(s.products.e, s[9]);
            const uint t7 = SF64_LOAD(s.products.f, s[10]);
            const uint t8 = SF64_LOAD(s.products.g, s[11]);
            const uint t9 = SF64_LOAD(s.products.h, s[12]);
            const uint moved_4 = SF64_LOAD(s.products_moved, s[14]);
            const sf64_pair y_2 = sf64_window_column(t2, t3, t4, t5, t6, t7, t8, t9, moved_4 + 0x7C9u, i);
            const uint column_lo_6 = column_lo_3 + y_2.lo;
            column_lo_5 = column_lo_6;
            column_hi_3 = column_hi_2 + y_2.hi + uint(column_lo_6 < column_lo_3);
        }
        const uint scan_latest_hi_hi_2 = column_lo_5 + scan_carry;
        const bool leads = scan_latest_hi_hi_2 != uint(int(scan_latest_hi_hi) >> 31u);
        const uint scan_latest_lo_lo_2 = scan_latest_lo_hi | scan_latest_lo_lo;
        const uint next_scan_leading_lo_hi = sf64_word_select(leads, scan_latest_hi_lo, scan_leading_lo_hi);
        const uint next_scan_leading_hi_lo = sf64_word_select(leads, scan_latest_hi_hi, scan_leading_hi_lo);
        scan_latest_lo_lo = scan_latest_lo_lo_2;
        scan_latest_lo_hi = scan_latest_hi_lo;
        scan_latest_hi_lo = scan_latest_hi_hi;
        scan_latest_hi_hi = scan_latest_hi_hi_2;
        scan_leading_lo_lo = sf64_word_select(leads, scan_latest_lo_lo_2, scan_leading_lo_lo);
        scan_leading_lo_hi = next_scan_leading_lo_hi;
        scan_leading_hi_lo = next_scan_leading_hi_lo;
        scan_leading_hi_hi = sf64_word_select(leads, scan_latest_hi_hi_2, scan_leading_hi_hi);
        scan_leading_place = sf64_word_select(leads, i * 32u, scan_leading_place);
        scan_carry = column_hi_3 + uint(int(scan_carry) >> 31u) + uint(scan_latest_hi_hi_2 < column_lo_5);
    }
    const uint t10 = SF64_LOAD(s.flags, s[16]);
    const uint t11 = SF64_LOAD(s.nonzero, s[17]);
    return sf64_scan_round(scan_latest_lo_lo, scan_latest_lo_hi, scan_latest_hi_lo, scan_latest_hi_hi,
            scan_leading_lo_lo, scan_leading_lo_hi, scan_leading_hi_lo, scan_leading_hi_hi,
            scan_leading_place, scan_carry, (t10 & SF64_SAW_TERMS) | t11, mode);
}

sf64 sf64_acc_round(sf64_acc s) {
    const sf64 t1 = sf64_acc_round_r(s, SF64_ROUND_NEAREST);
    return t1;
}

// FXC refuses to pass an accumulator whose digits have never been set.
#ifdef SF64_FLAT_ARRAYS
#define sf64_acc_clear(s) s = (sf64_acc)0
#endif

// ==== Cells and groups =====================================================================================
//
// An atomic operation needs the variable itself, which a function cannot be given, so these are macros.

struct sf64_cell {
    uint words[SF64_CELL_WORDS];
};

#define sf64_atomic_load(cell, i) cell.words[i]
#define sf64_atomic_store(cell, i, word) cell.words[i] = word
#define sf64_atomic_or(cell, i, bits) InterlockedOr(cell.words[i], bits)
#define sf64_atomic_add(cell, i, amount, before) InterlockedAdd(cell.words[i], amount, before)
#define sf64_barrier GroupMemoryBarrierWithGroupSync
#define sf64_lanes_sum(word) WaveActiveSum(word)
#define sf64_lanes_min(word) WaveActiveMin(word)
#define sf64_lanes_max(word) WaveActiveMax(word)
#define sf64_lanes_or(word) WaveActiveBitOr(word)

// This adds a deposit to a cell, one digit at a time.
#define sf64_cell_deposit(cell, deposit) do { \
    sf64_deposit sf64_d = deposit; \
    [loop] while (sf64_deposit_pending(sf64_d)) { \
        uint sf64_before = 0u; \
        sf64_atomic_add(cell, sf64_d.index, sf64_d.amount, sf64_before); \
        sf64_d = sf64_deposit_next(sf64_d, sf64_before); \
    } \
    if (sf64_d.flags != 0u) { \
        sf64_atomic_or(cell, SF64_CELL_FLAGS, sf64_d.flags); \
    } \
} while (false)

#define sf64_cell_add(cell, x) do { \
    sf64_cell_deposit(cell, sf64_deposit_of(x)); \
} while (false)

#define sf64_cell_add_product(cell, a, b) do { \
    sf64_cell_deposit(cell, sf64_deposit_of_product(a, b)); \
} while (false)

#define sf64_cell_add_acc(cell, s) do { \
    const uint sf64_end = sf64_acc_end(s); \
    for (uint sf64_i = sf64_acc_first(s); sf64_i < sf64_end; sf64_i++) { \
        sf64_cell_deposit(cell, sf64_acc_deposit(s, sf64_i)); \
    } \
} while (false)

// If a cell merges with itself, one thread must do all the work, from the top word down. Otherwise a carry
// from below could change a word before it is read.
//
// A shader cannot compare the addresses of two cells. So there each thread sets a flag in `cell` and looks
// for it in `other`, which has it if the two are the same. `other` may also have the flag from an earlier
// merge. That only costs time, because all the threads then see it and agree.
#define sf64_cell_merge(cell, other, index, threads) do { \
    sf64_atomic_or(cell, SF64_CELL_FLAGS, SF64_SAW_MERGE); \
    const bool sf64_may_be_itself = (sf64_atomic_load(other, SF64_CELL_FLAGS) & SF64_SAW_MERGE) != 0u; \
    const uint sf64_stride = sf64_may_be_itself ? 1u : uint(threads); \
    for (uint sf64_turn = sf64_merge_start(sf64_may_be_itself, uint(index)); sf64_turn < SF64_CELL_WORDS; sf64_turn += sf64_stride) { \
        const uint sf64_i = SF64_CELL_FLAGS - sf64_turn; \
        sf64_cell_deposit(cell, sf64_deposit_of_word(sf64_i, sf64_atomic_load(other, sf64_i))); \
    } \
} while (false)

#define sf64_cell_clear(cell, index, threads) do { \
    for (uint sf64_i = uint(index); sf64_i < SF64_CELL_WORDS; sf64_i += uint(threads)) { \
        sf64_atomic_store(cell, sf64_i, 0u); \
    } \
} while (false)

#define sf64_acc_add_cell(s, cell) do { \
    const uint sf64_flags = sf64_atomic_load(cell, SF64_CELL_FLAGS); \
    for (uint sf64_i = sf64_cell_seek(sf64_flags, 0u); sf64_i < SF64_CELL_WORDS; sf64_i = sf64_cell_seek(sf64_flags, sf64_i + 1u)) { \
        sf64_acc_add_word(s, sf64_i, sf64_atomic_load(cell, sf64_i)); \
    } \
} while (false)

// This gives each active lane the total of all of them. Only reductions of words cross between lanes, because
// those know which lanes are active and shuffles do not. The columns go from the top down, so that a carry
// never changes a column that is still to be read.
#define sf64_acc_simd_sum(s) do { \
    const uint sf64_first = sf64_lanes_min(sf64_acc_first(s)); \
    for (uint sf64_end = sf64_lanes_max(sf64_acc_end(s)); sf64_end > sf64_first; sf64_end--) { \
        const sf64_pair sf64_own = sf64_acc_halves(s, sf64_end - 1u); \
        sf64_acc_add_others(s, sf64_end - 1u, sf64_own, sf64_lanes_sum(sf64_own.hi), sf64_lanes_sum(sf64_own.lo)); \
    } \
    sf64_acc_add_word(s, SF64_CELL_FLAGS, sf64_lanes_or(sf64_acc_saw(s))); \
} while (false)

// This empties a cell in threadgroup memory. Every thread must call this, and those whose index is below
// `threads` do the work. The first barrier waits for any thread that is still using the old total.
#define sf64_group_empty(cell, index, threads) do { \
    sf64_barrier(); \
    if (uint(index) < uint(threads)) { \
        sf64_cell_clear(cell, uint(index), uint(threads)); \
    } \
    sf64_barrier(); \
} while (false)

// This gives each thread the total of its threadgroup. After the last barrier, the cell is free for another
// use.
#define sf64_group_total(s, cell, index, threads) do { \
    sf64_group_empty(cell, uint(index), uint(threads)); \
    sf64_cell_add_acc(cell, s); \
    sf64_barrier(); \
    sf64_acc_clear(s); \
    sf64_acc_add_cell(s, cell); \
    sf64_barrier(); \
} while (false)

// The size of the group is not known here, so thread 0 empties the cell alone.
#define sf64_acc_group_sum(s, cell, index) sf64_group_total(s, cell, index, 1u)

#endif // SF64_SUM_HLSL
