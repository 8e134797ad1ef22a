// The library under test: the headers, or with -DMETAL_TEXT the Metal files through the stand-in.
// Include it after the C++ library's headers.
#ifndef LIBRARY_H
#define LIBRARY_H

#ifdef METAL_TEXT
#include <metal_stdlib>
using namespace metal;
#include "softfloat64_math.metal"
#else
extern "C" { // as a user's C header might
#include "sf64_math.h"
}
#endif

#endif
