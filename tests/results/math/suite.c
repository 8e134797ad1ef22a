// Holds the builds of sf64_math.h to a judge, and to each other: on the digest's cases, the sweeps, and a
// number of draws. A function gets the same cases alone as with the others.
//
//     suite [CASES [FUNCTION]]
#include "digest.h"
#include "families.h"

static sf64_pair check_digest_cases(uint32_t operation, sf64_pair digest) {
    for (uint32_t index = 0; index < CASES_DIGEST_INDICES; index++) {
        const cases_input input = cases_math_operands(operation, index, 0);
        const uint64_t result =
            check(call_of(operation, sf64_pair_to_u64(input.a), sf64_pair_to_u64(input.b)));
        digest = cases_digest_sum(digest, cases_digest_term(operation, index, sf64_pair_from_u64(result)));
    }
    return digest;
}

int main(int argc, char **argv) {
    const arguments wanted = read_arguments(argc, argv, 20000, MOST_DRAWS);
    sf64_pair digest = sf64_pair_of(0, 0);
    bool passed = true;
    for (uint32_t operation = wanted.first; operation < wanted.end; operation++) {
        random_restart(operation);
        digest = check_digest_cases(operation, digest);
        sweep(operation);
        for (uint64_t i = 0; i < wanted.cases; i++) {
            check(draw(operation));
        }
        passed = report(cases_name(operation));
    }
    return !(check_digest(wanted, digest) && passed);
}
