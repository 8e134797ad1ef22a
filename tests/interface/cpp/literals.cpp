// Compares _sf64 literals with strtod. The table is constexpr, so the compiler has rounded them all.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#include "library.h"

struct Literal {
    const char *text; // as strtod reads it, but for digit separators
    sf64 value;
};

#define LITERAL(text) {#text, text##_sf64},

// clang-format off
constexpr Literal literals[] = {
    LITERAL(0) LITERAL(5) LITERAL(0.1) LITERAL(1e-3) LITERAL(.5) LITERAL(5.) LITERAL(1E+2) LITERAL(017.5)
    LITERAL(017e1) LITERAL(0.0) LITERAL(0e999999999999) LITERAL(0.000e-5) LITERAL(1e23) LITERAL(8.41e21)
    LITERAL(1'000'000.000'1) LITERAL(1e1'0) LITERAL(1e0000000000000000000002)
    LITERAL(9007199254740993) LITERAL(18446744073709551616) LITERAL(123456789012345678901234567890)
    LITERAL(2.2250738585072011e-308) LITERAL(2.2250738585072012e-308) LITERAL(4.9e-324)
    LITERAL(2.4703282292062327e-324) LITERAL(2.4703282292062328e-324) LITERAL(1e-330) LITERAL(1e-1088)
    LITERAL(1e-1089) LITERAL(1e-99999999999) LITERAL(1.7976931348623158e308) LITERAL(1.7976931348623159e308)
    LITERAL(1e309) LITERAL(1e99999999999)
    LITERAL(0xFF) LITERAL(0XdeadBEEF) LITERAL(0xe) LITERAL(0x20000000000001) LITERAL(0x20000000000003)
    {"15", 017_sf64}, {"5", 0b101_sf64}, {"129", 0B1000'0001_sf64}, {"-0.1", -0.1_sf64}, {"-0", -0_sf64},
    {"2", +2_sf64},
#if __cplusplus >= 201703L
    LITERAL(0x1p0) LITERAL(0X1.8P+1) LITERAL(0x.8p-1) LITERAL(0x1.ep1) LITERAL(0x0.0p9999) LITERAL(0xA'B.C'Dp-1'0)
    LITERAL(0x1.00000000000008p0) LITERAL(0x1.00000000000018p0) LITERAL(0x1.000000000000080000000000001p0)
    LITERAL(0x1p-1074) LITERAL(0x1p-1075) LITERAL(0x1.8p-1074) LITERAL(0x1.00000000001p-1075)
    LITERAL(0x0.fffffffffffff8p-1022) LITERAL(0x1.fffffffffffff7fp1023) LITERAL(0x1.fffffffffffff8p1023)
    LITERAL(0x1p1024) LITERAL(0x1p-99999)
#endif
#ifdef MORE_LITERALS
#include MORE_LITERALS
#endif
};
// clang-format on

int main() {
    const sf64 at_run_time = 0.3_sf64; // no constant is required here
    int failures = at_run_time == sf64(3) / 10 ? 0 : 1;
    for (const Literal &literal : literals) {
        std::string text = literal.text;
        text.erase(std::remove(text.begin(), text.end(), '\''), text.end());
        const double nearest = std::strtod(text.c_str(), nullptr);
        uint64_t wanted = 0;
        std::memcpy(&wanted, &nearest, sizeof wanted);
        if (sf64_to_bits(literal.value) != wanted) {
            std::printf("%s: %08x%08x, but strtod gives %a\n", literal.text, literal.value.hi,
                        literal.value.lo, nearest);
            failures++;
        }
    }
    std::printf("%zu literals compared with strtod, %d wrong\n", sizeof literals / sizeof literals[0],
                failures);
    return failures == 0 ? 0 : 1;
}
