// build.c is compiled once for each build of sf64_math.h. Linking one into a program puts it under test.
#ifndef BUILD_H
#define BUILD_H

#include "../../common/test_case.h"

#ifdef __cplusplus
extern "C" {
#endif

void add_build(const char *name, case_evaluator *apply);

#ifdef __cplusplus
}
#endif

#endif
