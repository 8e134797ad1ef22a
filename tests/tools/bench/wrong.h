// A wrong adapter, for the benchmarks to catch: its fma rounds twice, and its exp is 9 ulps off.
#include "adapters/native.h"

#undef bench_fma
#define bench_fma(a, b, c) ((a) * (b) + (c))

#define bench_exp(a) double_from_bits(double_to_bits(exp(a)) + 9u)
