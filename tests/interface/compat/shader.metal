// Kernels that know only metal-softfloat's interface. Like that library, ours needs no using-directive.
#include "softfloat64.metal"

struct Operands {
    ulong a, b, c;
    uint mode;
};

struct Results {
    ulong add, sub, mul, div, sqrt, fma;
    ulong unp_add, unp_sub, unp_mul, unp_div, unp_sqrt, unp_fma;
    ulong from_i64, from_u64, from_f32, to_i64, to_f32;
    ulong eq, lt, le, gt, ge;
    ulong scaled, scaled_product;
};

// Mostly a small power of two, and sometimes one that leaves binary64's range far behind.
inline int scale_from(ulong bits) { return (int(bits % 128u) - 64) * (bits % 3u == 0u ? 1000 : 1); }

kernel void call_everything(device const Operands *in, device Results *out) {
    const ulong a = in->a, b = in->b, c = in->c;
    const uint mode = in->mode;
    out->add = __softfloat64_fadd(a, b, mode);
    out->sub = __softfloat64_fsub(a, b, mode);
    out->mul = __softfloat64_fmul(a, b, mode);
    out->div = __softfloat64_fdiv(a, b, mode);
    out->sqrt = __softfloat64_fsqrt(a, mode);
    out->fma = __softfloat64_fma(a, b, c, mode);

    const __softfloat64_unp x = __softfloat64_unpack(a);
    const __softfloat64_unp y = __softfloat64_unpack(b);
    const __softfloat64_unp z = __softfloat64_unpack(c);
    out->unp_add = __softfloat64_pack(__softfloat64_unp_fadd(x, y, mode), 0u);
    out->unp_sub = __softfloat64_pack(__softfloat64_unp_fsub(x, y, mode), 1u);
    out->unp_mul = __softfloat64_pack(__softfloat64_unp_fmul(x, y, mode), 2u);
    out->unp_div = __softfloat64_pack(__softfloat64_unp_fdiv(x, y, mode), 3u);
    out->unp_sqrt = __softfloat64_pack(__softfloat64_unp_fsqrt(x, mode), mode);
    out->unp_fma = __softfloat64_pack(__softfloat64_unp_fma(x, y, z, mode), mode);

    out->from_i64 = __softfloat64_cvt_i64_to_f64(long(a), mode);
    out->from_u64 = __softfloat64_cvt_u64_to_f64(a, mode);
    out->from_f32 = __softfloat64_cvt_f32_to_f64(uint(a));
    out->to_i64 = ulong(__softfloat64_cvt_f64_to_i64(a, mode));
    out->to_f32 = __softfloat64_cvt_f64_to_f32(a, mode);

    out->eq = __softfloat64_feq(a, b);
    out->lt = __softfloat64_flt(a, b);
    out->le = __softfloat64_fle(a, b);
    out->gt = __softfloat64_fgt(a, b);
    out->ge = __softfloat64_fge(a, b);

    // A shader may scale a value through its exponent field.
    __softfloat64_unp scaled = x;
    scaled.exp += scale_from(b);
    out->scaled = __softfloat64_pack(scaled, mode);
    out->scaled_product = __softfloat64_pack(__softfloat64_unp_fmul(scaled, z, mode), mode);
}

// Starts from zero and passes through it, which metal-softfloat's unpacked functions cannot.
kernel void running_variance(device const ulong *samples, constant uint &count, device ulong *variance) {
    __softfloat64_unp mean = {};
    __softfloat64_unp squares = __softfloat64_unpack(0u);
    __softfloat64_unp n = {};
    for (uint i = 0; i < count; i++) {
        n = __softfloat64_unpack(__softfloat64_cvt_u64_to_f64(i + 1, 0u));
        const __softfloat64_unp x = __softfloat64_unpack(samples[i]);
        const __softfloat64_unp before = __softfloat64_unp_fsub(x, mean, 0u);
        mean = __softfloat64_unp_fadd(mean, __softfloat64_unp_fdiv(before, n, 0u), 0u);
        squares = __softfloat64_unp_fma(before, __softfloat64_unp_fsub(x, mean, 0u), squares, 0u);
    }
    *variance = __softfloat64_pack(__softfloat64_unp_fdiv(squares, n, 0u), 0u);
}
