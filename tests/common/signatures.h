// The types of the table's rows, and the call that a row stands for. These macros give text that is valid in
// C and in every shading language, once the reader defines:
//
//   WORD(i)               operand word i, as an sf64
//   PUT(i, word)          a statement that stores result word i
//   LOCAL(type)           the start of a local's declaration
//   FIELD_OF(type, whole, field)   a field of a value
//
// A type T has WORDS_T, its size in 64-bit words; GET_T(i), to read it from word i; and PUT_T(call).
#ifndef SIGNATURES_H
#define SIGNATURES_H

// clang-format off
#define FIELD(type, field) FIELD_OF(type, value, field) // of the local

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

#define WORDS_sf64_sincos_result 2u
#define PUT_sf64_sincos_result(call) PUT_FIELDS(sf64_sincos_result, call, , sine, , cosine)

#define WORDS_sf64_modf_result 2u
#define PUT_sf64_modf_result(call) PUT_FIELDS(sf64_modf_result, call, , fraction, , integral)

#define WORDS_sf64_remquo_result 2u
#define PUT_sf64_remquo_result(call) PUT_FIELDS(sf64_remquo_result, call, , remainder, cases_from_i32, quotient)

#define WORDS_cases_chain 2u
#define PUT_cases_chain(call) PUT_FIELDS(cases_chain, call, , last, , comparisons)

// ---- Vectors, matrices and complex numbers: a word for each component, without padding ----

#define COMPONENTS_2(i) WORD(i), WORD(i + 1u)
#define COMPONENTS_3(i) COMPONENTS_2(i), WORD(i + 2u)
#define COMPONENTS_4(i) COMPONENTS_3(i), WORD(i + 3u)
#define COLUMNS_2(V, i) GET_##V(i), GET_##V(i + WORDS_##V)
#define COLUMNS_3(V, i) COLUMNS_2(V, i), GET_##V(i + 2u * WORDS_##V)
#define COLUMNS_4(V, i) COLUMNS_3(V, i), GET_##V(i + 3u * WORDS_##V)

// Each component c of `whole` goes to word i + 0u, i + 1u and so on, as to_word(type, whole, c).
#define STORE_2(to_word, type, whole, i) PUT(i, to_word(type, whole, x)) PUT(i + 1u, to_word(type, whole, y))
#define STORE_3(to_word, type, whole, i) STORE_2(to_word, type, whole, i) PUT(i + 2u, to_word(type, whole, z))
#define STORE_4(to_word, type, whole, i) STORE_3(to_word, type, whole, i) PUT(i + 3u, to_word(type, whole, w))
#define TRUTH_OF(type, whole, c) cases_from_truth(whole.c)
#define FLOAT_OF(type, whole, c) cases_from_float(whole.c)
#define PUT_VECTOR(N, to_word, type, call) LOCAL(type) value = call; STORE_##N(to_word, type, value, 0u)
#define PUT_COLUMN(N, c, i) STORE_##N(FIELD_OF, sf64x##N, FIELD(sf64x##N##x##N, c), i)

#define WORDS_sf64_complex 2u
#define GET_sf64_complex(i) sf64_complex_of(COMPONENTS_2(i))
#define PUT_sf64_complex(call) PUT_FIELDS(sf64_complex, call, , re, , im)

#define WORDS_sf64x2 2u
#define GET_sf64x2(i) sf64x2_of(COMPONENTS_2(i))
#define PUT_sf64x2(call) PUT_VECTOR(2, FIELD_OF, sf64x2, call)
#define WORDS_sf64_bool2 2u
#define GET_sf64_bool2(i) cases_to_bool2(COMPONENTS_2(i))
#define PUT_sf64_bool2(call) PUT_VECTOR(2, TRUTH_OF, sf64_bool2, call)
#define WORDS_sf64_float2 2u
#define GET_sf64_float2(i) cases_to_float2(COMPONENTS_2(i))
#define PUT_sf64_float2(call) PUT_VECTOR(2, FLOAT_OF, sf64_float2, call)
#define WORDS_sf64x2x2 4u
#define GET_sf64x2x2(i) sf64x2x2_of(COLUMNS_2(sf64x2, i))
#define PUT_sf64x2x2(call) LOCAL(sf64x2x2) value = call; \
    PUT_COLUMN(2, x, 0u) PUT_COLUMN(2, y, 2u)

#define WORDS_sf64x3 3u
#define GET_sf64x3(i) sf64x3_of(COMPONENTS_3(i))
#define PUT_sf64x3(call) PUT_VECTOR(3, FIELD_OF, sf64x3, call)
#define WORDS_sf64_bool3 3u
#define GET_sf64_bool3(i) cases_to_bool3(COMPONENTS_3(i))
#define PUT_sf64_bool3(call) PUT_VECTOR(3, TRUTH_OF, sf64_bool3, call)
#define WORDS_sf64_float3 3u
#define GET_sf64_float3(i) cases_to_float3(COMPONENTS_3(i))
#define PUT_sf64_float3(call) PUT_VECTOR(3, FLOAT_OF, sf64_float3, call)
#define WORDS_sf64x3x3 9u
#define GET_sf64x3x3(i) sf64x3x3_of(COLUMNS_3(sf64x3, i))
#define PUT_sf64x3x3(call) LOCAL(sf64x3x3) value = call; \
    PUT_COLUMN(3, x, 0u) PUT_COLUMN(3, y, 3u) PUT_COLUMN(3, z, 6u)

#define WORDS_sf64x4 4u
#define GET_sf64x4(i) sf64x4_of(COMPONENTS_4(i))
#define PUT_sf64x4(call) PUT_VECTOR(4, FIELD_OF, sf64x4, call)
#define WORDS_sf64_bool4 4u
#define GET_sf64_bool4(i) cases_to_bool4(COMPONENTS_4(i))
#define PUT_sf64_bool4(call) PUT_VECTOR(4, TRUTH_OF, sf64_bool4, call)
#define WORDS_sf64_float4 4u
#define GET_sf64_float4(i) cases_to_float4(COMPONENTS_4(i))
#define PUT_sf64_float4(call) PUT_VECTOR(4, FLOAT_OF, sf64_float4, call)
#define WORDS_sf64x4x4 16u
#define GET_sf64x4x4(i) sf64x4x4_of(COLUMNS_4(sf64x4, i))
#define PUT_sf64x4x4(call) LOCAL(sf64x4x4) value = call; \
    PUT_COLUMN(4, x, 0u) PUT_COLUMN(4, y, 4u) PUT_COLUMN(4, z, 8u) PUT_COLUMN(4, w, 12u)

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
