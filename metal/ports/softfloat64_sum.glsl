// sf64: exact sums, dot products and atomic addition for GLSL 3.30 to 4.60, and ES 3.00 and later.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_sum.h and metal/preludes/prelude_sum.glsl.
// Do not edit it.
//
// Put this text between that of softfloat64.glsl and your code. That file's options apply.
// Besides the functions under "Reference", GLSL 4.30 and ES 3.10 have the macros below. `s` is an sf64_acc,
// and `cell` is an sf64_cell in a buffer or in shared memory. A macro may evaluate either of them many times.
//     sf64_cell_add(cell, x);    sf64_cell_add_product(cell, a, b);
//     sf64_cell_add_acc(cell, s);    sf64_acc_add_cell(s, cell);
// Several threads can share the work of the next two. Each passes their number, and its own index among them.
//     sf64_cell_clear(cell, index, threads);    sf64_cell_merge(cell, other_cell, index, threads);
// The last two give each invocation the total of the active ones in its subgroup, and of its whole workgroup.
// The first needs GL_KHR_shader_subgroup_arithmetic. The second needs a shared cell, whose contents it
// replaces.
//     sf64_acc_simd_sum(s);      sf64_acc_group_sum(s, cell);
#ifndef SF64_SUM_GLSL
#define SF64_SUM_GLSL

#ifndef SF64_GLSL
#error Put the text of softfloat64.glsl before that of softfloat64_sum.glsl.
#endif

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

const uint SF64_CELL_WORDS = 136u;
const uint SF64_CELL_FLAGS = 135u; // the index of a cell's flags, which follow its digits

// The windows are integers of 160 and 256 bits in two's complement. Their lowest word is `a`.
#ifdef GL_ES
#define sf64_short_window highp uint[5]
#define sf64_short_window_a(v) (v)[0]
#define sf64_short_window_b(v) (v)[1]
#define sf64_short_window_c(v) (v)[2]
#define sf64_short_window_d(v) (v)[3]
#define sf64_short_window_e(v) (v)[4]
#define sf64_short_window_make uint[5]
#else
struct sf64_short_window {
    uint a;
    uint b;
    uint c;
    uint d;
    uint e;
};
#define sf64_short_window_a(v_) (v_).a
#define sf64_short_window_b(v_) (v_).b
#define sf64_short_window_c(v_) (v_).c
#define sf64_short_window_d(v_) (v_).d
#define sf64_short_window_e(v_) (v_).e
#define sf64_short_window_make sf64_short_window
#endif

#ifdef GL_ES
#define sf64_window highp uint[8]
#define sf64_window_a(v) (v)[0]
#define sf64_window_b(v) (v)[1]
#define sf64_window_c(v) (v)[2]
#define sf64_window_d(v) (v)[3]
#define sf64_window_e(v) (v)[4]
#define sf64_window_f(v) (v)[5]
#define sf64_window_g(v) (v)[6]
#define sf64_window_h(v) (v)[7]
#define sf64_window_make uint[8]
#else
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
#define sf64_window_a(v_) (v_).a
#define sf64_window_b(v_) (v_).b
#define sf64_window_c(v_) (v_).c
#define sf64_window_d(v_) (v_).d
#define sf64_window_e(v_) (v_).e
#define sf64_window_f(v_) (v_).f
#define sf64_window_g(v_) (v_).g
#define sf64_window_h(v_) (v_).h
#define sf64_window_make sf64_window
#endif

// An accumulator holds the exact total of up to 2^42 terms. It is empty if all its bytes are zero. Its fields
// are private and may change, so it is not a storage format. A digit has no meaning until the flags mark its
// block as in use.
#ifdef GL_ES
#define sf64_acc highp uint[154]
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
#ifdef GL_ES
#define sf64_deposit highp uint[7]
sf64_pair sf64_deposit_upper(const sf64_deposit v) { return uvec2(v[0], v[1]); }
sf64_pair sf64_deposit_rest(const sf64_deposit v) { return uvec2(v[2], v[3]); }
#define sf64_deposit_amount(v) (v)[4]
#define sf64_deposit_index(v) (v)[5]
#define sf64_deposit_flags(v) (v)[6]
sf64_deposit sf64_deposit_make(const sf64_pair upper, const sf64_pair rest, const uint amount,
        const uint index, const uint flags) {
    return uint[7](upper.x, upper.y, rest.x, rest.y, amount, index, flags);
}
#else
struct sf64_deposit {
    sf64_pair upper;
    sf64_pair rest;
    uint amount;
    uint index;
    uint flags; // these are set in the total once the digits are done
};
#define sf64_deposit_upper(v_) (v_).upper
#define sf64_deposit_rest(v_) (v_).rest
#define sf64_deposit_amount(v_) (v_).amount
#define sf64_deposit_index(v_) (v_).index
#define sf64_deposit_flags(v_) (v_).flags
#define sf64_deposit_make sf64_deposit
#endif

// ==== Reference ============================================================================================
//
// A total is infinite if a term is, and NaN if a term is NaN or the terms hold both infinities. If all terms
// are zeros of one sign, it has that sign; if there is none, it is +0. Any other zero is +0, or -0 when
// rounding down. A product of finite numbers neither overflows nor underflows.

void sf64_acc_clear(inout sf64_acc s);
void sf64_acc_add(inout sf64_acc s, const sf64 x);
void sf64_acc_add_product(inout sf64_acc s, const sf64 a, const sf64 b);
void sf64_acc_merge(inout sf64_acc s, sf64_acc other);
sf64 sf64_acc_round(sf64_acc s);
sf64 sf64_acc_round_r(sf64_acc s, const uint mode);

// These say whether the accumulator would add a term quickly. On a GPU, it pays to send any other term to a
// cell in threadgroup memory.
bool sf64_acc_keeps(sf64_acc s, const sf64 x);
bool sf64_acc_keeps_product(sf64_acc s, const sf64 a, const sf64 b);

// The remaining functions are the steps of the loops on a cell. They are public for WGSL, where you write
// those loops yourself. A term makes one deposit, and so does each word of another cell. An accumulator makes
// one for each index from sf64_acc_first up to, but not including, sf64_acc_end.
sf64_deposit sf64_deposit_of(const sf64 x);
sf64_deposit sf64_deposit_of_product(const sf64 a, const sf64 b);
sf64_deposit sf64_deposit_of_word(const uint index, const uint word);
sf64_deposit sf64_acc_deposit(sf64_acc s, const uint index);
uint sf64_acc_first(sf64_acc s);
uint sf64_acc_end(sf64_acc s);

// While a deposit is pending, atomically add its amount to the cell's word at its index, and give what that
// word held before to sf64_deposit_next. Then set the deposit's flags in the cell.
bool sf64_deposit_pending(const sf64_deposit d);
sf64_deposit sf64_deposit_next(const sf64_deposit d, const uint before);

// To read a cell, add each of its words to an accumulator.
void sf64_acc_add_word(inout sf64_acc s, const uint index, const uint word);

// The reference ends here. What follows is private, and may change.

// ==== Primitives ===========================================================================================

// This returns x + y + bit 31 of `carry`, modulo 2^256.
uint[8] sf64_window_add(const uint x_a, const uint x_b, const uint x_c, const uint x_d, const uint x_e,
        const uint x_f, const uint x_g, const uint x_h, const uint y_a, const uint y_b, const uint y_c,
        const uint y_d, const uint y_e, const uint y_f, const uint y_g, const uint y_h, const uint carry) {
    uint sum_a = x_a + y_a + (carry >> 31u);
    uint sum_b = x_b + y_b + (((x_a & y_a) | ((x_a | y_a) & ~sum_a)) >> 31u);
    uint sum_c = x_c + y_c + (((x_b & y_b) | ((x_b | y_b) & ~sum_b)) >> 31u);
    uint sum_d = x_d + y_d + (((x_c & y_c) | ((x_c | y_c) & ~sum_c)) >> 31u);
    uint sum_e = x_e + y_e + (((x_d & y_d) | ((x_d | y_d) & ~sum_d)) >> 31u);
    uint sum_f = x_f + y_f + (((x_e & y_e) | ((x_e | y_e) & ~sum_e)) >> 31u);
    uint sum_g = x_g + y_g + (((x_f & y_f) | ((x_f | y_f) & ~sum_f)) >> 31u);
    return uint[8](sum_a, sum_b, sum_c, sum_d, sum_e, sum_f, sum_g,
            x_h + y_h + (((x_g & y_g) | ((x_g | y_g) & ~sum_g)) >> 31u));
}

// ==== Terms ================================================================================================
//
// The place of a bit says what it is worth: the bit at place p is worth 2^(p - 2150). With that origin, the
// last bit of a product is at the sum of its factors' exponent fields, from 2 to 4092. A subnormal's field
// counts as 1.

const int SF64_PLACE_OF_ONE = 2150;
const uint SF64_MOST_PRODUCT_PLACE = 4092u;

// This shifts a magnitude left by 32 - depth % 32 places, which is from 1 to 32, to line it up with the words
// that it will be added to. If bit 31 of `sign` is set, every bit is also inverted. The caller must then add
// 1 to complete the negation, and does so through the carry of its addition.
uint[8] sf64_align_term(const uint magnitude_lo_lo, const uint magnitude_lo_hi, const uint magnitude_hi_lo,
        const uint magnitude_hi_hi, const uint sign, const uint depth) {
    uint fill = uint(int(sign) >> 31u);
    uint low_hi = magnitude_lo_hi ^ fill;
    uint low_lo = magnitude_lo_lo ^ fill;
    uint high_hi = magnitude_hi_hi ^ fill;
    uint high_lo = magnitude_hi_lo ^ fill;
    uint t1 = ~depth & 31u;
    uint t2 = depth & 31u;
    return uint[8](((low_lo * 2u) << t1) + (fill >> t2), ((low_hi * 2u) << t1) + (low_lo >> t2),
            ((high_lo * 2u) << t1) + (low_hi >> t2), ((high_hi * 2u) << t1) + (high_lo >> t2),
            ((fill * 2u) << t1) + (high_hi >> t2), fill, fill, fill);
}

// A total has a word of flags, which record what it has seen. A flag is never cleared, so threads may set
// them in any order.
const uint SF64_SAW_BLOCKS = 0x0001FFFFu; // bit i is set once digits 8 * i to 8 * i + 7 are in use
const uint SF64_SAW_NONZERO = 0x00100000u;
const uint SF64_SAW_PLUS_ZERO = 0x00200000u;
const uint SF64_SAW_MINUS_ZERO = 0x00400000u;
const uint SF64_SAW_PLUS_INFINITY = 0x00800000u;
const uint SF64_SAW_MINUS_INFINITY = 0x01000000u;
const uint SF64_SAW_NAN = 0x01800000u; // a NaN sets the flags of both infinities
const uint SF64_SAW_TERMS = 0x01F00000u; // the five flags from SF64_SAW_NONZERO up

// Here and below, a sign is bit 31 of its word.
uint sf64_zero_flag(const uint sign) {
    uint t1 = SF64_SAW_PLUS_ZERO << (sign >> 31u);
    return t1;
}

// ==== The long number ======================================================================================
//
// The long number has 135 digits of 32 bits. The last bit of the digit at index i is at place 32 * i. Each
// digit is signed, from -2^31 to 2^31 - 1. A zero digit therefore stops a borrow as well as a carry, and a
// total that changes sign does not have to rewrite all the digits above it.
//
// A column is a signed 64-bit amount that counts in the units of one digit. It may be too large for that
// digit.

const int SF64_INDEX_OF_ONE = 67; // the digit that holds the bit worth 1

sf64_deposit sf64_deposit_of(const sf64 x) {
    sf64_deposit outcome;
    if (true) {
        uint magnitude_hi = sf64_hi(x) & SF64_MAGNITUDE;
        int steps = sf64_int_max(int((magnitude_hi * 2u) >> 21u) - 1, 0);
        int place = steps + 1076;
        uint[8] term = sf64_align_term(sf64_lo(x), magnitude_hi + uint(steps) * 0xFFF00000u, 0u, 0u,
                sf64_hi(x), 0u - uint(place));
        uint[8] x_2 = sf64_window_add(term[0], term[1], term[2], term[7], term[7], term[5], term[6], term[7],
                0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, term[7]);
        bool kind_zero = sf64_pair_sub(sf64_lo(x), magnitude_hi, 1u, 0u).y >= SF64_EXPONENT;
        bool kind_infinite = magnitude_hi >= SF64_EXPONENT;
        uint d_upper_lo = x_2[1];
        uint d_upper_hi = x_2[2];
        uint d_rest_lo = x_2[3];
        uint d_rest_hi = x_2[4];
        uint d_amount = x_2[0];
        uint d_index = (uint(place) - 1u) >> 5u;
        uint d_flags = 0u;
        if (kind_zero || kind_infinite) {
            uint t1 = sf64_hi(x) >> 31u;
            uint t2 = SF64_SAW_PLUS_INFINITY << t1;
            uint t3 = SF64_SAW_PLUS_ZERO << t1;
            d_upper_lo = 0u;
            d_upper_hi = 0u;
            d_rest_lo = 0u;
            d_rest_hi = 0u;
            d_amount = 0u;
            d_index = 0u;
            d_flags = sf64_word_select(kind_infinite, sf64_word_select(kind_zero, SF64_SAW_NAN, t2), t3);
        }
        outcome = sf64_deposit_make(sf64_pair_make(d_upper_lo, d_upper_hi),
                sf64_pair_make(d_rest_lo, d_rest_hi), d_amount, d_index, d_flags);
    }
    return outcome;
}

sf64_deposit sf64_deposit_of_product(const sf64 a, const sf64 b) {
    sf64_deposit outcome;
    if (true) {
        uint magnitude_hi = sf64_hi(a) & SF64_MAGNITUDE;
        int steps = sf64_int_max(int((magnitude_hi * 2u) >> 21u) - 1, 0);
        uint x_significand_hi = magnitude_hi + uint(steps) * 0xFFF00000u;
        uint magnitude_hi_2 = sf64_hi(b) & SF64_MAGNITUDE;
        int steps_2 = sf64_int_max(int((magnitude_hi_2 * 2u) >> 21u) - 1, 0);
        uint y_significand_hi = magnitude_hi_2 + uint(steps_2) * 0xFFF00000u;
        int place = steps + 1 + (steps_2 + 1);
        uvec2 low = sf64_mul_wide(sf64_lo(a), sf64_lo(b));
        uvec2 t1 = sf64_mul_wide(sf64_lo(a), y_significand_hi);
        uvec2 first = sf64_pair_add(t1.x, t1.y, low.y, 0u);
        uvec2 t2 = sf64_mul_wide(x_significand_hi, sf64_lo(b));
        uvec2 second = sf64_pair_add(t2.x, t2.y, first.x, 0u);
        uvec2 t3 = sf64_mul_wide(x_significand_hi, y_significand_hi);
        uvec2 t4 = sf64_pair_add(t3.x, t3.y, first.y, 0u);
        uvec2 magnitude_hi_3 = sf64_pair_add(t4.x, t4.y, second.y, 0u);
        uint sign = sf64_hi(a) ^ sf64_hi(b);
        uint[8] term = sf64_align_term(low.x, second.x, magnitude_hi_3.x, magnitude_hi_3.y, sign,
                0u - uint(place));
        uint[8] x = sf64_window_add(term[0], term[1], term[2], term[3], term[4], term[5], term[6], term[7],
                0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, term[7]);
        bool kind_zero = any(bvec2(sf64_pair_sub(sf64_lo(a), magnitude_hi, 1u, 0u).y >= SF64_EXPONENT,
                sf64_pair_sub(sf64_lo(b), magnitude_hi_2, 1u, 0u).y >= SF64_EXPONENT));
        bool kind_infinite = magnitude_hi >= SF64_EXPONENT || magnitude_hi_2 >= SF64_EXPONENT;
        uint d_upper_lo = x[1];
        uint d_upper_hi = x[2];
        uint d_rest_lo = x[3];
        uint d_rest_hi = x[4];
        uint d_amount = x[0];
        uint d_index = (uint(place) - 1u) >> 5u;
        uint d_flags = 0u;
        if (kind_zero || kind_infinite) {
            uint t5 = sign >> 31u;
            uint t6 = SF64_SAW_PLUS_INFINITY << t5;
            uint t7 = SF64_SAW_PLUS_ZERO << t5;
            d_upper_lo = 0u;
            d_upper_hi = 0u;
            d_rest_lo = 0u;
            d_rest_hi = 0u;
            d_amount = 0u;
            d_index = 0u;
            d_flags = sf64_word_select(kind_infinite, sf64_word_select(kind_zero, SF64_SAW_NAN, t6), t7);
        }
        outcome = sf64_deposit_make(sf64_pair_make(d_upper_lo, d_upper_hi),
                sf64_pair_make(d_rest_lo, d_rest_hi), d_amount, d_index, d_flags);
    }
    return outcome;
}

// The test of the index keeps a deposit out of the flags. Only a total far beyond the limit on terms could
// carry out of the last digit.
bool sf64_deposit_pending(const sf64_deposit d) {
    return all(bvec2((sf64_deposit_amount(d) |
            (sf64_pair_hi(sf64_deposit_rest(d)) | sf64_pair_hi(sf64_deposit_upper(d))) |
            (sf64_pair_lo(sf64_deposit_rest(d)) | sf64_pair_lo(sf64_deposit_upper(d)))) != 0u,
            sf64_deposit_index(d) < SF64_CELL_FLAGS));
}

// The amount is unsigned, so a digit that has gone down has wrapped, and lost 2^32. The thread that wrapped
// it carries 1 to the next digit. That is right whatever other threads add in between, so no thread ever
// waits for another.
//
// A thread sets flags only if it finds the digit zero. That is enough, because the first thread to arrive
// always does.
sf64_deposit sf64_deposit_next(const sf64_deposit d, const uint before) {
    uint t1 = 1u << (sf64_deposit_index(d) >> 3u);
    uvec2 lo = sf64_pair_add(sf64_pair_lo(sf64_deposit_upper(d)), sf64_pair_hi(sf64_deposit_upper(d)),
            (int(before + sf64_deposit_amount(d)) < int(before) ? 1u : 0u), 0u);
    uvec2 x_hi = sf64_pair_add(sf64_pair_lo(sf64_deposit_rest(d)), sf64_pair_hi(sf64_deposit_rest(d)),
            (sf64_pair_less(lo.x, lo.y, sf64_pair_lo(sf64_deposit_upper(d)),
            sf64_pair_hi(sf64_deposit_upper(d))) ? 1u : 0u), 0u);
    return sf64_deposit_make(sf64_pair_make(lo.y, x_hi.x), sf64_pair_make(x_hi.y, uint(int(x_hi.y) >> 31u)),
            lo.x, sf64_deposit_index(d) + 1u,
            sf64_deposit_flags(d) | sf64_word_select(before == 0u, t1 | SF64_SAW_NONZERO, 0u));
}

// ==== Windows ==============================================================================================
//
// A window's base is the place of its own last bit. The window reaches a normal term if the term's last bit
// is from 1 to REACH places above the base. A value then needs 53 + 64 bits of its window, and a product
// needs 106 + 96. The other bits hold the sign and the carries of 2^42 terms.
//
// A term's depth is base + REACH - the place of its last bit, as an unsigned number. So the window reaches
// the term exactly when its depth is below REACH. A term that it does not reach is a miss.

const uint SF64_VALUES_REACH = 64u;
const uint SF64_PRODUCTS_REACH = 96u;

uint[8] sf64_products_plus(const uint products_a, const uint products_b, const uint products_c,
        const uint products_d, const uint products_e, const uint products_f, const uint products_g,
        const uint products_h, const uint magnitude_lo_lo, const uint magnitude_lo_hi,
        const uint magnitude_hi_lo, const uint magnitude_hi_hi, const uint sign, const uint depth) {
    bool condition = depth < 64u;
    uint[8] x = sf64_align_term(magnitude_lo_lo, magnitude_lo_hi, magnitude_hi_lo, magnitude_hi_hi, sign,
            depth);
    uint term_a = sf64_word_select(condition, uint(int(sign) >> 31u), x[0]);
    uint term_b = sf64_word_select(condition, x[0], x[1]);
    uint term_c = sf64_word_select(condition, x[1], x[2]);
    uint term_d = sf64_word_select(condition, x[2], x[3]);
    uint term_e = sf64_word_select(condition, x[3], x[4]);
    uint term_f = sf64_word_select(condition, x[4], x[5]);
    uint term_g = sf64_word_select(condition, x[5], x[6]);
    bool condition_2 = depth < 32u;
    uint[8] t1 = sf64_window_add(products_a, products_b, products_c, products_d, products_e, products_f,
            products_g, products_h, term_a, sf64_word_select(condition_2, term_a, term_b),
            sf64_word_select(condition_2, term_b, term_c), sf64_word_select(condition_2, term_c, term_d),
            sf64_word_select(condition_2, term_d, term_e), sf64_word_select(condition_2, term_e, term_f),
            sf64_word_select(condition_2, term_f, term_g),
            sf64_word_select(condition_2, term_g, sf64_word_select(condition, x[6], x[7])), sign);
    return uint[8](t1[0], t1[1], t1[2], t1[3], t1[4], t1[5], t1[6], t1[7]);
}

// This returns word k of x, which is 0 below the window and the sign above it. Selects do the work, because
// an array index would force the window out of registers.
uint sf64_window_word(const uint x_a, const uint x_b, const uint x_c, const uint x_d, const uint x_e,
        const uint x_f, const uint x_g, const uint x_h, const int k) {
    bool odd = (k & 1) != 0;
    bool upper = (k & 2) != 0;
    uint t1 = sf64_word_select(k < 4,
            sf64_word_select(k < 0, 0u,
            sf64_word_select(upper, sf64_word_select(odd, x_d, x_c), sf64_word_select(odd, x_b, x_a))),
            sf64_word_select(k < 8,
            sf64_word_select(upper, sf64_word_select(odd, x_h, x_g), sf64_word_select(odd, x_f, x_e)),
            uint(int(x_h) >> 31u)));
    return t1;
}

// A window moves to each of the first few terms that miss, and after that only to every 64th. A move costs as
// much as several spills, and does not help if the terms are of all sizes.
const uint SF64_EAGER_MOVES = 4u;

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

// The window never reaches the exponent fields 0 and 2047. So one test of this depth also turns away zeros,
// subnormals, infinities and NaNs.
uint sf64_value_depth(const sf64 x, const uint moved) {
    return moved + 0x849u - uint(int((sf64_hi(x) * 2u) >> 21u) + 1075);
}

bool sf64_acc_keeps(sf64_acc s, const sf64 x) {
    uint moved = SF64_LOAD(s.values_moved, s[13]);
    uint t1 = SF64_LOAD(s.misses, s[15]);
    bool t2 = any(bvec2(moved + 0x849u - uint(int((sf64_hi(x) * 2u) >> 21u) + 1075) < SF64_VALUES_REACH,
            ((sf64_hi(x) & SF64_MAGNITUDE) | sf64_lo(x)) == 0u)) || t1 < SF64_EAGER_MOVES;
    return t2;
}

// Every path ends in the same addition to the window. A term that has been dealt with in another way adds a
// magnitude of zero.
void sf64_acc_add(inout sf64_acc s, const sf64 x) {
    uint magnitude_hi = (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN;
    uint moved = SF64_LOAD(s.values_moved, s[13]);
    int place = int((sf64_hi(x) * 2u) >> 21u) + 1075;
    uint depth = moved + 0x849u - uint(place);
    uint magnitude_lo = sf64_lo(x);
    uint magnitude_hi_2 = magnitude_hi;
    uint depth_2 = depth;
    uint nonzero = SF64_SAW_NONZERO;
    if (depth >= SF64_VALUES_REACH) {
        magnitude_lo = 0u;
        magnitude_hi_2 = 0u;
        if (((sf64_hi(x) & SF64_MAGNITUDE) | sf64_lo(x)) == 0u) {
            uint t1 = SF64_SAW_PLUS_ZERO << (sf64_hi(x) >> 31u);
            uint t2 = SF64_LOAD(s.flags, s[16]);
            SF64_STORE(s.flags, s[16], t2 | t1);
            uint nonzero_2 = SF64_LOAD(s.nonzero, s[17]);
            nonzero = nonzero_2;
        } else {
            uint misses = SF64_LOAD(s.misses, s[15]);
            if (all(bvec2((sf64_hi(x) - SF64_HIDDEN) * 2u < 0xFFC00000u,
                    (misses & 63u) == 0u || misses < SF64_EAGER_MOVES))) {
                uint moved_2 = SF64_LOAD(s.values_moved, s[13]);
                uint base = moved_2 + 0x809u;
                uint y_a = SF64_LOAD(s.values.a, s[0]);
                uint y_b = SF64_LOAD(s.values.b, s[1]);
                uint y_c = SF64_LOAD(s.values.c, s[2]);
                uint y_d = SF64_LOAD(s.values.d, s[3]);
                uint y_e = SF64_LOAD(s.values.e, s[4]);
                int y_a_2 = int(y_e) >> 31u;
                if ((y_a | y_b | y_c | y_d | y_e | uint(y_a_2) | uint(y_a_2) | uint(y_a_2)) != 0u) {
                    uint i = base >> 5u;
                    for (uint i_2 = i; i_2 <= i + 8u; i_2 = i_2 + 1u) {
                        int k = int(i_2) - int(i);
                        uvec2 moved_3 = sf64_pair_shift_left(sf64_window_word(y_a, y_b, y_c, y_d, y_e,
                                uint(y_a_2), uint(y_a_2), uint(y_a_2), k - 1),
                                sf64_window_word(y_a, y_b, y_c, y_d, y_e, uint(y_a_2), uint(y_a_2),
                                uint(y_a_2), k), base & 31u);
                        uvec2 x_lo = sf64_pair_add(moved_3.y, uint(int(moved_3.y) >> 31u), moved_3.x >> 31u,
                                0u);
                        int fill = int(x_lo.y) >> 31u;
                        uint t3 = SF64_LOAD(s.flags, s[16]);
                        SF64_STORE(s.flags, s[16], t3);
                        uint d_upper_lo = x_lo.y;
                        uint d_upper_hi = uint(fill);
                        uint d_rest_lo = uint(fill);
                        uint d_rest_hi = uint(fill >> 31u);
                        uint d_amount = x_lo.x;
                        uint d_index = i_2;
                        uint d_flags = 0u;
                        for (; (d_amount | (d_rest_hi | d_upper_hi) | (d_rest_lo | d_upper_lo)) != 0u &&
                                d_index < SF64_CELL_FLAGS; ) {
                            uint t4 = SF64_LOAD(s.flags, s[16]);
                            uint t5 = 1u << (d_index >> 3u);
                            if ((t4 & t5) == 0u) {
                                uint t6 = SF64_LOAD(s.flags, s[16]);
                                SF64_STORE(s.flags, s[16], t6 | (t5 | SF64_SAW_NONZERO));
                                for (uint i_3 = 0u; i_3 < 8u; i_3 = i_3 + 1u) {
                                    SF64_STORE(s.digits[(d_index & 0xF8u) + i_3],
                                            s[(d_index & 0xF8u) + i_3 + 18u], 0u);
                                }
                            }
                            uint before = SF64_LOAD(s.digits[d_index], s[d_index + 18u]);
                            SF64_STORE(s.digits[d_index], s[d_index + 18u], before + d_amount);
                            sf64_deposit d = sf64_deposit_next(sf64_deposit_make(sf64_pair_make(d_upper_lo,
                                    d_upper_hi), sf64_pair_make(d_rest_lo, d_rest_hi), d_amount, d_index,
                                    d_flags), before);
                            d_upper_lo = sf64_pair_lo(sf64_deposit_upper(d));
                            d_upper_hi = sf64_pair_hi(sf64_deposit_upper(d));
                            d_rest_lo = sf64_pair_lo(sf64_deposit_rest(d));
                            d_rest_hi = sf64_pair_hi(sf64_deposit_rest(d));
                            d_amount = sf64_deposit_amount(d);
                            d_index = sf64_deposit_index(d);
                            d_flags = sf64_deposit_flags(d);
                        }
                    }
                }
                SF64_STORE(s.values.a, s[0], 0u);
                SF64_STORE(s.values.b, s[1], 0u);
                SF64_STORE(s.values.c, s[2], 0u);
                SF64_STORE(s.values.d, s[3], 0u);
                SF64_STORE(s.values.e, s[4], 0u);
                uint misses_2 = SF64_LOAD(s.misses, s[15]);
                uint t7 = sf64_word_select(uint(place) <= base, 12u, 52u);
                uint t8 = SF64_LOAD(s.values_moved, s[13]);
                uint t9 = t8 + (uint(sf64_int_max(sf64_int_min(place -
                        int(sf64_word_select(uint(place) - base + 32u < 0x80u && misses_2 != 0u, t7, 32u)),
                        3057), 1075)) - base);
                SF64_STORE(s.values_moved, s[13], t9);
            } else {
                sf64_deposit d_2 = sf64_deposit_of(x);
                uint t10 = SF64_LOAD(s.flags, s[16]);
                SF64_STORE(s.flags, s[16], t10 | sf64_deposit_flags(d_2));
                uint d_upper_lo_2 = sf64_pair_lo(sf64_deposit_upper(d_2));
                uint d_upper_hi_2 = sf64_pair_hi(sf64_deposit_upper(d_2));
                uint d_rest_lo_2 = sf64_pair_lo(sf64_deposit_rest(d_2));
                uint d_rest_hi_2 = sf64_pair_hi(sf64_deposit_rest(d_2));
                uint d_amount_2 = sf64_deposit_amount(d_2);
                uint d_index_2 = sf64_deposit_index(d_2);
                uint d_flags_2 = sf64_deposit_flags(d_2);
                for (; (d_amount_2 | (d_rest_hi_2 | d_upper_hi_2) | (d_rest_lo_2 | d_upper_lo_2)) != 0u &&
                        d_index_2 < SF64_CELL_FLAGS; ) {
                    uint t11 = SF64_LOAD(s.flags, s[16]);
                    uint t12 = 1u << (d_index_2 >> 3u);
                    if ((t11 & t12) == 0u) {
                        uint t13 = SF64_LOAD(s.flags, s[16]);
                        SF64_STORE(s.flags, s[16], t13 | (t12 | SF64_SAW_NONZERO));
                        for (uint i_4 = 0u; i_4 < 8u; i_4 = i_4 + 1u) {
                            SF64_STORE(s.digits[(d_index_2 & 0xF8u) + i_4],
                                    s[(d_index_2 & 0xF8u) + i_4 + 18u], 0u);
                        }
                    }
                    uint before_2 = SF64_LOAD(s.digits[d_index_2], s[d_index_2 + 18u]);
                    SF64_STORE(s.digits[d_index_2], s[d_index_2 + 18u], before_2 + d_amount_2);
                    sf64_deposit d_3 = sf64_deposit_next(sf64_deposit_make(sf64_pair_make(d_upper_lo_2,
                            d_upper_hi_2), sf64_pair_make(d_rest_lo_2, d_rest_hi_2), d_amount_2, d_index_2,
                            d_flags_2), before_2);
                    d_upper_lo_2 = sf64_pair_lo(sf64_deposit_upper(d_3));
                    d_upper_hi_2 = sf64_pair_hi(sf64_deposit_upper(d_3));
                    d_rest_lo_2 = sf64_pair_lo(sf64_deposit_rest(d_3));
                    d_rest_hi_2 = sf64_pair_hi(sf64_deposit_rest(d_3));
                    d_amount_2 = sf64_deposit_amount(d_3);
                    d_index_2 = sf64_deposit_index(d_3);
                    d_flags_2 = sf64_deposit_flags(d_3);
                }
            }
            uint t14 = SF64_LOAD(s.misses, s[15]);
            SF64_STORE(s.misses, s[15], t14 + 1u);
            uint moved_4 = SF64_LOAD(s.values_moved, s[13]);
            uint depth_3 = moved_4 + 0x849u - uint(place);
            bool condition = depth_3 < SF64_VALUES_REACH;
            magnitude_lo = sf64_word_select(condition, sf64_lo(x), 0u);
            magnitude_hi_2 = sf64_word_select(condition, magnitude_hi, 0u);
            depth_2 = depth_3;
        }
    }
    SF64_STORE(s.nonzero, s[17], nonzero);
    uint y_a_3 = SF64_LOAD(s.values.a, s[0]);
    uint y_b_2 = SF64_LOAD(s.values.b, s[1]);
    uint y_c_2 = SF64_LOAD(s.values.c, s[2]);
    uint y_d_2 = SF64_LOAD(s.values.d, s[3]);
    uint y_e_2 = SF64_LOAD(s.values.e, s[4]);
    bool condition_2 = depth_2 < 32u;
    uint[8] term = sf64_align_term(magnitude_lo, magnitude_hi_2, 0u, 0u, sf64_hi(x), depth_2);
    int y_a_4 = int(y_e_2) >> 31u;
    uint[8] x_2 = sf64_window_add(y_a_3, y_b_2, y_c_2, y_d_2, y_e_2, uint(y_a_4), uint(y_a_4), uint(y_a_4),
            sf64_word_select(condition_2, uint(int(sf64_hi(x)) >> 31u), term[0]),
            sf64_word_select(condition_2, term[0], term[1]), sf64_word_select(condition_2, term[1], term[2]),
            sf64_word_select(condition_2, term[2], term[7]), term[7],
            sf64_word_select(condition_2, term[7], term[5]), sf64_word_select(condition_2, term[5], term[6]),
            sf64_word_select(condition_2, term[6], term[7]), sf64_hi(x));
    SF64_STORE(s.values.a, s[0], x_2[0]);
    SF64_STORE(s.values.b, s[1], x_2[1]);
    SF64_STORE(s.values.c, s[2], x_2[2]);
    SF64_STORE(s.values.d, s[3], x_2[3]);
    SF64_STORE(s.values.e, s[4], x_2[4]);
}

// The result has a meaning only if both factors are normal, which sf64_product_fits tests.
uint sf64_product_depth(const sf64 a, const sf64 b, const uint moved) {
    return moved - 0x7D3u + (((0x7FEFFFFFu - sf64_hi(a)) * 2u) >> 21u) +
            (((0x7FEFFFFFu - sf64_hi(b)) * 2u) >> 21u);
}

bool sf64_product_fits(const sf64 a, const sf64 b, const uint depth) {
    return all(bvec2((0x7FEFFFFFu - sf64_hi(a)) * 2u < 0xFFC00000u,
            (0x7FEFFFFFu - sf64_hi(b)) * 2u < 0xFFC00000u)) && depth < SF64_PRODUCTS_REACH;
}

bool sf64_product_is_zero(const sf64 a, const sf64 b) {
    bool t1 = all(bvec2(all(bvec2(any(bvec2(((sf64_hi(a) & SF64_MAGNITUDE) | sf64_lo(a)) == 0u,
            ((sf64_hi(b) & SF64_MAGNITUDE) | sf64_lo(b)) == 0u)), sf64_hi(a) * 2u < 0xFFE00000u)),
            sf64_hi(b) * 2u < 0xFFE00000u));
    return t1;
}

bool sf64_acc_keeps_product(sf64_acc s, const sf64 a, const sf64 b) {
    bool outcome;
    if (true) {
        uint moved = SF64_LOAD(s.products_moved, s[14]);
        uint t1 = (0x7FEFFFFFu - sf64_hi(a)) * 2u;
        uint t2 = (0x7FEFFFFFu - sf64_hi(b)) * 2u;
        bool t3 = all(bvec2(all(bvec2(any(bvec2(((sf64_hi(a) & SF64_MAGNITUDE) | sf64_lo(a)) == 0u,
                ((sf64_hi(b) & SF64_MAGNITUDE) | sf64_lo(b)) == 0u)), sf64_hi(a) * 2u < 0xFFE00000u)),
                sf64_hi(b) * 2u < 0xFFE00000u));
        bool t4 = all(bvec2(t1 < 0xFFC00000u && t2 < 0xFFC00000u,
                moved - 0x7D3u + (t1 >> 21u) + (t2 >> 21u) < SF64_PRODUCTS_REACH)) || t3;
        uint t5 = SF64_LOAD(s.misses, s[15]);
        outcome = t4 || t5 < SF64_EAGER_MOVES;
    }
    return outcome;
}

void sf64_acc_add_product(inout sf64_acc s, const sf64 a, const sf64 b) {
    uint factor_hi = (sf64_hi(a) & SF64_FRACTION) | SF64_HIDDEN;
    uint moved = SF64_LOAD(s.products_moved, s[14]);
    uint t1 = (0x7FEFFFFFu - sf64_hi(a)) * 2u;
    uint t2 = t1 >> 21u;
    uint t3 = (0x7FEFFFFFu - sf64_hi(b)) * 2u;
    uint t4 = t3 >> 21u;
    uint depth = moved - 0x7D3u + t2 + t4;
    bool t5 = t1 < 0xFFC00000u && t3 < 0xFFC00000u;
    uint factor_lo = sf64_lo(a);
    uint factor_hi_2 = factor_hi;
    uint depth_2 = depth;
    uint nonzero = SF64_SAW_NONZERO;
    if (!(t5 && depth < SF64_PRODUCTS_REACH)) {
        uint t6 = sf64_hi(a) * 2u;
        uint t7 = sf64_hi(b) * 2u;
        bool t8 = any(bvec2(((sf64_hi(a) & SF64_MAGNITUDE) | sf64_lo(a)) == 0u,
                ((sf64_hi(b) & SF64_MAGNITUDE) | sf64_lo(b)) == 0u)) && t6 < 0xFFE00000u && t7 < 0xFFE00000u;
        factor_lo = 0u;
        factor_hi_2 = 0u;
        if (t8) {
            uint t9 = SF64_SAW_PLUS_ZERO << ((sf64_hi(a) ^ sf64_hi(b)) >> 31u);
            uint t10 = SF64_LOAD(s.flags, s[16]);
            SF64_STORE(s.flags, s[16], t10 | t9);
            uint nonzero_2 = SF64_LOAD(s.nonzero, s[17]);
            nonzero = nonzero_2;
        } else {
            uint misses = SF64_LOAD(s.misses, s[15]);
            if (((misses & 63u) == 0u || misses < SF64_EAGER_MOVES) && t5) {
                uint moved_2 = SF64_LOAD(s.products_moved, s[14]);
                uint base = moved_2 + 0x7C9u;
                int place = int(t6 >> 21u) + int(t7 >> 21u);
                uint x_a = SF64_LOAD(s.products.a, s[5]);
                uint x_b = SF64_LOAD(s.products.b, s[6]);
                uint x_c = SF64_LOAD(s.products.c, s[7]);
                uint x_d = SF64_LOAD(s.products.d, s[8]);
                uint x_e = SF64_LOAD(s.products.e, s[9]);
                uint x_f = SF64_LOAD(s.products.f, s[10]);
                uint x_g = SF64_LOAD(s.products.g, s[11]);
                uint x_h = SF64_LOAD(s.products.h, s[12]);
                if ((x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u) {
                    uint i = base >> 5u;
                    for (uint i_2 = i; i_2 <= i + 8u; i_2 = i_2 + 1u) {
                        int k = int(i_2) - int(i);
                        uvec2 moved_3 = sf64_pair_shift_left(sf64_window_word(x_a, x_b, x_c, x_d, x_e, x_f,
                                x_g, x_h, k - 1), sf64_window_word(x_a, x_b, x_c, x_d, x_e, x_f, x_g, x_h, k),
                                base & 31u);
                        uvec2 x_lo = sf64_pair_add(moved_3.y, uint(int(moved_3.y) >> 31u), moved_3.x >> 31u,
                                0u);
                        int fill = int(x_lo.y) >> 31u;
                        uint t11 = SF64_LOAD(s.flags, s[16]);
                        SF64_STORE(s.flags, s[16], t11);
                        uint d_upper_lo = x_lo.y;
                        uint d_upper_hi = uint(fill);
                        uint d_rest_lo = uint(fill);
                        uint d_rest_hi = uint(fill >> 31u);
                        uint d_amount = x_lo.x;
                        uint d_index = i_2;
                        uint d_flags = 0u;
                        for (; (d_amount | (d_rest_hi | d_upper_hi) | (d_rest_lo | d_upper_lo)) != 0u &&
                                d_index < SF64_CELL_FLAGS; ) {
                            uint t12 = SF64_LOAD(s.flags, s[16]);
                            uint t13 = 1u << (d_index >> 3u);
                            if ((t12 & t13) == 0u) {
                                uint t14 = SF64_LOAD(s.flags, s[16]);
                                SF64_STORE(s.flags, s[16], t14 | (t13 | SF64_SAW_NONZERO));
                                for (uint i_3 = 0u; i_3 < 8u; i_3 = i_3 + 1u) {
                                    SF64_STORE(s.digits[(d_index & 0xF8u) + i_3],
                                            s[(d_index & 0xF8u) + i_3 + 18u], 0u);
                                }
                            }
                            uint before = SF64_LOAD(s.digits[d_index], s[d_index + 18u]);
                            SF64_STORE(s.digits[d_index], s[d_index + 18u], before + d_amount);
                            sf64_deposit d = sf64_deposit_next(sf64_deposit_make(sf64_pair_make(d_upper_lo,
                                    d_upper_hi), sf64_pair_make(d_rest_lo, d_rest_hi), d_amount, d_index,
                                    d_flags), before);
                            d_upper_lo = sf64_pair_lo(sf64_deposit_upper(d));
                            d_upper_hi = sf64_pair_hi(sf64_deposit_upper(d));
                            d_rest_lo = sf64_pair_lo(sf64_deposit_rest(d));
                            d_rest_hi = sf64_pair_hi(sf64_deposit_rest(d));
                            d_amount = sf64_deposit_amount(d);
                            d_index = sf64_deposit_index(d);
                            d_flags = sf64_deposit_flags(d);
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
                uint misses_2 = SF64_LOAD(s.misses, s[15]);
                uint t15 = sf64_word_select(uint(place) <= base, 12u, 84u);
                uint t16 = SF64_LOAD(s.products_moved, s[14]);
                uint t17 = t16 + (uint(sf64_int_max(sf64_int_min(place -
                        int(sf64_word_select(uint(place) - base + 48u < 0xC0u && misses_2 != 0u, t15, 48u)),
                        3996), 0)) - base);
                SF64_STORE(s.products_moved, s[14], t17);
            } else {
                sf64_deposit d_2 = sf64_deposit_of_product(a, b);
                uint t18 = SF64_LOAD(s.flags, s[16]);
                SF64_STORE(s.flags, s[16], t18 | sf64_deposit_flags(d_2));
                uint d_upper_lo_2 = sf64_pair_lo(sf64_deposit_upper(d_2));
                uint d_upper_hi_2 = sf64_pair_hi(sf64_deposit_upper(d_2));
                uint d_rest_lo_2 = sf64_pair_lo(sf64_deposit_rest(d_2));
                uint d_rest_hi_2 = sf64_pair_hi(sf64_deposit_rest(d_2));
                uint d_amount_2 = sf64_deposit_amount(d_2);
                uint d_index_2 = sf64_deposit_index(d_2);
                uint d_flags_2 = sf64_deposit_flags(d_2);
                for (; (d_amount_2 | (d_rest_hi_2 | d_upper_hi_2) | (d_rest_lo_2 | d_upper_lo_2)) != 0u &&
                        d_index_2 < SF64_CELL_FLAGS; ) {
                    uint t19 = SF64_LOAD(s.flags, s[16]);
                    uint t20 = 1u << (d_index_2 >> 3u);
                    if ((t19 & t20) == 0u) {
                        uint t21 = SF64_LOAD(s.flags, s[16]);
                        SF64_STORE(s.flags, s[16], t21 | (t20 | SF64_SAW_NONZERO));
                        for (uint i_4 = 0u; i_4 < 8u; i_4 = i_4 + 1u) {
                            SF64_STORE(s.digits[(d_index_2 & 0xF8u) + i_4],
                                    s[(d_index_2 & 0xF8u) + i_4 + 18u], 0u);
                        }
                    }
                    uint before_2 = SF64_LOAD(s.digits[d_index_2], s[d_index_2 + 18u]);
                    SF64_STORE(s.digits[d_index_2], s[d_index_2 + 18u], before_2 + d_amount_2);
                    sf64_deposit d_3 = sf64_deposit_next(sf64_deposit_make(sf64_pair_make(d_upper_lo_2,
                            d_upper_hi_2), sf64_pair_make(d_rest_lo_2, d_rest_hi_2), d_amount_2, d_index_2,
                            d_flags_2), before_2);
                    d_upper_lo_2 = sf64_pair_lo(sf64_deposit_upper(d_3));
                    d_upper_hi_2 = sf64_pair_hi(sf64_deposit_upper(d_3));
                    d_rest_lo_2 = sf64_pair_lo(sf64_deposit_rest(d_3));
                    d_rest_hi_2 = sf64_pair_hi(sf64_deposit_rest(d_3));
                    d_amount_2 = sf64_deposit_amount(d_3);
                    d_index_2 = sf64_deposit_index(d_3);
                    d_flags_2 = sf64_deposit_flags(d_3);
                }
            }
            uint t22 = SF64_LOAD(s.misses, s[15]);
            SF64_STORE(s.misses, s[15], t22 + 1u);
            uint moved_4 = SF64_LOAD(s.products_moved, s[14]);
            uint depth_3 = moved_4 - 0x7D3u + t2 + t4;
            bool condition = t5 && depth_3 < SF64_PRODUCTS_REACH;
            factor_lo = sf64_word_select(condition, sf64_lo(a), 0u);
            factor_hi_2 = sf64_word_select(condition, factor_hi, 0u);
            depth_2 = depth_3;
        }
    }
    SF64_STORE(s.nonzero, s[17], nonzero);
    uint t23 = SF64_LOAD(s.products.a, s[5]);
    uint t24 = SF64_LOAD(s.products.b, s[6]);
    uint t25 = SF64_LOAD(s.products.c, s[7]);
    uint t26 = SF64_LOAD(s.products.d, s[8]);
    uint t27 = SF64_LOAD(s.products.e, s[9]);
    uint t28 = SF64_LOAD(s.products.f, s[10]);
    uint t29 = SF64_LOAD(s.products.g, s[11]);
    uint t30 = SF64_LOAD(s.products.h, s[12]);
    uint x_hi = (sf64_hi(b) & SF64_FRACTION) | SF64_HIDDEN;
    uvec2 low = sf64_mul_wide(factor_lo, sf64_lo(b));
    uvec2 t31 = sf64_mul_wide(factor_lo, x_hi);
    uvec2 first = sf64_pair_add(t31.x, t31.y, low.y, 0u);
    uvec2 t32 = sf64_mul_wide(factor_hi_2, sf64_lo(b));
    uvec2 second = sf64_pair_add(t32.x, t32.y, first.x, 0u);
    uvec2 t33 = sf64_mul_wide(factor_hi_2, x_hi);
    uvec2 t34 = sf64_pair_add(t33.x, t33.y, first.y, 0u);
    uvec2 x_hi_2 = sf64_pair_add(t34.x, t34.y, second.y, 0u);
    uint[8] t35 = sf64_products_plus(t23, t24, t25, t26, t27, t28, t29, t30, low.x, second.x, x_hi_2.x,
            x_hi_2.y, sf64_hi(a) ^ sf64_hi(b), depth_2);
    SF64_STORE(s.products.a, s[5], t35[0]);
    SF64_STORE(s.products.b, s[6], t35[1]);
    SF64_STORE(s.products.c, s[7], t35[2]);
    SF64_STORE(s.products.d, s[8], t35[3]);
    SF64_STORE(s.products.e, s[9], t35[4]);
    SF64_STORE(s.products.f, s[10], t35[5]);
    SF64_STORE(s.products.g, s[11], t35[6]);
    SF64_STORE(s.products.h, s[12], t35[7]);
}

// GLSL's macros call these two, so that they can add a term without passing the whole accumulator.
sf64_short_window sf64_with_value(const sf64_short_window values, const sf64 x, const uint depth) {
    bool condition = depth < 32u;
    uint[8] term = sf64_align_term(sf64_lo(x), (sf64_hi(x) & SF64_FRACTION) | SF64_HIDDEN, 0u, 0u, sf64_hi(x),
            depth);
    int y_a = int(sf64_short_window_e(values)) >> 31u;
    uint[8] x_2 = sf64_window_add(sf64_short_window_a(values), sf64_short_window_b(values),
            sf64_short_window_c(values), sf64_short_window_d(values), sf64_short_window_e(values), uint(y_a),
            uint(y_a), uint(y_a), sf64_word_select(condition, uint(int(sf64_hi(x)) >> 31u), term[0]),
            sf64_word_select(condition, term[0], term[1]), sf64_word_select(condition, term[1], term[2]),
            sf64_word_select(condition, term[2], term[7]), term[7],
            sf64_word_select(condition, term[7], term[5]), sf64_word_select(condition, term[5], term[6]),
            sf64_word_select(condition, term[6], term[7]), sf64_hi(x));
    return sf64_short_window_make(x_2[0], x_2[1], x_2[2], x_2[3], x_2[4]);
}

sf64_window sf64_with_product(const sf64_window products, const sf64 a, const sf64 b, const uint depth) {
    uint x_hi = (sf64_hi(a) & SF64_FRACTION) | SF64_HIDDEN;
    uint x_hi_2 = (sf64_hi(b) & SF64_FRACTION) | SF64_HIDDEN;
    uvec2 low = sf64_mul_wide(sf64_lo(a), sf64_lo(b));
    uvec2 t1 = sf64_mul_wide(sf64_lo(a), x_hi_2);
    uvec2 first = sf64_pair_add(t1.x, t1.y, low.y, 0u);
    uvec2 t2 = sf64_mul_wide(x_hi, sf64_lo(b));
    uvec2 second = sf64_pair_add(t2.x, t2.y, first.x, 0u);
    uvec2 t3 = sf64_mul_wide(x_hi, x_hi_2);
    uvec2 t4 = sf64_pair_add(t3.x, t3.y, first.y, 0u);
    uvec2 x_hi_3 = sf64_pair_add(t4.x, t4.y, second.y, 0u);
    uint[8] t5 = sf64_products_plus(sf64_window_a(products), sf64_window_b(products), sf64_window_c(products),
            sf64_window_d(products), sf64_window_e(products), sf64_window_f(products),
            sf64_window_g(products), sf64_window_h(products), low.x, second.x, x_hi_3.x, x_hi_3.y,
            sf64_hi(a) ^ sf64_hi(b), depth);
    return sf64_window_make(t5[0], t5[1], t5[2], t5[3], t5[4], t5[5], t5[6], t5[7]);
}

// ==== Reading ==============================================================================================
//
// An accumulator's total is the sum of its long number and its two windows. It is read as one column for each
// digit, which adds up all three. Such a column is at most 3 * 2^31 in magnitude.

uint sf64_acc_saw(sf64_acc s) {
    uint t1 = SF64_LOAD(s.flags, s[16]);
    uint t2 = SF64_LOAD(s.nonzero, s[17]);
    return (t1 & SF64_SAW_TERMS) | t2;
}

uint sf64_acc_first(sf64_acc s) {
    uint outcome;
    if (true) {
        uint y_a = SF64_LOAD(s.values.a, s[0]);
        uint y_b = SF64_LOAD(s.values.b, s[1]);
        uint y_c = SF64_LOAD(s.values.c, s[2]);
        uint y_d = SF64_LOAD(s.values.d, s[3]);
        uint y_e = SF64_LOAD(s.values.e, s[4]);
        int y_a_2 = int(y_e) >> 31u;
        uint moved = SF64_LOAD(s.values_moved, s[13]);
        bool in_use = (y_a | y_b | y_c | y_d | y_e | uint(y_a_2) | uint(y_a_2) | uint(y_a_2)) != 0u;
        uint first = (moved + 0x809u) >> 5u;
        uint x_a = SF64_LOAD(s.products.a, s[5]);
        uint x_b = SF64_LOAD(s.products.b, s[6]);
        uint x_c = SF64_LOAD(s.products.c, s[7]);
        uint x_d = SF64_LOAD(s.products.d, s[8]);
        uint x_e = SF64_LOAD(s.products.e, s[9]);
        uint x_f = SF64_LOAD(s.products.f, s[10]);
        uint x_g = SF64_LOAD(s.products.g, s[11]);
        uint x_h = SF64_LOAD(s.products.h, s[12]);
        uint moved_2 = SF64_LOAD(s.products_moved, s[14]);
        bool in_use_2 = (x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u;
        uint first_2 = (moved_2 + 0x7C9u) >> 5u;
        uint flags = SF64_LOAD(s.flags, s[16]);
        uint blocks = flags & SF64_SAW_BLOCKS;
        bool in_use_3 = blocks != 0u;
        bool in_use_4 = sf64_int_max(int(sf64_word_select(in_use_3, uint(sf64_top_bit(blocks) * 8 + 8), 0u)),
                sf64_int_max(int(sf64_word_select(in_use, uint(int(first) + 6), 0u)),
                int(sf64_word_select(in_use_2, uint(int(first_2) + 9), 0u)))) == 0;
        uint span_first = sf64_word_select(in_use_4, 67u, 0x87u);
        outcome = uint(sf64_int_min(sf64_int_min(int(sf64_word_select(in_use_3,
                uint(sf64_top_bit(blocks & (0u - blocks)) * 8), 0x87u)),
                sf64_int_min(int(sf64_word_select(in_use, first, 0x87u)),
                int(sf64_word_select(in_use_2, first_2, 0x87u)))), int(span_first)));
    }
    return outcome;
}
uint sf64_acc_end(sf64_acc s) {
    uint outcome;
    if (true) {
        uint y_a = SF64_LOAD(s.values.a, s[0]);
        uint y_b = SF64_LOAD(s.values.b, s[1]);
        uint y_c = SF64_LOAD(s.values.c, s[2]);
        uint y_d = SF64_LOAD(s.values.d, s[3]);
        uint y_e = SF64_LOAD(s.values.e, s[4]);
        int y_a_2 = int(y_e) >> 31u;
        uint moved = SF64_LOAD(s.values_moved, s[13]);
        uint values_end = sf64_word_select((y_a | y_b | y_c | y_d | y_e | uint(y_a_2) | uint(y_a_2) |
                uint(y_a_2)) != 0u, uint(int((moved + 0x809u) >> 5u) + 6), 0u);
        uint x_a = SF64_LOAD(s.products.a, s[5]);
        uint x_b = SF64_LOAD(s.products.b, s[6]);
        uint x_c = SF64_LOAD(s.products.c, s[7]);
        uint x_d = SF64_LOAD(s.products.d, s[8]);
        uint x_e = SF64_LOAD(s.products.e, s[9]);
        uint x_f = SF64_LOAD(s.products.f, s[10]);
        uint x_g = SF64_LOAD(s.products.g, s[11]);
        uint x_h = SF64_LOAD(s.products.h, s[12]);
        uint moved_2 = SF64_LOAD(s.products_moved, s[14]);
        uint products_end = sf64_word_select((x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u,
                uint(int((moved_2 + 0x7C9u) >> 5u) + 9), 0u);
        uint flags = SF64_LOAD(s.flags, s[16]);
        uint blocks = flags & SF64_SAW_BLOCKS;
        int all_end = sf64_int_max(int(sf64_word_select(blocks != 0u, uint(sf64_top_bit(blocks) * 8 + 8),
                0u)), sf64_int_max(int(values_end), int(products_end)));
        uint span_end = sf64_word_select(all_end == 0, 68u, 0u);
        outcome = uint(sf64_int_max(all_end, int(span_end)));
    }
    return outcome;
}

sf64_deposit sf64_acc_deposit(sf64_acc s, const uint index) {
    sf64_deposit outcome;
    if (true) {
        uint t1 = sf64_acc_first(s);
        uint t2 = SF64_LOAD(s.flags, s[16]);
        uint t3 = SF64_LOAD(s.nonzero, s[17]);
        uint t4 = SF64_LOAD(s.flags, s[16]);
        uint t5 = 1u << (index >> 3u);
        uint column_lo = 0u;
        uint column_hi = 0u;
        if ((t4 & t5) != 0u) {
            uint column_lo_2 = SF64_LOAD(s.digits[index], s[index + 18u]);
            column_lo = column_lo_2;
            column_hi = uint(int(column_lo_2) >> 31u);
        }
        uint values_a = SF64_LOAD(s.values.a, s[0]);
        uint values_b = SF64_LOAD(s.values.b, s[1]);
        uint values_c = SF64_LOAD(s.values.c, s[2]);
        uint values_d = SF64_LOAD(s.values.d, s[3]);
        uint values_e = SF64_LOAD(s.values.e, s[4]);
        int values_f = int(values_e) >> 31u;
        uint column_lo_3 = column_lo;
        uint column_hi_2 = column_hi;
        if ((values_a | values_b | values_c | values_d | values_e | uint(values_f) | uint(values_f) |
                uint(values_f)) != 0u) {
            uint moved = SF64_LOAD(s.values_moved, s[13]);
            uint base = moved + 0x809u;
            int k = int(index) - int(base >> 5u);
            uvec2 moved_2 = sf64_pair_shift_left(sf64_window_word(values_a, values_b, values_c, values_d,
                    values_e, uint(values_f), uint(values_f), uint(values_f), k - 1),
                    sf64_window_word(values_a, values_b, values_c, values_d, values_e, uint(values_f),
                    uint(values_f), uint(values_f), k), base & 31u);
            uvec2 t6 = sf64_pair_add(moved_2.y, uint(int(moved_2.y) >> 31u), moved_2.x >> 31u, 0u);
            uvec2 column = sf64_pair_add(column_lo, column_hi, t6.x, t6.y);
            column_lo_3 = column.x;
            column_hi_2 = column.y;
        }
        uint x_a = SF64_LOAD(s.products.a, s[5]);
        uint x_b = SF64_LOAD(s.products.b, s[6]);
        uint x_c = SF64_LOAD(s.products.c, s[7]);
        uint x_d = SF64_LOAD(s.products.d, s[8]);
        uint x_e = SF64_LOAD(s.products.e, s[9]);
        uint x_f = SF64_LOAD(s.products.f, s[10]);
        uint x_g = SF64_LOAD(s.products.g, s[11]);
        uint x_h = SF64_LOAD(s.products.h, s[12]);
        uint column_lo_4 = column_lo_3;
        uint column_hi_3 = column_hi_2;
        if ((x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u) {
            uint x_a_2 = SF64_LOAD(s.products.a, s[5]);
            uint x_b_2 = SF64_LOAD(s.products.b, s[6]);
            uint x_c_2 = SF64_LOAD(s.products.c, s[7]);
            uint x_d_2 = SF64_LOAD(s.products.d, s[8]);
            uint x_e_2 = SF64_LOAD(s.products.e, s[9]);
            uint x_f_2 = SF64_LOAD(s.products.f, s[10]);
            uint x_g_2 = SF64_LOAD(s.products.g, s[11]);
            uint x_h_2 = SF64_LOAD(s.products.h, s[12]);
            uint moved_3 = SF64_LOAD(s.products_moved, s[14]);
            uint base_2 = moved_3 + 0x7C9u;
            int k_2 = int(index) - int(base_2 >> 5u);
            uvec2 moved_4 = sf64_pair_shift_left(sf64_window_word(x_a_2, x_b_2, x_c_2, x_d_2, x_e_2, x_f_2,
                    x_g_2, x_h_2, k_2 - 1),
                    sf64_window_word(x_a_2, x_b_2, x_c_2, x_d_2, x_e_2, x_f_2, x_g_2, x_h_2, k_2),
                    base_2 & 31u);
            uvec2 t7 = sf64_pair_add(moved_4.y, uint(int(moved_4.y) >> 31u), moved_4.x >> 31u, 0u);
            uvec2 column_2 = sf64_pair_add(column_lo_3, column_hi_2, t7.x, t7.y);
            column_lo_4 = column_2.x;
            column_hi_3 = column_2.y;
        }
        int fill = int(column_hi_3) >> 31u;
        outcome = sf64_deposit_make(sf64_pair_make(column_hi_3, uint(fill)),
                sf64_pair_make(uint(fill), uint(fill >> 31u)), column_lo_4, index,
                sf64_word_select(index == t1, (t2 & SF64_SAW_TERMS) | t3, 0u));
    }
    return outcome;
}

// This goes from the top column down. Carries then reach only columns that have been read, so an accumulator
// can merge with itself.
void sf64_acc_merge(inout sf64_acc s, sf64_acc other) {
    uint y_a = SF64_LOAD(other.values.a, other[0]);
    uint y_b = SF64_LOAD(other.values.b, other[1]);
    uint y_c = SF64_LOAD(other.values.c, other[2]);
    uint y_d = SF64_LOAD(other.values.d, other[3]);
    uint y_e = SF64_LOAD(other.values.e, other[4]);
    int y_a_2 = int(y_e) >> 31u;
    uint moved = SF64_LOAD(other.values_moved, other[13]);
    bool in_use = (y_a | y_b | y_c | y_d | y_e | uint(y_a_2) | uint(y_a_2) | uint(y_a_2)) != 0u;
    uint first = (moved + 0x809u) >> 5u;
    uint x_a = SF64_LOAD(other.products.a, other[5]);
    uint x_b = SF64_LOAD(other.products.b, other[6]);
    uint x_c = SF64_LOAD(other.products.c, other[7]);
    uint x_d = SF64_LOAD(other.products.d, other[8]);
    uint x_e = SF64_LOAD(other.products.e, other[9]);
    uint x_f = SF64_LOAD(other.products.f, other[10]);
    uint x_g = SF64_LOAD(other.products.g, other[11]);
    uint x_h = SF64_LOAD(other.products.h, other[12]);
    uint moved_2 = SF64_LOAD(other.products_moved, other[14]);
    bool in_use_2 = (x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u;
    uint first_2 = (moved_2 + 0x7C9u) >> 5u;
    uint flags = SF64_LOAD(other.flags, other[16]);
    uint blocks = flags & SF64_SAW_BLOCKS;
    bool in_use_3 = blocks != 0u;
    int all_end = sf64_int_max(int(sf64_word_select(in_use_3, uint(sf64_top_bit(blocks) * 8 + 8), 0u)),
            sf64_int_max(int(sf64_word_select(in_use, uint(int(first) + 6), 0u)),
            int(sf64_word_select(in_use_2, uint(int(first_2) + 9), 0u))));
    bool in_use_4 = all_end == 0;
    uint span_first = sf64_word_select(in_use_4, 67u, 0x87u);
    uint span_end = sf64_word_select(in_use_4, 68u, 0u);
    int span_first_2 = sf64_int_min(sf64_int_min(int(sf64_word_select(in_use_3,
            uint(sf64_top_bit(blocks & (0u - blocks)) * 8), 0x87u)),
            sf64_int_min(int(sf64_word_select(in_use, first, 0x87u)),
            int(sf64_word_select(in_use_2, first_2, 0x87u)))), int(span_first));
    for (int i = sf64_int_max(all_end, int(span_end)) - 1; i >= span_first_2; i = i - 1) {
        uint index = uint(i);
        uint t1 = SF64_LOAD(other.flags, other[16]);
        uint t2 = 1u << (index >> 3u);
        uint column_lo = 0u;
        uint column_hi = 0u;
        if ((t1 & t2) != 0u) {
            uint column_lo_2 = SF64_LOAD(other.digits[index], other[index + 18u]);
            column_lo = column_lo_2;
            column_hi = uint(int(column_lo_2) >> 31u);
        }
        uint values_a = SF64_LOAD(other.values.a, other[0]);
        uint values_b = SF64_LOAD(other.values.b, other[1]);
        uint values_c = SF64_LOAD(other.values.c, other[2]);
        uint values_d = SF64_LOAD(other.values.d, other[3]);
        uint values_e = SF64_LOAD(other.values.e, other[4]);
        int values_f = int(values_e) >> 31u;
        uint column_lo_3 = column_lo;
        uint column_hi_2 = column_hi;
        if ((values_a | values_b | values_c | values_d | values_e | uint(values_f) | uint(values_f) |
                uint(values_f)) != 0u) {
            uint moved_3 = SF64_LOAD(other.values_moved, other[13]);
            uint base = moved_3 + 0x809u;
            int k = i - int(base >> 5u);
            uvec2 moved_4 = sf64_pair_shift_left(sf64_window_word(values_a, values_b, values_c, values_d,
                    values_e, uint(values_f), uint(values_f), uint(values_f), k - 1),
                    sf64_window_word(values_a, values_b, values_c, values_d, values_e, uint(values_f),
                    uint(values_f), uint(values_f), k), base & 31u);
            uvec2 t3 = sf64_pair_add(moved_4.y, uint(int(moved_4.y) >> 31u), moved_4.x >> 31u, 0u);
            uvec2 column = sf64_pair_add(column_lo, column_hi, t3.x, t3.y);
            column_lo_3 = column.x;
            column_hi_2 = column.y;
        }
        uint x_a_2 = SF64_LOAD(other.products.a, other[5]);
        uint x_b_2 = SF64_LOAD(other.products.b, other[6]);
        uint x_c_2 = SF64_LOAD(other.products.c, other[7]);
        uint x_d_2 = SF64_LOAD(other.products.d, other[8]);
        uint x_e_2 = SF64_LOAD(other.products.e, other[9]);
        uint x_f_2 = SF64_LOAD(other.products.f, other[10]);
        uint x_g_2 = SF64_LOAD(other.products.g, other[11]);
        uint x_h_2 = SF64_LOAD(other.products.h, other[12]);
        uint column_lo_4 = column_lo_3;
        uint column_hi_3 = column_hi_2;
        if ((x_a_2 | x_b_2 | x_c_2 | x_d_2 | x_e_2 | x_f_2 | x_g_2 | x_h_2) != 0u) {
            uint x_a_3 = SF64_LOAD(other.products.a, other[5]);
            uint x_b_3 = SF64_LOAD(other.products.b, other[6]);
            uint x_c_3 = SF64_LOAD(other.products.c, other[7]);
            uint x_d_3 = SF64_LOAD(other.products.d, other[8]);
            uint x_e_3 = SF64_LOAD(other.products.e, other[9]);
            uint x_f_3 = SF64_LOAD(other.products.f, other[10]);
            uint x_g_3 = SF64_LOAD(other.products.g, other[11]);
            uint x_h_3 = SF64_LOAD(other.products.h, other[12]);
            uint moved_5 = SF64_LOAD(other.products_moved, other[14]);
            uint base_2 = moved_5 + 0x7C9u;
            int k_2 = i - int(base_2 >> 5u);
            uvec2 moved_6 = sf64_pair_shift_left(sf64_window_word(x_a_3, x_b_3, x_c_3, x_d_3, x_e_3, x_f_3,
                    x_g_3, x_h_3, k_2 - 1),
                    sf64_window_word(x_a_3, x_b_3, x_c_3, x_d_3, x_e_3, x_f_3, x_g_3, x_h_3, k_2),
                    base_2 & 31u);
            uvec2 t4 = sf64_pair_add(moved_6.y, uint(int(moved_6.y) >> 31u), moved_6.x >> 31u, 0u);
            uvec2 column_2 = sf64_pair_add(column_lo_3, column_hi_2, t4.x, t4.y);
            column_lo_4 = column_2.x;
            column_hi_3 = column_2.y;
        }
        int fill = int(column_hi_3) >> 31u;
        uint t5 = SF64_LOAD(s.flags, s[16]);
        SF64_STORE(s.flags, s[16], t5);
        uint d_upper_lo = column_hi_3;
        uint d_upper_hi = uint(fill);
        uint d_rest_lo = uint(fill);
        uint d_rest_hi = uint(fill >> 31u);
        uint d_index = index;
        uint d_flags = 0u;
        for (; (column_lo_4 | (d_rest_hi | d_upper_hi) | (d_rest_lo | d_upper_lo)) != 0u && d_index <
                SF64_CELL_FLAGS; ) {
            uint t6 = SF64_LOAD(s.flags, s[16]);
            uint t7 = 1u << (d_index >> 3u);
            if ((t6 & t7) == 0u) {
                uint t8 = SF64_LOAD(s.flags, s[16]);
                SF64_STORE(s.flags, s[16], t8 | (t7 | SF64_SAW_NONZERO));
                for (uint i_2 = 0u; i_2 < 8u; i_2 = i_2 + 1u) {
                    SF64_STORE(s.digits[(d_index & 0xF8u) + i_2], s[(d_index & 0xF8u) + i_2 + 18u], 0u);
                }
            }
            uint before = SF64_LOAD(s.digits[d_index], s[d_index + 18u]);
            SF64_STORE(s.digits[d_index], s[d_index + 18u], before + column_lo_4);
            sf64_deposit d = sf64_deposit_next(sf64_deposit_make(sf64_pair_make(d_upper_lo, d_upper_hi),
                    sf64_pair_make(d_rest_lo, d_rest_hi), column_lo_4, d_index, d_flags), before);
            d_upper_lo = sf64_pair_lo(sf64_deposit_upper(d));
            d_upper_hi = sf64_pair_hi(sf64_deposit_upper(d));
            d_rest_lo = sf64_pair_lo(sf64_deposit_rest(d));
            d_rest_hi = sf64_pair_hi(sf64_deposit_rest(d));
            column_lo_4 = sf64_deposit_amount(d);
            d_index = sf64_deposit_index(d);
            d_flags = sf64_deposit_flags(d);
        }
    }
    uint t9 = SF64_LOAD(other.flags, other[16]);
    uint t10 = SF64_LOAD(other.nonzero, other[17]);
    uint t11 = SF64_LOAD(s.flags, s[16]);
    SF64_STORE(s.flags, s[16], t11 | ((t9 & SF64_SAW_TERMS) | t10));
}

// ---- What the loops on cells and groups call --------------------------------------------------------------

sf64_deposit sf64_deposit_of_word(const uint index, const uint word) {
    int x_hi = int(word) >> 31u;
    int fill = x_hi >> 31u;
    return sf64_deposit_make(sf64_pair_make(uint(x_hi), uint(fill)),
            sf64_pair_make(uint(fill), uint(fill >> 31u)), word, index,
            sf64_word_select(index == SF64_CELL_FLAGS, word & SF64_SAW_TERMS, 0u));
}

void sf64_acc_add_word(inout sf64_acc s, const uint index, const uint word) {
    uint flags = sf64_word_select(index == SF64_CELL_FLAGS, word & SF64_SAW_TERMS, 0u);
    int d_upper_lo = int(word) >> 31u;
    int d_upper_hi = d_upper_lo >> 31u;
    uint t1 = SF64_LOAD(s.flags, s[16]);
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
        uint t2 = SF64_LOAD(s.flags, s[16]);
        uint t3 = 1u << (d_index >> 3u);
        if ((t2 & t3) == 0u) {
            uint t4 = SF64_LOAD(s.flags, s[16]);
            SF64_STORE(s.flags, s[16], t4 | (t3 | SF64_SAW_NONZERO));
            for (uint i = 0u; i < 8u; i = i + 1u) {
                SF64_STORE(s.digits[(d_index & 0xF8u) + i], s[(d_index & 0xF8u) + i + 18u], 0u);
            }
        }
        uint before = SF64_LOAD(s.digits[d_index], s[d_index + 18u]);
        SF64_STORE(s.digits[d_index], s[d_index + 18u], before + d_amount);
        sf64_deposit d = sf64_deposit_next(sf64_deposit_make(sf64_pair_make(d_upper_lo_2, d_upper_hi_2),
                sf64_pair_make(d_rest_lo, d_rest_hi), d_amount, d_index, d_flags), before);
        d_upper_lo_2 = sf64_pair_lo(sf64_deposit_upper(d));
        d_upper_hi_2 = sf64_pair_hi(sf64_deposit_upper(d));
        d_rest_lo = sf64_pair_lo(sf64_deposit_rest(d));
        d_rest_hi = sf64_pair_hi(sf64_deposit_rest(d));
        d_amount = sf64_deposit_amount(d);
        d_index = sf64_deposit_index(d);
        d_flags = sf64_deposit_flags(d);
    }
}

// This returns the first index from `index` up that is worth reading in a cell with these flags. It skips the
// digits outside the marked span, but never the word of flags.
uint sf64_cell_seek(const uint flags, const uint index) {
    uint blocks = flags & SF64_SAW_BLOCKS;
    bool in_use = blocks != 0u;
    uint t1 = sf64_word_select(int(index) <
            int(sf64_word_select(in_use, uint(sf64_top_bit(blocks) * 8 + 8), 0u)),
            sf64_word_select(in_use, uint(sf64_top_bit(blocks & (0u - blocks)) * 8), 0x87u), 0x87u);
    return uint(sf64_int_max(int(index), int(t1)));
}

// A shader sets this flag in each cell that it merges into. sf64_cell_merge says why.
const uint SF64_SAW_MERGE = 0x02000000u;

// A merge takes a cell's words in turn from the top down, and this returns a thread's first turn. If the cell
// may be merging with itself, thread 0 takes every turn, and the others start beyond the last.
uint sf64_merge_start(const bool may_be_itself, const uint index) {
    return sf64_word_select(may_be_itself && index != 0u, SF64_CELL_WORDS, index);
}

sf64_pair sf64_acc_halves(sf64_acc s, const uint index) {
    uint t1 = SF64_LOAD(s.flags, s[16]);
    uint t2 = 1u << (index >> 3u);
    uint column_lo = 0u;
    uint column_hi = 0u;
    if ((t1 & t2) != 0u) {
        uint column_lo_2 = SF64_LOAD(s.digits[index], s[index + 18u]);
        column_lo = column_lo_2;
        column_hi = uint(int(column_lo_2) >> 31u);
    }
    uint values_a = SF64_LOAD(s.values.a, s[0]);
    uint values_b = SF64_LOAD(s.values.b, s[1]);
    uint values_c = SF64_LOAD(s.values.c, s[2]);
    uint values_d = SF64_LOAD(s.values.d, s[3]);
    uint values_e = SF64_LOAD(s.values.e, s[4]);
    int values_f = int(values_e) >> 31u;
    uint column_lo_3 = column_lo;
    uint column_hi_2 = column_hi;
    if ((values_a | values_b | values_c | values_d | values_e | uint(values_f) | uint(values_f) |
            uint(values_f)) != 0u) {
        uint moved = SF64_LOAD(s.values_moved, s[13]);
        uint base = moved + 0x809u;
        int k = int(index) - int(base >> 5u);
        uvec2 moved_2 = sf64_pair_shift_left(sf64_window_word(values_a, values_b, values_c, values_d,
                values_e, uint(values_f), uint(values_f), uint(values_f), k - 1),
                sf64_window_word(values_a, values_b, values_c, values_d, values_e, uint(values_f),
                uint(values_f), uint(values_f), k), base & 31u);
        uvec2 t3 = sf64_pair_add(moved_2.y, uint(int(moved_2.y) >> 31u), moved_2.x >> 31u, 0u);
        uvec2 column = sf64_pair_add(column_lo, column_hi, t3.x, t3.y);
        column_lo_3 = column.x;
        column_hi_2 = column.y;
    }
    uint x_a = SF64_LOAD(s.products.a, s[5]);
    uint x_b = SF64_LOAD(s.products.b, s[6]);
    uint x_c = SF64_LOAD(s.products.c, s[7]);
    uint x_d = SF64_LOAD(s.products.d, s[8]);
    uint x_e = SF64_LOAD(s.products.e, s[9]);
    uint x_f = SF64_LOAD(s.products.f, s[10]);
    uint x_g = SF64_LOAD(s.products.g, s[11]);
    uint x_h = SF64_LOAD(s.products.h, s[12]);
    uint column_lo_4 = column_lo_3;
    uint column_hi_3 = column_hi_2;
    if ((x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u) {
        uint x_a_2 = SF64_LOAD(s.products.a, s[5]);
        uint x_b_2 = SF64_LOAD(s.products.b, s[6]);
        uint x_c_2 = SF64_LOAD(s.products.c, s[7]);
        uint x_d_2 = SF64_LOAD(s.products.d, s[8]);
        uint x_e_2 = SF64_LOAD(s.products.e, s[9]);
        uint x_f_2 = SF64_LOAD(s.products.f, s[10]);
        uint x_g_2 = SF64_LOAD(s.products.g, s[11]);
        uint x_h_2 = SF64_LOAD(s.products.h, s[12]);
        uint moved_3 = SF64_LOAD(s.products_moved, s[14]);
        uint base_2 = moved_3 + 0x7C9u;
        int k_2 = int(index) - int(base_2 >> 5u);
        uvec2 moved_4 = sf64_pair_shift_left(sf64_window_word(x_a_2, x_b_2, x_c_2, x_d_2, x_e_2, x_f_2, x_g_2,
                x_h_2, k_2 - 1), sf64_window_word(x_a_2, x_b_2, x_c_2, x_d_2, x_e_2, x_f_2, x_g_2, x_h_2,
                k_2), base_2 & 31u);
        uvec2 t4 = sf64_pair_add(moved_4.y, uint(int(moved_4.y) >> 31u), moved_4.x >> 31u, 0u);
        uvec2 column_2 = sf64_pair_add(column_lo_3, column_hi_2, t4.x, t4.y);
        column_lo_4 = column_2.x;
        column_hi_3 = column_2.y;
    }
    return sf64_pair_make(column_lo_4 & 0xFFFFu, (column_hi_3 << 16u) | (column_lo_4 >> 16u));
}

// This adds what the other lanes hold in one column. `own` has this lane's halves, and hi and lo are the sums
// of the halves of all lanes.
void sf64_acc_add_others(inout sf64_acc s, const uint index, const sf64_pair own, const uint hi,
        const uint lo) {
    uint hi_2 = hi - sf64_pair_hi(own);
    uvec2 x_lo = sf64_pair_add(hi_2 << 16u, uint(int(hi_2) >> 16u), lo - sf64_pair_lo(own), 0u);
    int fill = int(x_lo.y) >> 31u;
    uint t1 = SF64_LOAD(s.flags, s[16]);
    SF64_STORE(s.flags, s[16], t1);
    uint d_upper_lo = x_lo.y;
    uint d_upper_hi = uint(fill);
    uint d_rest_lo = uint(fill);
    uint d_rest_hi = uint(fill >> 31u);
    uint d_amount = x_lo.x;
    uint d_index = index;
    uint d_flags = 0u;
    for (; (d_amount | (d_rest_hi | d_upper_hi) | (d_rest_lo | d_upper_lo)) != 0u && d_index <
            SF64_CELL_FLAGS; ) {
        uint t2 = SF64_LOAD(s.flags, s[16]);
        uint t3 = 1u << (d_index >> 3u);
        if ((t2 & t3) == 0u) {
            uint t4 = SF64_LOAD(s.flags, s[16]);
            SF64_STORE(s.flags, s[16], t4 | (t3 | SF64_SAW_NONZERO));
            for (uint i = 0u; i < 8u; i = i + 1u) {
                SF64_STORE(s.digits[(d_index & 0xF8u) + i], s[(d_index & 0xF8u) + i + 18u], 0u);
            }
        }
        uint before = SF64_LOAD(s.digits[d_index], s[d_index + 18u]);
        SF64_STORE(s.digits[d_index], s[d_index + 18u], before + d_amount);
        sf64_deposit d = sf64_deposit_next(sf64_deposit_make(sf64_pair_make(d_upper_lo, d_upper_hi),
                sf64_pair_make(d_rest_lo, d_rest_hi), d_amount, d_index, d_flags), before);
        d_upper_lo = sf64_pair_lo(sf64_deposit_upper(d));
        d_upper_hi = sf64_pair_hi(sf64_deposit_upper(d));
        d_rest_lo = sf64_pair_lo(sf64_deposit_rest(d));
        d_rest_hi = sf64_pair_hi(sf64_deposit_rest(d));
        d_amount = sf64_deposit_amount(d);
        d_index = sf64_deposit_index(d);
        d_flags = sf64_deposit_flags(d);
    }
}

// ==== Rounding =============================================================================================
//
// A scan takes the columns from the lowest up and passes on their carries, which turns them into the words of
// one number in two's complement. It keeps only what rounding needs: the three leading words, and whether any
// bit below them is set.

// This rounds the scanned number. The flags decide the sign of a zero, and whether the total is an infinity
// or a NaN.
sf64 sf64_scan_round(const uint scan_latest_lo_lo, const uint scan_latest_lo_hi, const uint scan_latest_hi_lo,
        const uint scan_latest_hi_hi, const uint scan_leading_lo_lo, const uint scan_leading_lo_hi,
        const uint scan_leading_hi_lo, const uint scan_leading_hi_hi, const uint scan_leading_place,
        const uint scan_carry, const uint flags, const uint mode) {
    bool negative = int(scan_leading_hi_hi) < 0;
    uvec2 hi = sf64_pair_add(scan_leading_hi_lo, scan_leading_hi_hi,
            ((scan_leading_lo_hi | scan_leading_lo_lo) != 0u && negative ? 1u : 0u), 0u);
    uvec2 if_true = sf64_pair_sub(0u, 0u, hi.x, hi.y);
    uint x_hi_hi = sf64_word_select(negative, if_true.y, hi.y);
    uint x_hi_lo = sf64_word_select(negative, if_true.x, hi.x);
    uvec2 if_true_2 = sf64_pair_sub(0u, 0u, scan_leading_lo_lo, scan_leading_lo_hi);
    bool condition = x_hi_hi == 0u;
    uint t1 = sf64_word_select(condition, 63u, 31u);
    int shift = sf64_int_min(int(t1) - sf64_top_bit(sf64_word_select(condition, x_hi_lo, x_hi_hi)), 32);
    uvec2 low = sf64_pair_shift_left(sf64_word_select(negative, if_true_2.y, scan_leading_lo_hi), 0u,
            uint(shift));
    uvec2 high_hi = sf64_pair_shift_left(x_hi_lo, x_hi_hi, uint(shift));
    uvec4 significand_lo_hi = sf64_pair_shift_right_short(high_hi.x | low.y, high_hi.y, 11u);
    uint infinities = flags & SF64_SAW_NAN;
    bool is_zero = (x_hi_hi | x_hi_lo) == 0u;
    uint not_plus_zero = sf64_word_select((flags & 0x500000u) != 0u, SF64_SIGN, 0u);
    uint all_minus_zero = sf64_word_select(flags == SF64_SAW_MINUS_ZERO, SF64_SIGN, 0u);
    bool t2 = infinities == 0u;
    uint t3 = sf64_word_select(infinities == SF64_SAW_MINUS_INFINITY, SF64_SIGN, 0u);
    sf64 t4 = sf64_round_any(significand_lo_hi.x |
            (low.x | sf64_word_select(negative, if_true_2.x, scan_leading_lo_lo)), significand_lo_hi.y,
            significand_lo_hi.z, significand_lo_hi.w, int(scan_leading_place) + 31 - shift - 1127,
            sf64_word_select(t2,
            sf64_word_select(is_zero,
            sf64_word_select(mode == SF64_ROUND_DOWN, not_plus_zero, all_minus_zero),
            scan_leading_hi_hi & SF64_SIGN), t3), (t2 && is_zero) || infinities == SF64_SAW_NAN,
            infinities != 0u, mode);
    return t4;
}

sf64 sf64_acc_round_r(sf64_acc s, const uint mode) {
    sf64 outcome;
    if (true) {
        uint y_a = SF64_LOAD(s.values.a, s[0]);
        uint y_b = SF64_LOAD(s.values.b, s[1]);
        uint y_c = SF64_LOAD(s.values.c, s[2]);
        uint y_d = SF64_LOAD(s.values.d, s[3]);
        uint y_e = SF64_LOAD(s.values.e, s[4]);
        int y_a_2 = int(y_e) >> 31u;
        uint moved = SF64_LOAD(s.values_moved, s[13]);
        bool in_use = (y_a | y_b | y_c | y_d | y_e | uint(y_a_2) | uint(y_a_2) | uint(y_a_2)) != 0u;
        uint first = (moved + 0x809u) >> 5u;
        uint x_a = SF64_LOAD(s.products.a, s[5]);
        uint x_b = SF64_LOAD(s.products.b, s[6]);
        uint x_c = SF64_LOAD(s.products.c, s[7]);
        uint x_d = SF64_LOAD(s.products.d, s[8]);
        uint x_e = SF64_LOAD(s.products.e, s[9]);
        uint x_f = SF64_LOAD(s.products.f, s[10]);
        uint x_g = SF64_LOAD(s.products.g, s[11]);
        uint x_h = SF64_LOAD(s.products.h, s[12]);
        uint moved_2 = SF64_LOAD(s.products_moved, s[14]);
        bool in_use_2 = (x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u;
        uint first_2 = (moved_2 + 0x7C9u) >> 5u;
        uint flags = SF64_LOAD(s.flags, s[16]);
        uint blocks = flags & SF64_SAW_BLOCKS;
        bool in_use_3 = blocks != 0u;
        int all_end = sf64_int_max(int(sf64_word_select(in_use_3, uint(sf64_top_bit(blocks) * 8 + 8), 0u)),
                sf64_int_max(int(sf64_word_select(in_use, uint(int(first) + 6), 0u)),
                int(sf64_word_select(in_use_2, uint(int(first_2) + 9), 0u))));
        bool in_use_4 = all_end == 0;
        uint span_first = sf64_word_select(in_use_4, 67u, 0x87u);
        uint span_end = sf64_word_select(in_use_4, 68u, 0u);
        int span_end_2 = sf64_int_max(all_end, int(span_end));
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
        for (uint i = uint(sf64_int_min(sf64_int_min(int(sf64_word_select(in_use_3,
                uint(sf64_top_bit(blocks & (0u - blocks)) * 8), 0x87u)),
                sf64_int_min(int(sf64_word_select(in_use, first, 0x87u)),
                int(sf64_word_select(in_use_2, first_2, 0x87u)))), int(span_first))); i <= uint(span_end_2);
                i = i + 1u) {
            uint t1 = SF64_LOAD(s.flags, s[16]);
            uint t2 = 1u << (i >> 3u);
            uint column_lo = 0u;
            uint column_hi = 0u;
            if ((t1 & t2) != 0u) {
                uint column_lo_2 = SF64_LOAD(s.digits[i], s[i + 18u]);
                column_lo = column_lo_2;
                column_hi = uint(int(column_lo_2) >> 31u);
            }
            uint values_a = SF64_LOAD(s.values.a, s[0]);
            uint values_b = SF64_LOAD(s.values.b, s[1]);
            uint values_c = SF64_LOAD(s.values.c, s[2]);
            uint values_d = SF64_LOAD(s.values.d, s[3]);
            uint values_e = SF64_LOAD(s.values.e, s[4]);
            int values_f = int(values_e) >> 31u;
            uint column_lo_3 = column_lo;
            uint column_hi_2 = column_hi;
            if ((values_a | values_b | values_c | values_d | values_e | uint(values_f) | uint(values_f) |
                    uint(values_f)) != 0u) {
                uint moved_3 = SF64_LOAD(s.values_moved, s[13]);
                uint base = moved_3 + 0x809u;
                int k = int(i) - int(base >> 5u);
                uvec2 moved_4 = sf64_pair_shift_left(sf64_window_word(values_a, values_b, values_c, values_d,
                        values_e, uint(values_f), uint(values_f), uint(values_f), k - 1),
                        sf64_window_word(values_a, values_b, values_c, values_d, values_e, uint(values_f),
                        uint(values_f), uint(values_f), k), base & 31u);
                uvec2 t3 = sf64_pair_add(moved_4.y, uint(int(moved_4.y) >> 31u), moved_4.x >> 31u, 0u);
                uvec2 column = sf64_pair_add(column_lo, column_hi, t3.x, t3.y);
                column_lo_3 = column.x;
                column_hi_2 = column.y;
            }
            uint x_a_2 = SF64_LOAD(s.products.a, s[5]);
            uint x_b_2 = SF64_LOAD(s.products.b, s[6]);
            uint x_c_2 = SF64_LOAD(s.products.c, s[7]);
            uint x_d_2 = SF64_LOAD(s.products.d, s[8]);
            uint x_e_2 = SF64_LOAD(s.products.e, s[9]);
            uint x_f_2 = SF64_LOAD(s.products.f, s[10]);
            uint x_g_2 = SF64_LOAD(s.products.g, s[11]);
            uint x_h_2 = SF64_LOAD(s.products.h, s[12]);
            uint column_lo_4 = column_lo_3;
            uint column_hi_3 = column_hi_2;
            if ((x_a_2 | x_b_2 | x_c_2 | x_d_2 | x_e_2 | x_f_2 | x_g_2 | x_h_2) != 0u) {
                uint x_a_3 = SF64_LOAD(s.products.a, s[5]);
                uint x_b_3 = SF64_LOAD(s.products.b, s[6]);
                uint x_c_3 = SF64_LOAD(s.products.c, s[7]);
                uint x_d_3 = SF64_LOAD(s.products.d, s[8]);
                uint x_e_3 = SF64_LOAD(s.products.e, s[9]);
                uint x_f_3 = SF64_LOAD(s.products.f, s[10]);
                uint x_g_3 = SF64_LOAD(s.products.g, s[11]);
                uint x_h_3 = SF64_LOAD(s.products.h, s[12]);
                uint moved_5 = SF64_LOAD(s.products_moved, s[14]);
                uint base_2 = moved_5 + 0x7C9u;
                int k_2 = int(i) - int(base_2 >> 5u);
                uvec2 moved_6 = sf64_pair_shift_left(sf64_window_word(x_a_3, x_b_3, x_c_3, x_d_3, x_e_3,
                        x_f_3, x_g_3, x_h_3, k_2 - 1),
                        sf64_window_word(x_a_3, x_b_3, x_c_3, x_d_3, x_e_3, x_f_3, x_g_3, x_h_3, k_2),
                        base_2 & 31u);
                uvec2 t4 = sf64_pair_add(moved_6.y, uint(int(moved_6.y) >> 31u), moved_6.x >> 31u, 0u);
                uvec2 column_2 = sf64_pair_add(column_lo_3, column_hi_2, t4.x, t4.y);
                column_lo_4 = column_2.x;
                column_hi_3 = column_2.y;
            }
            uvec2 sum = sf64_pair_add(column_lo_4, column_hi_3, scan_carry, uint(int(scan_carry) >> 31u));
            bool leads = sum.x != uint(int(scan_latest_hi_hi) >> 31u);
            uint scan_latest_lo_lo_2 = scan_latest_lo_hi | scan_latest_lo_lo;
            uint next_scan_leading_lo_hi = sf64_word_select(leads, scan_latest_hi_lo, scan_leading_lo_hi);
            uint next_scan_leading_hi_lo = sf64_word_select(leads, scan_latest_hi_hi, scan_leading_hi_lo);
            scan_latest_lo_lo = scan_latest_lo_lo_2;
            scan_latest_lo_hi = scan_latest_hi_lo;
            scan_latest_hi_lo = scan_latest_hi_hi;
            scan_latest_hi_hi = sum.x;
            scan_leading_lo_lo = sf64_word_select(leads, scan_latest_lo_lo_2, scan_leading_lo_lo);
            scan_leading_lo_hi = next_scan_leading_lo_hi;
            scan_leading_hi_lo = next_scan_leading_hi_lo;
            scan_leading_hi_hi = sf64_word_select(leads, sum.x, scan_leading_hi_hi);
            scan_leading_place = sf64_word_select(leads, i * 32u, scan_leading_place);
            scan_carry = sum.y;
        }
        uint t5 = SF64_LOAD(s.flags, s[16]);
        uint t6 = SF64_LOAD(s.nonzero, s[17]);
        outcome = sf64_scan_round(scan_latest_lo_lo, scan_latest_lo_hi, scan_latest_hi_lo, scan_latest_hi_hi,
                scan_leading_lo_lo, scan_leading_lo_hi, scan_leading_hi_lo, scan_leading_hi_hi,
                scan_leading_place, scan_carry, (t5 & SF64_SAW_TERMS) | t6, mode);
    }
    return outcome;
}

sf64 sf64_acc_round(sf64_acc s) {
    sf64 t1 = sf64_acc_round_r(s, SF64_ROUND_NEAREST);
    return t1;
}

// ==== Cells and groups =====================================================================================
//
// An atomic operation needs the variable itself, which a function cannot be given, so these are macros. Each
// is printed on one line, because GLSL 3.30 cannot continue a line. include/sf64_sum/cells.h and groups.h
// have them as functions.

#if __VERSION__ >= 430 || __VERSION__ == 310 || __VERSION__ == 320
#define sf64_cell uint[136]

#define sf64_atomic_load(cell, i) cell[i]
#define sf64_atomic_store(cell, i, word) cell[i] = word
#define sf64_atomic_or(cell, i, bits) atomicOr(cell[i], bits)
#define sf64_atomic_add(cell, i, amount, before) before = atomicAdd(cell[i], amount)
#define sf64_barrier barrier
#define sf64_lanes_sum subgroupAdd
#define sf64_lanes_min subgroupMin
#define sf64_lanes_max subgroupMax
#define sf64_lanes_or subgroupOr

// This adds a deposit to a cell, one digit at a time.
#define sf64_cell_deposit(cell, deposit) do { sf64_deposit sf64_d = deposit; while (sf64_deposit_pending(sf64_d)) { uint sf64_before = 0u; sf64_atomic_add(cell, sf64_deposit_index(sf64_d), sf64_deposit_amount(sf64_d), sf64_before); sf64_d = sf64_deposit_next(sf64_d, sf64_before); } if (sf64_deposit_flags(sf64_d) != 0u) { sf64_atomic_or(cell, SF64_CELL_FLAGS, sf64_deposit_flags(sf64_d)); } } while (false)

#define sf64_cell_add(cell, x) do { sf64_cell_deposit(cell, sf64_deposit_of(x)); } while (false)

#define sf64_cell_add_product(cell, a, b) do { sf64_cell_deposit(cell, sf64_deposit_of_product(a, b)); } while (false)

#define sf64_cell_add_acc(cell, s) do { uint sf64_end = sf64_acc_end(s); for (uint sf64_i = sf64_acc_first(s); sf64_i < sf64_end; sf64_i++) { sf64_cell_deposit(cell, sf64_acc_deposit(s, sf64_i)); } } while (false)

// If a cell merges with itself, one thread must do all the work, from the top word down. Otherwise a carry
// from below could change a word before it is read.
//
// A shader cannot compare the addresses of two cells. So there each thread sets a flag in `cell` and looks
// for it in `other`, which has it if the two are the same. `other` may also have the flag from an earlier
// merge. That only costs time, because all the threads then see it and agree.
#define sf64_cell_merge(cell, other, index, threads) do { sf64_atomic_or(cell, SF64_CELL_FLAGS, SF64_SAW_MERGE); bool sf64_may_be_itself = (sf64_atomic_load(other, SF64_CELL_FLAGS) & SF64_SAW_MERGE) != 0u; uint sf64_stride = sf64_may_be_itself ? 1u : uint(threads); for (uint sf64_turn = sf64_merge_start(sf64_may_be_itself, uint(index)); sf64_turn < SF64_CELL_WORDS; sf64_turn += sf64_stride) { uint sf64_i = SF64_CELL_FLAGS - sf64_turn; sf64_cell_deposit(cell, sf64_deposit_of_word(sf64_i, sf64_atomic_load(other, sf64_i))); } } while (false)

#define sf64_cell_clear(cell, index, threads) do { for (uint sf64_i = uint(index); sf64_i < SF64_CELL_WORDS; sf64_i += uint(threads)) { sf64_atomic_store(cell, sf64_i, 0u); } } while (false)

#define sf64_acc_add_cell(s, cell) do { uint sf64_flags = sf64_atomic_load(cell, SF64_CELL_FLAGS); for (uint sf64_i = sf64_cell_seek(sf64_flags, 0u); sf64_i < SF64_CELL_WORDS; sf64_i = sf64_cell_seek(sf64_flags, sf64_i + 1u)) { sf64_acc_add_word(s, sf64_i, sf64_atomic_load(cell, sf64_i)); } } while (false)

// This gives each active lane the total of all of them. Only reductions of words cross between lanes, because
// those know which lanes are active and shuffles do not. The columns go from the top down, so that a carry
// never changes a column that is still to be read.
#define sf64_acc_simd_sum(s) do { uint sf64_first = sf64_lanes_min(sf64_acc_first(s)); for (uint sf64_end = sf64_lanes_max(sf64_acc_end(s)); sf64_end > sf64_first; sf64_end--) { sf64_pair sf64_own = sf64_acc_halves(s, sf64_end - 1u); sf64_acc_add_others(s, sf64_end - 1u, sf64_own, sf64_lanes_sum(sf64_pair_hi(sf64_own)), sf64_lanes_sum(sf64_pair_lo(sf64_own))); } sf64_acc_add_word(s, SF64_CELL_FLAGS, sf64_lanes_or(sf64_acc_saw(s))); } while (false)

// This empties a cell in threadgroup memory. Every thread must call this, and those whose index is below
// `threads` do the work. The first barrier waits for any thread that is still using the old total.
#define sf64_group_empty(cell, index, threads) do { sf64_barrier(); if (uint(index) < uint(threads)) { sf64_cell_clear(cell, uint(index), uint(threads)); } sf64_barrier(); } while (false)

// This gives each thread the total of its threadgroup. After the last barrier, the cell is free for another
// use.
#define sf64_group_total(s, cell, index, threads) do { sf64_group_empty(cell, uint(index), uint(threads)); sf64_cell_add_acc(cell, s); sf64_barrier(); sf64_acc_clear(s); sf64_acc_add_cell(s, cell); sf64_barrier(); } while (false)

#define sf64_acc_group_sum(s, cell) sf64_group_total(s, cell, gl_LocalInvocationIndex, gl_WorkGroupSize.x * gl_WorkGroupSize.y * gl_WorkGroupSize.z)
#endif

// glslang copies the whole accumulator at each call. So these macros add a usual term in place. For any other
// term they call the function of the same name, which works because a macro is not expanded within itself.
#if __VERSION__ >= 430
#define sf64_acc_add(s, x) do { sf64 sf64_x = x; uint sf64_depth = sf64_value_depth(sf64_x, s.values_moved); if (sf64_depth < SF64_VALUES_REACH) { s.values = sf64_with_value(s.values, sf64_x, sf64_depth); s.nonzero = SF64_SAW_NONZERO; } else if (sf64_iszero(sf64_x)) { s.flags |= sf64_zero_flag(sf64_hi(sf64_x)); } else { sf64_acc_add(s, sf64_x); } } while (false)

#define sf64_acc_add_product(s, a, b) do { sf64 sf64_a = a, sf64_b = b; uint sf64_depth = sf64_product_depth(sf64_a, sf64_b, s.products_moved); if (sf64_product_fits(sf64_a, sf64_b, sf64_depth)) { s.products = sf64_with_product(s.products, sf64_a, sf64_b, sf64_depth); s.nonzero = SF64_SAW_NONZERO; } else if (sf64_product_is_zero(sf64_a, sf64_b)) { s.flags |= sf64_zero_flag(sf64_hi(sf64_a) ^ sf64_hi(sf64_b)); } else { sf64_acc_add_product(s, sf64_a, sf64_b); } } while (false)
#endif

#endif // SF64_SUM_GLSL
