// The loops that must vectorise, as a user would write them. Each `for` needs a line of its own.
#include "sf64.h"
#include <stddef.h>

void add_arrays(sf64 *out, const sf64 *a, const sf64 *b, size_t length) {
    for (size_t i = 0; i < length; i++)
        out[i] = sf64_add(a[i], b[i]);
}

void mul_arrays(sf64 *out, const sf64 *a, const sf64 *b, size_t length) {
    for (size_t i = 0; i < length; i++)
        out[i] = sf64_mul(a[i], b[i]);
}

void div_arrays(sf64 *out, const sf64 *a, const sf64 *b, size_t length) {
    for (size_t i = 0; i < length; i++)
        out[i] = sf64_div(a[i], b[i]);
}

void sqrt_array(sf64 *out, const sf64 *a, size_t length) {
    for (size_t i = 0; i < length; i++)
        out[i] = sf64_sqrt(a[i]);
}

void fma_arrays(sf64 *out, const sf64 *a, const sf64 *b, const sf64 *c, size_t length) {
    for (size_t i = 0; i < length; i++)
        out[i] = sf64_fma(a[i], b[i], c[i]);
}
