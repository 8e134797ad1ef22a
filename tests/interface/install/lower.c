// A user's program on the library of sf64-spirv. It lowers a small module from its input to its output.
#include <sf64_spirv.h>
#include <stdio.h>
#include <stdlib.h>

enum { most_words = 4096 };

int main(void) {
    uint32_t words[most_words];
    const sf64_spirv_result lowered = sf64_spirv_lower(words, fread(words, sizeof *words, most_words, stdin));
    if (lowered.words == NULL) {
        puts(lowered.error);
        return 1;
    }
    const size_t written = fwrite(lowered.words, sizeof *words, lowered.count, stdout);
    free(lowered.words);
    return written != lowered.count;
}
