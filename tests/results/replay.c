// Checks a folder of public vectors, or the output of Berkeley TestFloat's generator. sf64 has no exception
// flags, so those are ignored.
#include "vectors.h"

int main(int argc, char **argv) {
    select_functions();
    if (argc == 2 && argv[1][0] != '-') {
        replay_folder(argv[1]);
    } else if (argc == 3) {
        replay_testfloat(stdin, argv[1], argv[2]);
    } else {
        fprintf(stderr, "usage: %s FOLDER\n       testfloat_gen -rmin f64_add | %s -rmin f64_add\n", argv[0],
                argv[0]);
        return 2;
    }
    return report();
}
