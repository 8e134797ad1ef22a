// The library that math.inc calls.
#ifdef SUBJECT_IS_METAL
#include "softfloat64_math.metal"
#else
#include "sf64_math.h"
#endif
