// ==== metal-softfloat's interface ==========================================================================
//
// For shaders written against that library: a value is a ulong holding binary64's bits, and the rounding
// modes have the same numbers. Define SOFTFLOAT_FTZ to flush subnormal binary64 operands and results to zero.

// The interface is global, even where the rest of this file is hidden. SF64_OUR(add) is sf64_add in either case.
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
    return sf64_lt(sf64_abs(x), sf64_least_normal()) ? sf64_copysign(sf64_zero(), x) : x;
#else
    return x;
#endif
}

SF64_INLINE sf64 sf64_compat_in(ulong bits) { return sf64_compat_flush(sf64_from_bits(bits)); }
SF64_INLINE ulong sf64_compat_out(sf64 x) { return sf64_to_bits(sf64_compat_flush(x)); }

// ---- From and to its unpacked values

// The mode matters only if the shader has moved `exp` out of the normal range.
SF64_INLINE sf64 sf64_compat_pack(__softfloat64_unp x, uint mode) {
    const uint32_t top = x.exp > 0x20000000 ? SF64_EXPONENT : x.mantissa == 0u ? 0u : SF64_ONE;
    const sf64_pair mantissa = sf64_pair_from_u64(x.mantissa);
    const sf64 significand =
        sf64_from_words((uint32_t(x.sign) << 31u) | top | (mantissa.hi & SF64_FRACTION), mantissa.lo);
    return sf64_compat_flush(sf64_ldexp_r(significand, x.exp, mode));
}

SF64_COLD sf64_unp sf64_compat_unp_any(__softfloat64_unp x, uint mode) {
    return sf64_unpack(sf64_compat_pack(x, mode));
}

// A normal number or a zero has the fields of an sf64_unp already, but for the exponent's bias.
SF64_INLINE sf64_unp sf64_compat_unp_in(__softfloat64_unp x, uint mode) {
    const sf64_pair mantissa = sf64_pair_from_u64(x.mantissa);
    const int32_t exponent = sf64_int_select(mantissa.hi == 0u, SF64_UNP_ZERO, x.exp + SF64_UNP_ONE);
    sf64_unp result = sf64_unp_of(uint32_t(x.sign) << 31u, exponent, mantissa);
    if (SF64_RARE(sf64_is_extreme(x.exp + SF64_BIAS) & (mantissa.hi != 0u))) {
        result = sf64_compat_unp_any(x, mode);
    }
    return result;
}

// Bit 14 of an sf64_unp's exponent is set for infinity and NaN alone, and its copy in bit 30 takes them far out.
SF64_INLINE __softfloat64_unp sf64_compat_unp_out(sf64_unp x) {
#ifdef SOFTFLOAT_FTZ
    if (SF64_RARE(x.exponent <= SF64_UNP_OFFSET)) {
        x = sf64_unp_of(x.sign, SF64_UNP_ZERO, sf64_pair_of(0u, 0u));
    }
#endif
    const int32_t far_out = (x.exponent & 0x4000) << 16;
    return {x.sign >> 31u, x.exponent - SF64_UNP_ONE + far_out, sf64_pair_to_u64(x.significand)};
}

#ifdef SF64_COMPAT_ONLY
} // namespace softfloat64_internal
#endif

// ---- The functions

#define SF64_IN(bits) SF64_OUR(compat_in)(bits)
#define SF64_OUT(x) SF64_OUR(compat_out)(x)
#define SF64_UNP_IN(x) SF64_OUR(compat_unp_in)(x, mode)
#define SF64_UNP_OUT(x) SF64_OUR(compat_unp_out)(x)

#define SF64_COMPAT_BINARY(name)                                                                             \
    SF64_INLINE ulong __softfloat64_f##name(ulong a, ulong b, uint mode) {                                   \
        return SF64_OUT(SF64_OUR(name##_r)(SF64_IN(a), SF64_IN(b), mode));                                   \
    }                                                                                                        \
    SF64_INLINE __softfloat64_unp __softfloat64_unp_f##name(__softfloat64_unp a, __softfloat64_unp b, uint mode) {\
        return SF64_UNP_OUT(SF64_OUR(unp_##name##_r)(SF64_UNP_IN(a), SF64_UNP_IN(b), mode));                 \
    }

SF64_COMPAT_BINARY(add)
SF64_COMPAT_BINARY(sub)
SF64_COMPAT_BINARY(mul)
SF64_COMPAT_BINARY(div)

SF64_INLINE ulong __softfloat64_fsqrt(ulong a, uint mode) { return SF64_OUT(SF64_OUR(sqrt_r)(SF64_IN(a), mode)); }
SF64_INLINE __softfloat64_unp __softfloat64_unp_fsqrt(__softfloat64_unp a, uint mode) {
    return SF64_UNP_OUT(SF64_OUR(unp_sqrt_r)(SF64_UNP_IN(a), mode));
}

SF64_INLINE ulong __softfloat64_fma(ulong a, ulong b, ulong c, uint mode) {
    return SF64_OUT(SF64_OUR(fma_r)(SF64_IN(a), SF64_IN(b), SF64_IN(c), mode));
}
SF64_INLINE __softfloat64_unp __softfloat64_unp_fma(__softfloat64_unp a, __softfloat64_unp b,
                                                    __softfloat64_unp c, uint mode) {
    return SF64_UNP_OUT(SF64_OUR(unp_fma_r)(SF64_UNP_IN(a), SF64_UNP_IN(b), SF64_UNP_IN(c), mode));
}

SF64_INLINE __softfloat64_unp __softfloat64_unpack(ulong bits) {
    return SF64_UNP_OUT(SF64_OUR(unpack)(SF64_IN(bits)));
}
SF64_INLINE ulong __softfloat64_pack(__softfloat64_unp x, uint mode) {
    return SF64_OUR(to_bits)(SF64_OUR(pack)(SF64_UNP_IN(x)));
}

// No integer or binary32 is subnormal as a binary64. A binary32 travels as its bits.
SF64_INLINE ulong __softfloat64_cvt_i64_to_f64(long n, uint mode) {
    return SF64_OUR(to_bits)(SF64_OUR(from_i64_r)(n, mode));
}
SF64_INLINE ulong __softfloat64_cvt_u64_to_f64(ulong n, uint mode) {
    return SF64_OUR(to_bits)(SF64_OUR(from_u64_r)(n, mode));
}
SF64_INLINE ulong __softfloat64_cvt_f32_to_f64(uint a) { return SF64_OUR(to_bits)(SF64_OUR(from_f32_bits)(a)); }
SF64_INLINE long __softfloat64_cvt_f64_to_i64(ulong a, uint mode) { return SF64_OUR(to_i64_r)(SF64_IN(a), mode); }
SF64_INLINE uint __softfloat64_cvt_f64_to_f32(ulong a, uint mode) {
    return SF64_OUR(to_f32_bits_r)(SF64_IN(a), mode);
}

SF64_INLINE bool __softfloat64_feq(ulong a, ulong b) { return SF64_OUR(eq)(SF64_IN(a), SF64_IN(b)); }
SF64_INLINE bool __softfloat64_flt(ulong a, ulong b) { return SF64_OUR(lt)(SF64_IN(a), SF64_IN(b)); }
SF64_INLINE bool __softfloat64_fle(ulong a, ulong b) { return SF64_OUR(le)(SF64_IN(a), SF64_IN(b)); }
SF64_INLINE bool __softfloat64_fgt(ulong a, ulong b) { return SF64_OUR(gt)(SF64_IN(a), SF64_IN(b)); }
SF64_INLINE bool __softfloat64_fge(ulong a, ulong b) { return SF64_OUR(ge)(SF64_IN(a), SF64_IN(b)); }
