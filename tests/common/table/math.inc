// The rows of sf64_math.h: see ../table.inc. results/math/families.h lists the sweeps and draws.

GROUP(exponentials)
ELEMENTARY(sf64, sf64_exp, (sf64), SIZES(-60, 9), expl(x), mpfr_exp, (WITHIN_16, ZEROS),
           .draws = {EXPONENTIAL_DRAWS})
ELEMENTARY(sf64, sf64_exp2, (sf64), SIZES(-60, 10), exp2l(x), mpfr_exp2, (WITHIN_16, ZEROS),
           .sweeps = {sweep_exact_logarithms}, .draws = {EXPONENTIAL_DRAWS})
ELEMENTARY(sf64, sf64_exp10, (sf64), SIZES(-60, 8), powl(10, x), mpfr_exp10, (WITHIN_16, ZEROS),
           .sweeps = {sweep_exact_logarithms}, .draws = {draw_near_limit, draw_flat_tie})
ELEMENTARY(sf64, sf64_pow, (sf64, sf64), POWERS, reference_pow(x, y), mpfr_pow, (POSITIVE, WITHIN_16),
           .sweeps = {sweep_exact_powers}, .draws = {EXPONENTIAL_DRAWS, draw_near_one},
           .hard_start = start_power_near_one)

GROUP(logarithms)
ELEMENTARY(sf64, sf64_log, (sf64), POSITIVE_SIZES(-1022, 1023), logl(x), mpfr_log, (POSITIVE, ZEROS),
           .sweeps = {sweep_series_ties, sweep_around_one}, .draws = {LOGARITHM_DRAWS},
           .hard_start = start_near_one)
ELEMENTARY(sf64, sf64_log2, (sf64), POSITIVE_SIZES(-1022, 1023), log2l(x), mpfr_log2, (POSITIVE, ZEROS),
           .sweeps = {sweep_series_ties, sweep_exact_logarithms}, .draws = {LOGARITHM_DRAWS})
ELEMENTARY(sf64, sf64_log10, (sf64), POSITIVE_SIZES(-1022, 1023), log10l(x), mpfr_log10, (POSITIVE, ZEROS),
           .sweeps = {sweep_series_ties, sweep_exact_logarithms}, .draws = {LOGARITHM_DRAWS})

GROUP(circular)
ELEMENTARY(sf64, sf64_sin, (sf64), SIZES(-60, 1023), sinl(x), mpfr_sin, (WITHIN_16, ZEROS),
           .sweeps = {sweep_right_angles}, .draws = {CIRCULAR_DRAWS, draw_cubic_tie})
ELEMENTARY(sf64, sf64_cos, (sf64), SIZES(-60, 1023), cosl(x), mpfr_cos, (WITHIN_16, ZEROS),
           .sweeps = {sweep_right_angles}, .draws = {CIRCULAR_DRAWS, draw_flat_tie, draw_short_series})
ELEMENTARY(sf64, sf64_tan, (sf64), SIZES(-60, 1023), tanl(x), mpfr_tan, (WITHIN_16, ZEROS),
           .sweeps = {sweep_right_angles}, .draws = {CIRCULAR_DRAWS, draw_cubic_tie})

GROUP(turns)
ELEMENTARY(sf64_sincos_result, sf64_sincos, (sf64), SIZES(-60, 1023), part ? cosl(x) : sinl(x), part ? mpfr_cos : mpfr_sin,
           (WITHIN_16, ZEROS), .sweeps = {sweep_right_angles},
           .draws = {draw_table_edge, draw_near_multiple, draw_doubtful_angle})
ELEMENTARY(sf64, sf64_sinpi, (sf64), SIZES(-1022, 54), reference_half_turns(x, 0), mpfr_sinpi, (WITHIN_16, ZEROS),
           .sweeps = {sweep_quarter_turns}, .draws = {draw_half_turns})
ELEMENTARY(sf64, sf64_cospi, (sf64), SIZES(-60, 54), reference_half_turns(x, 1), mpfr_cospi, (WITHIN_16, ZEROS),
           .sweeps = {sweep_quarter_turns}, .draws = {draw_half_turns})

GROUP(arcs)
ELEMENTARY(sf64, sf64_asin, (sf64), SIZES(-60, -1), asinl(x), mpfr_asin, (WITHIN_1, ZEROS),
           .draws = {ARC_DRAWS, draw_cubic_tie})
ELEMENTARY(sf64, sf64_acos, (sf64), SIZES(-60, -1), acosl(x), mpfr_acos, (WITHIN_1, ZEROS),
           .draws = {ARC_DRAWS, draw_flat_tie})
ELEMENTARY(sf64, sf64_atan, (sf64), SIZES(-60, 60), atanl(x), mpfr_atan, (WITHIN_16, ZEROS),
           .draws = {ARC_DRAWS, draw_flat_tie, draw_cubic_tie})
ELEMENTARY(sf64, sf64_atan2, (sf64, sf64), SIZES(-60, 60), atan2l(x, y), mpfr_atan2, (WITHIN_16, WITHIN_16),
           .sweeps = {sweep_exponent_gaps, sweep_subnormal_ties},
           .draws = {ARC_DRAWS, draw_near_limit, draw_flat_tie, draw_quotient_tie})

GROUP(roots)
ELEMENTARY(sf64, sf64_rsqrt, (sf64), POSITIVE_SIZES(-1022, 1023), 1 / sqrtl(x), true_rsqrt, (POSITIVE, ZEROS),
           .sweeps = {sweep_exact_roots}, .draws = {draw_near_one, draw_seed_edge})
ELEMENTARY(sf64, sf64_cbrt, (sf64), SIZES(-1022, 1023), cbrtl(x), mpfr_cbrt, (MIXED, ZEROS),
           .sweeps = {sweep_exact_roots}, .draws = {draw_near_one, draw_seed_edge})
ELEMENTARY(sf64, sf64_hypot, (sf64, sf64), SIZES(-30, 30), hypotl(x, y), mpfr_hypot, (WITHIN_16, WITHIN_16),
           .sweeps = {sweep_exponent_gaps, sweep_right_triangles}, .draws = {draw_extreme_sides, draw_thin_triangle})

GROUP(hyperbolic)
ELEMENTARY(sf64, sf64_expm1, (sf64), SIZES(-60, 9), expm1l(x), mpfr_expm1, (WITHIN_16, ZEROS),
           .draws = {FORMULA_DRAWS, draw_short_series})
ELEMENTARY(sf64, sf64_sinh, (sf64), SIZES(-30, 9), sinhl(x), mpfr_sinh, (WITHIN_16, ZEROS),
           .draws = {FORMULA_DRAWS, draw_cubic_tie})
ELEMENTARY(sf64, sf64_cosh, (sf64), SIZES(-30, 9), coshl(x), mpfr_cosh, (WITHIN_16, ZEROS),
           .draws = {FORMULA_DRAWS, draw_short_series})
ELEMENTARY(sf64, sf64_tanh, (sf64), SIZES(-30, 4), tanhl(x), mpfr_tanh, (WITHIN_16, ZEROS),
           .draws = {FORMULA_DRAWS, draw_cubic_tie})

GROUP(areas)
ELEMENTARY(sf64, sf64_log1p, (sf64), SIZES(-60, 60), log1pl(x), mpfr_log1p, (WITHIN_1, ZEROS),
           .draws = {AREA_DRAWS, draw_short_series})
ELEMENTARY(sf64, sf64_asinh, (sf64), SIZES(-30, 60), asinhl(x), mpfr_asinh, (WITHIN_16, ZEROS),
           .draws = {AREA_DRAWS, draw_cubic_tie})
ELEMENTARY(sf64, sf64_acosh, (sf64), POSITIVE_SIZES(0, 60), acoshl(x), mpfr_acosh, (ABOVE_ONE, ZEROS),
           .draws = {AREA_DRAWS}, .hard_start = start_near_one)
ELEMENTARY(sf64, sf64_atanh, (sf64), SIZES(-30, -1), atanhl(x), mpfr_atanh, (WITHIN_1, ZEROS),
           .draws = {AREA_DRAWS, draw_cubic_tie})

GROUP(gaussian)
ELEMENTARY(sf64, sf64_erf, (sf64), SIZES(-30, 2), erfl(x), mpfr_erf, (WITHIN_4, ZEROS),
           .draws = {draw_segment_edge, draw_threshold, draw_from_result})
ELEMENTARY(sf64, sf64_erfc, (sf64), SIZES(-56, 4), erfcl(x), mpfr_erfc, (WITHIN_4, ZEROS),
           .draws = {draw_segment_edge, draw_threshold, draw_from_result})

GROUP(exact)
ELEMENTARY(sf64, sf64_fmod, (sf64, sf64), SIZES(-60, 1023), fmodl(x, y), mpfr_fmod, (WITHIN_1024, WITHIN_16),
           .sweeps = {sweep_exponent_gaps}, .draws = {draw_near_multiple}, .never_rounds = true)
ELEMENTARY(sf64, sf64_remainder, (sf64, sf64), SIZES(-60, 1023), remainderl(x, y), mpfr_remainder,
           (WITHIN_1024, WITHIN_16),
           .sweeps = {sweep_exponent_gaps}, .draws = {draw_near_multiple}, .never_rounds = true)
EXACT(sf64_remquo_result, sf64_remquo, (sf64, sf64), SIZES(-60, 1023), reference_remquo(x, y, part),
      .sweeps = {sweep_exponent_gaps}, .draws = {draw_near_multiple})
EXACT(sf64_modf_result, sf64_modf, (sf64), SIZES(-60, 60), canonical(part ? trunc(x) : modf(x, &(double){0})))
EXACT(int32_t, sf64_ilogb, (sf64), SIZES(-1022, 1023), (uint32_t)(x == 0 || isnan(x) ? INT32_MIN : ilogb(x)))
EXACT(sf64, sf64_logb, (sf64), SIZES(-1022, 1023), canonical(logb(x)))
EXACT(int32_t, sf64_fpclassify, (sf64), SIZES(-1022, 1023), reference_class(x))
EXACT(sf64, sf64_fdim, (sf64, sf64), ANY_DOUBLES, canonical(fdim(x, y)))
EXACT(int64_t, sf64_lround, (sf64), SIZES(-4, 64), reference_to_signed(x, 64, SF64_ROUND_NEAREST_AWAY))

// The references are in results/vector/reference.c.
GROUP(complex_angles)
EXACT(sf64, sf64_complex_arg, (sf64_complex), ANY_DOUBLES, reference_arg(a, b))
EXACT(sf64_complex, sf64_complex_polar, (sf64, sf64), ANY_DOUBLES, reference_polar(a, b, part))
GROUP(complex_exponential)
EXACT(sf64_complex, sf64_complex_exp, (sf64_complex), ANY_DOUBLES, near_complex(operation, words, part, proposed))

GROUP(complex_logarithm)
EXACT(sf64_complex, sf64_complex_log, (sf64_complex), ANY_DOUBLES, near_complex(operation, words, part, proposed))
