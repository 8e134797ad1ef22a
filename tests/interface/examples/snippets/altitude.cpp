// Runs the Metal guide's kernel against double. check-snippets puts the snippet in front of this file.
#include "../kernel_test.h"

void altitude(const sf64 *xyz, float *metres, uint i);

int main() {
    for (int i = 0; i < 1000; i++) {
        const double x = random_between(3.6e6, 3.7e6), y = random_between(3.6e6, 3.7e6), z = -3.7e6;
        const sf64 points[6] = {0, 0, 0, as_type<sf64>(x), as_type<sf64>(y), as_type<sf64>(z)};
        float metres[2];
        altitude(points, metres, 1);
        expect_same("the altitude", metres[1], static_cast<float>(sqrt(x * x + y * y + z * z) - 6371008.8));
    }
}
