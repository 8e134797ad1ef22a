// Operands that random ones never are.
#include "../families.h"

// Two operands that differ in one part at most, among numbers that are equal to each other or to none.
void sweep_equal_parts(uint32_t operation) {
    const double values[] = {1, 0.0, -0.0, -3, INFINITY, NAN};
    const uint32_t count = functions[operation].shape.operands / 2;
    for (int i = 0; i < 400; i++) {
        uint64_t words[MOST_OPERANDS];
        for (uint32_t part = 0; part < count; part++) {
            words[part] = words[count + part] = bits_of(values[random_between(0, one_in(count) ? 5 : 3)]);
        }
        words[random_between(0, (int)count - 1)] = bits_of(values[random_between(0, 5)]);
        check_words(operation, words, SF64_ROUND_NEAREST, NULL);
    }
}

// Adding a multiple of one column to another takes a multiple of one row from another in the inverse. This
// holds the reference to the meaning of an inverse, in integers small enough to be exact.
void sweep_known_inverses(uint32_t operation) {
    const int n = (int)sqrt(functions[operation].shape.operands);
    for (int trial = 0; trial < 100; trial++) {
        double m[16] = {0}, inverse[16] = {0};
        for (int i = 0; i < n; i++) {
            m[i * n + i] = 2;
            inverse[i * n + i] = 0.5;
        }
        for (int step = 0; step < 12; step++) {
            const int from = random_between(0, n - 1);
            const int to = (from + random_between(1, n - 1)) % n;
            const int multiple = random_between(-2, 2);
            for (int i = 0; i < n; i++) {
                m[to * n + i] += multiple * m[from * n + i];
                inverse[i * n + from] -= multiple * inverse[i * n + to];
            }
        }
        uint64_t words[16];
        memcpy(words, m, sizeof m);
        const uint64_t *results = check_words(operation, words, SF64_ROUND_NEAREST, NULL);
        for (int i = 0; i < n * n; i++) {
            if (double_of(results[i]) != inverse[i]) {
                fail(operation, "it does not undo the matrix");
            }
        }
    }
}

// A real divisor gives the correctly rounded quotients, at any size.
void sweep_real_divisors(uint32_t operation) {
    for (int i = 0; i < 2000; i++) {
        const double re = random_sized(-1074, 1023), im = -random_sized(-1074, 1023),
                     by = random_sized(-1074, 1023);
        const uint64_t words[] = {bits_of(re), bits_of(im), bits_of(by), 0};
        const uint64_t known[] = {bits_of(re / by), bits_of(im / by)};
        check_words(operation, words, SF64_ROUND_NEAREST, known);
    }
}
