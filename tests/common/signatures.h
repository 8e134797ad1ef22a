// The types of the table's rows, and the call that a row stands for. These macros give text that is valid in
// C and in every shading language, once the reader defines:
//
//   WORD(i)               operand word i, as an sf64
//   PUT(i, word)          a statement that stores result word i
//   LOCAL(type)           the start of a local's declaration
//   FIELD(type, field)    a field of that local, `value`
//
// A type T has WORDS_T, its size in 64-bit words; GET_T(i), to read it from word i; and PUT_T(call).
#ifndef SIGNATURES_H
#define SIGNATURES_H

// clang-format off
#define WORDS_void 0u
#define GET_void(i)

#define WORDS_rounding 0u // a last argument that is the case's mode
#define GET_rounding(i) mode

#define WORDS_sf64 1u
#define GET_sf64(i) WORD(i)
#define PUT_sf64(call) PUT(0u, call)

#define WORDS_sf64_unp 1u
#define GET_sf64_unp(i) sf64_unpack(WORD(i))
#define PUT_sf64_unp(call) PUT(0u, sf64_pack(call))

#define WORDS_uint64_t 1u
#define GET_uint64_t(i) sf64_to_bits(WORD(i))
#define PUT_uint64_t(call) PUT(0u, sf64_from_bits(call))

#define WORDS_int64_t 1u
#define GET_int64_t(i) cases_to_i64(WORD(i))
#define PUT_int64_t(call) PUT(0u, cases_from_i64(call))

// A narrower value is the low bits of its word. As a result, it leaves the others zero.
#define WORDS_uint32_t 1u
#define GET_uint32_t(i) cases_low(WORD(i))
#define PUT_uint32_t(call) PUT(0u, sf64_from_words(0u, call))

#define WORDS_int32_t 1u
#define GET_int32_t(i) cases_to_i32(WORD(i))
#define PUT_int32_t(call) PUT(0u, cases_from_i32(call))

#define WORDS_float 1u
#define GET_float(i) cases_to_float(WORD(i))
#define PUT_float(call) PUT(0u, cases_from_float(call))

#define WORDS_truth 1u // bool, which in C is a macro
#define GET_truth(i) cases_to_truth(WORD(i))
#define PUT_truth(call) PUT(0u, cases_from_truth(call))

// A struct of two fields, each with the function, if any, that makes it a word.
#define PUT_FIELDS(type, call, first_to_word, first, second_to_word, second) \
    LOCAL(type) value = call; \
    PUT(0u, first_to_word(FIELD(type, first))) PUT(1u, second_to_word(FIELD(type, second)))

#define WORDS_sf64_frexp_result 2u
#define PUT_sf64_frexp_result(call) PUT_FIELDS(sf64_frexp_result, call, , fraction, cases_from_i32, exponent)

#define WORDS_cases_chain 2u
#define PUT_cases_chain(call) PUT_FIELDS(cases_chain, call, , last, , comparisons)

// ---- Lists of up to five arguments ----

#define TEXT_OF(...) TEXT_AS_IT_IS(__VA_ARGS__)
#define TEXT_AS_IT_IS(...) #__VA_ARGS__
#define UNWRAP(...) __VA_ARGS__
#define SIXTH(a, b, c, d, e, sixth, ...) sixth

#define WORDS_IN(...) WORDS_IN_5(__VA_ARGS__, void, void, void, void, )
#define WORDS_IN_5(a, b, c, d, e, ...) (WORDS_##a + WORDS_##b + WORDS_##c + WORDS_##d + WORDS_##e)

#define GET(...) SIXTH(__VA_ARGS__, GET_5, GET_4, GET_3, GET_2, GET_1, )(0u, __VA_ARGS__)
#define GET_1(i, type) GET_##type(i)
#define GET_2(i, type, ...) GET_##type(i), GET_1(i + WORDS_##type, __VA_ARGS__)
#define GET_3(i, type, ...) GET_##type(i), GET_2(i + WORDS_##type, __VA_ARGS__)
#define GET_4(i, type, ...) GET_##type(i), GET_3(i + WORDS_##type, __VA_ARGS__)
#define GET_5(i, type, ...) GET_##type(i), GET_4(i + WORDS_##type, __VA_ARGS__)

#define CALL(result, name, arguments) PUT_##result(name(GET arguments))
// clang-format on

#endif
