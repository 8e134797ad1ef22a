// The rows of sf64_math.h: see ../table.inc. results/math/families.h lists the sweeps and draws.

GROUP(exponentials)
ELEMENTARY(sf64, sf64_exp, (sf64), SIZES(-60, 9), expl(x), mpfr_exp, (WITHIN_16, ZEROS),
           .draws = {EXPONENTIAL_DRAWS})
ELEMENTARY(sf64, sf64_exp2, (sf64), SIZES(-60, 10), exp2l(x), mpfr_exp2, (WITHIN_16, ZEROS),
           .sweeps = {sweep_exact_logarithms}, .draws = {EXPONENTIAL_DRAWS})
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

GROUP(exact)
ELEMENTARY(sf64, sf64_fmod, (sf64, sf64), SIZES(-60, 1023), fmodl(x, y), mpfr_fmod, (WITHIN_1024, WITHIN_16),
           .sweeps = {sweep_exponent_gaps}, .draws = {draw_near_multiple}, .never_rounds = true)
ELEMENTARY(sf64, sf64_remainder, (sf64, sf64), SIZES(-60, 1023), remainderl(x, y), mpfr_remainder,
           (WITHIN_1024, WITHIN_16),
           .sweeps = {sweep_exponent_gaps}, .draws = {draw_near_multiple}, .never_rounds = true)

// The references are in results/vector/reference.c.
GROUP(complex_angles)
EXACT(sf64, sf64_complex_arg, (sf64_complex), ANY_DOUBLES, reference_arg(a, b))
EXACT(sf64_complex, sf64_complex_polar, (sf64, sf64), ANY_DOUBLES, reference_polar(a, b, part))
GROUP(complex_powers)
EXACT(sf64_complex, sf64_complex_exp, (sf64_complex), ANY_DOUBLES, near_complex(operation, words, part, proposed))
EXACT(sf64_complex, sf64_complex_log, (sf64_complex), ANY_DOUBLES, near_complex(operation, words, part, proposed))
