// ==== metal-softfloat's interface ==========================================================================
//
// For shaders written against that library: a value is a ulong holding binary64's bits, and the rounding
// modes have the same numbers. Define SOFTFLOAT_FTZ to flush subnormal binary64 operands and results to zero.

// The interface is global, even where the rest of this file is hidden. SF64_OUR(add) finds sf64_add.
#ifdef SF64_COMPAT_ONLY
} // namespace softfloat64_internal
#define SF64_OUR(name) softfloat64_internal::sf64_##name
#else
#define SF64_OUR(name) sf64_##name
#endif

// Hosts mirror this struct in buffers, and shaders scale a value through `exp`, so it keeps metal-softfloat's
// fields. The value is (-1)^sign * mantissa * 2^(exp - 52).
struct __softfloat64_unp {
    ulong sign;     // 0 or 1
    int exp;        // about 2^30 for an infinity or a NaN: so far out that no scaling brings it back
    ulong mantissa; // in [2^52, 2^53), or 0 for a zero
};

#ifdef SF64_COMPAT_ONLY
namespace softfloat64_internal {
#endif

// ---- From and to its packed values

SF64_INLINE sf64 sf64_compat_flush(sf64 x) {
#ifdef SOFTFLOAT_FTZ
    return sf64_select(sf64_lt(sf64_abs(x), sf64_least_normal()), sf64_copysign(sf64_zero(), x), x);
#else
    return x;
#endif
}

SF64_INLINE sf64 sf64_compat_in(ulong bits) { return sf64_compat_flush(sf64_from_bits(bits)); }
SF64_INLINE ulong sf64_compat_out(sf64 x) { return sf64_to_bits(sf64_compat_flush(x)); }

// ---- From and to its unpacked values

// The mode matters only if the shader has moved `exp` out of the normal range.
SF64_COLD sf64 sf64_compat_pack(__softfloat64_unp x, uint mode) {
    const uint32_t top = x.exp > 0x20000000 ? SF64_EXPONENT : x.mantissa == 0u ? 0u : SF64_ONE;
    const sf64_pair mantissa = sf64_pair_from_u64(x.mantissa);
    const sf64 significand =
        sf64_from_words((uint32_t(x.sign) << 31u) | top | (mantissa.hi & SF64_FRACTION), mantissa.lo);
    return sf64_compat_flush(sf64_ldexp_r(significand, x.exp, mode));
}

// A zero, or a number within 2^-512 and 2^512, has the fields of an sf64_unp but for the exponent's bias.
SF64_INLINE sf64_unp sf64_compat_unp_in(__softfloat64_unp x) {
    const sf64_pair mantissa = sf64_pair_from_u64(x.mantissa);
    const int32_t exponent = sf64_int_select(mantissa.hi == 0u, SF64_UNP_ZERO, x.exp + SF64_UNP_ONE);
    return sf64_unp_of(uint32_t(x.sign) << 31u, exponent, mantissa);
}

// This is below 1024 for those values alone, so one test of several operands' results can find any other.
SF64_INLINE uint32_t sf64_compat_reach(__softfloat64_unp x) {
    return sf64_word_select(sf64_pair_from_u64(x.mantissa).hi == 0u, 0u, uint32_t(x.exp) + 512u);
}

SF64_INLINE bool sf64_compat_any_far(uint32_t a, uint32_t b = 0u, uint32_t c = 0u) {
    return (a | b | c) >= 1024u;
}

// Only infinity and NaN have bit 14 of an sf64_unp's exponent set. Its copy in bit 30 takes them far out.
SF64_INLINE __softfloat64_unp sf64_compat_unp_out(sf64_unp x) {
#ifdef SOFTFLOAT_FTZ
    if (SF64_RARE(x.exponent <= SF64_UNP_OFFSET)) {
        x = sf64_unp_of(x.sign, SF64_UNP_ZERO, sf64_pair_of(0u, 0u));
    }
#endif
    const int32_t far_out = (x.exponent & 0x4000) << 16;
    return {x.sign >> 31u, x.exponent - SF64_UNP_ONE + far_out, sf64_pair_to_u64(x.significand)};
}

// ---- The arithmetic

// X(its name, ours, OPERANDS), where OPERANDS(f) applies f to each operand's name.
#define SF64_ONE_OPERAND(f) f(a)
#define SF64_TWO_OPERANDS(f) f(a), f(b)
#define SF64_THREE_OPERANDS(f) f(a), f(b), f(c)
#define SF64_COMPAT_OPERATIONS(X)                                                                            \
    X(fadd, add_r, SF64_TWO_OPERANDS)                                                                        \
    X(fsub, sub_r, SF64_TWO_OPERANDS)                                                                        \
    X(fmul, mul_r, SF64_TWO_OPERANDS)                                                                        \
    X(fdiv, div_r, SF64_TWO_OPERANDS)                                                                        \
    X(fsqrt, sqrt_r, SF64_ONE_OPERAND)                                                                       \
    X(fma, fma_r, SF64_THREE_OPERANDS)

#define SF64_PACKED_PARAMETER(x) ulong x
#define SF64_UNPACKED_PARAMETER(x) __softfloat64_unp x
#define SF64_AS_GIVEN(x) x
#define SF64_PACKED(x) sf64_compat_pack(x, mode)

// Far operands are packed first, which rounds any that the shader has scaled beyond binary64's range.
#define SF64_COMPAT_UNPACKED(name, operation, OPERANDS)                                                      \
    SF64_COLD sf64_unp sf64_compat_far_##name(OPERANDS(SF64_UNPACKED_PARAMETER), uint mode) {                \
        return sf64_unpack(sf64_##operation(OPERANDS(SF64_PACKED), mode));                                   \
    }                                                                                                        \
    SF64_INLINE sf64_unp sf64_compat_unp_##name(OPERANDS(SF64_UNPACKED_PARAMETER), uint mode) {              \
        if (sf64_compat_any_far(OPERANDS(sf64_compat_reach))) {                                              \
            return sf64_compat_far_##name(OPERANDS(SF64_AS_GIVEN), mode);                                    \
        }                                                                                                    \
        return sf64_unp_##operation(OPERANDS(sf64_compat_unp_in), mode);                                     \
    }

SF64_COMPAT_OPERATIONS(SF64_COMPAT_UNPACKED)

SF64_INLINE sf64 sf64_compat_unp_pack(__softfloat64_unp x, uint mode) {
    if (sf64_compat_any_far(sf64_compat_reach(x))) {
        return sf64_compat_pack(x, mode);
    }
    return sf64_pack(sf64_compat_unp_in(x));
}

#ifdef SF64_COMPAT_ONLY
} // namespace softfloat64_internal
#endif

// ---- The functions

#define SF64_IN(bits) SF64_OUR(compat_in)(bits)

#define SF64_COMPAT_FUNCTIONS(name, operation, OPERANDS)                                                     \
    SF64_INLINE ulong __softfloat64_##name(OPERANDS(SF64_PACKED_PARAMETER), uint mode) {                     \
        return SF64_OUR(compat_out)(SF64_OUR(operation)(OPERANDS(SF64_IN), mode));                           \
    }                                                                                                        \
    SF64_INLINE __softfloat64_unp __softfloat64_unp_##name(OPERANDS(SF64_UNPACKED_PARAMETER), uint mode) {   \
        return SF64_OUR(compat_unp_out)(SF64_OUR(compat_unp_##name)(OPERANDS(SF64_AS_GIVEN), mode));         \
    }

SF64_COMPAT_OPERATIONS(SF64_COMPAT_FUNCTIONS)

SF64_INLINE __softfloat64_unp __softfloat64_unpack(ulong bits) {
    return SF64_OUR(compat_unp_out)(SF64_OUR(unpack)(SF64_IN(bits)));
}
SF64_INLINE ulong __softfloat64_pack(__softfloat64_unp x, uint mode) {
    return SF64_OUR(to_bits)(SF64_OUR(compat_unp_pack)(x, mode));
}

// No integer or binary32 is subnormal as a binary64. A binary32 travels as its bits.
SF64_INLINE ulong __softfloat64_cvt_i64_to_f64(long n, uint mode) {
    return SF64_OUR(to_bits)(SF64_OUR(from_i64_r)(n, mode));
}
SF64_INLINE ulong __softfloat64_cvt_u64_to_f64(ulong n, uint mode) {
    return SF64_OUR(to_bits)(SF64_OUR(from_u64_r)(n, mode));
}
SF64_INLINE ulong __softfloat64_cvt_f32_to_f64(uint a) {
    return SF64_OUR(to_bits)(SF64_OUR(from_f32_bits)(a));
}
SF64_INLINE long __softfloat64_cvt_f64_to_i64(ulong a, uint mode) {
    return SF64_OUR(to_i64_r)(SF64_IN(a), mode);
}
SF64_INLINE uint __softfloat64_cvt_f64_to_f32(ulong a, uint mode) {
    return SF64_OUR(to_f32_bits_r)(SF64_IN(a), mode);
}

SF64_INLINE bool __softfloat64_feq(ulong a, ulong b) { return SF64_OUR(eq)(SF64_IN(a), SF64_IN(b)); }
SF64_INLINE bool __softfloat64_flt(ulong a, ulong b) { return SF64_OUR(lt)(SF64_IN(a), SF64_IN(b)); }
SF64_INLINE bool __softfloat64_fle(ulong a, ulong b) { return SF64_OUR(le)(SF64_IN(a), SF64_IN(b)); }
SF64_INLINE bool __softfloat64_fgt(ulong a, ulong b) { return SF64_OUR(gt)(SF64_IN(a), SF64_IN(b)); }
SF64_INLINE bool __softfloat64_fge(ulong a, ulong b) { return SF64_OUR(ge)(SF64_IN(a), SF64_IN(b)); }
