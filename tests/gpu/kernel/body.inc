// What thread `index` of a test kernel does, in any language. The C preprocessor expands this into main.*.
#include "../../common/signatures.h"

#ifndef READ
#define READ(i) words[i]
#define WRITE(first, i, word) results[first + i] = word;
#endif

// The buffer starts with two words for each thread: see `task` in driver.c.
LOCAL(sf64) call = READ(2u * index);
LOCAL(sf64) places = READ(2u * index + 1u);
LOCAL(uint) row = cases_low(call);

#define mode cases_high(call)
#define WORD(i) READ(cases_low(places) + i)
#define PUT(i, word) WRITE(cases_high(places), i, word)
#ifndef FIELD_OF
#define FIELD_OF(type, whole, field) whole.field
#endif

#include ROWS_FILE
