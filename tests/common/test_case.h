// A call of up to three operands, and doubles as 64-bit integers.
#ifndef TEST_CASE_H
#define TEST_CASE_H

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "host_or_device.h"

#define SIGN_BIT UINT64_C(0x8000000000000000)
#define HIDDEN_BIT UINT64_C(0x0010000000000000)
#define FRACTION_BITS UINT64_C(0x000FFFFFFFFFFFFF)
#define CANONICAL_NAN UINT64_C(0x7FF8000000000000)
#define CANONICAL_NAN_32 0x7FC00000u

typedef struct test_case {
    uint32_t operation; // a row of the table
    uint64_t a, b, c;
    uint32_t mode;
} test_case;

HOST_OR_DEVICE test_case case_of(uint32_t operation, uint64_t a, uint64_t b, uint64_t c, uint32_t mode) {
    const test_case call = {operation, a, b, c, mode};
    return call;
}

HOST_OR_DEVICE uint64_t join_words(uint32_t hi, uint32_t lo) { return (uint64_t)hi << 32 | lo; }

HOST_OR_DEVICE uint64_t bits_of(double x) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

HOST_OR_DEVICE double double_of(uint64_t bits) {
    double x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

#endif
