// The self-test as an ordinary program.
#include <stdio.h>

#include "self_test.h"

int main(void) {
    const char *wrong = self_test_wrong_function();
    if (wrong || !self_test_float_loop()) {
        printf("%s is WRONG\n", wrong ? wrong : "the float loop");
        return 1;
    }
    return 0;
}
