// This holds the body that this build chooses for each primitive to the portable one. As CUDA, the chosen
// body runs on the GPU.
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <random>
#include <utility>

#include "domains.h"
#ifdef SUBJECT_IS_METAL
#include "all.metal"
#else
#include "all.h"
#endif

#ifdef __CUDACC__
#define ANYWHERE __host__ __device__
#define MANAGED __managed__
#else
#define ANYWHERE
#define MANAGED
#endif

enum { TRIALS = 50000, MOST_OPERANDS = 4, MOST_WORDS = 8 };

struct Value {
    uint32_t words[MOST_WORDS];
};

struct Trial {
    Value operands[MOST_OPERANDS], result;
};

MANAGED Trial trials[TRIALS];

template <class T> ANYWHERE T as(const Value &value) {
    static_assert(sizeof(T) <= sizeof value, "raise MOST_WORDS");
    T typed;
    memcpy(static_cast<void *>(&typed), &value, sizeof typed);
    return typed;
}

template <> ANYWHERE bool as<bool>(const Value &value) { return value.words[0] % 2 != 0; }

template <class R, class... A, size_t... I>
ANYWHERE R call(R (*function)(A...), const Trial &trial, std::index_sequence<I...> /*indices*/) {
    static_assert(sizeof...(A) <= MOST_OPERANDS, "raise MOST_OPERANDS");
    return function(as<A>(trial.operands[I])...);
}

template <class R, class... A> ANYWHERE R call(R (*function)(A...), const Trial &trial) {
    return call(function, trial, std::index_sequence_for<A...>());
}

// A count, a run of ones, any word, a bit, a significand's top, or another operand's word or its complement:
// ties and long carries.
static void draw_trials() {
    std::mt19937 generator;
    const auto random = [&] { return static_cast<uint32_t>(generator()); };
    for (Trial &trial : trials) {
        for (uint32_t i = 0; i < MOST_OPERANDS * MOST_WORDS; i++) {
            const uint32_t dice = random();
            const uint32_t place = dice & 0x100 ? i % MOST_WORDS : random() % 4;
            const uint32_t flip = dice & 0x200 ? UINT32_MAX : 0;
            const uint32_t run = static_cast<uint32_t>(UINT64_MAX << random() % 33 >> (32 + random() % 32));
            const uint32_t kinds[] = {random() % 130,
                                      0,
                                      (run << random() % 32) ^ flip,
                                      flip << random() % 32,
                                      random(),
                                      random() >> random() % 32,
                                      random() % 2,
                                      (random() >> 12) | SF64_HIDDEN};
            const bool copies = i >= MOST_WORDS && dice % 3 == 0;
            trial.operands[i / MOST_WORDS].words[i % MOST_WORDS] =
                copies ? trial.operands[0].words[place] ^ (dice & 0x400 ? flip : 0) : kinds[random() % 8];
        }
    }
}

// ---- Where a body gives junk, and where two bodies may differ

#define X(name, R, parameters, arguments)                                                                    \
    template <class... A> bool is_junk_##name(A...) { return false; }                                        \
    template <class... A> bool agree_##name(R x, R y, A...) { return memcmp(&x, &y, size_of(&x)) == 0; }
template <class T> size_t size_of(const T * /*value*/) { return sizeof(T); }
static size_t size_of(const sf64_triple * /*padded*/) { return 3 * sizeof(uint32_t); }
#include "all.primitives"
#undef X

static bool is_junk_sf64_pair_shift_right_short(sf64_pair /*x*/, uint32_t count) {
    return count == 0 || count >= 32;
}

static bool is_junk_sf64_mul_high_short(uint32_t /*x*/, uint32_t y) { return y >= 1u << 16; }

// Rounding sees the whole part, the half bit, and whether anything lies below it.
static bool agree_sf64_quad_double_if_low(sf64_quad x, sf64_quad y, sf64_quad /*operand*/) {
    return x.hi.hi == y.hi.hi && x.hi.lo == y.hi.lo && x.lo.hi >> 31 == y.lo.hi >> 31 &&
           ((x.lo.hi << 1 | x.lo.lo) != 0) == ((y.lo.hi << 1 | y.lo.lo) != 0);
}

static bool is_junk_sf64_pair_divide(sf64_pair x, sf64_pair y) { return x.hi >> 20 != 1 || y.hi >> 20 != 1; }
static bool is_junk_sf64_pair_root(sf64_pair x, uint32_t /*doubled*/) { return x.hi >> 20 != 1; }

static bool agree_sf64_pair_divide(sf64_quad x, sf64_quad y, sf64_pair /*x*/, sf64_pair /*y*/) {
    return agree_sf64_quad_double_if_low(sf64_quad_double_if_low(x), sf64_quad_double_if_low(y), x);
}

static bool agree_sf64_pair_root(sf64_quad x, sf64_quad y, sf64_pair /*x*/, uint32_t /*doubled*/) {
    return agree_sf64_quad_double_if_low(x, y, x);
}

// Each must be in its bounds for every divisor from x to x + 1.
static bool agree_sf64_top_reciprocal(uint32_t first, uint32_t second, uint32_t x) {
    const auto is_in_bounds = [x](uint64_t r) {
        return r * (x + UINT64_C(1)) <= UINT64_C(1) << 63 &&
               r * x > (UINT64_C(1) << 63) - (UINT64_C(12) << 31);
    };
    return is_in_bounds(first) && is_in_bounds(second);
}

// Replacements give the precise product. It must not be too far above the portable one, nor below it.
static bool agree_sf64_mul_high_rough(uint32_t own, uint32_t portable, uint32_t /*x*/, uint32_t /*y*/) {
    return own - portable <= 3 - 1;
}

static bool agree_sf64_mul_high_rougher(uint32_t own, uint32_t portable, uint32_t /*x*/, uint32_t /*y*/) {
    return own - portable < 1u << 17;
}

static bool agree_sf64_pair_mul_rough(sf64_pair own, sf64_pair portable, sf64_pair /*x*/, sf64_pair /*y*/) {
    return sf64_pair_to_u64(own) - sf64_pair_to_u64(portable) <= 7 - 2;
}

static bool is_at_most_above(sf64_triple own, sf64_triple portable, uint32_t most) {
    const sf64_triple gap = sf64_triple_sub(own, portable);
    return (gap.hi | gap.mid) == 0 && gap.lo <= most;
}

static bool agree_sf64_triple_mul_rough(sf64_triple own, sf64_triple portable, sf64_triple /*x*/,
                                        sf64_triple /*y*/) {
    return is_at_most_above(own, portable, 12 - 3);
}

static bool agree_sf64_triple_mul_rougher(sf64_triple own, sf64_triple portable, sf64_triple /*x*/,
                                          sf64_triple /*y*/) {
    return is_at_most_above(own, portable, (1u << 19) - 3);
}

// ---- The comparison

#define UNWRAP(...) __VA_ARGS__
#define X(name, R, parameters, arguments)                                                                    \
    extern "C" R portable_##name parameters;                                                                 \
    struct Primitive_##name {                                                                                \
        static ANYWHERE R native parameters { return name arguments; }                                       \
        static ANYWHERE bool admits parameters { return DOMAIN_##name arguments; }                           \
        static bool counts parameters { return admits arguments && !is_junk_##name arguments; }              \
        static bool agrees parameters {                                                                      \
            return agree_##name(as<R>(*result), portable_##name arguments, UNWRAP arguments);                \
        }                                                                                                    \
    };
static const Value *result;
#include "all.primitives"
#undef X

#ifdef __CUDACC__
#define KERNEL __global__
#define LAUNCH(kernel)                                                                                       \
    (kernel<<<1, 1>>>(), cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess)
#else
#define KERNEL
#define LAUNCH(kernel) (kernel(), true)
#endif

template <class P> KERNEL void run_native() {
    for (Trial &trial : trials) {
        if (call(P::admits, trial)) {
            const auto value = call(P::native, trial);
            memcpy(&trial.result, &value, sizeof value);
        }
    }
}

[[noreturn]] static void fail(const char *name, const char *reason) {
    printf("%s: %s\n", name, reason);
    exit(EXIT_FAILURE);
}

using Predicate = bool(const Trial &trial);

static const Trial *first_difference(const char *name, Predicate *counts, Predicate *agrees) {
    uint32_t count = 0;
    for (const Trial &trial : trials) {
        result = &trial.result;
        if (counts(trial) && (count++, !agrees(trial))) {
            return &trial;
        }
    }
    if (count < TRIALS / 200) {
        fail(name, "too few trials fell within its domain");
    }
    return nullptr;
}

extern "C" bool plants_faults;

static void compare(const char *name, Predicate *counts, Predicate *agrees) {
    plants_faults = true;
    if (first_difference(name, counts, agrees) == nullptr) {
        fail(name, "a planted fault went unseen");
    }
    plants_faults = false;
    if (const Trial *trial = first_difference(name, counts, agrees)) {
        for (const Value &operand : trial->operands) {
            for (const uint32_t word : operand.words) {
                printf("%08" PRIx32 " ", word);
            }
            putchar('\n');
        }
        fail(name, "differs from its portable body on the operands above, each from its lowest word");
    }
}

// Seeds may differ between targets, so tests/proofs/exhaustive checks their bounds instead.
int main() {
    draw_trials();
    int compared = 0;
#define X(name, R, parameters, arguments)                                                                    \
    if (!LAUNCH(run_native<Primitive_##name>)) {                                                             \
        fail(#name, "the GPU did not run it");                                                               \
    }                                                                                                        \
    if (strstr(#name, "_seed") == nullptr) {                                                                 \
        compare(                                                                                             \
            #name, [](const Trial &trial) { return call(Primitive_##name::counts, trial); },                 \
            [](const Trial &trial) { return call(Primitive_##name::agrees, trial); });                       \
        compared++;                                                                                          \
    }
#include "all.primitives"
    printf("%d primitives agree with their portable bodies\n", compared);
}
