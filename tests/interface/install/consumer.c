// A user's program, built outside the checkout against an installed sf64.
#include <sf64_math.h>
#include <stdio.h>

int main(void) {
    const sf64 third = sf64_div(sf64_one(), sf64_from_i32(3));
    printf("%d.%d.%d %.17g %.17g\n", SF64_VERSION_MAJOR, SF64_VERSION_MINOR, SF64_VERSION_PATCH,
           sf64_to_double(third), sf64_to_double(sf64_exp(sf64_one())));
    return 0;
}
