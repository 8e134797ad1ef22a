// sf64-spirv [--portable] [--inline] IN.spv -o OUT.spv
#include "replace_file.h"
#include "sf64_spirv.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] = "usage: sf64-spirv [--portable] [--inline] IN.spv -o OUT.spv\n"
                            "Rewrites a SPIR-V shader that uses double into one that needs no Float64.\n"
                            "  --portable  adds only instructions that naga accepts, which is slower\n"
                            "  --inline    shares no code in a long program, which is then slow to compile\n";

static int fail(const char *file, const char *reason) {
    (void)fprintf(stderr, "sf64-spirv: %s: %s\n", file, reason);
    return EXIT_FAILURE;
}

static int lower_file(const char *input, const char *output, uint32_t options) {
    static uint32_t words[SF64_SPIRV_MAX_WORDS + 1]; // one more shows that a file is too large
    FILE *file = fopen(input, "rb");
    const size_t size = file != NULL ? fread(words, 1, sizeof words, file) : 0;
    if (file == NULL || ferror(file) || fclose(file) != 0) {
        return fail(input, strerror(errno));
    }
    const sf64_spirv_result result = sf64_spirv_lower_with(words, size / sizeof *words, options);
    int status = EXIT_SUCCESS;
    if (result.words == NULL) {
        status = fail(input, result.error);
    } else if (size % sizeof *words != 0) {
        status = fail(input, "the module ends in part of a word");
    } else if (!replace_file(output, result.words, result.count * sizeof *words)) {
        status = fail(output, strerror(errno));
    } else if (result.split_constants > 0) {
        (void)fprintf(stderr,
                      "sf64-spirv: %s: note: set a double specialisation constant as two words, with its ID "
                      "for the low one and ID + %u for the high\n",
                      input, SF64_SPIRV_HIGH_WORD);
    }
    free(result.words);
    return status;
}

int main(int argc, char **argv) {
    const char *input = NULL;
    const char *output = NULL;
    uint32_t options = 0;
    bool is_understood = true;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--portable") == 0) {
            options |= SF64_SPIRV_PORTABLE;
        } else if (strcmp(argv[i], "--inline") == 0) {
            options |= SF64_SPIRV_INLINE;
        } else if (strcmp(argv[i], "-o") == 0 && output == NULL && i + 1 < argc) {
            output = argv[++i];
        } else if (strncmp(argv[i], "--", 2) != 0 && input == NULL) {
            input = argv[i];
        } else {
            is_understood = false;
        }
    }
    if (is_understood && input != NULL && output != NULL) {
        return lower_file(input, output, options);
    }
    const bool is_asked = argc == 2 && strcmp(argv[1], "--help") == 0;
    (void)fputs(usage, is_asked ? stdout : stderr);
    return is_asked ? EXIT_SUCCESS : 2;
}
