// Compiled twice and linked into one program, as two .metal files of one library would be.
#include "all.metal"

#include "softfloat64.metal"
#include "all.metal" // NOLINT(readability-duplicate-include)

sf64 first_unit(sf64 x);
sf64 second_unit(sf64 x);

// These go through the out-of-line stages, the tables and the [metal] regions.
sf64 UNIT(sf64 x) { return sf64_sqrt(x) + log2(exp2(x)); }

#ifdef HAS_MAIN
int main() { return second_unit(first_unit(sf64_zero()) + 4) == sf64(6) ? 0 : 1; }
#endif
