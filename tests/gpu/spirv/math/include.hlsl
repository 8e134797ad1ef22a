#include "sf64_doubles.hlsl"

#define rint(x) round(x)
#define fract(x) frac(x)

// glslang has no asuint for a double. So the kernel's `call` and `places` are read again, as words.
RWStructuredBuffer<uint2> tasks : register(u0);
static const uint word_of_call = 0, word_of_places = 1;
#define cases_low(name) tasks[2 * index + word_of_##name].x
#define cases_high(name) tasks[2 * index + word_of_##name].y
