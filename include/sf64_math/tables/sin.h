// Part of sf64_math.h: the tables and constants of sin.h.
// SPDX-License-Identifier: MIT
// `make math-tables` generates it from metal/math-tables/sin.sollya. Do not edit it.
// Each row is one integer, highest word first. Values are rounded to nearest, and a polynomial's
// bound is that of its coefficients before then.

// clang-format off
// [translate]
// c0 - c1 z + c2 z^2 - ..., within 2^-75 for z = u^2 in [0, 1]: nine rows for sin(u pi / 4) / u,
// then nine for cos(u pi / 4). c0 to c2 are times 2^96, and the rest 2^75.
SF64_TABLE(sf64_circular_terms, 18,
    {0x00000000u, 0xC90FDAA2u, 0x2168C234u, 0xC4C59EDDu},
    {0x00000000u, 0x14ABBCE6u, 0x25BE52BEu, 0xAB3D0C1Au},
    {0x00000000u, 0x00A335E3u, 0x3BAD570Eu, 0x8557F413u},
    {0x00000000u, 0x00000000u, 0x132D2CCEu, 0x62BD819Au},
    {0x00000000u, 0x00000000u, 0x002A0F06u, 0x90FDB9B7u},
    {0x00000000u, 0x00000000u, 0x00003C60u, 0xE9FB9382u},
    {0x00000000u, 0x00000000u, 0x0000003Du, 0x1E863185u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x2DF54FD5u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x001A7789u},
    {0x00000000u, 0xFFFFFFFFu, 0xFFFFFFFFu, 0xFFED85C9u},
    {0x00000000u, 0x4EF4F326u, 0xF9177969u, 0x1FBF5517u},
    {0x00000000u, 0x040F07C2u, 0x06D6B0EBu, 0x9CE04467u},
    {0x00000000u, 0x00000000u, 0xAAE9E3F1u, 0xE5FF6BCAu},
    {0x00000000u, 0x00000000u, 0x01E1F506u, 0x8919A8C7u},
    {0x00000000u, 0x00000000u, 0x00034DA3u, 0xE53E3954u},
    {0x00000000u, 0x00000000u, 0x000003F3u, 0xA70A9089u},
    {0x00000000u, 0x00000000u, 0x00000003u, 0x6DBADA32u},
    {0x00000000u, 0x00000000u, 0x00000000u, 0x023C54E3u})

// [/translate]
