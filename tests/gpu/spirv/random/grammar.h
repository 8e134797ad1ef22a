// The rules that generate.c makes shaders from. A rule is GLSL with symbols, and has a size of 1 to 4
// components. A digit after the $ gives one symbol another size.
//
//   $e  a smaller expression     $E  a whole expression       $S  a statement
//   $v  the rule's variable      $u  any variable             $f  a fresh value, which depends on no variable
//   $m  doubles from an input    $r  one double from an input $g  one float from an input
//   $w  one double of the thread's record                     $W  an assignment to a vector there
//   $c  an assignment to a struct there, from an input
//   $D $F $I $U  the types of double, float, int and uint     $N  the size
//   $i  an index                 $s  a swizzle of a dvec4     $k  a number below 29     $l  a literal
//
// A driver's real doubles must give the same bits, so no rule reaches what Vulkan leaves open:
// - Arithmetic ends in a precise variable. It is never indexed or swizzled, where glslang loses `precise`.
// - A factor or divisor is always fresh, which keeps results far from overflow and from subnormals.
// - The sign of a zero decides nothing, and is not compared.
// - Infinities and NaNs go only to instructions that define their results, and no further.
#ifndef GRAMMAR_H
#define GRAMMAR_H

#include <stdint.h>

#define COUNT(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))

// Bit n stands for size n.
enum { SCALAR = 2, SIZE_2 = 4, SIZE_3 = 8, SIZE_4 = 16 };
enum { VECTOR = SIZE_2 | SIZE_3 | SIZE_4, ANY = SCALAR | VECTOR };

typedef struct Rule {
    uint32_t sizes;
    const char *text;
} Rule;

static const Rule fresh_values[] = {
    {ANY, "d4($k)$s"},
    {ANY, "$m"},
    {ANY, "$m"},
    {ANY, "dvec4($l, $r, $l, d($k))$s"},
    {ANY, "dvec4(SINGLE, DOUBLE, d($k), $r)$s"},
};

static const Rule expressions[] = {
    {ANY, "$e + $e"},
    {ANY, "$e - $e"},
    {ANY, "$e * $f"},
    {ANY, "$e / $f"},
    {ANY, "$e * $1f"},
    {ANY, "$1e - $e"},
    {ANY, "-$e"},
    {ANY, "sqrt(abs($e))"},
    {ANY, "INVERSE_ROOT(abs($e) + 0.5)"},
    {ANY, "floor($e) + 0.25"},
    {ANY, "ceil($e) + 0.25"},
    {ANY, "trunc($e) + 0.25"},
    {ANY, "roundEven($e) + 0.25"},
    {ANY, "FRACT($e)"},
    {ANY, "MOD($e, $f)"},
    {ANY, "MIX($e, $e, $f)"},
    {ANY, "min($e, $f)"},
    {ANY, "max($e, $1f)"},
    {ANY, "clamp($e, -0.75lf, abs($1f))"},
    {ANY, "sign($e) + step($u, $f) + 0.25"},
    {ANY, "ldexp($e + 0.125, $I(thread % 7) - 3)"},
    {ANY, "$D(NEXT_FLOAT($F(abs($e) + 0.25)))"},
    {ANY, "$D($I(clamp($e, -1e6, 1e6) * 1000)) + 0.5"},
    {ANY, "$D($U(min(abs($e) * 1e9, 4e9))) + 0.5"},
    {ANY, "$1u < $1f ? $e : $e"},
    {ANY, "abs($4u)$s"},
    {ANY, "REFLECT($N, $u, $f)"},
    {SCALAR, "DOT(2, $2u, $2f)"},
    {SCALAR, "DOT(4, $4u, $4f)"},
    {SCALAR, "LENGTH($3u)"},
    {SCALAR, "(-$3u)$3i"},
    {SCALAR, "packDouble2x32(unpackDouble2x32($f) ^ uvec2($k, 0))"},
    {VECTOR, "mix($e, $e, lessThan($u, $f))"},
    {VECTOR, "mix($e, $e, greaterThanEqual(floor($u), floor($f)))"},
    {VECTOR, "MATRIX_TIMES($N, $e, $e, $2f)"},
    {VECTOR, "OUTER_COLUMN($u, $2f, thread % 2)"},
    {SIZE_2, "NORMALIZE($f)"},
    {SIZE_2, "TIMES_MATRIX(3, $3u, $3f, $3f)"},
    {SIZE_2, "transpose(dmat2x4($4u, $4f))$4i"},
    {SIZE_3, "CROSS_PRODUCT($u, $f)"},
    {SIZE_3, "dvec3($1e, $2e)"},
    {SIZE_4, "dvec4($2e, $2e)"},
};

static const Rule statements[] = {
    {ANY, "$v += $E; put($v);"},
    {ANY, "$v *= $f; put($v);"},
    {VECTOR, "$v$i = $1E; put($v);"},
    {VECTOR, "$v.yx = $2E; put($v);"},
    {ANY, "{ $v = $f; $D part = modf($v, $v); put(part), put($v); }"},
    {ANY, "{ $I exponent; $v = frexp($f, exponent); put($v), put($D(exponent)); }"},
    {ANY, "put(modf($1f, $w));"},
    {ANY, "$w = $1v;"},
    {ANY, "$W;"},
    {ANY, "$c;"},
    {ANY, "put($m), put($r), put($w), put_bits(uvec2(floatBitsToUint($g), 0));"},
    {ANY, "PUT_ORDER(floor($1u), floor($1f))"},
    {ANY, "PUT(dvec2, dvec2(special($k) + special(thread / 7), special($k) * $1f / special(thread / 7)))"},
    {ANY, "put_truths(bvec4(special($k) <= $1v, special($k) != special(thread / 7), isnan(special($k)), $v "
          "== $u));"},
};

static const Rule compounds[] = {
    {ANY, "if ($1u > $1f) {\n$S} else {\n$S}"},
    {VECTOR, "if (any(lessThanEqual($u, $f))) {\n$S}"},
    {ANY, "for (uint i = 0; i < (thread + $k) % 3; i++) {\n$Sif ($1u < $1f) break;\n}"},
    {ANY, "for (uint i = 0; i < (thread + $k) % 3; i++) {\nif ($1u < $1f) continue;\n$S}"},
    {ANY, "for (uint i = 0; i < 2; i++) {\n$Sif ($1u < $1f && (thread + $k) % 4 == i) return;\n}"},
    {ANY, "switch ((thread + $k) % 4) {\ncase 0:\n$Sbreak;\ncase 2:\ndefault:\nif ($1u < $1f) break;\n$S}"},
};

#endif
