// The rows of sf64_vector.h: see ../table.inc. The references are in results/vector/reference.c.

// A row that applies a scalar one to each of `count` components. In `shape`, v is a vector and s one number.
#define BY_COMPONENT(result, name, arguments, scalar, count, shape) \
    EXACT(result, name, arguments, ANY_DOUBLES, by_component(ROW_sf64_##scalar, count, shape, words, part))
#define ARITHMETIC_ROWS(N, V, name) \
    BY_COMPONENT(V, V##_##name, (V, V), name, N, "vv") \
    BY_COMPONENT(V, V##_##name##_scalar, (V, sf64), name, N, "vs")
#define COMPARISON_ROW(N, V, name, scalar) \
    EXACT(sf64_bool##N, V##_##name, (V, V), ANY_DOUBLES, by_component(ROW_sf64_##scalar, N, "vv", words, part), \
          .sweeps = {sweep_equal_parts})
#define BY_FORMULA(result, name, arguments, formula, N) \
    EXACT(result, name, arguments, SIZES(-20, 20), by_formula(formula, operation, N, words, part))

#define VECTOR_ROWS(N, V, ...) \
    GROUP(arithmetic##N) \
    EXACT(V, V##_of, (__VA_ARGS__), ANY_DOUBLES, words[part]) \
    EXACT(V, V##_splat, (sf64), ANY_DOUBLES, a) \
    ARITHMETIC_ROWS(N, V, add) ARITHMETIC_ROWS(N, V, sub) ARITHMETIC_ROWS(N, V, mul) ARITHMETIC_ROWS(N, V, div) \
    BY_COMPONENT(V, V##_neg, (V), neg, N, "v") \
    BY_COMPONENT(V, V##_sqrt, (V), sqrt, N, "v") \
    BY_COMPONENT(V, V##_fma, (V, V, V), fma, N, "vvv") \
    GROUP(helpers##N) \
    BY_COMPONENT(V, V##_abs, (V), abs, N, "v") \
    BY_COMPONENT(V, V##_floor, (V), floor, N, "v") \
    BY_COMPONENT(V, V##_ceil, (V), ceil, N, "v") \
    BY_COMPONENT(V, V##_fract, (V), fract, N, "v") \
    BY_COMPONENT(V, V##_min, (V, V), min, N, "vv") \
    BY_COMPONENT(V, V##_max, (V, V), max, N, "vv") \
    BY_COMPONENT(V, V##_clamp, (V, V, V), clamp, N, "vvv") \
    BY_COMPONENT(V, V##_clamp_scalar, (V, sf64, sf64), clamp, N, "vss") \
    BY_COMPONENT(V, V##_select, (sf64_bool##N, V, V), select, N, "vvv") \
    BY_COMPONENT(V, V##_from_f32, (sf64_float##N), from_f32, N, "v") \
    BY_COMPONENT(sf64_float##N, V##_to_f32, (V), to_f32, N, "v") \
    COMPARISON_ROW(N, V, equal, eq) COMPARISON_ROW(N, V, not_equal, ne) \
    COMPARISON_ROW(N, V, less, lt) COMPARISON_ROW(N, V, less_equal, le) \
    COMPARISON_ROW(N, V, greater, gt) COMPARISON_ROW(N, V, greater_equal, ge) \
    EXACT(truth, V##_eq, (V, V), ANY_DOUBLES, all_equal(N, words), .sweeps = {sweep_equal_parts}) \
    GROUP(geometry##N) \
    BY_COMPONENT(V, V##_mix, (V, V, V), mix, N, "vvv") \
    BY_COMPONENT(V, V##_mix_scalar, (V, V, sf64), mix, N, "vvs") \
    BY_FORMULA(sf64, V##_dot, (V, V), DOT, N) \
    BY_FORMULA(sf64, V##_length, (V), LENGTH, N) \
    BY_FORMULA(sf64, V##_distance, (V, V), DISTANCE, N) \
    BY_FORMULA(V, V##_normalize, (V), NORMALIZE, N)

#define MATRIX_ROWS(N, M, V, ...) \
    GROUP(entries##N) \
    EXACT(M, M##_of, (__VA_ARGS__), ANY_DOUBLES, words[part]) \
    EXACT(M, M##_diagonal, (sf64), ANY_DOUBLES, part / N == part % N ? a : 0) \
    EXACT(M, M##_transpose, (M), ANY_DOUBLES, words[part % N * N + part / N]) \
    EXACT(truth, M##_eq, (M, M), ANY_DOUBLES, all_equal(N * N, words), .sweeps = {sweep_equal_parts}) \
    BY_COMPONENT(M, M##_add, (M, M), add, N * N, "vv") \
    BY_COMPONENT(M, M##_sub, (M, M), sub, N * N, "vv") \
    BY_COMPONENT(M, M##_neg, (M), neg, N * N, "v") \
    BY_COMPONENT(M, M##_mul_scalar, (M, sf64), mul, N * N, "vs") \
    BY_COMPONENT(M, M##_div_scalar, (M, sf64), div, N * N, "vs") \
    GROUP(products##N) \
    BY_FORMULA(V, M##_mul_vector, (M, V), PRODUCT, N) \
    BY_FORMULA(V, M##_vector_mul, (V, M), LEFT_PRODUCT, N) \
    BY_FORMULA(M, M##_mul, (M, M), PRODUCT, N) \
    GROUP(inverses##N) \
    BY_FORMULA(sf64, M##_determinant, (M), DETERMINANT, N) \
    EXACT(M, M##_inverse, (M), SIZES(-20, 20), by_formula(INVERSE, operation, N, words, part), .sweeps = {sweep_known_inverses})

VECTOR_ROWS(2, sf64x2, sf64, sf64)
VECTOR_ROWS(3, sf64x3, sf64, sf64, sf64)
BY_FORMULA(sf64x3, sf64x3_cross, (sf64x3, sf64x3), CROSS, 3)
VECTOR_ROWS(4, sf64x4, sf64, sf64, sf64, sf64)

MATRIX_ROWS(2, sf64x2x2, sf64x2, sf64x2, sf64x2)
MATRIX_ROWS(3, sf64x3x3, sf64x3, sf64x3, sf64x3, sf64x3)
MATRIX_ROWS(4, sf64x4x4, sf64x4, sf64x4, sf64x4, sf64x4, sf64x4)

GROUP(complex_arithmetic)
EXACT(sf64_complex, sf64_complex_of, (sf64, sf64), ANY_DOUBLES, words[part])
BY_COMPONENT(sf64_complex, sf64_complex_add, (sf64_complex, sf64_complex), add, 2, "vv")
BY_COMPONENT(sf64_complex, sf64_complex_sub, (sf64_complex, sf64_complex), sub, 2, "vv")
BY_COMPONENT(sf64_complex, sf64_complex_neg, (sf64_complex), neg, 2, "v")
BY_COMPONENT(sf64_complex, sf64_complex_mul_scalar, (sf64_complex, sf64), mul, 2, "vs")
BY_COMPONENT(sf64_complex, sf64_complex_div_scalar, (sf64_complex, sf64), div, 2, "vs")
EXACT(sf64_complex, sf64_complex_add_scalar, (sf64_complex, sf64), ANY_DOUBLES, part ? b : canonical(x + z))
EXACT(sf64_complex, sf64_complex_sub_scalar, (sf64_complex, sf64), ANY_DOUBLES, part ? b : canonical(x - z))
EXACT(sf64_complex, sf64_complex_conj, (sf64_complex), ANY_DOUBLES, part ? b ^ SIGN_BIT : a)
EXACT(truth, sf64_complex_eq, (sf64_complex, sf64_complex), ANY_DOUBLES, all_equal(2, words), .sweeps = {sweep_equal_parts})
EXACT(sf64, sf64_complex_norm, (sf64_complex), ANY_DOUBLES, canonical(x * x + y * y))
BY_FORMULA(sf64_complex, sf64_complex_mul, (sf64_complex, sf64_complex), COMPLEX_PRODUCT, 2)

GROUP(complex_bounded)
EXACT(sf64_complex, sf64_complex_div, (sf64_complex, sf64_complex), ANY_DOUBLES,
      near_complex(operation, words, part, proposed), .sweeps = {sweep_equal_parts, sweep_real_divisors})
EXACT(sf64, sf64_complex_abs, (sf64_complex), ANY_DOUBLES, near_complex(operation, words, part, proposed))
EXACT(sf64_complex, sf64_complex_sqrt, (sf64_complex), ANY_DOUBLES, near_complex(operation, words, part, proposed))
