// Prints literals that are hard to round, for literals.cpp: LITERAL(text) on each line.
// The argument is the number of seeded binary64 values to add to the fixed ones.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sf64.h"

#include "../../common/cases.h"

// Every binary64, and every point halfway between two, is exact in this many decimal places.
enum { WHOLE_PLACES = 310, FRACTION_PLACES = 1076, LENGTH = WHOLE_PLACES + 1 + FRACTION_PLACES };

// The exact decimal of x + half of its last place, for x >= 0.
static void write_midpoint(double x, char text[LENGTH + 1]) {
    const double above = nextafter(x, INFINITY);
    char step[LENGTH + 1];
    snprintf(text, LENGTH + 1, "%0*.*f", LENGTH, FRACTION_PLACES, x);
    snprintf(step, sizeof step, "%0*.*f", LENGTH, FRACTION_PLACES,
             isinf(above) ? x - nextafter(x, 0) : above - x);
    int carry = 0;
    for (int i = LENGTH - 1; i > 0; i--) { // step / 2 is 5 * step, one place to the right
        if (text[i] != '.') {
            carry += text[i] - '0' + 5 * (step[step[i - 1] == '.' ? i - 2 : i - 1] - '0');
            text[i] = (char)('0' + carry % 10);
            carry /= 10;
        }
    }
}

// The tie itself, a little more, and a little less.
static void print_around_midpoint(double x) {
    char text[LENGTH + 1];
    write_midpoint(x, text);
    char *const start = text + strspn(text, "0");
    int end = LENGTH;
    while (text[end - 1] == '0') {
        end--;
    }
    text[end] = '\0';
    printf("LITERAL(%s)\n", start);
    printf("LITERAL(%s%0*d)\n", start, 1 + end % 40, 1);
    int last = end - 1;
    for (; text[last] == '0' || text[last] == '.'; last--) {
        text[last] = text[last] == '.' ? '.' : '9';
    }
    text[last]--;
    printf("LITERAL(%s99999999999999999999)\n", start);
}

static void print_around(double x) {
    printf("LITERAL(%.16e)\nLITERAL(%.14e)\n", x, x);
    print_around_midpoint(x);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: write_literals COUNT\n", stderr);
        return 2;
    }
    const double edges[] = {0, 0x1p-1074, 0x0.fffffffffffffp-1022, 0x1p-1022, 0x1.fffffffffffffp-1,
                            1, 0x1p53,    0x1.fffffffffffffp1023};
    for (size_t i = 0; i < sizeof edges / sizeof edges[0]; i++) {
        print_around(edges[i]);
    }
    const unsigned long count = strtoul(argv[1], NULL, 10);
    for (uint32_t index = 0; index < count; index++) {
        const double x = fabs(sf64_to_double(cases_value(cases_binary64_operands(sf64_pair_of(0, index)).a)));
        print_around(isfinite(x) ? x : index);
    }
    // One bit breaks a tie, from each word of the fraction in turn.
    for (int digits = 1; digits < 280; digits += 7) {
        printf("LITERAL(0x1.00000000000008%0*dp0)\n", digits, 1);
    }
    // One digit breaks a tie from far beyond the places that binary64 can reach.
    printf("LITERAL(9007199254740993.%05000d)\nLITERAL(9007199254740993.%05000d)\n", 0, 1);
    printf("LITERAL(0.%05000de5000)\nLITERAL(1%05000de-5000)\n", 1, 0);
    return 0;
}
