// Part of sf64_math.h: the tables and constants of pow.h.
// SPDX-License-Identifier: MIT
// `make math-tables` generates it from metal/math-tables/pow.sollya. Do not edit it.
// Each row is one integer, highest word first. Values are rounded to nearest, and a polynomial's
// stated bound holds for its coefficients before that rounding.

// clang-format off
// [translate]
// (ln(1 + z) - z + z^2 / 2) / z^3 = c0 - c1 u + c2 u^2 - ..., within 2^-60 for u = 512 z + 1/2 in
// [0.12, 0.76]. The coefficients are times 2^65.
SF64_TABLE(sf64_cubic_log_terms, 5,
    {0x00000000u, 0x00000000u, 0xAACAB112u, 0x66AF9762u},
    {0x00000000u, 0x00000000u, 0x004019A1u, 0x9BE322B2u},
    {0x00000000u, 0x00000000u, 0x000019A9u, 0xA07629F9u},
    {0x00000000u, 0x00000000u, 0x0000000Au, 0xB3D09FABu},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x0492E2F3u})

// [/translate]
