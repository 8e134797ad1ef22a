// The bound on x86-64's first estimate of a square root, for every significand. Other CPUs have none.
#include "sf64.h"
#include <math.h>
#include <stdio.h>

int main(void) {
    double worst = 0;
#ifdef __x86_64__
    for (uint32_t i = 2 * SF64_HIDDEN; i < 4 * SF64_HIDDEN; i++) {
        const uint32_t high = i / 2;
        const uint32_t doubled = i % 2;
        const double rough = (double)sf64_x86_rough_root(high, doubled);
        worst = fmax(worst, rough / sqrt(ldexp(high, 42 + (int)doubled)) - 1);
        worst = fmax(worst, 1 - rough / sqrt(ldexp(high + 1, 42 + (int)doubled)));
    }
    printf("a rough root is within 2^%.2f of itself\n", log2(worst));
#endif
    return worst < 0x1p-13 ? 0 : 1;
}
