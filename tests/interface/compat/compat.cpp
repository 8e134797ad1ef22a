// Runs shader.metal through the stand-in, with or without SOFTFLOAT_FTZ. Each result must be that of the
// sf64 function which tests/results checks, with any flushing done here on the bits. Under SF64_COMPAT_ONLY
// those functions come from the C header, whose every name would clash with one that the Metal file left.
#include <cstddef>
#include <cstdio>

#include "shader.metal"

#define LIBRARY arithmetic
#ifndef SF64_COMPAT_ONLY
#define SUBJECT_IS_METAL
#endif
#define CALL_QUALIFIER static inline
#include "../../common/calls.h"
#include "../../common/cases.h"

#ifdef SOFTFLOAT_FTZ
static const bool flushes = true;
#else
static const bool flushes = false;
#endif

static int failures = 0;

static void expect(const char *name, Operands in, ulong got, ulong wanted) {
    if (got != wanted && failures++ < 20) {
        std::printf("%s(%016lx, %016lx, %016lx, mode %u) gave %016lx, not %016lx\n", name, in.a, in.b, in.c,
                    in.mode, got, wanted);
    }
}

static ulong flushed(ulong bits) { return flushes && (bits << 1 >> 53) == 0 ? bits >> 63 << 63 : bits; }

static ulong apply(decltype(call_sf64_add) *call, Operands in) {
    const uint64_t words[] = {in.a, in.b, in.c};
    uint64_t result = 0;
    call(words, in.mode, &result);
    return result;
}

static void check_every_function(Operands in) {
    Results got = {};
    call_everything(&in, &got);
    const Operands values = {flushed(in.a), flushed(in.b), flushed(in.c), in.mode};
#define EXPECT(field, wanted) expect(#field, in, got.field, wanted)
#define EXPECT_ARITHMETIC(field, operation)                                                                  \
    EXPECT(field, flushed(apply(operation, values)));                                                        \
    EXPECT(unp_##field, got.field)
    EXPECT_ARITHMETIC(add, call_sf64_add_r);
    EXPECT_ARITHMETIC(sub, call_sf64_sub_r);
    EXPECT_ARITHMETIC(mul, call_sf64_mul_r);
    EXPECT_ARITHMETIC(div, call_sf64_div_r);
    EXPECT_ARITHMETIC(sqrt, call_sf64_sqrt_r);
    EXPECT_ARITHMETIC(fma, call_sf64_fma_r);
    EXPECT(from_i64, apply(call_sf64_from_i64_r, in));
    EXPECT(from_u64, apply(call_sf64_from_u64_r, in));
    EXPECT(from_f32, apply(call_sf64_from_f32_bits, in));
    EXPECT(to_i64, apply(call_sf64_to_i64_r, values));
    EXPECT(to_f32, apply(call_sf64_to_f32_bits_r, values));
    EXPECT(eq, apply(call_sf64_eq, values));
    EXPECT(lt, apply(call_sf64_lt, values));
    EXPECT(le, apply(call_sf64_le, values));
    EXPECT(gt, apply(call_sf64_gt, values));
    EXPECT(ge, apply(call_sf64_ge, values));
    const ulong scaled = flushed(apply(call_sf64_ldexp_r, {values.a, ulong(scale_from(in.b)), 0, in.mode}));
    EXPECT(scaled, scaled);
    EXPECT(scaled_product, flushed(apply(call_sf64_mul_r, {scaled, values.c, 0, in.mode})));
}

static ulong bits(double x) { return as_type<ulong>(x); }

static void check_variance() {
    const double samples[] = {0.1, 0.1, -0.2, 0, 1e-3, 7.25};
    const uint count = sizeof samples / sizeof samples[0];
    ulong buffer[count];
    double mean = 0;
    double squares = 0;
    for (uint i = 0; i < count; i++) {
        buffer[i] = bits(samples[i]);
        const double before = samples[i] - mean;
        mean += before / (i + 1);
        squares = fma(before, samples[i] - mean, squares);
    }
    ulong variance = 0;
    running_variance(buffer, count, &variance);
    expect("variance", {}, variance, bits(squares / count));
}

// What a host that mirrors the struct relies on.
static void check_fields() {
    static_assert(sizeof(__softfloat64_unp) == 24 && offsetof(__softfloat64_unp, exp) == 8 &&
                      offsetof(__softfloat64_unp, mantissa) == 16,
                  "metal-softfloat's layout");
    const __softfloat64_unp x = __softfloat64_unpack(bits(-12));
    expect("sign", {}, x.sign, 1);
    expect("exp", {}, ulong(x.exp), 3);
    expect("mantissa", {}, x.mantissa, 3UL << 51);
    expect("pack", {}, __softfloat64_pack({0, -2, 5UL << 50}, 0), bits(0.3125));
    expect("least subnormal's mantissa", {}, __softfloat64_unpack(1).mantissa, flushes ? 0 : 1UL << 52);
}

int main() {
    const uint32_t cases = 50000;
    for (uint32_t index = 0; index < cases; index++) {
        const cases_input in = cases_binary64_operands(sf64_pair_of(0, index));
        check_every_function(
            {sf64_pair_to_u64(in.a), sf64_pair_to_u64(in.b), sf64_pair_to_u64(in.c), index % 4});
    }
    check_variance();
    check_fields();
    std::printf("%u cases of every function, %s flushing, %d wrong\n", cases, flushes ? "with" : "without",
                failures);
    return failures == 0 ? 0 : 1;
}
