// The self-test as an ordinary program.
#include <stdio.h>

#include "self_test.h"

static bool report(const char *name, bool passed) {
    printf("%s: %s\n", name, passed ? "right" : "WRONG");
    return passed;
}

int main(void) {
    return !(report("digest", self_test_digest()) && report("math digest", self_test_math_digest()) &&
             report("float loop", self_test_float_loop()));
}
