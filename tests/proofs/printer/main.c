// The command line: the translator's parser, and then the SMT-LIB printer.
#include "parse/parser.h"
#include "print_smt.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 3) {
        (void)fputs("usage: print-smt HEADER DOMAINS\n", stderr);
        return 2;
    }
    if (setjmp(on_refusal) != 0) {
        (void)fprintf(stderr, "%s\n", refusal);
        return EXIT_FAILURE;
    }
    const File files[] = {read_file(argv[1]), read_file(argv[2])};
    Source sources[] = {split_lines(&files[0]), split_lines(&files[1])};
    Parser *parser = allocate(sizeof(Parser));
    const Item *library = parse_file(parser, &sources[0], DIALECT_LIBRARY);
    const Item *domains = parse_file(parser, &sources[1], DIALECT_PROGRAM);
    if (fputs(smt_text(library, domains), stdout) == EOF || fflush(stdout) != 0) {
        perror("print-smt: cannot write the output");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
