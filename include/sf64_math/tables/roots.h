// Part of sf64_math.h: the tables and constants of roots.h.
// SPDX-License-Identifier: MIT
// `make math-tables` generates it from metal/math-tables/roots.sollya. Do not edit it.
// Each row is one integer, highest word first. Values are rounded to nearest, and a polynomial's
// stated bound holds for its coefficients before that rounding.

// clang-format off
// [translate]
// Each word is a number times 2^16. Row 0 has c0 to c3, where c0 - c1 t + c2 t^2 - c3 t^3 is below
// 1 / cbrt(1 + t) by 2^-14 to 2^-10 of it. Row 1 has 0, then 1 / cbrt(2^k) rounded down for k = 0, 1, 2.
SF64_TABLE(sf64_cube_root_terms, 2,
    {0x0000FFCFu, 0x000052F8u, 0x00002AF9u, 0x00000CC7u},
    {0x00000000u, 0x00010000u, 0x0000CB2Fu, 0x0000A145u})

// [/translate]
