// Takes every 32-bit word to binary64 as an int32_t, a uint32_t and a float, and back again. The machine's
// own conversions are the reference.
//
//     conversions [WORDS]
#include "sf64.h"

#include "../../common/test_case.h"
#include "share.h"

enum { BLOCK = 1 << 12, BLOCKS = 1 << 20 };

// Each of these gives the bits that are wrong, and has no branch, so that a loop over it vectorises.
SF64_INLINE uint64_t wrong_as_i32(uint32_t word) {
    const sf64 wide = sf64_from_i32((int32_t)word);
    return (sf64_to_bits(wide) ^ bits_of((int32_t)word)) | ((uint32_t)sf64_to_i32(wide) ^ word);
}

SF64_INLINE uint64_t wrong_as_u32(uint32_t word) {
    const sf64 wide = sf64_from_u32(word);
    return (sf64_to_bits(wide) ^ bits_of(word)) | (sf64_to_u32(wide) ^ word);
}

SF64_INLINE uint64_t wrong_as_f32(uint32_t word) {
    const double native = sf64_float_from_word(word);
    const uint64_t nan = 0 - (uint64_t)((word & 0x7FFFFFFFu) > 0x7F800000u);
    const sf64 wide = sf64_from_f32_bits(word);
    return (sf64_to_bits(wide) ^ ((bits_of(native) & ~nan) | (CANONICAL_NAN & nan))) |
           (sf64_to_f32_bits(wide) ^ ((word & ~nan) | (CANONICAL_NAN_32 & nan)));
}

SF64_INLINE uint64_t wrong_bits(uint32_t word) {
    return wrong_as_i32(word) | wrong_as_u32(word) | wrong_as_f32(word);
}

static bool block_is_right(uint32_t start) {
    uint64_t wrong = 0;
    for (uint32_t i = 0; i < BLOCK; i++) {
        wrong |= wrong_bits(start + i);
    }
    return wrong == 0;
}

static void report_first_fault(uint32_t word) {
    while (wrong_bits(word) == 0) {
        word++;
    }
    printf("%08" PRIx32 " is converted wrongly. Wrong bits as i32: %" PRIx64 ", u32: %" PRIx64
           ", f32: %" PRIx64 "\n",
           word, wrong_as_i32(word), wrong_as_u32(word), wrong_as_f32(word));
}

int main(int argc, char **argv) {
    const uint64_t all = (uint64_t)BLOCK * BLOCKS;
    const uint64_t blocks = (count_argument(argc, argv, all, all) + BLOCK - 1) / BLOCK;
    for (uint32_t n = 0; n < blocks; n++) {
        const uint32_t start = spread(n, BLOCKS) * BLOCK;
        if (!block_is_right(start)) {
            report_first_fault(start);
            return EXIT_FAILURE;
        }
    }
    printf("%" PRIu64 " words converted both ways as i32, u32 and f32: none wrong\n", blocks * BLOCK);
    return EXIT_SUCCESS;
}
