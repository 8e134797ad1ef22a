layout(std430, binding = 0) readonly buffer Words { sf64 words[]; };
layout(std430, binding = 1) writeonly buffer Results { sf64 results[]; };
layout(local_size_x = 256) in;

void main() {
    uint index = gl_GlobalInvocationID.x;
#define LOCAL(type) type
#ifndef REFERENCE // which has plain structs
#define FIELD_OF(type, whole, field) type##_##field(whole)
#endif
#include "body.inc"
}
