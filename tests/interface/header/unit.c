// Compiled twice into one program, once with FIRST_UNIT, as C, C++ or CUDA.
#include "all.h"
#include "all.h" // NOLINT(readability-duplicate-include): that is the test

#include <assert.h>
#include <stddef.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif
sf64 third(void);
sf64 sine_of_power(sf64 x);
#ifdef __cplusplus
}
#endif

#ifdef FIRST_UNIT

sf64 third(void) { return sf64_div(sf64_one(), sf64_from_i32(3)); }
sf64 sine_of_power(sf64 x) { return sf64_sin(sf64_pow(x, x)); }

#else

struct after_a_byte {
    char byte;
    sf64 value;
};

int main(void) {
    const sf64 from_other_unit = third();
    const double native = 1.0 / 3;
    assert(sf64_eq(from_other_unit, sf64_div(sf64_one(), sf64_from_i32(3))));
    assert(sf64_eq(sine_of_power(from_other_unit), sf64_sin(sf64_pow(from_other_unit, from_other_unit))));

    assert(sizeof(sf64) == 8 && offsetof(sf64, lo) == 0 && offsetof(sf64, hi) == 4);
    assert(offsetof(struct after_a_byte, value) == 8);
    uint64_t native_bits;
    memcpy(&native_bits, &native, sizeof native_bits);
    assert(sf64_to_bits(from_other_unit) == native_bits);

    assert(SF64_ROUND_NEAREST == 0 && SF64_ROUND_DOWN == 1 && SF64_ROUND_UP == 2);
    assert(SF64_ROUND_ZERO == 3 && SF64_ROUND_NEAREST_AWAY == 4);

    assert(sf64_to_bits(sf64_from_double(native)) == native_bits &&
           sf64_to_double(from_other_unit) == native);
    const sf64 with_payload = sf64_from_words(0xFFF81234, 0x56789ABC);
    assert(sf64_to_bits(sf64_from_double(sf64_to_double(with_payload))) == 0xFFF8123456789ABC);
    return 0;
}

#endif
