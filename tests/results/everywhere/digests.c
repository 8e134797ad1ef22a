// Prints digests.h for the self-test: for each selected row, its seed, a number of cases, and the digest of
// the results that the judge expects. `digests N` takes an Nth of the cases, for a slow device.
#include "../../common/count.h"
#include "../check.h"

int main(int argc, char **argv) {
    const uint32_t share = (uint32_t)count_argument(argc, argv, 1, 4096);
    select_functions();
    FOR_SELECTED(operation) {
        const function *row = &functions[operation];
        const uint32_t cases = (cases_in_digest(&row->shape) + share - 1) / share;
        printf("DIGEST(0x%08" PRIX32 "u, %" PRIu32 "u, 0x%08" PRIX32 "u, %s)\n", row->seed, cases,
               check_seeded(operation, 0, cases), row->call);
    }
    printf("// ");
    return report();
}
