// Runs the README's kernel against double. check-snippets puts the snippet in front of this file.
#include "../kernel_test.h"

void hypotenuse(sf64 *x, const sf64 *y, uint i);

int main() {
    for (int i = 0; i < 1000; i++) {
        const double x = random_between(-1e9, 1e9), y = random_between(-1e9, 1e9);
        sf64 xs[2] = {0, as_type<sf64>(x)};
        const sf64 ys[2] = {0, as_type<sf64>(y)};
        hypotenuse(xs, ys, 1);
        expect_same("the result", xs[1], 0.1 * sqrt(x * x + y * y));
    }
}
