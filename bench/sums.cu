// Exact sums on an NVIDIA GPU, beside its own doubles: `sums [WGSL-HOST SHADER]`. bench/results/sums.txt has
// the method. Every exact total is checked against the CPU's.
#include "sf64_sum.h"

#include "../tests/gpu/cuda/cuda_error.h"
extern "C" {
#include "../tests/gpu/hosts/job.h"
}

#include <algorithm>
#include <cmath>
#include <err.h>
#include <fstream>
#include <future>
#include <string>
#include <vector>

namespace {

constexpr uint32_t TERMS = 1U << 26, FEW_TERMS = 1000, GROUP = 256, PASSES = 1024, IN_PASS = 8;
constexpr uint32_t MOST_CELLS = 1000000, ATOMIC_TERMS = 1U << 22;

// ---- Terms

enum Kind { MIXED, UNIFORM, SORTED, ZEROS, FAR, ANY, HOSTILE, KINDS };
const char *const kind_names[KINDS] = {"mixed",         "uniform",      "sorted", "30% zeros",
                                       "mixed * 2^300", "any exponent", "hostile"};

__host__ __device__ uint64_t scramble(uint64_t x) {
    for (int round = 0; round < 3; round++) {
        x = (x + 0x9E3779B97F4A7C15U) * 0xD6E8FEB86659FD93U;
        x ^= x >> 32;
    }
    return x;
}

__host__ __device__ sf64 term(Kind kind, uint32_t i, uint32_t column) {
    const uint64_t bits = scramble(uint64_t(column) << 32 | i);
    const uint32_t dice = uint32_t(scramble(bits));
    const uint64_t mixed = 1003 + dice % 41;
    const auto with_exponent = [bits](uint64_t exponent) {
        return sf64_from_bits((bits & 0x800FFFFFFFFFFFFFU) | exponent << 52);
    };
    switch (kind) {
    case UNIFORM:
        return sf64_ldexp(sf64_from_i64(int64_t(bits)), -63);
    case SORTED: // through the range of `mixed`
        return sf64_from_bits((uint64_t(1003) << 52) + (uint64_t(41) << 26) * i + (bits >> 34));
    case ZEROS:
        return (dice >> 16) % 10 < 3 ? sf64_zero() : with_exponent(mixed);
    case FAR:
        return with_exponent(mixed + 300);
    case ANY:
        return with_exponent(dice % 2047);
    case HOSTILE: // four sizes that are far apart
        return with_exponent(mixed + 600 * (dice >> 30) - 900);
    default:
        return with_exponent(mixed);
    }
}

// Every step-th term. The second factors follow the first.
__global__ void draw(Kind kind, uint32_t step, sf64 *factors) {
    const uint32_t i = blockIdx.x * GROUP + threadIdx.x;
    factors[i] = term(kind, i * step, 0);
    factors[i + TERMS / step] = term(kind, i * step, 1);
}

// ---- Kernels. Each is written once, for doubles and for exact sums.

template <bool dot> __host__ __device__ void add_term(sf64_acc *s, sf64 a, sf64 b) {
    dot ? sf64_acc_add_product(s, a, b) : sf64_acc_add(s, a);
}

struct Hardware {
    using Cell = double;
    double s = 0;
    template <bool dot> __device__ void add(sf64 a, sf64 b) {
        s = dot ? fma(sf64_to_double(a), sf64_to_double(b), s) : s + sf64_to_double(a);
    }
    __device__ void send(Cell *total) const {
        __shared__ double parts[GROUP];
        parts[threadIdx.x] = s;
        for (uint32_t half = GROUP / 2; half > 0; half /= 2) {
            __syncthreads();
            if (threadIdx.x < half)
                parts[threadIdx.x] += parts[threadIdx.x + half];
        }
        if (threadIdx.x == 0)
            atomicAdd(total, parts[0]);
    }
    static __device__ void add_to(Cell *cell, sf64 x) { atomicAdd(cell, sf64_to_double(x)); }
};

__shared__ sf64_cell block_cell;

// Without `sorting`, an accumulator takes every term. With it, the block's cell takes those that it does not
// keep.
template <bool sorting> struct Exact {
    using Cell = sf64_cell;
    sf64_acc s;
    __device__ Exact() {
        sf64_acc_clear(&s);
        sf64_cell_clear(&block_cell, threadIdx.x, GROUP);
        __syncthreads();
    }
    template <bool dot> __device__ void add(sf64 a, sf64 b) {
        if (!sorting || (dot ? sf64_acc_keeps_product(&s, a, b) : sf64_acc_keeps(&s, a)))
            add_term<dot>(&s, a, b);
        else
            dot ? sf64_cell_add_product(&block_cell, a, b) : sf64_cell_add(&block_cell, a);
    }
    __device__ void send(Cell *total) {
        sf64_cell_add_acc(&block_cell, &s);
        __syncthreads();
        sf64_cell_merge(total, &block_cell, threadIdx.x, GROUP);
    }
    static __device__ void add_to(Cell *cell, sf64 x) { sf64_cell_add(cell, x); }
};

// A compiler moves no load up past the branches of an exact addition, so this loads several terms first.
template <class Sum, bool dot, uint32_t AHEAD>
__global__ void __launch_bounds__(GROUP)
    whole(const sf64 *a, const sf64 *b, uint32_t count, typename Sum::Cell *total) {
    Sum sum;
    const uint32_t threads = gridDim.x * GROUP;
    uint32_t i = blockIdx.x * GROUP + threadIdx.x;
    for (; i + (AHEAD - 1) * threads < count; i += AHEAD * threads) {
        sf64 x[AHEAD], y[AHEAD];
        for (uint32_t k = 0; k < AHEAD; k++) {
            x[k] = a[i + k * threads];
            y[k] = b[i + k * threads];
        }
#pragma unroll
        for (uint32_t k = 0; k < AHEAD; k++)
            sum.template add<dot>(x[k], y[k]);
    }
    for (; i < count; i += threads)
        sum.template add<dot>(a[i], b[i]);
    sum.send(total);
}

// Each block adds the first GROUP terms PASSES * IN_PASS times over.
template <bool dot>
__global__ void __launch_bounds__(GROUP) from_shared(const sf64 *a, const sf64 *b, sf64_cell *total) {
    constexpr uint32_t TABLE = 2 * GROUP + IN_PASS;
    __shared__ sf64 x[TABLE], y[TABLE];
    for (uint32_t i = threadIdx.x; i < TABLE; i += GROUP) {
        x[i] = a[i % GROUP];
        y[i] = b[i % GROUP];
    }
    __syncthreads();
    Exact<false> sum;
#pragma unroll 1
    for (uint32_t pass = 0; pass < PASSES; pass++) {
        const uint32_t start = threadIdx.x + pass % GROUP;
#pragma unroll
        for (uint32_t i = 0; i < IN_PASS; i++)
            sum.add<dot>(x[start + i], y[start + i]);
    }
    sum.send(total);
}

__host__ __device__ uint32_t cell_of(uint32_t i, uint32_t cells) { return (i * 0x9E3779B9U >> 8) % cells; }

template <class Sum> __global__ void scatter(const sf64 *a, uint32_t cells, typename Sum::Cell *totals) {
    const uint32_t i = blockIdx.x * GROUP + threadIdx.x;
    Sum::add_to(&totals[cell_of(i, cells)], a[i]);
}

// ---- Measuring

sf64 *a, *b;
void *totals;
uint32_t multiprocessors;
const char *wgsl_host, *wgsl_shader;
std::vector<sf64> drawn;

void draw_terms(Kind kind, uint32_t count) {
    draw<<<count / GROUP, GROUP>>>(kind, TERMS / count, a);
    b = a + count;
    drawn.resize(2 * size_t(count));
    require(cudaMemcpy(drawn.data(), a, drawn.size() * sizeof(sf64), cudaMemcpyDeviceToHost));
}

// Minus the total of the first terms.
template <bool dot> sf64_acc negated_total(uint32_t count) {
    const auto add_part = [count](uint32_t first) {
        sf64_acc s = {};
        for (uint32_t i = first; i < std::min(count, first + TERMS / 16); i++)
            add_term<dot>(&s, sf64_neg(drawn[i]), drawn[drawn.size() / 2 + i]);
        return s;
    };
    std::vector<std::future<sf64_acc>> parts;
    for (uint32_t first = 0; first < count; first += TERMS / 16)
        parts.push_back(std::async(std::launch::async, add_part, first));
    sf64_acc total = {};
    for (std::future<sf64_acc> &part : parts) {
        const sf64_acc s = part.get();
        sf64_acc_merge(&total, &s);
    }
    return total;
}

// Together, the cells must hold the terms so many times.
void expect_total(const std::vector<sf64_cell> &cells, sf64_acc negated, uint32_t times) {
    sf64_acc rest = {};
    for (const sf64_cell &cell : cells)
        sf64_acc_add_cell(&rest, &cell);
    for (; times > 0; times /= 2, sf64_acc_merge(&negated, &negated))
        if (times % 2 != 0)
            sf64_acc_merge(&rest, &negated);
    if (!sf64_eq(sf64_acc_round_r(&rest, SF64_ROUND_UP), sf64_zero()) ||
        !sf64_iszero(sf64_acc_round_r(&rest, SF64_ROUND_DOWN)))
        errx(EXIT_FAILURE, "a total is wrong");
}

// What a kernel should leave in the first so many cells.
struct Outcome {
    sf64_acc negated;
    uint32_t times, cells;
};

// The median of five launches in milliseconds, after one to warm up.
template <class Sum, class Launch> double in_cuda(const Outcome &outcome, Launch launch) {
    cudaEvent_t start = nullptr;
    cudaEvent_t stop = nullptr;
    require(cudaEventCreate(&start));
    require(cudaEventCreate(&stop));
    float times[6];
    for (float &time : times) {
        require(cudaMemset(totals, 0, outcome.cells * sizeof(typename Sum::Cell)));
        require(cudaEventRecord(start));
        launch(static_cast<typename Sum::Cell *>(totals));
        require(cudaGetLastError());
        require(cudaEventRecord(stop));
        require(cudaEventSynchronize(stop));
        require(cudaEventElapsedTime(&time, start, stop));
    }
    if (!std::is_same<Sum, Hardware>::value) {
        std::vector<sf64_cell> cells(outcome.cells);
        require(cudaMemcpy(cells.data(), totals, cells.size() * sizeof(sf64_cell), cudaMemcpyDeviceToHost));
        expect_total(cells, outcome.negated, outcome.times);
    }
    std::sort(times + 1, times + 6);
    return times[3];
}

// The same for one of the kernels in sums.wgsl. A dispatch repeats it, to hide the host's own time.
double in_wgsl(const Outcome &outcome, const char *kernel, bool dot, uint32_t groups, uint32_t repeats) {
    if (wgsl_host == nullptr)
        return NAN;
    const std::string shader = std::string(wgsl_shader) + ".set.wgsl";
    std::ofstream(shader) << std::ifstream(wgsl_shader).rdbuf() << "const KERNEL = " << kernel
                          << "; const DOT = " << dot << " != 0; const DRAWN = " << drawn.size() / 2
                          << "u; const GROUPS = " << groups << "u; const CELLS = " << outcome.cells << "u;";
    std::vector<sf64_cell> cells(outcome.cells);
    const job_header job = {groups * repeats, 3, uint32_t(cells.size() * sizeof(sf64_cell))};
    const reply_header reply =
        job_run(wgsl_host, shader.c_str(), job, drawn.data(), drawn.size() * sizeof(sf64), cells.data());
    expect_total(cells, outcome.negated, outcome.times * repeats * job.dispatches);
    return 1e3 * reply.seconds / repeats;
}

// The best of several shapes of launch.
template <class Sum, bool dot> double time_whole(const Outcome &outcome, uint32_t count) {
    double best = INFINITY;
    for (const auto kernel : {whole<Sum, dot, 4>, whole<Sum, dot, 8>}) {
        for (const uint32_t each : {2U, 3U, 4U, 5U, 6U, 8U, 16U}) {
            const uint32_t blocks = count == FEW_TERMS ? 1 : each * multiprocessors;
            best = std::min(best, in_cuda<Sum>(outcome, [=](typename Sum::Cell *total) {
                                kernel<<<blocks, GROUP>>>(a, b, count, total);
                            }));
        }
    }
    return best;
}

template <bool dot> void print_whole(Kind kind, uint32_t count) {
    draw_terms(kind, count == TERMS ? TERMS : ATOMIC_TERMS);
    const Outcome outcome = {negated_total<dot>(count), 1, 1};
    printf("| %s %-13s | %6.4f | %7.4f | %7.4f |", dot ? "dot" : "sum",
           count == TERMS ? kind_names[kind] : "1,000 terms", time_whole<Hardware, dot>(outcome, count),
           time_whole<Exact<false>, dot>(outcome, count), time_whole<Exact<true>, dot>(outcome, count));
    if (count == TERMS) {
        draw_terms(kind, TERMS / 4);
        printf(" %6.3f |\n",
               in_wgsl({negated_total<dot>(TERMS / 4), 4, 1}, "WHOLE", dot, 4 * multiprocessors, 16));
    } else {
        puts("      - |");
    }
}

template <bool dot> void print_from_shared() {
    const uint32_t blocks = 24 * multiprocessors;
    const Outcome outcome = {negated_total<dot>(GROUP), blocks * PASSES * IN_PASS, 1};
    const double millions = 1e-6 * outcome.times * GROUP;
    const double cuda = in_cuda<Exact<false>>(
        outcome, [=](sf64_cell *total) { from_shared<dot><<<blocks, GROUP>>>(a, b, total); });
    printf("| %-8s from shared memory |      - | %5.0f | %5.0f |\n", dot ? "products" : "values",
           millions / cuda, millions / in_wgsl(outcome, "FROM_SHARED", dot, blocks, 1));
}

template <class Sum> double time_scatter(const Outcome &outcome) {
    return in_cuda<Sum>(outcome, [&](typename Sum::Cell *cells) {
        scatter<Sum><<<ATOMIC_TERMS / GROUP, GROUP>>>(a, outcome.cells, cells);
    });
}

void print_scatter(uint32_t cells) {
    const Outcome outcome = {negated_total<false>(ATOMIC_TERMS), 1, cells};
    const double millions = 1e-6 * ATOMIC_TERMS;
    printf("| atomic into %7u cells   | %6.2f | %5.2f | %5.2f |\n", cells,
           millions / time_scatter<Hardware>(outcome), millions / time_scatter<Exact<false>>(outcome),
           millions / in_wgsl(outcome, "SCATTER", false, ATOMIC_TERMS / GROUP, 3));
}

} // namespace

int main(int argc, char **argv) {
    if (argc != 1 && argc != 3)
        errx(EXIT_FAILURE, "usage: %s [WGSL-HOST SHADER]", argv[0]);
    wgsl_host = argv[1];
    wgsl_shader = argv[argc - 1];
    cudaDeviceProp properties;
    require(cudaGetDeviceProperties(&properties, 0));
    multiprocessors = uint32_t(properties.multiProcessorCount);
    require(cudaMalloc(&a, 2 * sizeof(sf64) * TERMS));
    require(cudaMalloc(&totals, MOST_CELLS * sizeof(sf64_cell)));
    setvbuf(stdout, nullptr, _IOLBF, 0);

    printf("# %s\n\n| Gop/s                       | double |  cuda |  wgsl |\n", properties.name);
    draw_terms(MIXED, ATOMIC_TERMS);
    print_from_shared<false>();
    print_from_shared<true>();
    for (const uint32_t cells : {1U, 1000U, MOST_CELLS})
        print_scatter(cells);

    puts("\n| ms                | double |     acc | + cell  |   wgsl |");
    print_whole<false>(MIXED, FEW_TERMS);
    print_whole<true>(MIXED, FEW_TERMS);
    for (int kind = 0; kind < KINDS; kind++) {
        print_whole<false>(Kind(kind), TERMS);
        print_whole<true>(Kind(kind), TERMS);
    }
}
