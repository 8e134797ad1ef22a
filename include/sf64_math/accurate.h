// Part of sf64_math.h: the accurate phase, which all the families share.
// SPDX-License-Identifier: MIT

// [translate]
// ==== The accurate phase ===================================================================================
//
// A wide is either a fraction in [0, 1), times 2^256, or a fixed-point number in two's complement, times
// 2^244. An inverse function is settled by applying the forward one to the midpoint, so everything rests on
// one series, and nothing needs a division or a root.

#define SF64_WHOLE_BITS 12 // of a fixed-point wide

// ---- Arithmetic

SF64_INLINE sf64_wide sf64_wide_from_triple(sf64_triple top) {
    return sf64_wide_of(top.hi, top.mid, top.lo, 0u, 0u, 0u, 0u, 0u);
}

SF64_INLINE sf64_wide sf64_wide_zero(void) { return sf64_wide_from_triple(sf64_triple_of(0u, 0u, 0u)); }

// These shift by a word, and fill its place.
SF64_INLINE sf64_wide sf64_wide_push_high(uint32_t word, sf64_wide x) {
    return sf64_wide_of(word, x.w7, x.w6, x.w5, x.w4, x.w3, x.w2, x.w1);
}
SF64_INLINE sf64_wide sf64_wide_push_low(sf64_wide x, uint32_t word) {
    return sf64_wide_of(x.w6, x.w5, x.w4, x.w3, x.w2, x.w1, x.w0, word);
}

// As sf64_triple_flip.
SF64_INLINE sf64_wide sf64_wide_flip(uint32_t sign, sf64_wide x) {
    const uint32_t fill = sf64_sign_fill(sign);
    return sf64_wide_of(x.w7 ^ fill, x.w6 ^ fill, x.w5 ^ fill, x.w4 ^ fill, x.w3 ^ fill, x.w2 ^ fill,
                        x.w1 ^ fill, x.w0 ^ fill);
}

SF64_INLINE sf64_wide sf64_wide_abs(sf64_wide x) { return sf64_wide_flip(x.w7, x); }

typedef struct sf64_wide_sum {
    sf64_wide low;
    uint32_t carry;
} sf64_wide_sum;

SF64_INLINE sf64_wide_sum sf64_wide_mul_add(sf64_wide x, uint32_t y, sf64_wide addend) {
    const sf64_pair p0 = sf64_mul_wide_add(x.w0, y, addend.w0);
    const sf64_pair p1 = sf64_mul_add_words(x.w1, y, addend.w1, p0.hi);
    const sf64_pair p2 = sf64_mul_add_words(x.w2, y, addend.w2, p1.hi);
    const sf64_pair p3 = sf64_mul_add_words(x.w3, y, addend.w3, p2.hi);
    const sf64_pair p4 = sf64_mul_add_words(x.w4, y, addend.w4, p3.hi);
    const sf64_pair p5 = sf64_mul_add_words(x.w5, y, addend.w5, p4.hi);
    const sf64_pair p6 = sf64_mul_add_words(x.w6, y, addend.w6, p5.hi);
    const sf64_pair p7 = sf64_mul_add_words(x.w7, y, addend.w7, p6.hi);
    sf64_wide_sum sum;
    sum.low = sf64_wide_of(p7.lo, p6.lo, p5.lo, p4.lo, p3.lo, p2.lo, p1.lo, p0.lo);
    sum.carry = p7.hi;
    return sum;
}

SF64_INLINE sf64_wide sf64_wide_add(sf64_wide x, sf64_wide y) { return sf64_wide_mul_add(x, 1u, y).low; }

// x - y, 1 low.
SF64_INLINE sf64_wide sf64_wide_sub(sf64_wide x, sf64_wide y) {
    return sf64_wide_add(x, sf64_wide_flip(SF64_SIGN, y));
}

// For fixed-point numbers.
SF64_INLINE bool sf64_wide_greater(sf64_wide x, sf64_wide y) {
    return !sf64_top_bit_set(sf64_wide_sub(x, y).w7);
}

// x * y / 2^256, rounded down, for unsigned x and y.
SF64_OUTLINE sf64_wide sf64_wide_mul(sf64_wide x, sf64_wide y) {
    sf64_wide product = sf64_wide_zero();
    sf64_wide digits = y;
    for (int32_t i = 0; i < 8; i++) {
        const sf64_wide_sum sum = sf64_wide_mul_add(x, digits.w0, product);
        product = sf64_wide_push_high(sum.carry, sum.low);
        digits = sf64_wide_push_high(0u, digits);
    }
    return product;
}

// x * 2^power modulo 2^256, rounded down, for unsigned x and power < 256.
SF64_OUTLINE sf64_wide sf64_wide_shift(sf64_wide x, int32_t power) {
    const sf64_wide_sum sum = sf64_wide_mul_add(x, 1u << ((uint32_t)power & 31u), sf64_wide_zero());
    sf64_wide result = sum.low;
    for (int32_t i = 0; i < power >> 5u; i++) {
        result = sf64_wide_push_low(result, 0u);
    }
    for (int32_t i = 0; i > sf64_int_max(power >> 5u, -9); i--) {
        result = sf64_wide_push_high(sf64_word_select(i == 0, sum.carry, 0u), result);
    }
    return result;
}

// |x| * 2^power as a fraction.
SF64_INLINE sf64_wide sf64_wide_fraction(sf64_estimate x, int32_t power) {
    return sf64_wide_shift(sf64_wide_from_triple(x.significand), x.exponent + power);
}

SF64_INLINE sf64_wide sf64_wide_magnitude(sf64_estimate x) { return sf64_wide_fraction(x, -SF64_WHOLE_BITS); }
SF64_INLINE sf64_wide sf64_wide_fixed(sf64_estimate x) {
    return sf64_wide_flip(x.sign, sf64_wide_magnitude(x));
}

// The fixed-point x times a normal y. The product must be below 2^11 in size.
SF64_OUTLINE sf64_wide sf64_wide_times(sf64_wide x, sf64_estimate y) {
    const sf64_wide scaled = sf64_wide_shift(sf64_wide_abs(x), y.exponent);
    return sf64_wide_flip(x.w7 ^ y.sign, sf64_wide_mul(scaled, sf64_wide_from_triple(y.significand)));
}

// ---- The series

// 1 / k! - z / (k + stride)! + z^2 / (k + 2 * stride)! - ..., from the least k >= 0 that leads to `last`.
// These are fractions, and each term loses less than 3.
SF64_OUTLINE sf64_wide sf64_wide_series(sf64_wide z, int32_t last, int32_t stride) {
    sf64_wide sum = sf64_wide_zero();
    for (int32_t k = last; k >= 0; k -= stride) {
        const sf64_quad hi = sf64_inverse_factorials((uint32_t)k * 2u);
        const sf64_quad lo = sf64_inverse_factorials((uint32_t)k * 2u + 1u);
        const sf64_wide term =
            sf64_wide_of(hi.hi.hi, hi.hi.lo, hi.lo.hi, hi.lo.lo, lo.hi.hi, lo.hi.lo, lo.lo.hi, lo.lo.lo);
        sum = sf64_wide_sub(term, sf64_wide_mul(sum, z));
    }
    return sum;
}

// |x| / 2^t - 1 within 2^-240, where that is below 1. The result and t are fixed-point.
SF64_OUTLINE sf64_wide sf64_wide_excess(sf64_estimate x, sf64_wide t) {
    // For t = n + f, the series gives 2^(-f / 256), and eight squarings 2^-f.
    const int32_t n = (int32_t)t.w7 >> 20u;
    const sf64_wide f = sf64_wide_shift(t, SF64_WHOLE_BITS);
    sf64_wide power = sf64_wide_series(sf64_wide_mul(f, sf64_wide_ln2_over_256()), 21, 1);
    for (int32_t i = 0; i < 8; i++) {
        power = sf64_wide_mul(power, power);
    }
    return sf64_wide_sub(sf64_wide_mul(power, sf64_wide_fraction(x, -n - SF64_WHOLE_BITS)), sf64_wide_one());
}

// 96 bits of 1 / (2 pi), once `skipped` bits after the point have gone by. That is from -96 to 1247.
SF64_INLINE sf64_triple sf64_turn_bits(int32_t skipped) {
    return sf64_quad_after(sf64_turns_per_radian((uint32_t)((skipped >> 5u) + 3)), (uint32_t)skipped & 31u);
}

// In the second and third of every four octants, a sine is the cosine of the distance to the nearest axis.
SF64_INLINE bool sf64_takes_cosine(uint32_t octant) { return ((octant + 1u) & 2u) != 0u; }
SF64_INLINE uint32_t sf64_sine_sign(uint32_t octant) { return sf64_sign_if_odd(octant >> 2u); }

// sin(|x| + quarter_turns * pi / 2) in fixed point, for x of at most 64 bits: within 2^-220, or 2^-242 if
// |x| < 1/2.
SF64_OUTLINE sf64_wide sf64_wide_sine(sf64_estimate x, uint32_t quarter_turns) {
    sf64_wide radians = sf64_wide_zero();
    uint32_t octant = 0u;
    if (x.exponent < 0) {
        radians = sf64_wide_fraction(x, 0);
    } else {
        // Each word of x meets only the bits of 1 / (2 pi) that do not make whole turns.
        sf64_wide bits = sf64_wide_zero();
        for (int32_t skipped = x.exponent - 64; skipped < x.exponent + 192; skipped += 32) {
            bits = sf64_wide_push_low(bits, sf64_turn_bits(skipped).hi);
        }
        const sf64_wide part = sf64_wide_mul_add(bits, x.significand.mid, sf64_wide_zero()).low;
        bits = sf64_wide_push_low(bits, sf64_turn_bits(x.exponent + 192).hi);
        const sf64_wide turns = sf64_wide_mul_add(bits, x.significand.hi, part).low;
        octant = turns.w7 >> 29u;
        radians = sf64_wide_mul(sf64_wide_flip(sf64_sign_if_odd(octant), sf64_wide_shift(turns, 3)),
                                sf64_wide_quarter_pi());
    }
    octant += quarter_turns * 2u;
    const bool cosine = sf64_takes_cosine(octant);
    sf64_wide size = sf64_wide_series(sf64_wide_mul(radians, radians), sf64_int_select(cosine, 52, 53), 2);
    if (!cosine) {
        size = sf64_wide_mul(size, radians);
    }
    return sf64_wide_flip(sf64_sine_sign(octant), sf64_wide_shift(size, -SF64_WHOLE_BITS));
}
// [/translate]
