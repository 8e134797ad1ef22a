// Reads files of test cases in hexadecimal, one a line: the public vectors, and testfloat_gen's output.
// A file that cannot be read, holds no case or has a bad line ends the program with a message and status 2.
#ifndef VECTORS_H
#define VECTORS_H

#include "test_case.h"

typedef void vector_visitor(test_case call, uint64_t expected, void *context);

// Visits the cases of add.txt, sub.txt and so on in `folder`. Their lines are MODE OPERAND... RESULT FLAGS.
void vectors_read_folder(const char *folder, vector_visitor *visit, void *context);

// Visits those of rem.txt, and of math/log.txt, math/sin.txt and so on, whose lines have no FLAGS. The files
// for exp, pow and fmod may be missing, as they are from the public vectors.
void vectors_read_math_folder(const char *folder, vector_visitor *visit, void *context);

// Visits the output of `testfloat_gen ROUNDING FUNCTION`, given as there: "-rminMag", "f64_add".
// Its lines are OPERAND... RESULT FLAGS. Where IEEE 754 leaves a result open, sf64's is expected.
void vectors_read_testfloat(FILE *stream, const char *rounding, const char *function, vector_visitor *visit,
                            void *context);

#endif
