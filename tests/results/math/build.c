#include "build.h"

#ifdef SUBJECT_IS_METAL
#include <metal_stdlib>
namespace { // or the linker would merge the inline functions of two builds
#include "library.h"
}
#else
#include "library.h"
#endif

static uint64_t apply(test_case call) {
    return sf64_pair_to_u64(
        cases_math_apply(call.operation, sf64_pair_from_u64(call.a), sf64_pair_from_u64(call.b)));
}

__attribute__((constructor)) static void enrol(void) { add_build(BUILD_NAME, apply); }
