// build.c is compiled once for each build of each library. Linking one into a program puts it under test.
#ifndef BUILD_H
#define BUILD_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef void row_call(const uint64_t *words, uint32_t mode, uint64_t *results);

void add_build(const char *name, uint32_t operation, row_call *call);

#ifdef __cplusplus
}
#endif

#endif
