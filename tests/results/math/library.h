// sf64_math.h, or its Metal file, and the cases.
#ifndef MATH_LIBRARY_H
#define MATH_LIBRARY_H

#ifdef SUBJECT_IS_METAL
#include "softfloat64_math.metal"
#else
#include "sf64_math.h"
#endif

#include "../../common/cases.h"
#include "../../common/math_cases.h"

#endif
