// Every operand and result of a test travels as 64-bit words, each held in an sf64. These move the bits of
// other types in and out. Include the library first.
#ifndef WORDS_H
#define WORDS_H

// [translate]
SF64_PUBLIC uint32_t cases_low(sf64 word) { return word.lo; }
SF64_PUBLIC uint32_t cases_high(sf64 word) { return word.hi; }
SF64_PUBLIC bool cases_to_truth(sf64 word) { return (word.lo & 1u) != 0u; }
SF64_PUBLIC int32_t cases_to_i32(sf64 word) { return (int32_t)word.lo; }
SF64_PUBLIC int64_t cases_to_i64(sf64 word) { return sf64_pair_to_i64(sf64_pair_of(word.hi, word.lo)); }
SF64_PUBLIC float cases_to_float(sf64 word) { return sf64_float_from_word(word.lo); }

SF64_PUBLIC sf64 cases_from_truth(bool holds) { return sf64_from_words(0u, (uint32_t)holds); }
SF64_PUBLIC sf64 cases_from_i32(int32_t x) { return sf64_from_words(0u, (uint32_t)x); }
SF64_PUBLIC sf64 cases_from_float(float x) { return sf64_from_words(0u, sf64_float_to_word(x)); }

SF64_PUBLIC sf64 cases_from_i64(int64_t x) {
    const sf64_pair bits = sf64_pair_from_i64(x);
    return sf64_from_words(bits.hi, bits.lo);
}
// [/translate]

#endif
