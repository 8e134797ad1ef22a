// The build of the library that is under test. subject.c is compiled once for each.
#ifndef SUBJECT_H
#define SUBJECT_H

#include "../common/test_case.h"

#ifdef __cplusplus
extern "C" {
#endif

uint64_t subject_apply(test_case call);

// A compensated sum that starts from sf64_unpack(0) and stays unpacked.
uint64_t subject_kahan_sum(const uint64_t *terms, size_t count, uint32_t mode);

#ifdef __cplusplus
}
#endif

#endif
