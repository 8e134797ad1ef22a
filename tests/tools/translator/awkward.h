// What the flattening pass could get wrong, and the library seldom does.

// [translate]
typedef struct awkward_state {
    sf64_pair pair;
    int32_t level;
    bool is_set;
} awkward_state;

typedef struct awkward_store {
    awkward_state state;
    sf64 number; // whose words GLSL reaches through a vector
    uint32_t words[4];
} awkward_store;

// Loop variables that feed one another, and a step that one of them sets.
SF64_INLINE uint32_t awkward_rotation(uint32_t a, uint32_t b) {
    uint32_t x = a;
    uint32_t y = b;
    uint32_t stride = 1u;
    for (uint32_t i = 0u; i < (b & 15u); i += stride) {
        const uint32_t old = x;
        x = y;
        y = old + i;
        stride = (x & 1u) + 1u;
    }
    return x * 3u + y;
}

// Returns from a loop, from part of a block, and from a switch.
SF64_INLINE uint32_t awkward_returns(uint32_t a, uint32_t b) {
    uint32_t x = a;
    for (uint32_t i = 0u; i < 3u; i++) {
        if (((x >> i) & 3u) == 1u) {
            if ((b & 4u) != 0u) {
                return x + i;
            }
            x ^= b;
        } else if (x == b) {
            return 7u;
        }
        x += 5u;
    }
    switch (x & 3u) {
    case 0u:
    case 2u:
        return x;
    default:
        return ~b;
    }
}

// Identities at the edges of what is known about a value's bits.
SF64_INLINE uint32_t awkward_folds(uint32_t a, uint32_t b) {
    const int32_t n = (int32_t)(a | 0x80000000u) >> 30u;
    const uint32_t same = a;
    uint32_t bits = (uint32_t)((a & 31u) < 31u) | ((uint32_t)((a & 31u) + 1u < 32u) << 1u);
    bits |=
        ((uint32_t)(n < 0) << 2u) | ((uint32_t)(n >= -1) << 3u) | ((uint32_t)((uint32_t)(a < b) != 1u) << 4u);
    return bits ^ (((a >> 20u) >> 12u) + ((b << 4u) << 5u)) ^ (a - 5u + 3u) ^ ((uint32_t)n & 0xFF00u) ^
           ((a & 0xFFFFu) * (b >> 15u) >> 31u) ^ sf64_word_select(a == same, a - same, b);
}

SF64_INLINE void awkward_bump(awkward_store *store, uint32_t word) {
    const uint32_t old = store->words[word & 3u];
    store->words[(word >> 2u) & 3u] += word;
    store->state.is_set = !store->state.is_set;
    store->state.pair.hi ^= old;
    store->number.hi += store->number.lo;
}

// Loads that a later store must not overtake, and fields that change in one arm.
SF64_INLINE uint32_t awkward_memory(uint32_t a, uint32_t b) {
    awkward_store store;
    awkward_state state;
    state.pair = sf64_pair_of(a, b);
    state.level = -1;
    state.is_set = a < b;
    if (state.is_set) {
        state.pair.lo = a >> 3u;
    }
    store.state = state;
    store.number = sf64_from_words(a, b);
    for (uint32_t i = 0u; i < 4u; i++) {
        store.words[i] = a >> i;
    }
    const awkward_state before = store.state;
    awkward_bump(&store, b);
    awkward_store copy = store;
    awkward_bump(&copy, a);
    return (before.pair.hi + store.words[a & 3u] * 3u) ^ copy.state.pair.hi ^ copy.state.pair.lo ^
           copy.number.hi ^ (uint32_t)(copy.state.level + (int32_t)store.state.is_set);
}

SF64_INLINE uint32_t awkward_all(uint32_t a, uint32_t b) {
    return awkward_rotation(a, b) + awkward_returns(a, b) * 3u + awkward_folds(a, b) * 5u +
           awkward_memory(a, b) * 7u;
}
// [/translate]
