// Checks the bounds from which the header's comments show that division and square root round correctly: for
// every high word of a significand, every seed for it, and every top word that begins with it.
//
//     estimates [HIGH-WORDS]
#include "seeds.h"
#include "share.h"

#define BIT(n) (UINT64_C(1) << (n))

// Each bound is an exact comparison of integers, written as a difference whose top bit is set if the bound is
// broken. Those can be gathered with OR, in a loop that vectorises.
typedef uint64_t breach;

static inline breach unless_at_most(uint64_t value, uint64_t most) { return (most - value) | value; }
static inline bool is_broken(breach bounds) { return bounds >> 63 != 0; }

// An estimate sees only the top word. So each bound must hold from `top` up to, but not at, top + 1.

// Never above 2^63 / top, and less than 12 / 2^32 of itself below.
static inline breach reciprocal_breach(uint32_t top, uint32_t seed) {
    const uint32_t reciprocal = sf64_refine_reciprocal(top, seed);
    const uint64_t product = (uint64_t)reciprocal * top;
    return unless_at_most(product + reciprocal - 1, BIT(63) - 1) |
           unless_at_most(BIT(63) - product, 12 * BIT(31) - 1);
}

// Twice half_first is never above sqrt(top * 2^32), and less than 12 below. Times the reciprocal it is never
// above 2^63, and less than 2^-27 of itself below.
static inline breach root_breach(uint32_t top, uint32_t seed) {
    const sf64_root_estimate refined = sf64_refine_root(top, seed);
    const uint32_t half = refined.half_first;
    const uint64_t square = (uint64_t)half * half;
    const uint64_t quarter = (uint64_t)top << 30;
    return unless_at_most(square, quarter) |
           unless_at_most(quarter + BIT(30), square + 12 * (uint64_t)half + 36) | // (half + 6)^2
           unless_at_most(BIT(62) - (uint64_t)half * refined.reciprocal, BIT(35) - 1);
}

static uint32_t root_seed(uint32_t high) { return sf64_reciprocal_root_seed(high, 0); }
static uint32_t doubled_root_seed(uint32_t high) { return sf64_reciprocal_root_seed(high, 1); }

typedef struct estimator {
    const char *name;
    seed_function *seed_of;
    bool is_root;
    uint32_t doubled;
    uint32_t extra_bits; // that the top word has below the high word
} estimator;

static const estimator estimators[] = {
    {"reciprocal", sf64_reciprocal_seed, false, 0, 11},
    {"root", root_seed, true, 0, 10},
    {"doubled root", doubled_root_seed, true, 1, 11},
};

// The seed as a share of the truth. Doubles are ample: no seed comes within 2^-30 of a bound.
static double seed_ratio(const estimator *kind, uint32_t high, uint32_t seed) {
    const double x = high * 0x1p-20 * (kind->doubled + 1);
    return seed * 0x1p-32 * (kind->is_root ? sqrt(x) : x);
}

static bool seed_is_in_bounds(const estimator *kind, uint32_t high, uint32_t seed) {
#ifdef SF64_HAS_DIVIDE_32
    const double slack = kind->is_root ? 0x1p-16 : 0x1p-14;
#else
    const double slack = 0x1p-16;
#endif
    return seed_ratio(kind, high + 1, seed) < 1 - 0x1p-30 &&
           seed_ratio(kind, high, seed) > 1 - slack + 0x1p-30;
}

static bool refinements_are_in_bounds(const estimator *kind, uint32_t high, uint32_t seed) {
    const uint32_t start = high << kind->extra_bits;
    const uint32_t count = 1u << kind->extra_bits;
    breach bounds = 0;
    if (kind->is_root) {
        for (uint32_t i = 0; i < count; i++) {
            bounds |= root_breach(start + i, seed);
        }
    } else {
        for (uint32_t i = 0; i < count; i++) {
            bounds |= reciprocal_breach(start + i, seed);
        }
    }
    return !is_broken(bounds);
}

static void require(bool holds, const char *what, const estimator *kind, uint32_t high, uint32_t seed) {
    if (!holds) {
        printf("%s: %s is out of bounds for the high word %06" PRIx32 " and the seed %08" PRIx32 "\n",
               kind->name, what, high, seed);
        exit(EXIT_FAILURE);
    }
}

// Seeds are cheap, so all are checked in every run.
static void check(const estimator *kind, uint64_t refined_high_words) {
    uint64_t seed_count = 0;
    uint64_t refined_count = 0;
    for (uint32_t n = 0; n < SF64_HIDDEN; n++) {
        const uint32_t high = SF64_HIDDEN + spread(n, SF64_HIDDEN);
        const seeds set = seeds_for(kind->seed_of, high);
        for (uint32_t i = 0; i < set.count; i++) {
            const uint32_t seed = set.values[i];
            require(seed_is_in_bounds(kind, high, seed), "the seed", kind, high, seed);
            seed_count++;
            if (n < refined_high_words) {
                require(refinements_are_in_bounds(kind, high, seed), "a refined value", kind, high, seed);
                refined_count += BIT(kind->extra_bits);
            }
        }
    }
    printf("%s: %" PRIu64 " seeds and %" PRIu64 " refined values within bounds\n", kind->name, seed_count,
           refined_count);
}

int main(int argc, char **argv) {
    const uint64_t high_words = count_argument(argc, argv, SF64_HIDDEN, SF64_HIDDEN);
    for (size_t i = 0; i < sizeof estimators / sizeof estimators[0]; i++) {
        check(&estimators[i], high_words);
    }
    return EXIT_SUCCESS;
}
