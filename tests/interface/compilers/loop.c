// A loop of the arithmetic. It may have no more jumps than the same loop with TRIVIAL.
#include "sf64.h"

void loop(sf64 *out, const sf64 *a, const sf64 *b, int32_t count);

void loop(sf64 *out, const sf64 *a, const sf64 *b, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
#ifdef TRIVIAL
        out[i] = sf64_copysign(a[i], b[i]);
#else
        out[i] = sf64_fma(sf64_add(a[i], b[i]), sf64_mul(a[i], b[i]), sf64_div(sf64_sqrt(a[i]), b[i]));
#endif
    }
}
