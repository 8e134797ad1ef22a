// statistics.metal against the same operations in the same order on double, and against known answers.
#include "threadgroup.h"

#include "statistics.metal"

using stand_in::lanes;

struct native_summary {
    double sum = 0, excess = 0, mean = 0, squares = 0, count = 0;

    void add_to_sum(double x) {
        const double term = x - excess, before = sum;
        sum += term;
        excess = (sum - before) - term;
    }

    void add_value(double x) {
        const double distance = x - mean;
        mean += distance / ++count;
        squares += distance * (x - mean);
        add_to_sum(x);
    }

    void merge(const native_summary &other) {
        if (other.count == 0) {
            return;
        }
        const double distance = other.mean - mean, move = distance * other.count / (count + other.count);
        mean += move;
        squares += other.squares + distance * move * count;
        count += other.count;
        add_to_sum(other.sum);
        add_to_sum(-other.excess);
    }
};

static native_summary summarize_natively(const std::vector<double> &values, uint threads) {
    std::vector<native_summary> shares(threads);
    for (size_t i = 0; i < values.size(); i++) {
        shares[i % threads].add_value(values[i]);
    }
    for (uint first = 0; first < threads; first += lanes) {
        for (uint delta = lanes / 2; delta > 0; delta /= 2) {
            for (uint i = first; i < first + delta; i++) {
                shares[i].merge(shares[i + delta]);
            }
        }
        if (first > 0) {
            shares[0].merge(shares[first]);
        }
    }
    return shares[0];
}

// Runs the kernel on row 1 of a matrix whose row 0 is NaN.
static row_statistics summarize(const std::vector<double> &values, uint threads) {
    const uint columns = static_cast<uint>(values.size());
    std::vector<sf64> matrix(columns, sf64_nan());
    for (const double value : values) {
        matrix.push_back(as_type<sf64>(value));
    }
    row_statistics results[2] = {};
    stand_in::run_threadgroup(threads, [&](uint index) {
        summarize_rows(matrix.data(), columns, results, 1, index, threads, lanes, index % lanes,
                       index / lanes);
    });
    const native_summary expected = summarize_natively(values, threads);
    expect_same("the sum", results[1].sum, expected.sum);
    expect_same("the variance", results[1].variance, expected.squares / expected.count);
    return results[1];
}

int main() {
    for (const uint threads : {32U, 96U}) {
        for (const uint columns : {0U, 1U, 33U, 5000U}) {
            std::vector<double> values(columns);
            for (double &value : values) {
                value = random_between(-1, 1) * (threads == 32 ? 1e9 : 1) + 1e6;
            }
            summarize(values, threads);
        }
    }
    expect_same("0.1 + 0.2 + 0.3", summarize({0.1, 0.2, 0.3}, 32).sum, 0.6);
    expect_same("0.1 added 10,000 times", summarize(std::vector<double>(10000, 0.1), 64).sum, 1000.0);
    expect_same("a variance far from zero", summarize({1e9 + 4, 1e9 + 7, 1e9 + 13, 1e9 + 16}, 64).variance,
                22.5);
}
