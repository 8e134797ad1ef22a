// For libFuzzer. Any input gives a module or a reason.
#include "numbers.h"
#include "sf64_spirv.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    uint32_t *words = malloc(size);
    memcpy(words, bytes, size);
    if (size / 4 > BOUND_WORD && words[BOUND_WORD] <= MAX_BOUND)
        words[BOUND_WORD] %= 4096; // the sanitizer is slow to clear a large table of ids
    const uint32_t options = size / 4 % 2 == 0 ? 0 : SF64_SPIRV_PORTABLE;
    const sf64_spirv_result result = sf64_spirv_lower_with(words, size / 4, options);
    assert((result.words == NULL) == (result.error[0] != '\0'));
    free(result.words);
    free(words);
    return 0;
}
