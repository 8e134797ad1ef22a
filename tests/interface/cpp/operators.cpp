// Runs the generic code with double, sf64 and sf64_unp on edge-biased operands, and compares every value.
#include <algorithm>
#include <cassert>
#include <climits>
#include <cstdio>
#include <cstring>
#include <limits>
#include <math.h>
#include <numeric>
#include <stdlib.h>
#include <vector>

#include "library.h"

#include "../../common/cases.h"

// What Metal and CUDA mean by these names.
static double min(double a, double b) { return fmin(a, b); }
static double max(double a, double b) { return fmax(a, b); }
static double clamp(double x, double low, double high) { return fmin(fmax(x, low), high); }
static double mix(double a, double b, double t) { return a * (1 - t) + b * t; }
static double fract(double x) { return x - floor(x); }
static double sign(double x) { return x == 0 || isnan(x) ? x : copysign(1.0, x); }
static double step(double edge, double x) { return x < edge ? 0 : 1; }
static double select(double if_false, double if_true, bool condition) {
    return condition ? if_true : if_false;
}

#include "generic_math.h"

template <class To, class From> static To same_bytes(From from) {
    static_assert(sizeof(To) == sizeof(From), "the sizes differ");
    To to;
    std::memcpy(&to, &from, sizeof to);
    return to;
}

static int failures = 0;

struct Note {
    int line;
    unsigned long long bits;
};

// Takes only T and bool, so an expression of another type does not compile.
template <class T> struct Log {
    std::vector<Note> *notes;
    template <class Other> void note(int line, Other value) = delete;
    void note(int line, bool value) { notes->push_back({line, value ? 1ULL : 0ULL}); }
    void note(int line, T value) { notes->push_back({line, bits_of(isnan(value) ? T(NAN) : value)}); }
    static unsigned long long bits_of(double x) { return same_bytes<unsigned long long>(x); }
    static unsigned long long bits_of(sf64 x) { return sf64_to_bits(x); }
    static unsigned long long bits_of(sf64_unp x) { return bits_of(sf64_pack(x)); }
};

#ifndef METAL_TEXT
template <class T, class Sink> static void use_cpp_only(T a, double b, unsigned long bits, Sink sink) {
    use_operand(a, b, sink);
    use_operand(a, float(b), sink);
    use_operand(a, static_cast<long long>(bits), sink);
    use_operand(a, static_cast<unsigned long long>(bits), sink);
    use_cast<long long>(a, sink);
    use_cast<unsigned long long>(a, sink);
    NOTE(T(double(a)));
    NOTE(0.1 * a);
    using std::sqrt;
    NOTE(sqrt(a));
    const std::vector<T> values = {a, b, 3};
    NOTE(std::accumulate(values.begin(), values.end(), T(0)));
    NOTE(std::min(a, T(b)));

    typedef std::numeric_limits<T> limits;
    NOTE(limits::min());
    NOTE(limits::max());
    NOTE(limits::lowest());
    NOTE(limits::epsilon());
    NOTE(limits::round_error());
    NOTE(limits::infinity());
    NOTE(limits::quiet_NaN());
    NOTE(limits::signaling_NaN());
    NOTE(limits::denorm_min());
    NOTE(T(limits::digits));
}
#endif

// C leaves signalling NaNs to the platform, so they become quiet.
static double operand(sf64_pair bits) {
    const double x = same_bytes<double>(cases_value(bits));
    return isnan(x) ? NAN : x;
}

template <class T, class Stored> static std::vector<Note> run(uint32_t index) {
    const cases_input in = cases_binary64_operands(sf64_pair_of(0, index));
    const T a = same_bytes<Stored>(operand(in.a));
    const T b = same_bytes<Stored>(operand(in.b));
    const T c = same_bytes<Stored>(operand(in.c));
    const unsigned long bits = sf64_pair_to_u64(cases_integer(sf64_pair_of(1, index)));
    std::vector<Note> notes;
    use_everything(a, b, c, bits, Log<T>{&notes});
#ifndef METAL_TEXT
    use_cpp_only(a, operand(in.b), bits, Log<T>{&notes});
#endif
    return notes;
}

template <class T, class Stored> static std::vector<Note> run_math(uint32_t index) {
    const cases_shape powers = {2, 1, CASES_POWER, -60, 1023};
    const cases_input in = cases_sized_operands(&powers, sf64_pair_of(0, index), cases_scramble(index));
    const T a = same_bytes<Stored>(operand(in.a));
    const Stored b = same_bytes<Stored>(operand(in.b));
    std::vector<Note> notes;
    use_math<T>(a, b, int(index % 21) - 10, Log<T>{&notes});
    use_mixed_math(a, b, Log<T>{&notes}); // sf64_unp beside sf64
#ifndef METAL_TEXT
    use_mixed_math(a, operand(in.b), Log<T>{&notes});
    use_mixed_math(a, float(operand(in.b)), Log<T>{&notes});
#endif
    return notes;
}

static void compare(const char *type, uint32_t index, const std::vector<Note> &got,
                    const std::vector<Note> &wanted, unsigned long long ulps) {
    assert(got.size() == wanted.size());
    for (size_t i = 0; i < std::min(got.size(), wanted.size()); i++) {
        if (got[i].bits - wanted[i].bits + ulps > 2 * ulps) {
            std::printf("%s, case %u, NOTE on line %d: %016llx, but double gives %016llx\n", type, index,
                        got[i].line, got[i].bits, wanted[i].bits);
            failures++;
        }
    }
}

// What has no counterpart in double.
static void check_the_rest() {
    const sf64 words = SF64_CONSTANT(0x3FB99999U, 0x9999999AU);
    assert(sf64_to_bits(words) == same_bytes<uint64_t>(0.1));
    assert(sf64_to_bits(-sf64_from_words(0x7FF00000U, 5)) == 0xFFF0000000000005U);

    const sf64 huge = ldexp(sf64(1), 100);
    assert(int(huge) == INT32_MAX && int(-huge) == INT32_MIN && int(sf64_nan()) == 0);
    assert(unsigned(huge) == UINT32_MAX && unsigned(-huge) == 0);
    assert(long(huge) == LONG_MAX && static_cast<unsigned long>(huge) == ULONG_MAX);
    assert(uint8_t(sf64(-1)) == 255 && uint8_t(sf64(257)) == 1);
    assert(signbit(min(sf64(0), -sf64(0))) && !signbit(max(-sf64(0), sf64(0))));

    int exponent = 0;
    assert(frexp(huge, exponent) * 2 == 1 && exponent == 101);

    assert(exp(sf64(1)) == sf64_e() && log(sf64_unp(2)) == sf64_ln2() && acos(sf64(-1)) == sf64_pi());

    sf64 sine = 0;
    sf64 cosine = 0;
    sincos(words, &sine, &cosine);
    assert(sine == sin(words) && cosine == cos(words));
    assert(sincos(huge, cosine) == sin(huge) && cosine == cos(huge));
    assert(sinpi(sf64(-1) / 2) == -1 && cospi(sf64_unp(3)) == -1);
#ifndef METAL_TEXT
    assert(fpclassify(huge) == FP_NORMAL && fpclassify(sf64_least_subnormal()) == FP_SUBNORMAL);
    assert(fpclassify(sf64_unp(0)) == FP_ZERO && fpclassify(sf64_nan()) == FP_NAN);
#endif
    assert(ilogb(sf64(0)) == INT_MIN && lround(-huge) == LONG_MIN);

    sf64_unp sum = words;
    sum += words;
    assert(sf64(words + sum) == words * 3 && sum > words);
}

int main() {
    const uint32_t cases = 4000;
    const unsigned long long libm_ulps = 8; // for the C library; tests/results judges the last bits
    size_t values = 0;
    for (uint32_t index = 0; index < cases && failures < 20; index++) {
        const std::vector<Note> wanted = run<double, double>(index);
        compare("sf64", index, run<sf64, sf64>(index), wanted, 0);
        compare("sf64_unp", index, run<sf64_unp, sf64>(index), wanted, 0);
        const std::vector<Note> roughly = run_math<double, double>(index);
        compare("sf64 math", index, run_math<sf64, sf64>(index), roughly, libm_ulps);
        compare("sf64_unp math", index, run_math<sf64_unp, sf64>(index), roughly, libm_ulps);
        values += 2 * (wanted.size() + roughly.size());
    }
    check_the_rest();
    std::printf("%zu values compared with double, %d wrong\n", values, failures);
    return failures == 0 ? 0 : 1;
}
