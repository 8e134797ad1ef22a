// This text goes before the examples. opencl.h reads their `constant` as `const device`, so this adds a mark
// by which find-refused can still tell a constant variable from any other.
#include "../examples/opencl.h"

#undef constant
#define constant const __global __attribute__((annotate("constant")))
