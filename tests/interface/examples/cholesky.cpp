// cholesky.metal must find a known solution, with the same bits in threadgroups of any size. The ready kernel
// makes the system.
#include "threadgroup.h"

#include "cholesky.metal"

SF64_MATMUL_KERNEL(multiply)

constexpr uint unknowns = 70;

static void run_job(sf64 *c, const sf64 *a, const sf64 *b, sf64_matmul_job job) {
    constexpr uint groups = 2;
    for (uint group = 0; group < groups; group++) {
        stand_in::run_threadgroup(SF64_MATMUL_THREADS, [&](uint index) {
            multiply(c, a, b, &job, group, groups, index, SF64_MATMUL_THREADS);
        });
    }
}

int main() {
    std::vector<sf64> root(size_t{unknowns} * unknowns);
    for (uint i = 0; i < root.size(); i++) {
        root[i] = as_type<sf64>(random_between(-1, 1) + (i % (unknowns + 1) == 0 ? 20 : 0));
    }
    std::vector<sf64> solution(unknowns);
    for (sf64 &x : solution) {
        x = as_type<sf64>(random_between(-1, 1));
    }

    // A is the root times its transpose, and b is the solution times A.
    std::vector<sf64> system(root.size() + unknowns);
    sf64_matmul_job square = sf64_matmul_job_of(unknowns, unknowns, unknowns);
    square.b = sf64_view_of(0, 1, unknowns, 0);
    run_job(system.data(), root.data(), root.data(), square);
    run_job(&system[root.size()], solution.data(), system.data(), sf64_matmul_job_of(1, unknowns, unknowns));

    const auto solve_with = [&](uint threads) {
        std::vector<sf64> rows = system;
        std::vector<sf64> x(unknowns);
        stand_in::run_threadgroup(
            threads, [&](uint index) { cholesky_solve(rows.data(), x.data(), unknowns, index, threads); });
        return x;
    };
    const std::vector<sf64> alone = solve_with(1);
    for (uint i = 0; i < unknowns; i++) {
        const double error = as_type<double>(alone[i]) - as_type<double>(solution[i]);
        expect_same("the rounded error", rint(1e14 * fabs(error)), 0.0);
    }
    for (const uint threads : {33U, SF64_MATMUL_THREADS}) {
        const std::vector<sf64> together = solve_with(threads);
        for (uint i = 0; i < unknowns; i++) {
            expect_same("an unknown", together[i], as_type<double>(alone[i]));
        }
    }
}
