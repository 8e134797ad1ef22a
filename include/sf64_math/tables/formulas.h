// Part of sf64_math.h: the tables and constants of formulas.h.
// SPDX-License-Identifier: MIT
// `make math-tables` generates it from metal/math-tables/formulas.sollya. Do not edit it.
// Each row is one integer, highest word first. Values are rounded to nearest, and a polynomial's
// stated bound holds for its coefficients before that rounding.

// clang-format off
// [translate]
// The sizes of c1 to c4 in the Taylor series of expm1, log1p, sinh, asinh, tanh, atanh and cosh. They are
// times 2^64, and each function has two rows of two.
SF64_TABLE(sf64_near_zero_terms, 14,
    {0x80000000u, 0x00000000u, 0x2AAAAAAAu, 0xAAAAAAABu},
    {0x0AAAAAAAu, 0xAAAAAAABu, 0x02222222u, 0x22222222u},
    {0x80000000u, 0x00000000u, 0x55555555u, 0x55555555u},
    {0x40000000u, 0x00000000u, 0x33333333u, 0x33333333u},
    {0x2AAAAAAAu, 0xAAAAAAABu, 0x02222222u, 0x22222222u},
    {0x000D00D0u, 0x0D00D00Du, 0x00002E3Bu, 0xC74AAD8Eu},
    {0x2AAAAAAAu, 0xAAAAAAABu, 0x13333333u, 0x33333333u},
    {0x0B6DB6DBu, 0x6DB6DB6Eu, 0x07C71C71u, 0xC71C71C7u},
    {0x55555555u, 0x55555555u, 0x22222222u, 0x22222222u},
    {0x0DD0DD0Du, 0xD0DD0DD1u, 0x05993D22u, 0x0B043E7Du},
    {0x55555555u, 0x55555555u, 0x33333333u, 0x33333333u},
    {0x24924924u, 0x92492492u, 0x1C71C71Cu, 0x71C71C72u},
    {0x80000000u, 0x00000000u, 0x0AAAAAAAu, 0xAAAAAAABu},
    {0x005B05B0u, 0x5B05B05Bu, 0x0001A01Au, 0x01A01A02u})

// [/translate]
