// The library's functions as SPIR-V that still lacks its ids. compile.c writes them, and link.c reads them.
#ifndef LIBRARY_H
#define LIBRARY_H

#include <stdint.h>

// What the lowering calls: functions of the headers and of routines.h. Sizes 2, 3 and 4 are adjacent.
// clang-format off
#define ROUTINES(X)                                                                                          \
    X(sf64_add) X(sf64_sub) X(sf64_mul) X(sf64_div) X(sf64_neg) X(sf64_sqrt) X(sf64_fma) X(sf64_abs)         \
    X(sf64_eq) X(sf64_lt) X(sf64_le) X(sf64_gt) X(sf64_ge) X(sf64_isnan) X(sf64_isinf)                       \
    X(sf64_rint) X(sf64_trunc) X(sf64_floor) X(sf64_ceil) X(sf64_fract) X(sf64_sign) X(sf64_ldexp)           \
    X(sf64_min) X(sf64_max) X(sf64_clamp) X(sf64_mix) X(sf64_step)                                           \
    X(sf64_from_i32) X(sf64_from_u32) X(sf64_from_i64) X(sf64_from_u64) X(sf64_from_f32_bits)                \
    X(sf64_to_i32) X(sf64_to_u32) X(sf64_to_i64) X(sf64_to_u64) X(sf64_to_f32_bits) X(sf64_to_f32_bits_r)    \
    X(sf64x2_dot) X(sf64x3_dot) X(sf64x4_dot) X(sf64x2_length) X(sf64x3_length) X(sf64x4_length)             \
    X(sf64x2_distance) X(sf64x3_distance) X(sf64x4_distance) X(sf64x3_cross)                                 \
    X(sf64x2_normalize) X(sf64x3_normalize) X(sf64x4_normalize)                                              \
    X(sf64x2x2_determinant) X(sf64x3x3_determinant) X(sf64x4x4_determinant)                                  \
    X(sf64x2x2_inverse) X(sf64x3x3_inverse) X(sf64x4x4_inverse)                                              \
    X(sf64_exp) X(sf64_exp2) X(sf64_log) X(sf64_log2) X(sf64_pow) X(sf64_sin) X(sf64_cos) X(sf64_tan)        \
    X(sf64_asin) X(sf64_acos) X(sf64_atan) X(sf64_atan2) X(sf64_sinh) X(sf64_cosh) X(sf64_tanh)              \
    X(sf64_asinh) X(sf64_acosh) X(sf64_atanh) X(to_radians) X(to_degrees)                                    \
    X(sf64_exp10) X(sf64_expm1) X(sf64_log10) X(sf64_log1p) X(sf64_rsqrt) X(sf64_cbrt) X(sf64_sinpi)         \
    X(sf64_cospi) X(sf64_erf) X(sf64_erfc) X(sf64_logb) X(sf64_hypot) X(sf64_fmod) X(sf64_remainder)         \
    X(sf64_fdim) X(sf64_sine)                                                                                \
    X(less_or_greater) X(floored_rest) X(truncated_rest) X(inverse_root) X(smooth_step) X(modf_fraction)     \
    X(frexp_fraction) X(frexp_exponent) X(scalar_distance) X(facing) X(reflected) X(refracted) X(to_half)   \
    X(flushed) X(long_ldexp) X(sf64_from_bf16_bits) X(sf64_to_bf16_bits_r)

#define ROUTINE_NUMBER(name) ROUTINE_##name,
enum { NO_ROUTINE, ROUTINES(ROUTINE_NUMBER) FIRST_HELPER, MAX_ROUTINES = 384 };
// clang-format on

// An instruction is its opcode plus 2^16 times the number of its operands, and then those. An operand is its
// kind times 2^24, plus a number.
typedef enum OperandKind {
    OPERAND_LITERAL,
    OPERAND_LOCAL,    // the parameters come first
    OPERAND_CONSTANT, // whose value is the next word; it is signed if the number is 1
    OPERAND_TRUTH,
    OPERAND_ROUTINE,
    OPERAND_GLSL,       // the instruction set
    OPERAND_WORDS_TYPE, // bool for 0 words, then uint, its vectors and its arrays
    OPERAND_INT_TYPE,
    OPERAND_FLOAT_TYPE,
    OPERAND_PRODUCT_TYPE // a struct of two words
} OperandKind;

enum { KIND_SHIFT = 24, MAX_PARAMETERS = 64 };

// SPIRV-Cross ignores DontInline, and forces every function inline in Metal. So the name of one that should
// stay out of line there ends in this, which the guide's sed command looks for.
#define OUT_OF_LINE "_noinline"

// Every parameter is one word. A struct is passed as its words, without sf64x3's padding.
typedef struct Routine {
    const char *name;
    uint32_t parameters, result_words, locals;
    const uint32_t *code; // ends with 0
    uint32_t control;     // SPIR-V's function control
    uint32_t rows;        // if not 0, this routine reads a table, and `code` holds the words of its rows
} Routine;

#endif
