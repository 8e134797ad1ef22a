// Connects sf64's unpacked API to the programs. With BENCH_PROGRAMS_ONLY, bench_real may be of any size and
// only the arithmetic and bench_lt are needed.
#ifndef SF64_VERSION_MAJOR
#include "sf64.h"
#endif

#define BENCH_PROGRAMS_ONLY

typedef sf64_unp bench_real;
#define bench_load(bits) sf64_unpack(sf64_from_bits(bits))
#define bench_store(value) sf64_to_bits(sf64_pack(value))

#define bench_add sf64_unp_add
#define bench_sub sf64_unp_sub
#define bench_mul sf64_unp_mul
#define bench_div sf64_unp_div
#define bench_sqrt sf64_unp_sqrt
#define bench_fma sf64_unp_fma
#define bench_lt sf64_unp_lt
