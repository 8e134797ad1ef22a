// Part of sf64_math.h: the accurate phase, which all the families share.
// SPDX-License-Identifier: MIT

// [translate]
// ==== The accurate phase ===================================================================================
//
// A doubtful result is settled by the sign of a formula, such as e^x - midpoint. Shader compilers copy this
// phase into every call, so it has one site that multiplies: a small machine, which each family gives its own
// formula to run. Each step of a formula is
//
//     x = addend + x * factor
//
// on fixed-point numbers: a sign, a whole word and eight words of fraction. Sizes wrap into [0, 2^31].
//
// A pass reads only the top 4, 6 or 9 words of each factor and addend, and a "unit" is the last place of
// those: 2^-96, 2^-160 or 2^-256. A step adds 2 + |x| units of error, or 2 if its factor has no bits to lose.
// A formula must end within 2^16 units. If its result is smaller than that, the next pass runs, and after the
// last it is a tie. So a true value beyond 2^-239 always gets the right sign.

// ---- Nine words

typedef struct sf64_wide {
    sf64_triple lo, mid, hi; // hi.hi is the whole part
    uint32_t sign;           // bit 31 alone
} sf64_wide;

SF64_INLINE sf64_wide sf64_wide_of(uint32_t sign, sf64_triple hi, sf64_triple mid, sf64_triple lo) {
    sf64_wide x;
    x.lo = lo;
    x.mid = mid;
    x.hi = hi;
    x.sign = sign;
    return x;
}

SF64_INLINE sf64_wide sf64_wide_zero(void) {
    const sf64_triple zero = sf64_triple_of(0u, 0u, 0u);
    return sf64_wide_of(0u, zero, zero, zero);
}

SF64_INLINE sf64_wide sf64_wide_select(bool condition, sf64_wide if_true, sf64_wide if_false) {
    return sf64_wide_of(sf64_word_select(condition, if_true.sign, if_false.sign),
                        sf64_triple_select(condition, if_true.hi, if_false.hi),
                        sf64_triple_select(condition, if_true.mid, if_false.mid),
                        sf64_triple_select(condition, if_true.lo, if_false.lo));
}

// Words count from the lowest. A quad takes its index modulo 4, and a wide one below 9.
SF64_INLINE uint32_t sf64_quad_word(sf64_quad x, uint32_t index) {
    const sf64_pair pair = sf64_pair_select((index & 2u) != 0u, x.hi, x.lo);
    return sf64_word_select((index & 1u) != 0u, pair.hi, pair.lo);
}

SF64_INLINE uint32_t sf64_wide_word(sf64_wide x, uint32_t index) {
    const sf64_quad low = sf64_quad_of(sf64_pair_of(x.mid.lo, x.lo.hi), sf64_lower(x.lo));
    const sf64_quad high = sf64_quad_of(sf64_lower(x.hi), sf64_upper(x.mid));
    return sf64_word_select(index == 8u, x.hi.hi,
                            sf64_quad_word(sf64_quad_select(index < 4u, low, high), index));
}

// ---- Formulas

// A step's factor is one of these, or else zero. So is its addend. A constant is a place in a table, and
// an operand is an estimate of which only the size and sign count.
#define SF64_TIMES_KEPT 0x1u
#define SF64_TIMES_SAVED 0x2u
#define SF64_TIMES_CONSTANT 0x4u
#define SF64_TIMES_OPERAND 0x8u
#define SF64_PLUS_KEPT 0x10u
#define SF64_PLUS_SAVED 0x20u
#define SF64_PLUS_CONSTANT 0x40u
#define SF64_PLUS_OPERAND 0x80u

#define SF64_ABSOLUTE 0x100u // multiplies |x|
#define SF64_NEGATED 0x200u  // subtracts the product
#define SF64_KEEP 0x400u     // these copy the result to a register
#define SF64_SAVE 0x800u

// On any step, this gives the whole formula the sines' constants in place of the exponentials'.
#define SF64_CIRCULAR 0x1000u

// A formula is a function that lists its steps in order. It is called anew for each step that the machine
// takes, and this picks that one out of the list.
typedef struct sf64_formula {
    int32_t step, ahead; // how many steps come before the wanted one: in all, and after those listed so far
    int32_t words;       // of this pass
    int32_t lap;         // see sf64_repeat
    uint32_t all_flags;  // of every step. It is a constant, so what a formula never uses is compiled away
    uint32_t flags;      // the constant's place is in the upper half
    sf64_estimate operand;
} sf64_formula;

// Lists a step that has no operand. `place` is that of its constant, if it has one.
SF64_INLINE sf64_formula sf64_then(sf64_formula before, uint32_t flags, int32_t place) {
    sf64_formula f = before;
    f.flags = sf64_word_select(f.ahead >= 0, flags + ((uint32_t)place << 16u), f.flags);
    f.all_flags |= flags;
    f.ahead -= 1;
    return f;
}

SF64_INLINE sf64_formula sf64_then_with(sf64_formula before, uint32_t flags, int32_t place,
                                        sf64_estimate operand) {
    const bool reached = before.ahead >= 0;
    sf64_formula f = sf64_then(before, flags, place);
    f.operand = sf64_estimate_of(sf64_word_select(reached, operand.sign, f.operand.sign),
                                 sf64_int_select(reached, operand.exponent, f.operand.exponent),
                                 sf64_triple_select(reached, operand.significand, f.operand.significand), 0u);
    return f;
}

// The next 2^log2_steps steps run `laps` times, while `lap` counts from 0. They may not end the formula.
SF64_INLINE sf64_formula sf64_repeat(sf64_formula before, int32_t laps, uint32_t log2_steps) {
    sf64_formula f = before;
    f.lap = sf64_int_min(sf64_int_max(f.ahead, 0) >> log2_steps, laps - 1);
    f.ahead -= (int32_t)((uint32_t)f.lap << log2_steps);
    return f;
}

SF64_INLINE sf64_formula sf64_then_load(sf64_formula f, sf64_estimate value) {
    return sf64_then_with(f, SF64_PLUS_OPERAND, 0, value);
}

SF64_INLINE sf64_formula sf64_then_times(sf64_formula f, sf64_estimate factor) {
    return sf64_then_with(f, SF64_TIMES_OPERAND, 0, factor);
}

SF64_INLINE sf64_formula sf64_then_plus(sf64_formula f, sf64_estimate addend) {
    return sf64_then_with(f, SF64_TIMES_CONSTANT | SF64_PLUS_OPERAND, SF64_WIDE_ONE, addend);
}

// x = c0 - c1 z + c2 z^2 - ..., for the kept z and two or more constants in a row from `first`.
SF64_INLINE sf64_formula sf64_then_series(sf64_formula before, int32_t first, int32_t terms) {
    const int32_t last = first + (terms - 1) * 9;
    const sf64_formula f = sf64_repeat(sf64_then(before, SF64_PLUS_CONSTANT, last), terms - 1, 0u);
    return sf64_then(f, SF64_TIMES_KEPT | SF64_NEGATED | SF64_PLUS_CONSTANT, last - 9 - f.lap * 9);
}

// Operands: n * 2^power, and x * 2^power with its sign changed by `sign`.
SF64_INLINE sf64_estimate sf64_scaled_word(uint32_t sign, uint32_t n, int32_t power) {
    return sf64_estimate_of(sign, power + 32, sf64_triple_of(n, 0u, 0u), 0u);
}

SF64_INLINE sf64_estimate sf64_scaled(uint32_t sign, sf64_estimate x, int32_t power) {
    return sf64_estimate_of(x.sign ^ sign, x.exponent + power, x.significand, x.error);
}

// ---- The machine. A family runs it so:
//
//     sf64_machine m = sf64_start(false);
//     for (int32_t step = 0; step >= 0; step = m.next_step) {
//         m = sf64_perform(m, its_formula(sf64_formula_at(m, step), ...));
//     }
//     return sf64_verdict(m);

// In Metal this takes 128 bytes. It must not grow: Apple GPUs are reported to corrupt larger arguments.
typedef struct sf64_machine {
    sf64_wide x, kept, saved;
    int32_t words;     // of this pass
    int32_t next_step; // at the end it is negative: the verdict minus 2
} sf64_machine;

// The sign of the formula that the machine has finished: -1, 1, or 0 for a tie.
SF64_INLINE int32_t sf64_verdict(sf64_machine m) { return m.next_step + 2; }

// A formula that is sure to be tiny, as for a logarithm near 1, may skip the first pass.
SF64_INLINE sf64_machine sf64_start(bool tiny) {
    sf64_machine m;
    m.x = sf64_wide_zero();
    m.kept = sf64_wide_zero();
    m.saved = sf64_wide_zero();
    m.words = sf64_int_select(tiny, 6, 4);
    m.next_step = 0;
    return m;
}

SF64_INLINE sf64_formula sf64_formula_at(sf64_machine m, int32_t step) {
    sf64_formula f;
    f.step = step;
    f.ahead = step;
    f.words = m.words;
    f.lap = 0;
    f.all_flags = 0u;
    f.flags = 0u;
    f.operand = sf64_scaled_word(0u, 0u, 0);
    return f;
}

SF64_INLINE bool sf64_has(sf64_formula f, uint32_t flag) { return (f.flags & (f.all_flags & flag)) != 0u; }

// A word of the step's factor, from that word of each source. With the flags scaled by 16, of its addend.
SF64_INLINE uint32_t sf64_source(sf64_formula f, uint32_t scale, uint32_t kept, uint32_t saved,
                                 uint32_t tabled, uint32_t operand) {
    uint32_t word = sf64_word_select(sf64_has(f, SF64_TIMES_KEPT * scale), kept, 0u);
    word = sf64_word_select(sf64_has(f, SF64_TIMES_SAVED * scale), saved, word);
    word = sf64_word_select(sf64_has(f, SF64_TIMES_CONSTANT * scale), tabled, word);
    return sf64_word_select(sf64_has(f, SF64_TIMES_OPERAND * scale), operand, word);
}

// There are two tables since a shader's compile time grows with the size of each that it reads.
SF64_INLINE uint32_t sf64_constant_word(sf64_formula f, uint32_t index) {
    if ((f.all_flags & SF64_CIRCULAR) != 0u) {
        return sf64_quad_word(sf64_circular_constants(index >> 2u), index);
    }
    return sf64_quad_word(sf64_exponential_constants(index >> 2u), index);
}

// Whether |x| is at least 2^16 units.
SF64_INLINE bool sf64_is_decisive(sf64_wide x, int32_t words) {
    const uint32_t of_nine = x.mid.lo | x.lo.hi | x.lo.mid | (x.lo.lo >> 16u);
    const uint32_t of_six = x.mid.hi | x.mid.mid | sf64_word_select(words == 6, x.mid.lo >> 16u, of_nine);
    return (x.hi.hi | x.hi.mid | x.hi.lo | sf64_word_select(words == 4, x.mid.hi >> 16u, of_six)) != 0u;
}

SF64_INLINE sf64_machine sf64_perform(sf64_machine before, sf64_formula f) {
    sf64_machine m = before;
    const uint32_t product_sign = sf64_word_select(sf64_has(f, SF64_ABSOLUTE), 0u, m.x.sign) ^
                                  sf64_word_select(sf64_has(f, SF64_NEGATED), SF64_SIGN, 0u) ^
                                  sf64_source(f, 1u, m.kept.sign, m.saved.sign, 0u, f.operand.sign);
    const uint32_t opposed =
        sf64_sign_fill(product_sign ^ sf64_source(f, 16u, m.kept.sign, m.saved.sign, 0u, f.operand.sign));

    // The operand covers four words.
    const int32_t place = f.operand.exponent + 160;
    const uint32_t count = (uint32_t)place & 31u;
    const sf64_triple low = sf64_triple_shift_left(f.operand.significand, count);
    const sf64_quad operand_words = sf64_quad_of(
        sf64_pair_of((f.operand.significand.hi >> 1u) >> (count ^ 31u), low.hi), sf64_lower(low));

    // Long multiplication, from the lowest word. An addend of the other sign is flipped.
    sf64_wide sum = sf64_wide_zero();
    uint32_t carry = 0u;
    for (uint32_t i = (uint32_t)(9 - m.words); i < 9u; i++) {
        const uint32_t kept = sf64_wide_word(m.kept, i);
        const uint32_t saved = sf64_wide_word(m.saved, i);
        const uint32_t tabled = sf64_constant_word(f, (f.flags >> 16u) + i);
        const uint32_t own = i - (uint32_t)(place >> 5u);
        const uint32_t operand = sf64_word_select(own < 4u, sf64_quad_word(operand_words, own), 0u);
        const uint32_t factor = sf64_source(f, 1u, kept, saved, tabled, operand);
        const uint32_t addend = sf64_source(f, 16u, kept, saved, tabled, operand) ^ opposed;

        const sf64_quad lo =
            sf64_triple_row(m.x.lo, factor, sf64_triple_of(sum.mid.lo, sum.lo.hi, sum.lo.mid), 0u);
        const sf64_quad mid =
            sf64_triple_row(m.x.mid, factor, sf64_triple_of(sum.hi.lo, sum.mid.hi, sum.mid.mid), lo.hi.hi);
        const sf64_quad hi =
            sf64_triple_row(m.x.hi, factor, sf64_triple_of(carry, sum.hi.hi, sum.hi.mid), mid.hi.hi);
        const sf64_pair top = sf64_pair_add(hi.hi, sf64_pair_of(0u, addend));
        sum = sf64_wide_of(0u, sf64_triple_of(top.lo, hi.lo.hi, hi.lo.lo), sf64_row_triple(mid),
                           sf64_row_triple(lo));
        carry = top.hi;
    }
    const uint32_t reversed = sum.hi.hi & SF64_SIGN;
    m.x = sf64_wide_of(product_sign ^ reversed, sf64_triple_flip(reversed, sum.hi),
                       sf64_triple_flip(reversed, sum.mid), sf64_triple_flip(reversed, sum.lo));
    m.kept = sf64_wide_select(sf64_has(f, SF64_KEEP), m.x, m.kept);
    m.saved = sf64_wide_select(sf64_has(f, SF64_SAVE), m.x, m.saved);

    const bool decisive = sf64_is_decisive(m.x, m.words);
    const bool last = f.ahead == -1;
    const int32_t verdict = sf64_int_select(decisive, (int32_t)(sf64_sign_fill(m.x.sign) | 1u), 0);
    m.next_step =
        sf64_int_select(last, sf64_int_select(decisive | (m.words == 9), verdict - 2, 0), f.step + 1);
    m.words += sf64_int_select(last, m.words >> 1u, 0);
    return m;
}

// The right result, from the verdict on a formula that has this sign if the truth is beyond the midpoint.
SF64_INLINE sf64 sf64_settled(sf64 guess, int32_t verdict, uint32_t sign) {
    const bool beyond = !sf64_top_bit_set((uint32_t)verdict ^ sign);
    return sf64_step_out_if(sf64_word_select(verdict == 0, guess.lo & 1u, (uint32_t)beyond) != 0u, guess);
}

// ---- Exponentials

// x = 2^(x * c - n), for the constant c and an exponent within 0.51 of 0. The result is kept too. It is
// within 400 units of itself, plus the exponent's error.
SF64_INLINE sf64_formula sf64_then_exp2(sf64_formula before, int32_t c, int32_t n) {
    const sf64_estimate whole = sf64_scaled_word((uint32_t)n & SF64_SIGN, (uint32_t)sf64_int_max(n, -n), 0);
    sf64_formula f =
        sf64_then_with(before, SF64_TIMES_CONSTANT | SF64_NEGATED | SF64_PLUS_OPERAND | SF64_KEEP, c, whole);

    // The series gives the 32nd root, within 7 units.
    f = sf64_then_series(f, SF64_WIDE_EXP_TERMS + 9, f.words * 3 - 2);
    f = sf64_then(f, SF64_TIMES_KEPT | SF64_NEGATED | SF64_PLUS_CONSTANT | SF64_KEEP, SF64_WIDE_EXP_TERMS);
    return sf64_then(sf64_repeat(f, 5, 0u), SF64_TIMES_KEPT | SF64_KEEP, 0);
}

// The whole number nearest to log2 |x|, for a normal x.
SF64_INLINE int32_t sf64_nearest_log2(sf64_estimate x) {
    return x.exponent - (int32_t)(x.significand.hi < 0xB504F333u);
}

// x = 1 - |value| * 2^(x * c), where that is small: within 2^9 units, plus the exponent's error.
SF64_INLINE sf64_formula sf64_then_shortfall(sf64_formula f, int32_t c, sf64_estimate value) {
    const int32_t n = sf64_nearest_log2(value);
    return sf64_then_with(sf64_then_exp2(f, c, -n), SF64_TIMES_OPERAND | SF64_PLUS_CONSTANT, SF64_WIDE_ONE,
                          sf64_scaled(value.sign ^ SF64_SIGN, value, -n));
}

// ---- Sines

// x = angle / (2 pi) + quarter_turns / 4, times 2^32 and within 2^35 units: so whole turns wrap away. The
// angle has at most 64 bits, and is at least 2^-64.
SF64_INLINE sf64_formula sf64_then_turns(sf64_formula before, sf64_estimate angle, uint32_t quarter_turns) {
    // Each word of the angle meets only the words of 1 / (2 pi) that do not make whole turns.
    const uint32_t count = (uint32_t)-angle.exponent & 31u;
    const sf64_triple words = sf64_triple_shift_right(angle.significand, count);
    const int32_t place = SF64_WIDE_INVERSE_TURN + 2 - ((angle.exponent + 31) >> 5u);
    sf64_formula f =
        sf64_then_with(before, SF64_PLUS_OPERAND | SF64_KEEP, 0, sf64_scaled_word(0u, quarter_turns, 30));
    f = sf64_repeat(f, 3, 1u);
    const uint32_t word =
        sf64_word_select(f.lap == 0, words.lo, sf64_word_select(f.lap == 1, words.mid, words.hi));
    f = sf64_then(f, SF64_PLUS_CONSTANT, place - f.lap);
    return sf64_then_with(f, SF64_TIMES_OPERAND | SF64_PLUS_KEPT | SF64_KEEP, 0,
                          sf64_scaled_word(angle.sign, word, 0));
}

// x = -2 cos(2 pi x / 2^32), within 2^13 units. One more quarter turn makes it twice the sine.
SF64_INLINE sf64_formula sf64_then_cosine(sf64_formula before) {
    sf64_formula f = sf64_then_with(before, SF64_TIMES_OPERAND | SF64_KEEP, 0, sf64_scaled_word(0u, 1u, -31));
    f = sf64_then(f, SF64_CIRCULAR | SF64_TIMES_KEPT | SF64_KEEP, 0);

    // The series is for a sixteenth of the angle, within 20 units. Then 2 - (2 cos a)^2 = -2 cos 2a.
    f = sf64_then_series(f, SF64_WIDE_COSINE_TERMS + 9, f.words * 2 + 1);
    return sf64_then(sf64_repeat(f, 5, 0u), SF64_TIMES_KEPT | SF64_NEGATED | SF64_PLUS_CONSTANT | SF64_KEEP,
                     SF64_WIDE_COSINE_TERMS);
}

// x = 2 sin(angle + quarter_turns * pi / 2).
SF64_INLINE sf64_formula sf64_then_sine(sf64_formula f, sf64_estimate angle, uint32_t quarter_turns) {
    return sf64_then_cosine(sf64_then_turns(f, angle, quarter_turns + 1u));
}
// [/translate]
