// The library's promises about its input, on a small module that is written out here.
#include "numbers.h"
#include "sf64_spirv.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OP(opcode, length) ((length) << 16 | (opcode))

// Squares a number at line 7 of a.c.
// clang-format off
static const uint32_t original[] = {
    MAGIC, 0x10000, 0, 9, 0,
    OP(OpCapability, 2), 1, OP(OpCapability, 2), CapabilityFloat64, OP(OpMemoryModel, 3), 0, 1,
    OP(OpEntryPoint, 4), 0, 1, 'm', OP(OpString, 3), 8, 'a' | '.' << 8 | 'c' << 16,
    OP(OpTypeVoid, 2), 2, OP(OpTypeFunction, 3), 3, 2, OP(OpTypeFloat, 3), 4, 64, OP(OpUndef, 3), 4, 5,
    OP(OpFunction, 5), 2, 1, 0, 3, OP(OpLabel, 2), 6, OP(OpLine, 4), 8, 7, 0,
    OP(OpFMul, 5), 4, 7, 5, 5, OP(253 /* OpReturn */, 1), OP(OpFunctionEnd, 1)};

// Its only default for fast math is that for doubles. The assembler that CI has is too old to write this.
static const uint32_t with_default[] = {
    MAGIC, 0x10200, 0, 8, 0,
    OP(OpCapability, 2), 1, OP(OpCapability, 2), CapabilityFloatControls2, OP(OpMemoryModel, 3), 0, 1,
    OP(OpEntryPoint, 4), 0, 1, 'm', OP(OpExecutionModeId, 5), 1, ModeFPFastMathDefault, 4, 7,
    OP(OpTypeVoid, 2), 2, OP(OpTypeFunction, 3), 3, 2, OP(OpTypeFloat, 3), 4, 64, OP(OpTypeInt, 4), 5, 32, 0,
    OP(OpConstant, 4), 5, 7, 1,
    OP(OpFunction, 5), 2, 1, 0, 3, OP(OpLabel, 2), 6, OP(253 /* OpReturn */, 1), OP(OpFunctionEnd, 1)};
// clang-format on

enum { LENGTH = sizeof original / sizeof *original, CAPABILITY = 8, WIDTH = 26, PRODUCT = 41 };

static uint32_t module[LENGTH];
static sf64_spirv_result result;

static void expect(int is_met, const char *claim) {
    if (!is_met) {
        printf("untrue: %s (%s)\n", claim, result.error);
        exit(EXIT_FAILURE);
    }
}

static void lower(size_t count) {
    free(result.words);
    result = sf64_spirv_lower(module, count);
}

static void expect_refusal(size_t count, const char *message) {
    lower(count);
    expect(result.words == NULL && strstr(result.error, message) != NULL, message);
    memcpy(module, original, sizeof module);
}

static void swap_bytes(void) {
    for (size_t i = 0; i < LENGTH; i++)
        module[i] = __builtin_bswap32(module[i]);
}

// Each of these names starts a word.
static int has_routine(const char *name) {
    int found = 0;
    for (size_t i = 0; i + 4 < result.count; i++)
        found |= memcmp(result.words + i, name, strlen(name) + 1) == 0;
    return found;
}

// Gives the first instruction of the result that has this opcode, and this number at this index, or NULL.
static const uint32_t *find(uint32_t opcode, uint32_t index, uint32_t number) {
    for (const uint32_t *at = result.words + HEADER_WORDS; at < result.words + result.count; at += *at >> 16)
        if ((*at & 0xFFFF) == opcode && at[index] == number)
            return at;
    return NULL;
}

static void check_fast_math_default(void) {
    result = sf64_spirv_lower(with_default, sizeof with_default / sizeof *with_default);
    expect(result.words != NULL, "a default for doubles is lowered");
    const uint32_t *mode = find(OpExecutionModeId, 2, ModeFPFastMathDefault);
    expect(mode != NULL && find(OpCapability, 1, CapabilityFloatControls2) != NULL, "a default remains");
    expect(find(OpTypeFloat, 2, 32)[1] == mode[3] && find(OpConstant, 3, 0)[2] == mode[4],
           "floats are still denied fast math");
    expect(mode[3] < result.words[BOUND_WORD], "the bound covers the new type");
}

static void check_options(void) {
    for (uint32_t options = 0; options <= SF64_SPIRV_PORTABLE; options++) {
        result = sf64_spirv_lower_with(original, LENGTH, options);
        expect((find(OpUMulExtended, 0, OP(OpUMulExtended, 5)) != NULL) == (options == 0),
               "only the default has a wide multiply");
        free(result.words);
    }
    result = sf64_spirv_lower_with(original, LENGTH, 2 * SF64_SPIRV_INLINE);
    expect(result.words == NULL && strstr(result.error, "option") != NULL, "an unknown option is refused");
}

int main(void) {
    check_options();
    check_fast_math_default();
    memcpy(module, original, sizeof module);
    const sf64_spirv_result lowered = sf64_spirv_lower(module, LENGTH);
    swap_bytes();
    lower(LENGTH);
    expect(has_routine("sf64_mul") && !has_routine("sf64_add"), "only what is needed is added");
    expect(result.count == lowered.count && memcmp(result.words, lowered.words, 4 * result.count) == 0,
           "the byte order changes nothing");
    free(lowered.words);

    memcpy(module, original, sizeof module);
    module[CAPABILITY] = 1;
    module[WIDTH] = 32;
    for (int order = 0; order < 2; order++) {
        swap_bytes();
        lower(LENGTH);
        expect(result.count == LENGTH && memcmp(result.words, module, sizeof module) == 0, "floats stay");
    }

    memcpy(module, original, sizeof module);
    for (size_t count = 1; count < LENGTH; count++)
        expect_refusal(count, "truncated");
    expect_refusal(0, "not a SPIR-V binary");
    expect_refusal(SF64_SPIRV_MAX_WORDS + 1, "larger than 64 MiB");
    module[PRODUCT] = OP(OpAtomicFAddEXT, 5);
    expect_refusal(LENGTH, "a.c:7: OpAtomicFAddEXT at word 41 cannot be lowered");
    module[PRODUCT] = OP(60000u, 5);
    expect_refusal(LENGTH, "opcode 60000 at word 41 cannot be lowered");
    module[PRODUCT + 3] = 99;
    expect_refusal(LENGTH, "OpFMul at word 41 is malformed");
    module[PRODUCT] = OP(OpFMul, 0);
    expect_refusal(LENGTH, "is malformed");
    module[BOUND_WORD] = UINT32_MAX;
    expect_refusal(LENGTH, "4,194,303 ids");
    return EXIT_SUCCESS;
}
