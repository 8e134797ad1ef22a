// A stream kernel of workloads.h, with its sizes. The C preprocessor puts in the call.
const uint STEPS = 1024u, GROUP = 256u, TABLE = GROUP + STEPS, TABLES = 64u;

// Four copies of a group share each table. With one, NVIDIA's Vulkan driver leaves most of an H100's thread
// slots empty, where CUDA fills them.
const uint THREADS = 4u * GROUP;

layout(std430, binding = 0) readonly buffer Columns { uvec2 columns[]; };
layout(std430, binding = 1) writeonly buffer Results { uvec2 results[]; };
layout(local_size_x = THREADS) in;

shared uvec2 tables[3u * TABLE];

sf64 operand(uint column, uint index, uint flip) {
    uvec2 words = tables[column * TABLE + index];
    return sf64_from_words(words.y, words.x ^ flip);
}

uint fold(sf64 value) { return sf64_lo(value) + sf64_hi(value); }

uint result(uint index, uint z) {
#define LOCAL(type) type
#define FIELD_OF(type, whole, field) type##_##field(whole)
    uint sum = 0u;
#include "call.inc"
    return sum;
}

void main() {
    uint table = gl_WorkGroupID.x % TABLES, lane = gl_LocalInvocationIndex % GROUP;
    for (uint i = gl_LocalInvocationIndex; i < 3u * TABLE; i += THREADS) {
        tables[i] = columns[(i / TABLE * TABLES + table) * TABLE + i % TABLE];
    }
    barrier();
    uint checksum = fold(operand(0u, lane + STEPS, 0u)) + fold(operand(1u, lane + STEPS, 0u));
    uint z = sf64_lo(operand(2u, lane + STEPS, 0u));
    for (uint i = 0u; i < STEPS; i += 2u) { // unrolled as in CUDA
        checksum += result(lane + i, z) + result(lane + i + 1u, z);
    }
    results[table * GROUP + lane] = uvec2(checksum, 0u);
}
