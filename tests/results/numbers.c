#include "numbers.h"

static sf64_pair key;

uint64_t random_bits(void) {
    const uint64_t bits = join_words(cases_draw(key, 0), cases_draw(key, 1));
    key.lo++;
    return bits;
}

void random_restart(uint32_t sequence) { key = sf64_pair_of(cases_scramble(sequence), 0); }
