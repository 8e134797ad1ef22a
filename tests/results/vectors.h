// Checks files of cases in hexadecimal, one a line. A file that cannot be read, holds no case or has a bad
// line ends the program with a message and status 2.
#ifndef VECTORS_H
#define VECTORS_H

#include "check.h"

// The public vectors: add.txt, sub.txt and so on, whose lines are MODE OPERAND... RESULT FLAGS, and any
// math/FUNCTION.txt, whose lines have no FLAGS.
void replay_folder(const char *folder);

// The output of `testfloat_gen ROUNDING FUNCTION`, given as there: "-rminMag", "f64_add". Its lines are
// OPERAND... RESULT FLAGS. Where IEEE 754 leaves a result open, sf64's is expected.
void replay_testfloat(FILE *stream, const char *rounding, const char *testfloat_name);

// ---- Recorded cases, which give the suite MPFR's results where there is no MPFR ----

// A file holds the row's digest, and then lines of OPERAND... RESULT... that are near a midpoint.
#define RECORDED_FILE "tests/results/recorded/%s.txt"

static inline bool has_hard_cases(uint32_t operation) {
    return functions[operation].is_elementary && !functions[operation].never_rounds;
}

static inline uint32_t hard_cases_recorded(uint32_t operation) {
    return functions[operation].shape.operands == 1 ? 64 : 256;
}

// Checks a row's file, in which no case may repeat, and shows each call to `visit`, if given. Gives the
// digest.
uint32_t replay_recorded(uint32_t operation, void (*visit)(test_case call));

// Whether a call is the first of its row with these significands. It seldom errs, and then says no.
bool is_new_case(test_case call);
void forget_cases(void);

#endif
