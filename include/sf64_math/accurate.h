// Part of sf64_math.h: the accurate phase, which all the families share.
// SPDX-License-Identifier: MIT

// [translate]
// ==== The accurate phase ===================================================================================
//
// A doubtful guess is settled by the sign of a formula, such as e^x - midpoint. Shader compilers copy this
// phase into every call, so it must have only one place that multiplies. It is therefore a small machine, and
// each family of functions gives it a formula to run.
//
// The machine has three registers: x, kept and saved. Each holds a fixed-point number with a sign, a whole
// word and eight words of fraction. Every step of a formula is
//
//     x = addend + x * factor
//
// modulo 2^32, so that |x| is at most 2^31. The step's flags choose the factor and the addend, and may copy
// the result to another register. For example, hypot(a, b) is beyond the midpoint m if a^2 + b^2 - m^2 is
// positive. sf64_hypot_formula takes six steps, shown here for a = 3/8, b = 1/2 and m = 3/4:
//
//     Step  Flags                              Operand  Does               x       kept
//     0     PLUS_OPERAND                       a        x = a + x * 0      3/8
//     1     TIMES_OPERAND, KEEP                a        x = 0 + x * a      9/64    9/64
//     2     PLUS_OPERAND                       b        x = b + x * 0      1/2     9/64
//     3     TIMES_OPERAND, PLUS_KEPT, KEEP     b        x = kept + x * b   25/64   25/64
//     4     PLUS_OPERAND                       m        x = m + x * 0      3/4     25/64
//     5     TIMES_OPERAND, NEGATED, PLUS_KEPT  m        x = kept - x * m   -11/64  25/64
//
// The verdict is the last x's sign, here -1. A real midpoint is much nearer, so the formula may have to run
// in up to three passes of rising precision. They read the top 4, 6 and 9 words of each factor and addend,
// and a "unit" is the last place that a pass reads: 2^-96, 2^-160 or 2^-256. A step adds 2 + |x| units of
// error, or 2 if its factor has no bits to lose, and a formula's total error must stay below 2^16 units. If
// the last x is smaller than that, its sign is not to be trusted, and the next pass runs. After the third
// pass, such a result counts as a tie, whose verdict is 0. The example would give that for m = 5/8. So a
// formula whose true value is above 2^-239 in size always gets the right sign.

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

// These two give the word at `index`, counting from the lowest. The first takes the index modulo 4, and the
// second needs it to be below 9.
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

// A step has at most one TIMES flag and one PLUS flag. Without one, its factor or addend is zero. A constant
// comes from a table, and its place is the index of its lowest word there. An operand is an estimate that the
// formula supplies, and its error is ignored.
#define SF64_TIMES_KEPT 0x1u
#define SF64_TIMES_SAVED 0x2u
#define SF64_TIMES_CONSTANT 0x4u
#define SF64_TIMES_OPERAND 0x8u
#define SF64_PLUS_KEPT 0x10u
#define SF64_PLUS_SAVED 0x20u
#define SF64_PLUS_CONSTANT 0x40u
#define SF64_PLUS_OPERAND 0x80u

#define SF64_ABSOLUTE 0x100u // The product uses |x|.
#define SF64_NEGATED 0x200u  // The product is subtracted.
#define SF64_KEEP 0x400u     // The result is copied to `kept`.
#define SF64_SAVE 0x800u     // The result is copied to `saved`.

// If any step has this flag, the whole formula reads the sines' constants in place of the exponentials'.
#define SF64_CIRCULAR 0x1000u

// A formula is not stored. It is a function that lists its steps in order, by calling the sf64_then
// functions, and it is called anew for each step that the machine takes. This struct goes through those calls
// and picks out the wanted step. To pick step 3, `ahead` starts at 3. Each listed step overwrites `flags` and
// `operand` unless `ahead` is negative, and then lowers `ahead` by 1. So step 3 is the last to write them.
typedef struct sf64_formula {
    int32_t step, ahead; // the wanted step, and how many steps are still to be listed before it
    int32_t words;       // how many words this pass reads
    int32_t lap;         // see sf64_repeat
    uint32_t all_flags;  // every step's flags: a constant, so what a formula never uses is compiled away
    uint32_t flags;      // the wanted step's flags, with its constant's place in the upper half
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

// Makes the next 2^log2_steps listed steps run `laps` times, while `lap` counts from 0. They must not be the
// formula's last.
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

// This lists the steps of x = c0 - c1 z + c2 z^2 - ..., where z is in `kept`. There are two or more
// constants, of nine words each, in a row from the place `first`.
SF64_INLINE sf64_formula sf64_then_series(sf64_formula before, int32_t first, int32_t terms) {
    const int32_t last = first + (terms - 1) * 9;
    const sf64_formula f = sf64_repeat(sf64_then(before, SF64_PLUS_CONSTANT, last), terms - 1, 0u);
    return sf64_then(f, SF64_TIMES_KEPT | SF64_NEGATED | SF64_PLUS_CONSTANT, last - 9 - f.lap * 9);
}

// These make operands: n * 2^power with the given sign, and x * 2^power, negated if `sign` is SF64_SIGN.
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
    int32_t words;     // how many words this pass reads
    int32_t next_step; // at the end it is negative: the verdict minus 2
} sf64_machine;

// The sign of the formula that the machine has finished: -1, 1, or 0 for a tie.
SF64_INLINE int32_t sf64_verdict(sf64_machine m) { return m.next_step + 2; }

// If the formula's result is sure to be `tiny`, as for a logarithm near 1, the machine skips the first pass.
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

// Chooses one word of the step's factor, given that word of each possible source. `scale` is 1 for the
// factor, and 16 for the addend, since each PLUS flag is 16 times its TIMES flag.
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

    // Shifted into the registers' format, the operand spans four words. The lowest is word place / 32.
    const int32_t place = f.operand.exponent + 160;
    const uint32_t count = (uint32_t)place & 31u;
    const sf64_triple low = sf64_triple_shift_left(f.operand.significand, count);
    const sf64_quad operand_words = sf64_quad_of(
        sf64_pair_of((f.operand.significand.hi >> 1u) >> (count ^ 31u), low.hi), sf64_lower(low));

    // This is long multiplication, by one word of the factor at a time from the lowest. Each turn also brings
    // in a word of the addend, flipped if its sign is not the product's.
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

// Gives the guess or the next double, as the verdict says. Bit 31 of `sign` is the sign that the formula has
// when the true value is beyond the midpoint. A tie goes to the even double.
SF64_INLINE sf64 sf64_settled(sf64 guess, int32_t verdict, uint32_t sign) {
    const bool beyond = !sf64_top_bit_set((uint32_t)verdict ^ sign);
    return sf64_step_out_if(sf64_word_select(verdict == 0, guess.lo & 1u, (uint32_t)beyond) != 0u, guess);
}

// ---- Exponentials

// x = 2^(x * c - n), for the constant at place c. The power x * c - n must be within 0.51 of 0. The result is
// also kept. Its relative error is at most 400 units, plus the error of the power.
SF64_INLINE sf64_formula sf64_then_exp2(sf64_formula before, int32_t c, int32_t n) {
    const sf64_estimate whole = sf64_scaled_word((uint32_t)n & SF64_SIGN, (uint32_t)sf64_int_max(n, -n), 0);
    sf64_formula f =
        sf64_then_with(before, SF64_TIMES_CONSTANT | SF64_NEGATED | SF64_PLUS_OPERAND | SF64_KEEP, c, whole);

    // The series gives the result's 32nd root, within 7 units. Five squarings follow.
    f = sf64_then_series(f, SF64_WIDE_EXP_TERMS + 9, f.words * 3 - 2);
    f = sf64_then(f, SF64_TIMES_KEPT | SF64_NEGATED | SF64_PLUS_CONSTANT | SF64_KEEP, SF64_WIDE_EXP_TERMS);
    return sf64_then(sf64_repeat(f, 5, 0u), SF64_TIMES_KEPT | SF64_KEEP, 0);
}

// The whole number nearest to log2 |x|, for a normal x.
SF64_INLINE int32_t sf64_nearest_log2(sf64_estimate x) {
    return x.exponent - (int32_t)(x.significand.hi < 0xB504F333u);
}

// x = 1 - |value| * 2^(x * c), which must be near 0. It is within 2^9 units, plus the error of x * c.
SF64_INLINE sf64_formula sf64_then_shortfall(sf64_formula f, int32_t c, sf64_estimate value) {
    const int32_t n = sf64_nearest_log2(value);
    return sf64_then_with(sf64_then_exp2(f, c, -n), SF64_TIMES_OPERAND | SF64_PLUS_CONSTANT, SF64_WIDE_ONE,
                          sf64_scaled(value.sign ^ SF64_SIGN, value, -n));
}

// ---- Sines

// x = 2^32 * (angle / (2 pi) + quarter_turns / 4), within 2^35 units. At that scale, whole turns wrap away.
// The angle must have at most 64 bits, and be at least 2^-64.
SF64_INLINE sf64_formula sf64_then_turns(sf64_formula before, sf64_estimate angle, uint32_t quarter_turns) {
    // Each word of the angle is multiplied only by those words of 1 / (2 pi) that give less than whole turns.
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

// x = -2 cos(2 pi x / 2^32), within 2^13 units.
SF64_INLINE sf64_formula sf64_then_cosine(sf64_formula before) {
    sf64_formula f = sf64_then_with(before, SF64_TIMES_OPERAND | SF64_KEEP, 0, sf64_scaled_word(0u, 1u, -31));
    f = sf64_then(f, SF64_CIRCULAR | SF64_TIMES_KEPT | SF64_KEEP, 0);

    // The first lap ends the series, which gives 2 cos a for a sixteenth of the angle, within 20 units. Each
    // of the other four doubles the angle, since 2 - (2 cos a)^2 = -2 cos 2a.
    f = sf64_then_series(f, SF64_WIDE_COSINE_TERMS + 9, f.words * 2 + 1);
    return sf64_then(sf64_repeat(f, 5, 0u), SF64_TIMES_KEPT | SF64_NEGATED | SF64_PLUS_CONSTANT | SF64_KEEP,
                     SF64_WIDE_COSINE_TERMS);
}

// x = 2 sin(angle + quarter_turns * pi / 2), which is -2 times the cosine a quarter turn further on.
SF64_INLINE sf64_formula sf64_then_sine(sf64_formula f, sf64_estimate angle, uint32_t quarter_turns) {
    return sf64_then_cosine(sf64_then_turns(f, angle, quarter_turns + 1u));
}
// [/translate]
