// randomx.metal against the hardware's doubles under fesetround, with a different program in each lane.
#include <fenv.h>

#include "kernel_test.h"

#include "randomx.metal"

enum { LANES = 256, STEPS = 256 };

struct native_machine {
    double f[4], e[4], a[4];
    uint mode;
};

// The volatiles keep each operation between the two changes of mode.
static void execute_natively(native_machine &m, instruction next) {
    static const int modes[4] = {FE_TONEAREST, FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO};
    volatile double &f = m.f[next.destination];
    volatile double &e = m.e[next.destination];
    const double a = m.a[next.source];
    const double memory = next.memory;
    const double divisor = as_type<double>((as_type<ulong>(memory) << 8 >> 8) | 0x3FUL << 56);
    fesetround(modes[m.mode]);
    // clang-format off
    switch (next.opcode) {
    case FADD_R:  f = f + a;       break;
    case FADD_M:  f = f + memory;  break;
    case FSUB_R:  f = f - a;       break;
    case FSUB_M:  f = f - memory;  break;
    case FMUL_R:  e = e * a;       break;
    case FDIV_M:  e = e / divisor; break;
    case FSQRT_R: e = sqrt(e);     break;
    case FSCAL_R: f = as_type<double>(as_type<ulong>(+f) ^ 0x80FUL << 52); break;
    case CFROUND: m.mode = static_cast<uint>(next.memory) % 4;             break;
    }
    // clang-format on
    fesetround(FE_TONEAREST);
}

static uint random_below(uint limit) { return static_cast<uint>(random_between(0, limit)); }

int main() {
    static instruction programs[LANES * STEPS];
    for (instruction &each : programs) {
        each = {static_cast<operation>(random_below(CFROUND + 1)), random_below(4), random_below(4),
                static_cast<int>(random_between(INT32_MIN, INT32_MAX))};
    }

    static machine machines[LANES];
    for (uint lane = 0; lane < LANES; lane++) {
        native_machine native = {{}, {}, {}, lane % 4};
        for (int i = 0; i < 4; i++) {
            native.f[i] = random_between(-2e9, 2e9);
            native.e[i] = random_between(1e-9, 1);
            native.a[i] = random_between(1, 4e9);
        }
        machines[lane] = as_type<machine>(native);
        run_programs(machines, programs, STEPS, lane);
        for (uint step = 0; step < STEPS; step++) {
            execute_natively(native, programs[lane * STEPS + step]);
        }
        for (int i = 0; i < 4; i++) {
            expect_same("an f register", machines[lane].f[i], native.f[i]);
            expect_same("an e register", machines[lane].e[i], native.e[i]);
        }
    }
}
