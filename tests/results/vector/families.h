// The references and sweeps for sf64_vector.h, and for the complex functions of sf64_math.h.
#ifndef VECTOR_FAMILIES_H
#define VECTOR_FAMILIES_H

// reference.c. A matrix's words are its columns, without padding.
typedef enum vector_formula {
    DOT,
    LENGTH,
    DISTANCE,
    NORMALIZE,
    CROSS,
    PRODUCT,
    LEFT_PRODUCT,
    DETERMINANT,
    INVERSE,
    COMPLEX_PRODUCT
} vector_formula;

uint64_t by_component(uint32_t scalar, uint32_t count, const char *shape, const uint64_t *words,
                      uint32_t part);
uint64_t by_formula(vector_formula formula, uint32_t operation, size_t n, const uint64_t *words,
                    uint32_t part);
bool all_equal(uint32_t count, const uint64_t *words);
uint64_t near_complex(uint32_t operation, const uint64_t *words, uint32_t part, uint64_t proposed);
uint64_t reference_arg(uint64_t re, uint64_t im);
uint64_t reference_polar(uint64_t radius, uint64_t angle, uint32_t part);

// sweeps.c
sweep_family sweep_equal_parts, sweep_known_inverses, sweep_real_divisors;

#endif
