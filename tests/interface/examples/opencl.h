// What the examples use of Metal beyond the library's needs, declared for clang's C++ for OpenCL.
#include "softfloat64_math.metal"
#include "softfloat64_vector.metal"

// clang 14 cannot copy a struct out of OpenCL's constant space, as Metal can.
#define constant const __global

struct packed_float3 {
    packed_float3(float x, float y, float z);
};
