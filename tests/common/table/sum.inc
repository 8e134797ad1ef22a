// The rows of sf64_sum.h: see ../table.inc. Each has a total that the hardware knows. Long lists of terms are in
// results/sums, and groups and atomics in gpu/sums.

GROUP(accumulators)
EXACT(sf64, cases_acc_product, (sf64, sf64), ANY_DOUBLES, rounded(ROUNDED_PRODUCT, x, y, 0, mode))
EXACT(sf64, cases_acc_fma, (sf64, sf64, sf64, sf64, rounding), ANY_DOUBLES, rounded(ROUNDED_FMA, x, y, z, mode))

GROUP(deposits)
EXACT(sf64, cases_cell_fma, (sf64, sf64, sf64, rounding), ANY_DOUBLES, rounded(ROUNDED_FMA, x, y, z, mode))
