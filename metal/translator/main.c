// The command line. Output goes to stdout, and only once the whole translation has succeeded.
#include "syntax/list.h"
#include "translate.h"

#include <stdio.h>
#include <stdlib.h>

static void exit_with_usage(void) __attribute__((noreturn));
static void exit_with_usage(void) {
    Text names = {0};
    for (size_t i = 0; i < language_count; i++) {
        append_item(&names, ", ", languages[i].name);
    }
    (void)fprintf(stderr,
                  "usage: translate [--reference] [--base BASE]... COMMAND\n"
                  "  library LANGUAGE HEADER PRELUDE [APPENDIX...]   prints the header\n"
                  "  program LANGUAGE HEADER FILE...                 prints files that use it\n"
                  "  prelude LANGUAGE PRELUDE                        prints a prelude that has no header\n"
                  "  list KIND HEADER                                prints its names\n"
                  "With --reference, the output keeps the source's functions, names and comments.\n"
                  "With --base, HEADER is a companion of the header BASE, which is read and not printed.\n"
                  "Each further BASE is another companion, which HEADER needs.\n"
                  "LANGUAGE is one of: %s\n"
                  "KIND is one of: " LIST_KINDS "\n",
                  text_string(&names));
    exit(2);
}

static const Language *language_named(const char *name) {
    for (size_t i = 0; i < language_count; i++) {
        if (equal(languages[i].name, name)) {
            return &languages[i];
        }
    }
    exit_with_usage();
}

static const File *read_files(char **names, size_t count) {
    File *files = allocate(count * sizeof(File));
    for (size_t i = 0; i < count; i++) {
        files[i] = read_file(names[i]);
    }
    return files;
}

static Request read_request(char **words, size_t count) {
    Request request = {.read_included = try_to_read_file};
    const bool is_reference = count >= 1 && equal(words[0], "--reference");
    words += is_reference;
    count -= is_reference;
    File *bases = allocate(count * sizeof(File));
    for (; count >= 2 && equal(words[0], "--base"); words += 2, count -= 2) {
        bases[request.base_count++] = read_file(words[1]);
    }
    request.bases = bases;
    if (count == 3 && equal(words[0], "list") && is_among(words[1], LIST_KINDS)) {
        request.list = words[1];
        request.header = read_files(words + 2, 1);
        return request;
    }
    if (count == 3 && equal(words[0], "prelude")) {
        request.language = language_named(words[1]);
        request.prelude = read_files(words + 2, 1);
        return request;
    }
    if (count < 4 || !(equal(words[0], "library") || equal(words[0], "program"))) {
        exit_with_usage();
    }
    request.language = is_reference ? as_reference(language_named(words[1])) : language_named(words[1]);
    request.header = read_files(words + 2, 1);
    const size_t others = equal(words[0], "library") ? 4 : 3;
    request.prelude = equal(words[0], "library") ? read_files(words + 3, 1) : NULL;
    request.other_count = count - others;
    request.others = read_files(words + others, request.other_count);
    return request;
}

int main(int argc, char **argv) {
    const Request request = read_request(argv + 1, (size_t)argc - 1);
    const char *output = translate(&request);
    if (output == NULL) {
        (void)fprintf(stderr, "%s\n", refusal);
        return EXIT_FAILURE;
    }
    if (fputs(output, stdout) == EOF || fflush(stdout) != 0) {
        perror("translate: cannot write the output");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
