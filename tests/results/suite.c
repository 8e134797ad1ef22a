// Checks the selected rows: `suite [CASES]`, where CASES is the number of random cases for each.
#include "../common/count.h"
#include "check.h"

int main(int argc, char **argv) {
    select_functions();
    check_everything(count_argument(argc, argv, 50000, MOST_DRAWS));
    return report();
}
