// histogram.metal with threads that contend, on weights that cancel but for known parts.
#include "threadgroup.h"

#include "histogram.metal"

int main() {
    const uint bin_count = 5;
    std::vector<event> events = {{sf64_one(), sf64_one()}, {sf64_nan(), sf64_one()}};
    double expected[bin_count] = {};
    for (uint i = 0; i < 20000; i++) {
        const double position = i == 0 ? nextafter(1, 0) : random_between(0, 1);
        const double large = ldexp(random_between(-1, 1), static_cast<int>(random_between(-1000, 1020)));
        const double small = ldexp(i, -30); // these add without rounding
        for (const double weight : {large, small, -large}) {
            events.push_back({as_type<sf64>(position), as_type<sf64>(weight)});
        }
        expected[i == 0 ? bin_count - 1 : static_cast<uint>(position * bin_count)] += small;
    }

    for (const uint threads : {1U, 8U}) {
        sf64_cell bins[bin_count] = {};
        stand_in::run_threadgroup(threads, [&](uint first) {
            for (uint index = first; index < events.size(); index += threads) {
                fill_bins(events.data(), bins, bin_count, index);
            }
        });
        sf64 totals[bin_count];
        for (uint bin = 0; bin < bin_count; bin++) {
            read_bins(bins, totals, bin);
            expect_same("a bin", totals[bin], expected[bin]);
        }
    }
}
