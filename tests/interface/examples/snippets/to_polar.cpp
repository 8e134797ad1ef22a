// Runs the Metal guide's kernel against double. check-snippets puts the snippet in front of this file.
#include "../kernel_test.h"

void to_polar(sf64 *xy, uint i);

int main() {
    for (int i = 0; i < 1000; i++) {
        const double x = random_between(-5, 5), y = random_between(-5, 5);
        sf64 points[4] = {0, 0, as_type<sf64>(x), as_type<sf64>(y)};
        to_polar(points, 1);
        expect_same("the radius", points[2], sqrt(x * x + y * y));
        expect_within_an_ulp("the angle", points[3], atan2(y, x));
    }
}
