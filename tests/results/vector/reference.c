// The stated expressions, on doubles.
#include <complex.h>

#include "../families.h"

#include "sf64_math.h"

uint64_t by_component(uint32_t scalar, uint32_t count, const char *shape, const uint64_t *words,
                      uint32_t part) {
    uint64_t operands[3] = {0};
    for (size_t i = 0; shape[i] != '\0'; i++) {
        operands[i] = words[shape[i] == 'v' ? part : 0];
        words += shape[i] == 'v' ? count : 1;
    }
    return judge(scalar, operands, SF64_ROUND_NEAREST, 0, 0);
}

bool all_equal(uint32_t count, const uint64_t *words) {
    bool equal = true;
    for (uint32_t i = 0; i < count; i++) {
        equal &= double_of(words[i]) == double_of(words[count + i]);
    }
    return equal;
}

// Of n numbers `stride` apart, and n in a row.
static double dot(size_t n, const double *a, size_t stride, const double *b) {
    double sum = a[0] * b[0];
    for (size_t i = 1; i < n; i++) {
        sum += a[i * stride] * b[i];
    }
    return sum;
}

static double cross(const double *a, const double *b, size_t i) {
    return a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
}

// Of two columns of four: the three without the last row, and then the three with it.
static void find_minors(const double *pair, double minors[6]) {
    for (size_t i = 0; i < 3; i++) {
        minors[i] = cross(pair, pair + 4, i);
        minors[3 + i] = pair[i] * pair[7] - pair[4 + i] * pair[3];
    }
}

static double cofactor(size_t n, const double *m, size_t column, size_t row) {
    if (n == 2) {
        return column == row ? m[3 - 3 * row] : -m[1 + row];
    }
    if (n == 3) {
        return cross(m + (column + 1) % 3 * 3, m + (column + 2) % 3 * 3, row);
    }
    double next[4], minors[6];
    for (size_t i = 0; i < 4; i++) {
        next[i] = column % 2 == 0 ? m[4 * (column + 1) + i] : -m[4 * (column - 1) + i];
    }
    find_minors(column < 2 ? m + 8 : m, minors);
    return row < 3 ? cross(next, minors + 3, row) + minors[row] * next[3] : -dot(3, next, 1, minors);
}

static double determinant(size_t n, const double *m) {
    if (n == 4) {
        double left[6], right[6];
        find_minors(m, left);
        find_minors(m + 8, right);
        return dot(3, left, 1, right + 3) + dot(3, right, 1, left + 3);
    }
    const double first[] = {cofactor(n, m, 0, 0), cofactor(n, m, 0, 1), cofactor(n, m, 0, n - 1)};
    return dot(n, m, 1, first);
}

static double evaluate(vector_formula formula, size_t n, double *a, size_t part) {
    switch (formula) {
    case DOT:
        return dot(n, a, 1, a + n);
    case DISTANCE:
        for (size_t i = 0; i < n; i++) {
            a[i] -= a[n + i];
        }
        return evaluate(LENGTH, n, a, part);
    case LENGTH:
        return sqrt(dot(n, a, 1, a));
    case NORMALIZE:
        return a[part] / evaluate(LENGTH, n, a, part);
    case CROSS:
        return cross(a, a + 3, part);
    case PRODUCT:
        return dot(n, a + part % n, n, a + n * n + part / n * n);
    case LEFT_PRODUCT:
        return dot(n, a, 1, a + n + n * part);
    case DETERMINANT:
        return determinant(n, a);
    case INVERSE:
        return cofactor(n, a, part % n, part / n) / determinant(n, a);
    default:
        return part == 0 ? a[0] * a[2] - a[1] * a[3] : a[0] * a[3] + a[1] * a[2];
    }
}

uint64_t by_formula(vector_formula formula, uint32_t operation, size_t n, const uint64_t *words,
                    uint32_t part) {
    double operands[MOST_OPERANDS] = {0};
    memcpy(operands, words, functions[operation].shape.operands * sizeof *words);
    return canonical(evaluate(formula, n, operands, part));
}

uint64_t reference_arg(uint64_t re, uint64_t im) {
    return sf64_to_bits(sf64_atan2(sf64_from_bits(im), sf64_from_bits(re)));
}

uint64_t reference_polar(uint64_t radius, uint64_t angle, uint32_t part) {
    return canonical(double_of(radius) *
                     sf64_to_double((part == 0 ? sf64_cos : sf64_sin)(sf64_from_bits(angle))));
}

// A rough judge, for operands on which any C library is close: check-complex-bounds has the bounds, and the
// whole range. For other operands, the builds need only agree.
uint64_t near_complex(uint32_t operation, const uint64_t *words, uint32_t part, uint64_t proposed) {
    double complex z[2] = {0};
    for (uint32_t i = 0; i < functions[operation].shape.operands; i++) {
        const double size = fabs(double_of(words[i]));
        if (!(size > 0x1p-200 && size < (operation == ROW_sf64_complex_exp ? 700 : 0x1p200))) {
            return proposed;
        }
    }
    memcpy(z, words, functions[operation].shape.operands * sizeof *words);
    const double complex result = operation == ROW_sf64_complex_div    ? z[0] / z[1]
                                  : operation == ROW_sf64_complex_abs  ? cabs(z[0])
                                  : operation == ROW_sf64_complex_sqrt ? csqrt(z[0])
                                  : operation == ROW_sf64_complex_exp  ? cexp(z[0])
                                                                       : clog(z[0]);
    const double expected = part == 0 ? creal(result) : cimag(result);
    return fabs(double_of(proposed) - expected) <= 0x1p-48 * cabs(result) ? proposed : bits_of(expected);
}
