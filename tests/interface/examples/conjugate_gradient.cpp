// conjugate_gradient.metal must find a known solution, by the same iterates in threadgroups of any size.
#include "threadgroup.h"

#include "conjugate_gradient.metal"

constexpr uint rows = 100;

int main() {
    std::vector<double> solution(rows);
    for (double &x : solution) {
        x = random_between(-1, 1);
    }
    std::vector<matrix_entry> entries;
    std::vector<uint> starts = {0};
    std::vector<unknown> start(rows);
    for (uint i = 0; i < rows; i++) {
        double b = 0;
        for (const uint column : {(i + rows - 1) % rows, i, (i + 1) % rows}) {
            const double value = column == i ? random_between(4, 8) : -1;
            entries.push_back({as_type<sf64>(value), column});
            b += value * solution[column];
        }
        starts.push_back(static_cast<uint>(entries.size()));
        start[i].residual = as_type<sf64>(b);
    }
    const auto iterate = [&](uint steps, uint threads) {
        std::vector<unknown> unknowns = start;
        stand_in::run_threadgroup(threads, [&](uint index) {
            solve(entries.data(), starts.data(), unknowns.data(), rows, steps, index, threads);
        });
        return unknowns;
    };

    for (const uint steps : {1U, 2U, 3U, 10U, 40U}) {
        const std::vector<unknown> alone = iterate(steps, 1);
        for (const uint threads : {7U, 33U}) {
            const std::vector<unknown> together = iterate(steps, threads);
            for (uint i = 0; i < rows; i++) {
                expect_same("an iterate", together[i].x, as_type<double>(alone[i].x));
                expect_same("a residual", together[i].residual, as_type<double>(alone[i].residual));
            }
        }
    }
    const std::vector<unknown> solved = iterate(40, 1);
    for (uint i = 0; i < rows; i++) {
        expect_same("the rounded error", rint(1e14 * fabs(as_type<double>(solved[i].x) - solution[i])), 0.0);
    }
}
