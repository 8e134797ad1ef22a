// softmax.metal against the same operations in the same order on double, and against known answers.
#include "threadgroup.h"

#include "softmax.metal"

using numbers = std::vector<double>;

static double exact_exp(double x) {
    const sf64 result = sf64_exp(as_type<sf64>(x));
    expect_within_an_ulp("exp", result, exp(x));
    return as_type<double>(result);
}

// For rows with a finite maximum.
static numbers softmax_natively(numbers row) {
    double greatest = -HUGE_VAL;
    for (const double logit : row) {
        greatest = fmax(greatest, logit);
    }
    numbers sums(strands);
    for (size_t i = 0; i < row.size(); i++) {
        row[i] = exact_exp(row[i] - greatest);
        sums[i % strands] += row[i];
    }
    double total = 0;
    for (const double sum : sums) {
        total += sum;
    }
    for (double &weight : row) {
        weight /= total;
    }
    return row;
}

// Runs the kernel on the middle row of three. The others must stay as they are.
static void expect_with(uint threads, bool in_place, const numbers &logits, const numbers &expected) {
    const uint columns = static_cast<uint>(logits.size());
    const double untouched = 1e300;
    std::vector<sf64> input(3 * logits.size(), as_type<sf64>(untouched)), separate = input;
    std::vector<sf64> &output = in_place ? input : separate;
    for (uint i = 0; i < columns; i++) {
        input[columns + i] = as_type<sf64>(logits[i]);
    }
    stand_in::run_threadgroup(
        threads, [&](uint index) { softmax_rows(input.data(), columns, output.data(), 1, index, threads); });
    for (uint i = 0; i < 3 * columns; i++) {
        expect_same("a probability", output[i], i / columns == 1 ? expected[i - columns] : untouched);
    }
}

static void expect_softmax(const numbers &logits, const numbers &expected) {
    for (const uint threads : {1U, 24U, 64U, 96U}) {
        expect_with(threads, false, logits, expected);
        expect_with(threads, true, logits, expected);
    }
}

int main() {
    const double mask = -HUGE_VAL, nan = as_type<double>(sf64_nan());
    for (const uint columns : {0U, 1U, 65U, 3000U}) {
        for (const double spread : {5.0, 400.0}) { // the wider one gives subnormals and zeros
            numbers logits(columns);
            for (uint i = 0; i < columns; i++) {
                logits[i] = i % 7 == 3 ? mask : 1e6 + random_between(-spread, spread);
            }
            expect_softmax(logits, softmax_natively(logits));
        }
    }
    expect_softmax({1e308, 1e308, -1e308, mask}, {0.5, 0.5, 0, 0});
    expect_softmax({-1e308, mask, -1e308}, {0.5, 0, 0.5});
    expect_softmax({0, -745}, {1, as_type<double>(sf64_least_subnormal())});
    expect_softmax({mask, mask}, {0, 0});
    expect_softmax({1, nan, mask}, {nan, nan, nan});
    expect_softmax({1, HUGE_VAL}, {nan, nan});
}
