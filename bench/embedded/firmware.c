// Calls each function on its cases. Its status is 0 if every result is right.
// In a trace, whatever runs between two instructions of measure_NAME belongs to the function NAME.
#include "runner.h"

typedef struct firmware_case {
    uint64_t a, b, result;
} firmware_case;

// The toolchain's doubles are calls already. Other arithmetic is put behind the same calling convention.
#ifdef NATIVE_RESULT
#define CALLED BENCH_INLINE
#else
#define CALLED static __attribute__((noinline, used, flatten))
#endif

#define MEASURE(name, is_math, ...)                                                                          \
    CALLED uint64_t call_##name(uint64_t a, uint64_t b) {                                                    \
        return bench_store(bench_call_##name(bench_load(a), bench_load(b), bench_load(0u), 0u));             \
    }                                                                                                        \
    static __attribute__((noinline, used)) bool measure_##name(void) {                                       \
        static const firmware_case known[] = {__VA_ARGS__};                                                  \
        const firmware_case *volatile cases = known; /* so that the compiler cannot work them out */         \
        const uint32_t ulps = (is_math)*BENCH_MATH_ULPS;                                                     \
        bool right = true;                                                                                   \
        for (size_t i = 0; i < sizeof known / sizeof known[0]; i++)                                          \
            right &= call_##name(cases[i].a, cases[i].b) - cases[i].result + ulps <= 2 * (uint64_t)ulps;     \
        return right;                                                                                        \
    }
#include "cases.h"
#undef MEASURE

int status(void) {
    int wrong = 0;
#define MEASURE(name, ...) wrong += !measure_##name();
#include "cases.h"
    return wrong;
}
