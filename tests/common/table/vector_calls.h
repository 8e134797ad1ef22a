// The library that vector.inc calls, and the words of its vectors of bool and float.
#ifdef SUBJECT_IS_METAL
#include "softfloat64_vector.metal"
#else
#include "sf64_vector.h"
#endif

#include "../words.h"

// [translate]
SF64_PUBLIC sf64_bool2 cases_to_bool2(sf64 x, sf64 y) {
    return sf64_bool2_of(cases_to_truth(x), cases_to_truth(y));
}
SF64_PUBLIC sf64_bool3 cases_to_bool3(sf64 x, sf64 y, sf64 z) {
    return sf64_bool3_of(cases_to_truth(x), cases_to_truth(y), cases_to_truth(z));
}
SF64_PUBLIC sf64_bool4 cases_to_bool4(sf64 x, sf64 y, sf64 z, sf64 w) {
    return sf64_bool4_of(cases_to_truth(x), cases_to_truth(y), cases_to_truth(z), cases_to_truth(w));
}

SF64_PUBLIC sf64_float2 cases_to_float2(sf64 x, sf64 y) {
    return sf64_float2_of(cases_to_float(x), cases_to_float(y));
}
SF64_PUBLIC sf64_float3 cases_to_float3(sf64 x, sf64 y, sf64 z) {
    return sf64_float3_of(cases_to_float(x), cases_to_float(y), cases_to_float(z));
}
SF64_PUBLIC sf64_float4 cases_to_float4(sf64 x, sf64 y, sf64 z, sf64 w) {
    return sf64_float4_of(cases_to_float(x), cases_to_float(y), cases_to_float(z), cases_to_float(w));
}
// [/translate]
