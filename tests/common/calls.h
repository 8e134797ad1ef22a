// Defines call_sf64_add and so on: each row's call, in C, C++ or CUDA. With LIBRARY defined, those of one
// library. With SUBJECT_IS_METAL, they call the Metal files.
#ifndef CALLS_H
#define CALLS_H

#include "table.h"

#ifdef LIBRARY
// clang-format off
#define CALLS_OF(library) TEXT_OF(table/library##_calls.h)
// clang-format on
#define FILE_OF_CALLS(library) CALLS_OF(library)
#include FILE_OF_CALLS(LIBRARY)
#else
#include "table/arithmetic_calls.h"
#include "table/math_calls.h"
#include "table/sum_calls.h"
#include "table/vector_calls.h"
#endif

#include "words.h"

#ifndef CALL_QUALIFIER
#define CALL_QUALIFIER static
#endif

#define WORD(i) sf64_from_bits(words[i])
#define PUT(i, word) results[i] = sf64_to_bits(word);
#define LOCAL(type) const type
#define FIELD_OF(type, whole, field) whole.field
#define ROW(result, name, arguments, range)                                                                  \
    CALL_QUALIFIER void call_##name(const uint64_t *words, uint32_t mode, uint64_t *results) {               \
        (void)words, (void)mode;                                                                             \
        CALL(result, name, arguments)                                                                        \
    }
#include "table.inc"

#endif
