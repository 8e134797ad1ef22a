// awkward.h gives the same results before and after flattening. Its HLSL is near enough to C++ to run here.
#include <cstdio>
#include <sf64.h>

namespace source {
#include "awkward.h"
}

namespace flattened {
typedef uint32_t uint;
#define sf64_pair_make(lo, hi) sf64_pair_of(hi, lo)
#define SF64_LOAD(member, word) uint(member)
#define SF64_STORE(member, word, value) ((member) = (value))
#include FLATTENED
} // namespace flattened

int main() {
    uint32_t state = 1;
    for (uint32_t i = 0; i < 100000; i++) {
        state = state * 1664525 + 1013904223;
        const uint32_t a = state >> (i % 32);
        const uint32_t b = i % 7 == 0 ? a : (state * state) >> (i / 32 % 32);
        if (flattened::awkward_all(a, b) != source::awkward_all(a, b)) {
            std::printf("flattening changes the result for %08x and %08x\n", a, b);
            return 1;
        }
    }
    return 0;
}
