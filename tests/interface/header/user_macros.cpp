// Macros that users and systems commonly define must neither break the headers nor be lost to them.
#define N 1024
#define T 8
#define LENGTH 64
#define TEXT(s) s
#define small char
#define near
#define far
#define I (1.0f)
#define PI 3.14
#define u32 unsigned
#define abs(x) ((x) > 0 ? (x) : -(x))
#define round(x) ((long)((x) + 0.5))
#define sign(x) ((x) < 0 ? -1 : 1)
#define clamp(x, low, high) min(max(x, low), high)
#define isnan(x) ((x) != (x))
#define log(text) puts(text)
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define maximum 100

#include "all.h"

static_assert(min(N, T) == 8 && max(N, LENGTH) == 1024, "min and max are still the user's");
static_assert((0.5_sf64).hi == 0x3FE00000, "literals work");

int narrowed(sf64 x) { return int(x); }
