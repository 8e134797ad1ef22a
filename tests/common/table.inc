// The table of functions, which has a file in table/ for each library. A row gives a function its cases, its
// judge, its place in each build and kernel, and its benchmarks.
//
//   EXACT(result, name, (arguments), range, reference, options...)
//       `reference` is an expression for word number `part` of the result. See results/judge.c.
//   TWINS(result, name, (arguments), range, reference)
//       Two such rows: a function that rounds to nearest, and its _r twin.
//   ELEMENTARY(result, name, (arguments), range, libm, mpfr, (benchmark's operands), options...)
//       A correctly rounded function of one or two doubles. `libm` is an expression in the long doubles x and
//       y, and `mpfr` is MPFR's function. Both may read `part`. bench/operands.h names the operands.
//   GROUP(name)
//       The rows that follow share a shader kernel.
//
// signatures.h lists the types, cases.h the ranges, and results/check.h the options.
//
// To read the table, define ROW(result, name, arguments, range), or the macros above, and include this file.
// It undefines them. With LIBRARY defined as a library's name, it gives that library's rows alone.
#ifndef EXACT
#define EXACT(result, name, arguments, range, ...) ROW(result, name, arguments, range)
#endif
#ifndef ELEMENTARY
#define ELEMENTARY(result, name, arguments, range, ...) ROW(result, name, arguments, range)
#endif
#ifndef GROUP
#define GROUP(name)
#endif
#ifndef ROWS_OF
#define ROWS_OF(library)
#endif
#define TWINS(result, name, arguments, range, reference) \
    EXACT(result, name, arguments, range, reference) \
    EXACT(result, name##_r, (UNWRAP arguments, rounding), range, reference)

#if defined(LIBRARY) && !defined(EVERY_LIBRARY)
#include TEXT_OF(table/LIBRARY.inc)
#else
ROWS_OF(arithmetic)
#include "table/arithmetic.inc"
ROWS_OF(math)
#include "table/math.inc"
ROWS_OF(vector)
#include "table/vector.inc"
ROWS_OF(sum)
#include "table/sum.inc"
#endif

#undef ROW
#undef EXACT
#undef ELEMENTARY
#undef GROUP
#undef ROWS_OF
#undef EVERY_LIBRARY
