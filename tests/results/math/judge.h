// A program has one judge: judge_mpfr.c knows every result, and judge_libm.c needs no package.
#ifndef JUDGE_H
#define JUDGE_H

#include "../../common/test_case.h"

// `proposed` if the judge cannot fault it, and otherwise the judge's own result.
uint64_t judge(test_case call, uint64_t proposed);

#endif
