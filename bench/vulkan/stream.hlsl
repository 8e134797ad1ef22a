// stream.glsl in HLSL.
static const uint STEPS = 1024u, GROUP = 256u, TABLE = GROUP + STEPS, TABLES = 64u, THREADS = 4u * GROUP;

StructuredBuffer<uint2> columns : register(t0);
RWStructuredBuffer<uint2> results : register(u1);

groupshared uint2 tables[3u * TABLE];

sf64 operand(uint column, uint index, uint flip) {
    uint2 words = tables[column * TABLE + index];
    return sf64_from_words(words.y, words.x ^ flip);
}

uint fold(sf64 value) { return value.lo + value.hi; }

uint result(uint index, uint z) {
#define LOCAL(type) type
#define FIELD_OF(type, whole, field) whole.field
    uint sum = 0u;
#include "call.inc"
    return sum;
}

[numthreads(THREADS, 1, 1)]
void main(uint3 group : SV_GroupID, uint thread : SV_GroupIndex) {
    uint table = group.x % TABLES, lane = thread % GROUP;
    for (uint k = thread; k < 3u * TABLE; k += THREADS) {
        tables[k] = columns[(k / TABLE * TABLES + table) * TABLE + k % TABLE];
    }
    GroupMemoryBarrierWithGroupSync();
    uint checksum = fold(operand(0u, lane + STEPS, 0u)) + fold(operand(1u, lane + STEPS, 0u));
    uint z = operand(2u, lane + STEPS, 0u).lo;
    for (uint i = 0u; i < STEPS; i += 2u) {
        checksum += result(lane + i, z) + result(lane + i + 1u, z);
    }
    results[table * GROUP + lane] = uint2(checksum, 0u);
}
