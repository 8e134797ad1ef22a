// The operations' names, for reports and for files of cases.
#ifndef CASES_NAMES_H
#define CASES_NAMES_H

#include <stdint.h>

// The name of an operation of cases.h: its macro in lower case, less the prefix.
static inline const char *cases_name(uint32_t operation) {
    // clang-format off
    static const char *const names[] = {
        "add", "add_r", "sub", "sub_r", "mul", "mul_r", "div", "div_r", "sqrt", "sqrt_r", "fma", "fma_r",
        "unp_add", "unp_add_r", "unp_sub", "unp_sub_r", "unp_mul", "unp_mul_r", "unp_div", "unp_div_r",
        "unp_sqrt", "unp_sqrt_r", "unp_fma", "unp_fma_r", "unp_neg", "unp_abs", "unp_eq", "unp_lt",
        "unp_le", "repack", "chain", "chain_comparisons", "from_i32", "from_u32", "from_i64", "from_i64_r",
        "from_u64", "from_u64_r", "from_order_key", "from_words", "from_f32", "from_f32_bits", "to_i32",
        "to_i32_r", "to_u32", "to_u32_r", "to_i64", "to_i64_r", "to_u64", "to_u64_r", "to_f32", "to_f32_r",
        "to_f32_bits", "to_f32_bits_r", "order_key", "eq", "ne", "lt", "le", "gt", "ge", "unordered",
        "total_order", "isnan", "isinf", "isfinite", "isnormal", "iszero", "signbit", "neg", "abs",
        "copysign", "floor", "ceil", "trunc", "round", "rint", "rint_r", "min", "max", "ldexp", "ldexp_r",
        "frexp_fraction", "frexp_exponent", "nextafter", "constant", "exp", "exp2", "log", "log2", "log10",
        "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "pow", "fmod", "remainder",
    };
    // clang-format on
    return operation < sizeof names / sizeof names[0] ? names[operation] : "unknown";
}

#endif
