#include "subject.h"

#ifdef SUBJECT_IS_METAL
#include "softfloat64.metal"
#else
#include "sf64.h"
#endif

#include "../common/cases.h"

// Going through sf64_from_bits and sf64_to_bits tests those two as well.
static sf64_pair pair_of(uint64_t bits) { return cases_bits(sf64_from_bits(bits)); }

uint64_t subject_apply(test_case call) {
    return sf64_to_bits(cases_value(
        cases_apply(call.operation, pair_of(call.a), pair_of(call.b), pair_of(call.c), call.mode)));
}

uint64_t subject_kahan_sum(const uint64_t *terms, size_t count, uint32_t mode) {
    sf64_unp sum = sf64_unpack(sf64_from_bits(0));
    sf64_unp lost = sum;
    for (size_t i = 0; i < count; i++) {
        const sf64_unp term = sf64_unp_sub_r(sf64_unpack(sf64_from_bits(terms[i])), lost, mode);
        const sf64_unp next = sf64_unp_add_r(sum, term, mode);
        lost = sf64_unp_sub_r(sf64_unp_sub_r(next, sum, mode), term, mode);
        sum = next;
    }
    return sf64_to_bits(sf64_pack(sum));
}
