// Holds the builds of sf64_math.h to the recorded cases in a folder.
#include "../../common/vectors.h"
#include "check.h"

static void replay(test_case call, uint64_t expected, void *unused) {
    (void)unused;
    check_known(call, expected);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s FOLDER\n", argv[0]);
        return 2;
    }
    vectors_read_math_folder(argv[1], replay, NULL);
    return !report(argv[1]);
}
