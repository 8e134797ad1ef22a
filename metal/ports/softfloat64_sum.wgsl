// sf64: exact sums, dot products and atomic addition for WGSL.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from include/sf64_sum.h and metal/preludes/prelude_sum.wgsl.
// Do not edit it.
//
// Join this text, that of softfloat64.wgsl and yours, in any order.
// Besides the functions under "Reference", this file has one cell in workgroup memory, sf64_group_cell, and
// three functions that work on it. The last gives each invocation the total of its whole workgroup, and
// replaces the cell's contents.
//     fn sf64_group_clear(local_invocation_index: u32)
//     fn sf64_group_deposit(deposit: sf64_deposit)
//     fn sf64_acc_group_sum(s: ptr<function, sf64_acc>, local_invocation_index: u32)
// WGSL cannot pass a cell to a function. docs/sum.md has the loops to write for cells of your own.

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

const SF64_CELL_WORDS: u32 = 136u;
const SF64_CELL_FLAGS: u32 = 135u; // the index of a cell's flags, which follow its digits

// The windows are integers of 160 and 256 bits in two's complement. Their lowest word is `a`.
struct sf64_short_window {
    a: u32,
    b: u32,
    c: u32,
    d: u32,
    e: u32,
}

struct sf64_window {
    a: u32,
    b: u32,
    c: u32,
    d: u32,
    e: u32,
    f: u32,
    g: u32,
    h: u32,
}

// An accumulator holds the exact total of up to 2^42 terms. It is empty if all its bytes are zero. Its fields
// are private and may change, so it is not a storage format. A digit has no meaning until the flags mark its
// block as in use.
struct sf64_acc {

    values: sf64_short_window,
    products: sf64_window,
    values_moved: u32,       // how many places that window has moved up, modulo 2^32
    products_moved: u32,     // the same for the other window
    misses: u32,             // how many terms have missed their window
    flags: u32,              // the SF64_SAW_ bits
    nonzero: u32,            // SF64_SAW_NONZERO, kept apart so that a term can set it without a load
    digits: array<u32, 136>,
}

// A deposit holds what is still to be added, as a signed integer of five words. The lowest, `amount`, is for
// the digit at `index`. `upper` is for the next two digits, and `rest` for all those above.
struct sf64_deposit {
    upper: sf64_pair,
    rest: sf64_pair,
    amount: u32,
    index: u32,
    flags: u32, // these are set in the total once the digits are done
}

// ==== Reference ============================================================================================
//
// A total is infinite if a term is, and NaN if a term is NaN or the terms hold both infinities. If all terms
// are zeros of one sign, it has that sign; if there is none, it is +0. Any other zero is +0, or -0 when
// rounding down. A product of finite numbers neither overflows nor underflows.

//     fn sf64_acc_clear(s: ptr<function, sf64_acc>)
//     fn sf64_acc_add(s: ptr<function, sf64_acc>, x: sf64)
//     fn sf64_acc_add_product(s: ptr<function, sf64_acc>, a: sf64, b: sf64)
//     fn sf64_acc_merge(s: ptr<function, sf64_acc>, other: ptr<function, sf64_acc>)
//     fn sf64_acc_round(s: ptr<function, sf64_acc>) -> sf64
//     fn sf64_acc_round_r(s: ptr<function, sf64_acc>, mode: u32) -> sf64

// These say whether the accumulator would add a term quickly. On a GPU, it pays to send any other term to a
// cell in threadgroup memory.
//     fn sf64_acc_keeps(s: ptr<function, sf64_acc>, x: sf64) -> bool
//     fn sf64_acc_keeps_product(s: ptr<function, sf64_acc>, a: sf64, b: sf64) -> bool

// The remaining functions are the steps of the loops on a cell. They are public for WGSL, where you write
// those loops yourself. A term makes one deposit, and so does each word of another cell. An accumulator makes
// one for each index from sf64_acc_first up to, but not including, sf64_acc_end.
//     fn sf64_deposit_of(x: sf64) -> sf64_deposit
//     fn sf64_deposit_of_product(a: sf64, b: sf64) -> sf64_deposit
//     fn sf64_deposit_of_word(index: u32, word: u32) -> sf64_deposit
//     fn sf64_acc_deposit(s: ptr<function, sf64_acc>, index: u32) -> sf64_deposit
//     fn sf64_acc_first(s: ptr<function, sf64_acc>) -> u32
//     fn sf64_acc_end(s: ptr<function, sf64_acc>) -> u32

// While a deposit is pending, atomically add its amount to the cell's word at its index, and give what that
// word held before to sf64_deposit_next. Then set the deposit's flags in the cell.
//     fn sf64_deposit_pending(d: sf64_deposit) -> bool
//     fn sf64_deposit_next(d: sf64_deposit, before: u32) -> sf64_deposit

// To read a cell, add each of its words to an accumulator.
//     fn sf64_acc_add_word(s: ptr<function, sf64_acc>, index: u32, word: u32)

// The reference ends here. What follows is private, and may change.

// ==== Primitives ===========================================================================================

// This returns x + y + bit 31 of `carry`, modulo 2^256.
fn sf64_window_add(x_a: u32, x_b: u32, x_c: u32, x_d: u32, x_e: u32, x_f: u32, x_g: u32, x_h: u32, y_a: u32,
        y_b: u32, y_c: u32, y_d: u32, y_e: u32, y_f: u32, y_g: u32, y_h: u32, carry: u32) -> sf64_window {
    let sum_a: u32 = x_a + y_a + (carry >> 31u);
    let sum_b: u32 = x_b + y_b + (((x_a & y_a) | ((x_a | y_a) & ~sum_a)) >> 31u);
    let sum_c: u32 = x_c + y_c + (((x_b & y_b) | ((x_b | y_b) & ~sum_b)) >> 31u);
    let sum_d: u32 = x_d + y_d + (((x_c & y_c) | ((x_c | y_c) & ~sum_c)) >> 31u);
    let sum_e: u32 = x_e + y_e + (((x_d & y_d) | ((x_d | y_d) & ~sum_d)) >> 31u);
    let sum_f: u32 = x_f + y_f + (((x_e & y_e) | ((x_e | y_e) & ~sum_e)) >> 31u);
    let sum_g: u32 = x_g + y_g + (((x_f & y_f) | ((x_f | y_f) & ~sum_f)) >> 31u);
    return sf64_window(sum_a, sum_b, sum_c, sum_d, sum_e, sum_f, sum_g,
            x_h + y_h + (((x_g & y_g) | ((x_g | y_g) & ~sum_g)) >> 31u));
}

// ==== Terms ================================================================================================
//
// The place of a bit says what it is worth: the bit at place p is worth 2^(p - 2150). With that origin, the
// last bit of a product is at the sum of its factors' exponent fields, from 2 to 4092. A subnormal's field
// counts as 1.

const SF64_PLACE_OF_ONE: i32 = 2150i;
const SF64_MOST_PRODUCT_PLACE: u32 = 4092u;

// This shifts a magnitude left by 32 - depth % 32 places, which is from 1 to 32, to line it up with the words
// that it will be added to. If bit 31 of `sign` is set, every bit is also inverted. The caller must then add
// 1 to complete the negation, and does so through the carry of its addition.
fn sf64_align_term(magnitude_lo_lo: u32, magnitude_lo_hi: u32, magnitude_hi_lo: u32, magnitude_hi_hi: u32,
        sign: u32, depth: u32) -> sf64_window {
    let fill: i32 = i32(sign) >> 31u;
    let low_hi: u32 = magnitude_lo_hi ^ u32(fill);
    let low_lo: u32 = magnitude_lo_lo ^ u32(fill);
    let high_hi: u32 = magnitude_hi_hi ^ u32(fill);
    let high_lo: u32 = magnitude_hi_lo ^ u32(fill);
    let t1: u32 = ~depth & 31u;
    let t2: u32 = depth & 31u;
    return sf64_window(((low_lo * 2u) << t1) + (u32(fill) >> t2), ((low_hi * 2u) << t1) + (low_lo >> t2),
            ((high_lo * 2u) << t1) + (low_hi >> t2), ((high_hi * 2u) << t1) + (high_lo >> t2),
            ((u32(fill) * 2u) << t1) + (high_hi >> t2), u32(fill), u32(fill), u32(fill));
}

// A total has a word of flags, which record what it has seen. A flag is never cleared, so threads may set
// them in any order.
const SF64_SAW_BLOCKS: u32 = 0x0001FFFFu; // bit i is set once digits 8 * i to 8 * i + 7 are in use
const SF64_SAW_NONZERO: u32 = 0x00100000u;
const SF64_SAW_PLUS_ZERO: u32 = 0x00200000u;
const SF64_SAW_MINUS_ZERO: u32 = 0x00400000u;
const SF64_SAW_PLUS_INFINITY: u32 = 0x00800000u;
const SF64_SAW_MINUS_INFINITY: u32 = 0x01000000u;
const SF64_SAW_NAN: u32 = 0x01800000u; // a NaN sets the flags of both infinities
const SF64_SAW_TERMS: u32 = 0x01F00000u; // the five flags from SF64_SAW_NONZERO up

// ==== The long number ======================================================================================
//
// The long number has 135 digits of 32 bits. The last bit of the digit at index i is at place 32 * i. Each
// digit is signed, from -2^31 to 2^31 - 1. A zero digit therefore stops a borrow as well as a carry, and a
// total that changes sign does not have to rewrite all the digits above it.
//
// A column is a signed 64-bit amount that counts in the units of one digit. It may be too large for that
// digit.

const SF64_INDEX_OF_ONE: i32 = 67i; // the digit that holds the bit worth 1

fn sf64_deposit_of(x: sf64) -> sf64_deposit {
    let magnitude_hi: u32 = x.hi & SF64_MAGNITUDE;
    let steps: i32 = max(i32((magnitude_hi * 2u) >> 21u) - 1i, 0i);
    let place: i32 = steps + 1076i;
    let term: sf64_window =
            sf64_align_term(x.lo, magnitude_hi + u32(steps) * 0xFFF00000u, 0u, 0u, x.hi, 0u - u32(place));
    let x_2: sf64_window = sf64_window_add(term.a, term.b, term.c, term.h, term.h, term.f, term.g, term.h, 0u,
            0u, 0u, 0u, 0u, 0u, 0u, 0u, term.h);
    let kind_zero: bool = magnitude_hi - u32(x.lo < 1u) >= SF64_EXPONENT;
    let kind_infinite: bool = magnitude_hi >= SF64_EXPONENT;
    var d_upper_lo: u32 = x_2.b;
    var d_upper_hi: u32 = x_2.c;
    var d_rest_lo: u32 = x_2.d;
    var d_rest_hi: u32 = x_2.e;
    var d_amount: u32 = x_2.a;
    var d_index: u32 = (u32(place) - 1u) >> 5u;
    var d_flags: u32 = 0u;
    if (kind_zero | kind_infinite) {
        let t1: u32 = x.hi >> 31u;
        d_upper_lo = 0u;
        d_upper_hi = 0u;
        d_rest_lo = 0u;
        d_rest_hi = 0u;
        d_amount = 0u;
        d_index = 0u;
        d_flags = select(SF64_SAW_PLUS_ZERO << t1,
                select(SF64_SAW_PLUS_INFINITY << t1, SF64_SAW_NAN, kind_zero), kind_infinite);
    }
    return sf64_deposit(sf64_pair(d_upper_lo, d_upper_hi), sf64_pair(d_rest_lo, d_rest_hi), d_amount, d_index,
            d_flags);
}

fn sf64_deposit_of_product(a: sf64, b: sf64) -> sf64_deposit {
    let magnitude_hi: u32 = a.hi & SF64_MAGNITUDE;
    let steps: i32 = max(i32((magnitude_hi * 2u) >> 21u) - 1i, 0i);
    let x_significand_hi: u32 = magnitude_hi + u32(steps) * 0xFFF00000u;
    let magnitude_hi_2: u32 = b.hi & SF64_MAGNITUDE;
    let steps_2: i32 = max(i32((magnitude_hi_2 * 2u) >> 21u) - 1i, 0i);
    let y_significand_hi: u32 = magnitude_hi_2 + u32(steps_2) * 0xFFF00000u;
    let place: i32 = steps + 1i + (steps_2 + 1i);
    let t1: u32 = a.lo >> 16u;
    let t2: u32 = b.lo & 0xFFFFu;
    let t3: u32 = a.lo & 0xFFFFu;
    let first: u32 = t1 * t2 + ((t3 * t2) >> 16u);
    let t4: u32 = b.lo >> 16u;
    let t5: u32 = y_significand_hi & 0xFFFFu;
    let first_2: u32 = t1 * t5 + ((t3 * t5) >> 16u);
    let t6: u32 = y_significand_hi >> 16u;
    let x_lo: u32 = a.lo * y_significand_hi;
    let first_lo: u32 = x_lo + (t1 * t4 + (first >> 16u) + ((t3 * t4 + (first & 0xFFFFu)) >> 16u));
    let first_hi: u32 = t1 * t6 + (first_2 >> 16u) + ((t3 * t6 + (first_2 & 0xFFFFu)) >> 16u) +
            u32(first_lo < x_lo);
    let t7: u32 = x_significand_hi >> 16u;
    let t8: u32 = x_significand_hi & 0xFFFFu;
    let first_3: u32 = t7 * t2 + ((t8 * t2) >> 16u);
    let x_lo_2: u32 = x_significand_hi * b.lo;
    let magnitude_lo_hi: u32 = x_lo_2 + first_lo;
    let second_hi: u32 = t7 * t4 + (first_3 >> 16u) + ((t8 * t4 + (first_3 & 0xFFFFu)) >> 16u) +
            u32(magnitude_lo_hi < x_lo_2);
    let first_4: u32 = t7 * t5 + ((t8 * t5) >> 16u);
    let x_lo_3: u32 = x_significand_hi * y_significand_hi;
    let lo: u32 = x_lo_3 + first_hi;
    let x_hi: u32 = t7 * t6 + (first_4 >> 16u) + ((t8 * t6 + (first_4 & 0xFFFFu)) >> 16u) + u32(lo < x_lo_3);
    let magnitude_hi_lo: u32 = lo + second_hi;
    let sign: u32 = a.hi ^ b.hi;
    let term: sf64_window = sf64_align_term(a.lo * b.lo, magnitude_lo_hi, magnitude_hi_lo,
            x_hi + u32(magnitude_hi_lo < lo), sign, 0u - u32(place));
    let x: sf64_window = sf64_window_add(term.a, term.b, term.c, term.d, term.e, term.f, term.g, term.h, 0u,
            0u, 0u, 0u, 0u, 0u, 0u, 0u, term.h);
    let kind_zero: bool = (magnitude_hi - u32(a.lo < 1u) >= SF64_EXPONENT) |
            (magnitude_hi_2 - u32(b.lo < 1u) >= SF64_EXPONENT);
    let kind_infinite: bool = (magnitude_hi >= SF64_EXPONENT) | (magnitude_hi_2 >= SF64_EXPONENT);
    var d_upper_lo: u32 = x.b;
    var d_upper_hi: u32 = x.c;
    var d_rest_lo: u32 = x.d;
    var d_rest_hi: u32 = x.e;
    var d_amount: u32 = x.a;
    var d_index: u32 = (u32(place) - 1u) >> 5u;
    var d_flags: u32 = 0u;
    if (kind_zero | kind_infinite) {
        let t9: u32 = sign >> 31u;
        d_upper_lo = 0u;
        d_upper_hi = 0u;
        d_rest_lo = 0u;
        d_rest_hi = 0u;
        d_amount = 0u;
        d_index = 0u;
        d_flags = select(SF64_SAW_PLUS_ZERO << t9,
                select(SF64_SAW_PLUS_INFINITY << t9, SF64_SAW_NAN, kind_zero), kind_infinite);
    }
    return sf64_deposit(sf64_pair(d_upper_lo, d_upper_hi), sf64_pair(d_rest_lo, d_rest_hi), d_amount, d_index,
            d_flags);
}

// The test of the index keeps a deposit out of the flags. Only a total far beyond the limit on terms could
// carry out of the last digit.
fn sf64_deposit_pending(d: sf64_deposit) -> bool {
    return ((d.amount | (d.rest.hi | d.upper.hi) | (d.rest.lo | d.upper.lo)) != 0u) &
            (d.index < SF64_CELL_FLAGS);
}

// The amount is unsigned, so a digit that has gone down has wrapped, and lost 2^32. The thread that wrapped
// it carries 1 to the next digit. That is right whatever other threads add in between, so no thread ever
// waits for another.
//
// A thread sets flags only if it finds the digit zero. That is enough, because the first thread to arrive
// always does.
fn sf64_deposit_next(d: sf64_deposit, before: u32) -> sf64_deposit {
    let lo_lo: u32 = d.upper.lo + u32(i32(before + d.amount) < i32(before));
    let t1: bool = lo_lo < d.upper.lo;
    let lo_hi: u32 = d.upper.hi + u32(t1);
    let d_upper_hi: u32 = d.rest.lo + u32((lo_hi < d.upper.hi) | ((lo_hi == d.upper.hi) & t1));
    let d_rest_lo: u32 = d.rest.hi + u32(d_upper_hi < d.rest.lo);
    return sf64_deposit(sf64_pair(lo_hi, d_upper_hi), sf64_pair(d_rest_lo, u32(i32(d_rest_lo) >> 31u)), lo_lo,
            d.index + 1u, d.flags | select(0u, (1u << (d.index >> 3u)) | SF64_SAW_NONZERO, before == 0u));
}

// ==== Windows ==============================================================================================
//
// A window's base is the place of its own last bit. The window reaches a normal term if the term's last bit
// is from 1 to REACH places above the base. A value then needs 53 + 64 bits of its window, and a product
// needs 106 + 96. The other bits hold the sign and the carries of 2^42 terms.
//
// A term's depth is base + REACH - the place of its last bit, as an unsigned number. So the window reaches
// the term exactly when its depth is below REACH. A term that it does not reach is a miss.

const SF64_VALUES_REACH: u32 = 64u;
const SF64_PRODUCTS_REACH: u32 = 96u;

fn sf64_products_plus(products_a: u32, products_b: u32, products_c: u32, products_d: u32, products_e: u32,
        products_f: u32, products_g: u32, products_h: u32, magnitude_lo_lo: u32, magnitude_lo_hi: u32,
        magnitude_hi_lo: u32, magnitude_hi_hi: u32, sign: u32, depth: u32) -> sf64_window {
    let condition: bool = depth < 64u;
    let x: sf64_window = sf64_align_term(magnitude_lo_lo, magnitude_lo_hi, magnitude_hi_lo, magnitude_hi_hi,
            sign, depth);
    let term_a: u32 = select(x.a, u32(i32(sign) >> 31u), condition);
    let term_b: u32 = select(x.b, x.a, condition);
    let term_c: u32 = select(x.c, x.b, condition);
    let term_d: u32 = select(x.d, x.c, condition);
    let term_e: u32 = select(x.e, x.d, condition);
    let term_f: u32 = select(x.f, x.e, condition);
    let term_g: u32 = select(x.g, x.f, condition);
    let condition_2: bool = depth < 32u;
    return sf64_window_add(products_a, products_b, products_c, products_d, products_e, products_f, products_g,
            products_h, term_a, select(term_b, term_a, condition_2), select(term_c, term_b, condition_2),
            select(term_d, term_c, condition_2), select(term_e, term_d, condition_2),
            select(term_f, term_e, condition_2), select(term_g, term_f, condition_2),
            select(select(x.h, x.g, condition), term_g, condition_2), sign);
}

// This returns word k of x, which is 0 below the window and the sign above it. Selects do the work, because
// an array index would force the window out of registers.
fn sf64_window_word(x_a: u32, x_b: u32, x_c: u32, x_d: u32, x_e: u32, x_f: u32, x_g: u32, x_h: u32, k: i32) ->
        u32 {
    let odd: bool = (k & 1i) != 0i;
    let upper: bool = (k & 2i) != 0i;
    let t1: u32 = select(select(u32(i32(x_h) >> 31u),
            select(select(x_e, x_f, odd), select(x_g, x_h, odd), upper), k < 8i),
            select(select(select(x_a, x_b, odd), select(x_c, x_d, odd), upper), 0u, k < 0i), k < 4i);
    return t1;
}

// This returns the column that a window contributes to the digit at `index`. The window's 32 bits at that
// digit are read as signed. If their top bit is set, that loses 2^32, so each column adds the bit just below
// it to make up. As a result, the columns above a window's highest bit are zero even if the window is
// negative.
fn sf64_window_column(x_a: u32, x_b: u32, x_c: u32, x_d: u32, x_e: u32, x_f: u32, x_g: u32, x_h: u32,
        base: u32, index: u32) -> sf64_pair {
    let k: i32 = i32(index) - i32(base >> 5u);
    let words_lo: u32 = sf64_window_word(x_a, x_b, x_c, x_d, x_e, x_f, x_g, x_h, k - 1i);
    let left: u32 = base & 31u;
    let moved_hi: u32 = (sf64_window_word(x_a, x_b, x_c, x_d, x_e, x_f, x_g, x_h, k) << left) |
            ((words_lo >> 1u) >> (left ^ 31u));
    let lo: u32 = moved_hi + ((words_lo << left) >> 31u);
    return sf64_pair(lo, u32(i32(moved_hi) >> 31u) + u32(lo < moved_hi));
}

// A window moves to each of the first few terms that miss, and after that only to every 64th. A move costs as
// much as several spills, and does not help if the terms are of all sizes.
const SF64_EAGER_MOVES: u32 = 4u;

// ==== Adding ===============================================================================================

fn sf64_acc_clear(s: ptr<function, sf64_acc>) {
    (*s).values.a = 0u;
    (*s).values.b = 0u;
    (*s).values.c = 0u;
    (*s).values.d = 0u;
    (*s).values.e = 0u;
    (*s).products.a = 0u;
    (*s).products.b = 0u;
    (*s).products.c = 0u;
    (*s).products.d = 0u;
    (*s).products.e = 0u;
    (*s).products.f = 0u;
    (*s).products.g = 0u;
    (*s).products.h = 0u;
    (*s).values_moved = 0u;
    (*s).products_moved = 0u;
    (*s).misses = 0u;
    (*s).flags = 0u;
    (*s).nonzero = 0u;
}

fn sf64_acc_keeps(s: ptr<function, sf64_acc>, x: sf64) -> bool {
    let moved: u32 = (*s).values_moved;
    let t1: u32 = (*s).misses;
    let t2: bool = (moved + 0x849u - u32(i32((x.hi * 2u) >> 21u) + 1075i) < SF64_VALUES_REACH) |
            (((x.hi & SF64_MAGNITUDE) | x.lo) == 0u) | (t1 < SF64_EAGER_MOVES);
    return t2;
}

// Every path ends in the same addition to the window. A term that has been dealt with in another way adds a
// magnitude of zero.
fn sf64_acc_add(s: ptr<function, sf64_acc>, x: sf64) {
    let magnitude_hi: u32 = (x.hi & SF64_FRACTION) | SF64_HIDDEN;
    let moved: u32 = (*s).values_moved;
    let place: i32 = i32((x.hi * 2u) >> 21u) + 1075i;
    let depth: u32 = moved + 0x849u - u32(place);
    var magnitude_lo: u32 = x.lo;
    var magnitude_hi_2: u32 = magnitude_hi;
    var depth_2: u32 = depth;
    var nonzero: u32 = SF64_SAW_NONZERO;
    if (depth >= SF64_VALUES_REACH) {
        magnitude_lo = 0u;
        magnitude_hi_2 = 0u;
        if (((x.hi & SF64_MAGNITUDE) | x.lo) == 0u) {
            let t1: u32 = (*s).flags;
            (*s).flags = t1 | (SF64_SAW_PLUS_ZERO << (x.hi >> 31u));
            let nonzero_2: u32 = (*s).nonzero;
            nonzero = nonzero_2;
        } else {
            let misses: u32 = (*s).misses;
            if (((x.hi - SF64_HIDDEN) * 2u < 0xFFC00000u) &
                    ((misses < SF64_EAGER_MOVES) | ((misses & 63u) == 0u))) {
                let moved_2: u32 = (*s).values_moved;
                let base: u32 = moved_2 + 0x809u;
                let y_a: u32 = (*s).values.a;
                let y_b: u32 = (*s).values.b;
                let y_c: u32 = (*s).values.c;
                let y_d: u32 = (*s).values.d;
                let y_e: u32 = (*s).values.e;
                let y_a_2: i32 = i32(y_e) >> 31u;
                if ((y_a | y_b | y_c | y_d | y_e | u32(y_a_2) | u32(y_a_2) | u32(y_a_2)) != 0u) {
                    let i: u32 = base >> 5u;
                    for (var i_2: u32 = i; i_2 <= i + 8u; i_2 = i_2 + 1u) {
                        let x_lo: sf64_pair = sf64_window_column(y_a, y_b, y_c, y_d, y_e, u32(y_a_2),
                                u32(y_a_2), u32(y_a_2), base, i_2);
                        let fill: i32 = i32(x_lo.hi) >> 31u;
                        let t2: u32 = (*s).flags;
                        (*s).flags = t2;
                        var d_upper_lo: u32 = x_lo.hi;
                        var d_upper_hi: u32 = u32(fill);
                        var d_rest_lo: u32 = u32(fill);
                        var d_rest_hi: u32 = u32(fill >> 31u);
                        var d_amount: u32 = x_lo.lo;
                        var d_index: u32 = i_2;
                        var d_flags: u32 = 0u;
                        for (; ((d_amount | (d_rest_hi | d_upper_hi) | (d_rest_lo | d_upper_lo)) != 0u) &
                                (d_index < SF64_CELL_FLAGS); ) {
                            let t3: u32 = (*s).flags;
                            let t4: u32 = 1u << (d_index >> 3u);
                            if ((t3 & t4) == 0u) {
                                let t5: u32 = (*s).flags;
                                (*s).flags = t5 | (t4 | SF64_SAW_NONZERO);
                                for (var i_3: u32 = 0u; i_3 < 8u; i_3 = i_3 + 1u) {
                                    (*s).digits[(d_index & 0xF8u) + i_3] = 0u;
                                }
                            }
                            let before: u32 = (*s).digits[d_index];
                            (*s).digits[d_index] = before + d_amount;
                            let d: sf64_deposit = sf64_deposit_next(sf64_deposit(sf64_pair(d_upper_lo,
                                    d_upper_hi), sf64_pair(d_rest_lo, d_rest_hi), d_amount, d_index, d_flags),
                                    before);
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
                (*s).values.a = 0u;
                (*s).values.b = 0u;
                (*s).values.c = 0u;
                (*s).values.d = 0u;
                (*s).values.e = 0u;
                let misses_2: u32 = (*s).misses;
                let next: i32 = max(min(place -
                        i32(select(32u, select(52u, 12u, u32(place) <= base),
                        (misses_2 != 0u) & (u32(place) - base + 32u < 0x80u))), 3057i), 1075i);
                let t6: u32 = (*s).values_moved;
                (*s).values_moved = t6 + (u32(next) - base);
            } else {
                let d_2: sf64_deposit = sf64_deposit_of(x);
                let t7: u32 = (*s).flags;
                (*s).flags = t7 | d_2.flags;
                var d_upper_lo_2: u32 = d_2.upper.lo;
                var d_upper_hi_2: u32 = d_2.upper.hi;
                var d_rest_lo_2: u32 = d_2.rest.lo;
                var d_rest_hi_2: u32 = d_2.rest.hi;
                var d_amount_2: u32 = d_2.amount;
                var d_index_2: u32 = d_2.index;
                var d_flags_2: u32 = d_2.flags;
                for (; ((d_amount_2 | (d_rest_hi_2 | d_upper_hi_2) | (d_rest_lo_2 | d_upper_lo_2)) != 0u) &
                        (d_index_2 < SF64_CELL_FLAGS); ) {
                    let t8: u32 = (*s).flags;
                    let t9: u32 = 1u << (d_index_2 >> 3u);
                    if ((t8 & t9) == 0u) {
                        let t10: u32 = (*s).flags;
                        (*s).flags = t10 | (t9 | SF64_SAW_NONZERO);
                        for (var i_4: u32 = 0u; i_4 < 8u; i_4 = i_4 + 1u) {
                            (*s).digits[(d_index_2 & 0xF8u) + i_4] = 0u;
                        }
                    }
                    let before_2: u32 = (*s).digits[d_index_2];
                    (*s).digits[d_index_2] = before_2 + d_amount_2;
                    let d_3: sf64_deposit = sf64_deposit_next(sf64_deposit(sf64_pair(d_upper_lo_2,
                            d_upper_hi_2), sf64_pair(d_rest_lo_2, d_rest_hi_2), d_amount_2, d_index_2,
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
            let t11: u32 = (*s).misses;
            (*s).misses = t11 + 1u;
            let moved_3: u32 = (*s).values_moved;
            let depth_3: u32 = moved_3 + 0x849u - u32(place);
            let condition: bool = depth_3 < SF64_VALUES_REACH;
            magnitude_lo = select(0u, x.lo, condition);
            magnitude_hi_2 = select(0u, magnitude_hi, condition);
            depth_2 = depth_3;
        }
    }
    (*s).nonzero = nonzero;
    let y_a_3: u32 = (*s).values.a;
    let y_b_2: u32 = (*s).values.b;
    let y_c_2: u32 = (*s).values.c;
    let y_d_2: u32 = (*s).values.d;
    let y_e_2: u32 = (*s).values.e;
    let condition_2: bool = depth_2 < 32u;
    let term: sf64_window = sf64_align_term(magnitude_lo, magnitude_hi_2, 0u, 0u, x.hi, depth_2);
    let y_a_4: i32 = i32(y_e_2) >> 31u;
    let x_2: sf64_window = sf64_window_add(y_a_3, y_b_2, y_c_2, y_d_2, y_e_2, u32(y_a_4), u32(y_a_4),
            u32(y_a_4), select(term.a, u32(i32(x.hi) >> 31u), condition_2),
            select(term.b, term.a, condition_2), select(term.c, term.b, condition_2),
            select(term.h, term.c, condition_2), term.h, select(term.f, term.h, condition_2),
            select(term.g, term.f, condition_2), select(term.h, term.g, condition_2), x.hi);
    (*s).values.a = x_2.a;
    (*s).values.b = x_2.b;
    (*s).values.c = x_2.c;
    (*s).values.d = x_2.d;
    (*s).values.e = x_2.e;
}

fn sf64_acc_keeps_product(s: ptr<function, sf64_acc>, a: sf64, b: sf64) -> bool {
    let moved: u32 = (*s).products_moved;
    let t1: u32 = (0x7FEFFFFFu - a.hi) * 2u;
    let t2: u32 = (0x7FEFFFFFu - b.hi) * 2u;
    let t3: bool = ((((a.hi & SF64_MAGNITUDE) | a.lo) == 0u) | (((b.hi & SF64_MAGNITUDE) | b.lo) == 0u)) &
            (a.hi * 2u < 0xFFE00000u) & (b.hi * 2u < 0xFFE00000u);
    let t4: bool = ((t1 < 0xFFC00000u) & (t2 < 0xFFC00000u) &
            (moved - 0x7D3u + (t1 >> 21u) + (t2 >> 21u) < SF64_PRODUCTS_REACH)) | t3;
    let t5: u32 = (*s).misses;
    return t4 | (t5 < SF64_EAGER_MOVES);
}

fn sf64_acc_add_product(s: ptr<function, sf64_acc>, a: sf64, b: sf64) {
    let factor_hi: u32 = (a.hi & SF64_FRACTION) | SF64_HIDDEN;
    let moved: u32 = (*s).products_moved;
    let t1: u32 = (0x7FEFFFFFu - a.hi) * 2u;
    let t2: u32 = t1 >> 21u;
    let t3: u32 = (0x7FEFFFFFu - b.hi) * 2u;
    let t4: u32 = t3 >> 21u;
    let depth: u32 = moved - 0x7D3u + t2 + t4;
    let t5: bool = (t1 < 0xFFC00000u) & (t3 < 0xFFC00000u);
    var factor_lo: u32 = a.lo;
    var factor_hi_2: u32 = factor_hi;
    var depth_2: u32 = depth;
    var nonzero: u32 = SF64_SAW_NONZERO;
    if (!(t5 & (depth < SF64_PRODUCTS_REACH))) {
        let t6: u32 = a.hi * 2u;
        let t7: u32 = b.hi * 2u;
        let t8: bool = ((((a.hi & SF64_MAGNITUDE) | a.lo) == 0u) | (((b.hi & SF64_MAGNITUDE) | b.lo) == 0u)) &
                (t6 < 0xFFE00000u) & (t7 < 0xFFE00000u);
        factor_lo = 0u;
        factor_hi_2 = 0u;
        if (t8) {
            let t9: u32 = (*s).flags;
            (*s).flags = t9 | (SF64_SAW_PLUS_ZERO << ((a.hi ^ b.hi) >> 31u));
            let nonzero_2: u32 = (*s).nonzero;
            nonzero = nonzero_2;
        } else {
            let misses: u32 = (*s).misses;
            if (t5 & ((misses < SF64_EAGER_MOVES) | ((misses & 63u) == 0u))) {
                let moved_2: u32 = (*s).products_moved;
                let base: u32 = moved_2 + 0x7C9u;
                let place: i32 = i32(t6 >> 21u) + i32(t7 >> 21u);
                let x_a: u32 = (*s).products.a;
                let x_b: u32 = (*s).products.b;
                let x_c: u32 = (*s).products.c;
                let x_d: u32 = (*s).products.d;
                let x_e: u32 = (*s).products.e;
                let x_f: u32 = (*s).products.f;
                let x_g: u32 = (*s).products.g;
                let x_h: u32 = (*s).products.h;
                if ((x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u) {
                    let i: u32 = base >> 5u;
                    for (var i_2: u32 = i; i_2 <= i + 8u; i_2 = i_2 + 1u) {
                        let x_lo: sf64_pair =
                                sf64_window_column(x_a, x_b, x_c, x_d, x_e, x_f, x_g, x_h, base, i_2);
                        let fill: i32 = i32(x_lo.hi) >> 31u;
                        let t10: u32 = (*s).flags;
                        (*s).flags = t10;
                        var d_upper_lo: u32 = x_lo.hi;
                        var d_upper_hi: u32 = u32(fill);
                        var d_rest_lo: u32 = u32(fill);
                        var d_rest_hi: u32 = u32(fill >> 31u);
                        var d_amount: u32 = x_lo.lo;
                        var d_index: u32 = i_2;
                        var d_flags: u32 = 0u;
                        for (; ((d_amount | (d_rest_hi | d_upper_hi) | (d_rest_lo | d_upper_lo)) != 0u) &
                                (d_index < SF64_CELL_FLAGS); ) {
                            let t11: u32 = (*s).flags;
                            let t12: u32 = 1u << (d_index >> 3u);
                            if ((t11 & t12) == 0u) {
                                let t13: u32 = (*s).flags;
                                (*s).flags = t13 | (t12 | SF64_SAW_NONZERO);
                                for (var i_3: u32 = 0u; i_3 < 8u; i_3 = i_3 + 1u) {
                                    (*s).digits[(d_index & 0xF8u) + i_3] = 0u;
                                }
                            }
                            let before: u32 = (*s).digits[d_index];
                            (*s).digits[d_index] = before + d_amount;
                            let d: sf64_deposit = sf64_deposit_next(sf64_deposit(sf64_pair(d_upper_lo,
                                    d_upper_hi), sf64_pair(d_rest_lo, d_rest_hi), d_amount, d_index, d_flags),
                                    before);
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
                (*s).products.a = 0u;
                (*s).products.b = 0u;
                (*s).products.c = 0u;
                (*s).products.d = 0u;
                (*s).products.e = 0u;
                (*s).products.f = 0u;
                (*s).products.g = 0u;
                (*s).products.h = 0u;
                let misses_2: u32 = (*s).misses;
                let next: i32 = max(min(place -
                        i32(select(48u, select(84u, 12u, u32(place) <= base),
                        (misses_2 != 0u) & (u32(place) - base + 48u < 0xC0u))), 3996i), 0i);
                let t14: u32 = (*s).products_moved;
                (*s).products_moved = t14 + (u32(next) - base);
            } else {
                let d_2: sf64_deposit = sf64_deposit_of_product(a, b);
                let t15: u32 = (*s).flags;
                (*s).flags = t15 | d_2.flags;
                var d_upper_lo_2: u32 = d_2.upper.lo;
                var d_upper_hi_2: u32 = d_2.upper.hi;
                var d_rest_lo_2: u32 = d_2.rest.lo;
                var d_rest_hi_2: u32 = d_2.rest.hi;
                var d_amount_2: u32 = d_2.amount;
                var d_index_2: u32 = d_2.index;
                var d_flags_2: u32 = d_2.flags;
                for (; ((d_amount_2 | (d_rest_hi_2 | d_upper_hi_2) | (d_rest_lo_2 | d_upper_lo_2)) != 0u) &
                        (d_index_2 < SF64_CELL_FLAGS); ) {
                    let t16: u32 = (*s).flags;
                    let t17: u32 = 1u << (d_index_2 >> 3u);
                    if ((t16 & t17) == 0u) {
                        let t18: u32 = (*s).flags;
                        (*s).flags = t18 | (t17 | SF64_SAW_NONZERO);
                        for (var i_4: u32 = 0u; i_4 < 8u; i_4 = i_4 + 1u) {
                            (*s).digits[(d_index_2 & 0xF8u) + i_4] = 0u;
                        }
                    }
                    let before_2: u32 = (*s).digits[d_index_2];
                    (*s).digits[d_index_2] = before_2 + d_amount_2;
                    let d_3: sf64_deposit = sf64_deposit_next(sf64_deposit(sf64_pair(d_upper_lo_2,
                            d_upper_hi_2), sf64_pair(d_rest_lo_2, d_rest_hi_2), d_amount_2, d_index_2,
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
            let t19: u32 = (*s).misses;
            (*s).misses = t19 + 1u;
            let moved_3: u32 = (*s).products_moved;
            let depth_3: u32 = moved_3 - 0x7D3u + t2 + t4;
            let condition: bool = t5 & (depth_3 < SF64_PRODUCTS_REACH);
            factor_lo = select(0u, a.lo, condition);
            factor_hi_2 = select(0u, factor_hi, condition);
            depth_2 = depth_3;
        }
    }
    (*s).nonzero = nonzero;
    let t20: u32 = (*s).products.a;
    let t21: u32 = (*s).products.b;
    let t22: u32 = (*s).products.c;
    let t23: u32 = (*s).products.d;
    let t24: u32 = (*s).products.e;
    let t25: u32 = (*s).products.f;
    let t26: u32 = (*s).products.g;
    let t27: u32 = (*s).products.h;
    let x_hi: u32 = (b.hi & SF64_FRACTION) | SF64_HIDDEN;
    let t28: u32 = factor_lo >> 16u;
    let t29: u32 = b.lo & 0xFFFFu;
    let t30: u32 = factor_lo & 0xFFFFu;
    let first: u32 = t28 * t29 + ((t30 * t29) >> 16u);
    let t31: u32 = b.lo >> 16u;
    let t32: u32 = x_hi & 0xFFFFu;
    let first_2: u32 = t28 * t32 + ((t30 * t32) >> 16u);
    let t33: u32 = x_hi >> 16u;
    let x_lo_2: u32 = factor_lo * x_hi;
    let first_lo: u32 = x_lo_2 + (t28 * t31 + (first >> 16u) + ((t30 * t31 + (first & 0xFFFFu)) >> 16u));
    let first_hi: u32 = t28 * t33 + (first_2 >> 16u) + ((t30 * t33 + (first_2 & 0xFFFFu)) >> 16u) +
            u32(first_lo < x_lo_2);
    let t34: u32 = factor_hi_2 >> 16u;
    let t35: u32 = factor_hi_2 & 0xFFFFu;
    let first_3: u32 = t34 * t29 + ((t35 * t29) >> 16u);
    let x_lo_3: u32 = factor_hi_2 * b.lo;
    let second_lo: u32 = x_lo_3 + first_lo;
    let second_hi: u32 = t34 * t31 + (first_3 >> 16u) + ((t35 * t31 + (first_3 & 0xFFFFu)) >> 16u) +
            u32(second_lo < x_lo_3);
    let first_4: u32 = t34 * t32 + ((t35 * t32) >> 16u);
    let x_lo_4: u32 = factor_hi_2 * x_hi;
    let lo: u32 = x_lo_4 + first_hi;
    let x_hi_2: u32 = t34 * t33 + (first_4 >> 16u) + ((t35 * t33 + (first_4 & 0xFFFFu)) >> 16u) +
            u32(lo < x_lo_4);
    let x_hi_lo: u32 = lo + second_hi;
    let t36: sf64_window = sf64_products_plus(t20, t21, t22, t23, t24, t25, t26, t27, factor_lo * b.lo,
            second_lo, x_hi_lo, x_hi_2 + u32(x_hi_lo < lo), a.hi ^ b.hi, depth_2);
    (*s).products.a = t36.a;
    (*s).products.b = t36.b;
    (*s).products.c = t36.c;
    (*s).products.d = t36.d;
    (*s).products.e = t36.e;
    (*s).products.f = t36.f;
    (*s).products.g = t36.g;
    (*s).products.h = t36.h;
}

// ==== Reading ==============================================================================================
//
// An accumulator's total is the sum of its long number and its two windows. It is read as one column for each
// digit, which adds up all three. Such a column is at most 3 * 2^31 in magnitude.

// A span is a range of digits, which includes `first` and excludes `end`.
struct sf64_span {
    first: i32,
    end: i32,
}

fn sf64_acc_saw(s: ptr<function, sf64_acc>) -> u32 {
    let t1: u32 = (*s).flags;
    let t2: u32 = (*s).nonzero;
    return (t1 & SF64_SAW_TERMS) | t2;
}

fn sf64_acc_first(s: ptr<function, sf64_acc>) -> u32 {
    let y_a: u32 = (*s).values.a;
    let y_b: u32 = (*s).values.b;
    let y_c: u32 = (*s).values.c;
    let y_d: u32 = (*s).values.d;
    let y_e: u32 = (*s).values.e;
    let y_a_2: i32 = i32(y_e) >> 31u;
    let moved: u32 = (*s).values_moved;
    let in_use: bool = (y_a | y_b | y_c | y_d | y_e | u32(y_a_2) | u32(y_a_2) | u32(y_a_2)) != 0u;
    let first: u32 = (moved + 0x809u) >> 5u;
    let x_a: u32 = (*s).products.a;
    let x_b: u32 = (*s).products.b;
    let x_c: u32 = (*s).products.c;
    let x_d: u32 = (*s).products.d;
    let x_e: u32 = (*s).products.e;
    let x_f: u32 = (*s).products.f;
    let x_g: u32 = (*s).products.g;
    let x_h: u32 = (*s).products.h;
    let moved_2: u32 = (*s).products_moved;
    let in_use_2: bool = (x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u;
    let first_2: u32 = (moved_2 + 0x7C9u) >> 5u;
    let flags: u32 = (*s).flags;
    let blocks: u32 = flags & SF64_SAW_BLOCKS;
    let in_use_3: bool = blocks != 0u;
    let in_use_4: bool = max(i32(select(0u, u32(sf64_top_bit(blocks) * 8i + 8i), in_use_3)),
            max(i32(select(0u, u32(i32(first) + 6i), in_use)),
            i32(select(0u, u32(i32(first_2) + 9i), in_use_2)))) == 0i;
    let span_first: i32 = min(min(i32(select(0x87u, u32(sf64_top_bit(blocks & (0u - blocks)) * 8i),
            in_use_3)), min(i32(select(0x87u, first, in_use)), i32(select(0x87u, first_2, in_use_2)))),
            i32(select(0x87u, 67u, in_use_4)));
    return u32(span_first);
}
fn sf64_acc_end(s: ptr<function, sf64_acc>) -> u32 {
    let y_a: u32 = (*s).values.a;
    let y_b: u32 = (*s).values.b;
    let y_c: u32 = (*s).values.c;
    let y_d: u32 = (*s).values.d;
    let y_e: u32 = (*s).values.e;
    let y_a_2: i32 = i32(y_e) >> 31u;
    let moved: u32 = (*s).values_moved;
    let values_end: u32 = select(0u, u32(i32((moved + 0x809u) >> 5u) + 6i),
            (y_a | y_b | y_c | y_d | y_e | u32(y_a_2) | u32(y_a_2) | u32(y_a_2)) != 0u);
    let x_a: u32 = (*s).products.a;
    let x_b: u32 = (*s).products.b;
    let x_c: u32 = (*s).products.c;
    let x_d: u32 = (*s).products.d;
    let x_e: u32 = (*s).products.e;
    let x_f: u32 = (*s).products.f;
    let x_g: u32 = (*s).products.g;
    let x_h: u32 = (*s).products.h;
    let moved_2: u32 = (*s).products_moved;
    let products_end: u32 = select(0u, u32(i32((moved_2 + 0x7C9u) >> 5u) + 9i),
            (x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u);
    let flags: u32 = (*s).flags;
    let blocks: u32 = flags & SF64_SAW_BLOCKS;
    let all_end: i32 = max(i32(select(0u, u32(sf64_top_bit(blocks) * 8i + 8i), blocks != 0u)),
            max(i32(values_end), i32(products_end)));
    return u32(max(all_end, i32(select(0u, 68u, all_end == 0i))));
}

fn sf64_acc_deposit(s: ptr<function, sf64_acc>, index: u32) -> sf64_deposit {
    let t1: u32 = sf64_acc_first(s);
    let t2: u32 = (*s).flags;
    let t3: u32 = (*s).nonzero;
    let t4: u32 = (*s).flags;
    var column_lo: u32 = 0u;
    var column_hi: u32 = 0u;
    if ((t4 & (1u << (index >> 3u))) != 0u) {
        let column_lo_2: u32 = (*s).digits[index];
        column_lo = column_lo_2;
        column_hi = u32(i32(column_lo_2) >> 31u);
    }
    let values_a: u32 = (*s).values.a;
    let values_b: u32 = (*s).values.b;
    let values_c: u32 = (*s).values.c;
    let values_d: u32 = (*s).values.d;
    let values_e: u32 = (*s).values.e;
    let values_f: i32 = i32(values_e) >> 31u;
    var column_lo_3: u32 = column_lo;
    var column_hi_2: u32 = column_hi;
    if ((values_a | values_b | values_c | values_d | values_e | u32(values_f) | u32(values_f) |
            u32(values_f)) != 0u) {
        let moved: u32 = (*s).values_moved;
        let y: sf64_pair = sf64_window_column(values_a, values_b, values_c, values_d, values_e, u32(values_f),
                u32(values_f), u32(values_f), moved + 0x809u, index);
        let column_lo_4: u32 = column_lo + y.lo;
        column_lo_3 = column_lo_4;
        column_hi_2 = column_hi + y.hi + u32(column_lo_4 < column_lo);
    }
    let x_a: u32 = (*s).products.a;
    let x_b: u32 = (*s).products.b;
    let x_c: u32 = (*s).products.c;
    let x_d: u32 = (*s).products.d;
    let x_e: u32 = (*s).products.e;
    let x_f: u32 = (*s).products.f;
    let x_g: u32 = (*s).products.g;
    let x_h: u32 = (*s).products.h;
    var column_lo_5: u32 = column_lo_3;
    var column_hi_3: u32 = column_hi_2;
    if ((x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u) {
        let t5: u32 = (*s).products.a;
        let t6: u32 = (*s).products.b;
        let t7: u32 = (*s).products.c;
        let t8: u32 = (*s).products.d;
        let t9: u32 = (*s).products.e;
        let t10: u32 = (*s).products.f;
        let t11: u32 = (*s).products.g;
        let t12: u32 = (*s).products.h;
        let moved_2: u32 = (*s).products_moved;
        let y_2: sf64_pair = sf64_window_column(t5, t6, t7, t8, t9, t10, t11, t12, moved_2 + 0x7C9u, index);
        let column_lo_6: u32 = column_lo_3 + y_2.lo;
        column_lo_5 = column_lo_6;
        column_hi_3 = column_hi_2 + y_2.hi + u32(column_lo_6 < column_lo_3);
    }
    let fill: i32 = i32(column_hi_3) >> 31u;
    return sf64_deposit(sf64_pair(column_hi_3, u32(fill)), sf64_pair(u32(fill), u32(fill >> 31u)),
            column_lo_5, index, select(0u, (t2 & SF64_SAW_TERMS) | t3, index == t1));
}

// This goes from the top column down. Carries then reach only columns that have been read, so an accumulator
// can merge with itself.
fn sf64_acc_merge(s: ptr<function, sf64_acc>, other: ptr<function, sf64_acc>) {
    let y_a: u32 = (*other).values.a;
    let y_b: u32 = (*other).values.b;
    let y_c: u32 = (*other).values.c;
    let y_d: u32 = (*other).values.d;
    let y_e: u32 = (*other).values.e;
    let y_a_2: i32 = i32(y_e) >> 31u;
    let moved: u32 = (*other).values_moved;
    let in_use: bool = (y_a | y_b | y_c | y_d | y_e | u32(y_a_2) | u32(y_a_2) | u32(y_a_2)) != 0u;
    let first: u32 = (moved + 0x809u) >> 5u;
    let x_a: u32 = (*other).products.a;
    let x_b: u32 = (*other).products.b;
    let x_c: u32 = (*other).products.c;
    let x_d: u32 = (*other).products.d;
    let x_e: u32 = (*other).products.e;
    let x_f: u32 = (*other).products.f;
    let x_g: u32 = (*other).products.g;
    let x_h: u32 = (*other).products.h;
    let moved_2: u32 = (*other).products_moved;
    let in_use_2: bool = (x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u;
    let first_2: u32 = (moved_2 + 0x7C9u) >> 5u;
    let flags: u32 = (*other).flags;
    let blocks: u32 = flags & SF64_SAW_BLOCKS;
    let in_use_3: bool = blocks != 0u;
    let all_end: i32 = max(i32(select(0u, u32(sf64_top_bit(blocks) * 8i + 8i), in_use_3)),
            max(i32(select(0u, u32(i32(first) + 6i), in_use)),
            i32(select(0u, u32(i32(first_2) + 9i), in_use_2))));
    let in_use_4: bool = all_end == 0i;
    let span_first: i32 = min(min(i32(select(0x87u, u32(sf64_top_bit(blocks & (0u - blocks)) * 8i),
            in_use_3)), min(i32(select(0x87u, first, in_use)), i32(select(0x87u, first_2, in_use_2)))),
            i32(select(0x87u, 67u, in_use_4)));
    for (var i: i32 = max(all_end, i32(select(0u, 68u, in_use_4))) - 1i; i >= span_first; i = i - 1i) {
        let t1: u32 = (*other).flags;
        var column_lo: u32 = 0u;
        var column_hi: u32 = 0u;
        if ((t1 & (1u << (u32(i) >> 3u))) != 0u) {
            let column_lo_2: u32 = (*other).digits[u32(i)];
            column_lo = column_lo_2;
            column_hi = u32(i32(column_lo_2) >> 31u);
        }
        let values_a: u32 = (*other).values.a;
        let values_b: u32 = (*other).values.b;
        let values_c: u32 = (*other).values.c;
        let values_d: u32 = (*other).values.d;
        let values_e: u32 = (*other).values.e;
        let values_f: i32 = i32(values_e) >> 31u;
        var column_lo_3: u32 = column_lo;
        var column_hi_2: u32 = column_hi;
        if ((values_a | values_b | values_c | values_d | values_e | u32(values_f) | u32(values_f) |
                u32(values_f)) != 0u) {
            let moved_3: u32 = (*other).values_moved;
            let y: sf64_pair = sf64_window_column(values_a, values_b, values_c, values_d, values_e,
                    u32(values_f), u32(values_f), u32(values_f), moved_3 + 0x809u, u32(i));
            let column_lo_4: u32 = column_lo + y.lo;
            column_lo_3 = column_lo_4;
            column_hi_2 = column_hi + y.hi + u32(column_lo_4 < column_lo);
        }
        let x_a_2: u32 = (*other).products.a;
        let x_b_2: u32 = (*other).products.b;
        let x_c_2: u32 = (*other).products.c;
        let x_d_2: u32 = (*other).products.d;
        let x_e_2: u32 = (*other).products.e;
        let x_f_2: u32 = (*other).products.f;
        let x_g_2: u32 = (*other).products.g;
        let x_h_2: u32 = (*other).products.h;
        var column_lo_5: u32 = column_lo_3;
        var column_hi_3: u32 = column_hi_2;
        if ((x_a_2 | x_b_2 | x_c_2 | x_d_2 | x_e_2 | x_f_2 | x_g_2 | x_h_2) != 0u) {
            let t2: u32 = (*other).products.a;
            let t3: u32 = (*other).products.b;
            let t4: u32 = (*other).products.c;
            let t5: u32 = (*other).products.d;
            let t6: u32 = (*other).products.e;
            let t7: u32 = (*other).products.f;
            let t8: u32 = (*other).products.g;
            let t9: u32 = (*other).products.h;
            let moved_4: u32 = (*other).products_moved;
            let y_2: sf64_pair = sf64_window_column(t2, t3, t4, t5, t6, t7, t8, t9, moved_4 + 0x7C9u, u32(i));
            let column_lo_6: u32 = column_lo_3 + y_2.lo;
            column_lo_5 = column_lo_6;
            column_hi_3 = column_hi_2 + y_2.hi + u32(column_lo_6 < column_lo_3);
        }
        let fill: i32 = i32(column_hi_3) >> 31u;
        let t10: u32 = (*s).flags;
        (*s).flags = t10;
        var d_upper_lo: u32 = column_hi_3;
        var d_upper_hi: u32 = u32(fill);
        var d_rest_lo: u32 = u32(fill);
        var d_rest_hi: u32 = u32(fill >> 31u);
        var d_index: u32 = u32(i);
        var d_flags: u32 = 0u;
        for (; ((column_lo_5 | (d_rest_hi | d_upper_hi) | (d_rest_lo | d_upper_lo)) != 0u) &
                (d_index < SF64_CELL_FLAGS); ) {
            let t11: u32 = (*s).flags;
            let t12: u32 = 1u << (d_index >> 3u);
            if ((t11 & t12) == 0u) {
                let t13: u32 = (*s).flags;
                (*s).flags = t13 | (t12 | SF64_SAW_NONZERO);
                for (var i_2: u32 = 0u; i_2 < 8u; i_2 = i_2 + 1u) {
                    (*s).digits[(d_index & 0xF8u) + i_2] = 0u;
                }
            }
            let before: u32 = (*s).digits[d_index];
            (*s).digits[d_index] = before + column_lo_5;
            let d: sf64_deposit = sf64_deposit_next(sf64_deposit(sf64_pair(d_upper_lo, d_upper_hi),
                    sf64_pair(d_rest_lo, d_rest_hi), column_lo_5, d_index, d_flags), before);
            d_upper_lo = d.upper.lo;
            d_upper_hi = d.upper.hi;
            d_rest_lo = d.rest.lo;
            d_rest_hi = d.rest.hi;
            column_lo_5 = d.amount;
            d_index = d.index;
            d_flags = d.flags;
        }
    }
    let t14: u32 = (*other).flags;
    let t15: u32 = (*other).nonzero;
    let t16: u32 = (*s).flags;
    (*s).flags = t16 | ((t14 & SF64_SAW_TERMS) | t15);
}

// ---- What the loops on cells and groups call --------------------------------------------------------------

fn sf64_deposit_of_word(index: u32, word: u32) -> sf64_deposit {
    let x_hi: i32 = i32(word) >> 31u;
    let fill: i32 = x_hi >> 31u;
    return sf64_deposit(sf64_pair(u32(x_hi), u32(fill)), sf64_pair(u32(fill), u32(fill >> 31u)), word, index,
            select(0u, word & SF64_SAW_TERMS, index == SF64_CELL_FLAGS));
}

fn sf64_acc_add_word(s: ptr<function, sf64_acc>, index: u32, word: u32) {
    let flags: u32 = select(0u, word & SF64_SAW_TERMS, index == SF64_CELL_FLAGS);
    let d_upper_lo: i32 = i32(word) >> 31u;
    let d_upper_hi: i32 = d_upper_lo >> 31u;
    let t1: u32 = (*s).flags;
    (*s).flags = t1 | flags;
    var d_upper_lo_2: u32 = u32(d_upper_lo);
    var d_upper_hi_2: u32 = u32(d_upper_hi);
    var d_rest_lo: u32 = u32(d_upper_hi);
    var d_rest_hi: u32 = u32(d_upper_hi >> 31u);
    var d_amount: u32 = word;
    var d_index: u32 = index;
    var d_flags: u32 = flags;
    for (; ((d_amount | (d_rest_hi | d_upper_hi_2) | (d_rest_lo | d_upper_lo_2)) != 0u) &
            (d_index < SF64_CELL_FLAGS); ) {
        let t2: u32 = (*s).flags;
        let t3: u32 = 1u << (d_index >> 3u);
        if ((t2 & t3) == 0u) {
            let t4: u32 = (*s).flags;
            (*s).flags = t4 | (t3 | SF64_SAW_NONZERO);
            for (var i: u32 = 0u; i < 8u; i = i + 1u) {
                (*s).digits[(d_index & 0xF8u) + i] = 0u;
            }
        }
        let before: u32 = (*s).digits[d_index];
        (*s).digits[d_index] = before + d_amount;
        let d: sf64_deposit = sf64_deposit_next(sf64_deposit(sf64_pair(d_upper_lo_2, d_upper_hi_2),
                sf64_pair(d_rest_lo, d_rest_hi), d_amount, d_index, d_flags), before);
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
fn sf64_cell_seek(flags: u32, index: u32) -> u32 {
    let blocks: u32 = flags & SF64_SAW_BLOCKS;
    let in_use: bool = blocks != 0u;
    let t1: u32 = select(0x87u, select(0x87u, u32(sf64_top_bit(blocks & (0u - blocks)) * 8i), in_use),
            i32(index) < i32(select(0u, u32(sf64_top_bit(blocks) * 8i + 8i), in_use)));
    return u32(max(i32(index), i32(t1)));
}

// A shader sets this flag in each cell that it merges into. sf64_cell_merge says why.
const SF64_SAW_MERGE: u32 = 0x02000000u;

fn sf64_acc_halves(s: ptr<function, sf64_acc>, index: u32) -> sf64_pair {
    let t1: u32 = (*s).flags;
    var column_lo: u32 = 0u;
    var column_hi: u32 = 0u;
    if ((t1 & (1u << (index >> 3u))) != 0u) {
        let column_lo_2: u32 = (*s).digits[index];
        column_lo = column_lo_2;
        column_hi = u32(i32(column_lo_2) >> 31u);
    }
    let values_a: u32 = (*s).values.a;
    let values_b: u32 = (*s).values.b;
    let values_c: u32 = (*s).values.c;
    let values_d: u32 = (*s).values.d;
    let values_e: u32 = (*s).values.e;
    let values_f: i32 = i32(values_e) >> 31u;
    var column_lo_3: u32 = column_lo;
    var column_hi_2: u32 = column_hi;
    if ((values_a | values_b | values_c | values_d | values_e | u32(values_f) | u32(values_f) |
            u32(values_f)) != 0u) {
        let moved: u32 = (*s).values_moved;
        let y: sf64_pair = sf64_window_column(values_a, values_b, values_c, values_d, values_e, u32(values_f),
                u32(values_f), u32(values_f), moved + 0x809u, index);
        let column_lo_4: u32 = column_lo + y.lo;
        column_lo_3 = column_lo_4;
        column_hi_2 = column_hi + y.hi + u32(column_lo_4 < column_lo);
    }
    let x_a: u32 = (*s).products.a;
    let x_b: u32 = (*s).products.b;
    let x_c: u32 = (*s).products.c;
    let x_d: u32 = (*s).products.d;
    let x_e: u32 = (*s).products.e;
    let x_f: u32 = (*s).products.f;
    let x_g: u32 = (*s).products.g;
    let x_h: u32 = (*s).products.h;
    var column_lo_5: u32 = column_lo_3;
    var column_hi_3: u32 = column_hi_2;
    if ((x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u) {
        let t2: u32 = (*s).products.a;
        let t3: u32 = (*s).products.b;
        let t4: u32 = (*s).products.c;
        let t5: u32 = (*s).products.d;
        let t6: u32 = (*s).products.e;
        let t7: u32 = (*s).products.f;
        let t8: u32 = (*s).products.g;
        let t9: u32 = (*s).products.h;
        let moved_2: u32 = (*s).products_moved;
        let y_2: sf64_pair = sf64_window_column(t2, t3, t4, t5, t6, t7, t8, t9, moved_2 + 0x7C9u, index);
        let column_lo_6: u32 = column_lo_3 + y_2.lo;
        column_lo_5 = column_lo_6;
        column_hi_3 = column_hi_2 + y_2.hi + u32(column_lo_6 < column_lo_3);
    }
    return sf64_pair(column_lo_5 & 0xFFFFu, (column_hi_3 << 16u) | (column_lo_5 >> 16u));
}

// This adds what the other lanes hold in one column. `own` has this lane's halves, and hi and lo are the sums
// of the halves of all lanes.
fn sf64_acc_add_others(s: ptr<function, sf64_acc>, index: u32, own: sf64_pair, hi: u32, lo: u32) {
    let hi_2: u32 = hi - own.hi;
    let x_lo: u32 = hi_2 << 16u;
    let d_amount: u32 = x_lo + (lo - own.lo);
    let d_upper_lo: u32 = u32(i32(hi_2) >> 16u) + u32(d_amount < x_lo);
    let fill: i32 = i32(d_upper_lo) >> 31u;
    let t1: u32 = (*s).flags;
    (*s).flags = t1;
    var d_upper_lo_2: u32 = d_upper_lo;
    var d_upper_hi: u32 = u32(fill);
    var d_rest_lo: u32 = u32(fill);
    var d_rest_hi: u32 = u32(fill >> 31u);
    var d_amount_2: u32 = d_amount;
    var d_index: u32 = index;
    var d_flags: u32 = 0u;
    for (; ((d_amount_2 | (d_rest_hi | d_upper_hi) | (d_rest_lo | d_upper_lo_2)) != 0u) &
            (d_index < SF64_CELL_FLAGS); ) {
        let t2: u32 = (*s).flags;
        let t3: u32 = 1u << (d_index >> 3u);
        if ((t2 & t3) == 0u) {
            let t4: u32 = (*s).flags;
            (*s).flags = t4 | (t3 | SF64_SAW_NONZERO);
            for (var i: u32 = 0u; i < 8u; i = i + 1u) {
                (*s).digits[(d_index & 0xF8u) + i] = 0u;
            }
        }
        let before: u32 = (*s).digits[d_index];
        (*s).digits[d_index] = before + d_amount_2;
        let d: sf64_deposit = sf64_deposit_next(sf64_deposit(sf64_pair(d_upper_lo_2, d_upper_hi),
                sf64_pair(d_rest_lo, d_rest_hi), d_amount_2, d_index, d_flags), before);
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
    latest: sf64_quad,      // its top word is the one scanned last
    leading: sf64_quad,     // its top word is the highest that does not just repeat the sign
    leading_place: u32,     // of that word's last bit
    carry: u32,             // a signed amount for the next column
}

// This rounds the scanned number. The flags decide the sign of a zero, and whether the total is an infinity
// or a NaN.
fn sf64_scan_round(scan_latest_lo_lo: u32, scan_latest_lo_hi: u32, scan_latest_hi_lo: u32,
        scan_latest_hi_hi: u32, scan_leading_lo_lo: u32, scan_leading_lo_hi: u32, scan_leading_hi_lo: u32,
        scan_leading_hi_hi: u32, scan_leading_place: u32, scan_carry: u32, flags: u32, mode: u32) -> sf64 {
    let negative: bool = i32(scan_leading_hi_hi) < 0i;
    let hi_lo: u32 = scan_leading_hi_lo + u32(((scan_leading_lo_hi | scan_leading_lo_lo) != 0u) & negative);
    let hi_hi: u32 = scan_leading_hi_hi + u32(hi_lo < scan_leading_hi_lo);
    let x_hi_hi: u32 = select(hi_hi, 0u - hi_hi - u32(0u < hi_lo), negative);
    let x_hi_lo: u32 = select(hi_lo, 0u - hi_lo, negative);
    let x_lo_hi: u32 = select(scan_leading_lo_hi, 0u - scan_leading_lo_hi - u32(0u < scan_leading_lo_lo),
            negative);
    let condition: bool = x_hi_hi == 0u;
    let shift: i32 = min(i32(select(31u, 63u, condition)) - sf64_top_bit(select(x_hi_hi, x_hi_lo, condition)),
            32i);
    let left: u32 = u32(shift) & 31u;
    let t1: u32 = left ^ 31u;
    let moved_lo: u32 = x_lo_hi << left;
    let condition_2: bool = u32(shift) < 32u;
    let moved_lo_2: u32 = x_hi_lo << left;
    let high_hi: u32 = select(moved_lo_2, (x_hi_hi << left) | ((x_hi_lo >> 1u) >> t1), condition_2);
    let high_lo: u32 = select(0u, moved_lo_2, condition_2) |
            select(moved_lo, (x_lo_hi >> 1u) >> t1, condition_2);
    let infinities: u32 = flags & SF64_SAW_NAN;
    let is_zero: bool = (x_hi_hi | x_hi_lo) == 0u;
    let t2: bool = infinities == 0u;
    let sign: u32 = select(select(0u, SF64_SIGN, infinities == SF64_SAW_MINUS_INFINITY),
            select(scan_leading_hi_hi & SF64_SIGN,
            select(select(0u, SF64_SIGN, flags == SF64_SAW_MINUS_ZERO),
            select(0u, SF64_SIGN, (flags & 0x500000u) != 0u), mode == SF64_ROUND_DOWN), is_zero), t2);
    let t3: sf64 = sf64_round_any(select(0u, moved_lo, condition_2) |
            select(scan_leading_lo_lo, 0u - scan_leading_lo_lo, negative), high_lo << 21u,
            (high_hi << 21u) | (high_lo >> 11u), high_hi >> 11u,
            i32(scan_leading_place) + 31i - shift - 1127i, sign,
            (infinities == SF64_SAW_NAN) | (t2 & is_zero), infinities != 0u, mode);
    return t3;
}

fn sf64_acc_round_r(s: ptr<function, sf64_acc>, mode: u32) -> sf64 {
    let y_a: u32 = (*s).values.a;
    let y_b: u32 = (*s).values.b;
    let y_c: u32 = (*s).values.c;
    let y_d: u32 = (*s).values.d;
    let y_e: u32 = (*s).values.e;
    let y_a_2: i32 = i32(y_e) >> 31u;
    let moved: u32 = (*s).values_moved;
    let in_use: bool = (y_a | y_b | y_c | y_d | y_e | u32(y_a_2) | u32(y_a_2) | u32(y_a_2)) != 0u;
    let first: u32 = (moved + 0x809u) >> 5u;
    let x_a: u32 = (*s).products.a;
    let x_b: u32 = (*s).products.b;
    let x_c: u32 = (*s).products.c;
    let x_d: u32 = (*s).products.d;
    let x_e: u32 = (*s).products.e;
    let x_f: u32 = (*s).products.f;
    let x_g: u32 = (*s).products.g;
    let x_h: u32 = (*s).products.h;
    let moved_2: u32 = (*s).products_moved;
    let in_use_2: bool = (x_a | x_b | x_c | x_d | x_e | x_f | x_g | x_h) != 0u;
    let first_2: u32 = (moved_2 + 0x7C9u) >> 5u;
    let flags: u32 = (*s).flags;
    let blocks: u32 = flags & SF64_SAW_BLOCKS;
    let in_use_3: bool = blocks != 0u;
    let all_end: i32 = max(i32(select(0u, u32(sf64_top_bit(blocks) * 8i + 8i), in_use_3)),
            max(i32(select(0u, u32(i32(first) + 6i), in_use)),
            i32(select(0u, u32(i32(first_2) + 9i), in_use_2))));
    let in_use_4: bool = all_end == 0i;
    let span_first: i32 = min(min(i32(select(0x87u, u32(sf64_top_bit(blocks & (0u - blocks)) * 8i),
            in_use_3)), min(i32(select(0x87u, first, in_use)), i32(select(0x87u, first_2, in_use_2)))),
            i32(select(0x87u, 67u, in_use_4)));
    let span_end: i32 = max(all_end, i32(select(0u, 68u, in_use_4)));
    var scan_latest_lo_lo: u32 = 0u;
    var scan_latest_lo_hi: u32 = 0u;
    var scan_latest_hi_lo: u32 = 0u;
    var scan_latest_hi_hi: u32 = 0u;
    var scan_leading_lo_lo: u32 = 0u;
    var scan_leading_lo_hi: u32 = 0u;
    var scan_leading_hi_lo: u32 = 0u;
    var scan_leading_hi_hi: u32 = 0u;
    var scan_leading_place: u32 = 0u;
    var scan_carry: u32 = 0u;
    for (var i: u32 = u32(span_first); i <= u32(span_end); i = i + 1u) {
        let t1: u32 = (*s).flags;
        var column_lo: u32 = 0u;
        var column_hi: u32 = 0u;
        if ((t1 & (1u << (i >> 3u))) != 0u) {
            let column_lo_2: u32 = (*s).digits[i];
            column_lo = column_lo_2;
            column_hi = u32(i32(column_lo_2) >> 31u);
        }
        let values_a: u32 = (*s).values.a;
        let values_b: u32 = (*s).values.b;
        let values_c: u32 = (*s).values.c;
        let values_d: u32 = (*s).values.d;
        let values_e: u32 = (*s).values.e;
        let values_f: i32 = i32(values_e) >> 31u;
        var column_lo_3: u32 = column_lo;
        var column_hi_2: u32 = column_hi;
        if ((values_a | values_b | values_c | values_d | values_e | u32(values_f) | u32(values_f) |
                u32(values_f)) != 0u) {
            let moved_3: u32 = (*s).values_moved;
            let y: sf64_pair = sf64_window_column(values_a, values_b, values_c, values_d, values_e,
                    u32(values_f), u32(values_f), u32(values_f), moved_3 + 0x809u, i);
            let column_lo_4: u32 = column_lo + y.lo;
            column_lo_3 = column_lo_4;
            column_hi_2 = column_hi + y.hi + u32(column_lo_4 < column_lo);
        }
        let x_a_2: u32 = (*s).products.a;
        let x_b_2: u32 = (*s).products.b;
        let x_c_2: u32 = (*s).products.c;
        let x_d_2: u32 = (*s).products.d;
        let x_e_2: u32 = (*s).products.e;
        let x_f_2: u32 = (*s).products.f;
        let x_g_2: u32 = (*s).products.g;
        let x_h_2: u32 = (*s).products.h;
        var column_lo_5: u32 = column_lo_3;
        var column_hi_3: u32 = column_hi_2;
        if ((x_a_2 | x_b_2 | x_c_2 | x_d_2 | x_e_2 | x_f_2 | x_g_2 | x_h_2) != 0u) {
            let t2: u32 = (*s).products.a;
            let t3: u32 = (*s).products.b;
            let t4: u32 = (*s).products.c;
            let t5: u32 = (*s).products.d;
            let t6: u32 = (*s).products.e;
            let t7: u32 = (*s).products.f;
            let t8: u32 = (*s).products.g;
            let t9: u32 = (*s).products.h;
            let moved_4: u32 = (*s).products_moved;
            let y_2: sf64_pair = sf64_window_column(t2, t3, t4, t5, t6, t7, t8, t9, moved_4 + 0x7C9u, i);
            let column_lo_6: u32 = column_lo_3 + y_2.lo;
            column_lo_5 = column_lo_6;
            column_hi_3 = column_hi_2 + y_2.hi + u32(column_lo_6 < column_lo_3);
        }
        let scan_latest_hi_hi_2: u32 = column_lo_5 + scan_carry;
        let leads: bool = scan_latest_hi_hi_2 != u32(i32(scan_latest_hi_hi) >> 31u);
        let scan_latest_lo_lo_2: u32 = scan_latest_lo_hi | scan_latest_lo_lo;
        let next_scan_leading_lo_hi: u32 = select(scan_leading_lo_hi, scan_latest_hi_lo, leads);
        let next_scan_leading_hi_lo: u32 = select(scan_leading_hi_lo, scan_latest_hi_hi, leads);
        scan_latest_lo_lo = scan_latest_lo_lo_2;
        scan_latest_lo_hi = scan_latest_hi_lo;
        scan_latest_hi_lo = scan_latest_hi_hi;
        scan_latest_hi_hi = scan_latest_hi_hi_2;
        scan_leading_lo_lo = select(scan_leading_lo_lo, scan_latest_lo_lo_2, leads);
        scan_leading_lo_hi = next_scan_leading_lo_hi;
        scan_leading_hi_lo = next_scan_leading_hi_lo;
        scan_leading_hi_hi = select(scan_leading_hi_hi, scan_latest_hi_hi_2, leads);
        scan_leading_place = select(scan_leading_place, i * 32u, leads);
        scan_carry = column_hi_3 + u32(i32(scan_carry) >> 31u) + u32(scan_latest_hi_hi_2 < column_lo_5);
    }
    let t10: u32 = (*s).flags;
    let t11: u32 = (*s).nonzero;
    return sf64_scan_round(scan_latest_lo_lo, scan_latest_lo_hi, scan_latest_hi_lo, scan_latest_hi_hi,
            scan_leading_lo_lo, scan_leading_lo_hi, scan_leading_hi_lo, scan_leading_hi_hi,
            scan_leading_place, scan_carry, (t10 & SF64_SAW_TERMS) | t11, mode);
}

fn sf64_acc_round(s: ptr<function, sf64_acc>) -> sf64 {
    let t1: sf64 = sf64_acc_round_r(s, SF64_ROUND_NEAREST);
    return t1;
}

// ==== Cells and groups =====================================================================================
//
// softfloat64_sum_simd.wgsl calls sf64_acc_halves, sf64_acc_add_others and sf64_acc_saw, so they are kept.

alias sf64_cell = array<atomic<u32>, SF64_CELL_WORDS>;

// WGSL promises that this starts empty, but not every implementation clears it.
var<workgroup> sf64_group_cell: sf64_cell;

fn sf64_atomic_load(i: u32) -> u32 { return atomicLoad(&sf64_group_cell[i]); }
fn sf64_atomic_store(i: u32, word: u32) { atomicStore(&sf64_group_cell[i], word); }
fn sf64_atomic_or(i: u32, bits: u32) { atomicOr(&sf64_group_cell[i], bits); }
fn sf64_atomic_add(i: u32, amount: u32, before: ptr<function, u32>) { *before = atomicAdd(&sf64_group_cell[i], amount); }
fn sf64_barrier() { workgroupBarrier(); }

// This adds a deposit to a cell, one digit at a time.
fn sf64_cell_deposit(deposit: sf64_deposit) {
    var d: sf64_deposit = deposit;
    while (sf64_deposit_pending(d)) {
        var before: u32 = 0u;
        sf64_atomic_add(d.index, d.amount, &before);
        d = sf64_deposit_next(d, before);
    }
    if (d.flags != 0u) {
        sf64_atomic_or(SF64_CELL_FLAGS, d.flags);
    }
}

fn sf64_cell_add_acc(s: ptr<function, sf64_acc>) {
    let end: u32 = sf64_acc_end(s);
    for (var i: u32 = sf64_acc_first(s); i < end; i++) {
        sf64_cell_deposit(sf64_acc_deposit(s, i));
    }
}

fn sf64_cell_clear(index: u32, threads: u32) {
    for (var i: u32 = index; i < SF64_CELL_WORDS; i += threads) {
        sf64_atomic_store(i, 0u);
    }
}

fn sf64_acc_add_cell(s: ptr<function, sf64_acc>) {
    let flags: u32 = sf64_atomic_load(SF64_CELL_FLAGS);
    for (var i: u32 = sf64_cell_seek(flags, 0u); i < SF64_CELL_WORDS; i = sf64_cell_seek(flags, i + 1u)) {
        sf64_acc_add_word(s, i, sf64_atomic_load(i));
    }
}

// This empties a cell in threadgroup memory. Every thread must call this, and those whose index is below
// `threads` do the work. The first barrier waits for any thread that is still using the old total.
fn sf64_group_empty(index: u32, threads: u32) {
    sf64_barrier();
    if (index < threads) {
        sf64_cell_clear(index, threads);
    }
    sf64_barrier();
}

// This gives each thread the total of its threadgroup. After the last barrier, the cell is free for another
// use.
fn sf64_group_total(s: ptr<function, sf64_acc>, index: u32, threads: u32) {
    sf64_group_empty(index, threads);
    sf64_cell_add_acc(s);
    sf64_barrier();
    sf64_acc_clear(s);
    sf64_acc_add_cell(s);
    sf64_barrier();
}

// The size of the group is not known here, so invocation 0 empties the cell alone. All must make the call.
fn sf64_group_clear(local_invocation_index: u32) { sf64_group_empty(local_invocation_index, 1u); }

fn sf64_group_deposit(deposit: sf64_deposit) { sf64_cell_deposit(deposit); }

fn sf64_acc_group_sum(s: ptr<function, sf64_acc>, local_invocation_index: u32) {
    sf64_group_total(s, local_invocation_index, 1u);
}
